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
  answer: >-
    I am a program that knows just this subject. No generative model writes my replies as we talk: I
    pick from written ones, and work every number out exactly.

- asked: |
    Could you be wrong?
    do you ever make mistakes
    can i trust you
    how do i know youre right
    do you hallucinate
    has the answer key been checked against sklearn
    How reliable is the tutor? I would not want it misleading my students.
    are you sure about that
  answer: >-
    The arithmetic is exact, and the generated questions' keys are tested against scikit-learn and
    SciPy. But I can misread your words, so check what I say back, and put it another way if I have.

- asked: |
    How do you mark my answers?
    how do you know my answer is wrong
    how did you know what i did
    how can you tell which mistake i made
    how does the grader work, string match or tolerance
    are you just comparing with a stored key
    On what basis does the system diagnose a student's error?
    did you read my mind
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
  answer: >-
    Your answers and your place are saved in one file, progress.db, on your own computer, and sent
    nowhere. If you joined a class, they are kept on the class's server instead.

- asked: |
    Is my progress saved?
    will i lose my place if i close this
    can i stop and carry on tomorrow
    do i have to finish this today
    do i need to save
    does state persist between sessions
    If a student is interrupted, can they resume where they left off?
    my battery is dying, will i have to start again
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
  answer: >-
    I only know English, I am afraid. Short, plain lines work best, and numbers and sums need no
    words. Type “simpler” for an easier wording, or ask what any word means.

- asked: |
    Can I make the screen easier to read?
    the text is too small
    the colours hurt my eyes
    im colour blind
    is there a light theme or dark mode
    does it work with a screen reader
    Is it accessible to a visually impaired student?
    im dyslexic and this is hard to read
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
  answer: >-
    The built-in course has 27 lessons, each with only a handful of questions, and the first eight
    are the core. The time depends on your pace. Type “menu” to see them all.

- asked: |
    What does the course cover?
    what will i learn
    whats this all about
    what topics are in here
    does it get to roc, calibration and ranking
    whats the scope
    May I see the syllabus and its learning outcomes?
    is it only precision and recall
  answer: >-
    It starts with the confusion matrix, accuracy, precision, recall and F1. Then come base rates,
    costs, several classes, thresholds, curves and calibration, and further topics such as
    intervals, ranking and fairness. Type “menu” for the list.

- asked: |
    Must I take the lessons in order?
    do i have to do them all
    can i do them in any order
    which lessons actually matter
    are later modules locked until i finish this
    whats the minimum i need
    Can the lessons be resequenced to suit my module?
    why is it taught in this order
  answer: >-
    Every lesson is open, in any order, though later ones build on earlier ones. The first eight are
    the core. Type “menu” to pick one.

- asked: |
    Can I skip ahead past what I know?
    i did all this last year
    can we get to the good stuff
    i dont need the basics
    i do ml for a living, fast forward please
    can i test out of the intro material
    Can stronger students bypass the introductory lessons?
    is there a fast track
  answer: >-
    Type “check”: after ten questions at most, I start you in the right place. Or type “menu” and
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
  answer: >-
    Type “learn” and the topic, as in “learn roc” or “learn calibration”. “menu” lists every lesson.
    Your place in an unfinished lesson is kept.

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
    Each lesson ends by naming the next, and “menu” lists them all in order. “progress” suggests the
    best next step for you.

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
  answer: >-
    It rests on first tries without help. A skill needs several right answers, in at least two
    stories, the last outside a lesson or on a later day. Type “progress” to see where you stand.

- asked: |
    Does the tutor adapt to me?
    do the questions get harder
    does everyone get the same questions
    does it change if i do badly
    is the difficulty adaptive
    are the questions random
    Is the sequence personalised to each student's performance?
    will it get easier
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
  answer: >-
    For the core you need only count, add, multiply and divide, and I can do the sums. You need no
    programming. The hard part is choosing what to divide by, and we practise that.

- asked: |
    Do I have to memorise the formulas?
    should i learn these by heart
    how do i remember all this
    there are too many formulas
    which ones do i need to know
    cant i just look them up when needed
    Should students be expected to reproduce the formulae from memory?
    ill never remember that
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
  answer: >-
    Type “quiz interview” for nine questions in 15 minutes, across the subject. Two are to be
    explained in your own words, and come with model answers afterwards.

- asked: |
    Where can I read more?
    is there a book for this
    any videos
    can you recommend a website
    got links or papers
    where are the docs
    Is there a reading list or a set textbook?
    what are your sources
  answer: >-
    I have no reading list or videos. The scikit-learn user guide has a good chapter on metrics and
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
  answer: >-
    Commands and option letters work in capitals or not, and need no quote marks. I can mend most
    small typos in words. Take care with numbers, which I cannot mend.

- asked: |
    I typed the wrong thing by accident.
    oops typo
    i hit enter too soon
    i meant to put something else
    fat fingered that
    pressed the wrong key
    That was a slip of the keyboard rather than of understanding.
    can you not count that one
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
  answer: >-
    The stories are made up for practice, and most of the numbers are drawn afresh each time. Every
    answer is worked out exactly from them.

- asked: |
    Why have the numbers changed?
    why are the numbers different now
    these arent the same as last time
    it was a different table a minute ago
    my friend has different numbers
    values changed when i went back, are they randomised
    do i use the old numbers or the new ones
    The figures differ from those I saw previously. Is that intended?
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
    You need no special knowledge. The question gives what you need, and everyday sense does the
    rest. Ask me about any word that is new.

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
  answer: >-
    Totals and answers are computed, so check the labels first, and allow for rounded figures.
    “calc” can test a sum. Wording can be at fault, so if it still looks wrong, tell your instructor
    or whoever gave you the tutor.

- asked: |
    I cannot see the picture or the table.
    theres no graph on my screen
    what picture
    the table is all jumbled
    the plot isnt rendering
    i just get weird boxes and symbols
    The diagram is cut off on my display.
    the columns dont line up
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
  answer: >-
    Take it as it is written, and read it to the end. Some questions do test a common mix-up, but
    none needs a hidden trick. If you have a reason for your answer, try it.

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
  answer: >-
    Sorry about that. Tell me which word or number is unclear, or type “simpler” for another
    wording. “example” shows a similar question being worked.

- asked: |
    My course uses different names for these.
    my teacher calls it something else
    our notes use other symbols
    thats not how my lecturer wrote it
    my textbook has a different formula
    we use other terminology at work
    The notation differs from that of my own lectures.
    which name should i use in my exam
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
  answer: >-
    In the shell, run “metrics-tutor bank export --format worksheet --quiz core --output
    sheet.html”, and print it from a browser. It also writes sheet-key.html, with the working. Use
    “--skill recall” in place of the quiz for one skill.

- asked: |
    Can I make several versions of an exam?
    can each student get different numbers
    how do i stop them copying
    i need a version a and b
    generate n randomised variants
    I require parallel papers of the same form for a resit.
    Can you produce variants of this question for an examination?
    same test with other figures for each row of the hall
  answer: >-
    For paper, run “metrics-tutor bank export --format worksheet --quiz core --variants 3 --output
    exam.html”, which also writes the keys. With “metrics-tutor serve”, each student's exam has the
    same kinds of question, with its own numbers.

- asked: |
    Can I use this with my class?
    can i use this with my students
    i am a lecturer
    im a teacher, how do i set it up
    can we host this for the whole team
    is there a multi user server
    How would I enrol a cohort of two hundred?
    Would this suit a first-year laboratory session?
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
  answer: >-
    “metrics-tutor bank export --format moodle --output questions.xml” writes a file to import.
    “gift” and “qti” are the other formats; qti is meant for Canvas, but has not been tried there.
    There is no live link to an LMS.

- asked: |
    Can I write my own questions?
    can i add a question
    can i edit the wording of a lesson
    how do i make my own quiz
    whats the authoring format, yaml?
    can i add a custom metric or scenario
    I should like to adapt the content to my own module.
    Can I import my existing question bank?
  answer: >-
    In the shell, “metrics-tutor bank new my-bank” starts a bank of your own stories, questions,
    lessons and quizzes, in YAML. “metrics-tutor bank import” brings in Moodle XML, GIFT or Aiken.
    docs/authoring.md takes you through it.

- asked: |
    Is there a marking scheme?
    how would you mark this in an exam
    do you give method marks
    how many marks would this be worth
    is there a rubric
    Is credit given for an error carried forward?
    How should I allocate partial credit for this question?
    what would an examiner look for
  answer: >-
    In my quizzes, a question's points are shared equally among its steps, and a step that follows
    rightly from an earlier slip normally gets credit. An exported worksheet's key gives the working
    and the likeliest wrong numbers.

- asked: |
    Are there slides or lecture notes?
    can i get this as a powerpoint
    can i download the lesson
    is there a written version to read
    can i save a transcript of this chat
    export the lesson text to markdown?
    I should like to project this in a lecture.
    Are teaching notes or a lesson plan provided?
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
  answer: >-
    Each lesson ends with a short recap of its main points. Type “sheet” for one page of the main
    formulas and rules, with your own mistakes, or ask me about any one idea.

- asked: |
    May I cite or reuse this material?
    can i copy this into my notes or essay
    who made this
    how do i reference you
    whats the licence, is it open source
    can we use it commercially
    May I reproduce these examples in my own lectures?
    who is the author and who holds the copyright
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
  answer: >-
    Start with a seed, as in “metrics-tutor learn recall --seed 1”. One seed gives the same
    questions, though practice also adapts to the answers given so far. It works for exports too.

- asked: |
    Is there evidence that this tutor works?
    will this actually help me learn
    does this way of learning work
    has it been tested on real students
    any efficacy data
    is the learner model validated
    Has its effect on attainment been evaluated?
    is this better than reading a book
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
  answer: >-
    It needs named columns: the true outcome, and a predicted class or a score. CSV, TSV, JSON and
    Parquet all work, and Excel with an extra install. If the names are not recognised, give them
    with “--actual”, “--predicted” or “--score”.

- asked: |
    Can I type in a problem or matrix of my own?
    can you help with my coursework question
    i have a question from my worksheet
    can i give you my own counts
    can i paste a classification report
    i have a confusion matrix from work
    May I enter an exercise from our textbook?
    can we do it with my figures instead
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
  answer: >-
    That is all right, as the lessons teach it from the start. Ask me about any new word, or type
    “example” to watch one being done. “menu” lists the lessons.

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
    The models here are made up, and some are poor on purpose, to show what a number can hide.
    Whether this one is depends on its figures and its job.

- asked: |
    This does not seem realistic.
    real life isnt like that
    nobody has numbers that neat
    thats a made up situation
    toy example, production is messier
    real labels are noisy
    The scenario strikes me as rather contrived.
    that would never happen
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
  answer: >-
    Trying it yourself shows us both what has gone in. You are never stuck, though: “example” works
    a similar one, “show” works this one, and you can ask me to explain any idea.
