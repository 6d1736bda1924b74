# The words in which learners state a method, a step or a claim, by their symbol in grammar.yaml.
# Endings do not matter: `flag` also covers `flagged`. `(a|b|)` is a, b or nothing.
# A key is `SYMBOL`, or `SYMBOL value`, and `@0.5` makes it a less likely reading.

# Written out before anything else is looked at.
spellings:
  {cant: can not, cannot: can not, dont: do not, doesnt: does not, didnt: did not, isnt: is not,
   arent: are not, wasnt: was not, werent: were not, wont: will not, wouldnt: would not,
   couldnt: could not, shouldnt: should not, aint: is not, hasnt: has not, havent: have not,
   its: it is, thats: that is, theres: there is, whats: what is, wheres: where is, whys: why is,
   hows: how is, howd: how did, im: i am, theyre: they are, u: you, ur: your, bc: because,
   thru: through, wat: what, wht: what, wich: which, negs: negatives, pr: p r, dose: does,
   thatd: that would, rite: right, abt: about, tmrw: tomorrow, wdym: what do you mean by, rn: now, id: i would, ive: i have, weve: we have, wed: we would, bcos: because, w: with, ppl: people,
   itd: it would, itll: it will, youre: you are, youd: you would, youll: you will, whos: who is, shouldve: should have, denom: denominator, btm: bottom, yh: yeah, dwn: down, evry: every,
   se: sensitivity, sp: specificity, selectivity: specificity, rp: r p, gotta: must}

# Forms that the stemmer does not join.
irregular:
  {kept: keep, held: hold, sent: send, dug: dig, written: write, wrote: write, shown: show,
   chosen: choose, chose: choose, threw: throw, thrown: throw, took: take, taken: take,
   went: go, gone: go, goes: go, sold: sell, paid: pay, gave: give, given: give, hid: hide,
   hidden: hide, broke: break, broken: break, fell: fall, rose: rise, grew: grow, made: make,
   came: come, became: become, ran: run, brought: bring, caught: catch, found: find, snuck: sneak, stole: steal,
   stolen: steal, froze: freeze, frozen: freeze, wore: wear, worn: wear, will: would, said: say, told: tell, recalled: refer, spent: spend, lent: lend,
   drew: draw, drawn: draw, bought: buy, sunk: sink,
   sank: sink, risen: rise, fallen: fall, shrank: shrink, grown: grow, lost: lose, stuck: stick}

# At the start or the end of a line, these only ask for agreement. `isn't it` denies nothing.
openings: >-
  bottom line, it (follows|seems|appears) that, i (infer|conclude|gather|deduce) (that|), we (are|) (looking at|talking about),
  miss (is|do|does|can|would) (it|i|we|you|the), is it (fair|right|correct) to (say|describe|call|think of) (that|this as|it as|), (no|nope|yes|yeah|wait|ok|okay|so|oh|ah|hmm|um|but|and|well|sorry|excuse me|right|alright|hang on|hold on|
  actually|then|also|basically), is it (true|correct|right|fair to say|the case) that,
  am i (right|correct) (that|in thinking|to say|in saying|in assuming), (just|) to (check|confirm|be sure|clarify|double check),
  (i|i am|im) (think|guess|believe|assume|suppose|reckon|presume|take it|thought|read|heard|understand|pretty sure|guessing|assuming|thinking|wondering if|wonder if) (that|),
  correct me if i am wrong, true or false, quick (check|question), sanity check, does (that|this|it) mean,
  (that|this|which) means, in other words, (first|second|next) (step|), step (one|two|1|2),
  (my|our|the) (teacher|lecturer|friend|notes|professor|prof|textbook|tutor|book) (said|says|say|told me) (that|),
  let me (check|guess|see), would it be (right|correct|fair|true) to say (that|), (please|can you|could you) (confirm|check|tell me) (that|if|whether|),
  (can|could|may) i (say|assume|conclude) (that|), could it be that, do you know (if|whether), how about, what about, what if it is, what i (would|) (do|did) (is|was), my (guess|idea|thinking|plan|understanding) (is|) (that|), the way i see it, as i understand it
closings: >-
  (good|ok|right|fine|correct) so far, or, if memory serves, is (she|he) right, if i (follow|am right|am following), y n, (please|pls|) confirm, (is|are|was|were|do|does|did|can|could|would|will|should|am|has|have) (not|) (it|they|i|you|that|there|we|this) (not|),
  like (precision|recall|f1|accuracy|specificity) (does|is|), (is|was|does) (not|) (that|this|it|that bit|that part|this part) (look|sound|seem|) (right|correct|ok|okay|true|it|so|wrong|fine|good) (so far|),
  is it (so|like (this|that)|well|good), (is|was) (this|that|it) (not|) (so|the case|exact|valid),
  am i (right|correct|wrong|close|warm|on track|on the right track), or (not|no|what|am i wrong|is that wrong),
  (yes|yeah|yea|ya|innit|eh|huh|ok|okay|surely|true or false|yes or no), (i|) (think|guess|believe|suppose|presume|reckon|assume|hope|mean),
  (now what|what now|then what|what next|what is next|what do i do (now|next)|where do i go from here), (but|and|so) what (goes|do i put) (on top|on the bottom|underneath),
  (so far|ok so far|so far so good), (if|unless) i am (not|) (wrong|mistaken), if i (remember|recall|understand) (right|correctly|),
  that is (it|all), not sure (though|tho|), (is|does) that (work|make sense), or something, (have|did) i (got|get) (that|it|this) right, (na|nah|no|ja|hey|mate|sir|madam|please|right sir|correct sir|lol|tho|though|then|maybe|perhaps|i take it|you reckon), or (did|have|am) i (mess|messed|mix|mixed|get|got) (it|that|this|them) (up|wrong|backwards), agreed, (do you|you) agree

# Free to leave out, even where they have a meaning below.
filler: >-
  a an the is are was were be been being am i me my we our us you your it this that these those
  to in on at by as do does did would will should shall please pls plz so um uh ok okay lol like
  kinda pretty there here have has had get got getting for then also even some bit thing stuff hmm bunch dear tutor
  btw tho though know sure which who they them their he she his her of with from just simply put take
  make go come give look see say think mean number amount count value figure score result many much
  how however what whatever one ones type kind sort basically actually literally really exactly
  about around roughly approximately approx again already still yet now first next finally step
  end up ending anyway together overall altogether supposed meant must want wanna gonna going
  formula applied calculate calculation compute work working out find answer way case example part piece
  side half whole entire itself themselves own into onto off away back through down here
  teacher sir madam mate man bro tbh honestly obviously essentially technically surely maybe perhaps
  probably definitely certainly clearly merely purely quite very too rather somewhat slightly somewhere
  something anything able possible start begin memory remember class table matrix cell box square grid
  story question problem metric measure rate ratio data dataset set line exist happen turn
  because since therefore thus hence but while whereas despite although well oh ah yes yeah
  time drag pull push bring drive send shoot move keep stay hold sit lie land belong call name word
  defined definition known referred considered called written expressed obtained worked
  model classifier system algorithm machine ai tool app software program test detector filter
  sensor scanner camera checker screen screening
  handle process scan sort check examine screen survey receive collect study review inspect treat deal involve feed
  other another same both either each per any anywhere ever
  right correct true fine good need use
  can could may might if when
  and plus x times p r n
  straight anyhow perfectly completely totally entirely absolutely far before bank company team staff officer doctor clinic hospital firm service site website bot engine sorter screener reader monitor robot detector propose suggest reckon ask try plug lets shall kindly directly still rethink ought alright yep yup nah hey hi ya na become
  able according across admittedly ages ago ahead almost along apparently approach arrive assume attempt aware bet
  certain concerned confident confirm confused context course current day dear deduce definite derive
  doubt dunno during earlier easy effectively essence eventually evidently example expect fact fair feel felt
  former frankly friend glad gotcha guessing haha happy head hello hope idea imo
  indeed instance intuitively last later learn lecture lesson like logic logically main method mind
  moment month naturally note okay opinion overall particular place point practically
  presumably prof professor property quick quickly realise reason recap regarding remind
  run scenario seem sense setting setup simple situation sorry stage stats statistics
  quantity commit firstly secondly lastly intermediate kindly effectuate exercise concretely consequently evidently
  therefor hereby moreover furthermore accordingly respectively namely clinically medically numerically mathematically
  term textbook thank thanks theory thought today tomorrow understand understood version via view wait
  week wonder wow write year yesterday

# Cheap to leave out. Any other word below costs much, and an unknown one a little.
light: >-
  and plus times x p r n no all every everything everyone total real true false actual good fine ok okay right
  correct wrong bad can could may might if when once whenever assuming mean share fraction proportion percentage
  percent chance probability row column sum add combined say predicted labelled classified marked thought
  judged identified decision prediction call result test both same other up down out through off away half
  use need keep leave pass let per any only alone level given guess often between among within
  positive negative class cell box square drag left find see name equal error big small

# More words that are no typos. They often lead up to an answer, or follow it.
spelt_rightly: >-
  call move a about according actually after again ah ahh alright am an and ans answer anyway approx approximately aprox are around arrive
  as at basically be believe bet boss but by calc calculate calculator came can check come confident correct could d decimal divide do does doh done double dp
  easy eh ehh end equal er erm estimate exactly excel ez figure final finally find fine for fraction friend get give go gonna good got gotta guess haha has have
  hmm hope hopefully how i id idk if ill in is ish it ive just kindly know lemme let lets like lock lol look make mate maybe me mean meant mine mistake mistaken must my
  near nearly new nice no not now number obtain obviously of oh ok okay on one oops or out over paper percent perhaps phone place please pls plz pretty prob probably put
  quite rate re reach reckon redid redo result right roughly round say score scratch second see seem should simplify so solution something somewhere sorry sound still submit suppose sure surely
  idea clue dunno unsure wild tbh
  take teacher than thanks that the their them then there therefore think this thought though thus time to too try uh uhh ugh um umm unless up value verify wait want was we well what will with without work would wrong wrote yeah yep yes you bad down

# Phrases that show what sort of line it is. They take no part in the grammar, but each is a sign
# that weights.yaml may weigh.
cues:
  question_word: what, why, how, where, which, who, whether, explain, define
  offering: (confirm|check|verify|me|know|see) whether, what about, how about, what if, what i, what you, which is, (patients|people|ones|those|everyone) who
  yes_no_question: is, are, was, do, does, did, can, could, would, should, will, when
  open_question: >-
    what, why, how, where, which, who, in which, point, show, tell, explain, describe, break, define,
    when (is|do|should|does|would|are)
  asking_within: what, why, how, where, when to, (is|are|use) which, out which, of which, (to|for|from|by|in) which, me which, know which, sure which, difference between
  left_open: (what|where|which|why) (exactly|), refer to, stand for, represent, come from
  asking_for_a_value: what is
  wondering: or, vs, versus, explain, tell, break, mean, understand, confused, from, about, difference, describe, not know, show
  pointing: where, which, point, locate, how many
  place: cell, box, square, number, row, column, table, grid, matrix, figure, corner, quadrant, the count, label, part, total, entry, spot
  defining: mean, meaning, meant, define, definition, stand, refer, represent, difference, the word
  in_general: why, in general, generally, choose, decide
  not_understanding: not understand, not really understand, not get what, not know what, not know why, not see why, not sure what, no idea, confused
  other_tools: sklearn, scikit, caret, textbook, book, wikipedia, always, usually, standard, convention, normally, sources, lecture, slides
  beside: next to, beside, alongside
  above_or_below: below, under, underneath, beneath, above
  the_other: other, second, first, opposite
  comparing: vs, versus, difference, diff, compare
  code: sklearn, scikit, python, code, function
  referring_back: it, that, this, them, the two, the other two, one
  wanting_a_topic: what is, explain, define, partner
  what_a_move_did: why did, why has, why does, what happened
  pronoun: that, those, they, these, them, it, one
  giving_a_reason: because, since, cos, coz, cuz, seeing as, which is why
  turning: but, though, although, or is, or does, or am, or do, or have, or did, like in, like you, like my
  asking_again: and, about, too, for, same
  giving_a_result: so, gives, makes, leaves, i get, i got, you get, comes to, equals, therefore, hence, which is
  before_a_result: about, roughly, around, just, only, maybe, it is, that is, its, i am guessing, i guess, i think, i reckon, the answer is
  concluding: so, therefore, hence, thus, makes it
  elsewhere: at work, at home, in my (job|company|field|country|hospital), in real life
  proposing: can not (i|we|you), (i|we|you) not just, (can|could) (i|we|you) just
  naming_the_answer: is it, it is, is it not, would it be, it would be, could it be, it must be, is the answer
  on_the_way: right track, on track, so far, now what, what now, what next, and then we, then what, (do|should) i (add|multiply|divide|subtract|take|use|start), same thing but, first step, to start
  form_of_answer: type, write, put, give, enter, decimal, percent, fraction, digits, working, matter, 17
  oneself: i, my, me, have not
  finding_fault: wrong, misconception, mistake, error, flaw, tempting
  in_trouble: my, me, stuck, confused, comes out, came out
  reason: because, since, as, although
  wanting_reasons: why, how come, should, good, bad, normal, wrong, but, possible, expected, ok
  condition: if, when, unless
  generalising: means, implies, whenever
  not_asserting: >-
    mistake, myth, wrong to, wrongly, false that, true that, people think, people say, people assume, might think,
    used to think, thought, tempting, assume, suppose, imagine, pretend, example, should, want, need, matters,
    important, better, kind of, sort of, type of, special, not sure, wonder, whether, our, my model, my project
  parts_of_the_table: cell, box, count, square, quadrant, number, row, column, class, outcome
  cells_unnamed: other (two|three|3) (cell|box|count|square|number)
  no_cases: second, sec, minute, min, hour, week, month, year, decade, degree, digit, quid, term, step, lesson, question
  numbered: lesson, question, step, page, row, query, chapter, part, class, rank, model, number
  supposing: if, when, whenever, unless, suppose, supposing, assuming, imagine, in case, provided
  requesting: >-
    (can|could|would|will) you (derive|show|list|draw|redraw|redo|put|mark|print|repeat|prove|split|walk|compare), (give|show) me,
    please (give|put|show|list|draw|split|total|derive|print|work|compare), (can|could) i see
  beyond_one_matrix: >-
    auc, auroc, roc, curve, axis, brier, log loss, cross entropy, calibration, calibrated, uncalibrated, rmse, mae, mse, r squared, iou, jaccard,
    dice, pixel, union, (left|right) edge, ndcg, dcg, mrr, ap, at k, top k, query, macro, micro, weighted (mean|average|avg|by), weighting (each|them) by,
    lr, likelihood ratio, youden, in (series|parallel), (kind|sort|type) of (average|mean), (serial|parallel) test, (both|two|second) tests, either test, standard error, margin of error, interval, wald,
    p value, mcnemar, model b, region, price, dearer, cheaper, cheapest, alpha, chance agreement

# A sign, with its weight and its symbols.
signs:
  "+": [2, PLUS]
  "-": [0.6, MINUS]
  "*": [2, TIMES]
  "/": [2, SLASH]
  "(": [0.45, OPEN]
  ")": [0.45, CLOSE]
  "[": [0.45, OPEN]
  "]": [0.45, CLOSE]
  "=": [0.6, BE, THEN @0.1]
  ":": [0.1, BE, COMMA]
  ">": [2, COMPARE >]
  "<": [2, COMPARE <]
  ">=": [2, COMPARE >=]
  "<=": [2, COMPARE <=]
  "≥": [2, COMPARE >=]
  "≤": [2, COMPARE <=]
  "!=": [2, DIFFERENT]
  "≠": [2, DIFFERENT]
  "≈": [0.6, BE]
  "↑": [2, WAY up]
  "↓": [2, WAY down]
  "→": [0.3, THEN, BE]
  "->": [0.3, THEN, BE]
  "=>": [0.3, THEN]
  "|": [0.6, GIVEN]
  "%": [0.6, SHARE]
  "&": [0.3, AND]
  "√": [2, ROOT]
  "^": [2]
  ",": [0.15, COMMA]
  ";": [0.3, COMMA]
  ".": [0.3, COMMA]
  "?": [0.3, COMMA]

symbols:
  # What a case really is. GOOD and BAD are the story's classes, whichever is the positive one.
  GOOD: >-
    good, fine, ok, okay, healthy, normal, legit, legitimate, genuine, honest, innocent, clean, safe, sound,
    intact, harmless, benign, valid, authentic, ham, nice, decent, proper, fresh, functional,
    undamaged, unharmed, well, fit, edible, valuable, worthwhile, useful, usable, desirable, relevant,
    suitable, qualified, eligible, reliable, trustworthy, loyal, willing, viable, ripe, ready, acceptable, strong,
    talented, capable, competent, worthy, creditworthy, lawful, legal, compliant, authorised,
    ordinary, regular, routine, solid, flawless, pristine, pure, drinkable, potable, sober, punctual, on time,
    alive, living, friendly, polite, civil, quality, top notch, promising, productive, profitable, successful,
    native, deliberate, (ok|safe|fine|good|fit) to (eat|use|drink|go|sell|fly|drive), nothing wrong (with|), in good (shape|condition|health),
    law abiding, truthful, sincere, roadworthy, airworthy, serviceable, saleable, sellable, fertile, thriving, hireable, suited, skilled, gifted, on topic, pertinent, helpful, keeper, gem, loot, treasure, upright, blameless, uninfected, disease free, spotless, unblemished, wholesome, respectful, real deal, goodie, solvent, dependable, deserving
  BAD: >-
    bad, sick, ill, unwell, diseased, disease, infected, infection, illness, condition, cancer, tumour, malignant, unhealthy, afflicted,
    faulty, fault, defective, defect, broken, damaged, damage, flawed, flaw, cracked, rusty, rusted, corroded, worn, bent, dented, scratched,
    leaky, leaking, dud, dodgy, wonky, busted, knackered, rotten, rotting, mouldy, moldy, spoiled, spoilt, bruised, blighted, stale,
    dead, dying, junk, spam, spammy, scam, phishing, rubbish, garbage, trash, worthless, useless, barren, fake, phony, phoney, bogus, forged,
    forgery, counterfeit, fraud, fraudulent, fraudster, scammer, crook, crooked, criminal, guilty, culprit, offender, cheat, cheater, cheating, liar,
    dishonest, thief, stolen, smuggler, smuggled, contraband, illegal, illicit, unlawful, malicious, malware, attack, attacker, intruder, threat, hostile,
    dangerous, danger, unsafe, hazardous, harmful, toxic, poisonous, poison, deadly, contaminated, tainted, polluted, dirty, infested, pest, invasive,
    abusive, nasty, offensive, rude, lame, limping, limper, injured, injury, hurt, wounded, late, overdue, delayed, defaulter, deadbeat, dodger, evader,
    copied, plagiarised, pirated, doped, doper, drunk, weak, unfit, unqualified, unsuitable, irrelevant, unreliable, spurious, problem, problematic,
    troubled, abnormal, anomalous, anomaly, shady, sketchy, fishy, manky, duff, substandard, at risk, churner, leaver, quitter, dropout, gone (off|bad), risky, suspicious, shoddy, rogue, evil, villain, baddie, bad (guy|actor|apple), troll, abuse, hate, hateful, spammer, hacker, impostor, imposter, carrier, ailing, off colour, blank, empty, noise, unrelated, unwanted, ineligible, inferior, mediocre, defaulted, failure, sickness
  GOOD @0.4: perfect
  POLAR positive: positive, pos
  POLAR negative: negative, neg
  POLAR positive @0.2: p
  POLAR negative @0.2: n
  POLAR positive @0.1: (filled|black|solid|dark|shaded) (in|) (dot|circle|ones)
  POLAR negative @0.1: (hollow|white|unfilled) (dot|circle|ones)
  OUGHT yes: should have (been|), (ought|supposed|meant) to have (been|), deserve to be
  OUGHT no: should not have (been|)
  REALLY: really, actually, actual, truly, genuinely, in (fact|reality|truth), ground truth, turned out (to be|), indeed, known
  REAL: real, true
  SAID: >-
    screen, score as, read as, register as, result, say, said, predict, call, label, labelled, classify, class, mark, thought, think, judge, deem, test, identify, guess,
    rate, consider, declare, tag, diagnose, treat, claim, output, report, come back, decide, reckon, look, tell
  CALLS: test result, prediction, result, test, call, decision, label, verdict, output, guess, reading

  # What the model did. STOP and PASS are the story's decisions, whichever is the positive one.
  FLAG: >-
    test positive, flag, alarm, alert, warning, warn, select, pick, pick (out|up), single out, choose, retrieve, return, report, highlight, trigger,
    refer, referral, escalate, raise (a|an|the|) (alarm|alert|flag), (go|set) off, beep, ping, suspect, accuse, accusation, investigate,
    inspect, pull (aside|out|over), call (in|back|out), say yes (to|), fire, recommend, shortlist, send for, diagnose, point (out|at), opened up, search, frisk, (send|sent) (to|for) (a|the|) (doctor|specialist|review|biopsy|vet|lab|hospital|inspection|repair), (pull|take|set) (in|to one side), finger, red flag, sound (the|an) alarm, light up, target, contact, audit, challenge, (get|got|give) (a|an|the) (warning|ticket|alarm|alert|referral)
  FLAG @0.5: catch, detect, detection, spot, find, identify, nab, bust, pick up on, notice, discover
  CLEAR: test negative, ignore, (leave|left) (alone|be|in place), skip, say no (to|), pass over, stay (quiet|silent), dismiss, unflagged, untreated, unchecked, (no|without) (alarm|alert|flag|warning), (give|gave|given|got) the all clear, (let|left) (it|them|) be, shrug off, gloss over
  CLEAR @0.5: miss, overlook, left, leave
  STOP: >-
    shut, (put|go|send|move) (in|into|to) (the|) (spam|junk|bin|trash|quarantine) (folder|), block, stop, reject, rejection, refuse, refusal, deny, decline, ban, suspend, remove, removal, delete, deletion, take (down|out|off), takedown,
    (throw|toss|chuck|kick|weed|filter|screen) (out|away), throw, toss, chuck, bin, dump, discard, scrap, ditch, cull, quarantine, hold (back|up),
    turn (down|away), send (back|away), bounce, fail, condemn, seize, confiscate, detain, arrest, penalise, punish, freeze, disqualify,
    (spam|junk) folder, reject (bin|pile), filtered, withdraw, keep out, get rid of, drop, wipe, erase, purge, hide, censor, mute, silence, suppress, intercept, isolate, impound, shred, cancel, veto, evict, expel, exclude, omit, (set|put) aside, shelve, pass up, (knock|push) back, boot, zap, nuke, axe, (lock|shut) (out|up|down), write off, (pull|take) (off|from) the (line|shelf|shelves), (hold|keep) (in|behind), pen, isolation, (put|place) in (isolation|quarantine)
  STOP @0.3: (leave|left) out, junk, trash
  PASS: >-
    pass, accept, acceptance, approve, approval, allow, admit, clear, release, deliver, publish, keep, (let|wave|get|got|make it) (through|in|by|past|on), go (through|past), let out, come through,
    let (it|them|) (go|pass|off|through|in), (stay|leave|left|keep) up, inbox, ship, pack, sell, okayed, green light, hire, hang on to, retain, grant,
    reach (the|) (user|inbox|customer|shop|shelves), send home, discharge, all clear, sign off, walk free, save, through, (hold|hang|held) (on to|onto), (walk|sail|breeze|slide|waltz|stroll|pass) (straight|right|) (through|past|by), (send|sent) (back|) (out|on), (let|set|turn) (loose|free), spare, display, serve, surface, give back, bring (back|up), lend (to|), (give|get|got|offer|grant) (a|the|) (loan|job|offer|place|interview|credit), fund, board, (wave|let) on, (go|went) (live|ahead|home|free), (stay|remain) (visible|online), (land|end up|arrive) in (the|my|your|) inbox, whitelist, rubber stamp, take on, invite, (get|got) (a|the) (pass|green light|nod), (make|made) it (to|into) (the|) (inbox|shop|customer|user), reassure
  PASS @0.4: show, (show|turn|come) up, let, make the cut
  CELLS tp: >-
    t p, tp, tps, true positive, true pos, hit, catch, detect, detection, spot, find, nab, pick up on, capture, bust, notice, discover,
    correct (positive|detection), turn (something|anything) up
  CELLS tp @0.5: identify, pick up, recover
  CELLS fp: >-
    f p, overdiagnosis, over diagnosis, false (diagnosis|referral|warning), fp, fps, false positive, false pos, false (alarm|alert|flag|hit|accusation|detection|discovery), type (1|i|one) (error|mistake|), cry wolf, needless (alarm|alert|search|referral), wrongful (accusation|arrest|flag), over call, red herring
  CELLS fn: >-
    f n, (escape|evade|avoid) detection, missed (diagnosis|diagnoses|case), fn, fns, false negative, false neg, miss, overlook, type (2|ii|two) (error|mistake|), (slip|sneak) (through|past|by|in|), slip (through|) the net,
    (get|got) away (with it|), (get|got) off, escape, undetected, unnoticed, evade, fail to (catch|spot|detect|find|notice), fall through the cracks, (get|got|slip|sneak) (past|by) (it|the (model|filter|test|system|scanner)), (go|went) (unseen|unspotted), uncaught, (fly|flew) under the radar, false (clear|all clear|reassurance)
  CELLS tn: t n, tn, tns, true negative, true neg, correct (rejection|negative)
  CELLS tp+tn: >-
    (agree with|match) (the truth|reality), trace (of the matrix|), correct, correctly, right, rightly, (get|got|was|were|is|are) (it|them|) (right|correct), (main|leading|) diagonal, accurate, accurately, properly,
    successfully, success, deserved, justified, (good|right|correct) (call|decision|prediction|answer|guess|classification), nailed, spot on, agree
  CELLS tp+tn @0.4: "true"
  CELLS fp+fn: wasted, (make|commit|do) (an|a|) (error|mistake), wrong, wrongly, incorrect, incorrectly, mistake, mistaken, mistakenly, error, erroneously, false, falsely, misclassify, misclassification, mislabel, (mess|screw|slip|mix|muck|cock|foul) up, screwup, blunder, goof, (off|anti|other) diagonal, (by|in) (mistake|accident|error), accidentally, for (nothing|no reason), unnecessarily, needlessly, unfairly, (bad|wrong) (call|decision|prediction|answer|guess), misjudge
  ITEMS: >-
    herd, flock, fleet, crop, batch, stock, pool, cohort, pile, heap, group, size, case, item, sample, example, instance, observation, record, thing, people, person, patient, subject, trial, data point, stuff, those, entry,
    prediction, decision, call, test, guess, answer, folk, individual, unit, animal, bag, luggage, sheep, cow, cattle, bird, fish, plant, tree, car, vehicle, doc, document, page, picture, pic, image, shot, frame, msg, applicant, candidate, student, kid, child, passenger, traveller, client, member, guy, woman, object, parcel, package, collection, library, corpus, database, specimen, event, data, dataset, test set
  STORY_ITEMS: email, mail, text, message, post, review, payment, transaction, product, fruit, file, photo, user, customer
  ONES: (number of|) times (it|we|they|the model), one, ones, case, what (it|we|they|was|were|got|gets|the model), whatever (it|we|was)
  TOTAL: >-
    (the|) (4|four) (cell|box|count|square|quadrant), number checked, (how many|everything|all) it (looked at|saw|checked), (sum|total) of the (matrix|table), (number|everyone|everybody|all) (on the ward|in the (study|sample|cohort|trial|table)|tested|screened|examined|enrolled), grand total, sample size, population, (whole|entire|full) (lot|set|dataset|thing|table|matrix|sample|batch|group|bunch), the lot,
    all (4|four) (cell|box|number|count|square|outcome|value|quadrant|), all (the|) (cell|box|square|quadrant), every (cell|box), n
  ALL: all, every, each, total, whole, entire, everything, everyone, everybody, every single (one|), in (total|all), altogether, overall, all told, all of them, them all
  NONE: null, nil, no, none, nothing, nobody, no one, not (a single|one)
  ANY: any, anything, anyone, anybody, a single
  PLACE r0c0: (top|upper) left, first (cell|box|square), left top
  PLACE r0c1: (top|upper) right, right top
  PLACE r1c0: (bottom|lower) left, left bottom
  PLACE r1c1: (bottom|lower) right, last (cell|box|square), right bottom
  PLACE r0: (top|first|upper|1st) row
  PLACE r1: (bottom|second|lower|last|2nd) row
  PLACE c0: (left|first|1st|left hand) (column|col)
  PLACE c1: (right|second|last|2nd|right hand) (column|col)
  LINE row: row
  LINE column: column, col

  # Metrics, beside the names and aliases of the bank's skills.
  METRIC precision: p, prec, precise
  METRIC recall: statistical power, r, sens, detection rate, catch rate, probability of detection, rec, sensitive
  METRIC specificity: spec, specific
  METRIC accuracy: acc
  METRIC f1: dice (score|coefficient), f1 measure, f 1
  METRIC npv: neg pred value
  METRIC fpr: rate of false (positive|alarm), fallout, fp rate, type (1|i) error rate
  METRIC fnr: rate of (false negative|miss), type (2|ii) rate, fn rate, type (2|ii) error rate
  METRIC recall @0.1: tp rate
  METRIC specificity @0.1: tn rate
  PREVALENCE prevalence: pre test probability, pretest probability, prior probability, (whatever|which|regardless of) the population, prevalence, base rate, class (balance|imbalance|ratio|distribution|mix), imbalance, how (common|rare), rarity
  THRESHOLD threshold: (alarm|alert|decision|flagging|detection|referral|score|classification|probability|risk) (threshold|cutoff|cut off), threshold, thresh, cutoff, cut off, cut point, the bar, decision boundary
  PIECE: input, bit, term, half, part, piece, side
  THE_TWO: the (two|2), both (of them|), them, their, the other (two|2)
  IT: it, this (one|), that, the (metric|score|answer|result)

  # Arithmetic.
  OVER: >-
    on the totality of, normalise by, (with|) respect to, divided (for|to|in), fraction (by|over), over, all over, divide (it|that|this|them|everything|all that|the result|) (by|with|through|on|between|into|), div, as (a|the|) (share|fraction|proportion|percentage|percent|ratio) (out|) of,
    relative to, (compare|compared) (to|with), against, upon, divided up by, set against, as (a|) part of, normalised by, in proportion to
  OVER @0.6: on, by, to, between
  OVER @0.3: above, on top of, atop
  VERSUS: versus, vs
  OUT_OF: per, out of, among, amongst, within, outta, from all
  DIVIDE: divide, ratio (of|between|), division of, quotient of
  BY: by, with, to, through, over, between
  PLUS: plus, added (to|with), add (on|), together with, along with, as well as, combined with
  AND: and
  AND @0.1: n
  OR: or, nor
  MINUS: minus, less, take away, subtract, knock off, take off, except, without, remove, excluding, apart from, other than, but not, leaving out, not counting
  TAKE: take, subtract, deduct, remove, take away
  FROM: from, away from, off, out of
  TIMES: times, x, multiply (it|that|) (by|with)
  ADD: add (up|together|), sum (of|up|), total (of|up), combine, count, addition of
  ADDED: added (up|together|), together, combined, summed, sum
  TIMES @0.2: multiply
  MULTIPLY: multiply, product (of|)
  MULTIPLY @0.1: times
  SCALE 2: double, twice, two times
  SCALE 3: triple
  SCALE 1/2: half (of|), halve
  SCALE 10: tenfold
  ROOT: square root (of|), sqrt, root (of|)
  AVERAGE arithmetic: >-
    split the difference (between|), (arithmetic|simple) media, average, mean, avg, (arithmetic|simple|plain|normal|regular|ordinary|straight|usual) (mean|average), (midpoint|halfway|half way|midway|middle) (point|) (between|of|)
  AVERAGE harmonic: harmonic (mean|average|avg|)
  AVERAGE geometric: geometric (mean|average)
  EXTREME min: min, minimum, smaller, smallest, lower, lowest, lesser, worse, weaker
  EXTREME max: max, maximum, larger, largest, bigger, biggest, higher, highest, greater, better
  COMPLEMENT: contrary of, complement (of|), (opposite|flip side) of
  FROM_ONE: (subtract|take|deduct|remove) (it|that|this) (away|) (from|off) one, complement (it|that)
  RECIPROCAL: (reciprocal|inverse) (of|)
  SHARE: what (percent|percentage|fraction|share|proportion), share, fraction, proportion, percentage, percent, chance, probability, likelihood, odds, how often, how likely, portion, rate, what is the (chance|probability|likelihood), slice, chunk
  HOW_MANY: how (many|much)
  GIVEN: given (that|), conditional on, knowing
  OF: of, from, look (only|just|) at, start (with|from), take, for, on, (applied|computed|calculated|measured|done) (to|on|for), (from|for) the (point of view|perspective|side) of
  THAT: that, which, who, where, are, were, is, was, got, get
  SIDE top: >-
    (up|upper) part, numerator, top, on top, up top, upstairs, top (half|part|number|bit|line), above the (line|bar), (thing|number) being divided, dividend
  SIDE top @0.3: above
  SIDE bottom: >-
    under it, (what|number|thing|one) (i|we|you) (should be|must|) (divide|normalise) by, (down|lower) part, the base, denominator, bottom, downstairs, underneath, below, (under|below|beneath) the (line|bar), bottom (half|part|number|bit|line), divisor,
    (what|number|thing|one) (i|we|you|to) (am|should|need to|have to|) divide by
  AS: as, to be
  THE: the, those, these, that, this

  # Comparing.
  BE: >-
    evaluate to, and (i|we|) (get|obtain), (collapse|reduce|simplify) to, make together, together (make|give|are|make up), (appear|seem) to be, attain, is, are, was, were, be, become, come (out|) (to|at|as), work out (to|as|at), go to, (drop|fall|rise|jump|shoot) to,
    mean, contain, is what (we|you|they|i) (call|mean by), represent, stand for, count as, refer to, comprise, consist of, made up of, (add|sum) (up|) to, amount to, boil down to, (drop|fall|sink|go|come) down to, (go|rise|shoot|climb) up to, (tell|show) (you|us|me), answer, ask, (is|are) (defined|calculated|computed|given) (as|by)
  BE @0.1: hold, r, come out, measure, describe, tell, capture
  BE @0.2: give, make, get, hit, reach, total, number, end up (at|as), has, have, at, score, stay, remain, go, look
  SAME: >-
    come out (identical|the same|equal), (one and the same|one) thing, (the|an|) equivalent of, correspond (to|with), analogous to, same (that|than|with), equal (with|than), same (as|like|thing|thing as|number|value|), equal (to|), identical (to|), equivalent (to|), match, synonym (for|of|), synonymous (with|), interchangeable,
    (another|other|different|fancy|just another|second) (name|word|term|way of saying) (for|), also called, (also|) known as, aka, (two|2|different) (names|words|terms) for (one|1|the same) (thing|quantity|idea|metric|measure|number), coincide, no different (from|to|than)
  DIFFERENT: different (from|to|than|thing|metric|measure|), separate (thing|metric), differ (from|), distinct
  COMPARE >: outnumber, superior to, in excess of, exceed, above, beat, surpass, outperform, beyond
  COMPARE > @0.45: top, past
  COMPARE <: inferior to, short of, under, below, beneath
  COMPARE >=: at least (as (big|high|large|good) as|), no (less|lower|smaller|worse) than
  COMPARE <=: at most, no (more|higher|bigger|greater|larger|better) than, (cap|capped|max out|top out) at
  THAN: than, then
  BETWEEN: between, in between, bounded by, within
  RANGE: range (from|between|of|), (go|run|vary|scale) from, span
  BOUND <=: bounded (from|) above by, upper bounded by, (cap|capped|limited) by
  BOUND >=: bounded (from|) below by, lower bounded by
  A: a, an
  LIES_IN: (is|are|sit|lie|belong|go|fall) in
  COUNTS_AS: (count|counted|qualify) as
  TO: to, and
  AT_LEAST_ONE: at least (one|1|some), some, a few, something, someone, somebody, a couple of, (one|1) or more, non zero, nonzero, even (one|1|a single)
  NEARER: (closer|nearer|close|near) (to|), (lean|pull|drag|skew|tend|biased|gravitate) (down|up|) (toward|towards|to), dominated by, (follow|track)
  ADD_UP_TO: make together, together make, (add|sum) (up|) to, total
  BOTH: both, each, either, all
  LEVEL high: high, large, big, huge, sky high, massive
  LEVEL low: low, tiny, small, near (0|zero), (almost|nearly|close to) (0|zero|nothing)
  PERFECT_MODEL: (perfect|flawless|ideal) (model|classifier|test|detector|filter|system|prediction|one|machine|scanner|sensor|app|tool)
  LEVEL perfect: perfect, flawless, maxed (out|), full (marks|), maximal, ideal
  LEVEL perfect @0.1: perfectly, completely
  LEVEL undefined: undefined, not defined, nan, (divide|division) by (0|zero), meaningless, blow up
  LEVEL good: wonderful, beautiful, superb, respectable, great, good, excellent, amazing, decent, strong, impressive, (near|nearly|almost) perfect, brilliant, fantastic, good enough, acceptable, awesome, stellar
  LEVEL bad: bad, poor, awful, terrible, rubbish, horrible, weak, useless, lousy, trash, garbage, suck, dreadful, abysmal, dire, crap
  LEVEL high @0.1: highly, very, super
  MANY high: (nearly|almost) (all|every), many, lots (of|), a lot of, loads of, tons of, plenty of, heaps of
  MANY low: few, hardly any, barely any, almost no, not many, rarely
  MANY high @0.1: most (of|)

  # Changing.
  WAY up: >-
    (more|further) up, (become|get|) more (high|big|large), augment, ascend, elevate, mount, enlarge, (grow|become|get) (bigger|higher|larger|greater), multiply up, more, higher, bigger, larger, greater, increase, raise, rise, up, (go|shoot|jump|push|bump|turn|crank|move|bring|pull|drive) up, upping, climb, grow, boost, lift, inflate, jump,
    extra, additional, add, another, a (bunch|lot|few|load|ton) more, a load of, gain, upward, buff, pad, bump, pile (on|up), (more|lots|loads|tons) (and|of|) more, (go|get|head|creep|edge|tick) (up|higher), soar, skyrocket, maximise, heaps more, way more, at least as (many|much)
  WAY down: >-
    lose, loss (of|in), reduction (of|in), (more|further) down, (become|get|) more (low|small), descend, shrivel, (become|get) (smaller|lower), (hold|keep|weigh) down, fewer, less, lower, smaller, decrease, reduce, drop, fall, down, (go|come|drag|pull|bring|push|turn|move|drive) down, shrink, sink, dip, decline, cut, tank, plummet, remove, get rid of, downward, diminish, lessen, eliminate, (go|get|head|creep|edge|slide) (down|lower), (cut|bring) (down|back) (on|), take (away|out), minimise, crash, dilute, depress, plunge, slump, deflate, erode, eat into, slash, collapse, at most as (many|much)
  WAY better: more good, more better, ameliorate, get better, (become|get) more good, better, improve, help, benefit, reward, good for, enhance, strengthen, look better, flatter, good news for
  WAY worse: >-
    more worse, get worse, impair, undermine, worse, worsen, hurt, harm, suffer, damage, penalise, punish, count against, bad for, ruin, degrade, wreck, kill, cost, take a hit, hit, hold against, nerf, deteriorate, cripple, destroy, spoil, mess up, sabotage, work against, dent, weaken, pay for, bad news for, detrimental to, compromise, sacrifice, at the (cost|expense) of
  STEADY: >-
    rest the same, (stay|remain|keep) (exactly|) (the|) (same|put|level), (stay|remain|keep|be|is|are) (constant|fixed|unchanged|steady), unchanged, unaffected, hold (steady|), constant, fixed, (leave|left) (it|) alone, untouched, invariant, (leave|stay|keep) (it|) where it (is|was), where it (is|was), (come|comes) out (identical|the same), identical, (stay|remain) (as (it|they) (is|are|was|were)|still|flat), stand still, (no|without any) change (in|to|), (held|kept) (the same|constant|fixed|equal), unaltered, intact, left as (is|it is)
  STEADY @0.3: stay, remain
  STRICTNESS up: >-
    strict, stricter, tighten, tighter, picky, pickier, (more|) (cautious|conservative|selective|demanding|stringent), fussier, choosier, tougher, less (sensitive|lenient|aggressive|trigger happy)
  STRICTNESS down: >-
    (more|) paranoid, lenient, more (lenient|sensitive|liberal|aggressive|generous|relaxed|trigger happy|permissive), loosen, looser, relax, twitchier, jumpier, less (strict|picky|cautious|selective), trigger happy
  RARITY down: rarer, (more|very|really) rare, less (common|frequent|prevalent), scarcer, rare, (very|highly|heavily|) (imbalanced|unbalanced|skewed) (data|dataset|classes|), classes are (very|) (imbalanced|unbalanced)
  RARITY up: commoner, more (common|frequent|prevalent|widespread), less rare
  LINK: the one (i|we|you) (want|need|use), (come|go|enter) (into|in) (it|this), go anywhere, (give|get) (any|) credit for, (work|working) from, (apply|applies) to, (calculated|computed|worked out) (with|on|among), combine, into account, (necessary|essential|required|needed|important) (to (know|have|use|include|count)|for), intervene in, participate in, take part in, take in account, depend (of|from), influence (on|in), have (an|any|) influence (on|in|over), enter in, need to know, depend (on|upon|), rely (on|), use, need, involve, include, contain, care (about|), look at, consider, take into account, take account of, account for, count (toward|towards|in|for|), affect, effect (on|), influence, impact, change, alter, move, vary (with|), matter (to|for|in|), touch, bother (with|about|), (come|go|factor|feed|enter|figure) (into|in), appear (in|), show up (in|), feature (in|), part of, (to do|relevant) (with|to|for), relevant, require, base on, sensitive to, (play|have) (a|any|) (part|role) (in|), make (a|any|) difference (to|), make use of, see, notice, reflect, bearing on, budge, shift, worry about, tell (you|us|me|) (anything|) about, pay attention to, work with, focus on, incorporate, function of, belong in, (calculate|compute|work out|derive|made) from, built from, look at, be look at, know (about|of), care, pick up on, respond to, react to, (effect|impact|influence) (on|upon), do (anything|something) (to|for), made (up|) of, concerned (with|about), deal with, (have|has) (a|any) say in, contribute to, (is|are) (used|needed|included|counted|involved) (in|for|by), tied to, related to, connected to, linked to, driven by, determined by, mention, (draw|lean) on, hinge on, give a (damn|toss|monkeys) about, (take|taken) into consideration, register
  LINK @0.5: in, take, want, has
  ABOUT: about
  LINK @0.3: count, (is|are) (all|) about
  UNLINK: >-
    silent (on|about), (give|get) no credit for, (stay|remain|is) (the same|unchanged) however (many|few), stay out, immaterial (to|), invariant, agnostic, symmetric under, (unnecessary|useless) (for|to know), (is|are) a fixed property of the (test|model) (whatever|regardless of), (does|do) not matter (for|to), ignore, independent of, irrelevant (to|for|), (stay|remain|is) (the same|constant|unchanged|fixed) (whatever|regardless of|no matter), (leave|left) out (of|), exclude, blind to, disregard, (has|have) nothing to do with, nothing to do with, regardless of, unaffected by, skip, forget (about|), omit, immune to, insensitive to, (say|tell) (you|us|me|) nothing about, unrelated to, neglect, (do|does) nothing (to|for), (no|zero) (effect|impact|influence|bearing) (on|upon|), invariant (to|under|with), indifferent to, oblivious to, agnostic to, (play|have) no (part|role|say) (in|), make no difference (to|), (absent|missing) from, nowhere in, (could|can) not care less about, invisible to, leave out, do without, (stay|keep) out of, robust to, independent (from|)
  NEED: need, include
  ONLY: only, solely, alone, nothing but, purely, exclusively
  ONLY @0.2: just
  SWAP: swap, switch, flip, exchange, interchange, reverse, relabel, invert, trade places
  SYMMETRIC: symmetric, symmetrical, (treat|weigh|weight|count) (both|them|) (equally|the same), equal (weight|importance) (to|)
  INTO: into, become, to, turn into, move to, convert to
  WHICH_CLASS: (which|whichever) (class|one) (is|we call|you call|counts as) (the|) positive (one|class|)
  CLASSES: class, label, which (class|one) is (the|) positive (one|class|), (positive|positives) and (negative|negatives)
  ROLE: class, label, outcome
  BEST best: best, ideal
  BEST worst: worst
  WITHOUT: without, free (of|from), lacking, (do|does|did) not (have|carry|contain), (with|have|has|had) no
  FREE: free
  BOTH_KINDS: (both|two|2) (kinds|types|sorts) of, (either|any|each) (kind|type|sort) of
  OTHER_CLASS: (the|) (other|opposite) (class|label|side)
  AS_BIG: as (big|high|large|good) as
  AS_MANY: as (many|much|big|large)
  BALANCED: (the|) (two|both|) classes (have|are|were|are of) (the|) (equal|same) size, (classes|groups) (of|with|have|having) (the|) (equal|same) size, (same|equal) (number|amount|quantity) (of cases|) in (each|both) (class|group), (perfectly|evenly|) balanced (data|dataset|set|test set|classes|), even split, evenly split, (50|fifty) (50|fifty), half and half, classes (are|were) (equal|even|the same) (size|in size|), equal (sized|size|) classes, equal class sizes
  COIN: coin (flip|toss), a coin, (flip|toss) (a|) coin, random (guess|guesser|classifier|model), guess (at random|randomly)
  MEND: fix, mend, put right, rectify, repair, undo, resolve
  MEND @0.3: correct
  FORMERLY: used to (be|get|), previously, formerly, (would|had) (otherwise|) (have|) been, (was|were) (being|previously), currently
  LIKEWISE: so (is|does|will|would|must|do|has), too, as well, also, likewise, with it, does the same, follows (suit|)
  UNLESS: unless, except (when|if)
  EXACTLY_WHEN: if and only if, iff, (exactly|precisely) when, same (thing|) as saying
  CONVERSELY: vice versa, the other way (round|around), conversely
  EQUALLY: equally (costly|bad|important|serious), equally, evenly, alike, (by|to) the same (amount|degree|extent), (the|) same (way|weight), symmetrically, just as much, equal (weight|importance|footing) (to|)
  PENALISE: penalise, punish, hurt, harm, weigh, weight, favour, prioritise, emphasise, cost
  OPEN: (open|left|start) (bracket|paren|parenthesis)
  CLOSE: (close|right|end) (bracket|paren|parenthesis)
  MODEL: app, model, classifier, system, algorithm, machine, detector, scanner, sensor
  MOST most: a majority of, most (of|), the majority of, more than half (of|)
  EITHER: (either|one|either one|at least one) of (them|the two|those)
  WHICHEVER: whichever (one|), whatever one
  UNLIKE: unlike, as opposed to, in contrast (to|with)
  RULES_OUT: rule out, preclude
  OPINION: (the|a) (right|best|wrong|good|bad|better|fair) (thing|metric|measure|choice|number|one) to (report|use|quote|pick|choose), (the|a) (right|best|wrong|good|bad|better|fair) (metric|measure|choice), (a|) (good|bad) (thing|sign|news), (considered|count as) (good|decent|bad|ok|high|low), (more|less|most) (important|useful|serious|costly|informative|reliable), important, misleading, prefer, (matter|count) (the|) (most|least)

  # Joining and hedging. The last six count wherever they stand in the line.
  REGARDLESS: however (many|few|much), no matter how (many|few|much), regardless of how (many|much)
  LEAVE: leave
  OUT: out
  ALONE: alone, untouched, unchanged
  INSTEAD: instead of, rather than
  IF: if, when, whenever, once, as, assuming, suppose, supposing, provided, as long as, with, for, after, by, because, since, imagine, every time, each time, in case, where
  IF @0.1: on, in, at, under
  THEN: buy (us|you|me), yield, entail, translate (to|into), is what, then, mean, imply, so, lead to, result in, give, cause, make, is enough (to|for), tell (you|us|me), indicate, and, therefore, leave, keep
  ONLY_IF: only (if|when), require, need
  DESPITE: whereas, while, but, yet, even (if|when|with|though), despite, although, whilst, and (still|yet), at the same time as
  WHAT_IF: what (if|about if), what (would|will|) happen (to|), how (would|does|will|do), what (would|does|will) (that|it|) do to, suppose, imagine
  ASKING: (can|could|would|will) you (please|) (go over|go through|run through|recap|clarify|describe|remind), go over (the|it) again, why, how come, explain, how (do|does|did|can|could|is|are|would|should|to), tell me (about|why), difference between, define, (can|could|would) you (give|show|explain|tell|help|make)
  NOT: not, non, fail to, no longer, neither
  NEVER: never, can not never, impossible (for|to|), no way
  CAN: can, could, possible (for|to|that|), possibly, might, may, sometimes, ever, able to, allowed to, capable of, enough
  ALWAYS: always, necessarily, must, (has|have) to, guarantee, guaranteed, automatically, every time, no matter what, bound to, ensure, in every case, by definition, for sure, inevitably
  USUALLY: usually, generally, typically, tend to, normally, in general, mostly, in practice, most of the time, on average, as a rule, likely
  HERE: here, in this (case|example|table|question|one|matrix), for this (model|one), (with|on|for) these (numbers|counts), this time
  IDLE: side by side, bad enough, i (dimly|vaguely|distinctly|do not|can not|seem to|do|now|) recall, sound (the same|alike|like|similar|right|good|bad|fine|familiar), percentage wise, no exceptions, by the way, over time, just different (words|names), (big|little) number, manage to, double check, in the same time, in (medicine|epidemiology|statistics|the clinic|my (field|country|language)), (until|up to|so far to) (here|now) (it|) (is|) (good|ok|right|correct|fine|), of (whichever|whatever|either|any) (type|kind|sort), (as|in) (a|an|the|my) (first|intermediate|middle|next) (step|result), than (this|the current|our) (one|model|test|), (by|in) itself, what (it|this) is now, (provided|if|assuming|with|holding|keeping) (sens|sensitivity) and (spec|specificity) (are|stay|held|) (fixed|constant|the same), (all|everything) else (being|is|stays|held|) (equal|the same|fixed|constant|unchanged), (the|) (rest|others|other cells) (stay|stays|is|are|) (the same|unchanged|fixed|constant), nothing else (change|), at the same time, simultaneously, at once, at all, in the end, of course, (on|by) (its|their) own, than before, if i am not (wrong|mistaken|making mistake), after all, in the first place, at the end, for (this|the) (one|question|metric|step|part), (of|in) (the|) (fraction|formula|equation|calculation|ratio), no doubt, and so on, more or less, a (bit|little|lot), in (medical|plain|other) terms, to be (honest|clear|sure), (that|which|) (came|come) in, (that is|is that) how it works, (those|these|they) are the ones i need, (this|the) (2|two) (x|by) (2|two), to the (customer|user|public), muddled (them|it) up, mixed (them|it) up, right (now|away), under another name, (with|) (the|all|) (other|remaining) (cells|counts|numbers|three|things) (held|kept|staying|being|stay|are|) (fixed|constant|the same|equal|unchanged|untouched), (and|with) nothing else (changing|changes|changed|moves|moving), ceteris paribus, (all|other) things being equal, (just|) (with|under|by) a (different|fancy|fancier|new|posher) name, (with|keeping) the same (proportions|rates|mix), in (theory|principle|general terms), (as|in) (a|) (percentage|percent|decimal|fraction) (form|terms), to start with, for starters, at the end of the day, of any kind, whatsoever, (even|) (a|one) (tiny|little|) bit, in the slightest, in any way, out there, (that|which) (exist|there is|there are|there was|there were|we have|it saw|it was given|arrived|was sent|were sent), should do it, (and|) that is it, (same as|like|as) (at work|in class|before|last time|in the (lecture|lesson|notes|book|example)), (is|was) what i (remember|recall|learned|learnt|have|wrote|had|think|would do|did) (from class|), (i|we) (remember|learned|learnt)
