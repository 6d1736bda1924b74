- asked: |
    Why is there nothing special about 0.5?
    why not just use the default threshold
    is the middle not the natural cutoff
    why do libraries use the halfway point
    what is wrong with the default
    over half means more likely than not so why not flag that
    we ship with 0.5, is that a mistake
    Under what conditions is one half the optimal cut-off?
    why is 0.5 not special, its the middle
    Every library defaults to 0.5, so there must be some reason for it
    Under what conditions would 0.5 in fact be the right threshold?
    so never use 0.5?
    cant i just pick one in the middle to be safe
  answer: >-
    A threshold of 0.5 is best when the scores are true chances and both errors cost the same, which
    is why it is the usual default. Real errors seldom cost the same, and scores are often not true
    chances.

- asked: |
    How do I work out the cost of a threshold?
    what do i multiply by what
    how do i add up the cost
    what is the formula for total cost
    what do i do with the two prices
    what does cost in all mean
    do i add them or times them
    Is the total simply a weighted sum of the two error counts?
    where do i start with this sum
    Could you state the general formula for the cost of a threshold?
    do i just add 36 and 17
    why do you times them
  answer: >-
    At that threshold, multiply the false positives by their price, and the false negatives by
    theirs, since each price is for one error. Then add the two.

- asked: |
    Which price goes with which error?
    which one is the false positive price
    i mixed up the prices
    which cost is the miss
    how do i match prices to columns
    is a blocked genuine payment fp or fn
    is approved fraud the false negative
    Which of the two amounts applies to the false negatives?
    a delivered spam message is which error
    which price goes with which column
    Blocked genuine payment is the FP, right?
    Am I correct that an approved fraud is the false negative?
    which one is the false alarm here
    I swapped the two prices and got a huge number
  answer: >-
    A real negative that was flagged is a false positive, and a real positive that was cleared is a
    false negative, or miss. Read each price's sentence, and ask what the case really was.

- at: [price-thresholds]
  asked: |
    How do I read this table?
    what do the rows of the table mean
    is each row a different model
    are these the same cases in every row
    are those counts or percentages
    what is the 351
    are the numbers in the table money
    Does each line represent one confusion matrix?
    Is the model retrained for each row?
  answer: >-
    Every row is the same model on the same cases, cut at a different threshold. The two columns
    count the errors of each kind there.

- at: [price-thresholds]
  asked: |
    Does the threshold itself go into the sum?
    do i multiply by 0.6
    what do i do with the 0.4
    is the threshold part of the cost
    do i need the other rows for this
    which row do i use
    Should the cost be weighted by the threshold value?
    do i add up the whole column
    do i need the other rows
    Do I multiply by the 0.6 as well?
  answer: >-
    The threshold only names the row. Its cost comes from that row's two counts and the two prices,
    and nothing else.

- at: [price-thresholds]
  asked: |
    Why only four thresholds?
    what about 0.5, its not in the table
    could the best be between two rows
    why these thresholds
    what about 0.1 or 0.3
    grid seems coarse
    Might the true optimum lie outside the values listed?
    would you try more in real life
    Why try only four thresholds, when the best may lie between them?
    The winner's at the edge of the grid, shouldn't we look further out?
    Would it be legitimate to interpolate between two rows of the table?
  answer: >-
    Four keeps the sums short, so just compare those. A cheaper threshold may lie between them or
    beyond them, and in real work you would try every one.

- at: [price-thresholds]
  asked: |
    Why do the two columns run in opposite directions?
    why do false positives drop down the table
    why do false negatives go up with the threshold
    why so many false alarms at 0.2
    one goes up the other goes down
    fp falls and fn climbs, is that always so
    Why does a stricter cut-off produce more misses?
    why are there hardly any fp at 0.8
    why do false positives go down as you go down the table
    FN climbs as the threshold goes up, is that always so?
    Why do the two columns not add up to the same total in each row?
  answer: >-
    A higher threshold flags fewer cases. So fewer real negatives are flagged by mistake, and more
    real positives are missed. The two counts come from different classes, so they need not change
    by the same amount.

- asked: |
    Why are only the errors counted?
    where are tp and tn
    why only errors in the table
    do right answers cost anything
    why ignore the correct ones
    dont i need the total number of payments
    true negatives are free?
    Are correct decisions assumed to carry no cost?
    do i need precision or recall for this
    Why are the true positives and true negatives absent from the table?
  answer: >-
    Here a right decision costs nothing, so only the errors add to the bill. The gain from a catch
    is already counted, as a miss that you do not pay for.

- asked: |
    What if right decisions have a cost or a gain too?
    what about the benefit of a catch
    reviewing a true positive costs money too
    can i maximise profit instead
    full cost matrix with all four cells
    dont we earn on approved payments
    How would one incorporate utilities for correct classifications?
    what about money saved
    Should the benefit of a correct decision not be counted too?
  answer: >-
    Give each of the four cells a price, with gains as negative prices, and add them all. It comes
    to the same choice if you price each error as its extra cost over the right decision.

- asked: |
    Why not pick the threshold with the fewest errors?
    is the cheapest the most accurate
    why not maximise accuracy
    can more errors be cheaper
    fewer mistakes must cost less
    cant i just add fp and fn
    accuracy got worse but the cost fell, how
    It seems perverse to prefer a classifier that is wrong more often.
    Isn't the row with the fewest total errors the cheapest?
    If 0.63 makes the fewest errors why isn't it the cheapest?
    Fewest errors is the same as max accuracy, yes?
    At the cheapest setting we make more errors than before. Is that not perverse?
  answer: >-
    Counting errors, as accuracy does, treats them all as equal. If one kind costs 20 and the other
    costs 1, then ten of the cheap kind cost less than one of the dear kind.

- at: [price-thresholds]
  asked: |
    Do I have to work out every row?
    is there a shortcut to the cheapest
    can i tell just by looking
    how do i compare the thresholds
    must i calculate all four
    is it just the row with the fewest misses
    does cheapest mean the smallest total
    Is the lowest threshold always cheapest when misses are expensive?
    do i have to work out all four
    Any shortcut for finding the cheapest row without totalling each?
    Is the cheapest not simply the row with the fewest of the dearer error?
  answer: >-
    Any row can win, so compare their total costs. A rough sum is often enough to rule some out.
    Work out the close ones exactly, and take the smallest.

- asked: |
    Where do the prices come from?
    who decides what an error costs
    how do i know the costs in real life
    how do you put a price on a miss
    how do i estimate fp and fn cost for my product
    are these prices made up
    How would an organisation arrive at such figures?
    who do i ask for the costs
    Where do the $3 and $119 come from in a real project?
    Who in an organisation ought to make this choice?
    Do the costs belong to the model or to the application?
  answer: >-
    These ones are made up. Real ones belong to the job, not the model, and come from the people who
    bear the errors: money lost, time spent or harm done. Those people should have a say in the
    threshold.

- asked: |
    What if I do not know the prices?
    what if the costs are just guesses
    nobody at work can give me a number
    how sensitive is the threshold to wrong costs
    i only know one error is worse
    what if we get the price wrong
    How should one proceed when the costs are uncertain?
    can i do this without prices
    What if the business can't give me exact costs?
    What if my cost estimates are off by a factor of two?
  answer: >-
    Ask how many false alarms are worth one miss, since a rough ratio is enough to start. Then try a
    range of ratios, and see how far the cheapest threshold moves.

- asked: |
    Can every error be given a price?
    you cant put a price on a life
    what about cancer, how do you cost that
    what about reputation or angry customers
    does it have to be money
    feels cold to reduce it to dollars
    Is it ethical to express harm to patients as a cost?
    what are penalty points
    Is it not rather artificial to put a price on every mistake?
    How does one price a missed cancer, where money is not the point?
    does it have to be dollars
  answer: >-
    A price need not be money: points for harm work just as well. It can be hard to agree on, but
    any threshold trades one error for the other, and prices bring that trade into the open.

- asked: |
    Why does a false alarm cost anything?
    why does blocking a genuine payment cost money
    why is missed fraud so much more expensive
    the two prices are so different
    blocking a customer surely costs more than a few dollars
    why is blocking real mail worse than letting spam in
    What do these two amounts represent in the story?
    why is the miss cheap for spam but not fraud
    Why does blocking a genuine payment cost anything?
    Why should one error cost forty times as much as the other?
    Why is blocking a real email pricier than letting spam through?
    who pays 6 dollars for an email
  answer: >-
    Each price stands for the harm done. Approved fraud loses the whole payment, while a wrong block
    costs a phone call. With spam, junk in the inbox wastes a moment, while a blocked message may
    really matter.

- asked: |
    What if each case has its own cost?
    some frauds are way bigger than others
    not every miss costs the same
    cost depends on transaction amount
    is the price an average
    can i use per example weights
    Is a single fixed price for each error not unrealistic?
    different cutoff for big payments?
    Fraud amounts vary per transaction, so a flat price is wrong
    Could each user have their own threshold?
  answer: >-
    One price for each error is an average, to keep things simple. If you know each case's own cost,
    add up those instead. You can also use a lower threshold where a miss would cost more.

- asked: |
    Does only the ratio of the prices matter?
    do the exact prices matter
    what if both prices double
    does the currency matter
    what if i scale the costs
    pounds instead of dollars same answer?
    can i normalise fp cost to 1
    Is the optimum invariant to multiplying both costs by a constant?
    Would the choice change if both prices were doubled?
    Does only the ratio of 6 to 2 matter?
  answer: >-
    Only the ratio of the two prices decides which threshold is cheapest. Doubling both doubles
    every total, and leaves the winner the same.

- asked: |
    What if both errors cost the same?
    what if the prices are equal
    equal costs, is it 0.5 then
    when is fewest errors also the cheapest
    symmetric loss case
    same price for both mistakes
    Does this reduce to maximising accuracy when the costs coincide?
    what if neither mistake is worse
    What if the two errors cost exactly the same?
  answer: >-
    Then the cheapest threshold is the one with the fewest errors, which is also the most accurate.
    That need not be 0.5, unless the scores are true chances.

- asked: |
    What if one error costs nothing?
    what if false alarms are free
    what if a price is zero
    what if a miss is infinitely bad
    fp cost 0 edge case
    what if we can never afford a miss
    What happens in the limit as one cost dominates?
    one mistake doesnt matter at all
  answer: >-
    If false alarms are free, you lose nothing by flagging everything. If misses are free, you lose
    nothing by flagging nothing. A threshold needs choosing only when both errors matter.

- asked: |
    What does it mean that the prices pull the other way?
    what does dearer mean
    what is the dearer error
    what do you mean by pull
    what does dear mean here
    other way from what
    why is this one different from the fraud one
    In what sense do the costs pull on the threshold?
    what does pull the other way mean
    does dearer just mean more expensive
  answer: >-
    Dearer means more costly. The cheapest threshold is pulled towards the side that makes fewer of
    the dearer error, and which error that is depends on the job.

- at: [cheapest-threshold]
  asked: |
    How do I tell which way the threshold should move?
    do i go up or down
    how can i know without the numbers
    which direction is cheaper
    how do i reason about this from the two prices
    i always get the direction backwards
    does lower mean more get blocked
    How should one predict the direction of the shift?
    do i need to calculate anything to guess
    how am i meant to know without working it out
    does lower mean more gets blocked
    Is there a general rule for the direction in which the threshold moves?
    so you move away from the expensive mistake
    how do i remember which way to go
    i thought a high threshold means strict so less fraud gets in
  answer: >-
    First see which error has the higher price. Then recall that a lower threshold flags more cases
    and a higher one flags fewer, and ask which of those makes fewer of that error.

- at: [cheapest-threshold]
  asked: |
    Where does the starting threshold come from?
    why 0.63
    what does makes the fewest errors mean
    why doesnt it start at 0.5
    why is the fewest errors not at a half
    is that the max accuracy threshold
    How was the error-minimising cut-off determined?
    why is the start different this time
    Where did the figure of 0.63 come from?
    Why is the threshold with the fewest errors not 0.5?
    Why is it 0.61 here when it was 0.63 before?
  answer: >-
    It is the threshold at which false positives plus false negatives is smallest, found by trying
    them all. It need not be 0.5, since these scores are not true chances. It takes no notice of the
    prices.

- asked: |
    Why does the cost go down and then up?
    why not go all the way to the end
    why not avoid the expensive error completely
    why is there a low point
    why not just flag everything
    if fraud is so costly just block it all
    is the cost curve u shaped
    Why is the optimum interior and not at an extreme?
    why not never block anything
    why not put it at 0 so no fraud gets through
    Why does the cost fall at first and then rise again?
    so just put it at 1 and block nothing
  answer: >-
    At first, a move removes dear errors for the price of a few cheap ones. Further on, each dear
    error that you remove brings so many cheap ones that the total usually climbs again.

- asked: |
    Why is the cost bumpy?
    the cost went up and then down again
    why go past the low point
    how do i know i found the minimum
    why does the total jump around
    are there local minima
    Is the cost a convex function of the threshold?
    i thought i had the lowest but theres a cheaper one
    Is the cost curve convex, or can I get stuck in a local minimum?
    Can I binary search this?
  answer: >-
    The cost moves in jumps, as cases cross the threshold, so it can have small dips on the way. A
    search that stops at the first dip can be fooled. Go well past a low point before you trust it.

- asked: |
    How do I try a threshold and hand it in?
    how do i hand in my threshold
    what do i type in the explorer
    where do i see the cost
    what does check do
    how do i move it
    do i give the threshold or the cost as my answer
    Am I penalised for trying several values before submitting?
    will i lose marks for trying lots of numbers
  answer: >-
    In the explorer, type “threshold” and a number, and read the line that starts with “Cost”. Try
    as many as you like, and type “check” when you are on the one that you want.

- at: [cheapest-threshold]
  asked: |
    Do I have to find the very cheapest threshold?
    is close enough ok
    how exact does it need to be
    why was mine accepted when its not the lowest
    whats the tolerance
    do i need to try every 0.01
    How near to the minimum must my answer be?
    several thresholds cost about the same
    Do I have to hit the exact minimum or is close enough OK?
  answer: >-
    Close is enough: any threshold that costs within 5% of the lowest is accepted. Near the low
    point, neighbouring thresholds often cost much the same.

- at: [cheapest-threshold]
  asked: |
    What is the quickest way to find the low point?
    is it just trial and error
    this is tedious, faster way?
    what step size should i use
    can i bisect
    cant the explorer just find it for me
    Is there an efficient strategy for the search?
    do i just keep guessing numbers
    Is there a more systematic way than trying one value after another?
    How do I know when I have reached the lowest cost?
  answer: >-
    Move in steps of 0.1 while the cost falls, and go on until it has clearly risen. Then come back,
    and try small steps around the lowest cost that you saw.

- at: [cheapest-threshold]
  asked: |
    What does the Cost line show?
    how is that cost worked out
    why is the cost so huge
    what is FP × 4 + FN × 82
    is that per payment or total
    which number am i trying to make small
    do the bars matter here or just the cost
    Is the displayed cost summed over all 20,000 cases?
    Which number am I minimising, the Cost line?
    How is the line beginning "Cost" computed?
    do i have to work out the cost myself every time
  answer: >-
    It is the bill for all 20,000 cases at the present threshold: each error count times its price,
    added up. That total is the only figure that you need to make small.

- at: [cheapest-threshold]
  asked: |
    How do I read the table of scores?
    what does share of fraudulent mean
    what does scaled to its own size mean
    what are the two humps
    what is the histogram for
    what is 0.3 to under 0.4
    Are these the score distributions of each class?
    is the cheapest where the two columns cross
    i dont get the table with the shares
    What does "scaled to its own size" mean in that heading?
    What do the rows such as "0.3 to under 0.4" contain?
  answer: >-
    It shows what share of each class has a score in each range, so each class adds up to 100%. It
    leaves out the prices and the sizes of the classes, so go by the Cost line.

- at: [cheapest-threshold, price-thresholds]
  asked: |
    Why do some metrics get worse as the cost falls?
    precision is terrible at the cheapest one
    recall dropped but its cheaper?
    f1 went down, is that ok
    thats loads of false alarms for the best threshold
    were blocking so many genuine payments
    Can the cheapest threshold really have such poor precision?
    it lets a lot of spam through now
    351 false alarms is loads how can that be the best
    Accuracy dropped a lot at the cheapest point, is that OK?
    Precision is poor at the cheapest threshold. Should that worry us?
    Would any bank really block so many genuine payments?
    Nearly half the spam gets through at that setting, is that really optimal?
    Recall fell when I optimised cost, is that expected?
  answer: >-
    The cheapest threshold can accept many of the cheap error to avoid the dear one, and metrics
    such as accuracy know nothing of prices. If the result looks unbearable, the cheap error has
    probably been priced too low.

- asked: |
    What if two thresholds cost the same?
    what if theres a tie for cheapest
    two rows nearly equal, which one
    the minimum is flat, where do i sit
    does a tiny saving matter
    how to break ties
    Is a small difference in validation cost meaningful?
    theyre only a few dollars apart
    What should one do if two thresholds cost the same?
    0.2 and 0.4 are close in cost, does the difference really matter?
    Several thresholds give nearly the same cost, which do I take?
  answer: >-
    In real work, a tiny gap may be luck, so either will do. A threshold in the middle of a cheap
    stretch is usually safer than one at a narrow dip.

- asked: |
    Can the cost reach zero?
    why cant i get it to nothing
    what is a good cost
    even the cheapest is expensive
    how do i get it lower than the minimum
    what baseline do i compare the cost with
    How do we judge whether the minimum cost is acceptable?
    does choosing a threshold improve the model
    is 2131 a lot
    why not just make no mistakes
    why cant the cost be zero
    Should I compare against the cost of having no model?
  answer: >-
    Where the classes overlap, every threshold leaves errors, and only a better model cuts the
    lowest cost further. Judge it against flagging nothing, flagging everything, and the method that
    you use now.

- asked: |
    Is there a formula for the cheapest threshold?
    can i work it out straight from the prices
    closed form for the optimal cutoff?
    cfp over cfp plus cfn?
    what is the bayes optimal threshold
    why doesnt the cost ratio formula match the explorer
    why search when theres an equation
    Could you derive the optimal threshold from decision theory?
    Is there a closed form for the optimal threshold from the two costs?
    The formula 4/(4+82) gives about 0.05, yet the cheapest is 0.36. Why?
    How far should the threshold move for a given ratio of prices?
  answer: >-
    With a true chance p, flagging is cheaper once p × the miss price exceeds (1 − p) × the false
    alarm price. That puts the threshold at the false alarm price over the sum of both prices. The
    explorer's scores are not true chances, so search instead.

- asked: |
    Do the scores need to be calibrated for this?
    do scores have to be real probabilities
    should i calibrate before tuning the threshold
    does this work on raw logits
    my model is overconfident, does that matter
    is the threshold a percent chance
    Does the empirical search presuppose calibrated probabilities?
    what if scores arent 0 to 1
    Do the scores need to be calibrated for this sweep to work?
  answer: >-
    Trying thresholds works on any scores, since it only counts the errors at each one. You need
    true chances only if you want to work the threshold out from the prices alone.

- asked: |
    What is a validation set?
    what does kept aside mean
    what are known outcomes
    what does held out mean
    is validation the same as a dev set
    never heard of a validation set
    where do the validation cases come from
    Is the validation set simply labelled data withheld from training?
    whats a validation set
    Is validation set the same as dev set or holdout?
    What is meant by "known outcomes" and "kept aside"?
    Is the validation set a part of the training data?
  answer: >-
    It is a batch of cases whose true labels we have, and which the model was not allowed to learn
    from. Some people call it a development set.

- asked: |
    What are the training set and the test set?
    what is a training set
    whats a test set
    what does the model learn from
    what does untouched mean
    what does played no part mean
    what is a set
    Could you define the training and test samples for me?
    what does report mean here
    whats training
  answer: >-
    The training set holds the cases that the model learns from. The test set holds others, used to
    measure the finished result, which is what you report. Cases stay untouched until some choice is
    made by looking at them.

- asked: |
    How does a validation set differ from a test set?
    arent validation and test the same thing
    whats the difference between them
    both are held out so why two
    val vs test
    they sound identical to me
    My students use the two terms interchangeably. What is the distinction?
    is it different kind of data
    validation and test sound like the same thing
  answer: >-
    Both hold the same sort of cases, and the model learns from neither. They differ in use: one may
    be looked at again and again while you make choices, and the other is saved for the final
    figure.

- asked: |
    Why do we need three sets?
    why not use the same data for everything
    is two sets not enough
    why split the data so many times
    why so many data sets
    seems a waste of data
    we only do train test split at work
    Would pooling all the data not give a more stable estimate?
    why do i need a separate test set now
    whats the difference between the three sets
    Why are three sets needed, when most textbooks speak of two?
    i get the sums but not why we need so many sets
  answer: >-
    There are three jobs: to teach the model, to make choices about it, and to measure the result.
    Cases that were used for one job give a slanted view in the next.

- at: [choosing-a-threshold/table, choosing-a-threshold/move, choosing-a-threshold/other-way, choosing-a-threshold/not-the-test-set]
  asked: |
    Why not choose the threshold on the training set?
    training has the most data so why not use it
    whats wrong with tuning on train
    the model already knows those cases, isnt that good
    can i reuse the training data for the cutoff
    why does it matter that the model has seen them
    Why are in-sample scores unsuitable for selecting a cut-off?
    train scores are nearly perfect, why not tune there
  answer: >-
    A model usually separates the cases that it learned from more cleanly than new ones. A threshold
    that suits those scores may be in the wrong place for the scores that you get in use.

- asked: |
    How can a threshold be lucky?
    what does partly just lucky mean
    what does its lead mean
    why would the winner be luck
    how can you overfit a threshold
    its just maths, where is the luck
    is this the winners curse
    Is this a form of selection bias, as with multiple comparisons?
    which winner
    what do u mean lucky, its just maths
    what does its lead will be gone mean
    why would new ones be any different
    does lucky mean the model is guessing
  answer: >-
    Any set of cases has quirks, such as a few positives that happen to score just above some line.
    The threshold that wins is helped by those quirks, and other cases will have different ones.

- asked: |
    What does it mean that a result is flattered?
    what does flatters mean
    what is a flattering result
    what is an optimistic estimate
    what does a fair test mean
    is that data leakage
    In what sense is such an estimate biased?
    What makes a test "fair" in this sense?
  answer: >-
    A figure flatters a model when it makes the model look better than it is. A test is fair when
    nothing was tuned to suit its cases.

- at: [choosing-a-threshold/not-the-test-set]
  asked: |
    What is being compared with what here?
    higher than what
    what does in real use mean
    does higher cost mean better or worse
    is it cost per case or total
    do you mean production vs the reported number
    i dont get the question about the team
    Are we to assume that future cases come from the same population?
    what does real use mean
  answer: >-
    Compare the cost that the team reported with the cost on as many new cases of the same sort, at
    the same threshold and prices. A lower cost is better.

- asked: |
    How much does the luck matter?
    its only one parameter, how bad can it be
    does it matter with a huge test set
    how big is the bias
    is it always off or just on average
    would trying fewer thresholds help
    Does the selection effect vanish as the sample grows?
    It's a single parameter, how much can it really overfit?
    Could the real cost come out lower by chance?
    How large is this optimism in practice?
    Does a bigger test set make the problem go away?
    Would trying fewer thresholds reduce the problem?
  answer: >-
    It is an effect on average, not a certainty. It is small with many cases of both classes, and
    can be large when a few dear errors decide the winner. Trying more options gives luck more room.

- asked: |
    Is the winning threshold still worth using?
    if its just luck why bother picking the best
    so is the cheapest one wrong
    isnt the validation winner lucky too
    dont we overfit the validation set as well
    should i take the runner up instead
    Does the same objection not apply to the validation data?
    can i trust the threshold at all
    So is the chosen threshold bad, or only the reported number?
  answer: >-
    The winner is still your best guess, and is usually near the truly cheapest one. What you should
    not trust is its cost on the cases that chose it. Measure that again on fresh ones.

- asked: |
    What if I have already tuned on my test set?
    oops i picked my threshold on test data
    can i go back and change it after seeing the test result
    how many times can i use the test set
    test cost looks bad, can i retune
    is peeking cheating
    What should a student do who has already consulted the test data?
    can i just have a quick look at it
    I already tuned on my test set. What do I do now?
    what if the test comes out bad can i go back and change it
  answer: >-
    Once a set has steered a choice, it no longer gives a fair test. Get fresh cases for the final
    figure, or say plainly that the figure comes from the cases you tuned on.

- asked: |
    How big should each set be?
    how do i split my data
    what share goes in each set
    is 80 10 10 ok
    how many cases do i need to pick a threshold
    should i stratify the split
    What proportions would you recommend for the partition?
    how many frauds do i need in validation
    How large does the validation set have to be?
    What split ratio should I use?
    Must the three sets have the same prevalence?
    which set is the biggest
  answer: >-
    A split such as 60%, 20% and 20% is common, but what counts is having enough of the rare class
    in each part. Keep the mix of classes the same in all three.

- asked: |
    What if I have too little data for three sets?
    can i use cross validation
    k fold instead of a holdout?
    i only have a couple hundred rows
    tune the cutoff on out of fold predictions?
    not enough to split up
    Would nested cross-validation be an acceptable substitute?
    small dataset what do i do
    May cross-validation take the place of a validation set?
    What if there is too little data to split three ways?
    Would averaging the best threshold over folds be more stable?
    Does nested CV solve this?
  answer: >-
    Use cross-validation: cases take turns at being kept aside, and you choose the threshold on
    those scores. The final figure still needs cases that played no part, from a test set or an
    outer round of cross-validation.

- asked: |
    Should I split the data at random or by time?
    my data is time ordered
    same customer appears in train and test
    is a random shuffle fine
    temporal split for fraud?
    how do i decide which cases go where
    Must the held-out cases come from a later period?
    can the sets overlap
    My data is time-ordered, should the split be random?
    can the same payment be in two sets
  answer: >-
    Make the split look like real use. If the model will face the future, keep later cases aside. No
    case should be in two sets, and related cases, such as one customer's, are best kept together.

- asked: |
    Does the cheapest threshold depend on the prevalence?
    what if fraud is much rarer
    20% fraud is unrealistic
    i oversampled my validation set, is that ok
    does class imbalance move the optimum
    what if theres more spam in real life
    Must the validation sample reflect the true base rate?
    is it only the prices that matter
    20% fraud is unrealistic, ours is 0.1%. Does the best threshold shift?
    Why does the threshold not simply follow from the prevalence?
  answer: >-
    The mix matters as well as the prices. For the same model, rarer positives tend to push the
    cheapest threshold up, as there are fewer misses to save. So choose it on cases with the real
    mix.

- asked: |
    Do I ever need to choose the threshold again?
    does the best threshold stay the same forever
    what if the costs change later
    what if the data drifts
    can i keep the threshold after retraining
    set once and forget?
    fraudsters change tactics though
    How often should the cut-off be reviewed after deployment?
    How often should I retune the threshold in production?
    New model version, can I keep the same threshold?
    What if the costs change after launch?
  answer: >-
    Choose again when the prices, the prevalence or the model change. Each of those can move the
    cheapest threshold, so keep an eye on the errors in use.

- asked: |
    Are there other ways to choose a threshold?
    so just go by cost then
    is cost all that matters
    why not choose the threshold by f1
    what about youdens j or the roc corner
    why not use a recall target like last lesson
    we just take max f1, is that wrong
    How does minimising cost compare with optimising a summary metric?
    Why not just pick the threshold with max F1?
    How does this relate to Youden's index?
    What should one do when no prices can be had at all?
    my homework doesnt give prices what do i do
  answer: >-
    Cost is the most direct guide when you can price the errors. If you cannot, set a target for one
    metric. F1 and Youden's index make a trade too, but not one based on your prices.

- asked: |
    What if we can only review so many cases?
    our team can handle 200 alerts a day
    what if theres a budget
    the cheapest one flags too many for us
    capacity constraint on flags
    not enough staff to call everyone
    How is a limit on resources to be incorporated?
    can i just take the top k
    Our review team can only handle so many alerts, how does that fit in?
  answer: >-
    Rule out the thresholds that flag more cases than you can handle, and take the cheapest of the
    rest. Often that means working down from the highest score until your time runs out.

- asked: |
    What should I report at the end?
    which number goes in the paper
    do i report cost or precision and recall
    what do i tell my boss
    should i give cost per case
    can i compare totals across sets of different size
    What ought a write-up of the chosen threshold to contain?
    do i need error bars on the cost
    What does one actually report from the test set?
    Should I report the threshold along with the cost?
    Should the cost be scaled up to a year's volume before it is reported?
  answer: >-
    Give the threshold, the prices and how you chose it, then the confusion matrix and the cost on
    fresh cases. Cost per case lets you compare sets of different sizes, and an interval shows how
    sure it is.

- asked: |
    How do I choose a threshold by cost in Python?
    sklearn way to tune the threshold
    code for the cost sweep
    is there a library function for this
    TunedThresholdClassifierCV?
    how would i program this
    Which scikit-learn tools should my class use for this?
    numpy argmin over thresholds?
    How would I code this cost sweep in Python?
    Does sklearn have something that tunes the threshold for me?
  answer: >-
    For each threshold, count FP and FN on cases kept aside, price them, and take the smallest
    total. In scikit-learn 1.5 or later, TunedThresholdClassifierCV does the search if you give it a
    scorer for minus the cost.

- asked: |
    Can I find the cheapest threshold for my own model?
    can i load my own scores
    i have a csv of predictions
    can i put in my own prices
    run this on my validation data
    try it with my numbers from work
    Could I use the explorer with data from my own course?
    how do i set different costs
    Can I run this on my own predictions file?
  answer: >-
    Run “metrics-tutor explore FILE” on a CSV file of true labels and scores. Set the prices, as in
    “fp-cost 2” and “fn-cost 10”, and then type “cheapest”.

- asked: |
    Why not build the prices into training?
    class weights vs moving the threshold
    cost sensitive learning instead?
    should i retrain with a weighted loss
    why not teach the model that misses are worse
    is smote better than this
    Would it not be more principled to alter the loss function?
    do i retrain for each threshold
    Should I use class weights in training instead of moving the threshold?
    why cant the model just learn the threshold itself
  answer: >-
    Training usually fits the scores alone, and knows nothing of your prices. Weighting the classes
    in training is another route, often with much the same effect. Moving the threshold needs no
    retraining, so it is easy to redo when the prices change.

- asked: |
    How do I compare two models by cost?
    which model is cheaper
    do i use the same threshold for both models
    each model gets its own cutoff?
    pick the model first or the threshold first
    is the higher auc model always cheaper
    How should model selection and threshold selection be combined?
    what if i have several models
    Can I compare two models by their minimum cost?
    Does the cheapest threshold also have the best AUC?
  answer: >-
    Give each model its own cheapest threshold, and compare those costs on the same cases. The one
    with the higher AUC need not win. Then measure the winner on fresh cases.

- asked: |
    How should I teach choosing a threshold?
    what do students get wrong here
    common mistakes?
    any analogy for the three sets
    how do i explain this to a non technical manager
    easy way to remember it
    Which misconceptions should I anticipate in class?
    an exercise for my seminar
    What slip do students usually make in this calculation?
    is it like homework mock exam and real exam
    What is the commonest misconception about choosing a threshold?
    Is there a memorable phrase for the roles of the three sets?
  answer: >-
    Have people price the same table for two different jobs, and compare the winners. For the sets,
    think of homework, a mock exam and the final. The usual slips are swapping the prices and
    counting errors without pricing them.

- at: [choosing-a-threshold]
  asked: |
    What is the main point of this lesson?
    sum it up
    tldr
    what should i remember
    so price the mistakes and take the cheapest
    give me the recipe in steps
    Could you summarise the procedure for my notes?
    whats the takeaway
    can you sum it up for me
    Give me the recipe as a checklist
    What should my students be able to do after this lesson?
  answer: >-
    Put a price on each error, add up the bill at each threshold, and take the cheapest. Then
    measure the result on cases that played no part in the choice.

- at: [choosing-a-threshold]
  asked: |
    What comes after this lesson?
    whats next
    when do we do curves
    is roc coming up
    is there a way to plot all thresholds
    where does this lead
    Which topics follow on from this one?
    are we done with thresholds
    whats the precision recall curve got to do with it
  answer: >-
    Next is the precision-recall curve, and then ROC and AUC. Both show a model at every threshold
    at once, with no need for prices.

- asked: |
    What does it mean for an error to have a price?
    what is the cost of a threshold
    how can a mistake cost money
    what does cheap mean for a cutoff
    Is the price an exchange rate between the two errors?
    what does each error has a price mean
    what does cheapest mean, do u pay for a threshold
    So one missed fraud is worth about 40 false alarms?
  answer: >-
    A price is the harm that one such mistake does. A threshold costs whatever its mistakes add up
    to, and the cheapest does least harm. The ratio of the prices says how many of one error are
    worth one of the other.

- at: [price-thresholds]
  asked: |
    Is it the total cost, or the cost for each case?
    do i divide by anything
    how many cases are there altogether
    do i need n for this
    sum or mean?
    what does in all mean
    Total cost or average per payment?
    We are not told how many payments there were. Does that not matter?
    Is a false positive counted once per payment or once per customer?
  answer: >-
    It is the total: every error in that row, each paid for once. Every row covers the same cases,
    so you need not know how many there are, and nothing is divided.

- at: [price-thresholds]
  asked: |
    How do I type the cost?
    do i need the unit
    can i just type the sum
    with or without the comma
    will you accept an expression instead of the total
    do i put the dollar sign
    can i use a calculator for this
  answer: >-
    Type the number, with or without its unit. You can also type the whole sum, with * for times,
    and I will work it out.

- at: [price-thresholds]
  asked: |
    Why does my total come out differently?
    my answer doesnt match
    where are the prices
    i cant see what i did wrong in the sum
    What should I check if my figure disagrees?
    i got a different total what did i do wrong
    the table doesnt say what the prices are
  answer: >-
    The prices are in the sentence above the table. Check that you used the row that was named, gave
    each column its own price, and multiplied before you added.

- asked: |
    Can I trust a cost that rests on a few errors?
    so few misses, is that reliable
    one more fraud would change the winner
    small counts make this noisy surely
    how stable is the chosen cutoff
    Is the sampling error in these counts not considerable?
    Only 2 false negatives in that row, isn't that too noisy to trust?
  answer: >-
    Treat it with care. When one error is dear and rare, a case or two can change which threshold
    wins. In real work, gather more of the rare class, or see whether the winner holds across
    resamples.

- asked: |
    Which class is the positive one here?
    is fraud positive or negative
    what does genuine mean
    does blocked count as positive
    Which outcome are we treating as the event of interest?
    whats fraudulent mean
    Which class is the positive one in this story?
    is spam the positive here
  answer: >-
    The positive class is the one that high scores point to. Where the model looks for spam or
    fraud, which means a dishonest payment, genuine cases are the negatives, and blocking is the
    positive decision. In other stories the positive class can be the good one.

- asked: |
    Is this the same as minimising expected loss?
    is this bayes decision theory
    whats a cost matrix
    is this empirical risk minimisation
    what is the proper name for this method
    Is this what decision theorists call expected loss or Bayes risk?
    Is a cost matrix the same thing as these two prices?
  answer: >-
    It is the same idea. The prices form a cost matrix, with 0 for right decisions, and the total
    over the number of cases estimates the expected loss, or risk. The least risk that any rule
    could have is the Bayes risk.

- asked: |
    What is a threshold, again?
    remind me what the cutoff does
    what does 0.6 mean in the first column
    which side gets blocked
    whats a score
    Could you restate how the threshold turns scores into decisions?
    i forgot what a threshold is
  answer: >-
    The model gives each case a score, and a case is flagged when its score is at or above the
    threshold. So a lower threshold flags more cases, and a higher one flags fewer.

- asked: |
    What should a price include?
    what about annoyed customers
    does reputation count as a cost
    are there hidden costs
    should staff time go in too
    Are fixed costs to be added in?
    Blocking 351 customers would cause churn, is that in the $3?
    Is the cost of running the model itself included?
  answer: >-
    Everything that one more such error causes: money, staff time and lost goodwill. Costs that are
    the same at every threshold, such as running the model, do not change which is cheapest.

- asked: |
    When is one more step worth taking?
    is it cheapest when both halves of the bill are equal
    should the two error costs balance
    can i just look at the differences between rows
    What is the marginal condition at the optimum?
    Can I compare the marginal cost from one row to the next?
    Is the optimum where FP cost equals FN cost?
    The misses are nearly all of that 132,120, so attack those first?
  answer: >-
    A step pays when the errors that it removes cost more than those that it adds. The low point is
    where steps stop paying. The two parts of the bill need not be equal there.

- asked: |
    What can the explorer do here?
    whats the explorer
    can it find the cheapest for me
    can i edit the costs on this screen
    Is there a way to experiment with other prices?
    what is the explorer and how does it try every threshold
    Can I just type cheapest and have it find the thing?
    Can I change the prices to see what would happen?
  answer: >-
    It recounts the errors and their cost at any threshold that you set. In a question, the prices
    are fixed and the search is yours. Type “explore” for a free one, with prices to change and a
    “cheapest” command, and “back” to return.

- at: [cheapest-threshold]
  asked: |
    What do the 20,000 and the prevalence mean here?
    what is prevalence
    where does 4,000 come from
    does the number of cases matter for the direction
    why do the row totals never change
    what do i do with the 20000
    what does prevalence 20% mean
    why is there 4000 and 16000
    why are there way more genuine ones
  answer: >-
    There are 20,000 cases: 4,000 real positives, which is a prevalence of 20%, and 16,000 real
    negatives. The threshold never changes those. You need no sum with them, since the explorer does
    the counting.

- at: [cheapest-threshold]
  asked: |
    Why did the cost go up when I moved it?
    i made it more expensive
    did i go the wrong way
    did i overshoot
    it keeps saying another threshold is cheaper
    Is it always cheaper to continue in the same direction?
    the cost went up when i moved it
    is lower always cheaper then
    it says a lower one is cheaper but i already went down
  answer: >-
    You may have gone the wrong way, gone past the low point, or met a small bump. Compare the cost
    a few steps to each side, and head for the lower one. Which way pays depends on the prices.

- at: [cheapest-threshold]
  asked: |
    What do the matrix and the bars show?
    what are the five bars
    which box is the false alarms
    do i need precision and recall for this
    Could you remind me of the abbreviations in the matrix?
    what are the bars for
    what do tp fn fp tn mean in that box
  answer: >-
    TP and FP count the cases flagged rightly and wrongly, and TN and FN those cleared rightly and
    wrongly. Each bar is a metric made from those counts. Only FP and FN go into the cost.

- asked: |
    Does a cheaper threshold make the model better?
    how can it save so much with the same model
    do the scores change when i move it
    is this free money
    Has the classifier itself been improved?
    wow it went from 132120 to 38000 just from that
    So we saved 70% without touching the model?
    does picking a threshold make the model better
    Does moving the threshold change the score table at all?
  answer: >-
    The model and its scores are just as they were. The threshold only swaps dear errors for cheap
    ones, and that can save a great deal when the prices are far apart.

- at: [cheapest-threshold]
  asked: |
    How finely can I set the threshold?
    whats the step size
    can i try 0.365
    is two decimals enough
    does it have to be a round tenth
    To how many places should the threshold be given?
    can i use 3 decimal places
  answer: >-
    These scores have two decimal places, so the dial moves in steps of 0.01. A finer value goes to
    the nearest step.

- asked: |
    What does the lowest possible cost mean?
    is that the best anyone could do
    lowest out of what
    is the optimum the same for every model
    Is the cheapest threshold a universal constant?
    What does "the lowest possible" mean? Possible for any model?
    so is there one best threshold
  answer: >-
    It is the least that any threshold costs for this model, on these cases, at these prices. Change
    any of those, and both that cost and the best threshold can change.

- asked: |
    Is the cheapest threshold where the two classes cross?
    cut where the histograms meet?
    why not where the two shares are equal
    is the intersection of the densities optimal
    the humps cross near the middle so why not there
    What is special about the crossing point of the distributions?
    Is the best threshold where the two distributions cross?
  answer: >-
    The crossing takes no notice of the prices, or of how large each class is. The low point comes
    where the two cross after each class has been weighted by its size and by the price of getting
    it wrong.

- at: [cheapest-threshold, price-thresholds]
  asked: |
    Are these real cases?
    is this data made up
    is this from an actual bank
    where did the scores come from
    synthetic or real?
    May I cite these figures as typical?
    are these real payments
  answer: >-
    The cases and the prices are made up, to show the method. Real fraud, for one, is usually far
    rarer than in these examples.

- asked: |
    Can I find the cheapest threshold on a ROC curve?
    iso cost lines?
    how does cost relate to roc
    whats the tangent method
    slope of the roc at the optimum
    Is there a geometric picture of the cheapest point?
    Can the cheapest threshold be found on the ROC curve?
  answer: >-
    Equal costs lie along straight lines on a ROC plot. Their slope is the negatives times the false
    alarm price, over the positives times the miss price. The cheapest point is where the highest
    such line touches the curve.

- at: [cheapest-threshold]
  asked: |
    Why predict before searching?
    why guess first
    cant i just try it
    why not show me the table first
    whats the point of the prediction
    What is gained by committing to an answer beforehand?
    Why are we asked to predict before we search?
  answer: >-
    Saying what you expect tests your own picture of how prices act. It also tells you which way to
    start looking.

- at: [choosing-a-threshold/other-way]
  asked: |
    What is different in this example?
    isnt this the same as the last one
    why do it again with spam
    do i use the same method
    same answer as before?
    How does this case differ from the payments?
    What has changed between this example and the last?
  answer: >-
    The method is the same, but the story and its prices are new. Read again which error costs more
    before you decide which way to go.

- asked: |
    Why does the threshold move more in some jobs than others?
    it barely moved this time
    why is the saving so small
    does a bigger price gap move it further
    Must unequal prices always shift the threshold?
    It only moved from 0.61 to 0.69, why so much less than last time?
    The saving is much smaller here than with the payments. Why is that?
    Could the cheapest threshold coincide with the one that makes fewest errors, even with unequal prices?
  answer: >-
    The further the ratio of the prices is from 1, the further the cheapest threshold tends to move,
    and the more it saves. With prices that are close, it may move only a little, or not at all.

- asked: |
    Could it be cheapest to flag everything, or nothing?
    what if doing nothing is cheaper
    can blocking everything win
    is the model always worth using
    optimum is at the extreme, what does that mean
    Might a trivial rule beat every threshold?
    Could the cheapest policy ever be to ignore the model altogether?
  answer: >-
    Flagging everything, or nothing, can be cheapest when one price dwarfs the other or the model is
    weak. The model then adds nothing at those prices, so always price those two simple rules too.

- asked: |
    When is each error the dearer one?
    examples where false positives are worse
    are misses always more expensive
    give me another story with costs
    when would a miss matter more
    Which applications illustrate each direction?
    Can you give other examples in which the false alarm is the dearer error?
  answer: >-
    Misses usually cost more in screening for illness, in safety checks and in fraud. False alarms
    usually cost more when a flag does harm itself, such as hiding real mail, closing an account or
    convicting someone.

- asked: |
    Can I send the unsure cases to a person?
    what about two thresholds
    manual review band
    why only block or approve
    add a reject option?
    Could a third decision, to refer the case, be priced too?
    Could I send the borderline ones to a review queue instead?
  answer: >-
    Use two thresholds, and refer the cases between them. Give a review its own price, add it to the
    bill, and search for the cheapest pair.

- asked: |
    Is this a kind of overfitting?
    what is this effect called
    is it selection bias
    is tuning on test a leak
    Is this the winner's curse, or regression to the mean?
    Is this data leakage?
    Is this related to multiple comparisons and p-hacking?
    Is Kaggle leaderboard overfitting the same thing?
    what does fitted to those cases mean
    is that cheating
  answer: >-
    It is overfitting by selection, also called the winner's curse: a choice gets fitted to the
    quirks of the cases that made it. Trying many tests, or many entries on a leaderboard, works the
    same way. It misleads only if you pass those cases off as fresh.

- at: [choosing-a-threshold/not-the-test-set]
  asked: |
    Why would the luck not just cancel out?
    couldnt it be unlucky just as easily
    noise is symmetric so why a bias
    why does picking the best matter
    luck goes both ways doesnt it
    Is each estimate not unbiased?
    Why should the bias be in one direction rather than in either?
  answer: >-
    For a threshold fixed in advance, good and bad luck are equally part of the draw. But you kept
    the one that looked best. Ask which kind of luck helps a threshold to win, and whether it will
    come again.

- asked: |
    How can I show the effect of luck to a class?
    is there a demo for this
    analogy for the lucky winner
    how would i simulate it
    explain the luck thing with coins
    Could you give an analogy that would make this vivid for students?
    How could I demonstrate this effect by simulation?
  answer: >-
    Have everyone toss ten coins, pick whoever got most heads, and ask that person to toss again.
    With data, choose a threshold on a small random half, price it on the other half, and repeat
    many times.

- asked: |
    Can I report the cost on the cases that chose the threshold?
    is the cost in the explorer biased too
    which data is this cost measured on
    so the lowest cost we found isnt the real one
    Does the same objection not apply to our own search?
    Isn't the validation cost just as optimistic then?
    Did we not just do the very same thing in the explorer?
    Is it the training error that is being minimised here?
  answer: >-
    Any set that picks the winner has helped it along, and that goes for the searches in this lesson
    too. That cost is fine for choosing. For the figure that you report, use cases that played no
    part.

- at: [choosing-a-threshold/not-the-test-set]
  asked: |
    Why a hundred thresholds?
    does it have to be 100
    where does the hundred come from
    what if they only tried four
    is a hundred a lot
    Is the number of candidates significant?
    why a hundred
  answer: >-
    It is only an example: steps of 0.01 from 0 to 1 give about a hundred. Any picking of a winner
    lets in some luck, and more tries give it more room.

- asked: |
    Why does the cost differ from one set to another?
    validation and test costs dont match
    is it drift or overfitting
    prod cost is different from offline
    Should the two sets not give the same figure?
    Production cost could also go up from drift, how do I tell those apart?
    Test cost came out lower than validation, is something wrong?
  answer: >-
    Sets differ in size, so compare cost per case. They also differ by chance, either way, and the
    set that made the choice has luck built in. If later cases differ from an untouched test set by
    more than chance allows, suspect drift.

- asked: |
    In what order are the steps done?
    whats the right way to do it
    what is the correct workflow
    when do i touch each part of the data
    so what should the team have done
    what does played no part in the choice mean
    what does learn on the first mean
    Does the order in which the sets are used matter?
  answer: >-
    First the model learns from some cases. Next you choose the threshold on others, and fix it.
    Last, you measure the result on cases that played no part: nobody looked at them while learning
    or choosing.

- asked: |
    How do I get an interval for the cost?
    how sure is that cost
    bootstrap the cost?
    confidence interval on total cost
    plus or minus how much
    How should the uncertainty in the reported cost be expressed?
    How do I put error bars on the cost?
  answer: >-
    Keep the threshold fixed, and resample the test cases with replacement a few thousand times,
    working out the cost each time. The middle 95% of those costs is a bootstrap interval.

- asked: |
    Why is an untouched set fair, and for how long?
    can i reuse the test set
    does a test set wear out
    why trust the test set
    Is the final figure not subject to chance as well?
    Can I look at the test set more than once?
    What should be done with the test set once it has been used?
    If the test set is also just a sample, why should we trust it any more?
  answer: >-
    It is still a sample, so its figure has chance error, but no choice has tilted it. Looking again
    does no harm in itself. Once you change something because of what you saw, you need fresh cases.

- at: [choosing-a-threshold/three-sets]
  asked: |
    Does the amount of data decide which set to use?
    shouldnt i use the biggest one
    more cases gives a better threshold surely
    why not pool everything for more data
    whats wrong with tuning on train
    Is the largest sample not the most reliable?
    Why not tune on train, it has the most data?
  answer: >-
    More cases help only if their scores look like those that you will get in use. For each set, ask
    whether the model has seen it, and whether you need it untouched for later.

- asked: |
    Can one set serve for several choices?
    same split for model selection and cutoff?
    do i need a fourth set
    can i pick features and threshold on the same data
    separate calibration split needed?
    May the same held-out cases be used for every tuning decision?
    Can I use the same validation set for hyperparameters and threshold?
  answer: >-
    That is common. Each choice fits that set a little more closely, so its own figures grow less
    trustworthy. It works so long as the final figure comes from cases that made no choice.

- asked: |
    Should I retrain on more data after choosing?
    can i fit on everything at the end
    does the threshold survive a refit
    seems a waste not to train on the held out ones
    final model on all data, same cutoff?
    Is the threshold still valid for a refitted model?
    Should I refit on train plus validation after picking the threshold?
  answer: >-
    More data can help, but a retrained model gives slightly different scores, so the threshold may
    no longer be the cheapest. Keep the test set out of it, and measure the final model and
    threshold together.

- asked: |
    Do other fields use these names differently?
    my textbook calls the test set validation
    whats external validation
    is a tuning set the same thing
    the names are swapped in my notes
    Is the terminology standard?
    In medicine "validation" means the final external test. Is the usage different here?
  answer: >-
    The names do vary. In medicine, validation often means the final check on new patients, and
    choices are made on a tuning set. Go by what a set is used for, not by its name.

- asked: |
    Can I choose the threshold on rebalanced data?
    i used smote, does that affect the cutoff
    my holdout is 50 50 but real life isnt
    undersampled negatives, are the costs still right
    should i balance the classes first
    Is an enriched sample suitable for this purpose?
    I oversampled the training data, should validation be balanced too?
  answer: >-
    Choose and test on cases with the real mix, since the mix changes which threshold is cheapest.
    If you have only a rebalanced sample, weight each class back to its real share before you add up
    the cost.

- asked: |
    What does an exam question on this look like?
    what would they ask in a test
    typical homework on threshold costs
    give me an idea for a problem sheet
    what should i revise from this
    How should I assess this topic?
    How might I examine this topic in a written paper?
  answer: >-
    A usual one gives the errors at a few thresholds, and two prices, and asks for the cheapest.
    Then it changes a price, and asks which cases should be used to report the result, and why.

- asked: |
    What if cost is not the only thing that matters?
    we must catch at least 90% whatever it costs
    what about fairness
    regulator caps our false positive rate
    Can a constraint be combined with the prices?
    Is it ethical to choose a threshold by cost alone?
    We have a hard recall requirement as well as costs, how do I combine them?
  answer: >-
    Treat a firm requirement as a rule: drop the thresholds that break it, and take the cheapest of
    the rest. A total also hides who bears the errors, so check them for each group of people.

- asked: |
    How does this work with more than two classes?
    costs with three labels
    is there a threshold per class
    multiclass cost matrix?
    what if there are several kinds of fraud
    Does the method generalise beyond the binary case?
    How does this extend to multiclass?
  answer: >-
    Give a price to each way of mistaking one class for another. With true chances for each class,
    work out the expected cost of each decision, and take the cheapest. There is then no single
    threshold.

- asked: |
    Is this how it is done in real work?
    does anyone actually price errors
    do banks do this
    is this just theory
    standard practice in industry?
    Is this method used outside the classroom?
    do people really do this at work
  answer: >-
    It is common where errors have a clear price, as in fraud, lending and marketing. Where prices
    are hard to agree, people more often set a target for one metric, or a limit on the number of
    flags.

- asked: |
    How is this different from pricing one model's errors?
    didnt we do costs already
    isnt this the same sum as before
    whats new here
    how does this link to the last lesson
    What does this add to the earlier treatment of costs?
    How does this differ from the earlier lesson on costs?
  answer: >-
    The sum is the same: each count of errors times its price. What is new is that one model offers
    a matrix at every threshold, so you price them all and choose, which calls for cases kept aside.

- at: [price-thresholds]
  picks: "0.2"
  asked: |
    The lowest threshold is cheapest.
    the top row
    first row of the table
    the one with the fewest misses
    the row with most false positives
    the loosest cutoff, fn is smallest there
    The most lenient threshold gives the smallest total.
    the one that flags the most

- at: [price-thresholds]
  picks: "0.4"
  asked: |
    The second row is cheapest.
    second lowest threshold
    second row down
    point four
    the one just under a half
    row two has the smallest total
    I make the second threshold in the table the least costly.
    the lower of the two middle ones

- at: [price-thresholds]
  picks: "0.6"
  asked: |
    The third row is cheapest.
    second highest threshold
    third row down
    point six
    the one just over a half
    row three has the smallest total
    I make the third threshold in the table the least costly.
    the higher of the two middle ones

- at: [price-thresholds]
  picks: "0.8"
  asked: |
    The highest threshold is cheapest.
    the bottom row
    last row of the table
    the one with the fewest false alarms
    the row with most false negatives
    the strictest cutoff, fp is smallest there
    The most conservative threshold gives the smallest total.
    the one that flags the least

- at: [cheapest-threshold]
  picks: "Below"
  asked: |
    It will be lower.
    go down
    lower, since misses cost more
    drop the cutoff to catch more
    under that, we want to flag more
    to the left, fn is the expensive one
    I would expect a more lenient threshold, to avoid the costly misses.
    somewhere smaller
    misses cost way more so go lower and catch more fraud
    FN is about 20x FP so drop the threshold
    I would lower it, as before, in order to catch more of the spam.

- at: [cheapest-threshold]
  picks: "Above"
  asked: |
    It will be higher.
    go up
    higher, since false alarms cost more
    raise the cutoff to block fewer good ones
    over that, we want to flag less
    to the right, fp is the expensive one
    I would expect a stricter threshold, to avoid the costly false alarms.
    somewhere bigger
    As fraud is so expensive, we should be stricter and put the threshold up.
    false alarms cost more now so raise it and block less
    FP is 3x FN, so threshold goes up

- at: [cheapest-threshold]
  picks: "Still at"
  asked: |
    It stays where it is.
    same place
    no change, fewest errors is cheapest
    leave it alone
    it wont move
    the prices dont shift the optimum
    I would expect it to remain at the error-minimising threshold.
    keep the one we have
    it stays where it is because fewest mistakes is cheapest
    prices are close so i think it wont move

- at: [choosing-a-threshold/not-the-test-set]
  picks: "The cost will be higher"
  asked: |
    It will cost more than they reported.
    worse in real life
    more expensive
    they overfit the test set so prod cost goes up
    their number is too optimistic
    the luck runs out and they pay more
    The reported figure will probably underestimate the true cost.
    it goes up
    itll cost more because they picked the one that got lucky
    Optimistic estimate, so production will be worse

- at: [choosing-a-threshold/not-the-test-set]
  picks: "The cost will be lower"
  asked: |
    It will cost less than they reported.
    better in real life
    cheaper
    they optimised it so prod cost goes down
    their number is too pessimistic
    they picked the best one so they pay less
    The reported figure will probably overestimate the true cost.
    it goes down
    cheaper because they already found the best one

- at: [choosing-a-threshold/not-the-test-set]
  picks: "The cost will be equal"
  asked: |
    It will cost the same as they reported.
    about the same
    no difference
    test data is held out so prod should match
    their number is accurate
    same threshold so same cost
    The reported figure should carry over unchanged.
    it wont change
    It should be the same, since the model itself has not changed.

- at: [choosing-a-threshold/three-sets]
  picks: "The validation set"
  asked: |
    The validation one should choose it.
    validation
    the middle one that is kept aside for choices
    tune on val, keep test for the report
    the dev set
    the one thats not for learning or the final result
    The validation data, so that the test data remain untouched.
    the one we used earlier for trying thresholds
    the middle one thats for making choices
    Tune on the dev split and keep test untouched

- at: [choosing-a-threshold/three-sets]
  picks: "The training set"
  asked: |
    The training one should choose it.
    training
    the one the model learned from
    tune on train, it has the most rows
    the biggest set
    the data it was fitted on
    The training data, since the threshold is part of the model.
    the one it was taught with
    The one that the model learned from, since the threshold is part of the model.

- at: [choosing-a-threshold/three-sets]
  picks: "The test set"
  asked: |
    The test one should choose it.
    test
    the one for the final report
    tune on test, its closest to production
    the final exam data
    the one we measure on at the end
    The test data, since they give the fairest estimate.
    testing set because thats for testing things
    I would use the test set, as it is the closest to real use.

- at: [choosing-a-threshold/three-sets]
  picks: "All three together"
  asked: |
    Use all of them.
    everything combined
    pool the data
    more data is better so merge them
    the whole lot
    train plus val plus test
    I would combine the three sets for the most stable estimate.
    every set at once
    use all of it, more data is better
