- asked: |
    Where do the prices come from?
    who says a blocked message is worth five dollars
    Those figures seem arbitrary. Is there any basis for them?
    how do I estimate misclassification costs for my own product
    My students will ask how one arrives at such prices in practice.
    who decides the cost
    why is one error $5
    how can you put a price on a mistake
    are the costs made up
  answer: >-
    These prices are made up. In real work they are estimates of the money, time or harm that each
    error causes. Only their ratio decides which model is cheaper.

- asked: |
    Do the right answers cost anything?
    so i just ignore the ones it got right
    do TP and TN go into the total cost
    Should the correct decisions not earn a reward to set against the errors?
    does the correctly blocked spam count towards the bill
    do right answers cost anything
    why only the errors
    what about the cost of true positives
    do i include the correct ones in the bill
  answer: >-
    Here a right decision costs nothing, so the bill has just two items: the false positives and the
    false negatives.

- asked: |
    Which price goes with which error?
    i keep mixing up the two prices
    is the 5 for the false positives or the false negatives
    How does one calculate the total cost of the errors?
    whats the formula for the cost
    so its count times price for each and then add
    how do i match the prices
    what do i multiply by what
    how do i add up the bill
  answer: >-
    Match each price to its kind of error by the words of the story. Multiply each count by its own
    price, and add the two amounts.

- asked: |
    Is the bill a total, or do I divide it?
    should I normalise the cost by n
    is it an average or just the sum
    Does the number of cases enter the calculation of cost?
    do i need the 5572 for the bill
    do i divide by the total
    is the cost per message
    do i need the dollar sign
    is the cost a share
  answer: >-
    The bill is a total, so don't divide unless the question asks for a cost for each case. You need
    only the two error counts and their prices.

- asked: |
    Do I need to type the unit?
    do i need the dollar sign
    should i write points after it
    is the answer in dollars or just a number
    Must the currency be stated in the answer?
    what units do you want
    can i leave off the symbol
    can I type the sum without working it out
  answer: >-
    The number alone will do. You can also type the working, with * to multiply, and I will do the
    arithmetic.

- asked: |
    How can a model with fewer errors be worse?
    surely the one with less mistakes wins
    35 is less than 59 so why isnt that the end of it
    It seems paradoxical that a lower error count could mean a higher cost.
    so higher accuracy doesn't mean cheaper
    why not just pick the most accurate one
    is the cheaper model always the less accurate one
    how can fewer errors be worse
    why is the model with more mistakes better
    is the more accurate model not always cheaper
  answer: >-
    Errors differ in price, and a few dear ones can cost more than many cheap ones. So the more
    accurate model may or may not be cheaper: only the bills tell you.

- at: [costs/running]
  asked: |
    Which filter is ours, and which is the rival?
    whats this other filter
    is B the competitor
    Am I right that model A is the filter from the earlier lessons?
    which row is ours
    what is a rival filter
    which one is model a
    which is model b
    why the same messages
  answer: >-
    Model A is our filter, and model B is the rival, a second one that we might use instead. Trying
    both on the same messages makes the comparison fair.

- at: [costs/running]
  asked: |
    Where do the 35 and the 59 come from?
    what is 35 against 59
    i dont see 59 in the table
    is 59 the cost
    are 35 and 59 just FP plus FN
    Do the totals of 35 and 59 play any part in the calculation?
    do i use the 35
    which model has the 59 errors
  answer: >-
    They count the errors, without prices. Model A makes 1 + 58 = 59, and model B makes 15 + 20 =
    35. For a bill, keep the two kinds apart.

- at: [costs/symbols]
  asked: |
    Which symbols in the picture are the errors?
    which dots do i count
    what do the filled and empty circles mean
    where are the blocked genuine ones
    i cant see which are the mistakes
    How should I read the two rows of this diagram?
    which circles are FP and which FN
    is a hollow dot in the top row a mistake
  answer: >-
    A hollow symbol in the blocked row is a genuine message that was blocked. A filled one in the
    delivered row is spam that got through. The rest are right, and cost nothing.

- at: [costs/symbols, costs/running]
  asked: |
    Why does blocking a genuine message cost more than spam?
    why is a false positive dearer here
    id rather lose a text than get spam
    isnt letting spam through the worse thing
    Why should a blocked message be five times as costly as delivered spam?
    phishing is way more expensive than one lost sms
    why 5 and 1 and not the other way round
    I thought false negatives were the expensive ones
  answer: >-
    In this story a blocked genuine message may be a login code or a call for help, while spam is
    only a nuisance. If the spam were dangerous, you would set other prices.

- at: [costs/symbols, costs/running]
  asked: |
    Is a blocked genuine message a false positive?
    which one is the false positive here
    is delivered spam FP or FN
    remind me what false negative means for the filter
    Which class is being treated as positive in this example?
    so FN is the spam that got through
    are the false positives the real texts that were stopped
    i forgot which error is which with spam
  answer: >-
    Spam is the positive class. So a genuine message that is blocked is a false positive, and spam
    that is delivered is a false negative.

- at: [costs/variant, cheaper-model]
  asked: |
    Which error in this story is the false positive?
    the prices are in words but the table says false positives
    which column does the first price go with
    is a harmless bag that was searched FP or FN
    How do I map the story's two errors onto the columns?
    is the missed one the false negative
    cant tell which description is which column
    is a good one that got flagged a false positive
  answer: >-
    Start from the positive class, which is what the model looks for. A false positive was flagged
    but is not in that class. A false negative is in it, but was missed.

- at: [costs/variant, cheaper-model]
  asked: |
    Do I need the accuracy column?
    what is the accuracy there for
    do i multiply by the percent
    is accuracy a red herring
    Does the accuracy shown in the table enter into the cost?
    should i use the percentages
    why show accuracy if we go by cost
    can I ignore the first column
  answer: >-
    The accuracy plays no part in the bill. It is there so that you can see whether the more
    accurate model is also the cheaper one.

- at: [costs/variant, cheaper-model]
  asked: |
    What are penalty points?
    why points and not dollars
    what does harm in points mean
    are points the same as money
    Must the costs be expressed in currency?
    is a penalty just a cost weight
    are more points good or bad
    do i treat the points like prices
  answer: >-
    Penalty points are a price for harm that is hard to put in money. Add them up just as you would
    dollars. Fewer is better.

- at: [costs/variant, cheaper-model]
  asked: |
    What does it mean to ship a model?
    shipped where
    what does shipped mean
    is shipping the same as deploying
    I am unfamiliar with the term shipped in this context.
    what does going by cost mean
    do i want the bigger or the smaller total
    so we keep whichever has the lower bill
  answer: >-
    To ship a model is to put it to real use. Going by cost, that is the one whose errors add up to
    the smaller bill.

- asked: |
    Is a higher cost better or worse?
    what is a good cost
    is that bill a lot
    how low should the total be
    Against what baseline should a total cost be judged?
    do we want it low
    how do I know if the cost is acceptable
    what would it cost with no model at all
  answer: >-
    Lower is better, but a bill means little alone. Compare it with other models on the same cases,
    and with the bills for flagging everything and for flagging nothing.

- asked: |
    Would other prices change which model wins?
    what if the prices were swapped
    what if a miss cost more instead
    at what cost ratio do the two models break even
    How sensitive is the conclusion to the assumed costs?
    when do they tie
    so the winner depends on the prices
    what if my cost estimates are off
  answer: >-
    They can, if each model makes fewer of one kind of error. The two tie when one's extra false
    positives cost as much as the other's extra false negatives. If unsure of your prices, try a
    range.

- asked: |
    What if both errors cost the same?
    what if the prices are equal
    with unit costs is this just the error count
    Does equal pricing reduce this to accuracy?
    what if each mistake is 1 dollar
    so accuracy assumes equal costs
    what does count every error the same mean
    how do accuracy and f1 treat errors alike
  answer: >-
    With equal prices the bill just counts the errors, so it ranks models as accuracy does. The
    formulas for accuracy and F1 give FP and FN the same weight, however dear one of them is.

- asked: |
    Does only the ratio of the prices matter?
    what if i double both prices
    would 50 and 10 work the same as 5 and 1
    can I scale the costs
    Need one know the absolute costs, or merely their relative size?
    does it matter if its pounds or dollars
    i only know one is about five times worse
    is a cost ratio enough
  answer: >-
    The ratio is enough to rank models. Doubling both prices doubles every bill, so the order stays
    the same. You need real amounts only to say how much is saved.

- asked: |
    How can you put a price on a life?
    you cant put money on someones health
    pricing a missed cancer feels wrong
    Is it ethical to express human harm as a cost?
    what about things like reputation or trust
    some harms have no dollar value
    how do I handle intangible costs
    seems cold to turn suffering into a bill
  answer: >-
    It is hard, and people disagree. But any choice of model trades one harm for another, and a
    price puts that trade in the open. You can also fix a minimum recall, then cut the false alarms.

- asked: |
    What if each case has its own cost?
    not every mistake costs the same amount
    some frauds are way bigger than others
    can I weight errors by transaction value
    Is a single fixed price per error not an oversimplification?
    example dependent costs
    some blocked texts matter more than others
    what if the cost varies from one customer to the next
  answer: >-
    Then add up the actual cost of each wrong case, such as the amount of each missed fraud. One
    price for each kind of error is a simplification, best thought of as an average.

- asked: |
    What if a true positive costs something too?
    acting on a real alarm isnt free
    what is a cost matrix
    can I use profit or utility instead
    How would one include the benefit of a correct detection?
    we pay for every manual review even the right ones
    can all four cells have a price
    how do i add in gains
  answer: >-
    Give all four cells a price, with gains as negative costs, and add up count × price. That table
    is called a cost matrix.

- asked: |
    Can I compare bills from different test sets?
    why test both on the same data
    what if one model saw more cases
    what is expected cost per prediction
    Is the total cost comparable between samples of unequal size?
    wont a bigger dataset always cost more
    does the bill depend on prevalence
    will the cost carry over to production
  answer: >-
    A bill grows with the number of cases, and shifts with the share that are positive. So compare
    models on the same cases. To forecast, use the cost per case, on data like that in real use.

- asked: |
    How do I make a model's bill smaller?
    can we make the filter avoid the expensive mistake
    should I tune the threshold for cost
    what is cost sensitive learning
    Can the classifier be trained to respect these costs?
    do class weights do this
    how do i improve my f2
    does picking a beta change the model itself
  answer: >-
    A price or a beta only changes how you score the model. To change what it does, move its
    threshold, or give one class more weight in training. Later lessons cover thresholds.

- asked: |
    Could the gap between two bills be just luck?
    is that difference significant
    one false positive is a tiny sample
    would the same model win on other data
    How much confidence can we place in a comparison of costs?
    do I need error bars on cost
    the totals are close so does it matter
    how noisy is the bill
  answer: >-
    It could, above all when the dear errors are few, since each one moves the bill a lot. Later
    lessons show how sure a score is, and how to compare two models.

- asked: |
    What does beta do?
    i dont get this beta thing
    what does it mean to tilt F1
    what does favours recall mean
    How should the parameter beta be interpreted?
    is beta just a weight
    what is the b in f beta
    what is beta
    what does tilt mean
    how do i choose beta
    is beta a price
  answer: >-
    Beta says how much more recall matters to you than precision. Above 1 the score leans towards
    recall, and below 1 towards precision.

- asked: |
    How do I choose a beta?
    how do i know which beta to pick
    what beta should I use for my project
    is there a rule of thumb for setting it
    On what grounds does one select a value of beta?
    why 2 and not 3
    who decides beta
    should I tune beta as a hyperparameter
  answer: >-
    Choose it from the stakes, before you see any scores. Go above 1 if a miss is worse, and below 1
    if a false alarm is. How far is a judgement, and 2 and 0.5 are the usual picks.

- at: [costs/beta, choose-beta]
  asked: |
    How do I tell which error is worse in the story?
    both sound bad to me
    what does stakes mean
    theres no numbers so how do i decide
    Which part of the description indicates the graver error?
    is the bad one here a miss or a false alarm
    what am i meant to look for in the text
    which is the positive class in this one
  answer: >-
    What the model looks for is the positive class. Decide which of the two outcomes is a missed
    positive and which is a false alarm. Then ask which does more harm.

- asked: |
    Which error goes with recall, and which with precision?
    does recall mean fewer misses
    remind me what precision punishes
    if false negatives hurt which metric do I care about
    Why does a costly miss imply an emphasis on recall?
    i mix up precision and recall
    which one is about false alarms
    how do FP and FN link to the two rates
  answer: >-
    Misses, or false negatives, lower the recall. False alarms, or false positives, lower the
    precision. So lean towards the one that the worse error spoils.

- asked: |
    How do I remember which way beta goes?
    i always forget if big beta is recall or precision
    any trick for the direction
    mnemonic for f2 versus f0.5
    Is there a memorable way to fix the direction of beta for students?
    high beta means what again
    does a small beta favour precision
    so bigger beta means recall matters more
  answer: >-
    Think of beta as the size of the net. A big beta wants a big net that misses nothing, which is
    recall. A small one wants a careful catch, which is precision.

- asked: |
    Is F1 just F-beta with a beta of 1?
    what happens when beta is 1
    is that why its called f1
    how is F2 different from F1
    Does the general formula reduce to the ordinary F1 score?
    what does the 2 in f2 stand for
    is f2 just double f1
    when would i leave beta at one
  answer: >-
    The number after the F is the beta. A beta of 1 gives F1, which weighs precision and recall
    alike, and suits errors that are about equally bad. F2 is the same blend, leaning towards
    recall.

- asked: |
    What happens with a very large or very small beta?
    what if beta is 0
    what about beta 100
    limit as beta goes to infinity
    What are the limiting cases of the F-beta family?
    can beta be negative
    can beta be any number
    is there a maximum beta
  answer: >-
    Beta can be any number above 0. As it shrinks towards 0 the score becomes the precision, and as
    it grows the score approaches the recall.

- asked: |
    Is beta the ratio of the two costs?
    is beta a price
    if a miss costs 5 times more is beta 5
    how do I convert costs to a beta
    Does a beta of 2 mean that recall is twice as important?
    is it twice or four times the weight
    should beta be the square root of the cost ratio
    will f beta and the bill pick the same model
  answer: >-
    Beta is not a price. F2 is often said to make recall twice as important, though its formula
    counts a miss as four false alarms. F-beta and a bill can disagree, so use prices if you have
    them.

- asked: |
    Where do the 4 and the 5 come from?
    is the 5 the five dollars from before
    why 1 plus beta squared
    What is the purpose of the constant in the numerator?
    why is it 4 when beta is 2
    what is the multiplier at the front for
    why 5 on top
    why is beta squared
    what does squared mean
    what is the little 2
  answer: >-
    They come from beta, not from any price. Recall gets a weight of beta², and precision a weight
    of 1. The top holds their sum, 5 for F2, so that a perfect model scores 1.

- asked: |
    Why is beta squared?
    why not just use beta on its own
    what is the reason for the square
    Is there a principled justification for squaring the parameter?
    squaring seems arbitrary
    why beta^2 rather than beta as the weight
    whats the point of squaring it
    would it work without the square
  answer: >-
    It is a convention that gives beta a meaning. With the square, a small gain in recall is worth
    the same as one in precision just when the recall is beta times the precision.

- asked: |
    How do I square beta?
    what does squared mean
    what is the little 2
    is beta squared beta times 2
    how do i type the power
    How does one square a value below 1?
    how do you square a half
    do I square the 1 as well
  answer: >-
    Multiply beta by itself, so a beta of 4 gives 16, and 0.1 gives 0.01. Square beta alone, before
    you add the 1. To type a square, write 4^2 or 4*4.

- asked: |
    Why is the weight beside precision if it favours recall?
    looks like a typo, the 4 is on precision
    Surely beta squared ought to multiply the recall in the denominator?
    that formula looks backwards
    which one gets multiplied on the bottom
    does it matter if I swap precision and recall
    why is the 4 next to precision if it favours recall
    the weight is on the wrong one
    why multiply precision by 4
    should the 4 not go with recall
  answer: >-
    It looks backwards, but beta² does belong beside the precision. Divide the top and bottom by
    precision × recall, and the bottom becomes beta² / recall + 1 / precision. So the weight really
    falls on recall.

- asked: |
    When do I use costs, and when F-beta?
    why do we need two methods
    should I report expected cost or F2
    Is F-beta not merely a poor substitute for a proper cost analysis?
    what if i dont know the prices
    what do people use in industry
    when do i use costs and when f-beta
    why not always use costs
    which is better costs or beta
  answer: >-
    Use costs when you can estimate them, since a bill is easy to explain. F-beta is for when you
    know only which error is worse.

- asked: |
    How is the F-beta formula derived?
    is it still a harmonic mean
    where does this formula come from
    is F2 a weighted average of precision and recall
    Could you show that this is a weighted harmonic mean?
    why not just take 0.8 recall plus 0.2 precision
    why not a simple weighted mean
    prove the f beta formula
  answer: >-
    It is a weighted harmonic mean: average 1 / recall and 1 / precision with weights beta² and 1,
    then turn the result over. Unlike a plain weighted mean, it collapses if either rate is near 0.

- asked: |
    Can I get F-beta straight from the counts?
    f2 in terms of tp fp fn
    is there a shortcut without precision and recall
    can i skip the two rates
    Is there an equivalent expression in the cells of the matrix?
    count form of f beta please
    how much does a false negative weigh in f2
    quicker way from the table
  answer: >-
    F2 = 5 × TP / (5 × TP + 4 × FN + FP). For another beta, put beta² in place of the 4, and 1 +
    beta² in place of each 5.

- asked: |
    How do I put the numbers into the F-beta formula?
    what order do i do it in
    where do the brackets go
    does the 4 multiply both things on the bottom
    Should I evaluate the numerator and denominator separately?
    how do i work out f2
    i got more than 1 for f2
    too many steps i am lost in this formula
  answer: >-
    Work out the top, then the bottom, then divide. On the bottom, beta² multiplies only the
    precision, and the recall is added after. If you type the working, put brackets round the whole
    bottom.

- asked: |
    Do I put in percentages or decimals?
    do i use 69 or 0.69
    should i change the percents first
    does the formula work with percent values
    Must the rates be converted to proportions beforehand?
    can I mix a percent and a decimal
    is 50% the same as 0.5 in here
    how much can i round the precision and recall first
  answer: >-
    Decimals are safest, so 80% goes in as 0.8. Use the same form for both rates, keep about four
    decimals, and round only at the end.

- asked: |
    Is F2 always higher than F1?
    why did the score go up from f1
    why is my f2 lower than f1
    so a bigger beta just inflates the score
    Under what conditions does F2 exceed F1?
    should f2 come out closer to the recall
    when are f1 and f2 equal
    same model but different score how
  answer: >-
    F2 is higher than F1 when the recall is above the precision, and lower when it is below. If the
    two rates are equal, every beta gives that same value.

- asked: |
    What range can F-beta take?
    can f2 go above 1
    does the 2 mean its out of 2
    is it always between precision and recall
    How might one sanity-check an F-beta result?
    can it be higher than the recall
    wont the 5 make it too big
    what is the best possible f2
  answer: >-
    F-beta always lies between the precision and the recall, and so between 0 and 1. It is 1 only
    when both are 1. A result outside the two rates means a slip.

- asked: |
    What is a good F2 score?
    is 0.8 good for f2
    is that f beta any good
    what F-beta should I aim for in production
    Is there an accepted standard for an adequate F-beta?
    what does the f2 number actually tell me
    how do i explain this score to my boss
    is f2 a percentage of something
  answer: >-
    Higher is better, but no cut-off suits every job. It is a blend, not a share of any cases, so
    use it to rank models and report the precision and recall beside it.

- asked: |
    Can I compare scores that use different betas?
    can i compare one models f1 with anothers f2
    why not pick the beta that gives the best score
    why must the team use one score
    Could an author not flatter a model by the choice of beta?
    isnt that just gaming the metric
    should I report several betas
    what does rank its models by one score mean
  answer: >-
    To rank models fairly, score them all with one beta on the same cases. Fix that beta beforehand,
    and say which it is, since a model scores higher under a beta that leans to its stronger rate.

- asked: |
    Why not just use recall, if misses matter more?
    why bother with precision at all then
    just maximise recall instead of f2
    If false alarms are the concern, why not report precision alone?
    does f2 ignore precision
    it found everyone so why isnt the score perfect
    what does f2 add over recall
    cant i just look at the one i care about
  answer: >-
    One rate alone is easy to cheat: flagging everything gives a recall of 1, and flagging only the
    surest case can give a precision of 1. F-beta leans towards one rate, but still counts the
    other.

- asked: |
    Does F-beta use the true negatives?
    do i need tn for f2
    where does the 4824 go
    do the healthy ones sent home count
    Is F-beta, like F1, blind to correct rejections?
    do i need the total for f2
    which cells does f2 need
    what about the big number in the corner
  answer: >-
    F-beta uses only TP, FP and FN, through the precision and the recall. Like F1, it ignores the
    true negatives.

- asked: |
    What if the precision or the recall is zero?
    what if it finds nothing
    f2 when tp is 0
    can f beta be undefined
    What becomes of the score when no case is flagged?
    what if i divide by zero
    what if the model never raises an alarm
    when is f2 zero
  answer: >-
    With no true positives and at least one error, F-beta by its counts is 0, whatever the beta. If
    nothing is flagged, the precision itself is undefined.

- asked: |
    How do I get F-beta in scikit-learn?
    python code for f2
    is there an sklearn function for this
    how do I use fbeta_score
    Which library routine should my class use for F-beta?
    can i grid search on f2
    how to make a scorer with beta
    f0.5 in code
  answer: >-
    Call fbeta_score(y_true, y_pred, beta=2), from sklearn.metrics. To tune a model by it, pass
    make_scorer(fbeta_score, beta=2) as the scoring.

- asked: |
    How do I work out the bill in code?
    is there a cost metric in sklearn
    python for total error cost
    how do I write a custom cost scorer
    How might students compute misclassification cost in software?
    can i cross validate on dollars
    snippet for pricing fp and fn
    how to automate the bill
  answer: >-
    With labels 0 and 1, unpack tn, fp, fn, tp = confusion_matrix(y_true, y_pred).ravel(), then
    multiply fp and fn by their prices and add. To tune by it, wrap your function in make_scorer
    with greater_is_better=False.

- asked: |
    Where are F2 and F0.5 used in real life?
    does anyone actually use f2
    give me a real example of a low beta
    typical use cases for F0.5
    Could you suggest an application of each for a lecture?
    when would precision matter more
    what jobs need a high beta
    is f beta common at work
  answer: >-
    A high beta suits work such as screening, where a miss is grave. A low one suits work such as
    automatic grammar correction, where a wrong change annoys more than a missed one.

- at: [costs/f2-symbols]
  asked: |
    Why is the precision 0.5 and the recall 1 here?
    where does the 0.5 come from
    what does half of its alarms are false mean
    how is recall 1
    How do the stated rates follow from the picture?
    is the 0.5 the beta
    what does called back mean
    do i need to count the dots
  answer: >-
    The test calls back 6 patients, which are its alarms, and 3 are ill, so its precision is 0.5. No
    ill patient is sent home, so its recall is 1. Those two rates are all you need.

- at: [costs/f2-symbols]
  asked: |
    Do I need the F1 of 0.667?
    what is the 0.667 for
    where did 0.667 come from
    do i put f1 into the formula
    Is the F1 value required in order to find F2?
    can I get f2 from f1
    why tell me the f1
    why isnt f1 0.75 here
  answer: >-
    It is there only for comparison. F1 is 2 × 0.5 × 1 / (0.5 + 1) = 0.667. F2 is worked out afresh
    from the precision and the recall.

- at: [costs/f2-running]
  asked: |
    Is F2 the right score for a spam filter?
    why f2 for spam when blocking is worse
    shouldnt we use f0.5 for this filter
    earlier false positives cost more so why favour recall
    Does this not contradict the prices given earlier?
    f2 seems the wrong choice for texts
    which beta would really suit our filter
    why are we weighting recall on spam
  answer: >-
    With our prices a blocked genuine message is the worse error, so a beta below 1 would suit the
    filter better. F2 is here as practice on numbers that you know.

- at: [costs/f2-running]
  asked: |
    How do I get the precision and recall from this table?
    which numbers do i need first
    do i divide by 690 or 747
    row or column for precision
    Which totals serve as the denominators of the two rates?
    i forgot how to do recall
    why are we doing precision again
    where do i start with this matrix
  answer: >-
    F2 needs both rates, and both have TP on top. Precision divides it by all the messages that were
    blocked, and recall by all those that really are spam.

- at: [costs/f2-running]
  asked: |
    Why is this filter's recall lower than its precision?
    why does it miss so much spam
    how come only one false positive
    the precision is nearly perfect is that real
    What accounts for the gap between the filter's two rates?
    is the filter too cautious
    58 misses seems a lot
    why tell me recall is lower
  answer: >-
    The filter is cautious: it blocks just 1 genuine message, but lets 58 spam messages through.
    Misses lower the recall, and that is the rate that F2 leans towards.

- asked: |
    Is balanced accuracy another way to handle costs?
    how is this different from the last lesson
    f beta or balanced accuracy
    is class imbalance the same as unequal costs
    How does cost weighting relate to balanced accuracy?
    doesnt balanced accuracy already fix this
    is the rare class always the costly one
    is a miss always worse than a false alarm
  answer: >-
    How rare a class is and what its errors cost are separate questions, and either error can be the
    dearer. Balanced accuracy weights errors by the size of their class. A bill weights them by
    their harm.

- asked: |
    What do learners usually get wrong here?
    common mistakes with f beta
    what should i watch out for
    gotchas with costs and beta
    Which misconceptions should I expect when teaching this?
    how would you teach this to a class
    what trips people up
    what do exams catch you on with this
  answer: >-
    The usual slips are swapping the two prices, counting errors without pricing them, forgetting to
    square beta, and putting beta² beside the recall. It helps to name the worse error in words
    first.

- asked: |
    What is the main idea of this lesson?
    sum it up for me
    tldr on costs and beta
    what should i remember from this
    Could you summarise the key points for my notes?
    whats the point of all this
    so basically some mistakes matter more than others
    why put prices on errors
  answer: >-
    Errors are seldom equally bad. If you can price them, add up each model's bill and take the
    smaller. If you only know which is worse, use F-beta: above 1 for recall, below 1 for precision.

- asked: |
    What comes after costs and F-beta?
    whats the next lesson
    does this work with more than two classes
    multiclass f beta
    Will the course extend these ideas to several categories?
    where is this going
    what do we learn after this
    what about three kinds of label
  answer: >-
    The next lesson is Several classes, where each class takes a turn as the positive one. F-beta
    can be averaged over the classes, and each kind of mix-up can have its own price.

- at: [costs/beta, choose-beta]
  picks: "Beta = 0.5"
  asked: |
    the one that favours precision
    the low beta
    below one since false alarms are worse
    go with a half, false positives hurt more
    I would choose the smallest value, as precision matters most here.
    lean towards precision
    the small one because wrongly flagging is the bigger harm
    less than 1

- at: [costs/beta, choose-beta]
  picks: "Beta = 1.0"
  asked: |
    just plain f1
    the middle value
    keep it balanced, both errors are as bad
    weight them equally
    I would leave beta at one, since neither error dominates.
    no tilt at all
    the even one
    precision and recall matter the same so the standard score

- at: [costs/beta, choose-beta]
  picks: "Beta = 2.0"
  asked: |
    the one that favours recall
    the high beta
    above one since misses are worse
    go with two, false negatives hurt more
    I would choose the largest value, as recall matters most here.
    lean towards recall
    the big one because missing one is the bigger harm
    more than 1
