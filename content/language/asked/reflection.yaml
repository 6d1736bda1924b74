- asked: |
    How do I tick the points?
    what does tick the points mean
    how do i say which points i made
    there are no boxes to click
    can i pick more than one
    what does pick all that apply mean
    comma separated letters?
    In what form should I indicate several options?
    what do i do with this list
  answer: >-
    After you write, I list some points with letters. Type the letters of all those that you made,
    such as “a, c”, or type “none”.

- asked: |
    What are the points that I tick?
    what are the points
    are points a score
    where did this list come from
    are some of these options wrong
    is this multiple choice
    which one is the right letter
    Are any of the listed items distractors?
    is this a rubric
  answer: >-
    They are the ideas that a good answer would hold, not a score. None of the points is a trap. The
    only question is which of them were in what you wrote.

- asked: |
    What if I made none of the points?
    what if i missed them all
    i didnt say any of those
    is it bad that i only got one
    did i fail
    my answer was rubbish compared to that
    do i need every point to pass
    Is an incomplete answer penalised?
    i feel stupid for missing those
  answer: >-
    Missing points costs you nothing. Tick only what you said, or type “none”, and I will give you
    one point to add. Finding a gap is what the exercise is for.

- asked: |
    Does it count if I said it in different words?
    i sort of said that
    does half a point count
    i meant that but didnt write it
    i said class imbalance, is that the same
    do i need the exact wording
    can i tick it if i implied it
    Should a paraphrase be credited?
    not sure whether mine counts
  answer: >-
    The idea counts, not the wording. Tick a point if a friend would have got it from what you
    wrote. If you only meant it, leave it unticked.

- asked: |
    What if I made a good point that is not listed?
    i said something else
    my point isnt there
    i wrote about something different, is that wrong
    the list misses what i said
    your rubric is incomplete
    May an answer be sound without matching the list?
    are these the only right answers
  answer: >-
    The list holds the main points, not every good one, so yours may well be sound. Tick only those
    that you made. If you are unsure of your own point, ask me about it.

- asked: |
    What is a model answer?
    is the model answer from the model
    does mine have to match the model answer
    did the classifier write that
    why is it called model answer
    is that the only correct answer
    reference answer or model output?
    Is the specimen answer meant to be definitive?
    mine is different from yours
  answer: >-
    It is one good answer, to set beside your own. It has nothing to do with the classifier, and
    yours need not match it.

- asked: |
    Can I see the model answer first?
    when do i get to see the answer
    can i peek before writing
    is there a sample to copy
    i want to read a good one first
    where is the reference solution
    May I consult the specimen answer beforehand?
    do you tell me the answer after
  answer: >-
    It comes after you tick your points. You can type “show” to see it sooner, but you will learn
    more from even a rough try first.

- asked: |
    Do you mark what I write?
    was my answer right
    can you check what i wrote
    did you even read it
    why do i have to mark myself
    why cant you grade it
    is there an llm scoring this
    Is the free text assessed automatically?
    how did i do
    give me feedback on my answer
  answer: >-
    I cannot judge a written answer as a whole, so you compare it with the points yourself. To check
    one claim about a metric, put it to me as a question.

- asked: |
    Isn't marking myself too easy?
    what stops me ticking everything
    will students not just tick them all
    i could just lie
    it said i made every point but i wrote nonsense
    self grading is trivially gamed
    How reliable can self-assessment be?
    you just believe me?
  answer: >-
    I take your ticks on trust. They carry no marks in this lesson, so nothing is won by ticking
    every point. They are there to show you what you would leave out.

- asked: |
    Does this lesson count towards a mark?
    is this graded
    is this a test
    do i lose marks here
    does this affect my score
    do the ticks count for anything
    Do these reflections contribute to assessment?
    will i be marked on this
  answer: >-
    The written answers in this lesson carry no marks. If a teacher sets a written question in
    homework or an exam, staff mark that by hand.

- asked: |
    Who sees what I write?
    is my answer saved
    will my teacher read this
    is this private
    does my text get stored
    can i mention confidential work stuff
    Are the written responses recorded anywhere?
    where do my words go
  answer: >-
    Your words are saved with your progress. If you are working on a class server, assume that its
    staff can read them. Leave out anything private.

- asked: |
    Why do I have to write in my own words?
    why do i have to write
    what is the point of explaining it
    why no numbers this time
    id rather do sums
    i hate writing
    i can already compute these, why the essay
    What is the pedagogical purpose of this exercise?
    this feels like a waste of time
  answer: >-
    You can work a formula without knowing when it applies. Putting it into words shows you which
    parts you are unsure of. It is also what colleagues and interviewers will ask of you.

- asked: |
    How much should I write?
    how long should it be
    is one sentence enough
    can i use bullet points
    is there a word limit
    are keywords ok
    does spelling matter
    Is a full paragraph expected?
    do i need proper grammar
  answer: >-
    A sentence or two is enough, and notes will do. Spelling and style do not matter. Try to give a
    reason as well as a claim.

- asked: |
    Do I need formulas or numbers in my answer?
    should i use technical words
    can i just write the formula
    do i have to calculate anything
    where is the matrix for this one
    can i use tp and fp
    Is plain language preferable to notation here?
    should i give an example with numbers
  answer: >-
    There is nothing to work out, and plain words are best. A small example with numbers can help,
    but a formula alone does not show that you know what it means.

- asked: |
    How do I start my answer?
    what should i write
    i dont know how to put it
    my mind is blank
    i get it but cant explain it
    what kind of answer do you want
    what are you looking for here
    What sort of response is expected?
    do i just type it here
  answer: >-
    Imagine a friend asking you, and type the first thing that you would say. Then add “because”,
    and finish the sentence. A rough answer is fine.

- asked: |
    How can there be no single right answer?
    so is anything right
    can i be wrong here
    is it just my opinion
    what does no single right answer mean
    so i can write whatever
    open ended then?
    Are all responses equally valid?
    surely some answers are better
  answer: >-
    Many wordings and examples can be good, but an answer can still be mistaken or leave out
    something important. The points that you see afterwards show what a strong one covers.

- asked: |
    What if my answer is taken for a question?
    that was my answer
    why didnt you accept what i wrote
    i was answering not asking
    what does keep do
    my answer is a question, how do i submit it
    How do I ensure that a line is treated as my response?
    it didnt take my answer
  answer: >-
    While the question is still waiting for your words, type “keep” to hand in the line that I took
    for a question. Or start a line with “answer:”, and it is always taken as your answer.

- asked: |
    Can I change or redo what I wrote?
    i pressed enter too soon
    can i add to my answer
    i want another go at writing it
    i forgot to say something
    edit my response?
    May I revise my answer after seeing the points?
    i ticked the wrong letters
  answer: >-
    Nothing here is marked, so a slip does no harm. Try saying the better version aloud. To write
    them all afresh once you finish, type “learn reflection”.

- asked: |
    Do I have to do these written questions?
    is this part optional
    can i leave these out
    do i have to answer all of them
    how many of these are there
    how much more writing
    is this lesson mandatory
    May this section be omitted?
    can i just think it in my head
  answer: >-
    This lesson has four. You can “skip” any of them, though skipping most leaves the lesson
    unfinished. Even one rough sentence is worth writing, as an idea often feels clear until you try
    to say it.

- asked: |
    What if I have forgotten the earlier lessons?
    i forgot all of it
    can i look at my notes
    i dont remember the metrics
    should i go over the old lessons first
    can i look things up
    Is this meant to be done from memory?
    need a refresher before this
  answer: >-
    Try from memory first, as that shows what has stuck. Then ask me about any metric, or go over
    its lesson, as in “learn precision”.

- at: [reflection/accuracy]
  asked: |
    What is the model that is 99% accurate for?
    what model are they talking about
    accurate at what
    is it the spam filter
    who is someone
    not enough context, what task is it
    do i make up the situation
    Are we told anything about the application?
    i dont know what their model does
  answer: >-
    You are told nothing else, and that is the point. Think about what you would need to know before
    you were impressed, and write that down.

- at: [reflection/accuracy]
  asked: |
    Isn't 99% accuracy simply good?
    why would i ask anything
    99 sounds great to me
    whats wrong with 99 percent
    are they lying
    why be suspicious of a high score
    is 99% always a red flag
    Surely one error in a hundred is excellent?
    is this a trick question
  answer: >-
    It may be excellent, or it may be worthless, and the figure alone cannot say which. Think of how
    a poor model could honestly get that score.

- at: [reflection/accuracy]
  asked: |
    Am I meant to write questions as my answer?
    do i ask you or them
    so i answer with a question?
    how many questions should i list
    is one question enough
    do i need the why part
    just list what id ask?
    Should I state the questions together with my reasons?
    who am i asking
  answer: >-
    Write the questions that you would put to that person, with a short reason for each. Two or
    three is plenty. Start with “answer:” if I might take it for a question to me.

- at: [reflection/accuracy]
  asked: |
    Why does it matter how common the positives are?
    what does how common the positives are mean
    why ask about prevalence
    what is the larger class
    how could always guessing get 99
    how can saying no every time be accurate
    is that the majority baseline
    Why should the base rate bear on the claim?
    what are the positives here
  answer: >-
    The positives are the cases being looked for. The rarer they are, the more accuracy a model gets
    by always saying no. With 1 positive in 100, that is right 99 times and finds nothing.

- at: [reflection/accuracy]
  asked: |
    What do precision and recall add to accuracy?
    why ask for precision and recall
    what does lumps both errors together mean
    isnt accuracy enough
    why two more numbers
    could i ask for the confusion matrix instead
    would asking for f1 do
    Why is a single overall figure insufficient?
  answer: >-
    Accuracy counts a miss and a false alarm alike, so it hides which you are getting. Precision and
    recall separate them. The whole confusion matrix is better still, since all three come from it.

- at: [reflection/accuracy, held-out]
  asked: |
    Why does it matter that the cases are unseen?
    what are unseen cases
    why test on new data
    what does cases it had not seen mean
    whats wrong with testing on the training set
    is this about overfitting
    how can a model memorise
    Why is performance on the training data not to be trusted?
    isnt that like seeing the exam paper first
  answer: >-
    A model can fit the quirks of the cases that it learnt from, like a pupil who has seen the exam
    paper. That is overfitting. Cases that played no part in training show how it does without that
    help.

- at: [reflection/accuracy]
  asked: |
    What if the classes are balanced?
    is 99% good if its half and half
    what if positives arent rare
    when can i trust accuracy
    50 50 split and held out, is accuracy fine then
    so is accuracy ever ok
    Under what conditions would the claim be impressive?
    should i never use accuracy
  answer: >-
    Accuracy is a fair summary when the classes are of similar size, the two errors cost about the
    same, and the test is honest. Then 99% is far above the 50% or so that guessing gets.

- at: [reflection/accuracy]
  asked: |
    What else is worth asking about a high score?
    what about sample size
    does it matter how many cases they tested
    what about data leakage
    should i ask who labelled the data
    anything more i could ask
    what would an expert ask
    Ought one also to enquire about the test population?
    what about drift in production
  answer: >-
    Good further questions are how many cases were tested, who labelled them, and whether they
    resemble those met in use. Ask too whether any input gives the outcome away, which is called
    leakage.

- at: [reflection/accuracy]
  asked: |
    How do I question a score without being rude?
    wont they be offended
    what if its my boss
    how do i push back on a vendor
    what if they dont know
    what if they wont tell me
    How might one raise this tactfully with a colleague?
    i dont want to sound like a know it all
  answer: >-
    Be curious, and ask to see the counts behind the figure. Anyone who measured accuracy can get
    those. Until you see them, treat the claim as unproven, not as false.

- at: [reflection/explain]
  asked: |
    How much does the friend know?
    who is the friend
    is my friend technical
    how simple should i make it
    do i explain like theyre five
    can i assume they know what a classifier is
    What level of audience should I assume?
    do i explain both or just one
  answer: >-
    Assume that they use email and know no statistics. Give one sentence for each of the two
    metrics, in terms of messages and folders.

- at: [reflection/explain]
  asked: |
    Do I have to use a spam filter?
    can i use a different example
    why spam again
    can i do the fishing net one
    id rather use medical tests
    can i use my own use case
    May I substitute another illustration?
    is an analogy allowed
  answer: >-
    Any example is good practice, but the points that you tick afterwards are about spam. It is used
    because nearly everyone has seen a filter make both kinds of mistake.

- at: [reflection/explain]
  asked: |
    What counts as positive for a spam filter?
    is spam the positive
    what does blocked mean
    what is the blocked pile
    what is a spam filter
    why is the bad thing called positive
    is blocked the same as flagged
    Which class is taken as positive in this example?
    what does real messages mean
  answer: >-
    The filter looks for spam, so spam is positive. To block a message is to flag it, and the
    blocked pile is the spam folder. Real, or genuine, messages are those that you want.

- at: [reflection/explain]
  asked: |
    How do I remember which is which?
    i always mix up precision and recall
    they sound the same to me
    both are about blocked spam so whats different
    is there a mnemonic
    i think i got them backwards
    same numerator, different denominator?
    How can I stop students confusing the two?
    whats an easy trick for them
  answer: >-
    Both count the same catches, but out of different groups. Precision starts from what was
    predicted positive, and recall from what is really positive: P for predicted, R for real.

- at: [reflection/explain]
  asked: |
    What happens when precision or recall is low?
    what does what goes wrong when each is low mean
    why does low precision lose real mail
    why does low recall let spam through
    which one fills my inbox
    what would a user notice
    What are the practical consequences of a poor value of each?
    how does mail get lost
  answer: >-
    Low precision means that many of the flags are false alarms, and low recall means that many
    positives are missed. For a filter, picture which folder each of those mistakes ends up in.

- at: [reflection/explain]
  asked: |
    Which matters more for a spam filter?
    is losing real mail worse than getting spam
    should a filter go for precision or recall
    which one would gmail care about
    i dont mind a bit of spam
    what do i optimise for email
    Which error is graver in the case of email?
    what about phishing though
  answer: >-
    Usually precision, as a lost genuine message does more harm than a little spam. That can change
    if the spam is dangerous, as with phishing.

- at: [reflection/explain]
  asked: |
    Where do the 9 of 10 and the 9 of 12 come from?
    why 12
    why count both folders
    where did 0.75 come from
    why is it 10 for one and 12 for the other
    where are the other 3
    is it the same 9
    How were the figures in that example obtained?
    why open the spam folder
  answer: >-
    They are a made-up example. The spam folder holds 10 messages, of which 9 are spam, and 3 more
    spam messages reached the inbox. So there are 12 spam messages in all, and the same 9 were
    caught.

- at: [reflection/explain, reflection/costs]
  asked: |
    Why can't a model have both high?
    why not just block everything
    cant i just get rid of both errors
    why is there a trade off
    does fixing one make the other worse
    can i max precision and recall together
    Must one always be sacrificed for the other?
    why not make it stricter
  answer: >-
    A good enough model can. But for a given model, flagging more usually finds more positives and
    raises more false alarms. Cutting both errors at once takes a better model.

- at: [reflection/costs]
  asked: |
    What kind of classifier do you mean?
    i can not think of a classifier
    what classifier is in my life
    i do not work with models
    can it be anything
    does it have to be a computer
    im a student, i dont have a job
    any everyday ones i could use
    Would a human decision, such as marking pass or fail, qualify?
    can i make one up
  answer: >-
    Anything that says yes or no will do, machine or not: face unlock, a bank's fraud check, an
    airport scanner or a pregnancy test.

- at: [reflection/costs]
  asked: |
    Can I use an example from the lessons?
    can i just use spam again
    is the smoke alarm ok
    can i use cancer screening
    does it have to be from my own life
    is reusing the fraud one fine
    May I borrow one of the earlier scenarios?
    is my example ok
  answer: >-
    Any yes-or-no decision that can go wrong in both ways will do. One that you know at first hand
    is best, as you can judge what its mistakes really cost.

- at: [reflection/costs]
  asked: |
    How do I name the two errors in my example?
    what does which of its errors mean
    what are the two errors
    which is the false positive in mine
    how do i know whats positive
    what is positive for face unlock
    fp vs fn for my use case
    How does one decide which class to call positive?
    is a false alarm the same as a false positive
  answer: >-
    First say what it looks for, and call that positive. A false positive is then saying yes when
    the truth is no. A false negative, or miss, is saying no when the truth is yes.

- at: [reflection/costs]
  asked: |
    How do I decide which error is worse?
    how do i know which is worse
    worse for who
    is a miss always worse
    how do you compare money with lives
    i cant put a cost on it
    it depends on who you ask
    By what criterion should the harms be weighed?
    the customer and the business disagree
  answer: >-
    Picture each error happening once: who is hurt, how badly, and can it be undone? Neither kind is
    always worse, and people may differ. Say whose view you take.

- at: [reflection/costs]
  asked: |
    What if both errors are equally bad?
    both seem bad to me
    i cant choose between them
    can i say both
    what if neither matters much
    symmetric costs, then what
    What if the two harms are comparable?
    theyre about the same in my example
  answer: >-
    That is a fair answer, if you say why. Then the total number of errors matters, so set it beside
    a simple baseline, and still look at each kind.

- at: [reflection/costs]
  asked: |
    Which metric goes with which error?
    what does what would you measure mean
    what does tracks that error mean
    which one is for misses
    which one is for false alarms
    what does measure recall first mean
    metric for fn heavy costs?
    How does the choice of measure follow from the graver error?
    do i name a metric
  answer: >-
    Misses lower recall, and false alarms lower precision. So name the metric that would show your
    worse error, and give that one priority.

- at: [reflection/costs]
  asked: |
    Why check the other error too?
    why not just measure the one that matters
    why watch precision if misses are worse
    what does a check on the other error mean
    isnt recall alone enough for a fire
    how can one metric be gamed
    why do i need a guardrail metric
    Why attend to the lesser error at all?
    how does always ringing give perfect recall
  answer: >-
    One metric alone is easy to push up in a useless way. Flagging everything gives perfect recall,
    and flagging only the surest case often gives perfect precision. Watching the other one catches
    that.

- at: [reflection/costs]
  asked: |
    How is a smoke alarm a classifier?
    a smoke alarm isnt ai
    what does crying wolf mean
    whats toast got to do with it
    why would people switch it off
    is that alert fatigue
    how would you even measure recall for fires
    In what sense does an alarm classify?
    what is ringing for toast
  answer: >-
    It makes a yes-or-no decision: fire or no fire. Crying wolf is raising false alarms, such as for
    burnt toast, until people ignore it. Misses are measured by trying it on test fires.

- at: [reflection/costs]
  asked: |
    What if my example is not a yes-or-no decision?
    mine has more than two classes
    my model predicts a number
    i work on recommendations
    can i use a multiclass model
    what about a ranking system
    Would a grading scheme with several categories serve?
    mine sorts things into lots of groups
  answer: >-
    Pick one yes-or-no question within it, such as “is this ticket urgent?” or “will this be late?”.
    Later lessons cover several classes, rankings and predicted numbers.

- asked: |
    What does it mean for a metric to mislead?
    what does mislead mean
    what does a good summary mean
    what does gamed mean
    how can a number lie
    summary of what
    what does flatters mean
    In what sense can a correct figure be misleading?
    does misleading mean calculated wrong
  answer: >-
    A good summary leaves you with a true picture of the model. A metric misleads, or is gamed, when
    it is worked out correctly and looks good, although the model is poor at its job.

- at: [reflection/f1]
  asked: |
    How do I think about when F1 works?
    i dont know when f1 is good
    do i need to answer both halves
    i only remember the f1 formula
    do i give a situation for each
    do you want failure modes
    Should I address both its strengths and its weaknesses?
    how do i work out where it goes wrong
  answer: >-
    Look at its formula in counts: 2 TP / (2 TP + FP + FN). Ask what it leaves out, and what it
    treats alike. Then name one job where that is harmless, and one where it is not.

- at: [reflection/f1]
  asked: |
    Why does F1 suit rare positives?
    why is f1 better than accuracy for rare things
    what does rare positives mean
    why use f1 on imbalanced data
    how rare is rare
    why doesnt f1 get fooled like accuracy
    What recommends F1 when the positive class is small?
    why does it stay low unless both are good
  answer: >-
    Rare positives leave a mass of easy negatives, which lift accuracy but add nothing to F1. To
    score well, a model has to find the positives and keep its false alarms few.

- at: [reflection/f1]
  asked: |
    Why does it matter that F1 ignores true negatives?
    what does ignores true negatives mean
    why doesnt f1 use tn
    is leaving out tn good or bad
    why is it bad when most cases are positive
    how does flagging everything get 0.97
    majority positive class breaks f1?
    How can a model with no skill obtain a high F1?
    where does the 0.97 come from
  answer: >-
    F1 gives no credit for clearing a negative. With 95 positives in 100, flagging everything gives
    precision 0.95 and recall 1, so F1 is 0.97, although no negative was recognised.

- at: [reflection/f1]
  asked: |
    Why do unequal costs matter for F1?
    what does both errors matter equally mean
    does f1 treat misses and false alarms the same
    why is f1 bad for cancer
    how do ten misses equal ten false alarms
    what does one error costs far more mean
    does f1 know about costs
    Is F1 indifferent between the two kinds of error?
  answer: >-
    F1 sees only TP and the sum FP + FN, and knows nothing of harm. Two models with the same TP
    score the same if one has ten false alarms and the other has ten misses.

- at: [reflection/f1]
  asked: |
    What should I use when F1 does not fit?
    what do i use instead of f1
    is there a better score
    should i stop using f1
    what about f2 or mcc
    alternatives to f1 for lopsided costs
    What would you recommend in its place?
    is there one metric that always works
  answer: >-
    No single score suits every job. For unequal harms, add up the costs, or use F-beta. When both
    classes matter, try balanced accuracy or MCC. Later lessons cover each of them.

- at: [reflection/f1]
  asked: |
    Why sum up a model in one number at all?
    why not just give precision and recall
    whats the point of f1 then
    why does everyone use f1
    two models have the same f1, are they the same
    my boss wants a single number
    Should F1 ever be reported on its own?
    what does f1 hide
  answer: >-
    One number makes it easy to rank models and tune them. But the same F1 can come from high
    precision and low recall, or the reverse, so report those two beside it.

- at: [held-out]
  asked: |
    What do “kept aside” and “trained on” mean?
    what is kept aside
    what does trained on mean
    is kept aside the test set
    why are there two rows
    why hold some back
    holdout vs train split?
    What distinguishes the two sets of cases?
    what does tried on both sets mean
  answer: >-
    The model learnt from the cases that it was trained on, with their right answers. Those kept
    aside were hidden from it until the test. They are also called the held-out set, or test set.

- at: [held-out]
  asked: |
    How do I choose which numbers to use?
    which row do i use
    do i add the two rows together
    should i average the two scores
    isnt the bigger set more reliable
    what does it got right mean
    pool train and test?
    Which of the figures bear on future performance?
    there are no new ones in the table
  answer: >-
    Ask which cases were as strange to the model as new ones will be. Accuracy is the number that it
    got right over the number tried. A larger set is no better if it is an unfair test.

- at: [held-out]
  asked: |
    Why does it score higher on its training cases?
    why are the two scores so different
    is the gap bad
    why did it get worse
    train acc way above test acc
    does that mean the model is broken
    What does the discrepancy between the sets indicate?
    why isnt it 100% on the ones it learnt
  answer: >-
    Training fits the model to those very cases, quirks and all, though seldom perfectly. Some gap
    is normal. A wide one suggests that it has memorised more than it has understood.

- at: [held-out]
  asked: |
    Will new cases give exactly that accuracy?
    what does expect mean
    is that guaranteed
    how can we know about ones we havent seen
    what if the new ones are different
    will prod match the holdout
    How far can the estimate be relied upon?
    how many should be kept aside
  answer: >-
    It is an estimate, which gets steadier with more test cases. It holds only while new cases
    resemble the tested ones, so keep checking once the model is in use.

- asked: |
    Do questions like these come up in interviews?
    will this be in the exam
    is this useful for a job interview
    would anyone really ask me this
    how do i practise explaining
    good prep for a data science screen?
    Are these typical of viva questions?
    when would i need to explain this
  answer: >-
    Explaining precision and recall, and doubting a high accuracy, are common in interviews and at
    work. Practise saying each in two sentences, with an example. For a test, type “quiz interview”.

- asked: |
    How could I use these questions with a class?
    how would you teach this
    can students do this in pairs
    would this work as a discussion
    can i set these as homework
    could i run this with my team
    How might I assess such answers in a seminar?
    what do students usually leave out
  answer: >-
    Have each person write alone, and then swap with a partner, who ticks the points. Look out for
    precision and recall swapped, and for a metric named with no reason. Your own question bank can
    hold written questions too.

- asked: |
    What is the main point of the core course?
    sum it all up for me
    what do i need to remember
    tldr of the course so far
    so whats the takeaway
    what is this lesson about
    Could you summarise the core lessons?
    what have we covered
  answer: >-
    No single number tells you whether a model is good. Look at the four counts, compare with a
    baseline, and choose the metric by what each error costs. This lesson has you say that in your
    own words.

- asked: |
    What comes after this lesson?
    whats next
    is this the end
    am i done now
    what are the further lessons
    what is the core course
    when do we get to roc and thresholds
    What does the remainder of the course cover?
    do i need the rest
  answer: >-
    This is the last of the eight core lessons. Further ones start with “Specificity and NPV”, and
    go on to costs, thresholds, curves and more. Type “menu” to see them all.

- asked: |
    Should I take the quiz now?
    what is in the quiz
    am i ready for the quiz
    do i have to do the quiz
    is the quiz hard
    quiz first or next lesson
    Is the quiz required before continuing?
    how do i know if ive learnt it
  answer: >-
    The quiz is optional, and is a good way to see what has stuck. Type “quiz” when you like, or
    “practice” to warm up first.
