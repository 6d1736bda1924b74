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
    how do i tick more than one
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
    i only got one of the three, is that bad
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
    mine said kind of the same thing in different words, does that count
    i was thinking it but didnt write it down
    I said false alarms and misses instead. Is that close enough?
    i didnt say false positive, i said false alarm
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
    i said something else thats not on the list
    i wrote about the harmonic mean, is that a point
    F1 also depends on the threshold. Should that be a point?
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
    what does model answer mean, the ai model?
    Is the model answer the only acceptable one?
    my example was totally different from the smoke alarm, is that ok
  answer: >-
    It is one good answer, to set beside your own. It has nothing to do with the classifier, and
    yours need not match it.

- at: [reflection/accuracy, reflection/explain, reflection/costs, reflection/f1, explain-aloud]
  asked: |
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
    can you tell me if my example is right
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
    what if i tick them all even though i didnt
    Is self-assessment reliable enough to be of value?
  answer: >-
    I take your ticks on trust. They carry no marks in “In your own words”, so nothing is won by
    ticking every point. They are there to show you what you would leave out.

- at: [reflection]
  asked: |
    Does this lesson count towards a mark?
    is this graded
    is this a test
    do i lose marks here
    does this affect my score
    do the ticks count for anything
    Do these reflections contribute to assessment?
    will i be marked on this
    did i pass this lesson
    Do these written answers affect my mastery?
  answer: >-
    The written answers in “In your own words” carry no marks. If a teacher sets a written question
    in homework or an exam, staff mark that by hand.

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
    why is saying it in my own words the real test
    Why are there no calculations in this lesson?
    why did i have to write all that
    Is there evidence that explaining in one's own words helps learning?
  answer: >-
    You can work a formula without knowing when it applies. Putting it into words shows you which
    parts you are unsure of. It is also what colleagues and interviewers will ask of you.

- at: [reflection/accuracy, reflection/explain, reflection/costs, reflection/f1, explain-aloud]
  asked: |
    How much should I write?
    how long should it be
    is one sentence enough
    can i use bullet points
    is there a word limit
    are keywords ok
    does spelling matter
    Is a full paragraph expected?
    do i need proper grammar
    how long does it have to be
    can i just write bullet points
  answer: >-
    A sentence or two is enough, and notes will do. Spelling and style do not matter. Try to give a
    reason as well as a claim.

- at: [reflection/accuracy, reflection/explain, reflection/costs, reflection/f1, explain-aloud]
  asked: |
    Do I need formulas or numbers in my answer?
    should i use technical words
    can i just write the formula
    do i have to calculate anything
    where is the matrix for this one
    can i use tp and fp
    Is plain language preferable to notation here?
    should i give an example with numbers
    do i have to use the proper words
    do i need to give numbers
    can i just write the formulas
    can i use an example with numbers
    i wrote tp over tp plus fp, does that count
    do i need to write the formula
    do i need an example for this
  answer: >-
    There is nothing to work out, and plain words are best. A small example with numbers can help,
    but a formula alone does not show that you know what it means.

- at: [reflection/accuracy, reflection/explain, reflection/costs, reflection/f1, explain-aloud]
  asked: |
    How do I start my answer?
    what should i write
    i dont know how to put it
    my mind is blank
    i get it but cant explain it
    what kind of answer do you want
    what are you looking for here
    What sort of response is expected?
    do i just type it here
    i dont know what id ask them
    i know it but i cant put it into words
    can you give me a sentence starter
    how do i start explaining it
  answer: >-
    Imagine a friend asking you, and type the first thing that you would say. Then add “because”,
    and finish the sentence. A rough answer is fine.

- at: [reflection/accuracy, reflection/explain, reflection/costs, reflection/f1, explain-aloud]
  asked: |
    How can there be no single right answer?
    so is anything right
    can i be wrong here
    is it just my opinion
    what does no single right answer mean
    so i can write whatever
    open ended then?
    Are all responses equally valid?
    surely some answers are better
    what do you mean no single right answer, how do i get it right then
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
    can i rewrite my answer now ive seen the points
  answer: >-
    Nothing in “In your own words” is marked, so a slip does no harm. Try saying the better version
    aloud. To write them all afresh once you finish, type “learn reflection”.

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
    “In your own words” has four. You can “skip” any of them, though skipping most leaves the lesson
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
    i forgot what accuracy actually is
    Should students attempt these without their notes?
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
    who is someone, like a teacher?
    what kind of model is it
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
    isnt 99% just good, why would i ask anything
    are they lying about the 99%
    Is 99% suspiciously high in itself?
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
    does it have to be a question that i write
    what does and why want me to say
    is one question enough or do i need a few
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
    is this the thing where it says no to everything
    whats the larger class
    how could guessing get 99%
    Is this what is known as the accuracy paradox?
    Could you give a numerical example in which 99% is worthless?
  answer: >-
    The positives are the cases being looked for. The rarer they are, the more accuracy a model gets
    by always guessing the larger class. With 1 positive in 100, that is right 99 times and finds
    nothing. This is called the accuracy paradox.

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
    why ask for precision and recall if you have accuracy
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
    what does unseen cases mean
    why does it matter if it saw them before
    Is there an analogy for this that students would recognise?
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
    If the classes are balanced, is 99% then convincing?
    Is accuracy ever the right thing to report?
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
    I'd also want the test set size. Why isn't that one of the points?
    What about data leakage, is that covered by unseen cases?
    Shouldn't we also ask how good the labels are?
    The test data might not look like production. Isn't that the bigger risk?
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
    A vendor told me exactly this last week. What if they won't share the details?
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
    does my friend know any maths
    do i have to explain both of them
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
    does it have to be a spam filter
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
    is spam the positive here
    whats the blocked pile
    what does real messages mean, isnt spam real too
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
    i always forget which one is which
    i think i got them the wrong way round
    they still sound like the same thing to me
    Is there a mnemonic that I could give them?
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
    why does low precision lose real messages
    i didnt know i was meant to say what happens when theyre low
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
    Which of the two matters more for a spam filter?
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
    Should I mention the trade-off between them too?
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
    i dont have a job and i dont use any classifiers
    whats a classifier again
    does it have to be a computer thing
    What examples work well for students with no work experience?
  answer: >-
    A classifier is anything that sorts cases into yes or no, machine or not. Think of face unlock,
    a bank's fraud check, an airport scanner or a pregnancy test.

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
    can i make one up
    does face id count
    is a covid test a classifier
    is autocorrect one
    Would marking examinations as pass or fail count as a classifier?
    Is a plagiarism detector a suitable example?
    Is a jury verdict a legitimate example?
  answer: >-
    Any yes-or-no decision that can go wrong in both ways will do, whether it is real or made up.
    One that you know at first hand is best, as you can judge what its mistakes really cost.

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
    how do i know whats the false positive in my example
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
    i named the worse error but not why
    is a miss always the worse one
    The errors hurt different people, so worse for whom?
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
    both errors seem bad in mine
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
    what does the metric that tracks that error mean
    what if i picked the wrong metric for my error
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
    what is a check on the other error
    why watch precision too if missing a fire is worse
    So one metric to optimise and one as a guardrail?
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
    how would you even measure recall for fires
    In what sense does an alarm classify?
    what is ringing for toast
    how is a smoke alarm a classifier
    How would you measure a smoke alarm's recall when fires are so rare?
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
    My model at work has five classes. How do I talk about its errors?
    I work on a regression model, so there are no false positives.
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
    what does summary mean here
    what does mislead mean, like its wrong?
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
    is it two questions or one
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
    why does it suit rare positives
    i said imbalanced data, is that the same as rare positives
  answer: >-
    Rare positives, the usual sort of imbalance, leave a mass of easy negatives, which lift accuracy
    but add nothing to F1. To score well, a model has to find the positives and keep its false
    alarms few. There is no fixed line for “rare”.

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
    why is ignoring true negatives a problem
    why does it mislead when most cases are positive
    Can you show numbers where F1 looks great and the model is useless?
    The model answer mentions majority positives, but that is not among the points.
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
    what does both errors matter about equally mean
    so f1 is bad for cancer tests?
    Does equal weight on precision and recall really mean equal costs?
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
    what do i use instead when it misleads
    Does F-beta fix the cost problem?
    Would MCC avoid these problems?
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
    i said it hides which one is low, does that count
    My team reports only F1. What should I tell them?
    Two models with equal F1 can be very different, can't they?
    Why does it remain so popular despite these objections?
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
    what does kept aside mean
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
    do i add both together
    can i average the two
    the trained set is bigger so isnt it more reliable
    is it got right the same as accuracy
    theres no tp or fp here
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
    why is it so much better on the trained ones
    what does memorised mean for a scanner
    Is that gap overfitting?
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
    what does expect mean, am i guessing
    Will I really get exactly that on new data?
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
    How would I answer this in a job interview?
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
    Could I use this question in next week's examination?
    Would these four questions serve as a revision sheet?
    How might I run this as a seminar activity?
  answer: >-
    Have each person write alone, and then swap with a partner, who ticks the points. Look out for
    precision and recall swapped, and for a metric named with no reason. Your own question bank can
    hold written questions too.

- at: [reflection]
  asked: |
    What is the main point of the core course?
    sum it all up for me
    what do i need to remember
    tldr of the course so far
    so whats the takeaway
    what is this lesson about
    Could you summarise the core lessons?
    what have we covered
    can you sum up everything so far
    whats the one thing i should remember
  answer: >-
    No single number tells you whether a model is good. Look at the four counts, compare with a
    baseline, and choose the metric by what each error costs. This lesson has you say that in your
    own words.

- at: [reflection]
  asked: |
    What comes after this lesson?
    whats next
    is this the end
    am i done now
    what are the further lessons
    when do we get to roc and thresholds
    What does the remainder of the course cover?
    do i need the rest
    so am i done now
    do i have to do the further lessons
    When do we get to ROC and AUC?
  answer: >-
    “In your own words” is the last of the eight core lessons. Further ones start with “Specificity
    and NPV”, and go on to costs, thresholds, curves and more. Type “menu” to see them all.

- asked: |
    Should I take the quiz now?
    what is in the quiz
    am i ready for the quiz
    do i have to do the quiz
    is the quiz hard
    quiz first or next lesson
    Is the quiz required before continuing?
    how do i know if ive learnt it
    whats in the quiz
    should i do the quiz now or later
  answer: >-
    The quiz is optional: ten mixed questions, with no hints until you hand it in. It is a good way
    to see what has stuck. Type “quiz” when you like, or “practice” to warm up first.

- at: [reflection/accuracy]
  asked: |
    Does asking for the confusion matrix count?
    i said ask for the confusion matrix, which one is that
    Would sensitivity and specificity do in place of precision and recall?
    i asked for f1 instead, is that the same point
    i asked how many false positives and misses
    is asking for the four counts enough
    Would a request for the full matrix earn that point?
  answer: >-
    Tick the point if what you asked for would show the misses and the false alarms separately. The
    matrix does that, and so does sensitivity with specificity. One number, such as F1, does not.

- at: [reflection/accuracy]
  asked: |
    Is asking for the baseline the same point?
    Is asking for the baseline the same as asking how common positives are?
    i said compare it to a dummy model, does that count
    i asked if the data is imbalanced
    what is a baseline
    i asked what always guessing would get
    Is class balance equivalent to the first point?
  answer: >-
    The baseline is what you score by always guessing the larger class. So asking for it, or for the
    balance of the classes, makes the same point as asking how common the positives are.

- at: [reflection/accuracy]
  asked: |
    What if the 99% is for more than two classes?
    What if it's a ten-class problem?
    what if its not a yes no model
    does the same apply to multiclass
    there might not be any positives, it could be digits
    How would the questions change with several categories?
    99% on lots of classes sounds harder
  answer: >-
    The same doubts apply. Ask how large the biggest class is, and ask for each class's precision
    and recall. A rare class can be missed entirely while the overall accuracy stays high.

- at: [reflection/accuracy, held-out]
  asked: |
    Does cross-validation count as unseen cases?
    Does cross-validation count as testing on unseen cases?
    is k fold good enough
    they said they cross validated it
    what is cross validation
    do you need a holdout if you did cv
    Is a resampled estimate an honest one?
  answer: >-
    Cross-validation scores each case with a model that was not trained on it, so those cases count
    as unseen. If the same folds were used to choose among many models, the best score will be a
    little too good, so keep a final test set.

- asked: |
    Does the order of my points matter?
    Which of the three questions should come first?
    which point is the most important
    do i have to say them in the same order
    if i could only ask one thing what would it be
    Are the points ranked?
    is point a worth more than c
  answer: >-
    The order does not matter, and the list is not a ranking. Lead with whichever point would most
    change your mind about the model.

- asked: |
    How should written answers like these be marked?
    How many marks would you allot to each point?
    How can one mark this fairly when every student has a different example?
    What would distinguish a first-class answer to this question?
    Is there a rubric for these questions?
    what would get full marks in a real exam
    what makes an answer really good
  answer: >-
    One simple scheme gives a mark for each listed point, whatever the example, and credits other
    sound points too. The best answers give a reason for each claim, and a small case that shows it.

- asked: |
    What do weak answers usually get wrong?
    What would a weak student answer typically look like here?
    Students often write "how many it gets right" for both. How should I mark that?
    Which misconception about F1 is most common?
    what mistakes should i avoid
    where do people slip up on these
    Which errors should I expect in the scripts?
  answer: >-
    They name a metric with no reason, swap precision and recall, or say “how many it gets right”
    without saying out of what. Many also treat accuracy or F1 as a full verdict on a model.

- at: [reflection/accuracy]
  asked: |
    Can 99% be worse than doing nothing?
    Could a model with 99% accuracy be worse than doing nothing?
    can a 99% model lose to a dummy
    could guessing beat 99 percent
    what if only 1 in 1000 is positive
    is 99 ever below the baseline
    can a less accurate model be more useful
  answer: >-
    On accuracy, it can: with 1 positive in 1,000, always saying no scores 99.9%. The 99% model may
    still be the more useful, if it finds the positives. Accuracy alone can't tell you.

- at: [reflection/accuracy]
  asked: |
    Might they not mean accuracy at all?
    Might "accurate" in a press release mean something other than accuracy?
    what does 99% accurate even mean in an advert
    maybe they mean it catches 99%
    people say accurate for any metric
    is accurate the same as accuracy
    Should one first ask how the term is defined?
  answer: >-
    People often say “accurate” for any good score, such as recall or specificity. Strictly,
    accuracy is the share of all decisions that were right. So it is fair to ask “99% of what?”

- at: [reflection/explain]
  asked: |
    What does “share” mean?
    what does share mean
    Should the explanation say "how many" or "what proportion"?
    is share the same as percentage
    is it a count or a fraction
    does how much mean a proportion
    share of what
  answer: >-
    A share is a part divided by its whole group, such as 3 out of 4, or 75%. “How many” can sound
    like a count, so say which group it is out of.

- at: [reflection/explain]
  asked: |
    Is a loose wording of precision or recall enough?
    i said how many it catches, is that the recall one
    Is quality versus coverage a fair way to put it?
    can i say recall is how thorough it is
    is precision how trustworthy it is
    exactness and completeness?
    is it ok to say how much it finds
  answer: >-
    Words such as “coverage” or “how much it catches” suit recall, and “quality” or “trust” suit
    precision. They make a good start. To be clear, add which group each is out of.

- at: [reflection/explain]
  asked: |
    Isn't precision just another word for accuracy?
    is precision just how accurate it is
    Why is the everyday meaning of precision so misleading here?
    precise and accurate mean the same to me
    in physics precision means something else
    is precision about decimal places
    my friend will think it means exact
  answer: >-
    In everyday speech they are close, and in a laboratory precision means repeatable. Here it has a
    narrow meaning: how often a flag is right. Accuracy is how often any decision is right.

- at: [reflection/explain, reflection/f1]
  asked: |
    Where do true negatives come in?
    do i need to mention true negatives
    whats a true negative again
    what about the normal messages it delivers
    what is a tn
    should i explain all four boxes
    Need the explanation cover the correct rejections?
  answer: >-
    A true negative is a negative case that was rightly left alone, such as a genuine message that
    was delivered. Precision and recall do not use them, so you can explain both without them.

- at: [reflection/explain]
  asked: |
    Why does one filter need two numbers?
    why do we need two numbers for one filter
    Can a filter have perfect precision and still be useless?
    isnt one of them enough
    why not just say how good it is
    can one be perfect and the filter still bad
    Why are both measures necessary?
  answer: >-
    A filter can fail in two ways, and each number sees only one. Blocking a single spam message
    gives perfect precision, and blocking everything gives perfect recall. Both filters are useless.

- at: [reflection/explain]
  asked: |
    How can I explain them without a spam filter?
    What's a good one-liner for a product manager?
    How would the explanation change for a search engine?
    Is there a better analogy than spam for a lay audience?
    got another analogy
    how would i say it to my boss
    explain it like im five
  answer: >-
    Two questions work for any job. Precision: “When it says yes, how often is it right?” Recall:
    “Of all that it should find, how much does it find?” For a search, those are how clean and how
    complete the results are.

- at: [reflection/explain]
  asked: |
    Can precision and recall both be low?
    Can both be low at once?
    if one is bad is the other good
    can a filter be bad at both
    do they have to go opposite ways
    Is it possible for both measures to be poor?
    do they add up to 1
  answer: >-
    They can both be low, or both high. A poor filter blocks good messages and lets spam through as
    well. They pull against each other only when you make one filter stricter or looser.

- at: [reflection/explain]
  asked: |
    Which would a user notice, low precision or low recall?
    Would a user notice low precision or low recall first?
    which one do people complain about
    how would i know my filter is bad
    which mistake is easier to spot
    would you even know if it blocked a real message
    Are the two failures equally visible?
  answer: >-
    Low recall is easy to see, as the spam lands in front of you. Low precision can go unnoticed,
    since few people read their spam folder. That is part of what makes it harmful.

- asked: |
    Can I use other names for the metrics?
    Is it acceptable to say sensitivity and positive predictive value?
    can i say sensitivity instead of recall
    is ppv ok for precision
    my course uses different words
    can i say type 1 and type 2 error
    is true positive rate fine
  answer: >-
    Any standard name will do. Sensitivity and true positive rate are recall, and positive
    predictive value is precision. A type I error is a false positive, and a type II error is a
    false negative.

- at: [reflection/explain]
  asked: |
    Would a picture help to explain them?
    Would a diagram help in explaining the two?
    can i draw it
    is there a venn diagram for this
    how do i show it on a whiteboard
    im a visual learner
    What figure would you put on the slide?
  answer: >-
    Draw two overlapping circles, one for the spam and one for what was blocked. Both metrics
    compare the overlap with one of the circles. Have your friend say which circle goes with which.

- at: [reflection/explain]
  asked: |
    How can I tell that my friend has understood?
    How can I check that the listener has really understood?
    how do i test someone on this
    what question would show they get it
    how do i know my explanation worked
    Is there a quick diagnostic question?
    what if they just nod
  answer: >-
    Ask about an extreme: “What if the filter blocks everything?” Someone who has understood can say
    what happens to each number, and why.

- at: [reflection/explain]
  asked: |
    Are precision and recall conditional probabilities?
    Is it fair to call them two conditional probabilities in opposite directions?
    can i explain it with p of a given b
    is it bayes
    are they just the same thing reversed
    is precision a posterior
    can i say its the chance that
  answer: >-
    Each estimates one. Precision is the chance of spam, given that a message was blocked. Recall is
    the chance of a block, given that it is spam. For a friend, counts are usually clearer.

- at: [reflection/costs]
  asked: |
    Why does a smoke alarm put recall first?
    why recall for the smoke alarm
    The model answer does not actually define its false positive and false negative, does it?
    why not precision for the alarm
    what are the two errors for a smoke alarm
    is missing a fire the false negative
    i dont get the smoke alarm answer
  answer: >-
    Fire is the positive class. Silence in a fire is a false negative, and ringing for toast is a
    false positive. The first can kill, and recall is the share of real fires that set the alarm
    off.

- at: [reflection/costs]
  asked: |
    Can I measure cost instead of a metric?
    Mine is fraud detection, where the cost depends on the amount. How do I handle that?
    I'd rather measure expected cost in money than either metric. Is that valid?
    can i just add up the money lost
    some of my errors cost more than others
    is expected loss an acceptable answer
    why not use a business kpi
  answer: >-
    Total cost is a good answer, and often the best, as it covers both errors. If cases differ, give
    each error its own cost, such as the sum at stake. Still say which error usually does more harm.

- at: [reflection/costs]
  asked: |
    What if I can't talk about my work?
    I can't share details of my work system.
    my project is under nda
    do i have to say where i work
    its confidential
    can i keep it vague
    I would rather not describe a real system.
  answer: >-
    Leave out anything private, since your words are saved with your progress. A general description
    is enough, or use something from daily life.

- at: [reflection/costs]
  asked: |
    Can I use another measure for false alarms?
    Would false alarms per month be a better check than precision?
    Would specificity be acceptable as the check on the other error?
    can i use the false positive rate instead
    does it have to be precision
    is alerts per day a metric
    can i name a metric we havent covered
  answer: >-
    Any measure that gets worse with false alarms will do: precision, specificity, or false alarms
    in a month. For an alarm that is always on, a count over time is often the clearest.

- at: [reflection/costs]
  asked: |
    Which class should be positive in my example?
    In my case it's not obvious which class should be positive.
    how do i pick the positive class
    is positive the good one or the bad one
    for face unlock is positive me or the stranger
    does it matter which way round i define it
    Either outcome might be called positive in my case.
  answer: >-
    Take the thing that the classifier looks for, or acts on. Either choice can work, so long as you
    say which. Swapping it swaps the names of the two errors, but not which mistake does more harm.

- at: [reflection/costs, reflection/f1]
  asked: |
    Do I need exact costs for the errors?
    Do I need actual figures for the costs?
    how much is far more
    how do i put a number on the harm
    is twice as bad far more
    can i just say one is worse
    Is a qualitative comparison sufficient?
  answer: >-
    Words are enough here: say who is hurt, and how badly. There is no fixed line for “far more”.
    Ask how many of the smaller error you would accept to avoid one of the larger.

- at: [reflection/costs]
  asked: |
    When is a false positive the worse error?
    What's an example where the false positive is worse?
    give me a case where precision matters more
    all my examples come out as recall
    when are false alarms really bad
    is there one where missing is fine
    Could you offer a contrasting example to the smoke alarm?
  answer: >-
    When the flag itself does harm that is hard to undo. Convicting an innocent person is one case,
    and so is wrongly accusing a student of cheating, or unlocking a phone for a stranger.

- at: [reflection/costs]
  asked: |
    What if I can't see one of the errors?
    We never find out about our misses. What do I measure then?
    i dont know how often mine gets it wrong
    we have no labels for the ones it passes
    how would i actually measure that
    do i need real data for my example
    The false negatives are never observed in my setting.
  answer: >-
    You need no data here: just say what you would measure. In real work, have someone check a
    random sample of the cases that were cleared, or run the classifier on cases whose answers you
    know.

- at: [reflection/costs]
  asked: |
    Can false alarms lead to misses?
    If people switch the alarm off, does low precision not end up reducing recall?
    if everyone ignores it then it misses fires anyway
    is that alert fatigue
    why do people switch it off
    so bad precision makes recall pointless
    whats so bad about a few false alarms
  answer: >-
    False alarms wear out trust. The alarm may detect every fire in a test, but once people ignore
    it or take out its battery, real fires go unheeded. So a system with poor precision can lose the
    benefit of its recall.

- at: [reflection/f1]
  asked: |
    Can you remind me how F1 works?
    i forgot what f1 is
    what was f1 again
    i dont remember the f1 lesson
    is f1 the average one
    f1 is the harmonic thing right
    Could you restate the definition before I answer?
  answer: >-
    F1 joins precision and recall in one number: 2 × precision × recall / (precision + recall). It
    leans to the lower of the two, so it is high only when both are.

- at: [reflection/f1]
  asked: |
    Isn't F1 always the best metric?
    i thought f1 was always the best one
    how can f1 be misleading if it uses both
    my teacher said just use f1
    doesnt f1 fix all the problems with accuracy
    why would it ever be wrong
    Surely F1 is the safe default?
  answer: >-
    No metric is best for every job. Each one leaves something out, and treats some things as equal.
    Ask what those are for F1, and you have your answer.

- at: [reflection/f1]
  asked: |
    How can ignoring true negatives be both good and bad?
    isnt ignoring true negatives the reason its good
    first its a strength and now its a weakness
    you said leaving out tn was the point
    so is it a feature or a bug
    Is there not a contradiction between the first and last points?
    when is it ok to ignore the negatives
  answer: >-
    It depends on whether clearing a negative is an achievement. When negatives are plentiful and
    easy, counting them only flatters. When they are rare or matter in their own right, leaving them
    out hides part of the job.

- at: [reflection/f1]
  asked: |
    What is a job that F1 really suits?
    Rare positives usually come with costly misses, so when does F1 ever fit?
    Could you give a case in which F1 is just the right choice?
    give me an example where f1 works
    when are both errors actually equal
    real use case for f1
    is it ever the right metric
  answer: >-
    Tagging articles by topic, or picking out names in text. The positives are a small part of the
    whole, and a wrong tag is about as annoying as a missing one.

- at: [reflection/f1]
  asked: |
    Could I swap the classes when positives are common?
    If most cases are positive, can't I just flip the labels?
    why not make the rare class positive
    does f1 change if i flip the labels
    which class should f1 be about
    Would relabelling not remove the difficulty?
    can i report f1 for both classes
  answer: >-
    That often helps. Each class has its own F1, and the rare class's is usually the more telling.
    Say which class you used, or give both.

- at: [reflection/f1]
  asked: |
    Can I compare F1 across data sets?
    Can I compare F1 between datasets with different base rates?
    does f1 depend on prevalence
    f1 dropped when positives got rarer
    is 0.8 on one problem better than 0.6 on another
    Is the score comparable between studies?
    my test set was rebalanced, is the f1 still valid
  answer: >-
    Take care. The same model gets a lower F1 where positives are rarer, as it has more false alarms
    for each one that it finds. Compare models on the same cases, with a realistic mix.

- at: [reflection/f1]
  asked: |
    When would accuracy do as well as F1?
    If errors cost the same, why not just use accuracy?
    Is F1 inappropriate for balanced classes?
    do i need f1 if the classes are even
    f1 or accuracy on a 50/50 set
    why bother with f1 when costs are equal
    is f1 only for imbalanced data
  answer: >-
    With even classes and equal costs, accuracy is simpler, and F1 usually tells much the same
    story. With rare positives, accuracy still counts the errors fairly, but it looks high even for
    a model that finds nothing. F1 does not.

- at: [reflection/f1]
  asked: |
    Does macro F1 have the same faults?
    Does macro F1 have the same weaknesses?
    what about weighted f1
    does averaging over classes fix it
    is macro f1 safer
    does multiclass f1 ignore tn too
    Do these objections extend to the averaged forms?
  answer: >-
    Macro F1 averages every class's F1, so getting the negatives right does earn credit. It still
    knows nothing of costs, and it hides which class or which error is the trouble.

- asked: |
    What is the core course?
    what is the core course
    What ought a student to be able to do after the core course?
    which lessons were the core ones
    what have i covered so far
    what should i know by now
    what does core mean here
  answer: >-
    It is the first eight lessons: why we measure, the confusion matrix, accuracy, precision,
    recall, their trade-off, F1 and this one. After it, you should be able to work those out from a
    matrix, and say which suits a job.

- asked: |
    What are specificity and NPV about?
    what are specificity and npv
    what is the next lesson on
    what does npv stand for
    never heard of specificity
    more metrics? what are those two for
    Could you preview the next topic?
  answer: >-
    They look at the negatives. Specificity is the share of real negatives that are cleared. NPV,
    the negative predictive value, is the share of all-clears that are right. They come next.

- asked: |
    What should I revise if this was hard?
    what should i revise if i missed lots of points
    i still dont feel like i get it
    i couldnt explain any of it
    which lesson should i go back to
    i can do the sums but not the words
    How should a struggling student proceed?
  answer: >-
    Go back to the lesson behind the point that you missed, as in “learn accuracy” or “learn
    trade-off”. Or type “practice”, which works on your weak spots. Then try explaining it aloud
    again.

- asked: |
    How do I compare my answer with the points?
    can i see what i wrote again
    i forgot what i wrote
    where did my answer go
    do i have to remember what i said
    Am I to judge my own response against the list?
    how do i check mine against yours
  answer: >-
    Scroll up to your own words, and read them as a stranger would. For each point, look for the
    words that make it. If you can't find any, that is the point to add next time.

- asked: |
    Which formulas does the core course use?
    what are all the formulas i need
    can i have a formula sheet
    list the formulas so far
    what equations do i need to memorise
    Could you collect the definitions in one place?
    cheat sheet for these metrics?
  answer: >-
    Accuracy is (TP + TN) / total. Precision is TP / (TP + FP), and recall is TP / (TP + FN). F1 is
    2 × precision × recall / (precision + recall). Type “sheet” for a page of formulas.

- asked: |
    What does the core course leave out?
    Which of the further lessons matter most for real work?
    Is this enough to evaluate a model properly at my job?
    What has the core course left out?
    do i know enough now
    what else do i need for real projects
    which later lessons are worth doing
  answer: >-
    It covers yes-or-no decisions at one threshold. For real work, the most useful additions are
    “Prevalence and the base-rate trap”, “Choosing a threshold” and “How sure is a score?”.

- asked: |
    How do I choose a metric, in general?
    Is there a checklist for reviewing someone's model?
    How do I decide between accuracy, precision, recall and F1 in general?
    which metric should i use when
    is there a rule for picking one
    what should i check when i evaluate a model
    Is there a decision procedure that I could give my class?
  answer: >-
    Ask how rare the positives are, and which error is worse. Lead with recall if it is a miss, and
    precision if it is a false alarm. If they are alike, use accuracy for even classes and F1 for
    rare positives. Always compare with a baseline, on unseen cases.

- asked: |
    Are there more questions like these?
    Are there more open questions like these?
    can i practise more explaining
    i want more written ones
    any more interview style questions
    Is there a larger stock of discussion questions?
    more of these please, they help
  answer: >-
    Type “quiz interview” for a test in the style of a job interview. You can also take any metric,
    and explain aloud what it measures, when it helps and when it misleads.

- at: [held-out]
  asked: |
    Why not train on all of the cases?
    why not train on all of them
    How much data should I hold out?
    isnt it a waste to keep some back
    why keep any aside
    what split is normal
    Does withholding data not weaken the model?
  answer: >-
    Then nothing would be left for a fair test. Keeping aside about a fifth is common, so long as
    that holds enough cases of each class. With little data, cross-validation lets each case take a
    turn.

- at: [held-out]
  asked: |
    What if the kept-aside cases were used for tuning?
    Is kept aside the validation set or the test set?
    What if I tuned hyperparameters on the held-out set?
    can i reuse the test set
    i picked the best model on the holdout
    do i need three sets
    Does model selection contaminate the estimate?
  answer: >-
    Cases that guide your choices are a validation set, and the score on them tends to be too good.
    A test set is used only once the choices are made. Here, the kept-aside cases are the test set.

- at: [held-out]
  asked: |
    How do I narrow the gap between the two scores?
    How do I close the gap between train and test?
    how do you stop it memorising
    how do i fix overfitting
    would more data help
    can you make it do as well on new ones
    What remedies are there for such a discrepancy?
  answer: >-
    More training cases usually help, and so does a simpler or more restrained model. The aim is a
    better score on unseen cases, and not just a smaller gap.

- at: [held-out]
  asked: |
    What does the training score tell me?
    Can the held-out score ever be higher than the training one?
    Is the training accuracy of any use at all?
    why even show the trained on row
    is the training score always higher
    what if both scores are low
    test above train, is that a bug
  answer: >-
    It is useful for comparison. Far above the other score, it suggests memorising. If both are low,
    the model has learnt too little. It is usually the higher one, though luck can reverse that.

- at: [held-out]
  asked: |
    How should the cases be split?
    Must the split be made at random?
    How do I make this split in scikit-learn?
    how do they choose which ones to keep aside
    can i just take the last rows
    should the split be stratified
    what about time series
  answer: >-
    Usually at random, keeping the mix of classes: in scikit-learn, train_test_split(X, y,
    stratify=y). If the model will predict the future, test on later cases. Keep related cases, such
    as one patient's scans, on the same side.

- at: [reflection/accuracy, held-out]
  asked: |
    Do other metrics need unseen cases too?
    Does the same caution apply to precision and recall?
    is it only accuracy that gets inflated
    can i report f1 on the training set
    does recall overfit as well
    should every score come from the test set
    Is the principle general?
  answer: >-
    Every metric needs unseen cases. A model that has memorised its training cases looks too good on
    precision, recall and F1 as well.
