title: Prevalence and the base-rate trap
order: 100
skills: [prevalence, base_rates, backwards]
scenario: cancer
recap: >-
  When positives are rare, even a good model can raise mostly false alarms. To see it, picture 10,000
  cases and turn each rate into a count.
parts:
  - id: symbols
    say: >-
      The prevalence, or base rate, is the share of all the cases that really are positive. It is a
      fact about the cases, so ignore what the model decided.
    kind: few-cases
    skill: prevalence
    scenario: spam
    counts: {tp: 3, fp: 2, fn: 1, tn: 10}

  - id: running
    say: |-
      In the matrix, the real spam is the true positives and the false negatives.
      Prevalence = (TP + FN) / total
    kind: metric
    skill: prevalence
    scenario: spam
    counts: {tp: 689, fp: 1, fn: 58, tn: 4824}

  - id: few-ill
    say: >-
      Rare positives set a trap. Here just 2 of 20 patients are ill. The test finds both, so its
      recall is 100%. It also sends home 15 of the 18 healthy ones.
    counts: {tp: 2, fp: 3, fn: 0, tn: 15}
    show: cases
    ask: Of the patients who were called back, what share really were ill?
    skill: base_rates
    answer: precision
    hints:
      - Look only at the top row of symbols. How many are ill, out of how many?
    praise: So most of those who were called back were healthy, though the test missed no one.

  - id: frequencies
    say: |-
      A few false alarms from a large group can outnumber all the true ones from a small group.

      Percentages hide this, and counts show it. So picture a crowd, and turn each rate into a number of people. To find 2% of a number, multiply it by 0.02.
    kind: base-rate
    skill: base_rates
    counts: {tp: 180, fp: 490, fn: 20, tn: 9310}

  - id: moved
    say: >-
      Recall and specificity each look inside one class, so the size of that class does not change
      them. Precision mixes the two classes.
    ask: >-
      The same test moves from a specialist clinic to the general public, where far fewer are ill. Its
      recall and specificity stay the same. What happens to its precision?
    skill: base_rates
    right:
      It falls: >-
        There are fewer ill people to find, and more healthy ones to alarm. So check the prevalence
        before you trust a precision that was measured somewhere else.
    wrong:
      It rises: Fewer ill people means fewer true positives. What happens to the false positives?
      It stays the same: The test is the same, but the crowd is not. Think about how TP and FP change.
    hints:
      - Picture 1,000 people in each place. Where are there more true positives, and where more false ones?

  - id: variants
    say: The trap is not only medical.
    kind: base-rate
    skill: base_rates
    scenario: logins

  - id: backwards
    say: Turning rates into counts also lets you rebuild a whole matrix from a short report.
    kind: backwards
    skill: backwards
    scenario: fraud
    counts: {tp: 30, fp: 20, fn: 10, tn: 1940}
