title: Harbour mooring ropes
story: A harbour scanner inspects $total mooring ropes, and retires those that look frayed.
items: ropes
positive: frayed
negative: intact
flagged: retired
cleared: redeployed
model: scanner
counts: {tp: 212, fp: 29, fn: 73, tn: 436}
