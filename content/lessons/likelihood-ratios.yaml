title: Likelihood ratios and two tests
order: 200
skills: [likelihood_ratios, combining_tests]
scenario: cancer
recap: >-
  A likelihood ratio says how much a result changes the odds: new odds = old odds × LR. Requiring two tests to be
  positive cuts false alarms and adds misses. Accepting either one does the opposite.
parts:
  - id: evidence
    say: >-
      A positive result is strong evidence if it is common among the ill and rare among the healthy.


      The **positive likelihood ratio**, LR+, divides the first rate by the second.
    values: {ill: [60, 80, 90], healthy: [4, 5, 10]}
    ask: A test is positive for $ill in 100 ill people, and for $healthy in 100 healthy people. What is its LR+?
    answer: ill / healthy
    scale: amount
    mistakes:
      healthy / ill: {cause: upside-down, say: You divided the wrong way round. The rate among the ill goes on top.}
      ill - healthy: {cause: wrong-operation, say: That is the gap between the rates. A ratio asks how many times as large one is.}
    hints: ["How many times as often is it positive for the ill as for the healthy?"]

  - id: both-ratios
    say: |-
      A negative result has a ratio too. Each compares the real positives with the real negatives:

      - LR+ = sensitivity / (1 − specificity)
      - LR− = (1 − sensitivity) / specificity
    kind: likelihood-ratio

  - id: update
    say: |-
      The ratio works on odds. A chance of 10% is 1 for and 9 against, so its odds are 1/9.

      1. Turn the chance into odds: chance / (1 − chance).
      2. Multiply by the likelihood ratio.
      3. Turn the odds back into a chance: odds / (1 + odds).
    kind: update-odds

  - id: useless
    ask: A result has a likelihood ratio of 1. What does it tell you?
    right:
      Nothing new: It is as common in one class as in the other, so the odds stay as they were.
    wrong:
      The case is certain to be positive: {cause: chance-or-odds, say: "A chance of 1 is certainty. This is a ratio, which multiplies the odds."}
      The chance is now 50%: {cause: base-rate-ignored, say: "Odds of 1 are 50%. But this 1 multiplies the odds that you had before."}
    hints: ["What happens to the odds when you multiply them by 1?"]

  - id: series
    say: >-
      One test is often not enough. With two tests **in series**, a case counts as positive only if both say so.


      If the tests err independently, the chance that two things both happen is the product of their chances.
    kind: two-tests
    tags: [series]
    skill: combining_tests

  - id: second
    say: The second test starts from those that the first one picked out. Among them, positives are far less rare.
    kind: second-test
    skill: combining_tests

  - id: parallel
    say: With two tests **in parallel**, one positive result is enough.
    kind: two-tests
    tags: [parallel]
    skill: combining_tests

  - id: same-again
    skill: combining_tests
    ask: A harmless cyst fools a scan. Why does repeating the same scan help less than these sums promise?
    right:
      The two errors are not independent: The cyst is still there, so the second scan is likely to be fooled too. A different kind of test helps more.
    wrong:
      The second scan has a lower sensitivity: It is the same scan. Think about what caused the first false alarm.
      The illness has become rarer: Among people with one positive scan, it is more common than before.
    hints: ["What did we assume when we multiplied the two chances?"]
