- asked: |
    What is a score, and where does it come from?
    where do the scores come from
    what does the score column mean
    what does a high score mean
    how does the model get that number
    so 0.95 just means it looks very spammy
    is the score the raw model output, like the sigmoid
    How does the filter arrive at a score for each message?
    is a higher score better or worse
  answer: >-
    A score is the number that the model works out for one case, from patterns that it has learned.
    The higher it is, the more that case looks like a positive to the model.

- asked: |
    Is a score a probability?
    does the score mean percent sure
    is a score the same as confidence
    can i read the score as a chance
    so 0.9 means 90% likely spam
    are these calibrated probabilities or just rankings
    May I tell my students that a score of 0.7 means a 70% chance of illness?
    do scores need calibrating before i threshold them
  answer: >-
    A score need not be a true chance: cases that score 0.9 may be positive more or less often than
    90% of the time. For a threshold, it is enough that higher means more likely. The lesson on
    calibration tests this.

- asked: |
    Do scores have to be between 0 and 1?
    why often from 0 to 1, when is it not
    can a score be negative or bigger than 1
    my model outputs logits, can i threshold those
    does this work with svm margins or anomaly scores
    what if scores go up to 100
    Does the same idea apply to a blood measurement on an arbitrary scale?
    what happens if i rescale all the scores
  answer: >-
    Any scale will do, as long as higher means more likely to be positive. If you rescale the scores
    and the threshold together, keeping their order, every decision stays the same.

- asked: |
    What if the score equals the threshold?
    does exactly on the threshold count
    what about the one right on the line
    is it greater than or greater or equal
    what does at or above mean
    is the cutoff inclusive
    message 5 is exactly 0.65, is that blocked or not
    does or more include the one with the same score
    How should a case that falls precisely on the boundary be treated?
    >= or >
  answer: >-
    A score that equals the threshold reaches it, so that case is flagged. Count it with the higher
    scores.

- asked: |
    Why at or above, and not strictly above?
    is including ties just a convention
    does everyone use greater or equal
    sklearn predict uses strictly greater than 0.5, right
    who says the equal one gets flagged
    My textbook uses a strict inequality. Does the convention matter?
    seems arbitrary to flag the borderline one
    do libraries handle ties at the cutoff differently
  answer: >-
    It is a convention, and tools differ: scikit-learn's curves flag a tie, but its predict does
    not. It matters only for scores that equal the threshold exactly. Here a tie is flagged.

- asked: |
    Which side of the threshold is flagged?
    are the high or the low scores flagged
    is above the line positive
    which rows are predicted positive
    where is the prediction column
    how do i know which ones got blocked
    so everything under the cutoff is let through
    The table does not show the model's decision. How do I infer it?
    which ones were accepted
  answer: >-
    The threshold makes the decision, so a list of scores needs no column for it. Every case with a
    score at or above the threshold is flagged, and every other case is cleared.

- asked: |
    How do I count the four cells from the list?
    where do i start with this table
    how do i turn scores into a matrix
    where do i draw the line
    how do i find tp from scores
    which rows do i count
    do i look at the score or the last column
    What is a systematic way to classify each row?
    do i just count the spam ones above the cutoff
  answer: >-
    Draw a line under the last score that reaches the threshold. Above the line, real positives are
    TP and real negatives are FP. Below it, real positives are FN and real negatives are TN.

- asked: |
    What does the Really column mean?
    what is the last column
    is really the prediction or the truth
    how do we know the true class
    does the model see the really column
    is really the ground truth label
    If we already know which are spam, why do we need the filter?
    who decided what they really are
  answer: >-
    That column is the truth about each case, found out in some other way so that we can test the
    model. The model does not see it when it gives a score.

- at: [thresholds/scores, thresholds/variant]
  asked: |
    Which class is the positive one here?
    is spam the positive or is genuine
    why is genuine positive now, it was negative before
    does positive mean the good ones
    accepted counts as positive??
    which label is 1 in this table
    I am unsure which class is being treated as positive in this story.
    is blocked the positive prediction
    how can the bad thing be positive
  answer: >-
    The positive class is the one that high scores point to, whether it is good news or bad. What
    happens to cases at or above the threshold is the positive decision. That can change from story
    to story.

- at: [score-list]
  asked: |
    Does the number in the first column matter?
    what are the numbers 1 to 12 down the side
    do i use the message number
    is the left column just an id
    are the row numbers part of the sum
    The first column is merely a label, is it not?
    do i add up the scores or count rows
    do i need to do any maths with the scores
  answer: >-
    The first column only numbers the rows, and the scores only tell you which side of the threshold
    a row is on. Each answer is a count of rows.

- at: [score-list]
  asked: |
    Why is the list sorted by score?
    is it always in order like this
    do i have to sort them first
    why highest first
    does the order of the rows matter
    real data wouldnt come sorted
    Would the counts differ if the cases were listed in arrival order?
    what if the table was shuffled
  answer: >-
    Sorting only makes the counting easier, since one line then splits the flagged cases from the
    cleared ones. Any order gives the same four counts.

- at: [score-list]
  asked: |
    Should the four counts add up to the number of rows?
    how can i check my counts
    can i get the last one by subtracting
    is tn just whatever is left
    do tp fp fn tn sum to the total
    can one message be in two boxes
    Is each case counted exactly once?
    my four numbers dont add up to the list
  answer: >-
    Each row goes in exactly one of the four cells, so the counts add up to the number of rows. That
    is a good check, and it lets you find the last count by subtracting.

- at: [score-list]
  asked: |
    What are false positives and false negatives in this list?
    i forgot which one is false positive
    remind me what true negative means here
    is a blocked genuine message fp or fn
    a real one with a low score is what
    keep mixing up fp and fn
    Which cell holds a negative case that scores above the threshold?
    what counts as a true positive in this table
  answer: >-
    A false positive is a real negative that reaches the threshold, and a false negative is a real
    positive that falls short of it. True positives reach it rightly, and true negatives fall short
    rightly.

- asked: |
    Does it matter how far a score is from the threshold?
    it only just missed, does that still count as wrong
    0.64 is nearly 0.65 so can i round up
    is a confident mistake worse than a close one
    does 0.95 count more than 0.7
    thresholding throws away the margin
    It seems harsh to treat a near miss like a gross error.
    dont we lose information by cutting the scores
  answer: >-
    A threshold sees only which side a score is on, so a near miss counts the same as a wild one.
    That does lose information. The Brier score and log loss judge the scores themselves.

- asked: |
    Why do the scores of the two classes overlap?
    why does a negative have such a high score
    why are the classes mixed up in the list
    why did a real one score so low
    is the model broken
    a genuine message got 0.75, thats weird
    what does both classes have some high scores and some low ones mean
    Surely a competent model would put every spam message above every genuine one?
    why do healthy people get high scores
  answer: >-
    Some negatives look like positives, and some positives look like negatives. A model goes only by
    what it can see, so the scores of the two classes usually overlap.

- asked: |
    How can one model have many confusion matrices?
    why one matrix for each threshold
    which matrix is the real one
    why do the counts change if the model is the same
    i thought a model had one matrix
    so every cutoff gives a different table
    were the matrices in earlier lessons all at some threshold
    So precision and recall belong to a model and a threshold together?
  answer: >-
    A matrix counts decisions, and the threshold is what turns scores into decisions. The same
    scores, cut in another place, give other counts. So a matrix describes a model at one threshold.

- asked: |
    How many different thresholds are there?
    are there infinitely many matrices
    how many cutoffs are worth trying
    does a threshold between two scores change anything
    would 0.62 give the same as 0.65
    do i only need to sweep the unique scores
    With n cases, how many distinct confusion matrices can arise?
    why did nothing change when i moved it
  answer: >-
    The counts change only when the threshold passes a score, so all thresholds between two
    neighbouring scores act alike. There is one matrix for each different score, plus one in which
    nothing is flagged.

- asked: |
    Who chooses the threshold?
    does the model learn the threshold
    where does the cutoff come from
    can i pick any threshold
    is the threshold part of training
    why 0.65 and not something else
    is it a hyperparameter or a product decision
    In practice, is it the clinician or the developer who sets the cut-off?
  answer: >-
    Whoever uses the model chooses it, usually after training. The choice should come from what the
    job needs, such as a target or the prices of the errors. In these lists it is simply given.

- asked: |
    Why start at a threshold of 0.5?
    is the threshold always the middle
    why is that the default
    what is special about the default cutoff
    should i just keep the default
    isnt half the fair place to cut
    we just use 0.5 in prod, is that bad
    My students assume that one half is the natural boundary. Is it?
  answer: >-
    Many tools use 0.5 unless you say otherwise. It suits scores that are true chances, when the two
    errors cost the same, and often neither is so.

- asked: |
    Does moving the threshold change the model?
    does moving the threshold change the scores
    do i need to retrain
    does a new threshold make the model better
    is tuning the cutoff the same as improving the model
    why does neither make the model any better
    but f1 went up so surely the model improved
    If the results improve, in what sense is the classifier no better?
    so its the same model just stricter
  answer: >-
    The scores and the model stay exactly as they were, so nothing needs retraining. A new threshold
    can suit your job better, but the model is no better at telling the classes apart.

- asked: |
    Why do models give scores and not just yes or no?
    why not just answer yes or no
    what is the point of a score
    why do we need a threshold at all
    why not skip the cutoff
    cant it just say spam or not
    why expose probabilities instead of hard labels
    What is gained by separating the scoring from the decision?
  answer: >-
    A score tells a clear case from a doubtful one, which a plain yes or no cannot. It also lets one
    model serve a cautious job and a bold one, each with its own threshold.

- asked: |
    Is a threshold the same as a cut-off?
    whats a cutoff
    is decision boundary the same thing
    what is an operating point
    is it like a pass mark
    explain threshold in simple words
    Clinicians speak of a cut point. Is that the same notion?
    so its just a line where we say yes
  answer: >-
    Threshold, cut-off and cut point all mean the lowest score that gets flagged, like a pass mark
    in an exam. The results at one threshold are called an operating point.

- asked: |
    What does flagged mean?
    is flagged the same as blocked
    what does cleared mean
    does flagged mean predicted positive
    called back is the same as flagged right
    does flagged mean it really is spam
    Is a flagged case simply one that the model labels positive?
    what does it mean to flag a case
  answer: >-
    A case is flagged when the model calls it positive, rightly or wrongly, and cleared when it
    calls it negative. Each story has its own words for those, such as blocked and delivered.

- asked: |
    What are misses and false alarms?
    is a miss a false negative
    which one is the false alarm
    what do you mean by misses
    false alarm = FP?
    whats a miss for a spam filter
    Do misses and false alarms correspond to type II and type I errors?
    which cell is the misses
  answer: >-
    A miss is a false negative, or type II error: a real positive that was cleared. A false alarm is
    a false positive, or type I error: a real negative that was flagged.

- asked: |
    How do I move the threshold in the explorer?
    what is the explorer
    how do i use the slider
    what do i type to change it
    how do i try another value
    i cant see any explorer
    can i nudge it by one step
    How does one adjust the cut-off on this screen?
    can i use the arrow keys
  answer: >-
    The explorer shows the results for many scored cases, and redraws them as you move a dial. Once
    it is on the screen, type “threshold” and a number, or “threshold up” or “threshold down” for
    one small step.

- asked: |
    How do I hand in my threshold?
    what does check do
    how do i submit my threshold
    i moved it and nothing was marked
    does moving the dial count as an answer
    do i lose marks for trying lots of values
    found it, now what do i type
    May I experiment freely before committing to a value?
  answer: >-
    Moving the dial is not an answer, so try as many places as you like. When you are asked to find
    a threshold, type “check” to hand in the one that you are on.

- asked: |
    What does it mean to reach the target?
    what is a target
    do i have to hit it exactly
    is going over the target ok
    what does with the best you can mean
    i met the target so why is it wrong
    so maximise precision subject to a recall floor
    Must recall equal the target, or merely be at least that high?
    i got more recall than asked, isnt that better
  answer: >-
    A target is the least that one metric may be, so going over it is allowed. Many thresholds may
    meet it, and you want the one among them where the other metric is highest.

- asked: |
    How do I find the right threshold quickly?
    is it just trial and error
    do i have to try every value
    what is the fastest way to search
    is there a formula for the target
    can i binary search it
    how many decimals does the threshold need
    Can the required cut-off be calculated, or must one search for it?
  answer: >-
    Take big steps until the metric crosses its target. Then take steps of 0.01 near that place, and
    watch the other metric too.

- at: [reach-target]
  asked: |
    Is the target the number that I set the threshold to?
    so for 90% recall i set the threshold to 0.9
    does 70% precision mean threshold 0.7
    i typed the target as the threshold and it didnt work
    is the percent the cutoff
    threshold equals target?
    Is there a direct correspondence between the cut-off and the target percentage?
    why doesnt 0.9 give me 90%
  answer: >-
    The threshold is a score, and the target is a result, so the two numbers need not be alike. Move
    the threshold, and read the metric's bar to see what you get.

- at: [reach-target]
  asked: |
    Which way should I move the threshold for the target?
    do i go up or down
    should it be higher or lower than 0.5
    which direction gives more recall
    how do i get the precision up
    recall is too low, which way now
    In which direction ought I to begin searching?
    i keep getting further from the target
  answer: >-
    Ask whether the target needs more cases to be flagged, or a choosier model. Or just take one
    step either way, and see whether the metric's bar moves towards the target.

- asked: |
    Why not go far past the target?
    why not just flag everyone and get 100% recall
    why care about precision if the target is recall
    why stop at 90%, surely we want all the ill ones
    just set it really low and the target is met
    why not overshoot to be safe
    Is it not unethical to accept missing a tenth of the ill patients?
    why not aim for 100%
  answer: >-
    Pushing one metric further usually costs more and more of the other. In screening, the last few
    ill patients can cost thousands of needless call-backs. A target says how far it is worth going.

- asked: |
    Where does a target come from?
    who picks the 90%
    why that target
    what is a good recall to aim for
    how do i set a recall requirement at work
    is 90% a standard
    On what basis would a screening programme fix its required sensitivity?
    should the target be on precision or recall
  answer: >-
    It comes from the job: a rule, a contract, or what the people who bear the errors will accept.
    Put the target on recall if misses do most harm, and on precision if false alarms do. The
    targets here are made up.

- asked: |
    What if no threshold meets my targets?
    what if i need high precision and high recall both
    what if the target is impossible
    cant hit both numbers at any cutoff
    boss wants 95 on both, what do i do
    how do i actually make the model better
    What recourse is there when no operating point is acceptable?
    how do you shrink the overlap
  answer: >-
    Then you need scores that separate the classes better, from more telling inputs, more data or
    another model. A second check on the flagged cases can also help. Otherwise a target has to
    give.

- at: [thresholds/target]
  asked: |
    Is such low precision acceptable?
    precision is under half, thats awful
    so most people called back are healthy
    thats a lot of false alarms
    wouldnt that scare loads of healthy patients
    precision tanks to get that recall
    Would a hospital really tolerate so many needless recalls?
    is this model any good then
  answer: >-
    Screening often accepts low precision: a call-back leads to a better test, while a miss leaves
    an illness untreated. False alarms still cost worry and time, which is why you keep precision as
    high as the target allows.

- asked: |
    Will the threshold meet its target on new cases?
    does the cutoff hold up in production
    should i leave a safety margin
    which data should i tune the threshold on
    is this overfitting the threshold
    will it still be 90% next month
    Is the recall at the chosen cut-off guaranteed for future patients?
    do i need to redo it after retraining
  answer: >-
    It is not guaranteed, since new cases differ by chance and can drift. Choose it on cases that
    the model has not learned from, leave a margin, and check it on others. Choose again when the
    model changes.

- at: [thresholds/certain]
  asked: |
    What does certain mean here?
    what is the difference between must and usually
    what does cannot rise mean
    is cannot rise the same as must fall
    how do i tell what is guaranteed
    more than one of these seems true
    does staying the same count as not rising
    Do you mean true for every data set, or merely typical?
    how can i know without any numbers
  answer: >-
    Certain means true for every possible list of scores, not just for most. “Cannot rise” allows a
    number to fall or to stay the same. To test a claim, try to make up a short list that breaks it.

- asked: |
    How do I predict what a move will do?
    how should i think about moving it
    which cases change when the threshold moves
    how can i know before i move it
    what happens to the ones between 0.4 and 0.5
    no idea how to reason about this one
    do i need the 20,000 to answer
    Which cases are reclassified when the cut-off shifts?
  answer: >-
    Only the cases with scores between the old threshold and the new one change sides, so you need
    no sums. Ask which way they go, and what that makes of a real positive and of a real negative.

- asked: |
    Is a higher threshold stricter or looser?
    does lowering it mean more get blocked
    does raising mean a bigger number
    lower threshold means fewer flagged right
    i keep getting the direction backwards
    does a low cutoff make it more aggressive
    Does raising the cut-off make the classifier more conservative?
    how do i remember which way it goes
  answer: >-
    Think of a high-jump bar. Lower it, and more cases get over and are flagged. Raise it, and fewer
    do, since it takes a higher score.

- at: [thresholds/scores, thresholds/target, thresholds/variant]
  asked: |
    What does the threshold do to the two errors?
    what does trades misses for false alarms mean
    why does one error go up when the other goes down
    what happens if i lower the threshold
    what happens when you raise it
    so lower catches more but with more false alarms
    is this the precision recall tradeoff
    Why can a change of cut-off not reduce both kinds of error?
  answer: >-
    A lower threshold flags more cases of both classes: the positives among them stop being misses,
    and the negatives become false alarms. A higher one does the reverse. So one move cannot cut
    both errors.

- at: [thresholds/scores, thresholds/target, thresholds/variant]
  asked: |
    Why can recall never rise with the threshold?
    prove that recall only goes down
    is recall monotonic in the threshold
    can recall stay the same when i raise it
    why was recall the certain one
    does the false positive rate always fall too
    How would I show formally that sensitivity is non-increasing in the cut-off?
    what happens to specificity as it goes up
  answer: >-
    Raising the threshold flags nothing new, so TP and FP can only fall or stay, while the size of
    each class is fixed. So recall and the false positive rate cannot rise, and specificity cannot
    fall.

- at: [thresholds/scores, thresholds/target, thresholds/variant]
  asked: |
    How can precision fall when the threshold rises?
    i thought precision always goes up
    show me a counterexample for precision
    why isnt precision monotonic
    why only usually for precision
    precision dipped when i went higher
    Could you give an example in which a stricter cut-off lowers precision?
    surely stricter means more precise
  answer: >-
    Say the top three cases are positive, negative, positive. Flag all three, and precision is 2/3.
    Raise the threshold to drop the third, and it falls to 1/2.

- at: [thresholds/scores, thresholds/target, thresholds/variant]
  asked: |
    What does the threshold do to accuracy and F1?
    why does accuracy go up and then down
    why not pick the threshold with the best accuracy
    should i just maximise f1
    why isnt accuracy certain to rise
    f1 peaks somewhere in the middle
    Is there a cut-off at which accuracy is greatest?
    accuracy dropped, so is this threshold worse
  answer: >-
    Both can go either way, since one error shrinks as the other grows, and they usually peak
    somewhere in between. Neither knows what your errors cost, so their peak may not suit your job.

- asked: |
    Is there a threshold with no errors?
    can i get rid of both errors
    why is there no perfect cutoff
    how do i get a perfect split
    can some threshold get everything right
    cant we just put the line between the two groups
    Under what condition are the classes perfectly separable?
    what if the classes didnt overlap
  answer: >-
    That needs every positive to score higher than every negative. Where the two classes overlap,
    any line leaves some cases on the wrong side.

- asked: |
    What happens at a threshold of 0 or 1?
    what if i set it to zero
    what if the threshold is 1
    what if nothing reaches the threshold
    why is precision undefined at the top
    edge cases, cutoff below min or above max score
    What do the two extreme cut-offs correspond to?
    what if everything gets flagged
  answer: >-
    Below every score, everything is flagged: recall is 100% and precision equals the prevalence.
    Above every score, nothing is flagged: recall is 0, and precision is undefined, as there are no
    flags to judge.

- at: [move-threshold]
  asked: |
    Why make a prediction first?
    why guess before i see it
    can i just move it and look
    what is the point of predicting
    why ask what i expect
    show me the data first
    Is there a teaching reason for asking before showing?
    do you mean my prediction or the models
  answer: >-
    Saying what you expect tests your own picture of how it works. If the explorer then surprises
    you, you know just what to rethink.

- at: [move-threshold]
  asked: |
    Where do I read the number of false positives?
    which box is fp
    is it the false positive rate bar or the count
    do i have to calculate it
    do you want a count or a percent
    the new total or the increase
    Should I read the figure from the matrix after moving the threshold?
    why is the number on screen wrong, it says FP right there
  answer: >-
    Move the threshold first, since the matrix shows the counts for the one that is set. Then give
    the whole count in the cell marked FP. No sum is needed.

- at: [move-threshold, reach-target]
  asked: |
    How do I read the table of scores?
    what does share of spam mean
    what is 0.4 to under 0.5
    what are these percentages by score
    what is the histogram showing
    what are the two humps
    why dont the rows add to 100
    Are these the score distributions of the two classes?
    what does share of ill mean
  answer: >-
    It shows how each class's scores are spread. Each figure, or bar, is the share of that class
    with a score in that range. So each class adds up to 100%, but a row need not.

- at: [move-threshold, reach-target]
  asked: |
    What does each class scaled to its own size mean?
    why shares and not counts
    why do both classes look equally big
    is it normalised per class
    can i compare the two columns directly
    is 10% of spam the same number as 10% of genuine
    Does this scaling not hide the class imbalance?
    why not cut where the two humps cross
  answer: >-
    Each class is shown as shares of itself, so that the smaller one can still be seen. There are
    four negatives for each positive here, so equal shares mean four times as many negatives.

- at: [move-threshold, reach-target]
  asked: |
    Why does one count change so much more than the other?
    false alarms shot up but misses barely moved
    why so many more false positives for a small move
    is it a one for one trade
    only 0.1 and fp doubled
    thats a bad trade
    Why is the exchange between the two errors so uneven?
    why does a small step change so much
  answer: >-
    Each count changes by the number of that class with scores between the two thresholds. That
    depends on where the scores crowd, and on the class's size: here there are four times as many
    negatives.

- at: [move-threshold, reach-target]
  asked: |
    What does prevalence 20% mean here?
    whats the prevalence line at the bottom
    where does the 20% come from
    does the threshold change the prevalence
    why do the row totals never change
    why is it always 4,000 and 16,000
    Is the base rate affected by the choice of cut-off?
    is 20% how many get flagged
  answer: >-
    Of the 20,000 cases, 4,000 are really positive, which is 20%. The threshold changes decisions
    and never the truth, so the prevalence and the row totals stay put.

- at: [move-threshold, reach-target]
  asked: |
    What do the bars show?
    what are the five bars
    which bar should i watch
    is a longer bar better
    why is false positive rate so short
    are those metrics for the current threshold
    How do the percentages relate to the matrix above them?
    too many numbers, which ones matter
  answer: >-
    Each bar is one metric, worked out from the matrix at the present threshold. Longer is better
    for all but the false positive rate, which counts errors. You need only what the question names.

- at: [move-threshold, reach-target]
  asked: |
    Are these real scores?
    where did the 20,000 come from
    is this data made up
    why are the counts such round numbers
    do real scores look like bell curves
    is this simulated
    Are these actual patients, or a synthetic sample?
    why does hardly anything score near 1
  answer: >-
    They are 20,000 made-up cases, drawn up so that the two classes overlap, which is why the counts
    are tidy. Real scores are often lumpier, and may crowd near 0 or 1.

- asked: |
    What is the best threshold?
    what is a good cutoff
    so which threshold should i use
    is higher better
    is a lower threshold safer
    any rule of thumb for the cutoff
    Is there an optimal cut-off in general?
    what would a real spam filter use
  answer: >-
    There is no best one in general. It depends on the model's scores, how rare the positives are,
    and what each error costs. The next lesson chooses one by pricing the errors.

- asked: |
    How do I set a threshold in scikit-learn?
    how do i do this in python
    predict vs predict_proba
    sklearn predict has no threshold argument
    code to apply my own cutoff
    how do i sweep thresholds for a recall target in code
    Which library calls should my students use for this?
    how to get the confusion matrix at 0.3 in numpy
  answer: >-
    Take the scores with model.predict_proba(X)[:, 1], and flag those where scores >= threshold. To
    see precision and recall at every threshold, call precision_recall_curve with the true labels
    and the scores.

- asked: |
    Can I try thresholds on my own model?
    can i load my own scores
    i have a csv of predictions
    can the explorer use my data
    how do i find the cutoff for my classifier at work
    point this at my model output
    Could my class explore a data set of our own in this way?
    use my file instead
  answer: >-
    Put the true labels and the scores in a CSV file. Then run “metrics-tutor explore FILE” in your
    terminal, and move the threshold on those cases.

- asked: |
    Can I use two thresholds?
    what about an unsure zone in the middle
    send borderline ones to a human
    can there be a maybe
    block, review, allow bands
    why force a yes or no on close cases
    Could the classifier abstain on intermediate scores?
    more than one cutoff?
  answer: >-
    Many systems use two thresholds: flag above a high threshold, clear below a low one, and send
    the rest to a person. The wider the middle band, the more work there is for that person.

- asked: |
    How do thresholds work with more than two classes?
    what about multiclass
    is there a cutoff with three labels
    argmax vs threshold
    multilabel, one threshold per label?
    what if there are lots of categories
    Does this generalise beyond binary classification?
    softmax outputs, where is the threshold
  answer: >-
    With one class for each case, the usual rule is to take the class with the highest score. If a
    case can have several labels, each label gets a threshold of its own.

- asked: |
    Should the threshold change when positives are rare?
    what about imbalanced data
    my model never scores above 0.5
    it predicts everything negative, is it the cutoff
    threshold moving vs oversampling or class weights
    hardly any of mine are positive
    How does class imbalance bear on the choice of cut-off?
    should the threshold equal the prevalence
  answer: >-
    With rare positives, scores are often low, so 0.5 may flag almost nothing even when the model
    ranks cases well. Choose the threshold from your target or your costs, and try that before
    resampling the data.

- asked: |
    How do I compare models that use different thresholds?
    is 0.5 on one model the same as 0.5 on another
    can i reuse the cutoff on another model
    is there a metric that needs no threshold
    how does this relate to roc and auc
    cant anyone game recall by moving the cutoff
    Should a paper always report the threshold that it used?
    can i see all thresholds at once
  answer: >-
    Scores from two models need not mean the same, so state each threshold, and compare at the same
    recall or precision. The precision-recall and ROC curves, in later lessons, show every threshold
    at once.

- asked: |
    How should I teach thresholds?
    what do students usually get wrong here
    whats the common mistake
    any good analogy
    how do i explain this to my manager
    easy way to remember this
    Which misconceptions should I watch for in my class?
    got a classroom activity for this
  answer: >-
    Sort a few scored cases, and slide a ruler down the list, counting the four cells at each stop.
    The usual slips are dropping the case on the line, reversing the direction, and treating 0.5 as
    fixed.

- asked: |
    What is the main point of this lesson?
    sum it up
    tldr on thresholds
    what should i remember from this
    so score, cutoff, decision, thats it?
    key takeaway
    Could you summarise the lesson for my notes?
    why does this matter
  answer: >-
    A model gives scores, and you turn them into decisions with a threshold. Each threshold has its
    own confusion matrix, so choose the one whose errors suit the job.

- asked: |
    What comes after this lesson?
    whats next
    do we learn how to pick the threshold
    when do we get to roc curves
    will costs come into it
    where is this heading
    Which topics build on thresholds?
    is the next one about choosing it
  answer: >-
    Next you choose a threshold by pricing the errors. Then come the precision-recall curve and the
    ROC curve, which show every threshold at once.

- at: [move-threshold]
  picks: "Fewer misses, and more false alarms"
  asked: |
    Fewer misses, but more false alarms.
    we catch more but also block more good ones
    fn down fp up
    more gets flagged so fewer slip through and more get wrongly flagged
    recall goes up, and so do false positives
    less spam gets through but more real mail is blocked
    False negatives will decrease at the expense of additional false positives.
    more false alarms, less missed

- at: [move-threshold]
  picks: "More misses, and fewer false alarms"
  asked: |
    More misses, but fewer false alarms.
    we catch less but block fewer good ones
    fn up fp down
    less gets flagged so more slip through and fewer get wrongly flagged
    recall drops, and so do false positives
    more spam gets through but less real mail is blocked
    False negatives will increase, while false positives decrease.
    less false alarms, more missed

- at: [move-threshold]
  picks: "Fewer misses, and fewer false alarms"
  asked: |
    Both errors go down.
    fewer of both
    it just gets better all round
    fp and fn both drop
    less mistakes of each kind
    the filter improves on both counts
    I expect both kinds of error to decrease.
    everything goes down

- at: [move-threshold]
  picks: "More misses, and more false alarms"
  asked: |
    Both errors go up.
    more of both
    it just gets worse all round
    fp and fn both increase
    more mistakes of each kind
    the filter gets sloppier on both counts
    I expect both kinds of error to increase.
    everything goes up

- at: [thresholds/certain]
  picks: "Recall cannot rise"
  asked: |
    Recall can only fall or stay the same.
    recall wont go up
    you cant catch more spam than before
    tp can only shrink so recall is non-increasing
    the recall one
    nothing new gets flagged so we cant find more
    Sensitivity cannot increase, since the flagged set only shrinks.
    recall goes down

- at: [thresholds/certain]
  picks: "Precision must rise"
  asked: |
    Precision has to go up.
    precision increases
    stricter so the flags are more often right
    fewer fp so higher precision
    the precision one
    what it blocks is more likely to be spam
    The positive predictive value will necessarily improve.
    it gets more precise

- at: [thresholds/certain]
  picks: "Accuracy must rise"
  asked: |
    Accuracy has to go up.
    accuracy increases
    it gets more right overall
    fewer mistakes in total
    the accuracy one
    stricter means more accurate
    The overall proportion correct will necessarily improve.
    better accuracy since there are fewer false alarms

- at: [thresholds/certain]
  picks: "Misses cannot rise"
  asked: |
    Misses can only fall or stay the same.
    misses wont go up
    we miss less
    fn cant increase
    the misses one
    no extra spam slips through
    The number of false negatives cannot grow.
    fewer get missed because its stricter
