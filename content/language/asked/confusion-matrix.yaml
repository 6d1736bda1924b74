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
    why is spam positive, spam is bad
    is this like testing positive for covid
    i get that spam is what we want to find but calling it positive still feels backwards
    A patient would call a negative result good news, so students will find this confusing.
    is positive and negative like plus and minus numbers
  answer: >-
    Positive just means “the thing that we are looking for is there”, as when a medical test comes
    back positive. It says nothing about good or bad, or about plus and minus.

- asked: |
    Who decides which class is positive?
    could genuine be the positive class
    is positive always the rare one
    how do i pick the positive label for my data
    is the positive class always the bad thing
    Is the choice of positive class merely a convention?
    why is the good one positive this time
    can the bigger class be positive
    Who decides which class is the positive one?
    does the positive class have to be the rare one
    what if both classes matter the same, like cats and dogs
  answer: >-
    Whoever sets the problem chooses it: it is the class that the model is looking for. That is
    often the rare or bad one, but it can be common or good. If both matter alike, pick either and
    say which.

- asked: |
    What if I swap which class is positive?
    can i swap positive and negative
    what happens if genuine was positive instead
    does it matter which way round you call them
    flip pos_label, what changes
    How do the four cells change if the classes are relabelled?
    if you switch them do the names switch
    invert the labels and fp becomes fn?
    could I call genuine the positive class if I wanted
    if I swap the positive class what happens to the cells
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
    blocking sounds negative to me, why is it the positive one
    why is delivering a prediction, its just doing nothing
    i put false negative because blocking a real message is a negative thing to do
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
    so true doesnt mean its really spam?
    which word do i work out first, the true/false or the positive/negative
    the message was genuine so shouldnt it be true something
    how can a negative be true
    Does the second word describe the prediction or the reality? My students always ask.
    ok so false just means the filter messed up
    the model said they were fine and they weren't, I just can't remember what that's called
    i got it right but only by ruling the others out, is there a proper method
    so if the filter blocks it, its positive no matter what it really is?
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
    so a false positive is actually a negative
    the patient is ill so that's positive, so why isn't it false positive
    so false negative means they really do have it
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
    I always mix up false positive and false negative, any trick
    does the boy who cried wolf work as an example
    do i have to memorise the four names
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
    whats a false alarm, theres no alarm
    why is it called a miss
    In signal detection these are hits and correct rejections, I believe.
    are misses and false negatives the same thing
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
    Is a false positive the same thing as a Type I error?
    where does the null hypothesis come into this
    Type II is the miss, if I remember rightly?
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
    That seems far worse than a false alarm. Are the two errors weighted equally?
    which is worse in general fp or fn
    does a false positive actually hurt anyone, they just get another test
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
    why have four names, why not just right and wrong
    why only four, could there be a fifth
    why not just give one score instead of a table
    last time we just said 3 wrong, why split it up now
    I think I follow, but why is this better than simply quoting the error rate?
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
    why would anyone care about true negatives, nothing happened
    if its a true positive is that good or bad, i mean its still spam
    is a genuine message that gets delivered anything, or does it not count
  answer: >-
    Both “true” cells are right decisions, and both “false” cells are errors. A true negative is a
    case that the model rightly did not flag. Without that count, you could not say what share of
    the negatives set off a false alarm.

- asked: |
    What do TP, FP, FN and TN stand for?
    what are the letters
    what do the abbreviations mean
    whats the t and the f
    what are P and N short for
    Would you spell out the four initialisms?
    the letters in the table confuse me
    is tp times p
    what does FN stand for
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
    why is it called a confusion matrix, who is confused
    is this a matrix like in maths, do i have to multiply it
    Is this simply a two-by-two contingency table?
    is error matrix another name for it
  answer: >-
    A matrix is a table of numbers, and no algebra is needed. This one shows how often the model
    confuses one class with the other. It is also called an error matrix, and is a kind of
    contingency table.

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
    which dots are the false negatives
    what do the filled circles mean again
    why is there a space after five dots
    are these the same 12 as last lesson
    is the gap between the circles a different group
    the picture doesnt say positive or negative anywhere so how do i know
    so the black ones are the real positives and the top row is the predicted positives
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
    is it the whole bottom row since those are the negatives
    do i count the white one at the top too
    i said 8 because thats how many were delivered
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
    got through means delivered right
    i dont see got through anywhere in the table
    i said 747 since thats the spam, why is that wrong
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
    why does it matter that it had not seen them before
    do i build it on train or test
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
    only 1 false positive out of nearly five thousand, is that realistic
    is 58 a lot
    so is this filter good or not
    why does it miss 58 but only wrongly block 1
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
    why is TN so huge compared to the rest
    only 142 out of 26 thousand are attacks, is that what imbalanced means
    is true negatives always the biggest number
  answer: >-
    The classes need not be equal in size. When they are far apart, they are called imbalanced. A
    decent model gets most of the larger class right, so that cell is usually the biggest, whether
    it is TN or TP.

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
    what does really mean at the top of the column
    which are rows and which are columns i always forget
    how do i tell which side is the truth
    what is an axis here
    whats a cell
    so going across is what they really were and going down is what the filter did
    what does both axes mean, there's no graph
  answer: >-
    Rows run across, columns run down, and a cell is where they cross. The axes are the two labelled
    edges. Labels headed “Really” give the true class, and those headed with the decision give what
    the model said. Either can be on the rows.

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
    what's the number in the bottom right corner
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
    is the true positives the 142 or the 117
    i put 1175 for true positives because they really were departing
    why are 747 and 690 different if they're both spam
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
    can a message be in two of the four at once
    Do the four counts always add up to the number of cases?
    how do i check ive filled it in right
    the rows add to 5,572 and so do the columns, is that always so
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
    departing where, like at an airport?
    is left alone the same as loyal
    how do they know who was really departing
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
    Is it always the case that four given numbers determine the table?
    Could one solve it from the row and column totals alone?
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
    why has the table flipped round
    Why on earth is there no standard layout?
    which layout should i use in my exam
    wikipedia has it the other way round to my textbook
    are you shuffling it on purpose to catch me out
  answer: >-
    No one layout was ever agreed, so practice varies it on purpose. The truth can be on the rows or
    on the columns, and either class can come first. Any will do if you label it, so read the labels
    each time.

- asked: |
    What are the four layouts?
    what four ways
    how can there be four
    list the different arrangements
    transposed and reversed order?
    Are there not eight possible arrangements?
    what other ways can it be drawn
    how else can it look
    what are the four different ways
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
    i thought top left was always true positive
    i went by position and picked top right, and it worked before
  answer: >-
    The position changes with the layout. The top left is TP in some books, and TN in scikit-learn
    with labels 0 and 1. Only the labels tell you which cell is which.

- asked: |
    What does the diagonal show?
    are the right ones always on the diagonal
    what are the off diagonal cells
    where are the mistakes in the table
    errors = off-diagonal?
    Do the correct predictions lie on the main diagonal in every layout?
    why are the big numbers corner to corner
    what would a perfect matrix look like
    the diagonal is the correct ones, yes?
    what would a perfect filter's matrix look like
    is the diagonal still the right answers when its flipped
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
    how do i get this out of sklearn
    which way round does sklearn print it
    how do I plot this as a heatmap
    what order does ravel give the four in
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
    what does it look like with three classes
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
    should these be percentages rather than counts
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
    how do you get the false negatives down
    my model gives probabilities, how do I get a matrix out of that
    couldnt you just call everybody back and never miss anyone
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
    how would anyone find out they were ill if they got sent home
  answer: >-
    The model does not know. The truth comes from a separate check, or from waiting to see what
    happens. You must check unflagged cases too, or the misses stay hidden.

- at: [confusion-matrix]
  asked: |
    What is the main point of this lesson?
    sum it up
    what do i need to remember
    recap the four boxes
    tldr confusion matrix
    Could you summarise the lesson for my notes?
    whats the takeaway
    what will be on the exam from this
    can you sum up the whole thing simply
    so positive is what it said and true is if it was right, thats it?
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
    what do you do with the matrix once you have it
    how do I compare two models' matrices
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
    what mistakes do students usually make with this
    is there a good way to teach this in ten minutes
  answer: >-
    Have people sort a dozen cards by truth and by decision before you name the piles. The usual
    slips are to swap the two errors, to read “positive” as the truth, and to go by position.

- asked: |
    What does it mean that the model “says” positive?
    what does takes to be mean
    how does a filter say anything
    does it actually output the word positive
    said positive = predicted 1?
    Is the model's action being treated as an assertion?
    what does the model said negative mean
    what does takes to be spam mean
    the filter didnt say anything, what do you mean it said positive
  answer: >-
    It is a way of naming the model's decision. When it treats a case as the class that it is
    looking for, it “takes it to be” that class, or “says positive”. It may be wrong.

- asked: |
    What is the negative class?
    what does negative mean here
    is negative just everything else
    which ones are the negatives
    negative = class 0?
    Is the negative class simply the complement of the positive?
    does negative mean bad
    what is the negative class then
  answer: >-
    It is every case that is not what we are looking for. If spam is positive, genuine messages are
    negative. The word does not mean bad.

- asked: |
    Which is positive when the labels are 0 and 1?
    is 1 the positive
    my data has ones and zeros
    what about True and False labels
    Is there a convention for coding the two classes?
    does 0 mean negative
    my target column is binary, which one is the hit
    in my data the labels are 0 and 1, which one is positive
  answer: >-
    By convention 1, or True, is the positive class, and 0 is the negative. Check what the 1 stands
    for in your own data, since tools can't know.

- asked: |
    Can I see all four outcomes in one story?
    show me the four with a real example
    what would each one be for a smoke alarm
    concrete instance of TP FP FN TN please
    Could you illustrate each cell with an everyday situation?
    list what the four kinds are
    what are the other ones called then
    can you give me an example of each of the four
    what would a healthy person sent home be
  answer: >-
    Take a smoke alarm. Ringing in a fire is a true positive, and ringing for toast is a false
    positive. Silence in a fire is a false negative, and silence on a normal day is a true negative.

- at: [confusion-matrix/sort-miss]
  asked: |
    What do “called back” and “sent home” mean?
    called back where
    whats going on in the patient story
    is this a screening model
    What happens to a patient who is called back?
    isnt going home a good thing
    why would an ill person be sent home
    being sent home is good news so why is it a mistake
    so is the model the doctor
  answer: >-
    The model screens patients. It calls back those that it thinks are ill, for more tests, and
    sends the rest home. Going home is the right result only for someone who is healthy.

- asked: |
    What if the model can't decide?
    where does a maybe go
    what about dont know answers
    how do I count abstentions
    How are indeterminate results to be tabulated?
    what if its not sure either way
    we send borderline ones to a human, which cell is that
    what if the test comes back inconclusive
  answer: >-
    The four cells assume a yes or a no for every case. Count undecided cases in a column of their
    own, or by what is then done with them. Dropping them silently tends to flatter the model.

- asked: |
    How do I get the number right or wrong from the matrix?
    how many mistakes in total
    which ones do i add for the errors
    correct count from the four cells?
    How is the total number of errors recovered from the table?
    which boxes are the wrong answers
    how does this match the number wrong from last lesson
    so the mistakes are FP plus FN
    how many did it get right altogether, can you see that from the table
  answer: >-
    Add the two “true” cells, TP and TN, for the number right. Add the two “false” cells, FP and FN,
    for the number wrong.

- at: [confusion-matrix/symbols, confusion-matrix/matrix]
  asked: |
    How do the dots become a matrix?
    is the table the same thing as the circles
    where does each dot go in the table
    map the symbols to the cells
    How does the diagram correspond to the four counts?
    how do i get all four from the picture
    which dots are which letters
    how do the dots turn into the table
    what are the other three in this picture
  answer: >-
    Each row of dots splits in two by its shading, which makes four groups. Blocked spam is TP,
    blocked genuine is FP, delivered spam is FN and delivered genuine is TN. A matrix holds the size
    of each group.

- at: [confusion-matrix/matrix]
  asked: |
    What are 747, 690 and the other totals?
    what is 4,825
    what does 5572 count
    why 747
    what's the 690 marginal
    Could you say what each of the marginal figures represents?
    what are the numbers round the edge
    whats the 747
    where does 690 come from
    what is 4,882
    is it 5,572 people or 5,572 messages
  answer: >-
    Of the 5,572 messages, 747 were really spam and 4,825 were really genuine. The filter blocked
    690 and delivered 4,882. Each total is the sum of the two cells in its row or column.

- at: [confusion-matrix/matrix]
  asked: |
    How do I start reading this table?
    this table is overwhelming
    talk me through the table
    how do I parse this
    Could you demonstrate how one entry is read?
    what does the 689 mean
    i dont understand the grid at all
    thats a lot of numbers, how do i even start reading this table
  answer: >-
    Take one cell at a time, with its two labels. The 689 is in the spam row and the blocked column,
    so 689 messages were really spam and were blocked. The other three cells read in the same way.

- at: [confusion-matrix/matrix]
  asked: |
    Are the 5,572 messages real?
    is this real data
    did you make these numbers up
    which dataset is this
    What is the provenance of these figures?
    is this an actual filter
    where are these messages from
    Is this a real data set? The 5,572 looks like the SMS Spam Collection.
  answer: >-
    The class sizes, 747 and 4,825, match a widely used version of a public set of texts called the
    SMS Spam Collection. The provider is made up, so treat its filter's results as a teaching
    example.

- asked: |
    How do I fill in a matrix from percentages?
    i only have percents
    the question says 10% are ill and it catches 90%
    build the matrix from rates?
    How does one reconstruct the cells from proportions?
    what if there are no counts just rates
    my problem doesnt give a total
    my homework gives percentages not counts, how do i fill it in then
    my exam gives sensitivity and prevalence instead, can I still build the table
  answer: >-
    Turn each percentage into a count, asking “of which group?” Split the total into real positives
    and negatives first, and then split each of those by the decision. With no total given, picture
    1,000 or 10,000 cases.

- asked: |
    What if acting on a prediction changes the outcome?
    what if they stay because you phoned them
    doesnt the offer mess up the truth
    our intervention contaminates the labels
    Does the response to a flag not alter the true class?
    what do they do with flagged customers
    what if the warning stops it happening
    If they flag someone and persuade them to stay, is that then a false positive?
    what is the company going to do with the ones it flags
  answer: >-
    A firm may send flagged customers an offer, and one who then stays looks like a false alarm. To
    avoid that, measure on past cases where nobody acted, or leave a random group untouched.

- asked: |
    What happens if I read the matrix the wrong way round?
    what if i mix up the rows and columns
    does flipping it change the numbers
    I passed y_pred first by mistake
    What is the effect of transposing the table?
    does turning it sideways matter
    is it the same matrix when its flipped
    if I transpose it by accident which cells get swapped
    if the layout changes do the actual counts change
  answer: >-
    A new layout moves the cells, but each keeps its count and its name. If you mistake the
    decisions for the truth, you swap FP with FN, while TP and TN stay right.

- asked: |
    How does R lay out the matrix?
    how do i do this in r
    caret confusionMatrix layout?
    is R the same way round as python
    My students use R. Which convention will they see?
    what does Reference mean in the R output
    which class does caret take as positive
    R's caret prints the reference in the columns, doesn't it?
  answer: >-
    In the caret package, confusionMatrix puts predictions on the rows and the truth, called
    Reference, on the columns. It takes the first factor level as positive unless you name another.

- asked: |
    Do the four names work the same in every story?
    is it different when its not spam
    does this work for medical tests too
    same four cells for any binary classifier?
    Is the terminology the same across applications?
    why do the words in the table keep changing
    whats the blocked in this story
    do the names change when the story changes
    it was spam a second ago and now its patients, is it the same idea
  answer: >-
    The four names and the method never change. Each story just has its own words for the two
    classes and the two decisions. Find its positive class, and the decision that goes with it.

- asked: |
    What if true negatives can't be counted?
    whats a tn for a search engine
    no TN in detection tasks?
    there are endless things it didnt flag
    How is the fourth cell defined when negatives are unbounded?
    what counts as a negative in a photo
    can you have a matrix with only three cells
    In object detection what would a true negative even be?
  answer: >-
    In some tasks, such as finding objects in a picture, there is no fixed list of negatives. People
    then leave TN out, and use metrics that do not need it, such as precision and recall.

- asked: |
    What would an exam ask about the matrix?
    give me an exam style question on this
    what comes up in tests on this
    typical interview question on confusion matrices?
    Can you suggest an assessment item on the four cells?
    what should i revise for this topic
    how do teachers test this
    How would you examine this topic?
  answer: >-
    Common tasks are to name a case, to complete a matrix from totals, and to say which error costs
    more. An unfamiliar layout shows who reads the labels and who goes by position.

- at: [confusion-matrix]
  asked: |
    What is the baseline in the next lesson?
    whats baseline
    what does accuracy and its baseline mean
    baseline as in a dummy model?
    What is meant by the baseline in the next title?
    why does accuracy need a baseline
    up next says baseline, whats that
    whats a baseline, it says thats next
  answer: >-
    It is the accuracy that you would get with no model, by always guessing the larger class. The
    lesson on accuracy shows why it is the score to beat.

- asked: |
    What does the matrix leave out?
    are there things it cant show
    does it say why it went wrong
    limitations of a confusion matrix?
    What information is lost in this summary?
    can you see near misses in it
    does it tell you which messages were wrong
    what doesnt the matrix tell you
    does the matrix show how confident the model was
  answer: >-
    It holds only counts. It does not show which cases went wrong or why, how sure the model was, or
    what each error costs.

- asked: |
    Who invented the confusion matrix?
    how old is this idea
    where did it come from
    is it from ML or stats originally
    What is the history of this table?
    who thought of these names
    is it a new ai thing
    who came up with this
  answer: >-
    No one person did. Tables like it were used in statistics, and in studies of which sounds or
    letters people confuse, long before machine learning took them up.

- asked: |
    Does “positive” mean the class or the prediction?
    positive seems to mean two things
    really positive vs said positive
    is positive the label or the output
    The word appears to be overloaded.
    which positive do you mean
    is a positive case the same as a positive prediction
    You use positive for both the class and the prediction. Is that not ambiguous?
  answer: >-
    It is used for both. A positive case really is in the class that we seek, and a positive
    prediction says that it is. In the four names, such as “false positive”, the word is always the
    prediction.

- asked: |
    How do other fields' names map to the four cells?
    whats a false accept
    what is a false rejection
    our QA team says escapes and overkill
    How do the terms of other disciplines correspond to these?
    my job uses different words for the errors
    is a nuisance alert a false positive
    our security team calls a harmless alert a benign positive, is that an FP
    biometrics people say false accept and false reject, how do those map
  answer: >-
    First ask what that field counts as positive. Flagging something that is not there is then FP,
    and failing to flag something that is there is FN. For a lock that looks for its owner, a false
    accept is FP and a false reject is FN.

- asked: |
    How does this map to a court case?
    is it like guilty and not guilty
    whats an innocent person in jail
    jury analogy, which is FP
    Is the trial analogy a sound one for these errors?
    what about a guilty person going free
    innocent until proven guilty, is that negative
    In a courtroom analogy, which error is convicting the innocent?
  answer: >-
    Take guilty as the positive class. Convicting an innocent person is a false positive, and
    acquitting a guilty one is a false negative. Courts accept more of the second to avoid the
    first.

- asked: |
    Why is the positive class stated each time?
    why keep saying which is positive
    isnt it obvious which one we want
    do I need to document pos_label
    Must one always declare the positive class?
    why is that line there
    cant i just tell from the story
    why does it tell me the positive class every time, isnt it obvious
  answer: >-
    The four names depend on it, and people do not always choose the same class. Without it, your
    false positives could be someone else's false negatives.

- asked: |
    Is FP the same as the false positive rate?
    whats tpr
    is tp a number or a percent
    FN vs FNR?
    How do the counts differ from the corresponding rates?
    what does the r on the end mean
    my book says true positive rate
    are TP and FP counts or rates
    my notes say FPR, is that the same as FP
  answer: >-
    TP, FP, FN and TN are counts of cases. The rate of each divides it by the size of its true
    class, so the false positive rate is FP / (FP + TN). Later lessons cover the rates.

- asked: |
    What do P and N mean on their own?
    my notes have just P
    whats big N in the table
    P = TP + FN?
    What notation is used for the class totals?
    is n the total or the negatives
    what letter is for all the real positives
    Is there any symbol for all the actual positives, such as P?
  answer: >-
    Many books write P for all the real positives, TP + FN, and N for all the real negatives, FP +
    TN. Others use N or n for all the cases, so check each book's key.

- asked: |
    Are “Really” and “decision” the same as actual and predicted?
    my book says actual and predicted
    is really the actual
    Really = y_true, decision = y_pred?
    Do these headings correspond to observed and predicted?
    where is predicted on this table
    is reference the truth
    does filter's decision mean the same as predicted
    I was expecting Actual and Predicted as headings. Are these equivalent?
  answer: >-
    “Really” is what others call actual, true, observed or reference. The model's decision is what
    they call predicted.

- asked: |
    How should I show a matrix with very uneven classes?
    the small boxes dont show up in my plot
    which way do i make the percents
    normalize='true' or 'pred'?
    Which normalisation is the most informative?
    one cell swamps the colours
    how do i make the rare class visible
    Should one normalise by row or by column when presenting it?
    with TN that big the heatmap is just one dark square, what do people do
  answer: >-
    Divide each cell by the total of its true class, to show how each class is handled, and give the
    counts too. In scikit-learn that is normalize="true".

- asked: |
    What changes with another model or another test?
    would you get the same table again
    does a better filter change the totals
    which marginals are fixed by the test set
    Is the matrix a property of the model or of the sample?
    is it the same numbers every time
    if i retrain which numbers move
    would the numbers be the same on a different batch of messages
    Do the row totals stay fixed if I change the model?
  answer: >-
    On the same cases, the totals of the true classes stay fixed, and another model only moves cases
    between the decisions. On other cases, every count can change.

- asked: |
    Is a confusion matrix always square?
    can it have more rows than columns
    my matrix is missing a row
    only one cell came back from confusion_matrix
    Must the two axes list the same classes?
    what if one class never shows up
    why is mine not 2 by 2
    does it have to be square
    sklearn gave me a 1x1 matrix, what happened
  answer: >-
    It normally is, with a row and a column for each class. A tool may drop a class that never
    occurs in the data. In scikit-learn, pass labels=[0, 1] to keep both.

- asked: |
    How do I make a matrix in a spreadsheet?
    can i do it in google sheets
    how do i do it without coding
    pivot table or countifs?
    My students have only Excel. How would they build one?
    i have two columns in a sheet, now what
    spreadsheet formula for tp
    can i make one in excel
  answer: >-
    Put the truth in one column and the prediction in the next. A pivot table of one against the
    other gives the matrix. Or count each cell with COUNTIFS, with one condition for each column.

- asked: |
    What if a matrix has no labels?
    the table in my book doesnt say which side is which
    its just four numbers
    raw array with no axis names, how do I read it
    Can the orientation be inferred when the axes are unmarked?
    how do i guess the layout
    my homework table has no headings
    The paper I am reading has no labels on its axes. How can I tell which is which?
  answer: >-
    Look for the real class sizes in the text, and see whether the rows or the columns add up to
    them. Or check which tool made it. Failing that, ask, since the four numbers alone can't tell
    you.

- asked: |
    How do I put TP first in scikit-learn?
    can i change the order in python
    make sklearn match my textbook
    labels=[1,0]?
    Can the output be reordered so that positives lead?
    i want tp top left in my code
    how do i flip the sklearn matrix
    can I force sklearn to put the positive class first
  answer: >-
    Use confusion_matrix(y_true, y_pred, labels=[1, 0]). The first row is then TP and FN, and the
    second is FP and TN. The truth stays on the rows.

- asked: |
    Does every metric come from these four counts?
    is this all i need for the rest
    is everything built on this table
    can I get AUC from the matrix
    Are the four cells sufficient for all the later measures?
    why is this table so important
    which metrics need more than the matrix
    Are all the later metrics computed from just these four counts?
  answer: >-
    Accuracy, precision, recall, F1 and many others need only the four counts. Metrics that judge a
    model's scores, such as AUC and log loss, need more than one matrix holds.

- asked: |
    Is there a confusion matrix for predicted amounts?
    does it work for prices
    what if it predicts a number
    continuous target, still a matrix?
    Has regression an equivalent table?
    can i use it for house prices
    is it only for classifiers
    can you use one for regression
  answer: >-
    The matrix needs classes. For amounts, you measure how far off each prediction is. You can cut
    amounts into bands and make a matrix of those, but you lose detail.

- asked: |
    What if a case can have several labels?
    what if a photo has a cat and a dog
    can one thing have two tags
    multilabel confusion matrix?
    How is the table adapted when classes are not exclusive?
    our tickets get more than one category
    what if its in more than one class
    what about multilabel, one matrix per label?
  answer: >-
    Treat each label as its own yes-or-no question, with its own four counts. In scikit-learn,
    multilabel_confusion_matrix does that.

- asked: |
    How do I present a matrix to non-experts?
    how do i say it in normal words
    my boss wont know what fp means
    exec friendly version of the matrix?
    How should the table be worded for a lay audience?
    how do i describe it in my report
    can i leave out the letters
    how would I show this to a product manager without the jargon
  answer: >-
    Drop the letters, and say what happened in the story's own words: so much spam caught, so much
    missed, and so many real messages lost. Giving each “out of every 1,000” helps.
