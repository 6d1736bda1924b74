- asked: |
    How do I read this graph?
    what are the axes
    which axis is recall
    what is on the x and y axis
    i do not understand the picture
    which way is precision
    what does left to right mean here
    what does further right mean
    Could you talk me through what the plot displays?
  answer: >-
    Recall runs from left to right, and precision from bottom to top. So a point further right finds
    more of the positives, and a higher point has a larger share of its flags right.

- asked: |
    Why does recall go across and precision up?
    why not put precision on the x axis
    can i swap the axes
    which comes first in the brackets
    is it (recall, precision) or the other way
    name says precision first but x is recall
    Is the orientation of the axes merely conventional?
    what does passes through mean
  answer: >-
    It is the custom, and it suits the area: recall moves only one way as the threshold falls, while
    precision wobbles. A point is written with the across value first, so recall, then precision.

- asked: |
    What does each point on the curve mean?
    what are the letters on the plot
    are the points different models
    what is a dot on the curve
    why are there three points
    what are A B and C
    is each one an operating point
    Does every point correspond to its own confusion matrix?
    is a point one payment
  answer: >-
    Each point is the same model at a different threshold. Its place shows the recall and the
    precision that you would get there.

- asked: |
    Where is the threshold on the graph?
    which axis is the threshold
    why can i not see the threshold
    how do i read the cutoff from the curve
    is the x axis the threshold
    what threshold is point B
    is 0.4 the threshold
    Can the cut-off be recovered from the plot alone?
  answer: >-
    The threshold is on neither axis, so you cannot read it from the curve alone. Each threshold
    gives one point, and changing it moves you along the curve.

- at: [pr-curve/picture]
  asked: |
    Why do I see a table and not a curve?
    where is the curve
    i only see numbers
    theres no picture
    how do i picture this from the table
    is the plot not rendering
    You mention a corner, but I have only three rows of figures.
    am i meant to draw it myself
  answer: >-
    In plain text, the curve is given as a table of its points. Each row is one point: go across by
    its recall, and up by its precision.

- asked: |
    Why is the top right corner perfect?
    what does a good curve look like
    where is the best corner
    what shape do i want
    what would a perfect model draw
    can a real model reach the corner
    should the curve hug the top
    What would the ideal classifier look like on this plot?
  answer: >-
    At the top right, recall and precision are both 1: every positive is found, with no false alarm.
    Real models seldom get there, but a good curve stays high for a long way across.

- asked: |
    What does it mean for a flag to be right?
    what does every flag right mean
    what is a flag
    what does flagged mean here
    what counts as a right flag
    is a flag a positive prediction
    is flagged the same as blocked
    Does every flag being right mean that every fraud is caught?
  answer: >-
    A flag is a case that the model calls positive. It is right if the case really is positive, and
    otherwise it is a false alarm. That says nothing about the cases that were not flagged.

- asked: |
    How do precision and recall differ again?
    i keep mixing up precision and recall
    which one is out of the flagged
    remind me which is which
    whats the denominator for each
    both have tp on top so whats different
    Would you remind me how the two quantities are distinguished?
    which one is about finding them all
  answer: >-
    Both start from the true positives. Precision is their share of the flagged cases, and recall is
    their share of the real positives.

- asked: |
    Can one of the two be perfect while the other is poor?
    how can precision be 1 if it misses so many
    recall 1 but half are wrong?
    is precision of 1 a perfect model
    why isnt recall 100% the best
    100% precision sounds great, whats the catch
    Surely a point with perfect recall is the one to prefer?
    cant i get full recall by flagging everything
  answer: >-
    Either is easy to push up alone. Flag only the surest cases and precision is usually high, or
    flag everything and recall is 1. It is having both at once that takes a good model.

- asked: |
    Which point on the curve should I use?
    which point is best
    how do i pick a threshold from the pr curve
    is the one nearest the corner best
    should i take the knee
    where is max f1 on it
    is the best where precision equals recall
    How ought one to select an operating point from the curve?
  answer: >-
    That depends on the job, which the curve does not know. Set a target for one metric and take the
    best of the other, or price the errors. The point with the best F1 is only a fallback.

- at: [pr-curve/point]
  asked: |
    How do I work out a point from the list?
    how do i get the point from the list
    what do i count first
    how do i find the coordinates
    what do i divide by for recall here
    how do i get precision from this table
    which rows count as blocked
    What is the procedure for obtaining the two values at this threshold?
    is the bottom all 10 rows
  answer: >-
    Draw a line under the last score that reaches the threshold, and count the real positives above
    it. Divide that by all the real positives for recall, and by all the rows above the line for
    precision.

- at: [curve-point]
  asked: |
    Does a score equal to the threshold count?
    what about the one right on the line
    is 0.40 itself blocked
    inclusive or exclusive
    does or more include the same score
    >= or >
    How is the case lying exactly at the cut-off treated?
    one row has exactly the threshold score
  answer: >-
    A score that equals the threshold reaches it, so that case is flagged, along with every higher
    score.

- at: [pr-curve/point]
  asked: |
    Do the rows below the threshold matter?
    do i count the frauds under the line
    can i ignore the low scores
    what about the fraud that wasnt blocked
    do i need the genuine ones at the bottom
    do i need tn for this point
    Are the cleared cases relevant to either coordinate?
    does the missed one go in the total
  answer: >-
    The real positives below the line are misses, and they count in the bottom of recall. The real
    negatives below it count in neither recall nor precision.

- asked: |
    What do the columns of the list mean?
    what is the really column
    what does the score mean
    is the first column just an id
    is really the truth or the prediction
    where are the predictions
    is the score a probability
    How do we know which cases were really positive?
  answer: >-
    The first column numbers the rows. The score is the model's, and higher means more likely to be
    positive, though it need not be a true chance. Really is the truth, found out in some other way.

- asked: |
    How is the whole curve drawn?
    how do you get a curve from one point
    do i repeat this for every threshold
    how many points does it have
    which thresholds are used
    do i sweep the unique scores
    How would my students construct the full curve by hand?
    where does the rest of the line come from
  answer: >-
    Take each different score in turn as the threshold, from the highest down, and plot the recall
    and precision there. Thresholds between two scores add no new points.

- asked: |
    Why is the curve jagged?
    why does it zigzag
    why the sawtooth
    why is the line not smooth
    why does the curve have bumps
    my pr curve is really noisy at the left
    can precision go back up
    Why is the curve not monotonic?
  answer: >-
    Cases join the flagged group a few at a time. A real positive nudges precision towards 1, and a
    real negative nudges it towards 0. The jumps are biggest where few cases are flagged.

- asked: |
    Why draw a curve at all?
    why not just one precision and recall
    what is the curve for
    why look at every threshold
    when would i use this in real life
    we only deploy one cutoff so who cares
    What does the curve add to a single confusion matrix?
    whats the point of this
  answer: >-
    One precision and one recall describe only one threshold. The curve shows every trade that the
    model offers, so you can compare models before you choose a threshold.

- at: [pr-curve/predict]
  asked: |
    How do I work out which way the point moves?
    how should i think about this one
    does lowering mean more get flagged
    no numbers, how can i tell
    what does move along the curve mean
    what does a long way mean
    is lowering the threshold the same as moving down the graph
    How does one reason from the cut-off to the two coordinates?
  answer: >-
    A lower threshold flags more cases, and the new ones have lower scores. Ask what that does to
    the number of positives found, which is left and right. Then ask what it does to the share of
    flags that are right, which is up and down.

- at: [pr-curve/predict]
  asked: |
    Why do the options say usually?
    why usually and not always
    what does usually mean here
    is it not guaranteed
    when would it go the other way
    why hedge on the up and down part
    Why is only the vertical movement qualified?
    are there exceptions
  answer: >-
    Precision can move either way over a short stretch, depending on which cases happen to come
    next. The question asks for the general trend with a useful model.

- at: [pr-curve/move, pr-curve/average, pr-curve/floor, pr-curve/variant]
  asked: |
    Why does the curve slope downwards?
    why does precision fall as recall rises
    why did it go right and down
    why cant i have both high
    is this the trade off again
    which end is the high threshold
    Why must greater recall be paid for with precision?
    what happens to the point if i raise the threshold
  answer: >-
    High thresholds are on the left, where only the surest cases are flagged. Finding more positives
    means going down to lower scores, where negatives are commoner, so precision tends to fall as
    you move right.

- asked: |
    How do I move the point and hand it in?
    how do i move the point
    how do i slide along the curve
    what do i type to reach the target
    how do i submit the threshold
    what does check do
    how do i change the cutoff
    May I try several values before I commit to one?
  answer: >-
    In the explorer, type “threshold” and a number to move the point. Try as many as you like, and
    then type “check” to hand in the one that you are on.

- asked: |
    Why does the curve stay still when the threshold moves?
    why does the curve stay still
    ap didnt change when i moved it
    the table is the same as before
    can i improve ap by tuning the threshold
    does a better cutoff give a better curve
    Is the curve a property of the model or of the threshold?
    what threshold does ap use
  answer: >-
    The curve and its AP already cover every threshold, so moving yours only picks a different
    point. To change the curve, you need a different ranking or different cases.

- at: [reach-target]
  asked: |
    What does it mean to reach the target?
    do i have to hit it exactly
    is going over ok
    what does with the best recall you can mean
    i met the target so why is it wrong
    so max recall subject to a precision floor
    Must the metric equal the target, or merely reach it?
    why not just go really high
  answer: >-
    A target is the least that one metric may be, so going over it is allowed. But going far over
    costs you in the other metric, which you want as high as it can be.

- at: [reach-target]
  asked: |
    How do I find the threshold for the target?
    is it trial and error
    do i go up or down
    the value i need isnt in the table
    it falls between two rows
    can i use 0.55 or only tenths
    do i just set the threshold to the target percent
    Is there a more efficient method than trying every value?
  answer: >-
    Take big steps until the metric crosses its target, and then steps of 0.01 near that place. The
    threshold is a score, so it need not look like the target.

- at: [reach-target]
  asked: |
    How do I read the table of scores?
    what does share of fraudulent mean
    what does scaled to its own size mean
    what are the two humps
    what is the histogram
    what is 0.5 to under 0.6
    Are these the score distributions of the two classes?
    do i need the first table
  answer: >-
    It shows what share of each class has a score in each range, so each class adds up to 100%. It
    is background: for the target, watch the precision and recall bars.

- asked: |
    Why is precision undefined at the highest threshold?
    why does it say undefined
    what if nothing is flagged
    where does the curve start
    what is precision at recall 0
    why does sklearn add a point at precision 1 recall 0
    How is the left-hand end of the curve defined?
    is 0/0 zero or one here
  answer: >-
    With nothing flagged, precision is 0 divided by 0, so it has no value. The first real point
    comes from the highest score. Some tools, such as scikit-learn, add a point at recall 0 and
    precision 1 for drawing.

- asked: |
    Where does the curve end?
    why does the curve not reach zero
    what happens when everything is flagged
    why does it stop above the bottom
    what is the last point
    why is precision 20% at threshold 0
    why does it bottom out at the base rate
    What determines the height of the right-hand end?
  answer: >-
    When everything is flagged, recall is 1, and precision is the share of all cases that are
    positive. So the curve ends at the height of the prevalence.

- asked: |
    Why do several thresholds have the same recall?
    recall is 100% for lots of rows
    why does the curve drop straight down
    precision changed but recall didnt
    whats the vertical bit
    why is precision stuck at 100% at the top
    Why are there flat and vertical stretches in the curve?
    two points with the same x?
  answer: >-
    Where only negatives lie between two thresholds, recall stays put and the curve is vertical.
    Where only positives have been flagged so far, precision stays at 1 and the curve is flat.

- asked: |
    How do I calculate average precision?
    how do i calculate ap
    what are the steps for average precision
    where do i start with this list
    show me an example of ap
    what do i average
    i dont get the going down the list thing
    Could you demonstrate the computation on a smaller case?
    what does AP 0.759 come from
  answer: >-
    Go down the list, and at each real positive, divide the positives so far by the rows so far.
    Then take the mean. With just two positives, in rows 1 and 4, that is (1/1 + 2/4) / 2 = 0.75.

- asked: |
    What does the list so far mean?
    what is precision so far
    what goes on top at each stop
    do i count the current row
    what do i divide by at each positive
    is it always 1 over the row number
    do i start counting again after each one
    is that precision at k
    Is the precision cumulative from the top of the list?
  answer: >-
    It means every row from the top down to this one, including this one. Treat those rows as
    flagged, and ask what share of them are real positives.

- asked: |
    Why stop only at the positives?
    why skip the negative rows
    do the negatives count in ap
    why not average every row
    so false alarms are ignored?
    do i stop at the genuine ones too
    Why are the precisions at negative cases left out of the mean?
    how does ap penalise fp then
  answer: >-
    Recall grows only at a real positive, so only there does the curve move across. A negative still
    counts, as it lowers the precision at every positive below it.

- asked: |
    Do the rows after the last positive matter?
    what about the genuine ones at the bottom
    can i stop after the last fraud
    do i go to the end of the list
    would adding easy negatives change ap
    trailing negatives irrelevant?
    Does the tail of the ranking contribute anything?
    does the length of the list matter
  answer: >-
    Negatives below the last positive have no effect on AP, however many there are. Once you reach
    that positive, you have every precision that you need.

- at: [average-precision]
  asked: |
    What if the first row is a negative?
    top one is genuine, what do i do
    do i put a zero for the first row
    the highest score is wrong
    does it start with 0/1
    list starts with a false positive
    How do I proceed when the top-ranked case is not a positive?
    is the first precision always 1
  answer: >-
    Pass over it without writing anything down, but count it among the rows so far. The first
    precision is 1 only when the top row is a real positive.

- asked: |
    Do I divide by the rows or the positives?
    what goes on the bottom of ap
    how many numbers do i average
    why not divide by the whole list
    mean of how many
    is n the 7 or the 3
    what does the mean of those mean
    Over how many terms is the average taken?
    i have the fractions, now what
  answer: >-
    There is one precision for each real positive. So add them up, and divide by the number of real
    positives.

- at: [average-precision]
  asked: |
    Can I add the tops and bottoms of the fractions?
    how do i average fractions
    should i turn them into decimals first
    can i round each precision
    can i just pool the numerators and denominators
    adding thirds and fifths is a pain
    Will rounding the intermediate values affect the result?
    do i need a common denominator
  answer: >-
    Adding tops and bottoms gives a different number. Turn each precision into a decimal, keeping
    about four places, then add them and divide. Round only at the end.

- asked: |
    Do the scores go into the sum for AP?
    do i use the scores in the sum
    do i average the scores
    does the size of the score matter for ap
    why are the scores listed
    is it rank only
    would calibrating change my ap
    Is AP invariant to a monotone transformation of the scores?
    theres no threshold given for this list
  answer: >-
    The scores only put the cases in order, and AP needs no threshold. Any other scores in the same
    order would give the same AP.

- asked: |
    What happens to AP when scores are tied?
    what if two have the same score
    how are ties handled
    which goes first if theyre equal
    lots of duplicate scores from my tree model
    does row order break a tie
    How should tied cases be ranked in the calculation?
    equal scores in the list
  answer: >-
    No threshold can split equal scores, so tied cases are flagged together. Each positive among
    them gets the precision at the end of the tied group.

- asked: |
    Is AP the area under the curve?
    is average precision the same as pr auc
    what is auprc
    how does ap relate to the curve
    what does sums up the curve mean
    why does averaging give an area
    Can you show that this mean equals the area under the curve?
    whats the list got to do with the graph
  answer: >-
    AP is the area under the curve, taken in steps. Each positive adds an equal step of recall, with
    the precision there as its height. Adding those strips is the same as taking the mean of their
    heights.

- asked: |
    Why do tools give different areas for one curve?
    trapezoid auc doesnt match average_precision_score
    can i join the points with straight lines
    what is interpolated precision
    my number differs from the library
    what is 11 point ap
    Is linear interpolation valid in precision-recall space?
    why steps and not a smooth line
  answer: >-
    They fill the gaps between points differently. AP here uses steps, as scikit-learn does.
    Straight lines can mislead, since precision does not change evenly between points, and some
    benchmarks first smooth out the dips.

- asked: |
    How does AP differ from precision and F1?
    is ap just precision
    how is average precision different from precision
    is it the average of precision and recall
    how does ap differ from f1
    why not use f1 instead
    should i report ap or f1
    When is a threshold-free summary preferable to the F-measure?
  answer: >-
    Precision and F1 each describe one threshold. AP covers all the thresholds, so it judges how
    well the model puts positives at the top of the list.

- asked: |
    Where does recall come into AP?
    ap only uses precision, what about recall
    does ap punish misses
    why isnt it called average recall
    what if a fraud is right at the bottom
    seems to ignore false negatives
    How can it summarise the curve if recall never appears in the sum?
    does a low ranked positive hurt
  answer: >-
    Every positive gets a stop, so AP covers recall all the way to 1. A positive far down the list
    has many negatives above it, and its low precision drags the mean down.

- asked: |
    What does an AP value mean in plain words?
    what does ap 0.4 actually tell me
    does 0.4 mean 40% of flags are right
    is it like 40% accuracy
    how do i interpret it
    explain ap to my manager
    Is there an intuitive reading of average precision?
    so what does my answer say about the model
  answer: >-
    Pick a real positive at random, and flag everything down to it. AP is the precision that you
    would get on average. At any one threshold, the precision may be much higher or lower.

- asked: |
    What are the highest and lowest that AP can be?
    can ap be 1
    can ap be zero
    can it go over 1
    what order gives the worst ap
    range of average precision
    Under what ranking is the maximum attained?
    what if all the frauds are at the top
  answer: >-
    AP is 1 when every positive is above every negative. It is lowest when the positives all come
    last, but even then it is above 0.

- asked: |
    Does the top of the list matter most for AP?
    is a mistake at the top worse
    why does one wrong at the top hurt so much
    what if i swap two rows
    is ap top heavy
    how would i raise the ap
    Are early errors weighted more heavily than late ones?
    how do i improve my pr curve
  answer: >-
    A negative lowers the precision at every positive below it, so one near the top does most harm.
    AP rises whenever a positive moves above a negative, which takes better scores.

- asked: |
    Why does guessing get about the prevalence?
    why does guessing get the prevalence
    what is a random sample
    why is the baseline flat
    what is the chance line
    what does scores at random mean
    why at any threshold
    what does a no skill model look like here
    Why should the precision of a random classifier equal the base rate?
  answer: >-
    Random scores have nothing to do with the truth, so the flagged cases have about the same mix as
    all the cases. If 30% of all cases are positive, about 30% of the flagged ones are too.

- asked: |
    Does guessing not get a half?
    isnt random 50%
    a coin flip gets 0.5 surely
    why isnt the baseline 0.5
    i thought under a half was worse than chance
    baseline is the diagonal like roc right
    My students assume that chance level is always one half. Is it?
    two classes so fifty fifty?
  answer: >-
    A coin toss flags half of the positives, which is its recall. Its precision depends on how many
    of the cases are positive to begin with, and is a half only if half of them are.

- asked: |
    What does prevalence mean here?
    whats prevalence again
    is the 1% the prevalence
    is that the base rate
    what does prevalence 20% mean
    is it the share flagged or the share really fraud
    Does prevalence refer to the proportion of true cases in the data?
    do i need the number of payments
  answer: >-
    Prevalence, or base rate, is the share of all cases that are really positive. It belongs to the
    data, whatever the model flags, and the share is all that you need.

- asked: |
    Why only about the prevalence?
    is random ap exactly the prevalence
    why about and not exactly
    my shuffled baseline is higher than the base rate
    could guessing get lucky
    does the baseline hold for a tiny list
    Is the expected AP of a random ranking precisely the base rate?
    why roughly
  answer: >-
    A random sample has the same mix only on average. On a short list, random AP also tends to run
    above the prevalence, since each stop is at a positive. With many positives the gap is tiny.

- asked: |
    What is a good AP?
    how high should average precision be
    what do i compare ap with
    how do i judge an ap value
    is 0.4 good or bad
    that seems like a low score
    is beating the baseline enough to ship
    Is there an accepted standard for an adequate average precision?
  answer: >-
    There is no fixed pass mark. Set it beside the prevalence, and beside the method that you use
    now. Then check that some point on the curve is good enough for the job.

- asked: |
    Can AP be worse than guessing?
    what if ap is below the prevalence
    my curve is under the baseline
    can the curve go below the chance line
    my pr curve slopes upwards
    worse than random how
    What would an AP lower than the base rate indicate?
    did i flip my labels
  answer: >-
    AP can fall below the prevalence if negatives tend to score higher than positives. Check whether
    the scores or the labels are the wrong way round.

- asked: |
    Does the curve change with the prevalence?
    can i compare ap across data sets
    what if fraud gets rarer
    ap dropped in production with the same model
    i balanced my test set, is ap still valid
    does class imbalance affect ap
    Is average precision comparable between populations with different base rates?
    does downsampling negatives inflate it
  answer: >-
    With rarer positives, the same model makes more false alarms for each find, so the curve and its
    AP sink. Compare two APs only on cases with the same mix, and measure on the real one.

- asked: |
    What if two models' curves cross?
    what if two curves cross
    how do i compare two models on this plot
    which curve is better
    is higher ap always the better model
    one model is higher only on the left
    can two different curves have the same ap
    Does a single summary number not conceal where a model is strong?
  answer: >-
    A curve that is higher everywhere is better at every recall. If two cross, AP hides that, so
    compare them at the recall that your job needs.

- asked: |
    How does this differ from a ROC curve?
    pr curve or roc
    is ap the same as auc
    when should i use pr instead of roc
    why is pr preferred for imbalanced data
    ive seen a curve that goes up, is that this
    Which of the two curves would you recommend for rare events?
    my auc is high but ap is low
  answer: >-
    ROC, in the next lesson, sets recall against the false positive rate. With rare positives, a
    small rate can still mean that most flags are wrong. The precision-recall curve shows that
    directly.

- asked: |
    Why does the curve ignore true negatives?
    where is tn in all this
    no credit for the genuine ones it lets through?
    does it matter which class is positive
    what if i swap the classes
    is the pr curve symmetric in the labels
    Is the neglect of true negatives not a weakness?
    what if i care about both classes
  answer: >-
    Neither precision nor recall uses true negatives, which suits a search for rare positives. So
    the curve is about one class, and making the other class positive gives a different curve.

- asked: |
    How far can I trust AP with few positives?
    is 3 positives enough
    how many cases do i need for a pr curve
    confidence interval for ap
    my ap jumps around between runs
    is a small gain in ap significant
    How would one quantify the uncertainty in average precision?
    such a short list seems unreliable
  answer: >-
    With few positives, moving just one of them can change AP a lot, so these short lists are only
    for practice. In real work, resample the cases many times, which is called the bootstrap, to see
    how much it varies.

- asked: |
    Is AP the same as mAP?
    what is mean average precision
    is this the map from object detection
    is this what search engines use
    how does it work for multiclass
    one curve per class?
    How does the measure extend to several classes or queries?
    why mean and average both
  answer: >-
    AP is for one ranked list. Mean average precision, or mAP, is the mean of several APs: one for
    each search, or one for each class, taking that class against the rest.

- asked: |
    How do I get the curve and AP in Python?
    sklearn function for the pr curve
    how do i plot it in code
    do i pass predict or predict_proba
    average_precision_score inputs
    my curve has only three points
    can i get ap from a confusion matrix
    Which library calls should my students use?
  answer: >-
    In scikit-learn, give the true labels and the scores to precision_recall_curve and
    average_precision_score. You need the scores: hard predictions, like one confusion matrix,
    describe only one threshold.

- asked: |
    Can I see the curve for my own model?
    can i load my own scores
    i have a csv of predictions
    plot my data
    run this on my classifier
    can the explorer use my file
    Could I show my class the curve for a data set of ours?
    get ap for my own results
  answer: >-
    Put the true labels and the scores in a CSV file. Then run “metrics-tutor explore FILE” in your
    terminal to see its curves.

- asked: |
    How should I teach this curve?
    what do students get wrong here
    common mistakes with ap
    any analogy
    easy way to remember it
    how do i explain the curve to someone
    Which misconceptions should I expect in class?
    good classroom exercise for this
  answer: >-
    Treat a short list as search results, and plot one point after each row. The usual slips are
    looking for the threshold on an axis, averaging over every row, and forgetting the prevalence
    when judging AP.

- asked: |
    What is the main point of this lesson?
    sum it up
    tldr
    what should i remember
    so the curve is all thresholds and ap is one number for it
    key takeaway
    Could you summarise the lesson for my notes?
    recap the pr curve for me
  answer: >-
    The curve shows precision against recall at every threshold, and average precision sums it up in
    one number. Judge that number against the prevalence.

- asked: |
    What comes after this lesson?
    whats next
    is roc next
    are there more curves
    when do we do auc
    where is this going
    Which topic follows the precision-recall curve?
    does ap come up again
  answer: >-
    Next is the ROC curve and its AUC, another way to see every threshold at once. Average precision
    comes back in the lesson on ranking.

- at: [pr-curve/picture]
  picks: "A"
  asked: |
    The one where precision is 1.
    the highest point
    the top left one
    precision 100%, no false positives
    the leftmost dot
    the one with recall 0.4
    The point at the strictest threshold, as it raises no false alarm.
    top row of the table

- at: [pr-curve/picture]
  picks: "B"
  asked: |
    The middle point.
    the one where both are 0.8
    the balanced one
    nearest the top right corner
    precision equals recall there
    the one in between
    The point with precision and recall of 80% each.
    middle row of the table

- at: [pr-curve/picture]
  picks: "C"
  asked: |
    The one where recall is 1.
    the furthest right
    the lowest point
    recall 100%, it catches them all
    the one with precision 0.5
    the one that finds every fraud
    The point at the most lenient threshold, as it misses nothing.
    bottom row of the table

- at: [pr-curve/predict]
  picks: "To the right, and usually down"
  asked: |
    It goes right and down.
    more recall, less precision
    towards the bottom right
    recall up precision down
    finds more but with more false alarms
    down and to the right
    Recall increases, while precision tends to decline.
    it slides rightwards and drops

- at: [pr-curve/predict]
  picks: "To the right, and usually up"
  asked: |
    It goes right and up.
    more recall, more precision
    towards the top right
    recall and precision both go up
    finds more and the flags get better too
    up and to the right
    Both measures tend to improve.
    it slides rightwards and climbs

- at: [pr-curve/predict]
  picks: "To the left, and usually up"
  asked: |
    It goes left and up.
    less recall, more precision
    towards the top left
    recall down precision up
    finds fewer but with fewer false alarms
    up and to the left
    Recall decreases, while precision tends to improve.
    it slides leftwards and climbs

- at: [pr-curve/predict]
  picks: "To the left, and usually down"
  asked: |
    It goes left and down.
    less recall, less precision
    towards the bottom left
    recall and precision both go down
    finds fewer and the flags get worse too
    down and to the left
    Both measures tend to decline.
    it slides leftwards and drops

- at: [pr-curve/floor]
  picks: "Far better than guessing"
  asked: |
    It is much better than guessing.
    way better
    40 times the baseline
    random would only get 0.01 so its great
    miles above chance
    beats guessing easily
    It greatly exceeds the chance level set by the prevalence.
    a lot higher than 1%

- at: [pr-curve/floor]
  picks: "A bit worse than guessing"
  asked: |
    It is slightly worse than guessing.
    worse
    below 0.5 so under chance
    a coin flip would beat it
    random gets a half so its a little lower
    not as good as guessing
    It falls somewhat short of chance performance.
    less than fifty fifty so its bad

- at: [pr-curve/floor]
  picks: "About the same as guessing"
  asked: |
    It is much the same as guessing.
    no different
    basically random
    0.4 is near a half so about chance
    pretty much a coin flip
    similar to guessing
    It is roughly on a par with chance.
    no better or worse really
