title: The F1 score
order: 70
skills: [f1]
scenario: spam
recap: >-
  F1 = 2 × precision × recall / (precision + recall). It is high only when both are. It ignores
  true negatives and costs.
parts:
  - id: plain-mean
    say: >-
      Sometimes one number must stand for both precision and recall. Take a timid filter, which
      blocks just 1 of 10 spam messages and nothing else. Its precision is 1.0 and its recall is 0.1.
    counts: {tp: 1, fp: 0, fn: 9, tn: 10}
    show: cases
    ask: What is the plain mean, or average, of 1.0 and 0.1?
    skill: measuring
    scale: share
    answer: (1.0 + 0.1) / 2
    mistakes:
      1.0 + 0.1: That is their sum. Now halve it.
    hints:
      - Add them, and divide by 2.

  - id: harmonic
    say: |-
      The plain mean, 0.55, flatters a filter that misses nearly everything. The F1 score uses the harmonic mean instead, which stays near the lower of the two.

      F1 = 2 × precision × recall / (precision + recall)
    counts: {tp: 1, fp: 0, fn: 9, tn: 10}
    show: cases
    ask: What is the F1 score for a precision of 1.0 and a recall of 0.1?
    answer: f1
    hints:
      - Put 1.0 and 0.1 into the formula. Work out the top and the bottom, and then divide.
      - The top is 2 × 1.0 × 0.1, and the bottom is 1.0 + 0.1.

  - id: steps
    say: >-
      So F1 is 0.18 where the plain mean was 0.55: one good score can't hide a bad one. Now another
      filter, from its matrix, a step at a time.
    kind: in-steps
    skill: f1
    counts: {tp: 12, fp: 3, fn: 36, tn: 149}

  - id: running
    say: >-
      There the plain mean was 0.525, and F1 was well below it. The closer precision is to recall,
      the closer F1 is to their mean. Try our own spam filter.
    kind: metric
    skill: f1
    counts: {tp: 689, fp: 1, fn: 58, tn: 4824}

  - id: limits
    say: >-
      F1 helps when the data is imbalanced, with far fewer positives than negatives. A filter that blocks
      nothing has a high accuracy there, but an F1 of 0. Its precision is undefined, so the formula
      fails, but F1 can be found from the counts too: 2 × TP / (2 × TP + FP + FN).
      With some errors and no TP, that is 0.
    ask: Suppose that a million more genuine messages are all rightly delivered. What happens to F1?
    skill: f1
    right:
      It stays the same: >-
        F1 ignores true negatives. It ignores costs too: a miss and a false alarm count the same.
    wrong:
      It rises towards 1: Accuracy would. But are true negatives part of precision or of recall?
      It falls towards 0: No new errors were made, so neither precision nor recall falls.
    hints:
      - Which cell do those messages go in? Do precision and recall use it?

  - id: rates
    say: Now some other classifiers.
    kind: from-rates
    skill: f1
    scenario: any

  - id: variant
    kind: metric
    skill: f1
    scenario: any
    layout: any
