- asked: |
    Can I pause the clock?
    can i stop the timer for a sec
    i need the toilet
    can i take a break
    does the countdown freeze if i quit
    pause please, got a call
    May a candidate suspend the sitting and resume later?
    does time keep going while im away
  answer: >-
    A time limit cannot be paused, and keeps running while you are away. With no limit, take a break
    when you like, as your answers are saved. Type “time” to see which applies.

- asked: |
    Is this timed?
    is there a time limit
    am i against the clock
    do i have to rush
    is there a per question timeout
    where is the timer
    Is the paper to be completed within a fixed period?
    how long should i spend on each one
  answer: >-
    Type “time” to see how long is left, if there is a limit. Any limit is for the whole paper, not
    for each question, and speed earns no points.

- asked: |
    Can I have more time, or do it untimed?
    can you turn the timer off
    thats not long enough
    i get extra time for dyslexia
    is there an untimed mode
    extend the deadline please
    How are students with access arrangements accommodated?
    im a slow reader, can i have longer
  answer: >-
    I cannot change a time limit. For a class exam, your instructor can give you extra time, so ask
    them. Afterwards, “practice” has no clock.

- asked: |
    What happens when the time is up?
    what if i run out of time
    do i lose everything if i dont finish in time
    im not going to finish
    does it auto submit on timeout
    will a late answer still count
    Is an incomplete script marked when time expires?
    the clock is nearly at zero
  answer: >-
    The paper is handed in for you. Every answer that you gave in time is marked, and the rest score
    nothing.

- asked: |
    Does this count towards my grade?
    is this for real marks
    is this just practice
    does it matter if i do badly
    is this graded or a dry run
    will this go on my record
    Is this assessment formative or summative?
    does it affect my final mark
  answer: >-
    The first screen says which it is. A paper headed “Practice” is kept apart from class marks. For
    one headed “Exam”, your instructor decides how much it counts.

- asked: |
    Does this affect my progress in the tutor?
    will this mess up my stats
    does a bad quiz undo what ive mastered
    is the score saved anywhere
    do quiz answers feed the mastery model
    will it change what i get asked later
    Are these responses added to the learner's profile?
    does it show up in progress
  answer: >-
    Once the feedback is out, your answers count towards your progress, and help me choose what you
    practise. Your score is listed under “progress”.

- asked: |
    When do I get my results?
    when do i find out how i did
    do i get my mark straight away
    how long until its marked
    is grading instant on submit
    where will i see my score afterwards
    When is the feedback released to candidates?
    do i find out at the end
  answer: >-
    A practice quiz is marked as soon as you hand it in. An exam's results wait until it has closed
    for everyone, or your instructor releases them. Then type “results”.

- asked: |
    Will I get explanations afterwards?
    will you tell me what i got wrong
    do i get to see the right answers later
    can we go over this one after
    are there worked solutions at the end
    post mortem per question?
    Does the feedback explain each error, or give only a total?
    can i look at my paper again later
  answer: >-
    With your results, I explain each step that was not plainly right. You can then type “question
    3”, say, to go through any one, or “retry” to practise what you missed.

- asked: |
    Was my last answer right?
    did i get that one
    was that correct
    you didnt say if i was right
    just tell me yes or no for the previous one
    pass or fail on that last item
    Could you confirm whether my preceding response was correct?
    am i on the right track
    can you check this before i put it in
  answer: >-
    I cannot say while the paper is open, and nothing in my replies depends on whether you are
    right. You will see with your results. Until you hand in, “back” lets you change an answer.

- asked: |
    Why does it only say “Saved”?
    what does saved mean
    does saved mean correct
    why no feedback
    why arent you telling me anything
    no verdict after each item, is that a bug
    did my answer go through
    Is the absence of immediate feedback intentional?
    did it record what i typed
  answer: >-
    “Saved” means only that your answer is recorded, right or wrong. Feedback waits, so that it
    cannot help with later questions. Type “review” to see what I have recorded.

- asked: |
    What is my score so far?
    how many have i got right
    am i passing
    how am i doing
    is there a running total
    current tally?
    May I know my provisional mark at this stage?
    have i failed already
  answer: >-
    No score is shown until the paper is handed in and its results are out. Type “review” to list
    your answers so far, or “time” to see how many questions are left.

- asked: |
    Can I change an answer?
    i put the wrong thing for the last one
    oops typo
    i hit enter too early
    can i overwrite an earlier response
    is my first answer final
    May candidates revise an answer before submission?
    i changed my mind
    is there a penalty for changing it
  answer: >-
    You can change any answer until you hand in, at no cost. Type “back”, or “question 3” for that
    question, and answer again. Only your latest answer counts.

- asked: |
    Can I leave a question and come back to it?
    can i do this one last
    do i have to go in order
    can i do the easy ones first
    can i flag this for later
    is navigation free or linear
    May the questions be attempted in any sequence?
    if i skip is it gone for good
  answer: >-
    You can answer in any order. “skip” goes on, and “question 3” goes to that question. “finish”
    shows which are still unanswered, without handing in.

- asked: |
    How many points is each question worth?
    are they all worth the same
    how many marks is this one
    whats it out of
    how are items weighted
    why are there more points than questions
    How are the marks distributed across the paper?
    which ones are worth most
  answer: >-
    The first screen gives the paper's total. Questions can be worth different amounts, which are
    not shown as you go. A question's points are shared equally among its marked parts.

- asked: |
    Are there part marks?
    do i get anything for being close
    do i get marks for working
    half marks if the method is right?
    is scoring all or nothing
    any partial credit
    Are method marks awarded where the arithmetic is faulty?
    what if i only get some parts right
  answer: >-
    Each part of a question earns its own share of the points, in full or not at all. The right
    method rounded too early still earns it. Typing the sum itself avoids slips in the arithmetic.

- asked: |
    If one part is wrong, do I lose the later parts too?
    what if my first bit was wrong
    does one mistake ruin the whole question
    do i use my answer from before
    do errors cascade
    is there follow through
    Is an error carried forward penalised twice?
    why does it say your answer to part 1
  answer: >-
    A later part normally earns its points if it follows rightly from your own earlier answer. The
    exceptions are an impossible earlier answer, or one that leaves nothing to work out.

- asked: |
    Do wrong answers lose marks?
    is there negative marking
    should i guess
    better to leave it blank or have a go
    any penalty for a wrong guess
    does skipping cost me
    Are marks deducted for incorrect responses?
    im just going to guess this one
  answer: >-
    A wrong or blank answer scores nothing, and takes nothing off. So a guess cannot cost you
    points, and you can change it until you hand in.

- asked: |
    What is the pass mark?
    how many do i need to pass
    what counts as a good score
    how many can i get wrong
    whats the cutoff for passing
    is 70 percent a pass
    What standard must a candidate reach?
    do i need them all right
  answer: >-
    It depends on the paper, and some have none. If this one has a pass mark, it is shown with your
    results. For a class exam, your instructor can tell you beforehand.

- asked: |
    Can I use a calculator?
    i dont have a calculator
    why wont calc work
    can you do this sum for me
    i cant divide that in my head
    is the built in calculator disabled
    Are calculators permitted in this paper?
    can you just do the arithmetic
  answer: >-
    “calc” is off while a paper is open, but you can type the sum itself as your answer, and it is
    worked out when marked. In a class exam, your instructor says whether you may use your own
    calculator.

- asked: |
    Can I type the sum instead of the result?
    can i leave it as a fraction
    do i have to simplify
    do i need to show working
    is just the number enough
    are expressions accepted
    Will an unevaluated calculation receive full credit?
    how do i type divide or a square root
  answer: >-
    Either the number or the sum with its numbers put in earns full points. Use / to divide, * to
    multiply, ^ for a power, sqrt for a root, and brackets to group.

- asked: |
    How should I round?
    how many decimals
    is two decimal places ok
    will i lose marks for rounding
    whats the tolerance
    why did it ask for more digits
    To what accuracy must answers be stated?
    do i round up or cut it off
  answer: >-
    Give at least the digits that the question asks for, as too few can score nothing. A reminder
    about digits does not mean that you are right or wrong. If you type the working, you need not
    round.

- asked: |
    Do you want a percentage or a decimal?
    percent or decimal
    do i need the % sign
    what format do i type it in
    float or pct
    do commas in numbers matter
    Is either a proportion or a percentage acceptable?
    do i need units
  answer: >-
    Follow the question if it names a form. Otherwise a share can be a decimal, a fraction or a
    percentage with its % sign. A count is a plain whole number, with or without commas.

- asked: |
    What is the 17/23 in the question?
    where do 17 and 23 come from
    i cant see 17 anywhere
    is 17/23 a clue
    is 17/23 just a placeholder
    what does just the working mean
    The figures 17 and 23 do not appear in the data.
    am i meant to use 17/23
  answer: >-
    It is only a sample of how to type a sum, and has nothing to do with this question.

- asked: |
    How do I answer a question with options?
    do i just type the letter
    can i pick more than one
    do i have to give a reason
    single or multi select
    what if i get only some of the letters
    Must the choice be justified to earn the mark?
    two of these look right
  answer: >-
    Type the letter, with no reason needed. Pick one, unless the question asks for all that apply.
    Then type them with commas between, and only the whole right set earns the points.

- asked: |
    How are written answers marked?
    who reads what i write
    how much should i write
    why does it say not marked
    what does marked by hand mean
    is free text auto graded
    Does the prose response contribute to the score?
    is one sentence enough
    does spelling matter in the written one
  answer: >-
    In a practice quiz they are not marked, and you see a model answer afterwards. In an exam, staff
    mark them. A few clear sentences will do, unless the question says otherwise. Start with
    “answer:” to be sure that I save it.

- asked: |
    Can I take it again?
    do i get another go
    can i resit if i fail
    what happens if i fail
    how many attempts are allowed
    does the best or the latest score count
    Is a second sitting permitted?
    can i start over
    i want to restart the quiz
  answer: >-
    Hand this one in first. You can take a practice quiz as often as you like while it is on offer.
    For an exam, your instructor sets the number of attempts, and your best one counts.

- asked: |
    Does everyone get the same questions?
    will it be the same next time
    my friend has different numbers
    are the questions random
    is the paper seeded per user
    does it get harder if i get them right
    Are the papers comparable between candidates?
    is this adaptive
  answer: >-
    Most numbers are drawn afresh for each paper. In a class exam, everyone has the same kinds of
    question, levels and points. A paper does not adapt to how well you answer.

- asked: |
    Can I hand in early?
    can i leave before the end
    do i have to answer them all
    i dont want to do the rest
    how do i bail out of this quiz
    can i cancel this, i started it by accident
    May a candidate submit an unfinished paper?
    i want to go back to the lesson
  answer: >-
    Type “submit” to hand in now. Unanswered questions score nothing, and you cannot undo it. To see
    what is unanswered first, type “finish”.

- asked: |
    Can I stop and finish it later?
    can i do the rest tomorrow
    will my answers be kept if i close this
    do i have to do it in one go
    does the attempt persist across sessions
    can i carry on after dinner
    Must the paper be completed in a single sitting?
    if i quit does it hand it in
  answer: >-
    “quit” keeps your answers without handing in, and the paper is there when you return. But any
    time limit keeps running, and an exam ends at its closing time.

- asked: |
    What if I lose my connection?
    my wifi dropped
    what if my laptop dies
    i closed the window by mistake
    is it safe to refresh the page
    is each answer autosaved if it crashes
    What provision is there for a technical failure during the sitting?
    it froze for a bit
  answer: >-
    Each answer is kept once I say “Saved”. Open the tutor again, and type “review” to check them.
    Any clock keeps running, so in a class exam tell your instructor, who can give you more time.

- asked: |
    How do I hand it in?
    what do i do when im finished
    where is the submit button
    does it send by itself after the last one
    is submission final
    can i check everything before sending
    How does a candidate submit the completed paper?
    can i undo handing in
  answer: >-
    Type “review” to check your answers, then “submit” to hand in. After that you cannot change
    them. Answering the last question does not hand the paper in.

- asked: |
    Can I see all the questions first?
    can i look ahead
    show me the whole paper
    whats coming next
    list all items at once
    can i print it out
    May I read through the entire paper before beginning?
    can i peek at the later ones
  answer: >-
    They come one at a time, but you can look through them all with “skip”, at no cost in points.
    “question 1” takes you back to the start.

- asked: |
    How many questions are there?
    how long is this quiz
    which one am i on
    is this the last one
    how many items remain
    which ones have i not done
    Of how many questions does the paper consist?
    why does this one have parts
  answer: >-
    Each heading gives the question's number and the total, and some questions have several parts.
    Type “time” for how many are left, or “review” to see which you have answered.

- asked: |
    What does this paper cover?
    what topics are in it
    is it only on what ive done
    will there be stuff from later lessons
    whats the scope of this quiz
    is it all multiple choice
    Which parts of the syllabus are examined here?
    what kind of questions are coming
  answer: >-
    That depends on the paper, and its title is your guide. It may draw on lessons that you have not
    taken. You can look through it with “skip”, and return with “question 1”.

- asked: |
    Who sees my results?
    can my teacher see this
    will other people know my score
    is there a leaderboard
    is this private or reported somewhere
    does my employer get the result
    Are the marks visible to staff or to other students?
    i dont want anyone seeing how bad i did
  answer: >-
    On your own computer, I send them to nobody. If you joined a class, your instructor and their
    assistants can see your answers and scores. Other learners cannot.

- asked: |
    Am I being watched?
    is the camera on
    can you tell if i switch tabs
    do you know if i google it
    is this proctored
    any lockdown or cheat detection
    Does the software invigilate the sitting?
    are you recording my screen
  answer: >-
    I record your answers and when you gave them, and use no camera or screen recording. In a class
    exam, your instructor's rules and supervision still apply.

- asked: |
    Can I use my notes?
    is it open book
    can i look it up
    am i allowed the formula sheet
    can i use python or a spreadsheet
    can i ask a friend
    Which materials may candidates consult?
    can i use scrap paper
  answer: >-
    In a class exam, your instructor sets those rules. In a practice quiz it is up to you, though
    the score tells you more without notes. My own formula sheet is closed until you hand in.

- asked: |
    Why can I not have help?
    why no hints
    you helped me before
    just a tiny clue, i wont tell
    can i trade points for a hint
    is help disabled in quiz mode
    Is no assistance at all available during the paper?
    what am i allowed to ask you
  answer: >-
    A paper shows what you can do alone, so I can only explain its rules and how to type an answer.
    Have a guess, or type “skip” and return later. Explanations come with your results.

- asked: |
    I have forgotten how to do this.
    i cant remember the formula
    my mind has gone blank
    remind me what that word means
    i knew this yesterday
    blanking on the definition
    Might I be reminded of the relevant formula?
    i always mix these two up
  answer: >-
    I cannot give formulas or meanings while the paper is open. Type “skip” and return later, as it
    may come back to you. A guess takes nothing off.

- asked: |
    Are these like real exam questions?
    will my actual exam be like this
    is the real test harder
    is this from a past paper
    is this representative of a university final
    if i pass this am i ready
    How closely does this resemble a genuine examination?
    is this a good mock
  answer: >-
    The built-in questions are made up, not taken from past papers, and an instructor can add their
    own. I cannot say what another exam will hold, so check its syllabus.

- asked: |
    Are these like real interview questions?
    do companies really ask this
    would this come up in a job interview
    is this what an ml screen looks like
    are these from actual interviews
    would this score get me hired
    Do employers put such questions to graduates?
    is this good interview prep
  answer: >-
    They practise ideas that an interview may ask about, but are not taken from any employer.
    Interviews vary, and often want your reasoning aloud, so no score here predicts one.

- asked: |
    Why does the table's layout keep changing?
    the table is the other way round now
    rows and columns swapped since the last one
    why did the boxes move
    this matrix is transposed, on purpose?
    where did the labels and totals go
    Is the change of orientation between questions deliberate?
    it looks different from the lesson
  answer: >-
    Layouts can differ from one question to the next, as they do in books and tools. Each table
    stands on its own, and I cannot help with reading one until the paper is handed in.

- asked: |
    Are the questions connected?
    is this the same story as before
    do i use the numbers from the last question
    why is it a new example
    is each item independent
    are these real numbers
    Do the data carry over from one question to the next?
    why does the topic keep jumping
  answer: >-
    Each question comes with what it needs, and the built-in stories are made up. Only the parts of
    one question build on each other. Type “repeat” to see this one again.

- asked: |
    This question is unfair or ambiguous.
    this could mean two things
    thats a trick question
    badly worded
    none of these options fit
    underspecified, it depends on assumptions
    I consider this item ambiguous and wish to object.
    i dont understand what its asking
    thats not fair
  answer: >-
    I cannot discuss or reword a question while the paper is open, so answer on your best reading.
    In a class exam, tell your instructor, who can change a mark or drop a question.

- asked: |
    I think there is a mistake in this question.
    is that a typo
    the numbers dont add up
    something is missing here
    this item looks bugged
    the table must be wrong
    There appears to be a misprint in the paper.
    how do i report an error
  answer: >-
    I cannot check that with you during the paper. Answer it as it stands, and note its number. The
    working comes with your results, and in a class exam your instructor can drop a faulty question.

- asked: |
    Can I challenge a mark?
    what if you mark me wrong when im right
    who marks this
    can i appeal
    is the auto grader reliable
    does a human check the marking
    What is the procedure for requesting a re-mark?
    can i trust the score
  answer: >-
    Numbers and choices are marked by exact calculation, and your results explain any that lost
    points. In a class exam, staff can see your paper as you sat it, and change a mark.

- asked: |
    We have not been taught this.
    we never did this in class
    this wasnt in the lessons
    i havent got to this topic yet
    never seen this metric before
    this is out of scope
    This material was not covered in the course.
    i didnt revise this bit
  answer: >-
    A paper can reach topics that you have not met. Have a guess, which takes nothing off, or type
    “skip”. It is explained with your results.

- asked: |
    I cannot see the question properly.
    the table is cut off
    theres no picture
    it scrolled off the top
    rendering is garbled
    the text is too small
    The figure does not display on my screen.
    the columns are all jumbled
  answer: >-
    Make the window larger if you can, and type “repeat” to show it again. In plain text, a plot
    comes as a table. In a class exam, tell your instructor at once if that does not mend it.

- asked: |
    I am panicking.
    im going to fail
    im so nervous
    this is going terribly
    i hate tests
    stressed, i think ive bombed it
    I am finding this rather nerve-racking.
    i feel stupid
    i cant do any of these
  answer: >-
    Take one slow breath. You need only look at one question at a time, and can change any answer
    before you hand in. Type “skip” until you find one that you can start.

- asked: |
    This is hard.
    these are tough
    way harder than the lessons
    ugh this one is nasty
    that was brutal
    steep difficulty jump
    This is a demanding paper.
    im not sure about that last answer
    that was a total guess
  answer: >-
    It often feels harder without hints. Give your best answer and move on, as a wrong one takes
    nothing off. You can return to any question before you hand in.

- asked: |
    This is going well.
    that was easy
    i think i nailed that
    im on a roll
    easy points
    pretty trivial so far
    A pleasingly straightforward question.
    i like this quiz
    feeling confident
  answer: >-
    I am glad that it feels that way, though I can say nothing yet about your answers. Before you
    hand in, “review” lets you check them for slips.

- asked: |
    This is taking a long time.
    im bored
    im tired of this
    this quiz is so long
    does this ever end
    tedious, too much arithmetic
    The paper seems rather lengthy.
    i cant be bothered any more
  answer: >-
    Type “time” to see how much is left. Typing a sum instead of working it out saves effort, and
    “submit” hands in whenever you choose.

- asked: |
    Let me think for a moment.
    hang on
    one sec im working it out
    give me a minute
    reading it again
    crunching the numbers
    Allow me a moment to consider.
    wish me luck
    ok here goes
  answer: >-
    Go ahead, and answer when you are ready. If the paper has a time limit, “time” shows what is
    left.

- asked: |
    Can I set a quiz like this for my class?
    im a teacher just trying it out
    can i write my own quiz
    can i change the time limit for my students
    export this quiz to moodle?
    can i get variants with an answer key
    I should like to use this paper with my own cohort.
    how do i run this as a class exam
  answer: >-
    In the shell, “metrics-tutor serve” runs quizzes and timed exams for a class, and “metrics-tutor
    bank new my-bank” starts your own. docs/class.md has the steps, and docs/lms.md covers Moodle
    and paper.
