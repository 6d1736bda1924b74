title: Plagiarism checker
story: A checker reads $total essays, and reports those that seem copied.
items: essays
positive: copied
negative: original
flagged: reported
cleared: passed
model: checker
counts: {tp: 41, fp: 14, fn: 23, tn: 242}
