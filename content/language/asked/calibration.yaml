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
    what does it mean for a score to be trusted, trusted how
    So a score of 0.3 is supposed to mean that 30% of such customers leave?
    What is meant by "true chances" here?
    The wording "read as chances" is unclear to me. How else might one read them?
    what does it mean for a score to come true
    so calibrated basically means honest
    So I compare what the model promised with what actually occurred, and that is all?
    i dont understand any of this, can you say what calibration is more simply
    What does "well calibrated" mean, as against merely calibrated?
  answer: >-
    A calibrated, or well calibrated, model gives scores that you can take as honest chances. Gather
    many cases with about the same score, and count the share that are really positive. If cases
    that score 0.2 are positive about 20% of the time, that score comes true.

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
    why are we talking about rain
    If it said 70% and it stayed dry, was the forecaster not simply wrong?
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
    i dont get what im meant to multiply
    0.3 is under the threshold so wouldn't all 400 be predicted loyal
    Is this just the expected value of a binomial, n times p?
    whats the 400 for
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
    do i use the 124 for this or is it just there to confuse me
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
    more people left than it said so doesnt that make the scores too low
    too high compared to what, the real number or the expected one
    Were the scores too high, would I see more departures than expected, or fewer?
    I divided 124 by 400 and got 0.31, is that the thing to compare with the score
  answer: >-
    Compare the share that really were positive with the score, or the real count with the expected
    one. Scores are too high when they promise more positives than there turn out to be, and too low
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
    124 vs 120, how far off does it have to be before you call it miscalibrated
    why does the expected number not have to match exactly
    i got it right but i just guessed, why is it about right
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
    we only ever threshold the output, so why should I care about calibration at all
    when would anyone use this in real life
    i thought scores were just for ranking, now they're chances?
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
    is the score the same as how accurate the model is
    Does a model need to be accurate in order to be calibrated?
    hmm so the scores can be wrong even when the predictions are right
    a calibrated model still makes mistakes then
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
    how do i think about halving
    halved as in 0.8 becomes 0.4?
    what does spoilt mean here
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
    whats auc again i forgot
    so a model can have great auc and still be rubbish at probabilities
    I had assumed that a high AUC implied good calibration. Is that mistaken?
    i still dont see the difference between calibration and auc
    If my AUC is 0.95, may I skip the calibration check?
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
    if all the scores go down wont fewer people get flagged and the auc drop
    after halving nothing is above 0.5 so recall goes to zero right
    couldn't I just halve the threshold too and get identical decisions
  answer: >-
    At a fixed threshold, fewer cases would be flagged, and halving the threshold too would restore
    the same decisions. But neither AUC nor calibration uses one fixed threshold, so you can leave
    it out of this question.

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
    will platt scaling change my auc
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
    i cant picture the curve, whats on the bottom and whats on the side
    is a reliability diagram the same thing as this curve
  answer: >-
    Find a score along the bottom, and go up to the curve. Its height is the share of the cases with
    about that score that really were positive. The plot is also called a reliability diagram.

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
    If the curve lies below the diagonal, are the scores too high or too low? I always confuse the two.
    is this the same curve as the roc one, that had a diagonal too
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
    It says a score of about 0.3. Why only about, rather than exactly?
    what's a bin
    equal width or quantile bins, which is better
    how many bins should I use
    Must the bins contain equal numbers of cases?
  answer: >-
    Few cases have exactly the same score, so close scores are put together in a band, or bin. Ten
    is a common choice, either equally wide or equally full. Narrow bands show more detail, but hold
    fewer cases and so are noisier.

- asked: |
    Why would prevalence affect calibration?
    same model same scores, why does the place matter
    will my probabilities hold up if the base rate drifts in prod
    Is calibration a property of the model or of the population?
    does calibration carry over to another hospital
    the model did not change so why would it matter
    why check where the model is used
    how do i think about moving it somewhere else
    The model has not changed, so why should moving it affect its calibration?
    wait why does it matter how many other people are leaving, its the same customer
    With nine loyal customers for each departing one, each band fills with loyal ones. Is that the mechanism?
    so every new hospital or country needs its own calibration
    This looks like the base-rate effect on precision again. Is it the same phenomenon?
  answer: >-
    Each score is given to some positives and some negatives. How often it comes true depends on how
    many there are of each, just as precision does. That depends on the place as well as on the
    model, so check in each new place.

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
    "same spread of scores" meaning the class conditional distributions are fixed?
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
    how do i change the prevalence
    i typed prevalence 10 and now what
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
    I am lost in these two tables. Which one am I supposed to be reading?
    What is the difference between the Average score and Really departing columns?
    which row do i look at for 0.7 to 0.8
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
    what does each class scaled to its own size mean
    why don't the two percentages in each row add up to 100
    the first table didn't change when I moved the prevalence, is that a bug
    the 14% and the 4.5% in that row, what are they percentages of
  answer: >-
    That display shows where each class's scores fall, as shares of that class, so each class adds
    up to 100%. It hides how large the classes are, and so it does not move with the prevalence.

- at: [move-calibration]
  asked: |
    Can I calculate the new share without the curve?
    is there a formula for the shifted probability
    how do i adjust scores for a new base rate
    Could one derive this from Bayes' rule?
    prior correction maths?
    can i work it out by hand
    Can the scores be corrected for the new prevalence without retraining?
    cant i just divide all the scores by 5
  answer: >-
    It works on odds, so dividing every score by one number will not do. Turn the score into odds,
    multiply by the odds of a positive in the new place, and divide by those in the old one. Then
    turn the odds back into a chance. No retraining is needed.

- at: [calibration/promise, calibration/halved, calibration/brier, calibration/not-enough, brier-score, calibration-error]
  asked: |
    Does balancing the training data spoil calibration?
    i used smote, are my probabilities off
    what does class_weight balanced do to the scores
    we undersample the negatives
    oversampling and calibration
    Should students be warned that resampling distorts predicted risks?
    trained on 50/50 but prod is 2%
    what if positives get more common instead of rarer
    do smote and class weights mess up the probabilities
    I trained on a 50/50 undersampled set and prod is 2% positive, is this my problem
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
    do i average first and then square
    Could you write the Brier score as a formula?
    i got the sum but it says wrong, what did i forget
  answer: >-
    The Brier score is the mean of (score − outcome)². Find each gap, square it, add the squares,
    and divide by the number of cases. Two cases with gaps of 0.05 and 0.25 give (0.0025 + 0.0625) /
    2 = 0.0325.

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
    what is the outcome for a loyal customer, 0 or 1
    whats the gap for the one that scored 0.6
    does it matter which way round I subtract
    positive scored 0.9 so why is the gap 0.1 and not 0.9
    why write positive as 1 and negative as 0
    can a gap be negative
    Would you take me through one row of the calculation?
  answer: >-
    The outcome is what really happened: 1 for a positive, and 0 for a negative, which is what a
    perfect score would be. So a positive's gap is 1 − score, and a negative's gap is the score
    itself. Then square it, which removes any sign.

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
    Do I divide by four or by three, as for a sample variance?
    do i only count the departing ones
    what does mean mean here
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
    dont i need a threshold to work this out
    The customer at 0.5 is on the fence. How is that one to be treated?
    it got them all on the right side so why isnt it 0
    how is brier different from accuracy
  answer: >-
    Unlike accuracy, the Brier score has no threshold, and no rounding to a yes or a no. Use each
    score as it stands, even 0.5, so a case that leaned the right way still has a gap for its doubt.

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
    Why do we square the gaps rather than take their absolute values?
    one really confident wrong one would wreck the brier wouldnt it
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
    what does the ^ mean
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
    is 0.108 good or bad
    why is lower better when for everything else higher was better
    what's the worst brier you can get
    is the brier score a percentage
  answer: >-
    The Brier score measures error, so lower is better. It is a plain number, from 0 for perfect to
    1 for the worst possible. Compare it with the Brier score of a simple baseline on the same
    cases.

- asked: |
    Why does always saying 0.5 give a Brier score of 0.25?
    where does 0.25 come from
    why is guessing a quarter and not a half
    is 0.25 the coin flip baseline
    is 0.25 the worst you can get
    Does the 0.25 hold whatever the class balance?
    what if the model always says fifty fifty
    can it be worse than 0.25
    Why does always saying 0.5 give exactly 0.25?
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
    with 1% positives my brier is 0.01 and the model is junk, what's the right baseline
    Can I compare Brier scores from two different data sets?
    whats the brier skill score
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
    who is brier
    so it's just MSE on the probabilities
    do I take the square root at the end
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
    Does a low Brier score guarantee that the model is calibrated?
    What are the "both things" that the Brier score rewards?
    is this the reliability resolution decomposition
    Why do we need both the curve and the Brier score?
    what's sharpness
  answer: >-
    The Brier score rewards two things: scores that come true (reliability), and scores that tell
    the classes apart (resolution). Sharpness is how near to 0 and 1 they go. Use the curve to see
    calibration alone, and AUC to see ranking alone.

- asked: |
    Should I use the Brier score or log loss?
    what about cross entropy
    how is this different from log loss
    brier vs nll
    are there other ways to score probabilities
    Is the logarithmic score not preferable?
    which punishes overconfidence more
    why not logloss
    When should I prefer the Brier score to log loss?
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
    what's a proper scoring rule
    Could a model improve its Brier score by pushing its scores towards 0 and 1?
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
    ok so how do I actually fix a miscalibrated model
    platt or isotonic, how do I choose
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
    do neural nets come out calibrated or do I have to fix them
    what is temperature scaling
    do LLM confidence scores count as calibrated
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
    My curve is S-shaped rather than straight. What does that indicate?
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
    my model outputs predict_proba, aren't those already probabilities by construction
    if the score is 0.3 does that mean the model is 30% sure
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
    is logistic regression always calibrated
    my random forest never outputs near 0 or 1, is that miscalibration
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
    which sklearn function draws this
    brier_score_loss takes probabilities not labels right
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
    how often should I recheck calibration once it's deployed
    What does "where the model is used" mean in practical terms?
    Should calibration be assessed on the training data or on held-out data?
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
    how many samples per bin do I need before the comparison means anything
    Even at 50% the two columns do not match exactly. Is the model really calibrated?
    Four customers are hardly enough to judge a model, are they?
    How much data does one need in order to recalibrate?
    Should the curve not be drawn with error bars?
    the top bin has hardly anyone in it and it jumps all over the place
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
    One band tells us very little about the rest of the scale, surely.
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
    I follow the weather example, but a customer either leaves or does not. How can one person have a chance?
    Can a model be calibrated overall and yet miscalibrated for a subgroup?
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
    does moving the threshold fix calibration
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
    is there a brier for multiclass
    I have seen the Brier score defined with a range from 0 to 2. Which is correct?
    Does calibration apply when there are more than two classes?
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
    what does departing mean
    whats loyal mean is that the negative
    Is the score the chance of departing or the chance of staying?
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
    Surely knowing that 10% will leave is useful for planning, so useless is too strong.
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
    what would its calibration curve even look like, one dot?
    This reminds me of the model that always says no in the accuracy lesson.
  answer: >-
    It has learned the prevalence and nothing else, as can happen when the inputs hold no clues. It
    is a common baseline, as always saying no is for accuracy. Its calibration curve is one point,
    since every case falls in the same band.

- asked: |
    How do I work out the expected calibration error?
    ece formula?
    what does ece stand for
    Could you take me through the binned calibration error?
    do i square the gaps for ece
    how do i work out ece
    what do i do with the three bins
    what is the mean score column
    what is ece
    do i square the gaps like in brier
    where did the 0.04 come from
  answer: >-
    ECE is the expected calibration error. In each bin, take the gap between the mean score and the
    share that was positive, with no sign and no squaring. Multiply each gap by its bin's size, add
    them, and divide by all the cases.

- asked: |
    Why does ECE weight each bin by its size?
    why weight the bins
    cant i just average the three gaps
    do i divide by 3
    what is the first column of counts for
    Why should a larger bin count for more?
    do the bin sizes matter
    weighted or plain mean for ece
    Why are the gaps weighted by the number in each bin?
    do I divide by 3 or by the total number of supporters
    the biggest bin has the smallest gap so it drags the ece down, is that fair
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
    one bin is over and the others under, do they cancel
  answer: >-
    Too high in one bin and too low in another are both errors. With signs they would cancel, and a
    poor model could look perfect. So take each gap as a positive number.

- asked: |
    What is a good ECE, and how far can I trust it?
    is an ece of 0.05 ok
    is lower ece better
    ece vs brier
    What are the weaknesses of the expected calibration error?
    is there one number for calibration alone
    What is the difference between ECE and the Brier score?
    what's an acceptable ece
    Is a lower ECE better, and what is its range?
    So 0.0643 means that the scores are out by about six points on average?
  answer: >-
    ECE is the average gap between promise and outcome, from 0 at best to 1, so 0.05 means five
    points out. There is no fixed pass mark. Unlike the Brier score, it does not reward telling the
    classes apart.

- asked: |
    Is there a significance test for calibration?
    what about hosmer lemeshow
    p value for miscalibration
    what are calibration slope and intercept
    how do i test if the gap is real
    Could one use a goodness of fit test here?
    chi squared on the bins?
    can i do a binomial test on a band
    is there a significance test for the gap, something like hosmer lemeshow
    What are the calibration slope and intercept that medical papers report?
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
    What are the commonest mistakes that students make about calibration?
    How might I demonstrate calibration to a class in ten minutes?
  answer: >-
    Have people answer quiz questions and say how sure they are, then count how often “90% sure” was
    right. The usual mistake is to think that a model which ranks well must also give true chances.

- at: [calibration]
  asked: |
    What is the main point of this lesson?
    sum it up
    what should i take away
    tldr on calibration
    what do i need to know for the exam
    Could you summarise the key ideas?
    so what do i actually check in practice
    short version please
    can you sum up the whole lesson in a sentence
    what do i need to remember for the test
  answer: >-
    Scores are calibrated when they come true as often as they say. Check that with the calibration
    curve and the Brier score, on cases like those that the model will meet.

- at: [calibration]
  asked: |
    What comes after calibration?
    whats the next topic
    where does this lead
    do we use this later
    is there more on probabilities
    Which later lesson builds on this one?
    what can i do once the scores are calibrated
    what should i study after this
    whats the next lesson got to do with this
  answer: >-
    Likelihood ratios come next. A later lesson, on log loss and acting on chances, uses calibrated
    scores to work out the best threshold, and corrects them for a new prevalence.

- asked: |
    How do I draw a calibration curve from scores and outcomes?
    How would I construct the calibration curve from a list of scores and outcomes?
    is there a formula for calibration or is it just a picture
    how do you make the curve
    what are the steps to build a reliability plot by hand
    what does doing this for each band mean
    so each band gives one dot and you join them up
    Where do the points on the curve come from?
  answer: >-
    Sort the cases into bands of score. For each band, plot its average score against the share that
    really were positive, and join the points. To get one number from those gaps, use the expected
    calibration error.

- asked: |
    Is this like calibrating an instrument?
    Is this the same sense of calibration as for a laboratory instrument?
    why is it called calibration
    like calibrating scales or a thermometer?
    same idea as sensor calibration against a reference
    where does the word calibrated come from
    Is the term borrowed from measurement science?
  answer: >-
    The idea is the same: you check a reading against a known truth, and correct it if it is off.
    Here the reading is a score, and the truth is the share of such cases that turn out positive.

- asked: |
    Where do the model's scores come from?
    where does the model get the score from in the first place
    how does it come up with 0.3
    who decides what score each customer gets
    what features is it scoring on
    How does the model arrive at a number for each case?
    how would it know someone might leave
  answer: >-
    The model learned from past cases which signs go with being positive, and it combines a new
    case's signs into one number. To check calibration you need only the scores and the outcomes,
    not how they were made.

- at: [check-calibration]
  asked: |
    What do the two counts in this question stand for?
    what about the other 276 customers, did the model get them wrong
    hang on, is 124 the ones it caught or all the ones who left in that group
    is the second number out of the first one
    what happened to the rest of them
    does of those mean out of the ones with that score
    are these all the customers or only some
    Were the remaining cases misclassified?
  answer: >-
    The first count is the cases with about that score. The second is how many of those really were
    positive, and the rest were negative. No yes or no was predicted, so none of them counts as
    caught or as wrong.

- asked: |
    What does bad calibration look like in everyday life?
    Could you give me an everyday example of a badly calibrated forecaster?
    give me an example of something not calibrated
    whats a real case of scores not coming true
    concrete example of miscalibration please
    so like a mate who always says hes sure and is wrong half the time
    I should like an illustration of a forecaster who fails this test.
  answer: >-
    A friend says “I am 90% sure” a hundred times, and is right on only 60 of them. They may still
    be worth asking, but their 90% really means 60%.

- asked: |
    Are weather forecasts really well calibrated?
    Are weather forecasters really as well calibrated as that?
    the weather app is always wrong though
    do real forecasters manage that
    why are meteorologists so good at this
    is the rain thing actually true
    Is there evidence that rain forecasts come true as often as they say?
  answer: >-
    Professional forecasts of rain for the next day or two are known for good calibration.
    Forecasters make many of them, and soon learn each outcome, which lets them correct any lean.

- at: [check-calibration]
  asked: |
    Can an expected count be a fraction?
    can the expected count be a fraction like 37.5
    you cant have half a customer
    does expected mean exactly that many
    should i round the expected number
    is the expectation just a long run average
    In what sense do we expect a number that may never occur?
  answer: >-
    An expected count is the average that you would see over many such groups, so it need not be
    whole. Any one group will land a little above or below it.

- asked: |
    What does a score of 0.5 mean?
    does a score of 0.5 mean the model has no idea
    is 0.5 just a coin flip
    whats the model saying when it gives fifty percent
    can a middle score be calibrated
    p = 0.5, is that the same as no information
    Does a score of one half express ignorance?
  answer: >-
    It claims that half of such cases are positive, and it comes true if half are. That can be real
    news: where only 1 case in 100 is positive, a chance of 0.5 is a strong warning.

- at: [calibration/halved]
  asked: |
    Why would anyone halve the scores?
    Why would anybody halve every score? It seems an artificial thing to do.
    why would anyone halve the scores
    does that ever happen for real
    whats the point of this question
    nobody would ship a model and then divide by two
    Is this merely a thought experiment?
  answer: >-
    It is a thought experiment: a simple change that shows what each measure depends on. Real scores
    get bent in less tidy ways, such as by overfitting or by reweighting the classes.

- asked: |
    Why does AUC look only at the order of the scores?
    Why does AUC depend only on the order of the scores?
    what do you mean the order is the same
    what does ranked well mean
    Would multiplying by one half not shrink the area under the curve by one half too?
    what does ranking mean here
    why dont the actual values matter to auc
    what is the order of the scores
    How can an area be indifferent to the size of the scores?
  answer: >-
    The order, or ranking, is which cases score above which. AUC takes each pair of a positive and a
    negative, and asks only which scored higher, not by how much. A model ranks well if the positive
    usually does.

- at: [calibration/halved]
  asked: |
    What if the scores were squared or shifted instead?
    Does the same hold for any increasing transformation, such as squaring?
    what if you added 0.1 to every score instead
    what about doubling instead of halving
    would taking logs do the same
    is there anything special about a half
    same story for any monotonic function?
    Suppose that we subtracted a constant from each score.
  answer: >-
    Ask the same two questions of any change. Does the higher of two scores stay higher? And does
    each new score still equal the share of such cases that are positive? The first decides the AUC,
    and the second the calibration.

- at: [calibration/halved]
  asked: |
    Can the halving be undone?
    can you undo it by doubling them again
    just multiply by 2 again then
    is any information lost by halving
    so its easy to reverse
    would recalibration recover the original scores
    Is the transformation invertible?
  answer: >-
    Doubling gives back every score exactly, so no information is lost. With a real model you do not
    know how the scores were bent, and must learn the way back from cases with known outcomes.

- at: [calibration/halved]
  asked: |
    How can I picture the halved scores against the outcomes?
    What would the calibration curve look like after the halving?
    does halving change the brier score as well
    so after halving are the scores too low
    which way does the curve move when you halve
    are halved scores over or under
    what happens to brier if i scale everything by 0.5
    can you show me with one number
  answer: >-
    Take 100 cases that scored 0.8, and work out how many are positive. Halving changes their score
    but not their outcomes. Set the new score beside that share, which is what the curve plots and
    what the Brier score depends on.

- asked: |
    Which matters more, ranking or calibration?
    Which matters more in practice, discrimination or calibration?
    if I had to pick, good ranking with bad calibration or the other way round
    should i care about auc or calibration
    if i can only have one which do i want
    do i optimise discrimination first and calibrate after
    is bad calibration worse than bad auc
    Which fault is the easier to remedy?
  answer: >-
    Get the ranking right first. Poor calibration can usually be mended afterwards, but no rescaling
    mends a poor ranking. If people will act on the size of a score, you need both.

- at: [calibration/move, calibration/brier, calibration/not-enough, brier-score, calibration-error]
  asked: |
    Can the AUC get worse while calibration stays right?
    Is there a change that would harm the AUC and leave the calibration intact?
    can it go the other way round
    what would break the ranking but not the chances
    can two calibrated models have different aucs
    if i drop features and refit is it still calibrated with lower auc
    Does calibration place any floor under discrimination?
  answer: >-
    It can. Merge two bands, and give all their cases the share that is positive among them. That
    score still comes true, but those cases now tie, so some of the ranking is lost.

- at: [move-calibration]
  asked: |
    What does it mean to move the model to another place?
    what do you mean moved to a place
    is this label shift or covariate shift
    how do you move a model
    what kind of place
    so its deployed on a different population
    is this what they call prior shift
    Do you mean that it is applied to a new population?
  answer: >-
    The same model is used on other cases, such as those of another branch or another year. Here
    only the share of positives changes, which is called label shift, or prior shift.

- at: [move-calibration]
  asked: |
    What is the Brier number above the calibration display?
    whats that brier 0.155 at the top
    brier went down when I lowered the prevalence even though calibration got worse, how
    what is brier, we havent done that
    do i need the brier number for this
    why does the brier hardly move when i change the prevalence
    whats the 0.155 in the heading
    The heading mentions Brier without defining it.
  answer: >-
    It is the mean squared gap between scores and outcomes, and you do not need it for this
    question. It reflects ranking and prevalence as well as calibration, so it can stay put, or even
    fall, while calibration gets worse.

- at: [move-calibration]
  asked: |
    How does the new share follow from the two classes' shares?
    How does one obtain the 26% by hand from the shares in the table?
    it was 75 and now its 26 thats a massive drop why
    the top band is still fairly high at 10%, why is it hit less
    where does the 26% come from
    why does it change so much
    can i get really departing from the top table
    show me the counting behind that number
  answer: >-
    In a band, multiply the positives' share by the prevalence, and the negatives' share by 1 −
    prevalence. Divide the first result by their sum. A band holding very few of the negatives, like
    the top one, stays mostly positive for longest.

- asked: |
    What does prevalence mean here?
    whats prevalence
    what is the prevalence 50% line telling me
    is prevalence the same as base rate
    prevalence of what
    is that the share who really leave or the share flagged
    Does prevalence refer to the outcomes or to the scores?
  answer: >-
    It is the share of all the cases that really are positive, also called the base rate. It comes
    from the outcomes, whatever the model says.

- at: [move-calibration]
  asked: |
    What if positives become more common instead?
    what if the prevalence goes up instead
    what happens at 90% prevalence
    and if more people leave there
    does it work the same in the other direction
    base rate goes up in prod, what then
    Is the effect symmetrical if the prevalence rises?
  answer: >-
    The effect runs the opposite way from when they become rarer. Once the curve or its table is
    showing, type “prevalence 80%”, and compare each band's average score with the share that came
    true.

- at: [move-calibration]
  asked: |
    Does the AUC change with the prevalence?
    does auc move when the prevalence does
    is the ranking still ok in the new place
    would roc notice this shift
    so auc stays put when the base rate changes
    could i have caught this by monitoring auc
    Is discrimination affected by the move?
  answer: >-
    AUC stays the same, so long as each class keeps its spread of scores. It compares one positive
    with one negative, and the number of each does not come into it.

- at: [move-calibration]
  asked: |
    What do the counts and averages in each band depend on?
    Why are there more customers in the end bands than in the middle ones?
    how many customers are there in total in that table
    The average score column has hardly moved. Should it have?
    why do the customer counts change when i move it
    what is the customers column
    why are the middle rows smaller
    why is the average score near the middle of each band
  answer: >-
    The count column shares all the cases out among the bands. Positives gather at high scores and
    negatives at low ones, so the counts move with the prevalence. A band's average score must lie
    inside that band, so it barely moves.

- at: [move-calibration]
  asked: |
    Why does my reading not match any option exactly?
    you said about 25 and then 26, which is it
    the table says something slightly different from the choices
    none of these is the number i see
    do i pick the closest one
    my value falls between two options
    Are the options meant to be approximate?
  answer: >-
    The options are round figures, so choose the nearest. If none is close, check that you have
    moved the prevalence, and that you are reading the right band.

- at: [move-calibration]
  asked: |
    Are these scores real, and is the set-up realistic?
    is this real data or simulated
    Is it realistic to suppose that each class keeps the same distribution of scores?
    where did all these customers come from
    looks too neat to be real
    in prod the features drift too, not just the base rate
    would people really behave the same somewhere else
    Is a pure change of prevalence ever seen in practice?
  answer: >-
    The scores are made up, so that one thing can change at a time. In real life the classes often
    look different in a new place too. Then no formula will do, and you need outcomes from that
    place.

- at: [move-calibration]
  asked: |
    What does “0 to under 0.1” mean?
    why does it say 0 to under 0.1
    which row does exactly 0.1 go in
    why does it say under
    are the bins half open
    do the bands overlap at the ends
    To which interval does a boundary value belong?
  answer: >-
    It is the band of scores from 0 up to 0.1, without 0.1 itself. A score on a boundary goes in the
    higher band, so each case is counted once.

- at: [move-calibration]
  asked: |
    Why do I see a table instead of a curve?
    You speak of a curve, but I can see only a table.
    wheres the curve
    theres no graph just numbers
    i cant see any diagonal
    how does this table map to the plot
    Is the table equivalent to the calibration curve?
  answer: >-
    In plain text the curve is shown as a table, with a row for each point. The average score is its
    place from left to right, and the last column is its height. Where those two match, the point is
    on the diagonal.

- at: [brier-score]
  asked: |
    Why is the Brier score shown with fewer digits than mine?
    i got 0.1075 and you wrote 0.108
    my answer has four decimals and yours has three
    is yours just rounded
    why is your number slightly different from what i typed
    do i need all the decimals
    Has the displayed result been rounded?
  answer: >-
    The result is rounded for display. Your exact value is the same answer, and so is the working
    that gives it.

- asked: |
    Does the Brier score treat both kinds of error alike?
    does brier treat false positives and false negatives the same
    is missing a leaver penalised more
    is brier symmetric
    can i weight the positives more
    what if a miss costs us more than a false alarm
    Does the score take any account of unequal costs?
  answer: >-
    A gap of a given size costs the same for a positive as for a negative. The Brier score judges
    the chances alone. Unequal costs come in later, when you choose a threshold.

- at: [brier-score]
  asked: |
    What do the columns of this table mean?
    what does the really column mean
    what are the numbers 1 to 4
    do i use the customer number
    which column is the prediction
    is really the ground truth label
    Which column records the observed outcome?
  answer: >-
    The first column only numbers the cases. Score is the chance that the model gave of being
    positive. Really is what turned out to be true, which you write as 1 for a positive and 0 for a
    negative.

- asked: |
    What does it take to get a Brier score of 0?
    the perfect model scores 0, does perfect mean calibrated or always certain and right
    can any real model get zero
    what is a perfect model here
    would a calibrated model score 0
    brier is exactly 0 on my test set, suspicious?
    Is a score of zero attainable when outcomes are partly random?
  answer: >-
    The model must give 1 to every positive and 0 to every negative: always certain, and always
    right. Being calibrated is not enough. Where outcomes are partly luck, even the best possible
    model scores above 0.

- asked: |
    How do I tell whether one Brier score really beats another?
    We have two models with Brier scores of 0.15 and 0.16. Is that a real difference?
    is a difference of 0.01 in brier meaningful
    how do i get a confidence interval on brier
    could the better score be luck
    significance test between two brier scores?
    model a is a tiny bit lower so is it better
  answer: >-
    Score both models on the same cases, and take the difference in squared gap for each case. Then
    put an interval round the mean difference, by bootstrapping for instance. If it includes 0, the
    lead may be luck.

- at: [calibration/not-enough]
  asked: |
    How do I check the calibration of a single score?
    how can it be calibrated if it gives everyone the same thing
    what if it gave everyone 0.5 instead
    how do you test it when theres only one score
    does calibration need the scores to vary
    what if the constant was 0.2
    what do i compare the 0.1 with
    Can the definition be applied to a constant forecast?
  answer: >-
    Use the usual test. Gather all the cases with that score, which here is everyone, and compare
    the share that are positive with the score. The scores do not need to vary for that.

- at: [calibration/not-enough]
  asked: |
    What are the AUC and Brier score of a constant model?
    what's the auc of a constant predictor
    What would the Brier score of this constant model be?
    whats its brier if everyone gets 0.1
    how does auc work when all the scores tie
    what would the roc look like for this one
    what number would a better model have to beat
    How does this model fare on the other measures?
  answer: >-
    For the AUC, every pair of a positive and a negative is a tie, and a tie counts as half a win.
    Here the Brier score is 0.1 × 0.9² + 0.9 × 0.1² = 0.09.

- at: [calibration/not-enough]
  asked: |
    What would a threshold do with identical scores?
    isn't it 90% accurate though
    would a threshold help the model that gives everyone 0.1
    so it just predicts nobody leaves
    could i lower the cutoff to catch some
    whats its recall at 0.5
    it would be right most of the time wouldnt it
    What decisions would follow from these scores?
  answer: >-
    Any threshold flags either everyone or no one. Flagging no one is 90% accurate here, and finds
    no positives. Flagging everyone finds them all, with a precision of 10%.

- at: [calibration/not-enough]
  asked: |
    What does it mean to tell two cases apart?
    what does tell no two customers apart mean
    apart how
    what does discrimination mean here
    what do you mean pick out anyone
    is telling apart the same as separating the classes
    In what sense should scores distinguish between customers?
  answer: >-
    It means giving a higher score to the case that is more likely to be positive, so that you know
    which to attend to first. It is also called discrimination, and AUC measures it.

- asked: |
    Is good calibration enough on its own?
    so whats the point of calibration if a dumb model can have it
    can ece be zero for a useless model
    so calibrated doesnt mean good
    my ece is tiny, can i ship it
    why check it if it doesnt prove the model works
    what else do i need besides calibration
    Is calibration necessary, sufficient, or neither?
  answer: >-
    Calibration, or a low ECE, tells you that the scores can be taken at face value. Whether they
    pick out the positives is a separate question, which AUC answers. Ask both.

- asked: |
    What would make a good exam question on calibration?
    Could you suggest an exam question on this topic?
    what sort of questions come up on this
    give me an idea for a homework problem
    how is this usually tested
    what might an interviewer ask about calibration
    I need a short problem that tests understanding of this.
  answer: >-
    Give a few bands, with each one's size, average score and count of positives. Ask for the
    expected counts, and where the scores are too high. Then ask what more you would need to know
    before using the model.

- asked: |
    Is calibration the same as precision?
    is calibration the same as precision
    isnt the share that really left just precision
    sounds like ppv to me
    how is this different from precision at a threshold
    is it precision for each band
    How does the observed share relate to positive predictive value?
  answer: >-
    They are cousins. Precision is the share that are positive among all the cases at or above a
    threshold. Calibration takes that share within one narrow band of scores, and compares it with
    the score.

- asked: |
    Why does ECE depend on the bins?
    Why should a different choice of bins alter the result?
    what does say how you binned mean
    why would other bins give another figure
    why say how i binned
    my ece changed when i went from 10 to 20 bins
    could i make ece look better by using fewer bins
    Can two reported ECE values be compared?
  answer: >-
    Inside one bin, scores that are too high and too low cancel, so wide bins hide errors. Narrow
    bins hold few cases, and luck adds gaps. So say how many bins you used, and where their edges
    were.

- at: [calibration-error]
  asked: |
    What do the columns in the table of bins mean?
    what does share willing mean
    who are the supporters and what are they willing to do
    what does mean score mean in the table
    the share is 0.06 and the score 0.10, which one is the truth
    is each row a bin
    which one is predicted and which is observed
    is the share a count or a fraction
  answer: >-
    Each row is a bin of cases with similar scores, and first comes its size. Mean score is what the
    model promised for them, on average. The share is the fraction that really were positive,
    whatever the story calls that.

- asked: |
    Why is it called the expected calibration error?
    Why is it called "expected"?
    expected by who
    is it the error we expect to get
    does expected just mean average
    is that expectation in the statistical sense
    The name ECE suggests a forecast of error.
  answer: >-
    Expected is the statistician's word for average. Pick a case at random, and look at the gap in
    its bin: ECE is the average size of that gap.

- asked: |
    What does ECE leave out?
    Is there a version that reports the worst bin rather than the average?
    does ece tell me if it's over or under confident
    what is maximum calibration error
    can a small bad bin hide in the ece
    does ece show which direction its off
    ece vs mce
    Does the figure reveal where the miscalibration lies?
  answer: >-
    ECE does not say where the scores are off, or which way, so look at the curve too. A small bin
    can be far out and barely show. The maximum calibration error reports the largest gap instead.

- asked: |
    How do I get the ECE in Python?
    is ece in sklearn
    is there an ece function
    code for expected calibration error
    can i get ece from calibration_curve
    numpy one liner for ece?
    How should my students compute the ECE in software?
  answer: >-
    It takes a few lines. In scikit-learn, calibration_curve gives each non-empty bin's share of
    positives and mean score. Count the cases in those bins yourself, and take the weighted mean of
    the absolute gaps.

- asked: |
    Why does calibration feel harder than the earlier metrics?
    this is way harder than precision and recall
    i was fine until this lesson
    where did the confusion matrix go
    why arent there any tp and fp here
    this feels like a different subject
    My students find this a bigger step than ROC curves.
  answer: >-
    The earlier metrics judged decisions or rankings. This one judges chances, which only make sense
    over a group. Hold on to one question: of the cases given about this score, what share were
    positive?

- asked: |
    Can I check calibration without the true outcomes?
    Is it possible to check calibration without knowing the true outcomes?
    we dont get labels for months, what then
    can you tell just from the scores
    what if i dont know who really left
    is a histogram of scores enough
    Are labelled cases indispensable here?
  answer: >-
    You need outcomes, since calibration compares the scores with what happened. A random sample of
    cases will do. A drift in the scores alone can warn you that it is time to check.

- asked: |
    What if we act on the scores and change the outcomes?
    our retention team calls the high scorers, doesn't that wreck the calibration check
    if we stop them leaving the score wont come true
    doesnt treating high risk patients make the model look wrong
    feedback loop from interventions?
    do i need a control group to check this
    Can a forecast defeat itself by being acted on?
  answer: >-
    If your action prevents some of the positives, the scores will look too high. Where it is
    ethical, leave a small random group untouched, and check calibration on that.

- asked: |
    What if my scores are not between 0 and 1?
    my svm gives scores outside 0 to 1, can I still check calibration
    my model outputs logits
    we have a risk score out of 1000
    can i use decision_function values
    do i just min max scale them
    Must the scores be probabilities before calibration is defined?
  answer: >-
    Such scores make no promise yet, so there is nothing to check. Turn them into chances first,
    with Platt scaling or isotonic regression on held-out cases. Merely squeezing them between 0 and
    1 does not make them true.

- asked: |
    Does recalibrating make a model more accurate?
    does recalibrating make the model more accurate
    will fixing the scores catch more leavers
    what do i gain from calibrating
    is it a better model afterwards
    accuracy didnt move after CalibratedClassifierCV, why
    Does recalibration add any information?
  answer: >-
    It adds no knowledge of the cases: it changes what each score claims. The Brier score usually
    improves. Accuracy at a fixed threshold may move, but tuning the threshold could have done as
    much.

- asked: |
    Can I add up the scores to forecast a total?
    we sum the scores to forecast total churn, is that legit
    how many will leave altogether if they all have different scores
    is the sum of probabilities the expected count
    should i count the flagged ones or add the scores
    can finance use these for a forecast
    Does the expectation extend to cases with unequal scores?
  answer: >-
    If the scores are calibrated for those cases, their sum is the number of positives to expect.
    Counting the cases above a threshold can be far out, since many small chances add up.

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
    fewer actually left than predicted so it's overestimating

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
    close enough, it's only four out and that's within noise
    The observed share is near the stated chance, so I should say that they are fine.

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
    it's a monotonic transform so ranking is preserved but the probabilities are now off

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
    the ranking breaks but the chances stay ok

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
    both get worse because the numbers are all wrong now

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
    everything is halved equally so nothing really changes
    neither changes, you've only rescaled the axis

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
    fewer people leave there so it'll overpredict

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
    leavers are rarer so the scores should be too small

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
    It is the same model with the same scores, so they ought to remain valid.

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
    roughly a quarter of them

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
    I should think about half of them.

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
    about three quarters, same as the score says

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
    nearly all of them are leaving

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
    it matches the base rate but has zero discrimination
    nobody scored high so it never flags anyone, cant be any good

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
    It is correct on average, so it must be of some use.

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
    its bad because the people who leave should get high scores
