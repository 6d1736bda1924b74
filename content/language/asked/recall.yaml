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
  answer: >-
    Different fields came to the same idea. Medicine says sensitivity, and computing says recall or
    true positive rate. The formula is the same, so use the name that your readers know.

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
  answer: >-
    A false negative is a real positive that was missed: “negative” is only what the model said. So
    TP and FN together are all the real positives, and recall is the share of them that were found.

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
  answer: >-
    Flagging everything does give perfect recall, and it is useless, since every negative becomes a
    false alarm. That is why recall is always read beside precision or specificity.

- asked: |
    What does a recall of 1 or 0 tell you?
    does 100% recall mean the model is perfect
    what would zero recall mean
    if it finds them all is it flawless
    my recall is exactly 1.0, should i be suspicious
    How should the extreme values be interpreted?
    whats the best and worst it can be
    is higher better
  answer: >-
    A recall of 1, the best, means that no real positive was missed, and 0 means that none was
    found. Neither tells you how many false alarms there were, so check those too.

- asked: |
    What if there are no real positives?
    what if there was no spam at all
    what happens when nobody is ill
    tp and fn both zero, then what
    sklearn warns that recall is ill-defined
    Is recall defined when the positive class is absent?
    what if the bottom is 0
    my test fold has no positives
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
  answer: >-
    Neither wins in general. Recall matters more when a miss is worse, and precision when a false
    alarm is worse. Report both. The next lesson is about that choice.

- asked: |
    Does higher recall cost precision?
    is there a trade off
    if one goes up does the other go down
    are they opposites
    can i have both high
    Are the two inversely related?
    catching more means more false alarms right
    do precision and recall add up to 1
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
  answer: >-
    They share a top, so compare the errors. With more misses than false alarms, recall is the lower
    one, and with more false alarms, precision is. Equal numbers of each make them equal.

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
  answer: >-
    What counts is the number of real positives, not the size of the whole test. With 100 of them, a
    recall can be off by up to about 10 points either way. “How sure is a score?” covers this.

- asked: |
    How does recall work with more than two classes?
    what if there are three categories
    multiclass recall?
    macro or micro recall
    what does average weighted do
    Does the definition extend to several classes?
    what if its not just yes or no
    per class recall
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
  answer: >-
    Think of fishing a pond with a net. Recall is the share of the pond's fish that end up in your
    net. Precision is the share of your catch that is fish, and not old boots.

- asked: |
    What is the main point of this lesson?
    sum it up
    what do i need to remember
    tldr
    key takeaway on recall
    Could you summarise the lesson for my notes?
    so recall is just how many of the real ones it caught
    is that all there is to it
  answer: >-
    Recall is the share of the real positives that the model finds: TP / (TP + FN). Misses pull it
    down, and false alarms don't touch it, so read it beside precision.

- asked: |
    What comes after recall?
    whats the next lesson
    where is this going
    what is the trade-off lesson about
    when do we combine them
    Is there a single figure that joins precision and recall?
    do we get to f1 soon
    whats coming up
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
  answer: >-
    A fraction, a decimal or a percentage will do. The fraction is easiest, since it needs no
    rounding and no simplifying.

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
  answer: >-
    Being called back for more tests is the model's positive decision, and being sent home is its
    negative one. Neither is the truth: an ill patient can be sent home, and a healthy one called
    back.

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
