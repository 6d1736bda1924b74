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
    if a scores higher isnt it just better
    how can a model be lucky
    Both models are deterministic, so where does luck come in?
    My students will want simply to compare the two accuracies. What do I say?
    a got more right so why do i need the test
    i still dont get what the test is for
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
    why does it have to be the same test
    Is this what statisticians call a paired design?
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
    What if they were evaluated on different test sets?
    Is this the same as an A/B test?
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
    what does tell you mean, tell me what
    why dont the ones they both got right count
    is a case just one row
    so you ignore most of the data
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
    what are model a and model b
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
    which one is x and which is y
    does only a right mean b got it wrong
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
    do i use the 526
    what do i do with both wrong
    So the test set size doesn't enter at all?
    do i need the 600
    both wrong is bigger than the other two, surely that matters
    Both models got the other 595 the same, so do they add tosses?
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
    Does it work for multiclass?
    is a disagreement when one is right and ones wrong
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
    where did the 256 come from
    do i square first or subtract first
    i took away the squares instead of squaring the gap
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
    how do i know which one is better from just that number
    Does the order of A and B matter?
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
    why do you square it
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
    is the bottom the 616
    Why is the denominator x plus y?
    i added all four rows and divided by that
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
    Could you derive the statistic from the binomial?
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
    whats a split
    what does uneven mean
    Why do we sum the tail rather than take the probability of the observed split?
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
    where did 3.84 come from
    Is this chi-squared with one degree of freedom?
    3.84 is 1.96 squared, isn't it?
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
    what does 6.4 actually mean
    is bigger better or smaller
    can it be more than 1, i thought these were all percentages
    so 6.4 means a is 6.4% better
    The two counts are nearly equal, so I expect a small statistic
  answer: >-
    It is one number that says how uneven the split is, from 0 for an even split upwards. It is not
    a chance, nor the gap in accuracy. The larger it is, the smaller the p-value, and the harder it
    is to blame luck.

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
    what does 5% of the time mean
    do i compare it to 0.05 or 3.84
  answer: >-
    Compare the statistic with 3.84, just as you would compare a p-value with 0.05. Above 3.84, luck
    is a poor explanation, and the evidence favours the model that won more of the disagreements. At
    or below it, luck cannot be ruled out.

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
    if its under 3.84 are they the same
    Failing to reject is not evidence of equality, presumably.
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
    what if its exactly 3.84
    My statistic is 3.9. That feels too close to call a win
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
    What does it mean if the statistic is zero?
    What if the split is dead even?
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
    whats a continuity correction
    Should students use Yates's correction in the exam?
    statsmodels gives me a different number from this formula
  answer: >-
    Some books and tools take 1 off the size of the gap before squaring, because counts move in
    whole steps. That makes the test a little more cautious, and changes the number. Here, leave it
    out.

- asked: |
    What does significant mean?
    how small must p be
    why 5 percent
    what is the significance level
    what is a good p value
    can i use 0.01 instead
    Is the choice of alpha purely conventional?
    is a low p good or bad
    Why five per cent? It seems arbitrary.
    How small must the p-value be before we believe the gap?
    is 0.375 good or bad
    is small p good or big p
  answer: >-
    The smaller the p-value, the stronger the evidence of a gap. By custom, a result is called
    significant if it is below 0.05. That line is a convention. Choose yours before you see the
    results.

- asked: |
    What is the null hypothesis here?
    why assume they are equally good
    what is h0
    why pretend theyre the same when one scored more
    what are we testing against
    How should the hypotheses be stated formally?
    what is the alternative hypothesis
    what does luck alone mean
    What is the null hypothesis, stated formally?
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
    what is a p value
    is this the same p as in the last lesson
    doesnt p = 0.01 mean 1% chance
    why is the 1% one wrong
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
    Is the p-value the probability that the result is due to chance?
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
    why half
    Why should equally good models split the disagreements evenly?
    what do coins have to do with it
    So it's just a binomial test with p = 0.5
    Is this the sign test?
    Why are all the sequences of tosses equally likely?
  answer: >-
    If the models are equally good, each is as likely as the other to win a case. That is like
    tossing a fair coin, so every run of wins is as likely as any other. Counting the tosses is
    called the sign test, or exact binomial test.

- asked: |
    How do I count the coin tosses?
    how do i work out the exact p value
    show me an example of the exact test
    what goes on top of the fraction
    no idea how to count exactly
    do i use the binomial formula
    Which outcomes should be summed for the exact test?
    steps for the sign test
    how do i count the tosses
    where did the 12 come from
    i wrote out all the heads and tails, is there a quicker way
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
    where does 32 come from
    Is each toss one ticket or one run of the experiment?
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
    do i include the 5 to 0 one as well
    how many ways can you get 4 heads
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
    what does two sided mean
    why do you times it by 2
    i got half of that
    Can I go one-sided since I only care if the new model wins?
    Students forget to double. Is there a way to make that memorable?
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
    why cant i use the formula from before
    Is 25 the test set size or the number of disagreements?
    Why does the chi-squared approximation fail for small counts?
    My textbook says ten rather than twenty-five.
    when do i use the formula and when the coins
  answer: >-
    The 3.84 comes from a smooth curve that only approximates the coin tosses, and with few tosses
    the fit is poor. So count exactly below about 25 disagreements. That is a rough guide, and books
    differ.

- asked: |
    Why not always use the exact test?
    is the exact test better
    can i count exactly with lots of disagreements
    is the sign test the same as mcnemar
    exact vs chi square version
    Do the two forms of the test agree in large samples?
    why learn both
    why bother with the approximation
    Why not always run the exact version?
    Is the exact test not rather conservative?
    what does exact mean here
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
    so a isnt better even though it won 4
  answer: >-
    A few tosses often come out lopsided: three fair tosses all match a quarter of the time. So a
    split can look more convincing than it is. The p-value tells you how surprising this one really
    is.

- at: [mcnemar, comparing-models/exact, comparing-models/p-value, comparing-models/many, sign-test]
  asked: |
    How many cases do I need to tell two models apart?
    how big a test set to detect a 1% gain
    what is statistical power
    not significant, should i get more data
    how many disagreements are enough
    How would one plan the sample size for such a comparison?
    can a small test miss a real difference
    can i keep adding cases until its significant
    How many disagreements are needed to have decent power?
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
    Why not just check whether the confidence intervals overlap?
    How does this tie in with the intervals lesson?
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
    How do I get each model's accuracy from this table?
    How do I get a confidence interval on the gap?
    What is the effect size in this setting?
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
    Can I use McNemar on F1 or AUC?
    What if I only care about recall?
    Does "better" here mean accuracy only?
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
    Can't I do a two-proportion z-test on the accuracies?
    Why not a paired t-test across CV folds?
    How does this differ from the ordinary chi-squared test of independence?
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
    I only have the two accuracy numbers, not per-example predictions
    Can I get this from the two confusion matrices?
    How do I build this table from two prediction arrays?
    Is this table a confusion matrix?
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
    Does this account for seed variance in training?
    What assumptions does the test make?
    We have many rows per user, is that a problem?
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
    Does exceeding 3.84 prove that one model is better?
    "A is better" seems too strong when we might be wrong one time in twenty.
    Why only "probably" real?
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
    what does 0.02 points mean
    is that 2%
    How many cases is 0.02 points out of a million?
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
    why does the million matter
    So with enough data everything is significant?
    how can it be real and tiny
    Does a smaller p mean a bigger improvement?
    Is too large a test set a bad thing, then?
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
    My new model is 0.3% up on the old one. Ship it?
    Not significant. Which one do I deploy then?
    At our scale 0.02 points is real money
    How do I decide whether a gap is worth switching for?
    The better model is twice as slow, how do I factor that in?
    How do I explain statistical versus practical significance to first-years?
    so significant doesnt mean important
    whats the point of the test then
  answer: >-
    A test asks only whether luck could explain a gap. To see if the gap matters, turn it into
    errors or money saved each month, and weigh that against the cost of changing. With no clear
    gap, the cheaper or simpler model is a fair choice.

- asked: |
    What does “in truth equally good” mean?
    how can equal models get different scores
    why would one come first if all are equal
    if theyre the same how is there a best one
    are they identical models
    Does equally good refer to the long-run accuracy?
    same true accuracy but different test scores?
    how would you know theyre equal
    Could two equally accurate models disagree on many cases?
    What exactly is meant by "equally good"?
    if theyre all equally good how is one the best
    what does in truth mean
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
    who would try 100 models
    Does a hyperparameter sweep count as trying 100 models?
    Does it happen with just two or three models?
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
    what are new cases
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
    I've got five models, do I run it on every pair?
    Would Bonferroni fix it?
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
    whats a fresh set
    Is this why we have train, validation and test?
    We've been reusing the same holdout for a year
    I don't have enough data for a third split
    Does cross-validation protect against this?
    so i should test it one more time on stuff it hasnt seen
    We picked the best of forty checkpoints on the dev set. Which number goes in the report?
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
    is this overfitting
    This is the winner's curse, is it not?
    why would it go down
    what does carry over mean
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
    how do you say mcnemar
  answer: >-
    The test is named after Quinn McNemar, an American psychologist and statistician, who published
    it in 1947. The name is often said “MAK-ne-mar”.

- asked: |
    How do I run McNemar's test in Python?
    is there a library for this test
    does sklearn have mcnemar
    code for comparing two classifiers
    how to get the p value from the statistic
    Which function performs this in R?
    scipy function for the sign test?
    can the computer do it for me
    How do I turn the statistic into a p-value?
    scipy call for this?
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
    What should I report besides p?
    How would I write this up in a model review?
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
    how would i explain this to a junior
    Could I demonstrate this in class with real coins?
    What are the usual misconceptions on this topic?
  answer: >-
    Have each student toss 20 coins, as two equal models, and see how uneven some splits are.
    Remember the formula as “gap squared over sum”. Common slips are dividing by all the cases, and
    forgetting the other side.

- at: [comparing-models]
  asked: |
    What should I take away from this lesson?
    sum up the lesson
    tldr on comparing models
    what do i need to remember
    main points please
    Could you summarise the procedure for my notes?
    whats the recipe overall
    give me a checklist
    can you go over the whole thing again in short
    TL;DR for comparing two classifiers?
    What should the students take away from this lesson?
    It would help to see the whole procedure on one line before the exam.
    so first check if its luck and then check if its big enough
  answer: >-
    Test both models on the same cases, and ask whether luck could explain the gap. Then ask whether
    the gap is worth a change. Choose on one set, and report on a fresh one.

- at: [comparing-models]
  asked: |
    What comes after this lesson?
    whats next after comparing models
    where does this lead
    what do i learn next
    is there more statistics coming
    Which topic follows this one?
    do we use this later
    are we done with p values
    whats ranked results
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
    the ones where only one of them is right
    where they give different answers
    The discordant pairs
    Only the cases on which exactly one is correct carry any information.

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
    the ones they both got correct, that shows theyre good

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
    the ones they both messed up
    Shared failures seem the most informative to me, they show the hard cases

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
    cant tell, might just be chance
    Not significant, so I can't reject the null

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
    theyre both as good as each other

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
    its real but too small to care about
    Statistically significant, practically irrelevant
    The difference is unlikely to be chance, though negligible in size.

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
    a is way better because p is so small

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
    one percent chance theyre the same
    so im 99% sure a is better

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
    it drops because it just got lucky
    Regression to the mean, so it'll come in under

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
    should stay the same its the same model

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
    itll do better since its the best one

- asked: |
    What does it mean for a model to win a case?
    what counts as a win
    how does a model win one
    win what
    is a win just getting it right
    In what sense does one classifier win?
    what does win mean here
  answer: >-
    A model wins a case when it gets that case right and the other model gets it wrong.

- asked: |
    How big must a lead be before it is not luck?
    is 1% enough of a difference
    how much higher does it need to be
    is there a minimum gap
    why is such a small lead significant
    Can one judge from the size of the difference alone?
    how much is a little higher
    The accuracies differ by under three points, and yet it is significant.
  answer: >-
    There is no fixed size. It depends on how many cases there are, and on how alike the two models
    are. A small, steady lead can be clear, while a larger one on few cases is not.

- asked: |
    Can I just run the test again to check?
    why not repeat it a few times
    if i rerun it will i get a different winner
    just try it on more data
    would a second test set settle it
    Is replication not simpler than a significance test?
    cant you just run it again and see
  answer: >-
    Fixed models give the same answers on the same cases, so that adds nothing. Fresh cases do help,
    but labelling them costs time. A test tells you what the cases that you already have can show.

- asked: |
    What if the models hardly ever differ?
    they give almost the same predictions
    so few disagreements, does it even matter
    both got the exact same ones wrong
    why do they disagree so rarely
    If the classifiers nearly always concur, is a comparison worthwhile?
    What if they never disagree at all?
    Only 5 disagreements out of 600, these are practically the same model
  answer: >-
    Then their accuracies on this test must be close, and there is little evidence either way about
    which is ahead. On a large test that is useful news: you can choose by cost, speed or
    simplicity.

- asked: |
    What if both models are wrong, with different labels?
    they picked two different wrong classes
    is one wrong answer better than another
    where do two different mistakes go
    does a near miss count for anything
    How are distinct incorrect predictions treated?
    With several classes both can be wrong and still disagree. Where does that go?
  answer: >-
    Each answer counts as simply right or wrong. So two different wrong labels just count as both
    wrong.

- asked: |
    Is there an everyday analogy for comparing two models?
    explain it like im five
    can you give a real life example
    is it like two students sitting the same paper
    is it like a football match
    What illustration would help a non-technical audience?
    Is there an everyday analogy for looking only at the disagreements?
    Is there a sporting analogy for this effect?
  answer: >-
    Think of two equally able pupils who sit the same paper. One will still come out ahead, because
    the questions happened to suit them. In a class of 100 such pupils, somebody always comes top.

- at: [mcnemar, sign-test]
  asked: |
    What are the items in this story?
    what is a ticket
    tickets like for a concert?
    what are the models actually predicting
    does it matter what the things are
    What task are the two classifiers performing?
    what are tickets
  answer: >-
    They are just the test cases, such as support tickets that a model has to sort. The story plays
    no part in the working. You need only know which model was right on each.

- at: [mcnemar]
  asked: |
    Is it enough to say that the gap is not luck?
    its significant
    above the line so its a real difference
    reject the null
    one of them is better
    The difference is statistically significant.
    its over the cutoff so its not luck
  answer: >-
    Check the statistic against 3.84 first. If it is above, you also need to say which model is
    ahead, so look at which has the larger count of cases that it alone got right.

- at: [mcnemar, sign-test]
  asked: |
    How should I write my answer?
    how many decimals do you want
    can i type the working instead
    fraction or decimal
    do i need to round
    To what precision should the result be given?
    what does three significant digits mean
    can i leave it as a fraction
    do i write it as a percent
  answer: >-
    You can type a fraction or the working, and leave the arithmetic to me. For a decimal, give
    three significant digits, counted from the first that is not zero: 0.012345 becomes 0.0123.

- asked: |
    What is the cut-off at another significance level?
    what replaces 3.84 for 0.01
    critical value at 10%
    i want a stricter test, what number do i use
    chi square cutoff for 99%
    Which critical values should students be given?
    What's the cutoff for 1%?
  answer: >-
    With one degree of freedom, it is 2.71 for 10%, 3.84 for 5%, 6.63 for 1%, and 10.83 for 0.1%.

- asked: |
    What if some errors matter more than others?
    does mcnemar work with rare positives
    misses are worse than false alarms for us
    can i weight the cases by cost
    the winner has better accuracy but worse recall
    Does the test distinguish the two kinds of error?
    Our classes are heavily imbalanced, does that break it?
    False negatives cost us far more. Does the test weigh errors?
  answer: >-
    The test counts every error alike, so the large class can decide it. Run it on the positives and
    the negatives separately, or bootstrap the gap in total cost.

- asked: |
    How do I compare two models that predict numbers?
    can i use this for rmse
    what about regression
    my outputs arent right or wrong, theyre continuous
    how to compare log loss between two models
    What is the analogue for a continuous error?
    Does it apply to regression models?
  answer: >-
    Keep the pairing: on each case, take one model's error from the other's. Then use a paired
    t-test on those differences, or bootstrap their mean. McNemar's test needs answers that are
    simply right or wrong.

- asked: |
    Which thresholds should the two models use?
    my models output probabilities, where do i cut
    does the result depend on the threshold
    do i use 0.5 for both
    should i tune each one first
    Must the operating points be matched?
    Do both models need the same threshold?
  answer: >-
    Give each model the threshold that you would really use, chosen on other data. They need not be
    the same. The result then holds for the models at those thresholds.

- asked: |
    How can I show that two models are as good as each other?
    how do i prove theyre equal
    i just need the cheap model to be no worse
    what is an equivalence test
    non-inferiority instead?
    Is there a procedure for establishing equivalence?
    How would one show that two models really are equivalent?
  answer: >-
    Decide first how large a gap you could live with. Then put an interval on the gap, and see
    whether all of it lies within that limit. That is the idea of an equivalence test.

- asked: |
    How should I word the conclusion of a test?
    what sentence do i write at the end
    how do i phrase it in my homework
    do i say reject or accept
    wording for a non significant result
    Could you give a model statement of the result?
    How should a student word the conclusion for full marks?
  answer: >-
    Write either “At the 5% level, there is evidence that this model is the more accurate”, or
    “There is not enough evidence of a difference”. Give the statistic or the p-value too, and avoid
    the word “proves”.

- asked: |
    Is McNemar's test like Cohen's kappa?
    does it measure how much they agree
    why not use kappa for this
    is it an agreement score
    kappa vs mcnemar
    Both use a two-by-two table of paired results. How do they differ?
    Is this related to Cohen's kappa between the two models?
  answer: >-
    Kappa measures how much two sets of answers agree, beyond chance. McNemar's test asks whether
    their disagreements lean one way. Two models can agree closely, and one still be clearly better.

- asked: |
    Where is McNemar's test used?
    when would i use this in real life
    is it only for machine learning
    does it work for llm evals
    is it used in medicine
    In which fields is the test applied?
    Is the test used outside machine learning?
    Does anybody in industry really run McNemar?
    Can I use this to compare two LLM prompts?
  answer: >-
    It suits any paired yes-or-no results: two models or prompts on the same questions, two medical
    tests on the same patients, or opinions before and after an event. Many teams bootstrap the gap
    instead.

- asked: |
    What does “n choose k” mean?
    what is a binomial coefficient
    what is ncr on my calculator
    how do i count the ways to win twice
    do i need combinations
    How does one count the outcomes with k wins in general?
    whats n choose k
    can i use pascals triangle
  answer: >-
    It is the number of ways to pick which k of n tosses a model wins. The rows of Pascal's triangle
    list them: for 4 tosses, 0 to 4 wins come in 1, 4, 6, 4 and 1 ways.

- asked: |
    Can a p-value be more than 1?
    my p value is over 1
    i doubled it and got 1.2
    what range can p be in
    can p be negative or zero
    Doubling the tail sometimes exceeds one. What then?
    my p came out bigger than 1
  answer: >-
    A p-value is a chance, so it lies from 0 to 1. Check that you counted the smaller side, and
    divided by all the ways. For an even split, doubling counts the middle twice, and the p-value is
    just 1.

- asked: |
    Can a handful of disagreements ever be significant?
    whats the fewest disagreements that could work
    what if one model won every single one
    smallest possible p with so few
    is the test hopeless with this little data
    What is the minimum number of discordant pairs for significance?
    With 5 disagreements can it ever be significant?
  answer: >-
    It takes at least 6 disagreements for a two-sided p-value to fall below 0.05, and then one model
    must win them all. With so few, the test will miss most real gaps.

- asked: |
    Is the exact test Fisher's test, or a permutation test?
    is this fisher exact
    can i use fishers test on the table
    what about a randomisation test
    could i shuffle the predictions instead
    How does this relate to other exact tests?
    Is this Fisher's exact test?
    Is it the same as a permutation test?
  answer: >-
    It is a permutation test: swapping the two models' answers on each case at random gives these
    same coin tosses. Fisher's exact test is different, and is for two separate groups.

- asked: |
    What is p-hacking?
    can i keep testing until its significant
    what if i add cases until p drops
    can i try other metrics until one works
    is it cheating to report only the best run
    Does optional stopping invalidate the p-value?
    I got p = 0.06. Can I add data until it's under 0.05?
    Is this the same as p-hacking?
  answer: >-
    It is trying many analyses, or adding cases until the result pleases you, and reporting only
    that. Like trying many models, it gives luck extra chances. Fix the plan first, and say all that
    you tried.

- at: [sign-test]
  asked: |
    What would the formula give with so few disagreements?
    what if i use the squared formula anyway
    does the approximate test agree here
    how far off is chi squared on this one
    my p from the statistic is smaller than the exact one
    How large is the discrepancy between the two methods?
    What would the chi-squared formula have given here?
  answer: >-
    It tends to give too small a p-value. A split of 5 to 0 gives a statistic of 5, which is above
    3.84, yet its exact p-value is 0.0625.

- at: [comparing-models/p-value]
  asked: |
    What do “real” and “trivial” mean for a gap?
    what is a real gap
    real as opposed to what
    what is the question asking me
    what is meant by a wide margin
    Does "real" mean a difference in the population?
    what does real mean here
    what does what follows mean
    what does trivial mean
  answer: >-
    A real gap is one that would still be there on endless fresh cases. A trivial gap is too small
    to care about. “What follows?” asks which of the claims the numbers support.

- asked: |
    Is there a Bayesian way to compare two models?
    how do i get the probability that one model is better
    can i get a posterior instead
    what would a bayesian do here
    beta prior on the win rate?
    What is the Bayesian counterpart of this test?
    How would I get the actual probability that A is better?
  answer: >-
    Put a prior, such as a flat one, on the share of head-to-head wins that go to A. Update it with
    the wins of each model. The part of the result above one half is the probability that A is
    better.

- asked: |
    What is the prosecutor's fallacy?
    is this like the base rate thing
    is it like mixing up precision and recall
    what does the other way round mean
    p of data given null vs null given data
    Is this a case of the transposed conditional?
    Is this the prosecutor's fallacy again?
  answer: >-
    It is mistaking the chance of the evidence, given a claim, for the chance of the claim, given
    the evidence. Mixing up recall and precision is the same slip. So ask what a chance takes as
    given.

- at: [comparing-models/p-value]
  asked: |
    Could those numbers really occur together?
    is this example realistic
    how many disagreements would that take
    can 0.02 points really give p = 0.01
    did you just make those figures up
    Are the gap and the p-value mutually consistent?
    Are those figures even possible together, so small a gap with p = 0.01?
  answer: >-
    They are made up, but they fit. The gap is 200 cases in the million. That gives a p-value of
    about 0.01 if the models disagree on about 6,000 cases.

- asked: |
    Should we use p-values at all?
    i heard p values are bad
    arent significance tests outdated
    why not just report an interval on the gap
    why are p values controversial
    Is null hypothesis testing not discredited?
    Many statisticians say that we should abandon p-values altogether.
  answer: >-
    Much of the criticism is of misreading them, or of treating 0.05 as a verdict. They remain a
    useful check against luck. Give the gap and its interval too.

- asked: |
    Is it wrong to pick the model with the best score?
    so which one should i keep
    should i not choose the winner
    what if some really are better
    then how am i meant to choose
    Is selection by test performance still rational?
    so is picking the best one wrong
    What if the models aren't really equal?
  answer: >-
    Picking the top scorer is sensible: if the models do differ, it is your best bet. Choosing and
    measuring are two jobs, though, so give each its own set of cases.

- at: [comparing-models/many]
  asked: |
    Does the chosen model itself change?
    does it get damaged somehow
    is it retrained in between
    how will it do against the others next time
    will it win again
    Is this a change in the model or in the measurement?
    does the model actually get worse
    will it be worse than the other 99
  answer: >-
    The model is unchanged, and in truth it is no better or worse than the other 99. Only the cases
    change, and with them the luck.

- at: [comparing-models/many]
  asked: |
    How much of a test score can be luck?
    how big is the effect with 100 models
    can you put a number on it
    does it matter less with more test data
    is it guaranteed or just likely
    How large is the selection effect, typically?
    How big a drop should I expect?
    A larger test set would shrink this, right?
    Is the score certain to fall, or only on average?
  answer: >-
    Luck typically moves each score by about one standard error, up or down, and a larger test
    shrinks that. Among 100 unrelated scores, the extremes lie about 2.5 standard errors out. That
    is an average, not a promise.

- asked: |
    Does this affect leaderboards and benchmarks?
    why do kaggle rankings change at the end
    can i trust state of the art claims
    everyone tunes on the same benchmark
    why is there a private leaderboard
    Are league tables of models subject to the same problem?
    Is this why Kaggle leaderboards shake up?
    Does the same concern apply to published benchmarks?
  answer: >-
    Many entries scored on one set give luck many chances, and the top few are often within noise of
    each other. That is why contests keep a second, hidden test set for the final ranking.

- asked: |
    How can I simulate picking the best of many models?
    can i see this happen in code
    is there a class exercise for the 100 models
    quick numpy experiment for this
    can we do it with dice or coins
    Could you suggest a demonstration of selection bias?
    How could I simulate this for my class?
  answer: >-
    Let each person be a model: they toss a coin 20 times, and heads are right answers. Pick the top
    scorer, have them toss 20 more, and compare. In code, draw 100 binomial scores twice.

- asked: |
    How many flukes should I expect from many tests?
    if i run 20 tests will one be significant
    how many false positives from 100 comparisons
    whats the chance at least one looks better
    familywise error rate?
    How quickly do spurious findings accumulate?
    If I tested all hundred against a baseline, how many would be significant by chance?
  answer: >-
    With no real gaps and a 5% line, expect up to about 1 fluke in every 20 tests, or 5 in 100.
    Across 20 independent tests, the chance of at least one is about 64%.

- at: [mcnemar, sign-test, comparing-models/p-value, comparing-models/many]
  asked: |
    What are the steps of McNemar's test?
    give me the recipe
    what do i do first
    whole procedure from start to finish
    what goes on my cheat sheet
    Could you list the steps for a handout?
    what are the steps if i get this in homework
    what do i need to memorise
  answer: >-
    Count the cases that only A got right, x, and that only B got right, y. Work out (x − y)² / (x +
    y), and compare it with 3.84. If x + y is under about 25, count the coin tosses instead.

- asked: |
    Can I compare my model with a simple baseline this way?
    can model b be a dummy classifier
    is my model better than always guessing the common class
    can i test against our old rules
    how do i show it beats doing nothing
    May one of the two be a trivial classifier?
    Can I test my model against a majority-class baseline this way?
  answer: >-
    A baseline is just another model. Mark it right or wrong on each of the same cases, and run the
    test as usual.

- asked: |
    What would be a good exam question on comparing models?
    what might come up in the exam on this
    suggest a homework problem
    how can i test whether they understand it
    good interview question on this?
    I need an assessment item on paired comparisons.
    Could you suggest an exam question on McNemar's test?
  answer: >-
    Give two tables with the same two accuracies: one with a split of 12 to 2, and one with 110 to
    100. Ask students to test each, and to explain why the conclusions differ.

- asked: |
    Where can I read more about comparing models?
    any paper on this
    what should i cite for mcnemar in ml
    is there a book on it
    good source on significance tests for classifiers
    Could you recommend further reading?
    Is there a standard reference on comparing classifiers?
  answer: >-
    See Dietterich's “Approximate Statistical Tests for Comparing Supervised Classification Learning
    Algorithms” (1998). For many data sets, see Demšar's “Statistical Comparisons of Classifiers
    over Multiple Data Sets” (2006).

- at: [comparing-models]
  asked: |
    What do I need to know before this lesson?
    ive never done hypothesis tests
    do i need stats for this
    should i do the intervals lesson first
    do i need to know chi squared already
    What are the prerequisites for this topic?
    Do students need to have met hypothesis testing beforehand?
  answer: >-
    You need accuracy, squares and simple chances. The lesson brings in the p-value itself. “How
    sure is a score?” helps, since it shows how luck moves a score.

- asked: |
    What happens to the test if all the counts grow?
    same proportions but more data, what changes
    does the statistic scale with the sample size
    is 20 to 10 the same as 200 to 100
    why does a bigger test give a bigger statistic
    Is the statistic invariant to scaling the table?
    If I doubled every count, would the verdict be the same?
    would ten times the data with the same split make it significant
  answer: >-
    Doubling both counts doubles the statistic, since its top grows four times and its bottom only
    twice. So a lean that could be luck in a small test can be clear in a large one.
