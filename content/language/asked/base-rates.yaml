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
    is it the row total or the column total
    do i use 747 or 690
    which cells are the real positives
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
  answer: >-
    Here it is given. In real work, take a random sample and find the truth for each case, or use
    past records. The share that is flagged is a poor guide, since it includes false alarms and
    leaves out misses.

- asked: |
    Can the prevalence be 0 or 1?
    what if nobody is ill
    what if everyone is positive
    precision at zero prevalence
    What happens in the degenerate case of a single class?
    what if there is no spam at all
    edge case with no positives
    what if all of them have it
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
  answer: >-
    Of the 20 patients, 18 are healthy. 15 of those go home, so the rest are called back by mistake.
    The question is only about those who were called back, so the bottom row is not needed.

- asked: |
    Why isn't the chance just the recall?
    it found all the ill ones so shouldnt it be 100%
    if the test is 90% right then im 90% likely ill
    isnt that the same question as recall
    Why does P(ill given positive) differ from P(positive given ill)?
    whats the difference between ill being called back and called back being ill
    is this the prosecutors fallacy
    surely a positive result from an accurate test means you have it
  answer: >-
    The two questions run opposite ways. Recall starts from the real positives, and asks how many
    are flagged. The chance that an alarm is right starts from all who are flagged, and they include
    the false alarms.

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
  answer: >-
    Specificity is the share of the real negatives that are rightly cleared. The rest of them are
    false alarms. So multiply the number of real negatives by 1 minus the specificity.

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
    is this last one asking for precision
    what goes on the bottom for the chance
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
  answer: >-
    Each percentage is a share of a different group, which hides how unequal the groups are. Counts,
    often called natural frequencies, can be compared directly. A tree that splits by truth, then by
    decision, lays them out well.

- asked: |
    Is this just Bayes' theorem?
    can i use bayes instead
    is precision the posterior
    where is bayes rule in all this
    How does this method correspond to conditional probability?
    do i need to know bayes
    is recall the likelihood
    this looks like prior and posterior from stats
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
  answer: >-
    Fewer positives give fewer true alarms, while more negatives give more false ones. So the same
    model has a lower precision where positives are rarer, and a higher one where they are common.

- asked: |
    Can I trust a precision that was measured elsewhere?
    my test set is balanced but production isnt
    vendor claims 95% precision should i believe it
    does oversampling the test data distort precision
    May a predictive value from a case-control study be generalised?
    i undersampled the negatives is that a problem
    what should i ask when someone quotes a score
    should I report prevalence with my metrics
  answer: >-
    Check the prevalence that it was measured at. A test set with its classes evened out says little
    about precision in real use. Test at the real mix, or work it out again from the recall, the
    specificity and your own prevalence.

- asked: |
    What can be done about all the false alarms?
    how do I fix low precision on a rare class
    should they just test twice
    How is the problem mitigated in screening programmes?
    why not screen only high risk people
    what do we do about alert fatigue
    what can be done about it
    how do doctors deal with the false alarms
    how do you avoid the trap
    would a second test help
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
    is this the same method as the patients one
  answer: >-
    A malicious login is a break-in, and is the positive class. A legitimate one is a real user. To
    challenge a login is to flag it for an extra check, like calling a patient back.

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
  answer: >-
    Start with the prevalence, which gives the real positives. The recall splits those into TP and
    FN. The precision then gives FP from TP, and TN is whatever is left.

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
    isnt fp just 40% of the true positives
    how do i find how many were flagged
    stuck on the false positives
    why isnt FP 1 minus precision times the negatives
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
  answer: >-
    Papers and sales sheets often give only rates. The counts tell you how many false alarms and
    misses to expect, and let you work out any metric that was left out.

- asked: |
    How do I get the prevalence in Python?
    is there an sklearn function for base rate
    pandas class balance
    is it just the mean of y
    How would my students compute prevalence in software?
    code for share of positives
    is support the same as prevalence
    how do i check it on my dataset
  answer: >-
    With labels 0 and 1 in NumPy or pandas, it is y_true.mean(). In scikit-learn's report, divide
    the support of the positive class by the total.

- asked: |
    What do people usually get wrong about base rates?
    common mistakes here
    do doctors fall for this too
    why is this so unintuitive
    Which misconception should I prepare my class for?
    how would you teach this
    what should i watch for in an exam
    how do i explain this to my manager
  answer: >-
    Most people, experts too, take the recall for the chance that an alarm is right. Another slip is
    to apply a rate to the whole crowd. To teach it, ask for a guess first, then count through
    10,000 cases.

- asked: |
    What is the main idea of this lesson?
    sum up base rates for me
    tldr
    what do i need to remember
    Could you summarise the lesson in a sentence or two?
    so basically rare things mean lots of false alarms
    why does prevalence matter
    whats the takeaway
  answer: >-
    How far to trust an alarm depends on how common the positives are, as well as on the model. To
    find out, picture 10,000 cases, turn each rate into a count, and compare the true alarms with
    the false.

- asked: |
    What comes after base rates?
    whats the next lesson
    will we do likelihood ratios
    where does this lead
    Does the course return to updating probabilities later?
    what do we learn after this
    do we cover two tests in a row
    is there more on imbalanced data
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

- asked: |
    Why not just repeat the same test?
    what if you test positive twice
    can i multiply the two results
    would running the model again help
    Is a repeat of the same test independent evidence?
    does retesting get rid of false alarms
    why must the second test be different
    two alarms in a row must mean its real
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
  answer: >-
    A prevalence belongs to one crowd at one time. When it moves, the precision can move though the
    model is untouched. So track it, and redo the counts with the new figure.
