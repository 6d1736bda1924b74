title: Banknote validator
story: A validator inspects $total banknotes, and confiscates those that look forged.
items: notes
positive: forged
negative: authentic
flagged: confiscated
cleared: accepted
model: validator
counts: {tp: 72, fp: 48, fn: 8, tn: 1872}
