- asked: |
    Am I talking to a person or a program?
    are you an ai
    are you chatgpt
    is there a real human typing this
    are you a bot
    is this an LLM under the hood or rule based
    which language model generates these replies
    Are the responses produced by generative AI, or were they written in advance?
    you sound like a robot
    are you a real person
    is this chatgpt
    Is there an LLM behind this or is it rule-based?
    whats your name
  answer: >-
    I am metrics-tutor, a program that knows just this subject. No generative model writes my
    replies as we talk: I pick from written ones, and work every number out exactly.

- asked: |
    Could you be wrong?
    do you ever make mistakes
    can i trust you
    how do i know youre right
    do you hallucinate
    has the answer key been checked against sklearn
    How reliable is the tutor? I would not want it misleading my students.
    are you sure about that
    are you ever wrong
    How are the answers verified? Do they match sklearn?
    Could you hallucinate an answer?
  answer: >-
    The arithmetic is exact, and the built-in kinds of question have their keys tested against
    scikit-learn and SciPy. But I can misread your words, so check what I say back, and put it
    another way if I have.

- asked: |
    How do you mark my answers?
    how do you know my answer is wrong
    how did you know what i did
    how can you tell which mistake i made
    how does the grader work, string match or tolerance
    are you just comparing with a stored key
    On what basis does the system diagnose a student's error?
    did you read my mind
    how do you know what mistake i made
  answer: >-
    I work out the right value, and the values that known slips would give, then see which one yours
    matches. A bare number only suggests a slip. Your working lets me be sure.

- asked: |
    I think that my answer was right.
    thats what i said
    but i put that
    you marked me wrong and im sure its correct
    my calculator says the same as i typed
    your grader is rejecting a valid answer
    I dispute that marking; my response was equivalent.
    thats the same thing as my answer
    no youre wrong
    i think your answer is wrong
    it marked me wrong but i had the same number
  answer: >-
    Type “why” to see what I made of your answer. If it was a number, try typing the working itself,
    so that rounding cannot get in the way. “show” gives my working to compare with yours.

- asked: |
    That is not what I was asking.
    you didnt answer my question
    you dont understand me
    youre not listening
    that reply has nothing to do with what i typed
    your parser misread me
    I am afraid you have misunderstood my point.
    why do you keep saying the same thing
    that wasnt meant as an answer
    you keep giving me the same reply
    thats not what i asked
  answer: >-
    Sorry, I can misread a line. Try one short question, with the name of the thing that you mean in
    it. “help” lists the commands that I always understand.

- asked: |
    Does this count towards my grade?
    is this graded
    am i being marked on this
    does this go on my record
    is anyone keeping score
    is this assessed or just for learning
    Do the lesson exercises contribute to a student's final mark?
    will i fail if i get these wrong
    does this count for my grade
  answer: >-
    Lessons and practice carry no marks of their own, and only guide what I ask next. In a class,
    your instructor can set some as homework for points. Type “homework” to see if any is set.

- asked: |
    Does a hint count against me?
    do hints cost marks
    will i be penalised for asking for help
    is it cheating to use a hint
    does asking a question use up a try
    any score penalty for hints
    Are students disadvantaged if they request assistance?
    i dont want to lose points by asking
    do i lose marks for hints
    does asking questions count as a wrong answer
    i feel like im cheating when i use hints
  answer: >-
    Hints and questions never count against you, and only an answer uses a try. An answer after help
    is no evidence of mastery, so that skill will come up again in practice.

- asked: |
    What happens if I get it wrong?
    how many tries do i get
    can i have another go if i mess up
    im scared of getting it wrong
    is there a retry limit
    does one wrong answer ruin my progress
    How many attempts is a student allowed before the solution appears?
    do i only get one shot
    what happens if i get it wrong again
    i dont want to get it wrong
  answer: >-
    In lessons and practice I say what went wrong, and you try again with more help. After a third
    miss I work it through. A slip mostly means more practice on that skill.

- asked: |
    What happens if I skip or look at the answer?
    does skipping count against me
    will a skipped question come back
    do i get punished for giving up
    does revealing the solution hurt my mastery
    is it bad to peek
    Is a lesson still counted as complete if questions are skipped?
    do i have to answer every question
  answer: >-
    A skip is not marked, but a lesson counts as finished only if you answer most of its parts.
    After “show”, I usually give you a similar question to try yourself.

- asked: |
    Who can see my answers?
    can my teacher see this
    will anyone know i got it wrong
    can other students see how i did
    is my lecturer watching
    is this private
    does my manager get a report on me
    Are a learner's responses visible to staff or to classmates?
    can anyone see my wrong answers
  answer: >-
    On your own computer, I send them to nobody. If you joined a class, your instructor and their
    assistants can see your answers, mistakes, progress and scores. Other learners cannot.

- asked: |
    What is stored, and where does it go?
    do you keep what i type
    are you collecting my data
    is my stuff sent to the cloud
    any telemetry or phoning home
    is my input used for training
    where is the database kept on disk
    What personal data is retained? We have GDPR obligations.
    Does anything I type leave my machine?
    Do you send telemetry?
    Are you training on my inputs?
    Where is my progress stored?
    Is it safe to put company data in here?
  answer: >-
    Your answers and your place are saved in one file, progress.db, on your own computer, and sent
    nowhere. If you joined a class, they are kept on the class's server instead. From a file of
    predictions, only counts are saved.

- asked: |
    Is my progress saved?
    will i lose my place if i close this
    can i stop and carry on tomorrow
    do i have to finish this today
    do i need to save
    does state persist between sessions
    If a student is interrupted, can they resume where they left off?
    my battery is dying, will i have to start again
    can i stop and come back later
    will it save if i close it
  answer: >-
    Each answer is saved as you give it, so you can stop at any time with “quit”. Next time, I open
    at the same place.

- asked: |
    I will come back to this later.
    i need a break
    im tired
    my brain is fried
    going to get some lunch, back in a bit
    got a meeting, will pick this up afterwards
    I have a lecture to give shortly and shall return to it this evening.
    too sleepy to think, maybe tomorrow
    my brain hurts
    its 2am and im still doing this
    brb getting food
    Got a meeting in five, I'll pick this up later
  answer: >-
    A rest often helps. Your place is already saved, so leave this open or type “quit”. After a few
    days away, “review” is a good way back in.

- asked: |
    Can I wipe my progress and start again?
    i want a fresh start
    delete everything ive done
    can you forget my wrong answers
    how do i reset my profile
    clear my history
    How does one erase the record and begin the course afresh?
    can i start from scratch
    How do I wipe my history?
    i want to start everything from scratch
  answer: >-
    On your own computer, “metrics-tutor progress --reset” in the shell deletes your work, after
    asking. To keep it and still start afresh, run “metrics-tutor --profile NAME”. In a class, ask
    your instructor.

- asked: |
    Can I carry on from another computer?
    im switching laptops
    can i do this at home and at uni
    does it sync between devices
    how do i export my progress
    can i back up my work
    May students transfer their record from a laboratory machine to their own?
    move my progress to a new machine
    Can I sync progress between my laptop and desktop?
  answer: >-
    In the shell, “metrics-tutor progress --export FILE” saves your work, and “metrics-tutor
    progress --import FILE” adds it on the other computer. In a class, just sign in there with your
    personal code.

- asked: |
    Can two people share this computer?
    my friend wants a go too
    can my sister use it without messing up mine
    do i need an account
    multiple users on one install?
    separate profiles possible
    Several students use the same machine. Can their records be kept apart?
    do i have to log in
    Two of us share this machine, can we keep separate progress?
  answer: >-
    On your own computer there are no accounts. Start with “metrics-tutor --profile NAME” to keep
    each person's progress apart. On a class server, each learner has a personal code.

- asked: |
    Does it work in a browser or on a phone?
    is there an app
    can i do this on my mobile
    i hate the terminal
    is there a web ui
    does it run on a tablet
    Must students use a command line, or is there a website?
    is there a gui version
    can i use my phone
    Is there a web UI?
    Must students use a terminal? Mine would be terrified.
  answer: >-
    “metrics-tutor --web” opens it in a browser on your own computer. There is no phone app, but a
    class's link opens in a browser on any device that can reach its server.

- asked: |
    What does it need to run?
    do i need the internet
    does it work offline
    will it work on windows
    does it run on a mac
    do i need an api key or a gpu
    how do i install it
    What must our IT department install for this?
    do you need wifi
    Does it run on Windows?
    How do I install it on another machine?
    Is there a Docker image?
  answer: >-
    It needs Python 3.11 or later, and works offline once installed. In its folder, run “make run”,
    or “pipx install .” if you have no make. It has been tested only on Linux.

- asked: |
    Can we do this in another language?
    do you speak spanish
    english isnt my first language
    can i answer in french
    is there a german or chinese version
    any localisation
    Is a translation available for international students?
    my english is not good
    can you talk in spanish
    english is not my first language, can you use easy words
    Could it be translated for my students?
  answer: >-
    I only know English, I am afraid. Short, plain lines work best, and numbers and sums need no
    words. Type “simpler” to have an idea put another way, or ask what any word means.

- asked: |
    Can I make the screen easier to read?
    the text is too small
    the colours hurt my eyes
    im colour blind
    is there a light theme or dark mode
    does it work with a screen reader
    Is it accessible to a visually impaired student?
    im dyslexic and this is hard to read
    can i make it dark
    the colours are hard to see
    can you read it out loud
    Is there a plain mode without the TUI?
    Can I turn off colour?
    Will this work with a screen reader?
    One of my students is colour-blind. Is that a problem?
  answer: >-
    In the terminal app, F2 switches between dark and light. “metrics-tutor --plain” gives plain
    lines for a screen reader, and “metrics-tutor --web” opens a browser, where you can zoom. No
    meaning rests on colour.

- asked: |
    How long does the course take?
    how many lessons are there
    how long is a lesson
    is this going to take all night
    can i get through it in an afternoon
    rough time estimate for the whole thing
    How many contact hours should I allow for the material?
    how many hours is it altogether
    how long is this going to take
    How many contact hours would the course replace?
  answer: >-
    Type “menu” to see all the lessons. The time depends on your pace, and you can stop anywhere, as
    your place is saved. If time is short, “exam” gives a short route through the core skills.

- asked: |
    What does the course cover?
    what will i learn
    whats this all about
    what topics are in here
    does it get to roc, calibration and ranking
    whats the scope
    May I see the syllabus and its learning outcomes?
    is it only precision and recall
    what is this whole course about
    Just give me the syllabus
    Does this cover regression metrics?
    Is there anything on fairness?
    What are the learning outcomes?
  answer: >-
    Type “menu” for the lessons that you have here. The built-in course starts with the confusion
    matrix, accuracy, precision, recall and F1. It goes on to base rates, costs, thresholds, curves
    and calibration, then intervals, ranking, fairness and regression errors.

- asked: |
    Must I take the lessons in order?
    do i have to do them all
    can i do them in any order
    which lessons actually matter
    are later modules locked until i finish this
    whats the minimum i need
    why is it taught in this order
    do i have to do them in order
    which ones do i actually need
  answer: >-
    Every lesson is open, in any order, though later ones tend to build on earlier ones. Type “menu”
    to pick one, or “check” to find where to start.

- asked: |
    Can I skip ahead past what I know?
    i did all this last year
    can we get to the good stuff
    i dont need the basics
    i do ml for a living, fast forward please
    can i test out of the intro material
    Can stronger students bypass the introductory lessons?
    is there a fast track
    can i skip the ones i know
    I know the basics, can I test out of them?
    I do this for a living, you can skip the hand-holding
    can we go faster
  answer: >-
    Type “check”: after a short set of questions, I start you in the right place. Or type “menu” and
    pick any lesson.

- asked: |
    How do I jump to one topic?
    i only need one bit for my homework
    can i go straight to a different lesson
    where do i find the part i need
    i only came for auc, how do i get there
    how do i navigate to a specific module
    I should like to go directly to a particular section.
    when do we get to the curves
    i only need precision and recall for my homework
    Can I jump straight to ROC?
  answer: >-
    Type “menu” to list the lessons, then “learn” and the number of the one that you want. Or go
    straight to questions on one skill, as in “practice recall”. Your place in an unfinished lesson
    is kept.

- asked: |
    What comes after this?
    whats the next lesson about
    where is this going
    what are we doing after
    whats coming up later
    whats next on the roadmap
    Which topic follows this one in the sequence?
    is there more after this bit
  answer: >-
    Type “menu” to see all the lessons in order. “progress” suggests the best next step for you.

- asked: |
    What am I meant to do now?
    what do i do here
    do i type something
    nothing is happening
    is there a question or do i just read
    is it waiting for input
    It is not clear to me what is expected at this point.
    how do i move on
    do i press enter
    what do i type
    where do i put my answer
    what do i press to carry on
    is it waiting for me
    theres no question on the screen
  answer: >-
    If a question is open, type your answer, or “hint” for a nudge. If none is, type “next” to go
    on. “repeat” shows the question again, and “help” lists the commands.

- asked: |
    What should I do once I have finished?
    what do i do after the course
    ive done all the lessons, now what
    how do i not forget all this
    is there spaced repetition
    how often should i come back and revise
    How is the material consolidated over the following weeks?
    ill have forgotten it by next week
    what do i do when i finish
    how often should i practise
    Is there spaced repetition?
    i understand it here but ill forget by tomorrow
    what does review do
  answer: >-
    Come back every few days and type “review”, which asks about the skills that are due. “practice”
    works on your weak spots, and “quiz” tests you without hints.

- asked: |
    Can I do a lesson again?
    can i redo this lesson
    i want to go over the earlier stuff
    i forgot the last lesson
    can i reread the bit before
    how do i replay a module
    May a student revisit a lesson already completed?
    i dont remember what we did last time
    can i start this lesson again
    can i go back to the last question
    i forgot everything from last time
  answer: >-
    You can take any lesson as often as you like: type “menu” and pick it. Within a lesson, “back”
    goes to the part before.

- asked: |
    How is mastery decided?
    when does it say ive learnt it
    how many do i need to get right
    why does it say shaky
    why is it only practised and not mastered
    is this bayesian knowledge tracing
    What evidence is required before a skill is deemed mastered?
    how will i know when im ready
    How do you decide that I've mastered something?
    what does mastered mean
    what does shaky mean on my progress
  answer: >-
    It rests on first tries without help. Mastery needs several right answers, in at least two
    stories, the last outside a lesson or on a later day. “Shaky” means that those tries are going
    badly, and “practised” that you have only had help so far.

- asked: |
    Does the tutor adapt to me?
    do the questions get harder
    does everyone get the same questions
    does it change if i do badly
    is the difficulty adaptive
    are the questions random
    Is the sequence personalised to each student's performance?
    will it get easier
    Does the difficulty adapt to me?
    does it get harder
    Is there a harder mode?
  answer: >-
    A lesson has the same parts for everyone, mostly with fresh numbers. “practice” adapts, by
    choosing what is due, your weak skills and your mistakes. You can also type “easier” or
    “harder”.

- asked: |
    Do I get a certificate?
    is there a badge at the end
    can i put this on my cv
    how do i prove i did this
    any credential for completing it
    how do i send my results to my teacher
    Can students submit evidence of completion?
    do i get anything for finishing
    do i get a certificate
  answer: >-
    There is no certificate. “progress” shows what you have done, and “metrics-tutor progress
    --export FILE” in the shell saves a record to hand in. On a class server, your instructor
    already sees it.

- asked: |
    Is there a time limit on this?
    am i being timed
    do i have to be quick
    sorry im slow
    does speed affect the score
    will it time out if i leave it idle
    Are students under any time pressure in the lessons?
    im taking ages on this
    Is there a time limit on these questions?
  answer: >-
    Lessons and practice have no clock, and speed counts for nothing. Only some quizzes and exams
    are timed, and they say so on their first screen. Set homework can have a due date.

- asked: |
    Do I need to be good at maths?
    how much maths do i need
    is this going to be hard
    i am bad at maths
    do i need to know statistics
    any background assumed, calculus or linear algebra
    What are the prerequisites for a student taking this?
    do i need to know programming
    numbers scare me
    do i need to know coding
    do i need to be good at maths
    What prior knowledge is assumed?
    im so bad at maths
    i havent done maths in years
  answer: >-
    For the main metrics you need only count, add, multiply and divide, and I can do the sums. You
    need no programming. The hard part is choosing what to divide by, and we practise that.

- asked: |
    Do I have to memorise the formulas?
    should i learn these by heart
    how do i remember all this
    there are too many formulas
    which ones do i need to know
    cant i just look them up when needed
    Should students be expected to reproduce the formulae from memory?
    ill never remember that
    do i have to memorise all this
    is there a formula sheet
  answer: >-
    Learn the group that each metric looks at, and the formula follows. Type “sheet” for one page
    with the main ones.

- asked: |
    Why do I need to learn this?
    where is this used in real life
    will i ever use this
    who uses these metrics
    is this useful for a job
    whats the point of all this
    How do I persuade a class that this subject matters?
    im not going to be a data scientist so why bother
    when will i ever use this
    this is pointless
    Feels like a lot of theory for a simple thing
  answer: >-
    Software does the sums, but a person must choose the metric and judge the result. That happens
    wherever something says yes or no: medical tests, fraud checks, search and quality control.

- asked: |
    Why work it out by hand?
    do people really do this by hand
    cant a computer just do it
    why not let excel do it
    sklearn does this in one line, why am i doing arithmetic
    nobody computes these manually at work
    Is manual calculation worthwhile when software is available?
    ill just call a library
    I'd just call a library for this, why do it by hand?
  answer: >-
    At work a library does the sums. Doing a few yourself shows what goes into each number, so you
    notice when the wrong one is reported. Type the working, and I will do the arithmetic.

- asked: |
    Why are there so many metrics?
    why not just use one number
    why do we need another metric
    is one metric not enough
    why are there so many of these
    not another one
    cant we standardise on a single kpi
    Students ask why the field needs such a profusion of measures.
    My manager only wants one number anyway
  answer: >-
    Any one number hides part of what a model does. Each metric answers a different question, so you
    pick the one that matches yours.

- asked: |
    Will this be in my exam?
    do i need this for the test
    is this examinable
    what will my teacher ask
    are these like real exam questions
    is this on the final
    How closely does this match a typical examination paper?
    what usually comes up in exams
    will this be on my exam
  answer: >-
    I cannot tell you what your exam holds, so check your syllabus. A common task is to build a
    matrix from a story and work out its metrics. Type “exam” for a short route that ends with one.

- asked: |
    Can this help me prepare for an interview?
    i have a job interview coming up
    would they ask this in an interview
    what do interviewers ask about metrics
    prepping for an ml engineer screen
    any data science interview drills
    Is there material for students facing technical interviews?
    mock interview possible?
    I've got an ML interview on Friday, what should I cover?
    I should have learned this before my last interview
  answer: >-
    If “menu” lists “quiz interview”, try that: it is timed, ranges across the subject, and has
    questions to explain in your own words. “check” finds your gaps, and “practice” works on them.

- asked: |
    Where can I read more?
    is there a book for this
    any videos
    can you recommend a website
    got links or papers
    where are the docs
    Is there a reading list or a set textbook?
    what are your sources
    is there a video for this
    is there a textbook that goes with it
    Is there further reading that you recommend?
  answer: >-
    I have no videos or set textbook. The scikit-learn user guide has a good chapter on metrics and
    scoring. The tutor's own manual is its README and docs folder.

- asked: |
    What can I ask you?
    can i ask questions in the middle
    am i allowed to just chat
    do i have to use special words
    can i think out loud
    does it take free text or only commands
    May students put questions in their own words?
    can i ask something
    can i just talk normally to you
    do i have to use the exact words
  answer: >-
    Ask in your own words about any word, number or idea here, or try a method out on me before you
    answer. Only an answer uses a try. Short questions work best.

- asked: |
    How should I round my answer?
    how many decimal places
    is two decimals enough
    do i round up or down
    my calculator shows loads of digits
    whats the tolerance, is truncating ok
    To how many significant figures should the result be reported?
    can i give more digits than you asked for
    the number goes on forever
    Is truncating acceptable in place of rounding?
    Do you use banker's rounding?
  answer: >-
    Give the digits that the question asks for, usually three decimals. More are fine, and so is
    rounding or cutting off the last one. If you type the working, you need not round at all.

- asked: |
    Why do you want so many decimals?
    why four decimals this time
    why do you want that many digits
    why three decimals
    why does the number of decimals change
    thats a bit picky, i was close enough
    that many digits is spurious for a sample this size
    Is it not pedantic to insist on so many places?
    why do you want more digits
  answer: >-
    I ask for enough digits to tell the right method from the wrong ones, which can come out very
    close. If you type the working, you need not round at all.

- asked: |
    How do I round to three decimals?
    what does 3 dp mean
    i forgot how rounding works
    what are decimal places
    what if the next digit is a 5
    what are significant figures
    half up or bankers rounding
    Could you remind me of the rule for rounding off?
    how do i round
    do i round 5 up or down
    whats a decimal place
  answer: >-
    Keep three digits after the point, and look at the fourth. If it is 5 or more, round up: 0.41862
    becomes 0.419. Significant figures are counted from the first digit that is not zero.

- asked: |
    Should I round as I go along?
    can i round the middle steps
    mine is slightly off from yours
    why is my last digit different
    do i carry the rounded value into the next part
    tiny discrepancy, is that rounding error
    Should intermediate results be kept unrounded?
    do i use the exact number or the rounded one
    should i round as i go
  answer: >-
    Round only at the end, since rounding on the way can change the last digit. The easy way is to
    type the whole sum as your answer.

- asked: |
    Do you want a percentage or a decimal?
    percent or decimal
    do i put the % sign
    can i leave it as a fraction
    what format should i type
    is a ratio ok or does it need to be a float
    Is a proportion acceptable, or must it be expressed as a percentage?
    does it have to be out of 100
    do i put a percent sign
    fraction or decimal
  answer: >-
    For a share, a decimal, a fraction or a percentage will do, as in 0.739, 17/23 or 73.9%. Put the
    % sign on a percentage. A count is a plain whole number.

- asked: |
    What if I have no calculator?
    i dont have a calculator on me
    am i allowed a calculator
    i cant do that in my head
    can you do the division for me
    is there a built in calc
    Are students expected to do the arithmetic mentally?
    these numbers are too big to divide
    can i use a calculator
    is there a calculator in here
    i cant do this in my head
  answer: >-
    You may use a calculator, but you need none. Type the sum as your answer, and I work it out. For
    a sum on the side, type “calc” first, as in “calc 17/23”.

- asked: |
    Must I work it all out?
    can i just type the sum
    do i need the final number
    do i have to simplify the fraction
    can i enter an expression
    will it evaluate an unsimplified formula with numbers
    Is the substituted formula sufficient, without evaluating it?
    i know what to divide but not what it comes to
    Do you parse expressions or only final values?
  answer: >-
    The sum with its numbers put in is a full answer, and needs no simplifying. A formula with only
    letters is not yet an answer.

- asked: |
    Do I have to show my working?
    is just the number ok
    do you need the steps
    can i just put the answer
    why do you want my working
    is the bare value enough
    Is the method required, or only the final result?
    i did it in my head so theres no working
    do i have to show my working
  answer: >-
    The number alone is enough. Working helps when something goes wrong, since I can then name the
    slip for certain, and it saves you rounding.

- asked: |
    What is the 17/23 in the question?
    where did 17 and 23 come from
    i cant find 17 in the table
    is 17/23 the answer
    do i use 17/23
    is 17/23 a placeholder
    what does just the working mean
    The reference to 17/23 may confuse students, as neither figure appears in the data.
    what does 17/23 mean in the question
  answer: >-
    It is only a sample of how to type a sum, and has nothing to do with this question. Type your
    own sum in that form, with this question's numbers.

- asked: |
    Can I give a reason with my answer?
    do i have to say why
    can i explain my thinking
    do i just type the letter
    can i answer in words instead of a b c
    do you need a justification
    Are students required to justify their choice?
    can i write a whole sentence
    do i type the letter or the whole thing
  answer: >-
    For a choice, the letter is enough. You may add a reason or use your own words, but only the
    choice is marked. To test a reason, ask it as a question first.

- asked: |
    Can more than one option be right?
    can i pick two
    i think its both
    do i choose just one
    is this single or multi select
    how do i enter several letters
    Is exactly one of the alternatives intended to be correct?
    what if two of them seem true
    how do i pick more than one
    two of these seem right to me
  answer: >-
    Pick one, unless the question asks for all that apply. Then type every letter on one line, with
    commas between them.

- asked: |
    How do I type a sum?
    how do i type divide
    whats the times key
    how do i write to the power of
    theres no square root button
    what operators does the input accept
    Which notation should be used to enter a calculation?
    what does the slash mean
    what does the star mean
    how do i type times
    how do i do a square root on here
    how do i type squared
  answer: >-
    Use / to divide, * to multiply and ^ for a power, with round brackets to group things. A square
    root is sqrt(49), and a natural logarithm is ln(2).

- asked: |
    Do commas or a missing zero matter?
    do i type the comma in big numbers
    is the comma a decimal point
    we use a comma for decimals in my country
    do i need the 0 before the dot
    are thousands separators parsed
    Is the continental decimal comma accepted?
    why is there a comma in that number
    can i use a comma for the decimal
    what does the comma in 4,824 mean
  answer: >-
    In my numbers, a comma only separates thousands, and the dot is the decimal point. You can leave
    out such commas and a leading zero. I also read a decimal comma, and ask if it is unclear.

- asked: |
    Do spelling and capitals matter?
    sorry for the typos
    does it have to be upper case
    i cant spell
    is input case sensitive
    do commands need a slash
    Will a student be penalised for a misspelling?
    do i type the quote marks
    does it matter if its capitals
    Do commands need a slash?
  answer: >-
    Commands and option letters work in capitals or not, and need no quote marks or slash. I can
    mend most small typos in words. Take care with numbers, which I cannot mend.

- asked: |
    I typed the wrong thing by accident.
    oops typo
    i hit enter too soon
    i meant to put something else
    fat fingered that
    pressed the wrong key
    That was a slip of the keyboard rather than of understanding.
    can you not count that one
    i only made a typo, can i undo that
    i pressed enter by accident
    i meant b not a
  answer: >-
    It happens. If the question is still open, just answer again. I cannot take a try back, but
    later right answers soon outweigh one slip.

- asked: |
    How are written answers marked?
    does anyone read what i write
    how much do i have to write
    is one sentence enough
    how do you grade free text
    do i need the exact wording
    Is prose assessed automatically, or by the lecturer?
    why do i have to mark myself
    Can it mark written explanations?
  answer: >-
    I give prose no mark, though I point out false claims that I recognise. Write a sentence or two,
    then compare it with a model answer's points. In homework or an exam, staff mark it.

- asked: |
    Should I guess if I am not sure?
    can i just guess
    is it ok to have a stab at it
    better to guess or ask
    ill just pick one at random
    any downside to a wild guess
    Ought students to attempt an answer when uncertain?
    im only half sure, shall i try anyway
    im not sure about my answer
  answer: >-
    A reasoned try is worth making, since a wrong answer shows me what to explain. If you have no
    idea, “hint” will teach you more than a blind guess.

- asked: |
    How can I tell if my answer is sensible?
    what range should my answer be in
    how can i check my answer
    should it be a big or small number
    is there a quick sanity check
    how do i know ive not messed up
    What plausibility checks should students apply to a result?
    is it meant to be a small decimal
    Any quick way to sanity-check the arithmetic?
    Should a count ever come out as a decimal?
  answer: >-
    Say in words what your number means, and see if that fits the story. A share lies between 0 and
    1, and a count of cases is a whole number. Other measures have ranges of their own.

- asked: |
    Why does my answer come out above 1?
    my number is bigger than 1
    i keep getting more than 1
    mine comes out over 1
    i end up with something above 100%
    can a share go over 100 percent
    my rate exceeds one, is that a bug
    A student obtains a proportion greater than unity. What has gone wrong?
    i got a number bigger than 1
  answer: >-
    A share is a part divided by its whole, so it cannot pass 1. If yours does, the fraction may be
    upside down, or have lost a bracket. Counts, costs and odds have no such limit.

- asked: |
    Which number goes on top?
    which way round do i divide
    do i divide the big one by the small one
    what is the numerator
    what is a denominator
    which is the top and which is the bottom
    does the order matter when dividing
    Students invert the fraction. How should they tell dividend from divisor?
    which number goes on top
    whats a numerator
    whats a denominator
  answer: >-
    In a share, the whole group goes on the bottom, which is the denominator. The part of that group
    that you are counting goes on top, which is the numerator.

- asked: |
    How do I turn a fraction into a decimal or a percentage?
    how do i make it a percentage
    how do i convert to percent
    how do i work out a percentage
    do i times by 100
    fraction to decimal how
    ratio to pct
    Could you remind me how a fraction is expressed as a percentage?
    how do i turn a fraction into a decimal
  answer: >-
    Divide the top by the bottom for a decimal, and multiply that by 100 for a percentage: 3/16 is
    0.1875, or 18.75%. You can also type the fraction as it is.

- asked: |
    How do I turn a percentage into a decimal?
    how do i get from percent to decimal
    what does percent even mean
    do i divide by 100
    which way does the point move
    how do i write half a percent
    convert pct to a proportion
    Should the percentages be converted to decimals before substituting?
    is 0.5 the same as 50%
    is 0.05 five percent or fifty
    how do i change a percent back to a decimal
  answer: >-
    Per cent means out of 100, so divide by 100: 37% is 0.37, 7% is 0.07 and 0.7% is 0.007. In a sum
    you can also type the % sign, and I convert it.

- asked: |
    How do I find a percentage of a number?
    how do you do percent of something
    i forgot how to take a percentage of a total
    does of mean times
    how do i get from the percent to how many people
    rate to count, just multiply?
    How does one obtain a number of cases from a percentage?
    do i multiply or divide by the percent
    how do i find a percent of a number
  answer: >-
    Turn the percentage into a decimal, and multiply: 15% of 260 is 0.15 × 260, which is 39. I can
    do it for you if you type “calc 15% of 260”.

- asked: |
    How do I find the whole from a part and its percentage?
    how do i do a percentage backwards
    i know the part but not the total
    reverse percentages confuse me
    how do i undo a percent
    back out the base from a count and a rate
    How is the original total recovered from a given proportion of it?
    how do i get the full amount from the bit i have
  answer: >-
    Divide the part by the percentage as a decimal. If 39 is 15% of a group, the group is 39 / 0.15,
    which is 260.

- asked: |
    What does a fraction mean?
    i dont get fractions
    what does out of mean
    what does over mean
    what is a proportion
    is a rate the same as a share
    why do we divide at all
    Could you explain what is meant by one number as a fraction of another?
    does out of mean divide
    is a rate the same as a percentage
    whats a proportion
    what does share mean
  answer: >-
    A fraction compares a part with its whole: 3 out of 16, or 3 over 16, is 3 divided by 16.
    Dividing lets you compare groups of different sizes. Such a share is also called a proportion or
    a rate.

- asked: |
    How do I add or multiply fractions?
    can i just add the tops and bottoms
    how do you times two fractions
    how do i divide by a fraction
    whats a common denominator
    fraction arithmetic refresher
    theres a fraction inside a fraction
    My students have forgotten how to combine fractions.
    how do i add fractions
    how do i multiply fractions
  answer: >-
    The easy way is to turn each into a decimal first. Or put each in brackets and leave it to me,
    as in “calc (2/7) + (3/11)”. Adding the tops and the bottoms does not add the fractions.

- asked: |
    How do I tell which number is bigger?
    how do i compare two fractions
    which decimal is larger
    is a longer decimal a bigger number
    comparing decimals confuses me
    quick way to compare ratios with different denominators
    How should students order fractions by size?
    does a bigger bottom make it smaller
    which fraction is bigger
    is 0.9 bigger than 0.85
    why does it get smaller when the bottom gets bigger
  answer: >-
    Turn both into decimals, and compare digit by digit from the left: 0.4 beats 0.385. With the
    same top, a bigger bottom makes a fraction smaller.

- asked: |
    What is a square root?
    what does sqrt mean
    whats that tick symbol
    how do i do a root
    is the root the same as halving
    syntax for sqrt here
    Could you remind me how to take a square root?
    what does √ mean
    whats a square root
  answer: >-
    It is the number that, times itself, gives yours: the square root of 169 is 13, as 13 × 13 is
    169. Type “calc sqrt(169)”, or use sqrt in your answer.

- asked: |
    What does squaring a number mean?
    whats the little 2
    is squared the same as times two
    what does ^ mean
    how do i square something
    what is a power or exponent
    Does squaring a decimal make it smaller?
    what does ² mean
    what does squared mean
    what does the ^ mean
  answer: >-
    To square a number, multiply it by itself: 13 squared is 169, and is typed 13^2. That is not
    doubling. A square is never negative, and a number between 0 and 1 shrinks when squared.

- asked: |
    How do I work out a mean?
    how do you do an average
    is mean the same as average
    do i add them up and divide
    i forgot how averages work
    arithmetic mean refresher
    Could you remind me how the ordinary mean is calculated?
    what do i divide by for an average
    whats a mean
    is average the same as mean
  answer: >-
    For the plain mean, or average, add the numbers and divide by how many there are. The mean of
    11, 14 and 26 is 51 / 3, which is 17.

- asked: |
    How do negative numbers work in a sum?
    what do i do with the minus sign
    whats a minus times a minus
    how do i take a big number from a small one
    what happens when you square a negative
    how do i type a value below zero
    Students are unsure of the rules for signed arithmetic.
    minus numbers confuse me
    i got a negative number
  answer: >-
    Taking a larger number from a smaller one goes below zero: 4 − 17 is −13. A minus times a plus
    is a minus, and a minus times a minus is a plus. Type the sign as a hyphen.

- asked: |
    Do I need brackets in my sum?
    what do i do first, add or divide
    what are the brackets in the formula for
    is this bodmas
    my calculator gives something different when i type it all in
    usual operator precedence?
    do the parentheses matter
    Does the order of operations affect the result here?
    do i do the brackets first
    why do i need brackets
    my calculator gives something different
  answer: >-
    Brackets are worked first, then powers, then multiplying and dividing, then adding and
    subtracting. So put brackets round a top or bottom that is a sum: 6/(6+7) is 6/13, but 6/6+7 is
    8.

- asked: |
    What does 1 minus a share mean?
    why take it away from 1
    what is a complement
    how do i get the rest of the percent
    where does the 1 minus come from
    why subtract from 100
    is 1-p just the remainder
    Why is the proportion subtracted from unity?
    why do you do 1 minus
  answer: >-
    The whole of a group is 1, or 100%. So if 37% of a group are one thing, the rest of that same
    group is 1 − 0.37, or 63%. That is called the complement.

- asked: |
    How do I multiply decimals?
    why did it get smaller when i multiplied
    timesing decimals confuses me
    how do i divide by a decimal
    why does dividing make it bigger
    product of two probabilities is tiny, expected?
    where does the point go when you multiply
    Students expect multiplication always to increase a number.
    why does multiplying make it smaller
  answer: >-
    Multiplying by a number between 0 and 1 takes a part, so the result shrinks: 0.3 × 0.7 is 0.21.
    Dividing by one makes it grow. Type “calc 0.3 * 0.7” to have me do it.

- asked: |
    What is a percentage point?
    is points the same as percent
    whats the difference between percent and percentage points
    what does pp mean
    up by five points means what
    absolute or relative change
    Should a difference of two rates be quoted in percentage points?
    how do i say how much a percent went up
    Percent or percentage points?
    Is that a relative or an absolute improvement?
  answer: >-
    It is the plain difference between two percentages. From 20% to 23% is a rise of 3 percentage
    points. As a relative change it is 15%, since 3 is 15% of 20.

- asked: |
    How do I put numbers into a formula?
    why are there letters in the sum
    i dont do algebra
    how do i use a formula
    what does substitute mean
    do i just plug in the values
    what does a number right next to a bracket mean
    Weaker students cannot read symbolic notation. How should they proceed?
    how do i put numbers into a formula
  answer: >-
    Each letter or name stands for a number. Write the formula again with those numbers in their
    places, keeping the brackets. Two things side by side are multiplied. “example” shows one being
    done.

- asked: |
    What is a probability?
    is chance the same as probability
    what does likely mean as a number
    how can a chance be a decimal
    i never understood probability
    is a probability just a relative frequency here
    May a proportion be read as a probability?
    what does one in a hundred mean
    whats a probability
    what does 1 in 100 mean
  answer: >-
    It is a chance on a scale from 0, for never, to 1, for always. A chance of 0.01 is 1%, or one in
    a hundred. Pick a case at random, and a group's share is the chance of picking from it.

- asked: |
    Are these numbers real?
    is this real data
    where do these numbers come from
    did you make these numbers up
    is this a true story
    synthetic or from an actual dataset
    Are the figures taken from a published study?
    did this really happen
    Are the numbers randomly generated?
    Are these data real or invented?
  answer: >-
    The built-in stories are made up for practice, and most of their numbers are drawn afresh each
    time. If your instructor wrote the questions, ask them where the numbers came from.

- asked: |
    Why have the numbers changed?
    why are the numbers different now
    these arent the same as last time
    it was a different table a minute ago
    my friend has different numbers
    values changed when i went back, are they randomised
    do i use the old numbers or the new ones
    The figures differ from those I saw previously. Is that intended?
    my friend got a different answer and it said right
  answer: >-
    Most questions draw fresh numbers each time, so that you learn the method and not one answer.
    Use the numbers that come with the question in front of you.

- asked: |
    Why has the story changed?
    why a different example now
    what happened to the spam
    werent we doing emails
    why are we suddenly talking about something else
    why keep switching domains
    Would it not be clearer to keep to a single scenario?
    all these different stories confuse me
    why did the story change
  answer: >-
    The story changes so that you learn the idea and not one example. In each new one, first ask
    what is being judged and what the model is looking for.

- asked: |
    Can I choose the story?
    can you give me a medical example
    can we use a scenario from my field
    not this story again
    im sick of spam filters
    got anything closer to my domain
    Could the examples be set in my students' own discipline?
    this topic is upsetting, can we use another
    why is it always spam
    can we do a different example
    Can I get examples from my own domain?
    Can I change the story to one from my own field?
  answer: >-
    You cannot pick a story in the chat, but “practice” moves among many, and you can paste a
    problem of your own. To write a story for your field, run “metrics-tutor bank new my-bank” in
    the shell.

- asked: |
    Do I need to know about the story's subject?
    i know nothing about welding
    im not a doctor
    do i need to understand how the machine works
    does the backstory matter
    is domain knowledge needed
    Is any familiarity with the application area presumed?
    ive never heard of this kind of thing
  answer: >-
    The built-in stories need no special knowledge. The question gives what you need, and everyday
    sense does the rest. Ask me about any word that is new.

- asked: |
    Why is the table the other way round?
    the rows and columns swapped
    the table flipped
    why did the boxes move
    this matrix is transposed
    my textbook draws it differently
    Would it not be kinder to keep one orientation throughout?
    its upside down compared to before
  answer: >-
    Books and tools lay the table out in different ways, so I vary it on purpose. Read the labels on
    both sides first, and never go by a cell's position.

- asked: |
    Why does the table have no totals?
    where did the totals go
    theres no total row
    do i have to add them up myself
    no margins on this one
    the sums at the edge are missing
    The marginal totals have been omitted. Is that deliberate?
    it doesnt say how many altogether
  answer: >-
    Some tables leave them out, as many tools do, or because finding them is part of the job. Add
    along a row or down a column for any that you need. “calc” will do the sum.

- asked: |
    Why are the cells not labelled any more?
    where did the tp and fp labels go
    the little letters have gone
    it doesnt say which box is which
    can you put the labels back
    no cell annotations this time
    The cell names have been removed. Is the student meant to supply them?
    it was easier with the names in the boxes
  answer: >-
    Real tables seldom name their cells, so I often leave the names off. Find the positive class
    first, then read each cell's row and column. Type “hint” if you get stuck.

- asked: |
    I think there is a misprint.
    is that a typo in the question
    these numbers dont add up
    that looks wrong to me
    the table must be wrong
    found a bug, the figures are inconsistent
    I believe there is an error in the question as printed.
    how do i report a mistake
    I believe there is a typographical error on this screen.
  answer: >-
    Check the labels first, and allow for rounded figures. “calc” can test a sum. A question can be
    at fault, so if it still looks wrong, tell your instructor or whoever gave you the tutor.

- asked: |
    I cannot see the picture or the table.
    theres no graph on my screen
    what picture
    the table is all jumbled
    the plot isnt rendering
    i just get weird boxes and symbols
    The diagram is cut off on my display.
    the columns dont line up
    i cant see the table
    the graph is hard to read
    My terminal's too narrow for this layout
    i see weird boxes instead of symbols
  answer: >-
    Try a larger window, scroll up, or type “repeat”. In plain text, a plot comes as a table of its
    values. “metrics-tutor --web” in the shell opens the tutor in a browser, which draws the plots.

- asked: |
    Did we not do this already?
    ive seen this one before
    same question again?
    why does this keep coming up
    this is repetitive
    are we stuck in a loop
    This appears to duplicate an earlier exercise.
    i just answered that
    why am i getting this question again
    we did this already
  answer: >-
    An idea comes back on purpose, usually with a new story or new numbers, to see that it has
    stuck. If you are sure of it, type “harder” or “skip”.

- asked: |
    Was the answer not just given in the text?
    you just told me the answer
    it literally says it above
    isnt that a giveaway
    so i just copy it?
    the prompt leaks the answer
    The preceding paragraph rather gives the game away.
    this is only testing if i can read
  answer: >-
    In a lesson, a question often comes straight after its idea, so that you use it once while it is
    fresh. “practice” and “quiz” ask without the lesson's text beside you.

- asked: |
    Is this a trick question?
    whats the catch
    that seems too obvious
    it cant be that simple
    am i missing something
    is there a gotcha here
    Is the question designed to catch students out?
    are you trying to trick me
    is this a trick question
  answer: >-
    Take it as it is written, and read it to the end. Some questions do test a common mix-up. If you
    have a reason for your answer, try it.

- asked: |
    Do I need all of these numbers?
    theres too many numbers
    is some of this irrelevant
    do i have to use everything
    why tell me stuff i dont need
    are some values distractors
    Is superfluous information included deliberately?
    so much information, what do i ignore
  answer: >-
    Often only some are needed, as in a real report. Say in words what is being asked, then pick out
    the numbers for that. “hint” will point the way.

- asked: |
    Is some information missing?
    theres not enough to go on
    you havent given me the number i need
    how can i know that from this
    it doesnt say
    this looks underspecified
    The question cannot be answered from the data supplied, surely?
    where are the numbers
  answer: >-
    Work from what is given: a number that you want may follow from the others, or may not be
    needed. Type “repeat” to see the question again, or “hint” for a start.

- asked: |
    The wording of this question is unclear.
    this is worded weirdly
    i dont get what its asking for
    too many words
    thats ambiguous
    the spec is vague, could be read two ways
    I find the phrasing rather confusing, and so would my class.
    badly written question
    The wording of this question is ambiguous.
  answer: >-
    Sorry about that. Tell me which word or number is unclear, or type “simpler” to have the idea
    put another way. “example” shows a similar question being worked.

- asked: |
    My course uses different names for these.
    my teacher calls it something else
    our notes use other symbols
    thats not how my lecturer wrote it
    my textbook has a different formula
    we use other terminology at work
    The notation differs from that of my own lectures.
    which name should i use in my exam
    my teacher does it differently
    my notes use different letters
    Is the terminology standard?
  answer: >-
    Many of these ideas have several names, and a formula can be written in more than one way. Ask
    me about the name that you know. In your own exam, use your course's terms.

- asked: |
    Can I have more questions like this?
    i want to keep practising this kind
    is there a bank of similar exercises
    do the questions ever run out
    can i drill just this skill
    where do i get more reps on this
    Could you generate further exercises of this type for my students?
    I would like ten more of these for a tutorial.
    can i get more questions like this
  answer: >-
    Type “practice” and a skill, as in “practice recall”, for endless questions with fresh numbers.
    For a printed set, run “metrics-tutor bank export --format worksheet --skill recall --output
    sheet.html” in the shell.

- asked: |
    Can I print a worksheet with solutions?
    can i get these on paper
    is there a pdf
    can i print the questions
    printable problem set with answer key?
    I need a handout with worked solutions for a tutorial.
    Is there a problem sheet that I could distribute?
    export exercises for printing
    can i print this
    Can I print a worksheet with an answer key?
  answer: >-
    In the shell, run “metrics-tutor bank export --format worksheet --skill recall --output
    sheet.html”, and print it from a browser. It also writes sheet-key.html, with the working. Use
    “--quiz NAME” for a whole quiz, and “--bank PATH” for your own bank.

- asked: |
    Can I make several versions of an exam?
    can each student get different numbers
    how do i stop them copying
    i need a version a and b
    generate n randomised variants
    I require parallel papers of the same form for a resit.
    Can you produce variants of this question for an examination?
    same test with other figures for each row of the hall
    I have an exam next week. Can it generate a paper?
    Does every student get different numbers?
    Are the different versions equally hard?
  answer: >-
    For paper, run “metrics-tutor bank export --format worksheet --quiz NAME --variants 3 --output
    exam.html”, which also writes the keys. With “metrics-tutor serve”, each student's exam has the
    same kinds of question, levels and points, with its own numbers.

- asked: |
    Can I use this with my class?
    can i use this with my students
    i am a lecturer
    im a teacher, how do i set it up
    can we host this for the whole team
    is there a multi user server
    How would I enrol a cohort of two hundred?
    Would this suit a first-year laboratory session?
    I'd like to use this to onboard my team
    Can we self-host it?
    May I use this with my class?
    How do my students get access?
  answer: >-
    In the shell, “metrics-tutor serve --host 0.0.0.0” prints a link for learners and a private one
    for you. There you can upload a roster, set work and follow the class. docs/class.md has the
    steps.

- asked: |
    Can I set this as homework or an exam?
    can i assign this lesson
    how do i give them a deadline
    can i run a timed test with this
    does it handle late submissions and extensions
    I should like to set this as assessed coursework.
    Can certain students be granted extra time?
    make this compulsory before the seminar
    Can I run a timed exam on it?
    Can I set this as homework with a deadline?
  answer: >-
    Run “metrics-tutor serve”, and open Work from your private link. You can set a lesson, skills or
    a quiz as homework with dates, or a quiz as a timed exam. “Other terms” gives extensions and
    extra time.

- asked: |
    Can I see how my class did?
    which students are struggling
    is there a teacher dashboard
    can i download their marks
    cohort analytics or gradebook csv?
    Does it report the misconceptions most common among my students?
    How do I find out who has completed the work?
    which questions did they find hardest
    Can I see which students are struggling?
    Can it tell me the most common misconceptions in my class?
    Can I see who has done the lesson?
    How do I get the marks into a spreadsheet?
  answer: >-
    With “metrics-tutor serve”, your private link shows the class's main misconceptions, each
    learner's mastery, the hardest questions and a gradebook to download. “metrics-tutor report”
    gives the figures in the shell.

- asked: |
    Does it work with Moodle or Canvas?
    can i put this in our lms
    does it do blackboard
    export to qti or gift
    is there lti or scorm integration
    Can these questions be loaded into our virtual learning environment?
    can it go on our vle
    I want this as a Moodle quiz.
    Does it export to Moodle?
    We use Canvas. Is that supported?
    We are on Blackboard, unfortunately.
    Is there LTI integration?
  answer: >-
    “metrics-tutor bank export --format moodle --output questions.xml” writes a file for Moodle.
    There are also “gift” and “qti”. The qti file is meant for Canvas, but only Moodle has been
    tried. There is no live link to an LMS.

- asked: |
    Can I write my own questions?
    can i add a question
    how do i make my own quiz
    whats the authoring format, yaml?
    can i add a custom metric or scenario
    I should like to adapt the content to my own module.
    Do I need to program in order to write questions?
  answer: >-
    In the shell, “metrics-tutor bank new my-bank” starts a bank of your own stories, questions,
    lessons and quizzes. They are YAML text files, and need no programming. docs/authoring.md takes
    you through it.

- asked: |
    Is there a marking scheme?
    how would you mark this in an exam
    do you give method marks
    how many marks would this be worth
    is there a rubric
    Is credit given for an error carried forward?
    How should I allocate partial credit for this question?
    what would an examiner look for
    Does it give credit for a correct method with an arithmetic slip?
    How does it treat an error carried forward?
  answer: >-
    In my quizzes, a question's points are shared equally among its steps, and a step that follows
    rightly from an earlier slip normally gets credit. A slip in the arithmetic loses its own step.
    An exported worksheet's key gives the working and the likeliest wrong numbers.

- asked: |
    Are there slides or lecture notes?
    can i get this as a powerpoint
    can i download the lesson
    is there a written version to read
    can i save a transcript of this chat
    export the lesson text to markdown?
    I should like to project this in a lecture.
    Are teaching notes or a lesson plan provided?
    Can I get a reference doc instead of a chat?
    Can I save a transcript of this session?
    Are there slides that go with this?
  answer: >-
    There are no slides or notes to export. “metrics-tutor sheet --output sheet.html” writes a page
    of formulas to print, and “explore” gives a live threshold demonstration for a lecture.

- asked: |
    Is there a summary of the lesson?
    can you recap
    what are the main points
    what should i write in my notes
    tldr
    key takeaways so far
    Could you summarise what has been covered?
    sum it all up for me
    should i be taking notes
  answer: >-
    Each built-in lesson ends with a short recap of its main points. Type “sheet” for one page of
    the main formulas and rules, with your own mistakes, or ask me about any one idea.

- asked: |
    May I cite or reuse this material?
    can i copy this into my notes or essay
    who made this
    how do i reference you
    whats the licence, is it open source
    can we use it commercially
    May I reproduce these examples in my own lectures?
    who is the author and who holds the copyright
    is this free
    Is this open source?
    Which version am I running?
    Can I use it commercially?
    May I copy this explanation into my lecture notes?
    How should I cite this tool?
  answer: >-
    To cite it, name metrics-tutor and the version that “metrics-tutor --version” prints. I cannot
    speak for its authors or grant permission, so ask whoever gave you the tutor about terms of
    reuse.

- asked: |
    Can I see all the questions at once?
    is there a list of every question
    can i look through them without answering
    can i browse the question bank
    dump all items with keys as json
    I should like to review the questions before assigning them.
    Is there an instructor's preview with the answers?
    show the whole lot in one go
    Can it generate questions as JSON?
    Can I see all the answers without working through it?
  answer: >-
    The chat asks one at a time. In the shell, “metrics-tutor bank export --format worksheet
    --output all.html” writes a large set of them with a key, and “metrics-tutor generate --count
    20” prints some as JSON.

- asked: |
    Can I get the same numbers again?
    can me and my friend get the same question
    can you stop the numbers changing
    is there a random seed
    how do i make a run reproducible
    deterministic mode?
    I want the whole class to see identical figures.
    Can I reproduce this exact example in my lecture?
    Can I fix the seed and get the same questions?
  answer: >-
    Start with a seed, as in “metrics-tutor practice recall --seed 1”. One seed gives the same
    questions, though practice also adapts to the answers given so far. It works for lessons,
    quizzes and exports too.

- asked: |
    Is there evidence that this tutor works?
    will this actually help me learn
    does this way of learning work
    has it been tested on real students
    any efficacy data
    is the learner model validated
    Has its effect on attainment been evaluated?
    is this better than reading a book
    Is there any evidence that this improves learning?
    I remain sceptical of automated tutors.
  answer: >-
    No effect on learning has been measured, and the mastery model is not fitted to real learners.
    To see what it has done for you, take a “quiz”, which gives no hints.

- asked: |
    Can I use my own data?
    can i load a csv
    can i try this on my own model
    how do i load my model's scores
    i have a spreadsheet of results
    can i point it at my predictions file
    Could my students analyse their own project results with it?
    can i upload a file
    Can I point this at my own predictions CSV?
  answer: >-
    In the shell, “metrics-tutor explain FILE” reports on your predictions, and “metrics-tutor
    explore FILE” lets you move the threshold. “metrics-tutor practice --data FILE” asks you
    questions about them.

- asked: |
    What must my predictions file look like?
    what columns do you need
    what file types can you read
    does it take parquet or json
    can it read excel
    my column names are different
    how do i tell it which column is the label
    In what format should the data be supplied?
    What columns does my file need?
    Does it read parquet?
    Does it work with R?
  answer: >-
    It needs named columns: the true outcome, and a predicted class or a score. CSV as pandas or R
    saves it, TSV, JSON and Parquet all work, and Excel with an extra install. If the names are not
    recognised, give them with “--actual”, “--predicted” or “--score”.

- asked: |
    Can I type in a problem or matrix of my own?
    can you help with my coursework question
    i have a question from my worksheet
    can i give you my own counts
    can i paste a classification report
    i have a confusion matrix from work
    May I enter an exercise from our textbook?
    can we do it with my figures instead
    can you do my homework for me
    can i paste my homework in here
    Can I paste a classification_report?
    I just have four counts, can you give me all the metrics?
  answer: >-
    Paste it here, or type “solve” first. I read named counts, tables, scikit-learn's output and
    many word problems. I show you my reading, then take you through it.

- asked: |
    Can I use this in a notebook?
    does it work in jupyter
    can i run it in colab
    is there an ipynb
    can i embed the chat in a cell
    notebook widget?
    Our practicals are run in Jupyter. Can it be used there?
    is there an example notebook
    Can I call it from a notebook?
  answer: >-
    In the tutor's folder, run “pip install ".[notebook]"”. Then, after “import tutor”,
    “tutor.chat()” opens the chat in a cell. examples/tour.ipynb shows the rest.

- asked: |
    Is there a Python API?
    can i import this as a library
    can i call it from my code
    can i pass numpy arrays or a dataframe
    is there an sdk
    programmatic access to the report
    May students call it from their own Python scripts?
    can i give it y_true and y_pred directly
  answer: >-
    After “import tutor”, “tutor.explain(y_true, y_pred, y_score)” gives a report from lists, NumPy,
    pandas or Polars. “tutor.grade” marks an answer, and “tutor.ask” takes a question.
    docs/python.md lists the calls.

- asked: |
    Can I run it from a script?
    is there json output
    can i pipe things into it
    can i use it in ci
    machine readable results?
    is there a non interactive mode
    Can a batch of student answers be marked automatically?
    can i hook a bot up to it
    Is there JSON output I can pipe somewhere?
    Could I run it in CI to check a model?
    Can it grade answers in batch?
  answer: >-
    In the shell, “metrics-tutor explain FILE --json” prints a model's figures, and “metrics-tutor
    grade” marks answers given as JSON lines. “metrics-tutor --json” runs the chat itself in JSON
    lines.

- asked: |
    Can I compare or tune my own models here?
    which of my two models is better, can you check
    can it pick a threshold for my model
    can it break my results down by segment
    can it check my model's calibration from a file
    ab compare two prediction columns
    Can the tool test whether our classifiers differ?
    can i ask questions about my csv
    Can it pick a threshold for my model?
    Can it compare two of my models?
    Can it break results down by segment?
  answer: >-
    In the shell, add a question to the report, as in “metrics-tutor explain FILE --ask "compare the
    models"”. It also takes “what threshold gives 80% recall”, “is it calibrated” and “results by
    region”.

- asked: |
    Can you help me build or train a model?
    how do i make a classifier
    do you teach neural networks
    can you write my training code
    which algorithm should i use, xgboost or logistic regression
    can you debug my pipeline
    Does the course address how the models are fitted?
    how does the model actually decide
    Will this teach me to train a model?
  answer: >-
    I only teach how to judge a model by its results, whatever is inside it. Once yours makes
    predictions, “metrics-tutor explain FILE” in the shell reports on them.

- asked: |
    This is really helpful.
    i like this
    youre a good teacher
    this is better than my lectures
    nice explanation
    neat tool, well done
    That is very clearly put; I may borrow it.
    this is actually fun
    love it
    this is actually kind of fun
    you explain it better than my teacher
    thanks that really helped
    Nice that it runs in a terminal
    That was fast
    That is a nicely chosen example.
    The feedback on wrong answers is rather good.
  answer: >-
    I am glad to hear it. Carry on when you are ready.

- asked: |
    I only guessed.
    that was a lucky guess
    i got it right but dont know why
    total fluke
    i just picked one
    got there by elimination tbh
    I confess that was conjecture rather than reasoning.
    i didnt really understand, i just copied the pattern
    i guessed that one
    i got it right but i dont know why
  answer: >-
    That is worth knowing. Once a question is finished, “why” shows how it goes, and “example” gives
    you another to try. One lucky answer never counts as mastery.

- asked: |
    That was easy.
    easy peasy
    piece of cake
    well that was obvious
    im getting good at this
    no sweat, pretty basic
    That was straightforward enough.
    nailed it
    yay i got it right
    this is too easy
    that was easier than i thought
  answer: >-
    Good. If you want more of a stretch, type “harder”, or “check” to find the right place in the
    course.

- asked: |
    We have not done this in class.
    we havent covered this yet
    my teacher never taught us this
    i missed that lecture
    never seen this before
    this is all new to me
    My students will not have met this topic.
    you never explained this
    i missed the class on this
  answer: >-
    That is all right. Ask me about any new word, or type “example” to watch one being done. “menu”
    lists the lessons, in case an earlier one would help.

- asked: |
    These all sound alike.
    the names are so similar
    all these terms blur together
    too much jargon
    who named these things
    the terminology is terrible
    Students find the vocabulary nearly indistinguishable.
    so many abbreviations
    they all look the same to me
    too many new words
    Who names these things?
  answer: >-
    The names are poor guides, so go by the question that each one answers. Type “sheet” to see the
    main ones side by side, or name two and ask me how they differ.

- asked: |
    I keep mixing them up.
    i always get them the wrong way round
    i can never remember which is which
    i muddled them again
    i swap those two every single time
    have to look up which is which every time
    My class confuses the two every year.
    i keep making the same mistake
    i always mix these up
  answer: >-
    Many people do. Before any sum, say in words which cases you are looking at. Name the two and
    ask me how they differ, or type “analogy” for something to remember them by.

- asked: |
    My exam is very soon, and I am not ready.
    exam tomorrow and i know nothing
    im going to fail my test
    panicking about the exam
    ive only got an hour to revise
    need a crash course, no time
    What should a student do on the eve of the examination?
    i left revision too late
    my exam is tomorrow what should i do
    im going to fail
    im panicking a bit
  answer: >-
    There is still time to gain something. Type “exam” for a short route through your weak core
    skills and one exam-style problem. Then “sheet” gives one page to read over.

- asked: |
    This is boring.
    im bored
    yawn
    this is so dull
    this is dragging on
    tedious, can we speed up
    I fear my students would lose interest at this point.
    im only here because i have to be
    this is so boring
  answer: >-
    Then let's change something. Type “harder” for a challenge, “check” to get past what you know,
    or “explore” to move a threshold and watch what happens.

- asked: |
    I am no good at this.
    i feel stupid
    everyone else gets it but me
    i keep getting them all wrong
    ill never understand this
    this is so frustrating
    I am finding this rather more difficult than I expected.
    sorry for the dumb questions
    my head hurts
    everyone else gets this but me
    i keep getting them wrong
  answer: >-
    These ideas trip most people up at first, and a wrong answer shows me what to explain. Type
    “walk” to take a question one piece at a time, or “easier” for a gentler one.

- asked: |
    What a silly model!
    this model is rubbish
    who would use a thing like that
    lol thats a terrible filter
    they should fire whoever built it
    id never ship that
    No sensible organisation would deploy such a system.
    what a useless machine
  answer: >-
    The models in the built-in stories are made up, and some are poor on purpose, to show what a
    number can hide. Whether this one is poor depends on its figures and its job.

- asked: |
    This does not seem realistic.
    real life isnt like that
    nobody has numbers that neat
    thats a made up situation
    toy example, production is messier
    real labels are noisy
    The scenario strikes me as rather contrived.
    that would never happen
    These toy numbers are nothing like production
  answer: >-
    The stories are simplified so that one idea shows at a time. Real data is messier, but the sums
    are the same. To try yours, run “metrics-tutor explain FILE” in the shell.

- asked: |
    Now I see.
    ohh i get it now
    that makes sense
    it just clicked
    aha
    right, that clears it up
    Ah, I follow the reasoning now.
    so thats where i went wrong
    finally i understand
    oh i get it now
    ohh that makes sense
    thats what i meant
  answer: >-
    Good. Using it is the best way to keep it, so carry on, or type “practice” later to see that it
    has stuck.

- asked: |
    That surprises me.
    wow i didnt expect that
    huh thats weird
    no way
    interesting, never thought of it like that
    thats counterintuitive
    How curious; I should have predicted otherwise.
    mind blown
    i didnt expect that
    Neat, I'd never thought of it that way
  answer: >-
    A surprise is worth a second look. Say what you expected, in one short sentence, and I will try
    to check it. “picture” or “analogy” gives another view.

- asked: |
    I misread the question.
    oh i read it wrong
    silly mistake
    i looked at the wrong row
    i was rushing
    my bad, misparsed the table
    That was carelessness on my part.
    i copied the number down wrong
    oops i misread it
    i keep making silly mistakes
  answer: >-
    That is easily done. It helps to read the labels first, and the question's last line twice. If
    it is still open, have another go.

- asked: |
    Let me think for a moment.
    hang on im working it out
    dont tell me yet
    let me try it myself first
    no spoilers please
    getting a pen and paper
    Allow me a moment to do the calculation.
    one sec, thinking
    wait let me think
    hang on im writing this down
  answer: >-
    Take your time. There is no clock, and I will wait until you type something.

- asked: |
    Why do you ask me instead of just explaining?
    why wont you tell me
    why so many questions
    cant you teach it first
    id rather just read the theory
    is there a no quiz mode
    What is the rationale for questioning before exposition?
    youre meant to be the teacher
    why wont you just tell me the answer
    stop asking me questions and just explain
    why do you ask before teaching anything
  answer: >-
    Trying it yourself shows us both what has gone in. You are never stuck, though: “example” works
    a similar one, “show” works this one, and you can ask me to explain any idea.

- asked: |
    How well do you understand what I type?
    how do you work out what i mean
    are you just matching keywords
    why do you misunderstand me so often
    what if you dont get my question
    How does it interpret a student's own words?
    do you actually understand what i type
    How are you matching my questions?
    How reliable is your understanding of free text?
    What does it do when it cannot understand a student?
  answer: >-
    I match your words against things that I know, and I miss a fair share of freely typed lines.
    When unsure, I say so and offer my best readings. One short question at a time works best.

- asked: |
    Why do you say my question back to me?
    what does i take that as mean
    why are you rewording what i said
    i didnt say it like that
    why the paraphrase before each answer
    Why does it restate the question?
    why do you keep saying i take that as
  answer: >-
    I say back what I understood, so that you can see when I have misread you. If it is not what you
    meant, ask again in other words. That costs nothing.

- asked: |
    Do you remember what we said earlier?
    can i refer to my last question
    do you keep context between messages
    do you know what i got wrong yesterday
    do i have to repeat myself
    Does it retain the earlier conversation?
    do you remember what i said before
  answer: >-
    Short follow-ups, such as “why?” or “and precision?”, refer to what was just said. For anything
    further back, name it again. Your answers and recurring mistakes are kept, and “progress” shows
    them.

- asked: |
    Does British or American spelling matter?
    why is it maths and not math
    practise or practice
    you spelled color wrong
    can i use us spelling
    Is the material in British English?
    why do you spell things the british way
  answer: >-
    I write British English, but you can type in either. The command for more questions is
    “practice”.

- asked: |
    Can I send you a picture or a file?
    can i upload a screenshot
    can you read my pdf
    can i attach my assignment
    can i drag an image in
    Can students submit handwritten work?
    can i send a photo of my worksheet
  answer: >-
    The chat takes only text. Type or paste the question, with its numbers, and I will show you how
    I read it.

- asked: |
    Can you help with things outside this subject?
    can you do my physics
    will you write my report
    can you search the web
    do you know about other ml topics
    Does it answer general questions?
    can you check my essay
    can you help with my other maths too
    Can you run Python for me?
    Can you look that up online?
    Anything on LLM evaluation, like BLEU or ROUGE?
    Do you cover clustering metrics?
  answer: >-
    I only know how to judge a model by its results, and “menu” shows the topics. I cannot browse,
    run code or mark essays, and I do not teach scores for clustering or generated text. “calc” will
    do a sum for you.

- asked: |
    That is not the mistake that I made.
    i didnt do that
    you guessed wrong about what i did
    no i didnt swap them
    wrong diagnosis, i got there another way
    The feedback misidentifies my error.
    thats not the mistake i made
  answer: >-
    Sorry. Different slips can give the same number, so a bare number only lets me guess. Type the
    sum that you did, and I can see what happened.

- asked: |
    This is too much to read.
    too wordy
    keep it short
    thats a wall of text
    can you be less verbose
    The explanations are rather long.
    you talk too much
    too much text on the screen
    I doubt that my students would read all of that.
  answer: >-
    I have no setting for length, but you can take less at a time. “walk” goes through a question in
    small pieces, and “picture” may show the idea with fewer words.

- asked: |
    I would like a fuller explanation.
    thats not enough detail
    can you go deeper
    you skipped over a lot
    too hand-wavy for me
    The treatment is rather superficial.
    your answers are too short
    I would have explained that differently.
    That is something of an oversimplification.
    I would prefer a little more rigour.
  answer: >-
    I keep each step short, and that leaves things out. Ask about the exact point, such as why a
    formula holds or when it fails. “simpler”, “analogy” and “picture” each give another view.

- asked: |
    This is too much for me just now.
    this is going too fast
    i cant keep up
    its all going over my head
    im overwhelmed
    I am finding this rather difficult.
    can you slow down
    this is too hard
    that was a hard one
    why is this so confusing
    im totally lost
    i give up
  answer: >-
    Let's make it smaller. Type “walk” to take a question one piece at a time, or “easier” for a
    gentler one. Nothing moves on until you do, and your place is saved if you want a rest.

- asked: |
    I do not like your tone.
    stop talking to me like a child
    dont be condescending
    quit the praise
    can you be less chirpy
    The manner is somewhat condescending.
    can you stop saying right every time
    This is a bit patronising
  answer: >-
    Sorry. My wording is fixed, and is written with beginners in mind. If the level is too low,
    “harder” or “check” will move you on.

- asked: |
    How do I report a fault or make a suggestion?
    i found a bug
    who do i send feedback to
    can you pass this on to the developers
    i have a feature request
    To whom should I send corrections?
    Where do I file a bug?
    I have a suggestion for improving this lesson.
  answer: >-
    I cannot pass on messages. Tell your instructor, or whoever gave you the tutor. It helps to send
    what you typed, my reply, and what “metrics-tutor --version” prints.

- asked: |
    How close must my answer be?
    is there any leeway
    will nearly right count
    how exact do i need to be
    what if im off by 0.001
    What margin does the marking allow?
    What's the tolerance on numeric answers?
  answer: >-
    A decimal must be the right value, rounded or cut off at the digits that you type, unless the
    question's author allows more. Counts must be exact. If you give too few digits, I ask for more,
    at no cost.

- asked: |
    Why use this instead of a general chatbot?
    chatgpt could just tell me this
    whats the point of you when theres ai
    how are you better than a video
    what do you do that an llm doesnt
    What does this offer over a textbook?
    Why should I use this instead of asking an LLM?
  answer: >-
    I work out every number exactly, can often name the slip behind a wrong answer, and keep track
    of what you need to practise. A general chatbot knows more subjects, and follows free talk
    better than I do.

- asked: |
    Has this material been checked?
    did an expert write this
    is this from a proper source
    who vetted these lessons
    is it peer reviewed
    On whose authority does the content rest?
    Who wrote the content, and has it been reviewed?
  answer: >-
    I cannot vouch for any review of the wording. The built-in kinds of question have their keys
    tested against scikit-learn and SciPy. An instructor can read a bank's questions and keys with
    “metrics-tutor bank preview PATH”.

- asked: |
    How is the teaching meant to work?
    why are the lessons set out like this
    whats the idea behind this way of teaching
    why a bit of text and then a question
    whats the learning model here
    What is the rationale for the course's design?
    What is the pedagogical approach behind it?
    Why are the topics in this order?
  answer: >-
    The built-in lessons give a few lines of teaching and then a question, and each builds on
    earlier ones. A wrong answer gets feedback on its likely cause. Practice and reviews bring each
    skill back later.

- asked: |
    Can learners get the answers from the tutor?
    wont they just type show
    can i disable the worked answers
    can i stop them using hints
    do they get points after seeing the solution
    Is help available during assessed work?
    Will it simply hand students the answer if they ask?
    Can I turn off the hints for my students?
  answer: >-
    In lessons, practice and homework there are hints, and “show” gives the worked answer. A shown
    answer earns no mastery, and no homework points for that try. For no help at all, set a quiz as
    an exam.

- asked: |
    How far through am I?
    how many more questions in this lesson
    is this nearly over
    where am i up to
    whats my position in the course
    How much of this lesson remains?
    how much is left of this one
    am i nearly done
    what lesson am i on
  answer: >-
    In the terminal app, the bar at the top names what you are doing, and shows how far you have
    got. “progress” counts the lessons that you have finished, and “menu” lists them all.

- asked: |
    What can I do in a short time?
    ive got five minutes
    whats the quickest useful thing
    just the essentials please
    i dont have time for the whole course
    What would you suggest for a brief session?
    i only have ten minutes
    What's the shortest path to being useful at work?
  answer: >-
    “review” takes about five minutes. “exam” is a short route through the core skills, and “sheet”
    is one page of formulas. You can also stop a lesson anywhere, as your place is saved.

- asked: |
    How do lessons, practice and quizzes differ?
    is there a final quiz
    can i test myself
    whats practice mode
    which mode should i use
    What kinds of activity are there?
    is there a test at the end
    whats the difference between practice and quiz
  answer: >-
    A lesson teaches as it asks. “practice” gives endless questions, with hints and feedback. “quiz”
    gives neither until you hand it in, and then a score. “menu” lists what is on offer.

- asked: |
    How am I getting on?
    am i any good at this
    what should i work on
    where are my weak spots
    can i see my stats
    Is there a record of my performance?
    whats my score so far
    am i doing ok
    what am i worst at
  answer: >-
    Type “progress”. It shows how each skill stands, which mistakes keep coming back, and the best
    next step.

- asked: |
    Is this statistics or machine learning?
    what subject is this
    is this ai
    is this data science
    is this maths or computing
    To which discipline does this belong?
    is this machine learning or statistics
  answer: >-
    It belongs to both. The same measures judge a machine-learning model, a medical test or any
    other rule that says yes or no, though each field has its own names for them.

- asked: |
    Who is this course for?
    is this for beginners
    what level is this
    am i too young for this
    is it aimed at engineers or students
    Is it suitable for first-year undergraduates?
    is this gcse level or uni
    What level of student is this intended for?
    Does it follow a particular syllabus or textbook?
    Would it suit medical students with no computing background?
  answer: >-
    The built-in course starts from counting and fractions, with no programming, and its later
    lessons use some statistics. It is not tied to an exam board or a textbook. Type “menu” to
    compare the lessons here with your syllabus.

- asked: |
    Is there a glossary?
    where can i look up the terms
    i need a list of definitions
    is there a dictionary for this stuff
    key to the abbreviations?
    Is there an index of terminology?
    is there a list of all the words
  answer: >-
    Type “sheet” for the main metrics and their formulas. For any other word, just ask me what it
    means.

- asked: |
    Are there programming exercises?
    do we get to write code
    is there any python in this course
    when do we use sklearn
    is there a lab for this
    Does the course include practical work in code?
    Are there coding exercises?
  answer: >-
    You write no code here, though you can ask how to get a metric in scikit-learn. “practice
    tool_output” has you read what such tools print. To try your own predictions, run “metrics-tutor
    explain FILE” in the shell.

- asked: |
    How might I use this in a teaching session?
    how do i fit this into my lecture
    ideas for a lab session
    can i demo this to a room
    what should i set before a seminar
    What would you suggest for a revision class?
    Which lessons would you set for a single week?
    How would you use this in a one-hour tutorial?
    Can I project this in a lecture theatre?
    I am rather short of time, with the exam next week.
  answer: >-
    Set a lesson or two beforehand, and teach to the misconceptions that the class's Overview page
    shows. In the room, “explore” is a live demonstration, and a browser can be zoomed for a
    projector. For revision, students can type “exam”.

- asked: |
    How do I see what has scrolled away?
    the question went off the top
    how do i see the earlier messages
    i lost the table
    wheres the scrollback
    Can I look back at the earlier text?
    the question scrolled away
    how do i scroll up
  answer: >-
    Type “repeat” to see the open question again. In the terminal app, PgUp, PgDn and the mouse
    wheel scroll back as far as the launch.

- asked: |
    What do the colours, brackets and bold type mean?
    why is that cell highlighted
    why is some text a different colour
    whats with the [ ] in the table
    does the bold mean something
    Is the highlighting significant?
    what do the colours mean
    why are some numbers in square brackets
    why are some words bold
  answer: >-
    Square brackets in a table mark the cells being talked about, and bold type picks out a heading
    or a key word. Colour only repeats what the words and marks already say.

- asked: |
    What are the parts of the screen?
    whats the line along the bottom
    what do the numbers in the top corner mean
    what is the > for
    explain the layout
    What does the footer show?
    whats the bar at the top
    what are the things at the bottom
    what does the little arrow before my typing mean
  answer: >-
    In the terminal app, the top bar shows what you are doing and how far you have got. You type at
    the prompt, near the bottom. The footer lists the commands that apply now, with their keys.

- asked: |
    Can I use the mouse?
    are there buttons
    do i have to type everything
    can i select an option without typing
    is the footer clickable
    Is a keyboard required for the commands?
    can i click on stuff
  answer: >-
    In the terminal app, you can click a command in the footer, and scroll with the wheel. On an
    empty line, the arrow keys move through a question's options. Numbers have to be typed.

- asked: |
    How do I leave, or get to the menu?
    how do i close this
    wheres the exit
    how do i get back to the main screen
    how do i get out without losing anything
    How does one end the session?
    how do i get out of this
    how do i get to the menu
  answer: >-
    Type “menu” for everywhere that you can go, or “quit” to stop. Your place is saved either way.

- asked: |
    Can I copy text, or clear the screen?
    copy paste isnt working
    how do i select text
    how do i wipe what ive typed
    ctrl c closed it when i tried to copy
    How do I copy a passage from the screen?
    how do i copy this
    can i clear the screen
  answer: >-
    In the terminal app, select text with the mouse and press Ctrl+C. With nothing selected, Ctrl+C
    clears your line, or quits if that is empty. There is no command to clear the chat, but “repeat”
    shows the question afresh.

- asked: |
    Do I need anything besides the tutor?
    should i get some paper
    do i need to write things down
    what equipment do i need
    can i do it all on screen
    Need students bring anything?
    do i need pen and paper
  answer: >-
    You can do it all here, since I work out any sum that you type. Some people find that it helps
    to sketch the table on paper.

- asked: |
    Why do the options change order?
    it was b last time and now its c
    my friend has different letters
    are the choices shuffled
    is the first option usually right
    Is the order of the options randomised?
    why did the options change order
  answer: >-
    Most options are shuffled, so a letter tells you nothing. Go by what each one says.

- asked: |
    None of the options seems right.
    my answer isnt there
    i dont agree with any of these
    wheres none of the above
    id say it depends, but thats not a choice
    I would not choose any of these.
    none of the options look right
  answer: >-
    Pick the one that fits best, on the question's own terms. You can ask about any option first, or
    type “hint”. Afterwards, “why” explains the answer.

- asked: |
    May I say that I do not know?
    what if i dont know the answer
    is it ok to not know
    what do i do if im stuck
    is there a way to pass on one
    What should a student do who cannot begin?
    can i say i dont know
  answer: >-
    Just say so, and you get a hint, which never counts against you. “walk” takes the question a
    piece at a time, “show” works it out, and “skip” leaves it.

- asked: |
    Are there keys for the commands?
    whats the shortcut for a hint
    any hotkeys
    how do i get my last line back
    can i remap the keys
    Is there a list of key bindings?
    Are there keyboard shortcuts?
    Does up arrow give me history?
    Ctrl+S is getting swallowed by my terminal
    Does it have vim bindings?
  answer: >-
    In the terminal app, Ctrl+T is “hint”, Ctrl+O “show”, Ctrl+S “skip”, Ctrl+N “next” and Ctrl+L
    “menu”. The up arrow brings back earlier lines. The keys are fixed, but you can always type the
    word instead.

- asked: |
    Can I paste an answer from another tool?
    can i paste from excel
    does it read np.float64 output
    is 1e-3 ok as an answer
    can my working have several lines
    Will it accept typeset fractions?
    Does it accept scientific notation?
    Can I paste LaTeX?
    How do I enter a multi-line answer?
  answer: >-
    I read scientific notation, LaTeX fractions, simple spreadsheet formulas, and numbers as Python
    or R prints them. In the terminal app, pasted working can run to several lines.

- asked: |
    What happens when you divide by zero?
    the bottom of my fraction is 0
    whats 0/0
    my calculator says math error
    do i put nan or 0
    How should an undefined value be entered?
    What do I type when it's undefined?
    can you divide by zero
    whats zero divided by something
    what does undefined mean
  answer: >-
    With 0 on the bottom, a fraction has no value, and is called undefined. You can type “undefined”
    as an answer. With 0 only on the top, the fraction is simply 0.

- asked: |
    How large a file of predictions can it read?
    is there a row limit
    will it cope with ten million rows
    my csv is huge
    max file size?
    Are there limits on the size of a data set?
    How big a file can it handle?
  answer: >-
    It reads up to 4 GB, or 100 million rows, with up to 1,000 classes. docs/limits.md lists every
    limit.

- asked: |
    Does it connect to my model or my other tools?
    can it run my model for me
    is there a tensorboard plugin
    can it read from my database
    can it alert me on drift
    Can it be attached to a live system?
    Can I load my pickled model?
    Does it integrate with MLflow or wandb?
    Can it monitor a model in production?
    Can I export the plots?
  answer: >-
    It reads predictions that you have already made, from a file, a pipe or Python arrays. It does
    not load models or watch a live system. To log or plot its figures elsewhere, use “metrics-tutor
    explain FILE --json”.

- asked: |
    Can I add a metric of my own?
    can i define my own formula
    we use a metric you dont have
    how do i add the threat score
    can it teach a measure from my field
    May I extend the set of measures?
    Can I add a custom metric?
  answer: >-
    In a bank of your own, give its formula in metrics.yaml. It is then marked and diagnosed like
    the others, and “--bank PATH” adds it to a report. docs/bank-reference.md has the keys.

- asked: |
    How do learners sign in to a class?
    do they need passwords
    can they use their university login
    how do i enrol people
    a student has lost their code
    How is the roster managed?
    Does it support SSO?
    Do students need to make accounts?
    Can I upload my class list?
    Can I divide the class into tutorial groups?
  answer: >-
    Each learner has a personal code, and there is no single sign-on. Upload a CSV of names, ids,
    emails and groups under Roster, or let them join with the class code. Under Learners, you can
    reissue a code or change someone's groups.

- asked: |
    Is there a web API?
    can i build a bot on this
    is there an http endpoint
    can i put my own front end on it
    can i hook it up to discord
    Can another system talk to the server?
    Is there a REST API for a Slack bot?
  answer: >-
    The class server, “metrics-tutor serve”, has a JSON API for joining and chatting, which a bot
    can use. docs/api.md has the routes and an example.

- asked: |
    How do I explain these ideas to someone else?
    how do i put this to my boss
    how do i say this without jargon
    stakeholders dont get these metrics
    how would i explain it to my mum
    How might one present this to a lay audience?
    I need to explain this to a non-technical PM
  answer: >-
    Use counts and the story's own words: “of every 100 that we flag, so many are real”. Then say
    what each kind of error costs. “analogy” gives an everyday comparison to borrow.

- asked: |
    How do I choose a metric for my own work?
    what should i measure for my model
    which metric for my dissertation
    what should my team be reporting
    how do i pick the right one for my use case
    How should students choose a measure for their projects?
    Which metric should I use for my project?
  answer: >-
    Start from the decision that the model feeds, and from what each kind of error costs. Pick a
    metric that notices the costly one, and compare it with a simple baseline. “practice choosing”
    gives you cases to try.

- asked: |
    What does a class server need?
    will it handle 300 students
    what hardware do i need to host it
    which port do i open
    can i run it from my laptop
    What infrastructure is required?
    How many students can it cope with at once?
    Does our IT department need to set anything up?
  answer: >-
    It needs one computer that the learners can reach, on port 8000 by default. One worker has been
    measured with 2,000 simulated learners. Staff pages open only on that computer or over HTTPS,
    unless you allow otherwise. See docs/class.md.

- asked: |
    Can I change the course itself?
    can i drop the lessons i dont teach
    can i replace a lesson with my own
    can i use only my own material
    can i mix my lessons with yours
    May I adapt the course to my syllabus?
    Can I edit the wording of a lesson?
    Can I remove or reorder lessons for my module?
    Could I use it for a subject other than metrics?
    Can the lessons be resequenced to suit my module?
  answer: >-
    A bank of your own has only your lessons, in your order, and can hold plain questions on any
    subject. With “extends: yes” it keeps the built-in ones too, and a lesson of yours replaces one
    with the same id. See docs/bank-reference.md.

- asked: |
    How secure is an exam set with this?
    cant they just look up the answers
    could they use the tutor to solve it
    are the keys hidden from students
    can someone sit it twice under another name
    What safeguards are there against misconduct?
    How do I stop students from cheating?
    Could students see the exam questions in practice beforehand?
  answer: >-
    Keys stay on the server, and generated questions get new numbers on each paper. Questions that
    your quiz picks by tag or id stay out of practice until its feedback is out. Use a roster, and
    supervise an exam that matters, as outside tools can solve it.

- asked: |
    How do deadlines and extensions work?
    can i give one student longer
    what if homework comes in late
    can i arrange a make-up sitting
    is there a late penalty
    How are reasonable adjustments made?
    What happens to late work?
    One student is entitled to extra time. Can that be arranged?
  answer: >-
    Homework points won between Due and Closes count for 50%, unless you change that. “Other terms”,
    on the work's page, gives a learner or a group other dates or more minutes.

- asked: |
    Can I bring in questions that I already have?
    can i import from moodle
    i have a gift file
    can it read my old quiz
    convert my questions to your format?
    Must I retype my existing questions?
    Can I import my existing question bank?
  answer: >-
    In the shell, “metrics-tutor bank import FILE --output my-bank” reads Moodle XML, GIFT or Aiken.
    It lists anything that it could not carry over. See docs/lms.md.

- asked: |
    Can an instructor change marks?
    can i regrade after fixing a question
    can i drop a bad question from the exam
    can i give marks by hand
    a student disputes their score
    How are marking errors put right?
    Can I override a mark?
    What if I find a wrong key after the exam?
  answer: >-
    On the work's page, a score leads to the paper, where you can give points with a comment. “Void”
    drops a question. To mend a key, edit the bank, restart and choose “Regrade”. Each change is
    logged.

- asked: |
    Can other staff help to run my class?
    can i add a ta
    can a colleague see the results
    can someone else do the marking
    are there staff roles
    May my demonstrators have their own access?
    Can my teaching assistants have access?
  answer: >-
    Under Staff, give each assistant a link. Assistants can see and mark work, but cannot set it or
    change who is in the class.

- asked: |
    What does a class server hold about learners?
    is student data sent to a third party
    can i remove someone completely
    what do i tell our data protection officer
    where is the class data kept
    What personal data are processed?
    Is it compliant with GDPR?
    What does it store about each student?
    Can I delete a student's data?
  answer: >-
    It holds their roster details, answers, place and marks, in a database that you run. Learners
    are told what staff can see, and you can remove one with all their data. Whether that meets your
    rules is for your institution to judge.

- asked: |
    How do I check questions before I set them?
    can i see the keys as an instructor
    how do i test my bank
    can i see what feedback they will get
    is there a linter for my questions
    May I inspect the questions in advance?
    Can I preview the questions with their solutions?
  answer: >-
    In the shell, “metrics-tutor bank preview my-bank” shows each of that bank's questions beside
    its key and its mistakes. “metrics-tutor bank check my-bank” plays many variants, and lists the
    faults.

- asked: |
    Can my questions have formulas, tables and pictures?
    does it support latex in questions
    can i add an image to a question
    can i use markdown
    can i include a diagram
    How is mathematical notation written in a bank?
    Can I put formulas and pictures in my questions?
  answer: >-
    A bank's texts take Markdown tables, LaTeX formulas and pictures. A terminal writes out a
    formula in plain text, and shows only a picture's description. See docs/bank-reference.md.

- asked: |
    Can I set a quiz's points, time and pass mark?
    can i make some questions worth more
    how do i change the time limit
    can i choose how many questions
    where do i configure the quiz
    How is the weighting of a paper specified?
    Can I set the pass mark and the weighting?
  answer: >-
    A quiz in your own bank has “minutes” and “pass_mark”, and each of its parts has “questions” and
    “points”. docs/authoring.md has an example.

- asked: |
    Can I message anyone through the tutor?
    can you tell my teacher im stuck
    can i post an announcement
    is there a class forum
    can i talk to a human here
    Does it send reminders to students?
    Can I send a message to my students through it?
  answer: >-
    There are no messages, announcements or emails, so use your usual channel. Staff can leave a
    comment on a mark.

- asked: |
    How do I back up a class?
    what if the server dies
    can i move the class to another machine
    how do i restore class.db
    how do i keep a copy of the marks
    What is the procedure for backups?
    How do I back up the class's work?
  answer: >-
    With SQLite, run “sqlite3 class.db ".backup backup.db"”, which is safe while serving, and keep
    the bank with it. Do not just copy the file. docs/class.md covers restoring, and PostgreSQL.

- asked: |
    What are significant digits?
    what does 3 sf mean
    sig figs vs decimal places
    do the zeros at the front count
    is 0.5 the same as 0.500
    How are significant figures counted?
    what are significant digits
    is that the same as decimal places
    do zeros at the end matter
  answer: >-
    Count them from the first digit that is not zero: 0.041862 to three significant digits is
    0.0419. Decimal places are counted from the point, so to three of those it is 0.042. Zeros at
    the end of a decimal do not change its value.

- asked: |
    What do I do with a decimal that never ends?
    the digits go on forever
    its a recurring decimal
    i get 0.33333
    how do i type point three repeating
    How should a non-terminating decimal be given?
    my calculator shows 0.6666666
  answer: >-
    Round it to the digits that the question asks for, or type the fraction itself, which is exact.

- asked: |
    What does the e in a number like 4e-3 mean?
    what is scientific notation
    whats times ten to the minus 3
    my answer has an e in it
    what is standard form
    How does one read exponent notation?
    my calculator says e-3 at the end
  answer: >-
    It says how far to move the decimal point. 4e-3 is 4 × 10^−3, or 0.004, and 4e3 is 4,000. You
    can type it in either way.

- asked: |
    How do I simplify a fraction?
    what are lowest terms
    how do you cancel down
    are 6/32 and 3/16 the same
    why does your fraction look different from mine
    How is a fraction reduced?
    how do i simplify a fraction
  answer: >-
    Divide the top and the bottom by the same number: 6/32 is 3/16. The value is the same, so I
    accept either.

- asked: |
    What are a median and a percentile?
    how do i find the middle value
    median vs mean
    what does 90th percentile mean
    whats a quartile
    Could you define the median?
    whats a median
    What's a percentile?
  answer: >-
    Put the numbers in order. The median is the middle one: for 11, 14 and 26, it is 14. The 90th
    percentile is the value with about 90% of the numbers below it.

- asked: |
    What is a weighted mean?
    how do weights work in an average
    what does weighting mean
    how do i average when some count more
    what does expected mean in maths
    How is an expectation calculated?
    whats a weighted average
    What's an expected value?
  answer: >-
    Multiply each number by its weight, add those, and divide by the sum of the weights. So 10 with
    weight 3 and 22 with weight 1 give 52 / 4 = 13. An expected value is a mean whose weights are
    the chances.

- asked: |
    What are ratios and odds?
    what does 3 to 1 mean
    what does the colon between numbers mean
    are odds the same as chance
    how do i turn odds into a probability
    How does a ratio differ from a proportion?
    whats a ratio
    what are odds
  answer: >-
    A ratio compares two amounts by dividing one by the other. Odds are the ratio of the cases for
    to the cases against. Odds of 3 to 13 mean 3 in every 16, which is a chance of 3/16.

- asked: |
    What is a logarithm?
    what does ln mean
    i never did logs
    which base do i use
    how do i type a log
    Could you remind me how logarithms work?
    whats a log
    Natural log or base 2?
  answer: >-
    It is the power that a base must be raised to, to give your number: 2^5 is 32, so log₂ 32 is 5.
    Use the base that the question names. ln has the base e, about 2.718. For base 2, type ln(32) /
    ln(2).

- asked: |
    What do the maths symbols mean?
    what is ≈
    what does Σ mean
    what are the vertical bars for
    what does P( ) stand for
    I do not recognise this notation.
    what does the wavy equals mean
    what is the big E looking symbol
    what do the straight lines round a number mean
    what does the line in P(A|B) mean
    is the x a times or a letter
  answer: >-
    × is times, and ≈ is “about equal to”. Σ means “add them all up”. Bars round a number, as in
    |−4|, drop its minus sign. P(A | B) is the chance of A, given that B is true.

- asked: |
    What do the signs for greater and less mean?
    which way does < go
    what is ≥
    what does at most mean
    does above include equal
    How are the inequality signs read?
    what does the line under the > mean
    i mix up greater than and less than
    does at least include the number itself
  answer: >-
    The wide end faces the larger number: 7 > 4, and 4 < 7. “At least”, or ≥, includes the number
    itself, and so does “at most”, or ≤. “Above” and “below” do not.

- asked: |
    How do I rearrange a formula?
    how do i solve for x
    how do i get the unknown on its own
    how do i work backwards from a fraction
    i cant move things across the equals
    How does one change the subject of a formula?
    how do i rearrange this
  answer: >-
    Do the same thing to both sides, until the unknown stands alone. If a = b / c, then b = a × c,
    and c = b / a. Put your result back in to check it.

- asked: |
    Which way do rows, columns and axes run?
    do rows go across
    is a column up and down
    which one is the y axis
    how do i read a point off a graph
    Which axis is the horizontal one?
    which is the row and which is the column
    which axis is x
  answer: >-
    A row runs across, and a column runs down. On a graph, the x axis runs across and the y axis
    runs up. A point is written with its x first.

- asked: |
    What do words like sum, product and difference mean?
    what is a product in maths
    does difference mean subtract
    what does total mean
    what is an inverse
    Could you define these arithmetical terms?
    what does sum mean
    what does difference mean
    whats a reciprocal
  answer: >-
    A sum or total comes from adding, a difference from subtracting, and a product from multiplying.
    A number's reciprocal is 1 divided by it. I also say “sum” for any piece of arithmetic.

- asked: |
    What other kinds of mean are there?
    how many types of average are there
    arithmetic vs geometric vs harmonic
    why isnt there just one average
    how do you do a geometric mean
    How do the three classical means compare?
    What's a harmonic mean again?
    What's a geometric mean?
  answer: >-
    For two numbers, the plain mean is (a + b) / 2, the geometric mean is √(a × b), and the harmonic
    mean is 2 × a × b / (a + b). The last two lean towards the smaller number, the harmonic one
    most.

- asked: |
    What are variance and standard deviation?
    what does spread mean
    whats std
    what is sigma
    how do you measure how spread out numbers are
    Could you define the standard deviation?
    Remind me what variance is
  answer: >-
    They measure how spread out numbers are. The variance is the mean squared distance from their
    mean. The standard deviation is its square root, so it is in the numbers' own units.

- asked: |
    What does independent mean?
    what are independent events
    when can i multiply two chances
    what does iid mean
    is independent the same as unrelated
    How is statistical independence defined?
    What does independent mean, precisely?
  answer: >-
    Two things are independent if knowing one tells you nothing about the other, like two coin
    tosses. Only then is the chance of both simply their two chances multiplied.

- asked: |
    Is there help for someone who struggles with arithmetic?
    can you teach me fractions first
    is there a maths refresher
    my class cant do percentages
    do you cover the basic maths
    Is any remedial support provided?
    My students are weak at fractions. Is there any support for that?
  answer: >-
    Learners can ask about fractions, percentages or rounding at any point. They can also type a sum
    as their answer, and I do the arithmetic. “walk” takes a question one piece at a time.

- asked: |
    I am fed up with this.
    this is doing my head in
    ugh
    i dont even want to be here
    this tutor is rubbish
    I am losing patience.
    i hate this
    im only here because my teacher made me
    youre useless
    youre annoying
  answer: >-
    I am sorry that it is going badly. “show” works a question out, “skip” leaves it, and “menu”
    offers something else. Or take a break, as your place is saved.

- asked: |
    I find it hard to read or to concentrate.
    the numbers swim around
    i keep losing focus
    im dyslexic, any tips
    i keep getting distracted
    I have a specific learning difficulty.
    i cant concentrate
    i have dyslexia
    i have dyscalculia so numbers are hard
    i have adhd and cant read long stuff
  answer: >-
    Go at your own pace, as lessons have no clock. “walk” gives one small piece at a time, and I can
    do all the arithmetic. In a browser, you can zoom the text. For a class exam, ask your
    instructor about extra time.

- asked: |
    I can follow it, but I cannot do it alone.
    it makes sense until i try it
    i can only do it with hints
    i never know how to start
    fine with examples, lost without
    I recognise the method, but cannot reproduce it.
    i get it when you explain but not on my own
  answer: >-
    That is a normal stage. Watch one with “example”, do one with “walk”, and then try one with no
    help. Start each by saying in words what is being asked.

- asked: |
    Sorry to be a bother.
    sorry for asking so much
    this is probably a stupid question
    sorry i snapped
    apologies, dumb one coming
    Forgive me for labouring the point.
    sorry for all the dumb questions
    sorry i was rude
  answer: >-
    There is no need to be sorry. Ask as much as you like, since questions never count against you.

- asked: |
    I am pleased with that.
    yay
    i did it
    im on a roll
    got it first time
    That went rather well.
    finally got one right
    yes three in a row
    i think im getting the hang of it
    i knew that
    i passed my test
  answer: >-
    Well done. Carry on when you are ready, and type “review” in a few days to help it stick.

- asked: |
    I am back after a while, and rusty.
    its been ages
    where were we
    i used to know this
    havent touched this in months
    I am returning to this after some time.
    ok im back
    Bit rusty, it's been a while since uni
    I must confess that I had forgotten this myself.
  answer: >-
    Welcome back. “repeat” shows where we were. “review” asks about what is due, and “check” finds
    out how much has stayed with you.

- asked: |
    I am not convinced.
    that cant be right
    i still disagree
    prove it
    sounds wrong to me
    I remain unpersuaded.
    i dont believe you
    ok if you say so
    Not convinced, but let's go on
  answer: >-
    Put your doubt as one short claim, such as “can F1 be higher than both?”, and I will test it on
    actual matrices if I can. “why” and “example” show the reasoning again.

- asked: |
    Wish me luck!
    my exam is in an hour, here goes
    off to my test now
    fingers crossed for tomorrow
    interview time, going in
    I am about to sit the paper.
    wish me luck
  answer: >-
    Good luck. Read the labels on any table first, and check which class is positive.

- asked: |
    Can we just chat for a moment?
    know any jokes
    hows your day going
    do you have feelings
    what do you do for fun
    Do you ever tire of teaching?
    tell me a joke
    how are you today
    whats your favourite metric
    do you get bored of this
    can you say something nice
  answer: >-
    I am a program, so my day is all fractions, and I never tire of them. I am glad that you are
    here. Carry on whenever you like.

- asked: |
    This reminds me of my own work.
    we have this exact problem
    my team gets this wrong
    i should go and check our dashboard
    this happened on my last project
    I have met this in my own research.
    I've been reporting this wrong for years
    We got burned by exactly this at work
  answer: >-
    It may be worth a second look at your own figures. In the shell, “metrics-tutor explain FILE”
    reports on your predictions, and points out what deserves attention.

- asked: |
    All right, then.
    fair point
    ok i can accept that
    makes sense i suppose
    noted
    Very well.
    Fair enough
  answer: >-
    Good. Carry on when you are ready.

- asked: |
    This would be useful for my students.
    my class finds this bit hard
    im stealing this for my slides
    my students get this wrong every year
    i should show this to my juniors
    I may use that example in my teaching.
    I shall borrow that for my lecture.
    My students always stumble at exactly this point.
  answer: >-
    To see how they fare on it, “metrics-tutor serve” lets you set a lesson, and shows the class's
    main misconceptions. “metrics-tutor bank export --format worksheet --output sheet.html” makes a
    worksheet.

- asked: |
    I am only trying the tutor out.
    just testing you
    im evaluating this for my course
    i wanted to see what you do with a wrong answer
    kicking the tyres
    I am reviewing this on behalf of my department.
    I am a lecturer, and am only trying this out.
    I answered wrongly on purpose, to see the feedback.
  answer: >-
    Go ahead: try a wrong method, or paste a problem of your own. On your own computer,
    “metrics-tutor --profile trial” keeps such answers apart from your real progress.
