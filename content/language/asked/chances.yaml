- asked: |
    What does ln mean?
    i never learnt logarithms
    i dont have a calculator for logs
    Must the logarithm be the natural one?
    what is ln
    what is a natural log
    which button is ln
    how do i type a log
    do i use log base 10
    what is ln, i havent done logs
    my calculator has log and ln which one do i press
  answer: >-
    ln is the natural logarithm, which is 0 at 1, and below 0 for any smaller chance. It is not the
    base 10 “log” key of a calculator. You can type ln(0.25) in your answer, and I will work it out.

- asked: |
    Does the base of the logarithm matter?
    why natural log and not log2
    bits or nats
    is np.log the right one
    my calculator's log gives a different number
    Would base 2 not be more natural, as in information theory?
    why base e
    is log the same as ln
    Must it be the natural logarithm, or would base 2 do as well?
    What units is the log loss measured in?
    I used log base 10 and got a much smaller number
  answer: >-
    Another base only multiplies every loss by the same number, so models come out in the same
    order. Here, as in scikit-learn and np.log, use the natural log. Base 2 gives bits, and natural
    logs give nats.

- asked: |
    Why is there a minus sign in log loss?
    i got a minus number
    ln of my chance comes out below zero, is that ok
    Is the negation only there to make the loss positive?
    why the minus sign
    why negative ln
    why is my log loss negative
    what is the minus for
    can the loss be below zero
    why is there a minus in front
    i got a negative number
  answer: >-
    The log of a chance is never above 0. The minus sign turns it into a cost that is 0 or more, and
    that grows as the chance shrinks.

- asked: |
    Why does log loss use a logarithm?
    is this negative log likelihood
    How does it follow from maximum likelihood?
    seems overcomplicated, why not plain error
    why use a log
    why not just 1 minus the chance
    what is the log for
    where does the formula come from
    why logarithms
    Why take a logarithm at all, rather than simply one minus the chance?
    Is this the negative log-likelihood of a Bernoulli model?
  answer: >-
    The chance of all the outcomes together is a product, and logs turn that into a sum, with one
    cost for each case. A model also does best, on average, by giving its true chance.

- asked: |
    What is the chance given to the truth?
    the payment is genuine so do i flip the score
    is it p for label 1 and 1-p for label 0
    Which probability enters the logarithm when the true class is negative?
    what does what really happened mean
    what do i use for a negative case
    why 1 minus the score
    do i take the log of the score
    what does chance given to the truth mean
    the last one scored 0.1 and it's genuine, so is its chance 0.1 or 0.9
    for a genuine one do i do 1 minus before or after the ln
  answer: >-
    The score is the chance of being positive. So for a real positive, use the score, and for a real
    negative, use 1 − score, before you take the log. A negative that scored 0.05 gave the truth a
    chance of 0.95.

- asked: |
    How do I work out the log loss?
    do i divide by 3
    do the genuine rows count too
    Is the loss the sum over the cases, or their mean?
    how do i work out log loss
    do i add or average the costs
    what are the steps for log loss
    do i average before the log
    where do i start with these rows
    do I sum them or average
    is it ln of the average or the average of the lns
    Is the mean taken over all rows, or only the fraudulent ones?
    what does mean cost mean
  answer: >-
    For each row, find the chance that it gave to the true class, and take −ln of that. Then add
    those costs, and divide by the number of rows.

- asked: |
    Is this the same as the formula with y and 1 − y?
    my book has y log p + (1-y) log(1-p)
    wheres the y in this
    why does the textbook formula have two terms
    is it the same as the bce equation
    How does this relate to the usual two-term expression?
    the formula online looks different
    write log loss with labels 0 and 1
    I usually see it written as y log p plus (1 − y) log(1 − p). Is that the same?
  answer: >-
    It is the same. In −(y × ln(p) + (1 − y) × ln(1 − p)), the label y is 1 or 0, so one term always
    vanishes. What is left is −ln of the chance given to the truth.

- asked: |
    What does the cost in the log loss table mean?
    cost of what, pounds?
    who pays this cost
    is this the same cost as a false alarm's
    Is cost here simply a synonym for loss?
    is the cost money
    is the cost here money
    does log loss tell me how much money we lose
    why is it called loss
    so basically its how surprised the model was
  answer: >-
    In log loss, a cost, or loss, is a penalty. It is not money, and is separate from the price of a
    miss or a false alarm. It measures how surprised the model was by the truth.

- asked: |
    Why does a right answer still cost something?
    why does a half cost something
    it said 0.9 and was right so why a penalty
    all three rows are correct so isnt the loss 0
    can log loss ever be zero
    Why penalise a case that is classified correctly?
    do i round the scores to yes or no first
    does log loss use a threshold
    it got all three right so why is there any loss
    do i use a threshold of 0.5 first
    why is 0.99 not free, it was right
    Is a score of 0.7 on a fraud an error, or is it not?
    can the loss ever be zero
    does changing the threshold change the log loss
  answer: >-
    Log loss uses no threshold, and judges the chance itself. Any doubt costs a little, even when
    the model leaned the right way. Only a chance of 1 for the truth costs nothing.

- asked: |
    Where do 0.69 and 4.61 come from?
    why is 0.5 worth 0.69
    what is special about 0.693
    how did you get 4.61
    my training loss is stuck at 0.693
    How were the costs in the table obtained?
    why does always saying 0.5 give that
    my chance isnt in the table
    where does 4.61 come from
    0.7 isnt in the table so how do i get its cost
    Why does always saying 0.5 give 0.693?
    my loss is stuck at 0.69, what does that mean
  answer: >-
    They are −ln(0.5) = 0.693 and −ln(0.01) = 4.61, and any other chance works in the same way.
    Always saying 0.5 costs 0.693 on every case, so that is the log loss of a coin toss.

- asked: |
    How do I spot the row that costs the most?
    is it the lowest score that hurts most
    what does adds most mean
    Should I compare the scores, or the chances given to the true class?
    what is a confident error
    which row adds the most
    how do i spot the worst row
    is the highest score the worst
    what does punishes mean
    The lowest score ought to contribute the most, ought it not?
    what does confident errors mean
    do i need to work out all the logs to say which row is worst
  answer: >-
    The less chance a row gave to its true class, the more it adds to the loss, so you can compare
    rows with no logs. The dearest are confident errors: a score near 1 for a real negative, or near
    0 for a real positive.

- asked: |
    What is a good log loss?
    is 0.3 decent
    so smaller is better?
    What baseline should the figure be judged against?
    is lower log loss better
    is log loss a percentage
    what do i compare log loss with
    is my loss any good
    is 0.189 good
    is lower better or higher
    is log loss a percentage like 19% wrong
  answer: >-
    Lower is better, and 0 is perfect. It is not a percentage. Compare it with a model that gives
    every case the prevalence as its score.

- asked: |
    Can log loss mislead when positives are rare?
    log loss on imbalanced data
    my loss is 0.05 with 1% fraud, is that great
    does log loss depend on the base rate
    can i compare log loss across datasets
    Is 0.693 still the right benchmark when the classes are unbalanced?
    is beating 0.693 enough
    loss of always predicting the prevalence
    what's the baseline log loss with 1% fraud
    can i compare log loss across different test sets
    does log loss care about class imbalance
  answer: >-
    Rare positives make a small loss easy. At a prevalence of 1%, giving every case 0.01 scores
    about 0.056. Compare with that kind of baseline, on the same cases, and not with 0.693.

- asked: |
    How does log loss differ from the Brier score?
    didnt we already do this with brier
    log loss vs squared error
    When would one prefer the quadratic score?
    which is more robust to outliers
    how is log loss different from brier
    should i use brier or log loss
    why another score for chances
    how does this differ from the brier score we did before
    Which should I report, then, log loss or Brier?
  answer: >-
    Both judge scores as chances, and both reward honest ones. Log loss is much harsher on confident
    errors, so prefer it when those are dangerous. The Brier score is steadier, and easier to
    explain.

- asked: |
    Is log loss the same as cross-entropy?
    is this cross entropy
    is it the loss used in training
    same as BCELoss?
    is this what logistic regression minimises
    why do neural nets train on it
    other names for log loss
    So this is just binary cross-entropy under another name?
    is logistic loss the same thing
    why do we train on log loss and not accuracy
  answer: >-
    Log loss, logistic loss, cross-entropy and mean negative log-likelihood are the same thing here.
    Unlike accuracy, it changes smoothly with the scores, so logistic regression and most neural
    classifiers are trained by making it small.

- asked: |
    Why use log loss when I have accuracy or AUC?
    my accuracy went up but log loss got worse
    val loss rising while auc is flat
    isnt accuracy enough
    can two models with the same accuracy differ in log loss
    What does it capture that ranking measures do not?
    when would i report log loss
    whats the point of log loss
    my validation loss is rising but accuracy is flat, what's going on
    can you have good auc and bad log loss
    why does kaggle use log loss so much
  answer: >-
    Accuracy sees only the decisions, and AUC only the order. Log loss also sees how sure the model
    was. So it can get worse while they hold steady, if the model grows too sure of its mistakes.

- asked: |
    Can a model cheat on log loss by hedging?
    why not always say 0.5 to be safe
    is log loss a proper scoring rule
    would rounding scores to 0 and 1 help
    can you game it
    Can you show that the true probability minimises the expected loss?
    does it reward honest probabilities
    would the loss go down if I made all the scores more extreme
    Why is log loss called a proper scoring rule?
  answer: >-
    If the true chance is p and you say s, the expected cost is −p × ln(s) − (1 − p) × ln(1 − s),
    which is least at s = p. So honest chances do best. The loss also rewards telling the classes
    apart.

- asked: |
    Can one bad case dominate the log loss?
    seems harsh that one mistake costs so much
    what about mislabelled rows
    is it sensitive to outliers
    a few samples blow up my loss
    Is so severe a penalty for confident errors really fair?
    why punish confidence so hard
    noisy labels and log loss
    Is it reasonable that one case can ruin the score for a whole data set?
    what if my labels are noisy, won't one wrong label dominate
    why punish confident mistakes so hard
  answer: >-
    One confident error can outweigh hundreds of good cases: a cost of 4.61 is about 460 costs of
    0.01. That is meant to discourage false certainty. Look at your costliest cases, as some may be
    wrongly labelled.

- at: [chances/certain]
  asked: |
    What does a score of exactly 0 claim?
    what does score 0 mean
    so the model said it was impossible
    what chance did it give the truth here
    is 0 the score or the cost
    Are we to take the logarithm of zero?
    my calculator gives an error for ln 0
    how do i think about a zero
    what does it mean to give a score of exactly 0
    my calculator says error for ln 0
  answer: >-
    It claims that the case cannot be positive, so the truth was given a chance of 0. Try −ln of
    0.1, then 0.01, then 0.001, and see where the costs are heading.

- asked: |
    What does it mean to clip scores?
    why do tools clip
    what is the epsilon for
    how do i avoid nan in my loss
    what does sklearn do with a probability of 0
    Is clipping not rather arbitrary?
    do real models output exactly 0 or 1
    should i cap my probabilities
    what does clip mean
    Does clipping not make the result arbitrary?
    would a real model ever output exactly 0
    i get nan or inf in my loss, is this why
  answer: >-
    Some models, such as decision trees, do give scores of exactly 0 or 1. Clipping moves those a
    tiny way inwards before the log is taken. The loss then depends on how tiny, so say what you
    used.

- at: [chances/threshold, chances/shift, chances/count, best-threshold, shift-prevalence]
  asked: |
    Why was there no limit to the cost of a score of 0?
    why is ln 0 infinite
    so one case makes the whole loss infinity
    what about a score of 1 on a negative
    why does brier only charge 1
    Why is the logarithmic loss unbounded when the Brier score is not?
    can log loss be more than 1
    whats the maximum log loss
    can log loss be bigger than 1
  answer: >-
    Each time the chance given to the truth is divided by 10, the cost rises by 2.3, and that never
    stops. A score of 1 on a negative is just as bad. A squared gap, as in the Brier score, cannot
    pass 1.

- asked: |
    How do I compute log loss in scikit-learn?
    python code for log loss
    which sklearn function
    do i pass predict or predict_proba
    why is neg_log_loss negative
    What should my students call in the lab?
    log loss in numpy
    how do i get it for my own model
    sklearn log_loss, do I give it labels or probabilities
  answer: >-
    Call log_loss(y_true, y_prob) from sklearn.metrics, with chances from predict_proba and not
    predicted classes. In cross-validation it is called neg_log_loss, with the sign flipped so that
    higher is better.

- asked: |
    Does log loss work with more than two classes?
    multiclass log loss
    what about softmax outputs
    three classes?
    categorical cross entropy the same thing?
    Does the definition extend to several categories?
    baseline loss for ten classes
    what if there are lots of labels
    how does it work with more than two classes
  answer: >-
    It works in the same way: each case costs −ln of the chance given to its true class. Spreading
    the chance evenly over k classes costs ln(k).

- asked: |
    Why must the scores be true chances?
    what does well calibrated mean again
    why did we search for the threshold earlier if theres a formula
    can i use this on raw xgboost scores
    Does the rule remain optimal for a miscalibrated model?
    what are true chances
    what does with no search mean
    why must the scores be calibrated
    what if my scores are not calibrated
    how is this different from trying thresholds
    why does it matter that the scores are well calibrated
    what does true chances mean
    what if my model isn't calibrated, can I still use the formula
    what does that refer to in that needs chances
    i thought we already picked thresholds in the costs lesson
  answer: >-
    Scores are true chances when they are calibrated, and then a formula gives the threshold. If
    they are not, recalibrate them first, or try each threshold on a validation set.

- asked: |
    What are a call, its risk and p?
    is p the score or the threshold
    why multiply the chance by the cost
    Is risk meant in the sense of expected loss?
    i dont get the two bullet points
    what is a positive call
    what does risks mean
    what is p here
    why is a positive call wrong with chance 1 minus p
    what is expected cost
    what is p
    what's a positive call
    What does "expected cost" mean here?
    what does risk mean here, is it a probability
  answer: >-
    A call is a decision, and p is the case's chance of being positive. A call's risk, or expected
    cost, is the chance that it is wrong times the price of that error.

- asked: |
    Why is the best threshold where the two risks are equal?
    why does equal mean cheapest
    is this the bayes decision rule
    Can you show that the point of indifference minimises expected cost?
    why set the two risks equal
    why is the best threshold where they are equal
    what is the break even point
    why does that give the threshold
    what happens above and below it
    Why should the best threshold be where the two risks are equal?
    Is this the Bayes decision rule?
    so flag it whenever p times the miss cost is bigger than the other one
  answer: >-
    As the score rises, flagging gets less risky and clearing gets more risky. On each side of the
    point where they meet, one call is the cheaper, so that is the place to switch.

- asked: |
    How do I solve for the best threshold?
    im stuck on the algebra
    Could you derive the cut-off from the two costs?
    shouldnt the miss be on top since its worse
    why add the two costs
    how do i solve for p
    what is the formula for the best threshold
    which cost goes on top
    why is the false alarm cost on top
    how do i rearrange it
    i cant do the algebra, how do i solve for p
  answer: >-
    Setting the risks equal gives p = the cost of a false alarm / the sum of both costs. If a false
    alarm costs 1 and a miss costs 99, that is 1 / 100. The dearer a false alarm, the surer you must
    be before you flag.

- asked: |
    Why flag a case that is probably negative?
    that would block loads of good payments
    why not just use 0.5
    Surely one should predict the more probable class?
    why flag something that is probably negative
    the threshold seems too low
    can the best threshold be far from a half
    why act on a small chance
    should it not be 50 percent
    isnt the threshold always 0.5
    0.132 seems really low, we'd be blocking payments that are probably fine
  answer: >-
    A small chance of a large loss can outweigh a likely small one. You leave a building when the
    fire alarm rings, though there is probably no fire.

- at: [best-threshold]
  asked: |
    Which cost is the false alarm, and which is the miss?
    is a false positive the false alarm
    is a miss the false negative
    which number goes with 1-p
    which one is blocking a good payment
    The explanation speaks of misses, but the question of false negatives.
    fp cost times p or fn cost times p
    i mix up the two errors
    is a false alarm the same as a false positive
    so a miss is a false negative right
  answer: >-
    A false alarm is a false positive, and a miss is a false negative. The false alarm's cost goes
    with 1 − p, the chance that the case is negative. The miss's cost goes with p.

- at: [best-threshold]
  asked: |
    Why is the threshold not just one cost over the other?
    cant i just divide the two costs
    why not fp cost over fn cost
    isnt it the cost ratio
    my threshold came out above 1
    Why does the sum of the costs appear in the denominator?
    is the ratio of costs odds or a chance
    why both costs on the bottom
    why not just 5 over 33
    can the threshold come out above 1
    where did 38 come from
  answer: >-
    The false alarm's cost over the miss's cost gives the odds at which the two calls tie. A
    threshold is a chance, so those odds must be turned into one, and that puts both costs on the
    bottom.

- asked: |
    Where do the costs of the errors come from?
    what are points
    who decides what a miss costs
    i dont know my costs
    do the units matter
    How would one elicit such costs in practice?
    what if i double both costs
    is it only the ratio that matters
    Where would one obtain these costs in practice?
    do only the ratios of the costs matter
  answer: >-
    They come from the people who bear the errors, in money, time or harm. Points stand for any such
    unit. Only their ratio matters to the threshold, so if you are unsure, try a range of ratios.

- asked: |
    How does the best threshold move with the costs?
    what if both errors cost the same
    when is 0.5 right
    if misses get dearer does it go up or down
    what if a false alarm is free
    Does a costlier false positive raise the cut-off?
    so expensive misses mean a low threshold
    what if false alarms are worse
    if misses cost more does the threshold go up or down
    what if both costs are the same
    what if the false positive is the more expensive one
    what if a miss costs infinity like someone dies
  answer: >-
    Equal costs give 0.5. A dearer miss lowers the threshold, so that you flag more, and a dearer
    false alarm raises it. If false alarms were free, or a miss cost without limit, you would flag
    everything.

- asked: |
    Why is prevalence not in the threshold formula?
    dont i need to know how rare fraud is
    does class imbalance change the best threshold
    what about the base rate in the cutoff
    do i need recall or the number of cases for the threshold
    Surely the optimal cut-off depends on the prior?
    why only the costs
    doesnt it matter how good the model is
    Does the prevalence not enter into the threshold?
    does the best threshold depend on how good the model is
    dont i need a confusion matrix for this
    Should the costs be multiplied by the number of each kind of error?
  answer: >-
    A calibrated score already allows for how rare positives are, and for how much the model knows.
    You decide one case at a time, so no counts come into it. Once you have a case's true chance,
    only the costs are needed.

- asked: |
    What if right decisions also have a cost or a gain?
    why do right decisions cost nothing
    reviewing a true positive costs us money too
    what about profit on a true negative
    full cost matrix version?
    How does the rule change with utilities for all four outcomes?
    catching fraud isnt free
    can i include benefits
    what if correct decisions have a cost too, like review time
    why would right decisions cost nothing
  answer: >-
    Use the extra cost of each error over the right decision for that class: a false alarm's cost
    less a true negative's, and a miss's cost less a true positive's. Then the same formula holds.

- asked: |
    What if the cost differs from case to case?
    a big payment matters more than a small one
    fraud amounts vary
    can the threshold depend on the transaction value
    per example costs?
    Is a single fixed cost for every miss realistic?
    some misses are worse than others
    one threshold for everybody?
    our fraud cost depends on the transaction amount, can the threshold vary per case
  answer: >-
    Work out the two risks for each case, with its own costs, and make the cheaper call. A large
    payment then gets a lower threshold than a small one, if a false alarm costs the same for both.

- at: [best-threshold]
  asked: |
    What do I do with the threshold once I have it?
    what if the score is exactly on the threshold
    do i flag above or below it
    what does the cheaper risk mean
    is that number a cost or a score
    How is the resulting cut-off applied to a new case?
    how do i use it in code
    greater than or greater or equal
    what happens if the score is exactly on the threshold
    what does cheaper risk mean
    do we block above the threshold or below
    do i give the threshold as a percent
  answer: >-
    The threshold is a score, from 0 to 1. Flag the cases above it, and clear those below it.
    Exactly on it, the two calls have the same expected cost, so either will do.

- asked: |
    Why does balanced training lead to too many positives?
    i thought balancing was a good thing
    it was calibrated so why is the score wrong now
    Why should a model calibrated in training overstate the risk in deployment?
    what does trained on balanced classes mean
    why would anyone balance the training set
    why correct the score
    what does in use mean
    what does balanced set mean
    Why would anybody train on balanced classes if it distorts the scores?
    how can it be calibrated there and wrong here
    why does it expect too many positives
    what does well calibrated there mean
  answer: >-
    Balanced means that half of the training cases were positive, often because negatives were
    thrown away to save time. The model builds that mix into its scores, so they come true only at
    that mix. Where it is really used, positives may be far rarer.

- asked: |
    How do I correct a score for a new prevalence?
    prior shift formula?
    where do i start with the score and the percent
    Could you set out the adjustment one step at a time?
    what are the odds of a positive in use
    how do i correct a score
    what are the steps for the correction
    which odds do i multiply
    show me an example of correcting
    do i use 0.15 or 0.15/0.85
    what does correct the odds first mean
  answer: >-
    Turn the score into odds, multiply by the odds in use, and divide by those in training. After
    balanced training, a score of 0.99 used at 1% gives 99 × (1/99) / 1 = 1. Odds of 1 are a chance
    of 50%.

- asked: |
    Why does the correction use odds and not chances?
    cant i just multiply the score by the prevalence
    why not scale the probability directly
    where does this correction come from
    is this bayes again
    Can you derive the adjustment from Bayes' theorem?
    how does it link to likelihood ratios
    why does multiplying odds work
    why cant i just multiply 0.6 by 15%
    is this the same as the likelihood ratio update
    Could you derive the correction from Bayes' theorem?
    why use odds at all and not chances
    Is the score to be treated as the prior or as the evidence?
  answer: >-
    By Bayes' rule, a score's odds are the training odds times a likelihood ratio. That ratio does
    not change with the mix of classes. So divide out the training odds, and multiply in the new
    ones. Chances do not split up like that.

- asked: |
    What are the odds in training?
    do i divide by 0.5
    where does the half go
    Is the divisor one half or one for a balanced sample?
    why is there nothing to divide by
    what are the odds of a balanced set
    what if training was not half and half
    why divide by the training odds
    what are the training odds, it doesnt say
    what if I trained at 30% instead of 50
    does the odds of 1 in training mean i can skip the dividing
  answer: >-
    They are the training set's positives divided by its negatives, and dividing by them takes out
    the mix that the model learned. A balanced set has odds of 1, not 0.5, so dividing changes
    nothing.

- asked: |
    How do I go between a chance and odds?
    arent odds and chance the same thing
    do i write it like 3 to 1
    Must the prevalence be converted to odds as well?
    what are real odds
    how do i turn a score into odds
    how do i get back to a chance
    what does odds as one number mean
    why divide by 1 plus odds
    i forgot how odds work
    what are odds again
    as one number? odds are like 3 to 2 arent they
    how do i go from odds back to a chance
    why divide by 1 plus the odds
    how do i turn 0.6 into odds
  answer: >-
    Odds = chance / (1 − chance), and chance = odds / (1 + odds). A chance of 98% has odds of 98 / 2
    = 49, and 49 / 50 takes you back.

- asked: |
    What does “nothing else differs” mean?
    fraudsters change tactics though
    does it handle covariate shift or concept drift
    Which assumption does the prior correction rest on?
    what does nothing else differs mean
    when does the correction fail
    what if the cases themselves change
    does the correction always work
    what is label shift
    what if the fraudsters change tactics too
  answer: >-
    It means that positives look just as they did, and so do negatives, and only the mix has
    changed. That is called label shift. If the cases look different too, you need fresh labels to
    recalibrate.

- asked: |
    Why is the corrected chance so much lower than the score?
    thats a huge drop
    it scored over a half and now its unlikely??
    so the model was lying
    can a high score really mean a low chance
    It seems counterintuitive that a confident score should shrink so far.
    my corrected probability looks too small
    why does every score shrink
    so 0.6 really means 21%, thats a huge drop
    the model says 60% so surely its more likely fraud than not
    so after correcting hardly anything is above 0.5, is the model broken
  answer: >-
    Where positives are rarer, negatives make up a larger share of the cases at every score than
    they did in training. The evidence is as strong as it was, but it starts from a much lower
    chance.

- asked: |
    Does the correction change the ranking or the AUC?
    why does the auc stay the same
    is the order still the same after correcting
    do i need to correct if i only rank
    is the adjustment monotonic
    Is discrimination affected by the prior adjustment?
    does correcting make the model better
    why bother if auc doesnt move
    whats auc got to do with it
  answer: >-
    Every score's odds are multiplied by the same number, so no case overtakes another, and the AUC
    stays the same. Correct the scores when you act on their size, as with a threshold worked out
    from costs.

- asked: |
    Could I move the threshold instead of correcting scores?
    correct first or threshold first
    can i just shift the intercept
    do i have to retrain for a new prevalence
    add a constant to the logit?
    Is adjusting the cut-off equivalent to adjusting the probabilities?
    how do the correction and the cost threshold fit together
    cant i leave the scores and raise the cutoff
    is this just shifting the logit intercept
    Could one not adjust the threshold instead of correcting every score?
    which do I do first, correct the score or apply the cost threshold
    do i have to retrain
  answer: >-
    Correct the scores, then apply the threshold from the costs. That needs no retraining, as it
    only adds a constant to the log-odds. Moving the threshold to match gives the same decisions,
    but leaves the scores misleading.

- asked: |
    Does the correction apply to SMOTE or class weights?
    i used class_weight balanced
    we downsample negatives ten to one
    scale_pos_weight messes up my probabilities
    should i balance my training data at all
    Does oversampling call for the same adjustment?
    smote and probabilities
    is undersampling a bad idea then
    does this work after smote
    is this the same as using class weights
  answer: >-
    It fits random undersampling best, and is a rough fix after class weights or SMOTE, so check on
    cases with the real mix. Often it is simpler to train on the real mix, and move the threshold.

- asked: |
    What if positives are more common in use than in training?
    can the correction make scores go up
    does it work the other way round
    prod has more fraud than train
    what if the prevalence is the same in both
    Does the formula also hold when the prevalence rises?
    do scores always shrink
    what if its over half in use
    what if fraud is more common in use than in training
  answer: >-
    The same rule holds. If positives are commoner in use, the odds are multiplied by more than 1
    and the scores rise. If the mix is the same, nothing changes.

- asked: |
    Why is the share flagged not the prevalence?
    isnt the answer just the percent that were blocked
    we report predicted positive rate as the fraud rate
    Why is classify-and-count a biased estimate?
    can i just count the flags
    why not use the flagged share
    the model flagged that many so that many are positive
    what is wrong with counting predictions
    why isnt the answer just the 30.5% that got blocked
    whats the difference between flagged and really fraudulent
  answer: >-
    The flags include the false alarms, and leave out the misses. Those two seldom cancel.

- asked: |
    How do I get the prevalence from the share flagged?
    which of the three percentages goes where
    is it a linear interpolation
    Why must the flagged share fall between those two rates?
    i dont get the lies between bit
    why does it lie between the false positive rate and recall
    what does where it lies mean
    how do i estimate the prevalence
    why divide by recall minus fpr
    Why must the flagged share lie between the false positive rate and the recall?
    i dont get where it lies tells you the prevalence
    is this linear interpolation
    If nothing were fraudulent, would 5% still be blocked?
  answer: >-
    With no positives, the share flagged would be the false positive rate, and with only positives
    it would be the recall. The prevalence is how far along that way it is: (share flagged − false
    positive rate) / (recall − false positive rate).

- asked: |
    Where does the prevalence formula come from?
    derive it for me
    why subtract the false positive rate twice
    why not just divide by recall
    can i set up an equation for the flagged share
    Could you show the algebra behind this estimator?
    why not just take off the false alarms
    prove the prevalence correction
    why subtract the false positive rate on the top and the bottom
    Can you derive that formula from the law of total probability?
    why not just divide by the recall
    i subtracted 5 from 30.5 and it says wrong
  answer: >-
    At a prevalence p, the share flagged is p × recall + (1 − p) × the false positive rate. That is
    the false positive rate plus p × (recall − false positive rate). Solve it for p.

- asked: |
    What is the Rogan–Gladen estimate?
    what is rogan gladen
    who are rogan and gladen
    is that the same as adjusted count
    is this used in real life
    Is this how seroprevalence surveys correct for test error?
    apparent vs true prevalence
    do i need to remember that name
    is this what they did with covid antibody surveys
    is this called quantification in ML
  answer: >-
    It estimates the prevalence from the share flagged, allowing for misses and false alarms. It is
    named after the two researchers who published it, and is used in surveys of disease. Machine
    learning calls it the adjusted count, and the task quantification.

- asked: |
    How can I know the recall but not the prevalence?
    where do the recall and fpr come from with no labels
    isnt this circular
    why not just label the batch
    do the rates carry over to new data
    Are the error rates assumed to be known from an earlier study?
    how would i know the real prevalence in production
    we have no ground truth for new payments
    how would we know recall and fpr if we don't have labels
    Does the method assume that the error rates are unchanged in the new batch?
    why not just label a random sample
  answer: >-
    Recall and the false positive rate were measured earlier, on labelled cases. Each is worked out
    within one class, so they carry over if only the mix has changed. Labelling a random sample of
    the new batch is a good check.

- at: [shift-prevalence]
  asked: |
    Do I need to know how many cases there are?
    how big is the batch
    you didnt say how many payments
    why does it say large batch
    can i pretend there are 1000
    Is the sample size not required here?
    no n given
    there are only percentages, where are the counts
    how big is the batch, dont i need the number
  answer: >-
    Shares are enough, since the total cancels out. You can picture 1,000 cases if that helps. In
    real work, a larger batch leaves less room for luck.

- asked: |
    What if the prevalence estimate is impossible?
    i get a prevalence below zero
    what if recall equals the false positive rate
    How much uncertainty attaches to this estimator?
    what if the estimate is negative
    what if fewer are flagged than the false positive rate
    can the estimate go over 100 percent
    my prevalence estimate is impossible
    how reliable is this estimate
    what if the flagged share is below the false positive rate
  answer: >-
    It falls outside 0 to 100% when the share flagged is not between the false positive rate and the
    recall, through luck or because those rates do not hold here. It is shakiest when the batch is
    small or the rates are close, and undefined if they are equal.

- asked: |
    What do fraudulent, genuine and blocked mean here?
    is fraud the positive class
    is blocked the same as flagged
    what is a genuine payment
    does blocked mean it really was fraud
    Which class does the score refer to?
    whats the truth column
    is the score the chance of fraud or of being right
    what does fraudulent mean, is that the positive one
    what is the truth column
    is the score the chance of fraud or the chance its right
    what does blocked mean, same as flagged?
  answer: >-
    In the story about payments, fraudulent is the positive class, and genuine is the negative one.
    The score is meant as the chance of fraud. Blocked means flagged by the model, rightly or
    wrongly.

- asked: |
    How should I teach or remember these ideas?
    what do students get wrong here
    trick to remember log loss
    how do i explain this to my boss
    any intuition for it
    Which misconceptions should I warn my class about?
    too many formulas to remember
    give me an analogy
    How would you motivate this formula to students who dislike logarithms?
    What do students most often get wrong in this material?
  answer: >-
    Think of log loss as surprise, and of the threshold as a break-even bet. The usual slips are
    using the score itself for a negative case, swapping the two costs, and multiplying chances
    where odds are needed.

- at: [chances]
  asked: |
    What is the main point of this lesson?
    sum it up
    how do these parts fit together
    tldr
    what has log loss got to do with thresholds
    Could you summarise the key ideas?
    what do i need for the exam
    what does acting on chances mean
    can you sum this lesson up
    What has log loss to do with thresholds? The lesson seems to be two topics.
  answer: >-
    Log loss judges how good a model's chances are. With true chances, the two costs alone give the
    best threshold. If the prevalence changes, correct the odds before you act on them.

- at: [chances]
  asked: |
    What comes after this lesson?
    whats the next topic
    where does this lead
    is there more on probabilities
    what should i revise if this is hard
    Which lessons does this one build on?
    what should i study after this
    where were odds covered
    whats next after this
    Which earlier lessons should my students revise before this one?
  answer: >-
    Next comes a lesson on errors in predicted numbers. This one builds on calibration, on the costs
    of errors, and on likelihood ratios, where odds are explained.

- at: [chances/loss, chances/certain, log-loss]
  asked: |
    How do I read the table of chances and costs?
    i dont get the table at the top, what are the two columns
    so the less chance it gave the right answer the more it pays
    how do i read the cost table
    are those three rows the payments
    do i use the top table in my sum
    why are there two tables
    Is the first table data, or merely an illustration?
  answer: >-
    It shows three examples of the rule, and is not part of the data. On the left is the chance that
    a model gave to what really happened, and on the right is −ln of it. The smaller the chance, the
    larger the cost.

- at: [log-loss]
  asked: |
    How do I type the log loss as a sum?
    how do i type the whole thing in
    what does ln(0.8) have to do with it, theres no 0.8 in the table
    can you do the logs for me
    can i enter the expression instead of a number
    is ln(0.8) one of the terms
    where do the brackets go
    Will an unevaluated formula be accepted?
  answer: >-
    The ln(0.8) only shows how to write a log. With your own three chances in place of a, b and c,
    type -(ln(a) + ln(b) + ln(c)) / 3, and I will work it out.

- at: [log-loss]
  asked: |
    Does the row number or the order of the rows matter?
    Does the order of the rows matter, or the row number?
    do i use the 1 2 3 in the sum
    why are they sorted by score
    is row just an id
    would shuffling the cases change the loss
    Are earlier cases weighted more heavily?
  answer: >-
    The row number is only a name. Each case's cost depends on its own score and truth, and their
    mean is the same in any order.

- at: [log-loss]
  asked: |
    Why does the working use numbers that are not the scores?
    why is 0.9 in the working twice when only one row has it
    where did that last number in the working come from
    the solution has a different number from the table
    why did one of the scores get changed
    the ln values dont match the score column
    The worked answer appears to misquote a score.
  answer: >-
    The working uses the chance given to the truth. For a real positive that is the score, but for a
    real negative it is 1 − score, which may happen to match another row.

- at: [log-loss]
  asked: |
    Can two rows cost the same?
    what if two rows tie for worst
    can a positive and a negative have equal loss
    what if two are equally bad
    is 0.2 on a genuine one like 0.8 on a fraud
    could there be more than one worst row
    Is the costliest row always unique?
  answer: >-
    Two rows cost the same if they gave the same chance to the truth, whichever class each is. In
    these questions, one row always costs more than either of the others.

- asked: |
    Why does the cost rise so steeply for small chances?
    why does the cost jump so much from 0.5 to 0.01
    What does the graph of minus ln p look like?
    why isnt it a straight line
    what shape is the loss curve
    what happens to the cost when the chance halves
    is the penalty exponential or what
    The costs in the table are very unevenly spaced.
  answer: >-
    Each halving of the chance adds the same 0.69 to the cost. From 1 to 0.5 is one halving, but
    from 0.5 to 0.01 is more than five. So the curve is gentle near 1, and very steep near 0.

- asked: |
    Can I turn a log loss back into a chance?
    Can one turn a log loss back into something like a probability?
    what does the number actually mean in plain terms
    how do i interpret the value
    what is exp of minus the loss
    is this related to perplexity
    how do i explain a log loss figure to a manager
  answer: >-
    Raise e to the power of minus the loss. That is the typical chance given to the truth, as a
    geometric mean, so a loss of 0.693 gives 0.5. One divided by it is called the perplexity.

- asked: |
    Does log loss treat misses and false alarms alike?
    does a missed fraud cost more than a false alarm in log loss
    is log loss symmetric
    are the fraud rows weighted more
    is being wrong on a genuine one just as bad
    where do business costs come into log loss
    Does the loss reflect the unequal harm of the two errors?
  answer: >-
    It treats both classes alike: only the chance given to the truth counts. The prices of a miss
    and a false alarm come in separately, when you choose the threshold.

- asked: |
    How many cases does a log loss need to be trusted?
    three payments isnt much to go on
    is a drop from 0.32 to 0.31 in log loss worth anything
    can you judge a model on 3 rows
    how do i get error bars on log loss
    is a small gap between two losses just noise
    how do i test whether one model's loss is really lower
    So small a sample can hardly be informative.
  answer: >-
    A few rows only serve to practise the sum. Real tests need many, since rare confident errors
    sway the mean. To compare two models, take their difference in cost on each case, and bootstrap
    an interval for its mean.

- asked: |
    How do I know whether my scores are true chances?
    Does a good log loss imply that the model is calibrated?
    how do i know if my scores are true chances
    does low log loss mean calibrated
    can i tell calibration from the loss alone
    how do i check before using the formula
    is there a test for whether the chances are real
    How is the assumption of calibration to be verified?
  answer: >-
    Draw a calibration curve on held-out cases with the real mix of classes. Log loss alone cannot
    tell you, since it also rewards telling the classes apart.

- asked: |
    What does a log loss above 0.693 mean?
    is it bad if its over 0.693
    my loss is worse than a coin toss
    how can it be worse than guessing
    good accuracy but loss over 0.7, how
    is 0.693 the worst possible
    What should one conclude when the loss exceeds ln 2?
  answer: >-
    With two classes, it means that saying 0.5 every time would have scored better. The model may
    still rank well, but be far too sure of its mistakes. Check also that the labels are not
    swapped.

- asked: |
    Is there a quick way to estimate −ln of a chance?
    ln(0.9) is about minus 0.1, is there a quick way to estimate these
    can i do the logs in my head
    which ln values should i memorise
    no calculator in the exam, how do i do ln
    rule of thumb for negative log
    Is there a handy approximation near one?
  answer: >-
    Near 1, it is about 1 minus the chance, so 0.95 costs about 0.05. Further down, each halving of
    the chance adds 0.69, and each division by 10 adds 2.3.

- asked: |
    How is log loss related to entropy and KL divergence?
    how is this related to entropy and KL divergence
    How is it related to entropy, deviance and KL divergence?
    whats the information theory view
    is deviance just twice the log loss
    why cant even the best model reach zero loss
    is there an irreducible part of the loss
  answer: >-
    Expected log loss is the entropy of the true chances, which no model can avoid, plus the KL
    divergence from them to your scores. For yes-or-no outcomes, deviance is twice the summed loss.

- asked: |
    What are label smoothing and focal loss?
    what's label smoothing, is that the same idea as clipping
    is focal loss related to this
    should i use focal loss for rare fraud
    does label smoothing stop overconfidence
    are there variants of log loss
    why do people train on 0.9 instead of 1
    Do these modified losses still yield true probabilities?
  answer: >-
    Both alter log loss for training. Label smoothing moves the targets a little away from 0 and 1,
    and focal loss plays down easy cases. Neither is a proper score, so check calibration
    afterwards.

- asked: |
    Should a model ever be completely sure?
    so should a model never be completely sure
    can I feed hard 0/1 predictions into log loss
    is it ever ok to output exactly 1
    my classifier only gives yes or no, can i get a log loss
    why not just say 0 when its obviously fine
    is 100% confidence a red flag
    Is certainty ever justified by a finite sample?
  answer: >-
    It seldom should. A score of exactly 0 or 1 says that the other outcome is impossible, and no
    amount of data shows that. Plain yes-or-no answers make that claim every time, so judge them
    with the confusion matrix instead.

- at: [chances/certain]
  asked: |
    What if the score of 0 or 1 went to a negative case?
    what if it gives 0 and the case is negative
    what about a score of 1 on a genuine one
    what if it said 0 and was right
    and a score of exactly 1?
    does the same go for the opposite mistake
    what if it was certain and correct
    What of the mirror-image case?
  answer: >-
    Work out the chance given to the truth. A negative that scores 0 gave it a chance of 1, and
    costs nothing. A negative that scores 1 gave it a chance of 0, just like the case in this
    question.

- asked: |
    How far inwards are scores clipped?
    what epsilon do libraries clip at
    what value of eps should i use
    is it 1e-15
    why do two libraries give me different log losses
    what does sklearn clip to
    Is there a standard bound for clipping?
  answer: >-
    There is no standard. Values from 1e-7 to about 1e-16 are common, and recent scikit-learn uses
    the precision of the number type. Tools can therefore disagree when some scores are exactly 0 or
    1.

- asked: |
    What is the Brier score again?
    why is it only 1 in brier
    remind me what the brier score is
    i dont remember brier
    how does brier work out a case's cost
    was brier the squared one
    brier formula again please
    Would you recall the definition of the Brier score for me?
  answer: >-
    Write a positive as 1 and a negative as 0, square each score's gap from that, and take the mean.
    A gap is never more than 1, so neither is its square. That rule is the Brier score's, and log
    loss has its own.

- at: [chances/certain]
  asked: |
    What does it mean for a cost to have no limit?
    what does grows without end mean
    what is a limit here
    does no limit mean infinity
    what does finite mean
    what does unbounded mean
    In what sense could a cost be without bound?
  answer: >-
    A cost has a limit, or is finite, if there is some number that it never passes. It has none if,
    whatever number you name, a small enough chance costs more. Try smaller and smaller chances to
    see which holds.

- at: [chances/loss, chances/certain, log-loss]
  asked: |
    Does the table show every possible cost?
    isnt 4.61 the most it can be, thats the biggest in the table
    does the table stop at 0.01
    what about chances smaller than the ones shown
    can i go lower than the last row
    what would 0.001 cost
    Are the three tabulated values the only ones?
  answer: >-
    The table gives only three examples. Any chance above 0 has a cost of −ln(that chance), so 0.001
    costs 6.91.

- at: [chances/certain]
  asked: |
    Which kind of cost does this question mean?
    is this still log loss or the points kind of cost
    cost in which score
    are we on brier or log loss now
    does it mean the cost of a miss
    you didnt give any costs
    Which loss function is intended here?
  answer: >-
    It means the case's cost in log loss: −ln of the chance that the model gave to what really
    happened.

- asked: |
    Why does a search find a different threshold from the formula?
    I swept thresholds on validation and got a different optimum from the formula
    my empirical best cutoff doesnt match
    which do i trust, the sweep or the formula
    i tried them all and another one was cheaper
    grid search disagrees with the theory
    Should the theoretical and observed optima coincide?
  answer: >-
    A small difference is luck, since a search fits the quirks of its sample. A large one suggests
    that the scores are not calibrated on those cases, so check that first.

- asked: |
    What if I can only act on so many cases?
    what if we can only review 100 a day
    we dont have staff to check all those
    that threshold would flood the review queue
    what if theres a budget
    too many alerts at that cutoff
    How does a capacity constraint alter the rule?
  answer: >-
    The formula assumes that you can act on every flag. With a fixed limit and the same costs for
    all, take the highest scores first. Stop when you are full, or when you reach the threshold.

- asked: |
    How does this threshold compare with the best for F1 or Youden?
    How does this compare with Youden's index or maximising F1?
    why not just maximise f1
    is this the same as the corner of the roc curve
    cost threshold vs youden j
    which way of picking a cutoff is best
    Do the usual criteria imply particular costs?
  answer: >-
    Those rules choose a trade-off for you. With true chances, Youden's index is best at a threshold
    equal to the prevalence, and F1 at half of the best F1. If you know your costs, use them
    instead.

- at: [best-threshold]
  asked: |
    How can I check the threshold that I found?
    can i check my threshold is right somehow
    what is the actual expected cost at that threshold
    can i plug p back in
    how do i know i solved it right
    sanity check for the cutoff?
    what do the two risks come to at that point
    How might a student verify the result?
  answer: >-
    Put it back in. Work out (1 − p) × the cost of a false alarm, and p × the cost of a miss. They
    should be equal, and that is the expected cost of a case right on the threshold.

- asked: |
    Could unsure cases be sent to a person instead?
    could there be a third option, send to a human
    why only block or allow
    what about a manual review band
    can i have two thresholds
    is there a reject option
    Does the argument extend to more than two actions?
  answer: >-
    They can. Work out the expected cost of each action, the review included, and take the cheapest.
    If a review is cheap and reliable enough, that gives two thresholds, with the cases between them
    sent for review.

- asked: |
    What does a low threshold do to precision and recall?
    what happens to precision at such a low threshold
    why dont we just block everything if misses are so expensive
    wont most of the flags be false alarms
    my accuracy drops at the cost optimal threshold
    why not flag everything then
    so we accept loads of false positives on purpose
    Can the cheapest rule have poor precision?
  answer: >-
    A low threshold finds more positives, and precision and accuracy often fall. That is a price
    worth paying while the misses saved cost more. Below the best threshold it stops paying, so you
    do not flag everything.

- at: [best-threshold]
  asked: |
    Why does one error cost so much more than the other?
    why is the miss so much dearer than the false alarm
    why are the two costs different
    those costs look made up
    why would a false positive ever be the worse one
    is that a realistic cost ratio
    What justifies so large an asymmetry?
  answer: >-
    The figures are made up, but unequal costs are usual. A missed fraud loses the whole payment,
    while a false alarm may take one phone call. In a spam filter, the false alarm is the worse.

- asked: |
    Does the best threshold make every call right?
    Is the threshold optimal for every case, or only on average?
    so will it stop making mistakes
    it could still block a good one though
    is it optimal per case or in expectation
    what does lowest expected cost guarantee
    Might another threshold do better on a given day?
  answer: >-
    With true chances, it makes the best bet on each case, given the score, but some bets lose. Over
    many cases, no other threshold can be expected to cost less.

- asked: |
    Can the threshold formula be written in other ways?
    My textbook gives the threshold as 1 / (1 + cost ratio). Is that equivalent?
    how do i remember the threshold formula
    is it the same as c_fp / (c_fp + c_fn)
    my notes have it as odds
    easy way to memorise the cost rule
    what if a miss is k times worse
    the version online looks different
  answer: >-
    If a miss costs k false alarms, the threshold is 1 / (1 + k). That equals the false alarm's cost
    over the sum of both costs. To remember it: the dearer a miss, the less sure you need to be.

- asked: |
    How do odds differ from a chance?
    can odds be more than 1
    isnt 0.265 already the chance
    what does real odds mean, are the other ones fake
    can the corrected chance go over 1
    is chance the same as probability
    why is there another step after the odds
    my odds came out bigger than 1, is that wrong
    Why are the odds and the probability so close for rare events?
  answer: >-
    A chance, or probability, compares positives with all cases, and cannot pass 1. Odds compare
    positives with negatives, and can be any size. The two are close only when small. Real odds are
    those that hold where the model is used.

- asked: |
    How do I correct scores after downsampling the negatives?
    we downsampled negatives 10x, what's the correction
    Does the same correction apply to a case-control study?
    we kept one negative in a hundred
    i only know the sampling rate, not the prevalence
    negative subsampling correction formula
    what do i add to the logit after undersampling
    What if the controls were sampled at a known fraction?
  answer: >-
    Multiply each score's odds by the share of negatives that you kept, so by 0.1 if you kept one in
    ten. That assumes that you kept every positive, and chose the negatives at random. A
    case–control study is corrected in the same way.

- asked: |
    Do all scores change by the same amount when corrected?
    Do all scores shrink by the same amount?
    what would a score of 0.5 turn into
    is it just a fixed percentage off every score
    does 0.99 drop as much as 0.6
    can i subtract a constant from the probabilities
    what does a fifty fifty score become
    Is the adjustment linear in the score?
  answer: >-
    Their odds are all multiplied by the same number, but the chances move by different amounts, and
    those very near 0 or 1 move least. After balanced training, a score of 0.5 becomes the
    prevalence in use.

- asked: |
    Should I recalibrate instead of correcting the odds?
    should i just recalibrate with platt instead
    why not just fit isotonic on production data
    formula or CalibratedClassifierCV
    i have some labelled live data, which is better
    is this the same as recalibrating
    When is the analytic correction preferable to refitting?
  answer: >-
    If you have enough labelled cases with the real mix, recalibrate, since that mends other faults
    too. The correction needs only the new prevalence, but mends only the change of mix.

- at: [shift-prevalence]
  asked: |
    Can I carry rounded odds into the next step?
    I rounded the odds, will the next step be wrong
    should i keep the odds as a fraction
    how many digits of the odds do i need
    do i use my number or yours for the next bit
    will rounding throw off the chance
    Does intermediate rounding matter here?
  answer: >-
    Keep at least three significant digits, and the chance will barely change. It is safer still to
    keep the odds as a fraction, or to type the whole working.

- asked: |
    Which measures change when the scores are corrected?
    Does the correction improve the log loss?
    Do precision and recall change after the correction?
    does the brier score get better after the correction
    will fewer be flagged afterwards
    do my metrics move after the prior adjustment
    does the confusion matrix change
    What improvement should one see after correcting?
  answer: >-
    If only the mix has changed, log loss and the Brier score should improve in use. At a fixed
    threshold, different cases are flagged, so precision and recall move. The order of the scores,
    and so the AUC, stays the same.

- asked: |
    What if I have the prevalence in use slightly wrong?
    what if my estimate of the live prevalence is off
    i only know the base rate roughly
    how sensitive is the correction to the prior
    what if the fraud rate keeps changing
    what if i guess the percent wrong
    How does error in the assumed prevalence carry through?
  answer: >-
    Every corrected odds is then out by the same factor as the odds that you assumed. The order is
    unharmed. Try a low and a high prevalence, and see whether your decisions change.

- asked: |
    Does the correction work with more than two classes?
    does the prior correction work for multiclass softmax
    prior shift with three classes
    how do i adjust a softmax for new class frequencies
    what are the odds when there are several labels
    is this logit adjustment
    Does the adjustment generalise beyond two categories?
  answer: >-
    Multiply each class's score by its share in use, and divide by its share in training. Then scale
    the results so that they add up to 1.

- asked: |
    Is the share flagged above or below the prevalence?
    0.3 is nearly the same as 30.5 so why bother
    is the flagged share always bigger than the real one
    what happens to the estimate if the model is perfect
    does the model overcount or undercount
    when are the flagged share and the prevalence equal
    the correction hardly changed anything
    which way is the raw count biased
    Is the apparent prevalence always an overestimate?
  answer: >-
    It is above when false alarms outnumber misses, as is usual for rare positives, and below when
    misses do. The two agree only if those errors balance, or there are none. You cannot tell which
    until you work it out.

- asked: |
    Could I get the prevalence from precision or the mean score?
    can't I just multiply the flagged share by precision
    could I just average the scores to get the prevalence
    why not sum the probabilities instead
    why use fpr and not precision
    cant i count the true positives from ppv
    mean predicted probability as the base rate?
    Why are these two rates chosen rather than the predictive values?
  answer: >-
    Precision and calibrated scores both depend on the prevalence, so old ones mislead just when it
    has changed. Recall and the false positive rate are each worked out within one class, so they
    carry over.

- asked: |
    How precise is the estimate of the prevalence?
    How uncertain is this estimate? Is there a confidence interval?
    is the estimate biased
    error bars on rogan gladen?
    what if my recall figure is a bit off
    is that the exact number of frauds
    why is it only an estimate
    What is the standard error of this estimator?
  answer: >-
    If the two rates are exact, it is right on average, with the standard error of the share flagged
    divided by (recall − false positive rate). Errors in those rates add more, so bootstrap all
    three together.

- asked: |
    What are recall, the false positive rate and prevalence here?
    i only have sensitivity and specificity, how do I use those
    whats recall again
    what's prevalence mean again
    what is 5% a percentage of, all payments or just the genuine ones
    what is the 90% a share of
    which percent is out of what
    Are the three percentages taken over the same cases?
  answer: >-
    Recall, or sensitivity, is the share of real positives that are flagged. The false positive
    rate, 1 − specificity, is the share of real negatives that are flagged. Prevalence is the share
    of all cases that really are positive.

- asked: |
    Does the estimate say which cases are positive?
    does this tell me which payments are the fraud ones
    so which of the blocked ones are real
    can i use it to find the missed ones
    does it fix the individual predictions
    is it only a total
    Does this reclassify any particular case?
  answer: >-
    It gives only the share for the whole batch. It cannot say which flags are false, or which cases
    were missed.

- at: [shift-prevalence]
  asked: |
    Is so high a share of positives realistic?
    30% fraud is crazy high
    real fraud is way under 1%
    no bank blocks that many
    these percentages look too big
    would this work for really rare things
    The prevalence in this example seems implausible.
  answer: >-
    The figures are made up to keep the sums simple, and in real work positives are often far rarer.
    The method is the same. But with very rare positives, a small error in the false positive rate
    can swamp an estimate of the prevalence.

- asked: |
    Can I use the estimated prevalence to correct the scores?
    can i plug this prevalence back into the odds correction
    do the last two parts go together
    so estimate the base rate then adjust
    can i do prior correction without labels
    what do i do with the prevalence once i have it
    May the two procedures be chained?
  answer: >-
    You can. Estimate the prevalence from the share flagged, correct each score's odds with it, and
    then apply the threshold from the costs. The first two steps assume that only the mix of classes
    has changed.

- asked: |
    Does the prevalence estimate need scores or a set threshold?
    Does the estimate require calibrated scores?
    Would a different threshold give a different prevalence estimate?
    does it work with just yes no predictions
    which cutoff should i count the flags at
    do i need probabilities for rogan gladen
    what if i changed the threshold since measuring recall
    Is the estimator tied to one operating point?
  answer: >-
    It needs only yes-or-no calls, so the scores need not be calibrated. Any threshold aims at the
    same prevalence, if recall and the false positive rate were measured at that threshold. It is
    steadier when the two rates are far apart.

- asked: |
    How can I check or picture the prevalence estimate?
    how can I check my estimate
    How would you draw this last idea on the board?
    can i work it backwards
    is there a picture for this
    how do i know my answer fits
    number line for the flagged share?
    How might a student verify the estimate?
  answer: >-
    Draw a line from the false positive rate to the recall, and mark the share flagged on it. To
    check your estimate p, work out p × recall + (1 − p) × the false positive rate. It should give
    the share flagged.

- asked: |
    If the flags double, have the positives doubled?
    our flag rate doubled overnight, does that mean fraud doubled
    is the flag rate proportional to the prevalence
    alerts went up 20%, is fraud up 20%
    can i track the trend from the flags alone
    more blocked so more fraud?
    Do changes in apparent prevalence mirror the true changes?
  answer: >-
    They are not in proportion, since some flags are false alarms that would come anyway. If recall
    and the false positive rate have held, the positives have changed by a larger factor than the
    flags. Check first that the inputs have not changed or broken.

- asked: |
    Which formula do I use when?
    theres like four different formulas here which do i use when
    this lesson is too much maths
    list the formulas for me
    i cant keep all these straight
    how do i tell which one a question wants
    cheat sheet for this lesson
    How should a student recognise which method applies?
  answer: >-
    Given scores and outcomes, work out log loss. Given two costs, work out the threshold. Given a
    score and a new prevalence, correct the odds. Given the share flagged and two rates, estimate
    the prevalence. Take them one at a time.

- asked: |
    Where are these methods used in practice?
    where is this used in real life
    does anyone actually do this
    who uses cost based thresholds
    real examples of correcting for prevalence
    will i need this in a job
    What applications might I mention to my class?
  answer: >-
    Lenders and fraud teams weigh a chance against a cost. Advertisers correct click scores after
    training on a sample of the negatives. Health surveys correct the share of positive tests, and
    log loss trains most neural classifiers.

- asked: |
    What would make a good exam question on these ideas?
    Could you suggest an exam question that ties these ideas together?
    how does this come up in exams
    give me an idea for a problem using all of it
    what would an interviewer ask on this
    homework idea for this topic
    I need one problem with several linked parts.
  answer: >-
    Give a score from a model trained on balanced classes, the prevalence in use, and the two costs.
    Ask for the corrected chance, the threshold and the decision. Choose numbers for which the
    uncorrected score gives the other decision.

- asked: |
    How do I code the threshold and the correction?
    how do I do the threshold and the correction in python
    numpy for the prior correction
    predict uses 0.5, how do i change it
    is there a sklearn function for this
    code to apply a cost threshold
    What would the implementation look like for a lab class?
  answer: >-
    Take p from predict_proba. Let k be the odds in use divided by the odds in training. The
    corrected chance is k * p / (k * p + 1 - p). Flag a case when that is above fp_cost / (fp_cost +
    fn_cost).

- at: [log-loss]
  picks: "Row 1"
  asked: |
    the top row
    the first payment
    the one at the top
    the first row is worst
    The uppermost case contributes most.
    top one
    the first case in the table
    first line

- at: [log-loss]
  picks: "Row 2"
  asked: |
    the middle row
    the second payment
    the one in the middle
    the second row is worst
    The central case contributes most.
    middle one
    the second case in the table
    second line

- at: [log-loss]
  picks: "Row 3"
  asked: |
    the bottom row
    the third payment
    the one at the bottom
    the last row is worst
    The final case contributes most.
    bottom one
    the third case in the table
    last line

- at: [chances/certain]
  picks: "There is no limit to its cost"
  asked: |
    infinity
    its infinite
    it blows up
    unbounded, log of zero
    The loss diverges.
    it just keeps growing forever
    inf
    endlessly big since it was sure and wrong
    it blows up to infinity
    It is undefined, strictly speaking, since the logarithm of zero diverges.

- at: [chances/certain]
  picks: "It costs 1, the most that a case can"
  asked: |
    it maxes out at one
    the maximum, which is one
    capped at one
    a full point as its totally wrong
    The loss is bounded by one.
    one whole point
    the gap is one so it costs one
    it cant go above one
    The gap is one, and that is as wrong as one can be, so it costs one.
    you cant be more than 100% wrong so it caps at one

- at: [chances/certain]
  picks: "It costs nothing"
  asked: |
    its free
    no cost at all
    zero, because the score is zero
    no penalty
    It contributes nothing to the loss.
    nothing, log of zero is zero
    it doesnt add anything
    nil
    zero score so zero cost
    nothing, you multiply by zero
