# Ways to make a request, to chat, and to ask about the display. They are model-written.
# A line that is one of these, but for its `politeness`, is taken at its word. They also teach the
# classifier, for lines that are only like them. `(a|b|)` is a, b or nothing. SUBJECT is the name of
# a skill or a lesson, and NUMBER is a number. Where two share a phrasing, the first that the
# learner's activity allows takes it.

# What makes a request polite or offhand, and leaves it the same request.
politeness:
  # Left out wherever they stand.
  anywhere: >-
    a an the some any actually ah er erm even haha hm hmm honestly just kinda little lol maybe perhaps oh please pls plz pretty quite really
    slightly sorry totally tutor ugh uh um very completely bro man dude mate ok okay kindly tho though tbh quick quickly possibly simply
  # Ways to ask, which stand before a request. A clause may start at one without a comma.
  asking: >-
    (can|could|may|shall|might) (i|we), (can|could|would) you, (do|would) you mind (if i|if we|), is it (possible|alright) (to|if i|if we),
    would it be possible to, (do you think|i wonder if|i was wondering if) (i|we|you) (can|could), how about (we|), why do not we,
    let (us|is|me), lets, lemme, (i|we) (want|need|would like|would love|should like|would prefer|wish) (to|), (i|we|) wanna, i would rather, gimme
  intending: i will, i am going to, i am gonna
  # Other words before a request, and after one.
  before: bit, so, well, wait, hang on, hold on, and, but, now, then, right, alright, yeah, hey, i think, i am, i, (give|get) me, have, get, want, need, try to, time to
  after: bit, now, then, here, for me, for us, instead, again, already, first, thanks, thank you, if (possible|you can|you do not mind|i may), for now, at all

# A sum is worked out, and not marked, if it follows `asking` or `please`, with or without one of
# the `verbs`, or follows such a verb alone, or has `wanting` after it.
sums:
  asking: what is, how much is, what does, what do (i|you) get (for|from|if i|if you|when i|when you), how (do i|to)
  please: (can|could|would|will) you (do|tell me|give me|), (please|pls|plz|kindly) (do|), (would|do) you mind (doing|), help me, how (do i|to) do
  verbs: (work out|calculate|calc|compute|crunch|evaluate|figure out) (this|the sum|for me|)
  wanting: please, pls, plz, for me, (is|equals|makes) (what|how much), (can|could) you (work|figure) (it|that) out
  # The words of a sum that may stand before its first number, and what else may follow its last.
  starting: divide dividing multiply multiplying add adding subtract take square root sqrt ln log of half twice sum product up
  trailing: >-
    thanks, thank you, again, then, as a (decimal|percentage|percent), in decimals, (come|work out) (to|as|at), (equal|make|give), is, exactly, roughly, on it is own, in total,
    to (1|2|3|4|one|two|three|four|) (dp|decimals|places|decimal places)

# Other names for a command that is typed alone, or before its argument.
aliases: {practise: practice, lesson: learn, lessons: menu, calculate: calc, previous: back, prev: back, exit: quit, "?": help}

# What may stand before an answer that is only being asked about.
why_not: >-
  why not, why (is|can|would|should) not (it|the answer) (be|), why (is|can|would|should) (it|the answer) not (be|), what is wrong with,
  how come (not|it is not), why (is|was), what about option, why can not i (pick|choose|say), why would (it|) not be, what makes

# `the other one`, after either of these.
pairs:
  - [precision, recall]
  - [specificity, sensitivity]
  - [npv, ppv]
  - [false positive, false negative]
  - [true positive, true negative]
  - [false positive rate, false negative rate]
  - [roc curve, precision recall curve]
  - [mcc, kappa]
  - [accuracy, balanced accuracy]
  - [f1, f beta]

requests:
  # On a paper, and in the explorer.
  question: >-
    (go to|goto|go back to|back to|skip to|jump to|go|back|change|see|show|return to|look at|explain|open|) (question|q) NUMBER,
    (change|fix|redo|edit|correct|check) (my|the) answer (to|for|on|in) (question|q|number|) NUMBER, (go to|go back to|back to|go|back) NUMBER,
    (why|what) (is|was|about) (question|q) NUMBER (wrong|), why did i get (question|q|number) NUMBER wrong
  submit: submit (the|my|) (quiz|paper|exam|answers|test|), hand (it|the quiz|the paper|the exam|my paper|) in, turn it in, send it (in|off)
  finish: >-
    (finish|end) (the|) (quiz|exam|paper|test|), (i am|i have|all|) (done|finished), go to the end, that is all of them
  retry: retry, redo, (retry|redo|practise|practice|try) (my|the) (mistakes|wrong ones|ones i missed), try them again
  check_dial: check, check (it|this|this one), done, submit, this, this one, this threshold, that one, lock it in
  cheapest: cheapest, (find|show|go to|what is) the cheapest (threshold|one|), lowest cost, minimise the cost
  reset: reset, reset (it|the dials|everything), start (over|again), put it back, back to the start
  undo: undo (that|it|this|the last move|my last move|), revert (that|it|), take that back
  close: >-
    back, next, done, close, leave, go back, (close|leave|exit|quit) (the explorer|this|this screen|this view), close it,
    (go|take me|get|) back to (the|my) (lesson|question|questions|course|practice), (i am|) (done|finished) (playing|exploring|here|with this|with the explorer|),
    (how do i|) get (me|) out of (this|here|the explorer|this screen), how do i (leave|close|exit|go back|get back|get out) (this|the explorer|),
    (that is|) enough (playing|exploring|of this|of the explorer|of the sliders), stop (playing|exploring)

  # In reply to the tutor.
  first: first, (the|) (first|former) (one|), 1st
  second: second, (the|) (second|latter) (one|), 2nd
  keep: keep, keep (it|that), (yes|) (it|that) (was|is) my answer
  other: (and|what about|how about|what is|now|) the other (one|kind|type|metric|error|way round|), and the opposite, what is (its|the) (opposite|partner|counterpart)
  "yes": "yes, yeah, yep, yup, ya, y, sure, yes please, yes it is, exactly, that is (it|right|what i meant), correct, i did, i do, uh huh"
  "no": "no, nope, nah, n, no thanks, not really, neither, neither of (them|those), not that, that is not what i (meant|asked|said)"

  chosen: >-
    why (this|that|the same) (question|one), why (are you|do you keep) asking (me|) (this|that) (question|), why am i (getting|seeing|being asked) this (question|),
    why did you (pick|choose) this (question|one|), how (do you|did you) (pick|choose) (the|) questions, how are the questions (chosen|picked)
  why: >-
    (why|for what reason) (is|was|) my (result|answer|response|number) (is|was|) (refused|rejected|not accepted|not valid|not good),
    why, why not, how come, why is (that|this|it|mine|my answer) (wrong|incorrect|not right|marked wrong),
    why is not (that|it|mine|my answer) (right|correct), (what|where) did i (do|go|get) wrong, what (went|is) wrong,
    what is wrong with (mine|my answer|my working|that), what (was|is) my (mistake|error),
    (explain|show me|point out|tell me) (my|the) (mistake|error),
    i do not (see|get|understand|know) (why|how) (that|it|mine) is wrong, i do not see what i did wrong,
    (explain|tell me) why, where did i (mess|slip|screw) up, explain where i (went wrong|slipped up),
    i (thought|think) (mine|that|it) (was|is) right, are you sure, that is wrong, you are wrong, i disagree,
    that is what i (said|typed|wrote|put), how come that is not (it|right), how is that wrong, what did i miss,
    why did i get (it|that) wrong, why (was|did) (that|it) not (accepted|work|count), where is my mistake, but why,
    why is that, why though, how so, why is that so, prove it, why did you mark (it|that|me) wrong,
    what was off about my answer, (tell me|what is|give me) the reason (it|that|mine) is (wrong|incorrect),
    what made (it|that) wrong, can you say why, what is the matter with (my answer|mine|that),
    why did that get (rejected|marked down|a cross), how was i (off|wrong), which (bit|part|step) did i get wrong,
    what mistake did i make, i was sure that was (it|right), why is my number not accepted,
    kindly explain why my answer is incorrect, what is my error here, i do not get why you said no,
    can you tell me where i slipped, so what was the problem with it, why does that not count, what did i mess up,
    why no, where has my working gone wrong, i want to know why it was wrong, justify that
  walk: >-
    (walk|take|talk|guide|lead) me through (it|this|the steps|this one|), step by step, (one|a) (step|piece) at a time, break it (down|up) (for me|), break (it|this) into (steps|pieces|parts),
    (go|do it|do this|work) (through it|) (step by step|together|slowly), let us do it together, what is the first step, do it with me,
    (do|take|tackle|go through) (it|this|this one|that) (in|) (bits|pieces|parts|stages|chunks|steps|smaller steps|small steps|baby steps|bit by bit|piece by piece|one step at a time),
    (split|chop|break) (it|this) (up|into smaller steps)
  show: >-
    (tell|show|give) me the (answer|solution|result), just (tell|show) me,
    what is the (right|correct|) (answer|solution), reveal (the|) (answer|solution|it|), (answer|solution) please,
    i give up, give up, i surrender,
    (show|see) (me|) the (full|) (working|workings|work|steps|worked answer|worked solution),
    show me how (it is done|to do it|to solve it|), how is it done, solve it (for me|), do it for me,
    (spill|spoil) (it|the answer), walk me through the (solution|answer), no idea just tell me, put me out of my misery,
    i want to see the answer, just say what it is, just (give|tell) (me|) the number, i can not do it show me,
    let me see the solution, go on then what is it, i quit this one what was it, work it out for me,
    i am done guessing (just|) tell me, what was it (then|meant to be|supposed to be), give it to me, just give it away,
    i fold, i concede, i can not get it what is the answer,
    please (provide|display|state) the (correct|) (answer|solution), what should i have (got|put|typed),
    cough up the answer, you tell me, enough hints just the answer, i throw in the towel, i would rather see it solved,
    answer it yourself, let me have the answer, what does it come to, forget it show me the answer,
    i would like to be shown the solution, how would you have answered it, tell me what to put
  simpler: >-
    (explain|say|put) (it|that|this) (more simply|simpler|in plain english|in plain words|in simpler words|in simple terms|in easier words|in other words),
    explain (it|) like i am (five|5), eli5, (in|) plain english, simpler (please|words|explanation), dumb it down, less jargon, too many big words, that was too complicated, simplify that
  analogy: (any|a) (memory trick|memory aid|mnemonic), (an|another|) analogy, (give me|is there|use|got) (an analogy|a metaphor|a memory aid|a mnemonic|an everyday example|a real life example), (is there|any) (a|) trick to remember (it|that|this), how (do|can) i remember (it|this|that)
  picture: (a|) (picture|diagram|drawing), (draw|sketch|visualise|plot) (it|that|this) (for me|), show (me|it) (as|in|with|) a (picture|diagram), i am a visual (learner|person), show it visually
  again: >-
    i still do not (get|understand|follow) (it|this|that|), still (lost|confused|stuck|not getting it|not clear), explain (it|that|this|) (again|differently|another way), (put|say) (it|that) (another way|differently),
    that did not help, that does not help, rephrase (that|it|), try another way, i do not understand (that|your) explanation
  hint: >-
    (a|another|next|one more|a small|a bigger|) (hint|clue|tip|nudge|pointer),
    (give me|can i have|i need|got|any|show me) (a|another|) (hint|clue|tip|nudge|pointer), (hints|tips|clues),
    help me (out|a bit|a little|with this|start|), i need help, (can|could) you help (me|), (a|) little help,
    i am (so|totally|) (stuck|lost|confused|stumped|struggling), (stuck|lost|confused),
    (no|i have no) (idea|clue) (where to start|what to do|how to start|), idk, dunno, huh, what,
    i do not (know|understand|get it|get this|follow|remember), (i am|) not sure (what to do|how to start|),
    i do not (understand|get) the question,
    i do not know (where to start|what to do|how to do this|how to begin|the formula), this makes no sense,
    (where|how) do i (even|) (start|begin) (with this|this one|), how do i (do|solve|work out|approach|calculate) (this|it) (one|),
    how do i work (this|it) out, what do i do (now|here|first|), what (now|next), now what, what am i (meant|supposed) to do,
    help i do not get this, (what is the|the|) formula, (remind me of|i forgot|i forget|can i have|give me) the formula,
    which (numbers|cells|ones) (do i use|do i need|count), what do i (divide by|type|add),
    what goes on (top|the bottom), where do i look, this is hard,
    do i (add|multiply|divide) or (subtract|add|multiply|divide), do i add them up,
    (point|nudge|push|steer) me in the right direction, throw me a bone, any tips on how to (begin|start),
    (hint|help|clue) (but|) (not|without) the answer, a clue but do not spoil it, get me started, i am drawing a blank,
    my mind is blank, what does the question (want|mean), another clue, one more of those, help, lend me a hand,
    some guidance would be nice, a (little|tiny|gentle|small) (push|nudge|prod|steer),
    give me (a push|a start|a leg up|something to go on|a starting point),
    i have no idea how to (approach|attack|tackle) this, could i (get|have) some (help|guidance|assistance|direction),
    i do not even know what to look at, set me on the right track, a hint would be (nice|good|appreciated),
    (help|guide) me without (giving it away|telling me the answer|spoilers), do not tell me the answer just a hint,
    i am (blanking|clueless|at a loss|going in circles|getting nowhere), i have hit a wall,
    what should i be (looking at|thinking about), can you start me off, give us a hand,
    kindly (give|provide) (a hint|some guidance), what is the trick here, a bit more help than that,
    i need a bigger push, where to begin, i can not figure this (one|) out, i have forgotten how to do these, any advice
  example: >-
    (an|another|a worked|a similar|a different|one more) example,
    (show me|give me|can i see|do) (an|another|a worked|a similar) example (first|),
    (a|another) similar (one|question|problem), (one more|another one|do one) like (this|that|it), same again,
    (try|use) (different|other|new) numbers, do a similar one so i can (watch|copy it|see how),
    show me how you would do one, demonstrate (one|it) (first|), could you do one first so i can copy the method,
    work through a sample problem, do a (practice|sample|demo) one (for me|in front of me|) (first|),
    let me watch you do one, show me one that is (already|) (solved|worked out|done),
    (a|one) (solved|finished|completed|model|sample) (example|problem|one), can i see one (done|worked|solved) (first|),
    (work|go) through a (similar|different|parallel) one (first|), i learn (best|better) (from|by) examples,
    do one with (other|different|made up) numbers (first|), got an example, (illustrate|demonstrate) with an example,
    show me how it goes on another (table|problem), an example would help, may i see a demonstration,
    you do one and then i will, show me a similar case being solved, for example, model one for me
  easier: >-
    (an|something|a bit|make it|go) easier (one|question|),
    (this is|that is|it is|way|) too (hard|difficult|tough|advanced|much for me),
    (something|one|a question) (simpler|more basic|less hard),
    (a|an) (simpler|easy|gentler|basic|beginner) (one|question|problem|exercise),
    (one with|use) (smaller|easier|simpler|nicer) numbers, slow down, too fast, tone it down, (this is|) over my head,
    start with (the basics|something more basic), lower the (difficulty|level), i am a beginner go easy, dial it back,
    less difficult please, (have you got|is there|got) anything (easier|simpler|gentler|less scary),
    (this|it) is (beyond me|above my level|too much), i am not ready for this (one|level),
    (drop|go down|take it down|knock it down) a (level|notch), go easy on me, a warm up (question|one) (first|),
    (these|the) numbers are too (big|large|ugly), (friendlier|rounder|kinder) numbers, ease (up|off) a bit,
    something less (difficult|brutal|demanding|complicated), i would like a (simpler|more basic) (exercise|task),
    baby (steps|level) please, easy mode, back to basics, start me on something small
  harder: >-
    (a|something|make it|go) (harder|tougher|trickier) (one|question|), (this is|that is|way|) too (easy|simple|basic),
    (something|anything|a question|an exercise) more (difficult|challenging|advanced),
    a (hard|tough|difficult|tricky) (one|question|problem), challenge me, (step|crank|ramp|turn) it up, level up,
    i (already know this|know this already), raise the (difficulty|level), give me a real challenge,
    more difficult exercise please, this is trivial, push me a bit more,
    (have you got|is there|got) anything (harder|tougher|meatier), (these|they) are (too easy|trivial|a doddle),
    i could do (this|these) in my sleep, (go up|take it up|kick it up) a (level|notch), hard mode, stretch me,
    make me (think|sweat|work), something (with more bite|less obvious|less trivial|nastier|that makes me think),
    (increase|bump up|up) the difficulty, i would like a more (demanding|advanced) (exercise|task), this is beneath me,
    hit me with your (hardest|toughest), boring give me a tough one, stop going easy on me
  repeat: >-
    (say|ask|show|read|print|display) (that|it|the question|the matrix|the table|the numbers|the story) (again|one more time|once more),
    repeat (that|it|the question|the table|the matrix|yourself|), what was the question (again|), pardon, come again,
    (show|see) (me|) the (matrix|table|numbers|question),
    (put|bring) the (numbers|table|matrix|question) (up again|back|back up), i lost the (table|matrix|question),
    what was the question, (it|the table|the question) (has|) scrolled (away|off|up),
    what (did you say|were you asking|are we doing), where were we, try again, back to the question, reprint the table,
    remind me of the question, (redisplay|reshow|restate|resend|repost|reprint) the (problem|question|table|task),
    what (am i|was i) (being asked|working out|calculating|meant to find) again,
    i (forgot|have forgotten|missed|lost track of) (what you asked|the question),
    (can i|let me) (see|have|read) the (problem|question|table|figures|counts) (again|once more), run that by me again,
    one more time, i can not see the (table|question|numbers) (any more|anymore),
    (pull|bring) up the (table|grid|problem) (again|), what were the (numbers|counts|figures) (again|),
    my screen (cleared|got wiped) show it again, which metric did you (want|ask for) (again|),
    (write|put|send|give) (me|) again the (exercise|question|statement|table), (repeat|restate) the (exercise|statement|task),
    (redo|retry) (mine|my answer), have another (go|try),
    sorry what was the question, kindly repeat the (question|problem)
  skip: >-
    (pass|go|jump|move|change) to (the following|the next|another) (exercise|question|problem|task),
    skip (it|this|this one|this question|that|), pass, pass on this one, (let us|) move (on|along),
    (a|try a|give me a) (different|new|other) (question|one|problem), (do|try|ask|ask me) something else,
    leave (this one|it) (and move on|for now|), i will come back to (it|this|this one) (later|), (do|leave|save) (this|this one|it) (for|until|till|) (later|the end|last), not this one,
    i do not want to (do|answer) this (one|), stop asking me this, not feeling this one, move along to the next,
    forget this one, change the question, (bin|ditch|drop|scrap|dump|lose) this (one|question),
    swap this question for another, next question please,
    (can we|let us|i would like to|i would rather) (skip|leave|pass on|move past|get past) this (one|question|),
    i would rather do (another|a different one), (park|shelve) this (one|) (for now|),
    i am (sick|tired|bored) of this (one|question), get rid of this (one|question), on to the next (one|),
    give me another (one|) instead, not doing this one, nah next, anything but this one,
    kindly proceed to the next question, jump (ahead|to the next one), i will sit this one out,
    switch (questions|to another question), can not be bothered with this one
  back: >-
    (go|step|) back (one|a step|up|a part|), (the|go to the|go back to the|return to the|revisit the|redo the) (previous|last) (question|part|step|one), undo,
    (change|fix|correct|amend) my (last|previous|) answer, (redo|retry) (mine|my answer)
  next: >-
    next (one|question|part|), (ok|) go on (then|), (go|carry|crack) on, continue, keep going, go ahead, (another|one more) (one|question|), more (please|questions), (i am|) ready, proceed, onwards, what (now|next|is next), now what, what do i do (now|next), let us go, thanks next, next thanks, on we go, bring it on
  remaining: >-
    time, time left, how much (longer|time) (is left|do i have|have i got|left|), how long (is left|do i have|do i have left|have i got|have i got left|is this|left|does this take), how many (more|more questions|questions are left|parts are left|are left|minutes are left|to go),
    (are we|am i) (nearly|almost) (done|finished|there) (yet|), when does (it|this) (end|close), how much is left,
    how many (of these|of them|questions|more) (are|are there|do i have|have i got) (left|remaining|to go), how much time (is|is there|do i have|have i got) (left|remaining|), how much time remains, how many questions to go
  review: >-
    review, what is due, (do|start|begin) (my|a|the) (review|revision), what (should|do) i (need to|) review, anything due, (see|list|show) my answers, my answers, what did i (answer|put)
  results: (my|show my|see my) (results|marks|feedback|marked paper) (for the quiz|for the exam|), what did i get on the (quiz|exam)
  homework: (my|show my|any|what is my|do i have|is there any) (homework|assignments|set work), what (is set|have i been set), when is (the|my) (exam|homework|quiz|assignment) (due|)
  progress: >-
    (my|show my|see my|check my|what is my) (progress|stats|score|record|level|mastery) (so far|at the moment|),
    (see|know|consult|view) my (advancement|advance|evolution|results|marks) (until now|so far|), what is my (score|progress) looking like,
    how am i (doing|getting on) (so far|overall|), how did i do, what have i (learned|learnt|mastered),
    which (topics|skills) have i (mastered|done|finished), am i (improving|getting better|doing ok|any good),
    how many (have i got|did i get) (right|correct|wrong) (so far|today|),
    (what are|show) my (weak spots|weaknesses|weak areas), what am i (bad|weak|good) at, where do i stand,
    where am i (up to|at) (in the course|overall|),
    how (far|much) (along am i|have i got|i have got through|have i done), a summary of how i have done,
    what should i work on, how (well|badly) am i doing,
    (what is|show) my (tally|streak|track record|standing|success rate),
    how many have i (done|answered|solved) (so far|today|), am i making (any|) (progress|headway),
    how is my (progress|performance|score) (looking|so far),
    (give me|show) a (progress report|report on how i am doing), what have i (covered|completed|got through) (so far|),
    what (do i still need|is left for me) to learn, how close am i to (finishing the course|mastering this),
    how have i been doing, am i on track, how am i tracking, which skills am i (weakest|strongest) (at|in|on),
    scoreboard, (summarise|sum up|review|recap|go over|report on|show me) my (performance|progress) (so far|to date|)
  check: check what i know, (a|take a) placement (test|quiz), i already know some of this, (find|check|test) my level, where should i start, assess me
  exam: exam soon, (i have|i have got) (an|my) (exam|test|midterm|final) (tomorrow|soon|next week|on monday|coming up), help me (revise|prepare|cram) (for my exam|for the exam|), exam (prep|revision|practice), my exam is tomorrow, cram
  sheet: (a|the|my|is there a|) (formula|cheat|revision|summary|crib) sheet, (list|show) (all|) the formulas, all the formulas (on one page|)
  twin: (a|the|another|try the|give me a|) twin, (the|) same (problem|one|again) with (new|other|different) numbers, (new|different) numbers
  solve: (help with|help me with|check|do|solve) my (homework|own problem|assignment|problem), i have (a|my own) (problem|homework question|question of my own), can i paste (my|a) (problem|homework|question|matrix|output), my own (problem|numbers)
  quiz: >-
    (quiz|test|examine) me (now|properly|),
    (a|take a|start a|start the|do a|try a|time for a|give me a|ready for a) (quiz|test|proper quiz|mock exam|mock test),
    i (want|would like) to be (examined|tested|evaluated|assessed) (with a mark|), (evaluate|assess) me,
    quiz time, test my knowledge, test me with a proper quiz, i feel ready for a test, put me to the test,
    i want to be tested, switch to quiz mode, (can|could|may) i (take|have|sit|try) (a|the) (quiz|test|graded test),
    (give|set) me a (proper|real|scored|graded|timed) (test|quiz), i want (a quiz|to do a quiz|to test myself),
    test me (for real|without hints|on everything|on all of this), let us do (a|the) quiz,
    see how much i know with a quiz, pop quiz, (begin|launch|run) (a|the) (quiz|assessment),
    fire some (quiz|test) questions at me, grill me, quiz mode
  practice: >-
    (more|some|start|keep|let us) (practice|practise|practising|drills|exercises), drill me,
    (train|exercise|revise) (more|) SUBJECT (more|), (more|other) (exercises|questions) (on|about|of|with) SUBJECT,
    (quiz|test|drill) me (on|about) SUBJECT, (can we|could we|let us|can i) do SUBJECT (instead|now|next|),
    (practise|practice|drill|work on|do|revise|focus on|switch to) SUBJECT (for a bit|questions|instead|),
    (grind|do|try|drill|practise) (some|more|a few|a couple of) SUBJECT (questions|problems|exercises|ones), (a bunch of|a few|a couple of) SUBJECT (questions|problems),
    (more|further|extra|additional) (practice|questions|exercises|problems) (on|with|at|in) SUBJECT,
    (more|some|extra|) SUBJECT (questions|exercises|problems|practice|drills),
    (give me|ask me|set me|) (some|more|a few|a few more) SUBJECT (questions|exercises|problems),
    (give me|ask me|) (some|more|a few|) (questions|drills|exercises|practice|problems) (on|about|with|for) SUBJECT,
    i need more practice (on|with) SUBJECT,
    i (want|would like|need) to (practise|practice|work on|drill|brush up on|get better at) SUBJECT,
    (can i|let me) (try|have|get) some SUBJECT (ones|questions) (instead|),
    (switch|change|move|swap) (over|) to SUBJECT (questions|practice|), i would rather (do|practise|work on) SUBJECT,
    more on SUBJECT, (throw|fire) some SUBJECT (ones|questions) at me, just SUBJECT questions (from now on|please),
    i am (weak|shaky|rusty) on SUBJECT give me (practice|some questions),
    (i want|i need|give me) (more|extra|some) practice, more (of these|like these) to practise (on|),
    keep the questions coming, let me do some reps, (keep|carry on) drilling (me|these)
  learn: >-
    (teach me|learn|study) (about|) SUBJECT, (a|the|go to the|start the|open the) lesson (on|about) SUBJECT, (the|go to the|start the) SUBJECT lesson,
    (jump|skip|go|move|head|get) (straight|ahead|on|directly|right|back|) to SUBJECT, (take me to|move onto|start with|start on) SUBJECT,
    (take me|get me|jump|skip|go|switch|move on) (ahead|forward|straight|) to the ((lesson|material|part) on SUBJECT|SUBJECT (lesson|stuff|part)), do the SUBJECT lesson,
    (go to|go back to|jump to|skip to|start|open|do|take me to) lesson NUMBER,
    learn more, teach me (more|something|), (start|continue|back to) the (course|lesson|lessons)
  menu: >-
    (the|main|back to the|open the|show the|go to the) menu, (go|) home, (list|show) (the|all|) (lessons|topics), (what|which) (lessons|topics) (are there|do you have), what (can|else can) i learn, (skip this|next|another|a different|change the) (lesson|topic), table of contents
  explore: (open|show|start|go to) the explorer, explorer, (let me|i want to) (play with|move|drag) the (threshold|slider)
  calc: (is there|open|i need) (a|the|) calculator, calculator
  help: >-
    help, (what|which) (commands|options) (are there|do i have), (list|show) (the|) commands, commands, instructions, what can (i type|i say|i ask|i do|you do), how does this (work|app work|thing work), how do i use this, (who|what) are you, what do you do
  quit: >-
    quit, exit, stop, bye, bye bye, goodbye, good (bye|night), see you (later|tomorrow|), cya, gtg,
    (i am|) (done|finished) for (today|now|the day), (that is|i have had) enough (for today|for now|),
    i (have to|need to|must|got to|gotta) (go|leave) (now|), i am done, (log|sign) (me|) (off|out),
    (close|stop|end|exit|quit) the (program|app|session|tutor), i am (off|going) to bed,
    let us (stop|finish) (here|for today), i want to (stop|leave|quit), get me out of here, shut it down, thanks bye,
    call it a day, i am (out|off|leaving|logging off|signing off|heading off|heading out) (now|),
    (that is|that will) (it|all|do|me) for (today|tonight|now),
    (let us|time to|i will) (wrap up|call it a night|stop here|stop there|pack it in|call it quits),
    i (would like|wish) to (end|finish|close) (the|this) (session|lesson) (now|), no more (today|for today|tonight),
    i have had enough, end (session|this), (catch you|talk to you|see ya) (later|tomorrow), night night, peace out,
    how do i (exit|quit|get out of this), close (this|it) (down|), i am stopping (now|here),
    (got to|gotta) (run|dash) bye, done for the night

small_talk:
  discouraged: >-
    i hate (maths|math|stats|statistics|this|numbers),
    i am (so|really|) (bad|awful|terrible|hopeless|rubbish|no good) at (maths|math|stats|this|numbers),
    i (am|feel) (so|) (stupid|dumb|thick|frustrated|useless), i am fed up,
    this (sucks|is stupid|is dumb|is pointless|is impossible|is annoying|is so boring|is boring), i can not do this,
    i will never (get|understand|learn) this, i am going to fail (this course|the exam|),
    my (brain|head) (hurts|is fried|is melting), ugh, argh, wtf, ffs, i want to cry, why is this so hard,
    i am so stressed, kill me now, i am panicking, numbers scare me,
    i (hate|can not stand|detest) (fractions|percentages|decimals|tables|formulas|this topic|this module),
    (fractions|percentages|decimals|formulas) (are the worst|scare me|ruin my life|make me cry),
    (everyone|everybody) (else|) (in my class|on my course|in my year|) (gets|understands) (this|it) (but me|except me|and i do not),
    my (classmates|friends|coursemates) (find this easy|are way ahead of me),
    i am the (only one who does not get it|slowest in my class),
    i (was never|have never been) (any|) good (at|with) (maths|numbers|fractions),
    i am (just|) not a (maths|numbers) person, i failed (maths|stats) (at school|twice|last year),
    i feel like (an idiot|a failure|giving up on my degree), sorry i am (so|) slow (today|),
    this is (doing my head in|driving me mad|killing me|exhausting|torture), i keep getting (everything|them all) wrong,
    maybe i am not cut out for this, i am (so|) (nervous|anxious|worried|scared) about (my|the) (exam|resit|viva),
    why am i so (bad at this|dumb), stats is the bane of my life, i am losing the will to live, this is embarrassing,
    i am so behind
  pause: >-
    (come back to|finish|do) (this|it) (tomorrow|another day),
    wait, (one|just a|give me a|wait a) (sec|second|moment|minute), give me NUMBER (mins|minutes|seconds),
    back in NUMBER (mins|minutes), (hang|hold) on (a sec|), brb, be right back, let me think, thinking,
    i need a (break|coffee), i am (so|) (tired|exhausted|sleepy), hang on finding my (calculator|pen|notes),
    one sec phone, someone is at the door, let me (get|grab|find) (a pen|some paper|a coffee|my notes),
    save my (place|progress), (finish|continue) (later|tomorrow), working on it, still calculating,
    it is late and i am so tired, (one|two) (sec|secs|ticks) (kettle|doorbell|phone call|baby crying),
    (brb|afk) (dinner|lunch|toilet|coffee|food), (gimme|give me) a (mo|moment|tick|min), bear with me,
    (let me|i need to) (read it again|write this down|do the sum|have a think),
    just (getting|making|grabbing) (a drink|tea|a snack|my charger), my (boss|mum|flatmate) is calling,
    hold that thought, i am (thinking|working it out|on it), please (wait|allow me) a moment, nearly there hang on,
    (need to|got to) (feed the cat|answer the door|take this call)
  thanks: >-
    (many|) thanks (a lot|so much|for the help|), thank you (so much|very much|), thx, ty, ta, cheers,
    that (helped|helps|was helpful|was useful) (actually|a lot|), much appreciated, thanks that makes sense,
    you are (a legend|the best|great|a lifesaver), you explain (it well|better than my teacher), good bot,
    nice explanation, thanks for (being patient|your patience|explaining|bearing with me),
    (that|it) (makes more sense|is clearer|is much clearer) now (thanks|), (appreciate|love) (it|that|the help),
    you are (very|really) (helpful|patient|kind), nice one, (legend|lifesaver|brilliant thanks), i am (very|) grateful,
    that cleared it up, this is (actually|quite) (fun|useful), i (like|am enjoying) this, good explanation
  hello: >-
    hi, hii, hiii, heyy, hello (there|), hey (there|), hiya, howdy, yo, good (morning|afternoon|evening) (teacher|),
    how are you (today|), nice to meet you, greetings, i am back, hello i am a (new|second year|medical) student,
    (morning|evening|afternoon), sup, what is up, hey (again|tutor|its me again), (ok|sorry|) (i am|) back (now|again),
    hope you are well, how is it going, how is your day, good day (sir|madam|)
  okay: >-
    ok, okay, k, kk, alright, right, (got|get) it, gotcha, (oh|ah|) i see, (that|) makes sense, understood,
    i understand (now|), cool, great, nice, ah, aha, oh, ohh, hmm, fair enough, awesome, perfect, no worries,
    sounds good, noted, interesting, wow, lol, haha, lmao, yay, phew, oops, sorry, my bad, fine, ok cool, right ok,
    oh right, now i get it, neat, sweet, righto, fair, oh (ok|okay|wow|dear|no|duh),
    (ah|oh) (right|of course|that is why), that (clicked|figures|explains it), i think i (get|have got) it (now|),
    (huh|hm) (interesting|neat|weird), good to know, will do, roger that, indeed, (whoops|oops) (typo|my mistake),
    (that|it|this) was (easier|simpler|quicker) than i (thought|expected), (that|this) (was|is) not (so|too|that) (bad|hard), (ok|) that was (easy|fun|quick),
    i (think i|) (am getting|get|got) the (hang of|idea of) (it|this) (now|), (yes|yay) i got (it|one) (right|),
    silly me, woohoo, finally, i knew it, never mind, no problem, very well
  chatter: >-
    sorry my cat (walked|sat) on the keyboard, sorry wrong window, my dog is barking,
    i got NUMBER on (the last|my) (midterm|test|exam|quiz|essay),
    my (exam|test|deadline) is in NUMBER (days|hours|weeks),
    (class|my lecture|my shift|the bus) (starts|leaves) in NUMBER minutes,
    i have NUMBER (unread emails|other assignments|tabs open|kids|exams this week),
    my (uncle|grandad|dad|mum|sister|neighbour|cousin) (has|had|owns|kept|runs) (a farm|a shop|NUMBER of them|NUMBER acres),
    i (worked|was|spent) NUMBER (years|months|summers) (at|in) a (factory|shop|hospital|warehouse|bank),
    i (ran|walked|cycled|slept) NUMBER (miles|hours|km) (today|last night|this morning),
    my (battery|phone|laptop) is (at|on) NUMBER, i am NUMBER years old, it is NUMBER (pm|degrees) (here|outside),
    i have had NUMBER (coffees|cups of tea) (today|), i only slept NUMBER hours, now i am hungry,
    i (love|hate) (apples|mondays|trains|hospitals), this reminds me of my (old job|holiday|gran),
    that happened to me (once|last year), poor (things|people), that is so unfair on them, what a weird (story|example),
    are you (a real person|a robot|an ai|chatgpt|human), what is your (name|favourite colour),
    sorry (for|) my english (is not so good|), english is not my first language,
    i am (a nurse|an engineer|a first year|retraining|on my phone|on the train), tell me a joke,
    it is raining (here|again), my wifi keeps dropping, what time is it, i should be studying for something else,
    do you (like|get bored of) this, asdf, testing testing, my teacher never explained this,
    i am (on|doing|starting) (my|a) (ward|surgery|cardiology|teaching|summer) (placement|rotation|internship) (at the moment|this month|right now),
    i am (studying|doing|majoring in) (nursing|medicine|psychology|business|computer science|biology) (at uni|at the moment|),
    i (work|used to work) (in|at|for) (a lab|a call centre|quality control|insurance|a pharmacy|marketing|a shipyard),
    we (had|have|did) a (lecture|seminar|class|lab) (on|about) (this|infections|fraud|that) (on monday|last week|yesterday),
    my (lecturer|professor|teacher|boss|supervisor) (talks too fast|is useless|loves this stuff|made us do this|mumbles),
    my (mum|dad|gran|aunt|friend|wife|brother) (had|has|got|was tested for) (cancer|sepsis|diabetes|covid|a scan|a scare) (last year|once|),
    my (brother|friend|partner|daughter|son) (works in|is studying|does) (data science|banking|welding|medicine|recruitment),
    my (inbox|email|gmail) is (full of|mostly|drowning in) (junk|spam|newsletters),
    i (get|got) (so much|loads of|a weird) (spam|junk mail|scam text) (these days|yesterday|),
    my (bank|card) (blocked me|got declined|got frozen|refused my loan) (once|on holiday|last week),
    i (once|) got (banned|scammed|rejected|fined|stopped at the airport) (once|last year|for nothing),
    i (applied for|have sent) NUMBER (jobs|applications) (this month|and got nothing),
    i (saw|spotted) (a fox|a deer|NUMBER badgers|an owl) (in my garden|last night|on the way here),
    (cats|foxes|owls|dogs|otters) are (so cute|adorable|my favourite),
    (people|the internet|banks|recruiters|scammers) (are|is|can be) (awful|the worst|so rude),
    i (usually|just|always) use (google|a spreadsheet|my phone) (for that|anyway),
    sorry (my|the) (flatmate|kid|colleague|neighbour|toddler) (came in|interrupted|distracted me|needed me),
    sorry i (zoned out|got distracted|was away|was eating|dozed off),
    i am (eating lunch|at work|in the library|in bed|on the bus|on my break|on nights this week),
    (it is|the library is|my room is) (freezing|boiling|so noisy) (in here|today|),
    i (have|have got) (a cold|a headache|a hangover|work in the morning|a shift later),
    i (need|could murder|am craving) (a snack|a nap|pizza|chocolate), it is my birthday (today|tomorrow),
    (can not wait for|roll on) (the weekend|friday|the holidays), who (made|built|created|programmed|wrote) you,
    (do you|can you) (have feelings|sleep|dream|ever get tired|have a name),
    what is your favourite (food|film|song|animal|number),
    (did you watch|who won) the (match|game|football) (last night|),
    (recommend|suggest) (me|) a (book|film|series|podcast), what should i (have for dinner|watch tonight),
    what is the weather like, where are you from, how old are you, (sing|write) me a (song|poem),
    we (make|ship|check|process) (about|) NUMBER (parts|orders|samples) a (day|week|shift) at (work|my job),
    there are NUMBER (people|of us) (in my class|on my course|in my team),
    i have been (at this|revising|awake) for NUMBER hours,
    my (keyboard|screen|internet|laptop) is (broken|playing up|so slow),
    i (grew up|live) (on a farm|near an orchard|by the sea|abroad),
    i have not done maths (since school|in NUMBER years), this is for (my job|a module|an interview|my dissertation),
    my (apples|tomatoes|plants) (all died|got eaten|did well) this year, that is a lot of (emails|patients|spam|fruit),
    i would hate (that job|to be that patient), i am (typing|doing this) (one handed|on a tablet|with a baby on me)

display:
  layout: >-
    how do i read (this|the) (table|matrix|grid), what (are|do) the rows and (the|) columns (mean|show|),
    what are the rows and what are the columns,
    which (side|axis|way) is (the truth|what really happened|the prediction) (here|),
    are the (rows|columns) the (model|truth|prediction) or the (truth|model),
    is (that|blocked|flagged|rejected) a row or a column, what does really mean (on the left|on the side|in the table|),
    what does (the|) decision (mean|) (at|along|across) the top (mean|),
    what (are|do) the (labels|headings|headers) (on the side|at the top|) (mean|), explain (this|the) (table|grid),
    i (do not understand|can not read) (this|the) (table|grid), what is (this|the) table (showing|telling me),
    which way round is this table,
    what does the (top|bottom|first|second|left|right) (row|column) (show|mean|represent),
    do i read (it|) across or down,
    what (is|goes) (down the side|along the top|across the top|on the left) (of the table|),
    which (way|direction) (do i read|does) (this|the) (table|grid) (go|),
    are the (rows|columns) (what really happened|what it decided|the real labels) (here|),
    which (one|side|part) (of the table|) is (reality|the real answer|the decision),
    how is (this|the) (table|grid) (laid out|organised|arranged|set up), i am confused by the (table|layout|headings),
    talk me through the (table|grid), what do the (four|4) (boxes|numbers in the middle) (mean|show) (here|),
    why are there two sets of labels, what does the word really (mean|refer to),
    which diagonal is (the good one|the right answers|the mistakes)
  totals: >-
    what are the numbers (round|around|on|at|along) the (edge|edges|side|outside|margins|bottom),
    what (is|does) the (total|last) (row|column) (mean|for|show|), where do the totals come from,
    what is the number in the (corner|bottom corner), what are the (totals|margins),
    what does total mean (here|in the table), what is the (extra|third) (row|column) (for|),
    why is there a total (row|column|on both sides), what (is being|gets) added up (in|for) the totals,
    what are the (outer|outside|end) numbers,
    what are the numbers (round|around) the (edge|outside) of the (table|grid),
    are the totals (part of the matrix|cells too), what is the (rightmost|far right) column
  marks: >-
    what (do|are) the (square|) brackets (mean|for|), why are (some|those|these|two) (cells|numbers|dots) (marked|highlighted|in brackets|coloured|bold), what (do|does) the (highlight|highlighting|marks|colours|shading) mean, what are the marked (cells|ones), what does the question mark (in the table|) mean
  dots: what (do|are) the (dots|circles|symbols|black dots|white dots|filled dots|empty circles) (mean|for|), which (dots|circles) are which, what is the difference between the (black and white|filled and empty) (dots|circles), how do i read the dots
  picture: >-
    what am i looking at, what (is|does) (this|the) (picture|plot|graph|chart|histogram|diagram) (show|showing|mean|), how do i read (this|the) (picture|plot|graph|chart|histogram), what (are|do) the (bars|axes|lines) (mean|show|), what is the (dotted|dashed|vertical) line, explain (this|the) (picture|plot|graph), what is all this
  bars: what (are|do) (those|these|the) (horizontal|long|coloured|) bars (mean|show|for|), what are the bars (next to|beside|under) the (metrics|percentages|matrix)
  answering: >-
    (can|may|do|should) i (pick|choose|select|tick|give|type) (more than one|several|two|multiple|only one|just one) (answer|option|letter|answers|options|),
    (is|can) (more than one|only one|just one) (answer|option|) (be|) (right|correct|allowed), is (it|this) multiple (choice|answer|select),
    (do|can|should) i (just|) (type|write|give|put) the (letter|whole sentence|whole answer|words), do i (have|need) to (explain|justify|give a reason|say why),
    (can|may|should) i use (a|my) calculator (here|for this|), (am i allowed|do i need) a calculator, (is|are) (a calculator|calculators) allowed, i (do not have|have no) (a|) calculator,
    does anyone (actually|) (read|mark|check) (this|what i write) (here|), who (is going to|will|) (mark|marks|grade|grades|read|reads|check|checks) (this|it|my answer|what i write), (is|will) (this|it|my answer) (be|get|) (marked|graded),
    how (long|much|many sentences|many words) (should|do|must) (it be|i write|my answer be|i need to write), (is|would) one (sentence|line) (be|) enough, how (do|should) i answer (this|this one|it)
  rules: >-
    (do|will|would) i lose (marks|points) (if i|for|when i) (skip|skip this one|skipping|guess|guessing|round|rounding|round to two decimals|get it wrong|a wrong answer),
    is there negative marking, is there a penalty for (guessing|a wrong answer|skipping), does a wrong answer count against me, how many (tries|attempts|goes) do i get,
    can (students|learners|you) change (an|their) (earlier|) (answer|answers) (later|before the quiz is marked|), (is there|do i get) partial credit,
    how (is|are) (the quiz|the points|the marks) (scored|worked out|shared), why are there more points than questions, how many points is (this|this one|it) worth, what happens if i get it wrong
  working: >-
    does it matter (if|whether) i (write|type|put|use|give) NUMBER or NUMBER, (should|do|can) i (write|type|put|give) (it as|) (a percent|percent|NUMBER) or (a decimal|decimal),
    what do you mean by (just|) (the|) working, what (is|does) (just|) (the|my|) working (mean|), why does it say 17 23,
    (what is|where does|where did) (the|) 17 23 (come from|), i can not see 17 or 23 (anywhere|),
    (how|in what format) (do|should) i (type|write|enter|give) (it|the answer|my answer),
    (do you want|should i give|can i give|can i type) a (fraction|decimal|percentage) (or a decimal|or a percentage|),
    what does three decimals mean, how many decimals (do you want|), what counts as working,
    do i (have|need) to (simplify|reduce) (it|the fraction),
    (is|would) a (fraction|percentage|percent) (be|) (ok|fine|accepted),
    how (precise|exact) does (it|my answer) (have|need) to be, (do i|should i) round (it|my answer),
    what (form|format) do you want (it in|), can i (just|) type the (sum|division),
    how many (digits|decimal places) (do i give|should i use)

# Ways to ask about any topic at all. A line like these is about the topic that it names.
about_any_topic: >-
  what is the (point|purpose|use|idea|logic|thinking|intuition|reasoning) (of|behind) SUBJECT, what is SUBJECT (for|good for|used for|all about|in aid of),
  why (do|would|should) (i|we|anyone|people) (need|use|want|care about|bother with|look at) SUBJECT, why (does|would) SUBJECT (matter|exist|come up),
  why is SUBJECT (important|useful|a thing|such a big deal|worth knowing), what is (the deal with|so special about|the big deal about|the story with) SUBJECT,
  when (does|would) SUBJECT (matter|come in handy|get used) (in practice|in real life|most|), (when|where) (do|would) (i|you|people) (use|need|meet) SUBJECT (in practice|in the real world|),
  what (does|can) SUBJECT (tell|show|say to) (me|us|you) (really|in general|about a model|), what does SUBJECT (measure|capture|describe|get at|boil down to) (in words|conceptually|),
  what question (does|is) SUBJECT (answer|asking), (explain|describe|define) SUBJECT (like i am five|to a child|for a beginner|without jargon|in everyday language|in one sentence|without the maths),
  i (need|want) SUBJECT (explained|spelled out|broken down) (simply|like i am five|from scratch|), how (should|do) i (think about|picture|make sense of|interpret) SUBJECT,
  i (do not|never|still do not) (really|) (get|understand|grasp) (what|the idea of|the concept of) SUBJECT, (give me|what is) (the gist|an overview|a refresher|a rundown|the short version|a feel) (of|on|for) SUBJECT,
  (we never covered|i missed the lecture on|i have never heard of|i keep hearing about|my notes mention|i have forgotten) SUBJECT what is it,
  what is SUBJECT (the textbook lost me|my lecturer never said|in a nutshell|anyway|when it is at home|in layman terms), what (do people|does my teacher|do they) mean by SUBJECT,
  (kindly|could you please) (explain|clarify) (me|) the (concept|notion|meaning) of SUBJECT, refresh my memory on SUBJECT, (tell me more|say more|go deeper) (about|on) SUBJECT,
  (and|so|ok) what about SUBJECT, (and|what is) its (partner|cousin|counterpart) SUBJECT, (where|how) does SUBJECT (fit in|come in|come into this),
  why is it (called|named) SUBJECT, where does the (name|word|term) SUBJECT come from, what (is|are) the (catch|downside|limits|weakness|problem) (with|of) SUBJECT,
  why (does|would) (it|that) matter (SUBJECT|), why (do i need|would i want|should i care about) (it|one|that) (SUBJECT|), when (does it matter|would i use it|is it useful) (in practice|) (SUBJECT|),
  why (is it|are they) (important|a big deal|so bad) (SUBJECT|), what is (it|that) (good|used) for (SUBJECT|)

# Words of the lessons and questions that are no topic of their own.
glossary:
  loosen: To loosen a model is to lower its threshold, so that it flags more cases.
  tighten: To tighten a model is to raise its threshold, so that it flags fewer cases.
  strict: A strict model has a high threshold. It flags a case only when it is quite sure.
  flag: To flag a case is to predict that it is positive. The model may be right or wrong.
  share: A share is a part divided by its whole, so it lies between 0 and 1.
  cell: A cell is one of the four counts inside the matrix. Each case falls in exactly one.
  really: “Really” is the truth about a case, whatever the model decided.
  decision: A decision is what the model did with a case, which may be right or wrong.
  score: A model's score for a case is a number that says how sure it is that the case is positive.
  case: A case is one of the things that the model judges.
  diagonal: The diagonal is the two cells where the decision agrees with the truth, TP and TN.
  model: A model is whatever makes the decisions, such as a program, a rule or a medical test.
  class: A class is one of the groups that a case can really belong to.
  label: A label is the class that is recorded for a case.
  prediction: A prediction is the model's decision about a case. It need not be about the future.
  lenient: A lenient model has a low threshold. It flags a case on little evidence.
  borderline: A borderline case has a score near the threshold, so a small move changes its decision.
  bin: A bin is a range of scores, such as 0.7 to 0.8. The cases in it are counted together.
  rank: To rank cases is to put them in order of score. A case's rank is its place in that order.
  relevant: A relevant result is one that the person who searched really wanted.
  independent: Two tests are independent if, once you know the truth, one's result tells you nothing about the other's.
  estimate: An estimate is a figure worked out from a sample. Another sample would give a slightly different one.
  sample: A sample is the cases that were looked at, out of all those that might have been.
  variance: Variance is the mean squared distance of some numbers from their mean. It measures their spread.
  median: The median is the middle value, once the values are put in order.
  reciprocal: The reciprocal of a number is 1 divided by it. The reciprocal of 4 is 1/4.
  logarithm: A logarithm says what power of a base gives a number. With base 2, the logarithm of 8 is 3.
  intersection: The intersection of two regions is the part that lies in both.
  union: The union of two regions is all that lies in either or both.
  cumulative: Cumulative means added up so far, as in a running total.
  correlation: A correlation says how closely two things go together, from −1 through 0, for no link, to 1.
  outlier: An outlier is a value that lies far from the rest.
  pooled: To pool counts is to add them up over all the classes or groups, before dividing.
  churn: A customer churns by leaving, or by cancelling a subscription.
  plagiarism: Plagiarism is passing off another person's work as your own.
  moderator: A moderator checks what people post, and removes what breaks the rules.
  weld: A weld is a joint made by melting two pieces of metal together.
  viable: A viable seed is alive, and able to sprout.
  legitimate: Legitimate means honest or allowed. It is the opposite of fraudulent.
  flatter: A score flatters a model if it makes the model look better than it is.
  coefficient: A coefficient is just a number that measures something.
  statistic: A statistic is a number that is worked out from the data.
  pixel: A pixel is one of the tiny squares that a picture is made of.
  parity: Parity means being equal, here between groups.
  rater: A rater is someone who gives each case a label.
  shortlist: To shortlist an applicant is to pick them for the next round.
  escalate: To escalate a case is to pass it to someone who can act on it quickly.
  malicious: Malicious means meant to do harm.
  spurious: Spurious means false, though it looks real.
  nuisance: A nuisance is annoying, but does little harm.
  duplicate: A duplicate is a second copy of the same thing.
  unauthorised: Unauthorised means without permission.
  fraudulent: Fraudulent means made by someone who is cheating or stealing.
  tumour: A tumour is a lump of cells that should not be there.
  turbine: A turbine is a machine whose blades are turned by the wind.
  trivial: A trivial model does the same thing for every case, and so takes no skill.
  seldom: Seldom means not often.
  needless: A needless alarm is one that was raised when nothing was wrong.
  halve: To halve a number is to divide it by 2.
  outnumber: One group outnumbers another if it has more cases.
