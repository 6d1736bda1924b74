- asked: |
    What does it mean to be right by luck?
    how is a filter lucky
    what is expected accuracy
    Why introduce a hypothetical random classifier?
    did the filter really pick at random
    what does chance mean in the formula
    how can it be right by luck
    what does right by luck mean
    why imagine picking at random
    what is chance agreement
    what does accuracy by chance mean
  answer: >-
    Even a model that never looked at the cases would get some of them right. Chance is the accuracy
    that it would get on average, if it flagged the same number of cases but picked them at random.

- at: [mcc-kappa/luck]
  asked: |
    Why multiply by the shares blocked and delivered?
    where does the 0.75 come from
    why 0.25 of the spam
    why do i add the two bits
    How is the expected number of correct decisions obtained?
    why the same share for both classes
    do i count the delivered genuine ones too
    where does three quarters come from
    why multiply by the share delivered
    why multiply by the share blocked
    why a quarter of the spam
  answer: >-
    The filter blocks 0.25 of the messages, so it delivers the other 0.75. A random pick does that
    to each class alike. Blocked spam and delivered genuine messages are both right, so work out
    each and add them.

- at: [mcc-kappa/luck]
  asked: |
    Is the 0.25 the share of spam?
    where does 0.25 come from
    is 0.25 the prevalence
    why 5 of 20 when there are 4 spam
    Does the quarter refer to the predictions or to the truth?
    what is the 5
    is it 4 or 5 spam
    why is it a quarter
  answer: >-
    The 0.25 is the share that the filter blocked, 5 of 20, rightly or wrongly. The real spam is a
    different group, 4 of the 20.

- at: [mcc-kappa/luck]
  asked: |
    Do I count the lucky ones from the picture?
    which dots were luck
    cant i just count the right ones
    what do the circles mean
    Does the diagram show the random filter or the real one?
    how can you tell which answers were lucky
    where are the 4 and the 16 in the picture
    is the lucky count the same as what it really got right
  answer: >-
    The picture shows the real filter, with 4 filled symbols for spam and 16 hollow ones for
    genuine. No particular symbol is the lucky one. The lucky count is worked out for an imagined
    filter that picks at random.

- asked: |
    What does on average mean here?
    would random picking always get that many
    can the lucky count be a fraction
    is this an expected value
    Is the average taken over repeated random selections?
    couldnt it get luckier than that
    average of what
    what if the random picks were all spam
  answer: >-
    Imagine making the random pick many times. Some tries do better and some worse, and the lucky
    count is their mean. So it need not be a whole number.

- asked: |
    Why is chance not just a half?
    two classes so surely 50%
    why isnt the random baseline 0.5
    Why should chance agreement exceed one half?
    65% by luck seems too much
    why keep the same number blocked
    why is chance not a half
    is luck not just 50 50
    why not a coin toss
    should guessing get half right
    why is the chance level so high
  answer: >-
    A coin flags half of the cases, but a model may flag far fewer. If most cases are negative and
    most answers are negative, the two will often agree by luck alone.

- asked: |
    Is chance the same as the baseline?
    why not compare with always guessing the majority
    isnt chance just the biggest class
    delivering everything would beat that chance level
    How does chance agreement differ from the no-information rate?
    is this the baseline from before
    does chance change from model to model
    why does chance depend on the filter
  answer: >-
    The baseline always guesses the larger class, and depends only on the cases. Kappa's chance
    flags as many cases as the model did, so it differs between models. It is never above the
    baseline.

- asked: |
    Why divide by 1 minus chance?
    why not stop at accuracy minus chance
    what is the denominator doing in kappa
    What is the rationale for the normalisation in kappa?
    what is the 1 in the formula
    i dont get the climbing thing
    what is the bottom of kappa for
    what does climbed from chance towards 1 mean
    why subtract chance twice
    explain the kappa formula
  answer: >-
    1 − chance is all the room that there is to do better than luck, and accuracy − chance is how
    much of it was used. With chance at 0.6 and an accuracy of 0.9, kappa is 0.3 / 0.4 = 0.75.

- at: [mcc-kappa/luck]
  asked: |
    Which numbers go into the kappa formula?
    which one is accuracy and which is chance
    do i use 13 or 0.65
    can i use counts instead of shares
    Should the proportions or the frequencies be substituted?
    where did 0.85 come from
    where does the 17 come from
    why divide 13 by 20
  answer: >-
    Accuracy is the share really right: blocked spam and delivered genuine messages, out of 20.
    Chance is the lucky count, out of 20. Counts work too, if you put 20 in place of the 1.

- asked: |
    How do I get chance from the matrix?
    do i use cells or totals for chance
    is spam the row total and blocked the column
    Which marginals are paired in the expected agreement?
    how do i do chance when its not about spam
    why pair genuine with delivered
    which totals do i multiply for chance
    what is spam times blocked
    which numbers go in the chance formula
    where do i start with kappa
    how do i find expected agreement
  answer: >-
    Use the totals, not the cells. Multiply the real positives by the predicted positives, and the
    real negatives by the predicted negatives. Add the two products, and divide by the total
    squared.

- asked: |
    What are the steps for working out kappa?
    where do i start with kappa
    i forgot the kappa formula
    what do i need first for kappa
    Could you set out the procedure for kappa in order?
    how do i get the accuracy from this table
    kappa from a confusion matrix how
    is chance the final answer
  answer: >-
    First find the accuracy, (TP + TN) / total. Then find chance from the row and column totals.
    Kappa is (accuracy − chance) / (1 − chance).

- asked: |
    Why is the total squared in the chance formula?
    why 5572 times 5572
    is total times total a typo
    Why does the sample size appear twice in the denominator?
    my chance is way bigger than 1
    is this the same as the luck sum from before
    why total times total
    why is the total squared
    why divide by the total twice
    what is n squared doing there
    why two totals on the bottom
  answer: >-
    Dividing by the total once gives the number right by luck. Dividing by it again turns that count
    into a share, like the accuracy. So chance always lies between 0 and 1.

- asked: |
    Why does multiplying the totals give chance?
    where does the chance formula come from
    does it assume independence
    is it like expected counts in chi squared
    Could you derive the expected agreement?
    why multiply a row by a column
    what are p_o and p_e
    prove the chance formula
  answer: >-
    A random pick is independent of the truth, so the chances multiply. Do that for both saying
    positive, and for both saying negative, then add. Books call the result expected agreement, p_e,
    and the accuracy p_o.

- asked: |
    Why is kappa lower than the accuracy?
    85% accurate but kappa is so much less
    why did the score shrink
    Why should kappa fall so far short of the observed agreement?
    can kappa be higher than accuracy
    what is the point of kappa
    why is kappa lower than accuracy
    accuracy is high but kappa is low
    why is my kappa so small
    why not just use accuracy
    what does kappa add
  answer: >-
    Kappa gives no credit for the right answers that luck would have given, so it is never above the
    accuracy. When one class is much larger, luck can account for most of them.

- asked: |
    What is a good kappa or MCC?
    is 0.57 good
    is 0.4 bad for mcc
    what MCC should I aim for in production
    Is there an accepted standard for an adequate value?
    is 0.95 as good as it sounds
    what is a good kappa
    what is a good mcc
    how high should mcc be
    is my kappa any good
    how do i interpret the value
  answer: >-
    Nearer to 1 is better, but no cut-off suits every job. Compare it with other models on the same
    cases, and look at what the errors cost.

- asked: |
    Are there standard bands for kappa?
    what about the landis and koch scale
    what counts as substantial agreement
    is 0.6 moderate
    May I give my class a table of verbal labels for kappa?
    my textbook says above 0.8 is excellent
    what do fair and moderate mean
    rule of thumb for kappa
  answer: >-
    A common scale calls 0.41 to 0.6 moderate, 0.61 to 0.8 substantial, and anything higher almost
    perfect. The bands are only a convention, and say nothing about what your errors cost.

- asked: |
    Is kappa or MCC a percentage?
    does 0.4 mean 40% right
    what does the kappa number actually mean
    can i write mcc as a percent
    May these coefficients be read as proportions of cases?
    is it a probability
    how do i explain the score to my boss
    what does a kappa of 0.5 say in words
  answer: >-
    Neither is a share of the cases, so give them as decimals. A kappa of 0.5 means half as many
    errors as luck would make. MCC is a correlation, and has no such simple reading.

- asked: |
    What does a negative kappa or MCC mean?
    i got a minus number
    can a model be worse than random
    How is a value below zero to be interpreted?
    could I just flip the predictions if mcc is negative
    how can something be always wrong
    what does a negative mcc mean
    can kappa be negative
    what does minus 1 mean
    why does it go below zero
    what if the top comes out negative
  answer: >-
    A negative value means that the predictions agree with the truth less often than luck would. If
    it is far below zero, check whether the labels have been swapped. Flipping every prediction
    flips the sign of MCC.

- asked: |
    What range do kappa and MCC have?
    can mcc be more than 1
    does kappa go down to minus 1 too
    why -1 to 1 and not 0 to 1
    What are the bounds of the two coefficients?
    when is it exactly 1
    what is the best possible score
    i got an answer bigger than one
  answer: >-
    Both lie between −1 and 1, and reach 1 only with no errors. MCC is −1 when every case is wrong.
    Kappa gets that low only if the classes are also the same size.

- at: [mcc-kappa/luck, mcc-kappa/kappa-running, mcc-kappa/mcc-symbols, mcc-kappa/mcc-running, mcc-kappa/variant]
  asked: |
    What does a score of 0 mean?
    does zero mean it got everything wrong
    what does kappa 0 tell you
    why is guessing 0 and not 0.5
    How should a coefficient of zero be interpreted?
    why about 0 and not exactly
    what if accuracy equals chance
    what if the top is zero
  answer: >-
    Zero means that the model is right just as often as luck would be, not that it is always wrong.
    Real guesses land a little above or below it, since luck varies.

- asked: |
    What does correlation mean here?
    what is a coefficient
    is it the same r as in statistics
    Is MCC formally a product-moment correlation?
    can i get it with corrcoef on the labels
    how can yes or no things be correlated
    what does follow the truth mean
    why is it called a correlation coefficient
    is mcc the same as pearson
    is mcc the phi coefficient
  answer: >-
    Write the truth and the predictions as two columns of ones and zeros. MCC is the ordinary
    Pearson correlation of those columns, which says how well one tracks the other. It is also
    called the phi coefficient.

- asked: |
    Why is the top of MCC TP × TN − FP × FN?
    why the diagonals
    what does sets the right cells against the wrong mean
    What is the intuition behind the numerator of MCC?
    is that the determinant
    why not right minus wrong
    why multiply tp by tn
    what does the top of mcc mean
    why subtract fp times fn
    which are the right cells and the wrong cells
    why multiply instead of add on top
  answer: >-
    TP and TN are the right cells, and their product is large only if the model does well on both
    classes. FP and FN are the wrong cells, and their product counts against it.

- at: [mcc-kappa/mcc-symbols, mcc-kappa/mcc-running]
  asked: |
    In what order do I work out the top?
    do i multiply before subtracting
    does the minus come first
    what do you mean by top and bottom
    Is the top simply the numerator of the fraction?
    is top the top row of the table
    do i need brackets for tp times tn
    which product gets taken from which
  answer: >-
    The top is the upper part of the MCC fraction, not a row of the table. Multiply TP by TN, and FP
    by FN. Then take the second product from the first.

- asked: |
    Why is there a square root in MCC?
    whats the denominator for
    why not just divide by the total
    What purpose does the radical serve?
    why multiply the totals instead of adding
    how does the bottom keep it between -1 and 1
    why is there a square root
    what is the bottom of mcc for
    what does keeps the result in range mean
    why take the root
    why such a big denominator
  answer: >-
    The top multiplies two counts, and the bottom multiplies four. The square root brings the bottom
    to the same scale, so the result stays between −1 and 1 however many cases there are.

- asked: |
    Which four totals go under the root?
    do i include the grand total
    is the 10 one of them
    Which marginal sums form the denominator?
    does the order of the totals matter
    do i root each one or the whole product
    do i multiply the cells or the totals
    which are the row totals and column totals
    what four numbers go under the root
    which four totals do i multiply
    what goes in the denominator of mcc
  answer: >-
    They are the real positives, the real negatives, the predicted positives and the predicted
    negatives. Leave out the grand total. Multiply all four, in any order, and then take the root.

- asked: |
    What is a square root?
    i forgot how roots work
    what does sqrt mean
    is square root the same as halving
    Could you remind me what taking the root involves?
    the root isnt a whole number
    is sqrt the same as power 0.5
    how do you find a root
  answer: >-
    It is the number that, multiplied by itself, gives the one that you started with. So the root of
    49 is 7, and most roots are not whole. Type sqrt(49), and I will work it out.

- asked: |
    Do I have to do this arithmetic by hand?
    these numbers are huge
    how do i write the formula so you can read it
    May I submit the expression unevaluated?
    how does calc work
    where do the brackets go
    the numbers are too big
    do i have to do this by hand
    how do i type a square root
    can i use a calculator
    how do i enter the working
  answer: >-
    Type the working as your answer, and I will do the arithmetic. Use * to multiply and sqrt(...)
    for a root, with brackets round the top, and round the bottom. To try a sum without answering,
    type “calc” in front of it.

- asked: |
    How much can I round along the way?
    what are three significant digits
    can i round chance to two decimals
    my kappa is slightly off
    To what precision should intermediate results be kept?
    can i use the rounded bottom
    why does rounding matter so much here
    significant digits vs decimals
  answer: >-
    Keep four or five digits on the way, since kappa divides by a gap that can be small. Significant
    digits are counted from the first that is not zero, so 31.62 to three is 31.6. Typing the
    working avoids rounding.

- asked: |
    How do I remember the MCC formula?
    ill never remember all that
    mnemonic for matthews
    Is there a memorable form that I can give to students?
    what is the whole mcc formula again
    how do i put the top and bottom together
    do i have to memorise this
    the formula is too long
    any trick for mcc
    easy way to learn it
  answer: >-
    The top is one diagonal of the matrix multiplied, less the other: TP × TN − FP × FN. The bottom
    is the root of the four totals round the edge, multiplied together. MCC is the top divided by
    the bottom.

- asked: |
    How do MCC and kappa differ?
    arent they the same thing
    kappa vs mcc which do I report
    Is it a coincidence that the two values nearly agree?
    when do they disagree
    is mcc always bigger than kappa
    how are mcc and kappa different
    should i use kappa or mcc
    why learn both
    why are they almost the same number
    which of the two is better
  answer: >-
    Kappa compares the accuracy with luck, and MCC is a correlation. With two classes they are equal
    when FP equals FN, and otherwise kappa is never the further from zero. They usually tell the
    same story.

- asked: |
    Is there a formula for kappa from the four cells?
    shortcut for kappa without chance
    kappa in terms of tp fp fn tn
    do kappa and mcc share a numerator
    Is there a closed form of kappa for the two-by-two table?
    can i do kappa in one line
    quicker way to get kappa
    how does kappa use all four cells
  answer: >-
    Kappa = 2 × (TP × TN − FP × FN) / ((TP + FP) × (FP + TN) + (TP + FN) × (FN + TN)). Its top is
    twice that of MCC, so the two always have the same sign.

- asked: |
    Why use MCC when there is F1?
    isnt f1 good enough
    mcc vs f1
    Is the omission of true negatives really a serious defect?
    what does using all four cells buy me
    why another metric
    why does it matter that f1 ignores true negatives
    what is wrong with f1
    why bother with mcc
    when should i use mcc instead of f1
    how can a random model get a high f1
  answer: >-
    F1 gives no credit for clearing negatives. When nearly every case is positive, flagging almost
    everything gives a high precision and a high recall. MCC uses all four cells, so it asks for
    both classes to be handled well.

- asked: |
    Should I always use MCC, then?
    is mcc the best metric
    why does anyone still use f1
    what are the downsides of mcc
    What are the limitations of these two coefficients?
    when is f1 the better choice
    can i forget precision and recall now
    why is mcc not more popular
  answer: >-
    No single score suits every job. MCC and kappa treat both errors alike, and hide which one the
    model makes. F1 suits a search in which true negatives are countless or of no interest.

- at: [mcc-kappa/why]
  asked: |
    How can random picks get an F1 of 0.9?
    why is f1 so high if its guessing
    where does the 0.9 come from
    that f1 cant be right
    Could you show how a random selection attains such an F1?
    what are its precision and recall
    so is the model good or not
    f1 of 0.9 sounds great
  answer: >-
    Nine seeds in ten can grow, so about 0.9 of any random pick can grow: that is the precision.
    Picking 90 of the 100 also finds about 0.9 of the good ones: that is the recall.

- at: [mcc-kappa/why]
  asked: |
    How can I tell the MCC with no table?
    there are no counts for the seeds
    do i need to calculate this one
    what would the matrix look like
    How might one estimate the four cells here?
    can i work it out from the f1
    how do i start on the seeds
    how many dead seeds does it pick
  answer: >-
    You can reason it out, or build the table. A random pick takes about 0.9 of the 90 good seeds,
    and 0.9 of the 10 dead ones. Fill in the four cells, and try the top of MCC.

- at: [mcc-kappa/why]
  asked: |
    What does it mean that the model ignores the seeds?
    what are the seeds about
    which seeds are the positives
    are the two 90s the same seeds
    Is the positive class the seeds that can grow?
    what does picks mean here
    why does it pick exactly 90
    what is a true negative for seeds
  answer: >-
    The positives are the 90 seeds that can grow. The model calls 90 seeds positive without looking
    at them, so its 90 need not be the good ones. A true negative is a dead seed that it leaves out.

- at: [mcc-kappa/variant]
  asked: |
    Why was the MCC about 0 for the seeds?
    explain the seeds one again
    how can f1 be 0.9 and mcc zero
    why no credit for the 81 it got
    Could you show the calculation for the random seed picker?
    would kappa be 0 for the seeds too
    why did random picks score nothing
    i didnt get the last question
  answer: >-
    On average the random pick gives TP 81, FP 9, FN 9 and TN 1. The top of MCC is then 81 × 1 − 9 ×
    9 = 0. Kappa is 0 too, since accuracy and chance are both 0.82.

- asked: |
    Does it matter which class is positive?
    what if genuine was the positive one
    is MCC invariant to label swapping
    Are both coefficients symmetric in the two classes?
    why does f1 change but not these
    what if i swap the positive class
    does it matter which class is positive for mcc
    is kappa symmetric
    what does whichever class you call positive mean
    do they change if i flip the classes
  answer: >-
    Swapping the classes trades TP with TN, and FP with FN. Both formulas come out the same after
    that, though F1 usually does not.

- at: [mcc-kappa/variant]
  asked: |
    How do I find the cells when they are not labelled?
    the table is a different way round
    theres no tp or tn written
    which total goes with which in this story
    Does transposing the table alter kappa?
    the positive class is in the second row
    which cells are the correct ones here
    what replaces spam and blocked now
  answer: >-
    Go by the words: pair each real class with the decision that is right for it. Those two cells
    give the accuracy, and the same pairs of totals give chance. Kappa is the same whichever way the
    table is turned.

- asked: |
    What if the bottom of MCC is zero?
    what if it predicts one class for everything
    i get nan for mcc
    How is the degenerate case of an empty margin treated?
    why does sklearn return 0 there
    what about kappa for a constant model
    what if the bottom is zero
    what if the model flags nothing
    when is mcc undefined
    what if a column total is 0
    mcc divides by zero
  answer: >-
    If any row or column total is zero, MCC is undefined, though scikit-learn reports 0. That
    happens when a model gives every case the same answer. Kappa is then 0, as long as both classes
    occur.

- asked: |
    What if just one cell is zero?
    what if there are no false positives
    does fp 0 make mcc 1
    what if tn is 0
    Does a single empty cell cause any difficulty?
    a zero wipes out the product doesnt it
    what if tp is zero
    can mcc handle an empty cell
  answer: >-
    One empty cell is no trouble, so long as no row or column total is zero. Its product just drops
    out of the top. MCC reaches 1 only when FP and FN are both 0.

- asked: |
    Who were Cohen and Matthews?
    why is it called kappa
    what does mcc stand for
    What is the history of these two measures?
    is kappa a greek letter
    who invented this
    who is cohen
    who was matthews
    where does kappa come from
    where are these used in real life
    what is inter rater agreement
  answer: >-
    Jacob Cohen, a psychologist, proposed kappa, named after the Greek letter, to measure how well
    two raters agree. Brian Matthews used his correlation coefficient to judge predictions of
    protein structure.

- asked: |
    Where are kappa and MCC used in real work?
    does anyone actually use these
    isnt kappa for two annotators
    what is inter rater agreement
    I know kappa as a reliability statistic. Why apply it to classifiers?
    can I use it to check my labellers
    what fields use mcc
    will i see this in papers
  answer: >-
    Kappa is widely used to check how well two people agree on labels. For a classifier, the truth
    plays one of those people. MCC is common in bioinformatics, and for imbalanced data in general.

- asked: |
    How do I get kappa and MCC in code?
    sklearn function for mcc
    python for cohens kappa
    can i grid search on matthews
    Which library routines should my students use?
    does caret give kappa
    how do i compute these on my own model
    is it in classification_report
  answer: >-
    In scikit-learn, call cohen_kappa_score(y_true, y_pred) and matthews_corrcoef(y_true, y_pred).
    Neither is in classification_report. In R, caret's confusionMatrix prints kappa.

- asked: |
    Do they work with more than two classes?
    multiclass mcc
    kappa for three labels
    does the chance formula extend to more categories
    Do these coefficients generalise beyond the binary case?
    what about a bigger matrix
    do i need macro averaging for these
    is mcc only for yes or no
  answer: >-
    Both extend to several classes, with no averaging needed. For kappa's chance, multiply each
    class's row total by its column total, add them all, and divide by the total squared. MCC has a
    longer formula.

- asked: |
    What are weighted kappa and Fleiss' kappa?
    what is quadratic weighted kappa
    what if my classes are ordered
    what about three annotators
    Is there a variant that gives partial credit for near misses?
    are there other kinds of kappa
    qwk on kaggle is that this
    kappa for star ratings
  answer: >-
    Weighted kappa is for ordered classes, such as grades, and counts a near miss as less bad than a
    far one. Fleiss' kappa is a related measure for more than two raters. This lesson uses plain
    Cohen's kappa.

- asked: |
    Do kappa and MCC depend on the prevalence?
    are they immune to class imbalance
    can I compare mcc across datasets
    what is the kappa paradox
    Are these coefficients invariant to the base rate?
    what if spam was much rarer
    are they good for skewed data
    would resampling the test set change them
  answer: >-
    A large class cannot flatter them as it does accuracy, but they do shift with the prevalence.
    The same recall and specificity usually score lower when one class is very rare. So compare
    models on the same cases.

- asked: |
    How do they differ from balanced accuracy?
    why not use balanced accuracy
    mcc vs balanced accuracy
    didnt balanced accuracy already fix imbalance
    How is kappa related to balanced accuracy?
    that one uses all four cells too
    is mcc just balanced accuracy rescaled
    which is better for rare classes
  answer: >-
    Balanced accuracy uses only recall and specificity, so it can be high when most alarms are
    false. MCC and kappa also need the predictions to be trustworthy. With classes of equal size,
    kappa is 2 × balanced accuracy − 1.

- asked: |
    How is the MCC formula derived?
    where does the mcc formula come from
    prove that its pearson
    is mcc related to chi squared
    Could you sketch the derivation from the covariance?
    is the top a covariance
    why those four totals in particular
    the formula looks made up
  answer: >-
    Code the truth and the predictions as 0 and 1. The top is their covariance, and the bottom is
    their standard deviations multiplied, both scaled by the total squared. MCC² × total is the
    table's chi-squared statistic.

- asked: |
    Does the number of cases change the score?
    what if i double every cell
    is mcc bigger for a bigger dataset
    are 10 messages enough
    Does a high kappa imply statistical significance?
    do I need a confidence interval
    does it prove it wasnt luck
    is it reliable on a small sample
  answer: >-
    Doubling every cell changes neither score. But with few cases both are noisy, and a good value
    may still be a fluke. They allow for average luck, and are not tests of significance.

- asked: |
    Do kappa and MCC allow for unequal costs?
    what if one error is worse
    can i weight false negatives in mcc
    do they treat fp and fn the same
    Is there an analogue of beta for these coefficients?
    what if i swap fp and fn
    does it tell me which mistake it makes
    blocking real mail is worse so does that count
  answer: >-
    Both treat the two errors alike: swap FP with FN, and neither changes. If one error is worse,
    price the errors or use F-beta.

- asked: |
    Do they need probabilities or a threshold?
    does mcc use the models scores
    how is mcc different from auc
    can I pick a threshold by mcc
    Are these measures dependent on the decision threshold?
    how do i improve my mcc
    does the cutoff change kappa
    can i pass predict_proba
  answer: >-
    They use the yes-or-no decisions, so they describe a model at one threshold, and moving it can
    raise or lower them. AUC is different: it looks across all thresholds. Later lessons cover both.

- asked: |
    What do learners usually get wrong here?
    common mistakes with kappa
    what should i watch out for in mcc
    any gotchas
    Which misconceptions should I anticipate in class?
    how would you teach kappa
    what trips people up
    where do people lose marks on this
  answer: >-
    For kappa, the usual slips are taking chance as a half, and forgetting to divide by 1 − chance.
    For MCC, they are adding the totals and dropping the root. Counting the lucky answers on a small
    table first helps.

- asked: |
    What is the main idea of this lesson?
    sum it up
    tldr on kappa and mcc
    what do i need to remember
    Could you summarise the two measures for my notes?
    so basically its accuracy with the luck taken out
    whats the takeaway
    explain both in simple words
  answer: >-
    Kappa asks how far the accuracy has climbed from luck towards perfect. MCC asks how closely the
    predictions follow the truth. Both use all four cells, and neither cares which class is
    positive.

- asked: |
    What comes after MCC and kappa?
    whats the next lesson
    are there even more metrics
    when do we get to roc curves
    Which topic follows this one?
    what do we learn after this
    is this the last of the matrix formulas
    where is the course going
  answer: >-
    Next is Thresholds: how a model's scores become decisions. That leads on to choosing a
    threshold, the precision-recall curve, and ROC and AUC.

- at: [mcc-kappa/why]
  picks: "About 0.0"
  asked: |
    around zero
    basically nothing, its just guessing
    no correlation so near nil
    close to 0 since the picks are random
    I would expect it to vanish, as the predictions are independent of the truth.
    the lowest one
    next to nothing
    zero ish because it never looks at the seeds

- at: [mcc-kappa/why]
  picks: "About 0.5"
  asked: |
    around a half
    fifty fifty since its random
    the middle one
    halfway, like a coin toss
    I would expect one half, the usual level for guessing.
    somewhere in the middle
    roughly 50 percent
    chance level is a half so that

- at: [mcc-kappa/why]
  picks: "About 0.9"
  asked: |
    same as the f1
    high, it gets most of them right
    the biggest one
    close to 1 since most seeds grow
    I would expect it to match the F1 score.
    about ninety percent
    still really good
    similar to f1 because they measure the same thing

- at: [mcc-kappa/kappa-running, mcc-kappa/mcc-running]
  asked: |
    What do blocked and delivered stand for in the totals?
    is spam 689 or 747
    is blocked 689 or 690
    which number is genuine
    To which figures do the words spam and blocked refer?
    what is the 4882
    is delivered 4824
    which totals are rows and which are columns
  answer: >-
    Spam and genuine are the row totals, 747 and 4,825, which give the truth. Blocked and delivered
    are the column totals, 690 and 4,882, which give the filter's decisions.

- at: [mcc-kappa/mcc-symbols]
  asked: |
    What does it mean that predictions follow the truth?
    follow it how
    what does always wrong mean
    what does through 0 mean
    Could you explain the scale of MCC in plain terms?
    what is mcc measuring in simple words
    is it how well the guesses match reality
    why does it start at minus one
  answer: >-
    It means that spam tends to be blocked, and genuine messages tend to be delivered. The stronger
    that link, the nearer MCC is to 1. If the link runs the wrong way, MCC is below 0.

- asked: |
    Should the product under the root be so huge?
    why does my mcc code overflow
    i get a negative number inside the sqrt
    integer overflow computing matthews
    Is a denominator of this magnitude to be expected?
    my calculator shows an e in the number
    is it normal to get trillions
    can i take the roots one at a time
  answer: >-
    Four large totals multiply to a huge number, which is normal, but it can overflow a fixed-size
    integer in code. Use floating point, or take the root of each total and multiply those, which
    gives the same bottom.
