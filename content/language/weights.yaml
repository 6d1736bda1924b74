# Written by tools/fit_weights.py. Each sign adds its weight to the log odds.
is a statement:
  ( p: -0.09
  ( tn: 0.1
  ) $: 0.21
  ) /: -0.06
  '*': 0.07
  + <shown whole>: 0.18
  + fp: -0.23
  + r: -0.09
  + tn: -0.07
  ',': 0.91
  ', 1': -0.21
  ', <metric>': 0.09
  ', <shown whole>': -0.12
  ', <truth>': 0.25
  ', all': 0.07
  ', and': 0.31
  ', are': 0.09
  ', as': 0.05
  ', but': 0.11
  ', correct': 0.21
  ', do': 0.09
  ', doe': 0.1
  ', i': 0.34
  ', is': 0.08
  ', like': -0.07
  ', no': 0.24
  ', now': 0.14
  ', or': 0.11
  ', right': 0.45
  ', so': -0.09
  ', the': -0.22
  ', then': -0.09
  ', though': 0.07
  ', what': -0.07
  ', where': 0.07
  ', which': -0.1
  ', with': 0.05
  ', would': -0.24
  ', yes': 0.41
  '-': 0.18
  '- <metric>': 0.08
  .: 0.57
  . $: 0.35
  . the: 0.1
  / (: 0.07
  / <new few>: -0.05
  / <shown whole>: 0.06
  1 $: 0.22
  1 ?: 0.05
  1 about: -0.12
  1 here: 0.11
  1 i: 0.1
  1 minus: -0.05
  1 more: -0.1
  ': <shown whole>': 0.05
  <any line>: -0.31
  <asked metric>: 1.19
  <asked metric> $: 0.49
  <asked metric> ,: 0.07
  <asked metric> .: 0.09
  <asked metric> <asked metric>: -0.12
  <asked metric> ?: -0.2
  <asked metric> abov: -0.07
  <asked metric> and: 0.2
  <asked metric> be: 0.17
  <asked metric> can: -0.13
  <asked metric> denomin: 0.08
  <asked metric> depend: -0.17
  <asked metric> divid: 0.05
  <asked metric> doe: 0.08
  <asked metric> down: -0.07
  <asked metric> equal: -0.06
  <asked metric> fall: 0.09
  <asked metric> for: -0.09
  <asked metric> formula: 0.19
  <asked metric> from: -0.07
  <asked metric> has: 0.08
  <asked metric> in: -0.07
  <asked metric> is: 0.33
  <asked metric> just: 0.17
  <asked metric> mean: 0.09
  <asked metric> more: 0.07
  <asked metric> need: 0.07
  <asked metric> onli: -0.2
  <asked metric> right: -0.08
  <asked metric> test: -0.12
  <asked metric> the: -0.09
  <asked metric> to: 0.13
  <asked metric> would: -0.25
  <decision>: -0.14
  <decision> ,: 0.15
  <decision> <decision>: -0.47
  <decision> <story_items>: 0.07
  <decision> <truth>: -0.08
  <decision> ?: -0.09
  <decision> a: 0.1
  <decision> and: -0.1
  <decision> are: -0.13
  <decision> as: 0.1
  <decision> by: 0.11
  <decision> column: 0.21
  <decision> count: -0.05
  <decision> divid: 0.1
  <decision> everi: -0.1
  <decision> fewer: -0.06
  <decision> noth: -0.13
  <decision> one: -0.37
  <decision> or: -0.06
  <decision> over: 0.17
  <decision> row: -0.22
  <metric>: 0.46
  <metric> $: -0.18
  <metric> ,: 0.26
  <metric> .: -0.15
  <metric> ?: -0.09
  <metric> are: 0.14
  <metric> be: -0.06
  <metric> but: 0.06
  <metric> by: 0.11
  <metric> chang: 0.1
  <metric> equal: -0.17
  <metric> formula: -0.09
  <metric> from: 0.14
  <metric> is: 0.14
  <metric> mean: -0.05
  <metric> or: -0.05
  <model>: 0.62
  <model> <decision>: -0.08
  <model> has: 0.18
  <model> is: 0.1
  <model> that: 0.15
  <new decimal> $: 0.26
  <new decimal> ,: -0.05
  <new decimal> .: -0.2
  <new decimal> ?: -0.07
  <new decimal> for: 0.07
  <new few>: 0.1
  <new few> $: 0.24
  <new few> ,: -0.26
  <new few> -: 0.08
  <new few> ?: 0.1
  <new few> error: 0.14
  <new few> mean: 0.13
  <new few> the: 0.18
  <new few> time: 0.06
  <new few> when: -0.15
  <new long decimal>: 0.44
  <new long decimal> $: 0.11
  <new long decimal> ,: 0.12
  <new long decimal> ?: 0.11
  <new percentage>: 0.12
  <new percentage> $: 0.07
  <new percentage> .: 0.16
  <new percentage> <asked metric>: -0.05
  <new percentage> <metric>: -0.08
  <new percentage> ?: -0.09
  <new whole> $: 0.13
  <new whole> ,: 0.17
  <new whole> <story_items>: -0.11
  <new whole> <truth>: -0.11
  <new whole> cell: -0.08
  <new whole> is: 0.09
  <new whole> of: -0.13
  <shown decimal>: -0.12
  <shown few>: -0.43
  <shown few> $: -0.05
  <shown few> <decision>: -0.09
  <shown few> <truth>: -0.08
  <shown few> fals: -0.09
  <shown few> model: 0.15
  <shown percentage>: -0.1
  <shown whole>: 0.15
  <shown whole> $: 0.41
  <shown whole> +: 0.18
  <shown whole> ,: -0.17
  <shown whole> .: 0.26
  <shown whole> /: 0.06
  <shown whole> <decision>: -0.28
  <shown whole> <truth>: -0.33
  <shown whole> ?: 0.12
  <shown whole> are: -0.06
  <shown whole> as: 0.07
  <shown whole> case: 0.21
  <shown whole> count: 0.08
  <shown whole> error: 0.27
  <shown whole> for: 0.15
  <shown whole> get: -0.13
  <shown whole> give: 0.14
  <shown whole> go: 0.09
  <shown whole> here: 0.14
  <shown whole> in: 0.05
  <shown whole> is: 0.12
  <shown whole> make: 0.25
  <shown whole> miss: -0.58
  <shown whole> need: -0.09
  <shown whole> on: 0.15
  <shown whole> over: 0.06
  <shown whole> plus: 0.11
  <shown whole> right: -0.07
  <shown whole> the: -0.06
  <shown whole> true: -0.1
  <story_items> $: 0.09
  <story_items> ,: -0.14
  <story_items> ?: 0.06
  <story_items> a: -0.16
  <story_items> and: 0.08
  <story_items> go: 0.2
  <story_items> is: -0.18
  <story_items> it: -0.1
  <story_items> over: 0.18
  <story_items> that: 0.07
  <story_items> the: 0.09
  <story_items> were: 0.18
  <story_items> who: 0.13
  <story_items> with: -0.09
  <truth>: 0.29
  <truth> $: -0.26
  <truth> ,: -0.45
  <truth> .: 0.08
  <truth> <decision>: 0.15
  <truth> <story_items>: 0.31
  <truth> <truth>: 0.25
  <truth> =: -0.09
  <truth> ?: 0.11
  <truth> in: -0.13
  <truth> one: 0.24
  <truth> peopl: -0.08
  <truth> right: 0.11
  <truth> row: 0.41
  <truth> so: -0.05
  <truth> than: 0.15
  <truth> that: -0.2
  <truth> the: 0.1
  <truth> total: 0.05
  = <truth>: -0.07
  = =: 0.05
  = predict: -0.12
  '? $': -0.1
  '? ?': -0.05
  '? i': 0.1
  'Claims claim denied has counts: False': -0.23
  'Claims claim denied has counts: True': 0.1
  'Claims claim denied holds: False': -0.09
  'Claims claim has counts: False': -0.76
  'Claims claim has counts: True': 0.88
  'Claims claim holds: False': 0.13
  Claims part: 0.08
  'Claims part has counts: False': -0.09
  'Claims part has counts: True': 0.49
  'Claims part holds: True': 0.37
  'ClassRole part has counts: False': -0.59
  'ClassRole part has counts: True': 0.77
  'ClassRole part holds: False': 0.45
  'ClassRole part holds: True': -0.27
  Equation part: -0.19
  Equation part denied: -0.2
  'Equation part denied has counts: False': -0.19
  'Equation part denied has counts: True': -0.77
  'Equation part denied holds: False': -0.48
  'Equation part denied holds: True': -0.47
  'Equation part has counts: False': -1.5
  'Equation part has counts: True': 0.54
  'Equation part holds: False': -0.12
  'Equation part holds: None': -0.99
  'Equation part holds: True': 0.15
  'Equations part has counts: False': -0.06
  'Equations part holds: False': -0.65
  'Equations part holds: None': -0.21
  'Equations part holds: True': 0.81
  Membership part: 0.12
  'Membership part has counts: False': -0.46
  'Membership part has counts: True': 1.03
  'Membership part holds: False': 0.64
  'Membership part holds: True': -0.07
  ProposedMethod method: 0.18
  'ProposedMethod method denied has counts: True': -0.12
  'ProposedMethod method denied holds: True': -0.12
  'ProposedMethod method has counts: False': -0.26
  'ProposedMethod method has counts: True': 1.15
  'ProposedMethod method holds: False': -0.06
  'ProposedMethod method holds: True': 0.95
  ^ 1: 0.17
  ^ <asked metric>: 0.13
  ^ <decision>: 0.2
  ^ <model>: 0.11
  ^ <new few>: 0.12
  ^ <new percentage>: -0.08
  ^ <shown few>: -0.09
  ^ <shown whole>: -0.37
  ^ <truth>: 0.13
  ^ a: 0.09
  ^ add: 0.12
  ^ an: 0.06
  ^ ani: -0.08
  ^ are: 0.12
  ^ averag: -0.11
  ^ but: -0.05
  ^ can: -0.18
  ^ could: 0.1
  ^ denomin: -0.11
  ^ did: 0.11
  ^ do: -0.1
  ^ doe: -0.06
  ^ everi: 0.23
  ^ fals: 0.24
  ^ for: 0.14
  ^ get: -0.13
  ^ got: 0.08
  ^ i: -0.06
  ^ if: -0.09
  ^ is: -0.09
  ^ it: 0.15
  ^ just: 0.1
  ^ miss: -0.12
  ^ model: 0.14
  ^ most: -0.07
  ^ my: -0.11
  ^ no: 0.07
  ^ number: -0.05
  ^ ok: -0.15
  ^ on: -0.06
  ^ onli: -0.16
  ^ our: -0.08
  ^ pleas: 0.1
  ^ rais: 0.06
  ^ same: -0.09
  ^ so: 0.14
  ^ there: -0.13
  ^ this: 0.09
  ^ total: 0.07
  ^ tp: -0.14
  ^ true: 0.17
  ^ we: -0.15
  ^ were: 0.11
  ^ what: -0.14
  ^ when: 0.05
  a: -0.27
  a <model>: 0.07
  a <story_items>: -0.08
  a <truth>: 0.09
  a correct: 0.05
  'a count on show: False': -0.87
  'a count on show: True': 0.75
  a day: -0.2
  a differ: -0.06
  a fals: 0.07
  a lot: -0.23
  a miss: 0.35
  a negat: -0.11
  a normal: -0.05
  a number: 0.09
  a posit: 0.1
  a real: -0.09
  a singl: -0.06
  a test: 0.12
  a true: -0.05
  a type: 0.08
  about: -0.05
  about the: -0.08
  abov: -0.18
  abov <new decimal>: -0.17
  accept: -0.09
  accur $: -0.06
  accus: 0.06
  across: -0.08
  actual: 0.07
  actual negat: 0.1
  actually: 0.05
  add: 0.36
  add <metric>: 0.12
  add the: -0.08
  add them: 0.14
  affect <asked metric>: 0.09
  after a: 0.06
  against: -0.06
  agre: 0.05
  alarm: -0.07
  alarm ,: 0.08
  alarm and: -0.07
  alert: 0.06
  all: 0.16
  all $: -0.14
  all <decision>: 0.08
  all <new whole>: 0.07
  all <shown whole>: -0.17
  all <story_items>: 0.22
  all the: 0.34
  also: -0.07
  altogeth: 0.32
  alway: 0.14
  alway get: 0.08
  alway the: 0.23
  'always holds: False': 0.92
  'always holds: True': -0.5
  among: -0.36
  an: -0.06
  and: 0.2
  and <new whole>: -0.05
  and divid: -0.3
  and fn: 0.11
  and got: -0.07
  and halv: 0.18
  and i: 0.11
  and r: 0.16
  and still: 0.16
  and then: 0.1
  ani: -0.29
  ani of: -0.09
  anim: 0.11
  anim <story_items>: 0.29
  anoth: 0.15
  anoth name: 0.13
  anoth word: 0.06
  answer: -0.1
  answer $: -0.1
  anyth: -0.18
  anyth $: -0.12
  anywher: -0.09
  appear: -0.08
  appli: 0.22
  are: 0.24
  are <shown whole>: 0.14
  are <truth>: 0.18
  are both: -0.1
  are no: -0.16
  are not: -0.12
  are rare: -0.06
  are the: 0.19
  are there: 0.13
  are these: -0.08
  are tp: 0.1
  are true: 0.07
  are wrong: -0.07
  as: -0.09
  as <asked metric>: 0.06
  as <decision>: -0.08
  as a: 0.15
  as correct: 0.08
  as in: 0.06
  as the: -0.11
  ask: 0.14
  at: 0.4
  at <new decimal>: 0.06
  at <new few>: 0.12
  at all: -0.07
  at least: 0.07
  at the: 0.12
  averag: -0.23
  averag <metric>: -0.08
  averag of: 0.05
  averag the: -0.14
  away: 0.12
  b: 0.14
  back: 0.05
  bad: 0.13
  bad $: -0.15
  be: 0.08
  be <decision>: 0.13
  be <new few>: 0.16
  be <shown whole>: 0.05
  be <truth>: 0.13
  be in: 0.18
  be lower: 0.06
  be posit: -0.07
  be right: -0.08
  be wrong: -0.12
  becom: -0.14
  befor: 0.07
  befor $: -0.06
  befor i: 0.08
  behav: 0.08
  beta: 0.29
  better: -0.07
  between: 0.07
  between <metric>: 0.12
  big: 0.15
  bigger: 0.07
  bigger than: -0.22
  bin: 0.06
  black: -0.14
  black dot: -0.12
  block: -0.07
  both <metric>: 0.07
  both <new few>: -0.11
  both error: -0.06
  both high: -0.05
  both kind: 0.16
  both of: 0.06
  bottom: 0.07
  bottom row: -0.08
  bound: 0.13
  break: 0.06
  bring: 0.19
  but the: -0.08
  by: 0.36
  by all: 0.12
  calcul: 0.12
  call: 0.18
  call $: 0.05
  can: 0.19
  can <asked metric>: 0.35
  can i: -0.26
  can not: -0.09
  can onli: 0.06
  can the: -0.08
  can we: -0.09
  can you: -0.05
  cancer: -0.05
  carri: 0.06
  case: 0.24
  case $: 0.07
  case ?: -0.06
  case of: 0.14
  catch $: -0.06
  chanc of: 0.06
  chanc that: -0.06
  cheater: 0.26
  check: 0.08
  class: -0.08
  class .: 0.05
  class <new few>: -0.06
  class ?: -0.06
  class here: 0.1
  clinic: -0.1
  close: -0.16
  closes ): 0.22
  closes 1: 0.4
  closes <asked metric>: 0.42
  closes <metric>: -0.09
  closes <model>: -0.27
  closes <new few>: 0.11
  closes <new long decimal>: 0.24
  closes <new percentage>: 0.14
  closes <new whole>: 0.29
  closes <shown few>: -0.06
  closes <shown whole>: 0.7
  closes <story_items>: 0.41
  closes <truth>: 0.06
  closes accur: 0.1
  closes alarm: 0.1
  closes all: -0.14
  closes altogeth: 0.37
  closes answer: -0.1
  closes anyth: -0.15
  closes anywher: -0.08
  closes bad: -0.16
  closes befor: -0.08
  closes bottom: 0.06
  closes by: 0.08
  closes call: 0.06
  closes case: 0.06
  closes catch: -0.06
  closes chang: 0.05
  closes cohort: 0.07
  closes column: 0.33
  closes correct: 0.1
  closes count: -0.17
  closes dataset: -0.15
  closes day: -0.15
  closes denomin: 0.13
  closes diagnosi: 0.13
  closes diseas: -0.12
  closes down: -0.11
  closes everyth: -0.21
  closes fals: -0.06
  closes flag: 0.11
  closes fn: -0.14
  closes fp: 0.06
  closes good: 0.15
  closes here: 0.25
  closes ignor: -0.1
  closes in: 0.07
  closes it: -0.17
  closes kind: 0.18
  closes lot: -0.2
  closes me: -0.15
  closes more: 0.11
  closes name: 0.14
  closes need: 0.14
  closes noth: -0.22
  closes now: -0.17
  closes numer: 0.08
  closes ok: 0.08
  closes out: -0.05
  closes overal: 0.08
  closes peopl: -0.1
  closes posit: 0.16
  closes random: -0.05
  closes rare: -0.06
  closes result: -0.15
  closes right: 0.2
  closes row: 0.1
  closes same: -0.13
  closes sepsi: 0.05
  closes size: -0.19
  closes someth: -0.07
  closes spam: -0.06
  closes test: -0.07
  closes that: -0.06
  closes them: 0.08
  closes these: 0.06
  closes thing: 0.08
  closes this: -0.24
  closes threshold: 0.12
  closes too: 0.05
  closes top: 0.07
  closes tp: 0.09
  closes up: 0.07
  closes use: -0.11
  closes want: 0.09
  closes what: -0.11
  closes word: -0.07
  closes wors: -0.05
  closes wrong: -0.16
  cohort: 0.29
  column: 0.15
  column $: 0.23
  column total: -0.07
  combin: 0.11
  combin <metric>: 0.11
  come: -0.21
  come into: -0.1
  common: 0.07
  completely: -0.08
  condit: 0.22
  confirm: 0.19
  correct: 0.46
  correct ?: 0.28
  correct one: 0.08
  correctly: -0.16
  could: 0.06
  count: -0.16
  count $: -0.08
  count ,: -0.05
  count ?: -0.05
  count as: 0.1
  count for: 0.12
  count the: -0.17
  count toward: -0.09
  cross: 0.09
  cue above_or_below: 0.24
  cue asking_again: -0.06
  cue asking_for_a_value: -0.47
  cue asking_within: -0.62
  cue before_a_result: -0.27
  cue beside: -0.1
  cue beyond_one_matrix: -0.08
  cue code: -0.28
  cue comparing: -0.24
  cue concluding: 0.14
  cue condition: 0.08
  cue defining: -0.3
  cue form_of_answer: 0.18
  cue generalising: 0.45
  cue giving_a_reason: 0.19
  cue giving_a_result: 0.05
  cue in_general: -0.48
  cue in_trouble: -0.5
  cue left_open: -0.21
  cue moving_a_dial: -0.38
  cue naming_the_answer: 0.25
  cue no_cases: -0.63
  cue not_asserting: -0.31
  cue nudging_down: -0.28
  cue nudging_up: 0.29
  cue numbered: 0.05
  cue offering: 0.1
  cue on_the_way: 0.34
  cue oneself: 0.17
  cue other_tools: 0.56
  cue parts_of_the_table: -0.05
  cue place: 0.61
  cue pointing: 0.35
  cue pronoun: -0.06
  cue question_word: -0.41
  cue reason: -0.37
  cue referring_back: -0.22
  cue requesting: 0.26
  cue supposing: -0.21
  cue the_other: -0.2
  cue turning: -0.38
  cue wanting_a_topic: -0.64
  cue wanting_reasons: -0.05
  cue wondering: 0.1
  cue yes_no_question: 0.33
  cutoff: -0.11
  data: -0.08
  dataset: -0.15
  day: -0.2
  day $: -0.12
  decis: 0.18
  denomin: 0.15
  denomin $: 0.1
  denomin is: -0.06
  depend: -0.13
  depend on: 0.06
  diagnosi: 0.13
  diagon: -0.11
  did: 0.09
  did i: -0.05
  did it: 0.06
  differ <metric>: -0.05
  directly: -0.13
  diseas: 0.07
  divid: 0.4
  divid by: 0.25
  divid the: 0.08
  do: -0.07
  do <decision>: -0.23
  do i: 0.17
  do not: 0.43
  do the: -0.38
  doe <asked metric>: 0.14
  doe <decision>: 0.09
  doe <metric>: 0.14
  doe <shown whole>: 0.15
  doe it: -0.17
  doe not: 0.25
  doe that: -0.19
  doe the: -0.34
  dot: -0.19
  dot in: -0.15
  doubl $: -0.06
  doubt over 0.1: -0.48
  doubt over 0.25: -0.47
  doubt over 0.45: -0.54
  doubt over 0.7: -0.1
  doubt over 1: 0.29
  doubt over 1.4: 0.13
  doubt over 1.9: 0.95
  doubt over 2.5: -0.17
  down: -0.09
  down ,: -0.13
  drag: -0.18
  drag <asked metric>: -0.18
  each: 0.1
  easi: -0.05
  end: -0.07
  end up: -0.08
  enough: 0.06
  equal: -0.22
  equal to: -0.06
  equally: 0.15
  equival: -0.06
  equival to: -0.06
  error: 0.27
  error $: 0.09
  error ?: -0.11
  error and: 0.19
  escap: 0.07
  even: -0.23
  even though: -0.19
  everi: 0.1
  everi <story_items>: -0.1
  everyth: 0.08
  everyth $: -0.06
  everyth would: 0.05
  evidence over 11: 0.33
  evidence over 2: 1.33
  evidence over 3: 0.53
  evidence over 4.5: 0.33
  evidence over 6: 0.23
  evidence over 8: 0.24
  exactly: -0.17
  exactly <new few>: 0.06
  exist: 0.05
  expect: -0.15
  f: -0.07
  fall: 0.11
  fals: 0.12
  fals negat: -0.06
  fals posit: 0.23
  fewer <truth>: 0.15
  fewer of: -0.08
  find: -0.21
  find <new whole>: 0.08
  find the: -0.07
  fine: -0.05
  fire: 0.12
  first: -0.07
  flag: 0.08
  flag ,: 0.19
  fn ): 0.14
  fn and: -0.06
  fn are: 0.06
  follow: 0.06
  for: 0.06
  for <asked metric>: -0.19
  for a: 0.18
  for everi: -0.08
  for the: 0.16
  formula is: 0.05
  fp: -0.27
  fp $: 0.12
  fp ): -0.07
  fp +: -0.11
  fp ?: -0.06
  fraction: 0.32
  fraction of: 0.07
  fraud: 0.15
  from: 0.15
  from <new few>: 0.21
  from a: -0.07
  from the: 0.08
  full: 0.12
  gain: 0.15
  geometr: 0.22
  geometr mean: 0.22
  get: -0.17
  get <decision>: 0.16
  get <new whole>: -0.07
  get <shown whole>: -0.09
  get through: -0.05
  give: -0.09
  give the: 0.22
  go: 0.2
  go down: -0.11
  go in: 0.24
  go on: -0.11
  go up: -0.14
  good: 0.28
  good ,: 0.15
  good <story_items>: -0.09
  good outcom: 0.07
  got: 0.25
  got <decision>: 0.2
  got a: -0.07
  got flag: 0.06
  got right: 0.06
  got the: -0.08
  got through: -0.16
  great: -0.05
  group: 0.06
  guess: 0.07
  halfway: 0.06
  halv: 0.14
  happen to: -0.08
  hardly: -0.07
  harmon: 0.13
  harmon mean: 0.1
  has: -0.16
  has ASKING: -0.39
  has CELLS: 0.31
  has LEVEL: -0.5
  has LINK: -0.68
  has PLACE: -0.73
  has SIDE: 1.39
  has THRESHOLD: -0.62
  has WAY: 0.14
  has no: -1.1
  has to: 0.39
  have a: 0.16
  have an: -0.09
  have both: -0.05
  have i: 0.09
  have it: -0.06
  have seen: -0.07
  have the: -0.1
  have to: -0.1
  he: 0.08
  here: 0.16
  here $: 0.39
  here ,: -0.09
  here ?: -0.1
  'here holds: False': -0.44
  high <asked metric>: -0.06
  hit: -0.09
  home: -0.06
  honest: 0.06
  hope: 0.1
  how: -0.13
  howev: 0.06
  howev mani: 0.19
  hurt: -0.08
  hurt <asked metric>: 0.08
  i: 0.18
  i alway: -0.07
  i count: -0.14
  i did: -0.08
  i do: 0.23
  i error: -0.07
  i find: 0.12
  i get: -0.3
  i had: -0.09
  i have: 0.11
  i hope: 0.09
  i keep: 0.08
  i leav: 0.14
  i read: 0.12
  i should: 0.1
  i skip: 0.06
  i take: 0.19
  i think: 0.18
  i thought: -0.15
  i trust: -0.12
  i use: -0.05
  i want: 0.37
  i would: -0.26
  idea: 0.06
  if: 0.07
  if <asked metric>: 0.07
  if <metric>: -0.12
  if i: -0.08
  if it: -0.06
  if there: 0.09
  if we: -0.12
  if you: 0.25
  ignor: -0.15
  impli: 0.06
  import: -0.1
  in: -0.07
  in $: 0.13
  in 1: -0.08
  in <metric>: 0.06
  in <new whole>: 0.08
  in <shown whole>: 0.07
  in all: 0.06
  in my: -0.1
  in the: 0.19
  in total: 0.05
  in your: -0.09
  inbox: -0.14
  includ the: -0.06
  increas: -0.17
  innoc: 0.11
  instead: -0.07
  intermedi: 0.15
  is: -0.22
  is <asked metric>: 0.32
  is <decision>: -0.06
  is <new few>: -0.18
  is <new long decimal>: 0.09
  is <shown whole>: 0.23
  is <truth>: -0.1
  is a: 0.11
  is about: 0.19
  is all: 0.15
  is alway: 0.11
  is an: 0.06
  is flag: -0.07
  is fn: 0.11
  is in: -0.11
  is it: 0.11
  is just: -0.23
  is no: -0.07
  is onli: -0.07
  is realli: -0.07
  is such: -0.07
  is that: -0.23
  is the: 0.2
  is there: -0.17
  is this: -0.17
  is tn: 0.09
  is under: 0.06
  it: 0.16
  it $: 0.05
  it <decision>: -0.14
  it ?: 0.4
  it as: -0.06
  it be: -0.08
  it catch: -0.06
  it could: -0.11
  it find: -0.07
  it from: 0.2
  it get: 0.08
  it in: -0.1
  it miss: 0.13
  it not: -0.05
  it out: -0.06
  it say: -0.11
  it to: -0.07
  it tp: 0.06
  it was: -0.11
  just: -0.29
  just 1: -0.24
  just <metric>: 0.1
  just how: -0.07
  just mean: -0.05
  just the: -0.09
  keep: 0.07
  kind of: -0.16
  label: -0.21
  label and: -0.07
  larger class: -0.09
  last: -0.14
  lead: -0.18
  least: 0.07
  leav: 0.36
  leav <asked metric>: 0.1
  leav out: 0.18
  leav the: 0.08
  leaver: -0.13
  leaves (: -0.06
  leaves ): -0.06
  leaves ,: -0.68
  leaves -: 0.1
  leaves .: -0.07
  leaves <asked metric>: 0.16
  leaves <metric>: 0.1
  leaves <new decimal>: 0.11
  leaves <new few>: -0.05
  leaves <new whole>: -0.08
  leaves <story_items>: -0.4
  leaves =: 0.08
  leaves ?: 0.13
  leaves a ADD: 0.65
  leaves a ADDED: 0.56
  leaves a ADD_UP_TO: -0.22
  leaves a ALL: -0.68
  leaves a ALONE: 0.12
  leaves a ALWAYS: 0.13
  leaves a AND: -0.15
  leaves a ANY: -0.43
  leaves a AS: 0.16
  leaves a ASKING: -0.34
  leaves a AVERAGE: 0.2
  leaves a BE: 0.05
  leaves a BETWEEN: -0.34
  leaves a BY: -0.08
  leaves a CALLS: -0.42
  leaves a CAN: 0.24
  leaves a CELLS: 0.5
  leaves a CLASSES: -0.07
  leaves a CLOSE: -0.31
  leaves a COMMA: 0.29
  leaves a DECISION: -0.51
  leaves a DESPITE: 0.32
  leaves a DIFFERENT: -0.23
  leaves a DIVIDE: -0.14
  leaves a EXTREME: -0.24
  leaves a FROM: -0.45
  leaves a GIVEN: -0.15
  leaves a HERE: 0.57
  leaves a HOW_MANY: -0.11
  leaves a IF: 0.42
  leaves a INSTEAD: -0.09
  leaves a ITEMS: 0.24
  leaves a LEVEL: 0.63
  leaves a LIES_IN: 0.29
  leaves a LIKEWISE: -0.15
  leaves a LINE: -1.12
  leaves a LINK: 0.73
  leaves a MANY: -0.3
  leaves a METRIC: 0.94
  leaves a NEARER: -0.88
  leaves a NEED: -0.33
  leaves a NEVER: -0.68
  leaves a NONE: -0.11
  leaves a NOT: -0.44
  leaves a NUMBER: -0.3
  leaves a OF: 0.11
  leaves a ONLY: -0.23
  leaves a ONLY_IF: -0.17
  leaves a OPEN: -0.31
  leaves a OPINION: -0.54
  leaves a OR: -0.27
  leaves a OUT: 0.29
  leaves a OUT_OF: -0.05
  leaves a OVER: 0.48
  leaves a PENALISE: -0.46
  leaves a PIECE: 0.38
  leaves a PLACE: -0.52
  leaves a PLUS: 0.49
  leaves a POLAR: 1.2
  leaves a REAL: -0.47
  leaves a ROLE: -0.07
  leaves a SAID: -0.14
  leaves a SAME: -0.31
  leaves a SCALE: 0.48
  leaves a SHARE: 0.27
  leaves a SIDE: -0.33
  leaves a STEADY: 0.46
  leaves a SWAP: 0.41
  leaves a THAN: 0.66
  leaves a THEN: 0.9
  leaves a THE_TWO: 0.21
  leaves a THRESHOLD: 0.73
  leaves a TIMES: 0.05
  leaves a TO: -0.15
  leaves a TOTAL: -0.3
  leaves a TRUTH: 0.32
  leaves a UNLINK: -0.55
  leaves a USUALLY: 0.45
  leaves a VERSUS: -0.19
  leaves a WAY: -0.11
  leaves a WHAT_IF: -0.17
  leaves a WITHOUT: 0.06
  leaves about: 0.19
  leaves add: 0.12
  leaves all: -0.07
  leaves alway: 0.1
  leaves ani: -0.07
  leaves averag: -0.05
  leaves b: 0.14
  leaves beta: 0.16
  leaves between: -0.06
  leaves big: 0.16
  leaves both: 0.06
  leaves bottom: -0.07
  leaves bound: 0.11
  leaves can: 0.19
  leaves carri: 0.06
  leaves chanc: 0.06
  leaves chang: -0.09
  leaves class: 0.07
  leaves close: -0.16
  leaves coincid: -0.05
  leaves column: -0.19
  leaves come: -0.09
  leaves cost: -0.06
  leaves could: 0.06
  leaves count: 0.19
  leaves credit: 0.05
  leaves dataset: -0.17
  leaves denomin: 0.07
  leaves down: -0.13
  leaves error: 0.19
  leaves everi: -0.07
  leaves f: -0.07
  leaves give: -0.1
  leaves go: -0.09
  leaves good: 0.16
  leaves hardly: -0.07
  leaves has: 0.08
  leaves have: -0.07
  leaves here: 0.12
  leaves if: 0.14
  leaves import: -0.1
  leaves label: -0.08
  leaves lose: 0.05
  leaves lot: -0.06
  leaves low: -0.05
  leaves matter: 0.1
  leaves may: -0.14
  leaves more: 0.11
  leaves mostly: 0.06
  leaves must: -0.15
  leaves nearly: -0.08
  leaves negat: 0.11
  leaves never: -0.14
  leaves new: -0.08
  leaves not: -0.19
  leaves off: -0.14
  leaves onli: -0.09
  leaves or: -0.05
  leaves out: 0.07
  leaves peopl: -0.05
  leaves percentag: -0.05
  leaves plain: 0.05
  leaves plot: -0.05
  leaves posit: 0.13
  leaves predict: -0.08
  leaves quot: -0.07
  leaves random: -0.14
  leaves read: -0.08
  leaves result: 0.15
  leaves right: -0.05
  leaves round: -0.09
  leaves row: -0.18
  leaves s: -0.12
  leaves same: -0.16
  leaves say: -0.08
  leaves screen: 0.12
  leaves second: -0.11
  leaves small: -0.15
  leaves stick: 0.09
  leaves such: -0.07
  leaves tell: -0.05
  leaves test: -0.14
  leaves than: 0.13
  leaves thing: -0.1
  leaves think: 0.08
  leaves this: -0.05
  leaves threshold: 0.15
  leaves treat: 0.06
  leaves true: -0.06
  leaves trust: -0.12
  leaves usual: -0.06
  leaves verdict: 0.09
  leaves weight: -0.08
  leaves worri: 0.06
  leaves worth: -0.12
  leaves wrong: -0.1
  left: -0.24
  less than: 0.07
  lesson: -0.09
  like: -0.22
  like a: 0.17
  like the: -0.27
  littl: 0.13
  live: -0.06
  lol: 0.07
  look: 0.21
  look at: 0.06
  lose: 0.14
  loss over 0.1: -0.63
  loss over 0.25: -0.5
  loss over 0.45: -0.56
  loss over 0.7: -0.59
  loss over 1: 0.31
  loss over 1.4: -0.55
  loss over 1.9: -0.92
  loss over 2.5: 0.15
  lot: -0.23
  low: -0.05
  lower than: 0.1
  lower the: 0.09
  lower threshold: -0.17
  luck: -0.17
  make: 0.35
  make <new whole>: 0.23
  make <shown whole>: 0.05
  make it: -0.08
  make the: 0.17
  mani of: -0.06
  margin: 0.06
  matter $: -0.12
  matter here: 0.11
  may: -0.14
  me ,: -0.05
  me .: -0.16
  mean: 0.06
  mean ?: 0.06
  mean i: -0.07
  mean of: 0.12
  mean the: -0.07
  mean they: -0.05
  meant: -0.05
  messag: -0.05
  method correct: 0.95
  method diagnosed: 0.55
  method unexplained: -0.73
  metric: -0.06
  mind: 0.11
  minus the: -0.06
  miss: -0.32
  miss $: 0.05
  miss ,: -0.14
  miss 1: 0.11
  miss <shown whole>: -0.06
  miss <truth>: -0.11
  miss ?: -0.09
  miss a: 0.05
  miss and: -0.05
  miss the: 0.1
  mistak: 0.05
  mix: -0.07
  mix up: -0.07
  model: 0.23
  model get: 0.08
  month: -0.06
  more: -0.12
  more $: -0.1
  more accur: -0.12
  more than: -0.1
  most of: 0.09
  mostly: 0.06
  move: -0.07
  multipli the: 0.06
  must: -0.15
  my: -0.13
  my <metric>: 0.06
  my note: 0.05
  n: 0.1
  name: 0.12
  'names the subject: False': -0.66
  'names the subject: True': 0.53
  nearly: -0.08
  need: 0.22
  need $: 0.23
  need all: -0.05
  need the: 0.15
  negat $: 0.25
  negat ,: -0.06
  negat .: -0.13
  negat ?: -0.17
  negat a: 0.05
  negat are: 0.09
  negat in: -0.12
  negat result: -0.09
  never go: -0.13
  'never holds: False': -0.3
  'never holds: True': 1.26
  new: -0.09
  new <metric>: -0.08
  nice: -0.08
  'no': -0.08
  no <truth>: 0.05
  no ?: 0.23
  no error: 0.07
  no fals: -0.24
  normal <story_items>: -0.08
  not: -0.05
  not <truth>: -0.1
  not ?: -0.08
  not be: -0.17
  not chang: 0.07
  not it: 0.35
  not the: -0.14
  not they: 0.21
  note: 0.08
  noth: -0.11
  noth ,: -0.2
  now: -0.08
  now $: -0.2
  number: -0.21
  number <shown whole>: -0.05
  number of: -0.27
  numer $: 0.05
  numer is: -0.14
  odd: -0.06
  of <metric>: 0.09
  of <new decimal>: -0.08
  of <story_items>: -0.17
  of a: -0.08
  of alert: -0.05
  of be: 0.06
  of class: -0.1
  of fals: -0.11
  of it: 0.11
  of p: 0.16
  of posit: -0.05
  of them: -0.16
  of these: 0.08
  of this: -0.19
  of those: 0.13
  off diagon: 0.09
  off the: -0.09
  often: -0.06
  ok: -0.12
  ok ?: 0.08
  ok so: -0.14
  'on': -0.14
  on <asked metric>: -0.09
  on a: -0.06
  on the: -0.27
  on top: 0.11
  one: -0.23
  one $: 0.12
  one ,: -0.31
  one ?: 0.07
  one in: -0.06
  one it: -0.07
  one that: 0.1
  onli: -0.06
  onli 1: -0.06
  onli <shown whole>: 0.2
  'only another metric: False': -0.19
  'only another metric: True': 0.06
  opens 1: 0.08
  opens <asked metric>: 0.15
  opens <asked metric> can: -0.14
  opens <asked metric> has: 0.06
  opens <asked metric> is: 0.3
  opens <asked metric> onli: -0.12
  opens <decision>: 0.18
  opens <metric> <new decimal>: -0.11
  opens <metric> equal: -0.05
  opens <metric> for: 0.07
  opens <metric> is: -0.1
  opens <metric> of: -0.05
  opens <model>: 0.14
  opens <new few>: 0.16
  opens <shown few>: -0.09
  opens <shown whole>: -0.09
  opens <shown whole> +: 0.13
  opens <shown whole> <truth>: -0.42
  opens <shown whole> miss: -0.26
  opens <shown whole> plus: 0.07
  opens <truth>: 0.14
  opens <truth> =: -0.13
  opens <truth> is: 0.08
  opens <truth> that: 0.11
  opens a: 0.14
  opens a miss: 0.16
  opens add: 0.1
  opens am: 0.07
  opens am i: 0.07
  opens ani: -0.08
  opens are: 0.12
  opens are <truth>: 0.08
  opens are the: -0.18
  opens are there: 0.13
  opens are these: -0.08
  opens are true: 0.07
  opens averag: -0.11
  opens both: -0.06
  opens can: -0.17
  opens can <asked metric>: 0.35
  opens can i: -0.19
  opens can the: -0.08
  opens can we: -0.09
  opens can you: -0.05
  opens could: 0.1
  opens denomin: -0.11
  opens did: 0.11
  opens did it: 0.07
  opens do: -0.09
  opens do <decision>: -0.19
  opens do i: 0.3
  opens do the: -0.36
  opens doe: -0.06
  opens doe <asked metric>: 0.17
  opens doe <decision>: 0.11
  opens doe <metric>: 0.16
  opens doe <shown whole>: 0.15
  opens doe it: -0.14
  opens doe the: -0.34
  opens everi: 0.23
  opens fals: 0.17
  opens fals negat: 0.08
  opens fals posit: 0.17
  opens for: 0.13
  opens get: -0.13
  opens got: 0.08
  opens i: 0.1
  opens i add: -0.05
  opens i divid: 0.09
  opens i do: 0.16
  opens i got: -0.14
  opens i want: 0.1
  opens if: -0.1
  opens if <metric>: -0.12
  opens if i: -0.16
  opens if it: 0.08
  opens if we: -0.12
  opens in my: 0.09
  opens is: -0.21
  opens is <asked metric>: 0.27
  opens is <metric>: 0.13
  opens is <truth>: 0.11
  opens is a: -0.08
  opens is fn: 0.09
  opens is there: -0.14
  opens is this: -0.08
  opens is tn: 0.06
  opens it find: -0.06
  opens it is: -0.07
  opens just: 0.09
  opens miss: -0.12
  opens model: 0.14
  opens more: -0.14
  opens most of: 0.07
  opens my: -0.17
  opens no: 0.07
  opens number: -0.05
  opens on: -0.06
  opens onli: -0.08
  opens onli 1: -0.05
  opens onli the: -0.11
  opens our: -0.08
  opens pleas: 0.1
  opens rais: 0.06
  opens rais the: 0.06
  opens same: -0.09
  opens same as: -0.14
  opens should i: 0.19
  opens should not: -0.1
  opens take the: -0.07
  opens the <asked metric>: -0.18
  opens the <model>: 0.12
  opens the <new whole>: -0.1
  opens the <truth>: 0.05
  opens the bottom: -0.07
  opens the harmon: 0.08
  opens the share: 0.07
  opens there: -0.08
  opens there are: 0.13
  opens there is: -0.27
  opens there were: 0.06
  opens this: 0.09
  opens this <model>: 0.13
  opens tp: -0.12
  opens tp /: -0.09
  opens tp and: -0.06
  opens true: 0.16
  opens true negat: 0.05
  opens true posit: 0.09
  opens we: -0.15
  opens were: 0.11
  opens when: 0.06
  opens with cue asking_again: 0.2
  opens with cue asking_within: -0.39
  opens with cue before_a_result: -0.25
  opens with cue condition: -0.16
  opens with cue defining: -0.2
  opens with cue form_of_answer: -0.41
  opens with cue generalising: -0.19
  opens with cue giving_a_result: -1.26
  opens with cue in_trouble: -0.83
  opens with cue left_open: -0.25
  opens with cue moving_a_dial: 0.23
  opens with cue naming_the_answer: -0.29
  opens with cue not_asserting: -0.71
  opens with cue nudging_up: 0.33
  opens with cue numbered: 0.36
  opens with cue on_the_way: 0.29
  opens with cue oneself: -0.33
  opens with cue open_question: -0.45
  opens with cue other_tools: -0.16
  opens with cue parts_of_the_table: -0.5
  opens with cue place: -0.15
  opens with cue pronoun: -0.15
  opens with cue question_word: -0.4
  opens with cue reason: 0.14
  opens with cue referring_back: 0.5
  opens with cue supposing: -0.49
  opens with cue wanting_reasons: -0.05
  opens with cue wondering: -0.06
  opens with cue yes_no_question: -0.45
  opens would you: 0.07
  opens you: -0.06
  opens you can: 0.06
  or: -0.25
  or <metric>: -0.06
  or is: 0.09
  other: 0.15
  our: -0.12
  out: 0.3
  out the: 0.27
  over: 0.33
  over <new few>: -0.08
  over everyth: 0.17
  over predict: 0.06
  over the: -0.15
  p: 0.4
  p +: -0.1
  p -: 0.15
  p and: 0.16
  p r: -0.07
  p time: 0.14
  part: 0.11
  patient: -0.07
  payment: -0.05
  peopl: -0.14
  peopl who: -0.07
  per: -0.05
  percentag: -0.08
  perfect: 0.07
  perfect <asked metric>: 0.07
  perfectly: -0.08
  place: -0.07
  plain: 0.22
  plain mean: 0.13
  play: -0.18
  pleas: 0.09
  plot: -0.05
  plus: 0.26
  plus <shown whole>: 0.11
  plus fals: 0.06
  plus fp: 0.06
  plus tn: -0.05
  posit $: 0.12
  posit ,: 0.25
  posit .: -0.13
  posit 1: -0.06
  posit ?: -0.14
  posit class: 0.23
  posit here: -0.11
  posit mean: 0.13
  posit over: 0.08
  posit the: -0.07
  predict: -0.21
  'premise: False change: False': -0.47
  'premise: False change: False of a metric: False': -0.67
  'premise: False change: False of a metric: True': 0.15
  'premise: False change: True': 0.22
  'premise: False change: True of a metric: True': 0.22
  'premise: True change: False': -0.09
  'premise: True change: False of a metric: False': 0.45
  'premise: True change: False of a metric: True': -0.54
  product: 0.09
  proport: 0.19
  push: 0.24
  put: 0.12
  quot: -0.07
  quot a: -0.06
  r: 0.35
  r ): -0.09
  r ,: -0.08
  r /: -0.07
  rais: 0.12
  rais the: 0.09
  random: -0.06
  rare: 0.07
  rarer: 0.21
  rate: 0.06
  reach: -0.08
  read: -0.07
  real: -0.3
  real <story_items>: -0.07
  real one: -0.06
  realli: 0.3
  realli <truth>: 0.18
  realli bad: 0.14
  reciproc: -0.1
  reduc: -0.09
  referr: 0.27
  reject: -0.07
  remov: 0.21
  report: -0.05
  result: -0.1
  review: -0.05
  right: 0.44
  right $: 0.24
  right ,: 0.07
  right ?: 0.22
  round: -0.1
  row: -0.13
  row $: 0.14
  row count: -0.11
  row is: -0.06
  rubbish: 0.07
  rule: -0.22
  run: -0.1
  s: -0.12
  same: -0.1
  same ,: -0.06
  same ?: -0.08
  same as: -0.28
  same number: 0.06
  same thing: 0.25
  sampl: -0.07
  say: -0.13
  score: -0.08
  screen: 0.12
  second: -0.12
  see: 0.07
  seem: -0.37
  seem a: -0.13
  sepsi: 0.45
  set: -0.11
  set ?: -0.05
  share: 0.13
  share used over 0.4: -0.15
  share used over 0.6: -0.29
  share used over 0.9: 0.43
  should be: 0.07
  should i: 0.17
  should not: -0.15
  show: 0.13
  show up: 0.12
  sick: -0.09
  side: -0.05
  simpli: -0.16
  sinc it: 0.12
  sit: 0.06
  size: -0.17
  size ,: -0.18
  skip: -0.06
  skip the: 0.1
  small: -0.09
  smaller: -0.07
  so: 0.11
  so <metric>: -0.05
  so <shown whole>: 0.33
  so a: 0.06
  so fp: 0.07
  so is: -0.07
  so more: -0.17
  so most: 0.09
  so right: 0.05
  so that: 0.13
  so the: -0.13
  so there: 0.05
  so true: 0.08
  some: -0.07
  someth: 0.14
  someth $: -0.05
  'sometimes holds: False': -0.57
  'sometimes holds: True': -0.51
  sound: -0.29
  spam: -0.11
  spot: 0.05
  squar: 0.16
  start: 0.16
  stay: 0.14
  stay out: 0.08
  stay the: 0.1
  step: 0.23
  stick: 0.09
  still be: 0.08
  still get: -0.05
  straight: -0.09
  subtract: 0.1
  such: -0.07
  such a: -0.07
  sum: -0.06
  table: -0.16
  table ,: 0.06
  take it: 0.2
  take the: -0.16
  team: -0.06
  tell: -0.07
  tell me: 0.05
  test: -0.15
  test score: 0.08
  than 1: 0.1
  than <shown few>: -0.05
  than a: -0.06
  that: -0.16
  that <asked metric>: 0.09
  that <decision>: 0.11
  that a: -0.31
  that are: -0.09
  that got: 0.05
  that it: -0.07
  that realli: 0.06
  that the: 0.21
  that was: 0.23
  that were: -0.09
  the: 0.2
  the 1: -0.24
  the <asked metric>: 0.19
  the <decision>: -0.08
  the <metric>: 0.07
  the <model>: 0.24
  the <new whole>: -0.25
  the <shown few>: -0.16
  the <shown whole>: -0.44
  the <story_items>: 0.32
  the <truth>: 0.44
  the averag: -0.1
  the bigger: 0.31
  the column: -0.22
  the correct: 0.1
  the cutoff: -0.09
  the denomin: 0.15
  the diagon: -0.08
  the diseas: -0.1
  the error: 0.11
  the fals: 0.13
  the first: -0.09
  the flag: -0.06
  the formula: -0.06
  the fraction: 0.23
  the gain: 0.09
  the good: 0.21
  the harmon: 0.17
  the label: -0.08
  the larger: -0.05
  the last: -0.1
  the lead: -0.18
  the lower: -0.11
  the mean: -0.07
  the miss: -0.12
  the mistak: 0.06
  the negat: 0.06
  the number: -0.2
  the numer: 0.1
  the other: 0.06
  the p: 0.13
  the peopl: 0.12
  the posit: 0.12
  the predict: -0.05
  the proport: 0.07
  the real: -0.17
  the result: -0.13
  the row: -0.11
  the share: 0.06
  the table: -0.14
  the threshold: 0.19
  the total: 0.11
  the usual: -0.06
  their: 0.12
  them ,: 0.11
  them and: 0.14
  then: -0.08
  then $: -0.06
  then <asked metric>: -0.14
  there: -0.09
  there <shown whole>: 0.06
  there a: -0.13
  there is: -0.35
  there were: 0.09
  these: -0.07
  they ?: 0.28
  thing: 0.06
  thing $: -0.13
  thing ,: 0.15
  think: 0.19
  this $: 0.13
  this 1: 0.16
  this <model>: 0.11
  this ?: -0.33
  this is: 0.07
  this time: -0.06
  those: -0.16
  though: -0.16
  though it: -0.18
  thought: -0.06
  threshold ,: -0.05
  threshold can: 0.06
  threshold is: 0.08
  through: -0.12
  through $: -0.09
  through the: -0.06
  time: 0.19
  time ,: -0.1
  time r: 0.14
  tn: 0.28
  tn +: 0.09
  tn /: 0.11
  tn and: 0.1
  to: 0.19
  to <asked metric>: -0.1
  to <decision>: 0.05
  to <metric>: 0.09
  to <new whole>: 0.09
  to divid: 0.18
  to get: 0.08
  to the: -0.14
  togeth: 0.05
  too $: -0.07
  tool: 0.18
  top: 0.08
  top of: 0.17
  total: 0.2
  total <decision>: 0.1
  total of: 0.1
  toward: -0.09
  tp: 0.24
  tp $: 0.08
  tp +: -0.27
  tp /: -0.1
  tp and: 0.13
  tp on: 0.07
  train: -0.06
  treat: 0.05
  'true': 0.13
  true ?: 0.06
  true class: -0.19
  true negat: 0.28
  true posit: 0.08
  trust: -0.13
  tune: 0.09
  turn: -0.07
  twice: 0.13
  twice as: -0.06
  twice the: 0.06
  type <new few>: 0.14
  type i: -0.09
  under: 0.28
  under <new percentage>: 0.06
  under the: 0.1
  unknown words over 0: -0.14
  unknown words over 1: 0.12
  unknown words over 3: 0.4
  'unstated holds: False': -0.37
  'unstated holds: True': 0.28
  up: 0.13
  up ,: 0.26
  up .: -0.11
  up in: -0.1
  us: 0.06
  use: -0.23
  use $: -0.06
  use ?: -0.06
  use all: 0.12
  use at: -0.07
  use the: -0.23
  use tp: 0.09
  uses (: 0.08
  uses ): 0.08
  uses *: 0.07
  uses ,: -0.4
  uses -: 0.08
  uses .: 0.09
  uses 1: -0.11
  uses <asked metric>: 1.01
  uses <decision>: -0.06
  uses <metric>: 0.44
  uses <new decimal>: -0.17
  uses <new long decimal>: 0.44
  uses <new percentage>: 0.15
  uses <new whole>: 0.09
  uses <shown decimal>: -0.12
  uses <shown few>: -0.42
  uses <shown percentage>: -0.08
  uses <shown whole>: 0.18
  uses <story_items>: 0.37
  uses <truth>: 0.28
  uses =: -0.07
  'uses a guess: False': -0.17
  uses abov: -0.18
  uses accept: -0.09
  uses accus: 0.06
  uses actual: 0.08
  uses add: 0.24
  uses after: 0.05
  uses against: -0.06
  uses alarm: -0.07
  uses alert: 0.06
  uses all: 0.3
  uses alon: -0.07
  uses an everyday DECISION: -1.16
  uses an everyday TRUTH: -1.12
  uses ani: -0.14
  uses anim: 0.05
  uses anoth: 0.07
  uses appear: -0.08
  uses averag: -0.19
  uses better: -0.06
  uses between: 0.13
  uses bigger: 0.07
  uses bin: 0.06
  uses black: -0.14
  uses block: -0.07
  uses both: -0.06
  uses bottom: 0.14
  uses call: 0.15
  uses cancer: -0.05
  uses case: 0.23
  uses chang: 0.13
  uses cheater: 0.26
  uses class: -0.2
  uses cohort: 0.27
  uses column: 0.18
  uses combin: 0.12
  uses come: -0.12
  uses common: 0.07
  uses condit: 0.16
  uses correct: 0.17
  uses correctly: -0.19
  uses count: -0.13
  uses cutoff: -0.11
  uses decis: 0.18
  uses denomin: 0.08
  uses depend: -0.13
  uses diagnosi: 0.13
  uses diagon: -0.11
  uses diseas: 0.07
  uses divid: 0.41
  uses dot: -0.19
  uses down: 0.18
  uses equal: -0.25
  uses equival: -0.06
  uses error: 0.08
  uses escap: 0.07
  uses everi: 0.17
  uses everyth: 0.08
  uses fall: 0.06
  uses fals: 0.16
  uses find: -0.16
  uses fire: 0.12
  uses flag: 0.08
  uses fp: -0.27
  uses fraction: 0.24
  uses fraud: 0.06
  uses full: 0.08
  uses geometr: 0.22
  uses get: -0.18
  uses give: 0.07
  uses good: 0.1
  uses halv: 0.14
  uses harmon: 0.13
  uses hit: -0.14
  uses home: -0.06
  uses honest: 0.06
  uses hurt: -0.12
  uses if: -0.07
  uses ignor: -0.15
  uses impli: 0.06
  uses inbox: -0.14
  uses includ: 0.06
  uses increas: -0.17
  uses innoc: 0.11
  uses instead: -0.05
  uses is: -0.09
  uses keep: 0.06
  uses label: -0.13
  uses lead: -0.18
  uses leav: 0.26
  uses leaver: -0.13
  uses left: -0.25
  uses live: -0.07
  uses look: 0.06
  uses lose: 0.08
  uses loss: 0.05
  uses matter: -0.09
  uses mean: -0.4
  uses miss: -0.33
  uses mistak: 0.07
  uses mix: -0.07
  uses more: -0.24
  uses n: 0.12
  uses need: 0.26
  uses negat: 0.07
  uses never: 0.09
  uses nice: -0.08
  uses no: -0.24
  uses not: -0.34
  uses noth: -0.11
  uses odd: -0.05
  uses one: -0.17
  uses or: -0.14
  uses over: 0.37
  uses p: 0.4
  uses payment: -0.05
  uses peopl: -0.08
  uses perfect: 0.07
  uses plain: 0.16
  uses play: -0.18
  uses plus: 0.28
  uses posit: -0.09
  uses predict: -0.12
  uses product: 0.09
  uses proport: 0.16
  uses r: 0.33
  uses rais: 0.12
  uses random: 0.08
  uses rare: 0.07
  uses rarer: 0.21
  uses reach: -0.08
  uses real: -0.27
  uses reduc: -0.09
  uses referr: 0.17
  uses reject: -0.07
  uses report: -0.08
  uses result: -0.12
  uses right: -0.14
  uses rightly: 0.05
  uses rubbish: 0.07
  uses rule: -0.17
  uses same: -0.3
  uses sampl: -0.07
  uses say: -0.06
  uses see: 0.08
  uses seen: -0.07
  uses sepsi: 0.34
  uses share: 0.11
  uses show: 0.13
  uses sick: -0.09
  uses size: -0.16
  uses small: 0.07
  uses smaller: -0.07
  uses sound: -0.15
  uses spam: -0.11
  uses spot: 0.05
  uses stay: 0.12
  uses still: 0.16
  uses student: 0.07
  uses subtract: 0.11
  uses than: -0.12
  uses thing: 0.18
  uses threshold: -0.18
  uses through: -0.05
  uses time: 0.21
  uses tn: 0.28
  uses top: 0.11
  uses total: 0.25
  uses toward: -0.08
  uses tp: 0.25
  uses true: -0.4
  uses turn: -0.14
  uses twice: 0.12
  uses under: 0.29
  uses up: 0.25
  uses use: -0.25
  uses white: -0.09
  uses without: -0.08
  uses wors: -0.07
  uses wrongly: -0.12
  uses x: 0.08
  usual: -0.06
  'usually holds: False': -0.13
  'usually holds: True': 0.09
  valu: -0.1
  verdict: 0.09
  version: -0.06
  vs: -0.06
  want: 0.29
  want the: 0.35
  want to: 0.09
  was: -0.07
  way: -0.07
  way round: -0.07
  we: -0.09
  we call: 0.09
  we have: -0.06
  we miss: 0.05
  we would: -0.09
  weight: -0.08
  weight <metric>: -0.08
  well: -0.13
  well ?: -0.06
  were: 0.1
  were <shown whole>: 0.12
  were <truth>: 0.06
  what: -0.09
  what $: -0.15
  what about: -0.1
  what is: -0.1
  what we: 0.09
  when: -0.05
  when it: 0.1
  when posit: -0.06
  when there: -0.17
  where: 0.05
  which i: 0.07
  which is: -0.06
  white: -0.09
  white dot: -0.06
  who is: -0.06
  who were: -0.16
  with: -0.11
  with a: 0.09
  with an: -0.08
  with differ: 0.06
  without: -0.08
  without the: -0.13
  word: -0.13
  word $: -0.07
  word for: 0.07
  words over 11: 0.07
  words over 16: 0.21
  words over 2: -0.07
  words over 7: -0.48
  wors: -0.08
  wors than: -0.09
  worth: -0.12
  would: -0.3
  would be: -0.25
  would get: 0.1
  would it: -0.11
  would never: -0.06
  would not: -0.1
  would you: 0.07
  write: -0.2
  wrong: -0.18
  wrong $: -0.14
  wrong ,: -0.08
  wrong ?: -0.07
  wrongly: -0.12
  x: 0.08
  yeah: 0.27
  yeah $: 0.15
  yeah ?: 0.1
  year: -0.17
  'yes': 0.51
  yes ?: 0.5
  you: 0.39
  you can: 0.07
  your: -0.09
is an answer:
  ( <shown whole>: 0.18
  ( tp: -0.06
  ) $: -0.09
  ) ,: 0.12
  ) /: 0.12
  '* <new decimal>': 0.11
  '* <shown long decimal>': -0.07
  '* <shown whole>': -0.08
  +: -0.39
  + <shown few>: 0.08
  + <shown whole>: -0.3
  + fn: -0.05
  ',': 0.96
  ', 1': 0.21
  ', <asked metric>': -0.07
  ', <metric>': -0.2
  ', <new decimal>': 0.5
  ', <new long decimal>': 0.06
  ', <new whole>': 0.25
  ', <shown decimal>': 0.11
  ', <shown few>': 0.08
  ', <shown percentage>': 0.08
  ', <shown whole>': 0.05
  ', <truth>': 0.05
  ', a': 0.14
  ', about': 0.09
  ', are': -0.09
  ', as': -0.19
  ', but': 0.1
  ', cheaper': 0.06
  ', correct': -0.07
  ', do': -0.15
  ', doe': -0.12
  ', everyth': 0.05
  ', for': -0.06
  ', from': 0.18
  ', give': 0.08
  ', help': -0.1
  ', hope': 0.18
  ', how': -0.16
  ', i': -0.13
  ', if': 0.16
  ', impress': -0.22
  ', is': -0.16
  ', it': 0.24
  ', like': -0.29
  ', mean': 0.15
  ', no': 0.2
  ', now': -0.22
  ', ouch': -0.16
  ', out': -0.08
  ', pretti': 0.18
  ', right': -0.48
  ', same': 0.33
  ', say': -0.13
  ', should': -0.16
  ', so': 0.38
  ', sorri': 0.16
  ', that': -0.38
  ', the': 0.37
  ', there': 0.23
  ', they': 0.05
  ', what': -0.19
  ', whi': -0.07
  ', which': 0.27
  ', who': -0.08
  ', would': -0.08
  ', yes': -0.37
  '-': -0.28
  '- <metric>': -0.07
  '- <shown few>': 0.18
  '- <shown whole>': -0.09
  '- dimer': -0.19
  .: 0.35
  . $: 0.35
  . .: 0.11
  . 1: 0.07
  . <new whole>: 0.05
  . <shown whole>: 0.13
  . it: 0.05
  . no: 0.18
  . that: 0.18
  . the: -0.15
  . this: -0.05
  . whi: -0.09
  /: 0.66
  / (: -0.15
  / <new few>: -0.09
  / <new whole>: 0.31
  / <shown whole>: 0.5
  / sqrt: 0.18
  '1': 0.43
  1 <truth>: 0.11
  1 against: 0.13
  1 i: -0.08
  1 in: 0.19
  1 it: 0.08
  1 score: -0.05
  1 sec: -0.06
  1 with: -0.1
  ': <shown whole>': 0.2
  ;: 0.23
  <any line>: -0.62
  <asked metric>: -0.26
  <asked metric> <new few>: 0.07
  <asked metric> <new percentage>: 0.08
  <asked metric> <shown decimal>: 0.18
  <asked metric> and: -0.07
  <asked metric> be: -0.1
  <asked metric> can: -0.08
  <asked metric> come: 0.1
  <asked metric> near: -0.05
  <asked metric> work: 0.06
  <asked metric> would: -0.09
  <decision>: 0.41
  <decision> $: 0.51
  <decision> ,: -0.15
  '<decision> :': 0.12
  <decision> <decision>: 0.38
  <decision> <new whole>: 0.08
  <decision> <shown whole>: -0.07
  <decision> <story_items>: -0.08
  <decision> <truth>: -0.08
  <decision> ?: -0.08
  <decision> all: -0.13
  <decision> and: 0.1
  <decision> column: -0.11
  <decision> everyth: -0.07
  <decision> in: 0.18
  <decision> is: -0.22
  <decision> row: 0.19
  <decision> so: 0.09
  <metric>: -0.52
  <metric> $: -0.08
  <metric> ,: -0.14
  <metric> .: 0.08
  <metric> <metric>: -0.32
  <metric> <new decimal>: -0.26
  <metric> <new long decimal>: -0.32
  <metric> <new whole>: -0.06
  <metric> and: -0.11
  <metric> are: 0.12
  <metric> as: -0.06
  <metric> bit: -0.13
  <metric> come: -0.06
  <metric> first: -0.09
  <metric> go: -0.11
  <metric> i: 0.1
  <metric> is: -0.34
  <metric> s: 0.1
  <metric> so: 0.12
  <metric> time: 0.23
  <metric> to: -0.12
  <metric> was: 0.07
  <metric> would: 0.41
  <model>: -0.14
  <model> $: 0.16
  <model> <decision>: -0.16
  <model> ?: -0.07
  <model> was: -0.05
  <new decimal>: 0.36
  <new decimal> $: 0.29
  <new decimal> *: 0.23
  <new decimal> <metric>: -0.06
  <new decimal> =: 0.16
  <new decimal> ?: 0.09
  <new decimal> after: -0.12
  <new decimal> and: 0.12
  <new decimal> are: -0.05
  <new decimal> becaus: 0.07
  <new decimal> but: -0.13
  <new decimal> first: -0.12
  <new decimal> from: 0.26
  <new decimal> give: -0.1
  <new decimal> like: 0.15
  <new decimal> mean: -0.19
  <new decimal> minut: 0.2
  <new decimal> my: -0.06
  <new decimal> or: 0.07
  <new decimal> seem: -0.12
  <new decimal> the: -0.39
  <new decimal> what: 0.19
  <new decimal> with: 0.05
  <new decimal> would: -0.1
  <new few>: -0.54
  <new few> $: -0.16
  <new few> -: -0.12
  <new few> .: 0.09
  <new few> /: -0.11
  <new few> ?: 0.14
  <new few> is: 0.06
  <new few> minus: -0.09
  <new few> of: -0.12
  <new few> out: -0.09
  <new few> rate: 0.22
  <new few> right: -0.07
  <new few> x: -0.06
  <new long decimal>: 1.01
  <new long decimal> ,: 0.3
  <new long decimal> .: 0.32
  <new long decimal> ?: -0.11
  <new long decimal> after: 0.11
  <new long decimal> and: -0.18
  <new long decimal> by: 0.06
  <new long decimal> for: 0.17
  <new long decimal> is: 0.09
  <new long decimal> like: 0.08
  <new long decimal> need: -0.14
  <new long decimal> to: -0.11
  <new percentage>: -0.1
  <new percentage> ,: 0.38
  <new percentage> .: 0.1
  <new percentage> <asked metric>: -0.15
  <new percentage> <metric>: -0.1
  <new percentage> <truth>: -0.09
  <new percentage> accur: -0.1
  <new percentage> confid: -0.1
  <new percentage> i: 0.06
  <new percentage> in: -0.05
  <new percentage> interval: -0.08
  <new percentage> less: -0.11
  <new percentage> mean: -0.08
  <new percentage> negat: -0.07
  <new percentage> of: 0.12
  <new percentage> reliable: -0.05
  <new percentage> right: 0.07
  <new percentage> sound: 0.08
  <new percentage> the: -0.08
  <new percentage> to: -0.1
  <new percentage> was: 0.06
  <new whole>: 0.47
  <new whole> $: -0.37
  <new whole> +: -0.05
  <new whole> ,: 0.44
  <new whole> .: 0.27
  <new whole> /: 0.26
  <new whole> <story_items>: 0.21
  <new whole> <truth>: 0.11
  <new whole> ?: 0.54
  <new whole> after: 0.08
  <new whole> altogeth: 0.06
  <new whole> and: 0.12
  <new whole> are: 0.05
  <new whole> cell: 0.09
  <new whole> class: -0.06
  <new whole> dollar: 0.34
  <new whole> everi: 0.07
  <new whole> fals: 0.08
  <new whole> find: 0.05
  <new whole> for: 0.09
  <new whole> in: -0.09
  <new whole> label: -0.05
  <new whole> miss: 0.06
  <new whole> number: -0.06
  <new whole> of: -0.16
  <new whole> or: -0.11
  <new whole> out: -0.09
  <new whole> peopl: -0.13
  <new whole> posit: -0.21
  <new whole> row: -0.1
  <new whole> seem: -0.08
  <new whole> test: 0.05
  <new whole> the: -0.09
  <new whole> to: 0.08
  <new whole> year: -0.09
  <shown decimal> $: 0.09
  <shown decimal> *: -0.19
  <shown decimal> ,: 0.12
  <shown decimal> ?: 0.07
  <shown decimal> again: 0.08
  <shown decimal> all: -0.2
  <shown decimal> and: -0.22
  <shown decimal> divid: 0.06
  <shown decimal> for: -0.26
  <shown decimal> here: 0.19
  <shown decimal> of: 0.14
  <shown decimal> over: 0.1
  <shown decimal> the: -0.07
  <shown few>: 0.38
  <shown few> $: 0.11
  <shown few> *: 0.17
  <shown few> +: 0.08
  <shown few> ,: 0.3
  <shown few> <decision>: 0.17
  <shown few> <truth>: -0.09
  <shown few> ?: 0.43
  <shown few> and: -0.06
  <shown few> but: 0.05
  <shown few> by: -0.09
  <shown few> fals: -0.15
  <shown few> fp: -0.14
  <shown few> has: -0.07
  <shown few> here: -0.06
  <shown few> is: 0.11
  <shown few> on: 0.06
  <shown few> out: 0.14
  <shown few> so: 0.06
  <shown long decimal>: 0.11
  <shown long decimal> ,: 0.11
  <shown long decimal> ?: 0.1
  <shown long decimal> and: -0.07
  <shown long decimal> for: -0.16
  <shown percentage>: 0.46
  <shown percentage> $: 0.18
  <shown percentage> ,: 0.11
  <shown percentage> ?: 0.07
  <shown percentage> is: -0.23
  <shown percentage> of: 0.08
  <shown whole>: 0.12
  <shown whole> $: 0.27
  <shown whole> ): 0.18
  <shown whole> *: -0.09
  <shown whole> +: -0.3
  <shown whole> ,: 0.17
  <shown whole> -: 0.09
  <shown whole> .: 0.44
  <shown whole> /: 0.54
  <shown whole> <decision>: -0.21
  <shown whole> <metric>: 0.12
  <shown whole> =: -0.22
  <shown whole> ?: 0.16
  <shown whole> against: -0.08
  <shown whole> and: -0.2
  <shown whole> as: 0.34
  <shown whole> becaus: 0.07
  <shown whole> but: 0.09
  <shown whole> by: -0.25
  <shown whole> class: -0.07
  <shown whole> come: -0.07
  <shown whole> count: -0.06
  <shown whole> dollar: 0.06
  <shown whole> fals: -0.2
  <shown whole> for: -0.07
  <shown whole> from: 0.06
  <shown whole> good: -0.08
  <shown whole> got: 0.12
  <shown whole> i: 0.17
  <shown whole> in: 0.14
  <shown whole> includ: -0.06
  <shown whole> leaver: -0.08
  <shown whole> like: 0.07
  <shown whole> look: -0.09
  <shown whole> minut: 0.1
  <shown whole> now: -0.09
  <shown whole> of: 0.45
  <shown whole> onli: -0.11
  <shown whole> or: -0.17
  <shown whole> out: 0.28
  <shown whole> over: 0.08
  <shown whole> pleas: -0.35
  <shown whole> put: 0.07
  <shown whole> right: 0.13
  <shown whole> slip: 0.11
  <shown whole> time: -0.19
  <shown whole> to: -0.12
  <shown whole> work: 0.07
  <shown whole> yeah: -0.06
  <story_items>: -0.49
  <story_items> ,: -0.12
  <story_items> .: 0.06
  <story_items> <decision>: 0.1
  <story_items> <shown whole>: -0.33
  <story_items> in: -0.11
  <story_items> is: 0.06
  <truth>: 0.27
  <truth> $: 0.5
  <truth> ,: -0.44
  <truth> .: 0.17
  '<truth> :': 0.08
  <truth> <shown whole>: 0.07
  <truth> ?: -0.44
  <truth> are: 0.07
  <truth> at: -0.07
  <truth> but: 0.09
  <truth> domin: 0.06
  <truth> is: -0.06
  <truth> one: 0.09
  <truth> page: -0.07
  <truth> peopl: 0.09
  <truth> person: -0.14
  <truth> so: 0.55
  <truth> with: -0.13
  '=': -0.36
  = <new long decimal>: -0.08
  = <shown whole>: -0.07
  '?': 0.17
  '? $': -0.86
  '? <shown whole>': 0.06
  '? i': 0.34
  '? seem': 0.16
  '? that': 0.2
  '? the': 0.27
  Attempt: 0.16
  Attempt loss over 0.2: 0.62
  Attempt loss over 0.5: -0.49
  Attempt loss over 0.9: 0.53
  Claims: -0.67
  Claims loss over 0.2: -0.74
  Claims loss over 0.5: -0.57
  Claims loss over 0.9: -0.29
  Equation: -1.86
  Equation loss over 0.2: -0.64
  Equation loss over 0.5: 0.18
  Equation loss over 0.9: 0.93
  Equations: -0.33
  Equations loss over 0.2: -0.48
  Equations loss over 0.5: 0.11
  Equations loss over 0.9: 0.23
  ProposedMethod: -0.63
  ProposedMethod loss over 0.2: 0.6
  ProposedMethod loss over 0.5: 0.22
  ProposedMethod loss over 0.9: -0.08
  ^ 1: 0.21
  ^ <metric>: 0.2
  ^ <new decimal>: 0.15
  ^ <new few>: -0.22
  ^ <new long decimal>: 0.23
  ^ <new whole>: 0.76
  ^ <shown decimal>: 0.28
  ^ <shown few>: 0.31
  ^ <shown long decimal>: 0.17
  ^ <shown percentage>: -0.17
  ^ <shown whole>: 0.11
  ^ <story_items>: -0.26
  ^ a: 0.21
  ^ about: 0.2
  ^ after: 0.08
  ^ all: 0.17
  ^ also: 0.1
  ^ am: -0.14
  ^ an: 0.14
  ^ and: -0.08
  ^ are: -0.15
  ^ around: 0.05
  ^ as: -0.18
  ^ auc: -0.16
  ^ averag: 0.09
  ^ b: 0.16
  ^ best: 0.17
  ^ calcul: -0.37
  ^ can: -0.25
  ^ chi: 0.09
  ^ could: 0.06
  ^ dice: 0.11
  ^ divid: -0.08
  ^ do: -0.21
  ^ doctor: -0.05
  ^ drop: 0.12
  ^ everyth: 0.09
  ^ exactly: 0.1
  ^ fals: 0.2
  ^ find: -0.06
  ^ for: -0.08
  ^ fp: -0.09
  ^ give: -0.12
  ^ go: 0.07
  ^ got: -0.23
  ^ halfway: -0.09
  ^ hmm: 0.1
  ^ i: 0.57
  ^ if: -0.2
  ^ imagin: -0.1
  ^ in: -0.13
  ^ intermedi: -0.32
  ^ just: -0.12
  ^ lesson: -0.06
  ^ let: -0.13
  ^ lose: -0.06
  ^ mayb: 0.08
  ^ mean: 0.08
  ^ mine: 0.08
  ^ my: -0.19
  ^ ndcg: 0.13
  ^ no: 0.08
  ^ noth: -0.12
  ^ number: -0.11
  ^ numer: -0.06
  ^ odd: -0.18
  ^ of: 0.1
  ^ onli: 0.1
  ^ our: -0.22
  ^ pleas: -0.19
  ^ posit: -0.14
  ^ probabl: -0.11
  ^ put: 0.1
  ^ queri: -0.07
  ^ rank: 0.34
  ^ real: -0.05
  ^ same: 0.08
  ^ say: -0.07
  ^ seem: 0.08
  ^ should: 0.2
  ^ so: -1.51
  ^ still: 0.4
  ^ sum: -0.06
  ^ suppos: -0.08
  ^ surely: 0.09
  ^ the: 0.27
  ^ there: 0.15
  ^ they: 0.05
  ^ those: -0.09
  ^ threshold: -0.05
  ^ top: 0.11
  ^ tp: -0.09
  ^ undefin: 0.33
  ^ weight: 0.08
  ^ what: -0.33
  ^ who: -0.06
  ^ with: 0.06
  ^ would: 0.15
  ^ you: 0.07
  a: -0.57
  a <asked metric>: 0.12
  a <new percentage>: -0.06
  a <truth>: -0.09
  a bit: 0.11
  'a count on show: False': -0.86
  'a count on show: True': 0.61
  a decim: -0.1
  a good: -0.07
  a lot: 0.06
  'a new number that fits: False': -0.89
  'a new number that fits: True': 0.64
  a paper: 0.11
  a posit: 0.12
  a quarter: 0.11
  a rather: 0.08
  a row: -0.07
  a score: -0.08
  a screen: 0.08
  a second: 0.07
  a test: -0.12
  a useless: 0.12
  about <metric>: 0.09
  about <new decimal>: -0.16
  about <new long decimal>: 0.08
  about <new percentage>: 0.12
  about <shown decimal>: 0.06
  about the: -0.08
  about this: -0.07
  abov: 0.21
  abov $: 0.22
  abov <new decimal>: -0.08
  abov <new percentage>: -0.08
  abov ?: 0.08
  abov the: 0.08
  accept: -0.21
  accord: 0.07
  accord to: 0.07
  accur: -0.13
  actual: 0.06
  add: 0.26
  add <shown whole>: -0.17
  add them: 0.09
  add to: 0.13
  after: 0.24
  after $: -0.07
  after all: 0.05
  after this: -0.1
  again: 0.33
  again $: 0.09
  again .: 0.11
  again ?: 0.12
  against: -0.09
  against <shown whole>: 0.06
  agre: -0.14
  agre ?: -0.09
  agreement $: 0.05
  alarm: 0.32
  alarm ,: 0.07
  alarm .: 0.05
  alarm and: 0.13
  alarm at: 0.07
  alarm from: -0.15
  alarm plus: 0.07
  alarm would: -0.05
  alert: -0.1
  alert are: -0.09
  all: 0.07
  all ,: 0.06
  all <new whole>: -0.09
  all bunch: -0.09
  all clear: 0.16
  all the: -0.26
  almost: 0.05
  alon: 0.05
  along: 0.14
  along the: 0.14
  alreadi: -0.08
  also: 0.08
  also <shown few>: 0.1
  altogeth .: 0.05
  alway <new decimal>: -0.07
  alway have: -0.06
  alway mix: 0.08
  am: -0.2
  am get: -0.08
  am go: 0.08
  am i: -0.17
  an: -0.16
  an all: 0.16
  an exampl: -0.07
  an r²: -0.05
  and: -0.44
  and <asked metric>: -0.1
  and <metric>: -0.15
  and <shown decimal>: -0.07
  and <shown few>: 0.09
  and <shown long decimal>: -0.07
  and <shown whole>: -0.23
  and <truth>: 0.08
  and end: 0.13
  and fp: 0.06
  and got: 0.28
  and it: -0.2
  and my: -0.11
  and not: -0.07
  and still: -0.08
  and that: 0.22
  and then: -0.14
  and up: -0.1
  and we: -0.07
  ani: -0.07
  answer: 0.38
  answer .: 0.14
  answer for: 0.13
  answer is: 0.21
  anyth: -0.14
  arbitrari: -0.05
  arbitrari $: -0.05
  are: 0.16
  are <decision>: 0.33
  are <new decimal>: 0.06
  are <new percentage>: -0.12
  are <shown decimal>: 0.13
  are <shown few>: 0.14
  are <shown whole>: -0.07
  are <truth>: -0.07
  are fals: -0.06
  are left: 0.08
  are miss: -0.08
  are real: -0.05
  are so: -0.21
  are the: 0.06
  are these: -0.05
  around: -0.09
  around <new decimal>: -0.11
  arriv: 0.13
  arriv at: 0.12
  as <new decimal>: -0.09
  as <shown few>: 0.07
  as <shown whole>: 0.06
  as <truth>: -0.09
  as a: -0.33
  as expect: 0.05
  as high: 0.1
  as i: -0.12
  as my: 0.08
  as the: 0.16
  asks for a amount: 0.09
  asks for a share: -0.07
  asks for a signed: -0.11
  at: -0.19
  at <new decimal>: -0.09
  at <new long decimal>: 0.12
  at <new percentage>: -0.12
  at <shown decimal>: -0.11
  at a: 0.09
  at the: 0.14
  at work: -0.08
  auc: -0.28
  auc is: -0.17
  averag: 0.42
  averag ,: 0.1
  averag ?: 0.07
  averag out: 0.11
  away: -0.06
  awfully: 0.33
  b: 0.15
  b cost: 0.12
  back: -0.18
  bad: -0.09
  bad $: -0.11
  band: 0.1
  bang: -0.23
  bang on: -0.23
  barely: 0.12
  batteri: -0.07
  be: 0.34
  be ,: -0.11
  be <new few>: -0.09
  be <new percentage>: -0.06
  be <shown few>: 0.05
  be <shown whole>: 0.53
  be a: -0.09
  be about: 0.12
  be as: 0.15
  be furious: -0.09
  be happi: -0.09
  be posit: 0.12
  be right: 0.07
  be the: 0.09
  be under: -0.06
  becaus: 0.06
  becaus the: 0.06
  becaus they: -0.08
  been: -0.09
  befor: -0.08
  befor $: 0.07
  befor ?: 0.05
  believ: -0.16
  believ it: -0.2
  below: -0.12
  below <new decimal>: -0.11
  best: 0.24
  best possibl: 0.18
  better: 0.17
  better of: 0.07
  better than: 0.1
  between: 0.06
  big: 0.15
  big $: 0.19
  biggest: 0.07
  bill: 0.09
  bill be: 0.07
  bin: -0.07
  bit: -0.14
  bit is: -0.12
  black: 0.08
  block: -0.08
  boss: -0.1
  both: 0.35
  both $: 0.06
  both be: -0.08
  both kind: 0.05
  both to: 0.16
  bottom: -0.07
  bottom is: 0.05
  bracket: 0.15
  buck: 0.05
  bunch: -0.09
  bunch up: -0.06
  but: 0.17
  but <decision>: 0.1
  but it: -0.12
  but no: 0.05
  but not: 0.11
  but right: -0.06
  but that: 0.11
  but the: -0.07
  buy: -0.08
  by <new few>: -0.06
  by <new whole>: -0.1
  by <shown decimal>: 0.11
  by <shown long decimal>: -0.1
  by <shown whole>: -0.1
  by guess: -0.07
  by my: 0.15
  calcul: -0.4
  calcul <shown whole>: -0.3
  calibr $: 0.07
  can: -0.44
  can <asked metric>: -0.06
  can i: -0.28
  can not: -0.2
  can that: 0.11
  can trust: 0.09
  can you: -0.09
  card: -0.05
  care: 0.09
  care more: 0.09
  caret: 0.07
  carri: -0.08
  catch: 0.26
  catch <new percentage>: 0.1
  chanc $: 0.06
  chang: -0.06
  chargeback: -0.06
  cheaper: 0.13
  chi: 0.09
  chi squar: 0.09
  class: -0.41
  class and: -0.14
  classifi: -0.06
  clear: 0.22
  close: -0.2
  closes ): -0.13
  closes 1: -0.06
  closes <decision>: 0.41
  closes <metric>: -0.08
  closes <new decimal>: 0.08
  closes <new few>: -0.05
  closes <new long decimal>: 0.09
  closes <new percentage>: 0.13
  closes <new whole>: 0.26
  closes <shown decimal>: 0.35
  closes <shown few>: 0.53
  closes <shown long decimal>: 0.12
  closes <shown percentage>: 0.36
  closes <shown whole>: -0.07
  closes <truth>: 0.18
  closes a: 0.08
  closes abov: 0.31
  closes again: 0.33
  closes agreement: 0.05
  closes answer: 0.11
  closes arbitrari: -0.05
  closes averag: 0.07
  closes bad: -0.11
  closes befor: 0.12
  closes big: 0.19
  closes bit: -0.16
  closes both: 0.06
  closes calibr: 0.07
  closes chanc: 0.06
  closes class: -0.15
  closes close: -0.23
  closes coin: 0.12
  closes confid: 0.11
  closes conveni: -0.12
  closes correct: 0.06
  closes count: 0.11
  closes crowd: 0.13
  closes data: -0.17
  closes decim: -0.08
  closes denomin: -0.07
  closes depart: -0.05
  closes differ: 0.06
  closes divid: 0.05
  closes doubl: -0.1
  closes down: -0.12
  closes edg: -0.07
  closes error: -0.07
  closes everybodi: 0.09
  closes exactly: 0.1
  closes fire: -0.07
  closes first: -0.07
  closes flag: 0.1
  closes flip: -0.08
  closes fn: -0.05
  closes fp: 0.06
  closes fraud: -0.06
  closes furious: -0.09
  closes generous: -0.06
  closes go: -0.09
  closes got: 0.16
  closes great: 0.06
  closes happi: -0.06
  closes harsh: 0.05
  closes help: -0.08
  closes here: 0.09
  closes home: 0.07
  closes impress: -0.31
  closes in: -0.2
  closes interval: -0.08
  closes ish: 0.06
  closes it: -0.06
  closes label: -0.06
  closes larg: 0.09
  closes letter: -0.11
  closes look: 0.05
  closes low: 0.31
  closes mae: 0.09
  closes mani: 0.11
  closes me: -0.28
  closes mean: -0.11
  closes meh: -0.08
  closes miss: -0.11
  closes model: -0.11
  closes more: -0.07
  closes need: -0.12
  closes negat: -0.22
  closes noth: 0.13
  closes now: -0.15
  closes number: -0.06
  closes numer: -0.1
  closes odd: 0.06
  closes off: -0.06
  closes ok: 0.11
  closes on: -0.09
  closes one: 0.13
  closes other: -0.07
  closes ouch: -0.16
  closes out: 0.11
  closes over: -0.1
  closes paper: 0.15
  closes pictur: 0.07
  closes pls: -0.05
  closes poor: -0.05
  closes posit: -0.12
  closes properly: 0.05
  closes realli: 0.1
  closes remain: 0.08
  closes row: 0.17
  closes rubbish: -0.19
  closes sampl: -0.12
  closes say: 0.27
  closes set: -0.07
  closes table: -0.06
  closes that: 0.08
  closes them: 0.16
  closes this: -0.09
  closes those: 0.07
  closes threshold: 0.15
  closes through: 0.11
  closes time: 0.12
  closes tini: -0.06
  closes tn: -0.07
  closes top: 0.16
  closes total: -0.11
  closes troubl: -0.06
  closes undefin: 0.1
  closes ward: 0.06
  closes what: -0.05
  closes whi: -0.11
  closes which: -0.12
  closes word: 0.23
  closes work: 0.07
  closes worst: 0.08
  closes year: -0.07
  closes yet: 0.12
  clue: 0.13
  coin $: 0.12
  coin toss: -0.08
  coincid $: 0.08
  coincid ?: -0.1
  column: 0.06
  column $: 0.12
  come: 0.17
  come from: -0.05
  come in: -0.06
  come out: 0.19
  come to: 0.1
  compani: -0.06
  confid but: -0.06
  confid level: 0.06
  conveni: -0.12
  conveni .: -0.12
  convert: -0.08
  cost <new whole>: 0.17
  cost <shown whole>: -0.07
  could: -0.05
  could be: 0.07
  could you: -0.05
  count: 0.14
  count $: 0.13
  count <new whole>: -0.11
  count <shown whole>: 0.19
  count as: -0.06
  crowd: -0.36
  crowd $: 0.13
  crowd are: -0.32
  cue above_or_below: -0.26
  cue asking_for_a_value: -0.76
  cue asking_within: -1.52
  cue before_a_result: 0.45
  cue beside: 0.33
  cue beyond_one_matrix: 0.29
  cue cells_unnamed: 0.57
  cue code: -0.1
  cue comparing: 0.21
  cue concluding: 0.6
  cue condition: 1.06
  cue defining: -0.13
  cue elsewhere: -0.45
  cue form_of_answer: 0.12
  cue generalising: -0.25
  cue giving_a_reason: 0.99
  cue giving_a_result: 0.65
  cue in_general: -0.66
  cue in_trouble: -0.56
  cue left_open: 0.38
  cue naming_the_answer: 0.42
  cue no_cases: -0.57
  cue not_asserting: -0.9
  cue nudging_down: 0.26
  cue nudging_up: 0.46
  cue numbered: -0.26
  cue offering: 0.66
  cue on_the_way: -1.14
  cue oneself: 0.84
  cue parts_of_the_table: 0.1
  cue place: -0.13
  cue pointing: 0.17
  cue pronoun: 0.05
  cue proposing: -0.26
  cue question_word: -0.73
  cue reason: 0.98
  cue requesting: 0.19
  cue supposing: 0.22
  cue turning: 0.92
  cue wanting_a_topic: -0.35
  cue wanting_reasons: -0.27
  cue what_a_move_did: 0.08
  cue wondering: -0.45
  cue yes_no_question: -0.95
  cutoff: -0.12
  cutoff for: -0.07
  d: -0.19
  d -: -0.19
  data: -0.2
  data $: -0.16
  data is: -0.06
  day: -0.25
  dcg: 0.08
  decid: 0.11
  decim: -0.1
  deliveri: -0.1
  denomin: -0.18
  depart: -0.05
  diagon: -0.1
  dice: 0.1
  did: -0.21
  did <new whole>: -0.06
  did i: -0.22
  did not: 0.16
  differ: 0.11
  differ ,: 0.1
  dimer: -0.19
  divid $: 0.05
  divid <shown whole>: -0.21
  divid by: 0.22
  do: -0.35
  do i: -0.4
  do not: 0.13
  do noth: 0.06
  do the: -0.07
  do this: 0.06
  doctor: -0.05
  doctor say: -0.05
  doe: -0.28
  doe <new long decimal>: 0.15
  doe <new percentage>: 0.17
  doe it: -0.12
  doe not: -0.12
  doe the: -0.16
  dollar: 0.41
  dollar ,: 0.3
  domin: 0.07
  dot: 0.09
  doubl: -0.09
  doubl .: -0.1
  doubt: -0.07
  down: -0.17
  down $: -0.08
  down ,: -0.14
  drop: 0.2
  drop the: 0.06
  drop to: 0.07
  each error: 0.05
  each miss: -0.05
  edg: -0.07
  end: 0.18
  end up: 0.19
  enough: -0.05
  equal: -0.08
  err: 0.23
  error: 0.06
  error is: 0.12
  escap: -0.16
  ever: -0.06
  everi time: 0.06
  everybodi: 0.09
  everybodi ?: 0.06
  everyth ,: -0.08
  everyth <decision>: 0.11
  exactly: -0.12
  exactly <new decimal>: -0.16
  exactly <shown decimal>: -0.09
  expect: -0.09
  expect $: -0.13
  expect .: 0.09
  expect <metric>: -0.12
  expect <new decimal>: -0.11
  expect <new whole>: 0.16
  expens: 0.08
  explain: 0.05
  fail: 0.15
  fals: -0.1
  fals alarm: 0.35
  fals negat: -0.09
  fals posit: -0.32
  far: -0.14
  far $: -0.07
  far ?: -0.06
  feed: -0.11
  feel: 0.34
  fewer: 0.06
  fewer error: 0.06
  find: 0.06
  find <new long decimal>: 0.05
  find everybodi: 0.1
  fire: -0.07
  first: -0.16
  first $: -0.05
  first ,: -0.14
  first test: -0.17
  flag: 0.09
  flag $: 0.1
  flip $: -0.08
  fn: -0.13
  fn and: 0.11
  for: -0.13
  for <new whole>: -0.09
  for do: 0.06
  for each: 0.05
  for me: -0.37
  for rule: 0.14
  for the: 0.16
  formula: -0.12
  formula is: -0.08
  fp: -0.29
  fp $: 0.07
  fp +: -0.06
  fp ,: -0.15
  fraud: -0.08
  from: 0.06
  from <new decimal>: -0.13
  from <shown decimal>: -0.15
  from <shown whole>: 0.17
  from a: -0.1
  from the: 0.25
  from what: 0.2
  furious: -0.09
  furious $: -0.09
  gap: 0.09
  gap is: 0.11
  generous .: -0.06
  get: -0.32
  get <new long decimal>: 0.22
  get <new percentage>: -0.18
  get <new whole>: 0.25
  get <shown percentage>: -0.09
  get about: -0.09
  get that: -0.09
  give: 0.19
  give <asked metric>: -0.06
  give <new decimal>: -0.07
  give <new whole>: 0.19
  give me: 0.14
  give the: 0.06
  go: 0.06
  go $: -0.09
  go back: -0.13
  go home: 0.07
  go in: -0.1
  go into: -0.1
  go on: -0.06
  go to: 0.08
  go with: 0.21
  good: -0.23
  good $: -0.11
  good .: 0.07
  good <story_items>: -0.06
  good for: 0.2
  good or: -0.09
  got: -0.23
  got <new decimal>: 0.13
  got <new long decimal>: 0.12
  got <new percentage>: -0.05
  got <new whole>: -0.08
  got <shown whole>: 0.12
  got past: 0.08
  got the: -0.15
  got through: 0.09
  got wrong: -0.11
  great: -0.05
  great .: 0.05
  group: 0.12
  guess: 0.2
  guess $: 0.09
  guess .: 0.05
  had: -0.08
  had <decision>: -0.09
  had a: 0.08
  halfway: -0.09
  halfway between: 0.06
  hang: 0.07
  hang on: 0.07
  happi: -0.09
  happi $: -0.06
  harmon: 0.09
  harmon mean: 0.09
  harsh: 0.05
  harsh $: -0.06
  has: -0.21
  has 1: -0.09
  has <new few>: -0.07
  has <new whole>: -0.07
  has <shown few>: -0.32
  has ASKING: -0.69
  has CELLS: -0.17
  has LEVEL: -0.2
  has LINK: -0.17
  has PLACE: 0.52
  has SIDE: -0.09
  has THRESHOLD: -0.09
  has a: -0.11
  has an: -0.09
  has no: -0.11
  has the: -0.22
  has to: 0.12
  have: -0.06
  have <new decimal>: 0.16
  have <new long decimal>: 0.11
  have <new percentage>: 0.06
  have <new whole>: -0.06
  have a: -0.06
  have been: -0.06
  have got: -0.12
  have had: 0.08
  have i: -0.06
  have it: -0.06
  have onli: -0.06
  have to: -0.14
  head: -0.12
  help: -0.09
  help $: -0.08
  here: 0.18
  here ,: -0.08
  here ?: 0.16
  here go: 0.16
  hide a: 0.07
  high: 0.1
  high as: 0.1
  hmm: 0.1
  hold: -0.07
  home: 0.07
  home .: 0.07
  hope: 0.17
  how is: 0.14
  howev: -0.06
  howev mani: -0.06
  hurt: -0.13
  hurt .: -0.16
  i: 0.46
  i add: 0.06
  i alway: 0.05
  i be: -0.1
  i can: -0.17
  i count: 0.23
  i did: -0.06
  i divid: 0.43
  i do: -0.17
  i expect: -0.13
  i get: 0.11
  i go: 0.15
  i got: -0.08
  i guess: 0.09
  i just: -0.08
  i lower: -0.09
  i make: -0.06
  i need: -0.14
  i never: -0.05
  i onli: -0.07
  i reckon: 0.06
  i rememb: 0.2
  i see: 0.09
  i sum: 0.07
  i suppos: 0.17
  i take: 0.06
  i think: 0.42
  i thought: -0.05
  i use: -0.05
  i would: 0.43
  if: 0.07
  if <metric>: 0.09
  if it: -0.13
  if the: -0.06
  imagin: -0.1
  imagin it: -0.09
  impress: -0.31
  impress $: -0.22
  in: -0.09
  in ,: -0.07
  in .: -0.15
  in 1: -0.06
  in <new whole>: -0.18
  in <shown whole>: 0.2
  in a: 0.08
  in both: 0.1
  in it: -0.05
  in my: -0.11
  in psycholog: -0.06
  in the: 0.23
  in this: -0.06
  in troubl: -0.06
  inbox: -0.11
  includ: -0.07
  includ the: -0.06
  instead: -0.07
  intermedi: -0.33
  interval: -0.14
  interval $: -0.06
  into: -0.14
  into it: -0.1
  is: -0.15
  is <asked metric>: 0.23
  is <decision>: 0.06
  is <new few>: 0.1
  is <new long decimal>: 0.24
  is <new percentage>: -0.22
  is <new whole>: 0.17
  is <shown decimal>: 0.2
  is <shown few>: 0.56
  is <shown long decimal>: 0.07
  is <shown percentage>: 0.24
  is <shown whole>: -0.13
  is <story_items>: -0.07
  is <truth>: 0.22
  is a: -0.13
  is alway: 0.07
  is an: 0.08
  is correct: 0.09
  is exactly: -0.18
  is flip: 0.08
  is it: 0.22
  is just: -0.05
  is miss: 0.12
  is more: -0.15
  is my: 0.48
  is no: -0.07
  is not: 0.14
  is of: 0.07
  is onli: 0.14
  is over: -0.08
  is pretti: -0.06
  is roughly: -0.15
  is rubbish: -0.14
  is suppos: -0.19
  is that: -0.37
  is the: -0.29
  is tini: -0.07
  is tn: -0.09
  is undefin: 0.09
  is way: -0.05
  is what: 0.38
  ish: 0.06
  it: 0.21
  it $: -0.24
  it .: 0.09
  it 1: -0.07
  it <decision>: 0.08
  it <new decimal>: 0.32
  it <new few>: -0.07
  it <new percentage>: 0.13
  it <shown few>: 0.08
  it <shown whole>: 0.11
  it alway: -0.09
  it come: 0.11
  it find: 0.07
  it from: -0.06
  it got: -0.18
  it had: -0.09
  it in: 0.08
  it is: -0.23
  it just: 0.35
  it learn: -0.14
  it miss: -0.08
  it out: -0.09
  it say: 0.26
  it simpli: 0.14
  it still: -0.13
  it the: 0.25
  it wors: -0.08
  its 1: -0.35
  its 1 for a amount: -0.1
  its 1 for a count: -0.1
  its 1 for a share: -0.13
  its <new decimal>: 0.13
  its <new decimal> for a amount: 0.33
  its <new decimal> for a count: -0.15
  its <new decimal> for a share: 0.21
  its <new decimal> for a signed: -0.27
  its <new few>: -0.08
  its <new few> for a amount: 0.17
  its <new few> for a share: -0.22
  its <new long decimal>: 0.27
  its <new long decimal> for a amount: 0.08
  its <new long decimal> for a share: 0.14
  its <new long decimal> for a signed: 0.1
  its <new percentage>: 0.1
  its <new percentage> for a amount: -0.12
  its <new percentage> for a count: -0.15
  its <new percentage> for a share: 0.38
  its <new whole>: 0.06
  its <new whole> for a amount: 0.38
  its <new whole> for a count: 0.29
  its <new whole> for a share: -0.71
  its <new whole> for a signed: 0.09
  its <shown decimal>: 0.21
  its <shown decimal> for a amount: 0.14
  its <shown decimal> for a count: -0.14
  its <shown decimal> for a signed: 0.16
  its <shown few>: -0.16
  its <shown few> for a amount: 0.06
  its <shown few> for a count: -0.08
  its <shown few> for a share: -0.12
  its <shown long decimal>: 0.36
  its <shown long decimal> for a share: 0.36
  its <shown percentage> for a amount: -0.11
  its <shown percentage> for a share: 0.17
  its <shown whole>: -0.27
  its <shown whole> for a amount: 0.18
  its <shown whole> for a count: 0.24
  its <shown whole> for a share: -0.69
  its <sum>: -0.36
  its <sum> for a amount: -0.39
  its <sum> for a count: -0.33
  its <sum> for a share: 0.31
  'its a possible rate: False': -2.09
  'its a possible rate: True': 0.78
  'its a whole amount: False': 0.42
  'its a whole amount: True': 0.17
  'its a whole count: False': -0.83
  'its a whole count: True': 1.06
  its absence: -0.22
  its after ,: 0.49
  its after , about: 0.09
  its after , but: 0.07
  its after , so: 0.29
  its after .: 0.19
  its after 1: 0.19
  'its after :': 0.19
  its after <asked metric>: 0.46
  its after <asked metric> be: -0.06
  its after <asked metric> near: -0.05
  its after <asked metric> of: 0.1
  its after <decision>: -0.09
  its after <decision> ,: 0.12
  'its after <decision> :': 0.12
  its after <decision> all: -0.12
  its after <decision> so: 0.07
  its after <metric>: -0.42
  its after <metric> is: -0.7
  its after <new decimal> so: 0.06
  its after <new whole> ,: -0.14
  its after <new whole> or: -0.08
  its after <shown decimal> and: -0.09
  its after <shown few> is: 0.11
  its after <shown whole> and: -0.19
  its after <shown whole> is: 0.07
  its after <shown whole> or: -0.14
  'its after <truth> :': 0.08
  its after =: -0.22
  its after ^: 0.42
  its after ^ <story_items>: -0.06
  its after ^ ^: 0.42
  its after ^ about: 0.19
  its after ^ all: 0.09
  its after ^ around: 0.05
  its after ^ calcul: -0.08
  its after ^ doe: 0.3
  its after ^ exactly: 0.1
  its after ^ hmm: 0.09
  its after ^ is: -0.59
  its after ^ just: -0.05
  its after ^ lesson: -0.06
  its after ^ lose: -0.06
  its after ^ mayb: 0.07
  its after ^ numer: -0.06
  its after ^ onli: 0.13
  its after ^ so: -0.66
  its after ^ still: 0.18
  its after ^ the: -0.08
  its after ^ those: -0.09
  its after ^ threshold: -0.05
  its after a: -0.06
  its after about: 0.07
  its after abov: -0.2
  its after add to: 0.14
  its after against: -0.16
  its after all: -0.1
  its after alway: -0.1
  its after am get: -0.06
  its after and: -0.26
  its after and got: 0.34
  its after answer is: 0.19
  its after are: -0.18
  its after around: -0.09
  its after at: -0.27
  its after auc is: -0.05
  its after b cost: 0.12
  its after be: 0.58
  its after be about: 0.12
  its after be under: -0.06
  its after below: -0.11
  its after bit is: -0.12
  its after but: 0.2
  its after calcul: -0.08
  its after catch: 0.09
  its after chanc is: 0.08
  its after class: -0.05
  its after come to: 0.16
  its after convert: -0.09
  its after cost: 0.1
  its after count: 0.07
  its after data is: -0.06
  its after did: -0.13
  its after doe: 0.3
  its after doe the: -0.09
  its after drop to: 0.07
  its after error is: 0.06
  its after exactly: -0.14
  its after expect: 0.05
  its after for: -0.12
  its after formula is: -0.07
  its after from: -0.13
  its after gap is: 0.11
  its after get: 0.14
  its after get about: -0.09
  its after give: 0.18
  its after give me: 0.23
  its after go with: 0.1
  its after got: 0.15
  its after had: -0.05
  its after have: 0.28
  its after high as: 0.1
  its after hmm: 0.09
  its after i count: 0.08
  its after i did: -0.12
  its after i expect: -0.08
  its after i get: 0.35
  its after i got: -0.21
  its after i have: 0.28
  its after i make: -0.06
  its after i need: -0.07
  its after i put: -0.14
  its after i see: 0.07
  its after i think: 0.23
  its after in: -0.1
  its after is: 0.16
  its after is <asked metric>: 0.31
  its after is exactly: -0.16
  its after is it: 0.33
  its after is over: -0.08
  its after is right: 0.09
  its after is roughly: -0.15
  its after is the: -0.35
  its after it: 0.44
  its after it alway: -0.07
  its after it is: 0.22
  its after it just: 0.27
  its after it miss: -0.11
  its after it the: 0.27
  its after just: 0.11
  its after leav: 0.05
  its after less than: 0.09
  its after lesson: -0.08
  its after like: -0.16
  its after lose: -0.06
  its after mayb: 0.05
  its after me: 0.23
  its after miss cost: -0.11
  its after more like: -0.12
  its after more than: -0.11
  its after mrr of: -0.05
  its after must be: 0.08
  its after ndcg is: 0.14
  its after near: -0.25
  its after need: -0.08
  its after not: -0.09
  its after noth pass: -0.09
  its after number: -0.12
  its after numer: -0.06
  its after numer is: 0.09
  its after odd are: 0.1
  its after of: -0.23
  its after off by: 0.05
  its after on: -0.08
  its after onli: -0.1
  its after or: -0.32
  its after other: -0.08
  its after out: -0.2
  its after out as: 0.11
  its after out at: 0.06
  its after out of: -0.14
  its after over: -0.25
  its after p =: -0.16
  its after part: 0.2
  its after pass: -0.09
  its after pick: -0.07
  its after plus: -0.06
  its after posit are: -0.12
  its after posit is: 0.13
  its after put: -0.1
  its after rank is: 0.08
  its after result is: 0.06
  its after right: 0.08
  its after right onli: -0.06
  its after r² of: -0.05
  its after say: 0.5
  its after score: -0.06
  its after should be: 0.36
  its after show: 0.22
  its after simpli: 0.06
  its after sit around: -0.05
  its after so: 0.44
  its after so about: 0.06
  its after squar: -0.09
  its after still: 0.24
  its after still get: -0.09
  its after still say: -0.05
  its after test is: -0.07
  its after than: -0.13
  its after that: -0.12
  its after that is: 0.07
  its after the: -0.65
  its after the <asked metric>: 0.16
  its after the other: -0.08
  its after the top: 0.22
  its after them to: 0.06
  its after there are: -0.11
  its after there is: 0.36
  its after think: 0.24
  its after those: -0.09
  its after threshold: -0.05
  its after to: 0.23
  its after to about: -0.07
  its after to catch: 0.08
  its after top: 0.18
  its after tp plus: -0.06
  its after tri: -0.08
  its after type: -0.06
  its after under: -0.19
  its after up: 0.11
  its after up around: -0.06
  its after up to: -0.07
  its after up with: 0.17
  its after use: -0.2
  its after want: -0.07
  its after were: -0.08
  its after with: 0.23
  its after with the: -0.09
  its after work out: -0.23
  its after would be: 0.21
  its after would expect: 0.14
  its after would say: 0.12
  its agrees with another number: -0.22
  its agrees with working: 0.53
  its before $: 0.43
  its before $ $: 0.43
  its before ,: 1.0
  its before , a: 0.14
  its before , are: -0.05
  its before , as: -0.18
  its before , can: -0.09
  its before , did: -0.05
  its before , do: -0.14
  its before , for: -0.06
  its before , give: 0.08
  its before , how: -0.13
  its before , if: 0.05
  its before , it: 0.19
  its before , no: 0.17
  its before , now: -0.22
  its before , pretti: 0.18
  its before , right: -0.08
  its before , same: 0.2
  its before , should: -0.13
  its before , so: -0.08
  its before , sorri: 0.16
  its before , the: 0.36
  its before , which: 0.12
  its before , yes: -0.08
  its before -: -0.14
  its before - <metric>: -0.07
  its before .: 0.52
  its before . $: 0.24
  its before . no: 0.08
  its before . that: 0.18
  its before . this: -0.05
  its before <asked metric>: -0.11
  its before <decision> ,: -0.07
  its before <decision> are: 0.06
  its before <metric>: -0.22
  its before <metric> ,: -0.13
  its before <story_items>: 0.13
  its before <story_items> .: 0.07
  its before <story_items> is: 0.07
  its before <truth>: -0.07
  its before <truth> ,: -0.29
  its before <truth> .: -0.07
  its before <truth> one: 0.13
  its before =: -0.05
  its before ?: 1.0
  its before ? $: 0.32
  its before ? ?: 0.06
  its before ? i: 0.13
  its before ? that: 0.2
  its before a: -0.09
  its before about: -0.07
  its before accur: -0.06
  its before after: 0.16
  its before again: 0.2
  its before again ?: 0.12
  its before and: 0.17
  its before and i: 0.06
  its before and it: -0.1
  its before are: 0.09
  its before are <truth>: 0.22
  its before are miss: -0.08
  its before as: 0.4
  its before as well: 0.05
  its before at: -0.1
  its before becaus: 0.06
  its before buck: 0.05
  its before but: 0.05
  its before by: 0.12
  its before by my: 0.15
  its before cell: -0.05
  its before come: -0.05
  its before divid: -0.07
  its before divid by: -0.07
  its before dollar: 0.23
  its before dollar ,: 0.12
  its before edg: -0.07
  its before fals: -0.18
  its before fals alarm: -0.15
  its before first: -0.13
  its before first ,: -0.09
  its before for: -0.15
  its before for a: -0.05
  its before for me: -0.23
  its before for the: 0.11
  its before fp: -0.14
  its before from: 0.27
  its before from the: 0.13
  its before go: -0.11
  its before go in: -0.1
  its before good: -0.1
  its before good <story_items>: -0.05
  its before got: 0.08
  its before here: 0.22
  its before here ?: 0.19
  its before hold: -0.08
  its before i: 0.16
  its before i reckon: 0.05
  its before in: -0.05
  its before in the: -0.08
  its before includ: -0.06
  its before includ the: -0.06
  its before interval: -0.08
  its before interval $: -0.06
  its before is: -0.29
  its before is the: -0.06
  its before is what: 0.09
  its before ish: 0.06
  its before just: -0.06
  its before label: -0.07
  its before label $: -0.05
  its before leaver: -0.11
  its before less: -0.11
  its before like: 0.6
  its before like it: 0.28
  its before look: 0.06
  its before mean: -0.17
  its before mean $: -0.1
  its before mean for: -0.05
  its before minus: -0.25
  its before minus the: -0.1
  its before minut: 0.24
  its before minut on: 0.1
  its before need: -0.17
  its before need $: -0.12
  its before negat: -0.07
  its before now: -0.08
  its before now ?: -0.08
  its before number: -0.07
  its before number $: -0.05
  its before of: -0.15
  its before of the: -0.25
  its before of them: 0.21
  its before of those: 0.08
  its before ok: -0.06
  its before onc: 0.08
  its before onli: -0.13
  its before or: 0.09
  its before or thereabout: 0.14
  its before out: -0.05
  its before over: -0.05
  its before peopl: -0.13
  its before pleas: -0.31
  its before pleas $: -0.31
  its before real: -0.13
  its before real <story_items>: -0.11
  its before reliable: -0.05
  its before reliable so: -0.05
  its before remain: 0.08
  its before remain .: 0.08
  its before right: 0.11
  its before right $: -0.09
  its before right ,: 0.08
  its before right in: 0.09
  its before row: -0.07
  its before rule: -0.17
  its before sec: -0.06
  its before seem: -0.34
  its before seem a: -0.1
  its before show: -0.1
  its before so far: -0.07
  its before so i: 0.09
  its before so that: 0.12
  its before sound: 0.06
  its before sound good: -0.1
  its before still: 0.06
  its before sure: -0.05
  its before surely: 0.07
  its before test posit: 0.05
  its before that: -0.06
  its before the: -0.54
  its before the answer: -0.06
  its before the same: -0.13
  its before the time: -0.06
  its before then: 0.2
  its before then ?: 0.06
  its before time: 0.06
  its before to: -0.16
  its before to a: -0.08
  its before to be: 0.13
  its before unless: 0.18
  its before unless i: 0.09
  its before was: 0.06
  its before were: 0.06
  its before what: 0.18
  its before what you: 0.18
  its before work: 0.08
  its before would: -0.11
  its before write: 0.07
  its before wrong: -0.08
  its before year: -0.09
  its before you: 0.25
  its number 0 from the end: -0.22
  its number 1 from the end: 0.18
  its number 1 from the start: -0.08
  its somewhere before $: -0.05
  its somewhere before (: -0.07
  its somewhere before ): -0.1
  its somewhere before +: -0.07
  its somewhere before ,: -0.38
  its somewhere before -: -0.15
  its somewhere before .: 0.5
  its somewhere before /: -0.11
  its somewhere before ;: 0.23
  its somewhere before <asked metric>: -0.14
  its somewhere before <decision>: 0.07
  its somewhere before <model>: 0.05
  its somewhere before <new decimal>: -0.05
  its somewhere before <new few>: 0.21
  its somewhere before <new percentage>: -0.11
  its somewhere before <shown percentage>: 0.09
  its somewhere before <shown whole>: -0.07
  its somewhere before <story_items>: -0.25
  its somewhere before <truth>: 0.1
  its somewhere before =: -0.05
  its somewhere before a: -0.24
  its somewhere before about: 0.1
  its somewhere before abov: 0.43
  its somewhere before accur: -0.07
  its somewhere before add: 0.17
  its somewhere before after: 0.25
  its somewhere before again: 0.34
  its somewhere before agre: -0.1
  its somewhere before alarm: -0.09
  its somewhere before all: 0.23
  its somewhere before almost: 0.06
  its somewhere before alreadi: -0.08
  its somewhere before alway: 0.17
  its somewhere before am: -0.08
  its somewhere before and: 0.15
  its somewhere before answer: -0.09
  its somewhere before anyth: -0.07
  its somewhere before arbitrari: -0.05
  its somewhere before are: 0.13
  its somewhere before as: 0.1
  its somewhere before averag: 0.25
  its somewhere before away: -0.07
  its somewhere before awfully: 0.33
  its somewhere before back: -0.06
  its somewhere before bad: -0.09
  its somewhere before barely: 0.12
  its somewhere before be: -0.06
  its somewhere before befor: -0.06
  its somewhere before better: 0.08
  its somewhere before big: 0.21
  its somewhere before bit: 0.13
  its somewhere before boss: -0.08
  its somewhere before both: 0.11
  its somewhere before buck: 0.05
  its somewhere before buy: -0.08
  its somewhere before by: 0.08
  its somewhere before calibr: 0.07
  its somewhere before carri: -0.08
  its somewhere before cell: -0.07
  its somewhere before cheaper: 0.13
  its somewhere before class: -0.18
  its somewhere before coin: 0.11
  its somewhere before column: 0.07
  its somewhere before come: -0.09
  its somewhere before confid: 0.16
  its somewhere before conveni: -0.12
  its somewhere before cost: -0.05
  its somewhere before could: -0.09
  its somewhere before count: 0.1
  its somewhere before crowd: -0.48
  its somewhere before cutoff: -0.1
  its somewhere before data: -0.17
  its somewhere before decid: 0.11
  its somewhere before decim: -0.06
  its somewhere before deliveri: -0.1
  its somewhere before depart: -0.05
  its somewhere before did: -0.1
  its somewhere before do: 0.09
  its somewhere before doe: -0.18
  its somewhere before dollar: 0.23
  its somewhere before dot: 0.07
  its somewhere before doubl: -0.09
  its somewhere before drop: 0.08
  its somewhere before each: -0.05
  its somewhere before edg: -0.07
  its somewhere before end: 0.05
  its somewhere before error: -0.12
  its somewhere before escap: -0.13
  its somewhere before expens: 0.08
  its somewhere before fals: -0.19
  its somewhere before far: -0.11
  its somewhere before feel: 0.34
  its somewhere before fewer: 0.05
  its somewhere before fire: -0.07
  its somewhere before first: -0.06
  its somewhere before flip: -0.08
  its somewhere before formula: -0.06
  its somewhere before fp: -0.08
  its somewhere before fraud: -0.08
  its somewhere before from: 0.14
  its somewhere before furious: -0.09
  its somewhere before get: -0.27
  its somewhere before give: 0.16
  its somewhere before go: -0.13
  its somewhere before good: -0.21
  its somewhere before got: 0.23
  its somewhere before group: 0.13
  its somewhere before happi: -0.06
  its somewhere before harsh: 0.05
  its somewhere before have: 0.21
  its somewhere before help: -0.09
  its somewhere before here: 0.13
  its somewhere before hide: 0.08
  its somewhere before hold: -0.07
  its somewhere before home: 0.07
  its somewhere before how: -0.17
  its somewhere before howev: -0.06
  its somewhere before i: 0.08
  its somewhere before if: 0.38
  its somewhere before impress: -0.15
  its somewhere before in: 0.22
  its somewhere before includ: -0.06
  its somewhere before interval: -0.09
  its somewhere before is: -0.42
  its somewhere before ish: 0.06
  its somewhere before just: -0.12
  its somewhere before label: -0.1
  its somewhere before larg: 0.15
  its somewhere before last: 0.26
  its somewhere before learn: -0.15
  its somewhere before leaver: -0.11
  its somewhere before less: -0.13
  its somewhere before letter: -0.11
  its somewhere before like: 0.33
  its somewhere before likely: -0.08
  its somewhere before lol: -0.11
  its somewhere before look: 0.21
  its somewhere before lot: -0.06
  its somewhere before low: 0.3
  its somewhere before lucki: -0.21
  its somewhere before macro: 0.08
  its somewhere before mae: 0.08
  its somewhere before make: -0.15
  its somewhere before mani: -0.09
  its somewhere before matter: 0.19
  its somewhere before may: 0.08
  its somewhere before mayb: 0.07
  its somewhere before mean: -0.09
  its somewhere before meh: -0.08
  its somewhere before might: -0.13
  its somewhere before minus: -0.16
  its somewhere before minut: 0.24
  its somewhere before miss: -0.22
  its somewhere before mix: 0.08
  its somewhere before moder: 0.05
  its somewhere before moment: -0.05
  its somewhere before more: -0.31
  its somewhere before most: -0.07
  its somewhere before much: -0.08
  its somewhere before must: -0.12
  its somewhere before my: 0.31
  its somewhere before nearer: 0.05
  its somewhere before need: -0.16
  its somewhere before negat: -0.21
  its somewhere before no: 0.1
  its somewhere before north: 0.07
  its somewhere before not: 0.31
  its somewhere before noth: 0.12
  its somewhere before now: -0.32
  its somewhere before number: -0.1
  its somewhere before numer: -0.08
  its somewhere before odd: 0.07
  its somewhere before of: -0.44
  its somewhere before off: -0.06
  its somewhere before ok: -0.08
  its somewhere before on: -0.14
  its somewhere before one: 0.13
  its somewhere before onli: -0.12
  its somewhere before onto: -0.22
  its somewhere before or: -0.13
  its somewhere before other: 0.11
  its somewhere before ouch: -0.16
  its somewhere before over: -0.15
  its somewhere before page: 0.28
  its somewhere before paper: 0.1
  its somewhere before part: -0.06
  its somewhere before peopl: -0.07
  its somewhere before pictur: 0.08
  its somewhere before pleas: -0.42
  its somewhere before pretti: 0.12
  its somewhere before properly: 0.05
  its somewhere before question: 0.05
  its somewhere before quit: 0.07
  its somewhere before rate: 0.19
  its somewhere before real: -0.17
  its somewhere before realli: -0.06
  its somewhere before reckon: 0.07
  its somewhere before reliable: -0.06
  its somewhere before remain: 0.08
  its somewhere before rememb: 0.16
  its somewhere before root: 0.06
  its somewhere before round: 0.22
  its somewhere before row: 0.08
  its somewhere before rubbish: -0.19
  its somewhere before run: 0.06
  its somewhere before same: 0.16
  its somewhere before sampl: -0.14
  its somewhere before say: 0.48
  its somewhere before screen: 0.12
  its somewhere before search: -0.05
  its somewhere before sec: -0.06
  its somewhere before seem: -0.13
  its somewhere before set: -0.08
  its somewhere before shall: -0.12
  its somewhere before should: -0.11
  its somewhere before show: -0.1
  its somewhere before slip: 0.07
  its somewhere before small: -0.12
  its somewhere before so: -0.1
  its somewhere before someth: -0.06
  its somewhere before sorri: 0.16
  its somewhere before soul: 0.07
  its somewhere before step: -0.09
  its somewhere before still: 0.08
  its somewhere before suppos: 0.16
  its somewhere before sure: -0.14
  its somewhere before surely: 0.05
  its somewhere before terribl: -0.06
  its somewhere before test: -0.14
  its somewhere before text: 0.05
  its somewhere before than: 0.12
  its somewhere before that: 0.35
  its somewhere before the: 0.3
  its somewhere before them: 0.2
  its somewhere before then: 0.13
  its somewhere before there: -0.07
  its somewhere before thereabout: 0.14
  its somewhere before think: 0.11
  its somewhere before this: -0.24
  its somewhere before those: 0.11
  its somewhere before threshold: 0.13
  its somewhere before through: 0.16
  its somewhere before time: 0.15
  its somewhere before tini: -0.06
  its somewhere before to: -0.18
  its somewhere before too: 0.06
  its somewhere before tool: 0.06
  its somewhere before top: 0.08
  its somewhere before total: -0.06
  its somewhere before tp: -0.07
  its somewhere before tri: -0.09
  its somewhere before true: -0.1
  its somewhere before turn: -0.07
  its somewhere before twice: -0.11
  its somewhere before under: 0.08
  its somewhere before unless: 0.23
  its somewhere before unlucki: 0.07
  its somewhere before until: -0.08
  its somewhere before up: -0.07
  its somewhere before upsid: -0.05
  its somewhere before us: -0.11
  its somewhere before use: 0.07
  its somewhere before useless: 0.15
  its somewhere before varianc: 0.06
  its somewhere before want: -0.09
  its somewhere before ward: 0.06
  its somewhere before was: 0.22
  its somewhere before we: -0.1
  its somewhere before weak: 0.09
  its somewhere before what: 0.49
  its somewhere before whi: -0.12
  its somewhere before which: 0.4
  its somewhere before who: -0.09
  its somewhere before whole: -0.15
  its somewhere before word: 0.22
  its somewhere before would: -0.32
  its somewhere before write: 0.07
  its somewhere before wrong: -0.08
  its somewhere before year: -0.1
  its somewhere before yes: -0.22
  its somewhere before yet: 0.18
  its somewhere before you: 0.43
  its soon after ,: 0.56
  its soon after -: -0.11
  its soon after .: 0.09
  its soon after 1: 0.14
  'its soon after :': -0.13
  its soon after <asked metric>: 0.16
  its soon after <decision>: 0.24
  its soon after <metric>: -0.94
  its soon after <model>: -0.06
  its soon after <new decimal>: -0.21
  its soon after <new few>: -0.15
  its soon after <new whole>: 0.23
  its soon after <shown few>: 0.1
  its soon after <shown percentage>: -0.18
  its soon after <shown whole>: 0.55
  its soon after <truth>: 0.06
  its soon after =: -0.24
  its soon after ?: -0.14
  its soon after ^: 0.68
  its soon after a: 0.19
  its soon after abov: -0.2
  its soon after accept: -0.18
  its soon after add: 0.14
  its soon after against: -0.16
  its soon after alon: 0.07
  its soon after alway: -0.11
  its soon after an: -0.2
  its soon after and: 0.1
  its soon after answer: 0.14
  its soon after anyth: -0.07
  its soon after are: -0.17
  its soon after around: -0.09
  its soon after as: 0.07
  its soon after at: -0.2
  its soon after auc: -0.24
  its soon after b: 0.12
  its soon after band: 0.06
  its soon after be: 0.51
  its soon after believ: -0.16
  its soon after below: -0.11
  its soon after best: 0.21
  its soon after biggest: 0.07
  its soon after bill: 0.09
  its soon after bit: -0.12
  its soon after bottom: -0.17
  its soon after bunch: -0.09
  its soon after by: 0.2
  its soon after calcul: -0.12
  its soon after calibr: -0.09
  its soon after can: -0.16
  its soon after caret: 0.07
  its soon after catch: 0.17
  its soon after cell: 0.07
  its soon after class: -0.08
  its soon after clear: 0.22
  its soon after come: 0.31
  its soon after confid: -0.06
  its soon after convert: -0.08
  its soon after cost: 0.07
  its soon after count: 0.11
  its soon after denomin: -0.1
  its soon after diagon: -0.1
  its soon after dice: 0.11
  its soon after did: -0.17
  its soon after differ: 0.09
  its soon after divid: 0.06
  its soon after do: -0.21
  its soon after doe: 0.16
  its soon after down: 0.05
  its soon after drop: 0.06
  its soon after each: -0.05
  its soon after end: 0.18
  its soon after error: 0.1
  its soon after everi: 0.05
  its soon after everyth: 0.06
  its soon after exactly: -0.18
  its soon after expect: 0.06
  its soon after explain: 0.06
  its soon after first: -0.1
  its soon after fn: -0.08
  its soon after for: 0.08
  its soon after formula: -0.08
  its soon after fp: -0.1
  its soon after from: -0.21
  its soon after gap: 0.11
  its soon after get: -0.05
  its soon after give: 0.37
  its soon after got: -0.25
  its soon after guess: 0.08
  its soon after had: -0.15
  its soon after has: -0.06
  its soon after have: 0.1
  its soon after high: 0.12
  its soon after hmm: 0.09
  its soon after how: 0.14
  its soon after i: -0.16
  its soon after if: -0.14
  its soon after in: -0.12
  its soon after inbox: -0.08
  its soon after into: -0.1
  its soon after is: 0.34
  its soon after it: 0.57
  its soon after label: -0.06
  its soon after leav: 0.08
  its soon after left: 0.12
  its soon after less: 0.09
  its soon after lesson: -0.08
  its soon after let: -0.09
  its soon after like: -0.18
  its soon after ln: -0.06
  its soon after lose: -0.06
  its soon after loss: -0.06
  its soon after lr: -0.08
  its soon after luck: 0.05
  its soon after matrix: -0.12
  its soon after mayb: 0.08
  its soon after me: 0.12
  its soon after mean: -0.11
  its soon after mine: 0.08
  its soon after miss: 0.11
  its soon after model: 0.07
  its soon after more: -0.23
  its soon after multipli: -0.05
  its soon after my: -0.17
  its soon after n: -0.07
  its soon after ndcg: 0.13
  its soon after near: -0.22
  its soon after need: -0.14
  its soon after never: -0.1
  its soon after no: 0.11
  its soon after number: -0.12
  its soon after odd: 0.1
  its soon after of: 0.06
  its soon after on: -0.3
  its soon after onli: -0.31
  its soon after or: -0.38
  its soon after our: -0.14
  its soon after out: -0.19
  its soon after over: -0.14
  its soon after p: -0.16
  its soon after part: 0.18
  its soon after pass: -0.1
  its soon after pleas: -0.1
  its soon after posit: -0.11
  its soon after possibl: 0.15
  its soon after predict: -0.08
  its soon after probabl: -0.07
  its soon after quarter: 0.11
  its soon after queri: 0.12
  its soon after r: -0.06
  its soon after random: -0.05
  its soon after realli: 0.16
  its soon after result: -0.1
  its soon after right: 0.13
  its soon after r²: -0.05
  its soon after say: 0.35
  its soon after score: -0.13
  its soon after second: 0.12
  its soon after seem: 0.08
  its soon after share: 0.25
  its soon after should: 0.33
  its soon after show: 0.18
  its soon after simpli: 0.13
  its soon after sit: -0.08
  its soon after so: 0.11
  its soon after someth: -0.05
  its soon after south: 0.24
  its soon after squar: 0.29
  its soon after standard: 0.06
  its soon after still: 0.24
  its soon after sum: 0.05
  its soon after suppos: -0.23
  its soon after tell: 0.1
  its soon after than: -0.14
  its soon after that: -0.1
  its soon after the: 0.6
  its soon after them: 0.14
  its soon after there: 0.2
  its soon after these: -0.11
  its soon after think: 0.26
  its soon after those: -0.11
  its soon after time: 0.36
  its soon after tn: -0.06
  its soon after top: 0.21
  its soon after total: -0.07
  its soon after tri: -0.1
  its soon after trust: 0.09
  its soon after type: -0.06
  its soon after under: -0.19
  its soon after up: 0.18
  its soon after use: -0.31
  its soon after volum: 0.22
  its soon after want: -0.13
  its soon after way: -0.11
  its soon after we: -0.12
  its soon after weight: 0.07
  its soon after what: -0.11
  its soon after whi: -0.07
  its soon after which: -0.08
  its soon after who: -0.06
  its soon after whole: 0.06
  its soon after width: -0.09
  its soon after would: 0.76
  its soon after write: -0.06
  its soon after you: 0.18
  its the only number: -0.18
  its working: 0.23
  its working loss over 0.1: 0.38
  its working loss over 0.3: -0.09
  its working loss over 0.6: -0.32
  its working loss over 0.9: -0.27
  just: -0.18
  just <new few>: 0.07
  just <new whole>: -0.1
  just <shown whole>: 0.06
  just an: -0.06
  just be: 0.06
  just do: 0.06
  just the: 0.08
  keep the: 0.06
  label: -0.21
  label $: -0.05
  label are: -0.05
  larg: 0.15
  larg $: 0.09
  last: 0.19
  learn: -0.16
  learn noth: -0.14
  learnt: -0.14
  leav: 0.09
  leaver: -0.08
  left: 0.26
  left to: 0.08
  less than: 0.09
  less the: -0.06
  lesson: -0.07
  lesson <new whole>: -0.08
  let: -0.06
  let me: -0.11
  letter: -0.11
  like: 0.07
  like <metric>: 0.06
  like <new percentage>: -0.14
  like a: -0.11
  like it: 0.28
  like the: -0.23
  likely: -0.08
  line: 0.11
  line $: 0.07
  line abov: 0.06
  lol: -0.13
  lol $: -0.1
  look: 0.08
  look ok: 0.05
  'looks like one: False': -0.7
  'looks like one: True': 0.45
  lose: -0.12
  lose <shown whole>: -0.06
  lose sleep: -0.09
  loss: -0.07
  low: 0.3
  low $: 0.34
  lower it: -0.09
  lr: -0.09
  lucki: -0.21
  macro: 0.08
  macro averag: 0.07
  mae: 0.08
  make: -0.12
  make up: -0.06
  mani: -0.1
  mani ?: 0.12
  mani it: 0.05
  mani were: -0.05
  matrix: -0.18
  matrix is: -0.11
  matter: 0.17
  may: 0.07
  may have: 0.08
  mayb: 0.15
  mayb ?: 0.05
  me: -0.38
  me $: -0.12
  me ,: -0.07
  me .: -0.08
  me <new decimal>: 0.08
  me <new whole>: 0.1
  me ?: 0.05
  me more: -0.05
  me pls: -0.05
  me tri: -0.11
  mean $: -0.11
  mean <asked metric>: -0.07
  mean <new percentage>: -0.08
  mean come: 0.06
  mean for: -0.05
  mean is: 0.15
  mean it: -0.21
  mean of: 0.18
  meh: -0.08
  meh $: -0.08
  mention: 0.17
  middl: 0.18
  might: -0.13
  mine: 0.08
  mine say: 0.15
  minus: -0.08
  minus <shown whole>: 0.06
  minus odd: 0.05
  minus the: -0.06
  minut: 0.24
  minut on: 0.1
  miss $: -0.06
  miss ,: 0.17
  miss <new percentage>: -0.05
  miss <new whole>: 0.1
  miss <shown whole>: -0.06
  miss ?: -0.08
  miss cost: -0.09
  miss is: -0.09
  miss so: 0.11
  mix: 0.07
  mix up: 0.08
  model: -0.15
  model $: -0.11
  model a: 0.07
  model is: -0.08
  moder: 0.05
  moment: -0.05
  more: -0.45
  more .: -0.05
  more about: 0.09
  more like: -0.12
  more than: -0.17
  more to: -0.07
  most: -0.07
  most of: -0.07
  mrr of: -0.07
  much: -0.11
  much ,: -0.09
  multipli <shown whole>: -0.09
  multipli the: 0.05
  must: -0.11
  must be: 0.09
  my: 0.18
  my alert: -0.06
  my answer: 0.57
  my auc: -0.05
  my boss: -0.1
  my class: -0.09
  my data: -0.08
  my first: 0.05
  my head: -0.12
  my inbox: -0.11
  my last: 0.23
  my matrix: -0.11
  my result: 0.12
  my spreadsheet: 0.1
  my ward: 0.06
  n: -0.14
  ndcg: 0.1
  ndcg is: 0.14
  near: -0.21
  near <new decimal>: -0.19
  near <new percentage>: -0.05
  nearer the: 0.05
  need: -0.12
  need $: -0.08
  need both: 0.16
  negat: -0.33
  negat $: -0.11
  negat ,: -0.09
  negat .: -0.06
  never: -0.13
  next to: 0.07
  'no': 0.27
  no ?: 0.18
  no hang: 0.08
  none: 0.06
  north: 0.06
  not: 0.07
  not <decision>: -0.07
  not <new whole>: -0.07
  not a: -0.09
  not bad: 0.09
  not be: -0.13
  not divid: 0.07
  not great: 0.06
  not it: 0.38
  not matter: 0.22
  not much: -0.05
  not the: -0.05
  not we: 0.07
  noth: 0.11
  noth .: 0.17
  noth ?: -0.08
  noth is: 0.05
  noth pass: -0.09
  now: -0.35
  now .: -0.07
  now ?: -0.08
  number: -0.29
  number $: -0.06
  number <shown whole>: -0.09
  numer: -0.13
  numer $: -0.08
  numer <shown whole>: -0.06
  numer is: 0.09
  odd: -0.07
  odd $: 0.06
  odd over: 0.05
  odd that: -0.21
  odds over 0.2: -0.42
  odds over 0.5: 0.21
  odds over 1: 0.89
  odds over 12: 0.85
  odds over 2: 0.89
  odds over 5: -0.18
  of: 0.07
  of <decision>: -0.08
  of <metric>: 0.11
  of <new decimal>: -0.34
  of <new percentage>: 0.21
  of <new whole>: -0.1
  of <shown decimal>: -0.09
  of <shown few>: 0.07
  of <shown whole>: 0.08
  of mistak: 0.05
  of my: -0.07
  of squar: 0.06
  of the: 0.48
  of them: 0.33
  of those: 0.07
  of thumb: -0.14
  'off': -0.05
  off by: 0.05
  off diagon: -0.09
  off the: 0.13
  oh: 0.07
  ok $: 0.19
  okay: 0.28
  okay ?: 0.26
  'on': -0.18
  on $: -0.08
  on ,: -0.14
  on <shown decimal>: -0.09
  on a: -0.06
  on averag: 0.1
  on top: 0.08
  one: 0.1
  one $: 0.1
  one ,: 0.12
  one ?: -0.06
  one score: -0.1
  onli: -0.56
  onli 1: 0.12
  onli <new decimal>: 0.14
  onli <new percentage>: 0.13
  onli <new whole>: -0.14
  onli <shown decimal>: -0.16
  onli <shown few>: -0.24
  onli got: -0.06
  onli have: -0.07
  'only another metric: False': 0.34
  'only another metric: True': -0.58
  onto: -0.22
  opens 1: 0.19
  opens 1 in: 0.1
  opens 1 sec: -0.06
  opens <asked metric> come: 0.1
  opens <asked metric> is: 0.23
  opens <asked metric> near: -0.05
  opens <asked metric> work: 0.06
  opens <metric>: -0.12
  opens <metric> <new decimal>: -0.2
  opens <metric> and: -0.06
  opens <metric> first: -0.09
  opens <metric> is: -0.35
  opens <metric> time: 0.23
  opens <metric> would: 0.32
  opens <new decimal>: 0.43
  opens <new decimal> ,: 0.19
  opens <new decimal> ?: 0.17
  opens <new decimal> and: -0.11
  opens <new decimal> my: -0.06
  opens <new decimal> or: 0.13
  opens <new decimal> seem: -0.08
  opens <new few>: -0.27
  opens <new few> ,: 0.11
  opens <new few> -: -0.1
  opens <new few> of: -0.07
  opens <new few> x: -0.06
  opens <new long decimal>: 0.23
  opens <new percentage>: -0.17
  opens <new percentage> accur: -0.07
  opens <new percentage> of: -0.05
  opens <new percentage> right: 0.06
  opens <new percentage> sound: -0.16
  opens <new whole>: 0.35
  opens <new whole> ,: 0.12
  opens <new whole> /: 0.1
  opens <new whole> are: 0.06
  opens <new whole> class: -0.05
  opens <new whole> dollar: 0.25
  opens <new whole> fals: 0.09
  opens <new whole> for: 0.15
  opens <new whole> of: -0.19
  opens <new whole> or: -0.05
  opens <new whole> seem: -0.08
  opens <shown decimal>: 0.28
  opens <shown decimal> ,: 0.05
  opens <shown decimal> of: 0.1
  opens <shown decimal> over: 0.06
  opens <shown few>: 0.42
  opens <shown few> ,: 0.13
  opens <shown few> /: 0.06
  opens <shown few> out: 0.18
  opens <shown long decimal>: 0.17
  opens <shown long decimal> ,: 0.11
  opens <shown percentage>: -0.12
  opens <shown percentage> ,: 0.22
  opens <shown percentage> <metric>: -0.08
  opens <shown percentage> is: -0.19
  opens <shown whole> +: -0.09
  opens <shown whole> ,: 0.23
  opens <shown whole> /: 0.21
  opens <shown whole> <decision>: -0.07
  opens <shown whole> <story_items>: -0.09
  opens <shown whole> <truth>: -0.53
  opens <shown whole> =: -0.05
  opens <shown whole> against: -0.08
  opens <shown whole> are: 0.15
  opens <shown whole> becaus: 0.07
  opens <shown whole> class: -0.1
  opens <shown whole> fals: -0.18
  opens <shown whole> got: 0.11
  opens <shown whole> leaver: -0.07
  opens <shown whole> miss: -0.09
  opens <shown whole> of: 0.44
  opens <shown whole> out: 0.25
  opens <shown whole> over: 0.07
  opens <shown whole> plus: -0.06
  opens <shown whole> time: -0.24
  opens <story_items>: -0.26
  opens <story_items> <shown whole>: -0.26
  opens <truth> but: 0.1
  opens <truth> is: 0.07
  opens a: 0.2
  opens a posit: 0.15
  opens a score: -0.07
  opens about: 0.2
  opens about <new percentage>: 0.07
  opens about <new whole>: 0.12
  opens add <shown whole>: -0.16
  opens add up: 0.08
  opens after: 0.08
  opens all: 0.17
  opens all <shown whole>: 0.13
  opens all the: 0.06
  opens am: -0.12
  opens am i: -0.12
  opens an: 0.14
  opens are: -0.15
  opens are the: -0.06
  opens around: 0.05
  opens as: -0.18
  opens as a: -0.17
  opens auc: -0.16
  opens auc is: -0.11
  opens averag: 0.09
  opens b: 0.16
  opens b cost: 0.12
  opens best: 0.17
  opens best possibl: 0.18
  opens calcul: -0.37
  opens calcul <shown whole>: -0.3
  opens can: -0.25
  opens can <asked metric>: -0.06
  opens can i: -0.14
  opens can not: 0.07
  opens can you: -0.08
  opens chi: 0.09
  opens chi squar: 0.09
  opens could: 0.06
  opens could be: 0.13
  opens dice: 0.11
  opens divid: -0.08
  opens do: -0.21
  opens do i: -0.13
  opens do the: -0.07
  opens doctor: -0.05
  opens doctor say: -0.05
  opens doe <new long decimal>: 0.15
  opens doe <new percentage>: 0.17
  opens doe it: -0.08
  opens doe the: -0.15
  opens drop: 0.12
  opens each miss: -0.05
  opens everyth: 0.09
  opens everyth <decision>: 0.09
  opens exactly: 0.06
  opens fals: 0.2
  opens fals alarm: 0.23
  opens find: -0.06
  opens for: -0.07
  opens for the: -0.06
  opens fp: -0.1
  opens from the: 0.12
  opens give: -0.12
  opens give me: -0.12
  opens go: -0.06
  opens got: -0.23
  opens halfway: -0.09
  opens halfway between: 0.06
  opens here: 0.16
  opens here go: 0.16
  opens i: 0.13
  opens i add: 0.07
  opens i am: 0.07
  opens i can: -0.21
  opens i count: 0.15
  opens i did: -0.09
  opens i divid: 0.09
  opens i get: 0.28
  opens i go: 0.08
  opens i got: -0.28
  opens i have: -0.1
  opens i need: -0.07
  opens i never: -0.05
  opens i onli: -0.08
  opens i put: -0.14
  opens i see: 0.07
  opens i sum: 0.07
  opens i take: 0.05
  opens i would: 0.34
  opens if: -0.2
  opens if the: -0.08
  opens imagin: -0.1
  opens imagin it: -0.09
  opens in: -0.13
  opens in psycholog: -0.06
  opens intermedi: -0.32
  opens is: 0.05
  opens is <asked metric>: 0.29
  opens is <new decimal>: -0.16
  opens is <new percentage>: -0.07
  opens is <new whole>: -0.14
  opens is <shown decimal>: -0.07
  opens is <story_items>: -0.07
  opens is it: 0.22
  opens is not: 0.33
  opens it: -0.21
  opens it <decision>: 0.06
  opens it catch: 0.06
  opens it come: 0.05
  opens it got: -0.16
  opens it is: -0.06
  opens it was: 0.06
  opens just: -0.12
  opens just 1: 0.06
  opens just the: 0.08
  opens lesson: -0.06
  opens lesson <new whole>: -0.06
  opens let: -0.13
  opens let me: -0.11
  opens lose: -0.06
  opens mayb: 0.08
  opens mean: 0.08
  opens mine: 0.08
  opens mine say: 0.15
  opens mrr of: -0.07
  opens multipli <shown whole>: -0.09
  opens my: -0.15
  opens my answer: 0.25
  opens my auc: -0.05
  opens my data: -0.06
  opens my first: 0.05
  opens my inbox: -0.08
  opens my matrix: -0.11
  opens my result: 0.07
  opens ndcg: 0.13
  opens ndcg is: 0.14
  opens no: 0.08
  opens noth: -0.12
  opens noth pass: -0.09
  opens number: -0.11
  opens numer: -0.06
  opens numer <shown whole>: -0.06
  opens odd: -0.18
  opens of: 0.1
  opens of <new whole>: 0.08
  opens off by: 0.1
  opens onli: 0.09
  opens onli 1: 0.09
  opens onli <new decimal>: 0.13
  opens onli <new percentage>: 0.19
  opens onli <new whole>: -0.13
  opens onli <shown few>: -0.24
  opens our: -0.22
  opens pleas: -0.14
  opens posit: -0.14
  opens posit are: -0.14
  opens probabl: -0.11
  opens probabl all: -0.06
  opens put: 0.1
  opens queri: -0.07
  opens queri <shown few>: -0.07
  opens rank: 0.34
  opens rank <shown whole>: 0.38
  opens real: -0.05
  opens same: 0.08
  opens say: -0.07
  opens seem: 0.08
  opens should: 0.2
  opens should be: 0.38
  opens should i: -0.07
  opens should the: -0.09
  opens still: 0.4
  opens still <shown decimal>: 0.07
  opens still <shown percentage>: 0.06
  opens sum: -0.1
  opens suppos: -0.08
  opens surely: 0.09
  opens take the: -0.07
  opens the <metric>: -0.28
  opens the <shown few>: -0.18
  opens the better: 0.07
  opens the differ: 0.11
  opens the gap: 0.09
  opens the mean: 0.11
  opens the middl: 0.1
  opens the model: 0.07
  opens the numer: 0.06
  opens the top: -0.08
  opens there: 0.14
  opens there is: 0.22
  opens they: 0.05
  opens those: -0.09
  opens those <shown whole>: -0.09
  opens threshold: -0.05
  opens threshold <shown decimal>: -0.05
  opens tn: -0.06
  opens top: 0.11
  opens tp: -0.11
  opens tp =: 0.05
  opens undefin: 0.33
  opens undefin as: 0.13
  opens undefin sinc: 0.06
  opens we onli: -0.08
  opens we use: -0.05
  opens we would: 0.1
  opens weight: 0.08
  opens what: -0.06
  opens who: -0.07
  opens with: 0.06
  opens with <new percentage>: -0.08
  opens with cue above_or_below: -0.16
  opens with cue asking_again: 1.01
  opens with cue asking_for_a_value: -0.14
  opens with cue asking_within: -0.7
  opens with cue before_a_result: 0.56
  opens with cue beyond_one_matrix: 0.06
  opens with cue code: -0.13
  opens with cue condition: -1.01
  opens with cue defining: 0.39
  opens with cue form_of_answer: -0.24
  opens with cue generalising: 0.39
  opens with cue giving_a_result: -0.6
  opens with cue in_general: -0.16
  opens with cue in_trouble: -0.76
  opens with cue left_open: -0.71
  opens with cue moving_a_dial: -0.77
  opens with cue naming_the_answer: 0.89
  opens with cue no_cases: -0.33
  opens with cue not_asserting: -0.99
  opens with cue nudging_down: 0.86
  opens with cue numbered: 0.5
  opens with cue on_the_way: -0.28
  opens with cue oneself: -0.12
  opens with cue open_question: -1.44
  opens with cue other_tools: -0.2
  opens with cue parts_of_the_table: -0.42
  opens with cue place: -0.6
  opens with cue pointing: -0.26
  opens with cue pronoun: 0.22
  opens with cue proposing: -0.26
  opens with cue question_word: -1.15
  opens with cue reason: -0.44
  opens with cue referring_back: 0.16
  opens with cue requesting: -1.09
  opens with cue supposing: -1.88
  opens with cue wanting_a_topic: -0.16
  opens with cue wanting_reasons: 0.8
  opens with cue wondering: 0.84
  opens with cue yes_no_question: -1.14
  opens with no: -0.08
  opens would: 0.16
  opens would <new long decimal>: 0.06
  opens would it: 0.07
  opens would not: 0.05
  opens would the: 0.07
  opens you: 0.07
  opens you can: 0.09
  opens you say: 0.05
  or: -0.56
  or <new percentage>: -0.06
  or <new whole>: -0.17
  or <shown whole>: -0.12
  or meh: -0.08
  or the: -0.05
  or thereabout: 0.14
  order: -0.11
  other <new few>: 0.22
  other <new whole>: 0.07
  other way: -0.13
  other words over 0: -0.93
  other words over 1: 0.12
  other words over 2: -0.67
  other words over 4: -1.01
  other words over 7: -0.37
  ouch: -0.16
  ouch $: -0.14
  our: -0.33
  out: 0.14
  out .: 0.14
  out <shown decimal>: -0.12
  out as: 0.11
  out at: 0.06
  out of: -0.1
  out to: 0.11
  output: -0.05
  over: -0.26
  over .: -0.08
  over 1: 0.05
  over <shown decimal>: 0.07
  over <shown few>: -0.05
  over <shown whole>: 0.09
  over tp: -0.06
  p: -0.21
  p =: -0.17
  page: 0.24
  page $: 0.08
  page ,: -0.07
  pair: 0.12
  paper: 0.13
  paper .: 0.15
  part: 0.1
  pass: -0.17
  pass <new decimal>: -0.09
  past: 0.16
  peopl get: 0.1
  person: -0.17
  pick: 0.1
  pick up: 0.11
  pictur: 0.05
  pictur $: 0.1
  plain: 0.06
  pleas: -0.74
  pleas $: -0.42
  pleas .: -0.11
  pls: -0.32
  pls $: -0.05
  plus: -0.08
  plus <new decimal>: -0.06
  plus <new whole>: 0.08
  poor $: -0.06
  poor soul: 0.07
  popul: -0.14
  posit: -0.55
  posit $: -0.1
  posit ,: -0.11
  posit again: 0.18
  posit are: -0.14
  posit becaus: -0.08
  posit in: -0.08
  posit is: 0.12
  posit mean: -0.05
  posit out: -0.15
  possibl: 0.12
  possibl is: 0.18
  predict: -0.05
  predict <new whole>: 0.07
  pretti: 0.06
  pretti good: 0.09
  pretti rubbish: -0.05
  pretti useless: 0.05
  probabl: -0.18
  probabl all: -0.06
  product: -0.06
  properly: 0.05
  properly $: 0.06
  psycholog: -0.06
  psycholog we: -0.06
  put: 0.19
  put <new decimal>: -0.05
  put <new whole>: -0.06
  put <shown whole>: 0.06
  put on: 0.07
  put the: 0.09
  quarter: 0.11
  queri: 0.06
  queri <shown few>: -0.07
  queri is: 0.13
  question: 0.05
  quit: 0.07
  r: -0.11
  r squar: 0.08
  random: -0.09
  rank: 0.41
  rank <shown whole>: 0.38
  rank is: 0.08
  rate: 0.22
  rate ,: -0.06
  rate do: 0.22
  ratio: -0.09
  read: -0.07
  'readable: False': -0.14
  'readable: True': -0.11
  real: -0.24
  real <story_items>: -0.11
  realli: 0.25
  realli $: 0.09
  realli <truth>: 0.06
  reckon: 0.12
  reliable: -0.06
  reliable so: -0.05
  remain: 0.08
  remain .: 0.08
  rememb: 0.15
  rememb of: 0.2
  remov: 0.11
  result: -0.06
  'result :': -0.16
  result is: 0.12
  right: -0.22
  right ,: 0.09
  right .: -0.06
  right <new percentage>: 0.09
  right ?: -0.34
  right and: 0.09
  right in: 0.09
  right onli: -0.06
  rise: 0.1
  root: 0.11
  root of: 0.14
  roughly <new long decimal>: -0.09
  roughly <new percentage>: 0.07
  round: 0.2
  row: 0.07
  row $: 0.22
  row and: 0.11
  rubbish: -0.19
  rubbish $: -0.19
  rule of: -0.15
  rule out: 0.16
  run: 0.07
  run out: 0.06
  r²: -0.05
  r² of: -0.05
  s: 0.09
  same: 0.14
  same as: 0.06
  same in: 0.07
  same page: 0.12
  sampl: -0.15
  sampl $: -0.12
  say: 0.7
  say $: 0.24
  say <new decimal>: 0.14
  say <new long decimal>: -0.08
  say <new percentage>: 0.16
  say <shown few>: 0.07
  say <shown whole>: 0.15
  say abov: 0.24
  say at: 0.14
  say it: 0.09
  scari: -0.14
  score: -0.3
  score $: -0.06
  score <shown decimal>: -0.15
  score are: 0.07
  score of: -0.1
  screen: 0.15
  search: -0.05
  sec: -0.06
  second: 0.16
  see: 0.05
  seem: -0.09
  seem pretti: -0.05
  seem to: 0.09
  sepsi: 0.05
  set: -0.11
  shall: -0.12
  share: 0.23
  should: 0.15
  should be: 0.48
  should i: -0.17
  should not: -0.09
  should the: -0.09
  show <new long decimal>: -0.08
  show <shown whole>: 0.23
  show up: -0.1
  simpli: 0.13
  simpli the: 0.08
  sinc: 0.15
  sinc it: 0.08
  sit: -0.08
  sit around: -0.05
  skip: -0.06
  sleep: -0.09
  sleep over: -0.09
  slip: 0.18
  slip through: 0.08
  slow: 0.08
  small: -0.13
  so: 0.12
  so <asked metric>: 0.07
  so <metric>: 0.25
  so <new percentage>: -0.14
  so <new whole>: -0.11
  so <shown decimal>: 0.16
  so <shown few>: 0.19
  so <shown percentage>: 0.09
  so close: -0.22
  so far: -0.13
  so is: -0.14
  so it: -0.29
  so my: 0.06
  so surely: -0.05
  so that: 0.39
  so undefin: 0.07
  someth: -0.1
  sorri: 0.19
  soul: 0.07
  sound: -0.06
  sound good: -0.1
  sound like: -0.05
  sound so: -0.07
  south: 0.27
  spreadsheet: 0.1
  sqrt: 0.17
  sqrt (: 0.18
  squar: 0.34
  squar <shown decimal>: -0.09
  squar is: 0.07
  statist: 0.05
  step: -0.14
  step is: -0.05
  still: 0.32
  still <new decimal>: 0.08
  still <new whole>: -0.06
  still <shown decimal>: 0.1
  still <shown percentage>: 0.06
  still get: -0.09
  still say: -0.05
  sum $: 0.06
  sum of: -0.06
  sum to: -0.07
  suppos: -0.09
  suppos $: 0.14
  suppos to: -0.19
  sure: -0.1
  sure the: -0.05
  surely: 0.14
  surely $: 0.09
  surely it: 0.07
  table say: 0.12
  take: 0.09
  take off: 0.09
  taught: -0.07
  tell: 0.11
  tell the: 0.1
  terribl: -0.06
  test: -0.3
  test ,: -0.11
  test is: -0.05
  test on: 0.06
  test posit: 0.09
  test set: -0.06
  test with: -0.09
  than <new decimal>: 0.05
  than <new percentage>: -0.06
  than a: 0.14
  than i: 0.06
  that: -0.13
  that .: 0.12
  that <shown whole>: -0.24
  that a: -0.09
  that be: 0.21
  that expect: -0.07
  that is: 0.55
  that it: 0.14
  that look: 0.09
  that mani: 0.13
  that the: -0.12
  that were: 0.08
  that what: -0.09
  the: 0.32
  the 1: -0.09
  the <asked metric>: 0.14
  the <decision>: 0.14
  the <metric>: -0.61
  the <new long decimal>: -0.21
  the <new percentage>: 0.15
  the <new whole>: -0.13
  the <shown few>: -0.07
  the <shown percentage>: 0.11
  the <truth>: 0.28
  the answer: -0.07
  the better: 0.08
  the bill: 0.07
  the bottom: 0.08
  the bracket: 0.2
  the chanc: 0.12
  the column: 0.14
  the crowd: -0.19
  the cutoff: -0.06
  the data: -0.12
  the denomin: -0.09
  the differ: 0.15
  the error: -0.05
  the fals: 0.08
  the formula: -0.07
  the gap: 0.09
  the label: -0.07
  the line: 0.13
  the lower: 0.07
  the mae: 0.08
  the mean: 0.18
  the middl: 0.1
  the miss: 0.09
  the most: -0.05
  the north: 0.06
  the odd: 0.14
  the pictur: 0.1
  the probabl: -0.05
  the root: 0.09
  the row: 0.12
  the same: -0.27
  the scari: -0.14
  the score: 0.1
  the share: 0.2
  the south: 0.21
  the statist: 0.1
  the table: 0.08
  the test: -0.08
  the threshold: 0.12
  the time: 0.11
  the top: 0.22
  the train: -0.09
  the varianc: 0.06
  the way: -0.15
  the whole: -0.09
  the worst: 0.07
  them: 0.65
  them $: 0.22
  them ,: 0.21
  them .: -0.07
  them to: 0.06
  them up: 0.07
  then: -0.12
  then .: 0.11
  then ?: 0.05
  then divid: -0.13
  there: 0.18
  there ,: -0.14
  there is: 0.37
  thereabout: 0.14
  these: -0.14
  they: 0.16
  they are: 0.06
  think: 0.45
  think .: 0.06
  think <new decimal>: 0.21
  think <shown whole>: 0.14
  this: -0.42
  this $: 0.06
  this .: -0.07
  this <model>: -0.08
  this step: -0.05
  those $: 0.07
  those <shown whole>: -0.09
  thought it: -0.05
  threshold: 0.11
  threshold $: 0.19
  threshold <shown decimal>: -0.05
  threshold at: 0.07
  through: 0.25
  through $: 0.07
  through so: 0.1
  thumb: -0.14
  time: 0.23
  time $: 0.12
  time <shown whole>: -0.17
  time for: 0.06
  timid: 0.11
  tini: -0.07
  tini $: -0.05
  tn: -0.21
  tn $: -0.07
  to: -0.09
  to <metric>: 0.05
  to <new decimal>: 0.28
  to <new few>: -0.09
  to <new long decimal>: 0.08
  to <new whole>: 0.09
  to <shown decimal>: 0.11
  to <shown few>: -0.13
  to a: -0.08
  to about: -0.07
  to be: -0.24
  to catch: 0.07
  to go: -0.06
  to it: 0.07
  to look: -0.08
  to me: -0.07
  to my: 0.06
  to right: 0.08
  to say: 0.06
  to the: -0.08
  to use: -0.06
  too: 0.09
  too good: 0.06
  too larg: 0.09
  too mani: -0.09
  tool: 0.06
  top: 0.44
  top $: 0.05
  top <shown whole>: 0.24
  top ?: 0.1
  top left: 0.08
  toss: -0.08
  total: -0.11
  total <new whole>: -0.05
  total by: 0.1
  tp: -0.24
  tp +: -0.08
  tp /: -0.05
  tp =: 0.05
  tp over: -0.08
  tp plus: -0.07
  train: -0.18
  train odd: -0.07
  tri: -0.19
  tri <new decimal>: -0.09
  tri that: -0.06
  troubl: -0.06
  'true': -0.16
  true negat: -0.08
  true posit: -0.06
  trust: 0.1
  trust it: 0.12
  turn: -0.09
  twice: -0.09
  twice ,: -0.11
  type: -0.07
  undefin: 0.46
  undefin ,: 0.11
  undefin as: 0.13
  undefin becaus: 0.07
  undefin sinc: 0.06
  under: -0.11
  under <new decimal>: -0.1
  under <new percentage>: -0.09
  under the: 0.06
  unknown words over 0: -0.37
  unknown words over 1: -0.74
  unknown words over 3: -0.37
  unless: 0.23
  unless i: 0.1
  unlucki: 0.07
  until: -0.16
  up: 0.13
  up $: -0.08
  up ,: -0.08
  up .: 0.09
  up and: 0.05
  up around: -0.06
  up the: 0.09
  up to: -0.11
  up with: 0.17
  upsid: -0.05
  upsid down: -0.05
  us: -0.15
  use: -0.3
  use <new decimal>: -0.18
  useless: 0.12
  useless <model>: 0.12
  varianc: 0.06
  varianc ,: 0.06
  verdict correct: 2.03
  verdict correct for a <new decimal>: 0.1
  verdict correct for a <new long decimal>: 0.36
  verdict correct for a <new percentage>: 0.2
  verdict correct for a <new whole>: 0.13
  verdict correct for a <shown decimal>: 0.08
  verdict correct for a <shown whole>: -0.16
  verdict correct for a <sum>: 0.4
  verdict correct for a undefined: 0.08
  verdict correct for a whole line: 0.19
  verdict correct for a working: 0.58
  verdict correct with a <new decimal>: 0.12
  verdict correct with a <new long decimal>: 0.38
  verdict correct with a <new percentage>: 0.2
  verdict correct with a <new whole>: 0.41
  verdict correct with a <shown decimal>: 0.09
  verdict diagnosed: 0.13
  'verdict diagnosed for a ': -0.23
  verdict diagnosed for a <new decimal>: 0.13
  verdict diagnosed for a <new long decimal>: 0.11
  verdict diagnosed for a <new whole>: -0.13
  verdict diagnosed for a <shown decimal>: 0.69
  verdict diagnosed for a <shown few>: -0.29
  verdict diagnosed for a <shown long decimal>: 0.77
  verdict diagnosed for a <shown percentage>: 0.2
  verdict diagnosed for a <shown whole>: -0.34
  verdict diagnosed for a <sum>: -0.51
  verdict diagnosed for a working: -0.25
  verdict diagnosed with a <new decimal>: -0.19
  verdict diagnosed with a <new few>: -0.17
  verdict diagnosed with a <new long decimal>: 0.11
  verdict diagnosed with a <new whole>: -0.12
  verdict diagnosed with a <shown decimal>: 0.11
  verdict diagnosed with a <shown few>: -0.3
  verdict diagnosed with a <shown long decimal>: 0.58
  verdict diagnosed with a <shown percentage>: 0.15
  verdict diagnosed with a <shown whole>: -0.67
  verdict hidden: 0.23
  'verdict hidden for a ': -0.61
  verdict hidden for a 1: -1.05
  verdict hidden for a <new decimal>: 0.48
  verdict hidden for a <new few>: -0.25
  verdict hidden for a <new long decimal>: 0.75
  verdict hidden for a <new percentage>: 0.51
  verdict hidden for a <new whole>: 0.29
  verdict hidden for a <shown decimal>: 0.28
  verdict hidden for a <shown few>: -0.22
  verdict hidden for a <shown long decimal>: 0.73
  verdict hidden for a <shown whole>: -0.52
  verdict hidden for a <sum>: -0.5
  verdict hidden for a undefined: 0.12
  verdict hidden for a whole line: -0.08
  verdict hidden for a working: 0.32
  verdict hidden with a <new decimal>: 0.11
  verdict hidden with a <new few>: -0.9
  verdict hidden with a <new long decimal>: 0.97
  verdict hidden with a <new percentage>: 0.28
  verdict hidden with a <new whole>: 0.25
  verdict hidden with a <shown decimal>: -0.4
  verdict hidden with a <shown few>: -0.43
  verdict hidden with a <shown long decimal>: 0.52
  verdict hidden with a <shown percentage>: -0.08
  verdict hidden with a <shown whole>: -0.42
  verdict imprecise: -1.29
  verdict imprecise for a 1: -0.69
  verdict imprecise for a <new decimal>: -0.21
  verdict imprecise for a <new few>: -0.09
  verdict imprecise for a <shown decimal>: 0.07
  verdict imprecise for a <shown few>: -0.18
  verdict imprecise for a <shown percentage>: -0.16
  verdict imprecise with a <new decimal>: -0.21
  verdict imprecise with a <new few>: -0.1
  verdict imprecise with a <shown decimal>: 0.07
  verdict imprecise with a <shown few>: -0.18
  verdict imprecise with a <shown percentage>: -0.16
  verdict unexplained: -0.63
  'verdict unexplained for a ': -0.06
  verdict unexplained for a <new decimal>: 0.19
  verdict unexplained for a <new few>: 0.07
  verdict unexplained for a <new long decimal>: 0.2
  verdict unexplained for a <new percentage>: 0.18
  verdict unexplained for a <new whole>: 0.24
  verdict unexplained for a <shown few>: -0.1
  verdict unexplained for a <shown long decimal>: 0.23
  verdict unexplained for a <shown percentage>: 0.37
  verdict unexplained for a <shown whole>: -0.73
  verdict unexplained for a <sum>: -0.78
  verdict unexplained for a whole line: -0.14
  verdict unexplained for a working: -0.25
  verdict unexplained with a <new decimal>: 0.09
  verdict unexplained with a <new few>: -0.2
  verdict unexplained with a <new long decimal>: 0.2
  verdict unexplained with a <new whole>: -0.54
  verdict unexplained with a <shown decimal>: -0.14
  verdict unexplained with a <shown few>: -0.2
  verdict unexplained with a <shown long decimal>: 0.21
  verdict unexplained with a <shown percentage>: 0.37
  verdict unexplained with a <shown whole>: -0.32
  verdict unreadable: -0.7
  'verdict unreadable for a ': -0.2
  verdict unreadable for a <new decimal>: -0.07
  verdict unreadable for a <new few>: -0.14
  verdict unreadable for a <new long decimal>: -0.08
  verdict unreadable for a <new percentage>: -0.35
  verdict unreadable for a <new whole>: -0.24
  verdict unreadable for a <shown decimal>: -0.07
  verdict unreadable for a <shown percentage>: -0.3
  verdict unreadable for a <shown whole>: 0.41
  verdict unreadable for a <sum>: -0.37
  verdict unreadable for a working: 0.77
  verdict unreadable with a <new decimal>: -0.07
  verdict unreadable with a <new few>: -0.14
  verdict unreadable with a <new long decimal>: -0.08
  verdict unreadable with a <new percentage>: -0.35
  verdict unreadable with a <new whole>: -0.39
  verdict unreadable with a <shown decimal>: -0.07
  verdict unreadable with a <shown percentage>: -0.3
  verdict unreadable with a <shown whole>: 0.2
  volum: 0.22
  wait: 0.06
  wait ,: 0.06
  want: -0.17
  want <new percentage>: -0.06
  ward: 0.06
  was: 0.17
  was <decision>: 0.05
  was <new percentage>: 0.08
  was <shown whole>: 0.07
  was <truth>: 0.14
  was not: 0.06
  way: -0.35
  way ,: -0.11
  way round: 0.05
  we: -0.12
  we just: 0.07
  we onli: -0.08
  we tri: -0.06
  we use: -0.06
  we would: 0.1
  weight: 0.08
  well: 0.06
  were <decision>: 0.14
  what: 0.18
  what a: 0.12
  what about: -0.23
  what have: -0.05
  what i: 0.43
  what is: -0.15
  what the: 0.13
  what you: 0.14
  when: -0.08
  where: -0.09
  whi: -0.21
  whi $: -0.08
  which: 0.18
  which i: -0.17
  which is: -0.19
  which seem: 0.15
  which would: 0.08
  while: 0.08
  while the: 0.08
  who: -0.14
  whole: -0.1
  whole crowd: -0.07
  whole lot: -0.06
  width: -0.09
  with: -0.18
  with <new few>: 0.1
  with <new long decimal>: 0.12
  with <new percentage>: -0.09
  with <new whole>: -0.09
  with <shown whole>: 0.12
  with onli: -0.16
  with that: 0.08
  with the: -0.06
  word: 0.22
  word $: 0.23
  words over 11: -0.88
  words over 16: -0.34
  words over 2: -0.07
  words over 4: -0.57
  words over 7: -0.21
  work $: 0.16
  work .: -0.08
  work out: -0.06
  worri: -0.07
  worri me: -0.07
  wors $: -0.08
  wors than: 0.06
  worst: 0.07
  worst .: 0.08
  would: 0.45
  would <decision>: 0.1
  would <new long decimal>: 0.06
  would be: 0.11
  would calibr: -0.09
  would expect: 0.05
  would get: -0.17
  would go: 0.06
  would guess: 0.07
  would it: 0.05
  would keep: 0.06
  would lose: -0.09
  would not: 0.07
  would pick: 0.08
  would say: 0.29
  would tell: 0.11
  would the: 0.07
  would worri: -0.07
  would you: -0.09
  write: -0.07
  wrong: -0.1
  wrong way: 0.05
  wrongly: 0.1
  x: -0.09
  x <shown whole>: -0.06
  yeah ?: -0.05
  year: -0.1
  year .: -0.06
  'yes': -0.35
  yes ?: -0.37
  yet: 0.11
  yet $: -0.06
  yolo: -0.06
  you: 0.32
  you $: -0.06
  you are: 0.12
  you can: 0.15
  you give: 0.07
  you have: 0.19
  you mention: 0.17
  you would: -0.11
  you write: -0.09
which number:
  '1': -0.73
  1 for a amount: -0.16
  1 for a share: -0.57
  <any line>: 0.44
  <new decimal>: 0.65
  <new decimal> for a amount: 0.31
  <new decimal> for a share: 0.18
  <new few>: -0.26
  <new few> for a amount: -0.1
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
  <shown decimal> for a share: -0.26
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
  'a possible rate: False': -1.84
  'a possible rate: True': 0.45
  'a whole amount: False': 0.32
  'a whole amount: True': 0.11
  'a whole count: False': -1.8
  'a whole count: True': 0.56
  after ,: 0.36
  after , about: 0.06
  after , so: 0.49
  after .: 0.19
  'after :': 0.17
  after <decision>: 0.23
  after <metric>: -0.19
  after <new decimal> ,: -0.28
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
  after ^ about: 0.06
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
  after just: 0.49
  after leav: 0.09
  after make: 0.19
  after make it: 0.09
  after me: 0.08
  after mean: 0.06
  after miss: -0.4
  after miss ,: 0.1
  after of: -0.35
  after onli: 0.07
  after out at: 0.05
  after over: -0.07
  after root of: -0.16
  after roughly: 0.08
  after should be: 0.12
  after so: 0.43
  after the: -0.54
  after them ,: 0.07
  after think: 0.17
  after to: 0.1
  after would be: -0.07
  after would expect: 0.07
  after would say: 0.1
  agrees with another number: 2.47
  agrees with whole line: 2.43
  agrees with working: 0.58
  before $: 0.09
  before $ $: 0.09
  before ,: 0.42
  before , <new decimal>: 0.36
  before , <new long decimal>: -0.1
  before , <new whole>: -0.11
  before , <shown few>: -0.11
  before , <shown whole>: -0.13
  before , as: 0.16
  before , from: 0.1
  before , no: -0.22
  before , so: -0.13
  before , sorri: -0.12
  before , the: 0.16
  before .: 0.23
  before . $: 0.29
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
  before fals: 0.16
  before for: -0.09
  before for the: -0.06
  before i: 0.15
  before i believ: 0.08
  before i think: 0.07
  before is: -0.21
  before leav: -0.07
  before minus: -0.12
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
  number 1 from the end: -1.03
  number 1 from the start: -1.06
  number 2 from the end: -1.3
  number 2 from the start: 0.13
  somewhere before $: -0.49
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
  somewhere before <new long decimal>: -1.33
  somewhere before <new whole>: -1.17
  somewhere before <shown long decimal>: -0.09
  somewhere before <shown percentage>: 0.33
  somewhere before <shown whole>: -0.49
  somewhere before <story_items>: 0.24
  somewhere before <truth>: -0.15
  somewhere before ?: 0.52
  somewhere before a: 0.09
  somewhere before after: 0.06
  somewhere before again: 0.09
  somewhere before alarm: 0.07
  somewhere before all: 0.06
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
  somewhere before hope: -0.06
  somewhere before i: 0.38
  somewhere before if: 0.24
  somewhere before is: -0.48
  somewhere before leav: -0.21
  somewhere before line: -0.06
  somewhere before make: -0.18
  somewhere before mean: -0.29
  somewhere before minus: -0.09
  somewhere before miss: 0.06
  somewhere before no: -0.47
  somewhere before not: 0.11
  somewhere before number: -0.1
  somewhere before odd: -0.07
  somewhere before of: 0.07
  somewhere before ok: -0.05
  somewhere before on: -0.25
  somewhere before onli: -0.11
  somewhere before out: -0.1
  somewhere before plus: -0.11
  somewhere before rank: -0.08
  somewhere before real: -0.07
  somewhere before remain: 0.11
  somewhere before root: -0.42
  somewhere before sinc: 0.06
  somewhere before so: -0.41
  somewhere before sorri: -0.15
  somewhere before squar: -0.12
  somewhere before than: 0.21
  somewhere before that: -0.17
  somewhere before the: 0.18
  somewhere before them: -0.06
  somewhere before time: -0.14
  somewhere before to: -0.26
  somewhere before too: -0.06
  somewhere before total: -0.4
  somewhere before undefin: -0.1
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
  soon after 1: -0.29
  'soon after :': 0.17
  soon after <asked metric>: 0.17
  soon after <decision>: 0.2
  soon after <metric>: 0.14
  soon after <new decimal>: -0.48
  soon after <new long decimal>: -0.39
  soon after <new percentage>: -0.21
  soon after <new whole>: -0.31
  soon after <shown decimal>: 0.15
  soon after <shown few>: -0.5
  soon after <shown percentage>: 0.07
  soon after <story_items>: -0.26
  soon after <truth>: 0.35
  soon after ?: -0.19
  soon after ^: 0.15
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
  soon after for: 0.14
  soon after from: -0.48
  soon after gap: -0.14
  soon after get: 0.26
  soon after give: 0.05
  soon after got: 0.16
  soon after halfway: -0.06
  soon after halv: 0.07
  soon after have: 0.07
  soon after i: 0.16
  soon after in: -0.11
  soon after is: 0.07
  soon after it: 0.32
  soon after just: 0.27
  soon after leav: 0.1
  soon after less: -0.23
  soon after make: 0.34
  soon after me: 0.1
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
  the only number: 0.89
  undefined: 0.39
  whole line: 0.77
  working: -0.26
  working loss over 0.1: -1.25
  working loss over 0.3: -0.41
  working loss over 0.6: 0.13
  working loss over 0.9: 0.24
