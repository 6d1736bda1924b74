title: Banknote scanner
story: A bank scans $total notes, and retains those that look counterfeit.
items: notes
positive: counterfeit
negative: authentic
flagged: retained
cleared: returned
model: scanner
counts: {tp: 212, fp: 17, fn: 49, tn: 2122}
