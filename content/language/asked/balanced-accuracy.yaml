- asked: |
    What does it mean to score each class on its own?
    why split it into spam and genuine
    what is a class here
    is this just per class accuracy averaged
    In what sense is the measure balanced?
    why give the small class an equal say
    whats the idea behind it
    what does score each class on its own mean
    why score them separately
    what does each class counts the same mean
    what is balanced about it
    so its good at the genuine ones and bad at spam and we meet in the middle
  answer: >-
    Find the share that is right among the positives, and then among the negatives. Averaging those
    two gives a small class as much say as a large one.

- asked: |
    Why add the two rates and halve?
    what is a plain mean
    how do i take the mean
    why the average of the two
    What justifies an equal weighting of the two rates?
    where does the 2 come from
    is it just halfway between them
    why a plain mean and not harmonic
    why just average them here
    why divide by 2
    why halve it
    why do we halve it
    do i times them together or add them
  answer: >-
    There are two classes, and each gets half of the weight. The result lies halfway between the two
    rates, and is the accuracy that you would see if the classes were the same size.

- asked: |
    Why a plain mean here, when F1 uses a harmonic one?
    why not harmonic like f1
    what about the geometric mean
    is g-mean better
    Would a harmonic mean not punish a weak class more?
    why not multiply recall and specificity
    why is this average different from the f1 one
    couldnt we take the smaller of the two
    Why the arithmetic mean here when F1 uses the harmonic one?
    What about the geometric mean of the two instead?
  answer: >-
    The plain mean keeps a simple meaning: the accuracy on classes of equal size. Other means can be
    used. The geometric one, called G-mean, punishes a weak class harder, and is 0 if either rate is
    0.

- asked: |
    Why does it differ from the plain accuracy?
    why did the score drop so much from 0.8
    is balanced accuracy always smaller
    my balanced accuracy is above my accuracy is that a bug
    Under what conditions do the two accuracies coincide?
    what if the classes are the same size
    what does a big gap between them tell me
    why is it lower than the accuracy
    why is it different from accuracy
    can it be higher than accuracy
    when is it the same as accuracy
    is it always lower than normal accuracy
    When do the two measures coincide?
    Accuracy is 0.989 and this is 0.961. What does the gap tell me?
    Can balanced accuracy ever exceed plain accuracy?
    if it only got 59 wrong why isnt it nearer 0.99
    The recall and specificity are quite close here, so does balancing make much difference?
    why is it so much higher than the first filter
  answer: >-
    Accuracy leans towards the larger class. So balanced accuracy is lower when the model does worse
    on the smaller class, and higher when it does better there. They agree when the classes are the
    same size, or the two rates are equal.

- asked: |
    What is a guess that never changes?
    what does high accuracy for free mean
    what is a constant classifier
    what does delivers everything mean
    Is this the majority-class predictor?
    so the filter does nothing at all
    what does for free mean
    what does ignores the rare class mean
    does delivers everything mean it blocks nothing
    what is a guess that never changes
  answer: >-
    It is a model that gives the same answer to every case, such as a filter that blocks nothing. It
    is right on all of one class with no skill at all, and wrong on all of the other.

- at: [balanced-accuracy/each-class, balanced-accuracy/lazy, balanced-accuracy/running]
  asked: |
    What does it mean for the filter to get one right?
    is blocking spam the right outcome
    for genuine ones do i count the delivered
    which outcome is correct for each class
    What constitutes a correct decision on a genuine message?
    is a blocked genuine one wrong
    what does get it right mean for spam
    what is right for a genuine message
    does right mean blocked or delivered
    does getting spam right mean blocking it
  answer: >-
    The filter is right when it blocks a spam message, and when it delivers a genuine one.

- at: [balanced-accuracy/each-class]
  asked: |
    How do I read the picture?
    which dots are spam
    what do the hollow circles mean
    how many spam are there in total
    How should the two rows of symbols be interpreted?
    do i count both rows
    which symbols do i look at for each class
    why are they grouped in fives
    which dots are the spam it got right
    theres a white dot in the top row, is that one it got wrong
  answer: >-
    A filled symbol is spam, and a hollow one is genuine. The top row was blocked, and the bottom
    row was delivered. To score a class, count its symbols in both rows, and see how many are in the
    right row.

- at: [balanced-accuracy/each-class]
  asked: |
    Where does the 16 of 20 come from?
    how is the accuracy 0.8
    which 16 did it get right
    is the 16 the genuine messages
    Could you show how the accuracy of 0.8 arises?
    what does most of that comes from the genuine mean
    do i need the 0.8
    80% sounds fine to me
    where does 16 of 20 come from
    is the 16 the right answers or the genuine ones
    what does most of that comes from the genuine messages mean
    0.8 sounds pretty good so whats wrong with it
    so three spam got through and it still had 80 percent
  answer: >-
    The filter blocks 1 spam message and delivers 15 genuine ones, so 16 of its 20 decisions are
    right. Nearly all of that credit comes from one class. The 0.8 is only there for comparison.

- at: [balanced-accuracy/each-class]
  asked: |
    Didn't the missed spam count in the accuracy too?
    what does the missed spam now counts mean
    accuracy already included the misses
    why do 3 misses hurt so much more now
    In what sense were the missed messages not counted before?
    is a missed spam weighted more than a blocked genuine
    how much does each mistake cost in this score
    so errors on the small class count extra
    what does the missed spam now counts mean, didnt it count before
    Would blocking one more spam help more than unblocking that genuine one?
  answer: >-
    In the accuracy, each miss counted as just 1 of 20 messages. Now it is 1 of only 4 spam
    messages, in a class that carries half the score. So each miss weighs four times as much as a
    blocked genuine message.

- asked: |
    How do I find the recall and the specificity?
    i forgot what to divide by
    which cells go into the two rates
    is it out of all the messages or just that class
    Which totals serve as the two denominators?
    do i use 747 or 690
    where do i start with balanced accuracy
    how do i get it from the table
    do i need all four cells
    do i divide by 20 for the recall
    theres two in the top row so is it out of 2
    i cant remember what specificity is
    which numbers do i use for recall in this table
    is specificity the bottom row
    is it 4825 or 4882 on the bottom
    do i need the 5572 at all
    do i divide by 505 or 1068
    i got 15 out of 18 for specificity, why is that wrong
    i did 689 over 690 for the recall
    i got the recall but what goes on top for the other one
  answer: >-
    Take one real class at a time, and divide its right answers by its size. Recall is TP / (TP +
    FN), and specificity is TN / (TN + FP). Balanced accuracy is their mean.

- asked: |
    Why use specificity and not precision?
    can i average precision and recall instead
    why isnt precision in it
    i thought it was precision plus recall over 2
    Why is recall paired with specificity here?
    is specificity just the recall of the other class
    why those two rates
    does it account for false positives at all
  answer: >-
    Specificity is the recall of the negative class, so the pair scores each real class once. False
    positives count through it. Precision mixes the classes, and would bring their sizes back in.

- asked: |
    Should I weight the two rates by class size?
    theres more genuine so shouldnt it count more
    can i just add the tops and the bottoms
    isnt it unfair to treat 4 the same as 16
    Would a prevalence-weighted mean not be more representative?
    why not pool the two fractions
    what do i get if I weight by support
    do the class sizes go in the formula
    do i add the tops and bottoms of the two fractions
    Isn't it odd to give four messages the same weight as sixteen?
    Is ordinary accuracy then a weighted mean of the same two rates?
  answer: >-
    Weighting the two rates by class size gives back the plain accuracy, and so does adding their
    tops and their bottoms. Balanced accuracy drops the sizes on purpose, so that a small class is
    not drowned out.

- asked: |
    What does imbalanced data mean?
    what is the rare class
    when is a dataset imbalanced
    is 80 20 imbalanced
    How unequal must the classes be for this to matter?
    what is a minority class
    what does skewed classes mean
    does imbalanced mean something is wrong with the data
    what does imbalanced mean
    which is the rare class
    How skewed must the data be before I switch from accuracy?
  answer: >-
    It means that one class is much larger than the other, which is normal for things like fraud or
    illness. There is no fixed line. The more unequal they are, the more the large class rules the
    accuracy.

- at: [balanced-accuracy/lazy]
  asked: |
    How do I work this out with no table?
    there are no counts here
    do i need the 1 in 100
    does the 0.99 go into it
    How is one to proceed without a confusion matrix?
    can i imagine 100 messages
    what are the two rates if nothing is blocked
    how do i start this one
    theres no table so how do i get recall
    so the one spam gets through and all 99 others are fine
  answer: >-
    Picture 100 messages, 1 spam and 99 genuine, all of them delivered. Find the share of each class
    that is handled rightly, and take the mean of the two.

- at: [balanced-accuracy/lazy]
  asked: |
    How can a filter that does nothing be 99% accurate?
    why is its accuracy 0.99
    it catches no spam so how is it accurate
    99% sounds great though
    Is it not absurd that an inert filter scores so highly?
    where does the 0.99 come from
    is this the accuracy paradox
    so accuracy is lying here
    how is it 99 percent accurate if it does nothing
    Is this what is called the accuracy paradox?
    One might argue that the filter is perfectly adequate if spam is so rare.
  answer: >-
    Delivering is the right decision for 99 messages in 100, since they are genuine. Accuracy counts
    messages, so failing on all the spam costs just one in a hundred.

- at: [balanced-accuracy/running, balanced-accuracy/variant, balanced-accuracy/sklearn, balanced-accuracy/caret, balanced-accuracy/report]
  asked: |
    Why does a guess that never changes score 0.5?
    why is the baseline a half
    why 0.5 and not 0 for doing nothing
    what if it blocked everything instead
    Why is the chance level independent of the prevalence?
    what does score to beat mean
    is it still 0.5 if spam is one in a million
    why does a useless model get half marks
    why does it keep mentioning 0.5
  answer: >-
    It scores 1 on the class that it always names, and 0 on the other. The mean of those is 0.5,
    whichever class it names and however rare that is. A useful model must do better.

- at: [balanced-accuracy/running, balanced-accuracy/variant, balanced-accuracy/sklearn, balanced-accuracy/caret, balanced-accuracy/report]
  asked: |
    What would random guessing score?
    what does a coin flip get
    balanced accuracy of a random classifier
    what if it flags 10% at random
    Does a biased coin also attain one half?
    is 0.5 the same as chance
    what about a dummy model that guesses
    can luck beat a half
  answer: >-
    About 0.5. Flagging 10% at random gives a recall near 0.1 and a specificity near 0.9, and any
    other share balances out in the same way.

- asked: |
    What range can balanced accuracy take?
    can it be 0
    what is the best it can be
    What are the bounds of this measure?
    my result is over 1
    when is it exactly 1
    can it be negative
    is it always between recall and specificity
    i got 1.19, can it be that big
  answer: >-
    It runs from 0, when every case is wrong, to 1, when every case is right. It always lies halfway
    between the recall and the specificity. If you get more than 1, check that you halved.

- asked: |
    What is a good balanced accuracy?
    is 0.59 bad
    is 0.96 good enough
    what should I aim for in production
    Is there an accepted threshold for an adequate value?
    so is this filter any good
    how high does it need to be
    is 0.594 a fail
    this filter is rubbish it only caught one
    Is 0.96 good enough to deploy?
    Is 0.77 the kind of figure that you would see in a real campaign?
  answer: >-
    Nearer to 1 is better, but no cut-off suits every job. Compare it with a guess that never
    changes, and with other models on the same cases. Look at the two rates as well.

- asked: |
    When should I use balanced accuracy?
    should i always use it instead of accuracy
    which one do I report
    is normal accuracy useless then
    In what circumstances is this the appropriate measure?
    why do we need another accuracy
    where is it used in real life
    is it the right metric for my skewed data
    should i always use this instead of accuracy
    why not just count how many it got right like normal
  answer: >-
    Use it when the classes differ in size and you care about doing well on both. Plain accuracy
    suits a job where every error costs the same, and the test has the real mix of cases.

- asked: |
    How does balanced accuracy differ from F1?
    should i use f1 or this
    balanced accuracy vs f1 for imbalanced data
    didnt f1 already fix imbalance
    When would one prefer the F1 score to this measure?
    why is my f1 low but balanced accuracy high
    does it use true negatives unlike f1
    which of those two is better
    When should I prefer this to F1?
    i keep mixing it up with f1
  answer: >-
    Balanced accuracy treats both classes alike, and uses the true negatives. F1 looks at the
    positives, and uses precision. With rare positives, a flood of false alarms can sink F1 and
    hardly dent balanced accuracy.

- asked: |
    What are the weaknesses of balanced accuracy?
    can it be misleading too
    can it be high while most alarms are false
    does it escape the base rate trap
    What are the limitations of this measure?
    whats the catch with it
    can two different models get the same score
    does the average hide a bad recall
    Two filters could have the same score with quite different behaviour, could they not?
    Precision is only about a third here, yet the score looks decent.
    What are the downsides of this metric?
  answer: >-
    It can be high while most alarms are false, since it ignores how rare the positives are. And as
    a mean, it hides which class is the weak one. So report the two rates and the precision beside
    it.

- asked: |
    Does balanced accuracy depend on the prevalence?
    what if there was more spam
    does it change if I resample the test set
    would it be the same on a different mix
    Is the measure invariant to the class proportions?
    can I compare it across datasets
    what if spam got rarer
    does class ratio affect it
    Would the result be any different with one in a million?
    Does the score change if the class ratio changes in production?
    what does however rare the positives are mean
  answer: >-
    It is built from two rates that each stay inside one class. So it holds still when only the
    sizes of the classes change, though it can move if the cases get easier or harder.

- asked: |
    Does it matter which class is positive?
    what if i swap the classes
    is balanced accuracy symmetric
    what if genuine was the positive one
    Is the measure invariant under relabelling?
    does the order of the two rates matter
    do I need pos_label for it
    what if i mix up recall and specificity
    Does it matter which class we call positive?
  answer: >-
    Swapping the classes just trades the recall with the specificity. Their mean is the same either
    way.

- asked: |
    What if one error is worse than the other?
    does it take costs into account
    can i weight recall more than specificity
    why 50 50 if blocking real mail is worse
    Is equal weighting of the classes not itself a value judgement?
    can I do a 70 30 split of the weights
    what if i care more about one class
    does balanced mean both mistakes cost the same
    That single false positive barely registers, though it's the error that users hate.
    Does equal weight for the classes imply equal costs for the errors?
    Would the charity not care more about money raised than about this?
  answer: >-
    Balanced accuracy weights the classes equally, whatever their errors really cost. If one error
    is worse, price the errors or use F-beta. The lesson on costs covers both.

- asked: |
    What if a class has very few cases, or none?
    what if there is no spam in the test set
    only 4 spam seems too few
    is it noisy with a tiny minority class
    How reliable is the estimate when one class is very small?
    when is balanced accuracy undefined
    one case changes my score a lot
    what if i divide by zero
    With only four positives, one more catch would swing this massively.
    What if one of the classes is missing from a fold?
  answer: >-
    A tiny class still carries half the score, so a single case can move it a lot. With no cases in
    a class, that class's rate is undefined, and so is the mean of the two.

- asked: |
    Do I have to balance the data first?
    is this the same as oversampling
    do i need smote for this
    does it throw away some genuine messages
    Does the method require equal class sizes?
    is it the same as class_weight balanced
    does it change the model
    Do I need to resample my test set to compute this?
    Does using it fix my imbalance problem?
  answer: >-
    Balanced accuracy needs no change to the data or the model. It is only a way of scoring.
    Resampling and class weights are separate tools, which change how a model is trained.

- asked: |
    How is it related to AUC and Youden's J?
    is balanced accuracy the same as roc auc
    what is youdens index
    is it informedness
    How does this connect to the ROC curve?
    why does my auc equal my balanced accuracy
    what does adjusted=True do
    can it be rescaled so guessing is zero
    How is this related to Youden's index?
    Is there a version rescaled so that chance is zero?
    Is this the same as AUC?
  answer: >-
    Youden's J is recall + specificity − 1: the same score, rescaled so that guessing gets 0.
    scikit-learn gives it with adjusted=True. An AUC worked out from yes-or-no predictions equals
    the balanced accuracy. One from scores usually differs.

- asked: |
    Does it work with more than two classes?
    multiclass balanced accuracy
    what if there are three labels
    do i still divide by 2 with more classes
    How does the definition generalise to several categories?
    what about ten classes
    how do I average over k classes
  answer: >-
    Find the recall of each class, and take their plain mean, which is also called macro recall.
    With three classes you divide by 3.

- asked: |
    How do I get balanced accuracy in code?
    sklearn function for this
    python for balanced accuracy
    can i use it in cross validation
    Which routine should my students call to compute it?
    does caret print balanced accuracy
    scoring string for grid search
    how do i do it in r
    What's the sklearn call for this?
    Does caret print balanced accuracy itself?
    Is it reasonable to use this as the scoring in a grid search?
  answer: >-
    In scikit-learn, call balanced_accuracy_score(y_true, y_pred), or tune with
    scoring="balanced_accuracy". In R, caret's confusionMatrix prints it among its statistics.

- asked: |
    How much can I round the two rates?
    why five decimals for specificity
    can i call 0.9998 just 1
    should i use the rounded numbers for the mean
    To what precision should intermediate values be kept?
    can i average the percentages
    how do i type the mean as a sum
    what is the 17/23
    can i use 0.94 instead of 0.9375
    why five decimals all of a sudden
    cant i just say the specificity is 1
    it shows 0.99979 and then 0.9998, which is it
    Will a student who rounds to 0.92 and 1.00 be far out?
  answer: >-
    Keep four or five decimals, and round at the end, since a rate near 1 loses its errors if you
    round it early. Or type the working, such as (3/7 + 8/9) / 2. Any 17/23 in a question only shows
    the form.

- at: [balanced-accuracy/variant]
  asked: |
    The table is laid out differently. How do I read it?
    the rows and columns are swapped
    theres no tp or fn labels
    which cell is which now
    How does one identify the cells when they are not named?
    what does really mean in the heading
    is the truth along the top this time
    which totals are the real classes
    the table is flipped, which way do i read it
    there are no tp fp labels on this one
    is 708 the false positives or the false negatives
    whats the word really doing above the columns
  answer: >-
    Go by the headings, not the positions. “Really” marks the truth, and the other heading is the
    decision. For each real class, find the cell where the decision was right, and divide by that
    class's total.

- at: [balanced-accuracy/sklearn, sklearn-matrix]
  asked: |
    What do class 0 and class 1 mean?
    is 1 the spam
    why is the negative class first
    Why does the library order the classes in this way?
    why is tn top left and not tp
    its upside down from the tables before
    is 0 genuine
    what is class 0
    what do 0 and 1 mean
    which is the positive class in the output
    why does class 0 come first
    i thought tp was always top left
    what does class 0 mean
    is the 1 in the matrix the label for spam or a count
    is the 4824 the true positives because its first
  answer: >-
    By custom, 0 is the negative class and 1 is the positive. scikit-learn sorts the labels unless
    it is told otherwise, which puts 0 first, and so TN at the top left.

- at: [balanced-accuracy/sklearn, sklearn-matrix]
  asked: |
    How do I read the numbers in the square brackets?
    which number is tp in the sklearn output
    where are fp and fn in this
    theres no headings on it
    Which entry of the array corresponds to which cell?
    is the bottom right the true positives
    are rows actual or predicted in sklearn
    what is the top right number
    how do i read the square brackets
    what are the brackets in the output
    what does array mean
    what are the square brackets
    which one is tp in this
    is 58 the fp or the fn
    what does rows are the truth mean
    it just looks like four random numbers
    so the bottom row is the real spam
  answer: >-
    Each inner pair of brackets is a row, for one real class, and the columns are the predictions.
    With the negative class first, the top row is TN, FP and the bottom row is FN, TP. With the
    positive first, they are TP, FN and then FP, TN.

- at: [balanced-accuracy/sklearn, balanced-accuracy/report, sklearn-matrix, sklearn-report]
  asked: |
    What are y_true and y_pred?
    what does that line of code do
    what are the three arrows
    what does print confusion_matrix mean
    Could you explain the Python shown above the output?
    what is target_names
    do i have to type the code
    i cant read python
    what are y_true and y_pred
    what do the three arrows mean
    what are the dots before target names
  answer: >-
    y_true lists each case's real class, and y_pred lists the model's predictions. The Python after
    >>> printed the output, and three dots continue that line. Any target_names just label the rows.
    You need only read the output.

- at: [balanced-accuracy/sklearn, sklearn-matrix]
  asked: |
    How do I change or check the order of the classes?
    what does labels=[1, 0] do
    can i get tp in the top left
    what if my labels are strings
    How are textual class labels ordered in the output?
    is it alphabetical
    what order does ravel give
    how do i unpack tn fp fn tp
    What order does ravel give me?
    What happens if my labels are strings instead of 0 and 1?
    Can I make it put the positive class first?
  answer: >-
    Labels are sorted, so words go alphabetically, and the positive class may come first. Passing
    labels=[1, 0] sets the order yourself. With 0 first, ravel() gives tn, fp, fn, tp.

- at: [balanced-accuracy/sklearn, balanced-accuracy/caret, sklearn-matrix, caret-table]
  asked: |
    What happens if I read the matrix the wrong way round?
    does it matter if i mix up rows and columns
    what if I transpose it
    what if i pass y_pred first
    What error results from confusing the two conventions?
    do fp and fn get swapped
    does the diagonal stay the same
    What if I pass the arguments in the wrong order?
    If I read it the sklearn way by mistake, what goes wrong?
    i did it like the last one and got recall instead
  answer: >-
    If you swap the rows and columns, TP and TN stay put, but FP and FN trade places, and so do
    precision and recall. If you take the wrong class as positive, TP and TN trade places too. As a
    check, the real positives should add up to the number that you know you have.

- asked: |
    What are scikit-learn, R and caret?
    never heard of sklearn
    is caret a program
    do i need to be able to code
    Must my students have these packages installed?
    what tool are you talking about
    what is caret
    what is r
    what is scikit-learn
    do i need to install these tools
    do i need to know python for this
    what is scikit learn
    whats R
    is caret the little hat symbol
  answer: >-
    scikit-learn is a Python library for building models, and caret is one for the language R. You
    need neither here, only to read what they print.

- at: [balanced-accuracy/caret, caret-table]
  asked: |
    What does Reference mean in caret's table?
    reference to what
    is reference the ground truth
    are the columns the actual classes here
    Does the heading Reference denote the true labels?
    which way round is caret
    where are fp and fn in the r table
    how do i read this r output
    what does reference mean
    what is the reference heading
    is reference the truth or the prediction
    cracked is written twice, which is which
    do i go across or down for precision
    is tp top left in this one
    is prediction the side or the top
    is 378 the ones it missed
  answer: >-
    Reference is caret's word for the truth, so each column is a real class, and each row is a
    prediction. The positive class's row holds TP and FP, and its column holds TP and FN.

- at: [balanced-accuracy/caret, caret-table]
  asked: |
    What does the Positive Class line mean?
    how does caret pick the positive class
    what is that last line for
    how do I set positive in confusionMatrix
    Does caret treat the first factor level as positive?
    is the first row always the positive one
    r chose the wrong class as positive
    how do i know which one is positive here
    what does the positive class line at the bottom mean
    How does caret decide which class is positive?
    My R output has sensitivity and specificity swapped compared with Python. Why?
  answer: >-
    It names the class that caret treats as positive. By default that is the first level of the
    factor, which may not be the one that you want. The positive argument of confusionMatrix sets
    it.

- at: [balanced-accuracy/caret, caret-table]
  asked: |
    Which statistics were left out of caret's output?
    what does with its statistics left out mean
    it says statistics but there arent any
    doesnt caret work these out for you
    What would the full output ordinarily contain?
    what does caret call precision
    what is pos pred value
    where is the rest of the printout
    what statistics were left out
    What does caret call precision in its output?
  answer: >-
    caret also prints accuracy, kappa, balanced accuracy and more, which are hidden so that you read
    the table. It calls recall Sensitivity, and precision Pos Pred Value.

- asked: |
    Why do the tools lay the matrix out differently?
    why cant they agree on one way
    is there a standard layout
    which way round is the correct one
    It is unfortunate that the conventions conflict. Which should I teach?
    how do i remember which is which
    sklearn vs caret orientation
    this flipping is so confusing
    Why on earth is there no standard layout?
    why is it the other way round now
    Is it simply the transpose of the scikit-learn matrix?
    Which convention should I use in my own slides?
    how do i remember which tool goes which way
    My notebook shows a different order from Wikipedia. Which one is wrong?
  answer: >-
    There is no standard layout, and neither is wrong. scikit-learn puts the truth in the rows, and
    caret puts it in the columns. Each time, find the truth and the positive class before you read a
    number.

- at: [balanced-accuracy/report, sklearn-report]
  asked: |
    Why does each class have its own row in the report?
    which line do i look at
    theres too many numbers here
    how do I read classification_report
    What is meant by treating each class as if it were positive?
    how can the negative class have a precision
    why does each class have its own row
    why are there two precisions
    which row of the report do i read
    why two recalls
    which row am i meant to look at
    how can the negative class have a recall
    what does as if that class were the positive one mean
    do i read the legitimate row or the malicious row for this
    So for binary problems I can ignore the class 0 row, apart from specificity?
  answer: >-
    Each row treats its own class as the positive one. For the usual precision and recall, read the
    row of the class that you are looking for.

- at: [balanced-accuracy/report, sklearn-report]
  asked: |
    Why is the negative class's recall the specificity?
    where is specificity in the report
    theres no specificity column
    how do I get TNR from classification_report
    Could you justify equating class 0 recall with specificity?
    what does the recall in the other row mean
    why doesnt sklearn print specificity
    is recall of the negatives really the same thing
    i cant find specificity anywhere in this
  answer: >-
    A row's recall is the share of that class that was labelled rightly. For the negative class,
    that is TN / (TN + FP), which is the specificity under another name.

- at: [balanced-accuracy/report, sklearn-report]
  asked: |
    Why is the negative class's precision the NPV?
    where is npv in the report
    remind me what npv is for here
    theres no negative predictive value column
    Why does precision for class 0 equal the negative predictive value?
    what does the precision in the other row mean
    how do I get NPV out of sklearn
    i mix up npv and specificity in this table
    whats npv again
    Why is the precision of the negative class the NPV?
  answer: >-
    A row's precision is the share of the predictions of that class that were right. For the
    negative class, that is TN / (TN + FN), which is the negative predictive value, or NPV.

- at: [balanced-accuracy/report, sklearn-report]
  asked: |
    What does support mean in the report?
    what is the last column
    what are the big numbers on the right
    is support the number predicted or actual
    What does the column headed support record?
    do i need the support
    why is the total repeated three times
    what does support mean
    is 401 how many it flagged
  answer: >-
    Support is how many cases really are in that class, and the summary rows show the total. A
    class's recall times its support gives its right answers, roughly, since the recall is rounded.

- at: [balanced-accuracy/report, sklearn-report]
  asked: |
    What are the macro avg and the weighted avg?
    what does macro mean
    macro vs weighted which do I use
    what are the bottom two rows
    How do the two averages in the report differ?
    why is weighted so much higher
    is weighted avg the balanced one
    why does weighted recall equal accuracy
    what is macro avg
    whats the difference between macro and weighted
    Why is the weighted recall equal to the accuracy?
    is macro avg just adding the two rows and halving
  answer: >-
    The macro avg is the plain mean of the class rows. The weighted avg weights each row by its
    support, so the large class rules it, and its recall is just the accuracy.

- at: [balanced-accuracy/report, sklearn-report]
  asked: |
    Where is the balanced accuracy in the report?
    theres no row called balanced accuracy
    which macro avg number is it
    is macro f1 the balanced accuracy
    Why does macro-averaged recall equal balanced accuracy?
    is it the macro precision or recall
    is the accuracy row the balanced one
    does classification_report show balanced accuracy
    which of the three macro numbers is the balanced accuracy
  answer: >-
    It is in the row “macro avg”, under “recall”. That is the mean of the two classes' recalls,
    which are the usual recall and the specificity.

- at: [balanced-accuracy/report, sklearn-report]
  asked: |
    Why does the accuracy row have only one score?
    why is accuracy under f1-score
    the accuracy line has gaps
    is that number an f1 or the accuracy
    Why are two cells of the accuracy row blank?
    is something missing from that row
    why no precision for accuracy
    accuracy is in a weird column
    why is the accuracy row half empty
  answer: >-
    Accuracy is one number for the whole model, not one for each class. It is printed under
    “f1-score” only as a matter of layout.

- at: [balanced-accuracy/report, sklearn-report]
  asked: |
    Does 1.00 in the report mean perfect?
    how can it be 1.00 if there are misses
    why only two decimals
    how do I get more digits in classification_report
    Are the figures in the report rounded?
    the average doesnt quite match the rows
    is it really exactly 1
    do i just copy the rounded number
    how is it 1.00 when it misses some
    Can I get more than two decimals out of this?
    The two recalls average to 0.845, so why does it print 0.85?
  answer: >-
    The report rounds to two decimals, so 1.00 can hide some errors, and an average can look
    slightly off. Here, give the figure as it is printed. In your own code, pass digits=4 to see
    more.

- at: [balanced-accuracy/report, sklearn-report]
  asked: |
    Do I need to calculate anything from the report?
    do i just read it off
    where are tp and fp in this report
    theres no matrix to work from
    Is any arithmetic expected for this question?
    what does going by this report mean
    is the answer already in the table
    do i need the f1-score column
    do i have to calculate or just read it off
    the question says share of the ones let through, which column is that
  answer: >-
    The number is in the report, so nothing needs working out. Decide which class the question
    starts from. If it starts from the predictions, read that row's precision, and if from the
    truth, its recall.

- at: [balanced-accuracy/report, sklearn-report]
  asked: |
    Why do the two classes score so differently?
    why is one precision so low
    one row is great and the other is awful
    why are there two f1 scores
    What explains the disparity between the rows?
    is the model good or bad then
    precision is low but recall is fine how
    why does malicious have such a low precision when accuracy is 0.97
  answer: >-
    Both rows share the same errors, but those errors are a far bigger share of a small class than
    of a large one. The usual precision, recall and F1 are in the positive class's row.

- asked: |
    What do learners usually get wrong here?
    common mistakes with balanced accuracy
    what should i watch out for
    any gotchas
    Which misconceptions should I expect from my class?
    how do i remember the formula
    what trips people up in exams
    What errors should I expect from students in the exam?
  answer: >-
    The usual slips are using precision in place of specificity, forgetting to halve, and reading a
    tool's matrix the wrong way round. It helps to picture two exam papers, one for each class, each
    worth half the marks.

- at: [balanced-accuracy]
  asked: |
    What is the main idea of this lesson?
    sum it up
    tldr balanced accuracy
    what should i remember
    Could you summarise the key points for my notes?
    so basically its accuracy but fair to both groups
    whats the takeaway
    explain the whole thing simply
    so what do i need to remember from this one
    is it just add recall and specificity and divide by 2
    so its basically a fairer version of accuracy
  answer: >-
    Accuracy follows the larger class. Balanced accuracy scores each class on its own and takes the
    mean, so both count the same. And when a tool prints a matrix, check which way round it is.

- at: [balanced-accuracy]
  asked: |
    What comes after balanced accuracy?
    whats the next lesson
    will we do mcc
    where is this heading
    Which topics follow this one in the course?
    what do we learn after this
    are there other metrics for imbalance
    whats the next lesson about
  answer: >-
    Next is Costs and F-beta, for errors that are not equally bad. Then come several classes, and
    MCC and kappa. Those two also use all four cells, but unlike balanced accuracy they shift with
    the prevalence.

- at: [balanced-accuracy/lazy]
  picks: "0.50"
  asked: |
    a half
    fifty percent, one class right and the other wrong
    halfway between zero and one
    recall is 0 and specificity 1 so the average of those
    It should be one half, no better than chance.
    same as a coin toss
    50 50
    the middle one since it gets one of two classes
    half, because it gets one class all right and the other all wrong
    no better than flipping a coin so that one

- at: [balanced-accuracy/lazy]
  picks: "0.99"
  asked: |
    same as its accuracy
    still ninety nine percent
    it doesnt change from the plain accuracy
    almost perfect since it only misses one
    I should think it equals the ordinary accuracy.
    just under one
    99 out of 100 are right so that
    the same number as before
    same as the accuracy i think

- at: [balanced-accuracy/lazy]
  picks: "0.00"
  asked: |
    zero
    nothing, it catches no spam
    nil because the recall is zero
    it gets no credit at all
    It must be nought, as the filter never detects anything.
    the lowest possible
    rock bottom since its useless
    none because it blocks nothing
    zero since it never catches any spam

- at: [balanced-accuracy/lazy]
  picks: "1.00"
  asked: |
    a perfect score
    full marks, every genuine message gets through
    a hundred percent
    the maximum since there are no false positives
    It would be unity, as no genuine message is blocked.
    the highest possible
    perfect because specificity is perfect
    top score
    full marks because every genuine one gets through

- at: [balanced-accuracy/running]
  asked: |
    Why is our filter's specificity above its recall?
    the specificity is basically perfect
    why is it better on genuine than spam
    only 1 false positive seems too good
    What accounts for the gap between the two rates?
    which class is dragging the score down
    58 missed seems like a lot
    is the filter too cautious
    Almost all of the loss comes from the recall side, then.
  answer: >-
    The filter is cautious: it wrongly blocks just 1 genuine message, but lets 58 spam messages
    through. So nearly all that it loses in balanced accuracy comes from the spam.

- asked: |
    How can I raise a model's balanced accuracy?
    how do i make the score better
    should I move the threshold
    which class should i work on
    By what means might the measure be improved?
    would class weights help
    is it worth trading specificity for recall
    my model ignores the minority class what now
    Should I tune my threshold on balanced accuracy?
    My model gets 99% accuracy and never predicts the rare class. What do I change?
    Would it be worth blocking a few more genuine messages to catch those 58?
  answer: >-
    A point of recall is worth the same as a point of specificity, so take any trade that gains more
    than it loses. Moving the threshold or weighting the rare class in training often does that.
    Check on fresh cases.

- asked: |
    Which is the true score, plain or balanced accuracy?
    so was the first accuracy wrong
    how can one filter have two accuracies
    which number do i believe
    the two disagree, is one of them lying
    Are we to regard ordinary accuracy as incorrect?
    so which one is the real accuracy, 0.8 or 0.59
    I take it that the 0.8 is not wrong, merely answering a different question.
  answer: >-
    Both are right, and they answer different questions. Accuracy says how often the model is right
    on this mix of cases. Balanced accuracy says how often it would be right if the classes were the
    same size.

- asked: |
    Does balanced accuracy have other names?
    my notes say average of sensitivity and specificity
    is it the same as unweighted average recall
    what is UAR
    ive seen it written as BACC
    Is this what the literature calls macro recall?
    is it the same as macro recall
    So it's just macro-averaged recall.
    Is this the same as the mean of sensitivity and specificity in clinical papers?
    We call this mean per-class accuracy in vision. Same thing?
    Is it known by any other names that my students may meet?
  answer: >-
    It is also called macro recall, unweighted average recall and mean per-class accuracy. With two
    classes, it is the mean of sensitivity and specificity, since sensitivity is another name for
    recall.

- asked: |
    Is it just accuracy on reweighted cases?
    is it like pretending theres the same amount of each
    could I get it with sample_weight
    what if i copied the rare ones until it was even
    would accuracy on a 50/50 test set be the same
    Can it be expressed as a weighted accuracy?
    Is this the same as accuracy with inverse class weights?
    If I duplicated the spam until both classes were the same size, would plain accuracy match this?
  answer: >-
    Weight each case by 1 over the size of its class, and the weighted accuracy is exactly the
    balanced accuracy. Copying every rare case equally, until the classes match, has the same
    effect.

- asked: |
    What does the balanced accuracy mean in words?
    its a percent of what exactly
    what do i say the number means
    how would I put it on a slide for the business
    is it the chance of something
    Of what quantity is this mean an estimate?
    how do i interpret the number
    Does the score have an interpretation as a probability?
    is balanced accuracy a percent of the messages
    How do I explain this number to a non-technical manager?
    Is it legitimate to average two proportions that have different denominators?
  answer: >-
    Toss a coin to choose a class, then pick one case of that class at random. Balanced accuracy is
    the chance that the model gets that case right. It is not a share of the cases in the table.

- at: [balanced-accuracy/lazy]
  asked: |
    What is the score to beat, and how do I find it?
    what does a filter with no skill get
    how do i work out the baseline for this
    what if it just guesses
    what should a dummy model score
    How does one establish the chance level of this measure?
    why does a useless filter get half and not zero
    what does score to beat mean
    what if it blocked everything instead
    What would a coin flip score?
    Could you prove that any rule which ignores the input gets the same score?
    Sounds like DummyClassifier with most_frequent. Is that the baseline to run?
  answer: >-
    It is the score of a model that never looks at the cases. If such a model flags some share of
    them, that share is its recall, and the rest is its specificity. Try flagging none, or all, and
    take the mean.

- asked: |
    What if a model scores worse than guessing?
    can it be worse than doing nothing
    my balanced accuracy is under the dummy's
    what does 0.3 mean for this
    could I invert the predictions
    How should a score below chance be interpreted?
    can balanced accuracy go below a half
    Can it go below the chance level, and what would that mean?
  answer: >-
    That can happen. It means that the model flags a greater share of the negatives than of the
    positives. Check for swapped labels, since flipping every prediction turns the score into 1
    minus itself.

- asked: |
    Do real models ever ignore the rare class?
    nobody would make a filter that does nothing
    does this actually happen
    why does my classifier only predict zeros
    how does a model end up like that
    Is the example not rather contrived?
    why would anyone build a filter like that
    Would a real model ever collapse to the majority class like this?
  answer: >-
    It is common. If positives are very rare and the clues are weak, no case may look more likely
    positive than not. The model then calls everything negative, until you lower its threshold.

- at: [balanced-accuracy/lazy]
  asked: |
    What are the precision and F1 if nothing is flagged?
    isnt precision 0 over 0 here
    do i need precision for a filter that blocks nothing
    would f1 have spotted the problem
    is anything undefined when there are no positive predictions
    Does the absence of alarms cause a division by zero?
    Precision would be undefined here. Does that break balanced accuracy?
    What would F1 give for this same filter?
  answer: >-
    With nothing flagged, the precision is 0 / 0, which is undefined, and F1 by its counts is 0.
    Balanced accuracy uses neither. Both of its rates can still be found, since both classes have
    cases.

- at: [balanced-accuracy/each-class, balanced-accuracy/running]
  asked: |
    Do I use my last two answers for this step?
    which two numbers am i averaging
    what does those two refer to
    do i need to go back to the counts
    just combine the previous results?
    Does this step follow from the preceding two?
    do i use my two answers from before
  answer: >-
    Use the recall and the specificity that you have just found. Add them and divide by 2. You need
    nothing else from the counts.

- asked: |
    Can I work out balanced accuracy in one go?
    is there one big formula
    do i have to find the two rates separately
    closed form from TP FP FN TN?
    why are there no steps this time
    Could you give it as a single expression in the counts?
    Can I write it in one line from the four cells?
    do i have to do it all in one go now
  answer: >-
    It is (TP / (TP + FN) + TN / (TN + FP)) / 2. You can type that with the numbers in, or find the
    two rates first and then take their mean.

- asked: |
    How sure can I be of a balanced accuracy?
    whats the margin of error on it
    how do I get error bars for this
    is the gap between two models significant
    would it come out the same on new messages
    What is the standard error of the measure?
    How would one put a confidence interval on it?
  answer: >-
    The two rates use separate cases, so add their variances and divide by 4. The smaller class
    usually brings most of the doubt. You can also bootstrap within each class. A later lesson
    covers intervals.

- at: [balanced-accuracy/variant, balanced-accuracy/caret, balanced-accuracy/report]
  asked: |
    What do the story's words stand for?
    i dont get what these class names mean
    which of these words means flagged
    why is that one the positive class
    what is the model looking for here
    The terms of this example are unfamiliar to me.
    what does written to mean
    who are the willing ones
    why is willing the positive class
    what does sound mean for a weld
    does skipped mean it predicted negative
  answer: >-
    The positive class, named on the screen, is what the model looks for, good or bad. The other
    class is the negative, as a sound weld is one with no crack. Acting on a case, such as writing
    to a supporter, is a positive prediction.

- asked: |
    Can I divide by the decision totals instead?
    i used the predicted totals, does it matter
    what if i average precision and npv
    i divided by how many it flagged
    rows or columns, wont it come out the same
    Is it equivalent to use the other pair of margins?
    i averaged along the rows and got it wrong
    i used 360 over 1068 and 3560 over 3705, is that not it
  answer: >-
    Dividing by the decision totals gives the precision and the NPV, and their mean is a different
    score. For balanced accuracy, divide each class's right answers by the number that really are in
    that class.

- asked: |
    Can I average the two error rates instead?
    what is balanced error rate
    could i use the share it got wrong in each class
    is BER just one minus this
    mean of FPR and FNR, same thing?
    Is there a complementary measure of error?
    Would you object if a student averaged the two error rates instead?
  answer: >-
    The mean of the miss rate and the false positive rate is called the balanced error rate. Take it
    from 1, and you have the balanced accuracy.

- asked: |
    Is it worth using when both rates are high?
    they are both good so why bother
    it barely differs from accuracy here
    seems like overkill for a decent model
    what does it add when nothing is wrong
    Is the measure informative for a strong classifier?
    the two numbers are both nearly 1 so is there any point
  answer: >-
    You only know that both rates are high once you have checked each class. A high balanced
    accuracy is that check, since neither rate can then be very low. A high plain accuracy gives no
    such promise.

- at: [balanced-accuracy/sklearn, balanced-accuracy/caret, sklearn-matrix, caret-table]
  asked: |
    What do I do when the output has no totals?
    do i have to add up the rows myself
    wheres the total column gone
    which numbers do i add for the bottom
    do i need all four numbers from the printout
    The margins are not printed. How am I to obtain them?
    there are no totals, do i add them myself
    do i need the top row at all for recall
  answer: >-
    The tool prints only the four cells, so add what you need. First name the cells. Then recall
    needs TP + FN, precision needs TP + FP, and specificity needs TN + FP.

- at: [balanced-accuracy/sklearn]
  asked: |
    Is this the same filter as before?
    these numbers look familiar
    didnt we already do this table
    same data, different format?
    is it our spam filter again
    Is this the earlier matrix in another guise?
    are these the same numbers as before
  answer: >-
    It is our spam filter again, with the same four counts. Only the layout is new, so you can
    practise finding the cells on numbers that you know.

- at: [balanced-accuracy]
  asked: |
    Why are we reading tool output in this lesson?
    what has this got to do with balanced accuracy
    why is there code all of a sudden
    why ask for precision in this lesson
    did the topic just change
    How does this section connect with the earlier one?
    why are we doing recall again, i thought this was balanced accuracy
    why was all the python stuff in this lesson
  answer: >-
    Scoring each class on its own is just what these tools' reports do. And at work, you must find
    the right cells in a printout before you can work out any metric, balanced accuracy included.

- at: [balanced-accuracy/sklearn, sklearn-matrix]
  asked: |
    Can scikit-learn label or normalise the matrix?
    why doesnt it just print the names
    how do I plot it with axis labels
    can i get percentages instead of counts
    what does normalize true do
    Is there a more legible display for my slides?
    Is there a way to get it to print labels?
    Can it normalise the rows for me?
  answer: >-
    ConfusionMatrixDisplay.from_predictions(y_true, y_pred) draws it with labelled axes. Passing
    normalize="true", there or to confusion_matrix, divides each row by its total, so the diagonal
    holds each class's recall.

- asked: |
    How do I get specificity or FPR in scikit-learn?
    is there a specificity_score
    python code for true negative rate
    sklearn has no false positive rate function?
    how do i get the other class's recall in code
    Which call should my students use for specificity?
    Why is there no specificity function in sklearn?
    How would I get the false positive rate from this?
  answer: >-
    Specificity is the recall of the negative class, so with labels 0 and 1, call
    recall_score(y_true, y_pred, pos_label=0). The false positive rate is 1 minus that.

- at: [balanced-accuracy/sklearn, balanced-accuracy/caret, sklearn-matrix, caret-table]
  asked: |
    How can I check which way round a matrix is?
    what if i cant remember the layout
    is there a test to see which side is the truth
    quick sanity check for orientation?
    how do i tell rows from columns with no headings
    Is there a reliable way to identify the axes?
    how would i notice i had it flipped
    How can students check the orientation of an unlabelled matrix?
  answer: >-
    Count the real positives in your data. The row or column that adds up to that number is the
    positive class's truth. Or feed the tool a tiny example whose four counts all differ.

- at: [balanced-accuracy/sklearn, balanced-accuracy/caret, sklearn-matrix, caret-table]
  asked: |
    Are the right answers always on the diagonal?
    is top left to bottom right the correct ones
    what does the printout look like with more labels
    are the off-diagonal cells always errors
    does the layout change for multiclass
    Does the leading diagonal invariably hold the agreements?
    Does the same orientation hold when there are three classes?
    Is the diagonal always the correct predictions, whichever tool is used?
  answer: >-
    Both tools list the classes in the same order down and across, however many there are. So the
    right answers run from top left to bottom right. In a table made by hand, check the headings
    first.

- asked: |
    Why does scikit-learn warn me or give a tiny matrix?
    it says precision is ill-defined
    what is zero_division
    confusion_matrix gave me a single number
    ravel says not enough values to unpack
    My students report warnings from these functions. What causes them?
    Mine came out as a 1 by 1 array. What happened?
    I get an UndefinedMetricWarning when I run this report. What does it mean?
  answer: >-
    A class is missing. If it is never predicted or never occurs, a rate divides by zero, and you
    get a warning. If it is in neither list, the matrix shrinks. Pass labels=[0, 1] to keep both
    classes.

- at: [balanced-accuracy/caret, caret-table]
  asked: |
    Why does caret use class names for the decisions?
    why are the same words on the side and the top
    the story's decision words arent in the table
    is predicted positive the same as flagged
    where is the row for the action taken
    How do the row labels relate to the model's decisions?
    why does the answer say rejected when the table says cracked
  answer: >-
    caret names each prediction after the class that was predicted. So the row with the positive
    class's name holds the cases that the model flagged, whatever the story calls that.

- at: [balanced-accuracy/caret, balanced-accuracy/report, caret-table, sklearn-report]
  asked: |
    Is a low precision a sign of a bad model?
    most of its alarms are wrong, thats awful
    that precision looks really poor
    would anyone use a model with so many false alarms
    can it be useful with such a low score
    Ought such a low predictive value to worry us?
    23 percent is terrible isnt it
  answer: >-
    When positives are rare, even a good model can raise mostly false alarms. Compare the precision
    with the prevalence, and ask what a false alarm costs beside a miss.

- at: [balanced-accuracy/caret, caret-table]
  asked: |
    How do I call confusionMatrix in R?
    whats the r code for this table
    what order do the arguments go in caret
    is it data then reference
    does it need factors
    Which command produced this output?
    Which goes first in confusionMatrix, the predictions or the truth?
  answer: >-
    Call confusionMatrix(data = predicted, reference = truth, positive = "yes"), with two factors
    that have the same levels, and your own positive label. The predictions come first, unlike in
    scikit-learn.

- at: [balanced-accuracy/report, sklearn-report]
  asked: |
    What are the f1-score column and the other macro averages?
    what is the third column
    how is macro f1 worked out
    what is macro precision for
    does the f1 in the macro row come from the two next to it
    How are the remaining entries of the macro row obtained?
    is f1-score the same as f1
    Is macro F1 the harmonic mean of macro precision and macro recall?
    Is the figure of 0.63 of any use to anybody?
  answer: >-
    Each class's f1-score is the usual F1 of that row's precision and recall. Each macro figure is
    the plain mean of the column above it. So macro F1 is a mean of F1s, and is not made from the
    macro precision and recall.

- at: [balanced-accuracy/report, sklearn-report]
  asked: |
    Can I rebuild the matrix from the report?
    how do i get tp and fn out of this
    can i work out how many it missed
    recover the counts from classification_report?
    how many false alarms is that
    Is the confusion matrix recoverable from these figures?
    can i get the counts from support
    Can I rebuild the confusion matrix from this report?
  answer: >-
    Multiply each class's recall by its support to get its right answers. The rest of that class are
    its errors. The recalls are rounded, so the counts are rough, above all for a large class.

- at: [balanced-accuracy/report, sklearn-report]
  asked: |
    Which figures from the report should I quote?
    which number goes in my write up
    can i just report the weighted avg
    what do I put in the PR description
    there are four recalls, which is the recall
    Which line of the report ought a paper to cite?
    which f1 do i quote
    The weighted averages look great while the malicious row is poor. Which should I quote?
    Would a student be wrong to quote the 0.97 in the recall column as the model's recall?
  answer: >-
    Quote the positive class's precision and recall, with its support. Add the macro avg if both
    classes matter. The weighted avg follows the larger class, so it can hide a poor result on a
    rare one.

- at: [balanced-accuracy/report, sklearn-report]
  asked: |
    How do I get the report's numbers into my code?
    can i get it as a dataframe
    do i have to parse the text
    what does output_dict do
    how do i save the report to csv
    Can the report be exported for further analysis?
    How do I get these numbers out as a dict?
  answer: >-
    Pass output_dict=True to classification_report. It then returns a dictionary of unrounded
    figures, which pandas can turn into a table.

- at: [balanced-accuracy/report, sklearn-report]
  asked: |
    Why does the larger class score so well in the report?
    the big class is nearly perfect, is that impressive
    isnt a high npv automatic here
    does the top row tell me anything
    of course its right when it says negative
    Is the majority class's precision not inflated by its size?
    An NPV of 1.00 is hardly impressive when almost every login is legitimate.
  answer: >-
    When nearly every case is in one class, predicting that class is nearly always right, even by
    guessing. So compare a row's precision with that class's share of the support, before you are
    impressed.

- at: [balanced-accuracy/report, sklearn-report]
  asked: |
    Why is there no micro avg in the report?
    my report has a micro row and this doesnt
    what is micro averaging
    is micro the same as accuracy
    wheres micro f1
    I expected a third kind of average. Has it been omitted?
    Where is the micro average?
  answer: >-
    A micro average pools the counts of all the classes. When each case has one label and every
    class is listed, it equals the accuracy, so the report prints the accuracy row instead.

- asked: |
    How does balanced accuracy compare with MCC and kappa?
    is mcc better than this
    balanced accuracy or matthews for skewed data
    isnt kappa for the same problem
    which of the imbalance scores should i pick
    How is it related to the chance-corrected measures?
    how does it compare with kappa or mcc
    How does it compare with MCC?
  answer: >-
    All three use every cell. Balanced accuracy holds still when only the class sizes change. MCC
    and kappa shift with them, and drop when most alarms are false. A later lesson covers both.

- asked: |
    How could I teach or test balanced accuracy?
    is there an everyday comparison for it
    how do i explain it to a classmate
    give me a practice question idea on this
    whats a good way to show my team
    What exercise would you set on this topic?
    how would you teach this
    Could you suggest an analogy for teaching it?
    Could you suggest a short exam question on it?
  answer: >-
    Picture two exam papers, one long and one short, each worth half the marks. For an exercise,
    give two models on lopsided classes, where one wins on accuracy and the other on balanced
    accuracy, and ask why.

- asked: |
    How do the three printouts differ?
    can you recap the sklearn and caret stuff
    cheat sheet for reading tool output
    which one has what in the rows again
    remind me of all three layouts
    Could you list the conventions of each tool?
    Could you summarise the three tool outputs in a line each?
  answer: >-
    confusion_matrix puts the truth in the rows, with the labels sorted. caret puts the predictions
    in the rows, and names its positive class. classification_report gives rates instead of counts,
    with a row for each class.

- asked: |
    Can I train a model on balanced accuracy?
    is it differentiable
    can it be the loss function
    how do I make the network optimise this
    can the model learn from this score directly
    Is it suitable as a training objective?
    Can I use it as the training loss too?
  answer: >-
    It is built from counts, so it has no useful gradient. The usual stand-in is log loss with each
    class weighted by 1 over its size. You can then choose the threshold by balanced accuracy.

- asked: |
    Does “balanced” mean fair to groups of people?
    is this a bias metric
    does a high score mean the model isnt biased
    is it balanced between men and women
    would this satisfy a fairness audit
    Does the measure address equity between subgroups?
    does using it make the model fairer
    Does balanced here have anything to do with fairness between groups of people?
  answer: >-
    It balances only the classes, positive and negative. A model can score well and still make more
    errors for one group of people. A later lesson looks at errors across groups.

- asked: |
    How can accuracy be high but balanced accuracy low?
    how do i get the two scores far apart
    what kind of model has a big gap between them
    when does accuracy flatter the most
    what makes them disagree so much
    What sort of matrix separates the two measures?
    how can accuracy be high and balanced be low at the same time
    do i need way more of one class than the other
    which of the four should i make big
  answer: >-
    Accuracy follows the larger class, while balanced accuracy gives each class half the score. So
    they part when the classes differ greatly in size, and the model does well on only the larger
    one.

- asked: |
    Are the two rates enough, without any counts?
    theres no matrix, only two numbers
    dont i need the total
    do I need the class sizes to average them
    it doesnt say how many were positive
    Can it be computed from a published sensitivity and specificity?
    dont i need the counts for this
    do i need to know how many bags there were
    Is the prevalence not needed to combine these?
  answer: >-
    The recall and the specificity are all that it needs. The number of cases and the prevalence
    play no part.

- asked: |
    How much does one case move the balanced accuracy?
    whats one more mistake worth
    do both rates change when a few cases switch
    how sensitive is it to a single error
    why did ten errors hardly change it
    What is the effect of reclassifying one case?
    do i have to recalculate the whole thing
    if only one class changes does the other rate stay put
    it barely moved, why so little
    Does one error in the small class move it more than one in the large class?
  answer: >-
    A changed decision moves only the rate of that case's own class. The score moves by a half
    divided by the size of that class, so a case in a small class counts for more.
