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
    so evidence is about comparing the two groups not just how often its right
  answer: >-
    A result tells you something only if one class gives it more often than the other. The ratio
    says how many times as often, so it measures how far the result should shift your view.

- asked: |
    Which rate goes on top of the ratio?
    is it just tpr over fpr
    Does the diseased group form the numerator?
    which rate goes on top
    which way round do i divide
    is it ill over healthy
    what is the first rate and the second
    do i divide or subtract the rates
    which one is the first rate and which is the second
    So LR+ is simply the true positive rate over the false positive rate?
    Why are the ill on top in both ratios, even for a negative result?
    why is the ill one on top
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
    80 and 4 dont add up to 100
    do i do 80/4 or 0.8/0.04
    are there the same number of ill and healthy people then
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
    what about the 20 ill people it missed
    is 4 in 100 the specificity
    the test is right 80% of the time so isnt that the answer
  answer: >-
    The rate among the ill is the sensitivity, or recall, and the rest of the ill are missed. The
    rate among the healthy is the false positive rate, which is 1 − specificity. LR+ needs both.

- asked: |
    How do I put a likelihood ratio into words?
    what does an lr of 20 actually mean
    so im 20 times more likely to be ill
    does lr 8 mean 8 times the chance
    times as likely as what
    How should a student interpret the figure in a sentence?
    is it how likely they are to be sick
    what does that number tell me
    so an LR of 20 means i'm 20 times more likely to be ill
    is 0.368 the chance that they're ill after a negative
    does the 8 mean 8%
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
    What does "likelihood" mean here, as opposed to probability?
    what does the plus mean in LR+
    Is this the same likelihood ratio as in the likelihood-ratio test?
    Is a likelihood ratio the same thing as a Bayes factor?
    is LR short for logistic regression
    why is it called a ratio
  answer: >-
    LR stands for likelihood ratio, and the + or − names the result. A likelihood is the chance of
    that result in a given class, and the ratio divides one by the other. It is the simplest Bayes
    factor, and the likelihood ratio test compares hypotheses in a similar way.

- asked: |
    What are sensitivity and specificity again?
    i forgot which is sensitivity and which is specificity
    is sensitivity just recall
    why the medical words now
    sens and spec in ml terms
    Could you remind me which class each of the two rates refers to?
    which one is about the healthy people
    i always mix those two up
    i forgot what sensitivity and specificity are
    what does 1 minus sensitivity stand for
    what does sensitivity of 72% actually mean for a patient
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
    why is it 1 minus specificity
    i did sensitivity over specificity why is that wrong
    for LR+ do i use both of the percentages
  answer: >-
    LR+ is about positive results, and needs both rates. Specificity is how often a real negative
    tests negative, so 1 − specificity is how often it tests positive.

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
    Is LR− simply the reciprocal of LR+?
    do the two ratios add up to 1
    why does a negative result need its own ratio
    why does the negative formula divide by specificity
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
    How can I remember which formula has the 1 minus on top?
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
    do i use 72 or 0.72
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
    is 20 good
    what does rules a case out mean
    what counts as a good LR−
    3 times as likely doesnt sound like much
  answer: >-
    A common guide is that an LR+ above 10 is strong evidence for a condition, and an LR− below 0.1
    is strong evidence against it. That is called ruling in and ruling out. From 2 to 5, or 0.2 to
    0.5, is modest. The chance beforehand still matters.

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
    is the answer a percentage
    how can it be bigger than 1, all the other metrics were under 1
    is LR minus a negative number
    Does LR+ have an upper limit?
    is a likelihood ratio a kind of probability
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
    what if the result was negative
    Does a ratio below one lower the probability?
    why is smaller better for the negative one
  answer: >-
    Use the ratio of the result that you got, and always multiply. A ratio below 1 means that real
    negatives get that result more often, so it lowers the odds, and the smaller it is, the further
    they fall. That is usual for a negative result.

- asked: |
    What happens to the ratios if a test is perfect?
    what if specificity is 100%
    dividing by zero when there are no false positives
    can lr be infinite
    what does an lr of 0 mean
    How is the ratio defined when no healthy person tests positive?
    what if sensitivity is 100%
    my fpr is zero
    What if no healthy person ever tests positive? One would divide by zero.
    what would a ratio of 0 mean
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
    I was taught SpPin and SnNout. How does that relate?
    so a negative doesnt mean im definitely fine
  answer: >-
    A negative result lowers the odds by LR−, but seldom to 0. High sensitivity helps a negative to
    rule out, and high specificity helps a positive to rule in. Each ratio needs both rates, and the
    chance beforehand still matters.

- asked: |
    How are odds different from a chance?
    why is 10% 1/9 and not 1/10
    where does the 9 come from
    Are these the same odds as a bookmaker quotes?
    what are odds
    how are odds different from chance
    what does 1 for and 9 against mean
    is odds the same as probability
    can odds be more than 1
    what are odds, i thought they were the same as chance
    my odds came out bigger than 1 is that ok
    bookies say 9 to 1, is that the same thing backwards
    how do I teach odds to a class that has never placed a bet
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
    Why can I not multiply the probability by the ratio directly?
    25% times 8 is 200% which cant be right
    why go to odds and back, seems a lot of faff
  answer: >-
    The ratio says how the balance between positives and negatives changes, and that balance is the
    odds. Multiplying a chance could take you past 100%. Odds can be any size, and always turn back
    into a possible chance.

- asked: |
    How do I turn odds back into a chance?
    i multiplied and got more than 1, now what
    are the new odds the final answer
    Why is the denominator one plus the odds?
    why divide by 1 plus odds
    where does the 1 plus come from
    what is the last step
    how do i get a probability from odds
    why divide by 1 plus odds at the end
    i got 2.67 and it says wrong
    what do i do after multiplying by 8
    the answer says 0.333 x 8 twice, why
  answer: >-
    After multiplying you still have odds, so divide them by 1 + those same odds. Odds of 19 mean 19
    for and 1 against, which is 20 in all. So the chance is 19 / (1 + 19) = 95%.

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
    do I need the 8 for this first step
    how do i turn 25% into odds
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
    where does the 25% come from in real life
    what does before any check mean
    are pre-test probability and prior the same thing
    What if I do not know the prior probability?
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
    Is this just Bayes' theorem in another form?
    Could you prove that posterior odds equal prior odds times the ratio?
    what does new odds = old odds x LR mean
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
    so the chance after is just the precision?
    Is there a way to do it with counts rather than odds?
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
    It went from 25% to 73%. Would it rise by as much from 1%?
    still only 73% after a positive, so they might not be ill
    can a test have a high LR and still be mostly wrong when it says positive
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
    what's a fagan nomogram
    When may one treat odds and probability as roughly equal?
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
    don't I need the prevalence for this
    how is this different from precision
    why do we need yet another metric
    Why should one quote likelihood ratios rather than predictive values?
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
    Do likelihood ratios carry over from one population to another?
    does the second test's sensitivity change because the group is sicker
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
    what's the diagnostic odds ratio
    is it the same as relative risk or an odds ratio
  answer: >-
    A likelihood ratio compares how often two classes give one result, while relative risk compares
    how often two groups fall ill. LR+ divided by LR− is the diagnostic odds ratio, one figure for
    the whole test, which hides whether it is better at ruling in or out.

- asked: |
    How do likelihood ratios relate to the ROC curve?
    does lr depend on the threshold
    is lr+ the slope on the roc
    what if the model gives a score and not yes or no
    lr for a continuous result
    Can one have a ratio for each range of test values?
    what happens to lr+ if i raise the cutoff
    link with auc?
    is it the slope on the ROC curve
    does the LR change if I move the threshold
    what about a continuous score instead of positive or negative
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
    how do I get these from a confusion matrix
    is there an sklearn function for it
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
    Are likelihood ratios used in court?
    does this work for spam or fraud or just medicine
    why do doctors use this and ML people don't
  answer: >-
    They suit any evidence, whether from a medical test, a model or a forensic match. Doctors like
    them because each patient starts from a different chance. Naive Bayes works in this way too,
    multiplying the odds by one ratio for each clue.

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
    is a ratio of 1 the same as odds of 1
    is it LR+ or LR- in this question
    with a ratio of 1 what was the chance before, it doesnt say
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
    is that the diagonal on the roc curve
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
    so it's a logical AND
    what if A says yes and B says no
    what does parallel mean, at the same time?
    so this one's an OR
    does either include both being positive
    Is this the same as series and parallel circuits?
    what does the two together mean
    so series is stricter and parallel is more lenient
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
    What precisely does "err independently" mean?
    why does it say within each class
    what does it mean that its errors are independent of the first's
    If the tests are independent, how can they both be detecting the same illness?
  answer: >-
    To err is to make a mistake. Two tests err independently if, among cases of the same real class,
    one test's result tells you nothing about the other's. Over all cases they still tend to agree,
    since both follow the truth.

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
    why multiply and not add or average
    why does the chance of both get smaller when you multiply
  answer: >-
    A product is what you get by multiplying. The second chance applies only to the cases that got
    through the first. If half get through one test, and half of those get through the other, a
    quarter get through both.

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
    do i need the specificity column for the sensitivity
    Is the combined specificity not simply the better of the two?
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
    why are there so many 1 minuses
    why not add the two sensitivities, i get over 100
    Can I use A + B − AB instead?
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
    what does a false alarm must fool both mean
    what does each test can lose an ill patient mean
    what does a miss must get past both mean
    why does each test add false alarms
    are the combined numbers always lower than both tests
    what does cuts false alarms and adds misses mean
    what does does the opposite mean at the end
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
    Does it matter which of the two tests is done first?
    we run a cheap filter then an expensive model, which should have the high recall
  answer: >-
    The order does not change the pair's sensitivity or specificity. It does change how many cases
    need the second test, so the cheap or gentle one usually goes first. In series it must miss very
    little, as its misses are lost for good.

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
    When would one choose series rather than parallel?
    which is better overall, series or parallel
    0.637 is awful, why would anyone do this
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
    is this like a cascade of classifiers
    is this why they do a biopsy after screening
    where is parallel testing actually used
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
    can i chain two results by multiplying the LRs
    What is the likelihood ratio of the two tests combined?
    so each result's answer becomes the starting point for the next
    can I do this in log odds and just add
    Could I get the same result with the likelihood ratio?
  answer: >-
    If the tests err independently, multiply the odds by the ratio of each result in turn, using LR+
    for a positive and LR− for a negative. The odds after one test are the odds before the next. On
    a log scale, the ratios simply add.

- asked: |
    What happens with three or more tests?
    what if i add a third test
    why not keep testing until sure
    majority vote of three?
    n tests in series
    Does the rule extend to any number of tests?
    best two out of three
    more tests always better?
    what about three tests
    81% still isn't certain, would a third test help
    is this like ensembling with majority vote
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
    does the series formula depend on prevalence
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
    what does picked out mean
    why are positives less rare the second time
  answer: >-
    Only the cases that the first test flagged go on. A useful test keeps a larger share of the real
    positives than of the real negatives, so the group that is left is richer in positives.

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
    do i use 180 or 580
    For the healthy ones, do I multiply by the specificity or by its complement?
    is it the 400 times 0.9
    isnt the answer just 95%
  answer: >-
    Positive again means that the second test flags the case too. Apply its sensitivity to the real
    positives that reached it, and 1 − specificity to the real negatives. Then find the share of
    those flags that are real.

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
    don't I need the first test's sensitivity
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
    why did the first test flag more healthy than ill, its rubbish
    why not give everyone the better test to begin with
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
    What has become of the ill patients whom the first test missed?
    so 9 ill people get sent home by the second test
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
    where does the 31% come from
    why is the chance so much higher after two tests
    does the second test make the first one's false alarms go away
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
    Does positive mean good news or bad news here?
    what does called back mean
    what does raised an alarm mean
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
    what's a cyst
    what does these sums refer to
    what does fools a scan mean, false positive?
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
    Is independence realistic for two tests of the same disease?
    my two models are trained on the same data, are their errors correlated
    Surely the healthy patients who failed the first test are likelier to fail the second?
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
    does repeating a test ever help
    would a second doctor reading the same scan count
    what does a different kind of test mean
  answer: >-
    It depends on what caused the first result. A repeat, or a second reader, helps with a passing
    fluke, such as a blurred image or a slip. Ask whether the cause would still be there the next
    time, and whether it would sway a test that measures something else.

- asked: |
    How should I teach likelihood ratios?
    what do students get wrong here
    simple way to picture it
    any classroom exercise
    Which misconceptions should I warn my class about?
    give me an analogy
    What do students usually get wrong with likelihood ratios?
  answer: >-
    Count 1,000 people through a test first, then show that the odds give the same result faster.
    The usual slips are multiplying the chance instead of the odds, and forgetting the chance
    beforehand.

- at: [likelihood-ratios]
  asked: |
    What is the main point of this lesson?
    sum it up
    tldr
    what should i take away
    what do i need for the exam
    Could you summarise the key ideas?
    short version please
    what must i remember from all this
    can you sum up the lesson
    this is too many formulas, is there one idea behind them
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
    how do you put a confidence interval on an LR
  answer: >-
    LR+ often rests on a few false alarms, and LR− on a few misses, so a case or two can move them a
    lot. Give an interval, usually worked out on the log scale. The lesson “How sure is a score?”
    introduces intervals.

- asked: |
    Why divide the two rates instead of subtracting them?
    why divide and not subtract
    why a ratio and not the difference
    isnt the gap between them good enough
    tpr minus fpr seems more natural
    i took one from the other, whats wrong with that
    What does the quotient capture that the difference does not?
  answer: >-
    The ratio is what multiplies the odds, and the gap cannot do that. Rates of 50% and 49% are one
    point apart, and so are 2% and 1%. The first result barely moves the odds, while the second
    doubles them.

- asked: |
    Can two different tests have the same LR+?
    could two very different tests have the same LR+
    I notice that accuracy is never mentioned. Can a more accurate test have a lower LR+?
    does a high lr+ mean it catches most cases
    is lr+ enough to describe a test
    can a test with low sensitivity have a big ratio
    is the test with the bigger lr+ always the better one
    same lr+ so same performance?
  answer: >-
    They can. Rates of 98% and 14% give an LR+ of 7, and so do 7% and 1%, though that test misses
    nearly everyone. LR+ judges only a positive result, and not accuracy as a whole, so look at LR−
    too.

- asked: |
    What do “rate” and “real positives” mean?
    what does rate mean
    what are real positives and real negatives
    what does as common in one class as the other mean
    are real positives the same as true positives
    rate of what
    what is a class here
    does real positive mean ill or tested positive
    Among whom is each rate calculated?
  answer: >-
    The real positives are the cases that truly have the condition, whatever the test says, and the
    real negatives are the rest. Those are the two classes. A rate is the share of one class that
    gets a given result, so it says how common that result is there.

- asked: |
    What if LR+ is below 1, or LR− is above 1?
    can LR+ be less than 1
    my LR- came out above 1
    can lr+ be under 1
    my two ratios look the wrong way round
    what if healthy people test positive more often
    lr+ is 0.5 on my model, whats going on
    Could a positive result count against the disease?
  answer: >-
    Then the test points the wrong way, which happens only when sensitivity and specificity add up
    to less than 1. More often the sum is upside down or the labels are swapped, so check those
    first.

- asked: |
    Which matters more, LR+ or LR−?
    which matters more LR+ or LR-
    which of the two should i look at
    for screening which ratio do i want
    do i have to report both
    can one be strong and the other weak
    Which ratio should guide the choice of a test?
  answer: >-
    To confirm a condition, look for a large LR+. To rule one out, as in screening, look for a small
    LR−. A test can be strong at one and weak at the other, so report both.

- asked: |
    Can I get sensitivity and specificity back from the two ratios?
    Can one recover the sensitivity and specificity from the two ratios?
    can you go backwards from lr+ and lr-
    the paper only gives the ratios, how do i get the rates
    invert the lr formulas
    do the two ratios hold all the information
    Are the two descriptions of a test equivalent?
  answer: >-
    You can, if the ratios differ. Specificity = (LR+ − 1) / (LR+ − LR−), and then sensitivity = LR+
    × (1 − specificity).

- asked: |
    Are a test, a scan and a model the same thing here?
    it said test before and now it says model
    what is a scan in this, is it the test
    what is the test exactly
    is the model a medical test
    does test mean the test set
    is a check the same as a test
    The terms test and model seem to be used interchangeably.
  answer: >-
    Here a test is anything that calls a case positive or negative: a scan, a blood test or a model.
    The sums are the same for all of them. It does not mean a test set.

- at: [update-odds]
  asked: |
    How do I write odds as one number?
    as one number? i wrote 1 to 3
    how do I type the odds, with a colon?
    do i write 1:3 or a decimal
    can i give the odds as a fraction
    do you want something to one
    is it for over against or the other way
    In what form should the odds be entered?
  answer: >-
    Divide the number for by the number against. Odds of 2 to 5 are 2/5, or 0.4, and you can type
    either of those.

- asked: |
    Can a result ever make the chance 0 or 100%?
    what if the starting chance is 0
    can the chance ever reach 100%
    my covid test was positive twice, does that make it certain
    when can you be completely sure
    what if the prior is exactly 1
    do enough positive results give certainty
    what are the odds for a 100% chance
    Can any evidence shift a prior of zero?
  answer: >-
    Only a result that one class never gives can do that. Other evidence takes you nearer to 0 or
    100%, but not all the way. And a starting chance of exactly 0 or 100% never moves.

- at: [likelihood-ratios/series, likelihood-ratios/second, likelihood-ratios/parallel, two-tests, second-test, likelihood-ratios/same-again]
  asked: |
    When does a test have a likelihood ratio of 1?
    Can a test with 90% sensitivity still have a ratio of 1?
    If LR+ is 1, must LR− be 1 as well?
    would you ever get exactly 1 in practice
    can a sensitive test still be useless
    what sens and spec give lr 1
    what about a test that says yes to everyone
    if one ratio is one is the other too
    Under what condition are both ratios unity?
  answer: >-
    It does when sensitivity and specificity add up to 1, as 90% and 10% do. Then LR+ and LR− are
    both 1, where they are defined. Real data seldom gives exactly 1, but a worthless test comes
    close.

- at: [likelihood-ratios/evidence, likelihood-ratios/same-again, likelihood-ratio, update-odds, two-tests, second-test]
  asked: |
    How much does a larger or smaller ratio move the chance?
    what about 1.1 or 0.9, close to one
    is LR+ of 20 twice as good as 10
    does double the lr mean double the chance
    is 0.1 as strong as 10
    how do i compare a ratio under 1 with one over 1
    is the lr scale linear
    Is a ratio of two of any practical consequence?
  answer: >-
    Ratios act on the odds, so doubling the ratio doubles the new odds, not the chance. From 50%, a
    ratio of 2 gives 67%, and 10 gives 91%. A ratio of 0.1 is as strong as 10, the other way, while
    1.1 or 0.9 does little.

- at: [two-tests]
  asked: |
    Why can I not treat both rates in the same way?
    why cant i just multiply the specificities too
    Why is it now the specificities that are multiplied?
    i multiplied both columns and one was wrong
    why does multiplying work for one and not the other
    why has the method swapped round
    what does spec a times spec b give
    Why are the two calculations not symmetrical?
  answer: >-
    A product is the chance that both things happen. Multiplying the sensitivities gives the chance
    that both tests flag a real positive. Multiplying the specificities gives the chance that both
    clear a real negative. Ask whether this rule needs both, or only one.

- at: [two-tests]
  asked: |
    What do I get by multiplying the two error rates?
    i got 0.013, what is that
    how do i get the chance that both tests are wrong
    my answer is tiny, is that the false positive rate
    i did both one minuses and multiplied, now what
    how often do they both miss
    is that small number the answer
    What does the product of the complements represent?
  answer: >-
    That is the chance that both tests are wrong about a case of that class. It is an error rate, so
    to get the share on which at least one test is right, take it from 1.

- at: [two-tests, second-test, update-odds, likelihood-ratio]
  asked: |
    Why does your figure differ slightly from mine?
    i got 0.8075 and you say 0.808
    is yours just rounded
    i had more decimals than that
    the last digit is different from my answer
    do i need to give all four digits
    Has the displayed result been rounded?
  answer: >-
    Results are rounded for display, so an exact value may have more digits than you see. You can
    type the exact value, or the working that gives it.

- asked: |
    Why use two tests instead of the better one alone?
    A is better at both so why use B at all
    why is one test not enough
    running two tests costs double, is it worth it
    what if one of the two tests is useless
    whats the point of adding a weaker test
    does a worse second model add anything
    why not just make one good test
    Is the second test worth its cost?
  answer: >-
    A weaker test still adds evidence if it makes different mistakes, while one that only guesses
    adds none. Work out the errors with and without it, and weigh those that it saves against its
    price and the errors that it adds.

- asked: |
    Does every case need both tests?
    does everyone have to take both tests
    in parallel if the first is positive do you bother with the second
    can i stop after the first one
    can you short circuit it
    if a says no do i still run b
    how many second tests would be needed
    Must both tests always be administered?
  answer: >-
    You can stop once the result is settled. In series, a negative first test settles it, and in
    parallel a positive one does. The pair's rates are the same either way.

- asked: |
    Can I follow two tests by counting cases?
    could you show it with 1000 people
    Would a tree diagram help here?
    show me two tests with actual people
    i get it better with counts than percentages
    can i draw a tree for a and b
    four way table for both tests?
    How would natural frequencies work for a pair of tests?
  answer: >-
    Take 100 real positives, and two tests that each catch 60%. The first catches 60, and the second
    catches 36 of those, and 24 of the other 40. So 36 are caught by both, and 84 by at least one.
    Then do the same for real negatives.

- asked: |
    What does combining two tests do to precision?
    what happens to precision in series
    In parallel, what happens to the predictive values?
    if both are negative how sure can i be
    does ppv go up if both must be positive
    what about npv with either positive
    can i trust a flag more with two tests
    how reassuring are two negatives
    How are the predictive values affected by the combination rule?
  answer: >-
    With two useful, independent tests, requiring both raises precision, so a flag is more
    convincing. Accepting either makes a clear result more convincing, as it takes two negatives,
    and precision often falls. The exact figures need the prevalence.

- at: [second-test]
  asked: |
    Which cases go on the bottom for the final chance?
    where did 211 come from
    why do we only count the ones positive twice on the bottom
    is the last answer the precision of the two stage pipeline
    what is the total for the last step
    why not divide by everyone who was retested
    do i add my two answers together
    is it tp over tp plus fp again
    Which group are we conditioning on?
  answer: >-
    You know that the case was positive twice, so only such cases count. Add the real positives and
    the real negatives that were positive again, and divide the first by that total. It is the
    precision of the pair.

- at: [second-test]
  asked: |
    Why do you ask how many I expect?
    why do you say expect, is it not exact
    what if the expected number isn't a whole number
    would it be exactly that many
    can i have half a patient
    is expect just the average
    should i round the count
    Is this an expectation in the statistical sense?
  answer: >-
    A rate says what happens on average, and a real group would land a little above or below that.
    So the expected count is the group's size times the rate, and need not be whole.

- asked: |
    What if the first test is positive and the second negative?
    what if the second test comes back negative
    which one do you believe if they conflict
    do a positive and a negative cancel out
    am i in the clear if the retest is negative
    whats the chance after mixed results
    How should discordant results be interpreted?
  answer: >-
    In series the case is cleared, and in parallel it is flagged. For its chance, multiply the odds
    by the first test's LR+ and the second's LR−, if they err independently. Those seldom cancel
    exactly.

- asked: |
    How do I remember which is series and which is parallel?
    i keep mixing up series and parallel
    i always get those two the wrong way round
    trick for series vs parallel
    which one is and, which is or
    is there a picture for the two ways
    My students confuse the two arrangements.
  answer: >-
    Picture two gates. In series they stand one behind the other, so you must get through both to be
    flagged. In parallel they stand side by side, so either one will do.

- asked: |
    Can combining tests improve both rates at once?
    is there a way to improve both sensitivity and specificity
    must one always go down
    can i get the best of both
    is there a smarter rule than and or or
    what about combining the scores rather than the decisions
    Is the trade-off unavoidable?
  answer: >-
    With fixed tests, “both” and “either” each give up one rate for the other. To gain on both,
    retune the two thresholds, combine the tests' scores in one model, or take a majority of three
    good tests.

- asked: |
    Could I just move one test's threshold instead?
    couldn't I just lower the threshold on one test instead
    isnt this the same trade off as the cutoff
    why add a test when i can make the first stricter
    how is series different from raising the threshold
    does a second test beat the roc curve of the first
    What does a second test offer that a new cut-off does not?
  answer: >-
    Moving a threshold only slides along that test's ROC curve. A second test brings new evidence,
    so the pair can reach a point above that curve. Compare the two ways at the same sensitivity.

- at: [two-tests]
  asked: |
    Are these the same two tests as before?
    the 0.987 is the same as before, is that a coincidence
    did the table change
    can i reuse my last answer
    why are a and b different now
    ive seen that number already
    Do the figures carry over from the previous question?
  answer: >-
    Each question draws its own rates, so use the table on this screen. A result that matches an
    earlier one does so by chance.

- asked: |
    How can I check whether two tests err independently?
    How would I check whether two tests are independent?
    how do i measure error correlation between two models
    how do you know they dont make the same mistakes
    is there a test for conditional independence
    what data would i need to verify the assumption
    can i tell from sens and spec alone
  answer: >-
    Run both on the same labelled cases. Within each class, count how often both are wrong, and
    compare that with the product of their two error rates. The separate rates alone cannot tell
    you.

- at: [likelihood-ratios/series, likelihood-ratios/second, likelihood-ratios/parallel, two-tests, second-test]
  asked: |
    How much do linked errors change the results?
    How far out can the formulas be if the errors are correlated?
    what if the two tests always agree
    can errors be negatively correlated
    does the same problem apply to misses
    whats the worst case if they arent independent
    what if b is just a copy of a
    Can the combined rates be bounded without independence?
  answer: >-
    If the tests always agree, the pair is no different from one test. Real pairs usually share some
    misses and some false alarms, so one rate rises less than the sums say, and the other falls
    less. Tests that seldom err on the same case do the opposite.

- at: [likelihood-ratios]
  asked: |
    How do the two halves of this lesson fit together?
    what do likelihood ratios have to do with two tests
    why are we suddenly doing two tests
    where did the odds go
    do i need lr for the series questions
    these feel like separate topics
    What connects combining tests with the odds update?
  answer: >-
    Both are about adding up evidence. One result multiplies the odds by its ratio, and a second,
    independent result multiplies them again. The sums for series and parallel describe the same two
    tests by their rates.

- at: [likelihood-ratios]
  asked: |
    Which formulas do I need from this lesson?
    which formulas do i need to learn
    list all the formulas
    cheat sheet please
    what should go on my revision card
    put the equations in one place
    Could you collect the formulae for a handout?
  answer: >-
    LR+ = sensitivity / (1 − specificity), and LR− = (1 − sensitivity) / specificity. New odds = old
    odds × LR. For two tests, multiply the chances when both things must happen, and take the
    product from 1 for the opposite.

- asked: |
    What would make a good exam question on likelihood ratios?
    Could you suggest an exam question on this?
    how does this come up in exams
    homework idea for this topic
    what would an interviewer ask about this
    whats a typical problem on lr
    I need one problem with several linked parts.
  answer: >-
    Give a test's sensitivity and specificity, and two patients with different starting chances. Ask
    for both ratios, and for each patient's chance after a positive result. Then ask why the same
    result leaves them so far apart.

- at: [likelihood-ratios]
  asked: |
    What comes before and after this lesson?
    whats next
    Which earlier lessons does this depend upon?
    what should i revise if this is hard
    where does this lead
    do we use odds again later
    what do i need to know first
    Where does this sit in the course?
  answer: >-
    It builds on recall, specificity and base rates. Next comes a lesson on how sure a score is.
    Odds return later, to correct a model's scores for a new prevalence.

- asked: |
    How do I explain a likelihood ratio to someone else?
    how would I explain an LR to a patient
    how do i say it without mentioning odds
    how do i tell a non technical person what the result means
    plain words for a worried patient
    what do i put on the slide for management
    How should the result be communicated to a lay audience?
  answer: >-
    Give the chance before and after, as counts. For a ratio of 10, you might say: “Before the test,
    about 1 in 100 people like you had it. With this result, about 9 in 100 do.”

- asked: |
    What ratio do I need to reach a given chance?
    How do I find the ratio needed to reach a given probability?
    how strong must the test be to get to 90%
    can i solve for the lr from before and after
    work backwards from the posterior
    what lr gets me over a half
    How good must a test be to cross a treatment threshold?
  answer: >-
    Divide the odds that you want by the odds that you have. Going from 10% to 90% means going from
    odds of 1/9 to 9, which takes a ratio of 81.

- at: [two-tests, second-test]
  asked: |
    Should I turn the percentages into decimals first?
    do i turn the percentages into decimals first
    i multiplied the percents and got thousands
    how do i multiply two percentages
    do i use 95 or 0.95 here
    my combined figure is way over 100
    Must the rates be proportions before they are multiplied?
  answer: >-
    Turn them into decimals before you multiply. So 50% of 60% is 0.5 × 0.6 = 0.3, which is 30%.
    Multiplying 50 by 60 gives a figure that is 100 times too large.

- asked: |
    What if there are more than two results or classes?
    does LR work for more than two classes
    what if the result is inconclusive
    what about a borderline result
    can a test say low medium or high
    lr with three diseases
    multiclass version of the odds update?
    Does the method extend beyond a binary outcome?
  answer: >-
    Every possible result, even “unclear”, has its own ratio: its rate among real positives over its
    rate among real negatives. With more classes, multiply each one's chance by how often it gives
    that result, and scale the products to add up to 1.

- asked: |
    How do I combine two models in code?
    how do i combine two models' predictions in python
    series and parallel in numpy
    how do i and two prediction arrays
    code for flag if either model fires
    how do i evaluate the combined classifier in sklearn
    How would my students implement the two rules?
  answer: >-
    With two arrays of true-or-false predictions, a & b is series, and a | b is parallel. Score the
    result against the true labels as you would any model. That needs no assumption about their
    errors.

- asked: |
    How do I remember the three steps of the update?
    Is the order of the three steps important?
    how do i remember the three steps
    can i multiply first and convert after
    i forget which way to convert
    when is it 1 minus and when is it 1 plus
    mnemonic for the odds update
    Must the steps be taken in that sequence?
  answer: >-
    Go into odds, multiply, and come back out, always in that order. Going in, divide by 1 minus the
    chance. Coming out, divide by 1 plus the odds.

- at: [update-odds]
  asked: |
    What does “the chance now” mean?
    what does the chance now mean, now as in after the test?
    now as opposed to when
    do you want the posterior
    is this the after one
    does now include the result
    Is it the post-test probability that is wanted?
  answer: >-
    It is the chance once you know the result, also called the posterior or post-test probability.
    Give a chance, from 0 to 1, and not odds.

- asked: |
    How many cases would the pair of tests flag in all?
    how many people end up being called back in total
    what share of everyone ends up positive
    how big is the workload with two tests
    overall alert rate for the combination?
    how many get flagged altogether
    How would one estimate the total number of referrals?
  answer: >-
    Add the true alarms and the false ones: real positives × the pair's sensitivity, plus real
    negatives × (1 − the pair's specificity). So you need the size of each class.

- asked: |
    Can two tests together ever be perfect?
    Can the combined sensitivity ever reach 100%?
    can the pair catch everyone
    can i get false alarms down to zero
    what if one of them has 100% sensitivity
    does it get to 1 with enough tests
    Can either combined rate attain unity?
  answer: >-
    With independent errors, a combined rate reaches 100% only if one of the tests already has it.
    Otherwise each extra test brings one rate nearer to 100%, and pushes the other down.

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
    multiplying by one leaves the odds where they were
    the test is pointless, you learn nothing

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
    It is even odds, so fifty-fifty.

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
    1 means 100% so they're definitely ill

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
    the cyst is still there so it'll trip the scan again
    its the same scan so it makes the same mistake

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
    the second go is just worse at finding things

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
    There are fewer ill people left by the second scan.
