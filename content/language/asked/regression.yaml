- asked: |
    How is regression different from classification?
    why not use accuracy here
    where is the confusion matrix
    why not right or wrong
    why no precision and recall for numbers
    can i use f1 on a continuous target
    what happened to true positives
    Why do the earlier metrics not apply to numerical predictions?
    what does how far off mean
  answer: >-
    A predicted number is hardly ever exactly right, and being off by 1 is not like being off by
    100. So we measure the size of each error, and do not count rights and wrongs.

- asked: |
    Why is it called regression?
    what does regression mean
    is regression like going backwards
    is this the same as linear regression
    is logistic regression one of these
    does this apply to xgboost or neural nets too
    Does the term cover any model that predicts a quantity?
    what sort of things does it predict
  answer: >-
    The name is an old one from statistics, and now covers any model that predicts a number, such as
    a price or a time. These scores suit all of them. Logistic regression, despite its name, is used
    to classify.

- asked: |
    Could I just count the predictions that are close enough?
    cant we say within 5 is right
    why not turn it into yes or no
    can i bin the target and use accuracy
    accuracy within a tolerance
    nearly right should count as right
    Could one impose a threshold and treat it as classification?
    what about percent within ten minutes
  answer: >-
    You can, and it is useful when the job has a real limit, such as ten minutes late. But it treats
    a near miss and a huge one alike, so give a measure of size too.

- asked: |
    What is an error here?
    what is a residual
    do i subtract actual from predicted
    which way round do i subtract
    does the order matter
    y minus yhat or the reverse
    is the error just the difference
    Which sign convention is used for the residuals?
    how do i get the gap
  answer: >-
    An error, or residual, is the gap between a predicted number and the actual one. For MAE, RMSE
    and R², you can subtract either way round, because the sign is dropped or squared away.

- at: [error-sizes, r-squared]
  asked: |
    How do I read the table?
    what are the actual and predicted columns
    which column is the real one
    what is each row
    is actual how many loaves were really sold
    are these the minutes or the errors
    y_true and y_pred?
    Does each row represent a single prediction?
    do i add up the columns
    what do the tree ages have to do with it
  answer: >-
    Each row is one case: what really happened, and what the model said. Start with the gap between
    the two numbers in each row. Adding up the columns first would let the errors cancel.

- asked: |
    What does it mean for a model to lean one way?
    what does leans neither way mean
    what does lean mean
    what is bias here
    what does leaning one way look like
    what is a systematic error
    my forecasts are always too high
    Is leaning the same as statistical bias?
    is lean like unbiased
  answer: >-
    A model leans one way if its predictions tend to be too high, or tend to be too low. Scales that
    always add a kilo lean high. That is also called bias.

- at: [regression/cancel]
  asked: |
    How is the mean error worked out?
    how is it 0 when both are wrong
    why is the mean zero
    what does mean error mean
    shouldnt the average be 10
    is too low a minus
    is that signed error or MAE
    Is the mean here taken with the signs retained?
    where does the 0 come from
  answer: >-
    The signs are kept. Too high counts as +10 and too low as −10, so the mean is (10 − 10) / 2 = 0.

- at: [regression/cancel]
  asked: |
    What are the predictions 10 too high in?
    10 what
    ten pounds or ten percent
    what were the real numbers
    what is it predicting
    no actuals given, do i need them
    Are the underlying values needed to answer this?
    is 10 a lot
  answer: >-
    It could be 10 of anything, such as pounds or minutes. You need neither the unit nor the actual
    values. Just ask what a mean of the signed errors can tell you.

- at: [regression/cancel]
  asked: |
    Can two predictions tell us anything?
    only two cases?
    two isnt much to go on
    n=2 is way too small to say
    couldnt that just be luck
    can you judge bias from two points
    Surely two observations cannot establish anything about the model?
    wouldnt we need more guesses
  answer: >-
    Two are far too few to judge a real model. They keep the sum easy here, so answer for just these
    two predictions.

- at: [error-sizes, regression/outlier, r-squared, regression/negative]
  asked: |
    Why not just average the errors with their signs?
    why drop the signs
    why do errors cancel
    whats wrong with the plain mean error
    is mean error useless then
    should i still track mean signed error
    Does the signed mean have any use at all?
    why cant too high make up for too low
  answer: >-
    Errors that are too high cancel those that are too low, so large ones can average to 0. The
    signed mean is still worth a look, as it shows whether the model leans one way.

- asked: |
    What does “drop the signs” mean?
    what does absolute mean
    what is absolute value
    what do i do with negative errors
    do i ignore the minus
    so just abs() it
    what are signs
    Does that simply mean taking the modulus of each error?
    make them all positive?
  answer: >-
    Keep the size of each error, and forget its direction. So −6 and +6 both count as 6.

- asked: |
    How do I work out the MAE?
    what are the steps for mae
    do i add or average the errors
    what do i divide by
    show me an mae example
    so mae is just the average miss
    mean of abs residuals, right
    Could you take me through the mean absolute error?
    how do i take the mean
  answer: >-
    Find how far off each prediction is, add those, and divide by how many there are. Errors of −10
    and +70 give (10 + 70) / 2 = 40.

- asked: |
    How do I work out the RMSE?
    what order do i do it in
    do i take the root before the mean
    how do i remember rmse
    show me an rmse example
    do i divide by 4 inside the root
    square first or average first
    In which order are the three operations applied?
    root mean squared is confusing
  answer: >-
    Read the name backwards: square each error, take the mean, and then the root. Errors of 10 and
    70 have squares of 100 and 4,900, whose mean is 2,500. Its root is 50.

- asked: |
    What are a square and a root?
    what does square mean
    how do i square a negative
    is squaring the same as doubling
    whats a square root
    what does the little 2 mean
    what is sqrt
    What does the ^ symbol denote?
    is minus three squared minus nine
  answer: >-
    To square a number, multiply it by itself: 12^2 is 144, and so is (−12)^2. The square root goes
    back the other way, so sqrt(144) is 12.

- at: [error-sizes, r-squared]
  asked: |
    Can I type the working and not the number?
    how do i type a square root
    i dont have a calculator
    what are three significant digits
    what does just the working mean
    how many decimals
    can i enter an expression with sqrt
    How precisely must the result be given?
    cant do roots in my head
  answer: >-
    The working will do: use ^2 for a square and sqrt( ) for a root, as in sqrt((10^2 + 70^2) / 2).
    Three significant digits are the first three that count, as in 12.3 or 0.123.

- asked: |
    Why square the errors?
    what is the squaring for
    why do large errors get more say
    what does more say mean
    why not just use the plain gaps
    why does rmse punish big misses
    why not cube them
    What is the rationale for a quadratic penalty?
    squaring seems like extra work
  answer: >-
    Squaring removes the signs, and makes large errors count for much more. An error 10 times as
    large has a square 100 times as large. Squares are also smooth, which makes models easy to fit.

- asked: |
    Why take the root at the end?
    what is mse
    how is mse different from rmse
    why not stop at the mean of squares
    whats the root for
    mse vs rmse, same ranking?
    Is anything gained by reporting RMSE rather than MSE?
    i forgot the root, does it matter
  answer: >-
    The mean of the squares, or MSE, is in squared units, such as square minutes. The root brings it
    back to minutes. Both put models in the same order.

- asked: |
    Doesn't the root just undo the squares?
    square then root gets you back where you started
    isnt rmse the same as mae then
    why do i get two different numbers
    is rmse just mae squared
    sqrt of square is abs so why differ
    Surely the two operations cancel one another?
    can i add the errors first and then square
  answer: >-
    The root comes after the mean, so it does not undo each square, and the order matters. Errors of
    10 and 70 have a mean of 40, but the root of their mean square is 50.

- at: [error-sizes, r-squared, regression/negative]
  asked: |
    Is RMSE always at least the MAE?
    why is rmse bigger
    can rmse be smaller than mae
    when are they equal
    my rmse is way above my mae
    what does the gap between them tell me
    Can you prove that RMSE is never below MAE?
    why is it above the mae
  answer: >-
    RMSE is never below MAE. They are equal only when every error is the same size, since RMSE² is
    MAE² plus the variance of the sizes. A wide gap points to a few large errors.

- asked: |
    What unit are MAE and RMSE in?
    what does the same unit mean
    is mae a percentage
    can the error be more than 1
    is it in minutes or loaves
    is there a maximum
    can mae be negative
    Are these scores bounded, like the earlier ones?
    what does an mae of 5 mean in plain words
  answer: >-
    They are in the unit of the thing predicted. An MAE of 20 minutes means that predictions are off
    by 20 minutes on average. Both start at 0, and have no upper limit.

- asked: |
    Can I compare errors across data sets?
    can i compare rmse across data sets
    what if i change minutes to hours
    does scaling the target change it
    is r2 unit free
    my rmse is huge because prices are huge
    Are these measures comparable between studies?
    what is normalised rmse
  answer: >-
    MAE and RMSE change with the unit and the scale, so compare them only on the same cases. R² has
    no unit, but it depends on how widely the actual values vary, so it also travels badly.

- asked: |
    Should I use MAE or RMSE?
    which error measure is better
    why have both
    when do i want mae
    which one should i report
    whats the difference between mae and rmse
    mae vs rmse for demand forecasting
    On what grounds should one choose between the two?
    when is one big error worse than several small ones
  answer: >-
    Choose by what errors cost. If an error twice as large is twice as bad, MAE fits. If it is much
    worse than that, as with a delay that misses a flight, RMSE does. Reporting both is common.

- at: [regression/outlier]
  asked: |
    What do the four numbers for each model mean?
    what does off by mean
    what are those four numbers
    what does off by 0 mean
    are these errors or predictions
    where are the actual values
    already absolute residuals?
    Are the listed figures the errors on four cases?
    is the 8 too high or too low
  answer: >-
    Each number is already the size of one prediction's error, so 0 means exactly right. There is
    nothing to subtract, and the direction does not matter.

- at: [regression/outlier]
  asked: |
    How do I compare the two lists of errors?
    do i have to work out both
    do the zeros count
    do i divide by 4 or by 1 for b
    where do i start with these two models
    can i skip the root when comparing
    Must I compute all four scores to decide?
    is there a quick way
  answer: >-
    Both models have four errors, and the zeros count among them. So compare the plain sums for MAE,
    and the sums of the squares for RMSE.

- at: [regression/outlier]
  asked: |
    Which is the better model, A or B?
    so who wins
    b gets three perfect so isnt it better
    id rather have the steady one
    which would you deploy
    is being consistent better
    Which of the two ought one to prefer in practice?
    is one big miss really that bad
  answer: >-
    That depends on the job, and no score can decide it for you. Ask whether one error of 8 does
    more harm than four errors of 2.

- asked: |
    What should I do about outliers?
    what is an outlier
    one crazy value ruins my score
    should i remove the big errors
    which is more robust
    what about huber loss or median absolute error
    How sensitive are these measures to extreme observations?
    can i just drop the weird one
  answer: >-
    An outlier is a value far from the rest. Check whether it is a fault in the data, and keep it if
    it is real. The median absolute error hardly notices one, which helps or hides things, depending
    on the job.

- asked: |
    What is a good MAE or RMSE?
    what is a good rmse
    is lower mae better
    how small should the error be
    is my rmse any good
    how do i judge the size of the error
    is an rmse of 4 good or not
    What magnitude of error would be considered acceptable?
    is higher better like before
  answer: >-
    Lower is better, and 0 is perfect. An error of 5 minutes is fine for a long flight and awful for
    a boiled egg. Compare it with what the job needs, and with a baseline.

- asked: |
    What is the baseline here?
    what does always predicts the mean mean
    what is guessing the mean
    why do i need a baseline
    so it says the same number every time
    is that like a dummy regressor
    what does as with accuracy mean
    Is this the analogue of always guessing the larger class?
    whats the baseline for
  answer: >-
    It is a lazy model that ignores each case, and always gives the mean of the actual values. Like
    always guessing the larger class, it shows what you get with no skill, so you have something to
    beat.

- asked: |
    Why is the baseline the mean?
    why not predict zero
    why not the median
    why the average and not something else
    can i use a different baseline
    naive last value as baseline for time series
    What makes the mean the natural point of comparison?
    isnt the mean too easy to beat
  answer: >-
    Of all the fixed guesses, the mean has the smallest squared errors. For MAE, the median does
    that job. In real work, try a stronger baseline too, such as yesterday's value.

- at: [r-squared]
  asked: |
    Which column do I take the mean of?
    mean of which column
    do i average the predictions
    mean of all eight numbers?
    where did the mean come from
    how do i find the mean
    ybar from y_true or y_pred
    Is the mean that of the observed or the fitted values?
    what number does the baseline guess
  answer: >-
    Use the Actual column alone. Add its four values, and divide by 4. The baseline gives that one
    number for every row.

- asked: |
    How do I get the baseline's squared errors?
    what do i subtract for the baseline
    what is the total sum of squares
    do i use the predictions for the baseline
    what goes on the bottom of r squared
    is this SST
    the baseline has no column so how does it have errors
    How is the denominator of R² computed?
  answer: >-
    Find the mean of the actual values. Square each actual value's gap from that mean, and add the
    squares. The model's predictions play no part. This is also called the total sum of squares.

- asked: |
    How do I get the model's squared errors?
    what are the models squared errors
    what goes on top in r2
    what is the residual sum of squares
    is this SSE or RSS
    do i square each one and then add
    what does sum of squared errors mean
    How is the numerator of the ratio obtained?
  answer: >-
    In each row, square the gap between the actual and the predicted value. Then add the squares.
    This is also called the residual sum of squares.

- asked: |
    Do I sum or average for R²?
    do i take a root for r squared
    do i divide by 4 this time
    why no mean now
    can i use mse over variance
    can i get r2 from rmse
    Does it matter whether sums or means are used in the ratio?
    why is it a sum here
  answer: >-
    Sums or means give the same R², if you use them on both the top and the bottom, as the count
    cancels. Take no root. So R² is also 1 − RMSE² / the variance of the actual values, dividing by
    n in both.

- asked: |
    Why does R² have “1 minus” in it?
    why 1 minus
    why take it away from one
    do i divide first or subtract first
    which one goes on the bottom
    why not just the ratio
    how do i put the two sums together
    What is the purpose of subtracting the ratio from unity?
  answer: >-
    Divide the model's squared errors by the baseline's first. That is the share of the baseline's
    error that is left. Taking it from 1 gives the share that is gone, so that higher is better.

- asked: |
    What does R² tell me, in plain words?
    what does variance explained mean
    how do i read r2
    is r squared the percent correct
    so its like accuracy for numbers
    does 0.7 mean 70% right
    explained variance, same idea?
    How should the coefficient be interpreted?
    i dont get what r squared is for
  answer: >-
    It is the share of the baseline's squared error that the model gets rid of, often called the
    variance explained. An R² of 0.7 means 70% less squared error, not 70% of predictions right.

- asked: |
    Why is it called R squared?
    what is r
    do i square something at the end
    is it the correlation squared
    what is the coefficient of determination
    r2 vs pearson
    Is this the same R² that is taught with least squares?
    what does the r stand for
  answer: >-
    For a straight line fitted by least squares, and judged on the same cases, it equals the square
    of the correlation, r. The name stuck, but use the formula as it stands. It is also called the
    coefficient of determination.

- asked: |
    What is a good R²?
    how high should r2 be
    is 0.75 good
    is a low r squared bad
    my r2 is 0.3, useless?
    is higher better for this one
    What value of R² is regarded as respectable?
    whats a pass mark for r squared
  answer: >-
    Higher is better, but what is good depends on how predictable the thing is. A lab instrument may
    need 0.99, while 0.3 can be useful for human behaviour. Compare it with other models on the same
    cases.

- asked: |
    Why report MAE or RMSE as well as R²?
    does a high r squared mean small errors
    is r squared enough
    r2 vs rmse
    which of the three should i use
    high r2 but the predictions are still way off
    Can R² mislead?
    do rmse and r2 pick the same model
  answer: >-
    On the same cases, a lower RMSE always means a higher R². But if the actual values vary widely,
    R² can be high while the errors are too large for the job. MAE or RMSE gives their real size.

- asked: |
    What do an R² of 1 and of 0 mean?
    can r squared be more than 1
    whats the best r2 you can get
    what does r2 of zero mean
    what if the model is perfect
    upper bound on r2
    What is the maximum value of the coefficient?
    what if both sums are the same
  answer: >-
    An R² of 1 means no error at all, and nothing can score higher. An R² of 0 means that the
    model's squared errors equal the baseline's.

- at: [r-squared]
  asked: |
    Can R² be below 0?
    how can a square be negative
    what if the model is worse than the baseline
    i thought it goes from 0 to 1
    sklearn gave me a negative r2
    is there a lowest value
    Is R² not confined to the unit interval?
    what if the top is bigger than the bottom
  answer: >-
    R² falls below 0 when the model's squared errors exceed the baseline's, and it has no lower
    limit. Despite its name, it is 1 minus a ratio, not the square of anything.

- at: [regression/negative]
  asked: |
    How do I make sense of an R² of −0.5?
    how can it be minus
    i thought r squared was between 0 and 1
    is the minus a typo
    where does the 1.5 come from
    how low can r2 go
    negative r2, how do i read that
    How should one reason about a value below zero?
    what does the half mean
  answer: >-
    Go by the formula, not the name: R² = 1 − the model's squared errors / the baseline's. Ask what
    that ratio must be to give −0.5, and what it then says about the two sets of errors.

- at: [regression/negative]
  asked: |
    What should I check if I see such an R² in my own work?
    what would cause that
    how do i fix it
    good r2 on train and awful on test
    is it overfitting
    should i throw the model away
    What typically gives rise to such a result in practice?
    does this happen in real life
  answer: >-
    Compare it with the score on the training cases, as a large drop suggests overfitting or changed
    data. Then plot predicted against actual values, and look for a few huge errors, a steady offset
    or mixed units.

- asked: |
    Why does it matter that this is the test set?
    what is the test set
    why not score on the training data
    does on the test set change anything
    in sample vs out of sample r2
    do i need held out data for regression too
    Should these measures be computed on unseen cases?
    why test on new ones
  answer: >-
    The test set holds cases that the model did not learn from. Errors on the training cases are
    usually too small, since the model was fitted to them. Only unseen cases show how it will do in
    use.

- asked: |
    Does the baseline use the training mean or the test mean?
    how does the baseline know the mean in advance
    isnt that cheating
    train mean or test mean for r2
    which mean does sklearn use
    baseline peeks at the answers
    Is it legitimate for the baseline to use the test set's own mean?
    you wouldnt know the average yet
  answer: >-
    R² uses the mean of the very cases being scored, here and in scikit-learn. A real forecast could
    not know that, so the baseline has a small head start. You can also score the training mean as a
    model of its own.

- asked: |
    What if all the actual values are the same?
    what if the baseline has no error
    dividing by zero in r2
    constant target
    r2 with a single sample
    what if the bottom is 0
    Is R² defined when the outcome has no variance?
    r squared came out nan
  answer: >-
    If every actual value is the same, the baseline makes no error, so R² divides by 0 and is
    undefined. MAE and RMSE still work.

- asked: |
    What is adjusted R²?
    should i use adjusted r2
    does adding features always raise r2
    what about the number of predictors
    r2 goes up whenever i add a column
    is this the adjusted one
    Ought we not to penalise model complexity?
    whats the adjusted thing in excel
  answer: >-
    For a least-squares fit scored on its training cases, adding an input never lowers R². Adjusted
    R² takes off a penalty for each input. This lesson uses plain R², which needs no such penalty on
    unseen cases.

- asked: |
    Why divide by n, and not by n − 1?
    should i divide by one less
    divide by 3 or 4
    what about degrees of freedom
    my stats class used n-1
    bessel correction for rmse?
    Should the denominator not be reduced, as for a sample variance?
    why all four
  answer: >-
    MAE and RMSE use plain means, so divide by the number of predictions. The n − 1 in a sample's
    variance makes up for estimating its mean from the same data, and that does not happen here.

- asked: |
    Is RMSE the standard deviation?
    is this like variance
    looks like the sd formula
    rmse vs std of residuals
    is it the same as standard error
    ive seen this in stats
    How is RMSE related to the standard deviation?
    is it the spread
  answer: >-
    The steps are alike, but RMSE measures gaps from the actual values, not from a mean. It equals
    the standard deviation of the errors only if they average 0. The baseline's RMSE is the standard
    deviation of the actual values.

- asked: |
    What about percentage error?
    what is mape
    can i use relative error
    why not give the error in percent
    what if the values have very different sizes
    off by 5 matters more on a small number
    should i log the target or use rmsle
    Would a scale-free measure not be more informative?
  answer: >-
    MAPE divides the size of each error by the actual value, and takes the mean. It helps when the
    values differ greatly in size, but it breaks down when an actual value is at or near 0.

- asked: |
    What if too high is worse than too low?
    does it matter if its over or under
    running out of bread is worse than leftovers
    late is worse than early
    asymmetric cost for regression
    what is pinball or quantile loss
    Do these scores treat over- and under-prediction alike?
    is there a false positive and false negative for numbers
  answer: >-
    MAE, RMSE and R² treat both directions alike. If one costs more, put a price on each unit over
    and each unit under, and add up the bill. Quantile loss, or pinball loss, works that way.

- asked: |
    How do I compute these in scikit-learn?
    python for mae
    sklearn function for rmse
    how do i code r2
    does argument order matter in r2_score
    what does model.score return for a regressor
    Which library calls should my students use?
    can the computer do this for me
  answer: >-
    In sklearn.metrics, use mean_absolute_error, root_mean_squared_error (in recent versions) and
    r2_score. Pass the actual values first, as the order matters for R². A regressor's score method
    gives R².

- asked: |
    Why does scikit-learn show a negative MAE?
    what is neg_mean_squared_error
    cross_val_score gives negative errors
    my rmse has a minus in grid search
    why the neg prefix
    negative mse, bug?
    Why are the cross-validation errors reported below zero?
    python says my error is minus
  answer: >-
    Its scorers follow the rule that higher is better, so they put a minus sign on errors. Drop the
    sign to get the real MAE, MSE or RMSE.

- asked: |
    Should I train on the score that I report?
    is mse the loss function
    l1 vs l2 loss
    does mae give the median and mse the mean
    why do models minimise squared error
    is this what least squares means
    Which prediction minimises each of these measures?
    is this how the model learns
  answer: >-
    It usually helps. Training on squared error, or L2 loss, aims at the mean outcome for cases like
    this one. Training on absolute error, or L1 loss, aims at the median. Those differ when the
    outcomes are lopsided.

- at: [error-sizes, regression/outlier, r-squared]
  asked: |
    Are four cases enough to judge a model?
    why only four rows
    thats not much data
    how many predictions do i need
    confidence interval for rmse
    could the difference be luck
    Surely a sample of four is too small?
    would it be the same with thousands
  answer: >-
    Four just keeps the sums short, and the method is the same for thousands. Real work needs many
    more, as one large error can swing the score. Resampling the cases, called the bootstrap, gives
    an interval.

- asked: |
    Does the MAE tell me the worst error?
    is every guess off by that much
    can i say plus or minus the rmse
    whats the biggest miss
    max error or p95 instead
    is mae a guarantee
    May RMSE be read as a margin of error for one prediction?
    does the average hide bad ones
  answer: >-
    MAE and RMSE are averages, so single errors can be far larger. Look also at the largest error,
    or at the size that 95% of them stay under, and plot the errors against the predictions.

- asked: |
    Can I use these scores on probabilities?
    is mse the brier score
    rmse for a classifier
    can i use r2 on yes no outcomes
    what does this have to do with classifiers
    why is this in a course on classification
    How does this connect with the earlier lessons?
    isnt a score a number too
  answer: >-
    The mean squared error of predicted chances, against outcomes of 0 and 1, is the Brier score.
    The habits carry over too: test on unseen cases, compare with a baseline, and choose the score
    by what errors cost.

- asked: |
    What mistakes do people usually make with these scores?
    what do students get wrong
    whats the trap here
    common pitfalls with regression metrics
    how would you teach this
    what should i watch out for
    Which misconceptions should I prepare my class for?
    any tips for the exam
  answer: >-
    The usual slips are keeping the signs, forgetting the root, and reading R² as the share of
    predictions that are right. A small table helps, with a column for each error, its size and its
    square.

- asked: |
    What is the main point of this lesson?
    sum it up for me
    what do i need to remember
    tldr on regression metrics
    so whats the takeaway
    too many letters, which is which
    Could you summarise the three measures?
    what do mae and rmse stand for
  answer: >-
    MAE, the mean absolute error, is the mean size of an error. RMSE, the root mean squared error,
    gives large errors more say. R² compares the squared errors with those of always predicting the
    mean.

- asked: |
    What comes after this lesson?
    whats next
    is this the last one
    is there more on regression
    am i done with the course
    where do i go from here
    Does any further material follow this lesson?
    how do i get more practice at these
  answer: >-
    This is the last lesson in the built-in course. Type “practice” for more questions, “quiz” to
    test yourself, or “menu” to pick any lesson.

- at: [regression/cancel]
  picks: "The model leans neither way"
  asked: |
    its not biased
    the highs and lows just cancel out
    no systematic over or under prediction
    it doesnt tend to go high or low
    unbiased but could still be way off
    It shows only that the errors balance on average.
    they even out, thats all
    too high as much as too low

- at: [regression/cancel]
  picks: "The model is accurate"
  asked: |
    its spot on
    zero error so its perfect
    the model is good
    it gets them right on average so its accurate
    no error means great predictions
    The predictions are evidently very close to the truth.
    it works really well
    it makes no mistakes

- at: [regression/cancel]
  picks: "better than guessing the mean"
  asked: |
    it beats the average
    better than just guessing
    it outperforms the baseline
    it does better than always saying the mean
    beats a dummy regressor
    The model improves on a naive guess of the mean.
    smarter than guessing the middle
    zero error so it wins against guessing

- at: [regression/outlier]
  picks: "The MAE is equal, and B's RMSE is higher"
  asked: |
    same mae but b has the bigger rmse
    b is worse on rmse because of the 8, mae ties
    same average miss, but squaring hurts b more
    mae tied, a has the lower rmse
    both mae 2, rmse 2 for a and 4 for b
    They agree on absolute error, while the second has the larger RMSE.
    the one with the big miss gets a higher rmse
    rmse punishes b, mae cant tell them apart

- at: [regression/outlier]
  picks: "The MAE is equal, and A's RMSE is higher"
  asked: |
    same mae but a has the bigger rmse
    a is worse on rmse since it misses every time
    same average miss, but squaring hurts a more
    mae tied, b has the lower rmse
    the one with all the 2s gets a higher rmse
    They agree on absolute error, while the first has the larger RMSE.
    rmse favours b thanks to the zeros
    rmse punishes a, mae ties

- at: [regression/outlier]
  picks: "The RMSE is equal, and B's MAE is higher"
  asked: |
    same rmse but b has the bigger mae
    b is worse on mae because of the 8
    rmse tied, a has the lower mae
    the squared one is level but b's average miss is larger
    only the mae differs
    They agree on RMSE, while the second has the larger absolute error.
    mae punishes b, rmse ties
    equal rmse, different mae

- at: [regression/outlier]
  picks: "The MAE is equal, and so is the RMSE"
  asked: |
    theyre the same on both
    no difference at all
    both add up to 8 so everything is equal
    a tie on both scores
    identical mae and rmse
    The two models are indistinguishable on either measure.
    all the same
    both scores are 2 for both models

- at: [regression/negative]
  picks: "It does worse than predicting the mean"
  asked: |
    worse than just guessing the average
    the baseline beats it
    youd be better off always saying the mean
    it loses to a dummy regressor
    its squared errors are bigger than the baselines
    The model is inferior to a constant prediction.
    its worse than the lazy guess
    underperforms the mean predictor

- at: [regression/negative]
  picks: "The sum is wrong"
  asked: |
    someone made a mistake in the maths
    impossible, squares cant be negative
    must be a bug
    r2 has to be between 0 and 1 so its miscalculated
    that cant happen
    There must be an arithmetical error, as a square is non-negative.
    they calculated it wrong
    you cant get a minus from squaring

- at: [regression/negative]
  picks: "half as large"
  asked: |
    the guesses are half what they should be
    it predicts 50% too low
    underestimates by half
    outputs are scaled by 0.5
    everything comes out too small by half
    The predictions are half the true values.
    you need to double its predictions
    minus means too low, by a half
