title: Pearl divers' ear clinic
story: An automatic otoscope at a pearl divers' clinic examines $total eardrums, and refers those that look perforated.
items: eardrums
positive: perforated
negative: unbroken
flagged: referred
cleared: discharged
model: otoscope
counts: {tp: 126, fp: 87, fn: 19, tn: 1608}
