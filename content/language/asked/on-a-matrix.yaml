- at: [few-cases]
  asked: |
    How do I read the dots?
    what are the circles
    what do black and white dots mean
    which dots do i count
    filled = actual positive, row = prediction?
    what do the two rows show
    Does the shading show the truth or the decision?
    i dont get the picture
    where are tp and fp in the dots
  answer: >-
    Each dot is one case. Filled means really positive, and hollow means really negative. Its row is
    the model's decision. So the flagged row holds TP (filled) and FP (hollow), and the other row FN
    (filled) and TN (hollow).

- at: [few-cases]
  asked: |
    Why are there gaps between the dots?
    what do the spaces mean
    why are they in clumps
    are the groups of five separate
    is the spacing significant
    Does the order of the symbols within a row carry any meaning?
    hard to count all these dots
    do i count past the gap
  answer: >-
    The dots are set out in fives, to make them easier to count. The gaps mean nothing else, and nor
    does the order within a row.

- at: [metric]
  asked: |
    Which numbers in the table do I need?
    which number goes where
    do i need all four cells
    too many numbers
    where do i start with this table
    which cells feed the formula
    Are all the entries relevant to this calculation?
    do i need every number
    how do i plug these in
  answer: >-
    Write down the metric's formula first. Then find each cell that it names by its two labels, and
    ignore the rest. Type “walk” to take it one piece at a time.

- at: [metric]
  asked: |
    Can I use the totals in the table?
    what is the total column for
    do i have to add them up myself
    is the corner number everything
    can i take the denominator from the margin
    May one use the marginal totals directly?
    row total or column total
    what do the totals mean
  answer: >-
    A total saves you adding, if it is the group that you need. A true class's total counts the
    cases really in it, and a decision's total counts those treated that way. The corner counts them
    all.

- at: [metric, read-cell, find-error, what-if, fill-matrix]
  asked: |
    Why does the table look different this time?
    the layout changed
    the rows and columns are swapped
    where did the tp fp labels go
    is this one transposed
    Does the formula alter with the arrangement of the table?
    its the other way round now
    what does watch the labels mean
    where did the TP FP labels go
    why does the layout keep changing
    the truth is along the top now, does that change the formula
    its hard to check when the table is sideways
    the columns are swapped round on this one
    the truth is on the top in this table, is that on purpose
  answer: >-
    Books and tools lay the matrix out in different ways, so practice does too. The formula stays
    the same. See which side is headed “Really”, and find each cell by its labels.

- at: [metric, fill-matrix, count-list, few-cases]
  asked: |
    Do I have to do the arithmetic myself?
    can i use a calculator
    these numbers are too big
    can i just type the sum
    will you take an expression
    Is unevaluated working acceptable as an answer?
    i cant divide that in my head
    do i need brackets
    can i type the subtraction instead of the answer
    am i allowed a calculator for these
  answer: >-
    You can type the working, such as 17/(17+6), and I will do the arithmetic. Put brackets round
    any sum on the top or the bottom. There is also “calc”.

- at: [metric, sort-case, read-cell, fill-matrix, count-list, few-cases, find-error, what-if, meaning, build-matrix]
  asked: |
    Do the details of the story matter?
    i dont know anything about welds
    does the domain change the calculation
    Is any knowledge of the application required?
    i dont understand the story
    these stories are all different, do i need to understand farming and logins
    what are supporters, like football fans?
  answer: >-
    You need no knowledge of the subject. The story tells you only which class is positive, and
    which decision goes with it. After that, the method is the same for every story.

- at: [metric, few-cases, sort-case, read-cell, fill-matrix, count-list, find-error, what-if, meaning]
  asked: |
    Why is a good thing the positive class here?
    why is genuine positive now
    genuine was negative before
    i thought positive was the bad one
    positive label is the majority here?
    Is it not inconsistent that the desirable class is now positive?
    why is accepted the positive one
    shouldnt fake be positive
    willing is a good thing so can positive be good too
    why is genuine positive now, it was negative before
    hang on why is genuine the positive here
    why is reliable the positive class
    the door is trying to catch fakes so shouldnt fake be positive
  answer: >-
    Positive means whatever this model is looking for, good or bad, rare or common. Each story sets
    its own, so go by the one on the screen.

- at: [build-matrix]
  asked: |
    How do I make up the four counts?
    where do i get the numbers
    do i just invent them
    i dont know where to start
    strategy for hitting both constraints
    Is there a systematic way to construct such a matrix?
    do i just guess
    how can one be high and the other low
    How do I go about making up the four counts?
    where do i start inventing a matrix
    is it just trial and error
    how can one score be high and the other low
    where do i start with inventing results
    theres no table, where do i get the numbers
    do i just make numbers up
    which number should i make big
    where do i even start with making up numbers
  answer: >-
    You invent them. Write out both formulas, and fix the cells that give you one goal. Then look
    for a cell that moves only the other metric, or moves it most, and make it very large or very
    small.

- at: [build-matrix]
  asked: |
    Are there any rules for the counts?
    do they have to add up to 100
    can i use zero
    how big can they be
    do they need to be realistic
    is there a unique solution
    Will any whole numbers meeting the conditions be accepted?
    is there more than one answer
    does exactly 90 count as over
    can i use any numbers
    do they have to add up to something
    Is there a unique solution to this exercise?
    can i pick any numbers
    is there only one right answer
    Must the counts be realistic?
    can a cell be zero
    any constraint on the total n
    do the four numbers have to add up to something
    is there more than one right answer
    can i use zero for some
    is fp=0 allowed or is that cheating
  answer: >-
    Many answers work. Use whole numbers, with any total, however unlikely they look. A zero is fine
    if both metrics still have something to divide by. Each must go past its limit, not just reach
    it.

- at: [build-matrix]
  asked: |
    How do I type the four counts?
    what format
    do i copy tp=3 fp=1 fn=2 tn=9
    are those example numbers the answer
    input syntax?
    In what form should the counts be entered?
    do i put them all on one line
    do i type the percentages too
    how do i type my four cells
    do I have to use the 3 1 2 9 ones
  answer: >-
    Type all four on one line, as in tp=3 fp=1 fn=2 tn=9, but with your own numbers. Those ones only
    show the form. I work out the two metrics from them.

- at: [build-matrix]
  asked: |
    What is the point of making up results?
    why am i inventing numbers
    isnt this cheating
    would a real model ever look like that
    seems contrived
    What is this exercise intended to demonstrate?
    why would anyone want a model like that
    what does this prove
    would any real model have numbers like these
    could a real model have counts like that
    why are we being asked to invent results
  answer: >-
    It shows that one metric can look fine while another is poor. Once you have built such a matrix,
    you know what a single good score can hide.

- at: [sort-case, read-cell, fill-matrix, count-list, metric, few-cases, confusion-matrix/symbols, confusion-matrix/matrix, find-error, what-if, meaning]
  asked: |
    Which class is the positive one here?
    how do i know which one is the positive class
    which is positive in this story
    what does the positive class is line mean
    whats the target label here
    How is one to identify the positive class in this example?
    which one is the negative class
    is cracked the positive one
    which is the positive class here, it doesn't say
    why is weedy the positive
    unwilling is on top this time, does that make it the positive
  answer: >-
    It is the class that the model is looking for. A line by the question often names it. If the
    cells are labelled instead, it is the true class that goes with TP.

- at: [sort-case, read-cell, fill-matrix, count-list, metric, few-cases, find-error, what-if, meaning, build-matrix]
  asked: |
    Which decision counts as a positive prediction?
    is rejected positive or negative
    does passed mean positive
    is sent home the negative prediction
    what does called back mean
    what does flagged or left alone mean
    which action maps to predicted 1
    How do I tell which of the two decisions is the positive one?
    is challenged the same as flagged
    what does waved on or let through mean
    what does flagged mean
    passed sounds positive so why is rejected the positive one
    skipped means it didnt spray right
    does waved on mean they let it through
    written to is the positive prediction?
    does rejected mean the scanner thinks its cracked
    how do i know which decision counts as the positive one
    why would skipped be the negative, they might have given money
    passed over means not chosen?
    so accepted is the positive prediction this time
    why is rejected positive, that sounds negative
    what does stored mean here
    what does merged mean
    does kept mean positive or negative
    passed is the good outcome so i used that column
    what does raises the alarm mean for supporters
  answer: >-
    The positive prediction is what the model does when it thinks that it has found the positive
    class, whether that sounds nice or nasty. That is what “flagged” means. The other decision is
    the negative prediction.

- at: [fill-matrix]
  asked: |
    How do I get the missing cells?
    what do i subtract from what
    how do i fill in the rest
    how does subtraction give the rest
    i only have the totals
    derive the cells from the marginals how
    Which total should I begin from?
    why subtract
    do i add or take away
    its all question marks
    what do i take away from what
  answer: >-
    The two cells of a row or a column add up to its total. Find a total with one cell known, and
    subtract that cell to get the other. Then do the same again.

- at: [fill-matrix]
  asked: |
    Which number in the story is which?
    too many numbers
    which number goes where
    what does of those who were flagged mean
    why does it say really were twice
    which are marginals and which is a cell
    Could you distinguish the figures given in the passage?
    whats the difference between really departing and flagged
    what does in all mean
    theres too many numbers in that paragraph, which one do i need
    whats the difference between the 1,175 and the 1,594
    does of those who were flagged mean out of the 1594
    what does in all mean, in all what
    the sentence has really were departing twice with different numbers, im lost
  answer: >-
    The story gives all the cases, then all the real positives, then all that the model flagged.
    Those three are totals. Its last number counts the cases that were both flagged and really
    positive.

- at: [fill-matrix]
  asked: |
    Can a cell come straight from the story?
    do i need to calculate the first one
    is it just given
    no subtraction for this one?
    seems too easy, just copy it?
    Is one of the cells stated outright?
    do i need the total yet
    do i have to use all the numbers
    the true positives is just given in the text? feels like a trick
    do i need the 4,876 for anything
  answer: >-
    One cell is given outright, and the others need subtraction. You will have used every number by
    the end. Say in words which cases the cell holds, and see whether the story counts them.

- at: [fill-matrix]
  asked: |
    What do the brackets and question marks mean?
    why is one in square brackets
    what is the ? for
    which box am i filling
    is the highlighted cell the one being asked
    Do I supply all four cells at once, or singly?
    why is the table empty
    one at a time?
    what do the square brackets mean
    can i give all four at once
    can i fill them in a different order
    which box is it asking for now
  answer: >-
    A question mark is a cell that is still to be found. The marked one is the cell that you are
    asked for now. Give just that number, and the others follow in a fixed order.

- at: [fill-matrix]
  asked: |
    How do I find the true negatives?
    how do i get the last cell
    the story doesnt say how many were loyal
    is tn the total minus the rest
    no negatives total is given
    Is there another route to the final cell?
    where do i get the ones left alone
    is it whats left over
    is there a quicker way to get the last one
    it never says how many were loyal
  answer: >-
    Take the other three cells from the number of cases. Or take the real positives from that number
    to get the real negatives, and then take away the false positives.

- at: [fill-matrix]
  asked: |
    Why can't I take both totals from the whole?
    why not total minus flagged minus really positive
    am i double counting
    i got a negative number
    why add tp back
    Is this an instance of inclusion and exclusion?
    can i subtract the two totals from each other
    the numbers in the story dont add up
    why do we subtract 939 twice
    i did 4876 minus 1175 minus 1594 and it was wrong
    I got a negative number for one cell
    It is just inclusion and exclusion, is it not?
  answer: >-
    The real positives and the flagged cases overlap: the true positives are in both. Taking both
    totals away removes those twice. Work one cell at a time instead.

- at: [fill-matrix]
  asked: |
    Why doesn't the number flagged match the real positives?
    how can it flag more than there are
    why were more flagged than really left
    why did it flag fewer than exist
    predicted positives != actual positives?
    Is it not odd that the two totals differ?
    it flagged loads that werent departing
    shouldnt those two be the same
    how can more be flagged than were really leaving
  answer: >-
    The model does not know the truth. It flags some negatives and misses some positives, so the two
    totals match only when those errors happen to be equal in number.

- at: [read-cell, metric, confusion-matrix/matrix, find-error, what-if, fill-matrix]
  asked: |
    How do I find the right cell?
    there is no tp written on the table
    how do i read the table
    where do i look in the matrix
    how do i use the labels
    the cells have no names
    map these labels to TP FP FN TN how
    What is the procedure for locating a cell when it is unlabelled?
    which box is it
    row or column first
    i keep picking the opposite corner
    so step one find the positive class, then what
    I can do it with the labels on but not without, any advice
    the question marks have no names now so how do i know which is FN
    clean and skipped are both the negative ones so thats the true negative?
    the table has no TP or TN written on it, how do i find them
    no TP or FP labels, how do i know which is which
    is 94 the TP even though its at the bottom right
    what are the steps when the table has no labels
  answer: >-
    Decide what such a case really is, and what the model did with it. Find each of those labels on
    the edges of the table, and read the cell where they cross.

- at: [read-cell, confusion-matrix/matrix]
  asked: |
    Do I need to calculate anything?
    do i just read it off
    do i add anything up
    is it a count or a percent
    do i need the totals
    single cell lookup?
    Is the answer simply one entry of the table?
    do i divide by the total
    do I need to calculate something or just read it off
    do i ever need the total row for this
  answer: >-
    There is nothing to work out. The answer is a count, and it is in one of the four inner cells.
    The totals are not needed, since each adds cells together.

- at: [sort-case]
  asked: |
    What is this question asking me to do?
    what does which kind of case mean
    what is a case
    where do i start with this one
    there are no numbers
    just classify the single outcome?
    Am I to name the cell in which this one case belongs?
    which bit is the truth and which is the decision
    what do you mean kind of case
  answer: >-
    It describes one case: first what it really was, and then what the model did with it. Ask
    whether that decision was the positive one, and then whether it was right.

- at: [count-list]
  asked: |
    How do I count from the list?
    do i go through them one by one
    whats the quickest way to tally
    i keep losing count
    how do i turn this into a matrix
    Is there a systematic way to tabulate these records?
    which rows do i count
    theres no table of counts
    How do I get the counts from this list?
    theres no matrix here
    do i have to count the rows myself
    Should I tally the cases into a table first?
    which is the truth and which is the prediction in the list
    is there a faster way than going down the list
    i keep losing my place in the list
    with only 12 bags i could tally them, is that the idea
    should i make the table first
  answer: >-
    Take one case at a time, and read its truth and its decision together. Put a tally mark under
    TP, FP, FN or TN. The four tallies should add up to the number of cases.

- at: [count-list]
  asked: |
    How do I read y_true and y_pred?
    what is y_true
    what is y_pred
    what do the 1s and 0s mean
    do i compare the arrays elementwise
    Are the two lists aligned by position?
    i dont know python, what are the brackets
    which list is the real answer
    how do i read y_true and y_pred
    what is y_true and y_pred
    is 1 the right answer and 0 the wrong answer
  answer: >-
    y_true is the truth and y_pred is the model's answer, with 1 for positive and 0 for negative.
    Pair them by position. Truth first, (1, 1) is a TP, (0, 1) an FP, (1, 0) an FN and (0, 0) a TN.

- at: [count-list]
  asked: |
    Does the order of the list matter?
    what are the numbers down the side
    is the first column a score
    do i add up the bag numbers
    is that just an index
    Has the numbering of the records any significance?
    do i type the row numbers or how many
    are they ranked
    are the numbers on the left counts or just the bag number
  answer: >-
    The order means nothing, and any numbers down the side only name the cases. What matters is how
    each case's truth pairs with its decision.

- at: [sort-case]
  picks: "True positive"
  asked: |
    It is a true positive.
    a hit
    it said yes and was right
    correctly flagged
    TP, predicted 1 actual 1
    The model rightly identified a positive case.
    a proper catch
    positive and correct

- at: [sort-case]
  picks: "False positive"
  asked: |
    It is a false positive.
    a false alarm
    it said yes but was wrong
    wrongly flagged
    FP, predicted 1 actual 0
    That would be a type I error.
    it cried wolf
    positive but incorrect
    type 1 error
    it was blocked so thats positive, and it shouldnt have been so false

- at: [sort-case]
  picks: "False negative"
  asked: |
    It is a false negative.
    a miss
    it said no but was wrong
    it slipped through, wrongly cleared
    FN, predicted 0 actual 1
    That would be a type II error.
    the model missed it
    negative but incorrect
    type 2 error

- at: [sort-case]
  picks: "True negative"
  asked: |
    It is a true negative.
    a correct all clear
    it said no and was right
    rightly left alone
    TN, predicted 0 actual 0
    That would be a correct rejection.
    nothing there and it didnt flag it
    negative and correct

- at: [find-error]
  asked: |
    How do I check the working?
    where do i start
    what am i looking for
    it all looks fine to me
    how do i debug this
    What is the best procedure for auditing these lines?
    should i work it out myself first
    how do i spot the mistake
    How do I check my colleague's working?
    how do i spot the error
    where do i start checking these lines
    do i need to redo the sum myself
  answer: >-
    Go in order. Is line 1 the metric's formula? Does line 2 hold the cells that line 1 names, going
    by the table's labels? Does line 3 follow from line 2? Stop at the first that fails.

- at: [find-error]
  asked: |
    What does “first go wrong” mean?
    what if two lines are wrong
    the result is wrong so is it line 3
    if the formula is wrong isnt everything wrong
    root cause or final value
    Does an error carried forward count against later lines?
    can i pick more than one
    whats the difference between the numbers and the result
    what does first go wrong mean
    If one line is wrong, are the later ones not wrong as well?
    what do you mean first go wrong
    line 3 is wrong too though isnt it
    if line 2 is wrong isnt line 3 wrong as well
  answer: >-
    A slip spoils the lines after it, so pick the line where it starts. “The numbers” means reading
    cells from the table, and “the result” means the arithmetic on them.

- at: [find-error]
  asked: |
    Is there always a mistake in the working?
    could it be all correct
    is this a trick
    can the answer be nowhere
    is no error a real option
    May the colleague's working be entirely sound?
    does there have to be something wrong
    is the colleague ever right
    is there always a mistake
    is this a trick, could it all be right
    could it be that theres no mistake
  answer: >-
    Sometimes the working is right, and sometimes it is not. Check all three lines before you
    decide.

- at: [find-error]
  asked: |
    Do I have to correct the working?
    do i give the right answer too
    do i type the number or the line
    just pick a letter?
    need the fixed value as well
    Am I required to supply the corrected calculation?
    could the table be wrong
    who is the colleague
    who is the colleague, is their working always wrong
    does it want me to give the correct value too
  answer: >-
    Just pick an option. The colleague is made up, and the table is right: only the three lines of
    working are in doubt.

- at: [what-if]
  asked: |
    How do I work out what happens?
    where do i start with this change
    which cells change
    do i have to recalculate
    can i reason about direction without numbers
    Is there a general method for such questions?
    how do i know if it goes up or down
    which box do they move to
    Do I have to calculate the new value?
    do i need to work it out or just say the direction
    do the actual numbers matter here
    how do i tell which way it moves
    Can this be reasoned out without arithmetic?
    which cells change after the update
    quick way to get the sign of the change?
    how do i do these what happens questions
    do i have to work out the accuracy before and after
    which cell do the 10 move from and to
    do i have to calculate it or can i just reason
  answer: >-
    Work out which cells gain cases and which lose them. Then see where those cells are in the
    formula: top, bottom, both or neither. If unsure, try some numbers.

- at: [what-if]
  asked: |
    What is the difference between “must” and “could”?
    what does could rise or fall mean
    what does must mean here
    it doesnt say how many
    is it underdetermined without counts
    Does must imply that it holds in every possible case?
    how many is some
    what if it usually goes up
    How does “must” differ from “could rise or fall”?
    why does it say must
    it doesnt say how many moved
    When is the direction not determined?
    how can i know if it only says some
    no counts given for the change, so what do i assume
    must as in always?
    it doesnt say how many moved so how can i know
    whats the difference between must rise and could rise
    when would the answer be could rise or fall
  answer: >-
    “Must” means that it happens for any numbers that fit the story. If you are not told how many
    cases move, try extremes. Pick “could” only if they push the metric opposite ways.

- at: [what-if]
  asked: |
    What does moving the threshold mean?
    what is a threshold
    what does lowered mean
    what does raising the threshold do
    lower cutoff = more positives predicted?
    We have not yet covered thresholds; what should I assume?
    is lower stricter or looser
    why do both kinds get chosen
    if the threshold goes down does that mean more get chosen or fewer
  answer: >-
    The model scores each case, and flags those that reach a threshold. Lowering it flags more
    cases, and raising it flags fewer. The cases that move can be from either class.

- at: [what-if]
  asked: |
    Does the total change?
    are they new cases or the same ones
    do i take them off the other box
    what does instead mean
    moved or appended
    Does the true class of a case alter after the update?
    does the table show before or after
    do the class totals stay put
    does the total change when they move
    why does TN fall
    chosen instead of what
    it says it is 0.688 now, is that before or after
  answer: >-
    The table shows things before the change. When the model decides differently, cases move between
    the two cells of their true class, and the total stays. When more cases join, the total grows.

- at: [what-if]
  asked: |
    What does “just the same share” mean?
    three times as many but the same share?
    what does twice as many do to the cells
    do i multiply both boxes
    same rate, scaled class?
    Am I to scale both cells of that class equally?
    does the other class change too
    i dont get the same share bit
  answer: >-
    The model treats that class as before, but there is more of it. So multiply both of that class's
    cells by the same number, and leave the other class alone.

- at: [meaning]
  asked: |
    How do I tell these sentences apart?
    they all sound the same
    arent two of these the same thing
    does the order of the words matter
    which part is the denominator
    The options appear to differ only in their conditioning.
    what does of the ones who mean
    theyre all the same percent
    How do these sentences differ?
    the options look identical to me
    how do i tell the sentences apart
    Are these statements not equivalent?
    same percentage in every option, what am i looking for
    the wording is confusing me
    all four options look the same to me
    it says 87.2% for every option so how do i choose
    a and c say the same thing dont they
    how do I spot which group the percentage is out of
  answer: >-
    Look at how each starts. “Of the …” names the group that you divide by, and the rest says what
    is counted on top. Match that group to the bottom of the metric's formula.

- at: [meaning]
  asked: |
    Do I need to calculate anything?
    theres no table
    where did the percentage come from
    do i use the number of borrowers
    no counts given, how do i verify
    Is the figure itself relevant to the choice?
    do i need the total
    is this just about wording
    do i need the 4,399
    do i need the 4,399 for anything
  answer: >-
    There is nothing to work out. The figure is given, and you only choose the sentence that says
    what this metric measures.

- at: [meaning]
  asked: |
    What does “really were” mean in the options?
    really were vs were approved
    which bit is the truth and which is the model
    what does judged right mean
    actual or predicted in these options
    How do I distinguish the true class from the decision in each sentence?
    is approved the same as reliable
    why does it keep saying really
    is reliable the same as approved
  answer: >-
    “Really were” marks the true class. The other wording is the model's decision, which may be
    wrong. A case is judged right when the two agree.

- at: [what-if]
  picks: "must rise"
  asked: |
    It must rise.
    it goes up
    gets better
    higher for sure
    increases, the numerator grows
    It will necessarily increase.
    it improves
    bigger than before
    has to increase
    higher, the top grows faster than the bottom
    It will necessarily be greater after the change.
    definitely climbs
    up for sure
    It has to go up.
    goes up
    it gets better
    higher than before
    increases, since there are fewer errors
    the top grows so it climbs
    I would expect the value to improve
    bigger i think

- at: [what-if]
  picks: "must fall"
  asked: |
    It must fall.
    it goes down
    gets worse
    lower for sure
    decreases, the denominator grows
    It will necessarily decline.
    it drops
    smaller than before
    has to decrease
    lower, only the bottom grows
    It will necessarily be less after the change.
    it gets worse
    definitely drops
    down for sure
    It has to go down.
    goes down
    lower than before
    decreases, since there are more errors
    the top shrinks so it drops
    I would expect the value to decline
    smaller i think

- at: [what-if]
  picks: "stays the same"
  asked: |
    It stays the same.
    nothing happens
    no change
    it doesnt move
    unchanged, those cells arent in the formula
    It is unaffected.
    makes no difference
    same as before, it cancels out
    nothing happens to it
    those cells arent in the formula so it doesnt move
    unchanged, top and bottom scale together
    It is unaffected by the change.
    constant
    same as before
    It does not change.
    no effect
    unchanged, those cells aren't in the formula
    top and bottom scale together so it doesn't move
    I would expect the value to be unaffected
    stays put

- at: [what-if]
  picks: "could rise or fall"
  asked: |
    It could rise or fall.
    it depends
    could go either way
    cant tell without knowing how many
    indeterminate, depends on the counts
    The direction cannot be determined from what is given.
    might go up might go down
    not enough information to say
    cant tell without the numbers
    up or down depending on how many move
    not enough information
    either is possible
    might be better might be worse
    It could go either way.
    depends how many move
    might go up or down
    indeterminate, top and bottom both change
    The direction depends on the proportions involved

- at: [find-error]
  picks: "the formula"
  asked: |
    The formula in line 1 is wrong.
    the first line
    they used the wrong formula
    thats the formula for a different metric
    wrong definition at the top
    The error lies in the formula itself.
    its wrong from the very start
    the equation has the wrong letters
    The formula is wrong.
    the first line is off
    thats the equation for a different metric
    wrong definition to begin with
    it goes wrong right at the start
    The colleague has misremembered the definition
    the letters in the top line are wrong

- at: [find-error]
  picks: "the numbers"
  asked: |
    The numbers in line 2 are wrong.
    the second line
    they read the wrong cell
    they put the wrong number in
    formula ok, bad substitution
    The values have been misread from the table.
    the middle line, they mixed up the boxes
    copied from the wrong row
    The wrong numbers were put in.
    the second line is off
    formula is fine but the values are not
    swapped the FP and FN counts when substituting
    took the wrong number from the table
    The colleague has misread the matrix
    the middle step, they plugged in the wrong count

- at: [find-error]
  picks: "the result"
  asked: |
    The result in line 3 is wrong.
    the third line
    they divided wrong
    the last line, i get a different answer
    arithmetic slip
    The substitution is sound but the calculation is not.
    the final decimal is off
    the maths at the end
    The arithmetic is wrong.
    the last line is off
    right numbers but the sum doesnt come to that
    calculation slip at the end
    the final value is wrong
    The substitution is sound but the division is not
    third line, my calculator gives something else

- at: [find-error]
  picks: "Nowhere"
  asked: |
    The working is right.
    nothing is wrong
    its all fine
    no mistake, i get the same
    checks out
    I can find no error in any line.
    the colleague got it right
    all three lines are correct
    There is no mistake.
    looks fine to me
    its all correct
    nothing wrong with it
    checks out, I get the same
    no error anywhere
    The colleague's working is entirely sound
    they got it right

- at: [sort-case, read-cell, fill-matrix, count-list, metric, few-cases, find-error, what-if, meaning, build-matrix]
  asked: |
    What does “sound” mean in this story?
    sound as in noise?
    is sound good or bad
    sound = no defect?
    Is sound being used in the sense of intact?
    why are they called sound
    whats a sound one
    what is a weld
    what does sound mean, like noise?
    whats a weld
    what does sound mean for a weld
    what is a sound weld
  answer: >-
    “Sound” means in good condition, with no fault. A sound weld, for instance, is a joint between
    pieces of metal that has no crack.

- at: [sort-case, read-cell, fill-matrix, count-list, metric, few-cases, find-error, what-if, meaning, build-matrix]
  asked: |
    What do the words in the login story mean?
    what is a legitimate login
    what does it mean to challenge a login
    challenged = step-up auth?
    What is the monitor in the login example?
    is malicious a hacker
    what are break-ins
    whats a malicious login
    what does challenged mean for a login
    malicious and legitimate, which is the bad one
    what is a break-in, like a burglary?
    what's a monitor here, a screen?
    what does challenged mean
  answer: >-
    The monitor is a program that watches people sign in. A malicious login is a break-in to
    someone's account, and a legitimate one is by its owner. To challenge a login is to stop it and
    ask for more proof.

- at: [sort-case, read-cell, fill-matrix, count-list, metric, few-cases, find-error, what-if, meaning, build-matrix]
  asked: |
    What is a fake finger?
    how can a finger be fake
    what is an attempt at the door
    fake = spoofed print?
    What does the fingerprint reader accept or refuse?
    what is the reader
    why are so many attempts fake
    what are fake fingers
    whats a fake finger
    attempts means people trying the door right
    a fifth of attempts being fake seems a lot for a real door
  answer: >-
    It is a copy of a fingerprint, used to fool a door's reader. Each attempt to get in is one case,
    which the reader accepts or refuses. A test includes many fakes on purpose.

- at: [sort-case, read-cell, fill-matrix, count-list, metric, few-cases, find-error, what-if, meaning, build-matrix]
  asked: |
    What do “viable”, “dry” and “weedy” mean?
    what is a viable seed
    what is a productive site
    what is a dry site
    what is a clean patch
    Does viable mean capable of germinating?
    what does weedy mean
    whats a patch
    what does viable mean
    what does dry mean
  answer: >-
    A viable seed can still grow. A productive site is one where a well would find water, and at a
    dry site it would not. A weedy patch is a small piece of a field with weeds in it.

- at: [sort-case, read-cell, fill-matrix, count-list, metric, few-cases, find-error, what-if]
  asked: |
    Which words are the truth, and which are the decision?
    dont those two labels mean the same
    why are there two words for good
    which label is actual and which is predicted
    Are the class names and the decisions not synonymous?
    whats the difference between healthy and sent home
    is rejected the same as cracked
    whats the difference between passed and sound, they both mean ok
  answer: >-
    One pair of words says what a case really is, and the other says what the model did with it. A
    table heads the first pair “Really”. They can sound alike, but they part company whenever the
    model is wrong.

- at: [read-cell, fill-matrix, count-list, metric, few-cases, find-error, what-if]
  asked: |
    Is the model in this story any good?
    thats a lot of mistakes
    this model looks terrible
    would anyone ship this
    Would such performance be acceptable in practice?
    so many false alarms
    it misses loads of them
    655 false alarms seems terrible for 939 hits
    there are more false alarms than real cracks found, is the scanner useless
    823 people got challenged for nothing, thats a lot
    it missed four of six unsafe bags, thats a terrible scanner
  answer: >-
    That depends on what each kind of error costs, and on what you would use instead. Many false
    alarms can be worth it when a miss is grave and a check is cheap. The counts alone can't settle
    it.

- at: [sort-case, read-cell, fill-matrix, count-list, metric, few-cases, find-error, what-if]
  asked: |
    Which error matters more in this story?
    which mistake is worse here
    is a miss worse than a false alarm in this one
    which error is costlier in this domain
    Should the graver error not carry more weight in this example?
    that one sounds dangerous
    does the other mistake even matter
    it missed 236 leavers, would the company care more about those or the 655
    let through 25 attackers, thats the scary number surely
    spraying a clean patch only wastes a bit of spray so does that error matter
    Surely for welds the missed cracks matter more than the precision?
  answer: >-
    Ask what happens after each: who is harmed by a false alarm, and who by a miss? That guides
    which metric to care about. It does not change how you name or count the cases.

- at: [sort-case, read-cell, count-list, metric, find-error]
  asked: |
    How do I tell which error is which here?
    i keep getting the two wrong ones swapped
    which mistake is the fp
    which off-diagonal is FN
    How do I distinguish the two error cells in this example?
    i picked the other error
    does it matter which of the mistakes i use
    is 103 the false positives or is it 15, i can never tell which error is which
    the unsafe ones that got waved on, are they the false positives or negatives
    61 and 31 are both mistakes so why does it matter which
    viable is a good thing so is a false positive a dead seed that got stored
  answer: >-
    Go by the model's decision. An error among the cases that it flagged is a false positive, and an
    error among the rest is a false negative. Many metrics treat the two differently.

- at: [fill-matrix]
  asked: |
    Why are we given only some of the numbers?
    why not just show the whole table
    where are the totals
    why no margins on this one
    When would one have only totals in practice?
    who would only tell you that much
    why is it in words and not a table
    where did the totals go, the table doesnt have them now
    why would you only be told totals, wouldnt you have the whole table
  answer: >-
    Reports and exam questions often give a few figures in words, and leave you to rebuild the
    table. Here the totals are in the story. It can help to write them round the edge of the table.

- at: [fill-matrix]
  asked: |
    Can I reach a cell by another route?
    i did it a different way and got the same
    does it matter which subtraction i use
    row route or column route, either ok?
    Is any valid derivation of the cell acceptable?
    its like a number puzzle
    is there more than one way to do it
    I did loyal minus the false positives and got the same, is that allowed
    this is like sudoku
  answer: >-
    Any sound route gives the same number, since every row and column must add up, as in a number
    puzzle. A second route is a good check.

- at: [fill-matrix]
  asked: |
    Will one slip spoil the other cells?
    what if my first number is wrong
    do the later ones depend on this one
    do errors propagate through the steps
    Is an early error carried forward to the later cells?
    do i use my answer for the next box
    does each step build on the last
    if i get the first one wrong will the rest all be wrong
  answer: >-
    On paper it would, since each cell is found from earlier ones. Here the table shows the right
    value of each finished cell, so work from that.

- at: [fill-matrix]
  asked: |
    Which total goes with which error?
    do i start from flagged or really positive
    which total gives the false negatives
    FP = predicted positives minus TP?
    From which margin is each kind of error obtained?
    i subtracted from the wrong total
    how do i get the misses from the story
    so false negatives is the real leavers take away the ones it caught
    for the false positives do i start from the flagged or from everyone
  answer: >-
    The real positives are TP and FN together, so taking TP from them leaves the misses. The flagged
    cases are TP and FP together, so taking TP from them leaves the false alarms.

- at: [fill-matrix]
  asked: |
    Can I picture this as a Venn diagram?
    can i draw circles for it
    is tp the overlap
    TP = intersection of actual and predicted?
    Would two overlapping sets be a sound way to present this?
    is there a picture for this
    where is tn in a venn
    would a venn diagram help here
  answer: >-
    Draw one circle for the real positives, and one for the flagged cases. The overlap is TP. The
    rest of the first is FN, the rest of the second is FP, and outside both is TN.

- at: [count-list]
  asked: |
    Do I need all four counts from the list?
    do i have to tally everything
    can i skip the rows that dont matter
    only count the cells in the formula?
    Need I tabulate every record to answer this?
    can i ignore some of the list
    do both columns have to match
    do i count all the unsafe ones or only the searched ones
    do i need to count all four or just the one it asks
  answer: >-
    You need only the cells that the question uses. A case belongs in a cell when both its truth and
    its decision fit, so check the two together. Tallying all four is a good check.

- at: [count-list]
  asked: |
    Is this the same list as before?
    havent i seen this list
    the list didnt change
    same data, new question?
    Do successive questions refer to one set of records?
    can i reuse my tally
    why is it showing the list again
    its the same list as the last question
  answer: >-
    Several questions can be asked about one list, so keep your tally. If the story or the rows have
    changed, count afresh.

- at: [count-list, few-cases]
  asked: |
    What if no case fits?
    i cant find any of those
    can the count be 0
    empty cell, just zero?
    Is it possible for one category to be empty?
    there arent any like that
    what do i put if theres none
    what if there are none of that kind
  answer: >-
    Then that count is 0, which is a proper count. Look once more first, checking each case's truth
    and its decision.

- at: [count-list]
  asked: |
    Which column is the truth?
    which side is what really happened
    what does the decision column show
    is Decision the prediction
    Which column records the model's output?
    what does really mean in the list
    which one is the guess
    which column is the model's guess
  answer: >-
    “Really”, or y_true, is what each case was. “Decision”, or y_pred, is what the model made of it.

- at: [build-matrix]
  asked: |
    What if I have not met one of these metrics?
    i dont know the second one
    we havent covered that yet
    need the formula for the other metric
    This exercise uses a measure that has not been introduced.
    how can i do it without knowing what that is
    what are the two formulas
    whats recall, we havent done that
    we havent done recall yet, how can i do this one
  answer: >-
    Ask me about it by name, as in “what is recall”, and I will explain it. Its formula is all that
    you need here.

- at: [build-matrix]
  asked: |
    What if I can meet only one of the two goals?
    when i fix one the other breaks
    both go up together
    cant satisfy both constraints
    My counts meet the first condition but not the second.
    which one did i miss
    why were my numbers not accepted
    i can get the accuracy high but then the other one goes high too
    my counts got rejected, which of the two conditions did i miss
    i can get precision over 90 but recall wont go low
  answer: >-
    Work out both metrics from your counts, to see which one misses. Then change one cell at a time,
    choosing a cell that matters far more to that metric than to the other. Be bold: try hundreds or
    thousands.

- at: [build-matrix]
  asked: |
    Why do extreme counts work?
    why did a huge number do it
    does that cell even matter here
    why does blowing up one cell separate them
    Why can the two measures diverge so widely?
    it worked but i dont know why
    which cells make no difference
    i made tn huge and it worked but i dont really get why
    does tn matter for this one
  answer: >-
    The two metrics weigh the cells differently, and a cell that is missing from a formula can't
    move it. So one very large or very small cell can decide one metric, and barely touch the other.

- at: [find-error]
  asked: |
    Can the working be wrong if the arithmetic is right?
    the division is correct so isnt it fine
    the answer looks sensible
    numbers are self-consistent, so no bug?
    Is a plausible result not evidence that the working is sound?
    i checked it on my calculator and it matched
    it adds up so i said nowhere
    the sum on line 3 matches line 2 so i thought it was fine
    i cant see whats wrong, the arithmetic checks out
    0.902 looks like a sensible precision so i said it was right
  answer: >-
    A wrong formula or a wrong cell can still give a tidy, believable result. So check line 1
    against the metric, and line 2 against the table's labels, as well as the arithmetic.

- at: [find-error]
  asked: |
    How do I check the numbers in line 2?
    how do i know if they used the right boxes
    where did they get those numbers
    verify the substitution how
    How can I confirm that the correct cells were substituted?
    why would that number be the wrong one
    what did they work out instead
    the formula looks ok to me but i cant tell about the numbers
    why is 31 the wrong one to use
    what did the colleague actually calculate by using 61
    how do i check line 2 when the cells arent named
  answer: >-
    Before you look at line 2, name the four cells yourself from the table's labels. Then put them
    into line 1, and compare. A number from another cell gives some other quantity, however close it
    looks.

- at: [what-if]
  asked: |
    What does “try both extremes” mean?
    where do the numbers in the explanation come from
    why such silly numbers
    are those just boundary cases
    Are the extreme cases meant to be realistic?
    how do i try extremes
    you made those counts up
    what does try both extremes mean
    where did those 193 and 575 come from
    TN 0 is silly, no real threshold change would do that
  answer: >-
    Move many cases of one class and just one of the other, and then do the reverse. These trials
    need not be likely, only allowed by the story. If they push the metric opposite ways, its
    direction is not fixed.

- at: [what-if]
  asked: |
    What if one change helps and another hurts?
    dont the two changes balance out
    it gains some and loses some
    more TP but also more FP, net effect?
    Do the opposing movements not offset each other?
    it catches more so it must be better
    which change wins
    it finds more of the good sites so surely accuracy goes up
    some get better and some get worse so dont they cancel out
  answer: >-
    First see which of the changed cells are in the formula. If they pull it opposite ways, the
    result depends on how many cases move, so do not assume that they cancel.

- at: [what-if]
  asked: |
    Does a small change count?
    its only a few cases
    it would barely move
    is a negligible delta treated as no change
    Does a very slight movement count as a rise or a fall?
    does stays the same mean roughly the same
    too tiny to matter surely
    only 10 out of 860, surely thats too small to change anything
  answer: >-
    Any change counts, however small. “Stays the same” means exactly the same.

- at: [what-if]
  asked: |
    What is the update or the fix?
    what got fixed
    why did the model change its mind
    update as in retrained?
    Need I know what the update consisted of?
    what happened to the model
    why would an update make it worse
    what does after an update mean
  answer: >-
    Someone has altered the model, so it now decides some cases differently, for better or worse.
    How does not matter. Those cases keep their true class, and only the decision changes.

- at: [what-if]
  asked: |
    Can a metric move if its top stays the same?
    the top number didnt change
    only the bottom changes so does it matter
    numerator fixed, denominator moves?
    What follows when only the denominator alters?
    what does a bigger bottom do
    how does changing the bottom change the answer
    TP hasnt changed so why would precision change
  answer: >-
    A fraction depends on both of its parts. With the same top, above 0, a bigger bottom makes it
    smaller and a smaller bottom makes it bigger. So check both for the cells that change.

- at: [what-if]
  asked: |
    What if the change were a different one?
    what if it went the other way
    what if the other class moved instead
    and for the reverse move?
    How would the conclusion alter under a different change?
    suppose they were the positive ones
    what about if it was the opposite
    what if it was productive ones that got chosen instead
  answer: >-
    The method is the same. Name the cell that loses cases and the cell that gains them, and look
    for each in the formula. The result may differ, so work each change afresh.

- at: [meaning]
  asked: |
    What do the other sentences describe?
    are the wrong options other metrics
    what are the rest of them
    which metric is each distractor
    Does each alternative correspond to a named measure?
    do the other ones mean anything
    which sentence goes with which metric
    what are the other three options describing
    which one of those sentences would be recall
  answer: >-
    Each describes a different share from the same matrix, and most have names. Turn a sentence into
    cells: the group after “Of” is the bottom, and the rest is the top. Then see whose formula that
    is.

- at: [meaning]
  asked: |
    Why does it matter which group comes first?
    isnt it the same both ways round
    a of b or b of a, whats the difference
    P(A given B) vs P(B given A)?
    How do I show that a conditional cannot be reversed?
    its the same words just swapped
    why cant i flip the sentence
    does the order of the sentence matter
    i picked c, isnt reliable and approved the same either way round
    The reversal of the conditional is exactly what my students get wrong. Any remedy?
  answer: >-
    The first group is what you divide by, so swapping changes the share. Nearly all cats have four
    legs, but few four-legged animals are cats.

- at: [meaning]
  asked: |
    What about the rest of the percentage?
    what is the other few percent
    what does the leftover mean
    what's the complement here
    How should the remainder be interpreted?
    100 minus that is what
    so the others were wrong?
    so does 93.6% mean the other 6.4% didnt pay it back
  answer: >-
    The rest are in the same group, the one that the metric divides by, but had the other outcome.
    The figure says nothing about cases outside that group.
