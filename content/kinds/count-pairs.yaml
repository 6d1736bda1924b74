skills: [roc_auc]
weight: 2
own_numbers: true
question:
  with_story: no
  text: The $model gave these ${size(row)} $items a score each. The higher the score, the likelier the $item is to be $positive.
  rows: 7..8
  lists:
    score: {scores: truth, distinct: no}
    truth: {positives: 3}
  sort: score
  values:
    real: count(truth)
    other: count(not truth)
    wins: pairs_won(truth, score)
    ties: pairs_tied(truth, score)
  labels: {wins: wins, ties: ties, pairs: pairs}
  when: ties = 1 and wins > 0.5 * pairs and wins < 0.9 * pairs
  steps:
    - id: pairs
      name: pairs
      ask: How many different pairs can you make of one $positive $item and one $negative $item?
      answer: real * other
      scale: count
      mistakes:
        real + other: You added the two classes. Each $positive $item makes a pair with every $negative one, so multiply.
        choose(real + other, 2): You counted every pair of $items. Count only the pairs that have one from each class.
      hints:
        - Each of the $real $positive $items can be paired with every $negative one.
      solution: There are $real $positive and $other $negative $items, so there are $real × $other = $pairs pairs.
    - id: auc
      ask: The ROC AUC is the share of pairs in which the $positive $item scores higher. A tie counts half. What is it?
      answer: (wins + 0.5 * ties) / pairs
      scale: share
      mistakes:
        (wins + ties) / pairs: You counted the tie as a win. Two equal scores count half.
        wins / pairs: You gave nothing for the tie. Two equal scores count half.
        wins / (pairs - ties): You left the tied pair out. It is still a pair, and it counts half.
        1 - (wins + ties / 2) / pairs: You counted the pairs in which the $negative $item scores higher. Count the others.
        (wins + ties / 2) / size(row): You divided by the number of $items. Divide by the number of pairs.
        wins + ties / 2: That is the number of pairs won. AUC is a share, so divide by the number of pairs.
      hints:
        - Take each $positive $item in turn, and count the $negative ones with a lower score.
        - Add those counts, add a half for the tie, and divide by the number of pairs.
      solution: |-
        The $positive $items score ${where(score, truth):2}. They beat ${count_below(where(score, truth), where(score, not truth))} of the $negative ones. That is $wins wins, and there is 1 tie.
        AUC = ($wins + 0.5) / $pairs = ${(wins + ties / 2) / pairs}
      praise: No threshold was needed. AUC depends only on the order of the scores.
