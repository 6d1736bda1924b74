title: Skin lesion triage
story: A dermatology app assesses $total lesions, and refers those that look malignant.
items: lesions
positive: malignant
negative: benign
flagged: referred
cleared: discharged
model: app
counts: {tp: 61, fp: 93, fn: 7, tn: 339}
