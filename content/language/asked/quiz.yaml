- asked: |
    Can I pause the clock?
    can i stop the timer for a sec
    i need the toilet
    can i take a break
    does the countdown freeze if i quit
    pause please, got a call
    May a candidate suspend the sitting and resume later?
    does time keep going while im away
    can i pause it
    can i go to the toilet
    Does the clock keep going if I quit?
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
    is this timed
    how long have i got
    wheres the timer
    is there a time limit for each question
    do i get more points for being fast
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
    can i have more time
    im meant to get extra time
    Is there an untimed mode?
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
    what happens when time runs out
    Does it auto-submit at the deadline?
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
    does this count towards my grade
    is this the real exam or practice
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
    Does this feed into my mastery stats?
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
    when do i get my results
    Can the feedback be withheld until everyone has sat it?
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
    will i see the right answers after
    can i practise the ones i got wrong
    Do I get a breakdown by topic?
    why was that one marked wrong
  answer: >-
    Your results give the points by skill, and explain what you missed. You can then type “question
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
    was that right
    just tell me if im close
    my number looks weird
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
    did that save
    did you get my answer
    why didnt it say if i was right
    Can I infer anything from "saved"?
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
    am i passing so far
    whats my score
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
    can i change my last answer
    i typed the wrong thing
    which answer counts if i put two
    Does last write win if I answer twice?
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
    can i come back to this one
    can i do them in any order
    can i flag this one for later
    How do I jump to question 7?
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
    how much is this question worth
    How are the marks divided among the parts?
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
    do i get half marks if im close
    Is a correct method with premature rounding penalised?
  answer: >-
    Each number or choice earns its own share of the question's points, in full or not at all. The
    right method rounded too early still earns it. Typing the sum itself avoids slips in the
    arithmetic.

- asked: |
    If one part is wrong, do I lose the later parts too?
    what if my first bit was wrong
    does one mistake ruin the whole question
    do i use my answer from before
    do errors cascade
    is there follow through
    Is an error carried forward penalised twice?
    if i got part 1 wrong is part 2 wrong too
    Is follow-through credit given?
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
    if i skip do i lose the marks
    do i lose points for wrong answers
    should i just guess
    Is there negative marking?
    Is a blank treated differently from a wrong answer?
    im just guessing now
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
    whats the pass mark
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
    can i use a calculator
    why doesnt calc work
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
    can i put a fraction
    Can I enter an unevaluated expression?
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
    why did it remind me about digits
    What's the tolerance?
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
    do i type the letter
    do i get some marks if i only get some of the options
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
    how much do i have to write
    who marks the written one
    How are the written answers assessed?
    Is there a model answer for the open questions?
    Why does the heading say not marked on this one?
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
    can i take it again
    does my best go count or my last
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
    will it be the same questions next time
    do they get harder
    Is it adaptive?
    Are the questions drawn at random?
    Does each candidate receive a different paper?
    Are the papers of equal difficulty?
  answer: >-
    Numbers are usually drawn afresh for each paper. In a class exam, everyone has the same kinds of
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
    can i finish early
    can i submit with some blank
    i didnt mean to start the quiz
    i give up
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
    can i stop and do the rest tomorrow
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
    what if i close the window
    my internet went down
    my laptop is about to die
    the page froze
    can i refresh the page
    If I Ctrl+C, do I lose my answers?
    My SSH session dropped, can I resume?
    Are answers persisted as I go?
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
    how do i hand it in
    im done what now
    can i change things after i submit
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
    can i see all the questions first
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
    how many questions are there
    how many have i got left
    how many parts does this question have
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
    whats this quiz on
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
    will my teacher see this
    can other people see my score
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
    Is this proctored?
    Do you track tab switches?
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
    can i use my notes
    can i google it
    can i ask chatgpt
    can i work with my friend
    is there a formula sheet
    Can I use a Python REPL on the side?
    Is this meant to be open book?
    May candidates use a dictionary?
    I'd just look this up in real life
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
    can i have a hint
    just a tiny clue please
    why cant you help me now
    can you show me an example first
    can you get rid of one wrong option
    can i have an easier one
    Why are hints disabled here?
    i wont tell anyone if you help
    youre no help at all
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
    can you tell me the formula
    what does this word mean
    i have no idea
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
    Is this representative of a real interview?
  answer: >-
    The built-in questions practise ideas that an interview may ask about, but are not taken from
    any employer. Interviews vary, and often want your reasoning aloud, so no score here predicts
    one.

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
    this is the same as the one before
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
    can you say the question another way
    none of the answers fit
    is this a trick question
    The question is underspecified, what should I assume?
    The wording here might confuse a weaker candidate.
    this isnt fair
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
    i think this question is wrong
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
    May a candidate appeal against a mark?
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
    we never learned this
    i didnt revise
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
    i cant see the question any more
    can i make the text bigger for the exam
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
    im going to fail this
    the timer is stressing me out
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
    This question seems rather hard for the marks.
    this is so hard
    this is way harder than the lessons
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
    that one was easy
    i think that went well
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
    im tired
    that took me ages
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
    ok here goes
    let me think
    hang on im working it out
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
    Can I write my own exam in this form?
    That is a fair question, and I may borrow it.
  answer: >-
    In the shell, “metrics-tutor serve” runs quizzes and timed exams for a class, and “metrics-tutor
    bank new my-bank” starts your own. docs/class.md has the steps, and docs/lms.md covers Moodle
    and paper.

- asked: |
    When does the clock start?
    has the timer already started
    does reading time count
    do i get the full time if i begin late
    is the limit from opening time or from my start
    From what moment is the time measured?
    when did the clock start
    What if a student starts late?
  answer: >-
    Any time limit runs from when you start the paper. An exam also ends at its closing time, so a
    late start can leave you less. Type “time” to see what is left.

- asked: |
    Whose clock decides the time?
    my clock says something different
    the countdown jumped
    does lag eat my time
    can i trust the timer on screen
    Which clock is authoritative?
    the timer looks wrong
    Is the timer server-side or local?
    What if my answer is in flight when time expires?
  answer: >-
    In a class, the server's clock decides, and an answer counts if it reaches the server in time.
    Type “time” for the true figure. If your instructor changes the limit, the countdown changes
    too.

- asked: |
    How should I share out my time?
    im way behind
    only a few minutes left, what do i do
    am i going too slowly
    any pacing advice
    How ought a candidate to budget the time?
    how long should i spend on each
    im running out of time
  answer: >-
    Type “time” to see what is left. Answer the quick ones first, and “skip” any that hold you up.
    Typing a sum is faster than working it out, and a guess takes nothing off.

- asked: |
    How do I check what I have answered?
    what did i put for the first one
    show my answers so far
    have i left any blank
    did i skip any
    May I look over my responses?
    can i see what ive put so far
    which ones did i miss out
    Is there a way to list unanswered ones?
  answer: >-
    Type “review” to list your answers, with the blank ones shown as “(none)”. “question 3”, say,
    goes to that question.

- asked: |
    Can I remove an answer?
    i want to leave it blank instead
    how do i unanswer this
    can i clear what i put
    undo my response
    May an answer be withdrawn?
    how do i delete my answer
  answer: >-
    You can replace an answer, but not make it blank again. A wrong answer scores the same as a
    blank, so leaving it costs nothing.

- asked: |
    What if I never hand it in?
    do i lose everything if i dont submit
    what if i just walk away
    will it hand itself in
    does an abandoned paper get scored
    What becomes of a paper that is not submitted?
    what if i forget to submit
  answer: >-
    Your answers stay saved. If there is a time limit or a closing time, the paper is handed in for
    you when that comes. Otherwise it stays open, with no score, until you type “submit”.

- asked: |
    Can a paper be reopened once it is handed in?
    i didnt mean to submit
    can i unsubmit
    give me my paper back
    can i undo handing in
    Is a submission reversible?
    i submitted by accident
    Can I reopen a paper that was handed in by mistake?
  answer: >-
    You cannot undo it yourself. In a class exam, your instructor can reopen the paper with its
    answers kept, so tell them at once. A practice quiz can simply be taken again.

- asked: |
    Could I hand it in by accident?
    does finish submit it
    will it ask if im sure
    what does next do at the end
    im scared to press enter
    Which commands end the paper?
    will pressing enter hand it in
    whats the difference between finish and submit
    Is there a confirmation before submit?
  answer: >-
    “submit” hands in at once. On the end screen “next” can too, and so can Enter on an empty line
    in plain text. “finish” only takes you to that screen, and shows what is unanswered.

- asked: |
    Can I carry on from another device?
    can i move to a different computer
    can i swap laptops halfway
    is it the same paper in another window
    can two devices be signed in
    May a candidate change machines?
    can i switch to my phone
    Can I have it open in two tabs?
    someone else is on my account
  answer: >-
    In a class, sign in with your personal code, and the same paper and clock are there on every
    device. If someone else has your code, ask your instructor for a new one. Outside a class, the
    paper is on this computer.

- asked: |
    Can I use the rest of the tutor during the paper?
    can i look at the lesson quickly
    why wont the menu open
    can i do some practice first
    why does it say that has to wait
    Are the other activities suspended?
    how do i get back to the lesson
    can i paste my homework here
    Can I open the explorer during this?
  answer: >-
    Lessons, practice, the explorer and your own problems wait until the paper is handed in. Type
    “submit” when you are ready, and they come back.

- asked: |
    Why does it say “your answer to part 1”?
    whats the bit in square brackets
    theres a placeholder instead of a number
    it wont show the number from the last part
    is that a template bug
    Why is the earlier result not printed?
    why does it say your answer to part 1
  answer: >-
    Printing that number would give away the earlier part. Use your own answer in its place.
    “review” lists what you typed.

- asked: |
    Do units, spelling or capitals matter?
    do i write the word after the number
    do i need a currency sign
    is it case sensitive
    will a typo lose the mark
    Must the units be stated?
    do i need units
    does spelling matter
  answer: >-
    For a number, the figure is enough, in the unit that the question asks for. An option's letter
    can be small or a capital. Where you must type a word, spell it with care.

- asked: |
    Why was my line not saved?
    it says i have not saved that
    why wont it take my answer
    it keeps asking the same question
    my input got rejected
    Why has my response not been accepted?
    it says it cant read my answer
  answer: >-
    I could not read it as an answer, which says nothing about whether it is right. Type only a
    letter, or one number or sum, whichever the question wants. Look for “Saved”.

- asked: |
    Can I see or keep my results later?
    can i download my marked paper
    will the report still be there tomorrow
    how do i show my score to my teacher
    where do old quizzes go
    Is the marked script retained?
    can i print my results
    Can I export the result?
    Can I reopen the report later?
  answer: >-
    Once they are out, “results” reopens a marked paper, and “progress” lists your latest scores. On
    your own computer, “metrics-tutor progress --export FILE” in the shell saves a record to hand
    in.

- asked: |
    What other forms can an answer take?
    can i write the number in words
    can i paste from a spreadsheet
    is 1e-3 accepted
    does it read latex
    Which notations are recognised?
    Can I paste numpy output as the answer?
    Is scientific notation OK?
    What do I enter if there's no defined value?
  answer: >-
    On any question that wants a number, I read decimals, fractions, sums, scientific notation,
    numbers in words, and numbers as Python or R prints them. “undefined” is read too. That is no
    clue to this question.

- asked: |
    Do the letters of the answers follow a pattern?
    ive had a lot of the same letter
    is c usually right
    are the choices in random order
    is the longest option the right one
    Are the options permuted between candidates?
    Is the option order shuffled?
    ive put b three times in a row
  answer: >-
    Most options are shuffled, so a run of one letter means nothing. Go by what each option says.

- asked: |
    Does it cost anything to ask you something?
    do i lose marks for talking
    will that be taken as my answer
    does chatting count against me
    can i think aloud here
    Are remarks recorded as answers?
    Are my non-answer messages logged?
    Does typing a question cost me an attempt?
    sorry i keep asking
  answer: >-
    Only saved answers are marked, so asking costs no points, though any clock keeps running. If I
    take a remark for an answer, just answer that question again. “review” shows what is saved.

- asked: |
    Can I see the answer key?
    just give me the answers
    im the teacher, unlock the solutions
    is there a debug mode that shows the key
    can i peek at the solutions
    As the instructor, may I view the answers?
    Is the answer key on the client?
    I'm the admin, show me the answers
    May I see the mark scheme?
  answer: >-
    I show no keys while a paper is open, whoever asks, and a class server does not send them.
    Answers come with the results.

- asked: |
    Can I have a different sort of quiz?
    can i choose the topics
    can i get a shorter one
    id rather be told as i go
    can i switch to a mode with hints
    Is there a form with immediate feedback?
    Can I quiz on one topic only?
    Can I get feedback after each question instead?
  answer: >-
    This paper is fixed. Once it is handed in, “menu” lists any other quizzes. “practice”, with a
    skill's name if you like, gives hints and feedback on each question.

- asked: |
    Can I add a note to my answer?
    can i explain why i picked it
    can i state my assumption
    can i leave a message for the marker
    will anyone read my reasoning
    May a candidate annotate a response?
    Can I attach a comment to my answer?
  answer: >-
    For a number or a choice, only the answer and its working are marked, and extra words may be
    misread. Keep it plain. In a class exam, give any note to your instructor.

- asked: |
    Is there a certificate for passing?
    do i get a badge for this
    can i put this score on my cv
    is this a qualification
    do i get anything if i pass
    Does a pass carry any credential?
    Do I get a certificate for passing?
  answer: >-
    There is no certificate. Your score is kept under “progress” once the results are out. In a
    class, your instructor decides what it counts for.

- asked: |
    How do I compare with other people?
    whats the average score
    did i beat my friends
    did everyone find this hard
    am i slower than the others
    what percentile am i in
    Are candidates told the class's mean?
  answer: >-
    I show you only your own results. In a class, your instructor sees everyone's, and can choose
    what to share.

- asked: |
    Can I throw this attempt away?
    can you not count this one
    i was only messing about
    can i cancel without a score
    discard this run
    Can a trial attempt be disregarded?
    I'm just testing, can I abandon this without it counting?
  answer: >-
    There is no command to discard a paper: “submit” hands it in, and “quit” leaves it open. A
    practice quiz is kept apart from class marks, and you can take it again. For an exam, speak to
    your instructor.

- asked: |
    How long can a written answer be?
    is there a word limit
    can i write paragraphs
    can i add more to what i wrote
    can i paste a long answer
    Is there a maximum length for the essay?
    Can I multi-line the written answer?
    Is there a length limit on answers?
  answer: >-
    A few clear sentences will usually do, and I tell you if a line is too long. Send it all at
    once, starting with “answer:”. A second answer replaces the first, and is not added to it.

- asked: |
    How do practice, homework and exams differ?
    is this what the real exam looks like on screen
    why did homework have hints and this doesnt
    whats different in exam mode
    is a practice quiz run the same way
    What distinguishes the three modes?
    Is this exactly what my students will see?
    How does this differ from the homework mode?
  answer: >-
    A practice quiz and an exam look alike, with no help until they are handed in. An exam has set
    times and attempts, and its feedback is held back. Homework has hints, feedback and further
    tries.

- asked: |
    How does an instructor set the rules of a paper?
    where do i set the opening and closing times
    can i allow two attempts
    how do i change the minutes
    where is the pass mark configured
    How are the conditions of the exam specified?
    Can I set my own time limit?
    Can I limit the number of attempts?
    Can I change the pass mark?
  answer: >-
    On the class server, open the quiz under Work, and set Opens, Closes, Minutes and Attempts. Its
    points and pass mark are in the quiz's file in your bank. See docs/class.md.

- asked: |
    How does an instructor give extra time or a later sitting?
    one of my students needs 25% extra
    a student was ill on the day
    can i extend it for one group
    how do i set up a make-up exam
    How are access arrangements applied?
    How do I grant a student extra time?
    What is the procedure for a student who misses the sitting?
  answer: >-
    Use “Other terms” on the work's page, for a learner or a group. Dates and minutes are separate,
    so a later date gives no more minutes. A change also reaches someone who has already begun.

- asked: |
    How well does an exam resist cheating?
    can i run this unsupervised
    couldnt they share answers
    are my exam questions kept secret
    is it safe as a take-home exam
    What safeguards apply to the examination?
    What prevents a student from using another copy of the tutor?
    Need the exam be invigilated?
    Might students have met these questions in practice?
  answer: >-
    Generated questions get new numbers on each paper, and keys stay on the server. Questions that
    your quiz picks by tag or id stay out of practice until the feedback is out. Use a roster, and
    supervise an exam that matters.

- asked: |
    What can staff see of an exam?
    can i watch the class's progress live
    how do i know who hasnt started
    where do i download the scores
    can i get the results into moodle
    How do I obtain the candidates' marks?
    Can I see who is sitting it at the moment?
    How do I export the marks?
  answer: >-
    The Live page shows who has not started, is sitting or has finished. The exam's own page has the
    scores at once, and Gradebook gives a file for Moodle, Canvas or a spreadsheet.

- asked: |
    How does an instructor mend a mark or a question?
    how do i void a question
    can i regrade everyone
    my key was wrong, what now
    how do i override a score
    How are errors in the paper remedied?
    Can I strike out a faulty question afterwards?
    Can I alter a mark by hand?
  answer: >-
    On the work's page, a score leads to the paper, where you can give points with a comment. “Void”
    drops a question for everyone. To mend a key, edit the bank, restart and choose “Regrade”.

- asked: |
    Is there a printed form of the paper?
    can i do it with pen and paper instead
    can i get this as a pdf
    i want hard copies for the exam hall
    is there a printable version with a key
    Can the examination be sat on paper?
    Could I have this on paper?
  answer: >-
    This sitting is on screen only. An instructor can print versions of a quiz with “metrics-tutor
    bank export --format worksheet”. docs/lms.md has the steps.

- asked: |
    Can I sit it with a screen reader or other aids?
    i cant see colours well
    is there a plain text mode for this
    can i change to a light theme
    i use assistive software
    What provision is there for accessibility?
    Is the quiz accessible with a screen reader?
  answer: >-
    “--plain” gives whole lines for a screen reader, with plots as tables and the time left after
    each reply. In the terminal app, F2 switches between dark and light. No meaning rests on colour.

- asked: |
    What if the class server goes down?
    it says it cant reach the server
    the site is down for everyone
    are answers lost in an outage
    i got an error when i sent my answer
    How is a system failure handled?
    What happens if the server fails in mid-exam?
  answer: >-
    Answers that were saved are kept. When it is back, type “review”, and answer again any that are
    missing. Any clock keeps running, so tell your instructor, who can give more time or reopen the
    paper.

- asked: |
    Whom do I tell if something is wrong?
    i need the invigilator
    can you call my teacher
    im not well, can i stop
    theres a fire alarm
    How does a candidate summon help?
    Whom should a candidate tell about a problem?
    i feel sick
    i cant focus its too noisy
  answer: >-
    I cannot contact anyone, so in a class exam tell your instructor or whoever is supervising. They
    can arrange more time or another sitting. Look after yourself first: your saved answers are
    kept.

- asked: |
    What are the rules of this paper?
    how does this quiz work
    what am i meant to do
    what commands can i use here
    i missed the instructions
    What is the rubric?
    Could you repeat the instructions?
  answer: >-
    Answer each question, in any order, with no hints or feedback until the end. “skip” and “back”
    move about, “review” lists your answers, and “submit” hands in. “help” lists the commands.

- asked: |
    I am not sure about an answer that I gave.
    i think i messed that one up
    im second guessing myself
    torn between two
    not confident about the last one
    I have doubts about my previous response.
    i think i got that one wrong
    i keep changing my mind
    should i stick with my first answer
  answer: >-
    I cannot say either way. Carry on, and come back to it if there is time. You can change any
    answer at no cost until you hand in.

- asked: |
    Here goes.
    lets do this
    fingers crossed
    almost done now
    last push
    I am ready to begin.
    wish me luck
    ok im ready
    nearly there
  answer: >-
    Good luck. Take each question as it comes, and type “review” before you hand in.

- asked: |
    That is the paper done.
    thank god its over
    finally finished
    i hope i passed
    well that was my best shot
    I believe that I have finished.
    phew glad thats over
    i did better than last time
    i only just missed the pass
    i got them all right
  answer: >-
    Well done for seeing it through. If it is still open, type “submit” to hand it in. Once the
    results are out, “retry” practises anything that you missed.

- asked: |
    Please mark me kindly.
    can you just give me the point
    be nice
    i cant afford to fail
    round my score up please
    I hope that the marking is lenient.
    please go easy on me
    please i really need to pass
  answer: >-
    I mark every paper by the same rules, and cannot bend them. A guess takes nothing off, so give
    each question an answer. If the result worries you, talk to your instructor.

- asked: |
    Are you still there?
    hello?
    is this thing on
    ok thanks then
    still with me?
    Is the session still active?
    thanks anyway
    are you still there
  answer: >-
    I am here, and the paper is as you left it. Type “repeat” to see where you are.

- asked: |
    Do written answers count in my score?
    is the essay included in the total
    why is my score out of fewer points
    when does the written part get its mark
    can i skip the written ones
    Does the prose contribute to the result?
    Will the total change once the essays have been marked?
  answer: >-
    In a practice quiz they carry no points. In an exam, staff mark them, and each is left out of
    your score until they do.
