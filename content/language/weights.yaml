# Written by tools/fit_weights.py. Each sign adds its weight to the log odds.
is a statement:
  ( tn: 0.07
  ( tp: 0.14
  ) $: 0.15
  ) ,: -0.06
  +: -0.11
  + <shown whole>: 0.21
  + fp: -0.17
  + tn: -0.06
  ',': 0.95
  ', 1': -0.09
  ', <asked metric>': -0.55
  ', <metric>': -0.16
  ', <shown whole>': -0.22
  ', <truth>': 0.17
  ', a': 0.17
  ', all': 0.1
  ', and': 0.38
  ', are': 0.14
  ', as': -0.13
  ', but': 0.18
  ', correct': -0.15
  ', do': 0.15
  ', i': 0.24
  ', if': 0.1
  ', in': -0.08
  ', is': 0.09
  ', it': 0.12
  ', now': 0.14
  ', or': 0.16
  ', over': 0.1
  ', right': 0.5
  ', same': 0.26
  ', so': -0.11
  ', that': -0.08
  ', the': -0.29
  ', then': -0.05
  ', though': 0.15
  ', true': 0.06
  ', what': -0.06
  ', where': 0.1
  ', which': -0.09
  ', would': -0.16
  ', yes': 0.69
  '-': 0.22
  '- <metric>': 0.09
  .: 0.41
  . $: 0.47
  . the: 0.12
  / <shown whole>: 0.11
  '1': -0.05
  1 $: 0.2
  1 .: -0.09
  1 ?: 0.11
  1 about: -0.08
  1 here: 0.1
  1 minus: -0.11
  1 more: -0.09
  1 test: -0.06
  1 way: 0.09
  1 with: 0.1
  ':': -0.06
  ': <shown whole>': 0.06
  <any line>: -0.52
  <asked metric>: 1.13
  <asked metric> $: 0.41
  <asked metric> ,: 0.07
  <asked metric> <new few>: 0.06
  <asked metric> =: -0.2
  <asked metric> ?: -0.23
  <asked metric> abov: -0.06
  <asked metric> and: 0.1
  <asked metric> be: 0.18
  <asked metric> better: 0.08
  <asked metric> can: -0.07
  <asked metric> denomin: 0.13
  <asked metric> depend: -0.14
  <asked metric> divid: 0.11
  <asked metric> down: -0.06
  <asked metric> equal: -0.21
  <asked metric> fall: 0.08
  <asked metric> for: -0.07
  <asked metric> formula: 0.2
  <asked metric> from: -0.07
  <asked metric> give: 0.07
  <asked metric> go: 0.07
  <asked metric> has: 0.1
  <asked metric> in: -0.1
  <asked metric> is: 0.07
  <asked metric> just: 0.18
  <asked metric> mean: 0.11
  <asked metric> more: 0.06
  <asked metric> need: -0.16
  <asked metric> onli: -0.05
  <asked metric> right: -0.07
  <asked metric> rise: 0.06
  <asked metric> to: 0.06
  <asked metric> use: -0.12
  <asked metric> would: -0.23
  <decision>: 0.11
  <decision> ,: 0.24
  <decision> .: -0.11
  <decision> <decision>: -0.42
  <decision> <truth>: -0.16
  <decision> ?: -0.17
  <decision> a: 0.11
  <decision> and: -0.14
  <decision> are: -0.12
  <decision> as: 0.1
  <decision> by: 0.22
  <decision> column: 0.15
  <decision> divid: 0.12
  <decision> everi: -0.14
  <decision> mean: 0.06
  <decision> noth: -0.15
  <decision> one: -0.35
  <decision> or: -0.09
  <decision> over: 0.2
  <decision> row: -0.17
  <decision> the: 0.13
  <metric>: 0.49
  <metric> $: -0.12
  <metric> ,: -0.5
  <metric> .: -0.11
  <metric> <metric>: -0.08
  <metric> ?: -0.07
  <metric> a: -0.06
  <metric> alon: 0.07
  <metric> and: 0.21
  <metric> are: 0.18
  <metric> at: 0.13
  <metric> be: -0.05
  <metric> both: 0.09
  <metric> but: -0.11
  <metric> by: 0.08
  <metric> chang: 0.13
  <metric> come: -0.12
  <metric> divid: 0.13
  <metric> equal: -0.19
  <metric> for: 0.05
  <metric> formula: -0.1
  <metric> from: 0.23
  <metric> have: 0.07
  <metric> in: 0.14
  <metric> is: 0.12
  <metric> mean: -0.1
  <metric> onli: 0.06
  <metric> or: -0.06
  <metric> over: -0.07
  <metric> plus: 0.14
  <metric> time: -0.14
  <metric> to: 0.25
  <metric> up: 0.07
  <model>: 0.48
  <model> $: -0.06
  <model> <decision>: -0.15
  <model> has: 0.15
  <model> that: 0.19
  <new decimal> $: 0.18
  <new decimal> .: -0.16
  <new decimal> ?: -0.07
  <new decimal> of: 0.08
  <new few> $: 0.28
  <new few> ,: -0.23
  <new few> -: 0.06
  <new few> ?: 0.12
  <new few> class: -0.15
  <new few> error: 0.18
  <new few> mean: 0.05
  <new few> the: 0.24
  <new few> time: 0.13
  <new few> tp: -0.05
  <new few> when: -0.15
  <new long decimal>: 0.48
  <new long decimal> $: 0.12
  <new long decimal> ,: 0.14
  <new long decimal> .: 0.06
  <new long decimal> ?: 0.09
  <new percentage>: 0.14
  <new percentage> $: 0.14
  <new percentage> .: 0.18
  <new percentage> <asked metric>: 0.18
  <new percentage> <metric>: -0.07
  <new percentage> ?: -0.09
  <new percentage> of: 0.06
  <new percentage> on: 0.06
  <new whole> $: 0.08
  <new whole> ,: 0.22
  <new whole> <truth>: -0.11
  <new whole> ?: -0.08
  <new whole> and: -0.06
  <new whole> cell: -0.07
  <new whole> for: -0.08
  <new whole> in: 0.06
  <new whole> of: -0.08
  <new whole> right: 0.07
  <new whole> time: -0.09
  <shown decimal>: -0.25
  <shown decimal> ,: -0.07
  <shown few>: -0.38
  <shown few> $: -0.08
  <shown few> ,: 0.33
  <shown few> <decision>: -0.17
  <shown few> <truth>: -0.1
  <shown few> fals: -0.18
  <shown few> model: 0.17
  <shown percentage>: -0.05
  <shown whole>: 0.1
  <shown whole> $: 0.51
  <shown whole> +: 0.21
  <shown whole> ,: -0.24
  <shown whole> .: 0.2
  <shown whole> /: 0.11
  <shown whole> <decision>: -0.31
  <shown whole> <story_items>: -0.22
  <shown whole> <truth>: -0.37
  <shown whole> =: 0.06
  <shown whole> ?: 0.19
  <shown whole> and: 0.09
  <shown whole> as: 0.08
  <shown whole> case: 0.2
  <shown whole> error: 0.25
  <shown whole> for: -0.09
  <shown whole> get: -0.13
  <shown whole> give: 0.13
  <shown whole> go: 0.2
  <shown whole> here: 0.22
  <shown whole> is: 0.12
  <shown whole> make: 0.29
  <shown whole> miss: -0.64
  <shown whole> need: -0.1
  <shown whole> on: 0.25
  <shown whole> over: 0.06
  <shown whole> peopl: -0.09
  <shown whole> plus: 0.17
  <shown whole> to: -0.11
  <shown whole> true: -0.07
  <story_items> ,: -0.22
  <story_items> <decision>: 0.06
  <story_items> <shown whole>: -0.2
  <story_items> <truth>: 0.05
  <story_items> ?: 0.1
  <story_items> and: 0.13
  <story_items> are: -0.14
  <story_items> at: -0.15
  <story_items> be: 0.07
  <story_items> count: 0.05
  <story_items> do: 0.07
  <story_items> get: -0.25
  <story_items> go: 0.23
  <story_items> hurt: -0.07
  <story_items> in: 0.11
  <story_items> is: -0.1
  <story_items> it: -0.18
  <story_items> over: 0.15
  <story_items> that: 0.08
  <story_items> the: 0.2
  <story_items> were: 0.19
  <story_items> who: 0.06
  <story_items> with: -0.11
  <truth>: 0.22
  <truth> $: -0.14
  <truth> ,: -0.56
  <truth> .: 0.1
  <truth> <decision>: 0.21
  <truth> <story_items>: 0.05
  <truth> <truth>: 0.44
  <truth> =: -0.1
  <truth> ?: 0.08
  <truth> count: 0.16
  <truth> in: -0.1
  <truth> one: 0.27
  <truth> or: 0.05
  <truth> right: 0.14
  <truth> row: 0.12
  <truth> than: 0.08
  <truth> that: -0.21
  <truth> the: 0.14
  <truth> total: 0.06
  '=': -0.08
  = <truth>: 0.13
  = predict: -0.11
  '?': 0.11
  '? $': -0.1
  '? ?': -0.06
  Claims claim denied: -0.07
  'Claims claim denied has counts: False': -0.24
  'Claims claim denied has counts: True': -0.1
  'Claims claim denied holds: False': -0.12
  'Claims claim denied holds: True': -0.21
  'Claims claim has counts: False': -0.58
  'Claims claim has counts: True': 0.57
  'Claims claim holds: False': 0.35
  'Claims claim holds: True': -0.36
  Claims part: 0.1
  'Claims part has counts: False': -0.13
  'Claims part has counts: True': 0.61
  'Claims part holds: False': 0.17
  'Claims part holds: True': 0.31
  ClassRole part: 0.06
  'ClassRole part has counts: False': -0.63
  'ClassRole part has counts: True': 0.93
  'ClassRole part holds: False': 0.47
  'ClassRole part holds: True': -0.18
  Equation part: -0.29
  Equation part denied: -0.1
  'Equation part denied has counts: False': -0.16
  'Equation part denied has counts: True': -0.34
  'Equation part denied holds: False': -0.1
  'Equation part denied holds: True': -0.39
  'Equation part has counts: False': -1.64
  'Equation part has counts: True': 0.19
  'Equation part holds: False': 0.15
  'Equation part holds: None': -2.27
  'Equation part holds: True': 0.67
  'Equations part has counts: False': -0.1
  'Equations part holds: False': -0.67
  'Equations part holds: None': -0.23
  'Equations part holds: True': 0.78
  Membership part: 0.13
  'Membership part has counts: False': -0.23
  'Membership part has counts: True': 0.89
  'Membership part holds: False': 0.37
  'Membership part holds: True': 0.29
  ProposedMethod method: 0.19
  'ProposedMethod method denied has counts: True': -0.08
  'ProposedMethod method denied holds: True': -0.08
  'ProposedMethod method has counts: False': 0.15
  'ProposedMethod method has counts: True': 0.77
  'ProposedMethod method holds: False': -0.11
  'ProposedMethod method holds: True': 1.04
  ^ 1: 0.16
  ^ <asked metric>: 0.18
  ^ <decision>: -0.06
  ^ <metric>: -0.29
  ^ <model>: 0.12
  ^ <new few>: 0.12
  ^ <shown few>: -0.12
  ^ <shown whole>: -0.3
  ^ <story_items>: -0.12
  ^ <truth>: 0.08
  ^ a: 0.58
  ^ add: 0.22
  ^ an: -0.16
  ^ and: 0.06
  ^ ani: -0.05
  ^ ap: 0.08
  ^ are: 0.15
  ^ averag: -0.23
  ^ but: -0.06
  ^ can: -0.3
  ^ denomin: -0.07
  ^ did: 0.14
  ^ do: -0.12
  ^ doe: 0.11
  ^ each: 0.06
  ^ everi: 0.19
  ^ fals: 0.14
  ^ flag: -0.07
  ^ for: 0.09
  ^ get: -0.12
  ^ got: 0.08
  ^ high: -0.09
  ^ if: -0.13
  ^ in: -0.1
  ^ is: -0.1
  ^ it: 0.07
  ^ just: 0.13
  ^ log: 0.13
  ^ lower: -0.07
  ^ macro: 0.06
  ^ make: -0.13
  ^ micro: 0.22
  ^ miss: -0.09
  ^ more: -0.13
  ^ most: -0.06
  ^ my: -0.07
  ^ no: 0.08
  ^ ok: -0.11
  ^ onli: -0.16
  ^ our: -0.05
  ^ p: 0.09
  ^ pair: 0.17
  ^ perfect: -0.18
  ^ pleas: -0.08
  ^ r: 0.06
  ^ should: 0.05
  ^ so: 0.32
  ^ suppos: -0.15
  ^ swap: 0.09
  ^ take: 0.21
  ^ test: 0.1
  ^ the: 0.17
  ^ there: -0.07
  ^ total: 0.1
  ^ tp: -0.28
  ^ we: -0.12
  ^ were: 0.18
  ^ what: -0.13
  ^ with: -0.26
  ^ you: 0.05
  a: -0.25
  a <asked metric>: -0.07
  a <decision>: -0.05
  a <metric>: -0.05
  a <model>: 0.11
  a <story_items>: 0.13
  a <truth>: 0.07
  a beta: 0.12
  a bigger: -0.06
  a cheat: -0.06
  a correct: 0.13
  'a count on show: False': -0.67
  'a count on show: True': 0.5
  a day: -0.07
  a fals: 0.12
  a higher: -0.06
  a lot: -0.23
  a lower: 0.14
  a miss: 0.33
  a negat: -0.1
  a normal: -0.05
  a number: 0.11
  a perfect: 0.18
  a posit: 0.14
  a real: -0.09
  a score: -0.06
  a share: 0.08
  a singl: -0.08
  a student: 0.12
  a test: 0.18
  a type: 0.12
  a weight: -0.1
  about: -0.12
  about <new whole>: -0.08
  about the: 0.09
  abov: -0.09
  abov <new decimal>: -0.12
  abov <shown few>: 0.15
  accept: -0.07
  account: -0.09
  accur: 0.26
  accur $: -0.06
  accur model: 0.07
  accus: 0.07
  across: -0.06
  actual: 0.05
  actual posit: 0.06
  actually: 0.05
  add: 0.44
  add <metric>: 0.16
  add the: -0.15
  add them: 0.15
  affect <asked metric>: 0.11
  after a: 0.05
  again $: -0.05
  alarm ,: 0.11
  alarm .: -0.1
  alarm and: -0.07
  alarm are: 0.08
  alert: 0.12
  all: 0.17
  all $: -0.1
  all ,: -0.14
  all <decision>: 0.12
  all <new whole>: 0.1
  all <shown whole>: -0.14
  all <story_items>: 0.3
  all negat: -0.24
  all the: 0.29
  allow: -0.09
  altogeth: 0.31
  altogeth ?: 0.12
  alway: 0.13
  alway about: -0.08
  alway equal: 0.07
  alway get: 0.07
  alway the: 0.37
  'always holds: False': 1.09
  'always holds: True': -0.7
  am: -0.07
  among: -0.3
  an: 0.06
  an <asked metric>: -0.06
  and: 0.12
  and 1: 0.06
  and <metric>: -0.08
  and <new whole>: -0.06
  and <shown whole>: 0.07
  and catch: 0.06
  and divid: -0.24
  and fn: -0.15
  and fp: 0.15
  and get: 0.07
  and got: -0.09
  and halv: 0.19
  and i: 0.07
  and it: -0.06
  and macro: 0.09
  and r: 0.29
  and still: 0.11
  and that: 0.07
  and the: -0.09
  and then: 0.06
  ani: -0.3
  ani of: -0.05
  anim: 0.16
  anim <story_items>: 0.4
  anoth name: -0.06
  anoth word: 0.11
  answer: -0.19
  answer $: -0.09
  anyth: -0.17
  anyth $: -0.09
  anywher: -0.15
  anywher ?: -0.09
  appear: -0.08
  appear in: -0.07
  appli: 0.13
  are: 0.21
  are <shown whole>: 0.27
  are <truth>: 0.25
  are alway: 0.05
  are both: -0.09
  are in: -0.22
  are no: -0.16
  are not: -0.1
  are onli: 0.09
  are realli: -0.09
  are there: 0.16
  are these: -0.08
  are they: -0.06
  are tp: 0.2
  are true: 0.11
  are under: -0.05
  are wrong: -0.05
  as <asked metric>: 0.09
  as <decision>: -0.08
  as a: 0.17
  as correct: 0.07
  as flag: -0.06
  as the: 0.16
  ask: 0.1
  at: 0.38
  at <new decimal>: 0.12
  at <new few>: 0.15
  at all: -0.13
  at least: 0.08
  at random: -0.17
  at the: 0.16
  auc: -0.06
  averag: -0.14
  averag $: -0.15
  averag <metric>: -0.21
  averag of: 0.08
  averag the: -0.05
  away: 0.07
  back: 0.07
  bad $: -0.18
  base: 0.14
  batch: 0.05
  bay: -0.35
  be: 0.05
  be <new few>: 0.15
  be <truth>: 0.17
  be a: 0.06
  be abov: 0.1
  be in: 0.22
  be perfect: -0.06
  be posit: -0.06
  be right: -0.08
  be wrong: -0.17
  beat: 0.06
  becaus: -0.06
  becaus they: 0.07
  becom: -0.1
  been: -0.11
  befor: -0.1
  befor $: -0.05
  behav: 0.07
  best threshold: -0.09
  beta: 0.25
  better ,: 0.11
  better <metric>: -0.08
  between: 0.07
  between <metric>: 0.12
  big: 0.14
  bigger than: -0.19
  bin: 0.22
  bit: 0.05
  black: -0.09
  black dot: -0.07
  block: -0.08
  both <metric>: 0.09
  both <new few>: -0.11
  both class: 0.09
  both error: -0.05
  both high: -0.05
  both kind: 0.13
  both test: 0.16
  bottom $: 0.05
  bottom of: -0.13
  bottom row: -0.07
  bound: 0.18
  box: 0.08
  brier: 0.16
  brier score: 0.17
  bring: 0.22
  but: -0.14
  but the: -0.11
  by: 0.12
  by <metric>: -0.4
  by <shown whole>: 0.07
  by all: 0.17
  by the: -0.12
  calcul: 0.11
  calibr: 0.2
  calibr model: 0.22
  call: 0.24
  call <metric>: 0.06
  can: 0.12
  can <asked metric>: 0.39
  can <metric>: -0.08
  can i: -0.21
  can never: 0.19
  can not: -0.19
  can onli: 0.07
  can the: -0.07
  can we: -0.06
  can you: -0.21
  cancer: -0.07
  carri: 0.05
  case: 0.23
  case .: 0.07
  case ?: -0.06
  case of: 0.1
  case that: 0.05
  catch: 0.08
  catch $: -0.07
  cell $: 0.1
  cell ,: -0.06
  chanc: 0.06
  chang: 0.08
  cheaper: 0.07
  cheapest: 0.1
  cheapest threshold: 0.12
  cheater: 0.19
  check: 0.12
  class: -0.34
  class ,: -0.24
  class .: -0.1
  class <new few>: -0.08
  class alway: 0.18
  class have: -0.1
  class here: 0.13
  clinic: -0.14
  close: -0.15
  closes ): 0.17
  closes 1: 0.36
  closes <asked metric>: 0.11
  closes <decision>: -0.15
  closes <metric>: -0.12
  closes <model>: -0.28
  closes <new decimal>: -0.05
  closes <new few>: 0.19
  closes <new long decimal>: 0.25
  closes <new percentage>: 0.24
  closes <new whole>: 0.32
  closes <shown decimal>: -0.12
  closes <shown few>: 0.26
  closes <shown whole>: 0.73
  closes <story_items>: 0.25
  closes accur: 0.21
  closes alarm: 0.09
  closes all: -0.19
  closes altogeth: 0.33
  closes answer: -0.1
  closes anyth: -0.13
  closes anywher: -0.15
  closes averag: -0.17
  closes axi: 0.11
  closes bad: -0.18
  closes befor: -0.08
  closes better: 0.11
  closes bottom: 0.11
  closes cancer: -0.06
  closes catch: -0.08
  closes chang: 0.07
  closes cheat: -0.06
  closes class: -0.13
  closes cohort: 0.11
  closes coincid: -0.1
  closes column: 0.31
  closes correct: 0.19
  closes data: 0.22
  closes dataset: -0.1
  closes denomin: 0.24
  closes detect: 0.05
  closes diseas: -0.07
  closes down: -0.17
  closes everyth: -0.17
  closes find: -0.16
  closes flag: 0.15
  closes fraud: 0.11
  closes go: -0.05
  closes good: 0.16
  closes here: -0.09
  closes ident: -0.12
  closes ignor: -0.11
  closes in: 0.17
  closes it: 0.11
  closes kind: 0.12
  closes lesson: -0.05
  closes lot: -0.15
  closes match: -0.08
  closes me: -0.15
  closes mean: -0.06
  closes miss: 0.21
  closes model: -0.23
  closes name: 0.16
  closes need: 0.1
  closes not: 0.11
  closes noth: -0.23
  closes now: -0.16
  closes number: -0.1
  closes numer: -0.13
  closes ok: 0.11
  closes one: 0.13
  closes onli: 0.14
  closes out: -0.1
  closes overal: 0.1
  closes page: 0.22
  closes peopl: -0.09
  closes perfect: -0.06
  closes pictur: 0.08
  closes pixel: -0.07
  closes posit: 0.11
  closes predict: 0.16
  closes r: 0.07
  closes rare: -0.06
  closes rate: -0.16
  closes region: 0.14
  closes result: -0.12
  closes right: 0.22
  closes same: -0.06
  closes say: 0.25
  closes score: -0.06
  closes side: 0.06
  closes size: -0.15
  closes someth: -0.05
  closes spam: -0.06
  closes sum: 0.05
  closes table: 0.06
  closes test: -0.06
  closes that: -0.06
  closes this: -0.22
  closes threshold: 0.06
  closes togeth: 0.19
  closes up: 0.07
  closes use: -0.14
  closes what: -0.1
  closes word: -0.07
  closes wors: -0.06
  closes wrong: -0.18
  cohort: 0.29
  coincid: -0.1
  collaps: -0.09
  column: 0.14
  column $: 0.22
  combin: 0.05
  combin <metric>: 0.06
  come: -0.38
  come into: -0.15
  come out: -0.07
  come to: -0.06
  common: 0.09
  complement: 0.16
  condit: 0.25
  confirm: 0.05
  correct: 0.15
  correct one: -0.13
  correct predict: 0.1
  cost: -0.16
  could: -0.1
  could a: 0.05
  count: -0.15
  count $: -0.12
  count ,: 0.13
  count ?: -0.11
  count against: 0.05
  count for: 0.08
  count the: -0.06
  count toward: -0.06
  cross: 0.15
  cue above_or_below: 0.14
  cue asking_for_a_value: -0.36
  cue asking_within: -0.35
  cue before_a_result: -0.08
  cue code: -0.26
  cue comparing: -0.14
  cue concluding: 0.16
  cue condition: 0.37
  cue defining: -0.57
  cue elsewhere: -0.54
  cue form_of_answer: 0.59
  cue generalising: 0.11
  cue giving_a_result: 0.28
  cue in_general: -0.39
  cue in_trouble: -0.16
  cue left_open: -0.12
  cue moving_a_dial: -0.25
  cue naming_the_answer: 0.33
  cue not_asserting: -0.45
  cue nudging_down: 0.16
  cue nudging_up: 0.15
  cue offering: -0.26
  cue on_the_way: 0.2
  cue oneself: 0.06
  cue other_tools: 0.49
  cue place: 0.25
  cue pointing: 0.23
  cue pronoun: 0.1
  cue question_word: -0.42
  cue reason: -0.41
  cue referring_back: -0.27
  cue the_other: -0.06
  cue turning: -0.24
  cue wanting_a_topic: -0.48
  cue wanting_reasons: -0.19
  cue wondering: 0.12
  cue yes_no_question: 0.18
  curv: -0.08
  curv has: 0.18
  curv is: -0.23
  cutoff: -0.09
  data: 0.16
  data ?: 0.25
  data set: -0.05
  dataset: -0.11
  day: -0.08
  dearer: -0.08
  decis: 0.12
  defect: -0.06
  denomin: 0.35
  denomin $: 0.21
  depend: -0.39
  depend on: -0.08
  diagon over: -0.07
  did: 0.18
  did it: 0.07
  differ: 0.05
  differ <metric>: -0.06
  directly: -0.08
  diseas: 0.15
  divid: 0.48
  divid by: 0.3
  divid the: 0.1
  do: -0.13
  do <asked metric>: -0.07
  do <decision>: -0.11
  do fals: 0.08
  do i: 0.27
  do it: 0.13
  do not: 0.38
  do the: -0.45
  doe: -0.1
  doe <asked metric>: 0.24
  doe <decision>: 0.14
  doe <metric>: 0.14
  doe <shown whole>: 0.16
  doe it: -0.19
  doe not: 0.08
  doe that: -0.12
  doe the: -0.38
  door: 0.18
  dot: -0.15
  dot in: -0.11
  doubl: 0.1
  doubl $: -0.06
  doubt over 0.1: -0.3
  doubt over 0.25: -0.37
  doubt over 0.45: -0.24
  doubt over 0.7: -0.5
  doubt over 1: 1.19
  doubt over 1.4: -0.36
  doubt over 1.9: 0.88
  doubt over 2.5: 0.16
  down: -0.06
  down ,: -0.23
  drag: -0.18
  drag <asked metric>: -0.18
  each: 0.34
  each class: 0.27
  easi: -0.08
  effect: -0.07
  either: -0.06
  enough: 0.12
  equal: -0.13
  equal the: 0.05
  equal to: -0.13
  equally: 0.19
  equival: -0.07
  equival to: -0.06
  error ,: 0.13
  error ?: -0.13
  error and: 0.13
  escap: 0.1
  evalu: -0.06
  even: -0.33
  ever: 0.07
  everi: 0.34
  everi <story_items>: -0.05
  everi time: -0.05
  everyon: -0.06
  everyth: 0.16
  everyth <decision>: 0.09
  everyth would: 0.11
  evidence over 1: 0.11
  evidence over 11: 0.2
  evidence over 2: 0.96
  evidence over 3: 0.38
  evidence over 6: 0.35
  evidence over 8: 0.42
  exactly: -0.2
  exactly <new few>: 0.07
  exactly <shown decimal>: -0.05
  exam: -0.23
  exist: 0.12
  expect: -0.19
  extra: 0.07
  fall: 0.12
  fals: 0.24
  fals negat: 0.16
  fals posit: 0.08
  fewer: -0.16
  fewer <truth>: 0.06
  fewer of: -0.1
  fewer posit: -0.05
  fewest: 0.12
  find: -0.31
  find ,: -0.12
  find <new whole>: 0.08
  fine: -0.05
  flag: 0.09
  flag $: -0.06
  flag ,: 0.23
  flip the: -0.05
  floor: 0.1
  fn: -0.11
  fn ): 0.19
  fn and: -0.05
  fn are: 0.09
  fn both: -0.16
  fn togeth: -0.07
  for: -0.18
  for 1: 0.06
  for <new whole>: -0.06
  for <truth>: -0.07
  for a: 0.13
  for anyth: -0.09
  for everi: -0.13
  for it: 0.06
  for the: 0.22
  for this: 0.11
  formula: 0.07
  formula is: 0.09
  fp: -0.23
  fp $: 0.19
  fp +: -0.07
  fp ,: -0.21
  fp ?: -0.05
  fp and: -0.17
  fp plus: 0.06
  fraction: 0.26
  fraud: 0.22
  from 1: -0.08
  from <new few>: 0.18
  from a: -0.08
  from the: -0.25
  full: 0.11
  full mark: 0.07
  further: -0.13
  geometr: 0.22
  geometr mean: 0.22
  get: -0.17
  get <decision>: -0.14
  get <metric>: -0.05
  get <new whole>: -0.06
  get <shown whole>: -0.13
  get flag: 0.09
  get the: 0.16
  give: 0.06
  give the: 0.13
  go: 0.17
  go down: -0.12
  go in: 0.24
  go negat: 0.13
  go underneath: 0.05
  go up: -0.12
  good: 0.24
  good ,: 0.18
  good <story_items>: -0.05
  good outcom: 0.11
  got: 0.3
  got a: -0.1
  got flag: 0.08
  got it: 0.06
  got right: 0.07
  got through: -0.13
  group: 0.09
  guess: 0.05
  guilti: 0.12
  had: -0.11
  halfway: 0.07
  halv: 0.16
  happen: -0.08
  happen to: -0.06
  harmon: 0.11
  has: 0.39
  has ASKING: -0.6
  has CELLS: 0.53
  has LEVEL: -0.31
  has LINK: -0.39
  has PLACE: -0.89
  has SIDE: 1.18
  has THRESHOLD: -0.25
  has WAY: 0.35
  has no: 0.19
  has to: 0.43
  have: -0.09
  have a: 0.08
  have an: -0.17
  have both: -0.05
  have i: 0.1
  have seen: -0.1
  have the: -0.08
  have to: -0.1
  he: 0.1
  here: 0.17
  here $: 0.44
  here ?: -0.11
  'here holds: False': -0.69
  'here holds: True': -0.45
  higher: -0.09
  highly: 0.1
  hit: -0.11
  hold: -0.08
  home: -0.06
  honest: 0.06
  hope: 0.15
  how: -0.14
  howev: -0.21
  howev mani: -0.16
  hurt <asked metric>: 0.12
  hypothesi: -0.07
  hypothesi test: -0.07
  i: 0.29
  i add: -0.07
  i alway: -0.09
  i can: -0.09
  i could: 0.09
  i count: -0.13
  i do: 0.15
  i drop: 0.06
  i get: -0.27
  i go: -0.07
  i have: 0.07
  i hope: 0.12
  i ignor: 0.06
  i keep: 0.09
  i leav: 0.12
  i make: 0.09
  i move: -0.07
  i need: 0.08
  i put: 0.08
  i right: -0.11
  i should: 0.26
  i think: 0.17
  i thought: -0.15
  i use: 0.05
  i want: 0.32
  i would: -0.15
  idea: -0.06
  ident: -0.16
  ident $: -0.14
  if: 0.2
  if <metric>: -0.11
  if both: 0.15
  if there: 0.09
  if we: -0.1
  if you: 0.22
  ignor: -0.1
  impli: 0.08
  improv: 0.13
  improv the: 0.16
  in: 0.09
  in $: 0.09
  in 1: -0.11
  in <asked metric>: -0.24
  in <metric>: 0.09
  in <shown whole>: 0.09
  in a: 0.06
  in all: 0.09
  in both: 0.14
  in everi: -0.05
  in medicin: 0.07
  in my: -0.1
  in total: 0.12
  inbox: -0.12
  includ: 0.07
  includ the: -0.08
  independ: 0.06
  inform: -0.1
  instead: -0.09
  instead of: -0.05
  intermedi: 0.18
  into: -0.08
  into the: -0.06
  is: -0.21
  is <asked metric>: 0.36
  is <new few>: -0.1
  is <new long decimal>: 0.09
  is <new percentage>: -0.15
  is <new whole>: 0.08
  is <shown whole>: 0.34
  is <story_items>: -0.06
  is <truth>: -0.08
  is a: -0.15
  is alway: 0.19
  is an: 0.12
  is bad: 0.1
  is better: 0.12
  is flag: -0.07
  is fn: 0.17
  is higher: -0.08
  is in: 0.13
  is it: 0.08
  is just: -0.19
  is lower: 0.15
  is miss: 0.15
  is more: 0.16
  is never: 0.08
  is no: -0.06
  is not: 0.06
  is posit: -0.09
  is right: -0.06
  is simpli: 0.07
  is such: -0.07
  is that: -0.22
  is the: 0.32
  is there: -0.16
  is this: -0.14
  is tn: -0.1
  is tp: -0.09
  is under: 0.14
  is what: 0.06
  it $: -0.19
  it ,: 0.12
  it <decision>: -0.07
  it <new few>: -0.11
  it <new whole>: -0.11
  it <truth>: 0.08
  it ?: 0.69
  it alway: -0.05
  it be: -0.05
  it catch: -0.07
  it could: -0.16
  it got: 0.08
  it in: 0.05
  it miss: 0.18
  it not: -0.1
  it say: -0.22
  it sound: 0.11
  it to: -0.07
  it tp: 0.09
  it was: -0.06
  item: -0.14
  just: -0.23
  just 1: -0.29
  just <decision>: 0.06
  just <metric>: 0.07
  just <new few>: 0.05
  just how: -0.06
  just mean: -0.05
  just the: -0.14
  k: -0.08
  keep: 0.08
  kind: -0.17
  kind of: -0.27
  know: 0.19
  label: -0.15
  larger: -0.24
  larger class: -0.23
  lead: -0.14
  least: 0.08
  leav: 0.42
  leav out: 0.2
  leav the: 0.11
  leaver: -0.14
  leaves (: -0.07
  leaves ): -0.07
  leaves +: -0.07
  leaves ,: -0.77
  leaves -: 0.12
  leaves .: -0.09
  leaves 1: -0.13
  leaves <asked metric>: 0.32
  leaves <metric>: 0.07
  leaves <new decimal>: 0.17
  leaves <new few>: -0.16
  leaves <new whole>: -0.09
  leaves <shown decimal>: -0.05
  leaves <shown whole>: -0.11
  leaves <story_items>: -0.24
  leaves ?: 0.2
  leaves a ADD: 0.4
  leaves a ADDED: 0.43
  leaves a ADD_UP_TO: -0.15
  leaves a ALL: -0.37
  leaves a AND: -0.38
  leaves a ANY: -0.68
  leaves a AS: -0.22
  leaves a ASKING: -0.56
  leaves a AT_LEAST_ONE: -0.11
  leaves a AVERAGE: 0.27
  leaves a BALANCED: -0.48
  leaves a BE: 0.46
  leaves a BEST: -0.25
  leaves a BETWEEN: -0.41
  leaves a BOTH: 0.56
  leaves a BY: -0.06
  leaves a CALLS: -0.38
  leaves a CAN: 0.63
  leaves a CELLS: 0.4
  leaves a CLASSES: -0.1
  leaves a CLOSE: -0.39
  leaves a COMMA: 0.58
  leaves a COMPARE: 0.05
  leaves a COMPLEMENT: 0.63
  leaves a DECISION: -0.08
  leaves a DESPITE: 0.45
  leaves a DIFFERENT: -0.06
  leaves a DIVIDE: -0.15
  leaves a FROM: -0.33
  leaves a GIVEN: -0.05
  leaves a HERE: 0.9
  leaves a IDLE: 0.26
  leaves a INSTEAD: -0.07
  leaves a ITEMS: -0.13
  leaves a LEVEL: 1.22
  leaves a LINE: -0.77
  leaves a LINK: 0.59
  leaves a MANY: -0.37
  leaves a METRIC: 0.38
  leaves a MINUS: -0.06
  leaves a MOST: -0.12
  leaves a NEARER: -0.7
  leaves a NEED: -0.51
  leaves a NEVER: -0.75
  leaves a NONE: -0.11
  leaves a NOT: -0.63
  leaves a NUMBER: -0.7
  leaves a OF: 0.1
  leaves a ONLY: -0.82
  leaves a ONLY_IF: 0.6
  leaves a OPEN: -0.39
  leaves a OPINION: -0.47
  leaves a OR: -0.36
  leaves a OUT_OF: 0.28
  leaves a OVER: 0.44
  leaves a PENALISE: -0.26
  leaves a PIECE: 0.33
  leaves a PLACE: -0.43
  leaves a PLUS: -0.11
  leaves a POLAR: 0.41
  leaves a REAL: -0.6
  leaves a ROLE: -0.1
  leaves a SAID: 0.39
  leaves a SAME: -0.1
  leaves a SCALE: 0.48
  leaves a SHARE: -0.45
  leaves a SIDE: -0.96
  leaves a STEADY: 0.54
  leaves a SWAP: 0.51
  leaves a THAN: 0.8
  leaves a THAT: 0.27
  leaves a THEN: 0.3
  leaves a THE_TWO: -0.17
  leaves a THRESHOLD: 0.77
  leaves a TIMES: 0.46
  leaves a TO: -0.38
  leaves a TOTAL: -0.53
  leaves a TRUTH: 0.46
  leaves a UNLINK: -0.49
  leaves a USUALLY: 0.76
  leaves a VERSUS: -0.25
  leaves a WAY: -0.37
  leaves a WITHOUT: 0.2
  leaves add: 0.1
  leaves alway: 0.11
  leaves ani: -0.12
  leaves auc: -0.06
  leaves beta: 0.1
  leaves between: -0.08
  leaves big: 0.15
  leaves both: 0.07
  leaves bottom: -0.09
  leaves bound: 0.17
  leaves calibr: 0.07
  leaves can: 0.18
  leaves carri: 0.05
  leaves chanc: 0.07
  leaves chang: -0.07
  leaves cheapest: 0.11
  leaves class: 0.06
  leaves close: -0.15
  leaves column: -0.12
  leaves come: -0.23
  leaves complement: 0.13
  leaves cost: -0.06
  leaves could: -0.1
  leaves count: 0.09
  leaves curv: -0.08
  leaves dataset: -0.13
  leaves denomin: 0.12
  leaves door: 0.18
  leaves down: -0.1
  leaves enough: 0.12
  leaves equal: -0.12
  leaves error: 0.06
  leaves ever: 0.07
  leaves everi: -0.08
  leaves fals: -0.05
  leaves floor: 0.1
  leaves further: -0.13
  leaves give: -0.1
  leaves go: -0.06
  leaves good: 0.21
  leaves group: 0.05
  leaves has: 0.09
  leaves have: -0.07
  leaves here: 0.08
  leaves includ: -0.05
  leaves inform: -0.1
  leaves k: -0.05
  leaves label: -0.08
  leaves likely: 0.12
  leaves log: 0.07
  leaves loss: -0.06
  leaves lot: -0.05
  leaves low: -0.08
  leaves lr: -0.1
  leaves macro: 0.07
  leaves mark: -0.09
  leaves match: -0.07
  leaves matter: 0.06
  leaves may: -0.09
  leaves micro: 0.17
  leaves more: 0.09
  leaves must: -0.14
  leaves nearly: -0.07
  leaves never: -0.15
  leaves no: -0.07
  leaves not: -0.23
  leaves off: -0.07
  leaves onc: 0.1
  leaves or: -0.07
  leaves p: -0.33
  leaves part: 0.18
  leaves pass: -0.05
  leaves per: 0.07
  leaves percentag: -0.05
  leaves perfectly: 0.09
  leaves pixel: -0.14
  leaves plain: 0.1
  leaves plot: -0.1
  leaves posit: 0.12
  leaves possibl: 0.07
  leaves practic: -0.06
  leaves predict: -0.14
  leaves probabl: 0.07
  leaves proport: -0.09
  leaves quot: -0.06
  leaves r: 0.06
  leaves random: -0.2
  leaves read: -0.06
  leaves region: 0.15
  leaves result: -0.07
  leaves revers: 0.07
  leaves right: -0.06
  leaves roc: 0.1
  leaves round: -0.09
  leaves row: -0.14
  leaves rule: -0.1
  leaves s: -0.08
  leaves same: 0.06
  leaves say: 0.22
  leaves screen: 0.14
  leaves seen: 0.11
  leaves show: -0.06
  leaves size: -0.23
  leaves stick: 0.12
  leaves such: -0.07
  leaves test: 0.12
  leaves than: 0.14
  leaves thing: -0.09
  leaves think: 0.11
  leaves thought: 0.12
  leaves threshold: 0.16
  leaves time: 0.16
  leaves treat: 0.08
  leaves trick: -0.05
  leaves true: -0.09
  leaves truth: 0.07
  leaves tune: 0.06
  leaves use: 0.08
  leaves usual: -0.06
  leaves verdict: 0.12
  leaves what: 0.08
  leaves when: -0.06
  leaves where: 0.05
  leaves worth: -0.16
  leaves wrong: -0.08
  leaves x: -0.06
  left: -0.37
  less: -0.06
  less than: 0.1
  lesson: -0.23
  lesson <new whole>: -0.08
  like: -0.3
  like <metric>: -0.06
  like a: 0.14
  like the: -0.19
  likely: 0.09
  line: -0.13
  littl: 0.07
  live: -0.08
  log loss: 0.07
  lol: 0.15
  look: 0.42
  look at: 0.1
  loss: 0.06
  loss over 0.1: -0.53
  loss over 0.25: -0.78
  loss over 0.45: -0.34
  loss over 0.7: -0.36
  loss over 1.4: -0.23
  loss over 1.9: -0.56
  loss over 2.5: -0.15
  lot: -0.18
  lower: 0.07
  lower <asked metric>: 0.22
  lower the: 0.08
  lower threshold: -0.15
  lr: -0.1
  lr +: -0.07
  luck: -0.15
  macro: 0.07
  macro <metric>: 0.08
  make: 0.11
  make <new whole>: 0.28
  make a: -0.13
  make it: -0.07
  make up: -0.13
  mani: -0.27
  mani it: 0.07
  mark: -0.06
  match: -0.22
  matter $: -0.14
  matter here: 0.06
  may: -0.09
  me: 0.13
  me ,: 0.1
  me .: -0.16
  mean: 0.11
  mean $: -0.06
  mean <asked metric>: 0.08
  mean <metric>: 0.08
  mean ?: -0.08
  mean better: -0.09
  mean i: -0.05
  mean it: 0.11
  mean no: 0.13
  mean of: 0.15
  mean predict: 0.08
  mean that: 0.07
  mean the: -0.31
  mean there: 0.08
  mean they: -0.06
  medicin: 0.07
  messag: -0.05
  method correct: 1.03
  method diagnosed: 0.84
  method unexplained: -1.02
  metric: -0.07
  micro: 0.16
  mind: 0.1
  minus fp: 0.06
  minus the: 0.05
  minut: 0.17
  misclassifi: 0.05
  miss: -0.28
  miss $: 0.11
  miss 1: 0.13
  miss <shown whole>: -0.05
  miss <truth>: -0.08
  miss ?: -0.08
  miss a: 0.06
  miss count: 0.05
  miss fraud: -0.12
  miss is: -0.06
  miss the: 0.09
  mistak: 0.07
  mix: -0.09
  mix up: -0.06
  model: 0.27
  model ?: -0.2
  model a: 0.12
  model flag: 0.05
  model get: 0.1
  model is: 0.15
  month: -0.06
  more: -0.06
  more $: -0.11
  more <truth>: 0.1
  more good: -0.22
  more often: 0.07
  more than: -0.17
  most of: 0.1
  move: -0.12
  much: -0.05
  multipli: 0.15
  multipli the: 0.13
  must: -0.15
  my: -0.18
  my <metric>: 0.06
  my calcul: -0.06
  my note: 0.1
  my student: -0.05
  n: -0.06
  name $: 0.22
  name for: -0.19
  'names the subject: False': -0.52
  'names the subject: True': 0.34
  nearly: -0.07
  nearly the: -0.05
  need: 0.13
  need $: 0.23
  need all: -0.06
  need both: 0.06
  need for: -0.11
  need the: 0.05
  need to: 0.06
  negat $: 0.09
  negat ,: -0.27
  negat .: 0.2
  negat ?: -0.28
  negat a: 0.17
  negat are: -0.05
  negat class: 0.07
  negat in: -0.16
  negat mean: 0.13
  negat over: -0.21
  negat predict: 0.09
  negat result: -0.25
  never: -0.06
  never go: -0.12
  'never holds: True': 1.43
  new <metric>: -0.05
  next: -0.07
  nice: -0.11
  'no': -0.05
  no <truth>: 0.11
  no ?: 0.27
  no error: -0.18
  no fals: -0.15
  no fraud: 0.06
  normal <story_items>: -0.07
  not: 0.11
  not <truth>: -0.1
  not ?: -0.17
  not a: 0.07
  not be: -0.18
  not chang: 0.07
  not i: 0.06
  not it: 0.34
  not match: -0.07
  not need: 0.08
  not the: -0.09
  not they: 0.24
  not you: 0.09
  note: 0.16
  noth: -0.11
  noth ,: -0.22
  now: -0.08
  now $: -0.18
  number $: -0.12
  number in: -0.05
  number of: 0.17
  numer: -0.11
  numer $: 0.1
  numer is: -0.06
  odd: -0.07
  of: 0.07
  of 1: -0.08
  of <asked metric>: -0.1
  of <metric>: 0.07
  of <shown few>: 0.13
  of <story_items>: -0.14
  of <truth>: 0.24
  of a: -0.09
  of all: 0.16
  of class: -0.13
  of error: -0.05
  of fals: -0.05
  of p: 0.23
  of the: 0.1
  of them: -0.18
  of this: -0.12
  of those: 0.08
  'off': 0.15
  off diagon: 0.12
  ok ?: 0.12
  ok so: -0.1
  old: -0.05
  'on': -0.42
  on <asked metric>: -0.09
  on <metric>: -0.11
  on a: -0.12
  on my: -0.08
  on top: 0.25
  one: -0.26
  one $: 0.18
  one ,: -0.23
  one .: 0.1
  one ?: 0.09
  one and: -0.27
  one it: -0.07
  one out: -0.18
  one that: 0.14
  one too: -0.1
  onli <metric>: 0.09
  onli <shown whole>: 0.32
  onli about: 0.14
  onli need: 0.09
  onli the: 0.06
  'only another metric: False': -0.08
  'only another metric: True': -0.1
  opens 1: 0.07
  opens <asked metric>: 0.07
  opens <asked metric> and: 0.08
  opens <asked metric> can: -0.1
  opens <asked metric> has: 0.06
  opens <asked metric> is: 0.15
  opens <asked metric> of: 0.11
  opens <asked metric> onli: -0.13
  opens <asked metric> use: -0.19
  opens <decision>: -0.06
  opens <decision> <truth>: -0.17
  opens <metric>: -0.29
  opens <metric> <metric>: 0.06
  opens <metric> <new decimal>: -0.06
  opens <metric> for: 0.11
  opens <model>: 0.2
  opens <new few>: 0.22
  opens <shown few>: -0.12
  opens <shown whole>: -0.05
  opens <shown whole> +: 0.13
  opens <shown whole> <truth>: -0.35
  opens <shown whole> miss: -0.31
  opens <shown whole> plus: 0.12
  opens <story_items>: -0.12
  opens <story_items> <shown whole>: -0.12
  opens <truth>: 0.11
  opens <truth> <decision>: 0.07
  opens <truth> <story_items>: 0.05
  opens <truth> =: -0.13
  opens <truth> that: 0.1
  opens a: 0.67
  opens a <model>: -0.12
  opens a perfect: 0.18
  opens add: 0.22
  opens am: 0.12
  opens am i: 0.12
  opens an: -0.18
  opens ani: -0.05
  opens ap: 0.08
  opens are: 0.15
  opens are <truth>: 0.13
  opens are the: -0.4
  opens are there: 0.16
  opens are these: -0.08
  opens are true: 0.11
  opens averag: -0.23
  opens averag <metric>: -0.16
  opens both: -0.06
  opens can: -0.3
  opens can <asked metric>: 0.39
  opens can <metric>: -0.08
  opens can i: -0.16
  opens can the: -0.07
  opens can we: -0.06
  opens can you: -0.21
  opens could a: 0.05
  opens denomin: -0.07
  opens did: 0.14
  opens did it: 0.09
  opens do: -0.12
  opens do <decision>: -0.09
  opens do fals: 0.08
  opens do i: 0.39
  opens do the: -0.52
  opens doe: 0.11
  opens doe <asked metric>: 0.26
  opens doe <decision>: 0.15
  opens doe <metric>: 0.16
  opens doe <shown whole>: 0.16
  opens doe it: -0.14
  opens doe the: -0.37
  opens each: 0.05
  opens everi: 0.19
  opens fals: 0.07
  opens fals negat: -0.11
  opens fals posit: 0.25
  opens flag: -0.07
  opens for: 0.08
  opens for the: 0.11
  opens fp: 0.1
  opens fp and: 0.09
  opens get: -0.12
  opens got: 0.08
  opens high: -0.09
  opens i: 0.17
  opens i alway: -0.06
  opens i am: -0.09
  opens i can: -0.09
  opens i do: 0.13
  opens i get: -0.05
  opens i got: -0.06
  opens i have: -0.13
  opens i keep: 0.09
  opens i need: -0.06
  opens i should: 0.22
  opens i want: 0.14
  opens i would: 0.16
  opens if: -0.15
  opens if <metric>: -0.1
  opens if i: -0.12
  opens if it: 0.06
  opens if the: -0.06
  opens if we: -0.1
  opens in: -0.1
  opens in my: 0.09
  opens is: -0.14
  opens is <asked metric>: 0.25
  opens is <decision>: 0.07
  opens is <metric>: 0.11
  opens is <new decimal>: -0.07
  opens is <story_items>: -0.06
  opens is <truth>: 0.14
  opens is fn: 0.17
  opens is higher: -0.07
  opens is lower: 0.17
  opens is not: -0.05
  opens is the: -0.09
  opens is there: -0.13
  opens is this: -0.09
  opens is tn: 0.08
  opens is tp: -0.09
  opens it: -0.06
  opens it is: -0.14
  opens just: 0.13
  opens log: 0.13
  opens log loss: 0.13
  opens lower: -0.07
  opens macro: 0.06
  opens macro <metric>: 0.06
  opens make: -0.13
  opens micro: 0.19
  opens miss: -0.08
  opens model a: 0.16
  opens more: -0.22
  opens more <truth>: 0.06
  opens most of: 0.06
  opens my: -0.19
  opens no: 0.08
  opens onli: -0.06
  opens onli <shown few>: -0.08
  opens onli the: -0.07
  opens our: -0.05
  opens p: 0.09
  opens pair: 0.17
  opens perfect: -0.16
  opens pleas: -0.09
  opens r: 0.06
  opens same as: -0.11
  opens should i: 0.21
  opens should not: -0.09
  opens suppos: -0.15
  opens swap: 0.09
  opens take: 0.21
  opens take the: 0.12
  opens test: 0.09
  opens the <asked metric>: -0.23
  opens the <model>: 0.07
  opens the <new whole>: -0.08
  opens the bottom: -0.07
  opens the number: 0.07
  opens the share: 0.08
  opens the top: -0.12
  opens there are: 0.22
  opens there is: -0.25
  opens this <model>: 0.11
  opens total: 0.07
  opens tp: -0.25
  opens tp /: -0.09
  opens tp and: -0.19
  opens tp over: -0.06
  opens true negat: -0.12
  opens true posit: 0.14
  opens we: -0.12
  opens we have: -0.06
  opens were: 0.18
  opens when: 0.05
  opens with: -0.26
  opens with a: -0.09
  opens with cue above_or_below: 0.27
  opens with cue asking_again: 0.16
  opens with cue asking_within: -0.38
  opens with cue before_a_result: -0.07
  opens with cue condition: -0.49
  opens with cue form_of_answer: -0.74
  opens with cue generalising: -0.67
  opens with cue giving_a_result: -1.31
  opens with cue in_trouble: -0.93
  opens with cue left_open: -0.24
  opens with cue moving_a_dial: 0.24
  opens with cue naming_the_answer: -0.43
  opens with cue not_asserting: -0.86
  opens with cue nudging_down: -0.31
  opens with cue nudging_up: 0.12
  opens with cue on_the_way: 0.43
  opens with cue oneself: -0.07
  opens with cue open_question: -0.42
  opens with cue other_tools: -0.26
  opens with cue place: 0.16
  opens with cue pointing: -0.06
  opens with cue pronoun: -0.08
  opens with cue proposing: 0.11
  opens with cue question_word: -0.38
  opens with cue reason: -0.06
  opens with cue referring_back: 0.19
  opens with cue wanting_reasons: 0.14
  opens with cue wondering: 0.27
  opens with cue yes_no_question: -0.33
  opens would you: 0.09
  opens you can: 0.1
  or: -0.15
  or <metric>: -0.07
  or is: 0.13
  or not: 0.05
  other: 0.07
  our: -0.11
  out: 0.13
  out $: -0.1
  out the: 0.34
  outcom: 0.09
  over: 0.24
  over all: -0.1
  over everyth: 0.1
  over predict: 0.07
  over the: -0.11
  over total: -0.05
  overal: -0.06
  p +: -0.07
  p -: 0.18
  p and: 0.29
  p r: -0.25
  page: 0.22
  pair: 0.16
  parallel: 0.1
  part: 0.21
  patient: -0.05
  peopl: -0.1
  peopl <decision>: 0.06
  percentag: -0.08
  perfect <asked metric>: -0.16
  perfect ?: 0.08
  perfectly: 0.09
  person: -0.08
  phish: -0.08
  pixel: -0.22
  pixel ,: -0.07
  place: -0.14
  plain: 0.21
  plain mean: 0.07
  play: -0.22
  pleas: -0.1
  plot: -0.1
  plus: 0.1
  plus <shown whole>: 0.17
  plus fals: 0.06
  plus fp: -0.1
  popul: 0.05
  posit: 0.09
  posit $: 0.16
  posit ,: 0.15
  posit .: -0.13
  posit 1: -0.15
  posit ?: -0.15
  posit class: 0.3
  posit here: -0.21
  posit in: 0.06
  posit mean: 0.14
  posit over: 0.09
  posit the: -0.09
  possibl: 0.07
  possibl to: 0.07
  post: 0.05
  practic: -0.06
  predict: -0.27
  predict $: 0.17
  predict negat: -0.14
  predict posit: -0.07
  'premise: False change: False': -0.14
  'premise: False change: False of a metric: False': -0.61
  'premise: False change: False of a metric: True': 0.36
  'premise: False change: True': -0.08
  'premise: False change: True of a metric: False': -0.17
  'premise: False change: True of a metric: True': 0.09
  'premise: True change: False': -0.2
  'premise: True change: False of a metric: False': -0.17
  price: -0.08
  probabl that: 0.08
  product: 0.17
  product ?: 0.06
  proport: 0.14
  push: 0.2
  put: 0.11
  queri: 0.22
  quot: -0.06
  quot a: -0.05
  r $: 0.07
  r ,: -0.07
  r curv: -0.23
  r the: 0.06
  rais: 0.19
  rais <asked metric>: 0.06
  rais the: 0.05
  random: -0.13
  rank: 0.07
  rare: 0.06
  rarer: 0.19
  rate: -0.15
  rate .: -0.14
  reach: -0.08
  real: -0.18
  real <story_items>: -0.08
  real one: -0.06
  real posit: 0.1
  realli: -0.09
  reciproc: -0.09
  reduc: -0.07
  referr: 0.14
  region: 0.12
  reject: -0.11
  relev: -0.09
  rememb: -0.25
  remov: 0.21
  result: -0.18
  retriev: -0.11
  revers: 0.07
  right: 0.43
  right $: 0.18
  right ,: 0.23
  right ?: 0.3
  right answer: -0.07
  roc: 0.1
  roc curv: 0.18
  round: -0.1
  row: -0.26
  row $: 0.29
  row ,: -0.19
  row count: -0.12
  row is: -0.05
  row total: -0.23
  rule: -0.05
  s: -0.08
  safe: -0.12
  same: 0.19
  same <metric>: 0.15
  same <shown whole>: -0.05
  same ?: -0.07
  same as: -0.11
  same number: 0.07
  same thing: 0.19
  sampl: -0.07
  say: 0.09
  score: 0.07
  score of: 0.16
  score when: -0.05
  screen: 0.15
  second: -0.07
  seem: -0.36
  seem a: -0.12
  select: -0.19
  sepsi: 0.47
  serv: 0.05
  set: -0.1
  set ?: -0.06
  share: 0.11
  share flag: 0.07
  share used over 0.4: -0.24
  share used over 0.6: 0.09
  share used over 0.8: 0.08
  share used over 0.9: 0.6
  short: 0.06
  should: 0.16
  should be: -0.08
  should i: 0.2
  should not: -0.13
  show: 0.11
  show up: 0.18
  sick: -0.12
  simpli: -0.16
  size: -0.37
  size ,: -0.24
  size of: -0.11
  skip: -0.09
  skip the: 0.14
  slip through: 0.07
  small: -0.24
  small ,: -0.05
  smaller: -0.08
  so: 0.11
  so <asked metric>: -0.06
  so <metric>: -0.07
  so <shown whole>: 0.32
  so ?: 0.05
  so a: 0.11
  so bad: 0.08
  so fals: -0.06
  so far: -0.06
  so fp: 0.1
  so i: 0.15
  so is: -0.09
  so it: -0.27
  so more: -0.14
  so most: 0.08
  so no: 0.06
  so right: 0.06
  so that: 0.15
  so the: -0.14
  so there: 0.08
  so tp: 0.13
  so true: -0.06
  some: -0.07
  someth: -0.05
  'sometimes holds: False': -0.31
  'sometimes holds: True': -0.4
  sorri ,: -0.08
  sound: -0.18
  spam: -0.11
  squar: 0.09
  start: 0.2
  stay: 0.18
  stay the: 0.12
  step: 0.21
  stick: 0.12
  still: -0.18
  still get: -0.13
  still have: 0.07
  stop: 0.12
  straight: -0.1
  stricter: -0.14
  student: 0.06
  submit: -0.1
  such: -0.07
  such a: -0.07
  sum: -0.15
  sum of: 0.09
  sum the: -0.26
  suppos: -0.12
  sure: 0.06
  table: -0.38
  table ,: 0.09
  table of: -0.05
  take: 0.14
  take it: 0.06
  take the: 0.07
  test: -0.1
  test be: 0.07
  test is: -0.17
  test miss: 0.17
  test score: 0.1
  than: -0.11
  than <metric>: 0.07
  than <shown few>: -0.08
  than a: -0.18
  than it: 0.1
  than the: -0.06
  that: -0.3
  that <asked metric>: 0.1
  that <decision>: 0.18
  that a: -0.27
  that all: -0.09
  that an: -0.12
  that are: -0.07
  that is: 0.2
  that was: 0.23
  that were: -0.06
  the 1: -0.16
  the <asked metric>: 0.21
  the <decision>: 0.12
  the <metric>: 0.44
  the <new few>: -0.06
  the <new whole>: -0.22
  the <shown few>: -0.3
  the <shown whole>: -0.47
  the <story_items>: 0.15
  the <truth>: 0.21
  the actual: 0.1
  the anim: 0.06
  the averag: -0.09
  the better: -0.08
  the bigger: 0.28
  the cheapest: 0.11
  the class: -0.11
  the column: -0.14
  the correct: -0.06
  the cutoff: -0.08
  the data: 0.26
  the denomin: 0.24
  the diagon: -0.08
  the error: -0.08
  the fals: 0.15
  the fewest: 0.12
  the flag: -0.07
  the fraction: 0.2
  the good: 0.25
  the harmon: 0.11
  the label: -0.08
  the larger: -0.17
  the lead: -0.14
  the line: -0.13
  the list: 0.06
  the lower: -0.1
  the macro: -0.09
  the mean: -0.14
  the miss: -0.12
  the mistak: 0.13
  the negat: 0.23
  the number: -0.17
  the numer: 0.2
  the other: 0.06
  the overal: -0.14
  the peopl: 0.1
  the plain: -0.07
  the posit: 0.23
  the predict: -0.33
  the proport: 0.1
  the rate: -0.08
  the real: -0.13
  the result: -0.1
  the roc: 0.18
  the row: -0.07
  the same: 0.09
  the size: -0.14
  the sum: 0.05
  the table: -0.14
  the threshold: 0.13
  the total: 0.19
  the tp: 0.06
  the true: 0.05
  the usual: -0.06
  the wrong: 0.07
  their: 0.22
  them: 0.17
  them and: 0.15
  then: -0.13
  then $: -0.07
  then <asked metric>: -0.18
  there: 0.12
  there <shown whole>: 0.08
  there a: -0.14
  there are: 0.09
  there is: -0.32
  there was: 0.09
  there were: 0.12
  these: -0.27
  these <new few>: -0.08
  these <shown whole>: -0.18
  they: 0.14
  they ?: 0.33
  thing: 0.08
  thing $: -0.15
  thing ,: 0.13
  think: 0.2
  this: 0.06
  this $: 0.09
  this 1: 0.22
  this <model>: 0.21
  this ?: -0.26
  this is: 0.09
  this step: 0.05
  this the: -0.06
  those: -0.11
  those <decision>: 0.06
  though: -0.09
  threshold: 0.06
  threshold can: 0.07
  threshold for: -0.06
  threshold is: 0.19
  through $: -0.07
  time: 0.13
  time <metric>: -0.25
  time the: 0.11
  tn: 0.3
  tn $: 0.05
  tn +: 0.06
  tn /: 0.07
  tn and: 0.12
  tn in: 0.05
  tn over: 0.07
  tn plus: -0.15
  tn the: 0.05
  to: 0.05
  to <decision>: 0.05
  to <metric>: 0.15
  to <new whole>: 0.07
  to <shown whole>: -0.11
  to divid: 0.22
  to get: 0.09
  to have: 0.06
  to the: -0.4
  to use: -0.05
  togeth: 0.11
  too ,: 0.16
  tool: 0.21
  top: 0.12
  top and: -0.14
  top of: 0.19
  top right: -0.09
  total: 0.2
  total $: 0.11
  total ,: -0.17
  total <decision>: 0.13
  total <shown whole>: -0.09
  total ?: -0.06
  total of: 0.12
  totally: 0.08
  toward: -0.07
  tp: 0.26
  tp +: -0.21
  tp and: 0.15
  tp over: -0.08
  train: -0.08
  treat: 0.07
  trick: -0.05
  'true': 0.08
  true <metric>: -0.05
  true ?: 0.1
  true class: -0.14
  true negat: 0.12
  true posit: 0.15
  truth: 0.07
  tune: 0.06
  turn: -0.11
  twice: 0.11
  twice as: -0.05
  twice the: 0.09
  type <new few>: 0.18
  type i: -0.08
  under: 0.12
  under <new percentage>: 0.1
  unknown words over 0: 0.05
  unknown words over 1: 0.06
  unknown words over 3: 1.32
  'unstated holds: False': -0.84
  'unstated holds: True': 0.39
  until: 0.09
  up: 0.1
  up ,: 0.25
  up .: -0.05
  upper: 0.17
  us: -0.08
  use: -0.17
  use $: -0.07
  use ?: -0.07
  use all: 0.14
  use at: -0.08
  use the: -0.3
  use tp: 0.07
  uses (: 0.09
  uses ): 0.09
  uses ,: -0.52
  uses -: 0.1
  uses <asked metric>: 0.81
  uses <decision>: 0.11
  uses <metric>: 0.54
  uses <new decimal>: -0.18
  uses <new few>: 0.15
  uses <new long decimal>: 0.48
  uses <new percentage>: 0.17
  uses <new whole>: 0.07
  uses <shown decimal>: -0.19
  uses <shown few>: -0.35
  uses <shown whole>: 0.2
  uses <story_items>: 0.25
  uses <truth>: 0.25
  uses =: -0.08
  'uses a guess: False': -0.23
  'uses a guess: True': 0.06
  uses abov: -0.09
  uses accept: -0.07
  uses accur: 0.26
  uses accus: 0.07
  uses actual: 0.06
  uses add: 0.34
  uses alert: 0.13
  uses all: 0.3
  uses allow: -0.09
  uses an everyday DECISION: -1.04
  uses an everyday TRUTH: -1.1
  uses ani: -0.14
  uses anim: 0.24
  uses answer: -0.07
  uses appear: -0.08
  uses averag: -0.13
  uses axi: 0.1
  uses base: 0.14
  uses beat: 0.06
  uses beta: 0.15
  uses between: 0.14
  uses bin: 0.22
  uses black: -0.08
  uses block: -0.08
  uses both: -0.11
  uses bottom: 0.1
  uses calibr: 0.13
  uses call: 0.21
  uses cancer: -0.06
  uses case: 0.27
  uses chang: 0.15
  uses cheater: 0.19
  uses class: -0.15
  uses cohort: 0.26
  uses coincid: -0.06
  uses collaps: -0.09
  uses column: 0.15
  uses combin: 0.08
  uses common: 0.09
  uses condit: 0.17
  uses correct: 0.06
  uses correctly: -0.07
  uses cost: -0.1
  uses cutoff: -0.09
  uses data: 0.2
  uses decis: 0.12
  uses defect: -0.06
  uses denomin: 0.23
  uses depend: -0.39
  uses diseas: 0.15
  uses divid: 0.49
  uses dot: -0.15
  uses doubl: 0.1
  uses down: 0.18
  uses equal: -0.08
  uses equival: -0.07
  uses escap: 0.1
  uses everi: 0.42
  uses everyon: -0.06
  uses everyth: 0.16
  uses extra: 0.07
  uses fall: 0.06
  uses fals: 0.29
  uses fewer: -0.16
  uses fewest: 0.12
  uses find: -0.3
  uses flag: 0.1
  uses fn: -0.11
  uses fp: -0.22
  uses fraction: 0.18
  uses fraud: 0.12
  uses full: 0.1
  uses geometr: 0.22
  uses get: -0.16
  uses give: 0.16
  uses go: 0.05
  uses guilti: 0.12
  uses halv: 0.16
  uses harmon: 0.11
  uses higher: -0.09
  uses hit: -0.16
  uses home: -0.06
  uses honest: 0.07
  uses ident: -0.16
  uses if: 0.07
  uses ignor: -0.1
  uses impli: 0.08
  uses improv: 0.13
  uses inbox: -0.12
  uses includ: 0.12
  uses instead: -0.06
  uses item: -0.13
  uses keep: 0.06
  uses label: -0.08
  uses larger: -0.24
  uses lead: -0.14
  uses least: 0.06
  uses leav: 0.25
  uses leaver: -0.14
  uses left: -0.36
  uses live: -0.08
  uses look: 0.1
  uses loss: 0.12
  uses low: 0.08
  uses lower: 0.06
  uses match: -0.15
  uses matter: -0.06
  uses mean: -0.23
  uses minus: 0.06
  uses minut: 0.17
  uses misclassifi: 0.05
  uses miss: -0.32
  uses mistak: 0.09
  uses mix: -0.07
  uses more: -0.16
  uses multipli: 0.15
  uses need: 0.18
  uses never: 0.09
  uses nice: -0.11
  uses no: -0.15
  uses not: -0.44
  uses noth: -0.11
  uses numer: -0.1
  uses one: -0.23
  uses or: -0.08
  uses out: -0.11
  uses outcom: 0.09
  uses over: 0.4
  uses p: 0.33
  uses page: 0.2
  uses pair: 0.17
  uses part: -0.15
  uses peopl: -0.06
  uses person: -0.07
  uses phish: -0.08
  uses pictur: -0.07
  uses pixel: -0.07
  uses plain: 0.11
  uses play: -0.22
  uses plus: 0.1
  uses popul: 0.05
  uses predict: -0.12
  uses price: -0.07
  uses product: 0.18
  uses proport: 0.23
  uses queri: 0.22
  uses rais: 0.19
  uses random: 0.07
  uses rank: 0.07
  uses rare: 0.07
  uses rarer: 0.19
  uses reach: -0.07
  uses real: -0.15
  uses reduc: -0.07
  uses referr: 0.09
  uses reject: -0.11
  uses relev: -0.09
  uses remov: 0.21
  uses report: -0.08
  uses retriev: -0.11
  uses right: -0.2
  uses row: -0.11
  uses safe: -0.12
  uses same: -0.13
  uses sampl: -0.07
  uses say: -0.2
  uses search: -0.07
  uses second: -0.05
  uses seen: -0.1
  uses select: -0.19
  uses sepsi: 0.34
  uses share: 0.15
  uses show: 0.17
  uses sick: -0.12
  uses size: -0.13
  uses small: -0.19
  uses smaller: -0.08
  uses sound: -0.17
  uses spam: -0.11
  uses stay: 0.16
  uses still: 0.11
  uses stop: 0.11
  uses stricter: -0.06
  uses student: 0.1
  uses sum: -0.17
  uses swap: 0.06
  uses take: 0.06
  uses test: -0.21
  uses than: -0.22
  uses thing: 0.16
  uses threshold: -0.1
  uses through: -0.07
  uses time: -0.12
  uses tn: 0.3
  uses top: 0.09
  uses total: 0.23
  uses toward: -0.05
  uses tp: 0.27
  uses true: -0.32
  uses turn: -0.07
  uses twice: 0.09
  uses under: 0.13
  uses up: 0.1
  uses use: -0.24
  uses when: -0.07
  uses where: 0.05
  uses white: -0.1
  uses whole: -0.27
  uses wors: -0.12
  uses wrong: -0.11
  uses wrongly: -0.12
  uses x: 0.19
  usual: -0.06
  'usually holds: False': 0.42
  'usually holds: True': 0.16
  verdict: 0.12
  version: -0.06
  vs: -0.06
  want: 0.2
  want the: 0.33
  want to: 0.13
  ward: -0.08
  was: -0.1
  was right: -0.11
  way: -0.05
  we: -0.15
  we <decision>: 0.16
  we call: 0.13
  we have: -0.05
  we miss: 0.08
  we would: -0.1
  well: -0.09
  were: 0.26
  were <shown whole>: 0.16
  were <truth>: 0.08
  what $: -0.14
  what about: -0.09
  what i: 0.07
  what is: -0.07
  what we: 0.13
  when: -0.13
  when <metric>: -0.07
  when i: -0.07
  when it: 0.13
  when there: -0.18
  whenev: -0.17
  where: 0.11
  which: -0.05
  which of: -0.07
  white: -0.1
  white dot: -0.08
  who were: -0.06
  with: -0.1
  with <new few>: -0.07
  with an: -0.13
  with no: -0.25
  with the: 0.12
  without the: -0.07
  word $: -0.07
  word for: 0.13
  words over 11: -0.39
  words over 16: 0.42
  words over 2: -0.19
  words over 4: -0.16
  words over 7: -0.55
  work: -0.13
  worri: -0.13
  worri me: -0.1
  wors: -0.13
  wors than: -0.09
  worth: -0.17
  would: -0.15
  would be: -0.19
  would get: 0.3
  would have: -0.1
  would it: -0.16
  would never: -0.05
  would not: 0.12
  would you: 0.08
  write: -0.19
  wrong: -0.22
  wrong ,: -0.26
  wrong ?: -0.07
  wrong one: 0.08
  wrongly: -0.12
  x: 0.13
  yeah: 0.17
  yeah ?: 0.12
  'yes': 0.66
  yes ?: 0.64
  you: 0.16
  you can: 0.14
  you just: 0.07
  you show: -0.06
is an answer:
  ( <shown whole>: 0.16
  ( tp: -0.06
  ) $: -0.1
  ) ,: 0.09
  ) /: 0.11
  '*': -0.05
  '* <new decimal>': 0.11
  '* <shown long decimal>': -0.05
  '* <shown whole>': -0.11
  +: -0.41
  + <shown whole>: -0.27
  + fn: -0.05
  ',': 0.97
  ', 1': 0.24
  ', <asked metric>': -0.05
  ', <metric>': -0.24
  ', <new decimal>': 0.54
  ', <new long decimal>': 0.06
  ', <new whole>': 0.22
  ', <shown decimal>': 0.12
  ', <shown few>': 0.15
  ', <shown percentage>': 0.07
  ', <shown whole>': 0.07
  ', <truth>': 0.08
  ', a': 0.14
  ', about': 0.1
  ', and': -0.06
  ', are': -0.09
  ', as': -0.14
  ', but': 0.11
  ', cheaper': 0.08
  ', close': 0.05
  ', correct': -0.06
  ', do': -0.15
  ', doe': -0.09
  ', for': -0.09
  ', from': 0.15
  ', give': 0.07
  ', help': -0.08
  ', hope': 0.15
  ', how': -0.17
  ', i': -0.18
  ', if': 0.22
  ', impress': -0.16
  ', is': -0.21
  ', it': 0.2
  ', like': -0.31
  ', mean': 0.17
  ', no': 0.25
  ', now': -0.23
  ', oop': 0.05
  ', ouch': -0.17
  ', out': -0.08
  ', over': -0.07
  ', pretti': 0.19
  ', right': -0.53
  ', same': 0.3
  ', say': -0.12
  ', should': -0.19
  ', so': 0.39
  ', sorri': 0.13
  ', that': -0.33
  ', the': 0.34
  ', there': 0.09
  ', they': 0.05
  ', what': -0.19
  ', whi': -0.08
  ', which': 0.32
  ', who': -0.07
  ', would': -0.06
  ', yes': -0.33
  '-': -0.22
  '- <metric>': -0.09
  '- <shown few>': 0.16
  '- <shown whole>': -0.07
  '- dimer': -0.13
  .: 0.39
  . $: 0.42
  . .: 0.1
  . <shown whole>: 0.1
  . no: 0.19
  . that: 0.2
  . the: -0.15
  . this: -0.07
  . whi: -0.1
  /: 0.51
  / (: -0.13
  / <new few>: -0.08
  / <new whole>: 0.26
  / <shown whole>: 0.41
  / sqrt: 0.16
  '1': 0.32
  1 <truth>: 0.07
  1 against: 0.16
  1 i: -0.07
  1 in: 0.19
  1 sec: -0.07
  1 sentenc: -0.05
  1 with: -0.14
  1 wrongly: 0.06
  ':': 0.05
  ': <shown whole>': 0.26
  ;: 0.22
  <any line>: -0.87
  <asked metric>: 0.05
  <asked metric> <new few>: 0.09
  <asked metric> <new percentage>: 0.13
  <asked metric> <shown decimal>: 0.27
  <asked metric> and: -0.12
  <asked metric> be: -0.07
  <asked metric> can: -0.09
  <asked metric> come: 0.1
  <asked metric> in: -0.06
  <asked metric> is: 0.17
  <asked metric> of: 0.07
  <asked metric> would: -0.14
  <decision>: 0.38
  <decision> $: 0.45
  <decision> ,: -0.09
  '<decision> :': 0.12
  <decision> <decision>: 0.35
  <decision> <new whole>: 0.12
  <decision> <shown whole>: -0.06
  <decision> <story_items>: -0.08
  <decision> <truth>: -0.06
  <decision> ?: -0.08
  <decision> all: -0.17
  <decision> and: 0.14
  <decision> column: -0.12
  <decision> everyth: -0.09
  <decision> in: 0.17
  <decision> is: -0.21
  <decision> row: 0.17
  <decision> so: 0.07
  <metric>: -0.57
  <metric> $: 0.06
  <metric> ,: -0.15
  <metric> <metric>: -0.35
  <metric> <new decimal>: -0.25
  <metric> <new long decimal>: -0.34
  <metric> <new whole>: -0.07
  <metric> are: 0.15
  <metric> as: -0.09
  <metric> bit: -0.14
  <metric> first: -0.07
  <metric> go: -0.1
  <metric> i: 0.1
  <metric> is: -0.44
  <metric> s: 0.09
  <metric> so: 0.12
  <metric> time: 0.21
  <metric> to: -0.13
  <metric> was: 0.08
  <metric> would: 0.43
  <model>: -0.14
  <model> $: 0.18
  <model> <decision>: -0.17
  <new decimal>: 0.38
  <new decimal> $: 0.28
  <new decimal> *: 0.22
  <new decimal> .: 0.08
  <new decimal> =: 0.15
  <new decimal> after: -0.16
  <new decimal> are: -0.06
  <new decimal> as: 0.06
  <new decimal> becaus: 0.08
  <new decimal> but: -0.12
  <new decimal> first: -0.1
  <new decimal> for: 0.06
  <new decimal> from: 0.28
  <new decimal> give: -0.09
  <new decimal> like: 0.16
  <new decimal> mean: -0.18
  <new decimal> minut: 0.19
  <new decimal> my: -0.07
  <new decimal> or: 0.08
  <new decimal> over: 0.05
  <new decimal> seem: -0.1
  <new decimal> so: 0.06
  <new decimal> the: -0.36
  <new decimal> what: 0.17
  <new decimal> would: -0.08
  <new few>: -0.53
  <new few> $: -0.15
  <new few> ,: -0.06
  <new few> -: -0.12
  <new few> .: 0.07
  <new few> /: -0.11
  <new few> ?: 0.13
  <new few> is: 0.05
  <new few> minus: -0.06
  <new few> of: -0.1
  <new few> out: -0.07
  <new few> rate: 0.21
  <new few> though: -0.06
  <new few> tp: -0.07
  <new few> x: -0.06
  <new long decimal>: 1.03
  <new long decimal> ,: 0.31
  <new long decimal> .: 0.28
  <new long decimal> ?: -0.11
  <new long decimal> after: 0.1
  <new long decimal> and: -0.17
  <new long decimal> by: 0.06
  <new long decimal> for: 0.17
  <new long decimal> is: 0.09
  <new long decimal> like: 0.07
  <new long decimal> need: -0.14
  <new long decimal> on: 0.12
  <new long decimal> right: -0.06
  <new long decimal> to: -0.12
  <new percentage> ,: 0.36
  <new percentage> .: 0.15
  <new percentage> <asked metric>: -0.14
  <new percentage> <metric>: -0.07
  <new percentage> <truth>: -0.07
  <new percentage> accur: -0.08
  <new percentage> confid: -0.09
  <new percentage> i: 0.06
  <new percentage> interval: -0.06
  <new percentage> less: -0.1
  <new percentage> mean: -0.06
  <new percentage> negat: -0.07
  <new percentage> reliable: -0.05
  <new percentage> right: 0.12
  <new percentage> so: 0.07
  <new percentage> sound: -0.12
  <new percentage> the: -0.09
  <new percentage> to: -0.09
  <new percentage> was: 0.07
  <new whole>: 0.48
  <new whole> $: -0.35
  <new whole> ,: 0.35
  <new whole> .: 0.25
  <new whole> /: 0.2
  <new whole> <story_items>: 0.2
  <new whole> ?: 0.48
  <new whole> after: 0.07
  <new whole> and: 0.2
  <new whole> at: -0.07
  <new whole> cell: 0.1
  <new whole> class: -0.06
  <new whole> dollar: 0.34
  <new whole> everi: 0.06
  <new whole> fals: 0.11
  <new whole> for: 0.07
  <new whole> in: -0.08
  <new whole> label: -0.06
  <new whole> minut: -0.06
  <new whole> miss: 0.06
  <new whole> number: -0.07
  <new whole> of: -0.15
  <new whole> or: -0.1
  <new whole> out: -0.1
  <new whole> peopl: -0.11
  <new whole> posit: -0.12
  <new whole> seem: -0.07
  <new whole> the: -0.09
  <new whole> to: 0.08
  <new whole> year: -0.08
  <shown decimal>: 0.08
  <shown decimal> $: 0.07
  <shown decimal> *: -0.17
  <shown decimal> ,: 0.2
  <shown decimal> ?: 0.07
  <shown decimal> again: 0.07
  <shown decimal> all: -0.24
  <shown decimal> and: -0.17
  <shown decimal> for: -0.23
  <shown decimal> here: 0.27
  <shown decimal> of: 0.13
  <shown decimal> over: 0.09
  <shown decimal> the: -0.08
  <shown few>: 0.19
  <shown few> *: 0.16
  <shown few> ,: 0.3
  <shown few> <decision>: 0.14
  <shown few> ?: 0.28
  <shown few> black: 0.05
  <shown few> but: 0.05
  <shown few> by: -0.1
  <shown few> fals: -0.06
  <shown few> fp: -0.12
  <shown few> let: 0.05
  <shown few> look: -0.06
  <shown few> make: 0.06
  <shown few> minus: -0.06
  <shown few> out: 0.11
  <shown few> so: 0.11
  <shown few> test: 0.07
  <shown long decimal>: 0.06
  <shown long decimal> $: -0.2
  <shown long decimal> ,: 0.15
  <shown long decimal> ?: 0.14
  <shown long decimal> again: 0.06
  <shown long decimal> and: -0.33
  <shown long decimal> for: -0.15
  <shown percentage>: 0.47
  <shown percentage> $: 0.2
  <shown percentage> ,: 0.19
  <shown percentage> ?: 0.08
  <shown percentage> is: -0.25
  <shown percentage> of: 0.09
  <shown percentage> so: 0.05
  <shown whole>: 0.09
  <shown whole> $: 0.24
  <shown whole> ): 0.16
  <shown whole> *: -0.1
  <shown whole> +: -0.27
  <shown whole> -: 0.09
  <shown whole> .: 0.44
  <shown whole> /: 0.42
  <shown whole> <decision>: -0.18
  <shown whole> <metric>: 0.12
  <shown whole> =: -0.22
  <shown whole> ?: 0.11
  <shown whole> against: -0.07
  <shown whole> and: -0.1
  <shown whole> as: 0.33
  <shown whole> becaus: 0.08
  <shown whole> but: 0.07
  <shown whole> by: -0.2
  <shown whole> catch: 0.06
  <shown whole> come: -0.08
  <shown whole> dollar: 0.06
  <shown whole> fals: -0.21
  <shown whole> from: 0.09
  <shown whole> good: -0.1
  <shown whole> got: 0.11
  <shown whole> i: 0.19
  <shown whole> in: 0.08
  <shown whole> is: -0.08
  <shown whole> leaver: -0.09
  <shown whole> like: 0.07
  <shown whole> look: -0.07
  <shown whole> minut: 0.07
  <shown whole> now: -0.09
  <shown whole> of: 0.44
  <shown whole> onli: -0.11
  <shown whole> or: -0.16
  <shown whole> out: 0.25
  <shown whole> over: 0.06
  <shown whole> pleas: -0.3
  <shown whole> put: 0.07
  <shown whole> right: 0.15
  <shown whole> slip: 0.11
  <shown whole> then: -0.06
  <shown whole> time: -0.19
  <shown whole> to: -0.13
  <shown whole> work: 0.07
  <shown whole> yeah: -0.05
  <story_items>: -0.42
  <story_items> $: -0.06
  <story_items> ,: -0.1
  <story_items> <decision>: 0.09
  <story_items> <shown whole>: -0.28
  <story_items> in: -0.11
  <truth>: 0.16
  <truth> $: 0.51
  <truth> ,: -0.42
  <truth> .: 0.16
  '<truth> :': 0.09
  <truth> <shown whole>: 0.09
  <truth> ?: -0.41
  <truth> are: 0.06
  <truth> at: -0.05
  <truth> but: 0.1
  <truth> domin: 0.06
  <truth> is: -0.07
  <truth> one: 0.07
  <truth> peopl: 0.05
  <truth> person: -0.14
  <truth> so: 0.39
  <truth> with: -0.11
  '=': -0.33
  = <new long decimal>: -0.09
  '? $': -0.81
  '? ?': 0.05
  '? i': 0.22
  '? that': 0.23
  '? the': 0.27
  Attempt: -0.15
  Attempt loss over 0.2: 0.91
  Attempt loss over 0.5: -0.44
  Attempt loss over 0.9: 0.54
  Claims: -0.68
  Claims loss over 0.2: -0.84
  Claims loss over 0.5: -0.23
  Claims loss over 0.9: 0.12
  Equation: -1.75
  Equation loss over 0.2: -0.72
  Equation loss over 0.5: 0.25
  Equation loss over 0.9: 1.27
  Equations: -0.22
  Equations loss over 0.2: -0.31
  Equations loss over 0.5: 0.22
  Equations loss over 0.9: 0.3
  ProposedMethod: -0.57
  ProposedMethod loss over 0.2: 0.68
  ProposedMethod loss over 0.5: 0.21
  ^ 1: 0.26
  ^ <asked metric>: 0.12
  ^ <metric>: 0.25
  ^ <new decimal>: 0.12
  ^ <new few>: -0.25
  ^ <new long decimal>: 0.21
  ^ <new whole>: 0.77
  ^ <shown decimal>: 0.28
  ^ <shown few>: 0.32
  ^ <shown long decimal>: 0.25
  ^ <shown percentage>: -0.09
  ^ <shown whole>: 0.16
  ^ <story_items>: -0.22
  ^ a: 0.22
  ^ about: 0.2
  ^ add: -0.1
  ^ after: 0.09
  ^ all: 0.17
  ^ also: 0.07
  ^ am: -0.12
  ^ an: 0.16
  ^ and: -0.07
  ^ are: -0.16
  ^ around: 0.06
  ^ as: -0.18
  ^ auc: -0.14
  ^ averag: 0.06
  ^ b: 0.18
  ^ best: 0.15
  ^ calcul: -0.36
  ^ can: -0.24
  ^ chi: 0.1
  ^ dice: 0.12
  ^ divid: -0.05
  ^ do: -0.21
  ^ doctor: -0.05
  ^ doe: -0.09
  ^ drop: 0.12
  ^ error: 0.05
  ^ everyth: 0.1
  ^ exactly: 0.08
  ^ fals: 0.19
  ^ for: -0.09
  ^ fp: -0.08
  ^ from: -0.06
  ^ give: -0.16
  ^ go: 0.08
  ^ got: -0.24
  ^ halfway: -0.13
  ^ i: 0.61
  ^ if: -0.3
  ^ imagin: -0.14
  ^ in: -0.13
  ^ intermedi: -0.33
  ^ it: -0.09
  ^ just: -0.07
  ^ lesson: -0.09
  ^ let: -0.12
  ^ mayb: 0.09
  ^ mean: 0.09
  ^ mine: 0.11
  ^ multipli: 0.05
  ^ my: -0.2
  ^ ndcg: 0.13
  ^ noth: -0.11
  ^ number: -0.11
  ^ numer: -0.06
  ^ odd: -0.15
  ^ onli: 0.12
  ^ our: -0.19
  ^ pleas: -0.19
  ^ posit: -0.08
  ^ probabl: -0.11
  ^ put: 0.12
  ^ rank: 0.17
  ^ roughly: 0.05
  ^ same: 0.09
  ^ say: -0.06
  ^ should: 0.23
  ^ so: -1.46
  ^ still: 0.43
  ^ suppos: -0.11
  ^ test: -0.05
  ^ the: 0.26
  ^ there: 0.16
  ^ they: 0.07
  ^ those: -0.09
  ^ threshold: -0.06
  ^ top: 0.13
  ^ tp: -0.2
  ^ we: 0.16
  ^ weight: 0.11
  ^ what: -0.28
  ^ who: -0.06
  ^ would: 0.18
  ^ you: 0.09
  a: -0.56
  a <asked metric>: 0.16
  a <new percentage>: -0.05
  a <truth>: -0.07
  'a count on show: False': -0.76
  'a count on show: True': 0.44
  a decim: -0.09
  a lot: 0.11
  a paper: 0.12
  a posit: 0.09
  a quarter: 0.1
  a rather: 0.07
  a row: -0.07
  a score: -0.08
  a screen: 0.07
  a second: 0.05
  a test: -0.12
  a useless: 0.14
  about: -0.05
  about <metric>: 0.1
  about <new decimal>: -0.13
  about <new long decimal>: 0.08
  about <new percentage>: 0.17
  about <shown decimal>: 0.06
  about the: -0.05
  about this: -0.07
  abov: 0.24
  abov $: 0.25
  abov <new decimal>: -0.07
  abov <new percentage>: -0.08
  abov ?: 0.07
  abov the: 0.06
  accept: -0.22
  accord: 0.08
  accord to: 0.08
  accur: -0.1
  actual: 0.05
  add: 0.22
  add <shown whole>: -0.06
  add them: 0.11
  add to: 0.17
  after: 0.19
  after a: 0.05
  after all: 0.06
  after this: -0.14
  again: 0.3
  again $: 0.06
  again .: 0.09
  again ?: 0.11
  against: -0.1
  against <shown whole>: 0.1
  agre: -0.13
  agre ?: -0.09
  alarm: 0.35
  alarm ,: 0.11
  alarm and: 0.12
  alarm at: 0.06
  alarm from: -0.16
  alarm plus: 0.06
  alert: -0.11
  alert are: -0.1
  all: 0.08
  all ,: 0.05
  all <new whole>: -0.1
  all <shown whole>: -0.06
  all bunch: -0.09
  all clear: 0.18
  all the: -0.27
  almost: 0.07
  alon: 0.05
  along: 0.16
  along the: 0.16
  alreadi: -0.07
  also: 0.05
  also <shown few>: 0.07
  alway <new decimal>: -0.07
  alway have: -0.05
  alway mix: 0.1
  am: -0.17
  am get: -0.06
  am go: 0.07
  am i: -0.16
  an: -0.12
  an all: 0.18
  an exampl: -0.07
  and: -0.45
  and <asked metric>: -0.12
  and <metric>: -0.09
  and <new decimal>: 0.06
  and <new whole>: 0.06
  and <shown few>: 0.15
  and <shown long decimal>: -0.33
  and <shown whole>: -0.17
  and <truth>: 0.1
  and end: 0.16
  and fp: -0.06
  and got: 0.31
  and it: -0.14
  and my: -0.08
  and not: -0.06
  and still: -0.07
  and then: -0.14
  and up: -0.1
  and we: -0.06
  ani: -0.07
  annoy: 0.06
  answer: 0.37
  answer .: 0.13
  answer for: 0.11
  answer is: 0.23
  anyth: -0.12
  arbitrari: -0.05
  arbitrari $: -0.05
  are: 0.15
  are <decision>: 0.33
  are <new decimal>: 0.06
  are <shown decimal>: 0.09
  are <shown few>: 0.08
  are <shown whole>: -0.06
  are <truth>: -0.08
  are left: 0.06
  are miss: -0.08
  are onli: -0.08
  are so: -0.16
  are the: 0.08
  are these: -0.06
  around: -0.07
  around <new decimal>: -0.09
  arriv: 0.17
  arriv at: 0.16
  as <new decimal>: -0.1
  as <shown whole>: 0.06
  as <truth>: -0.05
  as a: -0.33
  as expect: 0.05
  as high: 0.12
  as i: -0.07
  as my: 0.08
  as the: 0.13
  as you: 0.06
  asks for a amount: 0.14
  asks for a count: 0.07
  asks for a share: -0.18
  asks for a signed: -0.1
  at: -0.15
  at <new decimal>: -0.08
  at <new long decimal>: 0.12
  at <new percentage>: -0.14
  at <shown decimal>: -0.1
  at <shown percentage>: -0.05
  at a: 0.12
  at the: 0.14
  at work: -0.1
  auc: -0.23
  auc is: -0.16
  averag: 0.36
  averag ,: 0.08
  averag ?: 0.1
  averag out: 0.09
  away: -0.07
  awfully: 0.34
  b: 0.18
  b cost: 0.14
  back: -0.17
  bad: -0.07
  bad $: -0.09
  band: 0.1
  bang: -0.25
  bang on: -0.25
  barely: 0.11
  batch: 0.05
  batch $: 0.06
  batteri: -0.06
  be: 0.4
  be ,: -0.08
  be <new decimal>: 0.08
  be <new few>: -0.12
  be <new percentage>: -0.08
  be <shown whole>: 0.51
  be a: -0.06
  be about: 0.13
  be as: 0.16
  be better: 0.07
  be furious: -0.1
  be happi: -0.09
  be posit: 0.11
  be right: 0.1
  be the: 0.07
  be under: -0.07
  becaus they: -0.07
  befor: -0.08
  befor $: 0.06
  believ: -0.17
  believ it: -0.21
  below: -0.12
  below <new decimal>: -0.1
  best: 0.21
  best possibl: 0.17
  better: 0.2
  better $: 0.07
  better of: 0.06
  better than: 0.09
  big $: 0.07
  biggest: 0.05
  bill: 0.08
  bill be: 0.06
  bin: -0.09
  bit: -0.28
  bit is: -0.11
  black: 0.09
  black dot: 0.06
  block: -0.08
  boss: -0.05
  both: 0.35
  both $: 0.06
  both be: -0.08
  both kind: 0.06
  both to: 0.15
  bottom: -0.18
  box $: 0.05
  bracket: 0.15
  bunch: -0.09
  bunch up: -0.06
  but: 0.13
  but <decision>: 0.1
  but <new percentage>: 0.06
  but it: -0.13
  but not: 0.11
  but right: -0.07
  but that: 0.1
  but the: -0.05
  buy: -0.07
  by <new few>: -0.06
  by <new whole>: -0.1
  by <shown decimal>: 0.11
  by <shown few>: 0.08
  by <shown long decimal>: -0.11
  by <shown whole>: -0.2
  by guess: -0.07
  by my: 0.18
  by the: 0.06
  calcul: -0.4
  calcul <shown whole>: -0.3
  calibr $: 0.08
  can: -0.47
  can <asked metric>: -0.06
  can i: -0.3
  can not: -0.18
  can that: 0.11
  can trust: 0.1
  can you: -0.13
  care: 0.1
  care more: 0.1
  carri: -0.07
  catch: 0.2
  cell: 0.07
  chang: -0.08
  chang that: -0.06
  cheaper: 0.14
  chi: 0.1
  chi squar: 0.1
  class: -0.34
  class and: -0.13
  class i: 0.06
  clear: 0.22
  close: -0.15
  close to: 0.05
  closes ): -0.15
  closes 1: -0.06
  closes <decision>: 0.34
  closes <metric>: -0.07
  closes <model>: 0.11
  closes <new decimal>: 0.11
  closes <new few>: -0.06
  closes <new long decimal>: 0.11
  closes <new percentage>: 0.16
  closes <new whole>: 0.22
  closes <shown decimal>: 0.41
  closes <shown few>: 0.28
  closes <shown long decimal>: -0.05
  closes <shown percentage>: 0.38
  closes <shown whole>: -0.27
  closes <story_items>: -0.09
  closes <truth>: 0.24
  closes a: 0.07
  closes abov: 0.37
  closes again: 0.27
  closes all: 0.07
  closes answer: 0.1
  closes arbitrari: -0.05
  closes averag: 0.1
  closes bad: -0.1
  closes batch: 0.06
  closes befor: 0.11
  closes big: 0.07
  closes bit: -0.14
  closes both: 0.06
  closes calibr: 0.08
  closes class: -0.15
  closes close: -0.18
  closes coin: 0.11
  closes confid: 0.12
  closes conveni: -0.12
  closes correct: 0.09
  closes count: 0.11
  closes crowd: 0.13
  closes data: -0.09
  closes decim: -0.08
  closes depart: -0.05
  closes differ: 0.07
  closes divid: 0.05
  closes doubl: -0.05
  closes down: -0.12
  closes edg: -0.06
  closes everybodi: 0.06
  closes exactly: 0.09
  closes figur: 0.12
  closes first: -0.09
  closes flip: -0.06
  closes fp: 0.08
  closes fraud: -0.05
  closes furious: -0.1
  closes go: -0.12
  closes got: 0.15
  closes great: 0.06
  closes happi: -0.07
  closes help: -0.06
  closes here: 0.26
  closes hour: -0.05
  closes impress: -0.2
  closes in: -0.25
  closes interval: -0.07
  closes ish: 0.07
  closes label: -0.06
  closes letter: -0.11
  closes look: 0.09
  closes low: 0.34
  closes mae: 0.09
  closes mani: 0.13
  closes me: -0.29
  closes mean: -0.1
  closes meh: -0.08
  closes minut: 0.05
  closes miss: -0.09
  closes model: -0.12
  closes more: -0.06
  closes move: 0.05
  closes need: -0.12
  closes negat: -0.18
  closes noth: 0.14
  closes now: -0.16
  closes number: -0.07
  closes numer: -0.08
  closes odd: 0.05
  closes ok: 0.07
  closes on: -0.08
  closes one: 0.12
  closes other: -0.06
  closes ouch: -0.17
  closes out: 0.1
  closes over: -0.08
  closes paper: 0.15
  closes posit: -0.08
  closes properly: 0.07
  closes realli: 0.12
  closes remain: 0.1
  closes right: -0.07
  closes row: 0.19
  closes rubbish: -0.18
  closes rule: -0.09
  closes sampl: -0.12
  closes say: 0.26
  closes set: -0.07
  closes sum: 0.05
  closes table: -0.06
  closes that: 0.08
  closes this: -0.12
  closes threshold: 0.14
  closes through: 0.06
  closes time: 0.15
  closes tini: -0.05
  closes tn: -0.06
  closes top: 0.17
  closes total: -0.09
  closes troubl: -0.08
  closes undefin: 0.16
  closes user: 0.07
  closes ward: 0.08
  closes weak: -0.05
  closes what: -0.06
  closes whi: -0.12
  closes which: -0.11
  closes with: 0.06
  closes work: 0.1
  closes worst: 0.07
  closes yet: 0.12
  coin $: 0.11
  coin toss: -0.07
  coincid $: 0.1
  coincid ?: -0.1
  column: 0.05
  column $: 0.12
  come: 0.17
  come from: -0.08
  come out: 0.2
  come to: 0.1
  compani: -0.08
  confid but: -0.07
  confid level: 0.06
  conveni: -0.12
  conveni .: -0.12
  convert: -0.07
  cost <new whole>: 0.18
  cost <shown whole>: -0.06
  could: -0.07
  could be: 0.08
  could you: -0.07
  count: 0.19
  count $: 0.12
  count <new whole>: -0.12
  count <shown whole>: 0.19
  crowd: -0.36
  crowd $: 0.13
  crowd are: -0.32
  cue above_or_below: -0.15
  cue asking_again: -0.28
  cue asking_for_a_value: -0.74
  cue asking_within: -1.66
  cue before_a_result: 0.43
  cue beside: 0.29
  cue code: -0.1
  cue comparing: 0.21
  cue concluding: 0.54
  cue condition: 1.08
  cue defining: -0.22
  cue elsewhere: -0.55
  cue form_of_answer: 0.17
  cue generalising: -0.13
  cue giving_a_reason: 0.71
  cue giving_a_result: 0.62
  cue in_general: -0.64
  cue in_trouble: -0.48
  cue left_open: 0.39
  cue moving_a_dial: 0.27
  cue naming_the_answer: 0.45
  cue not_asserting: -0.81
  cue nudging_down: 0.18
  cue nudging_up: 0.53
  cue offering: 0.83
  cue on_the_way: -1.11
  cue oneself: 0.8
  cue other_tools: 0.1
  cue place: -0.07
  cue pointing: 0.21
  cue pronoun: 0.12
  cue proposing: -0.23
  cue question_word: -0.7
  cue reason: 0.9
  cue referring_back: -0.17
  cue turning: 0.8
  cue wanting_a_topic: -0.46
  cue wanting_reasons: -0.25
  cue what_a_move_did: 0.11
  cue wondering: -0.52
  cue yes_no_question: -1.06
  cutoff: -0.1
  cutoff for: -0.06
  d: -0.14
  d -: -0.13
  data: -0.13
  data $: -0.08
  data is: -0.06
  day: -0.27
  dcg: 0.09
  decid: 0.12
  decim: -0.09
  deliveri: -0.09
  denomin: -0.16
  denomin is: -0.05
  depart: -0.05
  diagon: -0.08
  dice: 0.12
  did: -0.21
  did i: -0.25
  did not: 0.19
  differ: 0.11
  differ $: 0.05
  differ ,: 0.09
  dimer: -0.13
  divid $: 0.05
  divid <shown whole>: -0.22
  divid by: 0.19
  do: -0.31
  do i: -0.4
  do not: 0.14
  do noth: 0.07
  do the: -0.05
  do this: 0.08
  doctor: -0.05
  doctor say: -0.05
  doe: -0.3
  doe <new long decimal>: 0.23
  doe it: -0.11
  doe not: -0.11
  doe the: -0.13
  dollar: 0.4
  dollar ,: 0.3
  domin: 0.07
  dot: 0.11
  dot in: 0.05
  doubl: -0.07
  doubl .: -0.05
  doubt: -0.09
  doubt ,: -0.06
  down: -0.21
  down $: -0.08
  down ,: -0.18
  down <new long decimal>: 0.05
  drop: 0.21
  drop the: 0.05
  drop to: 0.07
  each: -0.05
  each error: 0.05
  edg: -0.06
  end: 0.21
  end up: 0.22
  enter: -0.05
  equal: -0.06
  error: 0.08
  error is: 0.13
  escap: -0.15
  ever: -0.07
  everybodi: 0.06
  everyth ,: -0.1
  everyth <decision>: 0.12
  exactly: -0.13
  exactly <new decimal>: -0.16
  exactly <new whole>: 0.11
  exactly <shown decimal>: -0.07
  expect: -0.07
  expect $: -0.12
  expect .: 0.09
  expect <metric>: -0.13
  expect <new decimal>: -0.11
  expect <new whole>: 0.19
  expens: 0.08
  explain: 0.06
  fail: 0.14
  fals alarm: 0.37
  fals negat: -0.08
  fals posit: -0.24
  far: -0.14
  far $: -0.07
  far ?: -0.06
  feed: -0.14
  feel: 0.31
  fewer: 0.06
  fewer error: 0.06
  figur: 0.12
  fill: -0.06
  fill in: -0.06
  find <new long decimal>: 0.06
  find everybodi: 0.07
  find the: -0.06
  first: -0.17
  first $: -0.06
  first ,: -0.13
  first test: -0.16
  flag: -0.05
  flip $: -0.06
  fn: -0.08
  fn and: 0.14
  for <new whole>: -0.06
  for do: 0.07
  for each: 0.05
  for me: -0.35
  for noth: 0.06
  for p: 0.06
  for rule: 0.14
  for the: 0.16
  formula: -0.11
  formula is: -0.08
  fp: -0.32
  fp $: 0.09
  fp ,: -0.13
  fraud: -0.06
  from: 0.07
  from <new decimal>: -0.13
  from <shown decimal>: -0.18
  from <shown whole>: 0.17
  from a: -0.08
  from the: 0.26
  from what: 0.22
  furious: -0.1
  furious $: -0.1
  gap: 0.12
  gap is: 0.11
  get: -0.28
  get <new long decimal>: 0.19
  get <new percentage>: -0.23
  get <new whole>: 0.24
  get <shown percentage>: -0.08
  get about: -0.09
  get that: -0.08
  give: 0.22
  give <new decimal>: -0.06
  give <new whole>: 0.16
  give me: 0.15
  give the: 0.06
  go $: -0.12
  go back: -0.12
  go in: -0.1
  go into: -0.09
  go on: -0.08
  go to: 0.07
  go with: 0.22
  good: -0.16
  good $: -0.11
  good .: 0.08
  good <story_items>: -0.06
  good for: 0.2
  good or: -0.08
  got: -0.19
  got <new decimal>: 0.17
  got <new long decimal>: 0.11
  got <new whole>: -0.08
  got <shown whole>: 0.12
  got past: 0.07
  got the: -0.17
  got through: 0.11
  got wrong: -0.13
  great .: 0.06
  group: 0.14
  guess: 0.25
  guess $: 0.15
  guess .: 0.06
  had: -0.11
  had <decision>: -0.13
  had a: 0.08
  halfway: -0.13
  hang: 0.06
  hang on: 0.06
  happi: -0.1
  happi $: -0.07
  harmon: 0.09
  harmon mean: 0.09
  harsh $: -0.07
  has: -0.13
  has 1: -0.09
  has <new few>: -0.08
  has <shown few>: -0.17
  has ASKING: -0.76
  has CELLS: -0.34
  has LEVEL: -0.44
  has LINK: -0.18
  has PLACE: 0.45
  has SIDE: -0.21
  has WAY: 0.11
  has no: -0.07
  has the: -0.18
  has to: 0.15
  have <new decimal>: 0.18
  have <new long decimal>: 0.11
  have <new percentage>: 0.07
  have a: -0.07
  have got: -0.14
  have had: 0.08
  have i: -0.05
  have it: -0.06
  have onli: -0.07
  have to: -0.13
  have use: -0.05
  head: -0.12
  help: -0.07
  help $: -0.06
  here: 0.3
  here ?: 0.26
  here go: 0.14
  hide a: 0.08
  high: 0.14
  high as: 0.12
  hope: 0.14
  hour: -0.05
  hour $: -0.05
  how is: 0.13
  howev: -0.06
  howev mani: -0.06
  hurt: -0.13
  hurt .: -0.16
  i: 0.47
  i add: 0.07
  i alway: 0.07
  i be: -0.11
  i can: -0.19
  i chang: -0.06
  i count: 0.21
  i did: -0.06
  i divid: 0.32
  i do: -0.16
  i expect: -0.11
  i get: 0.11
  i go: 0.16
  i got: -0.05
  i guess: 0.12
  i just: -0.07
  i lower: -0.09
  i need: -0.17
  i never: -0.05
  i onli: -0.06
  i rememb: 0.22
  i say: -0.06
  i see: 0.11
  i skip: -0.06
  i sum: 0.1
  i suppos: 0.18
  i take: 0.12
  i think: 0.41
  i thought: -0.05
  i would: 0.41
  if: 0.05
  if <metric>: 0.12
  if it: -0.14
  if the: -0.09
  imagin: -0.14
  imagin it: -0.14
  impress: -0.2
  impress $: -0.16
  in .: -0.21
  in 1: -0.09
  in <new whole>: -0.11
  in <shown whole>: 0.18
  in a: 0.09
  in both: 0.09
  in case: 0.05
  in my: -0.08
  in psycholog: -0.06
  in the: 0.2
  in this: -0.05
  in troubl: -0.08
  inbox: -0.08
  includ: -0.05
  instead: -0.09
  intermedi: -0.34
  interval: -0.11
  interval $: -0.05
  into: -0.12
  into it: -0.09
  is: -0.13
  is 1: -0.06
  is <asked metric>: 0.34
  is <decision>: 0.05
  is <new decimal>: 0.06
  is <new few>: 0.11
  is <new long decimal>: 0.22
  is <new percentage>: -0.1
  is <new whole>: 0.11
  is <shown decimal>: 0.24
  is <shown few>: 0.26
  is <shown long decimal>: 0.1
  is <shown percentage>: 0.25
  is <shown whole>: -0.06
  is <truth>: 0.07
  is a: -0.12
  is alway: 0.08
  is an: 0.08
  is correct: 0.1
  is exactly: -0.17
  is flip: 0.07
  is how: 0.07
  is it: 0.25
  is just: -0.06
  is miss: 0.11
  is more: -0.15
  is my: 0.26
  is not: 0.17
  is of: 0.1
  is ok: -0.06
  is onli: 0.11
  is over: -0.09
  is p: -0.08
  is pretti: -0.06
  is right: 0.07
  is roughly: -0.14
  is rubbish: -0.14
  is suppos: -0.13
  is that: -0.37
  is the: -0.19
  is tini: -0.06
  is tn: -0.07
  is undefin: 0.06
  is what: 0.39
  ish: 0.07
  it: 0.19
  it $: -0.25
  it .: 0.1
  it 1: -0.08
  it <decision>: 0.07
  it <new decimal>: 0.34
  it <new few>: -0.09
  it <new percentage>: 0.15
  it <shown few>: 0.1
  it <shown whole>: 0.13
  it ?: 0.05
  it alway: -0.1
  it come: 0.09
  it from: -0.06
  it got: -0.2
  it had: -0.13
  it in: 0.08
  it is: -0.28
  it just: 0.36
  it learn: -0.13
  it miss: -0.09
  it out: -0.1
  it say: 0.29
  it show: -0.05
  it simpli: 0.16
  it still: -0.11
  it the: 0.29
  it wors: -0.07
  its 1: -0.4
  its 1 for a amount: -0.09
  its 1 for a count: -0.16
  its 1 for a share: -0.12
  its <new decimal>: 0.19
  its <new decimal> for a amount: 0.37
  its <new decimal> for a count: -0.11
  its <new decimal> for a share: 0.23
  its <new decimal> for a signed: -0.29
  its <new few>: -0.12
  its <new few> for a amount: 0.19
  its <new few> for a share: -0.25
  its <new long decimal>: 0.35
  its <new long decimal> for a amount: 0.06
  its <new long decimal> for a share: 0.23
  its <new long decimal> for a signed: 0.1
  its <new percentage>: 0.09
  its <new percentage> for a amount: -0.12
  its <new percentage> for a count: -0.12
  its <new percentage> for a share: 0.35
  its <new whole>: 0.19
  its <new whole> for a amount: 0.32
  its <new whole> for a count: 0.43
  its <new whole> for a share: -0.64
  its <new whole> for a signed: 0.08
  its <shown decimal>: 0.09
  its <shown decimal> for a amount: 0.15
  its <shown decimal> for a count: -0.13
  its <shown decimal> for a share: 0.09
  its <shown few>: -0.22
  its <shown few> for a share: -0.21
  its <shown long decimal>: 0.19
  its <shown long decimal> for a share: 0.2
  its <shown percentage> for a amount: -0.18
  its <shown percentage> for a share: 0.22
  its <shown whole>: -0.21
  its <shown whole> for a amount: 0.15
  its <shown whole> for a count: 0.33
  its <shown whole> for a share: -0.69
  its <sum>: -0.27
  its <sum> for a amount: -0.37
  its <sum> for a count: -0.28
  its <sum> for a share: 0.31
  its <sum> for a signed: 0.07
  'its a possible rate: False': -1.96
  'its a possible rate: True': 1.13
  'its a whole amount: False': 0.6
  'its a whole amount: True': 0.2
  'its a whole count: False': -0.71
  'its a whole count: True': 1.07
  its absence: -0.21
  its after ,: 0.54
  its after , about: 0.1
  its after , but: 0.09
  its after , so: 0.26
  its after .: 0.16
  its after 1: 0.2
  'its after :': 0.22
  its after <asked metric>: 0.38
  its after <decision>: -0.1
  its after <decision> ,: 0.12
  'its after <decision> :': 0.09
  its after <decision> all: -0.15
  its after <decision> so: 0.07
  its after <metric>: -0.42
  its after <metric> is: -0.51
  its after <metric> so: 0.05
  its after <new decimal> so: 0.05
  its after <new whole> ,: -0.14
  its after <new whole> or: -0.07
  its after <shown whole> and: -0.21
  its after <shown whole> is: 0.11
  its after <shown whole> or: -0.13
  its after <shown whole> to: -0.09
  'its after <truth> :': 0.09
  its after <truth> so: 0.05
  its after =: -0.18
  its after ^: 0.45
  its after ^ <story_items>: -0.06
  its after ^ ^: 0.45
  its after ^ about: 0.19
  its after ^ all: 0.1
  its after ^ also: 0.07
  its after ^ around: 0.06
  its after ^ calcul: -0.06
  its after ^ doe: 0.16
  its after ^ exactly: 0.08
  its after ^ is: -0.5
  its after ^ just: -0.11
  its after ^ lesson: -0.09
  its after ^ numer: -0.06
  its after ^ onli: 0.07
  its after ^ roughly: 0.05
  its after ^ so: -0.6
  its after ^ still: 0.14
  its after ^ the: -0.1
  its after ^ those: -0.09
  its after ^ threshold: -0.06
  its after about: 0.18
  its after abov: -0.21
  its after add to: 0.17
  its after all: -0.14
  its after also: 0.07
  its after alway: -0.12
  its after and: -0.53
  its after and got: 0.37
  its after answer is: 0.2
  its after around: -0.07
  its after at: -0.23
  its after auc is: -0.05
  its after b cost: 0.14
  its after be: 0.57
  its after be about: 0.13
  its after be under: -0.07
  its after below: -0.11
  its after bit is: -0.11
  its after both be: -0.08
  its after but: 0.1
  its after calcul: -0.06
  its after chanc is: 0.07
  its after class: -0.05
  its after come to: 0.14
  its after convert: -0.08
  its after cost: 0.11
  its after count: 0.06
  its after data is: -0.06
  its after did: -0.12
  its after doe: 0.16
  its after doe the: -0.07
  its after down: 0.05
  its after drop to: 0.07
  its after error is: 0.07
  its after exactly: -0.13
  its after expect: 0.08
  its after for: -0.09
  its after formula is: -0.07
  its after from: -0.12
  its after gap is: 0.11
  its after get: 0.1
  its after get about: -0.09
  its after give: 0.18
  its after give me: 0.28
  its after go with: 0.11
  its after got: 0.18
  its after have: 0.26
  its after high as: 0.12
  its after i count: 0.07
  its after i did: -0.12
  its after i expect: -0.06
  its after i get: 0.33
  its after i got: -0.22
  its after i have: 0.25
  its after i make: -0.06
  its after i mean: 0.05
  its after i need: -0.07
  its after i put: -0.14
  its after i see: 0.08
  its after i think: 0.25
  its after in: -0.09
  its after is: 0.26
  its after is <asked metric>: 0.17
  its after is exactly: -0.15
  its after is it: 0.29
  its after is just: -0.05
  its after is over: -0.09
  its after is right: 0.12
  its after is roughly: -0.14
  its after is the: -0.29
  its after it: 0.42
  its after it alway: -0.08
  its after it is: 0.24
  its after it just: 0.27
  its after it miss: -0.11
  its after it the: 0.32
  its after just the: 0.05
  its after leav: 0.07
  its after less than: 0.08
  its after lesson: -0.1
  its after like: -0.15
  its after make it: 0.07
  its after me: 0.28
  its after miss cost: -0.1
  its after more like: -0.11
  its after more than: -0.11
  its after mrr of: -0.06
  its after must be: 0.07
  its after ndcg is: 0.14
  its after near: -0.19
  its after need: -0.09
  its after need the: -0.06
  its after not: -0.08
  its after noth pass: -0.09
  its after number: -0.15
  its after numer: -0.06
  its after numer is: 0.1
  its after odd are: 0.07
  its after of: -0.3
  its after onli: -0.13
  its after or: -0.3
  its after out: -0.15
  its after out as: 0.11
  its after out of: -0.13
  its after over: -0.23
  its after p =: -0.18
  its after part: 0.17
  its after pass: -0.1
  its after pick: -0.06
  its after posit is: 0.1
  its after probabl is: -0.06
  its after put: -0.09
  its after put down: 0.05
  its after rank is: 0.08
  its after read: 0.06
  its after result is: 0.08
  its after right: 0.11
  its after right onli: -0.06
  its after same: -0.05
  its after say: 0.51
  its after should be: 0.36
  its after show: 0.24
  its after simpli: 0.08
  its after so: 0.47
  its after so about: 0.06
  its after squar: -0.11
  its after still: 0.2
  its after still get: -0.08
  its after still say: -0.05
  its after test is: -0.07
  its after than: -0.12
  its after that: -0.1
  its after that is: 0.05
  its after the: -0.56
  its after the <asked metric>: 0.18
  its after the top: 0.21
  its after them to: 0.06
  its after there is: 0.3
  its after think: 0.26
  its after those: -0.09
  its after threshold: -0.06
  its after to: 0.21
  its after to about: -0.06
  its after togeth ,: 0.06
  its after top: 0.18
  its after tri: -0.08
  its after type: -0.06
  its after under: -0.19
  its after up: 0.08
  its after up around: -0.06
  its after up to: -0.06
  its after up with: 0.19
  its after use: -0.19
  its after want: -0.06
  its after were: -0.1
  its after with: 0.14
  its after with the: -0.1
  its after work out: -0.17
  its after would be: 0.16
  its after would expect: 0.13
  its after would say: 0.13
  its agrees with another number: -0.2
  its agrees with whole line: 0.26
  its agrees with working: 0.38
  its before $: 0.37
  its before $ $: 0.37
  its before ,: 1.02
  its before , a: 0.14
  its before , as: -0.13
  its before , can: -0.09
  its before , close: 0.05
  its before , do: -0.15
  its before , for: -0.09
  its before , give: 0.08
  its before , how: -0.15
  its before , if: 0.06
  its before , it: 0.16
  its before , no: 0.13
  its before , now: -0.23
  its before , over: -0.06
  its before , pretti: 0.19
  its before , same: 0.18
  its before , should: -0.17
  its before , sinc: 0.08
  its before , sorri: 0.14
  its before , the: 0.34
  its before , which: 0.21
  its before , yes: -0.1
  its before -: -0.16
  its before - <metric>: -0.09
  its before .: 0.5
  its before . $: 0.21
  its before . no: 0.1
  its before . that: 0.2
  its before . this: -0.07
  its before <asked metric>: -0.11
  its before <decision> ,: -0.07
  its before <decision> are: 0.05
  its before <metric>: -0.25
  its before <metric> ,: -0.11
  its before <metric> .: -0.08
  its before <story_items>: 0.07
  its before <story_items> is: 0.05
  its before <truth>: -0.13
  its before <truth> ,: -0.32
  its before <truth> .: -0.05
  its before <truth> <story_items>: -0.06
  its before <truth> one: 0.15
  its before =: -0.06
  its before ?: 1.04
  its before ? $: 0.47
  its before ? ?: 0.08
  its before ? i: 0.11
  its before ? that: 0.23
  its before a: -0.09
  its before after: 0.15
  its before again: 0.22
  its before again ?: 0.12
  its before and i: 0.08
  its before and it: -0.09
  its before are: 0.08
  its before are <truth>: 0.2
  its before are miss: -0.06
  its before as: 0.41
  its before as well: 0.06
  its before at: -0.13
  its before at work: -0.05
  its before becaus: 0.07
  its before but: 0.08
  its before by: 0.12
  its before by my: 0.15
  its before come: -0.08
  its before come from: -0.07
  its before divid: -0.05
  its before divid by: -0.05
  its before dollar: 0.23
  its before dollar ,: 0.13
  its before edg: -0.06
  its before fals: -0.2
  its before fals alarm: -0.14
  its before fals posit: -0.06
  its before first: -0.12
  its before first ,: -0.09
  its before for: -0.12
  its before for me: -0.19
  its before for the: 0.11
  its before fp: -0.12
  its before from: 0.26
  its before from the: 0.11
  its before go: -0.11
  its before go in: -0.09
  its before good: -0.1
  its before good <story_items>: -0.06
  its before got: 0.07
  its before here $: 0.05
  its before hold: -0.06
  its before i: 0.19
  its before i think: 0.07
  its before in: -0.06
  its before in all: 0.05
  its before in the: -0.13
  its before interval: -0.06
  its before is: -0.26
  its before is the: -0.05
  its before is what: 0.11
  its before ish: 0.07
  its before just: -0.06
  its before label: -0.06
  its before label $: -0.06
  its before leaver: -0.11
  its before less: -0.1
  its before like: 0.62
  its before like it: 0.3
  its before look like: -0.06
  its before mayb: 0.05
  its before mean: -0.16
  its before mean $: -0.1
  its before minus: -0.24
  its before minus the: -0.13
  its before minut: 0.2
  its before minut $: 0.07
  its before minut on: 0.08
  its before need: -0.19
  its before need $: -0.14
  its before negat: -0.07
  its before now: -0.08
  its before now ?: -0.09
  its before number: -0.08
  its before number $: -0.06
  its before of: -0.19
  its before of the: -0.13
  its before ok: -0.05
  its before on a: -0.05
  its before on this: 0.06
  its before onc: 0.08
  its before onli: -0.12
  its before or: 0.11
  its before or thereabout: 0.16
  its before over: -0.05
  its before peopl: -0.12
  its before pleas: -0.32
  its before pleas $: -0.31
  its before real: -0.15
  its before real <story_items>: -0.11
  its before reliable: -0.05
  its before reliable so: -0.05
  its before remain: 0.1
  its before remain .: 0.1
  its before right: 0.18
  its before right ,: 0.08
  its before right in: 0.09
  its before row: -0.07
  its before rule: -0.23
  its before sec: -0.07
  its before seem: -0.31
  its before seem a: -0.1
  its before show: -0.1
  its before sinc: 0.05
  its before slip: 0.09
  its before so: 0.07
  its before so far: -0.07
  its before so i: 0.11
  its before so that: 0.11
  its before sound: -0.13
  its before still: 0.05
  its before surely: 0.07
  its before that were: 0.05
  its before the: -0.47
  its before the answer: -0.05
  its before the same: -0.13
  its before the time: -0.06
  its before then: 0.18
  its before time: 0.06
  its before to: -0.16
  its before to a: -0.07
  its before to be: 0.12
  its before tp: -0.05
  its before unless: 0.21
  its before unless i: 0.1
  its before was: 0.06
  its before were: 0.05
  its before what: 0.17
  its before what you: 0.17
  its before work: 0.12
  its before would: -0.09
  its before write: 0.06
  its before wrong: -0.09
  its before year: -0.09
  its before you: 0.26
  its number 0 from the end: -0.31
  its number 0 from the start: -0.17
  its number 1 from the end: 0.24
  its number 1 from the start: -0.08
  its number 2 from the end: -0.06
  its number 2 from the start: 0.13
  its somewhere before $: -0.08
  its somewhere before (: -0.07
  its somewhere before ): -0.11
  its somewhere before +: -0.07
  its somewhere before ,: -0.28
  its somewhere before -: -0.17
  its somewhere before .: 0.39
  its somewhere before /: -0.12
  its somewhere before 1: 0.05
  its somewhere before ;: 0.22
  its somewhere before <asked metric>: -0.18
  its somewhere before <decision>: 0.16
  its somewhere before <metric>: -0.22
  its somewhere before <model>: 0.12
  its somewhere before <new decimal>: -0.06
  its somewhere before <new few>: 0.2
  its somewhere before <new percentage>: -0.1
  its somewhere before <shown percentage>: 0.12
  its somewhere before <story_items>: -0.28
  its somewhere before <truth>: 0.1
  its somewhere before =: -0.06
  its somewhere before ?: 0.12
  its somewhere before a: -0.28
  its somewhere before about: -0.1
  its somewhere before abov: 0.42
  its somewhere before accur: -0.06
  its somewhere before add: 0.15
  its somewhere before after: 0.24
  its somewhere before again: 0.31
  its somewhere before agre: -0.09
  its somewhere before alarm: -0.1
  its somewhere before all: 0.29
  its somewhere before almost: 0.07
  its somewhere before alreadi: -0.07
  its somewhere before alway: 0.19
  its somewhere before am: -0.07
  its somewhere before and: 0.08
  its somewhere before annoy: 0.06
  its somewhere before answer: -0.08
  its somewhere before anyth: -0.08
  its somewhere before arbitrari: -0.05
  its somewhere before are: 0.17
  its somewhere before as: 0.09
  its somewhere before at: -0.1
  its somewhere before averag: 0.23
  its somewhere before away: -0.07
  its somewhere before awfully: 0.34
  its somewhere before back: -0.05
  its somewhere before barely: 0.11
  its somewhere before batch: 0.06
  its somewhere before be: -0.06
  its somewhere before better: 0.07
  its somewhere before big: 0.08
  its somewhere before both: 0.09
  its somewhere before but: 0.1
  its somewhere before buy: -0.07
  its somewhere before by: 0.17
  its somewhere before calibr: 0.08
  its somewhere before can: 0.05
  its somewhere before carri: -0.06
  its somewhere before cell: -0.07
  its somewhere before chang: -0.07
  its somewhere before cheaper: 0.14
  its somewhere before class: -0.16
  its somewhere before coin: 0.1
  its somewhere before column: 0.06
  its somewhere before come: -0.12
  its somewhere before confid: 0.17
  its somewhere before conveni: -0.12
  its somewhere before cost: -0.06
  its somewhere before could: -0.1
  its somewhere before count: 0.12
  its somewhere before crowd: -0.48
  its somewhere before cutoff: -0.09
  its somewhere before decid: 0.12
  its somewhere before decim: -0.05
  its somewhere before deliveri: -0.09
  its somewhere before denomin: -0.06
  its somewhere before depart: -0.05
  its somewhere before did: -0.12
  its somewhere before do: 0.13
  its somewhere before doe: -0.14
  its somewhere before dollar: 0.23
  its somewhere before drop: 0.08
  its somewhere before each: -0.06
  its somewhere before edg: -0.06
  its somewhere before end: 0.06
  its somewhere before error: -0.09
  its somewhere before escap: -0.13
  its somewhere before ever: -0.05
  its somewhere before everi: -0.05
  its somewhere before everybodi: 0.07
  its somewhere before expens: 0.08
  its somewhere before fals: -0.25
  its somewhere before far: -0.1
  its somewhere before feel: 0.36
  its somewhere before fewer: 0.05
  its somewhere before find: 0.1
  its somewhere before first: -0.09
  its somewhere before flip: -0.06
  its somewhere before fn: 0.07
  its somewhere before for: 0.08
  its somewhere before fraud: -0.06
  its somewhere before from: 0.11
  its somewhere before furious: -0.1
  its somewhere before gain: -0.05
  its somewhere before get: -0.12
  its somewhere before give: 0.16
  its somewhere before go: -0.16
  its somewhere before good: -0.14
  its somewhere before got: 0.23
  its somewhere before great: 0.05
  its somewhere before group: 0.14
  its somewhere before happi: -0.07
  its somewhere before have: 0.19
  its somewhere before help: -0.07
  its somewhere before hide: 0.09
  its somewhere before hour: -0.05
  its somewhere before how: -0.17
  its somewhere before howev: -0.06
  its somewhere before i: 0.23
  its somewhere before if: 0.42
  its somewhere before impress: -0.2
  its somewhere before in: 0.15
  its somewhere before instead: -0.05
  its somewhere before interval: -0.07
  its somewhere before is: -0.45
  its somewhere before ish: 0.07
  its somewhere before it: 0.07
  its somewhere before just: -0.09
  its somewhere before label: -0.11
  its somewhere before larg: 0.06
  its somewhere before last: 0.05
  its somewhere before learn: -0.15
  its somewhere before leaver: -0.11
  its somewhere before less: -0.13
  its somewhere before letter: -0.11
  its somewhere before like: 0.28
  its somewhere before likely: -0.07
  its somewhere before littl: 0.05
  its somewhere before lol: -0.09
  its somewhere before look: 0.12
  its somewhere before low: 0.34
  its somewhere before lucki: -0.23
  its somewhere before macro: 0.13
  its somewhere before mae: 0.08
  its somewhere before make: -0.14
  its somewhere before matter: 0.18
  its somewhere before may: 0.08
  its somewhere before mayb: 0.07
  its somewhere before mean: -0.07
  its somewhere before meh: -0.08
  its somewhere before might: -0.11
  its somewhere before minus: -0.18
  its somewhere before minut: 0.2
  its somewhere before miss: -0.19
  its somewhere before mix: 0.1
  its somewhere before moment: -0.07
  its somewhere before more: -0.34
  its somewhere before most: -0.06
  its somewhere before must: -0.09
  its somewhere before my: 0.29
  its somewhere before nearer: 0.05
  its somewhere before need: -0.17
  its somewhere before negat: -0.19
  its somewhere before no: 0.1
  its somewhere before north: 0.07
  its somewhere before not: 0.41
  its somewhere before noth: 0.14
  its somewhere before now: -0.33
  its somewhere before number: -0.11
  its somewhere before numer: -0.08
  its somewhere before odd: 0.07
  its somewhere before of: -0.43
  its somewhere before okay: 0.12
  its somewhere before on: -0.15
  its somewhere before one: 0.11
  its somewhere before onli: -0.1
  its somewhere before onto: -0.23
  its somewhere before or: -0.12
  its somewhere before other: 0.11
  its somewhere before ouch: -0.17
  its somewhere before over: -0.18
  its somewhere before page: 0.24
  its somewhere before paper: 0.11
  its somewhere before part: -0.07
  its somewhere before past: 0.09
  its somewhere before peopl: -0.07
  its somewhere before pictur: 0.08
  its somewhere before pleas: -0.39
  its somewhere before posit: -0.09
  its somewhere before pretti: 0.14
  its somewhere before properly: 0.07
  its somewhere before quit: 0.06
  its somewhere before rate: 0.17
  its somewhere before real: -0.19
  its somewhere before reliable: -0.05
  its somewhere before remain: 0.1
  its somewhere before rememb: 0.17
  its somewhere before root: 0.06
  its somewhere before round: 0.24
  its somewhere before rubbish: -0.19
  its somewhere before run: 0.05
  its somewhere before same: 0.17
  its somewhere before sampl: -0.13
  its somewhere before say: 0.49
  its somewhere before screen: 0.11
  its somewhere before search: -0.07
  its somewhere before sec: -0.07
  its somewhere before see: 0.05
  its somewhere before seem: -0.18
  its somewhere before set: -0.08
  its somewhere before should: -0.17
  its somewhere before show: -0.09
  its somewhere before sinc: 0.07
  its somewhere before skip: -0.05
  its somewhere before slip: 0.11
  its somewhere before small: -0.11
  its somewhere before someth: -0.06
  its somewhere before sorri: 0.14
  its somewhere before sound: -0.18
  its somewhere before squar: 0.05
  its somewhere before step: -0.15
  its somewhere before still: 0.08
  its somewhere before subtract: 0.06
  its somewhere before suppos: 0.16
  its somewhere before sure: -0.13
  its somewhere before test: -0.17
  its somewhere before text: 0.06
  its somewhere before than: 0.11
  its somewhere before that: 0.36
  its somewhere before the: 0.22
  its somewhere before then: 0.2
  its somewhere before there: -0.07
  its somewhere before thereabout: 0.16
  its somewhere before think: 0.13
  its somewhere before this: -0.19
  its somewhere before threshold: 0.11
  its somewhere before through: 0.11
  its somewhere before time: 0.21
  its somewhere before tini: -0.05
  its somewhere before to: -0.24
  its somewhere before tool: 0.06
  its somewhere before total: -0.07
  its somewhere before tp: -0.1
  its somewhere before tri: -0.09
  its somewhere before true: -0.08
  its somewhere before turn: -0.08
  its somewhere before twice: -0.1
  its somewhere before under: 0.07
  its somewhere before unless: 0.25
  its somewhere before unlucki: 0.05
  its somewhere before until: -0.09
  its somewhere before upsid: -0.06
  its somewhere before us: -0.1
  its somewhere before useless: 0.18
  its somewhere before user: 0.07
  its somewhere before varianc: 0.06
  its somewhere before want: -0.08
  its somewhere before ward: 0.08
  its somewhere before was: 0.22
  its somewhere before we: -0.07
  its somewhere before weak: 0.11
  its somewhere before week: -0.05
  its somewhere before well: 0.05
  its somewhere before what: 0.5
  its somewhere before whi: -0.13
  its somewhere before which: 0.5
  its somewhere before who: -0.08
  its somewhere before whole: -0.15
  its somewhere before with: 0.06
  its somewhere before would: -0.3
  its somewhere before write: 0.06
  its somewhere before wrong: -0.11
  its somewhere before year: -0.1
  its somewhere before yes: -0.25
  its somewhere before yet: 0.16
  its somewhere before you: 0.42
  its soon after +: -0.06
  its soon after ,: 0.58
  its soon after -: -0.09
  its soon after /: -0.05
  its soon after 1: 0.12
  'its soon after :': -0.11
  its soon after <asked metric>: -0.16
  its soon after <decision>: 0.2
  its soon after <metric>: -0.77
  its soon after <model>: -0.12
  its soon after <new decimal>: -0.21
  its soon after <new few>: -0.14
  its soon after <new whole>: 0.25
  its soon after <shown long decimal>: -0.29
  its soon after <shown whole>: 0.57
  its soon after <truth>: 0.21
  its soon after =: -0.21
  its soon after ?: -0.15
  its soon after ^: 0.52
  its soon after about: 0.14
  its soon after abov: -0.21
  its soon after accept: -0.2
  its soon after add: -0.09
  its soon after alon: 0.07
  its soon after also: 0.07
  its soon after alway: -0.1
  its soon after an: -0.17
  its soon after and: 0.23
  its soon after answer: 0.16
  its soon after around: -0.07
  its soon after at: -0.26
  its soon after auc: -0.21
  its soon after b: 0.14
  its soon after band: 0.05
  its soon after be: 0.55
  its soon after believ: -0.18
  its soon after below: -0.11
  its soon after best: 0.17
  its soon after biggest: 0.05
  its soon after bill: 0.08
  its soon after bit: -0.12
  its soon after bottom: -0.16
  its soon after bunch: -0.09
  its soon after but: -0.15
  its soon after by: 0.22
  its soon after calcul: -0.1
  its soon after calibr: -0.06
  its soon after can: -0.12
  its soon after catch: 0.08
  its soon after cell: 0.12
  its soon after clear: 0.22
  its soon after come: 0.29
  its soon after confid: -0.06
  its soon after convert: -0.07
  its soon after cost: 0.08
  its soon after count: 0.1
  its soon after denomin: -0.1
  its soon after diagon: -0.08
  its soon after dice: 0.12
  its soon after did: -0.16
  its soon after differ: 0.08
  its soon after do: -0.23
  its soon after doe: 0.05
  its soon after down: 0.06
  its soon after drop: 0.07
  its soon after end: 0.19
  its soon after enter: -0.05
  its soon after error: 0.09
  its soon after everi: 0.06
  its soon after everyth: 0.08
  its soon after exactly: -0.15
  its soon after expect: 0.08
  its soon after explain: 0.06
  its soon after first: -0.1
  its soon after fn: -0.06
  its soon after for: 0.11
  its soon after formula: -0.07
  its soon after from: -0.17
  its soon after gap: 0.14
  its soon after give: 0.44
  its soon after got: -0.25
  its soon after guess: 0.08
  its soon after had: -0.19
  its soon after has: -0.07
  its soon after have: 0.05
  its soon after high: 0.15
  its soon after how: 0.14
  its soon after i: -0.13
  its soon after if: -0.15
  its soon after in: -0.1
  its soon after inbox: -0.06
  its soon after into: -0.08
  its soon after is: 0.35
  its soon after it: 0.61
  its soon after keep: 0.05
  its soon after label: -0.06
  its soon after lean: 0.05
  its soon after leav: 0.1
  its soon after left: 0.09
  its soon after less: 0.08
  its soon after lesson: -0.1
  its soon after let: -0.09
  its soon after like: -0.16
  its soon after ln: -0.06
  its soon after loss: -0.07
  its soon after lr: -0.07
  its soon after luck: 0.05
  its soon after make: 0.08
  its soon after matrix: -0.13
  its soon after me: 0.16
  its soon after mean: -0.05
  its soon after mine: 0.12
  its soon after minus: 0.06
  its soon after miss: 0.13
  its soon after mistak: 0.06
  its soon after more: -0.21
  its soon after my: -0.13
  its soon after n: -0.07
  its soon after ndcg: 0.12
  its soon after near: -0.16
  its soon after need: -0.17
  its soon after never: -0.1
  its soon after number: -0.15
  its soon after odd: 0.06
  its soon after on: -0.3
  its soon after onli: -0.33
  its soon after or: -0.36
  its soon after order: -0.08
  its soon after our: -0.14
  its soon after out: -0.19
  its soon after over: -0.11
  its soon after p: -0.21
  its soon after part: 0.14
  its soon after pass: -0.1
  its soon after pick: -0.06
  its soon after pleas: -0.09
  its soon after possibl: 0.13
  its soon after predict: -0.07
  its soon after probabl: -0.09
  its soon after product: 0.07
  its soon after quarter: 0.1
  its soon after queri: 0.1
  its soon after r: -0.1
  its soon after random: -0.06
  its soon after result: -0.07
  its soon after right: 0.22
  its soon after say: 0.34
  its soon after score: -0.09
  its soon after second: 0.1
  its soon after set: -0.05
  its soon after share: 0.21
  its soon after should: 0.36
  its soon after show: 0.22
  its soon after simpli: 0.15
  its soon after sit: -0.06
  its soon after so: 0.36
  its soon after someth: -0.05
  its soon after south: 0.26
  its soon after squar: 0.29
  its soon after standard: 0.07
  its soon after still: 0.25
  its soon after suppos: -0.2
  its soon after tell: 0.09
  its soon after test: -0.13
  its soon after than: -0.13
  its soon after that: -0.09
  its soon after the: 0.44
  its soon after them: 0.19
  its soon after there: 0.21
  its soon after these: -0.08
  its soon after think: 0.28
  its soon after those: -0.11
  its soon after though: -0.06
  its soon after time: 0.3
  its soon after tn: -0.05
  its soon after togeth: 0.08
  its soon after top: 0.22
  its soon after tp: 0.08
  its soon after track: -0.05
  its soon after tri: -0.1
  its soon after true: -0.06
  its soon after trust: 0.1
  its soon after type: -0.06
  its soon after under: -0.18
  its soon after up: 0.21
  its soon after use: -0.33
  its soon after volum: 0.2
  its soon after want: -0.13
  its soon after way: -0.11
  its soon after we: -0.12
  its soon after weight: 0.1
  its soon after were: -0.07
  its soon after what: -0.09
  its soon after where: -0.08
  its soon after whi: -0.08
  its soon after which: -0.12
  its soon after who: -0.06
  its soon after whole: 0.05
  its soon after width: -0.09
  its soon after with: -0.06
  its soon after work: -0.05
  its soon after would: 0.72
  its soon after you: 0.21
  its the only number: -0.35
  its whole line: -0.12
  its working: 0.35
  its working loss over 0.1: 0.81
  its working loss over 0.3: -0.3
  its working loss over 0.6: -0.59
  its working loss over 0.9: -0.28
  just: -0.12
  just <shown whole>: 0.07
  just an: -0.07
  just be: 0.07
  just do: 0.08
  just the: 0.05
  just use: -0.05
  keep the: 0.08
  kind: 0.06
  kind of: 0.06
  label: -0.21
  label $: -0.06
  larg: 0.06
  last time: 0.06
  lean: 0.05
  lean to: 0.05
  learn: -0.16
  learn noth: -0.13
  learnt: -0.15
  leav: 0.1
  leav <new whole>: 0.05
  leaver: -0.09
  left: 0.25
  left to: 0.09
  less than: 0.08
  lesson: -0.1
  lesson <new whole>: -0.1
  let me: -0.1
  letter: -0.11
  like: 0.06
  like <metric>: 0.05
  like <new percentage>: -0.12
  like a: -0.14
  like guess: 0.05
  like it: 0.3
  like the: -0.26
  likely: -0.07
  line: 0.1
  line $: 0.06
  line abov: 0.06
  littl: 0.05
  lol: -0.1
  lol $: -0.08
  look like: -0.08
  look ok: 0.09
  'looks like one: False': -0.57
  'looks like one: True': 0.26
  lose sleep: -0.07
  loss: -0.07
  lot of: 0.07
  low: 0.34
  low $: 0.37
  lower it: -0.09
  lr: -0.07
  lucki: -0.23
  macro: 0.13
  macro averag: 0.1
  mae: 0.08
  make: -0.19
  make <new whole>: 0.07
  make <shown whole>: -0.16
  make up: -0.06
  mani: -0.05
  mani ?: 0.14
  mani it: 0.08
  matrix: -0.21
  matrix is: -0.11
  matrix with: -0.06
  matter: 0.16
  maximum: -0.05
  may: 0.07
  may have: 0.08
  mayb: 0.16
  mayb ?: 0.06
  me: -0.36
  me $: -0.09
  me ,: -0.06
  me .: -0.13
  me <new decimal>: 0.09
  me <new percentage>: 0.06
  me <new whole>: 0.11
  me more: -0.05
  me tri: -0.1
  mean $: -0.1
  mean <asked metric>: -0.07
  mean <new percentage>: -0.07
  mean come: 0.06
  mean is: 0.18
  mean it: -0.18
  mean of: 0.11
  meh: -0.08
  meh $: -0.08
  mention: 0.19
  middl: 0.15
  might: -0.11
  mine: 0.11
  mine say: 0.18
  minus: -0.08
  minus <shown whole>: 0.06
  minus the: -0.07
  minut: 0.2
  minut $: 0.07
  minut on: 0.08
  miss $: -0.05
  miss ,: 0.15
  miss <new percentage>: -0.06
  miss <new whole>: 0.14
  miss <shown whole>: -0.06
  miss ?: -0.08
  miss cost: -0.08
  miss is: -0.1
  miss so: 0.1
  mix: 0.09
  mix up: 0.1
  model: -0.26
  model $: -0.12
  model a: 0.08
  model is: -0.06
  moment: -0.07
  more: -0.45
  more .: -0.05
  more about: 0.1
  more like: -0.11
  more than: -0.19
  more to: -0.09
  most: -0.06
  most of: -0.06
  move: 0.05
  mrr of: -0.06
  much: -0.11
  much ,: -0.08
  multipli <shown whole>: -0.05
  multipli the: 0.07
  must: -0.07
  must be: 0.11
  my: 0.18
  my alert: -0.07
  my answer: 0.56
  my auc: -0.05
  my boss: -0.05
  my class: -0.08
  my count: 0.05
  my data: -0.06
  my head: -0.12
  my inbox: -0.08
  my matrix: -0.11
  my result: 0.15
  my spreadsheet: 0.11
  my ward: 0.08
  n: -0.13
  ndcg: 0.12
  ndcg is: 0.14
  near: -0.14
  near <new decimal>: -0.14
  nearer the: 0.05
  need: -0.16
  need $: -0.09
  need both: 0.15
  need the: -0.06
  negat: -0.28
  negat $: -0.09
  negat ,: -0.07
  negat .: -0.06
  never: -0.12
  next to: 0.06
  'no': 0.25
  no ?: 0.25
  no hang: 0.07
  none: 0.06
  north: 0.06
  not: 0.16
  not <decision>: -0.05
  not <new whole>: -0.06
  not a: -0.1
  not bad: 0.09
  not be: -0.12
  not divid: 0.11
  not great: 0.07
  not it: 0.4
  not matter: 0.21
  not move: 0.05
  not the: -0.06
  not we: 0.09
  noth: 0.09
  noth .: 0.15
  noth ?: -0.06
  noth pass: -0.09
  now: -0.39
  now .: -0.07
  now ?: -0.09
  number: -0.36
  number $: -0.06
  number <shown whole>: -0.12
  numer: -0.1
  numer $: -0.07
  numer <shown whole>: -0.06
  numer is: 0.1
  odd $: 0.05
  odd that: -0.16
  odds over 0.2: -0.71
  odds over 0.5: -0.05
  odds over 1: 0.83
  odds over 12: 0.58
  odds over 2: 0.97
  odds over 5: 0.44
  of <decision>: -0.07
  of <metric>: 0.17
  of <new decimal>: -0.32
  of <new percentage>: 0.27
  of <new whole>: -0.16
  of <shown decimal>: -0.07
  of <shown few>: 0.08
  of mistak: 0.07
  of squar: 0.06
  of the: 0.52
  of them: 0.17
  of thumb: -0.15
  off diagon: -0.07
  off the: 0.13
  oh: 0.08
  ok $: 0.2
  ok ?: -0.06
  okay: 0.12
  okay ?: 0.1
  'on': -0.14
  on $: -0.07
  on ,: -0.17
  on <shown decimal>: -0.06
  on a: -0.06
  on averag: 0.08
  on my: 0.07
  on these: 0.11
  on this: 0.06
  on top: 0.08
  one: 0.1
  one $: 0.08
  one ,: 0.12
  one score: -0.1
  onli: -0.52
  onli 1: 0.08
  onli <new decimal>: 0.12
  onli <new percentage>: 0.08
  onli <new whole>: -0.16
  onli <shown decimal>: -0.14
  onli <shown few>: -0.16
  onli got: -0.06
  onli the: 0.05
  'only another metric: False': 0.3
  'only another metric: True': -0.61
  onto: -0.23
  oop: 0.05
  opens 1: 0.25
  opens 1 in: 0.1
  opens 1 sec: -0.07
  opens <asked metric>: 0.1
  opens <asked metric> <new percentage>: 0.06
  opens <asked metric> and: -0.07
  opens <asked metric> come: 0.1
  opens <asked metric> in: -0.06
  opens <asked metric> is: 0.32
  opens <asked metric> of: -0.05
  opens <metric>: -0.1
  opens <metric> <new decimal>: -0.21
  opens <metric> first: -0.07
  opens <metric> is: -0.38
  opens <metric> time: 0.22
  opens <metric> would: 0.32
  opens <new decimal>: 0.34
  opens <new decimal> ,: 0.12
  opens <new decimal> and: -0.11
  opens <new decimal> my: -0.07
  opens <new decimal> of: 0.06
  opens <new decimal> or: 0.14
  opens <new decimal> seem: -0.07
  opens <new few>: -0.29
  opens <new few> ,: 0.11
  opens <new few> -: -0.11
  opens <new few> of: -0.07
  opens <new few> x: -0.06
  opens <new long decimal>: 0.2
  opens <new percentage>: -0.06
  opens <new percentage> on: 0.05
  opens <new percentage> right: 0.08
  opens <new percentage> sound: -0.12
  opens <new whole>: 0.38
  opens <new whole> ,: 0.11
  opens <new whole> /: 0.08
  opens <new whole> class: -0.05
  opens <new whole> dollar: 0.24
  opens <new whole> fals: 0.12
  opens <new whole> for: 0.14
  opens <new whole> of: -0.2
  opens <new whole> seem: -0.07
  opens <shown decimal>: 0.28
  opens <shown decimal> ,: 0.06
  opens <shown decimal> of: 0.09
  opens <shown decimal> over: 0.06
  opens <shown few>: 0.41
  opens <shown few> ,: 0.11
  opens <shown few> /: 0.07
  opens <shown few> <truth>: 0.06
  opens <shown few> out: 0.15
  opens <shown long decimal>: 0.25
  opens <shown long decimal> ,: 0.15
  opens <shown percentage>: -0.06
  opens <shown percentage> ,: 0.35
  opens <shown percentage> <metric>: -0.07
  opens <shown percentage> is: -0.19
  opens <shown whole>: 0.05
  opens <shown whole> +: -0.1
  opens <shown whole> ,: 0.2
  opens <shown whole> /: 0.24
  opens <shown whole> <decision>: -0.08
  opens <shown whole> <story_items>: -0.11
  opens <shown whole> <truth>: -0.55
  opens <shown whole> =: -0.06
  opens <shown whole> against: -0.07
  opens <shown whole> are: 0.15
  opens <shown whole> becaus: 0.07
  opens <shown whole> class: -0.09
  opens <shown whole> fals: -0.19
  opens <shown whole> got: 0.1
  opens <shown whole> leaver: -0.08
  opens <shown whole> miss: -0.08
  opens <shown whole> of: 0.46
  opens <shown whole> out: 0.25
  opens <shown whole> over: 0.06
  opens <shown whole> plus: -0.05
  opens <shown whole> time: -0.25
  opens <shown whole> to: -0.07
  opens <story_items>: -0.22
  opens <story_items> <shown whole>: -0.23
  opens <truth> but: 0.1
  opens <truth> is: 0.05
  opens a: 0.21
  opens a posit: 0.12
  opens a score: -0.07
  opens about: 0.19
  opens about <new percentage>: 0.1
  opens about <new whole>: 0.09
  opens add: -0.1
  opens add them: 0.05
  opens add up: 0.11
  opens after: 0.09
  opens all: 0.17
  opens all <shown whole>: 0.13
  opens am: -0.12
  opens am i: -0.12
  opens an: 0.16
  opens are: -0.16
  opens are the: -0.06
  opens are these: -0.05
  opens around: 0.06
  opens as: -0.18
  opens as a: -0.17
  opens auc: -0.14
  opens auc is: -0.1
  opens averag: 0.06
  opens b: 0.18
  opens b cost: 0.14
  opens best: 0.15
  opens best possibl: 0.17
  opens calcul: -0.36
  opens calcul <shown whole>: -0.3
  opens can: -0.24
  opens can <asked metric>: -0.06
  opens can i: -0.13
  opens can not: 0.11
  opens can you: -0.12
  opens chi: 0.1
  opens chi squar: 0.1
  opens could be: 0.13
  opens could you: -0.07
  opens dice: 0.12
  opens divid: -0.05
  opens do: -0.21
  opens do i: -0.14
  opens do the: -0.06
  opens doctor: -0.05
  opens doctor say: -0.05
  opens doe: -0.09
  opens doe <new long decimal>: 0.23
  opens doe it: -0.08
  opens doe the: -0.11
  opens drop: 0.12
  opens everyth: 0.1
  opens everyth <decision>: 0.1
  opens exactly: 0.05
  opens fals: 0.19
  opens fals alarm: 0.22
  opens for: -0.08
  opens for the: -0.06
  opens fp: -0.09
  opens from: -0.06
  opens from the: 0.14
  opens give: -0.16
  opens give me: -0.16
  opens got: -0.24
  opens halfway: -0.13
  opens here: 0.14
  opens here go: 0.14
  opens i: 0.18
  opens i add: 0.08
  opens i am: 0.06
  opens i can: -0.23
  opens i count: 0.14
  opens i did: -0.08
  opens i divid: 0.13
  opens i get: 0.27
  opens i go: 0.09
  opens i got: -0.24
  opens i have: -0.15
  opens i need: -0.07
  opens i never: -0.05
  opens i onli: -0.07
  opens i put: -0.14
  opens i see: 0.08
  opens i sum: 0.1
  opens i take: 0.08
  opens i want: 0.05
  opens i would: 0.32
  opens if: -0.3
  opens if it: -0.07
  opens if the: -0.11
  opens imagin: -0.14
  opens imagin it: -0.14
  opens in: -0.13
  opens in psycholog: -0.06
  opens intermedi: -0.33
  opens is: 0.05
  opens is <asked metric>: 0.43
  opens is <new decimal>: -0.14
  opens is <new long decimal>: -0.13
  opens is <new percentage>: -0.08
  opens is <new whole>: -0.14
  opens is <shown decimal>: -0.09
  opens is it: 0.25
  opens is not: 0.36
  opens is p: -0.08
  opens is the: -0.06
  opens it: -0.26
  opens it <decision>: 0.08
  opens it catch: 0.06
  opens it come: 0.06
  opens it got: -0.18
  opens it is: -0.07
  opens it was: 0.07
  opens just: -0.07
  opens just 1: 0.06
  opens just the: 0.05
  opens lesson: -0.09
  opens lesson <new whole>: -0.09
  opens let: -0.12
  opens let me: -0.1
  opens mayb: 0.09
  opens mean: 0.09
  opens mine: 0.11
  opens mine say: 0.18
  opens mrr of: -0.06
  opens multipli: 0.05
  opens multipli <shown whole>: -0.05
  opens my: -0.16
  opens my answer: 0.26
  opens my auc: -0.05
  opens my data: -0.06
  opens my inbox: -0.06
  opens my matrix: -0.11
  opens my result: 0.07
  opens ndcg: 0.13
  opens ndcg is: 0.14
  opens noth: -0.11
  opens noth pass: -0.09
  opens number: -0.11
  opens numer: -0.06
  opens numer <shown whole>: -0.06
  opens odd: -0.15
  opens off by: 0.07
  opens onli: 0.12
  opens onli 1: 0.05
  opens onli <new decimal>: 0.15
  opens onli <new percentage>: 0.2
  opens onli <new whole>: -0.14
  opens onli <shown few>: -0.17
  opens our: -0.19
  opens pleas: -0.15
  opens posit: -0.08
  opens posit are: -0.08
  opens predict say: -0.06
  opens probabl: -0.11
  opens probabl all: -0.06
  opens put: 0.12
  opens put down: 0.05
  opens rank: 0.17
  opens rank <shown whole>: 0.2
  opens roughly: 0.06
  opens same: 0.09
  opens say: -0.06
  opens should: 0.23
  opens should be: 0.39
  opens should i: -0.07
  opens should the: -0.07
  opens still: 0.43
  opens still <shown decimal>: 0.05
  opens still <shown percentage>: 0.08
  opens sum: -0.09
  opens suppos: -0.11
  opens test: -0.05
  opens the <asked metric>: 0.08
  opens the <metric>: -0.26
  opens the <shown few>: -0.15
  opens the better: 0.06
  opens the differ: 0.1
  opens the gap: 0.12
  opens the middl: 0.07
  opens the numer: 0.07
  opens the top: -0.08
  opens there: 0.15
  opens there is: 0.23
  opens they: 0.07
  opens those: -0.09
  opens those <shown whole>: -0.09
  opens threshold: -0.06
  opens threshold <shown decimal>: -0.06
  opens top: 0.13
  opens tp: -0.22
  opens tp =: 0.06
  opens tp and: -0.2
  opens we: 0.16
  opens we onli: -0.05
  opens we would: 0.16
  opens weight: 0.11
  opens what: -0.06
  opens who: -0.06
  opens with cue above_or_below: -0.12
  opens with cue asking_again: 1.05
  opens with cue asking_for_a_value: -0.14
  opens with cue asking_within: -0.64
  opens with cue before_a_result: 0.8
  opens with cue code: -0.12
  opens with cue condition: -1.54
  opens with cue defining: 0.42
  opens with cue form_of_answer: -0.21
  opens with cue generalising: 0.42
  opens with cue giving_a_result: -0.6
  opens with cue in_general: -0.14
  opens with cue in_trouble: -0.81
  opens with cue left_open: -0.68
  opens with cue moving_a_dial: -0.77
  opens with cue naming_the_answer: 1.14
  opens with cue not_asserting: -1.1
  opens with cue nudging_down: 0.82
  opens with cue on_the_way: -0.24
  opens with cue oneself: 0.1
  opens with cue open_question: -1.43
  opens with cue other_tools: -0.25
  opens with cue place: -0.64
  opens with cue pointing: -0.28
  opens with cue pronoun: 0.22
  opens with cue proposing: -0.22
  opens with cue question_word: -1.11
  opens with cue reason: -0.39
  opens with cue referring_back: 0.24
  opens with cue wanting_a_topic: -0.17
  opens with cue wanting_reasons: 0.98
  opens with cue wondering: 0.8
  opens with cue yes_no_question: -1.04
  opens with no: -0.09
  opens would: 0.18
  opens would <new long decimal>: 0.06
  opens would it: 0.09
  opens would the: 0.06
  opens you: 0.09
  opens you can: 0.1
  opens you say: 0.06
  or: -0.54
  or <new whole>: -0.16
  or <shown whole>: -0.11
  or meh: -0.08
  or the: -0.05
  or thereabout: 0.16
  order: -0.09
  other: 0.06
  other <new few>: 0.21
  other <new whole>: 0.14
  other way: -0.13
  other words over 0: -0.99
  other words over 1: 0.06
  other words over 2: -0.65
  other words over 4: -0.92
  other words over 7: -0.56
  ouch: -0.17
  ouch $: -0.16
  our: -0.32
  out: 0.15
  out .: 0.13
  out <shown decimal>: -0.11
  out as: 0.11
  out of: -0.1
  out to: 0.1
  over: -0.22
  over .: -0.06
  over <shown decimal>: 0.07
  over <shown whole>: 0.07
  over the: -0.09
  overal: 0.05
  p: -0.25
  p =: -0.18
  p time: -0.08
  page: 0.23
  page $: 0.07
  pair: 0.14
  paper: 0.13
  paper .: 0.15
  part of: -0.05
  pass: -0.12
  pass <new decimal>: -0.09
  past: 0.17
  person: -0.17
  pictur $: 0.09
  plain: 0.06
  pleas: -0.65
  pleas $: -0.36
  pleas .: -0.07
  pleas show: -0.05
  pls: -0.29
  plus: -0.06
  plus <new whole>: 0.07
  popul: -0.13
  posit: -0.36
  posit $: -0.08
  posit ,: -0.06
  posit again: 0.15
  posit are: -0.07
  posit becaus: -0.07
  posit give: -0.06
  posit is: 0.09
  posit mean: -0.06
  posit out: -0.12
  possibl: 0.09
  possibl is: 0.17
  predict: -0.07
  predict <new whole>: 0.05
  predict say: -0.06
  pretti: 0.08
  pretti good: 0.1
  pretti useless: 0.06
  probabl: -0.2
  probabl all: -0.06
  probabl is: -0.06
  properly: 0.07
  properly $: 0.07
  proport: -0.06
  psycholog: -0.06
  psycholog we: -0.06
  put: 0.2
  put <new decimal>: -0.05
  put <new whole>: -0.07
  put <shown whole>: 0.05
  put down: 0.05
  put on: 0.07
  put the: 0.09
  quarter: 0.1
  queri: 0.08
  queri is: 0.11
  quit: 0.06
  r: -0.13
  r squar: 0.09
  random: -0.1
  rank: 0.23
  rank <shown whole>: 0.21
  rank is: 0.08
  rate: 0.21
  rate do: 0.21
  ratio: -0.09
  'readable: False': -0.23
  'readable: True': -0.09
  real: -0.25
  real <story_items>: -0.11
  realli: 0.14
  realli $: 0.09
  realli <truth>: 0.07
  reckon: 0.11
  reliable: -0.05
  reliable so: -0.05
  remain: 0.1
  remain .: 0.1
  rememb: 0.16
  rememb of: 0.22
  remov: 0.1
  'result :': -0.16
  result is: 0.15
  right: -0.27
  right $: -0.15
  right ,: 0.08
  right .: -0.06
  right <new percentage>: 0.12
  right ?: -0.36
  right and: 0.11
  right in: 0.09
  right onli: -0.07
  rise: 0.09
  root: 0.14
  root of: 0.17
  roughly <new long decimal>: -0.08
  round: 0.21
  row: 0.1
  row $: 0.24
  row and: 0.13
  rubbish: -0.19
  rubbish $: -0.18
  rule: -0.09
  rule of: -0.16
  rule out: 0.17
  run: 0.07
  s: 0.08
  same: 0.18
  same as: 0.06
  same in: 0.06
  same page: 0.11
  sampl: -0.14
  sampl $: -0.11
  say: 0.72
  say $: 0.22
  say <new decimal>: 0.17
  say <new long decimal>: -0.08
  say <new percentage>: 0.09
  say <shown few>: 0.07
  say <shown whole>: 0.15
  say abov: 0.31
  say at: 0.15
  say it: 0.08
  say the: -0.05
  scari: -0.14
  score: -0.24
  score $: -0.05
  score <shown decimal>: -0.15
  score are: 0.08
  score of: -0.08
  screen: 0.14
  search: -0.07
  sec: -0.07
  second: 0.11
  see: 0.08
  seem: -0.22
  seem a: -0.1
  sentenc: -0.05
  set: -0.11
  shall: -0.08
  share: 0.2
  should: 0.17
  should be: 0.49
  should i: -0.17
  should not: -0.09
  should the: -0.07
  show <new long decimal>: -0.08
  show <shown whole>: 0.25
  show the: -0.06
  show up: -0.1
  simpli: 0.15
  simpli the: 0.07
  sinc: 0.12
  sinc i: -0.06
  sinc it: 0.05
  sit: -0.06
  skip: -0.08
  sleep: -0.07
  sleep over: -0.07
  slip: 0.14
  slow: 0.06
  small: -0.11
  so: 0.08
  so <metric>: 0.06
  so <new percentage>: -0.1
  so <new whole>: -0.14
  so <shown decimal>: 0.14
  so <shown few>: 0.15
  so <shown long decimal>: 0.06
  so <shown percentage>: 0.07
  so close: -0.17
  so far: -0.13
  so i: 0.06
  so is: -0.11
  so it: -0.27
  so my: 0.07
  so that: 0.45
  so the: 0.06
  so undefin: 0.12
  solv: 0.06
  someth: -0.1
  sorri: 0.15
  sound: -0.25
  sound so: -0.07
  south: 0.29
  spreadsheet: 0.12
  sqrt: 0.16
  sqrt (: 0.16
  squar: 0.36
  squar $: 0.05
  squar <shown decimal>: -0.11
  squar is: 0.05
  standard: 0.06
  standard error: 0.06
  statist: 0.06
  step: -0.24
  step 1: -0.06
  step is: -0.07
  still: 0.36
  still <new decimal>: 0.08
  still <new whole>: -0.06
  still <shown decimal>: 0.09
  still <shown percentage>: 0.08
  still get: -0.08
  still say: -0.05
  sum $: 0.07
  sum of: -0.06
  suppos: -0.07
  suppos $: 0.14
  suppos to: -0.14
  sure: -0.09
  surely: 0.08
  surely $: 0.08
  table say: 0.12
  take: 0.15
  take off: 0.07
  take the: 0.12
  taught: -0.06
  tell: 0.1
  tell the: 0.09
  test: -0.25
  test ,: -0.12
  test is: -0.06
  test on: 0.07
  test posit: 0.08
  test set: -0.05
  test with: -0.08
  than <new decimal>: 0.05
  than <new percentage>: -0.07
  than a: 0.13
  than i: 0.06
  that: -0.11
  that .: 0.13
  that <shown whole>: -0.19
  that a: -0.07
  that band: 0.05
  that be: 0.2
  that expect: -0.06
  that is: 0.58
  that it: 0.11
  that mani: 0.15
  that the: -0.11
  that what: -0.08
  the: 0.36
  the <asked metric>: 0.23
  the <decision>: 0.11
  the <metric>: -0.53
  the <model>: -0.11
  the <new long decimal>: -0.19
  the <new percentage>: 0.15
  the <new whole>: -0.16
  the <shown decimal>: -0.05
  the <shown few>: -0.05
  the <shown long decimal>: 0.08
  the <truth>: 0.16
  the answer: -0.07
  the better: 0.07
  the bill: 0.07
  the bracket: 0.2
  the chanc: 0.07
  the column: 0.14
  the crowd: -0.19
  the data: -0.06
  the denomin: -0.08
  the differ: 0.14
  the fals: 0.09
  the formula: -0.07
  the fp: 0.07
  the gap: 0.11
  the label: -0.07
  the line: 0.12
  the lower: 0.08
  the mae: 0.08
  the matrix: -0.07
  the mean: 0.1
  the middl: 0.08
  the miss: 0.09
  the model: -0.11
  the north: 0.06
  the odd: 0.11
  the other: 0.08
  the pictur: 0.09
  the probabl: -0.07
  the product: 0.06
  the root: 0.14
  the row: 0.14
  the same: -0.24
  the scari: -0.14
  the score: 0.1
  the share: 0.17
  the south: 0.23
  the standard: 0.06
  the statist: 0.11
  the table: 0.07
  the test: -0.07
  the threshold: 0.13
  the time: 0.15
  the top: 0.21
  the train: -0.06
  the varianc: 0.06
  the way: -0.19
  the whole: -0.1
  the worst: 0.06
  them: 0.56
  them $: 0.06
  them ,: 0.21
  them .: -0.1
  them in: 0.05
  them to: 0.06
  them up: 0.08
  then: -0.09
  then .: 0.12
  then divid: -0.12
  there: 0.14
  there ,: -0.13
  there are: -0.07
  there is: 0.41
  thereabout: 0.16
  these figur: 0.11
  these the: -0.05
  they: 0.19
  they add: 0.06
  they are: 0.07
  thing: -0.08
  think: 0.42
  think <new decimal>: 0.22
  think <shown whole>: 0.11
  this: -0.41
  this $: 0.09
  this .: -0.13
  this <model>: -0.06
  this batch: 0.06
  this step: -0.07
  those: -0.06
  those <shown whole>: -0.09
  threshold: 0.09
  threshold $: 0.18
  threshold <shown decimal>: -0.06
  threshold at: 0.08
  through: 0.23
  through so: 0.11
  thumb: -0.15
  time: 0.19
  time $: 0.15
  time <shown whole>: -0.16
  time for: 0.07
  time r: -0.08
  timid: 0.08
  tini: -0.06
  tn: -0.16
  tn $: -0.06
  to <metric>: 0.06
  to <new decimal>: 0.32
  to <new few>: -0.07
  to <new long decimal>: 0.09
  to <new percentage>: 0.06
  to <new whole>: 0.12
  to <shown decimal>: 0.09
  to <shown few>: -0.18
  to a: -0.07
  to about: -0.06
  to be: -0.21
  to go: -0.09
  to it: 0.06
  to look: -0.08
  to me: -0.09
  to my: 0.07
  to right: 0.09
  to say: 0.06
  to the: -0.07
  to use: -0.06
  togeth: -0.13
  togeth ,: 0.06
  togeth make: -0.16
  too: 0.06
  too ,: 0.05
  too good: 0.07
  too mani: -0.08
  tool: 0.06
  top: 0.45
  top $: 0.07
  top <shown whole>: 0.24
  top ?: 0.09
  top left: 0.09
  top row: -0.07
  toss: -0.07
  total by: 0.11
  tp: -0.37
  tp +: -0.08
  tp =: 0.06
  tp and: -0.2
  tp over: -0.09
  tp plus: -0.06
  track: -0.06
  train: -0.16
  tri: -0.19
  tri <new decimal>: -0.09
  tri that: -0.05
  troubl: -0.08
  'true': -0.15
  true negat: -0.06
  true posit: -0.07
  trust: 0.11
  trust it: 0.14
  turn: -0.11
  twice: -0.09
  twice ,: -0.1
  type: -0.11
  type <shown few>: -0.05
  undefin: 0.16
  under: -0.11
  under <new decimal>: -0.08
  under <new percentage>: -0.1
  under the: 0.06
  unknown words over 0: -0.31
  unknown words over 1: -0.65
  unknown words over 3: -0.34
  unless: 0.25
  unless i: 0.1
  unlucki: 0.05
  until: -0.17
  up: 0.15
  up $: -0.08
  up ,: -0.08
  up .: 0.08
  up <shown whole>: 0.06
  up and: 0.06
  up around: -0.06
  up the: 0.09
  up to: -0.09
  up with: 0.21
  upsid: -0.06
  upsid down: -0.06
  us: -0.15
  use: -0.31
  use <new decimal>: -0.17
  use <new whole>: -0.07
  useless: 0.17
  useless $: 0.06
  useless <model>: 0.14
  user: 0.06
  user .: 0.07
  varianc: 0.06
  varianc ,: 0.06
  verdict correct: 2.22
  verdict correct for a <new decimal>: 0.32
  verdict correct for a <new long decimal>: 0.6
  verdict correct for a <new percentage>: 0.37
  verdict correct for a <new whole>: 0.33
  verdict correct for a <shown whole>: -0.21
  verdict correct for a <sum>: 0.29
  verdict correct for a whole line: -0.15
  verdict correct for a working: 0.62
  verdict correct with a <new decimal>: 0.33
  verdict correct with a <new long decimal>: 0.61
  verdict correct with a <new percentage>: 0.37
  verdict correct with a <new whole>: 0.52
  verdict correct with a <shown decimal>: 0.05
  verdict correct with a <shown whole>: -0.09
  verdict diagnosed: 0.33
  'verdict diagnosed for a ': -0.26
  verdict diagnosed for a <new decimal>: 0.5
  verdict diagnosed for a <new few>: -0.13
  verdict diagnosed for a <new long decimal>: 0.53
  verdict diagnosed for a <new percentage>: 0.27
  verdict diagnosed for a <new whole>: 0.46
  verdict diagnosed for a <shown decimal>: 0.36
  verdict diagnosed for a <shown few>: -0.33
  verdict diagnosed for a <shown long decimal>: 0.23
  verdict diagnosed for a <shown percentage>: -0.12
  verdict diagnosed for a <shown whole>: -0.32
  verdict diagnosed for a <sum>: -0.55
  verdict diagnosed for a whole line: -0.18
  verdict diagnosed for a working: -0.1
  verdict diagnosed with a <new decimal>: 0.23
  verdict diagnosed with a <new few>: -0.32
  verdict diagnosed with a <new long decimal>: 0.53
  verdict diagnosed with a <new percentage>: 0.27
  verdict diagnosed with a <new whole>: 0.17
  verdict diagnosed with a <shown decimal>: -0.09
  verdict diagnosed with a <shown few>: -0.33
  verdict diagnosed with a <shown long decimal>: 0.09
  verdict diagnosed with a <shown percentage>: -0.15
  verdict diagnosed with a <shown whole>: -0.6
  'verdict hidden for a ': -0.52
  verdict hidden for a 1: -1.11
  verdict hidden for a <new decimal>: 0.28
  verdict hidden for a <new few>: -0.23
  verdict hidden for a <new long decimal>: 0.66
  verdict hidden for a <new percentage>: 0.31
  verdict hidden for a <new whole>: 0.25
  verdict hidden for a <shown decimal>: 0.07
  verdict hidden for a <shown few>: -0.25
  verdict hidden for a <shown long decimal>: 0.41
  verdict hidden for a <shown whole>: -0.36
  verdict hidden for a <sum>: -0.24
  verdict hidden for a undefined: 0.19
  verdict hidden for a working: 0.58
  verdict hidden with a <new decimal>: 0.1
  verdict hidden with a <new few>: -0.8
  verdict hidden with a <new long decimal>: 0.84
  verdict hidden with a <new percentage>: 0.07
  verdict hidden with a <new whole>: 0.19
  verdict hidden with a <shown decimal>: -0.43
  verdict hidden with a <shown few>: -0.38
  verdict hidden with a <shown long decimal>: 0.25
  verdict hidden with a <shown percentage>: -0.09
  verdict hidden with a <shown whole>: -0.16
  verdict imprecise: -1.25
  verdict imprecise for a 1: -0.78
  verdict imprecise for a <new few>: -0.12
  verdict imprecise for a <shown few>: -0.33
  verdict imprecise for a <shown percentage>: -0.17
  verdict imprecise for a whole line: 0.06
  verdict imprecise with a <new few>: -0.13
  verdict imprecise with a <shown few>: -0.33
  verdict imprecise with a <shown percentage>: -0.17
  verdict unexplained: -0.75
  'verdict unexplained for a ': -0.06
  verdict unexplained for a <new long decimal>: 0.15
  verdict unexplained for a <new percentage>: -0.08
  verdict unexplained for a <new whole>: 0.18
  verdict unexplained for a <shown decimal>: -0.14
  verdict unexplained for a <shown few>: 0.16
  verdict unexplained for a <shown long decimal>: 0.28
  verdict unexplained for a <shown percentage>: 0.33
  verdict unexplained for a <shown whole>: -0.65
  verdict unexplained for a <sum>: -0.64
  verdict unexplained for a whole line: -0.36
  verdict unexplained with a <new decimal>: -0.1
  verdict unexplained with a <new few>: -0.17
  verdict unexplained with a <new long decimal>: 0.15
  verdict unexplained with a <new percentage>: -0.24
  verdict unexplained with a <new whole>: -0.58
  verdict unexplained with a <shown decimal>: -0.23
  verdict unexplained with a <shown few>: 0.09
  verdict unexplained with a <shown long decimal>: 0.27
  verdict unexplained with a <shown percentage>: 0.33
  verdict unexplained with a <shown whole>: -0.14
  verdict unreadable: -0.9
  'verdict unreadable for a ': -0.18
  verdict unreadable for a 1: -0.08
  verdict unreadable for a <new decimal>: -0.18
  verdict unreadable for a <new few>: -0.13
  verdict unreadable for a <new long decimal>: -0.19
  verdict unreadable for a <new percentage>: -0.4
  verdict unreadable for a <new whole>: -0.29
  verdict unreadable for a <shown few>: -0.29
  verdict unreadable for a <shown percentage>: -0.06
  verdict unreadable for a <shown whole>: 0.49
  verdict unreadable for a <sum>: -0.2
  verdict unreadable for a working: 0.58
  verdict unreadable with a <new decimal>: -0.18
  verdict unreadable with a <new few>: -0.13
  verdict unreadable with a <new long decimal>: -0.19
  verdict unreadable with a <new percentage>: -0.4
  verdict unreadable with a <new whole>: -0.32
  verdict unreadable with a <shown few>: -0.31
  verdict unreadable with a <shown percentage>: -0.06
  verdict unreadable with a <shown whole>: 0.44
  volum: 0.2
  wait: 0.06
  wait ,: 0.07
  want: -0.17
  want <new percentage>: -0.06
  ward: 0.08
  was: 0.2
  was <decision>: 0.06
  was <new percentage>: 0.1
  was <truth>: 0.12
  was not: 0.06
  way: -0.36
  way ,: -0.11
  we: -0.06
  we just: 0.09
  we onli: -0.05
  we tri: -0.05
  we use: -0.05
  we would: 0.08
  weak: 0.05
  week: -0.05
  weight: 0.11
  well: 0.06
  were <decision>: 0.07
  what: 0.19
  what a: 0.14
  what about: -0.2
  what have: -0.05
  what i: 0.43
  what is: -0.15
  what step: -0.05
  what the: 0.13
  what you: 0.12
  when: -0.08
  where: -0.12
  whi: -0.22
  whi $: -0.09
  which: 0.22
  which i: -0.14
  which is: -0.19
  which seem: 0.19
  which would: 0.07
  while: 0.09
  while the: 0.08
  who: -0.13
  whole: -0.1
  whole crowd: -0.09
  width: -0.09
  with: -0.22
  with <new decimal>: -0.07
  with <new few>: 0.13
  with <new long decimal>: 0.09
  with <new percentage>: -0.08
  with <new whole>: -0.09
  with <shown whole>: 0.09
  with onli: -0.14
  with that: 0.1
  with the: -0.09
  words over 11: -0.83
  words over 16: -0.38
  words over 2: -0.14
  words over 4: -0.77
  words over 7: -0.23
  work $: 0.22
  work .: -0.09
  work out: -0.08
  worri: -0.07
  worri me: -0.07
  wors $: -0.07
  wors than: 0.06
  worst: 0.06
  worst .: 0.07
  would: 0.46
  would <decision>: 0.14
  would <new long decimal>: 0.06
  would be: 0.06
  would calibr: -0.06
  would expect: 0.05
  would get: -0.11
  would go: 0.06
  would guess: 0.07
  would it: 0.07
  would keep: 0.07
  would lose: -0.07
  would not: 0.08
  would say: 0.25
  would tell: 0.09
  would the: 0.06
  would worri: -0.07
  would you: -0.08
  write: -0.07
  wrong: -0.12
  wrong .: 0.05
  wrong way: 0.05
  wrongly: 0.11
  wrongly <decision>: 0.06
  x: -0.09
  x <shown whole>: -0.06
  year: -0.1
  'yes': -0.3
  yes ?: -0.33
  yet: 0.11
  yolo: -0.06
  you: 0.32
  you are: 0.1
  you can: 0.15
  you give: 0.06
  you have: 0.17
  you mention: 0.19
  you would: -0.11
  you write: -0.09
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
