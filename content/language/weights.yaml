# Written by tools/fit_weights.py. Each sign adds its weight to the log odds.
is a statement:
  (: 0.09
  ( fp: 0.05
  ( p: -0.07
  ( tn: 0.09
  ( tp: 0.08
  ): 0.09
  ) $: 0.15
  ) /: -0.06
  '*': 0.13
  +: -0.06
  + <metric>: 0.06
  + <shown whole>: 0.31
  + fp: -0.22
  + r: -0.07
  ',': 0.47
  ', 1': -0.18
  ', <asked metric>': -0.14
  ', <decision>': 0.12
  ', <metric>': 0.11
  ', <new decimal>': -0.16
  ', <new long decimal>': -0.21
  ', <shown whole>': -0.43
  ', <truth>': 0.17
  ', a': 0.14
  ', all': 0.1
  ', and': 0.34
  ', are': 0.11
  ', as': 0.12
  ', becaus': 0.09
  ', but': 0.06
  ', correct': 0.15
  ', divid': 0.1
  ', do': 0.08
  ', doe': 0.12
  ', give': -0.08
  ', have': 0.08
  ', how': -0.06
  ', howev': -0.21
  ', i': 0.46
  ', if': 0.05
  ', is': 0.11
  ', like': -0.06
  ', no': 0.24
  ', now': 0.31
  ', or': 0.16
  ', over': 0.2
  ', right': 0.44
  ', same': -0.07
  ', so': -0.47
  ', that': 0.12
  ', the': -0.49
  ', then': -0.22
  ', this': 0.15
  ', tn': -0.23
  ', tp': -0.07
  ', what': -0.13
  ', where': 0.08
  ', with': 0.17
  ', would': -0.27
  ', yes': 0.53
  '-': 0.16
  '- <metric>': 0.09
  .: 0.6
  . $: 0.15
  . can: 0.06
  . doe: -0.06
  . i: -0.25
  . is: 0.16
  . it: 0.12
  . the: 0.16
  . which: -0.13
  /: -0.35
  / (: 0.22
  / <new whole>: -0.09
  / <shown whole>: -0.35
  / n: 0.07
  / total: 0.07
  '1': -0.25
  1 $: 0.43
  1 ,: -0.1
  1 .: -0.16
  1 <truth>: -0.41
  1 ?: 0.09
  1 about: -0.12
  1 here: 0.15
  1 i: 0.06
  1 in: -0.25
  1 more: -0.08
  1 of: -0.14
  ': <shown whole>': -0.13
  <any line>: -0.57
  <asked metric>: 1.08
  <asked metric> $: 0.42
  <asked metric> ,: 0.07
  <asked metric> .: 0.14
  <asked metric> <asked metric>: -0.11
  <asked metric> =: 0.11
  <asked metric> ?: -0.19
  <asked metric> and: 0.35
  <asked metric> at: 0.1
  <asked metric> be: 0.13
  <asked metric> by: -0.13
  <asked metric> can: 0.18
  <asked metric> come: -0.22
  <asked metric> denomin: 0.13
  <asked metric> depend: -0.18
  <asked metric> divid: 0.06
  <asked metric> doe: 0.12
  <asked metric> down: -0.07
  <asked metric> equal: -0.07
  <asked metric> fall: 0.12
  <asked metric> for: -0.11
  <asked metric> formula: 0.16
  <asked metric> give: -0.06
  <asked metric> guarante: 0.1
  <asked metric> has: 0.07
  <asked metric> in: -0.12
  <asked metric> is: 0.11
  <asked metric> just: 0.19
  <asked metric> mean: 0.06
  <asked metric> more: 0.07
  <asked metric> must: -0.24
  <asked metric> need: 0.06
  <asked metric> of: 0.05
  <asked metric> onli: -0.18
  <asked metric> right: -0.16
  <asked metric> take: -0.19
  <asked metric> test: -0.1
  <asked metric> the: -0.09
  <asked metric> to: 0.13
  <asked metric> without: 0.06
  <asked metric> would: -0.08
  <decision>: -0.26
  <decision> $: -0.08
  <decision> .: 0.12
  <decision> /: 0.1
  <decision> <decision>: -0.57
  <decision> <shown whole>: 0.07
  <decision> <truth>: 0.06
  <decision> ?: -0.12
  <decision> a: 0.12
  <decision> and: -0.14
  <decision> are: -0.13
  <decision> as: 0.12
  <decision> by: 0.08
  <decision> column: 0.22
  <decision> divid: 0.13
  <decision> fewer: -0.06
  <decision> in: 0.08
  <decision> noth: -0.06
  <decision> one: -0.19
  <decision> or: -0.08
  <decision> over: 0.14
  <decision> plus: 0.05
  <decision> row: -0.2
  <decision> the: 0.06
  <decision> total: -0.12
  <metric>: 0.54
  <metric> $: -0.19
  <metric> +: 0.05
  <metric> ,: 0.29
  <metric> <metric>: -0.19
  <metric> <new long decimal>: 0.29
  <metric> ?: -0.34
  <metric> and: -0.06
  <metric> are: 0.13
  <metric> be: -0.09
  <metric> bit: 0.14
  <metric> but: 0.09
  <metric> by: 0.11
  <metric> come: 0.07
  <metric> divid: 0.06
  <metric> enough: -0.05
  <metric> equal: -0.14
  <metric> first: 0.1
  <metric> for: 0.08
  <metric> formula: -0.15
  <metric> from: 0.15
  <metric> here: -0.05
  <metric> i: 0.07
  <metric> is: 0.23
  <metric> just: -0.06
  <metric> must: 0.13
  <metric> or: -0.06
  <metric> plus: 0.1
  <metric> time: 0.08
  <metric> to: 0.05
  <metric> use: -0.08
  <metric> would: -0.25
  <model>: 0.71
  <model> has: 0.18
  <model> is: 0.09
  <model> that: 0.14
  <new decimal>: -0.1
  <new decimal> $: 0.09
  <new decimal> ,: 0.07
  <new decimal> .: -0.16
  <new decimal> ?: -0.05
  <new decimal> and: -0.06
  <new decimal> for: 0.09
  <new decimal> is: -0.07
  <new decimal> the: 0.05
  <new few> $: 0.49
  <new few> ,: -0.37
  <new few> -: 0.05
  <new few> .: 0.06
  <new few> ?: -0.13
  <new few> error: 0.06
  <new few> mean: 0.09
  <new few> the: 0.15
  <new few> then: 0.16
  <new few> time: 0.08
  <new few> to: -0.1
  <new few> tp: 0.11
  <new few> when: -0.17
  <new few> x: -0.07
  <new long decimal>: -0.18
  <new long decimal> ,: -0.07
  <new long decimal> .: -0.23
  <new long decimal> ?: 0.14
  <new percentage> $: 0.09
  <new percentage> ,: -0.3
  <new percentage> <asked metric>: 0.09
  <new percentage> <metric>: -0.07
  <new percentage> ?: -0.06
  <new percentage> accur: 0.1
  <new percentage> of: 0.12
  <new whole> $: 0.23
  <new whole> ,: 0.11
  <new whole> /: -0.09
  <new whole> <truth>: -0.1
  <new whole> cell: 0.05
  <new whole> for: -0.06
  <new whole> in: 0.09
  <new whole> is: 0.08
  <new whole> of: -0.12
  <new whole> right: 0.06
  <new whole> time: -0.22
  <shown decimal>: -0.31
  <shown few>: -0.46
  <shown few> $: -0.08
  <shown few> ,: -0.07
  <shown few> <decision>: -0.08
  <shown few> <metric>: 0.06
  <shown few> fals: -0.06
  <shown few> model: 0.14
  <shown percentage>: -0.17
  <shown whole>: 0.07
  <shown whole> $: 0.34
  <shown whole> +: 0.31
  <shown whole> ,: -0.19
  <shown whole> .: -0.49
  <shown whole> /: -0.35
  <shown whole> <decision>: -0.08
  <shown whole> <truth>: -0.1
  <shown whole> =: 0.07
  <shown whole> ?: 0.21
  <shown whole> and: 0.32
  <shown whole> are: -0.23
  <shown whole> as: -0.07
  <shown whole> by: -0.2
  <shown whole> case: 0.22
  <shown whole> cheater: 0.25
  <shown whole> count: 0.09
  <shown whole> error: 0.23
  <shown whole> fals: 0.13
  <shown whole> for: 0.12
  <shown whole> get: -0.08
  <shown whole> give: 0.21
  <shown whole> go: 0.14
  <shown whole> got: -0.15
  <shown whole> here: 0.13
  <shown whole> i: -0.19
  <shown whole> is: 0.28
  <shown whole> make: 0.27
  <shown whole> miss: -0.3
  <shown whole> of: -0.06
  <shown whole> on: 0.21
  <shown whole> out: -0.23
  <shown whole> over: 0.1
  <shown whole> plus: 0.1
  <shown whole> right: -0.21
  <shown whole> the: -0.09
  <shown whole> time: -0.14
  <shown whole> true: 0.06
  <shown whole> were: 0.07
  <shown whole> wrong: 0.11
  <shown whole> yeah: 0.08
  <story_items>: 0.2
  <story_items> ,: -0.26
  <story_items> .: 0.16
  <story_items> <decision>: 0.11
  <story_items> <shown whole>: -0.1
  <story_items> <truth>: 0.06
  <story_items> a: -0.17
  <story_items> altogeth: 0.08
  <story_items> and: 0.1
  <story_items> be: 0.07
  <story_items> count: 0.06
  <story_items> go: 0.23
  <story_items> in: 0.14
  <story_items> is: -0.33
  <story_items> over: 0.19
  <story_items> that: -0.09
  <story_items> the: 0.1
  <story_items> there: 0.06
  <story_items> were: 0.06
  <story_items> which: -0.14
  <story_items> who: 0.12
  <story_items> with: -0.15
  <story_items> would: 0.05
  <truth>: 0.31
  <truth> $: -0.45
  <truth> ,: -0.33
  <truth> .: -0.14
  <truth> <decision>: 0.27
  <truth> <story_items>: 0.38
  <truth> <truth>: 0.2
  <truth> =: -0.06
  <truth> ?: 0.26
  <truth> count: 0.1
  <truth> is: 0.08
  <truth> one: 0.18
  <truth> over: 0.15
  <truth> peopl: -0.08
  <truth> right: 0.13
  <truth> row: 0.26
  <truth> so: -0.25
  <truth> than: 0.13
  <truth> that: -0.08
  <truth> the: 0.11
  '=': 0.13
  = <metric>: 0.08
  = <new long decimal>: 0.16
  = <new whole>: 0.06
  = <shown whole>: 0.13
  = =: 0.13
  = predict: -0.1
  = tn: -0.21
  '?': 0.12
  '? $': 0.12
  '? i': -0.09
  'Claims claim denied has counts: False': -0.28
  'Claims claim denied has counts: True': 0.1
  'Claims claim denied holds: False': -0.18
  'Claims claim has counts: False': -0.86
  'Claims claim has counts: True': 0.91
  'Claims claim holds: False': 0.18
  'Claims claim holds: True': -0.14
  Claims part: 0.19
  'Claims part has counts: False': -0.16
  'Claims part has counts: True': 1.1
  'Claims part holds: False': 0.32
  'Claims part holds: True': 0.61
  ClassRole part: 0.11
  'ClassRole part has counts: False': -0.56
  'ClassRole part has counts: True': 1.11
  'ClassRole part holds: False': 0.67
  'ClassRole part holds: True': -0.13
  Equation part: -0.23
  Equation part denied: -0.14
  'Equation part denied has counts: False': -0.15
  'Equation part denied has counts: True': -0.54
  'Equation part denied holds: False': -0.33
  'Equation part denied holds: True': -0.33
  'Equation part has counts: False': -1.87
  'Equation part has counts: True': 0.74
  'Equation part holds: False': 0.1
  'Equation part holds: None': -1.27
  'Equations part has counts: False': -0.09
  'Equations part has counts: True': 0.06
  'Equations part holds: False': -1.25
  'Equations part holds: None': -0.22
  'Equations part holds: True': 1.44
  'Membership part has counts: False': -0.51
  'Membership part has counts: True': 0.5
  'Membership part holds: False': 0.63
  'Membership part holds: True': -0.64
  ProposedMethod method: 0.14
  ProposedMethod method denied: -0.06
  'ProposedMethod method denied has counts: True': -0.29
  'ProposedMethod method denied holds: True': -0.29
  'ProposedMethod method has counts: False': -0.77
  'ProposedMethod method has counts: True': 1.45
  'ProposedMethod method holds: False': -0.23
  'ProposedMethod method holds: True': 0.91
  ^ <asked metric>: 0.19
  ^ <decision>: 0.15
  ^ <model>: 0.2
  ^ <new decimal>: -0.11
  ^ <new few>: 0.2
  ^ <new long decimal>: -0.24
  ^ <new percentage>: -0.09
  ^ <new whole>: -0.31
  ^ <shown decimal>: -0.1
  ^ <shown few>: -0.19
  ^ <shown whole>: -0.64
  ^ <truth>: -0.15
  ^ a: 0.16
  ^ all: -0.48
  ^ alway: -0.08
  ^ am: 0.09
  ^ and: 0.07
  ^ ani: -0.09
  ^ are: 0.19
  ^ as: 0.09
  ^ averag: -0.12
  ^ befor: 0.05
  ^ can: -0.2
  ^ catch: 0.07
  ^ chanc: -0.06
  ^ did: 0.16
  ^ do: -0.08
  ^ doubl: 0.06
  ^ everi: 0.3
  ^ everyth: -0.27
  ^ fals: 0.24
  ^ for: 0.06
  ^ get: -0.13
  ^ got: 0.2
  ^ i: -0.16
  ^ in: -0.12
  ^ intermedi: 0.28
  ^ is: -0.1
  ^ it: 0.17
  ^ let: 0.09
  ^ miss: -0.11
  ^ model: 0.13
  ^ most: -0.06
  ^ n: 0.07
  ^ negat: 0.05
  ^ no: -0.11
  ^ of: 0.1
  ^ ok: -0.12
  ^ on: -0.11
  ^ onli: -0.11
  ^ our: -0.08
  ^ pleas: 0.18
  ^ r: 0.05
  ^ rais: 0.1
  ^ right: -0.09
  ^ set: -0.08
  ^ so: 0.5
  ^ sorri: -0.25
  ^ sum: -0.06
  ^ take: -0.05
  ^ that: -0.07
  ^ the: 0.17
  ^ there: -0.27
  ^ this: 0.12
  ^ tn: 0.11
  ^ top: -0.16
  ^ total: 0.11
  ^ true: 0.26
  ^ type: -0.12
  ^ were: 0.25
  ^ what: -0.16
  ^ when: 0.08
  ^ whenev: -0.13
  ^ you: 0.07
  a: -0.36
  a <truth>: 0.13
  a class: 0.06
  a correct: 0.07
  'a count on show: False': -0.57
  'a count on show: True': 0.37
  a day: -0.17
  a fals: 0.18
  a flag: -0.05
  a good: 0.07
  a lot: -0.22
  a miss: 0.26
  a negat: -0.12
  a normal: -0.06
  a singl: -0.1
  a test: 0.17
  a true: -0.13
  a type: 0.21
  about: -0.06
  about the: -0.11
  abov: -0.29
  abov <new decimal>: -0.11
  abov the: 0.06
  accept: -0.11
  accur $: -0.05
  accus: 0.14
  across: -0.08
  actual: 0.13
  actual negat: 0.15
  actually: 0.17
  actually <truth>: 0.1
  add: 0.35
  add <metric>: 0.12
  add them: 0.08
  add up: 0.09
  affect: 0.08
  affect <asked metric>: 0.11
  after a: 0.07
  agre: 0.09
  alarm: -0.13
  alarm ,: 0.09
  alarm and: -0.05
  alarm is: 0.06
  all: 0.12
  all ,: -0.1
  all <decision>: 0.13
  all <new whole>: 0.1
  all <shown whole>: -0.23
  all <story_items>: 0.16
  all right: -0.11
  all the: 0.35
  also: -0.09
  alter: -0.05
  altogeth: 0.2
  altogeth $: 0.09
  alway: 0.1
  alway get: 0.1
  alway mix: -0.06
  alway say: -0.08
  alway the: 0.24
  'always holds: False': 0.73
  'always holds: True': -0.32
  am: 0.17
  am i: 0.06
  am use: -0.08
  among: -0.29
  among the: -0.14
  an: -0.18
  and: 0.27
  and <asked metric>: -0.06
  and <metric>: -0.09
  and <new whole>: -0.05
  and <shown whole>: 0.26
  and <truth>: -0.13
  and divid: -0.32
  and do: -0.19
  and fals: -0.11
  and fn: 0.05
  and got: -0.14
  and halv: 0.16
  and it: -0.12
  and not: 0.08
  and r: 0.16
  and still: 0.16
  and take: 0.22
  and the: 0.17
  and then: 0.08
  ani: -0.19
  ani of: -0.12
  anim: 0.17
  anim <story_items>: 0.35
  anoth: 0.1
  anoth name: 0.13
  answer: -0.36
  answer $: -0.12
  answer is: -0.12
  anyth: -0.05
  appli: 0.2
  are: 0.09
  are <decision>: -0.29
  are <shown whole>: 0.24
  are both: -0.07
  are correct: -0.05
  are no: -0.15
  are rare: -0.06
  are the: 0.25
  are there: 0.12
  are these: -0.07
  are they: -0.14
  are tp: 0.11
  are true: 0.08
  are we: -0.05
  are wrong: -0.06
  arithmet: 0.07
  arriv: -0.12
  as <decision>: -0.1
  as a: 0.21
  as an: 0.09
  as correct: 0.1
  as i: -0.15
  as it: 0.06
  as the: -0.09
  as well: 0.07
  ask: 0.16
  assum: 0.13
  at: 0.21
  at <new decimal>: 0.1
  at <new few>: 0.09
  at <new percentage>: -0.22
  at a: 0.08
  at all: -0.05
  at the: 0.09
  averag: -0.23
  averag <metric>: -0.07
  averag the: -0.12
  away: 0.18
  away the: -0.12
  b: 0.13
  bad: 0.12
  bad $: -0.18
  band: -0.07
  be: -0.08
  be <decision>: 0.17
  be <new few>: 0.2
  be <shown whole>: -0.08
  be <truth>: 0.19
  be in: 0.16
  be lower: 0.08
  be posit: -0.06
  be right: -0.05
  be wrong: -0.06
  beat the: -0.05
  becaus: -0.1
  becom: -0.46
  been: -0.3
  befor: 0.07
  befor $: -0.1
  befor i: 0.17
  behav: 0.1
  beta: 0.2
  better <asked metric>: 0.09
  between <metric>: 0.07
  big: 0.12
  bigger: 0.1
  bigger than: -0.24
  bin: 0.16
  bit: 0.11
  bit ,: 0.07
  black: -0.1
  black dot: -0.06
  block: -0.1
  book: 0.07
  both <new few>: -0.08
  both error: -0.09
  both kind: 0.17
  both of: 0.07
  both row: -0.05
  bottom: 0.16
  bottom $: 0.07
  bottom row: -0.1
  bound: 0.15
  break: 0.11
  bring: 0.24
  but <metric>: -0.05
  but i: 0.1
  but is: -0.25
  but it: 0.06
  by: 0.27
  by <shown whole>: 0.2
  by all: 0.14
  by total: 0.08
  calcul: 0.19
  call: 0.34
  call $: 0.09
  call a: 0.17
  can: 0.15
  can <asked metric>: 0.31
  can <metric>: -0.09
  can i: -0.07
  can never: 0.05
  can onli: 0.12
  can the: -0.09
  can we: -0.13
  can you: -0.07
  carri: 0.11
  case: 0.3
  case $: 0.08
  case .: 0.14
  case ?: -0.08
  case of: 0.09
  catch $: -0.1
  catch 1: -0.16
  cell: 0.06
  cell ,: 0.11
  cell ?: -0.08
  chanc that: -0.08
  chang ,: 0.15
  chang <asked metric>: -0.13
  chang if: 0.07
  cheater: 0.41
  check: 0.07
  class: -0.07
  class .: 0.13
  class <new few>: -0.06
  class ?: -0.11
  class here: 0.12
  class is: -0.13
  class label: -0.11
  clear: -0.06
  close: -0.13
  closes ): 0.19
  closes 1: 0.47
  closes <asked metric>: 0.36
  closes <decision>: 0.14
  closes <metric>: -0.19
  closes <model>: -0.25
  closes <new decimal>: -0.08
  closes <new long decimal>: -0.06
  closes <new percentage>: 0.12
  closes <new whole>: 0.42
  closes <shown decimal>: -0.05
  closes <shown few>: -0.12
  closes <shown whole>: 0.12
  closes <story_items>: 0.48
  closes <truth>: -0.16
  closes accur: 0.09
  closes alarm: 0.17
  closes alon: 0.09
  closes altogeth: 0.23
  closes answer: -0.22
  closes anyth: -0.08
  closes back: 0.05
  closes bad: -0.19
  closes befor: -0.14
  closes bottom: 0.11
  closes by: 0.07
  closes call: 0.09
  closes case: 0.17
  closes catch: -0.09
  closes chang: 0.05
  closes cheat: -0.05
  closes check: 0.08
  closes class: -0.07
  closes cohort: 0.09
  closes coincid: -0.05
  closes column: 0.31
  closes condit: 0.07
  closes correct: 0.1
  closes correctly: 0.07
  closes count: -0.11
  closes data: -0.06
  closes dataset: -0.16
  closes day: -0.15
  closes denomin: 0.22
  closes diagnosi: 0.14
  closes diagon: -0.05
  closes diseas: -0.21
  closes down: -0.1
  closes drop: -0.06
  closes error: 0.05
  closes everyth: -0.33
  closes fals: -0.07
  closes find: -0.09
  closes flag: 0.09
  closes fn: -0.11
  closes formula: 0.1
  closes good: 0.12
  closes happen: 0.09
  closes here: 0.33
  closes ignor: -0.07
  closes improv: 0.06
  closes kind: 0.23
  closes left: -0.09
  closes line: 0.05
  closes lot: -0.14
  closes mani: -0.2
  closes me: -0.1
  closes mean: 0.07
  closes more: 0.12
  closes name: 0.13
  closes not: -0.09
  closes noth: -0.36
  closes now: -0.14
  closes numer: 0.16
  closes off: -0.07
  closes ok: 0.07
  closes one: -0.11
  closes out: -0.11
  closes overal: 0.16
  closes peopl: -0.07
  closes point: -0.06
  closes posit: 0.18
  closes predict: 0.08
  closes problem: -0.06
  closes r: 0.06
  closes random: -0.07
  closes rare: -0.07
  closes result: -0.14
  closes right: 0.21
  closes row: -0.1
  closes same: -0.18
  closes score: -0.06
  closes size: -0.22
  closes so: -0.22
  closes someth: -0.09
  closes spam: -0.09
  closes sum: 0.24
  closes table: -0.05
  closes test: -0.12
  closes these: 0.05
  closes thing: 0.11
  closes this: -0.07
  closes threshold: 0.06
  closes time: 0.07
  closes togeth: 0.05
  closes too: 0.1
  closes top: -0.1
  closes total: 0.06
  closes tp: 0.08
  closes up: 0.12
  closes use: -0.07
  closes valu: -0.18
  closes want: 0.05
  closes what: -0.23
  closes work: 0.06
  closes wors: -0.06
  closes wrong: -0.07
  cohort: 0.33
  coincid: -0.23
  coincid ?: -0.06
  column: 0.11
  column $: 0.16
  column total: -0.11
  combin: 0.09
  combin <metric>: 0.09
  come: -0.16
  come out: -0.17
  common: -0.1
  complement: -0.16
  complement of: -0.17
  completely: -0.21
  comput: -0.13
  condit: 0.31
  confirm: 0.27
  corner: -0.08
  correct: 0.5
  correct $: 0.05
  correct ?: 0.23
  correct call: 0.09
  correct predict: 0.06
  correctly: -0.12
  correctly .: 0.07
  correctly <decision>: 0.05
  could: 0.07
  could be: -0.11
  could i: -0.06
  could you: 0.09
  count: -0.05
  count $: -0.09
  count ,: -0.13
  count <shown whole>: -0.24
  count as: 0.1
  count the: -0.09
  count toward: -0.15
  credit: -0.05
  credit for: -0.05
  cross: 0.16
  cue above_or_below: 0.06
  cue asking_again: -0.05
  cue asking_for_a_value: -0.53
  cue asking_within: -0.1
  cue before_a_result: -0.27
  cue beside: -0.06
  cue beyond_one_matrix: -0.1
  cue code: -0.07
  cue comparing: -0.28
  cue concluding: -0.1
  cue condition: 0.2
  cue elsewhere: -0.57
  cue finding_fault: 0.56
  cue form_of_answer: 0.32
  cue generalising: 0.21
  cue giving_a_reason: 0.12
  cue giving_a_result: -0.14
  cue in_general: -0.26
  cue in_trouble: -0.6
  cue left_open: -0.65
  cue naming_the_answer: -0.19
  cue no_cases: -0.63
  cue not_asserting: -0.29
  cue numbered: 0.38
  cue offering: 0.67
  cue on_the_way: 0.75
  cue oneself: -0.3
  cue open_question: -0.45
  cue other_tools: 0.4
  cue parts_of_the_table: -0.21
  cue place: 0.75
  cue pointing: 0.07
  cue pronoun: -0.61
  cue proposing: 0.18
  cue question_word: 0.11
  cue reason: -0.34
  cue referring_back: 0.05
  cue requesting: 0.06
  cue supposing: -0.49
  cue the_other: 0.09
  cue turning: -0.6
  cue wanting_a_topic: -0.76
  cue wanting_reasons: -0.09
  cue yes_no_question: 0.46
  cutoff: -0.11
  data: -0.08
  dataset: -0.16
  day: -0.16
  day $: -0.11
  decent: -0.05
  decis: 0.13
  denomin: 0.15
  denomin $: 0.18
  denomin <shown whole>: 0.05
  depend: -0.13
  depend on: 0.08
  diagnosi: 0.14
  diagon: -0.08
  diagon sum: 0.09
  did: -0.06
  did it: 0.07
  did not: -0.22
  direct: 0.06
  divid: 0.33
  divid by: 0.36
  divid the: -0.14
  do: 0.13
  do <decision>: -0.25
  do i: 0.17
  do it: 0.09
  do not: 0.43
  do the: -0.23
  doe: 0.06
  doe <asked metric>: 0.11
  doe <decision>: 0.12
  doe <metric>: 0.07
  doe <shown whole>: 0.16
  doe a: -0.06
  doe it: -0.18
  doe not: 0.19
  doe that: -0.16
  doe the: -0.09
  door: 0.19
  dot: -0.17
  doubl: 0.15
  doubl $: -0.07
  doubl the: 0.06
  doubt over 0.1: -0.07
  doubt over 0.25: -0.57
  doubt over 0.45: -0.19
  doubt over 0.7: -0.15
  doubt over 1: 0.1
  doubt over 1.4: 0.2
  doubt over 1.9: 0.95
  down ,: -0.11
  drag: -0.21
  drag <asked metric>: -0.2
  drop: -0.12
  each: 0.07
  either: 0.06
  either kind: 0.06
  els: 0.1
  end: -0.08
  end up: -0.1
  enough: 0.12
  equal: -0.28
  equal <metric>: 0.07
  equal to: -0.16
  equally: 0.14
  equival: -0.09
  equival to: -0.08
  error: 0.17
  error ?: -0.17
  error and: 0.16
  error count: 0.08
  escap: 0.12
  even: -0.12
  even though: -0.15
  evening: 0.14
  ever: 0.09
  everi: 0.19
  everi <story_items>: -0.15
  everyon: 0.17
  everyth $: -0.22
  everyth <decision>: -0.16
  everyth it: 0.07
  everyth would: 0.07
  evidence over 1: -0.07
  evidence over 11: 0.14
  evidence over 2: 1.27
  evidence over 3: 0.64
  evidence over 4.5: 0.5
  evidence over 6: 0.12
  evidence over 8: 0.39
  exactly: -0.1
  exactly <new few>: 0.1
  exchang: -0.21
  exist: 0.06
  expect: -0.18
  extra: 0.08
  f: -0.07
  fall: 0.11
  fals: 0.2
  fals $: -0.06
  fals alarm: -0.1
  fals negat: -0.06
  fals posit: 0.21
  far: 0.06
  far $: 0.06
  far ?: -0.07
  fewer <truth>: 0.13
  find: -0.18
  find <new whole>: 0.08
  fine: -0.05
  fire: 0.1
  first: -0.06
  first ,: 0.05
  flag: 0.11
  flag ,: 0.18
  floor: 0.07
  fn $: -0.05
  fn ): 0.14
  fn <shown whole>: 0.05
  fn =: 0.08
  fn and: -0.1
  follow: 0.06
  for: 0.05
  for <asked metric>: -0.06
  for a: 0.14
  for everi: -0.11
  for noth: -0.16
  for the: 0.18
  for this: 0.07
  forgiv: -0.24
  formula: 0.21
  formula is: 0.15
  fp ): -0.07
  fp =: 0.05
  fp ?: -0.07
  fraction: 0.49
  fraction of: 0.09
  fraud: 0.12
  from <new few>: 0.12
  from a: -0.09
  from the: -0.11
  full: 0.22
  full mark: 0.07
  gain: 0.11
  geometr: 0.21
  geometr mean: 0.21
  get: -0.11
  get <asked metric>: 0.07
  get <decision>: 0.21
  get <shown whole>: -0.16
  get rid: -0.05
  get through: -0.05
  give: -0.24
  give the: 0.2
  go down: -0.09
  go in: 0.16
  go negat: 0.14
  go through: -0.13
  go to: -0.1
  go up: -0.07
  good: 0.36
  good ,: 0.14
  good as: 0.06
  got: 0.23
  got <decision>: 0.28
  got <new long decimal>: -0.16
  got <shown whole>: 0.07
  got a: -0.08
  got away: 0.17
  got it: -0.15
  got through: -0.16
  got wrong: 0.07
  group: 0.16
  guarante: 0.14
  guarante that: 0.09
  guess: 0.07
  had: -0.05
  had sepsi: 0.1
  halfway between: -0.06
  halv: 0.13
  happen to: -0.07
  hardly: -0.08
  harmon: 0.14
  harmon averag: 0.07
  harmon mean: 0.09
  has: -0.22
  has ASKING: -0.44
  has CELLS: 0.44
  has LEVEL: -0.26
  has LINK: -0.45
  has PLACE: -0.38
  has SIDE: 1.49
  has THRESHOLD: -0.39
  has WAY: 0.23
  has no: -1.11
  has the: -0.58
  hate: 0.06
  have: 0.18
  have <shown whole>: 0.05
  have a: 0.11
  have an: -0.14
  have been: -0.21
  have i: 0.14
  have the: -0.09
  have thought: 0.13
  have to: -0.13
  he: 0.11
  here: 0.1
  here $: 0.28
  'here holds: False': -0.35
  'here holds: True': 0.1
  higher: 0.07
  higher <asked metric>: 0.09
  hit: -0.15
  honest: 0.1
  hope: 0.1
  how: -0.08
  how mani: 0.06
  how much: -0.05
  how often: -0.06
  howev: -0.14
  howev mani: 0.08
  hurt <asked metric>: 0.06
  i: 0.19
  i add: -0.07
  i alway: -0.11
  i am: 0.1
  i assum: 0.12
  i be: 0.24
  i can: -0.15
  i count: -0.29
  i did: -0.08
  i divid: -0.08
  i do: 0.27
  i find: 0.2
  i get: -0.37
  i go: 0.1
  i got: -0.13
  i had: -0.1
  i have: 0.28
  i hope: 0.06
  i includ: -0.06
  i keep: 0.07
  i leav: 0.21
  i need: 0.06
  i read: 0.13
  i shall: -0.24
  i should: 0.12
  i skip: 0.07
  i take: 0.43
  i thought: -0.13
  i trust: -0.12
  i use: 0.12
  i want: 0.25
  i was: 0.06
  i would: -0.4
  i write: -0.11
  icu: 0.08
  icu ,: 0.08
  idea: 0.09
  if <asked metric>: 0.11
  if i: 0.13
  if it: -0.08
  if the: -0.19
  if there: 0.12
  if we: -0.29
  if you: 0.28
  ignor: -0.23
  ignor the: -0.07
  impli: 0.09
  import: -0.12
  improv: 0.09
  in 1: -0.1
  in <new whole>: 0.13
  in all: 0.14
  in both: -0.06
  in case: 0.06
  in my: -0.11
  in the: 0.05
  in total: 0.1
  in your: -0.11
  includ the: -0.08
  increas: -0.1
  independ: 0.11
  innoc: 0.11
  instead: -0.13
  instead of: -0.1
  intend: 0.09
  intermedi: 0.39
  into: 0.19
  into it: 0.17
  is: -0.1
  is <asked metric>: 0.31
  is <new decimal>: -0.12
  is <new few>: -0.06
  is <new long decimal>: 0.13
  is <new whole>: -0.07
  is <shown whole>: 0.48
  is <truth>: -0.21
  is a: 0.05
  is about: 0.17
  is all: 0.18
  is alway: 0.1
  is an: 0.05
  is error: -0.07
  is flag: -0.06
  is fn: 0.14
  is good: 0.12
  is it: -0.06
  is just: -0.19
  is my: -0.11
  is no: -0.08
  is not: 0.08
  is posit: -0.15
  is realli: -0.08
  is right: -0.06
  is so: -0.19
  is spam: -0.05
  is such: -0.11
  is the: 0.29
  is there: -0.24
  is this: -0.27
  is tn: 0.17
  is under: 0.07
  is what: 0.19
  it: 0.32
  it ,: 0.08
  it .: -0.08
  it <decision>: -0.07
  it <new few>: 0.14
  it <new whole>: -0.15
  it <shown whole>: -0.23
  it <truth>: 0.09
  it ?: 0.6
  it and: -0.06
  it catch: -0.15
  it could: -0.05
  it find: -0.09
  it from: 0.2
  it get: 0.08
  it in: -0.08
  it miss: 0.2
  it not: -0.1
  it on: 0.09
  it right: -0.19
  it say: -0.2
  it that: 0.05
  it the: -0.17
  it was: -0.06
  it would: 0.17
  item: -0.1
  just: -0.09
  just 1: -0.17
  just <decision>: -0.06
  just <metric>: 0.12
  just a: -0.05
  just check: 0.05
  just how: -0.07
  just mean: -0.06
  just so: -0.07
  just the: -0.13
  keep: -0.2
  kind: 0.12
  kind of: -0.11
  know: 0.19
  know that: 0.13
  label: -0.34
  label ,: -0.12
  label and: -0.06
  larger class: -0.1
  last: -0.1
  lead: -0.23
  lead diagon: -0.23
  learn: -0.06
  least 1: -0.13
  leav: 0.28
  leav <asked metric>: 0.12
  leav out: 0.18
  leaver: -0.14
  leaves ,: -0.68
  leaves -: 0.09
  leaves .: -0.12
  leaves <metric>: 0.27
  leaves <new decimal>: 0.16
  leaves <new long decimal>: -0.23
  leaves <new percentage>: 0.07
  leaves <shown whole>: -0.22
  leaves <story_items>: -0.12
  leaves <truth>: 0.15
  leaves =: 0.2
  leaves ?: 0.08
  leaves a ADD: 0.53
  leaves a ADDED: 0.48
  leaves a ADD_UP_TO: -0.22
  leaves a ALL: -0.33
  leaves a ALONE: 0.09
  leaves a ALWAYS: 0.06
  leaves a AND: -0.11
  leaves a ANY: -0.41
  leaves a AS: 0.12
  leaves a ASKING: -0.33
  leaves a AS_BIG: -0.07
  leaves a AT_LEAST_ONE: -0.59
  leaves a AVERAGE: 0.31
  leaves a BE: 0.07
  leaves a BETWEEN: -0.37
  leaves a BOTH: -0.14
  leaves a BY: -0.16
  leaves a CALLS: -0.48
  leaves a CELLS: 0.86
  leaves a CLASSES: -0.07
  leaves a CLOSE: -0.23
  leaves a COMMA: -0.08
  leaves a COMPARE: -0.09
  leaves a COMPLEMENT: -0.83
  leaves a DECISION: -0.15
  leaves a DESPITE: 0.39
  leaves a DIFFERENT: -0.23
  leaves a DIVIDE: -0.23
  leaves a EQUALLY: -0.06
  leaves a EXTREME: -0.22
  leaves a FROM: -0.63
  leaves a GIVEN: -0.36
  leaves a HERE: 0.29
  leaves a HOW_MANY: -0.05
  leaves a IDLE: 0.38
  leaves a IF: 0.2
  leaves a INSTEAD: -0.06
  leaves a ITEMS: 0.18
  leaves a LEAVE: -0.12
  leaves a LEVEL: 0.53
  leaves a LIES_IN: 0.31
  leaves a LINE: -1.34
  leaves a LINK: 0.96
  leaves a MANY: -0.28
  leaves a MEND: 0.14
  leaves a METRIC: 0.89
  leaves a MULTIPLY: -0.09
  leaves a NEARER: -0.83
  leaves a NEED: -0.06
  leaves a NEVER: -0.6
  leaves a NONE: 0.09
  leaves a NOT: -0.53
  leaves a NUMBER: -1.48
  leaves a OF: 0.18
  leaves a ONLY: 0.05
  leaves a OPEN: -0.23
  leaves a OPINION: -0.45
  leaves a OR: -0.23
  leaves a OUT: 0.43
  leaves a OVER: 0.33
  leaves a PENALISE: -0.27
  leaves a PIECE: 0.66
  leaves a PLACE: -0.82
  leaves a PLUS: -0.09
  leaves a POLAR: 1.33
  leaves a REAL: -0.44
  leaves a RECIPROCAL: -0.74
  leaves a REGARDLESS: 1.35
  leaves a ROLE: -0.07
  leaves a SAID: 0.09
  leaves a SAME: -0.1
  leaves a SCALE: 0.85
  leaves a SHARE: 0.2
  leaves a SIDE: -0.73
  leaves a STEADY: 0.56
  leaves a SWAP: 0.61
  leaves a THAN: 0.5
  leaves a THAT: 0.22
  leaves a THEN: 0.72
  leaves a THE_TWO: 0.15
  leaves a THRESHOLD: 0.93
  leaves a TIMES: 0.53
  leaves a TO: -0.11
  leaves a TOTAL: 0.05
  leaves a TRUTH: 0.96
  leaves a UNLESS: 0.18
  leaves a UNLINK: -0.45
  leaves a USUALLY: 0.47
  leaves a VERSUS: -0.12
  leaves a WHAT_IF: -0.15
  leaves about: 0.17
  leaves add: 0.1
  leaves assum: 0.05
  leaves averag: -0.05
  leaves b: 0.13
  leaves beta: 0.11
  leaves between: -0.06
  leaves big: 0.12
  leaves bottom: -0.12
  leaves bound: 0.14
  leaves can: 0.15
  leaves carri: 0.12
  leaves case: 0.09
  leaves chang: -0.07
  leaves class: 0.08
  leaves close: -0.13
  leaves coincid: -0.07
  leaves column: -0.22
  leaves complement: -0.17
  leaves corner: -0.08
  leaves correct: 0.09
  leaves cost: -0.08
  leaves count: 0.17
  leaves dataset: -0.2
  leaves denomin: 0.12
  leaves door: 0.19
  leaves down: -0.11
  leaves error: 0.11
  leaves even: 0.06
  leaves ever: 0.09
  leaves everi: -0.06
  leaves f: -0.06
  leaves floor: 0.07
  leaves forgiv: -0.24
  leaves full: 0.13
  leaves give: -0.17
  leaves go: -0.11
  leaves good: 0.11
  leaves group: 0.08
  leaves guarante: 0.14
  leaves hardly: -0.08
  leaves have: -0.1
  leaves howev: 0.27
  leaves icu: 0.08
  leaves import: -0.12
  leaves keep: -0.07
  leaves label: -0.1
  leaves least: -0.06
  leaves let: 0.09
  leaves lose: 0.08
  leaves might: -0.07
  leaves mistak: 0.06
  leaves monoton: -0.1
  leaves more: 0.08
  leaves mostly: 0.05
  leaves must: -0.19
  leaves nearly: -0.07
  leaves negat: 0.12
  leaves never: -0.12
  leaves new: -0.09
  leaves not: -0.2
  leaves off: -0.16
  leaves often: -0.08
  leaves one: -0.14
  leaves out: 0.11
  leaves over: -0.05
  leaves p: -0.1
  leaves pair: -0.05
  leaves patient: -0.08
  leaves percentag: -0.1
  leaves posit: 0.18
  leaves practic: -0.06
  leaves predict: -0.1
  leaves probabl: 0.06
  leaves properly: 0.06
  leaves proport: 0.06
  leaves random: -0.19
  leaves result: 0.34
  leaves right: -0.11
  leaves round: -0.1
  leaves row: -0.25
  leaves s: -0.12
  leaves same: -0.15
  leaves say: -0.42
  leaves screen: 0.15
  leaves second: -0.13
  leaves see: -0.05
  leaves sepsi: 0.11
  leaves sever: -0.07
  leaves silli: 0.07
  leaves similar: 0.06
  leaves small: -0.14
  leaves stick: 0.13
  leaves tell: -0.1
  leaves test: -0.07
  leaves than: 0.1
  leaves think: -0.19
  leaves thought: 0.12
  leaves threshold: 0.19
  leaves time: 0.11
  leaves top: -0.13
  leaves treat: 0.05
  leaves true: -0.06
  leaves trust: -0.06
  leaves truth: 0.05
  leaves up: 0.08
  leaves use: 0.08
  leaves usual: -0.08
  leaves verdict: 0.11
  leaves ward: -0.06
  leaves weight: -0.05
  leaves what: 0.18
  leaves whether: 0.08
  leaves worth: -0.22
  leaves wrong: -0.15
  left: -0.09
  left $: -0.09
  less than: 0.06
  lesson: -0.09
  let: 0.11
  like: -0.46
  like <metric>: -0.12
  like a: 0.14
  like the: -0.21
  line: 0.05
  literally: 0.06
  littl: 0.17
  live: -0.06
  lol: 0.07
  look: 0.17
  lose: 0.18
  loss over 0.1: -0.58
  loss over 0.25: -0.81
  loss over 0.45: -0.88
  loss over 0.7: -0.31
  loss over 1: -0.2
  loss over 1.4: -0.58
  loss over 1.9: -0.86
  loss over 2.5: 0.27
  lot: -0.2
  lot of: -0.05
  lower <asked metric>: 0.05
  lower than: 0.09
  lower the: 0.1
  lower threshold: -0.15
  luck: -0.16
  machin: -0.19
  major: 0.05
  make: 0.47
  make <new whole>: 0.31
  make it: -0.13
  make the: 0.22
  mani: -0.22
  mani <story_items>: -0.13
  mani it: 0.11
  mani of: -0.06
  mani were: 0.2
  margin: 0.07
  matrix: -0.16
  matter $: -0.08
  may i: 0.06
  me .: -0.13
  me a: 0.08
  me if: -0.1
  me the: -0.15
  mean: 0.11
  mean i: -0.06
  mean is: 0.21
  mean it: 0.07
  mean of: 0.12
  mean the: -0.12
  meant: -0.09
  meant to: -0.08
  mess: 0.06
  mess up: 0.06
  messag: -0.05
  method correct: 0.91
  method diagnosed: 0.92
  method unexplained: -1.44
  middl: -0.05
  might: -0.07
  minus <metric>: 0.08
  minus fp: 0.06
  minus the: -0.24
  misclassifi: 0.07
  miss: -0.17
  miss ,: -0.12
  miss ?: -0.08
  miss and: -0.07
  miss the: 0.09
  mistak ,: 0.08
  mix: -0.13
  mix up: -0.12
  model: 0.15
  monoton: -0.1
  monoton in: -0.11
  more: -0.08
  more $: -0.07
  more <truth>: 0.05
  more accur: -0.16
  more of: 0.07
  more than: -0.21
  most: 0.08
  most of: 0.16
  mostly: 0.05
  multipli: 0.06
  multipli the: 0.1
  must: -0.19
  my: 0.09
  my <metric>: 0.06
  my answer: -0.27
  my denomin: 0.05
  my note: 0.05
  myself: -0.06
  n: 0.2
  n <metric>: -0.07
  name: 0.12
  name ?: -0.06
  'names the subject: False': -0.46
  'names the subject: True': 0.25
  nearly: -0.07
  need: 0.28
  need the: 0.06
  negat: 0.11
  negat $: 0.24
  negat ?: -0.24
  negat a: 0.09
  negat and: 0.07
  negat are: 0.06
  negat class: 0.06
  negat in: -0.18
  negat is: 0.07
  negat result: -0.09
  negat test: -0.08
  never: -0.06
  never be: 0.06
  never go: -0.17
  'never holds: False': -0.65
  'never holds: True': 1.16
  new: -0.1
  new <metric>: -0.08
  next: -0.15
  nice: -0.09
  'no': -0.1
  no <truth>: 0.15
  no ?: 0.23
  no error: 0.07
  no fals: -0.3
  no mistak: 0.06
  no true: -0.09
  normal <story_items>: -0.08
  not: -0.2
  not <decision>: 0.09
  not <truth>: -0.12
  not ?: -0.1
  not be: -0.23
  not it: 0.28
  not see: -0.21
  not the: -0.12
  not they: 0.22
  not to: 0.13
  note: 0.09
  noth: -0.19
  noth $: -0.22
  noth ,: -0.1
  now: 0.1
  now $: -0.13
  number: -0.18
  number of: -0.29
  numer: 0.19
  numer $: 0.12
  numer .: 0.06
  numer is: -0.12
  object: -0.07
  odd: -0.07
  of: -0.07
  of <asked metric>: -0.07
  of <decision>: -0.13
  of <metric>: 0.12
  of <new decimal>: -0.08
  of <shown few>: -0.1
  of <shown whole>: -0.27
  of <story_items>: -0.21
  of <truth>: -0.07
  of a: -0.07
  of alert: -0.05
  of all: 0.15
  of each: -0.06
  of either: 0.06
  of everyon: 0.08
  of it: 0.12
  of p: 0.12
  of posit: -0.08
  of them: -0.24
  of those: 0.29
  off diagon: 0.14
  off the: -0.13
  often: -0.14
  ok: -0.09
  ok ?: 0.08
  ok so: -0.1
  'on': -0.16
  on <asked metric>: -0.07
  on a: -0.06
  on the: -0.5
  on top: 0.14
  one: -0.41
  one ,: -0.52
  one ?: 0.19
  one count: -0.06
  one we: 0.06
  onli <new whole>: -0.05
  onli <shown whole>: 0.22
  'only another metric: False': -0.25
  opens 1 minus: -0.05
  opens <asked metric>: 0.21
  opens <asked metric> =: 0.07
  opens <asked metric> and: 0.13
  opens <asked metric> give: -0.09
  opens <asked metric> has: 0.13
  opens <asked metric> is: 0.14
  opens <asked metric> onli: -0.16
  opens <asked metric> would: -0.12
  opens <decision>: 0.18
  opens <metric> <new decimal>: -0.06
  opens <metric> first: 0.1
  opens <metric> for: 0.14
  opens <metric> is: -0.11
  opens <metric> of: -0.08
  opens <metric> plus: 0.06
  opens <model>: 0.28
  opens <new decimal>: -0.11
  opens <new few>: 0.25
  opens <new few> -: 0.07
  opens <new few> tp: 0.06
  opens <new long decimal>: -0.24
  opens <new long decimal> ,: -0.14
  opens <new percentage> accur: 0.11
  opens <new whole>: -0.31
  opens <shown decimal>: -0.1
  opens <shown few>: -0.23
  opens <shown whole>: -0.06
  opens <shown whole> +: 0.25
  opens <shown whole> /: -0.47
  opens <shown whole> <decision>: 0.19
  opens <shown whole> <story_items>: 0.08
  opens <shown whole> <truth>: 0.15
  opens <shown whole> error: 0.14
  opens <shown whole> got: -0.15
  opens <shown whole> is: 0.05
  opens <shown whole> miss: -0.08
  opens <shown whole> out: -0.23
  opens <shown whole> plus: 0.08
  opens <truth>: -0.13
  opens <truth> <decision>: 0.07
  opens <truth> <story_items>: -0.12
  opens <truth> =: -0.09
  opens <truth> count: 0.09
  opens <truth> is: 0.14
  opens <truth> one: 0.07
  opens <truth> that: -0.05
  opens a: 0.17
  opens a miss: 0.11
  opens all: -0.48
  opens all <shown whole>: -0.14
  opens all the: -0.28
  opens alway: -0.08
  opens am: 0.12
  opens am i: 0.12
  opens ani: -0.09
  opens are: 0.19
  opens are <truth>: 0.08
  opens are there: 0.11
  opens are these: -0.07
  opens are true: 0.06
  opens are we: -0.05
  opens as: 0.09
  opens as a: 0.06
  opens averag: -0.12
  opens befor: 0.05
  opens both: -0.06
  opens can: -0.2
  opens can <asked metric>: 0.31
  opens can <metric>: -0.09
  opens can the: -0.09
  opens can we: -0.13
  opens can you: -0.07
  opens catch: 0.07
  opens chanc: -0.06
  opens did: 0.16
  opens did it: 0.1
  opens do: -0.08
  opens do <decision>: -0.19
  opens do i: 0.3
  opens do the: -0.18
  opens doe <asked metric>: 0.12
  opens doe <decision>: 0.12
  opens doe <metric>: 0.1
  opens doe <shown whole>: 0.16
  opens doe a: -0.06
  opens doe it: -0.15
  opens doe the: -0.14
  opens doubl: 0.06
  opens everi: 0.3
  opens everyth: -0.28
  opens fals: 0.17
  opens fals posit: 0.21
  opens for the: -0.08
  opens fp: 0.07
  opens get: -0.13
  opens got: 0.2
  opens i: 0.11
  opens i am: 0.06
  opens i count: -0.2
  opens i divid: 0.14
  opens i do: 0.13
  opens i got: -0.2
  opens i have: 0.06
  opens i keep: 0.11
  opens i should: 0.05
  opens i take: 0.14
  opens i want: 0.07
  opens if: -0.08
  opens if <asked metric>: 0.09
  opens if it: 0.08
  opens if the: -0.24
  opens if we: -0.3
  opens in: -0.12
  opens in the: -0.11
  opens intermedi: 0.28
  opens is: -0.2
  opens is <asked metric>: 0.3
  opens is <metric>: 0.11
  opens is <new decimal>: -0.06
  opens is <truth>: 0.13
  opens is a: -0.1
  opens is fn: 0.13
  opens is not: -0.08
  opens is there: -0.18
  opens is this: -0.12
  opens is tn: 0.08
  opens it: 0.05
  opens it catch: -0.14
  opens it find: -0.05
  opens it got: 0.08
  opens it is: -0.17
  opens it miss: 0.09
  opens just so: -0.07
  opens let: 0.09
  opens miss: -0.11
  opens model: 0.13
  opens more: -0.13
  opens most: 0.06
  opens most of: 0.09
  opens my: -0.08
  opens n: 0.07
  opens no: -0.11
  opens no fals: -0.12
  opens nobodi: -0.06
  opens of: 0.1
  opens on: -0.11
  opens onli: -0.06
  opens onli <shown whole>: 0.17
  opens onli the: -0.15
  opens our: -0.08
  opens over: 0.06
  opens perfect <asked metric>: 0.09
  opens pleas: 0.1
  opens r: 0.05
  opens rais: 0.1
  opens rais the: 0.11
  opens same as: -0.05
  opens set: -0.08
  opens should i: 0.15
  opens should not: -0.08
  opens sum: -0.06
  opens take: -0.05
  opens take the: -0.14
  opens test: 0.07
  opens that: -0.08
  opens that is: -0.08
  opens the: 0.07
  opens the <asked metric>: -0.17
  opens the <metric>: 0.11
  opens the <new whole>: -0.13
  opens the bottom: -0.1
  opens the harmon: 0.07
  opens the share: 0.09
  opens there: -0.22
  opens there is: -0.35
  opens there were: 0.09
  opens this: 0.12
  opens this <model>: 0.12
  opens tn: 0.15
  opens to: -0.21
  opens top: -0.16
  opens total: 0.09
  opens tp +: -0.07
  opens tp and: -0.06
  opens tp is: 0.06
  opens true: 0.24
  opens true negat: 0.09
  opens true posit: 0.16
  opens type: -0.12
  opens type i: -0.13
  opens were: 0.25
  opens were <shown whole>: 0.07
  opens when: 0.09
  opens whenev: -0.13
  opens with a: 0.74
  opens with cue above_or_below: 0.14
  opens with cue asking_again: 0.3
  opens with cue asking_within: -0.41
  opens with cue before_a_result: -0.31
  opens with cue code: -0.05
  opens with cue condition: 0.19
  opens with cue defining: -0.11
  opens with cue finding_fault: 0.21
  opens with cue form_of_answer: -0.72
  opens with cue generalising: -0.75
  opens with cue giving_a_result: -1.29
  opens with cue in_general: -0.05
  opens with cue in_trouble: -0.38
  opens with cue left_open: -0.23
  opens with cue naming_the_answer: 0.06
  opens with cue not_asserting: -0.78
  opens with cue numbered: 0.28
  opens with cue on_the_way: 0.37
  opens with cue oneself: 0.09
  opens with cue open_question: -0.5
  opens with cue other_tools: -0.55
  opens with cue parts_of_the_table: -0.31
  opens with cue pointing: -0.12
  opens with cue pronoun: -0.68
  opens with cue proposing: 0.1
  opens with cue question_word: -0.44
  opens with cue reason: 0.39
  opens with cue referring_back: 0.32
  opens with cue supposing: -0.65
  opens with cue wanting_reasons: -0.25
  opens with cue yes_no_question: -0.13
  opens would it: 0.09
  opens you: -0.06
  opens you can: 0.06
  or: -0.23
  or is: 0.11
  other: 0.22
  ought: 0.09
  ought to: 0.09
  our: -0.08
  out: 0.1
  out .: -0.06
  out at: -0.09
  out the: 0.3
  out what: 0.07
  over: 0.22
  over <new few>: -0.07
  over <new whole>: -0.12
  over all: 0.08
  over everi: -0.18
  over everyth: 0.14
  over fp: 0.14
  over predict: 0.08
  over the: -0.35
  overal: 0.18
  overal $: 0.07
  overal ,: 0.17
  p: 0.29
  p +: -0.07
  p -: 0.14
  p and: 0.16
  p plus: -0.12
  p r: -0.06
  p time: 0.08
  pair: -0.06
  part: 0.3
  part of: 0.14
  patient: -0.29
  payment: -0.05
  peopl <decision>: 0.11
  peopl who: -0.08
  percentag: -0.13
  perfect: 0.06
  perfect $: 0.05
  perfect <asked metric>: 0.06
  perfect <metric>: 0.07
  pile: 0.06
  place: -0.11
  plain: 0.17
  plain mean: 0.1
  pleas: 0.15
  plus: 0.3
  plus <metric>: 0.1
  plus <shown whole>: 0.06
  plus r: -0.12
  plus tn: -0.05
  popul: 0.09
  posit $: 0.06
  posit ,: -0.07
  posit .: -0.15
  posit ?: -0.18
  posit class: 0.33
  posit here: -0.06
  posit mean: 0.06
  posit plus: 0.13
  posit result: -0.11
  posit the: -0.06
  practic: -0.06
  predict: -0.14
  predict $: 0.07
  'premise: False change: False': -0.2
  'premise: False change: False of a metric: False': -0.49
  'premise: False change: False of a metric: True': 0.23
  'premise: False change: True': 0.26
  'premise: False change: True of a metric: True': 0.26
  'premise: True change: False': -0.05
  'premise: True change: False of a metric: False': 0.34
  'premise: True change: False of a metric: True': -0.39
  'premise: True change: True': 0.53
  'premise: True change: True of a metric: True': 0.53
  presumably: 0.3
  probabl: -0.11
  probabl that: -0.09
  problem: -0.06
  problem ?: -0.05
  product: 0.1
  proport: 0.27
  prove: 0.18
  push: 0.23
  put: 0.23
  put <shown whole>: 0.11
  put the: 0.06
  quot: -0.05
  r: 0.4
  r $: 0.06
  r ): -0.07
  r ,: -0.09
  r /: -0.05
  r over: -0.12
  r the: 0.06
  rais: 0.17
  rais the: 0.13
  random: -0.08
  random ?: -0.06
  rarer: 0.22
  rate: 0.09
  real: -0.29
  real <story_items>: -0.07
  real one: -0.05
  realli: 0.3
  realli <truth>: 0.25
  reciproc: -0.08
  reciproc of: -0.08
  reduc: -0.12
  reduc <asked metric>: -0.12
  referr: 0.2
  reject: -0.07
  relat: 0.05
  relat to: 0.06
  rememb: 0.12
  remov: 0.17
  result: 0.06
  review: -0.05
  rid: -0.05
  rid of: -0.05
  right: 0.52
  right $: 0.21
  right ?: 0.42
  right and: 0.08
  right one: -0.12
  round: -0.12
  row: -0.14
  row $: -0.05
  row and: 0.06
  row for: 0.08
  row is: -0.09
  rubbish: 0.08
  rule: -0.12
  s: -0.12
  safe: -0.1
  same: -0.09
  same <story_items>: -0.19
  same ?: -0.13
  same as: -0.27
  same thing: 0.19
  same time: 0.12
  sampl: -0.06
  say: -0.5
  say <shown whole>: -0.35
  say that: 0.06
  score: -0.11
  screen: 0.14
  search: 0.08
  second: -0.13
  see: -0.15
  see the: 0.06
  seem: -0.17
  seem a: -0.13
  seem to: 0.16
  sepsi: 0.43
  sepsi is: 0.11
  set: -0.18
  sever: -0.07
  shall: -0.1
  share: 0.11
  share used over 0.4: -0.42
  share used over 0.6: -0.16
  share used over 0.8: 0.3
  share used over 0.9: 0.13
  should i: 0.14
  should not: -0.12
  show: 0.09
  show up: 0.16
  sick: -0.07
  side: -0.06
  silli: 0.07
  similar: 0.06
  simpli: -0.14
  simpli the: -0.05
  sinc: 0.11
  sinc it: 0.11
  singl: -0.08
  sit: 0.1
  size: -0.17
  size ,: -0.2
  skip: -0.06
  skip the: 0.11
  slip: 0.06
  slip through: 0.08
  small: -0.06
  smaller than: 0.07
  so: 0.14
  so <asked metric>: -0.11
  so <shown whole>: 0.22
  so ?: -0.14
  so fals: -0.05
  so fp: 0.06
  so if: -0.09
  so it: 0.24
  so more: -0.2
  so right: 0.08
  so that: -0.29
  so the: -0.15
  so there: 0.06
  so true: 0.09
  some: -0.07
  someth: 0.08
  someth $: -0.06
  'sometimes holds: False': 0.3
  'sometimes holds: True': -0.52
  somewher: -0.12
  sorri: -0.08
  sound: -0.27
  spam: -0.15
  spot: 0.12
  squar: 0.13
  standard: -0.06
  start: 0.15
  statist: 0.07
  stay: 0.18
  stay out: 0.07
  stay put: 0.06
  stay the: 0.1
  step: 0.24
  stick: 0.12
  still be: 0.09
  still get: -0.09
  stori: -0.06
  straight: -0.15
  subtract: 0.13
  sum: 0.14
  sum $: 0.2
  sum of: 0.06
  suppos: -0.21
  sure: -0.06
  surely: -0.2
  table: -0.27
  table ?: -0.06
  take: 0.27
  take away: -0.12
  take it: 0.29
  team: -0.08
  tell: -0.14
  tell me: 0.06
  test: -0.11
  test posit: 0.08
  than: -0.12
  than 1: 0.09
  than <metric>: 0.07
  than <shown few>: -0.05
  than a: -0.15
  that <asked metric>: 0.26
  that <decision>: 0.15
  that <metric>: -0.05
  that <shown whole>: 0.09
  that <truth>: -0.15
  that a: -0.24
  that all: -0.1
  that are: -0.08
  that by: 0.11
  that go: -0.2
  that got: 0.11
  that is: -0.14
  that it: -0.11
  that mani: -0.19
  that realli: 0.06
  that the: 0.48
  that there: 0.1
  that was: 0.11
  that were: -0.3
  the 1: -0.21
  the <asked metric>: -0.15
  the <decision>: -0.38
  the <metric>: 0.2
  the <model>: 0.25
  the <new decimal>: -0.22
  the <new whole>: -0.28
  the <shown whole>: 0.12
  the <story_items>: 0.33
  the <truth>: 0.44
  the anim: 0.08
  the averag: -0.16
  the bigger: 0.37
  the cheater: 0.06
  the class: -0.13
  the column: -0.22
  the complement: -0.17
  the condit: 0.07
  the count: 0.08
  the cutoff: -0.09
  the diagon: -0.08
  the diseas: -0.24
  the error: 0.06
  the fals: 0.1
  the first: -0.19
  the formula: 0.15
  the fraction: 0.38
  the gain: 0.11
  the good: 0.14
  the harmon: 0.16
  the label: -0.1
  the last: -0.07
  the lead: -0.23
  the lower: -0.14
  the matrix: -0.15
  the mean: -0.09
  the middl: -0.06
  the miss: -0.13
  the mistak: -0.05
  the number: -0.11
  the numer: 0.31
  the one: -0.09
  the other: 0.06
  the p: 0.13
  the peopl: 0.13
  the pictur: -0.1
  the posit: 0.2
  the predict: -0.06
  the probabl: -0.1
  the proport: 0.13
  the real: -0.18
  the reciproc: -0.08
  the result: -0.11
  the right: 0.06
  the row: -0.13
  the same: -0.09
  the score: -0.07
  the side: -0.06
  the sum: 0.05
  the table: -0.22
  the test: -0.12
  the threshold: 0.16
  the top: -0.18
  the total: -0.17
  the usual: -0.08
  their: -0.07
  them: -0.16
  them ,: 0.08
  them and: 0.08
  them right: 0.07
  then: 0.06
  then .: 0.09
  then <asked metric>: -0.09
  then <metric>: 0.15
  there <shown whole>: 0.07
  there a: -0.23
  there are: 0.07
  there is: -0.4
  there were: 0.11
  they $: -0.09
  they ?: 0.31
  they are: 0.06
  thing: 0.11
  thing $: -0.13
  thing ,: 0.15
  think: -0.07
  think $: 0.09
  think i: 0.05
  think it: -0.08
  this: 0.19
  this 1: 0.14
  this <model>: 0.13
  this is: -0.08
  this the: -0.06
  this time: -0.07
  tho: 0.07
  tho $: 0.07
  those: -0.15
  those <decision>: 0.1
  though: -0.18
  though it: -0.12
  threshold $: -0.11
  threshold ?: 0.06
  threshold can: 0.05
  threshold is: 0.1
  through: -0.25
  through $: -0.06
  through the: -0.22
  time: 0.07
  time ,: -0.07
  time p: -0.08
  time r: 0.08
  tn: 0.16
  tn ): 0.07
  tn +: 0.08
  tn ,: -0.24
  tn /: 0.08
  tn and: 0.09
  tn over: -0.11
  tn the: 0.06
  to: 0.2
  to <decision>: 0.1
  to <new few>: -0.11
  to all: 0.07
  to be: 0.06
  to catch: -0.05
  to divid: 0.24
  to get: 0.13
  to go: 0.08
  to know: 0.14
  to me: 0.06
  to the: -0.24
  togeth: 0.14
  too: 0.07
  tool: 0.15
  top: -0.07
  top $: 0.06
  top ,: -0.19
  top .: -0.13
  top <new whole>: 0.06
  top <shown whole>: 0.07
  top left: 0.14
  top of: 0.19
  top row: -0.05
  total: 0.15
  total $: -0.05
  total ,: 0.05
  total <decision>: 0.06
  total at: -0.05
  toward: -0.15
  toward the: -0.06
  tp: 0.23
  tp $: 0.07
  tp +: -0.23
  tp and: 0.09
  tp is: 0.05
  tp on: 0.08
  tp over: -0.15
  train: -0.08
  transpos: -0.15
  'true': 0.28
  true <metric>: -0.08
  true ?: 0.14
  true class: -0.22
  true negat: 0.37
  true posit: 0.08
  trust: -0.06
  truth: 0.05
  tune: 0.11
  twice: 0.12
  twice as: -0.05
  twice the: 0.07
  type <new few>: 0.08
  type i: -0.13
  under: 0.3
  under <new percentage>: 0.08
  under the: 0.14
  underneath: 0.05
  understood: 0.07
  unknown words over 0: 0.26
  unknown words over 1: 0.28
  unknown words over 3: 0.15
  'unstated holds: False': -0.71
  'unstated holds: True': 0.38
  until: 0.12
  until here: 0.08
  up: 0.24
  up ,: 0.38
  up .: -0.07
  up in: -0.11
  us: 0.17
  use: -0.2
  use <new few>: 0.08
  use <shown whole>: -0.08
  use all: 0.07
  use to: -0.08
  useless: -0.06
  uses (: 0.1
  uses ): 0.1
  uses *: 0.13
  uses +: -0.06
  uses ,: -0.86
  uses -: 0.07
  uses .: 0.23
  uses /: -0.35
  uses 1: -0.14
  uses <asked metric>: 1.03
  uses <decision>: -0.14
  uses <metric>: 0.52
  uses <new decimal>: -0.3
  uses <shown decimal>: -0.32
  uses <shown few>: -0.41
  uses <shown percentage>: -0.17
  uses <shown whole>: 0.22
  uses <story_items>: 0.32
  uses <truth>: 0.2
  uses =: 0.07
  'uses a guess: True': -0.17
  uses abov: -0.29
  uses accept: -0.11
  uses accus: 0.14
  uses actual: 0.13
  uses add: 0.25
  uses affect: 0.08
  uses alarm: -0.12
  uses all: 0.16
  uses alter: -0.05
  uses alway: 0.06
  uses among: -0.3
  uses an everyday DECISION: -1.02
  uses an everyday TRUTH: -0.97
  uses and: -0.07
  uses anim: 0.12
  uses arithmet: 0.06
  uses averag: -0.2
  uses away: 0.17
  uses between: 0.06
  uses bigger: 0.1
  uses bin: 0.16
  uses black: -0.1
  uses block: -0.1
  uses bottom: 0.27
  uses call: 0.26
  uses case: 0.27
  uses catch: -0.06
  uses chanc: -0.07
  uses cheater: 0.41
  uses class: -0.12
  uses clear: -0.06
  uses cohort: 0.27
  uses coincid: -0.16
  uses column: 0.18
  uses combin: 0.1
  uses come: -0.18
  uses common: -0.1
  uses condit: 0.22
  uses correct: 0.12
  uses correctly: -0.19
  uses cost: 0.07
  uses count: 0.07
  uses cutoff: -0.11
  uses decis: 0.14
  uses depend: -0.13
  uses diagnosi: 0.14
  uses diagon: -0.08
  uses divid: 0.36
  uses dot: -0.17
  uses doubl: 0.15
  uses down: 0.21
  uses drop: -0.12
  uses equal: -0.36
  uses equival: -0.09
  uses error: 0.07
  uses escap: 0.12
  uses evening: 0.11
  uses everi: 0.25
  uses everyon: 0.16
  uses everyth: -0.07
  uses extra: 0.08
  uses fall: 0.07
  uses fals: 0.25
  uses find: -0.23
  uses fire: 0.1
  uses flag: 0.11
  uses fraction: 0.34
  uses full: 0.09
  uses geometr: 0.21
  uses get: -0.16
  uses good: 0.16
  uses group: 0.08
  uses halfway: -0.06
  uses halv: 0.13
  uses harmon: 0.14
  uses higher: 0.07
  uses hit: -0.17
  uses honest: 0.1
  uses ignor: -0.23
  uses impli: 0.09
  uses improv: 0.09
  uses includ: 0.06
  uses increas: -0.1
  uses independ: 0.11
  uses innoc: 0.11
  uses instead: -0.1
  uses item: -0.1
  uses keep: 0.06
  uses label: -0.25
  uses larger: 0.08
  uses lead: -0.23
  uses least: 0.09
  uses leav: 0.31
  uses leaver: -0.14
  uses left: -0.12
  uses less: 0.06
  uses live: -0.06
  uses lose: 0.1
  uses mani: 0.05
  uses mean: -0.36
  uses mess: 0.06
  uses misclassifi: 0.07
  uses miss: -0.16
  uses mistak: -0.06
  uses mix: -0.12
  uses more: -0.17
  uses most: 0.09
  uses multipli: 0.06
  uses n: 0.28
  uses need: 0.27
  uses negat: 0.14
  uses never: 0.07
  uses nice: -0.09
  uses no: -0.25
  uses not: -0.29
  uses noth: -0.25
  uses numer: 0.2
  uses object: -0.06
  uses odd: -0.06
  uses often: -0.06
  uses one: -0.24
  uses or: -0.11
  uses out: -0.26
  uses over: 0.27
  uses p: 0.3
  uses part: 0.16
  uses patient: -0.2
  uses payment: -0.05
  uses perfect: 0.06
  uses pictur: -0.09
  uses pile: 0.06
  uses plain: 0.14
  uses plus: 0.33
  uses popul: 0.1
  uses posit: -0.11
  uses probabl: -0.15
  uses product: 0.11
  uses proport: 0.22
  uses r: 0.37
  uses rais: 0.15
  uses rare: 0.05
  uses rarer: 0.22
  uses real: -0.25
  uses reduc: -0.12
  uses referr: 0.12
  uses reject: -0.07
  uses relat: 0.07
  uses report: -0.07
  uses result: -0.2
  uses rid: -0.05
  uses right: -0.43
  uses row: 0.11
  uses rubbish: 0.08
  uses rule: -0.16
  uses safe: -0.12
  uses same: -0.27
  uses sampl: -0.06
  uses say: -0.12
  uses search: 0.06
  uses see: -0.1
  uses sepsi: 0.33
  uses share: 0.11
  uses show: 0.09
  uses sick: -0.07
  uses size: -0.17
  uses slip: 0.06
  uses small: 0.08
  uses sound: -0.13
  uses spam: -0.15
  uses spot: 0.12
  uses stay: 0.12
  uses still: 0.16
  uses student: 0.05
  uses subtract: 0.13
  uses sum: 0.13
  uses tell: -0.12
  uses than: -0.17
  uses thing: 0.13
  uses though: -0.15
  uses threshold: -0.16
  uses through: -0.26
  uses tn: 0.17
  uses top: 0.06
  uses total: 0.19
  uses toward: -0.14
  uses tp: 0.24
  uses transpos: -0.15
  uses true: -0.43
  uses turn: -0.12
  uses twice: 0.09
  uses type: -0.15
  uses under: 0.3
  uses underneath: 0.05
  uses up: 0.06
  uses use: -0.28
  uses useless: -0.06
  uses whenev: -0.16
  uses white: -0.11
  uses wors: -0.08
  uses wrong: -0.08
  uses wrongly: -0.11
  uses x: 0.12
  usual: -0.08
  'usually holds: False': -0.21
  'usually holds: True': 0.08
  valid: -0.06
  valu: -0.18
  verdict: 0.11
  veri: 0.13
  version: -0.11
  want: 0.21
  want the: 0.26
  want to: 0.14
  ward: -0.06
  was <decision>: -0.1
  was <truth>: 0.06
  was right: 0.07
  way: -0.15
  way round: -0.13
  way to: -0.08
  we <decision>: 0.12
  we miss: 0.09
  we would: -0.06
  weight <metric>: -0.05
  were <decision>: -0.16
  were <shown whole>: 0.17
  were <truth>: -0.1
  what $: -0.17
  what about: -0.13
  what fraction: 0.1
  what i: 0.06
  what is: -0.11
  what share: 0.05
  when i: -0.06
  when it: 0.13
  when posit: -0.06
  when the: -0.07
  when there: -0.16
  whenev: -0.16
  whether: 0.08
  which: -0.12
  which are: -0.08
  which class: -0.14
  which i: 0.12
  white: -0.12
  white dot: -0.1
  who: 0.07
  who is: -0.07
  who was: -0.07
  who were: -0.15
  whole cohort: 0.08
  with: -0.12
  with <new few>: -0.08
  with a: -0.08
  with an: -0.18
  with it: 0.08
  with sepsi: 0.05
  without the: -0.07
  word: -0.21
  words over 11: 0.28
  words over 16: 0.57
  words over 2: -0.57
  words over 4: -0.1
  work: 0.1
  worri: -0.09
  wors: -0.09
  wors than: -0.07
  worth: -0.22
  would: -0.4
  would be: -0.3
  would get: 0.18
  would have: -0.05
  would i: -0.21
  would it: -0.1
  would not: -0.1
  would say: -0.13
  would take: -0.13
  write: -0.26
  wrong: -0.27
  wrong $: -0.13
  wrong to: 0.08
  wrongly: -0.11
  wrongly <decision>: -0.11
  x: 0.05
  yeah: 0.31
  yeah $: 0.16
  yeah ?: 0.13
  year: -0.16
  'yes': 0.65
  yes ?: 0.6
  yet: 0.08
  you: 0.4
  you can: 0.08
  you just: 0.08
  you tell: 0.12
  your: -0.11
is an answer:
  ( <shown whole>: 0.2
  ( tp: -0.07
  ) $: -0.07
  ) ,: 0.14
  ) /: 0.14
  '* <new decimal>': 0.1
  '* <shown long decimal>': -0.06
  '* <shown whole>': -0.07
  +: -0.46
  + <shown few>: 0.1
  + <shown whole>: -0.34
  ',': 1.01
  ', 1': 0.16
  ', <asked metric>': -0.12
  ', <metric>': -0.22
  ', <new decimal>': 0.5
  ', <new long decimal>': 0.09
  ', <new whole>': 0.27
  ', <shown decimal>': 0.11
  ', <shown few>': 0.09
  ', <shown percentage>': 0.07
  ', <shown whole>': 0.08
  ', <truth>': 0.07
  ', a': 0.14
  ', about': 0.09
  ', agre': -0.07
  ', are': -0.1
  ', as': -0.18
  ', but': 0.15
  ', cheaper': 0.07
  ', correct': -0.09
  ', do': -0.17
  ', doe': -0.12
  ', everyth': 0.06
  ', from': 0.16
  ', give': 0.06
  ', have': -0.09
  ', help': -0.07
  ', hope': 0.19
  ', how': -0.18
  ', i': -0.06
  ', if': 0.24
  ', impress': -0.22
  ', is': -0.15
  ', it': 0.18
  ', kindly': 0.11
  ', like': -0.29
  ', mean': 0.17
  ', nearly': 0.05
  ', no': 0.21
  ', now': -0.28
  ', oop': 0.06
  ', ouch': -0.16
  ', out': -0.09
  ', over': -0.06
  ', pretti': 0.23
  ', right': -0.46
  ', same': 0.31
  ', say': -0.16
  ', should': -0.17
  ', so': 0.45
  ', sorri': 0.17
  ', that': -0.4
  ', the': 0.4
  ', there': 0.26
  ', this': 0.05
  ', though': 0.08
  ', what': -0.27
  ', whi': -0.08
  ', which': 0.27
  ', who': -0.09
  ', would': -0.09
  ', yes': -0.36
  '-': -0.32
  '- <metric>': -0.11
  '- <shown few>': 0.19
  '- <shown whole>': -0.09
  '- dimer': -0.18
  .: 0.28
  . $: 0.35
  . .: 0.1
  . <new whole>: 0.05
  . <shown whole>: 0.14
  . is: -0.07
  . no: 0.18
  . so: 0.06
  . that: 0.17
  . the: -0.17
  . whi: -0.08
  /: 0.63
  / (: -0.13
  / <new few>: -0.09
  / <new whole>: 0.34
  / <shown whole>: 0.41
  / sqrt: 0.19
  '1': 0.33
  1 ,: 0.06
  1 .: -0.06
  1 <truth>: 0.11
  1 against: 0.07
  1 hit: 0.05
  1 i: -0.09
  1 in: 0.21
  1 just: -0.05
  1 score: -0.05
  1 sec: -0.05
  1 with: -0.08
  ':': 0.06
  ': <new percentage>': -0.05
  ': <shown whole>': 0.24
  ;: 0.21
  ; the: 0.21
  <any line>: -0.73
  <asked metric>: -0.25
  <asked metric> .: 0.13
  <asked metric> <asked metric>: 0.06
  <asked metric> <new decimal>: -0.05
  <asked metric> <new few>: 0.08
  <asked metric> <new percentage>: 0.09
  <asked metric> <shown decimal>: 0.18
  <asked metric> and: -0.13
  <asked metric> be: -0.09
  <asked metric> can: -0.1
  <asked metric> is: 0.08
  <asked metric> must: 0.06
  <asked metric> near: -0.06
  <asked metric> of: 0.13
  <asked metric> on: -0.06
  <asked metric> was: 0.05
  <asked metric> work: 0.09
  <asked metric> would: -0.16
  <decision>: 0.37
  <decision> $: 0.48
  '<decision> :': 0.12
  <decision> <decision>: 0.39
  <decision> <new whole>: 0.08
  <decision> <shown whole>: -0.06
  <decision> <story_items>: -0.09
  <decision> <truth>: -0.08
  <decision> =: -0.07
  <decision> ?: -0.11
  <decision> all: -0.12
  <decision> and: 0.11
  <decision> column: -0.12
  <decision> in: 0.16
  <decision> is: -0.24
  <decision> row: 0.2
  <decision> so: 0.09
  <metric>: -0.7
  <metric> $: -0.11
  <metric> ,: -0.07
  <metric> .: 0.09
  <metric> <metric>: -0.29
  <metric> <new decimal>: -0.25
  <metric> <new long decimal>: -0.31
  <metric> <new whole>: -0.05
  <metric> =: -0.14
  <metric> and: -0.07
  <metric> are: 0.13
  <metric> as: -0.05
  <metric> be: -0.1
  <metric> bit: -0.13
  <metric> first: -0.09
  <metric> go: -0.13
  <metric> is: -0.33
  <metric> must: -0.1
  <metric> s: 0.1
  <metric> so: 0.13
  <metric> time: 0.21
  <metric> to: -0.13
  <metric> was: 0.08
  <metric> would: 0.44
  <model>: -0.15
  <model> $: 0.21
  <model> <decision>: -0.14
  <model> ?: -0.08
  <model> is: 0.06
  <model> was: -0.06
  <new decimal>: 0.34
  <new decimal> $: 0.3
  <new decimal> *: 0.22
  <new decimal> <metric>: -0.06
  <new decimal> =: 0.15
  <new decimal> ?: 0.15
  <new decimal> after: -0.12
  <new decimal> and: 0.05
  <new decimal> are: -0.06
  <new decimal> becaus: 0.08
  <new decimal> but: -0.12
  <new decimal> first: -0.12
  <new decimal> for: 0.14
  <new decimal> from: 0.26
  <new decimal> give: -0.09
  <new decimal> like: 0.15
  <new decimal> mean: -0.19
  <new decimal> minut: 0.21
  <new decimal> my: -0.06
  <new decimal> on: -0.06
  <new decimal> or: 0.06
  <new decimal> seem: -0.12
  <new decimal> the: -0.41
  <new decimal> what: 0.19
  <new decimal> with: 0.07
  <new decimal> would: -0.1
  <new few>: -0.59
  <new few> $: -0.1
  <new few> -: -0.16
  <new few> /: -0.11
  <new few> <metric>: -0.13
  <new few> ?: 0.15
  <new few> is: 0.06
  <new few> minus: -0.09
  <new few> of: -0.11
  <new few> out: -0.06
  <new few> rate: 0.21
  <new long decimal>: 1.11
  <new long decimal> $: -0.08
  <new long decimal> ,: 0.36
  <new long decimal> .: 0.39
  <new long decimal> ?: -0.1
  <new long decimal> after: 0.15
  <new long decimal> and: -0.2
  <new long decimal> for: 0.11
  <new long decimal> is: 0.06
  <new long decimal> like: 0.09
  <new long decimal> need: -0.15
  <new long decimal> sir: 0.07
  <new long decimal> to: -0.1
  <new percentage>: -0.1
  <new percentage> $: 0.09
  <new percentage> ,: 0.32
  <new percentage> .: 0.07
  <new percentage> <asked metric>: -0.2
  <new percentage> <metric>: -0.11
  <new percentage> <truth>: -0.1
  <new percentage> accur: -0.1
  <new percentage> and: 0.06
  <new percentage> but: -0.05
  <new percentage> confid: -0.1
  <new percentage> hold: -0.1
  <new percentage> i: 0.06
  <new percentage> in: -0.07
  <new percentage> interval: -0.1
  <new percentage> ish: 0.09
  <new percentage> less: -0.1
  <new percentage> mean: -0.1
  <new percentage> negat: -0.08
  <new percentage> of: 0.17
  <new percentage> on: 0.05
  <new percentage> or: 0.06
  <new percentage> reliable: -0.05
  <new percentage> right: 0.06
  <new percentage> sound: 0.06
  <new percentage> the: -0.11
  <new percentage> to: -0.11
  <new percentage> was: 0.05
  <new whole>: 0.5
  <new whole> $: -0.33
  <new whole> ,: 0.4
  <new whole> .: 0.26
  <new whole> /: 0.29
  <new whole> <story_items>: 0.19
  <new whole> <truth>: 0.09
  <new whole> ?: 0.51
  <new whole> after: 0.07
  <new whole> altogeth: 0.07
  <new whole> and: 0.11
  <new whole> are: 0.05
  <new whole> at: -0.06
  <new whole> by: -0.06
  <new whole> cell: 0.12
  <new whole> class: -0.06
  <new whole> dollar: 0.35
  <new whole> everi: 0.07
  <new whole> fals: 0.09
  <new whole> for: 0.1
  <new whole> in: -0.05
  <new whole> just: -0.06
  <new whole> label: -0.05
  <new whole> layout: -0.05
  <new whole> miss: 0.06
  <new whole> number: -0.05
  <new whole> of: -0.17
  <new whole> or: -0.11
  <new whole> out: -0.11
  <new whole> over: -0.06
  <new whole> peopl: -0.11
  <new whole> posit: -0.25
  <new whole> row: -0.08
  <new whole> seem: -0.08
  <new whole> test: 0.05
  <new whole> the: -0.09
  <new whole> to: 0.05
  <new whole> tri: 0.06
  <new whole> were: 0.05
  <new whole> year: -0.09
  <shown decimal> $: 0.06
  <shown decimal> *: -0.19
  <shown decimal> ,: 0.11
  <shown decimal> ?: 0.1
  <shown decimal> again: 0.09
  <shown decimal> all: -0.2
  <shown decimal> and: -0.2
  <shown decimal> divid: 0.07
  <shown decimal> for: -0.27
  <shown decimal> here: 0.18
  <shown decimal> of: 0.08
  <shown decimal> over: 0.11
  <shown decimal> the: -0.08
  <shown few>: 0.33
  <shown few> $: 0.16
  <shown few> *: 0.18
  <shown few> +: 0.1
  <shown few> ,: 0.27
  <shown few> <decision>: 0.21
  <shown few> <truth>: -0.08
  <shown few> ?: 0.45
  <shown few> and: -0.06
  <shown few> by: -0.08
  <shown few> fals: -0.14
  <shown few> fp: -0.14
  <shown few> has: -0.06
  <shown few> here: -0.06
  <shown few> is: 0.15
  <shown few> on: 0.06
  <shown few> out: 0.08
  <shown long decimal>: 0.12
  <shown long decimal> ,: 0.16
  <shown long decimal> ?: 0.11
  <shown long decimal> and: -0.06
  <shown long decimal> by: -0.16
  <shown long decimal> for: -0.14
  <shown percentage>: 0.49
  <shown percentage> $: 0.16
  <shown percentage> ,: 0.13
  <shown percentage> ?: 0.08
  <shown percentage> is: -0.23
  <shown percentage> of: 0.06
  <shown percentage> so: 0.06
  <shown whole>: 0.11
  <shown whole> $: 0.27
  <shown whole> ): 0.2
  <shown whole> *: -0.07
  <shown whole> +: -0.34
  <shown whole> ,: 0.06
  <shown whole> -: 0.1
  <shown whole> .: 0.44
  <shown whole> /: 0.45
  <shown whole> <decision>: -0.23
  <shown whole> <metric>: 0.12
  <shown whole> =: -0.25
  <shown whole> against: -0.08
  <shown whole> and: -0.21
  <shown whole> are: -0.08
  <shown whole> as: 0.37
  <shown whole> becaus: 0.05
  <shown whole> but: 0.07
  <shown whole> by: -0.18
  <shown whole> come: -0.07
  <shown whole> divid: 0.07
  <shown whole> fals: -0.21
  <shown whole> for: -0.07
  <shown whole> from: 0.06
  <shown whole> good: -0.07
  <shown whole> got: 0.1
  <shown whole> i: 0.17
  <shown whole> in: 0.14
  <shown whole> includ: -0.06
  <shown whole> leaver: -0.1
  <shown whole> like: 0.08
  <shown whole> look: -0.08
  <shown whole> minut: 0.09
  <shown whole> now: -0.09
  <shown whole> of: 0.58
  <shown whole> onli: -0.09
  <shown whole> or: -0.17
  <shown whole> out: 0.32
  <shown whole> outta: 0.1
  <shown whole> peopl: -0.05
  <shown whole> pleas: -0.28
  <shown whole> put: 0.07
  <shown whole> right: 0.13
  <shown whole> slip: 0.1
  <shown whole> time: -0.15
  <shown whole> to: -0.12
  <shown whole> work: 0.09
  <story_items>: -0.54
  <story_items> $: -0.06
  <story_items> ,: -0.19
  <story_items> <decision>: 0.09
  <story_items> <shown whole>: -0.34
  <story_items> are: 0.13
  <story_items> in: -0.11
  <story_items> is: 0.06
  <story_items> that: -0.05
  <truth>: 0.21
  <truth> $: 0.5
  <truth> ,: -0.48
  <truth> .: 0.17
  '<truth> :': 0.08
  <truth> <shown whole>: 0.06
  <truth> ?: -0.44
  <truth> are: 0.06
  <truth> at: -0.06
  <truth> but: 0.09
  <truth> domin: 0.07
  <truth> one: 0.13
  <truth> page: -0.06
  <truth> peopl: 0.06
  <truth> person: -0.14
  <truth> so: 0.57
  <truth> with: -0.13
  '=': -0.55
  = <new long decimal>: -0.12
  = <shown whole>: -0.24
  = tn: -0.07
  '?': 0.15
  '? $': -0.89
  '? i': 0.31
  '? seem': 0.17
  '? that': 0.25
  '? the': 0.28
  Attempt: 0.09
  Attempt loss over 0.2: 0.59
  Attempt loss over 0.5: -0.37
  Attempt loss over 0.9: 0.53
  Claims: -0.76
  Claims loss over 0.2: -0.86
  Claims loss over 0.5: -0.6
  Claims loss over 0.9: -0.34
  Equation: -1.89
  Equation loss over 0.2: -0.66
  Equation loss over 0.9: 0.83
  Equations: -0.37
  Equations loss over 0.2: -0.51
  Equations loss over 0.5: 0.09
  Equations loss over 0.9: 0.23
  Membership: -0.08
  ProposedMethod: -0.59
  ProposedMethod loss over 0.2: 0.62
  ProposedMethod loss over 0.5: 0.13
  ProposedMethod loss over 0.9: -0.1
  ^ 1: 0.24
  ^ <asked metric>: 0.1
  ^ <metric>: 0.29
  ^ <new decimal>: 0.15
  ^ <new few>: -0.18
  ^ <new long decimal>: 0.23
  ^ <new percentage>: -0.05
  ^ <new whole>: 0.76
  ^ <shown decimal>: 0.3
  ^ <shown few>: 0.29
  ^ <shown long decimal>: 0.23
  ^ <shown percentage>: -0.17
  ^ <shown whole>: 0.13
  ^ <story_items>: -0.25
  ^ about: 0.22
  ^ after: 0.22
  ^ all: 0.17
  ^ also: 0.11
  ^ am: -0.12
  ^ an: 0.14
  ^ and: -0.1
  ^ are: -0.13
  ^ around: 0.07
  ^ as: -0.18
  ^ auc: -0.16
  ^ averag: 0.07
  ^ b: 0.15
  ^ batteri: -0.14
  ^ best: 0.15
  ^ calcul: -0.35
  ^ can: -0.27
  ^ chi: 0.07
  ^ could: 0.06
  ^ dice: 0.11
  ^ divid: -0.06
  ^ do: -0.18
  ^ doctor: -0.05
  ^ drop: 0.13
  ^ each: -0.07
  ^ eh: 0.06
  ^ end: 0.07
  ^ everyth: 0.09
  ^ exactly: 0.09
  ^ fals: 0.2
  ^ find: -0.06
  ^ for: -0.14
  ^ fp: -0.07
  ^ give: -0.1
  ^ go: 0.05
  ^ got: -0.22
  ^ halfway: -0.1
  ^ have: -0.07
  ^ hmm: 0.11
  ^ i: 0.43
  ^ if: -0.2
  ^ imagin: -0.09
  ^ in: -0.13
  ^ intermedi: -0.38
  ^ is: -0.12
  ^ it: -0.14
  ^ just: -0.2
  ^ lesson: -0.07
  ^ let: -0.13
  ^ lock: 0.16
  ^ lose: -0.06
  ^ mayb: 0.09
  ^ mean: 0.08
  ^ mine: 0.07
  ^ mrr: -0.05
  ^ my: -0.14
  ^ ndcg: 0.13
  ^ no: 0.08
  ^ not: 0.06
  ^ noth: -0.12
  ^ number: -0.1
  ^ numer: -0.07
  ^ odd: -0.16
  ^ of: 0.06
  ^ onli: 0.16
  ^ our: -0.22
  ^ phone: -0.05
  ^ pleas: -0.29
  ^ posit: -0.14
  ^ probabl: -0.11
  ^ put: 0.07
  ^ queri: -0.06
  ^ rank: 0.35
  ^ real: -0.06
  ^ same: 0.1
  ^ say: -0.06
  ^ seem: 0.08
  ^ should: 0.2
  ^ show: -0.05
  ^ so: -1.48
  ^ standup: -0.07
  ^ step: -0.15
  ^ still: 0.4
  ^ sum: -0.06
  ^ suppos: -0.07
  ^ surely: 0.1
  ^ the: 0.06
  ^ there: 0.15
  ^ they: 0.06
  ^ those: -0.09
  ^ threshold: -0.08
  ^ top: 0.09
  ^ tp: -0.09
  ^ undefin: 0.37
  ^ weight: 0.09
  ^ well: 0.1
  ^ what: -0.36
  ^ who: -0.06
  ^ would: 0.21
  ^ you: 0.08
  a: -0.6
  a <asked metric>: 0.09
  a <new percentage>: -0.06
  a <truth>: -0.09
  a bit: 0.08
  'a count on show: False': -0.79
  'a count on show: True': 0.53
  a decim: -0.07
  a good: -0.07
  'a new number that fits: False': -0.9
  'a new number that fits: True': 0.64
  a paper: 0.11
  a perfect: -0.06
  a posit: 0.11
  a preliminari: -0.14
  a quarter: 0.09
  a rather: 0.07
  a row: -0.06
  a score: -0.08
  a screen: 0.09
  a second: 0.08
  a singl: -0.08
  a test: -0.14
  a useless: 0.11
  about <metric>: 0.1
  about <new decimal>: -0.14
  about <new long decimal>: 0.07
  about <new percentage>: 0.1
  about <shown decimal>: 0.07
  about the: -0.1
  about this: -0.09
  abov: 0.23
  abov $: 0.21
  abov <new decimal>: -0.07
  abov <new percentage>: -0.08
  abov ?: 0.08
  abov the: 0.08
  accept: -0.16
  accord: 0.06
  accord to: 0.06
  accur: -0.13
  actual: 0.05
  add: 0.3
  add <shown whole>: -0.15
  add them: 0.08
  add to: 0.14
  after: 0.4
  after $: -0.06
  after a: 0.09
  after the: 0.08
  after this: -0.08
  again: 0.34
  again $: 0.09
  again .: 0.09
  again ?: 0.13
  against: -0.17
  agre: -0.11
  agre ?: -0.07
  alarm: 0.34
  alarm ,: 0.07
  alarm .: 0.06
  alarm and: 0.11
  alarm at: 0.09
  alarm from: -0.15
  alarm plus: 0.09
  alert: -0.07
  alert are: -0.09
  all: 0.07
  all ,: 0.08
  all <new whole>: -0.08
  all bunch: -0.1
  all clear: 0.16
  all the: -0.29
  alon: 0.06
  along: 0.14
  along the: 0.14
  alreadi: -0.08
  also: 0.08
  also <shown few>: 0.11
  altogeth .: 0.07
  alway <new decimal>: -0.07
  alway mix: 0.09
  am: -0.26
  am <new whole>: -0.06
  am go: 0.15
  am i: -0.17
  am not: -0.08
  an: -0.11
  an all: 0.16
  an envelop: 0.09
  an exampl: -0.07
  an lr: -0.05
  an r²: -0.06
  and: -0.32
  and <asked metric>: -0.09
  and <metric>: -0.19
  and <new whole>: 0.05
  and <shown decimal>: -0.06
  and <shown few>: 0.1
  and <shown long decimal>: -0.05
  and <shown whole>: -0.21
  and <truth>: 0.08
  and end: 0.13
  and for: -0.05
  and fp: 0.08
  and got: 0.29
  and it: -0.14
  and my: -0.13
  and not: -0.08
  and still: -0.09
  and take: -0.05
  and that: 0.29
  and the: -0.05
  and then: -0.15
  and up: -0.07
  and we: -0.08
  ani: -0.13
  answer: 0.42
  answer ,: 0.08
  answer .: 0.12
  answer for: 0.13
  answer is: 0.18
  anyth: -0.16
  anyth over: -0.05
  anywher: 0.05
  arbitrari: -0.06
  arbitrari $: -0.06
  are: 0.22
  are <decision>: 0.49
  are <new decimal>: 0.05
  are <new percentage>: -0.12
  are <shown decimal>: 0.12
  are <shown few>: 0.14
  are <shown whole>: -0.06
  are <truth>: -0.13
  are all: -0.05
  are fals: -0.06
  are left: 0.06
  are miss: -0.07
  are real: -0.06
  are so: -0.18
  are the: 0.06
  around: -0.09
  around <new decimal>: -0.12
  arriv: 0.18
  arriv at: 0.17
  as <new decimal>: -0.09
  as <shown few>: 0.09
  as <shown whole>: 0.05
  as <truth>: -0.09
  as a: -0.3
  as befor: 0.05
  as expect: 0.06
  as high: 0.1
  as i: -0.12
  as my: 0.07
  as the: 0.14
  asks for a amount: 0.12
  asks for a count: 0.06
  asks for a share: -0.08
  asks for a signed: -0.15
  at: -0.19
  at <new decimal>: -0.08
  at <new long decimal>: 0.15
  at <new percentage>: -0.17
  at <shown decimal>: -0.1
  at all: 0.09
  at the: 0.22
  at work: -0.12
  auc: -0.3
  auc is: -0.18
  averag: 0.39
  averag ,: 0.1
  averag ?: 0.07
  averag out: 0.1
  away: -0.06
  awfully: 0.29
  awfully low: 0.29
  b: 0.14
  b cost: 0.12
  back: -0.12
  back of: 0.1
  backward: -0.05
  bad: -0.13
  bad $: -0.1
  band: 0.12
  bang: -0.25
  bang on: -0.25
  barely: 0.11
  batteri: -0.14
  batteri at: -0.14
  be: 0.43
  be ,: -0.13
  be <new decimal>: 0.08
  be <new few>: -0.12
  be <new percentage>: -0.06
  be <shown whole>: 0.48
  be ?: 0.08
  be a: -0.1
  be about: 0.1
  be as: 0.12
  be brave: 0.05
  be furious: -0.1
  be happi: -0.09
  be more: -0.05
  be posit: 0.11
  be the: 0.1
  be under: -0.06
  be worth: 0.07
  becaus: 0.06
  becaus the: 0.07
  becaus they: -0.08
  befor: -0.1
  befor $: 0.08
  believ: -0.16
  believ it: -0.21
  below: -0.13
  below <new decimal>: -0.11
  best: 0.32
  best possibl: 0.17
  better: 0.16
  better of: 0.06
  better than: 0.1
  between: 0.08
  big: 0.17
  big $: 0.21
  bigger: -0.06
  biggest: 0.08
  bill: 0.15
  bill be: 0.09
  bin: -0.08
  bit: -0.17
  bit is: -0.1
  black: 0.08
  block: -0.08
  boss: -0.11
  both: 0.34
  both $: 0.07
  both be: -0.09
  both to: 0.15
  bottom: -0.09
  bottom is: 0.05
  bracket: 0.13
  brave: 0.05
  brave and: 0.05
  bunch: -0.1
  bunch up: -0.07
  but: 0.14
  but <decision>: 0.1
  but <metric>: -0.07
  but <new long decimal>: 0.06
  but <new percentage>: 0.07
  but i: 0.1
  but it: -0.13
  but not: 0.12
  but onli: -0.06
  but right: -0.07
  but that: 0.1
  but the: -0.07
  but would: -0.09
  buy: -0.09
  by <new few>: -0.06
  by <new whole>: -0.12
  by <shown decimal>: 0.12
  by <shown few>: 0.05
  by <shown long decimal>: -0.23
  by guess: -0.07
  by my: 0.22
  by the: 0.06
  calcul: -0.35
  calcul <shown whole>: -0.29
  calibr $: 0.07
  calibr anyth: -0.05
  can: -0.42
  can <asked metric>: -0.05
  can be: 0.06
  can i: -0.24
  can not: -0.19
  can that: 0.09
  can trust: 0.08
  can you: -0.13
  card: -0.05
  care: 0.09
  care more: 0.1
  caret: 0.06
  carri: -0.07
  catch: 0.23
  catch <new percentage>: 0.09
  cell: 0.08
  chanc $: 0.06
  chanc is: 0.05
  chargeback: -0.06
  cheaper: 0.13
  check $: 0.11
  chi: 0.07
  chi squar: 0.07
  class: -0.4
  class and: -0.12
  class i: 0.05
  classifi: -0.06
  clear: 0.22
  close: -0.18
  closes ): -0.1
  closes 1: -0.07
  closes <asked metric>: 0.13
  closes <decision>: 0.3
  closes <metric>: -0.09
  closes <model>: 0.09
  closes <new decimal>: 0.13
  closes <new long decimal>: 0.08
  closes <new percentage>: 0.14
  closes <new whole>: 0.23
  closes <shown decimal>: 0.37
  closes <shown few>: 0.55
  closes <shown long decimal>: 0.06
  closes <shown percentage>: 0.36
  closes <shown whole>: -0.07
  closes <story_items>: -0.08
  closes <truth>: 0.16
  closes a: 0.08
  closes abov: 0.3
  closes again: 0.32
  closes alarm: 0.06
  closes answer: 0.08
  closes arbitrari: -0.06
  closes averag: 0.07
  closes bad: -0.11
  closes be: 0.13
  closes befor: 0.13
  closes big: 0.21
  closes bit: -0.15
  closes both: 0.07
  closes calibr: 0.07
  closes chanc: 0.05
  closes check: 0.11
  closes class: -0.16
  closes close: -0.2
  closes coin: 0.11
  closes confid: 0.12
  closes conveni: -0.12
  closes correct: 0.09
  closes count: 0.11
  closes crowd: 0.11
  closes data: -0.12
  closes decim: -0.13
  closes denomin: -0.05
  closes depart: -0.05
  closes differ: 0.07
  closes divid: 0.06
  closes doubl: -0.09
  closes down: -0.11
  closes edg: -0.09
  closes error: -0.06
  closes everybodi: 0.1
  closes everyth: -0.06
  closes exactly: 0.1
  closes fire: -0.07
  closes first: -0.07
  closes flag: 0.1
  closes flip: -0.1
  closes fn: -0.05
  closes fp: 0.08
  closes fraud: -0.07
  closes furious: -0.1
  closes generous: -0.06
  closes go: -0.09
  closes good: -0.07
  closes got: 0.16
  closes happi: -0.06
  closes have: 0.09
  closes help: -0.06
  closes here: 0.09
  closes impress: -0.31
  closes in: -0.17
  closes interval: -0.09
  closes ish: 0.09
  closes it: -0.08
  closes label: -0.06
  closes larg: 0.1
  closes layout: -0.05
  closes letter: -0.12
  closes look: 0.05
  closes low: 0.27
  closes mae: 0.06
  closes mani: 0.11
  closes math: 0.06
  closes me: -0.24
  closes mean: -0.1
  closes meh: -0.08
  closes miss: -0.11
  closes model: -0.09
  closes more: -0.08
  closes much: -0.05
  closes need: -0.13
  closes negat: -0.24
  closes not: 0.07
  closes noth: 0.14
  closes now: -0.14
  closes number: -0.05
  closes numer: -0.08
  closes odd: 0.06
  closes off: -0.06
  closes ok: 0.14
  closes on: -0.06
  closes one: 0.12
  closes other: -0.06
  closes ouch: -0.16
  closes out: 0.13
  closes over: -0.11
  closes paper: 0.14
  closes pictur: 0.06
  closes pls: -0.05
  closes poor: -0.05
  closes posit: -0.1
  closes properly: 0.06
  closes realli: 0.08
  closes remain: 0.1
  closes row: 0.17
  closes rubbish: -0.17
  closes rule: -0.09
  closes sampl: -0.13
  closes say: 0.27
  closes set: -0.07
  closes so: 0.09
  closes table: -0.07
  closes terribl: -0.08
  closes that: 0.07
  closes them: 0.14
  closes this: -0.1
  closes those: 0.06
  closes threshold: 0.17
  closes through: 0.12
  closes time: 0.1
  closes tini: -0.06
  closes tn: -0.07
  closes tool: 0.06
  closes top: 0.17
  closes total: -0.1
  closes tri: 0.06
  closes troubl: -0.05
  closes undefin: 0.07
  closes ward: 0.05
  closes weight: -0.06
  closes what: -0.06
  closes whi: -0.1
  closes which: -0.12
  closes word: 0.17
  closes work: 0.06
  closes wors: -0.06
  closes worst: 0.07
  closes year: -0.06
  clue: 0.12
  coin $: 0.11
  coin toss: -0.08
  coincid $: 0.08
  coincid ?: -0.09
  column: 0.05
  column $: 0.13
  come: 0.21
  come <new long decimal>: 0.08
  come from: -0.07
  come out: 0.16
  come to: 0.05
  compani: -0.06
  confid but: -0.07
  confid level: 0.06
  conveni: -0.12
  conveni .: -0.12
  convert: -0.1
  cost <new whole>: 0.18
  cost <shown whole>: -0.09
  could be: 0.12
  could you: -0.05
  count: 0.12
  count $: 0.13
  count ,: 0.05
  count <new whole>: -0.13
  count <shown whole>: 0.19
  count as: -0.06
  cross: 0.11
  cross out: 0.12
  crowd: -0.34
  crowd $: 0.11
  crowd are: -0.31
  cue above_or_below: -0.28
  cue asking_again: -0.12
  cue asking_for_a_value: -0.81
  cue asking_within: -1.48
  cue before_a_result: 0.51
  cue beside: 0.33
  cue beyond_one_matrix: 0.1
  cue cells_unnamed: 0.68
  cue code: -0.15
  cue comparing: 0.19
  cue concluding: 0.45
  cue condition: 0.9
  cue defining: -0.16
  cue elsewhere: -0.65
  cue form_of_answer: 0.19
  cue generalising: -0.25
  cue giving_a_reason: 0.97
  cue giving_a_result: 0.63
  cue in_general: -0.72
  cue in_trouble: -0.24
  cue left_open: 0.46
  cue naming_the_answer: 0.37
  cue no_cases: -0.75
  cue not_asserting: -0.87
  cue not_understanding: -0.1
  cue numbered: -0.39
  cue offering: 0.59
  cue on_the_way: -1.2
  cue oneself: 0.64
  cue open_question: -0.16
  cue other_tools: -0.13
  cue parts_of_the_table: 0.13
  cue place: -0.17
  cue pointing: -0.08
  cue pronoun: 0.12
  cue proposing: -0.22
  cue question_word: -0.58
  cue reason: 1.0
  cue supposing: 0.11
  cue the_other: -0.1
  cue turning: 1.08
  cue wanting_a_topic: -0.46
  cue wanting_reasons: -0.38
  cue what_a_move_did: 0.06
  cue wondering: -0.39
  cue yes_no_question: -0.94
  cutoff: -0.13
  cutoff for: -0.09
  d: -0.19
  d -: -0.18
  daren: -0.08
  data: -0.16
  data $: -0.17
  data .: 0.06
  data is: -0.06
  day: -0.28
  dcg: 0.11
  deal: 0.08
  decid: 0.1
  decim: -0.09
  deliveri: -0.1
  denomin: -0.2
  depart: -0.05
  diabet: -0.05
  diagon: -0.09
  dice: 0.09
  did: -0.12
  did <new whole>: -0.06
  did i: -0.18
  did it: 0.07
  did not: 0.21
  differ: 0.12
  differ ,: 0.09
  dimer: -0.18
  divid $: 0.06
  divid <shown whole>: -0.2
  divid by: 0.33
  divid yet: -0.09
  do: -0.39
  do i: -0.36
  do not: 0.15
  do noth: 0.05
  do the: -0.05
  doctor: -0.05
  doctor say: -0.05
  doe: -0.23
  doe <new long decimal>: 0.14
  doe <new percentage>: 0.18
  doe it: -0.13
  doe not: -0.12
  doe the: -0.14
  dollar: 0.4
  dollar ,: 0.3
  domin: 0.08
  dot: 0.09
  doubl: -0.13
  doubl .: -0.09
  doubt: -0.09
  doubt ,: -0.05
  down: -0.2
  down $: -0.06
  down ,: -0.14
  down of: -0.07
  dreadful for: 0.05
  drop: 0.25
  drop the: 0.06
  drop to: 0.07
  each: -0.07
  each error: 0.06
  each miss: -0.08
  edg: -0.09
  eh: 0.06
  embarrass: 0.07
  end: 0.21
  end up: 0.21
  enough: -0.06
  envelop: 0.1
  equal: -0.07
  err: 0.17
  error is: 0.11
  escap: -0.14
  evalu: -0.05
  ever: -0.08
  everi time: 0.06
  everybodi: 0.1
  everybodi ?: 0.06
  everyth ,: -0.06
  everyth <decision>: 0.11
  exactly: -0.1
  exactly <new decimal>: -0.12
  exactly <new whole>: 0.11
  exactly <shown decimal>: -0.09
  exampl: -0.05
  expect: -0.12
  expect $: -0.12
  expect .: 0.09
  expect <metric>: -0.13
  expect <new decimal>: -0.11
  expect <new whole>: 0.15
  expens: 0.09
  fail: 0.14
  fail ,: 0.16
  fals: -0.11
  fals alarm: 0.38
  fals negat: -0.16
  fals posit: -0.28
  far: -0.2
  far $: -0.09
  far ?: -0.06
  feed: -0.1
  feel: 0.29
  feel awfully: 0.29
  fewer: 0.05
  fewer error: 0.06
  find: 0.13
  find <new long decimal>: 0.05
  find <shown whole>: -0.07
  find everybodi: 0.11
  fire: -0.07
  first: -0.17
  first ,: -0.13
  'first :': -0.06
  first test: -0.17
  flag: 0.11
  flag $: 0.1
  flip $: -0.1
  fn: -0.11
  fn and: 0.13
  for: -0.14
  for <new whole>: -0.08
  for a: -0.05
  for an: -0.05
  for do: 0.05
  for each: 0.06
  for me: -0.26
  for rule: 0.15
  for the: -0.07
  for what: 0.1
  formula: -0.13
  formula is: -0.07
  fp: -0.26
  fp $: 0.08
  fp +: -0.06
  fp ,: -0.15
  fraction: -0.13
  fraction i: -0.05
  fraud: -0.09
  free: -0.05
  friend: 0.08
  friend got: 0.08
  from <new decimal>: -0.17
  from <shown decimal>: -0.14
  from <shown whole>: 0.15
  from a: -0.08
  from the: 0.27
  from what: 0.2
  front: 0.07
  front of: 0.07
  furious: -0.1
  furious $: -0.1
  gap: 0.08
  gap is: 0.1
  generous .: -0.06
  get: -0.27
  get <decision>: -0.06
  get <new long decimal>: 0.2
  get <new percentage>: -0.21
  get <new whole>: 0.26
  get <shown percentage>: -0.07
  get <shown whole>: 0.05
  get about: -0.08
  get that: -0.09
  give: 0.17
  give <new decimal>: -0.08
  give <new percentage>: -0.05
  give <new whole>: 0.2
  give me: 0.14
  give the: 0.06
  go: 0.09
  go $: -0.09
  go back: -0.16
  go in: -0.07
  go into: -0.12
  go on: -0.08
  go to: 0.15
  go with: 0.2
  good: -0.22
  good $: -0.12
  good for: 0.21
  good or: -0.09
  got: -0.28
  got <new decimal>: 0.13
  got <new long decimal>: 0.14
  got <new whole>: -0.08
  got <shown whole>: 0.08
  got as: -0.08
  got past: 0.07
  got the: -0.13
  got through: 0.1
  got wrong: -0.12
  group: 0.1
  guess: 0.21
  guess $: 0.08
  guess .: 0.05
  had: -0.12
  had <decision>: -0.08
  had a: 0.06
  halfway: -0.1
  halfway between: 0.07
  hang: 0.07
  hang on: 0.07
  happen: -0.05
  happi: -0.11
  happi $: -0.06
  hardly seem: -0.05
  harmon: 0.08
  harmon mean: 0.08
  harsh $: -0.06
  has: -0.26
  has 1: -0.14
  has <new few>: -0.13
  has <shown few>: -0.29
  has <shown whole>: 0.07
  has ASKING: -0.79
  has CELLS: -0.18
  has LEVEL: -0.28
  has LINK: -0.16
  has PLACE: 0.55
  has SIDE: -0.16
  has THRESHOLD: -0.18
  has WAY: 0.14
  has a: -0.11
  has an: -0.11
  has no: -0.15
  has the: -0.23
  has to: 0.08
  have: -0.06
  have .: 0.09
  have <new decimal>: 0.17
  have <new long decimal>: 0.13
  have <new whole>: -0.11
  have a: -0.07
  have got: -0.1
  have had: 0.06
  have i: -0.07
  have it: -0.06
  have not: -0.15
  have onli: -0.08
  have to: -0.13
  head: -0.15
  help: -0.07
  help $: -0.06
  here: 0.23
  here ,: -0.07
  here ?: 0.16
  here go: 0.17
  hide: 0.06
  hide a: 0.08
  high: 0.1
  high as: 0.1
  hmm: 0.11
  hold: -0.09
  hope: 0.24
  how: -0.06
  how can: -0.06
  how is: 0.14
  howev: -0.07
  howev mani: -0.07
  hurt: -0.15
  hurt .: -0.17
  i: 0.59
  i alway: 0.07
  i am: -0.1
  i be: -0.1
  i can: -0.06
  i count: 0.21
  i daren: -0.08
  i divid: 0.42
  i do: -0.15
  i expect: -0.14
  i find: -0.11
  i flip: -0.06
  i get: 0.15
  i go: 0.15
  i got: -0.11
  i guess: 0.08
  i have: 0.11
  i just: -0.06
  i know: -0.05
  i lower: -0.09
  i make: -0.08
  i mean: 0.07
  i nearly: 0.07
  i need: -0.14
  i never: -0.05
  i onli: -0.09
  i rememb: 0.2
  i see: 0.1
  i seem: 0.08
  i shall: -0.14
  i should: 0.08
  i sum: 0.09
  i suppos: 0.19
  i think: 0.38
  i use: -0.06
  i would: 0.44
  if <metric>: 0.08
  if i: 0.05
  if it: -0.13
  if the: -0.14
  ill: -0.05
  imagin: -0.09
  imagin it: -0.09
  impress: -0.29
  impress $: -0.23
  in .: -0.14
  in 1: -0.05
  in <new decimal>: 0.16
  in <new whole>: -0.26
  in <shown whole>: 0.2
  in a: 0.08
  in both: 0.1
  in front: 0.07
  in my: -0.07
  in psycholog: -0.07
  in the: 0.23
  in this: -0.08
  in total: -0.06
  in troubl: -0.05
  inbox: -0.12
  includ: -0.07
  includ the: -0.06
  instead: -0.07
  intermedi: -0.39
  'intermedi :': -0.18
  intermedi result: -0.14
  interval: -0.16
  interval $: -0.07
  into: -0.16
  into it: -0.12
  is: -0.05
  is <asked metric>: 0.16
  is <new few>: 0.09
  is <new long decimal>: 0.25
  is <new percentage>: -0.15
  is <new whole>: 0.14
  is <shown decimal>: 0.2
  is <shown few>: 0.6
  is <shown long decimal>: 0.09
  is <shown percentage>: 0.23
  is <story_items>: -0.08
  is <truth>: 0.23
  is a: -0.09
  is alway: 0.07
  is an: 0.08
  is come: 0.08
  is correct: 0.17
  is exactly: -0.19
  is flag: 0.05
  is flip: 0.07
  is it: 0.19
  is just: -0.08
  is miss: 0.11
  is more: -0.15
  is my: 0.38
  is no: -0.08
  is not: 0.11
  is on: -0.07
  is onli: 0.11
  is over: -0.08
  is pretti: -0.05
  is roughly: -0.13
  is rubbish: -0.12
  is so: -0.06
  is stick: -0.05
  is suppos: -0.18
  is terribl: -0.08
  is that: -0.44
  is the: -0.17
  is there: -0.05
  is tini: -0.07
  is tn: -0.09
  is way: -0.05
  is what: 0.38
  is worth: 0.1
  ish: 0.09
  ish $: 0.09
  it: 0.24
  it $: -0.2
  it .: 0.07
  it 1: -0.07
  it <decision>: 0.08
  it <new decimal>: 0.27
  it <new few>: -0.05
  it <new percentage>: 0.09
  it <new whole>: 0.09
  it <shown few>: 0.09
  it <shown whole>: 0.1
  it alway: -0.09
  it come: 0.08
  it could: 0.07
  it find: 0.07
  it from: -0.07
  it got: -0.21
  it had: -0.08
  it hardly: -0.05
  it in: 0.07
  it is: -0.24
  it just: 0.38
  it learn: -0.12
  it miss: -0.08
  it out: -0.1
  it say: 0.25
  it simpli: 0.13
  it still: -0.11
  it the: 0.22
  it wors: -0.09
  its 1: -0.38
  its 1 for a amount: -0.09
  its 1 for a count: -0.06
  its 1 for a share: -0.2
  its <new decimal>: 0.15
  its <new decimal> for a amount: 0.29
  its <new decimal> for a count: -0.12
  its <new decimal> for a share: 0.25
  its <new decimal> for a signed: -0.28
  its <new few>: -0.12
  its <new few> for a amount: 0.19
  its <new few> for a share: -0.27
  its <new long decimal>: 0.3
  its <new long decimal> for a amount: 0.06
  its <new long decimal> for a share: 0.2
  its <new long decimal> for a signed: 0.09
  its <new percentage>: 0.16
  its <new percentage> for a amount: -0.13
  its <new percentage> for a count: -0.15
  its <new percentage> for a share: 0.42
  its <new whole> for a amount: 0.31
  its <new whole> for a count: 0.33
  its <new whole> for a share: -0.71
  its <new whole> for a signed: 0.1
  its <shown decimal>: 0.22
  its <shown decimal> for a amount: 0.17
  its <shown decimal> for a count: -0.16
  its <shown decimal> for a signed: 0.17
  its <shown few>: -0.2
  its <shown few> for a amount: 0.06
  its <shown few> for a share: -0.21
  its <shown long decimal>: 0.4
  its <shown long decimal> for a share: 0.4
  its <shown percentage> for a amount: -0.12
  its <shown percentage> for a share: 0.16
  its <shown whole>: -0.28
  its <shown whole> for a amount: 0.15
  its <shown whole> for a count: 0.31
  its <shown whole> for a share: -0.71
  its <sum>: -0.36
  its <sum> for a amount: -0.38
  its <sum> for a count: -0.34
  its <sum> for a share: 0.33
  'its a possible rate: False': -2.06
  'its a possible rate: True': 0.87
  'its a whole amount: False': 0.39
  'its a whole amount: True': 0.28
  'its a whole count: False': -0.8
  'its a whole count: True': 1.12
  its absence: -0.25
  its after + is: 0.05
  its after ,: 0.53
  its after , about: 0.09
  its after , but: 0.13
  its after , so: 0.29
  its after .: 0.19
  its after 1: 0.18
  'its after :': 0.21
  its after <asked metric>: 0.47
  its after <asked metric> be: -0.06
  its after <asked metric> is: 0.06
  its after <asked metric> near: -0.06
  its after <asked metric> of: 0.2
  its after <asked metric> was: 0.05
  its after <decision>: -0.07
  its after <decision> ,: 0.12
  'its after <decision> :': 0.12
  its after <decision> all: -0.11
  its after <decision> so: 0.09
  its after <metric>: -0.37
  its after <metric> as: -0.1
  its after <metric> be: -0.1
  its after <metric> is: -0.69
  its after <metric> so: 0.05
  its after <model> <decision>: -0.05
  its after <new decimal> so: 0.05
  its after <new whole> ,: -0.14
  its after <new whole> or: -0.08
  its after <shown decimal> and: -0.08
  its after <shown whole> and: -0.2
  its after <shown whole> is: 0.09
  its after <shown whole> or: -0.15
  its after <truth> ,: 0.06
  'its after <truth> :': 0.08
  its after =: -0.19
  its after ^: 0.45
  its after ^ <story_items>: -0.07
  its after ^ ^: 0.45
  its after ^ about: 0.21
  its after ^ all: 0.1
  its after ^ around: 0.07
  its after ^ calcul: -0.07
  its after ^ doe: 0.3
  its after ^ eh: 0.06
  its after ^ exactly: 0.09
  its after ^ hmm: 0.11
  its after ^ is: -0.63
  its after ^ just: -0.06
  its after ^ lesson: -0.07
  its after ^ lose: -0.06
  its after ^ mayb: 0.08
  its after ^ multipli: -0.1
  its after ^ onli: 0.17
  its after ^ so: -0.65
  its after ^ still: 0.16
  its after ^ the: -0.09
  its after ^ those: -0.08
  its after ^ threshold: -0.08
  its after a: -0.06
  its after about: 0.1
  its after abov: -0.2
  its after add to: 0.14
  its after against: -0.19
  its after all: -0.08
  its after alway: -0.1
  its after and: -0.23
  its after and got: 0.35
  its after answer is: 0.16
  its after anyth over: -0.05
  its after are: -0.18
  its after around: -0.09
  its after arriv at: 0.09
  its after as: 0.1
  its after at: -0.29
  its after auc is: -0.06
  its after b cost: 0.12
  its after batteri at: -0.14
  its after be: 0.57
  its after be about: 0.1
  its after be under: -0.06
  its after below: -0.12
  its after bit is: -0.1
  its after both be: -0.09
  its after but: 0.25
  its after calcul: -0.07
  its after can be: 0.06
  its after can not: 0.06
  its after catch: 0.08
  its after chanc is: 0.07
  its after come: 0.08
  its after come out: 0.05
  its after come to: 0.12
  its after convert: -0.11
  its after cost: 0.09
  its after count: 0.05
  its after data is: -0.06
  its after did: -0.13
  its after doe: 0.29
  its after doe the: -0.08
  its after drop to: 0.07
  its after eh: 0.06
  its after exactly: -0.11
  'its after first :': -0.06
  its after for: -0.1
  its after formula is: -0.06
  its after friend got: 0.08
  its after from: -0.17
  its after gap is: 0.1
  its after get: 0.15
  its after get about: -0.08
  its after give: 0.17
  its after give me: 0.25
  its after go with: 0.09
  its after got: 0.15
  its after had: -0.05
  its after have: 0.27
  its after high as: 0.1
  its after hmm: 0.11
  its after i count: 0.07
  its after i did: -0.13
  its after i expect: -0.08
  its after i find: -0.06
  its after i get: 0.34
  its after i got: -0.25
  its after i have: 0.19
  its after i make: -0.08
  its after i need: -0.07
  its after i put: -0.15
  its after i say: 0.05
  its after i see: 0.07
  its after i think: 0.24
  its after is: 0.25
  its after is <asked metric>: 0.28
  its after is come: 0.08
  its after is exactly: -0.16
  its after is it: 0.35
  its after is just: -0.08
  its after is on: -0.07
  its after is over: -0.08
  its after is right: 0.09
  its after is roughly: -0.13
  its after is that: -0.05
  its after is the: -0.38
  its after it: 0.41
  its after it alway: -0.07
  its after it is: 0.26
  its after it just: 0.29
  its after it miss: -0.1
  its after it still: 0.08
  its after it the: 0.28
  its after just: 0.11
  its after leav: 0.07
  its after less than: 0.08
  its after lesson: -0.08
  its after like: -0.17
  its after lock in: 0.16
  its after lose: -0.06
  its after mayb: 0.06
  its after me: 0.25
  its after mean: -0.05
  its after minus: -0.06
  its after miss cost: -0.13
  its after more like: -0.13
  its after more than: -0.12
  its after mrr of: -0.06
  its after multipli: -0.23
  its after must be: 0.09
  its after ndcg is: 0.15
  its after near: -0.26
  its after need: -0.09
  its after noth pass: -0.09
  its after number: -0.12
  its after numer is: 0.07
  its after odd are: 0.09
  its after of: -0.18
  its after on: -0.16
  its after onli: -0.1
  its after onli get: -0.06
  its after or: -0.34
  its after other: -0.1
  its after out: -0.18
  its after out as: 0.08
  its after out of: -0.14
  its after over: -0.27
  its after p =: -0.16
  its after part: 0.21
  its after pass: -0.09
  its after pick: -0.06
  its after plus: -0.07
  its after posit are: -0.12
  its after posit is: 0.11
  its after put: -0.13
  its after r =: -0.18
  its after rank is: 0.08
  its after result is: 0.05
  its after right: 0.08
  its after right onli: -0.06
  its after r² of: -0.06
  its after say: 0.53
  its after should be: 0.37
  its after show: 0.22
  its after simpli: 0.06
  its after sit around: -0.06
  its after so: 0.47
  its after so about: 0.07
  its after squar: -0.11
  its after standup in: -0.08
  its after stick at: -0.05
  its after still: 0.27
  its after still get: -0.1
  its after still say: -0.05
  its after sum to: -0.09
  its after test is: -0.07
  its after than: -0.14
  its after that: 0.06
  its after that is: 0.08
  its after the: -0.67
  its after the <asked metric>: 0.16
  its after the other: -0.1
  its after the top: 0.27
  its after them to: 0.06
  its after there are: -0.12
  its after there is: 0.38
  its after think: 0.24
  its after those: -0.09
  its after threshold: -0.08
  its after threshold at: 0.08
  its after to: 0.19
  its after to about: -0.06
  its after to be: -0.06
  its after to catch: 0.08
  its after togeth ,: 0.05
  its after top: 0.24
  its after tp plus: -0.07
  its after tri: -0.09
  its after type: -0.06
  its after under: -0.22
  its after up: 0.12
  its after up around: -0.07
  its after up to: -0.05
  its after up with: 0.17
  its after use: -0.21
  its after want: -0.09
  its after were: -0.09
  its after with: 0.17
  its after with the: -0.09
  its after work out: -0.24
  its after would be: 0.18
  its after would expect: 0.12
  its after would say: 0.15
  its agrees with another number: -0.16
  its agrees with whole line: -0.15
  its agrees with working: 0.52
  its before $: 0.42
  its before $ $: 0.42
  its before ,: 0.97
  its before , a: 0.14
  its before , are: -0.06
  its before , as: -0.17
  its before , can: -0.07
  its before , do: -0.16
  its before , doe: -0.05
  its before , for: -0.08
  its before , give: 0.08
  its before , how: -0.15
  its before , if: 0.07
  its before , it: 0.19
  its before , no: 0.18
  its before , now: -0.28
  its before , pretti: 0.23
  its before , right: -0.07
  its before , same: 0.2
  its before , should: -0.13
  its before , sorri: 0.17
  its before , the: 0.38
  its before , though: 0.06
  its before , what: -0.05
  its before , which: 0.11
  its before , yes: -0.1
  its before -: -0.18
  its before - <metric>: -0.11
  its before .: 0.52
  its before . $: 0.32
  its before . no: 0.08
  its before . that: 0.17
  its before <asked metric>: -0.15
  its before <asked metric> on: -0.06
  its before <decision> ,: -0.07
  its before <metric>: -0.24
  its before <metric> ,: -0.13
  its before <story_items>: 0.11
  its before <story_items> .: 0.06
  its before <story_items> is: 0.09
  its before <truth> ,: -0.29
  its before <truth> .: -0.07
  its before <truth> one: 0.13
  its before ?: 1.03
  its before ? $: 0.29
  its before ? i: 0.14
  its before ? that: 0.25
  its before a: -0.1
  its before about: -0.08
  its before accur: -0.06
  its before after: 0.12
  its before again: 0.22
  its before again ?: 0.14
  its before and: 0.09
  its before and it: -0.11
  its before are: 0.1
  its before are <truth>: 0.21
  its before are miss: -0.06
  its before as: 0.41
  its before at: -0.11
  its before becaus: 0.06
  its before but: 0.06
  its before by: 0.16
  its before by my: 0.23
  its before come: -0.07
  its before come from: -0.06
  its before divid: -0.05
  its before divid by: -0.05
  its before dollar: 0.22
  its before dollar ,: 0.11
  its before edg: -0.09
  its before fals: -0.17
  its before fals alarm: -0.14
  its before first: -0.13
  its before first ,: -0.09
  its before for: -0.09
  its before for a: -0.06
  its before for me: -0.14
  its before for the: 0.08
  its before fp: -0.14
  its before from: 0.26
  its before from the: 0.13
  its before get: -0.05
  its before go: -0.07
  its before go in: -0.07
  its before good: -0.1
  its before good $: -0.05
  its before got: 0.1
  its before here: 0.22
  its before here ?: 0.18
  its before hold: -0.1
  its before i: 0.12
  its before in all: 0.06
  its before in the: -0.07
  its before includ: -0.06
  its before includ the: -0.06
  its before interval: -0.1
  its before interval $: -0.06
  its before is: -0.29
  its before is terribl: -0.08
  its before is the: -0.06
  its before is what: 0.1
  its before ish: 0.09
  its before ish $: 0.09
  its before just: -0.07
  its before label: -0.06
  its before label $: -0.06
  its before layout: -0.05
  its before leaver: -0.1
  its before less: -0.1
  its before less the: -0.1
  its before like: 0.62
  its before like it: 0.28
  its before look: 0.05
  its before mean: -0.19
  its before mean $: -0.11
  its before mean for: -0.06
  its before minus: -0.22
  its before minus the: -0.1
  its before minut: 0.24
  its before minut on: 0.1
  its before miss: -0.06
  its before need: -0.19
  its before need $: -0.13
  its before negat: -0.09
  its before now: -0.06
  its before now ?: -0.07
  its before number: -0.08
  its before of: -0.1
  its before of <truth>: 0.11
  its before of my: -0.06
  its before of the: -0.28
  its before of them: 0.2
  its before of those: 0.08
  its before ok: -0.06
  its before on a: -0.05
  its before on these: 0.08
  its before onc: 0.07
  its before onli: -0.12
  its before or: 0.15
  its before or thereabout: 0.14
  its before out: -0.05
  its before peopl: -0.11
  its before pleas: -0.34
  its before pleas $: -0.34
  its before real: -0.15
  its before real <story_items>: -0.12
  its before reliable: -0.05
  its before reliable so: -0.05
  its before remain: 0.1
  its before remain .: 0.1
  its before right: 0.12
  its before right $: -0.07
  its before right ,: 0.07
  its before right in: 0.09
  its before row: -0.07
  its before rule: -0.22
  its before sec: -0.05
  its before seem: -0.35
  its before seem a: -0.11
  its before show: -0.09
  its before sir: 0.07
  its before sir ,: 0.07
  its before slip: 0.07
  its before so: 0.05
  its before so far: -0.09
  its before so i: 0.09
  its before so that: 0.12
  its before sound good: -0.13
  its before still: 0.07
  its before sure: -0.05
  its before surely: 0.08
  its before test posit: 0.05
  its before the: -0.56
  its before the answer: -0.05
  its before the error: -0.05
  its before the same: -0.13
  its before the time: -0.06
  its before then: 0.21
  its before then ?: 0.07
  its before time: 0.06
  its before to: -0.18
  its before to a: -0.1
  its before to be: 0.11
  its before unless: 0.19
  its before unless i: 0.11
  its before was: 0.05
  its before were: 0.05
  its before were <truth>: 0.05
  its before what: 0.19
  its before what you: 0.19
  its before work: 0.07
  its before write: 0.07
  its before wrong: -0.06
  its before year: -0.1
  its before you: 0.24
  its number 0 from the end: -0.23
  its number 1 from the end: 0.19
  its number 1 from the start: -0.1
  its somewhere before (: -0.07
  its somewhere before ): -0.1
  its somewhere before +: -0.08
  its somewhere before ,: -0.36
  its somewhere before -: -0.2
  its somewhere before .: 0.52
  its somewhere before /: -0.11
  its somewhere before ;: 0.21
  its somewhere before <decision>: 0.19
  its somewhere before <model>: 0.06
  its somewhere before <new decimal>: -0.05
  its somewhere before <new few>: 0.2
  its somewhere before <new percentage>: -0.13
  its somewhere before <new whole>: -0.06
  its somewhere before <shown few>: 0.12
  its somewhere before <shown percentage>: 0.09
  its somewhere before <shown whole>: -0.1
  its somewhere before <story_items>: -0.19
  its somewhere before <truth>: 0.17
  its somewhere before a: -0.21
  its somewhere before about: 0.09
  its somewhere before abov: 0.44
  its somewhere before accur: -0.08
  its somewhere before actual: 0.05
  its somewhere before add: 0.17
  its somewhere before after: 0.2
  its somewhere before again: 0.34
  its somewhere before agre: -0.07
  its somewhere before alarm: -0.07
  its somewhere before all: 0.24
  its somewhere before alreadi: -0.08
  its somewhere before altogeth: -0.05
  its somewhere before alway: 0.19
  its somewhere before am: -0.08
  its somewhere before an: -0.05
  its somewhere before and: 0.16
  its somewhere before ani: -0.08
  its somewhere before answer: -0.1
  its somewhere before anyth: -0.08
  its somewhere before anywher: 0.05
  its somewhere before arbitrari: -0.06
  its somewhere before are: 0.21
  its somewhere before as: 0.09
  its somewhere before averag: 0.25
  its somewhere before away: -0.06
  its somewhere before awfully: 0.29
  its somewhere before back: -0.06
  its somewhere before barely: 0.11
  its somewhere before befor: -0.09
  its somewhere before better: 0.06
  its somewhere before big: 0.22
  its somewhere before bit: 0.13
  its somewhere before boss: -0.08
  its somewhere before both: 0.09
  its somewhere before buy: -0.09
  its somewhere before by: 0.09
  its somewhere before calibr: 0.08
  its somewhere before can: 0.05
  its somewhere before carri: -0.07
  its somewhere before cell: -0.06
  its somewhere before cheaper: 0.13
  its somewhere before check: 0.1
  its somewhere before class: -0.2
  its somewhere before coin: 0.1
  its somewhere before column: 0.07
  its somewhere before come: -0.1
  its somewhere before confid: 0.18
  its somewhere before conveni: -0.12
  its somewhere before count: 0.09
  its somewhere before crowd: -0.46
  its somewhere before cutoff: -0.11
  its somewhere before daren: -0.08
  its somewhere before data: -0.12
  its somewhere before decid: 0.1
  its somewhere before decim: -0.14
  its somewhere before deliveri: -0.1
  its somewhere before depart: -0.05
  its somewhere before divid: -0.12
  its somewhere before do: 0.1
  its somewhere before doe: -0.2
  its somewhere before dollar: 0.22
  its somewhere before dot: 0.07
  its somewhere before doubl: -0.08
  its somewhere before drop: 0.1
  its somewhere before edg: -0.09
  its somewhere before enough: -0.05
  its somewhere before error: -0.12
  its somewhere before escap: -0.12
  its somewhere before ever: -0.06
  its somewhere before everi: -0.06
  its somewhere before expens: 0.09
  its somewhere before fals: -0.18
  its somewhere before far: -0.16
  its somewhere before feel: 0.3
  its somewhere before fine: -0.07
  its somewhere before fire: -0.07
  its somewhere before first: -0.07
  its somewhere before flip: -0.1
  its somewhere before for: 0.11
  its somewhere before formula: -0.06
  its somewhere before fp: -0.07
  its somewhere before fraud: -0.09
  its somewhere before from: 0.14
  its somewhere before furious: -0.1
  its somewhere before get: -0.28
  its somewhere before give: 0.13
  its somewhere before go: -0.11
  its somewhere before good: -0.21
  its somewhere before got: 0.24
  its somewhere before group: 0.11
  its somewhere before guess: 0.06
  its somewhere before happi: -0.08
  its somewhere before have: 0.15
  its somewhere before help: -0.07
  its somewhere before here: 0.16
  its somewhere before hide: 0.09
  its somewhere before hold: -0.09
  its somewhere before hope: 0.07
  its somewhere before how: -0.19
  its somewhere before howev: -0.07
  its somewhere before i: 0.09
  its somewhere before if: 0.45
  its somewhere before impress: -0.15
  its somewhere before in: 0.19
  its somewhere before includ: -0.06
  its somewhere before interval: -0.1
  its somewhere before is: -0.48
  its somewhere before ish: 0.09
  its somewhere before just: -0.11
  its somewhere before kindly: 0.11
  its somewhere before label: -0.1
  its somewhere before larg: 0.17
  its somewhere before last: 0.19
  its somewhere before layout: -0.05
  its somewhere before learn: -0.13
  its somewhere before leaver: -0.1
  its somewhere before less: -0.11
  its somewhere before letter: -0.12
  its somewhere before like: 0.33
  its somewhere before likely: -0.08
  its somewhere before lol: -0.12
  its somewhere before look: 0.22
  its somewhere before lot: -0.06
  its somewhere before low: 0.26
  its somewhere before lucki: -0.23
  its somewhere before macro: 0.08
  its somewhere before mae: 0.05
  its somewhere before make: -0.16
  its somewhere before mani: -0.09
  its somewhere before math: 0.06
  its somewhere before matter: 0.17
  its somewhere before may: 0.08
  its somewhere before mayb: 0.07
  its somewhere before mean: -0.11
  its somewhere before meh: -0.08
  its somewhere before might: -0.15
  its somewhere before minus: -0.13
  its somewhere before minut: 0.24
  its somewhere before miss: -0.23
  its somewhere before mix: 0.09
  its somewhere before more: -0.33
  its somewhere before most: -0.07
  its somewhere before much: -0.1
  its somewhere before must: -0.1
  its somewhere before my: 0.28
  its somewhere before nearer: 0.06
  its somewhere before need: -0.17
  its somewhere before negat: -0.25
  its somewhere before no: 0.07
  its somewhere before north: 0.06
  its somewhere before not: 0.41
  its somewhere before noth: 0.13
  its somewhere before now: -0.36
  its somewhere before number: -0.1
  its somewhere before numer: -0.08
  its somewhere before odd: 0.08
  its somewhere before of: -0.43
  its somewhere before off: -0.05
  its somewhere before ok: -0.07
  its somewhere before on: -0.16
  its somewhere before one: 0.09
  its somewhere before onli: -0.13
  its somewhere before onto: -0.2
  its somewhere before or: -0.11
  its somewhere before other: 0.12
  its somewhere before ouch: -0.16
  its somewhere before ought: 0.08
  its somewhere before over: -0.17
  its somewhere before page: 0.29
  its somewhere before paper: 0.09
  its somewhere before part: -0.06
  its somewhere before past: 0.1
  its somewhere before pictur: 0.07
  its somewhere before pleas: -0.47
  its somewhere before posit: -0.06
  its somewhere before pretti: 0.13
  its somewhere before properly: 0.06
  its somewhere before rate: 0.16
  its somewhere before real: -0.2
  its somewhere before reckon: 0.06
  its somewhere before reliable: -0.05
  its somewhere before remain: 0.1
  its somewhere before rememb: 0.14
  its somewhere before root: 0.07
  its somewhere before round: 0.19
  its somewhere before row: 0.1
  its somewhere before rubbish: -0.17
  its somewhere before run: 0.07
  its somewhere before same: 0.15
  its somewhere before sampl: -0.15
  its somewhere before say: 0.44
  its somewhere before screen: 0.12
  its somewhere before search: -0.13
  its somewhere before sec: -0.05
  its somewhere before second: 0.06
  its somewhere before seem: -0.23
  its somewhere before set: -0.08
  its somewhere before shall: -0.13
  its somewhere before should: -0.12
  its somewhere before show: -0.09
  its somewhere before sir: 0.07
  its somewhere before slip: 0.15
  its somewhere before small: -0.13
  its somewhere before so: -0.1
  its somewhere before someth: -0.06
  its somewhere before sorri: 0.17
  its somewhere before step: -0.07
  its somewhere before still: 0.08
  its somewhere before subtract: 0.05
  its somewhere before suppos: 0.17
  its somewhere before sure: -0.16
  its somewhere before terribl: -0.09
  its somewhere before test: -0.14
  its somewhere before text: 0.05
  its somewhere before than: 0.12
  its somewhere before that: 0.28
  its somewhere before the: 0.26
  its somewhere before them: 0.18
  its somewhere before then: 0.14
  its somewhere before there: -0.1
  its somewhere before thereabout: 0.14
  its somewhere before think: 0.12
  its somewhere before this: -0.21
  its somewhere before those: 0.09
  its somewhere before threshold: 0.14
  its somewhere before through: 0.18
  its somewhere before time: 0.14
  its somewhere before tini: -0.06
  its somewhere before to: -0.17
  its somewhere before tool: 0.06
  its somewhere before tp: -0.07
  its somewhere before tri: -0.08
  its somewhere before true: -0.12
  its somewhere before turn: -0.07
  its somewhere before twice: -0.09
  its somewhere before undefin: 0.06
  its somewhere before under: 0.09
  its somewhere before unless: 0.21
  its somewhere before unlucki: 0.08
  its somewhere before until: -0.08
  its somewhere before up: -0.06
  its somewhere before upsid: -0.05
  its somewhere before us: -0.1
  its somewhere before use: 0.06
  its somewhere before useful: 0.05
  its somewhere before useless: 0.15
  its somewhere before varianc: 0.05
  its somewhere before want: -0.1
  its somewhere before ward: 0.08
  its somewhere before was: 0.18
  its somewhere before we: -0.1
  its somewhere before weight: -0.06
  its somewhere before what: 0.53
  its somewhere before whi: -0.12
  its somewhere before which: 0.36
  its somewhere before who: -0.1
  its somewhere before whole: -0.15
  its somewhere before without: 0.05
  its somewhere before word: 0.17
  its somewhere before work: -0.09
  its somewhere before would: -0.33
  its somewhere before write: 0.06
  its somewhere before wrong: -0.07
  its somewhere before year: -0.1
  its somewhere before yes: -0.22
  its somewhere before yet: 0.08
  its somewhere before you: 0.36
  its soon after +: -0.08
  its soon after ,: 0.55
  its soon after -: -0.11
  its soon after .: 0.07
  its soon after 1: 0.15
  'its soon after :': -0.1
  its soon after <asked metric>: 0.21
  its soon after <decision>: 0.18
  its soon after <metric>: -1.05
  its soon after <model>: -0.08
  its soon after <new decimal>: -0.24
  its soon after <new few>: -0.11
  its soon after <new whole>: 0.22
  its soon after <shown decimal>: -0.05
  its soon after <shown percentage>: -0.19
  its soon after <shown whole>: 0.6
  its soon after <story_items>: 0.05
  its soon after <truth>: 0.11
  its soon after =: -0.27
  its soon after ?: -0.14
  its soon after ^: 0.74
  its soon after about: 0.06
  its soon after abov: -0.2
  its soon after accept: -0.19
  its soon after add: 0.13
  its soon after against: -0.18
  its soon after all: 0.05
  its soon after alon: 0.07
  its soon after alway: -0.13
  its soon after am: 0.08
  its soon after an: -0.17
  its soon after and: 0.15
  its soon after answer: 0.12
  its soon after anyth: -0.08
  its soon after are: -0.17
  its soon after around: -0.09
  its soon after arriv: 0.11
  its soon after as: 0.14
  its soon after at: -0.3
  its soon after auc: -0.25
  its soon after b: 0.11
  its soon after band: 0.06
  its soon after batteri: -0.14
  its soon after be: 0.46
  its soon after believ: -0.17
  its soon after below: -0.12
  its soon after best: 0.19
  its soon after biggest: 0.08
  its soon after bit: -0.12
  its soon after bottom: -0.19
  its soon after bracket: -0.05
  its soon after brave: 0.05
  its soon after bunch: -0.1
  its soon after but: 0.1
  its soon after by: 0.17
  its soon after calcul: -0.08
  its soon after calibr: -0.11
  its soon after can: -0.07
  its soon after caret: 0.06
  its soon after catch: 0.15
  its soon after cell: 0.1
  its soon after clear: 0.22
  its soon after come: 0.35
  its soon after confid: -0.05
  its soon after convert: -0.1
  its soon after count: 0.09
  its soon after denomin: -0.08
  its soon after diagon: -0.09
  its soon after dice: 0.11
  its soon after did: -0.18
  its soon after differ: 0.08
  its soon after do: -0.22
  its soon after doe: 0.17
  its soon after dollar: 0.05
  its soon after down: 0.05
  its soon after drop: 0.06
  its soon after each: -0.08
  its soon after eh: 0.06
  its soon after end: 0.17
  its soon after error: 0.08
  its soon after everi: 0.07
  its soon after exactly: -0.16
  its soon after explain: 0.05
  its soon after find: 0.05
  its soon after first: -0.11
  its soon after fn: -0.07
  its soon after for: 0.11
  its soon after formula: -0.07
  its soon after fp: -0.09
  its soon after fraction: -0.08
  its soon after friend: 0.08
  its soon after from: -0.24
  its soon after gap: 0.11
  its soon after give: 0.36
  its soon after got: -0.24
  its soon after guess: 0.11
  its soon after had: -0.14
  its soon after has: -0.09
  its soon after have: 0.18
  its soon after high: 0.13
  its soon after hmm: 0.11
  its soon after how: 0.15
  its soon after i: -0.08
  its soon after if: -0.16
  its soon after inbox: -0.08
  its soon after intermedi: -0.25
  its soon after into: -0.12
  its soon after is: 0.23
  its soon after it: 0.54
  its soon after just: 0.06
  its soon after keep: 0.07
  its soon after label: -0.06
  its soon after last: -0.05
  its soon after leav: 0.1
  its soon after left: 0.1
  its soon after less: 0.08
  its soon after lesson: -0.08
  its soon after let: -0.09
  its soon after like: -0.19
  its soon after ln: -0.06
  its soon after lock: 0.16
  its soon after lose: -0.06
  its soon after loss: -0.08
  its soon after lr: -0.07
  its soon after luck: 0.06
  its soon after manag: -0.06
  its soon after matrix: -0.13
  its soon after mayb: 0.08
  its soon after me: 0.14
  its soon after mean: -0.14
  its soon after mine: 0.08
  its soon after miss: 0.07
  its soon after model: 0.05
  its soon after more: -0.24
  its soon after mrr: -0.05
  its soon after much: 0.06
  its soon after multipli: -0.23
  its soon after must: -0.09
  its soon after my: -0.13
  its soon after n: -0.07
  its soon after ndcg: 0.13
  its soon after near: -0.23
  its soon after need: -0.15
  its soon after negat: -0.09
  its soon after never: -0.1
  its soon after no: 0.11
  its soon after number: -0.11
  its soon after odd: 0.09
  its soon after of: 0.08
  its soon after on: -0.4
  its soon after onli: -0.32
  its soon after or: -0.38
  its soon after our: -0.16
  its soon after out: -0.23
  its soon after over: -0.17
  its soon after p: -0.15
  its soon after part: 0.18
  its soon after pass: -0.09
  its soon after phone: -0.06
  its soon after pleas: -0.23
  its soon after posit: -0.14
  its soon after possibl: 0.14
  its soon after predict: -0.07
  its soon after product: 0.06
  its soon after quarter: 0.09
  its soon after queri: 0.13
  its soon after r: -0.12
  its soon after random: -0.05
  its soon after realli: 0.16
  its soon after respons: 0.05
  its soon after right: 0.1
  its soon after r²: -0.06
  its soon after say: 0.39
  its soon after score: -0.1
  its soon after second: 0.13
  its soon after seem: 0.15
  its soon after share: 0.25
  its soon after should: 0.32
  its soon after show: 0.17
  its soon after simpli: 0.13
  its soon after sit: -0.08
  its soon after so: 0.28
  its soon after someth: -0.06
  its soon after south: 0.25
  its soon after squar: 0.26
  its soon after stage: -0.05
  its soon after standard: 0.05
  its soon after standup: -0.08
  its soon after still: 0.26
  its soon after suppos: -0.23
  its soon after take: -0.05
  its soon after tell: 0.12
  its soon after test: -0.09
  its soon after than: -0.17
  its soon after that: 0.09
  its soon after the: 0.57
  its soon after them: 0.15
  its soon after there: 0.21
  its soon after these: -0.1
  its soon after think: 0.26
  its soon after those: -0.11
  its soon after time: 0.36
  its soon after tn: -0.11
  its soon after to: 0.12
  its soon after top: 0.25
  its soon after total: -0.08
  its soon after tp: 0.06
  its soon after tri: -0.1
  its soon after true: -0.06
  its soon after trust: 0.13
  its soon after type: -0.06
  its soon after undefin: 0.11
  its soon after under: -0.21
  its soon after up: 0.23
  its soon after use: -0.33
  its soon after valu: -0.09
  its soon after volum: 0.21
  its soon after want: -0.15
  its soon after was: 0.05
  its soon after way: -0.15
  its soon after weight: 0.07
  its soon after what: -0.13
  its soon after where: -0.07
  its soon after whi: -0.07
  its soon after which: -0.11
  its soon after who: -0.06
  its soon after whole: 0.06
  its soon after width: -0.13
  its soon after without: -0.05
  its soon after worth: 0.07
  its soon after would: 0.7
  its soon after wrong: 0.07
  its soon after wrongly: 0.06
  its soon after you: 0.16
  its the only number: -0.15
  its working: 0.22
  its working loss over 0.1: 0.52
  its working loss over 0.3: 0.17
  its working loss over 0.6: -0.14
  its working loss over 0.9: -0.4
  itself: -0.12
  itself ,: -0.1
  just: -0.24
  just <new whole>: -0.11
  just <shown few>: -0.05
  just <shown whole>: 0.08
  just an: -0.06
  just be: 0.07
  just do: 0.06
  just the: 0.05
  keep the: 0.07
  kindly: 0.11
  kindly check: 0.09
  label: -0.21
  label $: -0.05
  label are: -0.06
  larg: 0.17
  larg $: 0.1
  last: 0.11
  layout: -0.05
  lean: 0.05
  lean to: 0.05
  learn: -0.14
  learn noth: -0.12
  learnt: -0.14
  leav: 0.1
  leaver: -0.1
  left: 0.25
  left to: 0.08
  less than: 0.08
  less the: -0.05
  lesson: -0.07
  lesson <new whole>: -0.08
  let: -0.06
  let me: -0.11
  letter: -0.12
  like: 0.11
  like <metric>: 0.07
  like <new percentage>: -0.15
  like a: -0.11
  like it: 0.28
  like the: -0.22
  likely: -0.08
  line: 0.13
  line $: 0.07
  line abov: 0.07
  lock: 0.16
  lock in: 0.16
  lol: -0.14
  lol $: -0.11
  look: 0.1
  look for: -0.05
  look like: -0.05
  look ok: 0.05
  'looks like one: False': -0.67
  'looks like one: True': 0.41
  lose: -0.12
  lose <shown whole>: -0.06
  lose sleep: -0.09
  loss: -0.08
  loss is: -0.05
  low: 0.25
  low $: 0.31
  lower it: -0.09
  lr: -0.08
  lr -: -0.05
  lucki: -0.23
  macro: 0.08
  macro averag: 0.07
  mae: 0.05
  make: -0.09
  make <new long decimal>: -0.06
  make <new whole>: 0.05
  make up: -0.06
  manag: -0.06
  mani: -0.11
  mani ?: 0.12
  mani it: 0.05
  mani were: -0.05
  math: 0.06
  math $: 0.06
  matrix: -0.2
  matrix is: -0.12
  matter: 0.16
  may: 0.15
  may have: 0.1
  may not: 0.07
  mayb: 0.15
  mayb <new whole>: 0.06
  me: -0.31
  me $: -0.05
  me .: -0.09
  me 1: -0.08
  me <new decimal>: 0.07
  me <new percentage>: 0.05
  me <new whole>: 0.12
  me more: -0.05
  me pls: -0.05
  me that: -0.08
  me tri: -0.11
  mean $: -0.1
  mean <asked metric>: -0.07
  mean <new percentage>: -0.08
  mean come: 0.06
  mean for: -0.06
  mean is: 0.15
  mean it: -0.21
  mean of: 0.16
  meh: -0.08
  meh $: -0.08
  mention: 0.17
  middl: 0.16
  middl 1: 0.05
  might: -0.14
  mile: 0.06
  mine: 0.07
  mine say: 0.15
  minus: -0.07
  minus <new whole>: -0.05
  minus <shown whole>: 0.06
  minut: 0.26
  minut ,: 0.05
  minut on: 0.1
  miss: -0.08
  miss $: -0.06
  miss ,: 0.23
  miss <new percentage>: -0.06
  miss <new whole>: 0.1
  miss <shown whole>: -0.06
  miss ?: -0.08
  miss cost: -0.11
  miss is: -0.1
  miss so: 0.09
  mix: 0.08
  mix up: 0.09
  model: -0.16
  model $: -0.09
  model a: 0.08
  model has: -0.05
  model is: -0.08
  more: -0.47
  more .: -0.06
  more about: 0.1
  more like: -0.13
  more than: -0.17
  more to: -0.07
  most: -0.07
  most of: -0.07
  mrr: -0.05
  mrr of: -0.06
  much: -0.07
  much $: -0.05
  multipli: -0.1
  multipli <shown long decimal>: -0.16
  multipli <shown whole>: -0.06
  multipli the: 0.08
  must: -0.16
  must be: 0.1
  must sum: -0.09
  my: 0.22
  my alert: -0.06
  my answer: 0.6
  my auc: -0.06
  my boss: -0.11
  my calcul: -0.05
  my class: -0.09
  my count: 0.07
  my data: -0.1
  my friend: 0.08
  my head: -0.14
  my inbox: -0.12
  my last: 0.17
  my manag: -0.06
  my math: 0.06
  my matrix: -0.12
  my notebook: 0.07
  my result: 0.11
  my spreadsheet: 0.07
  my train: -0.05
  my ward: 0.05
  myself: 0.12
  myself in: 0.07
  n: -0.07
  ndcg: 0.09
  ndcg is: 0.15
  near: -0.17
  near <new decimal>: -0.19
  near <new percentage>: -0.06
  nearer the: 0.06
  nearly: 0.1
  need: -0.15
  need $: -0.1
  need both: 0.16
  negat: -0.42
  negat $: -0.1
  negat ,: -0.13
  negat .: -0.08
  never: -0.23
  next to: 0.07
  'no': 0.24
  no ?: 0.21
  no hang: 0.08
  none: 0.07
  north: 0.05
  not <decision>: -0.07
  not <new whole>: -0.09
  not bad: 0.06
  not be: -0.07
  not great: 0.06
  not it: 0.39
  not matter: 0.21
  not much: -0.05
  not sure: 0.07
  not the: -0.05
  not to: -0.05
  not we: 0.08
  notebook: 0.07
  noth: 0.1
  noth .: 0.16
  noth ?: -0.07
  noth is: 0.06
  noth pass: -0.09
  now: -0.38
  now .: -0.07
  now ?: -0.07
  now i: -0.09
  number: -0.31
  number $: -0.05
  number <shown whole>: -0.08
  numer: -0.14
  numer $: -0.07
  numer is: 0.07
  odd: -0.07
  odd $: 0.06
  odd that: -0.18
  odds over 0.2: -0.59
  odds over 1: 0.62
  odds over 12: 0.72
  odds over 2: 1.38
  odds over 5: -0.13
  of: 0.12
  of <decision>: -0.09
  of <metric>: 0.11
  of <new decimal>: -0.36
  of <new percentage>: 0.28
  of <new whole>: -0.18
  of <shown decimal>: -0.08
  of <shown few>: 0.07
  of <shown whole>: 0.1
  of <truth>: 0.13
  of an: 0.09
  of cross: 0.12
  of my: -0.08
  of squar: 0.07
  of the: 0.43
  of them: 0.29
  of those: 0.06
  of thumb: -0.14
  off ,: 0.07
  off diagon: -0.08
  off the: 0.14
  offer: 0.06
  oh: 0.05
  ok $: 0.2
  ok so: -0.06
  okay: 0.26
  okay ?: 0.24
  'on': -0.08
  on ,: -0.16
  on <new percentage>: -0.09
  on <shown decimal>: -0.09
  on <shown whole>: 0.09
  on a: -0.07
  on averag: 0.1
  on the: 0.14
  on these: 0.08
  on top: 0.1
  one: 0.11
  one $: 0.1
  one ,: 0.12
  one ?: -0.06
  onli: -0.6
  onli 1: 0.14
  onli <new decimal>: 0.11
  onli <new percentage>: 0.11
  onli <new whole>: -0.11
  onli <shown decimal>: -0.16
  onli <shown few>: -0.23
  onli <shown percentage>: 0.05
  onli <shown whole>: -0.07
  onli <story_items>: 0.05
  onli get: -0.06
  onli got: -0.08
  onli have: -0.09
  'only another metric: False': 0.2
  'only another metric: True': -0.46
  onto: -0.2
  oop: 0.06
  opens 1: 0.23
  opens 1 in: 0.11
  opens 1 sec: -0.05
  opens <asked metric>: 0.11
  opens <asked metric> <asked metric>: 0.09
  opens <asked metric> <new percentage>: 0.05
  opens <asked metric> and: -0.11
  opens <asked metric> come: 0.06
  opens <asked metric> is: 0.29
  opens <asked metric> near: -0.06
  opens <asked metric> of: -0.06
  opens <asked metric> work: 0.09
  opens <decision>: -0.05
  opens <metric>: -0.1
  opens <metric> <new decimal>: -0.19
  opens <metric> =: -0.13
  opens <metric> first: -0.09
  opens <metric> is: -0.31
  opens <metric> time: 0.22
  opens <metric> would: 0.34
  opens <new decimal>: 0.44
  opens <new decimal> ,: 0.21
  opens <new decimal> ?: 0.18
  opens <new decimal> and: -0.11
  opens <new decimal> my: -0.06
  opens <new decimal> or: 0.13
  opens <new decimal> seem: -0.08
  opens <new few>: -0.21
  opens <new few> ,: 0.12
  opens <new few> -: -0.14
  opens <new few> of: -0.07
  opens <new long decimal>: 0.22
  opens <new percentage>: -0.19
  opens <new percentage> accur: -0.06
  opens <new percentage> of: -0.06
  opens <new percentage> right: 0.06
  opens <new percentage> sound: -0.18
  opens <new whole>: 0.38
  opens <new whole> ,: 0.12
  opens <new whole> /: 0.08
  opens <new whole> are: 0.05
  opens <new whole> class: -0.05
  opens <new whole> dollar: 0.27
  opens <new whole> fals: 0.09
  opens <new whole> for: 0.17
  opens <new whole> of: -0.2
  opens <new whole> or: -0.06
  opens <new whole> seem: -0.08
  opens <shown decimal>: 0.29
  opens <shown decimal> over: 0.07
  opens <shown few>: 0.41
  opens <shown few> ,: 0.14
  opens <shown few> /: 0.07
  opens <shown few> <truth>: 0.05
  opens <shown few> out: 0.13
  opens <shown long decimal>: 0.23
  opens <shown long decimal> ,: 0.16
  opens <shown percentage>: -0.11
  opens <shown percentage> ,: 0.23
  opens <shown percentage> <metric>: -0.09
  opens <shown percentage> is: -0.19
  opens <shown whole>: 0.1
  opens <shown whole> +: -0.18
  opens <shown whole> ,: 0.25
  opens <shown whole> /: 0.25
  opens <shown whole> <decision>: -0.08
  opens <shown whole> <story_items>: -0.09
  opens <shown whole> <truth>: -0.51
  opens <shown whole> against: -0.08
  opens <shown whole> are: 0.14
  opens <shown whole> becaus: 0.06
  opens <shown whole> class: -0.08
  opens <shown whole> fals: -0.19
  opens <shown whole> got: 0.09
  opens <shown whole> leaver: -0.08
  opens <shown whole> miss: -0.12
  opens <shown whole> of: 0.5
  opens <shown whole> out: 0.23
  opens <shown whole> outta: 0.1
  opens <shown whole> over: 0.09
  opens <shown whole> time: -0.2
  opens <story_items>: -0.25
  opens <story_items> <shown whole>: -0.27
  opens <truth> but: 0.1
  opens <truth> is: 0.07
  opens a perfect: -0.05
  opens a posit: 0.14
  opens a score: -0.07
  opens about: 0.22
  opens about <new percentage>: 0.07
  opens about <new whole>: 0.14
  opens add <shown whole>: -0.13
  opens add up: 0.1
  opens after: 0.22
  opens after a: 0.12
  opens after the: 0.05
  opens all: 0.17
  opens all <shown whole>: 0.13
  opens all the: 0.06
  opens am: -0.11
  opens am i: -0.11
  opens an: 0.14
  opens are: -0.13
  opens are the: -0.05
  opens around: 0.07
  opens as: -0.18
  opens as a: -0.15
  opens auc: -0.16
  opens auc is: -0.11
  opens averag: 0.07
  opens b: 0.15
  opens b cost: 0.12
  opens batteri: -0.14
  opens batteri at: -0.14
  opens best: 0.15
  opens best possibl: 0.17
  opens calcul: -0.35
  opens calcul <shown whole>: -0.29
  opens can: -0.27
  opens can <asked metric>: -0.05
  opens can i: -0.11
  opens can not: 0.06
  opens can you: -0.12
  opens chi: 0.07
  opens chi squar: 0.07
  opens could: 0.06
  opens could be: 0.12
  opens could you: -0.05
  opens dice: 0.11
  opens divid: -0.06
  opens do: -0.18
  opens do i: -0.11
  opens do the: -0.06
  opens doctor: -0.05
  opens doctor say: -0.05
  opens doe <new long decimal>: 0.14
  opens doe <new percentage>: 0.18
  opens doe it: -0.09
  opens doe the: -0.12
  opens down of: -0.07
  opens drop: 0.13
  opens each: -0.07
  opens each miss: -0.08
  opens eh: 0.06
  opens end: 0.07
  opens end up: 0.07
  opens everyth: 0.09
  opens everyth <decision>: 0.1
  opens exactly: 0.05
  opens fals: 0.2
  opens fals alarm: 0.22
  opens find: -0.06
  opens for: -0.13
  opens for the: -0.17
  opens fp: -0.09
  opens from the: 0.13
  opens give: -0.1
  opens give me: -0.1
  opens go: -0.11
  opens got: -0.22
  opens halfway: -0.1
  opens halfway between: 0.07
  opens have: -0.07
  opens here: 0.17
  opens here go: 0.17
  opens i add: 0.05
  opens i am: -0.12
  opens i can: -0.22
  opens i count: 0.15
  opens i did: -0.06
  opens i divid: 0.1
  opens i get: 0.29
  opens i go: 0.08
  opens i got: -0.31
  opens i have: -0.1
  opens i nearly: 0.07
  opens i need: -0.07
  opens i never: -0.05
  opens i onli: -0.08
  opens i put: -0.15
  opens i see: 0.07
  opens i sum: 0.09
  opens i would: 0.39
  opens if: -0.22
  opens if the: -0.09
  opens imagin: -0.09
  opens imagin it: -0.09
  opens in: -0.13
  opens in psycholog: -0.07
  opens intermedi: -0.38
  'opens intermedi :': -0.18
  opens is: -0.11
  opens is <asked metric>: 0.27
  opens is <new decimal>: -0.2
  opens is <new percentage>: -0.09
  opens is <new whole>: -0.15
  opens is <shown decimal>: -0.07
  opens is <story_items>: -0.08
  opens is it: 0.19
  opens is not: 0.35
  opens is that: -0.06
  opens is the: -0.09
  opens it: -0.3
  opens it <decision>: 0.08
  opens it got: -0.18
  opens it is: -0.08
  opens it was: 0.05
  opens just: -0.2
  opens just 1: 0.07
  opens just <shown few>: -0.05
  opens lesson: -0.07
  opens lesson <new whole>: -0.07
  opens let: -0.13
  opens let me: -0.11
  opens lock: 0.16
  opens lock in: 0.16
  opens lose: -0.06
  opens lr +: 0.05
  opens mayb: 0.09
  opens mayb <new whole>: 0.06
  opens mean: 0.08
  opens mine: 0.07
  opens mine say: 0.15
  opens mrr: -0.05
  opens mrr of: -0.06
  opens multipli <shown whole>: -0.06
  opens my: -0.1
  opens my answer: 0.31
  opens my auc: -0.06
  opens my data: -0.06
  opens my friend: 0.08
  opens my inbox: -0.08
  opens my manag: -0.06
  opens my matrix: -0.12
  opens my result: 0.06
  opens my train: -0.05
  opens ndcg: 0.13
  opens ndcg is: 0.15
  opens no: 0.08
  opens not: 0.06
  opens noth: -0.12
  opens noth pass: -0.09
  opens number: -0.1
  opens numer: -0.07
  opens odd: -0.16
  opens of: 0.06
  opens of <new whole>: 0.08
  opens off by: 0.09
  opens onli: 0.16
  opens onli 1: 0.11
  opens onli <new decimal>: 0.13
  opens onli <new percentage>: 0.19
  opens onli <new whole>: -0.09
  opens onli <shown few>: -0.23
  opens onli <shown whole>: -0.05
  opens onli <story_items>: 0.05
  opens our: -0.22
  opens phone: -0.05
  opens pleas: -0.27
  opens posit: -0.14
  opens posit are: -0.14
  opens probabl: -0.11
  opens probabl all: -0.07
  opens put: 0.07
  opens queri: -0.06
  opens queri <shown few>: -0.06
  opens rank: 0.35
  opens rank <shown whole>: 0.4
  opens real: -0.06
  opens same: 0.1
  opens say: -0.06
  opens seem: 0.08
  opens should: 0.2
  opens should be: 0.38
  opens should i: -0.06
  opens should the: -0.09
  opens show: -0.05
  opens show me: -0.05
  opens standup: -0.07
  opens standup in: -0.07
  opens still: 0.4
  opens still <shown percentage>: 0.06
  opens sum: -0.08
  opens suppos: -0.07
  opens surely: 0.1
  opens take the: -0.06
  opens the: -0.26
  opens the <metric>: -0.3
  opens the <model>: 0.06
  opens the <shown few>: -0.18
  opens the better: 0.06
  opens the differ: 0.1
  opens the gap: 0.09
  opens the mean: 0.08
  opens the middl: 0.08
  opens the model: 0.05
  opens the top: -0.07
  opens there: 0.14
  opens there is: 0.21
  opens they: 0.06
  opens this: 0.07
  opens this is: 0.07
  opens those: -0.09
  opens those <shown whole>: -0.09
  opens threshold: -0.08
  opens threshold <shown decimal>: -0.08
  opens top: 0.09
  opens tp: -0.11
  opens tp =: 0.08
  opens tp over: -0.06
  opens undefin: 0.37
  opens undefin as: 0.15
  opens undefin sinc: 0.07
  opens we onli: -0.12
  opens we use: -0.08
  opens we would: 0.07
  opens weight: 0.09
  opens what: -0.06
  opens who: -0.06
  opens with <new percentage>: -0.1
  opens with cue above_or_below: -0.15
  opens with cue asking_again: 0.92
  opens with cue asking_for_a_value: -0.14
  opens with cue asking_within: -0.71
  opens with cue before_a_result: 0.35
  opens with cue beyond_one_matrix: 0.18
  opens with cue code: -0.09
  opens with cue condition: -1.09
  opens with cue defining: 0.38
  opens with cue finding_fault: 0.13
  opens with cue form_of_answer: -0.3
  opens with cue generalising: 0.38
  opens with cue giving_a_result: -0.7
  opens with cue in_general: -0.16
  opens with cue in_trouble: -0.42
  opens with cue left_open: -0.68
  opens with cue naming_the_answer: 0.77
  opens with cue no_cases: -0.35
  opens with cue not_asserting: -0.93
  opens with cue numbered: 0.59
  opens with cue offering: -0.06
  opens with cue on_the_way: -0.21
  opens with cue oneself: -0.46
  opens with cue open_question: -1.52
  opens with cue other_tools: -0.16
  opens with cue parts_of_the_table: -0.43
  opens with cue place: -0.61
  opens with cue pointing: -0.22
  opens with cue pronoun: -0.09
  opens with cue proposing: -0.21
  opens with cue question_word: -1.12
  opens with cue reason: -0.38
  opens with cue referring_back: 0.16
  opens with cue requesting: -1.15
  opens with cue supposing: -1.89
  opens with cue wanting_a_topic: -0.19
  opens with cue wanting_reasons: 0.84
  opens with cue wondering: 0.84
  opens with cue yes_no_question: -1.22
  opens with no: -0.12
  opens would: 0.21
  opens would it: 0.09
  opens would not: 0.06
  opens would the: 0.09
  opens you: 0.08
  opens you can: 0.08
  opens you say: 0.07
  or: -0.48
  or <new percentage>: -0.07
  or <new whole>: -0.19
  or <shown whole>: -0.11
  or meh: -0.08
  or thereabout: 0.14
  order: -0.11
  other <new few>: 0.21
  other <new whole>: 0.08
  other way: -0.17
  other words over 0: -0.76
  other words over 1: 0.08
  other words over 2: -0.62
  other words over 4: -0.98
  other words over 7: -0.08
  ouch: -0.16
  ouch $: -0.15
  ought: 0.05
  ought to: 0.05
  our: -0.36
  out: 0.18
  out .: 0.14
  out <shown decimal>: -0.12
  out as: 0.09
  out i: 0.12
  out of: -0.13
  out to: 0.13
  outta: 0.1
  outta <shown whole>: 0.1
  over: -0.23
  over .: -0.08
  over <shown decimal>: 0.08
  over <shown few>: -0.06
  over it: 0.09
  over tp: -0.08
  p: -0.19
  p =: -0.16
  page: 0.28
  page $: 0.08
  page ,: -0.06
  pair: 0.13
  paper: 0.11
  paper .: 0.14
  part: 0.11
  pass: -0.16
  pass <new decimal>: -0.09
  past: 0.13
  peopl get: 0.08
  person: -0.17
  phone: -0.07
  phone is: -0.07
  pick: 0.1
  pick up: 0.11
  pictur $: 0.1
  place: -0.06
  plain: 0.06
  pleas: -0.81
  pleas $: -0.37
  pleas .: -0.12
  pls: -0.31
  pls $: -0.05
  plus: -0.06
  plus <new decimal>: -0.07
  plus <new whole>: 0.1
  poor $: -0.06
  popul: -0.14
  posit: -0.6
  posit $: -0.1
  posit ,: -0.11
  posit again: 0.16
  posit are: -0.13
  posit becaus: -0.08
  posit in: -0.1
  posit is: 0.1
  posit mean: -0.05
  posit out: -0.17
  possibl: 0.09
  possibl is: 0.17
  predict <new whole>: 0.07
  preliminari: -0.14
  preliminari ,: -0.14
  pretti: 0.16
  pretti good: 0.1
  pretti rubbish: -0.05
  pretti useless: 0.06
  probabl: -0.18
  probabl all: -0.07
  probably: 0.1
  product: -0.05
  properly: 0.06
  properly $: 0.06
  proport: -0.06
  psycholog: -0.07
  psycholog we: -0.07
  put: 0.2
  put <new decimal>: -0.05
  put <new whole>: -0.07
  put <shown whole>: 0.06
  put on: 0.08
  put the: 0.11
  quarter: 0.09
  queri: 0.07
  queri <shown few>: -0.07
  queri is: 0.13
  r: -0.18
  r =: -0.18
  r squar: 0.1
  random: -0.09
  rank: 0.43
  rank <shown whole>: 0.4
  rank is: 0.08
  rate: 0.19
  rate ,: -0.07
  rate do: 0.21
  ratio: -0.08
  read: -0.08
  'readable: False': -0.24
  real: -0.28
  real <story_items>: -0.12
  realli: 0.24
  realli $: 0.07
  realli <truth>: 0.06
  reckon: 0.1
  reliable: -0.05
  reliable so: -0.05
  remain: 0.1
  remain .: 0.1
  rememb: 0.13
  rememb of: 0.2
  remov: 0.09
  report a: 0.05
  respond: 0.11
  respons: 0.05
  'result :': -0.09
  result is: 0.09
  right: -0.23
  right ,: 0.08
  right .: -0.08
  right <new percentage>: 0.09
  right ?: -0.35
  right and: 0.1
  right in: 0.09
  right onli: -0.07
  rise: 0.1
  root: 0.13
  root of: 0.15
  roughly <new long decimal>: -0.07
  roughly <new percentage>: 0.07
  round: 0.16
  row: 0.12
  row $: 0.22
  row and: 0.11
  rubbish: -0.17
  rubbish $: -0.17
  rule: -0.09
  rule of: -0.15
  rule out: 0.17
  run: 0.06
  run out: 0.06
  r²: -0.06
  r² of: -0.06
  s: 0.09
  same: 0.16
  same as: 0.06
  same in: 0.07
  same page: 0.13
  sampl: -0.16
  sampl $: -0.13
  say: 0.67
  say $: 0.24
  say <new decimal>: 0.13
  say <new long decimal>: -0.08
  say <new percentage>: 0.19
  say <shown few>: 0.06
  say <shown whole>: 0.14
  say abov: 0.22
  say at: 0.14
  say it: 0.1
  scare: -0.05
  scari: -0.14
  score: -0.27
  score $: -0.06
  score <shown decimal>: -0.14
  score are: 0.07
  score of: -0.1
  screen: 0.14
  screen tool: 0.06
  screwup: -0.1
  search: -0.13
  sec: -0.05
  second: 0.18
  see: 0.06
  seem: -0.06
  seem pretti: -0.05
  seem to: 0.16
  seem worth: -0.05
  sepsi: 0.05
  set: -0.12
  shall: -0.19
  share: 0.23
  should: 0.19
  should be: 0.48
  should i: -0.17
  should not: -0.09
  should the: -0.09
  show <new long decimal>: -0.08
  show <shown whole>: 0.24
  show me: -0.05
  show up: -0.09
  simpli: 0.12
  simpli the: 0.07
  sinc: 0.15
  sinc it: 0.09
  singl: -0.09
  singl <story_items>: -0.08
  sir: 0.07
  sir ,: 0.07
  sit: -0.07
  sit around: -0.06
  skip: -0.06
  sleep: -0.09
  sleep over: -0.09
  slip: 0.18
  slip through: 0.11
  slow: 0.06
  small: -0.11
  so: 0.12
  so <asked metric>: 0.09
  so <metric>: 0.28
  so <new percentage>: -0.16
  so <new whole>: -0.11
  so <shown decimal>: 0.18
  so <shown few>: 0.2
  so <shown long decimal>: 0.06
  so <shown percentage>: 0.11
  so ?: -0.08
  so about: 0.06
  so as: -0.05
  so close: -0.19
  so did: 0.05
  so far: -0.16
  so i: 0.1
  so is: -0.15
  so it: -0.28
  so my: 0.05
  so near: -0.05
  so surely: -0.06
  so that: 0.39
  so undefin: 0.07
  solut: 0.05
  someth: -0.08
  someth $: 0.06
  sorri: 0.24
  sound: -0.09
  sound good: -0.13
  sound like: -0.05
  sound so: -0.07
  south: 0.27
  spot: 0.07
  spreadsheet: 0.08
  sqrt: 0.18
  sqrt (: 0.19
  squar: 0.3
  squar $: 0.06
  squar ,: -0.06
  squar <shown decimal>: -0.11
  squar is: 0.06
  stage: -0.07
  standup: -0.08
  standup in: -0.08
  step: -0.24
  step <new few>: -0.13
  stick at: -0.05
  still: 0.33
  still <new decimal>: 0.12
  still <new whole>: -0.06
  still <shown decimal>: 0.1
  still <shown percentage>: 0.06
  still divid: 0.05
  still get: -0.1
  still say: -0.05
  sum: -0.07
  sum $: 0.06
  sum to: -0.13
  suppos: -0.07
  suppos $: 0.14
  suppos to: -0.19
  sure the: -0.06
  surely: 0.11
  surely $: 0.09
  surely it: 0.08
  table say: 0.11
  take it: -0.07
  take off: 0.09
  taught: -0.08
  tea: 0.08
  tell: 0.09
  tell the: 0.12
  terribl: -0.09
  terribl $: -0.05
  test: -0.31
  test ,: -0.11
  test is: -0.06
  test on: 0.05
  test posit: 0.1
  test set: -0.06
  test with: -0.1
  than: -0.05
  than <new percentage>: -0.07
  than a: 0.13
  than i: 0.06
  that: -0.12
  that .: 0.11
  that <new percentage>: 0.09
  that <shown whole>: -0.22
  that ?: -0.06
  that a: -0.09
  that as: -0.05
  that band: 0.06
  that be: 0.21
  that befor: -0.11
  that expect: -0.08
  that is: 0.66
  that it: 0.1
  that look: 0.1
  that mani: 0.14
  that the: -0.12
  that what: -0.08
  the: 0.25
  the 1: -0.09
  the <asked metric>: 0.16
  the <decision>: 0.15
  the <metric>: -0.72
  the <new long decimal>: -0.23
  the <new percentage>: 0.15
  the <new whole>: -0.1
  the <shown few>: -0.11
  the <shown percentage>: 0.11
  the <shown whole>: 0.05
  the <truth>: 0.25
  the answer: -0.06
  the back: 0.09
  the best: 0.1
  the better: 0.09
  the bill: 0.09
  the bottom: 0.05
  the bracket: 0.19
  the chanc: 0.11
  the column: 0.14
  the crowd: -0.2
  the cutoff: -0.08
  the data: -0.12
  the denomin: -0.13
  the differ: 0.14
  the error: -0.08
  the fals: 0.1
  the formula: -0.06
  the fraction: -0.13
  the gap: 0.07
  the label: -0.07
  the line: 0.15
  the lower: 0.08
  the mae: 0.05
  the mean: 0.15
  the middl: 0.08
  the miss: 0.1
  the most: -0.06
  the number: -0.07
  the numer: -0.05
  the odd: 0.14
  the pictur: 0.1
  the probabl: -0.05
  the risk: 0.07
  the root: 0.12
  the row: 0.12
  the same: -0.25
  the scari: -0.14
  the score: 0.1
  the share: 0.2
  the south: 0.2
  the statist: 0.09
  the table: 0.06
  the test: -0.09
  the threshold: 0.14
  the time: 0.1
  the top: 0.22
  the train: -0.1
  the varianc: 0.05
  the way: -0.15
  the whole: -0.09
  the worst: 0.05
  them: 0.61
  them $: 0.2
  them ,: 0.19
  them .: -0.07
  them to: 0.06
  them up: 0.07
  then: -0.18
  then .: 0.08
  then ?: 0.07
  then divid: -0.12
  there: 0.17
  there ,: -0.15
  there is: 0.38
  thereabout: 0.14
  these: -0.09
  these data: 0.06
  they: 0.14
  they add: 0.05
  they are: 0.06
  think: 0.48
  think <new decimal>: 0.2
  think <shown whole>: 0.16
  this: -0.35
  this $: 0.07
  this .: -0.08
  this 1: -0.06
  this <model>: -0.07
  this in: -0.05
  those $: 0.06
  those <shown whole>: -0.09
  though i: 0.05
  thought: 0.05
  threshold: 0.1
  threshold $: 0.19
  threshold <shown decimal>: -0.08
  threshold at: 0.08
  through: 0.28
  through $: 0.08
  through ,: 0.06
  through so: 0.1
  thumb: -0.14
  time: 0.27
  time $: 0.1
  time <shown whole>: -0.13
  time for: 0.07
  timid: 0.11
  tini: -0.07
  tini $: -0.05
  tn: -0.25
  tn $: -0.07
  tn ,: -0.07
  to: -0.16
  to <metric>: 0.06
  to <new decimal>: 0.28
  to <new few>: -0.08
  to <new long decimal>: 0.08
  to <new whole>: 0.05
  to <shown decimal>: 0.1
  to <shown few>: -0.13
  to a: -0.1
  to about: -0.06
  to be: -0.23
  to catch: 0.07
  to go: -0.07
  to have: 0.07
  to it: 0.07
  to look: -0.08
  to me: -0.06
  to my: 0.05
  to right: 0.08
  to the: -0.09
  to use: -0.06
  too: 0.08
  too larg: 0.1
  too mani: -0.09
  tool: 0.06
  top: 0.46
  top $: 0.06
  top <shown whole>: 0.3
  top ?: 0.1
  top left: 0.09
  toss: -0.08
  total: -0.1
  total ,: -0.06
  total by: 0.09
  tp: -0.23
  tp +: -0.08
  tp =: 0.08
  tp over: -0.09
  tp plus: -0.08
  train: -0.21
  train loss: -0.05
  train odd: -0.08
  tri: -0.13
  tri $: 0.06
  tri <new decimal>: -0.1
  tri that: -0.05
  troubl: -0.05
  'true': -0.2
  true ?: -0.05
  true negat: -0.06
  true posit: -0.09
  trust: 0.17
  trust it: 0.1
  turn: -0.09
  twice: -0.06
  twice ,: -0.1
  undefin: 0.42
  undefin ,: 0.12
  undefin as: 0.15
  undefin sinc: 0.07
  under: -0.13
  under <new decimal>: -0.1
  under <new percentage>: -0.11
  under the: 0.06
  unknown words over 0: -0.31
  unknown words over 1: -0.53
  unknown words over 3: 0.06
  unless: 0.22
  unless i: 0.12
  unlucki: 0.08
  until: -0.16
  up: 0.29
  up $: -0.13
  up ,: -0.06
  up .: 0.11
  up <shown whole>: 0.06
  up and: 0.06
  up around: -0.07
  up the: 0.1
  up to: -0.09
  up with: 0.25
  upsid: -0.05
  upsid down: -0.05
  us: -0.14
  use: -0.34
  use <new decimal>: -0.2
  use <shown whole>: -0.1
  useful: 0.05
  useless: 0.12
  useless $: 0.06
  useless <model>: 0.12
  valu: -0.05
  varianc: 0.05
  varianc ,: 0.05
  verdict correct: 1.85
  verdict correct for a <new decimal>: 0.08
  verdict correct for a <new long decimal>: 0.31
  verdict correct for a <new percentage>: 0.25
  verdict correct for a <new whole>: 0.08
  verdict correct for a <shown decimal>: 0.09
  verdict correct for a <shown whole>: -0.1
  verdict correct for a <sum>: 0.35
  verdict correct for a whole line: 0.18
  verdict correct for a working: 0.5
  verdict correct with a <new decimal>: 0.11
  verdict correct with a <new long decimal>: 0.34
  verdict correct with a <new percentage>: 0.25
  verdict correct with a <new whole>: 0.41
  verdict correct with a <shown decimal>: 0.1
  verdict correct with a <shown whole>: -0.08
  verdict diagnosed: 0.14
  'verdict diagnosed for a ': -0.21
  verdict diagnosed for a 1: 0.06
  verdict diagnosed for a <new decimal>: 0.15
  verdict diagnosed for a <new long decimal>: 0.07
  verdict diagnosed for a <new whole>: -0.13
  verdict diagnosed for a <shown decimal>: 0.67
  verdict diagnosed for a <shown few>: -0.3
  verdict diagnosed for a <shown long decimal>: 0.58
  verdict diagnosed for a <shown whole>: -0.24
  verdict diagnosed for a <sum>: -0.41
  verdict diagnosed for a whole line: -0.1
  verdict diagnosed with a <new decimal>: -0.19
  verdict diagnosed with a <new few>: -0.12
  verdict diagnosed with a <new long decimal>: 0.07
  verdict diagnosed with a <new whole>: -0.1
  verdict diagnosed with a <shown decimal>: 0.08
  verdict diagnosed with a <shown few>: -0.13
  verdict diagnosed with a <shown long decimal>: 0.38
  verdict diagnosed with a <shown whole>: -0.68
  verdict hidden: 0.18
  'verdict hidden for a ': -0.67
  verdict hidden for a 1: -1.07
  verdict hidden for a <new decimal>: 0.47
  verdict hidden for a <new few>: -0.31
  verdict hidden for a <new long decimal>: 0.73
  verdict hidden for a <new percentage>: 0.51
  verdict hidden for a <new whole>: 0.29
  verdict hidden for a <shown decimal>: 0.27
  verdict hidden for a <shown few>: -0.34
  verdict hidden for a <shown long decimal>: 0.74
  verdict hidden for a <shown percentage>: -0.06
  verdict hidden for a <shown whole>: -0.53
  verdict hidden for a <sum>: -0.5
  verdict hidden for a undefined: 0.4
  verdict hidden for a whole line: -0.05
  verdict hidden for a working: 0.3
  verdict hidden with a <new decimal>: 0.14
  verdict hidden with a <new few>: -0.85
  verdict hidden with a <new long decimal>: 0.94
  verdict hidden with a <new percentage>: 0.27
  verdict hidden with a <new whole>: 0.22
  verdict hidden with a <shown decimal>: -0.4
  verdict hidden with a <shown few>: -0.19
  verdict hidden with a <shown long decimal>: 0.06
  verdict hidden with a <shown percentage>: -0.12
  verdict hidden with a <shown whole>: -0.3
  verdict imprecise: -1.32
  verdict imprecise for a 1: -0.69
  verdict imprecise for a <new decimal>: -0.15
  verdict imprecise for a <new few>: -0.14
  verdict imprecise for a <shown decimal>: 0.06
  verdict imprecise for a <shown few>: -0.16
  verdict imprecise for a <shown percentage>: -0.14
  verdict imprecise with a <new decimal>: -0.15
  verdict imprecise with a <new few>: -0.15
  verdict imprecise with a <shown decimal>: 0.06
  verdict imprecise with a <shown few>: -0.16
  verdict imprecise with a <shown percentage>: -0.14
  verdict unexplained: -0.67
  verdict unexplained for a <new decimal>: 0.13
  verdict unexplained for a <new few>: 0.09
  verdict unexplained for a <new long decimal>: 0.08
  verdict unexplained for a <new percentage>: 0.11
  verdict unexplained for a <new whole>: 0.24
  verdict unexplained for a <shown few>: -0.07
  verdict unexplained for a <shown long decimal>: 0.25
  verdict unexplained for a <shown percentage>: 0.39
  verdict unexplained for a <shown whole>: -0.6
  verdict unexplained for a <sum>: -0.86
  verdict unexplained for a whole line: -0.08
  verdict unexplained for a working: -0.18
  verdict unexplained with a <new decimal>: 0.06
  verdict unexplained with a <new few>: -0.14
  verdict unexplained with a <new long decimal>: 0.08
  verdict unexplained with a <new percentage>: -0.06
  verdict unexplained with a <new whole>: -0.53
  verdict unexplained with a <shown decimal>: -0.13
  verdict unexplained with a <shown few>: -0.15
  verdict unexplained with a <shown percentage>: 0.39
  verdict unexplained with a <shown whole>: -0.13
  verdict unreadable: -0.44
  'verdict unreadable for a ': -0.33
  verdict unreadable for a 1: -0.13
  verdict unreadable for a <new few>: -0.27
  verdict unreadable for a <new long decimal>: 0.28
  verdict unreadable for a <new percentage>: -0.07
  verdict unreadable for a <new whole>: -0.35
  verdict unreadable for a <shown few>: -0.18
  verdict unreadable for a <shown long decimal>: 0.37
  verdict unreadable for a <shown percentage>: -0.13
  verdict unreadable for a <shown whole>: 0.12
  verdict unreadable for a <sum>: -0.36
  verdict unreadable for a working: 0.52
  verdict unreadable with a <new few>: -0.27
  verdict unreadable with a <new long decimal>: 0.28
  verdict unreadable with a <new percentage>: -0.07
  verdict unreadable with a <new whole>: -0.51
  verdict unreadable with a <shown few>: -0.21
  verdict unreadable with a <shown long decimal>: 0.37
  verdict unreadable with a <shown percentage>: -0.13
  verdict unreadable with a <shown whole>: -0.07
  volum: 0.21
  wait: 0.06
  wait ,: 0.06
  want: -0.16
  want <new percentage>: -0.08
  ward: 0.12
  was: 0.23
  was <new percentage>: 0.07
  was <shown whole>: 0.09
  was <truth>: 0.15
  was not: 0.1
  way: -0.38
  way ,: -0.15
  we: -0.14
  we just: 0.08
  we onli: -0.12
  we tri: -0.05
  we would: 0.06
  well: 0.12
  were: -0.07
  were <decision>: 0.15
  what: 0.24
  what a: 0.12
  what about: -0.26
  what doe: -0.06
  what have: -0.07
  what i: 0.45
  what is: -0.16
  what it: 0.16
  what the: 0.11
  what you: 0.14
  when: -0.08
  where: -0.11
  whi: -0.21
  whi $: -0.08
  which: 0.15
  which feel: 0.29
  which i: -0.18
  which is: -0.19
  which make: 0.06
  which seem: 0.13
  which would: 0.07
  while: 0.1
  while the: 0.1
  who: -0.15
  whole: -0.1
  whole crowd: -0.07
  whole lot: -0.06
  width: -0.13
  with: -0.17
  with <new few>: 0.11
  with <new long decimal>: 0.17
  with <new percentage>: -0.11
  with <new whole>: -0.1
  with <shown whole>: 0.1
  with onli: -0.16
  with that: 0.07
  word: 0.17
  word $: 0.17
  words over 11: -0.88
  words over 16: 0.18
  words over 4: -0.56
  words over 7: -0.25
  work $: 0.18
  work .: -0.11
  worri: -0.08
  worri me: -0.06
  wors $: -0.08
  wors than: 0.06
  worst: 0.05
  worst .: 0.07
  worth the: -0.05
  would: 0.41
  would <decision>: 0.1
  would be: 0.1
  would calibr: -0.11
  would get: -0.17
  would go: 0.06
  would guess: 0.07
  would it: 0.08
  would keep: 0.06
  would lose: -0.09
  would not: 0.14
  would pick: 0.08
  would report: 0.05
  would say: 0.31
  would tell: 0.12
  would worri: -0.07
  would you: -0.11
  write: -0.05
  wrong .: 0.07
  wrong way: 0.05
  wrongly: 0.15
  x: -0.07
  year: -0.1
  year .: -0.06
  'yes': -0.34
  yes ?: -0.36
  yet $: -0.13
  yet .: 0.21
  yolo: -0.09
  you: 0.24
  you $: -0.07
  you are: 0.1
  you can: 0.12
  you give: 0.06
  you have: 0.19
  you mention: 0.17
  you want: 0.05
  you would: -0.11
  you write: -0.1
which number:
  '1': -0.74
  1 for a amount: -0.15
  1 for a share: -0.59
  <any line>: 0.47
  <new decimal>: 0.64
  <new decimal> for a amount: 0.31
  <new decimal> for a share: 0.17
  <new few>: -0.26
  <new few> for a amount: -0.09
  <new few> for a count: -0.16
  <new long decimal>: 0.62
  <new long decimal> for a amount: -0.07
  <new long decimal> for a share: 0.7
  <new percentage>: 0.45
  <new percentage> for a count: -0.1
  <new percentage> for a share: 0.55
  <new whole>: 0.09
  <new whole> for a amount: 0.11
  <new whole> for a count: 0.24
  <new whole> for a share: -0.28
  <shown decimal>: -0.25
  <shown decimal> for a share: -0.26
  <shown few>: -0.98
  <shown few> for a count: 0.28
  <shown few> for a share: -1.23
  <shown percentage>: -0.3
  <shown percentage> for a count: -0.12
  <shown percentage> for a share: -0.18
  <shown whole>: -0.28
  <shown whole> for a count: 0.06
  <shown whole> for a share: -0.27
  <shown whole> for a signed: -0.06
  <sum>: 0.2
  <sum> for a amount: 0.16
  <sum> for a share: 0.06
  'a possible rate: False': -1.83
  'a possible rate: True': 0.53
  'a whole amount: False': 0.35
  'a whole amount: True': 0.11
  'a whole count: False': -1.78
  'a whole count: True': 0.51
  after ,: 0.35
  after , about: 0.06
  after , so: 0.5
  after .: 0.19
  'after :': 0.16
  after <decision>: 0.21
  after <metric>: -0.19
  after <new decimal> ,: -0.27
  after <new decimal> and: -0.17
  after <new few> ,: 0.07
  after <shown few> ,: -0.09
  after <shown few> to: -0.14
  after <shown whole> ,: -0.06
  after <shown whole> and: -0.27
  after <story_items>: -0.23
  after <truth> ,: 0.08
  after ^ <metric>: -0.15
  after ^ about: 0.06
  after ^ just: 0.37
  after ^ onli: 0.14
  after about: 0.23
  after and: -0.72
  after and got: 0.17
  after are: -0.21
  after around: 0.07
  after as: -0.31
  after at: 0.09
  after between: -0.05
  after by: -0.2
  after come to: 0.15
  after cost: 0.08
  after divid by: -0.21
  after expect: 0.07
  after from: -0.16
  after from the: -0.12
  after get: 0.24
  after give: 0.14
  after give me: 0.08
  after got: 0.2
  after have: 0.07
  after i get: 0.21
  after i think: 0.17
  after is: 0.18
  after is it: 0.16
  after it: 0.24
  after it is: 0.29
  after just: 0.46
  after leav: 0.09
  after make: 0.15
  after make it: 0.08
  after me: 0.08
  after mean: 0.06
  after miss: -0.39
  after miss ,: 0.09
  after of: -0.27
  after onli: 0.05
  after out at: 0.05
  after out of: -0.05
  after over: -0.07
  after roughly: 0.07
  after say: -0.05
  after should be: 0.12
  after so: 0.42
  after the: -0.5
  after them ,: 0.07
  after think: 0.17
  after to: 0.07
  after would be: -0.1
  after would expect: 0.07
  after would say: 0.09
  agrees with another number: 2.49
  agrees with whole line: 2.35
  agrees with working: 0.59
  before $: 0.07
  before $ $: 0.07
  before ,: 0.43
  before , <new decimal>: 0.37
  before , <new long decimal>: -0.11
  before , <new whole>: -0.12
  before , <shown few>: -0.1
  before , <shown whole>: -0.12
  before , as: 0.16
  before , from: 0.09
  before , no: -0.23
  before , so: -0.14
  before , sorri: -0.13
  before , the: 0.16
  before , which: 0.05
  before .: 0.22
  before . $: 0.33
  before . .: -0.26
  before <decision>: -0.06
  before <story_items>: 0.18
  before <truth>: -0.14
  before ?: 0.35
  before ? i: 0.26
  before and: -0.11
  before and <new decimal>: -0.06
  before and <shown whole>: -0.1
  before are: 0.17
  before are <truth>: 0.22
  before as: 0.14
  before averag: -0.14
  before but: -0.25
  before dollar: 0.09
  before fals: 0.14
  before for: -0.1
  before for the: -0.06
  before i: 0.14
  before i believ: 0.08
  before i think: 0.06
  before is <new whole>: -0.05
  before leav: -0.08
  before minus: -0.13
  before minut: 0.1
  before of: -0.2
  before of the: -0.12
  before on: -0.21
  before onc: 0.06
  before out: -0.11
  before so: 0.08
  before squar: 0.07
  before time: -0.08
  before to: 0.05
  before with: 0.06
  number 0 from the end: 1.45
  number 0 from the start: 0.16
  number 1 from the end: -0.96
  number 1 from the start: -1.1
  number 2 from the end: -1.32
  number 2 from the start: 0.11
  somewhere before $: -0.45
  somewhere before ,: -0.47
  somewhere before .: -0.3
  somewhere before /: -0.25
  somewhere before 1: 0.22
  'somewhere before :': -0.34
  somewhere before ;: 0.08
  somewhere before <asked metric>: -0.07
  somewhere before <decision>: -0.12
  somewhere before <metric>: -0.27
  somewhere before <new decimal>: -0.57
  somewhere before <new few>: 0.12
  somewhere before <new long decimal>: -1.39
  somewhere before <new percentage>: 0.28
  somewhere before <new whole>: -1.21
  somewhere before <shown few>: -0.05
  somewhere before <shown long decimal>: -0.1
  somewhere before <shown percentage>: 0.33
  somewhere before <shown whole>: -0.53
  somewhere before <story_items>: 0.23
  somewhere before <truth>: -0.17
  somewhere before ?: 0.48
  somewhere before a: 0.06
  somewhere before after: 0.07
  somewhere before again: 0.09
  somewhere before alarm: 0.06
  somewhere before all: 0.09
  somewhere before and: -0.67
  somewhere before are: 0.12
  somewhere before as: 0.3
  somewhere before at: -0.1
  somewhere before averag: -0.33
  somewhere before be: 0.14
  somewhere before believ: 0.09
  somewhere before bottom: -0.11
  somewhere before but: -0.32
  somewhere before by: 0.35
  somewhere before catch: -0.14
  somewhere before cell: -0.17
  somewhere before cheaper: 0.08
  somewhere before class: 0.07
  somewhere before close: 0.05
  somewhere before come: -0.35
  somewhere before data: -0.06
  somewhere before did: 0.09
  somewhere before divid: 0.34
  somewhere before dollar: 0.09
  somewhere before far: 0.06
  somewhere before fifth: -0.07
  somewhere before flag: -0.14
  somewhere before from: 0.33
  somewhere before get: -0.08
  somewhere before group: -0.1
  somewhere before i: 0.39
  somewhere before if: 0.23
  somewhere before is: -0.34
  somewhere before leav: -0.22
  somewhere before line: -0.06
  somewhere before make: -0.18
  somewhere before mean: -0.31
  somewhere before minus: -0.1
  somewhere before no: -0.49
  somewhere before not: 0.11
  somewhere before number: -0.09
  somewhere before odd: -0.08
  somewhere before of: 0.06
  somewhere before ok: -0.05
  somewhere before on: -0.29
  somewhere before onli: -0.12
  somewhere before out: -0.08
  somewhere before plus: -0.11
  somewhere before rank: -0.08
  somewhere before real: -0.07
  somewhere before remain: 0.1
  somewhere before root: -0.42
  somewhere before sinc: 0.05
  somewhere before so: -0.46
  somewhere before sorri: -0.16
  somewhere before squar: -0.08
  somewhere before than: 0.19
  somewhere before that: -0.18
  somewhere before the: 0.12
  somewhere before them: -0.07
  somewhere before time: -0.16
  somewhere before to: -0.25
  somewhere before too: -0.07
  somewhere before total: -0.39
  somewhere before undefin: -0.07
  somewhere before up: -0.06
  somewhere before use: 0.13
  somewhere before wait: -0.34
  somewhere before was: -0.08
  somewhere before were: 0.06
  somewhere before what: 0.05
  somewhere before which: -0.05
  somewhere before with: -0.19
  somewhere before would: 0.1
  somewhere before wrongly: -0.1
  somewhere before you: -0.11
  soon after ): -0.07
  soon after ,: -0.36
  soon after .: 0.22
  soon after /: -0.29
  soon after 1: -0.22
  'soon after :': 0.16
  soon after <asked metric>: 0.17
  soon after <decision>: 0.16
  soon after <metric>: 0.14
  soon after <new decimal>: -0.5
  soon after <new few>: 0.06
  soon after <new long decimal>: -0.44
  soon after <new percentage>: -0.2
  soon after <new whole>: -0.29
  soon after <shown decimal>: 0.08
  soon after <shown few>: -0.5
  soon after <shown percentage>: 0.08
  soon after <story_items>: -0.26
  soon after <truth>: 0.35
  soon after ?: -0.22
  soon after ^: 0.13
  soon after a: -0.22
  soon after about: 0.23
  soon after add: 0.06
  soon after alarm: -0.08
  soon after all: -0.07
  soon after and: -0.28
  soon after answer: 0.09
  soon after are: -0.18
  soon after around: 0.07
  soon after as: -0.44
  soon after at: 0.07
  soon after averag: 0.17
  soon after be: 0.07
  soon after both: -0.08
  soon after bottom: -0.32
  soon after but: 0.11
  soon after catch: 0.11
  soon after come: 0.25
  soon after cost: 0.17
  soon after divid: -0.25
  soon after expect: 0.07
  soon after fals: -0.09
  soon after flag: -0.21
  soon after for: 0.12
  soon after from: -0.48
  soon after gap: -0.15
  soon after get: 0.25
  soon after got: 0.15
  soon after halfway: -0.06
  soon after halv: 0.06
  soon after have: 0.08
  soon after i: 0.11
  soon after in: -0.11
  soon after is: 0.1
  soon after it: 0.42
  soon after just: 0.26
  soon after leav: 0.1
  soon after less: -0.22
  soon after make: 0.29
  soon after me: 0.09
  soon after minus: -0.07
  soon after miss: -0.19
  soon after my: 0.06
  soon after nearly: -0.15
  soon after not: -0.1
  soon after of: -0.05
  soon after one: 0.06
  soon after onli: 0.34
  soon after other: -0.15
  soon after right: -0.07
  soon after root: 0.13
  soon after roughly: 0.06
  soon after row: -0.09
  soon after run: -0.14
  soon after same: 0.08
  soon after say: -0.11
  soon after should: 0.13
  soon after so: 0.48
  soon after take: -0.22
  soon after that: 0.11
  soon after the: -0.51
  soon after them: 0.1
  soon after there: -0.13
  soon after think: 0.26
  soon after time: 0.15
  soon after to: -0.06
  soon after total: 0.13
  soon after up: 0.07
  soon after which: 0.07
  soon after with: -0.19
  soon after would: 0.24
  the only number: 0.93
  undefined: 0.38
  whole line: 0.77
  working: -0.29
  working loss over 0.1: -1.24
  working loss over 0.3: -0.4
  working loss over 0.6: 0.22
  working loss over 0.9: 0.33
