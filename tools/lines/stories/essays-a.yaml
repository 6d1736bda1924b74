title: Plagiarism checker
story: A plagiarism checker reads $total essays, and reports those that look copied.
items: essays
positive: copied
negative: original
flagged: reported
cleared: accepted
model: checker
counts: {tp: 132, fp: 28, fn: 71, tn: 409}
