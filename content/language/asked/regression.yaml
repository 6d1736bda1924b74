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
    So there is no confusion matrix at all for this kind of model?
    why not just count how many it got exactly right
    is there precision and recall for regression
    do i need a threshold for any of these
  answer: >-
    A predicted number is hardly ever exactly right, and being off by 1 is not like being off by
    100. So we measure the size of each error, and do not count rights and wrongs. There is no
    threshold, and no confusion matrix.

- asked: |
    Why is it called regression?
    what does regression mean
    is regression like going backwards
    is this the same as linear regression
    is logistic regression one of these
    does this apply to xgboost or neural nets too
    Does the term cover any model that predicts a quantity?
    what sort of things does it predict
    why is it called regression
    i thought logistic regression was for classifying
    does it have to be linear regression or any model
    is forecasting the same as regression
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
    cant i say its right if its within 5% and use accuracy
    should I just bin the number and treat it as classification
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
    Is the error actual minus predicted, or the other way round?
    is a residual the same as an error
    which column do i take from which
    Is an error here a mistake by the modeller?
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
    what does actual mean in the table
    is each row a day
    do i average the actual and predicted columns first and subtract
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
    what does leans mean
    is mean error the same as bias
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
    how can the error be 0 when both were wrong
    so too high is plus and too low is minus?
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
    10 what, pounds or minutes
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
    Two predictions are surely too few to say anything about the model.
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
    If the signs cancel, is the mean error of any use at all?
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
    what does drop the signs mean
    what are errors with signs
    the predicted one is bigger so i get a minus, what do i do
    what does size of an error mean
  answer: >-
    An error's sign is its plus or minus, which says which way it went. Keep its size, or absolute
    value, and forget the direction. So −6 and +6 both count as 6.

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
    do i add up the differences and divide by 4
    i got 2.25 for the mae
  answer: >-
    Find how far off each prediction is, with no minus signs. Add those, and divide by how many
    there are. Errors of −10 and +70 give (10 + 70) / 2 = 40.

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
    do i square first or add first for rmse
    does the root go over the divide by 4 as well
    why is it root mean squared when you do it in the opposite order
    i got 20.25 what did i miss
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
    what is minus 5 squared
    what does ^2 mean
    whats a square root again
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
    what does three significant digits mean for 4.5
    can i just type the whole formula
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
    why not cube the errors
    why does squaring make big errors count more
    what does gives large errors more say mean in the summary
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
    why take the root at the end
    what's the difference between MSE and RMSE
    whats the unit of mse, loaves squared?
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
    Why square at all if one is only going to take the root afterwards?
    can i get the rmse from the mae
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
    Is the RMSE always at least as large as the MAE?
    my rmse is three times my mae, what does that tell me
    Could you prove that the RMSE is never below the MAE?
    why are A's mae and rmse the same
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
    what does same unit as the predictions mean
    can rmse be bigger than 1, all the other metrics were percentages
    can mae or rmse be negative too then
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
    Can I compare the RMSE across two different products?
    if I change from loaves to dozens what happens to the scores
    Can one compare R² between different data sets?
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
    which one should I report
    When is one large error worse than several small ones?
    why are there two ways, dropping and squaring
    they came out nearly the same so why have both
  answer: >-
    They differ most when a few errors are large, so choose by what errors cost. If an error twice
    as large is twice as bad, MAE fits. If it is much worse than that, as with a delay that misses a
    flight, RMSE does. Reporting both is common.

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
    are those the predictions or the errors
    we dont know if they were too high or too low, does it matter
    are there only four predictions for each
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
    do the zeros count in the mean
    do i need to work them all out or can i just see it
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
    B got three exactly right so isnt B better
    which model would you actually choose
    a is steady and b is usually perfect, which is safer
  answer: >-
    That depends on the job, and no score can decide it for you. Ask whether one error of 8 does
    more harm than four errors of 2.

- asked: |
    What should I do about outliers?
    what is an outlier
    one crazy value ruins my score
    should i remove the big errors
    can i just drop the weird one
    should I just remove the outliers
    is 8 an outlier
    what if B's big error was just a typo in the data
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
    is 4.25 good
    is lower better
    is higher rmse better or worse
    so is an rmse of 4 good or not, you never said
    why is it called a score if lower is better
    the sum of squares is 30, is that good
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
    what does guessing the mean mean
    what's a baseline
    what does as with accuracy refer to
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
    why the mean and not something else
    for time series shouldn't the baseline be yesterday's value
    why is the mean the best constant guess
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
    where did 22 come from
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
    do i use the predicted column for the baseline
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
    what does the model's squared errors mean, add them up?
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
    do i use the sum or the mean of the squared errors
    do i take a root here too
    can i use the rmse to get r2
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
    i got 0.25, is it upside down
    is it 1 minus the top and then divide, or divide first
    what is the ratio in 1 minus a ratio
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
    does 0.75 mean 75% accurate
    So this is the proportion of variance explained?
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
    How is R² pronounced, and what is the R?
    is r squared just the correlation squared
    do i square the answer at the end since its r squared
    is coefficient of determination the same thing
  answer: >-
    It is said “R squared”, and also called the coefficient of determination. For a straight line
    fitted by least squares, and judged on the same cases, it equals the square of the correlation,
    r. The name stuck, but use the formula as it stands, and square nothing at the end.

- asked: |
    What is a good R²?
    how high should r2 be
    is 0.75 good
    is a low r squared bad
    my r2 is 0.3, useless?
    is higher better for this one
    What value of R² is regarded as respectable?
    whats a pass mark for r squared
    what's a good r2
  answer: >-
    Higher is better, but what is good depends on how predictable the thing is. A lab instrument may
    need 0.99, while 0.3 can be useful for human behaviour. Compare it with other models on the same
    cases.

- asked: |
    Why report MAE or RMSE as well as R²?
    does a high r squared mean small errors
    is r squared enough
    r2 vs rmse
    high r2 but the predictions are still way off
    Can R² mislead?
    do rmse and r2 pick the same model
    why do I need r2 if I have rmse
    do rmse and r2 always pick the same model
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
    can r2 be more than 1
    why is it 0 for the baseline
    what does an r2 of exactly 0 mean
    what would r2 of 1 mean
    what would a perfect model get
  answer: >-
    An R² of 1 means no error at all, so MAE and RMSE are 0, and nothing can score higher. An R² of
    0 means that the model's squared errors equal the baseline's, so their ratio is 1.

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
    how can something squared be negative
    I was taught that R² lies between 0 and 1. Was that wrong?
    where does 1.5 times come from
    how low can it go
    what does despite its name mean
    is minus 0.5 the same as 50% worse
    how bad is minus a half really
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
    my train r2 is 0.9 and test is negative, what happened
    what should I do if I get a negative one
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
    whats a test set
    why does it say on the test set
    is overfitting a thing here too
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
    Should the baseline use the training mean or the test mean?
    isnt the baseline cheating, it knows the actual values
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
    what if all the actual values are the same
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
    what about adjusted r squared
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
    Do I divide by n or by n − 1?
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
    is rmse just the standard deviation of the errors
    Is the baseline's RMSE simply the standard deviation?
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
    Would a scale-free measure not be more informative?
    what about MAPE, my boss wants a percentage
    being off by 4 on 22 is worse than 4 on 53 isnt it
    what if the actual is zero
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
    what if being too high costs more than too low
    a shop would rather have spare bread than run out, do these know that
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
    sklearn function for rmse?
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
    why does sklearn give me negative mean squared error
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
    Why does minimising MAE lead to the median, and RMSE to the mean?
    is the metric the same as the training loss
  answer: >-
    Training on the score that you care about usually helps. Squared error, or L2 loss, aims at the
    mean outcome for cases like this one. Absolute error, or L1 loss, aims at the median. Those
    differ when the outcomes are lopsided.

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
    four days isn't enough data surely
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
    Does an MAE of 4 mean that every prediction is within 4?
    is there a metric for just the worst error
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
    why is this in a course on classifiers
    is this related to the brier score
    can i use r2 for a classifier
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
    What errors do students usually make with these?
  answer: >-
    The usual slips are keeping the signs, forgetting the root, and reading R² as the share of
    predictions that are right. A small table helps, with a column for each error, its size and its
    square.

- at: [regression]
  asked: |
    What is the main point of this lesson?
    sum it up for me
    what do i need to remember
    tldr on regression metrics
    so whats the takeaway
    too many letters, which is which
    Could you summarise the three measures?
    what do mae and rmse stand for
    can you sum up the lesson
    the letters all look the same, how do i remember which is which
    i dont get any of this, whats the simple version
  answer: >-
    MAE, the mean absolute error, is the mean size of an error. RMSE, the root mean squared error,
    gives large errors more say. R² compares the squared errors with those of always predicting the
    mean.

- at: [regression]
  asked: |
    What comes after this lesson?
    whats next
    is this the last one
    is there more on regression
    am i done with the course
    where do i go from here
    Does any further material follow this lesson?
    how do i get more practice at these
    whats next, is this the last one
  answer: >-
    This is the last lesson in the built-in course. Type “practice” for more questions, “quiz” to
    test yourself, or “menu” to pick any lesson.

- asked: |
    What does a mean error above or below 0 tell me?
    what would a mean error of plus 3 tell me
    what if all the errors are in the same direction
    Could I remove a lean by adding a constant to every prediction?
    my average residual isnt zero
    every guess is too high, what then
    how do i correct a constant offset
    what if the signed mean is negative
    How is a non-zero mean error to be interpreted?
  answer: >-
    Taken as predicted minus actual, a mean of +3 says that predictions run 3 too high on average.
    If that holds on new cases, taking 3 off each one removes the lean and lowers the RMSE. The
    scatter stays.

- asked: |
    Is predicting a rating or a grade regression?
    is predicting a star rating regression or classification
    what about a scale from 1 to 5
    is an ordinal target classification
    can i use mae on ordered categories
    how do i tell if my problem is regression
    Where do ordered classes fall between the two?
  answer: >-
    It can be treated either way. If being two steps out is worse than being one step out, a measure
    of size such as MAE is useful. It assumes that the steps are equally large.

- asked: |
    What does “accurate” mean for predicted numbers?
    what does accurate mean when it's numbers
    does unbiased mean good
    accurate as in accuracy?
    is unbiased the same as accurate
    how close is accurate
    difference between bias and accuracy here
    Is the word used in its everyday sense?
  answer: >-
    It has its everyday sense: each prediction is close to its actual value. That is about the size
    of the errors. Leaning, or bias, is about their direction, so ask the two questions separately.

- asked: |
    Is the mean error the same as the MAE?
    are mae and mean error the same thing
    does the mean error tell me anything about the baseline
    whats the a in mae adding
    me vs mae
    mean error and mean absolute error sound the same
    which one keeps the minus signs
    How does the signed mean differ from the absolute one?
  answer: >-
    The mean error keeps each error's sign, and the MAE drops it first. They match in size only when
    no two errors go opposite ways. A baseline that predicts the mean of the actual values always
    has a mean error of 0.

- asked: |
    Is the mean just the average?
    is the mean the same as the average
    what does mean mean
    mean or median here
    is it the normal add up and divide average
    which kind of average is it
    Is the arithmetic mean intended throughout?
  answer: >-
    The mean is the usual average: add the numbers, and divide by how many there are. It is not the
    median, which is the middle one when they are put in order.

- at: [error-sizes, r-squared]
  asked: |
    What is the model predicting in this story?
    what are loaves
    the model isn't told the actual number is it
    why are we talking about bread
    how does it know how many will sell
    what is the model using to guess
    does the story change the sums
    Were the predictions made before the outcomes were known?
  answer: >-
    The story names some number, such as loaves of bread sold, minutes taken or a tree's age. The
    model guessed it from other clues, without seeing the actual value. The sums are the same for
    every story.

- asked: |
    Why is the score a fraction when the values are whole?
    how can you be off by a quarter of a loaf
    should I round the predictions to whole loaves
    you cant sell half a loaf
    should i round the mae to a whole number
    why does my answer have decimals
    my model predicts 31.7 items, is that ok
    Is a fractional error meaningful for a count?
  answer: >-
    MAE and RMSE are averages, so they need not be whole, and you should not round them to be.
    Predictions can be fractions too. If they will be rounded in use, score the rounded ones.

- asked: |
    Does an error of 0 still count?
    what if one prediction is exactly right, does that day still count
    one row has no gap, do i skip it
    do i divide by fewer if one is spot on
    what do i put when they match
    are zero residuals included in n
    Is an exact prediction left out of the mean?
  answer: >-
    It adds 0 to the total, but it is still one of the predictions, so count it when you divide.

- at: [error-sizes, r-squared, regression/negative]
  asked: |
    How did 0, 0, 0 and 8 give an RMSE of 4?
    how did you get 4 for B
    so rmse prefers consistent models
    show the working for model b
    why was b's rmse double a's
    where did the 2 and 4 come from in the two models question
    why does one big miss beat four small ones on rmse
    Could you go back over the comparison of A and B?
  answer: >-
    The squares are 0, 0, 0 and 64, whose mean is 16, and its root is 4. Four errors of 2 have a
    mean square of 4, whose root is 2. For the same total error, RMSE is lowest when it is spread
    evenly.

- asked: |
    What are Huber loss and the median absolute error?
    what's huber loss
    what's median absolute error
    what about huber loss or median absolute error
    is there something between mae and rmse
    what is smooth l1
    i want a metric that ignores a few wild values
    Are there robust alternatives to these measures?
  answer: >-
    Huber loss squares small errors, but grows in a straight line for large ones, so it is a blend
    of squared and absolute error. The median absolute error is the middle error by size, and hardly
    notices a few huge ones.

- asked: |
    Which of these scores is most swayed by outliers?
    is r2 sensitive to outliers too
    why is mae called robust
    which is more robust
    How sensitive are these measures to extreme observations?
    can one bad row wreck r squared
    does an extreme value affect all three
    what does robust mean for a metric
  answer: >-
    RMSE and R² are built on squares, so one huge error can decide them. MAE counts it only in
    proportion, and so is called more robust. One extreme actual value can also flatter R², by
    swelling the baseline's errors.

- asked: |
    Can MAE and RMSE disagree about which model is better?
    Can two models be ranked differently by the two measures?
    my mae improved but rmse got worse
    one metric says a and the other says b
    do they always move together
    why did the leaderboard order change with the metric
    Are the two measures always concordant?
  answer: >-
    They can. Errors of 0 and 100 beat errors of 60 and 60 on MAE, by 50 to 60, but lose on RMSE, by
    about 71 to 60. Decide beforehand which fits the cost of your errors.

- asked: |
    Does the order of the cases matter?
    Would the order of the four errors make any difference?
    does it matter if i add the errors in a different order
    what if the big error came first
    would shuffling the rows change it
    do later days count more
    do i need to sort them
    Are these measures sensitive to the sequence of the errors?
  answer: >-
    The order makes no difference to MAE, RMSE or R², so long as each prediction stays with its own
    actual value. They therefore miss a run of errors over time, which a plot would show.

- asked: |
    What are SSE, SST and the variance?
    are these SSE and SST
    what does variance mean
    which is rss and which is tss
    my notes use ss res and ss tot
    how does the variance come into r2
    is the bottom just n times the variance
    How does this map on to the usual sums of squares?
  answer: >-
    SSE, or RSS, is the sum of the model's squared errors. SST, or TSS, is the baseline's. The
    variance measures how widely the actual values are spread, and is SST divided by their number.

- asked: |
    Does R² have a unit?
    Does R² have units?
    is r2 in loaves too
    can i write r squared as a percent
    would r2 change if i used hours instead of minutes
    why does r2 have no units
    Is the coefficient dimensionless?
  answer: >-
    It has none, since the squared units on the top and the bottom cancel. Changing minutes to hours
    leaves it as it was. It is usually written as a decimal.

- asked: |
    Does a high R² mean that the model is right?
    does a high r2 mean the model is right
    my r2 is 0.99, should I be suspicious
    does r2 show that x causes y
    my r2 looks too good to be true
    does r squared prove causation
    can a wrong model have a good fit
    could leakage inflate r2
    What may one conclude from a large coefficient?
  answer: >-
    It shows only that the predictions follow these actual values closely. It says nothing of
    causes. If it looks too good, check for a leak of the answer into the inputs, a shared trend
    over time, or scoring on the training cases.

- asked: |
    Is R² built like kappa?
    This has the same form as kappa, has it not?
    this looks like cohens kappa
    is r2 a skill score
    same idea as the brier skill score?
    ive seen 1 minus error over baseline before
    Is there a general pattern behind these measures?
  answer: >-
    They share a pattern: 1 − the model's error / a baseline's error. Kappa uses wrong calls and
    chance, and R² uses squared errors and the mean. Such measures are called skill scores.

- asked: |
    Can I compare the MAE with a baseline, as R² does?
    is there a version of r2 with absolute errors
    what is mase
    what's normalised rmse
    is there a relative mae
    what is mean absolute scaled error
    scale free version of mae?
    how do i make the error comparable across series
    Is there an analogue of R² for absolute errors?
  answer: >-
    Divide the MAE by that of always predicting the median, and take the result from 1. Forecasters
    use MASE, which divides it by the MAE of repeating the last value. A normalised RMSE divides by
    the actual values' mean, range or standard deviation.

- asked: |
    Does R² show which way the predictions are off?
    does negative mean its negatively correlated
    if its negative can i just flip the predictions
    does r squared tell me if its too high or too low
    could the predictions be perfectly correlated and r2 still be bad
    is r2 the same as correlation on test data
    my correlation is high but r2 is poor
    does the sign of r2 give the direction
    should i reverse my predictions
    Does the coefficient carry any directional information?
  answer: >-
    R² is built from squared errors, so it shows neither their direction nor the correlation.
    Predictions that are all 100 too high are perfectly correlated with the truth, yet can score
    very badly. Plot predicted against actual values to see what is wrong.

- asked: |
    How is R² on the training cases different?
    Would a negative R² ever occur on the training data?
    Is R² meaningful for a non-linear model?
    why did my stats course only have r2 from 0 to 1
    is r2 valid for a random forest
    does the variance decomposition always hold
    what if theres no intercept
    When is the textbook range guaranteed?
  answer: >-
    A least-squares line with an intercept can always match the mean on its own training cases, so
    there R² lies from 0 to 1. For other models or new cases, that guarantee is gone, but the
    formula still compares the model with the baseline.

- asked: |
    How does R² translate into RMSE?
    is the rmse also 1.5 times the baseline's
    is 0.75 the same as 75% less error
    how much smaller is the typical error at a given r2
    does r2 of 0.5 halve the error
    convert r squared to rmse
    is the reduction in squared error or in error
    How does the ratio of the RMSEs relate to the coefficient?
  answer: >-
    R² speaks of squared errors, so take a root: the model's RMSE is sqrt(1 − R²) times the
    baseline's. An R² of 0.96 leaves 4% of the squared error, but 20% of the RMSE.

- asked: |
    Which of the three scores should I use when?
    which of the three do I use when
    mae rmse or r2, which do i pick
    do i need all three
    whats each one for
    what should go in my results table
    Could you say briefly when each is appropriate?
  answer: >-
    Use MAE to say how far off a prediction is on average. Use RMSE when large errors do extra harm.
    Add R² to show how much better the model is than always predicting the mean.

- asked: |
    Why is an earlier lesson shown as up next?
    why does it go back to why measure
    why is it sending me back to the start
    i thought i had finished
    up next says lesson one
    has the course looped round
    Why should the first lesson follow the last?
  answer: >-
    This is the last lesson in the built-in course, so I suggest an earlier one that you have not
    finished. Type “menu” to choose any lesson.

- asked: |
    What would make a good exercise on these scores?
    Could you suggest an exam question?
    How could I demonstrate the difference to a class?
    how does this come up in exams
    homework idea for this topic
    what would an interviewer ask about regression metrics
    any classroom activity for mae and rmse
    I need one problem with several linked parts.
  answer: >-
    Have people guess five ages or distances, and work out their own MAE, RMSE and R². Then make one
    guess wildly wrong, and ask which score moves most, and why.

- asked: |
    How do I explain these scores to someone else?
    how do i explain rmse to a non technical person
    how do i say rmse in plain english
    what do i tell my manager about the error
    which one do stakeholders understand
    one sentence for a slide
    How should the result be put to a lay audience?
  answer: >-
    MAE is the easiest: “we are out by 20 minutes on average”. For RMSE, say “a typical error, with
    large misses counting extra”. Put the baseline's figure beside it, so that people can tell
    whether it is good.

- asked: |
    What are the formulas for MAE, RMSE and R²?
    list the formulas for me
    cheat sheet please
    write them as equations
    what goes on my revision card
    all three formulas in one place
    Could you collect the formulae for a handout?
  answer: >-
    MAE = the sum of the errors' sizes / n. RMSE = sqrt(the sum of the squared errors / n). R² = 1 −
    the model's squared errors / the baseline's. Here n is the number of predictions.

- asked: |
    What if the values range from tiny to huge?
    what about log transformed targets, RMSLE
    my target goes from 10 to a million, does rmse make sense
    should i log the target or use rmsle
    the expensive houses dominate my error
    my target is really skewed
    do i score in log space or transform back
    Is a logarithmic scale preferable for such outcomes?
  answer: >-
    Then the largest cases tend to decide MAE and RMSE. Scoring the logs of the values, as RMSLE
    does, judges ratios instead, so that twice too high counts about the same at any size. Use it
    only if ratios are what matter.

- asked: |
    How do I tell whether one model's error is really lower?
    How would I put a confidence interval on the RMSE?
    model a has rmse 4.5 and b has 4.6, is a really better
    is a tiny drop in rmse significant
    error bars on mae?
    how do i compare two regressors properly
    could the better score be luck
    Which test suits a difference in mean squared error?
  answer: >-
    Score both on the same cases. Resample those cases many times, working out each score and their
    difference every time, which is called the bootstrap. The middle 95% of the results is an
    interval. If that for the difference includes 0, it may be luck.

- asked: |
    Should I look at the errors as well as score them?
    should I plot the residuals too
    should i check the errors by group like in the earlier lesson
    is calibration a thing for regression
    what is a residual plot for
    how do i see where the model goes wrong
    can the score hide a bad segment
    predicted vs actual plot?
    Is a single summary figure sufficient?
  answer: >-
    One figure can hide a lot, so plot the errors against the predictions, and split them by group.
    At each level of prediction they should average about 0, which is what calibration means for
    numbers.

- asked: |
    Can I score my own predicted numbers here?
    can i load my own regression predictions here
    i have a csv of actual and predicted prices
    can you work out rmse for my file
    does explain work on regression output
    can i paste my own forecasts
    May I load a regression data set of my own?
  answer: >-
    My reports on files are for classifiers, and do not cover predicted numbers. For those, use
    mean_absolute_error, root_mean_squared_error and r2_score in scikit-learn, or a spreadsheet.

- asked: |
    What if the model gives a range and not one number?
    what about prediction intervals
    what do I tell the baker, how many extra to bake
    how do i score an interval forecast
    how much safety margin should i add
    what is coverage
    i need uncertainty on each prediction
    How are probabilistic forecasts of a quantity assessed?
  answer: >-
    Check how often the actual value falls inside it, and how wide it is: a 90% range should hold
    about 90% of them. To set a safety margin, use past errors, and pick one that would have covered
    as many cases as you need.

- asked: |
    How do I work these out in a spreadsheet?
    how do i do this in excel
    excel formula for rmse
    mae in google sheets
    is RSQ the right function
    i dont use python
    My students will be working in a spreadsheet.
  answer: >-
    Put the errors in a column, and their sizes in another with ABS. MAE is the AVERAGE of the
    sizes, and RMSE is SQRT(SUMSQ(errors) / COUNT(errors)). R² is 1 − SUMSQ(errors) /
    DEVSQ(actuals). RSQ gives the squared correlation, which can differ.

- asked: |
    Why is squared error so widely used?
    Is least squares connected with the normal distribution?
    why do people use mse so much if mae is easier
    why is mse the default everywhere
    does rmse assume gaussian errors
    whats the link with maximum likelihood
    why do statisticians love squares
    What is the theoretical case for least squares?
  answer: >-
    It is smooth, so it is easy to minimise, and it aims at the mean. If errors are independent and
    normal, with one spread, least squares also gives the most likely fit. You need no such
    assumption just to report an RMSE.

- asked: |
    Does MAE go by other names?
    Is the MAE the same as the mean absolute deviation?
    is mad the same as mae
    is l1 loss just mae
    what is rmsd
    my book calls it something else
    The terminology seems to vary between texts.
  answer: >-
    MAE is also called L1 loss, and some forecasting books call it MAD. Elsewhere MAD means the
    spread of values round their own mean or median, so check. RMSE is also called RMSD.

- at: [error-sizes, r-squared, regression/negative]
  asked: |
    How can I check that my RMSE is sensible?
    how much bigger than the mae can the rmse get
    how do i check my rmse is sensible
    my rmse is bigger than all the errors
    what range should the rmse be in
    quick sanity check for the root one
    is there an upper bound on rmse given mae
    How might a student verify the result?
  answer: >-
    It lies between the MAE and the largest error. It is also at most the MAE times the root of the
    number of cases, so at most double for four. If yours is too large, you may have left out the
    mean or the root.

- at: [r-squared]
  asked: |
    Why are the baseline's squared errors larger than the model's?
    why is the baseline's error so much bigger
    the second sum is huge compared with the first
    is the baseline always worse
    should the bottom be bigger than the top
    why is guessing the mean so bad here
    Is so large a total sum of squares to be expected?
  answer: >-
    The baseline gives one number for every case, so it is far out on the high and low ones. A
    useful model follows them up and down, and so has smaller errors. Not every model manages that.

- asked: |
    How can the RMSE be small while R² is low?
    my r2 is low but the rmse is tiny, how
    errors look fine but r squared is awful
    my target barely varies and r2 is poor
    r2 dropped on a narrower subset with the same rmse
    the two scores tell different stories
    Does restriction of range depress the coefficient?
  answer: >-
    If the actual values hardly vary, the baseline's errors are small too, and there is little to
    gain on it. The model may be close enough for the job, while adding little to just predicting
    the mean.

- at: [r-squared]
  asked: |
    Should I round the mean before I use it?
    do i round the mean before subtracting
    my mean isnt a whole number
    how many decimals for the average
    i got a decimal for the baseline's guess
    will rounding the mean change the sum
    Is the exact mean required for the deviations?
  answer: >-
    Use it exactly. In the questions that I make up, the mean of the actual values is a whole
    number, so if yours is not, check your sum and your column.

- at: [error-sizes, r-squared]
  asked: |
    Why does the working square a negative gap?
    why does the working have 16 minus 20, thats negative
    some of the brackets come out minus
    shouldnt it be the bigger number first
    do negative gaps reduce the sum
    do i need to drop the sign before squaring
    Does the sign of a deviation matter once it is squared?
  answer: >-
    A negative number times itself is positive, so a gap of −12 adds 144, just as +12 does. You can
    subtract in either order, and no square ever lowers the sum.

- asked: |
    How do I combine errors over several outputs or folds?
    how do I average the error over several outputs
    do I average rmse across cv folds or pool them
    multi output regression metric?
    my model predicts price and time together
    mean of the rmses or rmse of everything
    can i average rmse over batches
    How should scores from several sets be aggregated?
  answer: >-
    To pool folds or batches, pool the squared errors and take one root, since a mean of RMSEs tends
    to come out lower. For outputs in different units, report each one, or average a score with no
    unit, such as R².

- asked: |
    Where are these scores used in practice?
    where would i use this in real life
    does anyone actually use mae
    real examples of regression
    what jobs need this
    when would i be predicting a number
    What applications might I mention to my class?
  answer: >-
    They are used wherever a number is forecast: tomorrow's temperature, a delivery time, a house
    price, a shop's sales or the demand for electricity.

- asked: |
    Are there other scores for predicted numbers?
    what about predicting counts, is poisson deviance better
    are there other regression metrics I should know
    what else is there besides these three
    what is tweedie deviance
    my target is mostly zeros, which metric
    is that all there is to regression metrics
    Which further measures deserve a mention?
  answer: >-
    There are several. MAPE measures error as a percentage, the median absolute error ignores
    outliers, and quantile loss prices the two directions differently. Poisson and Tweedie deviance
    suit counts and amounts with many zeros.

- asked: |
    Can a model's error ever get down to 0?
    Is there a floor below which no model's error can go?
    what is irreducible error
    why wont my rmse go any lower
    some days are just random though
    whats the noise floor
    Is a perfect score attainable in practice?
  answer: >-
    It hardly ever can. Part of each outcome depends on things that the model cannot see, or on
    errors of measurement. That sets a floor, called irreducible error, which only better
    information can lower.

- asked: |
    Do the scores grow with the number of cases?
    does rmse go up with more data
    is a bigger test set going to look worse
    can i compare 4 rows with 400
    does the sum of squares depend on n
    more predictions means more error right
    Are these measures comparable across sample sizes?
  answer: >-
    A sum of squared errors grows with every case. MAE, RMSE and R² do not grow like that, since
    they are means or ratios. More test cases just make them steadier.

- asked: |
    Can some cases count for more than others?
    can i weight some days more than others
    weighted mae?
    weekends matter more to us
    how do i use sample_weight here
    big customers are more important
    Must every observation carry equal weight?
  answer: >-
    They can. Multiply each error's size, or its square, by that case's weight, and divide the total
    by the sum of the weights. In scikit-learn, pass sample_weight. In this lesson all cases count
    alike.

- asked: |
    Is this related to regression to the mean?
    Is regression to the mean related to this?
    is that where the name comes from
    tall parents having shorter kids, that regression?
    is predicting the mean the same as regressing to it
    why are my predictions less spread out than the actuals
    What is the link with Galton's regression?
  answer: >-
    The name comes from it. Galton saw that very tall parents tend to have children nearer the
    average. Good predictions are likewise less spread out than the actual values. Here, regression
    just means predicting a number.

- at: [regression]
  asked: |
    What do I need to know before this lesson?
    Which earlier lessons does this depend on?
    do i need the confusion matrix stuff for this
    can i do this one on its own
    what should i revise if this is hard
    what maths does it need
    Could this be taught independently of the rest?
  answer: >-
    It stands almost alone. You need means, squares and square roots. The idea of a baseline comes
    from the lesson on accuracy, and squared error appears in calibration, as the Brier score.

- asked: |
    Do these scores work when the values can be negative?
    do these work if the values can be negative, like temperatures
    what if the actual is below zero
    my target is profit and loss
    does a minus prediction break mae
    how do i get the gap between minus 3 and 2
    Must the outcome be a positive quantity?
  answer: >-
    MAE, RMSE and R² use only gaps, so they work as usual: from −3 to 2 is an error of 5. Percentage
    errors and logs do not suit such values.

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
    they cancel out so it's unbiased but that's all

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
    zero error so its spot on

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
    It must beat the average, since it has no error overall.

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
    same total miss but B's big one blows up when squared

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
    A is wrong every time so A's rmse is worse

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
    The squared measure ties, and B loses on the absolute one.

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
    they both add up to 8 so its all the same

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
    you'd be better off just using the average every time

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
    somebody made a mistake, squares cant be below zero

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
    its predicting half of what it should
