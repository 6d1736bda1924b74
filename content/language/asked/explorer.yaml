- asked: |
    What am I looking at?
    what is this screen
    what is the explorer for
    how does this work
    i am lost with all these panels
    explain this screen
    too many numbers
    quick tour of the dashboard
    Could you give me an overview of the display?
  answer: >-
    It shows one model's scores, cut at a threshold that you can move. The matrix, the bars and the
    cost describe that one threshold, and the curves show every threshold at once.

- asked: |
    What should I try?
    where do i start
    give me something to do
    suggest an experiment
    what is interesting here
    what can i play with
    is there a question to answer
    what am i supposed to do
    Which manipulations are the most instructive?
  answer: >-
    There is nothing to answer, so just play. Move the threshold down and then up, and watch
    precision and recall. Then type “prevalence 1%”, and see which bars stay still. Last, type
    “fn-cost 50” and then “cheapest”.

- asked: |
    How do I move the dials?
    how do i use the sliders
    which keys do i press
    how do i change a value
    what are the controls
    how do i nudge it
    can i use the mouse
    what is a dial
    By what means are the settings adjusted?
  answer: >-
    Type a dial's name and a number, as in “threshold 0.4”, or “threshold up” for one step. In the
    full-screen terminal, while the input is empty, ↑ and ↓ choose a dial, and ← and → move it. You
    can click too.

- asked: |
    Where does this data come from?
    are these real cases
    what model is this
    is this made up
    what is it detecting
    is this synthetic data
    why 20,000
    How were these scores generated?
    is this my data or yours
  answer: >-
    Unless you opened a model of your own with scores, these are 20,000 made-up cases, drawn up so
    that the two classes overlap. They stand for no job in particular. With your own scores, the
    cases are yours.

- asked: |
    How do I explore my own model?
    can i use my own data
    how do i load my file
    what columns does the csv need
    can i put my predictions in
    can i open this from a notebook
    why is it showing made up cases and not mine
    May I substitute a data set of my own?
    i only have predicted labels
  answer: >-
    Run “metrics-tutor explore FILE”. The file needs a column of true outcomes and a column of
    scores, as predicted classes alone have no threshold to move. In Python, call explore() on the
    report from tutor.explain.

- asked: |
    What is a score?
    what are the scores
    what does the number along the bottom mean
    is a high score good
    where do scores come from
    is that predict_proba
    what does 0.4 to under 0.5 mean
    What quantity is being thresholded?
    is the score how sure it is
  answer: >-
    A score is the number that the model gives a case. The higher it is, the more the model leans
    towards positive. The top panel groups the cases into ranges of score.

- asked: |
    What does the threshold do?
    what is this threshold thing
    what am i actually changing
    what does at or above mean
    what if a score equals the threshold
    is the cutoff inclusive
    >= or >
    How does the cut-off turn a score into a decision?
    is a higher threshold stricter
  answer: >-
    It turns scores into decisions. A case is flagged if its score is at or above the threshold, so
    a tie is flagged. A higher threshold is stricter, and flags the same cases or fewer.

- asked: |
    Does moving the threshold change the model?
    am i retraining it
    do the scores change when i move it
    am i making the model better
    why do the humps stay still
    is this just post processing
    is it learning from what i do
    Is the classifier itself altered by this adjustment?
    isnt moving it cheating
  answer: >-
    The model and its scores stay as they are. You change only the rule that turns a score into a
    decision, which trades one kind of error for the other. That is a normal part of putting a model
    to use.

- asked: |
    Why does the threshold start where it does?
    why 0.5
    is 0.5 the right threshold
    whats special about a half
    why not leave it at the default
    sklearn just uses 0.5
    Is there any justification for the conventional cut-off?
    shouldnt it be in the middle
  answer: >-
    The starting value is only a default, or the one that you gave. A threshold of 0.5 suits scores
    that are true chances, when both errors cost the same. Otherwise another value often does
    better.

- asked: |
    How should I choose a threshold?
    is there a right answer
    how do people pick one in real life
    how do i know when its good
    which number should i be watching
    how do i decide on an operating point
    On what grounds ought the cut-off to be chosen?
    is this a good place to leave it
  answer: >-
    It depends on what each error costs. Set both prices and type “cheapest”. With no prices, fix
    what the job needs, and ask, say, “what threshold gives 80% recall?”.

- asked: |
    Will a threshold chosen here hold on new data?
    will the cheapest hold on new data
    what does fitted to these cases mean
    why check it on others
    am i overfitting the threshold
    can i tune on the test set
    can i ship this value
    May I report the figures at the threshold that I selected?
    will it work in real life
  answer: >-
    A threshold picked to suit these cases looks a little better on them than it is likely to on new
    ones. Choose it on a validation set, and report the results on a separate test set.

- asked: |
    How do I read the plot of scores?
    what is the histogram
    what are the two humps
    what do the colours mean
    what is the first table
    what does share of positive mean
    why is one hump upside down
    class conditional distributions?
    What does the uppermost panel depict?
  answer: >-
    It shows how each class's scores are spread, from low to high. Each bar, or row, gives the share
    of that class with scores in that range. In the picture, positives are drawn upwards and
    negatives downwards.

- asked: |
    What does “scaled to its own size” mean?
    why do both classes look the same size
    why does the histogram not change with prevalence
    why shares and not counts
    why is the rare class so tall
    why dont the rows add to 100
    is each histogram normalised separately
    Why are the distributions not drawn in proportion to class size?
  answer: >-
    Each class's bars add up to 100% of that class, so that a rare one can still be seen. Prevalence
    changes how many cases a class has, not how its scores are spread, so this plot stays the same.

- asked: |
    Where are the errors in the plot of scores?
    what is the vertical line
    what is the line on the histogram
    which side is flagged
    where are the false positives in the picture
    which bit is the misses
    map the tails to fp and fn
    How do the four cells correspond to regions of the histogram?
  answer: >-
    The line is the threshold, and scores at or above it are flagged. Real negatives on the high
    side are false alarms, and real positives on the low side are misses.

- asked: |
    Why can't I get rid of all the errors?
    why do the humps overlap
    why can i not get zero errors
    is there a perfect threshold
    can i get both to 100 percent
    how do i separate the classes
    whatever i do something gets worse
    why do some negatives score high
    Is some error unavoidable at every cut-off?
  answer: >-
    Wherever the classes overlap, some negatives score as high as some positives, so any line leaves
    errors. Only a better model can pull them apart. With no overlap, a line in the gap makes none.

- asked: |
    Should the threshold go where the two humps cross?
    isnt the best place where they meet
    why not put it in the dip
    halfway between the peaks?
    is the intersection of the densities optimal
    the crossing point looks best
    Does the point of intersection minimise the error?
    why isnt the cheapest where they cross
  answer: >-
    Each hump is scaled to its own size, so the crossing suits only the case where the two error
    rates matter equally. Rarer positives usually push the cheapest place higher, and dearer misses
    pull it lower.

- asked: |
    What are the bars?
    what do the five bars show
    what does the length of a bar mean
    should every bar be high
    is a longer bar better
    what are those blocks next to the percentages
    is low fpr good
    Is a larger value desirable for each of the five measures?
  answer: >-
    Each bar is one metric at the present threshold, from 0% to 100%. Longer is better for all but
    the false positive rate, which counts errors. Type “why” to see the working for each.

- asked: |
    How do I read the matrix here?
    what do flagged and cleared mean
    what does really mean
    which way round is the table
    what are tp fn fp tn in the grid
    are rows the truth
    is flagged the same as predicted positive
    Which axis carries the model's decision?
    which boxes are the mistakes
  answer: >-
    The rows are the truth, and the columns are the decision. Flagged cases score at or above the
    threshold, and cleared ones below it. The errors are FP, flagged but negative, and FN, cleared
    but positive.

- asked: |
    Why do the row totals not change with the threshold?
    why do only the columns move
    where do the cases go when i move it
    why does tp go down when fn goes up
    the number of positives stays the same
    tp plus fn is constant?
    Why are the row margins fixed?
    why do fp and tn swap
  answer: >-
    The rows are the truth, which a threshold cannot change. Raising it moves cases from flagged to
    cleared within their row: TP become FN, and FP become TN.

- asked: |
    Why does recall move with the threshold?
    why does recall fall when i raise the threshold
    why did recall go up
    why are there more misses now
    how do i get more recall
    it stopped catching things
    why is sensitivity monotonic in the cutoff
    Why does a stricter cut-off reduce the proportion detected?
    why is recall so low
  answer: >-
    Recall is the share of the real positives that reach the threshold. Raise it, and any that drop
    below become misses. Lower it, and as many or more are found.

- asked: |
    Why does precision move with the threshold?
    why does precision rise with the threshold
    why did precision drop when i lowered it
    how do i get more precision
    why is precision so low
    most of the flags are wrong
    ppv tanks at low cutoffs
    Why are the flags more trustworthy at a higher cut-off?
  answer: >-
    With a useful model, positives are commoner among the higher scores. So a high threshold usually
    keeps a purer group, and a low one lets in more false alarms. Rare positives keep precision down
    too.

- asked: |
    Why do precision and recall go opposite ways?
    why does one bar go up and the other down
    its like a seesaw
    is this the trade off
    why cant both go up
    so i always lose one to gain the other
    precision recall tradeoff in action?
    Must a gain in one be paid for by the other?
  answer: >-
    A lower threshold flags more, which finds more positives but usually lets in a larger share of
    false alarms. A higher one does the reverse. It is a tendency, as precision can wobble either
    way.

- asked: |
    Why did precision dip when I raised the threshold?
    why is the pr curve jagged
    precision went the wrong way
    why does precision wobble
    why is the curve not smooth
    why the zigzag
    precision isnt monotonic, bug?
    Should precision not rise steadily with the cut-off?
    why does the curve have steps
  answer: >-
    Precision falls if the cases that drop out are richer in positives than those that stay. Cases
    cross the threshold in lumps, so where few are flagged, one lump can move it either way.

- asked: |
    Why do recall and false positive rate move together?
    why does the false positive rate fall
    how do i get fewer false alarms
    why did fpr go up
    can i cut false alarms without losing recall
    catching more gives more false alarms
    tpr and fpr both drop
    Why do the two rates never move in opposite directions?
  answer: >-
    Each is the share of one class that reaches the threshold. Raising the threshold can only take
    cases out of both, so fewer false alarms usually come with fewer finds.

- asked: |
    Is the false positive rate just 1 minus precision?
    why dont precision and fpr add to 100
    fpr is low but precision is bad too
    arent they both about false alarms
    fpr vs false discovery rate
    what is the false positive rate out of
    How can few negatives be flagged while many flags are false?
    why two bars for false alarms
  answer: >-
    They divide by different groups. The false positive rate is false alarms out of all the real
    negatives, while 1 − precision is false alarms out of all the flags. With many negatives, the
    first can be small and the second large.

- asked: |
    Why does accuracy go up and then down?
    why does accuracy hardly move
    where does accuracy peak
    why did accuracy drop
    accuracy went up when i raised it
    why isnt accuracy monotonic
    What governs the response of accuracy to the cut-off?
    why did accuracy change
  answer: >-
    A move raises accuracy only if it removes more errors than it adds. Raising the threshold swaps
    false alarms for misses, so it helps while most of the cases that cross the line are negatives.

- asked: |
    Why can accuracy be high while recall is low?
    why is accuracy high when nothing is flagged
    why is accuracy still good with low recall
    it misses loads but accuracy looks fine
    why not just go by accuracy
    is accuracy just the majority baseline here
    Is accuracy not misleading at this setting?
    it finds nothing and still scores well
  answer: >-
    Accuracy mostly follows the larger class. When positives are rare, clearing everything is right
    for nearly every case. Compare it with the larger class's share, which needs no model at all.

- asked: |
    Why does F1 go up and then down?
    why does f1 peak in the middle
    why is f1 low at both ends
    why did f1 drop
    recall went up but f1 fell
    why is f1 nearer the smaller bar
    why is f1 not the average of the two
    What accounts for the shape of F1 across thresholds?
  answer: >-
    F1 lies between precision and recall, nearer the smaller. Each end of the dial usually gives up
    one of them, so it tends to peak in between.

- asked: |
    Why is the best F1 not the cheapest?
    why do the metrics peak in different places
    cheapest made f1 worse
    cost went down but so did accuracy
    the bars disagree on whats best
    do i trust f1 or the cost
    min cost vs max f1
    Why do the criteria select different cut-offs?
  answer: >-
    Each weighs the errors in its own way. Accuracy and F1 know nothing of your prices, so their
    peaks need not be the cheapest place. If the prices are realistic, go by the cost.

- asked: |
    Is it best where precision and recall are equal?
    should i make the bars level
    what does it mean when precision equals recall
    why are precision recall and f1 the same
    is balanced best
    whats the break even point
    Is there any significance to the point where the two coincide?
    should fp equal fn
  answer: >-
    They are equal when there are as many false alarms as misses, and F1 then equals both. That is
    called the break-even point. It need not be the cheapest place, or even the best F1.

- asked: |
    Why is a metric undefined?
    why is precision undefined
    why does it say undefined
    what happens at the highest threshold
    why is the precision bar empty
    what if nothing is flagged
    nan precision, bug?
    Why has precision no value at the top of the range?
    shouldnt that be zero
  answer: >-
    A metric is undefined when it would divide by 0. If no score reaches the threshold, nothing is
    flagged, so precision is 0 / 0. Every real positive is then missed.

- asked: |
    What happens if everything is flagged?
    what happens at threshold zero
    what if i flag everything
    why does precision not go to zero
    why does precision equal the prevalence
    why is tn zero
    precision floors at the base rate?
    What occurs at the lowest extreme of the dial?
  answer: >-
    With every case flagged, recall and the false positive rate are both 100%. The flagged group is
    then everyone, so precision equals the prevalence.

- asked: |
    Does 100% on one bar mean that the model is perfect?
    why is recall 100 percent
    why is precision 100 percent
    i got it to 100, did i win
    no false alarms so its perfect right
    zero misses, am i done
    precision 1.0 looks suspicious
    Can a perfect value of one measure be trusted?
  answer: >-
    Each bar sees only part of the matrix. A low threshold can give full recall with many false
    alarms, and a high one full precision with many misses. Check both FP and FN.

- asked: |
    Why did nothing change when I moved the threshold?
    the numbers are stuck
    i moved it and the counts are the same
    why does recall stay flat
    is it frozen
    same matrix at two cutoffs
    why is there a plateau
    Why do neighbouring thresholds give identical results?
  answer: >-
    A count changes only when the line passes some case's score. If no case of a class scores
    between the old threshold and the new, that row of the matrix stays the same.

- asked: |
    Why does a small move change so much?
    why did it jump
    tiny change and loads more false alarms
    why is it so sensitive here
    why does fp change faster than fn
    the counts swing a lot near this cutoff
    Why is the effect greater in some parts of the range?
    why does it move in big steps
  answer: >-
    The counts change fastest where many scores crowd together, since all of those cases cross the
    line at once. The larger class can also shift many cases with only a small change in its rate.

- asked: |
    How is the cost worked out?
    what is the cost line
    what does the cost mean
    why multiply fp and fn
    why dont the right ones cost anything
    is lower cost better
    is that total or per case
    Would you explain the expression for the total cost?
    whats the sum at the bottom
  answer: >-
    It is the false positives times their price, plus the false negatives times theirs, over all the
    cases. Right decisions cost nothing, and lower is better.

- asked: |
    What unit is the cost in?
    is that pounds or dollars
    cost of what
    is it real money
    is that cost high or low
    can the cost be time
    what do i compare the cost with
    In what currency is the total expressed?
    thats a huge bill
  answer: >-
    The unit is whatever you have in mind for the prices, such as pounds or minutes. The total means
    little alone. Compare it with the cost at other thresholds, and with flagging nothing or
    everything.

- asked: |
    What do the two cost dials do?
    what is fp cost
    what is fn cost
    why does a miss cost 5
    which one is the price of a miss
    why are the prices different
    what are the 1 and the 5
    misclassification weights?
    Who determined the initial prices?
  answer: >-
    FP cost is the price of one false alarm, and FN cost is the price of one miss. Their starting
    values are only placeholders, so put in your own.

- asked: |
    Why did nothing move when I changed the cost?
    i changed the price and the matrix is the same
    do costs affect precision and recall
    the cost dial does nothing
    why didnt the threshold follow
    are these class weights for training
    Why are the metrics unaffected by the prices?
    only the bill changed
  answer: >-
    Prices change the bill, but no decision, so the matrix, the bars and the curves stay put. Type
    “cheapest” to move the threshold to suit them.

- asked: |
    What prices should I put in?
    i dont know what a miss costs
    how do i estimate the costs
    does only the ratio matter
    what if i double both prices
    how do you price a life
    no cost figures from the business
    How are such costs established in practice?
    can i just guess the prices
  answer: >-
    Only their ratio decides the cheapest threshold, so ask how many false alarms you would put up
    with to avoid one miss. Try a low guess and a high one, and see how far the threshold moves.

- asked: |
    What if one kind of error costs nothing?
    what if false alarms are free
    what if a miss is free
    can a price be zero
    can i use a negative cost
    how do i add a reward for true positives
    Can benefits be represented as well as costs?
    what about profit
  answer: >-
    If one error is free, the cheapest plan is simply to avoid the other, however many free ones
    that takes. Prices cannot be negative. To allow for the gain from a catch, add it to the price
    of a miss.

- asked: |
    What does “cheapest” do?
    how is the cheapest found
    what does cheapest on the dial mean
    whats the cheapest button
    does it try every threshold
    is it a grid search
    does cheapest mean fewest mistakes
    By what method is the minimum located?
  answer: >-
    It prices every threshold on the dial, at the present costs and prevalence, and moves to the
    lowest total. With equal prices, that is also the place with the fewest errors.

- asked: |
    Why did the cheapest threshold move?
    why is the cheapest so low
    why does a dearer miss lower the threshold
    why is the cheapest not in the middle
    why is it cheapest to flag nothing
    why does cheapest allow so many false alarms
    optimum shifts with the base rate?
    What determines where the cost is least?
  answer: >-
    Dearer misses pull it down, and dearer false alarms push it up. Rarer positives push it up too,
    as there are fewer misses to save and more false alarms to risk. At the extremes, flagging
    everything or nothing can win.

- asked: |
    Is there a formula for the cheapest threshold?
    can i work it out without searching
    shouldnt it be fp cost over the sum of the costs
    why isnt the cheapest 1/6
    closed form bayes threshold
    the cost ratio formula gives a different cutoff
    Why does the optimum differ from the theoretical value?
    equal prices but cheapest isnt 0.5
  answer: >-
    If the scores are true chances, it is FP cost / (FP cost + FN cost). Many scores are not, and a
    change of prevalence spoils those that are. So “cheapest” tries each threshold instead.

- asked: |
    What does the prevalence dial do?
    how can you change the prevalence
    does prevalence change the model
    what does prevalence mean here
    does it add or remove cases
    is it resampling or reweighting
    why did the row totals change
    How is a different base rate simulated?
    is that how many are really positive
  answer: >-
    Prevalence is the share of the cases that are really positive, and the dial shows what to expect
    at another share. The total stays the same, and each class keeps its spread of scores.

- asked: |
    Why does precision fall with prevalence?
    why did precision collapse
    why so many false alarms at low prevalence
    why does the pr curve sink
    why did ap change
    what happens when positives are rarer
    why does precision go up when its common
    same model but f1 moved with the base rate
    Why should predictive value depend on the base rate?
  answer: >-
    With rarer positives there are fewer true flags, and more negatives to raise false ones. So
    precision falls wherever there are false alarms, and F1, the PR curve and its AP sink with it.
    Commoner positives do the reverse.

- asked: |
    Why does recall not change with prevalence?
    why does the roc curve not move with prevalence
    why is auc the same for rare positives
    why did the false positive rate stay put
    which numbers ignore prevalence
    tp changed but recall didnt
    is roc invariant to class balance
    Why are sensitivity and specificity unaffected by the base rate?
  answer: >-
    Recall and the false positive rate are each a share of one class, so the size of that class
    cancels out. The ROC curve is made of those two, so it and its AUC stay put.

- asked: |
    Why does accuracy change with prevalence?
    accuracy went up when i made it rarer
    why did accuracy barely react to prevalence
    rarer positives and better accuracy?
    does class balance affect accuracy
    accuracy as a function of base rate
    How does accuracy depend on the mix of classes?
    precision crashed but accuracy didnt
  answer: >-
    Accuracy is a blend of recall and specificity, weighted by the size of each class. Rarer
    positives pull it towards specificity, which is 1 − the false positive rate. If the two are
    close, it hardly moves.

- asked: |
    Which prevalence should I use?
    why would i change the prevalence
    my test set is balanced but production isnt
    i oversampled the positives
    what is a realistic prevalence
    can i control prevalence in real life
    would recall really hold in another population
    Is it realistic to assume the score distributions stay fixed?
  answer: >-
    Use the share that you expect where the model will work, which may differ from the test set's.
    The dial assumes that each class scores just as it does here. A new population may not, so check
    on real cases.

- asked: |
    Why can't I set the prevalence to 0% or 100%?
    how low can prevalence go
    can i go under 1 percent
    why did it refuse my prevalence
    what if there are no positives
    why are the curves and the prevalence dial missing
    my file has only one class
    What are the limits of the prevalence dial?
  answer: >-
    Both classes must remain, or recall or the false positive rate has nothing to divide by. You can
    type anything from 0.0001% to 99.9999%. A file with only one class has no prevalence dial and no
    curves.

- asked: |
    How do I read the ROC panel?
    what is the roc plot showing
    what are the roc axes
    what is the table under roc
    what does a good roc look like
    why does it bend to the top left
    tpr against fpr?
    What does each point on the ROC curve represent?
  answer: >-
    It gives recall against the false positive rate, with one point for each threshold. In the
    picture, recall is upwards, and the nearer the curve gets to the top left corner, the better.

- asked: |
    What does the AUC figure mean?
    what is the auc figure
    what does the number above the roc mean
    is auc the same as accuracy
    is this auc good
    what does 0.922 mean
    auroc as a ranking probability?
    How should the area under the curve be interpreted?
    area of what
  answer: >-
    It is the area under the ROC curve: the chance that a random positive scores higher than a
    random negative, with a tie as half. Guessing gets 0.5, and perfect ranking gets 1. It is not
    the share of right decisions.

- asked: |
    How do I read the PR panel?
    what is the pr plot showing
    what does pr stand for
    what are the pr axes
    what is the last table
    what does a good pr curve look like
    why does that curve slope down
    What does each point on the precision-recall curve represent?
  answer: >-
    PR stands for precision and recall, and the panel has one point for each threshold. In the
    picture, precision is upwards and recall is across, so the nearer the top right corner, the
    better.

- asked: |
    What does the AP figure mean?
    what is the ap figure
    what does ap mean above the curve
    is ap the same as the precision bar
    is this ap good
    is ap pr auc
    why does it say about before the ap
    How is average precision to be interpreted?
  answer: >-
    AP, the average precision, sums up the whole PR curve. Perfect ranking gets 1, and guessing gets
    about the prevalence. At a changed prevalence it may be an estimate, and is then marked “about”.

- asked: |
    What is the dot on the curve?
    what does now mean
    what is the moving point
    where am i on the curve
    why does the point slide
    is the marker my operating point
    which way does the dot go
    How is the present threshold indicated on the plots?
  answer: >-
    In the pictures, the point marks the present threshold on each curve. Lower the threshold, and
    it moves towards higher recall.

- asked: |
    What is the dotted line?
    what is the chance line
    what is the diagonal
    what is the flat line
    why is chance different on the two plots
    why does the flat line move
    is that the no skill baseline
    What would a random classifier look like here?
  answer: >-
    It shows what random scores would get. On the ROC plot that is the diagonal. On the PR plot it
    is a flat line at the prevalence, so it moves with that dial.

- asked: |
    Why does AUC not change when I move the threshold?
    why is ap stuck
    why do the curves stay still
    which threshold gives the best auc
    the roc didnt update
    is auc threshold independent
    Why are the areas unaffected by the cut-off?
    everything moved except the curves
  answer: >-
    The curves, AUC and AP already cover every threshold, so moving it only picks a point on them.
    They describe how well the scores put the cases in order.

- asked: |
    How do I make the model itself better?
    how do i improve the auc
    can i make the curve better
    can i pull the humps apart
    is there a dial for model quality
    how do i lift precision and recall together
    would rescaling the scores help
    What would shift the entire curve?
  answer: >-
    No dial here can. A higher ROC curve needs scores that put the cases in a better order, from
    better inputs, better labels, more data or another model. Rescaling that keeps the order does
    not change it.

- asked: |
    Should I trust the ROC curve or the PR curve?
    why is ap lower than auc
    why do the two curves look so different
    auc is high but precision is poor
    which curve should i trust
    should i look at ap or auc
    why are there two graphs
    roc vs pr for imbalanced data
    When is each curve to be preferred?
  answer: >-
    They set false alarms against different things: ROC against all the real negatives, and PR
    against the flags. When positives are rare, a small share of the negatives can be most of the
    flags. Both are true, but PR shows how far to trust a flag.

- asked: |
    Is the point nearest the corner the best threshold?
    should i pick the elbow
    is top left always best
    what about youdens j
    is the bend the sweet spot
    knee of the roc as operating point?
    Is the Youden index a sound basis for the choice?
    do i aim for the corner
  answer: >-
    Rules like that, and Youden's J, which is recall − the false positive rate, treat the two error
    rates as equally important. They ignore your prices and the prevalence, which “cheapest” takes
    into account.

- asked: |
    What if the AUC is below 0.5?
    my curve is under the diagonal
    the humps are the wrong way round
    my positives score lower than my negatives
    is it worse than guessing
    scores look inverted
    wrong class is treated as positive
    What does a curve beneath the chance line indicate?
  answer: >-
    Below 0.5, negatives tend to score higher than positives, which often means that the scores are
    for the other class. Open the file again with “--flip”, or name the class that you look for with
    “--positive”.

- asked: |
    What if my model looks perfect?
    my auc is 1
    my classes dont overlap at all
    no errors on my file
    is this too good to be true
    could it be leakage
    Should complete separation make me suspicious?
    everything is 100 percent on my data
  answer: >-
    It may be an easy job, but check first. Were these cases used in training, does some input give
    the outcome away, and are there enough of each class?

- asked: |
    How do I know if the model is any good?
    is this model good
    are these numbers ok
    what counts as good enough
    would you use this model
    is it production ready
    Would such performance be considered acceptable?
    is that a decent result
  answer: >-
    That depends on the job. See whether some threshold gives the precision and recall that you
    need, at a realistic prevalence. Its cost should also beat flagging nothing, flagging everything
    and whatever you do now.

- asked: |
    Is a score the same as a probability?
    does 0.7 mean a 70% chance
    is the threshold a percentage
    is the threshold the same as precision
    why isnt precision 50% at 0.5
    do i need calibration to pick a threshold
    my scores are logits
    Must the scores lie between zero and one?
  answer: >-
    A score need only put the cases in order, on any scale, and the threshold is a point on that
    scale. It is a true chance only if the model is calibrated. Ask “is it calibrated?” to check.

- asked: |
    What does “Expected counts, rounded” mean?
    why are the counts rounded
    why does my sum not match the bar
    why is the percentage slightly off
    how can there be part of a case
    tp is 0 but recall isnt
    fractional counts after reweighting?
    Why does my hand calculation differ slightly from the display?
  answer: >-
    At a new prevalence the counts are scaled, so they need not be whole. The matrix rounds them,
    while the bars use the unrounded ones, so the two can differ, most of all when a count is tiny.

- asked: |
    Why did it not use my threshold?
    what does nearest threshold mean
    why did it round my number
    why does the threshold snap
    can i use a finer step
    why wont it go any higher
    what is the threshold resolution
    Why was my value replaced by a neighbouring one?
  answer: >-
    The explorer keeps counts for a fixed set of thresholds, and goes to the nearest, or to the end
    of the dial. With your own file open, you can type any threshold within the dial's range.

- asked: |
    Why do I see tables and not pictures?
    where are the graphs
    i cant see a curve
    there is no dot or line on mine
    why is it all text
    no plots when piped
    why didnt the curves print again
    Is a graphical version of the display available?
  answer: >-
    The plain form, and output sent to a pipe, give each plot as a table, and do not repeat it when
    only the threshold or a price moves. For pictures, run it in a terminal without “--plain”.

- asked: |
    Where are specificity and the other metrics?
    why is there no specificity bar
    can i add mcc
    where is npv
    is sensitivity on here
    can i show other metrics
    why only these five
    Could the display include the true negative rate?
  answer: >-
    The five bars are fixed, but the matrix holds all that the others need. Sensitivity is recall,
    and specificity is 1 − the false positive rate. For your own file, “metrics-tutor explain FILE”
    gives many more.

- asked: |
    How sure are these numbers?
    are there error bars
    is my sample big enough
    i only have a few positives
    would i get the same on other cases
    is that difference just noise
    How much sampling uncertainty attaches to these figures?
    can i trust the decimals
  answer: >-
    The bars are for these cases alone, and a share of few cases can move a lot by luck. For your
    own file, “metrics-tutor explain FILE” gives 95% intervals.

- asked: |
    Can I compare two models here?
    can i overlay another curve
    can i load a second model
    is there a side by side view
    how do i see two thresholds at once
    a/b two score columns
    Is it possible to display several classifiers together?
    can it split by group
  answer: >-
    The panels show one model at one threshold. If your own file has scores for several models, ask
    “compare the models”. If it has a column such as region, ask “results by region”.

- asked: |
    Does this work with more than two classes?
    what about multiclass
    i have three labels
    can i do one vs rest
    is there a threshold for each class
    my model has lots of categories
    How would this extend to several categories?
    why only positive and negative
  answer: >-
    A threshold splits cases two ways, so the explorer looks at one class against the rest. Give it
    the scores for the class that you care about, and name that class with “--positive”.

- asked: |
    How do I use a threshold in my own code?
    how do i set the threshold in sklearn
    predict always uses 0.5
    how do i apply this cutoff in python
    how do i draw these curves myself
    why does sklearn give slightly different counts
    Which library functions reproduce this display?
    how do i deploy it
  answer: >-
    In scikit-learn, flag with model.predict_proba(X)[:, 1] >= threshold. That flags a tie, as the
    explorer does and predict does not. The curves come from roc_curve and precision_recall_curve.

- asked: |
    Can I have two thresholds, with an unsure zone?
    what about the ones in the middle
    can it say dont know
    send borderline cases to a human
    is there a reject option
    high and low cutoff with manual review
    Might uncertain cases be referred rather than decided?
    what about a maybe pile
  answer: >-
    The explorer has one, but real systems often use two, and send the cases in between to a person.
    Try each threshold here in turn. The difference in the number flagged is that person's workload.

- asked: |
    How do I undo my changes?
    how do i start over
    what does reset do
    how do i get out of here
    i messed it all up
    how do i return to my lesson
    will i lose my place
    How are the original settings restored?
  answer: >-
    Type “reset” to put every dial where it began, or “back” to leave. A question that you had open
    will still be there.

- asked: |
    Can I break anything here?
    does this affect my progress
    is this marked
    does it change my file
    am i being scored on this
    is it safe to mess around
    does it write to my csv
    Is this activity assessed?
  answer: >-
    Moving the dials is not marked, and it changes neither your file nor your model. Play freely,
    and type “reset” to start again.

- asked: |
    How could I use this with a class?
    how would you teach with this
    good demo for students
    how do i show my team the trade off
    what do students get wrong here
    any classroom exercise
    What misconception does this best expose?
    how do i explain this to my manager
  answer: >-
    Have people predict each bar before you move a dial. Many expect recall to fall when positives
    get rarer, and precision to stay put. Typing “prevalence 1%” shows that it is the other way
    round.

- asked: |
    What should I take away from this?
    whats the point of all this
    sum it up
    what am i meant to learn
    tldr
    which lesson explains this
    where can i learn more about thresholds
    What are the principal conclusions to be drawn?
  answer: >-
    One model gives many matrices. The threshold trades misses for false alarms, the prevalence
    changes what a flag is worth, and the prices decide which trade is best. For the lesson, type
    “learn thresholds”.
