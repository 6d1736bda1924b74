title: Saffron at customs
story: A customs spectrometer tests $total jars of saffron, and seizes those that look adulterated.
items: jars
positive: adulterated
negative: pure
flagged: seized
cleared: released
model: spectrometer
counts: {tp: 264, fp: 18, fn: 96, tn: 572}
