- asked: |
    How is a pixel a case?
    what is a pixel
    how is this classification
    what is positive in a picture
    what is segmentation
    so every little dot gets its own yes or no
    is semantic segmentation just per-pixel binary classification
    In what sense does marking a region amount to classifying cases?
    i thought the case was the whole scan or the patient
  answer: >-
    A pixel is one of the tiny squares that make up a picture. The model says of each one whether it
    is inside the region, so each is a small yes-or-no case. That task is called segmentation, and
    inside is positive.

- asked: |
    What is the background?
    what does ignore the background mean
    where are the true negatives
    what about the pixels outside both
    is background the healthy tissue
    so the empty bit round it is the negative class
    which pixels are TN in a mask
    Am I right that everything outside the region counts as background?
  answer: >-
    The background is everything outside the true region. The part that the model leaves unmarked
    makes the true negatives, which IoU and Dice do not count. Background that it marks wrongly does
    count against it.

- asked: |
    Why should a score leave out the background?
    why is accuracy no good for pictures
    why does accuracy say little here
    seems unfair it gets no credit for the bits it left alone
    how can a useless model score so high
    my segmenter has 99% pixel acc but the masks look awful
    so it's the class imbalance problem again
    Surely leaving healthy pixels unmarked deserves some credit?
    why not just use pixel accuracy
  answer: >-
    The region is usually a small part of the picture, so the easy background pixels swamp any score
    that counts them. A model could miss the whole region and still look good. It is the trap of
    rare positives again.

- asked: |
    How do I work out pixel accuracy?
    what is pixel accuracy
    how do i get accuracy on a picture
    which pixels does it get right
    do unmarked pixels count as right
    is it the same formula as normal accuracy
    correct pixels over total pixels, yes?
    Does pixel accuracy count both the region and the background?
    do i divide by the 10,000
  answer: >-
    It is ordinary accuracy, with pixels as the cases: those that got the right label, over all the
    pixels. A pixel is right if it is in the region and marked, or outside it and left unmarked.

- at: [overlap/background]
  asked: |
    What does “marks nothing” mean?
    what does it mean to mark a region
    so the model just leaves it blank
    it didnt do anything so how can it have a score
    empty mask, all zeros?
    if it finds no tumour isnt it just wrong about everything
    Does marking nothing count as a prediction for each pixel?
    why would a model mark nothing at all
    is no answer the same as saying no
  answer: >-
    To mark a pixel is to call it tumour. Leaving it unmarked is a decision too: it says “not
    tumour”. So this model says no to every pixel, and you need to ask how often that is true.

- at: [overlap/background]
  asked: |
    Do the 10,000 pixels include the tumour?
    is 10000 the whole scan
    do i add the tumour on to the 10,000
    what does covers mean
    how many pixels are not tumour
    is the total inclusive of the foreground
    Is the tumour part of the 10,000, or in addition to it?
    where do i get the number of healthy pixels
  answer: >-
    The 10,000 is the whole scan, tumour included. The rest of the pixels, once you take off the
    tumour's, are background.

- asked: |
    What are the true region and the marked region?
    what is a mask
    what is ground truth here
    who draws the true one
    which one is the models guess
    is marked the prediction and true the label
    how do we know where the tumour really is
    Where does the reference outline come from?
    what does region mean
  answer: >-
    The true region is the outline taken as the right answer, usually drawn by a person. The marked
    region is what the model drew. Either may be called a mask.

- asked: |
    What is the shared area?
    what does intersection mean
    what does they share mean
    what is the overlap
    which pixels are in both
    so shared is the bit it got right
    is the intersection just a logical AND of the masks
    Is the intersection the middle of the Venn diagram?
  answer: >-
    The intersection, or shared area, is the part that lies in both regions. The model marked it,
    and it really belongs.

- asked: |
    How do I find the union?
    what does union mean
    what is the area in either
    what goes on the bottom of iou
    does either include the bit in both
    union = A + B - intersection?
    is the union a logical OR of the masks
    How is the denominator of IoU obtained from the two areas?
    i dont get the area that is in either
  answer: >-
    The union is everything that at least one region covers, the shared part included. Add the two
    areas, and take off the shared part once. Areas of 10 and 8 that share 2 have a union of 16.

- asked: |
    Why subtract the shared part for the union?
    why not just add the two areas
    why do i take away the overlap
    what does counted twice mean
    isnt the union the same as the sum
    i added both regions and it said wrong
    is this inclusion-exclusion
    Why is the intersection removed once and not twice?
    where does the minus come from
  answer: >-
    The shared part is inside both areas, so adding them counts it twice. Taking it off once leaves
    everything counted exactly once.

- at: [mask-overlap]
  asked: |
    Are the shared pixels already inside the two totals?
    does the true region include the shared ones
    do i add all three numbers
    is shared on top of the marked pixels or part of them
    which number goes where
    there are three numbers and i dont know what to do with them
    are the region sizes inclusive of the intersection
    Are the shared pixels a subset of each region?
  answer: >-
    The shared pixels are part of the true region, and part of the marked region too. Both scores
    have the shared pixels on top. The bottom is the union for IoU, and the sum of the two regions
    for Dice.

- at: [mask-overlap, box-overlap]
  asked: |
    Do I need the size of the whole picture?
    how many pixels are in the image altogether
    it doesnt say how big the photo is
    do i use the 10,000 from before
    wheres the total
    does image size affect iou
    would cropping or padding the background change dice
    Is the total number of pixels not required here?
  answer: >-
    The size of the picture plays no part. Both scores use only the two regions and what they share,
    so more empty background would change nothing.

- asked: |
    Why is there a 2 in Dice?
    why double the shared area
    what is the 2 for
    why times two
    why not subtract the overlap for dice
    doubling it feels like cheating
    why 2TP in the numerator
    What justifies the factor of two in the Dice coefficient?
    what if i leave out the 2
  answer: >-
    The sum of the two areas counts each shared pixel twice, so the top does too. Without the 2, a
    perfect match would score only 0.5.

- asked: |
    How do I work out the Dice score?
    what are the steps for dice
    what is the sum of the two areas
    what goes on the bottom for dice
    do i use the union for dice as well
    show me dice with small numbers
    dice denominator is pred plus truth?
    Could you take me through a Dice calculation?
  answer: >-
    Double the shared area, and divide by the two areas added together, with nothing taken off.
    Areas of 10 and 8 that share 2 give 4 / 18.

- asked: |
    How do IoU and Dice differ?
    i mix up dice and iou
    which one uses the union
    how do i remember which is which
    which has the sum on the bottom
    arent they the same thing
    jaccard vs dice
    Is there a mnemonic for telling the two scores apart?
    they look identical to me
  answer: >-
    IoU's name is its formula: intersection over union, with every pixel counted once. Dice doubles:
    it counts the shared pixels twice, on the top and on the bottom.

- asked: |
    Why is Dice higher than IoU?
    why does dice look better
    is dice always bigger
    can they be equal
    is dice more generous
    why is it never below the iou
    can iou ever beat dice
    Can you prove that Dice is at least the IoU?
    same picture but a bigger number, how
  answer: >-
    Dice gives the shared part double weight against the same errors. It is IoU × 2 / (1 + IoU), and
    that factor is at least 1. So Dice is the higher of the two, except at 0 and 1, where they
    agree.

- asked: |
    Should I use IoU or Dice?
    which one is better
    why have two scores
    which do papers report
    whats the point of both if one gives the other
    what should i report for my segmentation model
    Is either preferred in medical imaging?
    isnt one of them redundant
  answer: >-
    For one pair of regions they carry the same information, so follow your field, and name the one
    that you use. Dice is usual in medical imaging, and IoU in object detection.

- asked: |
    Do IoU and Dice rank models in the same order?
    can one model win on dice and lose on iou
    are they monotonic
    if iou goes up does dice go up too
    why does it say for one pair of regions
    can i convert a mean iou to a mean dice
    Does the conversion hold for averages over a data set?
    my mean dice doesnt match the formula
  answer: >-
    On one pair of regions, a higher IoU always means a higher Dice. But the link is curved, so it
    does not carry over to means across pictures. Those cannot be converted exactly, and can rank
    models differently.

- asked: |
    How do I convert between IoU and Dice?
    what does each score fixes the other mean
    how do i go from dice to iou
    whats the reverse formula
    can i get one from the other
    is dice just double the iou
    jaccard from dice, inverse?
    How would one rearrange this to recover the IoU?
    what does fixes mean, is something broken
  answer: >-
    If you know one score, you can work out the other. Dice = 2 × IoU / (1 + IoU), and IoU = Dice /
    (2 − Dice). An IoU of 0.25 goes with a Dice of 0.5 / 1.25.

- asked: |
    Where does the conversion formula come from?
    why 1 plus iou
    whats the 1 doing there
    derive dice from iou
    why does that formula work
    show the algebra for 2J/(1+J)
    Could you prove the identity linking the two scores?
    why divide by one plus
  answer: >-
    The sum of the two areas is the union plus the shared part. So Dice = 2 × shared / (union +
    shared). Divide the top and the bottom by the union, and you get 2 × IoU / (1 + IoU).

- at: [overlap/convert]
  asked: |
    Don't I need the pixel counts to convert?
    there are no areas this time
    do i just plug the number in
    where do i put the iou
    do i do the bracket first
    does the iou go in twice
    can i do it with no mask sizes
    Is the IoU alone sufficient to determine Dice?
    do i use the numbers from before
  answer: >-
    The IoU is all that you need. Put it into the formula in both places: double it for the top, add
    1 to it for the bottom, and then divide.

- asked: |
    Why check which score a paper reports?
    so people use dice to make results look good
    is reporting dice cheating
    can i compare my iou with their dice
    what does for the same work mean
    their paper says dice and mine says iou, who wins
    does the bigger dice mean a better model
    Is it misleading to quote Dice rather than IoU?
  answer: >-
    The same masks give different figures: an IoU of 0.5 is a Dice of about 0.67. Either is honest
    if it is named. But set one paper's Dice beside another's IoU, and you see a gap that may not be
    there.

- asked: |
    Why not just divide by the true region?
    why not use the share that was found
    what if the model marks everything
    does marking too much hurt
    what if the box is huge
    couldnt it cheat by colouring in the whole picture
    isnt pixel recall enough
    Why is coverage of the true region not an adequate measure?
    it covered all of the tumour so why not full marks
  answer: >-
    Dividing by the true region alone would give full marks for marking the whole picture. IoU and
    Dice fall both for pixels that are missed and for pixels that are marked wrongly.

- asked: |
    What if one region lies wholly inside the other?
    what if it only marks a tiny bit in the middle
    why not divide by the marked region
    small box inside a big box
    everything it marked is right so is it perfect
    iou for nested masks
    What is the IoU when one region contains the other?
    what if the drawn one is too small
  answer: >-
    If one is inside the other, the shared area is the smaller region, and the union is the larger.
    So IoU is the smaller area over the larger, and marking one safe little patch scores badly.

- asked: |
    How do I get TP, FP and FN from the areas?
    which pixels are false positives
    which pixels were missed
    what is marked wrongly
    how do the areas map to the matrix
    why are shared pixels true positives
    can i build a confusion matrix from two masks
    How do the regions correspond to the cells of the confusion matrix?
    so the bit sticking out is a false alarm
  answer: >-
    The shared pixels are TP, as they are marked and really belong. The marked region less the
    shared pixels is FP, and the true region less the shared pixels is FN.

- asked: |
    How does Dice become 2 TP / (2 TP + FP + FN)?
    why is there 2 tp on the bottom
    where did that formula come from
    how did areas turn into letters
    why is tp in there twice
    how is the sum of areas 2TP+FP+FN
    Please show how the area form gives the form in counts.
    why is iou tp over tp fp fn
  answer: >-
    The true region is TP + FN, and the marked region is TP + FP. Their sum is 2 TP + FP + FN, which
    is the bottom of Dice. The union counts TP only once, so IoU is TP / (TP + FP + FN).

- at: [overlap/same-as]
  asked: |
    How can I tell which metric this formula is?
    i dont recognise this formula
    have i seen this before
    i forgot all the formulas
    how do i narrow it down
    none of them looked like that
    what should I look for in the expression
    Is this an earlier metric written in another form?
  answer: >-
    It is a metric from the core lessons, written in counts. Note which of the four cells it uses
    and which it leaves out. Then do the same for each option.

- at: [mask-overlap, overlap/convert, box-overlap]
  asked: |
    Why is Dice the same as F1?
    how is dice f1
    why two names for one thing
    isnt f1 the harmonic mean of precision and recall
    f1 looked different before
    dice == f1 on pixels?
    Can you show that Dice is the harmonic mean of precision and recall?
    what does f1 of the pixels mean
  answer: >-
    Pixel precision is shared / marked, and pixel recall is shared / true. Their harmonic mean is 2
    × shared / (marked + true), which is Dice. Different fields came to the same formula, and each
    kept its own name.

- asked: |
    Is a missed pixel worse than a wrongly marked one?
    does it matter which region is which
    is iou symmetric
    what if i swap true and marked
    missing a tumour is worse than marking extra though
    can i weight fn more than fp in dice
    what is the tversky index
    Do these scores distinguish over-segmentation from under-segmentation?
  answer: >-
    IoU and Dice treat the two regions alike: swap them, and nothing changes. So they do not say
    which error was made. If misses matter more, report recall too, or use the Tversky index, which
    weights each kind of error.

- asked: |
    What is a good IoU or Dice score?
    what is a good dice score
    how much overlap is enough
    is my overlap any good
    that seems low, is it bad
    is 0.8 dice ok to ship
    What value would be regarded as acceptable in practice?
    is higher better
  answer: >-
    Higher is better, but what is enough depends on the job and on the size of the object. A useful
    guide is how well two people's outlines agree on the same pictures.

- asked: |
    Why do small objects score badly?
    does the size of the tumour matter
    my dice tanks on tiny lesions
    thin cracks get awful iou
    its only off by a pixel and the score dropped loads
    are big things easier
    Are these scores biased towards large regions?
    why is iou so harsh
  answer: >-
    Most errors lie along the edge, and a small or thin region is nearly all edge. Slide a 2 by 2
    square one pixel sideways, and its IoU falls to a third. A large square would hardly notice.

- asked: |
    Why is it called Dice?
    is it about rolling dice
    what does dice stand for
    who is jaccard
    is jaccard the same as iou
    what is the jaccard index
    is sorensen dice or DSC the same thing
    What is the origin of these names?
  answer: >-
    Both are people's names. Lee Dice and Paul Jaccard used these scores to compare where species
    are found. The Jaccard index is IoU, and the Sørensen–Dice coefficient, or DSC, is Dice.

- asked: |
    What does an IoU tell me, in plain words?
    what does iou stand for
    is iou like i owe you
    so is it the percent of the tumour it found
    what does the number actually mean
    does iou 0.5 mean half the object is covered
    How should one interpret the value intuitively?
    whats the over in intersection over union
  answer: >-
    IoU stands for intersection over union. Of all the area that either region covers, it is the
    share that both cover. The share of the true region that was found is at least that, and often
    more.

- asked: |
    What range do IoU and Dice have?
    what if the regions do not touch
    what does an iou of zero mean
    can dice be more than 1
    what is a perfect score
    can iou go negative
    i got over 1, is that possible
    What are the bounds of the two scores?
    what if they match exactly
  answer: >-
    Both run from 0, for no shared area, to 1, for an exact match. A result outside that range means
    a slip in the working.

- asked: |
    What if both regions are empty?
    what if there is nothing to find
    what if the scan has no tumour
    dice gives nan on blank images
    zero over zero on empty masks
    why do people add a smoothing epsilon
    How are healthy scans with no true region scored?
    no tumour and it marks nothing, is that perfect
  answer: >-
    With both empty, each score is 0 / 0, which is undefined. Some count that as 1, often by adding
    a tiny number to the top and bottom, and some leave the picture out, so say which you did. If
    only one is empty, the score is 0.

- asked: |
    Do these scores care about shape or distance?
    does it matter where the wrong pixels are
    a near miss and a far miss get the same?
    what about the edges of the outline
    what is hausdorff distance
    boundary accuracy vs dice
    What are the limitations of overlap scores?
    when does iou mislead
  answer: >-
    They count only area. A wrong pixel costs the same next to the region as far away, and shape
    plays no part. If the outline matters, add a measure of distance, such as the Hausdorff
    distance.

- asked: |
    How do I combine the scores over many pictures?
    do i average dice per image or pool the pixels
    what if i have lots of scans
    per case or global dice
    micro or macro over the dataset
    do i just take the mean of them all
    How should results be aggregated across patients?
    one score for the whole test set
  answer: >-
    Scoring each picture and taking the mean gives every picture the same say. Pooling all the
    pixels lets large regions hide misses on small ones. Say which you did, and look at the worst
    pictures too.

- asked: |
    What if there are several classes of region?
    what is miou
    what is mean iou
    what if it marks roads and cars and people
    multiclass segmentation metric
    should background be one of the classes in the mean
    How does this extend to more than one kind of region?
    more than one type of thing in the picture
  answer: >-
    Work out the score for each class against all the rest, and take the mean. For IoU that is
    called mean IoU, or mIoU. Say whether the background is one of the classes, as it usually lifts
    the mean.

- asked: |
    How do I compute these in Python?
    is there a sklearn function for iou
    dice in scikit-learn
    how do i code this
    numpy one liner for mask overlap
    jaccard_score on masks?
    Which library call would my students use?
    box iou in pytorch
  answer: >-
    For two Boolean NumPy masks, IoU is (a & b).sum() / (a | b).sum(), and Dice is 2 * (a & b).sum()
    / (a.sum() + b.sum()). In scikit-learn, pass the flattened masks to jaccard_score for IoU. For
    boxes, torchvision has box_iou.

- asked: |
    Can Dice be used to train a model?
    what is dice loss
    what is soft dice
    is iou differentiable
    can i optimise it directly
    dice loss vs cross entropy for my unet
    Is the same quantity used as a training objective?
    does the model learn from this score
  answer: >-
    A smooth version can. Soft Dice uses each pixel's predicted probability in place of a yes or no,
    and the loss is 1 minus that. It is popular when the region is a small part of the picture.

- asked: |
    How does the model decide which pixels to mark?
    is there a threshold for each pixel
    my model outputs probabilities not masks
    does dice depend on the threshold
    how does it know where the tumour is
    do i binarise the heatmap first
    Is the mask obtained by thresholding pixel scores?
    how does it draw the region
  answer: >-
    Usually it gives each pixel a score, and marks those that reach a threshold. A lower threshold
    grows the marked region, so IoU and Dice depend on it. Choose it on other pictures than those
    you report on.

- asked: |
    Where are IoU and Dice used?
    who uses this in real life
    is it only for pictures
    why do i need this
    does it work in 3d
    can i use jaccard on text spans or sets
    What applications could I mention to my class?
    do self driving cars use it
  answer: >-
    They are used for medical scans, satellite maps and finding objects in photos. They work on any
    two sets, so they also suit 3D volumes, stretches of time and spans of text.

- at: [mask-overlap, box-overlap]
  asked: |
    Does it matter what the object is?
    why is it a lake now
    what does the crack in the wall have to do with it
    why a cyclist
    is it different for a deer or a road sign
    same method for satellite photos as for scans?
    Does the subject of the picture affect the calculation?
    what happened to the tumour
  answer: >-
    The object is just the story. The working is the same for any two regions, and uses only their
    areas and the area that they share.

- at: [box-overlap]
  asked: |
    How do I read the table of edges?
    what do left right bottom and top mean
    what are the edges
    are these coordinates
    are those numbers lengths or positions
    is this xmin xmax ymin ymax
    what units are the boxes in
    Do the figures give the positions of the sides?
    i dont understand the box table
  answer: >-
    Each number says where one side of a box lies, as on graph paper. Left and right are positions
    across, and bottom and top are positions upwards. The unit does not matter, as it cancels in the
    IoU.

- at: [box-overlap]
  asked: |
    How do I get the area of a box?
    how wide is the box
    do i multiply right by top
    how do i get the height
    it doesnt give the areas
    area from xyxy corners
    do i need the area of each box for the iou
    How is each rectangle's area found from its edges?
  answer: >-
    The width is right − left, the height is top − bottom, and the area is width × height. For the
    IoU you need the area of each box, and the area that they share.

- at: [box-overlap]
  asked: |
    How do I find where the boxes overlap?
    how do i get the shared area of two boxes
    which edges do i use
    what are the inner edges
    max of the lefts and min of the rights?
    where did the two numbers you multiplied come from
    do i subtract one area from the other
    How is the intersection rectangle determined?
    why the larger left and the smaller right
  answer: >-
    A point is shared only if it is inside both boxes. Across, that runs from the larger left edge
    to the smaller right edge. Upwards, it runs from the larger bottom edge to the smaller top edge.
    Multiply those two lengths.

- at: [box-overlap]
  asked: |
    Do I add 1 to the width?
    are the edges inclusive
    do i count both ends
    off by one on the sides?
    some iou code has a plus one
    do i count squares or lines
    Are these continuous coordinates or pixel indices?
    why no +1
  answer: >-
    Add nothing here. These are edges, like marks on a ruler, so a length is just their difference.
    Code that adds 1 is numbering the first and last pixels, and counting both.

- at: [box-overlap]
  asked: |
    How can I picture the two boxes?
    i cant see it in my head
    should i sketch it
    can you draw the boxes
    hard without a diagram
    any way to visualise the rectangles
    Would graph paper help with this one?
    what do they look like
  answer: >-
    Sketch them on squared paper. For each box, draw upright lines at its left and right, and level
    lines at its bottom and top. Then shade the rectangle that is inside both.

- at: [box-overlap]
  asked: |
    What if the boxes do not overlap at all?
    what if the width comes out negative
    what if the boxes are miles apart
    do i clamp the intersection at zero
    boxes only touch at the edge
    two negative sides give a positive area in my code
    How does the formula handle disjoint rectangles?
    what if they dont cross
  answer: >-
    If the shared width or height comes out at 0 or less, the boxes share no area, and the IoU is 0.
    In code, raise a negative length to 0 before you multiply.

- asked: |
    What is a detector?
    what is a bounding box
    why boxes and not pixels
    what is the drawn box
    how is detection different
    detection vs segmentation
    are we counting objects or pixels now
    Is the unit of analysis now the object rather than the pixel?
    whats the true box
  answer: >-
    A detector finds objects in a picture, and draws a rectangle round each one. Each drawn box is
    compared with the true boxes, which are taken as right. The things that are counted are then
    whole objects, not pixels.

- asked: |
    What does it mean for two boxes to match?
    what does a match mean
    what does at least 0.5 mean
    what if the iou is exactly 0.5
    do they have to be identical to match
    is it all or nothing
    no partial credit for being close?
    Does the degree of overlap matter once the cut-off is reached?
    how do i know if it matches
  answer: >-
    A match means that the drawn box is close enough to count as finding the object: its IoU is at
    or above the cut-off. It is all or nothing, so just over counts the same as a perfect fit.

- asked: |
    Why is the cut-off for a match 0.5?
    why does a match need half
    who chose the iou cutoff
    can i use a stricter cutoff
    0.5 seems arbitrary
    what about iou 0.75
    Is there any principled basis for one half?
    what happens if i raise the iou bar
  answer: >-
    It is just a custom, which allows for boxes being drawn a little differently. Stricter tests ask
    for 0.75 or more, and so find fewer matches. Choose it by how exact the job needs the position
    to be.

- asked: |
    Is the IoU cut-off the same as the score threshold?
    is that the same 0.5 as before
    is iou the models confidence
    iou threshold vs confidence threshold
    so there are two thresholds
    does the model know its own iou
    How does the overlap criterion relate to the decision threshold?
    is the overlap a probability
  answer: >-
    They are separate. The score threshold decides which boxes the detector reports. The IoU cut-off
    is used afterwards, against the true boxes, to judge whether each one is in the right place.

- at: [box-overlap]
  asked: |
    What counts as each kind of error for boxes?
    what does how is this scored mean
    what is a false positive for a detector
    what is a false negative with boxes
    can one box be two mistakes
    isnt that double counting
    seems harsh when it nearly got it
    Why would a single box be penalised twice?
    how do i decide tp fp or fn for a box
  answer: >-
    Two lists are checked. Precision asks of each drawn box whether it matches a real object, and
    recall asks of each real object whether a box matches it. Compare the IoU with the cut-off, and
    then ask both questions.

- at: [box-overlap]
  asked: |
    Why does it say that there is no other box?
    what if there are two boxes on the same object
    what about duplicates
    what if there are lots of objects
    how are multiple detections matched
    what is non max suppression
    How are several predictions assigned to several true boxes?
    does no other box matter
  answer: >-
    It tells you that nothing else could match this object. With several boxes, each true one can be
    matched only once, usually by the most confident, and duplicates count as false alarms.
    Non-maximum suppression removes most duplicates beforehand.

- asked: |
    How are precision and recall counted for a detector?
    what does counted as usual mean
    where is tn for boxes
    can i get accuracy for a detector
    what happens after the matching
    why no true negatives in object detection
    How does one go from matches to precision and recall?
    what do i divide by for boxes
  answer: >-
    Precision is the matches over all the drawn boxes, and recall is the matches over all the real
    objects. There is no sensible count of boxes rightly left undrawn, so true negatives and
    accuracy are not used.

- asked: |
    How does IoU relate to mAP?
    what is map@0.5
    what is ap50
    what does map 50-95 mean in yolo
    how does coco score detectors
    whats the score people use for detectors
    Is this the basis of mean average precision in detection?
    where does average precision come in
  answer: >-
    IoU decides which boxes match. Sweeping the score threshold then gives a precision-recall curve
    and an average precision for each class, and mAP is their mean. AP50 uses an IoU cut-off of 0.5,
    and COCO averages over cut-offs from 0.5 to 0.95.

- asked: |
    What if the true outline is itself wrong?
    what if two doctors draw it differently
    ground truth is noisy
    people cant draw exactly either
    annotators disagree on the boundary
    can a model ever really reach 1
    How should inter-rater variation be taken into account?
    who says the true region is right
  answer: >-
    The scores measure agreement with that outline, faults and all. Have two people outline the same
    pictures, and score one against the other. That shows roughly how much agreement you can expect
    from a model.

- asked: |
    What mistakes do people usually make with these scores?
    what do students get wrong
    whats the trap here
    common pitfalls with iou
    how would you teach this
    what should i watch out for
    How might I introduce overlap to my class?
    any tips for the exam
  answer: >-
    The commonest slip is to use the sum of the areas as the union. Next come dropping the 2 from
    Dice, and dividing by one region alone. Drawing two overlapping shapes, and labelling the three
    pieces, helps with all of them.

- asked: |
    What is the main point of this lesson?
    sum it up for me
    what do i need to remember
    tldr on overlap
    so whats the takeaway
    recap iou and dice
    Could you summarise the lesson in two sentences?
    what have we covered
  answer: >-
    To judge a marked region, ignore the background and measure the overlap. IoU is the shared area
    over the union, and Dice is twice the shared area over the sum. For boxes, IoU decides what
    counts as a match.

- asked: |
    What comes after this lesson?
    whats next
    is there more on pictures
    what is errors across groups about
    do later lessons need iou
    is there more computer vision after this
    Which topic follows overlap in the course?
    where do i go from here
  answer: >-
    Next is “Errors across groups”, which asks whether a model errs more for some people than for
    others. It does not need IoU or Dice. For more of those, type “practice overlap”.

- at: [overlap/same-as]
  picks: "The F1 score"
  asked: |
    its f1
    the harmonic mean of precision and recall
    looks like the f measure to me
    f1, since it has both errors and no TN
    the one that combines precision and recall
    I believe that is F1 written in counts.
    dice is just f score on pixels
    the one that balances the two

- at: [overlap/same-as]
  picks: "Accuracy"
  asked: |
    its accuracy
    the share it got right overall
    accuracy, since it is right ones over everything
    the overall correct rate
    looks like plain old accuracy
    I would say this is the accuracy of the pixels.
    the percent correct one
    how often its right

- at: [overlap/same-as]
  picks: "Precision"
  asked: |
    its precision
    the share of the marked pixels that are right
    precision because fp is on the bottom
    positive predictive value
    looks like ppv
    I would say that this is precision.
    the one about how many flags are real
    how much of what it marked is correct

- at: [overlap/same-as]
  picks: "Recall"
  asked: |
    its recall
    the share of the true region that it found
    recall because fn is on the bottom
    sensitivity
    the true positive rate
    I would say that this is recall.
    the one about how many it catches
    how much of the tumour it finds

- at: [box-overlap]
  picks: "One true positive"
  asked: |
    its a hit
    they match so it counts as found
    a tp
    iou is over 0.5 so a correct detection
    it found the cyclist
    The overlap is sufficient, so it is a true positive.
    close enough, counts as right
    good box, no errors

- at: [box-overlap]
  picks: "One false positive only"
  asked: |
    just a false alarm
    only an fp
    the box is wrong but nothing is missed
    a single false positive and nothing else
    one bad box, thats all
    It is merely a spurious detection.
    fp but no fn
    just one error, the wrong box

- at: [box-overlap]
  picks: "One false positive and one false negative"
  asked: |
    a false alarm and a miss
    both errors
    fp and fn
    no match, so the box is wrong and the deer is missed
    one of each
    The box is spurious and the object also goes undetected.
    it counts as two mistakes
    under 0.5 so an fp plus an fn
