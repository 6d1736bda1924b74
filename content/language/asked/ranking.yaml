- asked: |
    What is k?
    what does at k mean
    what does at 5 mean
    what does the at sign mean
    what is top k
    what does cut the list mean
    is p@5 the same as precision at 5
    Does k denote the number of results inspected?
    does at 5 mean only the fifth row
    does the top k include rank k itself
  answer: >-
    k is how many results you look at, counting from the top. “At 10”, also written @10, means that
    you treat ranks 1 to 10 as flagged, and all the rest as not flagged.

- asked: |
    How do I choose k?
    which k should i use
    why stop after a few results
    why only the top
    who decides k
    is 10 the standard cutoff
    Is the choice of k not arbitrary?
    some people do scroll further though
    why 5
  answer: >-
    Choose k to match what people will really see or act on. That may be the first page of a search,
    or the number of cases that a team can check in a day. You can report several.

- asked: |
    What does relevant mean?
    who decides what is relevant
    what is a hit
    is relevant the same as positive
    what is a good result
    what is the truth column
    How are relevance judgements obtained?
    can i use clicks as labels
    isnt relevance subjective
  answer: >-
    A result is relevant if it is what the person was looking for, so it is a real positive. That is
    usually judged by people, who may disagree, or guessed from clicks, which favour whatever was
    shown first.

- asked: |
    What is a rank?
    is rank 1 the best
    is a higher rank a bigger number
    what does the rank column mean
    is rank the same as score
    do ranks start at 0 or 1
    Does rank simply denote position in the list?
    which end is the top
    what does likeliest first mean
  answer: >-
    A rank is a place in the list, and rank 1 is the top, where the model puts its highest score. So
    “higher in the list” means a smaller rank number.

- asked: |
    What is a query?
    why are there two queries
    what are the query columns
    why average over queries
    why not use just one search
    is a query a user
    Does each query have its own ranked list?
    are query 1 and query 2 different models
  answer: >-
    A query is one search, and it gets its own list of results. Some are easy and some are hard, so
    a system is judged on many.

- asked: |
    What do I divide by at k?
    how do precision at k and recall at k differ
    how do i work out precision at k
    what goes on the bottom for recall at k
    how do i get recall at 5
    is the top number the same for both
    Which denominator belongs to each measure?
    divide by k or by all the relevant ones
    hits over k?
  answer: >-
    Both count the real positives in the top k. Precision divides that by k. Recall divides it by
    all the real positives, including any that are not shown.

- at: [ranking/top, precision-at-k]
  asked: |
    Do I use all 8 rows?
    do i use all the rows
    why show 8 if i only need the top few
    do the ones below the cut count
    what about the relevant one further down
    is it out of 8
    Are the remaining rows merely a distraction?
    do i ignore the bottom of the table
    is k 8 here
  answer: >-
    Count hits only down to the rank that the question names. The rows below are treated as not
    flagged. They are shown because a real list carries on past the cut.

- at: [ranking/top, precision-at-k]
  asked: |
    Why are there more positives than in the table?
    where are the other relevant ones
    the table does not add up to the total
    what does in all mean
    it says more are relevant than i can count
    do i need the total number of relevant ones
    Do the unseen items count towards the total?
    do i use the ones in the table or the number in the text
  answer: >-
    The table shows only the top of a longer list, and the other positives are further down. Recall
    counts them all, shown or not. Precision needs only the top k.

- asked: |
    Why can recall at k not always reach 1?
    why is recall at k so low
    why cant a perfect ranking get 100%
    whats the max recall at k
    seems unfair if there are more relevant than slots
    Is recall at k bounded by the cut-off?
    what does even a perfect ranking mean
    should i divide by min of k and relevant
  answer: >-
    If there are more positives than k, even a perfect order cannot fit them all in. The most that
    it can reach is k over the number of positives. Some tools divide by the smaller of the two, to
    allow for that.

- asked: |
    What if there are fewer than k relevant results?
    only 2 relevant docs exist, so p@10 is capped?
    can precision at k always reach 1
    what if the search returns fewer than k
    what is r precision
    Is precision at k unfair to queries with few relevant items?
    list is shorter than k
    what if k is bigger than the list
  answer: >-
    You usually still divide by k, so even a perfect order scores below 1. R-precision avoids that,
    by setting k to the number of relevant results for each query.

- asked: |
    What happens as k grows?
    does precision go down with bigger k
    does recall always go up with k
    what if k is 1
    what if k is the whole list
    why not use a huge k
    Is there a trade-off between the two as the cut-off varies?
    p@5 vs p@10
    what if i look at more results
  answer: >-
    Recall at k can only rise or stay level, and reaches 1 once every positive is in. Precision at k
    tends to fall in a good ranking, though it goes up and down on the way.

- asked: |
    How is k different from a threshold?
    is k just a threshold
    why not use ordinary precision
    is this the same precision as before
    what does treat as flagged mean
    where are tp and fp here
    How does this map on to the confusion matrix?
    are the ones below the cut false negatives
  answer: >-
    A threshold cuts at a score, and k cuts at a number of results. After that, it is as before:
    positives above the cut are TP, other results above it are FP, and positives below it are FN.

- asked: |
    Why do we need ranking metrics?
    where is this used in real life
    why not just accuracy
    is this only for search engines
    does it apply to recommenders
    What has ranking to do with classification?
    can i use it for a fraud review queue
    whats the point of this lesson
  answer: >-
    Often there is room for only a few results: a search page, a row of recommendations, or a queue
    of alerts to check. What counts then is what reaches the top. Accuracy would mostly count the
    irrelevant items left out.

- asked: |
    Should I care more about precision or recall at k?
    when is recall at k the one to use
    which metric for rag retrieval
    i have a retriever and a reranker
    what do i use for candidate generation
    In which applications does recall at k take priority?
    p@k or r@k
    which of the two matters more
  answer: >-
    Precision at k suits a list that people read directly. Recall at k suits a first stage that
    feeds a re-ranker or a language model, since later stages cannot use what it left out.

- asked: |
    How can I know the total number of relevant results?
    you cant label the whole web
    what if i dont know how many are relevant
    what about unjudged documents
    i only have labels for the top results
    How is recall estimated in a very large collection?
    who counted all the relevant ones
    my labels are incomplete
  answer: >-
    Often you cannot. A common way is to pool the top results of several systems, judge those, and
    treat the rest as not relevant. Recall is then only an estimate.

- at: [ranking/order]
  asked: |
    What happens to the other results when one moves up?
    do the others shift down
    does anything drop out of the top 5
    what are the other four
    is it a swap
    Are the same five results still present?
    what does moves from fifth to first mean
    does a new result come in
  answer: >-
    They are the same five results in a new order. The relevant one goes to the top, and the other
    four, none of them relevant, fill ranks 2 to 5.

- at: [ranking/order]
  asked: |
    Does position count in precision at 5?
    does the order matter for this
    is first place worth more
    isnt the list better now
    do i weight by rank here
    Should an improvement for the user not show in the metric?
    does it care where in the top 5 it is
    do i use the rank in the formula
  answer: >-
    The list is better for the reader. To see whether this metric agrees, work it out before and
    after: count the relevant results in the top 5, and divide by 5.

- at: [ranking/map, ranking/reciprocal, ndcg, mean-average-precision]
  asked: |
    Why use precision at k if it ignores the order?
    so p@k is useless then
    why didnt precision at 5 change
    what is it that ap notices
    why do we need ap as well
    Is insensitivity to order not a serious flaw?
    how does ap reward higher results
    ap vs precision at k
  answer: >-
    Precision at k only counts hits, which is simple and enough when all k get read. AP divides by
    the rank of each hit, so it rises when a relevant result moves above an irrelevant one.

- asked: |
    How do I work out AP for a query?
    where does 2 over 10 come from
    why 1 over 1
    what goes on top at each rank
    explain the ap example
    why 2/10 and not 1/10
    What is meant by the precision at each relevant result?
    how did you get 0.6
    steps for average precision
  answer: >-
    At each relevant result, divide the number of relevant results so far by its rank. The second
    relevant result, at rank 10, gives 2/10. Then take the mean of those fractions.

- asked: |
    What do I divide by for AP?
    why divide by 2 in ap
    do i divide by the number of results
    is it over 5
    why not divide by 10
    is the last 2 the number of queries
    Is the denominator the number of relevant documents?
    do i always divide by 2
  answer: >-
    Divide by the number of relevant results for that query, since each gives one precision. The
    length of the list does not come into it.

- asked: |
    Why does AP skip the results that are not relevant?
    why skip the ones that are not relevant
    do the irrelevant ones count as zero
    do i take precision at every rank
    so junk results dont hurt
    Are non-relevant documents penalised at all?
    what about the rows after the last hit
    do i ignore the not relevant rows
  answer: >-
    They give no precision of their own, but they push later hits down, which lowers the precision
    at those. Any that come after the last relevant result make no difference.

- asked: |
    What if a relevant page never shows up?
    why does it say every relevant page is among them
    what about relevant docs that werent retrieved
    does ap punish missing results
    what is map at k
    How is average precision defined for a truncated list?
    ap@10 denominator?
    what if it misses one completely
  answer: >-
    It usually counts as a precision of 0, so AP falls. For AP cut off at k, tools differ: some
    divide by all the relevant results, and some by at most k. Check which yours does.

- asked: |
    What is the difference between AP and MAP?
    why mean and average
    is mean average not saying it twice
    how do i get map from the aps
    what does map stand for
    do i just average the two
    Is MAP simply the arithmetic mean of the average precisions?
    average of an average?
  answer: >-
    There are two rounds of averaging. AP averages the precisions within one query. MAP, the mean
    average precision, is the plain mean of the queries' APs.

- asked: |
    Does every query count the same?
    do i weight the queries
    query 2 has more relevant pages, should it count more
    can i pool all the precisions together
    should popular searches count more
    Is this a macro average over queries?
    why not weight by number of hits
    do i divide by 2 queries or 5 hits
  answer: >-
    Each query has the same say, however many relevant results it has, just as in a macro average.
    In your own work you can weight queries by how often they are made, if you say so.

- asked: |
    When is AP equal to 1?
    what is the best possible ap
    what range does map have
    can ap be 1 with irrelevant results in the list
    can ap be zero
    What are the bounds on average precision?
    what does a perfect ranking look like
    is higher map better
  answer: >-
    AP is 1 when all the relevant results come before any other, however many others follow. It
    falls towards 0 as they sink down the list. Higher is better, and the same goes for MAP.

- asked: |
    Is this the same AP as for the precision-recall curve?
    didnt we see average precision before
    is ap the area under the pr curve
    same as auprc?
    where is recall in ap
    How does this relate to the precision-recall curve?
    is it the same thing as in the earlier lesson
    why is it an area
  answer: >-
    It is the same measure. Each relevant result raises recall by an equal step, so the mean of the
    precisions there is the area under the stepped precision-recall curve.

- asked: |
    Is MAP the same as mAP in object detection?
    is this the map from yolo
    what about coco map
    map@0.5 in vision, same thing?
    we use mAP for bounding boxes
    Does computer vision use the term in the same sense?
    is the mean over classes or queries
    detection papers report map too
  answer: >-
    The idea is the same, but detection takes the mean over classes, not queries. A box counts as a
    hit if it overlaps a real one enough, and the precisions are usually smoothed first.

- asked: |
    Why not use ROC AUC for a ranking?
    isnt auc a ranking metric too
    auc vs map
    my auc is high but the top results are bad
    how is ndcg different from auc
    Would the area under the ROC curve not serve equally well?
    can i just use auc for search
    why not rank correlation
  answer: >-
    AUC counts a swap near the bottom of the list as much as one at the top, as rank correlations
    do. People see only the top, so MAP, MRR and NDCG give it more weight.

- asked: |
    How do I work out MRR?
    what does reciprocal mean
    do i flip before averaging
    what does mrr stand for
    what do i divide by for mrr
    what does rank 1 score
    Could you show the mean reciprocal rank with other numbers?
    what do i do with the three ranks
    do i add the fractions
  answer: >-
    A rank's reciprocal is 1 divided by it. Take that for each query, add them, and divide by the
    number of queries. For two queries with ranks 3 and 6, the mean reciprocal rank is (1/3 + 1/6) /
    2 = 0.25.

- asked: |
    Why take 1 over the rank?
    why not just average the ranks
    isnt mean rank simpler
    is mrr 1 over the average rank
    why the reciprocal
    second place only gets half, thats harsh
    What justifies the reciprocal rather than the rank itself?
    why flip it
  answer: >-
    It makes places near the top matter most: rank 3 scores 1/3, while ranks 50 and 100 both score
    nearly 0. One very deep result would swamp a mean rank. So MRR is not 1 over the mean rank.

- asked: |
    Why does MRR use only the first good result?
    what about the other good results in mrr
    why only the first one
    does the second hit count
    seems wasteful to ignore the rest
    when is one good result enough
    Is it not a weakness that later relevant results are ignored?
    when is mrr better
  answer: >-
    MRR supposes that the person stops at the first good result, so later ones add nothing. That
    suits looking up one fact or one known page. If people want several results, use MAP or NDCG.

- asked: |
    What if a query has no good result?
    what if there is no good result
    what if nothing relevant is found
    reciprocal rank with no hit?
    do i drop queries with zero relevant
    what if all the gains are 0
    How are queries without any relevant document handled?
    ideal dcg is zero, divide by zero
  answer: >-
    If the list misses every good result, the query scores 0. If no good result exists at all, AP
    and NDCG are 0 / 0. Tools then score it 0, score it 1 or leave it out, so check yours.

- at: [ranking/reciprocal]
  asked: |
    Are these three ranks from one list?
    is it three searches or three results
    do i put 1, 2, 3 on top like in ap
    is the top always 1 here
    what do the three numbers mean
    Does each rank belong to a separate query?
    why not 2 over the second rank
    are these the positions of three hits
  answer: >-
    Each rank comes from a different query, and marks that query's first good result. Since it is
    always the first, the top of each fraction is 1.

- asked: |
    How does MRR differ from MAP?
    mrr vs map
    is reciprocal rank the same as ap
    what if theres only one relevant result per query
    these two look the same
    When do MAP and MRR coincide?
    isnt this just ap again
    is mrr the first term of ap
  answer: >-
    Reciprocal rank looks at the first relevant result, and AP looks at them all. When each query
    has just one relevant result, the two are equal.

- asked: |
    How do I interpret an MRR?
    what does mrr 0.5 mean
    does 0.5 mean its second on average
    is higher mrr better
    what range is mrr
    Is the MRR a probability?
    can mrr be more than 1
    what does the mrr number tell me
  answer: >-
    It runs from 0 to 1, and 1 means that a good result always comes first. An MRR of 0.5 could mean
    that it is always second, or that it is first half the time and missing otherwise.

- asked: |
    What is hit rate at k?
    what about hits@k
    is success at k the same as recall at k
    we track whether any result in the top 10 is right
    is top k accuracy related
    Is there a simpler measure for a single good result?
    hit rate vs mrr
    just check if theres at least one hit
  answer: >-
    It is the share of queries with at least one relevant result in the top k. When each query has
    just one relevant result, it equals the mean recall at k.

- asked: |
    What is a gain?
    where do the grades come from
    what does the gain column mean
    what are grades of relevance
    why not just relevant or not
    is the gain the models score
    Who assigns the graded relevance?
    why 0 to 3
    can i use star ratings as gains
  answer: >-
    A gain is a mark for how useful a result really is, usually given by a person, on a scale that
    you choose. It is not the model's score. It lets a perfect answer count for more than a partly
    useful one.

- asked: |
    What is the discount?
    why divide by the discount
    why do lower results count less
    what does discounted mean
    do i multiply or divide by the discount
    discount like in a shop?
    Why does the discount increase down the list?
    my book multiplies by a weight instead
  answer: >-
    People are less likely to read a result that is far down. So each gain is divided by a number
    that grows with the rank, and the same page earns less in a lower place.

- asked: |
    Why is the discount a logarithm?
    why a log
    why not divide by the rank
    does the log base matter
    can i use natural log
    could i use a different discount
    Is there any theoretical basis for the logarithmic discount?
    log seems arbitrary
  answer: >-
    It is a custom, chosen because it grows gently, so lower results still count for something.
    Another base would change the DCG but not the NDCG, since it cancels in the division.

- asked: |
    Where do the discount numbers come from?
    what is log2
    why rank plus 1
    where does 1.585 come from
    how did you get 2.322
    do i have to work out the logs myself
    Why is one added to the rank?
    im bad at logs
    why is the first discount 1
  answer: >-
    Each is log₂(rank + 1), and the table gives them. log₂ counts doublings from 1, so log₂ 2 = 1,
    log₂ 4 = 2, and log₂ 3 is about 1.585. The + 1 saves rank 1 from a discount of 0.

- asked: |
    How do I work out the DCG?
    what does cumulative mean
    do i add or average the gains
    what do i do with the table of gains
    what does dcg stand for
    do i divide each row or the totals
    Could you set out the steps of the DCG?
    sum of gain over discount?
    do i need the rank column
  answer: >-
    DCG is the discounted cumulative gain, and cumulative just means added up. Divide each row's
    gain by that row's discount, and add the results.

- at: [ndcg]
  asked: |
    What do I do with a gain of 0, or with equal gains?
    do i skip the zero
    does the useless page still take a place
    two pages have the same gain, which goes first
    is a zero gain a penalty
    Does the order of tied grades affect the ideal DCG?
    0 divided by the discount?
    where does the 0 go in the best order
  answer: >-
    A gain of 0 adds nothing, but it still takes up its rank, and goes last in the best order. Pages
    with equal gains can go either way round, since the sum is the same.

- asked: |
    What is the best possible order?
    how do i get the ideal dcg
    what is idcg
    do the discounts move when i sort
    do i give every page the top gain
    is the best order 3 2 1 0
    How is the ideal ranking constructed?
    do i sort highest first
  answer: >-
    Keep the same results, and sort their gains from the highest down. The discounts stay with the
    ranks. Then work out the DCG again.

- asked: |
    Why is sorting by gain the best order?
    prove that descending order maximises dcg
    could another order score more
    can ndcg be above 1
    my ndcg is bigger than 1
    Why can the DCG never exceed the ideal?
    why put the biggest gain first
    my ideal is lower than my dcg
  answer: >-
    The top ranks have the smallest discounts, so moving a larger gain above a smaller one always
    raises the sum. No order can beat the sorted one, so an NDCG above 1 means a slip.

- asked: |
    Why divide by the DCG of the best order?
    what does the n in ndcg stand for
    what does normalised mean
    why is dcg not enough
    can dcg be more than 1
    dcg vs ndcg
    What is the purpose of the normalisation?
    which one goes on the bottom
    how do i get ndcg from the two numbers
  answer: >-
    A DCG has no fixed top, and a query with many good results gets a large one easily. Dividing it
    by the best possible DCG normalises it, so that different queries can be compared.

- asked: |
    What does an NDCG tell me?
    what does ndcg 0.7 mean
    is ndcg a percent correct
    does 1 mean all the results are great
    why is ndcg so high for a bad order
    Can the worst ordering score zero?
    can useless-ish results still get 1
    what does whatever the gains mean
  answer: >-
    It is the share of the best possible DCG that this order earned. So 1 means the best order, even
    of mediocre pages. On a short list, even the worst order can score well above 0.

- asked: |
    What is NDCG at k?
    what does ndcg@10 mean
    do i cut the ideal list too
    what if a great page wasnt returned at all
    is idcg over all docs or just retrieved
    How is NDCG computed for a truncated ranking?
    does ndcg punish missing results
    do i average ndcg over queries
  answer: >-
    Add up only the top k ranks, for your order and for the best one. Build the best order from all
    the judged results, so that leaving out a good one costs you. Then take the mean over the
    queries.

- asked: |
    Can I use NDCG with yes-or-no labels?
    i dont have graded labels
    ndcg with binary relevance
    can gains be just 0 and 1
    can map use grades
    Is graded relevance required for NDCG?
    i only have clicked or not clicked
    how do i turn grades into relevant or not
  answer: >-
    NDCG works with gains of 1 for relevant and 0 for the rest. MAP and MRR need yes-or-no labels,
    so with grades you must first choose the lowest one that counts as relevant.

- asked: |
    Which ranking metric should I use?
    map or ndcg
    why so many ranking metrics
    how do i choose between them
    what do people use in industry
    which one for my recommender
    On what grounds should one prefer one measure to another?
    whats the difference between all of these
  answer: >-
    Use MRR when one good result is enough, and MAP when people want all the relevant ones. Use NDCG
    when results come in grades. Precision at k is the easiest to explain.

- asked: |
    Why does my library give a different NDCG?
    what is 2 to the gain minus 1
    is there another dcg formula
    what is exponential gain
    my textbook does dcg differently
    xgboost ndcg doesnt match mine
    Which definition of the gain is standard?
    do i need to raise 2 to the gain
  answer: >-
    Some tools turn each grade into 2^grade − 1 first, which favours the top grades more. Here the
    gains are used as they are, as in scikit-learn.

- asked: |
    How do I work these out in Python?
    does sklearn have ndcg
    code for map and mrr
    is there a precision at k function
    how to call ndcg_score
    Which software would you suggest for a practical class?
    library for ranking metrics
    can the computer do this for me
  answer: >-
    scikit-learn has ndcg_score, which takes one row for each query, and average_precision_score,
    which you can run on each query and average. For precision at k, sort by score and take the mean
    of the first k true labels.

- asked: |
    What is a good score for a ranking?
    is 0.7 map good
    what is a good ndcg
    is that result any good
    what would a random order get
    Is there an accepted benchmark value?
    can i compare ndcg across datasets
    what precision at 10 should i aim for
  answer: >-
    There is no fixed bar, since it depends on how hard the queries are and how many results are
    relevant. Compare with a simple baseline, or your present system, on the same queries and the
    same k.

- asked: |
    How do I know that one ranking system is really better?
    how many queries do i need
    is two queries enough
    confidence interval for map
    is a 0.01 ndcg gain significant
    How should two retrieval systems be compared statistically?
    can i bootstrap this
    could the difference be luck
  answer: >-
    Run both on the same queries, and take the gap on each. Then bootstrap the queries to put an
    interval on the mean gap. Two or three queries only show the arithmetic: a real test needs
    dozens or more.

- asked: |
    Do the model's scores matter, or only the order?
    what if two items have the same score
    how are ties handled
    do the scores need to be calibrated
    where are the probabilities
    Are these measures invariant to rescaling the scores?
    how does the model decide the order
    does confidence count
  answer: >-
    The list is sorted by the model's scores, and after that only the order counts. Tied scores
    leave the order open, so break ties without looking at the truth, or average over the possible
    orders.

- asked: |
    What do ranking metrics leave out?
    what about diversity
    ten copies of the same good page would score well
    will better ndcg mean happier users
    offline metrics dont match our a/b test
    What are the limitations of these measures?
    do they account for novelty or speed
    does this predict clicks
  answer: >-
    They grade each result by itself, so they miss duplicates, variety and speed. They are also only
    as good as the relevance labels. Check an important change with real users too.

- asked: |
    Can I train a model on these metrics?
    can i use ndcg as a loss
    how do i improve my ranking
    what is learning to rank
    is map differentiable
    Can these measures be optimised directly?
    how do i raise ndcg
    which loss for ranking
  answer: >-
    They move in jumps as the order changes, so they are hard to train on directly. Learning-to-rank
    methods use a smooth stand-in, such as a loss on pairs of results, and you check the real metric
    afterwards.

- asked: |
    How exact must my answer be?
    can i leave it as a fraction
    how many decimals
    do i use the rounded values for the next step
    can i type the whole sum
    do i need a calculator
    Will rounding at intermediate steps be penalised?
    is a percentage ok
  answer: >-
    You can type a fraction or the whole working, and leave the arithmetic to me. If you round, keep
    three digits along the way, and give as many decimals as the question asks for.

- asked: |
    How can I teach or remember these metrics?
    what do students usually get wrong
    whats the common mistake here
    is there an analogy
    too many acronyms
    Can you suggest a classroom exercise on ranking?
    explain it like im five
    how do i keep map mrr and ndcg straight
  answer: >-
    Grade the top five results of a real search, then shuffle them and score again. MRR asks about
    the first hit, MAP about all the hits, and NDCG about how good each is. A common slip is
    dividing AP by the list's length.

- asked: |
    What should I take away from this lesson?
    sum up the lesson
    tldr on ranking
    what do i need to remember
    main points please
    Could you summarise the key ideas for my notes?
    so basically good stuff should be on top
    give me a cheat sheet
  answer: >-
    Judge a list by its top. Precision and recall at k cut it after k results. MRR looks at the
    first hit, and MAP at all of them. NDCG also allows for grades of relevance.

- asked: |
    What comes after this lesson?
    whats next after ranking
    where does this lead
    what do i learn next
    are there more ranking metrics coming
    Which topic follows this one?
    do we use this later
    what builds on this
  answer: >-
    Next is “IoU and Dice”. Those measure how well a predicted box or region in an image overlaps
    the real one.

- at: [ranking/order]
  picks: "stays the same"
  asked: |
    Nothing happens to it.
    no change
    still one out of five
    order doesnt matter inside the top 5
    0.2 before and after
    It is unaffected, as the same five results are counted.
    same number of hits so the same
    it doesnt move

- at: [ranking/order]
  picks: "rises"
  asked: |
    It goes up.
    higher because the good one is first
    it improves
    better ranking so better precision
    increases
    It should increase, since the relevant result comes earlier.
    jumps from 0.2 to 1
    gets bigger

- at: [ranking/order]
  picks: "falls"
  asked: |
    It goes down.
    lower
    it gets worse
    drops because the rank number is smaller
    decreases
    It should decline, since the fifth result is no longer relevant.
    goes to zero
    gets smaller
