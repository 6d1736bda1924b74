title: Foraging app
story: A foraging app looks at $total mushrooms, and discards those that look poisonous.
items: mushrooms
positive: poisonous
negative: edible
flagged: discarded
cleared: kept
model: app
counts: {tp: 84, fp: 36, fn: 12, tn: 368}
