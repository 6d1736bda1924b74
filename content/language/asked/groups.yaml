- asked: |
    What is a group here?
    so a group is like men and women
    is this the same as slicing by segment
    Do you mean subpopulations defined by a protected characteristic?
    what do you mean by groups
    are groups the same as classes
    what are north and south
    which groups should i check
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
  answer: >-
    Every case has the same say in an overall score, so the largest group all but decides it. The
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
  answer: >-
    It is the share of that group's real negatives that were flagged: FP / (FP + TN), with that
    group's counts alone. That is 1 − its specificity.

- asked: |
    How do I read the table of regions?
    this doesnt look like the 2x2 grid
    do i need the north numbers yet
    Is each line a flattened confusion matrix?
    how do i read this table
    where is the confusion matrix for each region
    which row do i use
    do i include the other region
    why a matrix for each group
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
  answer: >-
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
  answer: >-
    Work out the recall and the false positive rate from the North's row. Compare recall with recall
    across the two regions, and then the two false positive rates. You need only type your choice.

- asked: |
    Why look at both recall and the false positive rate?
    why these two rates
    isnt recall enough to compare groups
    why not just compare accuracy by group
    what about f1 per group
    If accuracy is equal across groups, is that not sufficient?
    can i compare auc per group instead
    which metrics should i break down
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
  answer: >-
    Flagged means called positive by the model, rightly or wrongly. For each group, divide TP + FP
    by all its cases. Prevalence is different, as it counts the real positives.

- asked: |
    What is wrong with demographic parity?
    isnt that just a quota
    why not simply hire equally from each group
    what if one group really is more qualified
    would a perfect model pass demographic parity
    When is equalising selection rates appropriate?
    parity ignores merit doesnt it
    why would anyone want the same share flagged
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
  answer: >-
    Odds is used loosely there, for chances. The two error rates are the miss rate and the false
    positive rate. Each must match across the groups, but they need not equal each other.

- asked: |
    How does equalised odds differ from equal opportunity?
    what does equalised odds add
    those two sound the same
    both have recall in them
    is one stricter than the other
    Does equalised odds imply equal opportunity?
    eq opp vs eq odds
    when do i need the fpr to match as well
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
  answer: >-
    Precision is also called the positive predictive value. If it is equal across the groups, a flag
    is as likely to be right, whoever it is about.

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
  answer: >-
    Ask whom the rule is about: everyone, the real positives, the real negatives or those who were
    flagged. That group is the bottom of a rate, and the table gives the name for keeping that rate
    equal.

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
  answer: >-
    In general it cannot. Prevalence ties a group's rates together, so when prevalences differ,
    closing one kind of gap tends to open another. You can still shrink the gaps, and choose which
    matters most.

- asked: |
    How are precision, prevalence and the error rates linked?
    prove it
    show me the algebra for the conflict
    formula for precision from base rate tpr and fpr
    which three rates do you mean
    Can you derive the relation between the three rates?
    is this bayes rule
    is there an equation behind this
  answer: >-
    At a prevalence p, precision = p × recall / (p × recall + (1 − p) × false positive rate). Fix
    the recall and the false positive rate, and try two values of p to see what precision does.

- asked: |
    When do the ideas of fairness not conflict?
    what if both groups have the same prevalence
    what about a perfect model
    are there any exceptions
    why does it say raises some false alarms
    Under what conditions can all three rates coincide?
    what if fpr is zero
    what if base rates are equal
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
  answer: >-
    It may have seen few cases from that group, or their labels may be poorer. The clues that it
    relies on may also work less well for them.

- asked: |
    How do I fix a gap between groups?
    ok its unfair, now what
    reweighting or retraining?
    Which mitigation strategies are available?
    should i train a separate model per group
    how do i fix a gap
    how do i make the model fairer
    what do i do about unequal recall
    would more data help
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
  answer: >-
    Other inputs, such as an address or a job history, can stand in for the group. So a model that
    is never told the group can still treat groups differently, and you have to measure it.

- asked: |
    What if I do not know each case's group?
    we dont collect gender or ethnicity
    how do i audit without the sensitive attribute
    is it ok to store protected data for this
    can i guess the group from names
    How can disparities be measured when group membership is unrecorded?
    privacy stops us asking
    no demographic column in my data
  answer: >-
    You need the group to measure a gap, even if the model never sees it. A sample of people who
    agree to tell you may do, within privacy law. Guessing groups from names or places adds errors
    of its own.

- asked: |
    How big must a gap be to matter?
    theyre only a point or two apart
    significance test for the difference?
    What tolerance is acceptable in practice?
    should i report a difference or a ratio
    do the rates have to be exactly equal
    how big a gap is unfair
    could the gap be luck
    how close counts as equal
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
  answer: >-
    Give two groups the same error rates but different prevalences, have people fill in both
    matrices, and ask whether it is fair. The usual slips are comparing counts instead of rates, and
    trusting one overall score.

- asked: |
    What is the main point of this lesson?
    sum it up
    tldr
    what should i take away
    what do i need for the exam
    Could you summarise the key ideas?
    short version please
    so what do i actually do in practice
  answer: >-
    One overall score can hide a badly served group, so work out each rate for each group. Ideas of
    fairness ask for different rates to be equal. Which gap matters most depends on who is harmed by
    each error.

- asked: |
    What comes after this lesson?
    whats the next topic
    where does this lead
    is there more on fairness
    what should i revise if this is hard
    Which lessons does this one build on?
    what should i study after this
    what do i need to know first
  answer: >-
    Next comes log loss, and acting on chances. This lesson builds on recall, precision and the
    false positive rate, and on how base rates change what an alarm means.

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
