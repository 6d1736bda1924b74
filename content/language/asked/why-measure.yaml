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
    it got all of them right so whats the problem
    Five is a tiny sample, but I suspect that isn't the point you're making here.
    I thought it was b because it didnt make any mistakes
    Surely five out of five is at least some evidence in its favour?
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
    what do you mean by untested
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
    Presumably the maker chose the five himself, which is a further source of bias.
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
    Would the test have been adequate had he tried five hundred spam messages rather than five?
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
    how can a filter that blocks everything pass, thats a useless filter
    why would anyone build a filter that blocks real messages
    oh so the test was too easy and a dumb filter would ace it too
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
    what does instinct have to do with a spam filter
    I don't follow the remark about memorable cases. Which cases are memorable?
    this is basically what our PM does, tries three prompts and says ship it
    why does it say feels like
    i dont get why we have to measure at all if it works
    so the answer to why measure is that gut feeling is unreliable
    we do the same with our chatbot, eyeball a few outputs. is that really so bad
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
    is genuine just a normal text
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
    whats a mobile provider
    are these emails or texts
    what counts as spam anyway, some people like the adverts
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
    do blocked messages get deleted or go in a junk folder
    does delivered mean it got to the phone
    what is the prediction here, i only see blocked and delivered
  answer: >-
    They are the filter's two decisions, or predictions. It blocks a message that it takes to be
    spam, so the reader does not get it. It delivers one that it takes to be genuine. Either
    decision can be wrong.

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
    how does the filter even know whats spam
    does any of this depend on whether it's xgboost or a neural net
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
    what does model mean here, like a 3d model?
    is a classifier the same thing as an algorithm
  answer: >-
    A model is a rule, usually learned from examples, that makes a prediction for each case. An
    algorithm is the method that learns it. A classifier is a model whose prediction is a class,
    like the spam filter.

- asked: |
    What are cases and classes?
    what is a case
    what is a class
    what does sorts cases into classes mean
    is a case a row and a class a label
    class like a category?
    Is a case what other texts call an instance or observation?
    whats the difference between a case and a class
    class as in school class?
    whats a case
    is a label the same as a class
    wait so is spam a class or is the filter a class
    my teacher calls them categories, is that the same thing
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
    why say predict when the message has already arrived
    stay or leave is about the future and spam is about now, are both really classification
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
    true class?? is there a false class
    Is ground truth the same as what you call the true class?
    known outcomes means the true class right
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
    how do we know which ones are really spam if the filter doesnt
    how can they be new if we know what they are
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
    if we already know the answers why do we need the filter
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
    Who supplies the true class, and what if they are mistaken?
    Our annotators disagree on about one in ten. Is there a true class at all then?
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
    why is it called churn
    what has customers leaving got to do with spam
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
    house prices are a prediction too so why isnt that one classification
    what do you call the house one then
    how do i tell in an exam if something is classification or not
    so classification is just yes or no questions
    The bills are numbers and so are the house prices, so what separates those two?
    So a classifier is simply a function from inputs to a finite set of labels.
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
    If I bucket the house prices into cheap and expensive, does it become classification?
    Would predicting a star rating from one to five be classification or regression?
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
    whats fraud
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
    give me another example of classification, not spam
    is a covid test a classifier then
    face unlock on my phone, is that one
    is the scanner a classifier as well
  answer: >-
    A medical test says ill or healthy. A phone says whether a face is its owner's. A factory
    scanner says faulty or sound. All are classifiers, and can be measured in the same way.

- asked: |
    Can there be more than two classes?
    is it always yes or no
    what if there are three categories
    does a classifier only have two answers
    binary only or multiclass too
    my model has 12 labels
    Does the approach extend to several categories?
    could there be a maybe pile
    can there be more than two classes or is it always two
    Should I introduce the term binary classification at this stage?
  answer: >-
    There can be many, such as the ten digits. We start with two, which is called binary
    classification. A later lesson carries the same ideas over to more.

- asked: |
    What if the model gives a probability?
    my model outputs a score not a class
    what if it says 70% spam
    is it still a classifier if it gives a chance
    is logistic regression classification
    predict_proba gives floats, how do i count errors
    Do most classifiers not produce a probability rather than a label?
    what if the filter isnt sure
    our fraud model outputs a score between 0 and 1, not a class. still a classifier?
    what if the model isnt sure which class it is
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
    does it have to be AI or would a few if statements count
    Is a human marking pass or fail a classifier in this sense?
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
    i cant tell which dots are the wrong ones
    is the white one in the top row a mistake
    do the two black ones at the bottom count as wrong too
    I only counted the spam that got through, is that not all of it
    aren't all the blocked ones wrong because they didnt arrive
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
    is the row what it really is or what the filter did
    is each circle one message
    i thought the filled ones were the ones it got wrong
    on my dark terminal the filled ones look white, which is spam
  answer: >-
    Each dot is one message. A filled dot (●) is really spam, and a hollow one (○) is really
    genuine, whatever colour your screen makes them. Its row shows what the filter did with it.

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
    why is there a gap in the bottom row
    does the order of the circles matter
  answer: >-
    The dots are set out in fives, to make them easier to count. The gap means nothing else, and nor
    does the order within a row.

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
    should i give a number or a percent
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
    Are both sorts of error to be counted together, or do you want them separately?
    I got 4 because I counted the top row, what did I do wrong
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
    is blocking a real one worse than letting spam in
    why are you adding them, they're different kinds of mistake
    i guessed and got it right but i dont get why genuine ones matter for a spam filter
    hang on, it let two spams in and binned a real one, which of those is the bigger deal
    so it could be blocking my mums texts and they wouldnt know
  answer: >-
    They seldom cost the same. A lost message may be a login code or a call for help, while
    delivered spam is mostly a nuisance. So the confusion matrix counts them apart.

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
    3 out of 12 wrong seems pretty rubbish
    Twelve messages is hardly better than five, is it?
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
    why did it block a genuine one
    can a filter ever get zero wrong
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
    how can a computer memorise stuff
    whats the exam paper got to do with it
    why is memorising bad if it gets them right
    is this what overfitting means
    a student who memorised the paper still gets the marks so whats wrong with that
    The analogy is nice, but a model has no intent to cheat. What is really going on?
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
    what does trained mean
    what are the examples it learns from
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
    new to us or new to the filter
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
    does the filter get to see the answers while its being tested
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
    what do you mean kept aside
    is test set the same as holdout
    so test set is like the real exam and training is the past papers
    what should i write if my homework asks why we use a test set
    my homework says training set and testing set, which one is the seen one
    is kept aside the ones that were faulty
  answer: >-
    Before training, you split your checked cases in two. The model learns from one part, the
    training set. The other part, the test set or holdout, is put away so that the model can't
    memorise it.

- asked: |
    How much of the data should be kept aside?
    what split should i use
    is 80 20 the rule
    70/30 or 90/10
    how much do you save for testing
    What proportion is conventionally reserved for testing?
    why not half and half
    why is the training set bigger
    how much do you hold out, we usually do 80/20
    why were more used for training than kept aside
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
    we count many, but how many is many
    if we cant trust five then why trust any number, its always just some of them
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
    Must the test cases be chosen at random?
    for time series do I split randomly or by date
    should the test set be half spam and half genuine
    it says some welds and the rest, how did they pick which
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
    Where does cross-validation fit into this?
    isnt it a waste to not train on those
    what if I only have like 50 examples total
    I had assumed that more data is always better, so why withhold any from training?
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
    what's the difference between the test set and a validation set
    can i use the same test set again after I tweak the model
    we tuned hyperparams on the test set, how bad is that
    the kept aside ones have been tried now so are they still new
  answer: >-
    Just measuring does no harm. But each choice that you make from a test score fits the model a
    little to those cases. So tune on a third set, the validation set, and save the test set for the
    end.

- asked: |
    What if a test case was also in the training data?
    what if the same message is in both
    spam gets repeated a lot
    duplicates across train and test
    is that data leakage
    What if the two sets overlap inadvertently?
    same customer in both splits ok?
    what if it peeked at some
    we have duplicates across train and test, does that matter
    what is data leakage, is it this
    what if the same customer has rows in both sets
    if the test ones are new but look nearly the same as the old ones does that count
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
    do all models memorise or only the bad ones
    how would i know if it had memorised them
    why is it so much better on the trained ones
    That gap looks like serious overfitting to me.
    how big a gap between train and test is normal
    it says may have memorised, did it or not
    both rows are pretty close in mine, does that mean it didnt memorise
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
    can you stop it memorising
    i get 99 on train and 70 on test, what now
    would more training data close the gap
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
    is the training score any use at all
    the trained row has more welds so isnt that one more reliable
    it got 3,425 right there which is way more, so why do we use the 1,095
    if it only gets 84 on new ones whats the point of getting 98 on the old ones
    My students often report training accuracy. How do I persuade them that it is wrong?
  answer: >-
    It shows whether the model learned its examples at all. But it tends to flatter, since the model
    was adjusted to fit those very cases. More of them can narrow the gap, but do not make it a fair
    test.

- asked: |
    Can I measure a model without knowing the truth?
    what if we dont know the answers
    i have no labels
    how do you evaluate on unlabelled production data
    cant we just count how many it blocks
    Is evaluation possible in the absence of ground truth?
    in real life you dont know which are spam
    can i use its confidence instead of labels
    but in real life you dont know the class so wouldnt b be more realistic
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
    spam changes every month so won't the test set go stale
    Is a good test score a guarantee of performance in real use?
    if the new welds come from a different shipyard does the number still hold
    we passed offline eval and then the launch flopped, how does that happen
    once it's live do we have to keep measuring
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
    how do I do the split in sklearn
  answer: >-
    Use train_test_split(X, y, test_size=0.2, stratify=y), from sklearn.model_selection. Fit the
    model on the training part, and compare its predictions for the test part with the true labels.

- at: [why-measure]
  asked: |
    What is the main point of this lesson?
    sum it up
    what should i remember
    so basically check its answers against the real ones
    tldr of why measure
    Could you summarise the lesson in a sentence?
    whats the takeaway
    what goes in my notes
    so whats the main thing i need to remember from this
    Could you put the lesson in two sentences for a slide?
    ok so count lots, use both kinds, and use ones it hasnt seen. anything else?
    that was short, is that the whole lesson
  answer: >-
    A few good examples prove little. Give the classifier a fair test, with many cases that are like
    those it will meet. Compare its predictions with the truth, and count.

- at: [why-measure]
  asked: |
    What comes after this lesson?
    whats the next lesson about
    when do we get to the formulas
    when do we do precision and recall
    this is basic, where are the real metrics
    Which topic follows this introduction?
    where is this going
    is counting mistakes all there is
    we didnt actually learn any formula
    i already know train test split, when does it get to the real metrics
    feels like common sense so far, is it going to get harder
  answer: >-
    After “Why measure?” comes the confusion matrix, which counts the two kinds of mistake apart.
    Accuracy, precision and recall are then built from it. Type “menu” to go to any lesson.

- asked: |
    How would I teach this idea?
    what do students usually get wrong here
    whats the common misconception
    how do i explain this to my manager
    easy way to remember this
    Is there a classroom exercise to motivate evaluation?
    how do i explain testing to non technical people
    any tips for introducing this to a class
    Is there a classroom demonstration that would bring this point home?
    what do students typically get wrong here
    how would I explain this to my manager who just wants a demo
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
    which row am i meant to use
    but there's no row for new welds
    why even show the trained on row if i dont need it
    i used the bottom row and it said wrong, why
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
    do i add both rows together
    Should I average the two percentages?
    I would have pooled them for a larger sample. Why is that not legitimate?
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
    theres two rows and four numbers, what goes on top
    you haven't taught accuracy yet, what is it
    is it got right divided by how many or the other way
    what does it got right mean, found a crack?
    do i subtract one from the other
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
    will it be exactly that on new welds
    Does expect have its technical, probabilistic meaning here?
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
    they only fed it positives, so we know nothing about false alarms
    I would say it has never been shown a real message, so we cannot know if it lets those through.
    the happy path is all they covered, there's no negative test
    genuine messages
    the genuine ones
    whether it blocks real mail too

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
    5 out of 5 is full marks so i dont think anything is missing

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
    maybe it cant really block spam and just got lucky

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
    the fraud one because its either fraud or it isnt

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
    Estimating the sale price, as that is the one where a model predicts something.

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
    the bills one since you sort through them all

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
    fresh ones that someone has already labelled, otherwise you can't score it
    It must be unseen messages for which we have the answers.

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
    just reuse the training data, we already have labels for it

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
    ones where nobody knows the answer so it cant cheat

- at: [why-measure/instinct]
  asked: |
    Who is the filter's maker?
    who made the filter
    what does its maker mean
    is the maker a person or a company
    maker = the dev who built it?
    Is the maker distinct from the provider?
    would anyone really test it like that
    who is the maker, the phone company?
    I take the point, but would any real manufacturer be so careless?
  answer: >-
    The maker is whoever built the filter for the phone company. The story is made up, but trying a
    few examples and feeling satisfied is a very common habit.

- asked: |
    What would a fair test look like?
    how should he have tested it
    what is the proper way then
    what makes a good test
    what does a sound eval set need to cover
    How ought the trial to have been designed?
    what would you do differently to the maker
    ok so what should he have done instead
    so you need to test both kinds, spam and not spam
    Could one not equally test only genuine messages and be fooled the other way?
  answer: >-
    It would use many messages, picked at random from those that people really get. Then every kind
    of message turns up, and the filter has the chance to make every kind of mistake.

- asked: |
    Is this confirmation bias?
    so he only looked for what he wanted to see
    is there a name for this mistake
    sounds like selection bias
    is that the availability heuristic
    Which cognitive bias does the maker's test illustrate?
    he was just trying to prove himself right
    Is this an instance of confirmation bias?
  answer: >-
    It is close to it. Confirmation bias is looking only for evidence that agrees with you. The cure
    is to ask how the model could be failing, and to run a test that would show it.

- at: [why-measure/instinct]
  asked: |
    Could five out of five be luck?
    what are the chances of getting all five by guessing
    could a random filter do that
    p value for 5/5?
    How probable is that result under pure chance?
    might be a fluke
    would tossing a coin ever get five
    what are the odds of five in a row if it's just flipping a coin
  answer: >-
    A filter that tossed a coin for each message would block all five 1 time in 32. So luck is
    possible, though unlikely. Luck is not the only way for a useless filter to pass.

- at: [why-measure/instinct]
  asked: |
    Does that mean the filter is bad?
    so it doesnt work?
    is the filter broken then
    is it good or not
    so the verdict is fail?
    Are we to conclude that the filter is defective?
    it might still be a good one though
    so the filter is actually bad?
  answer: >-
    We can't tell yet. It may be excellent or useless, and both could have blocked those five. The
    fault lies with the test.

- asked: |
    Is a quick check on a few cases worth doing?
    is trying a few totally pointless
    whats wrong with a quick try first
    sanity checks still have value, no?
    Is there no place for informal spot checks?
    i always try a couple of examples to see if it runs
    are demos worthless
    isn't a smoke test like that still worth doing before a proper eval
  answer: >-
    A quick check is useful for finding out that something is broken. It can't show that the model
    is good, so follow it with a proper count.

- asked: |
    Why not wait for users to complain?
    people would just tell you if it was wrong
    cant you find out after its launched
    why not test in prod
    user reports are our metric
    Would customer feedback not reveal the errors soon enough?
    someone would moan if their texts went missing
    if it blocked everything wouldnt people notice straight away
    can we just deploy it and watch the complaints
  answer: >-
    By then the harm is done, and complaints give a lopsided count. People see the spam that
    arrives, but may never learn of a message that did not.

- asked: |
    Does this go wrong outside spam filters?
    has this happened for real
    is there a medical version of this mistake
    any war stories of bad evals
    Do you have a cautionary example from another field?
    do real companies get caught out like this
    when has a weak test fooled people
    What would be the analogous mistake in medical testing?
    Is there a well-known case of a model that looked good and then failed?
  answer: >-
    It is common. A medical test can shine on a hand-picked group and then disappoint in a clinic.
    An image model can learn which hospital took a scan instead of the illness, and fail elsewhere.

- asked: |
    Do I need to know how to build a model?
    do we make a filter ourselves
    do i have to code
    is there any training of models in this
    do i need to know machine learning first
    What prior knowledge does this lesson presuppose?
    ive never done ai, is that ok
    I've not taught machine learning before. Is any background assumed?
    will we be building one of these or just scoring it
  answer: >-
    You need no machine learning or programming. The models here are already built, and you learn to
    judge them, mostly by counting and dividing.

- asked: |
    What is a metric?
    what does metric mean
    what does measure mean for a filter
    what do we actually measure
    metric as in a scalar summary of performance?
    How does a count of errors become a measure of performance?
    is the number of mistakes the score
    what is a metric, you havent said
    what do i do with the count of mistakes once i have it
    why do we need so many metrics if we can just count mistakes
  answer: >-
    A metric is a number that sums up how well a model did, such as the share of cases that it got
    wrong. A share lets you compare tests of different sizes. There are several metrics, since
    mistakes differ in kind and cost.

- asked: |
    Will we keep using the spam filter?
    is it spam all the way through
    do we come back to this filter
    is spam the running example
    Does the same example recur in later lessons?
    will there be other examples later on
    why start with spam
    is this the same filter for the whole course
  answer: >-
    The spam filter comes back in many lessons, as it is easy to picture. Practice brings in other
    stories too, so that you learn the idea and not just the example.

- at: [why-measure/classification]
  asked: |
    Does every calculation count as a prediction?
    isnt adding up a kind of model
    a computer does the sum so is that classifying
    deterministic arithmetic isnt ML, right
    Does a mere computation involve any prediction?
    whats the difference between working out and predicting
    is there anything to guess in a total
    adding bills is just maths, theres no guessing
  answer: >-
    A prediction is a guess at something that you do not yet know, so it can be wrong. A calculation
    follows exactly from what you have. For each task, ask whether anything is guessed, and what
    sort of answer it gives.

- asked: |
    Is logistic regression a classifier?
    why is it called regression if it classifies
    logistic regression, which type is that
    LogisticRegression in sklearn has predict, so classifier?
    The name logistic regression confuses my students.
    we did logistic in stats, does that count
    is a logit model classification
    Logistic regression has regression in its name, and yet I gather it classifies. Which is it?
  answer: >-
    It predicts a number, the chance of a class, which explains its name. Add a threshold to turn
    that chance into a class, and it is a classifier. That is how it is often used.

- asked: |
    How does classification differ from clustering?
    is clustering the same thing
    isnt sorting into groups called clustering
    is k-means a classifier
    supervised vs unsupervised?
    Where does unsupervised learning stand in relation to this?
    what if there are no set groups to start with
    how is this different from clustering
    we do anomaly detection with no labels, does that count as a classifier
  answer: >-
    A classifier uses classes that you fix in advance, while clustering finds its own groups.
    Anything that ends by naming a fixed class, such as odd or normal, can be scored as a classifier
    if you know the true classes.

- asked: |
    Can a case be in two classes at once?
    what if its a bit of both
    can something be half spam
    are the classes mutually exclusive
    what about multilabel
    Must every case belong to exactly one class?
    what if a message is neither
    can a message be both spam and genuine
  answer: >-
    Here each case has exactly one true class, so doubtful ones are settled by a rule. When a case
    can carry several tags, the task is called multi-label, and each tag can be scored as its own
    yes or no.

- asked: |
    Is a chatbot a classifier?
    is an llm a classifier
    does generative ai count
    can i score gpt like this
    Do large language models fall under this heading?
    what about ai that writes stuff
    how would you measure a text generator
    is chatgpt a classifier
  answer: >-
    Writing free text is not classification. But if you ask a chatbot to pick from a fixed list,
    such as spam or genuine, it acts as a classifier and you can measure it as one.

- asked: |
    Who decides what the classes are?
    where do the classes come from
    does the model make up the groups
    what would the classes be for a task like that
    who defines the label set
    Are the categories specified in advance?
    how do i know what the classes are
    what are the two classes for the payment
    ok fraud makes sense but who decides what the classes are in the first place
  answer: >-
    The person who sets the problem fixes them beforehand. They are the possible answers to the
    question that the model is asked. For a yes-or-no question, there are two.

- asked: |
    How do you measure a model that predicts amounts?
    how would you mark a price prediction
    do we do regression later
    what about MAE and RMSE
    Is the evaluation of regression models covered?
    a price is never exactly right so how do you score it
    what if its only a bit off
    do you cover how to score the house price type
  answer: >-
    You measure how far each prediction is from the true amount, and average those errors. A later
    lesson, “Errors in predicted numbers”, covers that.

- at: [why-measure/compare]
  asked: |
    Where do the two numbers in the sum come from?
    why 1 plus 2
    whats the 1 and whats the 2
    what is being added there
    which term is which error
    Could you explain the addition in the solution?
    i dont get the sum you showed
    where did the 1 and the 2 come from
  answer: >-
    There is one number for each row. One counts the genuine messages in the blocked row, and the
    other counts the spam in the delivered row.

- at: [why-measure/compare]
  asked: |
    Could I count the right ones instead?
    is the rest what it got right
    right is 12 minus wrong?
    is wrong over total the error rate
    Would the number correct not serve equally well?
    can i turn it into a percent wrong
    is that how you get accuracy
    so it got 9 right
    is that a 25% error rate then
    why not count the ones it got right instead
  answer: >-
    Right and wrong add up to all 12, so either gives you the other. The share wrong is called the
    error rate, and the share right is the accuracy. This question wants just the number wrong.

- asked: |
    What if the true classes arrive late, or only for some?
    we only find out months later
    labels are delayed in our system
    we never see outcomes for the ones we pass
    How does one evaluate when outcomes are observed selectively?
    what if you only check the blocked ones
    churn takes ages to know for sure
    in prod we don't get labels for weeks, what do people do
    we only ever get labels for the ones we block, so how would we count the misses
  answer: >-
    If they come late, store the predictions and score them when the truth is in. If you see the
    truth for only one decision, have a random sample of the other checked too, or its mistakes stay
    hidden.

- asked: |
    Do the two kinds of mistake have names?
    what are those errors called
    is that false positives and false negatives
    what is the confusion matrix
    FP and FN, right?
    What is the standard terminology for the two errors?
    is there a word for spam that gets through
    do those two mistakes have names
    this looks like a confusion matrix drawn with dots
    whats a confusion matrix, sounds confusing
  answer: >-
    They are false alarms and misses, also called false positives and false negatives. They are
    counted in a small table, the confusion matrix, beside the two ways of being right.

- at: [why-measure/compare]
  asked: |
    Where do these 12 messages come from?
    are these real messages
    is this a different test from the five
    is this toy data
    Is the mix of spam in the picture representative?
    why twelve
    why is there so much spam in it
    are these 12 the same as the five from before
    Is almost half of real traffic spam, as this picture suggests?
    Is this real data or did you invent the twelve?
  answer: >-
    They are made up, and separate from the maker's five. There are few enough to count by eye, with
    plenty of spam so that you can see what happens to it.

- at: [why-measure/compare]
  asked: |
    Can you put the picture into words?
    describe the dots for me
    the symbols dont show up properly
    give me the rows as text
    Could you read out the contents of each row?
    i cant make out the circles
    how many of each are in the rows
    how many are there in each row, i keep losing count
    I'm using a screen reader and the circles are hard to follow. Can you put it in words?
  answer: >-
    The blocked row has 3 spam messages and 1 genuine one. The delivered row has 2 spam messages and
    6 genuine ones.

- asked: |
    Would another test give the same score?
    would it be different with other messages
    how much does the score wobble
    confidence interval on the test score?
    How large is the sampling error of such an estimate?
    is the result just down to which ones you picked
    would a different split change it
    if I ran it again on twelve different ones would I get three wrong again
    can I put error bars on that estimate
  answer: >-
    It would usually differ a little, by the luck of which cases were picked. The more cases, the
    less it varies. The lesson “How sure is a score?” puts a margin on it.

- asked: |
    Can I train on the test set afterwards?
    can it learn from the test ones once were done
    refit on all the data before shipping?
    do the kept aside ones get thrown away
    Is it legitimate to fit the final model to the whole sample?
    what happens to the test set after
    can i add them back in at the end
    after testing can i retrain on everything
  answer: >-
    People often do, once every choice is made. The old score is then only a guide to the new model,
    and measuring it afresh needs cases that it has not seen.

- asked: |
    Does the model learn during the test?
    does testing it change it
    will it remember the test ones
    are the weights frozen at eval
    Is the model held fixed while it is being assessed?
    does it get better as it goes through them
    does it learn from its mistakes in the test
    does it keep learning while we test it
  answer: >-
    The model is held fixed while it is tested. It gives its predictions and is not told the
    answers, so it learns nothing from them.

- asked: |
    What if I don't know what the model was trained on?
    we bought the model so we cant see its training data
    could the benchmark be in the llm's training set
    what about test contamination
    How does one assess a third party's model fairly?
    how do i know it hasnt seen them
    the vendor wont say what they trained on
    With a pretrained model I can't know what it has seen. What then?
  answer: >-
    Test it on cases that it can't have seen: your own private ones, or ones that arose after it was
    built. Public test sets may have been in its training data.

- asked: |
    What does “real use” mean?
    what is doing well in real use
    whats generalisation
    real use = production?
    Is this what is meant by the ability to generalise?
    real use as opposed to what
    what does generalise mean
    what does real use mean
    is there a name for doing well on unseen stuff
  answer: >-
    It is the model's everyday work, on cases that nobody has checked. A model that does well on
    cases beyond its training examples is said to generalise.

- asked: |
    What if one class is very rare in the test?
    what if theres hardly any spam to test on
    only 3 positives in my holdout
    does a random split work for rare classes
    How does one test adequately for a rare condition?
    what if the sample has no frauds in it
    do i need more data when its rare
    what if the spam is really rare and none ends up in the test set
  answer: >-
    A test with few cases of a class says little about that class, however large it is overall.
    Gather more cases, and split each class separately so that both sets get their share. That is
    called a stratified split.

- at: [why-measure]
  asked: |
    How could I set or plan a class on this lesson?
    what would an exam ask about this
    give me a homework question on testing
    interview question on evaluation basics?
    How might I assess this introductory material?
    how much lecture time does this need
    what sort of question comes up on this
    What would be a fair exam question on this material?
    I have one lecture for all of this. How long should this part take?
  answer: >-
    It needs only a short opening, of ten minutes or so. For a question, describe a flawed test,
    such as a few hand-picked cases, and ask what it can't show and how to mend it.

- asked: |
    What are the steps in measuring a classifier?
    how do you actually do it
    whats the method step by step
    outline the eval pipeline
    Could you set out the procedure from start to finish?
    what does comparing with the truth involve
    what do i do first when testing a model
    What are the steps of an evaluation, in order?
    it says compare predictions with the truth but i dont get what that actually looks like
  answer: >-
    Gather cases for the test. Get the model's prediction for each, and write it beside what the
    case really was. Then count where the two agree, and where they differ.

- asked: |
    Does a score tell me why the model goes wrong?
    should i read the ones it got wrong too
    numbers dont tell the whole story
    what about error analysis
    Is qualitative inspection of the errors not also needed?
    does counting help you fix it
    how do i find out what trips it up
    Counting tells you how often it fails, but surely one must look at the failures too?
    does a score tell you why the model makes mistakes
  answer: >-
    A count says how often, but not why. So read a sample of the mistakes as well. They suggest what
    to fix, and the count then shows whether the fix worked.

- asked: |
    Should I prepare the data before or after splitting?
    is it ok to normalise everything first
    fit the scaler on train only?
    can i oversample before the split
    Does feature selection on the full sample bias the test?
    does cleaning the data first count as peeking
    does preprocessing leak
    we scale the features before splitting, is that a problem
  answer: >-
    Split first. Any step that learns from the data, such as scaling or choosing features, should
    learn from the training set alone. Otherwise the test cases have helped to build the model.

- asked: |
    Does a hand-written rule need a test set too?
    what if the filter wasnt trained at all
    my regex has no training data, do i still hold out
    can a person overfit
    Is a separate sample needed for a rule devised by experts?
    i wrote the rules by looking at examples
    if it doesnt learn can it still memorise
    ours is a hand written rule with no training, do we still need held out data
  answer: >-
    If you shaped the rule by looking at examples, they were its training set, and it may fit their
    quirks. Measure it as you would a learned model.

- asked: |
    How do you keep the test set unseen?
    what stops people peeking
    where do you put the test ones
    how do teams lock down a holdout
    How is the integrity of the test set protected in practice?
    who looks after the kept aside ones
    couldnt the maker just look at them
    who keeps the test set so nobody peeks
  answer: >-
    Split it off at the start, store it apart, and leave it until the model is finished. When much
    is at stake, someone else holds the answers and does the marking.

- at: [held-out]
  asked: |
    Do I need to understand this story?
    what are these things its checking
    i dont know what those items are
    does the domain matter here
    Is any knowledge of the application needed for this table?
    what does the scanner do
    whats a cracked weld
    whats a weld
    i dont know anything about welding, does that matter
  answer: >-
    You need no knowledge of the subject. The model sorts cases into two classes, as the spam filter
    did. (A weld, if you meet one, is a joint between pieces of metal.)

- at: [held-out]
  asked: |
    Where does the second percentage come from?
    how did you get the trained on score
    whats the other percent in your reply
    is that train accuracy
    How was the figure for the training cases obtained?
    why mention a higher score after
    what is the it scores bit about
    where did 98.5 come from
  answer: >-
    It is the accuracy on the training cases: the number right in that row, divided by that row's
    size. It is there to show how the two sets compare.

- at: [held-out]
  asked: |
    How should I write the accuracy?
    decimal or percent for this
    do i need the % sign
    is a raw ratio ok
    May the accuracy be given as an unevaluated fraction?
    do i times it by 100
    is 0.9 the same as 90%
    why 0.838 and not 83.8
    can i just type the fraction
    i put 84 and im not sure if it wanted the percent sign
  answer: >-
    A fraction, a decimal or a percentage will do: 9/10, 0.9 and 90% are the same share. Put the %
    sign on a percentage.

- at: [held-out]
  asked: |
    Is that accuracy good enough?
    is that a good score
    would you trust a model with that
    is that shippable without knowing the class balance
    Can the adequacy of the model be judged from this table?
    it doesnt say what kind of mistakes they were
    thats still a lot wrong
    is 84% good enough for welds, sounds dangerous
    we don't know how many were cracked, doesn't that matter
  answer: >-
    This table can't say. You would need to know how common each class is, and which mistakes were
    made. The next lessons cover both. You need neither to answer this question.

- asked: |
    Is the test score always the lower one?
    can it do better on new ones
    test accuracy above train, is that a bug
    do i just pick the smaller score
    Must performance always decline on unseen cases?
    is it always worse on the kept ones
    what if the new ones were easier
    Could the kept-aside score ever come out higher than the training score?
    so always go with the lower number
  answer: >-
    It is usually lower, but luck or easier cases can put it higher. Choose a score by how its cases
    were used, and not by its size.

- asked: |
    What if it scores badly even on its training cases?
    what if its rubbish on both
    train and test both low, what now
    is that underfitting
    What does a poor fit to the training data indicate?
    what if it didnt even learn the examples
    what is the opposite of overfitting
    What should I conclude if it does badly on both sets?
  answer: >-
    That is called underfitting. The model is too simple or too little trained, or its inputs hold
    too few clues. Memorising is not the trouble there.

- at: [why-measure/instinct]
  asked: |
    Haven't the five shown anything at all?
    do the five count for nothing
    what does the test actually prove
    what is covered by those five
    What may legitimately be inferred from the five messages?
    it might miss other spam too though
    isnt nearly everything untested
    The options seem to overlap. Is its ability to block other spam not also untested?
  answer: >-
    They show what the filter did with five spam messages, and little more. It could still miss
    other spam. Look for the option on which they give no evidence at all.
