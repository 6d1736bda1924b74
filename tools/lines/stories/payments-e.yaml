title: Card fraud checks
story: A bank's system reviews $total card payments, and declines those that look fraudulent.
items: payments
positive: fraudulent
negative: legitimate
flagged: declined
cleared: approved
model: system
counts: {tp: 212, fp: 95, fn: 138, tn: 8555}
