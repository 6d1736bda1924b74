# Written by tools/fit_weights.py. Each sign adds its weight to the log odds.
is a statement:
  (: 0.06
  ( p: -0.07
  ( tn: 0.08
  ): 0.06
  ) $: 0.2
  ) /: -0.05
  +: 0.13
  + <shown whole>: 0.27
  + fn: -0.06
  + fp: -0.25
  + r: -0.07
  + tn: -0.06
  ',': 0.61
  ', 1': -0.18
  ', <asked metric>': -0.14
  ', <metric>': 0.07
  ', <new decimal>': -0.18
  ', <new long decimal>': -0.17
  ', <shown whole>': -0.25
  ', <truth>': 0.19
  ', a': 0.14
  ', all': 0.11
  ', alway': 0.05
  ', and': 0.31
  ', are': 0.11
  ', as': 0.1
  ', but': 0.06
  ', correct': 0.21
  ', divid': 0.08
  ', do': 0.07
  ', doe': 0.09
  ', give': -0.08
  ', have': 0.08
  ', i': 0.39
  ', if': 0.08
  ', is': 0.09
  ', it': 0.09
  ', like': -0.05
  ', no': 0.24
  ', now': 0.23
  ', or': 0.15
  ', over': 0.14
  ', right': 0.44
  ', same': -0.07
  ', so': -0.46
  ', that': 0.11
  ', the': -0.34
  ', then': -0.08
  ', tn': -0.21
  ', where': 0.07
  ', which': -0.05
  ', with': 0.16
  ', would': -0.32
  ', yes': 0.53
  '-': 0.13
  '- <metric>': 0.09
  .: 0.57
  . $: 0.16
  . can: 0.06
  . doe: -0.06
  . i: -0.25
  . is: 0.13
  . it: 0.11
  . the: 0.18
  /: -0.4
  / (: 0.11
  / <new whole>: -0.08
  / <shown whole>: -0.39
  / total: 0.08
  '1': -0.14
  1 $: 0.4
  1 .: -0.16
  1 <truth>: -0.22
  1 ?: 0.06
  1 about: -0.12
  1 here: 0.14
  1 i: 0.06
  1 in: -0.24
  1 minus: -0.09
  1 more: -0.07
  1 of: -0.13
  ': <shown whole>': -0.16
  <any line>: -0.57
  <asked metric>: 1.15
  <asked metric> $: 0.48
  <asked metric> ,: 0.11
  <asked metric> .: 0.14
  <asked metric> <asked metric>: -0.1
  <asked metric> =: 0.07
  <asked metric> ?: -0.24
  <asked metric> and: 0.27
  <asked metric> be: 0.13
  <asked metric> can: 0.05
  <asked metric> denomin: 0.11
  <asked metric> depend: -0.21
  <asked metric> doe: 0.07
  <asked metric> down: -0.06
  <asked metric> equal: -0.06
  <asked metric> fall: 0.1
  <asked metric> for: -0.11
  <asked metric> formula: 0.16
  <asked metric> from: -0.05
  <asked metric> go: 0.06
  <asked metric> has: 0.05
  <asked metric> in: -0.09
  <asked metric> is: 0.13
  <asked metric> just: 0.19
  <asked metric> mean: 0.07
  <asked metric> more: 0.05
  <asked metric> must: -0.19
  <asked metric> need: 0.06
  <asked metric> onli: -0.17
  <asked metric> right: -0.14
  <asked metric> test: -0.07
  <asked metric> the: -0.08
  <asked metric> to: 0.15
  <asked metric> without: 0.06
  <asked metric> would: -0.08
  <decision>: -0.19
  <decision> $: -0.06
  <decision> .: 0.24
  <decision> /: 0.06
  <decision> <decision>: -0.6
  <decision> ?: -0.18
  <decision> a: 0.09
  <decision> and: -0.14
  <decision> are: -0.14
  <decision> as: 0.13
  <decision> by: 0.08
  <decision> column: 0.18
  <decision> divid: 0.09
  <decision> fewer: -0.05
  <decision> in: 0.06
  <decision> noth: -0.07
  <decision> one: -0.2
  <decision> or: -0.09
  <decision> over: 0.16
  <decision> row: -0.19
  <decision> the: 0.06
  <decision> total: -0.11
  <metric>: 0.52
  <metric> $: -0.24
  <metric> ,: 0.32
  <metric> <metric>: -0.12
  <metric> <new long decimal>: 0.28
  <metric> ?: -0.22
  <metric> are: 0.17
  <metric> be: -0.09
  <metric> bit: 0.08
  <metric> but: 0.09
  <metric> by: 0.13
  <metric> chang: 0.05
  <metric> equal: -0.12
  <metric> first: 0.07
  <metric> for: 0.08
  <metric> formula: -0.14
  <metric> from: 0.18
  <metric> is: 0.17
  <metric> or: -0.05
  <metric> plus: 0.08
  <metric> time: 0.06
  <metric> use: -0.07
  <metric> would: -0.23
  <model>: 0.79
  <model> has: 0.16
  <model> is: 0.07
  <model> that: 0.13
  <new decimal>: -0.13
  <new decimal> $: 0.09
  <new decimal> ,: 0.07
  <new decimal> .: -0.19
  <new decimal> and: -0.06
  <new decimal> for: 0.06
  <new decimal> is: -0.06
  <new decimal> the: 0.05
  <new few> $: 0.42
  <new few> ,: -0.39
  <new few> -: 0.05
  <new few> error: 0.09
  <new few> mean: 0.09
  <new few> the: 0.15
  <new few> time: 0.09
  <new few> to: -0.1
  <new few> tp: 0.1
  <new few> when: -0.14
  <new long decimal>: -0.17
  <new long decimal> ,: -0.06
  <new long decimal> .: -0.18
  <new long decimal> ?: 0.12
  <new percentage> $: 0.09
  <new percentage> ,: -0.18
  <new percentage> <metric>: -0.06
  <new percentage> ?: -0.07
  <new percentage> accur: 0.12
  <new percentage> of: 0.12
  <new whole>: -0.09
  <new whole> $: 0.18
  <new whole> ,: 0.11
  <new whole> /: -0.08
  <new whole> <story_items>: -0.12
  <new whole> <truth>: -0.1
  <new whole> ?: -0.09
  <new whole> box: 0.06
  <new whole> for: -0.05
  <new whole> in: 0.1
  <new whole> is: 0.09
  <new whole> of: -0.11
  <new whole> right: 0.06
  <new whole> time: -0.19
  <shown decimal>: -0.28
  <shown few>: -0.43
  <shown few> $: -0.08
  <shown few> ,: -0.07
  <shown few> .: -0.05
  <shown few> <decision>: -0.09
  <shown few> <metric>: 0.05
  <shown few> model: 0.13
  <shown percentage>: -0.16
  <shown whole>: 0.08
  <shown whole> $: 0.39
  <shown whole> +: 0.27
  <shown whole> ,: -0.36
  <shown whole> .: -0.48
  <shown whole> /: -0.39
  <shown whole> <decision>: -0.15
  <shown whole> <story_items>: -0.05
  <shown whole> =: 0.06
  <shown whole> ?: 0.2
  <shown whole> and: 0.34
  <shown whole> are: -0.24
  <shown whole> case: 0.21
  <shown whole> count: 0.1
  <shown whole> error: 0.27
  <shown whole> fals: 0.09
  <shown whole> for: 0.13
  <shown whole> get: -0.08
  <shown whole> give: 0.21
  <shown whole> go: 0.15
  <shown whole> here: 0.13
  <shown whole> i: -0.16
  <shown whole> is: 0.28
  <shown whole> make: 0.3
  <shown whole> miss: -0.36
  <shown whole> on: 0.21
  <shown whole> out: -0.19
  <shown whole> over: 0.15
  <shown whole> plus: 0.11
  <shown whole> right: -0.18
  <shown whole> the: -0.08
  <shown whole> time: -0.11
  <shown whole> true: 0.09
  <shown whole> were: 0.07
  <shown whole> wrong: 0.12
  <shown whole> yeah: 0.09
  <story_items>: 0.14
  <story_items> ,: -0.16
  <story_items> <decision>: 0.15
  <story_items> <shown whole>: -0.1
  <story_items> <truth>: 0.06
  <story_items> a: -0.16
  <story_items> and: 0.11
  <story_items> be: 0.06
  <story_items> go: 0.18
  <story_items> in: 0.12
  <story_items> is: -0.31
  <story_items> over: 0.19
  <story_items> that: -0.13
  <story_items> the: 0.08
  <story_items> were: 0.06
  <story_items> who: 0.1
  <story_items> with: -0.13
  <truth>: 0.33
  <truth> $: -0.45
  <truth> ,: -0.35
  <truth> .: -0.17
  <truth> <decision>: 0.23
  <truth> <story_items>: 0.49
  <truth> <truth>: 0.19
  <truth> =: -0.08
  <truth> ?: 0.24
  <truth> count: 0.1
  <truth> one: 0.14
  <truth> over: 0.11
  <truth> peopl: -0.09
  <truth> right: 0.14
  <truth> row: 0.29
  <truth> so: -0.23
  <truth> than: 0.14
  <truth> that: -0.16
  <truth> the: 0.1
  <truth> total: 0.1
  '=': 0.17
  = <shown whole>: 0.1
  = <truth>: -0.06
  = =: 0.08
  = predict: -0.1
  '?': 0.11
  '? $': 0.13
  '? ?': -0.06
  '? i': -0.09
  Claims claim denied: -0.08
  'Claims claim denied has counts: False': -0.3
  'Claims claim denied has counts: True': -0.08
  'Claims claim denied holds: False': -0.21
  'Claims claim denied holds: True': -0.16
  'Claims claim has counts: False': -0.81
  'Claims claim has counts: True': 0.84
  'Claims claim holds: False': 0.2
  'Claims claim holds: True': -0.16
  Claims part: 0.22
  'Claims part has counts: False': -0.16
  'Claims part has counts: True': 1.27
  'Claims part holds: False': 0.55
  'Claims part holds: True': 0.56
  ClassRole part: 0.1
  'ClassRole part has counts: False': -0.55
  'ClassRole part has counts: True': 1.02
  'ClassRole part holds: False': 0.69
  'ClassRole part holds: True': -0.21
  Equation part: -0.22
  Equation part denied: -0.15
  'Equation part denied has counts: False': -0.21
  'Equation part denied has counts: True': -0.53
  'Equation part denied holds: False': -0.33
  'Equation part denied holds: True': -0.39
  'Equation part has counts: False': -1.78
  'Equation part has counts: True': 0.7
  'Equation part holds: None': -1.02
  'Equation part holds: True': -0.1
  'Equations part has counts: False': -0.09
  'Equations part has counts: True': 0.1
  'Equations part holds: False': -1.07
  'Equations part holds: None': -0.22
  'Equations part holds: True': 1.31
  'Membership part has counts: False': -0.5
  'Membership part has counts: True': 0.5
  'Membership part holds: False': 0.66
  'Membership part holds: True': -0.65
  ProposedMethod method: 0.13
  'ProposedMethod method denied has counts: True': -0.17
  'ProposedMethod method denied holds: True': -0.17
  'ProposedMethod method has counts: False': -0.7
  'ProposedMethod method has counts: True': 1.34
  'ProposedMethod method holds: False': -0.29
  'ProposedMethod method holds: True': 0.93
  ^ <asked metric>: 0.18
  ^ <decision>: 0.23
  ^ <model>: 0.16
  ^ <new decimal>: -0.1
  ^ <new few>: 0.21
  ^ <new long decimal>: -0.23
  ^ <new percentage>: -0.11
  ^ <new whole>: -0.28
  ^ <shown decimal>: -0.09
  ^ <shown few>: -0.2
  ^ <shown whole>: -0.6
  ^ <truth>: 0.07
  ^ a: 0.05
  ^ all: -0.45
  ^ alway: -0.06
  ^ am: 0.14
  ^ and: 0.08
  ^ ani: -0.08
  ^ are: 0.2
  ^ as: 0.1
  ^ averag: -0.14
  ^ can: -0.22
  ^ catch: 0.08
  ^ chanc: -0.05
  ^ did: 0.15
  ^ do: -0.09
  ^ doe: -0.06
  ^ everi: 0.29
  ^ everyth: -0.27
  ^ fals: 0.26
  ^ get: -0.12
  ^ got: 0.19
  ^ high: -0.08
  ^ i: -0.11
  ^ if: 0.08
  ^ in: -0.08
  ^ it: 0.12
  ^ let: 0.11
  ^ miss: -0.09
  ^ model: 0.13
  ^ most: -0.05
  ^ numer: 0.05
  ^ of: 0.09
  ^ ok: -0.09
  ^ on: -0.07
  ^ onli: -0.18
  ^ our: -0.07
  ^ p: 0.08
  ^ perfect: 0.05
  ^ pleas: 0.19
  ^ r: 0.07
  ^ rais: 0.09
  ^ right: -0.09
  ^ set: -0.1
  ^ so: 0.65
  ^ sorri: -0.24
  ^ the: 0.1
  ^ there: -0.26
  ^ this: 0.11
  ^ top: -0.14
  ^ total: 0.07
  ^ tp: -0.08
  ^ true: 0.26
  ^ weight: -0.07
  ^ were: 0.26
  ^ what: -0.17
  ^ when: 0.07
  a: -0.32
  a <story_items>: -0.06
  a <truth>: 0.11
  a class: 0.05
  a correct: 0.07
  'a count on show: False': -0.56
  'a count on show: True': 0.37
  a day: -0.15
  a differ: -0.05
  a fals: 0.11
  a lot: -0.22
  a miss: 0.28
  a negat: -0.1
  a normal: -0.05
  a number: 0.08
  a posit: 0.17
  a singl: -0.08
  a test: 0.13
  a true: -0.11
  a type: 0.12
  about: -0.09
  about the: -0.13
  abov: -0.25
  abov <new decimal>: -0.1
  accept: -0.1
  accur: 0.09
  accur $: -0.06
  accus: 0.15
  across: -0.13
  actual: 0.11
  actual negat: 0.14
  actually: 0.09
  actually <truth>: 0.07
  add: 0.36
  add <metric>: 0.11
  add them: 0.11
  add up: 0.1
  affect: 0.07
  affect <asked metric>: 0.1
  after a: 0.07
  agre: 0.06
  alarm: -0.14
  alarm ,: 0.1
  alarm and: -0.05
  alert: 0.06
  all: 0.09
  all ,: -0.07
  all <decision>: 0.09
  all <new whole>: 0.12
  all <shown whole>: -0.21
  all <story_items>: 0.19
  all right: -0.08
  all the: 0.3
  also: -0.06
  alter: -0.06
  altogeth: 0.22
  altogeth $: 0.13
  alway: 0.12
  alway get: 0.09
  alway mix: -0.05
  alway say: -0.06
  alway the: 0.24
  'always holds: False': 0.69
  'always holds: True': -0.64
  am: 0.14
  am i: 0.12
  among: -0.3
  an: -0.16
  and: 0.24
  and <asked metric>: -0.11
  and <metric>: -0.11
  and <new whole>: -0.05
  and <shown whole>: 0.29
  and <truth>: -0.12
  and divid: -0.29
  and do: -0.17
  and fals: -0.09
  and fn: 0.08
  and got: -0.1
  and halv: 0.19
  and it: -0.1
  and not: 0.07
  and r: 0.16
  and still: 0.16
  and take: 0.2
  and the: 0.15
  and then: 0.11
  and you: 0.05
  ani: -0.21
  ani of: -0.11
  anim: 0.15
  anim <story_items>: 0.34
  anoth: 0.13
  anoth name: 0.14
  answer: -0.35
  answer $: -0.11
  answer is: -0.12
  appli: 0.22
  are: 0.08
  are <decision>: -0.19
  are <shown whole>: 0.24
  are both: -0.07
  are no: -0.17
  are not: -0.11
  are rare: -0.06
  are the: 0.28
  are there: 0.14
  are these: -0.07
  are tp: 0.11
  are true: 0.09
  are we: -0.05
  are wrong: -0.08
  arithmet: 0.08
  as <asked metric>: 0.05
  as <decision>: -0.1
  as a: 0.19
  as an: 0.08
  as correct: 0.11
  as i: -0.13
  as in: 0.06
  as it: 0.06
  as the: -0.05
  ask: 0.16
  at: 0.26
  at <new decimal>: 0.1
  at <new few>: 0.08
  at a: 0.05
  at all: -0.05
  at the: 0.06
  averag: -0.2
  averag <metric>: -0.08
  averag of: 0.05
  averag the: -0.15
  away: 0.12
  away the: -0.11
  b: 0.13
  bad: 0.09
  bad $: -0.15
  band: -0.06
  be: -0.17
  be <decision>: 0.15
  be <new few>: 0.09
  be <shown whole>: -0.05
  be <truth>: 0.17
  be in: 0.16
  be lower: 0.06
  be posit: -0.06
  be right: -0.07
  be the: 0.05
  be wrong: -0.06
  becaus: -0.1
  becom: -0.3
  been: -0.16
  befor: 0.05
  befor $: -0.1
  befor i: 0.12
  behav: 0.09
  beta: 0.2
  better <asked metric>: 0.07
  between <metric>: 0.06
  big: 0.12
  bigger: 0.1
  bigger than: -0.23
  bin: 0.17
  bit: 0.07
  black: -0.09
  black dot: -0.06
  block: -0.1
  book: 0.07
  both <new few>: -0.08
  both error: -0.08
  both kind: 0.21
  both of: 0.07
  bottom: 0.17
  bottom $: 0.06
  bottom row: -0.06
  bound: 0.16
  box: 0.08
  break: 0.12
  bring: 0.23
  but i: 0.09
  but is: -0.24
  but it: 0.06
  but the: -0.06
  by: 0.33
  by <shown whole>: 0.18
  by all: 0.12
  calcul: 0.14
  call: 0.25
  call $: 0.09
  can: 0.17
  can <asked metric>: 0.34
  can <metric>: -0.09
  can i: -0.09
  can never: 0.11
  can onli: 0.07
  can the: -0.09
  can we: -0.13
  can you: -0.06
  carri: 0.1
  case: 0.27
  case $: 0.1
  case ?: -0.09
  case of: 0.09
  catch: -0.05
  catch $: -0.09
  catch 1: -0.14
  cell: 0.11
  cell ,: 0.11
  cell ?: -0.09
  chanc that: -0.07
  chang ,: 0.15
  cheater: 0.34
  class .: 0.14
  class <new few>: -0.06
  class ?: -0.12
  class here: 0.12
  class label: -0.14
  clear: -0.06
  clinic: -0.06
  close: -0.13
  closes ): 0.26
  closes 1: 0.42
  closes <asked metric>: 0.38
  closes <decision>: 0.19
  closes <metric>: -0.06
  closes <model>: -0.22
  closes <new decimal>: -0.09
  closes <new long decimal>: -0.06
  closes <new percentage>: 0.14
  closes <new whole>: 0.34
  closes <shown decimal>: -0.05
  closes <shown few>: -0.13
  closes <shown whole>: 0.14
  closes <story_items>: 0.34
  closes <truth>: -0.17
  closes accur: 0.09
  closes alarm: 0.14
  closes all: 0.06
  closes alon: 0.07
  closes altogeth: 0.24
  closes alway: 0.05
  closes answer: -0.21
  closes anyth: -0.08
  closes bad: -0.15
  closes befor: -0.13
  closes bottom: 0.1
  closes by: 0.06
  closes call: 0.09
  closes case: 0.11
  closes catch: -0.09
  closes cell: -0.05
  closes chang: 0.06
  closes cohort: 0.12
  closes column: 0.3
  closes correct: 0.11
  closes correctly: 0.08
  closes count: -0.1
  closes data: -0.06
  closes dataset: -0.16
  closes day: -0.13
  closes denomin: 0.2
  closes diagnosi: 0.14
  closes diagon: -0.05
  closes diseas: -0.08
  closes down: -0.09
  closes everyth: -0.23
  closes fals: -0.06
  closes find: -0.08
  closes flag: 0.1
  closes fn: -0.09
  closes good: 0.12
  closes happen: 0.09
  closes here: 0.3
  closes ignor: -0.07
  closes it: -0.07
  closes kind: 0.19
  closes left: -0.06
  closes lot: -0.13
  closes mani: -0.18
  closes me: -0.12
  closes mean: 0.07
  closes more: 0.12
  closes name: 0.14
  closes not: -0.11
  closes noth: -0.36
  closes now: -0.13
  closes numer: 0.17
  closes off: -0.07
  closes ok: 0.09
  closes one: -0.09
  closes out: -0.11
  closes overal: 0.1
  closes peopl: -0.09
  closes point: -0.07
  closes posit: 0.18
  closes predict: 0.06
  closes r: 0.05
  closes random: -0.06
  closes rare: -0.06
  closes result: -0.17
  closes right: 0.19
  closes row: -0.08
  closes same: -0.14
  closes score: -0.06
  closes size: -0.22
  closes someth: -0.09
  closes spam: -0.08
  closes sum: 0.07
  closes table: -0.1
  closes test: -0.11
  closes that: -0.07
  closes thing: 0.09
  closes this: -0.06
  closes threshold: 0.15
  closes togeth: 0.08
  closes too: 0.12
  closes top: -0.1
  closes total: 0.07
  closes tp: 0.1
  closes up: 0.13
  closes use: -0.06
  closes valu: -0.18
  closes want: 0.05
  closes what: -0.11
  closes wors: -0.05
  closes wrong: -0.06
  cohort: 0.38
  coincid: -0.21
  coincid ?: -0.06
  column: 0.09
  column $: 0.16
  column total: -0.12
  combin: 0.08
  combin <metric>: 0.08
  come: -0.05
  common: -0.11
  complement: -0.15
  complement of: -0.16
  completely: -0.21
  comput: -0.12
  condit: 0.22
  confirm: 0.29
  corner: -0.08
  correct: 0.55
  correct ?: 0.3
  correct call: 0.09
  correctly: -0.12
  correctly .: 0.08
  could: 0.07
  could be: -0.13
  could you: 0.06
  count: -0.08
  count $: -0.1
  count ,: -0.1
  count <shown whole>: -0.24
  count as: 0.11
  count the: -0.12
  count toward: -0.14
  credit: -0.06
  credit for: -0.06
  cross: 0.17
  cue above_or_below: 0.16
  cue asking_again: -0.06
  cue asking_for_a_value: -0.48
  cue asking_within: -0.37
  cue before_a_result: -0.23
  cue beside: -0.05
  cue beyond_one_matrix: -0.11
  cue code: -0.28
  cue comparing: -0.25
  cue concluding: -0.11
  cue condition: 0.28
  cue defining: -0.1
  cue elsewhere: -0.48
  cue finding_fault: 0.55
  cue form_of_answer: 0.22
  cue generalising: 0.35
  cue giving_a_result: -0.08
  cue in_general: -0.61
  cue in_trouble: -0.43
  cue left_open: -0.21
  cue no_cases: -0.53
  cue not_asserting: -0.33
  cue numbered: 0.28
  cue offering: 0.39
  cue on_the_way: 0.68
  cue oneself: -0.29
  cue open_question: -0.26
  cue other_tools: 0.64
  cue parts_of_the_table: -0.14
  cue place: 0.73
  cue pointing: 0.24
  cue pronoun: -0.47
  cue proposing: 0.14
  cue question_word: -0.05
  cue reason: -0.46
  cue referring_back: -0.1
  cue supposing: -0.71
  cue the_other: 0.16
  cue turning: -0.5
  cue wanting_a_topic: -0.7
  cue wanting_reasons: -0.16
  cue wondering: 0.06
  cue yes_no_question: 0.6
  cut: -0.05
  cutoff: -0.11
  data: -0.07
  dataset: -0.17
  day: -0.15
  day $: -0.1
  decis: 0.11
  denomin: 0.13
  denomin $: 0.15
  denomin is: 0.05
  depend: -0.18
  diagnosi: 0.14
  diagon: -0.08
  did: 0.08
  did it: 0.06
  differ <metric>: -0.05
  diseas: 0.09
  divid: 0.36
  divid by: 0.35
  divid the: -0.13
  do: 0.12
  do <decision>: -0.25
  do i: 0.18
  do it: 0.08
  do not: 0.36
  do the: -0.2
  doe <asked metric>: 0.1
  doe <decision>: 0.08
  doe <metric>: 0.09
  doe <shown whole>: 0.16
  doe a: -0.06
  doe it: -0.17
  doe not: 0.2
  doe that: -0.15
  doe the: -0.11
  dot: -0.18
  doubl: 0.1
  doubl $: -0.07
  doubt over 0.1: -0.09
  doubt over 0.25: -0.39
  doubt over 0.45: -0.21
  doubt over 0.7: -0.08
  doubt over 1: 0.11
  doubt over 1.4: 0.13
  doubt over 1.9: 0.95
  down: -0.06
  down ,: -0.1
  drag: -0.19
  drag <asked metric>: -0.18
  drop: -0.11
  els: 0.07
  end: -0.08
  enough: 0.08
  equal: -0.28
  equal <metric>: 0.11
  equal to: -0.17
  equally: 0.13
  equival: -0.08
  equival to: -0.08
  error: 0.15
  error ,: 0.11
  error ?: -0.17
  error and: 0.17
  error are: -0.05
  escap: 0.14
  even: -0.14
  even though: -0.16
  evening: 0.11
  ever: 0.08
  everi: 0.15
  everi <story_items>: -0.21
  everyon: 0.06
  everyth $: -0.12
  everyth <decision>: -0.18
  everyth it: 0.1
  everyth would: 0.07
  evidence over 1: -0.06
  evidence over 11: 0.3
  evidence over 2: 1.21
  evidence over 3: 0.63
  evidence over 4.5: 0.5
  evidence over 6: 0.18
  evidence over 8: 0.25
  exactly: -0.05
  exactly <new few>: 0.12
  expect: -0.17
  f: -0.06
  fall: 0.12
  fals: 0.2
  fals alarm: -0.11
  fals posit: 0.18
  far ?: -0.06
  fewer <truth>: 0.13
  find: -0.24
  find <new whole>: 0.11
  fire: 0.11
  first ,: 0.06
  flag: 0.09
  flag $: -0.05
  flag ,: 0.19
  floor: 0.07
  fn: 0.05
  fn ): 0.13
  fn and: -0.08
  follow: 0.06
  for: 0.1
  for <asked metric>: -0.08
  for a: 0.14
  for everi: -0.09
  for noth: -0.13
  for the: 0.11
  for this: 0.08
  forgiv: -0.23
  formula: 0.2
  formula is: 0.17
  fp: -0.11
  fp ): -0.07
  fp +: -0.14
  fp ?: -0.06
  fraction: 0.39
  fraction of: 0.06
  fraud: 0.13
  from: -0.08
  from <new few>: 0.1
  from a: -0.09
  from the: -0.11
  full: 0.22
  full mark: 0.07
  gain: 0.12
  geometr: 0.22
  geometr mean: 0.22
  get: -0.15
  get <asked metric>: 0.07
  get <decision>: 0.2
  get <new whole>: -0.08
  get <shown whole>: -0.13
  get rid: -0.05
  give: -0.16
  give the: 0.2
  go down: -0.1
  go in: 0.16
  go through: -0.13
  go to: -0.11
  go up: -0.07
  good: 0.3
  good ,: 0.13
  good outcom: 0.05
  got: 0.22
  got <decision>: 0.33
  got <new long decimal>: -0.17
  got <shown whole>: 0.09
  got a: -0.08
  got it: -0.14
  got through: -0.15
  got wrong: 0.09
  group: 0.08
  guarante: 0.08
  guess: 0.06
  had: -0.11
  halfway between: -0.07
  halv: 0.15
  happen to: -0.07
  hardly: -0.08
  harmon: 0.14
  harmon mean: 0.08
  has: -0.12
  has ASKING: -0.49
  has CELLS: 0.41
  has LEVEL: -0.22
  has LINK: -0.35
  has PLACE: -0.78
  has SIDE: 1.54
  has THRESHOLD: -0.37
  has WAY: 0.26
  has no: -1.05
  has the: 0.12
  hate: 0.08
  have: 0.3
  have <shown whole>: 0.07
  have a: 0.18
  have an: -0.12
  have i: 0.14
  have the: -0.11
  have to: -0.14
  he: 0.08
  here: 0.06
  here $: 0.29
  here ?: -0.06
  'here holds: False': -0.3
  'here holds: True': 0.1
  high <asked metric>: -0.07
  higher: 0.07
  higher <asked metric>: 0.08
  hit: -0.11
  honest: 0.11
  hope: 0.11
  how: -0.12
  howev mani: 0.21
  hurt: 0.06
  hurt <asked metric>: 0.08
  i: 0.1
  i add: -0.06
  i alway: -0.1
  i be: 0.25
  i can: -0.14
  i count: -0.26
  i did: -0.08
  i divid: -0.1
  i do: 0.31
  i error: -0.06
  i find: 0.15
  i get: -0.33
  i go: 0.08
  i got: -0.15
  i had: -0.1
  i have: 0.34
  i hope: 0.06
  i includ: -0.06
  i keep: 0.05
  i leav: 0.17
  i put: 0.07
  i read: 0.12
  i shall: -0.22
  i should: 0.07
  i skip: 0.05
  i take: 0.44
  i thought: -0.12
  i trust: -0.13
  i use: 0.1
  i want: 0.27
  i was: 0.07
  i would: -0.4
  i write: -0.11
  idea: 0.08
  if: 0.07
  if <asked metric>: 0.09
  if <metric>: -0.12
  if the: -0.09
  if there: 0.12
  if we: -0.13
  if you: 0.27
  ignor: -0.22
  ignor the: -0.07
  impli: 0.1
  import: -0.07
  in 1: -0.08
  in <new whole>: 0.08
  in <shown whole>: -0.05
  in all: 0.15
  in case: 0.06
  in my: -0.06
  in total: 0.06
  in your: -0.11
  includ the: -0.08
  increas: -0.11
  independ: 0.1
  innoc: 0.11
  instead: -0.11
  instead of: -0.08
  intermedi: 0.35
  into: 0.18
  into it: 0.16
  is: -0.18
  is <asked metric>: 0.29
  is <new decimal>: -0.09
  is <new few>: -0.16
  is <new long decimal>: 0.12
  is <new whole>: -0.09
  is <shown whole>: 0.46
  is <truth>: -0.21
  is about: 0.17
  is all: 0.18
  is alway: 0.13
  is an: 0.06
  is error: -0.07
  is flag: -0.06
  is fn: 0.13
  is it: -0.08
  is just: -0.19
  is my: -0.1
  is no: -0.08
  is perfect: 0.05
  is realli: -0.08
  is spam: -0.05
  is such: -0.09
  is that: -0.06
  is the: 0.22
  is there: -0.23
  is this: -0.23
  is tn: 0.15
  is to: 0.08
  is under: 0.06
  is what: 0.11
  it: 0.21
  it $: 0.05
  it ,: 0.08
  it .: -0.08
  it <decision>: -0.07
  it <new few>: 0.12
  it <new whole>: -0.14
  it <shown whole>: -0.25
  it <truth>: 0.09
  it ?: 0.52
  it as: -0.06
  it catch: -0.18
  it find: -0.07
  it from: 0.16
  it get: 0.08
  it got: 0.07
  it in: -0.1
  it miss: 0.22
  it not: -0.11
  it on: 0.07
  it right: -0.19
  it say: -0.19
  it that: 0.08
  it the: -0.18
  it would: 0.16
  item: -0.1
  just: -0.18
  just 1: -0.18
  just <decision>: 0.05
  just <metric>: 0.13
  just <new few>: 0.06
  just a: -0.05
  just how: -0.07
  just mean: -0.05
  just the: -0.14
  keep: -0.21
  kind: 0.11
  kind of: -0.08
  know: 0.2
  know that: 0.13
  label: -0.34
  label ,: -0.14
  label and: -0.06
  larger: 0.06
  larger class: -0.09
  last: -0.09
  lead: -0.22
  lead diagon: -0.22
  least 1: -0.12
  leav: 0.23
  leav <asked metric>: 0.13
  leav out: 0.13
  leaver: -0.11
  leaves (: -0.05
  leaves ): -0.05
  leaves ,: -0.71
  leaves -: 0.08
  leaves .: -0.09
  leaves 1: -0.06
  leaves <asked metric>: 0.08
  leaves <metric>: 0.23
  leaves <new decimal>: 0.15
  leaves <new long decimal>: -0.23
  leaves <new percentage>: 0.08
  leaves <shown whole>: -0.22
  leaves <story_items>: -0.28
  leaves <truth>: 0.12
  leaves =: 0.17
  leaves a ADD: 0.51
  leaves a ADDED: 0.49
  leaves a ADD_UP_TO: -0.2
  leaves a ALL: -0.45
  leaves a ALONE: 0.15
  leaves a ALWAYS: -0.14
  leaves a AND: -0.11
  leaves a ANY: -0.51
  leaves a AS: 0.3
  leaves a ASKING: -0.41
  leaves a AS_BIG: -0.06
  leaves a AT_LEAST_ONE: -0.77
  leaves a AVERAGE: 0.46
  leaves a BE: -0.12
  leaves a BETWEEN: -0.34
  leaves a BY: -0.15
  leaves a CALLS: -0.42
  leaves a CAN: 0.08
  leaves a CELLS: 0.75
  leaves a CLASSES: -0.11
  leaves a CLOSE: -0.29
  leaves a COMMA: -0.07
  leaves a COMPLEMENT: -0.78
  leaves a DECISION: -0.22
  leaves a DESPITE: 0.37
  leaves a DIFFERENT: -0.28
  leaves a DIVIDE: -0.07
  leaves a EXTREME: -0.18
  leaves a FROM: -0.51
  leaves a GIVEN: -0.37
  leaves a HERE: 0.32
  leaves a HOW_MANY: -0.06
  leaves a IDLE: 0.44
  leaves a IF: 0.1
  leaves a INSTEAD: -0.05
  leaves a ITEMS: 0.19
  leaves a LEAVE: -0.07
  leaves a LEVEL: 0.59
  leaves a LIES_IN: 0.36
  leaves a LIKEWISE: -0.12
  leaves a LINE: -1.26
  leaves a LINK: 0.85
  leaves a MANY: -0.27
  leaves a MEND: 0.1
  leaves a METRIC: 0.82
  leaves a MULTIPLY: -0.09
  leaves a NEARER: -0.88
  leaves a NEED: -0.09
  leaves a NEVER: -0.5
  leaves a NONE: 0.08
  leaves a NOT: -0.25
  leaves a NUMBER: -1.47
  leaves a OF: 0.24
  leaves a OPEN: -0.29
  leaves a OPINION: -0.38
  leaves a OR: -0.22
  leaves a OUT: 0.33
  leaves a OUT_OF: -0.06
  leaves a OVER: 0.33
  leaves a PENALISE: -0.22
  leaves a PIECE: 0.66
  leaves a PLACE: -0.65
  leaves a POLAR: 1.26
  leaves a REAL: -0.42
  leaves a ROLE: -0.11
  leaves a SAME: -0.3
  leaves a SCALE: 0.85
  leaves a SHARE: 0.31
  leaves a SIDE: -0.76
  leaves a STEADY: 0.55
  leaves a SWAP: 0.6
  leaves a THAN: 0.54
  leaves a THAT: 0.26
  leaves a THEN: 0.63
  leaves a THE_TWO: 0.12
  leaves a THRESHOLD: 0.83
  leaves a TIMES: 0.29
  leaves a TO: -0.11
  leaves a TOTAL: -0.29
  leaves a TRUTH: 0.86
  leaves a UNLINK: -0.48
  leaves a USUALLY: 0.49
  leaves a VERSUS: -0.1
  leaves a WAY: -0.12
  leaves a WHAT_IF: -0.08
  leaves about: 0.17
  leaves add: 0.11
  leaves alway: 0.08
  leaves ani: -0.07
  leaves averag: -0.05
  leaves b: 0.13
  leaves beta: 0.12
  leaves between: -0.06
  leaves big: 0.13
  leaves bottom: -0.09
  leaves bound: 0.14
  leaves can: 0.17
  leaves carri: 0.11
  leaves case: 0.1
  leaves chanc: 0.07
  leaves chang: -0.08
  leaves class: 0.06
  leaves close: -0.13
  leaves coincid: -0.06
  leaves column: -0.21
  leaves complement: -0.16
  leaves corner: -0.08
  leaves correct: 0.12
  leaves cost: -0.07
  leaves count: 0.16
  leaves dataset: -0.2
  leaves denomin: 0.1
  leaves down: -0.1
  leaves error: 0.13
  leaves even: 0.05
  leaves ever: 0.08
  leaves everi: -0.06
  leaves f: -0.05
  leaves floor: 0.07
  leaves forgiv: -0.23
  leaves full: 0.13
  leaves give: -0.15
  leaves go: -0.13
  leaves good: 0.12
  leaves guarante: 0.08
  leaves hardly: -0.08
  leaves have: -0.1
  leaves if: -0.1
  leaves import: -0.07
  leaves keep: -0.08
  leaves label: -0.08
  leaves least: -0.06
  leaves let: 0.1
  leaves lose: 0.08
  leaves lot: -0.05
  leaves may: -0.06
  leaves mean: 0.05
  leaves might: -0.06
  leaves more: 0.1
  leaves mostly: 0.06
  leaves must: -0.21
  leaves nearly: -0.07
  leaves negat: 0.11
  leaves never: -0.1
  leaves new: -0.12
  leaves not: -0.14
  leaves off: -0.13
  leaves often: -0.09
  leaves one: -0.13
  leaves out: 0.08
  leaves over: -0.05
  leaves p: -0.11
  leaves patient: -0.08
  leaves percentag: -0.09
  leaves posit: 0.15
  leaves possibl: 0.06
  leaves predict: -0.08
  leaves properly: 0.07
  leaves proport: 0.06
  leaves quot: -0.06
  leaves random: -0.17
  leaves result: 0.27
  leaves right: -0.13
  leaves round: -0.08
  leaves row: -0.21
  leaves s: -0.12
  leaves same: -0.19
  leaves say: -0.37
  leaves screen: 0.19
  leaves second: -0.13
  leaves see: -0.07
  leaves sever: -0.07
  leaves silli: 0.1
  leaves similar: 0.05
  leaves small: -0.14
  leaves stick: 0.08
  leaves tell: -0.13
  leaves test: -0.07
  leaves than: 0.1
  leaves thing: -0.09
  leaves think: -0.16
  leaves thought: 0.08
  leaves threshold: 0.17
  leaves time: 0.06
  leaves to: 0.06
  leaves top: -0.12
  leaves true: -0.05
  leaves trust: -0.09
  leaves truth: 0.06
  leaves use: 0.06
  leaves usual: -0.08
  leaves verdict: 0.1
  leaves weight: -0.06
  leaves what: 0.14
  leaves where: 0.05
  leaves whether: 0.07
  leaves worth: -0.19
  leaves wrong: -0.13
  left: -0.21
  left $: -0.06
  less than: 0.05
  lesson: -0.08
  let: 0.1
  like: -0.42
  like <metric>: -0.1
  like a: 0.17
  like the: -0.2
  littl: 0.17
  live: -0.06
  lol: 0.08
  look: 0.2
  lose: 0.17
  loss over 0.1: -0.53
  loss over 0.25: -0.9
  loss over 0.45: -1.01
  loss over 0.7: -0.53
  loss over 1: -0.06
  loss over 1.4: -0.57
  loss over 1.9: -0.91
  loss over 2.5: 0.28
  lot: -0.19
  lower than: 0.08
  lower the: 0.12
  lower threshold: -0.17
  luck: -0.16
  make: 0.45
  make <new whole>: 0.32
  make <shown whole>: 0.05
  make it: -0.15
  make the: 0.19
  mani: -0.1
  mani it: 0.08
  mani of: -0.06
  mani were: 0.23
  margin: 0.06
  matter $: -0.07
  may: -0.06
  me .: -0.12
  me a: 0.08
  me if: -0.09
  mean: 0.14
  mean i: -0.05
  mean is: 0.23
  mean it: 0.09
  mean of: 0.13
  mean the: -0.11
  meant: -0.07
  meant to: -0.07
  mess: 0.09
  mess up: 0.08
  method correct: 0.92
  method diagnosed: 0.84
  method unexplained: -1.29
  might: -0.06
  minus <metric>: 0.06
  minus fp: 0.08
  minus the: -0.27
  miss: -0.16
  miss ,: -0.11
  miss ?: -0.08
  miss and: -0.07
  miss the: 0.1
  mistak: -0.06
  mistak ,: 0.07
  mix: -0.11
  mix up: -0.1
  model: 0.12
  more: -0.06
  more $: -0.07
  more <truth>: 0.05
  more accur: -0.14
  more of: 0.06
  more than: -0.17
  most: 0.06
  most of: 0.15
  mostly: 0.06
  move: -0.08
  multipli: 0.06
  multipli the: 0.09
  must: -0.22
  must be: -0.09
  my: -0.06
  my <metric>: 0.07
  my answer: -0.26
  my note: 0.06
  myself: -0.06
  n: 0.13
  name: 0.12
  'names the subject: False': -0.44
  'names the subject: True': 0.25
  nearly: -0.07
  need: 0.26
  need the: 0.06
  negat: 0.09
  negat $: 0.23
  negat ?: -0.26
  negat a: 0.08
  negat are: 0.06
  negat in: -0.17
  negat is: 0.07
  negat result: -0.09
  negat test: -0.07
  never be: 0.07
  never go: -0.13
  'never holds: False': -0.42
  'never holds: True': 0.97
  new: -0.12
  new <metric>: -0.11
  next: -0.13
  nice: -0.08
  'no': -0.09
  no <truth>: 0.13
  no ?: 0.24
  no error: 0.08
  no fals: -0.26
  normal <story_items>: -0.08
  normalize: -0.07
  not: -0.11
  not <truth>: -0.12
  not ?: -0.1
  not be: -0.25
  not it: 0.25
  not the: -0.12
  not they: 0.2
  not to: 0.12
  note: 0.09
  noth: -0.24
  noth $: -0.2
  noth ,: -0.1
  now $: -0.13
  number: -0.15
  number of: -0.31
  numer: 0.16
  numer $: 0.11
  numer .: 0.07
  numer is: -0.13
  object: -0.05
  odd: -0.07
  of <decision>: -0.12
  of <metric>: 0.08
  of <new decimal>: -0.07
  of <shown few>: -0.09
  of <shown whole>: -0.27
  of <story_items>: -0.21
  of <truth>: 0.06
  of a: -0.06
  of all: 0.1
  of each: -0.06
  of it: 0.12
  of p: 0.14
  of posit: -0.09
  of the: -0.05
  of them: -0.22
  of these: 0.09
  of those: 0.27
  of true: -0.07
  'off': 0.07
  off diagon: 0.13
  off the: -0.08
  often: -0.13
  ok ?: 0.11
  ok so: -0.08
  on <asked metric>: -0.06
  on the: -0.33
  on top: 0.13
  one: -0.4
  one ,: -0.49
  one ?: 0.21
  one count: -0.05
  one it: -0.05
  onli: -0.06
  onli <shown whole>: 0.16
  'only another metric: False': -0.29
  'only another metric: True': 0.1
  opens 1: -0.07
  opens 1 minus: -0.05
  opens <asked metric>: 0.21
  opens <asked metric> =: 0.07
  opens <asked metric> and: 0.06
  opens <asked metric> can: -0.12
  opens <asked metric> has: 0.12
  opens <asked metric> is: 0.18
  opens <asked metric> onli: -0.13
  opens <decision>: 0.23
  opens <metric> <new decimal>: -0.05
  opens <metric> for: 0.14
  opens <metric> is: -0.07
  opens <metric> of: -0.07
  opens <model>: 0.24
  opens <new decimal>: -0.1
  opens <new few>: 0.25
  opens <new few> -: 0.07
  opens <new long decimal>: -0.23
  opens <new long decimal> ,: -0.13
  opens <new percentage> ,: -0.06
  opens <new percentage> accur: 0.12
  opens <new whole>: -0.28
  opens <shown decimal>: -0.09
  opens <shown few>: -0.24
  opens <shown whole> +: 0.22
  opens <shown whole> /: -0.44
  opens <shown whole> <decision>: 0.1
  opens <shown whole> <story_items>: 0.1
  opens <shown whole> <truth>: 0.1
  opens <shown whole> error: 0.16
  opens <shown whole> is: 0.08
  opens <shown whole> miss: -0.15
  opens <shown whole> out: -0.18
  opens <shown whole> over: 0.08
  opens <shown whole> plus: 0.08
  opens <truth>: 0.09
  opens <truth> <decision>: 0.05
  opens <truth> =: -0.12
  opens <truth> count: 0.08
  opens <truth> is: 0.1
  opens <truth> that: -0.11
  opens a: 0.07
  opens a miss: 0.11
  opens all: -0.44
  opens all <shown whole>: -0.1
  opens all the: -0.29
  opens alway: -0.06
  opens am: 0.17
  opens am i: 0.17
  opens ani: -0.08
  opens are: 0.2
  opens are <truth>: 0.07
  opens are there: 0.14
  opens are these: -0.07
  opens are true: 0.07
  opens are we: -0.05
  opens as: 0.1
  opens averag: -0.14
  opens both: -0.06
  opens can: -0.22
  opens can <asked metric>: 0.34
  opens can <metric>: -0.09
  opens can the: -0.09
  opens can we: -0.13
  opens can you: -0.06
  opens catch: 0.08
  opens chanc: -0.05
  opens did: 0.15
  opens did it: 0.1
  opens do: -0.09
  opens do <decision>: -0.2
  opens do i: 0.31
  opens do the: -0.19
  opens doe: -0.06
  opens doe <asked metric>: 0.11
  opens doe <decision>: 0.09
  opens doe <metric>: 0.11
  opens doe <shown whole>: 0.16
  opens doe a: -0.06
  opens doe it: -0.14
  opens doe the: -0.13
  opens everi: 0.29
  opens everyth: -0.28
  opens fals: 0.2
  opens fals posit: 0.22
  opens for the: -0.16
  opens fp: 0.08
  opens get: -0.12
  opens got: 0.19
  opens high: -0.08
  opens high <asked metric>: -0.07
  opens i: 0.13
  opens i count: -0.19
  opens i divid: 0.11
  opens i do: 0.13
  opens i got: -0.23
  opens i have: 0.09
  opens i keep: 0.1
  opens i make: -0.06
  opens i take: 0.14
  opens i want: 0.08
  opens if <metric>: -0.12
  opens if i: -0.13
  opens if it: 0.1
  opens if the: -0.09
  opens if we: -0.13
  opens in: -0.08
  opens in my: 0.08
  opens is: -0.14
  opens is <asked metric>: 0.3
  opens is <metric>: 0.12
  opens is <new decimal>: -0.05
  opens is <truth>: 0.13
  opens is a: -0.08
  opens is fn: 0.12
  opens is my: 0.05
  opens is not: -0.08
  opens is there: -0.17
  opens is this: -0.11
  opens is tn: 0.07
  opens it catch: -0.13
  opens it got: 0.11
  opens it is: -0.17
  opens it miss: 0.09
  opens let: 0.11
  opens miss: -0.09
  opens model: 0.13
  opens more: -0.12
  opens most of: 0.07
  opens my: -0.09
  opens no fals: -0.09
  opens nobodi: -0.06
  opens numer: 0.05
  opens of: 0.09
  opens on: -0.07
  opens onli: -0.1
  opens onli <shown whole>: 0.11
  opens onli the: -0.14
  opens our: -0.07
  opens over: 0.07
  opens p: 0.08
  opens perfect: 0.06
  opens perfect <asked metric>: 0.1
  opens pleas: 0.11
  opens r: 0.07
  opens rais: 0.09
  opens rais the: 0.09
  opens set: -0.1
  opens should i: 0.15
  opens should not: -0.08
  opens take the: -0.09
  opens the: 0.15
  opens the <asked metric>: -0.2
  opens the <metric>: 0.1
  opens the <model>: 0.16
  opens the <new whole>: -0.14
  opens the <shown whole>: -0.06
  opens the bottom: -0.07
  opens the harmon: 0.07
  opens the share: 0.08
  opens there: -0.2
  opens there are: 0.05
  opens there is: -0.35
  opens there were: 0.1
  opens this: 0.11
  opens this <model>: 0.11
  opens tn: 0.06
  opens to: -0.2
  opens top: -0.14
  opens tp +: -0.07
  opens tp /: -0.07
  opens tp and: -0.06
  opens tp is: 0.06
  opens true: 0.24
  opens true negat: 0.11
  opens true posit: 0.12
  opens weight: -0.07
  opens were: 0.26
  opens were <shown whole>: 0.07
  opens when: 0.07
  opens with cue above_or_below: 0.09
  opens with cue asking_again: 0.15
  opens with cue asking_within: -0.36
  opens with cue before_a_result: -0.3
  opens with cue condition: 0.21
  opens with cue defining: -0.07
  opens with cue finding_fault: -0.21
  opens with cue form_of_answer: -0.31
  opens with cue generalising: -0.81
  opens with cue giving_a_result: -1.19
  opens with cue in_general: -0.05
  opens with cue in_trouble: -0.44
  opens with cue left_open: -0.19
  opens with cue not_asserting: -0.68
  opens with cue numbered: 0.29
  opens with cue on_the_way: 0.43
  opens with cue oneself: 0.22
  opens with cue open_question: -0.44
  opens with cue other_tools: -0.5
  opens with cue parts_of_the_table: -0.31
  opens with cue place: -0.17
  opens with cue pronoun: -0.63
  opens with cue question_word: -0.37
  opens with cue reason: 0.46
  opens with cue referring_back: 0.38
  opens with cue supposing: -0.63
  opens with cue wanting_reasons: -0.21
  opens with cue yes_no_question: -0.05
  opens would it: 0.11
  or: -0.25
  or is: 0.12
  or the: -0.05
  other: 0.18
  ought: 0.11
  our: -0.11
  out: 0.18
  out .: -0.06
  out at: 0.11
  out the: 0.2
  over: 0.23
  over <new few>: -0.07
  over <new whole>: -0.11
  over all: 0.12
  over everi: -0.17
  over everyth: 0.15
  over predict: 0.08
  over the: -0.3
  over total: -0.08
  p: 0.36
  p +: -0.08
  p -: 0.13
  p and: 0.16
  p plus: -0.1
  p r: -0.05
  p time: 0.11
  part: 0.29
  part of: 0.13
  patient: -0.12
  payment: -0.05
  peopl: -0.1
  peopl <decision>: 0.1
  peopl who: -0.11
  percentag: -0.12
  perfect: 0.06
  perfect $: 0.05
  perfect <asked metric>: 0.06
  place: -0.1
  plain: 0.2
  plain mean: 0.12
  pleas: 0.17
  plus: 0.28
  plus <metric>: 0.08
  plus <shown whole>: 0.08
  plus fals: 0.07
  plus fp: 0.05
  plus r: -0.1
  plus tn: -0.05
  popul: 0.08
  posit: 0.08
  posit ,: 0.05
  posit .: -0.12
  posit ?: -0.13
  posit class: 0.29
  posit here: -0.11
  posit mean: 0.08
  posit over: 0.05
  posit plus: 0.11
  posit the: -0.07
  possibl: 0.06
  predict: -0.13
  predict $: 0.06
  predict posit: 0.05
  'premise: False change: False': -0.26
  'premise: False change: False of a metric: False': -0.42
  'premise: False change: False of a metric: True': 0.11
  'premise: False change: True': 0.21
  'premise: False change: True of a metric: True': 0.21
  'premise: True change: False': -0.17
  'premise: True change: False of a metric: False': 0.38
  'premise: True change: False of a metric: True': -0.54
  probabl that: 0.05
  problem: -0.05
  product: 0.12
  proport: 0.26
  push: 0.25
  put: 0.18
  put <shown whole>: 0.1
  put the: 0.07
  quot: -0.07
  r: 0.36
  r $: 0.05
  r ): -0.07
  r ,: -0.09
  r /: -0.05
  r over: -0.1
  r the: 0.06
  rais: 0.17
  rais the: 0.12
  random: -0.07
  random ?: -0.06
  rarer: 0.23
  rate: 0.08
  real: -0.26
  real <story_items>: -0.07
  real one: -0.05
  realli: 0.36
  realli <truth>: 0.26
  reciproc: -0.11
  reciproc of: -0.11
  reduc: -0.12
  referr: 0.32
  reject: -0.06
  rememb: 0.09
  remov: 0.15
  result: 0.07
  rid: -0.05
  rid of: -0.05
  right: 0.51
  right $: 0.15
  right ?: 0.41
  right and: 0.1
  right one: -0.11
  round: -0.1
  row: -0.22
  row is: -0.06
  rubbish: 0.08
  rule: -0.14
  run: -0.08
  s: -0.12
  safe: -0.08
  same: -0.11
  same ?: -0.11
  same as: -0.25
  same thing: 0.22
  sampl: -0.06
  say: -0.44
  say <shown whole>: -0.32
  score: -0.09
  screen: 0.19
  second: -0.14
  seem: -0.29
  seem a: -0.12
  seen: 0.05
  sepsi: 0.35
  set: -0.18
  sever: -0.07
  shall: -0.1
  share: 0.1
  share used over 0.4: -0.37
  share used over 0.6: -0.08
  share used over 0.8: 0.07
  share used over 0.9: 0.17
  should: -0.08
  should i: 0.14
  should not: -0.11
  show: 0.07
  show up: 0.14
  sick: -0.08
  side: -0.06
  silli: 0.1
  similar: 0.05
  simpli: -0.14
  sinc: 0.1
  sinc it: 0.11
  singl: -0.07
  sit: 0.1
  size: -0.17
  size ,: -0.19
  skip: -0.12
  skip the: 0.08
  small: -0.09
  smaller than: 0.07
  so: 0.14
  so <asked metric>: -0.08
  so <shown few>: -0.05
  so <shown whole>: 0.1
  so fals: -0.05
  so fp: 0.06
  so if: -0.12
  so it: 0.24
  so more: -0.17
  so most: 0.08
  so right: 0.09
  so that: -0.28
  so there: 0.06
  so true: 0.1
  some: -0.07
  someth: 0.08
  someth $: -0.06
  'sometimes holds: False': 0.14
  'sometimes holds: True': -0.43
  somewher: -0.11
  sorri: -0.11
  sound: -0.27
  spam: -0.14
  spot: 0.13
  squar: 0.14
  start: 0.15
  statist: 0.07
  stay: 0.18
  stay out: 0.07
  stay the: 0.11
  step: 0.26
  stick: 0.08
  still: -0.08
  still be: 0.09
  still get: -0.09
  stori: -0.07
  straight: -0.16
  subtract: 0.13
  sum of: 0.09
  suppos: -0.18
  sure: -0.09
  table: -0.31
  table ?: -0.11
  take: 0.23
  take away: -0.11
  take it: 0.34
  team: -0.07
  tell me: 0.2
  term: 0.06
  test: -0.16
  than: -0.1
  than 1: 0.1
  than <shown few>: -0.05
  than a: -0.11
  that $: -0.05
  that <asked metric>: 0.2
  that <decision>: 0.13
  that <truth>: -0.17
  that a: -0.17
  that all: -0.08
  that are: -0.07
  that go: -0.19
  that got: 0.12
  that is: -0.06
  that it: -0.09
  that mani: -0.17
  that realli: 0.07
  that the: 0.4
  that there: 0.12
  that was: 0.07
  that were: -0.32
  that wrong: -0.06
  the: 0.1
  the 1: -0.24
  the <decision>: -0.47
  the <metric>: 0.23
  the <model>: 0.3
  the <new decimal>: -0.22
  the <new whole>: -0.27
  the <shown whole>: 0.07
  the <story_items>: 0.35
  the <truth>: 0.34
  the anim: 0.07
  the averag: -0.1
  the bigger: 0.36
  the bottom: 0.07
  the class: -0.15
  the column: -0.21
  the complement: -0.16
  the count: 0.09
  the cutoff: -0.09
  the diagon: -0.08
  the diseas: -0.06
  the error: 0.08
  the fals: 0.09
  the first: -0.2
  the flag: -0.05
  the formula: 0.18
  the fraction: 0.31
  the gain: 0.1
  the good: 0.15
  the harmon: 0.16
  the label: -0.09
  the last: -0.06
  the lead: -0.22
  the lower: -0.12
  the mean: -0.12
  the middl: -0.06
  the miss: -0.13
  the number: -0.15
  the numer: 0.3
  the one: -0.05
  the other: 0.05
  the p: 0.12
  the peopl: 0.11
  the pictur: -0.1
  the posit: 0.16
  the predict: -0.06
  the proport: 0.12
  the real: -0.16
  the reciproc: -0.11
  the result: -0.14
  the right: 0.06
  the row: -0.12
  the same: -0.11
  the score: -0.07
  the sum: 0.07
  the table: -0.21
  the test: -0.06
  the threshold: 0.21
  the top: -0.1
  the total: -0.08
  the true: -0.06
  the usual: -0.08
  them: -0.13
  them ,: 0.09
  them and: 0.1
  them right: 0.09
  then <asked metric>: -0.12
  there: -0.07
  there <shown whole>: 0.09
  there a: -0.22
  there is: -0.45
  there were: 0.11
  these: 0.07
  they ?: 0.29
  thing: 0.06
  thing $: -0.12
  thing ,: 0.16
  think $: 0.08
  think it: -0.06
  this: 0.22
  this 1: 0.12
  this <model>: 0.13
  this is: -0.1
  this table: -0.07
  this time: -0.06
  those: -0.19
  those <decision>: 0.09
  though: -0.17
  though it: -0.14
  threshold ?: 0.06
  threshold can: 0.06
  threshold is: 0.07
  through: -0.31
  through $: -0.05
  through the: -0.21
  time: 0.06
  time ,: -0.1
  time p: -0.06
  time r: 0.11
  tn: 0.22
  tn +: 0.07
  tn /: 0.08
  tn and: 0.09
  tn over: -0.13
  tn the: 0.06
  to: 0.18
  to <decision>: 0.07
  to <metric>: 0.06
  to <new few>: -0.1
  to be: 0.08
  to divid: 0.23
  to go: 0.05
  to know: 0.14
  to the: -0.2
  togeth: 0.21
  togeth $: 0.05
  too: 0.11
  tool: 0.17
  top: -0.13
  top $: 0.05
  top ,: -0.2
  top <new whole>: 0.07
  top <shown whole>: 0.06
  top of: 0.2
  total: 0.16
  total <decision>: 0.09
  total of: 0.11
  toward: -0.14
  toward the: -0.05
  tp: 0.26
  tp $: 0.08
  tp +: -0.27
  tp /: -0.07
  tp and: 0.09
  tp is: 0.05
  tp on: 0.08
  tp over: -0.11
  train: -0.08
  'true': 0.26
  true <metric>: -0.07
  true ?: 0.11
  true class: -0.22
  true negat: 0.37
  trust: -0.09
  truth: 0.06
  tune: 0.1
  twice: 0.14
  twice the: 0.06
  type <new few>: 0.11
  type i: -0.09
  under: 0.27
  under <new percentage>: 0.07
  under the: 0.11
  underneath: 0.06
  unknown words over 0: 0.2
  unknown words over 1: 0.25
  unknown words over 3: 0.17
  'unstated holds: False': -0.58
  'unstated holds: True': 0.39
  up: 0.22
  up ,: 0.31
  up .: -0.08
  up in: -0.11
  us: 0.19
  use: -0.25
  use <new few>: 0.06
  use <shown whole>: -0.08
  use all: 0.06
  useless: -0.06
  uses (: 0.09
  uses ): 0.09
  uses +: 0.13
  uses ,: -0.68
  uses .: 0.22
  uses /: -0.39
  uses 1: -0.11
  uses <asked metric>: 1.05
  uses <decision>: -0.08
  uses <metric>: 0.48
  uses <new decimal>: -0.32
  uses <new long decimal>: 0.05
  uses <new percentage>: 0.08
  uses <shown decimal>: -0.3
  uses <shown few>: -0.39
  uses <shown percentage>: -0.16
  uses <shown whole>: 0.23
  uses <story_items>: 0.43
  uses <truth>: 0.21
  uses =: 0.08
  'uses a guess: False': -0.18
  uses abov: -0.24
  uses accept: -0.1
  uses accur: 0.09
  uses accus: 0.15
  uses actual: 0.12
  uses add: 0.25
  uses affect: 0.07
  uses after: 0.05
  uses alarm: -0.13
  uses alert: 0.06
  uses all: 0.15
  uses alon: -0.06
  uses alter: -0.06
  uses among: -0.3
  uses an everyday DECISION: -0.93
  uses an everyday TRUTH: -1.08
  uses and: -0.08
  uses anim: 0.1
  uses anoth: 0.06
  uses arithmet: 0.07
  uses averag: -0.16
  uses between: 0.07
  uses bigger: 0.1
  uses bin: 0.17
  uses black: -0.09
  uses block: -0.1
  uses both: -0.05
  uses bottom: 0.25
  uses call: 0.18
  uses case: 0.23
  uses catch: -0.07
  uses chanc: -0.06
  uses chang: 0.07
  uses cheater: 0.34
  uses class: -0.2
  uses clear: -0.06
  uses cohort: 0.31
  uses coincid: -0.15
  uses column: 0.15
  uses combin: 0.09
  uses come: -0.06
  uses common: -0.11
  uses condit: 0.14
  uses correct: 0.1
  uses correctly: -0.2
  uses cost: 0.07
  uses count: 0.06
  uses cross: 0.05
  uses cut: -0.05
  uses cutoff: -0.1
  uses decis: 0.12
  uses depend: -0.17
  uses diagnosi: 0.14
  uses diagon: -0.08
  uses diseas: 0.09
  uses divid: 0.38
  uses dot: -0.18
  uses doubl: 0.1
  uses down: 0.2
  uses drop: -0.11
  uses equal: -0.32
  uses equival: -0.08
  uses escap: 0.14
  uses evening: 0.11
  uses everi: 0.21
  uses everyon: 0.06
  uses fall: 0.06
  uses fals: 0.24
  uses find: -0.24
  uses fire: 0.11
  uses flag: 0.09
  uses fn: 0.05
  uses fp: -0.11
  uses fraction: 0.27
  uses fraud: 0.06
  uses full: 0.09
  uses geometr: 0.22
  uses get: -0.15
  uses give: 0.09
  uses good: 0.14
  uses halfway: -0.07
  uses halv: 0.15
  uses harmon: 0.14
  uses higher: 0.07
  uses hit: -0.14
  uses honest: 0.11
  uses if: 0.08
  uses ignor: -0.22
  uses impli: 0.1
  uses increas: -0.11
  uses independ: 0.1
  uses innoc: 0.11
  uses instead: -0.08
  uses item: -0.1
  uses keep: 0.06
  uses label: -0.26
  uses larger: 0.09
  uses lead: -0.22
  uses leav: 0.25
  uses leaver: -0.11
  uses left: -0.23
  uses less: 0.06
  uses live: -0.06
  uses lose: 0.09
  uses mean: -0.38
  uses mess: 0.08
  uses minus: -0.07
  uses miss: -0.16
  uses mistak: -0.06
  uses mix: -0.1
  uses more: -0.16
  uses most: 0.07
  uses multipli: 0.06
  uses n: 0.16
  uses need: 0.25
  uses negat: 0.12
  uses never: 0.08
  uses nice: -0.08
  uses no: -0.28
  uses not: -0.22
  uses noth: -0.28
  uses numer: 0.16
  uses object: -0.05
  uses odd: -0.05
  uses one: -0.24
  uses or: -0.12
  uses out: -0.09
  uses over: 0.28
  uses p: 0.36
  uses part: 0.15
  uses payment: -0.05
  uses peopl: -0.06
  uses perfect: 0.06
  uses pictur: -0.08
  uses plain: 0.16
  uses plus: 0.31
  uses popul: 0.09
  uses posit: -0.08
  uses predict: -0.05
  uses product: 0.13
  uses proport: 0.2
  uses r: 0.35
  uses rais: 0.14
  uses rarer: 0.23
  uses real: -0.23
  uses reduc: -0.12
  uses referr: 0.22
  uses reject: -0.06
  uses report: -0.07
  uses result: -0.1
  uses rid: -0.05
  uses right: -0.35
  uses rubbish: 0.08
  uses rule: -0.18
  uses safe: -0.1
  uses same: -0.28
  uses sampl: -0.06
  uses say: -0.1
  uses see: 0.09
  uses sepsi: 0.24
  uses share: 0.1
  uses show: 0.07
  uses sick: -0.08
  uses size: -0.17
  uses small: 0.05
  uses sound: -0.13
  uses spam: -0.14
  uses spot: 0.13
  uses stay: 0.12
  uses still: 0.16
  uses student: 0.06
  uses subtract: 0.13
  uses test: -0.08
  uses than: -0.16
  uses thing: 0.16
  uses though: -0.16
  uses threshold: -0.13
  uses through: -0.28
  uses tn: 0.23
  uses total: 0.2
  uses toward: -0.14
  uses tp: 0.26
  uses true: -0.38
  uses turn: -0.11
  uses twice: 0.11
  uses under: 0.27
  uses underneath: 0.06
  uses up: 0.09
  uses use: -0.3
  uses useless: -0.06
  uses when: -0.05
  uses whenev: -0.17
  uses white: -0.12
  uses without: -0.08
  uses wors: -0.05
  uses wrongly: -0.11
  uses x: 0.16
  usual: -0.08
  'usually holds: False': -0.2
  'usually holds: True': 0.08
  valid: -0.05
  valu: -0.26
  verdict: 0.1
  veri: 0.07
  version: -0.1
  want: 0.21
  want the: 0.27
  want to: 0.12
  was <decision>: -0.15
  was right: 0.07
  way: -0.14
  way round: -0.12
  way to: -0.08
  we <decision>: 0.11
  we call: 0.05
  we miss: 0.07
  we would: -0.08
  weight: -0.05
  weight <metric>: -0.07
  well: -0.11
  were <decision>: -0.15
  were <shown whole>: 0.18
  were <truth>: -0.12
  what $: -0.18
  what about: -0.14
  what i: 0.06
  what is: -0.1
  when it: 0.14
  when posit: -0.06
  when the: -0.06
  when there: -0.18
  whenev: -0.17
  whether: 0.07
  which i: 0.08
  white: -0.13
  white dot: -0.11
  who is: -0.06
  who were: -0.16
  with: -0.1
  with a: 0.09
  with an: -0.15
  with differ: 0.05
  without: -0.1
  without the: -0.1
  word: -0.17
  word for: 0.05
  words over 11: 0.35
  words over 16: 0.42
  words over 2: -0.53
  words over 4: -0.05
  worri: -0.12
  wors: -0.06
  wors than: -0.07
  worth: -0.2
  would: -0.5
  would be: -0.29
  would get: 0.17
  would i: -0.24
  would it: -0.06
  would not: -0.13
  would say: -0.11
  write: -0.24
  wrong: -0.23
  wrong $: -0.13
  wrong to: 0.1
  wrongly: -0.11
  wrongly <decision>: -0.11
  x: 0.16
  yeah: 0.3
  yeah $: 0.15
  yeah ?: 0.12
  year: -0.17
  'yes': 0.67
  yes ?: 0.62
  you: 0.4
  you are: 0.05
  you can: 0.07
  you tell: 0.1
  your: -0.11
is an answer:
  ( <shown whole>: 0.2
  ( tp: -0.07
  ) $: -0.09
  ) ,: 0.13
  ) /: 0.14
  '* <new decimal>': 0.11
  '* <shown long decimal>': -0.05
  '* <shown whole>': -0.08
  +: -0.37
  + <shown few>: 0.1
  + <shown whole>: -0.3
  ',': 1.0
  ', 1': 0.2
  ', <asked metric>': -0.09
  ', <metric>': -0.17
  ', <new decimal>': 0.47
  ', <new long decimal>': 0.08
  ', <new whole>': 0.25
  ', <shown decimal>': 0.12
  ', <shown few>': 0.09
  ', <shown percentage>': 0.08
  ', <shown whole>': 0.09
  ', <truth>': 0.06
  ', a': 0.14
  ', about': 0.09
  ', are': -0.1
  ', as': -0.19
  ', but': 0.08
  ', cheaper': 0.07
  ', correct': -0.08
  ', do': -0.15
  ', doe': -0.12
  ', everyth': 0.05
  ', from': 0.19
  ', give': 0.06
  ', help': -0.09
  ', hope': 0.19
  ', how': -0.18
  ', i': -0.14
  ', if': 0.17
  ', impress': -0.22
  ', is': -0.15
  ', it': 0.24
  ', like': -0.29
  ', mean': 0.15
  ', must': -0.05
  ', no': 0.2
  ', now': -0.22
  ', oop': 0.08
  ', ouch': -0.16
  ', out': -0.08
  ', over': -0.06
  ', pretti': 0.2
  ', right': -0.48
  ', same': 0.31
  ', say': -0.16
  ', should': -0.17
  ', so': 0.39
  ', sorri': 0.17
  ', that': -0.37
  ', the': 0.35
  ', there': 0.24
  ', this': 0.06
  ', though': 0.08
  ', what': -0.27
  ', whi': -0.08
  ', which': 0.25
  ', who': -0.09
  ', would': -0.08
  ', yes': -0.37
  '-': -0.3
  '- <metric>': -0.09
  '- <shown few>': 0.19
  '- <shown whole>': -0.09
  '- dimer': -0.19
  .: 0.35
  . $: 0.33
  . .: 0.11
  . <new whole>: 0.05
  . <shown whole>: 0.13
  . no: 0.19
  . so: 0.05
  . that: 0.17
  . the: -0.16
  . whi: -0.09
  /: 0.66
  / (: -0.15
  / <new few>: -0.1
  / <new whole>: 0.32
  / <shown whole>: 0.48
  / sqrt: 0.19
  '1': 0.4
  1 .: -0.06
  1 <truth>: 0.12
  1 against: 0.12
  1 i: -0.09
  1 in: 0.22
  1 score: -0.06
  1 sec: -0.06
  1 with: -0.08
  ':': 0.07
  ': <shown whole>': 0.21
  ;: 0.21
  ; the: 0.21
  <any line>: -0.66
  <asked metric>: -0.22
  <asked metric> .: 0.12
  <asked metric> <new few>: 0.07
  <asked metric> <new percentage>: 0.08
  <asked metric> <shown decimal>: 0.18
  <asked metric> and: -0.06
  <asked metric> be: -0.1
  <asked metric> can: -0.09
  <asked metric> come: 0.08
  <asked metric> is: 0.08
  <asked metric> near: -0.06
  <asked metric> of: 0.08
  <asked metric> on: -0.05
  <asked metric> work: 0.06
  <asked metric> would: -0.11
  <decision>: 0.34
  <decision> $: 0.42
  '<decision> :': 0.11
  <decision> <decision>: 0.35
  <decision> <new whole>: 0.07
  <decision> <shown whole>: -0.06
  <decision> <story_items>: -0.09
  <decision> <truth>: -0.07
  <decision> ?: -0.1
  <decision> all: -0.13
  <decision> and: 0.1
  <decision> column: -0.11
  <decision> everyth: -0.07
  <decision> in: 0.16
  <decision> is: -0.24
  <decision> row: 0.19
  <decision> so: 0.1
  <metric>: -0.59
  <metric> $: -0.09
  <metric> ,: -0.09
  <metric> .: 0.08
  <metric> <metric>: -0.31
  <metric> <new decimal>: -0.26
  <metric> <new long decimal>: -0.32
  <metric> <new whole>: -0.06
  <metric> <shown whole>: -0.05
  <metric> and: -0.09
  <metric> are: 0.12
  <metric> as: -0.06
  <metric> be: -0.11
  <metric> bit: -0.13
  <metric> first: -0.08
  <metric> go: -0.12
  <metric> i: 0.1
  <metric> is: -0.33
  <metric> s: 0.1
  <metric> so: 0.13
  <metric> time: 0.21
  <metric> to: -0.13
  <metric> was: 0.08
  <metric> would: 0.43
  <model>: -0.13
  <model> $: 0.16
  <model> <decision>: -0.17
  <model> ?: -0.07
  <model> is: 0.07
  <model> was: -0.06
  <new decimal>: 0.38
  <new decimal> $: 0.33
  <new decimal> *: 0.22
  <new decimal> <metric>: -0.06
  <new decimal> =: 0.15
  <new decimal> ?: 0.12
  <new decimal> after: -0.12
  <new decimal> are: -0.05
  <new decimal> becaus: 0.08
  <new decimal> but: -0.11
  <new decimal> first: -0.11
  <new decimal> from: 0.25
  <new decimal> give: -0.09
  <new decimal> like: 0.16
  <new decimal> mean: -0.18
  <new decimal> minut: 0.21
  <new decimal> my: -0.06
  <new decimal> on: -0.05
  <new decimal> or: 0.07
  <new decimal> seem: -0.12
  <new decimal> so: 0.05
  <new decimal> the: -0.4
  <new decimal> what: 0.18
  <new decimal> with: 0.06
  <new decimal> would: -0.09
  <new few>: -0.5
  <new few> $: -0.14
  <new few> ,: -0.06
  <new few> -: -0.15
  <new few> .: 0.08
  <new few> /: -0.11
  <new few> ?: 0.13
  <new few> is: 0.06
  <new few> minus: -0.08
  <new few> of: -0.12
  <new few> out: -0.07
  <new few> rate: 0.21
  <new few> right: -0.06
  <new long decimal>: 1.02
  <new long decimal> ,: 0.32
  <new long decimal> .: 0.37
  <new long decimal> ?: -0.1
  <new long decimal> after: 0.11
  <new long decimal> and: -0.2
  <new long decimal> by: 0.05
  <new long decimal> for: 0.15
  <new long decimal> is: 0.07
  <new long decimal> like: 0.09
  <new long decimal> need: -0.15
  <new long decimal> to: -0.09
  <new percentage>: -0.08
  <new percentage> ,: 0.35
  <new percentage> .: 0.12
  <new percentage> <asked metric>: -0.16
  <new percentage> <metric>: -0.1
  <new percentage> <truth>: -0.09
  <new percentage> accur: -0.1
  <new percentage> and: 0.06
  <new percentage> confid: -0.1
  <new percentage> i: 0.07
  <new percentage> in: -0.06
  <new percentage> interval: -0.09
  <new percentage> less: -0.11
  <new percentage> mean: -0.09
  <new percentage> negat: -0.08
  <new percentage> of: 0.17
  <new percentage> reliable: -0.05
  <new percentage> right: 0.08
  <new percentage> sound: 0.08
  <new percentage> the: -0.11
  <new percentage> to: -0.11
  <new percentage> was: 0.05
  <new whole>: 0.47
  <new whole> $: -0.29
  <new whole> +: -0.05
  <new whole> ,: 0.39
  <new whole> .: 0.26
  <new whole> /: 0.27
  <new whole> <story_items>: 0.19
  <new whole> <truth>: 0.07
  <new whole> ?: 0.52
  <new whole> after: 0.07
  <new whole> altogeth: 0.07
  <new whole> and: 0.08
  <new whole> are: 0.06
  <new whole> at: -0.05
  <new whole> cell: 0.11
  <new whole> class: -0.06
  <new whole> dollar: 0.34
  <new whole> everi: 0.08
  <new whole> fals: 0.09
  <new whole> find: 0.05
  <new whole> for: 0.12
  <new whole> in: -0.1
  <new whole> just: -0.05
  <new whole> label: -0.05
  <new whole> miss: 0.06
  <new whole> number: -0.06
  <new whole> of: -0.16
  <new whole> or: -0.11
  <new whole> out: -0.1
  <new whole> peopl: -0.12
  <new whole> posit: -0.23
  <new whole> row: -0.07
  <new whole> seem: -0.08
  <new whole> test: 0.06
  <new whole> the: -0.09
  <new whole> to: 0.06
  <new whole> were: 0.05
  <new whole> year: -0.1
  <shown decimal> $: 0.06
  <shown decimal> *: -0.16
  <shown decimal> ,: 0.12
  <shown decimal> ?: 0.07
  <shown decimal> again: 0.09
  <shown decimal> all: -0.19
  <shown decimal> and: -0.21
  <shown decimal> divid: 0.07
  <shown decimal> for: -0.25
  <shown decimal> here: 0.18
  <shown decimal> of: 0.09
  <shown decimal> over: 0.11
  <shown decimal> the: -0.08
  <shown few>: 0.33
  <shown few> $: 0.16
  <shown few> *: 0.18
  <shown few> +: 0.1
  <shown few> ,: 0.26
  <shown few> <decision>: 0.2
  <shown few> <truth>: -0.09
  <shown few> ?: 0.45
  <shown few> and: -0.06
  <shown few> by: -0.07
  <shown few> fals: -0.14
  <shown few> fp: -0.14
  <shown few> has: -0.06
  <shown few> here: -0.06
  <shown few> is: 0.14
  <shown few> on: 0.07
  <shown few> out: 0.09
  <shown long decimal>: 0.14
  <shown long decimal> ,: 0.17
  <shown long decimal> ?: 0.11
  <shown long decimal> again: 0.05
  <shown long decimal> and: -0.06
  <shown long decimal> by: -0.15
  <shown long decimal> for: -0.12
  <shown percentage>: 0.43
  <shown percentage> $: 0.16
  <shown percentage> ,: 0.09
  <shown percentage> ?: 0.07
  <shown percentage> is: -0.24
  <shown percentage> of: 0.08
  <shown whole>: 0.13
  <shown whole> $: 0.33
  <shown whole> ): 0.2
  <shown whole> *: -0.08
  <shown whole> +: -0.3
  <shown whole> ,: 0.13
  <shown whole> -: 0.11
  <shown whole> .: 0.38
  <shown whole> /: 0.53
  <shown whole> <decision>: -0.22
  <shown whole> <metric>: 0.11
  <shown whole> <story_items>: -0.05
  <shown whole> <truth>: -0.06
  <shown whole> =: -0.2
  <shown whole> ?: 0.09
  <shown whole> against: -0.08
  <shown whole> and: -0.22
  <shown whole> are: -0.06
  <shown whole> as: 0.36
  <shown whole> becaus: 0.06
  <shown whole> but: 0.08
  <shown whole> by: -0.2
  <shown whole> class: -0.05
  <shown whole> come: -0.08
  <shown whole> count: -0.05
  <shown whole> divid: 0.08
  <shown whole> dollar: 0.05
  <shown whole> fals: -0.19
  <shown whole> for: -0.07
  <shown whole> from: 0.06
  <shown whole> good: -0.07
  <shown whole> got: 0.1
  <shown whole> i: 0.18
  <shown whole> in: 0.13
  <shown whole> includ: -0.06
  <shown whole> leaver: -0.09
  <shown whole> like: 0.07
  <shown whole> look: -0.09
  <shown whole> minut: 0.09
  <shown whole> now: -0.09
  <shown whole> of: 0.57
  <shown whole> onli: -0.1
  <shown whole> or: -0.16
  <shown whole> out: 0.27
  <shown whole> peopl: -0.05
  <shown whole> pleas: -0.29
  <shown whole> put: 0.08
  <shown whole> right: 0.12
  <shown whole> slip: 0.12
  <shown whole> time: -0.15
  <shown whole> to: -0.13
  <shown whole> work: 0.07
  <shown whole> yeah: -0.06
  <story_items>: -0.47
  <story_items> $: -0.05
  <story_items> ,: -0.13
  <story_items> <decision>: 0.09
  <story_items> <shown whole>: -0.34
  <story_items> are: 0.13
  <story_items> in: -0.11
  <story_items> is: 0.06
  <truth>: 0.25
  <truth> $: 0.5
  <truth> ,: -0.46
  <truth> .: 0.17
  '<truth> :': 0.08
  <truth> <shown whole>: 0.07
  <truth> ?: -0.44
  <truth> are: 0.06
  <truth> at: -0.06
  <truth> but: 0.08
  <truth> count: -0.05
  <truth> domin: 0.06
  <truth> is: -0.05
  <truth> one: 0.11
  <truth> page: -0.06
  <truth> peopl: 0.06
  <truth> person: -0.14
  <truth> so: 0.57
  <truth> with: -0.14
  '=': -0.33
  = <new long decimal>: -0.09
  '?': 0.14
  '? $': -0.85
  '? i': 0.32
  '? seem': 0.17
  '? that': 0.2
  '? the': 0.27
  Attempt: 0.08
  Attempt loss over 0.2: 0.64
  Attempt loss over 0.5: -0.43
  Attempt loss over 0.9: 0.56
  Claims: -0.67
  Claims loss over 0.2: -0.85
  Claims loss over 0.5: -0.59
  Claims loss over 0.9: -0.35
  Equation: -1.85
  Equation loss over 0.2: -0.65
  Equation loss over 0.9: 0.89
  Equations: -0.32
  Equations loss over 0.2: -0.55
  Equations loss over 0.5: 0.1
  Equations loss over 0.9: 0.25
  Membership: -0.1
  ProposedMethod: -0.62
  ProposedMethod loss over 0.2: 0.62
  ProposedMethod loss over 0.5: 0.14
  ProposedMethod loss over 0.9: -0.07
  ^ 1: 0.24
  ^ <metric>: 0.23
  ^ <new decimal>: 0.18
  ^ <new few>: -0.18
  ^ <new long decimal>: 0.25
  ^ <new percentage>: -0.06
  ^ <new whole>: 0.78
  ^ <shown decimal>: 0.3
  ^ <shown few>: 0.31
  ^ <shown long decimal>: 0.24
  ^ <shown percentage>: -0.2
  ^ <shown whole>: 0.18
  ^ <story_items>: -0.25
  ^ a: 0.08
  ^ about: 0.21
  ^ after: 0.14
  ^ all: 0.18
  ^ also: 0.11
  ^ am: -0.13
  ^ an: 0.14
  ^ and: -0.09
  ^ are: -0.13
  ^ around: 0.07
  ^ as: -0.17
  ^ at: -0.06
  ^ auc: -0.16
  ^ averag: 0.1
  ^ b: 0.15
  ^ best: 0.16
  ^ calcul: -0.36
  ^ can: -0.26
  ^ chi: 0.09
  ^ cost: -0.05
  ^ could: 0.06
  ^ dice: 0.11
  ^ divid: -0.07
  ^ do: -0.18
  ^ doctor: -0.05
  ^ drop: 0.14
  ^ each: -0.08
  ^ everyth: 0.09
  ^ exactly: 0.1
  ^ fals: 0.19
  ^ find: -0.07
  ^ for: -0.12
  ^ fp: -0.09
  ^ give: -0.1
  ^ go: 0.06
  ^ got: -0.23
  ^ halfway: -0.08
  ^ hmm: 0.1
  ^ i: 0.45
  ^ if: -0.2
  ^ imagin: -0.09
  ^ in: -0.12
  ^ intermedi: -0.3
  ^ is: -0.14
  ^ it: -0.11
  ^ just: -0.2
  ^ lesson: -0.08
  ^ let: -0.12
  ^ lose: -0.06
  ^ mayb: 0.09
  ^ mean: 0.08
  ^ mine: 0.09
  ^ my: -0.14
  ^ ndcg: 0.13
  ^ no: 0.08
  ^ noth: -0.12
  ^ number: -0.1
  ^ numer: -0.05
  ^ odd: -0.17
  ^ of: 0.07
  ^ onli: 0.16
  ^ our: -0.23
  ^ pleas: -0.3
  ^ posit: -0.13
  ^ probabl: -0.11
  ^ put: 0.06
  ^ queri: -0.06
  ^ rank: 0.34
  ^ real: -0.06
  ^ same: 0.09
  ^ say: -0.06
  ^ seem: 0.08
  ^ should: 0.21
  ^ so: -1.5
  ^ sorri: 0.05
  ^ still: 0.4
  ^ sum: -0.06
  ^ suppos: -0.07
  ^ surely: 0.06
  ^ the: 0.08
  ^ there: 0.14
  ^ they: 0.06
  ^ those: -0.08
  ^ threshold: -0.08
  ^ top: 0.11
  ^ tp: -0.05
  ^ undefin: 0.37
  ^ weight: 0.09
  ^ well: 0.07
  ^ what: -0.36
  ^ who: -0.06
  ^ would: 0.21
  ^ you: 0.08
  a: -0.6
  a <asked metric>: 0.08
  a <metric>: -0.05
  a <new percentage>: -0.06
  a <truth>: -0.1
  a bit: 0.11
  'a count on show: False': -0.85
  'a count on show: True': 0.63
  a decim: -0.06
  a good: -0.06
  a lot: 0.05
  'a new number that fits: False': -0.86
  'a new number that fits: True': 0.64
  a paper: 0.12
  a perfect: -0.06
  a posit: 0.12
  a preliminari: -0.14
  a quarter: 0.1
  a rather: 0.07
  a row: -0.06
  a score: -0.09
  a screen: 0.09
  a second: 0.07
  a test: -0.12
  a useless: 0.12
  about <metric>: 0.1
  about <new decimal>: -0.15
  about <new long decimal>: 0.07
  about <new percentage>: 0.12
  about <shown decimal>: 0.06
  about the: -0.1
  about this: -0.07
  abov: 0.23
  abov $: 0.21
  abov <new decimal>: -0.07
  abov <new percentage>: -0.08
  abov ?: 0.09
  abov the: 0.06
  accept: -0.16
  accord: 0.07
  accord to: 0.07
  accur: -0.13
  actual: 0.06
  add: 0.26
  add <shown whole>: -0.18
  add them: 0.08
  add to: 0.14
  after: 0.3
  after $: -0.06
  after a: 0.1
  after this: -0.09
  again: 0.34
  again $: 0.09
  again .: 0.09
  again ?: 0.12
  against: -0.12
  against <shown whole>: 0.05
  agre: -0.13
  agre ?: -0.09
  agreement $: 0.05
  alarm: 0.32
  alarm ,: 0.09
  alarm .: 0.06
  alarm and: 0.12
  alarm at: 0.07
  alarm from: -0.15
  alarm plus: 0.08
  alert: -0.1
  alert are: -0.09
  all: 0.05
  all ,: 0.06
  all <new whole>: -0.08
  all bunch: -0.09
  all clear: 0.16
  all the: -0.28
  alon: 0.05
  along: 0.15
  along the: 0.15
  alreadi: -0.09
  also: 0.08
  also <shown few>: 0.11
  altogeth .: 0.06
  alway <new decimal>: -0.07
  alway have: -0.06
  alway mix: 0.09
  am: -0.28
  am <new whole>: -0.06
  am go: 0.09
  am i: -0.18
  am not: -0.09
  an: -0.11
  an all: 0.16
  an exampl: -0.07
  an lr: -0.05
  an r²: -0.05
  and: -0.29
  and <asked metric>: -0.09
  and <metric>: -0.13
  and <shown decimal>: -0.06
  and <shown few>: 0.09
  and <shown long decimal>: -0.06
  and <shown whole>: -0.21
  and <truth>: 0.08
  and end: 0.13
  and for: -0.05
  and fp: 0.08
  and got: 0.3
  and it: -0.13
  and my: -0.11
  and not: -0.08
  and still: -0.08
  and take: -0.06
  and that: 0.3
  and the: -0.07
  and then: -0.15
  and up: -0.09
  and we: -0.08
  ani: -0.12
  answer: 0.42
  answer ,: 0.08
  answer .: 0.12
  answer for: 0.13
  answer is: 0.2
  anyth: -0.15
  anywher: 0.05
  arbitrari: -0.05
  arbitrari $: -0.05
  are: 0.23
  are <decision>: 0.47
  are <new decimal>: 0.05
  are <new percentage>: -0.11
  are <shown decimal>: 0.12
  are <shown few>: 0.13
  are <shown whole>: -0.07
  are <truth>: -0.1
  are fals: -0.06
  are left: 0.07
  are miss: -0.08
  are real: -0.06
  are so: -0.19
  are the: 0.06
  around: -0.07
  around <new decimal>: -0.11
  arriv: 0.14
  arriv at: 0.13
  as <new decimal>: -0.09
  as <shown few>: 0.09
  as <shown whole>: 0.06
  as <truth>: -0.1
  as a: -0.3
  as an: -0.05
  as expect: 0.05
  as high: 0.09
  as i: -0.12
  as my: 0.07
  as the: 0.13
  asks for a amount: 0.12
  asks for a count: 0.06
  asks for a share: -0.08
  asks for a signed: -0.15
  at: -0.21
  at <new decimal>: -0.07
  at <new long decimal>: 0.16
  at <new percentage>: -0.14
  at <shown decimal>: -0.1
  at a: 0.05
  at all: 0.08
  at the: 0.15
  at work: -0.11
  auc: -0.28
  auc is: -0.17
  averag: 0.41
  averag ,: 0.1
  averag <shown whole>: 0.06
  averag ?: 0.07
  averag out: 0.1
  awfully: 0.3
  awfully low: 0.3
  b: 0.15
  b cost: 0.12
  back: -0.15
  back of: 0.06
  backward: -0.06
  bad: -0.11
  bad $: -0.1
  band: 0.12
  bang: -0.26
  bang on: -0.26
  barely: 0.12
  batch $: 0.05
  batteri: -0.06
  be: 0.43
  be ,: -0.12
  be <new few>: -0.09
  be <new percentage>: -0.07
  be <shown whole>: 0.45
  be ?: 0.07
  be a: -0.09
  be about: 0.11
  be as: 0.11
  be brave: 0.07
  be furious: -0.1
  be happi: -0.1
  be posit: 0.1
  be right: 0.05
  be the: 0.09
  be under: -0.07
  be worth: 0.08
  becaus: 0.06
  becaus the: 0.07
  becaus they: -0.08
  befor: -0.08
  befor $: 0.08
  befor ?: 0.05
  believ: -0.16
  believ it: -0.21
  below: -0.14
  below <new decimal>: -0.11
  best: 0.31
  best possibl: 0.18
  better: 0.16
  better of: 0.07
  better than: 0.1
  between: 0.09
  big: 0.15
  big $: 0.21
  bigger: -0.06
  biggest: 0.07
  bill: 0.15
  bill be: 0.09
  bin: -0.08
  bit: -0.14
  bit is: -0.11
  black: 0.08
  black dot: 0.05
  block: -0.08
  boss: -0.1
  both: 0.34
  both $: 0.07
  both be: -0.07
  both to: 0.15
  bottom: -0.06
  bottom is: 0.05
  bracket: 0.15
  brave: 0.07
  brave and: 0.07
  bunch: -0.09
  bunch up: -0.06
  but: 0.13
  but <decision>: 0.1
  but <new percentage>: 0.07
  but i: 0.09
  but it: -0.12
  but not: 0.12
  but onli: -0.05
  but right: -0.06
  but that: 0.09
  but the: -0.08
  but would: -0.1
  buy: -0.09
  by <new few>: -0.06
  by <new whole>: -0.1
  by <shown decimal>: 0.11
  by <shown long decimal>: -0.23
  by guess: -0.07
  by my: 0.17
  by the: 0.06
  calcul: -0.39
  calcul <shown whole>: -0.31
  calibr $: 0.08
  can: -0.44
  can <asked metric>: -0.05
  can i: -0.24
  can not: -0.2
  can tell: 0.05
  can that: 0.1
  can trust: 0.08
  can you: -0.12
  card: -0.05
  care: 0.09
  care more: 0.1
  caret: 0.06
  carri: -0.07
  case: -0.06
  catch: 0.21
  catch <new percentage>: 0.09
  cell: 0.07
  chanc $: 0.06
  chargeback: -0.06
  cheaper: 0.13
  chi: 0.09
  chi squar: 0.09
  class: -0.41
  class and: -0.13
  classifi: -0.06
  clear: 0.22
  close: -0.19
  closes ): -0.14
  closes 1: -0.06
  closes <asked metric>: 0.12
  closes <decision>: 0.26
  closes <metric>: -0.09
  closes <model>: 0.05
  closes <new decimal>: 0.12
  closes <new long decimal>: 0.09
  closes <new percentage>: 0.13
  closes <new whole>: 0.28
  closes <shown decimal>: 0.34
  closes <shown few>: 0.56
  closes <shown long decimal>: 0.07
  closes <shown percentage>: 0.36
  closes <shown whole>: -0.05
  closes <story_items>: -0.07
  closes <truth>: 0.18
  closes a: 0.09
  closes abov: 0.31
  closes again: 0.32
  closes agreement: 0.05
  closes answer: 0.09
  closes arbitrari: -0.05
  closes averag: 0.07
  closes bad: -0.11
  closes batch: 0.05
  closes be: 0.14
  closes befor: 0.13
  closes big: 0.21
  closes bit: -0.15
  closes both: 0.07
  closes calibr: 0.08
  closes chanc: 0.06
  closes class: -0.15
  closes close: -0.21
  closes coin: 0.11
  closes confid: 0.12
  closes conveni: -0.1
  closes correct: 0.06
  closes count: 0.12
  closes crowd: 0.12
  closes data: -0.17
  closes decim: -0.12
  closes denomin: -0.05
  closes depart: -0.05
  closes differ: 0.08
  closes divid: 0.06
  closes doubl: -0.1
  closes down: -0.11
  closes edg: -0.08
  closes error: -0.07
  closes everybodi: 0.1
  closes everyth: -0.05
  closes exactly: 0.09
  closes fire: -0.07
  closes first: -0.07
  closes flag: 0.1
  closes flip: -0.1
  closes fn: -0.05
  closes fp: 0.07
  closes fraud: -0.07
  closes furious: -0.1
  closes generous: -0.06
  closes go: -0.1
  closes good: -0.07
  closes got: 0.15
  closes happi: -0.06
  closes have: 0.09
  closes help: -0.07
  closes here: 0.08
  closes impress: -0.31
  closes in: -0.18
  closes interval: -0.09
  closes ish: 0.06
  closes it: -0.08
  closes label: -0.06
  closes larg: 0.09
  closes letter: -0.1
  closes look: 0.05
  closes low: 0.28
  closes mae: 0.05
  closes mani: 0.12
  closes me: -0.27
  closes mean: -0.1
  closes meh: -0.08
  closes miss: -0.12
  closes model: -0.11
  closes more: -0.07
  closes much: -0.05
  closes myself: 0.05
  closes need: -0.12
  closes negat: -0.23
  closes not: 0.06
  closes noth: 0.14
  closes now: -0.15
  closes number: -0.05
  closes numer: -0.08
  closes odd: 0.06
  closes off: -0.06
  closes ok: 0.13
  closes on: -0.09
  closes one: 0.13
  closes other: -0.06
  closes ouch: -0.16
  closes out: 0.12
  closes over: -0.1
  closes paper: 0.15
  closes pictur: 0.07
  closes poor: -0.05
  closes posit: -0.11
  closes properly: 0.05
  closes realli: 0.1
  closes remain: 0.09
  closes row: 0.18
  closes rubbish: -0.16
  closes rule: -0.09
  closes sampl: -0.13
  closes say: 0.27
  closes set: -0.07
  closes sum: 0.05
  closes table: -0.07
  closes terribl: -0.08
  closes that: 0.07
  closes them: 0.14
  closes this: -0.09
  closes those: 0.06
  closes threshold: 0.15
  closes through: 0.12
  closes time: 0.11
  closes tini: -0.06
  closes tn: -0.08
  closes top: 0.17
  closes total: -0.1
  closes troubl: -0.05
  closes undefin: 0.08
  closes ward: 0.06
  closes weight: -0.05
  closes what: -0.07
  closes whi: -0.11
  closes which: -0.12
  closes word: 0.18
  closes work: 0.06
  closes wors: -0.06
  closes worst: 0.07
  closes year: -0.07
  closes yet: 0.12
  clue: 0.12
  coin $: 0.11
  coin toss: -0.08
  coincid $: 0.08
  coincid ?: -0.09
  column: 0.07
  column $: 0.13
  come: 0.15
  come from: -0.07
  come out: 0.18
  come to: 0.08
  compani: -0.06
  confid but: -0.06
  confid level: 0.05
  conveni: -0.1
  conveni .: -0.1
  convert: -0.1
  cost <new whole>: 0.19
  cost <shown whole>: -0.1
  could be: 0.11
  count: 0.13
  count $: 0.13
  count <new whole>: -0.12
  count <shown whole>: 0.19
  count as: -0.06
  cross: 0.11
  cross out: 0.12
  crowd: -0.35
  crowd $: 0.12
  crowd are: -0.31
  cue above_or_below: -0.32
  cue asking_again: -0.09
  cue asking_for_a_value: -0.79
  cue asking_within: -1.41
  cue before_a_result: 0.45
  cue beside: 0.33
  cue beyond_one_matrix: 0.18
  cue cells_unnamed: 0.64
  cue code: -0.14
  cue comparing: 0.23
  cue concluding: 0.51
  cue condition: 0.91
  cue defining: -0.21
  cue elsewhere: -0.58
  cue form_of_answer: 0.21
  cue generalising: -0.15
  cue giving_a_reason: 0.93
  cue giving_a_result: 0.58
  cue in_general: -0.69
  cue in_trouble: -0.4
  cue left_open: 0.45
  cue naming_the_answer: 0.41
  cue no_cases: -0.57
  cue not_asserting: -0.85
  cue not_understanding: -0.07
  cue numbered: -0.32
  cue offering: 0.58
  cue on_the_way: -1.05
  cue oneself: 0.74
  cue open_question: -0.12
  cue parts_of_the_table: 0.16
  cue place: -0.14
  cue pointing: -0.09
  cue pronoun: 0.11
  cue proposing: -0.21
  cue question_word: -0.55
  cue reason: 1.02
  cue requesting: 0.1
  cue supposing: 0.14
  cue the_other: -0.09
  cue turning: 1.11
  cue wanting_a_topic: -0.45
  cue wanting_reasons: -0.38
  cue what_a_move_did: 0.06
  cue wondering: -0.4
  cue yes_no_question: -0.97
  cutoff: -0.12
  cutoff for: -0.08
  d: -0.19
  d -: -0.19
  daren: -0.08
  data: -0.19
  data $: -0.16
  data is: -0.05
  day: -0.29
  dcg: 0.11
  deal: 0.08
  decid: 0.11
  decim: -0.09
  deliveri: -0.11
  denomin: -0.23
  depart: -0.05
  diagon: -0.1
  dice: 0.1
  did: -0.16
  did <new whole>: -0.06
  did i: -0.23
  did it: 0.09
  did not: 0.2
  differ: 0.12
  differ ,: 0.09
  dimer: -0.19
  divid: 0.1
  divid $: 0.06
  divid <shown whole>: -0.22
  divid by: 0.28
  do: -0.33
  do i: -0.36
  do not: 0.17
  do noth: 0.06
  doctor: -0.05
  doctor say: -0.05
  doe: -0.23
  doe <new long decimal>: 0.15
  doe <new percentage>: 0.18
  doe it: -0.13
  doe not: -0.13
  doe the: -0.13
  dollar: 0.4
  dollar ,: 0.29
  domin: 0.08
  dot: 0.11
  doubl: -0.14
  doubl .: -0.1
  doubt: -0.1
  doubt ,: -0.06
  down: -0.12
  down $: -0.07
  down ,: -0.13
  dreadful for: 0.06
  drop: 0.26
  drop the: 0.06
  drop to: 0.08
  each: -0.08
  each error: 0.05
  each miss: -0.08
  edg: -0.08
  end: 0.16
  end up: 0.17
  enough: -0.06
  envelop: 0.06
  equal: -0.09
  err: 0.18
  error: 0.05
  error is: 0.11
  escap: -0.16
  ever: -0.07
  everi time: 0.06
  everybodi: 0.1
  everybodi ?: 0.06
  everyth ,: -0.08
  everyth <decision>: 0.11
  exactly: -0.12
  exactly <new decimal>: -0.15
  exactly <new whole>: 0.12
  exactly <shown decimal>: -0.09
  expect: -0.11
  expect $: -0.12
  expect .: 0.09
  expect <metric>: -0.13
  expect <new decimal>: -0.11
  expect <new whole>: 0.15
  expens: 0.09
  fail: 0.14
  fail ,: 0.15
  fals: -0.12
  fals alarm: 0.36
  fals negat: -0.13
  fals posit: -0.29
  far: -0.14
  far $: -0.06
  far ?: -0.05
  feed: -0.1
  feel: 0.32
  feel awfully: 0.3
  fewer error: 0.06
  find: 0.16
  find <new long decimal>: 0.05
  find everybodi: 0.11
  fire: -0.07
  first: -0.16
  first ,: -0.13
  first test: -0.17
  flag: 0.12
  flag $: 0.1
  flip $: -0.1
  fn: -0.13
  fn and: 0.12
  for: -0.14
  for <new whole>: -0.07
  for a: -0.07
  for an: -0.05
  for do: 0.06
  for each: 0.05
  for me: -0.34
  for p: 0.05
  for rule: 0.14
  for what: 0.11
  formula: -0.11
  formula is: -0.07
  fp: -0.28
  fp $: 0.08
  fp +: -0.06
  fp ,: -0.15
  fraction: -0.07
  fraud: -0.09
  free: -0.05
  from <new decimal>: -0.17
  from <shown decimal>: -0.13
  from <shown whole>: 0.17
  from a: -0.09
  from the: 0.27
  from what: 0.2
  furious: -0.1
  furious $: -0.1
  gap: 0.08
  gap is: 0.1
  generous .: -0.06
  get: -0.3
  get <new long decimal>: 0.22
  get <new percentage>: -0.2
  get <new whole>: 0.25
  get <shown percentage>: -0.08
  get about: -0.09
  get that: -0.1
  give: 0.16
  give <asked metric>: -0.06
  give <new decimal>: -0.07
  give <new whole>: 0.18
  give me: 0.15
  give the: 0.05
  go $: -0.1
  go back: -0.16
  go in: -0.1
  go into: -0.11
  go on: -0.09
  go to: 0.09
  go with: 0.2
  good: -0.22
  good $: -0.12
  good for: 0.2
  good or: -0.09
  got: -0.28
  got <new decimal>: 0.12
  got <new long decimal>: 0.1
  got <new whole>: -0.08
  got <shown whole>: 0.08
  got as: -0.08
  got past: 0.07
  got right: 0.05
  got the: -0.14
  got through: 0.11
  got wrong: -0.12
  group: 0.12
  guess: 0.19
  guess $: 0.08
  guess .: 0.05
  had: -0.1
  had <decision>: -0.08
  had a: 0.07
  halfway: -0.07
  halfway between: 0.08
  hang: 0.07
  hang on: 0.07
  happi: -0.1
  happi $: -0.06
  hardly seem: -0.05
  harmon: 0.08
  harmon mean: 0.08
  harsh $: -0.06
  has: -0.25
  has 1: -0.13
  has <new few>: -0.14
  has <new whole>: -0.07
  has <shown few>: -0.27
  has ASKING: -0.79
  has CELLS: -0.14
  has LEVEL: -0.22
  has LINK: -0.2
  has PLACE: 0.52
  has SIDE: -0.18
  has THRESHOLD: -0.18
  has WAY: 0.15
  has a: -0.11
  has an: -0.1
  has no: -0.11
  has the: -0.2
  has to: 0.07
  have .: 0.08
  have <new decimal>: 0.17
  have <new long decimal>: 0.12
  have <new whole>: -0.1
  have <shown whole>: -0.06
  have a: -0.07
  have got: -0.1
  have had: 0.07
  have i: -0.08
  have it: -0.06
  have not: -0.07
  have onli: -0.08
  have to: -0.14
  head: -0.13
  help: -0.08
  help $: -0.07
  here: 0.22
  here ,: -0.08
  here ?: 0.16
  here go: 0.17
  hide: 0.05
  hide a: 0.08
  high: 0.09
  high as: 0.09
  hmm: 0.1
  hold: -0.06
  hope: 0.24
  how can: -0.05
  how is: 0.14
  howev: -0.07
  howev mani: -0.07
  hurt: -0.14
  hurt .: -0.16
  i: 0.48
  i alway: 0.07
  i am: -0.11
  i be: -0.11
  i can: -0.08
  i count: 0.21
  i daren: -0.08
  i divid: 0.41
  i do: -0.14
  i expect: -0.12
  i find: -0.05
  i flip: -0.06
  i get: 0.11
  i go: 0.16
  i got: -0.1
  i guess: 0.07
  i just: -0.06
  i know: -0.06
  i lower: -0.09
  i make: -0.08
  i mean: 0.08
  i nearly: 0.07
  i need: -0.14
  i never: -0.05
  i onli: -0.09
  i rememb: 0.2
  i see: 0.1
  i shall: -0.16
  i skip: -0.05
  i sum: 0.08
  i suppos: 0.19
  i take: 0.05
  i think: 0.38
  i thought: -0.05
  i trust: 0.05
  i would: 0.45
  if <metric>: 0.09
  if it: -0.14
  if the: -0.07
  ill: -0.05
  imagin: -0.09
  imagin it: -0.09
  impress: -0.31
  impress $: -0.23
  in: -0.09
  in ,: -0.06
  in .: -0.14
  in 1: -0.05
  in <new whole>: -0.19
  in <shown whole>: 0.21
  in a: 0.09
  in both: 0.1
  in it: -0.05
  in psycholog: -0.06
  in the: 0.21
  in this: -0.07
  in troubl: -0.05
  inbox: -0.11
  includ: -0.07
  includ the: -0.06
  instead: -0.06
  intermedi: -0.32
  intermedi result: -0.18
  interval: -0.16
  interval $: -0.07
  into: -0.15
  into it: -0.11
  is: -0.06
  is <asked metric>: 0.21
  is <decision>: 0.05
  is <new few>: 0.12
  is <new long decimal>: 0.22
  is <new percentage>: -0.26
  is <new whole>: 0.18
  is <shown decimal>: 0.2
  is <shown few>: 0.59
  is <shown long decimal>: 0.1
  is <shown percentage>: 0.24
  is <story_items>: -0.08
  is <truth>: 0.22
  is a: -0.14
  is alway: 0.06
  is an: 0.09
  is below: -0.05
  is correct: 0.15
  is exactly: -0.17
  is flag: 0.06
  is flip: 0.08
  is how: 0.05
  is it: 0.21
  is just: -0.05
  is miss: 0.11
  is more: -0.15
  is my: 0.41
  is no: -0.09
  is not: 0.12
  is of: 0.06
  is onli: 0.11
  is over: -0.08
  is pretti: -0.05
  is roughly: -0.13
  is rubbish: -0.12
  is so: -0.06
  is suppos: -0.19
  is terribl: -0.08
  is that: -0.38
  is the: -0.22
  is tini: -0.07
  is tn: -0.09
  is way: -0.05
  is what: 0.38
  is worth: 0.11
  ish: 0.06
  it: 0.22
  it $: -0.22
  it .: 0.06
  it 1: -0.07
  it <decision>: 0.07
  it <new decimal>: 0.31
  it <new few>: -0.06
  it <new percentage>: 0.11
  it <new whole>: 0.07
  it <shown few>: 0.09
  it <shown whole>: 0.1
  it alway: -0.09
  it be: 0.05
  it come: 0.1
  it could: 0.07
  it find: 0.07
  it from: -0.07
  it got: -0.2
  it had: -0.08
  it hardly: -0.05
  it in: 0.07
  it is: -0.24
  it just: 0.35
  it learn: -0.13
  it miss: -0.09
  it out: -0.09
  it say: 0.26
  it simpli: 0.13
  it still: -0.1
  it the: 0.25
  it wors: -0.09
  its 1: -0.37
  its 1 for a amount: -0.09
  its 1 for a count: -0.06
  its 1 for a share: -0.18
  its <new decimal>: 0.14
  its <new decimal> for a amount: 0.3
  its <new decimal> for a count: -0.12
  its <new decimal> for a share: 0.22
  its <new decimal> for a signed: -0.27
  its <new few>: -0.12
  its <new few> for a amount: 0.18
  its <new few> for a share: -0.24
  its <new long decimal>: 0.32
  its <new long decimal> for a amount: 0.08
  its <new long decimal> for a share: 0.17
  its <new long decimal> for a signed: 0.1
  its <new percentage>: 0.15
  its <new percentage> for a amount: -0.13
  its <new percentage> for a count: -0.15
  its <new percentage> for a share: 0.41
  its <new whole> for a amount: 0.33
  its <new whole> for a count: 0.33
  its <new whole> for a share: -0.72
  its <new whole> for a signed: 0.1
  its <shown decimal>: 0.21
  its <shown decimal> for a amount: 0.16
  its <shown decimal> for a count: -0.16
  its <shown decimal> for a share: 0.06
  its <shown decimal> for a signed: 0.16
  its <shown few>: -0.21
  its <shown few> for a amount: 0.07
  its <shown few> for a share: -0.22
  its <shown long decimal>: 0.4
  its <shown long decimal> for a share: 0.4
  its <shown percentage> for a amount: -0.12
  its <shown percentage> for a share: 0.19
  its <shown whole>: -0.3
  its <shown whole> for a amount: 0.14
  its <shown whole> for a count: 0.27
  its <shown whole> for a share: -0.69
  its <sum>: -0.37
  its <sum> for a amount: -0.39
  its <sum> for a count: -0.33
  its <sum> for a share: 0.33
  'its a possible rate: False': -1.99
  'its a possible rate: True': 0.82
  'its a whole amount: False': 0.43
  'its a whole amount: True': 0.27
  'its a whole count: False': -0.76
  'its a whole count: True': 1.08
  its absence: -0.26
  its after ,: 0.51
  its after , about: 0.09
  its after , but: 0.1
  its after , so: 0.29
  its after .: 0.19
  its after 1: 0.18
  'its after :': 0.2
  its after <asked metric>: 0.45
  its after <asked metric> be: -0.06
  its after <asked metric> is: 0.06
  its after <asked metric> near: -0.06
  its after <asked metric> of: 0.14
  its after <decision>: -0.08
  its after <decision> ,: 0.11
  'its after <decision> :': 0.11
  its after <decision> all: -0.12
  its after <decision> so: 0.09
  its after <metric>: -0.4
  its after <metric> as: -0.1
  its after <metric> be: -0.11
  its after <metric> is: -0.69
  its after <model> <decision>: -0.05
  its after <new decimal> so: 0.06
  its after <new whole> ,: -0.13
  its after <new whole> or: -0.08
  its after <shown decimal> and: -0.08
  its after <shown whole> and: -0.21
  its after <shown whole> is: 0.07
  its after <shown whole> or: -0.14
  its after <shown whole> with: 0.05
  its after <truth> ,: 0.05
  'its after <truth> :': 0.08
  its after =: -0.19
  its after ^: 0.44
  its after ^ <story_items>: -0.06
  its after ^ ^: 0.44
  its after ^ about: 0.21
  its after ^ all: 0.1
  its after ^ around: 0.07
  its after ^ calcul: -0.06
  its after ^ doe: 0.31
  its after ^ exactly: 0.1
  its after ^ hmm: 0.1
  its after ^ is: -0.61
  its after ^ just: -0.07
  its after ^ lesson: -0.08
  its after ^ lose: -0.06
  its after ^ mayb: 0.08
  its after ^ multipli: -0.09
  its after ^ numer: -0.05
  its after ^ onli: 0.17
  its after ^ so: -0.64
  its after ^ still: 0.17
  its after ^ the: -0.09
  its after ^ those: -0.08
  its after ^ threshold: -0.08
  its after a: -0.06
  its after about: 0.1
  its after abov: -0.19
  its after add to: 0.15
  its after against: -0.19
  its after all: -0.09
  its after alway: -0.1
  its after and: -0.25
  its after and got: 0.36
  its after answer is: 0.18
  its after are: -0.18
  its after around: -0.07
  its after as: 0.14
  its after at: -0.25
  its after auc is: -0.05
  its after b cost: 0.12
  its after be: 0.55
  its after be about: 0.11
  its after be under: -0.07
  its after below: -0.12
  its after bit is: -0.11
  its after both be: -0.07
  its after but: 0.23
  its after calcul: -0.06
  its after can not: 0.06
  its after catch: 0.08
  its after chanc is: 0.08
  its after come to: 0.14
  its after convert: -0.11
  its after cost: 0.09
  its after count: 0.07
  its after data is: -0.05
  its after did: -0.14
  its after doe: 0.31
  its after doe the: -0.08
  its after drop to: 0.08
  its after error is: 0.05
  its after exactly: -0.14
  its after for: -0.13
  its after formula is: -0.06
  its after from: -0.17
  its after gap is: 0.11
  its after get: 0.15
  its after get about: -0.09
  its after give: 0.15
  its after give me: 0.25
  its after go with: 0.08
  its after got: 0.15
  its after had: -0.05
  its after have: 0.26
  its after high as: 0.09
  its after hmm: 0.1
  its after i count: 0.07
  its after i did: -0.13
  its after i expect: -0.08
  its after i get: 0.35
  its after i got: -0.23
  its after i have: 0.18
  its after i make: -0.08
  its after i need: -0.07
  its after i put: -0.14
  its after i say: 0.05
  its after i see: 0.07
  its after i think: 0.23
  its after in: -0.1
  its after is: 0.18
  its after is <asked metric>: 0.29
  its after is exactly: -0.15
  its after is it: 0.34
  its after is just: -0.05
  its after is over: -0.08
  its after is right: 0.09
  its after is roughly: -0.13
  its after is that: -0.05
  its after is the: -0.31
  its after it: 0.42
  its after it alway: -0.07
  its after it is: 0.26
  its after it just: 0.27
  its after it miss: -0.1
  its after it still: 0.08
  its after it the: 0.27
  its after just: 0.1
  its after leav: 0.07
  its after less than: 0.09
  its after lesson: -0.09
  its after like: -0.17
  its after lose: -0.06
  its after mayb: 0.06
  its after me: 0.25
  its after mean: -0.06
  its after miss cost: -0.13
  its after more like: -0.12
  its after more than: -0.12
  its after mrr of: -0.06
  its after multipli: -0.22
  its after must be: 0.08
  its after ndcg is: 0.14
  its after near: -0.26
  its after need: -0.08
  its after noth pass: -0.09
  its after number: -0.12
  its after numer: -0.06
  its after numer is: 0.08
  its after odd are: 0.09
  its after of: -0.21
  its after off by: 0.05
  its after on: -0.08
  its after onli: -0.09
  its after onli get: -0.06
  its after or: -0.33
  its after other: -0.09
  its after out: -0.2
  its after out as: 0.1
  its after out of: -0.14
  its after over: -0.26
  its after p =: -0.16
  its after part: 0.21
  its after pass: -0.09
  its after pick: -0.06
  its after plus: -0.05
  its after posit are: -0.11
  its after posit is: 0.12
  its after put: -0.12
  its after rank is: 0.08
  its after result is: 0.06
  its after right: 0.08
  its after right onli: -0.06
  its after r² of: -0.05
  its after say: 0.53
  its after should be: 0.37
  its after show: 0.23
  its after simpli: 0.06
  its after sit around: -0.06
  its after so: 0.48
  its after so about: 0.07
  its after squar: -0.09
  its after still: 0.27
  its after still get: -0.09
  its after still say: -0.05
  its after test is: -0.07
  its after than: -0.14
  its after that is: 0.06
  its after the: -0.59
  its after the <asked metric>: 0.16
  its after the other: -0.09
  its after the top: 0.26
  its after them to: 0.06
  its after there are: -0.11
  its after there is: 0.35
  its after think: 0.24
  its after those: -0.09
  its after threshold: -0.08
  its after threshold at: 0.08
  its after to: 0.22
  its after to about: -0.06
  its after to be: -0.07
  its after to catch: 0.07
  its after togeth ,: 0.05
  its after top: 0.23
  its after tri: -0.08
  its after type: -0.06
  its after under: -0.21
  its after up: 0.12
  its after up around: -0.06
  its after up to: -0.06
  its after up with: 0.17
  its after use: -0.19
  its after want: -0.07
  its after were: -0.1
  its after with: 0.22
  its after with the: -0.09
  its after work out: -0.21
  its after would be: 0.22
  its after would expect: 0.12
  its after would say: 0.12
  its agrees with another number: -0.16
  its agrees with whole line: -0.09
  its agrees with working: 0.51
  its before $: 0.4
  its before $ $: 0.4
  its before ,: 1.04
  its before , a: 0.14
  its before , are: -0.05
  its before , as: -0.17
  its before , can: -0.07
  its before , do: -0.14
  its before , for: -0.06
  its before , give: 0.08
  its before , how: -0.15
  its before , if: 0.06
  its before , it: 0.18
  its before , no: 0.17
  its before , now: -0.22
  its before , pretti: 0.2
  its before , right: -0.07
  its before , same: 0.2
  its before , should: -0.13
  its before , sorri: 0.18
  its before , the: 0.38
  its before , though: 0.06
  its before , what: -0.05
  its before , which: 0.12
  its before , yes: -0.1
  its before -: -0.17
  its before - <metric>: -0.09
  its before .: 0.56
  its before . $: 0.24
  its before . no: 0.09
  its before . that: 0.17
  its before <asked metric>: -0.12
  its before <asked metric> on: -0.05
  its before <decision> ,: -0.06
  its before <metric>: -0.23
  its before <metric> ,: -0.13
  its before <story_items>: 0.1
  its before <story_items> .: 0.06
  its before <story_items> is: 0.09
  its before <truth>: -0.06
  its before <truth> ,: -0.29
  its before <truth> .: -0.07
  its before <truth> one: 0.14
  its before =: -0.05
  its before ?: 0.99
  its before ? $: 0.28
  its before ? ?: 0.06
  its before ? i: 0.14
  its before ? that: 0.2
  its before a: -0.09
  its before about: -0.08
  its before accur: -0.06
  its before after: 0.16
  its before again: 0.22
  its before again ?: 0.13
  its before and: 0.1
  its before and it: -0.11
  its before are: 0.08
  its before are <truth>: 0.22
  its before are miss: -0.08
  its before as: 0.4
  its before at: -0.11
  its before becaus: 0.06
  its before but: 0.07
  its before by: 0.11
  its before by my: 0.17
  its before come: -0.07
  its before come from: -0.06
  its before divid: -0.07
  its before divid by: -0.07
  its before dollar: 0.22
  its before dollar ,: 0.12
  its before edg: -0.08
  its before fals: -0.18
  its before fals alarm: -0.15
  its before first: -0.12
  its before first ,: -0.08
  its before for: -0.15
  its before for a: -0.06
  its before for me: -0.21
  its before for the: 0.1
  its before fp: -0.14
  its before from: 0.26
  its before from the: 0.13
  its before go: -0.09
  its before go in: -0.09
  its before good: -0.09
  its before good $: -0.05
  its before got: 0.11
  its before here: 0.21
  its before here ?: 0.18
  its before hold: -0.07
  its before i: 0.13
  its before in all: 0.06
  its before in the: -0.08
  its before includ: -0.06
  its before includ the: -0.06
  its before interval: -0.09
  its before interval $: -0.06
  its before is: -0.3
  its before is a: -0.06
  its before is terribl: -0.08
  its before is the: -0.06
  its before is what: 0.11
  its before ish: 0.06
  its before just: -0.06
  its before label: -0.06
  its before label $: -0.06
  its before leaver: -0.09
  its before less: -0.11
  its before like: 0.62
  its before like it: 0.29
  its before look: 0.06
  its before mayb: 0.05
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
  its before negat: -0.08
  its before now: -0.07
  its before now ?: -0.08
  its before number: -0.06
  its before of: -0.1
  its before of <truth>: 0.11
  its before of the: -0.28
  its before of them: 0.19
  its before of those: 0.08
  its before ok: -0.06
  its before on this: 0.05
  its before onc: 0.08
  its before onli: -0.14
  its before or: 0.1
  its before or thereabout: 0.15
  its before out: -0.05
  its before peopl: -0.12
  its before pleas: -0.35
  its before pleas $: -0.35
  its before real: -0.16
  its before real <story_items>: -0.12
  its before reliable: -0.05
  its before reliable so: -0.05
  its before remain: 0.09
  its before remain .: 0.09
  its before right: 0.13
  its before right $: -0.06
  its before right ,: 0.08
  its before right in: 0.09
  its before row: -0.06
  its before rule: -0.22
  its before sec: -0.06
  its before seem: -0.33
  its before seem a: -0.09
  its before show: -0.09
  its before so: 0.07
  its before so far: -0.06
  its before so i: 0.1
  its before so that: 0.11
  its before sound: 0.06
  its before sound good: -0.12
  its before still: 0.07
  its before surely: 0.09
  its before test: 0.05
  its before test posit: 0.06
  its before that were: 0.06
  its before the: -0.55
  its before the answer: -0.05
  its before the same: -0.12
  its before the time: -0.06
  its before then: 0.21
  its before then ?: 0.06
  its before time: 0.06
  its before to: -0.18
  its before to a: -0.1
  its before to be: 0.11
  its before unless: 0.19
  its before unless i: 0.1
  its before use the: 0.05
  its before were: 0.05
  its before were <truth>: 0.05
  its before what: 0.18
  its before what you: 0.18
  its before work: 0.08
  its before write: 0.07
  its before wrong: -0.06
  its before year: -0.1
  its before you: 0.24
  its number 0 from the end: -0.24
  its number 1 from the end: 0.18
  its number 1 from the start: -0.08
  its somewhere before (: -0.08
  its somewhere before ): -0.12
  its somewhere before +: -0.1
  its somewhere before ,: -0.38
  its somewhere before -: -0.19
  its somewhere before .: 0.52
  its somewhere before /: -0.13
  its somewhere before ;: 0.21
  its somewhere before <decision>: 0.25
  its somewhere before <new decimal>: -0.06
  its somewhere before <new few>: 0.2
  its somewhere before <new percentage>: -0.12
  its somewhere before <shown few>: 0.13
  its somewhere before <shown percentage>: 0.1
  its somewhere before <shown whole>: -0.11
  its somewhere before <story_items>: -0.17
  its somewhere before <truth>: 0.15
  its somewhere before =: -0.05
  its somewhere before a: -0.24
  its somewhere before about: 0.1
  its somewhere before abov: 0.43
  its somewhere before accur: -0.08
  its somewhere before add: 0.16
  its somewhere before after: 0.24
  its somewhere before again: 0.34
  its somewhere before agre: -0.09
  its somewhere before alarm: -0.08
  its somewhere before all: 0.22
  its somewhere before alreadi: -0.08
  its somewhere before altogeth: -0.05
  its somewhere before alway: 0.2
  its somewhere before am: -0.07
  its somewhere before and: 0.19
  its somewhere before ani: -0.07
  its somewhere before answer: -0.1
  its somewhere before anyth: -0.07
  its somewhere before anywher: 0.05
  its somewhere before arbitrari: -0.05
  its somewhere before are: 0.19
  its somewhere before as: 0.09
  its somewhere before averag: 0.25
  its somewhere before away: -0.06
  its somewhere before awfully: 0.3
  its somewhere before back: -0.06
  its somewhere before bad: -0.11
  its somewhere before barely: 0.12
  its somewhere before batch: 0.05
  its somewhere before befor: -0.08
  its somewhere before better: 0.06
  its somewhere before big: 0.22
  its somewhere before bit: 0.16
  its somewhere before boss: -0.08
  its somewhere before both: 0.09
  its somewhere before buy: -0.09
  its somewhere before by: 0.05
  its somewhere before calibr: 0.08
  its somewhere before can: 0.08
  its somewhere before carri: -0.07
  its somewhere before cell: -0.06
  its somewhere before cheaper: 0.13
  its somewhere before class: -0.2
  its somewhere before coin: 0.11
  its somewhere before column: 0.07
  its somewhere before come: -0.1
  its somewhere before confid: 0.18
  its somewhere before conveni: -0.1
  its somewhere before count: 0.1
  its somewhere before crowd: -0.47
  its somewhere before cutoff: -0.11
  its somewhere before daren: -0.08
  its somewhere before data: -0.17
  its somewhere before decid: 0.11
  its somewhere before decim: -0.13
  its somewhere before deliveri: -0.11
  its somewhere before depart: -0.05
  its somewhere before did: -0.09
  its somewhere before do: 0.14
  its somewhere before doe: -0.2
  its somewhere before dollar: 0.22
  its somewhere before dot: 0.08
  its somewhere before doubl: -0.08
  its somewhere before drop: 0.1
  its somewhere before each: -0.05
  its somewhere before edg: -0.08
  its somewhere before enough: -0.05
  its somewhere before error: -0.12
  its somewhere before escap: -0.13
  its somewhere before ever: -0.05
  its somewhere before everi: -0.05
  its somewhere before expens: 0.09
  its somewhere before fals: -0.18
  its somewhere before far: -0.13
  its somewhere before feel: 0.31
  its somewhere before fine: -0.07
  its somewhere before fire: -0.07
  its somewhere before first: -0.07
  its somewhere before flip: -0.1
  its somewhere before for: 0.08
  its somewhere before formula: -0.06
  its somewhere before fp: -0.08
  its somewhere before fraud: -0.08
  its somewhere before free: -0.05
  its somewhere before from: 0.13
  its somewhere before furious: -0.1
  its somewhere before get: -0.28
  its somewhere before give: 0.13
  its somewhere before go: -0.13
  its somewhere before good: -0.21
  its somewhere before got: 0.26
  its somewhere before group: 0.12
  its somewhere before guess: 0.07
  its somewhere before happi: -0.06
  its somewhere before have: 0.18
  its somewhere before help: -0.08
  its somewhere before here: 0.14
  its somewhere before hide: 0.09
  its somewhere before hold: -0.06
  its somewhere before hope: 0.07
  its somewhere before how: -0.18
  its somewhere before howev: -0.07
  its somewhere before i: 0.15
  its somewhere before if: 0.41
  its somewhere before impress: -0.15
  its somewhere before in: 0.24
  its somewhere before includ: -0.06
  its somewhere before interval: -0.1
  its somewhere before is: -0.46
  its somewhere before ish: 0.06
  its somewhere before just: -0.1
  its somewhere before label: -0.1
  its somewhere before larg: 0.16
  its somewhere before last: 0.19
  its somewhere before learn: -0.14
  its somewhere before leaver: -0.09
  its somewhere before less: -0.12
  its somewhere before letter: -0.1
  its somewhere before like: 0.34
  its somewhere before likely: -0.08
  its somewhere before lol: -0.12
  its somewhere before look: 0.21
  its somewhere before low: 0.28
  its somewhere before lucki: -0.23
  its somewhere before macro: 0.08
  its somewhere before make: -0.16
  its somewhere before mani: -0.08
  its somewhere before matter: 0.17
  its somewhere before may: 0.08
  its somewhere before mayb: 0.08
  its somewhere before mean: -0.11
  its somewhere before meh: -0.08
  its somewhere before might: -0.14
  its somewhere before minus: -0.13
  its somewhere before minut: 0.24
  its somewhere before miss: -0.25
  its somewhere before mix: 0.09
  its somewhere before more: -0.33
  its somewhere before most: -0.07
  its somewhere before much: -0.11
  its somewhere before must: -0.11
  its somewhere before my: 0.31
  its somewhere before myself: 0.05
  its somewhere before nearer: 0.05
  its somewhere before need: -0.16
  its somewhere before negat: -0.22
  its somewhere before no: 0.08
  its somewhere before north: 0.06
  its somewhere before not: 0.41
  its somewhere before noth: 0.12
  its somewhere before now: -0.3
  its somewhere before number: -0.09
  its somewhere before numer: -0.08
  its somewhere before odd: 0.08
  its somewhere before of: -0.42
  its somewhere before off: -0.05
  its somewhere before ok: -0.07
  its somewhere before okay: 0.05
  its somewhere before on: -0.19
  its somewhere before one: 0.1
  its somewhere before onli: -0.15
  its somewhere before onto: -0.22
  its somewhere before or: -0.16
  its somewhere before other: 0.12
  its somewhere before ouch: -0.16
  its somewhere before ought: 0.08
  its somewhere before over: -0.17
  its somewhere before page: 0.28
  its somewhere before paper: 0.1
  its somewhere before part: -0.06
  its somewhere before pictur: 0.07
  its somewhere before pleas: -0.46
  its somewhere before posit: -0.06
  its somewhere before pretti: 0.1
  its somewhere before properly: 0.05
  its somewhere before rate: 0.16
  its somewhere before real: -0.2
  its somewhere before reckon: 0.05
  its somewhere before reliable: -0.05
  its somewhere before remain: 0.09
  its somewhere before rememb: 0.14
  its somewhere before root: 0.07
  its somewhere before round: 0.22
  its somewhere before row: 0.08
  its somewhere before rubbish: -0.17
  its somewhere before run: 0.07
  its somewhere before same: 0.15
  its somewhere before sampl: -0.15
  its somewhere before say: 0.46
  its somewhere before screen: 0.12
  its somewhere before sec: -0.06
  its somewhere before seem: -0.2
  its somewhere before set: -0.07
  its somewhere before shall: -0.14
  its somewhere before should: -0.13
  its somewhere before show: -0.08
  its somewhere before slip: 0.09
  its somewhere before small: -0.13
  its somewhere before so: -0.07
  its somewhere before someth: -0.06
  its somewhere before sorri: 0.17
  its somewhere before step: -0.09
  its somewhere before still: 0.09
  its somewhere before subtract: 0.05
  its somewhere before suppos: 0.17
  its somewhere before sure: -0.16
  its somewhere before terribl: -0.09
  its somewhere before test: -0.13
  its somewhere before text: 0.05
  its somewhere before than: 0.12
  its somewhere before that: 0.34
  its somewhere before the: 0.34
  its somewhere before them: 0.18
  its somewhere before then: 0.14
  its somewhere before there: -0.1
  its somewhere before thereabout: 0.15
  its somewhere before they: 0.06
  its somewhere before think: 0.15
  its somewhere before this: -0.24
  its somewhere before those: 0.09
  its somewhere before threshold: 0.12
  its somewhere before through: 0.18
  its somewhere before time: 0.15
  its somewhere before tini: -0.06
  its somewhere before to: -0.15
  its somewhere before tool: 0.06
  its somewhere before tp: -0.09
  its somewhere before tri: -0.08
  its somewhere before true: -0.11
  its somewhere before trust: 0.05
  its somewhere before turn: -0.07
  its somewhere before twice: -0.09
  its somewhere before undefin: 0.05
  its somewhere before under: 0.08
  its somewhere before unless: 0.22
  its somewhere before unlucki: 0.08
  its somewhere before until: -0.09
  its somewhere before upsid: -0.05
  its somewhere before us: -0.1
  its somewhere before use: 0.08
  its somewhere before useful: 0.05
  its somewhere before useless: 0.16
  its somewhere before varianc: 0.05
  its somewhere before want: -0.1
  its somewhere before ward: 0.06
  its somewhere before was: 0.17
  its somewhere before we: -0.11
  its somewhere before weak: 0.05
  its somewhere before were: 0.05
  its somewhere before what: 0.52
  its somewhere before whi: -0.12
  its somewhere before which: 0.37
  its somewhere before who: -0.1
  its somewhere before whole: -0.14
  its somewhere before without: 0.06
  its somewhere before word: 0.18
  its somewhere before work: -0.07
  its somewhere before would: -0.26
  its somewhere before write: 0.07
  its somewhere before wrong: -0.09
  its somewhere before year: -0.11
  its somewhere before yes: -0.22
  its somewhere before yet: 0.17
  its somewhere before you: 0.37
  its soon after +: -0.09
  its soon after ,: 0.54
  its soon after -: -0.1
  its soon after .: 0.08
  its soon after 1: 0.14
  'its soon after :': -0.11
  its soon after <asked metric>: 0.2
  its soon after <decision>: 0.23
  its soon after <metric>: -1.03
  its soon after <model>: -0.08
  its soon after <new decimal>: -0.25
  its soon after <new few>: -0.12
  its soon after <new whole>: 0.22
  its soon after <shown decimal>: -0.05
  its soon after <shown percentage>: -0.19
  its soon after <shown whole>: 0.57
  its soon after <truth>: 0.09
  its soon after =: -0.2
  its soon after ?: -0.14
  its soon after ^: 0.64
  its soon after a: 0.06
  its soon after about: 0.05
  its soon after abov: -0.19
  its soon after accept: -0.19
  its soon after add: 0.13
  its soon after against: -0.19
  its soon after all: 0.06
  its soon after alon: 0.07
  its soon after alway: -0.12
  its soon after an: -0.15
  its soon after and: 0.13
  its soon after answer: 0.14
  its soon after anyth: -0.08
  its soon after are: -0.15
  its soon after around: -0.07
  its soon after arriv: 0.07
  its soon after as: 0.18
  its soon after at: -0.23
  its soon after auc: -0.24
  its soon after b: 0.12
  its soon after band: 0.06
  its soon after be: 0.45
  its soon after believ: -0.17
  its soon after below: -0.12
  its soon after best: 0.21
  its soon after biggest: 0.07
  its soon after bit: -0.12
  its soon after bottom: -0.19
  its soon after brave: 0.07
  its soon after bunch: -0.09
  its soon after but: 0.1
  its soon after by: 0.16
  its soon after calcul: -0.11
  its soon after calibr: -0.1
  its soon after can: -0.12
  its soon after caret: 0.06
  its soon after catch: 0.16
  its soon after cell: 0.09
  its soon after clear: 0.22
  its soon after come: 0.3
  its soon after confid: -0.06
  its soon after convert: -0.1
  its soon after count: 0.1
  its soon after denomin: -0.1
  its soon after diagon: -0.1
  its soon after dice: 0.11
  its soon after did: -0.18
  its soon after differ: 0.08
  its soon after do: -0.21
  its soon after doe: 0.19
  its soon after down: 0.05
  its soon after drop: 0.07
  its soon after each: -0.08
  its soon after end: 0.17
  its soon after equal: -0.05
  its soon after error: 0.09
  its soon after everi: 0.07
  its soon after exactly: -0.17
  its soon after fals: -0.06
  its soon after find: 0.09
  its soon after first: -0.1
  its soon after fn: -0.08
  its soon after for: 0.08
  its soon after formula: -0.06
  its soon after fp: -0.1
  its soon after from: -0.25
  its soon after gap: 0.11
  its soon after give: 0.36
  its soon after got: -0.25
  its soon after guess: 0.09
  its soon after had: -0.14
  its soon after has: -0.09
  its soon after have: 0.16
  its soon after high: 0.11
  its soon after hmm: 0.1
  its soon after how: 0.15
  its soon after if: -0.16
  its soon after in: -0.11
  its soon after inbox: -0.08
  its soon after into: -0.11
  its soon after is: 0.25
  its soon after it: 0.57
  its soon after just: 0.07
  its soon after keep: 0.06
  its soon after label: -0.05
  its soon after leav: 0.1
  its soon after left: 0.11
  its soon after less: 0.09
  its soon after lesson: -0.09
  its soon after let: -0.08
  its soon after like: -0.19
  its soon after ln: -0.06
  its soon after lose: -0.06
  its soon after loss: -0.07
  its soon after lr: -0.08
  its soon after luck: 0.06
  its soon after matrix: -0.12
  its soon after mayb: 0.09
  its soon after me: 0.11
  its soon after mean: -0.16
  its soon after mine: 0.09
  its soon after model: 0.06
  its soon after more: -0.24
  its soon after much: 0.06
  its soon after multipli: -0.22
  its soon after my: -0.16
  its soon after n: -0.07
  its soon after ndcg: 0.12
  its soon after near: -0.23
  its soon after need: -0.15
  its soon after negat: -0.07
  its soon after never: -0.1
  its soon after no: 0.1
  its soon after number: -0.11
  its soon after odd: 0.08
  its soon after of: 0.08
  its soon after on: -0.33
  its soon after onli: -0.32
  its soon after or: -0.38
  its soon after our: -0.16
  its soon after out: -0.22
  its soon after over: -0.13
  its soon after p: -0.15
  its soon after part: 0.18
  its soon after pass: -0.09
  its soon after pleas: -0.23
  its soon after posit: -0.12
  its soon after possibl: 0.15
  its soon after predict: -0.07
  its soon after product: 0.06
  its soon after quarter: 0.1
  its soon after queri: 0.13
  its soon after random: -0.05
  its soon after realli: 0.16
  its soon after result: -0.08
  its soon after right: 0.11
  its soon after r²: -0.05
  its soon after say: 0.37
  its soon after score: -0.1
  its soon after second: 0.12
  its soon after seem: 0.15
  its soon after share: 0.25
  its soon after should: 0.33
  its soon after show: 0.18
  its soon after simpli: 0.13
  its soon after sit: -0.08
  its soon after so: 0.24
  its soon after someth: -0.05
  its soon after south: 0.25
  its soon after squar: 0.27
  its soon after stage: -0.05
  its soon after standard: 0.06
  its soon after still: 0.26
  its soon after suppos: -0.22
  its soon after surely: 0.06
  its soon after take: -0.05
  its soon after tell: 0.11
  its soon after test: -0.07
  its soon after than: -0.17
  its soon after that: 0.06
  its soon after the: 0.59
  its soon after them: 0.14
  its soon after there: 0.19
  its soon after these: -0.11
  its soon after think: 0.26
  its soon after those: -0.11
  its soon after time: 0.35
  its soon after tn: -0.05
  its soon after to: 0.07
  its soon after top: 0.24
  its soon after total: -0.08
  its soon after tp: 0.07
  its soon after tri: -0.09
  its soon after true: -0.05
  its soon after trust: 0.14
  its soon after type: -0.06
  its soon after undefin: 0.11
  its soon after under: -0.21
  its soon after up: 0.22
  its soon after use: -0.3
  its soon after volum: 0.21
  its soon after want: -0.13
  its soon after was: 0.06
  its soon after way: -0.14
  its soon after weight: 0.07
  its soon after what: -0.13
  its soon after where: -0.07
  its soon after whi: -0.08
  its soon after which: -0.09
  its soon after who: -0.06
  its soon after whole: 0.06
  its soon after width: -0.12
  its soon after worth: 0.08
  its soon after would: 0.7
  its soon after wrong: 0.06
  its soon after you: 0.16
  its the only number: -0.17
  its working: 0.23
  its working loss over 0.1: 0.42
  its working loss over 0.3: 0.09
  its working loss over 0.6: -0.17
  its working loss over 0.9: -0.35
  itself: -0.13
  itself ,: -0.11
  just: -0.24
  just <new few>: 0.06
  just <new whole>: -0.1
  just <shown few>: -0.06
  just <shown whole>: 0.06
  just an: -0.06
  just be: 0.07
  just do: 0.06
  keep the: 0.07
  label: -0.2
  label $: -0.05
  label are: -0.05
  larg: 0.16
  larg $: 0.09
  last: 0.12
  learn: -0.15
  learn noth: -0.13
  learnt: -0.14
  leav: 0.1
  leaver: -0.09
  left: 0.25
  left to: 0.08
  less than: 0.09
  less the: -0.06
  lesson: -0.08
  lesson <new whole>: -0.09
  let: -0.06
  let me: -0.1
  letter: -0.1
  like: 0.06
  like <metric>: 0.05
  like <new percentage>: -0.14
  like a: -0.11
  like it: 0.29
  like the: -0.22
  likely: -0.08
  line: 0.14
  line $: 0.07
  line abov: 0.07
  lol: -0.14
  lol $: -0.11
  look: 0.1
  look for: -0.05
  look ok: 0.05
  'looks like one: False': -0.68
  'looks like one: True': 0.46
  lose: -0.13
  lose <shown whole>: -0.06
  lose sleep: -0.09
  loss: -0.08
  low: 0.27
  low $: 0.32
  lower it: -0.09
  lr: -0.09
  lr -: -0.05
  lucki: -0.23
  macro: 0.08
  macro averag: 0.07
  make: -0.13
  make <new long decimal>: -0.06
  make up: -0.06
  mani: -0.09
  mani ?: 0.13
  mani it: 0.06
  mani were: -0.05
  matrix: -0.19
  matrix is: -0.1
  matter: 0.16
  may: 0.15
  may have: 0.1
  may not: 0.08
  mayb: 0.16
  mayb <new whole>: 0.05
  mayb ?: 0.05
  me: -0.35
  me $: -0.12
  me ,: -0.06
  me .: -0.09
  me <new decimal>: 0.07
  me <new percentage>: 0.05
  me <new whole>: 0.12
  me tri: -0.1
  mean $: -0.1
  mean <asked metric>: -0.07
  mean <new percentage>: -0.08
  mean come: 0.06
  mean for: -0.06
  mean is: 0.13
  mean it: -0.21
  mean of: 0.18
  meh: -0.08
  meh $: -0.08
  mention: 0.17
  middl: 0.17
  might: -0.13
  mile: 0.07
  mine: 0.08
  mine say: 0.15
  minus: -0.06
  minus <new whole>: -0.05
  minus <shown whole>: 0.06
  minut: 0.26
  minut on: 0.1
  miss: -0.09
  miss $: -0.07
  miss ,: 0.22
  miss <new percentage>: -0.05
  miss <new whole>: 0.08
  miss <shown whole>: -0.06
  miss ?: -0.08
  miss cost: -0.12
  miss is: -0.09
  miss so: 0.1
  mix: 0.08
  mix up: 0.09
  model: -0.16
  model $: -0.11
  model a: 0.08
  model has: -0.05
  model is: -0.07
  more: -0.48
  more .: -0.05
  more about: 0.1
  more like: -0.13
  more than: -0.17
  more to: -0.08
  most: -0.07
  most of: -0.07
  mrr of: -0.06
  much: -0.08
  multipli: -0.09
  multipli <shown long decimal>: -0.15
  multipli <shown whole>: -0.06
  multipli the: 0.09
  must: -0.09
  must be: 0.09
  must have: -0.05
  my: 0.22
  my alert: -0.06
  my answer: 0.61
  my auc: -0.05
  my boss: -0.1
  my class: -0.09
  my count: 0.06
  my data: -0.08
  my head: -0.13
  my inbox: -0.11
  my last: 0.18
  my matrix: -0.1
  my result: 0.13
  my spreadsheet: 0.08
  my ward: 0.06
  myself: 0.06
  myself .: 0.05
  n: -0.14
  ndcg: 0.08
  ndcg is: 0.14
  near: -0.16
  near <new decimal>: -0.19
  near <new percentage>: -0.06
  nearer the: 0.05
  nearly: 0.1
  need: -0.14
  need $: -0.09
  need both: 0.15
  negat: -0.38
  negat $: -0.11
  negat ,: -0.11
  negat .: -0.05
  never: -0.14
  next to: 0.07
  'no': 0.26
  no ?: 0.19
  no hang: 0.08
  none: 0.06
  north: 0.06
  not: 0.08
  not <decision>: -0.08
  not <new whole>: -0.08
  not a: -0.09
  not bad: 0.09
  not be: -0.07
  not divid: 0.06
  not great: 0.05
  not it: 0.37
  not matter: 0.21
  not much: -0.06
  not realli: 0.05
  not sure: 0.07
  not that: -0.05
  not to: -0.05
  not we: 0.08
  noth: 0.1
  noth .: 0.16
  noth ?: -0.07
  noth is: 0.06
  noth pass: -0.09
  now: -0.33
  now .: -0.08
  now ?: -0.08
  number: -0.31
  number $: -0.05
  number <shown whole>: -0.09
  number of: -0.05
  numer: -0.14
  numer $: -0.07
  numer <shown whole>: -0.06
  numer is: 0.08
  odd: -0.08
  odd $: 0.06
  odd that: -0.19
  odds over 0.2: -0.64
  odds over 0.5: 0.08
  odds over 1: 0.92
  odds over 12: 0.82
  odds over 2: 0.92
  of: 0.08
  of <decision>: -0.09
  of <metric>: 0.1
  of <new decimal>: -0.34
  of <new percentage>: 0.24
  of <new whole>: -0.16
  of <shown decimal>: -0.09
  of <shown few>: 0.07
  of <shown whole>: 0.08
  of <truth>: 0.12
  of cross: 0.12
  of my: -0.07
  of squar: 0.06
  of the: 0.48
  of them: 0.31
  of those: 0.06
  of thumb: -0.14
  off ,: 0.08
  off by: 0.05
  off diagon: -0.09
  off the: 0.13
  oh: 0.05
  ok $: 0.2
  okay: 0.27
  okay ?: 0.25
  'on': -0.13
  on $: -0.07
  on ,: -0.16
  on <shown decimal>: -0.09
  on <shown whole>: 0.07
  on a: -0.06
  on averag: 0.1
  on the: 0.09
  on this: 0.05
  on top: 0.1
  one: 0.12
  one $: 0.1
  one ,: 0.13
  one ?: -0.06
  onli: -0.6
  onli 1: 0.13
  onli <new decimal>: 0.12
  onli <new percentage>: 0.13
  onli <new whole>: -0.1
  onli <shown decimal>: -0.16
  onli <shown few>: -0.23
  onli <shown percentage>: 0.06
  onli <shown whole>: -0.07
  onli get: -0.06
  onli got: -0.08
  onli have: -0.09
  'only another metric: False': 0.23
  'only another metric: True': -0.45
  onto: -0.22
  oop: 0.08
  opens 1: 0.22
  opens 1 in: 0.11
  opens 1 sec: -0.06
  opens <asked metric>: 0.06
  opens <asked metric> come: 0.08
  opens <asked metric> is: 0.26
  opens <asked metric> near: -0.06
  opens <asked metric> work: 0.06
  opens <metric>: -0.06
  opens <metric> <new decimal>: -0.2
  opens <metric> and: -0.05
  opens <metric> first: -0.08
  opens <metric> is: -0.33
  opens <metric> time: 0.22
  opens <metric> would: 0.33
  opens <new decimal>: 0.45
  opens <new decimal> ,: 0.2
  opens <new decimal> ?: 0.18
  opens <new decimal> and: -0.11
  opens <new decimal> my: -0.06
  opens <new decimal> or: 0.13
  opens <new decimal> seem: -0.08
  opens <new few>: -0.23
  opens <new few> ,: 0.11
  opens <new few> -: -0.13
  opens <new few> of: -0.07
  opens <new long decimal>: 0.24
  opens <new percentage>: -0.18
  opens <new percentage> ,: 0.05
  opens <new percentage> accur: -0.06
  opens <new percentage> of: -0.05
  opens <new percentage> right: 0.06
  opens <new percentage> sound: -0.17
  opens <new whole>: 0.39
  opens <new whole> ,: 0.13
  opens <new whole> /: 0.09
  opens <new whole> are: 0.06
  opens <new whole> class: -0.05
  opens <new whole> dollar: 0.26
  opens <new whole> fals: 0.09
  opens <new whole> for: 0.17
  opens <new whole> of: -0.19
  opens <new whole> or: -0.06
  opens <new whole> seem: -0.08
  opens <shown decimal>: 0.29
  opens <shown decimal> ,: 0.05
  opens <shown decimal> of: 0.05
  opens <shown decimal> over: 0.07
  opens <shown few>: 0.43
  opens <shown few> ,: 0.14
  opens <shown few> /: 0.07
  opens <shown few> <truth>: 0.06
  opens <shown few> out: 0.13
  opens <shown long decimal>: 0.24
  opens <shown long decimal> ,: 0.17
  opens <shown percentage>: -0.14
  opens <shown percentage> ,: 0.22
  opens <shown percentage> <metric>: -0.09
  opens <shown percentage> is: -0.21
  opens <shown whole>: 0.12
  opens <shown whole> +: -0.09
  opens <shown whole> ,: 0.22
  opens <shown whole> /: 0.2
  opens <shown whole> <decision>: -0.07
  opens <shown whole> <story_items>: -0.1
  opens <shown whole> <truth>: -0.53
  opens <shown whole> =: -0.05
  opens <shown whole> against: -0.08
  opens <shown whole> are: 0.13
  opens <shown whole> becaus: 0.06
  opens <shown whole> class: -0.09
  opens <shown whole> fals: -0.17
  opens <shown whole> got: 0.1
  opens <shown whole> is: -0.05
  opens <shown whole> leaver: -0.08
  opens <shown whole> miss: -0.1
  opens <shown whole> of: 0.49
  opens <shown whole> out: 0.26
  opens <shown whole> over: 0.09
  opens <shown whole> plus: -0.05
  opens <shown whole> time: -0.21
  opens <story_items>: -0.25
  opens <story_items> <shown whole>: -0.26
  opens <truth> but: 0.1
  opens <truth> is: 0.07
  opens a: 0.07
  opens a perfect: -0.05
  opens a posit: 0.14
  opens a score: -0.08
  opens about: 0.21
  opens about <new percentage>: 0.07
  opens about <new whole>: 0.13
  opens add <shown whole>: -0.16
  opens add up: 0.11
  opens after: 0.14
  opens after a: 0.12
  opens all: 0.18
  opens all <shown whole>: 0.14
  opens all the: 0.06
  opens am: -0.11
  opens am i: -0.11
  opens an: 0.14
  opens are: -0.13
  opens are the: -0.05
  opens around: 0.07
  opens as: -0.17
  opens as a: -0.15
  opens at: -0.06
  opens auc: -0.16
  opens auc is: -0.11
  opens averag: 0.1
  opens averag <shown whole>: 0.06
  opens b: 0.15
  opens b cost: 0.12
  opens best: 0.16
  opens best possibl: 0.18
  opens calcul: -0.36
  opens calcul <shown whole>: -0.31
  opens can: -0.26
  opens can <asked metric>: -0.05
  opens can i: -0.1
  opens can not: 0.05
  opens can you: -0.12
  opens chi: 0.09
  opens chi squar: 0.09
  opens cost: -0.05
  opens could: 0.06
  opens could be: 0.12
  opens dice: 0.11
  opens divid: -0.07
  opens do: -0.18
  opens do i: -0.1
  opens do the: -0.06
  opens doctor: -0.05
  opens doctor say: -0.05
  opens doe <new long decimal>: 0.15
  opens doe <new percentage>: 0.18
  opens doe it: -0.09
  opens doe the: -0.11
  opens drop: 0.14
  opens each: -0.08
  opens each miss: -0.08
  opens everyth: 0.09
  opens everyth <decision>: 0.09
  opens exactly: 0.06
  opens fals: 0.19
  opens fals alarm: 0.22
  opens find: -0.07
  opens for: -0.11
  opens for the: -0.11
  opens fp: -0.1
  opens from the: 0.13
  opens give: -0.1
  opens give me: -0.1
  opens go: -0.1
  opens got: -0.23
  opens halfway: -0.08
  opens halfway between: 0.08
  opens here: 0.17
  opens here go: 0.17
  opens i am: -0.1
  opens i can: -0.22
  opens i count: 0.14
  opens i did: -0.05
  opens i divid: 0.08
  opens i get: 0.28
  opens i go: 0.08
  opens i got: -0.31
  opens i have: -0.11
  opens i keep: -0.05
  opens i nearly: 0.07
  opens i need: -0.07
  opens i never: -0.05
  opens i onli: -0.08
  opens i put: -0.14
  opens i see: 0.07
  opens i sum: 0.08
  opens i would: 0.36
  opens if: -0.22
  opens if it: -0.05
  opens if the: -0.1
  opens imagin: -0.09
  opens imagin it: -0.09
  opens in: -0.12
  opens in psycholog: -0.06
  opens intermedi: -0.3
  opens is: -0.13
  opens is <asked metric>: 0.27
  opens is <new decimal>: -0.19
  opens is <new percentage>: -0.08
  opens is <new whole>: -0.14
  opens is <shown decimal>: -0.07
  opens is <story_items>: -0.08
  opens is it: 0.2
  opens is not: 0.35
  opens is that: -0.06
  opens is the: -0.07
  opens it: -0.3
  opens it <decision>: 0.07
  opens it come: 0.05
  opens it got: -0.18
  opens it is: -0.09
  opens it was: 0.05
  opens just: -0.2
  opens just 1: 0.07
  opens just <shown few>: -0.06
  opens lesson: -0.08
  opens lesson <new whole>: -0.08
  opens let: -0.12
  opens let me: -0.1
  opens lose: -0.06
  opens mayb: 0.09
  opens mayb <new whole>: 0.05
  opens mean: 0.08
  opens mine: 0.09
  opens mine say: 0.15
  opens mrr of: -0.06
  opens multipli <shown whole>: -0.06
  opens my: -0.1
  opens my answer: 0.32
  opens my auc: -0.05
  opens my data: -0.05
  opens my inbox: -0.08
  opens my matrix: -0.1
  opens my result: 0.07
  opens ndcg: 0.13
  opens ndcg is: 0.14
  opens no: 0.08
  opens noth: -0.12
  opens noth pass: -0.09
  opens number: -0.1
  opens numer: -0.05
  opens numer <shown whole>: -0.05
  opens odd: -0.17
  opens of: 0.07
  opens of <new whole>: 0.08
  opens off by: 0.1
  opens onli: 0.16
  opens onli 1: 0.1
  opens onli <new decimal>: 0.13
  opens onli <new percentage>: 0.2
  opens onli <new whole>: -0.08
  opens onli <shown few>: -0.23
  opens our: -0.23
  opens pleas: -0.27
  opens posit: -0.13
  opens posit are: -0.13
  opens probabl: -0.11
  opens probabl all: -0.06
  opens put: 0.06
  opens queri: -0.06
  opens queri <shown few>: -0.06
  opens rank: 0.34
  opens rank <shown whole>: 0.39
  opens real: -0.06
  opens roughly: 0.05
  opens same: 0.09
  opens say: -0.06
  opens seem: 0.08
  opens should: 0.21
  opens should be: 0.39
  opens should i: -0.07
  opens should the: -0.09
  opens still: 0.4
  opens still <shown percentage>: 0.06
  opens sum: -0.09
  opens suppos: -0.07
  opens surely: 0.06
  opens take the: -0.06
  opens the: -0.25
  opens the <metric>: -0.3
  opens the <model>: 0.07
  opens the <shown few>: -0.18
  opens the better: 0.07
  opens the differ: 0.09
  opens the gap: 0.09
  opens the mean: 0.11
  opens the middl: 0.09
  opens the model: 0.06
  opens the top: -0.08
  opens there: 0.13
  opens there is: 0.21
  opens they: 0.06
  opens this: 0.07
  opens this is: 0.08
  opens those: -0.08
  opens those <shown whole>: -0.08
  opens threshold: -0.08
  opens threshold <shown decimal>: -0.08
  opens top: 0.11
  opens tp: -0.07
  opens tp =: 0.07
  opens undefin: 0.37
  opens undefin as: 0.15
  opens undefin sinc: 0.07
  opens we onli: -0.11
  opens we use: -0.06
  opens we would: 0.06
  opens weight: 0.09
  opens what: -0.06
  opens who: -0.06
  opens with <new percentage>: -0.12
  opens with cue above_or_below: -0.15
  opens with cue asking_again: 0.97
  opens with cue asking_for_a_value: -0.15
  opens with cue asking_within: -0.69
  opens with cue before_a_result: 0.35
  opens with cue beyond_one_matrix: 0.16
  opens with cue code: -0.11
  opens with cue condition: -1.11
  opens with cue defining: 0.39
  opens with cue finding_fault: 0.18
  opens with cue form_of_answer: -0.29
  opens with cue generalising: 0.39
  opens with cue giving_a_result: -0.7
  opens with cue in_general: -0.16
  opens with cue in_trouble: -0.5
  opens with cue left_open: -0.68
  opens with cue naming_the_answer: 0.78
  opens with cue no_cases: -0.39
  opens with cue not_asserting: -0.91
  opens with cue numbered: 0.54
  opens with cue offering: -0.06
  opens with cue on_the_way: -0.24
  opens with cue oneself: -0.5
  opens with cue open_question: -1.52
  opens with cue other_tools: -0.18
  opens with cue parts_of_the_table: -0.39
  opens with cue place: -0.57
  opens with cue pointing: -0.23
  opens with cue pronoun: -0.05
  opens with cue proposing: -0.21
  opens with cue question_word: -1.11
  opens with cue reason: -0.37
  opens with cue referring_back: 0.19
  opens with cue requesting: -1.17
  opens with cue supposing: -1.91
  opens with cue wanting_a_topic: -0.19
  opens with cue wanting_reasons: 0.88
  opens with cue wondering: 0.83
  opens with cue yes_no_question: -1.22
  opens with no: -0.15
  opens would: 0.22
  opens would it: 0.09
  opens would not: 0.05
  opens would the: 0.09
  opens you: 0.08
  opens you can: 0.08
  opens you say: 0.06
  or: -0.53
  or <new percentage>: -0.08
  or <new whole>: -0.18
  or <shown whole>: -0.11
  or meh: -0.08
  or thereabout: 0.15
  order: -0.11
  other <new few>: 0.21
  other <new whole>: 0.08
  other way: -0.16
  other words over 0: -0.84
  other words over 1: 0.11
  other words over 2: -0.63
  other words over 4: -0.98
  other words over 7: -0.22
  ouch: -0.16
  ouch $: -0.15
  ought: 0.05
  ought to: 0.05
  our: -0.35
  out: 0.17
  out .: 0.14
  out <shown decimal>: -0.1
  out as: 0.11
  out i: 0.12
  out of: -0.14
  out to: 0.09
  over: -0.28
  over .: -0.08
  over <shown decimal>: 0.08
  over <shown few>: -0.06
  over tp: -0.05
  p: -0.2
  p =: -0.17
  page: 0.26
  page $: 0.08
  page ,: -0.06
  pair: 0.12
  paper: 0.13
  paper .: 0.15
  part: 0.11
  pass: -0.16
  pass <new decimal>: -0.09
  past: 0.16
  peopl get: 0.07
  person: -0.17
  pick: 0.1
  pick up: 0.11
  pictur $: 0.1
  place: -0.05
  plain: 0.06
  pleas: -0.8
  pleas $: -0.38
  pleas .: -0.1
  pls: -0.31
  plug: 0.05
  plus: -0.05
  plus <new whole>: 0.1
  pool: 0.05
  poor $: -0.06
  popul: -0.15
  posit: -0.57
  posit $: -0.1
  posit ,: -0.11
  posit again: 0.17
  posit are: -0.13
  posit becaus: -0.08
  posit in: -0.09
  posit is: 0.11
  posit mean: -0.05
  posit out: -0.16
  possibl: 0.1
  possibl is: 0.18
  predict <new whole>: 0.07
  preliminari: -0.14
  preliminari ,: -0.14
  pretti: 0.09
  pretti good: 0.09
  pretti useless: 0.06
  probabl: -0.18
  probabl all: -0.06
  probably: 0.12
  properly: 0.05
  properly $: 0.06
  proport: -0.06
  psycholog: -0.06
  psycholog we: -0.06
  put: 0.16
  put <new decimal>: -0.05
  put <new whole>: -0.07
  put <shown whole>: 0.05
  put on: 0.08
  put the: 0.07
  quarter: 0.1
  queri: 0.07
  queri <shown few>: -0.07
  queri is: 0.13
  r: -0.1
  r squar: 0.08
  random: -0.09
  rank: 0.42
  rank <shown whole>: 0.39
  rank is: 0.08
  rate: 0.21
  rate ,: -0.07
  rate do: 0.21
  ratio: -0.08
  read: -0.08
  'readable: False': -0.16
  'readable: True': -0.06
  real: -0.27
  real <story_items>: -0.12
  realli: 0.28
  realli $: 0.09
  realli <truth>: 0.06
  reckon: 0.1
  reliable: -0.05
  reliable so: -0.05
  remain: 0.09
  remain .: 0.09
  rememb: 0.13
  rememb of: 0.2
  remov: 0.09
  result: -0.07
  'result :': -0.15
  result is: 0.11
  right: -0.28
  right ,: 0.09
  right .: -0.08
  right <new percentage>: 0.09
  right ?: -0.37
  right and: 0.1
  right in: 0.09
  right onli: -0.06
  rise: 0.1
  root: 0.13
  root of: 0.14
  roughly <new long decimal>: -0.07
  roughly <new percentage>: 0.07
  round: 0.19
  row: 0.09
  row $: 0.22
  row and: 0.11
  rubbish: -0.17
  rubbish $: -0.16
  rule: -0.08
  rule of: -0.15
  rule out: 0.16
  run: 0.07
  run out: 0.07
  r²: -0.05
  r² of: -0.05
  s: 0.08
  same: 0.15
  same as: 0.06
  same in: 0.07
  same page: 0.13
  sampl: -0.16
  sampl $: -0.13
  say: 0.71
  say $: 0.24
  say <new decimal>: 0.14
  say <new long decimal>: -0.08
  say <new percentage>: 0.18
  say <shown few>: 0.07
  say <shown whole>: 0.15
  say abov: 0.23
  say at: 0.15
  say it: 0.08
  scari: -0.14
  score: -0.29
  score $: -0.06
  score <shown decimal>: -0.16
  score are: 0.07
  score of: -0.11
  screen: 0.14
  sec: -0.06
  second: 0.16
  see: 0.07
  seem a: 0.07
  seem to: 0.16
  seem worth: -0.05
  sepsi: 0.05
  set: -0.11
  shall: -0.21
  share: 0.23
  should: 0.17
  should be: 0.49
  should i: -0.17
  should not: -0.09
  should the: -0.09
  show <new long decimal>: -0.08
  show <shown whole>: 0.23
  show up: -0.09
  simpli: 0.13
  simpli the: 0.07
  sinc: 0.13
  sinc it: 0.09
  sit: -0.06
  sit around: -0.06
  skip: -0.06
  sleep: -0.09
  sleep over: -0.09
  slip: 0.2
  slip through: 0.1
  slow: 0.07
  small: -0.1
  so: 0.12
  so <asked metric>: 0.08
  so <metric>: 0.25
  so <new decimal>: 0.05
  so <new percentage>: -0.14
  so <new whole>: -0.11
  so <shown decimal>: 0.17
  so <shown few>: 0.2
  so <shown long decimal>: 0.05
  so <shown percentage>: 0.12
  so about: 0.06
  so as: -0.05
  so close: -0.21
  so far: -0.12
  so i: 0.09
  so is: -0.15
  so it: -0.3
  so my: 0.06
  so near: -0.05
  so surely: -0.06
  so that: 0.39
  so undefin: 0.06
  solv: 0.05
  someth: -0.1
  someth $: 0.06
  sorri: 0.26
  sound: -0.08
  sound good: -0.12
  sound like: -0.05
  sound so: -0.08
  south: 0.28
  spreadsheet: 0.09
  sqrt: 0.18
  sqrt (: 0.19
  squar: 0.32
  squar $: 0.05
  squar ,: -0.06
  squar <shown decimal>: -0.09
  squar is: 0.06
  stage: -0.06
  step: -0.15
  still: 0.35
  still <new decimal>: 0.12
  still <new whole>: -0.06
  still <shown decimal>: 0.09
  still <shown percentage>: 0.06
  still divid: 0.05
  still get: -0.09
  still say: -0.05
  sum $: 0.07
  sum of: -0.05
  sum to: -0.07
  suppos: -0.06
  suppos $: 0.15
  suppos to: -0.19
  sure: -0.07
  sure the: -0.06
  surely: 0.06
  surely $: 0.08
  table say: 0.11
  take: 0.09
  take away: 0.07
  take off: 0.08
  taught: -0.08
  tea: 0.05
  tell: 0.08
  tell the: 0.11
  terribl: -0.09
  terribl $: -0.05
  test: -0.28
  test ,: -0.1
  test is: -0.05
  test on: 0.05
  test posit: 0.1
  test set: -0.06
  test with: -0.08
  than <new decimal>: 0.06
  than <new percentage>: -0.07
  than a: 0.14
  than i: 0.07
  that: -0.13
  that .: 0.11
  that <new percentage>: 0.09
  that <shown whole>: -0.23
  that ?: -0.06
  that a: -0.09
  that band: 0.07
  that be: 0.21
  that expect: -0.08
  that is: 0.62
  that it: 0.11
  that look: 0.09
  that mani: 0.15
  that the: -0.13
  that what: -0.09
  the: 0.22
  the 1: -0.09
  the <asked metric>: 0.16
  the <decision>: 0.13
  the <metric>: -0.69
  the <new long decimal>: -0.22
  the <new percentage>: 0.15
  the <new whole>: -0.15
  the <shown few>: -0.11
  the <shown percentage>: 0.07
  the <truth>: 0.24
  the answer: -0.06
  the best: 0.08
  the better: 0.09
  the bill: 0.09
  the bottom: 0.08
  the bracket: 0.2
  the chanc: 0.11
  the column: 0.15
  the crowd: -0.19
  the cutoff: -0.07
  the data: -0.11
  the denomin: -0.15
  the differ: 0.14
  the fals: 0.09
  the formula: -0.06
  the fraction: -0.08
  the gap: 0.08
  the label: -0.07
  the line: 0.15
  the lower: 0.07
  the mean: 0.17
  the middl: 0.08
  the miss: 0.1
  the most: -0.06
  the north: 0.05
  the number: -0.08
  the numer: -0.06
  the odd: 0.14
  the pictur: 0.1
  the probabl: -0.05
  the right: -0.05
  the root: 0.13
  the row: 0.12
  the same: -0.25
  the scari: -0.14
  the score: 0.1
  the share: 0.2
  the south: 0.2
  the statist: 0.09
  the table: 0.06
  the test: -0.08
  the threshold: 0.11
  the time: 0.1
  the top: 0.21
  the train: -0.1
  the varianc: 0.05
  the way: -0.14
  the whole: -0.08
  the worst: 0.06
  them: 0.62
  them $: 0.2
  them ,: 0.2
  them .: -0.07
  them to: 0.06
  them up: 0.07
  then: -0.15
  then .: 0.11
  then ?: 0.05
  then divid: -0.13
  there: 0.16
  there ,: -0.14
  there is: 0.36
  thereabout: 0.15
  these: -0.13
  they: 0.14
  they are: 0.05
  think: 0.5
  think <new decimal>: 0.2
  think <shown whole>: 0.14
  this: -0.37
  this $: 0.07
  this .: -0.08
  this <model>: -0.06
  this batch: 0.05
  this in: -0.05
  those $: 0.06
  those <shown whole>: -0.08
  though i: 0.06
  thought it: -0.05
  threshold: 0.09
  threshold $: 0.18
  threshold <shown decimal>: -0.08
  threshold at: 0.08
  through: 0.29
  through $: 0.08
  through ,: 0.05
  through so: 0.11
  thumb: -0.14
  time: 0.28
  time $: 0.11
  time <shown whole>: -0.14
  time for: 0.07
  timid: 0.12
  tini: -0.07
  tn: -0.2
  tn $: -0.08
  to: -0.16
  to <metric>: 0.06
  to <new decimal>: 0.28
  to <new few>: -0.08
  to <new long decimal>: 0.07
  to <new percentage>: 0.06
  to <new whole>: 0.06
  to <shown decimal>: 0.1
  to <shown few>: -0.13
  to a: -0.1
  to about: -0.06
  to be: -0.22
  to catch: 0.07
  to go: -0.08
  to have: 0.07
  to it: 0.07
  to look: -0.08
  to my: 0.06
  to right: 0.08
  to say: 0.06
  to the: -0.09
  to use: -0.06
  too: 0.1
  too ,: 0.05
  too larg: 0.09
  too mani: -0.09
  tool: 0.06
  top: 0.46
  top $: 0.05
  top <shown whole>: 0.29
  top ?: 0.11
  top left: 0.08
  toss: -0.08
  total: -0.1
  total ,: -0.05
  total <new whole>: -0.05
  total by: 0.09
  tp: -0.22
  tp +: -0.08
  tp =: 0.07
  tp over: -0.07
  tp plus: -0.06
  train: -0.2
  train odd: -0.08
  tri: -0.18
  tri <new decimal>: -0.09
  tri that: -0.05
  troubl: -0.05
  'true': -0.19
  true negat: -0.08
  true posit: -0.09
  trust: 0.19
  trust it: 0.11
  trust myself: 0.06
  turn: -0.09
  twice: -0.1
  twice ,: -0.09
  undefin: 0.44
  undefin ,: 0.12
  undefin as: 0.15
  undefin sinc: 0.07
  under: -0.12
  under <new decimal>: -0.1
  under <new percentage>: -0.11
  under the: 0.06
  unknown words over 0: -0.36
  unknown words over 1: -0.59
  unknown words over 3: -0.16
  unless: 0.22
  unless i: 0.11
  unlucki: 0.08
  until: -0.18
  up: 0.27
  up $: -0.08
  up ,: -0.07
  up .: 0.1
  up <shown whole>: 0.06
  up and: 0.06
  up around: -0.06
  up the: 0.11
  up to: -0.1
  up with: 0.17
  upsid: -0.05
  upsid down: -0.05
  us: -0.14
  use: -0.34
  use <new decimal>: -0.18
  use <shown whole>: -0.1
  use the: 0.05
  useful: 0.05
  useless: 0.13
  useless $: 0.06
  useless <model>: 0.12
  varianc: 0.05
  varianc ,: 0.05
  verdict correct: 1.92
  verdict correct for a <new decimal>: 0.07
  verdict correct for a <new long decimal>: 0.33
  verdict correct for a <new percentage>: 0.22
  verdict correct for a <new whole>: 0.09
  verdict correct for a <shown decimal>: 0.09
  verdict correct for a <shown whole>: -0.16
  verdict correct for a <sum>: 0.35
  verdict correct for a undefined: 0.13
  verdict correct for a whole line: 0.2
  verdict correct for a working: 0.56
  verdict correct with a <new decimal>: 0.1
  verdict correct with a <new long decimal>: 0.35
  verdict correct with a <new percentage>: 0.22
  verdict correct with a <new whole>: 0.4
  verdict correct with a <shown decimal>: 0.1
  verdict correct with a <shown few>: -0.07
  verdict correct with a <shown whole>: -0.12
  'verdict diagnosed for a ': -0.2
  verdict diagnosed for a 1: 0.07
  verdict diagnosed for a <new decimal>: 0.12
  verdict diagnosed for a <new long decimal>: 0.1
  verdict diagnosed for a <new whole>: -0.09
  verdict diagnosed for a <shown decimal>: 0.63
  verdict diagnosed for a <shown few>: -0.26
  verdict diagnosed for a <shown long decimal>: 0.59
  verdict diagnosed for a <shown percentage>: 0.07
  verdict diagnosed for a <shown whole>: -0.24
  verdict diagnosed for a <sum>: -0.4
  verdict diagnosed for a whole line: -0.08
  verdict diagnosed for a working: -0.22
  verdict diagnosed with a <new decimal>: -0.17
  verdict diagnosed with a <new few>: -0.15
  verdict diagnosed with a <new long decimal>: 0.1
  verdict diagnosed with a <new whole>: -0.13
  verdict diagnosed with a <shown decimal>: 0.11
  verdict diagnosed with a <shown few>: -0.09
  verdict diagnosed with a <shown long decimal>: 0.43
  verdict diagnosed with a <shown whole>: -0.77
  verdict hidden: 0.16
  'verdict hidden for a ': -0.69
  verdict hidden for a 1: -1.05
  verdict hidden for a <new decimal>: 0.43
  verdict hidden for a <new few>: -0.27
  verdict hidden for a <new long decimal>: 0.74
  verdict hidden for a <new percentage>: 0.51
  verdict hidden for a <new whole>: 0.3
  verdict hidden for a <shown decimal>: 0.27
  verdict hidden for a <shown few>: -0.35
  verdict hidden for a <shown long decimal>: 0.74
  verdict hidden for a <shown whole>: -0.53
  verdict hidden for a <sum>: -0.52
  verdict hidden for a undefined: 0.36
  verdict hidden for a whole line: -0.11
  verdict hidden for a working: 0.33
  verdict hidden with a <new decimal>: 0.14
  verdict hidden with a <new few>: -0.89
  verdict hidden with a <new long decimal>: 0.96
  verdict hidden with a <new percentage>: 0.28
  verdict hidden with a <new whole>: 0.28
  verdict hidden with a <shown decimal>: -0.36
  verdict hidden with a <shown few>: -0.2
  verdict hidden with a <shown long decimal>: 0.09
  verdict hidden with a <shown percentage>: -0.07
  verdict hidden with a <shown whole>: -0.42
  verdict imprecise: -1.28
  verdict imprecise for a 1: -0.69
  verdict imprecise for a <new decimal>: -0.13
  verdict imprecise for a <new few>: -0.09
  verdict imprecise for a <shown decimal>: 0.06
  verdict imprecise for a <shown few>: -0.18
  verdict imprecise for a <shown percentage>: -0.14
  verdict imprecise with a <new decimal>: -0.13
  verdict imprecise with a <new few>: -0.1
  verdict imprecise with a <shown decimal>: 0.06
  verdict imprecise with a <shown few>: -0.18
  verdict imprecise with a <shown percentage>: -0.14
  verdict unexplained: -0.66
  'verdict unexplained for a ': -0.05
  verdict unexplained for a <new decimal>: 0.14
  verdict unexplained for a <new long decimal>: 0.11
  verdict unexplained for a <new percentage>: 0.12
  verdict unexplained for a <new whole>: 0.23
  verdict unexplained for a <shown few>: -0.08
  verdict unexplained for a <shown long decimal>: 0.25
  verdict unexplained for a <shown percentage>: 0.39
  verdict unexplained for a <shown whole>: -0.63
  verdict unexplained for a <sum>: -0.89
  verdict unexplained for a whole line: -0.08
  verdict unexplained for a working: -0.12
  verdict unexplained with a <new decimal>: 0.06
  verdict unexplained with a <new few>: -0.2
  verdict unexplained with a <new long decimal>: 0.11
  verdict unexplained with a <new whole>: -0.49
  verdict unexplained with a <shown decimal>: -0.12
  verdict unexplained with a <shown few>: -0.15
  verdict unexplained with a <shown percentage>: 0.39
  verdict unexplained with a <shown whole>: -0.23
  verdict unreadable: -0.4
  'verdict unreadable for a ': -0.36
  verdict unreadable for a 1: -0.11
  verdict unreadable for a <new few>: -0.26
  verdict unreadable for a <new long decimal>: 0.29
  verdict unreadable for a <new percentage>: -0.05
  verdict unreadable for a <new whole>: -0.36
  verdict unreadable for a <shown few>: -0.17
  verdict unreadable for a <shown long decimal>: 0.38
  verdict unreadable for a <shown percentage>: -0.13
  verdict unreadable for a <shown whole>: 0.09
  verdict unreadable for a <sum>: -0.37
  verdict unreadable for a working: 0.64
  verdict unreadable with a <new few>: -0.26
  verdict unreadable with a <new long decimal>: 0.29
  verdict unreadable with a <new percentage>: -0.05
  verdict unreadable with a <new whole>: -0.52
  verdict unreadable with a <shown few>: -0.2
  verdict unreadable with a <shown long decimal>: 0.38
  verdict unreadable with a <shown percentage>: -0.13
  verdict unreadable with a <shown whole>: -0.11
  volum: 0.21
  wait: 0.06
  wait ,: 0.06
  want: -0.14
  want <new percentage>: -0.07
  ward: 0.06
  was: 0.23
  was <new percentage>: 0.07
  was <shown whole>: 0.09
  was <truth>: 0.15
  was not: 0.1
  way: -0.36
  way ,: -0.15
  way round: 0.05
  we: -0.16
  we just: 0.08
  we onli: -0.11
  we tri: -0.05
  we use: -0.07
  weak: 0.05
  well: 0.09
  were: -0.09
  were <decision>: 0.11
  what: 0.24
  what a: 0.12
  what about: -0.26
  what doe: -0.06
  what have: -0.07
  what i: 0.45
  what if: -0.05
  what is: -0.16
  what it: 0.16
  what the: 0.11
  what you: 0.12
  when: -0.08
  where: -0.11
  whi: -0.21
  whi $: -0.08
  which: 0.15
  which feel: 0.3
  which i: -0.19
  which is: -0.17
  which seem: 0.14
  which would: 0.07
  while: 0.12
  while the: 0.12
  who: -0.15
  whole: -0.08
  whole crowd: -0.07
  whole lot: -0.06
  width: -0.12
  with: -0.2
  with <new few>: 0.1
  with <new long decimal>: 0.12
  with <new percentage>: -0.1
  with <new whole>: -0.09
  with <shown whole>: 0.12
  with no: -0.05
  with onli: -0.16
  with that: 0.08
  without: 0.05
  word: 0.18
  word $: 0.18
  words over 11: -0.86
  words over 16: 0.34
  words over 4: -0.66
  words over 7: -0.28
  work $: 0.17
  work .: -0.1
  work out: -0.05
  worri: -0.08
  worri me: -0.06
  wors $: -0.09
  wors than: 0.06
  worst: 0.06
  worst .: 0.07
  worth: 0.06
  worth the: -0.05
  would: 0.43
  would <decision>: 0.09
  would be: 0.13
  would calibr: -0.1
  would get: -0.17
  would go: 0.06
  would guess: 0.07
  would it: 0.09
  would keep: 0.06
  would lose: -0.09
  would not: 0.12
  would pick: 0.08
  would say: 0.29
  would tell: 0.11
  would worri: -0.07
  would you: -0.09
  wrong .: 0.07
  wrong way: 0.06
  wrongly: 0.13
  x: -0.08
  x <shown whole>: -0.05
  year: -0.11
  year .: -0.06
  'yes': -0.35
  yes ?: -0.37
  yet: 0.11
  yolo: -0.08
  you: 0.27
  you $: -0.05
  you are: 0.11
  you can: 0.13
  you give: 0.06
  you have: 0.18
  you mention: 0.17
  you want: 0.05
  you would: -0.11
  you write: -0.1
which number:
  '1': -0.74
  1 for a amount: -0.15
  1 for a share: -0.59
  <any line>: 0.48
  <new decimal>: 0.63
  <new decimal> for a amount: 0.29
  <new decimal> for a share: 0.17
  <new few>: -0.27
  <new few> for a amount: -0.1
  <new few> for a count: -0.16
  <new long decimal>: 0.62
  <new long decimal> for a amount: -0.07
  <new long decimal> for a share: 0.69
  <new percentage>: 0.44
  <new percentage> for a count: -0.1
  <new percentage> for a share: 0.54
  <new whole>: 0.09
  <new whole> for a amount: 0.1
  <new whole> for a count: 0.23
  <new whole> for a share: -0.26
  <shown decimal>: -0.23
  <shown decimal> for a share: -0.24
  <shown few>: -0.95
  <shown few> for a count: 0.29
  <shown few> for a share: -1.22
  <shown percentage>: -0.29
  <shown percentage> for a count: -0.12
  <shown percentage> for a share: -0.18
  <shown whole>: -0.3
  <shown whole> for a count: 0.05
  <shown whole> for a share: -0.27
  <shown whole> for a signed: -0.07
  <sum>: 0.19
  <sum> for a amount: 0.17
  'a possible rate: False': -1.77
  'a possible rate: True': 0.5
  'a whole amount: False': 0.31
  'a whole amount: True': 0.1
  'a whole count: False': -1.79
  'a whole count: True': 0.52
  after ,: 0.36
  after , about: 0.06
  after , so: 0.5
  after .: 0.19
  'after :': 0.17
  after <decision>: 0.22
  after <metric>: -0.19
  after <new decimal> ,: -0.28
  after <new decimal> and: -0.17
  after <new few> ,: 0.07
  after <shown few> ,: -0.09
  after <shown few> to: -0.14
  after <shown whole> ,: -0.06
  after <shown whole> and: -0.27
  after <story_items>: -0.23
  after <truth> ,: 0.07
  after ^ <metric>: -0.15
  after ^ about: 0.06
  after ^ just: 0.38
  after ^ onli: 0.14
  after about: 0.23
  after and: -0.71
  after and got: 0.17
  after are: -0.2
  after around: 0.07
  after as: -0.31
  after at: 0.08
  after by: -0.21
  after come to: 0.15
  after cost: 0.09
  after divid by: -0.22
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
  after it: 0.25
  after it is: 0.3
  after just: 0.47
  after leav: 0.1
  after make: 0.15
  after make it: 0.09
  after me: 0.08
  after mean: 0.07
  after miss: -0.4
  after miss ,: 0.1
  after of: -0.27
  after out at: 0.05
  after out of: -0.06
  after over: -0.07
  after roughly: 0.07
  after should be: 0.12
  after so: 0.42
  after the: -0.5
  after them ,: 0.07
  after think: 0.17
  after to: 0.07
  after would be: -0.1
  after would expect: 0.07
  after would say: 0.09
  agrees with another number: 2.46
  agrees with whole line: 2.35
  agrees with working: 0.55
  before $: 0.06
  before $ $: 0.06
  before ,: 0.44
  before , <new decimal>: 0.38
  before , <new long decimal>: -0.11
  before , <new whole>: -0.12
  before , <shown few>: -0.11
  before , <shown whole>: -0.12
  before , as: 0.16
  before , from: 0.09
  before , no: -0.22
  before , so: -0.14
  before , sorri: -0.13
  before , the: 0.16
  before , which: 0.06
  before .: 0.22
  before . $: 0.31
  before . .: -0.26
  before <decision>: -0.06
  before <story_items>: 0.18
  before <truth>: -0.14
  before ?: 0.35
  before ? i: 0.26
  before again: 0.05
  before and: -0.1
  before and <new decimal>: -0.06
  before and <shown whole>: -0.1
  before are: 0.18
  before are <truth>: 0.23
  before as: 0.14
  before averag: -0.14
  before but: -0.25
  before dollar: 0.09
  before fals: 0.15
  before for: -0.1
  before for the: -0.06
  before i: 0.14
  before i believ: 0.08
  before i think: 0.06
  before is <new whole>: -0.05
  before leav: -0.08
  before minus: -0.13
  before minut: 0.11
  before of: -0.21
  before of the: -0.13
  before on: -0.22
  before onc: 0.06
  before out: -0.11
  before so: 0.08
  before squar: 0.08
  before time: -0.08
  before with: 0.06
  number 0 from the end: 1.44
  number 0 from the start: 0.16
  number 1 from the end: -0.96
  number 1 from the start: -1.11
  number 2 from the end: -1.31
  number 2 from the start: 0.12
  somewhere before $: -0.45
  somewhere before ,: -0.44
  somewhere before .: -0.29
  somewhere before /: -0.25
  somewhere before 1: 0.22
  'somewhere before :': -0.34
  somewhere before ;: 0.08
  somewhere before <asked metric>: -0.07
  somewhere before <decision>: -0.12
  somewhere before <metric>: -0.27
  somewhere before <new decimal>: -0.57
  somewhere before <new few>: 0.12
  somewhere before <new long decimal>: -1.37
  somewhere before <new percentage>: 0.29
  somewhere before <new whole>: -1.2
  somewhere before <shown few>: -0.06
  somewhere before <shown long decimal>: -0.1
  somewhere before <shown percentage>: 0.33
  somewhere before <shown whole>: -0.54
  somewhere before <story_items>: 0.23
  somewhere before <truth>: -0.17
  somewhere before ?: 0.48
  somewhere before a: 0.06
  somewhere before again: 0.08
  somewhere before alarm: 0.06
  somewhere before all: 0.08
  somewhere before and: -0.67
  somewhere before are: 0.12
  somewhere before as: 0.3
  somewhere before at: -0.1
  somewhere before averag: -0.33
  somewhere before be: 0.14
  somewhere before believ: 0.09
  somewhere before bottom: -0.11
  somewhere before but: -0.31
  somewhere before by: 0.35
  somewhere before catch: -0.14
  somewhere before cell: -0.18
  somewhere before cheaper: 0.08
  somewhere before class: 0.07
  somewhere before close: 0.06
  somewhere before come: -0.35
  somewhere before data: -0.06
  somewhere before did: 0.09
  somewhere before divid: 0.35
  somewhere before dollar: 0.09
  somewhere before far: 0.06
  somewhere before fifth: -0.07
  somewhere before flag: -0.14
  somewhere before from: 0.32
  somewhere before get: -0.09
  somewhere before group: -0.1
  somewhere before i: 0.39
  somewhere before if: 0.23
  somewhere before is: -0.33
  somewhere before leav: -0.22
  somewhere before line: -0.07
  somewhere before make: -0.18
  somewhere before mean: -0.31
  somewhere before minus: -0.09
  somewhere before no: -0.49
  somewhere before not: 0.11
  somewhere before number: -0.1
  somewhere before odd: -0.08
  somewhere before of: 0.06
  somewhere before ok: -0.06
  somewhere before on: -0.29
  somewhere before onli: -0.13
  somewhere before out: -0.09
  somewhere before plus: -0.11
  somewhere before rank: -0.08
  somewhere before real: -0.07
  somewhere before remain: 0.11
  somewhere before root: -0.44
  somewhere before sinc: 0.06
  somewhere before so: -0.45
  somewhere before sorri: -0.16
  somewhere before squar: -0.08
  somewhere before than: 0.19
  somewhere before that: -0.17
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
  somewhere before was: -0.07
  somewhere before were: 0.06
  somewhere before what: 0.06
  somewhere before with: -0.19
  somewhere before would: 0.1
  somewhere before wrongly: -0.1
  somewhere before you: -0.12
  soon after ): -0.07
  soon after ,: -0.35
  soon after .: 0.22
  soon after /: -0.3
  soon after 1: -0.23
  'soon after :': 0.17
  soon after <asked metric>: 0.17
  soon after <decision>: 0.18
  soon after <metric>: 0.14
  soon after <new decimal>: -0.49
  soon after <new few>: 0.06
  soon after <new long decimal>: -0.42
  soon after <new percentage>: -0.21
  soon after <new whole>: -0.28
  soon after <shown decimal>: 0.09
  soon after <shown few>: -0.5
  soon after <shown percentage>: 0.07
  soon after <shown whole>: -0.07
  soon after <story_items>: -0.26
  soon after <truth>: 0.35
  soon after ?: -0.23
  soon after ^: 0.1
  soon after a: -0.22
  soon after about: 0.23
  soon after add: 0.06
  soon after alarm: -0.08
  soon after all: -0.07
  soon after and: -0.28
  soon after answer: 0.06
  soon after are: -0.17
  soon after around: 0.07
  soon after as: -0.44
  soon after at: 0.07
  soon after averag: 0.18
  soon after be: 0.07
  soon after both: -0.09
  soon after bottom: -0.31
  soon after but: 0.11
  soon after catch: 0.11
  soon after come: 0.25
  soon after cost: 0.17
  soon after divid: -0.26
  soon after expect: 0.07
  soon after fals: -0.08
  soon after flag: -0.22
  soon after for: 0.13
  soon after from: -0.48
  soon after gap: -0.14
  soon after get: 0.25
  soon after got: 0.15
  soon after halfway: -0.06
  soon after halv: 0.07
  soon after have: 0.08
  soon after i: 0.12
  soon after in: -0.11
  soon after is: 0.1
  soon after it: 0.42
  soon after just: 0.26
  soon after leav: 0.1
  soon after less: -0.23
  soon after make: 0.3
  soon after me: 0.09
  soon after mean: 0.05
  soon after minus: -0.07
  soon after miss: -0.19
  soon after my: 0.05
  soon after nearly: -0.16
  soon after not: -0.1
  soon after odd: 0.05
  soon after of: -0.05
  soon after one: 0.06
  soon after onli: 0.35
  soon after other: -0.15
  soon after right: -0.08
  soon after root: 0.13
  soon after roughly: 0.07
  soon after row: -0.09
  soon after run: -0.14
  soon after same: 0.08
  soon after say: -0.11
  soon after should: 0.14
  soon after so: 0.47
  soon after take: -0.22
  soon after that: 0.12
  soon after the: -0.52
  soon after them: 0.1
  soon after there: -0.13
  soon after think: 0.26
  soon after time: 0.14
  soon after to: -0.06
  soon after total: 0.13
  soon after we: 0.05
  soon after which: 0.08
  soon after with: -0.18
  soon after would: 0.25
  the only number: 0.94
  undefined: 0.38
  whole line: 0.76
  working: -0.29
  working loss over 0.1: -1.26
  working loss over 0.3: -0.39
  working loss over 0.6: 0.14
  working loss over 0.9: 0.29
