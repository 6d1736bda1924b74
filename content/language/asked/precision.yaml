- asked: |
    Why look only at the blocked messages?
    why only the blocked messages
    why ignore the delivered ones
    why leave out the rest
    why not divide by all the messages
    why is the denominator predicted positives and not n
    Is it not wasteful to disregard most of the sample?
    do i need the bottom row
    do i use the 16
  answer: >-
    Precision asks how far you can trust an alarm. A case that was not flagged raised no alarm, so
    it has no part in that question.

- asked: |
    What does it mean to trust a positive prediction?
    what does how far can you trust mean
    what has trust got to do with it
    what does precision tell me in plain words
    so its how often an alarm is real
    how do i word this number for a stakeholder
    How should a precision be interpreted in a sentence?
    what does a precision of 0.9 mean
  answer: >-
    It means: when the model says positive, how often is it right? With a precision of 0.9, nine
    alarms in ten are real.

- asked: |
    Why is it called precision?
    is precision the same as being precise
    is it about decimal places
    where does the name precision come from
    same as precision in measurement, like repeatability?
    My science students take precision to mean low scatter.
    weird name for it
    is it the dartboard thing
  answer: >-
    The name comes from searching: a precise search returns little that you did not want. It has
    nothing to do with decimal places, or with how closely repeated measurements agree.

- asked: |
    Why is the bottom TP + FP?
    why is fp on the bottom
    why add the false positives
    why is tp in there twice
    why is tp on the top and the bottom
    why not TP/FP
    Could you derive the formula from the definition?
    dont the tps cancel out
    where does the formula come from
  answer: >-
    The bottom is everything that was flagged, which is the right alarms and the false ones
    together. The top is just the right ones, so TP is in both. A share is always a part over its
    whole.

- asked: |
    What does “predicted positive” mean?
    how do i find everything that was predicted positive
    which are the flagged ones
    which cells were flagged
    is predicted positive the same as true positive
    pred=1 total is where
    Do the positive predictions include the mistaken ones?
    is it the rejected ones or the passed ones
    what is an alarm here
  answer: >-
    Those are the cases that the model flagged, rightly or wrongly. Find the label for that
    decision, and add the two cells in its row or column.

- asked: |
    Is precision a row or a column?
    do i go across or down
    is it always the first column
    which total do i divide by
    axis 0 or axis 1 for precision
    Does the direction of reading depend on the layout?
    can i use the total under blocked
    690 or 747 on the bottom
  answer: >-
    It depends on the layout. Precision uses the line labelled with the positive decision, whether
    that is a row or a column. That line's total is TP + FP.

- asked: |
    Why not divide by all the spam?
    shouldnt it be out of the real spam
    why fp and not fn
    isnt it how much spam it caught
    why not actual positives as the denominator
    Is the share of blocked that is spam not the share of spam that is blocked?
    whats the difference which way round
    how is it different from recall
  answer: >-
    That answers another question: how much of the spam was caught? It is called recall, and comes
    next. Precision starts from what was flagged, and asks how much of that was right.

- asked: |
    How does precision differ from accuracy?
    isnt this just accuracy again
    why do we need precision if we have accuracy
    they both sound like how often its right
    so its accuracy on the flagged subset
    What does precision add to the previous lesson's measure?
    why is precision so much lower than the accuracy
    which is better, accuracy or precision
  answer: >-
    Accuracy judges every decision, so a large, easy class can carry it. Precision is the accuracy
    of the positive predictions alone. Either can be high while the other is low.

- asked: |
    Why do true negatives not count in precision?
    what about the genuine ones it delivered
    where does tn go
    no credit for the ones it left alone?
    do i need the 4824
    TN unused?
    Is it not odd that the largest cell plays no part?
    it got those right too so why not add them
  answer: >-
    They are right decisions, but they are not alarms, and precision judges only alarms. That helps
    when negatives are so many that they would swamp everything else.

- asked: |
    How can a poor filter have a high precision?
    how can precision be perfect if it misses spam
    how is it so high when so much got through
    can a bad filter have high precision
    can you game precision
    Could a model obtain full marks by flagging a single case?
    so it can cheat by hardly blocking anything
    does 100% precision mean a perfect filter
  answer: >-
    Precision judges only the alarms that were raised. A filter that blocks one obvious spam message
    and nothing else has a precision of 1.

- asked: |
    What does precision not see?
    what is its blind spot
    what does does not see everything mean
    what about the ones that got through
    limitations of precision
    Is it not a serious flaw that misses go unpunished?
    so is precision useless on its own
    is precision enough by itself
    the filter is clearly worse though
  answer: >-
    Precision answers one narrow question: are the alarms real? It does not ask whether enough
    alarms were raised. Recall does, so the two are reported together.

- asked: |
    How do you improve precision?
    how can i raise the precision
    how to get fewer false alarms
    what makes precision go up
    too many false alerts in prod, what do i tune
    Does a stricter threshold improve precision?
    how would the company fix that
    make it pickier?
  answer: >-
    Cut the false alarms. The quick way is to flag only the surest cases, which usually means more
    misses. The lasting way is a better model.

- asked: |
    When does precision matter most?
    when would i care about precision
    who needs high precision
    when is precision the one to use
    real world use case for optimising precision
    In which applications should precision take priority?
    why does it matter for spam
    whats so bad about a false alarm
  answer: >-
    When acting on a false alarm is costly, as in blocking a real message or accusing an honest
    customer. Many false alarms also teach people to ignore the real ones.

- asked: |
    What is a good precision?
    is that a good score
    how high should precision be
    is 80% good enough
    what precision do i need to ship
    Is there an accepted standard for precision?
    whats a pass mark
    is higher always better
  answer: >-
    It depends on what a false alarm costs. Blocking messages needs nearly 100%, while 10% may do if
    an alarm leads only to a quick check. It should at least beat the share of cases that are
    positive.

- asked: |
    Is a model with low precision useless?
    thats less than half, its rubbish
    most of its alarms are wrong
    worse than a coin flip?
    why would anyone deploy at 24% precision
    Can a precision below one half ever be acceptable?
    that seems really low
    it flags more loyal ones than leavers
  answer: >-
    It can still be useful. If 2% of cases are positive, a precision of 20% makes a flagged case ten
    times as likely to be positive as a random one. That may be well worth it when checks are cheap
    and misses are costly.

- asked: |
    Does precision have a baseline?
    what would a lazy filter get for precision
    what if it blocks everything
    precision of random guessing
    is chance level 0.5 here
    Against what benchmark should precision be judged?
    what do i compare precision with
    do i need the baseline from last lesson
  answer: >-
    Its baseline is the share of cases that are positive. Flagging everything gives exactly that
    precision, and flagging at random gives it on average.

- asked: |
    Why is precision often low when positives are rare?
    why so many false alarms
    why is this one so much lower than the spam filter
    does it depend on how much spam there is
    does class imbalance hurt precision
    How does prevalence bear upon precision?
    would it be the same somewhere else
    precision fell in production with the same model
  answer: >-
    When negatives far outnumber positives, even a small share of them makes many false alarms
    beside the few true ones. So the same model has a lower precision where positives are rarer.

- asked: |
    What if the model flags nothing?
    what if nothing is blocked
    what if tp and fp are both zero
    dividing by zero
    sklearn warns precision is ill-defined
    Is precision defined when there are no positive predictions?
    whats the precision if it delivers everything
    is 0/0 zero or one
  answer: >-
    Precision is then 0/0, which is undefined: there are no alarms to judge. By default,
    scikit-learn reports 0 and gives a warning.

- asked: |
    When is precision 0 or 1?
    can precision be 100%
    what if there are no false positives
    what if every alarm is wrong
    range of precision
    Under what conditions does precision attain its bounds?
    what if fp is 0
    whats the lowest it can go
  answer: >-
    It is 1 when there are alarms and none is false, and 0 when all of them are false. It always
    lies between the two.

- asked: |
    What is 1 minus precision?
    what about the rest of the blocked ones
    whats the other 20%
    is the leftover the false positive rate
    complement of precision = FDR?
    Is there a name for the share of alarms that are false?
    what if i put fp on top
    whats the opposite of precision
  answer: >-
    It is the share of alarms that are false, called the false discovery rate. The false positive
    rate is different: it divides FP by all the real negatives.

- asked: |
    Is precision the same as positive predictive value?
    is this ppv
    does it have other names
    we call it PPV in medicine
    hit rate of alerts, same thing?
    Do clinicians know this measure under another term?
    is it the same as specificity
    my book calls it something else
  answer: >-
    Positive predictive value, or PPV, is the medical name for precision. Specificity is a different
    metric: the share of real negatives that were left alone.

- asked: |
    Is precision a probability?
    is it the chance a blocked message is spam
    so if mine is blocked how likely is it junk
    P(spam given blocked)?
    is precision the models confidence
    Can precision be written as a conditional probability?
    does it apply to one single message
    is this bayes
  answer: >-
    It estimates the chance that a case is positive, given that it was flagged. That is an average
    over all the alarms. It is not the model's confidence in any one of them.

- asked: |
    Is there a precision for the negative class?
    can i trust a delivered message
    what about trusting the nos
    same thing for the ones it lets through
    precision for class 0
    What is the counterpart for negative predictions?
    does precision change if i swap the positive class
    why does my report show two precisions
  answer: >-
    Each class has its own. For the negative class it is TN / (TN + FN), called the negative
    predictive value. It can be very different, so always say which class is positive.

- asked: |
    How do I remember the formula for precision?
    i keep mixing it up with recall
    any trick to remember it
    i forget if its fp or fn
    mnemonic for precision
    Is there a memory aid that I can offer students?
    give me an easy way to think of it
    how will i remember this in the exam
  answer: >-
    Precision is all Ps: TP over TP plus FP. It starts like “predicted”, and it divides by
    everything that was predicted positive.

- asked: |
    How do I get precision in scikit-learn?
    how do i do it in python
    precision_score?
    my labels are strings, pos_label?
    code for precision
    Which function should my students call for precision?
    does the argument order matter in sklearn
    is it in classification_report
  answer: >-
    Use precision_score(y_true, y_pred), in that order. It takes 1 as the positive class, so for
    other labels pass one, such as pos_label="spam".

- asked: |
    How does precision work with more classes?
    what if there are three classes
    precision for lots of categories
    multiclass precision
    macro or micro precision
    Does the definition extend beyond two classes?
    my model has 10 labels
    is there one precision per class
  answer: >-
    Each class gets its own: of the cases given that label, the share that really belong to it. A
    later lesson shows how to average them.

- asked: |
    Can I trust a precision from only a few alarms?
    only five were blocked, is that enough
    does the number flagged matter
    is 9/10 as good as 900/1000
    confidence interval on precision
    How large a sample does a stable estimate of precision require?
    could it be luck
    one more mistake would change it a lot
  answer: >-
    Its reliability depends on the number of alarms, not on the size of the whole test. With ten
    alarms, one case moves it by 10 points. So give the counts as well.

- asked: |
    How is precision measured in real use?
    how do they know the blocked ones were spam
    who checks the alarms
    we only have labels for what we flagged
    can i estimate it from reviewed alerts
    Can precision be estimated without labelling every case?
    do i need the whole matrix
    do you have to check every message
  answer: >-
    Have someone check the flagged cases, or a random sample of them. Nothing else needs a label,
    which often makes precision cheap to measure.

- asked: |
    What does “share of them” mean?
    share of what
    out of what
    is precision a count or a percent
    what does really were spam mean
    ratio or raw count
    Should precision be given as a proportion?
    who is them
    can i give a fraction
  answer: >-
    “Them” is the flagged cases. Count how many of those truly are positive, and divide by how many
    were flagged. A fraction, a decimal or a percentage will do.

- at: [precision/symbols]
  asked: |
    Which dots do I need for precision?
    do i count all the black dots
    just the top row?
    do the filled dots in delivered count
    does the white one in blocked count
    which symbols are TP and FP
    Should the hollow symbol in the first row be included?
    why is a genuine one in the blocked row
  answer: >-
    Use the blocked row alone. Its filled dots were really spam, and a hollow one is a genuine
    message that was blocked by mistake. Both kinds belong in what you divide by.

- at: [precision/running]
  asked: |
    Why does this one need four decimals?
    why four decimals
    can i just round it to 1
    isnt it basically 100%
    3 dp not enough?
    Why is greater numerical detail demanded for this answer?
    why does it say 99.9 after
    it rounds to one on my calculator
  answer: >-
    With fewer decimals, the right answer would look like some wrong ones. Give four decimals, or
    just type the fraction.

- at: [precision/running]
  asked: |
    What is the 17/23?
    where does 17/23 come from
    do i use 17 and 23
    what does just the working mean
    can i enter the raw fraction
    Is 17/23 merely an illustration of the format?
    17 isnt in the table
    do i have to work out the decimal
  answer: >-
    It only shows the form, and has nothing to do with this table. You may type your own division in
    that way, and I will work it out.

- at: [precision/running, precision/blind-spot]
  asked: |
    Why is this filter's precision so high?
    only one false positive?
    seems too good to be true
    is almost perfect realistic
    FP=1 looks like a very strict threshold
    Is a single false alarm plausible in so large a sample?
    so this filter is nearly perfect
    why does it hardly ever block a real one
  answer: >-
    It is cautious, and blocked only one genuine message. That suits a spam filter, as a lost
    message can matter. The price of caution is that some spam gets through.

- at: [precision/running]
  asked: |
    Do I need the 58?
    what about the 58 that got through
    does fn go in anywhere
    do i use 5572
    which of these numbers do i need
    are the other cells just distractors
    Is the delivered column relevant to this calculation?
    where does the 747 come in
  answer: >-
    The formula names only TP and FP, which are both in the blocked column. The delivered messages
    and the other totals belong to other metrics.

- at: [precision/blind-spot]
  asked: |
    Which cell do the 500 go in?
    are the 500 false negatives
    are they false positives
    where do the new messages go
    so FN += 500
    How should the additional messages be classified?
    do i add 500 to the bottom
    does the total go up by 500
  answer: >-
    They are really spam, and the filter said negative, so they are false negatives. Add them to
    that cell, and then see what the formula gives.

- at: [precision/blind-spot]
  asked: |
    What does “all are delivered” mean?
    so none of the 500 get blocked
    did the filter miss all of them
    are the 500 on top of the old ones
    same model, just extra rows?
    Am I to assume that the earlier counts are unchanged?
    why would it miss 500
    is the filter broken now
  answer: >-
    Suppose that a new kind of spam fools the filter, so it blocks none of the 500. They join the
    earlier messages, whose results do not change.

- at: [precision/blind-spot]
  asked: |
    Do I need to calculate it again?
    i cant see the table any more
    what were the numbers
    what was the precision before
    need the old counts?
    Can this be settled without arithmetic?
    does the size of 500 matter
    what if it was 5000 instead
  answer: >-
    You can reason from the formula alone: ask which cell the new messages join. If you want to
    check, the counts were TP 689, FP 1, FN 58 and TN 4,824.

- at: [precision/churn]
  asked: |
    What does flagged mean for a customer?
    what does departing mean
    what does loyal mean
    what is left alone
    departing = churned = positive?
    Which class is positive in the broadband example?
    what happens to flagged customers
    why past customers
  answer: >-
    Departing customers, the positive class, are those who turned out to leave. Loyal ones stayed.
    To flag a customer is to predict that they will leave. With past customers, we know what really
    happened.

- at: [precision/churn]
  asked: |
    Why does precision matter for churn?
    who cares if a loyal customer is flagged
    whats the harm in a false alarm here
    what would the company do with this number
    does it map to wasted retention spend
    What is the business meaning of precision in this example?
    so they waste discounts on people who would stay
    why flag customers at all
  answer: >-
    A company might send each flagged customer an offer to stay. Precision is then the share of
    offers that reach someone who really was about to leave.

- asked: |
    Is the formula the same in every story?
    does precision work the same for welds
    is it different when its not spam
    whats the blocked in this one
    same formula for any domain?
    Does the definition carry over unchanged to other classifiers?
    nothing is blocked here
    what if the positive class is the good one
  answer: >-
    It is always TP / (TP + FP). Only the words change. Find the decision that says “this is the
    positive class”, and treat it as you treated “blocked”.

- asked: |
    What pulls precision down?
    why do false positives pull it down
    what makes it drop
    what if it blocks more genuine messages
    effect of extra FPs
    Why does each false alarm lower the precision?
    does blocking more make it better or worse
    what if it caught more spam
  answer: >-
    A false alarm adds to the bottom and not to the top, which lowers the share. A true alarm adds
    to both, which moves it towards 1. So flagging more helps only if the new alarms are right more
    often than the old.

- asked: |
    What is the main point of this lesson?
    sum it up
    what should i remember
    so its just how many of the flagged were right
    tldr precision
    Could you summarise the lesson for my notes?
    whats the takeaway
    precision in one line
  answer: >-
    Precision is the share of the model's alarms that are real: TP / (TP + FP). It tells you how far
    to trust a positive prediction, and nothing more.

- asked: |
    Which metric counts the missed spam?
    whats the next lesson
    what comes after precision
    how do we measure what it missed
    what do i pair precision with
    Which measure complements precision?
    is there one that combines both
    when do we do recall
  answer: >-
    Recall, in the next lesson, is the share of the real positives that were caught. After that you
    see how the two trade off, and how F1 combines them.

- asked: |
    How would I teach precision?
    what do students get wrong about precision
    whats the usual mistake
    how do i explain precision to a product manager
    is there an everyday analogy
    Which misconception should I warn my class about?
    best way to introduce it
    is it like fishing with a net
  answer: >-
    Use a fishing net: precision is the share of the catch that is fish, not old boots. The usual
    slip is to divide by all the fish in the lake, so ask “out of which group?” first.

- at: [precision/blind-spot]
  picks: "stays the same"
  asked: |
    The precision stays the same.
    nothing happens to it
    no change, they werent blocked
    it doesnt move
    FN isnt in the formula so unchanged
    It is unaffected, as neither TP nor FP has altered.
    still 689/690
    it only looks at blocked ones so same

- at: [precision/blind-spot]
  picks: "falls a long way"
  asked: |
    The precision falls a long way.
    it goes down
    it gets much worse because it missed loads
    drops a lot
    it tanks, 500 more errors
    It would decline substantially.
    lower since all that spam got in
    it plummets

- at: [precision/blind-spot]
  picks: "rises a little"
  asked: |
    The precision rises a little.
    it goes up
    gets a bit better
    slightly higher because theres more spam
    small increase
    It would improve marginally.
    up a tiny bit
    it creeps up
