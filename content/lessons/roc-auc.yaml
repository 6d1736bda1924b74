title: ROC and AUC
order: 180
skills: [roc_auc]
scenario: cancer
recap: >-
  AUC is the chance that a positive scores higher than a negative, with a tie counting half. If only the
  prevalence changes, AUC stays the same, but precision moves. When positives are rare, look at precision too.
parts:
  - id: picture
    say: >-
      This is a ROC curve. It also has one point for each threshold. From bottom to top it shows recall. From left
      to right it shows the false positive rate: the share of the real negatives that are flagged.


      The top left corner is perfect. Guessing follows the diagonal.
    with_story: no
    lists:
      truth: [1, 1, 1, 1, 0, 1, 0, 0, 0, 0]
      score: [0.9, 0.9, 0.6, 0.6, 0.6, 0.3, 0.3, 0.3, 0.3, 0.1]
    plot: {curve: roc, truth: truth, scores: score, points: {A: 0.9, B: 0.6, C: 0.3}}
    ask: Which point finds most of the $positive $items, with few false alarms?
    choices: [A, B, C]
    right:
      B: It finds 80% of them, and flags only 20% of the $negative ones.
    wrong:
      A: It raises no false alarm, but it finds only 40% of them.
      C: It finds them all, but it also flags 80% of the $negative ones.
    hints:
      - Higher up finds more. Further left raises fewer false alarms.

  - id: point
    say: Now work out one point of such a curve yourself.
    kind: curve-point

  - id: pairs
    say: >-
      AUC is the area under that curve: 1 for a perfect ranking, and 0.5 for guessing.


      It has a plainer meaning. Pick one real positive and one real negative. AUC is the chance that
      the positive has the higher score. A tie counts half.
    kind: count-pairs

  - id: prevalence
    say: What if the same model is used where positives are rarer?
    kind: move-prevalence
    scenario: fraud

  - id: meaning
    ask: A model has an AUC of 0.95. What does that tell you?
    right:
      It ranks the $items well: Pick one $positive $item and one $negative one. The $positive one scores higher 95% of the time, with a tie counting half. That is all it says.
    wrong:
      95% of its flags are real: That is precision, which can be low if few $items are $positive.
      It gets 95% of $items right: That is accuracy, which needs a threshold. AUC has none.
      It misses only 5%: That is about recall, which depends on the threshold that you choose.
    hints:
      - Think of how you worked out AUC from pairs. Did you use a threshold?

  - id: variant
    kind: count-pairs
    scenario: any
