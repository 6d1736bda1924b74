- asked: |
    What does ROC stand for?
    why is it called roc
    what is a receiver operating characteristic
    where does the name come from
    what do the letters auc mean
    weird name, what receiver
    is auroc the same as auc
    What is the historical origin of the term?
    what does roc even stand for
    Why's it called receiver operating characteristic, what receiver?
    How should one pronounce ROC in a lecture?
    what does auc stand for
    Are AUC, AUROC and ROC AUC all the same thing?
  answer: >-
    ROC, said “rock” or letter by letter, stands for receiver operating characteristic, a name from
    early work on radar signals. AUC, also written AUROC or ROC AUC, is the area under that curve.

- asked: |
    What is the difference between ROC and AUC?
    are roc and auc the same thing
    is auc the curve or a number
    which one is the graph
    why two names
    roc vs auc
    My students use ROC and AUC interchangeably. Should they?
    what does area under the curve mean
    what area, i dont see any area
    whats the difference between roc and auc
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
    i dont get how to read this
    which one goes along the bottom
    so higher up is good and further right is bad
  answer: >-
    Higher up a ROC plot, a larger share of the real positives is found. Further right, a larger
    share of the real negatives is flagged by mistake.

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
    Where on the curve is the threshold itself shown?
    are a b and c different models
    Which end of the curve is the high threshold?
    why isnt there a threshold column
  answer: >-
    Each point on a ROC curve is the same model at one threshold, which is on neither axis. High
    thresholds lie towards the bottom left, and low ones towards the top right.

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
    theres no curve its just a table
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
    "Most" and "few" are rather vague. How many is few?
    Flagging 20% of healthy people isn't few in my book
  answer: >-
    Here most means well over half, and few means a small share, though a real job may be stricter.
    Check each point against both conditions.

- asked: |
    Why is the top left corner perfect?
    which corner is best
    what does a good roc curve look like
    why left and not right this time
    what shape should it be
    last lesson it was top right
    should it hug the corner
    What would the curve of an ideal test look like?
    why is top left the best
    Can any real model reach the top left corner?
  answer: >-
    At the top left of a ROC plot, every positive is found and no negative is flagged. Real models
    seldom get there, but a good curve bends towards it. Left is good here, because the axis from
    left to right counts errors.

- asked: |
    Why does guessing follow the diagonal?
    what is the diagonal line
    what is the straight line for
    why is random a half
    why is guessing not zero
    is the chance line still 0.5 with imbalanced classes
    does 0.5 mean the model is useless
    Why does an uninformative test give an area of one half?
    Why does random guessing land on the diagonal?
    what diagonal
    why is guessing 0.5 and not 0
  answer: >-
    On a ROC plot, the diagonal joins the bottom left corner to the top right. A model that flags
    30% of cases at random flags about 30% of each class, so its two rates are equal, and it lies on
    that line. Half of the square is under it.

- asked: |
    How is this different from the precision-recall curve?
    how is this different from the pr curve
    roc or precision recall
    is this the same curve as last lesson
    which curve should i use
    why do we need another curve
    auc vs average precision
    When would you recommend one curve over the other?
    You say "also". What is the other curve that has a point for each threshold?
    How does this differ from the precision-recall curve?
    Should I report PR AUC instead for rare positives?
    TL;DR on ROC vs PR, when do I use which?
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
    whats false positive rate again
    FPR isn't just 1 minus precision?
    What is meant by "the real negatives that are flagged"?
    Do I divide by all ten patients or only by the healthy ones?
    So the denominator for FPR is all the real negatives, flagged or not
    Why is the denominator not the number of patients called back?
    Do the ill patients play any part in the false positive rate?
    i divided by the ones above the line and it was wrong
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
    where do i start with this table
    For recall I only look at the ill rows, right?
    Need one draw up the confusion matrix first?
    do i count the healthy ones above or under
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
    Is the score of exactly 0.65 included?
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
    which ones are the positives
    what is the score anyway
    does the patient number matter
    what does scanner score mean
    what does likelier mean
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
    The 0.2 and the 0.8 add up to one. Must they always?
  answer: >-
    Recall and the false positive rate are shares of different classes, so neither tells you the
    other. A ROC point is written with the across value first: the false positive rate, then the
    recall.

- asked: |
    Is the true positive rate the same as recall?
    what is tpr
    why do books say sensitivity against 1 minus specificity
    other plots have different labels
    where is specificity on this curve
    why not just plot specificity
    ive seen it with the x axis reversed
    In medicine we plot sensitivity. Is this the same curve?
    Is recall on the y axis the same as TPR?
    My textbook plots sensitivity against 1 minus specificity. Is this the same curve?
    Where does specificity appear on this plot?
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
    Why does it always start at 0,0 and end at 1,1?
    Is the bottom left corner just flagging nobody?
  answer: >-
    With nothing flagged, both rates are 0, and with everything flagged, both are 1. Every ROC curve
    has those two ends, which need no letter, so it is the path between them that counts.

- asked: |
    How is the whole curve drawn?
    how do you get a curve from one point
    do i repeat this for every threshold
    why does it look like a staircase
    how many points does it have
    why is mine steppy and not smooth
    How would my students construct the curve by hand?
    why are some bits sloped
    How would one go on to draw the whole curve from this list?
    Why is an empirical ROC curve a staircase?
    What do tied scores do to the shape of the curve?
    Why does the curve step up for an ill patient and across for a healthy one?
  answer: >-
    For a ROC curve, start at the bottom left, and go down the list from the highest score. Step up
    for each real positive, and right for each real negative. A tie between the classes makes a
    sloping step.

- asked: |
    Can the ROC curve ever go down?
    why does it only go up
    what happens to the point if i lower the threshold
    why do both rates rise together
    is roc monotonic
    why no zigzag like the pr curve
    Why can recall not be gained without raising the false positive rate?
    which way does a higher cutoff move it
    Can the curve ever go down as you move right?
    What happens to the point if I lower the threshold?
    Why should the false positive rate rise whenever recall does?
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
    Is the point nearest the corner always the one to deploy?
    What's Youden's J and does it pick the same point?
    does auc tell me what threshold to use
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
    what do u mean by pairs
    do i times them or add them
    Can the same patient be in more than one pair?
    why 15 and not 8
    How can I check my count of the pairs?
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
    Is it 8 choose 2?
    Why do we not pair two ill patients with each other?
    Does the order within a pair count, so that each is counted twice?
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
    So for each positive I count the negatives below it and sum
    How should students lay out the count so as not to lose track?
    So a win is just positive score greater than negative score?
    do i only compare the ones next to each other
    is there a faster way than checking every pair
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
    what do i divide by
    Should the tied pair be removed from the denominator?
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
    whats a tie
    Why half for a tie and not zero?
    patient 6 and 7 have the same score which is higher
    Does the order of the rows matter when two scores are equal?
    the two 0.40 ones what do i do
    The cracked one is listed under the sound one at 0.40, does it lose?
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
    Does a tie between two healthy patients count for anything?
  answer: >-
    That is not one of the pairs, so it earns no half. Treat them as two separate cases, and compare
    each with the other class.

- at: [count-pairs]
  asked: |
    How do I read the working for the AUC?
    what does (9 + 0.5 × 1) / 15 mean
    where did the 1 / 2 come from
    is that 10 over 2
    what is the + 0.5
    where does the first number in the brackets come from
    Would you explain each term in that expression?
    how can you have half a pair
    where did the 9 come from
    What's the 1 / 2 in that working?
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
    Why on earth does the area equal a pairwise probability?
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
    May one join the points with straight lines?
    Pair counting is O(n^2), how do libraries do it?
    Would the trapezium rule give the same answer as counting pairs?
  answer: >-
    Join the ROC curve's points with straight lines, and add up the strips beneath them: each is its
    width times its average height. That needs just one sort of the scores, and gives the same
    number as counting pairs.

- asked: |
    Is AUC the same as the c-statistic?
    is this mann whitney u
    how does it relate to wilcoxon
    what about gini
    is it the concordance index
    our credit team quotes gini, same thing?
    Is there a connection with rank-sum tests?
    other names for auc
    Is this the Mann-Whitney U statistic in disguise?
    Is AUC the same as the c-statistic or concordance index?
    How is the Gini coefficient related to it?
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
    What would a curve below the diagonal signify?
    I got an AUC of 0.3 on my model, what does that mean?
    Can I just flip a model that's under the diagonal?
  answer: >-
    Then negatives tend to score higher than positives. Check whether the labels or the scores are
    the wrong way round, since reversing the order gives 1 − AUC.

- asked: |
    What does a perfect ranking mean?
    what does auc of 1 mean
    what is a ranking
    i got auc 1.0, is that suspicious
    what does ranks mean
    Does an area of one imply that some threshold makes no errors?
    can a real model get 1
    what does ranking mean
    What does a perfect ranking look like in such a list?
    Does an AUC of 1 mean that the model makes no errors?
    what does ranks the patients well mean
    I'm getting 0.99, should I suspect leakage?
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
    Is 0.633 a respectable value?
    is 0.940 good
    What counts as a good AUC in practice?
    so is the model good or not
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
    Does it matter by how much the positive wins?
    What does "depends only on the order" imply if I rescale the scores?
    None of the scores is above 0.7, does that hurt AUC?
    Does applying a sigmoid to my logits change the AUC?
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
    Why is no threshold given in this question?
    Does AUC change if I move the threshold?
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
    Does a high AUC imply that the probabilities are well calibrated?
    whats calibration got to do with it
  answer: >-
    AUC looks only at the order of the scores. Halve every score and AUC is unchanged, though the
    chances now say something quite different. Whether scores are true chances is called
    calibration, which has its own lesson.

- at: [roc-auc/picture, roc-auc/point, roc-auc/pairs, roc-auc/prevalence, roc-auc/variant]
  asked: |
    Is AUC the same as accuracy?
    so auc is percent correct
    does auc 0.9 mean right 90% of the time
    why not just use accuracy
    auc vs f1
    does high auc mean most flags are real
    My students read AUC as the proportion correctly classified. Is that wrong?
    how is it different from f1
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
    isnt auc just accuracy
    so what is the 95% of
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
    What does "same spread of scores" mean exactly?
    Why does the table of shares not change when I move the prevalence?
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
    whats prevalence again
    Does the total stay at 20,000 when the prevalence falls?
    why would fraud suddenly go down
    Is it 2% of the old frauds or 2% of all payments?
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
    why does precision change if the model is the same
    Why is AUC blind to class balance?
    Do recall and the false positive rate change with prevalence?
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
    how do i change it to 2%
    Do I move the threshold as well or only the prevalence?
    theres so many tables which one do i look at
    Which of the tables should I watch while I move it?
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
    What's the AP 0.830 next to the PR curve?
    why does it say undefined at the bottom
    what does pr mean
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
    What does "each class scaled to its own size" mean?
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
    Why is the AUC blind to the balance of the classes, when precision is not?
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
    So AUC 0.94 with 11% precision. Is AUC just misleading on imbalanced data?
    FPR of 14% sounds small, why's it so damaging?
    How rare is rare enough to worry?
    can it have high auc and still be useless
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
    Is it realistic to suppose that the scores stay the same when prevalence changes?
    My AUC did drop in production when the base rate changed, how come?
    Why do you say "if only the prevalence changes"?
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
    Can two models with the same AUC have different curves?
    I only care about FPR under 1%, is there a partial AUC?
    What should one conclude when two ROC curves cross?
    Higher AUC means the better model at my threshold too?
    Does AUC take the costs of the errors into account?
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
    why does everyone use auc then
    Is ROC still useful once the threshold is fixed in prod?
    No doctor sees patients in pairs, so why is this a useful measure?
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
    With only 15 pairs how reliable is that number?
    Is the AUC estimated less precisely when positives are few?
    Is 0.95 significantly better than 0.93?
    How does one obtain a confidence interval for an AUC?
    One badly ranked positive costs a lot of AUC here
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
    What if every score is identical?
    Can accuracy be high while AUC is 0.5?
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
    What is the AUC if there are no positives in the sample?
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
    What would the AUC be if we called the sound welds positive?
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
    How does AUC extend to more than two classes?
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
    How do I plot this in sklearn?
    My model only outputs hard labels, can I still get a ROC?
    Should I pass probabilities or labels to roc_auc_score?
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
    Can I get the ROC for my own CSV here?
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
    How do I improve my AUC?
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
    What error do students most often make in finding a point?
    What is the commonest misreading of AUC among students?
  answer: >-
    Deal two piles of scored cards, one for each class, draw one from each, and tally which is
    higher. The usual slips are looking for the threshold on an axis, dividing false alarms by the
    flags, and forgetting the ties.

- at: [roc-auc]
  asked: |
    What is the main point of this lesson?
    sum it up
    tldr
    what should i remember
    key takeaway on roc
    give me the short version
    Could you summarise the lesson for my notes?
    recap auc for me
    sum it up for me pls
    What are the essential points for revision?
  answer: >-
    The ROC curve shows recall against the false positive rate at every threshold, and AUC sums it
    up in one number. One number hides a lot, so also check the errors at the threshold that you
    would use.

- at: [roc-auc]
  asked: |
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
  asked: |
    Why not go by just one of the two rates?
    isnt the highest recall always best
    surely no false alarms is best
    do both columns matter
    Is a perfect figure on one axis not enough?
    c finds all of them so why isnt it best
    A has zero false positives, why isn't that the winner?
    Going from B to C buys 0.2 recall for 0.6 FPR, that's poor
  answer: >-
    Either rate can be made perfect with no skill: flag everyone for full recall, or nobody for no
    false alarms. So read both figures for each point, and see what a gain in one costs in the
    other.

- asked: |
    Are these figures shares or percentages?
    is 0.2 twenty percent
    what does 1 mean on the axis
    what range does auc have
    Should AUC be quoted as a decimal or a percentage?
    is 0.8 the same as 80%
    is auc a percent
    can auc be more than 1
  answer: >-
    Both rates, and AUC, are shares from 0 to 1, so 0.2 is the same as 20%. By custom, AUC is
    written as a decimal.

- asked: |
    What do flagged and false alarm mean?
    is called back the same as flagged
    whats a false alarm
    does flagged mean predicted positive
    what is a real negative
    what does flagged mean with patients
    Is a false alarm the same thing as a false positive here?
    what does called back mean
    Is the false positive rate the same as the Type I error rate?
  answer: >-
    A case is flagged when the model calls it positive, as when a patient is called back. A false
    alarm is a real negative that was flagged: a false positive, or type I error. The false positive
    rate is the type I error rate.

- asked: |
    Can I read precision from a ROC curve?
    where is precision on this plot
    convert a roc point to ppv
    does the curve say how many flags are right
    can i get accuracy from the roc
    What more must I know to recover the confusion matrix from a point?
    Can I read precision off a ROC plot?
  answer: >-
    Besides the curve, you need the size of each class. Recall times the positives gives TP, and the
    false positive rate times the negatives gives FP. Precision is then TP / (TP + FP).

- asked: |
    Why does each axis use a different total?
    why shares and not numbers of people
    why isnt it out of everyone
    the bottoms of my two fractions differ
    how many cases are behind this plot
    Why plot rates rather than counts?
    Why do the two coordinates have different denominators?
    how many patients is this
  answer: >-
    Each axis of a ROC plot is about one class: recall is out of the real positives, and the false
    positive rate is out of the real negatives. As shares, both run from 0 to 1, so the plot does
    not show how many cases there are.

- asked: |
    Why draw a curve and not just one point?
    what is the roc curve for
    why not use one confusion matrix
    does each threshold have its own curve
    whats the use of all these points
    What does the curve add to a single pair of rates?
    why do we need a curve at all
    Would a different threshold give a different curve?
  answer: >-
    One point describes one threshold. The curve holds them all, so it shows every trade that the
    model offers between finds and false alarms. Changing the threshold only picks another point on
    the same curve.

- asked: |
    What does the slope of the curve mean?
    why is it steep at first
    why does it flatten out
    is the gradient a likelihood ratio
    what does a flat bit mean
    How should one interpret the tangent at a point?
    What does the slope of the curve tell me?
  answer: >-
    On a ROC curve, it is the recall that you gain for each bit of false positive rate. Steep
    stretches are scores that positives get far more often than negatives do. The slope is the
    likelihood ratio of those scores.

- at: [roc-auc/picture]
  asked: |
    What is the area under this first curve?
    whats the auc of this one
    can i get auc from a b and c
    how much area is under these points
    auc of the example plot?
    What area would the curve shown here give?
    What's the area under this particular curve?
  answer: >-
    Join the points with straight lines, and add the strips beneath them: 0.12, 0.54 and 0.2, which
    makes 0.86. That area is called AUC, and it comes later in this lesson.

- asked: |
    What does guessing mean here?
    what is a random classifier
    is guessing a coin flip
    what is a no skill model
    who is doing the guessing
    What exactly is the chance baseline?
    What does it mean for a model to be guessing?
    does guessing mean 50 50
  answer: >-
    It means scores that have nothing to do with the truth, as if drawn from a hat. It need not flag
    half of the cases: it can flag any share, but that share is about the same for both classes.

- at: [curve-point, count-pairs]
  asked: |
    Can I answer with a fraction?
    decimal or fraction
    do i have to divide it out
    can i type the sum
    is a percentage accepted
    In what form should the result be given?
    can i leave it as a fraction
    do i round it
  answer: >-
    A fraction is fine, and needs no rounding. A share can also be given as a decimal or a
    percentage, and three decimal places are enough.

- at: [roc-auc/point]
  asked: |
    Which parts of the list do I use for a point?
    do i add up the scores
    can i ignore the rows below the threshold
    do the low scoring ones count
    are the scores in the formula
    Is every row needed?
    Do the actual score values go into the calculation?
    do the ones under the line matter
  answer: >-
    The scores only tell you which rows are flagged, and the rest is counting. Every row matters,
    since those below the threshold still count in their class's total, at the bottom of the
    fraction.

- at: [roc-auc/point]
  asked: |
    What does the pair of numbers in brackets mean?
    which number comes first
    what is (0.333, 0.75)
    is that x and y
    In which order are the coordinates written?
    what do the two numbers in brackets mean
    Is it (FPR, TPR) or the other way round?
    what does passes through mean
  answer: >-
    It is the place of this threshold's point on the plot: first across, by the false positive rate,
    and then up, by the recall. The curve goes through that spot.

- at: [curve-point, move-prevalence]
  asked: |
    Why this threshold?
    where did the cutoff come from
    is that threshold special
    could i use a different one
    who picked that number
    Is there any significance in the threshold chosen?
    why 0.65
    Why is the threshold held at 0.5?
  answer: >-
    It is only an example, and any other would do. It is held still so that you can look at one
    point of the curve.

- asked: |
    How many points does a ROC curve have?
    is there one point per row
    how many thresholds do i need to try
    are there infinitely many points
    why so few points on the curve
    At which thresholds should the curve be evaluated?
    How many points does the full curve have for 10 rows?
  answer: >-
    There is one for each different score, plus the corner where nothing is flagged. A threshold
    between two scores adds no new point.

- asked: |
    How can I tell whether a point is good?
    is this a good result for the threshold
    is it better than random
    recall is higher than fpr, is that enough
    how far above the diagonal should it be
    What does one conclude from a single point?
    is that point good or bad
    Is a point above the diagonal automatically useful?
  answer: >-
    If a ROC point's recall is above its false positive rate, it lies above the diagonal, and beats
    guessing on these cases. Whether that is good enough depends on what each error costs, and how
    rare the positives are.

- asked: |
    Why does a negative have such a high score?
    why are the classes mixed up in the list
    an ill one has a really low score
    is that row a mistake
    shouldnt all the positives be on top
    Why do the scores of the two classes overlap?
    why does a healthy person have 0.85
  answer: >-
    The model is not perfect: some negatives look like positives to it, and some positives look like
    negatives. Each such pair in the wrong order takes a little off the AUC.

- asked: |
    Why does roc_curve start with an infinite threshold?
    sklearn threshold above 1 in roc output
    why does roc_curve skip some thresholds
    fewer points than scores from sklearn
    whats drop_intermediate
    The software lists a threshold that is no score. Why?
    roc_curve gives me a first threshold of inf, what's that?
  answer: >-
    It adds one above every score, so that the curve starts with nothing flagged. By default it also
    leaves out some points that do not change the curve's shape. Pass drop_intermediate=False to
    keep them.

- asked: |
    Can I count the pairs that the positive loses?
    is it quicker to count the wrong pairs
    i got 1 minus the answer
    which way round is a win
    auc from the number of inversions?
    May one work from the discordant pairs instead?
    i counted the ones where healthy was higher
    Can I count the losing pairs and subtract?
  answer: >-
    A pair is lost when the negative scores higher. Add the losses and half of the ties, divide by
    the number of pairs, and take that from 1 to get the AUC. Wins, ties and losses add up to all
    the pairs, which is a good check.

- asked: |
    What does chance mean in the meaning of AUC?
    what is being picked at random
    how is auc a probability
    do i just pick one pair
    which positive and negative do i pick
    Over what is this probability taken?
    What does "chance" mean here, when nothing is random?
  answer: >-
    Imagine drawing one real positive and one real negative blindly, with every pair equally likely.
    The chance that the positive scores higher is then just the share of all pairs in which it does,
    with half for a tie.

- at: [move-prevalence]
  asked: |
    How do I read the tables of the two curves?
    why is everything 100% at threshold 0
    what is the first row of the pr table
    why do the numbers go down the table
    are these rows the points of the curve
    Why are the curves given as lists of thresholds?
    Why's precision 20% at threshold 0?
    Why does the ROC table run from 100% down to 0?
  answer: >-
    Each row is one threshold, and so one point. At 0 everything is flagged, so both rates are 100%,
    and precision is the share of all cases that are positive. Each later row flags fewer.

- at: [move-prevalence]
  asked: |
    How is the new precision worked out?
    can i do it by hand
    where do the numbers in that fraction come from
    formula for precision from recall fpr and prevalence
    how do i get the new tp and fp
    Where do the 348 and the 3,092 come from?
    Could one calculate the new precision without the explorer?
  answer: >-
    Find the new size of each class. TP is the recall times the positives, and FP is the false
    positive rate times the negatives. Precision is TP / (TP + FP), and the matrix shows both counts
    once you move the dial.

- at: [move-prevalence]
  asked: |
    What does it mean for a curve to sink?
    the curve sank?
    what do you mean it sinks
    sank as in got lower?
    how would i see a curve sinking in a table
    In what sense can a curve be said to sink?
    what does sank mean
  answer: >-
    A curve sinks when its points are lower on the plot than they were. In a table, compare the last
    column row by row, before and after the move.

- asked: |
    Is it good or bad for a metric to ignore prevalence?
    is prevalence invariance a feature or a bug
    do i want a metric that depends on the base rate
    why would you want to ignore class balance
    which kind of metric is more honest
    Should a measure reflect the mix of classes?
    Is the insensitivity to prevalence a virtue or a defect?
  answer: >-
    Each kind has its use. One that ignores the mix describes the model, and carries over from place
    to place. One that depends on the mix tells you what using the model will be like in one place.
    Report both.

- at: [move-prevalence]
  asked: |
    Why do the counts change when the prevalence moves?
    why are there more false alarms now
    why did tp shrink
    the threshold is the same so why is the matrix different
    why did the row totals change
    Why has the number of negatives grown?
    why did false positives go up
  answer: >-
    The total stays at 20,000, so fewer positives means more negatives. Each class is split by the
    threshold as before, so both of its cells shrink or grow with it.

- asked: |
    Can a higher threshold make up for rare positives?
    should i retune the cutoff for a new base rate
    how do i fix low precision
    would a stricter threshold help
    do i keep the same threshold in the new place
    Ought the threshold to be chosen afresh for each population?
    Can I get the precision back by raising the threshold?
  answer: >-
    A higher threshold usually buys precision, but you pay with recall. So choose it again, on cases
    with the mix that you will meet. Only a model that separates the classes better gives you more
    of both.

- asked: |
    What does prevalence do to accuracy?
    why did accuracy barely change
    does accuracy depend on the base rate
    accuracy still looks fine with rare fraud
    why is accuracy near the specificity
    How does accuracy respond to the mix of classes?
    What happens to accuracy as the positives become rarer?
    accuracy hardly moved but precision crashed
  answer: >-
    Accuracy is an average of recall and specificity, weighted by the size of each class. As
    positives get rarer, it moves towards the specificity, which is a small move if the two were
    close.

- at: [move-prevalence]
  asked: |
    What if the positives became commoner?
    what about 50% prevalence
    can i try a higher prevalence
    does it work the other way too
    what if most were fraud
    Is the effect reversed when prevalence increases?
    what if fraud got more common instead
  answer: >-
    Whatever rarer positives do to a metric, commoner ones do the opposite, and a metric that
    ignores the one ignores the other. Once the explorer is on the screen, try “prevalence 50%”.

- asked: |
    How does this relate to the base rate fallacy?
    is this the same as the rare disease puzzle
    is this bayes theorem
    didnt we see this with base rates
    same as the medical test paradox?
    Is this the earlier point about predictive values?
    Is this the base rate fallacy again?
  answer: >-
    It is the same ground. The fallacy is to judge a flag by how the model treats each class, and
    forget how many cases each class has. Bayes' rule puts the two together.

- at: [move-prevalence]
  asked: |
    What do the bars show?
    what are the five bars
    which bar is which
    is a longer bar better
    are the bars for one threshold
    What do the horizontal bars beneath the matrix represent?
    what are those bars
  answer: >-
    Each bar is one metric, worked out from the matrix at the threshold 0.5. Longer is better for
    all but the false positive rate, which counts errors.

- at: [roc-auc/meaning, roc-auc/variant]
  asked: |
    Does sampling the classes unevenly change the AUC?
    can i measure auc on a balanced sample
    i threw away 90% of negatives, is auc still valid
    does oversampling the test set affect roc
    Is AUC biased in an enriched study?
    If I downsample negatives does my AUC change?
    Is the ROC curve from a case-control study valid for the general population?
  answer: >-
    If each class is sampled at random, AUC stays the same apart from chance, though precision does
    not. If the sample favours clear-cut cases, such as the very ill and the very well, AUC will
    look too good.

- at: [move-prevalence]
  asked: |
    Are these real scores?
    is this data made up
    are there really no genuine ones above 0.8
    why are the counts so tidy
    synthetic?
    Would real data look like this?
    are these real numbers
    FPR is 0.0% at 0.8 but recall's 25%, is that plausible?
  answer: >-
    They are 20,000 made-up cases, which is why the counts are tidy and some ranges are empty. Real
    data usually has a few negatives even among the highest scores.

- asked: |
    Why are AP and AUC different numbers?
    auc is high but average precision is low
    shouldnt the two areas match
    which area do i believe
    is pr auc the same as roc auc
    Can the two areas be compared with one another?
    Why is the AP lower than the AUC?
  answer: >-
    They are areas under different curves, on different scales. Guessing gets an AUC of about 0.5,
    but an AP near the share of cases that are positive. Judge each against its own baseline.

- at: [roc-auc/picture, roc-auc/point, roc-auc/pairs, roc-auc/prevalence, roc-auc/variant]
  asked: |
    Can I get recall or precision from the AUC?
    does auc tell me the error counts
    convert auc to sensitivity
    what recall will i get with this auc
    how many false alarms does that auc mean
    Does the area fix any particular point on the curve?
    Does 0.95 AUC guarantee a threshold with 95% recall and 95% specificity?
    so how do i know how many it misses
  answer: >-
    Curves of many shapes have the same area, so AUC does not fix the results at any one threshold.
    For those, choose a threshold and count.

- at: [roc-auc/picture, roc-auc/point, roc-auc/pairs, roc-auc/prevalence, roc-auc/variant]
  asked: |
    What does an AUC leave unsaid?
    what doesnt auc tell you
    what is 1 minus auc
    what are the limits of auc
    what happens the rest of the time
    What must one not infer from the area?
    What do you mean by "that is all it says"?
    what about the other 5%
  answer: >-
    It gives no threshold, no counts of errors and no costs, and does not show whether the scores
    are true chances. What it lacks of 1 comes from pairs in which the negative scores higher, or
    ties.

- at: [roc-auc/picture, roc-auc/point, roc-auc/pairs, roc-auc/prevalence, roc-auc/variant]
  asked: |
    How do I explain AUC in plain words?
    auc for my manager in one sentence
    explain auc like im five
    simple way to say what auc is
    give me an analogy for auc
    How would you put AUC to a lay audience?
    How do I explain AUC to a non-technical stakeholder?
  answer: >-
    Show the model two cases, one really positive and one really negative, and ask which is which.
    AUC is how often it gets that game right. A coin would get half.

- asked: |
    How do I compare two AUC values?
    is a bigger auc better
    is 0.8 double 0.4
    my auc is lower than the one in a paper
    Are areas from different studies comparable?
    is 0.9 twice as good as 0.45
    is 0.708 better than the last one
    Can I compare AUCs across different datasets?
  answer: >-
    Higher is better, counted from 0.5 for guessing and not from 0. But some sets of cases are
    easier than others, so compare models on the same cases, and allow for chance when the sets are
    small.

- at: [count-pairs]
  asked: |
    Does the story change the method?
    i dont know what these things are
    same steps as before?
    which class is which in this story
    Must one understand the application to find the AUC?
    whats a weld
    Sound means not cracked here?
    Is the method any different for welds than for patients?
    why am i doing this again
  answer: >-
    The method is the same for any story. The class that high scores point to is the positive one,
    and the other is negative. A weld, for one, is a join in metal, and a sound one has no crack.

- asked: |
    Can I get AUC from the ranks?
    rank sum formula for auc
    auc without listing pairs for big data
    how do i use ranks instead
    wilcoxon formula please
    How is the area obtained from the sum of the positives' ranks?
    Is there a formula in terms of rank sums?
  answer: >-
    Rank all the scores from the lowest, giving tied ones their average rank. Add the ranks of the P
    positives, take off P × (P + 1) / 2, and divide by the number of pairs.

- asked: |
    Can a model be trained to maximise AUC?
    is auc differentiable
    auc as a loss function
    why train on log loss and report auc
    pairwise ranking loss?
    Why is the area seldom used as the training objective?
    Can I optimise AUC directly as a loss?
  answer: >-
    AUC changes only in jumps, when two cases swap places, so it gives no slope to follow. People
    train on a smooth stand-in, such as log loss or a loss on pairs, and use AUC to choose between
    models.

- asked: |
    What does an exam question on ROC look like?
    what would they ask about auc in a test
    typical homework on roc
    give me an idea for a problem sheet
    what should i practise for the exam
    How should I assess this topic?
    What would make a good exam question on ROC curves?
  answer: >-
    A usual one gives about eight scored cases, with one tie. It asks for the curve, then the AUC
    both as an area and from pairs, and then one sentence on what that number means.

- asked: |
    How do I remember the two axes?
    i keep swapping the axes
    mnemonic for roc
    trick to remember x and y
    i always forget which rate goes up
    Have you a memory aid for the axes?
    how do i remember which axis is which
  answer: >-
    On a ROC plot, finds lift you up, and false alarms push you sideways. You want to climb as far
    as you can before you drift to the right.

- asked: |
    How is AUC related to recall and balanced accuracy?
    is auc mean sensitivity
    auc from hard labels equals balanced accuracy?
    why does my auc match balanced accuracy
    Is the area an average of anything familiar?
    How is AUC related to balanced accuracy?
    Is AUC the average recall over all FPRs?
  answer: >-
    AUC is the curve's average height: recall averaged over all false positive rates. With only
    yes-or-no predictions, the curve has one point between its corners, and the area equals the
    balanced accuracy.

- asked: |
    Which cases should the curve be drawn on?
    train auc or test auc
    does the curve depend on the data set
    training auc is much higher than test
    will i get the same curve on new patients
    Is the ROC curve a property of the model or of the data?
    May we compute the AUC on the training data?
  answer: >-
    The curve describes a model on one set of cases. Use cases that the model did not learn from,
    and that are like those it will meet. On its training cases it usually looks better than it is.

- asked: |
    What is the convex hull of a ROC curve?
    what about dents in the curve
    can i reach a point between two thresholds
    why are some points never optimal
    does a roc curve have to be concave
    May two thresholds be mixed at random?
    What's the ROC convex hull for?
  answer: >-
    It is the shape of a string pulled tight over the top of the curve. Choosing at random between
    two thresholds reaches any point on the line between them, so a point in a dent is never the
    cheapest.

- asked: |
    Does an AUC of 0.5 mean that the scores are useless?
    auc is exactly a half, what now
    can a useful model have auc 0.5
    is 0.5 always random
    curve crosses the diagonal and the area is a half
    Does a half imply that the curve is the diagonal?
    Is an AUC of 0.5 proof that the scores carry no information?
  answer: >-
    An AUC of 0.5 usually means useless scores, but not always. If positives get both the highest
    and the lowest scores, wins and losses can cancel out, though the scores still tell you
    something. Look at the shape of the curve.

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
    I should take the point with no false alarms at all.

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
    the middle one, it gets most of them without many mistakes
    0.8 TPR at 0.2 FPR, the one at the knee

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
    the one that finds everybody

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
    it drops because theres less fraud so more of the flags are wrong
    Precision tanks, the FPs swamp the TPs
    AUC should drop too, rarer positives are harder to find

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
    it goes up since theres less fraud to find
    I expect the AUC to rise, since there are more easy negatives.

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
    I expect no change, as both rates are computed within a class.
    auc stays put because its only about the order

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
    it puts the sick ones above the healthy ones
    It's about ordering, positives mostly outscore negatives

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
    When it flags someone it's right 95% of the time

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
    I take it to mean that 95 in 100 patients are classified correctly.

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
    it only misses 5 out of 100 sick people
