title: In your own words
order: 80
skills: [measuring]
scenario: spam
recap: That completes the core course. Type “quiz” to test yourself, or go on to the further lessons.
parts:
  - id: accuracy
    say: >-
      These questions have no single right answer. Write a sentence or two, and then tick the
      points that you made.
    reflect: Someone tells you that their model is 99% accurate. What do you ask them, and why?
    skill: measuring
    model_answer: >-
      I'd ask how common the positives are, since always guessing the larger class might score 99%
      too. I'd ask for precision and recall, and whether it was tested on cases it had not seen.
    key_points:
      Ask how common the positives are: >-
        If 1 case in 100 is positive, always saying “no” is 99% accurate too, and finds nothing.
      Ask for precision and recall: >-
        Accuracy lumps both errors together. Those two say how many alarms are real, and how many positives are found.
      Ask whether it was tested on unseen cases: >-
        A model can memorise what it was trained on, so only new cases show how it will do.

  - id: explain
    reflect: How would you explain precision and recall to a friend, using a spam filter?
    skill: measuring
    model_answer: >-
      Precision is how much of the blocked pile really is spam. Recall is how much of all the spam
      ends up in that pile. Low precision loses real messages, and low recall lets spam through.
    key_points:
      Precision is the share of the blocked messages that are spam: >-
        Open the spam folder. If 9 of its 10 messages are spam, precision is 0.9.
      Recall is the share of all the spam that is blocked: >-
        Count the spam in both folders. If 9 of those 12 were blocked, recall is 0.75.
      What goes wrong when each one is low: >-
        With low precision you lose real mail. With low recall your inbox fills with spam.

  - id: costs
    reflect: Think of a classifier in your own life or work. Which of its errors is worse, and what would you measure?
    skill: measuring
    model_answer: >-
      Take a smoke alarm. Missing a fire is far worse than a false alarm, so I'd measure recall
      first. I'd watch precision too, since people switch off an alarm that keeps crying wolf.
    key_points:
      What a false positive and a false negative are in your example: >-
        Name both before you weigh them. For a smoke alarm, they are ringing for toast and silence in a fire.
      Which of the two does more harm, and why: >-
        Picture each one happening once. Who is hurt, and how badly?
      The metric that tracks that error: >-
        Misses lower recall, and false alarms lower precision. Put the one for the worse error first.
      A check on the other error too: >-
        Either metric alone can be gamed. An alarm that never stops ringing has perfect recall.

  - id: f1
    reflect: When is F1 a good summary, and when would it mislead you?
    skill: measuring
    model_answer: >-
      It is useful when positives are rare and both errors matter about equally. It misleads when
      one error costs far more, or when most cases are positive, since it ignores true negatives.
    key_points:
      It suits rare positives, where both errors matter about equally: >-
        Accuracy flatters a model when positives are rare. F1 stays low unless precision and recall are both good.
      It misleads when one error costs far more: >-
        With the same number of cancers found, ten misses lower F1 just as much as ten false alarms.
      It ignores true negatives: >-
        If 95 cases in 100 are positive, flagging everything gives an F1 of 0.97, with no skill at all.
