skills: [accuracy, precision, recall, f1, specificity, npv, balanced_accuracy, mcc]
level: 3
variants: few
own_numbers: true
says:
  story: A $model looks for $positive $items. This time, you make up its results.
  matrix_ask: >-
    Find four counts that put the $high over $floor and the $low under $ceiling. Write them like
    this: tp=3 fp=1 fn=2 tn=9.
  unreadable: "Type four whole numbers, one for each cell, like this: tp=3 fp=1 fn=2 tn=9."
  result: With those counts, the $high is $high_value and the $low is $low_value.
  example: Many answers work. One is $key. $result
  undefined: An undefined metric meets no goal, so give it something to divide by.
  too_low: The $low is low enough, but the $high must be over $floor.
  too_high: The $high is high enough, but the $low must be under $ceiling.
  both_missed: The $high must be over $floor, and the $low under $ceiling.

  accuracy_hint: Start with the recall. It is low when FN is far larger than TP.
  accuracy_hint_2: Recall does not use TN. So make TN huge, and watch the accuracy.
  accuracy_moral: So a $model can be highly accurate and still miss most of the $positive $items.
  precision_hint: Precision is high when FP is tiny beside TP.
  precision_hint_2: Recall is low when FN is far larger than TP.
  precision_moral: So a $model can be right whenever it raises the alarm, and still miss most of the $positive $items.
  recall_hint: Recall is high when FN is tiny beside TP.
  recall_hint_2: Precision is low when FP is far larger than TP.
  recall_moral: So a $model can find the $positive $items and still bury them in false alarms.
  f1_hint: Start with F1. It is low when the errors far outnumber TP.
  f1_hint_2: F1 does not use TN. So make TN huge, and watch the accuracy.
  f1_moral: Accuracy gets credit for all those true negatives, and F1 gets none.
  specificity_hint: Start with the precision. It is low when FP is far larger than TP.
  specificity_hint_2: Specificity is high when TN is far larger than FP.
  specificity_moral: So false alarms can be rare among the $negative $items, and still outnumber the true positives.
  npv_hint: NPV is high when FN is tiny beside TN.
  npv_hint_2: Specificity is low when FP is far larger than TN.
  npv_moral: So a negative prediction can be safe to trust, even when few $negative $items get one.
  balanced_accuracy_hint: Let the $model do very well on one class and very badly on the other.
  balanced_accuracy_hint_2: Make the class that it does well on far larger, and watch the accuracy.
  balanced_accuracy_moral: Accuracy follows the larger class. Balanced accuracy gives the smaller one an equal say.
  mcc_hint: F1 is high when TP is far larger than FP and FN. It does not use TN.
  mcc_hint_2: MCC is near 0 when TP × TN is near FP × FN. So keep TN tiny, but keep some errors of each kind.
  mcc_moral: F1 ignores the true negatives. MCC is high only when the $model handles both classes well.
