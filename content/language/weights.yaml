# Written by tools/fit_weights.py. Each sign adds its weight to the log odds.
is a statement:
  ( <new few>: -0.06
  ( p: -0.07
  ( tn: 0.07
  ) $: 0.23
  '*': 0.05
  +: 0.13
  + <shown whole>: 0.26
  + fn: -0.08
  + fp: -0.24
  + r: -0.07
  + tn: -0.05
  ',': 0.64
  ', 1': -0.19
  ', <asked metric>': 0.08
  ', <metric>': 0.07
  ', <new decimal>': -0.17
  ', <new long decimal>': -0.17
  ', <shown whole>': -0.25
  ', <truth>': 0.19
  ', a': 0.12
  ', all': 0.1
  ', alway': 0.05
  ', and': 0.35
  ', are': 0.1
  ', as': 0.09
  ', but': 0.15
  ', correct': 0.22
  ', divid': 0.08
  ', do': 0.06
  ', doe': 0.16
  ', give': -0.1
  ', i': 0.42
  ', if': 0.07
  ', is': 0.06
  ', no': 0.25
  ', now': 0.22
  ', or': 0.13
  ', over': 0.1
  ', right': 0.42
  ', same': -0.07
  ', so': -0.55
  ', that': 0.1
  ', the': -0.26
  ', then': -0.1
  ', though': 0.06
  ', tn': -0.2
  ', where': 0.05
  ', with': 0.1
  ', would': -0.26
  ', yes': 0.5
  '-': 0.13
  '- <metric>': 0.08
  .: 0.57
  . $: 0.24
  . can: 0.06
  . doe: -0.05
  . is: 0.09
  . the: 0.16
  /: -0.39
  / (: 0.08
  / <new whole>: -0.08
  / <shown whole>: -0.38
  / total: 0.09
  '1': -0.09
  1 $: 0.35
  1 <truth>: -0.22
  1 ?: 0.06
  1 about: -0.13
  1 here: 0.14
  1 i: 0.06
  1 in: -0.25
  1 minus: -0.08
  1 more: -0.08
  1 of: -0.18
  ': <shown whole>': -0.16
  <any line>: -0.52
  <asked metric>: 1.21
  <asked metric> $: 0.46
  <asked metric> ,: 0.11
  <asked metric> .: 0.13
  <asked metric> <asked metric>: -0.13
  <asked metric> =: 0.06
  <asked metric> ?: -0.26
  <asked metric> and: 0.21
  <asked metric> be: 0.15
  <asked metric> can: -0.06
  <asked metric> denomin: 0.08
  <asked metric> depend: -0.2
  <asked metric> divid: 0.05
  <asked metric> doe: 0.07
  <asked metric> down: -0.07
  <asked metric> equal: -0.08
  <asked metric> fall: 0.1
  <asked metric> for: -0.1
  <asked metric> formula: 0.14
  <asked metric> from: -0.05
  <asked metric> has: 0.1
  <asked metric> in: -0.1
  <asked metric> is: 0.24
  <asked metric> just: 0.19
  <asked metric> mean: 0.06
  <asked metric> more: 0.06
  <asked metric> need: 0.06
  <asked metric> onli: -0.18
  <asked metric> right: -0.14
  <asked metric> test: -0.1
  <asked metric> the: -0.12
  <asked metric> to: 0.14
  <asked metric> would: -0.17
  <decision>: -0.18
  <decision> $: -0.11
  <decision> ,: -0.14
  <decision> .: 0.15
  <decision> /: 0.06
  <decision> <decision>: -0.61
  <decision> ?: -0.07
  <decision> a: 0.09
  <decision> and: -0.13
  <decision> are: -0.12
  <decision> as: 0.1
  <decision> by: 0.1
  <decision> column: 0.19
  <decision> divid: 0.1
  <decision> everi: -0.06
  <decision> fewer: -0.05
  <decision> in: 0.07
  <decision> noth: -0.1
  <decision> one: -0.23
  <decision> or: -0.07
  <decision> over: 0.24
  <decision> row: -0.17
  <decision> the: 0.05
  <decision> total: -0.12
  <metric>: 0.46
  <metric> $: -0.19
  <metric> ,: 0.22
  <metric> .: -0.1
  <metric> <metric>: -0.1
  <metric> <new long decimal>: 0.25
  <metric> ?: -0.2
  <metric> a: -0.06
  <metric> are: 0.14
  <metric> be: -0.07
  <metric> bit: 0.08
  <metric> but: 0.09
  <metric> by: 0.13
  <metric> equal: -0.16
  <metric> first: 0.07
  <metric> for: 0.08
  <metric> formula: -0.12
  <metric> from: 0.21
  <metric> is: 0.21
  <metric> over: -0.06
  <metric> plus: 0.09
  <metric> time: 0.07
  <metric> to: 0.06
  <metric> use: -0.06
  <metric> would: -0.23
  <model>: 0.7
  <model> <decision>: -0.06
  <model> ?: -0.06
  <model> has: 0.17
  <model> is: 0.08
  <model> that: 0.13
  <new decimal>: -0.22
  <new decimal> $: 0.12
  <new decimal> .: -0.21
  <new decimal> ?: -0.06
  <new decimal> for: 0.07
  <new decimal> is: -0.07
  <new few> $: 0.37
  <new few> ,: -0.28
  <new few> -: 0.06
  <new few> ?: -0.06
  <new few> and: -0.06
  <new few> error: 0.12
  <new few> mean: 0.08
  <new few> the: 0.16
  <new few> time: 0.08
  <new few> tp: 0.09
  <new few> when: -0.14
  <new long decimal>: -0.14
  <new long decimal> ,: 0.06
  <new long decimal> .: -0.26
  <new long decimal> ?: 0.12
  <new percentage>: 0.08
  <new percentage> $: 0.09
  <new percentage> ,: -0.05
  <new percentage> <metric>: -0.05
  <new percentage> ?: -0.08
  <new percentage> accur: 0.09
  <new percentage> of: 0.08
  <new whole>: -0.09
  <new whole> $: 0.14
  <new whole> ,: 0.16
  <new whole> /: -0.08
  <new whole> <story_items>: -0.13
  <new whole> <truth>: -0.09
  <new whole> box: 0.06
  <new whole> in: 0.09
  <new whole> is: 0.1
  <new whole> of: -0.09
  <new whole> right: 0.05
  <new whole> time: -0.15
  <shown decimal>: -0.27
  <shown few>: -0.44
  <shown few> $: -0.08
  <shown few> ,: -0.08
  <shown few> .: -0.06
  <shown few> <decision>: -0.09
  <shown few> <metric>: 0.05
  <shown few> model: 0.13
  <shown percentage>: -0.15
  <shown whole>: 0.06
  <shown whole> $: 0.39
  <shown whole> +: 0.26
  <shown whole> ,: -0.38
  <shown whole> .: -0.42
  <shown whole> /: -0.38
  <shown whole> <decision>: -0.12
  <shown whole> =: 0.06
  <shown whole> ?: 0.23
  <shown whole> and: 0.28
  <shown whole> are: -0.27
  <shown whole> as: -0.1
  <shown whole> case: 0.2
  <shown whole> count: 0.11
  <shown whole> error: 0.31
  <shown whole> fals: 0.12
  <shown whole> for: 0.09
  <shown whole> get: -0.1
  <shown whole> give: 0.2
  <shown whole> go: 0.14
  <shown whole> here: 0.11
  <shown whole> i: -0.17
  <shown whole> is: 0.2
  <shown whole> make: 0.3
  <shown whole> miss: -0.37
  <shown whole> on: 0.21
  <shown whole> out: -0.2
  <shown whole> over: 0.09
  <shown whole> plus: 0.11
  <shown whole> right: -0.17
  <shown whole> the: -0.07
  <shown whole> time: -0.09
  <shown whole> wrong: 0.14
  <shown whole> yeah: 0.08
  <story_items>: 0.15
  <story_items> ,: -0.14
  <story_items> <decision>: 0.08
  <story_items> <shown whole>: -0.1
  <story_items> a: -0.17
  <story_items> and: 0.07
  <story_items> be: 0.06
  <story_items> go: 0.19
  <story_items> in: 0.17
  <story_items> is: -0.36
  <story_items> over: 0.19
  <story_items> that: 0.1
  <story_items> were: 0.19
  <story_items> who: 0.12
  <story_items> with: -0.12
  <truth>: 0.37
  <truth> $: -0.48
  <truth> ,: -0.38
  <truth> .: -0.1
  <truth> <decision>: 0.22
  <truth> <story_items>: 0.45
  <truth> <truth>: 0.17
  <truth> =: -0.08
  <truth> ?: 0.19
  <truth> count: 0.11
  <truth> one: 0.08
  <truth> over: 0.1
  <truth> peopl: -0.09
  <truth> right: 0.12
  <truth> row: 0.3
  <truth> so: -0.23
  <truth> than: 0.13
  <truth> that: -0.15
  <truth> the: 0.11
  <truth> total: 0.11
  '=': 0.16
  = <shown whole>: 0.1
  = =: 0.06
  = predict: -0.1
  '?': 0.12
  '? $': 0.11
  '? ?': -0.05
  Claims claim denied: -0.06
  'Claims claim denied has counts: False': -0.23
  'Claims claim denied has counts: True': -0.06
  'Claims claim denied holds: False': -0.09
  'Claims claim denied holds: True': -0.2
  'Claims claim has counts: False': -0.83
  'Claims claim has counts: True': 0.81
  'Claims claim holds: False': 0.15
  'Claims claim holds: True': -0.17
  Claims part: 0.21
  'Claims part has counts: False': -0.16
  'Claims part has counts: True': 1.21
  'Claims part holds: False': 0.55
  'Claims part holds: True': 0.5
  ClassRole part: 0.06
  'ClassRole part has counts: False': -0.57
  'ClassRole part has counts: True': 0.87
  'ClassRole part holds: False': 0.47
  'ClassRole part holds: True': -0.17
  Equation part: -0.22
  Equation part denied: -0.15
  'Equation part denied has counts: False': -0.2
  'Equation part denied has counts: True': -0.53
  'Equation part denied holds: False': -0.33
  'Equation part denied holds: True': -0.39
  'Equation part has counts: False': -1.75
  'Equation part has counts: True': 0.68
  'Equation part holds: None': -0.95
  'Equation part holds: True': -0.13
  'Equations part has counts: False': -0.08
  'Equations part has counts: True': 0.12
  'Equations part holds: False': -1.05
  'Equations part holds: None': -0.23
  'Equations part holds: True': 1.32
  'Membership part has counts: False': -0.49
  'Membership part has counts: True': 0.65
  'Membership part holds: False': 0.66
  'Membership part holds: True': -0.5
  ProposedMethod method: 0.12
  'ProposedMethod method denied has counts: True': -0.14
  'ProposedMethod method denied holds: True': -0.13
  'ProposedMethod method has counts: False': -0.74
  'ProposedMethod method has counts: True': 1.33
  'ProposedMethod method holds: False': -0.35
  'ProposedMethod method holds: True': 0.94
  ^ <asked metric>: 0.19
  ^ <decision>: 0.19
  ^ <model>: 0.16
  ^ <new decimal>: -0.1
  ^ <new few>: 0.22
  ^ <new long decimal>: -0.24
  ^ <new percentage>: -0.13
  ^ <new whole>: -0.3
  ^ <shown decimal>: -0.1
  ^ <shown few>: -0.22
  ^ <shown percentage>: -0.05
  ^ <shown whole>: -0.59
  ^ a: 0.08
  ^ add: 0.07
  ^ all: -0.46
  ^ alway: -0.06
  ^ am: 0.06
  ^ and: 0.08
  ^ ani: -0.07
  ^ are: 0.22
  ^ as: 0.08
  ^ averag: -0.13
  ^ can: -0.23
  ^ catch: 0.07
  ^ denomin: -0.07
  ^ did: 0.16
  ^ doe: -0.06
  ^ everi: 0.27
  ^ everyth: -0.27
  ^ fals: 0.26
  ^ for: 0.12
  ^ get: -0.12
  ^ got: 0.18
  ^ high: -0.07
  ^ i: -0.24
  ^ if: -0.06
  ^ it: 0.07
  ^ just: 0.08
  ^ miss: -0.09
  ^ model: 0.13
  ^ most: -0.05
  ^ multipli: -0.05
  ^ my: -0.06
  ^ number: -0.06
  ^ of: 0.1
  ^ ok: -0.09
  ^ on: -0.08
  ^ onli: -0.17
  ^ our: -0.07
  ^ p: 0.05
  ^ perfect: 0.05
  ^ pleas: 0.11
  ^ r: 0.05
  ^ rais: 0.08
  ^ set: -0.09
  ^ so: 0.7
  ^ the: 0.1
  ^ there: -0.27
  ^ this: 0.12
  ^ top: -0.16
  ^ total: 0.07
  ^ tp: -0.08
  ^ true: 0.26
  ^ we: -0.05
  ^ weight: -0.07
  ^ were: 0.25
  ^ what: -0.16
  ^ when: 0.05
  a: -0.34
  a <story_items>: -0.08
  a <truth>: 0.1
  a correct: 0.06
  'a count on show: False': -0.49
  'a count on show: True': 0.31
  a day: -0.15
  a differ: -0.05
  a fals: 0.06
  a lot: -0.22
  a miss: 0.28
  a name: -0.05
  a negat: -0.13
  a normal: -0.05
  a posit: 0.14
  a real: -0.06
  a singl: -0.07
  a test: 0.15
  a true: -0.12
  about the: -0.1
  abov: -0.25
  abov <new decimal>: -0.12
  accept: -0.1
  accur $: -0.05
  accus: 0.15
  across: -0.12
  actual: 0.11
  actual negat: 0.14
  actually: 0.1
  actually <truth>: 0.06
  add: 0.34
  add <metric>: 0.12
  add the: -0.06
  add them: 0.1
  add up: 0.06
  affect: 0.06
  affect <asked metric>: 0.08
  after a: 0.08
  again: 0.06
  alarm: -0.13
  alarm ,: 0.1
  all: 0.05
  all $: 0.05
  all ,: -0.09
  all <decision>: 0.09
  all <new whole>: 0.12
  all <shown whole>: -0.21
  all <story_items>: 0.19
  all the: 0.29
  also: -0.06
  alter: -0.06
  altogeth: 0.35
  altogeth $: 0.09
  alway: 0.12
  alway get: 0.11
  alway mix: -0.06
  alway say: -0.06
  alway the: 0.25
  'always holds: False': 0.94
  'always holds: True': -0.76
  am: 0.07
  among: -0.32
  an: -0.18
  and: 0.24
  and <metric>: -0.11
  and <new whole>: -0.05
  and <shown whole>: 0.24
  and <truth>: -0.12
  and divid: -0.36
  and fn: 0.07
  and got: -0.07
  and halv: 0.14
  and i: 0.11
  and it: -0.1
  and not: 0.07
  and r: 0.16
  and still: 0.16
  and the: 0.1
  and then: 0.11
  and you: 0.06
  ani: -0.25
  ani of: -0.11
  anim: 0.12
  anim <story_items>: 0.29
  anoth: 0.14
  anoth name: 0.15
  answer: -0.26
  answer $: -0.11
  appli: 0.25
  are: 0.05
  are <decision>: -0.2
  are <shown whole>: 0.15
  are <truth>: -0.06
  are both: -0.07
  are no: -0.16
  are not: -0.09
  are rare: -0.05
  are the: 0.31
  are there: 0.15
  are these: -0.08
  are tp: 0.11
  are true: 0.09
  are we: -0.06
  are wrong: -0.06
  as: -0.08
  as <asked metric>: 0.06
  as <decision>: -0.09
  as a: 0.21
  as correct: 0.11
  as in: 0.06
  ask: 0.15
  at: 0.28
  at <new decimal>: 0.11
  at <new few>: 0.1
  at least: 0.11
  averag: -0.19
  averag <metric>: -0.09
  averag of: 0.05
  averag the: -0.16
  away: 0.11
  away the: -0.1
  b: 0.13
  bad: 0.08
  bad $: -0.15
  band: -0.06
  be: -0.13
  be <decision>: 0.15
  be <new few>: 0.07
  be <new percentage>: 0.05
  be <shown whole>: -0.12
  be <truth>: 0.17
  be in: 0.17
  be lower: 0.06
  be posit: -0.06
  be right: -0.09
  be the: 0.06
  be wrong: -0.08
  becaus: -0.11
  becom: -0.16
  befor $: -0.08
  befor i: 0.06
  behav: 0.09
  beta: 0.23
  better <asked metric>: 0.08
  between <metric>: 0.07
  big: 0.15
  bigger: 0.11
  bigger than: -0.22
  bin: 0.15
  bit: 0.06
  black: -0.08
  black dot: -0.06
  block: -0.08
  both <metric>: 0.05
  both <new few>: -0.08
  both error: -0.07
  both high: -0.05
  both kind: 0.15
  both of: 0.08
  bottom: 0.11
  bottom row: -0.07
  bound: 0.14
  box: 0.07
  break: 0.1
  bring: 0.19
  but i: 0.06
  but the: -0.06
  but there: -0.05
  by: 0.38
  by <shown whole>: 0.17
  by all: 0.13
  by the: -0.08
  calcul: 0.1
  call: 0.16
  call $: 0.08
  can: 0.16
  can <asked metric>: 0.31
  can <metric>: -0.07
  can i: -0.15
  can never: 0.06
  can onli: 0.07
  can the: -0.09
  can we: -0.12
  can you: -0.06
  cancer: -0.05
  carri: 0.11
  case: 0.24
  case $: 0.09
  case ?: -0.07
  case of: 0.09
  catch: -0.09
  catch $: -0.07
  catch 1: -0.15
  cell: 0.12
  cell ,: 0.1
  chanc of: 0.07
  chanc that: -0.07
  chang: -0.05
  cheater: 0.34
  check: 0.11
  class $: 0.06
  class .: 0.05
  class ?: -0.11
  class here: 0.12
  classifi: -0.05
  clinic: -0.06
  close: -0.14
  closes ): 0.26
  closes 1: 0.5
  closes <asked metric>: 0.37
  closes <decision>: 0.05
  closes <metric>: -0.08
  closes <model>: -0.24
  closes <new decimal>: -0.12
  closes <new few>: 0.08
  closes <new long decimal>: -0.12
  closes <new percentage>: 0.13
  closes <new whole>: 0.26
  closes <shown few>: -0.15
  closes <shown whole>: 0.22
  closes <story_items>: 0.33
  closes <truth>: -0.16
  closes accur: 0.07
  closes alarm: 0.16
  closes all: 0.07
  closes altogeth: 0.38
  closes alway: 0.05
  closes answer: -0.23
  closes anyth: -0.08
  closes bad: -0.16
  closes befor: -0.1
  closes bottom: 0.08
  closes by: 0.09
  closes call: 0.09
  closes case: 0.09
  closes catch: -0.07
  closes class: -0.05
  closes cohort: 0.12
  closes column: 0.31
  closes correct: 0.13
  closes count: -0.1
  closes data: -0.05
  closes dataset: -0.15
  closes day: -0.13
  closes denomin: 0.14
  closes diagnosi: 0.12
  closes diagon: -0.05
  closes diseas: -0.1
  closes down: -0.11
  closes everyth: -0.19
  closes fals: -0.06
  closes flag: 0.09
  closes fn: -0.09
  closes good: 0.12
  closes here: 0.21
  closes ignor: -0.09
  closes kind: 0.19
  closes left: -0.06
  closes lot: -0.16
  closes mani: -0.19
  closes me: -0.1
  closes mean: 0.06
  closes more: 0.13
  closes name: 0.15
  closes noth: -0.37
  closes now: -0.14
  closes numer: 0.16
  closes off: -0.06
  closes ok: 0.09
  closes one: -0.08
  closes out: -0.1
  closes overal: 0.08
  closes peopl: -0.1
  closes point: -0.08
  closes posit: 0.1
  closes problem: -0.05
  closes random: -0.06
  closes rare: -0.06
  closes result: -0.16
  closes right: 0.17
  closes row: -0.06
  closes same: -0.17
  closes size: -0.21
  closes someth: -0.06
  closes spam: -0.08
  closes sum: 0.08
  closes table: -0.09
  closes test: -0.09
  closes that: -0.05
  closes thing: 0.07
  closes this: -0.06
  closes threshold: 0.17
  closes through: -0.06
  closes too: 0.1
  closes top: -0.11
  closes total: 0.06
  closes tp: 0.09
  closes up: 0.11
  closes use: -0.06
  closes want: 0.05
  closes well: -0.05
  closes what: -0.11
  closes wors: -0.06
  closes wrong: -0.07
  cohort: 0.37
  collaps: 0.05
  column: 0.11
  column $: 0.16
  column total: -0.12
  combin: 0.09
  combin <metric>: 0.09
  common: 0.05
  completely: -0.09
  condit: 0.19
  confirm: 0.22
  corner: -0.05
  correct: 0.48
  correct ?: 0.31
  correct call: 0.08
  correctly: -0.12
  could: 0.06
  count: -0.12
  count $: -0.09
  count ,: -0.11
  count <shown whole>: -0.21
  count as: 0.15
  count the: -0.09
  count toward: -0.14
  credit: -0.05
  credit for: -0.05
  cross: 0.16
  cue above_or_below: 0.09
  cue asking_for_a_value: -0.51
  cue asking_within: -0.45
  cue before_a_result: -0.33
  cue beside: -0.07
  cue beyond_one_matrix: -0.14
  cue code: -0.25
  cue comparing: -0.23
  cue concluding: -0.12
  cue condition: 0.33
  cue defining: -0.05
  cue form_of_answer: 0.28
  cue generalising: 0.49
  cue giving_a_result: -0.06
  cue in_general: -0.59
  cue in_trouble: -0.39
  cue left_open: -0.22
  cue naming_the_answer: 0.15
  cue no_cases: -0.36
  cue not_asserting: -0.55
  cue numbered: 0.18
  cue offering: 0.3
  cue on_the_way: 0.54
  cue oneself: -0.18
  cue open_question: -0.16
  cue other_tools: 0.38
  cue parts_of_the_table: -0.27
  cue place: 0.78
  cue pointing: 0.41
  cue pronoun: -0.35
  cue question_word: -0.3
  cue reason: -0.52
  cue referring_back: -0.15
  cue requesting: -0.07
  cue supposing: -0.48
  cue the_other: 0.06
  cue turning: -0.2
  cue wanting_a_topic: -0.72
  cue wondering: -0.05
  cue yes_no_question: 0.57
  cutoff: -0.11
  data: -0.08
  dataset: -0.15
  day: -0.15
  day $: -0.1
  decis: 0.11
  denomin: 0.2
  denomin $: 0.1
  depend: -0.18
  diagnosi: 0.12
  diagon: -0.11
  did: 0.11
  did it: 0.09
  differ <metric>: -0.06
  diseas: 0.07
  divid: 0.41
  divid by: 0.28
  divid the: 0.09
  do <decision>: -0.26
  do i: 0.2
  do not: 0.37
  do the: -0.18
  doe <asked metric>: 0.09
  doe <decision>: 0.1
  doe <metric>: 0.09
  doe <shown whole>: 0.15
  doe a: -0.07
  doe it: -0.16
  doe not: 0.27
  doe that: -0.17
  doe the: -0.15
  dot: -0.18
  doubl: 0.07
  doubl $: -0.07
  doubt over 0.1: -0.16
  doubt over 0.25: -0.57
  doubt over 0.45: -0.26
  doubt over 0.7: -0.33
  doubt over 1: 0.18
  doubt over 1.4: 0.14
  doubt over 1.9: 1.02
  doubt over 2.5: -0.07
  down: -0.11
  down ,: -0.12
  drag: -0.18
  drag <asked metric>: -0.17
  drop: -0.11
  end: -0.07
  enough: 0.05
  enter: 0.05
  equal: -0.21
  equal <metric>: 0.09
  equal to: -0.18
  equally: 0.14
  equival: -0.07
  equival to: -0.06
  error: 0.26
  error $: 0.11
  error ?: -0.15
  error and: 0.19
  escap: 0.16
  even: -0.19
  even though: -0.19
  ever: 0.06
  everi: 0.18
  everi <story_items>: -0.07
  everyth $: -0.13
  everyth <decision>: -0.18
  everyth it: 0.1
  everyth would: 0.05
  evidence over 1: -0.06
  evidence over 2: 1.2
  evidence over 3: 0.63
  evidence over 4.5: 0.47
  evidence over 6: 0.23
  evidence over 8: 0.26
  exactly <new few>: 0.11
  expect: -0.17
  f: -0.06
  fall: 0.1
  fals: 0.16
  fals alarm: -0.1
  fals negat: -0.1
  fals posit: 0.25
  fewer <truth>: 0.13
  find: -0.15
  find <new whole>: 0.12
  fire: 0.1
  first ,: 0.06
  flag: 0.08
  flag ,: 0.18
  floor: 0.07
  fn ): 0.08
  fn and: -0.09
  fn are: 0.05
  follow: 0.07
  for <asked metric>: -0.15
  for a: 0.12
  for everi: -0.07
  for noth: -0.19
  for the: 0.16
  for this: 0.06
  formula: 0.17
  formula is: 0.15
  fp: -0.14
  fp ): -0.05
  fp +: -0.14
  fp ?: -0.06
  fraction: 0.38
  fraction of: 0.06
  fraud: 0.13
  from <new few>: 0.19
  from a: -0.08
  from the: -0.06
  full: 0.16
  gain: 0.15
  geometr: 0.24
  geometr mean: 0.24
  get: -0.15
  get <decision>: 0.21
  get <new whole>: -0.09
  get <shown whole>: -0.11
  get through: -0.06
  give: -0.12
  give the: 0.19
  go: 0.11
  go down: -0.13
  go in: 0.13
  go on: -0.07
  go to: -0.09
  go up: -0.07
  good: 0.26
  good ,: 0.14
  good outcom: 0.06
  got: 0.2
  got <decision>: 0.34
  got <new long decimal>: -0.15
  got <shown whole>: 0.1
  got a: -0.08
  got it: -0.13
  got right: -0.06
  got through: -0.2
  group: 0.07
  guarante: 0.06
  guess: 0.08
  halfway between: -0.07
  halv: 0.1
  happen to: -0.07
  hardly: -0.08
  harmon: 0.15
  harmon mean: 0.08
  has: -0.09
  has ASKING: -0.44
  has CELLS: 0.37
  has LEVEL: -0.25
  has LINK: -0.27
  has PLACE: -0.53
  has SIDE: 1.59
  has THRESHOLD: -0.38
  has WAY: 0.21
  has no: -1.04
  has the: 0.06
  has to: 0.37
  have: 0.15
  have a: 0.16
  have an: -0.13
  have both: -0.05
  have i: 0.09
  have it: -0.06
  have the: -0.1
  have to: -0.12
  he: 0.09
  here: 0.11
  here $: 0.25
  here ?: -0.07
  'here holds: False': -0.33
  'here holds: True': 0.06
  high <asked metric>: -0.09
  higher: 0.06
  higher <asked metric>: 0.07
  hit: -0.1
  honest: 0.1
  hope: 0.06
  how: -0.1
  howev: 0.23
  howev mani: 0.33
  hurt <asked metric>: 0.07
  i: 0.07
  i add: -0.06
  i alway: -0.09
  i count: -0.24
  i did: -0.08
  i divid: 0.07
  i do: 0.25
  i error: -0.07
  i find: 0.16
  i get: -0.32
  i got: -0.13
  i had: -0.08
  i have: 0.2
  i hope: 0.07
  i keep: 0.08
  i leav: 0.13
  i put: 0.07
  i read: 0.13
  i should: 0.1
  i take: 0.28
  i thought: -0.12
  i trust: -0.12
  i use: 0.08
  i want: 0.28
  i would: -0.27
  idea: 0.08
  if: 0.15
  if <asked metric>: 0.08
  if <metric>: -0.12
  if i: -0.09
  if the: -0.06
  if there: 0.1
  if we: -0.15
  if you: 0.27
  ignor: -0.24
  ignor the: -0.07
  impli: 0.08
  import: -0.07
  in: -0.09
  in 1: -0.08
  in <new whole>: 0.09
  in <shown whole>: -0.09
  in all: 0.14
  in my: -0.1
  in the: 0.15
  in total: 0.06
  in your: -0.1
  includ the: -0.06
  increas: -0.12
  innoc: 0.1
  instead: -0.13
  instead of: -0.1
  intermedi: 0.27
  into: 0.18
  into it: 0.16
  is: -0.15
  is <asked metric>: 0.3
  is <decision>: -0.08
  is <new decimal>: -0.1
  is <new few>: -0.16
  is <new long decimal>: 0.1
  is <shown whole>: 0.45
  is <truth>: -0.23
  is a: 0.08
  is about: 0.19
  is all: 0.16
  is alway: 0.11
  is an: 0.05
  is flag: -0.06
  is fn: 0.13
  is it: 0.1
  is just: -0.17
  is my: -0.12
  is no: -0.07
  is onli: -0.06
  is realli: -0.09
  is such: -0.08
  is that: -0.13
  is the: 0.28
  is there: -0.21
  is this: -0.21
  is tn: 0.15
  is under: 0.06
  it: 0.16
  it .: -0.06
  it <decision>: -0.12
  it <new few>: 0.12
  it <shown whole>: -0.22
  it <truth>: 0.1
  it ?: 0.51
  it as: -0.06
  it be: -0.08
  it catch: -0.18
  it could: -0.08
  it find: -0.06
  it from: 0.15
  it get: 0.08
  it in: -0.1
  it miss: 0.22
  it not: -0.09
  it right: -0.18
  it say: -0.23
  it to: -0.05
  item: -0.1
  just: -0.22
  just 1: -0.19
  just <metric>: 0.13
  just how: -0.07
  just mean: -0.05
  just the: -0.15
  keep: 0.06
  kind: 0.07
  kind of: -0.13
  know: 0.07
  label: -0.24
  label and: -0.07
  larger class: -0.09
  last: -0.09
  lead: -0.22
  least: 0.11
  leav: 0.36
  leav <asked metric>: 0.11
  leav out: 0.14
  leav the: 0.11
  leaver: -0.11
  leaves (: -0.06
  leaves ): -0.06
  leaves ,: -0.68
  leaves -: 0.08
  leaves 1: -0.07
  leaves <asked metric>: 0.12
  leaves <metric>: 0.19
  leaves <new decimal>: 0.14
  leaves <new long decimal>: -0.24
  leaves <new percentage>: 0.07
  leaves <shown whole>: -0.21
  leaves <story_items>: -0.35
  leaves <truth>: 0.11
  leaves =: 0.16
  leaves ?: 0.07
  leaves a ADD: 0.46
  leaves a ADDED: 0.37
  leaves a ADD_UP_TO: -0.2
  leaves a ALL: -0.68
  leaves a ALONE: 0.07
  leaves a ALWAYS: 0.11
  leaves a AND: -0.27
  leaves a ANY: -0.73
  leaves a AS: 0.27
  leaves a ASKING: -0.36
  leaves a AVERAGE: 0.17
  leaves a BE: 0.06
  leaves a BETWEEN: -0.29
  leaves a BOTH: -0.09
  leaves a BY: -0.1
  leaves a CALLS: -0.5
  leaves a CAN: 0.2
  leaves a CELLS: 0.58
  leaves a CLOSE: -0.33
  leaves a COMMA: 0.13
  leaves a DECISION: -0.17
  leaves a DESPITE: 0.33
  leaves a DIFFERENT: -0.24
  leaves a DIVIDE: -0.06
  leaves a EXTREME: -0.19
  leaves a FROM: -0.52
  leaves a GIVEN: -0.06
  leaves a HERE: 0.57
  leaves a IDLE: 0.46
  leaves a IF: 0.41
  leaves a INSTEAD: -0.06
  leaves a ITEMS: 0.29
  leaves a LEVEL: 0.7
  leaves a LIES_IN: 0.28
  leaves a LIKEWISE: -0.1
  leaves a LINE: -1.21
  leaves a LINK: 0.8
  leaves a MANY: -0.2
  leaves a MEND: 0.09
  leaves a METRIC: 0.82
  leaves a MULTIPLY: -0.09
  leaves a NEARER: -0.88
  leaves a NEVER: -0.66
  leaves a NONE: 0.13
  leaves a NOT: -0.33
  leaves a NUMBER: -1.59
  leaves a OF: 0.28
  leaves a ONLY: -0.09
  leaves a ONLY_IF: 0.05
  leaves a OPEN: -0.33
  leaves a OPINION: -0.42
  leaves a OR: -0.28
  leaves a OUT: 0.44
  leaves a OUT_OF: -0.05
  leaves a OVER: 0.41
  leaves a PENALISE: -0.35
  leaves a PIECE: 0.54
  leaves a PLACE: -0.7
  leaves a PLUS: 0.21
  leaves a POLAR: 1.31
  leaves a REAL: -0.59
  leaves a SAID: -0.05
  leaves a SAME: -0.42
  leaves a SCALE: 0.74
  leaves a SHARE: 0.24
  leaves a SIDE: -0.8
  leaves a STEADY: 0.48
  leaves a SWAP: 0.42
  leaves a THAN: 0.56
  leaves a THAT: 0.17
  leaves a THEN: 1.12
  leaves a THE_TWO: 0.17
  leaves a THRESHOLD: 0.91
  leaves a TIMES: 0.38
  leaves a TO: -0.27
  leaves a TOTAL: -0.3
  leaves a TRUTH: 0.76
  leaves a UNLINK: -0.5
  leaves a USUALLY: 0.5
  leaves a VERSUS: -0.1
  leaves a WAY: -0.08
  leaves a WHAT_IF: -0.1
  leaves about: 0.19
  leaves add: 0.07
  leaves all: -0.08
  leaves ani: -0.12
  leaves b: 0.13
  leaves beta: 0.12
  leaves between: -0.05
  leaves big: 0.16
  leaves both: 0.06
  leaves bottom: -0.09
  leaves bound: 0.12
  leaves can: 0.16
  leaves carri: 0.11
  leaves case: 0.05
  leaves chanc: 0.07
  leaves chang: -0.09
  leaves class: 0.09
  leaves close: -0.14
  leaves column: -0.19
  leaves corner: -0.05
  leaves correct: 0.06
  leaves cost: -0.06
  leaves could: 0.06
  leaves count: 0.18
  leaves dataset: -0.18
  leaves denomin: 0.07
  leaves down: -0.1
  leaves error: 0.19
  leaves ever: 0.06
  leaves everi: -0.06
  leaves f: -0.06
  leaves floor: 0.07
  leaves full: 0.1
  leaves give: -0.09
  leaves go: -0.13
  leaves good: 0.13
  leaves group: 0.05
  leaves guarante: 0.06
  leaves hardly: -0.08
  leaves has: 0.07
  leaves have: -0.09
  leaves here: 0.05
  leaves if: 0.14
  leaves import: -0.07
  leaves label: -0.1
  leaves least: 0.07
  leaves lose: 0.09
  leaves matter: 0.07
  leaves may: -0.09
  leaves more: 0.09
  leaves mostly: 0.08
  leaves must: -0.17
  leaves nearly: -0.07
  leaves negat: 0.11
  leaves never: -0.13
  leaves new: -0.12
  leaves no: 0.07
  leaves not: -0.16
  leaves off: -0.13
  leaves one: -0.13
  leaves or: -0.06
  leaves out: 0.1
  leaves over: -0.06
  leaves p: -0.11
  leaves pass: -0.06
  leaves patient: -0.07
  leaves percentag: -0.11
  leaves posit: 0.16
  leaves predict: -0.07
  leaves proport: 0.06
  leaves quot: -0.07
  leaves random: -0.17
  leaves result: 0.25
  leaves right: -0.13
  leaves round: -0.12
  leaves row: -0.23
  leaves s: -0.13
  leaves same: -0.22
  leaves say: -0.36
  leaves screen: 0.18
  leaves second: -0.12
  leaves see: -0.06
  leaves sever: -0.06
  leaves similar: 0.06
  leaves small: -0.14
  leaves stick: 0.09
  leaves such: -0.08
  leaves test: -0.07
  leaves than: 0.11
  leaves thing: -0.09
  leaves think: -0.05
  leaves thought: 0.07
  leaves threshold: 0.19
  leaves time: 0.08
  leaves to: 0.05
  leaves top: -0.12
  leaves true: -0.09
  leaves trust: -0.12
  leaves usual: -0.07
  leaves verdict: 0.08
  leaves weight: -0.08
  leaves what: 0.06
  leaves worri: 0.08
  leaves worth: -0.18
  leaves wrong: -0.1
  left: -0.24
  left $: -0.06
  less: 0.08
  less than: 0.07
  lesson: -0.06
  like: -0.41
  like <metric>: -0.08
  like a: 0.19
  like the: -0.2
  littl: 0.13
  live: -0.06
  lol: 0.07
  look: 0.17
  lose: 0.2
  loss over 0.1: -0.55
  loss over 0.25: -0.8
  loss over 0.45: -0.9
  loss over 0.7: -0.59
  loss over 1: 0.34
  loss over 1.4: -0.49
  loss over 1.9: -0.93
  loss over 2.5: 0.14
  lot: -0.21
  lower than: 0.09
  lower the: 0.12
  lower threshold: -0.18
  luck: -0.15
  major: 0.06
  make: 0.41
  make <new whole>: 0.26
  make <shown whole>: 0.06
  make it: -0.14
  make the: 0.18
  mani it: 0.09
  mani of: -0.07
  mani were: 0.16
  margin: 0.06
  matter: 0.06
  matter $: -0.07
  may: -0.09
  me ,: -0.06
  me .: -0.12
  me a: 0.07
  mean ?: 0.06
  mean i: -0.06
  mean is: 0.23
  mean of: 0.13
  mean the: -0.1
  meant: -0.05
  mess: 0.09
  mess up: 0.09
  messag: -0.05
  method correct: 0.94
  method diagnosed: 0.87
  method unexplained: -1.36
  metric: -0.05
  middl: -0.05
  minus <metric>: 0.06
  minus fp: 0.07
  minus the: -0.25
  miss: -0.15
  miss ,: -0.12
  miss ?: -0.05
  miss and: -0.07
  miss the: 0.09
  mix: -0.11
  mix up: -0.11
  model: 0.13
  model get: 0.05
  more: -0.07
  more $: -0.08
  more accur: -0.13
  more than: -0.14
  most of: 0.11
  mostly: 0.08
  move: -0.08
  multipli: 0.06
  multipli the: 0.09
  must: -0.17
  must be: -0.15
  my: -0.06
  my <metric>: 0.07
  my answer: -0.17
  n: 0.13
  name: 0.11
  'names the subject: False': -0.36
  'names the subject: True': 0.18
  nearly: -0.07
  need: 0.28
  need the: 0.08
  negat: 0.05
  negat $: 0.27
  negat .: -0.11
  negat ?: -0.22
  negat a: 0.08
  negat are: 0.07
  negat in: -0.18
  negat result: -0.1
  negat test: -0.05
  never go: -0.14
  'never holds: False': -0.54
  'never holds: True': 1.02
  new: -0.12
  new <metric>: -0.1
  next: -0.1
  nice: -0.08
  'no': -0.1
  no <truth>: 0.11
  no ?: 0.25
  no error: 0.09
  no fals: -0.27
  normal <story_items>: -0.08
  not: -0.08
  not <truth>: -0.12
  not ?: -0.11
  not be: -0.2
  not it: 0.25
  not see: -0.05
  not the: -0.11
  not they: 0.19
  note: 0.08
  noth: -0.24
  noth $: -0.18
  noth ,: -0.18
  now $: -0.14
  number: -0.23
  number <shown whole>: -0.05
  number of: -0.33
  numer: 0.14
  numer $: 0.1
  numer is: -0.15
  object: -0.06
  odd: -0.06
  of <new decimal>: -0.06
  of <shown few>: -0.1
  of <shown whole>: -0.23
  of <story_items>: -0.21
  of a: -0.08
  of all: 0.11
  of be: 0.07
  of fals: -0.1
  of it: 0.13
  of mistak: -0.06
  of p: 0.16
  of posit: -0.07
  of the: -0.06
  of them: -0.18
  of these: 0.09
  of those: 0.23
  'off': 0.05
  off diagon: 0.11
  off the: -0.08
  often: -0.06
  ok ?: 0.1
  ok so: -0.07
  on <asked metric>: -0.07
  on a: -0.06
  on the: -0.29
  on top: 0.12
  one: -0.43
  one ,: -0.49
  one ?: 0.18
  onli: -0.07
  onli <shown whole>: 0.18
  'only another metric: False': -0.29
  'only another metric: True': 0.11
  opens 1: -0.09
  opens <asked metric>: 0.21
  opens <asked metric> =: 0.06
  opens <asked metric> can: -0.11
  opens <asked metric> has: 0.07
  opens <asked metric> is: 0.28
  opens <asked metric> onli: -0.13
  opens <decision>: 0.19
  opens <metric> for: 0.14
  opens <metric> is: -0.08
  opens <metric> of: -0.06
  opens <model>: 0.23
  opens <new decimal>: -0.1
  opens <new few>: 0.26
  opens <new few> -: 0.08
  opens <new few> tp: 0.06
  opens <new long decimal>: -0.24
  opens <new long decimal> ,: -0.13
  opens <new percentage> ,: -0.08
  opens <new percentage> accur: 0.09
  opens <new whole>: -0.29
  opens <shown decimal>: -0.1
  opens <shown few>: -0.27
  opens <shown few> <truth>: -0.06
  opens <shown percentage>: -0.05
  opens <shown whole>: -0.1
  opens <shown whole> +: 0.21
  opens <shown whole> /: -0.44
  opens <shown whole> <decision>: 0.1
  opens <shown whole> <story_items>: 0.11
  opens <shown whole> <truth>: 0.06
  opens <shown whole> error: 0.17
  opens <shown whole> miss: -0.18
  opens <shown whole> out: -0.17
  opens <shown whole> plus: 0.08
  opens <truth>: 0.08
  opens <truth> <story_items>: 0.05
  opens <truth> =: -0.12
  opens <truth> count: 0.08
  opens <truth> is: 0.1
  opens <truth> that: -0.12
  opens a: 0.11
  opens a miss: 0.12
  opens all: -0.46
  opens all <shown whole>: -0.12
  opens all the: -0.28
  opens alway: -0.06
  opens am: 0.08
  opens am i: 0.08
  opens ani: -0.07
  opens are: 0.22
  opens are <truth>: 0.06
  opens are there: 0.15
  opens are these: -0.08
  opens are true: 0.07
  opens are we: -0.06
  opens as: 0.08
  opens averag: -0.13
  opens both: -0.06
  opens can: -0.22
  opens can <asked metric>: 0.31
  opens can <metric>: -0.07
  opens can i: -0.07
  opens can the: -0.09
  opens can we: -0.12
  opens can you: -0.06
  opens catch: 0.07
  opens denomin: -0.07
  opens did: 0.16
  opens did it: 0.1
  opens do <decision>: -0.22
  opens do i: 0.32
  opens do the: -0.16
  opens doe: -0.06
  opens doe <asked metric>: 0.11
  opens doe <decision>: 0.11
  opens doe <metric>: 0.13
  opens doe <shown whole>: 0.15
  opens doe a: -0.07
  opens doe it: -0.13
  opens doe the: -0.15
  opens everi: 0.27
  opens everyth: -0.28
  opens fals: 0.2
  opens fals negat: 0.06
  opens fals posit: 0.2
  opens for: 0.11
  opens fp: 0.08
  opens get: -0.12
  opens got: 0.18
  opens high: -0.07
  opens high <asked metric>: -0.06
  opens i: 0.1
  opens i count: -0.15
  opens i divid: 0.11
  opens i do: 0.17
  opens i got: -0.21
  opens i have: 0.09
  opens i want: 0.09
  opens if: -0.09
  opens if <metric>: -0.12
  opens if i: -0.18
  opens if it: 0.09
  opens if we: -0.15
  opens in my: 0.07
  opens is: -0.12
  opens is <asked metric>: 0.27
  opens is <metric>: 0.11
  opens is <truth>: 0.13
  opens is a: -0.07
  opens is fn: 0.1
  opens is not: -0.06
  opens is the: 0.06
  opens is there: -0.18
  opens is this: -0.1
  opens is tn: 0.06
  opens it catch: -0.14
  opens it got: 0.12
  opens it is: -0.11
  opens it miss: 0.09
  opens just: 0.08
  opens miss: -0.09
  opens model: 0.13
  opens more: -0.12
  opens most of: 0.07
  opens multipli: -0.05
  opens my: -0.11
  opens no fals: -0.1
  opens nobodi: -0.06
  opens number: -0.06
  opens of: 0.1
  opens on: -0.08
  opens onli: -0.08
  opens onli <shown whole>: 0.11
  opens onli the: -0.12
  opens our: -0.07
  opens over: 0.08
  opens p: 0.05
  opens perfect: 0.05
  opens pleas: 0.11
  opens r: 0.05
  opens rais: 0.08
  opens rais the: 0.09
  opens same as: -0.09
  opens set: -0.09
  opens should i: 0.14
  opens should not: -0.08
  opens take the: -0.1
  opens the: 0.06
  opens the <asked metric>: -0.2
  opens the <metric>: 0.12
  opens the <model>: 0.18
  opens the <new whole>: -0.13
  opens the <shown whole>: -0.09
  opens the <truth>: -0.06
  opens the bottom: -0.08
  opens the harmon: 0.07
  opens the share: 0.07
  opens there: -0.2
  opens there are: 0.06
  opens there is: -0.35
  opens there were: 0.09
  opens this: 0.12
  opens this <model>: 0.13
  opens top: -0.16
  opens tp +: -0.06
  opens tp /: -0.08
  opens tp and: -0.06
  opens tp is: 0.05
  opens true: 0.24
  opens true negat: 0.11
  opens true posit: 0.11
  opens we: -0.05
  opens weight: -0.07
  opens were: 0.25
  opens were <shown whole>: 0.06
  opens when: 0.06
  opens with cue above_or_below: 0.08
  opens with cue asking_again: 0.43
  opens with cue asking_within: -0.42
  opens with cue before_a_result: -0.05
  opens with cue condition: -0.15
  opens with cue defining: -0.17
  opens with cue form_of_answer: -0.37
  opens with cue generalising: -0.15
  opens with cue giving_a_result: -1.15
  opens with cue in_trouble: -0.55
  opens with cue left_open: -0.28
  opens with cue naming_the_answer: -0.47
  opens with cue not_asserting: -0.68
  opens with cue numbered: 0.29
  opens with cue on_the_way: 0.31
  opens with cue open_question: -0.52
  opens with cue other_tools: -0.5
  opens with cue parts_of_the_table: -0.3
  opens with cue place: -0.14
  opens with cue pronoun: -0.59
  opens with cue proposing: -0.07
  opens with cue question_word: -0.42
  opens with cue reason: 0.34
  opens with cue referring_back: 0.15
  opens with cue supposing: -0.31
  opens with cue wanting_reasons: -0.21
  opens with cue wondering: -0.11
  opens with cue yes_no_question: -0.12
  opens you can: 0.05
  or: -0.24
  or <metric>: -0.05
  or is: 0.1
  or the: -0.06
  other: 0.16
  ought: 0.13
  our: -0.1
  out: 0.19
  out at: 0.11
  out of: -0.06
  out the: 0.2
  over: 0.27
  over <new few>: -0.06
  over <new whole>: -0.12
  over all: 0.09
  over everyth: 0.12
  over predict: 0.09
  over the: -0.3
  over total: -0.08
  p: 0.35
  p +: -0.07
  p -: 0.13
  p and: 0.16
  p plus: -0.12
  p r: -0.05
  p time: 0.08
  part: 0.28
  part of: 0.13
  pass: -0.08
  patient: -0.1
  payment: -0.05
  peopl: -0.09
  peopl <decision>: 0.09
  peopl who: -0.1
  percentag: -0.14
  perfect: 0.07
  perfect <asked metric>: 0.07
  place: -0.06
  plain: 0.2
  plain mean: 0.11
  pleas: 0.11
  plus: 0.23
  plus <metric>: 0.09
  plus <shown whole>: 0.09
  plus fals: 0.06
  plus fp: 0.06
  plus r: -0.12
  popul: 0.09
  posit: 0.1
  posit ,: 0.27
  posit .: -0.13
  posit 1: -0.06
  posit ?: -0.18
  posit class: 0.25
  posit here: -0.12
  posit mean: 0.1
  posit the: -0.08
  predict: -0.15
  predict posit: 0.06
  'premise: False change: False': -0.3
  'premise: False change: False of a metric: False': -0.47
  'premise: False change: False of a metric: True': 0.11
  'premise: False change: True': 0.23
  'premise: False change: True of a metric: True': 0.23
  'premise: True change: False': -0.16
  'premise: True change: False of a metric: False': 0.55
  'premise: True change: False of a metric: True': -0.71
  probabl that: 0.07
  problem: -0.05
  problem ?: -0.05
  product: 0.09
  proport: 0.22
  push: 0.25
  put: 0.15
  put <shown whole>: 0.09
  put the: 0.05
  quot: -0.07
  r: 0.34
  r ): -0.06
  r ,: -0.09
  r /: -0.06
  r over: -0.12
  r the: 0.06
  rais: 0.19
  rais the: 0.14
  random: -0.05
  random ?: -0.06
  rarer: 0.24
  rate: 0.06
  reach: -0.05
  real: -0.28
  real <story_items>: -0.07
  real one: -0.06
  realli: 0.3
  realli <truth>: 0.27
  realli bad: 0.09
  reciproc: -0.11
  reduc: -0.11
  referr: 0.32
  reject: -0.07
  remov: 0.12
  right: 0.54
  right $: 0.16
  right ,: 0.06
  right ?: 0.36
  right one: -0.11
  round: -0.14
  row: -0.19
  row is: -0.07
  rubbish: 0.08
  rule: -0.23
  run: -0.06
  s: -0.13
  safe: -0.08
  same: -0.15
  same ?: -0.13
  same as: -0.28
  same number: 0.07
  same thing: 0.21
  sampl: -0.07
  say: -0.46
  say <shown whole>: -0.31
  score: -0.09
  screen: 0.17
  second: -0.13
  seem: -0.33
  seem a: -0.12
  seen: 0.07
  sepsi: 0.35
  serv: 0.05
  set: -0.2
  set ?: -0.05
  sever: -0.06
  share: 0.17
  share of: 0.05
  share used over 0.4: -0.34
  share used over 0.6: -0.23
  share used over 0.8: 0.18
  share used over 0.9: 0.28
  should i: 0.13
  should not: -0.11
  show: 0.06
  show up: 0.13
  sick: -0.08
  side: -0.06
  similar: 0.06
  simpli: -0.14
  sinc: 0.09
  sinc i: -0.06
  sinc it: 0.12
  singl: -0.06
  sit: 0.08
  size: -0.18
  size ,: -0.2
  skip: -0.13
  skip the: 0.07
  small: -0.08
  smaller: -0.08
  so: 0.11
  so <asked metric>: -0.1
  so <shown few>: -0.06
  so <shown whole>: 0.09
  so fp: 0.06
  so i: 0.05
  so it: 0.28
  so more: -0.16
  so most: 0.08
  so right: 0.1
  so that: -0.16
  so there: 0.07
  so true: 0.1
  some: -0.07
  someth: 0.14
  'sometimes holds: True': -0.41
  sound: -0.28
  spam: -0.11
  spot: 0.09
  squar: 0.16
  start: 0.18
  stay: 0.16
  stay out: 0.06
  stay the: 0.1
  step: 0.22
  stick: 0.08
  still: -0.08
  still be: 0.09
  still get: -0.06
  subtract: 0.14
  such: -0.08
  such a: -0.08
  sum of: 0.07
  suppos: -0.19
  table: -0.29
  take: 0.1
  take away: -0.1
  take it: 0.28
  take the: -0.21
  team: -0.06
  tell: -0.07
  term: 0.1
  test: -0.16
  test score: 0.11
  than: -0.09
  than 1: 0.11
  than a: -0.12
  that: -0.23
  that <asked metric>: 0.06
  that <decision>: 0.12
  that <metric>: -0.06
  that a: -0.24
  that all: -0.06
  that are: -0.08
  that got: 0.12
  that is: -0.09
  that it: -0.07
  that mani: -0.18
  that realli: 0.06
  that the: 0.32
  that was: 0.07
  that were: -0.18
  the: 0.18
  the 1: -0.25
  the <asked metric>: 0.18
  the <decision>: -0.53
  the <metric>: 0.14
  the <model>: 0.26
  the <new decimal>: -0.2
  the <new whole>: -0.25
  the <shown whole>: 0.16
  the <story_items>: 0.3
  the <truth>: 0.3
  the averag: -0.1
  the bigger: 0.36
  the column: -0.22
  the cutoff: -0.09
  the denomin: 0.11
  the diagon: -0.08
  the diseas: -0.07
  the error: 0.11
  the fals: 0.1
  the first: -0.11
  the formula: 0.17
  the fraction: 0.29
  the gain: 0.12
  the good: 0.18
  the harmon: 0.18
  the label: -0.1
  the last: -0.07
  the lead: -0.22
  the lower: -0.1
  the mean: -0.11
  the middl: -0.06
  the miss: -0.11
  the mistak: 0.05
  the model: -0.05
  the number: -0.22
  the numer: 0.26
  the p: 0.13
  the peopl: 0.1
  the pictur: -0.09
  the posit: 0.08
  the predict: -0.05
  the proport: 0.11
  the real: -0.16
  the result: -0.15
  the right: 0.07
  the row: -0.12
  the same: -0.11
  the share: 0.06
  the side: -0.05
  the sum: 0.05
  the table: -0.2
  the test: -0.06
  the threshold: 0.21
  the top: -0.1
  the total: -0.12
  the true: -0.05
  the usual: -0.06
  the white: -0.05
  their: 0.12
  them: -0.08
  them ,: 0.08
  them and: 0.1
  them right: 0.09
  then <asked metric>: -0.12
  there: -0.18
  there <shown whole>: 0.11
  there a: -0.17
  there are: -0.07
  there is: -0.46
  there were: 0.11
  they ?: 0.26
  thing: 0.05
  thing $: -0.12
  thing ,: 0.17
  think $: 0.09
  think it: -0.05
  this: 0.26
  this 1: 0.16
  this <model>: 0.14
  this is: 0.1
  this table: -0.07
  this the: -0.05
  this time: -0.06
  those: -0.25
  those <decision>: 0.08
  though: -0.16
  though it: -0.16
  threshold ?: 0.07
  threshold can: 0.05
  threshold is: 0.05
  through: -0.18
  through $: -0.07
  time: 0.1
  time ,: -0.11
  time p: -0.08
  time r: 0.08
  tn: 0.23
  tn +: 0.07
  tn /: 0.08
  tn and: 0.09
  tn over: -0.12
  tn the: 0.06
  to: 0.15
  to <asked metric>: -0.08
  to <decision>: 0.07
  to <metric>: 0.07
  to be: 0.06
  to divid: 0.28
  to know: 0.06
  to say: 0.06
  to the: -0.17
  to use: -0.1
  togeth: 0.11
  tool: 0.14
  top: -0.15
  top ,: -0.16
  top <new whole>: 0.06
  top <shown whole>: 0.06
  top of: 0.17
  total: 0.13
  total <decision>: 0.1
  total of: 0.11
  toward: -0.14
  tp: 0.27
  tp $: 0.08
  tp +: -0.28
  tp /: -0.11
  tp and: 0.1
  tp is: 0.05
  tp on: 0.09
  tp over: -0.11
  train: -0.07
  'true': 0.26
  true <metric>: -0.05
  true ?: 0.05
  true class: -0.21
  true negat: 0.39
  true posit: 0.08
  trust: -0.13
  tune: 0.08
  twice: 0.16
  twice as: -0.06
  twice the: 0.11
  type <new few>: 0.13
  type i: -0.09
  under: 0.27
  under <new percentage>: 0.06
  under the: 0.1
  unknown words over 0: 0.2
  unknown words over 1: 0.19
  unknown words over 3: 0.48
  'unstated holds: False': -0.45
  'unstated holds: True': 0.35
  up: 0.19
  up ,: 0.29
  up .: -0.09
  up in: -0.11
  up to: 0.06
  us: 0.1
  use: -0.14
  use the: -0.07
  uses (: 0.08
  uses ): 0.08
  uses *: 0.05
  uses +: 0.13
  uses ,: -0.6
  uses .: 0.19
  uses /: -0.39
  uses 1: -0.18
  uses <asked metric>: 1.06
  uses <decision>: -0.06
  uses <metric>: 0.45
  uses <new decimal>: -0.36
  uses <new long decimal>: 0.08
  uses <new percentage>: 0.11
  uses <shown decimal>: -0.3
  uses <shown few>: -0.4
  uses <shown percentage>: -0.15
  uses <shown whole>: 0.21
  uses <story_items>: 0.49
  uses <truth>: 0.25
  uses =: 0.07
  'uses a guess: False': -0.15
  uses abov: -0.25
  uses accept: -0.1
  uses accus: 0.15
  uses actual: 0.12
  uses add: 0.28
  uses affect: 0.06
  uses after: 0.06
  uses alarm: -0.12
  uses all: 0.13
  uses alon: -0.07
  uses alter: -0.06
  uses alway: 0.07
  uses among: -0.32
  uses an everyday DECISION: -1.0
  uses an everyday TRUTH: -1.18
  uses and: -0.06
  uses anim: 0.08
  uses averag: -0.16
  uses between: 0.06
  uses bigger: 0.11
  uses bin: 0.15
  uses black: -0.08
  uses block: -0.08
  uses bottom: 0.2
  uses call: 0.11
  uses cancer: -0.05
  uses case: 0.23
  uses catch: -0.11
  uses cheater: 0.34
  uses class: -0.22
  uses cohort: 0.3
  uses column: 0.15
  uses combin: 0.1
  uses common: 0.05
  uses condit: 0.12
  uses correct: 0.1
  uses correctly: -0.19
  uses cost: 0.07
  uses count: 0.1
  uses cutoff: -0.11
  uses data: -0.05
  uses decis: 0.11
  uses denomin: 0.13
  uses depend: -0.18
  uses diagnosi: 0.12
  uses diagon: -0.11
  uses diseas: 0.07
  uses divid: 0.41
  uses dot: -0.18
  uses doubl: 0.07
  uses down: 0.16
  uses drop: -0.11
  uses equal: -0.25
  uses equival: -0.07
  uses error: 0.07
  uses escap: 0.16
  uses everi: 0.24
  uses fall: 0.07
  uses fals: 0.19
  uses find: -0.18
  uses fire: 0.11
  uses flag: 0.08
  uses fp: -0.14
  uses fraction: 0.28
  uses fraud: 0.06
  uses full: 0.06
  uses geometr: 0.24
  uses get: -0.16
  uses good: 0.1
  uses halfway: -0.07
  uses halv: 0.1
  uses harmon: 0.15
  uses higher: 0.06
  uses hit: -0.14
  uses honest: 0.1
  uses ignor: -0.24
  uses impli: 0.09
  uses increas: -0.12
  uses innoc: 0.1
  uses instead: -0.11
  uses item: -0.09
  uses kind: -0.05
  uses label: -0.14
  uses larger: 0.08
  uses lead: -0.22
  uses leav: 0.22
  uses leaver: -0.11
  uses left: -0.26
  uses less: 0.08
  uses live: -0.06
  uses lose: 0.11
  uses mean: -0.38
  uses mess: 0.09
  uses messag: -0.05
  uses minus: -0.06
  uses miss: -0.16
  uses mix: -0.11
  uses more: -0.17
  uses multipli: 0.06
  uses n: 0.17
  uses need: 0.27
  uses negat: 0.09
  uses never: 0.09
  uses nice: -0.08
  uses no: -0.31
  uses not: -0.21
  uses noth: -0.23
  uses numer: 0.15
  uses object: -0.06
  uses one: -0.27
  uses or: -0.12
  uses out: -0.07
  uses over: 0.33
  uses p: 0.36
  uses part: 0.15
  uses payment: -0.05
  uses peopl: -0.06
  uses perfect: 0.07
  uses pictur: -0.07
  uses plain: 0.15
  uses plus: 0.25
  uses popul: 0.1
  uses posit: -0.06
  uses predict: -0.07
  uses product: 0.11
  uses proport: 0.16
  uses r: 0.32
  uses rais: 0.15
  uses rarer: 0.24
  uses reach: -0.05
  uses real: -0.25
  uses reduc: -0.11
  uses referr: 0.22
  uses reject: -0.07
  uses report: -0.06
  uses result: -0.13
  uses right: -0.38
  uses rubbish: 0.08
  uses rule: -0.18
  uses safe: -0.08
  uses same: -0.3
  uses sampl: -0.07
  uses say: -0.11
  uses see: 0.07
  uses sepsi: 0.25
  uses share: 0.18
  uses show: 0.06
  uses sick: -0.08
  uses size: -0.18
  uses small: 0.06
  uses smaller: -0.08
  uses sound: -0.13
  uses spam: -0.11
  uses spot: 0.09
  uses stay: 0.12
  uses still: 0.16
  uses student: 0.08
  uses subtract: 0.14
  uses test: -0.09
  uses than: -0.16
  uses thing: 0.16
  uses threshold: -0.15
  uses through: -0.16
  uses tn: 0.24
  uses total: 0.17
  uses toward: -0.13
  uses tp: 0.27
  uses true: -0.38
  uses turn: -0.11
  uses twice: 0.13
  uses under: 0.28
  uses up: 0.12
  uses use: -0.15
  uses when: -0.05
  uses white: -0.13
  uses without: -0.13
  uses wors: -0.07
  uses wrongly: -0.12
  uses x: 0.16
  usual: -0.07
  'usually holds: False': -0.11
  'usually holds: True': 0.07
  valid: -0.05
  valu: -0.11
  verdict: 0.08
  version: -0.1
  want: 0.2
  want the: 0.3
  want to: 0.08
  was: -0.1
  was <decision>: -0.17
  was right: 0.06
  way: -0.09
  way round: -0.11
  we: -0.07
  we <decision>: 0.11
  we call: 0.06
  we miss: 0.07
  we would: -0.1
  weight: -0.08
  weight <metric>: -0.07
  well: -0.13
  well ?: -0.07
  were: 0.19
  were <shown whole>: 0.18
  what: -0.08
  what $: -0.16
  what about: -0.11
  what is: -0.1
  when: -0.1
  when i: -0.05
  when it: 0.11
  when posit: -0.05
  when the: -0.07
  when there: -0.18
  which i: 0.1
  white: -0.13
  white dot: -0.12
  who is: -0.07
  who were: -0.19
  with: -0.12
  with <shown whole>: 0.05
  with a: 0.06
  with an: -0.12
  with differ: 0.07
  without: -0.13
  without the: -0.12
  word: -0.17
  words over 11: 0.38
  words over 16: 0.44
  words over 2: -0.53
  words over 4: -0.05
  words over 7: -0.07
  wors: -0.07
  wors than: -0.07
  worth: -0.19
  would: -0.35
  would be: -0.34
  would get: 0.11
  would it: -0.13
  would not: -0.13
  would say: -0.09
  write: -0.2
  wrong: -0.16
  wrong ,: -0.06
  wrong ?: -0.07
  wrongly: -0.12
  x: 0.15
  yeah: 0.32
  yeah $: 0.15
  yeah ?: 0.12
  year: -0.18
  'yes': 0.62
  yes ?: 0.58
  you: 0.37
  you are: 0.06
  you can: 0.08
  your: -0.1
is an answer:
  ( <shown whole>: 0.19
  ( tp: -0.06
  ) $: -0.08
  ) ,: 0.12
  ) /: 0.13
  '* <new decimal>': 0.12
  '* <shown long decimal>': -0.06
  '* <shown whole>': -0.07
  +: -0.36
  + <shown few>: 0.09
  + <shown whole>: -0.29
  ',': 0.93
  ', 1': 0.2
  ', <asked metric>': -0.08
  ', <metric>': -0.18
  ', <new decimal>': 0.49
  ', <new long decimal>': 0.09
  ', <new whole>': 0.25
  ', <shown decimal>': 0.1
  ', <shown few>': 0.08
  ', <shown percentage>': 0.07
  ', <shown whole>': 0.08
  ', <truth>': 0.05
  ', a': 0.14
  ', about': 0.11
  ', and': -0.06
  ', are': -0.09
  ', as': -0.18
  ', but': 0.1
  ', cheaper': 0.06
  ', correct': -0.07
  ', do': -0.15
  ', doe': -0.12
  ', everyth': 0.06
  ', for': -0.06
  ', from': 0.18
  ', give': 0.08
  ', help': -0.1
  ', hope': 0.18
  ', how': -0.16
  ', i': -0.16
  ', if': 0.16
  ', impress': -0.23
  ', is': -0.15
  ', it': 0.23
  ', like': -0.29
  ', mean': 0.15
  ', no': 0.19
  ', not': 0.08
  ', now': -0.22
  ', ouch': -0.16
  ', out': -0.08
  ', pretti': 0.18
  ', right': -0.5
  ', same': 0.33
  ', say': -0.15
  ', should': -0.17
  ', so': 0.41
  ', sorri': 0.15
  ', that': -0.38
  ', the': 0.37
  ', then': 0.05
  ', there': 0.23
  ', they': 0.05
  ', what': -0.19
  ', whi': -0.07
  ', which': 0.26
  ', who': -0.08
  ', would': -0.08
  ', yes': -0.38
  '-': -0.27
  '- <metric>': -0.08
  '- <shown few>': 0.18
  '- <shown whole>': -0.09
  '- dimer': -0.18
  .: 0.34
  . $: 0.3
  . .: 0.11
  . <new whole>: 0.05
  . <shown whole>: 0.13
  . it: 0.05
  . no: 0.19
  . that: 0.19
  . the: -0.15
  . whi: -0.09
  /: 0.65
  / (: -0.14
  / <new few>: -0.1
  / <new whole>: 0.32
  / <shown whole>: 0.47
  / sqrt: 0.19
  '1': 0.52
  1 <truth>: 0.1
  1 against: 0.13
  1 hit: 0.05
  1 i: -0.09
  1 in: 0.2
  1 it: 0.07
  1 score: -0.05
  1 sec: -0.06
  1 with: -0.1
  ': <shown whole>': 0.2
  ;: 0.22
  <any line>: -0.66
  <asked metric>: -0.25
  <asked metric> <new few>: 0.06
  <asked metric> <new percentage>: 0.09
  <asked metric> <shown decimal>: 0.17
  <asked metric> and: -0.06
  <asked metric> be: -0.1
  <asked metric> can: -0.09
  <asked metric> come: 0.07
  <asked metric> is: 0.08
  <asked metric> near: -0.05
  <asked metric> work: 0.06
  <asked metric> would: -0.09
  <decision>: 0.39
  <decision> $: 0.49
  <decision> ,: -0.16
  '<decision> :': 0.12
  <decision> <decision>: 0.36
  <decision> <new whole>: 0.07
  <decision> <shown whole>: -0.06
  <decision> <story_items>: -0.08
  <decision> <truth>: -0.07
  <decision> ?: -0.09
  <decision> all: -0.13
  <decision> and: 0.1
  <decision> column: -0.11
  <decision> everyth: -0.07
  <decision> in: 0.18
  <decision> is: -0.24
  <decision> row: 0.19
  <decision> so: 0.1
  <metric>: -0.5
  <metric> $: -0.08
  <metric> ,: -0.1
  <metric> .: 0.08
  <metric> <metric>: -0.31
  <metric> <new decimal>: -0.27
  <metric> <new long decimal>: -0.32
  <metric> <new whole>: -0.06
  <metric> <shown whole>: -0.05
  <metric> and: -0.11
  <metric> are: 0.12
  <metric> as: -0.06
  <metric> bit: -0.13
  <metric> first: -0.09
  <metric> go: -0.11
  <metric> i: 0.09
  <metric> is: -0.32
  <metric> s: 0.1
  <metric> so: 0.11
  <metric> time: 0.22
  <metric> to: -0.12
  <metric> was: 0.07
  <metric> would: 0.41
  <model>: -0.17
  <model> $: 0.16
  <model> <decision>: -0.16
  <model> ?: -0.07
  <model> was: -0.07
  <new decimal>: 0.36
  <new decimal> $: 0.33
  <new decimal> *: 0.23
  <new decimal> <metric>: -0.06
  <new decimal> =: 0.16
  <new decimal> ?: 0.09
  <new decimal> after: -0.13
  <new decimal> and: 0.08
  <new decimal> are: -0.05
  <new decimal> becaus: 0.07
  <new decimal> but: -0.12
  <new decimal> first: -0.12
  <new decimal> from: 0.27
  <new decimal> give: -0.1
  <new decimal> like: 0.14
  <new decimal> mean: -0.18
  <new decimal> minut: 0.2
  <new decimal> my: -0.06
  <new decimal> or: 0.07
  <new decimal> seem: -0.12
  <new decimal> so: 0.05
  <new decimal> the: -0.39
  <new decimal> what: 0.18
  <new decimal> would: -0.09
  <new few>: -0.52
  <new few> $: -0.15
  <new few> -: -0.12
  <new few> .: 0.08
  <new few> /: -0.11
  <new few> ?: 0.14
  <new few> is: 0.05
  <new few> minus: -0.09
  <new few> of: -0.11
  <new few> out: -0.08
  <new few> rate: 0.22
  <new few> right: -0.07
  <new few> x: -0.06
  <new long decimal>: 1.02
  <new long decimal> ,: 0.29
  <new long decimal> .: 0.34
  <new long decimal> ?: -0.1
  <new long decimal> after: 0.1
  <new long decimal> and: -0.19
  <new long decimal> by: 0.06
  <new long decimal> for: 0.15
  <new long decimal> is: 0.08
  <new long decimal> like: 0.09
  <new long decimal> need: -0.15
  <new long decimal> to: -0.1
  <new percentage>: -0.11
  <new percentage> ,: 0.36
  <new percentage> .: 0.1
  <new percentage> <asked metric>: -0.15
  <new percentage> <metric>: -0.09
  <new percentage> <truth>: -0.09
  <new percentage> accur: -0.1
  <new percentage> confid: -0.1
  <new percentage> i: 0.06
  <new percentage> interval: -0.09
  <new percentage> less: -0.11
  <new percentage> mean: -0.09
  <new percentage> negat: -0.07
  <new percentage> of: 0.11
  <new percentage> reliable: -0.05
  <new percentage> right: 0.08
  <new percentage> sound: 0.08
  <new percentage> the: -0.11
  <new percentage> to: -0.11
  <new percentage> was: 0.06
  <new whole>: 0.44
  <new whole> $: -0.33
  <new whole> +: -0.05
  <new whole> ,: 0.45
  <new whole> .: 0.28
  <new whole> /: 0.26
  <new whole> <story_items>: 0.2
  <new whole> <truth>: 0.09
  <new whole> ?: 0.52
  <new whole> after: 0.07
  <new whole> altogeth: 0.06
  <new whole> and: 0.11
  <new whole> are: 0.06
  <new whole> cell: 0.1
  <new whole> class: -0.06
  <new whole> dollar: 0.33
  <new whole> everi: 0.08
  <new whole> fals: 0.07
  <new whole> find: 0.06
  <new whole> for: 0.09
  <new whole> in: -0.1
  <new whole> label: -0.05
  <new whole> layout: -0.05
  <new whole> miss: 0.06
  <new whole> number: -0.06
  <new whole> of: -0.16
  <new whole> or: -0.1
  <new whole> out: -0.09
  <new whole> over: -0.05
  <new whole> peopl: -0.13
  <new whole> posit: -0.23
  <new whole> row: -0.11
  <new whole> seem: -0.08
  <new whole> test: 0.06
  <new whole> the: -0.09
  <new whole> to: 0.08
  <new whole> year: -0.09
  <shown decimal> $: 0.1
  <shown decimal> *: -0.17
  <shown decimal> ,: 0.11
  <shown decimal> ?: 0.06
  <shown decimal> again: 0.08
  <shown decimal> all: -0.2
  <shown decimal> and: -0.2
  <shown decimal> divid: 0.07
  <shown decimal> for: -0.25
  <shown decimal> here: 0.18
  <shown decimal> of: 0.11
  <shown decimal> over: 0.1
  <shown decimal> the: -0.08
  <shown decimal> time: 0.05
  <shown few>: 0.4
  <shown few> $: 0.14
  <shown few> *: 0.17
  <shown few> +: 0.09
  <shown few> ,: 0.24
  <shown few> <decision>: 0.19
  <shown few> <truth>: -0.1
  <shown few> ?: 0.43
  <shown few> and: -0.05
  <shown few> but: 0.05
  <shown few> by: -0.07
  <shown few> fals: -0.15
  <shown few> fp: -0.14
  <shown few> has: -0.07
  <shown few> here: -0.06
  <shown few> is: 0.13
  <shown few> on: 0.06
  <shown few> out: 0.12
  <shown few> so: 0.07
  <shown long decimal> ,: 0.12
  <shown long decimal> ?: 0.1
  <shown long decimal> and: -0.05
  <shown long decimal> by: -0.19
  <shown long decimal> for: -0.13
  <shown percentage>: 0.65
  <shown percentage> $: 0.28
  <shown percentage> ,: 0.15
  <shown percentage> ?: 0.07
  <shown percentage> is: -0.25
  <shown percentage> of: 0.08
  <shown percentage> so: 0.06
  <shown whole>: 0.12
  <shown whole> $: 0.3
  <shown whole> ): 0.19
  <shown whole> *: -0.08
  <shown whole> +: -0.29
  <shown whole> ,: 0.14
  <shown whole> -: 0.09
  <shown whole> .: 0.43
  <shown whole> /: 0.53
  <shown whole> <decision>: -0.22
  <shown whole> <metric>: 0.12
  <shown whole> =: -0.22
  <shown whole> ?: 0.17
  <shown whole> against: -0.09
  <shown whole> and: -0.2
  <shown whole> are: -0.06
  <shown whole> as: 0.34
  <shown whole> becaus: 0.07
  <shown whole> but: 0.1
  <shown whole> by: -0.21
  <shown whole> come: -0.07
  <shown whole> count: -0.06
  <shown whole> dollar: 0.06
  <shown whole> fals: -0.2
  <shown whole> for: -0.07
  <shown whole> from: 0.06
  <shown whole> good: -0.07
  <shown whole> got: 0.12
  <shown whole> i: 0.17
  <shown whole> in: 0.13
  <shown whole> includ: -0.06
  <shown whole> leaver: -0.07
  <shown whole> like: 0.07
  <shown whole> look: -0.09
  <shown whole> minut: 0.09
  <shown whole> now: -0.08
  <shown whole> of: 0.47
  <shown whole> onli: -0.1
  <shown whole> or: -0.16
  <shown whole> out: 0.29
  <shown whole> over: 0.09
  <shown whole> peopl: -0.05
  <shown whole> pleas: -0.29
  <shown whole> put: 0.06
  <shown whole> right: 0.11
  <shown whole> slip: 0.11
  <shown whole> time: -0.17
  <shown whole> to: -0.17
  <shown whole> work: 0.07
  <shown whole> yeah: -0.06
  <story_items>: -0.47
  <story_items> $: -0.05
  <story_items> ,: -0.1
  <story_items> .: 0.06
  <story_items> <decision>: 0.09
  <story_items> <shown whole>: -0.34
  <story_items> in: -0.11
  <story_items> is: 0.06
  <truth>: 0.24
  <truth> $: 0.49
  <truth> ,: -0.46
  <truth> .: 0.17
  '<truth> :': 0.08
  <truth> <shown whole>: 0.07
  <truth> ?: -0.45
  <truth> are: 0.07
  <truth> at: -0.07
  <truth> but: 0.09
  <truth> domin: 0.06
  <truth> is: -0.05
  <truth> one: 0.09
  <truth> page: -0.07
  <truth> peopl: 0.09
  <truth> person: -0.15
  <truth> so: 0.55
  <truth> with: -0.13
  '=': -0.36
  = <new long decimal>: -0.08
  = <shown whole>: -0.07
  '?': 0.12
  '? $': -0.89
  '? <shown whole>': 0.05
  '? i': 0.33
  '? seem': 0.16
  '? that': 0.2
  '? the': 0.27
  Attempt: 0.12
  Attempt loss over 0.2: 0.59
  Attempt loss over 0.5: -0.46
  Attempt loss over 0.9: 0.53
  Claims: -0.66
  Claims loss over 0.2: -0.74
  Claims loss over 0.5: -0.55
  Claims loss over 0.9: -0.28
  Equation: -1.86
  Equation loss over 0.2: -0.6
  Equation loss over 0.5: 0.14
  Equation loss over 0.9: 0.95
  Equations: -0.32
  Equations loss over 0.2: -0.42
  Equations loss over 0.5: 0.18
  Equations loss over 0.9: 0.19
  Membership: -0.07
  ProposedMethod: -0.62
  ProposedMethod loss over 0.2: 0.63
  ProposedMethod loss over 0.5: 0.13
  ProposedMethod loss over 0.9: -0.07
  ^ 1: 0.23
  ^ <asked metric>: 0.05
  ^ <metric>: 0.22
  ^ <new decimal>: 0.17
  ^ <new few>: -0.21
  ^ <new long decimal>: 0.24
  ^ <new whole>: 0.76
  ^ <shown decimal>: 0.31
  ^ <shown few>: 0.34
  ^ <shown long decimal>: 0.18
  ^ <shown percentage>: -0.14
  ^ <shown whole>: 0.14
  ^ <story_items>: -0.25
  ^ a: 0.08
  ^ about: 0.21
  ^ after: 0.09
  ^ all: 0.17
  ^ also: 0.1
  ^ am: -0.13
  ^ an: 0.14
  ^ and: -0.1
  ^ are: -0.14
  ^ around: 0.07
  ^ as: -0.17
  ^ at: -0.06
  ^ auc: -0.16
  ^ averag: 0.08
  ^ b: 0.16
  ^ best: 0.17
  ^ calcul: -0.36
  ^ can: -0.25
  ^ chi: 0.09
  ^ cost: -0.07
  ^ could: 0.07
  ^ dice: 0.11
  ^ divid: -0.06
  ^ do: -0.19
  ^ doctor: -0.05
  ^ drop: 0.13
  ^ each: -0.07
  ^ everyth: 0.09
  ^ exactly: 0.1
  ^ fals: 0.2
  ^ find: -0.06
  ^ for: -0.08
  ^ fp: -0.1
  ^ give: -0.11
  ^ go: 0.05
  ^ got: -0.23
  ^ halfway: -0.08
  ^ hmm: 0.09
  ^ i: 0.5
  ^ if: -0.22
  ^ imagin: -0.09
  ^ in: -0.11
  ^ intermedi: -0.31
  ^ is: -0.1
  ^ it: -0.12
  ^ just: -0.19
  ^ lesson: -0.06
  ^ let: -0.13
  ^ lose: -0.06
  ^ mayb: 0.09
  ^ mean: 0.09
  ^ mine: 0.1
  ^ my: -0.14
  ^ ndcg: 0.13
  ^ no: 0.08
  ^ noth: -0.12
  ^ number: -0.1
  ^ numer: -0.06
  ^ odd: -0.17
  ^ of: 0.06
  ^ onli: 0.16
  ^ our: -0.22
  ^ pleas: -0.29
  ^ posit: -0.14
  ^ probabl: -0.1
  ^ put: 0.07
  ^ queri: -0.07
  ^ rank: 0.34
  ^ real: -0.05
  ^ same: 0.07
  ^ say: -0.06
  ^ seem: 0.08
  ^ should: 0.2
  ^ show: -0.05
  ^ so: -1.52
  ^ still: 0.42
  ^ sum: -0.06
  ^ suppos: -0.07
  ^ surely: 0.09
  ^ the: 0.08
  ^ there: 0.16
  ^ they: 0.05
  ^ those: -0.08
  ^ threshold: -0.05
  ^ top: 0.13
  ^ tp: -0.07
  ^ undefin: 0.34
  ^ weight: 0.09
  ^ well: 0.06
  ^ what: -0.35
  ^ who: -0.06
  ^ would: 0.19
  ^ you: 0.09
  a: -0.63
  a <asked metric>: 0.1
  a <new percentage>: -0.07
  a <truth>: -0.07
  a bit: 0.13
  'a count on show: False': -0.85
  'a count on show: True': 0.59
  a decim: -0.11
  a good: -0.06
  a lot: 0.07
  'a new number that fits: False': -0.88
  'a new number that fits: True': 0.62
  a paper: 0.11
  a perfect: -0.06
  a posit: 0.12
  a quarter: 0.1
  a rather: 0.08
  a row: -0.06
  a score: -0.1
  a screen: 0.09
  a second: 0.08
  a test: -0.13
  a useless: 0.13
  about <metric>: 0.1
  about <new decimal>: -0.14
  about <new long decimal>: 0.08
  about <new percentage>: 0.12
  about <shown decimal>: 0.06
  about the: -0.1
  about this: -0.07
  abov: 0.22
  abov $: 0.2
  abov <new decimal>: -0.08
  abov <new percentage>: -0.07
  abov ?: 0.08
  abov the: 0.08
  accept: -0.21
  accord: 0.07
  accord to: 0.07
  accur: -0.13
  actual: 0.06
  add: 0.24
  add <shown whole>: -0.17
  add them: 0.09
  add to: 0.13
  after: 0.23
  after $: -0.07
  after all: 0.05
  after this: -0.1
  again: 0.32
  again $: 0.1
  again .: 0.09
  again ?: 0.12
  against: -0.09
  against <shown whole>: 0.05
  agre: -0.13
  agre ?: -0.09
  agreement $: 0.05
  alarm: 0.32
  alarm ,: 0.06
  alarm .: 0.06
  alarm and: 0.13
  alarm at: 0.07
  alarm from: -0.15
  alarm plus: 0.07
  alert: -0.1
  alert are: -0.09
  all: 0.09
  all ,: 0.06
  all <new whole>: -0.08
  all bunch: -0.09
  all clear: 0.16
  all the: -0.25
  almost: 0.06
  along: 0.14
  along the: 0.14
  alreadi: -0.07
  also: 0.08
  also <shown few>: 0.1
  alway <new decimal>: -0.07
  alway have: -0.05
  alway mix: 0.08
  am: -0.19
  am get: -0.06
  am go: 0.08
  am i: -0.17
  an: -0.16
  an all: 0.16
  an exampl: -0.07
  an lr: -0.05
  and: -0.42
  and <asked metric>: -0.09
  and <metric>: -0.15
  and <shown decimal>: -0.06
  and <shown few>: 0.09
  and <shown long decimal>: -0.05
  and <shown whole>: -0.21
  and <truth>: 0.08
  and end: 0.13
  and fp: 0.07
  and got: 0.27
  and it: -0.17
  and my: -0.11
  and not: -0.08
  and still: -0.08
  and that: 0.18
  and the: -0.06
  and then: -0.15
  and up: -0.08
  and we: -0.07
  ani: -0.08
  answer: 0.39
  answer .: 0.14
  answer for: 0.13
  answer is: 0.22
  anyth: -0.15
  arbitrari: -0.05
  arbitrari $: -0.05
  are: 0.15
  are <decision>: 0.33
  are <new percentage>: -0.12
  are <shown decimal>: 0.13
  are <shown few>: 0.11
  are <shown whole>: -0.07
  are <truth>: -0.06
  are fals: -0.06
  are left: 0.08
  are miss: -0.08
  are real: -0.05
  are so: -0.21
  are the: 0.05
  around: -0.07
  around <new decimal>: -0.11
  arriv: 0.11
  arriv at: 0.1
  as <new decimal>: -0.09
  as <shown few>: 0.08
  as <shown whole>: 0.06
  as <truth>: -0.1
  as a: -0.31
  as expect: 0.05
  as high: 0.1
  as i: -0.11
  as my: 0.09
  as the: 0.16
  asks for a amount: 0.09
  asks for a share: -0.08
  asks for a signed: -0.11
  at: -0.21
  at <new decimal>: -0.08
  at <new long decimal>: 0.12
  at <new percentage>: -0.13
  at <shown decimal>: -0.1
  at a: 0.07
  at the: 0.14
  at work: -0.09
  auc: -0.28
  auc is: -0.17
  averag: 0.4
  averag ,: 0.1
  averag ?: 0.07
  averag out: 0.1
  away: -0.06
  awfully: 0.32
  b: 0.15
  b cost: 0.12
  back: -0.2
  backward: -0.05
  bad: -0.07
  bad $: -0.11
  band: 0.12
  bang: -0.24
  bang on: -0.24
  barely: 0.12
  batteri: -0.07
  be: 0.35
  be ,: -0.11
  be <new decimal>: 0.05
  be <new few>: -0.09
  be <new percentage>: -0.06
  be <shown few>: 0.05
  be <shown whole>: 0.52
  be a: -0.09
  be about: 0.12
  be as: 0.15
  be furious: -0.09
  be happi: -0.09
  be posit: 0.1
  be right: 0.06
  be the: 0.09
  be under: -0.07
  becaus: 0.05
  becaus the: 0.06
  becaus they: -0.08
  been: -0.09
  befor: -0.08
  befor $: 0.07
  believ: -0.15
  believ it: -0.2
  below: -0.12
  below <new decimal>: -0.11
  best: 0.25
  best possibl: 0.18
  better: 0.13
  better than: 0.1
  between: 0.06
  between <shown whole>: 0.05
  big: 0.15
  big $: 0.2
  biggest: 0.07
  bill: 0.13
  bill be: 0.08
  bin: -0.08
  bit: -0.14
  bit is: -0.12
  black: 0.07
  block: -0.08
  boss: -0.1
  both: 0.36
  both $: 0.07
  both be: -0.07
  both kind: 0.05
  both to: 0.16
  bottom: -0.11
  bracket: 0.16
  bunch: -0.09
  bunch up: -0.06
  but: 0.19
  but <decision>: 0.1
  but it: -0.12
  but not: 0.1
  but right: -0.07
  but that: 0.11
  but the: -0.07
  buy: -0.08
  by: -0.06
  by <new few>: -0.07
  by <new whole>: -0.1
  by <shown decimal>: 0.11
  by <shown few>: 0.06
  by <shown long decimal>: -0.26
  by <shown whole>: -0.09
  by guess: -0.06
  by my: 0.15
  by the: 0.06
  calcul: -0.41
  calcul <shown whole>: -0.3
  calibr $: 0.07
  can: -0.45
  can <asked metric>: -0.05
  can i: -0.25
  can not: -0.2
  can that: 0.1
  can trust: 0.09
  can you: -0.12
  care: 0.09
  care more: 0.1
  caret: 0.07
  carri: -0.08
  catch: 0.26
  catch <new percentage>: 0.1
  chanc $: 0.06
  chang: -0.06
  chargeback: -0.07
  cheaper: 0.14
  cheaper $: 0.05
  chi: 0.09
  chi squar: 0.09
  class: -0.4
  class and: -0.12
  classifi: -0.05
  clear: 0.23
  close: -0.2
  close to: 0.05
  closes ): -0.12
  closes 1: -0.08
  closes <decision>: 0.39
  closes <metric>: -0.06
  closes <new decimal>: 0.12
  closes <new long decimal>: 0.13
  closes <new percentage>: 0.15
  closes <new whole>: 0.28
  closes <shown decimal>: 0.36
  closes <shown few>: 0.55
  closes <shown percentage>: 0.49
  closes <story_items>: -0.05
  closes <truth>: 0.16
  closes a: 0.08
  closes abov: 0.3
  closes again: 0.32
  closes agreement: 0.05
  closes answer: 0.11
  closes arbitrari: -0.05
  closes averag: 0.07
  closes bad: -0.11
  closes befor: 0.12
  closes big: 0.2
  closes bit: -0.16
  closes both: 0.07
  closes calibr: 0.07
  closes chanc: 0.06
  closes cheaper: 0.05
  closes class: -0.16
  closes close: -0.23
  closes coin: 0.11
  closes confid: 0.1
  closes conveni: -0.1
  closes correct: 0.07
  closes count: 0.11
  closes crowd: 0.12
  closes data: -0.17
  closes decim: -0.11
  closes denomin: -0.07
  closes depart: -0.05
  closes differ: 0.06
  closes divid: 0.05
  closes doubl: -0.11
  closes down: -0.1
  closes error: -0.07
  closes everybodi: 0.1
  closes exactly: 0.1
  closes expect: -0.05
  closes fire: -0.07
  closes first: -0.07
  closes flag: 0.09
  closes flip: -0.08
  closes fn: -0.06
  closes fp: 0.06
  closes fraud: -0.06
  closes furious: -0.09
  closes generous: -0.06
  closes go: -0.09
  closes good: -0.06
  closes got: 0.17
  closes great: 0.05
  closes happi: -0.06
  closes harsh: 0.05
  closes help: -0.08
  closes here: 0.08
  closes impress: -0.32
  closes in: -0.2
  closes interval: -0.08
  closes ish: 0.06
  closes label: -0.06
  closes larg: 0.08
  closes layout: -0.05
  closes letter: -0.1
  closes low: 0.3
  closes mae: 0.08
  closes mani: 0.11
  closes me: -0.29
  closes mean: -0.11
  closes meh: -0.08
  closes miss: -0.12
  closes model: -0.1
  closes more: -0.07
  closes need: -0.13
  closes negat: -0.23
  closes noth: 0.12
  closes now: -0.15
  closes number: -0.06
  closes numer: -0.1
  closes odd: 0.06
  closes off: -0.05
  closes ok: 0.12
  closes on: -0.09
  closes one: 0.12
  closes other: -0.06
  closes ouch: -0.16
  closes out: 0.11
  closes over: -0.11
  closes paper: 0.16
  closes pictur: 0.07
  closes poor: -0.05
  closes posit: -0.12
  closes properly: 0.06
  closes realli: 0.1
  closes remain: 0.08
  closes row: 0.17
  closes rubbish: -0.17
  closes sampl: -0.13
  closes say: 0.27
  closes set: -0.07
  closes sum: 0.05
  closes table: -0.07
  closes that: 0.09
  closes them: 0.16
  closes this: -0.1
  closes those: 0.06
  closes threshold: 0.15
  closes through: 0.1
  closes time: 0.12
  closes tini: -0.06
  closes tn: -0.07
  closes top: 0.17
  closes total: -0.11
  closes troubl: -0.06
  closes undefin: 0.11
  closes ward: 0.06
  closes what: -0.05
  closes whi: -0.11
  closes which: -0.12
  closes word: 0.19
  closes work: 0.07
  closes worst: 0.07
  closes would: 0.05
  closes year: -0.07
  closes yet: 0.11
  clue: 0.13
  coin $: 0.11
  coin toss: -0.09
  coincid $: 0.09
  coincid ?: -0.1
  column: 0.06
  column $: 0.12
  come: 0.16
  come from: -0.06
  come in: -0.06
  come out: 0.19
  come to: 0.1
  compani: -0.07
  confid but: -0.07
  confid level: 0.06
  conveni: -0.1
  conveni .: -0.1
  convert: -0.09
  correct: -0.05
  cost <new whole>: 0.18
  cost <shown whole>: -0.09
  could be: 0.07
  count: 0.13
  count $: 0.12
  count <new whole>: -0.11
  count <shown whole>: 0.18
  count as: -0.06
  cross: 0.05
  crowd: -0.36
  crowd $: 0.12
  crowd are: -0.31
  cue above_or_below: -0.28
  cue asking_for_a_value: -0.75
  cue asking_within: -1.48
  cue before_a_result: 0.43
  cue beside: 0.37
  cue beyond_one_matrix: 0.25
  cue cells_unnamed: 0.57
  cue code: -0.09
  cue comparing: 0.18
  cue concluding: 0.56
  cue condition: 0.95
  cue defining: -0.14
  cue elsewhere: -0.5
  cue form_of_answer: 0.11
  cue generalising: -0.17
  cue giving_a_reason: 0.97
  cue giving_a_result: 0.66
  cue in_general: -0.62
  cue in_trouble: -0.47
  cue left_open: 0.37
  cue naming_the_answer: 0.39
  cue no_cases: -0.56
  cue not_asserting: -0.89
  cue numbered: -0.28
  cue offering: 0.64
  cue on_the_way: -1.07
  cue oneself: 0.83
  cue open_question: -0.06
  cue parts_of_the_table: 0.16
  cue place: -0.17
  cue pointing: 0.16
  cue pronoun: 0.08
  cue proposing: -0.22
  cue question_word: -0.72
  cue reason: 0.92
  cue requesting: 0.2
  cue supposing: 0.22
  cue the_other: -0.06
  cue turning: 0.94
  cue wanting_a_topic: -0.38
  cue wanting_reasons: -0.26
  cue what_a_move_did: 0.11
  cue wondering: -0.43
  cue yes_no_question: -0.91
  cutoff: -0.13
  cutoff for: -0.07
  d: -0.18
  d -: -0.18
  data: -0.19
  data $: -0.16
  day: -0.27
  dcg: 0.07
  decid: 0.11
  decim: -0.13
  deliveri: -0.11
  denomin: -0.18
  depart: -0.05
  diagon: -0.1
  dice: 0.11
  did: -0.22
  did <new whole>: -0.06
  did i: -0.22
  did not: 0.16
  differ: 0.1
  differ ,: 0.09
  dimer: -0.18
  divid: 0.07
  divid $: 0.05
  divid <shown whole>: -0.21
  divid by: 0.24
  do: -0.31
  do i: -0.36
  do not: 0.13
  do noth: 0.05
  do the: -0.05
  do this: 0.05
  doctor: -0.05
  doctor say: -0.05
  doe: -0.24
  doe <new long decimal>: 0.15
  doe <new percentage>: 0.17
  doe it: -0.11
  doe not: -0.12
  doe the: -0.15
  dollar: 0.39
  dollar ,: 0.29
  domin: 0.07
  dot: 0.09
  doubl: -0.1
  doubl .: -0.11
  doubt: -0.07
  down: -0.13
  down $: -0.06
  down ,: -0.13
  drop: 0.24
  drop the: 0.06
  drop to: 0.07
  each: -0.08
  each miss: -0.08
  end: 0.19
  end up: 0.2
  enough: -0.06
  equal: -0.09
  err: 0.19
  error: 0.06
  error is: 0.12
  escap: -0.16
  ever: -0.07
  everi time: 0.06
  everybodi: 0.09
  everybodi ?: 0.06
  everyth ,: -0.08
  everyth <decision>: 0.11
  exactly: -0.12
  exactly <new decimal>: -0.15
  exactly <shown decimal>: -0.09
  expect: -0.11
  expect $: -0.13
  expect .: 0.08
  expect <metric>: -0.12
  expect <new decimal>: -0.1
  expect <new whole>: 0.15
  expens: 0.07
  fail: 0.15
  fals: -0.1
  fals alarm: 0.34
  fals negat: -0.1
  fals posit: -0.3
  far: -0.15
  far $: -0.06
  far ?: -0.06
  feed: -0.11
  feel: 0.34
  fewer: 0.06
  fewer error: 0.06
  find: 0.07
  find everybodi: 0.1
  fire: -0.07
  first: -0.15
  first ,: -0.14
  first test: -0.17
  flag: 0.09
  flag $: 0.09
  flip $: -0.08
  fn: -0.14
  fn =: -0.05
  fn and: 0.12
  for: -0.14
  for <new whole>: -0.1
  for an: -0.05
  for do: 0.05
  for me: -0.36
  for rule: 0.14
  for the: 0.16
  formula: -0.12
  formula is: -0.07
  fp: -0.3
  fp $: 0.07
  fp +: -0.07
  fp ,: -0.15
  fp is: -0.06
  fraud: -0.08
  from: 0.05
  from <new decimal>: -0.16
  from <shown decimal>: -0.13
  from <shown whole>: 0.17
  from a: -0.1
  from the: 0.26
  from what: 0.21
  furious: -0.09
  furious $: -0.09
  gap: 0.09
  gap is: 0.11
  generous .: -0.06
  get: -0.3
  get <new long decimal>: 0.22
  get <new percentage>: -0.2
  get <new whole>: 0.24
  get <shown percentage>: -0.07
  get about: -0.09
  get that: -0.09
  give: 0.2
  give <asked metric>: -0.06
  give <new decimal>: -0.07
  give <new percentage>: -0.05
  give <new whole>: 0.19
  give me: 0.16
  give the: 0.06
  go $: -0.09
  go back: -0.15
  go in: -0.09
  go into: -0.1
  go on: -0.07
  go to: 0.08
  go with: 0.19
  good: -0.23
  good $: -0.12
  good .: 0.07
  good for: 0.19
  good or: -0.09
  got: -0.23
  got <new decimal>: 0.14
  got <new long decimal>: 0.11
  got <new whole>: -0.1
  got <shown whole>: 0.11
  got past: 0.08
  got right: 0.05
  got the: -0.14
  got through: 0.09
  got wrong: -0.11
  group: 0.13
  guess: 0.22
  guess $: 0.1
  guess .: 0.06
  had: -0.07
  had <decision>: -0.08
  had a: 0.08
  halfway: -0.08
  halfway between: 0.06
  hang: 0.07
  hang on: 0.07
  happi: -0.09
  happi $: -0.06
  hardly seem: -0.05
  harmon: 0.08
  harmon mean: 0.08
  harsh: 0.05
  harsh $: -0.06
  has: -0.23
  has 1: -0.09
  has <new few>: -0.08
  has <shown few>: -0.32
  has ASKING: -0.67
  has CELLS: -0.17
  has LEVEL: -0.24
  has LINK: -0.18
  has PLACE: 0.45
  has SIDE: -0.15
  has THRESHOLD: -0.09
  has WAY: 0.12
  has a: -0.13
  has an: -0.1
  has no: -0.12
  has the: -0.2
  has to: 0.12
  have: -0.06
  have <new decimal>: 0.16
  have <new long decimal>: 0.12
  have <new percentage>: 0.07
  have <new whole>: -0.08
  have a: -0.06
  have been: -0.06
  have got: -0.11
  have had: 0.08
  have i: -0.06
  have it: -0.06
  have onli: -0.06
  have to: -0.13
  head: -0.12
  help: -0.08
  help $: -0.08
  here: 0.17
  here ,: -0.08
  here ?: 0.15
  here go: 0.16
  hide a: 0.07
  high: 0.1
  high as: 0.1
  hmm: 0.09
  hold: -0.07
  hope: 0.18
  how can: -0.05
  how is: 0.15
  howev: -0.07
  howev mani: -0.07
  hurt: -0.12
  hurt .: -0.15
  i: 0.45
  i alway: 0.06
  i be: -0.1
  i can: -0.17
  i count: 0.21
  i did: -0.06
  i divid: 0.41
  i do: -0.16
  i expect: -0.13
  i get: 0.11
  i go: 0.15
  i got: -0.06
  i guess: 0.1
  i just: -0.07
  i lower: -0.09
  i make: -0.06
  i need: -0.13
  i never: -0.05
  i onli: -0.08
  i reckon: 0.06
  i rememb: 0.21
  i see: 0.09
  i sum: 0.06
  i suppos: 0.17
  i take: 0.07
  i think: 0.42
  i was: -0.05
  i would: 0.41
  if <metric>: 0.07
  if it: -0.13
  if the: -0.06
  imagin: -0.09
  imagin it: -0.08
  impress: -0.32
  impress $: -0.24
  in: -0.09
  in ,: -0.06
  in .: -0.15
  in 1: -0.06
  in <new whole>: -0.2
  in <shown whole>: 0.2
  in a: 0.08
  in both: 0.1
  in case: 0.05
  in my: -0.1
  in psycholog: -0.06
  in the: 0.23
  in this: -0.06
  in troubl: -0.06
  inbox: -0.11
  includ: -0.07
  includ the: -0.06
  instead: -0.07
  intermedi: -0.32
  interval: -0.14
  interval $: -0.06
  into: -0.14
  into it: -0.11
  is: -0.15
  is <asked metric>: 0.22
  is <decision>: 0.06
  is <new few>: 0.11
  is <new long decimal>: 0.21
  is <new percentage>: -0.23
  is <new whole>: 0.19
  is <shown decimal>: 0.18
  is <shown few>: 0.6
  is <shown long decimal>: 0.1
  is <shown percentage>: 0.22
  is <shown whole>: -0.07
  is <story_items>: -0.08
  is <truth>: 0.22
  is a: -0.14
  is alway: 0.06
  is an: 0.07
  is correct: 0.09
  is exactly: -0.17
  is flag: 0.05
  is flip: 0.08
  is it: 0.2
  is miss: 0.11
  is more: -0.15
  is my: 0.44
  is no: -0.07
  is not: 0.13
  is of: 0.08
  is onli: 0.13
  is over: -0.07
  is pretti: -0.06
  is right: 0.05
  is roughly: -0.14
  is rubbish: -0.13
  is so: -0.06
  is suppos: -0.18
  is that: -0.38
  is the: -0.24
  is tini: -0.07
  is tn: -0.09
  is undefin: 0.08
  is what: 0.39
  ish: 0.06
  it: 0.19
  it $: -0.21
  it .: 0.1
  it 1: -0.08
  it <decision>: 0.07
  it <new decimal>: 0.34
  it <new few>: -0.07
  it <new percentage>: 0.12
  it <shown few>: 0.08
  it <shown whole>: 0.1
  it alway: -0.09
  it come: 0.1
  it find: 0.07
  it from: -0.06
  it got: -0.19
  it had: -0.08
  it hardly: -0.05
  it in: 0.09
  it is: -0.22
  it just: 0.36
  it learn: -0.12
  it miss: -0.09
  it out: -0.09
  it say: 0.26
  it simpli: 0.13
  it still: -0.13
  it the: 0.25
  it wors: -0.07
  its 1: -0.34
  its 1 for a amount: -0.1
  its 1 for a count: -0.1
  its 1 for a share: -0.12
  its <new decimal>: 0.13
  its <new decimal> for a amount: 0.34
  its <new decimal> for a count: -0.15
  its <new decimal> for a share: 0.21
  its <new decimal> for a signed: -0.27
  its <new few>: -0.08
  its <new few> for a amount: 0.16
  its <new few> for a share: -0.21
  its <new long decimal>: 0.27
  its <new long decimal> for a amount: 0.08
  its <new long decimal> for a share: 0.13
  its <new long decimal> for a signed: 0.11
  its <new percentage>: 0.1
  its <new percentage> for a amount: -0.12
  its <new percentage> for a count: -0.15
  its <new percentage> for a share: 0.38
  its <new whole>: 0.06
  its <new whole> for a amount: 0.34
  its <new whole> for a count: 0.31
  its <new whole> for a share: -0.68
  its <new whole> for a signed: 0.1
  its <shown decimal>: 0.23
  its <shown decimal> for a amount: 0.15
  its <shown decimal> for a count: -0.12
  its <shown decimal> for a signed: 0.16
  its <shown few>: -0.18
  its <shown few> for a amount: 0.09
  its <shown few> for a count: -0.07
  its <shown few> for a share: -0.18
  its <shown long decimal>: 0.38
  its <shown long decimal> for a share: 0.39
  its <shown percentage>: -0.06
  its <shown percentage> for a amount: -0.11
  its <shown percentage> for a share: 0.08
  its <shown whole>: -0.24
  its <shown whole> for a amount: 0.14
  its <shown whole> for a count: 0.27
  its <shown whole> for a share: -0.65
  its <sum>: -0.34
  its <sum> for a amount: -0.41
  its <sum> for a count: -0.33
  its <sum> for a share: 0.36
  'its a possible rate: False': -2.06
  'its a possible rate: True': 0.72
  'its a whole amount: False': 0.39
  'its a whole amount: True': 0.19
  'its a whole count: False': -0.76
  'its a whole count: True': 1.0
  its absence: -0.22
  its after ,: 0.48
  its after , about: 0.09
  its after , but: 0.07
  its after , so: 0.27
  its after .: 0.2
  'its after :': 0.2
  its after <asked metric>: 0.45
  its after <asked metric> be: -0.06
  its after <asked metric> is: 0.09
  its after <asked metric> near: -0.05
  its after <asked metric> of: 0.1
  its after <decision>: -0.08
  its after <decision> ,: 0.11
  'its after <decision> :': 0.12
  its after <decision> all: -0.12
  its after <decision> so: 0.09
  its after <metric>: -0.42
  its after <metric> is: -0.67
  its after <model> <decision>: -0.05
  its after <new decimal> so: 0.06
  its after <new whole> ,: -0.14
  its after <new whole> or: -0.08
  its after <shown decimal> and: -0.08
  its after <shown whole> and: -0.21
  its after <shown whole> is: 0.1
  its after <shown whole> or: -0.14
  'its after <truth> :': 0.08
  its after =: -0.22
  its after ^: 0.43
  its after ^ <story_items>: -0.06
  its after ^ ^: 0.43
  its after ^ about: 0.2
  its after ^ all: 0.09
  its after ^ around: 0.07
  its after ^ calcul: -0.08
  its after ^ doe: 0.3
  its after ^ exactly: 0.1
  its after ^ hmm: 0.09
  its after ^ is: -0.65
  its after ^ just: -0.08
  its after ^ lesson: -0.06
  its after ^ lose: -0.06
  its after ^ mayb: 0.08
  its after ^ multipli: -0.05
  its after ^ numer: -0.06
  its after ^ onli: 0.16
  its after ^ so: -0.64
  its after ^ still: 0.19
  its after ^ the: -0.09
  its after ^ those: -0.07
  its after ^ threshold: -0.05
  its after a: -0.06
  its after about: 0.09
  its after abov: -0.19
  its after add to: 0.14
  its after against: -0.15
  its after all: -0.1
  its after alway: -0.11
  its after and: -0.26
  its after and got: 0.33
  its after answer is: 0.2
  its after are: -0.18
  its after around: -0.07
  its after as: 0.13
  its after at: -0.26
  its after auc is: -0.05
  its after b cost: 0.12
  its after be: 0.59
  its after be about: 0.12
  its after be under: -0.07
  its after below: -0.11
  its after bit is: -0.12
  its after but: 0.21
  its after calcul: -0.07
  its after catch: 0.09
  its after chanc is: 0.07
  its after class: -0.05
  its after come to: 0.15
  its after convert: -0.1
  its after cost: 0.09
  its after count: 0.06
  its after did: -0.13
  its after doe: 0.3
  its after doe the: -0.08
  its after drop to: 0.07
  its after error is: 0.06
  its after exactly: -0.14
  its after fn =: -0.05
  its after for: -0.13
  its after formula is: -0.06
  its after from: -0.16
  its after gap is: 0.11
  its after get: 0.14
  its after get about: -0.09
  its after give: 0.17
  its after give me: 0.23
  its after go with: 0.09
  its after got: 0.15
  its after have: 0.28
  its after high as: 0.1
  its after hmm: 0.09
  its after i count: 0.07
  its after i did: -0.13
  its after i expect: -0.08
  its after i get: 0.35
  its after i got: -0.2
  its after i have: 0.28
  its after i make: -0.06
  its after i need: -0.07
  its after i put: -0.14
  its after i see: 0.07
  its after i think: 0.24
  its after in: -0.1
  its after is: 0.19
  its after is <asked metric>: 0.29
  its after is exactly: -0.14
  its after is it: 0.33
  its after is over: -0.07
  its after is right: 0.11
  its after is roughly: -0.14
  its after is the: -0.34
  its after it: 0.42
  its after it alway: -0.07
  its after it is: 0.26
  its after it just: 0.27
  its after it miss: -0.11
  its after it the: 0.27
  its after just: 0.09
  its after leav: 0.06
  its after less than: 0.1
  its after lesson: -0.07
  its after like: -0.16
  its after lose: -0.06
  its after mayb: 0.06
  its after me: 0.23
  its after miss cost: -0.12
  its after more like: -0.12
  its after more than: -0.11
  its after mrr of: -0.05
  its after multipli: -0.07
  its after must be: 0.08
  its after ndcg is: 0.14
  its after near: -0.25
  its after need: -0.08
  its after not: -0.06
  its after noth pass: -0.09
  its after number: -0.12
  its after numer: -0.06
  its after numer is: 0.09
  its after odd are: 0.1
  its after of: -0.19
  its after off by: 0.06
  its after on: -0.08
  its after onli: -0.08
  its after or: -0.32
  its after other: -0.09
  its after out: -0.21
  its after out as: 0.1
  its after out at: 0.06
  its after out of: -0.13
  its after over: -0.24
  its after p =: -0.17
  its after part: 0.2
  its after pass: -0.09
  its after pick: -0.07
  its after plus: -0.06
  its after posit are: -0.12
  its after posit is: 0.13
  its after put: -0.12
  its after rank is: 0.07
  its after result is: 0.05
  its after right: 0.09
  its after right onli: -0.07
  its after say: 0.51
  its after score: -0.05
  its after should be: 0.35
  its after show: 0.22
  its after simpli: 0.05
  its after sit around: -0.06
  its after so: 0.46
  its after so about: 0.06
  its after squar: -0.1
  its after still: 0.24
  its after still get: -0.08
  its after still say: -0.05
  its after test is: -0.07
  its after than: -0.12
  its after that: -0.12
  its after that is: 0.09
  its after the: -0.58
  its after the <asked metric>: 0.16
  its after the other: -0.09
  its after the top: 0.21
  its after them to: 0.05
  its after there are: -0.11
  its after there is: 0.37
  its after think: 0.25
  its after those: -0.08
  its after threshold: -0.05
  its after to: 0.23
  its after to about: -0.06
  its after to be: -0.05
  its after to catch: 0.08
  its after top: 0.18
  its after tp plus: -0.06
  its after tri: -0.08
  its after type: -0.05
  its after under: -0.2
  its after up: 0.12
  its after up around: -0.06
  its after up to: -0.06
  its after up with: 0.17
  its after use: -0.21
  its after want: -0.07
  its after were: -0.08
  its after with: 0.22
  its after with the: -0.08
  its after work out: -0.22
  its after would be: 0.19
  its after would expect: 0.12
  its after would say: 0.11
  its after write: -0.05
  its agrees with another number: -0.21
  its agrees with whole line: -0.1
  its agrees with working: 0.53
  its before $: 0.39
  its before $ $: 0.39
  its before ,: 1.01
  its before , a: 0.14
  its before , are: -0.05
  its before , as: -0.17
  its before , can: -0.09
  its before , close: 0.05
  its before , did: -0.06
  its before , do: -0.14
  its before , for: -0.06
  its before , give: 0.08
  its before , how: -0.13
  its before , if: 0.06
  its before , it: 0.19
  its before , no: 0.16
  its before , now: -0.22
  its before , pretti: 0.18
  its before , right: -0.08
  its before , same: 0.21
  its before , should: -0.13
  its before , so: -0.05
  its before , sorri: 0.16
  its before , the: 0.36
  its before , which: 0.11
  its before , yes: -0.1
  its before -: -0.14
  its before - <metric>: -0.08
  its before .: 0.5
  its before . $: 0.21
  its before . no: 0.09
  its before . that: 0.19
  its before <asked metric>: -0.11
  its before <decision> ,: -0.06
  its before <decision> are: 0.06
  its before <metric>: -0.22
  its before <metric> ,: -0.12
  its before <story_items>: 0.13
  its before <story_items> .: 0.07
  its before <story_items> is: 0.08
  its before <truth> ,: -0.3
  its before <truth> .: -0.07
  its before <truth> one: 0.15
  its before =: -0.05
  its before ?: 0.98
  its before ? $: 0.3
  its before ? ?: 0.06
  its before ? i: 0.13
  its before ? that: 0.2
  its before a: -0.09
  its before about: -0.08
  its before accur: -0.06
  its before after: 0.15
  its before again: 0.2
  its before again ?: 0.12
  its before and: 0.1
  its before and i: 0.06
  its before and it: -0.1
  its before are: 0.09
  its before are <truth>: 0.23
  its before are miss: -0.08
  its before as: 0.39
  its before as well: 0.05
  its before at: -0.1
  its before becaus: 0.07
  its before but: 0.06
  its before by: 0.12
  its before by my: 0.16
  its before come: -0.06
  its before divid: -0.08
  its before divid by: -0.08
  its before dollar: 0.22
  its before dollar ,: 0.12
  its before fals: -0.17
  its before fals alarm: -0.15
  its before first: -0.13
  its before first ,: -0.09
  its before for: -0.14
  its before for me: -0.24
  its before for the: 0.11
  its before fp: -0.14
  its before from: 0.27
  its before from the: 0.13
  its before go: -0.1
  its before go in: -0.09
  its before good: -0.09
  its before got: 0.08
  its before here: 0.21
  its before here ?: 0.18
  its before hold: -0.07
  its before i: 0.16
  its before i reckon: 0.05
  its before in: -0.05
  its before in all: 0.05
  its before in the: -0.08
  its before includ: -0.06
  its before includ the: -0.06
  its before interval: -0.09
  its before interval $: -0.05
  its before is: -0.24
  its before is the: -0.07
  its before is what: 0.09
  its before ish: 0.06
  its before just: -0.06
  its before label: -0.06
  its before label $: -0.06
  its before layout: -0.05
  its before leaver: -0.1
  its before less: -0.11
  its before like: 0.6
  its before like it: 0.29
  its before look: 0.05
  its before mayb: 0.05
  its before mean: -0.18
  its before mean $: -0.1
  its before mean for: -0.05
  its before minus: -0.23
  its before minus the: -0.09
  its before minut: 0.24
  its before minut on: 0.1
  its before miss: -0.05
  its before need: -0.18
  its before need $: -0.13
  its before negat: -0.07
  its before now: -0.06
  its before now ?: -0.07
  its before number: -0.07
  its before number $: -0.05
  its before of: -0.14
  its before of the: -0.25
  its before of them: 0.21
  its before of those: 0.08
  its before ok: -0.06
  its before onc: 0.08
  its before onli: -0.14
  its before or: 0.09
  its before or thereabout: 0.15
  its before over: -0.05
  its before peopl: -0.13
  its before pleas: -0.32
  its before pleas $: -0.32
  its before real: -0.14
  its before real <story_items>: -0.11
  its before reliable: -0.05
  its before reliable so: -0.05
  its before remain: 0.08
  its before remain .: 0.08
  its before right: 0.11
  its before right $: -0.08
  its before right ,: 0.07
  its before right in: 0.09
  its before row: -0.07
  its before rule: -0.18
  its before sec: -0.06
  its before seem: -0.32
  its before seem a: -0.09
  its before show: -0.1
  its before so far: -0.06
  its before so i: 0.09
  its before so that: 0.14
  its before sound: 0.06
  its before sound good: -0.11
  its before still: 0.06
  its before sure: -0.05
  its before surely: 0.09
  its before test: 0.06
  its before test posit: 0.06
  its before that: -0.05
  its before the: -0.55
  its before the answer: -0.06
  its before the same: -0.14
  its before the time: -0.07
  its before then: 0.2
  its before then ?: 0.06
  its before time: 0.05
  its before to: -0.17
  its before to a: -0.09
  its before to be: 0.11
  its before unless: 0.19
  its before unless i: 0.09
  its before was: 0.06
  its before were <truth>: 0.05
  its before what: 0.18
  its before what you: 0.18
  its before work: 0.08
  its before would: -0.1
  its before write: 0.07
  its before wrong: -0.07
  its before year: -0.1
  its before you: 0.24
  its number 0 from the end: -0.24
  its number 1 from the end: 0.2
  its number 1 from the start: -0.08
  its somewhere before (: -0.06
  its somewhere before ): -0.1
  its somewhere before +: -0.07
  its somewhere before ,: -0.33
  its somewhere before -: -0.15
  its somewhere before .: 0.51
  its somewhere before /: -0.11
  its somewhere before ;: 0.22
  its somewhere before <asked metric>: -0.13
  its somewhere before <decision>: 0.11
  its somewhere before <new decimal>: -0.06
  its somewhere before <new few>: 0.2
  its somewhere before <new percentage>: -0.14
  its somewhere before <shown few>: 0.09
  its somewhere before <shown percentage>: 0.08
  its somewhere before <shown whole>: -0.05
  its somewhere before <story_items>: -0.2
  its somewhere before <truth>: 0.14
  its somewhere before =: -0.06
  its somewhere before ?: 0.07
  its somewhere before a: -0.19
  its somewhere before about: 0.09
  its somewhere before abov: 0.42
  its somewhere before accur: -0.08
  its somewhere before add: 0.16
  its somewhere before after: 0.24
  its somewhere before again: 0.32
  its somewhere before agre: -0.09
  its somewhere before alarm: -0.08
  its somewhere before all: 0.21
  its somewhere before almost: 0.07
  its somewhere before alreadi: -0.07
  its somewhere before altogeth: -0.05
  its somewhere before alway: 0.18
  its somewhere before am: -0.09
  its somewhere before and: 0.1
  its somewhere before answer: -0.08
  its somewhere before anyth: -0.08
  its somewhere before arbitrari: -0.05
  its somewhere before are: 0.14
  its somewhere before as: 0.1
  its somewhere before averag: 0.25
  its somewhere before away: -0.07
  its somewhere before awfully: 0.32
  its somewhere before back: -0.06
  its somewhere before bad: -0.09
  its somewhere before barely: 0.12
  its somewhere before be: -0.06
  its somewhere before befor: -0.07
  its somewhere before better: 0.06
  its somewhere before big: 0.21
  its somewhere before bit: 0.14
  its somewhere before boss: -0.08
  its somewhere before both: 0.11
  its somewhere before buy: -0.08
  its somewhere before by: 0.09
  its somewhere before calibr: 0.07
  its somewhere before carri: -0.07
  its somewhere before cell: -0.06
  its somewhere before cheaper: 0.14
  its somewhere before class: -0.19
  its somewhere before coin: 0.11
  its somewhere before column: 0.06
  its somewhere before come: -0.1
  its somewhere before confid: 0.16
  its somewhere before conveni: -0.1
  its somewhere before could: -0.09
  its somewhere before count: 0.11
  its somewhere before crowd: -0.48
  its somewhere before cutoff: -0.12
  its somewhere before data: -0.17
  its somewhere before decid: 0.11
  its somewhere before decim: -0.12
  its somewhere before deliveri: -0.11
  its somewhere before depart: -0.05
  its somewhere before did: -0.11
  its somewhere before divid: -0.05
  its somewhere before do: 0.09
  its somewhere before doe: -0.18
  its somewhere before dollar: 0.22
  its somewhere before dot: 0.07
  its somewhere before doubl: -0.09
  its somewhere before drop: 0.09
  its somewhere before end: 0.06
  its somewhere before enough: -0.05
  its somewhere before error: -0.11
  its somewhere before escap: -0.12
  its somewhere before ever: -0.05
  its somewhere before everi: -0.05
  its somewhere before expens: 0.07
  its somewhere before fals: -0.19
  its somewhere before far: -0.13
  its somewhere before feel: 0.33
  its somewhere before fewer: 0.05
  its somewhere before fine: -0.06
  its somewhere before fire: -0.07
  its somewhere before first: -0.07
  its somewhere before flip: -0.08
  its somewhere before formula: -0.06
  its somewhere before fp: -0.08
  its somewhere before fraud: -0.08
  its somewhere before from: 0.14
  its somewhere before furious: -0.09
  its somewhere before get: -0.26
  its somewhere before give: 0.15
  its somewhere before go: -0.13
  its somewhere before good: -0.21
  its somewhere before got: 0.25
  its somewhere before group: 0.13
  its somewhere before happi: -0.06
  its somewhere before harsh: 0.05
  its somewhere before have: 0.24
  its somewhere before help: -0.08
  its somewhere before here: 0.13
  its somewhere before hide: 0.08
  its somewhere before hold: -0.07
  its somewhere before how: -0.17
  its somewhere before howev: -0.07
  its somewhere before i: 0.09
  its somewhere before if: 0.37
  its somewhere before impress: -0.15
  its somewhere before in: 0.23
  its somewhere before includ: -0.06
  its somewhere before interval: -0.09
  its somewhere before is: -0.42
  its somewhere before ish: 0.06
  its somewhere before just: -0.11
  its somewhere before label: -0.1
  its somewhere before larg: 0.16
  its somewhere before last: 0.2
  its somewhere before layout: -0.05
  its somewhere before learn: -0.13
  its somewhere before leaver: -0.1
  its somewhere before less: -0.14
  its somewhere before letter: -0.1
  its somewhere before like: 0.33
  its somewhere before likely: -0.08
  its somewhere before lol: -0.12
  its somewhere before look: 0.21
  its somewhere before lot: -0.05
  its somewhere before low: 0.3
  its somewhere before lucki: -0.22
  its somewhere before macro: 0.07
  its somewhere before mae: 0.07
  its somewhere before make: -0.15
  its somewhere before mani: -0.09
  its somewhere before matter: 0.18
  its somewhere before may: 0.08
  its somewhere before mayb: 0.07
  its somewhere before mean: -0.1
  its somewhere before meh: -0.08
  its somewhere before might: -0.13
  its somewhere before minus: -0.14
  its somewhere before minut: 0.24
  its somewhere before miss: -0.24
  its somewhere before mix: 0.08
  its somewhere before model: -0.05
  its somewhere before moment: -0.06
  its somewhere before more: -0.31
  its somewhere before most: -0.07
  its somewhere before much: -0.09
  its somewhere before must: -0.08
  its somewhere before my: 0.28
  its somewhere before nearer: 0.05
  its somewhere before need: -0.17
  its somewhere before negat: -0.21
  its somewhere before no: 0.09
  its somewhere before north: 0.06
  its somewhere before not: 0.31
  its somewhere before noth: 0.13
  its somewhere before now: -0.29
  its somewhere before number: -0.09
  its somewhere before numer: -0.08
  its somewhere before odd: 0.08
  its somewhere before of: -0.42
  its somewhere before off: -0.05
  its somewhere before ok: -0.08
  its somewhere before on: -0.14
  its somewhere before one: 0.15
  its somewhere before onli: -0.13
  its somewhere before onto: -0.22
  its somewhere before or: -0.14
  its somewhere before other: 0.12
  its somewhere before ouch: -0.16
  its somewhere before over: -0.15
  its somewhere before page: 0.27
  its somewhere before paper: 0.1
  its somewhere before part: -0.06
  its somewhere before peopl: -0.06
  its somewhere before pictur: 0.08
  its somewhere before pleas: -0.44
  its somewhere before posit: -0.05
  its somewhere before pretti: 0.12
  its somewhere before properly: 0.06
  its somewhere before question: 0.05
  its somewhere before rate: 0.18
  its somewhere before real: -0.18
  its somewhere before realli: -0.06
  its somewhere before reckon: 0.07
  its somewhere before reliable: -0.05
  its somewhere before remain: 0.08
  its somewhere before rememb: 0.17
  its somewhere before root: 0.06
  its somewhere before round: 0.22
  its somewhere before row: 0.08
  its somewhere before rubbish: -0.18
  its somewhere before run: 0.07
  its somewhere before same: 0.15
  its somewhere before sampl: -0.15
  its somewhere before say: 0.49
  its somewhere before screen: 0.12
  its somewhere before search: -0.06
  its somewhere before sec: -0.06
  its somewhere before seem: -0.15
  its somewhere before set: -0.07
  its somewhere before shall: -0.13
  its somewhere before should: -0.11
  its somewhere before show: -0.09
  its somewhere before slip: 0.07
  its somewhere before small: -0.13
  its somewhere before so: -0.11
  its somewhere before someth: -0.06
  its somewhere before sorri: 0.16
  its somewhere before squar: 0.05
  its somewhere before step: -0.09
  its somewhere before still: 0.08
  its somewhere before subtract: 0.05
  its somewhere before suppos: 0.16
  its somewhere before sure: -0.14
  its somewhere before surely: 0.06
  its somewhere before terribl: -0.06
  its somewhere before test: -0.12
  its somewhere before text: 0.05
  its somewhere before than: 0.1
  its somewhere before that: 0.34
  its somewhere before the: 0.29
  its somewhere before them: 0.21
  its somewhere before then: 0.13
  its somewhere before there: -0.08
  its somewhere before thereabout: 0.15
  its somewhere before think: 0.12
  its somewhere before this: -0.25
  its somewhere before those: 0.1
  its somewhere before threshold: 0.13
  its somewhere before through: 0.17
  its somewhere before time: 0.15
  its somewhere before tini: -0.07
  its somewhere before to: -0.17
  its somewhere before too: 0.06
  its somewhere before tool: 0.06
  its somewhere before top: 0.09
  its somewhere before total: -0.05
  its somewhere before tp: -0.07
  its somewhere before tri: -0.08
  its somewhere before true: -0.1
  its somewhere before turn: -0.08
  its somewhere before twice: -0.1
  its somewhere before under: 0.08
  its somewhere before unless: 0.22
  its somewhere before unlucki: 0.08
  its somewhere before until: -0.09
  its somewhere before upsid: -0.05
  its somewhere before us: -0.1
  its somewhere before use: 0.07
  its somewhere before useless: 0.16
  its somewhere before varianc: 0.05
  its somewhere before want: -0.09
  its somewhere before ward: 0.06
  its somewhere before was: 0.21
  its somewhere before we: -0.09
  its somewhere before weak: 0.09
  its somewhere before what: 0.5
  its somewhere before whi: -0.12
  its somewhere before which: 0.39
  its somewhere before who: -0.09
  its somewhere before whole: -0.15
  its somewhere before with: 0.06
  its somewhere before word: 0.19
  its somewhere before work: -0.05
  its somewhere before would: -0.3
  its somewhere before write: 0.08
  its somewhere before wrong: -0.09
  its somewhere before year: -0.1
  its somewhere before yes: -0.23
  its somewhere before yet: 0.2
  its somewhere before you: 0.4
  its soon after +: -0.08
  its soon after ,: 0.55
  its soon after -: -0.1
  its soon after .: 0.1
  'its soon after :': -0.11
  its soon after <asked metric>: 0.16
  its soon after <decision>: 0.23
  its soon after <metric>: -0.88
  its soon after <model>: -0.07
  its soon after <new decimal>: -0.19
  its soon after <new few>: -0.13
  its soon after <new whole>: 0.2
  its soon after <shown percentage>: -0.16
  its soon after <shown whole>: 0.55
  its soon after <truth>: 0.09
  its soon after =: -0.24
  its soon after ?: -0.13
  its soon after ^: 0.69
  its soon after a: 0.15
  its soon after abov: -0.19
  its soon after accept: -0.18
  its soon after add: 0.14
  its soon after against: -0.15
  its soon after all: 0.06
  its soon after alon: 0.06
  its soon after alway: -0.12
  its soon after an: -0.19
  its soon after and: 0.15
  its soon after answer: 0.15
  its soon after anyth: -0.07
  its soon after are: -0.12
  its soon after around: -0.07
  its soon after as: 0.16
  its soon after at: -0.22
  its soon after auc: -0.23
  its soon after b: 0.12
  its soon after band: 0.06
  its soon after be: 0.52
  its soon after believ: -0.16
  its soon after below: -0.12
  its soon after best: 0.22
  its soon after biggest: 0.07
  its soon after bit: -0.13
  its soon after bottom: -0.18
  its soon after bunch: -0.09
  its soon after by: 0.22
  its soon after calcul: -0.12
  its soon after calibr: -0.1
  its soon after can: -0.18
  its soon after caret: 0.07
  its soon after catch: 0.17
  its soon after cell: 0.07
  its soon after class: -0.07
  its soon after clear: 0.23
  its soon after come: 0.3
  its soon after confid: -0.07
  its soon after convert: -0.09
  its soon after count: 0.1
  its soon after denomin: -0.1
  its soon after diagon: -0.1
  its soon after dice: 0.11
  its soon after did: -0.18
  its soon after differ: 0.09
  its soon after divid: 0.08
  its soon after do: -0.21
  its soon after doe: 0.18
  its soon after drop: 0.06
  its soon after each: -0.08
  its soon after end: 0.17
  its soon after error: 0.1
  its soon after everi: 0.05
  its soon after exactly: -0.17
  its soon after explain: 0.05
  its soon after first: -0.1
  its soon after fn: -0.08
  its soon after for: 0.09
  its soon after formula: -0.07
  its soon after fp: -0.06
  its soon after from: -0.23
  its soon after gap: 0.11
  its soon after get: -0.05
  its soon after give: 0.35
  its soon after got: -0.25
  its soon after guess: 0.09
  its soon after had: -0.14
  its soon after has: -0.06
  its soon after have: 0.09
  its soon after high: 0.12
  its soon after hmm: 0.09
  its soon after how: 0.16
  its soon after i: -0.14
  its soon after if: -0.14
  its soon after in: -0.11
  its soon after inbox: -0.08
  its soon after into: -0.1
  its soon after is: 0.21
  its soon after it: 0.56
  its soon after label: -0.05
  its soon after leav: 0.09
  its soon after left: 0.11
  its soon after less: 0.1
  its soon after lesson: -0.08
  its soon after let: -0.09
  its soon after like: -0.17
  its soon after ln: -0.05
  its soon after lose: -0.06
  its soon after loss: -0.06
  its soon after lr: -0.08
  its soon after matrix: -0.12
  its soon after mayb: 0.09
  its soon after me: 0.11
  its soon after mean: -0.1
  its soon after mine: 0.1
  its soon after miss: 0.06
  its soon after model: 0.06
  its soon after more: -0.22
  its soon after multipli: -0.07
  its soon after my: -0.14
  its soon after n: -0.07
  its soon after ndcg: 0.13
  its soon after near: -0.21
  its soon after need: -0.14
  its soon after never: -0.1
  its soon after no: 0.11
  its soon after number: -0.11
  its soon after odd: 0.09
  its soon after of: 0.07
  its soon after on: -0.31
  its soon after onli: -0.29
  its soon after or: -0.37
  its soon after our: -0.14
  its soon after out: -0.17
  its soon after over: -0.12
  its soon after p: -0.16
  its soon after part: 0.17
  its soon after pass: -0.1
  its soon after pleas: -0.1
  its soon after posit: -0.1
  its soon after possibl: 0.16
  its soon after predict: -0.08
  its soon after probabl: -0.06
  its soon after product: 0.06
  its soon after put: -0.06
  its soon after quarter: 0.1
  its soon after queri: 0.13
  its soon after r: -0.06
  its soon after random: -0.05
  its soon after realli: 0.16
  its soon after result: -0.09
  its soon after right: 0.14
  its soon after say: 0.36
  its soon after score: -0.12
  its soon after second: 0.12
  its soon after seem: 0.08
  its soon after share: 0.24
  its soon after should: 0.32
  its soon after show: 0.17
  its soon after simpli: 0.12
  its soon after sit: -0.08
  its soon after so: 0.13
  its soon after south: 0.05
  its soon after squar: 0.26
  its soon after standard: 0.06
  its soon after still: 0.25
  its soon after suppos: -0.22
  its soon after tell: 0.11
  its soon after than: -0.12
  its soon after that: -0.07
  its soon after the: 0.51
  its soon after them: 0.14
  its soon after there: 0.22
  its soon after these: -0.11
  its soon after think: 0.27
  its soon after those: -0.1
  its soon after time: 0.37
  its soon after tn: -0.05
  its soon after top: 0.21
  its soon after total: -0.07
  its soon after tp: 0.06
  its soon after tri: -0.1
  its soon after trust: 0.09
  its soon after type: -0.05
  its soon after undefin: 0.1
  its soon after under: -0.19
  its soon after up: 0.23
  its soon after use: -0.32
  its soon after volum: 0.22
  its soon after want: -0.12
  its soon after way: -0.13
  its soon after we: -0.13
  its soon after weight: 0.08
  its soon after what: -0.11
  its soon after where: -0.05
  its soon after whi: -0.06
  its soon after which: -0.08
  its soon after who: -0.06
  its soon after whole: 0.06
  its soon after width: -0.06
  its soon after would: 0.74
  its soon after write: -0.06
  its soon after you: 0.17
  its the only number: -0.2
  its working: 0.19
  its working loss over 0.1: 0.45
  its working loss over 0.6: -0.28
  its working loss over 0.9: -0.23
  just: -0.23
  just <new few>: 0.06
  just <new whole>: -0.11
  just <shown few>: -0.06
  just <shown whole>: 0.06
  just an: -0.06
  just be: 0.07
  just do: 0.05
  just the: 0.07
  keep the: 0.07
  label: -0.19
  label $: -0.05
  larg: 0.16
  larg $: 0.08
  last: 0.14
  learn: -0.14
  learn noth: -0.12
  learnt: -0.14
  leav: 0.1
  leaver: -0.07
  left: 0.25
  left to: 0.08
  less than: 0.1
  less the: -0.06
  lesson: -0.07
  lesson <new whole>: -0.07
  let: -0.07
  let me: -0.11
  let through: 0.05
  letter: -0.1
  like: 0.06
  like <metric>: 0.06
  like <new percentage>: -0.14
  like a: -0.11
  like it: 0.29
  like the: -0.23
  likely: -0.08
  line: 0.12
  line $: 0.08
  line abov: 0.06
  lol: -0.13
  lol $: -0.11
  look: 0.07
  look for: -0.05
  look like: -0.05
  'looks like one: False': -0.75
  'looks like one: True': 0.49
  lose: -0.13
  lose <shown whole>: -0.06
  lose sleep: -0.09
  loss: -0.07
  low: 0.29
  low $: 0.34
  lower it: -0.09
  lr: -0.09
  lucki: -0.22
  macro: 0.07
  macro averag: 0.07
  mae: 0.07
  make: -0.12
  make up: -0.06
  mani: -0.1
  mani ?: 0.12
  mani it: 0.06
  mani were: -0.05
  matrix: -0.18
  matrix is: -0.1
  matter: 0.17
  may: 0.08
  may have: 0.09
  mayb: 0.16
  mayb <new whole>: 0.05
  mayb ?: 0.05
  me: -0.37
  me $: -0.12
  me ,: -0.07
  me .: -0.09
  me <new decimal>: 0.07
  me <new whole>: 0.11
  me tri: -0.1
  mean $: -0.11
  mean <asked metric>: -0.06
  mean <new percentage>: -0.08
  mean come: 0.06
  mean for: -0.06
  mean is: 0.14
  mean it: -0.19
  mean of: 0.19
  meh: -0.08
  meh $: -0.08
  mention: 0.17
  middl: 0.16
  might: -0.12
  mine: 0.1
  mine say: 0.16
  minus: -0.06
  minus <shown whole>: 0.05
  minut: 0.24
  minut on: 0.1
  miss: -0.06
  miss $: -0.06
  miss ,: 0.21
  miss <new whole>: 0.09
  miss <shown whole>: -0.06
  miss ?: -0.08
  miss cost: -0.11
  miss is: -0.09
  miss so: 0.1
  mix: 0.07
  mix up: 0.08
  model: -0.16
  model $: -0.1
  model a: 0.07
  model is: -0.07
  moment: -0.06
  more: -0.44
  more about: 0.1
  more like: -0.12
  more than: -0.18
  more to: -0.06
  most: -0.06
  most of: -0.07
  mrr: -0.05
  mrr of: -0.07
  much: -0.11
  much ,: -0.09
  multipli: -0.14
  multipli <shown long decimal>: -0.19
  multipli <shown whole>: -0.05
  multipli the: 0.08
  must: -0.07
  must be: 0.09
  my: 0.19
  my alert: -0.06
  my answer: 0.57
  my auc: -0.05
  my boss: -0.1
  my class: -0.09
  my data: -0.07
  my first: 0.06
  my head: -0.12
  my inbox: -0.11
  my last: 0.19
  my matrix: -0.1
  my result: 0.12
  my spreadsheet: 0.09
  my ward: 0.06
  n: -0.14
  ndcg: 0.09
  ndcg is: 0.14
  near: -0.22
  near <new decimal>: -0.19
  near <new percentage>: -0.06
  nearer the: 0.05
  nearly: 0.05
  need: -0.13
  need $: -0.1
  need both: 0.16
  negat: -0.35
  negat $: -0.11
  negat ,: -0.1
  never: -0.14
  next to: 0.07
  'no': 0.27
  no ?: 0.18
  no hang: 0.08
  none: 0.07
  north: 0.05
  not: 0.08
  not <decision>: -0.07
  not a: -0.08
  not bad: 0.09
  not be: -0.15
  not divid: 0.08
  not great: 0.06
  not it: 0.38
  not matter: 0.22
  not much: -0.05
  not the: -0.06
  not we: 0.06
  noth: 0.1
  noth .: 0.15
  noth ?: -0.07
  noth is: 0.05
  noth pass: -0.09
  now: -0.36
  now .: -0.09
  now ?: -0.07
  number: -0.28
  number $: -0.05
  number <shown whole>: -0.09
  numer: -0.14
  numer $: -0.08
  numer <shown whole>: -0.06
  numer is: 0.09
  odd: -0.09
  odd $: 0.06
  odd that: -0.21
  odds over 0.2: -0.5
  odds over 0.5: 0.14
  odds over 1: 0.86
  odds over 12: 1.02
  odds over 2: 0.98
  odds over 5: -0.26
  of <decision>: -0.08
  of <metric>: 0.1
  of <new decimal>: -0.34
  of <new percentage>: 0.21
  of <new whole>: -0.12
  of <shown decimal>: -0.1
  of <shown few>: 0.05
  of <shown whole>: 0.07
  of mistak: 0.05
  of my: -0.07
  of squar: 0.06
  of the: 0.49
  of them: 0.32
  of those: 0.06
  of thumb: -0.14
  off by: 0.06
  off diagon: -0.09
  off the: 0.13
  oh: 0.07
  ok $: 0.19
  okay: 0.26
  okay ?: 0.24
  'on': -0.18
  on $: -0.07
  on ,: -0.15
  on <shown decimal>: -0.09
  on a: -0.06
  on averag: 0.1
  on the: 0.05
  on top: 0.08
  one: 0.1
  one $: 0.09
  one ,: 0.13
  one ?: -0.06
  one score: -0.09
  onli: -0.54
  onli 1: 0.12
  onli <new decimal>: 0.14
  onli <new percentage>: 0.13
  onli <new whole>: -0.13
  onli <shown decimal>: -0.17
  onli <shown few>: -0.24
  onli <shown percentage>: 0.06
  onli got: -0.06
  onli have: -0.09
  'only another metric: False': 0.33
  'only another metric: True': -0.59
  onto: -0.22
  opens 1: 0.22
  opens 1 in: 0.1
  opens 1 sec: -0.06
  opens <asked metric>: 0.07
  opens <asked metric> come: 0.07
  opens <asked metric> is: 0.26
  opens <asked metric> near: -0.05
  opens <asked metric> work: 0.06
  opens <metric>: -0.07
  opens <metric> <new decimal>: -0.2
  opens <metric> and: -0.06
  opens <metric> first: -0.09
  opens <metric> is: -0.33
  opens <metric> time: 0.22
  opens <metric> would: 0.32
  opens <new decimal>: 0.46
  opens <new decimal> ,: 0.19
  opens <new decimal> ?: 0.17
  opens <new decimal> and: -0.1
  opens <new decimal> my: -0.06
  opens <new decimal> or: 0.13
  opens <new decimal> seem: -0.08
  opens <new few>: -0.26
  opens <new few> ,: 0.11
  opens <new few> -: -0.09
  opens <new few> of: -0.07
  opens <new few> x: -0.06
  opens <new long decimal>: 0.24
  opens <new percentage>: -0.15
  opens <new percentage> accur: -0.06
  opens <new percentage> right: 0.06
  opens <new percentage> sound: -0.16
  opens <new whole>: 0.37
  opens <new whole> ,: 0.12
  opens <new whole> /: 0.1
  opens <new whole> are: 0.06
  opens <new whole> class: -0.05
  opens <new whole> dollar: 0.24
  opens <new whole> fals: 0.08
  opens <new whole> for: 0.15
  opens <new whole> of: -0.2
  opens <new whole> or: -0.05
  opens <new whole> seem: -0.08
  opens <shown decimal>: 0.31
  opens <shown decimal> of: 0.08
  opens <shown decimal> over: 0.07
  opens <shown few>: 0.46
  opens <shown few> ,: 0.14
  opens <shown few> /: 0.06
  opens <shown few> <truth>: 0.05
  opens <shown few> out: 0.17
  opens <shown long decimal>: 0.19
  opens <shown long decimal> ,: 0.11
  opens <shown percentage>: -0.09
  opens <shown percentage> ,: 0.22
  opens <shown percentage> <metric>: -0.08
  opens <shown percentage> is: -0.2
  opens <shown whole>: 0.09
  opens <shown whole> +: -0.09
  opens <shown whole> ,: 0.23
  opens <shown whole> /: 0.2
  opens <shown whole> <decision>: -0.08
  opens <shown whole> <story_items>: -0.09
  opens <shown whole> <truth>: -0.52
  opens <shown whole> =: -0.05
  opens <shown whole> against: -0.09
  opens <shown whole> are: 0.15
  opens <shown whole> becaus: 0.07
  opens <shown whole> class: -0.09
  opens <shown whole> fals: -0.19
  opens <shown whole> got: 0.11
  opens <shown whole> leaver: -0.07
  opens <shown whole> miss: -0.08
  opens <shown whole> of: 0.46
  opens <shown whole> out: 0.26
  opens <shown whole> over: 0.07
  opens <shown whole> plus: -0.05
  opens <shown whole> time: -0.22
  opens <story_items>: -0.25
  opens <story_items> <shown whole>: -0.26
  opens <truth> but: 0.1
  opens <truth> is: 0.07
  opens a: 0.07
  opens a perfect: -0.06
  opens a posit: 0.14
  opens a score: -0.09
  opens about: 0.21
  opens about <new percentage>: 0.07
  opens about <new whole>: 0.12
  opens add <shown whole>: -0.15
  opens add up: 0.11
  opens after: 0.09
  opens all: 0.17
  opens all <shown whole>: 0.13
  opens all the: 0.06
  opens am: -0.1
  opens am i: -0.1
  opens an: 0.14
  opens are: -0.14
  opens are the: -0.06
  opens around: 0.07
  opens as: -0.17
  opens as a: -0.16
  opens at: -0.06
  opens auc: -0.16
  opens auc is: -0.1
  opens averag: 0.08
  opens b: 0.16
  opens b cost: 0.12
  opens best: 0.17
  opens best possibl: 0.18
  opens calcul: -0.36
  opens calcul <shown whole>: -0.3
  opens can: -0.25
  opens can <asked metric>: -0.05
  opens can i: -0.12
  opens can not: 0.08
  opens can you: -0.12
  opens chi: 0.09
  opens chi squar: 0.09
  opens cost: -0.07
  opens could: 0.07
  opens could be: 0.13
  opens dice: 0.11
  opens divid: -0.06
  opens do: -0.19
  opens do i: -0.11
  opens do the: -0.07
  opens doctor: -0.05
  opens doctor say: -0.05
  opens doe <new long decimal>: 0.15
  opens doe <new percentage>: 0.18
  opens doe it: -0.08
  opens doe the: -0.13
  opens drop: 0.13
  opens each: -0.07
  opens each miss: -0.08
  opens everyth: 0.09
  opens everyth <decision>: 0.09
  opens exactly: 0.07
  opens fals: 0.2
  opens fals alarm: 0.23
  opens find: -0.06
  opens for: -0.06
  opens for the: -0.06
  opens fp: -0.11
  opens fp is: -0.05
  opens from the: 0.12
  opens give: -0.11
  opens give me: -0.11
  opens go: -0.1
  opens got: -0.23
  opens halfway: -0.08
  opens halfway between: 0.06
  opens here: 0.16
  opens here go: 0.16
  opens i am: 0.07
  opens i can: -0.21
  opens i count: 0.14
  opens i did: -0.1
  opens i divid: 0.09
  opens i get: 0.27
  opens i go: 0.09
  opens i got: -0.28
  opens i have: -0.12
  opens i need: -0.07
  opens i never: -0.05
  opens i onli: -0.09
  opens i put: -0.14
  opens i see: 0.07
  opens i sum: 0.06
  opens i take: 0.05
  opens i was: -0.05
  opens i would: 0.34
  opens if: -0.22
  opens if it: -0.05
  opens if the: -0.08
  opens imagin: -0.09
  opens imagin it: -0.08
  opens in: -0.11
  opens in psycholog: -0.06
  opens intermedi: -0.31
  opens is: -0.09
  opens is <asked metric>: 0.28
  opens is <new decimal>: -0.19
  opens is <new percentage>: -0.09
  opens is <new whole>: -0.15
  opens is <shown decimal>: -0.08
  opens is <story_items>: -0.08
  opens is it: 0.19
  opens is not: 0.3
  opens is that: -0.05
  opens is the: 0.05
  opens it: -0.3
  opens it <decision>: 0.05
  opens it catch: 0.05
  opens it got: -0.18
  opens it is: -0.07
  opens it was: 0.06
  opens just: -0.19
  opens just 1: 0.05
  opens just <shown few>: -0.06
  opens just the: 0.07
  opens lesson: -0.06
  opens lesson <new whole>: -0.06
  opens let: -0.13
  opens let me: -0.1
  opens lose: -0.06
  opens mayb: 0.09
  opens mayb <new whole>: 0.05
  opens mean: 0.09
  opens mine: 0.1
  opens mine say: 0.16
  opens mrr of: -0.07
  opens multipli <shown whole>: -0.05
  opens my: -0.1
  opens my answer: 0.26
  opens my auc: -0.05
  opens my first: 0.06
  opens my inbox: -0.08
  opens my matrix: -0.1
  opens my result: 0.07
  opens ndcg: 0.13
  opens ndcg is: 0.14
  opens no: 0.08
  opens noth: -0.12
  opens noth pass: -0.09
  opens number: -0.1
  opens numer: -0.06
  opens numer <shown whole>: -0.06
  opens odd: -0.17
  opens of: 0.06
  opens of <new whole>: 0.07
  opens off by: 0.1
  opens onli: 0.15
  opens onli 1: 0.09
  opens onli <new decimal>: 0.14
  opens onli <new percentage>: 0.2
  opens onli <new whole>: -0.12
  opens onli <shown few>: -0.24
  opens our: -0.22
  opens pleas: -0.25
  opens posit: -0.14
  opens posit are: -0.14
  opens probabl: -0.1
  opens probabl all: -0.06
  opens put: 0.07
  opens queri: -0.07
  opens queri <shown few>: -0.07
  opens rank: 0.34
  opens rank <shown whole>: 0.38
  opens real: -0.05
  opens roughly: 0.05
  opens same: 0.07
  opens say: -0.06
  opens seem: 0.08
  opens should: 0.2
  opens should be: 0.38
  opens should i: -0.07
  opens should the: -0.09
  opens show: -0.05
  opens show me: -0.05
  opens still: 0.42
  opens still <shown decimal>: 0.07
  opens still <shown percentage>: 0.07
  opens sum: -0.1
  opens suppos: -0.07
  opens surely: 0.09
  opens take the: -0.07
  opens the: -0.27
  opens the <metric>: -0.32
  opens the <shown few>: -0.19
  opens the differ: 0.1
  opens the gap: 0.09
  opens the mean: 0.11
  opens the middl: 0.09
  opens the model: 0.06
  opens the numer: 0.05
  opens the top: -0.09
  opens there: 0.15
  opens there are: -0.05
  opens there is: 0.23
  opens they: 0.05
  opens those: -0.08
  opens those <shown whole>: -0.08
  opens threshold: -0.05
  opens threshold <shown decimal>: -0.05
  opens tn: -0.05
  opens top: 0.13
  opens tp: -0.1
  opens tp =: 0.06
  opens undefin: 0.34
  opens undefin as: 0.14
  opens undefin sinc: 0.08
  opens we onli: -0.1
  opens we use: -0.06
  opens we would: 0.07
  opens weight: 0.09
  opens what: -0.06
  opens who: -0.06
  opens with <new percentage>: -0.11
  opens with cue above_or_below: -0.15
  opens with cue asking_again: 1.05
  opens with cue asking_for_a_value: -0.13
  opens with cue asking_within: -0.68
  opens with cue before_a_result: 0.36
  opens with cue beyond_one_matrix: 0.08
  opens with cue code: -0.12
  opens with cue condition: -1.12
  opens with cue defining: 0.43
  opens with cue form_of_answer: -0.3
  opens with cue generalising: 0.43
  opens with cue giving_a_result: -0.65
  opens with cue in_general: -0.16
  opens with cue in_trouble: -0.49
  opens with cue left_open: -0.68
  opens with cue naming_the_answer: 0.78
  opens with cue no_cases: -0.32
  opens with cue not_asserting: -0.89
  opens with cue numbered: 0.52
  opens with cue offering: -0.06
  opens with cue on_the_way: -0.27
  opens with cue oneself: -0.52
  opens with cue open_question: -1.45
  opens with cue other_tools: -0.18
  opens with cue parts_of_the_table: -0.39
  opens with cue place: -0.56
  opens with cue pointing: -0.23
  opens with cue pronoun: 0.14
  opens with cue proposing: -0.21
  opens with cue question_word: -1.11
  opens with cue reason: -0.37
  opens with cue requesting: -1.17
  opens with cue supposing: -1.92
  opens with cue wanting_a_topic: -0.16
  opens with cue wanting_reasons: 0.84
  opens with cue wondering: 0.9
  opens with cue yes_no_question: -1.23
  opens with no: -0.12
  opens would: 0.2
  opens would <new long decimal>: 0.06
  opens would it: 0.07
  opens would not: 0.06
  opens would the: 0.08
  opens you: 0.09
  opens you can: 0.09
  opens you say: 0.06
  or: -0.57
  or <new percentage>: -0.07
  or <new whole>: -0.18
  or <shown whole>: -0.12
  or meh: -0.08
  or the: -0.05
  or thereabout: 0.15
  order: -0.13
  other <new few>: 0.22
  other <new whole>: 0.06
  other way: -0.16
  other words over 0: -0.82
  other words over 1: 0.16
  other words over 2: -0.66
  other words over 4: -0.98
  other words over 7: -0.33
  ouch: -0.16
  ouch $: -0.15
  our: -0.33
  out: 0.17
  out .: 0.14
  out <shown decimal>: -0.11
  out as: 0.1
  out at: 0.06
  out of: -0.09
  out to: 0.1
  output: -0.05
  over: -0.25
  over .: -0.09
  over <shown decimal>: 0.08
  over <shown whole>: 0.1
  over tp: -0.06
  p: -0.21
  p =: -0.17
  page: 0.23
  page $: 0.08
  page ,: -0.07
  pair: 0.12
  paper: 0.13
  paper .: 0.16
  part: 0.1
  pass: -0.17
  pass <new decimal>: -0.09
  pass as: -0.05
  past: 0.17
  peopl get: 0.09
  perfect: -0.06
  person: -0.18
  pick: 0.11
  pick up: 0.11
  pictur: 0.06
  pictur $: 0.1
  plain: 0.05
  pleas: -0.86
  pleas $: -0.45
  pleas .: -0.11
  pls: -0.31
  plus: -0.06
  plus <new decimal>: -0.05
  plus <new whole>: 0.09
  pool: 0.06
  poor $: -0.06
  popul: -0.14
  posit: -0.55
  posit $: -0.11
  posit ,: -0.11
  posit again: 0.17
  posit are: -0.14
  posit becaus: -0.08
  posit in: -0.09
  posit is: 0.12
  posit out: -0.15
  possibl: 0.11
  possibl is: 0.18
  predict <new whole>: 0.07
  pretti: 0.06
  pretti good: 0.08
  pretti useless: 0.06
  probabl: -0.17
  probabl all: -0.06
  product: -0.06
  properly: 0.06
  properly $: 0.06
  psycholog: -0.06
  psycholog we: -0.06
  put: 0.17
  put <new decimal>: -0.05
  put <new whole>: -0.07
  put <shown whole>: 0.07
  put on: 0.06
  put the: 0.09
  quarter: 0.1
  queri: 0.06
  queri <shown few>: -0.08
  queri is: 0.13
  question: 0.05
  r: -0.11
  r squar: 0.08
  random: -0.09
  rank: 0.4
  rank <shown whole>: 0.38
  rank is: 0.07
  rate: 0.24
  rate ,: -0.06
  rate do: 0.22
  ratio: -0.09
  read: -0.07
  'readable: False': -0.12
  'readable: True': -0.13
  real: -0.24
  real <story_items>: -0.11
  realli: 0.25
  realli $: 0.09
  realli <truth>: 0.07
  reckon: 0.11
  reliable: -0.05
  reliable so: -0.05
  remain: 0.08
  remain .: 0.08
  rememb: 0.16
  rememb of: 0.21
  remov: 0.1
  result: -0.05
  'result :': -0.15
  result is: 0.12
  right: -0.24
  right ,: 0.08
  right .: -0.06
  right <new percentage>: 0.1
  right ?: -0.36
  right and: 0.1
  right in: 0.09
  right onli: -0.07
  rise: 0.09
  root: 0.13
  root of: 0.15
  roughly <new long decimal>: -0.07
  roughly <new percentage>: 0.07
  round: 0.2
  row: 0.07
  row $: 0.21
  row and: 0.1
  rubbish: -0.18
  rubbish $: -0.17
  rule of: -0.15
  rule out: 0.16
  run: 0.07
  run out: 0.06
  s: 0.09
  same: 0.13
  same in: 0.07
  same page: 0.12
  sampl: -0.16
  sampl $: -0.13
  say: 0.72
  say $: 0.24
  say <new decimal>: 0.14
  say <new long decimal>: -0.08
  say <new percentage>: 0.15
  say <shown few>: 0.07
  say <shown whole>: 0.15
  say abov: 0.22
  say at: 0.15
  say it: 0.09
  scare: -0.06
  scari: -0.15
  score: -0.29
  score $: -0.05
  score <shown decimal>: -0.14
  score are: 0.07
  score of: -0.12
  screen: 0.16
  search: -0.06
  sec: -0.06
  second: 0.16
  see: 0.05
  seem: -0.08
  seem a: 0.06
  seem to: 0.09
  seem worth: -0.05
  sepsi: 0.06
  set: -0.11
  shall: -0.13
  share: 0.22
  should: 0.14
  should be: 0.48
  should i: -0.17
  should not: -0.09
  should the: -0.09
  show <new long decimal>: -0.08
  show <shown whole>: 0.23
  show me: -0.05
  show up: -0.1
  simpli: 0.12
  simpli the: 0.07
  sinc: 0.15
  sinc it: 0.08
  sit: -0.08
  sit around: -0.06
  skip: -0.06
  sleep: -0.09
  sleep over: -0.09
  slip: 0.19
  slip through: 0.09
  slow: 0.08
  small: -0.13
  so: 0.11
  so <asked metric>: 0.07
  so <metric>: 0.26
  so <new long decimal>: 0.06
  so <new percentage>: -0.13
  so <new whole>: -0.1
  so <shown decimal>: 0.17
  so <shown few>: 0.2
  so <shown percentage>: 0.1
  so close: -0.22
  so far: -0.12
  so is: -0.14
  so it: -0.29
  so my: 0.07
  so near: -0.05
  so surely: -0.05
  so that: 0.39
  so undefin: 0.08
  someth: -0.1
  sorri: 0.19
  sound: -0.08
  sound good: -0.11
  sound like: -0.05
  sound so: -0.09
  south: 0.41
  spreadsheet: 0.1
  sqrt: 0.18
  sqrt (: 0.19
  squar: 0.34
  squar <shown decimal>: -0.1
  squar is: 0.07
  step: -0.14
  still: 0.33
  still <new decimal>: 0.07
  still <new whole>: -0.06
  still <shown decimal>: 0.1
  still <shown percentage>: 0.07
  still divid: 0.05
  still get: -0.08
  still say: -0.05
  sum $: 0.06
  sum to: -0.07
  suppos: -0.08
  suppos $: 0.14
  suppos to: -0.18
  sure: -0.1
  sure the: -0.05
  surely: 0.14
  surely $: 0.09
  surely it: 0.07
  table say: 0.12
  take: 0.1
  take off: 0.09
  take the: 0.06
  taught: -0.07
  tell: 0.1
  tell the: 0.11
  terribl: -0.06
  test: -0.29
  test ,: -0.11
  test on: 0.06
  test posit: 0.1
  test set: -0.05
  test with: -0.09
  than <new decimal>: 0.07
  than <new percentage>: -0.07
  than a: 0.13
  than i: 0.06
  that: -0.13
  that .: 0.13
  that <shown whole>: -0.24
  that a: -0.09
  that band: 0.06
  that be: 0.21
  that expect: -0.07
  that is: 0.55
  that it: 0.15
  that look: 0.08
  that mani: 0.13
  that the: -0.12
  that were: 0.07
  that what: -0.09
  the: 0.29
  the 1: -0.09
  the <asked metric>: 0.12
  the <decision>: 0.14
  the <metric>: -0.61
  the <new long decimal>: -0.22
  the <new percentage>: 0.15
  the <new whole>: -0.15
  the <shown decimal>: -0.05
  the <shown few>: -0.11
  the <shown percentage>: 0.12
  the <truth>: 0.26
  the answer: -0.06
  the better: 0.07
  the bill: 0.08
  the bracket: 0.21
  the chanc: 0.12
  the column: 0.14
  the crowd: -0.19
  the cutoff: -0.07
  the data: -0.11
  the denomin: -0.1
  the differ: 0.15
  the error: -0.05
  the fals: 0.07
  the formula: -0.06
  the gap: 0.08
  the label: -0.06
  the line: 0.14
  the lower: 0.07
  the mae: 0.07
  the mean: 0.16
  the middl: 0.09
  the miss: 0.08
  the most: -0.05
  the north: 0.05
  the numer: -0.06
  the odd: 0.14
  the pictur: 0.1
  the root: 0.1
  the row: 0.11
  the same: -0.27
  the scari: -0.15
  the score: 0.11
  the share: 0.19
  the south: 0.35
  the statist: 0.09
  the table: 0.06
  the test: -0.08
  the threshold: 0.13
  the time: 0.12
  the top: 0.22
  the train: -0.11
  the varianc: 0.05
  the way: -0.15
  the whole: -0.08
  the worst: 0.06
  them: 0.64
  them $: 0.22
  them ,: 0.2
  them .: -0.07
  them to: 0.05
  them up: 0.08
  then: -0.12
  then .: 0.11
  then ?: 0.05
  then divid: -0.12
  there: 0.19
  there ,: -0.13
  there is: 0.39
  thereabout: 0.15
  these: -0.14
  they: 0.17
  they are: 0.06
  think: 0.45
  think .: 0.06
  think <new decimal>: 0.21
  think <shown whole>: 0.15
  this: -0.42
  this $: 0.06
  this .: -0.08
  this <model>: -0.08
  those $: 0.06
  those <shown whole>: -0.08
  thought it: -0.05
  threshold: 0.12
  threshold $: 0.19
  threshold <shown decimal>: -0.05
  threshold at: 0.07
  through: 0.26
  through $: 0.07
  through so: 0.1
  thumb: -0.14
  time: 0.26
  time $: 0.12
  time <shown whole>: -0.14
  time for: 0.06
  timid: 0.1
  tini: -0.07
  tini $: -0.05
  tn: -0.2
  tn $: -0.07
  to: -0.13
  to <metric>: 0.05
  to <new decimal>: 0.27
  to <new few>: -0.08
  to <new long decimal>: 0.09
  to <new percentage>: 0.05
  to <new whole>: 0.11
  to <shown decimal>: 0.1
  to <shown few>: -0.13
  to a: -0.09
  to about: -0.06
  to be: -0.25
  to catch: 0.08
  to go: -0.06
  to it: 0.07
  to look: -0.08
  to me: -0.08
  to my: 0.06
  to right: 0.08
  to say: 0.06
  to the: -0.13
  to use: -0.06
  too: 0.1
  too good: 0.07
  too larg: 0.08
  too mani: -0.09
  tool: 0.06
  top: 0.46
  top $: 0.06
  top <shown whole>: 0.24
  top ?: 0.11
  top left: 0.09
  toss: -0.09
  total: -0.12
  total by: 0.1
  tp: -0.22
  tp +: -0.07
  tp =: 0.06
  tp over: -0.08
  tp plus: -0.07
  train: -0.19
  train odd: -0.09
  tri: -0.19
  tri <new decimal>: -0.09
  troubl: -0.06
  'true': -0.16
  true negat: -0.08
  true posit: -0.06
  trust: 0.1
  trust it: 0.12
  turn: -0.1
  twice: -0.09
  twice ,: -0.1
  type: -0.07
  undefin: 0.47
  undefin ,: 0.11
  undefin as: 0.14
  undefin becaus: 0.06
  undefin sinc: 0.08
  under: -0.11
  under <new decimal>: -0.09
  under <new percentage>: -0.1
  under the: 0.06
  unknown words over 0: -0.37
  unknown words over 1: -0.7
  unknown words over 3: -0.25
  unless: 0.22
  unless i: 0.1
  unlucki: 0.08
  until: -0.18
  up: 0.27
  up $: -0.08
  up ,: -0.07
  up .: 0.11
  up <shown whole>: 0.05
  up and: 0.06
  up around: -0.06
  up the: 0.1
  up to: -0.1
  up with: 0.18
  upsid: -0.05
  upsid down: -0.05
  us: -0.14
  use: -0.31
  use <new decimal>: -0.19
  useless: 0.14
  useless $: 0.05
  useless <model>: 0.13
  varianc: 0.05
  varianc ,: 0.05
  verdict correct: 1.98
  verdict correct for a <new decimal>: 0.09
  verdict correct for a <new long decimal>: 0.36
  verdict correct for a <new percentage>: 0.2
  verdict correct for a <new whole>: 0.11
  verdict correct for a <shown decimal>: 0.09
  verdict correct for a <shown whole>: -0.21
  verdict correct for a <sum>: 0.4
  verdict correct for a undefined: 0.07
  verdict correct for a whole line: 0.19
  verdict correct for a working: 0.56
  verdict correct with a <new decimal>: 0.11
  verdict correct with a <new long decimal>: 0.38
  verdict correct with a <new percentage>: 0.2
  verdict correct with a <new whole>: 0.41
  verdict correct with a <shown decimal>: 0.1
  verdict correct with a <shown whole>: -0.1
  verdict diagnosed: 0.15
  'verdict diagnosed for a ': -0.22
  verdict diagnosed for a <new decimal>: 0.1
  verdict diagnosed for a <new long decimal>: 0.1
  verdict diagnosed for a <new whole>: -0.11
  verdict diagnosed for a <shown decimal>: 0.68
  verdict diagnosed for a <shown few>: -0.32
  verdict diagnosed for a <shown long decimal>: 0.82
  verdict diagnosed for a <shown percentage>: 0.12
  verdict diagnosed for a <shown whole>: -0.27
  verdict diagnosed for a <sum>: -0.45
  verdict diagnosed for a whole line: -0.06
  verdict diagnosed for a working: -0.24
  verdict diagnosed with a <new decimal>: -0.19
  verdict diagnosed with a <new few>: -0.19
  verdict diagnosed with a <new long decimal>: 0.1
  verdict diagnosed with a <new whole>: -0.12
  verdict diagnosed with a <shown decimal>: 0.12
  verdict diagnosed with a <shown few>: -0.17
  verdict diagnosed with a <shown long decimal>: 0.64
  verdict diagnosed with a <shown percentage>: 0.07
  verdict diagnosed with a <shown whole>: -0.78
  verdict hidden: 0.24
  'verdict hidden for a ': -0.61
  verdict hidden for a 1: -1.04
  verdict hidden for a <new decimal>: 0.47
  verdict hidden for a <new few>: -0.24
  verdict hidden for a <new long decimal>: 0.74
  verdict hidden for a <new percentage>: 0.51
  verdict hidden for a <new whole>: 0.3
  verdict hidden for a <shown decimal>: 0.33
  verdict hidden for a <shown few>: -0.25
  verdict hidden for a <shown long decimal>: 0.75
  verdict hidden for a <shown percentage>: -0.15
  verdict hidden for a <shown whole>: -0.45
  verdict hidden for a <sum>: -0.45
  verdict hidden for a undefined: 0.11
  verdict hidden for a working: 0.25
  verdict hidden with a <new decimal>: 0.12
  verdict hidden with a <new few>: -0.89
  verdict hidden with a <new long decimal>: 0.92
  verdict hidden with a <new percentage>: 0.28
  verdict hidden with a <new whole>: 0.25
  verdict hidden with a <shown decimal>: -0.38
  verdict hidden with a <shown few>: -0.31
  verdict hidden with a <shown long decimal>: 0.61
  verdict hidden with a <shown percentage>: -0.21
  verdict hidden with a <shown whole>: -0.52
  verdict imprecise: -1.27
  verdict imprecise for a 1: -0.68
  verdict imprecise for a <new decimal>: -0.18
  verdict imprecise for a <new few>: -0.09
  verdict imprecise for a <shown decimal>: 0.07
  verdict imprecise for a <shown few>: -0.14
  verdict imprecise for a <shown percentage>: -0.16
  verdict imprecise with a <new decimal>: -0.18
  verdict imprecise with a <new few>: -0.1
  verdict imprecise with a <shown decimal>: 0.07
  verdict imprecise with a <shown few>: -0.14
  verdict imprecise with a <shown percentage>: -0.16
  verdict unexplained: -0.62
  'verdict unexplained for a ': -0.06
  verdict unexplained for a <new decimal>: 0.17
  verdict unexplained for a <new few>: 0.08
  verdict unexplained for a <new long decimal>: 0.2
  verdict unexplained for a <new percentage>: 0.16
  verdict unexplained for a <new whole>: 0.23
  verdict unexplained for a <shown long decimal>: 0.24
  verdict unexplained for a <shown percentage>: 0.19
  verdict unexplained for a <shown whole>: -0.68
  verdict unexplained for a <sum>: -0.77
  verdict unexplained for a working: -0.37
  verdict unexplained with a <new decimal>: 0.07
  verdict unexplained with a <new few>: -0.18
  verdict unexplained with a <new long decimal>: 0.2
  verdict unexplained with a <new whole>: -0.51
  verdict unexplained with a <shown decimal>: -0.12
  verdict unexplained with a <shown few>: -0.13
  verdict unexplained with a <shown long decimal>: 0.24
  verdict unexplained with a <shown percentage>: 0.19
  verdict unexplained with a <shown whole>: -0.32
  verdict unreadable: -0.74
  'verdict unreadable for a ': -0.19
  verdict unreadable for a <new few>: -0.14
  verdict unreadable for a <new long decimal>: -0.07
  verdict unreadable for a <new percentage>: -0.35
  verdict unreadable for a <new whole>: -0.22
  verdict unreadable for a <shown few>: -0.15
  verdict unreadable for a <shown percentage>: -0.3
  verdict unreadable for a <shown whole>: 0.43
  verdict unreadable for a <sum>: -0.37
  verdict unreadable for a working: 0.77
  verdict unreadable with a <new few>: -0.14
  verdict unreadable with a <new long decimal>: -0.07
  verdict unreadable with a <new percentage>: -0.35
  verdict unreadable with a <new whole>: -0.36
  verdict unreadable with a <shown few>: -0.17
  verdict unreadable with a <shown percentage>: -0.3
  verdict unreadable with a <shown whole>: 0.21
  volum: 0.22
  wait: 0.06
  wait ,: 0.06
  want: -0.17
  want <new percentage>: -0.06
  ward: 0.06
  was: 0.15
  was <decision>: 0.05
  was <new percentage>: 0.08
  was <shown whole>: 0.08
  was <truth>: 0.13
  was not: 0.06
  way: -0.35
  way ,: -0.14
  way round: 0.05
  we: -0.19
  we just: 0.07
  we onli: -0.1
  we use: -0.06
  we would: 0.06
  weight: 0.09
  well: 0.07
  were <decision>: 0.16
  what: 0.18
  what a: 0.13
  what about: -0.26
  what have: -0.06
  what i: 0.45
  what is: -0.15
  what the: 0.12
  what you: 0.13
  when: -0.07
  where: -0.09
  whi: -0.2
  whi $: -0.08
  which: 0.17
  which i: -0.18
  which is: -0.19
  which seem: 0.16
  which would: 0.08
  while: 0.08
  while the: 0.08
  who: -0.14
  whole: -0.09
  whole crowd: -0.07
  whole lot: -0.06
  width: -0.07
  with: -0.24
  with <new decimal>: -0.05
  with <new few>: 0.1
  with <new long decimal>: 0.13
  with <new percentage>: -0.09
  with <new whole>: -0.09
  with <shown whole>: 0.1
  with onli: -0.17
  with that: 0.08
  with the: -0.06
  word: 0.19
  word $: 0.19
  words over 11: -0.89
  words over 16: -0.34
  words over 2: -0.12
  words over 4: -0.61
  words over 7: -0.27
  work $: 0.17
  work .: -0.09
  work out: -0.05
  worri: -0.07
  worri me: -0.07
  wors $: -0.07
  wors than: 0.06
  worst: 0.06
  worst .: 0.07
  worth the: -0.05
  would: 0.45
  would <decision>: 0.09
  would <new long decimal>: 0.06
  would be: 0.1
  would calibr: -0.09
  would get: -0.15
  would go: 0.06
  would guess: 0.07
  would it: 0.06
  would keep: 0.06
  would lose: -0.09
  would not: 0.07
  would pick: 0.07
  would say: 0.28
  would tell: 0.11
  would the: 0.08
  would worri: -0.07
  would you: -0.09
  write: -0.07
  wrong: -0.11
  wrong .: 0.05
  wrong way: 0.05
  wrongly: 0.13
  x: -0.08
  x <shown whole>: -0.06
  year: -0.1
  year .: -0.06
  'yes': -0.37
  yes ?: -0.38
  yet: 0.1
  yet $: -0.06
  yet ?: -0.05
  you: 0.29
  you $: -0.06
  you are: 0.13
  you can: 0.15
  you give: 0.06
  you have: 0.18
  you mention: 0.17
  you would: -0.1
  you write: -0.1
which number:
  '1': -0.73
  1 for a amount: -0.16
  1 for a share: -0.57
  <any line>: 0.48
  <new decimal>: 0.66
  <new decimal> for a amount: 0.31
  <new decimal> for a share: 0.18
  <new few>: -0.26
  <new few> for a amount: -0.09
  <new few> for a count: -0.17
  <new long decimal>: 0.65
  <new long decimal> for a amount: -0.06
  <new long decimal> for a share: 0.7
  <new percentage>: 0.44
  <new percentage> for a count: -0.11
  <new percentage> for a share: 0.54
  <new whole>: 0.07
  <new whole> for a count: 0.25
  <new whole> for a share: -0.25
  <shown decimal>: -0.25
  <shown decimal> for a share: -0.26
  <shown few>: -1.05
  <shown few> for a count: 0.33
  <shown few> for a share: -1.38
  <shown percentage>: -0.28
  <shown percentage> for a count: -0.12
  <shown percentage> for a share: -0.16
  <shown whole>: -0.29
  <shown whole> for a count: 0.05
  <shown whole> for a share: -0.29
  <shown whole> for a signed: -0.06
  <sum>: 0.21
  <sum> for a amount: 0.17
  <sum> for a share: 0.06
  'a possible rate: False': -1.76
  'a possible rate: True': 0.47
  'a whole amount: False': 0.32
  'a whole amount: True': 0.11
  'a whole count: False': -1.8
  'a whole count: True': 0.56
  after ,: 0.36
  after , about: 0.07
  after , so: 0.49
  after .: 0.19
  'after :': 0.17
  after <decision>: 0.22
  after <metric>: -0.18
  after <new decimal> ,: -0.28
  after <new decimal> and: -0.17
  after <new few> ,: 0.06
  after <shown few> ,: -0.09
  after <shown few> to: -0.14
  after <shown whole> ,: -0.06
  after <shown whole> and: -0.28
  after <story_items>: -0.23
  after <truth> ,: 0.07
  after ^ <metric>: -0.15
  after ^ about: 0.06
  after ^ just: 0.39
  after ^ onli: 0.15
  after about: 0.24
  after and: -0.7
  after and got: 0.17
  after are: -0.17
  after as: -0.3
  after at: 0.06
  after be: 0.06
  after by: -0.33
  after come to: 0.16
  after cost: 0.09
  after divid by: -0.36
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
  after it: 0.27
  after it is: 0.31
  after just: 0.48
  after leav: 0.09
  after make: 0.15
  after make it: 0.09
  after me: 0.08
  after mean: 0.06
  after miss: -0.4
  after miss ,: 0.1
  after of: -0.35
  after onli: 0.07
  after out at: 0.06
  after over: -0.07
  after root of: -0.15
  after roughly: 0.08
  after should be: 0.12
  after so: 0.44
  after the: -0.54
  after them ,: 0.07
  after think: 0.17
  after to: 0.09
  after would be: -0.08
  after would expect: 0.07
  after would say: 0.1
  agrees with another number: 2.44
  agrees with whole line: 2.38
  agrees with working: 0.55
  before $: 0.07
  before $ $: 0.07
  before ,: 0.42
  before , <new decimal>: 0.35
  before , <new long decimal>: -0.1
  before , <new whole>: -0.11
  before , <shown few>: -0.1
  before , <shown whole>: -0.12
  before , as: 0.17
  before , from: 0.09
  before , no: -0.22
  before , so: -0.14
  before , sorri: -0.12
  before , the: 0.16
  before .: 0.21
  before . $: 0.29
  before . .: -0.25
  before <decision>: -0.06
  before <story_items>: 0.19
  before <truth>: -0.12
  before ?: 0.36
  before ? $: 0.05
  before ? i: 0.26
  before again: 0.06
  before and: -0.09
  before and <new decimal>: -0.06
  before and <shown whole>: -0.1
  before are: 0.18
  before are <truth>: 0.23
  before as: 0.13
  before averag: -0.13
  before but: -0.22
  before dollar: 0.1
  before dollar ,: 0.05
  before fals: 0.15
  before for: -0.1
  before for the: -0.06
  before i: 0.15
  before i believ: 0.08
  before i think: 0.07
  before is <new whole>: -0.05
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
  before were: -0.14
  before were <decision>: -0.18
  before with: 0.06
  number 0 from the end: 1.42
  number 0 from the start: 0.06
  number 1 from the end: -0.99
  number 1 from the start: -1.07
  number 2 from the end: -1.29
  number 2 from the start: 0.14
  somewhere before $: -0.49
  somewhere before ,: -0.45
  somewhere before .: -0.3
  somewhere before /: -0.24
  somewhere before 1: 0.23
  'somewhere before :': -0.34
  somewhere before <asked metric>: -0.1
  somewhere before <decision>: -0.23
  somewhere before <metric>: -0.23
  somewhere before <new decimal>: -0.61
  somewhere before <new few>: 0.13
  somewhere before <new long decimal>: -1.39
  somewhere before <new percentage>: 0.28
  somewhere before <new whole>: -1.2
  somewhere before <shown long decimal>: -0.09
  somewhere before <shown percentage>: 0.32
  somewhere before <shown whole>: -0.53
  somewhere before <story_items>: 0.24
  somewhere before <truth>: -0.16
  somewhere before ?: 0.5
  somewhere before a: 0.09
  somewhere before after: 0.06
  somewhere before again: 0.09
  somewhere before alarm: 0.06
  somewhere before all: 0.06
  somewhere before and: -0.66
  somewhere before are: 0.1
  somewhere before as: 0.3
  somewhere before at: -0.12
  somewhere before averag: -0.3
  somewhere before be: 0.11
  somewhere before believ: 0.09
  somewhere before bottom: -0.11
  somewhere before but: -0.31
  somewhere before by: 0.36
  somewhere before catch: -0.15
  somewhere before cell: -0.18
  somewhere before cheaper: 0.1
  somewhere before class: 0.07
  somewhere before close: 0.06
  somewhere before come: -0.36
  somewhere before data: -0.06
  somewhere before did: 0.1
  somewhere before divid: 0.36
  somewhere before dollar: 0.1
  somewhere before far: 0.06
  somewhere before fifth: -0.06
  somewhere before flag: -0.12
  somewhere before from: 0.33
  somewhere before get: -0.08
  somewhere before group: -0.1
  somewhere before hope: -0.06
  somewhere before i: 0.37
  somewhere before if: 0.23
  somewhere before is: -0.38
  somewhere before leav: -0.22
  somewhere before line: -0.06
  somewhere before make: -0.18
  somewhere before mean: -0.29
  somewhere before minus: -0.1
  somewhere before miss: 0.05
  somewhere before no: -0.48
  somewhere before not: 0.1
  somewhere before number: -0.1
  somewhere before odd: -0.07
  somewhere before of: 0.06
  somewhere before ok: -0.06
  somewhere before on: -0.25
  somewhere before onli: -0.12
  somewhere before out: -0.1
  somewhere before plus: -0.11
  somewhere before rank: -0.08
  somewhere before real: -0.07
  somewhere before remain: 0.1
  somewhere before root: -0.43
  somewhere before sinc: 0.06
  somewhere before so: -0.45
  somewhere before sorri: -0.16
  somewhere before squar: -0.12
  somewhere before than: 0.21
  somewhere before that: -0.19
  somewhere before the: 0.14
  somewhere before them: -0.07
  somewhere before time: -0.15
  somewhere before to: -0.26
  somewhere before too: -0.06
  somewhere before total: -0.39
  somewhere before undefin: -0.1
  somewhere before use: 0.13
  somewhere before wait: -0.33
  somewhere before were: -0.06
  somewhere before what: 0.06
  somewhere before which: -0.09
  somewhere before with: -0.18
  somewhere before would: 0.09
  somewhere before wrongly: -0.09
  somewhere before you: -0.11
  soon after ): -0.07
  soon after ,: -0.31
  soon after .: 0.22
  soon after /: -0.3
  soon after 1: -0.28
  'soon after :': 0.17
  soon after <asked metric>: 0.17
  soon after <decision>: 0.2
  soon after <metric>: 0.15
  soon after <new decimal>: -0.48
  soon after <new long decimal>: -0.4
  soon after <new percentage>: -0.21
  soon after <new whole>: -0.29
  soon after <shown decimal>: 0.09
  soon after <shown few>: -0.49
  soon after <shown percentage>: 0.08
  soon after <story_items>: -0.25
  soon after <truth>: 0.35
  soon after ?: -0.19
  soon after ^: 0.17
  soon after a: -0.19
  soon after about: 0.24
  soon after add: 0.07
  soon after alarm: -0.08
  soon after all: -0.06
  soon after and: -0.26
  soon after answer: 0.06
  soon after are: -0.14
  soon after as: -0.42
  soon after averag: 0.17
  soon after be: 0.11
  soon after both: -0.08
  soon after bottom: -0.25
  soon after but: 0.11
  soon after by: -0.1
  soon after catch: 0.05
  soon after come: 0.23
  soon after cost: 0.18
  soon after divid: -0.4
  soon after expect: 0.07
  soon after fals: -0.08
  soon after flag: -0.2
  soon after for: 0.13
  soon after from: -0.47
  soon after gap: -0.13
  soon after get: 0.26
  soon after give: 0.05
  soon after got: 0.15
  soon after halfway: -0.06
  soon after halv: 0.07
  soon after have: 0.08
  soon after i: 0.16
  soon after in: -0.11
  soon after is: 0.07
  soon after it: 0.33
  soon after just: 0.27
  soon after leav: 0.1
  soon after less: -0.22
  soon after make: 0.3
  soon after me: 0.09
  soon after mean: 0.06
  soon after minus: -0.06
  soon after miss: -0.18
  soon after my: 0.06
  soon after nearly: -0.16
  soon after not: -0.16
  soon after odd: 0.05
  soon after of: -0.14
  soon after one: 0.06
  soon after onli: 0.36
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
  soon after the: -0.5
  soon after them: 0.1
  soon after there: -0.1
  soon after think: 0.28
  soon after time: 0.15
  soon after total: 0.13
  soon after up: 0.06
  soon after which: 0.08
  soon after with: -0.18
  soon after would: 0.18
  soon after you: -0.07
  the only number: 0.86
  undefined: 0.38
  whole line: 0.79
  working: -0.28
  working loss over 0.1: -1.26
  working loss over 0.3: -0.41
  working loss over 0.6: 0.13
  working loss over 0.9: 0.25
