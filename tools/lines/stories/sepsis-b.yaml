title: Sepsis alert
story: A sepsis monitor screens $total patients, and those who look septic are escalated.
items: patients
positive: septic
negative: nonseptic
flagged: escalated
cleared: observed
model: monitor
counts: {tp: 78, fp: 141, fn: 16, tn: 1115}
