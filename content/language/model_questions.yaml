# The words in which people ask about their own model, by what they stand for.
# Commas part the phrases, and `*` stands for any ending. The longest phrase at each place wins.

metrics:
  recall: recall, sensitivity, tpr, true positive rate, hit rate, detection rate
  precision: >-
    precision, precise, ppv, positive predictive value, flags are right, flags are real, flags are correct,
    flags to be right, flags to be real, alerts are right, alerts are real, alerts to be right, alerts to be real
  specificity: specificity, tnr, true negative rate
  npv: npv, negative predictive value
  fpr: fpr, false positive rate, false alarm rate, fp rate, fallout
  fnr: fnr, false negative rate, miss rate, fn rate
  f1: f1, f 1, fscore, f score, f measure
  f2: f2, f 2
  accuracy: accuracy, accurate
  balanced_accuracy: balanced accuracy, youden*, j statistic
  mcc: mcc, matthews
  kappa: kappa

words:
  threshold: thresh*, thres*, tresh*, cutoff*, cut off*, cut point, cutpoint, cut, operating point, draw the line
  want: >-
    want*, need*, require*, must, target*, aim*, goal, reach*, achiev*, hit, guarantee*, ensure, keep*,
    would like, d like, give me, gives me, get me, gets me, can i get, can we get, can i have, how do i get,
    how can i get, how do we get, to get, at least, minimum, no less than, no lower than, or more, or better,
    has to, have to, while, subject to, so that
  at_most: at most, no more than, not more than, under, below, less than, or less, within, cap*, only, tolerate
  best: maximi*, max, maximum, best, highest, optim*, peak*, top out, tune*, ideal, largest, greatest
  least: minimi*, lowest, least, smallest, reduce
  cheapest: cheapest, least expensive, least costly
  cost: cost*, price*, lose, loses, losing, loss, worth, penalt*, expensive, pay, pays, wastes, dollar*, euro*, pound*
  times: times, x, twice as
  worse: worse, bad, serious, important, costly, harmful
  cheaper: cheaper, less
  miss: miss, misses, missed, missing, false negative*, fn, fns, lost, losing a, slips through
  alarm: >-
    false alarm*, false positive*, fp, fps, false alert*, wrong flag*, wrongly flag*, wasted, unnecessary,
    needless, false flag*
  catch: catch*, find, finds, detect*, captur*, identif*, spot, cover
  limit: >-
    top, capacity, budget, afford, room for, time for, staff for, resources, bandwidth, limited to, limit,
    riskiest, highest scor*, highest risk, most likely, likeliest, beds, slots, places, seats
  act: >-
    call*, contact*, review*, inspect*, check, investigat*, flag*, visit*, send, mail, email, phone, treat,
    screen, audit*, handle, follow up, look at, reach out, offer*, alert*, interview*, process, take, pick
  when: when, if, given, with, for, at
  can: can, could, able
  calibrated: calibrated
  miscalibrated: >-
    miscalibrated, uncalibrated, not calibrated, badly calibrated, poorly calibrated,
    overconfident, over confident, underconfident, under confident
  calibration: calibration, reliability, ece
  probabilities: probabilit*, scores
  really_means: really mean*, actually mean*, truly mean*
  trust: trust*, reliable, believe, honest, real, true, face value, rely, any good, make sense, well behaved
  compare: compar*, side by side, versus, vs, better, beat*, outperform*, wins, differ*, significant*
  models: >-
    models, two, both, other model, other one, which model, which one, which is, second model, classifiers,
    model a, model b, new model, old model, other classifier, the difference, the gap, the improvement
  interval: interval*, ci, cis, error bar*, uncertain*, how sure, how certain, how precise, how reliable, standard error, margin of error, confident
  area: auc, auroc, roc, auprc, average precision, ap, area*
  by: by, per, across, for each, in each, between, for every, for different, in different, among, which, on each, depend on
  results: result*, perform*, break*, metrics, split, group*, broken down, slice*, fair*, bias*, worst, worse, doing, errors, numbers
  own: my, our, this, these, it, its, mine, here, the model, the scores, the probabilities, show, check
  # A line with one of these asks about the idea, and not about the model.
  idea: >-
    why, mean, means, meaning, define, definition, what is a, what is an, what s a, in general, formula,
    difference between, the difference between, metric, how does, how is, how do you, how are, should i use, always
  # With one of these, costs are only to be set: no threshold is asked for.
  setting: make, set, change, put
  raising: get, bring, push, raise, increase, bump
  # A number that follows one of these is where a dial should go.
  moving: it to, it up to, it down to, it back to, try, go to, go up to, go down to

# The words of a move of the explorer's dials. Here `(a|b|)` is a, b or nothing, endings matter, and
# `let's` is `let is`. words.yaml has more names for the dials and the errors.
dials:
  threshold: >-
    t, slider, dial, line, cut - off, thr,
    flag (anything|everything|all|only|scores|cases|) (above|over|from|at or above)
  positives: (disease|condition), positive class, (share|proportion|fraction|percentage|rate) of positives
  errors: >-
    both (kinds of|types of|sorts of|) (error|errors|mistake|mistakes), both,
    (each|every|either|any) (kind of|type of|) (error|mistake), the two (errors|mistakes), (errors|mistakes)
  cost: >-
    cost, costs, costing, price, prices, priced, penalty, penalties, worth, charge, expensive, costly, dear,
    (as|) (bad|serious) as, as (bad|serious), worse, weight
  # Verbs that can only be about a dial, and verbs that may also offer an answer.
  move: >-
    set, move, slide, drag, bump, crank, push, pull, nudge, turn, shift, whack, bring, adjust, knock, dial it, ramp, jack, shove,
    (go|head|jump|come) (back|) to, setting, moving, reset, return
  try: >-
    try, trying, make, put, use, go, go (with|for), take, change, switch, stick, give, do it, pick, choose, leave, keep, get, run, redo, pop,
    show, see, see what, look at, check, view, demonstrate, simulate, (i|we) (will|would|) (try|go), (let us|let is|lets|can we|can you|can i) (do|have),
    (i|we) (want|would like), i (think|reckon|guess) (it is|), (my|the) answer is, i wonder (what|about)
  raise: raise, increase, tighten, boost, lift, hike
  lower: lower, drop, decrease, reduce, loosen, relax, cut it
  double: double
  halve: halve
  suppose: >-
    if, what if, suppose, supposing, imagine, assume, assuming, pretend, (what|how) about, (let us|let is|lets) say,
    what (happens|would happen|will happen|changes) (if|when|at|with|for), what (does|would) it look like (if|when|at|with)
  up: up, higher, stricter, more strict, tighter, bigger, upwards, to the right
  down: down, a lower, looser, smaller, less strict, more lenient, downwards, (to the|) left
  more: more, (more|) common, commoner
  less: less, rare, rarer, less common, more rare
  falls: falls, fell, drops, dropped, rises, rose, goes (up|down|), went (up|down|), becomes, became, made, moved, changed, raised, lowered, increased, reduced, used, tried
  balanced: >-
    (classes|data|dataset|) balanced (classes|data|dataset|), balance the classes, 50 (/|-|:|) 50 (split|), (even|equal) (split|classes),
    half (and half|positive|of them positive|are positive|the cases are positive|of the cases are positive)
  cheaper: cheaper
  dearer: dearer
  free: free, nothing
  same: same, equal, equally, alike, identical
  times: times, x
  twice: twice
  it: it, that, this, things
  to: to, right (up|down) to, at, on, onto, over to, back to, be, equals, equal to, as
  than: than
  is: is, are, was, were
  by: by
  in: in, out of, in every, per
  from: from, instead of, rather than
  speaker: i, we, you, they, anyone, someone, people
  what: what, which, how, watch, what happens
  # A line with one of these wants something other than a move.
  why: why, how come, explain, compare, side by side, versus, vs, round it, as an example
  when: when
  do: do
  asking: should, would, does, did, will, whether, could, can, might, must, said, says, ever
  "not": not, never, without, no need
  break: and, but, so, then, with, while, also, plus, because
  # These neither make nor spoil a move.
  idle: >-
    a, an, the, my, of, for, each, every, me, us, please, pls, plz, kindly, thanks, ok, okay, now, next, just, only, maybe, perhaps, again, instead,
    about, around, roughly, exactly, say, like, something like, bit, little, tad, touch, notch, lot, slightly, much, way, all the way, back, even,
    hm, hmm, um, oh, well, alright, cool, lol, actually, really, too, the other way, than (now|before|that), a (go|try|shot), this time, for (contrast|comparison|fun),
    case, cases, patients, value, level, decision, dollars, pounds, euros, quid, in my (data|case|job), at work,
    (can|could|would|will|shall|may) (you|we|i), let (us|is|me), lets, lemme, (i|we) (want|would like|need|would love) to, (i|we|) wanna, why do not (we|you)
  # These hold a word above, and are no part of a move.
  other: give up, slow down, (make|makes) sense, i see, get it, go on, keep up, what is up, hold on, hang on, up to you
