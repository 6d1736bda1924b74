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
  ', <asked metric>': -0.56
  ', <metric>': -0.17
  ', <shown whole>': -0.22
  ', <truth>': 0.16
  ', a': 0.17
  ', all': 0.1
  ', and': 0.38
  ', are': 0.14
  ', as': -0.14
  ', but': 0.19
  ', correct': -0.15
  ', do': 0.15
  ', i': 0.25
  ', if': 0.1
  ', in': -0.07
  ', is': 0.1
  ', it': 0.12
  ', now': 0.14
  ', or': 0.16
  ', over': 0.1
  ', right': 0.5
  ', same': 0.26
  ', so': -0.11
  ', that': -0.08
  ', the': -0.28
  ', though': 0.15
  ', true': 0.06
  ', what': -0.06
  ', where': 0.1
  ', which': -0.08
  ', with': 0.05
  ', would': -0.16
  ', yes': 0.69
  '-': 0.21
  '- <metric>': 0.09
  .: 0.41
  . $: 0.48
  . the: 0.12
  / <shown whole>: 0.11
  1 $: 0.2
  1 .: -0.09
  1 ?: 0.11
  1 about: -0.08
  1 here: 0.11
  1 minus: -0.12
  1 more: -0.09
  1 test: -0.06
  1 way: 0.1
  1 with: 0.1
  ':': -0.06
  ': <shown whole>': 0.06
  <any line>: -0.54
  <asked metric>: 1.13
  <asked metric> $: 0.41
  <asked metric> ,: 0.07
  <asked metric> <new few>: 0.06
  <asked metric> =: -0.2
  <asked metric> ?: -0.23
  <asked metric> abov: -0.06
  <asked metric> and: 0.08
  <asked metric> be: 0.18
  <asked metric> better: 0.08
  <asked metric> can: -0.07
  <asked metric> denomin: 0.13
  <asked metric> depend: -0.14
  <asked metric> divid: 0.1
  <asked metric> down: -0.06
  <asked metric> equal: -0.19
  <asked metric> fall: 0.08
  <asked metric> for: -0.08
  <asked metric> formula: 0.2
  <asked metric> from: -0.07
  <asked metric> give: 0.07
  <asked metric> go: 0.07
  <asked metric> has: 0.1
  <asked metric> in: -0.09
  <asked metric> is: 0.06
  <asked metric> just: 0.18
  <asked metric> mean: 0.11
  <asked metric> more: 0.06
  <asked metric> need: -0.17
  <asked metric> right: -0.07
  <asked metric> rise: 0.05
  <asked metric> to: 0.06
  <asked metric> use: -0.12
  <asked metric> would: -0.23
  <decision>: 0.1
  <decision> ,: 0.24
  <decision> .: -0.12
  <decision> <decision>: -0.42
  <decision> <new whole>: -0.12
  <decision> <truth>: -0.15
  <decision> ?: -0.17
  <decision> a: 0.12
  <decision> and: -0.14
  <decision> are: -0.12
  <decision> as: 0.1
  <decision> by: 0.23
  <decision> column: 0.16
  <decision> divid: 0.12
  <decision> everi: -0.14
  <decision> mean: 0.06
  <decision> noth: -0.15
  <decision> one: -0.34
  <decision> or: -0.09
  <decision> over: 0.21
  <decision> row: -0.17
  <decision> the: 0.13
  <metric>: 0.49
  <metric> $: -0.11
  <metric> ,: -0.51
  <metric> .: -0.11
  <metric> <metric>: -0.08
  <metric> ?: -0.08
  <metric> a: -0.06
  <metric> alon: 0.07
  <metric> and: 0.23
  <metric> are: 0.17
  <metric> at: 0.12
  <metric> be: -0.05
  <metric> both: 0.1
  <metric> but: -0.11
  <metric> by: 0.08
  <metric> chang: 0.11
  <metric> come: -0.12
  <metric> divid: 0.13
  <metric> equal: -0.21
  <metric> formula: -0.1
  <metric> from: 0.23
  <metric> have: 0.07
  <metric> in: 0.13
  <metric> is: 0.12
  <metric> mean: -0.1
  <metric> onli: 0.06
  <metric> or: -0.06
  <metric> over: -0.07
  <metric> plus: 0.14
  <metric> time: -0.14
  <metric> to: 0.26
  <metric> up: 0.07
  <model>: 0.49
  <model> <decision>: -0.15
  <model> has: 0.15
  <model> that: 0.19
  <new decimal> $: 0.18
  <new decimal> .: -0.16
  <new decimal> ?: -0.07
  <new decimal> of: 0.07
  <new few> $: 0.28
  <new few> ,: -0.23
  <new few> -: 0.06
  <new few> ?: 0.13
  <new few> class: -0.15
  <new few> error: 0.19
  <new few> mean: 0.06
  <new few> the: 0.24
  <new few> time: 0.14
  <new few> when: -0.15
  <new long decimal>: 0.49
  <new long decimal> $: 0.12
  <new long decimal> ,: 0.14
  <new long decimal> .: 0.06
  <new long decimal> ?: 0.09
  <new percentage>: 0.14
  <new percentage> $: 0.14
  <new percentage> .: 0.18
  <new percentage> <asked metric>: 0.18
  <new percentage> <metric>: -0.08
  <new percentage> ?: -0.09
  <new percentage> of: 0.06
  <new percentage> on: 0.06
  <new whole> $: 0.08
  <new whole> ,: 0.23
  <new whole> <story_items>: -0.1
  <new whole> <truth>: -0.08
  <new whole> ?: -0.07
  <new whole> and: -0.05
  <new whole> cell: -0.06
  <new whole> for: -0.08
  <new whole> in: 0.06
  <new whole> of: -0.07
  <new whole> time: -0.08
  <shown decimal>: -0.25
  <shown decimal> ,: -0.07
  <shown few>: -0.38
  <shown few> $: -0.08
  <shown few> ,: 0.33
  <shown few> <decision>: -0.17
  <shown few> <truth>: -0.11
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
  <shown whole> <story_items>: -0.21
  <shown whole> <truth>: -0.38
  <shown whole> =: 0.06
  <shown whole> ?: 0.19
  <shown whole> and: 0.09
  <shown whole> as: 0.08
  <shown whole> case: 0.21
  <shown whole> error: 0.25
  <shown whole> for: -0.09
  <shown whole> get: -0.13
  <shown whole> give: 0.13
  <shown whole> go: 0.2
  <shown whole> here: 0.22
  <shown whole> is: 0.13
  <shown whole> make: 0.3
  <shown whole> miss: -0.65
  <shown whole> need: -0.1
  <shown whole> on: 0.25
  <shown whole> over: 0.06
  <shown whole> peopl: -0.08
  <shown whole> plus: 0.17
  <shown whole> time: 0.14
  <shown whole> to: -0.11
  <shown whole> true: -0.08
  <story_items> $: 0.06
  <story_items> ,: -0.22
  <story_items> <decision>: 0.06
  <story_items> <shown whole>: -0.2
  <story_items> <truth>: 0.06
  <story_items> ?: 0.1
  <story_items> a: -0.14
  <story_items> and: 0.13
  <story_items> are: -0.14
  <story_items> at: -0.15
  <story_items> be: 0.07
  <story_items> count: 0.05
  <story_items> do: 0.07
  <story_items> get: -0.26
  <story_items> go: 0.23
  <story_items> hurt: -0.07
  <story_items> in: 0.11
  <story_items> is: -0.09
  <story_items> it: -0.18
  <story_items> over: 0.15
  <story_items> that: 0.08
  <story_items> the: 0.21
  <story_items> were: 0.2
  <story_items> who: 0.06
  <story_items> with: -0.11
  <truth>: 0.22
  <truth> $: -0.14
  <truth> ,: -0.57
  <truth> .: 0.1
  <truth> <decision>: 0.21
  <truth> <story_items>: 0.07
  <truth> <truth>: 0.44
  <truth> =: -0.1
  <truth> ?: 0.08
  <truth> count: 0.16
  <truth> in: -0.11
  <truth> one: 0.26
  <truth> right: 0.14
  <truth> row: 0.12
  <truth> than: 0.08
  <truth> that: -0.21
  <truth> the: 0.14
  <truth> total: 0.06
  '=': -0.07
  = <truth>: 0.12
  = predict: -0.11
  '?': 0.12
  '? $': -0.1
  '? ?': -0.06
  Claims claim denied: -0.07
  'Claims claim denied has counts: False': -0.24
  'Claims claim denied has counts: True': -0.11
  'Claims claim denied holds: False': -0.14
  'Claims claim denied holds: True': -0.2
  'Claims claim has counts: False': -0.59
  'Claims claim has counts: True': 0.58
  'Claims claim holds: False': 0.35
  'Claims claim holds: True': -0.36
  Claims part: 0.1
  'Claims part has counts: False': -0.14
  'Claims part has counts: True': 0.63
  'Claims part holds: False': 0.19
  'Claims part holds: True': 0.31
  ClassRole part: 0.06
  'ClassRole part has counts: False': -0.63
  'ClassRole part has counts: True': 0.94
  'ClassRole part holds: False': 0.47
  'ClassRole part holds: True': -0.16
  Equation part: -0.29
  Equation part denied: -0.1
  'Equation part denied has counts: False': -0.17
  'Equation part denied has counts: True': -0.35
  'Equation part denied holds: False': -0.11
  'Equation part denied holds: True': -0.4
  'Equation part has counts: False': -1.63
  'Equation part has counts: True': 0.18
  'Equation part holds: False': 0.13
  'Equation part holds: None': -2.27
  'Equation part holds: True': 0.68
  'Equations part has counts: False': -0.1
  'Equations part holds: False': -0.67
  'Equations part holds: None': -0.23
  'Equations part holds: True': 0.78
  Membership part: 0.13
  'Membership part has counts: False': -0.23
  'Membership part has counts: True': 0.9
  'Membership part holds: False': 0.37
  'Membership part holds: True': 0.3
  ProposedMethod method: 0.18
  'ProposedMethod method denied has counts: True': -0.08
  'ProposedMethod method denied holds: True': -0.08
  'ProposedMethod method has counts: False': 0.13
  'ProposedMethod method has counts: True': 0.78
  'ProposedMethod method holds: False': -0.12
  'ProposedMethod method holds: True': 1.03
  ^ 1: 0.16
  ^ <asked metric>: 0.18
  ^ <decision>: -0.05
  ^ <metric>: -0.28
  ^ <model>: 0.12
  ^ <new few>: 0.12
  ^ <shown few>: -0.12
  ^ <shown whole>: -0.29
  ^ <story_items>: -0.12
  ^ <truth>: 0.07
  ^ a: 0.59
  ^ add: 0.22
  ^ an: -0.16
  ^ and: 0.06
  ^ ani: -0.06
  ^ ap: 0.07
  ^ are: 0.15
  ^ averag: -0.24
  ^ both: -0.05
  ^ but: -0.06
  ^ can: -0.3
  ^ denomin: -0.07
  ^ did: 0.14
  ^ do: -0.13
  ^ doe: 0.11
  ^ doubl: 0.05
  ^ each: 0.06
  ^ everi: 0.19
  ^ fals: 0.14
  ^ flag: -0.07
  ^ for: 0.09
  ^ get: -0.12
  ^ got: 0.09
  ^ high: -0.09
  ^ if: -0.13
  ^ in: -0.1
  ^ is: -0.1
  ^ it: 0.07
  ^ just: 0.13
  ^ log: 0.13
  ^ lower: -0.07
  ^ macro: 0.06
  ^ make: -0.11
  ^ micro: 0.22
  ^ miss: -0.09
  ^ more: -0.13
  ^ most: -0.06
  ^ my: -0.07
  ^ no: 0.08
  ^ ok: -0.11
  ^ onli: -0.16
  ^ p: 0.09
  ^ pair: 0.16
  ^ perfect: -0.18
  ^ pleas: -0.08
  ^ r: 0.06
  ^ so: 0.32
  ^ suppos: -0.15
  ^ swap: 0.09
  ^ take: 0.21
  ^ test: 0.1
  ^ the: 0.17
  ^ there: -0.07
  ^ total: 0.1
  ^ tp: -0.28
  ^ we: -0.18
  ^ were: 0.18
  ^ what: -0.13
  ^ with: -0.26
  a: -0.28
  a <asked metric>: -0.06
  a <decision>: -0.05
  a <metric>: -0.05
  a <model>: 0.11
  a <story_items>: 0.13
  a <truth>: 0.07
  a beta: 0.12
  a bigger: -0.06
  a cheat: -0.06
  a correct: 0.13
  'a count on show: False': -0.69
  'a count on show: True': 0.51
  a day: -0.15
  a fals: 0.12
  a higher: -0.07
  a lot: -0.23
  a lower: 0.14
  a miss: 0.34
  a negat: -0.09
  a normal: -0.05
  a number: 0.1
  a perfect: 0.18
  a posit: 0.15
  a real: -0.09
  a score: -0.06
  a share: 0.08
  a singl: -0.08
  a student: 0.13
  a test: 0.18
  a type: 0.12
  a weight: -0.1
  about: -0.11
  about <new whole>: -0.08
  about the: 0.09
  abov: -0.09
  abov <new decimal>: -0.13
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
  add: 0.43
  add <metric>: 0.16
  add the: -0.15
  add them: 0.11
  affect <asked metric>: 0.11
  after a: 0.05
  again $: -0.05
  agre: 0.05
  alarm ,: 0.11
  alarm .: -0.1
  alarm and: -0.07
  alarm are: 0.08
  alert: 0.12
  all: 0.17
  all $: -0.1
  all ,: -0.14
  all <decision>: 0.12
  all <new whole>: 0.11
  all <shown whole>: -0.15
  all <story_items>: 0.3
  all negat: -0.24
  all the: 0.29
  allow: -0.09
  altogeth: 0.33
  altogeth ?: 0.12
  alway: 0.13
  alway about: -0.08
  alway equal: 0.07
  alway get: 0.07
  alway the: 0.37
  'always holds: False': 1.09
  'always holds: True': -0.69
  am: -0.06
  among: -0.3
  an: 0.07
  an <asked metric>: -0.06
  and: 0.12
  and 1: 0.06
  and <asked metric>: 0.07
  and <metric>: -0.1
  and <new whole>: -0.06
  and <shown whole>: 0.08
  and catch: 0.06
  and divid: -0.24
  and fn: -0.15
  and fp: 0.15
  and get: 0.07
  and got: -0.08
  and halv: 0.15
  and i: 0.07
  and it: -0.05
  and macro: 0.09
  and r: 0.29
  and still: 0.11
  and that: 0.07
  and the: -0.09
  and then: 0.07
  ani: -0.3
  anim: 0.16
  anim <story_items>: 0.4
  anoth name: -0.06
  anoth word: 0.11
  answer: -0.19
  answer $: -0.09
  anyth: -0.18
  anyth $: -0.1
  anywher: -0.15
  anywher ?: -0.09
  appear: -0.08
  appear in: -0.07
  appli: 0.14
  are: 0.22
  are <shown whole>: 0.26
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
  are they: -0.05
  are tp: 0.21
  are true: 0.11
  are under: -0.06
  as <asked metric>: 0.09
  as <decision>: -0.08
  as a: 0.17
  as correct: 0.07
  as flag: -0.06
  as the: 0.17
  as well: -0.05
  ask: 0.1
  at: 0.38
  at <new decimal>: 0.12
  at <new few>: 0.15
  at all: -0.13
  at least: 0.07
  at random: -0.17
  at the: 0.16
  auc: -0.06
  averag: -0.14
  averag $: -0.15
  averag <metric>: -0.21
  averag of: 0.09
  averag the: -0.06
  away: 0.07
  back: 0.07
  bad $: -0.17
  base: 0.14
  bay: -0.35
  be <new few>: 0.15
  be <truth>: 0.17
  be a: 0.06
  be abov: 0.1
  be in: 0.22
  be perfect: -0.06
  be posit: -0.06
  be right: -0.08
  be wrong: -0.16
  beat: 0.06
  becaus: -0.06
  becaus they: 0.07
  becom: -0.1
  been: -0.1
  befor: -0.11
  befor $: -0.05
  behav: 0.06
  best threshold: -0.08
  beta: 0.25
  better ,: 0.11
  better <metric>: -0.08
  between: 0.08
  between <metric>: 0.12
  big: 0.14
  bigger than: -0.18
  bin: 0.21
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
  bottom of: -0.13
  bottom row: -0.07
  bound: 0.18
  box: 0.09
  brier: 0.16
  brier score: 0.17
  bring: 0.23
  but: -0.13
  but <asked metric>: 0.05
  but the: -0.12
  by: 0.13
  by <metric>: -0.41
  by <shown whole>: 0.07
  by all: 0.17
  by the: -0.13
  calcul: 0.1
  calibr: 0.2
  calibr model: 0.23
  call: 0.24
  call <metric>: 0.06
  can: 0.13
  can <asked metric>: 0.36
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
  case ?: -0.07
  case of: 0.1
  case that: 0.05
  catch: 0.08
  catch $: -0.07
  cell: 0.05
  cell $: 0.1
  cell ,: -0.06
  chanc: 0.06
  chang: 0.07
  cheaper: 0.07
  cheapest: 0.1
  cheapest threshold: 0.12
  cheater: 0.2
  check: 0.12
  class: -0.33
  class ,: -0.24
  class .: -0.1
  class <new few>: -0.08
  class alway: 0.18
  class have: -0.1
  class here: 0.13
  classifi: -0.05
  clinic: -0.13
  close: -0.15
  closes ): 0.17
  closes 1: 0.37
  closes <asked metric>: 0.1
  closes <decision>: -0.15
  closes <metric>: -0.11
  closes <model>: -0.27
  closes <new decimal>: -0.05
  closes <new few>: 0.19
  closes <new long decimal>: 0.25
  closes <new percentage>: 0.24
  closes <new whole>: 0.34
  closes <shown decimal>: -0.12
  closes <shown few>: 0.26
  closes <shown whole>: 0.73
  closes <story_items>: 0.28
  closes accur: 0.21
  closes alarm: 0.09
  closes all: -0.19
  closes altogeth: 0.35
  closes answer: -0.1
  closes anyth: -0.14
  closes anywher: -0.15
  closes averag: -0.17
  closes axi: 0.1
  closes bad: -0.18
  closes befor: -0.07
  closes better: 0.11
  closes bottom: 0.11
  closes cancer: -0.06
  closes catch: -0.08
  closes cell: 0.05
  closes chang: 0.06
  closes cheat: -0.06
  closes class: -0.13
  closes cohort: 0.11
  closes coincid: -0.1
  closes column: 0.32
  closes correct: 0.18
  closes data: 0.22
  closes dataset: -0.1
  closes day: -0.11
  closes denomin: 0.24
  closes detect: 0.05
  closes diseas: -0.07
  closes down: -0.17
  closes everyth: -0.17
  closes find: -0.16
  closes flag: 0.15
  closes fraud: 0.1
  closes go: -0.06
  closes good: 0.16
  closes here: -0.09
  closes ident: -0.12
  closes ignor: -0.11
  closes in: 0.17
  closes it: 0.08
  closes kind: 0.13
  closes lot: -0.15
  closes match: -0.08
  closes me: -0.15
  closes mean: -0.06
  closes miss: 0.21
  closes model: -0.23
  closes name: 0.16
  closes need: 0.09
  closes not: 0.11
  closes noth: -0.24
  closes now: -0.16
  closes number: -0.09
  closes numer: -0.13
  closes ok: 0.11
  closes one: 0.14
  closes onli: 0.15
  closes out: -0.09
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
  closes right: 0.21
  closes same: -0.06
  closes say: 0.25
  closes score: -0.06
  closes side: 0.07
  closes size: -0.15
  closes someth: -0.05
  closes spam: -0.06
  closes table: 0.06
  closes test: -0.06
  closes that: -0.06
  closes thing: 0.06
  closes this: -0.22
  closes threshold: 0.06
  closes tn: 0.05
  closes togeth: 0.19
  closes up: 0.08
  closes use: -0.15
  closes what: -0.1
  closes word: -0.07
  closes wors: -0.06
  closes wrong: -0.22
  cohort: 0.29
  coincid: -0.1
  collaps: -0.09
  column: 0.14
  column $: 0.23
  combin <metric>: 0.06
  come: -0.38
  come into: -0.15
  come out: -0.07
  common: 0.09
  complement: 0.16
  completely: -0.05
  condit: 0.25
  confirm: 0.06
  correct: 0.15
  correct one: -0.13
  correct predict: 0.1
  cost: -0.15
  could: -0.1
  could a: 0.05
  count: -0.14
  count $: -0.12
  count ,: 0.13
  count ?: -0.11
  count against: 0.05
  count for: 0.07
  count the: -0.06
  count toward: -0.06
  cross: 0.15
  cue above_or_below: 0.13
  cue asking_for_a_value: -0.36
  cue asking_within: -0.34
  cue before_a_result: -0.07
  cue code: -0.27
  cue comparing: -0.14
  cue concluding: 0.2
  cue condition: 0.36
  cue defining: -0.55
  cue elsewhere: -0.56
  cue form_of_answer: 0.59
  cue generalising: 0.13
  cue giving_a_result: 0.24
  cue in_general: -0.39
  cue in_trouble: -0.13
  cue left_open: -0.11
  cue moving_a_dial: -0.25
  cue naming_the_answer: 0.31
  cue not_asserting: -0.41
  cue nudging_down: 0.18
  cue nudging_up: 0.16
  cue offering: -0.25
  cue on_the_way: 0.23
  cue open_question: -0.07
  cue other_tools: 0.49
  cue place: 0.28
  cue pointing: 0.25
  cue pronoun: 0.08
  cue question_word: -0.4
  cue reason: -0.41
  cue referring_back: -0.25
  cue the_other: -0.17
  cue turning: -0.21
  cue wanting_a_topic: -0.48
  cue wanting_reasons: -0.21
  cue wondering: 0.11
  cue yes_no_question: 0.21
  curv: -0.08
  curv has: 0.18
  curv is: -0.23
  cutoff: -0.09
  data: 0.15
  data ?: 0.26
  data set: -0.05
  dataset: -0.11
  day: -0.15
  day $: -0.1
  dearer: -0.07
  decis: 0.12
  defect: -0.06
  denomin: 0.35
  denomin $: 0.21
  depend: -0.39
  depend on: -0.07
  diagon over: -0.07
  dice: -0.05
  did: 0.19
  did it: 0.08
  differ: 0.05
  differ <metric>: -0.06
  directly: -0.09
  diseas: 0.16
  divid: 0.48
  divid by: 0.3
  divid the: 0.1
  do: -0.13
  do <asked metric>: -0.07
  do <decision>: -0.11
  do fals: 0.08
  do i: 0.26
  do it: 0.13
  do not: 0.39
  do the: -0.45
  doe: -0.11
  doe <asked metric>: 0.25
  doe <decision>: 0.14
  doe <metric>: 0.12
  doe <shown whole>: 0.16
  doe it: -0.19
  doe not: 0.08
  doe that: -0.13
  doe the: -0.37
  door: 0.18
  dot: -0.16
  dot in: -0.11
  doubl: 0.1
  doubl $: -0.06
  doubt over 0.1: -0.3
  doubt over 0.25: -0.36
  doubt over 0.45: -0.27
  doubt over 0.7: -0.52
  doubt over 1: 1.2
  doubt over 1.4: -0.34
  doubt over 1.9: 0.88
  doubt over 2.5: 0.17
  down: -0.05
  down ,: -0.23
  drag: -0.18
  drag <asked metric>: -0.18
  each: 0.34
  each class: 0.27
  easi: -0.07
  effect: -0.07
  either: -0.06
  enough: 0.11
  enough to: -0.06
  equal: -0.11
  equal the: 0.06
  equal to: -0.13
  equally: 0.19
  equival: -0.07
  equival to: -0.06
  error ,: 0.13
  error ?: -0.14
  error and: 0.13
  escap: 0.1
  evalu: -0.06
  even: -0.33
  ever: 0.06
  everi: 0.35
  everyon: -0.06
  everyth: 0.16
  everyth <decision>: 0.09
  everyth would: 0.11
  evidence over 1: 0.1
  evidence over 11: 0.21
  evidence over 2: 0.95
  evidence over 3: 0.41
  evidence over 6: 0.34
  evidence over 8: 0.43
  exactly: -0.2
  exactly <new few>: 0.07
  exactly <shown decimal>: -0.05
  exam: -0.23
  exist: 0.12
  expect: -0.19
  extra: 0.06
  fall: 0.12
  fals: 0.24
  fals negat: 0.16
  fals posit: 0.08
  fewer: -0.15
  fewer <truth>: 0.06
  fewer of: -0.1
  fewer posit: -0.05
  fewest: 0.12
  find: -0.3
  find ,: -0.12
  find <new whole>: 0.09
  fine: -0.05
  first: -0.07
  flag: 0.1
  flag $: -0.06
  flag ,: 0.23
  floor: 0.1
  fn: -0.11
  fn ): 0.19
  fn and: -0.05
  fn are: 0.09
  fn both: -0.17
  fn togeth: -0.07
  for: -0.18
  for 1: 0.05
  for <new whole>: -0.05
  for <truth>: -0.08
  for a: 0.13
  for anyth: -0.09
  for everi: -0.13
  for it: 0.06
  for the: 0.22
  for this: 0.12
  formula: 0.07
  formula is: 0.09
  fp: -0.22
  fp $: 0.19
  fp +: -0.08
  fp ,: -0.22
  fp ?: -0.06
  fp and: -0.16
  fp plus: 0.06
  fraction: 0.26
  fraud: 0.22
  from 1: -0.08
  from <new few>: 0.18
  from a: -0.08
  from the: -0.25
  full: 0.1
  full mark: 0.07
  further: -0.13
  geometr: 0.22
  geometr mean: 0.22
  get: -0.16
  get <decision>: -0.15
  get <metric>: -0.05
  get <new whole>: -0.06
  get <shown whole>: -0.13
  get flag: 0.09
  get the: 0.16
  give: 0.06
  give the: 0.14
  go: 0.18
  go down: -0.12
  go in: 0.24
  go negat: 0.13
  go underneath: 0.05
  go up: -0.12
  good: 0.25
  good ,: 0.18
  good outcom: 0.11
  got: 0.29
  got <decision>: 0.05
  got a: -0.09
  got flag: 0.08
  got it: 0.07
  got right: 0.07
  got the: -0.07
  got through: -0.13
  group: 0.09
  guess: 0.05
  guilti: 0.12
  had: -0.16
  halfway: 0.07
  halv: 0.12
  happen: -0.08
  happen to: -0.06
  harmon: 0.11
  has: 0.38
  has ASKING: -0.6
  has CELLS: 0.53
  has LEVEL: -0.3
  has LINK: -0.38
  has PLACE: -0.9
  has SIDE: 1.19
  has THRESHOLD: -0.25
  has WAY: 0.33
  has no: 0.19
  has to: 0.42
  have: -0.08
  have a: 0.08
  have an: -0.18
  have both: -0.05
  have i: 0.11
  have seen: -0.09
  have the: -0.08
  have to: -0.1
  he: 0.11
  here: 0.17
  here $: 0.44
  here ?: -0.12
  'here holds: False': -0.71
  'here holds: True': -0.45
  higher: -0.1
  higher <asked metric>: -0.06
  highly: 0.1
  hit: -0.11
  hold: -0.08
  home: -0.06
  honest: 0.06
  hope: 0.15
  how: -0.14
  howev: -0.2
  howev mani: -0.16
  hurt <asked metric>: 0.12
  hypothesi: -0.08
  hypothesi test: -0.08
  i: 0.29
  i add: -0.05
  i alway: -0.09
  i can: -0.09
  i could: 0.09
  i count: -0.12
  i do: 0.15
  i drop: 0.06
  i find: 0.06
  i get: -0.27
  i go: -0.07
  i had: -0.1
  i have: 0.09
  i hope: 0.12
  i ignor: 0.06
  i keep: 0.1
  i leav: 0.13
  i make: 0.09
  i move: -0.06
  i need: 0.1
  i put: 0.08
  i right: -0.11
  i should: 0.26
  i take: 0.06
  i think: 0.17
  i thought: -0.15
  i use: 0.05
  i want: 0.33
  i would: -0.15
  i write: -0.05
  idea: -0.06
  ident: -0.16
  ident $: -0.14
  if: 0.2
  if <metric>: -0.11
  if both: 0.15
  if there: 0.1
  if we: -0.1
  if you: 0.22
  ignor: -0.1
  impli: 0.08
  improv: 0.14
  improv the: 0.16
  in: 0.09
  in $: 0.08
  in 1: -0.11
  in <asked metric>: -0.24
  in <metric>: 0.09
  in <shown whole>: 0.09
  in a: 0.06
  in all: 0.1
  in both: 0.13
  in everi: -0.05
  in medicin: 0.07
  in my: -0.1
  in total: 0.12
  inbox: -0.12
  includ: 0.07
  includ the: -0.08
  independ: 0.06
  inform: -0.1
  instead: -0.08
  instead of: -0.05
  intermedi: 0.18
  into: -0.08
  into the: -0.07
  is: -0.21
  is <asked metric>: 0.33
  is <new few>: -0.09
  is <new long decimal>: 0.09
  is <new percentage>: -0.14
  is <new whole>: 0.09
  is <shown whole>: 0.34
  is <story_items>: -0.06
  is <truth>: -0.08
  is a: -0.14
  is alway: 0.19
  is an: 0.12
  is bad: 0.1
  is better: 0.12
  is flag: -0.07
  is fn: 0.17
  is higher: -0.08
  is in: 0.14
  is it: 0.08
  is just: -0.19
  is lower: 0.14
  is miss: 0.15
  is more: 0.16
  is never: 0.09
  is no: -0.06
  is not: 0.06
  is posit: -0.09
  is right: -0.06
  is simpli: 0.08
  is such: -0.06
  is that: -0.21
  is the: 0.31
  is there: -0.16
  is this: -0.15
  is tn: -0.1
  is tp: -0.09
  is under: 0.14
  is what: 0.06
  it $: -0.19
  it ,: 0.12
  it <decision>: -0.06
  it <new few>: -0.1
  it <new whole>: -0.11
  it <truth>: 0.08
  it ?: 0.67
  it alway: -0.05
  it be: -0.05
  it catch: -0.07
  it could: -0.16
  it got: 0.1
  it in: 0.05
  it miss: 0.18
  it not: -0.1
  it say: -0.22
  it sound: 0.11
  it to: -0.07
  it tp: 0.09
  it was: -0.06
  item: -0.14
  just: -0.24
  just 1: -0.3
  just <decision>: 0.06
  just <metric>: 0.08
  just <new few>: 0.06
  just anoth: 0.05
  just how: -0.06
  just mean: -0.05
  just the: -0.14
  k: -0.08
  keep: 0.08
  kind: -0.17
  kind of: -0.27
  know: 0.2
  label: -0.15
  larger: -0.24
  larger class: -0.23
  last: -0.14
  lead: -0.14
  least: 0.07
  leav: 0.43
  leav out: 0.2
  leav the: 0.11
  leaver: -0.14
  leaves (: -0.07
  leaves ): -0.07
  leaves +: -0.07
  leaves ,: -0.78
  leaves -: 0.11
  leaves .: -0.09
  leaves 1: -0.13
  leaves <asked metric>: 0.31
  leaves <metric>: 0.08
  leaves <new decimal>: 0.18
  leaves <new few>: -0.16
  leaves <new whole>: -0.09
  leaves <shown decimal>: -0.05
  leaves <shown whole>: -0.11
  leaves <story_items>: -0.24
  leaves ?: 0.2
  leaves a ADD: 0.41
  leaves a ADDED: 0.44
  leaves a ADD_UP_TO: -0.15
  leaves a ALL: -0.38
  leaves a AND: -0.37
  leaves a ANY: -0.68
  leaves a AS: -0.22
  leaves a ASKING: -0.56
  leaves a AT_LEAST_ONE: -0.11
  leaves a AVERAGE: 0.3
  leaves a BALANCED: -0.49
  leaves a BE: 0.46
  leaves a BEST: -0.24
  leaves a BETWEEN: -0.41
  leaves a BOTH: 0.56
  leaves a BY: -0.06
  leaves a CALLS: -0.39
  leaves a CAN: 0.62
  leaves a CELLS: 0.41
  leaves a CLASSES: -0.09
  leaves a CLOSE: -0.39
  leaves a COMMA: 0.57
  leaves a COMPARE: 0.05
  leaves a COMPLEMENT: 0.64
  leaves a DECISION: -0.09
  leaves a DESPITE: 0.46
  leaves a DIFFERENT: -0.08
  leaves a DIVIDE: -0.15
  leaves a FROM: -0.3
  leaves a GIVEN: -0.07
  leaves a HERE: 0.87
  leaves a IDLE: 0.28
  leaves a INSTEAD: -0.06
  leaves a ITEMS: -0.13
  leaves a LEVEL: 1.21
  leaves a LINE: -0.77
  leaves a LINK: 0.58
  leaves a MANY: -0.38
  leaves a METRIC: 0.37
  leaves a MINUS: -0.06
  leaves a MOST: -0.12
  leaves a NEARER: -0.7
  leaves a NEED: -0.49
  leaves a NEVER: -0.76
  leaves a NONE: -0.11
  leaves a NOT: -0.64
  leaves a NUMBER: -0.73
  leaves a OF: 0.09
  leaves a ONLY: -0.82
  leaves a ONLY_IF: 0.61
  leaves a OPEN: -0.39
  leaves a OPINION: -0.47
  leaves a OR: -0.36
  leaves a OUT_OF: 0.32
  leaves a OVER: 0.44
  leaves a PENALISE: -0.27
  leaves a PIECE: 0.31
  leaves a PLACE: -0.45
  leaves a PLUS: -0.12
  leaves a POLAR: 0.4
  leaves a REAL: -0.6
  leaves a ROLE: -0.09
  leaves a SAID: 0.4
  leaves a SAME: -0.11
  leaves a SCALE: 0.49
  leaves a SHARE: -0.43
  leaves a SIDE: -0.96
  leaves a STEADY: 0.53
  leaves a SWAP: 0.51
  leaves a THAN: 0.83
  leaves a THAT: 0.26
  leaves a THEN: 0.28
  leaves a THE_TWO: -0.18
  leaves a THRESHOLD: 0.76
  leaves a TIMES: 0.48
  leaves a TO: -0.37
  leaves a TOTAL: -0.53
  leaves a TRUTH: 0.47
  leaves a UNLINK: -0.5
  leaves a USUALLY: 0.76
  leaves a VERSUS: -0.25
  leaves a WAY: -0.37
  leaves a WITHOUT: 0.2
  leaves add: 0.1
  leaves alway: 0.1
  leaves ani: -0.12
  leaves auc: -0.06
  leaves beta: 0.1
  leaves between: -0.08
  leaves big: 0.15
  leaves both: 0.07
  leaves bottom: -0.09
  leaves bound: 0.17
  leaves calibr: 0.08
  leaves can: 0.19
  leaves carri: 0.05
  leaves chanc: 0.07
  leaves chang: -0.08
  leaves cheapest: 0.11
  leaves class: 0.06
  leaves close: -0.15
  leaves column: -0.12
  leaves come: -0.25
  leaves complement: 0.13
  leaves cost: -0.06
  leaves could: -0.1
  leaves count: 0.09
  leaves curv: -0.08
  leaves dataset: -0.13
  leaves denomin: 0.12
  leaves dice: -0.05
  leaves door: 0.18
  leaves down: -0.1
  leaves enough: 0.11
  leaves equal: -0.12
  leaves error: 0.06
  leaves ever: 0.06
  leaves everi: -0.08
  leaves fals: -0.06
  leaves floor: 0.1
  leaves further: -0.12
  leaves give: -0.1
  leaves go: -0.06
  leaves good: 0.21
  leaves group: 0.05
  leaves has: 0.08
  leaves have: -0.08
  leaves here: 0.09
  leaves includ: -0.05
  leaves inform: -0.1
  leaves k: -0.05
  leaves label: -0.08
  leaves likely: 0.12
  leaves log: 0.06
  leaves loss: -0.06
  leaves lot: -0.05
  leaves low: -0.08
  leaves lr: -0.11
  leaves macro: 0.06
  leaves mark: -0.1
  leaves match: -0.07
  leaves matter: 0.07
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
  leaves p: -0.34
  leaves part: 0.19
  leaves per: 0.07
  leaves percentag: -0.05
  leaves perfectly: 0.09
  leaves pixel: -0.14
  leaves plain: 0.1
  leaves plot: -0.1
  leaves posit: 0.11
  leaves possibl: 0.07
  leaves practic: -0.05
  leaves predict: -0.14
  leaves probabl: 0.08
  leaves proport: -0.09
  leaves quot: -0.06
  leaves r: 0.06
  leaves random: -0.21
  leaves read: -0.06
  leaves region: 0.15
  leaves result: -0.08
  leaves revers: 0.07
  leaves right: -0.07
  leaves roc: 0.1
  leaves round: -0.09
  leaves row: -0.15
  leaves rule: -0.1
  leaves s: -0.08
  leaves same: 0.06
  leaves say: 0.22
  leaves screen: 0.14
  leaves seen: 0.11
  leaves show: -0.06
  leaves size: -0.24
  leaves small: -0.05
  leaves stick: 0.12
  leaves such: -0.07
  leaves test: 0.12
  leaves than: 0.15
  leaves thing: -0.09
  leaves think: 0.1
  leaves thought: 0.12
  leaves threshold: 0.15
  leaves time: 0.16
  leaves treat: 0.07
  leaves trick: -0.05
  leaves true: -0.09
  leaves truth: 0.07
  leaves tune: 0.06
  leaves use: 0.07
  leaves usual: -0.07
  leaves verdict: 0.12
  leaves vs: -0.05
  leaves what: 0.08
  leaves when: -0.06
  leaves where: 0.05
  leaves worth: -0.16
  leaves wrong: -0.08
  leaves x: -0.07
  left: -0.38
  less: -0.05
  less than: 0.1
  lesson: -0.22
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
  look: 0.43
  look at: 0.1
  loss: 0.05
  loss over 0.1: -0.53
  loss over 0.25: -0.79
  loss over 0.45: -0.32
  loss over 0.7: -0.35
  loss over 1.4: -0.24
  loss over 1.9: -0.54
  loss over 2.5: -0.19
  lot: -0.18
  lower: 0.07
  lower <asked metric>: 0.22
  lower the: 0.08
  lower threshold: -0.15
  lr: -0.11
  lr +: -0.07
  luck: -0.15
  macro: 0.06
  macro <metric>: 0.08
  make: 0.14
  make <new whole>: 0.29
  make a: -0.13
  make it: -0.07
  make the: 0.06
  make up: -0.13
  mani: -0.27
  mani it: 0.07
  mark: -0.06
  match: -0.22
  matter $: -0.14
  matter here: 0.06
  may: -0.09
  me: 0.12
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
  mean of: 0.14
  mean predict: 0.08
  mean that: 0.07
  mean the: -0.31
  mean there: 0.08
  mean they: -0.06
  medicin: 0.07
  method correct: 1.03
  method diagnosed: 0.82
  method unexplained: -1.01
  metric: -0.06
  micro: 0.16
  mind: 0.1
  minus fp: 0.06
  minus the: 0.05
  minut: 0.17
  misclassifi: 0.05
  miss: -0.27
  miss $: 0.12
  miss 1: 0.13
  miss <truth>: -0.08
  miss ?: -0.08
  miss a: 0.06
  miss and: -0.05
  miss count: 0.06
  miss fraud: -0.12
  miss is: -0.06
  miss the: 0.09
  mistak: 0.07
  mix: -0.1
  mix up: -0.07
  model: 0.28
  model ?: -0.2
  model a: 0.12
  model flag: 0.05
  model get: 0.1
  model is: 0.15
  month: -0.07
  more: -0.07
  more $: -0.11
  more <truth>: 0.1
  more good: -0.22
  more often: 0.07
  more than: -0.19
  most of: 0.11
  move: -0.12
  multipli: 0.15
  multipli the: 0.14
  must: -0.15
  my: -0.18
  my <metric>: 0.06
  my calcul: -0.06
  my note: 0.11
  n: -0.06
  name $: 0.22
  name for: -0.19
  'names the subject: False': -0.53
  'names the subject: True': 0.35
  nearly: -0.07
  nearly the: -0.05
  need: 0.13
  need $: 0.22
  need all: -0.06
  need both: 0.06
  need for: -0.12
  need the: 0.05
  need to: 0.06
  negat $: 0.09
  negat ,: -0.27
  negat .: 0.19
  negat ?: -0.27
  negat a: 0.17
  negat are: -0.06
  negat class: 0.07
  negat in: -0.15
  negat mean: 0.13
  negat over: -0.21
  negat predict: 0.09
  negat result: -0.25
  never: -0.06
  never go: -0.12
  'never holds: True': 1.42
  new <metric>: -0.06
  next: -0.06
  nice: -0.11
  'no': -0.05
  no <truth>: 0.11
  no ?: 0.27
  no error: -0.18
  no fals: -0.16
  no fraud: 0.06
  normal <story_items>: -0.07
  not: 0.12
  not <truth>: -0.1
  not ?: -0.18
  not a: 0.07
  not be: -0.17
  not chang: 0.07
  not i: 0.07
  not it: 0.35
  not match: -0.08
  not need: 0.09
  not the: -0.1
  not they: 0.23
  not you: 0.08
  note: 0.16
  noth: -0.11
  noth ,: -0.23
  now: -0.08
  now $: -0.18
  number $: -0.12
  number in: -0.05
  number of: 0.16
  numer: -0.11
  numer $: 0.1
  numer is: -0.06
  odd: -0.07
  of: 0.08
  of 1: -0.08
  of <asked metric>: -0.1
  of <metric>: 0.07
  of <shown few>: 0.13
  of <story_items>: -0.15
  of <truth>: 0.25
  of a: -0.09
  of all: 0.16
  of class: -0.13
  of error: -0.05
  of fals: -0.05
  of p: 0.23
  of the: 0.09
  of them: -0.18
  of this: -0.13
  of those: 0.08
  'off': 0.16
  off diagon: 0.13
  ok ?: 0.12
  ok so: -0.09
  old: -0.05
  'on': -0.41
  on <asked metric>: -0.08
  on <metric>: -0.11
  on a: -0.12
  on my: -0.07
  on top: 0.26
  one: -0.25
  one $: 0.19
  one ,: -0.23
  one .: 0.1
  one ?: 0.09
  one and: -0.27
  one it: -0.07
  one out: -0.19
  one that: 0.14
  one too: -0.1
  onli <metric>: 0.09
  onli <shown whole>: 0.32
  onli about: 0.14
  onli need: 0.09
  onli the: 0.06
  'only another metric: False': -0.09
  'only another metric: True': -0.09
  opens 1: 0.07
  opens <asked metric>: 0.06
  opens <asked metric> and: 0.08
  opens <asked metric> can: -0.1
  opens <asked metric> has: 0.06
  opens <asked metric> is: 0.14
  opens <asked metric> of: 0.11
  opens <asked metric> onli: -0.13
  opens <asked metric> use: -0.2
  opens <decision>: -0.05
  opens <decision> <truth>: -0.17
  opens <metric>: -0.28
  opens <metric> <metric>: 0.07
  opens <metric> <new decimal>: -0.06
  opens <metric> for: 0.1
  opens <model>: 0.2
  opens <new few>: 0.22
  opens <shown few>: -0.12
  opens <shown whole> +: 0.14
  opens <shown whole> <truth>: -0.35
  opens <shown whole> miss: -0.32
  opens <shown whole> plus: 0.12
  opens <story_items>: -0.12
  opens <story_items> <shown whole>: -0.12
  opens <truth>: 0.11
  opens <truth> <decision>: 0.07
  opens <truth> =: -0.13
  opens <truth> that: 0.1
  opens a: 0.68
  opens a <model>: -0.12
  opens a perfect: 0.18
  opens add: 0.19
  opens am: 0.12
  opens am i: 0.12
  opens an: -0.18
  opens ani: -0.06
  opens ap: 0.07
  opens are: 0.15
  opens are <truth>: 0.13
  opens are the: -0.4
  opens are there: 0.16
  opens are these: -0.07
  opens are true: 0.11
  opens averag: -0.24
  opens averag <metric>: -0.16
  opens both: -0.06
  opens can: -0.3
  opens can <asked metric>: 0.36
  opens can <metric>: -0.08
  opens can i: -0.15
  opens can the: -0.07
  opens can we: -0.06
  opens can you: -0.21
  opens could a: 0.05
  opens denomin: -0.07
  opens did: 0.14
  opens did it: 0.09
  opens do: -0.13
  opens do <decision>: -0.09
  opens do fals: 0.08
  opens do i: 0.39
  opens do the: -0.52
  opens doe: 0.11
  opens doe <asked metric>: 0.28
  opens doe <decision>: 0.15
  opens doe <metric>: 0.14
  opens doe <shown whole>: 0.16
  opens doe it: -0.14
  opens doe the: -0.36
  opens doubl: 0.05
  opens each: 0.05
  opens everi: 0.19
  opens fals: 0.07
  opens fals negat: -0.11
  opens fals posit: 0.25
  opens flag: -0.07
  opens for: 0.09
  opens for the: 0.11
  opens fp: 0.1
  opens fp and: 0.09
  opens get: -0.12
  opens got: 0.09
  opens high: -0.09
  opens i: 0.17
  opens i alway: -0.05
  opens i am: -0.08
  opens i can: -0.08
  opens i do: 0.14
  opens i get: -0.05
  opens i got: -0.13
  opens i have: -0.11
  opens i keep: 0.1
  opens i need: -0.05
  opens i should: 0.22
  opens i want: 0.14
  opens i would: 0.17
  opens if: -0.15
  opens if <metric>: -0.1
  opens if i: -0.12
  opens if it: 0.06
  opens if the: -0.06
  opens if we: -0.1
  opens in: -0.1
  opens in my: 0.09
  opens is: -0.13
  opens is <asked metric>: 0.23
  opens is <decision>: 0.08
  opens is <metric>: 0.12
  opens is <new decimal>: -0.07
  opens is <story_items>: -0.06
  opens is <truth>: 0.14
  opens is fn: 0.17
  opens is higher: -0.07
  opens is lower: 0.17
  opens is the: -0.09
  opens is there: -0.13
  opens is this: -0.09
  opens is tn: 0.09
  opens is tp: -0.1
  opens it: -0.06
  opens it is: -0.14
  opens just: 0.13
  opens log: 0.13
  opens log loss: 0.13
  opens lower: -0.07
  opens macro: 0.06
  opens macro <metric>: 0.07
  opens make: -0.11
  opens micro: 0.2
  opens miss: -0.09
  opens model a: 0.16
  opens more: -0.22
  opens more <truth>: 0.06
  opens most of: 0.07
  opens my: -0.19
  opens no: 0.08
  opens onli: -0.06
  opens onli <shown few>: -0.08
  opens onli the: -0.07
  opens over: 0.05
  opens p: 0.09
  opens pair: 0.16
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
  opens the <model>: 0.08
  opens the <new whole>: -0.08
  opens the bottom: -0.07
  opens the number: 0.07
  opens the share: 0.09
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
  opens we: -0.18
  opens we have: -0.06
  opens were: 0.18
  opens when: 0.05
  opens with: -0.26
  opens with a: -0.09
  opens with cue above_or_below: 0.26
  opens with cue asking_again: 0.16
  opens with cue asking_within: -0.38
  opens with cue before_a_result: -0.06
  opens with cue condition: -0.47
  opens with cue form_of_answer: -0.73
  opens with cue generalising: -0.68
  opens with cue giving_a_result: -1.56
  opens with cue in_trouble: -0.94
  opens with cue left_open: -0.24
  opens with cue moving_a_dial: 0.22
  opens with cue naming_the_answer: -0.44
  opens with cue not_asserting: -0.85
  opens with cue nudging_down: -0.31
  opens with cue nudging_up: 0.12
  opens with cue on_the_way: 0.44
  opens with cue oneself: -0.11
  opens with cue open_question: -0.42
  opens with cue other_tools: -0.25
  opens with cue place: 0.13
  opens with cue pointing: -0.06
  opens with cue pronoun: -0.06
  opens with cue proposing: 0.11
  opens with cue question_word: -0.38
  opens with cue reason: -0.07
  opens with cue referring_back: 0.2
  opens with cue wanting_reasons: 0.11
  opens with cue wondering: 0.25
  opens with cue yes_no_question: -0.32
  opens would you: 0.08
  opens you can: 0.1
  or: -0.16
  or <metric>: -0.07
  or is: 0.13
  other: 0.08
  our: -0.1
  out: 0.14
  out $: -0.09
  out the: 0.35
  outcom: 0.09
  over: 0.24
  over all: -0.1
  over everyth: 0.1
  over predict: 0.08
  over the: -0.11
  over total: -0.05
  overal: -0.07
  p +: -0.07
  p -: 0.18
  p and: 0.29
  p r: -0.25
  page: 0.22
  pair: 0.16
  parallel: 0.1
  part: 0.2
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
  plain mean: 0.08
  play: -0.23
  pleas: -0.1
  plot: -0.1
  plus: 0.1
  plus <shown whole>: 0.17
  plus fals: 0.06
  plus fp: -0.1
  popul: 0.05
  posit: 0.1
  posit $: 0.16
  posit ,: 0.15
  posit .: -0.14
  posit 1: -0.15
  posit ?: -0.16
  posit class: 0.3
  posit here: -0.21
  posit in: 0.06
  posit mean: 0.14
  posit over: 0.09
  posit the: -0.09
  possibl: 0.07
  possibl to: 0.06
  practic: -0.05
  predict: -0.27
  predict $: 0.18
  predict negat: -0.14
  predict posit: -0.07
  'premise: False change: False': -0.13
  'premise: False change: False of a metric: False': -0.6
  'premise: False change: False of a metric: True': 0.35
  'premise: False change: True': -0.08
  'premise: False change: True of a metric: False': -0.17
  'premise: False change: True of a metric: True': 0.09
  'premise: True change: False': -0.2
  'premise: True change: False of a metric: False': -0.19
  price: -0.09
  probabl that: 0.08
  product: 0.17
  product ?: 0.05
  proport: 0.14
  push: 0.2
  put: 0.1
  queri: 0.22
  quot: -0.06
  quot a: -0.05
  r: 0.05
  r $: 0.07
  r ,: -0.07
  r curv: -0.23
  r the: 0.06
  rais: 0.19
  rais <asked metric>: 0.06
  rais the: 0.05
  random: -0.13
  rank: 0.06
  rare: 0.06
  rarer: 0.18
  rate: -0.15
  rate .: -0.14
  reach: -0.07
  real: -0.18
  real <story_items>: -0.08
  real one: -0.06
  real posit: 0.1
  realli: -0.09
  reciproc: -0.08
  reduc: -0.07
  referr: 0.14
  region: 0.12
  reject: -0.11
  relev: -0.1
  rememb: -0.25
  remov: 0.21
  result: -0.18
  retriev: -0.11
  revers: 0.07
  right: 0.42
  right $: 0.17
  right ,: 0.23
  right ?: 0.3
  right answer: -0.07
  roc: 0.1
  roc curv: 0.18
  round: -0.11
  row: -0.26
  row $: 0.29
  row ,: -0.2
  row count: -0.12
  row is: -0.05
  row total: -0.24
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
  second: -0.06
  seem: -0.36
  seem a: -0.11
  select: -0.19
  sepsi: 0.47
  serv: 0.05
  set: -0.1
  set ?: -0.05
  share: 0.11
  share flag: 0.07
  share used over 0.4: -0.23
  share used over 0.6: 0.08
  share used over 0.8: 0.08
  share used over 0.9: 0.58
  short: 0.06
  should: 0.15
  should be: -0.08
  should i: 0.19
  should not: -0.13
  show: 0.09
  show up: 0.18
  sick: -0.12
  simpli: -0.16
  size: -0.37
  size ,: -0.25
  size of: -0.11
  skip: -0.09
  skip the: 0.14
  slip through: 0.07
  small: -0.24
  small ,: -0.05
  smaller: -0.07
  so: 0.11
  so <asked metric>: -0.06
  so <metric>: -0.07
  so <shown whole>: 0.33
  so ?: 0.05
  so a: 0.11
  so bad: 0.08
  so fals: -0.06
  so far: -0.06
  so fp: 0.1
  so i: 0.15
  so is: -0.09
  so it: -0.25
  so more: -0.13
  so most: 0.08
  so no: 0.06
  so right: 0.07
  so that: 0.15
  so the: -0.13
  so there: 0.08
  so tp: 0.13
  so true: -0.06
  some: -0.07
  someth: -0.06
  'sometimes holds: False': -0.31
  'sometimes holds: True': -0.42
  sorri ,: -0.09
  sound: -0.18
  spam: -0.11
  squar: 0.1
  start: 0.2
  stay: 0.18
  stay the: 0.12
  step: 0.2
  stick: 0.12
  still: -0.19
  still get: -0.14
  still have: 0.07
  stop: 0.11
  straight: -0.09
  stricter: -0.13
  student: 0.06
  submit: -0.11
  such: -0.07
  such a: -0.07
  sum: -0.15
  sum of: 0.1
  sum the: -0.26
  suppos: -0.11
  sure: 0.06
  table: -0.38
  table ,: 0.09
  table of: -0.06
  take: 0.14
  take it: 0.07
  take the: 0.07
  test: -0.1
  test be: 0.07
  test is: -0.16
  test miss: 0.17
  test score: 0.1
  than: -0.11
  than <metric>: 0.07
  than <shown few>: -0.08
  than a: -0.17
  than it: 0.09
  than the: -0.06
  that: -0.3
  that <asked metric>: 0.11
  that <decision>: 0.19
  that a: -0.27
  that all: -0.09
  that an: -0.12
  that are: -0.07
  that is: 0.2
  that was: 0.23
  that were: -0.07
  the 1: -0.17
  the <asked metric>: 0.21
  the <decision>: 0.13
  the <metric>: 0.45
  the <model>: 0.06
  the <new few>: -0.05
  the <new whole>: -0.21
  the <shown few>: -0.3
  the <shown whole>: -0.48
  the <story_items>: 0.15
  the <truth>: 0.22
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
  the data: 0.27
  the denomin: 0.25
  the diagon: -0.08
  the error: -0.07
  the fals: 0.15
  the fewest: 0.12
  the first: -0.1
  the flag: -0.07
  the fraction: 0.2
  the good: 0.25
  the harmon: 0.12
  the label: -0.08
  the larger: -0.17
  the last: -0.1
  the lead: -0.14
  the line: -0.13
  the list: 0.06
  the lower: -0.09
  the macro: -0.09
  the mean: -0.14
  the miss: -0.12
  the mistak: 0.13
  the negat: 0.24
  the number: -0.17
  the numer: 0.2
  the other: 0.07
  the overal: -0.15
  the peopl: 0.1
  the plain: -0.07
  the posit: 0.24
  the predict: -0.33
  the proport: 0.1
  the rate: -0.08
  the real: -0.13
  the result: -0.1
  the roc: 0.18
  the row: -0.07
  the same: 0.08
  the size: -0.14
  the sum: 0.06
  the table: -0.14
  the threshold: 0.13
  the total: 0.2
  the tp: 0.06
  the true: 0.06
  the usual: -0.06
  the wrong: 0.07
  their: 0.22
  them: 0.14
  them and: 0.11
  then: -0.12
  then $: -0.07
  then <asked metric>: -0.18
  there: 0.13
  there <shown whole>: 0.08
  there a: -0.14
  there are: 0.08
  there is: -0.32
  there was: 0.09
  there were: 0.12
  these: -0.26
  these <new few>: -0.08
  these <shown whole>: -0.18
  they: 0.14
  they ?: 0.33
  thing: 0.09
  thing $: -0.14
  thing ,: 0.13
  think: 0.2
  think $: 0.05
  this: 0.07
  this $: 0.1
  this 1: 0.22
  this <model>: 0.22
  this ?: -0.26
  this is: 0.09
  this step: 0.05
  this the: -0.06
  those: -0.1
  those <decision>: 0.06
  though: -0.09
  threshold: 0.06
  threshold can: 0.07
  threshold for: -0.06
  threshold is: 0.19
  through $: -0.07
  time: 0.12
  time <metric>: -0.25
  time the: 0.11
  tn: 0.3
  tn $: 0.05
  tn +: 0.06
  tn /: 0.07
  tn and: 0.12
  tn in: 0.05
  tn over: 0.07
  tn plus: -0.16
  tn the: 0.06
  to: 0.07
  to <decision>: 0.05
  to <metric>: 0.15
  to <new whole>: 0.08
  to <shown whole>: -0.11
  to divid: 0.22
  to get: 0.09
  to have: 0.06
  to the: -0.39
  to use: -0.05
  togeth: 0.11
  too ,: 0.16
  tool: 0.21
  top: 0.12
  top and: -0.16
  top of: 0.19
  top right: -0.09
  total: 0.2
  total $: 0.12
  total ,: -0.17
  total <decision>: 0.12
  total <shown whole>: -0.09
  total ?: -0.06
  total of: 0.12
  totally: 0.08
  toward: -0.07
  tp: 0.27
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
  type <new few>: 0.19
  type i: -0.08
  under: 0.12
  under <new percentage>: 0.1
  under the: -0.05
  underneath: 0.05
  unknown words over 0: 0.07
  unknown words over 1: 0.06
  unknown words over 3: 1.31
  'unstated holds: False': -0.83
  'unstated holds: True': 0.4
  until: 0.09
  up: 0.1
  up ,: 0.25
  up .: -0.05
  upper: 0.17
  us: -0.08
  use: -0.17
  use $: -0.07
  use ?: -0.07
  use all: 0.15
  use at: -0.08
  use the: -0.3
  use tp: 0.07
  uses (: 0.09
  uses ): 0.09
  uses ,: -0.52
  uses -: 0.1
  uses <asked metric>: 0.82
  uses <decision>: 0.1
  uses <metric>: 0.54
  uses <new decimal>: -0.18
  uses <new few>: 0.15
  uses <new long decimal>: 0.49
  uses <new percentage>: 0.17
  uses <shown decimal>: -0.19
  uses <shown few>: -0.36
  uses <shown whole>: 0.21
  uses <story_items>: 0.24
  uses <truth>: 0.26
  uses =: -0.07
  'uses a guess: False': -0.24
  'uses a guess: True': 0.06
  uses abov: -0.09
  uses accept: -0.07
  uses accur: 0.26
  uses accus: 0.07
  uses actual: 0.06
  uses add: 0.33
  uses alert: 0.13
  uses all: 0.31
  uses allow: -0.09
  uses an everyday DECISION: -1.03
  uses an everyday TRUTH: -1.09
  uses ani: -0.14
  uses anim: 0.24
  uses answer: -0.07
  uses appear: -0.08
  uses averag: -0.14
  uses axi: 0.1
  uses base: 0.14
  uses beat: 0.07
  uses beta: 0.15
  uses between: 0.15
  uses bin: 0.21
  uses black: -0.08
  uses block: -0.08
  uses both: -0.11
  uses bottom: 0.09
  uses calibr: 0.13
  uses call: 0.21
  uses cancer: -0.06
  uses case: 0.28
  uses chang: 0.15
  uses cheater: 0.2
  uses class: -0.15
  uses cohort: 0.27
  uses coincid: -0.06
  uses collaps: -0.09
  uses column: 0.16
  uses combin: 0.08
  uses common: 0.09
  uses condit: 0.17
  uses correct: 0.06
  uses correctly: -0.07
  uses cost: -0.1
  uses cutoff: -0.09
  uses data: 0.2
  uses decis: 0.13
  uses defect: -0.06
  uses denomin: 0.23
  uses depend: -0.39
  uses diseas: 0.16
  uses divid: 0.5
  uses dot: -0.16
  uses doubl: 0.1
  uses down: 0.19
  uses equal: -0.06
  uses equival: -0.07
  uses escap: 0.1
  uses everi: 0.43
  uses everyon: -0.05
  uses everyth: 0.16
  uses extra: 0.07
  uses fall: 0.06
  uses fals: 0.29
  uses fewer: -0.15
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
  uses halv: 0.12
  uses harmon: 0.11
  uses higher: -0.09
  uses hit: -0.16
  uses home: -0.06
  uses honest: 0.07
  uses ident: -0.16
  uses if: 0.07
  uses ignor: -0.1
  uses impli: 0.08
  uses improv: 0.14
  uses inbox: -0.12
  uses includ: 0.12
  uses instead: -0.06
  uses item: -0.14
  uses keep: 0.07
  uses label: -0.08
  uses larger: -0.24
  uses lead: -0.14
  uses least: 0.06
  uses leav: 0.26
  uses leaver: -0.14
  uses left: -0.36
  uses live: -0.08
  uses look: 0.1
  uses loss: 0.11
  uses low: 0.08
  uses lower: 0.05
  uses match: -0.15
  uses matter: -0.07
  uses mean: -0.23
  uses minus: 0.06
  uses minut: 0.18
  uses misclassifi: 0.05
  uses miss: -0.31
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
  uses over: 0.41
  uses p: 0.34
  uses page: 0.2
  uses pair: 0.16
  uses part: -0.15
  uses peopl: -0.06
  uses person: -0.07
  uses phish: -0.08
  uses pictur: -0.07
  uses pixel: -0.07
  uses plain: 0.12
  uses play: -0.23
  uses plus: 0.11
  uses popul: 0.06
  uses predict: -0.12
  uses price: -0.08
  uses product: 0.17
  uses proport: 0.23
  uses prove: 0.05
  uses queri: 0.22
  uses rais: 0.19
  uses random: 0.07
  uses rank: 0.07
  uses rare: 0.07
  uses rarer: 0.18
  uses reach: -0.07
  uses real: -0.15
  uses reduc: -0.07
  uses referr: 0.09
  uses reject: -0.11
  uses relev: -0.1
  uses remov: 0.21
  uses report: -0.08
  uses retriev: -0.11
  uses right: -0.19
  uses row: -0.11
  uses safe: -0.12
  uses same: -0.12
  uses sampl: -0.07
  uses say: -0.2
  uses search: -0.07
  uses seen: -0.09
  uses select: -0.19
  uses sepsi: 0.34
  uses share: 0.16
  uses show: 0.15
  uses sick: -0.12
  uses size: -0.13
  uses small: -0.19
  uses smaller: -0.07
  uses sound: -0.17
  uses spam: -0.11
  uses stay: 0.16
  uses still: 0.11
  uses stop: 0.11
  uses stricter: -0.06
  uses student: 0.1
  uses sum: -0.17
  uses swap: 0.07
  uses take: 0.06
  uses test: -0.21
  uses than: -0.23
  uses thing: 0.16
  uses threshold: -0.09
  uses through: -0.06
  uses time: -0.12
  uses tn: 0.3
  uses top: 0.09
  uses total: 0.23
  uses toward: -0.05
  uses tp: 0.28
  uses true: -0.32
  uses turn: -0.07
  uses twice: 0.1
  uses under: 0.13
  uses underneath: 0.05
  uses up: 0.1
  uses use: -0.24
  uses when: -0.07
  uses where: 0.06
  uses white: -0.1
  uses whole: -0.27
  uses wors: -0.12
  uses wrong: -0.13
  uses wrongly: -0.12
  uses x: 0.19
  usual: -0.07
  'usually holds: False': 0.42
  'usually holds: True': 0.16
  verdict: 0.12
  version: -0.06
  vs: -0.07
  want: 0.21
  want the: 0.33
  want to: 0.14
  ward: -0.08
  was: -0.11
  was right: -0.11
  we: -0.18
  we <decision>: 0.08
  we call: 0.13
  we miss: 0.09
  we would: -0.1
  well: -0.09
  were: 0.25
  were <shown whole>: 0.16
  were <truth>: 0.08
  what $: -0.14
  what about: -0.09
  what i: 0.07
  what is: -0.07
  what we: 0.14
  when: -0.13
  when <metric>: -0.07
  when i: -0.06
  when it: 0.13
  when there: -0.18
  whenev: -0.17
  where: 0.11
  which: -0.05
  which of: -0.07
  white: -0.11
  white dot: -0.08
  who were: -0.06
  with: -0.1
  with <new few>: -0.07
  with an: -0.13
  with no: -0.25
  with the: 0.11
  without the: -0.07
  word $: -0.07
  word for: 0.13
  words over 11: -0.4
  words over 16: 0.43
  words over 2: -0.2
  words over 4: -0.17
  words over 7: -0.52
  work: -0.12
  worri: -0.13
  worri me: -0.1
  wors: -0.13
  wors than: -0.1
  worth: -0.17
  would: -0.16
  would be: -0.19
  would get: 0.3
  would have: -0.1
  would it: -0.18
  would never: -0.05
  would not: 0.13
  would you: 0.08
  write: -0.19
  wrong: -0.24
  wrong $: -0.07
  wrong ,: -0.26
  wrong ?: -0.07
  wrong one: 0.08
  wrongly: -0.12
  x: 0.13
  yeah: 0.18
  yeah ?: 0.12
  'yes': 0.66
  yes ?: 0.64
  you: 0.16
  you can: 0.14
  you just: 0.07
  you show: -0.06
is an answer:
  ( <shown whole>: 0.17
  ( tp: -0.06
  ) $: -0.09
  ) ,: 0.1
  ) /: 0.11
  '*': -0.05
  '* <new decimal>': 0.12
  '* <shown long decimal>': -0.07
  '* <shown whole>': -0.1
  +: -0.37
  + <shown few>: 0.08
  + <shown whole>: -0.29
  + fn: -0.05
  ',': 0.91
  ', 1': 0.23
  ', <metric>': -0.22
  ', <new decimal>': 0.48
  ', <new whole>': 0.24
  ', <shown decimal>': 0.09
  ', <shown few>': 0.13
  ', <shown percentage>': 0.08
  ', <shown whole>': 0.07
  ', <truth>': 0.07
  ', a': 0.13
  ', about': 0.09
  ', are': -0.09
  ', as': -0.16
  ', but': 0.12
  ', cheaper': 0.08
  ', correct': -0.06
  ', do': -0.15
  ', doe': -0.09
  ', for': -0.07
  ', from': 0.16
  ', give': 0.07
  ', good': -0.05
  ', help': -0.09
  ', hope': 0.16
  ', how': -0.17
  ', i': -0.17
  ', if': 0.19
  ', impress': -0.2
  ', is': -0.18
  ', it': 0.21
  ', like': -0.29
  ', mean': 0.14
  ', no': 0.26
  ', now': -0.21
  ', ouch': -0.16
  ', out': -0.09
  ', over': -0.06
  ', pretti': 0.19
  ', right': -0.59
  ', same': 0.32
  ', say': -0.13
  ', should': -0.18
  ', so': 0.38
  ', sorri': 0.14
  ', that': -0.4
  ', the': 0.39
  ', there': 0.23
  ', they': 0.06
  ', what': -0.2
  ', whi': -0.08
  ', which': 0.29
  ', who': -0.08
  ', would': -0.07
  ', yes': -0.36
  '-': -0.22
  '- <metric>': -0.08
  '- <shown few>': 0.17
  '- <shown whole>': -0.09
  '- dimer': -0.13
  .: 0.38
  . $: 0.39
  . .: 0.1
  . 1: 0.07
  . <shown whole>: 0.12
  . no: 0.18
  . that: 0.19
  . the: -0.16
  . this: -0.07
  . whi: -0.09
  /: 0.59
  / (: -0.13
  / <new few>: -0.1
  / <new whole>: 0.28
  / <shown decimal>: -0.06
  / <shown whole>: 0.5
  / sqrt: 0.17
  '1': 0.36
  1 <truth>: 0.07
  1 against: 0.14
  1 i: -0.06
  1 in: 0.19
  1 it: 0.09
  1 sec: -0.07
  1 thing: -0.06
  1 with: -0.13
  ': <shown whole>': 0.22
  ;: 0.23
  <any line>: -0.61
  <asked metric> <new few>: 0.1
  <asked metric> <new percentage>: 0.11
  <asked metric> <shown decimal>: 0.28
  <asked metric> and: -0.14
  <asked metric> be: -0.07
  <asked metric> can: -0.09
  <asked metric> come: 0.11
  <asked metric> in: -0.05
  <asked metric> is: 0.16
  <asked metric> near: -0.05
  <asked metric> of: 0.07
  <asked metric> on: -0.05
  <asked metric> should: 0.06
  <asked metric> work: 0.08
  <asked metric> would: -0.14
  <decision>: 0.4
  <decision> $: 0.52
  <decision> ,: -0.11
  '<decision> :': 0.11
  <decision> <decision>: 0.34
  <decision> <new whole>: 0.08
  <decision> <shown whole>: -0.06
  <decision> <story_items>: -0.07
  <decision> <truth>: -0.07
  <decision> ?: -0.08
  <decision> all: -0.18
  <decision> and: 0.12
  <decision> column: -0.12
  <decision> everyth: -0.09
  <decision> in: 0.18
  <decision> is: -0.24
  <decision> row: 0.19
  <decision> so: 0.08
  <metric>: -0.54
  <metric> ,: -0.12
  <metric> <metric>: -0.31
  <metric> <new decimal>: -0.24
  <metric> <new long decimal>: -0.31
  <metric> <new whole>: -0.08
  <metric> and: -0.06
  <metric> are: 0.11
  <metric> as: -0.07
  <metric> bit: -0.15
  <metric> come: -0.06
  <metric> first: -0.08
  <metric> go: -0.1
  <metric> i: 0.11
  <metric> is: -0.33
  <metric> plus: -0.05
  <metric> s: 0.1
  <metric> so: 0.12
  <metric> time: 0.23
  <metric> to: -0.12
  <metric> was: 0.08
  <metric> would: 0.42
  <model>: -0.11
  <model> $: 0.17
  <model> <decision>: -0.18
  <model> ?: -0.06
  <new decimal>: 0.26
  <new decimal> $: 0.22
  <new decimal> *: 0.22
  <new decimal> .: 0.06
  <new decimal> <metric>: -0.06
  <new decimal> =: 0.15
  <new decimal> ?: 0.09
  <new decimal> after: -0.16
  <new decimal> and: 0.1
  <new decimal> are: -0.05
  <new decimal> becaus: 0.07
  <new decimal> but: -0.12
  <new decimal> first: -0.12
  <new decimal> from: 0.26
  <new decimal> give: -0.09
  <new decimal> like: 0.14
  <new decimal> mean: -0.18
  <new decimal> minut: 0.2
  <new decimal> my: -0.06
  <new decimal> or: 0.06
  <new decimal> seem: -0.12
  <new decimal> the: -0.4
  <new decimal> what: 0.18
  <new decimal> with: 0.06
  <new decimal> would: -0.1
  <new few>: -0.55
  <new few> $: -0.17
  <new few> ,: -0.06
  <new few> -: -0.11
  <new few> .: 0.08
  <new few> /: -0.12
  <new few> ?: 0.14
  <new few> is: 0.05
  <new few> minus: -0.08
  <new few> of: -0.11
  <new few> out: -0.08
  <new few> rate: 0.22
  <new few> tp: -0.06
  <new few> x: -0.06
  <new long decimal>: 1.07
  <new long decimal> ,: 0.33
  <new long decimal> .: 0.32
  <new long decimal> ?: -0.11
  <new long decimal> after: 0.11
  <new long decimal> and: -0.18
  <new long decimal> by: 0.05
  <new long decimal> for: 0.16
  <new long decimal> is: 0.09
  <new long decimal> like: 0.08
  <new long decimal> need: -0.14
  <new long decimal> on: 0.1
  <new long decimal> right: -0.06
  <new long decimal> to: -0.12
  <new percentage> ,: 0.36
  <new percentage> .: 0.14
  <new percentage> <asked metric>: -0.17
  <new percentage> <metric>: -0.08
  <new percentage> <truth>: -0.09
  <new percentage> accur: -0.1
  <new percentage> confid: -0.1
  <new percentage> i: 0.06
  <new percentage> in: -0.06
  <new percentage> interval: -0.07
  <new percentage> less: -0.1
  <new percentage> mean: -0.09
  <new percentage> negat: -0.07
  <new percentage> of: 0.11
  <new percentage> reliable: -0.05
  <new percentage> right: 0.08
  <new percentage> sound: 0.09
  <new percentage> the: -0.09
  <new percentage> to: -0.1
  <new percentage> was: 0.06
  <new whole>: 0.43
  <new whole> $: -0.39
  <new whole> ,: 0.4
  <new whole> .: 0.27
  <new whole> /: 0.24
  <new whole> <story_items>: 0.21
  <new whole> <truth>: 0.1
  <new whole> ?: 0.5
  <new whole> after: 0.07
  <new whole> altogeth: 0.06
  <new whole> and: 0.14
  <new whole> at: -0.05
  <new whole> by: -0.05
  <new whole> cell: 0.1
  <new whole> class: -0.06
  <new whole> dollar: 0.34
  <new whole> everi: 0.07
  <new whole> fals: 0.1
  <new whole> for: 0.1
  <new whole> in: -0.05
  <new whole> label: -0.05
  <new whole> minut: -0.06
  <new whole> miss: 0.06
  <new whole> number: -0.06
  <new whole> of: -0.21
  <new whole> or: -0.1
  <new whole> out: -0.09
  <new whole> peopl: -0.12
  <new whole> posit: -0.22
  <new whole> row: -0.11
  <new whole> seem: -0.07
  <new whole> the: -0.09
  <new whole> to: 0.08
  <new whole> year: -0.08
  <shown decimal>: 0.09
  <shown decimal> $: 0.07
  <shown decimal> *: -0.17
  <shown decimal> ,: 0.17
  <shown decimal> again: 0.09
  <shown decimal> all: -0.22
  <shown decimal> and: -0.22
  <shown decimal> divid: 0.05
  <shown decimal> for: -0.25
  <shown decimal> here: 0.28
  <shown decimal> of: 0.13
  <shown decimal> over: 0.09
  <shown decimal> the: -0.07
  <shown few>: 0.37
  <shown few> $: 0.09
  <shown few> *: 0.17
  <shown few> +: 0.07
  <shown few> ,: 0.26
  <shown few> <decision>: 0.16
  <shown few> <truth>: -0.09
  <shown few> ?: 0.44
  <shown few> and: -0.06
  <shown few> black: 0.05
  <shown few> by: -0.1
  <shown few> fals: -0.15
  <shown few> fp: -0.13
  <shown few> has: -0.05
  <shown few> here: -0.07
  <shown few> is: 0.1
  <shown few> make: 0.07
  <shown few> on: 0.06
  <shown few> out: 0.11
  <shown few> so: 0.06
  <shown few> test: 0.08
  <shown long decimal>: 0.08
  <shown long decimal> ,: 0.11
  <shown long decimal> ?: 0.1
  <shown long decimal> and: -0.09
  <shown long decimal> for: -0.17
  <shown percentage>: 0.44
  <shown percentage> $: 0.18
  <shown percentage> ,: 0.15
  <shown percentage> ?: 0.07
  <shown percentage> is: -0.25
  <shown percentage> of: 0.07
  <shown percentage> so: 0.05
  <shown whole>: 0.1
  <shown whole> $: 0.28
  <shown whole> ): 0.17
  <shown whole> *: -0.1
  <shown whole> +: -0.29
  <shown whole> -: 0.08
  <shown whole> .: 0.48
  <shown whole> /: 0.5
  <shown whole> <decision>: -0.21
  <shown whole> <metric>: 0.13
  <shown whole> =: -0.22
  <shown whole> ?: 0.15
  <shown whole> about: -0.06
  <shown whole> against: -0.07
  <shown whole> and: -0.15
  <shown whole> as: 0.33
  <shown whole> becaus: 0.08
  <shown whole> but: 0.09
  <shown whole> by: -0.26
  <shown whole> class: -0.06
  <shown whole> come: -0.07
  <shown whole> count: -0.05
  <shown whole> dollar: 0.06
  <shown whole> fals: -0.2
  <shown whole> for: -0.07
  <shown whole> from: 0.09
  <shown whole> good: -0.09
  <shown whole> got: 0.12
  <shown whole> i: 0.19
  <shown whole> in: 0.13
  <shown whole> includ: -0.06
  <shown whole> leaver: -0.09
  <shown whole> like: 0.07
  <shown whole> look: -0.08
  <shown whole> minut: 0.08
  <shown whole> now: -0.1
  <shown whole> of: 0.42
  <shown whole> onli: -0.1
  <shown whole> or: -0.16
  <shown whole> out: 0.27
  <shown whole> over: 0.07
  <shown whole> pleas: -0.34
  <shown whole> put: 0.07
  <shown whole> right: 0.16
  <shown whole> slip: 0.11
  <shown whole> then: -0.05
  <shown whole> time: -0.18
  <shown whole> to: -0.11
  <shown whole> work: 0.06
  <shown whole> yeah: -0.05
  <story_items>: -0.42
  <story_items> ,: -0.11
  <story_items> <decision>: 0.1
  <story_items> <shown few>: -0.05
  <story_items> <shown whole>: -0.31
  <story_items> in: -0.11
  <truth>: 0.29
  <truth> $: 0.52
  <truth> ,: -0.47
  <truth> .: 0.17
  '<truth> :': 0.09
  <truth> <shown whole>: 0.09
  <truth> ?: -0.44
  <truth> are: 0.06
  <truth> at: -0.06
  <truth> but: 0.06
  <truth> count: -0.05
  <truth> domin: 0.06
  <truth> is: -0.06
  <truth> one: 0.08
  <truth> peopl: 0.09
  <truth> person: -0.15
  <truth> so: 0.56
  <truth> with: -0.13
  '=': -0.35
  = <new long decimal>: -0.07
  = <shown whole>: -0.05
  '?': 0.13
  '? $': -0.85
  '? i': 0.31
  '? seem': 0.17
  '? that': 0.21
  '? the': 0.27
  Attempt: 0.06
  Attempt loss over 0.2: 0.69
  Attempt loss over 0.5: -0.44
  Attempt loss over 0.9: 0.57
  Claims: -0.67
  Claims loss over 0.2: -0.83
  Claims loss over 0.5: -0.3
  Claims loss over 0.9: 0.2
  Equation: -1.8
  Equation loss over 0.2: -0.68
  Equation loss over 0.5: 0.19
  Equation loss over 0.9: 1.34
  Equations: -0.27
  Equations loss over 0.2: -0.44
  Equations loss over 0.5: 0.11
  Equations loss over 0.9: 0.18
  ProposedMethod: -0.62
  ProposedMethod loss over 0.2: 0.62
  ProposedMethod loss over 0.5: 0.25
  ^ 1: 0.22
  ^ <asked metric>: 0.1
  ^ <metric>: 0.22
  ^ <new decimal>: 0.14
  ^ <new few>: -0.22
  ^ <new long decimal>: 0.21
  ^ <new whole>: 0.76
  ^ <shown decimal>: 0.29
  ^ <shown few>: 0.28
  ^ <shown long decimal>: 0.17
  ^ <shown percentage>: -0.16
  ^ <shown whole>: 0.13
  ^ <story_items>: -0.24
  ^ a: 0.22
  ^ about: 0.19
  ^ after: 0.09
  ^ all: 0.19
  ^ also: 0.1
  ^ am: -0.12
  ^ an: 0.14
  ^ and: -0.07
  ^ are: -0.14
  ^ around: 0.06
  ^ as: -0.18
  ^ auc: -0.15
  ^ averag: 0.1
  ^ b: 0.16
  ^ best: 0.16
  ^ calcul: -0.38
  ^ can: -0.29
  ^ chi: 0.09
  ^ dice: 0.11
  ^ divid: -0.08
  ^ do: -0.22
  ^ doctor: -0.05
  ^ doe: -0.05
  ^ drop: 0.12
  ^ everyth: 0.1
  ^ exactly: 0.08
  ^ fals: 0.19
  ^ find: -0.06
  ^ for: -0.09
  ^ fp: -0.09
  ^ from: -0.06
  ^ give: -0.15
  ^ go: 0.06
  ^ got: -0.24
  ^ halfway: -0.09
  ^ hmm: 0.11
  ^ i: 0.6
  ^ if: -0.3
  ^ imagin: -0.16
  ^ in: -0.13
  ^ intermedi: -0.33
  ^ is: 0.06
  ^ just: -0.12
  ^ lesson: -0.09
  ^ let: -0.13
  ^ mayb: 0.07
  ^ mean: 0.08
  ^ mine: 0.09
  ^ my: -0.21
  ^ ndcg: 0.14
  ^ no: 0.07
  ^ noth: -0.12
  ^ number: -0.1
  ^ numer: -0.06
  ^ odd: -0.16
  ^ of: 0.1
  ^ onli: 0.09
  ^ our: -0.2
  ^ pleas: -0.2
  ^ posit: -0.17
  ^ probabl: -0.11
  ^ put: 0.1
  ^ rank: 0.35
  ^ real: -0.05
  ^ same: 0.09
  ^ say: -0.06
  ^ seem: 0.08
  ^ should: 0.23
  ^ so: -1.51
  ^ still: 0.44
  ^ sum: -0.05
  ^ suppos: -0.1
  ^ surely: 0.09
  ^ test: -0.06
  ^ the: 0.28
  ^ there: 0.15
  ^ they: 0.05
  ^ those: -0.1
  ^ top: 0.1
  ^ tp: -0.23
  ^ undefin: 0.32
  ^ we: 0.09
  ^ weight: 0.09
  ^ what: -0.3
  ^ who: -0.07
  ^ with: 0.05
  ^ would: 0.16
  ^ you: 0.07
  a: -0.57
  a <asked metric>: 0.16
  a <new percentage>: -0.06
  a <truth>: -0.07
  a bit: 0.11
  'a count on show: False': -0.71
  'a count on show: True': 0.47
  a decim: -0.09
  a good: -0.07
  a lot: 0.08
  'a new number that fits: False': -0.84
  'a new number that fits: True': 0.6
  a paper: 0.11
  a posit: 0.11
  a quarter: 0.11
  a rather: 0.07
  a row: -0.07
  a score: -0.09
  a screen: 0.08
  a second: 0.06
  a test: -0.13
  a useless: 0.13
  about <metric>: 0.1
  about <new decimal>: -0.17
  about <new long decimal>: 0.07
  about <new percentage>: 0.13
  about <shown decimal>: 0.06
  about the: -0.07
  about this: -0.09
  abov: 0.23
  abov $: 0.23
  abov <new decimal>: -0.09
  abov <new percentage>: -0.08
  abov ?: 0.07
  abov the: 0.06
  accept: -0.22
  accord: 0.07
  accord to: 0.07
  accur: -0.13
  actual: 0.05
  add: 0.2
  add <shown whole>: -0.17
  add them: 0.09
  add to: 0.13
  after: 0.19
  after $: -0.07
  after all: 0.06
  after plug: 0.05
  after this: -0.13
  again: 0.31
  again $: 0.08
  again .: 0.1
  again ?: 0.12
  against: -0.08
  against <shown whole>: 0.07
  agre: -0.13
  agre ?: -0.09
  alarm: 0.33
  alarm ,: 0.08
  alarm and: 0.13
  alarm at: 0.07
  alarm from: -0.15
  alarm plus: 0.07
  alert: -0.1
  alert are: -0.1
  all: 0.05
  all ,: 0.06
  all <new whole>: -0.09
  all <shown whole>: -0.06
  all bunch: -0.09
  all clear: 0.16
  all the: -0.26
  almost: 0.06
  along: 0.16
  along the: 0.16
  alreadi: -0.07
  also: 0.08
  also <shown few>: 0.1
  alway <new decimal>: -0.07
  alway have: -0.05
  alway mix: 0.08
  am: -0.19
  am get: -0.08
  am go: 0.08
  am i: -0.15
  an: -0.17
  an all: 0.16
  an exampl: -0.07
  and: -0.51
  and <asked metric>: -0.15
  and <metric>: -0.12
  and <shown decimal>: -0.07
  and <shown few>: 0.13
  and <shown long decimal>: -0.09
  and <shown whole>: -0.2
  and <truth>: 0.09
  and end: 0.15
  and fp: -0.1
  and got: 0.28
  and it: -0.19
  and my: -0.08
  and not: -0.07
  and still: -0.09
  and that: 0.21
  and then: -0.14
  and up: -0.1
  and we: -0.07
  ani: -0.08
  annoy: 0.06
  answer: 0.35
  answer .: 0.12
  answer for: 0.11
  answer is: 0.21
  anyth: -0.14
  arbitrari: -0.06
  arbitrari $: -0.06
  are: 0.1
  are <decision>: 0.34
  are <new decimal>: 0.06
  are <new percentage>: -0.12
  are <shown decimal>: 0.11
  are <shown few>: 0.13
  are <shown whole>: -0.07
  are <truth>: -0.08
  are fals: -0.06
  are left: 0.07
  are miss: -0.08
  are onli: -0.06
  are real: -0.05
  are so: -0.18
  are the: 0.08
  around: -0.08
  around <new decimal>: -0.1
  arriv: 0.18
  arriv at: 0.17
  as <new decimal>: -0.1
  as <shown few>: 0.06
  as <shown whole>: 0.06
  as <truth>: -0.09
  as a: -0.33
  as expect: 0.05
  as high: 0.11
  as i: -0.07
  as my: 0.07
  as the: 0.14
  as you: 0.07
  asks for a amount: 0.09
  asks for a share: -0.08
  asks for a signed: -0.08
  at: -0.13
  at <new decimal>: -0.09
  at <new long decimal>: 0.13
  at <new percentage>: -0.12
  at <shown decimal>: -0.09
  at <shown percentage>: -0.06
  at a: 0.12
  at the: 0.13
  at work: -0.08
  auc: -0.24
  auc is: -0.16
  averag: 0.38
  averag ,: 0.09
  averag ?: 0.08
  averag out: 0.1
  away: -0.07
  awfully: 0.32
  b: 0.16
  b cost: 0.13
  back: -0.18
  bad: -0.07
  bad $: -0.1
  band: 0.1
  bang: -0.26
  bang on: -0.26
  barely: 0.1
  batch: 0.05
  batch $: 0.05
  batteri: -0.07
  be: 0.37
  be ,: -0.1
  be <new decimal>: 0.07
  be <new few>: -0.12
  be <new percentage>: -0.08
  be <shown few>: 0.06
  be <shown whole>: 0.53
  be a: -0.1
  be about: 0.12
  be as: 0.14
  be better: 0.08
  be furious: -0.1
  be happi: -0.09
  be posit: 0.12
  be right: 0.08
  be the: 0.09
  be under: -0.06
  becaus: 0.06
  becaus the: 0.06
  becaus they: -0.08
  befor: -0.09
  befor $: 0.07
  believ: -0.16
  believ it: -0.21
  below: -0.12
  below <new decimal>: -0.1
  best: 0.23
  best possibl: 0.18
  better: 0.2
  better $: 0.08
  better of: 0.06
  better than: 0.08
  between: 0.06
  between <shown whole>: 0.05
  big: 0.15
  big $: 0.2
  bigger: -0.05
  biggest: 0.06
  bill: 0.09
  bill be: 0.07
  bin: -0.09
  bit: -0.16
  bit is: -0.11
  black: 0.09
  black dot: 0.06
  block: -0.08
  boss: -0.05
  both: 0.35
  both $: 0.07
  both be: -0.09
  both kind: 0.06
  both to: 0.15
  bottom: -0.09
  box $: 0.05
  bracket: 0.15
  bunch: -0.09
  bunch up: -0.07
  but: 0.17
  but <decision>: 0.09
  but <metric>: -0.05
  but <new percentage>: 0.05
  but it: -0.12
  but not: 0.11
  but right: -0.06
  but that: 0.12
  but the: -0.06
  buy: -0.08
  by <new few>: -0.07
  by <new whole>: -0.1
  by <shown decimal>: 0.09
  by <shown long decimal>: -0.12
  by <shown whole>: -0.12
  by guess: -0.07
  by my: 0.18
  calcul: -0.42
  calcul <shown whole>: -0.31
  calibr $: 0.07
  can: -0.51
  can <asked metric>: -0.06
  can i: -0.27
  can not: -0.2
  can that: 0.1
  can trust: 0.08
  can you: -0.14
  care: 0.09
  care more: 0.1
  caret: 0.05
  carri: -0.07
  catch: 0.27
  catch <new percentage>: 0.1
  cell: 0.07
  chanc $: 0.05
  chang: -0.07
  cheaper: 0.14
  chi: 0.09
  chi squar: 0.09
  class: -0.41
  class and: -0.14
  class i: 0.05
  classifi: -0.05
  clear: 0.21
  close: -0.17
  close to: 0.05
  closes ): -0.14
  closes <decision>: 0.43
  closes <metric>: -0.12
  closes <model>: 0.08
  closes <new few>: -0.07
  closes <new long decimal>: 0.11
  closes <new percentage>: 0.14
  closes <new whole>: 0.23
  closes <shown decimal>: 0.39
  closes <shown few>: 0.52
  closes <shown long decimal>: 0.1
  closes <shown percentage>: 0.36
  closes <shown whole>: -0.21
  closes <story_items>: -0.07
  closes <truth>: 0.21
  closes a: 0.08
  closes abov: 0.36
  closes again: 0.31
  closes all: 0.05
  closes answer: 0.08
  closes arbitrari: -0.06
  closes averag: 0.08
  closes bad: -0.11
  closes batch: 0.05
  closes befor: 0.12
  closes big: 0.2
  closes bit: -0.15
  closes both: 0.07
  closes calibr: 0.07
  closes case: -0.05
  closes class: -0.17
  closes close: -0.2
  closes coin: 0.1
  closes confid: 0.11
  closes conveni: -0.13
  closes correct: 0.07
  closes count: 0.12
  closes crowd: 0.12
  closes data: -0.21
  closes decim: -0.08
  closes denomin: -0.08
  closes depart: -0.05
  closes differ: 0.06
  closes doubl: -0.07
  closes down: -0.12
  closes edg: -0.06
  closes everybodi: 0.09
  closes everyth: -0.05
  closes exactly: 0.1
  closes figur: 0.1
  closes first: -0.08
  closes flag: 0.1
  closes flip: -0.08
  closes fp: 0.07
  closes fraud: -0.06
  closes furious: -0.1
  closes generous: -0.06
  closes go: -0.12
  closes good: -0.07
  closes got: 0.15
  closes happi: -0.06
  closes help: -0.08
  closes here: 0.19
  closes home: 0.06
  closes hour: -0.05
  closes impress: -0.3
  closes in: -0.23
  closes interval: -0.07
  closes ish: 0.05
  closes it: -0.06
  closes label: -0.06
  closes larg: 0.1
  closes letter: -0.11
  closes look: 0.05
  closes low: 0.31
  closes mae: 0.09
  closes mani: 0.12
  closes me: -0.3
  closes mean: -0.11
  closes meh: -0.08
  closes minut: 0.06
  closes miss: -0.1
  closes model: -0.13
  closes more: -0.08
  closes move: 0.07
  closes much: -0.05
  closes need: -0.12
  closes negat: -0.2
  closes noth: 0.12
  closes now: -0.17
  closes number: -0.06
  closes numer: -0.09
  closes odd: 0.06
  closes off: -0.05
  closes ok: 0.09
  closes on: -0.09
  closes one: 0.14
  closes other: -0.07
  closes ouch: -0.16
  closes out: 0.11
  closes over: -0.08
  closes paper: 0.14
  closes posit: -0.09
  closes properly: 0.06
  closes realli: 0.1
  closes remain: 0.09
  closes row: 0.14
  closes rubbish: -0.19
  closes sampl: -0.12
  closes say: 0.26
  closes set: -0.08
  closes table: -0.06
  closes that: 0.08
  closes them: 0.12
  closes this: -0.11
  closes those: 0.07
  closes threshold: 0.15
  closes through: 0.06
  closes time: 0.12
  closes tini: -0.05
  closes tn: -0.07
  closes top: 0.16
  closes total: -0.1
  closes troubl: -0.08
  closes undefin: 0.1
  closes user: 0.06
  closes ward: 0.06
  closes weak: -0.06
  closes what: -0.06
  closes whi: -0.11
  closes which: -0.11
  closes with: 0.05
  closes word: 0.21
  closes work: 0.06
  closes worst: 0.07
  closes yet: 0.13
  clue: 0.12
  coin $: 0.1
  coin toss: -0.07
  coincid $: 0.09
  coincid ?: -0.1
  column: 0.07
  column $: 0.12
  come: 0.18
  come from: -0.06
  come out: 0.2
  come to: 0.09
  compani: -0.08
  confid but: -0.06
  confid level: 0.05
  conveni: -0.13
  conveni .: -0.13
  convert: -0.08
  cost <new whole>: 0.17
  cost <shown whole>: -0.07
  could: -0.08
  could be: 0.06
  could you: -0.07
  count: 0.17
  count $: 0.13
  count <new whole>: -0.12
  count <shown whole>: 0.19
  count as: -0.06
  count is: -0.05
  cross: 0.05
  crowd: -0.38
  crowd $: 0.12
  crowd are: -0.33
  cue above_or_below: -0.23
  cue asking_again: -0.13
  cue asking_for_a_value: -0.75
  cue asking_within: -1.59
  cue before_a_result: 0.42
  cue beside: 0.28
  cue code: -0.12
  cue comparing: 0.19
  cue concluding: 0.64
  cue condition: 1.04
  cue defining: -0.18
  cue elsewhere: -0.48
  cue form_of_answer: 0.11
  cue generalising: -0.22
  cue giving_a_reason: 0.9
  cue giving_a_result: 0.56
  cue in_general: -0.62
  cue in_trouble: -0.53
  cue left_open: 0.39
  cue moving_a_dial: 0.08
  cue naming_the_answer: 0.38
  cue not_asserting: -0.85
  cue nudging_down: 0.21
  cue nudging_up: 0.5
  cue offering: 0.72
  cue on_the_way: -1.2
  cue oneself: 0.83
  cue open_question: -0.06
  cue place: -0.08
  cue pointing: 0.14
  cue pronoun: 0.16
  cue proposing: -0.23
  cue question_word: -0.74
  cue reason: 0.99
  cue referring_back: -0.17
  cue turning: 0.87
  cue wanting_a_topic: -0.38
  cue wanting_reasons: -0.26
  cue what_a_move_did: 0.11
  cue wondering: -0.46
  cue yes_no_question: -0.99
  cutoff: -0.12
  cutoff for: -0.07
  d: -0.14
  d -: -0.13
  data: -0.24
  data $: -0.2
  data is: -0.05
  day: -0.28
  dcg: 0.08
  decid: 0.11
  decim: -0.09
  deliveri: -0.1
  denomin: -0.18
  depart: -0.05
  diagon: -0.1
  dice: 0.11
  did: -0.22
  did <new whole>: -0.05
  did i: -0.23
  did not: 0.17
  differ: 0.1
  differ ,: 0.1
  dimer: -0.13
  divid <shown whole>: -0.25
  divid by: 0.23
  do: -0.36
  do i: -0.42
  do not: 0.13
  do noth: 0.06
  do the: -0.06
  do this: 0.06
  doctor: -0.05
  doctor say: -0.05
  doe: -0.28
  doe <new long decimal>: 0.15
  doe <new percentage>: 0.18
  doe it: -0.12
  doe not: -0.11
  doe the: -0.17
  dollar: 0.4
  dollar ,: 0.3
  domin: 0.06
  dot: 0.11
  dot in: 0.05
  doubl: -0.08
  doubl .: -0.07
  doubt: -0.07
  down: -0.18
  down $: -0.08
  down ,: -0.17
  down <new long decimal>: 0.05
  drop: 0.2
  drop the: 0.06
  drop to: 0.07
  each: -0.05
  each error: 0.05
  edg: -0.06
  end: 0.2
  end up: 0.21
  equal: -0.07
  err: 0.21
  error: 0.06
  error is: 0.12
  escap: -0.15
  ever: -0.06
  everybodi: 0.09
  everybodi ?: 0.06
  everyth ,: -0.1
  everyth <decision>: 0.13
  exactly: -0.13
  exactly <new decimal>: -0.17
  exactly <shown decimal>: -0.08
  exampl: -0.05
  expect: -0.09
  expect $: -0.12
  expect .: 0.09
  expect <metric>: -0.12
  expect <new decimal>: -0.1
  expect <new whole>: 0.17
  expens: 0.08
  fail: 0.14
  fals: -0.1
  fals alarm: 0.36
  fals negat: -0.09
  fals posit: -0.32
  far: -0.14
  far $: -0.06
  far ?: -0.07
  feed: -0.12
  feel: 0.33
  fewer: 0.06
  fewer error: 0.06
  figur: 0.11
  fill: -0.06
  fill in: -0.05
  find: 0.07
  find <new long decimal>: 0.06
  find everybodi: 0.1
  find the: -0.06
  first: -0.16
  first $: -0.05
  first ,: -0.14
  first test: -0.17
  flag: 0.1
  flag $: 0.1
  flip $: -0.08
  fn: -0.12
  fn and: 0.12
  for: -0.1
  for <new whole>: -0.06
  for do: 0.06
  for each: 0.05
  for me: -0.39
  for p: 0.05
  for rule: 0.14
  for the: 0.17
  formula: -0.13
  formula is: -0.09
  fp: -0.38
  fp $: 0.08
  fp +: -0.05
  fp ,: -0.14
  fraud: -0.08
  from: 0.05
  from <new decimal>: -0.13
  from <shown decimal>: -0.16
  from <shown whole>: 0.16
  from a: -0.1
  from the: 0.26
  from what: 0.2
  furious: -0.1
  furious $: -0.1
  gap: 0.08
  gap is: 0.1
  generous .: -0.06
  get: -0.31
  get <new long decimal>: 0.21
  get <new percentage>: -0.2
  get <new whole>: 0.26
  get <shown percentage>: -0.09
  get about: -0.08
  get that: -0.09
  give: 0.22
  give <new decimal>: -0.07
  give <new whole>: 0.19
  give me: 0.14
  give the: 0.05
  go $: -0.11
  go back: -0.13
  go home: 0.07
  go in: -0.1
  go into: -0.09
  go on: -0.06
  go to: 0.08
  go with: 0.2
  good: -0.24
  good $: -0.11
  good .: 0.07
  good <story_items>: -0.06
  good for: 0.2
  good or: -0.09
  got: -0.22
  got <new decimal>: 0.14
  got <new long decimal>: 0.13
  got <new whole>: -0.08
  got <shown whole>: 0.13
  got past: 0.08
  got the: -0.16
  got through: 0.1
  got wrong: -0.13
  great: -0.07
  group: 0.12
  guess: 0.22
  guess $: 0.11
  guess .: 0.05
  had: -0.12
  had <decision>: -0.15
  had a: 0.08
  halfway: -0.09
  halfway between: 0.07
  hang: 0.07
  hang on: 0.07
  happi: -0.09
  happi $: -0.06
  harmon: 0.1
  harmon mean: 0.1
  harsh $: -0.06
  has: -0.18
  has 1: -0.09
  has <new few>: -0.07
  has <shown few>: -0.23
  has ASKING: -0.7
  has CELLS: -0.21
  has LEVEL: -0.23
  has LINK: -0.16
  has PLACE: 0.55
  has SIDE: -0.08
  has THRESHOLD: -0.11
  has WAY: 0.14
  has an: -0.07
  has no: -0.09
  has the: -0.21
  has to: 0.12
  have: -0.05
  have <new decimal>: 0.17
  have <new long decimal>: 0.1
  have <new percentage>: 0.06
  have <new whole>: -0.05
  have a: -0.07
  have got: -0.12
  have had: 0.08
  have i: -0.06
  have it: -0.06
  have onli: -0.06
  have to: -0.14
  head: -0.13
  help: -0.08
  help $: -0.08
  here: 0.24
  here ,: -0.09
  here ?: 0.26
  here go: 0.15
  hide a: 0.08
  high: 0.12
  high as: 0.11
  hmm: 0.11
  hold: -0.06
  home: 0.06
  home .: 0.06
  hope: 0.16
  hour: -0.05
  hour $: -0.05
  how is: 0.14
  howev: -0.05
  howev mani: -0.05
  hurt: -0.14
  hurt .: -0.16
  i: 0.46
  i alway: 0.05
  i be: -0.11
  i can: -0.19
  i chang: -0.05
  i count: 0.22
  i did: -0.07
  i divid: 0.4
  i do: -0.17
  i expect: -0.13
  i find: -0.05
  i get: 0.09
  i go: 0.15
  i guess: 0.09
  i have: 0.06
  i just: -0.07
  i lower: -0.09
  i need: -0.15
  i never: -0.05
  i onli: -0.06
  i reckon: 0.06
  i rememb: 0.2
  i see: 0.1
  i skip: -0.05
  i sum: 0.09
  i suppos: 0.18
  i take: 0.1
  i think: 0.44
  i thought: -0.06
  i use: -0.06
  i would: 0.42
  if <metric>: 0.1
  if it: -0.14
  if the: -0.09
  imagin: -0.16
  imagin it: -0.15
  impress: -0.3
  impress $: -0.21
  in: -0.11
  in ,: -0.05
  in .: -0.19
  in 1: -0.09
  in <new whole>: -0.19
  in <shown whole>: 0.19
  in a: 0.08
  in both: 0.11
  in case: 0.05
  in my: -0.11
  in psycholog: -0.06
  in the: 0.22
  in troubl: -0.08
  inbox: -0.1
  includ: -0.06
  includ the: -0.06
  instead: -0.08
  intermedi: -0.34
  interval: -0.12
  interval $: -0.06
  into: -0.13
  into it: -0.09
  is <asked metric>: 0.34
  is <new few>: 0.11
  is <new long decimal>: 0.28
  is <new percentage>: -0.15
  is <new whole>: 0.16
  is <shown decimal>: 0.25
  is <shown few>: 0.55
  is <shown long decimal>: 0.08
  is <shown percentage>: 0.24
  is <shown whole>: -0.1
  is <truth>: 0.23
  is a: -0.15
  is alway: 0.07
  is an: 0.08
  is correct: 0.09
  is exactly: -0.17
  is flip: 0.07
  is it: 0.23
  is just: -0.05
  is miss: 0.12
  is more: -0.15
  is my: 0.44
  is no: -0.07
  is not: 0.13
  is of: 0.07
  is ok: -0.06
  is onli: 0.12
  is over: -0.08
  is p: -0.09
  is pretti: -0.07
  is right: 0.05
  is roughly: -0.14
  is rubbish: -0.14
  is so: -0.05
  is suppos: -0.13
  is that: -0.37
  is the: -0.33
  is tini: -0.06
  is tn: -0.09
  is undefin: 0.08
  is way: -0.05
  is what: 0.39
  ish: 0.05
  it: 0.21
  it $: -0.21
  it .: 0.08
  it 1: -0.07
  it <decision>: 0.12
  it <new decimal>: 0.33
  it <new few>: -0.09
  it <new percentage>: 0.13
  it <shown few>: 0.08
  it <shown whole>: 0.12
  it alway: -0.09
  it come: 0.09
  it find: 0.07
  it from: -0.06
  it got: -0.21
  it had: -0.15
  it in: 0.09
  it is: -0.26
  it just: 0.37
  it learn: -0.14
  it miss: -0.07
  it out: -0.09
  it say: 0.3
  it simpli: 0.14
  it still: -0.12
  it the: 0.25
  it wors: -0.08
  it would: -0.05
  its 1: -0.38
  its 1 for a amount: -0.1
  its 1 for a count: -0.14
  its 1 for a share: -0.11
  its <new decimal>: 0.15
  its <new decimal> for a amount: 0.38
  its <new decimal> for a count: -0.14
  its <new decimal> for a share: 0.2
  its <new decimal> for a signed: -0.28
  its <new few>: -0.08
  its <new few> for a amount: 0.2
  its <new few> for a share: -0.24
  its <new long decimal>: 0.25
  its <new long decimal> for a amount: 0.07
  its <new long decimal> for a share: 0.12
  its <new long decimal> for a signed: 0.1
  its <new percentage> for a amount: -0.12
  its <new percentage> for a count: -0.14
  its <new percentage> for a share: 0.33
  its <new whole>: 0.08
  its <new whole> for a amount: 0.34
  its <new whole> for a count: 0.35
  its <new whole> for a share: -0.7
  its <new whole> for a signed: 0.09
  its <shown decimal>: 0.09
  its <shown decimal> for a amount: 0.13
  its <shown decimal> for a count: -0.12
  its <shown decimal> for a share: 0.1
  its <shown few>: -0.14
  its <shown few> for a amount: 0.05
  its <shown few> for a count: -0.06
  its <shown few> for a share: -0.11
  its <shown long decimal>: 0.36
  its <shown long decimal> for a share: 0.36
  its <shown percentage> for a amount: -0.11
  its <shown percentage> for a share: 0.15
  its <shown whole>: -0.22
  its <shown whole> for a amount: 0.17
  its <shown whole> for a count: 0.27
  its <shown whole> for a share: -0.66
  its <sum>: -0.29
  its <sum> for a amount: -0.38
  its <sum> for a count: -0.29
  its <sum> for a share: 0.31
  its <sum> for a signed: 0.06
  'its a possible rate: False': -2.08
  'its a possible rate: True': 0.86
  'its a whole amount: False': 0.43
  'its a whole amount: True': 0.14
  'its a whole count: False': -0.88
  'its a whole count: True': 1.0
  its absence: -0.21
  its after ,: 0.48
  its after , about: 0.09
  its after , but: 0.08
  its after , so: 0.29
  its after .: 0.17
  its after 1: 0.19
  'its after :': 0.19
  its after <asked metric>: 0.35
  its after <asked metric> near: -0.05
  its after <decision>: -0.11
  its after <decision> ,: 0.13
  'its after <decision> :': 0.09
  its after <decision> all: -0.17
  its after <decision> so: 0.07
  its after <metric>: -0.42
  its after <metric> is: -0.64
  its after <new whole> ,: -0.14
  its after <new whole> or: -0.07
  its after <shown decimal> and: -0.09
  its after <shown few> is: 0.1
  its after <shown whole> and: -0.21
  its after <shown whole> is: 0.08
  its after <shown whole> or: -0.14
  its after <story_items> ,: 0.05
  'its after <truth> :': 0.09
  its after =: -0.2
  its after ^: 0.39
  its after ^ <story_items>: -0.05
  its after ^ ^: 0.39
  its after ^ about: 0.18
  its after ^ all: 0.11
  its after ^ around: 0.06
  its after ^ calcul: -0.08
  its after ^ doe: 0.3
  its after ^ exactly: 0.08
  its after ^ hmm: 0.1
  its after ^ is: -0.58
  its after ^ just: -0.05
  its after ^ lesson: -0.09
  its after ^ mayb: 0.07
  its after ^ numer: -0.06
  its after ^ onli: 0.1
  its after ^ so: -0.64
  its after ^ still: 0.15
  its after ^ the: -0.08
  its after ^ those: -0.08
  its after a: -0.06
  its after about: 0.09
  its after abov: -0.22
  its after add to: 0.13
  its after against: -0.16
  its after all: -0.14
  its after alway: -0.1
  its after am get: -0.06
  its after and: -0.28
  its after and got: 0.34
  its after answer is: 0.19
  its after are: -0.06
  its after around: -0.08
  its after at: -0.29
  its after b cost: 0.13
  its after be: 0.56
  its after be about: 0.12
  its after be under: -0.06
  its after below: -0.11
  its after bit is: -0.11
  its after but: 0.21
  its after calcul: -0.08
  its after catch: 0.08
  its after chanc is: 0.08
  its after come to: 0.16
  its after convert: -0.08
  its after cost: 0.1
  its after count: 0.06
  its after data is: -0.05
  its after did: -0.12
  its after doe: 0.3
  its after doe the: -0.1
  its after down: 0.05
  its after drop to: 0.07
  its after error is: 0.06
  its after exactly: -0.14
  its after expect: 0.06
  its after find: 0.06
  its after for: -0.08
  its after formula is: -0.08
  its after from: -0.13
  its after gap is: 0.1
  its after get: 0.13
  its after get about: -0.08
  its after give: 0.17
  its after give me: 0.26
  its after go with: 0.1
  its after got: 0.15
  its after have: 0.27
  its after high as: 0.11
  its after hmm: 0.1
  its after i count: 0.07
  its after i did: -0.12
  its after i expect: -0.08
  its after i get: 0.36
  its after i got: -0.21
  its after i have: 0.25
  its after i make: -0.05
  its after i need: -0.07
  its after i put: -0.15
  its after i see: 0.07
  its after i think: 0.24
  its after in: -0.1
  its after is: 0.16
  its after is <asked metric>: 0.16
  its after is exactly: -0.15
  its after is it: 0.32
  its after is over: -0.08
  its after is right: 0.1
  its after is roughly: -0.14
  its after is the: -0.34
  its after it: 0.44
  its after it alway: -0.07
  its after it is: 0.23
  its after it just: 0.28
  its after it miss: -0.1
  its after it still: 0.05
  its after it the: 0.28
  its after just: 0.11
  its after leav: 0.06
  its after less than: 0.09
  its after lesson: -0.09
  its after like: -0.16
  its after make it: 0.06
  its after me: 0.26
  its after miss cost: -0.11
  its after more like: -0.12
  its after more than: -0.11
  its after must be: 0.07
  its after ndcg is: 0.15
  its after near: -0.2
  its after need: -0.09
  its after not: -0.08
  its after noth pass: -0.09
  its after number: -0.15
  its after numer: -0.06
  its after numer is: 0.09
  its after odd are: 0.09
  its after of: -0.3
  its after on: -0.06
  its after onli: -0.1
  its after or: -0.32
  its after other: -0.06
  its after out: -0.15
  its after out as: 0.11
  its after out of: -0.13
  its after over: -0.22
  its after p =: -0.16
  its after part: 0.19
  its after pass: -0.1
  its after pick: -0.07
  its after plus: -0.05
  its after posit is: 0.12
  its after put: -0.11
  its after put down: 0.05
  its after rank is: 0.07
  its after result is: 0.1
  its after right: 0.08
  its after right onli: -0.06
  its after say: 0.5
  its after score: -0.06
  its after should be: 0.35
  its after show: 0.22
  its after simpli: 0.05
  its after so: 0.45
  its after so about: 0.06
  its after squar: -0.1
  its after still: 0.22
  its after still get: -0.09
  its after still say: -0.05
  its after test is: -0.07
  its after than: -0.13
  its after that: -0.11
  its after the: -0.59
  its after the <asked metric>: 0.18
  its after the other: -0.06
  its after the top: 0.22
  its after them to: 0.06
  its after there are: -0.12
  its after there is: 0.32
  its after think: 0.25
  its after those: -0.09
  its after to: 0.21
  its after to about: -0.08
  its after to catch: 0.08
  its after togeth ,: 0.06
  its after top: 0.19
  its after tp plus: -0.05
  its after tri: -0.09
  its after type: -0.06
  its after under: -0.2
  its after up: 0.12
  its after up around: -0.07
  its after up to: -0.08
  its after up with: 0.18
  its after use: -0.19
  its after want: -0.07
  its after were: -0.11
  its after with: 0.22
  its after with the: -0.1
  its after work out: -0.17
  its after would be: 0.17
  its after would expect: 0.14
  its after would say: 0.12
  its agrees with another number: -0.12
  its agrees with whole line: 0.12
  its agrees with working: 0.35
  its before $: 0.43
  its before $ $: 0.43
  its before ,: 1.03
  its before , a: 0.14
  its before , and: 0.05
  its before , are: -0.05
  its before , as: -0.13
  its before , can: -0.1
  its before , close: 0.05
  its before , did: -0.05
  its before , do: -0.15
  its before , for: -0.07
  its before , give: 0.08
  its before , how: -0.14
  its before , if: 0.07
  its before , is: -0.05
  its before , it: 0.17
  its before , no: 0.13
  its before , now: -0.21
  its before , pretti: 0.19
  its before , same: 0.19
  its before , should: -0.14
  its before , so: -0.07
  its before , sorri: 0.15
  its before , the: 0.35
  its before , which: 0.19
  its before , yes: -0.08
  its before -: -0.14
  its before - <metric>: -0.08
  its before .: 0.49
  its before . $: 0.2
  its before . no: 0.09
  its before . that: 0.19
  its before . this: -0.07
  its before <asked metric>: -0.13
  its before <asked metric> on: -0.05
  its before <decision> ,: -0.07
  its before <decision> are: 0.06
  its before <metric>: -0.2
  its before <metric> ,: -0.11
  its before <story_items>: 0.08
  its before <story_items> is: 0.05
  its before <truth>: -0.1
  its before <truth> ,: -0.29
  its before <truth> .: -0.06
  its before <truth> one: 0.17
  its before =: -0.06
  its before ?: 1.04
  its before ? $: 0.33
  its before ? ?: 0.07
  its before ? i: 0.12
  its before ? that: 0.21
  its before a: -0.09
  its before about: -0.06
  its before abov: -0.05
  its before accur: -0.06
  its before after: 0.16
  its before after plug: 0.05
  its before again: 0.21
  its before again ?: 0.13
  its before and: 0.17
  its before and i: 0.06
  its before and it: -0.1
  its before are: 0.1
  its before are <truth>: 0.22
  its before are miss: -0.08
  its before as: 0.4
  its before as well: 0.05
  its before at: -0.11
  its before becaus: 0.06
  its before but: 0.06
  its before by: 0.11
  its before by my: 0.15
  its before come: -0.07
  its before come from: -0.05
  its before divid: -0.07
  its before divid by: -0.07
  its before dollar: 0.22
  its before dollar ,: 0.12
  its before edg: -0.06
  its before fals: -0.16
  its before fals alarm: -0.14
  its before first: -0.13
  its before first ,: -0.09
  its before for: -0.15
  its before for me: -0.21
  its before for the: 0.09
  its before fp: -0.13
  its before from: 0.24
  its before from the: 0.1
  its before go: -0.11
  its before go in: -0.1
  its before good: -0.1
  its before good <story_items>: -0.05
  its before got: 0.08
  its before hold: -0.08
  its before i: 0.15
  its before i reckon: 0.06
  its before in: -0.06
  its before in all: 0.05
  its before in the: -0.09
  its before includ: -0.05
  its before includ the: -0.05
  its before interval: -0.07
  its before is: -0.29
  its before is the: -0.07
  its before is what: 0.11
  its before ish: 0.05
  its before just: -0.06
  its before label: -0.06
  its before label $: -0.06
  its before leaver: -0.12
  its before less: -0.1
  its before like: 0.6
  its before like it: 0.3
  its before look: 0.06
  its before mean: -0.17
  its before mean $: -0.09
  its before mean for: -0.05
  its before minus: -0.22
  its before minus the: -0.09
  its before minut: 0.21
  its before minut $: 0.08
  its before minut on: 0.08
  its before need: -0.17
  its before need $: -0.12
  its before negat: -0.07
  its before now: -0.08
  its before now ?: -0.08
  its before number: -0.07
  its before number $: -0.05
  its before of: -0.09
  its before of the: -0.19
  its before of them: 0.17
  its before of those: 0.08
  its before ok: -0.06
  its before on: -0.05
  its before on this: 0.06
  its before onc: 0.08
  its before onli: -0.11
  its before or: 0.09
  its before or thereabout: 0.14
  its before over: -0.06
  its before peopl: -0.12
  its before pleas: -0.29
  its before pleas $: -0.29
  its before real: -0.13
  its before real <story_items>: -0.11
  its before reliable: -0.05
  its before reliable so: -0.05
  its before remain: 0.09
  its before remain .: 0.09
  its before right: 0.11
  its before right $: -0.09
  its before right ,: 0.08
  its before right in: 0.09
  its before row: -0.07
  its before rule: -0.19
  its before sec: -0.07
  its before seem: -0.34
  its before seem a: -0.11
  its before show: -0.1
  its before so far: -0.06
  its before so i: 0.1
  its before so that: 0.11
  its before sound: 0.07
  its before sound good: -0.1
  its before still: 0.05
  its before sure: -0.05
  its before surely: 0.07
  its before that: -0.06
  its before the: -0.49
  its before the answer: -0.05
  its before the same: -0.13
  its before the time: -0.06
  its before then: 0.19
  its before then ?: 0.05
  its before time: 0.08
  its before to: -0.15
  its before to a: -0.08
  its before to be: 0.13
  its before unless: 0.19
  its before unless i: 0.09
  its before was: 0.06
  its before were: 0.06
  its before what: 0.17
  its before what you: 0.17
  its before work: 0.08
  its before would: -0.11
  its before write: 0.06
  its before wrong: -0.09
  its before year: -0.09
  its before you: 0.25
  its number 0 from the end: -0.27
  its number 0 from the start: -0.09
  its number 1 from the end: 0.18
  its number 1 from the start: -0.11
  its number 2 from the start: 0.06
  its somewhere before $: -0.11
  its somewhere before (: -0.07
  its somewhere before ): -0.1
  its somewhere before +: -0.07
  its somewhere before ,: -0.33
  its somewhere before -: -0.15
  its somewhere before .: 0.37
  its somewhere before /: -0.11
  its somewhere before ;: 0.23
  its somewhere before <asked metric>: -0.21
  its somewhere before <decision>: 0.06
  its somewhere before <model>: 0.09
  its somewhere before <new decimal>: -0.05
  its somewhere before <new few>: 0.21
  its somewhere before <new percentage>: -0.11
  its somewhere before <shown percentage>: 0.1
  its somewhere before <shown whole>: -0.07
  its somewhere before <story_items>: -0.27
  its somewhere before <truth>: 0.08
  its somewhere before =: -0.06
  its somewhere before a: -0.24
  its somewhere before about: 0.12
  its somewhere before abov: 0.4
  its somewhere before accur: -0.07
  its somewhere before add: 0.15
  its somewhere before after: 0.24
  its somewhere before again: 0.32
  its somewhere before agre: -0.09
  its somewhere before alarm: -0.1
  its somewhere before all: 0.25
  its somewhere before almost: 0.07
  its somewhere before alreadi: -0.07
  its somewhere before alway: 0.17
  its somewhere before am: -0.06
  its somewhere before an: -0.06
  its somewhere before and: 0.16
  its somewhere before annoy: 0.06
  its somewhere before answer: -0.1
  its somewhere before anyth: -0.08
  its somewhere before arbitrari: -0.06
  its somewhere before are: 0.19
  its somewhere before as: 0.12
  its somewhere before at: -0.09
  its somewhere before averag: 0.22
  its somewhere before away: -0.07
  its somewhere before awfully: 0.32
  its somewhere before back: -0.06
  its somewhere before bad: -0.08
  its somewhere before barely: 0.1
  its somewhere before batch: 0.05
  its somewhere before be: -0.07
  its somewhere before befor: -0.06
  its somewhere before better: 0.06
  its somewhere before big: 0.21
  its somewhere before bit: 0.11
  its somewhere before both: 0.12
  its somewhere before buy: -0.08
  its somewhere before by: 0.09
  its somewhere before calibr: 0.07
  its somewhere before carri: -0.07
  its somewhere before cell: -0.06
  its somewhere before cheaper: 0.14
  its somewhere before class: -0.19
  its somewhere before coin: 0.1
  its somewhere before column: 0.07
  its somewhere before come: -0.1
  its somewhere before confid: 0.17
  its somewhere before conveni: -0.13
  its somewhere before cost: -0.06
  its somewhere before could: -0.1
  its somewhere before count: 0.14
  its somewhere before crowd: -0.5
  its somewhere before cutoff: -0.1
  its somewhere before decid: 0.11
  its somewhere before decim: -0.05
  its somewhere before deliveri: -0.1
  its somewhere before depart: -0.05
  its somewhere before did: -0.13
  its somewhere before divid: -0.05
  its somewhere before do: 0.1
  its somewhere before doe: -0.15
  its somewhere before dollar: 0.22
  its somewhere before drop: 0.07
  its somewhere before each: -0.07
  its somewhere before edg: -0.06
  its somewhere before end: 0.06
  its somewhere before error: -0.09
  its somewhere before escap: -0.12
  its somewhere before everi: -0.06
  its somewhere before expens: 0.08
  its somewhere before fals: -0.2
  its somewhere before far: -0.12
  its somewhere before feel: 0.33
  its somewhere before fewer: 0.05
  its somewhere before first: -0.08
  its somewhere before flip: -0.08
  its somewhere before fp: -0.07
  its somewhere before fraud: -0.08
  its somewhere before from: 0.1
  its somewhere before furious: -0.1
  its somewhere before get: -0.22
  its somewhere before give: 0.16
  its somewhere before go: -0.16
  its somewhere before good: -0.21
  its somewhere before got: 0.22
  its somewhere before group: 0.12
  its somewhere before happi: -0.06
  its somewhere before have: 0.2
  its somewhere before help: -0.08
  its somewhere before hide: 0.08
  its somewhere before hold: -0.06
  its somewhere before home: 0.06
  its somewhere before hour: -0.05
  its somewhere before how: -0.17
  its somewhere before howev: -0.05
  its somewhere before i: 0.12
  its somewhere before if: 0.42
  its somewhere before impress: -0.13
  its somewhere before in: 0.18
  its somewhere before includ: -0.06
  its somewhere before interval: -0.08
  its somewhere before is: -0.46
  its somewhere before ish: 0.05
  its somewhere before just: -0.1
  its somewhere before label: -0.11
  its somewhere before larg: 0.15
  its somewhere before last: 0.24
  its somewhere before learn: -0.15
  its somewhere before leaver: -0.12
  its somewhere before less: -0.13
  its somewhere before letter: -0.11
  its somewhere before like: 0.33
  its somewhere before likely: -0.08
  its somewhere before lol: -0.11
  its somewhere before look: 0.21
  its somewhere before low: 0.31
  its somewhere before lucki: -0.23
  its somewhere before macro: 0.11
  its somewhere before mae: 0.08
  its somewhere before make: -0.14
  its somewhere before mani: -0.08
  its somewhere before mark: -0.05
  its somewhere before matter: 0.18
  its somewhere before may: 0.07
  its somewhere before mayb: 0.07
  its somewhere before mean: -0.08
  its somewhere before meh: -0.08
  its somewhere before might: -0.13
  its somewhere before minus: -0.14
  its somewhere before minut: 0.21
  its somewhere before miss: -0.21
  its somewhere before mix: 0.08
  its somewhere before model: -0.06
  its somewhere before moment: -0.06
  its somewhere before more: -0.34
  its somewhere before most: -0.08
  its somewhere before much: -0.08
  its somewhere before must: -0.11
  its somewhere before my: 0.37
  its somewhere before name: -0.05
  its somewhere before nearer: 0.05
  its somewhere before need: -0.15
  its somewhere before negat: -0.19
  its somewhere before no: 0.07
  its somewhere before north: 0.06
  its somewhere before not: 0.33
  its somewhere before noth: 0.12
  its somewhere before now: -0.31
  its somewhere before number: -0.1
  its somewhere before numer: -0.08
  its somewhere before odd: 0.07
  its somewhere before of: -0.37
  its somewhere before off: -0.05
  its somewhere before ok: -0.1
  its somewhere before on: -0.17
  its somewhere before one: 0.15
  its somewhere before onli: -0.1
  its somewhere before onto: -0.21
  its somewhere before or: -0.15
  its somewhere before other: 0.11
  its somewhere before ouch: -0.16
  its somewhere before over: -0.18
  its somewhere before page: 0.26
  its somewhere before paper: 0.1
  its somewhere before part: -0.07
  its somewhere before peopl: -0.07
  its somewhere before pictur: 0.08
  its somewhere before pleas: -0.38
  its somewhere before plug: 0.05
  its somewhere before pretti: 0.13
  its somewhere before properly: 0.06
  its somewhere before quit: 0.07
  its somewhere before rate: 0.18
  its somewhere before real: -0.17
  its somewhere before realli: -0.06
  its somewhere before reckon: 0.06
  its somewhere before reliable: -0.06
  its somewhere before remain: 0.09
  its somewhere before rememb: 0.16
  its somewhere before right: 0.12
  its somewhere before root: 0.06
  its somewhere before round: 0.23
  its somewhere before rubbish: -0.19
  its somewhere before run: 0.06
  its somewhere before same: 0.19
  its somewhere before sampl: -0.13
  its somewhere before say: 0.47
  its somewhere before screen: 0.12
  its somewhere before search: -0.06
  its somewhere before sec: -0.07
  its somewhere before seem: -0.13
  its somewhere before set: -0.08
  its somewhere before should: -0.14
  its somewhere before show: -0.1
  its somewhere before small: -0.12
  its somewhere before so: -0.09
  its somewhere before someth: -0.07
  its somewhere before sorri: 0.14
  its somewhere before soul: 0.06
  its somewhere before squar: 0.06
  its somewhere before step: -0.14
  its somewhere before still: 0.06
  its somewhere before subtract: 0.06
  its somewhere before suppos: 0.17
  its somewhere before sure: -0.14
  its somewhere before surely: 0.05
  its somewhere before terribl: -0.06
  its somewhere before test: -0.15
  its somewhere before text: 0.05
  its somewhere before than: 0.11
  its somewhere before that: 0.33
  its somewhere before the: 0.28
  its somewhere before them: 0.16
  its somewhere before then: 0.21
  its somewhere before there: -0.07
  its somewhere before thereabout: 0.14
  its somewhere before think: 0.09
  its somewhere before this: -0.2
  its somewhere before those: 0.11
  its somewhere before threshold: 0.11
  its somewhere before through: 0.11
  its somewhere before time: 0.17
  its somewhere before tini: -0.05
  its somewhere before to: -0.2
  its somewhere before too: 0.08
  its somewhere before tool: 0.06
  its somewhere before total: -0.07
  its somewhere before tp: -0.1
  its somewhere before tri: -0.09
  its somewhere before true: -0.09
  its somewhere before turn: -0.07
  its somewhere before twice: -0.1
  its somewhere before under: 0.08
  its somewhere before unless: 0.24
  its somewhere before unlucki: 0.06
  its somewhere before until: -0.08
  its somewhere before upsid: -0.06
  its somewhere before us: -0.12
  its somewhere before use: 0.05
  its somewhere before useless: 0.16
  its somewhere before user: 0.06
  its somewhere before varianc: 0.05
  its somewhere before want: -0.09
  its somewhere before ward: 0.06
  its somewhere before was: 0.21
  its somewhere before we: -0.09
  its somewhere before weak: 0.09
  its somewhere before week: -0.05
  its somewhere before what: 0.5
  its somewhere before whi: -0.12
  its somewhere before which: 0.47
  its somewhere before who: -0.08
  its somewhere before whole: -0.14
  its somewhere before with: 0.06
  its somewhere before word: 0.21
  its somewhere before would: -0.29
  its somewhere before write: 0.06
  its somewhere before wrong: -0.09
  its somewhere before year: -0.1
  its somewhere before yes: -0.22
  its somewhere before yet: 0.2
  its somewhere before you: 0.44
  its soon after ,: 0.51
  its soon after -: -0.11
  its soon after .: 0.05
  its soon after 1: 0.12
  'its soon after :': -0.14
  its soon after <asked metric>: -0.22
  its soon after <decision>: 0.15
  its soon after <metric>: -0.89
  its soon after <new decimal>: -0.23
  its soon after <new few>: -0.17
  its soon after <new whole>: 0.21
  its soon after <shown few>: 0.09
  its soon after <shown percentage>: -0.19
  its soon after <shown whole>: 0.6
  its soon after <story_items>: 0.06
  its soon after =: -0.22
  its soon after ?: -0.16
  its soon after ^: 0.66
  its soon after a: 0.1
  its soon after about: 0.05
  its soon after abov: -0.21
  its soon after accept: -0.19
  its soon after add: 0.14
  its soon after against: -0.16
  its soon after alon: 0.06
  its soon after alway: -0.11
  its soon after an: -0.18
  its soon after and: 0.27
  its soon after answer: 0.15
  its soon after around: -0.08
  its soon after as: 0.06
  its soon after at: -0.32
  its soon after auc: -0.21
  its soon after b: 0.13
  its soon after band: 0.06
  its soon after be: 0.53
  its soon after believ: -0.17
  its soon after below: -0.11
  its soon after best: 0.2
  its soon after biggest: 0.06
  its soon after bill: 0.09
  its soon after bit: -0.12
  its soon after both: -0.06
  its soon after bottom: -0.17
  its soon after bracket: -0.05
  its soon after bunch: -0.09
  its soon after by: 0.19
  its soon after calcul: -0.12
  its soon after calibr: -0.06
  its soon after can: -0.13
  its soon after caret: 0.05
  its soon after catch: 0.16
  its soon after cell: 0.1
  its soon after class: -0.09
  its soon after clear: 0.21
  its soon after come: 0.29
  its soon after confid: -0.07
  its soon after convert: -0.08
  its soon after cost: 0.06
  its soon after count: 0.11
  its soon after denomin: -0.1
  its soon after diagon: -0.1
  its soon after dice: 0.11
  its soon after did: -0.17
  its soon after differ: 0.1
  its soon after divid: 0.05
  its soon after do: -0.21
  its soon after doe: 0.16
  its soon after down: 0.06
  its soon after drop: 0.06
  its soon after end: 0.19
  its soon after equal: -0.05
  its soon after error: 0.06
  its soon after everi: 0.07
  its soon after everyth: 0.07
  its soon after exactly: -0.17
  its soon after expect: 0.06
  its soon after first: -0.09
  its soon after fn: -0.08
  its soon after for: 0.12
  its soon after formula: -0.08
  its soon after from: -0.2
  its soon after gap: 0.1
  its soon after get: -0.06
  its soon after give: 0.42
  its soon after got: -0.27
  its soon after guess: 0.08
  its soon after had: -0.21
  its soon after has: -0.06
  its soon after have: 0.08
  its soon after here: -0.05
  its soon after high: 0.14
  its soon after hmm: 0.1
  its soon after how: 0.14
  its soon after i: -0.2
  its soon after if: -0.15
  its soon after in: -0.11
  its soon after inbox: -0.08
  its soon after into: -0.08
  its soon after is: 0.21
  its soon after it: 0.57
  its soon after label: -0.06
  its soon after last: -0.05
  its soon after leav: 0.09
  its soon after left: 0.11
  its soon after less: 0.09
  its soon after lesson: -0.1
  its soon after let: -0.09
  its soon after like: -0.18
  its soon after ln: -0.06
  its soon after loss: -0.06
  its soon after lr: -0.07
  its soon after make: 0.07
  its soon after matrix: -0.12
  its soon after mayb: 0.07
  its soon after me: 0.14
  its soon after mean: -0.11
  its soon after mine: 0.09
  its soon after minus: 0.06
  its soon after miss: 0.11
  its soon after mistak: 0.05
  its soon after more: -0.23
  its soon after multipli: -0.05
  its soon after my: -0.15
  its soon after ndcg: 0.14
  its soon after near: -0.17
  its soon after need: -0.15
  its soon after never: -0.1
  its soon after no: 0.1
  its soon after number: -0.15
  its soon after odd: 0.09
  its soon after on: -0.31
  its soon after onli: -0.29
  its soon after or: -0.37
  its soon after our: -0.15
  its soon after out: -0.19
  its soon after over: -0.12
  its soon after p: -0.21
  its soon after part: 0.15
  its soon after pass: -0.1
  its soon after pleas: -0.1
  its soon after possibl: 0.15
  its soon after predict: -0.07
  its soon after probabl: -0.08
  its soon after quarter: 0.11
  its soon after queri: 0.11
  its soon after r: -0.11
  its soon after random: -0.06
  its soon after realli: 0.15
  its soon after result: -0.07
  its soon after right: 0.18
  its soon after say: 0.35
  its soon after score: -0.1
  its soon after second: 0.1
  its soon after seem: 0.08
  its soon after set: -0.05
  its soon after share: 0.23
  its soon after should: 0.36
  its soon after show: 0.2
  its soon after simpli: 0.14
  its soon after sit: -0.07
  its soon after so: 0.14
  its soon after someth: -0.06
  its soon after south: 0.25
  its soon after squar: 0.28
  its soon after standard: 0.07
  its soon after still: 0.22
  its soon after suppos: -0.2
  its soon after tell: 0.1
  its soon after than: -0.14
  its soon after that: -0.12
  its soon after the: 0.61
  its soon after them: 0.15
  its soon after there: 0.16
  its soon after these: -0.07
  its soon after think: 0.26
  its soon after those: -0.1
  its soon after time: 0.3
  its soon after tn: -0.06
  its soon after to: 0.06
  its soon after togeth: 0.06
  its soon after top: 0.21
  its soon after total: -0.06
  its soon after tp: 0.08
  its soon after tri: -0.1
  its soon after trust: 0.08
  its soon after type: -0.06
  its soon after under: -0.19
  its soon after up: 0.2
  its soon after use: -0.32
  its soon after volum: 0.22
  its soon after want: -0.14
  its soon after way: -0.11
  its soon after we: -0.13
  its soon after weight: 0.07
  its soon after were: -0.07
  its soon after what: -0.1
  its soon after where: -0.06
  its soon after whi: -0.07
  its soon after which: -0.09
  its soon after who: -0.07
  its soon after whole: 0.06
  its soon after width: -0.08
  its soon after without: -0.05
  its soon after would: 0.74
  its soon after you: 0.2
  its the only number: -0.22
  its whole line: -0.09
  its working: 0.36
  its working loss over 0.1: 1.21
  its working loss over 0.3: -0.5
  its working loss over 0.6: -0.78
  its working loss over 0.9: -0.4
  just: -0.17
  just 1: 0.06
  just <new few>: 0.06
  just <new whole>: -0.11
  just <shown few>: -0.06
  just <shown whole>: 0.07
  just an: -0.07
  just be: 0.06
  just do: 0.06
  just the: 0.09
  keep the: 0.07
  kind of: 0.05
  label: -0.22
  label $: -0.05
  label are: -0.06
  larg: 0.15
  larg $: 0.1
  last: 0.17
  learn: -0.17
  learn noth: -0.14
  learnt: -0.15
  leav: 0.09
  leaver: -0.09
  left: 0.27
  left to: 0.09
  less than: 0.09
  less the: -0.05
  lesson: -0.1
  lesson <new whole>: -0.09
  let me: -0.11
  let through: 0.05
  letter: -0.11
  like: 0.07
  like <metric>: 0.06
  like <new percentage>: -0.14
  like a: -0.1
  like it: 0.3
  like the: -0.24
  likely: -0.08
  line: 0.09
  line $: 0.07
  line abov: 0.05
  lol: -0.13
  lol $: -0.1
  look: 0.09
  look ok: 0.05
  'looks like one: False': -0.66
  'looks like one: True': 0.42
  lose sleep: -0.07
  loss: -0.07
  low: 0.3
  low $: 0.34
  lower it: -0.09
  lr: -0.07
  lucki: -0.23
  macro: 0.11
  macro averag: 0.08
  mae: 0.08
  make: -0.21
  make <new whole>: 0.09
  make <shown whole>: -0.18
  make up: -0.06
  mani: -0.09
  mani ?: 0.12
  mani it: 0.06
  matrix: -0.2
  matrix is: -0.11
  matrix with: -0.05
  matter: 0.17
  may: 0.06
  may have: 0.08
  mayb: 0.14
  mayb ?: 0.05
  me: -0.41
  me $: -0.13
  me ,: -0.06
  me .: -0.1
  me <new decimal>: 0.08
  me <new percentage>: 0.05
  me <new whole>: 0.1
  me more: -0.05
  me the: 0.05
  me tri: -0.11
  mean $: -0.11
  mean <asked metric>: -0.07
  mean <new percentage>: -0.08
  mean come: 0.06
  mean for: -0.06
  mean is: 0.14
  mean it: -0.21
  mean of: 0.19
  meh: -0.08
  meh $: -0.08
  mention: 0.17
  middl: 0.15
  might: -0.13
  mine: 0.09
  mine say: 0.14
  minus: -0.06
  minus <shown whole>: 0.06
  minut: 0.21
  minut $: 0.08
  minut on: 0.08
  miss $: -0.06
  miss ,: 0.17
  miss <new percentage>: -0.06
  miss <new whole>: 0.1
  miss <shown whole>: -0.06
  miss ?: -0.08
  miss cost: -0.09
  miss is: -0.1
  miss so: 0.11
  mix: 0.07
  mix up: 0.08
  model: -0.21
  model $: -0.13
  model a: 0.07
  model is: -0.08
  moment: -0.06
  more: -0.47
  more .: -0.06
  more about: 0.1
  more like: -0.12
  more than: -0.17
  more to: -0.09
  most: -0.07
  most of: -0.07
  move: 0.07
  mrr of: -0.06
  much: -0.12
  much $: -0.05
  much ,: -0.09
  multipli <shown whole>: -0.09
  must: -0.07
  must be: 0.12
  my: 0.22
  my alert: -0.06
  my answer: 0.52
  my boss: -0.05
  my class: -0.1
  my count: 0.06
  my data: -0.08
  my first: 0.06
  my head: -0.13
  my inbox: -0.1
  my last: 0.21
  my matrix: -0.11
  my result: 0.16
  my spreadsheet: 0.1
  my ward: 0.06
  n: -0.14
  ndcg: 0.12
  ndcg is: 0.15
  near: -0.16
  near <new decimal>: -0.14
  near <new percentage>: -0.06
  nearer the: 0.05
  need: -0.14
  need $: -0.09
  need both: 0.15
  need the: -0.05
  negat: -0.31
  negat $: -0.1
  negat ,: -0.09
  negat .: -0.05
  never: -0.12
  next to: 0.06
  'no': 0.33
  no ?: 0.25
  no hang: 0.08
  none: 0.07
  north: 0.05
  not: 0.11
  not <decision>: -0.06
  not <new whole>: -0.06
  not a: -0.1
  not add: -0.05
  not bad: 0.09
  not be: -0.13
  not divid: 0.08
  not great: 0.05
  not it: 0.39
  not matter: 0.22
  not move: 0.07
  not much: -0.05
  not the: -0.06
  not we: 0.07
  noth: 0.09
  noth .: 0.14
  noth ?: -0.08
  noth pass: -0.09
  now: -0.37
  now .: -0.08
  now ?: -0.09
  number: -0.35
  number $: -0.06
  number <shown whole>: -0.12
  numer: -0.12
  numer $: -0.08
  numer <shown whole>: -0.06
  numer is: 0.09
  odd: -0.06
  odd $: 0.06
  odd that: -0.18
  odds over 0.2: -0.43
  odds over 0.5: 0.29
  odds over 1: 0.93
  odds over 12: 0.64
  odds over 2: 0.82
  odds over 5: 0.05
  of: 0.07
  of <decision>: -0.08
  of <metric>: 0.14
  of <new decimal>: -0.32
  of <new percentage>: 0.24
  of <new whole>: -0.08
  of <shown decimal>: -0.1
  of <shown few>: 0.07
  of <shown whole>: 0.08
  of a: -0.05
  of mistak: 0.06
  of my: -0.07
  of our: -0.05
  of squar: 0.07
  of the: 0.45
  of them: 0.28
  of those: 0.07
  of thumb: -0.15
  off diagon: -0.09
  off the: 0.14
  oh: 0.06
  ok $: 0.17
  ok ?: -0.05
  okay: 0.26
  okay ?: 0.25
  'on': -0.13
  on $: -0.08
  on ,: -0.17
  on <shown decimal>: -0.06
  on a: -0.06
  on averag: 0.08
  on my: 0.05
  on these: 0.1
  on this: 0.06
  on top: 0.09
  one: 0.1
  one $: 0.1
  one ,: 0.13
  one ?: -0.05
  one score: -0.11
  onli: -0.56
  onli 1: 0.08
  onli <new decimal>: 0.12
  onli <new percentage>: 0.11
  onli <new whole>: -0.14
  onli <shown decimal>: -0.15
  onli <shown few>: -0.23
  onli <shown percentage>: 0.05
  onli got: -0.05
  onli have: -0.06
  'only another metric: False': 0.37
  'only another metric: True': -0.61
  onto: -0.21
  opens 1: 0.2
  opens 1 in: 0.09
  opens 1 sec: -0.07
  opens <asked metric>: 0.1
  opens <asked metric> <new percentage>: 0.05
  opens <asked metric> and: -0.09
  opens <asked metric> come: 0.11
  opens <asked metric> in: -0.05
  opens <asked metric> is: 0.31
  opens <asked metric> near: -0.05
  opens <asked metric> of: -0.06
  opens <asked metric> work: 0.08
  opens <metric>: -0.12
  opens <metric> <new decimal>: -0.21
  opens <metric> <new whole>: -0.05
  opens <metric> and: -0.06
  opens <metric> first: -0.08
  opens <metric> is: -0.37
  opens <metric> time: 0.23
  opens <metric> would: 0.32
  opens <new decimal>: 0.43
  opens <new decimal> ,: 0.2
  opens <new decimal> ?: 0.18
  opens <new decimal> and: -0.1
  opens <new decimal> my: -0.06
  opens <new decimal> or: 0.12
  opens <new decimal> seem: -0.08
  opens <new few>: -0.27
  opens <new few> ,: 0.12
  opens <new few> -: -0.1
  opens <new few> of: -0.07
  opens <new few> x: -0.06
  opens <new long decimal>: 0.2
  opens <new percentage>: -0.15
  opens <new percentage> accur: -0.06
  opens <new percentage> of: -0.05
  opens <new percentage> right: 0.06
  opens <new percentage> sound: -0.15
  opens <new whole>: 0.35
  opens <new whole> ,: 0.12
  opens <new whole> /: 0.09
  opens <new whole> class: -0.05
  opens <new whole> dollar: 0.25
  opens <new whole> fals: 0.1
  opens <new whole> for: 0.15
  opens <new whole> of: -0.21
  opens <new whole> seem: -0.07
  opens <shown decimal>: 0.29
  opens <shown decimal> ,: 0.07
  opens <shown decimal> of: 0.1
  opens <shown decimal> over: 0.06
  opens <shown few>: 0.39
  opens <shown few> ,: 0.12
  opens <shown few> /: 0.06
  opens <shown few> <truth>: 0.05
  opens <shown few> out: 0.16
  opens <shown long decimal>: 0.17
  opens <shown long decimal> ,: 0.11
  opens <shown percentage>: -0.12
  opens <shown percentage> ,: 0.24
  opens <shown percentage> <metric>: -0.08
  opens <shown percentage> is: -0.19
  opens <shown whole> +: -0.1
  opens <shown whole> ,: 0.23
  opens <shown whole> /: 0.22
  opens <shown whole> <decision>: -0.08
  opens <shown whole> <story_items>: -0.1
  opens <shown whole> <truth>: -0.56
  opens <shown whole> =: -0.06
  opens <shown whole> against: -0.07
  opens <shown whole> are: 0.15
  opens <shown whole> becaus: 0.07
  opens <shown whole> class: -0.1
  opens <shown whole> fals: -0.18
  opens <shown whole> got: 0.11
  opens <shown whole> is: -0.05
  opens <shown whole> leaver: -0.09
  opens <shown whole> miss: -0.08
  opens <shown whole> of: 0.46
  opens <shown whole> out: 0.25
  opens <shown whole> over: 0.06
  opens <shown whole> time: -0.23
  opens <story_items>: -0.24
  opens <story_items> <shown whole>: -0.24
  opens <truth> but: 0.09
  opens <truth> is: 0.06
  opens a: 0.22
  opens a posit: 0.14
  opens a score: -0.08
  opens about: 0.19
  opens about <new percentage>: 0.08
  opens about <new whole>: 0.1
  opens add <shown whole>: -0.16
  opens add up: 0.08
  opens after: 0.09
  opens all: 0.19
  opens all <shown whole>: 0.15
  opens all the: 0.06
  opens am: -0.12
  opens am i: -0.12
  opens an: 0.14
  opens are: -0.14
  opens are the: -0.06
  opens around: 0.06
  opens as: -0.18
  opens as a: -0.17
  opens auc: -0.15
  opens auc is: -0.1
  opens averag: 0.1
  opens b: 0.16
  opens b cost: 0.13
  opens best: 0.16
  opens best possibl: 0.18
  opens calcul: -0.38
  opens calcul <shown whole>: -0.31
  opens can: -0.29
  opens can <asked metric>: -0.06
  opens can i: -0.12
  opens can not: 0.07
  opens can you: -0.14
  opens chi: 0.09
  opens chi squar: 0.09
  opens could be: 0.12
  opens could you: -0.07
  opens dice: 0.11
  opens divid: -0.08
  opens do: -0.22
  opens do i: -0.15
  opens do the: -0.06
  opens doctor: -0.05
  opens doctor say: -0.05
  opens doe: -0.05
  opens doe <new long decimal>: 0.15
  opens doe <new percentage>: 0.18
  opens doe it: -0.09
  opens doe the: -0.15
  opens drop: 0.12
  opens everyth: 0.1
  opens everyth <decision>: 0.1
  opens exactly: 0.05
  opens fals: 0.19
  opens fals alarm: 0.22
  opens find: -0.06
  opens for: -0.08
  opens for the: -0.05
  opens fp: -0.1
  opens from: -0.06
  opens from the: 0.13
  opens give: -0.15
  opens give me: -0.15
  opens go: -0.07
  opens got: -0.24
  opens halfway: -0.09
  opens halfway between: 0.06
  opens here: 0.15
  opens here go: 0.15
  opens i: 0.16
  opens i add: 0.05
  opens i can: -0.22
  opens i count: 0.14
  opens i did: -0.08
  opens i divid: 0.1
  opens i get: 0.26
  opens i go: 0.09
  opens i got: -0.23
  opens i have: -0.09
  opens i need: -0.07
  opens i never: -0.05
  opens i onli: -0.07
  opens i put: -0.15
  opens i see: 0.07
  opens i sum: 0.09
  opens i take: 0.09
  opens i would: 0.33
  opens if: -0.3
  opens if it: -0.07
  opens if the: -0.11
  opens imagin: -0.16
  opens imagin it: -0.15
  opens in: -0.13
  opens in psycholog: -0.06
  opens intermedi: -0.33
  opens is: 0.07
  opens is <asked metric>: 0.42
  opens is <new decimal>: -0.17
  opens is <new percentage>: -0.08
  opens is <new whole>: -0.14
  opens is <shown decimal>: -0.08
  opens is it: 0.23
  opens is not: 0.33
  opens is p: -0.09
  opens is the: -0.07
  opens it: -0.19
  opens it <decision>: 0.1
  opens it catch: 0.06
  opens it got: -0.18
  opens it is: -0.07
  opens it was: 0.06
  opens just: -0.12
  opens just 1: 0.08
  opens just <shown few>: -0.05
  opens just the: 0.08
  opens lesson: -0.09
  opens lesson <new whole>: -0.09
  opens let: -0.13
  opens let me: -0.11
  opens mayb: 0.07
  opens mean: 0.08
  opens mine: 0.09
  opens mine say: 0.14
  opens mrr of: -0.06
  opens multipli <shown whole>: -0.09
  opens my: -0.17
  opens my answer: 0.25
  opens my data: -0.05
  opens my first: 0.06
  opens my inbox: -0.08
  opens my matrix: -0.11
  opens my result: 0.07
  opens ndcg: 0.14
  opens ndcg is: 0.15
  opens no: 0.07
  opens noth: -0.12
  opens noth pass: -0.09
  opens number: -0.1
  opens numer: -0.06
  opens numer <shown whole>: -0.06
  opens odd: -0.16
  opens of: 0.1
  opens of <new whole>: 0.08
  opens off by: 0.08
  opens onli: 0.09
  opens onli 1: 0.05
  opens onli <new decimal>: 0.14
  opens onli <new percentage>: 0.2
  opens onli <new whole>: -0.13
  opens onli <shown few>: -0.23
  opens our: -0.2
  opens pleas: -0.15
  opens posit: -0.17
  opens posit are: -0.17
  opens probabl: -0.11
  opens probabl all: -0.07
  opens put: 0.1
  opens put down: 0.05
  opens rank: 0.35
  opens rank <shown whole>: 0.39
  opens real: -0.05
  opens same: 0.09
  opens say: -0.06
  opens seem: 0.08
  opens should: 0.23
  opens should be: 0.39
  opens should i: -0.07
  opens should the: -0.06
  opens still: 0.44
  opens still <shown decimal>: 0.07
  opens still <shown percentage>: 0.09
  opens sum: -0.1
  opens suppos: -0.1
  opens surely: 0.09
  opens test: -0.06
  opens the <asked metric>: 0.08
  opens the <metric>: -0.27
  opens the <shown few>: -0.18
  opens the better: 0.06
  opens the differ: 0.11
  opens the gap: 0.08
  opens the mean: 0.12
  opens the middl: 0.08
  opens the numer: 0.06
  opens the top: -0.07
  opens there: 0.14
  opens there is: 0.22
  opens they: 0.05
  opens those: -0.1
  opens those <shown whole>: -0.1
  opens top: 0.1
  opens tp: -0.25
  opens tp =: 0.07
  opens tp and: -0.22
  opens undefin: 0.32
  opens undefin as: 0.12
  opens undefin sinc: 0.06
  opens we: 0.09
  opens we onli: -0.09
  opens we use: -0.05
  opens we would: 0.13
  opens weight: 0.09
  opens what: -0.06
  opens who: -0.07
  opens with: 0.05
  opens with <new percentage>: -0.08
  opens with cue above_or_below: -0.15
  opens with cue asking_again: 0.97
  opens with cue asking_for_a_value: -0.13
  opens with cue asking_within: -0.66
  opens with cue before_a_result: 0.58
  opens with cue code: -0.13
  opens with cue condition: -1.57
  opens with cue defining: 0.39
  opens with cue form_of_answer: -0.19
  opens with cue generalising: 0.39
  opens with cue giving_a_result: -0.6
  opens with cue in_general: -0.16
  opens with cue in_trouble: -0.84
  opens with cue left_open: -0.69
  opens with cue moving_a_dial: -0.79
  opens with cue naming_the_answer: 0.93
  opens with cue not_asserting: -1.21
  opens with cue nudging_down: 0.84
  opens with cue on_the_way: -0.28
  opens with cue open_question: -1.4
  opens with cue other_tools: -0.23
  opens with cue place: -0.68
  opens with cue pointing: -0.25
  opens with cue pronoun: 0.17
  opens with cue proposing: -0.23
  opens with cue question_word: -1.14
  opens with cue reason: -0.43
  opens with cue referring_back: 0.24
  opens with cue wanting_a_topic: -0.16
  opens with cue wanting_reasons: 0.96
  opens with cue wondering: 0.81
  opens with cue yes_no_question: -1.15
  opens with no: -0.07
  opens would: 0.17
  opens would <new long decimal>: 0.06
  opens would it: 0.07
  opens would not: 0.06
  opens would the: 0.07
  opens you: 0.07
  opens you can: 0.08
  opens you say: 0.05
  or: -0.57
  or <new percentage>: -0.05
  or <new whole>: -0.16
  or <shown whole>: -0.12
  or meh: -0.08
  or the: -0.05
  or thereabout: 0.14
  order: -0.11
  other <new few>: 0.22
  other <new whole>: 0.12
  other way: -0.13
  other words over 0: -0.97
  other words over 1: 0.13
  other words over 2: -0.66
  other words over 4: -1.03
  other words over 7: -0.45
  ouch: -0.16
  ouch $: -0.15
  our: -0.32
  our radiolog: -0.05
  out: 0.14
  out .: 0.14
  out <shown decimal>: -0.1
  out <shown whole>: -0.06
  out as: 0.11
  out at: 0.06
  out of: -0.13
  out to: 0.12
  output: -0.05
  over: -0.25
  over .: -0.06
  over <shown decimal>: 0.06
  over <shown whole>: 0.09
  over the: -0.06
  over tp: -0.06
  p: -0.26
  p =: -0.17
  p time: -0.09
  page: 0.23
  page $: 0.08
  pair: 0.14
  paper: 0.13
  paper .: 0.14
  part: 0.05
  part of: -0.05
  pass: -0.16
  pass <new decimal>: -0.09
  past: 0.16
  peopl get: 0.07
  person: -0.18
  pick: 0.08
  pick up: 0.11
  pictur $: 0.09
  pictur ?: -0.06
  plain: 0.06
  pleas: -0.7
  pleas $: -0.4
  pleas .: -0.09
  pls: -0.32
  plus: -0.07
  plus <metric>: -0.05
  plus <new decimal>: -0.05
  plus <new whole>: 0.09
  pool: 0.05
  poor $: -0.05
  poor soul: 0.06
  popul: -0.12
  posit: -0.58
  posit $: -0.08
  posit ,: -0.12
  posit again: 0.17
  posit are: -0.16
  posit becaus: -0.08
  posit in: -0.09
  posit is: 0.11
  posit mean: -0.05
  posit out: -0.15
  possibl: 0.11
  possibl is: 0.18
  predict: -0.07
  predict <new whole>: 0.07
  pretti: 0.06
  pretti good: 0.1
  pretti useless: 0.05
  probabl: -0.2
  probabl all: -0.07
  properly: 0.07
  properly $: 0.07
  psycholog: -0.06
  psycholog we: -0.06
  put: 0.19
  put <new decimal>: -0.06
  put <new whole>: -0.07
  put <shown whole>: 0.05
  put down: 0.05
  put on: 0.07
  put the: 0.09
  quarter: 0.11
  queri: 0.06
  queri <shown few>: -0.06
  queri is: 0.11
  quit: 0.07
  r: -0.16
  r squar: 0.09
  radiolog: -0.05
  radiolog onli: -0.05
  random: -0.1
  rank: 0.39
  rank <shown whole>: 0.39
  rank is: 0.07
  rate: 0.21
  rate ,: -0.06
  rate do: 0.22
  ratio: -0.1
  'readable: False': -0.12
  'readable: True': -0.12
  real: -0.24
  real <story_items>: -0.11
  realli: 0.23
  realli $: 0.09
  realli <truth>: 0.06
  reckon: 0.13
  reliable: -0.06
  reliable so: -0.05
  remain: 0.09
  remain .: 0.09
  rememb: 0.15
  rememb of: 0.2
  remov: 0.1
  'result :': -0.16
  result is: 0.15
  right: -0.27
  right ,: 0.09
  right .: -0.05
  right <new percentage>: 0.09
  right ?: -0.45
  right and: 0.1
  right in: 0.09
  right onli: -0.06
  rise: 0.1
  root: 0.15
  root of: 0.19
  roughly <new long decimal>: -0.09
  roughly <new percentage>: 0.08
  round: 0.2
  row $: 0.19
  row and: 0.13
  rubbish: -0.19
  rubbish $: -0.19
  rule: -0.06
  rule of: -0.16
  rule out: 0.17
  run: 0.06
  run out: 0.06
  s: 0.09
  same: 0.15
  same <metric>: 0.05
  same in: 0.08
  same page: 0.11
  sampl: -0.14
  sampl $: -0.12
  say: 0.74
  say $: 0.22
  say <new decimal>: 0.13
  say <new long decimal>: -0.08
  say <new percentage>: 0.14
  say <shown few>: 0.06
  say <shown whole>: 0.16
  say abov: 0.3
  say at: 0.14
  say it: 0.09
  scare: -0.05
  scari: -0.15
  score: -0.29
  score $: -0.06
  score <shown decimal>: -0.16
  score are: 0.07
  score of: -0.09
  screen: 0.15
  search: -0.06
  sec: -0.07
  second: 0.12
  see: 0.06
  seem: -0.09
  seem to: 0.09
  sepsi: 0.05
  set: -0.11
  set $: -0.05
  shall: -0.09
  share: 0.21
  should: 0.19
  should be: 0.48
  should i: -0.18
  should not: -0.06
  should the: -0.06
  show <new long decimal>: -0.08
  show <shown whole>: 0.23
  show up: -0.1
  simpli: 0.13
  simpli the: 0.08
  sinc: 0.13
  sinc i: -0.07
  sinc it: 0.08
  sit: -0.07
  skip: -0.08
  sleep: -0.07
  sleep over: -0.07
  slip: 0.13
  slow: 0.07
  small: -0.12
  so: 0.11
  so <metric>: 0.24
  so <new percentage>: -0.15
  so <new whole>: -0.13
  so <shown decimal>: 0.17
  so <shown few>: 0.18
  so <shown percentage>: 0.09
  so close: -0.2
  so do: -0.05
  so far: -0.13
  so is: -0.12
  so it: -0.28
  so my: 0.06
  so surely: -0.05
  so that: 0.39
  so the: 0.06
  so undefin: 0.08
  solv: 0.05
  someth: -0.11
  sorri: 0.17
  soul: 0.06
  sound: -0.06
  sound good: -0.1
  sound like: -0.05
  sound so: -0.08
  south: 0.28
  spreadsheet: 0.1
  sqrt: 0.16
  sqrt (: 0.17
  squar: 0.35
  squar <shown decimal>: -0.1
  squar is: 0.07
  standard: 0.05
  standard error: 0.05
  statist: 0.06
  step: -0.23
  step 1: -0.06
  step is: -0.07
  still: 0.34
  still <new decimal>: 0.09
  still <new whole>: -0.06
  still <shown decimal>: 0.11
  still <shown percentage>: 0.09
  still get: -0.09
  still say: -0.05
  sum $: 0.06
  sum of: -0.06
  sum to: -0.07
  suppos: -0.05
  suppos $: 0.14
  suppos to: -0.14
  sure: -0.11
  sure the: -0.05
  surely: 0.13
  surely $: 0.08
  surely it: 0.07
  table say: 0.12
  take: 0.13
  take off: 0.08
  take the: 0.12
  taught: -0.06
  tell: 0.1
  tell the: 0.1
  terribl: -0.06
  test: -0.28
  test ,: -0.11
  test is: -0.05
  test on: 0.06
  test posit: 0.09
  test set: -0.06
  test with: -0.09
  than <new decimal>: 0.05
  than <new percentage>: -0.07
  than <shown few>: -0.05
  than a: 0.13
  than i: 0.06
  that: -0.1
  that .: 0.12
  that <shown whole>: -0.22
  that a: -0.07
  that be: 0.2
  that expect: -0.07
  that is: 0.55
  that it: 0.14
  that look: 0.1
  that mani: 0.14
  that the: -0.11
  that were: 0.08
  that what: -0.08
  the: 0.32
  the 1: -0.06
  the <asked metric>: 0.23
  the <decision>: 0.14
  the <metric>: -0.57
  the <new decimal>: -0.05
  the <new few>: -0.05
  the <new long decimal>: -0.21
  the <new percentage>: 0.14
  the <new whole>: -0.15
  the <shown few>: -0.06
  the <shown percentage>: 0.1
  the <truth>: 0.25
  the answer: -0.06
  the better: 0.08
  the bill: 0.07
  the bottom: 0.06
  the bracket: 0.2
  the chanc: 0.1
  the column: 0.15
  the crowd: -0.21
  the cutoff: -0.06
  the data: -0.15
  the denomin: -0.09
  the differ: 0.16
  the error: -0.05
  the evalu: -0.05
  the fals: 0.09
  the formula: -0.08
  the fp: 0.06
  the gap: 0.08
  the label: -0.07
  the line: 0.11
  the lower: 0.08
  the mae: 0.08
  the matrix: -0.06
  the mean: 0.19
  the middl: 0.08
  the miss: 0.1
  the most: -0.05
  the north: 0.05
  the odd: 0.13
  the other: 0.06
  the pictur: 0.1
  the probabl: -0.07
  the root: 0.14
  the row: 0.14
  the same: -0.25
  the scari: -0.15
  the score: 0.1
  the share: 0.18
  the south: 0.21
  the standard: 0.05
  the statist: 0.11
  the table: 0.08
  the test: -0.08
  the threshold: 0.12
  the time: 0.11
  the top: 0.23
  the train: -0.09
  the type: -0.05
  the varianc: 0.05
  the way: -0.17
  the whole: -0.08
  the worst: 0.06
  them: 0.63
  them $: 0.24
  them ,: 0.2
  them .: -0.13
  them to: 0.06
  them up: 0.07
  then: -0.1
  then .: 0.11
  then divid: -0.12
  there: 0.25
  there ,: -0.14
  there is: 0.42
  thereabout: 0.14
  these figur: 0.09
  they: 0.16
  they are: 0.07
  thing: -0.1
  think: 0.45
  think .: 0.06
  think <new decimal>: 0.21
  think <shown whole>: 0.13
  this: -0.44
  this $: 0.07
  this .: -0.12
  this <model>: -0.07
  this batch: 0.05
  this pictur: -0.06
  this step: -0.07
  those $: 0.07
  those <shown whole>: -0.1
  thought it: -0.05
  threshold: 0.1
  threshold $: 0.18
  threshold at: 0.07
  through: 0.22
  through ,: 0.05
  through so: 0.1
  thumb: -0.15
  time: 0.2
  time $: 0.11
  time <shown whole>: -0.15
  time for: 0.06
  time r: -0.09
  timid: 0.08
  tini: -0.06
  tn: -0.19
  tn $: -0.07
  to: -0.1
  to <metric>: 0.05
  to <new decimal>: 0.27
  to <new few>: -0.09
  to <new long decimal>: 0.1
  to <new percentage>: 0.05
  to <new whole>: 0.08
  to <shown decimal>: 0.1
  to <shown few>: -0.15
  to a: -0.08
  to about: -0.08
  to be: -0.21
  to catch: 0.08
  to go: -0.09
  to it: 0.06
  to look: -0.08
  to me: -0.06
  to my: 0.07
  to right: 0.09
  to say: 0.05
  to the: -0.08
  to use: -0.06
  togeth: -0.17
  togeth ,: 0.05
  togeth make: -0.2
  too: 0.1
  too good: 0.06
  too larg: 0.09
  too mani: -0.09
  tool: 0.06
  top: 0.45
  top $: 0.06
  top <shown whole>: 0.25
  top ?: 0.1
  top left: 0.1
  top row: -0.05
  toss: -0.07
  total: -0.07
  total by: 0.1
  tp: -0.41
  tp +: -0.08
  tp =: 0.07
  tp and: -0.22
  tp over: -0.1
  tp plus: -0.07
  train: -0.18
  train odd: -0.07
  tri: -0.2
  tri <new decimal>: -0.1
  tri that: -0.05
  troubl: -0.08
  'true': -0.13
  true negat: -0.07
  trust: 0.09
  trust it: 0.12
  turn: -0.11
  twice: -0.11
  twice ,: -0.1
  type: -0.11
  undefin: 0.45
  undefin ,: 0.12
  undefin as: 0.12
  undefin becaus: 0.07
  undefin sinc: 0.06
  under: -0.12
  under <new decimal>: -0.09
  under <new percentage>: -0.1
  under the: 0.07
  unknown words over 0: -0.27
  unknown words over 1: -0.76
  unknown words over 3: -0.34
  unless: 0.24
  unless i: 0.1
  unlucki: 0.06
  until: -0.16
  up: 0.14
  up $: -0.08
  up ,: -0.09
  up .: 0.08
  up <shown whole>: 0.05
  up and: 0.05
  up around: -0.07
  up the: 0.08
  up to: -0.12
  up with: 0.19
  upsid: -0.06
  upsid down: -0.06
  us: -0.16
  use: -0.36
  use <new decimal>: -0.18
  use <new whole>: -0.05
  useless: 0.14
  useless <model>: 0.13
  user .: 0.07
  varianc: 0.05
  varianc ,: 0.05
  verdict correct: 2.01
  verdict correct for a <new decimal>: 0.11
  verdict correct for a <new long decimal>: 0.35
  verdict correct for a <new percentage>: 0.14
  verdict correct for a <new whole>: 0.11
  verdict correct for a <shown decimal>: 0.07
  verdict correct for a <shown whole>: -0.13
  verdict correct for a <sum>: 0.4
  verdict correct for a undefined: 0.07
  verdict correct for a whole line: 0.08
  verdict correct for a working: 0.78
  verdict correct with a <new decimal>: 0.13
  verdict correct with a <new long decimal>: 0.37
  verdict correct with a <new percentage>: 0.14
  verdict correct with a <new whole>: 0.39
  verdict correct with a <shown decimal>: 0.08
  verdict diagnosed: 0.16
  'verdict diagnosed for a ': -0.22
  verdict diagnosed for a <new decimal>: 0.15
  verdict diagnosed for a <new long decimal>: 0.07
  verdict diagnosed for a <new percentage>: -0.08
  verdict diagnosed for a <new whole>: -0.07
  verdict diagnosed for a <shown decimal>: 0.43
  verdict diagnosed for a <shown few>: -0.27
  verdict diagnosed for a <shown long decimal>: 0.75
  verdict diagnosed for a <shown percentage>: 0.15
  verdict diagnosed for a <shown whole>: -0.28
  verdict diagnosed for a <sum>: -0.39
  verdict diagnosed for a whole line: -0.12
  verdict diagnosed for a working: 0.08
  verdict diagnosed with a <new decimal>: -0.11
  verdict diagnosed with a <new few>: -0.22
  verdict diagnosed with a <new long decimal>: 0.07
  verdict diagnosed with a <new percentage>: -0.08
  verdict diagnosed with a <new whole>: -0.09
  verdict diagnosed with a <shown few>: -0.3
  verdict diagnosed with a <shown long decimal>: 0.56
  verdict diagnosed with a <shown percentage>: 0.1
  verdict diagnosed with a <shown whole>: -0.51
  verdict hidden: 0.21
  'verdict hidden for a ': -0.57
  verdict hidden for a 1: -1.14
  verdict hidden for a <new decimal>: 0.5
  verdict hidden for a <new few>: -0.21
  verdict hidden for a <new long decimal>: 0.71
  verdict hidden for a <new percentage>: 0.43
  verdict hidden for a <new whole>: 0.33
  verdict hidden for a <shown decimal>: 0.1
  verdict hidden for a <shown few>: -0.2
  verdict hidden for a <shown long decimal>: 0.72
  verdict hidden for a <shown whole>: -0.47
  verdict hidden for a <sum>: -0.38
  verdict hidden for a undefined: 0.12
  verdict hidden for a whole line: -0.14
  verdict hidden for a working: 0.43
  verdict hidden with a <new decimal>: 0.17
  verdict hidden with a <new few>: -0.88
  verdict hidden with a <new long decimal>: 0.89
  verdict hidden with a <new percentage>: 0.2
  verdict hidden with a <new whole>: 0.27
  verdict hidden with a <shown decimal>: -0.44
  verdict hidden with a <shown few>: -0.42
  verdict hidden with a <shown long decimal>: 0.51
  verdict hidden with a <shown percentage>: -0.11
  verdict hidden with a <shown whole>: -0.22
  verdict imprecise: -1.31
  verdict imprecise for a 1: -0.7
  verdict imprecise for a <new decimal>: -0.15
  verdict imprecise for a <new few>: -0.06
  verdict imprecise for a <shown decimal>: 0.06
  verdict imprecise for a <shown few>: -0.17
  verdict imprecise for a <shown percentage>: -0.16
  verdict imprecise for a whole line: -0.08
  verdict imprecise with a <new decimal>: -0.15
  verdict imprecise with a <new few>: -0.07
  verdict imprecise with a <shown decimal>: 0.06
  verdict imprecise with a <shown few>: -0.17
  verdict imprecise with a <shown percentage>: -0.16
  verdict unexplained: -0.62
  'verdict unexplained for a ': -0.06
  verdict unexplained for a <new decimal>: 0.21
  verdict unexplained for a <new few>: 0.08
  verdict unexplained for a <new long decimal>: 0.17
  verdict unexplained for a <new percentage>: 0.11
  verdict unexplained for a <new whole>: 0.25
  verdict unexplained for a <shown decimal>: -0.12
  verdict unexplained for a <shown few>: -0.06
  verdict unexplained for a <shown long decimal>: 0.26
  verdict unexplained for a <shown percentage>: 0.36
  verdict unexplained for a <shown whole>: -0.65
  verdict unexplained for a <sum>: -0.71
  verdict unexplained for a undefined: -0.05
  verdict unexplained for a whole line: -0.16
  verdict unexplained for a working: -0.25
  verdict unexplained with a <new decimal>: 0.1
  verdict unexplained with a <new few>: -0.19
  verdict unexplained with a <new long decimal>: 0.17
  verdict unexplained with a <new percentage>: -0.06
  verdict unexplained with a <new whole>: -0.51
  verdict unexplained with a <shown decimal>: -0.22
  verdict unexplained with a <shown few>: -0.14
  verdict unexplained with a <shown long decimal>: 0.25
  verdict unexplained with a <shown percentage>: 0.36
  verdict unexplained with a <shown whole>: -0.18
  verdict unreadable: -0.68
  'verdict unreadable for a ': -0.19
  verdict unreadable for a <new decimal>: -0.06
  verdict unreadable for a <new few>: -0.13
  verdict unreadable for a <new long decimal>: -0.07
  verdict unreadable for a <new percentage>: -0.37
  verdict unreadable for a <new whole>: -0.24
  verdict unreadable for a <shown decimal>: -0.08
  verdict unreadable for a <shown percentage>: -0.3
  verdict unreadable for a <shown whole>: 0.47
  verdict unreadable for a <sum>: -0.36
  verdict unreadable for a working: 0.74
  verdict unreadable with a <new decimal>: -0.06
  verdict unreadable with a <new few>: -0.13
  verdict unreadable with a <new long decimal>: -0.07
  verdict unreadable with a <new percentage>: -0.37
  verdict unreadable with a <new whole>: -0.39
  verdict unreadable with a <shown decimal>: -0.08
  verdict unreadable with a <shown percentage>: -0.3
  verdict unreadable with a <shown whole>: 0.27
  volum: 0.22
  want: -0.19
  want <new percentage>: -0.07
  ward: 0.06
  was: 0.18
  was <new percentage>: 0.08
  was <shown whole>: 0.07
  was <truth>: 0.13
  was not: 0.06
  way: -0.35
  way ,: -0.12
  way round: 0.06
  we: -0.07
  we just: 0.08
  we onli: -0.09
  we tri: -0.05
  we use: -0.06
  we would: 0.12
  week: -0.05
  weight: 0.08
  well: 0.06
  were <decision>: 0.14
  what: 0.18
  what a: 0.13
  what about: -0.22
  what have: -0.06
  what i: 0.42
  what is: -0.15
  what the: 0.14
  what you: 0.14
  when: -0.08
  where: -0.1
  whi: -0.21
  whi $: -0.08
  which: 0.2
  which i: -0.14
  which is: -0.18
  which seem: 0.15
  which would: 0.08
  while: 0.08
  while the: 0.08
  who: -0.14
  whole: -0.09
  whole crowd: -0.08
  whole lot: -0.05
  width: -0.08
  with: -0.24
  with <new decimal>: -0.08
  with <new few>: 0.12
  with <new long decimal>: 0.11
  with <new percentage>: -0.1
  with <new whole>: -0.11
  with <shown whole>: 0.13
  with onli: -0.15
  with that: 0.08
  with the: -0.07
  word: 0.21
  word $: 0.21
  words over 11: -0.87
  words over 16: -0.33
  words over 2: -0.14
  words over 4: -0.62
  words over 7: -0.2
  work $: 0.16
  work .: -0.08
  worri: -0.09
  worri me: -0.08
  wors $: -0.07
  wors than: 0.06
  worst: 0.06
  worst .: 0.07
  would: 0.44
  would <decision>: 0.11
  would <new long decimal>: 0.06
  would be: 0.05
  would calibr: -0.06
  would expect: 0.06
  would get: -0.11
  would go: 0.07
  would guess: 0.06
  would it: 0.06
  would keep: 0.07
  would lose: -0.07
  would not: 0.07
  would pick: 0.08
  would say: 0.27
  would tell: 0.11
  would the: 0.07
  would worri: -0.08
  would you: -0.08
  write: -0.07
  wrong: -0.1
  wrong .: 0.05
  wrong ?: -0.05
  wrong way: 0.06
  wrongly: 0.11
  wrongly <decision>: 0.05
  x: -0.1
  x <shown whole>: -0.06
  year: -0.1
  'yes': -0.34
  yes ?: -0.36
  yet: 0.12
  yolo: -0.06
  you: 0.3
  you are: 0.12
  you can: 0.14
  you give: 0.08
  you have: 0.18
  you mention: 0.17
  you would: -0.11
  you write: -0.09
which number:
  '1': -0.73
  1 for a amount: -0.16
  1 for a share: -0.57
  <any line>: 0.44
  <new decimal>: 0.66
  <new decimal> for a amount: 0.31
  <new decimal> for a share: 0.18
  <new few>: -0.26
  <new few> for a amount: -0.09
  <new few> for a count: -0.16
  <new long decimal>: 0.65
  <new long decimal> for a amount: -0.06
  <new long decimal> for a share: 0.71
  <new percentage>: 0.43
  <new percentage> for a count: -0.11
  <new percentage> for a share: 0.53
  <new whole>: 0.09
  <new whole> for a count: 0.27
  <new whole> for a share: -0.24
  <shown decimal>: -0.25
  <shown decimal> for a share: -0.27
  <shown few>: -1.05
  <shown few> for a count: 0.33
  <shown few> for a share: -1.38
  <shown percentage>: -0.28
  <shown percentage> for a count: -0.12
  <shown percentage> for a share: -0.16
  <shown whole>: -0.28
  <shown whole> for a share: -0.27
  <shown whole> for a signed: -0.06
  <sum>: 0.15
  <sum> for a amount: 0.21
  'a possible rate: False': -1.86
  'a possible rate: True': 0.45
  'a whole amount: False': 0.33
  'a whole amount: True': 0.11
  'a whole count: False': -1.79
  'a whole count: True': 0.57
  after ,: 0.36
  after , about: 0.06
  after , so: 0.49
  after .: 0.19
  'after :': 0.17
  after <decision>: 0.23
  after <metric>: -0.18
  after <new decimal> ,: -0.27
  after <new decimal> and: -0.16
  after <new few> ,: 0.06
  after <shown few> ,: -0.09
  after <shown few> to: -0.14
  after <shown whole> ,: -0.07
  after <shown whole> and: -0.27
  after <shown whole> is: 0.06
  after <story_items>: -0.23
  after <truth> ,: 0.07
  after ^ <metric>: -0.15
  after ^ about: 0.07
  after ^ just: 0.39
  after ^ onli: 0.16
  after about: 0.23
  after and: -0.69
  after and got: 0.18
  after are: -0.16
  after as: -0.28
  after at: 0.06
  after be: 0.06
  after by: -0.34
  after come to: 0.17
  after cost: 0.09
  after divid by: -0.37
  after expect: 0.07
  after from: -0.15
  after from the: -0.12
  after get: 0.25
  after give: 0.14
  after give me: 0.08
  after got: 0.21
  after have: 0.07
  after i get: 0.21
  after i think: 0.17
  after is: 0.26
  after is it: 0.17
  after it: 0.26
  after it is: 0.31
  after just: 0.48
  after leav: 0.09
  after make: 0.19
  after make it: 0.09
  after me: 0.08
  after mean: 0.06
  after miss: -0.39
  after miss ,: 0.1
  after of: -0.35
  after onli: 0.07
  after out at: 0.05
  after over: -0.07
  after root of: -0.16
  after roughly: 0.08
  after should be: 0.12
  after so: 0.43
  after the: -0.55
  after them ,: 0.07
  after think: 0.17
  after to: 0.1
  after would be: -0.07
  after would expect: 0.07
  after would say: 0.1
  agrees with another number: 2.47
  agrees with whole line: 2.42
  agrees with working: 0.57
  before $: 0.09
  before $ $: 0.09
  before ,: 0.42
  before , <new decimal>: 0.36
  before , <new long decimal>: -0.1
  before , <new whole>: -0.11
  before , <shown few>: -0.11
  before , <shown whole>: -0.14
  before , as: 0.16
  before , from: 0.1
  before , no: -0.22
  before , so: -0.13
  before , sorri: -0.12
  before , the: 0.16
  before .: 0.23
  before . $: 0.3
  before . .: -0.24
  before <decision>: -0.06
  before <story_items>: 0.19
  before <truth>: -0.11
  before ?: 0.36
  before ? $: 0.05
  before ? i: 0.27
  before again: 0.06
  before and: -0.08
  before and <new decimal>: -0.06
  before and <shown whole>: -0.09
  before are: 0.18
  before are <truth>: 0.23
  before as: 0.14
  before averag: -0.13
  before but: -0.21
  before dollar: 0.1
  before dollar ,: 0.05
  before fals: 0.15
  before for: -0.09
  before for the: -0.06
  before i: 0.15
  before i believ: 0.08
  before i think: 0.07
  before is: -0.21
  before leav: -0.07
  before minus: -0.13
  before minut: 0.12
  before of: -0.22
  before of the: -0.12
  before on: -0.2
  before onc: 0.06
  before out: -0.11
  before time: -0.07
  before to: 0.05
  before were: -0.13
  before were <decision>: -0.18
  before with: 0.06
  number 0 from the end: 1.45
  number 0 from the start: 0.05
  number 1 from the end: -1.04
  number 1 from the start: -1.07
  number 2 from the end: -1.3
  number 2 from the start: 0.12
  somewhere before $: -0.5
  somewhere before ,: -0.39
  somewhere before .: -0.29
  somewhere before /: -0.21
  somewhere before 1: 0.25
  'somewhere before :': -0.33
  somewhere before <asked metric>: -0.1
  somewhere before <decision>: -0.22
  somewhere before <metric>: -0.2
  somewhere before <new decimal>: -0.56
  somewhere before <new few>: 0.13
  somewhere before <new long decimal>: -1.34
  somewhere before <new whole>: -1.18
  somewhere before <shown long decimal>: -0.09
  somewhere before <shown percentage>: 0.33
  somewhere before <shown whole>: -0.49
  somewhere before <story_items>: 0.24
  somewhere before <truth>: -0.15
  somewhere before ?: 0.52
  somewhere before a: 0.09
  somewhere before after: 0.06
  somewhere before again: 0.1
  somewhere before alarm: 0.07
  somewhere before all: 0.07
  somewhere before and: -0.65
  somewhere before are: 0.09
  somewhere before as: 0.3
  somewhere before at: -0.12
  somewhere before averag: -0.3
  somewhere before be: 0.11
  somewhere before believ: 0.1
  somewhere before bottom: -0.11
  somewhere before but: -0.3
  somewhere before by: 0.37
  somewhere before catch: -0.14
  somewhere before cell: -0.18
  somewhere before cheaper: 0.1
  somewhere before class: 0.08
  somewhere before come: -0.36
  somewhere before data: -0.06
  somewhere before did: 0.1
  somewhere before divid: 0.37
  somewhere before dollar: 0.1
  somewhere before far: 0.06
  somewhere before fifth: -0.06
  somewhere before flag: -0.12
  somewhere before from: 0.34
  somewhere before get: -0.08
  somewhere before group: -0.1
  somewhere before hope: -0.05
  somewhere before i: 0.39
  somewhere before if: 0.24
  somewhere before is: -0.49
  somewhere before leav: -0.21
  somewhere before line: -0.06
  somewhere before make: -0.18
  somewhere before mean: -0.29
  somewhere before minus: -0.09
  somewhere before miss: 0.05
  somewhere before no: -0.47
  somewhere before not: 0.11
  somewhere before number: -0.1
  somewhere before odd: -0.07
  somewhere before of: 0.07
  somewhere before ok: -0.05
  somewhere before on: -0.25
  somewhere before onli: -0.11
  somewhere before out: -0.1
  somewhere before plus: -0.1
  somewhere before rank: -0.08
  somewhere before real: -0.07
  somewhere before remain: 0.11
  somewhere before root: -0.42
  somewhere before sinc: 0.06
  somewhere before so: -0.41
  somewhere before sorri: -0.15
  somewhere before squar: -0.13
  somewhere before than: 0.21
  somewhere before that: -0.17
  somewhere before the: 0.18
  somewhere before them: -0.06
  somewhere before time: -0.14
  somewhere before to: -0.26
  somewhere before too: -0.06
  somewhere before total: -0.4
  somewhere before undefin: -0.11
  somewhere before up: -0.05
  somewhere before use: 0.13
  somewhere before wait: -0.33
  somewhere before were: -0.05
  somewhere before what: 0.05
  somewhere before which: -0.08
  somewhere before with: -0.19
  somewhere before would: 0.09
  somewhere before wrongly: -0.09
  somewhere before you: -0.11
  soon after ): -0.07
  soon after ,: -0.32
  soon after .: 0.22
  soon after /: -0.29
  soon after 1: -0.28
  'soon after :': 0.17
  soon after <asked metric>: 0.17
  soon after <decision>: 0.2
  soon after <metric>: 0.14
  soon after <new decimal>: -0.48
  soon after <new long decimal>: -0.39
  soon after <new percentage>: -0.21
  soon after <new whole>: -0.31
  soon after <shown decimal>: 0.14
  soon after <shown few>: -0.5
  soon after <shown percentage>: 0.07
  soon after <story_items>: -0.26
  soon after <truth>: 0.35
  soon after ?: -0.19
  soon after ^: 0.16
  soon after a: -0.19
  soon after about: 0.23
  soon after add: 0.07
  soon after against: -0.05
  soon after alarm: -0.08
  soon after all: -0.07
  soon after and: -0.26
  soon after answer: 0.06
  soon after are: -0.14
  soon after as: -0.4
  soon after averag: 0.17
  soon after be: 0.1
  soon after both: -0.08
  soon after bottom: -0.25
  soon after but: 0.11
  soon after by: -0.11
  soon after catch: 0.05
  soon after come: 0.24
  soon after cost: 0.18
  soon after divid: -0.4
  soon after expect: 0.07
  soon after fals: -0.08
  soon after flag: -0.2
  soon after for: 0.13
  soon after from: -0.48
  soon after gap: -0.14
  soon after get: 0.25
  soon after give: 0.05
  soon after got: 0.16
  soon after halfway: -0.06
  soon after halv: 0.07
  soon after have: 0.07
  soon after i: 0.15
  soon after in: -0.11
  soon after is: 0.07
  soon after it: 0.32
  soon after just: 0.27
  soon after leav: 0.1
  soon after less: -0.23
  soon after make: 0.34
  soon after me: 0.09
  soon after mean: 0.06
  soon after minus: -0.07
  soon after miss: -0.18
  soon after my: 0.06
  soon after nearly: -0.15
  soon after not: -0.16
  soon after odd: 0.05
  soon after of: -0.1
  soon after one: 0.06
  soon after onli: 0.37
  soon after other: -0.16
  soon after right: -0.07
  soon after roughly: 0.08
  soon after row: -0.08
  soon after run: -0.13
  soon after same: 0.09
  soon after say: -0.08
  soon after should: 0.14
  soon after so: 0.48
  soon after still: 0.05
  soon after take: -0.22
  soon after that: 0.09
  soon after the: -0.52
  soon after them: 0.09
  soon after there: -0.1
  soon after think: 0.28
  soon after time: 0.15
  soon after total: 0.13
  soon after up: 0.06
  soon after which: 0.07
  soon after with: -0.18
  soon after would: 0.18
  soon after you: -0.06
  the only number: 0.88
  undefined: 0.39
  whole line: 0.77
  working: -0.26
  working loss over 0.1: -1.25
  working loss over 0.3: -0.39
  working loss over 0.6: 0.13
  working loss over 0.9: 0.25
