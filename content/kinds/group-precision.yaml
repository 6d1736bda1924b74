skills: [group_errors]
level: 3
weight: 2
own_numbers: true
question:
  with_story: no
  text: >-
    In two regions, a $model has the same recall, $sens, and the same false positive rate, $alarm. Each region has
    1,000 $items. In the North, $north of them are $positive, and in the South $south.
  values:
    sens: 70%..90% by 10%
    alarm: 6%..16% by 2%
    north: 300..450 by 50
    south: 50..150 by 50
  labels: {in_north: precision in the North, in_south: precision in the South}
  steps:
    - id: north
      name: in_north
      ask: What is the precision in the North?
      answer: north * sens / (north * sens + (1000 - north) * alarm)
      scale: share
      mistakes:
        sens / (sens + alarm): &rates {cause: base-rate-ignored, say: You compared the two rates. Turn each into a number of $items first.}
        north * sens / (north * sens + 1000 * alarm): &all
          cause: wrong-denominator
          say: You took the false positive rate of all 1,000 $items. It applies to the $negative ones alone.
      hints: &hints
        - How many of the region's $positive $items are $flagged? How many of its $negative ones?
      solution: |-
        TP = $north × $sens = ${north * sens}, and FP = ${1000 - north} × $alarm = ${(1000 - north) * alarm}.
        Precision = ${north * sens} / ${north * sens + (1000 - north) * alarm} = $in_north
    - id: south
      name: in_south
      ask: What is the precision in the South?
      answer: south * sens / (south * sens + (1000 - south) * alarm)
      scale: share
      mistakes:
        sens / (sens + alarm): *rates
        south * sens / (south * sens + 1000 * alarm): *all
        in_north: {cause: base-rate-ignored, say: "That is the North's precision. The rates are the same, but the South has fewer $positive $items."}
      hints: *hints
      solution: |-
        TP = $south × $sens = ${south * sens}, and FP = ${1000 - south} × $alarm = ${(1000 - south) * alarm}.
        Precision = ${south * sens} / ${south * sens + (1000 - south) * alarm} = $in_south
      praise: Each error rate is the same in both regions, yet an alarm means less where $positive $items are rarer.
