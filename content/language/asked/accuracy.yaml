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
    which dots count as right
    do the white ones at the bottom count as right even though nothing was blocked
    why do we add TP and TN
    why are true negatives counted, the filter didnt do anything
    is passed and sound a right one
    rejected and cracked sounds bad, why does that count as correct
    i only used 689 on top, why do i need the other number
    why isnt it 4 out of 5
    i counted the black ones and got 6, is that not it
    so right means black on top and white on the bottom
  answer: >-
    A prediction is right when it matches the truth. That covers the positives that were flagged,
    and also the negatives that were left alone. Count both, whether the outcome is good news or
    bad.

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
    is the number of cases all 20 or just the blocked
    what is total, which of the totals
    ive got 17 right but i dont know what to divide by
    the formula says total but my notes say N, same thing?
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
    Is accuracy simply one minus the error rate?
    can i count the wrong ones and take them away
    what happened to the 58 and the 1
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
    how did 3/5 turn into 60%
    where did the 3 out of 5 come from, its not in the picture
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
    do you want a fraction or a percent
    you wrote it three ways, 3/5 and 0.6 and 60%, are they all the same
    do i need to simplify the fraction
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
    how is it a guess if it never changes
    does always guessing mean block everything or deliver everything
    is lazy filter a real technical term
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
    what does larger class mean
    do i count all the white ones in both rows
    i put 13 out of 20 because the delivered row is bigger
    the biggest number is 2,628 so is that the larger class
    for the baseline do i want the totals at the side or the bottom
    do i use 2977 or 2663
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
    what if the positives are the common ones
    is the larger class always the negative one
    so the lazy door just lets everybody in? thats not much of a lock
    is the baseline just the percent of genuine messages
  answer: >-
    Either class can be the larger. If most cases are positive, the lazy guess says positive every
    time, however silly that would be. The baseline is the share of cases in whichever class is
    larger.

- asked: |
    How do I work out the baseline?
    whats the formula for the baseline
    how do i score the lazy guess
    which numbers do i need for the baseline
    majority count over n?
    Could you outline the calculation of the baseline?
    how many would the lazy one get right
    where does the baseline number come from
    why dont i need the inside numbers for the baseline
    so for the baseline i pretend the filter isnt there and just look at the colours
    what's this baseline thing, you haven't explained it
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
    shouldnt the baseline be 50% like flipping a coin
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
    why guess the larger one and not the smaller
    Would guessing at random in proportion to the classes do any better?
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
    why did the baseline change from 70 to 80
    Does the baseline depend on the model at all?
    why does the baseline use y_true and not y_pred
    how can 95% be below the baseline when 85% was above it earlier
  answer: >-
    The baseline depends only on how many cases are really in each class. Every model on the same
    cases has the same baseline, and it can change when the mix of cases does.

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
    whats the 75% for, do i need it
    75% sounds decent to me, thats a pass in any exam
    i did 15/20 and it said no, isnt that the accuracy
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
    what do you mean score to beat
    why tell me the baseline when i only asked about accuracy
    whats the difference between the accuracy and the baseline, they're both out of 20
    what does set it beside mean
    what does it mean by means little
    A filter that ignores its input is hardly a classifier. Why is it a fair comparison?
  answer: >-
    The accuracy is the model's score. The baseline is what you could score on the same cases with
    no model at all. An accuracy shows skill only as far as it beats that, so compare the two.

- asked: |
    How can a model lose to a lazy guess?
    how can it lose to a lazy guess
    how can a model be worse than guessing
    how can accuracy be below the baseline
    trained model under the dummy, is that a bug
    How can a classifier be mostly right yet inferior to a constant rule?
    why is the baseline higher than the model
    doing nothing is better??
    so the filter is worse than doing nothing??
    how can a trained model end up below a constant guess
    what does lose to a lazy guess mean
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
    but it caught 3 of the 4 spams and the lazy one catches none, so how is lazy better
    so should the bank just turn the detector off
    this one's below baseline as well, are all these models rubbish
    it finds 94 of 114 cracks, I'd take that over the baseline any day
    The detector is worse on accuracy yet might be more useful. Is that not a contradiction?
    if its under the baseline why would the shipyard keep using it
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
    why does rarer make the baseline higher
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
    where is 13.4% from
    13.4 and 86.6 add to 100, is that a coincidence
    it says elsewhere, so is this nothing to do with the spam numbers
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
    what does approving everything mean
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
    there's no table, how am i supposed to work it out
    i dont see how you get a baseline from just 1 in 100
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
    how can 98 percent be bad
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
    does 85% mean it catches 85% of spam
    so how many frauds does it actually catch
    can two models have the same accuracy and be totally different
    what do you mean it mixes the two classes
    cant i tell from accuracy how it does on the unreliable ones
    i picked b, why doesnt accurate mean catches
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
    how much does it have to beat it by
    that's only 12 points over doing nothing
    is going from 98 to 99 a big deal
    what accuracy would it need to be any good here
    it's only a tiny bit above the baseline, does that count as beating it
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
    is 85% good
    91.6 is an A grade, how is that not good
  answer: >-
    No figure is good everywhere. 90% may be strong when the classes are even, and below a lazy
    guess when 95% of cases are in one class. Start from the baseline, and then ask what the errors
    cost.

- asked: |
    When is accuracy the right metric?
    so is accuracy useless
    why learn it if its misleading
    why does everyone use accuracy
    when is it ok to report accuracy
    Under what conditions is accuracy an adequate summary?
    should i ever trust it
    is it fine on balanced data
    when is it actually ok to use accuracy
    if its so flawed why did we learn it first
    why do companies advertise accuracy if its so misleading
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
    if accuracy cant show that what can
    what should I report alongside it
    my model gets 99.5% on imbalanced data, should I be worried
    whats balanced accuracy, is that the fix
  answer: >-
    Look at the rare class directly. Precision says how many alarms are real, and recall says how
    many positives are found. Balanced accuracy gives each class an equal say. Each has a lesson to
    come.

- asked: |
    What is the accuracy paradox?
    why is accuracy misleading
    how can a high accuracy be bad
    so accuracy can lie
    why does class imbalance inflate accuracy
    Is this what the literature calls the accuracy paradox?
    the true negatives swamp everything
    its mostly just counting the easy ones
    Most of that score comes from the true negatives, does it not?
    Is this what is known as the accuracy paradox?
    why is accuracy so high when most of the alarms are false
    what do i write if it asks for a disadvantage of accuracy
    how can accuracy be high if it misses nearly everything
    nearly all of that is just the 9,977 normal logins, the attacks barely register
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
    blocking a real message is worse than missing spam but this counts them the same
    a missed fraud costs us far more than a false alert, can accuracy be weighted for that
    it got three wrong, two one way and one the other, does that matter for accuracy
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
    what if both classes are the same size
    can the baseline ever be under half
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
    could I just rebalance the test set and then use accuracy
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
    Can I compare the scanner's accuracy with the monitor's?
    if the spam doubled would the accuracy change even with the same filter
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
    does it matter that spam is the positive class for this
    if I mix up FP and FN does accuracy change
    Is the accuracy unchanged if the positive class is swapped?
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
    can it be more than 100
    if it's 10% accurate can I just flip the predictions
    is 100% accuracy possible or does that mean a bug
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
    how does this work with more than two classes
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
    is this the same as DummyClassifier most_frequent
    how do I compute it in sklearn
    does model.score give accuracy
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
    I have seen this called the no-information rate. Is it the same?
    at work baseline means the previous model, is that different
    we'd normally benchmark against a simple logistic regression, is majority class too weak
    What accuracy does a human achieve, and should that be the benchmark?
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
    is 20 messages enough to say anything
    what's the margin of error on that
    How would one test whether the gap over the baseline is significant?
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
    is accuracy the same as precision, they sound the same
    In metrology accuracy means closeness to the true value. Is that related?
    This is what everybody means by accuracy in ordinary speech, is it not?
  answer: >-
    Accuracy and precision are different metrics here, and neither has its laboratory sense.
    Accuracy is the share of all decisions that were right. Precision judges only the positive
    predictions.

- asked: |
    Is accuracy the average of the two classes' scores?
    can i work out each class and average them
    do i do each row separately
    is it the mean of recall and specificity
    accuracy as a weighted average
    Can accuracy be decomposed by class?
    is this the same as balanced accuracy
    does each class count equally
    Is accuracy a weighted average of the accuracy on each class?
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
    98.9 sounds amazing, is there a catch
    ok so this one does beat the lazy guess, so is it a good filter then
    1.1% wrong is still 59 messages, at scale that's a lot of angry users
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
    is it just the diagonal over everything
    now that it's flipped i cant tell which two boxes are the right ones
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
    it doesnt tell me how many werent planets
    they only gave the number of positives, is that really enough for a baseline
    is the baseline 207 over 2467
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
    why only perhaps if it beats the baseline
    i got the baseline but now i dont know what to compare it with
    what would make it a definite yes instead of perhaps
  answer: >-
    Compare how many the model got right with the size of the larger class. Beating that is only a
    start, since accuracy does not say which errors remain. Matching it shows no gain in accuracy.

- at: [accuracy]
  asked: |
    What is the main point of this lesson?
    sum it up
    what should i remember
    so always check the baseline first
    tldr accuracy
    Could you summarise the lesson for my notes?
    whats the takeaway
    easy way to remember accuracy
    what is the takeaway from all this
    so i should never trust an accuracy number by itself
    ok so work out accuracy, work out baseline, compare. is that the whole method
    how do i remember the formula
  answer: >-
    Accuracy is the number right divided by the number of cases. Before you are impressed by it,
    work out what always guessing the larger class would score.

- at: [accuracy]
  asked: |
    What comes after accuracy?
    whats the next lesson
    what do we learn after this
    is there more than accuracy
    which metric is next
    Which topic follows the baseline?
    where is this heading
    when do we get to precision
    what is precision and why do we need it next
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
    how do I explain to my boss that 95% isnt good
    I have ten minutes for this in a lecture. What example would you lead with?
    Does the same trap arise with screening tests for rare diseases?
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
    waving every payment through would get 99, so it's worse than that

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
    it finds 98 out of 100 frauds, thats what accurate means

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
    98% is nearly perfect so it must beat guessing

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
    its higher than the baseline so it might be ok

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
    same as the lazy guess so no better than nothing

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
    its under what you'd get by always guessing so no

- at: [accuracy/symbols]
  asked: |
    How is the number right found from the dots?
    how did you count the right ones
    what did you add to get the top
    where's the numerator from
    Could you show how the correct cases were tallied?
    i got a different number right
    which dots did you add up
    where did 17 come from
  answer: >-
    Count the filled dots in the blocked row, and the hollow dots in the delivered row. Add those
    two counts.

- at: [accuracy/symbols]
  asked: |
    Where does the baseline under my answer come from?
    how did you get 70
    whats the 70 percent
    why is there a second percent in the reply
    majority rate here is from what?
    A baseline is quoted before it has been defined.
    what does always guessing the larger class give here
    where does the 70% come from
  answer: >-
    Of these 20 messages, 14 are genuine. Saying “genuine” every time would get those 14 right,
    which is 70%. The next screen explains why that matters.

- asked: |
    What does an accuracy mean in plain words?
    so its like a score out of 100
    how do i say it in a sentence
    is it P(correct)?
    How should an accuracy be interpreted?
    so its just how often its right
    what does 90% accurate actually mean
    so its just like a mark on a test
    Is it fair to read it as the probability that a random prediction is correct?
  answer: >-
    It is like a mark in a test: 90% means that 9 decisions in 10 were right. It also estimates the
    chance of being right on a new case, drawn at random from the same mix.

- asked: |
    How does the lazy guess know which class is larger?
    isnt it cheating to know the bigger class
    who tells the lazy one what to guess
    is picking the majority from test labels leakage
    On which sample should the majority class be determined?
    it has to look at something to know whats common
    what if the larger class is different in the test
    how does the lazy filter know which class is bigger
    should the majority class come from train or test
  answer: >-
    In practice it takes the larger class from the training cases, which is nearly always the same
    one. Here we just use the cases in front of us.

- at: [accuracy/running]
  asked: |
    Which numbers make the top of the fraction?
    where did the top number come from
    what did you add up there
    numerator is which two cells
    How was the numerator in the solution obtained?
    that number isnt in the table
    what goes in the brackets
    where did 5513 come from
  answer: >-
    The top is TP + TN. In this table, that is the 689 spam messages that were blocked plus the
    4,824 genuine ones that were delivered.

- asked: |
    How do I set out the accuracy sum?
    do i add first or divide first
    why are there brackets
    is tp+tn/total the same without parens
    Does the order of operations matter in this formula?
    which way round do i divide
    do i halve tp plus tn
    do i need the brackets
    can i write it as TP+TN over TP+TN+FP+FN
    i always divide the wrong way round, which goes on top
    Why is it the sum of the two and not their average?
  answer: >-
    Add TP and TN first, which gives the number right. Then divide by all four cells together. Keep
    the brackets, as in (TP + TN) / total, or only TN gets divided.

- asked: |
    What are TP and TN again?
    remind me what the letters are
    whats a true negative again
    TP/TN refresher?
    Would you restate the four abbreviations?
    what do fp and fn mean
    i dont remember the last lesson
    i forgot what TP and TN are
  answer: >-
    TP is the positives that were flagged, and TN is the negatives that were left alone. Those are
    the right decisions. FP is the false alarms, and FN is the misses.

- asked: |
    Which cases should accuracy be measured on?
    what does not seen before mean
    why do they have to be new messages
    is this held-out accuracy
    Should accuracy be reported on the training or the test set?
    my training accuracy is higher, can i use that
    does it matter if it saw them already
    why does it keep saying it had not seen them before
    train accuracy or test accuracy, which do I quote
  answer: >-
    Use cases that the model was not trained on. It may have memorised its training cases, so its
    accuracy on those tends to be too good.

- asked: |
    Are these figures realistic?
    are these real numbers
    is fraud really that common
    which dataset is the 5,572 from
    Are these examples drawn from real systems?
    do real models score like this
    did you make this up
    is this real data
    is 1 in 100 realistic for fraud
  answer: >-
    Treat them as teaching examples, though the pattern is real. Card fraud is usually far rarer
    than 1 payment in 100, which makes accuracy even less help.

- at: [accuracy/judge]
  asked: |
    What are the 2% that it gets wrong?
    are the mistakes missed frauds
    what kind of errors are the other 2
    is the 2% FP or FN
    How can the errors outnumber the frauds?
    does it miss 2 in 100 frauds
    can it be wrong about normal payments
    what are the 2% it gets wrong
    how can it make 2 mistakes in 100 when theres only 1 fraud in 100
  answer: >-
    They are frauds that it approved and genuine payments that it stopped, added together. We are
    not told the split. Only 1 payment in 100 is a fraud, so at least half of the errors are false
    alarms.

- at: [accuracy/judge]
  asked: |
    Could it be 98% accurate whatever it catches?
    could it catch none of the frauds
    might it still get all the fraud
    what range of recall fits 98% here
    Is the figure compatible with detecting no fraud at all?
    whats the best and worst it could be doing
    could it be a good detector anyway
    Could the detector catch every fraud and still be only 98% accurate?
  answer: >-
    In 100 payments, it could catch the one fraud and stop two genuine payments. Or it could miss
    the fraud and stop one genuine payment. Both make two errors, so both score 98%.

- asked: |
    How uneven must the classes be for accuracy to mislead?
    how rare is rare
    what counts as imbalanced
    is 70/30 imbalanced enough to worry
    At what ratio does accuracy cease to be informative?
    what does imbalanced mean
    is there a cutoff for uneven classes
    how imbalanced does it have to be before accuracy is useless
    what does rare mean here, how rare
  answer: >-
    Classes are imbalanced when one is much larger, and there is no sharp line. At 60 to 40 it
    matters little. At 99 to 1, the whole smaller class is worth just one point of accuracy.

- at: [accuracy/variant-baseline, accuracy/variants]
  asked: |
    Do I need both the accuracy and the baseline here?
    is this model above its baseline
    which of the two is it asking for
    do I submit one number or both
    Am I expected to make the comparison in this exercise?
    should i check if it beats the lazy one
    do i give two answers
    does the reader beat its baseline
    do i have to work out the baseline every time too
  answer: >-
    Give just the one that the question names. To compare them for yourself, see whether TP + TN is
    more than the size of the larger class.

- asked: |
    What would an exam ask about accuracy?
    what comes up in tests on this
    give me a typical homework question
    common interview question on accuracy?
    Can you suggest an assessment item on the baseline?
    what should i revise for accuracy
    how do examiners catch you out on this
    How would you set an exam question that catches the usual misconception?
  answer: >-
    A favourite gives a matrix with a rare class, and asks for the accuracy and whether it is good.
    A full answer works out the baseline, compares the two, and says which errors remain.

- asked: |
    How does the threshold affect accuracy?
    does making it stricter change the accuracy
    can i get more accuracy by blocking more
    should I tune the cutoff for accuracy
    Is one half the optimal threshold for accuracy?
    does one model have only one accuracy
    what cutoff gives the best accuracy
    does accuracy depend on the threshold
    Is there a threshold at which accuracy is greatest?
  answer: >-
    Moving it trades misses against false alarms, so accuracy can go either way. It is highest where
    the two together are fewest. If the scores are trustworthy chances, expect that near 0.5.

- asked: |
    Are models trained to maximise accuracy?
    does the model learn by accuracy
    whats the difference between loss and accuracy
    why optimise cross entropy instead
    Why is accuracy unsuitable as a training objective?
    my loss goes down but accuracy doesnt move
    is loss the same as error
    Why do we not train the model on accuracy directly?
  answer: >-
    Most are not. Accuracy moves in jumps, only when a decision flips, so it gives training little
    to follow. Models usually reduce a smooth score instead, such as log loss.

- asked: |
    What is top-5 accuracy?
    what does top 1 mean
    top-k accuracy?
    what if it gets several guesses
    Image papers report top-five figures. What are those?
    does second best count as right
    is top 1 just normal accuracy
    whats top-5 accuracy
  answer: >-
    With many classes, top-5 accuracy counts a case as right if its true class is among the model's
    five best guesses. Top-1 is ordinary accuracy.

- asked: |
    How do I get accuracy from two lists?
    do i count the matches
    do matching zeros count as right
    mean of y_true == y_pred?
    How is accuracy computed from paired labels and predictions?
    how do i do it from a list and not a table
    do i need to make the matrix first
    do i just count where the two lists match
    do the 0 and 0 pairs count
    how do i get the baseline from the lists
    the lists are hard to line up, is there a trick
  answer: >-
    Go through them pair by pair, and count where the prediction matches the truth, 0 with 0 as well
    as 1 with 1. Divide by the number of pairs. For the baseline, count only the commoner class in
    the true list.

- at: [good-accuracy]
  asked: |
    What do the class names in this story mean?
    i dont know that word
    what does planetary mean
    does the domain matter for the baseline
    Need one understand the application to answer this?
    i dont get the story
    what is the other class called
    what does spurious mean
    what are planetary signals
  answer: >-
    They are just names for the two classes: the thing that the model seeks, and everything else. (A
    planetary signal is caused by a planet, and a spurious one is not.) For the baseline, only their
    sizes matter.

- asked: |
    Is a model that equals the baseline just guessing?
    same score so is it the lazy one
    does a tie mean it does nothing
    accuracy equals the majority rate, has it collapsed
    Does equality with the baseline imply a constant prediction?
    how can it get exactly the baseline
    why is my accuracy the same as the class share
    if it equals the baseline does that mean it's just guessing the same every time
  answer: >-
    It may be, so look at its matrix. But it also ties if it finds some of the smaller class, and
    gets just as many of the larger class wrong.

- asked: |
    Does accuracy have other names?
    is percent correct the same
    my notes say success rate
    is ACC the same as fraction correct
    Is this the overall proportion correctly classified?
    what else is accuracy called
    is overall accuracy something different
    my textbook calls it the classification rate, same thing?
  answer: >-
    It is also called overall accuracy, the proportion correct, or the correct classification rate.
    If a name is unclear, check that it means the number right over all the cases.

- asked: |
    Is the baseline the lowest possible accuracy?
    is baseline the minimum
    can you go under the baseline
    is it a floor on accuracy
    Is the baseline a lower bound for any classifier?
    does baseline mean the worst score
    so everything gets at least the baseline
    is the baseline the lowest score you can get
  answer: >-
    It is a mark to compare with, and not a floor. A model can score anything from 0 to 100%, so it
    can fall below the baseline.

- asked: |
    Is a high baseline good or bad?
    do i want the baseline to be high
    is a bigger baseline better
    what does a 99% baseline tell me
    What should one infer from a large baseline?
    does a high baseline mean the filter is good
    should i try to lower the baseline
    so higher baseline means harder to look good
    is a high baseline good or bad
  answer: >-
    It is neither, since it describes the cases and not the model. A high baseline means that one
    class is far larger, so a high accuracy comes cheaply and is hard to improve on.

- asked: |
    Why is my total too big?
    i added everything and got too much
    do i add the totals in as well
    am I double counting the margins
    Summing every figure gives a multiple of the sample size.
    my total doesnt match the corner
    which numbers do i leave out when adding up
    i added all the numbers in the table and got way more than 5,572
  answer: >-
    The row and column totals already contain the cells, so adding them counts cases again. Add only
    the four inner cells, or just read the corner.

- asked: |
    Can I score a model against its baseline in one number?
    is there one that takes off the guessing
    how much better than lazy is it as a percent
    chance-corrected accuracy?
    Is there a measure that adjusts accuracy for the baseline?
    is that what kappa does
    relative error reduction over the dummy?
    is there a way to score how much of the gap above baseline it closed
  answer: >-
    Divide the gain over the baseline by the room that there was: (accuracy - baseline) / (1 -
    baseline). Going from 90% to 95% gives a half. Kappa, in a later lesson, does likewise with a
    different guess.

- asked: |
    Will the accuracy stay the same over time?
    will it always be that accurate
    what if the spam changes
    accuracy is drifting in prod
    How long does a measured accuracy remain valid?
    do you have to test it again later
    does it get worse as it gets old
    would the accuracy be the same on next month's messages
  answer: >-
    It holds, give or take some luck, while new cases are like the test cases. If the cases or the
    mix of classes change, it can move. So measure again now and then, with the baseline.

- asked: |
    Does accuracy say how far to trust an alarm?
    if it blocks one is it that likely to be spam
    does 98% accurate mean 98% of flags are right
    is accuracy the hit rate on alerts
    Is accuracy the probability that a flagged case is positive?
    if a 99% accurate test says im ill am i ill
    can i believe it when it says fraud
    so if it's 98% accurate and it flags me, am I 98% likely to be a fraudster
  answer: >-
    Accuracy covers all the decisions, and with rare positives most of those are easy negatives.
    Most alarms can be false even when accuracy is high. Precision measures that.

- asked: |
    What should I ask when someone quotes an accuracy?
    an advert says 99% accurate, should i believe it
    how do i check a claim like that
    due diligence on a supplier's accuracy figure?
    How should students read a reported accuracy critically?
    the news said an ai is 95% accurate
    what do i need to know besides the percent
    a vendor quoted us 99% accuracy, what should I ask them
  answer: >-
    Ask how common each class was, which gives the baseline. Ask how many cases there were, and
    whether they were new to the model. Then ask for the confusion matrix.

- at: [accuracy/judge]
  asked: |
    Is there more than one lazy guess?
    what other lazy guesses are there
    what does any lazy guess mean
    which trivial strategies count
    Which uninformed rules are being referred to?
    is stopping every payment a lazy guess too
    does random count as lazy
    any lazy guess? is there more than one
  answer: >-
    A lazy guess is any that ignores the payment: always say fraud, always say genuine, or pick at
    random. The best of them always names the larger class, so test the detector against that one.

- asked: |
    What if my model always predicts the larger class?
    my model never flags anything
    it just says no to everything
    classifier outputs all zeros on skewed data
    Why do models trained on uneven classes ignore the rare one?
    how do i make it find the rare ones
    would class weights help
    my model just predicts the majority class for everything, how do I fix it
  answer: >-
    When one class is rare, the model's score for it may never reach the threshold. Try a lower
    threshold, or more weight for that class in training. Then judge it by precision and recall, as
    accuracy may fall.

- asked: |
    Does the baseline use the class that we care about?
    shouldnt it be the share of spam
    i used the positives for the baseline
    is baseline the positive rate
    Is the baseline not based on the class of interest?
    why not the rare ones, theyre the important ones
    i used the smaller group and it was wrong
    i did 740 over 3717 because fake is what we're worried about
  answer: >-
    It uses the larger class, whichever one we care about. It asks how high a score you could get
    without looking at the cases, and naming the smaller class would score less.

- asked: |
    Does beating the baseline prove that a model is good?
    its above the baseline so its fine?
    if it beats lazy can we use it
    above majority class = real signal?
    Is exceeding the baseline sufficient evidence of usefulness?
    so over the baseline is a pass
    is better than guessing the same as good
    does beating the baseline prove that it learned something
  answer: >-
    On enough new cases, it shows that the model has found some real pattern. It may still make too
    many of the costly errors, or lose to a simple rule.

- asked: |
    How do I get the number right from an accuracy?
    its 80% accurate on 50, how many right
    how many mistakes is that
    back out the error count from accuracy?
    Can the number of correct cases be recovered from the percentage?
    my homework gives the accuracy and wants the count
    how do i go from the percent to how many wrong
    can i work backwards from accuracy to how many it got right
  answer: >-
    Multiply the accuracy by the number of cases. For example, 80% of 50 cases is 0.8 × 50 = 40
    right, which leaves 10 wrong.

- asked: |
    Does accuracy work for predicted amounts?
    whats the accuracy of a price guess
    what if it predicts a number
    accuracy for regression?
    Is accuracy meaningful for a continuous outcome?
    does nearly right count
    is there partial credit for being close
    can accuracy be used for predicting prices
  answer: >-
    Accuracy needs classes, and counts each prediction as wholly right or wrong. For amounts, you
    measure how far off the predictions are. A later lesson covers that.
