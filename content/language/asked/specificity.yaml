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
  answer: >-
    It is the recall of the negative class: the share of the real negatives that the model got
    right. It is not 1 minus the recall.

- asked: |
    Why does specificity leave out the positives?
    what does everything else mean
    why only the genuine messages
    why ignore the spam now
    why leave out the positives
    do i need tp for specificity
    Do missed cases have no bearing on specificity?
    does the spam that got through count against it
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
  answer: >-
    A false positive is a real negative that was flagged by mistake. So TN and FP together are all
    the real negatives.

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
  answer: >-
    Each real negative is either cleared or flagged, and never both. So those two shares make up the
    whole group, and you can get either by taking the other from 1. The 0.9 and 0.1 are only an
    example.

- asked: |
    Why have both specificity and the false positive rate?
    why have both if they add up to 1
    why do we need the false positive rate too
    why have both if they tell you the same thing
    is the false positive rate not redundant
    which of the two should i report
    Is a second name for the complement necessary?
    seems pointless to have fpr as well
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
  answer: >-
    When negatives are very common, a small share of them can outnumber all the true positives. So a
    low false positive rate can still mean that most alarms are false. The next lesson is about
    this.

- asked: |
    Does a high NPV mean that the model is good?
    npv is always high isnt it
    why is npv so high when it misses some
    wouldnt doing nothing get a great npv
    is npv useless on imbalanced data
    Is a high NPV impressive when the condition is rare?
    whats the baseline for npv
    so i can trust the all clear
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
  answer: >-
    Specificity needs fewer false alarms, which usually means flagging less. NPV needs fewer misses
    among those cleared, which usually means flagging more. To gain on both, you need a better
    model.

- asked: |
    What counts as a good specificity?
    is that a good score
    is 95% high enough
    is that good or bad
    what fpr is acceptable in production
    Is there an accepted standard for specificity or NPV?
    whats a good npv
    how high does it need to be
  answer: >-
    There is no fixed pass mark, so turn the rate into cases. A specificity of 99% is 10,000 false
    alarms in a million negatives, and an NPV of 99% is one miss in 100 all-clears. Could you live
    with that?

- asked: |
    When does specificity matter most?
    when would i use specificity
    who cares about the false positive rate
    real life use for specificity
    why do doctors use it and ml people dont
    Could you give a setting in which specificity is the priority?
    when do i report fpr over precision
    whats it good for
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
  answer: >-
    The false positive rate, or fall-out, matches the type I error rate, alpha. The false negative
    rate matches the type II rate, beta, so recall is the power.

- asked: |
    How are these written as probabilities?
    is specificity a conditional probability
    p of negative given healthy?
    which way round is the given for npv
    can i read it as a chance
    How would one express these in probability notation?
    is npv a posterior
    whats conditioned on what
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
  answer: >-
    They share a top, so compare the errors. With more misses than false alarms, NPV is the lower
    one, and with more false alarms, specificity is. Equal numbers of each make them equal.

- asked: |
    When is specificity or NPV undefined?
    what if there are no genuine messages
    what if it blocks everything
    what if the bottom is zero
    no negatives in my test set, what happens
    What happens when the reference group is empty?
    what if nobody gets the all clear
    npv comes out as nan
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
  answer: >-
    They swap specificity and NPV, which share a top. They also take the false positive rate for the
    share of alarms that are false. Naming the group in words before dividing prevents both.

- asked: |
    What is the main point of this lesson?
    sum it up
    what do i need to remember
    tldr
    so its all about which group you divide by
    Could you summarise the lesson for my notes?
    key takeaway
    so these are just the negative versions of what we did
  answer: >-
    Specificity and NPV do for the negatives what recall and precision do for the positives. The
    false positive rate is 1 minus the specificity. To choose a metric, ask which group the question
    starts from.

- asked: |
    What comes after this lesson?
    whats the next lesson
    where is this going
    what is the base-rate trap
    are there even more of these
    Which topic follows specificity?
    whats coming up
    when do we use prevalence
  answer: >-
    Next is “Prevalence and the base-rate trap”. It shows why a test with high recall and high
    specificity can still be wrong in most of its alarms, when positives are rare.
