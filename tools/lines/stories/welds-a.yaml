title: Weld inspection
story: An ultrasound scanner inspects $total welds, and those that look cracked are scrapped.
items: welds
positive: cracked
negative: intact
flagged: scrapped
cleared: shipped
model: scanner
counts: {tp: 47, fp: 112, fn: 9, tn: 2332}
