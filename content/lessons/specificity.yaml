title: Specificity and NPV
order: 90
skills: [specificity, fpr, npv, choosing]
scenario: spam
recap: >-
  Specificity = TN / (TN + FP), and the false positive rate is what is left over. NPV = TN / (TN + FN).
  To choose a metric, ask which group the question starts from.
parts:
  - id: symbols
    say: |-
      Recall asks how the filter treats spam. Specificity asks how it treats everything else.

      Look only at the messages that really were genuine. Specificity is the share of them that were delivered.
    kind: few-cases
    skill: specificity
    counts: {tp: 4, fp: 3, fn: 1, tn: 7}

  - id: running
    say: |-
      In the matrix, the genuine messages are the true negatives and the false positives.
      Specificity = TN / (TN + FP)
    kind: metric
    skill: specificity
    counts: {tp: 689, fp: 1, fn: 58, tn: 4824}

  - id: fpr
    say: |-
      Each genuine message is either delivered or blocked. The share that is blocked is the false positive rate.
      False positive rate = FP / (FP + TN)

      It adds up to 1 with the specificity. If one is 0.9, the other is 0.1.
    kind: few-cases
    skill: fpr
    counts: {tp: 5, fp: 2, fn: 1, tn: 8}

  - id: npv-symbols
    say: |-
      Precision asks how far you can trust an alarm. The negative predictive value, or NPV, asks how far you can trust an all-clear.

      Look only at the messages that were delivered. NPV is the share of them that really were genuine.
    kind: few-cases
    skill: npv
    counts: {tp: 4, fp: 1, fn: 3, tn: 9}

  - id: npv-running
    say: |-
      NPV has the same top as specificity. But it divides by what the model said, not by what was really there.
      NPV = TN / (TN + FN)
    kind: metric
    skill: npv
    counts: {tp: 689, fp: 1, fn: 58, tn: 4824}

  - id: variant
    say: Now some other classifiers. Find the group to divide by first.
    kind: metric
    skill: specificity
    scenario: any
    layout: any

  - id: fpr-variant
    kind: metric
    skill: fpr
    scenario: any
    layout: any

  - id: choosing
    say: |-
      Each of these metrics starts from one row, one column or all the cases. So to pick one, ask which group the question is about.

      You may meet two more names. The false negative rate is 1 minus the recall. The prevalence is the share of all cases that really are positive.
    kind: which-metric
    skill: choosing
    scenario: any
    repeat: 2
