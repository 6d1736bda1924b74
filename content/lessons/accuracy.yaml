title: Accuracy and its baseline
order: 30
skills: [accuracy, baseline]
scenario: spam
recap: >-
  Accuracy is the share of all cases that the model got right. It means little until you set it
  beside the baseline.
parts:
  - id: symbols
    say: >-
      Accuracy is the share of predictions that were right. Count the right ones, and divide by the
      number of cases. For example, 3 right out of 5 is 3/5, which is 0.6, or 60%.
    kind: few-cases
    skill: accuracy
    counts: {tp: 4, fp: 1, fn: 2, tn: 13}

  - id: baseline-symbols
    say: >-
      This next filter is 75% accurate. Is that good? A lazy filter could ignore the messages, and
      always guess the larger class. The accuracy of that guess is called the baseline.
    kind: few-cases
    skill: baseline
    counts: {tp: 3, fp: 4, fn: 1, tn: 12}

  - id: running
    say: |-
      So a filter can be right most of the time, and still lose to a lazy guess.

      In the matrix, the right predictions are the true positives and the true negatives.
      Accuracy = (TP + TN) / total
    kind: metric
    skill: accuracy
    counts: {tp: 689, fp: 1, fn: 58, tn: 4824}

  - id: judge
    say: >-
      Only ${prevalence:%} of the provider's messages are spam, so even a lazy filter scores
      ${baseline:%}. While positives are the smaller class, the rarer they are, the higher the baseline.
    counts: {tp: 689, fp: 1, fn: 58, tn: 4824}
    show: nothing
    ask: Elsewhere, 1 payment in 100 is a fraud. A fraud detector is 98% accurate. What does that tell you?
    skill: baseline
    right:
      It is less accurate than approving everything: >-
        Approving every payment is right 99 times in 100. The detector may still catch frauds, but
        accuracy can't show that.
    wrong:
      It catches about 98 of every 100 frauds: >-
        Accuracy counts all the payments, and nearly all of them are genuine.
      It is far more accurate than any lazy guess: Work out how often “genuine” would be right.
    hints:
      - What is the baseline here?

  - id: variant-baseline
    say: Now some other classifiers. Watch the labels, because the layout changes.
    kind: metric
    skill: baseline
    scenario: any
    layout: any

  - id: variants
    kind: metric
    skill: accuracy
    scenario: any
    layout: any
    repeat: 2
