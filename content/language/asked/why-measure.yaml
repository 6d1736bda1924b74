- asked: |
    Why is five out of five not enough?
    it blocked all five so is it not perfect
    what is wrong with testing five messages
    is five too few
    5/5 is 100%, what more do you want
    n=5 is a tiny sample, could be luck
    Surely a sample of five is too small to support any conclusion?
    seems like a good filter to me
    isn't the real problem just the sample size
  answer: >-
    Five cases are too few to rule out luck. Also, a test can show only the kinds of mistake that it
    gives the filter a chance to make, however large it is.

- at: [why-measure/instinct]
  asked: |
    What does “leave untested” mean?
    what does untested mean
    what is the question asking about the five messages
    i dont get what its asking
    untested as in not covered by the test?
    Could you rephrase what is meant by leaving something untested?
    what am i meant to be looking for here
    is this a trick question
  answer: >-
    It asks what we still can't know about the filter, because those five messages gave it no chance
    to go wrong in that way.

- at: [why-measure/instinct]
  asked: |
    Were all five messages really spam?
    were any of the five normal ones
    did he only try spam
    what were the five messages
    so the test set was all positives
    Am I to assume that the maker tried nothing but those five?
    which messages did the maker try
    do we know the five were junk
  answer: >-
    All five were really spam, and the filter blocked each one. That is the whole of the maker's
    test.

- asked: |
    Why not trust the maker's own test?
    why not trust the maker
    maybe he picked easy ones
    sounds cherry picked
    the vendor chose the examples so of course it passed
    Is there not a conflict of interest when the builder tests the product?
    the maker could be lying
    our supplier shows us demos like that all the time
  answer: >-
    Even an honest maker tends to try the cases that the filter was built for. A fair test uses many
    cases, picked at random from real use.

- asked: |
    Would more spam messages make it a fair test?
    what if he tried 1000 spam and it blocked them all
    would 500 out of 500 prove it
    just test more spam then
    does scaling up the same test fix it
    Would the objection stand if the maker had used a million spam messages?
    if it caught loads more junk would that be enough
    so he just needs more of the same
  answer: >-
    More of the same would rule out luck. But a test of any size says nothing about a kind of case
    that is not in it.

- asked: |
    What would a filter that blocks everything score?
    what if it just blocks everything
    why would a filter block every message
    how would a block all filter pass
    a constant classifier would pass that test
    Would a filter that rejects all mail really obtain full marks?
    nobody would build one that stops everything
    so a broken filter could get 5 out of 5 too
  answer: >-
    It would stop every spam message that you tried, with no skill at all. A good test must be one
    that such a useless filter would fail.

- asked: |
    Why measure, rather than go by instinct?
    why cant i just see if it feels right
    whats wrong with gut feeling
    why do we need to measure at all
    we just eyeball a few outputs at work
    How do I persuade students that anecdotes are not evidence?
    what does instinct rests on memorable cases mean
    why count many
    if it works it works, why bother testing
  answer: >-
    We remember the striking cases and forget the dull ones, so impressions mislead. Counting many
    cases gives a number that others can check, and that lets you compare two models.

- asked: |
    What is a genuine message?
    what does genuine mean
    is genuine the same as not spam
    what is ham
    genuine = legit mail?
    so genuine is just a normal text
    Does genuine simply denote a message that the recipient wants?
    genuine means real spam or real message
  answer: >-
    A genuine message is one that is not spam: a real message that its reader wants. Some books call
    it ham.

- asked: |
    What does a spam filter do?
    what is spam
    what counts as spam
    what is a mobile provider
    is this emails or texts
    are we talking sms or mail
    Are advertisements and scams both regarded as spam here?
    what is the filter for
  answer: >-
    Spam is junk sent in bulk, such as scams and adverts. Here a phone company's filter reads each
    text message, and either blocks it or delivers it to the reader.

- asked: |
    What do blocked and delivered mean?
    what does blocked mean
    what does delivered mean
    is delivered the inbox
    blocked = predicted spam?
    does blocked mean it was really spam
    Am I right that delivered means the filter judged it genuine?
    where do blocked messages go
  answer: >-
    They are the filter's two decisions. It blocks a message that it takes to be spam, and delivers
    one that it takes to be genuine. Either decision can be wrong.

- asked: |
    How does the filter decide?
    how does it know what is spam
    what is inside the classifier
    does it look for words
    what algorithm is it, naive bayes or a neural net
    what features does it use
    Need my students understand the model's inner workings to evaluate it?
    does it matter what type of model it is
    so we treat it as a black box
  answer: >-
    It has learned patterns from old messages whose class was known. We need not know which: we
    judge it from outside, by setting its decisions beside the truth. That works for any kind of
    classifier.

- asked: |
    What is a model?
    what does model mean here
    is a model the same as a classifier
    is the filter the model
    model vs classifier vs algorithm
    Are the terms model and classifier used interchangeably?
    is the model a program
    is a classifier ai
  answer: >-
    A model is a rule, usually learned from examples, that makes a prediction for each case. A
    classifier is a model whose prediction is a class. The spam filter is both.

- asked: |
    What are cases and classes?
    what is a case
    what is a class
    what does sorts cases into classes mean
    is a case a row and a class a label
    class like a category?
    Is a case what other texts call an instance or observation?
    whats the difference between a case and a class
  answer: >-
    A case is one thing to be judged, such as one message: a row of your data. A class is a group
    that it can belong to, such as spam or genuine. It is also called a label.

- asked: |
    What is a prediction here?
    why is it called a prediction
    its not predicting the future though
    is the prediction just what the filter did
    prediction = model output?
    Is prediction not an odd word for something that has already happened?
    is a decision the same as a prediction
    so a prediction is a guess
  answer: >-
    A prediction is the model's answer for one case, made without seeing the truth. It need not be
    about the future. To block a message is to predict that it is spam.

- asked: |
    What is a true class?
    what does true class mean
    what does the truth mean here
    true class = ground truth label?
    is the true class what it actually is
    what are known outcomes
    How does the true class differ from the predicted class?
    what does whose true class is known mean
  answer: >-
    A case's true class is what it really is, such as spam or genuine, whatever the model says about
    it.

- asked: |
    How do we know the true class?
    who says what is really spam
    where do the right answers come from
    how do we know the truth
    who labels the messages
    where do i get labels for new data
    How is the ground truth established in practice?
    if theyre new how can we know what they are
  answer: >-
    Someone checks each test case, or waits to see how it turns out. That is slow, so it is done for
    a sample, and the model handles the rest.

- asked: |
    If we know the truth, why do we need a model?
    whats the point of the filter if we already know which are spam
    why predict what we already know
    why not just use the labels
    labels exist so the model is redundant?
    A student will ask why we classify cases whose class is known.
    cant a person just sort them all
    seems pointless if you have the answers
  answer: >-
    We know the truth for only a sample, which took time to check. If the model does well on that
    sample, we can let it handle the far larger number that nobody will check.

- asked: |
    What if the true labels are wrong?
    what if the person marking made a mistake
    people disagree about whats spam
    my labels are noisy
    annotators disagree on our data
    Is the ground truth itself not subject to error?
    what if the right answers arent right
    one persons spam is anothers newsletter
  answer: >-
    Then the model is marked wrong for some right answers, and right for some wrong ones. Agree on a
    clear rule for labelling, and have a second person check the doubtful cases.

- asked: |
    What is churn?
    what does churn mean
    why is leaving called churn
    churn like butter?
    churn = customer attrition?
    what have customers got to do with spam
    Is churn the usual term for customers cancelling?
    how is leave or stay a classification
  answer: >-
    Churn is the business word for customers leaving. A churn model sorts customers into two
    classes, those who will leave and those who will stay, just as the filter sorts messages.

- asked: |
    How do I tell if a task is classification?
    why is predicting a price not classification
    what is the difference between a class and an amount
    is every prediction classification
    isnt the house one a prediction too
    discrete vs continuous target?
    What distinguishes classification from regression?
    what is it called when you predict a number
    so its just sorting things into groups
  answer: >-
    Classification picks from a short list of answers, such as yes or no. Predicting an amount,
    which could be any number, is called regression.

- asked: |
    Can an amount be turned into classes?
    what if the houses were cheap or expensive
    could you put prices in bands
    if i bin the target is it classification
    what about predicting whether it sells for over 300k
    Would grouping a continuous outcome into ranges make it classification?
    what if i sort the bills into high and low
    are star ratings classes or numbers
  answer: >-
    If you cut an amount into bands, such as low and high, then predicting the band is
    classification. You lose the detail within each band.

- at: [why-measure/classification]
  asked: |
    What do the three options mean?
    what is a fraud
    what does fraud mean
    what is a payment
    what does adding up phone bills mean
    what does sell for mean
    Does a fraudulent payment mean one made with a stolen card?
    i dont understand the choices
  answer: >-
    A fraud is a dishonest payment, such as one made with a stolen card. A house sells for a price,
    and bills add up to a total. For each task, ask what its answer would look like.

- asked: |
    What are some other examples of classification?
    where is this used in real life
    what else do classifiers do
    is face unlock a classifier
    other use cases besides spam
    Could you suggest further examples of classifiers for my class?
    is a covid test a classifier
    does this apply to medical diagnosis
  answer: >-
    A medical test says ill or healthy. A phone says whether a face is its owner's. A factory camera
    says faulty or sound. All of them can be measured in the same way.

- asked: |
    Can there be more than two classes?
    is it always yes or no
    what if there are three categories
    does a classifier only have two answers
    binary only or multiclass too
    my model has 12 labels
    Does the approach extend to several categories?
    could there be a maybe pile
  answer: >-
    There can be many, such as the ten digits. We start with two, and a later lesson carries the
    same ideas over to more.

- asked: |
    What if the model gives a probability?
    my model outputs a score not a class
    what if it says 70% spam
    is it still a classifier if it gives a chance
    is logistic regression classification
    predict_proba gives floats, how do i count errors
    Do most classifiers not produce a probability rather than a label?
    what if the filter isnt sure
  answer: >-
    Many classifiers give a score. You pick a threshold, and flag the cases that reach it. That
    turns each score into a class, which you can check. Later lessons cover thresholds.

- asked: |
    Does a classifier have to use machine learning?
    can a person be a classifier
    is a simple rule a classifier
    does this work for a regex or rule based system
    can i evaluate an llm prompt this way
    Could a human expert be assessed by the same method?
    what about a list of banned words
    does it have to be a computer
  answer: >-
    Anything that sorts cases into classes will do: a learned model, a written rule, a lab test or a
    person. You measure them all by comparing their answers with the truth.

- at: [why-measure/compare]
  asked: |
    What counts as wrong?
    what does get wrong mean
    which ones are the mistakes
    do both kinds of mistake count
    is blocking spam an error
    do i count the spam that got through too
    errors = misclassified in both directions?
    Should a blocked genuine message be counted as an error?
    is a delivered spam wrong
  answer: >-
    A decision is wrong when it does not match the truth. That can happen in two ways: something
    good is stopped, or something bad is let through.

- at: [why-measure/compare]
  asked: |
    How do I read the dots?
    what are the circles
    what do the black and white dots mean
    which dot is spam
    filled vs hollow?
    what do the two rows show
    Does each symbol represent a single message?
    i dont get the picture
    is the colour what the filter thought
  answer: >-
    Each dot is one message. A filled dot is really spam, and a hollow one is really genuine. Its
    row shows what the filter did with it.

- at: [why-measure/compare]
  asked: |
    Why is there a gap between the dots?
    what does the space in the row mean
    why are the dots in groups
    are the last dots separate
    is the whitespace significant
    Does the break in the second row carry any meaning?
    why split after five
    do the ones after the gap count
  answer: >-
    The dots are set out in fives, to make them easier to count. The gap means nothing else.

- at: [why-measure/compare]
  asked: |
    Do I give a count or a percentage?
    do i divide by 12
    do i need the 12
    is it a fraction or just a number
    raw count or error rate
    Should the answer be expressed as a proportion of the twelve?
    out of 12?
    just how many, not percent?
  answer: >-
    Give a plain count of messages. There is nothing to divide yet.

- at: [why-measure/compare]
  asked: |
    Do I look at both rows?
    only the blocked row?
    do the delivered ones matter
    which row do i count
    do i add the top and bottom line
    errors from one row or both
    Ought I to consider the delivered messages as well as the blocked?
    where do i start counting
  answer: >-
    Look at both. In each row, count the dots whose true class does not fit what the filter did, and
    then add the two counts.

- asked: |
    Are the two kinds of mistake equally bad?
    which mistake is worse
    isnt blocking a real message worse than letting spam in
    why does it matter if it blocks a normal text
    lumping both error types together hides the cost
    Should the two errors not be weighted differently?
    id rather get spam than lose a message
    do all mistakes count the same
  answer: >-
    They seldom cost the same. A lost message may be a login code or a call for help, while
    delivered spam is mostly a nuisance. So the next lesson counts them apart.

- at: [why-measure/compare]
  asked: |
    Is this filter any good?
    thats a lot of mistakes
    this filter seems rubbish
    is that a good result
    wouldnt ship that
    Can one judge a filter from only twelve messages?
    12 is hardly more than five
    how many wrong is acceptable
  answer: >-
    Twelve messages are too few to say: they are here to show the method. With more, you would
    compare it with a simple guess, and ask what each kind of mistake costs.

- asked: |
    Why does a classifier make mistakes?
    why did the filter get some wrong
    why did spam get through
    why would it block a normal message
    can a model ever be perfect
    why not fix it until there are zero errors
    Is some error unavoidable in any classifier?
    cant they just make it always right
  answer: >-
    Some spam looks like a real message, and some real messages look like spam. A model goes by
    patterns, so nearly every one makes some errors. Measuring tells you how many.

- asked: |
    How can a model memorise?
    what does memorise mean here
    why is memorising bad
    what has the exam paper got to do with it
    explain the student example
    is memorising the same as overfitting
    In what sense can a program be said to memorise its examples?
    isnt remembering the same as learning
    so its like cheating on a test
  answer: >-
    A student who has seen the paper can score well without understanding, and then fail on new
    questions. A model can do the same with the examples that it learned from. That is called
    overfitting.

- asked: |
    What does “trained on” mean?
    what is training
    what are training examples
    what does learns from examples mean
    how does a model learn
    how was it trained
    training = fit?
    What does it mean to say that the filter was trained on a message?
  answer: >-
    To train a model is to show it many cases with their right answers, and adjust it until it
    mostly agrees with them.

- asked: |
    What does it mean that a case is new?
    what does new ones mean
    new as in sent today?
    what does not seen before mean
    unseen = not in the training data?
    do they have to be recent
    Does new refer to the date, or to the model's exposure?
    how can a filter see a message
  answer: >-
    New means new to the model: the case played no part in training it. It need not be recent.

- asked: |
    Does the model see the answers during the test?
    isnt it cheating if we know the class
    if we know the answer doesnt the filter know too
    known to who
    are the labels hidden at inference
    Is the true class withheld from the model while it is assessed?
    wont it just copy the answers
    who knows the true class, us or the filter
  answer: >-
    The model gets each case without its answer. Whoever marks it holds the answers, as an examiner
    holds the mark scheme.

- asked: |
    What is a test set?
    what does kept aside mean
    why keep some aside
    what does held out mean
    test set vs training set
    is that the holdout
    How is a test set distinguished from a training set?
    kept aside from what
  answer: >-
    Before training, you split your checked cases in two. The model learns from one part, the
    training set. The other part, the test set, is put away and used only to measure it.

- asked: |
    How much of the data should be kept aside?
    what split should i use
    is 80 20 the rule
    70/30 or 90/10
    how much do you save for testing
    What proportion is conventionally reserved for testing?
    why not half and half
    why is the training set bigger
  answer: >-
    A fifth or so is common, but there is no rule. Keep enough to hold a good number of the rarer
    class, and train on the rest.

- asked: |
    How many cases would be enough?
    how many messages would be enough
    how many cases do you need to test
    how big should the test be
    would a hundred be enough
    minimum n for an eval set
    What sample size would you regard as adequate?
    how many is many
  answer: >-
    It depends on how exact you need to be. By luck alone, a share measured on 100 cases can be out
    by about 10 points, and on 1,000 cases by about 3.

- asked: |
    How should the test cases be chosen?
    should i pick them at random
    can i choose the hard ones
    does it need the same amount of spam and normal
    random split or by date
    should i stratify
    Must the sample be representative of real use?
    which messages go in the test pile
  answer: >-
    Make them like the cases that the model will meet, with the same mix of classes. A random sample
    usually does that. If things change over time, train on earlier cases and test on later ones.

- asked: |
    What if I have too little data to keep some aside?
    isnt it a waste not to train on everything
    i only have 200 rows
    what about cross validation
    k-fold instead of a holdout?
    Is it not wasteful to withhold scarce data from training?
    what if there arent any spare examples
    small dataset, what do i do
  answer: >-
    Use cross-validation. Split the cases into several parts, and test on each in turn with a model
    trained on the others. Every case is then used for both jobs, but never at once.

- asked: |
    Can I use the same test set again and again?
    what is a validation set
    can i tweak it and test again
    validation vs test
    i tuned hyperparameters on the test set
    Does repeated use of the test set not compromise it?
    why do people have three sets
    can i pick my best model by test score
  answer: >-
    Each choice that you make from a test score fits the model a little to those cases. So tune on a
    third set, the validation set, and save the test set for the end.

- asked: |
    What if a test case was also in the training data?
    what if the same message is in both
    spam gets repeated a lot
    duplicates across train and test
    is that data leakage
    What if the two sets overlap inadvertently?
    same customer in both splits ok?
    what if it peeked at some
  answer: >-
    That is a form of leakage, and it tends to make the score too good. Remove duplicates before you
    split, and keep related cases, such as one person's records, on the same side.

- asked: |
    How can I tell whether a model has memorised?
    how do you know if it memorised
    do all models memorise
    how do i detect overfitting
    train 99 test 80, what does that mean
    What evidence would reveal that a model had merely memorised?
    why are the two scores so different
    why does it do better on the ones it trained on
  answer: >-
    Compare its score on its training cases with its score on others. A small gap is usual. A large
    one suggests that it learned quirks of those examples which do not carry over.

- asked: |
    How do I stop a model from memorising?
    how do you fix overfitting
    can you make it not memorise
    would more data help
    regularisation or early stopping?
    What remedies are there for a model that generalises poorly?
    how do i close the gap between train and test
    how do you make the filter better
  answer: >-
    More training cases help, and so does a simpler model, or stopping training sooner. This course
    is about measuring, which tells you whether the fix worked.

- asked: |
    Is the training score of any use?
    is the training score useless
    why even look at the trained on ones
    whats wrong with testing on what it learned from
    why not evaluate on train
    Does performance on the training data tell us anything at all?
    the training set is bigger so isnt it more reliable
    it should know those ones best
  answer: >-
    It shows whether the model learned its examples at all. But it tends to flatter, since the model
    was adjusted to fit those very cases. Having more of them does not cure that.

- asked: |
    Can I measure a model without knowing the truth?
    what if we dont know the answers
    i have no labels
    how do you evaluate on unlabelled production data
    cant we just count how many it blocks
    Is evaluation possible in the absence of ground truth?
    in real life you dont know which are spam
    can i use its confidence instead of labels
  answer: >-
    You can count how often it flags, but that does not say how often it is right. In real use, have
    a random sample checked, from both the flagged cases and the rest.

- asked: |
    Will the test score hold in real use?
    what if spam changes
    spammers keep changing their tricks
    does a good test mean it will always work
    offline score was fine but prod is worse
    How often ought a deployed model to be re-evaluated?
    what about drift
    do you only test once
  answer: >-
    It holds, give or take some luck, while real cases resemble the test cases. They often change
    with time, so check a fresh sample now and then.

- asked: |
    How do I keep a test set aside in scikit-learn?
    how do i do this in python
    train_test_split?
    code for splitting the data
    how do i count errors in numpy
    Which function should my students use to split their data?
    sklearn holdout example
    how do you split it on a computer
  answer: >-
    Use train_test_split(X, y, test_size=0.2, stratify=y), from sklearn.model_selection. Fit the
    model on the training part, and compare its predictions for the test part with the true labels.

- asked: |
    What is the main point of this lesson?
    sum it up
    what should i remember
    so basically check its answers against the real ones
    tldr of why measure
    Could you summarise the lesson in a sentence?
    whats the takeaway
    what goes in my notes
  answer: >-
    A few good examples prove little. Give the classifier a fair test with many cases, compare its
    predictions with the truth, and count.

- asked: |
    What comes after this lesson?
    whats the next lesson about
    when do we get to the formulas
    when do we do precision and recall
    this is basic, where are the real metrics
    Which topic follows this introduction?
    where is this going
    is counting mistakes all there is
  answer: >-
    Next is the confusion matrix, which counts the two kinds of mistake apart. Accuracy, precision
    and recall are then built from it. Type “menu” to go to any lesson.

- asked: |
    How would I teach this idea?
    what do students usually get wrong here
    whats the common misconception
    how do i explain this to my manager
    easy way to remember this
    Is there a classroom exercise to motivate evaluation?
    how do i explain testing to non technical people
    any tips for introducing this to a class
  answer: >-
    Show a few impressive examples, and ask how a useless model could have produced them too. The
    usual slips are to trust a handful of cases, and to mistake memory for skill.

- at: [held-out]
  asked: |
    Which row of the table should I use?
    which numbers do i use
    trained on or kept aside
    do i need both rows
    is the other row a distractor
    Which of the two sets is relevant to future performance?
    top line or bottom line
    why are there two sets
  answer: >-
    Ask which set is like the cases that the model will meet in real use, which it has never seen.
    Work with that row alone.

- at: [held-out]
  asked: |
    Should I combine the two sets?
    do i add the rows together
    can i average the two scores
    why not use all of them
    pool train and test?
    Would a weighted mean of both results not be more reliable?
    more data is better so use both
    is it somewhere in between
  answer: >-
    Keep them apart. The model may have memorised one set, and mixing that in would make the score
    look better than it should.

- at: [held-out]
  asked: |
    What do the columns of the table mean?
    what does it got right mean
    what is how many
    how do i get accuracy from this
    right divided by how many?
    we havent done accuracy yet
    How is the accuracy obtained from these two columns?
    what do i divide by
  answer: >-
    “How many” is the size of a set, and “It got right” is how many of those the model judged
    correctly. A set's accuracy is the number right divided by its size.

- at: [held-out]
  asked: |
    How can I know how it will do on new cases?
    what does expect mean
    there are no new ones in the table
    will it get exactly that on new ones
    is it just a point estimate
    Is the expected accuracy a guarantee or an estimate?
    how can i predict the future
    we havent tried it on new welds
  answer: >-
    You can only estimate it. Cases that played no part in training stand in for new ones, so its
    score on them is your best guess, give or take some luck.

- at: [why-measure/instinct]
  picks: "also blocks genuine"
  asked: |
    It might block genuine messages too.
    if it stops normal texts as well
    we dont know about the real messages
    he never tried any non spam
    false positives were never tested
    Its behaviour on legitimate mail remains unknown.
    whether good ones get through
    it could be blocking everything, even wanted ones

- at: [why-measure/instinct]
  picks: "Nothing, since"
  asked: |
    Nothing is left untested.
    nothing, it got them all
    its perfect so nothing
    5/5 covers it
    full marks so no gaps
    The test is complete, as every message was caught.
    none, it passed
    everything was tested

- at: [why-measure/instinct]
  picks: "any spam at all"
  asked: |
    We don't know whether it can block spam.
    if it can stop any junk
    whether it catches spam
    if it even works on spam at all
    its ability to detect spam
    Its capacity to block spam remains to be shown.
    can it actually block any
    the one about blocking any spam

- at: [why-measure/classification]
  picks: "payment is a fraud"
  asked: |
    Spotting a fraud is classification.
    the fraud one
    the payment one because its yes or no
    fraud or not fraud
    fraud detection, binary label
    Deciding whether a transaction is fraudulent, as there are two classes.
    checking if a payment is dodgy
    the card scam one

- at: [why-measure/classification]
  picks: "house will sell for"
  asked: |
    Predicting a house price is classification.
    the house one
    house price because its a prediction
    how much the house goes for
    property valuation
    Estimating the sale price of a house.
    guessing what a home is worth
    the selling one

- at: [why-measure/classification]
  picks: "phone bills"
  asked: |
    Adding up the bills is classification.
    the phone bills one
    the adding one
    totalling last months bills
    summing the invoices
    The addition of the telephone bills.
    bills because its about phones
    the sum

- at: [why-measure/unseen]
  picks: "true class we know"
  asked: |
    Use new messages whose class we know.
    new ones where we know the answer
    ones it hasnt seen but we have checked
    fresh labelled data
    a held out test set with labels
    Previously unseen messages for which the truth is known.
    different ones that we already know are spam or not
    unseen and labelled, so we can compare

- at: [why-measure/unseen]
  picks: "trained on"
  asked: |
    Use the messages that it was trained on.
    the ones it learned from
    same ones as before
    the training set
    training data since we have labels for it
    The examples from which it was built.
    the old ones it has already seen
    the ones it practised on

- at: [why-measure/unseen]
  picks: "true class is unknown"
  asked: |
    Use new messages whose class is unknown.
    new ones where we dont know the answer
    ones nobody has checked
    fresh unlabelled data
    live traffic with no labels
    Unseen messages whose class has not been established.
    totally unknown ones so it cant cheat
    the unknown ones
