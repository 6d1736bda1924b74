title: Choosing a threshold
order: 160
skills: [threshold_cost]
scenario: fraud
recap: >-
  Price each error, and pick the cheapest threshold on a validation set. Then report the results
  on a test set that played no part in the choice.
parts:
  - id: table
    say: >-
      There is nothing special about 0.5. If each error has a price, you can add up what a threshold
      costs, and take the cheapest.


      We try thresholds on a validation set: cases with known outcomes, kept aside for making choices.
    kind: price-thresholds

  - id: move
    say: The explorer can try every threshold.
    kind: cheapest-threshold

  - id: other-way
    say: The prices can pull the other way.
    kind: cheapest-threshold
    scenario: spam

  - id: not-the-test-set
    say: >-
      Try a hundred thresholds on one set of cases, and the winner is partly just lucky on those cases.
      Some of its lead will be gone on new ones.
    ask: A team picks the cheapest threshold on its test set, and reports that cost. What is likely in real use?
    right:
      The cost will be higher: The threshold was fitted to those cases, so they no longer give a fair test.
    wrong:
      The cost will be lower: Picking the best of many tries flatters a result. It does not make it look worse.
      The cost will be equal: That would be a fair hope only if those cases had played no part in the choice.
    hints:
      - Did the test set help to choose the threshold?

  - id: three-sets
    ask: You have a training set, a validation set and a test set. Which one should choose the threshold?
    right:
      The validation set: Learn on the first, choose on the second and report on the third.
    wrong:
      The training set: The model has seen those cases, so its scores on them are usually better than they will be in use.
      The test set: Then nothing untouched would be left to report on.
      All three together: That mixes in cases that the model has seen, and leaves nothing untouched to report on.
    hints:
      - You need cases that the model has not learned from, and others for the final report.
