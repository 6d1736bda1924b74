- asked: |
    What makes a result strong evidence?
    i dont get what a likelihood ratio is for
    it catches most ill people so why look at the healthy
    What is the intuition behind comparing the two rates?
    what does strong evidence mean
    why compare the ill with the healthy
    what is the idea behind the ratio
    why is high sensitivity not enough
    what does common among the ill mean
  answer: >-
    A result tells you something only if one class gives it more often than the other. The ratio
    says how many times as often, so it measures how far the result should shift your view.

- asked: |
    Which rate goes on top of the ratio?
    is it just tpr over fpr
    why a ratio and not the difference
    Does the diseased group form the numerator?
    which rate goes on top
    which way round do i divide
    is it ill over healthy
    what is the first rate and the second
    do i divide or subtract the rates
  answer: >-
    Divide the rate among the real positives by the rate among the real negatives. That holds for
    both ratios. If a result comes up in 50% of the ill and 20% of the healthy, its ratio is 2.5.

- at: [likelihood-ratios/evidence]
  asked: |
    Do I need the 100s in the sum?
    do i turn them into percentages first
    do the hundreds cancel
    is it out of 100 or 200
    can i just divide the two counts
    Does it matter whether I use counts or proportions?
    what if the groups were different sizes
    why dont the two numbers add up to 100
  answer: >-
    Each number is a rate within its own group of 100, so the 100s cancel. Counts, percentages and
    decimals all give the same ratio here. With groups of different sizes, work out each rate first.

- at: [likelihood-ratios/evidence]
  asked: |
    Are these two rates the sensitivity and false positive rate?
    is the first number recall
    is the healthy number the specificity
    why would healthy people test positive
    are the healthy ones false alarms
    How do these figures map on to the confusion matrix?
    so thats tpr and fpr
    what happened to the other ill people
  answer: >-
    The rate among the ill is the sensitivity, or recall, and the rest of the ill are missed. The
    rate among the healthy is the false positive rate, which is 1 − specificity.

- asked: |
    How do I put a likelihood ratio into words?
    what does an lr of 20 actually mean
    so im 20 times more likely to be ill
    does lr 8 mean 8 times the chance
    times as likely as what
    How should a student interpret the figure in a sentence?
    is it how likely they are to be sick
    what does that number tell me
  answer: >-
    It says how many times as often real positives get this result as real negatives do. The result
    multiplies the odds of being positive by that much. It does not multiply the chance, nor give
    it.

- asked: |
    Why is it called a likelihood ratio?
    what does lr stand for
    what does likelihood mean here
    is likelihood just probability
    what does the plus in lr+ mean
    Is this related to the likelihood ratio test in statistics?
    is it a bayes factor
    lr as in learning rate?
  answer: >-
    LR stands for likelihood ratio, and the + or − names the result. A likelihood is the chance of
    that result if the case is in a given class. The likelihood ratio test in statistics compares
    hypotheses in a similar way.

- asked: |
    What are sensitivity and specificity again?
    i forgot which is sensitivity and which is specificity
    is sensitivity just recall
    why the medical words now
    sens and spec in ml terms
    Could you remind me which class each of the two rates refers to?
    which one is about the healthy people
    i always mix those two up
  answer: >-
    Sensitivity, or recall, is the share of real positives that test positive. Specificity is the
    share of real negatives that test negative. Taking each from 1 gives the miss rate and the false
    positive rate.

- asked: |
    Why does LR+ use 1 − specificity?
    so the denominator is just fpr
    why cant i do sensitivity over specificity
    Why is the complement of the specificity taken?
    why 1 minus specificity
    why not divide by specificity
    what is one minus specificity
    where does the false positive rate come in
    what is the bottom of lr plus
  answer: >-
    LR+ is about positive results. Specificity is how often a real negative tests negative, so 1 −
    specificity is how often it tests positive.

- asked: |
    Why does a negative result need its own ratio?
    is lr- fnr over tnr
    Surely the negative ratio is the reciprocal of the positive one?
    can i get one ratio from the other
    what does lr- tell me
    why 1 minus sensitivity
    what is the top of lr minus
    is lr minus just one over lr plus
    why are there two ratios
  answer: >-
    A negative result has its own two rates. A real positive gives one at the miss rate, 1 −
    sensitivity, and a real negative gives one at the specificity. So you cannot get LR− from LR+
    alone.

- asked: |
    How do I remember the formulas for LR+ and LR−?
    they look the same to me
    mnemonic for the ratios?
    My students keep confusing the two expressions.
    how do i remember the two formulas
    i mix up lr plus and lr minus
    where does the 1 minus go
    any trick for these
    which formula is which
  answer: >-
    Sensitivity is always on top, and specificity is always on the bottom. The “1 −” goes on the
    class for which that result would be an error: the bottom for LR+, and the top for LR−.

- at: [likelihood-ratio, update-odds]
  asked: |
    Do I use percentages or decimals in the formula?
    is it 1 minus 76 or 100 minus 76
    i got a negative number on the bottom
    do i convert to 0.72 first
    can i leave them as percents
    Must the rates be expressed as proportions?
    how do i take a percent from 1
    my ratio is 100 times too small
  answer: >-
    Either works, if you keep to one. With decimals, take a rate from 1. With percentages, take it
    from 100, and use percentages on the top and the bottom alike.

- asked: |
    What is a good likelihood ratio?
    is 3 any good
    is bigger always better
    Are there conventional benchmarks for these ratios?
    why is near 0 good for a negative result
    how big should lr plus be
    is a small lr minus good
    what does rule in and rule out mean
    what counts as a strong test
  answer: >-
    A common guide is that an LR+ above 10 is strong evidence for a condition, and an LR− below 0.1
    is strong evidence against it. That is called ruling in and ruling out, though the chance
    beforehand still matters.

- asked: |
    Is a likelihood ratio a probability?
    i got 20, that cant be right
    does it have units
    Is there any upper bound on the ratio?
    can a ratio be more than 100 percent
    why is my answer so big
    should i give it as a percentage
    is lr negative below zero
    what is the range of lr
  answer: >-
    It is a multiplier, not a chance, so it can be any size from 0 upwards. The plus and the minus
    name the test's result, not the sign of the number.

- asked: |
    What does a likelihood ratio below 1 mean?
    why is the ratio less than one
    the result was negative so do i divide
    do i still multiply by 0.2
    why did the chance go down
    Is the procedure the same after a negative result?
    which ratio do i use for a negative test
    can lr+ be under 1
  answer: >-
    Use the ratio of the result that you got, and always multiply. A ratio below 1 means that real
    negatives get that result more often, so it lowers the odds. That is usual for a negative
    result.

- asked: |
    What happens to the ratios if a test is perfect?
    what if specificity is 100%
    dividing by zero when there are no false positives
    can lr be infinite
    what does an lr of 0 mean
    How is the ratio defined when no healthy person tests positive?
    what if sensitivity is 100%
    my fpr is zero
  answer: >-
    With no false alarms, LR+ divides by 0, and is undefined or called infinite. With no misses, LR−
    is 0. In a real sample, that often means only that there were too few cases to see an error.

- asked: |
    Does a negative result mean that the case is clear?
    so negative means im healthy
    why isnt the chance zero after a negative
    can you still be ill if the test says no
    does ruled out mean impossible
    Is a negative finding sufficient to exclude the disease?
    what about snout and spin
    high sensitivity rules out, right
  answer: >-
    A negative result lowers the odds by LR−, but seldom to 0. High sensitivity helps a negative to
    rule out, and high specificity helps a positive to rule in. Each ratio needs both rates, and the
    chance beforehand still matters.

- asked: |
    How are odds different from a chance?
    why is 10% 1/9 and not 1/10
    where does the 9 come from
    Are these the same odds as a bookmaker quotes?
    do i write 1:3 or a decimal
    what are odds
    how are odds different from chance
    what does 1 for and 9 against mean
    is odds the same as probability
    can odds be more than 1
    how do i write odds as one number
  answer: >-
    A chance compares the cases for with all the cases, and odds compare them with the cases
    against. A chance of 90% is 9 for and 1 against, so its odds are 9 / 1 = 9. Bookmakers usually
    quote the reverse, the odds against.

- asked: |
    Why must I convert to odds first?
    i multiplied the percent by the ratio and got over 100
    odds are annoying, cant we stay in probabilities
    Why does the update not apply to the probability itself?
    why convert to odds
    why not multiply the chance directly
    why does the ratio work on odds
    can i skip the odds step
    why three steps
  answer: >-
    The ratio says how the balance between positives and negatives changes, and that balance is the
    odds. Multiplying a chance could take you past 100%, which odds never do.

- asked: |
    How do I turn odds back into a chance?
    i multiplied and got more than 1, now what
    are the new odds the final answer
    Why is the denominator one plus the odds?
    why divide by 1 plus odds
    where does the 1 plus come from
    what is the last step
    how do i get a probability from odds
  answer: >-
    Odds of 19 mean 19 for and 1 against, which is 20 in all. So the chance is 19 / (1 + 19) = 95%.

- at: [update-odds]
  asked: |
    Do I need the likelihood ratio for the odds before?
    do i use the 8 yet
    which number do i start with
    is this just step 1
    odds before or after the test?
    Does the ratio enter into the prior odds?
    what do i multiply the ratio by
    when does the ratio come in
  answer: >-
    The odds before come from the starting chance alone: chance / (1 − chance). The ratio comes in
    afterwards, when you multiply those odds by it, and turn the result back into a chance.

- asked: |
    Where does the chance before the test come from?
    is the starting chance just the prevalence
    how would a doctor know that before any check
    what if i dont know the base rate
    Is the prior not rather subjective?
    where does the chance before come from
    what is pre test probability
    what are the old odds
    what is the prior
  answer: >-
    The chance before, or prior, is how common positives are among cases like this one. It comes
    from records or from judgement. If you are unsure of it, try a low and a high value, and see
    whether your decision changes.

- asked: |
    Is this just Bayes' theorem?
    what is post test probability
    is this bayes
    posterior = prior times lr?
    prove new odds = old odds x lr
    Could you derive the odds form from Bayes' rule?
    why does multiplying by the ratio work
    what are the new odds
  answer: >-
    It is Bayes' rule in odds form. Of those with this result, the positives number all positives ×
    their rate, and the negatives all negatives × theirs. Divide one by the other: new odds = old
    odds × LR.

- asked: |
    Can I do the update by counting people instead?
    can i just imagine 1000 patients
    is there an easier way than odds
    would a tree diagram work
    can i use a 2x2 table for this
    Would natural frequencies give the same result?
    is the chance after a positive just the precision
    is post test probability the ppv
  answer: >-
    Counting gives the same result. Split 1,000 cases by the starting chance, apply each class's
    rate, and see what share of those with the result are real positives. After a positive result,
    that share is the precision.

- asked: |
    Why can a strong result leave the chance low?
    big lr but still probably healthy?
    the test is positive so why isnt it certain
    does the same ratio always add the same amount
    what if the disease is very rare
    Why does one result move different patients by different amounts?
    lr 10 on a 1 in 1000 base rate
    i expected it to move more
  answer: >-
    The ratio multiplies the odds that you started with. An LR of 10 takes odds of 1 to 1,000 only
    to 1 to 100. A result moves the chance most when you were unsure to begin with.

- asked: |
    Is there a quick way to estimate the new chance?
    do doctors really do this in their head
    what is a fagan nomogram
    rule of thumb for lr
    any shortcut for the three steps
    Is there an approximation suitable for the bedside?
    when are odds and chance nearly equal
    mental maths version
  answer: >-
    While a chance stays small, it is nearly the same as its odds, so chance × LR is close.
    Otherwise use the three steps, or a Fagan nomogram, which is a chart that does them with a
    ruler.

- asked: |
    Why use likelihood ratios instead of precision?
    dont i need the prevalence to work out lr
    does the ratio change if the illness is rarer
    What do they add to the predictive values?
    do they depend on prevalence
    why do doctors use these
    what is the point of lr
    how is this different from ppv
  answer: >-
    Precision holds only for one prevalence. A likelihood ratio is built from rates within each
    class, so you can combine it with any case's own starting chance.

- asked: |
    Do likelihood ratios hold in every population?
    can i use a published lr in my clinic
    what is spectrum bias
    does it transfer to a new dataset
    what if the patients are milder
    Are the ratios truly constant across settings?
    will lr survive distribution shift
    same lr for young and old?
  answer: >-
    They hold while each class looks the same to the test. If the positives are milder somewhere, or
    the negatives look more like positives, the rates change, and so do the ratios.

- asked: |
    Is a likelihood ratio the same as an odds ratio?
    lr vs odds ratio
    what is the diagnostic odds ratio
    is it relative risk
    what if i divide lr+ by lr-
    Can the two ratios be combined in a single figure?
    is it like a risk ratio
    one number for the whole test?
  answer: >-
    They differ. A likelihood ratio compares how often two classes give one result. LR+ divided by
    LR− is the diagnostic odds ratio, one figure for the whole test, which hides whether it is
    better at ruling in or out.

- asked: |
    How do likelihood ratios relate to the ROC curve?
    does lr depend on the threshold
    is lr+ the slope on the roc
    what if the model gives a score and not yes or no
    lr for a continuous result
    Can one have a ratio for each range of test values?
    what happens to lr+ if i raise the cutoff
    link with auc?
  answer: >-
    Each threshold has its own ratios, and LR+ is the slope of the line from the origin to its ROC
    point. A band of scores can have a ratio too: its share of the positives over its share of the
    negatives.

- asked: |
    How do I get likelihood ratios in scikit-learn?
    python code for lr+
    is there a sklearn function
    compute lr from a confusion matrix
    from tp fp fn tn?
    What should my students call in the lab?
    class_likelihood_ratios usage
    how do i get these for my own model
  answer: >-
    class_likelihood_ratios(y_true, y_pred) in sklearn.metrics returns LR+ and LR−. From counts, LR+
    is TP / (TP + FN) divided by FP / (FP + TN), and LR− is FN / (TP + FN) divided by TN / (FP +
    TN).

- asked: |
    Are likelihood ratios used outside medicine?
    is this only for doctors
    would i use this in machine learning
    does it apply to spam or fraud
    is this how naive bayes works
    Where else might my students meet this idea?
    is a model the same as a test here
    what about dna evidence in court
  answer: >-
    They suit any evidence, whether from a medical test, a model or a forensic match. Naive Bayes
    works in this way, multiplying the odds by one ratio for each clue.

- at: [likelihood-ratios/useless]
  asked: |
    Is a ratio of 1 the same as odds or a chance of 1?
    is 1 the odds or the ratio
    does 1 mean 100% here
    what is the 1 a measure of
    you havent given a starting chance
    Do we not need the prior to answer this?
    how do i think about a ratio of one
    is this lr+ or lr-
  answer: >-
    The 1 is a likelihood ratio, which is neither a chance nor odds. Pick any starting chance, take
    it through the three steps with this ratio, and see where you end up.

- at: [likelihood-ratios/series, likelihood-ratios/second, likelihood-ratios/parallel, likelihood-ratios/same-again, two-tests, second-test]
  asked: |
    Why does a ratio of 1 change nothing?
    why wasnt lr 1 fifty fifty
    so lr 1 is a useless test
    is a coin flip lr 1
    is 1 the diagonal of the roc
    Why is unity the uninformative value?
    what about a ratio close to 1
    when is the ratio exactly one
  answer: >-
    Both classes give that result equally often, so it is no evidence either way. Multiplying by 1
    leaves the odds where they were, which is 50% only if you started there.

- asked: |
    What do “in series” and “in parallel” mean?
    so its AND versus OR
    is it like electric circuits
    what if the two tests disagree
    Does serial testing mean one after the other?
    what does in series mean
    what does in parallel mean
    how do series and parallel differ
    which one needs both tests
    does parallel mean at the same time
  answer: >-
    In series, a case is flagged only if both tests are positive. In parallel, it is flagged if at
    least one is. What counts is that rule, not when the tests are done.

- asked: |
    What does it mean for tests to err independently?
    is that conditional independence
    Why is independence assumed within each class and not overall?
    why do they have to be independent
    what does err mean
    what does err independently mean
    what does independent mean here
    what does within each class mean
    what is independence
  answer: >-
    To err is to make a mistake. Two tests err independently if, among cases of the same real class,
    one test's result tells you nothing about the other's.

- asked: |
    Why do we multiply the two tests' chances?
    cant i take the mean of a and b
    why not just use the better or the weaker test
    What justifies the product rule here?
    why multiply the chances
    why not average the two tests
    why not add them
    what does product mean
    do i add or multiply
  answer: >-
    The second chance applies only to the cases that got through the first. If half get through one
    test, and half of those get through the other, a quarter get through both.

- asked: |
    Which numbers do I multiply for two tests?
    theres four numbers, which do i need
    do i need specificity for the sensitivity part
    Why is one figure a plain product and the other a complement?
    when do i take it from 1
    do i multiply sensitivities or specificities
    how do i get the combined specificity
    how do i get the combined sensitivity
    how do i work out at least one
  answer: >-
    Sensitivity needs only the two sensitivities, and specificity only the two specificities. Ask
    which outcome needs both tests to agree, and multiply the two chances of it. If you want the
    opposite outcome, take the product from 1.

- asked: |
    Why do we take the product from 1?
    whats with all the one minuses
    why 1-(1-a)(1-b)
    i added them and got over 100%
    can i do a + b - ab
    Is inclusion and exclusion an equivalent route?
    why go through the errors
    why flip it and flip it back
  answer: >-
    “At least one” is the opposite of “neither”, and the chance of neither is a simple product.
    Adding the two chances counts twice the cases where both happen, so a + b − a × b works too.

- asked: |
    Why does a pair of tests get worse at one thing?
    how can two tests be worse than one
    why is the combined number lower than both
    why did sensitivity drop in series
    why does specificity fall in parallel
    It seems paradoxical that adding a test should lower a rate.
    why is it higher than either test
    cant i improve both at once
  answer: >-
    Needing both gives two chances to lose a real positive, but a false alarm must fool both tests.
    Accepting either gives two chances to catch one, and two chances of a false alarm. So one rate
    rises as the other falls.

- asked: |
    Does the order of the two tests matter?
    should the more sensitive one come first
    do i run b if a is already negative
    Is the combined performance symmetric in the two tests?
    does the order of the tests matter
    which test should go first
    what if i swap a and b
    why do the cheap test first
    is a then b the same as b then a
  answer: >-
    The order does not change the pair's sensitivity or specificity. It does change how many cases
    need the second test, so the cheap or gentle one usually goes first.

- asked: |
    Should I combine tests in series or in parallel?
    for cancer which would you pick
    and or or for my two fraud models
    Under what circumstances is each strategy preferred?
    should i use series or parallel
    which way of combining is better
    when would i require both
    when is either one enough
    are two tests always better than one
  answer: >-
    Requiring both makes a flag harder to get, which suits a job where false alarms are costly.
    Accepting either makes it easier, which suits a job where misses are. Each pays with more of the
    other error.

- asked: |
    Where are two tests used in real life?
    real example of series testing
    is this like screening then biopsy
    is it a cascade of models
    is this an ensemble
    Could you give my class an example of parallel testing?
    two stage pipeline same idea?
    does anyone actually do this
  answer: >-
    Screening followed by a biopsy is in series, as is a cheap filter before a costly model.
    Blocking a payment when either of two fraud checks objects is in parallel.

- asked: |
    Can I multiply the likelihood ratios of two tests?
    can i chain lrs
    does the posterior become the next prior
    how do the ratios link to two tests
    one positive and one negative result, how do i update
    May one update sequentially on several results?
    do log odds just add up
    combined lr for both positive
  answer: >-
    If the tests err independently, multiply the odds by the ratio of each result in turn, using LR+
    for a positive and LR− for a negative. The odds after one test are the odds before the next.

- asked: |
    What happens with three or more tests?
    what if i add a third test
    why not keep testing until sure
    majority vote of three?
    n tests in series
    Does the rule extend to any number of tests?
    best two out of three
    more tests always better?
  answer: >-
    With independent errors, keep multiplying. Each extra test in series cuts false alarms and adds
    misses, and in parallel it does the opposite. A majority vote of three similar, good tests can
    cut both.

- at: [two-tests]
  asked: |
    Do I need the prevalence to combine two tests?
    how many patients are there
    you didnt say how many are ill
    no base rate given
    can i pretend there are 100 people
    Is the size of each class not required?
    there are no counts in the table
    does it matter how rare it is for the pair
  answer: >-
    Sensitivity and specificity are each worked out within one class, so the size of the classes
    does not matter. You can picture 100 real positives, or 100 real negatives, and follow them
    through both tests.

- asked: |
    Why are positives less rare at the second test?
    does everyone get the second test
    so the first test's precision is the new base rate
    Why is a confirmatory test so much more convincing?
    why are positives less rare in the second test
    who takes the second test
    what does those that the first one picked out mean
    why does retesting help
    why is the prevalence higher the second time
  answer: >-
    Only the cases that the first test flagged go on. It kept most of the real positives and dropped
    most of the real negatives, so the group that is left is richer in positives.

- asked: |
    How do I work out the second test's results?
    which count goes with sensitivity
    do i multiply the healthy by the specificity
    what do i divide by at the end
    Which rate applies to those who are really healthy?
    what does positive again mean
    how do i work out the second test
    which rate do i use on which group
    how do i get the chance after both tests
    what is positive on both
  answer: >-
    It means that the second test flags the case too. Apply its sensitivity to the real positives
    that reached it, and 1 − specificity to the real negatives. Then find the share of those flags
    that are real.

- at: [second-test]
  asked: |
    Do I need the first test's sensitivity and specificity?
    whose sensitivity is that, first or second
    what are the first test's rates
    how many were tested at the start
    are the two counts the tp and fp of test one
    Is any information about the first test missing?
    do i need the original prevalence
    does its mean the second test
  answer: >-
    The rates given are the second test's. The first test has already done its work: the two counts
    are its true alarms and its false alarms, and they are all you need from it.

- at: [second-test]
  asked: |
    Why did the first test flag so many real negatives?
    more healthy than ill got an alarm??
    that first test is rubbish
    why so many false alarms
    how can healthy ones be flagged
    Is so poor a first stage realistic?
    why not skip straight to the second test
    first stage precision looks awful
  answer: >-
    When positives are rare, even a small false positive rate gives more false alarms than true
    ones. A cheap first test is still useful, since it leaves far fewer cases for a costly second
    one.

- at: [second-test]
  asked: |
    What about the positives that a test missed?
    what happens to the ill ones who test negative the second time
    dont we lose some real cases
    do the ones the first test missed count
    can stage two recover misses
    Is the gain in precision not bought at the cost of recall?
    where did the rest of the sick people go
    whats the downside of retesting
  answer: >-
    Those that the first test missed never reach the second, and the second loses a few more. That
    is the price of fewer false alarms. Neither lot is among the cases that were positive twice.

- at: [second-test]
  asked: |
    Where does the chance after the first test alone come from?
    how did you get the 31%
    what was it after one test
    first stage ppv?
    why did it jump so much
    How is the figure for the first test alone calculated?
    what does after the first test alone mean
    why is it so much better after two
  answer: >-
    It is the first test's true alarms divided by all its alarms. The second test keeps most of the
    true alarms and removes most of the false ones, so the share that is real jumps.

- asked: |
    What does “called back” mean?
    called back for what
    is called back the same as flagged
    does called back mean they have cancer
    is raised an alarm a positive result
    Is a call-back the prediction or the diagnosis?
    is positive good or bad here
    is testing positive the same as being ill
  answer: >-
    In the story about patients, it means being flagged and asked to return for more checks. That is
    the test's positive result, and the patient may still be healthy.

- at: [likelihood-ratios/same-again]
  asked: |
    What is a cyst, and which sums are meant?
    is a cyst cancer
    is the cyst a false positive
    I am not sure what calculation the question refers to.
    what is a cyst
    what does fools a scan mean
    what does harmless cyst mean
    what do these sums promise
    which sums do you mean
  answer: >-
    A cyst is a small sac of fluid, which can look like a tumour on a scan and so cause a false
    alarm. The sums are those that you did for two tests, where you multiplied their chances.

- at: [likelihood-ratios/series, likelihood-ratios/second, likelihood-ratios/parallel, two-tests, second-test]
  asked: |
    Are two tests really independent in practice?
    my two models use the same features
    what if the errors are correlated
    is that assumption realistic
    how do i check they are independent
    How should one proceed when conditional independence fails?
    both models trained on the same data, does the maths hold
    what if they make the same mistakes
  answer: >-
    Often they are not, since a hard case can be hard for both. The pair then usually gains less
    than the sums say. Run both on the same labelled cases, and measure the pair's rates directly.

- at: [likelihood-ratios/same-again]
  asked: |
    Is it ever worth repeating a test?
    so is a second scan pointless
    why do doctors retest then
    would a different test be better
    what about a second opinion
    When does replication of a test add information?
    what if the first error was random noise
    what should they do instead
  answer: >-
    It depends on what caused the first result. A repeat helps with a passing fluke, such as a
    blurred image. Ask whether the cause would still be there the next time.

- asked: |
    How should I teach likelihood ratios?
    what do students get wrong here
    how do i explain this to a patient
    simple way to picture it
    any classroom exercise
    Which misconceptions should I warn my class about?
    give me an analogy
    how do i explain lr to my boss
  answer: >-
    Count 1,000 people through a test first, then show that the odds give the same result faster.
    The usual slips are multiplying the chance instead of the odds, and forgetting the chance
    beforehand.

- asked: |
    What is the main point of this lesson?
    sum it up
    tldr
    what should i take away
    what do i need for the exam
    Could you summarise the key ideas?
    short version please
    what must i remember from all this
  answer: >-
    New odds = old odds × the likelihood ratio. Requiring two tests to be positive cuts false alarms
    and adds misses. Accepting either one does the opposite.

- asked: |
    How sure can I be of a likelihood ratio?
    confidence interval for lr
    is 100 people enough to trust it
    error bars on the ratio
    only a few false positives, is it stable
    What sampling uncertainty attaches to these ratios?
    could the ratio be luck
    small sample lr
  answer: >-
    LR+ often rests on a few false alarms, and LR− on a few misses, so a case or two can move them a
    lot. Give an interval, usually worked out on the log scale. The next lesson introduces
    intervals.

- at: [likelihood-ratios/useless]
  picks: "Nothing new"
  asked: |
    nothing
    it tells you nothing
    the odds stay the same
    useless result
    It is uninformative.
    times one changes nothing
    no information, posterior equals prior
    youre back where you started

- at: [likelihood-ratios/useless]
  picks: "The chance is now 50%"
  asked: |
    fifty fifty
    its a coin toss now
    evens
    half and half
    Either outcome is now equally probable.
    odds of one so a half
    equally likely ill or healthy
    one to one chance

- at: [likelihood-ratios/useless]
  picks: "The case is certain to be positive"
  asked: |
    definitely ill
    its a sure thing
    they have it for sure
    one means certain
    The diagnosis is confirmed.
    guaranteed positive
    a hundred percent sick
    no doubt its positive

- at: [likelihood-ratios/same-again]
  picks: "The two errors are not independent"
  asked: |
    the cyst is still there
    it will get fooled again
    the errors are correlated
    same scan makes the same mistake
    The independence assumption is violated.
    its a systematic error, not random
    both scans see the same lump
    the results depend on each other

- at: [likelihood-ratios/same-again]
  picks: "The second scan has a lower sensitivity"
  asked: |
    the second scan is worse
    it catches fewer the next time
    sensitivity drops on the repeat
    the repeat is less sensitive
    The later scan detects less disease.
    recall is lower second time round
    the scanner gets weaker
    it misses more on the second go

- at: [likelihood-ratios/same-again]
  picks: "The illness has become rarer"
  asked: |
    fewer people are ill now
    the prevalence went down
    the base rate dropped
    its less common the second time
    The disease is scarcer among those retested.
    not as many sick people left
    lower prior
    the illness is more rare by then
