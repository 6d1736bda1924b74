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
    Why can't I just have both with a better model?
    i still dont get why you cant have both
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
    what does loosened mean for a test
    how do you even loosen a cancer test, its a scan
    what does tighten mean
    so loosening just means saying yes more often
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
    do the healthy ones turn ill when theyre called back
    Is the model being retrained here or is it only the decision rule?
    Does the denominator of recall change when the test is loosened?
    why dont the totals on the right change
    Does the score move when I move the threshold?
  answer: >-
    Only the decisions change. The model, its scores and who is really positive all stay as they
    were. So each true class keeps its total, and nothing needs retraining.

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
    so everyone moves up to the called back row?
    do i use the picture how it is now or after
    im stuck, the picture only has five called back and you said twenty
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
    which dots are the sick ones again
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
    is the one black dot in sent home included now
    so nobody is sent home at all, is fn just nothing then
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
    why would anyone call back all 20
    a perfect recall but the test is useless, thats weird
    Why begin with so extreme a case?
    That's the degenerate always-positive classifier, so it's only a baseline.
    if all 20 get called back then nobody is missed so whats the catch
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
    Precision at flag-everything is just the base rate, isn't it?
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
    if someone is exactly on 0.5 do they get called back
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
    whats a score, like a mark out of ten
    Is the score a calibrated probability?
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
    Why is 0.5 the default, is there anything special about it?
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
    Could I fix recall at 95% and maximise precision subject to that?
    so where is the point where you stop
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
    what does no formula says where to stop mean
    If I know both costs there is a formula though, isn't there?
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
    how do i move it, theres no slider
    can i try other numbers than 0.4
    i typed the number but the table didnt change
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
    what are all these percentages in the table
    what does scaled to its own size mean
    what does 0.4 to under 0.5 mean
    Why do the rows of the score table not add up to 100%?
    why is there 0.0% ill in the first rows
    theres way more healthy than ill but the columns look the same size
  answer: >-
    It shows what share of each class falls in each band of scores. Each class adds up to 100% by
    itself, so that the smaller class is easy to see. The same share means more patients among the
    healthy, since there are more of them.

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
    what does both classes have some high scores and some low ones mean
    why would a healthy person get a high score
    Is there a threshold with no errors of either kind?
    Is the overlap of the two distributions the real source of the trade-off?
    the two humps kind of sit on top of each other in the middle
  answer: >-
    Few real models are perfect: some healthy patients look suspicious, and some ill ones look fine.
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
    does lowering it make it stricter or less strict
    What if I raise it to 0.7 instead?
    Students expect a lower threshold to mean lower recall. How might I correct that?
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
    whats a miss and whats a false alarm again
    which one is the false negative in this story
    so a false positive is a normal message getting blocked?
    how do i know which is the false positive when the story changes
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
    false alarms more than doubled just from 0.1, how
    So we bought 380 fewer misses with nearly 3,000 extra false alarms.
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
    what are the bars showing
    whats prevalence 20%
    we havent done f1 or false positive rate yet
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
    Accuracy went down while recall went up. Which do I believe?
    Should I just pick whichever threshold maximises F1?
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
    is a false negative always the worse one
    is there a quick way to do these
    what does weigh the errors mean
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
    isnt it just opinion which one is worse
    Who gets to decide the costs, engineering or the business?
    Would the patient and the health service agree on which error is worse?
    Are these judgements not dependent on assumptions which the story leaves out?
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
    so precision doesnt matter at all for cancer
    what does favours recall mean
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
    what do you mean by costs, theres no prices
    How do you put a number on a missed cancer?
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
    i forgot which one is recall and which is precision
    how do i get from the worse error to the metric
    how do i remember which goes with which
    i picked false negative but then i dont know if thats precision or recall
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
    What if the two errors cost about the same?
  answer: >-
    With equal costs, just count the errors, as accuracy does. If you can't tell the costs, report
    precision and recall together. F1 joins them in one number.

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
    do i need the 8,305 for anything
    There are far more false alarms than misses. Doesn't the volume outweigh the severity?
    Does the rarity of the disease alter which error is worse?
    With thousands of logins, a minute each adds up to more than one cleanup.
    Is it the harm of one error that we compare, or the total harm?
    Is the worse error always the rarer one?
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
    Does this not show that recall alone is a poor objective?
    why never report one without the other
    Is a vendor's claim of 99% recall worth anything by itself?
  answer: >-
    Either one can usually be pushed up alone, just by moving the threshold, while the other
    collapses. Only the pair shows whether the model is any good.

- asked: |
    Why does more recall only usually cost precision?
    why usually
    does precision always fall
    why only usually costs precision
    can precision rise when you flag more
    is precision monotonic in the threshold
    Are there exceptions to the inverse relationship?
    my precision went up when i lowered the cutoff
    You say usually. When does more recall not cost precision?
    Is the trade-off a mathematical necessity or merely an empirical tendency?
    Could you give a small counterexample in which both measures rise together?
  answer: >-
    It is a strong tendency, not a law. If the extra cases that you flag are mostly real positives,
    precision can rise too: from 1 right out of 2, one more right makes 2 out of 3. Recall is the
    sure one: flagging more never lowers it.

- asked: |
    Why does flagging more tend to lower precision?
    why does precision drop
    why would finding more make it less precise
    i dont get why one costs the other
    whats the mechanism behind the tradeoff
    Could you explain why the two pull against each other?
    why does it worry more healthy people
    but tp goes up so why not precision
    why did precision drop so much when we only found one more
    the healthy ones get dragged in with the ill ones, is that why it drops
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
    Is the relationship linear, like one point of recall for one point of precision?
    Do precision and recall always sum to a constant?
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
    If I sweep every threshold, is that the PR curve?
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
    How do I change the threshold in sklearn? predict doesn't take one.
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
    So this is the mirror image of calling everyone back.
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
    Could a second test clean up the false alarms?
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
    what does only up to a point mean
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
    what harm does one extra test even do
  answer: >-
    They face worry, and tests that can hurt or lead to needless treatment. They also take up
    appointments that ill patients need. It is usually a small harm each, but it falls on very many
    people.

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
    how is it 100% if it didnt actually detect anything
    if it tells us nothing why is the recall perfect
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
    what does the balance can tip mean
    why is it different from the cancer one
    so for spam its always precision
    its been recall nearly every time
    so cancer is recall and spam is precision, can i just memorise that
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
    i hate spam though, id rather it blocked more
    Phishing isn't just a nuisance. Doesn't that flip the answer?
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
    why isnt 0 out of 0 just 0
    what does undefined actually mean
    my calculator says error
    Is zero over zero infinite, or indeterminate?
    how can the top and bottom both be zero
  answer: >-
    A share says how much of a group is of some kind. If the group is empty, there is nothing to
    take a share of, so no number is right: not 0, not 1 and not infinity. “Undefined” means just
    that.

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
    why is recall not undefined too, tp is 0
  answer: >-
    Look at the bottom. If it is 0, the share is undefined. If only the top is 0, the share is 0.

- at: [trade-off/nothing, flags-nothing]
  asked: |
    What do I type when there is no value?
    how do i type undefined
    what do i write if there is no answer
    how do i say it has no value
    should i enter nan
    In what form should a non-existent value be entered?
    do i put a word or a number
    what do i type if theres no answer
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
    what is scikit learn
    Why does sklearn return 0 if it's undefined? That seems misleading.
    How do I get rid of the UndefinedMetricWarning?
  answer: >-
    Scikit-learn is a Python library for machine learning. By default it gives 0 and a warning, so
    that your program can carry on. The zero_division argument sets another value. In a report, say
    that the metric is undefined, and why.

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
    whats a bad update
    what does predicts genuine every time mean
    so the blocked column is empty and thats the problem?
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
    does undefined mean the model is broken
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
    the accuracy is still really high even though it does nothing
    a filter that does nothing has no false alarms so isnt that good for spam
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
    how do i tell which ones are undefined
    Under what circumstances would recall be undefined?
  answer: >-
    Check only the bottom of each. Accuracy and error rate divide by all the cases, precision by
    those flagged, and recall by the real positives. Specificity divides by the real negatives, and
    NPV by those cleared. Type the letter of each one that applies.

- asked: |
    How can I picture or teach the trade-off?
    got an analogy
    explain it more simply
    eli5 the tradeoff
    how do i explain this to stakeholders
    What illustration would work for a first-year class?
    is it like a smoke alarm
    i dont get the idea
    Is there an analogy that would make this tension vivid to first-year students?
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
    What misconceptions should I expect on this topic?
  answer: >-
    They assume that a miss is always the worse error, or that moving the threshold makes a better
    model. They also mix up a share of 0 with one that has no value.

- at: [trade-off]
  asked: |
    What is the main point of this lesson?
    sum it up
    what do i need to remember
    tldr
    so it just depends on which mistake is worse
    Could you summarise the lesson for my notes?
    what is being traded
    key takeaway on the tradeoff
    can you sum this lesson up for me
    what do i write if the homework says explain the trade off
    so theres no right answer, it just depends
  answer: >-
    With one model, you trade misses against false alarms, and their costs decide where to stop.
    Favour the metric that tracks the worse error, and always report both.

- at: [trade-off]
  asked: |
    What comes after the trade-off?
    whats the next lesson
    where is this going
    do we get to f1 soon
    when do we put numbers on costs
    Is threshold selection treated more fully later?
    whats coming up
    is there more on thresholds
    whats f1 and why do we need it
    Is there a later lesson which treats the choice of threshold formally?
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
    more people get called back so you catch more but scare more too
    Recall should rise at the expense of additional false positives.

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
    lower number means it catches less and bothers less people
    Raising the bar flags fewer, so more slip through and fewer false alerts.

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
    everything gets better because the bar is lower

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
    both mistakes go up since its less accurate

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
    because loads of healthy people would get scared and tested for nothing
    Since needless biopsies carry risks of their own, the false positives cannot be ignored.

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
    you couldnt count it properly with that many people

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
    some would still slip through anyway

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
    letting the hacker in is worse
    missing the weeds is worse because they spread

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
    annoying the real workers is the bigger problem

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
    sending a sick person home is obviously worse
    The delayed treatment is the graver harm, so the Type II error.
    a worrying week is nothing next to months of cancer growing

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
    scaring healthy people for nothing is worse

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
    losing a real text is way worse than getting junk
    you could miss someone calling for help, so blocking the real one is worse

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
    letting the junk through is the worse one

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
    the one that catches all the sick people
    Misses dominate the cost, so optimise sensitivity.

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
    the one about not having false alarms
    We can't afford to drop OTPs, so PPV is what I'd watch.
    want to be really sure before it blocks anything, so that one

- asked: |
    What is a trade-off?
    what does costs some precision mean, like money?
    what even is a trade off
    what does trade off mean
    what is being traded for what
    why is the lesson called that
    In what sense does recall “cost” precision?
  answer: >-
    A trade-off is giving up some of one good thing to get more of another. Here, finding more of
    the real positives usually means accepting more false alarms. That is the sense in which recall
    costs precision.

- asked: |
    What is a threshold?
    i dont get what a threshold is
    What is meant by an operating point? My textbook uses the phrase.
    what does threshold mean
    is it like a pass mark
    threshold = cutoff?
    what does flag it mean
  answer: >-
    A threshold, or cut-off, is like a pass mark for the model's score. A case that reaches it is
    flagged, or treated as positive, and the rest are cleared. The threshold that you settle on is
    also called the operating point.

- at: [trade-off/flag-more, trade-off/cancer]
  asked: |
    Why does a test worry healthy people?
    why would it worry healthy people
    what does worries more of the healthy mean
    why would they be worried if theyre fine
    what is a worrying week
    Why should a healthy patient be affected at all?
    do they know theyre healthy
  answer: >-
    They don't know that they are healthy. Being called back tells them that they might have cancer,
    and they live with that until the next test clears them.

- asked: |
    Is this the same as the bias-variance trade-off?
    Is this the same thing as the bias-variance trade-off?
    is this about overfitting
    is it related to bias and variance
    my notes have a different trade off
    Students conflate this with bias against variance. Are they connected?
    does regularisation move this trade-off
  answer: >-
    They are different things. Bias and variance are about how flexible a model should be when it is
    trained. This trade-off comes afterwards, in choosing how readily a finished model should flag.

- asked: |
    Can precision fall below the prevalence?
    Can precision go even lower than it is when you flag everyone?
    is the base rate a floor for precision
    whats the worst precision can be
    can it be worse than flagging at random
    Is there a lower bound on the predictive value?
    my precision is under the positive rate, how
  answer: >-
    Precision can fall below the prevalence, as far as 0, if the flagged cases are less often
    positive than cases in general. That is worse than picking at random, so check whether the
    scores or labels are the wrong way round.

- at: [trade-off/flag-more, trade-off/move, trade-off/cancer, trade-off/everyone]
  asked: |
    Are these patients and scores real?
    Twenty patients with four ill is a much higher rate than real screening.
    Are these scores from a real model or simulated?
    What precision do real screening programmes put up with?
    thats a lot of people with cancer
    is this from an actual hospital
    Is so high a prevalence realistic?
  answer: >-
    They are made up, and some examples have far more illness than real screening, to make the
    effect easy to see. In real screening, few people are ill, and most call-backs are false alarms.

- asked: |
    Is this the trade-off between sensitivity and specificity?
    In epidemiology we set sensitivity against specificity. Why use precision here?
    How does this relate to the significance level and the two types of error?
    my course says sensitivity vs specificity instead
    is it type 1 versus type 2 errors
    is the threshold like alpha
    same as tpr against fpr?
  answer: >-
    It is the same choice between misses and false alarms, measured another way. Specificity sets
    false alarms against the real negatives, and precision sets them against all the alarms. A
    test's significance level matches 1 minus the specificity.

- at: [trade-off/move]
  asked: |
    Where do I read the false positives?
    where do i look for the false positives after moving it
    do you want the new total or how many extra
    which box is the false alarms
    is it the fp cell
    do i give a count or a percent
    Is the figure wanted the total or the change?
  answer: >-
    Move the threshold first, and then read the cell marked FP: the healthy patients who are called
    back. Give that whole count, not the change, and not a percentage.

- at: [trade-off/move]
  asked: |
    Can I work out the counts from the chart of scores?
    Can I get the new FP count from the histogram without moving anything?
    how do the percentages turn into the matrix
    where does the fp number come from
    can i add up the bands instead
    How is the matrix derived from the score distribution?
    how does the histogram link to the table
  answer: >-
    Add up a class's shares in the bands at or above the threshold, and multiply by the size of that
    class. That gives TP for the ill and FP for the healthy. If the threshold falls inside a band,
    move it and read the matrix instead.

- at: [trade-off/move]
  asked: |
    Was moving the threshold an improvement?
    so was going to 0.4 a good idea or not
    Would it be fair to say that the threshold merely redistributes the errors?
    is the new threshold better
    so which one should they use
    was it worth it
    did the model get better or worse
  answer: >-
    The model is no better or worse: the move swaps some of one error for some of the other. It is
    worth it if the errors that you lose would have done more harm than those that you gain.

- asked: |
    Which data should I choose the threshold on?
    Should I tune the cutoff on the test set or a validation split?
    can i pick the cutoff on training data
    is tuning the threshold on the test set cheating
    do i need a separate set for the threshold
    Does selecting the cut-off on the same sample bias the result?
    will my tuned threshold overfit
  answer: >-
    Choose it on a validation set, which the model was not trained on. Then measure the result on a
    separate test set. A threshold that is tuned on the test set tends to look better than it will
    be in use.

- asked: |
    How does the false positive rate differ from precision?
    The false positive rate is only 16.5% but precision is 56%. How do those square?
    Wouldn't the false positive rate be a better measure of lost messages than precision?
    is fpr just 1 minus precision
    theyre both about false alarms arent they
    why use precision and not the false positive rate
    Which better expresses the burden of false alarms?
  answer: >-
    The false positive rate divides the false alarms by all the real negatives: it is the risk to
    each innocent case. Precision is about the flagged group: how far to trust an alarm. With many
    negatives, a low rate can still mean a poor precision.

- asked: |
    Can moving the threshold cut both errors at once?
    Is it guaranteed that the two errors move in opposite directions?
    is there a setting where both mistakes drop
    must one error always go up
    can a move change just one of the errors
    could both errors get worse from one move
    Is strict monotonicity assured?
  answer: >-
    Every case that changes side goes the same way, so one error can only grow or stay, and the
    other can only shrink or stay. Cutting both takes a better model.

- at: [trade-off/move]
  asked: |
    Should the threshold go where the two classes cross?
    Would the best threshold be where the two distributions cross?
    why not put it in the middle of the overlap
    is the best spot between the humps
    just cut where the curves meet?
    where the percentages are equal is the fair place right
    Is the intersection of the densities optimal?
  answer: >-
    In this chart, each class is scaled to its own size, so the crossing ignores how many more
    healthy patients there are. It ignores the costs too. The best threshold depends on both.

- at: [trade-off/cancer]
  asked: |
    What does it mean to lose months of treatment?
    what does loses months mean
    why does being sent home matter so much
    cant they just come back later
    what happens to the ill one who is missed
    What is the clinical consequence of a delay?
    months in which to be treated?
  answer: >-
    A missed cancer goes on growing until symptoms appear, or a later scan finds it. By then it may
    be harder to treat.

- asked: |
    Why must I choose between the two errors?
    both are bad, why do i have to pick
    i thought the test was supposed to be right, why is it making errors at all
    If the worse error is a miss, can I just drive misses to zero?
    cant we just have no mistakes
    why not get rid of both
    Why should any error be tolerated?
  answer: >-
    Few real models separate the classes perfectly, so some errors will happen. Driving one kind to
    zero usually brings a flood of the other. Any threshold picks a mix, so it is best to pick it on
    purpose.

- asked: |
    Why not use accuracy to track the worse error?
    A false negative lowers accuracy too, so why not use that?
    why is accuracy not one of the choices
    doesnt accuracy cover both errors
    cant i just use accuracy here
    Would overall accuracy not serve equally well?
    accuracy drops with every miss too
  answer: >-
    Accuracy falls by the same amount for either error, so it can't favour one. When positives are
    rare, it hardly notices the misses at all.

- at: [trade-off/cancer, trade-off/everyone]
  asked: |
    Is overdiagnosis a false positive?
    Is overdiagnosis the same thing as a false positive?
    what is overdiagnosis
    what about cancers that would never have hurt you
    is overtreatment counted in fp
    Where does the detection of indolent disease appear in the matrix?
    can a true positive do harm
  answer: >-
    It is a different harm. Overdiagnosis finds a real cancer that would never have caused trouble,
    so the matrix counts it as a true positive. Neither precision nor recall shows it.

- asked: |
    How should I mark an argument for the other error?
    How should I mark a student who argues convincingly for the other error?
    What if a student defends the opposite choice?
    would i lose marks for picking the other error
    How does one assess an answer that rests on judgement?
    What should the marking scheme reward here?
    can either answer get the marks if i explain it
  answer: >-
    In a written answer, reward the reasoning: both errors named in the story's terms, their harms
    compared, and the metric that matches the choice. If you want a single right answer, state the
    costs in the question.

- at: [trade-off/everyone, trade-off/cancer]
  asked: |
    Isn't it better to be safe than sorry?
    but its cancer, better safe than sorry surely
    If the follow-up were free and harmless, would calling everyone be right?
    with cancer you cant be too careful
    just check everybody to be safe
    why not err on the side of caution every time
    Does the precautionary principle not settle it?
  answer: >-
    If the follow-up cost nothing and hurt no one, you would give it to everyone, and need no
    screening. So ask what being called back involves, and how many people it would fall on.

- at: [trade-off/everyone]
  asked: |
    Why would calling everyone back tell us nothing?
    why would the screening tell us nothing
    What would the specificity be if everyone were called back?
    how does it tell us nothing if it finds them all
    why is the screening pointless then
    In what sense is such a test uninformative?
    so the scan makes no difference?
  answer: >-
    A test informs you only if ill and healthy people tend to get different results. If all get the
    same result, you know no more than before. No healthy person is cleared, so its specificity is
    0.

- asked: |
    What if we can only follow up so many alarms?
    Clinic capacity would be the real limit in practice.
    We have the same thing with alert fatigue, on-call just ignores the pager.
    Our reviewers can only handle 200 alerts a day. How does that set the cutoff?
    the hospital couldnt cope with that many
    too many alerts and people stop looking
    How does limited capacity enter into the decision?
  answer: >-
    Then that limit is part of the cost: alarms that wait too long, or are ignored, find nothing.
    Take the highest scores first, set the threshold where your capacity runs out, and report the
    recall that this gives.

- at: [trade-off/spam]
  asked: |
    What do “login code” and “nuisance” mean?
    whats a login code
    whats a nuisance
    what is a call for help
    why would a text be that important
    is that the 2fa code
    What sort of genuine message is meant?
  answer: >-
    A login code is the number that a bank or website texts you so that you can sign in. A nuisance
    is something that annoys you but does little harm.

- at: [trade-off/spam]
  asked: |
    Couldn't people just check a spam folder?
    cant you just check the spam folder
    blocked messages arent really lost though
    what if it goes to junk instead of being deleted
    quarantine would make false positives cheap
    Does it matter whether the block is reversible?
    you can always get the code resent
  answer: >-
    A way to undo an error makes it cheaper, and that can shift the balance. But people seldom look
    there in time. For this question, go by the costs that the story gives.

- at: [trade-off/cancer, trade-off/everyone, trade-off/spam, trade-off/nothing, trade-off/variants]
  asked: |
    How do I favour recall or precision in practice?
    So I'd raise the threshold for this one?
    How do I actually favour recall in practice?
    so if i care about recall do i move the threshold up or down
    which way do i move the threshold for precision
    how do i make it miss less
    What does one actually adjust?
  answer: >-
    To favour recall, lower the threshold, so that more is flagged. To favour precision, raise it,
    so that only the surest cases are flagged. Then check what happened to the other metric.

- asked: |
    Can I use more than one threshold?
    Could I use two thresholds and send the middle band for review?
    Should different users be allowed different thresholds?
    what about a maybe pile
    can the model say not sure
    block the sure ones and warn on the rest?
    Need the decision be the same for every case?
  answer: >-
    Many systems act on the highest scores, clear the lowest, and send those in between to a person.
    Thresholds can also differ where the costs do, though treating groups of people differently
    raises questions of fairness.

- asked: |
    Does swapping the positive class change the worse error?
    If I made genuine the positive class, would the answer swap?
    what if the other class was positive
    does it depend on which one we call positive
    flip the labels and fp becomes fn?
    Is the preference an artefact of the labelling?
    would the same mistake get a different name
  answer: >-
    The same real mistake is still the worse one, but its name swaps: a false positive becomes a
    false negative. So check which class is positive before you pick the metric.

- asked: |
    Which jobs favour precision, and which favour recall?
    Could you give some further examples in which precision takes priority?
    Is the presumption of innocence an instance of the same preference?
    What would you favour for fraud detection?
    What about a recommender or search, which way does that go?
    which is more important overall
    give me more examples of each
    when is precision the important one
  answer: >-
    Neither wins in general. Recall leads when a flag only starts a cheap check, as with a smoke
    alarm. Precision leads when a flag does harm, as with a conviction in court, or uses up scarce
    attention, as with a short list. Ask which your job is like.

- at: [trade-off/nothing, flags-nothing]
  asked: |
    Is a model with no false alarms perfectly precise?
    it never blocked a good message so shouldnt precision be 100%
    PR curves start at precision 1 when recall is 0. How does that fit?
    Could one not define it by taking a limit as the threshold rises?
    it made no wrong alarms so why not full marks
    why not call 0 out of 0 a 1
    no false positives means perfect precision surely
  answer: >-
    Perfect precision needs at least one alarm, with every alarm right. So check what it divides by.
    Precision-recall curves are often drawn from 1 where nothing is flagged, but that is only a
    convention.

- at: [trade-off/nothing, flags-nothing]
  asked: |
    What is the error rate?
    whats error rate again
    Is the error rate simply the complement of accuracy here?
    is error rate the opposite of accuracy
    what does error rate divide by
    i dont remember error rate
    formula for error rate?
  answer: >-
    It is the share of all the decisions that were wrong: FP plus FN, divided by all the cases. It
    is 1 minus the accuracy.

- asked: |
    How should I report an undefined metric?
    is undefined worse than zero
    Should I log NaN or 0 on the dashboard when nothing gets flagged?
    Should I accept zero from a student in the examination?
    I just add a tiny epsilon to the denominator. Is that OK?
    One fold has undefined precision. How do I average across folds?
    can i just write 0 instead
  answer: >-
    Say “undefined”, or log it as missing, and say why. It is neither better nor worse than 0, which
    is a real result. Putting in 0, or adding a tiny number to the bottom, hides the cause. Across
    folds, pool the counts and then divide.

- at: [trade-off/nothing]
  asked: |
    What is F1 when nothing is flagged?
    What happens to F1 in this case?
    is f1 undefined too
    can you get an f score with no alarms
    what does sklearn give for f1 then
    Does the problem carry over to the F1 score?
    f1 with zero true positives?
  answer: >-
    F1 can be found from the counts, as 2 × TP / (2 × TP + FP + FN). With some misses and no true
    positives, that is 0. The next lesson comes back to it.

- asked: |
    How would I notice a model that has stopped flagging?
    How would I catch this failure in production?
    what should i monitor for this
    how would they know the update broke it
    can i detect it without labels
    What safeguard would reveal such a fault?
    alert for a silent classifier?
  answer: >-
    Watch the share of cases that it flags. That needs no labels, and a sudden drop stands out at
    once. Testing each update on cases with known answers catches it sooner.

- at: [trade-off/nothing]
  asked: |
    Are these the same messages as before?
    Where do the 747 and 4,825 come from?
    ive seen 5,572 before
    is this our old spam filter
    where did the 689 go
    why are all the messages in one column
    Is this the running example once more?
  answer: >-
    They are the same 5,572 messages, with 747 spam and 4,825 genuine. Only the filter has changed:
    it now delivers every one of them.

- at: [trade-off/variants]
  asked: |
    What do the words in the login story mean?
    what does malicious mean
    what does challenging a login mean
    whats a monitor, like a screen?
    what is a legitimate login
    what is a break-in here
    What does it mean to challenge a user?
  answer: >-
    The monitor is a program that watches people signing in. A malicious login is an attacker's, and
    a legitimate one is a real worker's. To challenge a login is to ask for extra proof, and that is
    the positive decision.

- at: [trade-off/variants]
  asked: |
    What do the words in the weed story mean?
    what does seeds the ground mean
    what is a patch
    what is a clean patch
    what does skipped mean for the robot
    what does weedy mean
    Is spraying the positive decision?
  answer: >-
    A patch is a small piece of the field: weedy if it has weeds, and clean if not. Spraying it is
    the positive decision. Weeds that are skipped drop seeds, so more grow nearby.

- at: [trade-off/cancer, trade-off/spam, trade-off/variants, worse-error]
  asked: |
    Should I go by the story or by my own knowledge?
    Herbicide isn't free and there's the environmental cost, so I'm not convinced.
    i dont know anything about farming so how would i know which is worse
    the story says only a minute or two so i guess thats the small one
    Do I go by the costs in the story or by what I know of the field?
    in real life it would be different
    do i need to know the subject
  answer: >-
    Go by the story. It says what each error leads to, and that is all that you need. In real life,
    other costs may count too, and they could change the choice.

- at: [trade-off/cancer, trade-off/spam, trade-off/variants, worse-error]
  asked: |
    Why does the order of the options change?
    why do the a and b keep swapping round
    it was a last time and now its b
    are the options shuffled
    the letters moved
    can i type the words instead of the letter
    Is the order of the choices significant?
  answer: >-
    The options are shuffled, so their order tells you nothing. Read them each time. You can type
    the option's words instead of its letter.

- asked: |
    Do I have to revisit the threshold later?
    Costs change over time. Do I have to keep retuning?
    We moved to a market with fewer positives and precision fell at the same threshold. Why?
    is the threshold set once and for all
    how often should i retune
    does the right cutoff drift
    Would the same cut-off suit another population?
  answer: >-
    Check it whenever the costs, the model or the cases change. If positives become rarer, for
    example, the same threshold gives a lower precision, even though recall may not move.

- asked: |
    Can I use class weights instead of a threshold?
    Can I build the costs into training with class weights instead?
    does oversampling do the same thing
    cost sensitive training vs moving the cutoff
    can you teach the model which error is worse
    Could the costs be incorporated at the fitting stage?
    does class_weight balanced avoid the trade-off
  answer: >-
    Weighting the positives in training makes a model flag more readily, much as a lower threshold
    does. You still face the trade-off. Moving the threshold is simpler, and needs no retraining.

- asked: |
    Can one number cover both precision and recall?
    Is there a metric that weights recall more without dropping precision completely?
    My boss wants a single number. What do I give him?
    is there a combined score
    cant i just average them
    how do i rank models on two metrics
    Is there a summary that respects unequal costs?
  answer: >-
    F1 joins them with equal weight, and F-beta lets you lean towards one. If you can price the
    errors, total cost is the most direct single number. Keep the pair beside it.

- asked: |
    What is a good exercise on the trade-off?
    Could you suggest a scenario for a class debate in which neither error clearly dominates?
    What would be a good examination question on the trade-off?
    How might I demonstrate this live in a lecture?
    what might the exam ask about this
    I need a seminar activity on the two errors.
    how could i practise this with a friend
  answer: >-
    Give ten cases with scores and true labels, and ask for precision and recall at two thresholds.
    Then ask which threshold suits a given use, and why. Removing online posts makes a good debate,
    since both errors do real harm.

- asked: |
    What should I report with precision and recall?
    what does report mean here
    What should go in the model report besides precision and recall?
    what do i put in my write up
    which numbers go in the results section
    who am i reporting to
    What ought a paper to state alongside them?
  answer: >-
    To report a metric is just to tell others its value. Give both, with the threshold, which class
    is positive, and how many cases of each class were tested. The four counts let readers work out
    the rest.

- asked: |
    How do I compare two models that each win on one metric?
    How do I compare two models when one wins on precision and the other on recall?
    one has better recall and the other better precision
    which model is better if they split
    model a catches more but model b is cleaner
    How does one rank classifiers when neither dominates?
    are they just at different thresholds
  answer: >-
    They may only have different thresholds. Set both to the same recall on the same cases, and
    compare their precision. Or price the two errors, and take the model with the lower total cost.

- asked: |
    How can I improve precision and recall together?
    Would more training data make the trade-off go away?
    Both my precision and recall are low. Is that still a threshold problem?
    what if both are bad
    would better features help both
    no threshold gives me what i need
    How is the whole curve shifted outwards?
  answer: >-
    That mostly takes a model that separates the classes better, through more telling features,
    cleaner labels or more data. The trade-off gets gentler, but it stays as long as the classes'
    scores overlap.

- asked: |
    Should I aim for equal precision and recall?
    Is aiming for equal precision and recall a sensible default?
    is balanced best
    shouldnt they be about the same
    is the break-even point the right threshold
    why not meet in the middle
    Is a large gap between the two a fault?
  answer: >-
    There is nothing special about it. It just means as many false alarms as misses. If one error
    does more harm, a wide gap may be just what you want.

- asked: |
    What if I don't know the costs?
    What if I have no idea what the costs are?
    nobody will tell me what an error costs
    how do i choose with no prices
    the homework doesnt say which is worse
    How should one proceed when the harms are unknown?
    we cant quantify the costs
  answer: >-
    Ask how many false alarms people would accept to catch one more real case. Even a rough range
    helps. Failing that, show precision and recall at a few thresholds, and let those affected
    choose.

- asked: |
    Is there a trade-off with more than two classes?
    Does the same trade-off arise with more than two classes?
    does this work for multiclass
    what if there are three options
    per class thresholds?
    Does the argument extend beyond binary decisions?
    what if its not just yes or no
  answer: >-
    There is one for each class. Giving a label more readily can raise that class's recall, but
    usually lowers its precision, and takes cases from the other classes.

- asked: |
    Do people face the same trade-off as models?
    Does the trade-off apply to human judges as well as to models?
    does a doctor have a threshold too
    is this only for ai
    do rule based systems have it
    Is this the criterion of signal detection theory?
    like a strict referee and a soft one?
  answer: >-
    Anyone who decides on unsure evidence faces it. A doctor or referee who acts on slight suspicion
    misses little but raises more false alarms, just like a model with a low threshold.

- asked: |
    What does it mean when one is high and the other low?
    does high precision mean the model is being careful
    if recall is 100 does precision have to be bad
    what does high recall low precision say about a model
    is a strict model the precise one
    How should a lopsided pair be interpreted?
    my precision is great but recall is poor
  answer: >-
    High precision with low recall is a cautious model: it flags few, and is mostly right. High
    recall with low precision is an eager one. Neither score forces the other to be low, and a very
    good model has both high.

- asked: |
    Who sets the threshold?
    ok but who actually moves the line, a doctor or the computer
    Is it ethical to choose a threshold knowing that some patients will be missed?
    does the model pick its own cutoff
    is the threshold learnt in training
    whose job is it to choose the line
    Who is accountable for the errors that follow?
  answer: >-
    People set it, even if only by leaving a default in place. Every threshold lets some harm
    through, so it is best chosen openly, with those who bear the harm and know the costs.

- asked: |
    Does a threshold mean the same for every model?
    My scores all bunch up near zero, so 0.5 flags almost nothing.
    Does a threshold of 0.4 on one model mean the same as 0.4 on another?
    Does a threshold of 0.5 mean that half of the patients are called back?
    can i reuse my cutoff after retraining
    is 0.5 the middle of the cases
    Are scores comparable between classifiers?
  answer: >-
    A threshold is a line on one model's scores, not a share of the cases. Another model's scores
    may sit higher or lower, so the same number can flag far more or fewer. Choose it afresh for
    each model.

- asked: |
    What if my model gives no scores?
    My classifier only outputs labels. Is there still a threshold to move?
    what if the test just says yes or no
    my api only returns a class
    no predict_proba on my model
    Can a purely binary test be loosened?
    do all models have a threshold
  answer: >-
    With only yes or no, there is no threshold for you to move. Many models do have a score inside,
    such as decision_function in scikit-learn. Otherwise, change the rule, or retrain with class
    weights.
