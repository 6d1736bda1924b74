title: Vinyl pressing plant
story: A laser at a pressing plant measures $total records, and scraps those that look warped.
items: records
positive: warped
negative: flat
flagged: scrapped
cleared: sleeved
model: laser
counts: {tp: 84, fp: 21, fn: 36, tn: 659}
