title: Ward sepsis alert
story: A ward alert screens $total patients, and escalates those who seem to have sepsis.
items: patients
positive: septic
negative: stable
flagged: escalated
cleared: observed
model: alert
counts: {tp: 84, fp: 141, fn: 21, tn: 1254}
