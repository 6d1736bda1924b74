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
    what is k
    Is P@5 the same notation?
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
    why cut the list
    Our fraud team can review 100 alerts a day, is that precision at 100?
    We show 20 results on desktop and 5 on mobile, so which k?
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
    what does relevant mean
    what does truth mean in the table
    Can I use clicks as relevance labels?
    Who decides which results are relevant?
    is good the same as relevant
    whats the difference between irrelevant and not relevant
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
    whats rank
    is rank 1 the best or the worst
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
    what is a query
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
    do i divide by 5 or 7
    whats the difference between the two questions
    why is the top the same both times
    Students tend to divide by the relevant items shown rather than by all of them.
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
    do i use all 8 or just 5
    is the 5th one included
    what about the ones after 5
    do i just look at row 5
    why show 8 if we only need 5
    i counted the relevant ones in the whole table, is that wrong
  answer: >-
    Count the hits from rank 1 down to the rank that the question names, including that one. The
    rows below are treated as not flagged. They are shown because a real list carries on past the
    cut.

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
    it says 7 are relevant but i only count 4
    do i need the 7 for precision
    the list only goes to 8 so how can i know about the rest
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
    why can a perfect one only get 5/7
    Is it not unfair to use a metric whose maximum is below one?
    My recall at 10 is tiny because each query has hundreds of matches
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
    What if the query returns fewer than k results?
    What if there are fewer than k relevant items?
    Is this related to R-precision?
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
    Does recall at k always go up with k?
    Does precision at k always drop as k grows?
    Can the precision go up again further down the list?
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
    what does flagged mean here
    wheres the confusion matrix gone
    So k is basically the threshold
    What are the false negatives and true negatives in a ranked list?
    How do these relate to the earlier lessons on thresholds?
    if its in the top 5 does that mean the model said yes
  answer: >-
    A threshold cuts at a score, and k cuts at a number of results. After that, it is as before:
    positives above the cut are TP, and other results above it are FP. Below it, positives are FN,
    and the rest are TN.

- asked: |
    Why do we need ranking metrics?
    where is this used in real life
    why not just accuracy
    is this only for search engines
    does it apply to recommenders
    What has ranking to do with classification?
    can i use it for a fraud review queue
    whats the point of this lesson
    is this like google
    Why is accuracy not used for search?
    How does ranking differ from classification?
    This table is about fraud, not search. Is it the same idea?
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
    Which one matters for a RAG retriever?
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
    In prod we never know the total number of relevant items
    What is done about results that nobody has judged?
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
    what happens to the other four
    what does moves mean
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
    why doesnt it go up, first is better
    so order doesnt matter at all
    where did 1/5 come from
    what does either way mean
    Would the same hold with two relevant results?
    so a list with the good one last scores the same as with it first
    I'd want first place to be worth more than fifth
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
    what does does notice mean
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
    what does precision at each relevant result mean
    where does 2/10 come from
    why is it 1/1
    what goes on top of each fraction
    why is it 2/5 and not 1/5
    can you break it into steps
    is it just the average of the ranks
    for the third relevant one is it 3 over its rank
    the first relevant one is at rank 2, so is that 1/2 or 1/1
  answer: >-
    At each relevant result, divide the number of relevant results so far by its rank. If the second
    relevant result is at rank 10, it gives 2/10. Then take the mean of those fractions.

- asked: |
    What do I divide by for AP?
    why divide by 2 in ap
    do i divide by the number of results
    is it over 5
    why not divide by 10
    is the last 2 the number of queries
    Is the denominator the number of relevant documents?
    do i always divide by 2
    why divide by 2
    do i divide by 5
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
    do i skip the not relevant ones
    so the wrong ones dont count against it
    do the bad ones at the bottom matter
    Why average only at the relevant ranks, and not at every rank?
    Average precision sounded like the mean of P@1 to P@5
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
    What if a relevant doc is never retrieved?
    What's the denominator for MAP at k?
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
    whats the difference between ap and map
    isnt mean and average the same thing
    do i just average the two answers
    "Mean average" sounds like a tautology.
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
    Should queries with more relevant docs get more weight?
    Head queries matter more to us, can I weight by traffic?
    So MAP is a macro average over queries
    Do I average NDCG across queries?
  answer: >-
    Each query has the same say, however many relevant results it has, just as in a macro average.
    That goes for MAP, MRR and a mean NDCG. In your own work you can weight queries by how often
    they are made, if you say so.

- asked: |
    When is AP equal to 1?
    what is the best possible ap
    what range does map have
    can ap be 1 with irrelevant results in the list
    can ap be zero
    What are the bounds on average precision?
    what does a perfect ranking look like
    is higher map better
    what would get a 1
    What is the lowest that AP can be?
    both lists start with a hit so why arent they both 1
    what if every result is relevant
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
    Is this the same AP as the area under the PR curve?
    Does AP include recall somehow?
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
    Is this the mAP from object detection?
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
    Why not just use ROC AUC for ranking?
    How does this compare with a rank correlation such as Kendall's tau?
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
    what does 1 / the rank mean
    what do i divide by at the end
    so first place gets 1 and second gets a half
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
    why 1 over
    the 10 hardly adds anything
    Why not just use mean rank?
    Is 1/MRR the average position?
    Dropping from 1 to 2 halves the score, that's harsh
    Students will take the reciprocal of the mean rank. Why is that wrong?
    one query was terrible but the score still looks ok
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
    what about the second good result
    what does its first one mean
    when would you only need one result
    Is MRR right for a QA bot?
    Does it not waste information to ignore all the later results?
    Could you give a real application in which MRR is the natural choice?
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
    What about a query with no relevant results?
    What if there's no hit at all for a query?
    What if all the gains are zero?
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
    are 1 2 and 10 in the same list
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
    how is this different from map
    With one relevant doc per query, is MRR the same as MAP?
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
    is higher better for this one
    what does 0.533 mean
    What range can the MRR take?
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
    Is this the same as hit rate at k?
    Is top-k accuracy the same thing?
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
    what is gain
    is gain the same as rank
    why is it 0 to 3
    Is the gain the model's score?
    Where do the relevance grades come from in practice?
    what does grades of relevance mean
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
    what is a discount
    the 3 at the bottom still adds the most, is that right
    Some slides multiply by 1/log2, is that the same as dividing?
  answer: >-
    People are less likely to read a result that is far down. So each gain is divided by a number
    that grows with the rank, and the same page earns less in a lower place. Multiplying by 1 over
    that number is the same thing.

- asked: |
    Why is the discount a logarithm?
    why a log
    why not divide by the rank
    does the log base matter
    can i use natural log
    could i use a different discount
    Is there any theoretical basis for the logarithmic discount?
    log seems arbitrary
    Why log and not just 1/rank?
    Does the log base matter?
    The logarithmic discount seems arbitrary. Is there any justification?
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
    whats log2
    do i have to work out the logs
  answer: >-
    Each is log₂(rank + 1). log₂ counts doublings from 1, so log₂ 2 = 1, log₂ 4 = 2, and log₂ 3 is
    about 1.585. The + 1 saves rank 1 from a discount of 0.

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
    do i add the gains first then divide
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
    what do i do with the 0
    what if two have the same gain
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
    whats the best order
    do the discounts move when i reorder
    Is the best order what's called IDCG?
    for the best order do i write the gains biggest first next to the same discounts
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
    my ndcg came out over 1
    Why is sorting by gain guaranteed to give the greatest DCG?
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
    what does ndcg stand for
    why divide twice
    my dcg is bigger than 1 is that ok
    whats the difference between dcg and ndcg
    Why is normalisation needed at all?
  answer: >-
    A DCG has no fixed top, and a query with many good results gets a large one easily. Dividing it
    by the best possible DCG normalises it, so that different queries can be compared. Hence the
    name: normalised discounted cumulative gain.

- asked: |
    What does an NDCG tell me?
    what does ndcg 0.7 mean
    is ndcg a percent correct
    does 1 mean all the results are great
    why is ndcg so high for a bad order
    Can the worst ordering score zero?
    can useless-ish results still get 1
    what does whatever the gains mean
    So all-mediocre results in the right order still score 1?
    Even the worst order doesn't get 0, does it?
    Is 0.676 to be read as a percentage of anything?
    what if its already in the best order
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
    Is the ideal taken over the returned docs or all the judged ones?
    What does NDCG@10 mean?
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
    Does NDCG work with binary labels?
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
    which one do i use when
    Which should I use for a recommender?
    My class has one lecture left. Which of these could I leave out?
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
    I've seen 2^rel - 1 as the gain, which is right?
    Some textbooks leave the first two ranks undiscounted.
  answer: >-
    Some tools turn each grade into 2^grade − 1 first, which favours the top grades more. Some books
    use a slightly different discount. Here the gains are used as they are, with log₂(rank + 1), as
    in scikit-learn.

- asked: |
    How do I work these out in Python?
    does sklearn have ndcg
    code for map and mrr
    is there a precision at k function
    how to call ndcg_score
    Which software would you suggest for a practical class?
    library for ranking metrics
    can the computer do this for me
    Does sklearn have precision at k?
    Can I use average_precision_score for this?
    How do I call ndcg_score?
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
    is 0.4 bad
    is 0.7 good
    What's a decent MRR?
    is 0.676 good
    Can I compare MAP across datasets?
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
    How many queries do I need for a stable MAP?
    How do I tell if a MAP gain is significant?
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
    does confidence count
    How do you break ties in score at the cutoff?
    Do the model's scores matter or just the order?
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
    Offline NDCG went up but clicks didn't
    Do any of these capture diversity?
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
    Can I optimise NDCG directly?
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
    do i use my rounded answers for the last bit
    how many decimals do i keep
    how do i add those fractions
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
    Is this a good way to motivate average precision in a lecture?
  answer: >-
    Grade the top five results of a real search, then shuffle them and score again. MRR asks about
    the first hit, MAP about all the hits, and NDCG about how good each is. A common slip is
    dividing AP by the list's length.

- at: [ranking]
  asked: |
    What should I take away from this lesson?
    sum up the lesson
    tldr on ranking
    what do i need to remember
    main points please
    Could you summarise the key ideas for my notes?
    so basically good stuff should be on top
    give me a cheat sheet
    can you sum up all of these
    Quick recap of the four metrics?
    so basically good stuff should be near the top
  answer: >-
    Judge a list by its top. Precision and recall at k cut it after k results. MRR looks at the
    first hit, and MAP at all of them. NDCG also allows for grades of relevance.

- at: [ranking]
  asked: |
    What comes after this lesson?
    whats next after ranking
    where does this lead
    what do i learn next
    are there more ranking metrics coming
    Which topic follows this one?
    do we use this later
    what builds on this
    whats iou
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
    nothing changes its still one out of five
    Unchanged, it's a set metric
    It is invariant to any permutation within the top five.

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
    it goes up because its at the top now
    Should improve since the hit is ranked higher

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

- asked: |
    Why is the best result not always at the top?
    why would the model put a bad one first
    the top result is wrong, is that a typo
    why isnt the list sorted by how good they are
    how does the model decide the order
    If the list is ordered by likelihood, why are there errors near the top?
    why is the first one irrelevant if its the likeliest
    what does likeliest mean
    the best page is at the bottom thats dumb
  answer: >-
    The order is the model's guess: it puts first what it thinks most likely to be wanted. The model
    cannot see the truth. These metrics measure how well the two match.

- asked: |
    Is there an F1 at k?
    why not blend them like before
    can i combine precision at k and recall at k
    f1@10?
    one number for both at k
    what about the harmonic mean of the two
    Is an F-measure defined at a cut-off?
  answer: >-
    You can take the harmonic mean of precision at k and recall at k, as usual. For one query and a
    fixed k, the two rise and fall together, so it adds little.

- asked: |
    When does precision at k equal recall at k?
    can the two be the same
    why is recall at k smaller than precision at k
    which of the two is bigger
    can i get one from the other
    How are the two measures related?
    When are precision at k and recall at k equal?
  answer: >-
    They share a top, so the one with the smaller bottom is larger. They are equal when k is the
    number of positives, or when there are no hits. Recall at k is precision at k × k / the number
    of positives.

- asked: |
    Do people really read only the top of a list?
    i scroll down loads
    who are these people
    what if users look at everything
    nobody goes to page two right
    Is there evidence for this model of the reader?
    Is it really true that people read only the top?
    who are the people that would notice
  answer: >-
    People who search mostly look at the first few results, and click less and less further down.
    Some tasks differ, such as a legal search that must find everything. There, use a large k and
    watch recall.

- asked: |
    What would a random order score?
    whats the baseline for precision at k
    what if i just shuffled the list
    what is chance level for ranking
    is 0.5 random like with auc
    What is the expected value under a random permutation?
    What would a random ordering score?
  answer: >-
    On average, a random order's precision at any k is the share of all the items that are relevant.
    On a long list, its AP is close to that share too. So there is no fixed chance level.

- asked: |
    What is precision at k good for?
    why do people still use p@k
    is precision at k any use
    whats the advantage of precision at k
    it seems too crude
    What are the merits of so simple a measure?
    then whats the point of precision at 5
    Why does anyone use it if it's blind to order?
    That seems a serious defect in a measure of ranking.
  answer: >-
    It is easy to explain, and it needs labels for only k results. It fits well when all k will be
    looked at, such as a row of products or a day's queue of alerts.

- at: [ranking/order]
  asked: |
    What if a result crosses the cut?
    what if it dropped out of the top 5
    what if it came up from sixth place
    what if a second relevant one moved in
    what about going from rank 6 to rank 100
    What happens at the boundary?
    what if it moved to sixth
  answer: >-
    Each relevant result that enters the top 5 in place of an irrelevant one adds 0.2 to the
    precision at 5. One that leaves in the same way takes 0.2 off. Moves further down the list do
    nothing to it.

- at: [ranking/order]
  asked: |
    What does the move do to recall at 5?
    and recall at 5?
    is it the same story for recall
    does recall at k care about order
    would recall go up
    Is recall at five affected in the same way?
    does recall change
  answer: >-
    Recall at 5 has the same top as precision at 5, and its bottom is fixed. So whatever the move
    does to one, it does to the other.

- at: [ranking/map, ranking/reciprocal, ndcg, mean-average-precision]
  asked: |
    Which metrics reward putting a hit higher?
    which ones care about position
    what is a rank aware metric
    why does the top of the list count for more
    is moving from 2 to 1 worth more than 10 to 9
    Which measures are sensitive to rank?
    what metric does notice
    Why does a swap near the top change AP more than one lower down?
  answer: >-
    AP, MRR and NDCG all divide by something that grows with the rank. So a step up counts most near
    the top: 1/2 to 1/1 is a big change, and 1/10 to 1/9 is a small one.

- asked: |
    Can I report precision at several values of k?
    what about p@1 and p@5 and p@10 together
    would a smaller k show it
    can i plot precision against k
    why pick only one k
    Would a range of cut-offs not be more informative?
    Precision at 1 would catch that though
    Why not just report P@k at several cutoffs?
  answer: >-
    That is common, such as at 1, 5 and 10, and it shows where in the list the hits lie. To pick a
    winner, though, you need one number, so choose your main one beforehand.

- at: [mean-average-precision]
  asked: |
    Do I work on one query at a time?
    do i use both columns
    is each column its own list
    do i count across the rows
    does my count carry on into query 2
    Are the two queries scored independently?
    which column am i doing
    do i do both queries together
  answer: >-
    Each query's column is a separate list. Go down one column alone for its AP, and start counting
    afresh for the next. The two meet only at the end, in the MAP.

- asked: |
    What makes one query's AP higher than another's?
    why do the two queries score differently
    does more relevant results mean higher ap
    why is one ap lower when it has more hits
    is it the number of hits or where they are
    What drives the difference between the two values?
    why is query 2 higher
  answer: >-
    AP is high when few irrelevant results stand above the relevant ones. One more relevant result
    can raise it or lower it, depending on its rank, since you also divide by more.

- asked: |
    Has MAP anything to do with other things called map?
    is it a map like a chart
    is this MAP estimation from bayes
    same as the map function?
    why is it called map
    Is the clash with the Bayesian acronym a coincidence?
    is map like a map
    Does MAP have anything to do with maximum a posteriori?
  answer: >-
    Only the letters are shared. Here they stand for mean average precision.

- asked: |
    What does an AP mean, in plain words?
    what is ap actually telling me
    whats the intuition for average precision
    what does an ap of 0.6 say
    how do i explain ap to my manager
    Can AP be interpreted as an expectation?
    Is there an intuitive reading of AP in terms of a user?
  answer: >-
    Picture a reader who wants one of the relevant results, picked at random, and reads down until
    they reach it. AP is the share of what they read that is relevant, on average.

- asked: |
    What mistakes do people make with ranking metrics?
    what should i watch out for
    where do people lose marks on this
    what are the traps in ap and ndcg
    typical gotchas?
    Which errors should I warn my class about?
    What slips do students make in calculating AP?
    What are the main misconceptions in this lesson?
  answer: >-
    For recall at k, they count only the positives that are shown. For AP, they put 1 on top each
    time, or divide by the list's length. For MRR, they average the ranks first. For NDCG, they
    multiply by the discount.

- at: [ranking/map, mean-average-precision]
  asked: |
    Is 0.6 not high for hits at ranks 1 and 10?
    eight bad results and it still gets 0.6
    the first hit seems to carry the whole score
    that example score looks too good
    why isnt the example 0.2
    Does AP not flatter a list with one early hit?
    Rank 1 and rank 10 giving 0.6 seems generous.
  answer: >-
    Each relevant result supplies an equal part of AP. The one at rank 1 is perfectly placed, so it
    earns its whole half, 0.5. The one at rank 10 adds only 0.1.

- asked: |
    What is MRR at k?
    what does mrr@5 mean
    what if the first hit is past the cutoff
    can i truncate mrr
    do i stop looking after the top ten
    How is the reciprocal rank defined with a cut-off?
    What does MRR@10 mean?
  answer: >-
    Look only at the top k results. A query whose first good result is lower than that scores 0.
    Then take the mean as usual.

- asked: |
    Is MRR related to the harmonic mean?
    this looks like the f1 kind of mean
    what is 1 over mrr
    can i turn mrr back into a rank
    mean of reciprocals, isnt that harmonic
    Is the inverse of the MRR a mean of the ranks?
    Is this connected with the harmonic mean?
  answer: >-
    1 / MRR is the harmonic mean of the ranks, if every query has a good result. That leans towards
    the small ranks, so it is never more than their plain mean.

- asked: |
    What are the steps for NDCG?
    how do i get ndcg from the two dcgs
    which dcg do i divide by which
    walk me through ndcg
    i get lost halfway through ndcg
    Could you set out the procedure in order?
    which one goes on top for the last part
    this is way too many steps
    do i divide by 4 at the end
    How should students lay out the working in an exam?
  answer: >-
    Make a column of gain / discount, and add it up: that is the DCG. Do the same with the gains
    sorted from the highest down. Then divide the first sum by the second. Nothing is divided by the
    number of results.

- asked: |
    Can a gain be negative?
    how do i penalise a harmful result
    can i give spam pages minus 1
    can ndcg go below 0
    bad results should cost something
    Must the grades be non-negative?
    Can gains be negative?
  answer: >-
    Gains are normally 0 or more. With negative ones, NDCG may no longer lie between 0 and 1. If
    some results do harm, count those separately.

- asked: |
    Does the scale of the gains matter?
    what if i grade out of 10 instead
    can i use 1 to 5 stars as gains
    is a 2 twice as good as a 1
    what if i add 1 to every grade
    Are the grades treated as a ratio scale?
    Is a grade of 3 really three times as useful as a grade of 1?
    Would doubling every gain change the NDCG?
  answer: >-
    DCG takes the gains at face value, so a 3 is worth three 1s. Multiplying them all by the same
    positive number leaves NDCG unchanged. Adding to them all, or spacing them differently, usually
    changes it.

- at: [ranking/map, ranking/reciprocal, ranking/ndcg]
  asked: |
    What does “in any order” mean for precision at k?
    any order of what
    so i can shuffle the top k
    does the order inside the top k count
    why does the summary say in any order
    Is precision at k a set-based measure?
    what does in any order mean
  answer: >-
    Precision at k only counts the hits among the top k. Shuffle those k results, and it does not
    move.

- asked: |
    What are the formulas for the ranking metrics?
    list all the formulas
    what goes on my cheat sheet
    what do i need to memorise
    put them side by side
    Could you state each measure for a handout?
    which formulas do i need for homework
  answer: >-
    Precision at k is hits / k, and recall at k is hits / all positives. AP is the mean precision at
    the hits, and MAP its mean over queries. MRR is the mean of 1 / the first hit's rank. NDCG is
    DCG / the best DCG.

- asked: |
    Where does MRR fit among the others?
    is mrr important
    you left out mrr
    do i still need to know mrr
    is mrr less used
    Should MRR not be in the recap as well?
    why isnt mrr in the summary
  answer: >-
    MRR is the one for when a single good result is enough, as in looking up a fact. It is the
    simplest measure that rewards a higher place, and is well worth knowing.

- asked: |
    How do MAP and NDCG differ?
    isnt ndcg just a better map
    do map and ndcg always agree
    map went up but ndcg went down
    do i need both
    What distinguishes the two measures?
    If NDCG does everything, why bother with MAP?
    Can MAP and NDCG disagree about which system is better?
  answer: >-
    MAP needs only yes-or-no labels, and is tied to precision and recall. NDCG can use grades, and
    its discount grows more gently down the list. They usually move together, but can put two close
    systems in opposite orders.

- asked: |
    What would be a good exam question on ranking?
    what might come up in the exam on this
    suggest a homework problem
    how can i check that they understand these
    good interview question on this?
    I need an assessment item on retrieval metrics.
    What would be a good exam question on ranking metrics?
  answer: >-
    Give two lists of five, one with hits at ranks 1 and 5, and one with hits at ranks 2 and 3. Ask
    for each one's AP and reciprocal rank, and which list a reader who needs both hits would prefer.

- asked: |
    Where can I read more about ranking metrics?
    any book on this
    what should i cite for ndcg
    who invented ndcg
    good source on search evaluation
    Could you recommend further reading?
    Is there a standard text on retrieval evaluation?
  answer: >-
    See the chapter on evaluation in “Introduction to Information Retrieval”, by Manning, Raghavan
    and Schütze. NDCG comes from a paper by Järvelin and Kekäläinen (2002).

- asked: |
    Is precision at k for one list or for many?
    do i average p@k over queries
    how do i get one number for all my users
    mean precision at k?
    is recall at k per query
    How are the cut-off measures aggregated?
    is this for one search or for all of them
    Do I average precision at k per user, or pool the hits?
  answer: >-
    Each list gets its own score. For a whole system, take the mean over the queries or users. With
    a fixed k, that equals pooling for precision, but usually not for recall.

- asked: |
    How do I score a recommender with these?
    what is the query in a recommender
    what counts as relevant for recommendations
    i hold out each user's last item
    how do i evaluate top n suggestions
    How do these measures carry over to recommendation?
    Should items the user already bought be left out of the list?
    We only have implicit feedback, one held-out item per user. Which of these apply?
  answer: >-
    Treat each user as a query. Hide some items that they went on to choose, and call those
    relevant. Leave out the items that you trained on, rank the rest, and take the mean score over
    the users.

- asked: |
    Can I raise AP by changing the length of the list?
    does padding the list hurt
    should i return fewer results to score higher
    what if i add junk at the end
    can you cheat map with a short list
    Is AP sensitive to the number of results returned?
    If I return more results, can AP only go up?
    So I could game it by returning just my one surest result
  answer: >-
    If you divide by all the relevant results, as is usual, adding to the end of a list never lowers
    AP, and cutting it short never raises it. To do better, move relevant results up.

- asked: |
    What if a few queries score very badly?
    the mean hides my worst queries
    should i look at the spread of ap
    can i drop the outlier queries
    what is gmap
    Is the mean the best summary across queries?
    One query scores zero and drags my MAP down. Should I use the median?
  answer: >-
    Keep them in, since people really meet them. Give the mean, and also look at the worst queries
    one by one. A geometric mean of the APs gives the poor ones more weight.

- asked: |
    Is MAP the share of results that are right?
    is map a percentage
    so map is like accuracy
    can i read it as percent relevant
    does a high map mean most results are good
    May MAP be read as a proportion correct?
    Does MAP of 0.73 mean 73% of the results are right?
  answer: >-
    MAP says how near the top the relevant results stand, not how many of the results are relevant.
    A list with one relevant result, placed first, has an AP of 1, however much follows it.

- asked: |
    What is interpolated average precision?
    what is 11 point ap
    why do some books smooth the precision
    my textbook takes the max precision to the right
    voc style ap?
    Does this lesson use interpolation?
    Is interpolated average precision the same thing?
  answer: >-
    It replaces each precision with the highest one at that recall or beyond, and some versions
    average at fixed steps of recall. That can give a different number. Here, use the precisions as
    they are.

- asked: |
    Is MRR always higher than MAP?
    which is bigger, mrr or map
    can ap beat the reciprocal rank
    my map is above my mrr, is that a bug
    why is mrr so much larger
    Does either measure bound the other?
    My MRR is higher than my MAP, is that expected?
  answer: >-
    Either can be higher. MRR often is, since the first hit is the easiest to place well. But hits
    at ranks 6 and 7 give a reciprocal rank of about 0.17, and a larger AP of about 0.23.

- asked: |
    When can I compare two DCGs or NDCGs?
    is ndcg@5 comparable with ndcg@10
    can i compare ndcg with a number in a paper
    is plain dcg ever enough
    does the list length affect it
    Under what conditions are the values comparable?
    Can I compare raw DCG between two rankers on the same query?
    Do longer lists get a higher NDCG?
  answer: >-
    Keep the queries, the grades and k the same, as each of them moves the score. On one query, DCG
    and NDCG put two systems in the same order. Across queries, use NDCG.

- asked: |
    Why not just add up the gains?
    what is cumulative gain without the discount
    whats plain cg
    why not the average grade
    isnt the total gain enough
    What would be lost by omitting the discount?
    why cant i just add up the gains
  answer: >-
    Their plain sum, the cumulative gain, is the same in any order, so it cannot tell a good ranking
    of these results from a bad one. The discount is what makes the order count.
