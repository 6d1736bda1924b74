- asked: |
    What is the base-rate trap?
    whats the base rate fallacy
    explain base rate neglect
    Could you state precisely what the error in reasoning is?
    i dont see the trap
    why do rare positives set a trap
    is this the false positive paradox
    what is the trap
    why is it called a trap
    what is the catch
    what is the base rate trap in plain words
    whats the trap in the title
    who gets trapped exactly
    Is this what is known as the base-rate fallacy?
    Is this the same as the false positive paradox?
    Could you give me a one-sentence statement of the trap for a slide?
  answer: >-
    The trap is to think that a good test's alarm must nearly always be right. When positives are
    rare, the few mistakes on the many negatives can outnumber the real finds.

- asked: |
    Why ignore what the model decided?
    do i count the filled dots in both rows
    isnt prevalence just the share that got blocked
    Why is the classifier's output irrelevant to the base rate?
    would a better model change the prevalence
    what does a fact about the cases mean
    is prevalence a measure of how good the model is
    why does the model not matter for prevalence
    do i count the missed ones for prevalence
    is prevalence how many were flagged
    do i count the black dots in both rows
    why show me the rows if im supposed to ignore them
    so i dont care if it was blocked or delivered
    what do you mean a fact about the cases
    does the spam that got delivered still count
    Would two different filters give the same prevalence on these messages?
    what does whatever the filter said mean
    it blocked 5 so isnt it 5 out of 16
    Does moving the threshold do anything to the prevalence?
    what does really are positive mean
    theres one black dot on its own in the bottom row, is that one included
    so if the filter was switched off the prevalence would be the same
    i got 3 out of 16, what did i miss
  answer: >-
    Prevalence says how common the positives really are, not how good the model is. They are there
    whether or not it finds them, so count both the found and the missed.

- asked: |
    Is the base rate the same as the prevalence?
    why two names for it
    is base rate different from prevalence
    is that the same as the prior
    Is this what clinicians call the pre-test probability?
    class prior or positive rate, same thing?
    why is it called a base rate
    base of what
    is base rate the same thing as prevalence or something else
    Is this what people call class balance, or the prior?
    Why is it called the base rate?
    I'd call this the positive rate. Does that mean something different?
  answer: >-
    Base rate, prevalence, prior and pre-test probability all name the same thing here. It is the
    chance that a case is positive before you hear from the model.

- asked: |
    How does prevalence differ from incidence?
    is prevalence the same as incidence
    what about new cases per year
    Epidemiologists distinguish incidence from prevalence. Which is meant?
    is it the same prevalence as in medicine
    incidence rate vs base rate
    does time come into it
    is it new cases or all cases
    Is this prevalence in the epidemiological sense, and how does it differ from incidence?
  answer: >-
    Prevalence is the share who have a condition at a given time. Incidence counts new cases over a
    period. A test meets whoever is ill now, so prevalence is what matters here.

- asked: |
    Is the base rate the same as the baseline?
    base rate vs baseline accuracy
    is this the baseline from the accuracy lesson
    is low prevalence just class imbalance
    How does prevalence relate to the majority-class baseline?
    does imbalanced mean low prevalence
    those two words sound the same
    is a skewed dataset the same idea
    Does 13% count as imbalanced?
  answer: >-
    The base rate is the share of positives, and data is imbalanced when that is far from a half.
    The baseline is the accuracy of always guessing the larger class: the base rate or 1 minus it,
    whichever is greater.

- asked: |
    Why does prevalence add TP and FN?
    why is FN in there if it says negative
    why not tp plus fp
    how are false negatives real spam
    Why are the false positives left out of the numerator?
    which cells are the real positives
    why are false negatives in there if theyre negative
    i added 689 and 1, why is that wrong
    The 58 were delivered, so it seems odd to count them towards anything positive.
  answer: >-
    A false negative is a real positive that the model missed, so TP + FN is all the real positives.
    TP + FP is what the model flagged, which is a different group.

- asked: |
    What do I divide by for the prevalence?
    is the total everything
    do i divide spam by genuine
    is it out of all the messages or only the blocked ones
    Does the denominator comprise all four cells?
    do true negatives count in the total
    is prevalence a ratio of positives to negatives
    which total do i use
    is it out of 16 or out of the ones that were blocked
    which one is the total, there are loads of totals
    do i need the 4824 for anything
    One spam to three genuine: is that ratio also called the prevalence?
    is the total 5572 or do i add up all the totals
  answer: >-
    Divide by all the cases, which is the four cells added up. Positives divided by negatives would
    be the odds, not the prevalence.

- at: [base-rates/symbols, base-rates/few-ill]
  asked: |
    How do I read the picture?
    what are the filled circles
    what do the hollow dots mean
    why are there two rows
    How is this diagram to be interpreted?
    why are the dots in fives
    which symbols are the positive ones
    what does the top row show
  answer: >-
    Each symbol is one case: filled if it really is positive, and hollow if not. The top row is
    those that were flagged, and the bottom row is the rest. The gaps only help you to count.

- asked: |
    What is a good prevalence?
    is high prevalence good or bad
    should the base rate be 50%
    is 13% a lot
    At what prevalence does one call a condition rare?
    how rare is rare
    what counts as a low base rate
    do we want it high or low
    is 25 percent high or low
    is a higher prevalence better
    what does rare positives mean
    2 in 20 isn't all that rare. How rare does it need to be for this to bite?
    so about one in seven or eight texts is spam, is that rare enough for the trap
  answer: >-
    Prevalence is neither good nor bad, since it describes the cases and not the model. There is no
    fixed line for rare. The trap bites once the prevalence is as small as the false positive rate.

- asked: |
    How do we know the prevalence in real life?
    where does the 2% come from
    how can you know how many are ill without testing
    how do I estimate the base rate in production
    What if the true prevalence is unknown?
    who tells us the base rate
    i dont have labels for live data
    can I use the share flagged as the prevalence
    I don't have labels in production. How would I know the prevalence?
    The 2% is simply given here. In a real screening programme, who measures it?
  answer: >-
    Here it is given, or counted from known labels. In real work, take a random sample and find the
    truth for each case, or use past records. The share that is flagged is a poor guide, since it
    includes false alarms and leaves out misses.

- asked: |
    Can the prevalence be 0 or 1?
    what if nobody is ill
    what if everyone is positive
    precision at zero prevalence
    What happens in the degenerate case of a single class?
    what if there is no spam at all
    edge case with no positives
    what if all of them have it
    What happens if the prevalence is zero?
  answer: >-
    With no positives, every alarm is false and the recall is undefined. With nothing but positives,
    every alarm is right and the specificity is undefined.

- at: [base-rates/few-ill, base-rates/frequencies]
  asked: |
    What does called back mean?
    called back for what
    is called back a positive result
    does sent home mean negative
    Am I right that being recalled for tests is the positive prediction?
    is called back the same as recall
    does being called back mean you have cancer
    what is an alarm here
    what does called back mean
    is sent home the same as testing negative
    what are alarms, nobody said anything about alarms
    so being called back doesnt mean youre ill
    it says called back but the table says recall, are they the same word
  answer: >-
    To be called back is to be flagged by the test for a closer look: an alarm, which may be true or
    false. Sent home means a negative result. Neither says whether the patient really is ill.

- at: [base-rates/few-ill]
  asked: |
    Do I need the 15 and the 18?
    what is the 15 of 18 for
    do the ones sent home matter
    do i divide by 20
    Does the lower row enter into this calculation?
    what happened to the other 3 healthy people
    is it out of everyone or just the top row
    where does 18 come from
    do i use the 20 or just the top row
    do i need the 15 and the 18
    where do the 3 white ones in the top row come from
    Is 15 of 18 the specificity?
    there are five in the top row but you said only 2 are ill
  answer: >-
    Of the 20 patients, 18 are healthy. 15 of those go home, so the specificity is 15 / 18, and the
    rest are called back by mistake. The question is only about those who were called back, so the
    bottom row is not needed.

- asked: |
    Why isn't the chance just the recall?
    it found all the ill ones so shouldnt it be 100%
    if the test is 90% right then im 90% likely ill
    isnt that the same question as recall
    Why does P(ill given positive) differ from P(positive given ill)?
    whats the difference between ill being called back and called back being ill
    is this the prosecutors fallacy
    surely a positive result from an accurate test means you have it
    i thought it would be 2 out of 2
    why isnt the chance just 90 percent
    Is the prosecutor's fallacy the same mistake?
    How would I write this in conditional probability notation?
    it didnt miss anyone so why is the answer not 100 percent
  answer: >-
    The two questions run opposite ways. Recall starts from the real positives: P(flagged given
    positive). The chance that an alarm is right starts from all who are flagged, false alarms
    included: P(positive given flagged). In court, this mix-up is called the prosecutor's fallacy.

- asked: |
    Why picture 10,000 cases?
    is the 10000 a real sample
    would 1000 work too
    does N cancel out
    Is the choice of population size arbitrary?
    would testing more people fix the false alarms
    why 10000
    why picture a crowd
    can i pick any number of people
    does the size of the crowd matter
    why not 100 people
    where did the 10000 come from
    what does picture a crowd mean
    Would I get the same answer with 1,000 patients?
    does it always have to be 10000
    If we screened 2,000 such patients instead of 20, would the share improve?
  answer: >-
    Any size gives the same shares. A large round number just keeps the counts whole, and easy to
    picture.

- asked: |
    How do I turn a percentage into a count?
    im bad at percentages
    why is 2% 0.02 and not 0.2
    what does turn each rate into a count mean
    Could you remind me how to take a percentage of a quantity?
    how do you do percent of 10000
    how do i do half a percent
    how do i find a percent of a number
    how do i turn a rate into a count
    how do i get 2% of it
    why multiply by 0.02
    how do i turn 2 percent into people
    why 0.02 and not 0.2
  answer: >-
    Divide the percentage by 100, and multiply by the size of its group. So 5% of 400 is 0.05 × 400,
    which is 20.

- asked: |
    Which group does each rate apply to?
    is the 90% of the 10000
    do i times recall by the total
    is specificity out of all of them or just the healthy
    To which population does each of the three percentages refer?
    which of the three numbers do i use
    why not take 5% of the whole crowd
    which number do i take the percentage of
    do i apply it to everyone
    percent of what
    is it 90 percent of everyone or only the ill ones
    is it 5 percent of 10000
    i forgot what specificity is for
    i did 90 percent of 10000 and got 9000, why is that not it
  answer: >-
    The prevalence applies to the whole crowd. The recall applies only to the real positives, and
    the specificity or false positive rate only to the real negatives.

- at: [base-rates/frequencies, base-rates/variants, base-rate]
  asked: |
    How do I find how many positives are flagged?
    how do i get the ill ones called back
    how to get TP from prevalence and recall
    do i need specificity for the first bit
    By what steps does one obtain the true positives?
    where do i start with these three percentages
    why multiply by two rates
    how do i work out the malicious ones that get challenged
    which of the three percentages do i use first
    i got 200, is that not the ill ones called back
  answer: >-
    Multiply the whole crowd by the prevalence, to get the real positives. Then multiply those by
    the recall. The specificity is not needed for this count.

- at: [base-rates/frequencies, base-rates/variants, base-rate]
  asked: |
    How do I get the false alarms from the specificity?
    why 1 minus specificity
    how do i get the healthy ones called back
    where does the 5% come from
    Why do we take the complement of the specificity?
    FP from specificity how
    why not just multiply by 95%
    how do i work out the legitimate ones that get challenged
    why do i take 95 away from 1
    why are there two 1 minuses in the working
    i got 9310 for the healthy ones, what is that number then
    the table doesnt say how many false alarms there are
    i keep forgetting to do the 1 minus bit
  answer: >-
    Specificity is the share of the real negatives that are rightly cleared. The rest of them are
    false alarms. So find the real negatives, which are 1 minus the prevalence of the crowd, and
    multiply them by 1 minus the specificity.

- at: [base-rates/frequencies, base-rates/variants, base-rate, backwards]
  asked: |
    How do I find the number of real negatives?
    how many are healthy to begin with
    why 1 minus the prevalence
    where does 9800 come from
    How is the size of the negative class obtained?
    what is the 0.98 for
    are the rest all legitimate
    do i take the ill ones off the total first
    how many are healthy, it doesnt say
    My students always omit the 0.98. Does it matter much?
    97 percent are legit so do i use 9700 for the second part
  answer: >-
    Every case that is not positive is negative. So take the real positives away from the total, or
    multiply the total by 1 minus the prevalence.

- at: [base-rates/frequencies, base-rates/variants, base-rate]
  asked: |
    How do I get the chance that one alarm is right?
    its only one patient so how is there a chance
    what do i do with the two counts
    do i divide by 10000 now
    Why is the probability for one individual a ratio of counts?
    do i add the true and false alarms together
    what goes on the bottom for the chance
    its only one patient so how can there be a chance
    do i divide the ill ones by the healthy ones
    do i add 180 and 490 or take one away
  answer: >-
    Think of that case as picked at random from all that were flagged. So divide the true alarms by
    all the alarms, true and false together. That is the precision.

- at: [base-rates/frequencies, base-rates/variants, base-rate]
  asked: |
    What about the positives that are missed?
    where did the other 20 ill people go
    do i need the false negatives here
    do the ones sent home come into the chance
    Should the missed cases not appear in the calculation?
    do i need TN for this
    what about the ones that got let through
    do i have to fill in the whole matrix
    what happened to the other 20 ill people
  answer: >-
    The missed positives and the cleared negatives were not flagged. The chance that an alarm is
    right uses only the flagged cases, so you can leave both out.

- asked: |
    Why is 1 minus the recall not the false alarm rate?
    if recall is 90% arent 10% false alarms
    do recall and specificity add up to 100
    why are there two rates for one test
    Why can a single accuracy figure not describe the test?
    remind me what specificity is a share of
    i mix up recall and specificity
    is the 95% how accurate the test is
    the 90 and 95 dont add up to 100
    is the false alarm rate 100 minus the recall
  answer: >-
    A test has one rate for each class, and they need not match. 1 minus the recall is the share of
    positives that are missed. 1 minus the specificity is the share of negatives that raise a false
    alarm.

- asked: |
    Is a test useless if most of its alarms are false?
    that seems like a terrible test
    whats the point of screening then
    why ship a detector that is mostly false positives
    Can such a test still be said to be informative?
    only 27% is worse than a coin
    how is that a good model
    how can the test be good if most alarms are false
    is the test useless then
    how can it miss no one and still be mostly wrong
    why bother testing
    so is this test good or rubbish
    The test took them from 10% to 40%, so it did tell us something.
    With 27% precision why would anybody deploy this?
    so are all tests for rare things useless
  answer: >-
    An alarm can raise the chance a great deal and still leave it under a half. That is enough to
    pick out who should have a second, better test.

- asked: |
    How can a few false alarms outnumber the true ones?
    how are more healthy people flagged than ill ones
    5% is tiny so why so many false alarms
    that result seems way too low
    It is counter-intuitive that such good rates give so many false alerts.
    wow i expected much higher
    what do large group and small group mean
    i cant believe most of them are wrong
    how can a 95 percent test be wrong most of the time
    what does outnumber mean here
    490 seems way too many, did i do it wrong
    i still dont get how a good model can be mostly wrong
    Both rates look strong, 100% and 83%, and still under half the alarms are right.
    so out of everyone called back only about a quarter are ill, that seems mad
    So the false positives scale with the size of the negative class, and that's the whole story.
  answer: >-
    A small share of a huge group can be more than the whole of a tiny one. 1% of 5,000 negatives is
    50 false alarms. If there are only 10 positives, there can be at most 10 true ones.

- asked: |
    Why use counts instead of percentages?
    what do percentages hide
    what are natural frequencies
    why cant i just work with the rates
    Is there a pedagogical reason for reasoning in whole numbers?
    can i draw a tree for it
    why does imagining people help
    is a tree diagram the same method
    can i draw a tree for this
    what does percentages hide this mean
    Are these what the literature calls natural frequencies?
    Could I lay this out as an ordinary confusion matrix and read the precision off?
    Ought I to teach the formula first, or the crowd of 10,000?
  answer: >-
    Each percentage is a share of a different group, which hides how unequal the groups are. Counts,
    often called natural frequencies, can be compared directly, so they are the best place to start.
    A tree or a confusion matrix lays them out well.

- asked: |
    Is this just Bayes' theorem?
    can i use bayes instead
    is precision the posterior
    where is bayes rule in all this
    How does this method correspond to conditional probability?
    do i need to know bayes
    is recall the likelihood
    this looks like prior and posterior from stats
    Is this just Bayes' theorem with counts?
    I should like to check my understanding: the prior is 2% and the posterior is 27%?
  answer: >-
    It is Bayes' theorem, done with counts. The prevalence is the prior, and the precision is the
    posterior: the chance of a real positive, given an alarm. Both ways give the same result.

- asked: |
    Is there one formula for precision from the rates?
    can i do it in one go
    ppv from sensitivity specificity and prevalence
    shortcut without the crowd
    Could you give the closed-form expression for the predictive value?
    how do I adjust precision for a new base rate
    whats the general equation
    how to recompute precision for my deployment prevalence
    Can I get the precision directly from the three rates in a single formula?
    How do I adjust a measured precision for a new prevalence?
  answer: >-
    True alarms are recall × prevalence of all the cases, and false alarms are (1 − specificity) ×
    (1 − prevalence). Precision is the first divided by the sum of the two.

- at: [base-rates/moved]
  asked: |
    What are a specialist clinic and the general public?
    why would a clinic have more ill people
    what changes when the test moves
    is it still the same test
    What distinguishes the two populations in this example?
    does moving it just mean lower prevalence
    what is a specialist clinic
    what is the general public
    why are fewer ill in the general public
    how can the same test change
    whats a specialist clinic got to do with it
    does general public just mean more people get tested
  answer: >-
    People are sent to a specialist because they have symptoms, so many of them are ill. In the
    public at large, few are. The test is the same, and the crowd differs.

- asked: |
    Why does class size not change recall or specificity?
    wouldnt fewer ill people lower the recall
    why is specificity independent of prevalence
    Why are sensitivity and specificity invariant to the base rate?
    how can recall stay the same with a different crowd
    why is precision different from the other two
    what does inside one class mean
    what does mixes the two classes mean
    why does the size of the class not change recall
    what does look inside one class mean
    why doesnt recall change if there are fewer ill people
    Could you show algebraically why the class size cancels?
    if fewer are ill then theres less to miss, so isnt recall better
  answer: >-
    Recall uses only real positives, so doubling them doubles its top and its bottom alike.
    Specificity does the same with negatives. Precision sets true positives from one class against
    false positives from the other.

- asked: |
    Do recall and specificity really carry over to a new place?
    what about spectrum bias
    clinic patients are sicker so easier to spot
    is it realistic that the rates stay fixed
    Surely sensitivity varies between populations in practice?
    my recall dropped in production too
    what about covariate shift
    thats a big assumption
    Do recall and specificity really stay fixed when the population changes?
    Patients at a clinic are further along, so I would expect the recall to drop outside it.
  answer: >-
    They carry over only if the cases within each class are much alike in both places. Milder
    illness is harder to find, for example, so recall can shift too. The questions here assume that
    the rates hold.

- at: [base-rates/moved]
  asked: |
    How can I work this out with no numbers given?
    there are no figures in this one
    can i make up numbers
    how many fewer is far fewer
    How should one reason about this without data?
    do i need to know the actual recall
    how do i think about the move
    which cells should I look at
    there are no numbers so how can i work it out
    can i just try it with made up numbers
  answer: >-
    Make some up. Keep recall and specificity at 90%, and picture 1,000 people twice: once with 500
    ill, and once with 10. Count the true and false alarms in each place, and compare.

- at: [base-rates/variants, backwards]
  asked: |
    Why does precision fall when positives are rarer?
    why did it drop for the general public
    so lower prevalence means lower precision
    does precision go up if the disease is common
    Why should predictive value depend on the population?
    why was it better in the clinic
    so precision isnt a property of the model
    explain the clinic one again
    why is it higher than the patient one when the recall is worse
  answer: >-
    Fewer positives give fewer true alarms, while more negatives give more false ones. So the same
    model has a lower precision where positives are rarer. Between two different models, the
    specificity matters a great deal too.

- asked: |
    Can I trust a precision that was measured elsewhere?
    my test set is balanced but production isnt
    vendor claims 95% precision should i believe it
    does oversampling the test data distort precision
    May a predictive value from a case-control study be generalised?
    i undersampled the negatives is that a problem
    what should i ask when someone quotes a score
    We trained on a 50/50 resampled set. Is our precision inflated?
    A vendor quotes 95% precision. What should I ask them?
    Should my test set have the same prevalence as production?
    Same model, different customer, different precision. Is that what this is about?
    We only ever evaluate on a balanced holdout. Sounds like we should stop.
  answer: >-
    Check the prevalence that it was measured at. A test set with its classes evened out says little
    about precision in real use. Test at the real mix, or work it out again from the recall, the
    specificity and your own prevalence.

- asked: |
    What can be done about all the false alarms?
    how do I fix low precision on a rare class
    should they just test twice
    How is the problem mitigated in screening programmes?
    what do we do about alert fatigue
    what can be done about it
    how do doctors deal with the false alarms
    how do you avoid the trap
    would a second test help
    What can I actually do about it in a real system?
    This is exactly the alert fatigue that we see in our security team.
    Would stacking a second detector after this one get the precision up?
  answer: >-
    Test those who are more likely to be positive, or follow each alarm with a different test.
    Either way, the next test meets a higher prevalence.

- asked: |
    Which helps more, better recall or better specificity?
    would 100% recall fix it
    what if the test were 99.9% specific
    should I raise the threshold to cut false alerts
    Which of the two rates limits the predictive value most?
    what if we just made the test better
    how good must it be to avoid the trap
    what if there were no false positives at all
    Which helps more here, better recall or better specificity?
    Can I fix this by raising the threshold?
    Even with perfect recall we would only add 20 more true alarms, right?
  answer: >-
    With rare positives, specificity usually does far more for precision. Perfect recall adds only a
    few true alarms, while going from 95% to 99% specificity removes four fifths of the false ones.
    A higher threshold can help, but tends to cost recall.

- asked: |
    When are most of the alarms true?
    at what prevalence is precision 50%
    where is the break even point
    is it always mostly false when positives are rare
    Under what condition do true alarms outnumber false ones?
    does the trap always happen
    can a rare class still have high precision
    is there a quick rule for spotting it
    What specificity would I need for half the alarms to be real?
    At what prevalence do the true and false alarms break even?
    Is it always true that rare positives mean mostly false alarms?
  answer: >-
    Most alarms are true when recall × prevalence is more than (1 − specificity) × (1 − prevalence).
    Roughly, for a model with good recall, the false positive rate must be below the prevalence.

- asked: |
    Why did our spam filter escape the trap?
    but the spam filter had great precision
    spam is rare too and it was fine
    why only 1 false positive for the sms filter
    Does the spam example not contradict this lesson?
    how come the filter isnt mostly false alarms
    does the trap apply to our filter
    the filter was nearly always right when it blocked
    With so much more genuine mail, why is this filter's precision still so high?
  answer: >-
    Our filter blocks just 1 of 4,825 genuine messages, and spam is not very rare. So its false
    alarms are tiny beside its 689 true ones.

- asked: |
    Can a negative result be trusted when positives are rare?
    what if im sent home am i safe
    what happens to npv
    does the trap work for negatives as well
    How does prevalence affect the negative predictive value?
    what if positives are the common ones
    is an all clear reliable
    is there a reverse trap
    Can those who were sent home be reassured?
    What happens to the NPV in the same move?
    Does the trap also run in reverse when positives are very common?
  answer: >-
    When positives are rare, a negative result is nearly always right, largely because almost every
    case is negative anyway. When positives are very common, the trap flips, and it is the negative
    results that deserve doubt.

- asked: |
    Does prevalence affect accuracy and F1 too?
    which metrics depend on the base rate
    is f1 sensitive to class balance
    wouldnt accuracy show the problem
    Which measures are robust to a change in prevalence?
    is there a score that ignores how rare it is
    accuracy still looks great though
    does it mess up the other scores as well
    The accuracy must be about 95% here, which hides all of this.
    Does F1 shift with prevalence as well?
    Does accuracy change too when the prevalence does?
    Is there any score that does not move when the prevalence does?
  answer: >-
    Any score that mixes the classes can move with it, as accuracy and F1 do. Recall and specificity
    each stay inside one class, so they do not. Accuracy can stay high even when most alarms are
    false.

- asked: |
    Should I worry if my own test comes back positive?
    so a positive result means im probably fine
    i got a letter after screening should i panic
    does this apply to covid tests
    What ought a patient to conclude from a positive screen?
    should people ignore the callback
    what if i already have symptoms
    are real cancer tests like this
    if i test positive for something should i worry then
  answer: >-
    A positive screening result is a reason for a closer look, not a diagnosis, so do follow it up.
    The real chance depends on the test, and on your symptoms and risk. Ask a doctor, as these
    numbers are only for teaching.

- asked: |
    Where else does the base-rate trap turn up?
    is this only about medicine
    give me a non medical example
    does it apply to fraud and intrusion detection
    Could you suggest other illustrations for a lecture?
    why are we on logins now
    is this why security alerts are so noisy
    what about face recognition or airport scanners
    Where else does this turn up, apart from medicine and security?
  answer: >-
    It turns up wherever you search many cases for a rare thing: fraud, break-ins, faults in a
    factory, or a face in a crowd. The story changes, but the arithmetic is the same.

- at: [base-rates/variants]
  asked: |
    What does it mean for a login to be challenged?
    what is challenged
    what are malicious and legitimate logins
    is challenged the same as called back
    Which is the positive class in the login example?
    what is the monitor
    does challenged mean blocked
    what does malicious mean
    what does challenged mean
    is legitimate the same as healthy from before
    whats a monitor
    what is a login in this, is it a person
  answer: >-
    The monitor is the classifier. A malicious login is a break-in, and is the positive class. A
    legitimate one is a real user, like a healthy patient. To challenge a login is to flag it for an
    extra check, like calling a patient back.

- at: [base-rates/frequencies, base-rates/variants, base-rate, backwards]
  asked: |
    What if a count is not a whole number?
    i got half a person
    should i round the counts
    my count has decimals
    Must the expected frequencies be integers?
    do you want a number of people or a percent
    would it be exactly that many in real life
    is the answer a count or a share
    What do I do if the counts come out fractional?
    Are these exact counts or expected values?
  answer: >-
    “How many” asks for a count, and the counts here are meant to be whole, so a fraction suggests a
    slip. In real life they would be averages, and would vary from crowd to crowd.

- at: [backwards]
  asked: |
    How do I rebuild the matrix from the rates?
    no idea how to go from percentages to cells
    which of the three rates do i use first
    reconstruct confusion matrix from precision recall prevalence
    In what order should the four cells be recovered?
    what does work back mean
    what are the four cells
    how do i work backwards
    how do i rebuild the matrix
    where do i start with the report
    how do i get counts from precision and recall
    where do i even start with this
    do i have to do them in this order
    So the order is prevalence, then recall, then precision, then subtract.
  answer: >-
    The four cells are TP, FN, FP and TN, and each step uses the one before. The prevalence gives
    the real positives. The recall splits those into TP and FN. The precision then gives FP from TP,
    and TN is whatever is left.

- at: [backwards]
  asked: |
    Do I use the recall or the precision to get TP?
    why recall and not precision for true positives
    is tp 60% or 75% of them
    can i multiply the frauds by precision
    Both rates have TP as numerator, so which applies?
    how do i get the true positives from the report
    is the recall out of the 2000
    do i need precision yet
    do i use the 60 or the 75 for the true positives
    i did 75 percent of 2000 and got way too many
    there are two percentages left and i dont know which gives the misses
  answer: >-
    Use the rate whose group you already know. Recall is a share of the real positives, which the
    prevalence gives you. Precision is a share of those flagged, and you don't know that number yet.

- at: [backwards]
  asked: |
    How do I get the false negatives from the report?
    how do i find the missed frauds
    is fn just the rest of the real positives
    can i use 1 minus recall
    How are the false negatives deduced once TP is known?
    what do i subtract for FN
    which rate gives the misses
    do i take tp from the total
    how do i get the ones it missed
  answer: >-
    Each real positive is either found or missed. So take the true positives from the real
    positives, or multiply the real positives by 1 minus the recall.

- at: [backwards]
  asked: |
    How do I get the false positives from the precision?
    why divide by the precision
    why not multiply by 0.6
    why take away tp after dividing
    Could you show the rearrangement that yields FP?
    how do i find how many were flagged
    stuck on the false positives
    why do we divide by 0.6 instead of times
    why take away the 30 again at the end
    what is the 50 in the middle of that working
    Is there a closed form for FP in terms of the three rates?
    i got 50 for the false positives, whats wrong with that
  answer: >-
    Precision is TP divided by the number flagged, so the number flagged is TP divided by the
    precision. That number holds both true and false alarms. Take TP away, and FP is left.

- at: [backwards]
  asked: |
    How do I get the true negatives with no specificity?
    theres no rate for tn
    is tn just whats left
    how do i find the last cell
    None of the three rates involves TN, so how is it found?
    why is specificity missing from the report
    what do i subtract from 2000
    why is TN so huge
    how do i find tn when theres no specificity
    1940 is massive compared to the others, is that right
    i got 1960 for true negatives, what did i forget
  answer: >-
    The four cells add up to the total, so take the other three away from it. When positives are
    rare, the true negatives are usually most of the cases.

- at: [backwards]
  asked: |
    How can I check the matrix that I rebuilt?
    how do i know my cells are right
    should they add up to 2000
    sanity check for the reconstruction
    How might a student verify the four counts?
    can i test my answer
    can i get the rates back from the counts
    what if my cells dont sum to the total
    how do i check my four numbers are right
    Having got the four cells, ought they to reproduce the three rates exactly?
  answer: >-
    The four cells should add up to the total. Then work out the prevalence, precision and recall
    from them, and see that each matches the report.

- at: [backwards]
  asked: |
    Are three rates always enough to rebuild a matrix?
    could i do it without the prevalence
    what if the total isnt given
    is precision and recall alone enough
    How many quantities are needed to determine the table uniquely?
    is there only one solution
    what if the rates are rounded
    degrees of freedom of a confusion matrix
    Could I do this without knowing the total?
    Are precision and recall alone enough to recover the matrix?
    Published rates are rounded, so the counts won't come out whole, will they?
    Why are exactly three rates needed for four cells?
    A paper I'm reviewing gives only precision, recall and n. Can I get its matrix?
  answer: >-
    Four cells need four separate facts, here the total and three rates. Without the total you get
    only shares. If the rates were rounded, the counts may be only approximate.

- at: [backwards]
  asked: |
    Why would I ever need to work backwards?
    why not just look at the matrix
    when is this useful at work
    whats the point of rebuilding it
    What is the practical value of this exercise?
    why doesnt the report give counts
    do papers really leave out the cells
    this feels like a puzzle for its own sake
    why would anyone need to do this backwards
    Can I get the specificity and accuracy from this as well?
  answer: >-
    Papers and sales sheets often give only rates. The counts tell you how many false alarms and
    misses to expect, and let you work out any metric that was left out, such as the specificity or
    the accuracy.

- asked: |
    How do I get the prevalence in Python?
    is there an sklearn function for base rate
    pandas class balance
    is it just the mean of y
    How would my students compute prevalence in software?
    code for share of positives
    is support the same as prevalence
    how do i check it on my dataset
    So this is just the mean of y_true.
    Is support in the sklearn report the same as this?
    how do i get this in python
  answer: >-
    With labels 0 and 1 in NumPy or pandas, it is y_true.mean(). In scikit-learn's report, divide
    the support of the positive class by the total.

- asked: |
    What do people usually get wrong about base rates?
    common mistakes here
    do doctors fall for this too
    why is this so unintuitive
    Which misconception should I prepare my class for?
    Why do people find this so counter-intuitive?
    Is it true that doctors get this question wrong?
  answer: >-
    Many people, doctors included, take the recall for the chance that an alarm is right. The two
    sound alike, and it is easy to forget how many negatives there are. Another slip is to apply a
    rate to the whole crowd.

- at: [base-rates]
  asked: |
    What is the main idea of this lesson?
    sum up base rates for me
    tldr
    what do i need to remember
    Could you summarise the lesson in a sentence or two?
    so basically rare things mean lots of false alarms
    why does prevalence matter
    whats the takeaway
    so whats the main point of all this
    how do i remember this for the test
    so rare thing plus decent test equals loads of false alarms, is that it
  answer: >-
    How far to trust an alarm depends on how common the positives are, as well as on the model. To
    find out, picture 10,000 cases, turn each rate into a count, and compare the true alarms with
    the false.

- at: [base-rates]
  asked: |
    What comes after base rates?
    whats the next lesson
    will we do likelihood ratios
    where does this lead
    Does the course return to updating probabilities later?
    what do we learn after this
    do we cover two tests in a row
    is there more on imbalanced data
    what is balanced accuracy going to add
  answer: >-
    Next is balanced accuracy, which gives a rare class as much say as a common one. A later lesson,
    on likelihood ratios, shows how to combine two tests.

- at: [base-rates/moved]
  picks: "It falls"
  asked: |
    it goes down
    precision drops since there are more false alarms
    gets worse
    lower, fewer true positives and more false ones
    I would expect it to decline as the prevalence decreases.
    it tanks
    more of the people called back will be healthy so less
    smaller than in the clinic
    it goes down because more of the alarms are healthy people
    worse, the false positives swamp the real ones
    It should drop, since TP shrinks while FP grows.
    less, because hardly anyone there is actually ill

- at: [base-rates/moved]
  picks: "It rises"
  asked: |
    it goes up
    precision improves since there are fewer ill to find
    gets better
    higher, most people are healthy so its right more often
    I would expect it to increase in the wider population.
    it climbs
    fewer sick means fewer mistakes so more
    bigger than in the clinic
    i think it gets better since theres fewer ill ones to get wrong
    It ought to be higher, as the healthy majority are easy to classify.

- at: [base-rates/moved]
  picks: "It stays the same"
  asked: |
    nothing happens to it
    no change, its the same test
    unchanged since recall and specificity are fixed
    it doesnt move
    I would expect it to be unaffected by the population.
    precision is a property of the model so constant
    identical in both places
    same as in the clinic
    no change, its still the same test
    I would say it is unchanged, because the instrument has not been altered.

- asked: |
    Why not just repeat the same test?
    what if you test positive twice
    can i multiply the two results
    would running the model again help
    Is a repeat of the same test independent evidence?
    does retesting get rid of false alarms
    why must the second test be different
    two alarms in a row must mean its real
    What if we run the test a second time on those who were flagged?
  answer: >-
    A repeat helps only if the errors are down to chance. Whatever fooled the test once often fools
    it again, and a model usually gives the same answer to the same input. A different test tells
    you more.

- at: [base-rates/running]
  asked: |
    Why does the prevalence differ from the share blocked?
    why isnt it 690 out of 5572
    the filter blocked fewer than there is spam
    the row and column totals dont match
    Why do the predicted and actual positive totals disagree?
    is the blocked share close enough
    whats the difference between 747 and 690
    when would flagged equal real
    The filter's block rate is nearly the same as the prevalence. Can I use one for the other?
  answer: >-
    The blocked total takes in 1 genuine message and leaves out 58 spam messages. The share blocked
    equals the prevalence only when the false positives and false negatives happen to be equal.

- asked: |
    What if the prevalence changes over time?
    base rate drifts in production
    what happens during an outbreak
    fraud spikes at christmas so what then
    Must the calculation be repeated as the population changes?
    is prevalence fixed
    what is prior shift
    my precision changed but the model didnt
    Our precision dropped in production with no model change. Could this be the reason?
    Attackers adapt, so the 3% will not stay put. What then?
  answer: >-
    A prevalence belongs to one crowd at one time. When it moves, the precision can move though the
    model is untouched. So track it, and redo the counts with the new figure.

- asked: |
    What do “share”, “case” and “class” mean?
    what is a share of the cases
    is a share just a fraction
    by cases do you mean sick people or everyone
    class as in label?
    Am I right to read share as proportion?
    what does share mean
    what are cases
    what is a class here
  answer: >-
    A case is one thing that is checked, such as a message or a patient. Its class is what it really
    is, positive or negative. A share is a part divided by its whole, so 1 of 5 is a share of 0.2.

- asked: |
    Which class does the prevalence count?
    prevalence of what exactly
    why call the ill ones positive
    is it always the smaller group
    does each class have its own base rate
    Is the positive class necessarily the undesirable one?
    why is spam the positive one, its bad
    is fraudulent the positive one
  answer: >-
    It counts the positive class, which is whatever the model looks for, good or bad: spam, illness
    or fraud, say. That is often the smaller class, but need not be.

- asked: |
    Why measure something that is not about the model?
    whats this got to do with how good the filter is
    why do we even need the base rate
    is prevalence really a metric
    seems like a dataset statistic, why care
    What role does it play in evaluating a classifier?
    If it doesn't depend on the model, why is it in a course on model metrics?
  answer: >-
    You need it to read the model's scores. It sets the accuracy that a lazy guess would get, and it
    helps to decide how far an alarm can be trusted.

- asked: |
    Is the prevalence in a sample the true prevalence?
    would another batch have the same amount of spam
    can you trust it from so few
    how many labels do I need to pin down the base rate
    is that figure true of all messages everywhere
    How much sampling error attaches to this proportion?
    Sixteen messages seems a very small sample from which to estimate a rate.
    Is that the real share of spam in the world, or only in this data set?
    Our dataset was curated by hand, so I doubt its class ratio means much.
  answer: >-
    It describes these cases, and only estimates the rate beyond them. The estimate is good when the
    sample is large and drawn at random from the crowd that you care about. The rarer the positives,
    the more cases you need.

- asked: |
    What is 1 minus the prevalence?
    so the rest are all negative
    whats the leftover percent
    is there a name for the share of negatives
    do the two class shares sum to one
    What does the complement of the base rate represent?
    so the other 75 percent are the genuine ones
  answer: >-
    It is the share of the cases that really are negative. Each case is in one class or the other,
    so the two shares add up to 1.

- at: [base-rates/running]
  asked: |
    Where are the real positives in this table?
    can i read it off the edge instead of adding
    across or down for the real spam
    which marginal is the actual positives
    is it the spam total or the blocked total
    Which of the marginal totals is wanted for the base rate?
    is it the row total or the column total
    do i use 747 or 690
    can i just use the 747 from the table
    is it the row or the column i want
    My students tend to read the wrong margin. How can I stop that?
  answer: >-
    Go by the label, not the position, as tables can be laid out either way. The real positives are
    the total for the true class, “spam”, which is TP + FN already added. The total for “blocked” is
    what the filter decided.

- asked: |
    How is prevalence different from accuracy?
    they both divide by the total so whats the difference
    i keep doing tp plus tn
    two cells over n, like accuracy?
    is the base rate how often its right
    The formula closely resembles that for accuracy. How do they differ?
    this looks like the accuracy formula
  answer: >-
    Both divide by all the cases. Accuracy adds the two cells where the model was right, TP and TN.
    Prevalence adds the two where the case is positive, TP and FN, whether the model was right or
    not.

- asked: |
    What precision would random guessing get?
    what if it just flagged people at random
    whats the precision of flagging everybody
    what is the no-skill baseline for precision
    how do i know the test beats a guess
    Against what should a predictive value be compared?
    What would one expect from a classifier that guessed at random, given this prevalence?
  answer: >-
    Random alarms are right about as often as the prevalence, and flagging everything gives exactly
    that. So a model is adding something when its precision is above the prevalence.

- at: [base-rates/few-ill]
  asked: |
    If the test finds everyone, what is the problem?
    it got both ill people so its perfect right
    it didnt miss anybody though
    recall is 1.0, what more do you want
    how can it be wrong if it caught them all
    Surely a test with full sensitivity is beyond reproach?
    if it found both how can there be a problem
    is 100 percent recall not perfect
  answer: >-
    A recall of 100% says only that no ill patient was missed. It says nothing about how many
    healthy patients were called back along with them.

- asked: |
    Why does a test flag cases that are really negative?
    how can a healthy person test positive
    what causes the false alarms in the first place
    why cant they make one that never gets it wrong
    why isn't specificity just 100%
    How do false positives arise in a well-designed test?
    why would it call back healthy people
  answer: >-
    Some negatives look like positives: a harmless lump on a scan, or a real user logging in from
    abroad. A test that is keen enough to catch most positives will usually catch some of those too.

- at: [base-rates/few-ill, base-rates/frequencies, base-rates/variants, base-rate]
  asked: |
    Is the chance that an alarm is right the precision?
    which metric is this question really about
    is this ppv
    whats the name for the share of alarms that are real
    have we done this one before under another name
    Is this quantity the post-test probability?
    is this last one asking for precision
    is this asking for precision
    Is this the positive predictive value that clinicians speak of?
  answer: >-
    The share of the flagged cases that really are positive is the precision. Medicine calls it the
    positive predictive value, or PPV. It is also the chance of a real positive after an alarm.

- asked: |
    Do false alarms matter if the follow-up is cheap?
    better safe than sorry isnt it
    so lots of innocent people get bothered
    id rather have a false scare than be missed
    is low precision acceptable when review is cheap
    Is a needless recall not a minor harm beside a missed case?
    Three false alarms is a small price for catching both, surely.
    If a challenge is just a 2FA prompt, low precision hardly matters.
    so most people who get challenged did nothing wrong
    so it scared three people for nothing
    388 real users get challenged out of 10,000. Would anyone put up with that?
  answer: >-
    Many false alarms can be a fair price, if the next check is quick and a miss is grave. But each
    one costs time, money or worry, and people learn to ignore alarms that are mostly false. The
    lesson on costs weighs the two.

- at: [base-rates/frequencies, base-rates/variants, base-rate]
  asked: |
    Where does the bottom number in the chance come from?
    that number wasnt in the question
    what did you divide by at the end
    whats the denominator in the last step
    how did you get the total flagged
    How was the divisor in the final ratio obtained?
    where did 670 come from
    where does 625 come from
  answer: >-
    It is all the cases that were flagged: the true alarms and the false alarms, added together.
    Those are the two counts from the earlier steps.

- asked: |
    Does it matter who is tested?
    what if the person already feels ill
    why not just test everybody
    does the base rate differ by segment
    my own risk might be higher than average
    Why is screening restricted to certain age groups?
    why not screen only high risk people
    Does this chance apply to a patient who has symptoms?
    Is this why we do not screen the whole population for everything?
  answer: >-
    The base rate that counts is the one among cases like this one. Symptoms, age or other warning
    signs make it a different group, with its own prevalence. Screening is aimed at groups where the
    finds are worth the false alarms.

- asked: |
    Is sensitivity another name for recall?
    my homework says sensitivity not recall
    where is the sensitivity in this table
    TPR, recall, sensitivity, all one thing?
    i was given a false positive rate instead of specificity
    How do these terms map onto those of diagnostic testing?
    Is sensitivity the same as the recall in this table?
  answer: >-
    Sensitivity, recall and true positive rate are one thing. The false positive rate is 1 minus the
    specificity. So a problem in those words is solved in just the same way.

- asked: |
    Can I do this with odds instead?
    is there an odds version
    my teacher uses likelihood ratios for this
    prior odds times bayes factor, same result?
    how do i do it with LR+
    Would the odds form of the rule not be quicker?
    Could this be done with odds and likelihood ratios instead?
  answer: >-
    Multiply the odds of a positive by recall / (1 − specificity), which is the positive likelihood
    ratio. That gives the odds after an alarm, and odds / (1 + odds) turns them into the same
    chance. A later lesson covers it.

- asked: |
    Is the share of false alarms the false positive rate?
    how can few healthy be flagged but most flagged be healthy
    isnt the chance its wrong just 1 minus specificity
    FPR versus false discovery rate?
    two different percentages for false alarms confuses me
    Why is the error rate among alarms so unlike the stated one?
    so 73 percent of the alarms are wrong but the false positive rate is 5 percent?
    Would it be fair to tell the class that the test is wrong more often than it is right?
    Specificity is 95%, so I expected about 5% of the alerts to be false.
  answer: >-
    They count the same false alarms, out of different groups. The false positive rate is out of all
    the real negatives. The share of alarms that are false is out of those flagged, and is 1 minus
    the precision.

- at: [base-rates/moved]
  asked: |
    How could the crowd matter, if the test is the same?
    the test doesnt know where it is
    what has the place got to do with precision
    same weights, same threshold, so what differs
    how do i think about who gets alarmed in each place
    Is precision determined by the instrument or by the population?
    its the same test so why would anything change
    So precision is not a property of the test alone.
    what does more healthy ones to alarm mean
    so what if it went the other way, into the clinic
  answer: >-
    Precision is TP / (TP + FP). The true positives come from the ill people, and the false
    positives from the healthy ones. Ask what happens to each count when the size of its group
    changes.

- at: [base-rates/symbols, base-rates/running, base-rates/few-ill, base-rates/frequencies, base-rates/moved, base-rates/variants, base-rates/backwards, base-rate, backwards]
  asked: |
    Does ROC AUC depend on the prevalence?
    is auc safe from the base rate
    why does my roc look great when precision is awful
    does the PR curve move with class balance
    should I use roc or pr for rare events
    Are the curve-based measures subject to the same trap?
    Is ROC AUC affected by this?
  answer: >-
    The ROC curve uses one rate from inside each class, so class sizes alone do not move it, and it
    cannot show the trap. The precision-recall curve does depend on the prevalence. Both have later
    lessons.

- at: [base-rates/variants, base-rate]
  asked: |
    Is it the same method for every story?
    do i do what i did last time
    do the old percentages carry over
    new story same sum?
    does the domain change anything in the calculation
    May I proceed exactly as in the medical example?
    is this the same method as the patients one
    is it the same steps as the patient one
    do i use the 2 percent from before or the new one
  answer: >-
    The steps are the same, with the rates now on the screen. Split the crowd by the prevalence,
    find how many of each class are flagged, and compare the two counts.

- asked: |
    What if positives are extremely rare?
    what about a disease that hardly anyone has
    what if its 1 in 100000
    our event rate is 0.001%, is there any hope
    what if theres less than one in the 10000
    How severe does the effect become at very low prevalence?
    Real attack rates are far below 3%. What happens at one in a million?
  answer: >-
    Picture a larger crowd. At one in a million, a model with 99.9% specificity raises about 1,000
    false alarms for each real positive that exists. Such systems need several stages of checks.

- asked: |
    Would rebalancing the training data remove the trap?
    cant we just add more ill people to the data
    does SMOTE fix this
    will class weights help the precision
    what if i train on equal amounts of each
    Can the difficulty be overcome by resampling?
    Would oversampling the attacks in training cure it?
  answer: >-
    Rebalancing changes what the model learns from, but not how rare the positives are in real use.
    It often makes the model flag more readily, which raises the recall and adds false alarms.

- at: [base-rates/backwards]
  asked: |
    What is 1 minus the precision a share of?
    cant i just take the leftover percent of tp
    why isnt fp the rest of the precision times the real positives
    is 1 minus precision the FPR
    which group do i take the other percent of
    To which total does the complement of the precision apply?
    isnt fp just 40% of the true positives
    why isnt FP 1 minus precision times the negatives
    is false positives just 40 percent of 30
    the false positives arent 40 percent of the honest payments then?
    60 percent of what though
  answer: >-
    The precision, and 1 minus it, are shares of all the cases that were flagged, and not of the
    true positives or the real negatives. So first find how many were flagged, by dividing TP by the
    precision.

- at: [base-rates/backwards]
  asked: |
    Why does this report give precision and not specificity?
    last time the table had different things in it
    can i treat the precision like the specificity
    so this is the reverse of the earlier problem?
    why have the three rates changed
    How does this exercise differ from the previous one?
    why is it precision now and not specificity
  answer: >-
    Reports often quote just precision and recall, so here the precision is given, and you work back
    to the false alarms. It can't stand in for the specificity, as it is a share of the flagged
    cases and not of the negatives.

- at: [base-rates/backwards]
  asked: |
    Is the prevalence in the report the share that was flagged?
    what does the first percent tell me
    is that how many it caught
    is the prevalence the alert rate or the label rate
    which rate gives how many really were positive
    Does the stated prevalence refer to the truth or to the decisions?
    is the 2 percent the ones it flagged or the real fraud
  answer: >-
    It is the share of all the cases that really were positive, caught or not. Multiply it by the
    total to get the real positives. The number flagged comes later, from the precision.

- asked: |
    Can a report's rates be impossible?
    what if i get a negative number of true negatives
    can the three percentages contradict each other
    how do I spot inconsistent metrics in a paper
    do any numbers work for this
    Are there constraints among prevalence, precision and recall?
    Can any three rates be combined, or are some reports impossible?
  answer: >-
    Some sets are impossible. A low precision, with a high recall and prevalence, can call for more
    false positives than there are negatives. If a cell comes out below 0, either the working or the
    report is wrong.

- at: [base-rates/backwards]
  asked: |
    Which step of working backwards trips people up?
    whats the hard bit in this one
    where am i likely to go wrong rebuilding it
    any gotchas in the reconstruction
    what should i be careful of with the report
    Which cell should I spend most time on in class?
    Which step do students usually get wrong?
  answer: >-
    The false positives are the tricky step. It is tempting to multiply by the precision instead of
    dividing, or to forget to take away the true positives afterwards.

- asked: |
    How can I write a base-rate question with tidy numbers?
    how do i make up my own practice one
    I need rates that give integer cells
    how do you pick numbers that come out even
    want to build an example for my team
    How should I design an examination problem on this?
    How do I choose figures for an exam so that the counts are whole numbers?
  answer: >-
    Choose the four counts first, and work the rates out from them. For the trap, make the positives
    a few in every hundred, and the false alarms clearly more than the true ones.

- asked: |
    What are the steps for a base-rate problem?
    can you list what to do in order
    whats the recipe for these
    give me the algorithm from rates to precision
    how do i do these on my homework
    Could you set out the method step by step?
    can you recap the steps for me
    if my homework gives me three percentages what do i do first
  answer: >-
    Picture 10,000 cases, and split them by the prevalence. Multiply the positives by the recall,
    for the true alarms. Multiply the negatives by 1 minus the specificity, for the false ones. Then
    divide the true alarms by all the alarms.

- asked: |
    What should I report when positives are rare?
    which scores do i put in my write up
    what metrics for a rare event model
    is precision alone enough to publish
    what goes on the model card for imbalanced data
    Which figures ought a paper on screening to state?
    should I report prevalence with my metrics
    What should I report when my positives are rare?
  answer: >-
    Give the prevalence, the recall and the specificity, and the precision at the prevalence of real
    use. Add the four counts if you can. With those, readers can work out what would happen in their
    own setting.

- asked: |
    How can I explain the trap to someone else?
    how do i say this to my friend simply
    need a way to get this across to non technical people
    is there a good analogy for it
    how to convince my boss that 95% isn't enough
    How would you open a lecture on base rates?
    how would you teach this
    how do i explain this to my manager
    How do I explain this to a product manager?
    What is the best way to introduce this to a class?
  answer: >-
    Ask for a guess first, then count through a crowd. Of 1,000 people, 10 are ill, and the test
    finds 9. It also flags about 99 healthy ones. So of 108 alarms only 9 are real, from a test that
    is 90% right on both groups.

- asked: |
    How do I spot a base-rate question?
    how do i know when to use this method
    what words give it away on a test
    when should I suspect this is going on in my data
    what does one of these problems look like
    What are the hallmarks of such a problem?
    what should i watch for in an exam
    How will I recognise a base-rate question in an exam?
  answer: >-
    It gives how common something is, and how often a test is right on each class. Then it asks for
    the chance that a flagged case really is positive. The tempting wrong answer is the recall.

- asked: |
    Does the prevalence grow in step with the positives?
    twice as many ill so twice the prevalence?
    why didnt it go up by as much as the count
    is the base rate linear in the number of positives
    do the extra ones go in the bottom too
    Why is the change less than proportionate?
    if the spam doubles does the prevalence double too
    why did it only go from 0.795 to 0.886
  answer: >-
    Extra positives join the total as well, so the top and the bottom of the fraction both change.
    Work out the new positives and the new total, then divide.

- asked: |
    Can the positives be the larger class?
    the prevalence is like 80 percent is that allowed
    i thought positives were always rare
    can the base rate be above 0.5
    what range can prevalence take
    Need the positive class be a minority?
    can prevalence be more than a half
  answer: >-
    The prevalence can be anything from 0 to 1. The positive class is just the one that the model
    looks for, and in some jobs most cases belong to it.
