skills: [accuracy, prevalence, precision, recall, specificity, npv, fpr, fnr, f1, balanced_accuracy]
says:
  direction_ask: $change What happens to the $name?
  direction_hint: The $name is $formula. Which cells change?
  direction_hint_2: $cells
  rises: It must rise
  falls: It must fall
  stays: It stays the same
  depends: It could rise or fall

  not_that_way: $cells The $name is $formula, so see what that does to it.
  not_stays: $cells That is enough to change the $name.
  not_depends: There is only one way for this to turn out. $cells
  not_certain: That can happen, but it is not certain. Try moving many $items of one class, and just one of the other.
  exact: $cells
  extremes: $cells We are not told how many move, so try both extremes.
  now: Before the change, the $name is $value.
  after: With TP $tp, FP $fp, FN $fn and TN $tn, it is $value.

  fewer_fp: After a fix, $n of the ${fp:group} are $cleared instead.
  fewer_fp_cells: FP falls and TN rises.
  more_fp: After an update, $n of the ${tn:group} are $flagged instead.
  more_fp_cells: TN falls and FP rises.
  fewer_fn: After a fix, $n of the ${fn:group} are $flagged instead.
  fewer_fn_cells: FN falls and TP rises.
  more_fn: After an update, $n of the ${tp:group} are $cleared instead.
  more_fn_cells: TP falls and FN rises.
  new_tn: Another ${100 * n} $negative $items join the test, and all of them are $cleared.
  new_tn_cells: Only TN rises.
  new_fn: Another $n $positive $items join the test, and all of them are $cleared.
  new_fn_cells: Only FN rises.
  more_negatives: >-
    Suppose that there were three times as many $negative $items, and just the same share of them
    were $flagged.
  more_negatives_cells: FP and TN both triple.
  more_positives: >-
    Suppose that there were twice as many $positive $items, and just the same share of them were
    $flagged.
  more_positives_cells: TP and FN both double.
  eager: >-
    The $model's threshold is lowered. Some $positive $items $that were $cleared are now $flagged,
    and so are some $negative ones.
  eager_cells: Some $items move from FN to TP, and some from TN to FP.
  strict: >-
    The $model's threshold is raised. Some $positive $items $that were $flagged are now $cleared,
    and so are some $negative ones.
  strict_cells: Some $items move from TP to FN, and some from FP to TN.
