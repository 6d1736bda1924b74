title: Several classes
order: 130
skills: [multiclass]
scenario: spam
recap: >-
  Score each class against the rest. Macro then gives every class the same say, weighted goes by
  size, and micro adds up the counts first, which gives the accuracy.
parts:
  - id: one-class
    say: |-
      Some models pick from more than two classes. Suppose that a filter sorts 20 messages into personal, work and spam.

      Score one class at a time. Call that class positive, and all the others negative.
    ask: >-
      Of the 4 spam messages, 1 was sorted as spam, 2 as work and 1 as personal. What is the recall
      for spam?
    answer: 1 / 4
    scale: share
    mistakes:
      1 / 3: You left out the spam that was sorted as personal. Either wrong class is a miss.
      1 / 2: You left out the spam that was sorted as work. Either wrong class is a miss.
      1 / 20: You divided by all the messages. Recall starts from just the spam.
      3 / 4: That is the share that was missed. Recall is the share that was found.
    hints:
      - How many really were spam? How many of those were sorted as spam?
    solution: It found 1 of the 4 spam messages, and 1 / 4 = 0.25.

  - id: averages
    say: >-
      Each class now has its own recall. The filter found 9 of 10 personal messages (0.9), 3 of 6 work
      messages (0.5) and 1 of 4 spam messages (0.25). There are three ways to make that one number.
    steps:
      - id: macro
        ask: The macro average is the plain mean of 0.9, 0.5 and 0.25. What is it?
        answer: (0.9 + 0.5 + 0.25) / 3
        scale: share
        mistakes:
          0.9 + 0.5 + 0.25: That is their sum. Now divide by the 3 classes.
          13 / 20: That lets a larger class count for more. Macro gives each the same say.
        hints:
          - Add the three recalls, and divide by 3.
      - id: weighted
        ask: >-
          The weighted average multiplies each recall by the size of its class (10, 6 and 4), adds
          them up, and divides by all 20 messages. What is it?
        answer: (10 * 0.9 + 6 * 0.5 + 4 * 0.25) / 20
        scale: share
        mistakes:
          (0.9 + 0.5 + 0.25) / 3: That is the macro average again. Multiply each recall by its class's size first.
          (10 * 0.9 + 6 * 0.5 + 4 * 0.25) / 3: You divided by the 3 classes. Divide by the 20 messages.
        hints:
          - Start with 10 × 0.9 + 6 × 0.5 + 4 × 0.25.
        praise: It is higher than the macro average, because the largest class has the best recall.

  - id: per-class
    say: >-
      With three classes, the matrix has three rows and three columns. The right answers lie on its
      diagonal. Here, a class's recall comes from its row, and its precision from its column.
    kind: per-class
    skill: multiclass
    repeat: 2

  - id: micro
    say: >-
      The third way is the micro average. Add up TP, FP and FN over all the classes, and then use the
      usual formula once. Each wrong answer is a false negative for its real class, and a false
      positive for the class that was predicted.
    kind: micro-average
    skill: multiclass

  - id: f1
    say: >-
      F1 is averaged in the same ways. Take each class's own F1, and average those. Do not work out F1
      from the averaged precision and recall, which usually gives a different number.
    kind: class-average
    tags: [average-f1]
    skill: multiclass
    scenario: any

  - id: which
    say: >-
      With one label for each case, weighted recall always equals micro recall and the accuracy.
      But other averages can be far apart, so always say which one you used.
    ask: One class is rare, but matters as much as the others. Which average best shows a failure on it?
    right:
      The macro average: Each class has the same say, however small it is.
    wrong:
      The micro average: Every case has the same say there, so a rare class is drowned out.
      The weighted average: That goes by size, so a rare class has hardly any say.
    hints:
      - Which one ignores the sizes of the classes?
