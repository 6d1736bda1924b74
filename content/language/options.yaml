# The words with which learners choose an option, rule one out, or only talk about the options.
# They are written as in words.yaml: endings do not matter, and `(a|b|)` is a, b or nothing.

# These tell no option from another.
small: >-
  a an the is are was were be been being am i me my we our us you your it this that these those they them
  their there here to in on at by as of for from with and or but so do does did would will should can could
  have has had get go just only also too very really actually about than then if when which who what whether
  one ones thing some any um uh ok okay hmm oh well yes yeah no not never lol tbh imo obvs obviously
  think guess reckon suppose believe say pick choose answer option maybe perhaps probably definitely surely
  presumably clearly must sure like look seem

cues:
  # Where a clause starts.
  concluding: so, therefore, hence, thus, (which|that) (makes it|means|gives|leaves)
  reason: because, since, cos, coz, cuz, cause (it|we|you|they|the|there), as (it|we|you|they|there|the), given that, due to, seeing as
  contrast: but, while, whereas, although, even though, yet
  rejecting: rather than, instead of, as opposed to, unlike, except, apart from, other than

  # A line that chooses nothing.
  undecided: >-
    torn, (can not|not) (decide|choose|pick), no (idea|clue), not (sure|know) (which|what|why|if|whether|between), either (of|one),
    between (the|these|those|them), (one|either) of (the|these|those) (two|other), still (working|thinking|checking), all (look|sound|seem) (the same|alike),
    narrowed, (give|gimme) (me|) a (sec|second|minute|moment), let me (check|think|work), hang on, hold on
  aside: >-
    remind, (never|not) heard, mix (them|these|those|) up, muddle, confuse, forget what, forgot what, not remember, my (notes|course|class|teacher|lecturer|textbook|students|exam),
    lesson, (weird|odd|strange|funny|new|silly) (word|name|term|number), stand for, sounds like, mean (the|) (positive|negative), have not (done|learnt|learned|studied|met),
    i thought, explain, tell me, show me, typo, trick question, this question, at work
  own_view: my (answer|guess|pick|choice|bet|money|gut|vote|feeling|instinct|hunch)
  depending: depends, depending, dependent on
  asking: what, why, how, where, which (one|of|do|does), who, when (is|do|does|can|will)
  challenging: why (not|is|does|would|can)
  helping_verb: is, are, was, were, do, does, did, can, could, would, should, will, shall, have, has, might, may
  only_asking: is, are, was, does, did
  subject: i, we, you, it, that, this, they, there, the, these, those, a, an, not
  offering: is (it|that|the answer), (would|could|might|will) (it|that) be, (does|would|will) it (just|) (go|stay|rise|fall|drop), (what|how) about
  objecting: though, tho, at least

  # What a clause says of the option that it names. `grave` is what `Which is worse?` asks for.
  denying: not, never, no, nothing, neither, nor, without, rule out, forgot, missed out, left out
  grave: >-
    worse, worst, (cost|hurt|matter|harm) (way|far|much|a lot|) (more|most), (more|most) (costly|expensive|serious|harmful|important|dangerous|damage|harm),
    expensive, costlier, dearer, pricier, (higher|bigger) (total|) cost, disaster, catastrophic, deadly, fatal, serious, wrong
  slight: >-
    cheap, cheaper, cheapest, (cost|hurt|matter|harm) (way|far|much|a lot|) (less|least|little), (less|least) (costly|expensive|serious|harmful|important|bad),
    (lower|lowest|smaller) (total|) cost, (only|just) (a|an) (bit|small|minor|little|annoyance|nuisance|inconvenience|hassle), (only|just) (cost|mean|wait|waste|annoying), minor, no big deal,
    would rather, better to, live with, tolerable, (is|are|look|seem) (fine|ok|okay), should be (shipped|chosen|used)
  approving: >-
    yes, yeah, yep, yup, sure, (it is|that is|looks|seems|sounds|) (pretty|quite|very|really|) (good|great|decent|fine) (to me|enough|)

  # An option by its place or its size.
  after_a_place: one, option, choice, answer, of
  lowest: lowest, smallest, (low|lower|small|smaller) one
  highest: highest, largest, biggest, (high|higher|big|bigger|larger) one
  a_half: half, a half, coin (flip|toss), (flip|toss) a coin, fifty fifty, 50 50, halfway
  result: is, be, to, get, give, make, equal, at, about, of
  every_option: all (of|) (them|these|those|the above|the points|two|three|four|five|2|3|4|5), them all, everything, every (one|point), the lot, all (but|except|bar|apart)
  no_option: none, not (get|make|have|mention|cover|say) any, missed (them all|all|everything)
  leaving_out: missed, bar, skipped

  # A metric by its fraction.
  before_a_bottom: >-
    (divide|dividing) (it|) by, denominator (is|are|of|has|being), bottom is, (start|begin) (from|with), (condition|conditional) on, out of, among, over, based on,
    (look|looking) (only|just|) at
  after_a_bottom: (on|at|in|as) the (bottom|denominator), underneath
  real_positives: (really|actually|truly) there, what is there
  pointing: the one, whichever, the metric

  # Which way something goes, beside the WAY, STEADY and COMPARE of words.yaml.
  up: too high, overestimate, overpredict, overconfident, overshoot, inflated, stricter, better than, clear the
  down: too low, underestimate, underpredict, underconfident, undershoot, looser, more lenient, not (even|) (reach|match), lose to, worse than
  same: same, equal, still (at|right|fine), about right, cancel out, no (different|difference|effect|impact), tie, level with, (leave|keep) it
  either_way: >-
    either (way|direction), both ways, depends, (can not|no way to|no way of|impossible to|hard to) (tell|say|know), indeterminate, ambiguous, not enough (info|information), anything (can|could) happen,
    (might|could|may) (rise|go up) (or|) (might|could|may) (fall|go down)
  the_quantity: it, they, that
  changing: change, move, budge, affect, shift, care, matter, alter, touch, count
  no_move: cost, extra, another, add, additional, hit, remove, kill, help, top, past, over, at least, at most, cut off, up to, skip, forget, give up
  yardstick: >-
    baseline, majority, always (say|guess|predict|pick|answer), (say|guess|predict|call|approve|flag|block|allow|accept|pass|reject|keep|label|ignore) (everything|everyone|them all|all), guessing, do nothing,
    (dumb|dummy|lazy|naive|trivial|constant) (model|guess|classifier|rule|one), (big|bigger|larger|common) class, chance

# Phrases that stand for one another in an option and in a line.
alike:
  nowhere: >-
    nowhere, no (mistake|error), nothing (is|) wrong, not (see|find|spot) (any|a|an|anything) (mistake|error|wrong), (it is|all|looks|seems) (all|) (fine|right|correct|good|ok), checks out
  result: result, final (answer|number|value|line|step), arithmetic, last step
  numbers: numbers, counts, values, figures, substitution
  formula: formula, equation, definition
  new: new, fresh, unseen, held out
  known: know, known, labelled, labels
  useless: useless, worthless, pointless, uninformative, not useful, no use
  spoilt: spoilt, spoiled, ruined, broken, wrecked
  luck: luck, lucky, fluke, noise, coincidence
  neither: neither, none of them
  limit: no limit, infinite, infinity, unbounded, unlimited
  tiny: tiny, negligible, trivial, minuscule
