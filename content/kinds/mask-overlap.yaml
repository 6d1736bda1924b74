skills: [overlap]
level: 1
weight: 2
own_numbers: true
question:
  with_story: no
  text: >-
    A model marks ${thing:a tumour in a scan|a lake in a satellite photo|a crack in a photo of a wall}. The true region has
    $real pixels, and the marked region has $marked. They share $shared pixels.
  values:
    thing: 1..3
    shared: 120..600 by 10
    missed: 30..200 by 10
    extra: 30..200 by 10
    real: shared + missed
    marked: shared + extra
  labels: {shared: shared, real: true region, marked: marked region}
  when: missed != extra
  steps:
    - id: iou
      ask: What is the intersection over union (IoU)?
      answer: shared / (real + marked - shared)
      scale: share
      mistakes:
        shared / (real + marked): {cause: overlap-counted-twice, say: "You divided by the sum of the regions, which counts the shared pixels twice."}
        2 * shared / (real + marked): {cause: other-metric, say: That is the Dice score. IoU divides the shared pixels by the union.}
        shared / real: &recall {cause: wrong-denominator, say: That is the recall. It ignores the pixels that were marked wrongly.}
        shared / marked: &precision {cause: wrong-denominator, say: That is the precision. It ignores the pixels that were missed.}
      hints:
        - The union is every pixel that is in either region, counted once.
        - Add the two regions and take off the shared pixels. Divide the shared pixels by that.
    - id: dice
      ask: What is the Dice score?
      answer: 2 * shared / (real + marked)
      scale: share
      mistakes:
        shared / (real + marked): {cause: overlap-counted-twice, say: "You left out the 2. The bottom counts the shared pixels twice, so the top must too."}
        2 * shared / (real + marked - shared): {cause: overlap-counted-twice, say: You divided by the union. Dice divides by the sum of the two regions.}
        shared / (real + marked - shared): {cause: other-metric, say: That is the IoU again. Dice counts the shared pixels twice.}
        shared / real: *recall
        shared / marked: *precision
      hints: ["Double the shared pixels, and divide by the sum of the two regions."]
      praise: Dice is never below the IoU.
