title: Game anti-cheat
story: An anti-cheat system reviews $total accounts in an online game, and bans those that seem to be cheating.
items: accounts
positive: cheating
negative: honest
flagged: banned
cleared: allowed
model: anticheat
counts: {tp: 86, fp: 19, fn: 37, tn: 658}
