title: Wildlife camera traps
story: A detector sorts $total photos from a nature reserve, and saves those that seem to have an animal in them.
items: photos
positive: occupied
negative: empty
flagged: saved
cleared: deleted
model: detector
counts: {tp: 1340, fp: 226, fn: 415, tn: 2019}
