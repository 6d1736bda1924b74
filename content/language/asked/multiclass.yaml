- asked: |
    Which class is positive when there are three?
    what is the positive class here
    how can there be positive and negative with 3 classes
    what does one against the rest mean
    what is one vs all
    why score one class at a time
    Are the remaining classes merged into a single negative class?
    so personal and work are both negative
    do i do this for every class
  answer: >-
    Each class takes a turn at being positive, and all the others together are its negative. So each
    class gets its own TP, FP and FN, and its own precision and recall.

- asked: |
    Does it matter which wrong class a case went to?
    do both wrong classes count as misses
    is sorted as work a miss
    what do i do with the ones put in another class
    do i add the 2 and the 1
    are work and personal both false negatives
    Are all misclassifications of that class treated alike?
    does a near miss get partial credit
  answer: >-
    For a class's recall, every case of that class that was given another label is a miss. It makes
    no difference which wrong label it got.

- at: [multiclass/one-class]
  asked: |
    Do I need the 20 messages for this recall?
    do i divide by 20 or 4
    what about the other 16 messages
    where does the 20 come in
    how many were personal and work
    Is the total relevant to the recall of one class?
    dont i need the rest of the data
    what about real mail sorted as spam
  answer: >-
    A class's recall looks only at the messages that really are in that class. The other messages,
    and wherever they were sorted, play no part in it.

- asked: |
    Is recall worked out in the same way as with two classes?
    remind me how recall works for one class
    is it still tp over tp plus fn
    what does recall for spam mean
    does the formula change for multiclass
    Does the binary definition carry over unchanged?
    whats recall for a class
    so its found out of the real ones
  answer: >-
    The formula is the same. Of the cases that really are in the class, take the share that were
    sorted into it.

- asked: |
    What does the precision for one class mean?
    how do i get precision for a class
    precision vs recall for a class whats the difference
    is it still tp over tp plus fp
    what does low precision on one class tell me
    How should per-class precision be interpreted?
    why are precision and recall different for the same class
    is precision how often that label is right
  answer: >-
    Of the cases that were given that label, it is the share that really belong there. Low precision
    means that the class takes in too many others. Low recall means that it loses too many of its
    own.

- at: [multiclass/one-class, multiclass/averages]
  asked: |
    What does “sorted as” mean?
    is sorted as the prediction
    does sorted as work mean it really is work
    are the 4 really spam or predicted spam
    which is the truth and which is the guess
    Does sorted refer to the label assigned by the filter?
    what does found mean here
    is found the same as true positive
  answer: >-
    “Sorted as” is the label that the filter gave, right or wrong. “Spam messages” are those that
    really are spam. A message is found when it is sorted into its real class.

- at: [multiclass/one-class, multiclass/averages]
  asked: |
    Is this not a poor filter?
    thats a rubbish spam filter
    it misses most of the spam
    why is it so bad at spam
    20 messages is a tiny sample
    Are these figures meant to be realistic?
    i wouldnt ship that
    why would spam get sorted as work
  answer: >-
    It is a poor one. The numbers are made up, and kept small so that you can work by hand. The
    classes do unequally well on purpose, to show how the averages differ.

- at: [multiclass/averages]
  asked: |
    Where do 0.9, 0.5 and 0.25 come from?
    how did you get 0.9
    where do 10, 6 and 4 come from
    what are the numbers in brackets
    why is work 0.5
    Are those the three per-class recalls?
    which number is the size of the class
    where does the 20 come from
  answer: >-
    Each is one class's recall: 9 of 10 personal, 3 of 6 work and 1 of 4 spam. The 10, 6 and 4 are
    how many messages really are in each class, and they add up to 20.

- asked: |
    What is the diagonal?
    where is the diagonal in the table
    why are the right answers on the diagonal
    which cells are the correct ones
    what are the off diagonal cells
    which way does the diagonal go
    Do the true positives all lie on the leading diagonal?
    is everything else a mistake
  answer: >-
    The diagonal runs from the top left cell to the bottom right one, leaving out the totals. There
    the real class and the predicted class are the same, so those cases are right. Every other cell
    is an error.

- asked: |
    How do I read the 3 by 3 matrix?
    what are the rows and columns
    nine cells is confusing
    which way is actual and which is predicted
    how does the big table work
    what does really mean in the table
    What does an individual cell represent?
    too many numbers im lost
  answer: >-
    Here each row is a real class, and each column is what the model predicted. A cell counts the
    cases of its row's class that were given its column's label.

- asked: |
    Do I use the row or the column?
    why does recall come from the row
    why is precision the column
    across or down
    i keep mixing up row and column
    which total do i divide by
    Which marginal total is the denominator?
    bottom total or the one on the right
    trick to remember rows vs columns
  answer: >-
    A row holds all that really are in a class, so remember “recall, row”. A column holds all that
    were predicted to be in it, which is where precision starts. Divide the cell where they meet by
    the total that you need.

- asked: |
    Is recall always in the row?
    what if the matrix is transposed
    my textbook has predicted in the rows
    which way round does sklearn put it
    why does it say here
    Is the orientation of the matrix standard?
    caret shows it flipped
    are rows always the truth
  answer: >-
    It depends on the layout, so read the labels first. Here, as in scikit-learn, the rows are the
    real classes. Some books and tools, such as R's caret, swap them, and then recall comes from the
    column.

- at: [per-class, multiclass/micro, micro-average]
  asked: |
    What do the totals in the table mean?
    why are the row and column totals different
    what is the number in the bottom right corner
    is total a fourth class
    the totals for the class dont match
    Should the two margins not agree?
    what is the total column
    does the total include the diagonal cell
  answer: >-
    A row's total is how many really are in that class. A column's total is how many were given that
    label, so the two can differ. Each includes the diagonal cell. The corner holds all the cases.

- asked: |
    Where are the false positives and false negatives for a class?
    how do i find fp and fn with three classes
    which cells are the false negatives
    how do i get tp fp fn from this table
    where are the misses in the big matrix
    how do i collapse it to 2x2
    How is the matrix reduced to a binary one for a single class?
    which number is the tp
    where are the false alarms
  answer: >-
    A class's TP is where its row and its column meet. With real classes in the rows, the rest of
    its row is its FN, and the rest of its column is its FP.

- asked: |
    Where are the true negatives with three classes?
    what happened to tn
    how do i count tn for one class
    do i need the true negatives
    what about the cells outside the row and column
    can i get specificity per class
    Does a confusion between two other classes count as a true negative?
    why is tn not added up
  answer: >-
    A class's true negatives are all the cells outside both its row and its column, even mix-ups
    between other classes. Its specificity uses them, but precision, recall and F1 do not.

- asked: |
    What does borderline mean?
    what is the borderline class
    is borderline positive or negative
    do i count the borderline ones
    why is there a middle class
    does borderline mean the model is unsure
    Should borderline cases be counted as half right?
    can i lump borderline in with another class
  answer: >-
    Borderline is just a third label, for cases that fall between the other two. Treat it like any
    other class: it is positive on its own turn, and negative on the others' turns.

- asked: |
    What is support?
    what does the support column mean
    is support the size of the class
    where do the weights come from
    is support real or predicted
    what do i weight by
    Is precision also weighted by the true class counts?
    why is it called support
    anything to do with support vectors
  answer: >-
    A class's support is how many cases really are in it, which is its row total. The weighted
    average uses the supports as its weights, for precision and F1 as well as for recall.

- asked: |
    How do I work out the macro average?
    do i just add them and divide
    what is a plain mean
    what do i divide by for macro
    is macro the normal average
    do i need the support for macro
    Is the macro average simply the unweighted arithmetic mean?
    do class sizes matter for macro
    what does macro mean here
  answer: >-
    Add up the classes' scores, and divide by the number of classes. Their sizes play no part. Two
    classes that score 0.8 and 0.4 have a macro average of 0.6.

- asked: |
    How do I work out the weighted average?
    why multiply by the size
    show me an example of weighting
    what does weighted mean
    what do i times by what
    is it sum of score times support over total
    Could you set out the steps for the weighted mean?
    can i use the class proportions as weights
  answer: >-
    Multiply each class's score by its size, add those, and divide by the sum of the sizes. With 0.8
    on 30 cases and 0.4 on 10, that is (24 + 4) / 40 = 0.7.

- asked: |
    Why does the weighted average divide by all the cases?
    why divide by all the cases and not by 3
    what goes on the bottom for weighted
    why 20 and not 3
    my weighted average is bigger than 1
    do i divide by 3 as well
    Why is the denominator the total support?
    theres no total in the table, do i add the supports
  answer: >-
    Multiplying by a class's size counts its score once for each of its cases. So divide by the
    number of cases, which is the sum of the sizes. That brings the result back between 0 and 1.

- asked: |
    How do I work out the micro average?
    what does add up the counts first mean
    what do i sum for micro
    what does use the formula once mean
    what is pooling
    which is the usual formula
    How are the counts aggregated for micro F1?
    do i need each classs score first for micro
    what does micro mean here
  answer: >-
    Find TP, FP and FN for each class, and add them into one TP, one FP and one FN. Then put those
    totals into the ordinary formula. For F1, that is 2 × TP / (2 × TP + FP + FN).

- asked: |
    Why is each error both a false positive and a false negative?
    why does one mistake count twice
    is that double counting
    why are total fp and total fn equal
    how can a wrong answer be both
    i get the same number for fp and fn
    Must the summed false positives always equal the summed false negatives?
    tp + fp + fn is more than the total
  answer: >-
    If a cat is labelled as a dog, the cat class has lost a case, and the dog class has gained a
    wrong one. So every error adds one to the total FN and one to the total FP.

- asked: |
    Why does the micro average equal the accuracy?
    is micro just accuracy
    why are micro precision and recall the same
    micro f1 and accuracy are identical in my output, is that a bug
    prove micro f1 equals accuracy
    Do the three micro averages always coincide?
    so micro is right answers over everything
    does it matter if it asks micro precision or micro recall
  answer: >-
    With one label for each case, every error is one FP and one FN. So the summed TP + FP and TP +
    FN both equal the number of cases. Micro precision, recall and F1 all become the share that are
    right.

- asked: |
    What is the point of the micro average?
    why have micro if its the same as accuracy
    when is micro different from accuracy
    when should i use micro
    micro seems pointless
    Is there any setting in which micro F1 adds information?
    what if i leave out a background class
    why do papers report micro f1
  answer: >-
    It suits a task where every case matters equally. It tells you something new when a case can
    have several labels, or when you leave out a class such as “none of these”.

- asked: |
    Are the weighted and micro averages the same thing?
    weighted vs micro whats the difference
    is weighted recall just accuracy
    the weighted recall is the same as correct over total
    both go by size so why have two
    Is it a coincidence that weighted recall equals the accuracy?
    can i just add up the ones it found
    is weighted f1 the same as micro f1
  answer: >-
    For recall they agree: size × recall is the number found, so weighted recall is all the right
    answers over all the cases. For precision and F1 they usually differ, since weighted averages
    the scores and micro adds the counts.

- asked: |
    How do the macro, weighted and micro averages differ?
    macro vs micro
    difference between macro and weighted
    what are the three ways
    whats the third way
    Could you contrast the three averages?
    they all sound the same to me
    remind me what each average does
  answer: >-
    Macro is the plain mean of the classes' scores. Weighted is their mean, weighted by the sizes of
    the classes. Micro adds up the counts over all the classes, and works out the metric once.

- asked: |
    What does having the same say mean?
    what do you mean by say
    what does drowned out mean
    what is having more say
    what does counts for more mean
    how can a big class hide a small one
    Does say refer to the weight in the average?
    what does hide a weak one mean
  answer: >-
    A class's say is how much its score can move the average. A class is drowned out when it has so
    little say that the average hardly changes, however badly it does.

- asked: |
    Why are there three averages?
    why not just one average
    why do the averages differ
    why say which average i used
    why are macro and weighted so far apart
    which one is the real score
    Is it not confusing to have several figures under one name?
    cant people just pick whichever looks best
  answer: >-
    There is more than one fair way to share out the say among the classes. The averages drift apart
    when the classes differ both in size and in score, so a figure means little without its name.

- asked: |
    Which average should I use?
    which one is best
    what do people report in practice
    macro or weighted for imbalanced data
    what should i put in my paper
    How does one choose among the averages?
    which to optimise for my classifier
    when would i want weighted
  answer: >-
    Ask whether each class should count equally, or each case, and pick the average that shares out
    the say in that way. Choose before you see the results, and show the score for each class too.

- asked: |
    Is the weighted average always higher than the macro one?
    why is weighted higher
    can macro be bigger than weighted
    my macro is way below my weighted, what does that mean
    why did it go up with weighting
    Under what conditions does the macro average exceed the weighted?
    is macro always the lowest
    what does a gap between them tell me
  answer: >-
    Either can be higher. Weighted is higher when the larger classes score better, which is common,
    since they have more examples to learn from. If the smaller classes score better, macro is
    higher.

- asked: |
    Is it fair for a tiny class to count as much as a large one?
    macro seems unfair
    one rare class wrecks my macro score
    isnt macro noisy with small classes
    why should 4 messages count as much as 10
    What are the drawbacks of macro averaging?
    my macro f1 jumps around between runs
    a class has only 3 examples
  answer: >-
    That depends on whether the small class matters as much to you. Its score also rests on few
    cases, so one or two errors can swing the average. Give each class's support beside its score.

- asked: |
    Does the weighted average fix class imbalance?
    i thought weighted boosts the rare classes
    is weighted like class_weight balanced
    weighted sounds like it corrects for imbalance
    does weighted give more weight to small classes
    My students assume that weighting protects the minority class.
    is it weighted by importance
    does weighting help the small class
  answer: >-
    Here “weighted” means weighted by size, so each class counts in line with its number of cases.
    It is not the same as class weights in training, which usually go the opposite way.

- asked: |
    Why not take F1 of the averaged precision and recall?
    can i average precision and recall first
    why does the order matter for f1
    why does that give a different number
    shouldnt it come out the same
    ive seen macro f1 defined the other way
    Are there not two definitions of macro F1 in the literature?
    f1 of macro p and macro r doesnt match sklearn
  answer: >-
    F1 punishes a gap between precision and recall within a class. Averaging first hides those gaps,
    and gives a number at least as high. Some papers do that, but here, as in scikit-learn, you
    average the classes' own F1 scores.

- at: [multiclass/f1, class-average]
  asked: |
    Which columns of the table do I need?
    do i average the f1 column
    do i need precision and recall here
    which numbers do i use from this table
    do i go across or down this table
    do i have to recompute f1 first
    Are the other columns merely distractors?
    is this table a confusion matrix
    should i use the rounded values
  answer: >-
    Each row holds one class's finished scores. Go down the column for the metric that the question
    names, using the figures as shown. A weighted average also needs the support column.

- asked: |
    How is each class's own F1 worked out?
    where does the f1 column come from
    remind me of the f1 formula
    how do i get f1 for one class
    why isnt f1 halfway between precision and recall
    Is the per-class F1 the usual harmonic mean?
    f1 from the 3x3 matrix?
    what does own f1 mean
  answer: >-
    Use that class's precision and recall: 2 × precision × recall / (precision + recall). From a
    matrix, it is twice the class's diagonal cell, divided by its row total plus its column total.

- asked: |
    Do I use a harmonic mean across the classes?
    shouldnt f1s be averaged harmonically
    normal mean or harmonic for macro f1
    f1 is a harmonic mean so is the average too
    why a plain mean of the f1s
    Why is the arithmetic mean used between classes?
    could i take the median instead
    what about the worst class instead of the mean
  answer: >-
    The harmonic mean is used only within a class, to make its F1. Across the classes, the custom is
    an ordinary mean, plain or weighted. If no class may fail, report the lowest score as well.

- asked: |
    Can an average F1 fall outside the average precision and recall?
    my macro f1 is lower than both macro precision and recall
    weighted f1 isnt between weighted precision and recall
    is that a bug in my report
    i thought f1 was always between them
    How can the averaged F1 lie below both of its components?
    avg f1 smaller than both, how
    the f1 in the average row looks wrong
  answer: >-
    An averaged F1 can be below both. Take one class with precision 0.9 and recall 0.1, and another
    with the reverse. Both averages are 0.5, yet each class's F1 is 0.18.

- asked: |
    How do I remember macro and micro?
    i mix up micro and macro
    why is it called macro
    why the name micro
    any trick for the names
    the names seem backwards
    Is there a mnemonic that I could give my class?
    which is which again, they differ by one letter
  answer: >-
    Macro means large, and it works with the large units: whole classes. Micro means small, and it
    works with the small ones: single cases.

- asked: |
    What if the classes are all the same size?
    when are macro and weighted equal
    does the average matter on balanced classes
    can the averages be the same
    what if every support is equal
    my dataset is balanced, does it matter which
    Do the averages coincide for equal class sizes?
    macro and weighted came out identical
  answer: >-
    With classes of equal size, the weights are all equal, so the weighted average is the same as
    the macro average. They also agree whenever every class has the same score.

- asked: |
    Does this work with more than three classes?
    what if there are ten classes
    what about 100 labels
    how big does the matrix get
    is it the same for many categories
    does it scale to 1000 classes
    Does the method generalise to any number of classes?
    why only three
  answer: >-
    It works in the same way for any number of classes. Ten classes make a matrix of ten rows and
    ten columns, and give ten scores to average.

- asked: |
    Can I use these averages with just two classes?
    what about binary
    macro f1 on a binary problem?
    is normal f1 the same as macro f1
    why does average binary give a different number
    Is the two-class case a special instance of this?
    why didnt we average before
    does macro make sense for yes or no
  answer: >-
    They work for two classes as well: score each in turn, and average. The usual two-class F1
    scores the positive class alone, so it generally differs from the macro F1.

- asked: |
    What if a case has several labels?
    what about multilabel
    can something be in two classes at once
    is multi label the same as multiclass
    what about tags that overlap
    a message could be work and spam
    Must the classes be mutually exclusive?
    what does one label for each mean
  answer: >-
    Here each case has just one label. If it can have several, the task is called multilabel, and
    each label is scored as its own yes-or-no question.

- asked: |
    How do I do this in scikit-learn?
    how do i do this in sklearn
    what is the average argument
    which python function gives macro f1
    how do i get per class scores in code
    what does average none do
    Which library call should my students use?
    error says target is multiclass but average is binary
  answer: >-
    In scikit-learn, f1_score, precision_score and recall_score take an argument called average. Set
    it to “macro”, “weighted” or “micro”, or to None for one score for each class. The default,
    “binary”, suits only two classes.

- asked: |
    How do I read scikit-learn's classification report?
    what are the macro avg and weighted avg rows
    why is there no micro avg in my report
    is this table classification_report
    what are the bottom three lines of the report
    Where does the micro average appear in the printed report?
    why does the accuracy row have just one number
    sklearn report rows explained
  answer: >-
    It has a row for each class, and then rows for the macro and weighted averages. With one label
    for each case and all the classes shown, the micro row is replaced by one called accuracy.

- asked: |
    What if a class is never predicted?
    precision is 0/0 for one class
    what if a column is all zeros
    i get an undefined metric warning
    what does zero_division do
    How is an empty class treated in the average?
    what if a class isnt in the test set
    what if support is zero
  answer: >-
    A class that is never predicted has no defined precision, and one with no real cases has no
    defined recall. By default, scikit-learn warns and uses 0, which pulls the macro average down.
    Say how you handled it.

- asked: |
    Why not just use accuracy?
    how do i get accuracy with three classes
    isnt accuracy simpler
    accuracy from the 3x3 table?
    why bother with per class scores
    What does overall accuracy fail to reveal?
    cant i just count how many it got right
    my accuracy is high so is the model fine
  answer: >-
    Accuracy still works: it is the right answers over all the cases. But the large classes mostly
    decide it, so it can look good while a small class fails. Scores for each class show where the
    trouble is.

- asked: |
    Is macro recall the same as balanced accuracy?
    this looks like balanced accuracy
    didnt we do this already with two classes
    balanced accuracy for multiclass?
    is mean per class accuracy the same thing
    How does this relate to balanced accuracy?
    what is unweighted average recall
    mean of recalls, doesnt that have a name
  answer: >-
    Balanced accuracy is the plain mean of the classes' recalls, so it is the same as macro recall.
    With two classes, those recalls are the recall and the specificity.

- asked: |
    What is a good score with several classes?
    is 0.6 macro f1 good
    what would random guessing get
    whats the baseline with three classes
    is 50% still chance level
    What value would be considered acceptable?
    is that a good result
    how high should it be
  answer: >-
    It depends on the task, so compare with a baseline. With three classes, guessing gets a macro
    recall of about a third. Always naming the largest class gets an accuracy equal to that class's
    share.

- asked: |
    Why make it one number at all?
    why average them
    cant i just keep the three recalls
    doesnt averaging lose information
    why not show every class
    Would a table of per-class results not be more honest?
    whats the point of a single score
    do i have to combine them
  answer: >-
    One number makes it easy to compare models, or to track one over time. Any average hides detail,
    so keep the score for each class beside it.

- asked: |
    What if some mistakes are worse than others?
    is one wrong label worse than the other
    can i choose my own weights
    one class matters more to the business
    my classes are ordered, low medium high
    How can unequal costs of misclassification be included?
    confusing neighbours should cost less
    can i weight by cost instead of size
  answer: >-
    These averages take no account of what an error costs. You can give each cell of the matrix a
    cost, and add up count × cost. For ordered classes, weighted kappa counts a near miss as less
    bad.

- asked: |
    How do I see which classes get confused?
    how do i improve the weak class
    why is the small class always worst
    where is the model going wrong
    what do i do about low recall on one class
    How does one diagnose errors from the matrix?
    why does the biggest class score best
    which mix up is most common
  answer: >-
    Look for large cells off the diagonal, and read some of those cases. A small class often has few
    examples to learn from, and a small leak from a large class can swamp its precision.

- asked: |
    How does a model pick among several classes?
    is there a threshold in multiclass
    is it just argmax
    do i need three separate models
    what about softmax probabilities
    Does one-versus-rest scoring require one-versus-rest training?
    how does it decide which label
    what is a class
  answer: >-
    A class is one of the possible labels. Usually the model gives each a score, and picks the
    highest. The metrics here use only that final label, so it does not matter how the model was
    built.

- asked: |
    Can other metrics be averaged over classes?
    what about auc for multiclass
    can i do roc with three classes
    does this work for precision too
    is it only for recall
    Are there measures that need no averaging?
    macro specificity, is that a thing
    does mcc work for more than two classes
  answer: >-
    Any metric for one class against the rest can be averaged, including precision, specificity and
    AUC. Accuracy, MCC and kappa can be worked out from the whole matrix, with no averaging.

- asked: |
    What is top-k accuracy?
    what about top 5 accuracy
    what if the right class was its second guess
    imagenet reports top-5, what is that
    does the runner up count
    Can credit be given when the true class is ranked second?
    top 1 vs top 5
    what if it gives a shortlist
  answer: >-
    It counts a case as right if its real class is among the model's k highest-scored guesses. It
    suits tasks with very many classes. This lesson uses only the first guess.

- asked: |
    Should the classes' recalls add up to 1?
    the recalls add to more than 1
    why dont they sum to 100%
    can the average be above 1
    how do i sanity check my average
    Must the average lie between the class scores?
    if one class goes up does another go down
    what range should the answer be in
  answer: >-
    Each score is a share of a different group, so they need not add up to anything. A macro or
    weighted average always lies between the lowest class's score and the highest, which makes a
    quick check.

- at: [multiclass/which]
  asked: |
    What does it mean for a rare class to matter as much?
    what does rare mean here
    what does shows a failure mean
    give me a real example of a rare important class
    why would a small class matter
    Are we looking for the average that would fall the most?
    i dont understand the question
    how rare is rare
  answer: >-
    Think of a rare disease among common complaints: it has few cases, but missing it is serious.
    Suppose that the model gets all of that class wrong, and ask how far each average would fall.

- asked: |
    How can I teach the three averages?
    what do students usually get wrong
    whats the common mistake here
    is there an analogy
    any classroom example
    How would you explain macro and micro to beginners?
    explain it like im five
    how do i explain this to my manager
  answer: >-
    Picture a school's pass rate. You can average the rates of its classes, large or small, or pool
    all the pupils. Common slips are swapping row and column, and dividing a weighted sum by the
    number of classes.

- asked: |
    What should I take away from this lesson?
    sum up the lesson
    tldr on multiclass
    what do i need to remember
    main points please
    Could you summarise the key ideas for my notes?
    so basically score each class then average
    give me a cheat sheet
  answer: >-
    Score each class against the rest. Then combine the scores with a plain mean (macro), a mean by
    size (weighted), or by adding the counts first (micro). Always say which you used.

- asked: |
    What comes after this lesson?
    whats next after multiclass
    where does this lead
    what do i learn next
    is there a fourth average coming
    Which topic follows this one?
    do we use this later
    what builds on this
  answer: >-
    Next is “MCC and kappa”. Each sums up a whole confusion matrix in one number, on which guessing
    scores about 0.

- at: [multiclass/which]
  picks: "macro"
  asked: |
    The macro one.
    the plain mean
    the one where every class counts the same
    unweighted average
    macro since it ignores class size
    The average that gives each class an equal say.
    just add the class scores and divide by three
    macro f1

- at: [multiclass/which]
  picks: "micro"
  asked: |
    The micro one.
    pool all the counts
    the one where every case counts the same
    the one that equals accuracy
    micro since it looks at the small things
    The average that sums TP, FP and FN first.
    add up the counts then use the formula
    micro f1

- at: [multiclass/which]
  picks: "weighted"
  asked: |
    The weighted one.
    the one that goes by size
    weight by support
    multiply each by its class size
    weighted since it handles imbalance
    The average that takes the class sizes into account.
    weighting makes up for it being rare
    weighted f1
