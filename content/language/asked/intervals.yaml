- asked: |
    Why would another test set give a different score?
    why is a test set a sample
    where does the luck come from
    the model is the same so why does the score vary
    My model is deterministic, so surely there is no randomness in the metric?
    so the score is only an estimate
    In what sense is a test result subject to sampling variation?
    i get different numbers on each split
    what does drawn in the same way mean
  answer: >-
    Your test cases are a few of all those that the model could meet. Another draw would hold a few
    more easy cases, or a few more hard ones, so the score would move though the model did not.

- asked: |
    What is the true recall?
    what does true score mean
    is my measured value not the real one
    what are we estimating
    true compared to what
    Which population parameter is the interval meant to capture?
    can we ever know the real recall
    true miss rate vs observed miss rate, whats the difference
  answer: >-
    It is the score that the model would get on all the cases of this kind, if you could test it on
    every one. You never see it exactly. A test set gives an estimate of it.

- at: [intervals/luck]
  asked: |
    They all show 80%, so are they not equally good?
    they are all the same tho
    same recall so why does it matter which
    400/500 and 8/10 are the same fraction
    Surely identical scores deserve identical trust?
    what do you mean by trust
    how can one 80% be more reliable than another
    trust in what sense, variance?
  answer: >-
    The scores are equal, but one can be more firmly pinned down than another. For each test,
    imagine that one more positive had been missed. How far would its recall move?

- at: [intervals/luck]
  asked: |
    Does the total number of cases matter here?
    do i look at the 90,000 or the 10
    what does among 2,000 cases mean
    which number should i look at
    Is it the size of the whole test or the number of positives that counts?
    do the negatives help at all
    why are the totals so different
    what are all the other cases
  answer: >-
    Each test holds some positives, and the rest of its cases are negatives. Write recall as a
    fraction, and see which of those numbers it uses. Only those can make it steadier.

- asked: |
    What is p in the formula?
    what does share p mean
    do i use a percent or a decimal for p
    is p the p value
    what do i put in for p
    so p is just the recall
    Does p denote the observed proportion?
    p hat or true p, which gets plugged in
    what is a share
  answer: >-
    Here p is the score that you measured, written as a decimal, such as 0.9 for 90%. It stands in
    for the true score, which you do not know. It is not a p-value.

- asked: |
    Which number do I use for n?
    what is n
    is n the whole test set
    which number goes under the fraction
    what is the sample size here
    is n all the payments or just the fraudulent ones
    Should n be the number of positives or the total?
    do i use the number that were found as n
    theres three numbers and idk which one to divide by
    do i need the total tested at all
  answer: >-
    n is the number of cases that the score is a share of. Write the metric as a fraction of counts,
    and take its bottom. That need not be the whole test set.

- at: [intervals/margin, intervals/size, intervals/no-misses, intervals/bootstrap, margin-of-error, test-size]
  asked: |
    What is n for precision, specificity or accuracy?
    does this work for precision too
    can i put an interval on accuracy the same way
    same formula for specificity?
    which denominator for a precision CI
    Does the method carry over to other proportions, such as the false positive rate?
    is it only for recall
    what other metrics can use this formula
  answer: >-
    The formula suits any simple share, and n is the bottom of its fraction. That is all the cases
    for accuracy, the flagged ones for precision, and the real negatives for specificity or the
    false positive rate.

- asked: |
    Why does the formula use p × (1 − p)?
    why p times 1 minus p
    why is the error biggest at a half
    what is the top of the standard error
    why multiply by one minus p
    is that the bernoulli variance
    Why should the uncertainty depend on the score itself?
    whats the 1-p bit for
    so a score near 50% has the widest margin
  answer: >-
    p × (1 − p) is the variance of one yes-or-no result. It is largest at a half, where a result is
    hardest to foresee, and it shrinks towards 0% and 100%.

- asked: |
    Where does the standard error formula come from?
    why is there a square root
    derive it
    can you prove the formula
    why divide by n
    Is this derived from the binomial distribution?
    why root n and not n
    how did anyone come up with that
    what happens if i leave the root off
  answer: >-
    One yes-or-no result has a variance of p × (1 − p). The mean of n independent results has that
    variance divided by n. The square root turns a variance back into the units of the score.

- asked: |
    How do I work out the standard error?
    do i divide before the square root
    what order do i do it in
    how do i type the root
    show me an example of standard error
    is n inside the sqrt
    i dont have a calculator for square roots
    Could you take me through the calculation step by step?
    how do i plug the numbers in
  answer: >-
    Multiply p by 1 − p, divide by n, and take the root last. For 0.9 on 900 cases, you can type
    sqrt(0.9 * 0.1 / 900), which is 0.01.

- asked: |
    Is the standard error the same as the error rate?
    does error mean the model made a mistake
    why is it called an error
    what does typically moves mean
    what does the standard error actually tell me
    so its how much the score wobbles
    How should one interpret a standard error in plain words?
    is SE how often the model is wrong
  answer: >-
    The standard error is not about the model's mistakes. It says how far the score tends to land
    from the true one, from the luck of which cases were in the test.

- asked: |
    How does a standard error differ from a standard deviation?
    is it the same as standard deviation
    se vs sd
    is this just the std
    My students confuse the standard deviation with the standard error.
    is standard error the variance
    we did standard deviation in school, is it that
    stdev of what exactly
  answer: >-
    A standard deviation measures the spread of any quantity. A standard error is the standard
    deviation of an estimate, here the score, over many test sets. Its square is the estimate's
    variance.

- asked: |
    Where does 1.96 come from?
    where does the multiplier come from
    why two standard errors
    why about two
    what is the z value
    do i use 2 or the exact number
    you said two and now its 1.96
    Is 1.96 the quantile of the normal distribution?
    can i just round it to 2
  answer: >-
    About 95% of a bell curve lies within 1.96 standard deviations of its middle. Two is a handy
    rounding, but use 1.96 when the question gives it.

- asked: |
    How do I get from the standard error to the interval?
    how do i get the lower end
    what does reach mean
    what does to each side mean
    what is plus or minus
    do i add or subtract
    what about the upper end
    lower bound = p - z*se?
    How are the two limits calculated?
    what do i take it away from
  answer: >-
    The margin is 1.96 × the standard error. Take it from the score for the lower end, and add it
    for the upper end.

- asked: |
    Is the margin of error the same as the standard error?
    is the margin the whole width
    margin vs interval whats the difference
    what is the margin of error
    so margin is half the interval
    Please distinguish the standard error, the margin and the interval.
    is MoE the half width
    too many names, which is which
  answer: >-
    The margin of error is about two standard errors. The interval runs from one margin below the
    score to one margin above it, so it is two margins wide.

- asked: |
    Why 95%, and not 99%?
    can i use another confidence level
    why not 100 percent sure
    what if i want more confidence
    who picked 95
    what z for a 90% interval
    Is the confidence level merely a convention?
    does higher confidence make it wider or narrower
  answer: >-
    95% is only a custom. More confidence needs a wider interval: 90% takes about 1.64 standard
    errors to each side, and 99% about 2.58. To be certain, you would have to allow almost any
    score.

- asked: |
    What does a margin in points mean?
    what does points mean
    what is a margin of a few points
    are points the same as percent
    what is a percentage point
    what unit is the margin in
    do i convert the points to decimals first
    Are these absolute or relative percentages?
  answer: >-
    They are percentage points. A score of 60% with a margin of 5 points runs from 55% to 65%. When
    you divide one margin by another, the units cancel.

- asked: |
    Why does it take four times the cases to halve the margin?
    why do more cases help only slowly
    why does doubling not halve the margin
    why square the ratio
    twice the data should be twice as good
    so it scales as 1/sqrt(n)
    Why are there diminishing returns to sample size?
    what does n under a square root mean
    what happens if i double the test set
  answer: >-
    The margin shrinks with the square root of the number of cases. Twice the cases divide it by
    only about 1.41. Four times the cases divide it by 2, and 100 times by 10.

- at: [intervals/size, test-size]
  asked: |
    How do I work out the cases needed for a smaller margin?
    how do i work out how many cases i need
    do i just multiply by how much smaller it is
    where do i start with the two margins
    do i divide the old margin by the new one
    Is the required size proportional to the ratio of the margins?
    how to scale n for the target margin
    how do i bring the margin down to that
  answer: >-
    Divide the margin that you have by the margin that you want. Square that, and multiply by the
    cases that you have now. A margin 10 times smaller takes 100 times the cases.

- at: [intervals/size, test-size]
  asked: |
    Do I need the accuracy to find the new test size?
    you havent told me the accuracy
    what is p here, its not given
    how can i use the formula without p
    isnt there information missing
    Must we assume that the score stays the same?
    does p cancel out
    no accuracy given so do i assume 0.5
  answer: >-
    The score itself is not needed for scaling a margin. Suppose that it stays about the same, so p
    × (1 − p) cancels when you compare the two margins. Only the sizes are left.

- at: [intervals/size, test-size]
  asked: |
    Do I give the total number of cases, or the extra ones?
    total or how many more
    do i subtract the ones i already have
    does that include the original ones
    is it additional samples or overall n
    Is the question asking for the size of the whole test set?
    on top of what we have?
    new cases only or all of them
  answer: >-
    When asked how many cases would bring the margin down, give the size of the whole test set,
    including those that you already have.

- asked: |
    How do I make the interval narrower?
    my interval is too wide
    how can i be more sure
    will more training data shrink it
    that range is huge
    Labelling is expensive. What is the cheapest way to tighten the estimate?
    how to reduce the error bars
    can i get a smaller margin somehow
  answer: >-
    Test on more cases of the kind that the metric is measured on. More training data may raise the
    score, but it is the size of the test that pins it down.

- asked: |
    Does a wide interval mean a bad model?
    is a narrow interval a good model
    is a small standard error good
    what is a good margin of error
    how wide is too wide
    is plus or minus 5 points acceptable
    What width would be regarded as adequate in practice?
    is that a big standard error
  answer: >-
    Width says how well you know the score, not how good the model is. An interval is narrow enough
    when you would make the same decision at either end of it.

- asked: |
    How big should my test set be?
    how many test cases is enough
    is 100 samples enough
    minimum sample size for an eval set
    how much data do i need for plus or minus 1 percent
    How would one plan the size of a validation study in advance?
    rule of thumb for holdout size
    how many do i need to label
  answer: >-
    The 95% margin is at most about 1 / √n, where n is the bottom of the metric's fraction. So 100
    such cases give up to 10 points, and 10,000 give up to 1 point.

- asked: |
    Why does the Wald interval fail?
    why no width at 100 percent
    what is wrong with the simple interval
    why does my interval go above 1
    my lower bound came out negative
    standard error is zero when p is 1?
    Why does the normal approximation break down near the boundaries?
    what does no width mean
    why is it bad near 0%
  answer: >-
    At 0% or 100%, p × (1 − p) is 0, so the formula claims that there is no doubt at all. Near the
    ends it can also run past 0% or 100%. It relies on a bell curve, which fits badly there.

- asked: |
    When is the simple Wald interval good enough?
    how few is few cases
    why teach wald if it fails
    when can i use the simple formula
    is n over 30 enough
    What conditions justify the normal approximation?
    how close to 100% is too close
    so was the formula i just learned useless
  answer: >-
    A common guide asks for at least 10 hits and 10 misses among the n cases. Wald's interval is
    easy by hand, and shows how the margin depends on n. With large counts, it is close to Wilson's.

- asked: |
    What is the Wald interval?
    who is wald
    why is it called wald
    what does wald mean
    is wald the same as the normal one
    which one is the simple interval
    Is Wald's simply the estimate plus or minus 1.96 standard errors?
    who were wald and wilson
  answer: >-
    It is the simple interval: the score, plus or minus 1.96 standard errors. It is named after the
    statistician Abraham Wald. The Wilson interval is named after Edwin Wilson.

- asked: |
    How is the Wilson interval different?
    why is wilson better
    when should i use wilson
    why is the wilson interval lopsided
    wilson vs wald
    should i just always use wilson
    Why is the score interval not symmetric about the estimate?
    what does wilson do
  answer: >-
    Wilson's interval asks which true scores could well have given your result. It stays between 0%
    and 100%, and reaches further towards the middle. It is a good default, even with few cases.

- asked: |
    What is the formula for the Wilson interval?
    do i need the wilson formula
    how do you calculate wilson
    can i do wilson by hand
    show me the wilson equation
    Is there a simple approximation to Wilson that students can compute?
    what is agresti coull
    do i have to memorise wilson
  answer: >-
    You do not need it here. For a close match by hand, add 2 hits and 2 misses to your counts, and
    then use the simple formula. That is known as the Agresti-Coull, or plus-four, interval.

- asked: |
    What about exact or Bayesian intervals?
    what about clopper pearson
    why not an exact binomial interval
    can i use a beta posterior
    is a credible interval the same thing
    How does this compare with the Jeffreys interval?
    are there other kinds of interval
    what would a bayesian do
  answer: >-
    Both are sound choices. The exact Clopper-Pearson interval is cautious, so it tends to be wider
    than Wilson's. A Bayesian credible interval also needs a prior. With many cases, they all nearly
    agree.

- asked: |
    Why is it 3 in the rule of three?
    where does 3 over n come from
    why three
    derive the rule of three
    3 seems made up
    is it from ln 0.05
    Can the rule of three be justified mathematically?
    is the 3 for three standard errors
    why not 2 or 5 over n
  answer: >-
    At an error rate of r, the chance of no errors in n cases is about e^(−rn). That falls to 5%
    when r × n is about 3, since e^(−3) is about 0.05. So r is about 3 / n.

- asked: |
    How does the rule of three work?
    what does 3/n tell me
    what does could be up to mean
    is 3/n the actual miss rate
    so its an upper bound
    does it mean it will miss 3
    Is the rule of three a one-sided limit?
    how do i use the rule of 3
    what does how high could it be mean
  answer: >-
    It gives an upper limit, not a best guess. After no errors in n chances to make one, rates from
    0 up to about 3 / n are believable. Higher rates would seldom give so clean a run.

- asked: |
    Can I use the rule of three if there was an error?
    what if it missed one
    does 3/n work with 2 mistakes
    what if errors arent zero
    when does the rule of three not apply
    rule of three with tiny n gives more than 1
    Does the rule hold for very small samples?
    is it 4/n for one miss
  answer: >-
    The rule holds only when you saw no errors, and it is close for n of about 30 or more. In other
    cases, use the Wilson interval.

- asked: |
    It missed none, so is it not perfect?
    why is the miss rate not zero
    how can there be errors if i saw none
    no mistakes means 100 percent
    why doubt a perfect score
    it caught them all tho
    Surely a flawless test shows a flawless model?
    zero failures in my eval, can i claim 100% recall
  answer: >-
    A model that sometimes fails can get through a small test by luck. One that misses 1 in 10 will
    still find 10 out of 10 about a third of the time.

- at: [intervals/no-misses, test-size]
  asked: |
    What is the miss rate, and how does it relate to recall?
    what does miss rate mean
    is miss rate 1 minus recall
    is the miss rate the same as the error rate
    miss rate = FNR?
    what counts as a miss
    How does a bound on the miss rate translate into one on recall?
    so how low could the recall be
  answer: >-
    The miss rate is the share of the real positives that the model fails to flag, which is 1 −
    recall. So an upper limit on the miss rate gives a lower limit on recall.

- asked: |
    What does with replacement mean?
    how can i draw new test sets from my own
    will the same case come up twice
    how does resampling work
    how do you do a bootstrap
    i dont get the drawing thing
    Could you describe the resampling procedure?
    what is bootstrapping
    do i put them back
  answer: >-
    Pick a case at random, note it and put it back, until you have as many as you began with. Some
    cases come up several times and some not at all, so each new set is a little different.

- asked: |
    Why must the bootstrap draw with replacement?
    why not without replacement
    why put them back
    arent duplicates a problem
    how big is each bootstrap sample
    can i just take smaller subsets
    Why should each resample be the same size as the original?
    why not just shuffle the test set
  answer: >-
    Each new set should be as large as your own, since size decides how much a score varies. Without
    replacement, a set of that size would hold the very same cases, and give the same score every
    time.

- asked: |
    Why can I not use the formula for F1 or AUC?
    what does not simple shares mean
    why does auc need the bootstrap
    when do i need to bootstrap
    why not standard error for everything
    f1 is between 0 and 1 so why isnt it a share
    Why is F1 not a binomial proportion?
    what would n be for f1
  answer: >-
    The formula is for one count out of a fixed group of separate cases. F1 blends two shares, and
    AUC counts pairs that have cases in common, so it fits neither.

- asked: |
    Is the bootstrap not cheating?
    does resampling create new data
    why does the bootstrap work
    its the same data so how does it tell you anything
    feels like making stuff up
    What justifies treating the sample as the population?
    why is it called the bootstrap
    sounds like something for nothing
  answer: >-
    It adds no data. It lets your test set stand in for all possible cases, to see how much the
    score varies from draw to draw. The name comes from pulling yourself up by your own bootstraps.

- asked: |
    How many bootstrap draws do I need?
    do more resamples make it narrower
    why 1000
    is 100 resamples enough
    would 10000 iterations be better
    How should the number of replicates be chosen?
    my bootstrap interval changes every run
    is the 1,000 the number of test cases
  answer: >-
    Each draw is a whole new test set, and gives one value. A thousand or a few thousand draws are
    usual. More draws steady the interval's ends, but do not narrow it.

- asked: |
    Do I retrain the model for each bootstrap draw?
    do i retrain for each resample
    wont that take forever
    is bootstrapping slow
    can i resample the saved predictions
    Is the model held fixed throughout the resampling?
    do i resample train or test
    do i have to rerun the model 1000 times
  answer: >-
    The model stays fixed. Run it once, keep each test case's truth and prediction, and resample
    those pairs. That is usually quick.

- asked: |
    How do I get the interval from the bootstrap values?
    what does in order mean
    what is a percentile interval
    why cut off both ends
    how many do i leave out
    what does 25th mean here
    Is the excluded share split between the two tails?
    why sort them
    which percentiles do i take
    why not keep all the values
  answer: >-
    Sort the values from the lowest to the highest, and keep the middle ones, leaving out the same
    number at each end. For an 80% interval from 200 values, you would leave out 20 at each end.

- asked: |
    Can I use the bootstrap for every metric?
    can i bootstrap recall too
    why not always bootstrap
    when does the bootstrap fail
    does bootstrap work on a tiny test set
    bootstrap vs wilson for accuracy
    What are the limitations of the bootstrap?
    what if a resample has no positives
  answer: >-
    It works for most metrics, given enough cases. It does badly with very few positives, and a
    perfect score gives it no width at all. For a simple share, Wilson's interval is quicker and
    safer.

- asked: |
    Does the interval cover everything that can go wrong?
    what if my test set is biased
    will it hold in production
    what if the labels are wrong
    what if the data changes
    does it account for drift
    What assumptions does the interval rest on?
    so the real world score is guaranteed to be in there
  answer: >-
    It covers only the luck of the draw. It does not allow for wrong labels, for cases that are near
    copies of each other, or for a test set that is unlike real use.

- asked: |
    What if my test cases are not independent?
    i have several rows per customer
    multiple images from the same patient, does that matter
    does it assume iid
    my data is a time series
    How should clustered observations be handled?
    what if some cases are duplicates
    can i copy my test set to make n bigger
  answer: >-
    Related cases tell you less than separate ones, so the usual interval tends to be too narrow.
    Bootstrap whole groups instead, such as patients, customers or blocks of time.

- asked: |
    Can I use the spread over cross-validation folds instead?
    what about k fold
    i report mean and std over 5 folds, is that the same
    what about different random seeds
    does this include training randomness
    Is cross-validation a substitute for a confidence interval?
    cv vs bootstrap
    why not just train it a few times
  answer: >-
    Those measure something else. The intervals here are for one fixed model, and cover only the
    luck of the test set. Seeds show the luck of training. Folds share training data, so a simple
    interval from them tends to be too narrow.

- asked: |
    How do I get an interval in Python?
    does sklearn give confidence intervals
    code for wilson interval
    how to bootstrap f1 in scipy
    which library does this
    Is there a function in R for this?
    can the computer do this for me
    how do i get error bars for my own model
  answer: >-
    For a share, use proportion_confint in statsmodels, with method set to “wilson”, or prop.test in
    R. SciPy has scipy.stats.bootstrap. In a shell, “metrics-tutor explain model.csv” gives Wilson
    intervals for your own results.

- asked: |
    How should I report a score with its interval?
    what do i write in my report
    how do i explain this to my boss
    should i quote the lower bound
    how many decimals should i report
    What is the proper way to present this in a paper?
    do i always need error bars
    how to put the CI on a slide
  answer: >-
    Give the score, the interval and the counts, and name the method. For example: recall 90% (45 of
    50), 95% Wilson interval 79% to 96%. More decimals would suggest more than you know.

- asked: |
    Can I compare two models by their intervals?
    what if two intervals overlap
    my new model is 1 point better, is that real
    do overlapping error bars mean no difference
    how do i know which model is better
    May one infer significance from non-overlapping intervals?
    is this the same as a significance test
    how does this relate to p values
  answer: >-
    Intervals that are well apart suggest a real gap, but overlap does not rule one out. On the same
    test set, compare the models case by case. The lesson “Comparing two models” shows how.

- at: [intervals/meaning]
  asked: |
    What do 0.72 and 0.88 stand for?
    where did 0.72 and 0.88 come from
    what are those two numbers
    is the recall 0.72 or 0.88
    what was the measured score here
    Is the point estimate midway between the limits?
    what does runs from mean
    is that 0.8 plus or minus 0.08
  answer: >-
    They are the two ends of the interval, made up for this question. You would get about those from
    a measured recall of 0.80, with a margin of 0.08 to each side.

- at: [intervals/meaning]
  asked: |
    What does “such intervals” mean?
    what does hold mean here
    how can there be more than one interval
    i only have one interval though
    what do you mean by hold the true recall
    Does the wording refer to repeated sampling?
    i dont understand the options
    which scores are meant
  answer: >-
    “Such intervals” are those that you would get from other test sets by the same method. One
    “holds” a value if that value lies between its ends. “The scores” are what the model gives to
    single cases.

- asked: |
    Is there a 95% chance that the truth is in my interval?
    so im 95% sure its in there
    95% probability the true recall is between those?
    is it wrong to say 95 percent chance
    what does 95% confidence mean
    Strictly, is the parameter not fixed and the interval random?
    confidence vs probability
    can the true value be outside the interval
    what about the other 5%
  answer: >-
    People often put it as a chance, but strictly the true score is one fixed number. Your one
    interval either covers it or does not, and you cannot tell which. What changes from test to test
    is the interval.

- asked: |
    Are all the values in an interval equally likely?
    is the middle more likely
    could it really be as low as the bottom end
    whats my best guess then
    is the edge as plausible as the centre
    Should the limits be read as hard boundaries?
    is it uniform across the range
    what does could well be anywhere mean
  answer: >-
    Values near your measured score fit the results best, and that score is still your best guess.
    The ends are not walls: a value just outside fits nearly as well as one just inside.

- asked: |
    Why bother with an interval at all?
    whats the point of this
    cant i just give the score
    nobody at work uses confidence intervals
    when would i use this in real life
    Why is a point estimate not sufficient?
    does it matter with a big dataset
    what is a confidence interval for
  answer: >-
    A bare score hides how far luck could have moved it. Without an interval, you may chase a gain
    that is only noise, or promise a score that the model cannot keep up.

- at: [intervals/margin, intervals/size, intervals/no-misses, intervals/bootstrap, margin-of-error, test-size]
  asked: |
    What if the positives are rare?
    my test set is huge but has only 20 positives
    does class imbalance widen the interval
    would more negatives help
    can i oversample positives for the test
    Why is recall so uncertain for a rare condition, even in a large study?
    big dataset but hardly any fraud
    why is the interval wide with thousands of cases
  answer: >-
    A metric is only as steady as the group that it is measured on, so a large test can still leave
    it loose. You can gather extra real positives, but that changes the mix, so precision and
    accuracy then need correcting.

- asked: |
    How many digits should I give?
    what are three significant digits
    do i need to round
    can i just type the working
    do i use the rounded standard error for the next step
    decimal or percent for the answer
    To what precision should the result be stated?
    does the leading zero count
  answer: >-
    Significant digits start at the first that is not zero, so 0.012345 becomes 0.0123. You can also
    type the working and leave the arithmetic to me. Keep a few spare digits between steps.

- asked: |
    How can I teach confidence intervals?
    any classroom demo for this
    what do students usually get wrong
    whats the common mistake here
    is there an analogy
    How would you make sampling variation vivid for a class?
    explain it like im five
    how do i explain it to a junior
  answer: >-
    Think of an opinion poll: ask different people, and the result shifts. Have each student toss a
    coin 40 times and make an interval, then compare them. Common slips are using the wrong n, and
    forgetting the root.

- asked: |
    What should I take away from this lesson?
    sum up the lesson
    tldr on intervals
    what do i need to remember
    main points please
    Could you summarise the key ideas for my notes?
    so basically scores are fuzzy
    which method do i use when
  answer: >-
    A score is an estimate, so give its interval. For a share, use the standard error or Wilson's
    interval. With no errors, use the rule of three. For F1 or AUC, use the bootstrap.

- asked: |
    What comes after this lesson?
    whats next after intervals
    where does this lead
    what do i learn next
    is there more statistics coming
    Which topic follows this one?
    do we use this later
    what builds on this
  answer: >-
    Next is “Comparing two models”. It asks whether the gap between two scores is real, or could be
    luck.

- at: [intervals/luck]
  picks: "400 of 500"
  asked: |
    The one with 500 positives.
    the one with the most positives
    400 out of 500
    the 2,000 case test since it has more positives
    recall only uses positives so the biggest number of those
    the smallest test overall, oddly
    I would trust the test that found 400.
    largest recall denominator

- at: [intervals/luck]
  picks: "40 of 50 positives"
  asked: |
    The one with 50 positives.
    40 out of 50
    the 10,000 case one
    the one in between, a good balance
    the medium sized test
    I would trust the test that found 40.
    fifty positives and ten thousand cases
    the compromise, decent amount of both

- at: [intervals/luck]
  picks: "8 of 10"
  asked: |
    The one with 90,000 cases.
    the biggest test set
    8 out of 10
    most cases overall so most reliable
    the 90k one
    I would trust the largest total sample.
    the one with only ten positives
    more data is better so the huge one

- at: [intervals/meaning]
  picks: "How often such intervals"
  asked: |
    How often intervals like this contain the true recall.
    95 out of 100 intervals would catch the real value
    the coverage of the method
    if you repeat the test many times the range includes the truth that often
    its about how reliable the procedure is
    The long-run proportion of intervals that capture the parameter.
    how often the range is right
    how often the true value falls inside

- at: [intervals/meaning]
  picks: "How many of the positives"
  asked: |
    The share of the positives that the model finds.
    it catches 95% of positives
    how many it finds
    the model detects 95 percent of the fraud
    its the recall itself
    The proportion of real positives correctly identified.
    the hit rate
    how many positives get caught

- at: [intervals/meaning]
  picks: "How many of the scores"
  asked: |
    The share of the scores between 0.72 and 0.88.
    95% of the scores are in that range
    most of the data lies between those numbers
    how many predictions fall in there
    the spread of the individual scores
    Ninety-five per cent of the observations lie within the limits.
    95 of 100 cases score between the two
    how many scores are inside

- at: [intervals/bootstrap]
  picks: "25th to the 975th"
  asked: |
    From the 25th value to the 975th.
    drop 25 at each end
    2.5th to 97.5th percentile
    the middle 950
    cut 2.5% off both sides
    Discard the lowest and highest twenty-five.
    25 to 975
    keep the central 95 percent

- at: [intervals/bootstrap]
  picks: "50th to the 950th"
  asked: |
    From the 50th value to the 950th.
    drop 50 at each end
    5th to 95th percentile
    the middle 900
    cut 5% off both sides
    Discard the lowest and highest fifty.
    50 to 950
    up to 950 because thats 95% of 1000

- at: [intervals/bootstrap]
  picks: "lowest to the highest"
  asked: |
    From the smallest value to the largest.
    min to max
    all of them
    the whole range
    first to last
    It should span every value obtained.
    1 to 1000
    keep everything, bottom to top
