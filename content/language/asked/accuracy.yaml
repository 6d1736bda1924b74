- asked: |
    Which predictions count as right?
    which ones count as right
    what counts as a correct prediction
    do the true negatives count as right
    do i count the delivered ones too
    is it only the blocked spam that is right
    why is TN in the numerator
    Why should the model receive credit for leaving a message alone?
    why add tp and tn
  answer: >-
    A prediction is right when it matches the truth. That covers the positives that were flagged,
    and also the negatives that were left alone.

- asked: |
    What is the total in accuracy?
    what is the number of cases
    do i divide by everything
    does the total include the mistakes
    how do i get the total
    do i add all four
    denominator is n?
    Why is the divisor the whole sample rather than one class?
    which total do i use, there are several
  answer: >-
    The total is every case, right or wrong: the four cells added together. In a table with totals,
    it is the one in the corner.

- asked: |
    Where do the errors come into accuracy?
    why arent fp and fn in the formula
    do i subtract the wrong ones
    what about the mistakes
    can i do 1 minus the error rate
    Is accuracy simply the complement of the error rate?
    can i count the wrong ones instead
    total take away the errors?
  answer: >-
    The errors are inside the total, but not on top. You can also take both errors from the total to
    get the number right. So accuracy is 1 minus the error rate.

- at: [accuracy/symbols]
  asked: |
    Where does 3 out of 5 come from?
    do i use the 3 and 5
    how is 3/5 60%
    why is it 0.6
    is the 3/5 just an example
    i cant see 3 out of 5 in the dots
    Does the worked example refer to the diagram below it?
    how did you get 60
  answer: >-
    It is only an example, and has nothing to do with the dots. Divide 3 by 5 to get 0.6, and
    multiply by 100 to get 60%.

- asked: |
    Do I give a fraction, a decimal or a percentage?
    does it have to be a percent
    can i leave it as a fraction
    is 0.6 the same as 60%
    what does share mean
    0-1 or 0-100 scale
    Is accuracy conventionally reported as a proportion or a percentage?
    do i times by 100
    do i need to simplify
  answer: >-
    A share is a part divided by the whole, and you can write it in any of those ways: 3/5, 0.6 or
    60%. Typing the fraction is best here, as it shows your working.

- at: [accuracy/symbols]
  asked: |
    Why is there a hollow dot in the blocked row?
    why was a genuine one blocked
    why are there black dots in delivered
    is the white one on top a mistake
    are the odd ones out the errors
    Are the filled symbols in the lower row misclassifications?
    some spam got delivered, does that count against it
    which dots are wrong
  answer: >-
    The filter makes mistakes. A hollow dot among the blocked is a genuine message that it stopped,
    and a filled dot among the delivered is spam that it missed. Neither counts as right.

- asked: |
    What is a lazy filter?
    what does lazy guess mean
    what does ignore the messages mean
    why would anyone use a lazy filter
    what does always guess mean
    so its a constant predictor
    Is the lazy filter a real system or a thought experiment?
    what is a guess that never changes
    does the lazy one block anything
  answer: >-
    It gives the same answer to every case without looking, and that answer is the larger class.
    Nobody would use it, but it shows what score you can get with no skill.

- asked: |
    What is the larger class?
    which class is larger
    how do i find the bigger class
    what does majority class mean
    larger by truth or by prediction
    is the larger class the longer row
    do i use the delivered total or the genuine total
    Is the majority determined from the actual labels or the decisions?
    is it the biggest cell
  answer: >-
    It is the class that more of the cases really belong to. Count by the truth, whatever the model
    decided, so include that class's cases under both decisions.

- asked: |
    Is the larger class always the negative one?
    is the lazy guess always no
    what if theres more spam than genuine
    can the positives be the majority
    is baseline just 1 minus prevalence
    Does the baseline still apply when positives predominate?
    this time most of them are positive
    why guess positive here
  answer: >-
    Either class can be the larger. If most cases are positive, the lazy guess says positive every
    time. The baseline is the prevalence or 1 minus it, whichever is greater.

- asked: |
    How do I work out the baseline?
    whats the formula for the baseline
    how do i score the lazy guess
    which numbers do i need for the baseline
    majority count over n?
    Could you outline the calculation of the baseline?
    how many would the lazy one get right
    where does the baseline number come from
  answer: >-
    Count how many cases are really in each class. The lazy guess gets all of the larger class right
    and the rest wrong, so divide that class's size by the total.

- asked: |
    Why is the baseline not 50%?
    is guessing not fifty fifty
    why not flip a coin
    should the baseline be a half
    isnt chance level 0.5 for binary
    Surely anything above one half is better than chance?
    two options so its 50 50
    why always the same guess instead of random
  answer: >-
    A coin is right half of the time. Always naming the larger class does better whenever the
    classes differ in size, so that is the score to beat.

- asked: |
    Why guess the larger class?
    why not guess the smaller class
    why not always say spam
    what if i guess in proportion to the classes
    would a stratified random guess do better
    Is the majority rule provably the best uninformed strategy?
    why not mix the guesses up
    why the bigger one
  answer: >-
    A blind guess is right as often as the class that it names turns up. So each guess of the
    smaller class has a worse chance, and no mixture beats always naming the larger.

- asked: |
    Does the baseline depend on the model?
    do i use the predictions for the baseline
    why does the baseline ignore the filter
    does it matter what was blocked for the baseline
    if i retrain does the baseline move
    Is the baseline a property of the data alone?
    is the baseline always the same number
    why did the baseline change from last time
  answer: >-
    The baseline depends only on how many cases are really in each class. Every model on the same
    cases has the same baseline, and a different mix of cases has a different one.

- at: [accuracy/baseline-symbols]
  asked: |
    Do I need the 75%?
    where does the 75% come from
    is the baseline the 75
    what do i do with 75 percent
    is 0.75 an input here
    Does the stated accuracy enter into the calculation?
    is 75% good
    75 sounds ok to me
    is this the same filter as before
  answer: >-
    The 75% is this new filter's own accuracy, from 15 right out of 20. You do not need it to find
    the baseline. Compare the two afterwards, to see whether it is good.

- asked: |
    How does the baseline differ from the accuracy?
    isnt the baseline just the accuracy
    why are there two percentages
    why do you keep telling me the baseline
    whats the point of a baseline
    why report majority class accuracy alongside
    Why must accuracy be set beside a baseline?
    what does score to beat mean
    which one is the models score
  answer: >-
    The accuracy is the model's score. The baseline is what you could score on the same cases with
    no model at all. Only the gap between them is to the model's credit.

- asked: |
    How can a model lose to a lazy guess?
    how can it lose to a lazy guess
    how can a model be worse than guessing
    how can accuracy be below the baseline
    trained model under the dummy, is that a bug
    How can a classifier be mostly right yet inferior to a constant rule?
    why is the baseline higher than the model
    doing nothing is better??
  answer: >-
    The lazy guess gets only the smaller class wrong. A model loses to it by making more errors than
    that class has cases, which is easy when that class is rare.

- asked: |
    Is a model below the baseline useless?
    so should we bin it
    why use it if guessing is better
    but it catches some and the lazy one catches none
    would you ever ship a sub-baseline model
    Is the comparison not unfair, since the lazy rule detects nothing?
    so the scanner is pointless
    should the bank just approve everything
  answer: >-
    It may still be useful. The lazy guess never finds a case of the smaller class, and finding
    those can be worth many errors. Accuracy can't show that, as it counts every error the same.

- asked: |
    Why does the baseline rise when positives are rare?
    why do rarer positives give a higher baseline
    why does the lazy filter score so high
    how can doing nothing get such a big score
    more skew means higher baseline?
    Why should rarity make a trivial rule look impressive?
    less spam means a higher baseline?
    what if only one in a million is positive
  answer: >-
    Saying no to everything is wrong only on the positives. The fewer of them there are, the less
    often it is wrong. This holds as long as they are the smaller class.

- at: [accuracy/judge]
  asked: |
    Where do 13.4% and 86.6% come from?
    how did you get 86.6
    what is the 13.4
    is it 100 minus 13.4
    do i need the 86.6 for the fraud question
    are the spam figures relevant to the payments
    How were the provider's two percentages derived?
    what does elsewhere mean
  answer: >-
    Of the provider's 5,572 messages, 747 are spam, which is 13.4%. Delivering everything is right
    on the other 86.6%. The fraud question is a separate story, with its own numbers.

- at: [accuracy/judge]
  asked: |
    What does “approving everything” mean?
    what does approve mean for a payment
    what is a fraud detector
    approve all = always predict not fraud?
    is approving like delivering
    Which is the positive class among the payments?
    what would the lazy guess be for fraud
    who approves the payments
  answer: >-
    A fraud detector stops the payments that it suspects, and approves the rest. Fraud is the
    positive class. Approving everything is the lazy guess that no payment is a fraud.

- at: [accuracy/judge]
  asked: |
    How do I use the 1 in 100?
    what does 1 payment in 100 mean
    theres no table this time
    dont i need the matrix
    prevalence is 1%, then what
    How is one to proceed without any counts?
    how many payments are there
    what do i compare the 98 with
  answer: >-
    Picture 100 payments, of which one is a fraud. Count how many a lazy guess would get right, and
    compare that with the detector.

- at: [accuracy/judge]
  asked: |
    Isn't 98% a high score?
    98 sounds really good
    thats nearly perfect
    98% of what
    only 2% error, whats the catch
    Most people would regard 98 per cent as excellent.
    what does 98% accurate mean
    id be happy with 98 in an exam
  answer: >-
    It means that 98 of every 100 payments are judged right. Whether that is impressive depends on
    what a guess with no skill would score, so work that out first.

- asked: |
    Does accuracy say how many positives are caught?
    how many frauds does it catch then
    is accuracy the share of spam it blocks
    can you tell what it missed from accuracy
    can i get the detection rate from accuracy
    Can the errors in each class be recovered from the accuracy?
    what does accuracy hide
    can two models with the same accuracy be different
  answer: >-
    Accuracy pools both classes, so it does not say how the errors split between misses and false
    alarms. For that you need the matrix, or precision and recall.

- asked: |
    How far above the baseline is good?
    how much above the baseline is good
    by how much should it beat the baseline
    is just beating the baseline enough
    is 2 points over baseline meaningful
    What margin over the baseline would you consider satisfactory?
    it only just beats it
    how do i measure the improvement over guessing
  answer: >-
    There is no fixed margin. Compare the errors: going from 90% to 95% halves them. Whether that is
    enough depends on what each error costs.

- asked: |
    What is a good accuracy?
    is 90% good
    whats a pass mark for accuracy
    is that a good score
    my model gets 95% accuracy, can i ship
    Is there an accepted standard for accuracy?
    how high should it be
    is higher always better
  answer: >-
    No figure is good everywhere. 90% is strong when the classes are even, and below a lazy guess
    when 95% of cases are in one class. Start from the baseline, and then ask what the errors cost.

- asked: |
    When is accuracy the right metric?
    so is accuracy useless
    why learn it if its misleading
    why does everyone use accuracy
    when is it ok to report accuracy
    Under what conditions is accuracy an adequate summary?
    should i ever trust it
    is it fine on balanced data
  answer: >-
    It is simple, and it works well when the classes are of similar size and the two errors cost
    about the same. Otherwise, report other metrics with it.

- asked: |
    What should I use when one class is rare?
    whats better than accuracy
    what do i use instead
    my data is 99% negatives
    metric for imbalanced classes
    Which measure would you recommend for a rare condition?
    how do you judge the fraud detector then
    how do we fix this problem with accuracy
  answer: >-
    Look at the rare class directly. Precision says how many alarms are real, and recall says how
    many positives are found. They come next, and balanced accuracy comes later.

- asked: |
    What is the accuracy paradox?
    why is accuracy misleading
    how can a high accuracy be bad
    so accuracy can lie
    why does class imbalance inflate accuracy
    Is this what the literature calls the accuracy paradox?
    the true negatives swamp everything
    its mostly just counting the easy ones
  answer: >-
    When one class is far larger, accuracy mostly measures how that class is handled. A model can
    then score very well while getting the whole of the smaller class wrong.

- asked: |
    Does accuracy treat both errors the same?
    isnt missing a fraud worse than a false alarm
    does it care which mistake it makes
    some mistakes are worse than others
    can i weight FP and FN differently
    Does accuracy not presuppose equal costs of error?
    a missed crack should count more
    seems unfair that each error counts one
  answer: >-
    Each error costs accuracy the same amount, whichever kind it is. When one kind is far worse,
    count them apart or give each a price. A later lesson covers costs.

- asked: |
    What if the classes are the same size?
    what if theres no larger class
    whats the baseline if its half and half
    what if its a tie
    baseline on a balanced set
    What becomes of the baseline when the classes are equal?
    whats the lowest the baseline can be
    can the baseline be under 50
  answer: >-
    With two equal classes, either guess scores 50%. That is the lowest that the baseline can be
    with two classes.

- asked: |
    Should I balance the test set?
    why not test on equal amounts of each
    just use half spam half genuine
    can i downsample the negatives for eval
    would oversampling fix accuracy
    Would an artificially balanced sample not remove the difficulty?
    make the classes even then
    i rebalanced my data, which baseline applies
  answer: >-
    That makes the baseline 50%, but the accuracy then describes a mix that you may never meet. It
    is better to test on the real mix, and report how each class is handled.

- asked: |
    Can I compare accuracies from different data?
    is the spam filter better than the fraud one
    which of these models is best
    accuracy dropped on a new dataset, same model
    does the class mix change accuracy
    Are accuracies from different studies comparable?
    this one scored lower than the last one, is it worse
    would it get the same score somewhere else
  answer: >-
    Accuracy depends on the mix of classes and on how hard the cases are, as well as on the model.
    Compare models on the same cases, and give the baseline too.

- asked: |
    Does it matter which class is positive for accuracy?
    do i need the positive class here
    why tell me the positive class
    what if i swap positive and negative
    is accuracy symmetric in the labels
    Is the baseline affected by relabelling the classes?
    does it matter if i mix up fp and fn
    if i flip the classes do i get the same accuracy
  answer: >-
    It makes no difference to accuracy or to the baseline. Right is right, whichever class you call
    positive. It will matter for precision and recall.

- asked: |
    What would an accuracy of 0 or 100% mean?
    can accuracy be 100%
    what if it gets everything wrong
    can accuracy be under 50
    my model scores 1.0, suspicious?
    What is the range of accuracy?
    could you just flip a really bad model
    whats the worst possible accuracy
  answer: >-
    100% means no errors, which on real data is worth checking for leaked answers. 0 means that
    every case is wrong. With two classes, reversing every decision turns an accuracy of 20% into
    80%.

- asked: |
    How does this work with more than two classes?
    what if there are three classes
    baseline for ten categories
    multiclass accuracy
    is it the diagonal over the total
    Does the definition generalise to several classes?
    my classifier has 5 labels
    what does the lazy guess do with lots of classes
  answer: >-
    Accuracy is still the number right divided by the total. The baseline is still the share of the
    largest class, which can now be well under 50%.

- asked: |
    How do I get accuracy and the baseline in scikit-learn?
    how do i do this in python
    accuracy_score?
    is there a dummy classifier
    what does model.score return
    Which functions should my students call for the baseline?
    code for majority baseline
    sklearn accuracy
  answer: >-
    Use accuracy_score(y_true, y_pred). A classifier's score method gives accuracy too. For the
    baseline, fit DummyClassifier(strategy="most_frequent") and score it on the same test cases.

- asked: |
    Is the lazy guess the only baseline?
    are there other baselines
    shouldnt we compare with a human
    we use the current prod model as baseline
    is this the no information rate or ZeroR
    Does baseline not usually denote a simple rival model?
    why is it called baseline
    is null accuracy the same thing
  answer: >-
    A baseline is any simple score to measure from. This one is also called the no-information rate.
    In real work, compare with a simple rule and with the present system too.

- asked: |
    Could the gap over the baseline be luck?
    is 20 messages enough
    how reliable is the accuracy
    could it just be a fluke
    is the difference statistically significant
    Should a confidence interval accompany the accuracy?
    would it be the same on other messages
    error bars on accuracy
  answer: >-
    With few cases it could. Out of 20, one case moves the accuracy by 5 points. Larger tests are
    steadier, and a later lesson gives the margin of error.

- asked: |
    Is accuracy the same as precision?
    accuracy vs precision
    dont accurate and precise mean the same
    is this like accuracy in physics
    people at work say accuracy for everything
    Does the term differ from its everyday sense?
    is it the dartboard thing
    how is precision different
  answer: >-
    They are different metrics here. Accuracy is the share of all decisions that were right.
    Precision, in the next lesson, judges only the positive predictions.

- asked: |
    Is accuracy the average of the two classes' scores?
    can i work out each class and average them
    do i do each row separately
    is it the mean of recall and specificity
    accuracy as a weighted average
    Can accuracy be decomposed by class?
    is this the same as balanced accuracy
    does each class count equally
  answer: >-
    It is a weighted average: the share right in each class, weighted by that class's size. So the
    larger class has more say. The plain average is called balanced accuracy.

- at: [accuracy/running]
  asked: |
    Is this spam filter any good?
    that seems really high
    only one genuine message blocked
    but 58 spam still got through
    how does it do against the dummy
    Does this filter improve materially on the lazy rule?
    is this one better than guessing
    does this one lose to the lazy guess too
  answer: >-
    It does far better than the lazy guess, which would deliver all 747 spam messages. Nearly all of
    this filter's errors are missed spam, which accuracy alone would not tell you.

- asked: |
    Which cells are the right predictions in this layout?
    is it always the diagonal
    which two boxes do i add
    where are tp and tn now
    sum the diagonal even if transposed?
    Does the layout alter which cells are correct decisions?
    which ones did the scanner get right
    no labels, which are the correct ones
  answer: >-
    For each true class, find the decision that suits it, and read the cell where the two cross.
    Those two cells are TP and TN, and they always lie on a diagonal.

- at: [good-accuracy]
  asked: |
    How do I do this without a matrix?
    theres no table
    i only have two numbers
    they dont say how many negatives
    no TP or TN given
    Can the baseline be found from the class counts alone?
    how do i get the other class
    do i subtract first
  answer: >-
    The baseline needs only the sizes of the two classes. Take the positives from the total to get
    the negatives, and see which class is larger.

- at: [good-accuracy]
  asked: |
    How do I decide whether it is good here?
    what does good here mean
    what do i compare it to
    they look almost the same
    compare counts or percentages
    By what criterion am I to judge this accuracy?
    what if its a draw with the baseline
    why does the option say perhaps and not yes
  answer: >-
    Compare how many the model got right with the size of the larger class. Beating that is only a
    start, since accuracy does not say which errors remain. Matching it shows no gain in accuracy.

- asked: |
    What is the main point of this lesson?
    sum it up
    what should i remember
    so always check the baseline first
    tldr accuracy
    Could you summarise the lesson for my notes?
    whats the takeaway
    easy way to remember accuracy
  answer: >-
    Accuracy is right over all. Before you are impressed by it, work out what always guessing the
    larger class would score.

- asked: |
    What comes after accuracy?
    whats the next lesson
    what do we learn after this
    is there more than accuracy
    which metric is next
    Which topic follows the baseline?
    where is this heading
    when do we get to precision
  answer: >-
    Precision is next: how far to trust a positive prediction. Then comes recall: how many of the
    positives are found.

- asked: |
    How would I teach accuracy and its baseline?
    what do students get wrong about accuracy
    whats the usual mistake
    how do i explain this to my boss who loves accuracy
    good example to show accuracy misleads
    Is there a classroom demonstration of the baseline?
    common misconceptions here
    how do i get this across to beginners
  answer: >-
    Offer a test for a rare disease that is right 999 times in 1,000, and then reveal that it always
    says “healthy”. The usual slips are to leave out TN, and to take 50% as the baseline.

- at: [accuracy/judge]
  picks: "less accurate than approving"
  asked: |
    It is less accurate than approving everything.
    its worse than doing nothing
    just saying not fraud gets 99
    letting them all through would score higher
    below the majority baseline
    It falls short of the 99 per cent that a lazy guess achieves.
    the lazy guess beats it
    98 is under 99 so it loses

- at: [accuracy/judge]
  picks: "catches about 98"
  asked: |
    It catches about 98 of every 100 frauds.
    it finds nearly all the frauds
    it gets 98% of the fraud
    it only misses 2 frauds in 100
    detection rate is 98%
    It identifies almost every fraudulent payment.
    most frauds get caught
    it stops 98 out of 100 scams

- at: [accuracy/judge]
  picks: "far more accurate"
  asked: |
    It is far more accurate than a lazy guess.
    its way better than guessing
    98 is much higher than 50
    it beats the lazy one easily
    well above baseline
    It comfortably outperforms any naive rule.
    its really good, no guess could do that
    98 beats 86.6 so its better

- at: [good-accuracy]
  picks: "beats the baseline"
  asked: |
    Perhaps, since it beats the baseline.
    its better than guessing
    yes its higher than the lazy one
    maybe, it gets more right
    above baseline
    It exceeds the score of the majority rule.
    good, it wins
    it does better than always saying the same

- at: [good-accuracy]
  picks: "equals the baseline"
  asked: |
    No, it only equals the baseline.
    its the same as guessing
    no its a tie
    exactly what the lazy one gets
    matches baseline, zero lift
    It is identical to the score of the majority rule.
    the two numbers are equal
    no better and no worse

- at: [good-accuracy]
  picks: "falls below the baseline"
  asked: |
    No, it falls below the baseline.
    its worse than guessing
    no its lower than the lazy one
    the lazy guess gets more right
    under baseline
    It is inferior to the majority rule.
    bad, it loses
    it does worse than always saying the same
