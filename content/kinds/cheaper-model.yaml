skills: [costs]
weight: 6
says:
  prices: >-
    Two models were tried on the same $items. ${Fp:one} costs $fp_price, and ${fn:one} costs
    $fn_price.
  points: >-
    Two models were tried on the same $items, and the team counts the harm in penalty points.
    ${Fp:one} costs $fp_price, and ${fn:one} costs $fn_price.

  cost_ask: What do the errors of model $name cost in all?
  cost_hint: A false positive is ${fp:one}, so each costs $fp_price.
  cost_hint_2: Multiply each kind of error by its own price, and add the two results.
  cost_solution: >-
    Each false positive costs $fp_price, and each false negative costs $fn_price.
    So model $name costs ${fp * fp_cost + fn * fn_cost:working} = $bill.
  prices_swapped: You swapped the two prices. A false positive is ${fp:one}, so it costs $fp_price.
  only_fp: You priced only the false positives. The false negatives cost something too.
  only_fn: You priced only the false negatives. The false positives cost something too.
  unpriced: You counted the errors, but did not price them. Multiply each count by its own price.
  one_price: You charged both prices for every error. Each kind of error has just its own price.

  ship_ask: Going by cost, which model should be shipped?
  ship_hint: Compare what the errors cost in all, not how many there are.
  ship_solution: Model A costs $bill_a, and model B costs $bill_b.
  cheaper: Its errors cost less in all. That is what decides, whichever model is more accurate.
  cheaper_with_more_errors: It makes more errors, but they are the cheap kind, so it costs less.
  dearer: Its errors cost more in all.
  dearer_with_fewer_errors: It is more accurate, but accuracy counts a dear error the same as a cheap one.
