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
    In production nobody hands me a price per error. Where would I get these figures?
    My students will ask whether the prices are simply invented. Are they?
    who is actually paying these 5 dollars
    Who in an organisation ought to decide on these penalties?
  answer: >-
    These prices are made up. In real work, ask those who bear the errors to estimate the money,
    time or harm that each one causes. Only the ratio of the prices decides which model is cheaper.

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
    do the ones it got right cost anything
    the table doesnt have tp or tn so how can i work it out
    I assume the nine delivered genuine messages are free, so they drop out.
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
    So this is just a weighted sum of the off-diagonal cells.
    is the 5 for the first column or the second
    i keep mixing up which price goes with which error
    so i do the same thing again but with the second row
    Is there a general formula that I could put on a slide?
    what does fp times its cost mean
    i dont get what add up the bill means
    do i just count the wrong ones and thats it
    is the 5 dollars for all of them together or for each one
    i added the two error numbers and then timesed, is that wrong
  answer: >-
    Each price is for one error. Match it to its kind of error by the words of the story, multiply
    it by that count, and add the two amounts. For each model, the bill is FP × its price + FN × its
    price.

- asked: |
    Is the bill a total, or do I divide it?
    should I normalise the cost by n
    is it an average or just the sum
    Does the number of cases enter the calculation of cost?
    do i need the 5572 for the bill
    do i divide by the total
    is the cost per message
    is the cost a share
    Should I divide by the number of messages, or leave it as a total?
    do i need the 5572 for anything
    Do the students need the total of 9,972, or is it superfluous?
    what does in all mean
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
    do i need to put the dollar sign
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
    how can fewer errors be worse
    why is the model with more mistakes better
    b has less mistakes so surely b is better
    how can the one with more errors be the better one
    I take it the moral is that counting errors is not enough.
    Why is model B called the worse choice when its accuracy is higher?
    so ours wins just because it hardly ever blocks a real one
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
    which one is ours again
    what does rival filter mean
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
    where did 35 and 59 come from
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
    which dots are the ones i have to pay for
    are the filled circles the spam or the real messages
    so the white ones in the top row are the expensive mistakes?
    there are two rows and i dont know which one has the errors
    the bottom row has way more dots, does that make it cost more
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
    why is blocking a real one so much worse than letting spam in
    5 to 1 looks low to me, losing a real email could cost a customer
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
    Could you remind me whether a blocked genuine message is the false positive or the false negative?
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
    is a harmless bag that got searched a false positive
    which number do i times by 20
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
    do i use the accuracy column at all
    Accuracy is just there as a distractor, right?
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
    what are penalty points
    why is it points now and not dollars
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
    ok so is 13 dollars a lot or not
    so with cost lower is better, the opposite of the other scores
    do i pick the bigger total or the smaller one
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
    At what price ratio would the two filters break even?
    So the conclusion rests entirely on the 5:1 assumption. What if that is wrong?
    If spam meant phishing I would flip those prices. Would B win then?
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
    If both prices were equal, would this not simply reduce to accuracy?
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
    If I doubled both prices, would the ranking change?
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
    How would one put a price on something like a missed cancer? That seems distasteful.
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
    our errors don't all cost the same, a missed fraud depends on the amount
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
    Shouldn't a correct block earn something? You only count the downside.
    Is this the same thing as a cost matrix?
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
    Does it matter that both were run on the same messages?
    Can I compare this total with the one from the spam example?
    Both bills run into thousands. Is that simply because there are more cases?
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
    Could I just tune the threshold to minimise this cost directly?
    can I train the model with these costs instead of just evaluating with them
    Does changing beta change the model, or only the score?
    Should I tune the threshold for F-beta rather than leave it at 0.5?
    Is this what the literature calls cost-sensitive learning?
  answer: >-
    A price or a beta only changes how you score the model. To change what it does, pick the
    threshold that scores best on held-out data, or give one class more weight in training. That is
    called cost-sensitive learning.

- asked: |
    Could the gap between two bills be just luck?
    is that difference significant
    one false positive is a tiny sample
    would the same model win on other data
    How much confidence can we place in a comparison of costs?
    do I need error bars on cost
    the totals are close so does it matter
    how noisy is the bill
    With only one false positive, that estimate is going to be really noisy.
    how big a gap in cost do I need before I trust it
  answer: >-
    A gap between two bills can be luck, above all when the dear errors are few, since each one
    moves the bill a lot. Later lessons show how sure a score is, and how to compare two models.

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
    what even is beta
    what does tilt mean here
    i dont get why 2 means recall and not precision
    i still dont really get the point of beta
    So the score moved from 0.667 towards the recall of 1. Is that all beta does?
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
    how do i choose beta
    How do I choose between 2 and 3? It feels arbitrary.
    What beta do people normally use for fraud?
    so high beta when missing stuff is bad and low beta when false alarms are bad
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
    how do i tell from the story which mistake is worse
    is skipping someone a false negative
    it doesnt give any prices this time so how am i meant to know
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
    i forgot which one recall is, is it the misses or the false alarms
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
    any trick to remember which way round it goes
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
    is the 2 in f2 the beta
    is f2 just f1 times two
    is beta 3 called f3
    Does putting beta = 1 really recover the ordinary F1?
  answer: >-
    The number after the F is the beta, as in F2 or F3. A beta of 1 gives F1, which weighs precision
    and recall alike. F2 is the same kind of blend, leaning towards recall, and is not twice F1.

- asked: |
    What happens with a very large or very small beta?
    what if beta is 0
    what about beta 100
    limit as beta goes to infinity
    What are the limiting cases of the F-beta family?
    can beta be negative
    can beta be any number
    is there a maximum beta
    Can beta be zero or negative?
    What happens as beta goes to infinity?
    Is there a sensible upper limit on beta?
    With a beta this high, is precision doing anything at all?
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
    Does beta = 2 mean a false negative costs twice as much as a false positive?
    Can I derive beta from a cost ratio?
    Surely choosing beta is just putting a price on the errors by another name.
    Does recall count twice as much or four times as much?
    A stamp is cheap, but thousands of stamps are not. Does beta allow for that?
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
    where does the 5 come from
    why is it 4 and not 2
    is this 5 the same as the 5 dollars from earlier
    What is the purpose of the factor on top? Is it only normalisation?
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
    Why is beta squared rather than used as it stands? I have never had a satisfying explanation.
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
    whats beta squared
    what does the little 2 above beta mean
    how do i type squared
    what is 0.5 squared, i thought squaring makes it bigger
    do i square the 1 plus beta or only the beta
    so for beta 3 is it 9 and 10
    i used 3 where it says beta squared, does that matter much
  answer: >-
    Multiply beta by itself, so a beta of 4 gives 16. A number below 1 shrinks: 0.1 gives 0.01.
    Square beta alone, and then add 1 for the top. To type a square, write 4^2 or 4*4.

- asked: |
    Why is the weight beside precision if it favours recall?
    looks like a typo, the 4 is on precision
    Surely beta squared ought to multiply the recall in the denominator?
    that formula looks backwards
    which one gets multiplied on the bottom
    why is the 4 next to precision if it favours recall
    the weight is on the wrong one
    why multiply precision by 4
    should the 4 not go with recall
    the 4 is next to precision so doesnt that favour precision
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
    If I do know the prices, is there any reason to use F-beta?
    when do i use cost and when do i use f beta
    I have rough prices but not exact ones. Which of the two approaches should I take?
  answer: >-
    Use costs when you can estimate them, even roughly, since a bill is easy to explain. F-beta is
    for when you know only which error is worse.

- asked: |
    How is the F-beta formula derived?
    is it still a harmonic mean
    where does this formula come from
    is F2 a weighted average of precision and recall
    Could you show that this is a weighted harmonic mean?
    why not just take 0.8 recall plus 0.2 precision
    why not a simple weighted mean
    prove the f beta formula
    So it's a weighted harmonic mean with weights 1 and 4?
    Why not take a plain weighted average of precision and recall?
    Could you show how this is derived?
    can i just average the two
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
    Is there a version of this straight from TP, FP and FN?
    it only gives me counts, how do i get to f2
    If I fixed ten of the misses, would that help F2 more than fixing ten false positives?
  answer: >-
    F2 = 5 × TP / (5 × TP + 4 × FN + FP), so a miss weighs four times as much as a false alarm. For
    another beta, put beta² in place of the 4, and 1 + beta² in place of each 5.

- asked: |
    How do I put the numbers into the F-beta formula?
    what order do i do it in
    where do the brackets go
    does the 4 multiply both things on the bottom
    Should I evaluate the numerator and denominator separately?
    how do i work out f2
    i got more than 1 for f2
    too many steps i am lost in this formula
    do i multiply first or add first on the bottom
    does the 4 multiply the recall as well
    this formula looks horrible, where do i start
    i typed it all in one line and got something weird, is it the brackets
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
    do i put in 69 or 0.69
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
    why did it go up when the test is exactly the same
    why is f2 lower this time
    Should I expect this to land above or below the F1?
    What happens when precision and recall are equal?
    is a bigger beta a better score
  answer: >-
    A larger beta moves the score towards the recall. So F2 is higher than F1 when the recall is
    above the precision, and lower when it is below. If the two rates are equal, every beta gives
    that same value.

- asked: |
    What range can F-beta take?
    can f2 go above 1
    does the 2 mean its out of 2
    is it always between precision and recall
    How might one sanity-check an F-beta result?
    can it be higher than the recall
    wont the 5 make it too big
    what is the best possible f2
    i got more than 1, is that possible
    Must the result lie between the precision and the recall?
    Is there a quick sanity check that students can apply to their answer?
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
    is f2 a percentage of something
    is 0.833 good
    is 0.937 good enough to ship
    What should I report alongside F-beta?
  answer: >-
    Higher is better, but no cut-off suits every job. It is a blend, not a share of any cases, so
    use it to rank models and report the precision and recall beside it.

- asked: |
    Can I compare scores that use different betas?
    can i compare one models f1 with anothers f2
    why not pick the beta that gives the best score
    Could an author not flatter a model by the choice of beta?
    isnt that just gaming the metric
    should I report several betas
    can I pick beta after seeing which one makes my model look best
    Can one compare an F2 for one model with an F1 for another?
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
    If recall is what matters, why not just rank by recall?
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
    The ten healthy patients sent home don't appear anywhere in this.
    do i need the 4824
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
    What if precision and recall are both zero? That's a division by zero.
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
    How do I get this from sklearn?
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
    Is there an sklearn scorer for this, or do I write my own?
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
    Why 3, is that a value that anyone really uses?
  answer: >-
    A high beta suits a legal search, where one missed document can lose the case. A low one suits
    automatic grammar correction, where a wrong change annoys more than a missed one. Values other
    than 2 and 0.5 are allowed, but less common.

- at: [costs/f2-symbols]
  asked: |
    Why is the precision 0.5 and the recall 1 here?
    where does the 0.5 come from
    what does half of its alarms are false mean
    how is recall 1
    How do the stated rates follow from the picture?
    is the 0.5 the beta
    do i need to count the dots
    why is recall 1 when it made mistakes
    what are alarms
    do i need to count the dots or just use the numbers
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
    do i need the 0.667 for this
    how did they get 0.667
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
    Earlier false positives were the expensive error for spam. Why are we using F2 here?
    Wouldn't F0.5 be the right metric for this filter?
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
    why do i have to do precision and recall first
    which numbers in the table do i need
    do i use 690 or 747 on the bottom
    we already did precision for this filter ages ago, why again
  answer: >-
    F2 needs both rates, and both have TP on top. Precision divides it by all the messages that were
    blocked, and recall by all those that really are spam.

- at: [costs/running, costs/f2-running]
  asked: |
    Why is this filter's recall lower than its precision?
    why does it miss so much spam
    how come only one false positive
    the precision is nearly perfect is that real
    What accounts for the gap between the filter's two rates?
    is the filter too cautious
    58 misses seems a lot
    why tell me recall is lower
    why does it tell me that recall is lower than precision
    why does a only have 1 false positive
    58 missed spam sounds really bad though
  answer: >-
    Our filter is cautious: it blocks just 1 genuine message, but lets 58 spam messages through.
    That makes its precision higher than its recall. A bill charges each miss at its price, and F2
    leans towards the recall.

- asked: |
    Is balanced accuracy another way to handle costs?
    how is this different from the last lesson
    f beta or balanced accuracy
    is class imbalance the same as unequal costs
    How does cost weighting relate to balanced accuracy?
    doesnt balanced accuracy already fix this
    is the rare class always the costly one
    is a miss always worse than a false alarm
    How does this relate to balanced accuracy from the previous lesson?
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
    what trips people up
    what do exams catch you on with this
    Which mistake do students most often make when choosing beta?
  answer: >-
    The usual slips are swapping the two prices, counting errors without pricing them, forgetting to
    square beta, and putting beta² beside the recall. It helps to name the worse error in words
    first.

- at: [costs]
  asked: |
    What is the main idea of this lesson?
    sum it up for me
    tldr on costs and beta
    what should i remember from this
    Could you summarise the key points for my notes?
    whats the point of all this
    so basically some mistakes matter more than others
    why put prices on errors
    so whats the main thing i need to remember from this
    can you sum up the lesson in simple words
    so basically work out which mistake hurts more and then score for that
  answer: >-
    Errors are seldom equally bad. If you can price them, add up each model's bill and take the
    smaller. If you only know which is worse, use F-beta: above 1 for recall, below 1 for precision.

- at: [costs]
  asked: |
    What comes after costs and F-beta?
    whats the next lesson
    does this work with more than two classes
    multiclass f beta
    Will the course extend these ideas to several categories?
    where is this going
    what do we learn after this
    what about three kinds of label
    How does this extend to multiclass?
    whats several classes about
    How do I use costs when there are more than two classes?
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
    letting a stranger in is worse so lean to precision
    the small beta because false alarms are the problem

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
    both mistakes seem about as bad so keep it as plain f1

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
    losing a gift is worse than a stamp so i want the one that favours recall
    the bigger one, since misses hurt more

- asked: |
    In what sense does F1 count every error the same?
    what does count every error the same mean
    i thought f1 was the fair one, whats wrong with it
    does accuracy not know that some mistakes are worse
    F1 is symmetric in FP and FN, is that the complaint?
    Why are the earlier measures said to treat the errors alike?
    how do accuracy and f1 treat errors alike
    wait i thought f1 already dealt with both kinds of mistake
    You say F1 counts every error the same, but it ignores true negatives. In what sense are they equal?
    What does "life seldom does" mean here?
  answer: >-
    In the formulas for accuracy and F1, false positives and false negatives carry the same weight.
    In real life one is usually far worse than the other, and neither score knows which.

- at: [costs/symbols, costs/f2-symbols]
  asked: |
    Do the gaps between the symbols mean anything?
    why are the dots in little groups
    is the space in the row a different category
    the circles are split up, does that matter
    are those clusters separate batches
    Is any significance attached to the spacing in the picture?
    why is there a gap after every five circles
  answer: >-
    The symbols come in groups of five only to make them easy to count. What matters is each
    symbol's row, and whether it is filled or hollow.

- asked: |
    Is the bill the same as expected loss?
    is this what they call risk
    my notes say expected cost, same thing?
    is this the bayes risk
    whats the proper name for adding up the error prices
    We call this misclassification cost. Is that the same quantity?
    Is this what decision theorists would call expected loss?
  answer: >-
    The bill is the total misclassification cost. Divide it by the number of cases, and you have an
    estimate of the expected loss, or risk. The Bayes risk is the least that any rule could achieve.

- at: [costs/symbols, costs/running]
  asked: |
    Why are the missed spam messages not multiplied by anything?
    theres no times on the second number
    where did the 1 dollar go in the working
    do i have to write times 1
    the solution only scales the FP term, why
    The working appears to omit the price of a false negative.
    i got it but why did the 3 not get multiplied by anything
  answer: >-
    Each one costs 1 dollar, and multiplying by 1 changes nothing. So the working leaves that step
    out, though you may write it in.

- asked: |
    Can a few dear errors make up most of the bill?
    the expensive ones add up fast
    so the cheap mistakes hardly matter
    one term seems to dominate the total
    which kind of error should I work on first
    It is striking how much a handful of costly errors contributes.
    so two mistakes cost more than the other three put together
    Interesting, most of that bill comes from the blocked genuine messages.
  answer: >-
    What counts is price × number, so a few dear errors can outweigh many cheap ones, and enough
    cheap ones can outweigh them in turn. The larger of the two amounts shows where most could be
    saved.

- asked: |
    Could it be cheaper to use no model at all?
    what if we just let everything through
    is the filter even worth having
    whats the cost of the do nothing baseline
    why not flag every single one and never miss
    Ought we not to price the trivial classifiers as well?
    what would it cost with no model at all
    Would it be cheaper to have no filter at all?
  answer: >-
    It is worth checking. Flagging nothing costs the number of positives × the price of a miss.
    Flagging everything costs the number of negatives × the price of a false alarm. A useful model
    beats both bills.

- at: [costs/symbols, costs/running, costs/variant]
  asked: |
    Where does beta come into this lesson?
    the title says f-beta but this is just money
    do i need beta to work out the bill
    when do we get to the f beta bit
    is there a beta hidden in these prices
    Are costs and F-beta two separate topics?
    what has this got to do with the beta in the title
  answer: >-
    A bill needs no beta. F-beta comes in the second half of the lesson, as a way to score a model
    when you know which error is worse, but not its price.

- at: [costs/running, costs/variant, cheaper-model]
  asked: |
    Why does one model have more of one error and fewer of the other?
    why cant one of them be good at both
    so one is strict and the other is relaxed
    looks like two operating points on one curve
    what if a model has fewer of both
    Is such a trade between the two errors typical?
    B is probably the same model with a lower threshold, isn't it?
    one model has fewer of one error and more of the other, is it always like that
  answer: >-
    A model that flags more readily tends to miss fewer, but raise more false alarms. The counts
    can't tell you whether only the threshold differs. If one model made fewer of both errors, it
    would win at any prices.

- asked: |
    Can costs and F scores disagree about the best model?
    would f2 choose the same one as the bill
    the cheapest model has a lower f1, how
    does the ranking depend on which beta I use
    is the best f score always the cheapest
    Need the two methods give the same ordering?
    will f beta and the bill pick the same model
    would F1 have picked the same winner here
    Can cost and F-beta disagree about which model is best?
    Can two models swap places when beta changes?
  answer: >-
    They can disagree, and so can two betas. Each weighs the errors in its own way, so a model that
    misses little may win by one and lose by another. If you trust your prices, go by the bill.

- at: [costs/running, costs/variant, cheaper-model]
  asked: |
    Is a small difference in cost worth caring about?
    its only a few dollars who cares
    the bills are tiny for so many messages
    would that saving justify switching models
    how does this scale to real traffic
    The sums involved seem rather trivial.
    a 32 dollar difference over five thousand messages hardly seems worth caring about
  answer: >-
    The bill covers only the test cases. A gap of 1 cent a case is 10,000 dollars over a million
    cases. Scale it up to your real volume, and set that against the cost of changing models.

- asked: |
    How could I set an exam question on costs and beta?
    give me a good test question for this topic
    I want an exercise where the accurate model is the dearer one
    what would be a good interview question on error costs
    how do I pick numbers so that the winner flips
    What would make a searching assessment item here?
    This would make a good exam question. How do I construct one in which the more accurate model loses?
    Could you suggest an exam question that tests understanding rather than arithmetic?
  answer: >-
    Give one model fewer errors in all, but more of the dear kind. Ask which is more accurate, which
    is cheaper, and at what ratio of prices they tie. Then ask for a story that would justify a beta
    below 1.

- asked: |
    What if positives are more or less common in real use?
    what if theres way more spam next month
    does prevalence affect the bill
    my test set is rebalanced, is the cost still valid
    is f beta sensitive to the base rate
    Would these figures carry over to a different population?
    does the bill depend on prevalence
    will the cost carry over to production
    Would the comparison survive if the share of spam were different in use?
    Does F2 move with class balance the way precision does?
  answer: >-
    Both the bill and F-beta shift, and the winner can change. More positives bring more misses, and
    more negatives bring more false alarms. So test on the mix that you expect, or rescale each
    class to it.

- asked: |
    Should I just pick the model with fewer of the dear errors?
    cant i only look at the expensive column
    false positives are always the worst right
    just take whichever misses least
    why not minimise the costly error and ignore the other
    Is it sufficient to compare the graver error alone?
    so should i always go for the one with fewest false positives
  answer: >-
    One column can mislead, since enough cheap errors outweigh a few dear ones. Which error is dear
    also changes from job to job. Price both kinds, and compare the totals.

- asked: |
    Does the bill include the cost of the model itself?
    is the cheap model the one with the lower price tag
    what about compute and licence fees
    do we count what it costs to build
    where does inference cost fit in
    Are operating expenses part of this calculation?
    does the cost of running the model count too
    does cheaper mean it costs less to buy
  answer: >-
    Here “cost” and “cheaper” refer only to the errors. In a real decision, add what each model
    costs to buy, run and maintain over the same number of cases.

- at: [costs/variant, cheaper-model, costs/beta, choose-beta, costs/any-beta, f-beta]
  asked: |
    What do the words in this story stand for?
    i dont understand what the story is about
    what does passed over mean here
    what is the model actually looking for
    which of these verbs means flagged
    The vocabulary of this example is unfamiliar to me.
    what does waved on mean
    whats a willing supporter
    what is a reader, like a person reading
    what are weedy patches
  answer: >-
    Each story has a classifier, such as a scanner, reader or robot, that looks for one kind of
    case: the positive class. One decision means “I think this is one”, as when a bag is searched.
    The other means “I think not”, as when it is waved on.

- at: [costs/variant, cheaper-model, costs/beta, choose-beta]
  asked: |
    Is the positive class the good one or the bad one?
    why is something bad called positive
    how do i know which class is positive in this story
    last time the positive was the nasty thing and now its the nice thing
    which label is 1 here
    Does the term positive imply a desirable outcome?
    what does positive class is unsafe mean, unsafe isnt a positive thing
    the fake one is the bad thing so isnt that the positive
  answer: >-
    The positive class is whatever the story says that the model looks for, good or bad. Check it
    each time, since it settles which error is the false positive.

- at: [costs/variant, cheaper-model]
  asked: |
    Can so many errors really be acceptable?
    both of these models look terrible
    thats a huge number of false alarms
    no way would we ship something that misses that many
    those penalties dont match how bad a miss is
    I should be uneasy about deploying either of them.
    1758 false alarms is loads, why would anyone use that
    Letting 53 unsafe bags through seems unacceptable, whatever the total says.
    Only ten times worse for a missed weapon? That seems far too low.
  answer: >-
    The bills only say which of the two is cheaper at the prices given, and not that either is good
    enough. If an error seems worse than its price, a real team should raise that price, or set a
    limit on it.

- at: [costs/variant, cheaper-model, costs/beta, choose-beta]
  asked: |
    Why does the worse error change from one story to the next?
    do the old prices still apply
    i thought false positives were the expensive one
    can i reuse what i picked for the last story
    so the cost ratio is specific to the domain
    Is neither kind of error inherently the more serious?
    why is the miss the expensive one now, before it was the other way round
    do i still use 5 and 1 from before
    why was it 2 last time and 0.5 this time
  answer: >-
    Which error is worse depends on what happens after it, and that differs from job to job. Use
    only the prices or stakes in the story in front of you.

- asked: |
    Can the more accurate model also be the cheaper one?
    so is it always the less accurate one that wins
    accuracy and cost agreed that time
    why bother with the bill if accuracy gives the same answer
    is the trick to pick the lower accuracy
    Do the two criteria generally coincide?
    is the cheaper model always the less accurate one
    is the more accurate model not always cheaper
    the more accurate one won here so whats the point
    Why does it say the cheaper model is not always the more accurate, when here it was?
  answer: >-
    Sometimes they agree, and sometimes they don't. It depends on the prices and on each model's mix
    of errors, so you only know once you have both bills.

- asked: |
    What if two models have the same bill?
    what if its a tie
    both cost the same, then which
    how do I break a tie on cost
    the totals are nearly identical, does it matter which I take
    How should one decide between equally costly models?
    What if the two totals come out the same?
  answer: >-
    Then cost gives no reason to prefer either. Choose on other grounds, such as speed, simplicity,
    or which one holds up better if your prices are a little wrong.

- at: [costs/running, costs/variant, cheaper-model]
  asked: |
    Can I compare two models from their differences alone?
    is there a quicker way than doing both bills
    can i subtract the rows first
    just price the delta in each error?
    do I need both totals to know the winner
    Would a marginal comparison suffice?
    Can I shortcut this by looking at the differences in FP and FN only?
  answer: >-
    Price one model's extra false positives, and the other's extra false negatives. The model with
    the dearer extras loses, by the gap between the two amounts. When I ask for a model's whole
    bill, you need its full counts.

- asked: |
    What if the team can only handle so many alarms?
    we only have staff to check a hundred a day
    people start ignoring it when there are too many alerts
    how do I model alert fatigue
    what if the cost isn't proportional to the count
    Does the method allow for a constraint on capacity?
    In practice we have a hard cap on how many alerts the team can review. How does that fit in?
    Is cost really linear in the number of errors? The thousandth false alarm is worse than the first.
  answer: >-
    A simple bill assumes that each extra error costs the same as the last. If there is a limit,
    first rule out the models or thresholds that break it, and compare the bills of the rest.

- asked: |
    How do I explain the choice to someone non-technical?
    what do i tell my boss
    which number should go in the report to the business
    stakeholders don't understand F2, what do I show them
    how do i say why this model is better in words
    How should the result be presented to a lay committee?
    how do i explain this score to my boss
    how would i explain this choice to my manager
    Which of these would you actually put on a dashboard?
  answer: >-
    Give the misses and false alarms as counts, say per 1,000 cases, with their prices and the
    total. People can check and argue with a bill. F-beta is handy for ranking models, but hard to
    explain.

- asked: |
    When is plain F1 still the right choice?
    cant i always use f1
    what if i dont know which mistake is worse
    is beta 1 a safe default
    should I stop reporting F1
    Is there any remaining role for the unweighted score?
    when would i leave beta at one
    why not just pick 1 to be safe
    What if I have no idea which error is worse?
    so is f1 useless now
  answer: >-
    F1 suits errors that are about equally bad, or a first look before you know the stakes. Show the
    precision and recall beside it. Once you know that one error is clearly worse, tilt the score or
    use prices.

- asked: |
    What does it mean that the score leans towards one rate?
    what does gives the recall more weight mean
    why is the answer so near one of the two numbers
    does favouring recall change the recall
    so the result gets pulled to one side
    In what sense does the measure favour one component?
    what does favours mean, does it make recall go up
    what does leans towards mean
    what does blends mean
    The result is much closer to 0.922 than to 0.999. Is that expected?
    the answer is nearly the same as the recall so why bother
  answer: >-
    F-beta blends the two rates into one number between them, and changes neither. Leaning towards a
    rate means landing nearer to it than F1 does. The other rate still counts, above all when it is
    very low.

- asked: |
    Are a beta of 2 and a beta of 0.5 opposites?
    why is the other one a half
    is 0.5 the halfway balanced one
    is the scale symmetric around 1
    what is the precision version of f3
    Does taking the reciprocal of beta exchange the two rates?
    Why is it 0.5 and not -2 for the precision side?
    Is F0.5 the exact mirror image of F2?
    If I swap which class is positive, do I just invert beta?
  answer: >-
    The middle is 1, and using 1 / beta swaps the roles of precision and recall. So 0.5 leans to
    precision just as 2 leans to recall. Swapping the positive class is a different matter: it
    changes the two rates themselves.

- asked: |
    Is this the same beta as elsewhere in statistics?
    is beta the type 2 error rate
    is it like beta in regression
    anything to do with the beta distribution
    why is it called beta, like a beta version?
    My students know beta from statistical power. Is there a connection?
    Is this beta related to the beta for type II error in hypothesis testing?
  answer: >-
    It is only the same Greek letter. Here beta is a weight that you choose, and it is not an error
    rate or anything estimated from the data.

- asked: |
    Where does F-beta come from, and what is its alpha form?
    who invented f beta
    my textbook writes it with an alpha
    what's the original reference for this score
    how do I convert alpha to beta
    How is it related to the effectiveness measure E?
    Where does the measure come from historically?
    I have seen a version with alpha instead of beta. Is it the same thing?
  answer: >-
    It comes from information retrieval, where van Rijsbergen's effectiveness measure E is 1 - F. It
    is also written 1 / F = alpha / precision + (1 - alpha) / recall, with alpha = 1 / (1 + beta²).

- asked: |
    Why rank the models by a single score?
    why not just look at precision and recall
    what does rank its models mean
    do we really need to squash it into one number
    why does model selection need a scalar
    Is information not lost by combining the two rates?
    what does rank its models by one score mean
    why must the team use one score
    Why must the team rank by one score? Could they not look at both numbers?
  answer: >-
    To rank models is to put them in order, best first. Two rates can't do that when each model wins
    on one of them. A single score settles the trade, though you should still report both rates.

- at: [costs/beta, choose-beta]
  asked: |
    Are false accepts and false rejects the same two errors?
    is FAR the false positive rate
    we say false rejection at work, which one is that
    how do FAR and FRR map onto this
    is accepting a fake called a false accept
    How does the terminology of biometrics correspond to ours?
    in security we call that false accept and false reject, same thing?
  answer: >-
    They are the same two errors under other names. If a genuine attempt is the positive class, a
    false accept is a false positive, and a false reject is a false negative.

- at: [costs/f2-symbols]
  asked: |
    What do “called back” and “sent home” mean?
    called back where
    is sent home the negative prediction
    what are the two rows in the patient picture
    does called back mean they are ill
    Am I to read being called back as a positive test result?
    what does called back mean
  answer: >-
    A patient is called back for more checks when the test says “ill”, and sent home when it says
    “healthy”. The rows show the test's decision, and the symbols show the truth.

- asked: |
    Can a model get a high F2 by flagging too much?
    so many false alarms and it still gets a good score
    what f2 do you get if you say yes to everything
    F2 seems very forgiving of poor precision
    whats the trivial baseline for F2
    Does the measure not reward indiscriminate flagging?
    Half the alarms are false and it still scores 0.83. That seems generous.
    Could I game F2 by flagging everything?
  answer: >-
    F2 forgives many false alarms, by design. Flagging everything gives a recall of 1 and a
    precision equal to the prevalence. If half the cases are positive that scores well, but if 1%
    are, its F2 is about 0.05.

- asked: |
    How do I work out F0.5?
    whats the formula when beta is a half
    what replaces the 4 and the 5 for f0.5
    how would the precision weighted one come out
    is it 1.5 or 1.25 on top
    What form does the expression take for a beta of one half?
    What would F0.5 be for this same test?
  answer: >-
    Beta² is 0.25, so F0.5 = 1.25 × precision × recall / (0.25 × precision + recall). It lands
    nearer to the precision than F1 does.

- asked: |
    How much can I round the precision and recall on the way?
    its basically 1 so can i use 1
    why does the working show more digits than the sentence
    i used 0.92 and got something slightly off
    does rounding the intermediates matter for F2
    The same rate is quoted to different precisions. Which should I use?
    how much can i round the precision and recall first
    can i round precision to 1
    my answer is a tiny bit different from yours
    it says 0.9986 in one place and 0.999 in another
  answer: >-
    Keep four decimals in the working, or use the fractions, and round only at the end. Early
    rounding can shift the last digit of F2. Shorter figures in my sentences are the same rates,
    rounded for reading.

- at: [costs/f2-running]
  asked: |
    Why does it matter that the messages were new to the filter?
    what do you mean not seen before
    is this a held out test set
    why not score it on the training messages
    does a filter remember messages
    Are these cases distinct from those used for fitting?
    what does had not seen before mean
  answer: >-
    The filter learnt from other messages, and these were kept for testing it. A score on the
    messages that it learnt from would be too flattering.

- at: [costs/f2-running]
  asked: |
    Is this the filter whose bill we worked out?
    have we seen these numbers already
    which filter is our spam filter
    is this A or the rival
    same 1 and 58 as in the cost table?
    Is this the classifier from the earlier comparison?
    Is this the same filter as model A?
  answer: >-
    It is model A, with its 1 false positive and 58 false negatives. This time it is scored by F2,
    so the prices play no part.

- at: [costs/any-beta, f-beta, from-rates]
  asked: |
    Are the two rates enough, without any counts?
    wheres the matrix
    dont i need to know how many there were
    do I have to reconstruct TP and FP first
    it doesnt give the total
    Can the score be found from the reported rates alone?
    theres no table of counts this time, dont i need tp and fp
    only two numbers, is that really enough
  answer: >-
    The two rates are all that the formula needs, so put them straight in. The number of cases makes
    no difference.

- asked: |
    Can I swap the precision and recall in F-beta?
    does the order of the two numbers matter
    in f1 it didnt matter which was which
    is F-beta symmetric in P and R
    i put them in the wrong way round, is that a problem
    Are the two rates interchangeable in this formula?
    does it matter if I swap precision and recall
    does it matter which one is precision and which is recall
  answer: >-
    Order matters unless beta is 1. The top is the same either way, but on the bottom beta² must
    multiply the precision. Swapping them tilts the score the wrong way.

- at: [costs/any-beta, f-beta]
  asked: |
    Do I need the remark on what the team cares about?
    it says they care more about precision, do i do something extra
    do i add more weight because of the team
    is the preference already encoded in beta
    why tell me what the team wants
    Does the team's stated priority enter the calculation?
    what does the team cares more about recall change in the sum
  answer: >-
    It only explains why the team chose that beta. Put the beta and the two rates into the formula,
    and the weighting is done for you.

- asked: |
    Can I train a model on F-beta directly?
    can f2 be the thing it learns from
    is F-beta differentiable
    how do I backprop through this
    is there a soft version for neural nets
    Can the measure serve as a training objective?
    Can I use F-beta as a loss function?
  answer: >-
    F-beta is built from counts, so it has no useful gradient. Most people train on log loss, then
    choose the threshold that gives the best F-beta. Smooth versions exist, which use probabilities
    in place of the counts.

- asked: |
    What are the weaknesses of F-beta?
    whats bad about f beta
    any reason not to use f2
    when does F-beta mislead
    what are the downsides of tilting f1
    What limitations ought I to mention in a lecture?
    What are the principal criticisms of F-beta?
  answer: >-
    It ignores the true negatives, shifts with the prevalence, and depends on which class you call
    positive. Beta is also a matter of judgement, and matches no fixed pair of prices.

- asked: |
    How could I teach costs and F-beta briefly?
    how do i explain this to a classmate
    whats a good order to present this in
    I need a short talk on this for my team
    a simple way to get the idea across
    What would you put in a single lecture segment on unequal errors?
    how would you teach this to a class
    How would you teach this in ten minutes?
  answer: >-
    Show two models, and let the class vote by accuracy. Then price the errors so that the vote
    flips. Last, take the prices away, and offer beta as a way to say only which error is worse.

- asked: |
    Why is F2 low when the recall is high?
    it finds nearly all of them but the score is bad
    i thought f2 mostly cared about recall
    can poor precision sink F2
    high accuracy and low F2, how
    How can the score be so far below the rate that it favours?
    why is the score so low when it catches most of them
    precision is under 10 percent, is that a mistake in the table
    Accuracy would be about 95% here, yet F2 is awful. Which do I believe?
    recall is 0.94 and f2 favours recall so why is it only 0.458
    A very low precision still drags it down, then, even with the extra weight on recall.
  answer: >-
    F2 leans towards recall, but a very low precision still drags it down. That is common when
    positives are rare: false alarms swamp the true ones, while the many true negatives keep the
    accuracy high.
