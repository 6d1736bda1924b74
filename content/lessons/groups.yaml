title: Errors across groups
order: 250
skills: [group_errors]
scenario: hiring
recap: >-
  Work out each rate for each group. If the groups differ in prevalence, equal error rates give unequal precision,
  as long as there are both true and false alarms. Which gap matters most depends on who is harmed by each error.
parts:
  - id: hidden
    say: One score for everyone can hide a group that the model serves badly.
    values: {large: 900, small: 100, found_large: 830..870 by 10, found_small: 40..60 by 10}
    ask: A model finds $found_large of the $large positives in one group, and $found_small of the $small in another. What is its overall recall?
    answer: (found_large + found_small) / (large + small)
    scale: share
    mistakes:
      (found_large / large + found_small / small) / 2:
        cause: averages-confused
        say: You took the mean of the two recalls. Overall recall pools all the positives.
    hints: ["Add up those found, and divide by all the positives."]
    praise: That looks fine, yet the small group's recall is only ${found_small / small:0%}.

  - id: rates
    say: So give each group a confusion matrix of its own, and compare their rates.
    kind: group-rates

  - id: names
    say: |-
      Each idea of fairness asks for something to be equal across the groups:

      | Name | What is equal |
      | --- | --- |
      | Demographic parity | the share that is flagged |
      | Equal opportunity | recall |
      | Equalised odds | recall and the false positive rate |
      | Predictive parity | precision |
    ask: “A qualified applicant should have the same chance of an interview, whatever their group.” Which idea is that?
    right:
      Equal opportunity: It starts from the real positives, and asks what share are picked. That is recall.
    wrong:
      Demographic parity: That compares all applicants, qualified or not.
      Predictive parity: {cause: fp-fn-swapped, say: That starts from those who were picked. This sentence starts from those who are qualified.}
      Equalised odds: That asks for more. The sentence says nothing about unqualified applicants.
    hints: ["Which group does the sentence start from? Which rate starts from that group?"]

  - id: precision
    say: Suppose that each error rate is the same in both groups. Is the precision then the same too?
    kind: group-precision

  - id: choose
    ask: Two groups differ in prevalence. A useful model raises some false alarms, and has equalised odds. What follows?
    right:
      Its precision differs between the groups: No tuning can make all three rates equal. People must decide which gap does the least harm.
    wrong:
      Its precision is the same in both groups: {cause: base-rate-ignored, say: Precision also depends on how rare the positives are.}
      Its recall differs between the groups: Equalised odds means that the recall is the same.
    hints: [Think of the two regions in the last question.]
