title: The trade-off
order: 60
skills: [trade_off, undefined]
scenario: cancer
recap: >-
  Costs decide. Favour recall when a miss is worse, and precision when a false alarm is worse.
  Never report one without the other.
parts:
  - id: flag-more
    say: >-
      A cancer test can be loosened, so that it raises the alarm more readily. It then finds more of the ill, but
      worries more of the healthy. So more recall usually costs some precision.
    counts: {tp: 3, fp: 2, fn: 1, tn: 14}
    show: cases
    values: {ill: 4, found: 4, called: 20}
    text: Suppose that the test is loosened until all $total of these $items are $flagged.
    steps:
      - ask: What would its recall be?
        skill: trade_off
        answer: found / ill
        scale: share
        mistakes:
          recall: That is its recall now. Once everyone is $flagged, how many of the ill are missed?
          fn / positives: That is the share of the ill who are missed now. Once everyone is $flagged, who is missed?
          prevalence: You divided by all the $items. Recall starts from just the ill ones.
        hints:
          - How many are ill? How many of those would be $flagged?
        solution: All $positives ill $items would be found, and $positives / $positives = 1.
      - ask: And what would its precision be?
        skill: trade_off
        answer: found / called
        scale: share
        mistakes:
          precision: That is its precision now. Work it out with all $total $flagged.
          tp / total: You counted only the ill who are $flagged now. The one who was $cleared would be $flagged too.
          positives / negatives: You divided by the healthy $items. Divide by all who would be $flagged.
          negatives / total: That is the share who are healthy. Precision counts the ill.
        hints:
          - All $total are $flagged. What share of them are ill?
        solution: Of $total $flagged, $positives are ill, and $positives / $total = $prevalence.

  - id: move
    say: >-
      Most models give each case a score, and flag it if the score reaches a threshold. Moving the
      threshold is how a test is loosened or tightened.
    kind: move-threshold
    skill: trade_off

  - id: cancer
    say: The metrics alone do not say where to stop. The costs of the two errors decide.
    kind: worse-error
    skill: trade_off

  - id: everyone
    say: Cancer screening favours recall, and accepts a lower precision. But only up to a point.
    ask: Calling everyone back gives 100% recall. Why don't we?
    skill: trade_off
    right:
      False alarms do real harm too: >-
        Healthy people would face worry and needless tests, and the screening would tell us nothing.
    wrong:
      Some cancers would still be missed: With everyone called back, the screening misses no one.
      Recall would be too hard to measure: It would be easy to measure. It would be 100%.
    hints:
      - Think about the healthy people.

  - id: spam
    say: The balance can tip the other way.
    kind: worse-error
    skill: trade_off
    scenario: spam

  - id: nothing
    say: >-
      Tighten a filter far enough, and it blocks nothing at all. Watch for that: 0 out of 10 is 0, but
      0 out of 0 has no value. We call that undefined.
    kind: flags-nothing
    skill: undefined
    scenario: spam
    counts: {tp: 689, fp: 1, fn: 58, tn: 4824}

  - id: variants
    say: Now weigh the errors of some other classifiers.
    kind: worse-error
    skill: trade_off
    scenario: any
    repeat: 2
