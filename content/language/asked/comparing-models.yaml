- asked: |
    How can a model be lucky?
    is the higher score not just better
    why do i need a test to compare
    a scored more so a wins
    what does was it lucky mean
    both models are deterministic, where is the luck
    Surely the higher accuracy settles the matter?
    why not just pick the bigger number
    whats the point of all this
  answer: >-
    Each model has cases that happen to suit it, and one test set may hold a few more that suit A. A
    small lead can vanish on the next set, so ask whether it is more than luck tends to give.

- asked: |
    Why use the same test set for both models?
    what does paired mean
    why the same cases for both
    does it have to be identical data
    wouldnt separate test sets be fairer
    What is gained by a paired design?
    why paired and not independent
    so both models see the exact same tickets
  answer: >-
    On different cases, one model may just have had the easier ones. The same cases take that away,
    and let you compare the models case by case. That is called a paired comparison.

- asked: |
    What if the models were tested on different data?
    can i compare on different cases
    i only have the score from their paper
    the test sets arent the same, now what
    is this like an a/b test
    Which test applies to two independent samples?
    can i use a two proportion z test
    old model was evaluated on last years data
  answer: >-
    Then there are no pairs, so McNemar's test does not apply. If both sets were drawn in the same
    way, use a test for two independent proportions. Better still, run both models on one set.

- at: [comparing-models/disagree]
  asked: |
    What does it mean for a case to tell me?
    what do you mean which cases
    tell me what
    i dont get the question
    dont all the cases count
    what is a case here
    Should we not use the entire test set?
    what does just one model got right mean
    how would looking at single cases help
  answer: >-
    A case is one item in the test set. On each, both models are right, both are wrong, or just one
    is right. Ask what each sort adds to A's score and to B's, and so to the gap.

- asked: |
    What are models A and B?
    what kind of models are these
    which one is the new model
    does it matter what algorithm they use
    can i compare a model with a human
    Does the method assume anything about the classifiers?
    can i test against a baseline rule
    what are the tickets about
  answer: >-
    They are any two ways of labelling the same cases: two models, or a model and a rule or a
    person. The story does not matter. All that you need is whether each was right on each case.

- at: [mcnemar, comparing-models/exact, comparing-models/p-value, comparing-models/many, sign-test]
  asked: |
    What are x and y?
    which numbers go in the formula
    what does only a right mean
    which rows of the table do i use
    how do i read this table
    is x the both right number
    Which counts correspond to the symbols in the formula?
    theres four numbers and only two letters
    are x and y counts or accuracies
  answer: >-
    Each case is in just one row. “Only A right” means that A was right and B was wrong, and that
    count is x. “Only B right” is the reverse, and that is y.

- at: [mcnemar, comparing-models/exact, comparing-models/p-value, comparing-models/many, sign-test]
  asked: |
    Why ignore the cases where the models agree?
    what about both right and both wrong
    do i need the both right number
    seems wasteful to throw away most of the data
    does the total number of tickets matter
    Why do the concordant pairs carry no information?
    so the ones they both got wrong dont count
    where does the test set size come in
    would more agreements change the result
  answer: >-
    Those cases add the same to both scores, so they cannot say which model is ahead. The test uses
    only the disagreements. The total matters when you ask how large the gap in accuracy is.

- at: [mcnemar, comparing-models/exact, comparing-models/p-value, comparing-models/many, sign-test]
  asked: |
    What counts as a disagreement?
    what are discordant pairs
    what does disagreed mean
    what if both are wrong in different ways
    does it work for multiclass
    Can the test be used with more than two classes?
    is x plus y the disagreements
    if they disagree is one always right
  answer: >-
    Here it is a case that one model got right and the other got wrong, also called a discordant
    pair. With several classes, two different wrong labels just count as both wrong.

- at: [mcnemar]
  asked: |
    How do I work out McNemar's statistic?
    what order do i do it in
    do i square first or divide first
    is it x squared minus y squared
    what does the little 2 mean
    how do i type the square
    Could you take me through the calculation with other numbers?
    how do i plug in the counts
  answer: >-
    Subtract one count from the other, square the result, and divide by their sum. For 70 and 50,
    you can type (70 - 50)^2 / (70 + 50), which is about 3.33.

- at: [mcnemar, comparing-models/exact, comparing-models/p-value, comparing-models/many, sign-test]
  asked: |
    Does it matter which count is x?
    what if x minus y is negative
    which way round do i subtract
    what if b has more
    can i swap x and y
    can the statistic be negative
    Is the test symmetric in the two models?
    i get a minus number on top
  answer: >-
    The gap is squared, so you get the same result either way round, and it is never negative. The
    statistic says how uneven the split is, and the larger count says who is ahead.

- asked: |
    Why is the gap squared?
    what is the square for
    why x minus y squared
    why not just take the difference
    why is the top squared
    why not absolute value
    What purpose does squaring the numerator serve?
    do i have to square it
  answer: >-
    Squaring drops the sign, so a lead for either model counts alike. It also puts the gap on the
    scale of x + y, which is the average squared gap that luck alone gives.

- asked: |
    Why divide by x + y?
    what is the bottom for
    why not divide by all the cases
    why is the gap alone not enough
    what does the denominator do
    shouldnt it be over n
    Why is the difference scaled by the sum of the two counts?
    why add them underneath
  answer: >-
    A gap has to be judged against the number of chances to open it. A split of 8 to 0 is striking,
    while 504 to 496 is not, though both gaps are 8.

- asked: |
    Where does McNemar's formula come from?
    derive the statistic
    can you prove it
    is it just a z score squared
    how does it link to the binomial
    Is this the usual observed minus expected chi-squared?
    is it related to the standard error from last time
    why does that formula work
  answer: >-
    Between equal models, each of the x + y cases is a fair coin toss. So x − y has a mean of 0 and
    a variance of x + y. The statistic is that gap, measured in standard errors, and then squared.

- asked: |
    What does an uneven split mean?
    what is the split
    what does at least this uneven mean
    what is being split
    what counts as more extreme
    why include results that didnt happen
    Why count the more extreme outcomes as well as the observed one?
    why not just the chance of this exact result
  answer: >-
    The split is how x and y compare, such as 12 to 8. At least as uneven means that far from equal
    or further, such as 13 to 7. Any one exact split can be rare, so you count all of those.

- asked: |
    Where does 3.84 come from?
    where does the critical value come from
    why that cutoff
    what is chi squared
    what is the magic number
    is it always 3.84
    Is that the critical value for one degree of freedom?
    is 3.84 just 1.96 squared
    does the cutoff change with sample size
  answer: >-
    Between equally good models, the statistic roughly follows a chi-squared curve with one degree
    of freedom. Only 5% of that curve lies above 3.84, which is 1.96 squared. The line is the same
    for any large test.

- asked: |
    Why is there one degree of freedom?
    what are degrees of freedom
    why df 1
    what df do i use
    theres four cells so why not 3 df
    How are the degrees of freedom determined here?
    which row of the chi square table
    what does one degree of freedom mean
  answer: >-
    Once you know x + y, only one number is free to vary: x fixes y. That is one degree of freedom,
    and it picks which chi-squared curve to use.

- asked: |
    What does McNemar's statistic tell me?
    what is a statistic
    what does the mcnemar number mean
    is the statistic the p value
    is a bigger statistic better
    can it be more than 1
    is it a percentage
    How should the magnitude of the statistic be interpreted?
    what is mcnemars test for
  answer: >-
    It is one number that says how uneven the split is, from 0 for an even split upwards. It is not
    a chance. The larger it is, the smaller the p-value, and the harder it is to blame luck.

- at: [mcnemar, comparing-models/exact, comparing-models/p-value, comparing-models/many, sign-test]
  asked: |
    How do I get from the statistic to a conclusion?
    what do i compare the statistic with
    what does above 3.84 mean
    what if its below the cutoff
    how do i know which model won
    what does only 5% of the time mean
    What is the decision rule?
    when do i reject the null
    ok i have the number, now what
  answer: >-
    Compare it with 3.84. Above that, luck is a poor explanation, and the evidence favours the model
    that won more of the disagreements. At or below it, luck cannot be ruled out.

- at: [mcnemar, comparing-models/exact, comparing-models/p-value, comparing-models/many, sign-test]
  asked: |
    Is finding no gap the same as showing that there is none?
    whats the difference between could be luck and equally good
    not significant means theyre the same right
    does a big p value prove they are equal
    can i accept the null
    Is absence of evidence evidence of absence?
    how would i show two models are equivalent
    arent those two options the same
  answer: >-
    Failing to find a gap is a weaker claim than showing that there is none, since a small test can
    miss a real one. To see how close two models are, put an interval on the gap.

- asked: |
    What if the statistic is very close to 3.84?
    what if p is 0.051
    borderline result, what do i do
    what if its exactly on the line
    p = 0.06, is that nearly significant
    Is a sharp cut-off not rather arbitrary?
    only just over the cutoff, does it count
    is 0.049 really different from 0.05
  answer: >-
    Results just either side of the line are almost equally strong evidence. Report the p-value and
    the size of the gap, and test on more cases if the choice matters.

- at: [mcnemar, comparing-models/exact, comparing-models/p-value, comparing-models/many, sign-test]
  asked: |
    What if x and y are equal, or zero?
    what if they never disagree
    what if x equals y
    division by zero if there are no disagreements
    what if its a tie
    can the statistic be 0
    What happens when there are no discordant pairs?
    what if the split is dead even
  answer: >-
    An even split gives a statistic of 0 and a p-value of 1, so there is no sign of a gap. With no
    disagreements at all, the formula is 0 / 0, and the test has nothing to go on.

- asked: |
    What is a continuity correction?
    what does no continuity correction mean
    why does my textbook subtract 1
    why does r give a different number
    what is the yates correction
    do i need the minus one
    Should the corrected statistic be preferred?
    my library result doesnt match the formula
  answer: >-
    Some books and tools take 1 off the size of the gap before squaring, because counts move in
    whole steps. That makes the test a little more cautious. Here, leave it out.

- asked: |
    What does significant mean?
    how small must p be
    why 5 percent
    what is the significance level
    what is a good p value
    can i use 0.01 instead
    Is the choice of alpha purely conventional?
    is a low p good or bad
  answer: >-
    By custom, a result is called significant if its p-value is below 0.05, so that luck alone would
    seldom give it. That line is a convention. Choose yours before you see the results.

- asked: |
    What is the null hypothesis here?
    why assume they are equally good
    what is h0
    why pretend theyre the same when one scored more
    what are we testing against
    How should the hypotheses be stated formally?
    what is the alternative hypothesis
    what does luck alone mean
  answer: >-
    It is the starting guess that the models are equally good in the long run. You suppose that in
    order to work out what luck alone would do, and then see whether your result fits.

- asked: |
    What does a p-value mean, in plain words?
    i dont get p values
    what is p
    explain the p value simply
    what does p = 0.01 mean
    is this the same p as in the standard error
    How would you define the p-value for a beginner?
    what does the p stand for
  answer: >-
    Imagine two equally good models, tested over and over on fresh cases. The p-value is the share
    of those tests that would give a split at least as uneven as yours. The p stands for
    probability.

- at: [mcnemar, comparing-models/exact, comparing-models/many, sign-test]
  asked: |
    Is the p-value the chance that the models are equal?
    so p is the probability it was luck
    is 1 minus p the chance a is better
    p of 0.05 means 95% sure right
    is it the probability the null is true
    My students read p as the probability of the hypothesis.
    why is it the other way round
    whats the chance that a really is better
  answer: >-
    The p-value starts by supposing that they are equal, and gives the chance of a result like
    yours. It cannot give the chance that the supposition is true, or false. That would also need a
    prior belief.

- asked: |
    What has a coin got to do with it?
    why coin tosses
    why is each one a coin toss
    why fifty fifty
    what is the sign test
    why would each win half
    Is this simply a binomial test with probability one half?
    the models arent flipping coins though
  answer: >-
    If the models are equally good, then when just one is right, it is as likely to be A as B. That
    is just like tossing a fair coin. Counting the tosses is called the sign test, or exact binomial
    test.

- asked: |
    How do I count the coin tosses?
    how do i work out the exact p value
    show me an example of the exact test
    what goes on top of the fraction
    no idea how to count exactly
    do i use the binomial formula
    Which outcomes should be summed for the exact test?
    steps for the sign test
  answer: >-
    Find how many ways the tosses can fall. Count those that are at least as uneven as yours, for
    either model, and divide. Three tosses fall in 8 ways, so a split of 3 to 0 gives 2 / 8.

- at: [comparing-models/exact, sign-test]
  asked: |
    Why is the number of ways a power of 2?
    why 2 to the power
    how many ways can the tosses fall
    where does the bottom number come from
    why not 2 times the tosses
    is the denominator 2^n
    How large is the sample space?
    how many tosses are there
    is each ticket a toss
  answer: >-
    There is one toss for each disagreement. Each can go to A or to B, so each doubles the number of
    ways: 2 tosses give 4, and 3 give 8.

- at: [comparing-models/exact, sign-test]
  asked: |
    How do I count the ways for one model to win just once?
    why isnt there only one way to win once
    does the order of the tosses matter
    do i need n choose k
    where does the plus 1 come from
    do i count zero wins too
    Are binomial coefficients required here?
    how many ways give that split
  answer: >-
    A single win could come on any of the tosses, so there is one way for each toss. Never winning
    is more uneven still, and can happen in just one way. With 3 tosses, that makes 3 + 1 ways on
    one side.

- asked: |
    What does two-sided mean?
    why double it
    why multiply by 2
    one tailed or two tailed
    why count the other direction
    a is ahead so why count b winning
    When would a one-sided test be justified?
    i only care if the new model is better
  answer: >-
    Before the test, either model could have come out ahead. So a split as uneven in the other's
    favour counts too, which doubles the chance. Use one side only if you chose the direction before
    seeing the results.

- asked: |
    Why not use the formula with few disagreements?
    why 25
    when do i use the exact test
    why can i not rely on the cutoff
    what is wrong with small counts
    is it 25 cases or 25 disagreements
    Why does the chi-squared approximation fail in small samples?
    cant i just use x minus y squared again
  answer: >-
    The 3.84 comes from a smooth curve that only approximates the coin tosses. With few tosses the
    fit is poor. About 25 disagreements is a rough guide to where it becomes good enough.

- asked: |
    Why not always use the exact test?
    is the exact test better
    can i count exactly with lots of disagreements
    is the sign test the same as mcnemar
    exact vs chi square version
    Do the two forms of the test agree in large samples?
    why learn both
    why bother with the approximation
  answer: >-
    The exact test is McNemar's test with the tosses counted in full, and it is valid at any size,
    though a little cautious. The formula is easier by hand. With many disagreements, they nearly
    agree.

- at: [comparing-models/exact, sign-test]
  asked: |
    Is winning all but one not proof enough?
    a won nearly all of them so its obviously better
    that looks like a big win to me
    why is p so high when a is way ahead
    b only got one, how can that be luck
    Surely so lopsided a result speaks for itself?
    only a handful of disagreements, can you tell anything
    4 to 1 seems convincing
  answer: >-
    A few tosses often come out lopsided: three fair tosses all match a quarter of the time. So a
    split can look more convincing than it is. The p-value tells you how surprising this one really
    is.

- asked: |
    How many cases do I need to tell two models apart?
    how big a test set to detect a 1% gain
    what is statistical power
    not significant, should i get more data
    how many disagreements are enough
    How would one plan the sample size for such a comparison?
    can a small test miss a real difference
    can i keep adding cases until its significant
  answer: >-
    It depends on how often they disagree, and how unevenly. A true split of 60 to 40 needs about
    200 disagreements to be found four times in five. Fix the size first, since stopping once you
    like the result favours luck.

- asked: |
    Why not just compare confidence intervals?
    what if the intervals overlap
    can i use error bars instead
    how is this different from the last lesson
    why not compare the two margins
    CIs overlap so no difference right
    Would separate intervals for each accuracy not suffice?
    cant i use the standard error of each
  answer: >-
    Separate intervals ignore that both models faced the same cases. They can overlap even when a
    case-by-case test shows a clear gap.

- at: [mcnemar, comparing-models/exact, comparing-models/p-value, comparing-models/many, sign-test]
  asked: |
    How do I find the size of the gap?
    how much better is a
    what is the effect size
    can i get an interval for the difference
    how do i get each accuracy from the table
    difference in accuracy from x and y?
    How should the magnitude of the improvement be estimated?
    by how many points does it win
  answer: >-
    A model's accuracy is “both right” plus its own wins, over all n cases. So the gap is (x − y) /
    n. For a small gap, its 95% margin is about 2 × √(x + y) / n.

- asked: |
    Can I use McNemar's test for F1 or AUC?
    can i use mcnemar for f1
    how do i compare two aucs
    does this work for recall
    what about other metrics
    is mcnemar only for accuracy
    what is a paired bootstrap
    My classes are imbalanced, so accuracy is not the measure of interest.
    how to test a difference in precision
  answer: >-
    It compares right with wrong, so it suits accuracy, or recall if you keep to the real positives.
    For precision, F1 or AUC, bootstrap the gap between the models, using the same drawn cases for
    both.

- asked: |
    Why not use a t-test?
    can i do a paired t test
    why not a normal chi square test
    t test on cv folds instead?
    what about wilcoxon
    How does this differ from a test of independence?
    why this test and not another
    we learned t tests in stats, is this that
  answer: >-
    Each case is simply right or wrong, and both models see the same cases. McNemar's test is made
    for that. Tests for separate samples ignore the pairing, and a plain t-test over folds ignores
    their shared training data.

- asked: |
    Can I work it out from the two accuracies?
    what data do i need for mcnemar
    is this a confusion matrix
    are two confusion matrices enough
    how do i build this table
    i only logged the overall scores
    Are per-case predictions required?
    where are tp and fp in this
  answer: >-
    You need both models' results on each case, so that you can count who got which ones right. Two
    accuracies, or two confusion matrices, do not show that.

- asked: |
    What does the test assume?
    does it cover different random seeds
    what if i retrain and it flips
    what about near duplicate cases
    does this show the algorithm is better in general
    What are the limitations of McNemar's test?
    will the winner still win in production
    do the cases need to be independent
  answer: >-
    It assumes independent test cases that are like real use, and that neither model was tuned on
    them. It compares these two trained models, so it does not cover the luck of training, such as
    the random seed.

- asked: |
    Can the test be wrong?
    could it still be luck even if significant
    does it prove a is better
    what is a type 1 error
    how often does it give a false alarm
    Can one ever be certain of the conclusion?
    why only probably real
    so 1 in 20 times its a fluke
  answer: >-
    A test gives evidence, not proof. Between equally good models, a 5% line finds a gap up to about
    1 time in 20, which is a type I error. Missing a real gap is a type II error.

- asked: |
    What does a point of accuracy mean?
    what is a point here
    is that two percent
    how much is a fraction of a point
    what are percentage points
    is 0.02 points 2% or 0.02%
    Is that an absolute difference in percentage points?
    how many cases is 0.02 points
  answer: >-
    A point is one percentage point, as from 90% to 91%. So a hundredth of a point is one more right
    answer in every 10,000 cases.

- at: [comparing-models/p-value, comparing-models/many]
  asked: |
    How does the number of cases affect the p-value?
    why does it mention a million cases
    how can such a small gap have such a low p
    does more data always make p smaller
    with enough data isnt everything significant
    What role does the sample size play here?
    does the million matter
    would it be the same on 1000 cases
  answer: >-
    More cases shrink the gap that luck can give. So the same gap in accuracy tends to get a smaller
    p-value on a larger test. Look at the p-value and at the gap, each in turn.

- asked: |
    How do I decide whether to switch models?
    is it worth deploying the new one
    how big a gap matters
    statistical vs practical significance
    the better one is slower and costs more
    What would count as a meaningful improvement?
    should i ship it
    which do i pick if theres no clear winner
    at our scale a small gain is real money
  answer: >-
    Turn the gap into what you care about, such as errors or money saved each month, and weigh that
    against the cost of changing. With no clear gap, the cheaper or simpler model is a fair choice.

- asked: |
    What does “in truth equally good” mean?
    how can equal models get different scores
    why would one come first if all are equal
    if theyre the same how is there a best one
    are they identical models
    Does equally good refer to the long-run accuracy?
    same true accuracy but different test scores?
    how would you know theyre equal
  answer: >-
    Equally good models have the same score in the long run, but make their errors on different
    cases. So on any one test set their scores are spread out.

- at: [comparing-models/many]
  asked: |
    Who would really try 100 models?
    why try 100 models
    is this like hyperparameter tuning
    does grid search count
    does the number 100 matter
    Is this scenario realistic?
    what if i only try 5
    is this like a kaggle leaderboard
    do different seeds count as different models
  answer: >-
    It is common: each setting, seed or threshold that you try is another candidate, and a
    leaderboard holds many. The exact number is not vital, but more candidates give a wider spread
    from best to worst.

- at: [comparing-models/many]
  asked: |
    What are the new cases, and what is the score compared with?
    lower than what
    higher than what exactly
    what do you mean by new cases
    same as which score
    is the new data harder or different
    Are the new cases drawn from the same distribution?
    do we retrain it first
    compared to the other 99 or to its own score
  answer: >-
    The new cases are fresh ones of the same kind, and the model is unchanged. Compare what you
    expect it to score on those with its own score on the test set that you chose it by.

- asked: |
    How do I compare more than two models?
    what is the multiple comparisons problem
    can i run mcnemar on every pair
    do i need bonferroni
    i have five models
    How should one correct for multiple testing?
    what about three models
    what is p hacking
  answer: >-
    Each extra test is another chance of a fluke. Keep to a few planned comparisons, or tighten the
    line. Bonferroni's rule divides 0.05 by the number of tests, so 10 tests would each need 0.005.

- asked: |
    How should I choose a model and then report its score?
    why do i need a validation set and a test set
    what does a fresh set mean
    can i reuse my test set
    how do i avoid overfitting to the test set
    Is nested cross-validation the proper procedure?
    can i tune on test
    why three splits
  answer: >-
    Train on one set, choose on a second, called the validation set, and score your choice once on a
    third. With little data, nested cross-validation keeps choosing and scoring apart in the same
    way.

- asked: |
    What is the winner's curse?
    is this regression to the mean
    is that selection bias
    is there a name for this effect
    does picking the best one bias the score
    Is this a form of overfitting?
    how much of a winning score is luck
    is this cherry picking
  answer: >-
    A test score is part skill and part luck. Picking the top score picks for both, which is a
    selection bias called the winner's curse. It is closely tied to regression to the mean.

- asked: |
    Who was McNemar?
    who is mcnemar
    who came up with this test
    why is it called that
    when was it invented
    is mcnemar a person
    What is the origin of the test?
    weird name
  answer: >-
    The test is named after Quinn McNemar, an American psychologist and statistician, who published
    it in 1947.

- asked: |
    How do I run McNemar's test in Python?
    is there a library for this test
    does sklearn have mcnemar
    code for comparing two classifiers
    how to get the p value from the statistic
    Which function performs this in R?
    scipy function for the sign test?
    can the computer do it for me
  answer: >-
    Use mcnemar in statsmodels, or mcnemar.test in R. In SciPy, binomtest(x, x + y) gives the exact
    p-value, and chi2.sf(statistic, 1) turns the statistic into one. Both are in scipy.stats.

- asked: |
    How should I report a comparison?
    what do i write in the paper
    how do i tell my manager
    is the p value enough to report
    what goes in the results table
    What should students include in a write-up?
    how to phrase the result
    how do i present this to stakeholders
  answer: >-
    Give both scores, the number of cases, the gap with its interval, and the test with its p-value.
    Also say how many models you tried.

- asked: |
    How can I teach this, and what do people get wrong?
    any classroom demo
    common mistakes with mcnemar
    is there an analogy
    how do i remember the formula
    What misconception should I warn my class about?
    explain it like im five
    how would i explain this to a junior
  answer: >-
    Have each student toss 20 coins, as two equal models, and see how uneven some splits are.
    Remember the formula as “gap squared over sum”. Common slips are dividing by all the cases, and
    forgetting the other side.

- asked: |
    What should I take away from this lesson?
    sum up the lesson
    tldr on comparing models
    what do i need to remember
    main points please
    Could you summarise the procedure for my notes?
    whats the recipe overall
    give me a checklist
  answer: >-
    Test both models on the same cases, and ask whether luck could explain the gap. Then ask whether
    the gap is worth a change. Choose on one set, and report on a fresh one.

- asked: |
    What comes after this lesson?
    whats next after comparing models
    where does this lead
    what do i learn next
    is there more statistics coming
    Which topic follows this one?
    do we use this later
    are we done with p values
  answer: >-
    Next is “Ranked results”. It is about scoring a list, such as a page of search results, where
    the order matters.

- at: [comparing-models/disagree]
  picks: "just one model"
  asked: |
    The cases where the models disagree.
    where one is right and the other wrong
    the ones only one of them got
    the discordant pairs
    where their answers differ
    Those on which exactly one model is correct.
    a right b wrong or the other way round
    the ones they dont agree on

- at: [comparing-models/disagree]
  picks: "both models got right"
  asked: |
    The cases that both got right.
    where theyre both correct
    the ones they both passed
    shared successes
    the easy ones that neither missed
    Those that the two models each classified correctly.
    both right
    where they agree and are right

- at: [comparing-models/disagree]
  picks: "both models got wrong"
  asked: |
    The cases that both got wrong.
    where they both failed
    the ones they both missed
    shared errors
    the hard ones that neither got
    Those that the two models each misclassified.
    both wrong
    the mistakes they have in common

- at: [mcnemar]
  picks: "A is better"
  asked: |
    Model A is the better one.
    A wins
    A really beats B
    significant in favour of A
    its above 3.84 and A won more
    The evidence favours model A.
    the first model is better
    go with model A

- at: [mcnemar]
  picks: "B is better"
  asked: |
    Model B is the better one.
    B wins
    B really beats A
    significant in favour of B
    its above 3.84 and B won more
    The evidence favours model B.
    the second model is better
    go with model B

- at: [mcnemar]
  picks: "could be luck"
  asked: |
    The difference might be down to chance.
    not significant
    cant tell which is better
    its below 3.84 so could be a fluke
    fail to reject the null
    There is insufficient evidence of a difference.
    might just be noise
    inconclusive

- at: [mcnemar]
  picks: "equally good"
  asked: |
    The two models are equal.
    theyre the same
    its a tie
    both are as good as each other
    there is no difference between them
    The test shows the models to be equivalent.
    same performance
    neither is better, they are identical

- at: [comparing-models/p-value]
  picks: "probably real"
  asked: |
    The gap is real but very small.
    significant but not important
    not luck, but too small to matter
    a is better but only just
    statistically significant, practically negligible
    The difference is probably genuine, though trivial.
    real but who cares
    tiny effect that isnt noise

- at: [comparing-models/p-value]
  picks: "wide and useful"
  asked: |
    A is much better.
    a wins by a lot
    big improvement since p is so low
    its significant so the gain is large
    a is clearly way ahead, worth switching
    The advantage is substantial and useful.
    huge difference
    wide margin

- at: [comparing-models/p-value]
  picks: "1% chance"
  asked: |
    There is only a 1% chance that they are the same.
    99% sure a is better
    one in a hundred that theyre equal
    the null has probability 0.01
    1 percent chance of no difference
    The probability that the models are equivalent is one per cent.
    99 percent likely they differ
    only 1% likely to be a tie

- at: [comparing-models/many]
  picks: "A lower score"
  asked: |
    It will score less on new cases.
    it drops
    worse, it just got lucky
    regression to the mean so it goes down
    falls back to the average
    I would expect its performance to decline.
    not as good as on the test
    the test score was too optimistic

- at: [comparing-models/many]
  picks: "The same score"
  asked: |
    It will score the same on new cases.
    no change
    about what it got before
    its the same model so same result
    stays where it was
    I would expect the test score to hold.
    similar performance
    just as good as on the test

- at: [comparing-models/many]
  picks: "A higher score"
  asked: |
    It will score more on new cases.
    it goes up
    even better
    its the best one so it improves
    above its test score
    I would expect its performance to rise.
    it gets better on fresh data
    an increase
