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
    i dont get what this curve is showing
    what does right mean here like on the graph
    what does left to right mean
  answer: >-
    On a precision-recall curve, recall runs from left to right, and precision from bottom to top.
    So a point further right finds more of the positives, and a higher point has a larger share of
    its flags right.

- asked: |
    Why does recall go across and precision up?
    why not put precision on the x axis
    can i swap the axes
    which comes first in the brackets
    is it (recall, precision) or the other way
    name says precision first but x is recall
    Is the orientation of the axes merely conventional?
    Why is recall placed on the horizontal axis rather than precision?
    In which order are the coordinates to be written?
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
    So each point is the same model at a different cutoff?
    what does each pair mean
    what point are we talking about
    are a b c three different models
  answer: >-
    Each point on a precision-recall curve is the same model at a different threshold. Its place
    shows the recall and the precision that you would get there.

- asked: |
    Where is the threshold on the graph?
    which axis is the threshold
    why can i not see the threshold
    how do i read the cutoff from the curve
    is the x axis the threshold
    what threshold is point B
    Can the cut-off be recovered from the plot alone?
    Where is the threshold on this plot? It appears on neither axis.
  answer: >-
    The threshold is on neither axis, so you cannot read it from the curve alone. Each threshold
    gives one point, and changing it moves you along the curve.

- at: [pr-curve/picture, pr-curve/move]
  asked: |
    Why do I see a table and not a curve?
    where is the curve
    i only see numbers
    theres no picture
    how do i picture this from the table
    is the plot not rendering
    You mention a corner, but I have only three rows of figures.
    am i meant to draw it myself
    its a table not a curve
    i cant see any point sliding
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
    Why's top right the ideal, I thought it was top left?
    Can a real model reach the top right corner?
    What does a good curve look like, compared with a poor one?
    does perfect mean no mistakes at all
  answer: >-
    At the top right of a precision-recall plot, recall and precision are both 1: every positive is
    found, with no false alarm. Real models seldom get there, but a good curve stays high for a long
    way across.

- asked: |
    What does it mean for a flag to be right?
    what does every flag right mean
    what is a flag
    what does flagged mean here
    what counts as a right flag
    is a flag a positive prediction
    is flagged the same as blocked
    Does every flag being right mean that every fraud is caught?
    whats a flag
    is blocked the same as flagged
    what does blocked mean for a payment
  answer: >-
    A flag is a case that the model calls positive, such as a blocked payment. It is right if the
    case really is positive, and otherwise it is a false alarm. That says nothing about the cases
    that were not flagged.

- asked: |
    How do precision and recall differ again?
    i keep mixing up precision and recall
    which one is out of the flagged
    remind me which is which
    whats the denominator for each
    both have tp on top so whats different
    Would you remind me how the two quantities are distinguished?
    which one is about finding them all
    which is precision and which is recall again
    Why do the two fractions have the same numerator?
    i got the two the wrong way round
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
    If A has perfect precision, why would one not always use it?
    how can it be right every time and only find 40%
    Why are there two measures, when one would be simpler?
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
    Is B the best operating point since it's balanced?
    Does the curve tell me which threshold to choose?
    Is the point closest to the corner the one to use?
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
    how do i start this one
    Which total goes underneath for recall?
    do i divide by 10
    For precision the denominator's everything at or above the cut, yes?
    Do I need the full confusion matrix for one point?
    do i count from the top or the bottom
    So the numerator's just the frauds above the line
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
    Is the 0.40 row itself blocked?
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
    Does the fraudulent payment below the threshold enter into the precision?
    Do the genuine ones under the threshold matter for anything?
  answer: >-
    The real positives below the line are misses: they count in the bottom of recall, but not in
    precision. The real negatives below it count in neither.

- asked: |
    What do the columns of the list mean?
    what is the really column
    what does the score mean
    is the first column just an id
    is really the truth or the prediction
    where are the predictions
    is the score a probability
    How do we know which cases were really positive?
    What does the score actually represent?
    does the payment number matter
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
    How do I get the rest of the curve from this list?
    How many points would the complete curve have?
    how do i draw it for my homework
    Why only three points, is that the whole curve?
  answer: >-
    For a precision-recall curve, take each different score in turn as the threshold, from the
    highest down, and plot the recall and precision there. Thresholds between two scores add no new
    points.

- asked: |
    Why is the curve jagged?
    why does it zigzag
    why the sawtooth
    why is the line not smooth
    why does the curve have bumps
    my pr curve is really noisy at the left
    can precision go back up
    Why is the curve not monotonic?
    Why do real precision-recall curves look like saw teeth?
    Can precision actually go up when I lower the threshold?
    the precision went up at the second one is that allowed
  answer: >-
    Cases join the flagged group a few at a time. A real positive nudges precision towards 1, and a
    real negative nudges it towards 0. The precision-recall curve's jumps are biggest where few
    cases are flagged.

- asked: |
    Why draw a curve at all?
    why not just one precision and recall
    what is the curve for
    why look at every threshold
    when would i use this in real life
    we only deploy one cutoff so who cares
    What does the curve add to a single confusion matrix?
    whats the point of this
    Why bother with a curve when I have F1?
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
    does lower threshold mean more blocked
    Is it certain that recall never falls as the threshold is lowered?
    And if I raise it instead?
    How can students remember the direction of travel?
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
    why does it say usually
    How far is "a long way", and why does it matter?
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
    why did recall go down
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
    how do i move the threshold
    May I try several thresholds before I commit to one?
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
    Does the curve itself move or only the point?
    AP doesn't change when I move the threshold, is that a bug?
    Does lowering the threshold improve the model?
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
    what do i have to do
    Does precision need to be exactly 70% or at least?
    Why not crank it to 0.9 and get 100% precision?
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
    Is there a method, other than trial and error, for meeting the target?
    which way do i go for more precision
    so 70% precision means threshold 0.7?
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
    What does "each class scaled to its own size" mean?
    What do the percentages in the first table refer to?
    which table am i meant to use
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
    Where does the curve begin, when nothing is flagged?
    precision_recall_curve returns one more precision than thresholds, why?
    Why is precision undefined at a threshold of 1?
  answer: >-
    With nothing flagged, precision is 0 divided by 0, so it has no value. The first real point
    comes from the highest score. Some tools, such as scikit-learn, add a point at recall 0 and
    precision 1 for drawing, which has no threshold.

- asked: |
    Where does the curve end?
    why does the curve not reach zero
    what happens when everything is flagged
    why does it stop above the bottom
    what is the last point
    why is precision 20% at threshold 0
    why does it bottom out at the base rate
    What determines the height of the right-hand end?
    Why does C stop at 0.5 and not go to zero?
    Where does the point end up if the threshold goes all the way to zero?
    Why is the precision exactly 20% in the first row?
    Can the prevalence be read from the curve?
  answer: >-
    When everything is flagged, recall is 1, and precision is the share of all cases that are
    positive. So the precision-recall curve ends at the height of the prevalence.

- asked: |
    Why do several thresholds have the same recall?
    recall is 100% for lots of rows
    why does the curve drop straight down
    precision changed but recall didnt
    whats the vertical bit
    why is precision stuck at 100% at the top
    Why are there flat and vertical stretches in the curve?
    two points with the same x?
    Can two thresholds have the same recall but different precisions?
    Why is recall 100% for several thresholds in a row?
    If I drop the threshold past one more genuine row, what happens to the point?
  answer: >-
    Where only negatives lie between two thresholds, recall stays put and the precision-recall curve
    is vertical. Where only positives have been flagged so far, precision stays at 1 and the curve
    is flat.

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
    So it's precision@k averaged over the ranks of the positives
    Could you set out the steps as I should write them on the board?
    Numerators go 1, 2, 3 and the denominators are the row numbers?
    why is it called average precision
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
    i dont understand the list so far bit
    Does the list so far include the row at which I have stopped?
    do i count the genuine ones in the bottom of the fraction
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
    Why do we stop only at the real positives?
    do i skip the genuine ones
    Why not average the precision over every row of the list?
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
    Do the negatives after the last positive affect AP?
    Three trailing negatives make no difference, seems wrong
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
    the first one is genuine so is that a zero
    Top row is a positive so the first term is 1?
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
    Do I divide by the number of positives or by all 7?
    why is there 3 at the bottom and not 8
    i added them and got more than 1
    what does mean mean here
  answer: >-
    AP's mean is the ordinary average, and there is one precision for each real positive. So add
    them up, and divide by the number of real positives.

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
    Can I pool the numerators and denominators instead of averaging fractions?
  answer: >-
    Adding tops and bottoms usually gives a different number. Turn each precision into a decimal,
    keeping about four places, then add them and divide. Round only at the end.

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
    What threshold are we using here?
    If I rescale the scores does AP change?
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
    What happens with tied scores?
    How are ties handled in AP?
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
    Is AP just the area under the PR curve?
    so bigger area is better
    Why does this mean of precisions equal an area?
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
    Can I interpolate linearly between PR points?
    average_precision_score and auc(recall, precision) give me different numbers
    What is interpolated average precision, and are we using it?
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
    is ap the same as precision
    whats the difference between ap and f1
    is it just the precision of the whole list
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
    Where has recall gone in this calculation?
    Does a positive at the very bottom of the list still count?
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
    What does an AP of 0.6 mean in plain words?
    Does AP 0.4 mean 40% of my flags are right?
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
    What is the lowest value that AP can take?
    why would it be 1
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
    Why does a mistake near the top cost more than one near the bottom?
    How would the AP change if two adjacent rows were swapped?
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
    Why does random scoring give precision equal to prevalence?
    why doesnt the threshold matter for guessing
    whats a random sample
    What would guessing achieve if half the payments were fraudulent?
    why compare it with prevalence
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
    I thought that guessing always gave 0.5. Is that not so here?
    What is the recall of a model that guesses?
    Does a coin toss not flag half of the payments, and so get half right?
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
    whats prevalence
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
    Why "about" the prevalence rather than exactly?
    Does random ordering on a short list give exactly the prevalence?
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
    is 0.589 good
    how can 0.4 be good thats a fail
    Is 40x lift enough to ship?
    so whats a good ap
    Is better than guessing the same as good enough?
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
    Can AP be below the prevalence?
  answer: >-
    AP can fall below the prevalence if negatives tend to score higher than positives. Check whether
    the scores or the labels are the wrong way round.

- at: [pr-curve/picture, pr-curve/point, pr-curve/predict, pr-curve/move, pr-curve/average, pr-curve/floor, pr-curve/variant, average-precision]
  asked: |
    Does the curve change with the prevalence?
    can i compare ap across data sets
    what if fraud gets rarer
    ap dropped in production with the same model
    i balanced my test set, is ap still valid
    does class imbalance affect ap
    Is average precision comparable between populations with different base rates?
    does downsampling negatives inflate it
    May one compare AP between data sets of different prevalence?
    I balanced my test set, does that inflate AP?
    Is this monitor better than the earlier model, as its AP is higher?
    How does the curve change when positives become rarer?
    Is the precision-recall curve a property of the model alone?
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
    Two models' PR curves cross, which one wins?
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
    When do I use PR over ROC?
    whats roc and is it the same thing
    Why is this curve recommended for imbalanced data?
    My AP is 0.3 but ROC AUC is 0.95, which is lying?
  answer: >-
    ROC sets recall against the false positive rate. With rare positives, a small rate can still
    mean that most flags are wrong. The precision-recall curve shows that directly.

- asked: |
    Why does the curve ignore true negatives?
    where is tn in all this
    no credit for the genuine ones it lets through?
    does it matter which class is positive
    what if i swap the classes
    is the pr curve symmetric in the labels
    Is the neglect of true negatives not a weakness?
    what if i care about both classes
    Do the true negatives appear anywhere in this curve?
    If legitimate were the positive class, would the AP be the same?
  answer: >-
    Neither precision nor recall uses true negatives, which suits a search for rare positives. So
    the precision-recall curve is about one class, and making the other class positive gives a
    different curve.

- asked: |
    How far can I trust AP with few positives?
    is 3 positives enough
    how many cases do i need for a pr curve
    confidence interval for ap
    my ap jumps around between runs
    is a small gain in ap significant
    How would one quantify the uncertainty in average precision?
    such a short list seems unreliable
    With only 3 positives how noisy is this?
    How do I get a confidence interval on AP?
    How many positives are needed for a trustworthy curve?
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
    Is this the same as mAP in object detection?
    How do I do PR curves for multiclass?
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
    What's the sklearn call for this?
    My model only outputs labels, can I still get a curve?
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
    Can I plot this for my own model here?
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
    What is the usual student error in finding such a point?
    Which mistake do students make most often with AP?
  answer: >-
    Treat a short list as search results, and plot one point after each row. The usual slips are
    looking for the threshold on an axis, averaging over every row, and forgetting the prevalence
    when judging AP.

- at: [pr-curve]
  asked: |
    What is the main point of this lesson?
    sum it up
    tldr
    what should i remember
    so the curve is all thresholds and ap is one number for it
    key takeaway
    Could you summarise the lesson for my notes?
    recap the pr curve for me
    can u sum it up
    What should my students take away from this lesson?
  answer: >-
    The curve shows precision against recall at every threshold, and average precision sums it up in
    one number. Judge that number against the prevalence.

- at: [pr-curve]
  asked: |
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

- at: [pr-curve/picture, pr-curve/point, pr-curve/move, pr-curve/average, pr-curve/floor, pr-curve/variant]
  asked: |
    Which end of the curve has the high thresholds?
    is the left side the strict one
    which letter has the lowest cutoff
    where is threshold 0 on the curve
    does the threshold go up from left to right
    In what order do the thresholds lie along the curve?
    Which of those points has the highest threshold?
    Is a higher threshold the left end of the curve?
  answer: >-
    Recall cannot grow as the threshold rises, so the points with the least recall have the highest
    thresholds. The end with recall 1 has the lowest.

- asked: |
    What is the point where precision equals recall?
    whats the break even point
    both are the same there, is that special
    should i aim for equal precision and recall
    where the curve meets the diagonal
    Is the balanced point a natural choice?
    What is the significance of the point at which precision equals recall?
  answer: >-
    It is called the break-even point. There the false alarms equal the misses, so the number
    flagged matches the number of real positives. It need not be best, as the two errors may do very
    different harm.

- at: [pr-curve/picture, pr-curve/point]
  asked: |
    Does the curve have to slope one way?
    why is there a trade off between them
    is it a straight line
    can precision and recall rise together
    What shape does the curve usually take?
    Why does precision drop as recall climbs?
    Does the curve always slope downwards?
    Is the trade-off linear along the curve?
  answer: >-
    To find more positives, a model must flag cases that it is less sure of, and more of those tend
    to be wrong. That is only a tendency: the curve can have flat stretches, sudden drops and small
    climbs.

- asked: |
    What do the numbers on the axes mean?
    is 0.8 eighty percent
    what does precision 1 mean
    are these shares or counts
    How should a value such as 0.4 be read?
    does 1 mean 100%
    what does recall 1 mean
    C has precision 0.5, so half its flags are wrong?
  answer: >-
    Both are shares from 0 to 1, so 0.5 is half and 1 is all. Precision is the share of the flags
    that are right, and recall is the share of the real positives that are found.

- asked: |
    Which class is the positive one here?
    what is the story here
    is genuine positive or negative
    what does fraudulent mean
    Which outcome is the model looking for?
    what fraudulent payments, it didnt say anything about that
    which ones are positive
    what is a real positive
    whats malicious and legitimate
    whats the monitor
  answer: >-
    A real positive is a case that truly is what high scores point to, such as a fraudulent, or
    dishonest, payment, or a malicious login, which is an attack. The genuine or legitimate ones
    there are negatives. Whatever gives the scores is the model.

- asked: |
    Does this curve go by other names?
    is pr short for precision recall
    is ppv vs sensitivity the same plot
    is recall the true positive rate
    my notes say prc
    What is this called in the medical literature?
    Are sensitivity and positive predictive value the same two quantities?
    Is PR curve the same as PRC?
    what does pr stand for
  answer: >-
    PR and PRC both stand for the precision-recall curve. Precision is also called positive
    predictive value, and recall is also called sensitivity or the true positive rate.

- asked: |
    What is a threshold, again?
    remind me what the cutoff does
    which side gets flagged
    how does a threshold give a recall
    why does each threshold give different numbers
    Could you restate how scores become decisions?
    whats a threshold again
  answer: >-
    The model gives each case a score, and a case is flagged when its score is at or above the
    threshold. Each threshold flags a different group, which has its own precision and recall.

- asked: |
    Which error affects which of the two measures?
    where do misses show up on the curve
    do false positives change recall
    is precision about fp or fn
    Which axis reflects each kind of mistake?
    Which column tells me about false alarms?
    why do false alarms pull precision down
    Why don't false alarms hurt recall?
  answer: >-
    A false alarm adds a wrong flag, so it lowers precision. Recall looks only at the real
    positives, so false alarms leave it alone, and it is misses that keep it below 1.

- asked: |
    Should precision and recall add up to 1?
    my two numbers sum to more than 1
    is precision 1 minus recall
    can i get one from the other
    can both be high
    Are the two measures complements?
    Should recall and precision not add up to one?
  answer: >-
    They are shares of different groups, so neither tells you the other. Both can be high, or both
    low.

- at: [curve-point, average-precision]
  asked: |
    What do I use the scores for?
    do the scores go in the fraction
    does the list need to be in order
    do i sort it first
    Why are the rows listed from the highest score down?
    Do I use the score values in the calculation at all?
    Need the students sort the list before they begin?
    What if the list isn't sorted?
  answer: >-
    The scores only put the cases in order, and show which ones a threshold flags. The rest is
    counting rows. These lists are already sorted, highest first, and you would sort any other list
    that way before you start.

- at: [curve-point, average-precision]
  asked: |
    Can I answer with a fraction?
    decimal or fraction
    do i have to divide it out
    can i type the whole sum
    is a percentage accepted
    In what form should the result be given?
    is a fraction ok
    how many decimals do i need
  answer: >-
    A fraction or a whole sum is fine, and needs no rounding. You can also give a decimal or a
    percentage, and three decimal places are enough.

- at: [pr-curve/point]
  asked: |
    Why this threshold?
    where did the cutoff come from
    is that threshold special
    could i use a different one
    who picked that number
    Is there any significance in the threshold chosen?
    why 0.40
    Why does the lesson give a threshold, if the curve uses all of them?
  answer: >-
    It is only an example, so that you can work out one point. The whole curve repeats the same
    steps at every other threshold.

- asked: |
    Why does a negative have such a high score?
    why are the classes mixed up in the list
    a fraud has a really low score
    is that row a mistake
    shouldnt all the positives be on top
    Why do the scores of the two classes overlap?
    why has a genuine one got 0.70
  answer: >-
    The model is not perfect: some negatives look like positives to it, and some positives look like
    negatives. That overlap is what keeps the precision-recall curve away from the top right corner.

- asked: |
    How can I tell whether a point is good enough?
    is that a good precision and recall
    is this trade worth it
    is 67% recall acceptable
    thats a lot of fraud to miss
    What does one conclude from a single point?
    is 0.8 and 0.667 good
    We lose a third of the fraud to hit that target, is it worth it?
  answer: >-
    Turn it into words: what share of the positives get through, and what share of the flags are
    false alarms? Whether that is bearable depends on what each error costs in the job.

- at: [pr-curve/point]
  asked: |
    What does the pair of numbers in brackets mean?
    what is (0.8, 0.667)
    is that x and y
    the curve goes through what
    which number is which in the brackets
    How is the pair in the feedback to be read?
    what does passes through mean
  answer: >-
    It is the place of this threshold's point on the plot: first across, by the recall, and then up,
    by the precision. The curve goes through that spot.

- asked: |
    What is the AP beside the curve, and why have it?
    what does ap stand for
    whats the number in the title of the plot
    why summarise the curve
    is ap the target
    What purpose does a single summary serve?
    What's AP 0.759 in that heading?
    why do we want one number
  answer: >-
    AP is average precision, which sums up the whole curve in one number, with 1 as the best. Curves
    are hard to compare or track, and one number is easy, though it hides their shape.

- at: [reach-target]
  asked: |
    How finely can I set the threshold?
    can i use values not in the table
    whats the step size
    can i do 0.585
    why cant i hit the target exactly
    To how many places should the threshold be given?
    The table only goes in 0.1 steps, can I go finer?
    Why does the precision come out at 70.5% rather than 70%?
  answer: >-
    The dial moves in steps of 0.01, though the curve's table lists only the tenths. Each step moves
    a batch of cases, so a metric can jump past its target without landing on it.

- at: [reach-target]
  asked: |
    Why is meeting the target not enough?
    i reached the target but it wasnt accepted
    it says another threshold is better
    lots of thresholds meet it, which one counts
    is there only one right answer
    How is my threshold marked?
    i got over 70 but it says not the best
  answer: >-
    Every step of the dial is compared. Of the thresholds that meet the target, only those with the
    highest value of the other metric count as right. If you have room to spare, move back a step at
    a time.

- asked: |
    When would a job set a target for precision?
    why 70%
    where does the target come from
    why fix precision and not recall
    who decides the required precision
    In what circumstances is a precision floor appropriate?
    Who would set a target for precision, and why?
  answer: >-
    When each false alarm does harm or wastes someone's time, as with blocked customers or a small
    review team. People stop trusting alerts that are mostly wrong. The targets here are made up.

- asked: |
    How do I find the best recall for a given precision?
    recall at fixed precision in sklearn
    read the curve at 80% precision
    get the cutoff for a required precision in python
    how do i automate this search
    How do I pick the threshold for a precision target in code?
    How would one read a recall for a given precision from the curve?
  answer: >-
    On the plot, go across at that precision, and take the point furthest right that is on or above
    it. In code, keep the thresholds from precision_recall_curve that meet the target, and take the
    one with most recall.

- asked: |
    Will the curve hold on new cases?
    does the threshold still work in production
    do i need a safety margin
    train or test set for the pr curve
    Can the target be guaranteed in future use?
    Will the precision hold at 70% on new payments?
    Should I leave a margin over the precision target?
    Should the curve be drawn on training data or on test data?
  answer: >-
    It is not guaranteed, since new cases differ by chance, and their mix can drift. Draw the curve
    on cases that the model has not learned from, leave a margin over your target, and check on
    others.

- at: [reach-target]
  asked: |
    Which bars do I need?
    what are the five bars
    do i care about the false positive rate here
    can i ignore the matrix
    is a longer bar better
    What do the bars beneath the matrix represent?
    what are the bars
    do accuracy and f1 matter here
  answer: >-
    Each bar is one metric, worked out from the matrix at the present threshold. You need only
    precision and recall here, and longer is better for both.

- asked: |
    Can I trust a precision of 100%?
    perfect precision seems too good
    why is the left end so noisy
    only a handful are flagged up there
    no false alarms at all, really?
    How reliable is the curve at very low recall?
    Precision's 100% at 0.8, can I trust that?
  answer: >-
    It means only that no negative in this set scored that high. At a high threshold, few cases are
    flagged, so one false alarm can move precision a lot. Check how many flags it rests on.

- asked: |
    What if no point on the curve is good enough?
    can i get both high
    the target is above the curve
    i need 90% of each
    no cutoff meets both requirements
    What is to be done if the target is unattainable?
    What if no threshold achieves the required precision?
    Can I get both above 80% with this model?
  answer: >-
    A threshold can only pick a point that is on the curve. If none meets both needs, you need a
    model that separates the classes better, a second check on its flags, or an easier target.

- asked: |
    Where is F1 on this curve?
    best f1 point on the pr curve
    what are the curved contour lines
    does each point have an f1
    can i get f1 from the plot
    How does the F-measure relate to this plot?
    Where's max F1 on this curve?
    What are the iso-F1 lines people draw on these?
  answer: >-
    Each point on a precision-recall curve has its own F1, made from its precision and recall.
    Points with equal F1 lie on curved contours, and the best F1 is where the curve reaches the
    contour nearest the top right.

- at: [reach-target]
  asked: |
    Are these real scores?
    is this data made up
    are the zeros really zero
    why are the counts so tidy
    synthetic?
    Would real data look like this?
    Are these data real or simulated?
    why does it say 0.0% for some
  answer: >-
    They are 20,000 made-up cases, which is why the counts are tidy and some ranges hold none of a
    class. Real data usually has a few strays even at the far ends.

- asked: |
    How do I get a better curve?
    how do i raise average precision
    what moves the curve towards the corner
    can tuning the threshold raise ap
    how to get more precision at the same recall
    What would improve the curve as a whole?
    How do I shift the whole curve up?
    How do I improve AP?
  answer: >-
    Positives must move up the list past negatives, which no threshold can do. That takes more
    telling inputs, more or cleaner data, or a better model. Start by looking at the negatives with
    the highest scores.

- asked: |
    What is average precision an average of?
    do i average precision with recall
    is it the mean precision over classes
    is ap like f1
    is it the mean of the precision column
    Over what is the average taken?
    Is AP the average of precision and recall?
    Is average precision the same as macro-averaged precision?
    Does AP weight precision and recall equally?
  answer: >-
    It averages precisions alone: one at each real positive in the ranked list. It is not a blend of
    precision and recall, as F1 is, nor a mean over classes, as macro precision is.

- at: [average-precision]
  asked: |
    How do I read the working for the AP?
    what are the three numbers in the brackets
    why is it divided by 3
    where does the 0.6 come from
    explain that sum
    What does each term of the working represent?
    where did the 2/3 come from
  answer: >-
    Each term in the brackets is the precision at one real positive: how many positives so far, over
    its row number. There are three positives, so their sum is divided by 3.

- asked: |
    What if there are no positives at all?
    ap with zero frauds
    all my labels are negative
    sklearn warns no positive class found
    what if theres nothing to stop at
    no fraud in my test set, what is the ap
    Is the curve defined for a sample with no positives?
  answer: >-
    Then recall is 0 divided by 0, and there is no precision to average, so the curve and AP are
    undefined. A tool may print 0 with a warning, which says nothing about the model.

- asked: |
    What does guessing look like on this plot?
    where is the no skill line
    whats the dashed horizontal line people draw
    what if every case gets the same score
    Which baseline should be drawn on the figure?
    What does the random baseline look like on the plot?
    Is there a diagonal for guessing, as on the ROC plot?
    What AP does a constant-score model get?
  answer: >-
    On a precision-recall plot, it is a flat line at the height of the prevalence, not a diagonal. A
    model that gives every case the same score also has an AP equal to the prevalence.

- at: [pr-curve/floor]
  asked: |
    How do I compare an AP with a percentage?
    what is 1% as a decimal
    are the two numbers on the same scale
    what is the 0.4 here
    how do i get how many times better
    where did 40 times come from
    how do i compare 1% with 0.4
    is 0.4 the threshold
  answer: >-
    The 0.4 is the model's AP, and not a threshold. AP and prevalence are both shares, so write them
    the same way, dividing a percentage by 100. Then divide one by the other to see how many times
    as large it is.

- asked: |
    Can AP be adjusted for the prevalence?
    ap lift over baseline
    chance corrected average precision
    should i divide ap by the base rate
    rescale ap so random is zero
    Is there a standardised version of this measure?
    Is there a normalised form of AP that corrects for chance?
  answer: >-
    Some people divide AP by the prevalence, and others use (AP − prevalence) / (1 − prevalence),
    which is about 0 for guessing. Neither makes different data sets fully comparable, so give both
    plain numbers too.

- at: [pr-curve/variant]
  asked: |
    Is this the same task as the last list?
    didnt we do this already
    same steps as before?
    does the story change anything
    Why does the exercise repeat?
    Is the procedure the same for logins as for payments?
    why another one
  answer: >-
    The method is the same, with a new list and perhaps a new story, to see that it has stuck. First
    check which class is the positive one.

- asked: |
    How can I check my AP?
    does my answer look sensible
    is there a quick check
    what range should it be in
    how do i know i did it right
    What check can students apply to their result?
    How can I sanity check my AP?
  answer: >-
    You should have one precision for each real positive, with 1, 2, 3 and so on on top, and its row
    number underneath. Their mean must lie between the smallest and the largest of them.

- asked: |
    What does an exam question on this curve look like?
    what would they ask about ap in a test
    typical homework on pr curves
    give me an idea for a problem sheet
    what should i practise for the exam
    How should I assess this topic?
    What would be a good examination question on this?
  answer: >-
    A usual one gives about eight scored cases, and asks for a few points of the curve and the AP.
    Then it asks how that compares with guessing, or what swapping two rows would do.

- asked: |
    Does a high AP mean that the scores are true chances?
    is ap about calibration
    perfect ap but bad predictions at the default cutoff
    does ap care what the scores are
    good ap so can i use 0.5
    Does a perfect ranking guarantee correct decisions?
    Does high AP mean my probabilities are calibrated?
    Can AP be 1 while the classifier still makes errors at 0.5?
  answer: >-
    AP looks only at the order of the scores. Halve them all and it is unchanged, though 0.5 may now
    flag nothing. So you still have to choose a threshold, and to check calibration separately.

- asked: |
    What does AP leave out?
    is ap enough on its own
    what are the downsides of ap
    what else goes in the report
    when is ap misleading
    What should accompany the figure in a paper?
    What are the limitations of average precision?
    What should I report alongside AP?
  answer: >-
    It hides the shape of the curve, knows nothing of costs, and depends on the prevalence. Report
    it with the prevalence, the number of positives, and the precision and recall at the threshold
    that you would use.

- asked: |
    Where is this curve used?
    who uses average precision
    real life examples of pr curves
    does this come up at work
    is it only for fraud
    Could you name some applications for my class?
    where do people use this
  answer: >-
    Wherever the job is to pick a few positives out of many cases: search, fraud checks, finding
    objects in pictures, and screening for rare faults or illness.

- asked: |
    Is there an everyday picture of this curve?
    give me an analogy
    explain it like im five
    how do i put this to my manager
    simple way to think about it
    What metaphor works for a lay audience?
    How would I explain the curve to someone with no statistics?
  answer: >-
    Think of reading down a page of search results. After each one, note how much of what you wanted
    you have found, and how much of what you have read was useful. The curve plots the second
    against the first.

- asked: |
    What do the other corners of the plot mean?
    what is the worst place to be
    what does top left mean here
    what about bottom right
    low on both, what is that
    How should the four corners be interpreted?
    what would the bottom left be
  answer: >-
    The left side of a precision-recall plot finds few of the positives, and along the bottom most
    flags are wrong. So the bottom left fails in both ways, while the top left and the bottom right
    each fail in one.

- at: [pr-curve/move]
  asked: |
    How do I read the table of the curve?
    what are the rows under pr curve
    why does recall go down the table
    the first few rows are nearly the same
    which row am i on
    How does this table correspond to the picture?
    Why does the table of the curve run in the opposite order to the plot?
    Why's precision barely moving between 0 and 0.2?
  answer: >-
    Each row is one threshold, and so one point. The table starts at 0, where everything is flagged,
    which is the right-hand end of the plot. Rows differ little where few cases score between their
    thresholds.

- asked: |
    How is AP related to reciprocal rank?
    ap with a single positive
    is this like mrr
    what if theres only one fraud in the list
    ap vs mrr
    What does the measure reduce to with one relevant item?
    Is AP the same as MRR when there's one positive?
  answer: >-
    With just one positive, AP is 1 over its row number, which is the reciprocal rank. With more,
    reciprocal rank looks only at the first of them, while AP counts them all.

- asked: |
    Is guessing not nearly always right when positives are rare?
    just say genuine every time and get 99%
    isnt the baseline 99%
    why isnt the baseline the majority class
    always predicting negative scores high though
    Should the comparison not be with the commoner class?
    if 99% are genuine wouldnt guessing be 99% right
  answer: >-
    Calling everything negative has high accuracy, but flags nothing and finds nothing. Precision
    judges only the flags, so it gives no credit for the negatives that are left alone.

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
    the one with precision 1
    First point, no false positives there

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
    the middle one cos both are high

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
    I would choose the point at which recall is 1, since nothing is missed.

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
    you catch more but more are wrong so right and down
    Recall up, precision typically down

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
    I should think that both improve, so it moves up and to the right.
    it goes right because more blocked and up because more fraud found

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
    It flags less, so recall shrinks and precision climbs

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
    lower means left and down doesnt it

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
    Way above the 0.01 baseline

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
    0.4 is less than half so its worse than guessing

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
    It is close to a half, so I should say that it is much like a coin toss.
