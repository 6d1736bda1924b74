title: Thresholds
order: 150
skills: [threshold]
scenario: spam
recap: >-
  A model gives scores, and a threshold turns them into decisions. Lowering it trades misses for
  false alarms. Raising it does the opposite. Neither makes the model any better.
parts:
  - id: scores
    say: >-
      Most models do not answer yes or no. They give each case a score, often from 0 to 1.


      We choose a threshold. A case is flagged when its score is at or above it. So one model has
      many confusion matrices, one for each threshold.
    kind: score-list

  - id: move
    say: Now for thousands of cases, in the explorer. First make a prediction.
    kind: move-threshold

  - id: certain
    ask: We raise the threshold. What is certain?
    right:
      Recall cannot rise: Nothing new is $flagged, so no more $positive $items can be found.
    wrong:
      Precision must rise: It usually does. But if the $items that drop out are $positive, it can fall.
      Accuracy must rise: It can go either way. There are fewer false alarms, but more misses.
      Misses cannot rise: A $positive $item whose score no longer reaches the threshold becomes a miss.
    hints:
      - Can raising the threshold make the $model flag anything new?

  - id: target
    say: A job often comes with a target for one metric. The threshold is how you meet it.
    kind: reach-target
    scenario: cancer

  - id: variant
    kind: score-list
    scenario: any
