title: Plagiarism checker
story: A plagiarism checker reads $total essays, and refers those that look plagiarised.
items: essays
positive: plagiarised
negative: original
flagged: referred
cleared: accepted
model: checker
counts: {tp: 57, fp: 22, fn: 38, tn: 1133}
