title: Errors in predicted numbers
order: 270
skills: [regression_errors]
scenario: frost
recap: >-
  MAE is the mean size of an error. RMSE gives large errors more say. R² compares the squared errors with those of
  always predicting the mean, and can be below 0.
parts:
  - id: cancel
    say: Some models predict a number, such as a price or a time. That is **regression**. We ask how far off it is, not whether it is right.
    ask: One prediction is 10 too high, and another is 10 too low. Their mean error is 0. What does that show?
    right:
      The model leans neither way: Errors with signs cancel. To measure their size, drop the signs or square them.
    wrong:
      The model is accurate: {cause: signed-errors, say: Each prediction is off by 10.}
      The model is better than guessing the mean: We have not seen how guessing the mean would do.
    hints: ["How far off is each prediction?"]

  - id: sizes
    say: |-
      Two scores measure the size of the errors, in the same unit as the predictions:

      - **MAE**, the mean absolute error: drop the signs, and take the mean.
      - **RMSE**, the root mean squared error: square, take the mean, and then take the root.
    kind: error-sizes

  - id: outlier
    ask: Model A is off by 2, 2, 2 and 2. Model B is off by 0, 0, 0 and 8. How do they compare?
    right:
      The MAE is equal, and B's RMSE is higher: Both have an MAE of 2. The RMSEs are 2 and 4. Use RMSE when one large error is worse than several small ones.
    wrong:
      The MAE is equal, and A's RMSE is higher: {cause: squares-and-roots, say: "A's squares add up to 16, and B's to 64."}
      The RMSE is equal, and B's MAE is higher: Each model's errors add up to 8.
      The MAE is equal, and so is the RMSE: {cause: squares-and-roots, say: Square each error before you add.}
    hints: ["Add each model's errors. Then add their squares."]

  - id: r-squared
    say: |-
      Is an RMSE of 4 good? As with accuracy, you need a baseline. The simplest one always predicts the mean.

      **R²** = 1 − the model's squared errors / the baseline's squared errors
    kind: r-squared

  - id: negative
    ask: On the test set, a model has an R² of −0.5. What does that mean?
    right:
      It does worse than predicting the mean: Its squared errors are 1.5 times the baseline's. Despite its name, R² can be below 0.
    wrong:
      The sum is wrong, as a square is never negative: R² is 1 minus a ratio, and that ratio can be above 1.
      Its predictions are half as large as they should be: R² compares squared errors. It does not say which way they go.
    hints: ["When is 1 minus a ratio below 0?"]
