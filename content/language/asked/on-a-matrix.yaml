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

- at: [metric]
  asked: |
    Why does the table look different this time?
    the layout changed
    the rows and columns are swapped
    where did the tp fp labels go
    is this one transposed
    Does the formula alter with the arrangement of the table?
    its the other way round now
    what does watch the labels mean
  answer: >-
    Books and tools lay the matrix out in different ways, so practice does too. The formula stays
    the same. See which side is headed “Really”, and find each cell by its labels.

- at: [metric]
  asked: |
    Do I have to do the arithmetic myself?
    can i use a calculator
    these numbers are too big
    can i just type the sum
    will you take an expression
    Is unevaluated working acceptable as an answer?
    i cant divide that in my head
    do i need brackets
  answer: >-
    You can type the working, such as 17/(17+6), and I will do the arithmetic. Put brackets round
    any sum on the top or the bottom. There is also “calc”.

- at: [metric]
  asked: |
    Do the details of the story matter?
    i dont know anything about welds
    what is a weld
    what are fake fingers
    does the domain change the calculation
    Is any knowledge of the application required?
    i dont understand the story
    whats a malicious login
  answer: >-
    You need no knowledge of the subject. The story tells you only which class is positive, and
    which decision goes with it. After that, the method is the same for every story.

- at: [metric, few-cases]
  asked: |
    Why is a good thing the positive class here?
    why is genuine positive now
    genuine was negative before
    i thought positive was the bad one
    positive label is the majority here?
    Is it not inconsistent that the desirable class is now positive?
    why is accepted the positive one
    shouldnt fake be positive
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
    can i use any numbers
    do they have to add up to something
    where do i start inventing a matrix
    Is there a unique solution to this exercise?
    is it just trial and error
    how can one score be high and the other low
    how do i type my four cells
    can i pick any numbers
    is there only one right answer
    where do i start with inventing results
    Must the counts be realistic?
    can a cell be zero
    any constraint on the total n
    theres no table, where do i get the numbers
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
  answer: >-
    It shows that one metric can look fine while another is poor. Once you have built such a matrix,
    you know what a single good score can hide.

- at: [sort-case, read-cell, fill-matrix, count-list, metric, few-cases, confusion-matrix/symbols, confusion-matrix/matrix]
  asked: |
    Which class is the positive one here?
    how do i know which one is the positive class
    which is positive in this story
    what does the positive class is line mean
    whats the target label here
    How is one to identify the positive class in this example?
    which one is the negative class
    is cracked the positive one
  answer: >-
    It is the class that the model is looking for. A line by the question often names it. If the
    cells are labelled instead, it is the true class that goes with TP.

- at: [sort-case, read-cell, fill-matrix, count-list, metric, few-cases]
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
  answer: >-
    The positive prediction is what the model does when it thinks that it has found the positive
    class, whether that sounds nice or nasty. The other decision is the negative prediction.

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
  answer: >-
    One cell is given outright, and the others need subtraction. No single step needs every number.
    Say in words which cases the cell holds, and see whether the story counts them.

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
  answer: >-
    A question mark is a cell that is still to be found. The marked one is the cell that you are
    asked for now. Give just that number, and the others follow in turn.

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
  answer: >-
    The model does not know the truth. It flags some negatives and misses some positives, so the two
    totals match only when those errors happen to be equal in number.

- at: [read-cell, metric, confusion-matrix/matrix]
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
  answer: >-
    There is nothing to work out. The answer is a count, and it is in one of the four inner cells.
    The totals are not needed.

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
    how do i read y_true and y_pred
    what do the 1s and 0s mean
    Should I tally the cases into a table first?
    which is the truth and which is the prediction in the list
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
  answer: >-
    y_true is the truth and y_pred is the model's answer, with 1 for positive. Pair them by
    position. Truth first, (1, 1) is a TP, (0, 1) an FP, (1, 0) an FN and (0, 0) a TN.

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
    what does first go wrong mean
    what if two lines are wrong
    is there always a mistake
    how do i spot the error
    If one line is wrong, are the later ones not wrong as well?
    is this a trick, could it all be right
    where do i start checking these lines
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
