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
    which one is the positive if theres three
    how can work be negative its not bad
    what does score one class mean
    so i pretend its just spam and not spam
    do i have to do this for every class
    So one-vs-rest
    Does each class then have its own two-by-two table?
    Students find it odd that the positive class keeps changing.
    what does against the rest mean
    is 185 the true positives even though genuine is the good one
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
    do the 2 work ones count as wrong
    does it matter which wrong one it went to
    is the 1 personal a false positive or false negative
    the two that went to work still got through so i count them as missed right
  answer: >-
    For a class's recall, every case of that class that was given another label is a miss, or false
    negative. It makes no difference which wrong label it got.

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
    do i use the 20
    where are the other 16 messages
    why is it over 4 and not 20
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
    whats recall again with three things
    Is recall defined any differently from the binary case?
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
    Can a class have high recall and yet low precision?
  answer: >-
    Of the cases that were given that label, it is the share that really belong there. Low precision
    means that the class takes in too many others. Low recall means that it loses too many of its
    own. Either can be low while the other is high.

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
    what does sorted as mean
    theres two 1s which one do i use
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
    1 out of 4 is terrible
    Four examples is far too few to estimate a recall, surely.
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
    where did 0.9 0.5 and 0.25 come from
    what is the size of a class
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
    whats the diagonal
    what are the numbers not on the diagonal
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
    how do i read this table
    what does really mean on the left
    why is it 9 boxes now and not 4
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
    do i go across or down
    which total do i use
    i always mix up which is row and which is column
    why 43 and not 50
    Is there a mnemonic for recall by row and precision by column?
    so its the middle number over the total
    is the top number the same for both precision and recall
    i found the cell where they cross, now what do i divide by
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
    Is this the sklearn orientation, true on rows?
    What if the matrix is transposed?
    Why do you say "here"? Is the convention different elsewhere?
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
    whats the number in the bottom corner
    why are the row total and column total different
    is the total row a class as well
    do i include the totals when i add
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
    where are tp and fp in this one
    How would I reduce this to a two-by-two table for one class?
    where do i find the false positives in this
    so everything else in the column is stuff it wrongly put in that class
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
    What's a true negative here if work gets labelled personal?
    How do I get TN for one class out of this?
    How do I compute per-class specificity?
    what about tn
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
    what does borderline mean
    do i count borderline as half right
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
    what is support
    is support how many it got right
    Why is it called support? It is an odd word.
  answer: >-
    A class's support is how many cases really are in it: the cases that its scores rest on. In the
    matrix, that is its row total. The weighted average uses the supports as its weights, for
    precision and F1 as well as for recall.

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
    what does macro mean
    whats a plain mean
    is macro just the normal average
    do the 10 6 and 4 matter for macro
    do i use support for macro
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
    what do i multiply by what
    do i add up the supports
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
    i divided by 3 and got a huge number
    what do i divide by for weighted
    where did 248 come from
    do i divide by 3 or 20
    Do the weights have to sum to one?
    i multiplied each by the support and got about 197, thats not a score
  answer: >-
    Multiplying by a class's size counts its score once for each of its cases. So a weighted average
    divides by the sum of the sizes, which makes the weights add up to 1. Only the macro average
    divides by the number of classes.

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
    what does micro mean
    how do i add up tp for all the classes
    whats the usual formula
    do i need to work out each f1 first
    what does once mean
    Pool the counts, then compute. Got it.
    where did 204 come from
    i worked out three f1s and averaged them, isnt that it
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
    how can one mistake be both fp and fn
    isnt that counting it twice
    i got the same for fp and fn is that right
    So total FP always equals total FN
    Summed FP is just the total minus the diagonal, no?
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
    why is it the same as accuracy
    Could you prove that micro precision equals micro recall?
    so i just add the diagonal
    So there is no trade-off between precision and recall at the micro level?
    Does the identity hold with just two classes?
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
    whats the point if its just accuracy
    When does micro F1 differ from accuracy?
    Why do papers report micro F1 if it is merely accuracy?
    that was a lot of adding just to get accuracy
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
    Weighted recall is just accuracy, isn't it?
    Multiplying by the class size just cancels the denominator
    is micro the same as weighted
    Is weighted F1 the same as accuracy?
    Is the weighted precision also equal to the accuracy?
    where did 13 come from
    why cant i just add 9 3 and 1
    I got 0.65 by counting all the right ones over 20, without any weights
    why does weighted recall always equal the accuracy
    It says weighted recall equals micro recall, so are those two redundant?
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
    you said three ways but i only see two
    whats the difference between micro and macro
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
    what does the most say mean
    how can it hide a small one
    what does same say mean
    Micro is dominated by the majority class then
    so the big class pulls the weighted one towards itself
    the big class is 0.9 so the weighted one looks great even though the others are bad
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
    so which one is the real recall
    why do i have to say which one
    but other averages can be far apart, which other ones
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
    so is macro always the best
    when would i ever use the other two
    Is there a rule of thumb for choosing among the three?
    which one should i put in my assignment
    I was told to use micro for imbalanced data
    Can I just report all three?
    Could one pick whichever average flatters the model?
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
    why is it higher than the other one
    is weighted always bigger
    Could the weighted average ever fall below the macro average?
    why is weighted so much higher
    Macro is way below micro on my model, what does that tell me?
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
    My macro F1 jumps around because one class has five examples
    Is it not unfair that a tiny class counts as much as a huge one?
    spam only has 4 messages, why does it get a third of the macro score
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
    Is this the same as class_weight in training?
    I assumed weighted meant upweighting the rare classes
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
    why cant i work out f1 from the averages
    Why does the order of averaging matter for F1?
    I have seen a textbook define macro F1 from the averaged precision and recall.
    Which macro F1 does sklearn compute?
    Should a student who averages the other way lose marks?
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
    which column do i use
    do i need the precision and recall columns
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
    i forgot what f1 is
    what does each class's own f1 mean
    how did they get the f1 numbers in the table
    is f1 just halfway between the two columns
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
    Why the arithmetic mean here, when F1 uses the harmonic?
    Why not take the minimum or the median across classes?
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
    Can macro F1 be lower than both macro precision and macro recall?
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
    why is it called micro if it uses everything
    How can students remember which is micro and which is macro?
    im still mixing them all up
    so macro is per class and micro is per message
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
    When would the two come out equal?
    what if they all come out the same
    If the classes are balanced, does the choice matter?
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
    Does this scale to a few hundred classes?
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
    Can macro averaging be used for a binary problem too?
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
    can a message be in two classes
    Is this multiclass or multilabel?
    what does one label for each message mean
    How does this work for multilabel?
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
    Which average does sklearn use by default?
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
    Is that why classification_report shows accuracy instead of micro avg?
    This is basically classification_report
    My report has an accuracy row where I expected micro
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
    What happens to a class with zero support?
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
    Why not just report accuracy?
    Accuracy is trace over total?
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
    Macro recall is balanced accuracy, right?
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
    Would a random guess get a third here?
    is 0.55 good
    What counts as a decent macro F1?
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
    why do we need one number
    0.65 hides that spam is at 0.25
    Why not just look at that class's recall directly?
    Collapsing the other classes loses information, doesn't it?
    Missing cracked welds is what matters, so I wouldn't average at all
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
    Can I use my own weights, like business cost?
    These classes are ordered, so spam as genuine is worse than spam as borderline
    What if the rare class matters more than the others?
    How do I bring in different costs for different confusions?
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
    How do I see which classes get confused with each other?
    Borderline seems to be the weak spot
    The off-diagonal mass is mostly next to the diagonal, so it's confusing neighbours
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
    Do I need to train a separate binary model per class?
    Where's the threshold when there are three classes?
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
    How does ROC AUC work with more than two classes?
    Is there a single multiclass metric with no averaging choice?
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
    What about top-5 accuracy?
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
    Must the average lie between the best and the worst class?
    the f1 column doesnt add up to 1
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
    what does a failure on it mean
    why not weighted
    why not micro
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
    Is there an analogy that makes macro versus weighted stick?
    What mistakes do students usually make with these averages?
  answer: >-
    Picture a school's pass rate. You can average the rates of its classes, large or small, or pool
    all the pupils. Common slips are swapping row and column, and dividing a weighted sum by the
    number of classes.

- at: [multiclass]
  asked: |
    What should I take away from this lesson?
    sum up the lesson
    tldr on multiclass
    what do i need to remember
    main points please
    Could you summarise the key ideas for my notes?
    so basically score each class then average
    give me a cheat sheet
    can you sum up the three averages
    what do i need to know for my homework from this
    One-line recap of macro, weighted, micro?
    Next week's paper has a three-class table on it. What should they be able to do?
  answer: >-
    Score each class against the rest. Then combine the scores with a plain mean (macro), a mean by
    size (weighted), or by adding the counts first (micro). Always say which you used.

- at: [multiclass]
  asked: |
    What comes after this lesson?
    whats next after multiclass
    where does this lead
    what do i learn next
    is there a fourth average coming
    Which topic follows this one?
    do we use this later
    what builds on this
    whats mcc and kappa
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
    the one that treats every class equally
    the plain mean one
    Unweighted mean over classes, so the minority isn't drowned out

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
    micro because its for small classes
    Pool all the counts, that way nothing is missed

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
    weighted because it gives weight to the rare one
    Scale by support, since it accounts for imbalance

- asked: |
    What is a class?
    what do you mean by classes
    is a class just a category
    is class the same as label
    what does multiclass mean
    How is the term "class" being used here?
    whats a class
  answer: >-
    A class is one of the labels that a case can have, such as personal, work or spam. A task with
    more than two is called multiclass.

- at: [multiclass/one-class, multiclass/averages]
  asked: |
    Can I work out precision from these numbers?
    whats the precision for spam
    why only recall in this example
    where did the other wrong messages go
    how many were sorted as spam in total
    Is there enough information here for precision?
    Can I get spam precision from these numbers?
  answer: >-
    Precision for spam needs every message that was sorted as spam, and you are not told where the
    other classes' mistakes went. The full matrix, which comes shortly, shows that.

- asked: |
    What is one-versus-one?
    can i compare the classes in pairs
    ovo vs ovr
    why against the rest and not against each other
    what about scoring each pair of classes
    Is a pairwise treatment ever preferred?
    What about one-vs-one?
  answer: >-
    It takes the classes a pair at a time, so ten classes give 45 pairs. It is used to train some
    models, and for one form of multiclass AUC. Precision, recall and F1 use one against the rest.

- asked: |
    Is a weighted average like a course grade?
    is it like gpa
    like when the exam is worth more than the coursework
    same as a weighted mean in school maths
    is it the mean from a frequency table
    May I compare it to a credit-weighted degree mark?
    is it like how my grades get worked out with credits
  answer: >-
    It is the same sum. A module with more credits counts for more in your grade, and a class with
    more cases counts for more in the weighted average.

- at: [multiclass/averages, multiclass/per-class, multiclass/micro, multiclass/f1, per-class, micro-average, class-average]
  asked: |
    How exact must my answer be?
    can i leave it as a fraction
    can i type the whole sum
    do i need to round
    percent or decimal
    To how many places should I work?
    do i use the fractions or the decimals
    how many decimals do i need
  answer: >-
    A fraction or the whole working will do, and I will do the arithmetic. For a decimal, give three
    digits. Fractions and their decimals lead to the same average, apart from rounding.

- asked: |
    Is it sound to average fractions with different bottoms?
    i was told never to average percentages
    can you just average recalls like that
    isnt an average of averages wrong
    the classes have different sizes so is a plain mean allowed
    Is a mean of ratios meaningful here?
    Is it legitimate to average fractions with different denominators?
  answer: >-
    It is sound, but it answers a different question from pooling the counts. A plain mean of
    recalls is the chance of a right answer if you first pick a class at random, and then a case
    from it.

- asked: |
    Can I compare these averages between data sets?
    what if the class mix is different in production
    does macro depend on the class sizes at all
    my test set is balanced but real data isnt
    we added a class and the score dropped
    Are the averages stable under a change of prevalence?
    Would the macro average change if the class mix changed?
    Can macro F1 be compared across data sets with different numbers of classes?
  answer: >-
    Take care. Macro recall stays put when only the class sizes change. Precision, F1 and anything
    weighted by size move with the mix. With a different set of classes, it is a different task.

- asked: |
    Which way do rows and columns run?
    is a row across or down
    whats a column
    are rows the horizontal ones
    i forget which is a row
    Are the columns the vertical ones?
    which way is a row
  answer: >-
    A row runs across, from its label on the left. A column runs down, from its label at the top.

- asked: |
    What do the names of the classes mean?
    what is a genuine message
    what is a sound weld
    i dont know what these labels mean
    do i need to understand the story
    Is any knowledge of the application required?
    what does genuine mean
    whats a weld
    what does sound mean
  answer: >-
    They are only labels from the story, and the working is the same for any. A genuine message is
    one that is not spam. A weld is a joint between metal parts, and a sound one has no fault.

- at: [per-class, micro-average, class-average]
  asked: |
    Why are the numbers different from before?
    is this a new table
    its not the same matrix as last time
    do i use the old numbers or these
    where did personal and work go
    Is this a continuation of the previous example?
    the numbers changed from the last one
  answer: >-
    Each question has its own made-up numbers, and sometimes its own story. Use only the table that
    comes with it.

- at: [per-class, micro-average, class-average, multiclass/which]
  asked: |
    Why is one class so much larger than the others?
    why are the classes so uneven
    most of them are in the last class
    is this imbalanced data
    why so few in the first row
    Is such an imbalance typical?
    why is genuine so much bigger
  answer: >-
    Real tasks are often like that: most cases are ordinary, and the ones of interest are few. It
    also makes the averages differ, which is what you are learning to see.

- at: [per-class]
  asked: |
    Do I need the whole matrix for one class?
    can i ignore the other classes
    which cells can i skip
    do all nine numbers matter
    is one line of the table enough
    Are the remaining cells relevant to this class?
    do i need the other rows
  answer: >-
    One class's recall needs only its row, and its precision only its column. The cells outside both
    play no part in either.

- asked: |
    Should I normalise the confusion matrix?
    should i show percentages instead of counts
    what does normalize true do
    my heatmap is all one colour because of the big class
    divide by row or by column for a plot
    Would proportions be easier to read than counts?
    Should I normalise the matrix by row?
  answer: >-
    Dividing each real class's counts by their total puts the recalls on the diagonal. Dividing by
    each predicted class's total puts the precisions there. Either hides the class sizes, so show
    the counts too.

- asked: |
    How do I get every class's score from a matrix in code?
    numpy for per class precision
    i have the confusion matrix as an array, now what
    vectorised recall from cm
    which axis do i sum over
    How might students compute these directly from the array?
    numpy way to get all the recalls at once?
  answer: >-
    With real classes in the rows, cm.diagonal() / cm.sum(axis=1) gives the recalls in NumPy. With
    axis=0, it gives the precisions.

- asked: |
    Why is the matrix not symmetric?
    shouldnt the two sides mirror each other
    why are the numbers above and below the diagonal different
    is a as b the same as b as a
    mix ups only seem to go one way
    Ought the confusions not to be mutual?
    Why isn't the matrix symmetric?
  answer: >-
    Calling a cat a dog is a different error from calling a dog a cat, and each has its own cell.
    The classes differ in size, and a model may lean towards one, so the two counts need not match.

- asked: |
    How can I raise the score of a weak class?
    how do i get better recall on the small class
    can i bias the model towards one class
    would class weights help my macro score
    should i oversample the minority
    What remedies are there for a poorly recognised class?
    Can I tune per-class thresholds to lift one recall?
    How do I lift macro F1 on my model?
  answer: >-
    Gather more examples of it, give it more weight in training, or scale up its score before
    picking the highest. The last two tend to buy its recall with its precision, so check every
    class afterwards.

- asked: |
    What happens if I merge two classes?
    can i lump borderline in with another class
    why not just make it two classes
    would combining classes raise the score
    can i group the rare ones as other
    Is it legitimate to collapse categories?
    Should I merge two classes that keep getting mixed up?
  answer: >-
    Mix-ups between the two then count as right, so accuracy rises or stays level, though the model
    is no better. Merge them only if you would treat both in the same way.

- asked: |
    Must the rows and columns list the same classes?
    can the matrix have more rows than columns
    does it matter which class comes first
    what if i reorder the labels
    sklearn sorted my labels alphabetically
    Is the ordering of the categories significant?
    Is the matrix always square?
    Does the order of the classes matter?
  answer: >-
    List every class on both sides, in the same order, so that the matrix is square and the right
    answers lie on its diagonal. Which order you choose makes no difference to these scores.

- asked: |
    Who decides the real class of a case?
    how do we know what it really is
    where do the true labels come from
    what if the labellers disagree
    the middle class seems subjective
    Is the ground truth not itself uncertain?
    Who decides that a message is really borderline?
  answer: >-
    Usually people label the cases, or a later check settles them. The metrics take those labels as
    true. If labellers often disagree about a class, even a good model will seem weak on it.

- asked: |
    Why do small classes tend to score worse?
    why is the big class always best
    why is precision so low for the rare class
    the small one has a much lower f1
    is it just because theres fewer of them
    Is poor performance on the minority class inevitable?
    The largest class seems always to score best. Is that a coincidence?
    why is cracked so low
  answer: >-
    It is common, but not a law. A small class gives the model few examples to learn from. And even
    a small leak from a large class can swamp its precision.

- asked: |
    What if I leave a class out of the average?
    most of my labels are none, should i drop that class
    how do i ignore the other class
    what does the labels argument do
    what if the model gives no answer for some cases
    Does the identity with accuracy survive if a class is omitted?
    What if I exclude a background class, like O in NER?
    What if the model can abstain?
  answer: >-
    Then an error can be an FP with no matching FN, or the reverse, so micro precision and recall
    can differ from each other and from accuracy. The same happens if the model may decline to
    answer. Say what you left out.

- asked: |
    Does every micro average equal the accuracy?
    what about micro specificity
    is micro iou accuracy too
    does that hold for other metrics
    what if i pool the true negatives as well
    Is the identity peculiar to precision, recall and F1?
    Is micro specificity also accuracy?
  answer: >-
    It holds for precision, recall and F1, and not for metrics in general. With three or more
    classes, each case is a true negative for most of them, so micro specificity looks better than
    the accuracy.

- asked: |
    In what sense is micro an average?
    nothing gets averaged in micro
    wheres the mean in that
    why call it an average if you just add
    what is it averaging over
    Is the name not a misnomer?
    Is it really an average at all?
  answer: >-
    It is an average over cases, not over classes. Micro recall is the mean of a 1 for each case
    that is right, and a 0 for each that is wrong.

- asked: |
    How different can the two ways of averaging F1 be?
    show me a case where it matters
    is the difference big enough to care
    i got nearly the same both ways
    example of mean of f1 vs f1 of means
    Is the discrepancy material in practice?
    How far apart are the two macro F1 definitions?
    Could you give a small example in which the two methods differ?
  answer: >-
    They are often close, but need not be. Take one class with precision 0.9 and recall 0.1, and
    another with the reverse. The mean of their F1s is 0.18, while the F1 of the means is 0.5.

- asked: |
    Why is precision weighted by the real class sizes?
    shouldnt precision be weighted by the column totals
    why support for precision too
    wouldnt predicted counts make more sense
    weighted precision seems inconsistent
    Is support the appropriate weight for precision?
    Why weight precision by true support rather than predicted count?
  answer: >-
    It is a custom, which keeps the weights the same for every metric and every model. Weighting
    precision by the predicted counts would just give the accuracy again.

- at: [class-average]
  asked: |
    Can I get the counts back from this table?
    can i find tp from recall and support
    how do i get accuracy from this report
    where is the matrix behind this
    can i tell which classes were mixed up
    Is the micro average recoverable from these figures?
    Can I get micro F1 from this table?
    Can I rebuild the confusion matrix from this report?
  answer: >-
    Apart from rounding, recall × support gives each class's TP. Their sum over the total support is
    the accuracy, and so the micro average. The table does not show directly which class each error
    went to.

- at: [class-average]
  asked: |
    Why does my own F1 differ slightly from the table's?
    i checked a row and its off by 0.01
    are these numbers rounded
    the f1 doesnt quite match the precision and recall
    is there a typo in the table
    Should I use the rounded figures as printed?
    Recomputing F1 from the row gives a slightly different last digit
  answer: >-
    Each figure was worked out from the counts, and then rounded to two decimals. So working from
    the rounded ones can change the last digit. Use the figures as they are shown.

- asked: |
    How far apart can the averages be?
    is the difference ever big
    does it really matter which one i use
    give me an extreme example
    can one be high and another low
    How large a divergence is possible?
    how far apart can they be
  answer: >-
    Very far. Suppose that one class holds 98% of the cases, two others share the rest, and the
    model always names the large one. Depending on the average, its recall is then 0.98 or 0.33.

- asked: |
    Can an average hide one failing class among many?
    with lots of classes would i even notice one
    one class is at zero but the average looks fine
    how do i catch a single bad class
    should i track the worst class
    Does averaging remain informative with very many classes?
    With 100 classes one failure barely moves macro either
  answer: >-
    Any average can. Among 100 classes with an equal say, one can fall from 1 to 0 and move the mean
    by only 0.01. So watch the lowest scores too.

- asked: |
    What if the averages disagree about which model is better?
    one model wins on macro and the other on micro
    accuracy went up but macro f1 went down
    which one do i believe
    my metrics point in opposite directions
    How should conflicting rankings be resolved?
    Macro and micro rank my two models differently
  answer: >-
    It usually means that one model is better on the large classes, and the other on the small ones.
    Compare them class by class, and go by the classes that matter for your task.

- asked: |
    What if a report does not say which average it used?
    it just says f1, is that macro
    which average is meant by default
    my homework doesnt say which one
    how can i tell which they used
    Is there a convention when the average is unspecified?
    A paper just says F1 with no average named. Which is it?
  answer: >-
    There is no safe default, so ask, or look at the code. If precision, recall and F1 all equal the
    accuracy, it is probably micro. If only the recall does, it is probably weighted.

- asked: |
    What does a model score if it always names the largest class?
    what would a dummy classifier get
    majority baseline for macro recall?
    what if it says the same class every time
    could a lazy model look good
    How does the trivial classifier fare under each average?
    What would a model that always predicts the largest class score?
  answer: >-
    Its recall is 1 for that class and 0 for the rest. So its accuracy is that class's share of the
    cases, and the plain mean of its recalls is 1 over the number of classes.

- asked: |
    How do I put an interval on an average over classes?
    error bars for macro f1
    is my macro f1 gain just noise
    how reliable is this average
    can i bootstrap it
    How would one quantify the uncertainty of these averages?
    How do I get an interval on macro F1?
  answer: >-
    Use the bootstrap: draw many test sets from your own, with replacement, and work out the average
    on each. The lesson “How sure is a score?” shows how.

- asked: |
    How do I score probabilities for several classes?
    what about cross entropy
    can i use the softmax outputs instead of labels
    multiclass brier score?
    these ignore how confident the model was
    Is there a scoring rule for the multiclass case?
    Does log loss extend to several classes?
  answer: >-
    Log loss carries over directly: take minus the log of the probability given to the real class,
    and average over the cases. It is also called cross-entropy.

- asked: |
    What would be a good exam question on several classes?
    what might come up in the exam on this
    suggest a homework problem
    how can i check they really understand the averages
    good interview question on this?
    I need an assessment item on multiclass metrics.
    What would be a fair exam question on this?
  answer: >-
    Give a three-class matrix with one small, weak class. Ask for each class's precision and recall,
    then the macro and micro averages, and then a sentence on why the two differ.

- asked: |
    In what order should I teach the averages?
    which should i learn first
    why is micro left till last
    how would you structure a lecture on this
    why start with recall
    Which sequence works best for beginners?
    In what order would you teach the three averages?
  answer: >-
    This lesson starts with one class's recall, and then macro, as the plainest mean. Weighted adds
    one step to that. Micro comes last, since it needs the whole matrix.

- asked: |
    Where are these averages used?
    when would i need this in real life
    does anyone really use macro f1
    real examples of multiclass problems
    is this used in nlp
    In which applications do these measures arise?
    Where are these averages used in real work?
  answer: >-
    Wherever a model picks one of several labels: routing support tickets, naming what is in a
    photo, telling languages apart, or grading a disease.

- asked: |
    What are the formulas for the three averages?
    write them as equations
    what goes on my cheat sheet
    formula for macro weighted and micro
    can i see them side by side
    Could you state each average formally?
    Would you give me the formulas for all three, for a handout?
  answer: >-
    Macro is the sum of the scores, over the number of classes. Weighted is the sum of score ×
    support, over the total support. Micro is the usual formula, used once on the summed TP, FP and
    FN.
