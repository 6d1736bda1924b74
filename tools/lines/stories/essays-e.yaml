title: Plagiarism checker
story: A checker reads $total essays, and refers those that seem plagiarised to a panel.
items: essays
positive: plagiarised
negative: original
flagged: referred
cleared: marked
model: checker
counts: {tp: 31, fp: 44, fn: 25, tn: 720}
