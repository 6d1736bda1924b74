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
    i dont get where these scores even come from
    Before we count anything, could you say what a score of 0.85 actually means?
    is a high score good or bad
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
    Is the score a probability, or just some monotone confidence value?
    is the score how sure it is
    is 0.65 the same as 65 percent
    Does a score of 0.5 mean that the model has no idea?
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
    You say "often from 0 to 1". When would they not be?
    My SVM outputs negative values, can I still threshold those?
    If I take logs of the scores do I get the same decisions?
    what if the scores are out of 100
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
    the one thats exactly 0.65 does it get blocked or not
    Boundary is inclusive here, right? score >= t
    the 0.60 one is right on the line what do i do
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
    Is the rule "at or above" universal, or do some textbooks use a strict inequality?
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
    what happens to the ones under the number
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
    which ones do i even look at
    What's the quickest way to get all four counts from a sorted list?
    I should like a procedure that students can follow on paper without losing their place.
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
    what does the really column mean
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
    is spam the positive one, spam is bad tho
    wait now genuine is the positive one??
    In the spam one a high score was bad, here it's good. What changed?
    How is a student to tell which class is positive from the wording?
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
    do i add up the scores
    do the message numbers on the left matter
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
    My scores aren't sorted, do I have to sort before thresholding?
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
    and the true negatives are just whatever is left over right
    The four counts should sum to the number of rows, correct?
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
    i forgot what true positive means with this table
    So FP is above the line and really genuine?
    Would the false negatives be the spam that falls beneath the cut?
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
    Does it matter how far above the line a score is, or is 0.95 the same as 0.66?
    Should a confident mistake not count for more than a marginal one?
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
    message 4 is genuine but got 0.75, how
    What is meant by both classes having some high scores and some low ones?
    Why do the two classes overlap in the middle of the range?
    Why has a genuine attempt scored as low as 0.20?
  answer: >-
    Some negatives look like positives, and some positives look like negatives. A model goes only by
    what it can see, so each class usually has some high scores and some low ones: they overlap.

- asked: |
    How can one model have many confusion matrices?
    why one matrix for each threshold
    which matrix is the real one
    why do the counts change if the model is the same
    i thought a model had one matrix
    so every cutoff gives a different table
    were the matrices in earlier lessons all at some threshold
    So precision and recall belong to a model and a threshold together?
    You say one model has many confusion matrices, but I have always taught that it has one.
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
    How many different confusion matrices can a list of twelve produce?
    If I nudge it from 0.65 to 0.60 nothing changes in this list, does it?
    Must the threshold be equal to one of the scores in the table?
    Is it possible to move the threshold and have nothing change?
  answer: >-
    A threshold can be any number, but the counts change only when it passes a score. So all
    thresholds between two neighbouring scores act alike. There is one matrix for each different
    score, plus one in which nothing is flagged.

- asked: |
    Who chooses the threshold?
    does the model learn the threshold
    where does the cutoff come from
    can i pick any threshold
    is the threshold part of training
    why 0.65 and not something else
    is it a hyperparameter or a product decision
    In practice, is it the clinician or the developer who sets the cut-off?
    why 0.65 and not just half
    Who sets the threshold, the model or the person using it?
    Is the threshold learned during training along with the weights?
    Why is the threshold different from the one in the earlier list?
    Is the threshold a hyperparameter?
  answer: >-
    Whoever uses the model chooses it, usually after training, so it is a setting and not something
    learned. The choice should come from what the job needs, such as a target or the prices of the
    errors.

- asked: |
    Why start at a threshold of 0.5?
    is the threshold always the middle
    why is that the default
    what is special about the default cutoff
    should i just keep the default
    isnt half the fair place to cut
    we just use 0.5 in prod, is that bad
    My students assume that one half is the natural boundary. Is it?
    Is 0.5 special in any way or just a default?
    i still dont get why u wouldnt just pick the middle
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
    Does changing the cutoff change the scores themselves?
    Do I need to retrain after changing the threshold?
    what do u mean neither makes the model better
    But my accuracy improved when I tuned the threshold, so isn't the model better?
    so the model and the threshold are two separate things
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
    Why should a model give a score at all, when what we want is a decision?
    why does any of this matter if the computer just says yes or no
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
    whats a threshold in normal words
    Is threshold the same thing as cutoff or operating point?
    is it like a pass mark in a test
    Is this the same as the cut-off value of a laboratory test?
    Is a decision threshold the same as the decision boundary?
  answer: >-
    Threshold, cut-off and cut point all mean the lowest score that gets flagged, like a pass mark
    in an exam. Its results are called an operating point. The decision boundary is the same line,
    drawn among the model's inputs.

- asked: |
    What does flagged mean?
    is flagged the same as blocked
    what does cleared mean
    does flagged mean predicted positive
    called back is the same as flagged right
    does flagged mean it really is spam
    Is a flagged case simply one that the model labels positive?
    what does it mean to flag a case
    The word "flagged" appears without a definition. Is it the same as predicted positive?
    The feedback says "delivered". Am I to read that as predicted negative?
    what does called back mean
    does accepted mean flagged
  answer: >-
    A case is flagged when the model calls it positive, rightly or wrongly, and cleared when it
    calls it negative. Each story has its own words: blocked, called back or accepted for flagged,
    and delivered, sent home or refused for cleared.

- asked: |
    What are misses and false alarms?
    is a miss a false negative
    which one is the false alarm
    what do you mean by misses
    false alarm = FP?
    whats a miss for a spam filter
    Do misses and false alarms correspond to type II and type I errors?
    which cell is the misses
    why did u call them false alarms
    So "misses" is just another word for FN here
    Is this the same as the trade-off between Type I and Type II errors?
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
    How do I actually move it, is there a slider?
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
    can i try other numbers first or will it mark me wrong
  answer: >-
    Typing “threshold” and a number only moves the dial, so try as many places as you like. When you
    are asked to find a threshold, type “check” to hand in the one that you are on. There, a number
    typed alone counts as your answer.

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
    what do i actually have to do here
    What does "best precision you can" mean when recall is the target?
    Does the recall have to be exactly 90%, or at least that?
    what does it mean a job comes with a target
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
    Is there a systematic way to find it, rather than trial and error?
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
    which way do i move it to get more recall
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
    Why not just set it to 0 and get 100% recall?
    Surely for ill patients we ought to demand 100% recall?
    What's the loss if I overshoot the target?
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
    Who decides that the target should be 90%?
    When would one set a target for precision rather than for recall?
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
    What if no threshold meets both my precision and recall requirements?
    can i get both of them to 90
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
    Precision under 50% at that setting, would anyone ship this?
    More than half of those called back are healthy. Is that acceptable in screening?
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
    Will a threshold that gives 90% here give 90% on next year's patients?
    Should I tune this on the test set or a holdout?
    Should I leave a safety margin above the recall target?
    How often should the threshold be revisited once it's live?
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
    what do u mean by certain
    Why "cannot rise" and not "must fall"?
    Can recall stay flat when I raise it?
    more than one of these looks true to me
  answer: >-
    Certain means true for every possible list of scores, not just for most. “Cannot rise” allows a
    number to fall or to stay the same, as it will if no case changes side. To test a claim, try to
    make up a short list that breaks it.

- asked: |
    How do I predict what a move will do?
    how should i think about moving it
    which cases change when the threshold moves
    how can i know before i move it
    what happens to the ones between 0.4 and 0.5
    no idea how to reason about this one
    do i need the 20,000 to answer
    Which cases are reclassified when the cut-off shifts?
    Am I supposed to calculate this or just guess before seeing it?
    do i need the 20000 for anything
    why cant both go down at once
    So the flagged set at a higher threshold is a subset of the one before
    what does nothing new is blocked mean
  answer: >-
    Only the cases with scores between the old threshold and the new one change sides, and they all
    go the same way, so you need no sums. Ask which way, and what that makes of a real positive and
    of a real negative.

- asked: |
    Is a higher threshold stricter or looser?
    does lowering it mean more get blocked
    does raising mean a bigger number
    lower threshold means fewer flagged right
    i keep getting the direction backwards
    does a low cutoff make it more aggressive
    Does raising the cut-off make the classifier more conservative?
    how do i remember which way it goes
    does lowering it mean more get blocked or less
    Lower threshold = stricter filter or looser? I always mix it up
    Have you a mnemonic for which way each error moves?
    raise means make the number bigger right
    so lower catches more and higher catches less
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
    why did precision get worse when i fixed recall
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
    Which metrics are monotonic in the threshold, and can that be proved?
    so specificity can only go up when i raise it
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
    Why not just maximise F1 and be done?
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
    That spam at 0.50 ranks under three genuine ones, so no cutoff fixes it
    Is there any threshold that would get all twelve of these right?
    Would this trade-off still hold if the classes did not overlap at all?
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
    What would happen at a threshold of zero?
    what if i put it to 1
    Why's precision undefined when I push it all the way up?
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
    Why ask for a prediction before showing the data?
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
    where do i find false positives on here
    Do you want the new total of FPs or the increase?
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
    i dont understand this big table with the percents
    Do the percentages in that table add up along the rows or down the columns?
    what does 0.4 to under 0.5 mean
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
    What does "each class scaled to its own size" mean?
    17.5% spam vs 10.5% genuine in that bin, so a message there is probably spam?
  answer: >-
    Each class is shown as shares of itself, so that the smaller one can still be seen. There are
    four negatives for each positive here, so equal shares mean four times as many negatives.

- at: [move-threshold, reach-target, thresholds/variant]
  asked: |
    Why does one count change so much more than the other?
    false alarms shot up but misses barely moved
    why so many more false positives for a small move
    is it a one for one trade
    only 0.1 and fp doubled
    thats a bad trade
    Why is the exchange between the two errors so uneven?
    why does a small step change so much
    whoa false alarms doubled just from that
    Why did the false alarms rise by so much more than the misses fell?
    Is the change in errors proportional to the distance that the threshold moves?
    Does the trade have to be one miss for one false alarm?
  answer: >-
    Each count changes by the number of that class with scores between the two thresholds, so the
    trade is seldom one for one. It depends on where the scores crowd, and on the class's size: the
    explorer has four times as many negatives.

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
    What does "prevalence 20%" at the foot of the display refer to?
    why does the 4000 never change
    Row totals are fixed and only the column totals move, yes?
    Does the threshold affect prevalence at all?
    why is there way more genuine than spam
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
    what are the little bars
    do the other bars matter for this one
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
    are these real emails
    why are the numbers different from the spam one
  answer: >-
    They are 20,000 made-up cases, drawn up so that the two classes overlap, by an amount that can
    differ between questions. That is why the counts are tidy. Real scores are often lumpier, and
    may crowd near 0 or 1.

- asked: |
    What is the best threshold?
    what is a good cutoff
    so which threshold should i use
    is higher better
    is a lower threshold safer
    any rule of thumb for the cutoff
    Is there an optimal cut-off in general?
    what would a real spam filter use
    so is 0.4 better than 0.5 or not
    Is there a single correct threshold for a given model?
    We paid nearly 3,000 extra FPs to save 380 misses, that's a terrible deal
  answer: >-
    There is no best one in general. It depends on the model's scores, how rare the positives are,
    and what each error costs. The lesson on choosing a threshold picks one by pricing the errors.

- asked: |
    How do I set a threshold in scikit-learn?
    how do i do this in python
    predict vs predict_proba
    sklearn predict has no threshold argument
    code to apply my own cutoff
    how do i sweep thresholds for a recall target in code
    Which library calls should my students use for this?
    how to get the confusion matrix at 0.3 in numpy
    How do I apply my own threshold to predict_proba output?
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
    Can I try this with scores from my own model?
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
    Could I have two cutoffs, with a manual review band in the middle?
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
    How does this work with more than two classes?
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
    With imbalanced data should I just lower the threshold rather than resample?
    My scores all bunch up below 0.1, and 0.5 flags nothing. Is the model broken?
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
    How do I compare two models if each can have any threshold?
    Does 0.7 on one model mean the same as 0.7 on another?
    After retraining can I keep the old threshold?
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
    What is the mistake that students most often make with such a table?
    What misconception about thresholds should I warn the class against?
    Could you suggest a short classroom activity on thresholds?
  answer: >-
    Sort a few scored cases, and slide a ruler down the list, counting the four cells at each stop.
    The usual slips are dropping the case on the line, reversing the direction, and treating 0.5 as
    fixed.

- at: [thresholds]
  asked: |
    What is the main point of this lesson?
    sum it up
    tldr on thresholds
    what should i remember from this
    so score, cutoff, decision, thats it?
    key takeaway
    Could you summarise the lesson for my notes?
    why does this matter
    can u sum this up really simply
    Give me the takeaway in two lines
    What are the points that my students must remember from this lesson?
  answer: >-
    A model gives scores, and you turn them into decisions with a threshold. Each threshold has its
    own confusion matrix, so choose the one whose errors suit the job.

- at: [thresholds]
  asked: |
    What comes after this lesson?
    whats next
    do we learn how to pick the threshold
    when do we get to roc curves
    will costs come into it
    where is this heading
    Which topics build on thresholds?
    is the next one about choosing it
    How does this lead on to the ROC curve?
    whats the next one about
  answer: >-
    Next you choose a threshold by pricing the errors. Then come the precision-recall curve and the
    ROC curve, which show every threshold at once.

- asked: |
    Where do the true labels come from?
    how do they know what it really was
    if we know the truth already why use a model
    Who labelled these cases, and how?
    we don't have labels at inference time, so how is any of this computed
    does someone check each one by hand
    Where would I get that ground truth column in production?
  answer: >-
    They come from a slower or later check, such as a person's review or a lab test. You gather them
    for a sample in order to judge the model. In daily use you have only the score.

- asked: |
    Is a flagged case the same as a real positive?
    so everything above the threshold is a true positive
    why isnt tp just all the positives
    does a high score make it positive
    Must a true positive be both flagged and truly positive?
    Does positive mean blocked, or does it mean actually spam?
    so over the line means its spam
    i counted all the spam ones and it said wrong
    I counted everything above the line as TP, what's wrong with that?
  answer: >-
    The score decides only whether a case is flagged, and the truth is a separate matter. A true
    positive needs both: a score that reaches the threshold, and a case that really is positive.

- asked: |
    What threshold does scikit-learn's predict use?
    does predict just cut at 0.5
    is there a hidden threshold in my classifier
    my model already gives 0 and 1 so wheres the threshold
    Which cut-off does the software apply if I specify none?
    default cutoff for logistic regression in sklearn?
    What does sklearn's predict() use as its cutoff?
  answer: >-
    For two classes, it usually gives the positive class when the predicted probability is above
    0.5, or when the decision function is above 0. To use another threshold, take the scores and
    compare them yourself.

- asked: |
    What if two cases have the same score?
    can two have equal scores
    ties between rows, how are they handled
    can a threshold split two with the same number
    one positive and one negative share a score, then what
    How are tied scores treated by a cut-off?
    What becomes of two cases with precisely the same score?
  answer: >-
    They always get the same decision, since no threshold can pass between them. If one is really
    positive and the other negative, one of the two will be wrong.

- at: [score-list]
  asked: |
    Is such a short list enough to judge a model?
    only 10 rows?
    thats a tiny sample
    would you really pick a cutoff from a dozen examples
    n is way too small for these counts to mean anything
    How many cases would one need in practice?
    Twelve messages seems far too few to judge a filter by.
  answer: >-
    The list is short so that you can count it by hand. With so few, one case moves a metric a long
    way. To judge a real model you would want hundreds of each class, or more.

- asked: |
    What is a case?
    what do you mean by cases
    is a case one row
    case as in sample or instance?
    Does "case" here mean a person with the disease, as in epidemiology?
    is each message a case
    whats a case
  answer: >-
    A case is one thing that the model judges, such as a message, a payment or a patient. It may be
    really positive or really negative. Others call it an example or an instance.

- at: [thresholds/scores, thresholds/variant, thresholds/move, thresholds/target]
  asked: |
    What do the words of the story mean?
    what is a genuine message
    whats the filter
    is genuine the same as not spam
    what is a fake attempt
    I am not sure what the device in this story does.
    what does genuine mean here
    whats the reader and what attempts
  answer: >-
    The filter, reader or other checker is the model, and the things that it scores are the cases.
    Genuine means the real thing: a message that is not spam, say, or the true owner. You need only
    know which class high scores point to.

- asked: |
    Should the scores add up to 1?
    the score column sums to more than 1
    shouldnt probabilities total 100%
    are the scores normalised across rows
    does one case's score affect the others
    Ought the column of scores not to sum to unity?
    Why do the scores not add up to one?
  answer: >-
    Each score is about one case alone, so the scores of different cases need not add up to
    anything. Many cases can all score high.

- asked: |
    Does every model give a score?
    what if my model only says yes or no
    can i threshold a random forest
    does knn have scores
    I only have hard labels, can I still move the cutoff?
    Which kinds of classifier produce no score at all?
    Do all classifiers expose a score? What about a decision tree?
  answer: >-
    Most models give a score. A tree gives the share of positives in a leaf, a forest averages its
    trees, and an SVM gives a signed distance. With nothing but yes or no, there is one matrix and
    no threshold to move.

- asked: |
    Is there an everyday picture of a threshold?
    give me an analogy
    explain it like im five
    how would i put this to my boss
    real life comparison please
    What metaphor works for a non-technical audience?
    Can you suggest an everyday analogy for a threshold that would work in a lecture?
    How do I explain this trade-off to a product manager?
  answer: >-
    Think of the sensitivity knob on a smoke alarm. The amount of smoke is the score, and the knob
    sets how much it takes to ring. One setting rings for toast, and another sleeps through a small
    fire.

- asked: |
    What do the four cells of the matrix mean?
    whats a confusion matrix again
    what is tp
    remind me of the abbreviations in the box
    I have forgotten what the letters in the matrix denote.
    what are the four boxes
    can u remind me what the confusion matrix is
    what do TP FN FP TN stand for again
  answer: >-
    A confusion matrix counts cases by truth and by decision. True positives (TP) are flagged
    rightly, and false positives (FP) wrongly. True negatives (TN) are cleared rightly, and false
    negatives (FN) wrongly.

- at: [move-threshold, reach-target]
  asked: |
    Can I get the counts from the table of shares?
    how do the percents turn into the matrix
    do i add up the bands above the threshold
    can i calculate fp from the histogram
    How are the two tables connected?
    How would one recover the 2,640 from the table of shares?
    Can I work out the new count without moving the threshold?
    Can the answer be read off from the table of shares?
  answer: >-
    Add a class's shares from the threshold upwards, and multiply by its size: 4,000 for positives,
    which gives TP, or 16,000 for negatives, which gives FP. That works only at the edge of a band.
    Elsewhere, move the threshold and look.

- asked: |
    Where do cases go when the threshold moves?
    which cells swap with each other
    does a false negative turn into a false positive
    tp and fn changed by the same amount
    Can a case move from one row of the matrix to the other?
    where did the true negatives go
    Where do the cases go when they cease to be misses?
  answer: >-
    A case keeps its true class, so it stays in its row. A real positive moves between TP and FN,
    and a real negative moves between FP and TN. What one cell gains, its neighbour loses.

- at: [move-threshold, reach-target]
  asked: |
    How can precision be low when the other bars look good?
    why is precision so much worse than recall
    fpr is small so why are so many flags wrong
    isnt precision just 1 minus the false positive rate
    Why is the precision bar so short?
    Precision is only 56% while recall is 85%, why the gap?
    The false positive rate is 16.5%, yet almost half of the blocked messages are genuine. How can both hold?
  answer: >-
    They divide by different groups. Recall and the false positive rate each look within one class,
    but precision looks at the flagged cases. With four negatives for each positive, even a small
    share of the negatives makes many false alarms.

- at: [move-threshold, reach-target]
  asked: |
    Is the accuracy here any good?
    82% accuracy seems fine
    whats the baseline accuracy
    flagging nothing would score 80% wouldnt it
    accuracy is barely above majority class
    Why does the accuracy look respectable with so many errors?
    Accuracy of 83.8% is hardly better than the 80% one gets by blocking nothing.
  answer: >-
    Four cases in five are negative here, so flagging nothing would already be 80% accurate, and
    would find no positives. Judge accuracy against that, and look at recall and precision too.

- asked: |
    What do precision, recall and F1 measure here?
    remind me which is precision and which is recall
    i mix up the metrics on the bars
    what was f1 again
    Could you recall the definitions of the metrics displayed?
    whats the f1 bar for
    i forgot whats the difference between recall and precision
  answer: >-
    Recall is the share of the real positives that are flagged. Precision is the share of the
    flagged cases that are really positive. F1 blends the two, and is high only when both are.

- at: [move-threshold, reach-target]
  asked: |
    Is the best threshold where the two classes cross?
    should i cut where the histograms meet
    put it where the two percents are equal?
    is the intersection of the densities optimal
    the humps cross near the middle so thats the spot right
    What is special about the crossing point of the distributions?
    Is the best cut where the two distributions cross?
  answer: >-
    With each class scaled to its own size, the crossing gives about the best balanced accuracy. It
    takes no notice of which class is larger, of what the errors cost, or of any target, so it may
    not suit the job.

- at: [move-threshold, reach-target]
  asked: |
    Does 0.0% mean that there are none?
    why are some rows zero
    no genuine ones score above 0.8?
    are the empty bins really empty or rounded
    why does nothing positive have a very low score
    Are the zeros in that table exact?
    it says 0.0% does that mean none at all
  answer: >-
    In these made-up cases, 0.0% is exact: none of that class has a score in that range. Real data
    usually has a few strays even at the far ends.

- asked: |
    How do sensitivity and specificity fit in?
    is sensitivity the same as recall
    where is specificity on this screen
    what does a more sensitive test mean
    My course uses sensitivity and specificity. Which bars are those?
    What happens to specificity as the threshold is lowered?
    my teacher said lower threshold is more sensitive is that the same
    Do sensitivity and recall mean the same thing in this medical example?
  answer: >-
    Sensitivity is another name for recall, so a more sensitive setting finds more of the real
    positives. Specificity is 1 minus the false positive rate, so it always moves the opposite way
    to that rate.

- asked: |
    How do I plot the scores of each class?
    code for the score histogram
    matplotlib for two overlapping distributions
    how do i draw that chart myself
    I should like to reproduce the display of scores for a slide.
    plot scores by true label in python
    How would I plot these two score histograms for my own model?
  answer: >-
    Split the scores by true class, and draw a histogram of each with the same bins. In Matplotlib,
    call plt.hist on each with density=True, so that the smaller class can still be seen.

- at: [move-threshold, reach-target]
  asked: |
    What do the totals in the matrix show?
    what is the bottom row
    why do the column totals change
    is 6,040 the number blocked
    Which margin gives the number of cases flagged?
    what are the numbers on the edge of the box
    What do 6,040 and 13,960 in the bottom row represent?
  answer: >-
    The totals on the right count each real class, and never move. Those along the bottom count the
    decisions, flagged and then cleared, and they change with the threshold.

- at: [thresholds/certain]
  asked: |
    How can I test these claims about raising the threshold?
    doesnt precision always go up
    can you prove it
    what happens to each metric when it rises
    I have always told my class that raising the threshold raises precision. Is that wrong?
    Could you give a small counterexample in which precision falls as the threshold rises?
    why isnt accuracy always going up
    Which metrics are monotonic in the threshold?
    How would I prove that recall is monotone in the threshold?
    Does the false positive rate behave in the same way as recall here?
    On the explorer precision went up every time I raised it, so why isn't that guaranteed?
    Is there a threshold at which accuracy is greatest?
    What would be certain if we lowered it instead?
    so what happens to misses when it goes up
  answer: >-
    Try a list of three, from the highest score down: positive, negative, positive. Work out each
    measure with all three flagged, then two, then one. One move the wrong way breaks a claim. If
    none does, ask whether any list could.

- at: [thresholds/certain]
  asked: |
    Does it matter which model, or how far it is raised?
    from what to what
    there are no numbers in this question
    do i use the last table for this
    Are we to assume the same scores as before?
    Raised by how much? It doesn't say
    Is this question about the table above, or about any model whatever?
  answer: >-
    The question is about any model, any list of scores and any rise, large or small. You need no
    numbers from the earlier screens.

- at: [thresholds/move]
  asked: |
    How does F1 change as the threshold moves?
    does f1 go up or down
    is there a threshold with the best f1
    why does the accuracy bar turn round
    f1 vs threshold, is it monotonic
    Does the F1 bar have a peak?
    What happens to F1 as I sweep the threshold?
  answer: >-
    F1 and accuracy each count both kinds of error, so they have no fixed direction, and usually
    peak somewhere between the extremes. Once the explorer is on the screen, try a few thresholds
    and watch their bars.

- at: [move-threshold, reach-target]
  asked: |
    How finely can I set the threshold?
    can i use three decimals
    whats the step size
    can i do 0.455
    does it have to be a round tenth
    To what precision should the threshold be given?
    How fine can the threshold steps be, two decimals?
  answer: >-
    These scores have two decimal places, so the dial moves in steps of 0.01. A finer value goes to
    the nearest step.

- at: [reach-target]
  asked: |
    Why is meeting the target not enough?
    i reached the target but it wasnt accepted
    it says another threshold is better
    lots of thresholds meet it, which one counts
    How is my threshold marked?
    i got 90 recall but it says its not the best
    is there more than one right answer
    How can you be sure that no other threshold has better precision?
  answer: >-
    Every step of the dial is compared. Of the thresholds that meet the target, only those with the
    highest value of the other metric count as right. If you have room to spare, move back a step at
    a time.

- asked: |
    How do I find the threshold for a target in code?
    python for threshold at 95% recall
    get the cutoff for a required sensitivity
    how to automate this search
    pick operating point from precision_recall_curve
    How would one compute this threshold rather than search by hand?
    How do I find the threshold for a target recall in sklearn?
  answer: >-
    Call precision_recall_curve with the true labels and the scores, and drop the last precision and
    recall, which have no threshold. Keep the thresholds that meet the target, and take the one
    where the other metric is highest.

- asked: |
    Is this like a significance level in a hypothesis test?
    is the threshold like alpha
    same idea as p below 0.05?
    is recall the power of the test
    How does this connect with size and power in statistics?
    Is this the Neyman-Pearson approach under another name?
    Is the threshold related to the significance level in a hypothesis test?
  answer: >-
    It is the same idea. The score is the test statistic, the threshold is the critical value, the
    false positive rate is the significance level, and recall is the power. The Neyman-Pearson
    approach caps one error rate, and makes the other as small as it can.

- asked: |
    Can any model reach any target?
    is 100% recall always possible
    can i always get the precision i want
    so high recall alone proves nothing
    could a useless model meet a recall target
    Is every target attainable by some choice of threshold?
    Can I hit any recall I want with any model?
  answer: >-
    Any model can meet a recall target, if need be by flagging everything, so ask what precision
    comes with it. A precision target can be out of reach, if negatives are mixed in even among the
    highest scores.

- asked: |
    Which error is worse?
    is a miss worse than a false alarm
    thats a lot of missed patients
    should i play safe with the threshold
    Which of the two mistakes ought we to fear more?
    sending 660 sick people home seems really bad
    Which error is worse in this story?
    For a door lock I'd want the threshold high, right?
    is a high threshold safer
  answer: >-
    That depends on the job. In screening, a missed illness usually does more harm than a needless
    call-back. For a lock, letting a fake in is usually worse than refusing the owner. No threshold
    is safe from both, so favour the one that does less harm.

- asked: |
    Can different groups have different thresholds?
    one cutoff per segment?
    should older patients have another cutoff
    per user thresholds, is that ok
    does everyone have to get the same threshold
    Is it fair to vary the cut-off between populations?
    Could different groups of patients be given different thresholds?
  answer: >-
    Separate thresholds are possible, and some medical tests have cut-offs by age. But two people
    with the same score are then treated differently, which raises questions of fairness and
    sometimes of law. Check the errors in each group first.

- at: [thresholds/scores, thresholds/variant]
  asked: |
    What is a false alarm when being flagged is good news?
    why is letting a fake in a false positive
    is refusing the real owner a miss
    false accept vs false positive
    the names feel backwards in this story
    So a false positive here is an impostor getting in?
    It seems odd to call an accepted fake a "false alarm", as no alarm is raised.
    Is this what biometrics people call FAR and FRR?
  answer: >-
    The names follow the positive class, not the mood. Where a high score gets you accepted, a false
    positive or “false alarm” is a wrong acceptance, and a miss is a wrong refusal. Biometrics calls
    their rates FAR and FRR.

- at: [thresholds/variant]
  asked: |
    Is this the same task as the first list?
    didnt we do this already
    same method as the spam table?
    is anything different this time
    Why does the exercise repeat with a new story?
    is this the same as the first question
    why are we doing another one of these
  answer: >-
    The method is the same, with a new list and perhaps a new story, to see that it has stuck. First
    check which class the high scores point to, and where the threshold is.

- asked: |
    What if I swap which class is positive?
    what if low scores mean positive
    can i flip the scores
    my score is for the negative class
    Does it matter which class we call positive?
    If we swapped which class is positive, what would become of the four counts?
    What if my model's low scores mean positive?
  answer: >-
    Turn the scores round, say by taking 1 minus each, so that high still means positive. With the
    same decisions, swapping the classes swaps TP with TN, and FP with FN. Accuracy stays put, but
    precision and recall now describe the other class.

- asked: |
    What does an exam question on thresholds look like?
    what would they ask about this in a test
    typical homework on cutoffs
    give me an idea for a problem sheet
    How should I assess this topic?
    How might I set an exam question on such a list?
    will i need to do this by hand in my homework
  answer: >-
    A usual one gives about ten scored cases, and asks for the four counts at two thresholds, and
    then for what changed and why. A score exactly on the threshold tests whether the rule was read.

- asked: |
    What would make the model itself better?
    how do i actually improve it then
    how to get less overlap
    what cuts both errors together
    if not the threshold then what
    How does one obtain better separation of the classes?
    What, then, would make the model itself better?
  answer: >-
    Scores that separate the two classes more cleanly. That takes more telling inputs, more or
    cleaner data, or a better method of learning. Only then can both errors shrink together.

- asked: |
    Should I report the threshold with my results?
    is tuning the cutoff cheating
    can people game metrics with the threshold
    is recall meaningless without the cutoff
    Is it legitimate to choose the threshold after seeing the data?
    Should a paper always report the threshold along with its metrics?
    Is it cheating to move the threshold until the figures look good?
  answer: >-
    Always state it, since precision, recall and accuracy all depend on it. Choosing it is fair, so
    long as you show both kinds of error, and measure them on cases that played no part in the
    choice.

- asked: |
    Does calibrating the scores change the trade-off?
    will platt scaling improve my precision and recall
    does calibration move the threshold
    do i retune the cutoff after calibrating
    would fixing the probabilities reduce the errors
    Is a recalibrated model any better at separating the classes?
    Does calibrating the scores alter the trade-off?
  answer: >-
    If calibration keeps the scores in the same order, the same matrices are on offer as before.
    Each just comes at a different threshold, so choose the threshold again.

- asked: |
    Does any measure not depend on the threshold?
    is there a threshold free metric
    how do i judge the scores without picking a cutoff
    is auc affected by the cutoff
    can i score the model across all thresholds
    Which measures describe the model rather than the decision rule?
    Does AUC change when I move the threshold?
  answer: >-
    ROC AUC and average precision sum up every threshold at once, so moving the threshold does not
    change them. The Brier score and log loss need none either. Later lessons cover these.

- asked: |
    Where are thresholds used in real life?
    who actually uses this
    real examples of cutoffs
    does this come up at work
    is this only for spam
    Could you name some applications for my class?
    where is this used in real life
  answer: >-
    Wherever a number becomes a yes or a no: spam filters, fraud checks, credit scores, blood tests
    and face unlock. Someone chose each of those cut-offs.

- asked: |
    What if we can only handle so many flags?
    can i just flag the top 50
    threshold from an alert budget
    we dont have staff to check them all
    top k instead of a cutoff?
    How is the threshold set when capacity is limited?
    We only have review capacity for 100 alerts a day, how do I set it then?
  answer: >-
    Sort a typical batch by score, count down as far as you can handle, and put the threshold there.
    Then check the precision and recall that this gives.

- asked: |
    What would a threshold do for a model that guesses?
    what if the scores are random
    what if both classes have the same scores
    can a threshold rescue a useless model
    complete overlap, what then
    What would one see with an uninformative score?
    Does a random model show the same trade-off?
  answer: >-
    It would flag about the same share of each class, wherever you put it. So recall would be about
    the false positive rate, and precision would stay near the prevalence.

- asked: |
    Can precision and recall be equal?
    where do precision and recall meet
    whats the break even point
    is it best when fp equals fn
    should i balance the two errors
    Is the threshold that equalises them a natural choice?
    Is there a point at which precision and recall are equal?
  answer: >-
    They are equal when FP equals FN, so that the number flagged matches the number of real
    positives. That is called the break-even point. It need not be best, as the two errors may do
    very different harm.

- asked: |
    How do I get the counts at every threshold quickly?
    do i have to recount for each cutoff
    complexity of a threshold sweep
    cumsum trick for tp and fp
    faster way to do all the thresholds
    Is there an efficient algorithm for all the matrices?
    Can I sweep every threshold efficiently without recounting each time?
  answer: >-
    Sort by score once, and go down the list with running totals. Each real positive adds one to TP,
    and each real negative adds one to FP. Take equal scores together.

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
    more stuff gets blocked so we catch more spam but also more good mail
    Recall goes up and so does FPR, so fewer FN and more FP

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
    less gets blocked so more spam slips through and fewer good ones get stopped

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
    I should expect both kinds of error to fall, as the filter is catching more.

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
    Further from 0.5 means worse on both counts I'd think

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
    you block fewer so you cant catch any more spam than before
    TP can only drop and the denominator is fixed, so recall is non-increasing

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
    Being more selective, the filter must be right more often when it does block.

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
    it gets more accurate because its pickier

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
    FN can't go up since we're being more careful
