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
  answer: >-
    Accuracy leans towards the larger class. So balanced accuracy is lower when the model does worse
    on the smaller class, and higher when it does better there. With equal classes they agree.

- asked: |
    What is a guess that never changes?
    what does high accuracy for free mean
    what is a constant classifier
    what does delivers everything mean
    Is this the majority-class predictor?
    so the filter does nothing at all
    why would anyone build a filter like that
    what does for free mean
    what does ignores the rare class mean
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
    can balanced accuracy go below a half
    what is the best it can be
    What are the bounds of this measure?
    my result is over 1
    when is it exactly 1
    can it be negative
    is it always between recall and specificity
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
    how do i interpret the number
    how high does it need to be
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
  answer: >-
    Balanced accuracy weights the classes equally, whatever their errors really cost. If one error
    is worse, price the errors or use F-beta. The next lesson covers both.

- asked: |
    What if a class has very few cases, or none?
    what if there is no spam in the test set
    only 4 spam seems too few
    is it noisy with a tiny minority class
    How reliable is the estimate when one class is very small?
    when is balanced accuracy undefined
    one case changes my score a lot
    what if i divide by zero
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
    does using it make the model fairer
    does it change the model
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
  answer: >-
    Youden's J is recall + specificity − 1, the same score on another scale, and scikit-learn gives
    it with adjusted=True. An AUC worked out from yes-or-no predictions equals the balanced
    accuracy. One from scores usually differs.

- asked: |
    Does it work with more than two classes?
    multiclass balanced accuracy
    what if there are three labels
    do i still divide by 2 with more classes
    How does the definition generalise to several categories?
    is it the same as macro recall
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
  answer: >-
    y_true lists each case's real class, and y_pred lists the model's predictions. The line after
    >>> is the Python that printed the output, and any target_names just label the rows. You need
    only read the output.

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
    how would i notice i had it flipped
  answer: >-
    TP and TN stay put, but FP and FN trade places. So you get the precision when you want the
    recall, and the other way round. As a check, the real positives should add up to the number that
    you know you have.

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
    can i get the counts from support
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
    which f1 do i quote
  answer: >-
    Both rows share the same errors, but those errors are a far bigger share of a small class than
    of a large one. The usual precision, recall and F1 are in the positive class's row.

- asked: |
    What do learners usually get wrong here?
    common mistakes with balanced accuracy
    what should i watch out for
    any gotchas
    Which misconceptions should I expect from my class?
    how would you teach this
    how do i remember the formula
    what trips people up in exams
  answer: >-
    The usual slips are using precision in place of specificity, forgetting to halve, and reading a
    tool's matrix the wrong way round. It helps to picture two exam papers, one for each class, each
    worth half the marks.

- asked: |
    What is the main idea of this lesson?
    sum it up
    tldr balanced accuracy
    what should i remember
    Could you summarise the key points for my notes?
    so basically its accuracy but fair to both groups
    whats the takeaway
    explain the whole thing simply
  answer: >-
    Accuracy follows the larger class. Balanced accuracy scores each class on its own and takes the
    mean, so both count the same. And when a tool prints a matrix, check which way round it is.

- asked: |
    What comes after balanced accuracy?
    whats the next lesson
    will we do mcc
    where is this heading
    Which topics follow this one in the course?
    what do we learn after this
    are there other metrics for imbalance
    how does it compare with kappa or mcc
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
  answer: >-
    A point of recall is worth the same as a point of specificity, so take any trade that gains more
    than it loses. Moving the threshold or weighting the rare class in training often does that.
    Check on fresh cases.
