- asked: |
    What is a group here?
    so a group is like men and women
    is this the same as slicing by segment
    Do you mean subpopulations defined by a protected characteristic?
    what do you mean by groups
    are groups the same as classes
    what are north and south
    which groups should i check
    what do you mean by a group
    which slices should I be checking in my own data
    what is a region, does it matter that its north and south
    what's the difference between this and per class recall
  answer: >-
    A group is a kind of person or case, such as a region or an age band. It is not a class: each
    group has its own positives and negatives. Check those that the model might serve badly, or that
    errors would hurt most.

- asked: |
    How can one score hide a badly served group?
    over 90% sounds good so whats the problem
    aggregate metric masks the minority slice?
    Why is the pooled figure so close to that of the larger group?
    how can one score hide a group
    why does the overall number look fine
    what does serves badly mean
    why does the small group not show
    is a good total not enough
    so the big group drowns out the small one
    91% sounds fine to me, whats the problem
    how can a model be good and bad at the same time
    why does the text say hide
  answer: >-
    Every case has the same say in an overall score, so a much larger group all but decides it. The
    model can make many errors on a small group, and hardly move the total.

- asked: |
    How do I get the overall recall?
    whats the total recall across both
    is it out of 900 or 1000
    do i just add them up
    Should the two groups be pooled before dividing?
    do i use both groups or just one
    what does pools mean
    do i add the groups together
    Do I pool the counts, or average the two recalls?
    what does overall mean
    where did the 1,000 come from
    do i divide by 900 or 1000
  answer: >-
    Pool the groups, which means treating them as one. Add up the positives that were found, and
    divide by all the positives in both groups.

- asked: |
    Why not just average the two groups' recalls?
    cant i take the mean of the two percentages
    is this micro vs macro
    is overall a weighted average
    wouldnt it be fairer to count each group equally
    Why does the unweighted mean differ from the pooled figure?
    do the group sizes matter
    should i weight by size
    why isnt it just the average of 96 and 50
    is this micro vs macro averaging
    i got 73%, whats wrong
    is overall recall a weighted average then
    Should each group count equally, or each person?
  answer: >-
    Overall recall gives each positive the same say, so it is a mean weighted by each group's
    positives. A plain mean gives each group the same say, like a macro average. That can be useful,
    but it is a different figure.

- at: [groups/hidden]
  asked: |
    Are the 900 and the 100 all real positives?
    where are the negatives
    is 900 the whole group
    do i need false positives for this
    is the 100 part of the 900
    what does finds mean
    Are those found the true positives?
    what about the ones it didnt find
    Are the 900 and the 100 the sizes of the groups, or only their positives?
    don't I need the false positives too
    what happened to the 50 it didnt find
  answer: >-
    They are the real positives of two separate groups. Those found are true positives, and the rest
    are misses. Recall needs nothing about the negatives.

- asked: |
    What is recall, within one group?
    remind me of the recall formula
    which columns do i need for recall
    is recall tp over tp plus fn in that row
    what goes on the bottom for the south's recall
    Is a group's recall the same as its true positive rate?
    i forgot how recall works
    do i use fp for recall
    i forgot what recall is
    which two numbers make recall
    i used 30 over 68 for the recall
    is recall the same as true positive rate
  answer: >-
    It is the share of that group's real positives that were flagged: TP / (TP + FN), with that
    group's counts alone. It is also called the true positive rate.

- asked: |
    What is the false positive rate, within one group?
    which columns do i need for fpr
    do i divide fp by everyone in the south
    is it fp over fp plus tn in that row
    i forgot the false positive rate
    Is the denominator the group's negatives or its flagged cases?
    is fpr 1 minus specificity here
    why does tn come into it
    whats the false positive rate out of
    why is the false positive rate not out of all the ones it picked
  answer: >-
    It is the share of that group's real negatives that were flagged: FP / (FP + TN), with that
    group's counts alone. That is 1 − its specificity.

- at: [group-rates]
  asked: |
    How do I read the table of regions?
    this doesnt look like the 2x2 grid
    do i need the north numbers yet
    Is each line a flattened confusion matrix?
    how do i read this table
    where is the confusion matrix for each region
    which row do i use
    do i include the other region
    why a matrix for each group
    wheres the confusion matrix, thats just a table
    do i add north and south together
    The cells are in a different order from the earlier matrices.
  answer: >-
    Each row is one group's whole confusion matrix, laid out in a line. Use the ordinary formula,
    with the counts from that row alone.

- asked: |
    What do TP, FN, FP and TN mean for applicants?
    whats a false positive in hiring
    who are the fn people
    what do the column letters stand for
    is a rejected good candidate a miss
    How do the four cells translate to recruitment?
    tn is who exactly
    what is a false alarm for a job application
    what are TP FN FP TN again
    Is a false positive here an unqualified applicant who is interviewed?
  answer: >-
    T and F say whether the call was true or false, and P and N whether it was positive or negative.
    In hiring, TP is qualified and picked, and FN is qualified but passed over. FP is picked though
    not qualified, and TN is rightly passed over.

- asked: |
    Why compare rates and not counts?
    north has way more people so how can i compare
    do i need to normalise by group size
    Does the unequal size of the regions not invalidate the comparison?
    one region has more errors so is it worse
    the groups are different sizes
    can i just compare the false positives
    why not look at the raw numbers
    The North has far more applicants. Does that not spoil the comparison?
    why compare rates and not counts, north has more false positives
    what does compare their rates mean
  answer: >-
    A larger group has more errors just because it has more cases. A rate allows for that, and says
    how likely an error is for one member.

- at: [group-rates]
  asked: |
    How do I check which rates are equal?
    which two rates do you mean
    do i have to type the north's rates
    do i compare recall with fpr
    equal to what
    Am I comparing across the regions or within one?
    do i redo the sums for the north
    what does recall only mean
    do I have to type the north numbers in
    whats the quickest way to compare the two rows
    what does neither mean as an option
  answer: >-
    Work out the recall and the false positive rate from the North's row. Compare recall with recall
    across the two regions, and then the two false positive rates. One pair may match, or both, or
    neither. You need only type your choice.

- asked: |
    Why look at both recall and the false positive rate?
    why these two rates
    isnt recall enough to compare groups
    why not just compare accuracy by group
    what about f1 per group
    If accuracy is equal across groups, is that not sufficient?
    can i compare auc per group instead
    which metrics should i break down
    why these two rates and not precision or accuracy
    why not just equal accuracy
  answer: >-
    One shows how the real positives are treated, and the other how the real negatives are. A single
    figure, such as accuracy, can match while one group gets the misses and the other gets the false
    alarms.

- asked: |
    Which group is worse off when the rates differ?
    so is the south being treated unfairly
    is a higher fpr good or bad for them
    who loses from a lower recall
    the south gets more wrong interviews, isnt that a benefit
    Which direction of disparity constitutes the harm?
    who is harmed by each error
    is it biased against the south or the north
    so is the model unfair to the south
    isnt a false positive good for the applicant, they get an interview
    who is harmed by each error in hiring
    is a higher false positive rate better or worse
    is a miss worse than a false alarm for the applicant
  answer: >-
    It depends on what a flag brings. If it is a benefit, such as an interview, a lower recall harms
    that group's real positives. If it is a burden, such as a blocked payment, a higher false
    positive rate harms its real negatives.

- asked: |
    What does demographic parity ask for?
    so just pick the same percent from each group
    is statistical parity the same thing
    Does demographic parity take any account of the true labels?
    what does parity mean
    what does demographic mean
    what is demographic parity asking
    what is the share that is flagged
    what is selection rate
    so demographic parity doesn't look at who's actually qualified
    Is it the number or the proportion flagged that must be equal?
  answer: >-
    Parity means being equal, and demographic means to do with groups of people. Demographic parity
    asks for the same share of each group to be flagged, whatever the truth about each case.

- asked: |
    How do I work out the share that is flagged?
    selection rate formula
    how do i check demographic parity from the table
    is flagged tp plus fp
    is the share flagged the same as prevalence
    How is the positive prediction rate computed for a group?
    same number or same percentage picked
    what does flagged mean
    what does flagged mean, sounds like a bad thing
    how do i work out the share that is flagged
  answer: >-
    Flagged means called positive by the model, rightly or wrongly. For each group, divide TP + FP
    by all its cases. Prevalence is different, as it counts the real positives.

- asked: |
    What is wrong with demographic parity?
    isnt that just a quota
    why not simply hire equally from each group
    what if one group really is more qualified
    When is equalising selection rates appropriate?
    parity ignores merit doesnt it
    why would anyone want the same share flagged
    Does demographic parity not ignore merit altogether?
    when would you actually want demographic parity
    are quotas the same as demographic parity
  answer: >-
    It ignores the truth, so even a perfect model fails it when the groups differ in prevalence.
    That can also be its strength: it does not rely on labels, which may carry past unfairness.

- asked: |
    What does equal opportunity ask for?
    why is it called equal opportunity
    is equal opportunity just tpr parity
    does equal recall mean equal miss rates
    is it the same as the legal term
    Why should the true positive rate represent opportunity?
    explain equal opportunity
    does equal opportunity care about false positives
    Why is it called equal opportunity?
    is equal recall the same as equal miss rate
    equal opportunity sounds like everyone gets the same chance, not just qualified
  answer: >-
    It asks for the same recall in every group, and so the same miss rate. It sets no rule for false
    alarms. The name is a technical one, and much narrower than the everyday or legal phrase.

- asked: |
    Why is it called equalised odds?
    anything to do with the odds in likelihood ratios
    what does equalized odds mean
    Does the term imply that recall equals the false positive rate?
    what do you mean both error rates are equal
    are these betting odds
    what odds are equal
    which are both error rates
    what have odds got to do with equalised odds
    which are the two error rates, recall isnt an error
    is equalised odds the same as the error rates being equal
    is equalized odds with a z the same
  answer: >-
    Odds is used loosely there, for chances, and equalized is the American spelling. The two error
    rates are the miss rate, which is 1 − recall, and the false positive rate. Each must match
    across the groups, but they need not equal each other.

- asked: |
    How does equalised odds differ from equal opportunity?
    what does equalised odds add
    those two sound the same
    both have recall in them
    is one stricter than the other
    Does equalised odds imply equal opportunity?
    eq opp vs eq odds
    when do i need the fpr to match as well
    What is the difference between equal opportunity and equalised odds?
    why isnt it equalised odds, that has recall in it too
  answer: >-
    Equal opportunity asks only for equal recall. Equalised odds also asks for equal false positive
    rates, so it is stricter, and covers the real negatives too.

- asked: |
    What does predictive parity ask for?
    so its equal ppv
    is that about the ones who got picked
    In what sense is equal precision a fairness criterion?
    explain predictive parity
    what is predictive parity asking
    why would equal precision be fair
    why is it called predictive
    why care about precision by group
    why is it called predictive parity
    can you give an example of predictive parity
  answer: >-
    Precision is also called the positive predictive value. If it is equal across the groups, a flag
    is as likely to be right, whoever it is about: say, 7 in 10 of those flagged in each group are
    real positives.

- asked: |
    How do I tell the four ideas of fairness apart?
    these names all sound alike
    any mnemonic for the criteria
    Is it a matter of what each one conditions on?
    how do i tell the four apart
    how do i remember the names
    how do i match a sentence to an idea
    too many fairness definitions
    what does starts from mean
    how do i remember all these names
    what does starts from the real positives mean
    how do i tell which one a sentence is describing
  answer: >-
    Ask whom the rule is about: everyone, the real positives, the real negatives or those who were
    flagged. That group is the bottom of a rate, and each idea keeps one or two such rates equal.

- at: [groups/names]
  asked: |
    What does “the same chance, whatever their group” mean?
    i dont understand the quote
    can you reword the sentence
    same chance as who
    does it mean everyone gets an interview
    Does the statement concern all applicants or only some?
    which words in the sentence matter
    does same chance mean same odds
    what does whatever their group mean
  answer: >-
    It does not say how high the chance must be, only that the group should make no difference to
    it. Notice whom the sentence is about, and ask which rate is worked out among just those people.

- asked: |
    What do qualified and picked mean in hiring?
    is qualified the truth or the prediction
    why call an interview an alarm
    Which outcome is treated as positive in this example?
    what does qualified mean here
    what is the positive class in hiring
    is being flagged good here
    what does picked mean
    is an interview a positive
    what does qualified mean, is that the positive
    why is it called an alarm if its a job interview
    is getting an interview the prediction or the truth
    what does picked mean, same as interviewed
  answer: >-
    In hiring, a qualified applicant is a real positive, and being picked for an interview is being
    flagged. So there a flag is a benefit, and a miss is what harms the applicant.

- asked: |
    What if the labels themselves are biased?
    who decides who is qualified
    the ground truth could be unfair too
    we never see how rejected people would have done
    labels come from past hiring decisions
    Do these criteria not presuppose an unbiased outcome measure?
    how do we know who was really qualified
    historical bias in the data?
    how do we know who was really qualified if they never got interviewed
    what if the labels themselves are biased
  answer: >-
    Error rates only compare the model with the labels. If those carry past unfairness, or are
    missing for people who were turned down, equal rates can hide real harm. Ask how the labels were
    made.

- asked: |
    How do I get the precision from the rates?
    there is no table this time
    how do i find tp and fp here
    Should I rebuild the confusion matrix for each region first?
    how do i get precision from the rates
    where do i start with the two regions
    how do i turn rates into counts
    what do i multiply the false positive rate by
    how many negatives are in the region
    how do i get precision from recall and fpr
    where did 319 come from
    should I build the whole matrix for each region first
    how do i work out the true positives from the 80%
    is 350 the true positives
  answer: >-
    Multiply the region's real positives by the recall to get TP. The rest of its cases are
    negative, so multiply those by the false positive rate to get FP. Then use TP / (TP + FP).

- at: [group-precision]
  asked: |
    Does the false positive rate apply to all 1,000?
    do i take the percent of 1000
    what is the 1000 for
    is it 1000 each or in total
    do i subtract the qualified ones first
    Is the false positive rate a share of the whole region?
    how many are unqualified
    is recall out of the 1000 too
    is the 6% out of 1000 or out of the unqualified ones
    do i need the 1000
  answer: >-
    Each region has its own 1,000 cases. Recall applies only to its real positives. The false
    positive rate applies only to the rest, which is 1,000 less those positives.

- at: [group-precision]
  asked: |
    Do I use the same two rates for both regions?
    do i need the south's number for the north
    which count is for which region
    is the recall the same in the south
    what changes for the second region
    Is the calculation simply repeated with the other count?
    do i combine the regions for precision
    is the south number out of 1000 as well
    can I reuse the north's false positives for the south
  answer: >-
    Take one region at a time, with the same recall and false positive rate. Only the number of real
    positives changes, and with it the number of real negatives in the 1,000.

- asked: |
    Why does precision depend on prevalence?
    same model same rates so why would precision move
    what does an alarm means less mean
    why is the south so much lower
    why does the base rate matter for ppv
    It seems paradoxical that rarity should affect the value of a flag.
    why does it matter how many are qualified
    where do the extra false alarms come from
    Same model, same rates: why should the precision differ?
    is this the base rate thing again
    in the south most of the people picked arent qualified, thats terrible
    why isnt precision just 80%
    what does equal error rates give unequal precision mean
  answer: >-
    True alarms come from the real positives, and false alarms from the real negatives. Precision
    compares those two counts, so it depends on how many there are of each class, as well as on the
    two rates.

- asked: |
    What does it mean for groups to differ in prevalence?
    are you saying southerners are less able
    is prevalence the share who are qualified
    Might the difference in base rates itself reflect injustice?
    what does differ in prevalence mean
    why would groups have different base rates
    why does one region have fewer positives
    is a different prevalence itself unfair
    what is the base rate of a group
    Why would one region have so many fewer qualified applicants?
    whats prevalence mean
    what does rarer mean here
    Does a difference in prevalence mean that one group is less able?
  answer: >-
    It means that a larger share of one group is really positive. That can come from real
    differences, from past unfairness or from how the labels were made, and the counts alone cannot
    say which.

- asked: |
    Which idea of fairness should I use?
    just tell me the right one for hiring
    which criterion for a loan model
    On what grounds should one choose between the criteria?
    which fairness idea is best
    which one should i use
    who decides what is fair
    which gap matters most
    is there a right definition
    why are there four, which is the right one
    who are the people that decide
    how do i decide which gap does least harm
    so is there a right answer or is it just opinion
    so you just have to pick which unfairness you can live with
  answer: >-
    None is best for every job. Ask who is harmed by a miss and who by a false alarm, and how badly.
    That is a judgement for people to make, including those affected.

- asked: |
    Can a model meet every idea of fairness at once?
    why cant we have all of them
    what is the impossibility theorem
    cant a better model fix all three
    so fairness is impossible??
    Are these criteria mutually compatible?
    why cant tuning make them all equal
    is there always a trade off between the definitions
    Is this the impossibility theorem? Who proved it?
    so fairness is impossible, why bother
    is the impossibility just for these three or for any metrics
  answer: >-
    In general it cannot, and that is known as the impossibility result. Prevalence ties a group's
    rates together, so when prevalences differ, closing one kind of gap tends to open another. You
    can still shrink the gaps, and choose which matters most.

- asked: |
    How are precision, prevalence and the error rates linked?
    prove it
    show me the algebra for the conflict
    formula for precision from base rate tpr and fpr
    which three rates do you mean
    Can you derive the relation between the three rates?
    is this bayes rule
    is there an equation behind this
    Could you give precision as a formula in the prevalence?
    which three rates
    Could you sketch a proof that all three cannot be equal?
  answer: >-
    The three rates are precision, recall and the false positive rate. At a prevalence p, precision
    = p × recall / (p × recall + (1 − p) × false positive rate). Fix the other two rates, and try
    two values of p to see what precision does.

- asked: |
    When do the ideas of fairness not conflict?
    what if both groups have the same prevalence
    what about a perfect model
    are there any exceptions
    why does it say raises some false alarms
    Under what conditions can all three rates coincide?
    what if fpr is zero
    what if base rates are equal
    what if both regions had the same number qualified
    Why the condition that it raises some false alarms?
    what if the false positive rate were zero
  answer: >-
    With equal prevalence, equal error rates give equal precision too. A model with no false alarms
    is another special case, since its precision is 100% in every group where it flags anyone.

- asked: |
    Why would a model be worse for one group?
    is it because theres less training data for them
    how can a computer be biased
    What are the usual sources of such disparities?
    where does the bias come from
    what causes the gap
    is the model prejudiced
    why do the rates differ
    Why would a model do so much worse on one group?
  answer: >-
    It may have seen few cases from that group, or their labels may be poorer. The clues that it
    relies on may also work less well for them.

- asked: |
    How do I fix a gap between groups?
    ok its unfair, now what
    reweighting or retraining?
    Which mitigation strategies are available?
    how do i fix a gap
    how do i make the model fairer
    what do i do about unequal recall
    would more data help
    wouldnt more data for the small group fix it
    what do I do once I've found a gap
    should i weight the small group more when training
  answer: >-
    Start with the cause: more cases, better labels or better inputs for that group. A threshold for
    each group can close one gap, but it may open another, and the law does not always allow it.

- asked: |
    Can I use a different threshold for each group?
    just lower the bar for the south
    per group cutoffs?
    isnt treating groups differently discrimination
    can post processing equalise the rates
    Would group-specific thresholds achieve equalised odds?
    tune the threshold separately until recall matches
    why not move the cutoff for one region
    could I raise the south's threshold to even out precision
    can I use a different threshold per group, is that even legal
  answer: >-
    That can match one rate, such as recall, but seldom two at once. It also treats people
    differently by group, which the law may forbid, especially in hiring or lending. Take advice
    first.

- asked: |
    Does making a model fairer cost accuracy?
    will my overall score drop
    fairness accuracy tradeoff
    do we have to make it worse for the big group
    what is levelling down
    Is there necessarily a price in predictive performance?
    my boss wont accept lower accuracy
    can i close the gap without hurting anyone
    Does making the model fairer cost accuracy?
    isnt it wrong to make it worse for one group just to be equal
  answer: >-
    Forcing rates to match can lower accuracy, and may just make things worse for the better-served
    group. Better data for the badly served group can improve both. So check each group's rates, and
    not only the gap.

- asked: |
    Why not just remove the group from the inputs?
    we dont use race so we cant be biased
    fairness through unawareness?
    Surely one model applied identically to all is fair by construction?
    if the model never sees gender is it fair
    can i drop the sensitive column
    what is a proxy
    is a blind model fair
    The model never sees the group, so how could it treat them differently?
    can i just drop the sensitive column
    whats a proxy variable
  answer: >-
    Other inputs, such as an address or a job history, can stand in for the group, and are called
    proxies. So a model that is never told the group can still treat groups differently, and you
    have to measure it.

- asked: |
    What if I do not know each case's group?
    we dont collect gender or ethnicity
    how do i audit without the sensitive attribute
    is it ok to store protected data for this
    can i guess the group from names
    How can disparities be measured when group membership is unrecorded?
    privacy stops us asking
    no demographic column in my data
    we don't collect ethnicity, how do I audit
  answer: >-
    You need the group to measure a gap, even if the model never sees it. A sample of people who
    agree to tell you may do, within privacy law. Guessing groups from names or places adds errors
    of its own.

- asked: |
    How big must a gap be to matter?
    theyre only a point or two apart
    significance test for the difference?
    What tolerance is acceptable in practice?
    do the rates have to be exactly equal
    how big a gap is unfair
    could the gap be luck
    how close counts as equal
    how close do they have to be to count as equal
    how do I test whether the gap is significant
    how big a gap is acceptable
  answer: >-
    Real rates are hardly ever exactly equal, and those of a small group move a lot by luck. Put an
    interval round the gap, and then ask how much harm a gap of that size would do.

- asked: |
    What if a group is very small?
    what if the group is tiny
    only 40 positives in the south, is that enough
    how many samples per slice
    a group has no positives at all
    How reliable are rates estimated from so few people?
    do i need confidence intervals per group
    can i ignore a small group
    could the 50% just be noise with only 100 cases
    With only 40 positives in the South, how reliable is that recall?
    What if a group has no positives at all?
    how small is too small for a group
  answer: >-
    Its rates move a lot by luck: with 50 positives, recall can be out by up to about 14 points
    either way. With none, recall is undefined. Report the counts and an interval, and gather more
    cases.

- asked: |
    Do equal rates mean that the model is good and fair?
    so equal recall and were done
    a random model would pass wouldnt it
    Is satisfying one criterion sufficient to call a system fair?
    equally bad for everyone counts as fair?
    does equal mean good
    if the rates match is the model fair
    can a useless model be fair
    is passing one check enough
    could a random model satisfy these
    does equal rates mean the model is fair
    does equal mean good, they could both be 10%
  answer: >-
    Equal is not the same as good: a coin toss has the same error rates for every group, and helps
    no one. Check how good the rates are as well as how equal, and remember that one check covers
    only one kind of gap.

- at: [groups/choose]
  asked: |
    What does “a useful model” mean in this question?
    what does a useful model mean
    why does it say useful
    useful how
    does useful mean better than random
    Why is the model stipulated to be useful?
    what does what follows mean
    what am i being told in this question
    why does it say useful model
    the question has no numbers, how am i meant to work it out
  answer: >-
    A useful model flags real positives more often than real negatives. You are also told that the
    groups share a recall and a false positive rate, but not a prevalence. Ask what must then be
    true.

- asked: |
    What if there are more than two groups?
    i have ten regions
    what about age and gender together
    intersectional groups?
    how do i handle a continuous attribute like age
    Does the analysis extend to several overlapping groups?
    do i compare every pair
    should i report the worst group
    what if there are more than two regions
    What about combinations of groups, such as older women?
    if i check 50 slices wont some look bad by luck
    should I report the worst group instead
  answer: >-
    Work out the rates for each group, and report the worst as well as the widest gap. Put ages in
    bands, and check combinations, such as older women. With many small groups, some gaps will be
    luck.

- asked: |
    Is this only about fairness to people?
    does it apply to devices or languages
    my model isnt about humans
    is per segment evaluation worth it for machines
    is this just for hiring
    Where else is a subgroup analysis worthwhile?
    why should i care about groups
    would i do this for different cameras or hospitals
    is it only about race and gender or any kind of group
  answer: >-
    Any slice of the data can be served badly: one camera, one language, one factory or the night
    shift. The same check finds those weak spots, whether or not fairness is at stake.

- asked: |
    What does the law require?
    is this illegal
    what is the four fifths rule
    what is disparate impact
    80% rule?
    Which criterion do regulators actually apply?
    could we get sued for this gap
    do i need this for compliance
    is the four fifths rule one of these
    Which of these does the law require?
    what's disparate impact
  answer: >-
    That depends on the country and the use, so take legal advice. In US hiring, a group picked at
    under four fifths of the top group's rate is a warning sign. That compares the shares flagged,
    and passing it proves little.

- asked: |
    Has this happened with real models?
    real world example please
    is this the compas thing
    does this actually happen
    any famous cases of biased models
    Is there a case study that I could give my class?
    what about face recognition
    is the hiring story realistic
    are there real cases where this happened
    is this the COMPAS argument
  answer: >-
    COMPAS, a US score for the risk of reoffending, is the best-known case. Critics showed unequal
    false positive rates by race, while its makers pointed to similar precision. Face analysis has
    also shown large gaps between groups.

- asked: |
    How does calibration relate to fairness?
    what about calibration within groups
    is predictive parity the same as calibration
    if its calibrated is it fair
    should a score mean the same for everyone
    Is group-wise calibration another criterion?
    do i check the reliability curve per group
    can a calibrated model still have gaps
    is predictive parity the same as calibration by group
    Can scores be calibrated in both groups and still give unequal error rates?
  answer: >-
    Calibration within groups asks that a score mean the same chance in each group. It is a cousin
    of predictive parity, for scores instead of flags. A model can meet it and still have unequal
    error rates.

- asked: |
    Are there other ideas of fairness?
    are these four the only ones
    what is individual fairness
    counterfactual fairness?
    is there a name for equal fpr only
    What of fairness to the individual rather than the group?
    what is predictive equality
    can you really reduce fairness to numbers
    is there a name for equal false positive rate only
    what about being fair to individuals instead of groups
  answer: >-
    There are many. Equal false positive rates alone is called predictive equality, and individual
    fairness asks that similar people be treated alike. No number settles what is fair, but rates
    show where to look.

- asked: |
    Is this Simpson's paradox?
    sounds like simpsons paradox
    can the total go up while every group goes down
    can a model win overall but lose in each group
    is it an aggregation effect
    Is this an instance of the reversal paradox?
    does pooling flip the result
    same as the simpson thing in stats?
  answer: >-
    It is related, but milder: here a large group just drowns out a small one. In Simpson's paradox,
    a comparison that holds in every group reverses when they are pooled, because the mix of groups
    differs.

- asked: |
    How do I get rates by group in Python?
    sklearn per group metrics
    is there a fairness library
    how does fairlearn do this
    pandas groupby recall
    Which software should my students use for an audit?
    code for a confusion matrix per group
    what is MetricFrame
    how do I get per group metrics in pandas or sklearn
    is there a library for this, fairlearn or something
  answer: >-
    Group your rows with pandas, and call scikit-learn's confusion_matrix or recall_score on each
    group. Fairlearn's MetricFrame does that for you, and gives the gaps too.

- asked: |
    Can I check my own model by group here?
    i have a csv with a region column
    can you audit my predictions
    how do i run this on my data
    can this tool split results by group
    May I load my own file and compare subgroups?
    break down my results by gender
    is my model fair
    can i check my own model by group here
  answer: >-
    Save the outcomes, the predictions and the group in a CSV file. Then run “metrics-tutor explain
    model.csv --by region”, with your own file and column names, to get the results for each group.

- asked: |
    How should I teach this?
    what do students get wrong here
    how do i explain this to my manager
    any classroom exercise for fairness
    simple way to picture it
    Which misconceptions should I warn my class about?
    how do i present group gaps to stakeholders
    ideas for a seminar discussion
    What do students usually get wrong about fairness metrics?
    How would I set up a debate on this for my seminar?
  answer: >-
    Give two groups the same error rates but different prevalences, have people fill in both
    matrices, and ask whether it is fair. The usual slips are comparing counts instead of rates, and
    trusting one overall score.

- at: [groups]
  asked: |
    What is the main point of this lesson?
    sum it up
    tldr
    what should i take away
    what do i need for the exam
    Could you summarise the key ideas?
    short version please
    so what do i actually do in practice
    can you summarise this lesson
    i dont get any of this, say it simply
  answer: >-
    One overall score can hide a badly served group, so work out each rate for each group. Ideas of
    fairness ask for different rates to be equal. Which gap matters most depends on who is harmed by
    each error.

- at: [groups]
  asked: |
    What comes after this lesson?
    whats the next topic
    where does this lead
    is there more on fairness
    what should i revise if this is hard
    Which lessons does this one build on?
    what should i study after this
    what do i need to know first
    whats next
    Which earlier lessons does this rely on?
  answer: >-
    Next comes log loss, and acting on chances. This lesson builds on recall, precision and the
    false positive rate, and on how base rates change what an alarm means.

- asked: |
    Is a gap between groups what people mean by bias?
    is this what people mean by biased AI
    does a gap prove discrimination
    so the model is racist?
    is this algorithmic bias
    does different recall mean its discriminating
    is this bias as in bias and variance
    May one infer unfair treatment from a disparity in rates?
  answer: >-
    A gap in error rates is one common meaning of a biased model, and is separate from bias in the
    statistical sense. It shows that errors fall unevenly. It does not show why, or that anyone
    meant it, so treat it as a reason to investigate.

- asked: |
    What does “one score for everyone” mean?
    does score here mean the metric or the model's output
    what score are we talking about
    is the score the applicant's mark
    does everyone get the same score
    one score as in a single aggregate metric?
    Does score refer to a measure of performance here?
  answer: >-
    Score there means a measure of the model, such as recall or accuracy, worked out over all the
    cases together. It is not the number that the model gives to one case.

- asked: |
    Can other metrics hide a group too?
    Does the same masking occur with accuracy and AUC?
    should i compare auc per group as well
    is this just a recall problem
    would f1 have shown it
    is there an overall metric that cant be fooled like this
    my auc is great overall, could a segment still be bad
    Is any pooled measure immune to this effect?
  answer: >-
    Any score that pools the cases can, whether accuracy, F1 or AUC. So break down whichever you
    rely on. Equal AUCs can still give unequal error rates at your threshold, so check those as
    well.

- asked: |
    Where does overall recall lie among the groups' recalls?
    if the groups were the same size would it still hide it
    can the overall be lower than both groups
    what if the small group was the one doing better
    is the total always between the two
    when is the plain average right
    what if the groups were swapped
    can a bad big group hide a good small one
    Must the pooled rate fall within the range of the group rates?
  answer: >-
    It always lies between them, nearer the group with more positives, whether that one does better
    or worse. With equal numbers of positives it is halfway. Even then, it does not show that there
    is a gap.

- asked: |
    Does a small group matter if the total is good?
    the small group is only 10%, does it really matter
    its only a few people though
    why care about a minority of cases
    most users are fine so isnt that enough
    is it worth the effort for a tiny segment
    Is it not reasonable to optimise for the majority?
  answer: >-
    Each of its members meets the group's error rate, not the overall one. A small share can also be
    a great many people, and may be a larger share where the model is used next.

- asked: |
    Is a recall of a half no better than guessing?
    is 50% recall the same as guessing
    so its a coin flip for the small group
    how bad is finding only half
    is the model random on that group
    is 50% the chance level for recall
    Does a recall of one half indicate no skill?
  answer: >-
    Recall alone cannot say. Guessing flags real positives and real negatives equally often, so
    compare it with that group's false positive rate. Either way, half of its real positives are
    missed.

- asked: |
    Is the same model used for both groups?
    is it one model or a separate one for each region
    do I use the same threshold for both regions
    does each region get its own cutoff
    is it the same classifier in north and south
    were they trained separately
    does a matrix each mean a model each
    Is a common decision rule applied to the two regions?
  answer: >-
    In these questions it is one model, applied to everyone. Only its results are split by group, so
    that you can see how it does for each.

- asked: |
    Should I train a separate model for each group?
    should I train a separate model for each group
    why not one model per region
    should i train a separate model per group
    would a specialised model for the small group do better
    one global model or several local ones
    Is stratified modelling a remedy?
  answer: >-
    It can help when the clues work differently in each group, and each has plenty of data. A small
    group often does better by sharing a model. Try both on held-out cases, and check that the law
    lets you treat groups differently.

- asked: |
    Should I report a gap as a difference or a ratio?
    should I look at the difference or the ratio between groups
    what does gap mean
    is north the reference group
    should i report a difference or a ratio
    how do i measure the size of the disparity
    which group do i compare against
    do i subtract the rates or divide them
    How is a disparity usually quantified?
  answer: >-
    A gap is how far apart a rate is in two groups. Give both rates, since 2% against 1% is only one
    point, but twice as often. A ratio usually takes the best-served or the largest group as its
    base, so say which.

- at: [group-rates]
  asked: |
    Why is TN so much larger than the other counts?
    why is TN so big
    why are most people in the last column
    the true negatives dwarf everything
    is the data imbalanced
    are most applicants unqualified then
    Is the preponderance of true negatives significant?
  answer: >-
    Most cases in each region are real negatives, and the model clears most of those. TN plays no
    part in recall, but it is on the bottom of the false positive rate.

- asked: |
    How do independence, separation and sufficiency fit in?
    My textbook speaks of independence, separation and sufficiency. How do they map on to these?
    what is separation in fairness
    what is sufficiency
    my notes say independence, which one is that
    can you write these as conditional independence statements
    the fairness book uses different names
  answer: >-
    Independence is demographic parity, and separation is equalised odds. Sufficiency asks that a
    prediction mean the same in every group. For yes-or-no calls, that is predictive parity together
    with equal NPV.

- asked: |
    Which ideas of fairness would a perfect model meet?
    Would a perfect classifier satisfy all four?
    if it never makes a mistake is it fair
    does 100% accuracy pass every fairness check
    would an oracle have equalised odds
    can a model with no errors still be called unfair
    Is the ground truth itself fair by these criteria?
  answer: >-
    With no errors, it has equal opportunity, equalised odds and predictive parity. It flags exactly
    the real positives, so it has demographic parity only if the groups have the same prevalence.

- asked: |
    Is one idea of fairness stricter than the others?
    Which of the four is the strictest?
    can a model meet one of these and fail another
    can recall be equal while the false positive rate isn't
    is the table in order of strength
    does passing one mean you pass the rest
    which is hardest to satisfy
    are the criteria nested
    Which of these criteria entail which?
  answer: >-
    Equalised odds includes equal opportunity, and also asks for equal false positive rates.
    Otherwise none includes another, so a model can meet one and fail the rest.

- asked: |
    Why settle for equal recall alone?
    why would anyone settle for equal opportunity when equalised odds exists
    why not always go for the stricter one
    when is it ok to ignore the false positive gap
    whats the advantage of equal opportunity
    is tpr parity easier to get
    What recommends the weaker criterion?
  answer: >-
    One rate is easier to match than two, and usually costs less accuracy. It may be enough when a
    miss does people far more harm than a false alarm.

- asked: |
    Which ideas of fairness can I check without true labels?
    which ones can I compute without labels
    we have predictions but no outcomes yet
    do i need ground truth for all four
    what can i monitor live without labels
    can i check fairness just from who got picked
    Which criteria depend on the outcome being observed?
  answer: >-
    Only demographic parity, which needs just the flags and the groups. Predictive parity needs the
    truth about those who were flagged. Recall and the false positive rate also need it for those
    who were not.

- asked: |
    Does equalised odds flag the same share of each group?
    do the two regions have the same share flagged then
    Can demographic parity and equalised odds hold together?
    if the error rates match do the selection rates
    would more get picked in the north
    can i have parity and equal error rates
    same tpr and fpr so same number of interviews?
    Is separation compatible with independence?
  answer: >-
    The share flagged is prevalence × recall + (1 − prevalence) × the false positive rate. So with
    equalised odds, a useful model flags a larger share of the group with the higher prevalence. The
    shares match only if the prevalences do, or the model merely guesses.

- asked: |
    What is precision, within one group?
    whats precision again
    i forgot how precision works
    precision formula for a region
    which cells do i need for precision
    is precision out of the ones it picked
    Would you remind me how precision differs from recall?
  answer: >-
    It is the share of that group's flagged cases that really are positive: TP / (TP + FP). Recall
    starts from the real positives instead.

- at: [group-precision]
  asked: |
    Why does the text ask whether precision is equal?
    the question asks if precision is equal but then wants a number
    do i answer yes or no first
    which question am i answering
    there are two questions here
    do you want a number or a yes
    Is the opening question rhetorical?
  answer: >-
    That is the question which the sums will settle. For now, give the precision of the region that
    is named, as a number. Once you have both, compare them.

- at: [group-precision]
  asked: |
    Should my counts of TP and FP be whole numbers?
    i keep getting decimals for the number of people
    i got half a person
    do i round the false positives
    my tp isnt a whole number
    can the counts have decimals
    Are fractional counts to be expected here?
  answer: >-
    The questions that I make up give whole counts, so check the sum. Recall applies to the real
    positives, and the false positive rate to the rest. With numbers of your own, keep any decimals,
    as they are expected counts.

- asked: |
    How can the same rate give more false positives?
    The South has more false positives although the rate is the same. Why?
    same fpr but different fp counts, how
    where do the extra false alarms in the south come from
    shouldnt equal rates give equal numbers
    why arent the two fp numbers the same
    Why do the counts differ when the rates do not?
  answer: >-
    The false positive rate is a share of the real negatives. A group with more real negatives gets
    more false positives at the same rate. In groups of one size, the one with fewer positives has
    more negatives.

- asked: |
    Does a group's size affect its precision?
    does it matter that both regions have exactly 1000
    does the size of a group affect its precision
    what if the south had 5000 people
    do the regions need to be the same size
    would doubling everyone change it
    is it the count or the share of positives that matters
    Is the equal size of the regions essential to the argument?
  answer: >-
    Size alone does not, since doubling a group doubles both its true and its false alarms. What
    counts is the share of it that is positive, and the two error rates.

- asked: |
    Is a precision gap the fault of the model?
    Is the lower precision the model's fault, or the population's?
    are error rates a property of the model but precision isn't
    is it the model or the data
    whose fault is the low precision
    the model treats them the same so why blame it
    is that really unfair if the error rates match
    Should a disparity in predictive value be attributed to the classifier?
  answer: >-
    Precision comes from both the model's error rates and the group's prevalence. So a gap in it
    need not mean that the model treats a real positive or a real negative differently. It can still
    do harm, if people act on every flag alike.

- asked: |
    Who is harmed by a lower precision in one group?
    who actually gets hurt by low precision
    so a recruiter should trust a south pick less? that seems like discrimination
    why does it matter if flags are less reliable for one group
    would managers start distrusting those candidates
    whats the real world effect of unequal ppv
    is low precision bad for the applicant or the company
    Upon whom does the burden of a lower predictive value fall?
  answer: >-
    Whoever acts on the flags wastes more effort there. If a flag is a burden, more of those who
    bear it did not deserve it. People may also learn to discount that group's flags, which harms
    its real positives.

- at: [groups/hidden, groups/names, group-rates, group-precision]
  asked: |
    Which way does prevalence move precision, and how far?
    which group ends up with the lower precision
    what if the prevalences are only slightly different
    0.878 vs 0.412 is huge, is that typical
    does rarer mean higher or lower precision
    does a small base rate difference matter
    how big can the precision gap get
    is the gap this large in real life
    How sensitive is precision to the difference in base rates?
  answer: >-
    Work in odds. The odds that a flag is right are the group's odds of a positive × recall / false
    positive rate. With the same two rates, halving the first odds halves the second, and a slight
    change moves them only slightly.

- asked: |
    Would a better model close the gap in precision?
    would a better model close the gap
    does rebalancing the training data get round this
    what if we cut the false positive rate a lot
    does more data get round the impossibility
    would smote per group fix the ppv gap
    can a really good model satisfy them all nearly
    Does the conflict vanish as the classifier improves?
  answer: >-
    Cutting false alarms far enough takes precision near 100% in every group, so any gap shrinks.
    Rebalancing the training data does not change the prevalence where the model is used, so it
    leaves the link between the rates as it was.

- asked: |
    What else is equal when both error rates are equal?
    does NPV differ too
    Is specificity equal whenever the false positive rate is?
    Is accuracy equal if both error rates are equal?
    what about negative predictive value across groups
    does equalised odds give equal f1
    would balanced accuracy match too
    are the likelihood ratios the same for both
    Which other metrics does equalised odds equalise?
  answer: >-
    Anything built from those two rates alone is equal too: specificity, balanced accuracy and the
    likelihood ratios. For any other metric, ask whether it mixes the two classes. If it does, as
    accuracy, F1 and NPV do, it can move with prevalence.

- asked: |
    What does tuning mean here?
    what does tuning mean
    tuning what
    is tuning moving the threshold
    do you mean hyperparameter search
    what counts as tuning a model
    What kinds of adjustment does that word cover?
  answer: >-
    It means adjusting the model: moving its threshold, giving each group its own, changing its
    settings or retraining it. The link between precision, prevalence and the error rates is
    arithmetic, so it holds whichever you do.

- asked: |
    What happens if I make precision equal instead?
    can you get two of the three
    if I force equal precision what breaks
    can i have equal precision and equal recall
    which rate has to give
    what do i lose by choosing predictive parity
    is it pick any two
    Which pairs of the three rates can be equalised together?
  answer: >-
    Of precision, recall and the false positive rate, any two can in principle be matched. If the
    prevalences differ and the model makes both true and false alarms, fixing two decides the third.
    Put them in the formula for precision to see where it lands.

- asked: |
    Which gap matters in medicine, lending or policing?
    what about in medicine or loans, which one matters
    which rate would i equalise for cancer screening
    what about a fraud model
    give me a case where the false positive gap is the one that matters
    does the choice change with the application
    Could you contrast two settings that call for different criteria?
  answer: >-
    In screening for illness, a miss often does most harm, so look first at recall. Where a flag
    brings suspicion or punishment, look first at the false positive rate. In lending, both a wrong
    refusal and an unaffordable loan do harm, so check both.

- asked: |
    What would make a good exam question on fairness?
    Could you suggest a classroom exercise or exam question?
    how does this come up in exams
    homework idea for this topic
    what would an interviewer ask about fairness metrics
    whats a typical problem on this
    I need one problem with several linked parts.
  answer: >-
    Give a confusion matrix for each of two groups. Ask for each one's recall, false positive rate,
    precision and share flagged, and which ideas of fairness hold. Then ask who is harmed by the
    gaps that remain.

- asked: |
    Do I need to keep checking the groups after launch?
    how often should I recheck the groups in production
    what if the model gets worse for a group after launch
    is one audit enough
    can fairness drift
    should i monitor per segment metrics
    do i redo this after retraining
    How frequently should such an audit be repeated?
  answer: >-
    Check again whenever the model, its threshold or the people change, and at regular times in
    between. One group's rates can slip while the overall score holds steady.

- asked: |
    Is fairness a matter of maths or of ethics?
    is this maths or ethics
    why is this in a course about metrics
    what does idea of fairness mean
    why are we doing politics
    can a formula say whats fair
    isnt fairness subjective
    whats a fairness criterion
    Where does the statistics end and the value judgement begin?
  answer: >-
    It takes both. Each idea of fairness turns one view of what is fair into a rate that must match,
    and the sums show whether it does. Choosing among those views is a judgement about harm.

- asked: |
    Can I compare groups for other kinds of model?
    does this work for regression too
    what if i predict a number and not a class
    fairness for multiclass?
    can i do mae per group
    does it only work for yes no models
    Does the approach extend beyond binary classification?
  answer: >-
    You can split any measure by group. For predicted numbers, compare the size of the errors, and
    whether they lean high or low. With several classes, compare each class's recall.

- asked: |
    What does “equal across the groups” mean?
    across the groups means between them right
    the table says what is equal, equal to what
    equal between who
    does the rate have to hit some target
    do the groups have to be the same size to be equal
    is it the same value in each group
    Equal in what respect, precisely?
  answer: >-
    Work out the same rate separately for each group, and compare the results. It is equal across
    the groups if they match. It need not reach any target, or match a different rate.

- asked: |
    What should a report on groups contain?
    what should go in a fairness report
    we have 30 countries, do I really need 30 confusion matrices
    what do i put in the model card
    how do i lay out results for lots of segments
    what numbers should i show per group
    checklist for an audit
    What ought a student's write-up to include?
  answer: >-
    Give each group one row: its four counts, its prevalence, and its recall, false positive rate
    and precision, with intervals. Then say which gap you judge to matter most, and why.

- asked: |
    How do I split the results into a matrix for each group?
    how do i split the data into groups to make the matrices
    do the group matrices add up to the overall one
    what if someone belongs to two groups
    do i split by group first and then count
    how do i get from one matrix to two
    can i get the group matrices from the total
    can groups overlap
    How is the disaggregation actually carried out?
  answer: >-
    Sort the cases by group, and count TP, FN, FP and TN within each. If every case is in exactly
    one group, the matrices add up to the overall one. For overlapping groups, such as age and
    region, make each split separately.

- asked: |
    Does it matter which class is called positive?
    does the positive class have to be the good outcome
    what if being flagged is a bad thing
    what if i swap the labels
    does equal opportunity still make sense for fraud
    is positive always the benefit
    Are the criteria invariant to relabelling the classes?
  answer: >-
    Swapping the classes leaves demographic parity and equalised odds as they were, but changes what
    equal opportunity and predictive parity ask for. Equal opportunity is usually stated with the
    wanted outcome as the positive.

- asked: |
    Would people be fairer than a model?
    Should an algorithm be screening job applicants at all?
    humans are biased too, isn't the model still better
    why use ai for hiring at all
    just let a human decide
    recruiters make mistakes too
    should we compare with the current manual process
    Is the proper benchmark perfection or existing practice?
  answer: >-
    People's decisions have error rates and gaps too, so measure both in the same way. A model is
    easier to audit, but it repeats the same fault for everyone. Whether to use one at all is a
    judgement that the rates only inform.

- at: [group-rates]
  asked: |
    Can I round the rates before I compare them?
    do i need exact fractions to compare or can i round
    how many decimals do i need to tell if theyre equal
    is it going to be a tiny difference
    should i compare them as percentages
    do they have to match exactly in this question
    To what precision should the rates be compared?
  answer: >-
    Whole percentages are enough. In the questions that I make up, a rate is either exactly the same
    in both regions, or several points apart.

- asked: |
    How can a model be given equalised odds?
    how do you actually get equalised odds in practice
    how would I draw this on a ROC plot
    how do i match both rates at once
    what does equalised odds look like in roc space
    what does ThresholdOptimizer do
    can i add a fairness constraint in training
    By what procedure are both error rates equalised?
  answer: >-
    Each group has its own ROC curve, and all must work at the same point. That can take a threshold
    for each group and some random decisions, or a constraint during training. The shared point can
    be no better than the worst curve allows.

- asked: |
    How do I find each group's prevalence?
    where can i see the prevalence of each region in the table
    base rate from tp fn fp tn?
    how many real positives does the region have
    which columns are the actually qualified ones
    how do i tell if the base rates differ
    How is the prevalence recovered from a row of counts?
  answer: >-
    Divide the group's real positives by all its cases. From a row of counts, that is (TP + FN) /
    (TP + FN + FP + TN).

- asked: |
    Could the prevalences themselves be made equal?
    could we change the prevalence instead
    why not fix the underlying difference
    what if we recruited more qualified people in the south
    cant we just even out the base rates
    should i resample the test set to equal prevalence
    Is the real remedy not upstream of the model?
  answer: >-
    Sometimes they can, by changing the world or mending unfair labels, and that would ease the
    conflict between the rates. Resampling the test set changes only your figures, and not what
    happens to people.

- asked: |
    What if my test set does not represent a group well?
    can the test set be unrepresentative of a group
    we barely sampled that group
    what if the group is missing from the test data
    can i oversample a minority for evaluation
    our test users arent like the real ones
    Does the validity of the audit depend on how the sample was drawn?
  answer: >-
    Then its rates may not hold in use, and a group that is absent is simply untested. Gather extra
    cases at random from within that group. Weight them back to its true size for any overall score.

- at: [group-rates]
  picks: "Recall only"
  asked: |
    just recall
    only the recall matches
    recall is the same but fpr isnt
    same tpr, different fpr
    Only the sensitivities agree.
    they find the same share but false alarms differ
    equal opportunity but not equalised odds
    just the true positive rate
    the recalls match but the false alarm rates dont

- at: [group-rates]
  picks: "The false positive rate only"
  asked: |
    just fpr
    only the false positive rate matches
    fpr is the same but recall isnt
    same fpr, different tpr
    Only the specificities agree.
    false alarm rates match but it finds fewer in the south
    just the false alarm rate
    recall differs, the other one is equal
    only the false alarm rate is the same

- at: [group-rates]
  picks: "Both"
  asked: |
    they both match
    both are the same
    the two rates are equal in each region
    same recall and same fpr
    The regions agree on both rates.
    all equal
    equalised odds holds
    no difference in either
    Both rates agree between the two regions.

- at: [group-rates]
  picks: "Neither"
  asked: |
    none of them
    they are both different
    nothing matches
    recall and fpr both differ
    The regions agree on no rate.
    none are equal
    both are worse in the south
    not the same on either one
    they're different on both counts
    north's recall is higher and its fpr is lower so it's just better there

- at: [groups/names]
  picks: "Equal opportunity"
  asked: |
    the recall one
    same recall in each group
    the opportunity one
    tpr parity
    It requires equal sensitivity alone.
    the one that only looks at qualified people
    equality of opportunity
    equal true positive rates
    it's only about the qualified ones so it's the recall one

- at: [groups/names]
  picks: "Demographic parity"
  asked: |
    the demographic one
    same share flagged
    statistical parity
    equal selection rates
    The same proportion of each group is interviewed.
    the one about the share that is flagged
    everyone gets picked at the same rate
    demographics
    same chance for everyone so the share picked is equal

- at: [groups/names]
  picks: "Equalised odds"
  asked: |
    the odds one
    equalized odds
    recall and false positive rate together
    same tpr and fpr
    Both error rates must match.
    the one with two rates
    same chance means same odds
    equal odds
    the one where both error rates match

- at: [groups/names]
  picks: "Predictive parity"
  asked: |
    the precision one
    same precision in each group
    the predictive one
    equal ppv
    It requires equal positive predictive values.
    those picked are equally likely to be qualified
    precision parity
    a flag is right equally often
    It concerns those who are interviewed being qualified, hence precision.

- at: [groups/choose]
  picks: "Its precision differs between the groups"
  asked: |
    precision wont be equal
    different precision
    the rarer group gets lower precision
    ppv differs because the base rates do
    Predictive parity must fail.
    a flag means less in one group
    precision cant match
    unequal precision
    different base rates with the same tpr and fpr force different ppv

- at: [groups/choose]
  picks: "Its precision is the same in both groups"
  asked: |
    precision is equal too
    same precision
    precision matches since the rates match
    equal ppv
    Predictive parity holds as well.
    a flag means the same in each group
    precision doesnt change
    identical precision
    everything's equalised so precision matches too

- at: [groups/choose]
  picks: "Its recall differs between the groups"
  asked: |
    recall wont be equal
    different recall
    it finds fewer in one group
    tpr differs
    The sensitivities must be unequal.
    the rarer group gets lower recall
    it misses more in one of them
    unequal recall
    It will find fewer of the positives in one group.
