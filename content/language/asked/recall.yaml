- at: [recall/symbols]
  asked: |
    Do I count the spam that was delivered too?
    what does wherever they went mean
    why include the ones that got through
    do i look at both rows
    is it just the blocked row
    so the black dots in delivered count as well?
    Does the denominator span both groups?
    do the missed ones go in
    so do i count the black dots in both rows or only the top one
    what do you mean wherever they went
    the spam in the delivered row still counts even though the filter missed it?
    Grouping by decision makes this awkward, the positives are split over two rows.
  answer: >-
    Count all of the real spam, whether it was blocked or delivered. The spam that got through is
    just what recall is there to notice.

- at: [recall/symbols]
  asked: |
    How do I read the dots?
    which circles are spam
    what are the filled and empty ones
    why are there gaps between the dots
    what do the two rows show
    I cannot make sense of the picture
    is black spam or is black blocked
    does the spacing in the diagram mean anything
    there are gaps between the dots in the second row, does that mean something
  answer: >-
    Each dot is one message: filled for spam, hollow for genuine. Its row shows what the filter did
    with it. The gaps only split the dots into fives, for counting.

- at: [recall/symbols]
  asked: |
    Does the genuine message that was blocked count?
    what about the white dot in the top row
    do i need the hollow circles
    one of the blocked ones isnt spam, do i include it
    can i ignore the empty dots
    Is the wrongly blocked message relevant here?
    the false alarm in the blocked row, in or out
    theres a good one in blocked
    i dont get what the empty circles are for if we only look at spam
    so the one white dot in the blocked row doesnt matter at all
  answer: >-
    Leave out every hollow dot, even the one that was blocked. That mistake lowers precision, but
    recall looks only at the real spam.

- asked: |
    Why is it called recall?
    has recall got to do with memory
    is recall about remembering
    is it like a product recall
    is recall the same as called back
    weird name
    What is the origin of the term?
    in screening we say recall rate for patients invited back, same thing?
    why is it called recall, its not remembering anything
    Does "recall" here have anything to do with patients being recalled for more tests?
    Where does the term come from historically?
  answer: >-
    The name comes from searching: of all the documents that you wanted, how many did the system
    bring back? It is not a screening service's “recall rate”, the share of patients who are called
    back.

- asked: |
    Why does it have two names?
    why is it also called sensitivity
    which name should i use
    why do doctors say sensitivity
    is sensitivity exactly the same thing
    recall vs TPR vs hit rate, any difference
    My textbook says sensitivity. Which term should I teach?
    so true positive rate is just another word for it
    why cant they stick to one word
    Sounds like what we call detection rate or catch rate at work.
    why does it have two names, thats just confusing
    is sensitivity the exact same thing or slightly different
    TPR, hit rate, sensitivity, recall: all one number?
    Which term ought I to use in the examination, recall or sensitivity?
  answer: >-
    Recall, sensitivity, true positive rate and hit rate are one number, which different fields
    named for themselves. Medicine says sensitivity, and computing says recall. At work it is often
    called the detection rate. Use the name that your readers know.

- asked: |
    Why is FN on the bottom?
    why add the false negatives
    why are negatives in the formula for recall
    why fn and not fp
    how is a false negative a real positive
    it says negative so why is it counted as spam
    Students find it odd that false negatives belong to the positive class.
    why is the denominator tp plus fn
    so fn are the ones it missed?
    why are false negatives real spam, it says negative
    i thought false meant it wasnt spam
    i forgot what fn stands for
    Why is it FN in the denominator and not FP? I should like a reason rather than a rule.
  answer: >-
    FN stands for false negative: a real positive that was missed. “Negative” is only what the model
    said, and “false” means that it was wrong. So TP and FN together are all the real positives.

- asked: |
    Why does recall leave out the false positives?
    why ignore the genuine messages
    do false alarms not matter for recall
    what about the healthy ones
    seems unfair that blocking good messages isnt punished
    do i need the fp number
    Surely a measure that is blind to false alarms is incomplete?
    so wrongly flagged ones just dont count
    loads of false alarms and it still scores well
    You say that precision cannot see missed spam. Is there something that recall cannot see in turn?
    Could you explain why the genuine messages play no part in the calculation?
    1,107 healthy people got called back, doesnt that count against it
    298 good welds scrapped and recall doesn't care.
    why does it take no notice of false positives, seems dumb
  answer: >-
    Recall asks only what happens to the real positives. False alarms do matter, but it is precision
    and specificity that show them.

- asked: |
    Where do the true negatives come in?
    do i need the big number
    why isnt tn used
    what do i do with the 4824
    no credit for the ones it rightly let through?
    most of the table goes unused
    Why does the largest cell play no part?
    is tn irrelevant here
    so i dont need the 4,824 for anything
  answer: >-
    Recall does not use them. True negatives were never there to be found, so they say nothing about
    how many positives the model finds. Specificity and accuracy give credit for them.

- asked: |
    Which cells are the real positives?
    what does really there mean
    how do i find everything that really was positive
    which are the actual positives
    where do i find all the ones that truly had it
    is ground truth positive a row or a column
    What is meant by “what was really there”?
    which total do i use
    row total or column total
    do i go across the row or down the column
    theres a 747 and a 690, which total do i use
    do i have to add tp and fn myself or is it already in the table
    what was really there, like what does that even mean
    what does everything that really was positive mean
  answer: >-
    Those are the cases that truly belong to the positive class, whether found or missed. Find that
    class's label under “Really”, and add the two cells in its row or column.

- asked: |
    Why not divide by all the cases?
    do i use the grand total
    why not out of everything
    shouldnt it be over all the messages
    does the number of patients tested matter
    is n the denominator
    Why is the whole sample not the base?
    do i need the number in the story
    is it out of 15 or out of just the spam
    where does the 5,572 come into it
  answer: >-
    Most of those cases may have had nothing to find. Dividing by all of them would give even a
    perfect model a low score when positives are rare, so recall divides by the real positives
    alone.

- asked: |
    Why not divide by the ones that were flagged?
    why not out of the blocked ones
    shouldnt i use the called back total
    why cant i use the predicted positive column
    i divided by what it flagged, whats wrong with that
    Why is the number of positive decisions not the base?
    isnt it out of the ones it picked
    i used the other total
    i counted the blocked row and divided by that, is that not it
    i used 1,227 on the bottom, why is that wrong
  answer: >-
    That gives precision. The flagged group leaves out the misses and takes in the false alarms, so
    it can't tell you how much was missed.

- asked: |
    How do you improve recall?
    how can i raise the recall
    how to miss fewer
    how would the filter catch more
    what makes recall go up
    my model's recall is poor, what do i try
    would class weights or oversampling help
    What can be done about a low sensitivity?
    How would I push that 92% higher without retraining?
    Does oversampling the minority class help recall?
  answer: >-
    Cut the misses. The quick way is to flag more readily, with a lower threshold or more weight on
    the positives, which usually means more false alarms. The lasting way is a better model, or
    better data.

- asked: |
    How would you know what was missed?
    how do they count the misses in real life
    how can you know about cancers that the test did not find
    if it got through how does anyone know it was spam
    we only label what the model flags, can i get recall
    how do i measure recall in production
    Where does the ground truth for the cleared cases come from?
    who checks the ones sent home
    how does anyone know which ones really were spam if the filter missed them
    In prod I never see the misses, only what got flagged. How would I even get the denominator?
    How do they know the ones sent home were ill if nobody followed up?
  answer: >-
    You need the truth for the cleared cases too, from a better test, a follow-up, or checking a
    random sample of them. That is why recall is often harder to measure than precision.

- asked: |
    How do I tell which group a question is about?
    what does start from the truth mean
    what does start from the result mean
    what does the if part tell me
    how do i turn the patients question into a metric
    which way round is the condition
    How does one identify the reference group from the wording?
    i dont get what the patient is asking
    both of them sound the same to me, cancer and test either way
    how do i tell from the wording which one they want
    what do you mean the question starts from the ill people
  answer: >-
    Look at what the question takes as known, which often follows “if” or “of”. That is the group to
    divide by: either what the cases really are, or what the model said.

- asked: |
    When does recall matter most?
    when would i care about recall
    who needs high recall
    when is recall the one to use
    whats it good for in real life
    use cases where you optimise for recall
    Could you give a practical setting in which sensitivity is the priority?
    what jobs use this
    when would i use this in real life
    In which applications should recall take priority?
  answer: >-
    When a miss is costly, as with a disease that goes untreated, a fraud that goes through or a
    crack in an aircraft.

- asked: |
    How do I keep precision and recall apart?
    i always mix them up
    any trick to remember which is which
    is there a mnemonic
    they look like the same formula
    My students confuse the two every year. Is there a memory aid?
    precision and recall blur together for me
    easy way to remember the denominator
    i keep mixing this up with precision, is there a trick
  answer: >-
    Go by the first letters. Precision divides by the Predicted positives, and Recall divides by the
    Real positives. Both have TP on top.

- asked: |
    Why can't precision see the spam that gets through?
    what do you mean precision cant see it
    why do we need recall when we have precision
    wasnt precision enough
    what does recall add
    In what sense is precision blind to misses?
    we just did precision, why another one
    precision was nearly perfect so whats the problem
    wait why cant precision see the spam that gets through
  answer: >-
    Precision looks only at what was flagged, and a miss is never in that group. A filter that
    blocks just one message, rightly, has perfect precision even if a thousand spam messages get
    through.

- asked: |
    Why do precision and recall both have TP on top?
    why the same top number
    what does on top mean
    same numerator, so how are they different
    so only the bottom changes?
    Is the difference purely in the denominator?
    why is tp in both
    what does divides by what the model flagged mean
    Same numerator, different denominator. Is that really the whole difference?
  answer: >-
    Both count the same successes, the positives that were rightly flagged. Only the bottom of the
    fraction differs: precision compares them with all that was flagged, and recall with all that
    was really positive.

- asked: |
    What counts as a good recall?
    is that a good score
    is 90% high enough
    is that good or bad
    what recall should i aim for before shipping
    Is there an accepted standard for sensitivity?
    that seems pretty low
    how high does it need to be
    sounds decent to me
    60% seems pretty rubbish for a filter
    is 92% good or not
    85% sounds ok but is it good enough for cancer
  answer: >-
    There is no fixed pass mark. It depends on what a miss costs, and on how many false alarms came
    with it. Turn it into misses: a recall of 99% still loses 1 positive in every 100.

- asked: |
    Can't you get perfect recall by flagging everything?
    just block every message then
    so you could cheat by saying yes to all
    isnt recall easy to game
    always predict positive and it's maxed out
    Surely a test that calls everyone back is perfectly sensitive?
    why not call back every patient
    recall alone seems useless if you can fake it
    If I just block everything I get a perfect score, so what stops me gaming it?
    Why not tune it until it misses nobody?
  answer: >-
    Flagging everything does give perfect recall, and it is useless, since every negative becomes a
    false alarm. Even catching the last few positives can take a flood of them. That is why recall
    is read beside precision or specificity.

- asked: |
    What does a recall of 1 or 0 tell you?
    does 100% recall mean the model is perfect
    what would zero recall mean
    if it finds them all is it flawless
    my recall is exactly 1.0, should i be suspicious
    How should the extreme values be interpreted?
    whats the best and worst it can be
    is higher better
    Can the figure ever exceed one, or be negative?
    so higher is always better?
  answer: >-
    Recall runs from 0 to 1, and higher is better, other things being equal. At 1 no real positive
    was missed, and at 0 none was found. Neither tells you how many false alarms there were, so
    check those too.

- asked: |
    What if there are no real positives?
    what if there was no spam at all
    what happens when nobody is ill
    tp and fn both zero, then what
    sklearn warns that recall is ill-defined
    Is recall defined when the positive class is absent?
    what if the bottom is 0
    my test fold has no positives
    What happens if the batch has no spam in it at all?
  answer: >-
    Then recall is 0 / 0, which is undefined: there was nothing to find. By default, scikit-learn
    gives 0 and a warning. Get a test set that holds some positives.

- asked: |
    How do I get recall in scikit-learn?
    python code for this
    which function computes it
    recall_score argument order
    how do i set pos_label
    where is it in classification_report
    Which library call should my class use for sensitivity?
    can a computer do this for me
    What's the sklearn call for this, and which argument goes first?
    My labels are strings, how do I tell recall_score which one is positive?
  answer: >-
    Use recall_score(y_true, y_pred) from sklearn.metrics, with the truth first. It takes 1 as the
    positive class, unless you set pos_label. Swapping the two lists gives you precision instead.

- asked: |
    How does recall differ from accuracy?
    isnt this just accuracy
    why not use accuracy instead
    so its accuracy on the positives only?
    my accuracy is high but recall is awful, how come
    Is sensitivity simply the accuracy within one class?
    both are how many it got right arent they
    why is it lower than the accuracy
    The accuracy of this filter was about 99%, so recall tells a less flattering story.
    why isnt it accuracy, they want to know if the test is accurate
    Sending everyone home would give 99% accuracy here, and recall would expose that.
  answer: >-
    Recall is the accuracy on the real positives alone. Overall accuracy mixes in the negatives, so
    when positives are rare it can be high even though most of them are missed.

- asked: |
    Does recall depend on how rare the positives are?
    does class imbalance affect recall
    what if there was way more spam
    would it change in a population with more cancer
    is recall safe on skewed data
    Is sensitivity independent of prevalence?
    hardly anyone is ill, does that matter
    if i downsample negatives does recall move
    If spam volume doubles next month, does this figure move?
    With 141 positives in 20k, doesn't the imbalance distort recall?
    The positives are the majority in this example. Is recall still meaningful then?
  answer: >-
    Rarity alone does not change it, since recall is worked out within the real positives. It can
    shift if the positives in a new setting are harder or easier to spot.

- asked: |
    What is the share that is missed called?
    whats one minus recall
    what about the leftover percent
    is the rest the ones it missed
    is miss rate the complement
    How does this relate to the false negative rate?
    what happens to the other few percent
    is there a name for fn over the positives
    so the other 40% is the spam that got into my inbox
    One minus this is the miss rate, right? Does that have its own name?
    what happened to the other 10.1%
  answer: >-
    The rest of the real positives were missed. Their share is the false negative rate, or miss
    rate: FN / (TP + FN), which is 1 minus the recall.

- asked: |
    Is there a recall for the negative class?
    what about how many genuine ones it gets right
    same thing for healthy people?
    how does this relate to specificity
    my report shows a recall for class 0 too
    Does sensitivity have a counterpart for the negatives?
    can you do it for the other row
    sensitivity and specificity, whats the link
    Students confuse sensitivity with specificity every year. How do the two differ?
    Could one also speak of the recall of the negative class?
  answer: >-
    The share of real negatives that are rightly cleared is the recall of the negative class. It is
    called specificity, and it has its own lesson.

- asked: |
    What if the other class were the positive one?
    does it matter which class is positive
    why is the good thing positive here
    i thought positive meant the bad one
    how come genuine is the positive class
    Who decides which class counts as positive?
    flip the labels and recall changes?
    why is being ill called positive
    how do i know which one is positive
    why is spam the positive one when its a bad thing
    having cancer counts as positive?? thats weird
    hang on genuine was negative before and now its positive
    who decides which class is the positive one
    For a door lock I'd have made the attacker the positive class. Does recall change if I flip it?
  answer: >-
    Positive just means the class that the model looks for, good or bad, and the story or table
    tells you which. Recall is about that class alone, so swapping the classes usually gives a
    different value.

- asked: |
    Why does the table look different this time?
    the rows and columns are swapped
    the table is flipped
    where did the tp and fn labels go
    which cell is tp when there are no labels
    is truth on the rows or the columns
    Is there no standard orientation for the matrix?
    positive isnt top left any more
    how do i read this table
    Does it matter if my matrix is transposed relative to yours?
    the rows are the other way round now and its confusing me
    i just took the top left number like before and it was wrong
    how do i know which cell is tp when theres no labels
    Is the order of the rows and columns changed deliberately?
    Is there a standard convention for the layout, which I could insist on in the examination?
    the table is sideways now, really is along the top
  answer: >-
    Books and tools lay it out in different ways, so go by the labels. “Really” marks the truth. TP
    is where the positive class meets the decision that flags it, and FN is the other cell of that
    class.

- asked: |
    Which matters more, precision or recall?
    is recall better than precision
    which one should i use
    if i can only report one which is it
    which do i optimise
    Is either measure to be preferred in general?
    so recall is the important one
    do i always need both
    If I can only put one of them on the dashboard, which should it be?
    So recall alone is useless and I always need to pair it with something.
  answer: >-
    Neither wins in general. Recall matters more when a miss is worse, and precision when a false
    alarm is worse. Report both. “The trade-off” is about that choice.

- asked: |
    Does higher recall cost precision?
    is there a trade off
    if one goes up does the other go down
    are they opposites
    can i have both high
    Are the two inversely related?
    catching more means more false alarms right
    do precision and recall add up to 1
    Can a model have both high precision and high recall?
    Does raising recall necessarily lower precision?
  answer: >-
    With one model, flagging more readily finds more positives and usually lowers precision. But
    there is no fixed sum, and a better model can raise both.

- asked: |
    When are precision and recall equal?
    can they come out the same
    why is recall lower than precision
    why is recall so much higher than precision
    what does a big gap between them tell me
    Under what condition do the two coincide?
    which is normally bigger
    high precision low recall means what
    Precision would be 3 of 4 on this picture, so the two don't agree. Is that normal?
    precision was like 99.9 so why is this one lower
    Under what circumstances would precision and recall coincide?
    Which of the two is larger when there are more misses than false alarms?
  answer: >-
    They share a top, so compare the errors. With more misses than false alarms, recall is the lower
    one, and with more false alarms, precision is. They are equal when the two counts match, or when
    both scores are 0.

- at: [recall/symbols, recall/running, recall/cancer, recall/variants]
  asked: |
    Is recall a probability?
    can i read it as a chance
    is it p of flagged given positive
    how does it look as a conditional probability
    so its how likely it is to catch one
    How would one write this in probability notation?
    is it a share or a likelihood
    is recall the same as statistical power
    So we condition on the true label rather than on the prediction?
    Would it be correct to describe this as the probability of blocking, given that the message is spam?
    How does this correspond to statistical power and the Type II error?
    Surely "how likely" calls for a probability, whereas recall is only a proportion in a sample.
  answer: >-
    It estimates one: the chance that a case is flagged, given that it really is positive. In a
    hypothesis test, the same idea is called power, and a miss is a type II error.

- asked: |
    Does high recall mean that a flagged case is positive?
    so if i test positive i probably have cancer?
    if its blocked its that likely to be spam?
    isnt it the same question both ways round
    does 85% recall mean 85% of alerts are real
    Is P(A given B) not the same as P(B given A)?
    whats the difference between if i have it and if it says i have it
    so a positive result is nearly certain
    so if my test is positive does recall tell me if i have cancer
    Is confusing these two the same mistake as the prosecutor's fallacy?
    does called back mean they definitely have cancer
  answer: >-
    That turns the question round. One way starts from the real positives, and the other from the
    flagged cases. When positives are rare, a model can find nearly all of them while most of its
    alarms are false.

- asked: |
    Does high recall mean that an all-clear is safe?
    if im sent home am i fine
    can i trust a negative result
    does a sensitive test rule it out
    what about snout
    Does high sensitivity justify reassuring a patient?
    chance that a cleared case is actually positive?
    so whatever is delivered is safe
    If a highly sensitive test comes back negative, may the patient relax?
  answer: >-
    High recall helps, but it also depends on how common the positives are, and how many negatives
    are cleared. The share of all-clears that are right is the negative predictive value, in a later
    lesson.

- asked: |
    How many positives do I need to trust a recall?
    isnt this too few to tell
    thats a tiny sample
    how reliable is the number
    error bars on recall?
    Should a confidence interval accompany the estimate?
    my test set has only 20 positives
    would it be the same on another batch
    Fifteen samples is tiny. I wouldn't trust a recall computed from five positives.
    What's the error bar on 689 out of 747?
    How many positives do I need in a test set to trust this number?
    With so few positives, a single record would shift the result enormously.
  answer: >-
    What counts is the number of real positives, not the size of the whole test. With 100 of them,
    the 95% margin is at most about 10 points either way, and with 1,000 about 3. With a handful,
    the figure is very rough. “How sure is a score?” covers this.

- asked: |
    How does recall work with more than two classes?
    what if there are three categories
    multiclass recall?
    macro or micro recall
    what does average weighted do
    Does the definition extend to several classes?
    what if its not just yes or no
    per class recall
    With more than two classes, do I get one recall for each?
  answer: >-
    Each class gets its own recall: of the cases that really belong to it, the share that were given
    its label. You can then average those. The lesson “Several classes” shows how.

- asked: |
    How does recall work for search results?
    what about google
    is recall at k the same idea
    recall for my retrieval system
    how does it apply to recommendations
    How is it used in information retrieval?
    rag recall, same thing?
    what would it mean for finding documents
    Is this the same recall as in search, relevant docs retrieved over all relevant docs?
    What's recall@k, is it related?
  answer: >-
    It is the share of all the relevant items that the search brought back. Recall at k counts only
    those in the top k results. “Ranked results” is the lesson on searches.

- asked: |
    What do learners usually get wrong about recall?
    whats the common mistake
    what should i watch out for
    any gotchas
    Which misconception should I expect from my class?
    where do people slip up
    typical exam trap?
    what errors do students make here
    My students will want to divide by the four blocked messages. How do I head that off?
    Which errors do students most commonly make with recall?
  answer: >-
    They divide by the flagged cases, which gives precision, or they take FP for FN in a table that
    is turned round. Naming the group in words before dividing prevents both.

- asked: |
    Is there an everyday picture of recall?
    explain it like im five
    got an analogy
    can you put it more simply
    how do i explain recall to my manager
    How might I introduce this to a class of beginners?
    i dont get the idea behind it
    whats the intuition
    Is there an everyday analogy that I could use to introduce this in a lecture?
  answer: >-
    Think of fishing a pond with a net. Recall is the share of the pond's fish that end up in your
    net. Precision is the share of your catch that is fish, and not old boots.

- at: [recall]
  asked: |
    What is the main point of this lesson?
    sum it up
    what do i need to remember
    tldr
    key takeaway on recall
    Could you summarise the lesson for my notes?
    so recall is just how many of the real ones it caught
    is that all there is to it
    ok so its basically how much of the bad stuff it caught
    can you sum up the whole thing in simple words
    what do i actually need to remember for my homework
    What are the three points that I should put on a revision slide?
  answer: >-
    Recall is the share of the real positives that the model finds: TP / (TP + FN). Misses pull it
    down, and false alarms don't touch it, so read it beside precision.

- at: [recall]
  asked: |
    What comes after recall?
    whats the next lesson
    where is this going
    what is the trade-off lesson about
    when do we combine them
    Is there a single figure that joins precision and recall?
    do we get to f1 soon
    whats coming up
    whats the trade off thats coming next
    Is there a single number that combines this with precision?
  answer: >-
    Next is “The trade-off”, on choosing between precision and recall. After that, “The F1 score”
    joins the two in one number.

- asked: |
    Should I give recall as a fraction or a percentage?
    decimal or percent
    can i just type the fraction
    how many decimal places
    do i need to simplify it
    Which form of answer is expected?
    is it ok to round
    do i have to do the division
    do you want it as a percent or a decimal
    how many decimal places do i need
    can i just type the fraction without working it out
  answer: >-
    A fraction, a decimal or a percentage will do. The fraction is easiest, since it needs no
    rounding and no simplifying. For a decimal, give three significant digits.

- asked: |
    Why does the model miss some positives?
    why does spam get through
    how can a test not see a cancer
    why isnt it 100%
    what causes false negatives
    Why should any real case escape detection?
    thats a lot of missed ones
    cant they just make it catch them all
    those poor people who were sent home
    so 58 spam texts got through, thats kind of a lot
    so 21 people with cancer just got sent home, thats awful
  answer: >-
    Some positives look just like negatives, such as a tiny tumour or a well-written scam. To catch
    those, the model would have to flag many negatives that look the same.

- asked: |
    Does recall treat every miss as equally bad?
    some misses are worse than others
    a scam is worse than an advert though
    can i weight by fraud amount
    what about how serious the cancer is
    Does the measure reflect the severity of a missed case?
    does each one count the same
    cost weighted recall?
    A missed tiny tumour and a missed large one count the same here?
  answer: >-
    Each real positive counts once, however serious it is. If some matter more, report recall for
    those separately, or weight each case by what is at stake.

- asked: |
    How does the threshold affect recall?
    my model outputs probabilities, how do i get recall
    which cutoff is this at
    does a model have just one recall
    what if the filter was stricter
    Is sensitivity fixed, or does it depend on the cut-off?
    how do i hit a target recall
    can you tune how sensitive it is
    Does lowering the threshold ever reduce recall?
  answer: >-
    A recall belongs to one threshold, the score from which a case is flagged. Lowering it can only
    keep or raise recall, and raising it can only keep or lower it. So report the threshold too.

- at: [recall/running]
  asked: |
    Why does it matter that the messages were unseen?
    what does had not seen before mean
    why new messages
    is this a held out test set
    can i measure recall on training data
    Why does the story stress that the texts were new to the filter?
    seen before by who
    why not test on the ones it learnt from
    why does it matter that it had not seen them before
  answer: >-
    A model can do well on its training examples just by remembering them. Only new cases show how
    much it would find in real use.

- at: [recall/running]
  asked: |
    Is this the same filter as in the precision lesson?
    ive seen these numbers before
    same table again?
    why reuse the matrix
    didnt we already do this one
    Is this the running example from earlier?
    how can one filter have two different scores
    same data, different metric?
  answer: >-
    It is the same filter, with the same counts. Only the question has changed: precision judged
    what it blocked, and recall judges what it did with the real spam.

- at: [recall/cancer, recall/which]
  asked: |
    What do “called back” and “sent home” mean?
    what is being called back
    is called back the positive one
    does sent home mean healthy
    what is screening
    Is a call-back the same as a diagnosis?
    called back for what
    which decision counts as finding the cancer
    what does called back mean
    is sent home the negative one
    whats a screening service
  answer: >-
    Screening tests people who have no symptoms. Being called back for more tests is the model's
    positive decision, and being sent home is its negative one. Neither is the truth: an ill patient
    can be sent home, and a healthy one called back.

- at: [recall/cancer]
  asked: |
    Why are so many healthy patients called back?
    thats a lot of false alarms
    most of the called back arent even ill
    the precision here looks terrible
    fp dwarfs tp, is that normal
    Is such a number of needless call-backs realistic?
    this test scares loads of people for nothing
    why is fp so big
  answer: >-
    Nearly everyone who is screened is healthy, so even a small share of them is a crowd. That makes
    the precision low, but it has no effect on the recall.

- at: [recall/cancer]
  asked: |
    Why are so few of the patients ill?
    hardly anyone has cancer here
    the ill row is tiny
    is this imbalance realistic
    only about 1% positives?
    Is so low a prevalence typical of screening?
    why so many healthy people
    the classes are really lopsided
    why are there so few ill people compared to healthy
  answer: >-
    Screening tests people who have no symptoms, so only a few of them have the disease. Recall is
    worked out from those few alone.

- at: [recall/which]
  asked: |
    Does the patient already know that they have cancer?
    why would they ask if they know
    what does if i do have cancer mean
    is it hypothetical
    has the patient had the test yet
    Are we to assume that the disease is present?
    do we know the result
    there are no numbers for this patient
    A real patient doesn't know they have cancer, so isn't this the wrong question to ask?
  answer: >-
    The patient is only supposing it, before any result. You need no numbers: decide which group of
    people that “if” puts them in, and then which metric divides by that group.

- at: [recall/which]
  picks: "Recall"
  asked: |
    The one that starts from the people who are ill.
    sensitivity
    the true positive rate
    how many of the sick it catches
    tp over tp plus fn, since we condition on having cancer
    the one that divides by what was really there
    It must be recall, as the disease is taken as given
    the one this lesson is about
    the one that starts from the people who are actually sick
    id say the one we just learned since they already have cancer
    It's P(positive test | cancer), so the true positive rate.
    The condition is that the disease is present, so it must be sensitivity.

- at: [recall/which]
  picks: "Precision"
  asked: |
    The one that starts from a positive result.
    ppv
    positive predictive value
    how many of the flagged are really sick
    tp over tp plus fp
    the one that divides by what the model flagged
    It must be precision, as it concerns trusting the result
    the one from last lesson
    the one about whether the alarm is right, because its about the test
    I'd go with PPV, since the patient wants to know how reliable a result is.

- at: [recall/which]
  picks: "Accuracy"
  asked: |
    The one that says how often the test is right overall.
    how accurate the test is
    overall correctness
    share of all patients it gets right
    correct over total
    the one that counts everyone
    It must be accuracy, as the patient wants a correct test
    just how often its right
    the overall one because it says how often the test is correct

- asked: |
    How is recall different from precision?
    this looks exactly like the last lesson, whats different
    i still dont really get the difference between the two
    isnt this the same as what we just did
    what changes compared with precision
    precision vs recall in one line
    Could you contrast the two measures for me?
    they both seem to be about catching spam
  answer: >-
    Precision starts from what the model flagged, and asks how much of it was right. Recall starts
    from the real positives, and asks how many were found. False alarms lower precision, and misses
    lower recall.

- asked: |
    What does “share” mean here?
    share means like a fraction right
    what is the share of them
    is a share the same as a percent
    share as in proportion?
    how do i work out a share
    Is “share” being used in the sense of a proportion?
  answer: >-
    A share is a fraction of a group: the part that you are counting, divided by the whole group. 1
    out of 4 is a share of 1/4, 0.25 or 25%.

- at: [recall/symbols, recall/running]
  asked: |
    What is a genuine message?
    what does genuine mean here
    is genuine just not spam
    genuine = ham?
    what counts as spam and what counts as genuine
    are the genuine ones the normal texts
    Am I right that genuine denotes the negative class?
  answer: >-
    A genuine message is an ordinary, wanted one, and spam is junk sent in bulk. This filter looks
    for spam, so spam is the positive class and genuine is the negative one.

- asked: |
    What do “flagged” and “found” mean?
    I take it that "finds" here simply means that the message was blocked.
    i dont get what flagged means
    is flagged the same as blocked
    what does it mean that it finds them
    flagged = predicted positive?
    is caught the same as found
  answer: >-
    A case is flagged when the model calls it positive, rightly or wrongly, as when a filter blocks
    a message. A real positive that is flagged has been found, or caught. One that is not has been
    missed.

- asked: |
    Why does precision come before recall?
    Why teach precision first and recall second? Is one more fundamental?
    why did we do precision first
    does it matter which one i learn first
    is recall built on precision
    Could I teach them in the opposite order?
    is one of them the more basic idea
  answer: >-
    Neither is more basic, and either could come first. Taking precision first leaves a gap that you
    can feel, the spam that gets through, and recall fills it.

- at: [recall/running]
  asked: |
    What does each number in this table count?
    what is the 58
    what is the 689
    what does the 747 mean
    whats the 690 for
    what is that lonely 1
    Could you take me through the four cells?
    i dont understand the table
  answer: >-
    Of the 747 spam messages, 689 were blocked and 58 were delivered. Of the 4,825 genuine ones, 1
    was blocked and 4,824 were delivered. So 690 were blocked in all.

- asked: |
    Why is TP on both the top and the bottom?
    why is tp on the top and the bottom
    tp is in there twice
    dont the two tps cancel out
    why not just tp over fn
    Why does the numerator reappear in the denominator?
    am i counting the caught ones two times
  answer: >-
    The bottom is the whole group of real positives, and the ones that were found are part of it. It
    is like marks out of a total, which includes the marks that you got. The two TPs don't cancel,
    since FN is added to one.

- asked: |
    What are the brackets in the formula for?
    what do the brackets do in the formula
    do i add first or divide first
    can i leave the brackets off
    i typed tp/tp+fn and got a huge number
    what does the slash mean
    Is the order of operations important in this formula?
  answer: >-
    The brackets say to add TP and FN first, and the slash says to divide TP by that total. Without
    them, you would divide TP by itself and then add FN.

- at: [recall/running]
  asked: |
    What has a mobile provider to do with it?
    whats a mobile provider got to do with it
    what is a mobile provider
    is this texts or emails
    why would a phone company filter messages
    Does the setting affect the calculation?
    whose filter is this
  answer: >-
    A mobile provider is a phone company, and its filter blocks junk texts before they reach
    customers. That is only the setting. The working needs just the table.

- at: [recall/running]
  asked: |
    Why does this filter miss more than it wrongly blocks?
    Only one FP against 58 FNs. Looks like someone tuned this for precision.
    only 1 false positive but 58 misses, why
    the filter seems really cautious
    why are the errors so lopsided
    is the threshold set high on this one
    Is the asymmetry between the two errors deliberate?
  answer: >-
    It acts like a cautious filter, which blocks only when it is sure. That suits spam: a blocked
    login code does more harm than one more junk text.

- at: [recall/running]
  asked: |
    Where do the 5,572 messages come from?
    Is this the UCI SMS spam set? 5,572 rings a bell.
    is this a real spam dataset
    are these real texts
    did someone really test this filter
    May I cite these figures as real results?
    is that the kaggle sms data
  answer: >-
    The totals, 747 spam and 4,825 genuine, match a widely used version of the public SMS Spam
    Collection. Treat the filter and its results as a teaching example.

- asked: |
    Can the model change the bottom of recall?
    So TP + FN is just the support of the positive class.
    Is the denominator fixed by the data, whatever the model does?
    why doesnt the bottom number change when fn goes up
    is tp + fn always the same
    why does the denominator stay put when the threshold moves
    what is support in the report
  answer: >-
    TP + FN is the number of real positives, which scikit-learn calls the support. The test set
    fixes it. A different decision only moves a case between TP and FN, so the bottom changes only
    if the cases do.

- asked: |
    Why is my recall lower on new data?
    My recall is 0.99 on train and 0.7 on test, what's going on?
    recall dropped once we deployed
    great on training, bad on validation
    why does it miss more on the test set
    is that overfitting
    Why should sensitivity fall on a fresh sample?
  answer: >-
    Often the model has overfitted: it remembers its training positives, and misses new ones. The
    new positives may also be of a different sort, or too few to measure well. Trust the figure from
    unseen cases.

- asked: |
    Can I train a model directly on recall?
    Can I optimise recall directly as a loss?
    is recall differentiable
    can recall be the objective
    should i grid search with scoring recall
    why not just maximise recall in training
    Could one fit the model by maximising sensitivity?
  answer: >-
    Recall moves in jumps, so it gives no useful gradient, and flagging everything would max it out.
    Train on a smooth loss, perhaps with more weight on the positives. Then choose a threshold on
    validation data.

- asked: |
    What sort of question does precision answer?
    what would the patient have to ask for it to be precision
    when would precision be the right one
    how would a precision question be worded
    give me the other way round question
    what does ppv tell a patient
    Which form of words signals precision?
  answer: >-
    Precision answers a question that starts from an alarm: “This was flagged, so how likely is it
    to be real?” It takes the model's decision as known, and asks about the truth.

- asked: |
    Can I work out precision from recall?
    Can I get one from the other if I know the base rate?
    Can I work out how many were approved from just that figure?
    does recall tell me how many were flagged
    is there a formula linking the two
    can i convert recall to precision with bayes
    What more would one need in order to derive the predictive value?
  answer: >-
    Recall alone is not enough, since it says nothing of the false alarms. With the number of real
    positives, it gives you TP. You also need FP, or the false positive rate and the number of
    negatives, to get the number flagged and the precision.

- asked: |
    Is recall a row and precision a column?
    So precision is the column view and recall is the row view.
    is recall always the top row
    so recall goes across and precision goes down
    can i just memorise the direction
    Is it safe to teach recall as the row proportion?
    row normalised matrix gives recall?
  answer: >-
    That holds when the truth is on the rows, as in scikit-learn. When the truth is on the columns,
    it is the other way round. So remember the group instead: recall uses the real positives.

- asked: |
    What is a good exam question on recall?
    Could you suggest an examination question which separates the two ideas?
    How might I test whether they really understand sensitivity?
    I need a short exercise on precision and recall for next week.
    what would a teacher ask about this
    What would catch out a student who has only memorised the formula?
    what sort of recall question comes up in tests
  answer: >-
    Give a table whose cells are not named, with the truth on the columns, and with FP very
    different from FN. Ask in plain words what share of the real cases is found, and what share of
    the alarms is right. Then ask which is which.

- at: [recall/which, recall/cancer]
  asked: |
    Is recall all that matters in medicine?
    Would a doctor not care more about precision than the patient does?
    Is recall always the most important measure in medicine?
    do doctors only care about sensitivity
    for cancer surely recall is everything
    does precision matter to a hospital
    Does the answer differ between screening and diagnosis?
  answer: >-
    Doctors and patients need both. A first screening leans on recall, since a miss delays
    treatment. After a positive result, and before risky treatment, what matters is how far that
    result can be trusted.

- at: [recall/cancer]
  asked: |
    Which class is positive in the cancer story?
    theres no spam here so whats the positive
    I presume the 120 are those who were both ill and called back.
    is ill the positive one
    what takes the place of spam here
    which patients are the true positives
    who are the false negatives in this one
  answer: >-
    The model looks for cancer, so ill is positive. True positives are ill patients who were called
    back, and false negatives are ill patients who were sent home.

- asked: |
    Does the method change with the story?
    the numbers are way bigger now, is it the same method
    why do we keep doing the same thing with different stories
    is it the same formula for cancer as for spam
    why so many different examples
    do big numbers change anything
    Does the same definition apply in every setting?
  answer: >-
    The method is always the same: the positives that were found, divided by all the real positives.
    The stories change so that you learn to find those two counts whatever they are called.

- asked: |
    What is a classifier?
    whats a classifier again
    what does other classifiers mean
    is a classifier the same as a model
    is a scanner a classifier too
    Does a medical test count as a classifier?
    does it have to be ai
  answer: >-
    A classifier is anything that sorts cases into classes, such as spam or genuine. A filter, a
    medical test and a scanner all count, whether or not they use machine learning.

- at: [recall/cancer]
  asked: |
    Are these figures from a real screening programme?
    is this real data from a hospital
    What sensitivity do real screening programmes achieve?
    are these actual patients
    is that what mammograms really get
    did this really happen
    May I quote this as a typical result?
  answer: >-
    The counts are made up, to look like screening: few people ill, most of them found, and many
    false alarms. Real sensitivity varies with the cancer, the test and the people screened, so
    quote a published study.

- at: [recall/cancer]
  asked: |
    What use is a test with so many false alarms?
    Precision here is under 10%. How is this model of any use?
    why use it if most alarms are wrong
    this model seems useless
    would anyone deploy something with that precision
    Can such a low predictive value be defended?
    whats the point if most of them are healthy
  answer: >-
    It is a first sieve. It shrinks a huge crowd to a much smaller group that holds most of the ill,
    and a better test then sorts out that group.

- asked: |
    Will the recall be the same somewhere else?
    Would this recall carry over to another hospital with different patients?
    Can I compare the reader's recall with the scanner's, given they're different datasets?
    can i compare recall across test sets
    will it hold in production
    does the number transfer to other data
    Does sensitivity generalise between populations?
  answer: >-
    It carries over only if the positives there are about as hard to spot. Different cases,
    equipment or thresholds can shift it. To compare two models, test both on the same cases, and
    compare their false alarms too.

- at: [recall/cancer]
  asked: |
    Why is there one scan from each patient?
    Why does it specify one scan from each patient?
    what if someone had two scans
    are we counting scans or people
    what is a scan
    per image or per patient recall?
    Would repeated scans of one person bias the estimate?
  answer: >-
    A scan is a picture of the inside of the body. With one each, counting scans is the same as
    counting people. With several, some patients would count more than once, and recall per scan
    could differ from recall per patient.

- asked: |
    How do I put a recall into plain words?
    How would you phrase this result in a sentence for a lay audience?
    How do I explain a recall of 0.8 to my product manager?
    how do i write the answer as a sentence
    what do i say the number means
    how should i word it in a report
    my homework says interpret the recall
  answer: >-
    Name the group first, and give the misses too. For a recall of 0.7: “Of every 100 real cases, it
    finds about 70 and misses about 30.” Then say how many false alarms come with that.

- at: [recall/variants]
  asked: |
    What do the words in the fingerprint story mean?
    whats a fake finger
    so refused genuine people are the false negatives?
    what is an attempt here
    what does the reader do
    is accepted the positive decision
    What is meant by a genuine attempt?
  answer: >-
    An attempt is one try at opening the door, with a real finger or a fake copy of one. The reader
    looks for genuine attempts. So accepting one is a true positive, and refusing one is a false
    negative.

- at: [recall/variants]
  asked: |
    What do the words in the weld story mean?
    what is a weld
    what does sound mean, like noise?
    passed sounds positive so why isnt it the positive one
    rejected means it found a crack right
    is a sound weld a good one
    Is rejection the positive decision for the scanner?
  answer: >-
    A weld is a joint between pieces of metal, and a sound one has no crack. The scanner looks for
    cracks, so rejecting a weld is its positive decision, and passing it is the negative one. Either
    can be wrong.

- asked: |
    What if the false positives are the worse error?
    the 35 fakes that got in seem like the bigger problem
    recall looks fine but it lets fakes in
    isnt recall the wrong metric for this story
    the false alarms worry me more than the misses
    for a lock i care about impostors getting through
    Surely the other error is the graver one here?
  answer: >-
    Then recall is not the number to lead with, since it can't see them. Look at precision or the
    false positive rate as well. “The trade-off” is about weighing the two errors.

- asked: |
    How do FRR and FAR relate to recall?
    In biometrics we quote FRR and FAR. How do those map onto this?
    what is the false reject rate
    is false accept rate one minus recall
    recall in biometrics terms?
    How does this translate to the terminology of access control?
    is frr the miss rate
  answer: >-
    With genuine attempts as the positive class, the false reject rate, FRR, is 1 minus the recall.
    The false accept rate, FAR, is the false positive rate, which recall does not show.

- asked: |
    Can a high recall still mean too many misses?
    88% means one in eight staff gets locked out. That would never ship.
    Twenty cracked welds going to sea is scary, whatever the percentage says.
    the percent looks fine but thats still loads missed
    even one miss could kill someone
    at our volume that would be thousands of misses a day
    Does the proportion not conceal the absolute number missed?
  answer: >-
    A share can look good while the misses are still too many, or too serious. Multiply the share
    that is missed by the number of real positives that you expect, and ask whether you could live
    with that.

- asked: |
    How does scikit-learn lay out the matrix?
    sklearn puts the negative class first too, doesn't it?
    where is tp in confusion_matrix output
    what order does ravel give
    which cells of the sklearn matrix give recall
    Will my students see the same layout in Python?
    why is tn top left in my code
  answer: >-
    It puts the truth on the rows and the predictions on the columns, with the labels sorted. For 0
    and 1, the top row is TN, FP and the bottom row is FN, TP. So recall comes from the bottom row.

- asked: |
    What are the steps for finding recall in any table?
    Is there a reliable procedure that a student could follow with any such table?
    give me a method that always works
    what do i do first
    is there a recipe for recall
    whats the algorithm for reading it off
    how do i do these step by step
  answer: >-
    First name the positive class. Find that class under “Really”, and add its two cells. Then take
    the one of those cells that the model flagged, and divide it by the sum.

- asked: |
    Should working out precision instead earn some marks?
    Should I give partial credit to a student who computes precision here by mistake?
    How should I mark a script that uses the wrong denominator?
    do i get any marks if i mixed them up
    Is confusing the two a slip or a conceptual error?
    Would you award method marks for the right numerator?
    How harshly should I penalise swapping FP and FN?
  answer: >-
    That is the marker's choice. One fair scheme gives a mark each for the formula, the right cells
    and the result. A misread table then keeps the formula's mark, and a mix-up of the two ideas
    loses it.

- asked: |
    What does “pull it down” mean?
    what does pull it down mean
    how do false negatives pull it down
    why do misses lower it
    what makes recall smaller
    what does takes no notice mean
    In what sense do false negatives reduce the measure?
  answer: >-
    It means “make it lower”. Each miss is a real positive that counts on the bottom of the fraction
    but not on the top. False positives are in neither place, so recall takes no notice of them.

- asked: |
    Should I average recall over batches?
    Should I average recall over batches or pool the counts?
    mean of per batch recall doesnt match the overall
    how do i combine recall across folds
    can i average the daily recalls
    Is the mean of several sensitivities the overall sensitivity?
    how do i add two recalls together
  answer: >-
    For the overall recall, add up TP and FN across the batches, and divide once. A plain average
    gives a batch with 2 positives as much say as one with 200, and a batch with none has no recall
    at all.

- asked: |
    Why does my model have a recall of 0?
    My recall is exactly zero, where do I start debugging?
    my model never predicts the positive class
    it catches nothing, whats broken
    recall 0.0 but accuracy 99
    all my predictions come out negative
    What would cause a classifier to find no positives whatever?
  answer: >-
    Check whether it flags anything. With rare positives, every score may be under the default
    threshold of 0.5, so try a lower one. Check too that the right label is set as positive.

- asked: |
    What recall would guessing get?
    Is a recall of one half what one would get by guessing?
    is 50% just a coin flip
    whats the baseline for recall
    recall of a random classifier?
    is it better than chance
    What is the chance level for sensitivity?
  answer: >-
    A random guesser's recall is, on average, the share of all cases that it flags. A fair coin gets
    50%, and flagging 9 cases in 10 gets 90%. So compare a recall with the share of cases that were
    flagged.

- asked: |
    How can recall be high while precision is low?
    how can one be really high and the other really low
    what does bury them in false alarms mean
    So fix TP, keep FN small, then inflate FP until precision drops?
    how can it find nearly all of them and still be mostly wrong
    what kind of model has great recall and awful precision
    Are the two figures not contradictory?
  answer: >-
    Recall depends on the misses, and precision on the false alarms. A model that flags very freely
    misses little, but its true finds are buried: they are a small part of a big flagged pile.

- asked: |
    Which cells can move recall?
    does tn even matter for this one
    If only the dry sites moved, would recall be affected at all?
    So each case that moves is worth one over the number of positives.
    Is there a general rule for which cells can move recall?
    can i skip all the unique ones
    do the negatives affect recall at all
  answer: >-
    Recall is built from TP and FN alone, so only the real positives matter. Each one that switches
    between found and missed moves it by 1 divided by the number of real positives.

- asked: |
    How do I get recall from a list of cases?
    Do I need the full confusion matrix first or can I filter and count?
    How would I do this in pandas with two columns?
    recall from y_true and y_pred by hand
    recall from a dataframe
    do i have to build the whole table for recall
    Can sensitivity be tallied directly from the raw records?
  answer: >-
    Keep only the cases that really are positive, and find the share of them that were flagged. You
    need no full matrix. With 0 and 1 columns in pandas, that is df.loc[df.y_true == 1,
    "y_pred"].mean().

- asked: |
    How can I catch a wrong cell in a recall?
    how was i meant to know 31 isnt fn
    Looks like the colleague computed precision by accident.
    Is there a check that would catch a number taken from the wrong cell?
    how do i know i picked fn and not fp
    is there a quick sanity check for recall
    i keep grabbing the wrong error box
  answer: >-
    Check that the two numbers on the bottom add up to the total of the real positives. If they add
    up to the flagged total instead, and that is different, FP has been used for FN, which gives
    precision.

- asked: |
    Does recall give the chance for each single case?
    Does it mean that any given reliable borrower has an 89.9% chance of approval?
    does every spam have the same chance of being caught
    is that my own chance of being detected
    is recall the same for every subgroup
    Does the figure apply to an individual?
    are some positives easier to find than others
  answer: >-
    Recall is an average over all the real positives. An obvious case may be almost sure to be
    found, and a faint one much less so. Work it out separately for any group that you care about.

- asked: |
    How is the truth known for cases that were turned away?
    How does the lender know that declined people would have repaid?
    how do they know a rejected applicant would have been good
    if they never drilled there how do they know
    we never get labels for the ones we decline
    Is the outcome not unobservable for those refused?
    how can you know what would have happened
  answer: >-
    In these stories, the model is tried on cases whose outcomes are already known. In real use, a
    case that is turned away may never show its outcome, so recall is hard to measure without a
    trial sample.

- asked: |
    What else could a sentence about a percentage describe?
    so its not that 89.9% of its decisions were right
    The option that starts from the approved borrowers, which metric would that be?
    What do the remaining statements describe, if not recall?
    which metric starts from the flagged cases
    what is it called if it starts from the ones it cleared
    is recall the share of all decisions that were right
  answer: >-
    Go by the group. The share of flagged cases that are really positive is precision. The share of
    all decisions that are right is accuracy. The share of cleared cases that are really negative is
    the negative predictive value.
