title: Well water testing
story: A field kit tests $total wells, and those that seem contaminated are closed.
items: wells
positive: contaminated
negative: clean
flagged: closed
cleared: approved
model: kit
counts: {tp: 84, fp: 21, fn: 36, tn: 359}
