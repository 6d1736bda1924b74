title: Sepsis warning score
story: A warning score screens $total patients, and escalates those who look septic.
items: patients
positive: septic
negative: stable
flagged: escalated
cleared: monitored
model: score
counts: {tp: 78, fp: 131, fn: 7, tn: 634}
