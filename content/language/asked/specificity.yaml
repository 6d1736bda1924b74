- asked: |
    Why is it called specificity?
    what is specific about it
    where does the name specificity come from
    weird word
    specific to what
    the name tells me nothing
    What is the origin of the term?
    is it the same as true negative rate
    tnr, selectivity, all the same?
    why is it called specificity, specific about what
    Is this the same as true negative rate?
  answer: >-
    A specific test reacts to the one thing that it looks for, and to nothing else. So it seldom
    raises an alarm on a negative case. Specificity is also called the true negative rate.

- asked: |
    Is specificity just recall for the negatives?
    is it just recall for the negatives
    is specificity the opposite of recall
    is it recall the other way round
    is it the mirror of recall
    so recall of class 0
    How is it related to sensitivity?
    same idea but for the genuine ones
    if i swap the classes do they swap
    is this just recall but for the good messages
    Would specificity become recall if we relabelled the classes?
    so spec is about healthy people and sens is about sick people
  answer: >-
    Specificity is the recall of the negative class: the share of the real negatives that the model
    got right. Recall, or sensitivity, does the same for the real positives. Neither is 1 minus the
    other.

- asked: |
    Why does specificity leave out the positives?
    what does everything else mean
    why only the genuine messages
    why ignore the spam now
    why leave out the positives
    do i need tp for specificity
    Do missed cases have no bearing on specificity?
    does the spam that got through count against it
    if spam is positive why are we looking at the genuine ones
    does a false negative hurt specificity
  answer: >-
    Specificity asks only how the real negatives are treated, which is everything that the model is
    not looking for. Recall already covers the positives.

- asked: |
    Why is FP counted with the real negatives?
    why is fp with the genuine messages
    why is a false positive counted as a negative
    why fp on the bottom and not fn
    it says positive so why is it genuine
    why is the denominator tn plus fp
    Students find it odd that false positives belong to the negative class.
    why add the false alarms for specificity
    why are false positives genuine messages, it says positive
    what does tn stand for again
  answer: >-
    A false positive, FP, is a real negative that was flagged by mistake. A true negative, TN, is
    one that was rightly cleared. So TN and FP together are all the real negatives.

- asked: |
    Why do specificity and false positive rate add to 1?
    why do they add up to 1
    what does left over mean
    why is it one minus
    can i just subtract from 1
    so fpr is the complement
    Could you show that the two must sum to one?
    where do the 0.9 and 0.1 come from
    can i get one from the other
    so its just the opposite of specificity
    why does it add up to 1
    do i use the 0.9 and 0.1 in my answer
    can i do specificity first and take it away from 1
    what does either delivered or blocked have to do with it
    what does what is left over mean
    if specificity falls does the false positive rate go up
  answer: >-
    Each real negative is either cleared or flagged, and never both. So those two shares make up the
    whole group, and you can get either by taking the other from 1. For example, 0.9 goes with 0.1.

- asked: |
    Why have both specificity and the false positive rate?
    why have both if they add up to 1
    why do we need the false positive rate too
    why have both if they tell you the same thing
    is the false positive rate not redundant
    which of the two should i report
    Is a second name for the complement necessary?
    seems pointless to have fpr as well
    why have two names for basically the same thing
    When is it preferable to quote the false positive rate rather than the specificity?
  answer: >-
    They hold the same fact. Small errors are easier to compare as a rate: 0.2% is twice 0.1%, which
    99.8% and 99.9% hide.

- asked: |
    What is an all-clear?
    what does trust an all-clear mean
    what does all clear mean
    is delivered the all clear
    what do you mean by alarm and all-clear
    all clear as in predicted negative?
    What is meant by trusting a negative result?
    what does cleared mean
    whats an all clear
    what does how far you can trust mean
  answer: >-
    An all-clear is a negative prediction, and an alarm is a positive one. NPV is how often an
    all-clear turns out to be right.

- asked: |
    How does NPV differ from specificity?
    what does same top mean
    why do npv and specificity have the same top
    what does divides by what the model said mean
    arent they the same thing
    both are about negatives so whats the difference
    tn over tn+fp vs tn over tn+fn
    My students conflate specificity with negative predictive value.
    why do we need npv as well
    how is this different from specificity, its the same white dots
    what does what the model said mean
    so specificity and npv are both about negatives, whats the actual difference
  answer: >-
    Both count the true negatives on top. Specificity divides them by the cases that really were
    negative, and NPV by the cases that the model called negative.

- asked: |
    How do I find the group to divide by?
    which group is the question about
    how do i pick the metric
    what does starts from one row or one column mean
    row or column?
    which total do i use
    how do i know the denominator
    How does one identify the reference group from the wording?
    what words should i look for
    what does find the group to divide by mean
    what does starts from a row or column mean
    how do i know which group the question is about
    Are there key words that signal which conditional probability is meant?
  answer: >-
    Find what is taken as known: really positive, really negative, flagged or cleared. That group is
    one row or one column of the matrix, and it goes on the bottom. If nothing is known, use all the
    cases.

- at: [specificity/running, specificity/npv-running, specificity/variant]
  asked: |
    Why is the result so close to 1?
    why is it so close to 1
    why is the specificity nearly perfect
    is it normal to get almost 100%
    my answer rounds to 1
    can i just say 100%
    why five decimals
    Why are so many digits required?
    basically perfect then
    it just rounds to 1, can i put 1
  answer: >-
    When true negatives far outnumber the errors, the share is very near 1, and rounding would hide
    the errors. Type the fraction, or keep enough digits to show the gap.

- at: [specificity/running, specificity/npv-running, specificity/variant, specificity/fpr-variant]
  asked: |
    What does “just the working, such as 17/23” mean?
    where does 17/23 come from
    can i type a fraction
    what are three significant digits
    do the leading zeros count as digits
    do i have to do the division
    May I give a percentage instead?
    the 17 and 23 arent in the table
    what is 17/23
    what does just the working mean
    does the zero after the point count as a digit
    can i write it as a percent
  answer: >-
    You can type a fraction and leave the division to me: 17/23 only shows the form. A decimal or a
    percentage works too. Significant digits are counted from the first digit that is not 0.

- at: [specificity/symbols, specificity/fpr, specificity/npv-symbols]
  asked: |
    How do I read the dots?
    which circles are genuine
    what are the filled and empty ones
    why are there gaps between the dots
    what do the two rows show
    I cannot make sense of the picture
    which dots are the true negatives
    is hollow the negative class
    which dots are genuine again
    why are there gaps in the rows
  answer: >-
    Each dot is one message: filled for spam, hollow for genuine. Its row shows what the filter did.
    So hollow dots in the delivered row are true negatives. The gaps are only for counting.

- at: [specificity/symbols, specificity/fpr]
  asked: |
    Which dots do I count?
    do i count the white ones in the blocked row
    do i look at both rows
    can i ignore the black dots
    does the spam in delivered count
    do the blocked genuine ones go in
    Does the denominator span both groups?
    is it out of all the messages
    is it just one row
    so now i count the white dots instead of the black ones
    do the genuine ones in the blocked row count
    is it out of the delivered row or all the hollow ones
    what about the one spam that got delivered
  answer: >-
    The group is all of the hollow dots, in both rows, since those are the genuine messages. Leave
    out the filled ones. Then see how many of that group are in the row you are asked about.

- at: [specificity/npv-symbols]
  asked: |
    Which dots do I count for NPV?
    do i need the blocked row
    do the black dots in delivered count
    what about the genuine one that was blocked
    is it only the bottom row
    do i look at both rows this time
    Is the delivered spam included in the denominator?
    is it out of all the genuine ones again
    so now its just the bottom row
    do the spam ones in delivered count this time
  answer: >-
    The group is the whole delivered row, filled dots and hollow ones alike. Leave out the blocked
    row. Then see how many of that group are genuine.

- at: [specificity/symbols, specificity/running, specificity/fpr, specificity/npv-symbols, specificity/npv-running]
  asked: |
    Why are the genuine messages called negative?
    genuine is good so why negative
    is delivered positive or negative
    the positive class is spam so why count genuine
    isnt negative the bad one
    which class is the negative one
    Is it not confusing to call the desirable outcome negative?
    so negative just means not spam
  answer: >-
    Positive means the thing that the filter looks for, which is spam. Negative just means
    everything else. The words say nothing about good or bad.

- at: [specificity/fpr, specificity/fpr-variant, specificity/choosing, specificity/variant]
  asked: |
    Why isn't the false positive rate out of the alarms?
    why not divide by the blocked ones
    isnt fpr just 1 minus precision
    i thought it was the share of alerts that are false
    fpr vs false discovery rate
    my team says false positive rate for bad alerts over all alerts
    Is it not the proportion of positive results that are wrong?
    why is tn in the false positive rate
    why not fp over all the cases
    isnt it the wrong ones out of the blocked ones
    Is FPR just 1 minus precision?
    Our ops team says false positive rate for the share of alerts that are bogus. Who's right?
    How does it differ from the false discovery rate?
    i did 483 over 574
    does 1.69% mean that 1.69% of the merges were wrong
  answer: >-
    The false positive rate divides by the real negatives. The share of alarms that are false is the
    false discovery rate, which is 1 minus the precision. People often mix up the names, so ask
    which they mean.

- asked: |
    Is a high false positive rate good or bad?
    do i want fpr low
    is higher better for all of these
    is lower better here
    which of these should be small
    which direction is good
    For which of these measures is a small value desirable?
    is zero the best
    is high specificity good or bad
    is lower better for this one
  answer: >-
    The false positive and false negative rates count errors, so lower is better. For specificity,
    NPV, recall and precision, higher is better.

- asked: |
    Why is FN on the bottom of NPV?
    why fn and not fp for npv
    why does npv count the spam that got through
    why tn plus fn
    which cells are the predicted negatives
    what pulls npv down
    Why do the misses enter the negative predictive value?
    why does npv use the delivered total
    why fn and not fp this time
    why are the 58 included if theyre spam
  answer: >-
    A false negative was given the all-clear too, wrongly. So TN and FN together are all of the
    model's negative predictions, and NPV is the share of them that were right.

- asked: |
    Is NPV just precision for the negatives?
    is npv the mirror of precision
    is npv the opposite of precision
    so precision of class 0
    is there a positive predictive value too
    ppv and npv, how do they relate
    Why is it called a predictive value?
    is npv 1 minus precision
    npv like net present value?
    so its like precision but for the delivered ones
    Is there a PPV as well, and is that just precision?
  answer: >-
    NPV is the precision of the negative class: how much a negative prediction is worth. Precision
    is also called positive predictive value, or PPV. You can't get one from the other alone.

- asked: |
    How does specificity differ from precision?
    arent specificity and precision the same
    both are about false alarms right
    specific and precise sound the same
    why not just use precision
    which one for false positives, precision or specificity
    Both penalise false positives, so why do we need the two?
    didnt precision already cover this
    why do we need another one, we already have precision
    Precision already penalises false positives. What does this add?
    is specificity the same as precision, they sound like the same word
  answer: >-
    Both fall with false alarms. Specificity compares them with the true negatives, and precision
    with the true positives. So specificity says how safe a real negative is, and precision how far
    to trust an alarm.

- asked: |
    How can specificity be high while precision is low?
    99% specific but most alerts are wrong?
    fpr is tiny yet theres loads of false alarms
    how are there more fp than tp with such a low rate
    is a 1% false positive rate good enough
    Does high specificity not guarantee that a positive result is reliable?
    so if it flags me im surely positive
    the rate looks small but thats hundreds of mistakes
    Under 3% FPR but most of the alerts are false. How can both be true?
    Is this the base-rate fallacy at work?
    how can specificity be high and precision low
    what does outnumber the true ones mean
    So I need lots of negatives and very few positives?
  answer: >-
    When negatives are very common, a small share of them can outnumber all the true positives. So a
    low false positive rate can still mean that most alarms are false. “Prevalence and the base-rate
    trap” is about this.

- asked: |
    Does a high NPV mean that the model is good?
    npv is always high isnt it
    why is npv so high when it misses some
    wouldnt doing nothing get a great npv
    is npv useless on imbalanced data
    Is a high NPV impressive when the condition is rare?
    whats the baseline for npv
    so i can trust the all clear
    NPV will be high for any model when positives are rare, won't it?
    What's the baseline NPV for a model that does nothing?
    What's the point of NPV if it's 99.9% for every model I try?
  answer: >-
    When positives are rare, NPV is high even for a useless model: clearing everything gives 1 minus
    the prevalence. Compare it with that, and check the recall.

- asked: |
    Which of these metrics depend on prevalence?
    does specificity change if theres more spam
    does npv depend on how common it is
    is fpr affected by class imbalance
    would these carry over to another hospital
    i resampled my test set, which ones move
    Which are properties of the test, and which of the population?
    why does prevalence matter
    Does it change if the share of spam changes?
    Why does NPV depend on prevalence when specificity does not?
    Which ones are properties of the model and which depend on the data?
    If I triple the negatives at the same rate, does FPR move?
    Does undersampling the negatives bias specificity or NPV?
  answer: >-
    Precision and NPV do, since their groups mix the two classes. Recall, specificity and their
    error rates each stay within one class, so they hold as long as the cases in that class are of
    the same sort.

- asked: |
    Can't you get perfect specificity by flagging nothing?
    just deliver everything then
    so you could cheat by never blocking
    does 100% specificity mean its perfect
    always predict negative and fpr is zero
    Is specificity alone not trivially maximised?
    is specificity enough on its own
    why do sensitivity and specificity come as a pair
    Deliver everything and you get 100%, so it's trivially gameable.
  answer: >-
    Flagging nothing does give perfect specificity, and it misses every positive. That is why
    specificity is reported with recall: one for each class.

- asked: |
    Is there a trade-off between recall and specificity?
    if one goes up does the other go down
    can sensitivity and specificity both be high
    what does the threshold do to specificity
    do recall and specificity add to 1
    what if the filter was stricter
    How does the cut-off govern sensitivity and specificity?
    does catching more hurt the fpr
    Do sensitivity and specificity have to sum to one?
    Does raising specificity always cost recall?
    Can a test be both highly sensitive and highly specific?
    Does lowering the threshold always reduce specificity?
  answer: >-
    With one model, a higher threshold flags less, so specificity rises or holds, while recall falls
    or holds. There is no fixed sum, and a better model can raise both.

- asked: |
    How do I improve specificity or NPV?
    how do i cut the false positive rate
    how do you get fewer false alarms
    how do i make the all clear more reliable
    what raises npv
    my fpr is too high, what do i try
    What can be done about a poor specificity?
    how would the filter do better on this
    How would I raise specificity on my own model?
  answer: >-
    Specificity needs fewer false alarms, which usually means flagging less. NPV needs fewer misses
    among those cleared, which usually means flagging more. To gain on both, you usually need a
    better model.

- asked: |
    What counts as a good specificity?
    is that a good score
    is 95% high enough
    is that good or bad
    what fpr is acceptable in production
    Is there an accepted standard for specificity or NPV?
    whats a good npv
    how high does it need to be
    70% sounds ok but thats 3 real texts lost
    What is regarded as an acceptable specificity for a diagnostic test?
    20% blocked by mistake is terrible right
    Is 98.8% high enough to rule something out?
    2.87% seems small so is the monitor good
    What FPR is tolerable for a security system?
  answer: >-
    There is no fixed pass mark, so turn the rate into cases. A specificity of 99%, or a false
    positive rate of 1%, is 10,000 false alarms in a million negatives. An NPV of 99% is one miss in
    100 all-clears. Could you live with that?

- asked: |
    When does specificity matter most?
    when would i use specificity
    who cares about the false positive rate
    real life use for specificity
    why do doctors use it and ml people dont
    Could you give a setting in which specificity is the priority?
    when do i report fpr over precision
    whats it good for
    when would i ever use specificity in real life
  answer: >-
    When false alarms are costly or negatives are many, as in screening healthy people or blocking
    messages. Medicine likes it because it does not depend on how common the disease is.

- asked: |
    When does NPV matter most?
    when would i use npv
    who cares about npv
    real life example of npv
    if my test is negative how sure can i be
    we auto-approve whatever isnt flagged, which metric
    In what setting is the negative predictive value the priority?
    does anyone actually use npv
    When would I actually care about NPV in production?
  answer: >-
    When people act on an all-clear, as when a patient is sent home or a part is shipped with no
    further check. It says how often that trust is well placed.

- asked: |
    Which kind of test rules a disease in or out?
    what is spin and snout
    does high specificity rule it in
    does high specificity mean a negative is reliable
    which do i need to rule out
    why does a specific test help with positives
    Is the clinical mnemonic about ruling in and out sound?
    sensitive for screening and specific for confirming?
    Could you explain the SnNout and SpPin rules?
  answer: >-
    A very specific test seldom flags the healthy, so its positive result helps to rule disease in.
    A very sensitive test seldom misses, so its negative helps to rule it out. Both also depend on
    the other rate, and on prevalence.

- asked: |
    How do I get these in scikit-learn?
    python code for specificity
    is there a specificity_score
    how do i compute npv in sklearn
    fpr from confusion_matrix
    where is it in classification_report
    Which library calls should my class use for these?
    can i use recall_score with pos_label 0
    There's no specificity_score in sklearn. How do I get it?
    How do I get NPV out of sklearn?
  answer: >-
    With labels 0 and 1, specificity is recall_score(y_true, y_pred, pos_label=0), and NPV is
    precision_score with the same arguments. Or get the counts from tn, fp, fn, tp =
    confusion_matrix(y_true, y_pred).ravel().

- asked: |
    How do I keep all these metrics apart?
    too many names
    i keep mixing them up
    any trick to remember them
    is there a cheat sheet
    how do the four fit together
    Is there a memory aid for sensitivity, specificity and the predictive values?
    they all look the same to me
    which uses rows and which columns
    theres too many of these now, i cant keep track
    is there a table of all of them i can look at
    how do i remember all the formulas
    How might I lay all four measures out on a single slide?
  answer: >-
    There are four groups, each with its share of right calls. Real positives give recall, and real
    negatives give specificity. Flagged cases give precision, and cleared cases give NPV.

- asked: |
    How does the false negative rate fit in?
    why is fnr 1 minus recall
    is that the miss rate
    whats the formula for false negative rate
    is fnr 1 minus the fpr
    do the two error rates add to 1
    Is the false negative rate not the complement of NPV?
    fpr vs fnr, whats the difference
    Do FPR and FNR add up to 1 too?
    whats the false negative rate again
    what does 1 minus the recall mean
    Is FNR the same as miss rate?
    Why is the false negative rate not FN divided by all the negatives?
  answer: >-
    The false negative rate is FN / (TP + FN), the share of the real positives that are missed. With
    recall, it makes up that whole group. The false positive rate is about another group, the real
    negatives.

- asked: |
    What is 1 minus the NPV?
    whats left over from npv
    is there a name for the wrong all clears
    share of delivered that is spam?
    fn over fn plus tn, whats that
    what is the false omission rate
    Does the negative predictive value have a complement?
    chance of being positive after a negative result
    so a quarter of my inbox is spam?
    What's one minus NPV called?
    so 1.2% of delivered texts are spam
  answer: >-
    It is the share of all-clears that were wrong, FN / (FN + TN), called the false omission rate.
    It is not the false negative rate, which divides by the real positives.

- asked: |
    Is prevalence a score for the model?
    why is prevalence in the list
    is prevalence how many it flags
    does prevalence depend on the model
    is that the base rate
    how do i get prevalence from the table
    Why is prevalence grouped with measures of performance?
    prevalence isnt one row or column is it
    what is prevalence in simple words
    is prevalence about the model or not
    Is prevalence the same as the share the model flags?
  answer: >-
    Prevalence, or the base rate, describes the cases and not the model. It is the real positives
    divided by all the cases, whatever the model said about them.

- asked: |
    How does accuracy relate to specificity?
    why not just use accuracy
    isnt specificity just accuracy
    why is accuracy so close to the specificity
    can i get accuracy from recall and specificity
    so accuracy on the negatives only
    Is accuracy a weighted mean of sensitivity and specificity?
    doesnt accuracy already count the true negatives
    How does accuracy relate to sensitivity and specificity?
  answer: >-
    Specificity is the accuracy on the real negatives alone. Overall accuracy is prevalence × recall
    + (1 − prevalence) × specificity, so when positives are rare it is close to the specificity.

- asked: |
    Can recall and specificity be joined in one number?
    is there an f1 for these
    can i average sensitivity and specificity
    does f1 use specificity
    what about balanced accuracy
    is that youdens j
    Is there a single summary of both rates?
    one score for both classes?
    Is there a single score combining recall and specificity?
    Does F1 take any account of specificity?
  answer: >-
    Their plain mean is the balanced accuracy, which has its own lesson. Their sum minus 1 is
    Youden's J. F1 is different: it joins recall with precision.

- asked: |
    Is this the false positive rate of the ROC curve?
    how does this relate to roc
    why does roc use 1 minus specificity
    is fpr the x axis
    where does auc come in
    Will these rates reappear in the ROC analysis?
    tpr vs fpr plot, same fpr?
    is there a graph of this
    This is the x axis of the ROC curve, right?
  answer: >-
    The ROC curve plots recall against this same false positive rate, with a point for each
    threshold. The lesson “ROC and AUC” covers it.

- asked: |
    Is the false positive rate the type I error rate?
    is fpr like alpha
    how does this relate to p values
    is it the significance level
    type 1 and type 2 errors, which is which
    How do these correspond to hypothesis testing?
    we did this in stats as alpha and beta
    is it also called fall-out
    Is fall-out or false alarm rate the same thing?
    Is this the Type I error rate, alpha, from hypothesis testing?
    Is the false negative rate the Type II error rate?
  answer: >-
    The false positive rate, also called fall-out or the false alarm rate, matches the type I error
    rate, alpha. The false negative rate matches the type II rate, beta, so recall is the power.

- asked: |
    How are these written as probabilities?
    is specificity a conditional probability
    p of negative given healthy?
    which way round is the given for npv
    can i read it as a chance
    How would one express these in probability notation?
    is npv a posterior
    whats conditioned on what
    Is it correct to write this as the probability of a negative result given no disease?
    Is NPV the probability of being healthy given a negative test?
  answer: >-
    Specificity estimates P(cleared, given really negative), and NPV estimates P(really negative,
    given cleared). The group that you divide by is the one after “given”.

- asked: |
    Can I work out NPV from recall and specificity?
    how do i get npv without the matrix
    paper only gives sensitivity and specificity
    is this bayes theorem
    can you convert specificity to npv
    do i need the prevalence for npv
    How is the negative predictive value derived from the test's rates?
    npv formula from rates
    Can I compute NPV from sensitivity, specificity and prevalence?
  answer: >-
    You need the prevalence too. As shares of all the cases, TN is specificity × (1 − prevalence),
    and FN is (1 − recall) × prevalence. Put those into TN / (TN + FN).

- asked: |
    When are specificity and NPV equal?
    why are the two so close
    why is npv different from specificity for the same filter
    which is normally bigger
    can they come out the same
    why is npv lower than the specificity here
    Under what condition do the two coincide?
    same 4824 on top but a different answer
    its nearly the same number as specificity, did i do it wrong
    When would NPV and specificity be equal?
  answer: >-
    They share a top, so compare the errors. With more misses than false alarms, NPV is the lower
    one, and with more false alarms, specificity is. They are close when both errors are few beside
    the true negatives, and equal when the two counts match.

- asked: |
    When is specificity or NPV undefined?
    what if there are no genuine messages
    what if it blocks everything
    what if the bottom is zero
    no negatives in my test set, what happens
    What happens when the reference group is empty?
    what if nobody gets the all clear
    npv comes out as nan
    What if there are no negatives in the test set?
    If the model flags everything, what's the NPV?
  answer: >-
    With no real negatives, specificity and the false positive rate are undefined. If the model
    clears nothing, NPV is undefined. In each case, the group to divide by is empty.

- at: [specificity/variant, specificity/fpr-variant, specificity/running, specificity/npv-running]
  asked: |
    How do I find the cells in this table?
    the rows and columns are swapped
    where did the tn and fp labels go
    which cell is tn
    the table is flipped
    which ones are the real negatives here
    Is there no standard orientation for the matrix?
    which decision counts as negative
    which number is the false positives
    wheres tn, the labels are gone
    the top left used to be tp and now it isnt
    which ones are the negatives in this story
    the table is sideways now
    how do i know if 61 is fp or fn
  answer: >-
    Go by the labels. “Really” marks the truth, and the negative class is the one that the model is
    not looking for. In that class, those that it flagged are FP, and the rest are TN.

- at: [specificity/variant, specificity/fpr-variant, specificity/choosing, which-metric]
  asked: |
    Why is a good thing sometimes the positive class?
    how come reliable is positive
    does it matter which class is positive
    i thought positive meant the bad one
    who picks the positive class
    what if i flip the labels
    Do the measures change if the classes are exchanged?
    so the negatives are the bad ones here?
    what if the positive class is the good thing, then what is specificity about
  answer: >-
    Positive is just the class that the model looks for, good or bad. If you swap the classes,
    recall and specificity change places, and so do precision and NPV.

- at: [specificity/running, specificity/npv-running]
  asked: |
    Can we trust a result from just one false positive?
    only 1 false positive?
    is that 1 a typo
    does a single fp even matter
    one mistake is too few to estimate a rate
    How precise is an estimate resting on a single error?
    only one genuine message blocked, really
    would it be the same next time
    With only one false positive, how much can I trust that estimate?
  answer: >-
    This filter did block just one genuine message. That shows that its false alarms are rare, but
    not just how rare: another batch might have none, or several.

- at: [specificity/running, specificity/npv-running]
  asked: |
    Is this the same filter as in the earlier lessons?
    ive seen these numbers before
    same table again?
    why reuse the matrix
    didnt we already do this one
    Is this the running example?
    how can one filter have so many scores
    same data, different metric?
    Is this the same matrix that we used for precision and recall?
  answer: >-
    It is the same filter, with the same counts. Each metric asks about a different row or column,
    so one matrix gives several scores.

- at: [specificity/running, specificity/npv-running, specificity/variant, specificity/fpr-variant]
  asked: |
    Do I need all four cells?
    do i use the grand total
    do i need the 689
    does the number in the story matter
    are the true positives needed
    can i just use the total at the side
    Is the overall sample size relevant?
    which numbers can i ignore
    do i need the 689 or the 58
  answer: >-
    You need only the two cells in the formula, and their sum is a row total or a column total. The
    true positives and the grand total play no part in specificity, the false positive rate or NPV.

- at: [specificity/choosing, which-metric]
  asked: |
    How do I choose between two metrics of the same group?
    two options start from the same group
    recall or false negative rate, how do i tell
    specificity or fpr, both are about negatives
    i found the group, now what
    does get it wrong change the metric
    What distinguishes measures that share a denominator?
    they both divide by the same thing
    two of these options seem right
  answer: >-
    Once you have the group, ask whether the question counts the right calls or the wrong ones.
    Recall and specificity count right calls, and the false negative and false positive rates count
    mistakes.

- at: [specificity/choosing, which-metric]
  asked: |
    Do I need to calculate anything to pick the metric?
    theres no table
    do i need the number in the story
    how can i answer without counts
    do i just name it
    is the total a distraction
    Is any computation expected here?
    what is the team member actually asking
    theres no numbers, how do i answer
  answer: >-
    You need no numbers. Reword the question as “of these cases, what share are…?”, and pick the
    metric that divides by those cases and counts that share.

- asked: |
    How do these work with more than two classes?
    multiclass specificity?
    what if there are three categories
    what is a true negative with many classes
    one vs rest fpr
    Do the definitions extend to several classes?
    what if its not just yes or no
    per class npv
    How does specificity work with more than two classes?
  answer: >-
    Take one class as positive and all the others as negative, and use the same formulas. With many
    classes, specificity tends to look high, since most cases are negatives for any one class.

- asked: |
    Is there an everyday picture of specificity and NPV?
    got an analogy
    explain it more simply
    eli5
    how do i explain these to my manager
    How might I introduce these to a class of beginners?
    i dont get the idea
    whats the intuition
    Is there an everyday analogy for specificity?
  answer: >-
    Think of an airport scanner. Specificity is the share of harmless bags that it lets through. NPV
    is the share of the bags let through that really are harmless.

- asked: |
    What do learners usually get wrong here?
    whats the common mistake
    what should i watch out for
    any gotchas
    Which misconception should I expect from my class?
    where do people slip up
    typical exam trap?
    what errors do students make with specificity
    What is the commonest slip when students compute specificity?
  answer: >-
    They swap specificity and NPV, which share a top. They also take the false positive rate for the
    share of alarms that are false. Naming the group in words before dividing prevents both.

- at: [specificity]
  asked: |
    What is the main point of this lesson?
    sum it up
    what do i need to remember
    tldr
    so its all about which group you divide by
    Could you summarise the lesson for my notes?
    key takeaway
    so these are just the negative versions of what we did
    can you sum up all of these simply
    What should students take away from this lesson above all?
  answer: >-
    Specificity and NPV do for the negatives what recall and precision do for the positives. The
    false positive rate is 1 minus the specificity. To choose a metric, ask which group the question
    starts from.

- at: [specificity]
  asked: |
    What comes after this lesson?
    whats the next lesson
    where is this going
    what is the base-rate trap
    are there even more of these
    Which topic follows specificity?
    whats coming up
    when do we use prevalence
    whats the base rate trap
  answer: >-
    After “Specificity and NPV” comes “Prevalence and the base-rate trap”. It shows why a test with
    high recall and high specificity can still be wrong in most of its alarms, when positives are
    rare.

- asked: |
    How do you say “specificity”?
    i cant even say this word
    how is specificity pronounced
    specificity is a tongue twister
    is there an easier name for it
    can i just write spec
    Is there a standard abbreviation?
  answer: >-
    It is “spess-ih-FISS-ih-tee”. You can also call it the true negative rate, or TNR, which says
    just what it is.

- asked: |
    How do I put these scores into plain words?
    what does as they should be mean
    how do i say specificity in a sentence
    How do I explain the false positive rate to a manager?
    what does my answer actually mean
    how do i word npv for a report
    my homework says interpret the specificity
  answer: >-
    Name the group first. Specificity: “Of 100 real negatives, this many are cleared, as they should
    be.” False positive rate: “Of 100 real negatives, this many are flagged by mistake.” NPV: “Of
    100 all-clears, this many are right.”

- asked: |
    Why isn't specificity out of the cleared cases?
    i did 7 out of 8, whats wrong with that
    so 77.2% of the declined ones were unreliable?
    i divided by the delivered row, why is that wrong
    why not use the predicted negative total
    shouldnt it be out of the ones it let through
    Why is the number of negative decisions not the base?
  answer: >-
    Dividing by the cleared cases gives NPV. That group takes in the misses and leaves out the false
    alarms. Specificity divides by all the real negatives, wherever they went.

- asked: |
    Why isn't NPV out of the real negatives?
    i did 9 out of 10
    i divided by all the genuine ones, why is that wrong
    why not use the genuine total for npv
    isnt npv out of the hollow dots
    Why is the true class not the base for the predictive value?
    i got the specificity again
  answer: >-
    Dividing by the real negatives gives specificity. NPV is for someone who knows only that a case
    was cleared, so its group is all the cleared cases, misses included.

- asked: |
    Why isn't the false positive rate out of all the cases?
    why is tn in the formula if its about false positives
    i did 2 out of 16
    why not fp over the total
    shouldnt the spam count in the bottom too
    i divided by every message
    Why is the whole sample not the denominator of the rate?
  answer: >-
    Only a real negative can become a false positive. So the rate divides by the cases where that
    mistake was possible: those that were flagged, FP, plus those that were cleared, TN.

- asked: |
    How many negatives do I need to trust the rate?
    Ten negatives is a tiny sample for a rate.
    How many negatives are needed to measure a very small rate?
    isnt this too few to tell
    confidence interval for specificity?
    i saw no false positives, is my fpr zero
    how reliable is the number
  answer: >-
    What counts is the number of real negatives, and a small rate needs a great many. Even with no
    false alarms in 300 negatives, the true rate could well be as high as 1%. “How sure is a score?”
    covers this.

- asked: |
    Should I report specificity or precision?
    Why do ML people hardly ever report this one?
    Should I report sensitivity and specificity, or precision and recall?
    why do doctors use specificity and programmers precision
    which pair should i quote
    sens and spec or precision and recall for imbalanced data
    Why do the two fields prefer different measures?
  answer: >-
    Recall with specificity describes the test, however rare the positives are, so medicine uses
    that pair. Precision shows what the alarms are worth in one setting, which suits searches for
    rare positives. If you can, give all three, with the prevalence.

- asked: |
    How do I keep sensitivity and specificity apart?
    Students confuse specificity with sensitivity constantly. Have you a mnemonic?
    the two s words look the same
    which one is sensitivity again
    i always swap sens and spec
    is sensitivity the same as recall
    Which of the two concerns the healthy?
  answer: >-
    Sensitivity is recall: a sensitive test notices the real positives. A specific test is choosy,
    and leaves the real negatives alone. So misses hurt sensitivity, and false alarms hurt
    specificity.

- at: [specificity/running, specificity/npv-running, specificity/variant, specificity/fpr-variant]
  asked: |
    Why does this question want so many digits?
    why five decimals all of a sudden
    do i need five decimals again
    why not just two decimals
    how many decimal places this time
    isnt five decimals overkill
    Why is such precision demanded here?
  answer: >-
    A share that is very near 1, or very near 0, loses its errors when it is rounded. So the
    question says when it needs more digits. Otherwise three significant digits will do, and a
    fraction always works.

- at: [specificity/running, specificity/npv-running, specificity/variant, specificity/fpr-variant]
  asked: |
    Which row or column do I divide by?
    which row do i use
    is it 4,825 or 4,882 on the bottom
    row or column for this one
    do i use the total at the side or the bottom
    which total goes on the bottom
    do i go across or down
  answer: >-
    For specificity and the false positive rate, use the total of the cases that really are
    negative, under “Really”. For NPV, use the total of the model's negative decision.

- asked: |
    Does a high specificity mean that the model is good?
    so the filter is basically perfect?
    With this many negatives specificity is always going to look great.
    Why is specificity so much higher than recall for this filter?
    specificity is always high isnt it
    can it have great specificity and still miss loads
    is 99% specific impressive
  answer: >-
    It shows only that few of the real negatives are flagged. A cautious model gets that easily,
    while missing many positives, so check the recall. With many negatives, count the false alarms
    too.

- asked: |
    Why is TN on both the top and the bottom?
    why is tn on the top and the bottom
    tn is in there twice
    dont the two tns cancel
    why not just tn over fp
    Why does the numerator reappear in the denominator?
    why is fp on top and underneath in the rate
  answer: >-
    The bottom is the whole group, and the top is one part of that group, so it appears in both. It
    is like marks out of a total, which includes the marks that you got. They don't cancel, since
    the bottom is a sum.

- asked: |
    Why is the result given as a percentage too?
    where did 99.98 come from if its 0.99979
    why are there two different numbers in the answer
    is the percent the same as the decimal
    the decimal and the percent dont quite match
    how did it turn into a percentage
    Is the discrepancy merely rounding?
  answer: >-
    They are the same value. The percentage is the decimal times 100, and it may be rounded to fewer
    digits.

- asked: |
    How many false alarms does a rate come to?
    At a million messages a day that's still about 200 lost.
    so 298 good welds got thrown out for nothing
    How do I turn an FPR into false alerts per day?
    how do i get the number of false positives from specificity
    what does that mean at scale
    a small rate is still a lot of people
  answer: >-
    Multiply the false positive rate, or 1 minus the specificity, by the number of real negatives.
    At 1%, 50,000 negatives a day give 500 false alarms a day.

- asked: |
    What does “rate” mean here?
    is false positive rate the same as false positives
    what does rate mean here, like speed?
    what does fpr stand for in line 1
    is fpr a count or a fraction
    difference between fp and fpr
    is the rate per day or something
  answer: >-
    A rate here is a share, and has nothing to do with time. FP is the number of false positives.
    The false positive rate, or FPR, is that number divided by all the real negatives.

- asked: |
    How do I set a threshold for a target false positive rate?
    How do I set a threshold for a target FPR of 1%?
    i need 99% specificity, what cutoff
    how do i cap the false alarms
    what is recall at fixed fpr
    How is a cut-off chosen to attain a given specificity?
    can i dial in the fpr
  answer: >-
    Score a held-out set of real negatives. For a rate of 1%, put the threshold where only the top
    1% of those scores reach it. Then see what recall you get there.

- asked: |
    Do false alarms build up over repeated tests?
    If a patient is screened ten times, do the false positive rates accumulate?
    what if you get tested every year
    chance of at least one false positive in many tests
    if i run lots of checks does the fpr add up
    will everyone get a false alarm eventually
    Is this the multiple comparisons problem?
  answer: >-
    For a real negative, the chance of at least one grows with each test. If the tests are
    independent, raise the specificity to the power of their number, and take that from 1. Ten tests
    at 95% give about a 40% chance.

- asked: |
    Why is it called negative predictive value?
    what does predictive value mean
    why is it negative, is the answer a minus number
    isnt npv something in finance
    what do the letters npv stand for
    is npv net present value
    can npv be below zero
  answer: >-
    It is the value, or worth, of a negative prediction: how often one turns out right. It is a
    share from 0 to 1, and never a minus number. It has nothing to do with net present value in
    finance.

- asked: |
    Can I trust a negative result?
    Why does the patient care about NPV while the laboratory quotes specificity?
    my test came back negative so am i definitely fine
    if the test says no am i safe
    which number tells me if my all clear is real
    does high specificity mean my negative is right
    What should a patient with a negative result be told?
  answer: >-
    NPV answers that, since it starts from the result. It depends on how common the illness is among
    people like you, so laboratories quote sensitivity and specificity instead. A negative result is
    seldom certain, so ask a doctor about a real one.

- asked: |
    Does a high recall mean a high NPV?
    Does a high sensitivity guarantee a high NPV?
    Does a 98.7% NPV mean it catches 98.7% of the duplicates?
    is npv the same as recall
    both are about misses arent they
    can npv be high when recall is low
    how are npv and sensitivity linked
  answer: >-
    Both fall with misses, but recall compares them with the true positives, and NPV with the true
    negatives. With rare positives, NPV can be high while most are missed. With common ones, NPV can
    be low despite a high recall.

- asked: |
    What does the threshold do to NPV?
    Which way does NPV move if I lower the threshold?
    why cant you tell for npv
    how can npv be 0 in one case and 1 in the other
    In practice NPV goes up with a lower threshold, so why does it say either way?
    does flagging more always raise npv
    why isnt npv monotonic
  answer: >-
    Moving the threshold changes both TN and FN, so it depends on the mix of the cases that move.
    With a useful model, flagging more usually raises NPV, since the most doubtful all-clears go
    first. But the counts alone don't force that.

- asked: |
    How do I find out the truth about the cleared cases?
    We never label the cleared cases, so how do I estimate NPV?
    how would anyone know an all clear was wrong
    we only review what gets flagged
    how do i measure npv in production
    Where does the ground truth for negative results come from?
    who checks the delivered ones
  answer: >-
    Check a random sample of the cleared cases properly, or follow them up later. Without that, you
    can't tell TN from FN. If misses are rare, the sample has to be large.

- asked: |
    Can I trust an NPV from a balanced sample?
    May one estimate NPV from a case-control study?
    my test set is 50/50, is the npv valid
    the study picked equal numbers of ill and healthy
    does npv from an enriched sample carry over
    how do i correct npv for the real base rate
    Are predictive values meaningful when the groups were chosen by design?
  answer: >-
    It holds only for that sample's mix, since NPV depends on prevalence. Take the recall and
    specificity from the sample, and work NPV out again with the prevalence where the test will be
    used.

- at: [specificity/variant, specificity/fpr-variant, specificity/choosing]
  asked: |
    Which decision is the negative one in this story?
    is passed the negative one, it sounds positive
    Is discarded the negative prediction here?
    which one is the all clear here
    is let through the negative prediction
    does rejected count as negative
    The favourable outcome is the negative one here, is it not?
  answer: >-
    The negative decision is what the model does when it thinks that a case is not what it looks
    for. That may sound nice or nasty. A scanner that looks for cracks gives its negative decision
    by passing a weld.

- at: [specificity/variant, specificity/fpr-variant, specificity/choosing]
  asked: |
    What do the words in this story mean?
    what does sound mean for a weld
    what does challenged mean
    what does legitimate mean
    whats a weedy patch
    i dont know anything about this subject
    what is this model even looking for
  answer: >-
    The class that is named as positive is what the model looks for, and the other is negative. You
    need no more than that. In some stories, “sound” means undamaged, “legitimate” means honest,
    “weedy” means full of weeds, and “challenged” means asked for more proof.

- asked: |
    Why look at specificity when misses are worse?
    For cracks I care about misses. Why look at specificity at all?
    isnt recall all that matters here
    who cares about false alarms in this story
    why not just ask for recall
    Is specificity not beside the point for a safety check?
    seems like the wrong metric for this job
  answer: >-
    Specificity shows the price of the recall. Any model can miss nothing by flagging everything, so
    you need to know how many negatives it wrongly flags along the way.

- asked: |
    Is the truth always on the rows?
    Is there a standard orientation? Every tool does it differently.
    Is the row always the truth?
    is specificity always the bottom row
    can i just memorise where tn is
    is npv always a column
    Which layout should I teach as standard?
  answer: >-
    There is no standard. Scikit-learn puts the truth on the rows, and many medical books put it on
    the columns. So go by the labels, and remember each metric by its group.

- asked: |
    What are the steps for any of these metrics?
    Is there a procedure that works whatever the layout of the table?
    give me a method that always works
    what do i do first
    is there a recipe for these
    how do i do it step by step
    whats the general approach
  answer: >-
    Name the positive class. Say in words which group the metric is about, and find that group's
    total. Then find the one cell of that group that the metric counts, and divide it by the total.

- asked: |
    Should the false positive rate be so small?
    my answer is really tiny, is that right
    i got 0.0 something, can that be right
    my fpr is nearly zero
    is a very small answer normal here
    What magnitude ought one to expect?
    why is it so much smaller than the other scores
  answer: >-
    It is often small, since it counts mistakes, and a decent model clears most real negatives. As a
    check, it should add up to 1 with the specificity.

- asked: |
    Which of these metrics should I use?
    Can I compare two models on FPR alone?
    Which two should I put on a dashboard?
    which one is the most important
    is one of them enough on its own
    which is the best one
    what is the minimum set to report
  answer: >-
    No single one is enough. Take one that sees misses and one that sees false alarms, such as
    recall with specificity or precision. Choose by the question that you need answered, and give
    the prevalence too.

- at: [specificity/choosing, which-metric]
  asked: |
    What do “miss”, “notice” and “the right call” mean?
    what does miss mean here
    what does notice mean in the question
    what does the right call mean
    what does find mean in the question
    what does get it wrong mean
    what does by mistake refer to
  answer: >-
    To notice or find a positive is to flag it, and to miss one is to clear it. The right call is a
    decision that matches the truth, whichever way it went.

- asked: |
    How does NPV differ from the false negative rate?
    why wasnt it npv, that has false negatives in it too
    npv and fnr both have fn in them
    is fnr just 1 minus npv
    both say negative so whats the difference
    Why is the miss rate not the complement of the predictive value?
    i mixed up npv and false negative rate
  answer: >-
    Both involve misses, but they start from different groups. The false negative rate starts from
    the real positives, and counts those that were missed. NPV starts from the cleared cases, and
    counts those that were right.

- at: [specificity/choosing]
  asked: |
    Do I need to learn the two extra names?
    do i need to learn the two extra names
    will false negative rate and prevalence come up
    do i have to know fnr
    why mention two more now
    Are these further terms essential?
    more names, really?
  answer: >-
    Both are worth knowing, and they can come up when you are choosing a metric. The false negative
    rate is just what is left over from recall. Prevalence is the subject of the next lesson.

- asked: |
    Which metrics start from all the cases?
    Accuracy doesn't start from a row or a column though.
    what about accuracy, which group is that
    prevalence isnt a row or a column
    what if the question is about everyone
    which ones use the grand total
    Is accuracy not an exception to this rule?
  answer: >-
    Accuracy and prevalence divide by all the cases, and not by one row or column. Accuracy counts
    the right decisions, and prevalence counts the real positives.

- asked: |
    How many such shares does the matrix give?
    So there are eight ratios in all, four complementary pairs?
    What would the other statements be called?
    which ones add up to 1
    what are all the complements
    can every cell be divided by its row and its column
    Is there a complete list of these ratios?
  answer: >-
    Eight, in four pairs that each add up to 1. Real positives give recall and the false negative
    rate. Real negatives give specificity and the false positive rate. Flagged cases give precision
    and the false discovery rate, and cleared ones give NPV and the false omission rate.

- asked: |
    What if someone's question is vague?
    Stakeholders never phrase it this cleanly. How do I pin down what they want?
    my boss just asks how accurate is it
    people never say which group they mean
    how do i find out which metric the client wants
    Real questions are seldom so well posed.
    what if it could mean two things
  answer: >-
    Ask “Out of which cases?”, and offer both readings in counts: “Of 100 real ones, how many do we
    catch?” or “Of 100 alarms, how many are real?” Asking what they will do with the answer helps
    too.

- asked: |
    How does prevalence differ from incidence?
    is prevalence the same as incidence
    is it new cases or all cases
    what is incidence
    my epidemiology notes have both words
    Which of the two enters the predictive values?
  answer: >-
    Prevalence is the share who have the condition at one time. Incidence is how often new cases
    arise over a period. A test meets those who have it now, so prevalence is the one that matters
    here.

- asked: |
    What is a good exam question on these metrics?
    Could you suggest an examination question on choosing among these?
    How might I test whether they can tell specificity from NPV?
    what would a teacher ask about this
    I need a short exercise on these measures for next week.
    what sort of question comes up in tests
    What would catch out a student who only memorised the formulas?
  answer: >-
    Give a table whose cells are not named, and in which FP and FN are far apart. Ask two questions
    in plain words, one starting from the healthy and one from those who tested negative. Ask for
    the name of each metric as well as its value.

- at: [specificity]
  asked: |
    Why does this lesson come after the core course?
    why wasnt this in the main course
    is this lesson optional
    why didnt we do specificity earlier
    do i really need this one
    Should specificity not be taught beside sensitivity?
    is this advanced stuff
  answer: >-
    The core course keeps to accuracy, precision, recall and F1. This lesson adds the view from the
    negatives, which is no harder. You need it for medical tests, base rates and ROC curves.

- asked: |
    What specificity would guessing get?
    What does a coin flip get for specificity?
    Can sensitivity and specificity both be below a half?
    whats chance level for specificity
    fpr of a random classifier?
    how do i know its better than random
    can a test be worse than guessing
  answer: >-
    A guesser that flags 30% of cases at random gets a recall of about 30% and a specificity of
    about 70%. The two add up to about 1, whatever share it flags. A useful test beats that sum, and
    one below it is worse than guessing.

- asked: |
    What if the true negatives can't be counted?
    Can specificity be used for object detection or search?
    whats a true negative in object detection
    specificity for a search engine?
    there are endless negatives in my problem
    Is specificity meaningful when the negatives are unbounded?
    why does nobody use it in retrieval
  answer: >-
    Then specificity is of little use: it is either undefined or so near 1 that it says nothing. Use
    precision and recall, which need no true negatives, or count the false alarms for each image or
    hour.

- asked: |
    Why screen with a sensitive test and confirm with a specific one?
    Why is a sensitive test used first and a specific one for confirmation?
    why do they test you twice
    what is a confirmatory test for
    which test goes first
    two stage pipeline, which stage needs specificity
    why not use the specific test on everyone
  answer: >-
    The first test must miss little, since those it clears get no second look. The second removes
    the first one's false alarms. It is often dearer or riskier, so it is kept for the few who were
    flagged.

- asked: |
    What does a specificity of 1 or 0 tell you?
    Does 100% specificity mean that every positive result is correct?
    what if i get a specificity of 0
    can it be over 1
    whats the range of specificity
    what does perfect specificity mean
    How should the extreme values be read?
  answer: >-
    Specificity runs from 0 to 1. At 1, no real negative in the test was flagged, so any alarms were
    right, though there may be many misses. At 0, every real negative was flagged.

- asked: |
    Which cells does each of these metrics use?
    which box makes specificity go down
    do the productive ones affect specificity at all
    Which cells can affect NPV, and which cannot?
    Why is the denominator of specificity unchanged by the update?
    what can change the specificity
    do true positives matter for npv
  answer: >-
    Specificity and the false positive rate use only TN and FP, whose sum is the real negatives. A
    changed decision moves a case between those two, and leaves the sum alone. NPV uses only TN and
    FN.

- asked: |
    How can NPV be high while specificity is low?
    how can npv be high if specificity is awful
    how can the all clears be right if it flags nearly everyone
    great npv but awful specificity?
    what kind of test has that pattern
    Are those two figures not contradictory?
    arent they meant to go together
  answer: >-
    A model that flags almost everything raises many false alarms, so its specificity is low. But
    the few cases that it does clear may nearly all be real negatives, which is all that NPV asks.

- asked: |
    How can I tell if FP and FN have been swapped?
    They've computed NPV instead of specificity, haven't they?
    What check would reveal that FP and FN had been exchanged?
    how do i check i used the right error cell
    is there a quick sanity check for specificity
    how do i spot a wrong cell in the working
    i keep grabbing fn instead of fp
  answer: >-
    Check the bottom against the table's totals. For specificity or the false positive rate, it must
    equal the total of real negatives. For NPV, it must equal the total that were cleared.

- asked: |
    How do I get these from a list of cases?
    do i count the zeros this time
    Is it just the mean of y_pred == 0 where y_true == 0?
    How should one tally NPV from such a list?
    specificity from y_true and y_pred by hand
    how do i count npv from raw labels
    can i get the rate without building the matrix
    which entries do i keep for the false positive rate
  answer: >-
    For specificity, keep the cases that really are negative, where y_true is 0, and find the share
    that were cleared. For NPV, keep those that were cleared, where y_pred is 0, and find the share
    that really are negative.

- asked: |
    Is a true negative a good thing?
    which pair is a true negative
    is a true negative a good thing
    what is a true negative again
    does tn mean it got it right
    Is a correct rejection the same thing?
    negative sounds like a mistake
  answer: >-
    A true negative is a right decision: the case really was negative, and the model said so. With 0
    for negative, it has 0 in both y_true and y_pred. “True” means that the model was right.

- asked: |
    Why might specificity change in a new setting?
    My specificity dropped after deployment but recall held. What changed?
    Does specificity really stay constant from one population to another?
    more false alarms in production than in testing
    is specificity really a fixed property of the test
    what is spectrum bias
    would it be the same at another hospital
  answer: >-
    The negatives there may be different. If more of them look like positives, such as patients with
    a similar illness, more are flagged. The number of negatives does not matter, but their sort
    does.

- asked: |
    Does “specificity” mean the same in other fields?
    Is the term used in the same sense in analytical chemistry?
    is this like css specificity
    what is analytical specificity
    my biology class uses specificity for antibodies
    is diagnostic specificity something else
    ive seen this word used differently
  answer: >-
    Its meaning varies. In a laboratory, it can mean that a test reacts to just one substance, and
    it has other meanings elsewhere. Here it is always diagnostic specificity: the share of the real
    negatives that are cleared.
