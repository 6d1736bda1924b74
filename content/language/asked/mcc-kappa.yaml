- asked: |
    What does it mean to be right by luck?
    how is a filter lucky
    what is expected accuracy
    Why introduce a hypothetical random classifier?
    did the filter really pick at random
    what does chance mean in the formula
    how can it be right by luck
    what does right by luck mean
    why imagine picking at random
    what is chance agreement
    what does accuracy by chance mean
    what do you mean by luck, its a computer
    it didnt pick at random though so why pretend
    So the null model is a random shuffle of the predictions?
    is chance the same as probability here
  answer: >-
    Even a model that never looked at the cases would get some of them right. Chance is the accuracy
    that it would get on average, if it flagged the same number of cases but picked them at random.

- at: [mcc-kappa/luck]
  asked: |
    Why multiply by the shares blocked and delivered?
    where does the 0.75 come from
    why 0.25 of the spam
    why do i add the two bits
    How is the expected number of correct decisions obtained?
    why the same share for both classes
    do i count the delivered genuine ones too
    where does three quarters come from
    why multiply by the share delivered
    why multiply by the share blocked
    why a quarter of the spam
    where does 0.75 come from
    why 0.25 of the spam and not half
    do i add the two bits or times them
    why do we use deliver for the genuine ones and block for spam
    i did 0.25 times 20 and got 5, why not
    so it gets 1 spam right by luck and the rest are genuine
  answer: >-
    The filter blocks 0.25 of the messages, so it delivers the other 0.75. A random pick does that
    to each class alike. Blocked spam and delivered genuine messages are both right, so work out
    each and add them.

- at: [mcc-kappa/luck]
  asked: |
    Is the 0.25 the share of spam?
    where does 0.25 come from
    is 0.25 the prevalence
    why 5 of 20 when there are 4 spam
    Does the quarter refer to the predictions or to the truth?
    what is the 5
    is it 4 or 5 spam
    why is it a quarter
    is the 0.25 how much spam there is
  answer: >-
    The 0.25 is the share that the filter blocked, 5 of 20, rightly or wrongly. The real spam is a
    different group, 4 of the 20.

- at: [mcc-kappa/luck]
  asked: |
    Do I count the lucky ones from the picture?
    which dots were luck
    cant i just count the right ones
    what do the circles mean
    Does the diagram show the random filter or the real one?
    how can you tell which answers were lucky
    where are the 4 and the 16 in the picture
    is the lucky count the same as what it really got right
    do i count the dots it actually got right
    which dots are the 4 spam
    so which 13 were the lucky ones
  answer: >-
    The picture shows the real filter, with 4 filled symbols for spam and 16 hollow ones for
    genuine. No particular symbol is the lucky one. The lucky count is worked out for an imagined
    filter that picks at random.

- at: [mcc-kappa/luck]
  asked: |
    What does on average mean here?
    would random picking always get that many
    can the lucky count be a fraction
    is this an expected value
    Is the average taken over repeated random selections?
    couldnt it get luckier than that
    average of what
    what if the random picks were all spam
    how can it block 0.25 of a message
    what does on average mean here
    What if the expected count isn't a whole number?
  answer: >-
    Imagine making the random pick many times. Some tries do better and some worse, and the lucky
    count is their mean. So it need not be a whole number.

- asked: |
    Why is chance not just a half?
    two classes so surely 50%
    why isnt the random baseline 0.5
    Why should chance agreement exceed one half?
    65% by luck seems too much
    why keep the same number blocked
    why is chance not a half
    is luck not just 50 50
    why not a coin toss
    should guessing get half right
    why is the chance level so high
    isnt luck just 50 50
    13 out of 20 just by guessing seems loads
    why is chance so high here, 0.775
  answer: >-
    A coin flags half of the cases, but a model may flag far fewer. If most cases are negative and
    most answers are negative, the two will often agree by luck alone.

- asked: |
    Is chance the same as the baseline?
    why not compare with always guessing the majority
    isnt chance just the biggest class
    delivering everything would beat that chance level
    How does chance agreement differ from the no-information rate?
    is this the baseline from before
    does chance change from model to model
    why does chance depend on the filter
    Why isn't the baseline just the majority class at 0.8?
    why is chance different from the last one
    do i use the 0.775 from before for chance
    If it blocked ten at random instead of five, would chance change?
  answer: >-
    The baseline always guesses the larger class, and depends only on the cases. Kappa's chance
    flags as many cases as the model did, so it differs between models. It is never above the
    baseline.

- asked: |
    Why divide by 1 minus chance?
    why not stop at accuracy minus chance
    what is the denominator doing in kappa
    What is the rationale for the normalisation in kappa?
    what is the 1 in the formula
    i dont get the climbing thing
    what is the bottom of kappa for
    what does climbed from chance towards 1 mean
    why subtract chance twice
    explain the kappa formula
    why 1 minus chance on the bottom
    cant i just do accuracy minus chance
    i did 0.85 over 0.65, is that not the same thing
  answer: >-
    1 − chance is all the room that there is to do better than luck, and accuracy − chance is how
    much of it was used. With chance at 0.6 and an accuracy of 0.9, kappa is 0.3 / 0.4 = 0.75.

- at: [mcc-kappa/luck]
  asked: |
    Which numbers go into the kappa formula?
    which one is accuracy and which is chance
    do i use 13 or 0.65
    can i use counts instead of shares
    Should the proportions or the frequencies be substituted?
    where did 0.85 come from
    where does the 17 come from
    why divide 13 by 20
    where did 17 come from
    do i put 13 or 0.65 for chance
    which number is the accuracy and which is chance
    Can I do it in counts, without dividing by 20?
  answer: >-
    Accuracy is the share really right: blocked spam and delivered genuine messages, out of 20.
    Chance is the lucky count, out of 20. Counts work too, if you put 20 in place of the 1.

- asked: |
    How do I get chance from the matrix?
    do i use cells or totals for chance
    is spam the row total and blocked the column
    Which marginals are paired in the expected agreement?
    how do i do chance when its not about spam
    why pair genuine with delivered
    which totals do i multiply for chance
    what is spam times blocked
    which numbers go in the chance formula
    how do i find expected agreement
    what numbers do i put for spam and blocked
    why spam times blocked and not spam times delivered
    the formula said spam and blocked but theres no spam here
    which totals go together this time
    is it sound times passed or sound times rejected
    can i use the totals from the edge of the table instead of adding
  answer: >-
    Use the totals, not the cells. Multiply the real positives by the predicted positives, and the
    real negatives by the predicted negatives. Add the two products, and divide by the total
    squared.

- asked: |
    What are the steps for working out kappa?
    where do i start with kappa
    i forgot the kappa formula
    what do i need first for kappa
    Could you set out the procedure for kappa in order?
    how do i get the accuracy from this table
    kappa from a confusion matrix how
    is chance the final answer
    how do i get accuracy again
    is chance the answer or is there another step
    How should I have students lay out the working?
    do i need the four middle numbers at all
  answer: >-
    First find the accuracy, (TP + TN) / total. Then find chance from the row and column totals.
    Kappa is (accuracy − chance) / (1 − chance).

- asked: |
    Why is the total squared in the chance formula?
    why 5572 times 5572
    is total times total a typo
    Why does the sample size appear twice in the denominator?
    my chance is way bigger than 1
    is this the same as the luck sum from before
    why total times total
    why is the total squared
    why divide by the total twice
    what is n squared doing there
    why two totals on the bottom
    why is the total times itself
    i got a massive number for chance, is that right
    this formula looks different from what we just did
    i only divided by 5572 once
  answer: >-
    Dividing by the total once gives the number right by luck. Dividing by it again turns that count
    into a share, like the accuracy. So chance always lies between 0 and 1.

- asked: |
    Why does multiplying the totals give chance?
    where does the chance formula come from
    does it assume independence
    is it like expected counts in chi squared
    Could you derive the expected agreement?
    why multiply a row by a column
    what are p_o and p_e
    prove the chance formula
    Are these the p_o and p_e of the textbooks?
    What assumption lies behind multiplying these proportions?
    Is this the same expected count as in a chi-squared test?
  answer: >-
    A random pick is independent of the truth, so the chances multiply. Do that for both saying
    positive, and for both saying negative, then add. Books call the result expected agreement, p_e,
    and the accuracy p_o.

- asked: |
    Why is kappa lower than the accuracy?
    85% accurate but kappa is so much less
    why did the score shrink
    Why should kappa fall so far short of the observed agreement?
    can kappa be higher than accuracy
    what is the point of kappa
    why is kappa lower than accuracy
    accuracy is high but kappa is low
    why is my kappa so small
    why not just use accuracy
    what does kappa add
    why is it so much lower than 0.85
    Accuracy is 0.989 and kappa 0.953. Does that gap tell me anything?
    Can kappa ever exceed the accuracy?
    why is kappa so low when accuracy is 88 percent
    so kappa is like accuracy with the luck taken off
  answer: >-
    Kappa gives no credit for the right answers that luck would have given, so it is never above the
    accuracy. When one class is much larger, luck can account for most of them.

- asked: |
    What is a good kappa or MCC?
    is 0.57 good
    is 0.4 bad for mcc
    what MCC should I aim for in production
    Is there an accepted standard for an adequate value?
    is 0.95 as good as it sounds
    what is a good kappa
    what is a good mcc
    how high should mcc be
    is my kappa any good
    how do i interpret the value
    is 0.571 good or bad
    is 0.408 bad, it got 7 out of 10
    is 0.954 really good
    Is 0.33 good enough to use?
  answer: >-
    Nearer to 1 is better, but no cut-off suits every job. Compare it with other models on the same
    cases, and look at what the errors cost.

- asked: |
    Are there standard bands for kappa?
    what about the landis and koch scale
    what counts as substantial agreement
    is 0.6 moderate
    May I give my class a table of verbal labels for kappa?
    my textbook says above 0.8 is excellent
    what do fair and moderate mean
    rule of thumb for kappa
    Are the Landis and Koch bands to be trusted?
  answer: >-
    A common scale calls 0.41 to 0.6 moderate, 0.61 to 0.8 substantial, and anything higher almost
    perfect. The bands are only a convention, and say nothing about what your errors cost.

- asked: |
    Is kappa or MCC a percentage?
    does 0.4 mean 40% right
    what does the kappa number actually mean
    can i write mcc as a percent
    May these coefficients be read as proportions of cases?
    is it a probability
    what does a kappa of 0.5 say in words
    is 0.571 a percent of something
    Is 0.4 MCC equivalent to 40% of something?
    Would it be right to say that the scanner is 33% better than chance?
    is either of them out of 100
  answer: >-
    Neither is a share of the cases, so give them as decimals. A kappa of 0.5 means half as many
    errors as luck would make. MCC is a correlation, and has no such simple reading.

- asked: |
    What does a negative kappa or MCC mean?
    i got a minus number
    can a model be worse than random
    How is a value below zero to be interpreted?
    could I just flip the predictions if mcc is negative
    how can something be always wrong
    what does a negative mcc mean
    can kappa be negative
    what does minus 1 mean
    why does it go below zero
    what if the top comes out negative
    how can a score be minus
    If MCC is -1 could I just flip the predictions?
    what if the top is negative, can i still square root
    is minus 1 worse than 0
    Is a negative MCC in my pipeline a sign of a label bug?
  answer: >-
    A negative value means that the predictions agree with the truth less often than luck would. If
    it is far below zero, check for swapped labels: flipping every prediction flips the sign of MCC.
    The sign comes from the top, which is not under the root.

- asked: |
    What range do kappa and MCC have?
    can mcc be more than 1
    does kappa go down to minus 1 too
    why -1 to 1 and not 0 to 1
    What are the bounds of the two coefficients?
    when is it exactly 1
    what is the best possible score
    i got an answer bigger than one
    i got a number way over 1
  answer: >-
    Both lie between −1 and 1, and reach 1 only with no errors. MCC is −1 when every case is wrong.
    Kappa gets that low only if the classes are also the same size.

- at: [mcc-kappa/luck, mcc-kappa/kappa-running, mcc-kappa/mcc-symbols, mcc-kappa/mcc-running, mcc-kappa/variant]
  asked: |
    What does a score of 0 mean?
    does zero mean it got everything wrong
    what does kappa 0 tell you
    why is guessing 0 and not 0.5
    How should a coefficient of zero be interpreted?
    what if accuracy equals chance
    what if the top is zero
    what does 0 mean, is that all wrong
    When exactly is it zero?
    So a filter that is right 65% of the time here has learnt nothing?
  answer: >-
    Zero means that the model is right just as often as luck would be, not that it is always wrong.
    Real guesses land a little above or below it, since luck varies.

- asked: |
    What does correlation mean here?
    what is a coefficient
    is it the same r as in statistics
    Is MCC formally a product-moment correlation?
    can i get it with corrcoef on the labels
    how can yes or no things be correlated
    what does follow the truth mean
    why is it called a correlation coefficient
    is mcc the same as pearson
    is mcc the phi coefficient
    what does correlation mean
    Is this literally Pearson's r on the 0/1 labels?
    Is this the phi coefficient under another name?
  answer: >-
    Write the truth and the predictions as two columns of ones and zeros. MCC is the ordinary
    Pearson correlation of those columns, which says how well one tracks the other. It is also
    called the phi coefficient.

- asked: |
    Why is the top of MCC TP × TN − FP × FN?
    why the diagonals
    what does sets the right cells against the wrong mean
    What is the intuition behind the numerator of MCC?
    is that the determinant
    why not right minus wrong
    why multiply tp by tn
    what does the top of mcc mean
    why subtract fp times fn
    which are the right cells and the wrong cells
    why multiply instead of add on top
    which are the right cells, the ones on the right?
    what does sets against mean
    why multiply tp and tn instead of adding
    The numerator is the determinant of the matrix, isn't it?
  answer: >-
    TP and TN are the right cells, and their product is 0 if the model gets all of either class
    wrong. FP and FN are the wrong cells, and their product counts against it.

- at: [mcc-kappa/mcc-symbols, mcc-kappa/mcc-running]
  asked: |
    In what order do I work out the top?
    do i multiply before subtracting
    does the minus come first
    what do you mean by top and bottom
    Is the top simply the numerator of the fraction?
    is top the top row of the table
    do i need brackets for tp times tn
    which product gets taken from which
    do i do the minus before the times
    i got 14 for the top
  answer: >-
    The top is the upper part of the MCC fraction, not a row of the table. Multiply TP by TN, and FP
    by FN. Then take the second product from the first.

- asked: |
    Why is there a square root in MCC?
    whats the denominator for
    why not just divide by the total
    What purpose does the radical serve?
    why multiply the totals instead of adding
    how does the bottom keep it between -1 and 1
    why is there a square root
    what is the bottom of mcc for
    what does keeps the result in range mean
    why take the root
    why such a big denominator
    why do we square root it
    So the denominator is just a normaliser, and the sign comes from the top.
  answer: >-
    The top multiplies two counts, and the bottom multiplies four. The square root brings the bottom
    to the same scale, so the result stays between −1 and 1 however many cases there are.

- asked: |
    Which four totals go under the root?
    do i include the grand total
    is the 10 one of them
    Which marginal sums form the denominator?
    does the order of the totals matter
    do i root each one or the whole product
    do i multiply the cells or the totals
    which are the row totals and column totals
    what four numbers go under the root
    which four totals do i multiply
    what goes in the denominator of mcc
    which four totals do i use
    do i include the 10 in the corner
    do i have to multiply the rows and then add the columns
    i added the totals and got 20
    there are two 5s, do i use both
  answer: >-
    They are the real positives, the real negatives, the predicted positives and the predicted
    negatives. Leave out the grand total. Multiply all four, in any order, and then take the root.

- asked: |
    What is a square root?
    i forgot how roots work
    what does sqrt mean
    is square root the same as halving
    Could you remind me what taking the root involves?
    the root isnt a whole number
    is sqrt the same as power 0.5
    how do you find a root
    whats a square root
    600 doesnt have a nice square root
  answer: >-
    It is the number that, multiplied by itself, gives the one that you started with. So the root of
    49 is 7, and most roots are not whole. Type sqrt(49), and I will work it out.

- asked: |
    Do I have to do this arithmetic by hand?
    these numbers are huge
    how do i write the formula so you can read it
    May I submit the expression unevaluated?
    how does calc work
    where do the brackets go
    the numbers are too big
    do i have to do this by hand
    how do i type a square root
    can i use a calculator
    how do i enter the working
    can i type the whole thing in one go
    how do i type all of that in
    does the sqrt go round everything or just the bottom
    what does type the working mean
  answer: >-
    Type the working as your answer, and I will do the arithmetic. Use * to multiply, with brackets
    round the top and round the bottom. For MCC, sqrt(...) goes round the bottom only. To try a sum
    without answering, type “calc” in front of it.

- asked: |
    How much can I round along the way?
    what are three significant digits
    can i round chance to two decimals
    my kappa is slightly off
    To what precision should intermediate results be kept?
    can i use the rounded bottom
    why does rounding matter so much here
    significant digits vs decimals
    my answer is slightly off from yours
    what are significant digits
    Rounding chance to 0.78 moves my answer. How many places do I need?
  answer: >-
    Keep four or five digits on the way, since kappa divides by a gap that can be small. Significant
    digits are counted from the first that is not zero, so 31.62 to three is 31.6. Typing the
    working avoids rounding.

- asked: |
    How do I remember the MCC formula?
    ill never remember all that
    mnemonic for matthews
    Is there a memorable form that I can give to students?
    what is the whole mcc formula again
    how do i put the top and bottom together
    do i have to memorise this
    the formula is too long
    any trick for mcc
    easy way to learn it
    do i just divide the two numbers now
    i will never remember this formula
  answer: >-
    The top is one diagonal of the matrix multiplied, less the other: TP × TN − FP × FN. The bottom
    is the root of the four totals round the edge, multiplied together. MCC is the top divided by
    the bottom.

- asked: |
    How do MCC and kappa differ?
    arent they the same thing
    Is it a coincidence that the two values nearly agree?
    when do they disagree
    is mcc always bigger than kappa
    how are mcc and kappa different
    why learn both
    why are they almost the same number
    why is it nearly the same as kappa
    why do we need both if they give the same thing
    When do MCC and kappa actually disagree?
    Is MCC always at least as big as kappa?
    Under what condition are the two exactly equal?
    so whats the difference between kappa and mcc in simple words
    Would it be wrong to tell students that they are interchangeable?
    What would kappa be on this same matrix?
  answer: >-
    Kappa compares the accuracy with luck, and MCC is a correlation. With two classes they are equal
    when FP equals FN, and otherwise kappa is never the further from zero. They usually tell the
    same story.

- asked: |
    Is there a formula for kappa from the four cells?
    shortcut for kappa without chance
    kappa in terms of tp fp fn tn
    do kappa and mcc share a numerator
    Is there a closed form of kappa for the two-by-two table?
    can i do kappa in one line
    quicker way to get kappa
    how does kappa use all four cells
    Is there a direct formula from TP, FP, FN and TN?
  answer: >-
    Kappa = 2 × (TP × TN − FP × FN) / ((TP + FP) × (FP + TN) + (TP + FN) × (FN + TN)). Its top is
    twice that of MCC, so the two always have the same sign.

- asked: |
    Why use MCC when there is F1?
    isnt f1 good enough
    mcc vs f1
    Is the omission of true negatives really a serious defect?
    what does using all four cells buy me
    why another metric
    why does it matter that f1 ignores true negatives
    what is wrong with f1
    why bother with mcc
    when should i use mcc instead of f1
    how can a random model get a high f1
    why does ignoring true negatives matter
    Does the problem with F1 only arise when positives are the majority?
    My F1 is 0.93 and my MCC is 0.1. What is going on?
  answer: >-
    F1 gives no credit for clearing negatives. When nearly every case is positive, flagging almost
    everything gives a high precision and a high recall. MCC uses all four cells, so it asks for
    both classes to be handled well.

- asked: |
    Should I always use MCC, then?
    is mcc the best metric
    why does anyone still use f1
    what are the downsides of mcc
    What are the limitations of these two coefficients?
    when is f1 the better choice
    can i forget precision and recall now
    why is mcc not more popular
    so was f1 a waste of time
    When is F1 still the better choice?
    Some authors claim that MCC is the best single metric. Is that fair?
    If MCC is so much better, why is F1 more widely reported?
    Should I report these instead of precision and recall?
    What are the weaknesses of MCC?
  answer: >-
    No single score suits every job. MCC and kappa treat both errors alike, and hide which one the
    model makes. F1 suits a search in which true negatives are countless or of no interest.

- at: [mcc-kappa/why]
  asked: |
    How can random picks get an F1 of 0.9?
    why is f1 so high if its guessing
    where does the 0.9 come from
    that f1 cant be right
    Could you show how a random selection attains such an F1?
    what are its precision and recall
    so is the model good or not
    f1 of 0.9 sounds great
    how can random picking get 0.9
    it got most of them right though so surely thats good
  answer: >-
    Nine seeds in ten can grow, so about 0.9 of any random pick can grow: that is the precision.
    Picking 90 of the 100 also finds about 0.9 of the good ones: that is the recall.

- at: [mcc-kappa/why]
  asked: |
    How can I tell the MCC with no table?
    there are no counts for the seeds
    do i need to calculate this one
    what would the matrix look like
    How might one estimate the four cells here?
    can i work it out from the f1
    how do i start on the seeds
    how many dead seeds does it pick
    theres no table so how do i work out mcc
    can i make up a table for the seeds
  answer: >-
    You can reason it out, or build the table. A random pick takes about 0.9 of the 90 good seeds,
    and 0.9 of the 10 dead ones. Fill in the four cells, and try the top of MCC.

- at: [mcc-kappa/why]
  asked: |
    What does it mean that the model ignores the seeds?
    what are the seeds about
    which seeds are the positives
    are the two 90s the same seeds
    Is the positive class the seeds that can grow?
    what does picks mean here
    why does it pick exactly 90
    what is a true negative for seeds
    what does ignores the seeds mean
    which seeds are the positive ones
    what are the true negatives with seeds
    are the 90 it picks the same 90 that grow
    if it picks 90 and 90 grow isnt it perfect
  answer: >-
    The positives are the 90 seeds that can grow. The model calls 90 seeds positive without looking
    at them, so its 90 need not be the good ones. A true negative is a dead seed that it leaves out.

- at: [mcc-kappa/variant]
  asked: |
    Why was the MCC about 0 for the seeds?
    explain the seeds one again
    how can f1 be 0.9 and mcc zero
    why no credit for the 81 it got
    Could you show the calculation for the random seed picker?
    would kappa be 0 for the seeds too
    why did random picks score nothing
    i didnt get the last question
  answer: >-
    On average the random pick gives TP 81, FP 9, FN 9 and TN 1. The top of MCC is then 81 × 1 − 9 ×
    9 = 0. Kappa is 0 too, since accuracy and chance are both 0.82.

- asked: |
    Does it matter which class is positive?
    what if genuine was the positive one
    is MCC invariant to label swapping
    Are both coefficients symmetric in the two classes?
    why does f1 change but not these
    what if i swap the positive class
    does it matter which class is positive for mcc
    is kappa symmetric
    what does whichever class you call positive mean
    do they change if i flip the classes
    Do I need to know which class is positive for this?
    Why is the symmetry between classes thought desirable?
  answer: >-
    Swapping the classes trades TP with TN, and FP with FN. Kappa and MCC come out the same after
    that, though F1 usually does not. That helps when neither class is special, since an arbitrary
    choice can't change the score.

- at: [mcc-kappa/variant]
  asked: |
    How do I find the cells when they are not labelled?
    the table is a different way round
    theres no tp or tn written
    which total goes with which in this story
    Does transposing the table alter kappa?
    the positive class is in the second row
    which cells are the correct ones here
    what replaces spam and blocked now
    the table is the other way round now
    where are tp and tn, theyre not labelled
  answer: >-
    Go by the words: pair each real class with the decision that is right for it. Those two cells
    give the accuracy, and the same pairs of totals give chance. Kappa is the same whichever way the
    table is turned.

- asked: |
    What if the bottom of MCC is zero?
    what if it predicts one class for everything
    i get nan for mcc
    How is the degenerate case of an empty margin treated?
    why does sklearn return 0 there
    what about kappa for a constant model
    what if the bottom is zero
    what if the model flags nothing
    when is mcc undefined
    what if a column total is 0
    mcc divides by zero
    What happens when one of the totals is zero?
    What if it just picked all 100?
  answer: >-
    If any row or column total is zero, MCC is undefined, though scikit-learn reports 0. That
    happens when a model gives every case the same answer. Kappa is then 0, as long as both classes
    occur.

- asked: |
    What if just one cell is zero?
    what if there are no false positives
    does fp 0 make mcc 1
    what if tn is 0
    Does a single empty cell cause any difficulty?
    a zero wipes out the product doesnt it
    what if tp is zero
    can mcc handle an empty cell
    If FP is zero the second product vanishes. Do the false negatives stop counting?
  answer: >-
    One empty cell is no trouble, so long as no row or column total is zero. Its product just drops
    out of the top. MCC reaches 1 only when FP and FN are both 0.

- asked: |
    Who were Cohen and Matthews?
    why is it called kappa
    what does mcc stand for
    What is the history of these two measures?
    is kappa a greek letter
    who invented this
    who is cohen
    who was matthews
    where does kappa come from
    what is kappa, is it a greek letter
    who is matthews
  answer: >-
    Jacob Cohen, a psychologist, proposed kappa, named after the Greek letter, to measure how well
    two raters agree. Brian Matthews used his correlation coefficient to judge predictions of
    protein structure.

- asked: |
    Where are kappa and MCC used in real work?
    does anyone actually use these
    isnt kappa for two annotators
    what is inter rater agreement
    I know kappa as a reliability statistic. Why apply it to classifiers?
    can I use it to check my labellers
    what fields use mcc
    will i see this in papers
    where are these used in real life
    I know kappa from inter-annotator agreement. Is this the same statistic?
    do people really use these
  answer: >-
    Kappa is widely used to check how well two people agree on labels. For a classifier, the truth
    plays one of those people. MCC is common in bioinformatics, and for imbalanced data in general.

- asked: |
    How do I get kappa and MCC in code?
    sklearn function for mcc
    python for cohens kappa
    can i grid search on matthews
    Which library routines should my students use?
    does caret give kappa
    how do i compute these on my own model
    is it in classification_report
    How do I get kappa from sklearn?
    What's the sklearn function for MCC?
    caret prints Kappa in its output. Is that this one?
  answer: >-
    In scikit-learn, call cohen_kappa_score(y_true, y_pred) and matthews_corrcoef(y_true, y_pred).
    Neither is in classification_report. In R, caret's confusionMatrix prints kappa.

- asked: |
    Do they work with more than two classes?
    multiclass mcc
    kappa for three labels
    does the chance formula extend to more categories
    Do these coefficients generalise beyond the binary case?
    what about a bigger matrix
    do i need macro averaging for these
    is mcc only for yes or no
    Do these work for multiclass?
  answer: >-
    Kappa and MCC both extend to several classes, with no averaging needed. For kappa's chance,
    multiply each class's row total by its column total, add them all, and divide by the total
    squared. MCC has a longer formula.

- asked: |
    What are weighted kappa and Fleiss' kappa?
    what is quadratic weighted kappa
    what if my classes are ordered
    what about three annotators
    Is there a variant that gives partial credit for near misses?
    are there other kinds of kappa
    qwk on kaggle is that this
    kappa for star ratings
    What is quadratic weighted kappa, as on Kaggle?
    What does one use when there are more than two raters?
  answer: >-
    Weighted kappa is for ordered classes, such as grades, and counts a near miss as less bad than a
    far one. Fleiss' kappa is a related measure for more than two raters. This lesson uses plain
    Cohen's kappa.

- asked: |
    Do kappa and MCC depend on the prevalence?
    are they immune to class imbalance
    can I compare mcc across datasets
    what is the kappa paradox
    Are these coefficients invariant to the base rate?
    what if spam was much rarer
    are they good for skewed data
    would resampling the test set change them
    Would kappa change if the class balance changed?
    I have heard of a kappa paradox. What is it?
    Can I compare this kappa with the spam filter's?
    Is MCC really immune to class imbalance?
  answer: >-
    A large class cannot flatter them as it does accuracy, but they do shift with the prevalence.
    The same recall and specificity usually score lower when one class is very rare. So compare
    models on the same cases.

- asked: |
    How do they differ from balanced accuracy?
    why not use balanced accuracy
    mcc vs balanced accuracy
    didnt balanced accuracy already fix imbalance
    How is kappa related to balanced accuracy?
    that one uses all four cells too
    is mcc just balanced accuracy rescaled
    which is better for rare classes
    Would balanced accuracy have caught this too?
  answer: >-
    Balanced accuracy uses only recall and specificity, so it can be high when most alarms are
    false. MCC and kappa also need the predictions to be trustworthy. With classes of equal size,
    kappa is 2 × balanced accuracy − 1.

- asked: |
    How is the MCC formula derived?
    where does the mcc formula come from
    prove that its pearson
    is mcc related to chi squared
    Could you sketch the derivation from the covariance?
    is the top a covariance
    why those four totals in particular
    the formula looks made up
    How is it related to the chi-squared statistic?
    Can you prove that it stays between -1 and 1?
  answer: >-
    Code the truth and the predictions as 0 and 1. The top is their covariance, and the bottom is
    their standard deviations multiplied, both scaled by the total squared. So it is a correlation,
    and lies between −1 and 1. MCC² × total is the table's chi-squared statistic.

- asked: |
    Does the number of cases change the score?
    what if i double every cell
    is mcc bigger for a bigger dataset
    are 10 messages enough
    Does a high kappa imply statistical significance?
    does it prove it wasnt luck
    is it reliable on a small sample
    Does a kappa above zero mean that the result is statistically significant?
    Could a random model get a high MCC by fluke?
    If I multiply every cell by ten, does anything change?
  answer: >-
    Doubling every cell changes neither kappa nor MCC. But with few cases both are noisy, and a good
    value may still be a fluke. They allow for average luck, and are not tests of significance.

- asked: |
    Do kappa and MCC allow for unequal costs?
    what if one error is worse
    can i weight false negatives in mcc
    do they treat fp and fn the same
    Is there an analogue of beta for these coefficients?
    what if i swap fp and fn
    does it tell me which mistake it makes
    blocking real mail is worse so does that count
    A missed crack is far worse than a false alarm. Does kappa know that?
  answer: >-
    Both treat the two errors alike: swap FP with FN, and neither changes. If one error is worse,
    price the errors or use F-beta.

- asked: |
    Do they need probabilities or a threshold?
    does mcc use the models scores
    how is mcc different from auc
    can I pick a threshold by mcc
    Are these measures dependent on the decision threshold?
    does the cutoff change kappa
    can i pass predict_proba
    Can I pick my threshold by maximising MCC?
    Does MCC take probabilities or hard labels?
    If both are near zero, is the model useless or is my threshold just bad?
  answer: >-
    Kappa and MCC use the yes-or-no decisions, so they describe a model at one threshold, and moving
    it can raise or lower them. AUC is different: it looks across all thresholds. Later lessons
    cover both.

- asked: |
    What do learners usually get wrong here?
    common mistakes with kappa
    what should i watch out for in mcc
    any gotchas
    Which misconceptions should I anticipate in class?
    what trips people up
    where do people lose marks on this
    What is the commonest slip that students make in calculating it?
  answer: >-
    For kappa, the usual slips are taking chance as a half, and forgetting to divide by 1 − chance.
    For MCC, they are adding the totals and dropping the root. Counting the lucky answers on a small
    table first helps.

- at: [mcc-kappa]
  asked: |
    What is the main idea of this lesson?
    sum it up
    tldr on kappa and mcc
    what do i need to remember
    Could you summarise the two measures for my notes?
    so basically its accuracy with the luck taken out
    whats the takeaway
    explain both in simple words
    can you sum the lesson up
    so both are 0 for guessing and 1 for perfect and thats all i need
  answer: >-
    Kappa asks how far the accuracy has climbed from luck towards perfect. MCC asks how closely the
    predictions follow the truth. Both use all four cells, and neither cares which class is
    positive.

- at: [mcc-kappa]
  asked: |
    What comes after MCC and kappa?
    whats the next lesson
    are there even more metrics
    when do we get to roc curves
    Which topic follows this one?
    what do we learn after this
    is this the last of the matrix formulas
    where is the course going
    whats thresholds about
  answer: >-
    Next is Thresholds: how a model's scores become decisions. That leads on to choosing a
    threshold, the precision-recall curve, and ROC and AUC.

- at: [mcc-kappa/why]
  picks: "About 0.0"
  asked: |
    around zero
    basically nothing, its just guessing
    no correlation so near nil
    close to 0 since the picks are random
    I would expect it to vanish, as the predictions are independent of the truth.
    the lowest one
    next to nothing
    zero ish because it never looks at the seeds
    nothing, because its just guessing
    Random picks are uncorrelated with the labels, so none.

- at: [mcc-kappa/why]
  picks: "About 0.5"
  asked: |
    around a half
    fifty fifty since its random
    the middle one
    halfway, like a coin toss
    I would expect one half, the usual level for guessing.
    somewhere in the middle
    roughly 50 percent
    chance level is a half so that
    a half since random is fifty fifty
    I should expect it to be midway, as with balanced accuracy.

- at: [mcc-kappa/why]
  picks: "About 0.9"
  asked: |
    same as the f1
    high, it gets most of them right
    the biggest one
    close to 1 since most seeds grow
    I would expect it to match the F1 score.
    about ninety percent
    still really good
    similar to f1 because they measure the same thing
    high like the f1 because most seeds grow anyway

- at: [mcc-kappa/kappa-running, mcc-kappa/mcc-running]
  asked: |
    What do blocked and delivered stand for in the totals?
    is spam 689 or 747
    is blocked 689 or 690
    which number is genuine
    To which figures do the words spam and blocked refer?
    what is the 4882
    is delivered 4824
    which totals are rows and which are columns
    is genuine 4824 or 4825
    are spam and blocked words or numbers in that formula
  answer: >-
    Spam and genuine are the row totals, 747 and 4,825, which give the truth. Blocked and delivered
    are the column totals, 690 and 4,882, which give the filter's decisions.

- at: [mcc-kappa/mcc-symbols]
  asked: |
    What does it mean that predictions follow the truth?
    follow it how
    what does always wrong mean
    what does through 0 mean
    Could you explain the scale of MCC in plain terms?
    what is mcc measuring in simple words
    is it how well the guesses match reality
    why does it start at minus one
    does follow the truth just mean being right
  answer: >-
    It means that spam tends to be blocked, and genuine messages tend to be delivered. The stronger
    that link, the nearer MCC is to 1. If the link runs the wrong way, MCC is below 0.

- asked: |
    Should the product under the root be so huge?
    why does my mcc code overflow
    i get a negative number inside the sqrt
    integer overflow computing matthews
    Is a denominator of this magnitude to be expected?
    my calculator shows an e in the number
    is it normal to get trillions
    can i take the roots one at a time
    my calculator shows e13, what does that mean
    I get an overflow when I multiply those four totals in numpy.
  answer: >-
    Four large totals multiply to a huge number, which is normal, but it can overflow a fixed-size
    integer in code. Use floating point, or take the root of each total and multiply those, which
    gives the same bottom.

- at: [mcc-kappa/luck]
  asked: |
    Is the lucky answer a count or a share?
    do i give it as a percent
    is it how many or what fraction
    should i divide by 20 yet
    count or rate for the first part?
    In what form is the expected number wanted?
    do you want a number of messages or a decimal
  answer: >-
    “How many” asks for a number of messages. Dividing that by 20 gives the accuracy by chance, and
    kappa uses that share in the next step.

- asked: |
    Is kappa's idea of chance a fair one?
    the filter wasnt guessing so why take marks off
    why should it be judged against its own flag rate
    each model gets a different baseline, isn't that a problem
    who says thats the right amount of luck
    Is the model of chance behind kappa not rather arbitrary?
    The baseline depends on the model's own flag rate. Doesn't that make models hard to compare?
    Why must both margins be held fixed?
    Is it fair to discount answers that the filter may really have known?
  answer: >-
    It is a yardstick, and not a claim that the model guessed. Keeping both sets of totals asks
    whether it flagged the right cases, given how many it flagged. The catch is that two models can
    face different yardsticks.

- asked: |
    Could I find chance by shuffling the predictions?
    can i test this by actually picking at random
    would a permutation give the same baseline
    could I monte carlo the expected accuracy
    what if i tried it with cards
    Might the class verify the chance level by experiment?
    Could I get the chance figure by simulation?
  answer: >-
    Shuffle the predictions among the cases, find the accuracy, and repeat many times. The mean
    settles on kappa's chance. The formula just gives that mean exactly.

- asked: |
    Is kappa a kind of skill score?
    is it the share of errors removed
    can i write kappa with error rates
    looks like 1 minus error over baseline error
    is it like normalised gain
    Is it a proportional reduction in error?
    Is this like R squared, improvement over a baseline?
  answer: >-
    Kappa = 1 − the model's error rate / the error rate by chance. That is the same shape as R² and
    other skill scores: the share of a baseline's error that the model removes.

- asked: |
    How could I teach kappa and MCC?
    how do i explain this to my friend
    is there a way to draw it
    whats the easiest way to show my team
    any analogy for chance correction
    How would you introduce these in a lecture?
    how would you teach kappa
    Is there a picture that would help my class see what kappa measures?
    In what order would you teach these two?
  answer: >-
    Start with kappa. Draw a line from 0 to 1, and mark chance and the accuracy on it: kappa is how
    much of the stretch from chance to 1 is covered. Then show MCC as the correlation of two columns
    of ones and zeros.

- asked: |
    Can kappa be undefined?
    what if 1 minus chance is zero
    i get nan for kappa
    what if everything is one class and it gets them all
    can kappa divide by zero
    When does the denominator of kappa vanish?
    What happens if the chance agreement is 1?
  answer: >-
    Its bottom is zero only when chance is 1. That needs every case to be in one class, and every
    prediction to name that class. There is then no room to beat luck, and kappa is undefined.

- at: [mcc-kappa/kappa-running, mcc-kappa/mcc-symbols, mcc-kappa/mcc-running, mcc-kappa/variant]
  asked: |
    What are the row and column totals?
    what are marginals
    why does the working add pairs of cells
    are the sums in brackets the same as the totals
    can i read them off the edge
    What is meant by the margins of the table?
    what are row and column totals
    where do 4 plus 2 and 4 plus 1 come from in the working
  answer: >-
    They are the sums round the edge of the table, and each adds two cells. TP + FN and TN + FP are
    the real classes. TP + FP and TN + FN are the model's decisions. You can read them off or add
    them yourself.

- at: [mcc-kappa/kappa-running, mcc-kappa/variant]
  asked: |
    In what order do I work out chance?
    do i go left to right in the chance formula
    where do brackets go for chance
    do i add before dividing
    operator order for expected agreement?
    Are the two products formed before they are summed?
    do i times first or add first
  answer: >-
    Multiply each pair of totals first, and add the two results. Then divide that whole sum by the
    total times the total. If you type it, put brackets round the top and round the bottom.

- at: [mcc-kappa/kappa-running, mcc-kappa/mcc-running, mcc-kappa/variant]
  asked: |
    Should the top and bottom be so close together?
    my answer is nearly 1, is that suspicious
    the two big numbers are almost equal
    both differences are tiny, is that normal
    did i go wrong if it comes out very high
    Is a ratio so near to unity plausible?
    the top and bottom are nearly the same, did i mess up
  answer: >-
    The fewer errors a model makes, the nearer the top comes to the bottom. For kappa, both can be
    small when chance is high, so keep four decimals. If the top is the larger, there is a slip.

- asked: |
    What happens when there are very many true negatives?
    does a huge tn make the score look good
    why is kappa so close to f1
    can I inflate MCC by padding with easy negatives
    does the big corner number take over
    What are the limits of the two measures as TN grows?
    Kappa came out almost the same as F1 here. Coincidence?
    TN is huge here. Won't it swamp everything else?
    If I add a million easy negatives, does MCC go up?
    The precision is about 0.24 and kappa is 0.33. Is kappa mostly tracking that?
  answer: >-
    Extra true negatives help, but only up to a limit. As they grow, kappa approaches F1, and MCC
    approaches the square root of precision × recall. So a poor precision or recall still holds both
    down.

- asked: |
    Does it matter if I swap the truth and the predictions?
    what if i get rows and columns the wrong way
    does argument order matter in cohen_kappa_score
    is it symmetric in y_true and y_pred
    what if the matrix is transposed
    Need one rater be designated as the reference?
    Does it matter which is the truth and which the prediction?
  answer: >-
    That swap only trades FP with FN, which changes neither kappa nor MCC. Both measure agreement
    between two lists, and neither needs to know which list is the truth.

- asked: |
    Can the score reach 1 if the totals don't match?
    what if it blocks more than there is spam
    is there a maximum kappa for given marginals
    does flagging too many cap the score
    whats the best it could do with that many flagged
    How do unequal margins limit the coefficient?
    Can kappa reach 1 if the marginal totals differ?
  answer: >-
    If a model flags more or fewer cases than are really positive, it must make at least that many
    errors. So both kappa and MCC stay below 1, however well it picks.

- at: [mcc-kappa/mcc-symbols, mcc-kappa/mcc-running]
  asked: |
    Does the top of MCC mean anything by itself?
    is the top a number of messages
    shouldnt the top be between -1 and 1
    why is the numerator so big
    is the top already the mcc
    Has the numerator an interpretation on its own?
    is the top 10 because there are 10 messages
    the top came out bigger than 1, is that ok
  answer: >-
    Only its sign does: above zero is better than luck, and below is worse. It is not a count of
    messages, and it can be far above 1. Dividing by the bottom brings it into range.

- asked: |
    How is MCC related to the odds ratio?
    what if i divide the diagonals instead of subtracting
    is TP times TN over FP times FN a thing
    is this the cross product ratio
    MCC vs diagnostic odds ratio?
    My students know the odds ratio. Can I build on that?
    Is the numerator connected with the odds ratio?
  answer: >-
    The odds ratio divides the same two products that the top of MCC subtracts. So MCC is above 0
    just when the odds ratio is above 1. Unlike MCC, the odds ratio has no upper limit.

- asked: |
    Can MCC be written with precision and recall?
    can i get mcc from the four rates
    what are informedness and markedness
    is mcc a geometric mean of something
    how does it connect to sensitivity and ppv
    Is there an expression for it in the familiar rates?
    Can it be written in terms of precision, recall and the rest?
    How do they relate to Youden's J?
  answer: >-
    MCC² = (recall + specificity − 1) × (precision + NPV − 1). The first bracket is Youden's J, or
    informedness, and the second is markedness. So MCC is near 1 only when all four rates are high.

- at: [mcc-kappa/mcc-running, mcc-kappa/kappa-running, mcc-kappa/variant]
  asked: |
    Do I give the steps, or only the final score?
    do i type the top first
    should i send chance on its own
    is it one answer this time
    do you want the intermediate values
    Is only the final coefficient required here?
    do you want the top and bottom separately again
  answer: >-
    This question wants the final score, as a number or as one piece of working. To try a part of it
    first, type “calc” in front of the sum.

- at: [mcc-kappa/mcc-running]
  asked: |
    Can I leave out the small product on top?
    the fp times fn bit hardly matters right
    is the second term negligible
    if that part is so small where do the errors count
    can i skip the minus part
    May the product of the errors be neglected here?
    1 times 58 is tiny, can i leave it out
  answer: >-
    Keep it in, as in other tables it matters a lot. Here it is tiny beside TP × TN, and the errors
    mostly lower the score through the totals on the bottom.

- asked: |
    Can I train a model on MCC or kappa?
    is mcc differentiable
    can the network optimise kappa directly
    is there a soft mcc loss
    can it learn from this score
    Are these suitable as training objectives?
    Can I use it as a loss function?
  answer: >-
    Both are built from counts, so they have no useful gradient. Most people train on log loss, and
    then choose the threshold by MCC or kappa. Smooth versions use probabilities in place of the
    counts.

- asked: |
    How do I put an interval on kappa or MCC?
    whats the margin of error for kappa
    can I bootstrap mcc
    how do i get error bars on these
    is the gap between two MCCs real
    How should the uncertainty of the coefficient be reported?
    do I need a confidence interval
    How would I get a confidence interval for this?
  answer: >-
    The bootstrap is simplest. Draw cases from the test set with replacement, work out the score,
    and repeat a few thousand times. The middle 95% of the results is an interval. To compare two
    models, use the same draws for both.

- asked: |
    What makes a good exam question on kappa and MCC?
    what might i get asked about these
    give me an idea for a practice problem
    good interview question on mcc?
    how small should the numbers be to do it by hand
    How would you assess understanding of these measures?
    Is it reasonable to ask for this by hand in an examination?
    Can you suggest a conceptual exam question on them?
  answer: >-
    Keep to 10 or 20 cases if it is done by hand. For understanding, give a table with a high
    accuracy or F1 but a low kappa, and ask why they disagree, and which scores change if the
    classes are swapped.

- at: [mcc-kappa/why]
  asked: |
    Why does the question say “about” and “likely”?
    is there no exact answer
    why are all the options approximate
    would it be different each time
    is this asking for the expected value
    Is the vagueness of the options deliberate?
    why does it say about and likely
  answer: >-
    The picks are random, so each try gives slightly different counts. The question asks what you
    would get on a typical try.

- at: [mcc-kappa/why]
  asked: |
    How do MCC and kappa judge random picks?
    what does it mean for picks to be unrelated to the truth
    does being picked tell you if a seed grows
    what does independent of the labels mean
    would kappa be fooled like f1
    How do these measures respond to an uninformed classifier?
    what does nothing to do with the truth mean
    Would kappa give the same verdict on the seed picker?
  answer: >-
    Both ask whether a picked seed is more likely to grow than one that was left out. Work out that
    share for each group under a random pick, and think what it says about the link between picks
    and truth.

- asked: |
    Could I just swap the classes and keep F1?
    what if the rare one is made the positive
    why not do f1 on the other class
    wouldn't macro F1 fix that
    cant i report f1 both ways
    Does relabelling not remove the objection to F1?
    Couldn't I just make the dead seeds the positive class and keep F1?
  answer: >-
    Making the rare class the positive one often does expose the problem, and so can the mean of
    both classes' F1. MCC and kappa save you the choice, since they are the same either way.

- asked: |
    What if the true negatives can't be counted?
    can i do mcc without tn
    does mcc work for search results
    we have no TN in entity extraction
    what if i only know three of the cells
    Are these measures usable when negatives are not enumerable?
    In object detection there's no TN count. Can I use MCC there?
  answer: >-
    Kappa and MCC both need TN, so they don't suit jobs such as finding objects in a picture, where
    the negatives are countless. Use precision, recall and F1 there.

- at: [mcc-kappa/why]
  asked: |
    How accurate would the random picks be?
    how many seeds does it get right
    is its accuracy high as well
    would accuracy be fooled too
    whats the expected accuracy of the picker
    Does accuracy fare any better than F1 on this example?
    What would its accuracy be?
  answer: >-
    On average it is right about 0.9 of the 90 good seeds, and 0.1 of the 10 dead ones. That is an
    accuracy of 0.82, without looking at a single seed.

- at: [mcc-kappa/variant]
  asked: |
    What do the words in this story stand for?
    i dont know what these labels mean
    which decision is like blocked here
    whats the story about
    which word means it was flagged
    The vocabulary of this example is unfamiliar to me.
    what does sound mean
    is rejected the same as blocked
    what are welds
    does passed mean it passed the test for cracks
  answer: >-
    The positive class plays the part of spam, and the other class that of genuine messages. The
    decision that suits a positive is like blocking. With welds, which are joins in metal, “sound”
    means uncracked, and “rejected” means flagged.

- asked: |
    Why is the score low when the recall is high?
    it finds most of them but kappa is poor
    what is dragging my mcc down
    how could this model get a better kappa
    good sensitivity and specificity but low MCC, why
    Which errors are chiefly responsible for a low value?
    how do i improve my mcc
    it caught most of the cracks so why such a bad score
    What would raise kappa most here?
  answer: >-
    Kappa and MCC need the alarms to be trustworthy too. When positives are rare, false alarms can
    outnumber the true ones, even with a good recall. Look at FP and FN, since the larger usually
    offers most to gain.

- at: [mcc-kappa/variant]
  asked: |
    Why is it kappa again, and not MCC?
    i thought we had finished with kappa
    would mcc be accepted here
    which of the two does this one want
    havent we moved on from this
    Is this question intended as revision?
    why are we back to kappa
    can i do mcc instead for this one
  answer: >-
    It is practice at kappa with a new story and table. MCC is a different formula and usually gives
    a different number, so work out kappa here.

- asked: |
    Can kappa be positive when accuracy is below the baseline?
    flagging nothing would get more right so how is it better than chance
    my model loses to the majority class but has decent kappa
    how can it beat luck and not beat doing nothing
    accuracy says its worse than a dummy and mcc says its fine
    Is it not contradictory to beat chance but not the no-information rate?
    Passing every weld would be more accurate than this scanner, yet kappa is positive?
  answer: >-
    Kappa compares the model with random picks that flag as many cases, and those usually do worse
    than always guessing the larger class. So a model can find real positives, yet lose on accuracy
    through its false alarms.

- asked: |
    Should I report kappa or MCC?
    which is the one people use
    pick one for me
    which goes in my dissertation
    what's the default choice for a classifier
    Which would you recommend that students adopt?
    kappa vs mcc which do I report
    should i use kappa or mcc
    which of the two is better
    which one should i use
    Which of the two would a reviewer expect to see in a paper?
  answer: >-
    Follow your field. Kappa is usual for agreement between raters, and MCC is often preferred for
    judging a classifier against the truth. Either way, give the four counts too, so that readers
    can work out the other.

- asked: |
    Doesn't accuracy use all four cells too?
    what are the four cells
    whats special about using every cell
    how is mcc different from accuracy
    accuracy has TN in it as well so why not that
    In what respect do these improve upon accuracy?
    what does use all four cells mean
    doesnt accuracy use all four as well
    is mcc the same as accuracy but harder
  answer: >-
    The four cells are TP, FP, FN and TN. Accuracy uses them only as right against wrong, so one
    large class can carry it. Kappa and MCC also allow for how large each class is, and how often
    each is predicted.

- at: [mcc-kappa/luck, mcc-kappa/kappa-running, mcc-kappa/mcc-symbols, mcc-kappa/mcc-running, mcc-kappa/variant]
  asked: |
    Why does guessing score only about 0?
    why not exactly zero for random
    my random model got 0.03
    would a guesser always get the same score
    is a small positive value just noise
    Is the value for guessing zero only in expectation?
    why about 0 and not exactly
    why only about 0 for guessing and not exactly
  answer: >-
    A random guesser is sometimes lucky and sometimes not, so its score lands a little above or
    below 0. The more cases there are, the nearer to 0 it tends to be.

- asked: |
    How do I keep the two formulas apart?
    which one has the square root
    which is the one with chance in it
    remind me of both formulas
    i did the mcc formula for kappa
    Could you set the two formulae side by side?
    i keep mixing up the two formulas
  answer: >-
    Kappa is the one with chance: (accuracy − chance) / (1 − chance). MCC is the one with the root:
    TP × TN − FP × FN, over the square root of the four totals multiplied together.

- asked: |
    How do I explain these scores to someone non-technical?
    what do i tell my manager mcc is
    can you say kappa in one plain sentence
    execs only understand accuracy, what do I say
    how do i describe it in my report
    How might one convey this to a lay audience?
    how do i explain the score to my boss
    How do I explain MCC to a stakeholder?
  answer: >-
    Say that kappa or MCC rates how well the decisions match the truth, with no credit for luck, and
    that 1 is perfect. Then give the misses and false alarms as counts, which are easier to act on.

- asked: |
    How do I combine MCC or kappa across folds?
    can i average several kappas
    mean of per-batch mcc or one big matrix
    some folds give nan, what then
    can i add the tables together first
    Is it valid to average the coefficient over samples?
    Should I average MCC over folds or pool the matrices?
  answer: >-
    Pooling the folds and averaging their scores can differ, since neither score is a simple sum.
    With few positives in each fold, add up the matrices and score once. With plenty, give the mean
    and the spread. Say which you did.

- asked: |
    What are the criticisms of kappa?
    whats wrong with kappa
    ive read that kappa should be avoided
    when does kappa mislead
    any downsides to cohens kappa
    Why do some authors advise against kappa?
    What are the main criticisms of kappa?
  answer: >-
    It shifts with the prevalence, and its chance level depends on the model being judged. For the
    same accuracy, it can even favour a model whose totals match the truth less well. Its verbal
    bands are only a convention.

- at: [mcc-kappa/variant, build-matrix]
  asked: |
    How can F1 be high while MCC is low?
    what sort of table makes them disagree
    when do f1 and mcc come apart
    which cell does f1 not see
    what would fool F1 but not MCC
    What kind of matrix separates the two measures?
    how do i make f1 high and mcc low
    which cell should i keep small
    can i put zero for tn
    Do I need mostly positives for this to work?
  answer: >-
    F1 looks only at TP, FP and FN, while MCC needs both classes handled well. So they part when
    positives are most of the cases, and the model gets few of the negatives right. An empty cell is
    fine, but an empty total leaves MCC undefined.

- asked: |
    How should I read a difference in MCC?
    is 0.8 twice as good as 0.4
    is the mcc scale linear
    what does mcc squared mean
    is a gain of 0.05 a big deal
    May equal intervals on this scale be treated as equal?
    Is the step from 0.4 to 0.5 worth the same as from 0.8 to 0.9?
    Can one square it and speak of variance explained?
  answer: >-
    Use it to order models, and not to say how many times better one is. As with any correlation,
    its square is the share of variance explained by a straight line. To judge a gain, count the
    errors that it saves.
