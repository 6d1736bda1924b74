skills: [ranking]
level: 3
weight: 2
own_numbers: true
question:
  with_story: no
  text: >-
    A search engine ranked four pages. Each has a gain, from 0 for useless to 3 for perfect.
    The discount at each rank is log₂(rank + 1).
  rows: 4
  lists:
    gain: {each: 0..3, distinct: no}
  values: {discount: log2(row + 1), best: sorted(gain)}
  labels: {dcg: DCG, ideal: ideal DCG}
  table: {Rank: $row, Gain: $gain, Discount: "${discount:3}"}
  when: gain[1] < max(gain) and count(gain > 0) >= 3 and max(gain) = 3
  steps:
    - id: dcg
      name: dcg
      ask: What is the discounted cumulative gain (DCG), to two decimals?
      answer: sum(gain / discount)
      scale: amount
      tolerance: 0.01
      mistakes:
        sum(gain): {cause: order-ignored, say: That is the plain sum of the gains. Divide each by its discount first.}
        sum(gain * discount): {cause: wrong-operation, say: "You multiplied by the discounts. Divide, so that lower ranks count for less."}
        sum(gain / row): {cause: wrong-row, say: You divided each gain by its rank. Divide it by its discount.}
        sum((2^gain - 1) / discount): "That uses 2^gain − 1, as some tools do. Here, use the gains as they are."
      hints: ["Divide each gain by its discount, and add the four results."]
    - id: ideal
      name: ideal
      ask: What DCG would the best order of these pages get, to two decimals?
      answer: sum(best / discount)
      scale: amount
      tolerance: 0.01
      mistakes:
        sum(3 / discount): {cause: wrong-row, say: "You gave every rank a gain of 3. Keep these four pages, and only reorder them."}
        sum(gain): {cause: order-ignored, say: That is the plain sum of the gains. The best order is discounted too.}
      hints: ["Sort the gains from the highest down. The discounts stay where they are."]
      solution: In the best order, the gains are $best. So ${sum(best / discount):working} = $ideal.
    - id: ndcg
      ask: What is the NDCG, to two decimals?
      answer: dcg / ideal
      scale: share
      tolerance: 0.01
      mistakes:
        ideal / dcg: {cause: upside-down, say: You divided the wrong way round. The best order goes on the bottom.}
      hints: ["What share of the best possible DCG did this order get?"]
      praise: It would be 1 for the best order, whatever the gains.
