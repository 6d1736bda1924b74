skills: [combining_tests]
level: 3
own_numbers: true
question:
  with_story: no
  text: >-
    A first test raised an alarm on $real $positive $items and $other $negative ones. All of them get a second test,
    whose errors are independent of the first's. Its sensitivity is $sens, and its specificity is $spec.
  values:
    real: 60..180 by 20
    other: 300..900 by 100
    sens: 75%..95% by 5%
    spec: 86%..98%
  labels: {hits: true alarms, alarms: false alarms}
  when: sens != spec
  steps:
    - id: hits
      name: hits
      ask: How many of the $positive $items do you expect to be positive again?
      answer: real * sens
      scale: count
      mistakes:
        real * spec: {cause: wrong-ingredient, say: You used the specificity. The sensitivity is the rate among $positive $items.}
        real * (1 - sens): {cause: complement, say: That is how many the second test misses.}
      hints: [The sensitivity is the share of $positive $items that test positive.]
    - id: alarms
      name: alarms
      ask: How many of the $negative $items do you expect to be positive again?
      answer: other * (1 - spec)
      scale: count
      mistakes:
        other * spec: {cause: complement, say: That is how many test negative. Count the rest.}
        other * (1 - sens): {cause: wrong-ingredient, say: You used the sensitivity. The specificity is the rate among $negative $items.}
      hints: [The specificity is the share of $negative $items that test negative. The rest are false alarms.]
    - id: precision
      ask: A $item is positive on both tests. What is the chance that the $item really is $positive?
      answer: hits / (hits + alarms)
      scale: share
      mistakes:
        real / (real + other): {cause: lost-part, say: That is the chance after the first test alone.}
        sens: {cause: base-rate-ignored, say: That is the second test's sensitivity. Start from the $items $that were positive twice.}
      hints: ["Of all the $items $that were positive twice, what share are $positive?"]
      praise: After the first test alone, it was ${real / (real + other):%}.
