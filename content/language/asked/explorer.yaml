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
    what am i even looking at
    Could you take me through this display from top to bottom?
  answer: >-
    It shows one model's scores, cut at a threshold that you can move. First comes the spread of the
    scores. The matrix, the bars and the cost describe that one threshold, and the curves show every
    threshold at once.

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
    That's a lot of output. Where should I start?
    what am i supposed to do here
    Is there a goal, or is it just a sandbox?
    What experiment would you suggest that I try first?
    do i need to calculate anything
  answer: >-
    If a question is open, make the move that it asks for. In the full explorer, which “explore”
    opens, move the threshold both ways, and watch precision and recall. Then type “prevalence 1%”,
    and see which bars stay still. Last, type “fn-cost 50” and then “cheapest”.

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
    do i have to type it exactly like that
    Can I set two dials in one line?
    can i use the arrow keys
    what are dials
  answer: >-
    A dial is a setting that you can move. Type its name and a number, as in “threshold 0.4”. One
    line can hold several moves. In the full-screen terminal, while the input is empty, ↑ and ↓
    choose a dial, and ← and → move it. You can click too.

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
    what do u mean the cases are made up
    What kind of model produced these scores?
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
    Can I load my own model's scores?
    What format must my own file take?
    Can I feed it just a confusion matrix instead of scores?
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
    whats a score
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
    Is a case that sits exactly on the threshold flagged?
    what is a threshold anyway
    so lower means more gets flagged
    Is lowering the threshold making it stricter or more lenient?
    Is the model being more conservative at this threshold?
    how do i remember which way it goes
    Can a case that was flagged become cleared when the threshold is lowered?
    so going up is the opposite of going down
    How would I explain the threshold to a complete beginner?
  answer: >-
    It turns scores into decisions, like a pass mark. A case is flagged if its score is at or above
    the threshold, so a tie is flagged. A higher threshold is stricter, and flags the same cases or
    fewer. A lower one flags the same or more.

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
    Did the scores themselves change when I did that?
    Does the model get retrained when I move it?
    Precision jumped, so is the model better now?
    does the model learn from what i type
    so the model stays the same and only the line moves
    did i make it worse
    Is the threshold part of the model or applied afterwards?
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
    Why does it start at 0.5?
    Is 0.5 a sensible default with 80/20 classes?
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
    whats the best threshold
    who decides the threshold
    so is 0.3 better than 0.5
    how do i know when ive got the right one
  answer: >-
    It depends on what each error costs. In the full explorer, set both prices and type “cheapest”.
    With no prices, fix what the job needs, and ask, say, “what threshold gives 80% recall?”.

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
    Would the threshold I pick here hold on new data?
    Is choosing the threshold on these same cases not a form of overfitting?
  answer: >-
    A threshold picked to suit these cases looks a little better on them than it is likely to on new
    ones. Choose it on a validation set, and report the results on a separate test set.

- asked: |
    How do I read the plot of scores?
    what is the histogram
    what are the two humps
    what is the first table
    what does share of positive mean
    why is one hump upside down
    class conditional distributions?
    What does the uppermost panel depict?
    i dont get the first table
    Do those shares sum to 100% by row or by column?
    what does 0.3 to under 0.4 mean
    what does share mean
    Is the histogram per class density or raw counts?
  answer: >-
    It shows how each class's scores are spread, from low to high. Each bar, or row, gives the share
    of that class with scores in that range, so each class adds up to 100%. The terminal's picture
    draws positives upwards and negatives downwards.

- asked: |
    What does “scaled to its own size” mean?
    why do both classes look the same size
    why does the histogram not change with prevalence
    why shares and not counts
    why is the rare class so tall
    why dont the rows add to 100
    is each histogram normalised separately
    Why are the distributions not drawn in proportion to class size?
    What's "scaled to its own size" doing to the histogram?
    why did the first table not change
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
    Why do the two distributions overlap so much?
    why do some positives have low scores
    why cant it just get them all right
    why cant i get rid of both mistakes
    why does the middle have both kinds
    Can a negative outscore a positive?
    Is there any threshold that improves everything at once?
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
    Is the ideal cut where the two columns cross over?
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
    what are the bars
    Longer bar is better for all of them?
    the false positive bar got longer is that good
  answer: >-
    Each bar is one metric at the present threshold, from 0% to 100%. Longer is better for all but
    the false positive rate, which counts errors. In the full explorer, type “why” to see the
    working for each.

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
    what does flagged mean
    Cleared is predicted negative, I assume?
    Rows are actual and columns are predicted, right?
    what does really mean in the box
    Which cells of the matrix are the errors?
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
    The row totals didn't move, is that expected?
    Where have the missing true negatives gone?
    why does prevalence still say 20%
    tp went up and fn went down by the same amount
    does it mean more people are sick now
    where did the true positives go
    why does the total stay 20000
    why did tn go up when i raised it
    why did true positives go up
  answer: >-
    The rows are the truth, which a threshold cannot change, so the prevalence and the row totals
    stay put. Raising it moves cases from flagged to cleared within their row: TP become FN, and FP
    become TN. Lowering it does the reverse.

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
    Recall has risen. Could you explain the mechanism?
    why did recall drop so much
    now its missing more than half
    Can recall ever rise when the threshold is raised?
  answer: >-
    Recall is the share of the real positives that reach the threshold. Raise it, and any that drop
    below become misses. Lower it, and as many or more are found.

- asked: |
    Why does precision move with the threshold?
    why does precision rise with the threshold
    why did precision drop when i lowered it
    how do i get more precision
    most of the flags are wrong
    ppv tanks at low cutoffs
    Why are the flags more trustworthy at a higher cut-off?
    Why did precision tank when I lowered it?
    Why does precision improve when the threshold is raised?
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
    Is it a general law that precision falls when the threshold is lowered?
    Does precision always go up with the threshold?
    so its a trade off
    i moved it and some got better and some got worse
    So at 0.7 the flags are trustworthy but incomplete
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
    Why's my PR curve jagged?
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
    Recall and FPR both went up, do they always move together?
    whoa why so many false positives now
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
    How can the false positive rate be only 16.5% when nearly half the flags are wrong?
    Is FPR just 1 minus precision?
    Is false positive rate the same as false discovery rate?
    FP count is big but the rate's small, which matters?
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
    Why has accuracy fallen, when we are finding more of the positives?
    the accuracy bar shrank loads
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
    How can accuracy rise while recall collapses?
    Nothing's flagged and accuracy is still 80%?
    Why does accuracy look so good when positives are rare?
    Accuracy barely beats the all-negative baseline
    Is accuracy of any use at all here?
    is 83.8% good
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
    why is f1 in between the other two
    Why has F1 gone down although recall went up?
    Why does F1 follow precision so closely here?
    F1 fell in both directions, so is there a peak in the middle?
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
    Is the cheapest threshold also the most accurate?
    Accuracy went up but cost doubled, which do I believe?
    Why does accuracy peak at a higher threshold than F1?
    is fewer mistakes always better
    Should I just go for max F1?
    cheapest made more mistakes than before
    Is minimum cost the same point as max F1?
    Accuracy's higher at 0.7 than 0.5, so why not default to that?
    Is the best threshold for F1 always 0.5?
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
    Is there a setting at which precision equals recall?
    Is there a point where FP and FN are equal, and is it special?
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
    what if i put it at 1
    what does undefined mean is it zero
  answer: >-
    A metric is undefined when it would divide by 0, which is not the same as being 0. If no score
    reaches the threshold, nothing is flagged, so precision is 0 / 0. Every real positive is then
    missed.

- asked: |
    What happens if everything is flagged?
    what happens at threshold zero
    what if i flag everything
    why does precision not go to zero
    why does precision equal the prevalence
    why is tn zero
    precision floors at the base rate?
    What occurs at the lowest extreme of the dial?
    Precision at threshold 0 is 20%, same as prevalence. Coincidence?
    Why are both rates 100% in the first row of the ROC table?
    what if it was 0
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
    99% recall thats great right
    precision is 100% so its perfect now
    FPR is 1.5%, that looks great, what's the catch?
    So I can get any recall I like just by going lower
    Lowering it helped recall, so why isn't everyone running at 0.1?
  answer: >-
    Each bar sees only part of the matrix. A low threshold can give full recall with many false
    alarms, and a high one can give high precision and few false alarms with many misses. Check both
    FP and FN.

- asked: |
    Why did nothing change when I moved the threshold?
    the numbers are stuck
    i moved it and the counts are the same
    why does recall stay flat
    is it frozen
    same matrix at two cutoffs
    why is there a plateau
    Why do neighbouring thresholds give identical results?
    I lowered it a bit more and the counts didn't change
    i dont see any difference
    Why does recall stay at 100% for the first three rows?
    How many distinct thresholds actually matter?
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
    FPs went up by thousands and FNs only dropped a few hundred, why so lopsided?
    Why did so small a move have so large an effect?
    Negatives pile up around 0.3, is that why it's so sensitive there?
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
    Do correct predictions cost nothing?
    Is the cost a total or per case?
    why does the cost have times signs in it
    do i want the cost high or low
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
    In what units is the cost measured?
    is 5640 dollars
    What's the do-nothing baseline for cost?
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
    Why is a FN weighted 5 and a FP 1?
    whats fp-cost
    what does the 1 and the 5 mean
    why is a miss worse than a false alarm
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
    What does fn-cost change, just the total?
    i changed the cost and nothing else moved
    Why do the curves not show the cost?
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
    How would one arrive at realistic prices for the two errors?
    Does doubling both prices alter the best threshold?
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
    What if a false alarm costs nothing?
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
    what does cheapest do
    Does cheapest search a grid or solve it analytically?
    If both costs are equal is cheapest just max accuracy?
  answer: >-
    In the full explorer, it prices every threshold on the dial, at the present costs and
    prevalence, and moves to the lowest total. With equal prices, that is also the place with the
    fewest errors.

- asked: |
    Why did the cheapest threshold move?
    why is the cheapest so low
    why does a dearer miss lower the threshold
    why is the cheapest not in the middle
    why is it cheapest to flag nothing
    why does cheapest allow so many false alarms
    optimum shifts with the base rate?
    What determines where the cost is least?
    How does the cheapest threshold depend on the two prices?
    Does the cheapest threshold shift with prevalence?
    Can the cheapest policy be to flag everything?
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
    Why doesn't cheapest match FP cost over the sum of the costs?
    Does the threshold have anything to do with the prevalence, so that 20% suggests 0.2?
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
    What is meant by prevalence in the last line?
    what does changing prevalence do
    Does changing prevalence resample or reweight?
    how can i change how many are sick, isnt that fixed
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
    Why does the precision-recall curve sink when positives are rare?
    Does F1 depend on the prevalence?
    Why does precision move with prevalence when recall doesn't?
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
    Why is the ROC curve unaffected by the prevalence?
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
    Our base rate is 0.1%, does this still apply?
    Is it realistic that the scores stay the same as prevalence changes?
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
    Can the prevalence be set to zero or to 100%?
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
    whats roc
    How am I to read the ROC table?
    Why is the top left corner of the ROC plot the ideal?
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
    What does AUC 0.922 tell me?
    Is an AUC of 0.92 the same as being right 92% of the time?
    What does it mean that AUC is a probability about pairs?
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
    what does pr mean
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
    whats ap
    is 0.786 good
    What's the baseline for AP here?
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
    In which direction have we moved along the ROC curve?
    whats the dot on the curve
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
    What does the diagonal on the ROC plot represent?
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
    Has the AUC changed now that I have moved the threshold?
    Does AP depend on where I put the threshold?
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
    What would it take to improve precision and recall together?
    how do i make the auc go up
    Can I change how separable the classes are?
  answer: >-
    No dial here improves the model. A higher ROC curve needs scores that put the cases in a better
    order, from better inputs, better labels, more data or another model. Rescaling that keeps the
    order does not change it.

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
    Why's AP lower than AUC?
    What is the difference between the two curves?
    which curve should i use
    Why are there two areas, AUC and AP, and which should be quoted?
    AUC is 0.92 but precision's only 56%, how do those square?
    why is recall in both tables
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
    Where does Youden's index fit into this?
    How does one choose an operating point from the ROC curve?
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
    What would an AUC under 0.5 mean?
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
    Is this a good model, on the whole?
    is 29.4% bad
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
    Are these scores calibrated probabilities?
    is 0.5 the same as 50%
    does high threshold mean the model is more sure
  answer: >-
    A score need only put the cases in order, on any scale, and the threshold is a point on that
    scale. It is a true chance only if the model is calibrated. In the full explorer, ask “is it
    calibrated?” to check.

- asked: |
    What does “Expected counts, rounded” mean?
    why are the counts rounded
    why does my sum not match the bar
    why is the percentage slightly off
    how can there be part of a case
    tp is 0 but recall isnt
    fractional counts after reweighting?
    Why does my hand calculation differ slightly from the display?
    Are counts at another prevalence exact?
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
    why did it change my number to a different one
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
    why are they tables and not graphs
    Can I get an actual plot out of this?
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
    Why is the false positive rate shown rather than specificity?
    Can I add MCC or balanced accuracy to the panel?
    What has happened to the specificity?
    Is recall what a clinician would call sensitivity?
    Has the model become more sensitive, in the clinical sense?
    Where's NPV on this screen?
    Why isn't the FN rate shown?
    What's the miss rate at this setting?
  answer: >-
    The five bars are fixed, but the matrix holds all that the others need. Sensitivity is recall,
    specificity is 1 − the false positive rate, the miss rate is 1 − recall, and NPV is TN / (TN +
    FN). For your own file, “metrics-tutor explain FILE” gives many more.

- asked: |
    How sure are these numbers?
    are there error bars
    is my sample big enough
    i only have a few positives
    would i get the same on other cases
    is that difference just noise
    How much sampling uncertainty attaches to these figures?
    can i trust the decimals
    Should these figures not carry confidence intervals?
    Precision's based on very few flags up here, how stable is it?
    Precision hits 100% at 0.8, is that believable?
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
    Can I compare two models in here?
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
    Does this work for multiclass?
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
    How do I apply the threshold I found in my code?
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
    Could I use two thresholds with a grey zone between?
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
    What precisely does reset restore?
    what does back do
    how do i undo that
    Can I undo just the last change?
    how do i get out of this
    Does the explorer keep my lesson question open?
  answer: >-
    To undo one move, type the old value again. In the full explorer, “reset” puts every dial where
    it began. “Back” leaves it, and a question that you had open will still be there.

- asked: |
    Can I break anything here?
    does this affect my progress
    is this marked
    does it change my file
    am i being scored on this
    is it safe to mess around
    does it write to my csv
    Is this activity assessed?
    Is anything I do here marked or recorded?
    can i break it
    Does it change my actual model or file?
    Does moving the threshold here affect my lesson answers?
  answer: >-
    Moving the dials is not marked, and it changes neither your file nor your model. Play freely. In
    the full explorer, “reset” starts again.

- asked: |
    How could I use this with a class?
    how would you teach with this
    good demo for students
    how do i show my team the trade off
    what do students get wrong here
    any classroom exercise
    What misconception does this best expose?
    how do i explain this to my manager
    How might I use this in a lecture?
    What misconception does this demonstration best dispel?
    What homework could I set using this explorer?
  answer: >-
    Have people predict each bar before you move a dial. Many expect recall to fall when positives
    get rarer, and precision to stay put. Lowering the prevalence shows that recall stays put, while
    precision falls wherever there are false alarms.

- asked: |
    What should I take away from this?
    whats the point of all this
    sum it up
    what am i meant to learn
    tldr
    which lesson explains this
    where can i learn more about thresholds
    What are the principal conclusions to be drawn?
    can u sum up what this shows
    What's the main thing to take from playing with this?
    Does each threshold give a different confusion matrix?
    How should I describe this change in one sentence for my class?
  answer: >-
    One model gives many matrices. The threshold trades misses for false alarms, the prevalence
    changes what a flag is worth, and the prices decide which trade is best. For the lesson, type
    “learn thresholds”.

- asked: |
    What do positive and negative mean here?
    positive for what
    what are the cases
    what is the model looking for
    which class is the positive one
    What are "positive" and "negative" meant to stand for here?
    is positive good or bad
    whats a case
    Can you give me a realistic story to attach to these numbers?
  answer: >-
    A case is one thing that the model judges. Positive is the class that it looks for, such as spam
    or illness, whether that is good news or bad. Every other case is negative.

- asked: |
    How were the made-up scores produced?
    are these gaussian
    is it random each time
    what distribution is this
    How were these scores generated, two Gaussians?
    Are the two classes normally distributed here?
    why do the numbers look so round
    Is the data resampled each run or deterministic?
    Will my students see the same numbers as I do?
  answer: >-
    Each class of the made-up cases follows a bell curve, squeezed to lie between 0 and 1 and
    rounded to two places. Nothing is random, so the counts are tidy and the same for everyone.
    Scores from your own model are used as they are.

- asked: |
    Does any of this carry over to real models?
    is real data like this
    whats the use of fake numbers
    will my classifier behave the same way
    is this realistic
    If the data are invented, what can one legitimately conclude from them?
    How much of this would carry over to a real classifier?
    is this what real companies do
  answer: >-
    The trade between the two errors, and the effects of prevalence and prices, apply to any model
    that gives scores, and people do choose thresholds this way. The particular figures, and the
    best threshold, belong only to the cases on the screen.

- asked: |
    Can I compare the two shares in one range of scores?
    the positive share is bigger there so is it mostly positives
    what is the chance of positive in this band
    equal percents means 50 50?
    can i read across a row of the score table
    Do equal heights imply equal numbers of cases?
    17.5 vs 10.5 in the 0.5 bin, so most cases there are positive?
  answer: >-
    Multiply each share by the size of its class first, which is its row total in the matrix. If one
    class is much larger, a small share of it can outnumber a large share of the other.

- asked: |
    Why are some ranges of score empty, or nearly so?
    why so few at the ends
    are the zeros really zero
    nothing negative scores that high?
    why dont the scores reach the extremes
    Why do the tails of the distributions vanish?
    why do some say 0.0%
    Why do hardly any positives score above 0.9?
  answer: >-
    Scores tend to crowd in part of the scale, and a class may have none in some range. A share of
    0.0% means none among these cases. It does not promise that no new case will score there.

- asked: |
    How are the scores, the matrix and the curves connected?
    how do the percents become counts
    do i add up the bands above the threshold
    how is the roc made from the humps
    where does the matrix come from
    How do I get from the table of shares to the counts in the matrix?
    What is the relation between the histogram and the ROC curve?
  answer: >-
    The share of the positives at or above the threshold is the recall, and that of the negatives is
    the false positive rate. Times each class's size, they give TP and FP. Together they also make
    one point of the ROC curve.

- asked: |
    Why are the scores grouped into ranges?
    why these bins
    can i change the bin width
    which band does a score on the edge go in
    does the binning affect the metrics
    Are the counts computed from the grouped data?
    Why are the scores grouped in bands of a tenth?
    why does the last row say 0.9 to 1 and not under
  answer: >-
    The ranges only keep the display short, and the counts do not depend on them. A score on an edge
    goes in the higher range, except that a range not marked “under” includes its top. You cannot
    change their width.

- asked: |
    What do TP, FP, FN and TN stand for?
    what are the letters in the boxes
    which cell is the false alarms
    which ones did it get right
    what do tp fn fp and tn mean
    which one is the misses
    Where are the Type I and Type II errors in this display?
    whats a false alarm
    is 13,360 the ones it got right
  answer: >-
    True positives (TP) are flagged rightly, and true negatives (TN) are cleared rightly. A false
    positive (FP) is a negative that was flagged: a false alarm, or type I error. A false negative
    (FN) is a positive that was cleared: a miss, or type II error.

- asked: |
    Why is the matrix laid out this way round?
    my notes have predicted in the rows
    the cells are in a different order from confusion_matrix
    is this matrix flipped
    Is there a standard orientation?
    My textbook has the matrix the other way round. Does that matter?
    Sklearn puts TN top left, why is yours different?
    Why are the positives listed first?
  answer: >-
    Layouts vary, and the four counts are the same in all of them. Here the rows are the truth, with
    positives first. scikit-learn also puts the truth in rows, but sorts the labels, so with 0 and 1
    its top left is TN.

- asked: |
    What do the totals in the matrix show?
    what is the bottom row
    why are more flagged than there are positives
    what are the numbers on the right
    shouldnt flagged equal positives
    What do the totals along the bottom represent?
    It flags 13,480 but there are only 4,000 positives
    Why does the total flagged differ from the total of positives?
  answer: >-
    The totals on the right count each real class, and those along the bottom count the decisions.
    The number flagged is TP + FP, and the real positives are TP + FN, so they match only when the
    two errors are equal in number.

- asked: |
    Why are the classes the sizes that they are?
    why so many cases
    can i make the sample smaller
    why isnt it half and half
    why is it 20000
    Where do 4,000 and 16,000 come from?
    Can the number of cases be altered?
    why are there more negatives than positives
    why is tn so huge
  answer: >-
    The made-up set has 20,000 cases, and usually 20% start as positive, since the class that you
    look for tends to be the rarer. Your own file brings its own sizes. The prevalence dial changes
    the split, but no dial changes the total.

- asked: |
    Why is precision so different from recall?
    why are so many of the flags wrong
    why are the two errors so unequal
    why is one bar much shorter than the other
    recall is fine but precision is poor
    Why so many more FPs than FNs?
    why is precision so low
    Recall 85 but precision 56, why such a gap?
    Most of the flagged cases are now negative. Is the model still of any use?
  answer: >-
    They share TP, so the gap comes from the errors: precision is the lower when FP exceeds FN, and
    recall when FN exceeds FP. A low threshold, or many more negatives than positives, tilts things
    towards false alarms. Whether that is bearable depends on their price.

- asked: |
    How does a score become a decision?
    score vs threshold vs prediction
    does it matter how far above the line a score is
    who does the flagging
    Whose decision is "the model's decision", the model's or the threshold's?
    What is the difference between a score and a decision?
    is the threshold the same as the score
    whats the models decision mean
    Is a 0.51 treated the same as a 0.99?
  answer: >-
    The model gives each case a score, and you set one threshold for them all. The decision is just
    which side of it the score lies on, by however little. So the matrix belongs to the model and
    the threshold together.

- asked: |
    Which of the bars should I go by?
    which metric matters most
    why so many metrics
    which one do i try to make big
    what should i optimise
    Which of these five measures should I attend to most?
    the bars go different ways which do i want
    why do i need five different percents
  answer: >-
    Each answers a different question. Go by recall if misses do most harm, and by precision if
    false alarms do, but keep an eye on the other. If you can price both errors, go by the cost.

- asked: |
    How is each bar worked out?
    show me the sums behind the percents
    what is divided by what
    where does the 56.3 come from
    How's the F1 computed from those?
    Which cells go into the recall shown here?
    How do I check one of these percentages by hand?
    So precision is down a column and recall's along a row?
    what does rate mean
  answer: >-
    Each is a rate: one count as a share of another. Precision is TP out of the flagged column, and
    recall is TP out of the positive row. The false positive rate is FP out of the negative row. In
    the full explorer, type “why” for all five, with the present counts.

- asked: |
    Is the lowest cost always the right choice?
    should i just trust cheapest
    is cost all that matters
    can you really price everything
    Is a lower cost always to be preferred?
    Is the cheapest threshold the best one?
    Is the cost one of the standard metrics?
    Is it proper to put a price on a missed illness?
  answer: >-
    Cost is not a standard score of the model: it is only as good as your prices, which can be
    points for harm as well as money. It also knows nothing of limits on workload, or of who bears
    the errors. Check those before you settle.

- asked: |
    Are my settings saved, and can I export them?
    will it remember my threshold
    can i download the table
    how do i get these figures as json
    can i save this
    Is there a way to keep these results?
    Will my settings still be there if I leave and come back?
    Can I export these numbers?
  answer: >-
    The dials start afresh each time that you open the explorer, so note the values that you want.
    For your own file, “metrics-tutor explain FILE --json” gives the counts, the metrics and the
    curve, and “--threshold” sets the threshold.

- asked: |
    Which row of a curve's table am I on?
    my threshold isnt in the list
    why only these thresholds in the roc table
    how do the curve tables relate to the matrix
    why does the table skip values
    Why are only round thresholds tabulated?
    Which row of the curve tables corresponds to the matrix above?
    Why is there no row for my threshold in the curve table?
  answer: >-
    Each row is one threshold, and only about ten round ones are listed. If yours is there, its
    figures match the bars. If not, it lies between two rows, and the bars give its figures.

- asked: |
    How are AUC and AP worked out?
    can i get the auc from the table
    my trapezoid sum doesnt match the auc shown
    is ap the average of the rows
    does the area use every score
    Is AUC computed from just those 11 rows?
    How is the area under the curve actually calculated?
    Is the average precision simply the mean of that precision column?
  answer: >-
    They use all the scores, not just the rows that a table lists. AUC is the share of pairs of a
    positive and a negative that are in the right order, with ties as half. AP is the mean of the
    precisions at each real positive.

- asked: |
    What values can the threshold take?
    whats the lowest and highest threshold
    can the threshold be negative
    can i use logits
    What range of values may the threshold take?
    My own scores aren't between 0 and 1, will it cope?
    What step size does the threshold move in?
    Can I type the threshold as a percentage?
    can i keep going lower
  answer: >-
    The dial follows the scale of the scores, whatever that is. For the made-up cases it runs from 0
    to 1 in steps of 0.01, and “threshold 30%” means 0.3. With your own file open, you can type any
    value within its range.

- asked: |
    Where can I learn or practise these ideas?
    is there a lesson on this
    i need the basics first
    can i get questions on thresholds
    is this going to help with my homework
    Which lesson explains the ideas behind this screen?
    Could you ask me a question about what is on the screen?
    i dont know any of these words
  answer: >-
    Type “learn thresholds” for the lesson behind the explorer, or “practice thresholds” for
    questions. You can also ask here what any word means, or type “menu” to start from the basics.

- asked: |
    How does the threshold differ from the prevalence?
    threshold vs prevalence
    which of these settings do i control in real life
    arent they both just percents
    is prevalence a model setting
    What distinguishes the dials from one another?
    whats the difference between threshold and prevalence
    Which dials belong to the world and which are ours to choose?
  answer: >-
    The threshold is your choice: the score at which you flag. The prevalence is a fact about the
    cases: the share that really are positive. In real work, the prevalence and the prices are given
    to you, and you choose the threshold to suit them.

- asked: |
    How is the truth about these cases known?
    where do the labels come from
    is this held out data
    who checked which ones are really positive
    should i load training or validation data
    On which sample ought these figures to be computed?
    Is this a train or a test set?
    How were the true classes known in the first place?
  answer: >-
    For the made-up cases, the truth was simply decided, and no model was trained. For your own, it
    is the outcomes that you supplied. Use cases that the model did not learn from, or the results
    will look too good.

- asked: |
    How do I get these figures in Python?
    sklearn code for this screen
    which functions give these metrics
    replicate this in a notebook
    how would i compute all this myself
    Which library calls correspond to these panels?
    How do I reproduce this table in sklearn?
  answer: >-
    Flag with scores >= threshold, and give those decisions and the true labels to scikit-learn's
    confusion_matrix or classification_report. Give the scores themselves to roc_auc_score and
    average_precision_score.

- asked: |
    What would a perfect model look like here?
    what does ideal look like
    what if the classes didnt overlap
    what would the best possible screen be
    what are the perfect values
    How would complete separation appear?
    What would a perfect model look like on this screen?
  answer: >-
    Every positive would score above every negative. A threshold in the gap would give no FP and no
    FN, so no cost, a false positive rate of 0 and the other bars full. AUC and AP would both be 1.

- asked: |
    How can I tell whether it is better than guessing?
    what would random scores look like
    is this just a coin flip now
    accuracy near 50% means useless?
    is it worse than chance at this threshold
    What would this display look like for a model that guesses?
    Accuracy's 52%, is the model no better than a coin now?
    FPR's over 50%, doesn't that mean worse than random?
  answer: >-
    Compare recall with the false positive rate. Guessing makes them about equal, with precision
    near the prevalence and an AUC near 0.5. If recall is well above the false positive rate, the
    model beats guessing, even where accuracy is poor.

- asked: |
    Are these errors too many?
    is that a lot of misses
    is this trade worth it
    are false alarms or misses worse
    so 600 got missed is that bad
    2,640 false alarms would swamp our ops team
    Is a recall of 99% worth a precision of 29%?
    which mistake is worse
    2280 missed is way too many isnt it
    so higher is safer
  answer: >-
    That depends on what each error does in your job, and no threshold is safe from both. Ask how
    many false alarms you would accept to avoid one miss. Put that in as the two prices, and compare
    the cost at a few thresholds.

- asked: |
    How does accuracy differ from the other bars?
    why dont accuracy and f1 agree
    two bars are nearly equal, does that mean something
    which bars use the true negatives
    Why is accuracy so much higher than F1?
    accuracy and recall are nearly the same are they the same thing
    Precision and accuracy are nearly equal now. Is that significant?
    Why does F1 ignore the largest cell in the matrix?
  answer: >-
    Accuracy gives credit for true negatives, while precision, recall and F1 leave them out, as
    suits a search for rare positives. With many true negatives, accuracy can be far higher. If it
    is close to another bar, that may be only at this setting.

- asked: |
    Should any of the bars add up to 100%?
    why dont the percents sum to 100
    precision plus recall is more than 100
    are the bars parts of a whole
    is fpr the opposite of recall
    Are any two of these measures complements?
    FPR and recall don't add to 100, should they?
  answer: >-
    No two bars need add up to 100%, since they divide by different groups. What recall lacks is the
    share of positives missed, and what precision lacks is the share of flags that are false alarms.

- asked: |
    What changes when I move each dial?
    what did that do
    which numbers are affected by the threshold
    what stays fixed
    what moved just now
    Which of these figures depend on the threshold, and which do not?
    what just happened
    Does the order in which I move the dials matter?
  answer: >-
    The threshold changes the matrix, the bars and the cost, but not the curves. The prevalence
    changes the matrix, precision, accuracy, F1, the cost and the PR curve. The prices change only
    the cost. Only where the dials end up matters.

- asked: |
    Why did the cost change as it did?
    why is it more expensive now
    the cost went down, why
    why did the cost go up when theres fewer misses
    Misses cost 5x, so I expected a lower threshold to be cheaper
    why is the cost so big now
    Why does the cost rise whichever way I move?
    it went from 5640 to 9720 whats that mean
    Which error is driving the cost right now?
    At what point do the extra false alarms cease to be worth it?
  answer: >-
    A move removes errors of one kind and adds errors of the other. The cost falls only if those
    removed, times their price, outweigh those added, so many cheap errors can beat a few dear ones.
    The two terms of the Cost line show which weighs more.

- asked: |
    Where have the scores and the curves gone?
    the roc table disappeared
    why is the output shorter now
    show the whole screen again
    Why were the other panels not redisplayed?
    where did the other tables go
    How do I get the curves back on screen?
    how do i see everything again
  answer: >-
    Moving the threshold or a price does not alter their tables, so plain text does not repeat them.
    Scroll up to see them. Typing “explore” shows everything again, but also resets the dials.

- asked: |
    How can accuracy be worse than flagging nothing?
    accuracy is under the baseline
    doing nothing would score higher
    why is accuracy lower than the share of negatives
    is the model worse than no model
    Can a useful model be less accurate than the trivial rule?
    The accuracy is now below what one gets by flagging nothing. How can that be?
  answer: >-
    That happens whenever the false alarms outnumber the true positives. It can still be the better
    choice, if a miss costs much more than a false alarm. Compare the costs, and not just the
    accuracy.

- asked: |
    Does the threshold say how much is flagged, or how precisely?
    is the threshold the percent flagged
    why are so many flagged
    does the threshold set the precision
    why is it flagging nearly everything
    why is hardly anything flagged
    Does a threshold of 0.7 mean that 70% of the cases are flagged?
    Does threshold 0.7 mean 70% precision?
  answer: >-
    The threshold is only a score. How many cases reach it, and how many of those are really
    positive, depend on where the scores lie. It can flag nearly all or nearly none, so read the
    matrix to see.

- asked: |
    Why are there still some errors of that kind?
    why isnt fn zero yet
    can i catch every single one
    can i get no false alarms at all
    what does it take to remove the last few
    why are there still 40 missed
    How low do I have to go before FN is zero, and is that ever sensible?
    why are there still false positives
  answer: >-
    One low-scoring positive is enough to leave a miss, and one high-scoring negative a false alarm.
    To remove the last, the threshold must pass the most extreme of them. That usually brings many
    of the other error, and new cases may be more extreme still.

- asked: |
    When is a low threshold right, and when a high one?
    what jobs want high recall
    who would use a strict cutoff
    real examples for each end
    When would such a low threshold be appropriate in practice?
    Would this be a suitable setting for a screening test?
    When would one want so high a threshold?
    Would a high threshold suit a spam filter?
  answer: >-
    A low one suits jobs where a miss is dear and a false alarm is cheap to check, such as screening
    for illness. A high one suits jobs where a wrong flag does harm, such as blocking real mail.

- asked: |
    Can I compare thresholds side by side?
    what were the numbers before
    is there a cost curve
    show the difference from the last setting
    plot f1 against threshold?
    Can two settings be displayed together?
    Can I see before and after side by side?
    Can I see cost plotted against threshold?
  answer: >-
    The matrix, the bars and the cost show one threshold at a time, and there is no plot of cost.
    Note the figures, move, and compare. The curves show recall, precision and the false positive
    rate across the thresholds.

- asked: |
    Why do equal steps not have equal effects?
    diminishing returns when i keep moving it
    why does it level off
    why isnt it a straight line
    Recall's saturating, each step down buys less
    Why isn't the change symmetric around 0.5?
    TN barely changes any more as I go up
    Is the relation between threshold and recall linear?
    Why does the false positive rate fall faster than recall at first?
  answer: >-
    Each step moves only the cases that score within it. A class's counts change fast where its
    scores crowd, and hardly at all in its tails. The two classes usually crowd in different places,
    so their rates change at different speeds.

- asked: |
    What happens to cases after the decision?
    what do you do with the flagged ones
    can a person double check the flags
    what about a cascade of two models
    are cleared ones just ignored
    Would a confirmatory test help?
    Could a second-stage check clean up all these false alarms?
    what happens to the ones that are cleared
  answer: >-
    That is up to the job, and the explorer only counts them. Often the flagged cases go to a second
    check, which can remove false alarms. It cannot recover a miss, since cleared cases never reach
    it.

- asked: |
    How far can I trust a flag, or a clear?
    if its flagged is it really positive
    does cleared mean safe
    is everything above the threshold positive
    Can one trust a negative result more at this setting?
    does flagged mean its definitely positive
    Is cleared a guarantee that it's negative?
    so the top ones are positive and the bottom ones are negative
  answer: >-
    Both are decisions, and either can be wrong. Precision is the share of the flags that are right.
    For cleared cases, the share that are right is TN / (TN + FN), called the negative predictive
    value.

- asked: |
    Why does the PR curve fall, and how far?
    how low can precision go
    why does precision level off at low thresholds
    why doesnt precision reach zero
    where does the pr curve end
    Why does precision decline as recall increases?
    Precision seems to bottom out, what's the floor?
    why does the pr curve go down
  answer: >-
    More recall means flagging lower scores, where a useful model has more negatives. Once
    everything is flagged, precision equals the prevalence, so the curve ends at that height.

- asked: |
    Is moving the threshold like reweighting the classes?
    smote or threshold tuning
    class_weight balanced vs cutoff
    should i oversample instead
    do i need to retrain for imbalance
    Is resampling preferable to adjusting the cut-off?
    Is lowering the threshold equivalent to class weighting?
    Should I rebalance the data instead of moving the threshold?
  answer: >-
    Weighting or resampling in training often does much the same, by shifting the scores. Moving the
    threshold needs no retraining and is easy to redo, so try it first.

- asked: |
    What should I report with a threshold?
    can you game the metrics with the cutoff
    is tuning the threshold fair
    what goes in my write up
    Is it legitimate to quote only the best figure?
    is it cheating to just lower it
    So quoting recall without the threshold or precision is meaningless
    What should I report along with the threshold I pick?
  answer: >-
    Choosing a threshold is fair, but one figure alone can mislead. Give the threshold, how you
    chose it, the prevalence, and both precision and recall, measured on cases that played no part
    in the choice.

- asked: |
    Why is F1 zero when precision is undefined?
    f1 has a value but precision doesnt
    shouldnt f1 be undefined too
    sklearn zero_division warning
    why does my library print 0 for precision
    How can F1 exist when nothing is flagged?
    Sklearn gives precision 0 there, not undefined
  answer: >-
    F1 can be written as 2TP / (2TP + FP + FN), which is 0 when nothing is flagged and some
    positives are missed. Precision is then 0 / 0. scikit-learn prints 0 for it by default, with a
    warning.

- asked: |
    What if we can handle only so many flags?
    we have an alert budget
    too many flags for our team
    how does capacity fit in
    can i go by top k
    How is a limit on workload taken into account?
    We can only review a fixed number of alerts, how would I use this?
  answer: >-
    Watch the total of the flagged column, which is the workload. Or, in the full explorer, type the
    limit, as in “we can only review 300”, to get the threshold for it on these cases.

- asked: |
    Is this like a hypothesis test, or signal detection?
    is the threshold like alpha
    is recall the power
    is this d prime and criterion
    same as type i vs type ii tradeoff in stats?
    How does this connect with statistical testing?
    Is this analogous to choosing a significance level?
    Is this what is called signal detection theory?
  answer: >-
    It is the same picture. The threshold is the critical value, or criterion, the false positive
    rate is the significance level, and recall is the power, or hit rate. The gap between the two
    classes is what the threshold cannot change.

- asked: |
    How low can the cost go?
    can i get the cost to zero
    whats the best this model can do
    why is there still a cost at the cheapest
    is there a limit to tuning the threshold
    What bounds the attainable cost?
    can the cost be 0
    Is there an upper bound on what thresholding can get me?
  answer: >-
    In the full explorer, type “cheapest” to see the least that the dial can reach. It is 0 only if
    the classes do not overlap, or one error is free. A threshold can only pick a point on the
    curves, so going lower takes a better model.

- asked: |
    Can I compare costs after changing the prices or prevalence?
    the cost dropped when i made positives rarer
    lower prices give a lower cost so is that better
    why does the cost depend on prevalence
    is a smaller cost always a better model
    Are totals under different assumptions comparable?
    why does the cost go down when theres less positives
    Can I compare costs across different price settings?
  answer: >-
    Those dials change the job, not how well it is done. Fewer positives mean fewer misses to pay
    for, and more negatives to raise false alarms. Compare costs only between thresholds or models
    at the same prices and prevalence.

- asked: |
    Do the threshold and AUC carry over to other models?
    can i reuse this cutoff elsewhere
    is 0.5 the same on every model
    should i just pick the model with the best auc
    i retrained, do i keep the threshold
    Is the model with the larger area always preferable?
    Is a higher AUC always the better model?
    Does the same threshold carry over to another model?
  answer: >-
    Each model has its own scale of scores, so choose a threshold for each. AUC covers thresholds
    that you would never use, so the higher one need not win. Compare the models on the same cases,
    each at its own best threshold.

- asked: |
    What gives the ROC curve its shape?
    why is it curved
    why is it steep at the start
    why does the roc flatten out
    why does it bulge to the top left
    What does the slope of the ROC curve signify?
    Why is the ROC curve bowed rather than straight?
  answer: >-
    As the threshold falls, each positive that it passes moves the curve up, and each negative moves
    it right. A useful model puts mostly positives first, so its curve starts steep and then
    flattens.

- asked: |
    Can I get precision from the ROC curve?
    where is precision in the roc table
    convert fpr and recall to precision
    does roc show how many flags are right
    is the pr curve just the roc redrawn
    What more is needed to recover precision from a ROC point?
    Can I read precision off the ROC table?
  answer: >-
    You also need the size of each class. Recall times the positives gives TP, and the false
    positive rate times the negatives gives FP. The PR panel has done that for you, at the present
    prevalence.

- asked: |
    What if each case has its own cost?
    some misses are far worse than others
    can i give a cost per row
    fraud amounts vary
    is one flat price realistic
    May the price of an error vary between cases?
    What if the cost per miss varies from case to case?
  answer: >-
    The explorer has one price for each kind of error, so use an average. If costs vary a lot, add
    up each case's own cost in your code, or use a lower threshold where a miss would cost more.

- asked: |
    Do the colours and shading mean anything?
    which colour is the positives
    what are the two shades
    im colour blind, am i missing something
    is there a legend
    What does the colouring of the display denote?
    what do the colours mean
  answer: >-
    They help to tell the classes and the lines apart, but no meaning rests on colour alone. Every
    cell and bar is labelled, and the plots name what they draw.

- asked: |
    How are the figures rounded and written?
    why one decimal place
    is auc a percentage
    why are some decimals and some percents
    my calculator gives more digits
    To what precision are the values displayed?
    Are the percentages rounded?
    why is there no percent on auc
  answer: >-
    The bars are percentages, usually rounded to one decimal place. AUC and AP are shares too, but
    by custom they are written as decimals from 0 to 1.

- asked: |
    When should I choose the threshold again?
    does the best threshold drift
    set it once and forget it?
    what if the data changes after launch
    how do i monitor a threshold
    Does a chosen cut-off remain valid indefinitely?
    How often should a deployed threshold be retuned?
  answer: >-
    Choose again when the model, the prices or the prevalence change, or when new cases start to
    score differently. Watch the number flagged, and check a fresh sample with known outcomes from
    time to time.

- asked: |
    Can different groups have different thresholds?
    one cutoff per segment?
    is one threshold fair to everyone
    per region thresholds
    does it work equally well for all groups
    Is it proper to vary the cut-off between populations?
    Should different groups be given different thresholds?
  answer: >-
    The explorer uses one for all. Separate ones are possible, but then two cases with the same
    score are treated differently, which raises questions of fairness and law. If your own file has
    a column such as region, ask “results by region” first.

- asked: |
    Would calibrating the scores change the curves?
    does platt scaling improve auc
    what if i rescale the scores
    logits or probabilities, does it matter
    would calibration move the best threshold
    Is the ROC curve invariant to monotone transformations?
    Would calibrating the scores change these curves?
  answer: >-
    Any change that keeps the scores in the same order, with no new ties, leaves both curves as they
    are. The same matrices are on offer, each at a different threshold, so choose the threshold
    again.

- asked: |
    What if the other class were the positive one?
    can i flip the classes
    does it matter which one is called positive
    what if i care about the negatives
    would the metrics change if i swapped labels
    Are these measures symmetric in the two classes?
    If I swap which class is positive what changes?
  answer: >-
    With the same decisions, TP swaps with TN, and FP with FN. Accuracy stays the same, and so does
    AUC once the scores are reversed. Precision, recall, F1 and AP then describe the other class,
    and can be very different.

- asked: |
    Can I open the explorer in a browser, or for a class?
    is there a web version of this
    how do students get to this screen
    can i put this on the big screen
    how do i launch the explorer directly
    May my class use it on their laptops?
    Can students run this on their own machines?
    May I show this on a projector in a browser?
  answer: >-
    Anyone with the tutor can run “metrics-tutor explore”. For a browser, run “metrics-tutor --web”,
    and type “explore” in the chat. That works in any chat but a quiz.
