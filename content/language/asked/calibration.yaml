- asked: |
    What does it mean for a score to come true?
    so calibrated means 0.8 happens 80% of the time
    i dont get what calibrated means
    Is the idea that stated probabilities match the observed frequencies?
    what do you mean by true chances
    what does come true mean
    how can a score come true
    what does the score promise
    what does trusted in the same way mean
    what does read as chances mean
  answer: >-
    Gather many cases with about the same score, and count the share that are really positive. If
    cases that score 0.2 are positive about 20% of the time, that score comes true as often as it
    says.

- asked: |
    How does the rain forecast relate to a model?
    it said 70% and it didnt rain so it was wrong right
    Can a single probability forecast ever be shown to be mistaken?
    does 70% chance of rain mean 70% of the day
    what has rain got to do with it
    explain the weather example
    why the forecaster
    if it stays dry was the forecast wrong
    can one prediction be calibrated
  answer: >-
    One dry day does not make a forecast of rain wrong. You can judge a chance only over many days
    with the same forecast, and a model's scores are judged in the same way.

- asked: |
    How do I work out how many positives to expect?
    is it just n times p
    Why should the expected count be the score times the number of cases?
    the score is under a half so none of them should leave
    how do i get the expected number
    how many should i expect
    do i multiply by the score
    what do i do with the score and the count
    why not count them all as positive
  answer: >-
    Multiply the number of cases by the score. Of 50 cases that each have a chance of 0.2, you would
    expect about 10 to be positive.

- at: [check-calibration]
  asked: |
    Do I need the number that really were positive?
    which of the three numbers do i use
    do i use the second count yet
    isnt the answer just how many really left
    you already told me how many were departing
    Is the observed count needed for the expectation, or only afterwards?
    expected vs actual count, which one do you want
    why ask what i expect when we know what happened
  answer: >-
    The expected number uses only the score and how many cases got it. Keep the real count for
    afterwards, when you compare it with what the score promised.

- asked: |
    How do I tell whether scores are too high or too low?
    if fewer turn up than expected which way is that
    observed above predicted, is that over or under estimating
    Do I compare the expected count with the actual count?
    what does too high mean
    which way round is too low
    is it the scores or the outcomes that are too high
    what do i compare with what
  answer: >-
    Scores are too high when they promise more positives than there turn out to be. They are too low
    when more turn up than they promised.

- asked: |
    How close must it be to count as about right?
    its only off by a few, does that matter
    what tolerance do you allow
    Surely sampling variation would produce some discrepancy anyway?
    how close is close enough
    does it have to match exactly
    what counts as about right
    how big a gap is just luck
    is a small difference ok
  answer: >-
    With a few hundred cases, luck alone often moves the share by two or three points. A gap of ten
    points or more is very hard to put down to luck.

- asked: |
    Why does calibration matter?
    we only rank leads and call the top ones, should i care
    whats the point of all this
    In which applications are reliable probabilities essential?
    who cares if the scores are true chances
    when do i need calibrated scores
    is this important in real life
    can i ignore calibration
  answer: >-
    It matters when someone acts on the size of a score, as in telling a patient their risk or
    working out an expected loss. If you only take the top of a list, it matters much less.

- asked: |
    Is calibration the same as accuracy?
    my model is 95% accurate so its calibrated right
    Does a well calibrated classifier necessarily make few errors?
    how is it different from getting the label right
    does calibrated mean correct
    how is this different from being accurate
    can an accurate model be badly calibrated
    is it just about getting them right
  answer: >-
    Accuracy asks whether the decisions are right, and calibration asks whether the stated chances
    are. A model that is right 90% of the time, but always claims 99%, is accurate and badly
    calibrated.

- at: [calibration/halved]
  asked: |
    What does it mean to halve every score?
    so 0.8 turns into 0.4?
    do the real outcomes change too or only the scores
    Are we simply multiplying each prediction by one half?
    what does halved mean
    what does spoilt mean
    what do you mean every score is halved
    why would anyone halve the scores
    how do i think about halving
  answer: >-
    Each score is divided by 2, while what really happened stays the same, and spoilt means made
    worse. Make up three scores and halve them. Then ask what each measure looks at, and whether
    that has changed.

- asked: |
    What does AUC measure, compared with calibration?
    remind me what auc looks at
    i forgot auc
    whats the difference between discrimination and calibration
    isnt a high auc enough
    my auc is 0.95 so the probabilities must be good
    Can a model rank well and yet be poorly calibrated?
    why doesnt good roc mean calibrated
    ranking vs calibration
  answer: >-
    AUC is the chance that a random positive scores higher than a random negative. Calibration asks
    whether each score comes true as often as it says. A model can do well at one and badly at the
    other.

- at: [calibration/halved]
  asked: |
    What about the threshold, when the scores are halved?
    but nothing would get over 0.5 any more
    wouldnt fewer get flagged
    does the cutoff get halved too
    recall at 0.5 would collapse wouldnt it
    Is the decision threshold held fixed in this question?
    which threshold are we using here
    accuracy would change though
  answer: >-
    At a fixed threshold, fewer cases would be flagged. But neither AUC nor calibration uses one
    fixed threshold, so you can leave it out of this question.

- at: [calibration/move, calibration/brier, calibration/not-enough, brier-score, calibration-error]
  asked: |
    Does rescaling or recalibrating change the AUC?
    will platt scaling hurt my auc
    what if you doubled or squared the scores instead
    what if i add 0.1 to every score
    is auc invariant to monotonic transforms
    why did halving leave auc alone
    Would any increasing transformation preserve the ROC curve?
    does calibrating improve the ranking
  answer: >-
    Any change that keeps the scores in the same order keeps the AUC, since the same case wins every
    pair. Isotonic regression can make ties, so it may move the AUC a little.

- asked: |
    How do I read the calibration curve?
    i dont understand this graph
    whats on x and whats on y
    Is predicted probability plotted against observed frequency?
    what are the axes
    what is a reliability diagram
    what does the height mean
    how do i read off the share
  answer: >-
    Find a score along the bottom, and go up to the curve. Its height is the share of the cases with
    about that score that really were positive.

- asked: |
    What does the diagonal on the calibration curve mean?
    my curve sags under the 45 degree line
    shouldnt a good curve be in the top left corner
    Why does perfect calibration correspond to the identity line?
    why the diagonal
    what does below the diagonal mean
    what if the curve is above the line
    is the diagonal guessing like in roc
    what is the straight line
  answer: >-
    On this plot the diagonal is the ideal, where the share that is positive equals the score. Below
    it, the scores promise too much, and above it they promise too little.

- asked: |
    Why are the scores put in bands?
    why does it say about 0.3 and not exactly
    equal width or quantile buckets
    How should one choose the number of intervals?
    what is a band of scores
    why group the scores
    what are bins
    how many bins should i use
    why a range and not one score
  answer: >-
    Few cases have exactly the same score, so close scores are put together in a band, or bin.
    Narrow bands show more detail, but hold fewer cases and so are noisier.

- asked: |
    Why would prevalence affect calibration?
    same model same scores, why does the place matter
    will my probabilities hold up if the base rate drifts in prod
    Is calibration a property of the model or of the population?
    does calibration carry over to another hospital
    the model did not change so why would it matter
    why check where the model is used
    how do i think about moving it somewhere else
  answer: >-
    Each score is given to some positives and some negatives. How often it comes true depends on how
    many there are of each, and that depends on the place as well as on the model.

- at: [move-calibration]
  asked: |
    What does “the same spread of scores” mean?
    what is spread
    each class gets the same scores as before??
    so the class conditional distributions are fixed
    does the model get retrained in the new place
    Are we assuming that only the class proportions change?
    do the leavers still score the same
    what stays the same when it is moved
  answer: >-
    The model is not retrained. Positives get high and low scores in the same proportions as before,
    and so do negatives. Only the number of each has changed.

- at: [move-calibration]
  asked: |
    How do I move the prevalence?
    what do i type to change it
    the table still says 50%
    how do i set the base rate
    where is the slider
    nothing has changed on the chart
    Must I alter the prevalence myself before answering?
    how do i get the new curve
  answer: >-
    Once the curve or its table is showing, type “prevalence” and a share, such as “prevalence 10%”.
    Then read it again at the scores that the question names.

- at: [move-calibration]
  asked: |
    Which row and column should I read?
    there are two tables which one
    where do i look for 0.7 to 0.8
    what is the really departing column
    what is average score
    too many numbers, what am i looking at
    Which of the two displays shows the calibration?
    is it the share of departing or really departing
  answer: >-
    Use the display headed Calibration, once you have moved the prevalence. Find the band of scores
    in the question. Its average score is the promise, and the share that really were positive is
    what came true.

- at: [move-calibration]
  asked: |
    What does “each class scaled to its own size” mean?
    what is the first table for
    why doesnt the top table change
    what is share of loyal
    why dont the two shares in a row add up to 100
    are the histograms normalised per class
    Why are the score distributions unaffected when I alter the prevalence?
    what are the two humps
  answer: >-
    That display shows where each class's scores fall, as shares of that class, so each class adds
    up to 100%. It hides how large the classes are, and so it does not move with the prevalence.

- at: [move-calibration]
  asked: |
    Can I calculate the new share without the curve?
    where does the 26% come from
    why does it change so much
    is there a formula for the shifted probability
    how do i adjust scores for a new base rate
    Could one derive this from Bayes' rule?
    prior correction maths?
    can i work it out by hand
  answer: >-
    Turn the score into odds, multiply by the odds of a positive in the new place, and divide by
    those in the old one. Then turn the odds back into a chance. The lesson on log loss practises
    this.

- at: [calibration/brier, calibration/not-enough, brier-score, calibration-error]
  asked: |
    Does balancing the training data spoil calibration?
    i used smote, are my probabilities off
    what does class_weight balanced do to the scores
    we undersample the negatives
    oversampling and calibration
    Should students be warned that resampling distorts predicted risks?
    trained on 50/50 but prod is 2%
    what if positives get more common instead of rarer
  answer: >-
    Scores reflect the mix of classes in training. If positives are rarer in use, as after
    oversampling or class weights, scores tend to be too high, and if commoner, too low. Recalibrate
    on cases with the real mix.

- asked: |
    How do I work out the Brier score?
    what do i do with these four scores
    brier formula?
    Could you set out the calculation one step at a time?
    what are the steps for brier
    do i square first or average first
    do i add or average the squares
    show me a brier example
  answer: >-
    Find each gap, square it, and then take the mean. Two cases with gaps of 0.05 and 0.25 give
    (0.0025 + 0.0625) / 2 = 0.0325.

- asked: |
    What is the gap between a score and its outcome?
    is loyal 0 or 1
    what number do i use for departing
    Does it matter whether I take score minus outcome or the reverse?
    what is the gap for a negative
    what is the outcome
    why write 1 and 0
    what do i subtract the score from
    does the sign of the gap matter
  answer: >-
    The outcome is what really happened: 1 for a positive, and 0 for a negative. So a positive's gap
    is 1 − score, and a negative's gap is the score itself. Squaring removes any sign.

- at: [brier-score]
  asked: |
    What do I divide by in the Brier score?
    do i divide by 4 or by 2
    do the negatives count too
    is it only the departing ones
    is n all the rows
    Is the mean taken over every case, or within each class?
    do i skip the ones it got right
    what does take the mean mean
  answer: >-
    Every case counts, positive or negative, and however near its score was. Add up all the squared
    gaps, and divide by the number of cases.

- asked: |
    Does the Brier score need a threshold?
    do i round the scores to 0 or 1 first
    is 0.5 a yes or a no
    what cutoff do i use for brier
    does 0.6 count as correct
    do i pass predict or predict_proba to brier
    Must the scores be dichotomised before they are compared with outcomes?
    it leaned the right way so why is there still a gap
  answer: >-
    There is no threshold, and no rounding to a yes or a no. Use each score as it stands, so a case
    that leaned the right way still has a gap for its doubt.

- asked: |
    Why are the gaps squared?
    is squaring just to get rid of the minus
    why L2 and not MAE
    What justifies a quadratic penalty here?
    why square the gaps
    why not just average the gaps
    why not use absolute error
    what is the squaring for
    why multiply the gap by itself
  answer: >-
    Squaring makes a confident error count for much more than a small one. It also means that a
    model does best, on average, by giving its true chance. Plain gaps would reward pushing every
    score to 0 or 1.

- asked: |
    Why does a squared number get smaller here?
    how is 0.1 times 0.1 only 0.01
    i thought squaring makes things bigger
    what does square it mean
    what does ^2 mean
    how do i square a decimal
    is squaring the same as doubling
    My students expect 0.1 squared to be 0.2.
  answer: >-
    To square a number, multiply it by itself, which you can type as 0.1^2. A tenth of a tenth is a
    hundredth, so a gap below 1 shrinks, and small gaps shrink to almost nothing.

- asked: |
    What is a good Brier score?
    is 0.15 any good
    can brier go above 1 or be negative
    So a smaller value indicates better forecasts?
    is a high or low brier score better
    what is the range of brier
    is bigger better here
    what do i compare brier with
  answer: >-
    It measures error, from 0 for perfect to 1 for the worst possible, so lower is better. Compare
    it with the Brier score of a simple baseline on the same cases.

- asked: |
    Why does always saying 0.5 give a Brier score of 0.25?
    where does 0.25 come from
    why is guessing a quarter and not a half
    is 0.25 the coin flip baseline
    is 0.25 the worst you can get
    Does the 0.25 hold whatever the class balance?
    what if the model always says fifty fifty
    can it be worse than 0.25
  answer: >-
    A score of 0.5 is 0.5 away from either outcome, and 0.5 × 0.5 = 0.25, whatever the mix of
    classes. A model that is confidently wrong does worse, up to 1.

- asked: |
    Can the Brier score mislead when positives are rare?
    my brier is 0.01 on imbalanced data, is that great
    does brier depend on the base rate
    what is the brier skill score
    can i compare brier across datasets
    What baseline should a Brier score be judged against under class imbalance?
    why does brier drop when prevalence drops
    whats the brier of always predicting the prevalence
  answer: >-
    Rare positives make a small Brier score easy. Giving every case the prevalence p scores p × (1 −
    p), so compare with that. The Brier skill score is 1 − your Brier score / that baseline.

- asked: |
    Is the Brier score just mean squared error?
    so its MSE on probabilities
    why is it called brier
    is it like rmse
    Where does the name of this score come from?
    looks like least squares to me
    is brier just mean squared error
    do i take a square root at the end
    who was brier
  answer: >-
    It is the mean squared error of the scores against outcomes of 1 and 0, with no root. It is
    named after Glenn Brier, who devised it for weather forecasts.

- asked: |
    Does the Brier score measure only calibration?
    how does brier differ from the curve
    does a lower brier mean better calibrated
    why isnt brier 0 if its calibrated
    what are the both things brier rewards
    Could you explain the decomposition into reliability and resolution?
    why look at the curve if i have brier
    what is sharpness
    brier or auc, which should i report
  answer: >-
    It rewards two things: scores that come true, and scores that tell the classes apart. So even a
    calibrated model seldom scores 0. Use the curve to see calibration alone, and AUC to see ranking
    alone.

- asked: |
    Should I use the Brier score or log loss?
    what about cross entropy
    how is this different from log loss
    brier vs nll
    are there other ways to score probabilities
    Is the logarithmic score not preferable?
    which punishes overconfidence more
    why not logloss
  answer: >-
    Both reward true chances, and lower is better for both. Log loss is much harsher on confident
    errors, while the Brier score is gentler and easier to explain. Log loss has a lesson of its own
    later.

- asked: |
    What is a proper scoring rule?
    can you game the brier score
    would pushing scores to 0 and 1 give a better brier
    is brier strictly proper
    why is honesty the best strategy
    Can you prove that the true probability minimises the expected Brier score?
    could a model cheat by hedging
    why not just be really confident all the time
  answer: >-
    A proper score is best, on average, when you state the true chance. If that chance is p and you
    say s, the expected Brier score is (s − p)² + p × (1 − p), which is least at s = p.

- asked: |
    How do I fix a badly calibrated model?
    the scores are off, now what
    platt or isotonic, which one
    What remedies are there for miscalibration?
    how do i fix bad calibration
    can i recalibrate the model
    what is platt scaling
    what is isotonic regression
    do i have to retrain to calibrate
  answer: >-
    Fit a second, small step that maps each score to the share that came true, using cases that the
    model did not learn from. Platt scaling fits a smooth curve, and isotonic regression fits a
    staircase.

- asked: |
    What is temperature scaling?
    how do i calibrate a neural net
    my softmax is always 0.99
    can i trust softmax outputs as probabilities
    divide the logits by T?
    Are deep networks well calibrated?
    llm confidence calibration
    how do i soften the logits
  answer: >-
    Large neural networks are often too sure of themselves. Temperature scaling divides their logits
    by one number, fitted on held-out cases. That makes the chances less extreme, and leaves each
    predicted class as it was.

- asked: |
    What does it mean for a model to be overconfident?
    it says 99% but is wrong a lot
    can it be too high at one end and too low at the other
    How would excessive confidence appear on the plot?
    what does overconfident mean
    what is an underconfident model
    what if the scores are too extreme
    why is my curve flatter than the diagonal
    what does an s shaped curve mean
  answer: >-
    An overconfident model gives scores that are too near 0 and 1, so its curve is flatter than the
    diagonal. An underconfident one stays too near the middle, so its curve is steeper there.

- asked: |
    Is a model's score not already a probability?
    isnt predict_proba already calibrated
    its between 0 and 1 so its a chance
    what is a score here
    is 0.3 the same as 30%
    why would the scores be wrong in the first place
    Surely the output of a classifier is a probability by construction?
    is score the same as confidence
  answer: >-
    A score of 0.3 claims a chance of 30%, but lying between 0 and 1 does not make the claim true.
    Overfitting, the way a model is trained and a change of population can all bend it, so check.

- asked: |
    Which kinds of model tend to be well calibrated?
    is logistic regression calibrated
    what about random forests
    does xgboost need calibrating
    naive bayes probabilities any good
    are svm scores chances
    Do some algorithms yield more reliable probabilities than others?
    are tree models overconfident
  answer: >-
    Logistic regression is often close. Naive Bayes tends to be too extreme, random forests often
    too cautious, and a support vector machine's raw scores are not chances at all. Boosted trees
    vary, so check your own model.

- asked: |
    How do I check calibration in scikit-learn?
    python code for this
    sklearn function for brier
    how do i plot a reliability curve in python
    what does CalibratedClassifierCV do
    is there a library for it
    Which routines should my students use in the lab?
    brier_score_loss usage
  answer: >-
    Use calibration_curve or CalibrationDisplay from sklearn.calibration, and brier_score_loss from
    sklearn.metrics. Give them the true labels and the positive class's column of predict_proba.
    CalibratedClassifierCV recalibrates a model.

- asked: |
    Can I check my own model's calibration here?
    i have a csv of scores and labels
    can you test my predictions for calibration
    how do i run this on my data
    can this tool draw my calibration curve
    May I load my class's own predictions?
    is my model calibrated
    check my file
  answer: >-
    Save the true outcomes and the scores in a CSV file, and run “metrics-tutor explore” with its
    name. Then ask “is it calibrated”, which tests ten bands of score.

- asked: |
    Which data should I check calibration on?
    can i calibrate on the training set
    do i need a separate holdout for this
    validation or test set for the calibrator
    what does cases like those the model will meet mean
    Is it legitimate to fit and assess the calibration on the same sample?
    how often should i recheck in production
    does calibration drift over time
  answer: >-
    Use recent cases from where the model will be used, with the real mix of classes, and which it
    did not learn from. If you recalibrate, judge the result on yet other cases. Check again as
    things change.

- asked: |
    How many cases do I need to check calibration?
    is 4 customers enough
    my curve is really jagged
    the top bin has hardly any samples
    why isnt the curve exactly on the line
    What sample size does a reliable calibration plot require?
    error bars on the bins?
    why so many customers
  answer: >-
    A band of 100 cases pins its share down to about 10 points either way, at worst, and a band of
    400 to about 5. So expect some wobble. A handful of cases is only good for practising the sums.

- at: [check-calibration]
  asked: |
    Does one band show that the whole model is calibrated?
    what about the other scores
    we only checked one score
    so is the whole model fine then
    could it be right here and wrong at 0.9
    Is agreement at a single score sufficient?
    mean prediction matches the base rate, is that enough
    do i repeat this for every score
  answer: >-
    One band speaks only for itself. A model can be right at one score and far out at another, or
    right only on average. So check every band, which is what the calibration curve does.

- asked: |
    Does calibration tell me what one case will do?
    so which of them will actually leave
    does 0.3 mean this customer is 30% leaving
    they all have the same score so why do only some go
    is it true for each person or just on average
    Does calibration overall imply calibration within subgroups?
    can it be calibrated overall but off for one segment
    is the score my personal risk
  answer: >-
    It speaks of many cases with the same score, and cannot say which of them will be positive.
    Scores can also be right overall but too high for one group and too low for another, so check
    groups that matter.

- asked: |
    Does moving the threshold change calibration?
    cant i just tune the threshold instead
    is calibrating the same as picking a cutoff
    do i need calibration if i only use a threshold
    calibrate first or threshold first
    Is threshold selection a substitute for recalibration?
    will recalibrating change my precision and recall
    does the cutoff matter for the curve
  answer: >-
    A threshold turns scores into decisions, and leaves their calibration alone. If you only need
    decisions, tuning it on held-out cases can be enough. If you recalibrate, choose the threshold
    again afterwards.

- asked: |
    How does calibration work with more than two classes?
    multiclass brier?
    what if there are three classes
    top label calibration
    reliability curve for ten classes
    Does this generalise beyond binary outcomes?
    one vs rest calibration
    can i do it with several categories
  answer: >-
    Draw a curve for each class against the rest, or check how often the top choice is right at each
    confidence. The Brier score then adds the squared gaps over all the classes, so it runs from 0
    to 2.

- asked: |
    What do departing and loyal mean?
    what is churn
    is departing the positive class
    departing where
    what is the model predicting here
    Why is losing a customer called positive?
    which one is the 1, leaving or staying
    whats a loyal customer
  answer: >-
    In the story about customers, a departing one is about to stop buying, and a loyal one stays.
    Departing is the positive class, since the model looks for it. The score is meant as the chance
    of that.

- at: [calibration/not-enough]
  asked: |
    What would make a model useful here?
    what do you mean by useless
    useful for what
    how do i judge if its useful
    what counts as useful
    In what sense is usefulness meant in this question?
    is useful the same as calibrated
    what would the business do with the scores
  answer: >-
    Think of a firm that can phone only some of its customers. A model is useful if its scores help
    to choose whom to phone. Whether those scores come true is a separate question, so ask both.

- at: [calibration/not-enough]
  asked: |
    Why would a model give everyone the same score?
    thats not a real model
    everyone gets 0.1??
    is that just predicting the base rate
    even the ones who leave get 0.1?
    Is this not a rather contrived example?
    so its a dummy classifier
    what would its curve look like
  answer: >-
    It has learned the prevalence and nothing else, as can happen when the inputs hold no clues. It
    is a common baseline. Its calibration curve is one point, since every case falls in the same
    band.

- asked: |
    How do I work out the expected calibration error?
    ece formula?
    what does ece stand for
    Could you take me through the binned calibration error?
    do i square the gaps for ece
    how do i work out ece
    what do i do with the three bins
    what is the mean score column
  answer: >-
    In each bin, take the gap between the mean score and the share that was positive, with no sign
    and no squaring. Multiply each gap by its bin's size, add them, and divide by all the cases.

- asked: |
    Why does ECE weight each bin by its size?
    why weight the bins
    cant i just average the three gaps
    do i divide by 3
    what is the first column of counts for
    Why should a larger bin count for more?
    do the bin sizes matter
    weighted or plain mean for ece
  answer: >-
    Weighting gives every case the same say. A plain mean of the gaps would let a bin of a few cases
    count as much as a bin of hundreds.

- asked: |
    Why does ECE drop the signs of the gaps?
    why drop the signs in each bin
    one of my gaps is negative
    do over and under cancel out
    absolute value per bin?
    Should an overestimate in one bin not offset an underestimate in another?
    which way round do i subtract in a bin
    can ece be negative
  answer: >-
    Too high in one bin and too low in another are both errors. With signs they would cancel, and a
    poor model could look perfect. So take each gap as a positive number.

- asked: |
    What is a good ECE, and how far can I trust it?
    is an ece of 0.05 ok
    is lower ece better
    why would other bins give another figure
    ece vs brier
    What are the weaknesses of the expected calibration error?
    why say how i binned
    is there one number for calibration alone
  answer: >-
    ECE is the average gap between promise and outcome, so 0 is best, and there is no fixed pass
    mark. It changes with the bins, since errors inside one bin can cancel. Unlike the Brier score,
    it does not reward telling the classes apart.

- asked: |
    Is there a significance test for calibration?
    what about hosmer lemeshow
    p value for miscalibration
    what are calibration slope and intercept
    how do i test if the gap is real
    Could one use a goodness of fit test here?
    chi squared on the bins?
    can i do a binomial test on a band
  answer: >-
    The Hosmer–Lemeshow test compares expected and real counts across bins, but with many cases it
    rejects even harmless gaps. The curve with intervals says more. So do the calibration slope and
    intercept, which are ideally 1 and 0.

- asked: |
    How should I teach or remember calibration?
    what do students usually get wrong here
    easy way to remember this
    how do i explain calibration to my manager
    any classroom exercise for it
    What is the commonest misconception about calibration?
    give me an analogy
    how would you put it to a beginner
  answer: >-
    Have people answer quiz questions and say how sure they are, then count how often “90% sure” was
    right. The usual mistake is to think that a model which ranks well must also give true chances.

- asked: |
    What is the main point of this lesson?
    sum it up
    what should i take away
    tldr on calibration
    what do i need to know for the exam
    Could you summarise the key ideas?
    so what do i actually check in practice
    short version please
  answer: >-
    Scores are calibrated when they come true as often as they say. Check that with the calibration
    curve and the Brier score, on cases like those that the model will meet.

- asked: |
    What comes after calibration?
    whats the next topic
    where does this lead
    do we use this later
    is there more on probabilities
    Which later lesson builds on this one?
    what can i do once the scores are calibrated
    what should i study after this
  answer: >-
    Likelihood ratios come next. A later lesson, on log loss and acting on chances, uses calibrated
    scores to work out the best threshold, and corrects them for a new prevalence.

- at: [check-calibration]
  picks: "They are too high"
  asked: |
    the model overestimates
    it promised more than really happened
    fewer were positive than expected
    scores are inflated
    It overstates the risk.
    they should be lower
    too big, not that many left
    overpredicting

- at: [check-calibration]
  picks: "They are too low"
  asked: |
    the model underestimates
    it promised fewer than really happened
    more were positive than expected
    scores are too small
    It understates the risk.
    they should be higher
    way more left than it said
    underpredicting

- at: [check-calibration]
  picks: "They are about right"
  asked: |
    close enough
    pretty much spot on
    they look fine to me
    well calibrated
    The difference is within sampling error.
    the two counts nearly match
    good, only off by a few
    they can be trusted

- at: [calibration/halved]
  picks: "Its calibration is spoilt, but not its AUC"
  asked: |
    auc stays the same but calibration breaks
    only calibration suffers
    the order is the same but the chances are wrong now
    ranking survives, probabilities dont
    Discrimination is preserved, though it is now miscalibrated.
    just the calibration
    it underestimates now but ranks as well as before
    same auc, worse calibration

- at: [calibration/halved]
  picks: "Its AUC is spoilt, but not its calibration"
  asked: |
    auc drops but calibration is fine
    only the auc suffers
    still calibrated but ranks worse
    just the auc
    Discrimination deteriorates while the probabilities remain valid.
    the auc gets halved
    roc gets worse and thats all
    lower auc, it stays calibrated

- at: [calibration/halved]
  picks: "Its AUC and its calibration are both spoilt"
  asked: |
    both get worse
    everything breaks
    it ruins both of them
    they both go down
    Both properties deteriorate.
    ranking and probabilities are both wrong now
    the whole model is wrecked
    neither survives

- at: [calibration/halved]
  picks: "Its AUC and its calibration are unchanged"
  asked: |
    nothing changes
    both stay the same
    no difference since all are halved equally
    neither is affected
    Both properties are preserved.
    its only a rescale so all fine
    nothing happens
    makes no difference to either

- at: [move-calibration]
  picks: "Too high"
  asked: |
    they will overestimate
    it promises more positives than there are
    inflated, since fewer leave there
    overpredicts
    The scores will overstate the risk.
    the real chance is lower than the score
    they would need to come down
    the curve falls below the diagonal

- at: [move-calibration]
  picks: "Too low"
  asked: |
    they will underestimate
    it promises fewer positives than there are
    too small
    underpredicts
    The scores will understate the risk.
    the real chance is higher than the score
    they would need to go up
    the curve rises above the diagonal

- at: [move-calibration]
  picks: "Still right"
  asked: |
    no change, its the same model
    still calibrated
    they stay fine
    same as before
    The scores remain valid there.
    prevalence makes no difference to them
    just as good as they were
    it stays on the diagonal

- at: [move-calibration]
  picks: "About 25%"
  asked: |
    a quarter
    roughly one in four
    about a quarter of them
    only a quarter now
    Approximately one quarter.
    the smallest option
    one out of every four
    the lowest share

- at: [move-calibration]
  picks: "About 50%"
  asked: |
    half
    roughly one in two
    about half of them
    fifty fifty
    Approximately one half.
    a coin toss
    every other one
    evens

- at: [move-calibration]
  picks: "About 75%"
  asked: |
    three quarters
    roughly three in four
    about three quarters of them
    the same share as their score
    Approximately three quarters.
    three out of every four
    still three quarters
    just what the score says

- at: [move-calibration]
  picks: "About 95%"
  asked: |
    nearly all
    almost every one of them
    nineteen in twenty
    practically everyone
    Very nearly all of them.
    the biggest option
    the highest share
    almost all are departing

- at: [calibration/not-enough]
  picks: "It is calibrated, but useless"
  asked: |
    its right on average but tells you nothing
    calibrated but pointless
    honest but no help
    it matches the base rate but cant rank anyone
    It is calibrated, yet has no discrimination.
    technically correct but you cant pick anyone out
    true but worthless
    calibrated with an auc of 0.5

- at: [calibration/not-enough]
  picks: "It is calibrated, and useful"
  asked: |
    its a good model
    calibrated and helpful
    it matches so it works well
    the scores come true so we can use it
    It is both reliable and informative.
    perfect, nothing wrong with it
    accurate and handy
    great model, ship it

- at: [calibration/not-enough]
  picks: "It is badly calibrated"
  asked: |
    its not calibrated
    miscalibrated
    the scores are wrong
    calibration is poor since everyone gets the same
    Its probabilities cannot be trusted.
    0.1 is too low for the ones who leave
    uncalibrated
    the chances are way off
