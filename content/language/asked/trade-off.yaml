- asked: |
    Why can't we have both high precision and high recall?
    why can we not have both
    is there always a trade off
    can both go up together
    can a model be perfect at both
    why do i have to choose
    Is the conflict between the two unavoidable?
    cant you just make a better test
    would more training data remove the tradeoff
  answer: >-
    A better model can raise both. But with one model, some positives and negatives get much the
    same score, so reaching more of the one takes in more of the other.

- asked: |
    What does “called back” mean?
    what is being called back
    what does sent home mean
    what is screening
    called back for what
    is called back the predicted positive
    Is a call-back the same as a diagnosis?
    does called back mean they have cancer
  answer: >-
    Screening tests people who have no symptoms. Those who are called back are asked in for more
    tests, which is the positive decision. The rest are sent home.

- asked: |
    How do you loosen a test?
    how can a test be made stricter
    what does raises the alarm more readily mean
    what does loosened mean
    what does tighten a filter mean
    is loosening just changing the cutoff
    In what sense can a diagnostic test be relaxed?
    is there a dial on it or something
  answer: >-
    The test gives a reading, and someone sets how high it must be to raise the alarm. Loosening
    lowers that line, and tightening raises it.

- asked: |
    Does moving the threshold change the model or the patients?
    does loosening change the patients
    do more people become ill
    do i need to retrain after changing the cutoff
    do the scores change
    why are the row totals the same
    Does the number of true cases alter when the test is relaxed?
    is it still the same model
    does prevalence move with the threshold
  answer: >-
    Only the decisions change. The model, its scores and who is really positive all stay as they
    were, so nothing needs retraining.

- at: [trade-off/flag-more]
  asked: |
    Does the picture show before or after loosening?
    do i use the picture or the new situation
    do the dots show before or after
    the picture shows only some called back but the text says all
    is it before or after loosening
    Am I to imagine every dot in the upper row?
    so nobody is sent home now?
    current state or hypothetical
    does the bottom row move up
  answer: >-
    The picture shows the test as it is now. The question is about afterwards, when the same people
    are all called back and nobody is sent home.

- at: [trade-off/flag-more]
  asked: |
    How do I read the dots?
    which circles are the ill ones
    what are the filled and empty ones
    why are there gaps between the dots
    what do the two rows show
    I cannot make sense of the diagram
    do i count the black dot in sent home
    does the ill one in the bottom row count
  answer: >-
    Each dot is one patient: filled for ill, hollow for healthy. Its row shows what the test decides
    now. A filled dot is an ill patient in either row, and the gaps are only for counting.

- at: [trade-off/flag-more]
  asked: |
    What do I divide by once everyone is called back?
    do i use the 20
    is it out of all the patients
    which denominator now
    do the healthy ones count here
    How should the formulas be applied to the loosened test?
    what goes on the bottom after loosening
    how do i work it out with everyone flagged
  answer: >-
    Picture every dot in the “called back” row, and count again. Recall divides by all who are
    really ill, and precision by all who are called back.

- at: [trade-off/flag-more, trade-off/everyone, trade-off/move, trade-off/cancer]
  asked: |
    Would anyone really call everyone back?
    thats a silly test
    whats the point of testing if everyone is called back
    nobody would do that
    thats just a constant classifier
    Is this extreme not rather artificial?
    thats not even a test any more
    why look at such a daft case
  answer: >-
    It is an extreme on purpose. Going all the way shows what pushing one metric does to the other.
    Real tests stop somewhere in between.

- at: [trade-off/move, trade-off/cancer, trade-off/everyone, trade-off/spam]
  asked: |
    Why does precision equal prevalence if all are flagged?
    is precision just the share who are ill then
    why doesnt precision go to zero
    how low can precision get by flagging everything
    flag all gives the base rate?
    Is it a coincidence that the precision matched the prevalence?
    why was it 0.2 when everyone was called back
    whats the precision of always saying yes
  answer: >-
    When everyone is flagged, the flagged group is the whole group. So the share of it that is
    really positive is just the prevalence, however good the model's scores were.

- asked: |
    What if a score equals the threshold?
    what does reaches a threshold mean
    is a score on the threshold flagged
    above or below the threshold
    is it greater than or greater or equal
    what about exactly 0.5
    Is the boundary inclusive?
    which side gets flagged
  answer: >-
    In this course, a case is flagged if its score is equal to the threshold or above it.

- asked: |
    What is a score, and where does it come from?
    what does the score mean
    is the score a probability
    how does the model give a score
    is that predict_proba
    does a high score mean ill
    What does the model's numerical output represent?
    i thought models just said yes or no
    score out of what
  answer: >-
    It is the model's number for how positive a case looks, here from 0 to 1. Higher means more
    suspicious. It is often read as a chance, though it need not be an accurate one.

- asked: |
    Why start at a threshold of 0.5?
    is 0.5 always the cutoff
    whats special about a half
    who picked 0.5
    is the default threshold fine
    Is there any justification for one half as the cut-off?
    why not some other number
    isnt the middle the fairest
  answer: >-
    It is only a common default. It suits scores that are true chances, when both errors cost the
    same. Otherwise another threshold often does better.

- asked: |
    How do I choose the threshold in practice?
    where should you stop
    whats the best threshold
    is there a sweet spot
    how do i tune the cutoff for my model
    Is there a principled way to select the operating point?
    how far do you loosen it
    how do i find the right balance
  answer: >-
    Put a cost on each error, and take the threshold with the lowest total on held-out data. Or fix
    a minimum for one metric, and get the most of the other. “Choosing a threshold” is the lesson on
    this.

- asked: |
    Is there really no formula for where to stop?
    why is there no formula
    surely you can calculate it
    cant you just minimise expected cost
    what about a cost matrix
    Does decision theory not supply an optimum?
    can you put numbers on the costs
    so its just guesswork
  answer: >-
    No formula can tell you what the errors cost. Once you have judged that, arithmetic does the
    rest: multiply each error's count by its cost, add them, and look for the lowest total.

- at: [trade-off/move]
  asked: |
    How do I move the threshold?
    how do i change it
    what do i type to move it
    wheres the slider
    the table still shows 0.5
    command to set the cutoff?
    May I try other values as well?
    do i have to calculate the new false positives
    how do i see the new numbers
  answer: >-
    Once the scores and the matrix are on show, type “threshold” and a number, such as “threshold
    0.7”. The matrix is redrawn, so you can read the counts from it. Try as many values as you like.

- at: [trade-off/move]
  asked: |
    How do I read the chart of scores?
    what does each class scaled to its own size mean
    what is share of ill and share of healthy
    what are the two humps
    what do the score bands show
    is the histogram normalised per class
    Why do the percentages not add up across a row?
    i dont understand the graph
  answer: >-
    It shows where each class's scores fall. Each class adds up to 100% by itself, so that the
    smaller class is easy to see. The same share means more patients among the healthy, since there
    are more of them.

- at: [trade-off/move]
  asked: |
    Why do both classes have high and low scores?
    why would a healthy person score high
    how can someone ill get a low score
    why do the distributions overlap
    what does some high scores and some low ones mean
    Why are we told that the classes are not separated?
    shouldnt the ill all be at the top
    is the model just bad
  answer: >-
    No real model is perfect: some healthy patients look suspicious, and some ill ones look fine.
    That overlap is why no threshold gets everyone right.

- at: [trade-off/move]
  asked: |
    How do I work out what moving the threshold does?
    does a lower threshold mean stricter or looser
    is raising it tightening
    which way flags more
    i get confused about the direction
    What becomes of the patients between the two thresholds?
    who changes sides
    how can i predict it without numbers
  answer: >-
    Picture a patient whose score lies between the old threshold and the new one. Were they called
    back before, and are they now? Then ask what that means if they are ill, and if they are
    healthy.

- asked: |
    Which is a miss, and which is a false alarm?
    what is a miss
    what does false alarm mean
    is a miss a false negative
    i mix up false positive and false negative
    which one is fp in this story
    How do these map on to type I and type II errors?
    what are the two errors
    what would a false negative be here
  answer: >-
    A miss is a false negative, or type II error: a real positive that was cleared. A false alarm is
    a false positive, or type I error: a real negative that was flagged. The second word is what the
    model said.

- at: [trade-off/move]
  asked: |
    Why do the false alarms change more than the misses?
    why did fp jump so much
    thats a huge change for a small move
    so many false alarms for a few misses
    the exchange is really lopsided
    Why is the effect on the two errors so unequal?
    is it one for one
    fp moved way more than fn
  answer: >-
    There are four healthy patients here for each ill one, so a band of scores near the threshold
    often holds more healthy than ill. The exchange is seldom one for one, and it differs along the
    scale.

- at: [trade-off/move]
  asked: |
    What are the other bars under the matrix?
    what are all these bars
    we havent done f1 yet
    do i need the false positive rate here
    why is accuracy shown too
    Must I understand all five measures at this stage?
    what does prevalence 20% mean
    too many numbers, which do i look at
  answer: >-
    For now, watch precision, recall and the matrix. The false positive rate is the share of the
    healthy who are called back, F1 blends precision and recall, and prevalence is the share who are
    ill.

- at: [trade-off/move]
  asked: |
    Why not pick the threshold with the best accuracy?
    accuracy went down so is it worse
    cant i just maximise accuracy
    shouldnt we go for fewest mistakes overall
    why not take the max f1
    Is the total number of errors not the natural criterion?
    more errors in total so thats bad right
    which setting is better then
  answer: >-
    Accuracy and F1 both count a miss and a false alarm alike. If one error does far more harm, a
    threshold with more errors in total can still be the better one.

- asked: |
    How do I know which error is worse?
    is a miss always worse
    how do i weigh the errors
    they both sound bad
    how am i meant to tell
    any rule of thumb for fp vs fn severity
    By what criterion should the two harms be compared?
    arent false negatives always the dangerous ones
    what do i look for in the story
  answer: >-
    Picture each error happening once in this story, and ask who is hurt, how badly, and whether it
    can be undone. It differs from story to story.

- asked: |
    Isn't the worse error a matter of opinion?
    who decides which is worse
    thats subjective
    i disagree with that
    worse for who
    product and legal would give different answers
    Surely this is an ethical judgement, not a statistical one?
    you could argue it the other way
    depends who you ask
  answer: >-
    It is a judgement about the world, and people can differ. In real work, ask those who bear the
    harm. Here, go by the two costs that the story gives.

- asked: |
    What does it mean to favour a metric?
    what does favour mean
    what does favour recall mean
    what does it mean to favour precision
    does favouring one mean ignoring the other
    what does matters more mean
    so i can forget the other one?
    Does prioritising one measure license neglecting the other?
  answer: >-
    To favour a metric is to accept a worse score on the other one for its sake. You still keep an
    eye on both.

- asked: |
    What is meant by the cost of an error?
    does cost mean money
    what costs
    how do you put a price on a life
    how do i estimate the cost of fp and fn
    Must costs be financial?
    how do you measure worry
    what does costs decide mean
  answer: >-
    A cost is any harm that an error does: money, time, pain or risk. You rarely need exact prices.
    A rough ratio, such as one miss being as bad as ten false alarms, is often enough.

- asked: |
    How do I get from the worse error to the metric?
    which metric goes with which error
    how do i remember which one tracks misses
    why does that error point to that metric
    what does tracks the worse error mean
    fp maps to which metric
    How can students link each error to its measure?
    i know the error but not the metric
  answer: >-
    Look at the bottoms of the formulas. Precision is TP / (TP + FP), and recall is TP / (TP + FN).
    Each falls with the error that it contains, and takes no notice of the other.

- asked: |
    What if both errors are equally bad?
    what if they cost the same
    what if i cant decide
    what if i care about both
    costs unknown, which metric then
    How should one proceed when neither error dominates?
    cant i just balance them
    is there one number for both
  answer: >-
    With equal costs, just count the errors, as accuracy does. If you can't tell the costs, report
    precision and recall together. F1, in the next lesson, joins them in one number.

- asked: |
    Does it matter how often each error happens?
    do i need the number in the story
    does the total matter here
    but there are far more false alarms than misses
    lots of small harms could add up to more
    per error cost or total cost
    Should frequency not be weighed as well as severity?
    theres no table so how can i tell
    is it one error against one error
  answer: >-
    To say which error is worse, compare one of each, so you need no counts. To set a real
    threshold, the counts matter too, since many small harms can outweigh a few large ones.

- asked: |
    Why never report one without the other?
    why do i need to give both
    can i just quote recall
    whats wrong with only showing precision
    vendor claims 99% recall, is that enough
    Why is a single figure considered misleading?
    cant you cheat on one of them
    what should go in my report
  answer: >-
    Either one is easy to push up alone, just by moving the threshold, while the other collapses.
    Only the pair shows whether the model is any good.

- asked: |
    Why does more recall only usually cost precision?
    why usually
    does precision always fall
    why only usually costs precision
    can precision rise when you flag more
    is precision monotonic in the threshold
    Are there exceptions to the inverse relationship?
    my precision went up when i lowered the cutoff
  answer: >-
    If the extra cases that you flag are mostly real positives, precision can rise for a while.
    Recall is the sure one: flagging more never lowers it.

- asked: |
    Why does flagging more tend to lower precision?
    why does precision drop
    why would finding more make it less precise
    i dont get why one costs the other
    whats the mechanism behind the tradeoff
    Could you explain why the two pull against each other?
    why does it worry more healthy people
    but tp goes up so why not precision
  answer: >-
    The model flags its surest cases first. The extra ones are more doubtful, so a larger share of
    them are false alarms, and they water down the flagged group.

- asked: |
    Do precision and recall add up to a fixed amount?
    does one go down as much as the other goes up
    are they opposites
    is precision 1 minus recall
    is the tradeoff linear
    Are the two inversely proportional?
    is it like a seesaw
    how much precision do i lose per point of recall
  answer: >-
    There is no fixed sum or rate of exchange. How much of one you give up for the other depends on
    the model, and on where the threshold is now.

- asked: |
    Can I see the trade-off at every threshold at once?
    is there a graph of this
    is this the precision recall curve
    how does this relate to roc
    how do i plot it
    Is there a standard diagram for the whole range of cut-offs?
    is this the same as sensitivity versus specificity
    what about auc
  answer: >-
    The precision-recall curve plots the pair at every threshold. The ROC curve shows the same
    choice with recall and the false positive rate. Each has its own lesson later.

- asked: |
    How do I change the threshold in scikit-learn?
    python code for this
    predict has no threshold argument
    how do i apply my own cutoff
    which function sweeps thresholds
    How would my class reproduce this in Python?
    how do i do this on my own model
    sklearn precision recall for each threshold
  answer: >-
    Take the scores with model.predict_proba(X)[:, 1], and compare them with your own threshold. The
    function precision_recall_curve(y_true, scores) gives both metrics at every threshold.

- at: [trade-off/move, trade-off/cancer, trade-off/everyone, trade-off/spam, trade-off/nothing, trade-off/variants]
  asked: |
    What happens at the extreme thresholds?
    what if the threshold is 0
    what if i set it to 1
    what if you go all the way down
    cutoff above every score?
    What are the limiting cases?
    what if its as strict as possible
    how far can you push it
  answer: >-
    At 0, everything is flagged, so there are no misses, but every negative is a false alarm. Above
    the highest score, nothing is flagged, so there are no false alarms, but every positive is
    missed.

- asked: |
    Could a second test get round the trade-off?
    why not just test them again
    cant a human check the flagged ones
    what about two stages
    high recall first pass then a precise reranker?
    Is this why screening is followed by a confirmatory test?
    could there be a maybe pile
    what about a junk folder instead of blocking
  answer: >-
    That is common. A loose, cheap first step misses little, and a careful second step, or a person,
    clears the false alarms. It makes each false alarm cheaper, but not free.

- at: [trade-off/cancer, trade-off/everyone]
  asked: |
    What does “only up to a point” mean?
    up to what point
    how low can precision go
    how many false alarms is too many
    what precision is acceptable in screening
    Where does the preference for sensitivity end?
    isnt saving a life worth any number of call backs
    surely better safe than sorry
  answer: >-
    Each further step of loosening tends to find fewer new cancers for more call-backs. The point to
    stop is where the gain is no longer worth its cost, and that is a judgement.

- at: [trade-off/spam, trade-off/variants]
  asked: |
    What is so bad about calling back a healthy patient?
    its only one more test
    what harm does a false alarm do in screening
    why not call everyone back just in case
    is a bit of worry really a cost
    What are the harms of over-investigation?
    so what if healthy people get checked
    what did needless tests mean
  answer: >-
    They face worry, and tests that can hurt or lead to needless treatment. They also take up
    appointments that ill patients need. It is a small harm each, but it falls on very many people.

- at: [trade-off/everyone]
  asked: |
    Why would calling everyone back give 100% recall?
    how is that 100%
    why is recall perfect then
    is that really full recall
    so flag all maxes out recall?
    Could you justify the figure of 100%?
    even with a rubbish model?
    where does the 100 come from
  answer: >-
    Recall is the share of the ill who are called back. If everyone is called back, that includes
    all of the ill, whatever the model thought of them.

- at: [trade-off/spam, trade-off/variants]
  asked: |
    Why does the answer differ from story to story?
    why is spam different from cancer
    i thought misses were worse
    last time it was the other one
    what does tip the other way mean
    Why should the preference reverse between applications?
    same maths so why a different metric
    why isnt it always recall
  answer: >-
    The formulas are the same, but the harms are not. What a miss does, and what a false alarm does,
    depend on the job, so weigh them afresh each time.

- at: [trade-off/spam]
  asked: |
    What if the spam is a dangerous scam?
    spam can be phishing though
    scam texts are more than a nuisance
    people lose money to spam
    what about malware links
    Does the analysis hold if the messages are fraudulent?
    i really hate spam
    spam isnt harmless
  answer: >-
    Then a miss costs more, and the balance could shift. That is the point: the costs decide. For
    this question, take the story's word that delivered spam is only a nuisance.

- asked: |
    Why is 0 out of 0 not zero?
    why can you not divide by zero
    why is it undefined and not 0
    what does no value mean
    is 0/0 not 1
    no false alarms so shouldnt it be perfect
    Why is the quotient indeterminate rather than nil?
    nothing over nothing is nothing surely
    isnt it infinity
  answer: >-
    A share says how much of a group is of some kind. If the group is empty, there is nothing to
    take a share of, so no number is right.

- asked: |
    When is a share 0, and when is it undefined?
    what is zero divided by something
    is 0 out of 10 undefined too
    what if only the top is zero
    when is it 0 and when undefined
    zero numerator vs zero denominator
    How do I tell which measures lack a value?
    tp is 0 so isnt everything undefined
    whats the difference between 0 out of 10 and 0 out of 0
  answer: >-
    Look at the bottom. If it is 0, the share is undefined. If only the top is 0, the share is 0.

- at: [trade-off/nothing, flags-nothing]
  asked: |
    What do I type when there is no value?
    how do i type undefined
    what do i write if there is no answer
    how do i say it has no value
    should i enter nan
    my calculator says error
    In what form should a non-existent value be entered?
    do i put a word or a number
  answer: >-
    When a share has no value, type “undefined”. Otherwise, type the number as usual.

- asked: |
    What does scikit-learn do with an undefined metric?
    why does sklearn give 0
    what is UndefinedMetricWarning
    what does zero_division do
    is the library wrong to return zero
    Should an undefined value be reported as nought?
    i get a warning that it is ill-defined
    how do i handle 0/0 in my code
  answer: >-
    By default it gives 0 and a warning, so that your program can carry on. The zero_division
    argument sets another value. In a report, say that the metric is undefined, and why.

- at: [trade-off/nothing, flags-nothing]
  asked: |
    Why is a whole row or column of the table zero?
    why are there zeros
    what does predicts the same thing every time mean
    what was the bad update
    is the table broken
    model collapsed to one class?
    How should the empty margin be interpreted?
    why is one total 0
  answer: >-
    An empty group means that the model never made that decision, or that the test had no cases of
    that class. The story says which. Check whether each metric divides by that group.

- at: [trade-off/nothing, flags-nothing]
  asked: |
    Does an undefined metric happen in real work?
    would a filter ever block nothing
    is this just a trick question
    why does this edge case matter
    my model predicts all negatives, why
    Is this more than a mathematical curiosity?
    does undefined mean the model is bad
    when would i ever see this
  answer: >-
    It does happen: with a threshold set too far, a model that learnt to always guess the common
    class, or a small test with one class missing. Take it as a sign to check the model and the
    data.

- at: [trade-off/nothing]
  asked: |
    How can a filter that blocks nothing look accurate?
    it still gets most of them right
    accuracy is high though its useless
    so doing nothing scores well?
    majority class baseline again?
    Is this the accuracy paradox?
    at least it never blocks a real message
    no false positives so isnt it a good filter
  answer: >-
    Most messages are genuine, so delivering everything gets most of them right, with no false
    alarms. But it stops no spam, so it is no better than having no filter.

- at: [trade-off/nothing, flags-nothing]
  asked: |
    How do I check which metrics are undefined?
    can i pick more than one
    how do i choose several
    do i have to work out all of them
    is there a quick way to check each option
    Might only one of the options apply?
    what do each of these divide by
    whats the bottom for error rate
  answer: >-
    Check only the bottom of each. Accuracy and error rate divide by all the cases, precision by
    those flagged, and recall by the real positives. Type the letter of each one that applies.

- asked: |
    How can I picture or teach the trade-off?
    got an analogy
    explain it more simply
    eli5 the tradeoff
    how do i explain this to stakeholders
    What illustration would work for a first-year class?
    is it like a smoke alarm
    i dont get the idea
  answer: >-
    Think of a smoke alarm. Make it touchy, and it catches every fire but goes off for toast. Make
    it calm, and it leaves you in peace but may miss a fire.

- asked: |
    What do learners usually get wrong about the trade-off?
    whats the common mistake
    what should i watch out for
    any gotchas
    Which misconception should I expect from my class?
    where do people slip up
    typical exam trap?
    what do students find hard here
  answer: >-
    They assume that a miss is always the worse error, or that moving the threshold makes a better
    model. They also mix up a share of 0 with one that has no value.

- asked: |
    What is the main point of this lesson?
    sum it up
    what do i need to remember
    tldr
    so it just depends on which mistake is worse
    Could you summarise the lesson for my notes?
    what is being traded
    key takeaway on the tradeoff
  answer: >-
    With one model, you trade misses against false alarms, and their costs decide where to stop.
    Favour the metric that tracks the worse error, and always report both.

- asked: |
    What comes after the trade-off?
    whats the next lesson
    where is this going
    do we get to f1 soon
    when do we put numbers on costs
    Is threshold selection treated more fully later?
    whats coming up
    is there more on thresholds
  answer: >-
    Next is “The F1 score”, which joins precision and recall in one number. Later, “Costs and
    F-beta” puts numbers on the errors, and “Thresholds” returns to the scores.

- at: [trade-off/move]
  picks: "Fewer misses, and more false alarms"
  asked: |
    We will miss fewer, but raise more false alarms.
    catches more of the ill but worries more healthy people
    more people get called back
    fn down, fp up
    recall goes up and precision drops
    less missed, more wrongly flagged
    False negatives should fall while false positives rise
    it flags more so extra false alarms

- at: [trade-off/move]
  picks: "More misses, and fewer false alarms"
  asked: |
    We will miss more, but raise fewer false alarms.
    catches fewer of the ill but bothers fewer healthy people
    fewer people get called back
    fn up, fp down
    recall drops and precision goes up
    more slip through, less wrongly flagged
    False negatives should rise while false positives fall
    its stricter so extra misses

- at: [trade-off/move]
  picks: "Fewer misses, and fewer false alarms"
  asked: |
    Both kinds of error will fall.
    both go down
    fewer mistakes all round
    fn and fp both drop
    everything gets better
    less of both
    I expect an improvement on both counts
    it just gets more accurate

- at: [trade-off/move]
  picks: "More misses, and more false alarms"
  asked: |
    Both kinds of error will rise.
    both go up
    more mistakes all round
    fn and fp both increase
    everything gets worse
    more of both
    I expect a deterioration on both counts
    it just gets less accurate

- at: [trade-off/everyone]
  picks: "False alarms do real harm too"
  asked: |
    Because it harms the healthy people.
    it would scare loads of people for nothing
    too many false positives
    precision would be terrible
    needless tests cost time and money
    the hospital would be swamped
    The anxiety and unnecessary procedures are themselves a cost
    most of them arent ill so its a waste

- at: [trade-off/everyone]
  picks: "Recall would be too hard to measure"
  asked: |
    Because we could not measure the recall.
    too hard to work out
    you couldnt count it
    recall becomes impossible to compute
    no way to track the metric
    measuring it would be a pain
    The sensitivity would be difficult to estimate
    we wouldnt know the recall

- at: [trade-off/everyone]
  picks: "Some cancers would still be missed"
  asked: |
    Because we would still miss some cancers.
    some would slip through anyway
    it still wouldnt catch them all
    there'd still be false negatives
    you cant find every cancer
    some ill people get missed regardless
    A number of cases would nonetheless go undetected
    it wouldnt really be 100%

- at: [trade-off/cancer, trade-off/spam, trade-off/variants, worse-error]
  picks: "A false negative"
  asked: |
    Missing a real case is worse.
    the miss
    fn
    letting a real one slip through
    type II error
    not catching it does more harm
    Failing to detect a true case is the graver error
    when it says no but its really yes

- at: [trade-off/cancer, trade-off/spam, trade-off/variants, worse-error]
  picks: "A false positive"
  asked: |
    Raising a false alarm is worse.
    the false alarm
    fp
    flagging one by mistake
    type I error
    crying wolf does more harm
    Wrongly acting on a negative case is the graver error
    when it says yes but its really no

- at: [trade-off/cancer]
  picks: "A false negative"
  asked: |
    Sending an ill patient home is worse.
    missing the cancer
    telling a sick person theyre fine
    the one who loses months of treatment
    undetected tumour, obviously
    someone could die if its not found
    A delayed diagnosis outweighs a week of worry
    being ill and not called back

- at: [trade-off/cancer]
  picks: "A false positive"
  asked: |
    Calling a healthy patient back is worse.
    scaring someone for nothing
    telling a well person they might be sick
    the worrying week
    unnecessary follow-up test
    stressing out healthy people
    Needless investigation of the healthy is the greater harm
    being fine and getting called in

- at: [trade-off/spam]
  picks: "A false positive"
  asked: |
    Blocking a genuine message is worse.
    losing a real text
    not getting your login code
    a call for help being stopped
    ham marked as spam
    binning something important
    Withholding a legitimate message outweighs a nuisance
    good texts getting blocked

- at: [trade-off/spam]
  picks: "A false negative"
  asked: |
    Delivering spam is worse.
    spam getting through
    junk in my inbox
    not stopping the spam
    spam marked as ham
    getting annoying texts
    Allowing unwanted messages to arrive is the greater harm
    letting junk past

- at: [trade-off/cancer, trade-off/spam, trade-off/variants, worse-error]
  picks: "Recall"
  asked: |
    The one that tracks the misses.
    sensitivity
    we need to catch as many as possible
    the one with fn in it
    true positive rate
    finding all the real ones matters most
    Recall, since false negatives are the costlier error
    tp over tp plus fn

- at: [trade-off/cancer, trade-off/spam, trade-off/variants, worse-error]
  picks: "Precision"
  asked: |
    The one that tracks the false alarms.
    ppv
    we need to be sure when we flag
    the one with fp in it
    positive predictive value
    being right about the flagged ones matters most
    Precision, since false positives are the costlier error
    tp over tp plus fp
