title: IoU and Dice
order: 240
skills: [overlap]
scenario: cancer
recap: >-
  IoU is the shared area over the union. Dice is twice the shared area over the sum of the two, which is F1 on pixels.
  Both ignore background that is rightly left unmarked.
parts:
  - id: background
    say: Some models mark a region of a picture. Each pixel is then a case, which is either inside the region or not.
    values: {size: [100, 200, 300, 400]}
    ask: A tumour covers $size of a scan's 10,000 pixels. A model marks nothing. What is its pixel accuracy?
    answer: (10000 - size) / 10000
    scale: share
    mistakes:
      0: {cause: other-metric, say: That is its recall. Accuracy also counts the background pixels that it left alone.}
      size / 10000: {cause: complement, say: That is the share that it gets wrong.}
    hints: [It is right about every pixel outside the tumour.]
    praise: So accuracy says little here. We need a score that gives no credit for the background.

  - id: masks
    say: |-
      Two scores compare the marked region with the true one:

      - **IoU**, or intersection over union, is the shared area / the area that is in either.
      - **Dice** is 2 × the shared area / the sum of the two areas.
    kind: mask-overlap

  - id: same-as
    say: Shared pixels are true positives. Those marked wrongly are false positives, and those missed are false negatives.
    ask: So Dice is 2 TP / (2 TP + FP + FN). Which metric is that?
    right:
      The F1 score: They are one formula with two names. IoU is TP / (TP + FP + FN), also called the Jaccard index.
    wrong:
      Accuracy: {cause: other-metric, say: "Accuracy counts the true negatives, and this has none."}
      Precision: {cause: other-metric, say: Precision leaves out the false negatives.}
      Recall: {cause: other-metric, say: Recall leaves out the false positives.}
    hints: ["Which metric counts both errors, but not the true negatives?"]

  - id: convert
    say: For one pair of regions, each score fixes the other. Dice = 2 × IoU / (1 + IoU).
    values: {iou: [0.3, 0.4, 0.6, 0.7]}
    labels: {iou: IoU}
    ask: A region has an IoU of $iou. What is its Dice score?
    answer: 2 * iou / (1 + iou)
    scale: share
    mistakes:
      iou / (2 - iou): {cause: upside-down, say: "That goes the other way, from Dice to IoU."}
    praise: Dice looks better for the same work, so check which of the two a paper reports.

  - id: boxes
    say: >-
      A detector draws boxes. IoU decides whether a drawn box matches a true one. After that, precision and
      recall are counted as usual.
    kind: box-overlap
