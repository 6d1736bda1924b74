title: Balanced accuracy
order: 110
skills: [balanced_accuracy, tool_output]
scenario: spam
recap: >-
  Balanced accuracy = (recall + specificity) / 2. Each class counts the same, so a guess that never
  changes scores 0.5, however rare the positives are.
parts:
  - id: each-class
    say: |-
      This filter is right about 16 of 20 messages, so its accuracy is 0.8. But most of that comes from the genuine messages, since there are more of them.

      Score each class on its own instead.
    counts: {tp: 1, fp: 1, fn: 3, tn: 15}
    show: cases
    steps:
      - id: recall
        ask: Start with its recall. What share of the spam did it get right?
        answer: recall
      - id: specificity
        ask: Now its specificity. What share of the genuine messages did it get right?
        answer: specificity
      - id: mean
        ask: Balanced accuracy is the plain mean of those two, so add them and halve. What is it?
        answer: balanced_accuracy
        hints:
          - Add $recall and ${specificity}, and divide by 2.
        praise: That is well below 0.8, because the missed spam now counts for more.

  - id: lazy
    say: On imbalanced data, a model that ignores the rare class gets a high accuracy for free.
    ask: >-
      Only 1 message in 100 is spam, and a filter delivers everything. Its accuracy is 0.99. What is
      its balanced accuracy?
    skill: balanced_accuracy
    right:
      0.50: >-
        Its recall is 0 and its specificity is 1, and their mean is 0.5. A guess that never changes
        always scores that, so it is the score to beat.
    wrong:
      0.99: That is the plain accuracy. Score each class on its own first.
      0.00: That is its recall. How does it do on the genuine messages?
      1.00: That is its specificity. How does it do on the spam?
    hints:
      - What share of the spam does it block? What share of the genuine messages does it deliver?

  - id: running
    say: Now our spam filter, a step at a time.
    kind: in-steps
    skill: balanced_accuracy
    counts: {tp: 689, fp: 1, fn: 58, tn: 4824}

  - id: variant
    kind: metric
    skill: balanced_accuracy
    scenario: any
    layout: any

  - id: sklearn
    say: >-
      At work, the counts come from a tool that does not name the cells. In scikit-learn, the rows are
      the truth and the columns are the predictions. Class 0 comes first, so TN is at the top left.
    kind: sklearn-matrix
    skill: tool_output
    counts: {tp: 689, fp: 1, fn: 58, tn: 4824}

  - id: caret
    say: >-
      R's caret turns it the other way. The rows are the predictions, and the columns, headed
      “Reference”, are the truth.
    kind: caret-table
    skill: tool_output
    scenario: any

  - id: report
    say: >-
      The report from scikit-learn gives each class a row, as if that class were the positive one. So
      the recall of the negative class is the specificity, and its precision is the NPV. The “macro
      avg” of the two recalls is the balanced accuracy.
    kind: sklearn-report
    skill: tool_output
    scenario: any
