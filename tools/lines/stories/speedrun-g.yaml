title: Speedrun leaderboard
story: A checker reviews $total runs sent to a speedrun leaderboard, and pulls those that look spliced.
items: runs
positive: spliced
negative: legit
flagged: pulled
cleared: published
model: checker
counts: {tp: 47, fp: 38, fn: 15, tn: 1310}
