- asked: |
    Why is the bad thing called positive?
    why is spam positive when it is bad
    why is cancer called positive
    does positive mean good
    positive sounds like a good thing
    how is being ill positive
    so positive is just the target class
    My students find it perverse that illness is termed positive.
    shouldnt spam be negative
  answer: >-
    Positive just means “the thing that we are looking for is there”, as when a medical test comes
    back positive. It says nothing about good or bad.

- asked: |
    Who decides which class is positive?
    could genuine be the positive class
    is positive always the rare one
    how do i pick the positive label for my data
    is the positive class always the bad thing
    Is the choice of positive class merely a convention?
    why is the good one positive this time
    can the bigger class be positive
  answer: >-
    Whoever sets the problem chooses it: it is the class that the model is looking for. That is
    often the rare or bad one, but it can be common or good.

- asked: |
    What if I swap which class is positive?
    can i swap positive and negative
    what happens if genuine was positive instead
    does it matter which way round you call them
    flip pos_label, what changes
    How do the four cells change if the classes are relabelled?
    if you switch them do the names switch
    invert the labels and fp becomes fn?
  answer: >-
    The counts stay as they are, but their names change. TP swaps with TN, and FP swaps with FN. So
    always say which class is positive.

- asked: |
    Why is blocking a positive prediction?
    blocking sounds negative
    why is delivering negative
    delivered should be positive, it got through
    block = predict 1?
    Is it not counterintuitive that a refusal counts as positive?
    so positive means the filter said spam
    what is a negative prediction
  answer: >-
    The filter is asked “is this spam?” Blocking is its yes, so that is positive. Delivering is its
    no, so that is negative.

- asked: |
    How do I work out the name of a case?
    what does the true or false part mean
    which word do i work out first
    does true mean it is really spam
    how do the two words fit together
    so true means it got it right
    is positive the prediction or the actual label
    Does the second word refer to the decision or to reality?
    true false positive negative is too many words
  answer: >-
    Start with the second word, which is what the model said: positive if it flagged the case, and
    negative if not. Then put true in front if it was right, or false if it was wrong.

- asked: |
    How can a false negative be really positive?
    why is a false negative a positive case
    why is it called negative if they are ill
    is a false positive actually negative
    so FN has actual label 1
    Surely a case that is really positive ought to be called positive?
    its spam so why does the name say negative
    the names seem backwards
  answer: >-
    The name gives the model's decision, and “false” says that the truth is the opposite. So a false
    negative is really positive, and a false positive is really negative.

- asked: |
    How do I remember which error is which?
    i keep mixing up fp and fn
    false positive and false negative sound the same
    any trick to remember them
    mnemonic for FP vs FN
    Is there a memorable analogy for the two errors?
    i always get them the wrong way round
    is it like the boy who cried wolf
  answer: >-
    Read “false positive” as “falsely said yes”, and “false negative” as “falsely said no”. Or think
    of a smoke alarm: it can ring for toast, or stay silent in a fire.

- asked: |
    What are false alarms and misses?
    what is a miss
    what does false alarm mean
    why call it a miss
    hit, miss, correct rejection map to what
    Are these the terms of signal detection theory?
    is a false alarm the same thing
    what is a hit
  answer: >-
    They are everyday names for the two errors. A false alarm is flagging something that is not
    there, and a miss is failing to flag something that is. A true positive is also called a hit.

- asked: |
    Are these type I and type II errors?
    which one is type 1
    is type 2 the miss
    we did alpha and beta in stats, same thing?
    type I = FP?
    How does this relate to errors in hypothesis testing?
    my teacher says type one error
    where is the null hypothesis in this
  answer: >-
    A type I error is a false positive, and a type II error is a false negative. The null hypothesis
    plays the part of the negative class.

- asked: |
    Which is worse, a false positive or a false negative?
    which mistake matters more
    sending an ill person home is awful
    are both errors equally bad
    should i minimise FP or FN
    Is a miss not invariably graver than a false alarm?
    id rather have a false alarm
    58 missed is worse than 1 blocked right
  answer: >-
    It depends on what each one costs. A spam filter should fear blocking a real message, while a
    screening test should fear sending an ill patient home. The matrix only counts them.

- asked: |
    Why do we need four counts?
    why not just right and wrong
    why split the mistakes in two
    whats the point of the matrix
    why not just report one number
    What does the matrix offer beyond a simple count of errors?
    why four kinds
    could there be a fifth kind
    what is this table used for
  answer: >-
    Two true classes and two decisions make four combinations. Keeping them apart shows which
    mistake the model makes, and the two mistakes seldom cost the same.

- asked: |
    Is a true negative a good thing?
    true negative sounds bad
    why count the ones where nothing happened
    is negative a mistake
    does anyone care about TN
    Why should correct rejections be recorded at all?
    so both true ones are correct
    which cells are the good ones
  answer: >-
    Both “true” cells are right decisions, and both “false” cells are errors. A true negative is a
    case that the model rightly did not flag.

- asked: |
    What do TP, FP, FN and TN stand for?
    what are the letters
    what do the abbreviations mean
    whats the t and the f
    what are P and N short for
    Would you spell out the four initialisms?
    the letters in the table confuse me
    is tp times p
  answer: >-
    T is true, F is false, P is positive and N is negative. So FN is the number of false negatives.
    Each pair of letters is the name of one count.

- asked: |
    Why is it called a confusion matrix?
    why confusion
    who is confused
    where does the name come from
    what does matrix mean
    good name, im confused
    Does one need matrix algebra for this?
    is it just a 2x2 table
    is it the same as a contingency table
  answer: >-
    A matrix is a table of numbers, and no algebra is needed. This one shows how often the model
    confuses one class with the other. Statisticians would call it a contingency table.

- at: [confusion-matrix/symbols]
  asked: |
    How do I read the dots?
    what are the circles
    which dots do i count
    black or white dots
    filled = actual spam, row = prediction?
    which row is negative
    Does each symbol stand for one message?
    why is there a gap in the row
    are these the same 12 messages as before
  answer: >-
    Each of the 12 dots is a message, set out in fives. Filled is really spam, and hollow is really
    genuine. The blocked row holds the positive predictions, and the delivered row the negative
    ones.

- at: [confusion-matrix/symbols]
  asked: |
    Is every delivered message a false negative?
    do i count the whole bottom row
    are all the delivered ones negatives
    do the hollow ones count too
    all predicted negatives or only the wrong ones
    Should I include the messages that were rightly delivered?
    is it all the mistakes
    do i count both errors
  answer: >-
    Every delivered message is a negative prediction, but only those where the filter was wrong are
    false negatives. Errors in the other row have another name.

- at: [confusion-matrix/matrix]
  asked: |
    What does “got through” mean?
    what does slipped through mean
    does got through mean delivered or caught
    is got through the same as blocked
    got through = reached the inbox?
    Am I to read got through as having evaded the filter?
    got through what
    is it all the delivered ones or only spam
  answer: >-
    A message that got through was delivered: the filter did not block it. The question asks about
    only the spam among those.

- asked: |
    Why does it matter that the messages are unseen?
    what does had not seen before mean
    why does it matter that it has not seen them
    why new messages
    is this the test set
    do i build the matrix on train or test
    Should the matrix always be computed on held-out data?
    why does it say not seen
  answer: >-
    A model can't have memorised cases that it was not trained on. So they show how it would do in
    real use, and they are the ones to build the matrix from.

- at: [confusion-matrix/matrix]
  asked: |
    Is this a good filter?
    only 1 false positive seems too good
    why so many more misses than false alarms
    thats a lot of spam getting in
    looks tuned to avoid FPs
    Is such an asymmetry between the two errors typical?
    why is fp just 1
    the filter looks pretty decent
  answer: >-
    It is a cautious one: it hardly ever blocks a genuine message, and pays for that by missing some
    spam. That suits the job. The next lessons turn such judgements into numbers.

- asked: |
    Why is one cell so much bigger than the rest?
    why is tn so huge
    why are there so many genuine ones
    the numbers are really uneven
    classes look imbalanced
    Ought the two classes not to be of equal size?
    why is 4824 so big
    do the rows have to be equal
  answer: >-
    The classes need not be equal in size, and in real life they seldom are. A decent model gets
    most of the larger class right, so that cell is usually the biggest.

- asked: |
    What are the rows and columns?
    which way is a row
    what does really mean in the table
    what does the decision heading mean
    which axis is actual and which is predicted
    what are the axes
    Is the truth shown down the side or along the top?
    what is a cell
    what does read the labels on both axes mean
  answer: >-
    Rows run across, columns run down, and a cell is where they cross. The labels headed “Really”
    give the true class. Those headed with the decision give what the model said. Either can be on
    the rows.

- asked: |
    What do the totals mean?
    what is the total row
    whats the number in the corner
    why are there two lots of totals
    what are the marginals
    are the totals part of the matrix
    How should the row and column sums be interpreted?
    whats the difference between 747 and 690
    what does the total column add up
  answer: >-
    A true class's total is how many cases really are in it. A decision's total is how many the
    model treated that way. The corner is all the cases. Totals are sums, and are not among the four
    cells.

- asked: |
    Are actual positives the same as true positives?
    isnt all the spam true positives
    real positives vs true positives
    is tp everything that was flagged
    actual vs predicted positives
    Students confuse truly positive cases with true positives.
    why isnt the row total the true positives
    why dont the flagged and the really positive match
  answer: >-
    They are different groups. The actual positives are TP + FN, and the flagged cases are TP + FP.
    The true positives are just the cases that are in both.

- asked: |
    Do the four cells add up to the total?
    can a case be in two cells
    is every case counted once
    should it all add up
    TP+FP+FN+TN = n?
    Are the four categories exclusive and exhaustive?
    how do i check my table
    how can i tell i filled it in right
  answer: >-
    Each case is in exactly one cell, so the four cells add up to the number of cases. That is a
    good check on your work.

- at: [confusion-matrix/fill]
  asked: |
    What do departing and loyal mean?
    what is a departing customer
    what does loyal mean
    what does flagged mean for a customer
    is this churn
    departing = churned?
    What happens to a customer who is left alone?
    how do they know who was leaving
  answer: >-
    A departing customer is one who turned out to leave, and a loyal one stayed. The model flags
    those that it expects to leave, and leaves the rest alone.

- asked: |
    How many numbers does it take to fix the matrix?
    are the totals alone enough
    why do they have to give one cell
    degrees of freedom of a 2x2
    can i recover the cells from only the marginals
    Do the margins determine the table uniquely?
    what if i only know the totals and no cell
    whats the least i need to know
  answer: >-
    It takes four independent facts. The row and column totals give only three between them, so you
    also need one cell, or something else that fixes it.

- asked: |
    Why do books lay it out differently?
    why is there no standard layout
    my textbook has it the other way round
    why did the rows and columns swap
    why has the table flipped
    matrix is transposed vs what im used to
    Which layout should I adopt in my lectures?
    why keep moving things around
    which way is the correct way
  answer: >-
    No one layout was ever agreed. The truth can be on the rows or on the columns, and either class
    can come first. Any will do if you label it, so read the labels each time.

- asked: |
    What are the four layouts?
    what four ways
    how can there be four
    list the different arrangements
    transposed and reversed order?
    Are there not eight possible arrangements?
    what other ways can it be drawn
    how else can it look
  answer: >-
    The truth is on the rows or on the columns, and the positive class comes first or second. That
    makes four, as long as both axes list the classes in the same order.

- asked: |
    Is TP always in the top left?
    can i just memorise the positions
    isnt fp always top right
    i thought the first box was true positive
    index [0][0] is TP?
    May students rely on the position of a cell?
    is tn always bottom right
    why not go by position
  answer: >-
    The position changes with the layout. The top left is TP in some books, and TN in scikit-learn.
    Only the labels tell you which cell is which.

- asked: |
    What does the diagonal show?
    are the right ones always on the diagonal
    what are the off diagonal cells
    where are the mistakes in the table
    errors = off-diagonal?
    Do the correct predictions lie on the main diagonal in every layout?
    why are the big numbers corner to corner
    what would a perfect matrix look like
  answer: >-
    When both axes list the classes in the same order, the right decisions run from top left to
    bottom right. The other two cells are the errors, and a perfect model has 0 in both.

- asked: |
    How does scikit-learn lay out the matrix?
    how do i make one in python
    sklearn confusion_matrix order
    what does ravel give
    why is tn first in sklearn
    Which convention will my students meet in scikit-learn?
    code for a confusion matrix
    how do i plot it
  answer: >-
    confusion_matrix(y_true, y_pred) puts the truth on the rows, with labels in sorted order. For
    labels 0 and 1, its ravel() gives TN, FP, FN, TP. ConfusionMatrixDisplay draws it.

- asked: |
    What if there are more than two classes?
    can the matrix be bigger
    what about three categories
    is it always 2 by 2
    multiclass confusion matrix
    How are true positives defined with several classes?
    i have 10 labels
    what if the model can say not sure
  answer: >-
    The matrix gets a row and a column for each class. To use the four names, take one class as
    positive and all the others as negative. A later lesson covers that.

- asked: |
    Should the cells be counts or percentages?
    can i use percents in the table
    why whole numbers
    should i normalise the matrix
    mine has decimals in it
    Is it preferable to report proportions rather than frequencies?
    can a cell be zero
    can a cell be negative
  answer: >-
    Here they are counts: whole numbers, from 0 up. Tools can show shares instead, but then check
    whether they are shares of a row, of a column or of everything.

- asked: |
    Does the matrix change with the threshold?
    can you get rid of both errors
    how do you cut the false negatives
    what if the filter was stricter
    my model outputs scores, how do i get a matrix
    Does reducing one error necessarily increase the other?
    why not just block more
    does one model have only one matrix
  answer: >-
    A matrix shows one model at one threshold. Flagging more cases tends to cut the misses and add
    false alarms. To cut both, you need a better model.

- asked: |
    How do we know what each case really was?
    how do they know the patient was ill if sent home
    who checks the real answer
    how would you ever find the false negatives
    we never get labels for the ones we pass
    How is the truth established for cases that were not flagged?
    does the model know its wrong
    where does the really come from
  answer: >-
    The model does not know. The truth comes from a separate check, or from waiting to see what
    happens. You must check unflagged cases too, or the misses stay hidden.

- asked: |
    What is the main point of this lesson?
    sum it up
    what do i need to remember
    recap the four boxes
    tldr confusion matrix
    Could you summarise the lesson for my notes?
    whats the takeaway
    what will be on the exam from this
  answer: >-
    Every case falls in one of four cells. Positive or negative is what the model said, and true or
    false is whether it was right. Find a cell by its labels.

- asked: |
    What do we do with the four counts next?
    whats the next lesson
    how does this lead to accuracy
    when do we get to precision and recall
    which metrics come from this
    How does the matrix connect with the later measures?
    is the matrix a score
    how do i compare two matrices
  answer: >-
    Most metrics divide some of these cells by others, to give one number that you can compare.
    Accuracy comes next, and then precision and recall.

- asked: |
    How would I teach the confusion matrix?
    what do students usually get wrong
    whats the most common mistake here
    how do i explain this to stakeholders
    why do people find this so hard
    Can you suggest a classroom activity for the four outcomes?
    best way to introduce it to beginners
    what misconceptions should i watch for
  answer: >-
    Have people sort a dozen cards by truth and by decision before you name the piles. The usual
    slips are to swap the two errors, to read “positive” as the truth, and to go by position.
