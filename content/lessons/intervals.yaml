title: How sure is a score?
order: 210
skills: [intervals]
scenario: fraud
recap: >-
  A score from a test set is an estimate, so give its interval. The margin depends on the size of the group on the
  bottom of the fraction. To halve it takes four times the cases.
parts:
  - id: luck
    say: A test set is a sample. Another one, drawn in the same way, would give a slightly different score.
    ask: Each of these tests shows a recall of 80%. Which can you trust most?
    right:
      400 of 500 positives found, among 2,000 cases:
        say: Recall is measured on the positives alone, and this test has the most.
        aliases: [400 of 500]
    wrong:
      8 of 10 positives found, among 90,000 cases: &few {cause: wrong-sample-size, say: "The negatives play no part in recall, however many there are."}
      40 of 50 positives found, among 10,000 cases: *few
    hints: ["Which cases does recall look at?"]

  - id: margin
    say: |-
      The **standard error** says how far luck typically moves a score. For a share p of n cases, it is:

      \[ \sqrt{\frac{p (1 - p)}{n}} \]

      A 95% **confidence interval** reaches about two standard errors to each side. That reach is the margin of error.
    kind: margin-of-error

  - id: meaning
    ask: A 95% interval for recall runs from 0.72 to 0.88. What does the 95% describe?
    right:
      How often such intervals hold the true recall: Over many test sets, about 95 in 100 intervals made in this way would hold it.
    wrong:
      How many of the positives the model finds: That is the recall itself, which is about 0.8 here.
      How many of the scores lie between 0.72 and 0.88: The interval is about one number, the recall. It says nothing about single cases.
    hints: ["Imagine drawing many test sets, and making an interval from each."]

  - id: size
    say: The n is under a square root, so more cases help only slowly.
    kind: test-size
    tags: [narrower]

  - id: no-misses
    say: >-
      That simple interval, called Wald's, fails with few cases or a score near 0% or 100%. At 100% it has no width
      at all. The **Wilson interval** does better there.


      With no errors in n cases, a quick guide is the **rule of three**: the true error rate could be up to about 3 / n.
    kind: test-size
    tags: [no-misses]

  - id: bootstrap
    say: >-
      F1 and AUC are not simple shares. For those, use the **bootstrap**: draw many new test sets from your own, with
      replacement, and work out the metric on each.
    ask: You have 1,000 such values of F1, in order. Where is the 95% interval?
    right:
      From about the 25th to the 975th: That leaves out 2.5% at each end.
    wrong:
      From about the 50th to the 950th: {cause: wrong-tail, say: "That leaves out 5% at each end, so it is a 90% interval."}
      From the lowest to the highest: That holds all of them. Keep the middle 95%.
    hints: ["Leave out 5% in all. How many values is that at each end?"]
