title: Banknote validator
story: A deposit machine examines $total banknotes, and seizes those that look counterfeit.
items: banknotes
positive: counterfeit
negative: authentic
flagged: seized
cleared: deposited
model: machine
counts: {tp: 214, fp: 33, fn: 52, tn: 2901}
