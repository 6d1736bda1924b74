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
    why do we only look at the blocked ones
    so i just ignore the whole bottom row?
    is it out of 16 or out of 5
    what about the three spam that got delivered, dont they count
    i did 12 out of 16 like last time, why is that wrong now
    theres 14 records so why isnt it out of 14
    do the kept ones matter at all
    do i need the 1,728
    does precision tell me anything about the ones left alone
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
    what do you mean how far can you trust it
    how do i put it in a sentence for my homework
    trust seems an odd word, its a program not a person
    ok so out of everything it blocked, how much deserved it
    so precision here is how many of the people let in were the right people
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
    why is it called precision
    In the laboratory precision means repeatability. Is there any connection?
    Students will read precise as meaning many decimal places. How do I head that off?
    my stats course said precision is one over the variance, is this that
    Where does the term come from historically?
  answer: >-
    The name comes from searching: a precise search returns little that you did not want. It has
    nothing to do with decimal places, variance, or how closely repeated measurements agree.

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
    why is FP on the bottom
    why is TP in there twice
    i put 689 over 1, is that not it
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
    what does predicted positive mean here
    it says start by finding everything predicted positive, where is that in the table
    what's a positive prediction again
    is the 474 the people who left or the people it thought would leave
    do i only count the merged rows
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
    is precision always the top row
    is TP + FP just the 690
    do i use 690 or 747
    is it the row or the column i need
    can i just use the total at the bottom rather than adding
    i took the first column like before and got it wrong on the welds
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
    why isnt it 4 out of 7
    does 80% mean it caught 80% of the spam
    i did 212 over 288, whats wrong with that
    whats recall and how is it different
    why divide by the blocked ones and not by all the spam
    i used 2,977 on the bottom and it said thats something else
    i counted all the duplicated ones for the bottom, is that wrong
  answer: >-
    That answers another question: how much of the spam was caught? It is called recall. Precision
    starts from what was flagged, and asks how much of that was right.

- asked: |
    How does precision differ from accuracy?
    isnt this just accuracy again
    why do we need precision if we have accuracy
    they both sound like how often its right
    so its accuracy on the flagged subset
    What does precision add to the previous lesson's measure?
    why is precision so much lower than the accuracy
    which is better, accuracy or precision
    isnt this the same as accuracy
    why do we need another one, we just did accuracy
    why is precision higher than the accuracy was
    Can the accuracy be high while the precision is this low?
    so its basically accuracy but only for the blocked row
    the model gets most customers right, so how is precision under a half
    the accuracy on this same table was 88% and now its 24, how
    is precision better than accuracy then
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
    why doesnt TN come into it, its the biggest number
    does it ignore true negatives as well or only the false ones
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
    so I could game it by blocking only the one message I'm surest of
    does 100% precision mean no mistakes
    how can it be precise and miss almost everything
    it missed three spams and still gets 80, that feels generous
    almost perfect precision so its an almost perfect filter, right
    tp=1 fp=0 feels like a cheat, one alarm and perfect precision
    a vendor claims 99% precision, what's the catch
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
    thats stupid, the filter is obviously worse now
    whats the point of a metric that can't see misses
    what does precision does not see everything mean
    it locks out 349 real people and precision doesn't care
    should I ever report precision on its own
    If it is blind to misses, why is it so widely reported?
    is blind spot a flaw or is it meant to be like that
    takes no notice of false negatives, meaning what exactly
  answer: >-
    Precision answers one narrow question, by design: are the alarms real? It does not ask whether
    enough alarms were raised. Recall does, so the two are reported together.

- asked: |
    How do you improve precision?
    how can i raise the precision
    how to get fewer false alarms
    what makes precision go up
    too many false alerts in prod, what do i tune
    Does a stricter threshold improve precision?
    how would the company fix that
    make it pickier?
    how would you improve the precision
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
    who actually cares about this number, the user or the company
    when is precision the thing to optimise
    is that what causes alert fatigue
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
    is 80% good for precision
    what precision should I aim for in production
    is higher better for this one
    Is 98.7% adequate for a security device?
  answer: >-
    Higher is better, but how high depends on what a false alarm costs. Blocking messages needs
    nearly 100%, while 10% may do if an alarm leads only to a quick check. It should at least beat
    the share of cases that are positive.

- asked: |
    Is a model with low precision useless?
    thats less than half, its rubbish
    most of its alarms are wrong
    worse than a coin flip?
    why would anyone deploy at 24% precision
    Can a precision below one half ever be acceptable?
    that seems really low
    it flags more loyal ones than leavers
    44.7% is worse than a coin toss isnt it
    more false positives than true ones, is this model any use
    24% is awful, would anybody use that scanner
    when is low precision acceptable
    three out of four rejected welds were fine, thats a lot of wasted work
    so over half the people we'd ring were never going to leave
    a retention offer is cheap, so maybe 45% is fine for us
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
    is there a baseline for precision like there was for accuracy
    What would the precision be if we flagged customers at random?
    what if it just flagged everyone
    isnt it high only because most attempts are genuine anyway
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
    why is it so much lower than the spam one
    why is precision low when it finds most of the cracks
    Why does rarity of the positives drag precision down?
    i tested on a balanced set and precision tanked in prod
  answer: >-
    When negatives far outnumber positives, even a small share of them makes many false alarms
    beside the few true ones. So if a model's rate for each class stays the same, its precision is
    lower where positives are rarer.

- asked: |
    What if the model flags nothing?
    what if nothing is blocked
    what if tp and fp are both zero
    dividing by zero
    sklearn warns precision is ill-defined
    Is precision defined when there are no positive predictions?
    whats the precision if it delivers everything
    is 0/0 zero or one
    what if it never blocks anything, you'd divide by zero
    sklearn warns precision is ill-defined and sets it to 0, what's that about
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
    can precision be zero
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
    what's the other 20%
    so 1 minus precision is the false positive rate?
    Is there a name for the complement, the share of alarms that are false?
    99.9 percent, so about one blocked message in 690 is a real one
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
    Is this the same as positive predictive value?
    is precision the same as specificity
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
    so if it blocks something theres an 80% chance its spam
    Can I write it as a conditional probability?
    does the model's confidence score equal its precision
    is it a property of the filter or of one message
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
    what would precision be if fake were the positive class
    classification_report gives me a precision for each class, which one do I read
    is there one for how far you can trust a delivered message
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
    how do I remember it's FP and not FN
    i always mix up precision and recall
    do i need to know the formula by heart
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
    how do i do this in sklearn
    my labels are strings and precision_score complains about pos_label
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
    how does it work with several classes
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
    five blocked messages is a very small denominator
    With a single false positive, how stable is that estimate?
    How would I put a confidence interval on it?
    how many flagged cases do I need before the number is trustworthy
  answer: >-
    Its reliability depends on the number of alarms, not on the size of the whole test. With ten
    alarms, one case moves it by 10 points. So give the counts as well. A later lesson adds a margin
    of error.

- asked: |
    How is precision measured in real use?
    how do they know the blocked ones were spam
    who checks the alarms
    we only have labels for what we flagged
    can i estimate it from reviewed alerts
    Can precision be estimated without labelling every case?
    do i need the whole matrix
    do you have to check every message
    can I estimate precision by only labelling the alerts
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
    what does share of them mean
    do you want 4/5 or 80% or 0.8
  answer: >-
    For precision, the group is the flagged cases. Count how many of those truly are positive, and
    divide by how many were flagged. A fraction, a decimal or a percentage will do.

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
    which dots are spam again
    is the white dot in the top row the false positive
    do i count the black ones in both rows or only the top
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
    it rounds to one on my calculator
    why four decimals this time
    can i round it to 1
    I typed 0.99 and it wasn't accepted, why so fussy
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
    where did 17/23 come from
    the 17/23 isnt anywhere in the table, am i missing something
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
    only one false positive, that seems too good to be true
    The filter appears to be tuned to avoid false positives. Is that deliberate?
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
    so the 58 doesnt get used at all?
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
    which box do the 500 go in
    the total goes up by 500 so doesnt the bottom of the fraction get bigger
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
    does delivered mean the filter thought they were fine
    are the 500 on top of the 5,572 or part of them
    Is it realistic that all 500 would slip through?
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
    do i need to recalculate with the old numbers
    so even a million missed spams wouldnt move it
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
    whats departing
    how do they know who really left
    why past customers, havent they already left
    left alone and leaving are confusing me, are they the same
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
    what would the company do with the flagged people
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
    is flagged the same as blocked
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
    what does pull it down mean
    if it blocked one more genuine message how much would it drop
    what would actually make the precision go down then
  answer: >-
    A false alarm adds to the bottom and not to the top, which lowers the share. A true alarm adds
    to both, which moves it towards 1. So flagging more helps only if the new alarms are right more
    often than the old.

- at: [precision]
  asked: |
    What is the main point of this lesson?
    sum it up
    what should i remember
    so its just how many of the flagged were right
    tldr precision
    Could you summarise the lesson for my notes?
    whats the takeaway
    precision in one line
    can you sum up precision in plain words
    so in one line, precision is when it says yes how often is it right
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
    which metric would notice the missed spam
    is there one number that combines it with recall
  answer: >-
    Recall, in the lesson after precision, is the share of the real positives that were caught.
    After that you see how the two trade off, and how F1 combines them.

- asked: |
    How would I teach precision?
    what do students get wrong about precision
    whats the usual mistake
    how do i explain precision to a product manager
    is there an everyday analogy
    Which misconception should I warn my class about?
    best way to introduce it
    is it like fishing with a net
    What is the commonest student error with precision?
    have you got an everyday example that isnt spam
    how would I explain it to a non technical stakeholder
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
    none of them were blocked so the top and bottom dont change
    they're all false negatives and FN isn't in the formula, so no change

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
    500 spam got through, it has to get way worse
    it has to drop, the user's inbox is full of junk now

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
    more spam around so it should go up a bit

- asked: |
    Why is it shown both as a decimal and as a percentage?
    the two numbers in your reply dont match
    why did it get rounded in the sentence
    is the percent just the rounded ratio
    Which of the two forms should be reported?
    is 0.8 the same as 80%
    how many digits do i quote
    it says 0.9986 and then 99.9%, which is it
    0.447, do i say that as 44.7 or 45
    why does it say 99.9 after
  answer: >-
    They are the same share. Multiply the decimal by 100 to get the percentage, which may be rounded
    to read more easily. In a report, either will do.

- asked: |
    How do I set out the precision sum?
    do i add first or divide first
    i got more than 1
    tp/tp+fp without parens gives nonsense
    Does the order of operations matter here?
    which goes on top for precision
    why the brackets on the bottom
    do the brackets matter
    i got 1.001, did i do it upside down
  answer: >-
    Add TP and FP first, and then divide TP by that sum. Keep the brackets when you type it: TP /
    (TP + FP). A result above 1 often means that they are missing, or that the fraction is upside
    down.

- asked: |
    How do the blocked messages become TP and FP?
    what are tp and fp again
    why are false positives blocked
    blocked = TP + FP how?
    How does the formula correspond to the earlier picture?
    are there two sorts of blocked
    which blocked ones are the true positives
    how are blocked messages both true and false positives
    i dont get how the dots version turns into the formula
    what do TP and FP stand for again
  answer: >-
    Each flagged case, such as a blocked message, is one of two kinds. If it really was positive, it
    is a true positive, TP, or a filled dot. If it was negative, it is a false positive, FP, or a
    hollow dot.

- asked: |
    Are these real results?
    is this real data
    did you make the numbers up
    which dataset is the 5,572 from
    Are these figures from an actual system?
    do real filters score like this
    is the broadband company real
    is this a real filter
  answer: >-
    Treat them as teaching examples. The companies are made up, and most of the numbers outside the
    spam story are drawn afresh each time.

- at: [precision/blind-spot]
  asked: |
    Would accuracy notice the 500?
    does the accuracy drop
    dont extra mistakes always lower the score
    and the effect on accuracy?
    How would accuracy respond to the same change?
    is accuracy blind to them too
    do all the metrics move when it makes more errors
    what would happen to accuracy with those 500
    i thought more mistakes always makes a score go down
  answer: >-
    Accuracy counts every error, so it would fall, from 98.9% to 90.8%. Other metrics move only if
    the new cases land in a cell that they use, so check each formula.

- at: [precision/blind-spot]
  asked: |
    What if the 500 were of another kind?
    what if it had caught all 500
    what if it blocked 500 real messages
    same question but they're FPs?
    How would it differ had the new messages been intercepted?
    what if they werent spam
    what if half of them were blocked
    what if the 500 were blocked instead
    what if they were 500 genuine ones
  answer: >-
    Blocked spam would add to TP, and nudge the precision up. Blocked genuine messages would add to
    FP, and pull it down. For any other kind, find its cell and see whether the formula uses it.

- at: [precision/blind-spot]
  asked: |
    Doesn't precision depend on how much spam there is?
    theres more spam now so shouldnt that matter
    the mix has changed though
    base rate went up, PPV should follow?
    Does this not conflict with the dependence on prevalence?
    i read that more positives means more precision
    why doesnt that rule work here
    But I was told that precision depends on prevalence, and here the prevalence has changed.
  answer: >-
    That rule assumes that the filter goes on catching the same share of the spam. Here it catches
    none of the extra messages, so the rule does not apply. Go by the cells instead.

- asked: |
    Does a stricter threshold always raise precision?
    if its pickier is precision always better
    can being stricter make it worse
    is precision monotonic in the threshold
    Must precision increase as the cut-off is raised?
    my precision dipped when i raised the cutoff
    can i always get to 100% by blocking less
    if we raise the threshold does precision always go up
  answer: >-
    It usually does, but not always. If the alarms that you drop were right more often than those
    that you keep, precision falls. That happens most when few alarms are left.

- asked: |
    How can precision be high with so many false alarms?
    thats loads of false positives for such a good score
    dozens were wrong and its still high?
    FP count is big but the ratio looks fine
    Can a high precision conceal a large number of errors?
    does the actual number of mistakes not matter
    1% wrong is a lot if you block millions
    35 fakes got in and it still gets 98.7?
  answer: >-
    Precision is a share, so many false alarms look small beside far more true ones. If each does
    real harm, look at the count as well, and at what share of the negatives were flagged.

- asked: |
    Can I compare precisions from different data?
    is the spam filter better than this one
    which of these models is best
    comparing precision across datasets ok?
    Are precisions from different studies comparable?
    this one scored lower so is it a worse model
    their paper gets higher precision than mine
    can I compare the reader's precision with the scanner's
  answer: >-
    Precision depends on how common the positives are, and on how strict the model is, as well as on
    its skill. Compare models on the same cases, and look at their recall too.

- asked: |
    Can precision and recall both be high?
    do you have to choose between them
    can they be the same number
    is the tradeoff unavoidable
    Are the two measures necessarily opposed?
    if one goes up does the other go down
    can a model be good at both
    can you have both high precision and high recall
    Can precision ever equal recall?
  answer: >-
    A good model can be high on both, and they are equal when it has as many false alarms as misses.
    For one model, moving the threshold tends to trade one for the other.

- asked: |
    Which matters more, precision or recall?
    which one should i care about
    is recall more important
    optimise for precision or recall?
    On what grounds does one prefer either measure?
    how do i pick between the two
    is catching them all better than being right
    which matters more, precision or recall
  answer: >-
    It depends on which error costs more. Favour precision when false alarms do the most harm, and
    recall when misses do. Report both.

- asked: |
    What would an exam ask about precision?
    what comes up in tests on this
    give me a typical homework question
    usual interview question on precision?
    How might I assess understanding of precision?
    what should i revise for precision
    how do examiners catch you out on this
    Could you suggest an exam question on this?
  answer: >-
    A common one gives a matrix in an unfamiliar layout, and asks for the precision and a sentence
    on what it means. A good follow-up asks how a poor model could still score highly.

- asked: |
    How is precision used for search results?
    what is p@10
    how does google use precision
    precision for a ranked list or recommender?
    How does the measure apply in information retrieval?
    what if i only look at the top few
    we can only review the top 100 alerts
    whats precision at k
    how is it used for search engines
  answer: >-
    The results shown are the positive predictions, so precision is the share of them that are
    relevant. Precision at k counts only the top k results. The lesson “Ranked results” covers it.

- asked: |
    Is average precision the same as precision?
    what is ap
    what does mAP mean
    average_precision_score vs precision_score?
    How does average precision relate to this measure?
    whats a precision recall curve
    is it just the mean of some precisions
    is average precision the same thing
  answer: >-
    Precision judges one set of decisions, at one threshold. Average precision sums up the precision
    across thresholds, so it needs the model's scores. It comes with the precision-recall curve, in
    a later lesson.

- asked: |
    How do I get precision from rates and prevalence?
    how does bayes give precision
    i only have sensitivity and specificity
    PPV from TPR, FPR and base rate?
    Can precision be derived for a population with a different base rate?
    my question gives percentages not counts
    how do i work it out for a place with less spam
    How does this follow from Bayes' theorem?
    Can one correct the precision for a different prevalence?
  answer: >-
    Multiply the share of cases that are positive by the share of those flagged. Do the same for the
    negatives. Precision is the first product divided by the sum of both. That is Bayes' rule, and a
    later lesson practises it.

- asked: |
    Does the size of the test change precision?
    what if there were ten times as many messages
    does more data make it bigger
    is precision scale invariant
    Is precision affected by the sample size?
    is 8 out of 10 the same as 80 out of 100
    would a bigger test give a higher number
    if I double all the counts does it change
  answer: >-
    Scaling every count alike leaves it the same, since it is a share. A larger test only makes the
    figure more reliable.

- asked: |
    What does “starts from the positive predictions” mean?
    what do you mean it starts from them
    how does a prediction come true
    starts from = conditions on?
    Does starting from a group mean taking it as the denominator?
    what does how many came true mean
    i dont get the starts from bit
    what does came true mean
    what does starts from the positive predictions mean
  answer: >-
    It means that they are the group that you divide by: all the cases that the model flagged. One
    of them “came true” if that case really was positive.

- asked: |
    Why does the positive class matter for precision?
    why tell me which is positive
    do i need the positive class line
    does pos_label matter here unlike accuracy
    Why must the positive class be declared for this measure?
    it didnt matter for accuracy so why now
    how does the positive class tell me where to look
    the positive class is spam, does that matter for which row i look at
  answer: >-
    It tells you which decision to judge. Precision looks only at the cases that the model put in
    the positive class. Choose the other class, and you judge the other decision, which can score
    very differently.

- asked: |
    Which cases should precision be measured on?
    what does not seen before mean
    why do they need to be new messages
    precision on train or test?
    Should precision be computed on held-out data?
    can i use the ones it learned from
    does it matter if it saw them already
    why does it matter that it hadnt seen the messages before
  answer: >-
    Use cases that the model was not trained on, with the same mix of classes as in real use.
    Training cases tend to flatter it, and so does a test with too many positives.

- asked: |
    Does the bottom of the fraction depend on the model?
    is it always out of the same number
    would another filter have a different bottom
    denominator varies by model?
    Is the denominator fixed by the data or by the classifier?
    who decides how many get flagged
    why is it out of a different number each time
    is the denominator the same for every model on the same test set
  answer: >-
    The bottom is the number of cases that the model chose to flag, so it changes with the model and
    its threshold. Two models on the same cases can be judged on very different numbers of alarms.

- asked: |
    What is lift?
    how much better than random is it
    marketing talks about lift
    lift = precision over base rate?
    How is lift related to precision?
    what does a lift of 3 mean
    how many times better than picking anyone
    is lift the same idea as this
  answer: >-
    Lift is precision divided by the share of cases that are positive. If 10% of customers leave and
    precision is 30%, the lift is 3: a flagged customer is three times as likely to leave as a
    random one.

- asked: |
    What if acting on an alarm changes the outcome?
    what if they stay because you phoned them
    doesnt the offer make it look wrong
    our intervention contaminates the labels
    Does a successful response not turn true alarms into apparent errors?
    if you stop it happening was the alarm false
    how do you measure it once youre using it on customers
    if we act on the flags and they stay, doesn't that wreck the measured precision
  answer: >-
    A flagged customer who is won back looks like a false alarm, so precision seems lower than it
    is. Measure on past cases where nobody acted, or leave a random group of flagged cases
    untouched.

- asked: |
    Would more data or a second check raise precision?
    what if a person looks at the flagged ones
    could you test them twice
    would a second-stage model help
    Does a confirmatory test improve the precision?
    will it get better if it learns from more
    do hard negatives in training help
    would a second check on the flagged ones raise precision
    does more training data improve precision
  answer: >-
    Either can. A second check helps if it clears false alarms more readily than true ones, though
    it may add misses. More training cases often help, above all negatives that look like positives.

- asked: |
    Is precision valid on a rebalanced test set?
    can i test on half spam half genuine
    i threw away most of the normal ones
    oversampled positives in my eval, ok?
    Can precision be read from a case-control sample?
    i made the classes even first
    does evening out the classes change it
    we downsampled the negatives for eval, is the precision still valid
  answer: >-
    Dropping negatives drops their false alarms too, so precision looks better than it will be in
    use. Test on the real mix. If you kept a random 1 in 10 of the negatives, multiply FP by 10
    first.

- asked: |
    Is there a picture for precision?
    can you draw it
    i learn better with a diagram
    venn version of precision?
    How might precision be shown on a slide?
    how do i picture it
    whats the circle diagram for this
    Is there a picture or diagram that helps to teach it?
  answer: >-
    Draw one circle round the real positives, and another round everything that was flagged.
    Precision is the share of the flagged circle that lies inside the other.

- asked: |
    How do I find precision from a word problem?
    theres no table just a paragraph
    which numbers in the question do i use
    only have alert counts, no matrix
    How should students extract precision from a verbal description?
    it says it flagged 50 and 40 were right
    what words do i look for in the question
    my homework says calculate the precision from a word problem, no table, how do i start
  answer: >-
    Find two numbers: how many cases the model flagged, and how many of those were right. Divide the
    second by the first. If you are given the false alarms instead, add them to the right alarms to
    get the bottom.

- asked: |
    Can I get accuracy from precision?
    if i know one can i work out the other
    can you turn accuracy into precision
    convert precision to accuracy?
    Does either of the two measures determine the other?
    my homework only gives the accuracy
    can i get the table back from the precision
    can I get accuracy from precision
  answer: >-
    Neither one fixes the other. Precision tells you only how TP compares with FP, while accuracy
    needs all four cells. You need more of the matrix to get from one to the other.

- asked: |
    Is precision the same as hit rate?
    is it the detection rate
    is it the true positive rate
    we call it alert hit rate
    Is hit rate an acceptable synonym?
    my notes say success rate
    is it the same as sensitivity
    is hit rate another name for it
  answer: >-
    Hit rate, detection rate, sensitivity and true positive rate usually mean recall, which divides
    by the real positives. Some teams do say hit rate for precision, so ask what they divide by.

- asked: |
    How do I average several precisions?
    can i just take the mean of two precisions
    how do i combine two days of results
    mean of per-batch precision ok?
    Should one pool the counts or average the ratios?
    what does macro average mean
    what is micro averaging
    should I average precision across folds or pool the counts
    whats micro and macro precision
  answer: >-
    For the precision of all the alarms together, add up TP and FP first and divide once. That is
    the micro average. A plain mean, the macro average, gives each group an equal say however few
    alarms it has.
