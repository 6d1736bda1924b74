title: Weld inspection
story: An ultrasonic probe tests $total welds, and those that look cracked are scrapped.
items: welds
positive: cracked
negative: intact
flagged: scrapped
cleared: shipped
model: probe
counts: {tp: 126, fp: 43, fn: 31, tn: 1400}
