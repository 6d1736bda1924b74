- asked: |
    What does ROC stand for?
    why is it called roc
    what is a receiver operating characteristic
    where does the name come from
    what do the letters auc mean
    weird name, what receiver
    is auroc the same as auc
    What is the historical origin of the term?
  answer: >-
    ROC stands for receiver operating characteristic, a name from early work on radar signals. AUC,
    also written AUROC, is the area under that curve.

- asked: |
    What is the difference between ROC and AUC?
    are roc and auc the same thing
    is auc the curve or a number
    which one is the graph
    why two names
    roc vs auc
    My students use ROC and AUC interchangeably. Should they?
    what does area under the curve mean
  answer: >-
    ROC is the curve, with a point for each threshold. AUC is one number that sums it up: the share
    of the plot's square that lies below the curve.

- asked: |
    How do I read this plot?
    what are the axes
    what is on the x axis
    what does further left mean
    i do not get the graph
    what does higher up mean
    what does bottom to top mean
    Could you talk me through the two dimensions of the figure?
  answer: >-
    Higher up, a larger share of the real positives is found. Further right, a larger share of the
    real negatives is flagged by mistake.

- asked: |
    What does each point on the curve mean?
    what are the letters on the curve
    is each point a model
    where is the threshold on the plot
    what does one dot mean
    why one point for each threshold
    which end is the high cutoff
    Can the threshold be read from either axis?
    are A B C patients
  answer: >-
    Each point is the same model at one threshold, which is on neither axis. High thresholds lie
    towards the bottom left, and low ones towards the top right.

- at: [roc-auc/picture]
  asked: |
    Why do I see a table and not a curve?
    where is the curve
    i only see numbers
    theres no picture or diagonal
    how do i picture this from the table
    is the plot not rendering
    You refer to a corner, but I have only rows of figures.
    am i meant to draw it myself
  answer: >-
    In plain text, the curve is given as a table of its points. Each row is one point: go across by
    its false positive rate, and up by its recall.

- at: [roc-auc/picture]
  asked: |
    What counts as most, and as few?
    how many is few false alarms
    what does most mean here
    does most mean all of them
    do i want high recall or low fpr
    does it have to meet both
    The wording seems vague. What criterion should I apply?
    does few mean zero
  answer: >-
    Most means well over half, and few means a small share. Look for a point that meets both
    conditions, even if it is not the very best on either.

- asked: |
    Why is the top left corner perfect?
    which corner is best
    what does a good roc curve look like
    why left and not right this time
    what shape should it be
    last lesson it was top right
    should it hug the corner
    What would the curve of an ideal test look like?
  answer: >-
    At the top left, every positive is found and no negative is flagged, so a good curve bends
    towards it. Left is good here, because the axis from left to right counts errors.

- asked: |
    Why does guessing follow the diagonal?
    what is the diagonal line
    what is the straight line for
    why is random a half
    why is guessing not zero
    is the chance line still 0.5 with imbalanced classes
    does 0.5 mean the model is useless
    Why does an uninformative test give an area of one half?
  answer: >-
    A model that flags 30% of cases at random flags about 30% of each class, whatever their sizes.
    So its recall equals its false positive rate, which draws the diagonal. Half of the square lies
    under that line.

- asked: |
    How is this different from the precision-recall curve?
    how is this different from the pr curve
    roc or precision recall
    is this the same curve as last lesson
    which curve should i use
    why do we need another curve
    auc vs average precision
    When would you recommend one curve over the other?
  answer: >-
    Both curves use recall. ROC sets it against the share of the real negatives that are flagged,
    and the precision-recall curve against the share of the flags that are right. Look at the second
    when you need to know how far to trust a flag.

- asked: |
    What is the false positive rate a share of?
    is fpr just 1 minus precision
    is it out of the flagged or the healthy
    whats the denominator for fpr
    what are real negatives
    do i divide the false alarms by everyone
    How does the false positive rate differ from the share of flags that are wrong?
    is it out of all 10 patients
  answer: >-
    It is a share of the real negatives, flagged or not: FP / (FP + TN). The share of the flags that
    are wrong is something else, 1 − precision.

- at: [roc-auc/point]
  asked: |
    How do I work out the point from the list?
    how do i get the false positive rate from the list
    how do i get recall from this table
    which rows do i count
    how do i find the coordinates
    where do i draw the line
    which ones are called back
    What is the procedure for obtaining the two rates at this threshold?
    do the ones under the cutoff count
  answer: >-
    Draw a line under the last score that reaches the threshold. The share of all the real negatives
    that lie above it is the false positive rate. The share of all the real positives that lie above
    it is the recall.

- at: [curve-point]
  asked: |
    Does a score equal to the threshold count?
    what about the one right on the line
    is 0.65 itself called back
    inclusive or exclusive
    does or more include the same score
    >= or >
    How is the case lying exactly at the cut-off treated?
    one row has exactly the threshold score
  answer: >-
    A score that equals the threshold reaches it, so that case is flagged, along with every higher
    score.

- asked: |
    What do the columns of the list mean?
    what is the really column
    what does the score mean
    is the first column just an id
    which class is the positive one
    is ill the positive
    is a cracked weld positive, and what does sound mean
    How do we know the true status of each case?
  answer: >-
    The first column numbers the rows, and Really is the truth about each case. The score is the
    model's: the class that high scores point to is the positive one, and the other is negative.

- asked: |
    Should the two rates add up to 1?
    is recall 1 minus the false positive rate
    my two numbers dont add to 100
    why different denominators
    can i get recall from fpr
    which goes first in the brackets
    Are the two coordinates complementary?
    what does passes through mean
  answer: >-
    They are shares of different classes, so neither tells you the other. A point is written with
    the across value first: the false positive rate, then the recall.

- asked: |
    Is the true positive rate the same as recall?
    what is tpr
    why do books say sensitivity against 1 minus specificity
    other plots have different labels
    where is specificity on this curve
    why not just plot specificity
    ive seen it with the x axis reversed
    In medicine we plot sensitivity. Is this the same curve?
  answer: >-
    Recall, sensitivity and true positive rate are three names for one thing. The false positive
    rate is 1 − specificity, so those plots show the same curve.

- asked: |
    Why does the curve go from corner to corner?
    why does the curve start at zero
    why does it end at the top right
    what are the two ends
    what happens if everything is flagged
    what are the rows with no letter
    whats 0 0 and 1 1
    Must every ROC curve pass through the origin?
  answer: >-
    With nothing flagged, both rates are 0, and with everything flagged, both are 1. Every model has
    those two ends, so it is the path between them that counts.

- asked: |
    How is the whole curve drawn?
    how do you get a curve from one point
    do i repeat this for every threshold
    why does it look like a staircase
    how many points does it have
    why is mine steppy and not smooth
    How would my students construct the curve by hand?
    why are some bits sloped
  answer: >-
    Start at the bottom left, and go down the list from the highest score. Step up for each real
    positive, and right for each real negative. A tie between the classes makes a sloping step.

- asked: |
    Can the ROC curve ever go down?
    why does it only go up
    what happens to the point if i lower the threshold
    why do both rates rise together
    is roc monotonic
    why no zigzag like the pr curve
    Why can recall not be gained without raising the false positive rate?
    which way does a higher cutoff move it
  answer: >-
    Lowering the threshold only adds flags, so neither rate can fall, and the point moves up, right
    or both. Raising it goes back along the same path.

- asked: |
    Which point on the curve should I use?
    how do i choose a threshold from roc
    is the point nearest the corner best
    what is youdens index
    is there a best point
    does auc tell me what cutoff to use
    for cancer wouldnt you want to catch everyone
    How should a clinician select the operating point?
  answer: >-
    The best point depends on what each error costs, and on how rare the positives are. Youden's
    index takes the largest gap between recall and the false positive rate, which ignores both of
    those.

- asked: |
    What is a pair, and how do I count them?
    what is a pair
    how do i count the pairs
    why multiply to get the pairs
    can a case be in more than one pair
    do i add the two groups or times them
    do i have to list them all
    Is it the number of combinations of one case from each class?
    can i reuse the same patient
  answer: >-
    A pair is one real positive with one real negative, and each case is in many pairs. With 2
    positives and 10 negatives, each positive has 10 partners, which makes 20 pairs.

- asked: |
    Why only pairs with one from each class?
    do two positives make a pair
    why not compare two healthy ones
    is it n choose 2
    does ill-healthy and healthy-ill count twice
    does the order among the positives matter
    Why are pairs within a class excluded?
    why not all possible pairs
  answer: >-
    Two cases of the same class have no right order, so they tell us nothing. Only a positive with a
    negative can be ranked rightly or wrongly, and each such pair counts once.

- at: [count-pairs]
  asked: |
    Do the scores matter for counting the pairs?
    do i need the scores yet
    only pairs where the ill one is higher?
    do i count the losing pairs too
    is the tied pair still a pair
    do they have to be next to each other
    Does the total include the pairs that are wrongly ordered?
    two have the same score, is that one pair fewer
  answer: >-
    The total takes every positive with every negative, whether it wins, loses or ties. The scores
    come in only afterwards, when you count the wins.

- asked: |
    How do I work out AUC from the pairs?
    how do i count the wins
    how do i work out auc by hand
    what does beat mean
    what is a win
    is there a quick way to compare all the pairs
    what does share of pairs mean
    Is there a systematic way to tally the concordant pairs?
    where do i start with the auc
  answer: >-
    Take each real positive in turn, and count the real negatives with a lower score: those are its
    wins. Add the wins, add a half for each tie, and divide by the number of pairs.

- at: [count-pairs]
  asked: |
    Do I divide by the pairs or by the cases?
    what goes on the bottom for auc
    is n the 8 or the 15
    do i use my last answer
    my auc is bigger than 1
    is the answer the number of wins
    Is the denominator the number of pairs that I have just found?
    do i take the tie off the total
  answer: >-
    Divide by the number of pairs, with the tied pair still among them. AUC is a share of the pairs,
    so it lies between 0 and 1.

- asked: |
    Why does a tie count half?
    what is a tie
    what if two scores are equal
    what do i do with the same score
    does the row order break a tie
    two of them are both 0.15
    why not drop the ties
    What justifies awarding one half to a tied pair?
    half of what
  answer: >-
    A tie is a positive and a negative with the same score, whichever is listed first. The model
    cannot tell them apart, so that pair gets half a win, as a coin toss would on average.

- asked: |
    What if two cases of the same class tie?
    two healthy ones have the same score
    both ill patients got equal scores, is that a half
    does a tie between negatives count
    same label same score
    duplicates within one class?
    Do ties within a class affect the result?
    two sound welds tied
  answer: >-
    That is not one of the pairs, so it earns no half. Treat them as two separate cases, and compare
    each with the other class.

- at: [count-pairs]
  asked: |
    How do I read the working for the AUC?
    what does (9 + 1 / 2) / 15 mean
    where did the 1 / 2 come from
    is that 10 over 2
    what is the + 0.5
    where does the first number in the brackets come from
    Would you explain each term in that expression?
    how can you have half a pair
  answer: >-
    Inside the brackets are the pairs that the positive wins, plus one half for the tied pair. That
    sum is divided by the number of pairs.

- asked: |
    Why is the area the same as the share of pairs?
    what do pairs have to do with area
    how can an area be a chance
    where is the curve in this pair counting
    why does counting pairs give auc
    prove it
    Can you derive the probabilistic interpretation from the area?
    i dont see how those are the same thing
  answer: >-
    Cut the square into a grid, with a row for each positive and a column for each negative. Each
    small cell is one pair, and it lies under the curve when the positive scores higher. A tie's
    cell is cut in half.

- asked: |
    How do I get the area from the curve itself?
    do i need calculus
    is it the trapezoid rule
    do i have to integrate
    how do you measure the area
    do real tools compare every pair, thats quadratic
    How is the area computed for a large data set?
    counting pairs would take forever with 20,000
  answer: >-
    Join the points with straight lines, and add up the strips beneath them: each is its width times
    its average height. That needs just one sort of the scores, and gives the same number as
    counting pairs.

- asked: |
    Is AUC the same as the c-statistic?
    is this mann whitney u
    how does it relate to wilcoxon
    what about gini
    is it the concordance index
    our credit team quotes gini, same thing?
    Is there a connection with rank-sum tests?
    other names for auc
  answer: >-
    For two classes, the c-statistic is another name for AUC. It equals the Mann-Whitney U divided
    by the number of pairs. The Gini of credit scoring is 2 × AUC − 1.

- asked: |
    What if AUC is below a half?
    what if the curve is under the diagonal
    can it be worse than guessing
    what does an auc of zero mean
    my auc is really low
    i got 0.3, can i just flip it
    What should one conclude from an area of less than one half?
    what if i count the pairs the other way round
  answer: >-
    Then negatives tend to score higher than positives. Check whether the labels or the scores are
    the wrong way round, since reversing the order gives 1 − AUC.

- asked: |
    What does a perfect ranking mean?
    what does auc of 1 mean
    what is a ranking
    can auc be more than 1
    i got auc 1.0, is that suspicious
    what does ranks mean
    Does an area of one imply that some threshold makes no errors?
    can a real model get 1
  answer: >-
    A ranking is the cases in order of score. It is perfect, with the top AUC of 1, when every
    positive is above every negative, so some threshold makes no errors. On real data, check that
    the answer has not leaked into the inputs.

- asked: |
    What is a good AUC?
    how high should auc be
    what auc is good enough
    is my auc any good
    what auc do i need to ship
    is 0.7 ok
    Textbooks call 0.8 good and 0.9 excellent. Are such bands justified?
    0.63 seems poor
  answer: >-
    That depends on the job, so labels such as good and excellent are only habits. Compare it with
    the method that you use now, and then look at the errors at the threshold that you would use.

- asked: |
    Does it matter how much higher the score is?
    does a narrow win count the same
    do i subtract the scores
    do the actual score values matter
    is a big gap worth more
    what if i doubled all the scores
    logits or probabilities, same auc?
    Is AUC invariant under monotone transformations of the scores?
  answer: >-
    A pair is won whether the gap is tiny or huge. Just see which of the two scores is higher. Any
    other scores in the same order give the same AUC.

- asked: |
    What threshold does AUC use?
    theres no threshold given
    do i use 0.5 for auc
    why was no threshold needed
    does auc change if i move the cutoff
    can i tune the threshold to raise auc
    In what sense is the measure threshold-free?
    how can you judge it without deciding who is flagged
  answer: >-
    It uses no single one. The curve already covers every threshold, and the pairs compare scores
    only with each other. So moving your threshold leaves AUC as it is.

- asked: |
    Does a high AUC mean the scores are true chances?
    is auc about calibration
    does good auc mean good probabilities
    can a badly calibrated model have high auc
    can i trust the 0.9 score if auc is high
    will platt scaling change auc
    How does discrimination differ from calibration?
    is auc how confident the model is
  answer: >-
    AUC looks only at the order of the scores. Halve every score and AUC is unchanged, though the
    chances now say something quite different. Whether scores are true chances is called
    calibration, which is the next lesson.

- at: [roc-auc/picture, roc-auc/point, roc-auc/pairs, roc-auc/prevalence, roc-auc/variant]
  asked: |
    Is AUC the same as accuracy?
    so auc is percent correct
    does auc 0.9 mean right 90% of the time
    why not just use accuracy
    auc vs f1
    does high auc mean most flags are real
    My students read AUC as the proportion correctly classified. Is that wrong?
    how do i explain auc in plain words
  answer: >-
    AUC is the share of positive and negative pairs that are put in the right order. Accuracy,
    precision and F1 judge decisions at one threshold, so they can be far from it.

- at: [roc-auc/meaning]
  asked: |
    How do I tell these statements apart?
    they all sound the same to me
    95% of what
    more than one seems right
    what are flags here
    how should i think about this one
    Is there a way to test each interpretation?
    do i need a threshold or the prevalence to answer
  answer: >-
    For each statement, ask what you would have to count to check it, and out of what. Then think
    back to what you counted when you worked out an AUC.

- asked: |
    What does the same spread of scores mean?
    what stays the same when positives get rarer
    does the model change when prevalence changes
    what does each class gets the same scores mean
    what are we assuming here
    is the model retrained
    Are the class-conditional distributions held fixed?
    why didnt the histogram change
  answer: >-
    A typical positive scores just as it did before, and so does a typical negative. The model is
    the same, and only the number of cases in each class changes.

- asked: |
    What does prevalence mean here?
    what does rarer mean
    what falls to 2%
    is prevalence the base rate
    is the 20% how many get blocked
    is the total still 20,000
    Does prevalence denote the proportion of cases that are truly positive?
    why would fraud get rarer
  answer: >-
    Prevalence, or base rate, is the share of all cases that are really positive. It can differ
    between places and times. In the explorer the total stays the same, so fewer positives means
    more negatives.

- asked: |
    How do I work out what prevalence does to a metric?
    how should i think about rarer positives
    how can i tell if a metric depends on the mix
    how do i predict this
    what changes in the matrix when positives are rare
    do i need to calculate to answer
    does class imbalance affect it
    How might one reason about the effect of the base rate?
  answer: >-
    Picture the real positives' two cells shrinking together, and the real negatives' two cells
    growing together. Then see which cells the metric uses, and whether they all change by the same
    factor.

- at: [move-prevalence]
  asked: |
    How do I change the prevalence and read the result?
    what do i type to move it
    where do i read the precision
    which bar do i look at
    how do i use this dial
    it still says 20%
    do i work it out or read it off
    How does one set the base rate on this screen?
    can i move the threshold too
  answer: >-
    Once the explorer is on the screen, type “prevalence” and a percentage, and leave the threshold
    where it is. Then read the figure at the end of the bar marked Precision.

- at: [move-prevalence]
  asked: |
    What are the two curves in the explorer?
    which are both curves
    what is the pr curve table
    what is AP
    how do i read the roc table
    why does it say undefined
    so many tables, which do i need
    What do the two lower panels display?
  answer: >-
    One is the ROC curve, with its AUC. The other is the precision-recall curve, with its average
    precision, or AP. Both cover every threshold, and precision is undefined where nothing is
    flagged.

- at: [move-prevalence]
  asked: |
    How do I read the table of scores?
    what does share of fraudulent mean
    what does scaled to its own size mean
    what are the two humps
    what is the histogram
    what is 0.5 to under 0.6
    Are these the score distributions of the two classes?
    how does the overlap relate to auc
  answer: >-
    It shows what share of each class has a score in each range, so each class adds up to 100%. The
    further the positives sit above the negatives, the higher the AUC.

- at: [roc-auc/meaning, roc-auc/variant]
  asked: |
    Why does AUC not change with the prevalence?
    why did the roc curve not move
    how can auc be the same when precision crashed
    why is roc insensitive to class balance
    surely rarer makes it harder
    why didnt recall change
    Why do the class sizes cancel out of the ROC curve?
    does resampling the test set alter auc
  answer: >-
    Recall is a share of the positives alone, and the false positive rate of the negatives alone.
    Changing the size of a class changes the top and bottom of its share alike, so every point stays
    put.

- at: [roc-auc/meaning, roc-auc/variant]
  asked: |
    Why does precision fall when positives get rarer?
    why did precision drop so much
    why did the pr curve sink
    same model but worse precision, how
    did the model get worse
    precision collapses at low base rate
    Why is the predictive value so sensitive to prevalence?
    why look at precision too
  answer: >-
    There are fewer positives to find, and more negatives to raise false alarms. The model treats
    each class as before, but false alarms now make up more of its flags.

- asked: |
    Is AUC enough when positives are rare?
    is auc misleading on imbalanced data
    my auc is great but the model is useless in prod
    should i use pr auc for rare events
    can a small false positive rate still be lots of people
    people say never use roc with imbalance
    Is the ROC curve not over-optimistic for rare conditions?
    what else should i report with auc
  answer: >-
    Look at the counts at your threshold too. With 100 positives among 100,000 cases, a false
    positive rate of just 1% is about 1,000 false alarms, ten for every real positive.

- asked: |
    Do the scores keep their spread in real life?
    is that assumption realistic
    my auc changed on a new population
    does auc transfer between hospitals
    what if the fraud itself changes
    auc drifted in production, why
    What about spectrum effects, where cases are milder in screening?
    wouldnt the cases be different somewhere else
  answer: >-
    In real life the spread often changes. A new place may have milder illness or cleverer fraud,
    which changes the scores within a class. That can move any metric, so measure again on cases
    from where the model is used.

- asked: |
    Is the model with the higher AUC always better?
    what if two roc curves cross
    how do i compare two models with roc
    same auc means same model?
    i only care about low fpr
    what is partial auc
    Is it not a weakness that AUC averages over thresholds nobody would use?
    what are the downsides of auc
  answer: >-
    AUC covers every threshold, even ones that you would never use, and it knows nothing of costs.
    If two curves cross, compare them at the false positive rates that your job can bear. Partial
    AUC measures just that stretch.

- asked: |
    Why use AUC at all?
    what is auc good for
    why is it so popular
    whats the point of the roc curve
    when would i use this at work
    who cares about pairs, we never see patients in pairs
    What is the practical value of such a summary?
    why not just look at one threshold
  answer: >-
    It lets you compare how well models separate the classes before anyone has chosen a threshold or
    priced the errors. To judge a model in use, you still need its results at the chosen threshold.

- asked: |
    How far can I trust an AUC from few cases?
    is 8 patients enough
    confidence interval for auc
    is 0.91 really better than 0.90
    how do i test if two aucs differ
    how much data do i need
    How is the sampling uncertainty of the area assessed?
    my auc jumps between folds
  answer: >-
    These short lists are only for practice, and it is the size of the smaller class that matters
    most. For an interval, use the bootstrap or DeLong's method. Both can also compare two models on
    the same cases.

- asked: |
    What if every case gets the same score?
    auc of a constant model
    what if it always says healthy
    what if all the pairs are ties
    does the majority class baseline get high auc
    model outputs the same number for everyone
    What area does a classifier that flags nobody obtain?
    can you cheat auc by flagging everything
  answer: >-
    Then every pair is a tie, and AUC is 0.5, however rare the positives are. Giving everyone the
    same answer earns nothing.

- asked: |
    What if there is only one class?
    what if there are no positives
    auc with no ill patients
    sklearn says only one class present in y_true
    what if everyone is healthy
    my fold has zero positives
    Is the area defined when one class is absent?
    no pairs to count
  answer: >-
    Then there are no pairs, and AUC is undefined. You need at least one real positive and one real
    negative.

- asked: |
    Does AUC change if I swap the classes?
    what if healthy was the positive
    is auc symmetric
    does it matter which label is 1
    can i count from the negatives side instead
    what if i flip labels and scores
    Is the choice of positive class immaterial for the area?
    can i count the losses and subtract
  answer: >-
    If you swap the classes and reverse the scores too, the same pairs are in the right order, so
    AUC is unchanged. Do only one of those, and you get 1 − AUC.

- asked: |
    How does AUC work with more than two classes?
    multiclass roc
    one vs rest auc
    what if there are three diseases
    ovr or ovo
    can i do this with many labels
    Does the ROC curve generalise beyond the binary case?
    macro auc?
  answer: >-
    Work out an AUC for each class against the rest, or for each two classes, and then average them.
    Say which way you used, since the results can differ.

- asked: |
    How do I get AUC in Python?
    which sklearn function is it
    do i pass scores or labels
    why is my roc curve only three points
    can i get auc from a confusion matrix
    predict or predict_proba for roc_auc_score
    how do i plot the roc in code
    Which library calls should my students use?
  answer: >-
    In scikit-learn, give the true labels and the scores to roc_auc_score, or to roc_curve for the
    points. Hard predictions, like one confusion matrix, give only one point between the two
    corners.

- asked: |
    Can I see the ROC curve of my own model?
    can i load my own scores
    i have a csv of predictions
    plot my data
    get auc for my classifier here
    can the explorer use my file
    Could I show my class the curve for a data set of ours?
    run this on my results
  answer: >-
    Put the true labels and the scores in a CSV file. Then run “metrics-tutor explore FILE” in your
    terminal to see its curves.

- asked: |
    How do I raise my AUC?
    how do i get a better curve
    how to push it towards the corner
    what makes auc go up
    my auc is stuck, what now
    can i improve it without retraining
    What interventions actually increase the area?
    what would make this list score higher
  answer: >-
    Only a better order raises it: positives must move up past negatives. That takes more telling
    inputs, more data or a better model.

- asked: |
    How should I teach ROC and AUC?
    what do students get wrong here
    common mistakes with auc
    any analogy
    easy way to remember it
    got a classroom demo
    Which misconceptions should I expect in class?
    how do i get this across to beginners
  answer: >-
    Deal two piles of scored cards, one for each class, draw one from each, and tally which is
    higher. The usual slips are looking for the threshold on an axis, dividing false alarms by the
    flags, and forgetting the ties.

- asked: |
    What is the main point of this lesson?
    sum it up
    tldr
    what should i remember
    key takeaway on roc
    give me the short version
    Could you summarise the lesson for my notes?
    recap auc for me
  answer: >-
    The ROC curve shows recall against the false positive rate at every threshold, and AUC sums it
    up in one number. One number hides a lot, so also check the errors at the threshold that you
    would use.

- asked: |
    What comes after this lesson?
    whats next
    are there more curves
    what is calibration about
    where is this going
    are we done with scores
    Which topic follows ROC analysis?
    whats the next lesson for
  answer: >-
    Next is calibration, which asks whether scores can be read as chances: of the cases that score
    0.8, are about 80% really positive?

- at: [roc-auc/picture]
  picks: "A"
  asked: |
    The one with no false alarms.
    the leftmost of the three
    the one with recall 0.4
    fpr is zero there
    the lowest lettered point
    the one on the left edge
    The strictest threshold, since no healthy patient is flagged.
    the one that finds 40%

- at: [roc-auc/picture]
  picks: "B"
  asked: |
    The middle point.
    the one nearest the top left corner
    the one with recall 0.8
    tpr 0.8 at fpr 0.2
    the elbow of the curve
    the one in between
    The point that finds 80% while flagging only 20% of the healthy.
    the balanced one

- at: [roc-auc/picture]
  picks: "C"
  asked: |
    The one that finds them all.
    the rightmost of the three
    the one with recall 1
    tpr 100% at fpr 0.8
    the highest lettered point
    the one on the top edge
    The most lenient threshold, since no ill patient is missed.
    the one that catches everybody

- at: [move-prevalence]
  picks: "It falls"
  asked: |
    It goes down.
    drops
    gets worse
    lower, because there are fewer positives
    it tanks at that base rate
    smaller since false alarms swamp the real ones
    I would expect it to decrease.
    it shrinks a lot

- at: [move-prevalence]
  picks: "It rises"
  asked: |
    It goes up.
    increases
    gets better
    higher, because there are more easy negatives
    it improves at that base rate
    bigger since theres less to find
    I would expect it to increase.
    it climbs

- at: [move-prevalence]
  picks: "It stays the same"
  asked: |
    It does not change.
    nothing happens to it
    no difference
    unchanged, its the same model and scores
    invariant to the base rate
    the class sizes cancel so it doesnt move
    I would expect it to be unaffected by prevalence.
    same as before

- at: [roc-auc/meaning]
  picks: "It ranks the"
  asked: |
    It puts the patients in a good order.
    ill ones usually score higher than healthy ones
    its about ranking
    a random positive beats a random negative 95% of the time
    it wins 95% of the pairs
    good at sorting them
    The model discriminates well between the two classes.
    it separates sick from healthy well

- at: [roc-auc/meaning]
  picks: "of its flags are real"
  asked: |
    Nearly all of its flags are right.
    95% precision
    if it flags you theres a 95% chance youre ill
    most of the call backs are really ill
    ppv is 0.95
    only 5% of its alarms are false
    Nineteen in twenty positive results are genuine.
    you can trust the flags

- at: [roc-auc/meaning]
  picks: "It gets 95%"
  asked: |
    It is right 95% of the time.
    95% accuracy
    it gets nearly everyone correct
    only 5% of predictions are wrong
    its 95 percent accurate
    right about 95 out of 100 people
    It classifies nineteen in twenty patients correctly.
    error rate of 5%

- at: [roc-auc/meaning]
  picks: "It misses only"
  asked: |
    It finds 95% of the ill patients.
    95% recall
    it hardly misses anyone
    only 5% of the sick slip through
    sensitivity is 0.95
    catches nearly all of them
    It overlooks just one ill patient in twenty.
    false negative rate of 5%
