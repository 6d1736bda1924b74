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
    why would the score change if its the same model
    i thought the test set gives you the real score
    My eval is deterministic, I get the same number every run. Where's the randomness coming from?
    what does estimate mean here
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
    what do you mean true recall, isnt it 0.63
    so whats the actual recall then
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
    they all say 80% so whats the difference
    what do you mean by trust here
    Is "trust" meant in the sense of a smaller sampling variance?
    how is 8 out of 10 the same as 400 out of 500
  answer: >-
    Each fraction comes to 80%, but one can be more firmly pinned down by its test than another. For
    each test, imagine that one more positive had been missed. How far would its recall move?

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
    wouldnt the one with 90000 be best since its the biggest test
    is the 2000 the number of positives or everything
    so the other 89990 cases just dont matter
    wait why not the one with the most cases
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
    what is p
    do i put 63 or 0.63
    Is p the p-value?
    whats a share
  answer: >-
    Here p is a share, a part of a whole: the score that you measured, written as a decimal, such as
    0.9 for 90%. It stands in for the true score, which you do not know. It is not a p-value.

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
    is n 2500 or 300
    i used the total number of payments and got something smaller
    So the 2,500 is a red herring
    is n the 50 or the 3000
    what does the bottom of the fraction mean
    why is it all the payments this time and not just the fraud ones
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
    Does the same formula work for precision, with predicted positives as n?
    Which group is the denominator for each of the usual metrics?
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
    Which p gives the worst case width?
    What is the intuition for p times one minus p?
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
    Could you derive the standard error from the binomial variance?
    Is this just the binomial normal approximation?
  answer: >-
    It comes from the binomial distribution. One yes-or-no result has a variance of p × (1 − p), and
    the mean of n independent results has that divided by n. The square root turns a variance back
    into the units of the score.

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
    how do i put this in my calculator
    does the root go over the whole thing or just the top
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
    i dont get what standard error even is
    is the standard error how many mistakes the model makes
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
    is this the same as standard deviation
    "Typically moves" is rather vague. Is it the standard deviation of the sampling distribution?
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
    where does 1.96 come from
    you said two before and now its 1.96
    Should I accept 2 in place of 1.96 in an exam answer?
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
    what does lower end mean
    do i add or take away
    how would i get the top end
    what does it mean to each side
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
    so the margin of error is just double the standard error
    whats the difference between margin of error and the interval
    Students confuse the standard error with the margin of error every year.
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
    What multiplier for 99%?
    Why is 95% the convention rather than 90 or 99?
    Why not use 100% and be sure?
    Does a higher confidence level make it narrower or wider?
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
    Is that margin relative or absolute?
    what are points
    do i need to change 4.5 into a decimal
    Are those percentage points or per cent of the accuracy?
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
    what does under a square root mean
    so if i double the cases the margin halves
    So error scales as 1 over root n
    Diminishing returns, basically
    What would ten times the data buy us?
    why four times
    thats so many more just for a little bit
    why isnt it just 3 times as many
    why do you square it
  answer: >-
    The margin shrinks with the square root of the number of cases, so the cases must grow with the
    square of the gain. Twice the cases divide the margin by about 1.41, four times by 2, and ten
    times by about 3.2.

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
    do i divide 4.5 by 1.5 or the other way round
    what formula am i meant to use here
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
    i dont know the accuracy so how can i work it out
    Does this assume accuracy stays the same on the bigger set?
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
    is it the total or how many extra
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
    Labels cost us a fortune. Any cheaper way to shrink the interval?
    Is that training data or test data that I need more of?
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
    Is plus or minus 5 points acceptable for shipping?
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
    How many samples do I need for plus or minus 1%?
    Is an 80/20 split enough, or should I size the test set by the margin?
    How do I size a test set before I know the score?
    Is there a quick mental estimate of the margin?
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
    What if the upper bound comes out over 1?
    why does it have no width at 100%
    why does wald fail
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
    Why teach Wald at all when it is known to have poor coverage?
    What conditions should students check before using the normal approximation?
    how few is few
    How near to 100% counts as near?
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
    whats wilson
    Why not always use Wilson then?
    Could you explain how Wilson's interval is constructed?
    Why is the Wilson interval not centred on the observed score?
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
    do i need to know the wilson formula
    Is adding two successes and two failures the same as Wilson?
    The lesson names Wilson but never has us compute it.
  answer: >-
    You do not need it here, as it is long to do by hand. For a close match at 95%, add 2 hits and 2
    misses to your counts, and then use the simple formula. That is known as the Agresti-Coull, or
    plus-four, interval.

- asked: |
    What about exact or Bayesian intervals?
    what about clopper pearson
    why not an exact binomial interval
    can i use a beta posterior
    is a credible interval the same thing
    How does this compare with the Jeffreys interval?
    are there other kinds of interval
    what would a bayesian do
    How does this compare to a Bayesian credible interval?
    Wilson vs Clopper-Pearson, which should I default to?
  answer: >-
    Wilson's is a good default, and the others are sound too. The exact Clopper-Pearson interval is
    cautious, so it tends to be wider. A Bayesian credible interval needs a prior, and in return
    gives a probability for the true score. With many cases, they all nearly agree.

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
    why 3
    is the 3 the number of mistakes
    Where does the three come from? I assume it is minus the log of 0.05.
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
    what does up to mean, is that the most it could be
    Is 3/n one-sided or two-sided?
    Students will read the bound as an estimate of the miss rate. It is only an upper limit, yes?
  answer: >-
    It gives a one-sided upper limit, not a best guess. After no errors in n chances to make one,
    rates from 0 up to about 3 / n are believable. Higher rates are possible, but would seldom give
    so clean a run.

- asked: |
    Can I use the rule of three if there was an error?
    what if it missed one
    does 3/n work with 2 mistakes
    what if errors arent zero
    when does the rule of three not apply
    rule of three with tiny n gives more than 1
    Does the rule hold for very small samples?
    is it 4/n for one miss
    Does the rule of three work if I had one miss?
    What happens when n is 2, that gives more than 1
    How accurate is the approximation for small n?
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
    if it missed none isnt the miss rate just 0
    so a perfect score isnt actually perfect
    6% seems like a lot when it got them all right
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
    whats a miss rate
    so the recall could be as low as 94%
    is error rate the same as miss rate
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
    what is bootstrap
    what does with replacement mean
    how can you make new test sets out of the same one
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
    wouldnt they all come out the same
    How big should each resample be?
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
    why cant i use the same formula for f1
    F1 is a fraction of counts too, so why is it not a share?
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
    why is it called that
    isnt that cheating, youre just reusing the data
    Why does resampling one sample tell us anything about the population?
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
    Is 1,000 resamples enough?
    Will more resamples narrow the interval?
    I get slightly different bounds each time I run it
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
    Do I retrain the model on each resample?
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
    whats the 25th mean, 25th what
    why throw away the ends
    where does 2.5% come from
    why isnt it 50 and 950
  answer: >-
    Sort the values from the lowest up, so that the 10th is the tenth smallest. Keep the middle
    ones, and split the share that you leave out evenly between the two ends, where the flukes are.
    For an 80% interval from 200 values, leave out 20 at each end.

- asked: |
    Can I use the bootstrap for every metric?
    can i bootstrap recall too
    why not always bootstrap
    when does the bootstrap fail
    does bootstrap work on a tiny test set
    bootstrap vs wilson for accuracy
    What are the limitations of the bootstrap?
    what if a resample has no positives
    Could I bootstrap recall too and skip the formulas?
    Does bootstrap help if there were zero errors?
    When does the bootstrap fail?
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
    Surely a representative test set matters more than a large one?
    Does the interval cover drift once we're in production?
    Do noisy labels widen the interval?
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
    Does this assume the test data is iid?
    Our rows are clustered by customer. Does this still hold?
    Can I just duplicate the test rows to get n up?
    My data is a time series, can I still resample rows?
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
    Is this the same variance I see when I change the training seed?
    Can I use the std across CV folds as the standard error instead?
    How is this different from cross-validation?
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
    Is there a scipy one-liner for this?
    Does statsmodels do Wilson?
    Is there a numpy snippet for this?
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
    How should I put this on a slide for my manager?
    Could you give me a model sentence that interprets this interval?
    so i should always put plus or minus
    How many decimals is it honest to quote?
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
    If two models' intervals overlap, are they the same?
    What about an interval for the difference between two models?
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
    i dont understand any of these options
    what does such intervals mean
    i only have one test set so what are the many test sets
    whats the difference between the last two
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
    isnt it just 95% chance the real one is in there
    what happens the other 5% of the time
    so i can be pretty sure its between those two numbers
    Can I tell whether my particular interval is one of the misses?
    Would you penalise "there is a 95% probability that the true recall lies in this interval"?
    The true recall is fixed and it is the interval that varies, correct?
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
    is the middle more likely than the edges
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
    still dont see why we need intervals at all
    Papers hardly ever report intervals, why should I?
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
    whats three significant digits
    can i just type the formula without working it out
    do i use the rounded number from before
    do i round it
    do i give it as a percent or a decimal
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
    Is there a classroom demonstration of how much a score wobbles between samples?
    Is there a good analogy for coverage that I could use in a lecture?
  answer: >-
    Think of an opinion poll: ask different people, and the result shifts. Have each student toss a
    coin 40 times and make an interval, then compare them. Common slips are using the wrong n, and
    forgetting the root.

- at: [intervals]
  asked: |
    What should I take away from this lesson?
    sum up the lesson
    tldr on intervals
    what do i need to remember
    main points please
    Could you summarise the key ideas for my notes?
    so basically scores are fuzzy
    which method do i use when
    can you sum that up simply
    how do i know which method to use
    Give me the three things to remember from this
    How would you summarise this lesson for a revision sheet?
  answer: >-
    A score is an estimate, so give its interval. For a share, use the standard error or Wilson's
    interval. With no errors, use the rule of three. For F1 or AUC, use the bootstrap.

- at: [intervals]
  asked: |
    What comes after this lesson?
    whats next after intervals
    where does this lead
    what do i learn next
    is there more statistics coming
    Which topic follows this one?
    do we use this later
    what builds on this
    whats the next one about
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
    the first one because it has way more positives
    The one with 500 positives, since that's the recall denominator
    I should choose the test with five hundred positives, as the negatives are irrelevant to recall.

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
    id go with the middle one, its a balance of both
    The test of ten thousand seems a sensible compromise.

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
    the huge one, ninety thousand is loads of data
    Biggest N wins, so the 90k set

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
    its how often the range catches the real value
    Coverage of the procedure over repeated sampling
    It is the long-run proportion of intervals that contain the parameter.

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
    it means the model finds 95% of them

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
    95% of the scores land in that range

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
    chop off 25 at each end
    Take the 2.5 and 97.5 percentiles
    One discards two and a half per cent in each tail.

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
    50 to 950 because thats 5% off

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
    just take the smallest and the biggest
    The whole range, from minimum to maximum, to be safe.

- asked: |
    What is a sample, and what is it a sample of?
    what does sample mean here
    sample of what
    is a sample one case or the whole test set
    what is the population here
    Please define the population and the sample in this setting.
    in ML a sample is one row, is that what you mean
    whats a sample
    It might be worth saying what population the test set is a sample of.
  answer: >-
    Here a sample is a handful of cases picked from a far larger pool, called the population. The
    test set is the sample. The population is all the cases that the model could meet in use.

- at: [intervals/luck]
  asked: |
    Which cases make a score steadier?
    what decides how noisy a metric is
    does every metric get steadier from the same cases
    is it the same answer for specificity
    my test is huge but the class I care about is tiny
    Would the choice be different for another metric?
    ok so more positives means less luck
    We have 2M rows in test but only about 60 frauds, so I guess our recall is noisy
    Can I just oversample positives in the test set to tighten recall?
    So a big test set can still be useless for a rare class
    If the metric were precision instead, which count would matter?
    Would all those negatives at least pin down the specificity?
  answer: >-
    Each metric is steadied only by the cases on the bottom of its own fraction. For precision those
    are the flagged cases, and for specificity the real negatives. So one test can pin down one
    metric well, and another badly.

- at: [intervals]
  asked: |
    What do I need to know before this lesson?
    do i need to have done stats for this
    why are we suddenly doing statistics
    how does this connect to recall and precision
    What are the prerequisites for this topic?
    i never took a statistics course, will i manage
    what has this got to do with the earlier lessons
    How much statistics do students need before this lesson?
  answer: >-
    You need only recall, fractions and square roots. Earlier lessons worked out a score from
    counts. This one asks how far that score would move if you counted again on other cases.

- asked: |
    Does the size of the whole population matter?
    what if i tested on all the data there is
    we get millions of cases a day, so do i need a bigger sample
    do i need a finite population correction
    should the test be a fixed percent of everything
    If one has a census, is an interval still meaningful?
    What if I evaluated on the entire population, not a sample?
    Does the size of the population come into it?
  answer: >-
    The population's size hardly matters, unless your test covers a large part of it. If you tested
    every case that you care about, there is no luck of the draw left. But usually you care about
    future cases too.

- at: [intervals/luck]
  asked: |
    Why are the positives so rare in some of these tests?
    10 positives in 90000 is weird
    these numbers look made up
    the three tests have different base rates
    does prevalence change the recall here
    Would any real test set be so lopsided?
    Those prevalences are wildly different, doesn't that affect the comparison?
    Ten positives in ninety thousand seems a rather contrived example.
  answer: >-
    The numbers are made up, so that the size of a test and its count of positives pull apart. Such
    lopsided tests do occur, with rare diseases or fraud. The share of positives does not itself
    change recall.

- asked: |
    What mistakes do students make with intervals?
    what should i watch out for
    where do people lose marks on this
    what are the traps with confidence intervals
    Which misconceptions ought I to address in the lecture?
    typical gotchas with error bars
    My students will all go for the largest total. How do I talk them out of it?
    My students invariably scale linearly here. Is there a way to make the square stick?
    What are the commonest mistakes that students make with intervals?
  answer: >-
    They take the wrong n, drop the square root, or expect twice the cases to halve the margin. Have
    them write the metric as a fraction first, and then work out the margin for 100, 400 and 1,600
    cases.

- asked: |
    How far does a score usually move by luck?
    how much would it change on another test set
    is it a big difference or a small one
    my standard error is really small, did i do it wrong
    what size should the standard error be
    What order of magnitude should one expect?
    How different is "slightly different", in practice?
    thats a really tiny number is that normal
    That's a ten point spread on 300 positives, wider than I expected
  answer: >-
    For a score near 90%, the standard error is about 0.03 on 100 cases, and 0.003 on 10,000. The
    whole 95% interval is about four standard errors wide, which is more than most people expect.

- at: [intervals/margin, margin-of-error]
  asked: |
    Where does the recall in the question come from?
    what do i do with the number that were caught
    do i need the number found
    how was that recall worked out
    is the count of true positives used in the formula
    Is the stated recall simply the number found over the positives?
    where does the 189 go
    how did they get 0.63
  answer: >-
    It is the number found, divided by the number of real positives. That has been done for you, so
    the number found is not needed again.

- asked: |
    What do the symbols in the formula mean?
    whats the √ sign
    what does sqrt mean
    what is the hat symbol before the 2
    why is there no times sign before the bracket
    i cant read that formula
    Could you read the formula out in words?
    what does that tick symbol mean
    what does p(1 - p) mean, is it times
    what does the little ^2 mean
  answer: >-
    √ or sqrt is the square root: √9 is 3. A letter next to a bracket means multiply, so p(1 − p) is
    p × (1 − p). And ^2 means squared: a number times itself.

- at: [intervals/margin, intervals/no-misses, margin-of-error, test-size]
  asked: |
    What is the 17/23 in the question?
    do i use 17 and 23
    i dont see 17 or 23 anywhere
    why does it say such as 17/23
    is 17/23 the answer
    Is the fraction 17/23 part of the data?
    where did 17/23 come from
  answer: >-
    It only shows that you may type a fraction or other working, and leave the arithmetic to me. It
    has nothing to do with this question's numbers.

- at: [intervals/margin, margin-of-error]
  asked: |
    Why is the interval rounded to two decimals?
    the last sentence has different numbers from my answer
    why did you round my lower end
    it said right but then gave another number
    three decimals and then two, which is it
    Why do the quoted limits differ slightly from the working?
    why did it go from 0.575 to 0.58
  answer: >-
    The closing remark rounds both ends to two decimals, to be easier to read. It is the same
    interval. The third decimal is asked for only to check your working.

- asked: |
    Should I use n − 1, or a t value?
    why not n minus 1
    do i need the t distribution
    what about degrees of freedom
    is bessel's correction needed
    We use Student's t for means. Why not here?
    Shouldn't it be n - 1 in the denominator?
    z or t here?
  answer: >-
    For a share, the custom is plain n and the bell curve's 1.96. The t value and n − 1 are for a
    mean whose spread is estimated separately. A share's spread follows from p itself. With few
    cases, use Wilson's interval.

- asked: |
    Can I use a one-sided interval?
    i only need a lower limit
    can i say recall is at least something
    one tailed bound instead
    what multiplier for a one sided 95%
    Would a lower confidence bound be more appropriate for a guarantee?
    I only care about a lower bound for the SLA, can I go one-sided?
  answer: >-
    A one-sided bound suits a promise such as “at least this good”. For 95%, go down about 1.64
    standard errors, not 1.96. Choose that before you see the results.

- asked: |
    Is it sound to use the measured score in place of the true one?
    we dont know the real p so how can we use it
    isnt that circular
    the formula needs the true value but we use ours
    plug-in estimate for the variance, is that ok
    Does substituting the sample proportion not add error?
    We are plugging the estimate in for the unknown p. Is that legitimate?
  answer: >-
    It is an approximation. With many cases it does little harm, since p × (1 − p) changes slowly.
    With few cases or an extreme score it fails, which is why Wilson's interval avoids it.

- asked: |
    Is this the margin of error that opinion polls quote?
    like plus or minus 3 in election polls
    is it the same as in surveys
    ive heard margin of error on the news
    so testing a model is like polling
    May I use a poll as the example in class?
    Is this the same margin of error that is quoted for opinion polls?
  answer: >-
    It is the same idea and the same formula. A poll of about 1,000 people has a margin of about 3
    points, and so does an accuracy near 50% on 1,000 cases.

- asked: |
    Why may we use a bell curve here?
    why is it normal
    where does the bell curve come from
    results are just right or wrong so how is that gaussian
    why the same distance on both sides
    On what grounds is the sampling distribution taken to be normal?
    Is the central limit theorem what justifies this?
    Why must the interval be symmetric about the estimate?
  answer: >-
    A share is a mean of many yes-or-no results, and by the central limit theorem such a mean is
    nearly bell-shaped. That curve is symmetric, so Wald's interval is too. Near 0% or 100% the real
    spread is lopsided.

- asked: |
    Does it matter that the number of positives varies too?
    another test set would have a different number of positives
    isnt n random as well
    the denominator changes from sample to sample
    is n treated as fixed
    Is the interval conditional on the observed denominator?
    The number of positives is itself random. Are we conditioning on it?
  answer: >-
    The interval takes the bottom of the fraction as given. That is sound: however many such cases
    you drew, they are still a random sample of their own group.

- at: [intervals/margin, margin-of-error]
  asked: |
    Is that recall good enough?
    that model seems pretty bad
    it misses loads of them
    is that a good recall
    i wouldnt deploy something with that recall
    Would such a recall be acceptable in practice?
    A recall of 0.63 is rather poor for a fraud system, is it not?
  answer: >-
    That depends on what a miss costs, and these numbers are made up. The question here is only how
    well the recall is known. A poor score can be known precisely, and a good one loosely.

- asked: |
    Is the interval about single cases?
    is 95% how sure the model is
    is this the model's confidence score
    does each prediction get an interval
    is confidence here the same as predict_proba
    Does the confidence level say anything about the model's quality?
    is the 95% the accuracy
    Is the interval about a single prediction's confidence?
    why was the one about the scores wrong
  answer: >-
    An interval is about one overall number, such as the recall. Its confidence level is something
    that you choose. It is not a measure of the model, nor how sure the model is about a case.

- asked: |
    Will a new test's score land inside my interval?
    if i test again will it be in that range
    does it predict the next result
    is it a prediction interval
    my second run fell outside the first interval
    Do 95% of replications fall within the original limits?
    If I rerun on a new test set, will 95% of results land in 0.72 to 0.88?
  answer: >-
    Often, but less than 95% of the time, since the new score has luck of its own. For a second test
    of the same size, it is about 83% on average.

- asked: |
    Does the exact meaning of the 95% matter in practice?
    who cares how you word it
    this feels like hair splitting
    isnt that the same thing in the end
    why be so fussy about the wording
    Is the distinction of any practical consequence?
    Feels like a pedantic distinction, does it change any decision?
  answer: >-
    For most decisions, it is enough to treat the interval as the range of believable scores. The
    exact meaning matters when you know something else beforehand, or when you pick one interval out
    of many.

- asked: |
    What if my target lies inside the interval?
    can i say we met the requirement
    the spec is in the middle of my range
    score is above target but the lower end isnt
    do i pass or not
    How does one use the interval to test against a required level?
    Our target is 0.85 and it's inside the range, so did we hit it?
  answer: >-
    Then the test has not settled whether you meet it. To claim the target with confidence, the
    lower end should be above it. Otherwise, test on more cases.

- asked: |
    Does a 95% interval give exactly 95%?
    why does it say about
    is the 95 only approximate
    what is the actual coverage
    nominal vs real coverage
    How far can the true coverage fall below the stated level?
    Why "about" 95 in 100, and not exactly?
  answer: >-
    It is approximate, since counts move in whole steps and the bell curve is only a near fit.
    Wilson's interval mostly stays close to 95%. Wald's can fall far short, with few cases or an
    extreme score.

- at: [intervals/meaning]
  asked: |
    How many cases lie behind the interval from 0.72 to 0.88?
    how big was this test
    what n gives plus or minus 0.08
    can i work backwards to the sample size
    why is this one so wide
    Can the number of positives be recovered from the limits?
    How many positives would give an interval of that width?
  answer: >-
    About 100 positives. A recall of 0.8 on 100 has a standard error of 0.04, and two of those make
    the margin of 0.08.

- asked: |
    Does a bigger test set make the model better?
    will the accuracy go up with more test cases
    does testing more improve the score
    so more data means fewer mistakes
    does the score itself change when n grows
    Does enlarging the test affect the estimate, or only its precision?
    will more test cases make the model better
  answer: >-
    Testing does not change the model. More test cases bring the measured score closer to the true
    one, which may be higher or lower than the score that you have now.

- asked: |
    Can the margin of error ever reach zero?
    can i ever be totally sure
    is there a point where the error disappears
    what if i had infinite data
    does it ever become exact
    Does the margin vanish in the limit?
    can the margin ever get to zero
  answer: >-
    It gets as small as you like with enough cases, but a sample always leaves some doubt. Long
    before it nears zero, wrong labels and changing data matter more than luck does.

- at: [intervals/size, intervals/no-misses, intervals/margin, test-size, margin-of-error]
  asked: |
    How many cases in all do I need to pin down a recall?
    does the same scaling work for recall
    how do i get from positives needed to total size
    i need 400 positives, how much data is that
    sizing a test for sensitivity with low prevalence
    How does prevalence enter the sample size calculation?
    If it's recall I need, do I scale the positives or the whole set?
  answer: >-
    Work out how many positives you need, and divide by the share of cases that are positive. To get
    400 positives when 2% are positive, collect about 20,000 cases.

- asked: |
    What is the algebra behind squaring the ratio of the margins?
    can you derive the scaling rule
    rearrange the formula for n
    solve for n given the margin
    how do you get n on its own
    Please show how the sample size formula follows.
    Could you show the algebra behind the squared ratio?
  answer: >-
    The margin is m = 1.96 × √(p(1 − p) / n). Square both sides and rearrange: n = 1.96² × p(1 − p)
    / m². With p fixed, n goes as 1 / m².

- asked: |
    Is sizing a test the same as a power calculation?
    what about statistical power
    is this power analysis
    is that how they size an a/b test
    how many cases to detect an improvement
    Should one plan for precision or for power?
    Is this the same thing as a power calculation?
  answer: >-
    They are close relatives. Here you size a test to get a margin that you want. A power
    calculation sizes it to have a good chance of detecting a given gap. Both grow with the square
    of the fineness that you ask for.

- asked: |
    Is this the rule of three from school?
    i learned a rule of three for ratios
    is it cross multiplying
    is it the three sigma rule
    same as the 68 95 99.7 rule?
    The name also refers to a method for proportions. Are they related?
    is this the rule of three from school with the proportions
  answer: >-
    Only the name is shared. This one is a rule in statistics: after no errors in n tries, the true
    rate could still be up to about 3 / n.

- at: [intervals/no-misses, test-size]
  asked: |
    Do I need the standard error for the rule of three?
    do i use the formula from before
    do i multiply by 1.96 here
    where does the 95% go in this one
    is the confidence already built in
    Must the result be scaled by a normal quantile?
    do i still use the square root thing here
  answer: >-
    The rule of three stands alone, with no root and no 1.96. The 95% is already built into the 3.

- asked: |
    How many cases without an error do I need to prove a low rate?
    how many tests to show under 1% misses
    can i run the rule of three backwards
    sample size for zero failures
    how many in a row does it need to get right
    How large must a faultless trial be to support a given limit?
    How many clean runs do I need to claim under 0.1% failure?
  answer: >-
    Divide 3 by the rate that you want to rule out. To claim less than 0.1% with 95% confidence, you
    need about 3,000 chances to fail, with no failure among them.

- asked: |
    Does the rule of three work for other things than misses?
    does it work for false alarms
    can i use it for accuracy of 100%
    is it used in medicine
    what if recall is 0 instead
    Does it apply to any event that has not been observed?
    We saw zero false positives in 10k negatives. Same rule?
    Is this the rule used for side effects in drug trials?
    Does the same rule apply when the model gets every case wrong?
  answer: >-
    It suits anything that never happened in n independent chances: a false alarm among n negatives,
    a side effect among n patients, or even a success among n tries.

- asked: |
    What replaces the 3 at another confidence level?
    rule of three for 99%
    what about 90 percent for the no errors rule
    is it still 3 if i want to be more sure
    is there a rule of five
    How does the constant depend on the confidence level?
    What's the equivalent at 99% confidence?
  answer: >-
    Use about 2.3 / n for 90%, and 4.6 / n for 99%. The top is minus the natural log of the share
    left over, such as 0.01 for 99%.

- asked: |
    Should a perfect score make me suspicious?
    100% sounds too good to be true
    could the test data have leaked
    my model got everything right, is something wrong
    did it just flag everything
    Ought one not to check for contamination first?
    100% recall in test makes me suspect leakage more than luck
  answer: >-
    It is worth a check. Look for test cases that leaked into training, and see whether the model
    simply flags nearly everything. An interval allows for luck alone, and for neither of those.

- at: [intervals/bootstrap]
  asked: |
    What are F1 and AUC, again?
    i forgot what f1 is
    remind me what auc means
    do i need to know f1 for this
    i skipped the roc lesson
    Must students recall how F1 and AUC are defined?
    whats auc again
  answer: >-
    F1 blends precision and recall into one number. AUC is how often a positive gets a higher score
    than a negative. You need neither formula here: the bootstrap treats every metric alike.

- asked: |
    Is the bootstrap ever done by hand?
    do i really have to make 1000 test sets
    that sounds like loads of work
    will i have to bootstrap in an exam
    do i need a computer for that
    Can resampling be set as a written question?
    do i have to do this by hand
    How might I examine the bootstrap on paper, without a computer?
  answer: >-
    A computer does the drawing. On paper, you might describe the steps, say which sets could be
    draws from a tiny sample, or read an interval from a sorted list of values.

- asked: |
    Should the bootstrap keep the classes in proportion?
    stratified bootstrap or plain
    do i resample positives and negatives separately
    some draws have only one class and auc crashes
    my classes are imbalanced, how do i resample
    Ought the class counts to be held fixed across resamples?
    Should I stratify the resampling by class?
    What if a resample has no positives in it?
  answer: >-
    Copy the way that the test set was gathered. If its class counts were fixed by design, draw
    within each class. That also avoids draws with no positives, but it can understate the doubt in
    F1 or precision when the mix was left to chance.

- asked: |
    Is there a formula for an interval on AUC?
    what about delong
    hanley mcneil standard error
    closed form CI for roc auc
    is bootstrap the only way for auc
    Is there no analytic variance for the area under the curve?
    Isn't there DeLong for AUC?
  answer: >-
    DeLong's method gives a standard error for ROC AUC without resampling. The bootstrap is taught
    here because the same steps serve for almost any metric.

- asked: |
    Is the percentile interval the best kind of bootstrap?
    what is bca
    what if the bootstrap values are skewed
    can i use mean plus or minus two std of the resamples
    are there other bootstrap intervals
    Should a bias-corrected interval be preferred?
    Percentile or BCa?
    Does the bootstrap assume that the values are normally distributed?
  answer: >-
    The percentile interval is the simplest, and the values need not form a bell curve. The BCa
    interval adjusts for bias and skew, and is often more accurate. With a large test set, they
    nearly agree.

- asked: |
    Which score do I report after a bootstrap?
    do i average the 1000 values
    is the middle one my f1
    bootstrap mean differs from my test score
    median of the resamples as the point estimate?
    Does the bootstrap replace the original estimate?
    Do I report the mean of the resamples or the original F1?
  answer: >-
    Report the score from your real test set. Use the bootstrap values only for the interval around
    it.

- at: [intervals]
  asked: |
    Which formulas should I remember from this lesson?
    list the formulas
    what do i need to memorise
    what goes on my cheat sheet
    give me all the equations in one place
    Which formulae belong on the formula sheet?
    which formulas do i need to remember for my homework
  answer: >-
    The standard error is √(p(1 − p) / n), and the 95% interval is p ± 1.96 standard errors. A
    margin k times smaller takes k² times the cases. After no errors, the rate could be up to about
    3 / n.

- asked: |
    Does the interval hold if I tuned on the test set?
    i picked my best model on the same data
    we reuse the holdout all the time
    can i use the validation score
    what if i tested on the training data
    Is the interval valid after model selection on the same sample?
    I tuned the threshold on the test set, is the interval still valid?
  answer: >-
    Tuning on a set makes its score too high on average, and the interval does not allow for that.
    Choose on one set, and work out the interval on a fresh one.

- asked: |
    What would be a good exam question on intervals?
    how could i test students on this
    what might come up in an exam on this
    suggest a homework problem on standard error
    I need an assessment item on confidence intervals.
    good interview question on this?
    What would be a good exam question on this material?
  answer: >-
    Give a whole confusion matrix, and ask for intervals on both recall and precision, so that
    students must choose each n. Then ask how many cases would halve one margin, and what the 95%
    means.

- asked: |
    Where can I read more about these intervals?
    any book on this
    is there a reference for wilson vs wald
    what should i cite
    good source on the bootstrap
    Could you recommend further reading?
    Where can my students read more about intervals for proportions?
  answer: >-
    For shares, see “Interval Estimation for a Binomial Proportion” by Brown, Cai and DasGupta
    (2001). For the bootstrap, see “An Introduction to the Bootstrap” by Efron and Tibshirani.

- asked: |
    Are error bars the same as confidence intervals?
    what are the little lines on graphs
    what does the ± in papers mean
    are the whiskers on a plot the margin
    is plus or minus always 95%
    How should one read error bars in a published figure?
    Are error bars on a chart the same thing as these intervals?
  answer: >-
    Only sometimes. A bar or a ± may show a 95% interval, one standard error, or a standard
    deviation over runs. Check the caption, and always say which yours is.

- at: [intervals/margin, intervals/size, intervals/no-misses, intervals/bootstrap, margin-of-error, test-size]
  asked: |
    What is a confidence interval?
    whats an interval
    what does interval mean
    explain confidence interval simply
    define CI
    so its a range instead of one number
    How would you define a confidence interval for a beginner?
  answer: >-
    It is a range around your measured score, which shows the true scores that could well have given
    it. The wider it is, the less your test has pinned down.
