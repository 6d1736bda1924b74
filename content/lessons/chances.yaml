title: Log loss, and acting on chances
order: 260
skills: [log_loss, using_chances]
scenario: fraud
recap: >-
  Log loss punishes confident errors hard. With true chances, the best threshold is the cost of a false alarm over the
  sum of both costs. If the prevalence changes, correct the odds first.
parts:
  - id: loss
    say: |-
      **Log loss** scores the chance that a model gave to what really happened. A case costs −ln(that chance), and log loss is the mean cost.

      | Chance given to the truth | Cost |
      | --: | --: |
      | 0.99 | 0.01 |
      | 0.50 | 0.69 |
      | 0.01 | 4.61 |
    kind: log-loss

  - id: certain
    ask: A model gives a score of exactly 0 to a case that turns out to be positive. What does that case cost?
    right:
      There is no limit to its cost: As the chance nears 0, −ln of it grows without end. Tools clip scores to keep it finite. In the Brier score, the same case costs just 1.
    wrong:
      It costs 1, the most that a case can: That is so for the Brier score. Look at how the costs in the table grow.
      It costs nothing: A case costs nothing when the truth was given a chance of 1.
    hints: ["A chance of 0.01 costs 4.61, and 0.0001 costs 9.21. Where is that heading?"]

  - id: threshold
    say: |-
      True chances let you work out the threshold, with no search. At a score p:

      - a positive call is wrong with chance 1 − p, so it risks (1 − p) × the cost of a false alarm
      - a negative call is wrong with chance p, so it risks p × the cost of a miss

      The best threshold is the p at which the two risks are equal.
    kind: best-threshold
    skill: using_chances

  - id: shift
    say: >-
      That needs chances which are true where the model is used. A model trained on balanced classes expects
      too many positives where fewer than half the cases are positive.


      To correct a score, multiply its odds by the odds of a positive in use, and divide by those in training.
    kind: shift-prevalence
    tags: [correct-score]
    skill: using_chances

  - id: count
    say: >-
      And if you do not know the prevalence? The share that is flagged is not it, but it lies between the
      false positive rate and the recall. Where it lies tells you the prevalence.
    kind: shift-prevalence
    tags: [correct-count]
    skill: using_chances
