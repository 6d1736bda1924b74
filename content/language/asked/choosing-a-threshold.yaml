- asked: |
    Why is there nothing special about 0.5?
    why not just use the default threshold
    is the middle not the natural cutoff
    why do libraries use the halfway point
    what is wrong with the default
    over half means more likely than not so why not flag that
    we ship with 0.5, is that a mistake
    Under what conditions is one half the optimal cut-off?
  answer: >-
    A threshold of 0.5 is best when the scores are true chances and both errors cost the same. Real
    errors seldom cost the same, and scores are often not true chances.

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
  answer: >-
    At that threshold, multiply the false positives by their price, and the false negatives by
    theirs. Then add the two.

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
  answer: >-
    A higher threshold flags fewer cases. So fewer real negatives are flagged by mistake, and more
    real positives are missed.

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
  answer: >-
    These ones are made up. Real ones come from the people who bear the errors: money lost, time
    spent or harm done.

- asked: |
    What if I do not know the prices?
    what if the costs are just guesses
    nobody at work can give me a number
    how sensitive is the threshold to wrong costs
    i only know one error is worse
    what if we get the price wrong
    How should one proceed when the costs are uncertain?
    can i do this without prices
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
  answer: >-
    The cost moves in jumps, as cases cross the threshold, so it can have small dips on the way. Go
    well past a low point before you trust it.

- asked: |
    How do I try a threshold and hand it in?
    how do i hand in my threshold
    what do i type in the explorer
    where do i see the cost
    what does check do
    how do i move it
    do i give the threshold or the cost as my answer
    Am I penalised for trying several values before submitting?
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
  answer: >-
    It shows what share of each class has a score in each range, so each class adds up to 100%. It
    leaves out the prices and the sizes of the classes, so go by the Cost line.

- at: [cheapest-threshold]
  asked: |
    Why do some metrics get worse as the cost falls?
    precision is terrible at the cheapest one
    recall dropped but its cheaper?
    f1 went down, is that ok
    thats loads of false alarms for the best threshold
    were blocking so many genuine payments
    Can the cheapest threshold really have such poor precision?
    it lets a lot of spam through now
  answer: >-
    The cheapest threshold accepts many of the cheap error to avoid the dear one, and the bars know
    nothing of prices. If the result looks unbearable, the cheap error has probably been priced too
    low.

- asked: |
    What if two thresholds cost the same?
    what if theres a tie for cheapest
    two rows nearly equal, which one
    the minimum is flat, where do i sit
    does a tiny saving matter
    how to break ties
    Is a small difference in validation cost meaningful?
    theyre only a few dollars apart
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
  answer: >-
    Any set of cases has quirks, such as a few positives that happen to score just above some line.
    The threshold that wins is helped by those quirks, and other cases will have different ones.

- asked: |
    What does it mean that a result is flattered?
    what does flatters mean
    what is a flattering result
    what does fitted to those cases mean
    what is an optimistic estimate
    what does a fair test mean
    is that data leakage
    In what sense is such an estimate biased?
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
    why a hundred thresholds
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
  answer: >-
    Weighting the classes in training is another route, and it often has much the same effect.
    Moving the threshold needs no retraining, so it is easy to redo when the prices change.

- asked: |
    How do I compare two models by cost?
    which model is cheaper
    do i use the same threshold for both models
    each model gets its own cutoff?
    pick the model first or the threshold first
    is the higher auc model always cheaper
    How should model selection and threshold selection be combined?
    what if i have several models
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
  answer: >-
    Have people price the same table for two different jobs, and compare the winners. For the sets,
    think of homework, a mock exam and the final. The usual slips are swapping the prices and
    counting errors without pricing them.

- asked: |
    What is the main point of this lesson?
    sum it up
    tldr
    what should i remember
    so price the mistakes and take the cheapest
    give me the recipe in steps
    Could you summarise the procedure for my notes?
    whats the takeaway
  answer: >-
    Put a price on each error, add up the bill at each threshold, and take the cheapest. Then
    measure the result on cases that played no part in the choice.

- asked: |
    What comes after this lesson?
    whats next
    when do we do curves
    is roc coming up
    is there a way to plot all thresholds
    where does this lead
    Which topics follow on from this one?
    are we done with thresholds
  answer: >-
    Next is the precision-recall curve, and then ROC and AUC. Both show a model at every threshold
    at once, with no need for prices.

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
