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
  answer: >-
    The score is the chance of being positive. So for a real positive, use the score, and for a real
    negative, use 1 − score. A negative that scored 0.05 gave the truth a chance of 0.95.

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
  answer: >-
    It is the same. In −(y × ln(p) + (1 − y) × ln(1 − p)), the label y is 1 or 0, so one term always
    vanishes. What is left is −ln of the chance given to the truth.

- asked: |
    What does the cost in the log loss table mean?
    cost of what, pounds?
    who pays this cost
    is this the same cost as a false alarm's
    Is cost here simply a synonym for loss?
    how do i read the cost table
    is the cost money
    what unit is log loss in
  answer: >-
    In log loss, a cost is a penalty, not money, and is separate from the price of a miss or a false
    alarm. It measures how surprised the model was by the truth.

- asked: |
    Why does a right answer still cost something?
    why does a half cost something
    it said 0.9 and was right so why a penalty
    all three rows are correct so isnt the loss 0
    can log loss ever be zero
    Why penalise a case that is classified correctly?
    do i round the scores to yes or no first
    does log loss use a threshold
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
  answer: >-
    A confident error is a score near 1 for a real negative, or near 0 for a real positive. The less
    chance a row gave to its true class, the more it adds to the loss.

- asked: |
    What is a good log loss?
    is 0.3 decent
    so smaller is better?
    What baseline should the figure be judged against?
    is lower log loss better
    is log loss a percentage
    what do i compare log loss with
    is my loss any good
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
    How is it related to entropy, deviance and KL divergence?
    why do neural nets train on it
    other names for log loss
  answer: >-
    Log loss, cross-entropy and mean negative log-likelihood are the same thing here. It changes
    smoothly with the scores, so logistic regression and most neural classifiers are trained by
    making it small.

- asked: |
    Why use log loss when I have accuracy or AUC?
    my accuracy went up but log loss got worse
    val loss rising while auc is flat
    isnt accuracy enough
    can two models with the same accuracy differ in log loss
    What does it capture that ranking measures do not?
    when would i report log loss
    whats the point of log loss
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
    does low log loss mean calibrated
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
  answer: >-
    Equal costs give 0.5. A dearer miss lowers the threshold, so that you flag more, and a dearer
    false alarm raises it. If false alarms were free, you would flag everything.

- asked: |
    Why is prevalence not in the threshold formula?
    dont i need to know how rare fraud is
    does class imbalance change the best threshold
    what about the base rate in the cutoff
    do i need recall or the number of cases for the threshold
    Surely the optimal cut-off depends on the prior?
    why only the costs
    doesnt it matter how good the model is
  answer: >-
    A calibrated score already allows for how rare positives are, and for how much the model knows.
    Once you have a case's true chance, only the costs are needed to decide.

- asked: |
    What if right decisions also have a cost or a gain?
    why do right decisions cost nothing
    reviewing a true positive costs us money too
    what about profit on a true negative
    full cost matrix version?
    How does the rule change with utilities for all four outcomes?
    catching fraud isnt free
    can i include benefits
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
  answer: >-
    The threshold is a score. Flag the cases above it, and clear those below it. Exactly on it, the
    two calls have the same expected cost, so either will do.

- asked: |
    Why does balanced training lead to too many positives?
    i thought balancing was a good thing
    it was calibrated so why is the score wrong now
    Why should a model calibrated in training overstate the risk in deployment?
    what does trained on balanced classes mean
    why would anyone balance the training set
    why correct the score
    what does in use mean
  answer: >-
    Balanced means that half of the training cases were positive, often because negatives were
    thrown away. The model builds that mix into its scores. Where it is really used, positives may
    be far rarer.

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
  answer: >-
    Where negatives far outnumber positives, many more of the cases at any score are negatives. The
    evidence is as strong as it was, but it starts from a much lower chance.

- asked: |
    Does the correction change the ranking or the AUC?
    why does the auc stay the same
    is the order still the same after correcting
    do i need to correct if i only rank
    is the adjustment monotonic
    Is discrimination affected by the prior adjustment?
    does correcting make the model better
    why bother if auc doesnt move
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
  answer: >-
    It estimates the prevalence from the share flagged, allowing for misses and false alarms. It is
    named after the two researchers who published it, and is used in surveys of disease. Machine
    learning calls it the adjusted count.

- asked: |
    How can I know the recall but not the prevalence?
    where do the recall and fpr come from with no labels
    isnt this circular
    why not just label the batch
    do the rates carry over to new data
    Are the error rates assumed to be known from an earlier study?
    how would i know the real prevalence in production
    we have no ground truth for new payments
  answer: >-
    The two rates were measured earlier, on labelled cases. Each is worked out within one class, so
    they carry over if only the mix has changed. Labelling a random sample of the new batch is a
    good check.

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
  answer: >-
    It falls outside 0 to 100% when the share flagged is outside the two rates, through luck or
    because the rates do not hold here. It is shakiest when the batch is small or the rates are
    close, and undefined if they are equal.

- asked: |
    What do fraudulent, genuine and blocked mean here?
    is fraud the positive class
    is blocked the same as flagged
    what is a genuine payment
    does blocked mean it really was fraud
    Which class does the score refer to?
    whats the truth column
    is the score the chance of fraud or of being right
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
  answer: >-
    Think of log loss as surprise, and of the threshold as a break-even bet. The usual slips are
    using the score itself for a negative case, swapping the two costs, and multiplying chances
    where odds are needed.

- asked: |
    What is the main point of this lesson?
    sum it up
    how do these parts fit together
    tldr
    what has log loss got to do with thresholds
    Could you summarise the key ideas?
    what do i need for the exam
    what does acting on chances mean
  answer: >-
    Log loss judges how good a model's chances are. With true chances, the two costs alone give the
    best threshold. If the prevalence changes, correct the odds before you act on them.

- asked: |
    What comes after this lesson?
    whats the next topic
    where does this lead
    is there more on probabilities
    what should i revise if this is hard
    Which lessons does this one build on?
    what should i study after this
    where were odds covered
  answer: >-
    Next comes a lesson on errors in predicted numbers. This one builds on calibration, on the costs
    of errors, and on likelihood ratios, where odds are explained.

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
