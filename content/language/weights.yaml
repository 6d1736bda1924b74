# Written by tools/fit_weights.py. Each sign adds its weight to the log odds.
is a statement:
  ( <metric>: -0.08
  ( <new few>: 0.06
  ( <shown few>: -0.05
  ( tn: 0.08
  ( tp: 0.15
  ) $: 0.1
  ) ,: -0.08
  ) /: -0.07
  +: -0.06
  + <metric>: -0.06
  + <shown whole>: 0.2
  + fp: -0.11
  ',': 0.84
  ', 1': -0.09
  ', <asked metric>': -0.57
  ', <metric>': -0.19
  ', <shown whole>': -0.23
  ', <truth>': 0.18
  ', all': 0.09
  ', and': 0.42
  ', are': 0.15
  ', as': -0.16
  ', but': 0.13
  ', correct': -0.19
  ', do': 0.16
  ', i': 0.23
  ', if': 0.11
  ', in': -0.08
  ', is': 0.06
  ', it': 0.13
  ', like': -0.06
  ', now': 0.14
  ', or': 0.15
  ', over': 0.09
  ', right': 0.4
  ', same': 0.27
  ', so': -0.1
  ', the': -0.29
  ', though': 0.15
  ', true': 0.06
  ', which': -0.05
  ', would': -0.14
  ', yes': 0.63
  '-': 0.22
  '- <metric>': 0.09
  .: 0.42
  . $: 0.48
  . the: 0.1
  / <new few>: -0.07
  / <shown whole>: 0.11
  '1': -0.08
  1 $: 0.19
  1 ,: -0.06
  1 .: -0.08
  1 ?: 0.14
  1 about: -0.08
  1 minus: -0.12
  1 with: 0.09
  ':': -0.09
  ': <shown whole>': 0.05
  <any line>: -0.51
  <asked metric>: 1.03
  <asked metric> $: 0.34
  <asked metric> <new few>: 0.07
  <asked metric> =: -0.21
  <asked metric> ?: -0.11
  <asked metric> be: 0.2
  <asked metric> better: 0.07
  <asked metric> can: -0.1
  <asked metric> denomin: 0.12
  <asked metric> divid: 0.06
  <asked metric> down: -0.06
  <asked metric> equal: -0.23
  <asked metric> fall: 0.07
  <asked metric> formula: 0.15
  <asked metric> go: 0.07
  <asked metric> has: 0.1
  <asked metric> in: -0.08
  <asked metric> just: 0.15
  <asked metric> mean: 0.11
  <asked metric> need: -0.18
  <asked metric> right: -0.08
  <asked metric> rise: 0.07
  <asked metric> the: 0.09
  <asked metric> to: 0.06
  <asked metric> use: -0.1
  <asked metric> would: -0.25
  <decision>: 0.11
  <decision> $: 0.05
  <decision> ,: 0.21
  <decision> .: -0.12
  <decision> <decision>: -0.35
  <decision> <truth>: -0.14
  <decision> ?: -0.16
  <decision> a: 0.1
  <decision> and: -0.11
  <decision> are: -0.11
  <decision> by: 0.19
  <decision> column: 0.13
  <decision> divid: 0.12
  <decision> everi: -0.16
  <decision> noth: -0.14
  <decision> one: -0.34
  <decision> over: 0.18
  <decision> row: -0.16
  <decision> the: 0.12
  <metric>: 0.46
  <metric> $: -0.16
  <metric> ,: -0.53
  <metric> .: -0.08
  <metric> a: -0.06
  <metric> and: 0.2
  <metric> are: 0.16
  <metric> at: 0.1
  <metric> be: -0.05
  <metric> but: -0.12
  <metric> by: 0.06
  <metric> come: -0.11
  <metric> count: 0.09
  <metric> divid: 0.11
  <metric> equal: -0.2
  <metric> for: 0.06
  <metric> formula: -0.08
  <metric> from: 0.2
  <metric> have: 0.08
  <metric> in: 0.16
  <metric> is: 0.07
  <metric> mean: -0.09
  <metric> over: -0.07
  <metric> plus: 0.15
  <metric> time: -0.12
  <metric> to: 0.23
  <metric> up: 0.06
  <model>: 0.47
  <model> <decision>: -0.15
  <model> has: 0.15
  <model> that: 0.23
  <new decimal> $: 0.12
  <new few> $: 0.29
  <new few> ,: -0.21
  <new few> ?: 0.17
  <new few> class: -0.16
  <new few> error: 0.13
  <new few> mean: 0.08
  <new few> the: 0.19
  <new few> time: 0.13
  <new few> when: -0.15
  <new long decimal>: 0.47
  <new long decimal> $: 0.11
  <new long decimal> ,: 0.13
  <new long decimal> ?: 0.07
  <new percentage>: 0.15
  <new percentage> $: 0.16
  <new percentage> .: 0.15
  <new percentage> <asked metric>: 0.16
  <new percentage> ?: -0.1
  <new percentage> of: 0.07
  <new whole> $: 0.09
  <new whole> ,: 0.23
  <new whole> <truth>: -0.12
  <new whole> ?: -0.1
  <new whole> cell: -0.05
  <new whole> for: -0.1
  <new whole> of: -0.08
  <new whole> time: -0.09
  <shown decimal>: -0.25
  <shown decimal> ,: -0.06
  <shown few>: -0.46
  <shown few> $: -0.06
  <shown few> ,: 0.29
  <shown few> <decision>: -0.18
  <shown few> <truth>: -0.11
  <shown few> fals: -0.2
  <shown few> miss: -0.06
  <shown whole>: 0.08
  <shown whole> $: 0.49
  <shown whole> +: 0.2
  <shown whole> ,: -0.24
  <shown whole> .: 0.2
  <shown whole> /: 0.11
  <shown whole> <decision>: -0.33
  <shown whole> <story_items>: -0.25
  <shown whole> <truth>: -0.33
  <shown whole> =: 0.06
  <shown whole> ?: 0.18
  <shown whole> and: 0.1
  <shown whole> as: 0.07
  <shown whole> case: 0.22
  <shown whole> error: 0.23
  <shown whole> for: -0.08
  <shown whole> get: -0.13
  <shown whole> give: 0.11
  <shown whole> go: 0.2
  <shown whole> here: 0.2
  <shown whole> is: 0.12
  <shown whole> make: 0.3
  <shown whole> miss: -0.62
  <shown whole> need: -0.12
  <shown whole> on: 0.26
  <shown whole> over: 0.06
  <shown whole> peopl: -0.09
  <shown whole> plus: 0.16
  <shown whole> to: -0.11
  <shown whole> true: -0.06
  <story_items> ,: -0.23
  <story_items> <decision>: 0.06
  <story_items> <shown whole>: -0.21
  <story_items> ?: 0.09
  <story_items> and: 0.11
  <story_items> are: -0.13
  <story_items> do: 0.07
  <story_items> get: -0.23
  <story_items> go: 0.26
  <story_items> in: 0.14
  <story_items> is: -0.09
  <story_items> it: -0.21
  <story_items> over: 0.14
  <story_items> that: 0.07
  <story_items> the: 0.18
  <story_items> were: 0.19
  <story_items> who: 0.07
  <story_items> with: -0.12
  <truth>: 0.17
  <truth> $: -0.13
  <truth> ,: -0.58
  <truth> .: 0.1
  <truth> 1: -0.06
  <truth> <decision>: 0.19
  <truth> <truth>: 0.42
  <truth> =: -0.09
  <truth> ?: 0.1
  <truth> count: 0.17
  <truth> in: -0.1
  <truth> is: -0.07
  <truth> one: 0.24
  <truth> or: 0.07
  <truth> row: 0.09
  <truth> than: 0.06
  <truth> that: -0.21
  <truth> the: 0.15
  = <truth>: 0.16
  = predict: -0.06
  '?': 0.19
  Claims claim denied: -0.07
  'Claims claim denied has counts: False': -0.1
  'Claims claim denied has counts: True': -0.24
  'Claims claim denied holds: False': -0.12
  'Claims claim denied holds: True': -0.21
  'Claims claim has counts: False': -0.43
  'Claims claim has counts: True': 0.43
  'Claims claim holds: False': 0.4
  'Claims claim holds: True': -0.4
  Claims part: 0.1
  'Claims part has counts: False': 0.07
  'Claims part has counts: True': 0.45
  'Claims part holds: False': 0.16
  'Claims part holds: True': 0.36
  'ClassRole part has counts: False': -0.61
  'ClassRole part has counts: True': 0.83
  'ClassRole part holds: False': 0.33
  'ClassRole part holds: True': -0.11
  Equation part: -0.29
  Equation part denied: -0.09
  'Equation part denied has counts: True': -0.41
  'Equation part denied holds: False': -0.11
  'Equation part denied holds: True': -0.3
  'Equation part has counts: False': -1.58
  'Equation part has counts: True': 0.13
  'Equation part holds: False': 0.13
  'Equation part holds: None': -2.29
  'Equation part holds: True': 0.72
  'Equations part has counts: False': -0.05
  'Equations part has counts: True': -0.09
  'Equations part holds: False': -0.62
  'Equations part holds: True': 0.75
  Membership part: 0.12
  'Membership part has counts: True': 0.71
  'Membership part holds: False': 0.27
  'Membership part holds: True': 0.32
  ProposedMethod method: 0.19
  'ProposedMethod method denied has counts: True': -0.06
  'ProposedMethod method denied holds: True': -0.08
  'ProposedMethod method has counts: False': 0.16
  'ProposedMethod method has counts: True': 0.79
  'ProposedMethod method holds: False': -0.15
  'ProposedMethod method holds: True': 1.1
  ^ 1: 0.13
  ^ <asked metric>: 0.18
  ^ <metric>: -0.27
  ^ <model>: 0.13
  ^ <new few>: 0.12
  ^ <shown few>: -0.12
  ^ <shown whole>: -0.24
  ^ <story_items>: -0.12
  ^ a: 0.48
  ^ add: 0.22
  ^ an: -0.16
  ^ ani: -0.05
  ^ are: 0.13
  ^ averag: -0.23
  ^ both: -0.06
  ^ can: -0.28
  ^ chanc: -0.08
  ^ correct: -0.06
  ^ denomin: -0.07
  ^ did: 0.15
  ^ do: -0.13
  ^ doe: 0.09
  ^ each: 0.06
  ^ everi: 0.19
  ^ fals: 0.15
  ^ for: 0.09
  ^ get: -0.12
  ^ got: 0.1
  ^ high: -0.08
  ^ i: 0.05
  ^ if: -0.12
  ^ in: -0.12
  ^ is: -0.15
  ^ it: 0.07
  ^ just: 0.1
  ^ log: 0.13
  ^ lower: -0.09
  ^ macro: 0.06
  ^ make: -0.14
  ^ micro: 0.21
  ^ miss: -0.07
  ^ more: -0.13
  ^ most: -0.09
  ^ my: -0.09
  ^ no: 0.09
  ^ onli: -0.14
  ^ p: 0.09
  ^ pair: 0.17
  ^ perfect: -0.15
  ^ pleas: -0.09
  ^ r: 0.06
  ^ so: 0.43
  ^ sum: -0.05
  ^ suppos: -0.14
  ^ swap: 0.09
  ^ take: 0.23
  ^ test: 0.11
  ^ the: 0.13
  ^ total: 0.09
  ^ tp: -0.18
  ^ we: -0.12
  ^ were: 0.19
  ^ what: -0.12
  ^ with: -0.26
  ^ work: -0.08
  ^ would: 0.1
  ^ you: 0.05
  a: -0.17
  a <asked metric>: -0.05
  a <decision>: -0.08
  a <model>: 0.11
  a <story_items>: 0.1
  a <truth>: 0.07
  a bigger: -0.07
  a cheat: -0.07
  a correct: 0.08
  'a count on show: False': -0.55
  'a count on show: True': 0.39
  a day: -0.07
  a fals: 0.2
  a higher: -0.07
  a lot: -0.23
  a lower: 0.15
  a miss: 0.29
  a name: -0.06
  a negat: -0.11
  a perfect: 0.19
  a posit: 0.13
  a real: -0.09
  a score: -0.06
  a singl: -0.08
  a test: 0.16
  a type: 0.11
  a weight: -0.08
  about: -0.14
  about <new whole>: -0.09
  about the: 0.07
  abov: -0.06
  abov <new decimal>: -0.11
  abov <shown few>: 0.15
  accur: 0.27
  accur $: -0.05
  accus: 0.06
  actually: 0.06
  add: 0.43
  add <metric>: 0.15
  add the: -0.14
  add them: 0.1
  affect <asked metric>: 0.11
  agre: 0.05
  alarm: -0.08
  alarm ,: 0.12
  alarm .: -0.11
  alarm and: -0.08
  alarm are: 0.09
  alert: 0.1
  all: 0.14
  all $: -0.08
  all ,: -0.13
  all <decision>: 0.1
  all <new whole>: 0.09
  all <shown whole>: -0.16
  all <story_items>: 0.3
  all negat: -0.24
  all the: 0.31
  allow: -0.09
  altogeth: 0.32
  altogeth ,: 0.05
  alway: 0.16
  alway about: -0.09
  alway equal: 0.07
  alway get: 0.09
  alway the: 0.33
  'always holds: False': 1.15
  'always holds: True': -0.69
  am: -0.12
  among: -0.3
  an: 0.07
  an <asked metric>: -0.05
  and: 0.09
  and 1: 0.06
  and <decision>: 0.05
  and <metric>: -0.11
  and <shown whole>: 0.07
  and divid: -0.27
  and fn: -0.2
  and fp: 0.18
  and get: 0.06
  and halv: 0.15
  and i: 0.06
  and macro: 0.08
  and r: 0.25
  and still: 0.1
  and the: -0.09
  and then: 0.05
  ani: -0.23
  anim: 0.17
  anim <story_items>: 0.41
  anoth name: -0.08
  anoth word: 0.1
  answer: -0.14
  answer $: -0.1
  anyth: -0.12
  anyth $: -0.06
  anywher: -0.18
  ap: 0.06
  appear: -0.07
  appear in: -0.07
  appli: 0.13
  are: 0.22
  are <shown whole>: 0.28
  are <truth>: 0.26
  are in: -0.21
  are no: -0.15
  are not: -0.08
  are there: 0.18
  are these: -0.11
  are they: -0.05
  are true: 0.1
  are under: -0.07
  as: -0.07
  as <decision>: -0.06
  as a: 0.23
  as correct: 0.08
  as flag: -0.05
  as it: -0.05
  as the: 0.21
  ask: 0.06
  at: 0.38
  at <new decimal>: 0.11
  at <new few>: 0.13
  at all: -0.08
  at least: 0.07
  at the: 0.19
  auc: -0.06
  averag: -0.16
  averag $: -0.16
  averag <metric>: -0.22
  averag of: 0.06
  away: 0.12
  backward: -0.06
  bad $: -0.16
  bay: -0.35
  be: 0.06
  be <new few>: 0.14
  be <truth>: 0.14
  be in: 0.19
  be perfect: -0.08
  be posit: -0.05
  be right: -0.11
  be wrong: -0.18
  beat: 0.07
  been: -0.1
  befor: -0.13
  behav: 0.05
  beta: 0.17
  better ,: 0.08
  better <metric>: -0.07
  between: 0.05
  between <metric>: 0.12
  big: 0.12
  bigger than: -0.2
  bin: 0.22
  black: -0.08
  black dot: -0.08
  block: -0.07
  both <metric>: 0.09
  both kind: 0.13
  both test: 0.15
  bottom $: 0.06
  bottom of: -0.1
  bottom row: -0.08
  bound: 0.21
  box: 0.06
  brier: 0.16
  brier score: 0.17
  bring: 0.21
  but: -0.19
  but <metric>: -0.05
  but the: -0.11
  by: 0.11
  by <metric>: -0.4
  by <new few>: -0.07
  by <shown whole>: 0.14
  by all: 0.17
  by the: -0.16
  calcul: 0.07
  calibr: 0.18
  call: 0.16
  call <metric>: 0.06
  can: 0.13
  can <asked metric>: 0.35
  can <metric>: -0.07
  can i: -0.19
  can never: 0.2
  can not: -0.19
  can the: -0.07
  can we: -0.08
  can you: -0.23
  cancer: -0.08
  case: 0.24
  case .: 0.07
  case of: 0.11
  catch $: -0.05
  cell: 0.06
  cell $: 0.07
  chang: 0.19
  chang if: 0.05
  cheapest: 0.1
  cheater: 0.17
  check: 0.12
  class: -0.38
  class ,: -0.25
  class .: -0.09
  class <new few>: -0.1
  class here: 0.07
  class imbal: -0.09
  clinic: -0.14
  close: -0.15
  closes ): 0.1
  closes 1: 0.35
  closes <asked metric>: 0.13
  closes <decision>: -0.15
  closes <metric>: -0.15
  closes <model>: -0.27
  closes <new few>: 0.27
  closes <new long decimal>: 0.21
  closes <new percentage>: 0.21
  closes <new whole>: 0.33
  closes <shown decimal>: -0.12
  closes <shown few>: 0.26
  closes <shown whole>: 0.73
  closes <story_items>: 0.26
  closes accur: 0.21
  closes again: -0.06
  closes alarm: 0.07
  closes all: -0.17
  closes altogeth: 0.34
  closes answer: -0.1
  closes anyth: -0.08
  closes anywher: -0.15
  closes averag: -0.19
  closes bad: -0.16
  closes befor: -0.07
  closes better: 0.06
  closes bottom: 0.12
  closes calcul: -0.06
  closes cancer: -0.07
  closes catch: -0.09
  closes cell: 0.05
  closes chang: 0.1
  closes cheat: -0.07
  closes class: -0.15
  closes cohort: 0.08
  closes column: 0.3
  closes correct: 0.17
  closes data: 0.2
  closes dataset: -0.12
  closes denomin: 0.21
  closes detect: 0.05
  closes diseas: -0.06
  closes down: -0.16
  closes equal: 0.06
  closes everyth: -0.17
  closes find: -0.15
  closes flag: 0.13
  closes fp: -0.06
  closes fraud: 0.1
  closes good: 0.17
  closes here: -0.2
  closes ident: -0.12
  closes imbal: -0.08
  closes in: 0.21
  closes it: 0.06
  closes kind: 0.11
  closes line: 0.05
  closes lot: -0.15
  closes match: -0.09
  closes me: -0.16
  closes mean: -0.06
  closes metric: -0.06
  closes miss: 0.16
  closes model: -0.25
  closes name: 0.11
  closes need: 0.09
  closes not: 0.09
  closes noth: -0.21
  closes now: -0.17
  closes number: -0.07
  closes numer: -0.14
  closes ok: 0.1
  closes one: 0.15
  closes onli: 0.12
  closes out: -0.1
  closes overal: 0.09
  closes page: 0.19
  closes peopl: -0.05
  closes perfect: -0.1
  closes pictur: 0.07
  closes pixel: -0.08
  closes posit: 0.1
  closes predict: 0.14
  closes product: 0.05
  closes r: 0.06
  closes rate: -0.14
  closes region: 0.13
  closes result: -0.13
  closes right: 0.37
  closes same: -0.09
  closes say: 0.23
  closes score: -0.05
  closes side: 0.06
  closes size: -0.14
  closes sum: 0.06
  closes test: -0.08
  closes thing: 0.11
  closes this: -0.21
  closes togeth: 0.18
  closes total: -0.09
  closes up: 0.09
  closes use: -0.14
  closes wrong: -0.18
  cohort: 0.27
  coincid: -0.09
  column: 0.14
  column $: 0.21
  combin: 0.08
  come: -0.39
  come into: -0.15
  come out: -0.07
  come to: -0.06
  common: 0.08
  complement: 0.2
  completely: -0.06
  comput: -0.06
  condit: 0.22
  correct: 0.12
  correct $: 0.05
  correct ?: -0.06
  correct one: -0.12
  cost: -0.15
  could: -0.13
  could you: -0.05
  count: -0.18
  count $: -0.11
  count ?: -0.11
  count the: -0.06
  cross: 0.13
  cue above_or_below: 0.2
  cue asking_again: 0.1
  cue asking_for_a_value: -0.22
  cue asking_within: -0.25
  cue code: -0.34
  cue comparing: 0.06
  cue concluding: 0.41
  cue condition: 0.4
  cue defining: -0.73
  cue elsewhere: -0.57
  cue form_of_answer: 0.73
  cue generalising: 0.16
  cue giving_a_reason: 0.08
  cue giving_a_result: 0.25
  cue in_general: -0.44
  cue in_trouble: -0.17
  cue left_open: -0.16
  cue moving_a_dial: -0.27
  cue naming_the_answer: 0.38
  cue not_asserting: -0.46
  cue nudging_down: 0.15
  cue offering: -0.42
  cue on_the_way: 0.2
  cue oneself: 0.1
  cue open_question: 0.12
  cue other_tools: 0.58
  cue place: 0.25
  cue pointing: 0.11
  cue proposing: -0.06
  cue question_word: -0.45
  cue reason: -0.41
  cue referring_back: -0.24
  cue turning: -0.29
  cue wanting_a_topic: -0.24
  cue wondering: 0.1
  cue yes_no_question: 0.25
  curv: -0.1
  curv is: -0.22
  cutoff: -0.12
  data: 0.15
  data ?: 0.25
  dataset: -0.14
  day: -0.08
  decis: 0.1
  defect: -0.07
  denomin: 0.33
  denomin $: 0.21
  depend: -0.4
  depend on: -0.08
  dice: -0.06
  did: 0.25
  did it: 0.08
  differ: 0.06
  directly: -0.1
  diseas: 0.13
  divid: 0.43
  divid by: 0.27
  divid the: 0.09
  do: -0.18
  do <asked metric>: -0.08
  do <decision>: -0.12
  do <metric>: 0.05
  do fals: 0.08
  do i: 0.31
  do not: 0.34
  do the: -0.46
  doe <asked metric>: 0.29
  doe <decision>: 0.12
  doe <metric>: 0.11
  doe <shown whole>: 0.15
  doe it: -0.17
  doe not: 0.06
  doe that: -0.07
  doe the: -0.42
  dot: -0.15
  dot in: -0.11
  doubl: 0.08
  doubl $: -0.06
  doubt over 0.1: -0.35
  doubt over 0.25: -0.26
  doubt over 0.45: -0.29
  doubt over 0.7: -0.39
  doubt over 1: 1.24
  doubt over 1.4: -0.36
  doubt over 1.9: 0.88
  doubt over 2.5: 0.13
  down: -0.07
  down ,: -0.24
  drag: -0.16
  drag <asked metric>: -0.17
  each: 0.37
  each class: 0.25
  easi: -0.06
  enough: 0.09
  equal: -0.16
  equal to: -0.13
  equally: 0.18
  equival: -0.06
  error ,: 0.12
  error ?: -0.08
  error and: 0.1
  escap: 0.1
  evalu: -0.06
  even: -0.3
  ever: 0.07
  everi: 0.29
  everi time: -0.09
  everyon: -0.07
  everyth: 0.16
  everyth $: -0.05
  everyth <decision>: 0.08
  everyth would: 0.11
  evidence over 1: 0.15
  evidence over 11: 0.18
  evidence over 2: 0.99
  evidence over 3: 0.42
  evidence over 6: 0.35
  evidence over 8: 0.47
  exactly: -0.23
  exactly <new few>: 0.06
  exactly <shown decimal>: -0.06
  exist: 0.1
  expect: -0.17
  extra: 0.06
  f: -0.05
  fall: 0.11
  fals: 0.25
  fals negat: 0.17
  far: -0.05
  fewer: -0.2
  fewer posit: -0.06
  find: -0.33
  find <new whole>: 0.06
  find it: -0.06
  flag: 0.11
  flag $: -0.05
  flag ,: 0.21
  floor: 0.1
  fn: -0.13
  fn ): 0.17
  fn are: 0.06
  fn both: -0.16
  fn togeth: -0.09
  for: -0.19
  for 1: 0.06
  for <new whole>: -0.08
  for a: 0.12
  for everi: -0.13
  for it: 0.05
  for the: 0.25
  for this: 0.13
  formula: 0.05
  formula is: 0.09
  fp: -0.21
  fp $: 0.14
  fp +: -0.11
  fp ,: -0.18
  fp and: -0.2
  fp plus: 0.07
  fraction: 0.2
  fraud: 0.16
  from 1: -0.08
  from <metric>: 0.05
  from <new few>: 0.16
  from a: -0.08
  from the: -0.26
  full: 0.11
  full mark: 0.07
  further: -0.14
  genuin: 0.06
  geometr: 0.21
  geometr mean: 0.21
  get: -0.22
  get <asked metric>: 0.14
  get <decision>: -0.12
  get <metric>: -0.06
  get <new whole>: -0.05
  get <shown whole>: -0.15
  get flag: 0.07
  get the: 0.15
  give: 0.15
  give the: 0.13
  go: 0.18
  go down: -0.11
  go in: 0.24
  go negat: 0.11
  go underneath: 0.05
  go up: -0.09
  good: 0.21
  good ,: 0.18
  got: 0.36
  got a: -0.08
  got it: 0.06
  got right: 0.06
  got through: -0.1
  group: 0.05
  guess: 0.07
  had: -0.1
  halv: 0.14
  happen: -0.06
  happen to: -0.05
  harmon: 0.1
  has: 0.45
  has <metric>: 0.79
  has <new whole>: -0.07
  has ASKING: -0.56
  has CELLS: 0.58
  has LEVEL: -0.43
  has LINK: -0.46
  has PLACE: -0.93
  has SIDE: 1.17
  has THRESHOLD: -0.22
  has WAY: 0.41
  has a: -0.05
  has no: 0.2
  has to: 0.4
  have: -0.13
  have a: 0.06
  have an: -0.18
  have i: 0.08
  have seen: -0.08
  have the: -0.1
  have to: -0.07
  he: 0.09
  here: 0.18
  here $: 0.36
  here ?: -0.1
  'here holds: False': -0.67
  'here holds: True': -0.52
  high <asked metric>: 0.09
  higher: -0.09
  hit: -0.1
  hold: -0.09
  honest: 0.07
  hope: 0.14
  how: -0.13
  howev: -0.19
  howev mani: -0.15
  hurt <asked metric>: 0.1
  i: 0.34
  i alway: -0.06
  i am: -0.09
  i can: -0.11
  i could: 0.08
  i count: -0.13
  i divid: 0.07
  i do: 0.13
  i get: -0.29
  i hope: 0.11
  i keep: 0.08
  i leav: 0.11
  i make: 0.09
  i move: -0.07
  i need: 0.09
  i put: 0.08
  i should: 0.25
  i think: 0.17
  i thought: -0.1
  i want: 0.31
  i would: -0.21
  idea: -0.06
  ident: -0.16
  ident $: -0.14
  if: 0.22
  if <metric>: -0.13
  if i: 0.08
  if it: -0.05
  if the: 0.05
  if there: 0.07
  if we: -0.12
  if you: 0.2
  ignor: -0.09
  imbal: -0.09
  impli: 0.08
  import: -0.08
  improv: 0.15
  in: 0.1
  in $: 0.1
  in 1: -0.08
  in <asked metric>: -0.28
  in <metric>: 0.1
  in a: 0.07
  in all: 0.09
  in both: 0.14
  in medicin: 0.07
  in my: -0.1
  in the: -0.08
  in total: 0.11
  includ: 0.06
  includ the: -0.08
  inform: -0.1
  instead: -0.06
  intermedi: 0.18
  into: -0.08
  into the: -0.06
  is: -0.18
  is (: -0.06
  is <asked metric>: 0.39
  is <metric>: -0.07
  is <new few>: -0.08
  is <new long decimal>: 0.11
  is <new percentage>: -0.14
  is <new whole>: 0.11
  is <shown few>: -0.06
  is <shown whole>: 0.35
  is <story_items>: -0.07
  is <truth>: -0.05
  is a: -0.15
  is alway: 0.11
  is an: 0.16
  is bad: 0.09
  is better: 0.09
  is fn: 0.18
  is higher: -0.08
  is how: -0.06
  is in: 0.14
  is it: 0.09
  is just: -0.16
  is lower: 0.15
  is miss: 0.14
  is more: 0.12
  is negat: -0.06
  is never: 0.07
  is no: -0.05
  is posit: -0.1
  is right: -0.05
  is that: -0.19
  is the: 0.33
  is there: -0.11
  is this: -0.11
  is tn: -0.14
  is tp: -0.06
  is what: 0.13
  it $: -0.21
  it ,: 0.13
  it <new few>: -0.11
  it <new whole>: -0.11
  it <truth>: 0.05
  it ?: 0.58
  it all: -0.06
  it catch: -0.07
  it find: -0.07
  it got: 0.14
  it in: 0.05
  it miss: 0.17
  it not: -0.11
  it say: -0.19
  it the: 0.06
  it to: -0.08
  it tp: 0.06
  item: -0.15
  just: -0.14
  just 1: -0.32
  just <metric>: 0.08
  just anoth: 0.05
  just the: -0.13
  k: -0.06
  keep: 0.11
  kind: -0.16
  kind of: -0.27
  know: 0.17
  label: -0.12
  larger: -0.27
  larger class: -0.23
  last: -0.05
  lead: -0.16
  least: 0.07
  leav: 0.38
  leav out: 0.19
  leav the: 0.09
  leaver: -0.12
  leaves (: -0.06
  leaves ): -0.06
  leaves +: -0.08
  leaves ,: -0.69
  leaves -: 0.12
  leaves 1: -0.1
  leaves <asked metric>: 0.26
  leaves <metric>: 0.11
  leaves <new decimal>: 0.15
  leaves <new few>: -0.2
  leaves <new whole>: -0.08
  leaves <shown decimal>: -0.07
  leaves <shown whole>: -0.09
  leaves <story_items>: -0.26
  leaves ?: 0.16
  leaves a ADD: 0.47
  leaves a ADDED: 0.48
  leaves a ALL: -0.27
  leaves a ALWAYS: 0.09
  leaves a AND: -0.46
  leaves a ANY: -0.63
  leaves a AS: -0.18
  leaves a ASKING: -0.54
  leaves a AVERAGE: 0.13
  leaves a BALANCED: -0.54
  leaves a BE: 0.69
  leaves a BEST: -0.33
  leaves a BETWEEN: -0.39
  leaves a BOTH: 0.65
  leaves a CALLS: -0.29
  leaves a CAN: 0.64
  leaves a CELLS: 0.23
  leaves a CLASSES: -0.16
  leaves a CLOSE: -0.37
  leaves a COIN: -0.08
  leaves a COMMA: 0.66
  leaves a COMPARE: 0.23
  leaves a DECISION: -0.13
  leaves a DESPITE: 0.46
  leaves a DIVIDE: -0.14
  leaves a EXTREME: -0.05
  leaves a FROM: -0.26
  leaves a GIVEN: 0.08
  leaves a HERE: 1.08
  leaves a HOW_MANY: -0.11
  leaves a IDLE: 0.23
  leaves a IF: -0.14
  leaves a INSTEAD: -0.08
  leaves a ITEMS: -0.21
  leaves a LEVEL: 1.35
  leaves a LINE: -0.78
  leaves a LINK: 0.53
  leaves a MANY: -0.43
  leaves a MEND: 0.11
  leaves a METRIC: 0.32
  leaves a MOST: -0.18
  leaves a NEARER: -0.68
  leaves a NEED: -0.55
  leaves a NEVER: -0.82
  leaves a NONE: -0.12
  leaves a NOT: -0.46
  leaves a NUMBER: -0.79
  leaves a OF: 0.16
  leaves a ONLY: -0.9
  leaves a ONLY_IF: 0.57
  leaves a OPEN: -0.37
  leaves a OPINION: -0.43
  leaves a OR: -0.31
  leaves a OUT_OF: 0.32
  leaves a OVER: 0.39
  leaves a PENALISE: -0.4
  leaves a PLACE: -0.47
  leaves a PLUS: -0.18
  leaves a POLAR: 0.4
  leaves a REAL: -0.54
  leaves a ROLE: -0.15
  leaves a SAID: 0.39
  leaves a SAME: -0.1
  leaves a SHARE: -0.48
  leaves a SIDE: -0.86
  leaves a STEADY: 0.68
  leaves a SWAP: 0.55
  leaves a THAN: 0.77
  leaves a THAT: 0.31
  leaves a THEN: 0.47
  leaves a THE_TWO: -0.14
  leaves a THRESHOLD: 0.88
  leaves a TIMES: 0.43
  leaves a TO: -0.46
  leaves a TRUTH: 0.46
  leaves a UNLINK: -0.56
  leaves a USUALLY: 0.73
  leaves a VERSUS: -0.19
  leaves a WAY: -0.49
  leaves a WITHOUT: 0.18
  leaves add: 0.09
  leaves alway: 0.14
  leaves ani: -0.12
  leaves ap: 0.06
  leaves auc: -0.05
  leaves best: -0.07
  leaves between: -0.06
  leaves big: 0.12
  leaves both: 0.1
  leaves calibr: 0.06
  leaves can: 0.21
  leaves chanc: 0.05
  leaves cheapest: 0.1
  leaves close: -0.15
  leaves column: -0.11
  leaves come: -0.22
  leaves could: -0.13
  leaves count: 0.07
  leaves curv: -0.09
  leaves dataset: -0.14
  leaves denomin: 0.11
  leaves dice: -0.06
  leaves down: -0.1
  leaves enough: 0.09
  leaves equal: -0.11
  leaves error: 0.06
  leaves ever: 0.07
  leaves everi: -0.11
  leaves f: -0.06
  leaves fals: -0.09
  leaves floor: 0.1
  leaves give: -0.07
  leaves good: 0.22
  leaves has: 0.08
  leaves have: -0.05
  leaves here: 0.1
  leaves import: -0.08
  leaves includ: -0.06
  leaves label: -0.06
  leaves likely: 0.1
  leaves log: 0.06
  leaves loss: -0.06
  leaves lot: -0.06
  leaves low: -0.09
  leaves lr: -0.11
  leaves macro: 0.05
  leaves mark: -0.1
  leaves match: -0.09
  leaves matter: 0.05
  leaves may: -0.07
  leaves micro: 0.15
  leaves more: 0.07
  leaves must: -0.12
  leaves never: -0.16
  leaves no: -0.08
  leaves not: -0.2
  leaves off: -0.07
  leaves or: -0.06
  leaves p: -0.32
  leaves pass: -0.05
  leaves per: 0.07
  leaves perfectly: 0.12
  leaves pixel: -0.15
  leaves plain: 0.11
  leaves plot: -0.08
  leaves posit: 0.1
  leaves possibl: 0.06
  leaves predict: -0.14
  leaves probabl: 0.07
  leaves proport: -0.07
  leaves r: 0.06
  leaves random: -0.2
  leaves read: -0.07
  leaves result: -0.08
  leaves roc: 0.1
  leaves round: -0.09
  leaves row: -0.15
  leaves rule: -0.11
  leaves say: 0.29
  leaves screen: 0.15
  leaves show: -0.08
  leaves size: -0.23
  leaves stick: 0.12
  leaves student: -0.06
  leaves such: -0.09
  leaves tell: 0.06
  leaves test: 0.12
  leaves than: 0.14
  leaves think: 0.09
  leaves thought: 0.12
  leaves threshold: 0.2
  leaves time: 0.15
  leaves top: 0.05
  leaves train: -0.06
  leaves treat: 0.06
  leaves true: -0.06
  leaves use: 0.1
  leaves usual: -0.05
  leaves usually: 0.06
  leaves verdict: 0.12
  leaves weight: -0.07
  leaves what: 0.13
  leaves when: -0.07
  leaves where: 0.06
  leaves wrong: -0.11
  leaves x: -0.06
  left: -0.39
  less: -0.05
  less than: 0.08
  lesson: -0.25
  lesson <new whole>: -0.11
  like: -0.34
  like a: 0.13
  like the: -0.2
  likely: 0.06
  line: -0.11
  littl: 0.08
  live: -0.08
  log loss: 0.06
  lol: 0.13
  look: 0.45
  look at: 0.09
  loss: 0.05
  loss over 0.1: -0.55
  loss over 0.25: -0.8
  loss over 0.45: -0.32
  loss over 0.7: -0.35
  loss over 1.4: -0.49
  loss over 1.9: -0.46
  loss over 2.5: -0.06
  lot: -0.2
  lower: 0.05
  lower <asked metric>: 0.21
  lower the: 0.06
  lr: -0.11
  luck: -0.15
  macro: 0.05
  macro <metric>: 0.06
  make: 0.06
  make <new whole>: 0.29
  make it: -0.08
  mani: -0.28
  mani of: -0.06
  match: -0.22
  matter $: -0.13
  may: -0.07
  me: 0.12
  me ,: 0.12
  me .: -0.15
  mean: 0.09
  mean $: -0.05
  mean <asked metric>: 0.05
  mean ?: -0.1
  mean better: -0.1
  mean it: 0.09
  mean no: 0.15
  mean of: 0.15
  mean that: 0.07
  mean the: -0.32
  mean there: 0.09
  medicin: 0.07
  method correct: 1.09
  method diagnosed: 0.84
  method unexplained: -1.07
  metric: -0.08
  metric $: -0.06
  micro: 0.15
  mind: 0.07
  minut: 0.16
  misclassifi: 0.06
  miss: -0.31
  miss $: 0.1
  miss 1: 0.12
  miss ?: -0.11
  miss count: 0.06
  miss the: 0.06
  mistak: 0.07
  mix: -0.1
  mix up: -0.05
  model: 0.3
  model a: 0.11
  model get: 0.09
  model is: 0.13
  more: -0.09
  more $: -0.09
  more <truth>: 0.12
  more often: 0.07
  more than: -0.16
  most of: 0.08
  most peopl: -0.06
  move: -0.08
  multipli: 0.14
  multipli the: 0.1
  must: -0.12
  my: -0.18
  my <metric>: 0.07
  my calcul: -0.07
  my note: 0.1
  my student: -0.06
  n: -0.1
  name: -0.06
  name $: 0.2
  name ?: -0.09
  name for: -0.2
  'names the subject: False': -0.52
  'names the subject: True': 0.36
  need: 0.13
  need all: -0.06
  need the: 0.06
  need to: 0.09
  negat $: 0.06
  negat ,: -0.23
  negat .: 0.2
  negat ?: -0.26
  negat a: 0.12
  negat class: 0.07
  negat in: -0.16
  negat over: -0.22
  negat result: -0.26
  never: -0.08
  never go: -0.12
  'never holds: False': -0.06
  'never holds: True': 1.4
  next: -0.05
  'no': -0.07
  no <truth>: 0.11
  no ?: 0.21
  no error: -0.17
  no fals: -0.09
  nobodi: 0.07
  not: 0.06
  not <decision>: -0.08
  not <truth>: -0.09
  not ?: -0.18
  not a: 0.05
  not be: -0.18
  not it: 0.27
  not match: -0.09
  not they: 0.23
  not you: 0.08
  note: 0.15
  noth: -0.09
  noth ,: -0.23
  now: -0.05
  now $: -0.18
  number $: -0.09
  number do: -0.09
  number of: 0.18
  numer: -0.1
  numer $: 0.1
  numer is: -0.06
  odd: -0.09
  of: 0.07
  of 1: -0.08
  of <asked metric>: -0.14
  of <metric>: 0.07
  of <shown few>: 0.16
  of <story_items>: -0.19
  of <truth>: 0.24
  of a: -0.07
  of all: 0.17
  of class: -0.16
  of each: -0.05
  of fals: -0.09
  of it: 0.06
  of p: 0.22
  of the: 0.05
  of them: -0.18
  of this: -0.11
  of those: 0.06
  'off': 0.16
  off diagon: 0.11
  ok ?: 0.1
  'on': -0.46
  on <asked metric>: -0.1
  on <metric>: -0.06
  on a: -0.12
  on my: -0.08
  on top: 0.25
  onc: 0.08
  one: -0.25
  one $: 0.16
  one ,: -0.21
  one ?: 0.09
  one that: 0.11
  onli: -0.07
  onli $: 0.14
  onli <shown whole>: 0.33
  onli need: 0.08
  onli the: 0.06
  'only another metric: True': -0.13
  opens <asked metric> can: -0.1
  opens <asked metric> has: 0.06
  opens <asked metric> is: 0.15
  opens <asked metric> of: 0.12
  opens <asked metric> onli: -0.12
  opens <asked metric> use: -0.17
  opens <decision> <truth>: -0.16
  opens <metric>: -0.26
  opens <metric> <metric>: 0.06
  opens <metric> <new decimal>: -0.05
  opens <metric> for: 0.1
  opens <metric> of: -0.06
  opens <model>: 0.21
  opens <new few>: 0.2
  opens <shown few>: -0.12
  opens <shown whole> +: 0.13
  opens <shown whole> <truth>: -0.31
  opens <shown whole> miss: -0.31
  opens <shown whole> plus: 0.12
  opens <story_items>: -0.12
  opens <story_items> <shown whole>: -0.12
  opens <truth>: 0.09
  opens <truth> <decision>: 0.06
  opens <truth> <story_items>: 0.05
  opens <truth> =: -0.11
  opens a: 0.64
  opens a <model>: -0.09
  opens a miss: 0.06
  opens add: 0.19
  opens am: 0.12
  opens am i: 0.12
  opens an: -0.16
  opens ani: -0.05
  opens are: 0.13
  opens are the: -0.36
  opens are there: 0.18
  opens are these: -0.11
  opens are true: 0.1
  opens averag: -0.23
  opens averag <metric>: -0.16
  opens both: -0.08
  opens can: -0.28
  opens can <asked metric>: 0.35
  opens can <metric>: -0.07
  opens can i: -0.17
  opens can not: -0.06
  opens can the: -0.07
  opens can we: -0.08
  opens can you: -0.23
  opens chanc: -0.08
  opens correct: -0.06
  opens denomin: -0.07
  opens did: 0.15
  opens did it: 0.08
  opens do: -0.13
  opens do <decision>: -0.09
  opens do fals: 0.08
  opens do i: 0.37
  opens do the: -0.52
  opens doe: 0.09
  opens doe <asked metric>: 0.29
  opens doe <decision>: 0.12
  opens doe <metric>: 0.12
  opens doe <shown whole>: 0.15
  opens doe it: -0.12
  opens doe the: -0.41
  opens each: 0.06
  opens everi: 0.19
  opens fals: 0.11
  opens fals negat: -0.09
  opens fals posit: 0.24
  opens for: 0.09
  opens for the: 0.15
  opens fp: 0.1
  opens fp and: 0.07
  opens get: -0.12
  opens got: 0.1
  opens high: -0.08
  opens i: 0.16
  opens i alway: -0.06
  opens i am: -0.12
  opens i can: -0.1
  opens i divid: 0.05
  opens i do: 0.14
  opens i get: -0.06
  opens i got: -0.06
  opens i have: -0.14
  opens i keep: 0.09
  opens i should: 0.21
  opens i want: 0.12
  opens i would: 0.1
  opens if: -0.13
  opens if <metric>: -0.12
  opens if i: -0.06
  opens if we: -0.13
  opens in: -0.12
  opens in my: 0.08
  opens is: -0.14
  opens is (: -0.06
  opens is <asked metric>: 0.29
  opens is <decision>: 0.08
  opens is <shown few>: -0.08
  opens is <shown whole>: 0.06
  opens is <story_items>: -0.07
  opens is <truth>: 0.15
  opens is a: -0.05
  opens is fn: 0.15
  opens is higher: -0.08
  opens is lower: 0.17
  opens is the: -0.09
  opens is there: -0.1
  opens is this: -0.05
  opens is tn: 0.06
  opens is tp: -0.06
  opens it is: -0.16
  opens just: 0.1
  opens log: 0.13
  opens log loss: 0.13
  opens lower: -0.09
  opens macro: 0.06
  opens macro <metric>: 0.06
  opens make: -0.14
  opens micro: 0.18
  opens miss: -0.06
  opens more: -0.25
  opens my: -0.18
  opens no: 0.09
  opens of those: 0.1
  opens onli <shown few>: -0.1
  opens onli the: -0.07
  opens p: 0.08
  opens pair: 0.17
  opens perfect: -0.13
  opens pleas: -0.09
  opens r: 0.06
  opens same as: -0.11
  opens should i: 0.23
  opens should not: -0.1
  opens suppos: -0.14
  opens swap: 0.09
  opens take: 0.23
  opens take the: 0.14
  opens test: 0.11
  opens the: 0.05
  opens the <asked metric>: -0.25
  opens the <model>: 0.09
  opens the <shown whole>: 0.07
  opens the bottom: -0.08
  opens the number: 0.08
  opens the share: 0.08
  opens the top: -0.11
  opens the true: 0.07
  opens there are: 0.22
  opens there is: -0.26
  opens this <model>: 0.12
  opens total: 0.09
  opens tp: -0.15
  opens tp over: -0.07
  opens true negat: -0.14
  opens true posit: 0.13
  opens we: -0.12
  opens were: 0.19
  opens with: -0.26
  opens with cue asking_again: 0.23
  opens with cue asking_within: -0.28
  opens with cue before_a_result: -0.1
  opens with cue condition: -0.5
  opens with cue defining: 0.12
  opens with cue form_of_answer: -0.85
  opens with cue generalising: -0.58
  opens with cue giving_a_result: -1.44
  opens with cue in_trouble: -0.86
  opens with cue left_open: -0.19
  opens with cue moving_a_dial: 0.33
  opens with cue naming_the_answer: -0.57
  opens with cue not_asserting: -0.8
  opens with cue nudging_down: -0.33
  opens with cue nudging_up: 0.06
  opens with cue on_the_way: 0.44
  opens with cue oneself: -0.09
  opens with cue open_question: -0.33
  opens with cue other_tools: -0.24
  opens with cue place: 0.37
  opens with cue pronoun: -0.12
  opens with cue question_word: -0.28
  opens with cue reason: -0.08
  opens with cue referring_back: 0.32
  opens with cue wanting_reasons: 0.07
  opens with cue wondering: 0.33
  opens with cue yes_no_question: -0.17
  opens work: -0.08
  opens would: 0.1
  opens you can: 0.09
  or: -0.17
  or <metric>: -0.05
  or is: 0.12
  or not: 0.06
  other: 0.1
  our: -0.1
  out: 0.12
  out $: -0.1
  out the: 0.34
  outcom: 0.06
  over: 0.17
  over <metric>: 0.07
  over all: -0.14
  over everyth: 0.12
  over predict: 0.07
  over the: -0.11
  over total: -0.07
  p +: -0.06
  p and: 0.25
  p r: -0.23
  page: 0.19
  pair: 0.17
  part: 0.17
  peopl: -0.13
  peopl who: -0.05
  percentag: -0.09
  perfect <asked metric>: -0.15
  perfect <metric>: 0.05
  perfect ?: 0.07
  perfectly: 0.12
  phish: -0.08
  pictur: -0.06
  pixel: -0.24
  pixel ,: -0.08
  place: -0.15
  plain: 0.2
  play: -0.23
  pleas: -0.11
  plot: -0.08
  plus: 0.09
  plus <shown whole>: 0.16
  plus fp: -0.14
  popul: 0.05
  posit: 0.12
  posit $: 0.1
  posit ,: 0.14
  posit .: -0.1
  posit 1: -0.12
  posit ?: -0.13
  posit class: 0.29
  posit here: -0.13
  posit in: 0.06
  posit mean: 0.11
  posit over: 0.08
  posit the: -0.1
  possibl: 0.06
  predict: -0.27
  predict $: 0.16
  predict are: 0.06
  predict negat: -0.16
  predict posit: -0.06
  'premise: False change: False': -0.14
  'premise: False change: False of a metric: False': -0.67
  'premise: False change: False of a metric: True': 0.41
  'premise: False change: True of a metric: True': 0.13
  'premise: True change: False': -0.15
  'premise: True change: False of a metric: False': -0.18
  price: -0.08
  probabl: 0.06
  product: 0.17
  product is: 0.11
  proport: 0.15
  push: 0.16
  put: 0.08
  queri: 0.19
  r $: 0.06
  r curv: -0.22
  r the: 0.07
  rais: 0.19
  rais <asked metric>: 0.06
  random: -0.12
  rank: 0.07
  rare: 0.07
  rarer: 0.19
  rate: -0.13
  reach: -0.08
  read: -0.05
  real: -0.19
  real <story_items>: -0.08
  real one: -0.08
  real posit: 0.1
  realli: -0.09
  realli <truth>: -0.08
  realli a: -0.06
  reciproc: -0.09
  referr: 0.14
  region: 0.1
  reject: -0.07
  relev: -0.09
  rememb: -0.25
  remov: 0.23
  result: -0.15
  revers: 0.07
  review: -0.06
  right: 0.38
  right $: 0.22
  right ,: 0.24
  right ?: 0.19
  right answer: -0.06
  rise: 0.05
  roc: 0.1
  roc curv: 0.17
  round: -0.1
  row: -0.26
  row $: 0.28
  row ,: -0.18
  row count: -0.12
  row is: -0.05
  row total: -0.25
  rule: -0.06
  s: -0.07
  safe: -0.11
  same: 0.18
  same <metric>: 0.15
  same ?: -0.06
  same as: -0.13
  same number: 0.05
  same thing: 0.23
  sampl: -0.06
  say: 0.16
  score: 0.07
  score of: 0.16
  screen: 0.16
  second: -0.06
  see the: -0.05
  seem: -0.3
  select: -0.18
  sepsi: 0.44
  set: -0.11
  set ?: -0.06
  share: 0.11
  share used over 0.4: -0.18
  share used over 0.8: 0.08
  share used over 0.9: 0.57
  should: 0.16
  should be: -0.08
  should i: 0.22
  should not: -0.15
  show: 0.08
  show up: 0.16
  sick: -0.13
  simpli: -0.15
  size: -0.36
  size of: -0.1
  skip: -0.13
  skip the: 0.12
  slip: 0.07
  slip through: 0.07
  small: -0.25
  smaller: -0.1
  so: 0.17
  so <asked metric>: -0.08
  so <metric>: -0.09
  so <shown whole>: 0.28
  so a: 0.17
  so far: -0.08
  so i: 0.14
  so it: -0.22
  so that: 0.11
  so the: -0.12
  so there: 0.07
  so tp: 0.11
  so true: -0.07
  'sometimes holds: False': -0.3
  'sometimes holds: True': -0.33
  sorri ,: -0.09
  sound: -0.2
  sound like: -0.06
  spam: -0.07
  squar: 0.07
  start: 0.21
  stay: 0.15
  stay the: 0.11
  step: 0.16
  stick: 0.12
  still: -0.2
  still get: -0.13
  still have: 0.06
  stop: 0.11
  stricter: -0.18
  such: -0.09
  sum: -0.19
  sum of: 0.07
  sum the: -0.3
  suppos: -0.1
  sure: 0.05
  swap: 0.07
  table: -0.44
  table ,: 0.09
  take: 0.18
  take it: 0.05
  take the: 0.09
  tell: 0.05
  test: -0.14
  test is: -0.18
  test miss: 0.16
  than: -0.14
  than <metric>: 0.07
  than <shown few>: -0.06
  than a: -0.2
  than it: 0.11
  than the: -0.08
  that: -0.21
  that <asked metric>: 0.13
  that <decision>: 0.19
  that a: -0.3
  that all: -0.12
  that are: -0.08
  that is: 0.2
  that matter: -0.05
  that right: -0.08
  that the: 0.05
  that was: 0.21
  that were: -0.1
  the 1: -0.16
  the <asked metric>: 0.22
  the <decision>: 0.09
  the <metric>: 0.5
  the <new few>: -0.09
  the <new whole>: -0.14
  the <shown few>: -0.35
  the <shown whole>: -0.51
  the <story_items>: 0.15
  the <truth>: 0.1
  the actual: 0.09
  the anim: 0.06
  the answer: -0.06
  the averag: -0.06
  the bigger: 0.29
  the cheapest: 0.11
  the class: -0.1
  the column: -0.13
  the cutoff: -0.08
  the data: 0.27
  the denomin: 0.22
  the diseas: -0.05
  the error: -0.1
  the fals: 0.15
  the first: -0.07
  the fraction: 0.16
  the geometr: 0.21
  the good: 0.21
  the harmon: 0.13
  the larger: -0.18
  the line: -0.13
  the lower: -0.15
  the macro: -0.1
  the mean: -0.15
  the middl: -0.05
  the miss: -0.14
  the mistak: 0.13
  the negat: 0.27
  the number: -0.14
  the numer: 0.21
  the one: 0.08
  the other: 0.1
  the overal: -0.11
  the plain: -0.09
  the posit: 0.24
  the predict: -0.33
  the probabl: 0.06
  the proport: 0.1
  the real: -0.14
  the result: -0.09
  the row: -0.05
  the same: 0.12
  the share: 0.06
  the side: 0.07
  the size: -0.12
  the sum: 0.07
  the table: -0.15
  the threshold: 0.15
  the total: 0.18
  the tp: 0.06
  the true: 0.05
  the usual: -0.05
  the wrong: 0.1
  their: 0.21
  them: 0.11
  them and: 0.1
  then: -0.12
  then <asked metric>: -0.2
  there: 0.16
  there <shown whole>: 0.08
  there a: -0.09
  there are: 0.08
  there is: -0.33
  there were: 0.11
  these: -0.3
  these $: 0.06
  these <shown whole>: -0.19
  they: 0.17
  they ?: 0.33
  they have: 0.05
  thing: 0.17
  thing $: -0.06
  thing ,: 0.13
  thing as: 0.07
  think: 0.21
  this: 0.1
  this $: 0.11
  this 1: 0.22
  this <model>: 0.21
  this ?: -0.3
  this is: 0.11
  those: -0.12
  threshold: 0.07
  threshold can: 0.06
  through $: -0.06
  time: 0.11
  time <metric>: -0.23
  tn: 0.36
  tn +: 0.1
  tn /: 0.1
  tn and: 0.1
  tn over: 0.1
  tn plus: -0.17
  to <decision>: 0.05
  to <metric>: 0.15
  to <new whole>: 0.06
  to <shown whole>: -0.09
  to comput: 0.05
  to divid: 0.2
  to get: 0.06
  to have: 0.05
  to the: -0.42
  to use: -0.06
  togeth: 0.08
  too ,: 0.17
  top: 0.1
  top and: -0.16
  top of: 0.19
  top right: -0.1
  total: 0.18
  total $: 0.07
  total ,: -0.18
  total <decision>: 0.12
  total <shown whole>: -0.09
  total ?: -0.07
  total of: 0.11
  toward: -0.06
  tp: 0.27
  tp +: -0.08
  tp /: 0.09
  tp and: 0.15
  tp over: -0.11
  train: -0.08
  treat: 0.06
  true <metric>: -0.06
  true ?: 0.09
  true class: -0.14
  true negat: 0.07
  true posit: 0.12
  truth: 0.07
  turn: -0.1
  twice: 0.08
  twice as: -0.06
  twice the: 0.09
  type <new few>: 0.1
  type i: -0.07
  under: 0.07
  under <new percentage>: 0.08
  under the: -0.05
  unknown words over 3: 1.31
  'unstated holds: False': -0.86
  'unstated holds: True': 0.51
  until: 0.11
  up: 0.15
  up ,: 0.24
  up .: -0.06
  us: -0.1
  use: -0.18
  use <shown whole>: 0.06
  use ?: -0.07
  use all: 0.13
  use the: -0.32
  use tp: 0.06
  uses ,: -0.45
  uses -: 0.1
  uses <asked metric>: 0.77
  uses <decision>: 0.11
  uses <metric>: 0.5
  uses <new decimal>: -0.18
  uses <new few>: 0.15
  uses <new long decimal>: 0.47
  uses <new percentage>: 0.16
  uses <shown decimal>: -0.19
  uses <shown few>: -0.42
  uses <shown whole>: 0.17
  uses <story_items>: 0.23
  uses <truth>: 0.2
  uses =: -0.06
  'uses a guess: False': -0.27
  'uses a guess: True': 0.12
  uses abov: -0.06
  uses accur: 0.27
  uses accus: 0.06
  uses add: 0.33
  uses alarm: -0.08
  uses alert: 0.13
  uses all: 0.25
  uses allow: -0.09
  uses an everyday DECISION: -1.03
  uses an everyday TRUTH: -1.09
  uses ani: -0.08
  uses anim: 0.24
  uses answer: -0.06
  uses appear: -0.07
  uses averag: -0.18
  uses axi: 0.1
  uses beat: 0.07
  uses below: 0.05
  uses beta: 0.16
  uses between: 0.11
  uses bin: 0.22
  uses black: -0.08
  uses block: -0.07
  uses both: -0.08
  uses bottom: 0.09
  uses calibr: 0.12
  uses call: 0.13
  uses cancer: -0.08
  uses case: 0.29
  uses chang: 0.22
  uses cheater: 0.17
  uses class: -0.16
  uses cohort: 0.25
  uses column: 0.14
  uses common: 0.08
  uses condit: 0.14
  uses cost: -0.1
  uses cutoff: -0.08
  uses data: 0.19
  uses decis: 0.1
  uses defect: -0.07
  uses denomin: 0.22
  uses depend: -0.4
  uses diseas: 0.13
  uses divid: 0.46
  uses dot: -0.15
  uses doubl: 0.08
  uses down: 0.16
  uses equal: -0.11
  uses equival: -0.06
  uses escap: 0.1
  uses evalu: -0.05
  uses everi: 0.4
  uses everyon: -0.06
  uses everyth: 0.17
  uses extra: 0.07
  uses fall: 0.06
  uses fals: 0.34
  uses fewer: -0.2
  uses find: -0.3
  uses flag: 0.11
  uses fn: -0.13
  uses fp: -0.21
  uses fraction: 0.12
  uses fraud: 0.06
  uses full: 0.1
  uses genuin: 0.06
  uses geometr: 0.21
  uses give: 0.21
  uses go: 0.07
  uses halv: 0.14
  uses harmon: 0.1
  uses higher: -0.09
  uses hit: -0.15
  uses honest: 0.08
  uses ident: -0.16
  uses if: 0.12
  uses ignor: -0.09
  uses imbal: -0.09
  uses impli: 0.08
  uses improv: 0.15
  uses includ: 0.13
  uses item: -0.15
  uses keep: 0.07
  uses label: -0.06
  uses larger: -0.26
  uses lead: -0.16
  uses least: 0.05
  uses leav: 0.24
  uses leaver: -0.12
  uses left: -0.37
  uses less: -0.05
  uses live: -0.08
  uses look: 0.09
  uses loss: 0.11
  uses low: 0.07
  uses mark: 0.05
  uses match: -0.14
  uses mean: -0.21
  uses minus: 0.07
  uses minut: 0.16
  uses misclassifi: 0.06
  uses miss: -0.36
  uses mistak: 0.1
  uses mix: -0.05
  uses more: -0.15
  uses multipli: 0.17
  uses need: 0.18
  uses negat: -0.05
  uses never: 0.08
  uses no: -0.12
  uses not: -0.39
  uses noth: -0.09
  uses numer: -0.1
  uses odd: -0.06
  uses one: -0.23
  uses onli: -0.07
  uses or: -0.1
  uses out: -0.1
  uses outcom: 0.06
  uses over: 0.38
  uses p: 0.3
  uses page: 0.17
  uses pair: 0.17
  uses part: -0.16
  uses pass: 0.06
  uses peopl: -0.1
  uses phish: -0.08
  uses pictur: -0.08
  uses pixel: -0.08
  uses plain: 0.08
  uses play: -0.23
  uses plus: 0.1
  uses popul: 0.05
  uses predict: -0.13
  uses price: -0.08
  uses product: 0.17
  uses proport: 0.22
  uses queri: 0.2
  uses rais: 0.19
  uses random: 0.08
  uses rank: 0.07
  uses rare: 0.07
  uses rarer: 0.19
  uses reach: -0.08
  uses real: -0.14
  uses referr: 0.1
  uses reject: -0.07
  uses relev: -0.09
  uses remov: 0.23
  uses report: -0.07
  uses review: -0.06
  uses right: -0.18
  uses rise: 0.05
  uses row: -0.11
  uses safe: -0.11
  uses same: -0.11
  uses sampl: -0.06
  uses say: -0.19
  uses search: -0.07
  uses second: -0.05
  uses seen: -0.08
  uses select: -0.18
  uses sepsi: 0.32
  uses share: 0.15
  uses show: 0.16
  uses sick: -0.13
  uses size: -0.13
  uses slip: 0.07
  uses small: -0.22
  uses smaller: -0.09
  uses sound: -0.16
  uses spam: -0.07
  uses stay: 0.14
  uses stop: 0.1
  uses stricter: -0.08
  uses student: 0.07
  uses sum: -0.21
  uses swap: 0.1
  uses take: 0.1
  uses test: -0.25
  uses than: -0.28
  uses thing: 0.19
  uses threshold: -0.13
  uses time: -0.11
  uses tn: 0.36
  uses total: 0.19
  uses toward: -0.05
  uses tp: 0.28
  uses true: -0.32
  uses turn: -0.07
  uses under: 0.07
  uses up: 0.09
  uses use: -0.28
  uses what: 0.07
  uses when: -0.07
  uses white: -0.08
  uses wrong: -0.1
  uses wrongly: -0.14
  uses x: 0.16
  usual: -0.05
  usually: 0.06
  'usually holds: False': 0.37
  'usually holds: True': 0.14
  valu: -0.05
  verdict: 0.12
  version: -0.07
  want: 0.17
  want the: 0.32
  want to: 0.13
  was: -0.1
  was right: -0.07
  way round: -0.05
  we: -0.22
  we <decision>: 0.15
  we go: -0.05
  we miss: 0.09
  we would: -0.1
  weight: -0.06
  weight <metric>: -0.07
  well: -0.11
  were: 0.32
  were <shown whole>: 0.15
  were <truth>: 0.07
  what $: -0.08
  what about: -0.09
  what i: 0.05
  when: -0.14
  when <metric>: -0.09
  when it: 0.12
  when there: -0.18
  where: 0.1
  which: -0.07
  white: -0.08
  white dot: -0.06
  with: -0.1
  with no: -0.23
  with the: 0.15
  without the: -0.08
  word for: 0.12
  words over 11: -0.36
  words over 16: 0.12
  words over 2: -0.25
  words over 4: -0.14
  words over 7: -0.54
  work: -0.19
  worri: -0.11
  wors: -0.05
  wors than: -0.07
  worth: -0.15
  would: -0.16
  would be: -0.2
  would get: 0.27
  would have: -0.1
  would it: -0.14
  would not: 0.12
  would that: -0.06
  would you: 0.07
  write: -0.13
  wrong: -0.21
  wrong $: -0.07
  wrong ,: -0.29
  wrong one: 0.09
  wrongly: -0.14
  x: 0.1
  yeah: 0.13
  yeah ?: 0.1
  year: -0.06
  'yes': 0.57
  yes ?: 0.56
  you: 0.1
  you can: 0.14
  you show: -0.08
is an answer:
  ( <shown whole>: 0.17
  ( tp: -0.05
  ) $: -0.11
  ) ,: 0.1
  ) /: 0.12
  '*': -0.07
  '* <new decimal>': 0.09
  '* <shown long decimal>': -0.06
  '* <shown whole>': -0.09
  +: -0.4
  + <shown whole>: -0.28
  ',': 0.93
  ', 1': 0.22
  ', <metric>': -0.26
  ', <new decimal>': 0.52
  ', <new long decimal>': 0.06
  ', <new whole>': 0.2
  ', <shown decimal>': 0.11
  ', <shown few>': 0.13
  ', <shown percentage>': 0.08
  ', <shown whole>': 0.07
  ', <truth>': 0.07
  ', a': 0.13
  ', about': 0.09
  ', and': -0.07
  ', as': -0.16
  ', but': 0.11
  ', cheaper': 0.08
  ', close': 0.05
  ', correct': -0.05
  ', do': -0.12
  ', doe': -0.09
  ', for': -0.1
  ', from': 0.12
  ', give': 0.07
  ', help': -0.09
  ', hope': 0.15
  ', how': -0.18
  ', i': -0.2
  ', if': 0.19
  ', impress': -0.16
  ', is': -0.23
  ', it': 0.14
  ', like': -0.28
  ', mean': 0.14
  ', no': 0.24
  ', now': -0.23
  ', oop': 0.05
  ', ouch': -0.16
  ', out': -0.09
  ', over': -0.07
  ', pretti': 0.18
  ', right': -0.5
  ', same': 0.27
  ', say': -0.14
  ', should': -0.17
  ', so': 0.43
  ', sorri': 0.12
  ', that': -0.34
  ', the': 0.33
  ', there': 0.09
  ', what': -0.17
  ', whi': -0.08
  ', which': 0.33
  ', who': -0.07
  ', would': -0.08
  ', yes': -0.33
  '-': -0.21
  '- <metric>': -0.08
  '- <shown few>': 0.17
  '- <shown whole>': -0.08
  '- dimer': -0.12
  .: 0.35
  . $: 0.38
  . .: 0.08
  . 1: 0.05
  . <shown whole>: 0.1
  . no: 0.17
  . that: 0.19
  . the: -0.15
  . this: -0.06
  . whi: -0.1
  /: 0.44
  / (: -0.11
  / <new few>: -0.08
  / <new whole>: 0.19
  / <shown whole>: 0.44
  / sqrt: 0.15
  '1': 0.3
  1 <truth>: 0.06
  1 against: 0.13
  1 for: 0.05
  1 i: -0.06
  1 in: 0.17
  1 minus: -0.06
  1 with: -0.13
  1 wrongly: 0.05
  ': <shown whole>': 0.25
  ;: 0.21
  <any line>: -0.83
  <asked metric> <new few>: 0.11
  <asked metric> <new percentage>: 0.1
  <asked metric> and: -0.12
  <asked metric> be: -0.06
  <asked metric> can: -0.09
  <asked metric> come: 0.1
  <asked metric> is: 0.11
  <asked metric> of: 0.1
  <asked metric> would: -0.15
  <decision>: 0.4
  <decision> $: 0.42
  <decision> ,: -0.07
  '<decision> :': 0.11
  <decision> <decision>: 0.34
  <decision> <new whole>: 0.1
  <decision> <shown whole>: -0.07
  <decision> <truth>: -0.06
  <decision> ?: -0.07
  <decision> all: -0.17
  <decision> and: 0.13
  <decision> column: -0.11
  <decision> everyth: -0.08
  <decision> in: 0.16
  <decision> is: -0.22
  <decision> row: 0.2
  <decision> so: 0.07
  <metric>: -0.49
  <metric> ,: -0.13
  <metric> <metric>: -0.35
  <metric> <new decimal>: -0.17
  <metric> <new long decimal>: -0.35
  <metric> and: -0.05
  <metric> are: 0.12
  <metric> as: -0.08
  <metric> bit: -0.16
  <metric> first: -0.05
  <metric> go: -0.1
  <metric> i: 0.1
  <metric> is: -0.42
  <metric> plus: -0.06
  <metric> so: 0.11
  <metric> time: 0.21
  <metric> to: -0.12
  <metric> was: 0.07
  <metric> would: 0.41
  <model>: -0.14
  <model> $: 0.17
  <model> <decision>: -0.16
  <new decimal>: 0.41
  <new decimal> $: 0.33
  <new decimal> *: 0.21
  <new decimal> .: 0.07
  <new decimal> =: 0.14
  <new decimal> ?: -0.06
  <new decimal> after: -0.13
  <new decimal> are: -0.08
  <new decimal> as: 0.06
  <new decimal> becaus: 0.07
  <new decimal> but: -0.14
  <new decimal> first: -0.11
  <new decimal> for: 0.07
  <new decimal> from: 0.25
  <new decimal> give: -0.12
  <new decimal> like: 0.16
  <new decimal> mean: -0.15
  <new decimal> minut: 0.17
  <new decimal> my: -0.07
  <new decimal> or: 0.13
  <new decimal> seem: -0.08
  <new decimal> so: 0.06
  <new decimal> the: -0.34
  <new decimal> then: 0.07
  <new decimal> would: -0.08
  <new few>: -0.55
  <new few> $: -0.16
  <new few> ,: -0.08
  <new few> -: -0.11
  <new few> .: 0.07
  <new few> /: -0.15
  <new few> ?: 0.14
  <new few> class: -0.05
  <new few> minus: -0.07
  <new few> of: -0.08
  <new few> rate: 0.2
  <new few> though: -0.05
  <new few> tp: -0.08
  <new few> x: -0.05
  <new long decimal>: 1.13
  <new long decimal> $: 0.17
  <new long decimal> ,: 0.33
  <new long decimal> .: 0.27
  <new long decimal> ?: -0.12
  <new long decimal> after: 0.07
  <new long decimal> for: 0.13
  <new long decimal> is: 0.08
  <new long decimal> like: 0.05
  <new long decimal> need: -0.16
  <new long decimal> on: 0.1
  <new long decimal> right: -0.07
  <new long decimal> to: -0.12
  <new percentage>: 0.11
  <new percentage> $: 0.06
  <new percentage> ,: 0.38
  <new percentage> .: 0.16
  <new percentage> <asked metric>: -0.12
  <new percentage> <metric>: -0.08
  <new percentage> <truth>: -0.06
  <new percentage> accur: -0.07
  <new percentage> chanc: -0.05
  <new percentage> confid: -0.09
  <new percentage> i: 0.06
  <new percentage> interval: -0.06
  <new percentage> is: 0.06
  <new percentage> negat: -0.08
  <new percentage> of: 0.07
  <new percentage> right: 0.1
  <new percentage> so: 0.06
  <new percentage> sound: -0.12
  <new percentage> the: -0.1
  <new percentage> to: -0.08
  <new whole>: 0.5
  <new whole> $: -0.3
  <new whole> ,: 0.27
  <new whole> .: 0.23
  <new whole> /: 0.14
  <new whole> <story_items>: 0.17
  <new whole> ?: 0.42
  <new whole> after: 0.06
  <new whole> and: 0.23
  <new whole> at: -0.07
  <new whole> by: -0.06
  <new whole> cell: 0.09
  <new whole> class: -0.14
  <new whole> dollar: 0.35
  <new whole> fals: 0.08
  <new whole> for: 0.09
  <new whole> in: -0.08
  <new whole> label: -0.05
  <new whole> minut: -0.06
  <new whole> miss: 0.05
  <new whole> of: -0.2
  <new whole> or: -0.14
  <new whole> peopl: -0.09
  <new whole> posit: -0.12
  <new whole> row: -0.05
  <new whole> to: 0.06
  <new whole> work: -0.06
  <new whole> year: -0.11
  <shown decimal>: 0.07
  <shown decimal> *: -0.18
  <shown decimal> ,: 0.24
  <shown decimal> ?: 0.07
  <shown decimal> again: 0.07
  <shown decimal> all: -0.22
  <shown decimal> and: -0.21
  <shown decimal> for: -0.21
  <shown decimal> here: 0.25
  <shown decimal> of: 0.11
  <shown decimal> over: 0.08
  <shown decimal> the: -0.06
  <shown few>: 0.07
  <shown few> *: 0.16
  <shown few> ,: 0.32
  <shown few> <decision>: 0.12
  <shown few> ?: 0.25
  <shown few> black: 0.06
  <shown few> by: -0.09
  <shown few> fals: -0.05
  <shown few> fp: -0.12
  <shown few> look: -0.05
  <shown few> make: 0.05
  <shown few> minus: -0.06
  <shown few> out: 0.1
  <shown few> test: 0.06
  <shown long decimal> $: -0.19
  <shown long decimal> ,: 0.15
  <shown long decimal> ?: 0.12
  <shown long decimal> again: 0.06
  <shown long decimal> and: -0.3
  <shown long decimal> for: -0.15
  <shown percentage>: 0.47
  <shown percentage> $: 0.18
  <shown percentage> ,: 0.24
  <shown percentage> ?: 0.08
  <shown percentage> is: -0.27
  <shown percentage> of: 0.1
  <shown whole>: 0.08
  <shown whole> $: 0.17
  <shown whole> ): 0.17
  <shown whole> *: -0.09
  <shown whole> +: -0.28
  <shown whole> -: 0.08
  <shown whole> .: 0.44
  <shown whole> /: 0.41
  <shown whole> <decision>: -0.16
  <shown whole> <metric>: 0.12
  <shown whole> =: -0.2
  <shown whole> ?: 0.12
  <shown whole> about: -0.05
  <shown whole> against: -0.07
  <shown whole> and: -0.13
  <shown whole> as: 0.32
  <shown whole> becaus: 0.09
  <shown whole> but: 0.06
  <shown whole> by: -0.2
  <shown whole> catch: 0.05
  <shown whole> come: -0.07
  <shown whole> dollar: 0.07
  <shown whole> fals: -0.19
  <shown whole> from: 0.09
  <shown whole> good: -0.09
  <shown whole> got: 0.08
  <shown whole> i: 0.18
  <shown whole> in: 0.08
  <shown whole> is: -0.08
  <shown whole> leaver: -0.09
  <shown whole> like: 0.06
  <shown whole> look: -0.07
  <shown whole> minut: 0.07
  <shown whole> now: -0.09
  <shown whole> of: 0.44
  <shown whole> onli: -0.1
  <shown whole> or: -0.18
  <shown whole> out: 0.19
  <shown whole> over: 0.06
  <shown whole> pleas: -0.3
  <shown whole> right: 0.15
  <shown whole> slip: 0.1
  <shown whole> that: -0.05
  <shown whole> time: -0.2
  <shown whole> to: -0.11
  <shown whole> work: 0.06
  <story_items>: -0.38
  <story_items> $: -0.05
  <story_items> ,: -0.1
  <story_items> <decision>: 0.07
  <story_items> <shown whole>: -0.27
  <story_items> in: -0.09
  <truth>: 0.16
  <truth> $: 0.48
  <truth> ,: -0.44
  <truth> .: 0.16
  '<truth> :': 0.09
  <truth> <shown whole>: 0.08
  <truth> ?: -0.39
  <truth> are: 0.07
  <truth> but: 0.09
  <truth> domin: 0.06
  <truth> peopl: 0.07
  <truth> so: 0.36
  <truth> with: -0.1
  '=': -0.32
  = <new long decimal>: -0.09
  '?': -0.12
  '? $': -0.73
  '? i': 0.14
  '? that': 0.2
  '? the': 0.24
  Attempt loss over 0.2: 1.0
  Attempt loss over 0.5: -0.58
  Attempt loss over 0.9: 0.42
  Claims: -0.73
  Claims loss over 0.2: -0.86
  Claims loss over 0.5: -0.18
  Claims loss over 0.9: 0.12
  Equation: -1.75
  Equation loss over 0.2: -0.78
  Equation loss over 0.5: 0.28
  Equation loss over 0.9: 1.26
  Equations: -0.2
  Equations loss over 0.2: -0.25
  Equations loss over 0.5: 0.22
  Equations loss over 0.9: 0.27
  ProposedMethod: -0.57
  ProposedMethod loss over 0.2: 0.68
  ProposedMethod loss over 0.5: 0.2
  ^ 1: 0.24
  ^ <asked metric>: 0.15
  ^ <metric>: 0.28
  ^ <new decimal>: 0.09
  ^ <new few>: -0.22
  ^ <new long decimal>: 0.23
  ^ <new percentage>: 0.06
  ^ <new whole>: 0.76
  ^ <shown decimal>: 0.2
  ^ <shown few>: 0.28
  ^ <shown long decimal>: 0.24
  ^ <shown percentage>: -0.11
  ^ <shown whole>: 0.14
  ^ <story_items>: -0.21
  ^ a: 0.19
  ^ about: 0.17
  ^ add: -0.08
  ^ after: 0.08
  ^ all: 0.19
  ^ also: 0.07
  ^ am: -0.14
  ^ an: 0.17
  ^ and: -0.08
  ^ are: -0.15
  ^ around: 0.05
  ^ as: -0.16
  ^ auc: -0.13
  ^ b: 0.19
  ^ best: 0.12
  ^ calcul: -0.33
  ^ can: -0.25
  ^ chi: 0.1
  ^ dice: 0.12
  ^ divid: -0.05
  ^ do: -0.24
  ^ drop: 0.12
  ^ everyth: 0.1
  ^ exactly: 0.08
  ^ fals: 0.19
  ^ for: -0.07
  ^ fp: -0.06
  ^ from: -0.06
  ^ give: -0.14
  ^ go: 0.08
  ^ got: -0.25
  ^ halfway: -0.13
  ^ i: 0.67
  ^ if: -0.3
  ^ imagin: -0.13
  ^ in: -0.13
  ^ intermedi: -0.34
  ^ is: 0.08
  ^ it: -0.09
  ^ just: -0.1
  ^ lesson: -0.09
  ^ let: -0.13
  ^ mayb: 0.07
  ^ mean: 0.08
  ^ mine: 0.1
  ^ my: -0.18
  ^ ndcg: 0.14
  ^ noth: -0.12
  ^ number: -0.1
  ^ numer: -0.05
  ^ odd: -0.17
  ^ onli: 0.13
  ^ our: -0.19
  ^ pleas: -0.18
  ^ posit: -0.09
  ^ probabl: -0.11
  ^ put: 0.09
  ^ rank: 0.19
  ^ same: 0.1
  ^ say: -0.06
  ^ should: 0.22
  ^ so: -1.33
  ^ still: 0.37
  ^ suppos: -0.11
  ^ test: -0.05
  ^ the: 0.26
  ^ there: 0.16
  ^ they: 0.06
  ^ those: -0.09
  ^ threshold: -0.06
  ^ top: 0.12
  ^ tp: -0.19
  ^ we: 0.14
  ^ weight: 0.09
  ^ what: -0.27
  ^ who: -0.06
  ^ would: 0.13
  ^ you: 0.15
  a: -0.54
  a <asked metric>: 0.15
  a <new percentage>: -0.06
  a <truth>: -0.07
  'a count on show: False': -0.73
  'a count on show: True': 0.37
  a decim: -0.08
  a good: -0.05
  a lot: 0.11
  a miss: -0.05
  a posit: 0.08
  a quarter: 0.09
  a rather: 0.06
  a score: -0.09
  a screen: 0.06
  a test: -0.11
  a useless: 0.14
  about: -0.08
  about <metric>: 0.1
  about <new decimal>: -0.13
  about <new long decimal>: 0.07
  about <new percentage>: 0.19
  about <shown decimal>: 0.06
  about this: -0.08
  abov: 0.22
  abov $: 0.24
  abov <new decimal>: -0.08
  abov <new percentage>: -0.08
  abov ?: 0.06
  abov the: 0.07
  accept: -0.22
  accord: 0.08
  accord to: 0.08
  accur: -0.09
  add: 0.2
  add them: 0.11
  add to: 0.14
  after: 0.19
  after a: 0.06
  after all: 0.05
  after this: -0.13
  again: 0.29
  again $: 0.06
  again .: 0.07
  again ?: 0.12
  against: -0.09
  against <shown whole>: 0.07
  agre: -0.12
  agre ?: -0.08
  alarm: 0.32
  alarm ,: 0.1
  alarm and: 0.11
  alarm from: -0.15
  alarm plus: 0.05
  alert: -0.11
  alert are: -0.1
  all: 0.11
  all ,: 0.06
  all <new whole>: -0.08
  all <shown whole>: -0.07
  all bunch: -0.09
  all clear: 0.17
  all the: -0.22
  almost: 0.05
  along: 0.15
  along the: 0.15
  alreadi: -0.07
  also <shown few>: 0.07
  alway: 0.08
  alway mix: 0.06
  am: -0.19
  am get: -0.07
  am go: 0.06
  am i: -0.17
  an: -0.16
  an all: 0.17
  an exampl: -0.07
  an expens: 0.05
  and: -0.36
  and <asked metric>: -0.12
  and <metric>: -0.12
  and <new whole>: 0.06
  and <shown few>: 0.13
  and <shown long decimal>: -0.3
  and <shown whole>: -0.21
  and <truth>: 0.09
  and end: 0.15
  and fp: -0.09
  and got: 0.32
  and my: -0.09
  and not: -0.06
  and still: -0.08
  and up: -0.1
  and we: -0.07
  and you: 0.12
  ani: -0.09
  annoy: 0.06
  answer: 0.5
  answer $: 0.08
  answer .: 0.12
  answer is: 0.22
  anyth: -0.1
  are: 0.09
  are <decision>: 0.32
  are <new decimal>: 0.06
  are <shown decimal>: 0.08
  are <shown few>: 0.06
  are <truth>: -0.1
  are fals: -0.07
  are left: 0.05
  are miss: -0.08
  are onli: -0.08
  are so: -0.17
  are the: 0.07
  are these: -0.05
  arithmet: 0.05
  around: -0.08
  around <new decimal>: -0.11
  arriv: 0.15
  arriv at: 0.14
  as: 0.05
  as <shown whole>: 0.06
  as a: -0.34
  as expect: 0.05
  as high: 0.11
  as i: -0.08
  as my: 0.06
  as the: 0.1
  as well: 0.05
  as you: 0.05
  asks for a amount: 0.14
  asks for a count: 0.08
  asks for a share: -0.28
  at: -0.11
  at <new long decimal>: 0.1
  at <new percentage>: -0.13
  at <shown decimal>: -0.07
  at <shown percentage>: -0.05
  at a: 0.11
  at the: 0.11
  at work: -0.09
  auc: -0.24
  auc is: -0.16
  averag: 0.32
  averag ,: 0.07
  averag ?: 0.09
  averag out: 0.09
  away: -0.06
  awfully: 0.3
  b: 0.19
  b cost: 0.14
  back: -0.18
  bad $: -0.1
  band: 0.09
  bang: -0.26
  bang on: -0.26
  batch $: 0.05
  batteri: -0.06
  be: 0.41
  be ,: -0.09
  be <new decimal>: 0.06
  be <new few>: -0.07
  be <new percentage>: -0.09
  be <shown decimal>: 0.05
  be <shown whole>: 0.53
  be a: -0.06
  be about: 0.13
  be as: 0.15
  be better: 0.06
  be furious: -0.11
  be happi: -0.09
  be posit: 0.09
  be right: 0.07
  be the: 0.07
  be under: -0.06
  becaus: 0.09
  befor $: 0.06
  believ: -0.19
  below: -0.12
  below <new decimal>: -0.1
  best: 0.17
  best possibl: 0.15
  better: 0.19
  better of: 0.06
  better than: 0.1
  big $: 0.06
  biggest: 0.05
  bill: 0.1
  bill be: 0.08
  bin: -0.1
  bit: -0.32
  bit is: -0.13
  black: 0.08
  black dot: 0.07
  boss: -0.05
  both: 0.31
  both $: 0.05
  both kind: 0.07
  both to: 0.14
  bottom: -0.16
  bracket: 0.15
  bunch: -0.09
  bunch up: -0.07
  but: 0.09
  but <decision>: 0.1
  but <new percentage>: 0.05
  but it: -0.12
  but not: 0.09
  but right: -0.08
  but that: 0.09
  but the: -0.06
  buy: -0.07
  by <new few>: -0.06
  by <new whole>: -0.11
  by <shown decimal>: 0.08
  by <shown few>: 0.1
  by <shown long decimal>: -0.1
  by <shown whole>: -0.16
  by my: 0.19
  by the: 0.06
  calcul: -0.38
  calcul <shown whole>: -0.28
  calibr $: 0.07
  call: -0.05
  can: -0.54
  can <asked metric>: -0.06
  can i: -0.26
  can not: -0.24
  can that: 0.09
  can you: -0.11
  care: 0.09
  care more: 0.1
  carri: -0.07
  catch: 0.18
  cell: 0.07
  chang: -0.07
  chang that: -0.06
  cheaper: 0.15
  chi: 0.1
  chi squar: 0.1
  class: -0.38
  class $: -0.06
  class and: -0.14
  class i: 0.06
  clear: 0.2
  close: -0.14
  close to: 0.05
  closes ): -0.15
  closes <decision>: 0.32
  closes <metric>: -0.08
  closes <model>: 0.09
  closes <new decimal>: 0.1
  closes <new long decimal>: 0.22
  closes <new percentage>: 0.17
  closes <new whole>: 0.2
  closes <shown decimal>: 0.38
  closes <shown few>: 0.29
  closes <shown long decimal>: -0.06
  closes <shown percentage>: 0.35
  closes <shown whole>: -0.26
  closes <story_items>: -0.08
  closes <truth>: 0.22
  closes a: 0.06
  closes abov: 0.34
  closes again: 0.26
  closes all: 0.06
  closes answer: 0.2
  closes averag: 0.09
  closes bad: -0.1
  closes batch: 0.05
  closes befor: 0.09
  closes big: 0.06
  closes bit: -0.15
  closes both: 0.05
  closes calibr: 0.07
  closes class: -0.17
  closes close: -0.18
  closes coin: 0.11
  closes confid: 0.11
  closes conveni: -0.12
  closes correct: 0.07
  closes count: 0.08
  closes crowd: 0.12
  closes data: -0.08
  closes decim: -0.09
  closes differ: 0.05
  closes doubl: -0.06
  closes down: -0.12
  closes edg: -0.07
  closes enough: -0.06
  closes error: -0.06
  closes everybodi: 0.06
  closes exactly: 0.09
  closes fals: -0.06
  closes figur: 0.1
  closes first: -0.08
  closes furious: -0.11
  closes go: -0.1
  closes got: 0.14
  closes happi: -0.07
  closes help: -0.08
  closes here: 0.23
  closes hour: -0.05
  closes how: -0.06
  closes i: -0.06
  closes impress: -0.2
  closes in: -0.24
  closes interval: -0.05
  closes ish: 0.07
  closes label: -0.05
  closes letter: -0.12
  closes low: 0.3
  closes mae: 0.09
  closes mani: 0.13
  closes me: -0.27
  closes mean: -0.13
  closes meh: -0.06
  closes miss: -0.08
  closes model: -0.1
  closes more: -0.06
  closes move: 0.05
  closes need: -0.14
  closes negat: -0.15
  closes not: 0.06
  closes noth: 0.13
  closes now: -0.15
  closes numer: -0.07
  closes ok: 0.09
  closes on: -0.08
  closes one: 0.1
  closes ouch: -0.16
  closes out: 0.1
  closes over: -0.07
  closes paper: 0.15
  closes poor: -0.05
  closes posit: -0.1
  closes properly: 0.06
  closes realli: 0.11
  closes remain: 0.09
  closes right: -0.07
  closes row: 0.15
  closes rubbish: -0.16
  closes sampl: -0.12
  closes say: 0.22
  closes set: -0.06
  closes someth: 0.05
  closes sum: 0.05
  closes table: -0.06
  closes that: 0.1
  closes them: -0.08
  closes this: -0.11
  closes threshold: 0.1
  closes time: 0.13
  closes tini: -0.06
  closes tn: -0.06
  closes top: 0.13
  closes total: -0.1
  closes troubl: -0.09
  closes undefin: 0.15
  closes ward: 0.07
  closes whi: -0.11
  closes with: 0.05
  closes work: 0.06
  closes worst: 0.06
  closes wrong: 0.1
  closes yet: 0.12
  coin $: 0.11
  coin toss: -0.06
  coincid $: 0.09
  coincid ?: -0.08
  column $: 0.1
  come: 0.15
  come from: -0.06
  come out: 0.19
  come to: 0.09
  compani: -0.09
  confid but: -0.08
  conveni: -0.12
  conveni .: -0.12
  convert: -0.06
  cost <new whole>: 0.17
  could: -0.07
  could be: 0.08
  could you: -0.08
  count: 0.17
  count $: 0.08
  count <new whole>: -0.11
  count <shown whole>: 0.16
  count as: -0.05
  cross: 0.05
  crowd: -0.37
  crowd $: 0.12
  crowd are: -0.32
  cue above_or_below: -0.17
  cue asking_again: -0.25
  cue asking_for_a_value: -0.71
  cue asking_within: -1.79
  cue before_a_result: 0.44
  cue beside: 0.23
  cue code: -0.13
  cue comparing: 0.34
  cue concluding: 0.51
  cue condition: 1.1
  cue defining: -0.35
  cue elsewhere: -0.52
  cue form_of_answer: 0.28
  cue generalising: -0.18
  cue giving_a_reason: 0.77
  cue giving_a_result: 0.63
  cue in_general: -0.52
  cue in_trouble: -0.63
  cue left_open: 0.46
  cue moving_a_dial: 0.25
  cue naming_the_answer: 0.48
  cue not_asserting: -0.84
  cue nudging_down: 0.13
  cue nudging_up: 0.56
  cue offering: 1.15
  cue on_the_way: -1.13
  cue oneself: 0.84
  cue other_tools: 0.27
  cue place: -0.05
  cue pointing: 0.29
  cue pronoun: 0.19
  cue proposing: -0.25
  cue question_word: -0.76
  cue reason: 1.01
  cue referring_back: -0.15
  cue the_other: 0.16
  cue turning: 0.77
  cue wanting_a_topic: -0.48
  cue wanting_reasons: -0.21
  cue what_a_move_did: 0.12
  cue wondering: -0.44
  cue yes_no_question: -0.97
  cutoff: -0.07
  d: -0.13
  d -: -0.12
  data: -0.12
  data $: -0.08
  data is: -0.06
  day: -0.28
  dcg: 0.11
  decid: 0.11
  decim: -0.09
  deliveri: -0.09
  denomin: -0.15
  diagon: -0.07
  dice: 0.12
  did: -0.08
  did i: -0.17
  did not: 0.15
  differ: 0.1
  differ ,: 0.07
  dimer: -0.12
  divid <shown whole>: -0.21
  divid by: 0.18
  do: -0.31
  do i: -0.38
  do not: 0.16
  do noth: 0.05
  do the: -0.06
  do this: 0.07
  doe: -0.19
  doe <new long decimal>: 0.19
  doe it: -0.05
  doe not: -0.06
  doe the: -0.12
  dollar: 0.41
  dollar ,: 0.3
  domin: 0.07
  dot: 0.11
  dot in: 0.06
  doubl: -0.05
  doubl .: -0.06
  doubt: -0.1
  doubt ,: -0.06
  down: -0.2
  down ,: -0.17
  drop: 0.19
  drop the: 0.05
  drop to: 0.07
  each: -0.06
  each error: 0.05
  edg: -0.07
  end: 0.19
  end up: 0.2
  enough: -0.06
  enough $: -0.06
  enter: -0.05
  equal: -0.13
  error is: 0.12
  escap: -0.14
  ever: -0.06
  everyth ,: -0.1
  everyth <decision>: 0.11
  exactly: -0.09
  exactly <new decimal>: -0.16
  exampl: -0.05
  expect: -0.1
  expect $: -0.12
  expect .: 0.08
  expect <metric>: -0.12
  expect <new decimal>: -0.09
  expect <new whole>: 0.15
  expens: 0.05
  fail: 0.15
  fals ?: -0.06
  fals alarm: 0.36
  fals negat: -0.07
  fals posit: -0.23
  far: -0.16
  far $: -0.07
  far ?: -0.06
  feel: 0.28
  fewer: 0.05
  fewer error: 0.06
  figur: 0.1
  fill: -0.06
  fill in: -0.06
  find everybodi: 0.07
  first: -0.18
  first $: -0.07
  first ,: -0.13
  first test: -0.15
  fn: -0.1
  fn and: 0.11
  for <new whole>: -0.08
  for do: 0.05
  for me: -0.35
  for noth: 0.08
  for rule: 0.12
  for the: 0.16
  formula: -0.08
  formula is: -0.07
  fp: -0.33
  fp $: 0.06
  fp ,: -0.14
  fraud: -0.06
  from: 0.06
  from <new decimal>: -0.15
  from <shown decimal>: -0.15
  from <shown whole>: 0.13
  from a: -0.1
  from the: 0.22
  from what: 0.21
  furious: -0.11
  furious $: -0.11
  gain: -0.05
  gap: 0.11
  gap is: 0.11
  get: -0.28
  get <new decimal>: 0.07
  get <new long decimal>: 0.18
  get <new percentage>: -0.29
  get <new whole>: 0.19
  get about: -0.09
  get that: -0.08
  give: 0.18
  give <new decimal>: -0.05
  give <new whole>: 0.15
  give me: 0.13
  give the: 0.06
  go $: -0.09
  go back: -0.14
  go home: 0.05
  go in: -0.09
  go into: -0.09
  go on: -0.08
  go to: 0.06
  go with: 0.22
  good: -0.18
  good $: -0.06
  good .: 0.06
  good <story_items>: -0.07
  good for: 0.18
  good or: -0.07
  got: -0.16
  got <new decimal>: 0.19
  got <new long decimal>: 0.12
  got <new percentage>: -0.06
  got <new whole>: -0.12
  got <shown whole>: 0.13
  got past: 0.06
  got the: -0.16
  got through: 0.12
  got wrong: -0.11
  group: 0.13
  guess: 0.24
  guess $: 0.11
  guess .: 0.06
  guess is: 0.05
  had: -0.08
  had <decision>: -0.12
  had a: 0.07
  halfway: -0.12
  hang: 0.05
  hang on: 0.05
  happi: -0.09
  happi $: -0.07
  harmon: 0.09
  harmon mean: 0.09
  harsh $: -0.07
  has: -0.12
  has <new few>: -0.07
  has <shown few>: -0.14
  has ASKING: -0.84
  has CELLS: -0.41
  has LEVEL: -0.28
  has LINK: -0.19
  has PLACE: 0.46
  has SIDE: -0.26
  has WAY: 0.05
  has no: -0.05
  has the: -0.2
  has to: 0.1
  have: -0.1
  have <new decimal>: 0.17
  have <new long decimal>: 0.09
  have <new percentage>: 0.06
  have <new whole>: -0.07
  have a: -0.08
  have got: -0.14
  have had: 0.07
  have it: -0.06
  have onli: -0.06
  have to: -0.07
  have use: -0.05
  head: -0.13
  help: -0.08
  help $: -0.08
  here: 0.3
  here ?: 0.24
  here go: 0.14
  hide: 0.08
  hide a: 0.07
  high: 0.11
  high as: 0.11
  hit: 0.06
  hope: 0.14
  hour: -0.05
  hour $: -0.05
  how: -0.07
  how $: -0.06
  how is: 0.12
  hurt: -0.12
  hurt .: -0.15
  i: 0.44
  i add: 0.08
  i be: -0.1
  i can: -0.23
  i chang: -0.06
  i count: 0.17
  i divid: 0.27
  i do: -0.15
  i expect: -0.12
  i get: 0.11
  i go: 0.12
  i guess: 0.11
  i lower: -0.1
  i need: -0.15
  i onli: -0.11
  i put: 0.11
  i rememb: 0.21
  i see: 0.09
  i skip: -0.07
  i sum: 0.1
  i suppos: 0.16
  i take: 0.1
  i think: 0.4
  i would: 0.39
  if: 0.08
  if <metric>: 0.1
  if i: 0.07
  if it: -0.09
  if the: -0.12
  imagin: -0.13
  imagin it: -0.12
  impress: -0.2
  impress $: -0.17
  in .: -0.19
  in <new whole>: -0.12
  in <shown whole>: 0.2
  in a: 0.09
  in both: 0.07
  in my: -0.08
  in psycholog: -0.06
  in the: 0.19
  in troubl: -0.09
  inbox: -0.06
  instead: -0.07
  intermedi: -0.35
  interval: -0.09
  into: -0.13
  into it: -0.09
  is: -0.15
  is 1: -0.06
  is <asked metric>: 0.29
  is <decision>: 0.05
  is <new few>: 0.08
  is <new long decimal>: 0.22
  is <new percentage>: -0.14
  is <new whole>: 0.11
  is <shown decimal>: 0.23
  is <shown few>: 0.23
  is <shown long decimal>: 0.08
  is <shown percentage>: 0.24
  is <shown whole>: -0.05
  is <truth>: 0.08
  is a: -0.14
  is alway: 0.05
  is correct: 0.09
  is exactly: -0.13
  is how: 0.07
  is it: 0.26
  is miss: 0.09
  is more: -0.16
  is my: 0.24
  is not: 0.23
  is of: 0.08
  is ok: -0.05
  is onli: 0.08
  is over: -0.06
  is p: -0.08
  is possibl: -0.06
  is pretti: -0.06
  is right: 0.08
  is roughly: -0.12
  is rubbish: -0.16
  is so: -0.05
  is that: -0.28
  is the: -0.25
  is tini: -0.06
  is tn: -0.08
  is undefin: 0.05
  is what: 0.36
  ish: 0.07
  it: 0.26
  it $: -0.15
  it .: 0.08
  it <new decimal>: 0.25
  it <new few>: -0.1
  it <new percentage>: 0.18
  it <shown few>: 0.07
  it <shown whole>: 0.08
  it come: 0.08
  it got: -0.2
  it had: -0.12
  it in: 0.06
  it is: -0.29
  it just: 0.3
  it learn: -0.13
  it miss: -0.06
  it ok: -0.05
  it out: -0.08
  it realli: -0.05
  it say: 0.34
  it simpli: 0.13
  it the: 0.26
  it wors: -0.08
  its 1: -0.34
  its 1 for a count: -0.07
  its 1 for a share: -0.2
  its <new decimal>: 0.2
  its <new decimal> for a amount: 0.37
  its <new decimal> for a count: -0.11
  its <new decimal> for a share: 0.16
  its <new decimal> for a signed: -0.22
  its <new few>: -0.17
  its <new few> for a amount: 0.19
  its <new few> for a share: -0.29
  its <new long decimal>: 0.39
  its <new long decimal> for a amount: 0.12
  its <new long decimal> for a share: 0.2
  its <new long decimal> for a signed: 0.08
  its <new percentage>: 0.06
  its <new percentage> for a amount: -0.1
  its <new percentage> for a count: -0.08
  its <new percentage> for a share: 0.29
  its <new whole>: 0.2
  its <new whole> for a amount: 0.29
  its <new whole> for a count: 0.49
  its <new whole> for a share: -0.68
  its <new whole> for a signed: 0.11
  its <shown decimal>: 0.06
  its <shown decimal> for a amount: 0.11
  its <shown decimal> for a count: -0.14
  its <shown decimal> for a share: 0.12
  its <shown few>: -0.22
  its <shown few> for a count: -0.05
  its <shown few> for a share: -0.19
  its <shown long decimal>: 0.18
  its <shown long decimal> for a share: 0.18
  its <shown percentage> for a amount: -0.17
  its <shown percentage> for a count: -0.06
  its <shown percentage> for a share: 0.23
  its <shown whole>: -0.25
  its <shown whole> for a amount: 0.13
  its <shown whole> for a count: 0.26
  its <shown whole> for a share: -0.63
  its <sum>: -0.22
  its <sum> for a amount: -0.43
  its <sum> for a count: -0.14
  its <sum> for a share: 0.29
  its <sum> for a signed: 0.06
  'its a possible rate: False': -2.02
  'its a possible rate: True': 1.08
  'its a whole amount: False': 0.58
  'its a whole amount: True': 0.24
  'its a whole count: False': -0.62
  'its a whole count: True': 1.13
  its absence: -0.21
  its after ,: 0.52
  its after , about: 0.09
  its after , but: 0.08
  its after , so: 0.27
  its after .: 0.14
  its after 1: 0.18
  'its after :': 0.2
  its after <asked metric>: 0.33
  its after <decision>: -0.1
  its after <decision> ,: 0.11
  'its after <decision> :': 0.08
  its after <decision> all: -0.15
  its after <decision> so: 0.06
  its after <metric>: -0.41
  its after <metric> is: -0.48
  its after <new whole> ,: -0.15
  its after <new whole> or: -0.14
  its after <shown whole> and: -0.22
  its after <shown whole> is: 0.08
  its after <shown whole> or: -0.15
  its after <shown whole> to: -0.07
  'its after <truth> :': 0.09
  its after <truth> so: 0.05
  its after =: -0.19
  its after ^: 0.49
  its after ^ <story_items>: -0.07
  its after ^ ^: 0.49
  its after ^ about: 0.16
  its after ^ all: 0.12
  its after ^ also: 0.07
  its after ^ around: 0.05
  its after ^ calcul: -0.07
  its after ^ doe: 0.13
  its after ^ exactly: 0.08
  its after ^ is: -0.36
  its after ^ just: -0.13
  its after ^ lesson: -0.09
  its after ^ numer: -0.05
  its after ^ onli: 0.07
  its after ^ so: -0.57
  its after ^ still: 0.13
  its after ^ the: -0.06
  its after ^ those: -0.09
  its after ^ threshold: -0.06
  its after about: 0.18
  its after abov: -0.19
  its after add to: 0.14
  its after all: -0.11
  its after also: 0.07
  its after alway: -0.07
  its after and: -0.51
  its after and got: 0.34
  its after answer is: 0.18
  its after around: -0.08
  its after at: -0.2
  its after auc is: -0.05
  its after b cost: 0.14
  its after be: 0.54
  its after be about: 0.13
  its after be under: -0.06
  its after below: -0.11
  its after bit is: -0.13
  its after but: 0.09
  its after calcul: -0.07
  its after chanc is: 0.07
  its after come to: 0.14
  its after convert: -0.07
  its after cost: 0.12
  its after data is: -0.06
  its after doe: 0.13
  its after doe the: -0.09
  its after drop to: 0.07
  its after error is: 0.06
  its after exactly: -0.08
  its after for: -0.07
  its after formula is: -0.06
  its after from: -0.15
  its after gap is: 0.11
  its after get: 0.09
  its after get about: -0.09
  its after give: 0.18
  its after give me: 0.27
  its after go with: 0.12
  its after got: 0.13
  its after guess is: 0.05
  its after have: 0.19
  its after high as: 0.11
  its after i count: 0.05
  its after i expect: -0.1
  its after i get: 0.31
  its after i got: -0.22
  its after i have: 0.23
  its after i make: -0.06
  its after i mean: 0.05
  its after i see: 0.06
  its after i think: 0.24
  its after in: -0.09
  its after is: 0.16
  its after is <asked metric>: 0.15
  its after is exactly: -0.1
  its after is it: 0.25
  its after is over: -0.06
  its after is right: 0.14
  its after is roughly: -0.12
  its after is the: -0.3
  its after it: 0.4
  its after it is: 0.13
  its after it just: 0.21
  its after it miss: -0.09
  its after it the: 0.31
  its after leav: 0.05
  its after less than: 0.08
  its after lesson: -0.1
  its after like: -0.13
  its after lr of: -0.05
  its after make it: 0.05
  its after me: 0.27
  its after miss cost: -0.08
  its after more like: -0.1
  its after more than: -0.11
  its after must be: 0.07
  its after ndcg is: 0.14
  its after near: -0.18
  its after need: -0.05
  its after need the: -0.06
  its after not: -0.08
  its after not see: -0.05
  its after noth pass: -0.1
  its after number: -0.15
  its after numer: -0.06
  its after numer is: 0.08
  its after odd are: 0.07
  its after of: -0.23
  its after off by: 0.07
  its after onli: -0.11
  its after or: -0.36
  its after out: -0.17
  its after out as: 0.09
  its after out of: -0.07
  its after over: -0.14
  its after p =: -0.18
  its after part: 0.14
  its after pass: -0.11
  its after plus: -0.06
  its after posit is: 0.1
  its after rank is: 0.08
  its after read: 0.05
  its after result is: 0.07
  its after right: 0.1
  its after right onli: -0.08
  its after say: 0.49
  its after should be: 0.33
  its after show: 0.21
  its after simpli: 0.07
  its after so: 0.41
  its after so about: 0.06
  its after squar: -0.09
  its after still: 0.22
  its after still show: 0.2
  its after test is: -0.06
  its after than: -0.11
  its after that: -0.07
  its after the: -0.55
  its after the <asked metric>: 0.15
  its after the top: 0.21
  its after there is: 0.29
  its after think: 0.25
  its after those: -0.1
  its after threshold: -0.06
  its after to: 0.23
  its after to about: -0.06
  its after top: 0.18
  its after tp plus: -0.06
  its after tri: -0.09
  its after under: -0.17
  its after up: 0.06
  its after up around: -0.07
  its after up to: -0.07
  its after up with: 0.17
  its after use: -0.16
  its after want: -0.05
  its after were: -0.11
  its after with: 0.16
  its after with the: -0.09
  its after work out: -0.18
  its after would: -0.05
  its after would be: 0.15
  its after would expect: 0.11
  its after would say: 0.14
  its after write: -0.06
  its agrees with another number: -0.17
  its agrees with whole line: 0.29
  its agrees with working: 0.36
  its before $: 0.41
  its before $ $: 0.41
  its before ,: 1.01
  its before , a: 0.13
  its before , as: -0.13
  its before , can: -0.08
  its before , close: 0.05
  its before , do: -0.11
  its before , for: -0.1
  its before , give: 0.08
  its before , how: -0.16
  its before , if: 0.06
  its before , is: -0.05
  its before , it: 0.13
  its before , no: 0.13
  its before , now: -0.23
  its before , over: -0.06
  its before , pretti: 0.18
  its before , same: 0.16
  its before , should: -0.15
  its before , sinc: 0.07
  its before , sorri: 0.12
  its before , that: -0.06
  its before , the: 0.34
  its before , which: 0.17
  its before , yes: -0.1
  its before -: -0.14
  its before - <metric>: -0.08
  its before .: 0.54
  its before . $: 0.22
  its before . no: 0.1
  its before . that: 0.19
  its before . this: -0.06
  its before /: -0.06
  its before <asked metric>: -0.1
  its before <decision> ,: -0.07
  its before <metric>: -0.24
  its before <metric> ,: -0.1
  its before <story_items>: 0.06
  its before <truth>: -0.12
  its before <truth> ,: -0.28
  its before <truth> <story_items>: -0.06
  its before <truth> one: 0.13
  its before ?: 1.0
  its before ? $: 0.52
  its before ? ?: 0.06
  its before ? i: 0.09
  its before ? that: 0.2
  its before a: -0.07
  its before after: 0.13
  its before again: 0.21
  its before again ?: 0.12
  its before and i: 0.06
  its before are: 0.07
  its before are <truth>: 0.19
  its before are miss: -0.05
  its before as: 0.39
  its before as well: 0.06
  its before at: -0.13
  its before becaus: 0.1
  its before by: 0.1
  its before by my: 0.15
  its before come: -0.07
  its before come from: -0.06
  its before divid: -0.05
  its before divid by: -0.05
  its before dollar: 0.23
  its before dollar ,: 0.11
  its before fals: -0.21
  its before fals alarm: -0.14
  its before fals posit: -0.07
  its before first: -0.13
  its before first ,: -0.1
  its before for: -0.11
  its before for me: -0.2
  its before for the: 0.1
  its before fp: -0.12
  its before from: 0.23
  its before from the: 0.08
  its before go: -0.1
  its before go in: -0.08
  its before good: -0.09
  its before good <story_items>: -0.07
  its before got: 0.06
  its before here $: 0.05
  its before i: 0.18
  its before i think: 0.06
  its before in: -0.08
  its before in the: -0.13
  its before interval: -0.06
  its before is: -0.21
  its before is what: 0.11
  its before ish: 0.07
  its before label: -0.06
  its before label $: -0.05
  its before leaver: -0.1
  its before like: 0.56
  its before like it: 0.27
  its before look like: -0.05
  its before mayb: 0.05
  its before mean: -0.19
  its before mean $: -0.13
  its before minus: -0.26
  its before minus the: -0.13
  its before minut: 0.17
  its before minut $: 0.06
  its before minut on: 0.07
  its before need: -0.21
  its before need $: -0.16
  its before negat: -0.08
  its before now: -0.08
  its before now ?: -0.08
  its before of: -0.19
  its before of the: -0.15
  its before on: -0.05
  its before on a: -0.06
  its before onc: 0.06
  its before onli: -0.11
  its before or: 0.12
  its before or thereabout: 0.14
  its before over: -0.05
  its before peopl: -0.1
  its before pleas: -0.32
  its before pleas $: -0.32
  its before real: -0.15
  its before real <story_items>: -0.11
  its before remain: 0.09
  its before remain .: 0.09
  its before right: 0.18
  its before right in: 0.08
  its before row: -0.09
  its before row $: -0.08
  its before rule: -0.17
  its before seem: -0.22
  its before seem a: -0.1
  its before show: -0.08
  its before slip: 0.08
  its before so: 0.05
  its before so far: -0.07
  its before so i: 0.09
  its before so that: 0.1
  its before sound: -0.13
  its before still: 0.06
  its before surely: 0.06
  its before that both: -0.05
  its before the: -0.36
  its before the same: -0.13
  its before the time: -0.08
  its before then: 0.14
  its before then ?: 0.05
  its before time: 0.06
  its before to: -0.18
  its before to a: -0.07
  its before to be: 0.11
  its before tp: -0.06
  its before unless: 0.2
  its before unless i: 0.09
  its before up: -0.05
  its before what: 0.14
  its before what you: 0.15
  its before work: 0.06
  its before would: -0.08
  its before year: -0.11
  its before you: 0.22
  its number 0 from the end: -0.26
  its number 0 from the start: -0.21
  its number 1 from the end: 0.17
  its number 2 from the start: 0.12
  its somewhere before $: -0.06
  its somewhere before (: -0.09
  its somewhere before ): -0.12
  its somewhere before +: -0.07
  its somewhere before ,: -0.26
  its somewhere before -: -0.15
  its somewhere before .: 0.41
  its somewhere before /: -0.16
  its somewhere before 1: 0.06
  its somewhere before ;: 0.21
  its somewhere before <asked metric>: -0.15
  its somewhere before <decision>: 0.18
  its somewhere before <metric>: -0.23
  its somewhere before <model>: 0.1
  its somewhere before <new few>: 0.18
  its somewhere before <new percentage>: -0.1
  its somewhere before <shown percentage>: 0.08
  its somewhere before <story_items>: -0.3
  its somewhere before <truth>: 0.08
  its somewhere before ?: 0.11
  its somewhere before a: -0.29
  its somewhere before about: -0.1
  its somewhere before abov: 0.39
  its somewhere before add: 0.12
  its somewhere before after: 0.24
  its somewhere before again: 0.3
  its somewhere before agre: -0.08
  its somewhere before alarm: -0.1
  its somewhere before all: 0.31
  its somewhere before almost: 0.06
  its somewhere before alreadi: -0.07
  its somewhere before alway: 0.15
  its somewhere before am: -0.06
  its somewhere before an: -0.06
  its somewhere before and: 0.05
  its somewhere before annoy: 0.06
  its somewhere before answer: 0.07
  its somewhere before anyth: -0.06
  its somewhere before are: 0.18
  its somewhere before as: 0.11
  its somewhere before at: -0.11
  its somewhere before averag: 0.21
  its somewhere before away: -0.07
  its somewhere before awfully: 0.3
  its somewhere before batch: 0.05
  its somewhere before be: -0.08
  its somewhere before becaus: 0.11
  its somewhere before better: 0.07
  its somewhere before big: 0.07
  its somewhere before both: 0.08
  its somewhere before box: -0.05
  its somewhere before buy: -0.07
  its somewhere before by: 0.21
  its somewhere before calibr: 0.06
  its somewhere before carri: -0.07
  its somewhere before chang: -0.05
  its somewhere before cheaper: 0.15
  its somewhere before class: -0.21
  its somewhere before coin: 0.11
  its somewhere before come: -0.13
  its somewhere before confid: 0.17
  its somewhere before conveni: -0.12
  its somewhere before cost: -0.05
  its somewhere before could: -0.1
  its somewhere before count: 0.1
  its somewhere before crowd: -0.48
  its somewhere before cutoff: -0.07
  its somewhere before decim: -0.05
  its somewhere before deliveri: -0.09
  its somewhere before did: -0.07
  its somewhere before do: 0.12
  its somewhere before doe: -0.08
  its somewhere before dollar: 0.23
  its somewhere before drop: 0.06
  its somewhere before edg: -0.07
  its somewhere before end: 0.06
  its somewhere before enough: -0.06
  its somewhere before error: -0.11
  its somewhere before escap: -0.13
  its somewhere before ever: -0.06
  its somewhere before everi: -0.06
  its somewhere before everybodi: 0.06
  its somewhere before expens: 0.05
  its somewhere before fals: -0.26
  its somewhere before far: -0.12
  its somewhere before feel: 0.32
  its somewhere before find: 0.09
  its somewhere before first: -0.1
  its somewhere before for: 0.09
  its somewhere before fp: -0.07
  its somewhere before fraud: -0.06
  its somewhere before from: 0.08
  its somewhere before furious: -0.11
  its somewhere before gain: -0.06
  its somewhere before get: -0.11
  its somewhere before give: 0.16
  its somewhere before go: -0.18
  its somewhere before good: -0.15
  its somewhere before got: 0.24
  its somewhere before group: 0.13
  its somewhere before happi: -0.08
  its somewhere before have: 0.15
  its somewhere before help: -0.08
  its somewhere before hide: 0.08
  its somewhere before hour: -0.05
  its somewhere before how: -0.19
  its somewhere before i: 0.27
  its somewhere before if: 0.41
  its somewhere before impress: -0.2
  its somewhere before in: 0.13
  its somewhere before interval: -0.06
  its somewhere before is: -0.41
  its somewhere before ish: 0.07
  its somewhere before it: 0.07
  its somewhere before just: -0.09
  its somewhere before label: -0.09
  its somewhere before learn: -0.14
  its somewhere before leaver: -0.1
  its somewhere before less: -0.1
  its somewhere before letter: -0.12
  its somewhere before like: 0.28
  its somewhere before lol: -0.11
  its somewhere before look: 0.1
  its somewhere before low: 0.32
  its somewhere before macro: 0.13
  its somewhere before mae: 0.08
  its somewhere before make: -0.12
  its somewhere before matter: 0.17
  its somewhere before may: 0.05
  its somewhere before mayb: 0.06
  its somewhere before mean: -0.11
  its somewhere before meh: -0.06
  its somewhere before might: -0.12
  its somewhere before minus: -0.2
  its somewhere before minut: 0.17
  its somewhere before miss: -0.15
  its somewhere before moment: -0.07
  its somewhere before more: -0.3
  its somewhere before most: -0.06
  its somewhere before must: -0.09
  its somewhere before my: 0.29
  its somewhere before n: -0.06
  its somewhere before nearer: 0.05
  its somewhere before need: -0.19
  its somewhere before negat: -0.17
  its somewhere before next: -0.06
  its somewhere before no: 0.13
  its somewhere before north: 0.06
  its somewhere before not: 0.4
  its somewhere before noth: 0.12
  its somewhere before now: -0.33
  its somewhere before number: -0.06
  its somewhere before numer: -0.07
  its somewhere before odd: 0.05
  its somewhere before of: -0.44
  its somewhere before okay: 0.1
  its somewhere before on: -0.16
  its somewhere before one: 0.13
  its somewhere before onli: -0.08
  its somewhere before or: -0.08
  its somewhere before other: 0.15
  its somewhere before ouch: -0.16
  its somewhere before over: -0.2
  its somewhere before page: 0.22
  its somewhere before paper: 0.1
  its somewhere before past: 0.08
  its somewhere before pictur: 0.07
  its somewhere before pleas: -0.4
  its somewhere before posit: -0.09
  its somewhere before pretti: 0.17
  its somewhere before properly: 0.06
  its somewhere before quit: 0.05
  its somewhere before rate: 0.17
  its somewhere before read: -0.05
  its somewhere before real: -0.19
  its somewhere before realli: 0.09
  its somewhere before remain: 0.09
  its somewhere before rememb: 0.16
  its somewhere before root: 0.07
  its somewhere before round: 0.2
  its somewhere before rubbish: -0.16
  its somewhere before same: 0.14
  its somewhere before sampl: -0.13
  its somewhere before say: 0.51
  its somewhere before screen: 0.1
  its somewhere before search: -0.07
  its somewhere before set: -0.07
  its somewhere before should: -0.16
  its somewhere before show: -0.08
  its somewhere before skip: -0.06
  its somewhere before slip: 0.09
  its somewhere before small: -0.1
  its somewhere before so: 0.08
  its somewhere before someth: -0.05
  its somewhere before sorri: 0.12
  its somewhere before sound: -0.15
  its somewhere before step: -0.15
  its somewhere before still: 0.08
  its somewhere before subtract: 0.06
  its somewhere before suppos: 0.15
  its somewhere before sure: -0.06
  its somewhere before surely: 0.05
  its somewhere before test: -0.17
  its somewhere before than: 0.1
  its somewhere before that: 0.39
  its somewhere before the: 0.25
  its somewhere before then: 0.17
  its somewhere before there: -0.08
  its somewhere before thereabout: 0.14
  its somewhere before they: 0.1
  its somewhere before think: 0.15
  its somewhere before this: -0.21
  its somewhere before threshold: 0.09
  its somewhere before through: 0.08
  its somewhere before time: 0.18
  its somewhere before tini: -0.06
  its somewhere before to: -0.23
  its somewhere before total: -0.1
  its somewhere before tp: -0.11
  its somewhere before tri: -0.07
  its somewhere before turn: -0.08
  its somewhere before twice: -0.08
  its somewhere before under: 0.07
  its somewhere before unless: 0.24
  its somewhere before until: -0.08
  its somewhere before upsid: -0.08
  its somewhere before us: -0.09
  its somewhere before useless: 0.18
  its somewhere before ward: 0.06
  its somewhere before was: 0.16
  its somewhere before we: -0.06
  its somewhere before weak: 0.1
  its somewhere before week: -0.06
  its somewhere before were: 0.06
  its somewhere before what: 0.46
  its somewhere before whi: -0.11
  its somewhere before which: 0.41
  its somewhere before who: -0.08
  its somewhere before whole: -0.15
  its somewhere before work: -0.08
  its somewhere before would: -0.29
  its somewhere before write: 0.05
  its somewhere before year: -0.12
  its somewhere before yes: -0.25
  its somewhere before yet: 0.16
  its somewhere before you: 0.35
  its soon after +: -0.06
  its soon after ,: 0.5
  its soon after -: -0.1
  its soon after /: -0.08
  its soon after 1: 0.12
  'its soon after :': -0.13
  its soon after <asked metric>: -0.24
  its soon after <decision>: 0.2
  its soon after <metric>: -0.74
  its soon after <model>: -0.1
  its soon after <new decimal>: -0.19
  its soon after <new few>: -0.16
  its soon after <new whole>: 0.16
  its soon after <shown long decimal>: -0.26
  its soon after <shown whole>: 0.55
  its soon after <truth>: 0.27
  its soon after =: -0.2
  its soon after ?: -0.19
  its soon after ^: 0.56
  its soon after about: 0.12
  its soon after abov: -0.18
  its soon after accept: -0.23
  its soon after add: -0.12
  its soon after alon: 0.06
  its soon after also: 0.07
  its soon after alway: -0.06
  its soon after an: -0.16
  its soon after and: 0.21
  its soon after answer: 0.17
  its soon after around: -0.08
  its soon after at: -0.23
  its soon after auc: -0.21
  its soon after b: 0.14
  its soon after band: 0.05
  its soon after be: 0.57
  its soon after believ: -0.21
  its soon after below: -0.11
  its soon after best: 0.14
  its soon after biggest: 0.05
  its soon after bill: 0.1
  its soon after bit: -0.13
  its soon after bottom: -0.13
  its soon after bunch: -0.09
  its soon after but: -0.13
  its soon after by: 0.22
  its soon after calcul: -0.08
  its soon after calibr: -0.06
  its soon after can: -0.14
  its soon after catch: 0.08
  its soon after cell: 0.12
  its soon after clear: 0.2
  its soon after come: 0.27
  its soon after confid: -0.08
  its soon after convert: -0.06
  its soon after count: 0.1
  its soon after denomin: -0.09
  its soon after diagon: -0.07
  its soon after dice: 0.12
  its soon after did: -0.07
  its soon after differ: 0.08
  its soon after do: -0.22
  its soon after down: 0.05
  its soon after drop: 0.06
  its soon after end: 0.18
  its soon after enter: -0.05
  its soon after error: 0.08
  its soon after everi: 0.05
  its soon after everyth: 0.11
  its soon after exactly: -0.1
  its soon after first: -0.09
  its soon after flip: 0.06
  its soon after fn: -0.06
  its soon after for: 0.09
  its soon after formula: -0.07
  its soon after from: -0.14
  its soon after gap: 0.12
  its soon after get: -0.07
  its soon after give: 0.42
  its soon after got: -0.24
  its soon after guess: 0.07
  its soon after had: -0.13
  its soon after has: -0.06
  its soon after high: 0.13
  its soon after how: 0.14
  its soon after i: -0.06
  its soon after if: -0.09
  its soon after in: -0.1
  its soon after inbox: -0.05
  its soon after into: -0.09
  its soon after is: 0.42
  its soon after it: 0.67
  its soon after label: -0.08
  its soon after last: -0.05
  its soon after leav: 0.07
  its soon after left: 0.09
  its soon after less: 0.08
  its soon after lesson: -0.1
  its soon after let: -0.09
  its soon after like: -0.14
  its soon after loss: -0.07
  its soon after matrix: -0.14
  its soon after me: 0.14
  its soon after mine: 0.11
  its soon after miss: 0.13
  its soon after mistak: 0.06
  its soon after more: -0.21
  its soon after my: -0.14
  its soon after ndcg: 0.13
  its soon after near: -0.16
  its soon after need: -0.14
  its soon after never: -0.1
  its soon after noth: -0.05
  its soon after number: -0.13
  its soon after of: 0.08
  its soon after on: -0.3
  its soon after onli: -0.37
  its soon after or: -0.4
  its soon after order: -0.07
  its soon after other: 0.05
  its soon after our: -0.14
  its soon after out: -0.14
  its soon after output: -0.06
  its soon after over: -0.06
  its soon after p: -0.25
  its soon after part: 0.11
  its soon after pass: -0.11
  its soon after pleas: -0.08
  its soon after possibl: 0.12
  its soon after probabl: -0.09
  its soon after product: 0.06
  its soon after put: 0.1
  its soon after quarter: 0.09
  its soon after queri: 0.09
  its soon after r: -0.1
  its soon after random: -0.06
  its soon after rank: 0.08
  its soon after result: -0.09
  its soon after right: 0.17
  its soon after say: 0.31
  its soon after score: -0.09
  its soon after second: 0.09
  its soon after share: 0.17
  its soon after should: 0.31
  its soon after show: 0.19
  its soon after simpli: 0.13
  its soon after sit: -0.06
  its soon after so: 0.37
  its soon after someth: -0.05
  its soon after south: 0.24
  its soon after squar: 0.29
  its soon after standard: 0.07
  its soon after still: 0.33
  its soon after suppos: -0.19
  its soon after tell: 0.09
  its soon after test: -0.11
  its soon after than: -0.11
  its soon after the: 0.5
  its soon after them: 0.19
  its soon after there: 0.22
  its soon after these: -0.1
  its soon after think: 0.27
  its soon after those: -0.11
  its soon after time: 0.27
  its soon after togeth: 0.06
  its soon after top: 0.22
  its soon after tp: 0.06
  its soon after tri: -0.11
  its soon after true: -0.05
  its soon after trust: 0.09
  its soon after under: -0.16
  its soon after up: 0.17
  its soon after use: -0.31
  its soon after volum: 0.2
  its soon after want: -0.11
  its soon after way: -0.13
  its soon after we: -0.11
  its soon after weight: 0.09
  its soon after were: -0.07
  its soon after what: -0.1
  its soon after where: -0.07
  its soon after whi: -0.09
  its soon after which: -0.1
  its soon after who: -0.06
  its soon after whole: 0.05
  its soon after width: -0.09
  its soon after work: -0.07
  its soon after would: 0.66
  its soon after write: -0.06
  its soon after you: 0.16
  its the only number: -0.37
  its whole line: -0.11
  its working: 0.3
  its working loss over 0.1: 0.8
  its working loss over 0.3: -0.29
  its working loss over 0.6: -0.66
  its working loss over 0.9: -0.21
  just: -0.1
  just <new few>: 0.05
  just an: -0.07
  just be: 0.07
  just do: 0.07
  keep the: 0.06
  kind: 0.06
  kind of: 0.06
  label: -0.23
  label $: -0.05
  label are: -0.05
  last time: 0.05
  lean to: 0.05
  learn: -0.15
  learn noth: -0.13
  leav: 0.06
  leaver: -0.09
  left: 0.23
  less than: 0.08
  lesson: -0.1
  lesson <new whole>: -0.1
  let me: -0.11
  letter: -0.12
  like: 0.07
  like <new percentage>: -0.12
  like a: -0.12
  like guess: 0.05
  like it: 0.27
  like the: -0.24
  line: 0.1
  line $: 0.06
  lol: -0.12
  lol $: -0.09
  look like: -0.07
  'looks like one: False': -0.58
  'looks like one: True': 0.22
  lose sleep: -0.06
  loss: -0.08
  lot of: 0.06
  low: 0.32
  low $: 0.33
  lower it: -0.1
  lr: -0.05
  lr of: -0.05
  macro: 0.13
  mae: 0.08
  make: -0.21
  make <new whole>: 0.07
  make <shown whole>: -0.16
  mani it: 0.07
  matrix: -0.2
  matrix is: -0.12
  matrix with: -0.06
  matter: 0.14
  may have: 0.06
  mayb: 0.14
  mayb ?: 0.05
  me: -0.36
  me $: -0.07
  me ,: -0.06
  me .: -0.12
  me <new decimal>: 0.1
  me <new whole>: 0.1
  me tri: -0.11
  mean $: -0.13
  mean <asked metric>: -0.05
  mean <new percentage>: -0.07
  mean come: 0.06
  mean is: 0.15
  mean it: -0.12
  mean of: 0.09
  meh: -0.06
  meh $: -0.06
  mention: 0.16
  middl: 0.14
  might: -0.11
  mine: 0.09
  mine say: 0.17
  minus: -0.11
  minus <shown whole>: 0.06
  minus the: -0.07
  minut: 0.17
  minut $: 0.06
  minut on: 0.07
  miss ,: 0.16
  miss <new whole>: 0.12
  miss <shown whole>: -0.07
  miss ?: -0.08
  miss cost: -0.06
  miss is: -0.09
  miss so: 0.09
  mix: 0.06
  mix up: 0.07
  model: -0.27
  model $: -0.1
  model a: 0.07
  model is: -0.06
  moment: -0.07
  more: -0.41
  more about: 0.1
  more like: -0.11
  more than: -0.19
  more to: -0.09
  most: -0.06
  most of: -0.06
  move: 0.05
  much: -0.06
  much ,: -0.08
  multipli <shown whole>: -0.05
  multipli the: 0.06
  must: -0.06
  must be: 0.1
  my: 0.15
  my alert: -0.07
  my answer: 0.51
  my auc: -0.06
  my boss: -0.05
  my class: -0.07
  my count: 0.05
  my data: -0.06
  my head: -0.12
  my inbox: -0.05
  my matrix: -0.12
  my result: 0.13
  my spreadsheet: 0.1
  my ward: 0.07
  n: -0.1
  ndcg: 0.12
  ndcg is: 0.14
  near: -0.15
  near <new decimal>: -0.13
  nearer the: 0.05
  need: -0.16
  need $: -0.11
  need both: 0.15
  need the: -0.07
  negat: -0.25
  negat $: -0.07
  negat ,: -0.05
  negat .: -0.06
  never: -0.13
  next: -0.06
  'no': 0.27
  no ?: 0.24
  no hang: 0.06
  north: 0.05
  not: 0.13
  not <decision>: -0.05
  not <new whole>: -0.07
  not a: -0.1
  not bad: 0.08
  not be: -0.17
  not divid: 0.1
  not great: 0.05
  not it: 0.35
  not matter: 0.2
  not move: 0.05
  not we: 0.08
  noth: 0.07
  noth .: 0.13
  noth ?: -0.08
  noth pass: -0.1
  now: -0.39
  now .: -0.07
  now ?: -0.08
  number: -0.29
  number <shown whole>: -0.11
  numer: -0.09
  numer $: -0.06
  numer <shown whole>: -0.06
  numer is: 0.08
  odd: -0.1
  odd that: -0.17
  odds over 0.2: -0.57
  odds over 0.5: -0.12
  odds over 1: 0.77
  odds over 12: 0.63
  odds over 2: 0.83
  odds over 5: 0.53
  of: 0.07
  of <decision>: -0.06
  of <metric>: 0.13
  of <new decimal>: -0.3
  of <new percentage>: 0.23
  of <shown decimal>: -0.07
  of <shown few>: 0.09
  of alarm: -0.06
  of mistak: 0.07
  of squar: 0.06
  of the: 0.49
  of them: 0.11
  off by: 0.07
  off diagon: -0.06
  off the: 0.11
  oh: 0.07
  ok $: 0.19
  ok to: -0.06
  okay: 0.1
  okay ?: 0.09
  'on': -0.21
  on $: -0.07
  on ,: -0.2
  on <shown decimal>: -0.05
  on a: -0.07
  on averag: 0.07
  on my: 0.06
  on these: 0.1
  on this: 0.05
  on top: 0.05
  one: 0.11
  one $: 0.06
  one ,: 0.11
  onli: -0.54
  onli 1: 0.08
  onli <new decimal>: 0.11
  onli <new percentage>: 0.07
  onli <new whole>: -0.12
  onli <shown decimal>: -0.12
  onli <shown few>: -0.16
  onli got: -0.06
  onli have: -0.06
  'only another metric: False': 0.39
  'only another metric: True': -0.74
  oop: 0.05
  opens 1: 0.23
  opens 1 in: 0.09
  opens <asked metric>: 0.11
  opens <asked metric> <new percentage>: 0.06
  opens <asked metric> and: -0.07
  opens <asked metric> come: 0.1
  opens <asked metric> is: 0.3
  opens <metric>: -0.07
  opens <metric> <new decimal>: -0.18
  opens <metric> and: -0.05
  opens <metric> first: -0.05
  opens <metric> is: -0.37
  opens <metric> time: 0.21
  opens <metric> would: 0.31
  opens <new decimal>: 0.31
  opens <new decimal> ,: 0.11
  opens <new decimal> and: -0.09
  opens <new decimal> my: -0.07
  opens <new decimal> of: 0.05
  opens <new decimal> seem: -0.08
  opens <new few>: -0.25
  opens <new few> ,: 0.11
  opens <new few> -: -0.11
  opens <new few> of: -0.06
  opens <new few> x: -0.05
  opens <new long decimal>: 0.24
  opens <new percentage> ,: 0.06
  opens <new percentage> accur: -0.06
  opens <new percentage> right: 0.07
  opens <new percentage> sound: -0.12
  opens <new whole>: 0.43
  opens <new whole> ,: 0.08
  opens <new whole> class: -0.14
  opens <new whole> dollar: 0.24
  opens <new whole> for: 0.12
  opens <new whole> of: -0.2
  opens <shown decimal>: 0.2
  opens <shown decimal> ,: 0.06
  opens <shown decimal> of: 0.08
  opens <shown decimal> over: 0.06
  opens <shown few>: 0.36
  opens <shown few> ,: 0.11
  opens <shown few> /: 0.07
  opens <shown few> out: 0.14
  opens <shown long decimal>: 0.25
  opens <shown long decimal> ,: 0.15
  opens <shown percentage>: -0.08
  opens <shown percentage> ,: 0.33
  opens <shown percentage> <metric>: -0.07
  opens <shown percentage> is: -0.21
  opens <shown whole>: 0.08
  opens <shown whole> +: -0.1
  opens <shown whole> ,: 0.2
  opens <shown whole> /: 0.21
  opens <shown whole> <decision>: -0.07
  opens <shown whole> <story_items>: -0.11
  opens <shown whole> <truth>: -0.5
  opens <shown whole> against: -0.06
  opens <shown whole> are: 0.14
  opens <shown whole> becaus: 0.06
  opens <shown whole> fals: -0.17
  opens <shown whole> got: 0.08
  opens <shown whole> leaver: -0.08
  opens <shown whole> miss: -0.08
  opens <shown whole> of: 0.45
  opens <shown whole> out: 0.21
  opens <shown whole> over: 0.05
  opens <shown whole> time: -0.24
  opens <story_items>: -0.21
  opens <story_items> <shown whole>: -0.23
  opens <truth> but: 0.1
  opens <truth> is: 0.05
  opens a: 0.19
  opens a posit: 0.11
  opens a score: -0.07
  opens about: 0.17
  opens about <new percentage>: 0.09
  opens about <new whole>: 0.08
  opens add: -0.08
  opens add them: 0.05
  opens add up: 0.09
  opens after: 0.08
  opens all: 0.19
  opens all <shown whole>: 0.13
  opens am: -0.13
  opens am i: -0.13
  opens an: 0.17
  opens are: -0.15
  opens are the: -0.05
  opens around: 0.05
  opens as: -0.16
  opens as a: -0.15
  opens auc: -0.13
  opens auc is: -0.08
  opens b: 0.19
  opens b cost: 0.14
  opens best: 0.12
  opens best possibl: 0.15
  opens calcul: -0.33
  opens calcul <shown whole>: -0.28
  opens can: -0.25
  opens can <asked metric>: -0.06
  opens can i: -0.12
  opens can not: 0.09
  opens can you: -0.11
  opens chi: 0.1
  opens chi squar: 0.1
  opens could be: 0.12
  opens could you: -0.08
  opens dice: 0.12
  opens divid: -0.05
  opens do: -0.24
  opens do i: -0.17
  opens do the: -0.06
  opens doe <new long decimal>: 0.19
  opens doe the: -0.11
  opens drop: 0.12
  opens everyth: 0.1
  opens everyth <decision>: 0.09
  opens exactly: 0.08
  opens fals: 0.19
  opens fals alarm: 0.21
  opens for: -0.06
  opens fp: -0.07
  opens from: -0.06
  opens from the: 0.13
  opens give: -0.14
  opens give me: -0.14
  opens go: -0.06
  opens got: -0.25
  opens halfway: -0.13
  opens here: 0.14
  opens here go: 0.14
  opens i: 0.21
  opens i add: 0.08
  opens i am: 0.05
  opens i can: -0.26
  opens i count: 0.11
  opens i divid: 0.12
  opens i get: 0.22
  opens i go: 0.08
  opens i got: -0.15
  opens i have: -0.2
  opens i onli: -0.12
  opens i see: 0.06
  opens i sum: 0.1
  opens i take: 0.06
  opens i would: 0.31
  opens if: -0.3
  opens if it: -0.08
  opens if the: -0.12
  opens imagin: -0.13
  opens imagin it: -0.12
  opens in: -0.13
  opens in psycholog: -0.06
  opens intermedi: -0.34
  opens is: 0.09
  opens is <asked metric>: 0.38
  opens is <new decimal>: -0.13
  opens is <new percentage>: -0.11
  opens is <new whole>: -0.08
  opens is <shown decimal>: -0.07
  opens is it: 0.25
  opens is not: 0.31
  opens is p: -0.08
  opens is the: -0.12
  opens it: -0.19
  opens it <decision>: 0.05
  opens it got: -0.2
  opens it is: -0.1
  opens just: -0.1
  opens lesson: -0.09
  opens lesson <new whole>: -0.09
  opens let: -0.13
  opens let me: -0.11
  opens lr of: -0.05
  opens mayb: 0.07
  opens mean: 0.08
  opens mine: 0.1
  opens mine say: 0.17
  opens multipli <shown whole>: -0.05
  opens my: -0.17
  opens my answer: 0.25
  opens my auc: -0.06
  opens my data: -0.06
  opens my inbox: -0.05
  opens my matrix: -0.12
  opens my result: 0.06
  opens ndcg: 0.14
  opens ndcg is: 0.14
  opens noth: -0.12
  opens noth pass: -0.1
  opens number: -0.1
  opens numer: -0.05
  opens numer <shown whole>: -0.05
  opens odd: -0.17
  opens off by: 0.07
  opens onli: 0.12
  opens onli <new decimal>: 0.15
  opens onli <new percentage>: 0.19
  opens onli <new whole>: -0.11
  opens onli <shown few>: -0.16
  opens our: -0.19
  opens pleas: -0.14
  opens posit: -0.09
  opens posit are: -0.08
  opens predict say: -0.05
  opens probabl: -0.11
  opens probabl all: -0.07
  opens put: 0.09
  opens rank: 0.19
  opens rank <shown whole>: 0.19
  opens same: 0.1
  opens say: -0.06
  opens should: 0.22
  opens should be: 0.37
  opens should i: -0.05
  opens should the: -0.06
  opens still: 0.37
  opens still <shown percentage>: 0.08
  opens sum: -0.09
  opens suppos: -0.11
  opens test: -0.05
  opens the <asked metric>: 0.08
  opens the <metric>: -0.25
  opens the <shown few>: -0.18
  opens the better: 0.06
  opens the differ: 0.09
  opens the gap: 0.11
  opens the middl: 0.07
  opens the numer: 0.06
  opens the top: -0.08
  opens there: 0.15
  opens there is: 0.21
  opens they: 0.06
  opens those: -0.09
  opens those <shown whole>: -0.08
  opens threshold: -0.06
  opens threshold <shown decimal>: -0.06
  opens top: 0.12
  opens tp: -0.2
  opens tp =: 0.06
  opens tp and: -0.19
  opens we: 0.14
  opens we would: 0.14
  opens weight: 0.09
  opens what: -0.06
  opens who: -0.06
  opens with <new percentage>: -0.12
  opens with cue above_or_below: -0.13
  opens with cue asking_again: 1.04
  opens with cue asking_for_a_value: -0.13
  opens with cue asking_within: -0.67
  opens with cue before_a_result: 0.75
  opens with cue code: -0.12
  opens with cue condition: -1.53
  opens with cue defining: 0.42
  opens with cue form_of_answer: -0.34
  opens with cue generalising: 0.42
  opens with cue giving_a_result: -0.58
  opens with cue in_general: -0.17
  opens with cue in_trouble: -0.83
  opens with cue left_open: -0.68
  opens with cue moving_a_dial: -0.76
  opens with cue naming_the_answer: 1.15
  opens with cue not_asserting: -1.05
  opens with cue nudging_down: 0.79
  opens with cue offering: -0.05
  opens with cue on_the_way: -0.3
  opens with cue oneself: 0.23
  opens with cue open_question: -1.35
  opens with cue other_tools: -0.28
  opens with cue place: -0.61
  opens with cue pointing: -0.23
  opens with cue pronoun: 0.29
  opens with cue proposing: -0.24
  opens with cue question_word: -1.09
  opens with cue reason: -0.32
  opens with cue referring_back: 0.27
  opens with cue wanting_a_topic: -0.13
  opens with cue wanting_reasons: 0.93
  opens with cue wondering: 0.78
  opens with cue yes_no_question: -1.07
  opens with no: -0.06
  opens would: 0.13
  opens would <new long decimal>: 0.06
  opens would <new whole>: -0.09
  opens would it: 0.08
  opens you: 0.15
  opens you say: 0.1
  or: -0.51
  or <new decimal>: -0.06
  or <new whole>: -0.13
  or <shown whole>: -0.12
  or meh: -0.06
  or not: -0.06
  or thereabout: 0.14
  order: -0.07
  other: 0.1
  other <new few>: 0.2
  other <new whole>: 0.12
  other way: -0.15
  other words over 0: -1.0
  other words over 1: 0.08
  other words over 2: -0.67
  other words over 4: -0.97
  other words over 7: -0.57
  ouch: -0.16
  ouch $: -0.16
  our: -0.31
  out: 0.23
  out .: 0.12
  out <shown decimal>: -0.12
  out as: 0.09
  out to: 0.1
  output: -0.07
  over: -0.17
  over .: -0.05
  over <new whole>: 0.06
  over <shown decimal>: 0.06
  over <shown whole>: 0.06
  over the: -0.09
  over tp: -0.06
  p: -0.3
  p =: -0.18
  p time: -0.09
  page: 0.22
  page $: 0.07
  pair: 0.14
  paper: 0.12
  paper .: 0.15
  part: 0.06
  pass: -0.14
  pass <new decimal>: -0.07
  past: 0.14
  peopl from: -0.09
  peopl get: 0.06
  person: -0.18
  pictur $: 0.08
  pictur ?: -0.05
  plain: 0.06
  pleas: -0.65
  pleas $: -0.37
  pleas .: -0.08
  pleas show: -0.05
  pls: -0.28
  plus: -0.1
  plus <metric>: -0.06
  plus <new decimal>: -0.05
  plus <new whole>: 0.06
  poor $: -0.06
  popul: -0.11
  posit: -0.36
  posit $: -0.09
  posit ,: -0.07
  posit again: 0.13
  posit are: -0.07
  posit give: -0.05
  posit is: 0.08
  posit out: -0.11
  possibl: 0.07
  possibl is: 0.15
  predict: -0.09
  predict say: -0.05
  pretti: 0.11
  pretti useless: 0.06
  probabl: -0.21
  probabl all: -0.07
  probabl is: -0.05
  properly: 0.07
  properly $: 0.07
  proport: -0.06
  psycholog: -0.06
  psycholog we: -0.06
  put: 0.28
  put the: 0.08
  quarter: 0.09
  queri: 0.08
  quit: 0.05
  r: -0.14
  r squar: 0.08
  random: -0.1
  rank: 0.24
  rank <shown whole>: 0.19
  rank is: 0.08
  rate: 0.21
  rate do: 0.2
  ratio: -0.09
  'readable: False': -0.23
  'readable: True': -0.12
  real: -0.23
  real <story_items>: -0.11
  realli: 0.14
  realli $: 0.08
  realli <truth>: 0.06
  realli were: 0.06
  reckon: 0.1
  remain: 0.09
  remain .: 0.09
  rememb: 0.15
  rememb of: 0.21
  remov: 0.09
  result: -0.06
  'result :': -0.16
  result is: 0.12
  right: -0.27
  right $: -0.1
  right ,: 0.05
  right .: -0.06
  right <new percentage>: 0.12
  right ?: -0.36
  right and: 0.1
  right in: 0.08
  right onli: -0.08
  root: 0.15
  root of: 0.15
  roughly <new long decimal>: -0.07
  round: 0.18
  row: 0.15
  row $: 0.16
  row and: 0.16
  rubbish: -0.16
  rubbish $: -0.16
  rule of: -0.16
  rule out: 0.15
  run: 0.09
  s: 0.08
  same: 0.19
  same page: 0.11
  sampl: -0.14
  sampl $: -0.11
  say: 0.83
  say $: 0.18
  say <metric>: -0.06
  say <new decimal>: 0.17
  say <new percentage>: 0.07
  say <shown few>: 0.06
  say <shown whole>: 0.14
  say abov: 0.29
  say at: 0.13
  say it: 0.06
  score: -0.28
  score $: -0.06
  score <shown decimal>: -0.15
  score are: 0.06
  score of: -0.09
  screen: 0.12
  search: -0.07
  second: 0.11
  see: 0.05
  seem: -0.1
  seem a: -0.1
  set: -0.1
  shall: -0.06
  share: 0.17
  should: 0.15
  should be: 0.46
  should i: -0.13
  should not: -0.09
  should the: -0.06
  show <shown whole>: 0.2
  show the: -0.06
  show up: -0.08
  simpli: 0.13
  simpli the: 0.06
  sinc: 0.07
  sinc i: -0.07
  sit: -0.06
  skip: -0.09
  sleep: -0.06
  sleep over: -0.06
  slip: 0.12
  small: -0.1
  so: 0.1
  so <metric>: 0.07
  so <new long decimal>: 0.06
  so <new percentage>: -0.1
  so <new whole>: -0.17
  so <shown decimal>: 0.16
  so <shown few>: 0.13
  so <shown long decimal>: 0.06
  so <shown percentage>: 0.07
  so <shown whole>: 0.06
  so about: 0.06
  so close: -0.18
  so far: -0.13
  so it: -0.19
  so my: 0.07
  so that: 0.38
  so undefin: 0.1
  someth: -0.1
  someth $: 0.05
  sorri: 0.13
  sound: -0.23
  sound so: -0.08
  south: 0.27
  spot: -0.05
  spreadsheet: 0.11
  sqrt: 0.13
  sqrt (: 0.15
  squar: 0.33
  squar ,: -0.06
  squar <shown decimal>: -0.09
  squar is: 0.05
  standard: 0.06
  standard error: 0.06
  statist: 0.06
  step: -0.24
  step 1: -0.06
  step is: -0.06
  still: 0.43
  still <shown decimal>: 0.09
  still <shown percentage>: 0.08
  still show: 0.2
  sum $: 0.07
  sum to: -0.05
  suppos: -0.07
  suppos $: 0.13
  suppos to: -0.13
  surely: 0.08
  surely $: 0.07
  table say: 0.1
  take: 0.12
  take off: 0.06
  take the: 0.1
  tell: 0.13
  tell the: 0.09
  test: -0.25
  test ,: -0.11
  test is: -0.07
  test on: 0.06
  test posit: 0.07
  test with: -0.07
  than <new percentage>: -0.09
  than a: 0.13
  than i: 0.06
  that: -0.09
  that .: 0.12
  that <asked metric>: -0.06
  that <shown whole>: -0.2
  that a: -0.07
  that be: 0.15
  that both: -0.05
  that expect: -0.06
  that is: 0.48
  that it: 0.07
  that mani: 0.13
  that what: -0.08
  the: 0.35
  the <asked metric>: 0.19
  the <decision>: 0.15
  the <metric>: -0.47
  the <model>: -0.1
  the <new few>: -0.07
  the <new long decimal>: -0.19
  the <new percentage>: 0.12
  the <new whole>: -0.14
  the <shown few>: -0.07
  the <shown long decimal>: 0.07
  the <truth>: 0.12
  the better: 0.07
  the bill: 0.08
  the bracket: 0.2
  the chanc: 0.09
  the column: 0.1
  the crowd: -0.2
  the data: -0.05
  the denomin: -0.08
  the differ: 0.11
  the fals: 0.09
  the formula: -0.07
  the fp: 0.06
  the gap: 0.11
  the label: -0.07
  the line: 0.11
  the lower: 0.08
  the mae: 0.08
  the matrix: -0.06
  the mean: 0.08
  the middl: 0.07
  the miss: 0.09
  the model: -0.13
  the most: -0.05
  the north: 0.05
  the number: -0.06
  the odd: 0.1
  the one: 0.05
  the other: 0.12
  the pictur: 0.08
  the probabl: -0.07
  the root: 0.14
  the row: 0.11
  the same: -0.21
  the score: 0.07
  the share: 0.14
  the south: 0.21
  the standard: 0.06
  the statist: 0.12
  the table: 0.06
  the test: -0.06
  the threshold: 0.12
  the time: 0.13
  the top: 0.23
  the train: -0.05
  the way: -0.18
  the whole: -0.09
  the worst: 0.06
  them: 0.48
  them ,: 0.2
  them .: -0.09
  them up: 0.08
  then .: 0.12
  then ?: 0.05
  then divid: -0.09
  there: 0.12
  there ,: -0.13
  there are: -0.06
  there is: 0.39
  thereabout: 0.14
  these figur: 0.09
  they: 0.23
  they are: 0.07
  thing: -0.09
  think: 0.42
  think <new decimal>: 0.21
  think <shown whole>: 0.12
  this: -0.41
  this $: 0.08
  this .: -0.13
  this <model>: -0.05
  this batch: 0.05
  this step: -0.06
  those: -0.09
  those <shown whole>: -0.08
  threshold: 0.08
  threshold $: 0.14
  threshold <shown decimal>: -0.06
  threshold at: 0.07
  through: 0.21
  through so: 0.09
  time: 0.19
  time $: 0.11
  time <shown whole>: -0.15
  time for: 0.06
  time r: -0.09
  timid: 0.06
  tini: -0.06
  tn: -0.15
  tn $: -0.06
  to <metric>: 0.06
  to <new decimal>: 0.28
  to <new few>: -0.07
  to <new long decimal>: 0.09
  to <new percentage>: 0.07
  to <new whole>: 0.15
  to <shown decimal>: 0.09
  to <shown few>: -0.19
  to a: -0.07
  to about: -0.06
  to be: -0.11
  to look: -0.06
  to me: -0.08
  to the: -0.06
  to use: -0.09
  togeth: -0.14
  togeth make: -0.15
  too good: 0.06
  top: 0.42
  top <shown whole>: 0.24
  top ?: 0.08
  top left: 0.08
  toss: -0.06
  total by: 0.09
  tp: -0.39
  tp +: -0.07
  tp =: 0.06
  tp and: -0.19
  tp over: -0.12
  tp plus: -0.07
  track: -0.05
  train: -0.15
  tri: -0.17
  tri <new decimal>: -0.1
  tri that: -0.05
  troubl: -0.09
  'true': -0.1
  true negat: -0.05
  trust: 0.12
  trust it: 0.12
  turn: -0.12
  twice: -0.07
  twice ,: -0.09
  type: -0.09
  undefin: 0.15
  under: -0.1
  under <new decimal>: -0.08
  under <new percentage>: -0.09
  under the: 0.06
  unknown words over 0: -0.38
  unknown words over 1: -0.68
  unknown words over 3: -0.38
  unless: 0.24
  unless i: 0.1
  until: -0.15
  up: 0.15
  up ,: -0.07
  up .: 0.08
  up around: -0.07
  up the: 0.1
  up to: -0.07
  up with: 0.2
  upsid: -0.08
  upsid down: -0.08
  us: -0.14
  use: -0.32
  use <new decimal>: -0.12
  use <new whole>: -0.09
  useless: 0.17
  useless $: 0.06
  useless <model>: 0.14
  user: 0.06
  verdict correct: 2.31
  verdict correct for a 1: -0.09
  verdict correct for a <new decimal>: 0.45
  verdict correct for a <new long decimal>: 0.61
  verdict correct for a <new percentage>: 0.43
  verdict correct for a <new whole>: 0.34
  verdict correct for a <shown few>: -0.18
  verdict correct for a <shown whole>: -0.24
  verdict correct for a <sum>: 0.4
  verdict correct for a whole line: -0.05
  verdict correct for a working: 0.53
  verdict correct with a <new decimal>: 0.46
  verdict correct with a <new long decimal>: 0.61
  verdict correct with a <new percentage>: 0.43
  verdict correct with a <new whole>: 0.54
  verdict correct with a <shown few>: -0.18
  verdict diagnosed: 0.2
  'verdict diagnosed for a ': -0.23
  verdict diagnosed for a <new decimal>: 0.53
  verdict diagnosed for a <new few>: -0.18
  verdict diagnosed for a <new long decimal>: 0.45
  verdict diagnosed for a <new percentage>: 0.27
  verdict diagnosed for a <new whole>: 0.41
  verdict diagnosed for a <shown decimal>: 0.44
  verdict diagnosed for a <shown few>: -0.33
  verdict diagnosed for a <shown long decimal>: 0.18
  verdict diagnosed for a <shown percentage>: -0.21
  verdict diagnosed for a <shown whole>: -0.38
  verdict diagnosed for a <sum>: -0.57
  verdict diagnosed for a whole line: -0.08
  verdict diagnosed for a working: -0.12
  verdict diagnosed with a <new decimal>: 0.2
  verdict diagnosed with a <new few>: -0.41
  verdict diagnosed with a <new long decimal>: 0.45
  verdict diagnosed with a <new percentage>: 0.27
  verdict diagnosed with a <new whole>: 0.1
  verdict diagnosed with a <shown decimal>: -0.06
  verdict diagnosed with a <shown few>: -0.29
  verdict diagnosed with a <shown percentage>: -0.2
  verdict diagnosed with a <shown whole>: -0.57
  'verdict hidden for a ': -0.54
  verdict hidden for a 1: -0.96
  verdict hidden for a <new decimal>: 0.26
  verdict hidden for a <new few>: -0.29
  verdict hidden for a <new long decimal>: 0.66
  verdict hidden for a <new percentage>: 0.21
  verdict hidden for a <new whole>: 0.21
  verdict hidden for a <shown few>: -0.22
  verdict hidden for a <shown long decimal>: 0.4
  verdict hidden for a <shown whole>: -0.38
  verdict hidden for a <sum>: -0.17
  verdict hidden for a undefined: 0.17
  verdict hidden for a working: 0.54
  verdict hidden with a <new few>: -0.82
  verdict hidden with a <new long decimal>: 0.78
  verdict hidden with a <new percentage>: 0.2
  verdict hidden with a <new whole>: 0.26
  verdict hidden with a <shown decimal>: -0.49
  verdict hidden with a <shown few>: -0.29
  verdict hidden with a <shown long decimal>: 0.21
  verdict hidden with a <shown whole>: -0.21
  verdict imprecise: -1.16
  verdict imprecise for a 1: -0.74
  verdict imprecise for a <new decimal>: 0.07
  verdict imprecise for a <new few>: -0.2
  verdict imprecise for a <shown few>: -0.3
  verdict imprecise with a <new decimal>: 0.07
  verdict imprecise with a <new few>: -0.2
  verdict imprecise with a <shown few>: -0.3
  verdict unexplained: -0.8
  'verdict unexplained for a ': -0.07
  verdict unexplained for a 1: 0.24
  verdict unexplained for a <new decimal>: -0.1
  verdict unexplained for a <new long decimal>: 0.26
  verdict unexplained for a <new percentage>: -0.22
  verdict unexplained for a <new whole>: 0.22
  verdict unexplained for a <shown decimal>: -0.27
  verdict unexplained for a <shown few>: 0.18
  verdict unexplained for a <shown long decimal>: 0.28
  verdict unexplained for a <shown percentage>: 0.39
  verdict unexplained for a <shown whole>: -0.69
  verdict unexplained for a <sum>: -0.53
  verdict unexplained for a whole line: -0.43
  verdict unexplained with a <new decimal>: -0.15
  verdict unexplained with a <new few>: -0.22
  verdict unexplained with a <new long decimal>: 0.26
  verdict unexplained with a <new percentage>: -0.22
  verdict unexplained with a <new whole>: -0.5
  verdict unexplained with a <shown decimal>: -0.35
  verdict unexplained with a <shown few>: 0.1
  verdict unexplained with a <shown long decimal>: 0.26
  verdict unexplained with a <shown percentage>: 0.39
  verdict unexplained with a <shown whole>: -0.16
  verdict unreadable: -0.86
  'verdict unreadable for a ': -0.19
  verdict unreadable for a 1: -0.12
  verdict unreadable for a <new decimal>: -0.21
  verdict unreadable for a <new few>: -0.16
  verdict unreadable for a <new percentage>: -0.37
  verdict unreadable for a <new whole>: -0.18
  verdict unreadable for a <shown few>: -0.25
  verdict unreadable for a <shown percentage>: -0.16
  verdict unreadable for a <shown whole>: 0.46
  verdict unreadable for a <sum>: -0.19
  verdict unreadable for a working: 0.52
  verdict unreadable with a <new decimal>: -0.21
  verdict unreadable with a <new few>: -0.17
  verdict unreadable with a <new percentage>: -0.37
  verdict unreadable with a <new whole>: -0.18
  verdict unreadable with a <shown few>: -0.26
  verdict unreadable with a <shown percentage>: -0.16
  verdict unreadable with a <shown whole>: 0.34
  volum: 0.2
  wait: 0.06
  wait ,: 0.06
  want: -0.11
  ward: 0.06
  was: 0.19
  was <decision>: 0.06
  was <new percentage>: 0.08
  was <truth>: 0.09
  way: -0.31
  way ,: -0.1
  we: -0.06
  we just: 0.09
  we tri: -0.06
  we would: 0.09
  week: -0.06
  weight: 0.1
  well: 0.07
  what: 0.16
  what a: 0.14
  what about: -0.2
  what i: 0.4
  what is: -0.14
  what step: -0.06
  what the: 0.12
  what you: 0.1
  when: -0.09
  where: -0.11
  whi: -0.22
  whi $: -0.08
  whi it: -0.05
  which: 0.22
  which i: -0.15
  which is: -0.09
  which seem: 0.16
  which would: 0.07
  while: 0.07
  while the: 0.07
  who: -0.12
  whole: -0.1
  whole crowd: -0.08
  width: -0.09
  with: -0.21
  with <new decimal>: -0.06
  with <new few>: 0.11
  with <new long decimal>: 0.08
  with <new percentage>: -0.08
  with <new whole>: -0.07
  with <shown whole>: 0.08
  with onli: -0.12
  with that: 0.1
  with the: -0.11
  words over 11: -0.81
  words over 16: -0.48
  words over 2: -0.11
  words over 4: -0.81
  words over 7: -0.13
  work: -0.09
  work $: 0.18
  work .: -0.09
  work out: -0.1
  worri: -0.06
  worri me: -0.06
  wors $: -0.07
  worst: 0.06
  worst .: 0.06
  would: 0.39
  would <new long decimal>: 0.06
  would <new whole>: -0.09
  would be: 0.1
  would calibr: -0.06
  would get: -0.12
  would go: 0.06
  would guess: 0.06
  would it: 0.08
  would keep: 0.06
  would lose: -0.06
  would not: 0.07
  would say: 0.23
  would tell: 0.09
  would the: 0.08
  would worri: -0.06
  would you: -0.09
  wrong: -0.07
  wrong $: 0.08
  wrong ,: -0.05
  wrong ?: -0.06
  wrongly: 0.11
  wrongly <decision>: 0.06
  x: -0.07
  x <shown whole>: -0.06
  year: -0.12
  'yes': -0.3
  yes ?: -0.33
  yet: 0.11
  you: 0.4
  you $: -0.05
  you are: 0.1
  you can: 0.14
  you give: 0.06
  you have: 0.15
  you mention: 0.16
  you say: 0.14
  you would: -0.12
which number:
  '1': -0.75
  1 for a amount: -0.14
  1 for a share: -0.63
  <any line>: -0.01
  <new decimal>: 0.58
  <new decimal> for a amount: 0.32
  <new decimal> for a share: 0.07
  <new few>: -0.25
  <new few> for a amount: -0.09
  <new few> for a count: -0.16
  <new long decimal>: 0.59
  <new long decimal> for a share: 0.63
  <new percentage>: 0.36
  <new percentage> for a count: -0.1
  <new percentage> for a share: 0.46
  <new whole>: 0.09
  <new whole> for a amount: 0.06
  <new whole> for a count: 0.25
  <new whole> for a share: -0.26
  <shown decimal>: -0.31
  <shown decimal> for a share: -0.32
  <shown few>: -0.4
  <shown few> for a amount: -0.11
  <shown few> for a count: 0.15
  <shown few> for a share: -0.44
  <shown percentage>: -0.34
  <shown percentage> for a count: -0.14
  <shown percentage> for a share: -0.2
  <shown whole>: -0.3
  <shown whole> for a share: -0.26
  <shown whole> for a signed: -0.06
  <sum>: 0.23
  <sum> for a amount: 0.19
  <sum> for a share: 0.07
  'a possible rate: False': -1.67
  'a possible rate: True': 0.87
  'a whole amount: False': 0.56
  'a whole amount: True': 0.31
  'a whole count: False': -1.63
  'a whole count: True': 0.74
  after ,: 0.35
  after , about: 0.06
  after , so: 0.41
  after .: 0.16
  'after :': 0.17
  after <metric>: -0.17
  after <new decimal> ,: -0.27
  after <new decimal> and: -0.16
  after <new few> ,: 0.06
  after <shown few> ,: -0.1
  after <shown few> to: -0.15
  after <shown whole> ,: -0.06
  after <shown whole> and: -0.06
  after <story_items>: -0.27
  after <truth> ,: 0.08
  after ^: -0.12
  after ^ <metric>: -0.14
  after ^ ^: -0.12
  after ^ about: 0.07
  after ^ just: 0.35
  after ^ onli: 0.15
  after about: 0.22
  after and: -0.52
  after and got: 0.17
  after are: -0.08
  after as: -0.16
  after at: 0.06
  after averag to: 0.05
  after be: 0.16
  after by: -0.36
  after come to: 0.15
  after cost: 0.08
  after divid by: -0.38
  after expect: 0.07
  after from: -0.15
  after from the: -0.12
  after get: 0.24
  after give: 0.12
  after give me: 0.07
  after got: 0.2
  after have: 0.06
  after i get: 0.21
  after i think: 0.17
  after is: 0.38
  after is it: 0.14
  after it: 0.23
  after it is: 0.21
  after just: 0.43
  after leav: 0.09
  after make: 0.17
  after make it: 0.09
  after me: 0.07
  after mean: 0.06
  after miss: -0.41
  after miss ,: 0.11
  after of: -0.34
  after onli: 0.06
  after out at: 0.06
  after over: -0.07
  after root of: -0.16
  after roughly: 0.06
  after say: -0.09
  after should be: 0.12
  after so: 0.51
  after that is: -0.05
  after the: -0.6
  after them ,: 0.07
  after think: 0.17
  after to: 0.08
  after would expect: 0.07
  after would say: 0.1
  agrees with another number: 2.6
  agrees with whole line: 2.28
  agrees with working: 0.5
  before $: 0.22
  before $ $: 0.22
  before ,: 0.31
  before , <new decimal>: 0.33
  before , <new long decimal>: -0.09
  before , <new whole>: -0.09
  before , <shown few>: -0.11
  before , <shown whole>: -0.13
  before , and: -0.06
  before , as: 0.16
  before , from: 0.12
  before , no: -0.21
  before , so: -0.1
  before , sorri: -0.1
  before , the: 0.08
  before .: 0.21
  before . $: 0.29
  before . .: -0.24
  before <decision>: -0.06
  before <story_items>: 0.18
  before <truth>: -0.14
  before ?: 0.33
  before ? i: 0.27
  before and: -0.07
  before and <new decimal>: -0.06
  before are: 0.19
  before are <truth>: 0.24
  before averag: -0.15
  before but: -0.28
  before dollar: 0.11
  before dollar ,: 0.06
  before fals: 0.17
  before for: -0.1
  before for the: -0.06
  before i: 0.16
  before i believ: 0.08
  before i think: 0.08
  before in: 0.06
  before is: -0.07
  before is <new whole>: -0.05
  before leav: -0.09
  before minus: -0.13
  before minut: 0.12
  before of: -0.22
  before of the: -0.12
  before onc: 0.07
  before out: -0.12
  before time: -0.08
  before to: 0.07
  before with: 0.06
  number 0 from the end: 1.56
  number 0 from the start: 0.48
  number 1 from the end: -0.88
  number 1 from the start: -1.05
  number 2 from the end: -1.2
  somewhere before $: -0.39
  somewhere before ,: -0.48
  somewhere before .: -0.34
  somewhere before /: -0.18
  somewhere before 1: 0.26
  'somewhere before :': -0.35
  somewhere before <asked metric>: -0.09
  somewhere before <decision>: -0.17
  somewhere before <metric>: -0.21
  somewhere before <new decimal>: -0.57
  somewhere before <new few>: 0.13
  somewhere before <new long decimal>: -1.36
  somewhere before <new whole>: -1.08
  somewhere before <shown few>: -0.11
  somewhere before <shown long decimal>: -0.08
  somewhere before <shown percentage>: 0.36
  somewhere before <shown whole>: -0.45
  somewhere before <story_items>: 0.23
  somewhere before <truth>: -0.19
  somewhere before ?: 0.47
  somewhere before after: 0.06
  somewhere before again: 0.08
  somewhere before alarm: 0.09
  somewhere before all: 0.09
  somewhere before and: -0.66
  somewhere before answer: -0.07
  somewhere before are: 0.11
  somewhere before as: 0.17
  somewhere before at: -0.11
  somewhere before averag: -0.32
  somewhere before be: 0.05
  somewhere before believ: 0.1
  somewhere before bottom: -0.06
  somewhere before but: -0.35
  somewhere before by: 0.36
  somewhere before catch: -0.13
  somewhere before cell: -0.19
  somewhere before cheaper: 0.1
  somewhere before class: 0.08
  somewhere before come: -0.38
  somewhere before data: -0.05
  somewhere before did: 0.08
  somewhere before divid: 0.36
  somewhere before dollar: 0.11
  somewhere before drag: -0.06
  somewhere before fals: 0.07
  somewhere before far: 0.05
  somewhere before fifth: -0.09
  somewhere before from: 0.38
  somewhere before get: -0.09
  somewhere before give: -0.05
  somewhere before group: -0.09
  somewhere before guess: -0.11
  somewhere before hope: -0.06
  somewhere before i: 0.32
  somewhere before if: 0.24
  somewhere before is: -0.56
  somewhere before leav: -0.24
  somewhere before line: -0.06
  somewhere before make: -0.18
  somewhere before mean: -0.26
  somewhere before minus: -0.09
  somewhere before miss: 0.05
  somewhere before my: -0.05
  somewhere before no: -0.45
  somewhere before not: 0.08
  somewhere before noth: -0.1
  somewhere before number: -0.09
  somewhere before odd: -0.06
  somewhere before ok: -0.06
  somewhere before on: -0.11
  somewhere before onli: -0.11
  somewhere before out: -0.1
  somewhere before plus: -0.1
  somewhere before rank: -0.07
  somewhere before real: -0.07
  somewhere before remain: 0.11
  somewhere before root: -0.41
  somewhere before so: -0.52
  somewhere before sorri: -0.13
  somewhere before squar: -0.09
  somewhere before than: 0.19
  somewhere before that: -0.2
  somewhere before the: 0.2
  somewhere before them: -0.07
  somewhere before time: -0.17
  somewhere before to: -0.25
  somewhere before too: -0.08
  somewhere before total: -0.42
  somewhere before undefin: -0.24
  somewhere before up: -0.06
  somewhere before use: 0.15
  somewhere before wait: -0.32
  somewhere before was: -0.12
  somewhere before were: 0.07
  somewhere before which: -0.1
  somewhere before with: -0.18
  somewhere before wrongly: -0.09
  somewhere before you: -0.14
  soon after ): -0.07
  soon after ,: -0.44
  soon after .: 0.18
  soon after /: -0.08
  soon after 1: -0.34
  'soon after :': 0.17
  soon after <asked metric>: 0.14
  soon after <decision>: 0.12
  soon after <metric>: 0.08
  soon after <new decimal>: -0.48
  soon after <new few>: 0.06
  soon after <new long decimal>: -0.43
  soon after <new percentage>: -0.22
  soon after <new whole>: -0.26
  soon after <shown decimal>: 0.12
  soon after <shown few>: -0.38
  soon after <shown percentage>: 0.09
  soon after <shown whole>: 0.09
  soon after <story_items>: -0.3
  soon after <truth>: 0.34
  soon after ?: -0.2
  soon after ^: -0.06
  soon after a: -0.23
  soon after about: 0.22
  soon after add: 0.06
  soon after alarm: -0.09
  soon after all: -0.11
  soon after and: -0.17
  soon after answer: 0.05
  soon after are: -0.07
  soon after as: -0.16
  soon after averag: 0.18
  soon after be: 0.2
  soon after between: 0.06
  soon after both: -0.09
  soon after but: 0.09
  soon after by: -0.16
  soon after can: -0.09
  soon after come: 0.22
  soon after cost: 0.16
  soon after divid: -0.42
  soon after expect: 0.07
  soon after fals: -0.09
  soon after for: 0.14
  soon after from: -0.52
  soon after gap: -0.17
  soon after get: 0.24
  soon after got: 0.14
  soon after halv: 0.06
  soon after have: 0.06
  soon after i: 0.06
  soon after in: -0.11
  soon after is: 0.35
  soon after it: 0.28
  soon after just: 0.22
  soon after leav: 0.1
  soon after less: -0.24
  soon after make: 0.31
  soon after me: 0.08
  soon after mean: 0.07
  soon after minus: -0.1
  soon after miss: -0.17
  soon after nearly: -0.18
  soon after not: -0.22
  soon after of: -0.15
  soon after one: 0.05
  soon after onli: 0.35
  soon after other: -0.16
  soon after right: -0.08
  soon after roughly: 0.05
  soon after row: -0.14
  soon after run: -0.16
  soon after same: 0.06
  soon after say: -0.14
  soon after should: 0.13
  soon after so: 0.53
  soon after take: -0.24
  soon after the: -0.4
  soon after them: 0.09
  soon after think: 0.25
  soon after time: 0.11
  soon after to: -0.08
  soon after total: 0.13
  soon after up: 0.06
  soon after which: 0.08
  soon after with: -0.22
  soon after would: 0.39
  the only number: 1.15
  undefined: 0.13
  whole line: 0.75
  working: -0.36
  working loss over 0.1: -1.1
  working loss over 0.3: -0.36
  working loss over 0.6: 0.11
  working loss over 0.9: 0.22
