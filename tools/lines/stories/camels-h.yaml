title: Camel race vet check
story: A gait sensor watches $total camels before a race, and withdraws those that look lame.
items: camels
positive: lame
negative: fit
flagged: withdrawn
cleared: entered
model: sensor
counts: {tp: 58, fp: 33, fn: 14, tn: 395}
