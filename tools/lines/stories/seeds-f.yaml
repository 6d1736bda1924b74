title: Seed sorter
story: A sorter scans $total seeds, and those that look viable are planted.
items: seeds
positive: viable
negative: dead
flagged: planted
cleared: discarded
model: sorter
counts: {tp: 512, fp: 67, fn: 93, tn: 178}
