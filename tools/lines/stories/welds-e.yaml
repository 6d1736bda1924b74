title: Weld inspection
story: An ultrasound scanner inspects $total welds, and scraps those that seem cracked.
items: welds
positive: cracked
negative: intact
flagged: scrapped
cleared: shipped
model: scanner
counts: {tp: 47, fp: 18, fn: 12, tn: 563}
