title: Comparing two models
order: 220
skills: [comparing_models]
scenario: tickets
recap: >-
  Test both models on the same cases, and look at those where they disagree. McNemar's test says whether luck could
  explain the split. A real gap may still be too small to matter.
parts:
  - id: disagree
    say: Model A scores a little higher than model B on the same test set. Is it better, or was it lucky?
    ask: Which cases can tell you?
    right:
      Those that just one model got right:
        say: If the models were equally good, each would win about half of those.
        aliases: [only one, just one, where they disagree, the disagreements]
    wrong:
      Those that both models got right: These add the same to both scores, so they cannot make a gap.
      Those that both models got wrong: These take the same from both scores, so they cannot make a gap.
    hints: ["Which cases make the two scores differ?"]

  - id: mcnemar
    say: |-
      Call the number of cases that only A got right *x*, and the number that only B got right *y*. **McNemar's test** measures how uneven that split is:

      \[ \frac{(x - y)^2}{x + y} \]
    kind: mcnemar

  - id: exact
    say: >-
      A **p-value** is how often luck alone would give a split at least this uneven, if the models were equally good.


      With fewer than about 25 disagreements, do not rely on 3.84. Count the coin tosses exactly.
    kind: sign-test

  - id: p-value
    ask: On a million cases, A beats B by 0.02 points of accuracy, with p = 0.01. What follows?
    right:
      The gap is probably real, but it is tiny: With enough cases, even a trivial gap stands out from luck. Ask whether it is worth a change.
    wrong:
      A is better by a wide and useful margin: A small p-value says that luck is a poor explanation. It does not say that the gap is large.
      There is a 1% chance that they are equally good: It is the other way round. If they were equally good, a gap at least this large would come 1% of the time.
    hints: ["Does a p-value measure how large a gap is, or how hard it is for luck to explain?"]

  - id: many
    ask: You try 100 models that are in truth equally good, and keep the one with the best test score. What should you expect on new cases?
    right:
      A lower score: It won by luck, and luck does not carry over. Choose on one set, and report on a fresh one.
    wrong:
      The same score: {cause: seen-cases, say: "You picked it for its score on that set, so the score includes its good luck."}
      A higher score: {cause: seen-cases, say: "Nothing makes it better than the other 99. Why did it come first?"}
    hints: ["If all are equally good, why did this one come first?"]
