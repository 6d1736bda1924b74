- asked: |
    What is a timid filter?
    what does timid mean
    why is the timid filter's precision 1
    how is its precision perfect
    how can it be 1.0 when it misses so much
    is timid just a high threshold
    In what sense is the filter timid?
    it only blocked one, how is that perfect
    what does timid mean for a filter
    how is precision 1.0 if it only blocked one message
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
    where does the 0.1 come from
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
    do i need the dots for this or only the two numbers
    why is there just one dot in the blocked row
    why does it say 1 of 10 when theres 20 dots
  answer: >-
    You need only the 1.0 and the 0.1. The dots show where they came from: the 10 filled ones are
    spam, the 10 hollow ones are genuine, and only one message was blocked.

- asked: |
    What does “flatters” mean?
    what is flatter
    flatters a filter?
    how can a number flatter something
    what do you mean it flatters
    In what sense does the mean flatter it?
  answer: >-
    To flatter a model is to make it look better than it is.

- asked: |
    What is a plain mean?
    is plain mean just the average
    what does plain mean mean
    is it the normal average
    what is the arithmetic mean
    so add them and halve it?
    Do you intend the ordinary arithmetic average?
    how do i do an average again
    what is a plain mean, is there a fancy one
    do i just add them and halve it
    is mean the same as average or is it the middle one
    Do you mean the arithmetic mean when you say plain?
  answer: >-
    It is the everyday average, or arithmetic mean: add the numbers, and divide by how many there
    are.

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
    so is the average the f1 score
    Why begin with the average if it is going to be rejected?
  answer: >-
    The plain mean is the obvious way to join two scores, so we try it first. It is not F1. Once you
    have it, ask whether this filter deserves such a score.

- asked: |
    Why not just use the plain mean?
    whats wrong with the normal average
    why is the average misleading
    why harmonic instead of arithmetic
    the average seems fine to me
    Why is the arithmetic mean unsuitable here?
    why make it so complicated
    0.55 sounds like a pass but the filter is useless
    Could the plain mean be gamed from the other side, by blocking everything?
    If the two are usually close, why bother with the harmonic mean at all?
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
    what on earth is a harmonic mean
    has harmonic got something to do with music
    my book has 2 over 1/p + 1/r, is that the same
    Looks like the formula for resistors in parallel.
    Does the harmonic mean extend to three or more quantities?
  answer: >-
    Turn each number upside down, take the plain mean, and turn the result back. That works for any
    count of numbers. For two, it is 2 / (1/precision + 1/recall), which tidies up into the F1
    formula. The name comes from ratios in music.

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
    why do i have to do three questions for one answer
    can i use my answers from before in the formula
    what does a step at a time mean, whats the first step
    Can I skip the intermediate steps and go straight from the counts?
    do i have to work out precision and recall first again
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
    Why not take the min of the two and be done with it?
    What about the geometric mean, wouldn't that punish imbalance too?
    Is there a principled reason for the harmonic mean, or is it convention?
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
    why is there a 2 in the formula
    if i forget the 2 how wrong is it
  answer: >-
    It is there because two numbers are averaged. Without it, every result is halved, and a
    precision and a recall of 1 would give only 0.5.

- asked: |
    Why is it called F1?
    what does the 1 stand for
    what does the f stand for
    is f1 like formula one
    odd name
    is f-measure or f-score the same thing
    What is the origin of the name?
    anything to do with the f test in anova
    what is the 1 in f1 for
    Is F-measure or F-score the same thing?
    is this anything to do with formula one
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
    do i times first or add first
    is the x a times sign
  answer: >-
    The × means times. Multiply precision by recall and double that, for the top. Add the two, for
    the bottom. Then divide the top by the bottom.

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
    what does one good score cant hide a bad one mean
    what does high only when both are mean
    so its like a average that punishes you for being bad at one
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
    why do we need one number when we already have two
    what does stand for both mean
    When would I actually be forced to use one number?
    Does collapsing two measures into one not discard information?
    do i still need precision and recall if i have f1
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
    can i put in 100 and 10 instead of decimals
    do i write f1 as a decimal or a percentage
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
    should i round precision and recall before putting them in
    precision is nearly 1, can i just use 1
    the numbers are horrible, can i type the whole sum
    why does it show four decimals in the working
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
    why is there a second formula now
    which formula should i use in my homework
    what does from the counts mean
    Is the count form quicker for a list such as this?
    why cant i just always use the short formula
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
    why is tp doubled
    Could you derive the count form from the precision and recall form?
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
    does it matter which one goes first
    Would swapping FP and FN give the same F1?
    which one is precision in the formula, the first?
    recall is bigger this time, does that change anything
    Does transposing the matrix change F1?
  answer: >-
    For F1 the order makes no difference, since the two are only multiplied and added. Swapping FP
    with FN just swaps them. So F1 can't tell you which of them is the weak one.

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
    which box do the million go in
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
    do i need actual numbers to answer this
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
    a million right answers and no credit, thats unfair
    Is ignoring true negatives a virtue or a defect?
    Why does accuracy get credit for the true negatives when F1 does not?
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
    which numbers do i use for precision again
    do i divide by 15 or 48
    do i need the 149
    the 200 doesnt get used anywhere?
    the 9,977 is huge, surely it counts for something
    do i use the totals or the inside numbers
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
    what does imbalanced mean
    How imbalanced does the data need to be before I switch to F1?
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
    Why not just use accuracy as the single number?
    why would a filter that blocks nothing have high accuracy
    is f1 better than accuracy then
    how can accuracy be high and f1 be tiny at the same time
    So I just need a heavily skewed set with a bad detector.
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
    What if precision and recall are both zero? That divides by zero.
    how can f1 be 0 if precision is undefined
    what does the formula fails mean
    Is it not inconsistent that one formula is undefined while the other gives zero?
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
    What if TP, FP and FN are all zero?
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
    what does it ignores costs mean
    How do I make a miss count more than a false alarm?
    Are there F2 and F0.5 as well?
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
    is 0.18 bad then
    is 0.38 a fail
    is this a good f1
    Is there a conventional scale for describing an F1 as good or poor?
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
    What F1 does a dummy classifier get?
    is f1 of 0.5 like guessing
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
    is f1 a percent of something
    Does F1 have any interpretation as a probability?
    so 0.959 means its right 96% of the time?
    So F1 is just 2TP over predicted positives plus actual positives?
    How should a student interpret this value in a sentence?
    How do I explain F1 to a non-technical stakeholder?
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
    can f1 be more than 1
    what would get an f1 of exactly 1
    what does f1 of 0 actually mean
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
    its basically the same as the average this time
    what if precision and recall are exactly the same
    How big is the gap between F1 and the mean, exactly?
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
    Can F1 ever be lower than both of its inputs?
    What quick check can a student use to see that the result is plausible?
    Is there a way to estimate it mentally?
    my answer is lower than both of them, is that possible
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
    where did 0.525 come from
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
    you said 0.18 but before it was 0.182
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
    what does our own spam filter mean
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
    theres no table, how can i do it with only two numbers
    do i need to know how many there were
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
    Two models with the same F1 could behave completely differently then.
    Given F1 and precision, can I solve for recall?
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
    the labels are gone and the table is sideways
    which one is fp and which is fn here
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
    What's the sklearn one-liner for this?
    Can I pass probabilities into f1_score?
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
    What's the difference between macro, micro and weighted F1?
    f1_score complains that my target is multiclass.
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
    What if my positives are the majority class?
    Does F1 change if the two classes are relabelled?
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
    If it ignores TN, does that mean F1 doesn't depend on prevalence?
    I rebalanced my test set to 50/50 and F1 jumped. Is that legit?
    Can I compare this F1 with the spam filter's?
    If I double the positives at the same recall, what does F1 do?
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
    To lift F1, should I work on the weaker one?
    This one needs a lower threshold, 36 misses against 3 false alarms.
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
    Can I tune the threshold to maximise F1?
    Does lowering the threshold always raise F1?
    Is the best threshold for F1 always 0.5?
    Is F1 at its maximum where precision equals recall?
  answer: >-
    Each threshold has its own F1, which may rise or fall as you move it. The peak need not be at
    0.5, or where precision equals recall, so try a range on validation data. It is the best choice
    only if F1 reflects your costs.

- asked: |
    When should I not use F1?
    what are the downsides
    is f1 always the best metric
    should i just always use f1
    f1 or mcc
    What are the principal criticisms of the measure?
    when is it misleading
    why does everyone use it if its flawed
    so when should i not use f1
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
    F1 or AUC for model selection?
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
    That count formula is the Dice coefficient, isn't it?
    Is F1 the same as IoU with a different scale?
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
    Can I use F1 as a training loss?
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
    Is 0.959 against 0.955 a real difference or noise?
    How do I get a confidence interval on F1?
    With only 14 records one flip would swing F1 a lot.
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
    Is there an everyday illustration, such as average speed over a journey?
    How would you introduce this to a class with little algebra?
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
    how am i meant to remember this formula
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
    Which slips do students usually make in this calculation?
    What is the commonest misconception about this score?
  answer: >-
    They take the plain mean, drop the 2, or leave out the brackets round the bottom. Many also read
    F1 as the share of cases that the model gets right, which is accuracy.

- at: [f1]
  asked: |
    What is the main point of this lesson?
    sum it up
    what do i need to remember
    tldr
    so its only high when both are high
    Could you summarise the lesson for my notes?
    key takeaway on f1
    so basically an average that punishes the weak one
    can you give me the short version of this lesson
  answer: >-
    F1 joins precision and recall in one number, which is high only when both are. It is useful when
    positives are rare, but it treats a miss and a false alarm alike.

- at: [f1]
  asked: |
    What comes after F1?
    whats the next lesson
    where is this going
    is this the last metric
    what is in your own words
    Which topics follow this one?
    whats coming up
    am i nearly done with the basics
    whats in your own words about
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
    nothing changes because those arent in the formula
    TN doesn't appear anywhere, so it's invariant.
    I should expect it to be unaffected, as neither precision nor recall alters.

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
    it should go up, it got a million more right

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
    it drops since the spam gets drowned out

- at: [f1/plain-mean, f1/harmonic]
  asked: |
    Can one blocked message really give a precision?
    Precision from a single prediction is meaningless, surely.
    one message isnt enough to say its perfect
    n of 1 though
    isnt that precision just luck
    Is so small a denominator not unreliable?
    1 out of 1 doesnt prove anything
  answer: >-
    It is a true count, but weak evidence about the next message. The example is tiny to keep the
    sums easy. A filter that rightly blocked 100 of 1,000 spam messages, and nothing else, would
    make the same point.

- asked: |
    Is it sound to average two different shares?
    Averaging two ratios with different denominators feels wrong.
    precision and recall are out of different things
    isnt that apples and oranges
    how can you mix two fractions with different bottoms
    Are the two quantities commensurable?
    does the average of two rates mean anything
  answer: >-
    Their plain mean is not a share of any group. But the two have the same top, TP, and the
    harmonic mean just averages their bottoms. So F1 is TP divided by the average of the flagged
    cases and the real positives.

- asked: |
    Would a weighted plain mean do instead?
    Would a weighted average fix the problem?
    what if i weight recall more in the average
    can i use 0.7 recall plus 0.3 precision
    why not a linear combination
    Could unequal weights rescue the arithmetic mean?
    just give the low one more weight
  answer: >-
    With fixed weights, a perfect score on one side still earns its full weight, however bad the
    other side is. To lean one way and still punish a very low score, use F-beta, a weighted
    harmonic mean.

- asked: |
    Why are precision and recall multiplied on top?
    why multiply them on top
    the top came out smaller than both numbers, is that ok
    why not just multiply them and stop there
    why times and not plus
    why divide by the sum afterwards
    Would the product alone not suffice?
  answer: >-
    Multiplying makes the top small if either score is small. But the product alone is too harsh:
    0.8 and 0.8 give 0.64. Doubling it and dividing by the sum brings that back to 0.8, as an
    average should.

- asked: |
    Why doesn't my F1 match?
    i got 0.09, did i forget something
    i got 0.525, why is that wrong
    i got half the right answer
    my f1 is a bit too high
    i keep getting a different number from you
    what did i do wrong in the formula
  answer: >-
    Check for the usual slips. Half the right value means that the 2 was dropped. A value midway
    between precision and recall is the plain mean. A value above 1 often means missing brackets
    round the bottom.

- asked: |
    How high can F1 be when one score is low?
    If recall is stuck at 0.1, what's the best F1 I can get?
    Is it accurate to say that it stays near the lower value when the two are 0.5 and 1?
    can perfect precision save a bad recall
    is there a ceiling on f1
    how near the lower one does it stay
    What is the upper bound, given the smaller value?
  answer: >-
    Even with the other score perfect, F1 is only 2 × low / (1 + low), which is less than twice the
    low score. For 0.5 and 1, that is about 0.67. It is always at least as near to the lower score
    as to the higher.

- asked: |
    Why is F1 never above the plain mean?
    Can you prove that the harmonic mean never exceeds the arithmetic mean?
    is the harmonic mean always smaller
    can f1 beat the average
    proof of the am hm inequality?
    why is it always under the normal average
    How would I show this inequality to a class?
  answer: >-
    Take F1 from the plain mean, and put both over one denominator. You get (precision − recall)² /
    (2 × (precision + recall)). A square is never negative, so F1 is never the larger, and they
    match only when the two scores do.

- asked: |
    Where does F1 come from, and who uses it?
    Who devised this measure, and for what purpose?
    Why does every paper report F1 if it has all these flaws?
    Is F1 used in medicine, or only in machine learning?
    who invented f1
    why is f1 so popular
    What is the history of the F-measure?
  answer: >-
    It comes from research on searching documents, where true negatives are too many to count. It
    spread through machine learning as a simple single score for rare positives. Medicine more often
    quotes sensitivity and specificity.

- asked: |
    Why is F1 sometimes written as one fraction?
    where does 24/63 come from
    where did 164/305 come from
    how do you get f1 as a fraction
    what are the top and bottom of that fraction
    the solution has a fraction i dont recognise
    How is the exact value obtained?
  answer: >-
    It is the same value, kept exact. From a matrix, the top is 2 × TP and the bottom is 2 × TP + FP
    + FN. From two rates, it is the usual formula with the decimals cleared. The fraction may then
    be cancelled down.

- asked: |
    Which score is holding F1 down?
    so its good when it blocks but it hardly blocks anything
    why is f1 so low when it catches most of them
    Is the low score due chiefly to the false alarms?
    if f1 is low how do i know which one is the problem
    why is the f1 so bad here
    is it the misses or the false alarms
  answer: >-
    F1 alone can't say, so compare FP with FN. More false alarms means that precision is the weak
    one, and more misses means that recall is. F1 leans to the weak one, however good the other is.

- at: [f1/steps, f1/running]
  asked: |
    Why does it matter that the messages were unseen?
    why does it matter that it hadnt seen the messages
    what does had not seen before mean
    is this a held out set
    why test on new messages
    Why does the story stress that the texts were new?
    can i get f1 on the training data
  answer: >-
    A model can do well on its training examples just by remembering them. Only new cases show the
    F1 that you could expect in real use.

- asked: |
    Why is F1 often lower than accuracy?
    Accuracy is about 80% here while F1 is under 0.4. Why so far apart?
    Why is F1 lower than the accuracy for this filter?
    Can it go the other way, high F1 with low accuracy?
    can f1 be higher than accuracy
    why dont f1 and accuracy agree
    when are f1 and accuracy equal
  answer: >-
    Both count the same errors. Accuracy sets them against TP + TN, and F1 against 2 × TP. So, if
    there are any errors, F1 is the lower when TN is more than TP, as is usual with rare positives,
    and the higher when TP is more.

- asked: |
    What is a good exam question on F1?
    Should students be required to show precision and recall as working?
    What would make a good examination question on F1?
    How might I test whether they understand F1?
    what would a teacher ask about f1
    How should the marks be divided for an F1 question?
    I need a short exercise on the F-score for next week.
  answer: >-
    Give a matrix whose precision and recall are far apart, so that the plain mean gives a clearly
    wrong result. Award marks for each of the two, and for F1. Then ask for one thing that F1 hides.

- asked: |
    How many digits should I give for F1?
    i put 0.96 and it wanted more
    is 0.40 the same as 0.4
    The inputs are rounded to two places, so how exact can my F1 be?
    is two decimal places enough
    why was my rounded f1 not accepted
    does the zero on the end matter
  answer: >-
    Give three significant digits, or just the working. With only two, F1 and the plain mean can
    look the same. Take any rates that you are given as exact. A zero on the end changes nothing:
    0.70 is 0.7.

- asked: |
    Is F1 the right score when one error is worse?
    We said false alarms were worse for spam, so is F1 not the wrong measure here?
    For cracked welds I'd care about recall, so why are we scoring F1?
    An F1 of 0.29 looks awful, yet this monitor might be perfectly usable.
    why use f1 for this story
    a miss is much worse here so isnt f1 misleading
    can a useful model have a low f1
  answer: >-
    It is not the best guide then, since it counts both errors alike. A model with a low F1 can be
    well worth using if its errors are the cheap kind. The stories here are practice in working it
    out.

- at: [f1/limits]
  asked: |
    What does “rises towards 1” mean?
    what does rises towards 1 mean
    what does towards mean in the options
    does it actually reach 1
    what is falls towards 0
    Is “towards” meant in the sense of a limit?
    why 1 and 0 in the choices
  answer: >-
    It means getting closer and closer to 1, the best F1, without having to reach it. “Falls towards
    0” means getting closer to the worst.

- at: [f1/limits]
  asked: |
    Wouldn't a million more messages bring new errors?
    In reality a million more messages would bring some false positives too.
    surely it would block some of them by mistake
    no filter gets a million right in a row
    what if a few of the million were blocked
    Is the supposition realistic?
    what about the extra false alarms
  answer: >-
    In real use, some would probably be blocked, and those false alarms would lower precision and
    F1. This question supposes that none is, so as to look at one cell alone.

- asked: |
    How does F1 compare with MCC and balanced accuracy?
    Would MCC be a better choice than F1?
    How does F1 compare with balanced accuracy for skewed classes?
    Why combine recall with precision rather than with specificity?
    f1 or mcc for skewed data
    is there something like f1 that uses all four cells
    should i use balanced accuracy instead
  answer: >-
    F1 is about one class: finding it, and being right when you flag it. Balanced accuracy averages
    recall with specificity, and MCC uses all four cells. Those two treat the classes alike, so they
    suit jobs where both classes matter.

- at: [f1/rates]
  asked: |
    What is the report in this question?
    what does its report mean
    whose report is it
    why does it only give two numbers
    where did these two figures come from
    Is this like a classification report?
    who worked out the precision and recall
  answer: >-
    It is just a summary of the model's test results. Someone has already worked out the precision
    and the recall from a matrix, and you are given only those.

- asked: |
    Can I get the matrix back from precision and recall?
    Can I recover the confusion matrix from these two numbers?
    Could accuracy also be obtained from such a report?
    can i find tp from the two rates
    can you get accuracy from f1
    how many cases were there behind these numbers
    Do the two rates determine the four counts?
  answer: >-
    They fix only the ratios of FP and FN to TP. One count, such as the number of real positives,
    then gives those three cells. For TN, and so for accuracy, you need the total too.

- at: [f1/rates, f1/variant]
  asked: |
    Do I need to understand this story?
    what is a weld
    what does challenged mean
    what does malicious mean
    i dont know what these words mean
    what is this model even doing
    Does the setting affect the calculation?
  answer: >-
    You need only know what the model looks for, which is the positive class, and which decision
    means that it thinks it has found one. F1 is worked out in the same way for welds, logins or
    anything else.

- asked: |
    Should I average F1 over folds or batches?
    Should I average F1 across folds or pool the predictions?
    mean of batch f1 differs from the overall f1
    how do i combine f1 from cross validation
    can i average two f1 scores
    Is the mean of several F1 scores the overall F1?
    per batch f1 is really noisy
  answer: >-
    The mean of several F1 scores is not usually the F1 of all the cases together. Adding up TP, FP
    and FN first is steadier, above all when each part has few positives. Say which you did.

- asked: |
    How does F1 work when there are no true negatives?
    How is F1 computed for named entity recognition, where there are no true negatives?
    f1 for object detection?
    how is f1 used for search results
    what if i cant count the negatives
    span level f1 for extraction
    How is it applied where the negatives cannot be enumerated?
  answer: >-
    You need only three counts. An item that the model found and that matches a real one is a TP,
    one that matches nothing is an FP, and a real one that it did not find is an FN. Say what counts
    as a match.

- asked: |
    Does a higher F1 always mean a better model?
    My F1 went up but users complain more. How?
    Does a higher F1 always mean a better classifier?
    should i just pick the model with the top f1
    f1 improved but the product got worse
    is the bigger f1 always the winner
    can f1 rank models wrongly
  answer: >-
    F1 can rise while the error that you care about grows, if the other error shrinks enough. So
    look at the misses and the false alarms separately, and check that both models were tested on
    the same cases.

- asked: |
    What should I report beside F1?
    What ought to be reported alongside it?
    is it enough to just give f1
    what else goes in the results table
    what do i put in my write up with it
    Is an F1 quoted alone acceptable in a dissertation?
    what context does an f1 need
  answer: >-
    Give precision and recall, the threshold, which class is positive, and how many cases of each
    class were tested. With several classes, say which kind of average you used.

- asked: |
    Does F1 rise whenever precision or recall does?
    Does F1 rise whenever either precision or recall rises?
    what if precision goes up and recall goes down
    if one improves does f1 always improve
    what if they move opposite ways
    can f1 drop when recall goes up
    Is F1 monotonic in each argument?
  answer: >-
    If one rises and the other holds steady above 0, F1 rises. If they move opposite ways, it can go
    either way, and a small change in the lower score counts for more.

- asked: |
    How do I see which way a cell moves F1?
    which number makes f1 small
    do i make tn really big
    the bottom of the fraction changes too so how can i tell
    Is there a rule for the direction in which each cell moves F1?
    which counts push f1 up or down
    what makes f1 low
  answer: >-
    Use the formula with counts: 2 × TP / (2 × TP + FP + FN). F1 depends only on how many errors
    there are for each true positive. More errors for each one means a lower F1.

- asked: |
    Does a new miss hurt F1 more than a new false alarm?
    why did it only move a little
    Does losing a TP hurt more than gaining an FP?
    how much does one case change f1
    is fixing a miss worth more than fixing a false alarm
    why did f1 barely change
    Are the two kinds of change symmetrical?
  answer: >-
    FP and FN count alike in the formula. But turning a found case into a miss also takes away a TP,
    so it costs more than one new false alarm. Either change is small when the counts are large.

- asked: |
    Does the size of the test affect F1?
    If all four cells are scaled up equally, is F1 unaffected?
    what if i double every number
    does more data give a higher f1
    can i use proportions instead of counts in the cells
    Is F1 invariant to scale?
    same mix but ten times bigger
  answer: >-
    Multiplying all four counts by the same number leaves F1 as it was, since it depends only on
    their ratios. A bigger test just makes the figure more trustworthy.

- asked: |
    How do I get F1 from a list of cases?
    how do i get f1 from a list
    can i ignore the unique kept ones
    do i tally first and then use the formula
    How do I compute this from y_true and y_pred without sklearn?
    f1 by hand from labels and predictions
    do i need the whole table for a list
  answer: >-
    Tally three things: positives that were flagged (TP), negatives that were flagged (FP), and
    positives that were not (FN). Then work out 2 × TP / (2 × TP + FP + FN).

- asked: |
    Why does F1 weigh precision and recall equally?
    does f1 care more about recall or precision
    Why should precision and recall deserve equal weight?
    does f1 favour one of them
    is it biased towards recall
    who says they matter the same
    is fifty fifty the right weighting
  answer: >-
    Equal weight is only a default, for when you have no reason to prefer either. F1 favours neither
    by name, and leans to whichever is lower. If one matters more, F-beta lets you say so.

- asked: |
    Does F1 prefer a balanced pair of scores?
    so precision 0.9 and recall 0.1 is worse than 0.5 and 0.5?
    What do the contours of constant F1 look like in the precision-recall plane?
    is it better to be ok at both than great at one
    why does the lopsided model lose
    what do iso f1 curves look like
    same average but different f1, how
  answer: >-
    Of all pairs with the same plain mean, the equal pair has the highest F1. So 0.5 and 0.5 beat
    0.8 and 0.2, which give 0.32. On a plot, lines of equal F1 are curves that bend round the
    perfect corner.

- asked: |
    Why isn't macro F1 between macro precision and recall?
    The macro F1 in my report isn't between the macro precision and recall.
    the averages in my classification report dont fit the formula
    macro f1 is lower than both, is that a bug
    i cant reproduce the weighted f1 from the row
    Is macro F1 the harmonic mean of the macro averages?
    two ways to get macro f1?
  answer: >-
    Scikit-learn finds each class's F1 first, and then averages those. That is not the F1 of the
    averaged precision and recall, and it can be below both. The “lies between” rule holds for one
    class at a time.

- asked: |
    Why is my F1 lower on new data?
    Train F1 is 0.95 and validation is 0.6. Overfitting?
    f1 is great in training and poor in testing
    is my model overfitting if f1 drops
    validation f1 much worse than train
    Why should the score fall on a fresh sample?
    it did better on the data it learnt from
  answer: >-
    Often the model has overfitted: it remembers its training cases. Check too whether the training
    data was rebalanced, since F1 is lower where positives are rarer. Trust the figure from unseen
    cases with a realistic mix.

- asked: |
    Is the same gain in F1 always worth the same?
    Is a gain from 0.90 to 0.95 comparable with one from 0.50 to 0.55?
    is f1 a linear scale
    is 0.8 twice as good as 0.4
    why are the last few points so hard
    is five points of f1 a lot
    how big an improvement is that really
  answer: >-
    The scale is not even. Going from 0.90 to 0.95 about halves the errors for each positive found.
    Going from 0.50 to 0.55 cuts them by under a fifth.
