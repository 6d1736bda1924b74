title: Cheat detector
story: An online game checks $total players, and bans those who seem to be cheating.
items: players
positive: cheating
negative: honest
flagged: banned
cleared: allowed
model: detector
counts: {tp: 304, fp: 26, fn: 171, tn: 2499}
