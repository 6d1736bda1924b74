title: Foraging app
story: A foraging app looks at $total mushrooms, and those it thinks poisonous are discarded.
items: mushrooms
positive: poisonous
negative: edible
flagged: discarded
cleared: kept
model: app
counts: {tp: 266, fp: 73, fn: 9, tn: 132}
