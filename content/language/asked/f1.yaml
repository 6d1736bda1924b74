- asked: |
    What is a timid filter?
    what does timid mean
    why is the timid filter's precision 1
    how is its precision perfect
    how can it be 1.0 when it misses so much
    is timid just a high threshold
    In what sense is the filter timid?
    it only blocked one, how is that perfect
  answer: >-
    A timid filter blocks only when it is very sure. What it blocks really is spam, so its precision
    is high, but it misses most of the spam.

- at: [f1/plain-mean, f1/harmonic]
  asked: |
    Where do the 1.0 and the 0.1 come from?
    why is the recall 0.1
    how did you get those two numbers
    is 0.1 the 1 out of 10
    is 1.0 the same as 100%
    How were the two rates derived from the picture?
    which one is the precision and which the recall
    why 0.1
  answer: >-
    The filter blocked one message, and it was spam, so the precision is 1 out of 1, or 100%. That
    was one of ten spam messages, so the recall is 1 out of 10.

- at: [f1/plain-mean, f1/harmonic]
  asked: |
    Do I need the dots for this?
    what do the circles show
    which dots are spam
    do i count the genuine ones
    do i need the picture
    does the 10 go in the sum
    Is the diagram required for the calculation?
    why is there only one dot in blocked
  answer: >-
    You need only the 1.0 and the 0.1. The dots show where they came from: filled ones are spam,
    hollow ones are genuine, and only one message was blocked.

- asked: |
    What is a plain mean?
    is plain mean just the average
    what does plain mean mean
    is it the normal average
    what is the arithmetic mean
    so add them and halve it?
    Do you intend the ordinary arithmetic average?
    how do i do an average again
  answer: >-
    It is the everyday average: add the numbers, and divide by how many there are.

- at: [f1/plain-mean]
  asked: |
    Why am I working out an ordinary average?
    is this the f1 already
    whats this got to do with f1
    this seems too easy, is it a trick
    so f1 is just the average?
    What is the purpose of this preliminary step?
    why are we averaging them
    i thought f1 was harmonic
  answer: >-
    The plain mean is the obvious way to join two scores, so we try it first. It is not F1. Once you
    have it, ask whether this filter deserves such a score.

- asked: |
    Why not just use the plain mean?
    whats wrong with the normal average
    what does flatters mean
    why is the average misleading
    why harmonic instead of arithmetic
    the average seems fine to me
    Why is the arithmetic mean unsuitable here?
    what does one good score cant hide a bad one mean
    why make it so complicated
  answer: >-
    The plain mean makes a useless model look passable. Flag everything, or just one sure case, and
    one score is perfect, so the mean is at least a half. F1 stays low unless both scores are good.

- asked: |
    What is a harmonic mean?
    what does harmonic mean
    never heard of harmonic
    is it to do with music
    how does a harmonic average work
    reciprocal of the mean of reciprocals?
    How does the formula follow from the definition of the harmonic mean?
    is it 2 over 1/p plus 1/r
  answer: >-
    Turn each number upside down, take the plain mean, and turn the result back: 2 / (1/precision +
    1/recall). That tidies up into the F1 formula. The name comes from ratios in music.

- asked: |
    Do I need precision and recall first?
    do i have to work out precision and recall
    why are we doing precision again
    i thought this lesson was f1
    why ask for precision in the f1 lesson
    where do i start with f1
    can i go straight from the matrix
    Must the two component rates be found beforehand?
    theres no precision given, only a table
  answer: >-
    F1 is made from precision and recall, so the usual way is to find those two first, and then
    combine them. With the counts, you can also go straight to 2 × TP / (2 × TP + FP + FN).

- asked: |
    Why not the geometric mean, or the minimum?
    why not the geometric mean
    why not just take the minimum
    why the harmonic mean and not another
    would the product not do
    why not just multiply them
    sqrt of p times r instead?
    Is the choice of the harmonic mean not arbitrary?
    just use whichever is lower
  answer: >-
    Those punish a low score too, and some people use them. The harmonic mean suits two shares with
    the same top, since it just averages their bottoms.

- asked: |
    Why is there a 2 in the formula?
    why multiply by 2
    where does the 2 come from
    what is the 2 for in the formula
    why times two
    can i leave out the 2
    is the factor of two just normalisation
    What purpose does the doubling serve?
    shouldnt an average divide by 2
  answer: >-
    It is there because two numbers are averaged. Without it, a precision and a recall of 1 would
    give only 0.5.

- asked: |
    Why is it called F1?
    what does the 1 stand for
    what does the f stand for
    is f1 like formula one
    odd name
    is f-measure or f-score the same thing
    What is the origin of the name?
    anything to do with the f test in anova
  answer: >-
    The 1 says that precision and recall have equal weight, where F2 would lean towards recall. The
    F is only a letter that stuck. It is also called the F-score or F-measure.

- asked: |
    In what order do I work out the formula?
    what order do i do it in
    do i multiply first
    how do i put it in a calculator
    what goes in the brackets
    how do i work out the formula
    which number goes where
    Does the division apply to the whole product?
    does the 2 multiply the bottom too
  answer: >-
    Multiply the two together and double that, for the top. Add the two, for the bottom. Then divide
    the top by the bottom.

- asked: |
    Why does F1 stay near the lower score?
    why does it stay near the lower one
    why is it closer to the smaller number
    why does the low score drag it down
    why is it so much lower than the average
    what does leans to the lower one mean
    Why is the harmonic mean dominated by the smaller value?
    that seems harsh
    precision is great so why is f1 bad
  answer: >-
    The top multiplies the two, so if either is near 0, the top is near 0 too. No size of the other
    can make up for it: F1 is never more than twice the lower score.

- asked: |
    Why do we want one number?
    why combine precision and recall
    why not just report both
    why must one number stand for both
    whats the point of f1
    you said never report one without the other
    doesnt a single scalar lose information
    When is a summary figure actually needed?
    what is it used for
  answer: >-
    One number lets you put models in order, or tune one by machine. When you report the result,
    give precision and recall too.

- asked: |
    Do I use percentages or decimals in the formula?
    can i put in percentages
    is it 80 or 0.8
    can f1 be written as a percent
    can i use fractions
    does scale matter, 0-1 or 0-100
    Should the inputs be proportions?
    i got a number bigger than 1
  answer: >-
    Either works, if both are in the same form: percentages in give a percentage out. With decimals,
    F1 is between 0 and 1, so a larger result means a slip, often missing brackets.

- asked: |
    Can I round precision and recall first?
    should i round precision and recall first
    can i use the rounded values
    how many decimals do i keep
    my answer is slightly different from yours
    off in the third decimal, why
    Will intermediate rounding affect the result?
    can i just type the working
  answer: >-
    Keep three or four digits until the end, since early rounding can shift the last digit. Or type
    the working itself, and leave the arithmetic to me.

- asked: |
    Why are there two formulas for F1?
    are the two formulas the same
    which formula should i use
    how can it be found from the counts
    is there a shortcut
    is the tp fp fn version equivalent
    Do the two expressions always agree?
    do i have to learn both
  answer: >-
    They give the same value whenever there is a true positive. The one with counts, 2 × TP / (2 ×
    TP + FP + FN), is quicker from a matrix, and it also works when nothing is flagged.

- asked: |
    How is the formula with counts derived?
    prove they are the same
    show me the algebra
    where does 2tp over 2tp plus fp plus fn come from
    why is tp counted twice
    why double the true positives
    Could you derive the second form from the first?
    how does it cancel down
  answer: >-
    1/precision is (TP + FP) / TP, and 1/recall is (TP + FN) / TP. They add to (2 × TP + FP + FN) /
    TP, with one TP from each. F1 is 2 divided by that sum.

- asked: |
    Does it matter which is precision and which is recall?
    what if i swap them in the formula
    does the order of the two matter
    is f1 symmetric
    i put them in the wrong way round
    does it favour one of them
    Are the two weighted equally?
    what if i mixed up fp and fn
  answer: >-
    For F1 the order makes no difference, since the two are only multiplied and added. So F1 can't
    tell you which of them is the weak one.

- at: [f1/limits]
  asked: |
    What are the million extra messages?
    what does rightly delivered mean
    which cell is rightly delivered
    where do the million go in the table
    are any of the million spam
    are those all tn
    Do the additional messages introduce any errors?
    why a million
  answer: >-
    They are genuine messages that the filter let through, as it should. That makes them true
    negatives. The other three cells are as they were.

- at: [f1/limits]
  asked: |
    Which filter gets the million messages?
    is this the one that blocks nothing
    do i need the earlier numbers
    theres no table here
    do i have to calculate it
    which matrix are we starting from
    Does the answer depend on the initial counts?
    is it our spam filter or the timid one
  answer: >-
    Take any filter you like, since the reasoning is the same for all. Find the cell that those
    messages join, and then follow it through the formula.

- asked: |
    Isn't it a flaw that F1 ignores true negatives?
    why doesnt f1 use tn
    seems unfair it gets no credit for the genuine ones it delivers
    Is leaving out the true negatives not a serious weakness of the measure?
    so all those correct negatives just dont count??
    Throwing away a whole cell feels wrong. What do I use if I care about both classes?
    when does ignoring TN bite you in practice
    My students will object that one cell is never used. What should I tell them?
  answer: >-
    It can be. It suits a search for rare positives, where true negatives are too many to be of
    interest. When both classes matter, use balanced accuracy or MCC.

- at: [f1/steps, f1/running, f1/variant]
  asked: |
    Which numbers in the table do I need?
    do i need the big number
    do i use the total
    what do i do with the 149
    which cells go in
    do i need all four cells
    Is the sample size relevant to the calculation?
    remind me which cells precision and recall use
    do i need the 36 yet
  answer: >-
    Precision is TP / (TP + FP), and recall is TP / (TP + FN). F1 is made from those two, so three
    cells are enough, and you don't need the grand total.

- asked: |
    What does imbalanced mean?
    what is imbalanced data
    what does far fewer positives mean
    how skewed counts as imbalanced
    is 10% positives imbalanced
    unbalanced how
    At what ratio does class imbalance become a concern?
    is our spam data imbalanced
  answer: >-
    It means that one class is much more common than the other, as when genuine messages far
    outnumber spam. There is no fixed line. The rarer the positives, the more accuracy can mislead.

- asked: |
    Why use F1 and not accuracy?
    why does f1 help with imbalanced data
    how can accuracy be high when it blocks nothing
    is f1 better than accuracy
    my accuracy is 99% but f1 is awful
    isnt f1 just another accuracy
    When should F1 be preferred to accuracy?
    why is f1 so much lower than the accuracy
  answer: >-
    When positives are rare, a model that flags nothing is right about most cases, so its accuracy
    is high. F1 can only be high if the model finds the positives, with few false alarms.

- asked: |
    How can F1 be 0 when precision is undefined?
    why does the formula fail
    shouldnt f1 be undefined too
    what if it blocks nothing
    what happens with no true positives
    what if precision and recall are both 0
    Is the value of zero a convention or a result?
    isnt that dividing by zero
  answer: >-
    With no true positives, the usual formula meets 0 / 0. The one with counts has 0 on top and the
    errors on the bottom, so it gives 0. Some sources still call this case undefined.

- asked: |
    Is F1 ever undefined?
    what if tp fp and fn are all zero
    what if theres no spam and it blocks nothing
    can the counts formula fail too
    sklearn says f-score is ill-defined
    Is there a case in which neither formula applies?
    batch with only true negatives, what do i report
    what does zero_division do
  answer: >-
    With no real positives and nothing flagged, even the formula with counts is 0 / 0. By default,
    scikit-learn then gives 0 and a warning.

- asked: |
    What does it mean that F1 ignores costs?
    what costs
    what if a miss is worse than a false alarm
    why do a miss and a false alarm count the same
    didnt we just learn that costs decide
    can i weight recall more
    what about f2 or f-beta
    Is equal weighting defensible in cancer screening?
    blocking a real text is worse though
  answer: >-
    F1 adds misses and false alarms together, one for one, whatever harm each does. If one is worse,
    use F-beta: F2 leans to recall, and F0.5 to precision. See “Costs and F-beta”.

- asked: |
    What counts as a good F1?
    is that a good score
    is 0.7 ok
    is that good or bad
    what f1 do i need to ship
    Is there an accepted benchmark for F1?
    that seems really low
    is above 0.5 a pass
    how high should it be
  answer: >-
    There is no fixed pass mark. It depends on how hard the task is, and how rare the positives are.
    Compare it with flagging everything, and with other models on the same data.

- asked: |
    What F1 does a model with no skill get?
    whats the baseline for f1
    what if it flags everything
    is 0.5 chance level
    what would random guessing score
    can you game f1
    What reference value should F1 be compared against?
    f1 of a dummy classifier
  answer: >-
    Flagging everything gives 2 × prevalence / (1 + prevalence), and blind guessing does no better
    on average. That is about 0.67 if half the cases are positive, and about 0.02 if 1% are.

- asked: |
    What does an F1 value mean in words?
    is it a percentage of something
    does it mean its right that often
    how do i interpret the number
    is f1 a probability
    how do i explain it to my manager
    Of what, exactly, is F1 a proportion?
    what does the score actually tell me
  answer: >-
    It is not how often the model is right. It compares the positives found with the average of two
    counts: the cases flagged and the real positives. At 0.5, there are two errors for each positive
    found.

- asked: |
    What are the best and worst values of F1?
    is higher better
    whats the range
    what does an f1 of 1 mean
    whats it out of
    how do you get a perfect f1
    What do the extremes of the scale signify?
    what does an f1 of zero tell me
  answer: >-
    F1 runs from 0 to 1, and higher is better. It is 1 when there are no misses and no false alarms,
    and 0 when the model makes errors and finds no real positive.

- asked: |
    When is F1 the same as the plain mean?
    what if precision and recall are equal
    why is it so near the average this time
    why does closer precision and recall mean closer to the mean
    can i just average when they are close
    how big is the gap between the two means
    Under what condition do the two means coincide?
    here the average gives nearly the same thing
  answer: >-
    They match when precision equals recall. Otherwise F1 is lower, by (precision − recall)² / (2 ×
    (precision + recall)). That is tiny when the two are close, and grows fast as they part.

- asked: |
    How can I check my F1?
    how do i know if my answer is sensible
    any sanity check
    can i estimate it in my head
    should it be between the two
    roughly where should it land
    What bounds can students use to check their work?
    why does it always lie between precision and recall
  answer: >-
    F1 is a kind of average, so it is never below the lower of precision and recall. It is never
    above their plain mean either. A result outside that range means a slip.

- at: [f1/running]
  asked: |
    Where did the 0.525 come from?
    what is 0.525
    what does there the plain mean was refer to
    i never worked out 0.525
    do i need the 0.525
    is 0.525 for this filter
    To which example does the figure of 0.525 belong?
    whose mean is that
  answer: >-
    It belongs to the last filter: the plain mean of its precision, 0.8, and its recall, 0.25. You
    don't need it for this one.

- at: [f1/steps]
  asked: |
    Where did the 0.18 and the 0.55 come from?
    do i need the 0.18
    is 0.55 for this table
    is this still the timid filter
    why 0.18 and not 0.182
    do i reuse the last precision and recall
    Do the earlier figures carry over to this matrix?
    is this a new filter
  answer: >-
    They are the timid filter's F1, rounded, and its plain mean. This is another filter, so start
    afresh from its matrix.

- at: [f1/running]
  asked: |
    What is “our own spam filter”?
    ive seen these numbers before
    is this the same table as before
    which filter is ours
    can i reuse the precision and recall from earlier
    Is this the running example of the previous lessons?
    689 again?
    didnt we do this one already
  answer: >-
    It is the filter from the lessons on precision and recall, with the same counts. You can reuse
    those two results, or work from the table.

- at: [f1/rates, from-rates]
  asked: |
    Can I work it out without a matrix?
    wheres the table of counts
    are two numbers enough
    dont i need tp fp and fn
    i dont know how many there were
    report only has the two rates
    Is the sample size not required?
    does the story matter here
  answer: >-
    The two rates are enough. They go straight into the formula, so you need no counts and nothing
    else from the story.

- asked: |
    Can I get precision and recall back from F1?
    can two models have the same f1
    does the same f1 mean equally good
    can you work backwards
    given f1 and precision, how do i get recall
    what does f1 hide
    Does F1 determine its components?
    can i get the matrix from it
  answer: >-
    F1 alone is not enough: many pairs give the same value, and those models can behave very
    differently. If you know one of the pair, then recall = F1 × precision / (2 × precision − F1),
    and likewise the other way.

- at: [f1/variant, f1/steps, f1/running]
  asked: |
    How do I read a table that is laid out differently?
    the rows and columns are swapped
    where did the tp and fn labels go
    which cell is tp
    the table is flipped
    is truth on the rows or the columns
    How are the cells identified without labels?
    which ones are the false alarms here
  answer: >-
    Go by the labels. “Really” marks the truth. TP is the positive class with the decision that
    flags it, FN is the rest of that class, and FP is the rest of that decision.

- asked: |
    How do I get F1 in scikit-learn?
    python code for this
    which function computes it
    f1_score arguments
    can i pass probabilities to f1_score
    where is it in classification_report
    Which library call should my class use?
    how do i use it in grid search
  answer: >-
    Use f1_score(y_true, y_pred) from sklearn.metrics, with decisions and not scores. It takes 1 as
    the positive class, unless you set pos_label. For a grid search, pass scoring="f1".

- asked: |
    How does F1 work with more than two classes?
    what is macro f1
    micro vs macro vs weighted
    multiclass f1?
    what if there are three categories
    which average setting do i use
    Does the measure extend to several classes?
    what if its not just yes or no
  answer: >-
    Each class gets its own F1. Macro F1 is their plain mean, and weighted F1 weights them by class
    size. Micro F1 pools the counts first. “Several classes” is the lesson on this.

- asked: |
    Does F1 depend on which class is positive?
    what if i swap the classes
    why does my report show two f1 scores
    would it be the same for the genuine messages
    flip the labels, same f1?
    Is F1 invariant to relabelling the classes?
    which class should be the positive one
    what if positives are the majority
  answer: >-
    Each class has its own F1, and the two can be far apart. A very common class gets a high F1 with
    little skill, so people usually take the rare class of interest as positive.

- asked: |
    Can I compare F1 across different data sets?
    does prevalence affect f1
    my f1 dropped in production, why
    would it change if spam was rarer
    i balanced my test set, is that ok
    Is F1 comparable between populations?
    is f1 immune to imbalance
    is this model better than the last story's
  answer: >-
    Take care. When positives get rarer, the same model has more false alarms for each positive that
    it finds, so precision and F1 fall. Compare models on the same data, with a realistic mix.

- asked: |
    How do I improve F1?
    how do i get it higher
    should i work on precision or recall
    what makes f1 go up
    my f1 is stuck, what do i try
    Which component offers the greater gain?
    how would this filter get a better score
    which one is holding it back
  answer: >-
    Work on the lower of precision and recall, since a point gained there does more. Moving the
    threshold is the cheap thing to try. After that, it takes a better model or better data.

- asked: |
    How does the threshold affect F1?
    should i pick the cutoff that maximises f1
    is 0.5 the best threshold for f1
    does a model have just one f1
    is f1 highest where precision equals recall
    how do i tune for f1
    Is F1 tied to a particular operating point?
    what if the filter was less strict
  answer: >-
    Each threshold has its own F1. The peak need not be at 0.5, or where precision equals recall, so
    try a range on validation data. It is the best choice only if F1 reflects your costs.

- asked: |
    When should I not use F1?
    what are the downsides
    is f1 always the best metric
    should i just always use f1
    f1 or mcc
    What are the principal criticisms of the measure?
    when is it misleading
    why does everyone use it if its flawed
  answer: >-
    F1 is a handy default for finding rare positives. It is a poor choice when the two errors have
    very different costs, or when both classes matter. Then use a total cost, balanced accuracy or
    MCC.

- asked: |
    How does F1 differ from AUC?
    f1 or roc auc
    is it like average precision
    is f1 the area under something
    which is better for ranking models, auc or f1
    How does it relate to the precision-recall curve?
    my auc is high but f1 is low
    what about pr auc
  answer: >-
    F1 judges the decisions at one threshold. AUC and average precision judge how well the scores
    rank the cases, over all thresholds. So a good ranking with a badly set threshold can have a low
    F1.

- asked: |
    Is F1 the same as the Dice coefficient?
    looks like dice
    how does it relate to iou
    is it jaccard
    we use dice for segmentation, same thing?
    Is this the overlap measure under another name?
    can i convert f1 to iou
    is it used for images
  answer: >-
    Dice is F1 under another name. IoU, or the Jaccard index, is TP / (TP + FP + FN), which equals
    F1 / (2 − F1). “IoU and Dice” covers both.

- asked: |
    Can I train a model on F1 directly?
    can f1 be a loss function
    is f1 differentiable
    why not optimise f1 in training
    why train on log loss and report f1
    Can F1 serve as the training objective?
    soft f1 loss?
    does the model learn from f1
  answer: >-
    F1 is built from counts, which move in jumps, so it gives training no slope to follow. People
    usually train on log loss, or a smoothed F1, and then tune the threshold.

- asked: |
    How far can I trust a small difference in F1?
    is 0.82 really better than 0.81
    error bars for f1
    isnt the sample too small
    how do i test if one f1 beats another
    How would one obtain a confidence interval for F1?
    f1 jumps around between folds
    could it be luck
  answer: >-
    F1 from a test set is an estimate, and it is noisy when positives are few. To see how noisy,
    resample the test cases many times, and work out F1, or the difference, each time. That is a
    bootstrap.

- asked: |
    Is there an everyday picture of F1?
    got an analogy
    explain it more simply
    eli5
    whats the intuition
    How might I motivate the harmonic mean to a class?
    is it like average speed
    where else is the harmonic mean used
  answer: >-
    Go somewhere at 60 miles an hour, and come back at 20. Your average speed is 30, not 40, because
    the slow half takes most of the time. That is a harmonic mean, like F1.

- asked: |
    How do I remember the formula?
    i keep forgetting it
    any mnemonic
    is it times on top or plus on top
    do i need to memorise this
    Is there a memory aid for students?
    easy way to remember f1
    i mix up the top and bottom
  answer: >-
    Say “twice the product, over the sum”. To check it, put in the same number for both scores: you
    should get that number back.

- asked: |
    What do learners usually get wrong about F1?
    whats the common mistake
    what should i watch out for
    any gotchas
    Which misconception should I expect from my class?
    where do people slip up
    typical exam trap?
    what errors do students make here
  answer: >-
    They take the plain mean, drop the 2, or leave out the brackets round the bottom. Many also read
    F1 as the share of cases that the model gets right, which is accuracy.

- asked: |
    What is the main point of this lesson?
    sum it up
    what do i need to remember
    tldr
    so its only high when both are high
    Could you summarise the lesson for my notes?
    key takeaway on f1
    so basically an average that punishes the weak one
  answer: >-
    F1 joins precision and recall in one number, which is high only when both are. It is useful when
    positives are rare, but it treats a miss and a false alarm alike.

- asked: |
    What comes after F1?
    whats the next lesson
    where is this going
    is this the last metric
    what is in your own words
    Which topics follow this one?
    whats coming up
    am i nearly done with the basics
  answer: >-
    Next is “In your own words”, where you explain the ideas so far. That completes the core course.
    The further lessons start with “Specificity and NPV”.

- at: [f1/limits]
  picks: "It stays the same"
  asked: |
    Nothing happens to it.
    TN isn't in the formula, so it doesn't move
    no change
    unchanged, f1 ignores true negatives
    precision and recall arent affected
    same as before
    I would expect no effect, as none of the three counts alters
    those ones dont count

- at: [f1/limits]
  picks: "It rises towards 1"
  asked: |
    It goes up.
    gets better because it got more right
    nearly perfect
    increases, loads more correct predictions
    it climbs close to one
    higher
    I would expect it to improve, as accuracy does
    the errors get drowned out so it grows

- at: [f1/limits]
  picks: "It falls towards 0"
  asked: |
    It goes down.
    gets worse
    drops to almost nothing
    decreases, the data is more imbalanced
    it shrinks close to zero
    lower
    I would expect it to decline, as the positives are diluted
    the spam gets swamped so it drops
