skills: [regression_errors]
level: 3
weight: 2
own_numbers: true
question:
  with_story: no
  text: A model predicted ${thing:how many minutes four deliveries would take|how many loaves a shop would sell on four days|the ages of four trees}.
  rows: 4
  lists:
    actual: {each: 12..30, distinct: yes}
    error: {each: -5..5, distinct: yes}
  values: {thing: 1..3, guess: actual + error, middle: mean(actual)}
  labels: {left: model's squared errors, spread: baseline's squared errors}
  table: {Actual: $actual, Predicted: $guess}
  when: middle = floor(middle) and left < 0.8 * spread
  steps:
    - id: left
      name: left
      ask: What is the sum of the model's squared errors?
      answer: sum((actual - guess)^2)
      scale: count
      mistakes:
        sum(abs(actual - guess)): &unsquared {cause: squares-and-roots, say: You added the errors without squaring them.}
        sum(abs(actual - guess))^2: {cause: squares-and-roots, say: You squared the sum. Square each error first.}
      hints: ["In each row, square the gap between the two numbers. Then add the four squares."]
    - id: spread
      name: spread
      ask: A baseline always predicts the mean of the actual values. What is the sum of its squared errors?
      answer: sum((actual - middle)^2)
      scale: count
      mistakes:
        sum(abs(actual - middle)): *unsquared
        sum((guess - middle)^2): {cause: wrong-row, say: You measured the predictions from the mean. Measure the actual values.}
      hints: ["The mean is $middle. Square each actual value's gap from it, and add."]
      solution: The mean is $middle. So ${sum((actual - middle)^2):working} = $spread.
    - id: r2
      ask: What is R²?
      answer: 1 - left / spread
      scale: signed
      mistakes:
        left / spread: {cause: complement, say: That is the share of the baseline's error that is left. R² is the share that is gone.}
        1 - spread / left: {cause: upside-down, say: You divided the wrong way round. The baseline goes on the bottom.}
      hints: ["What share of the baseline's squared error does the model get rid of?"]
      praise: It would be 0 for the baseline, and below 0 for a model that did worse.
