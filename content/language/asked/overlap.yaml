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
    whats a pixel
    how can a pixel be a case
    is the tumour the positive class
    So this is semantic segmentation.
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
    whats the background
    Are the background pixels the true negatives?
    where are the true negatives in this
    what does both ignore the background mean
    If the background is ignored, are false marks on it free?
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
    96 percent for missing the whole tumour is crazy
    why does accuracy say little
    why do we want to ignore the background
    This is just class imbalance again, at pixel level.
    Our defect masks cover well under 1% of the image, so I guess it's even worse for us.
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
    what is pixel accuracy, is it different from normal accuracy
    do i divide the tumour by 10000
    which pixels count as right
    i put 0.04, is that the part it got wrong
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
    what does mark a region mean
    if it marks nothing isnt it just 0
    how can it get anything right if it didnt do anything
    why would a model mark nothing
    is marking the same as colouring it in
    so it gets points just for leaving the healthy bits alone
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
    do i take the 400 away first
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
    Who decides what the true region is?
    whats the difference between true region and marked region
    why is the marked one smaller than the real one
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
    what is a union
    what does the area that is in either mean
    where did 420 come from
    I tell my class that the union is everything coloured at least once. Is that sound?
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
    do i just add 300 and 250 for the bottom
    why do you take away the 130
    isnt the sum of the two the same as the union
    i got 130 over 550, why is that wrong
    Is the union formula simply inclusion-exclusion?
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
    is the 130 part of the 300 or extra
    theres three numbers and i dont know which goes on top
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
    do i need the 10000 from before
    Both scores ignore image size, so I can compare across crops, right?
    the numbers in the table are so small, is that the whole picture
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
    why is there a 2 in dice
    do i times the bottom by 2 too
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
    do i subtract the shared bit for dice as well
    where did 260 and 550 come from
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
    i keep mixing up which has the union
    can you go over both formulas once more
  answer: >-
    IoU's name is its formula: intersection over union, with every pixel counted once. Dice is twice
    the shared area over the sum of the two areas, so it counts the shared pixels twice, on the top
    and on the bottom.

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
    which one is the bigger one
    what does never below mean
    Could you prove that Dice is never less than IoU?
    When are the two scores equal?
    why does dice look better if its the same work
    Which one punishes errors more?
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
    why are there two scores for the same thing
    If they carry the same information, why does anyone report both?
    Why does medical imaging use Dice while vision uses IoU?
    Which should I tell my students to report?
    which one do i use for my homework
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
    what does for one pair of regions mean
    Can I convert a mean IoU from a paper into a mean Dice?
    Will they always rank models in the same order?
    My mean IoU went up between runs and my mean Dice went down. Is that a bug?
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
    can i use my iou answer to get dice
    why isnt it just 0.8
    how do i go from dice back to iou
    so if i know one of them i never need to work out the other from scratch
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
    where does this formula come from
    Could you derive the conversion step by step?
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
    where do i put the 0.4
    do i need the pixel counts for this
    is it 1 plus iou on the bottom or just 1
    do i need brackets round the bottom
    i doubled it and then divided by 1 and added 0.4 after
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
    what paper
    so is dice cheating
    what does same work mean
    One paper gives Dice 0.85 and another IoU 0.78. How do I compare them?
    What Dice corresponds to an IoU of 0.5?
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
    why not just do 130 out of 300
    What if it just marks the whole image?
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
    What if the prediction sits entirely inside the true region?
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
    how many did it miss
    what does marked wrongly mean
    whats the difference between marked wrongly and missed
    how do i get fp and fn from the region sizes
    so the bit of tumour it didnt colour is the false negatives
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
    how did the sum of the areas turn into 2tp plus fp plus fn
    why is tp counted twice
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
    i dont remember the formulas for these four
    do i need to work anything out here
    theres a 2 in it and none of the ones i know have a 2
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
    Could you show the algebra from the harmonic mean to this form?
    i thought f1 was precision times recall over something
    So can I just call f1_score on the flattened masks?
    so did i already know dice all along
  answer: >-
    Pixel precision is shared / marked, and pixel recall is shared / true. Their harmonic mean is 2
    × shared / (marked + true), which is Dice. So f1_score on flattened masks gives it too.
    Different fields came to the same formula, and each kept its own name.

- asked: |
    Is a missed pixel worse than a wrongly marked one?
    does it matter which region is which
    is iou symmetric
    what if i swap true and marked
    missing a tumour is worse than marking extra though
    can i weight fn more than fp in dice
    what is the tversky index
    Do these scores distinguish over-segmentation from under-segmentation?
    Can I tell from IoU whether it is over- or under-segmenting?
    Can I penalise missed pixels more than extra ones?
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
    is 0.31 bad
    What Dice counts as good in medical imaging?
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
    Small objects always get terrible IoU for us. Why?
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
    whats this got to do with dice, like the ones you roll
    why is it called dice
    Is this the Sørensen coefficient from ecology?
    Who was Jaccard?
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
    how do you even say iou
    what does over mean in intersection over union
    Does an IoU of 0.5 mean that half of the object is covered?
    How would I explain IoU to a clinician?
  answer: >-
    IoU, said as three letters, stands for intersection over union, where “over” means divided by.
    Of all the area that either region covers, it is the share that both cover. The share of the
    true region that was found is at least that, and often more.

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
    i got more than 1
    what if they dont touch at all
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
    What if both masks are empty?
    What is the smoothing constant that people add to Dice?
    What would the IoU be for this empty prediction?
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
    Does it matter where the wrong pixels are, near the edge or far away?
    What is Hausdorff distance, and do I need it?
    What are the principal limitations of overlap measures?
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
    Should I average per image or pool all the pixels?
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
    What is mIoU?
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
    How do I compute these from two numpy masks?
    Is IoU the same as jaccard_score in sklearn?
    Is there a library function for box IoU?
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
    Can I use Dice as a loss?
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
    My model outputs a probability per pixel. How do I get a mask from that?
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
    Does the same apply to voxels in 3D?
    Is this the same Jaccard as for document similarity?
    where is this used in real life
    Does this work for time intervals or text spans?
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
    does it matter that its a cyclist
    it says lake this time, is it still the same thing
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
    what do left right bottom top mean
    what units is this in
    why is bottom 0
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
    how do i get the area of a box from this
    do i need the area of both boxes
    i did 11 times 7 for the true box, is that wrong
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
    how do i find the bit where they overlap
    which left do i use, 3 or 4
    where did 7 times 4 come from
    do i subtract the two areas to get the shared bit
    Could you give a general formula for the intersection of two rectangles?
    i used the smallest left and the biggest right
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
    do i add 1 when i subtract
    The implementation I copied has a +1 in the width. Should I remove it?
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
    can i sketch it on squared paper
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
    what if the boxes dont overlap, i get a minus number
  answer: >-
    If the shared width or height comes out at 0 or less, the boxes share no area, and the IoU is 0.
    In code, raise a negative length to 0 before you multiply.

- asked: |
    What is a detector?
    what is a bounding box
    what is the drawn box
    how is detection different
    detection vs segmentation
    are we counting objects or pixels now
    Is the unit of analysis now the object rather than the pixel?
    whats the true box
    whats a detector
    what is the true box
    are we counting pixels or boxes now
    whats the difference between the pixel one and the box one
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
    what does match mean
    what if its exactly 0.5
    does it get any credit for being close
    I presume that a perfect box and a barely matching one earn the same credit.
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
    why 0.5
    An IoU of 0.49 fails and 0.51 passes. Is that not arbitrary?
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
    Is the IoU threshold the same as the confidence threshold?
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
    Why would a single box be penalised twice?
    how do i decide tp fp or fn for a box
    how can one box be two mistakes
    what does scored mean here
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
    How are several predictions assigned to several true boxes?
    does no other box matter
    what does there is no other box mean
    What if two predictions overlap the same object?
    How are boxes paired up when there are many in an image?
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
    why isnt true negative an option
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
    What is mAP at 0.5:0.95?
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
    Radiologists disagree about outlines. What does that do to these scores?
    Two of our labellers only reach 0.8 Dice with each other. Can a model beat that?
  answer: >-
    The scores measure agreement with that outline, faults and all. Have two people outline the same
    pictures, and score one against the other. That shows roughly how much agreement you can expect
    from a model.

- asked: |
    What mistakes do people usually make with these scores?
    what do students get wrong
    whats the trap here
    common pitfalls with iou
    what should i watch out for
    any tips for the exam
    What mistake will my students most often make here?
  answer: >-
    The commonest slip is to use the sum of the areas as the union. Next come dropping the 2 from
    Dice, and dividing by one region alone. Drawing two overlapping shapes, and labelling the three
    pieces, helps with all of them.

- at: [overlap]
  asked: |
    What is the main point of this lesson?
    sum it up for me
    what do i need to remember
    tldr on overlap
    so whats the takeaway
    recap iou and dice
    Could you summarise the lesson in two sentences?
    what have we covered
    so whats the main thing to remember
    so its just how much two shapes overlap compared to how big they are
  answer: >-
    To judge a marked region, ignore the background and measure the overlap. IoU is the shared area
    over the union, and Dice is twice the shared area over the sum. For boxes, IoU decides what
    counts as a match.

- at: [overlap]
  asked: |
    What comes after this lesson?
    whats next
    is there more on pictures
    what is errors across groups about
    do later lessons need iou
    is there more computer vision after this
    Which topic follows overlap in the course?
    where do i go from here
    whats the next lesson
    Is this the end of the material on images?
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
    its the one that combines precision and recall
    It has both errors and no TN, so the harmonic mean one.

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
    the overall share correct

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
    the share of the marked ones that are right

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
    the one about how many it found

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
    it counts as a hit because they overlap enough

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
    just a false alarm since the box is off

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
    both, the box is wrong and the cyclist got missed

- at: [overlap/background]
  asked: |
    Where is the confusion matrix for this scan?
    how do i make the table from this
    what are tp and fp if nothing is marked
    it only gives me two numbers
    can I fill in the four cells from that
    How would the four cells be populated in this case?
    theres no table, where do i get tp and tn
  answer: >-
    You can build it. Nothing is marked, so the two cells for marked pixels are empty. Each tumour
    pixel is then a false negative, and each background pixel is a true negative.

- at: [overlap/background]
  asked: |
    What sort of scan is this?
    what is a scan
    is it like an x ray
    is this CT or MRI
    do i need to know anything about tumours
    Is a particular imaging modality intended?
    what kind of scan is this
  answer: >-
    It is any medical picture, such as one slice of a CT or MRI scan, and this one is made up. All
    that matters is that some of its pixels are tumour, and the rest are not.

- asked: |
    Is this the same trap as the filter that blocks nothing?
    didnt we see this with accuracy before
    its like the lazy model again
    accuracy paradox but for images?
    is a blank mask the majority baseline
    Is this the earlier argument about rare positives in a new setting?
    is this the same as the spam filter that let everything through
  answer: >-
    It is the same trap, with pixels in place of messages. A blank mask always guesses the larger
    class, and so gets credit for all of the background with no skill at all.

- asked: |
    Does the size of the picture change the pixel accuracy?
    what if we zoom in on the tumour
    would more empty space make it score higher
    can I inflate pixel accuracy by padding
    what if the scan had a million pixels
    Does accuracy not depend on the field of view?
    so the bigger the picture the better it looks
    Would cropping round the tumour fix the accuracy?
  answer: >-
    More easy background lifts the pixel accuracy, and cropping it away lowers it, with the very
    same mask. That is why it is a poor score here. IoU and Dice do not change, so long as both
    regions stay in view.

- asked: |
    What about pixels on the edge of the region?
    what if the line goes through the middle of a pixel
    can a pixel be partly marked
    how are partial volume pixels handled
    do half pixels count
    How is a pixel that straddles the boundary classified?
    what if a pixel is half in the tumour
  answer: >-
    Each pixel is counted as wholly in or wholly out, by whoever made the mask. Edge pixels are a
    judgement, which is one reason why even good outlines seldom match exactly.

- asked: |
    Could I use specificity or balanced accuracy on pixels?
    cant we use one of the scores we already have
    why do we need a new score for pictures
    is pixel specificity informative
    doesnt balanced accuracy fix the background problem
    Would the class-balanced measures not suffice here?
    Couldn't I just use balanced accuracy or recall on the pixels?
    Would specificity be just as inflated?
  answer: >-
    With a huge background, specificity stays near 1 even if the marked region is several times too
    large. Balanced accuracy then mostly follows the recall, and hardly notices the extra. IoU and
    Dice do notice.

- asked: |
    Is pixel accuracy ever useful?
    so should i never use accuracy on pictures
    what if the region is half the picture
    why do papers still list pixel acc
    when is accuracy ok for masks
    Are there circumstances in which pixel accuracy is adequate?
    Is pixel accuracy ever worth reporting?
  answer: >-
    It is reasonable when the classes cover similar areas and all matter, such as land and sea on a
    map. Even then, give an overlap score for each class beside it.

- asked: |
    How sure can I be of an overlap score?
    is 10000 pixels a big enough sample
    how do I get error bars on mIoU
    should I bootstrap pixels or images
    is one picture enough to judge the model
    What is the proper unit for statistical inference here?
    Neighbouring pixels are hardly independent. Is it legitimate to treat them as separate cases?
    How do I put a confidence interval on a mean Dice?
  answer: >-
    Counting pixels is fine for the score, but those in one picture are not separate pieces of
    evidence. For an interval, score many pictures, and bootstrap whole pictures or whole patients.

- asked: |
    What if I care about finding each object, not each pixel?
    isnt it enough that it spots the tumour
    what if there are three tumours and it misses a small one
    how does instance segmentation get scored
    I need lesion-level sensitivity
    Should detection not be assessed separately from delineation?
    Surely the clinician only cares whether the tumour was found, and not about each pixel.
    How do I score separate instances, like touching cells?
  answer: >-
    Then count objects. Match each marked object with a true one by their IoU, as is done for boxes,
    and work out precision and recall from the matches. One score over all the pixels can hide a
    small object that was missed.

- asked: |
    Is an area just a number of pixels?
    do i need length times width for the regions
    it says area but gives me pixels
    do I have to convert to square millimetres
    what does area mean in the formula
    Is area here measured by counting?
    is area the same as number of pixels
  answer: >-
    For a mask, the area is its count of pixels. For a box, it is width × height. Any unit will do,
    if it is the same throughout, since it cancels when you divide.

- asked: |
    How can I picture IoU and Dice?
    i need to see it as a picture
    is it two overlapping circles
    whats a good diagram for this
    how do i show this to someone
    What demonstration would you suggest for a lecture?
    how would you teach this
    How might I introduce overlap to my class?
    can you draw it for me
    so its like a venn diagram
    How would you illustrate this on a whiteboard?
  answer: >-
    Draw two overlapping circles, one true and one marked. That makes three pieces: missed, shared
    and extra. IoU is the middle piece over all three. Dice is the middle piece over the average
    size of the two circles.

- asked: |
    What does a Dice score tell me, in plain words?
    dice is a percent of what
    is dice how much of it was found
    is there an intuitive reading of dice
    what does the dice number mean
    How should a Dice coefficient be interpreted geometrically?
    does 0.473 mean it found 47 percent of the tumour
    Is Dice the overlap divided by the mean area?
  answer: >-
    It is the shared area as a share of the average size of the two regions. It equals the share of
    the true region that was found when the two regions are the same size, but in general it
    differs.

- asked: |
    Does resolution or scale change these scores?
    what if the picture is made bigger
    what if it was measured in centimetres
    is IoU scale invariant
    does downsampling my masks matter
    Are the measures unaffected by a change of units?
    Does image resolution affect the score?
    Our boxes are normalised to 0-1. Does IoU come out the same?
  answer: >-
    Stretching the whole picture multiplies every area alike, so the scores stay the same. Redrawing
    masks on a coarser grid can move them, since edge pixels change sides, and small regions suffer
    most.

- asked: |
    Is 1 minus IoU a distance?
    what is jaccard distance
    does it satisfy the triangle inequality
    can I cluster with 1 - iou
    is one minus dice a metric too
    Does either score induce a metric in the mathematical sense?
    Is one minus IoU a proper distance?
  answer: >-
    1 − IoU is the Jaccard distance, and it obeys the triangle inequality. 1 − Dice does not, so it
    is not a distance in the strict sense.

- asked: |
    Why is the IoU low when the regions look alike?
    they are about the same size so why not a high score
    its only shifted a bit
    a bigger box should cover it shouldnt it
    why does a small offset cost so much IoU
    The value is lower than my eye would suggest. Why?
    The two regions are nearly the same size, yet the score is poor. Why?
    These boxes look fairly close, so I am surprised that the IoU is so low.
    the drawn box is bigger so doesnt it cover the true one
  answer: >-
    Being the right size is not enough: the regions must be in the same place. A shift both shrinks
    the shared part and grows the union. Two equal regions that half overlap have an IoU of only a
    third.

- asked: |
    What do I get if I divide by just one region?
    what is shared over marked
    what is shared over true called
    what is the overlap coefficient
    how do I get pixel precision and recall
    Do the one-sided ratios have names?
    Is there a measure that divides by the smaller region?
    i did 130 over 250, is that something else
    What are precision and recall in terms of the regions?
  answer: >-
    Shared / true is the recall of the pixels, and shared / marked is their precision. Dividing by
    whichever region is smaller gives the overlap coefficient. Each of these overlooks one kind of
    error.

- asked: |
    Why does one formula have several names?
    why cant they just pick one name
    so many names for the same thing
    is tanimoto the same as iou
    what is the threat score
    Do other disciplines know this measure under another name?
    why have two names for one formula
    Is this the critical success index used in weather forecasting?
  answer: >-
    Different fields came to the same formulas, and each kept its own name. IoU is the Jaccard index
    in ecology, the Tanimoto coefficient in chemistry, and the critical success index, or threat
    score, in weather forecasting.

- asked: |
    Which of these names mean the same thing?
    is iou the same as dice then
    are there two scores here or four
    which ones are synonyms
    is jaccard the same as dice
    Could you sort out which terms are equivalent?
    so is iou the same as f1 too
    so iou and dice and f1 and jaccard are all basically the same
  answer: >-
    There are two scores. IoU is the Jaccard index, TP / (TP + FP + FN). Dice is 2 TP / (2 TP + FP +
    FN), and usually gives a higher number. Each can be worked out from the other.

- asked: |
    Can I use IoU on an ordinary confusion matrix?
    could i work out iou for the spam filter
    is iou just accuracy without the true negatives
    does jaccard make sense for tabular data
    does it need to be a picture
    Is the index applicable to any binary classifier?
    Can I use IoU for ordinary classification too?
    IoU looks like accuracy with TN removed. Is that fair?
  answer: >-
    TP / (TP + FP + FN) works for any classifier. It is the accuracy that you would get after
    throwing away the true negatives.

- asked: |
    Does it matter which side is the region?
    what if i score the background instead
    what if the mask is inverted
    does dice depend on which class is positive
    my iou is 0.99 and I think the labels are flipped
    Are these measures symmetric between foreground and background?
    Does Dice inherit the weaknesses of F1?
    What happens if I swap foreground and background?
  answer: >-
    It matters a lot, since both scores ignore the true negatives. Score a large background as if it
    were the region, and you get nearly 1 for almost any small mask. So say which class was scored.

- asked: |
    How can I check an IoU or Dice that I worked out?
    how do i know if my conversion is right
    my dice came out under my iou
    quick sanity check for these two?
    should the answer be bigger or smaller than what i started with
    How might a student verify the result?
    i got a smaller number than the iou, is that wrong
    Is there a quick check that students can apply to a conversion?
  answer: >-
    Both must lie between 0 and 1. Dice is at least the IoU, and at most twice it. You can also
    convert back, with IoU = Dice / (2 − Dice), and see whether you get what you started with.

- asked: |
    How far apart can IoU and Dice be?
    is dice always bigger by the same amount
    can i just add a bit on to get dice
    what's the max difference between the two
    is it a straight line from one to the other
    What is the shape of the relationship between them?
    Where is the gap between them largest?
    What does the graph of one against the other look like?
  answer: >-
    Dice against IoU is a curve that bows upwards, from 0 and 0 to 1 and 1. The gap is small near
    the ends, and widest near the middle, so no fixed amount converts one to the other.

- at: [box-overlap]
  asked: |
    What is the union of two boxes?
    what do i divide the shared area by
    do i use the rectangle that goes round both
    the union isnt a rectangle so how do i get its area
    where did the bottom number for the boxes come from
    Is the enclosing rectangle the denominator?
    where does 91 come from
    is the union the big box around both
  answer: >-
    It is all that either box covers: the two areas added, less the shared area. It is seldom a
    rectangle. The box round both is usually larger, since it takes in empty corners.

- at: [box-overlap]
  asked: |
    Is it fair that a badly placed box gets no credit?
    it saw the deer so why doesnt that count
    it was in roughly the right place
    would it be better to draw no box at all
    poor localisation is treated like a hallucination?
    Is the rule not unduly severe on near misses?
    seems harsh when it nearly got it
    but it did find the cyclist so why is it wrong
    Does a near miss really score worse than drawing nothing?
  answer: >-
    The job is to say where the object is, and not just that it is there. So a box under the cut-off
    earns nothing, and is judged like a box drawn anywhere else. If a rough position is enough,
    choose a lower cut-off.

- at: [box-overlap]
  asked: |
    What if my boxes are given in another format?
    i have a corner and a width and height
    what if top is smaller than bottom
    how do I go from xywh to xyxy
    yolo gives centre and size, what then
    Does the direction of the vertical axis matter?
    In image coordinates y goes downwards. Does that change anything?
    My boxes are x, y, width, height. How do I convert?
  answer: >-
    Turn them into edges first. From a corner, add the width and height. From a centre, go half of
    each either way. If y runs downwards, nothing changes: each side is still the larger edge less
    the smaller.

- asked: |
    What if one box covers two objects?
    what if two deer are inside the same rectangle
    it drew one big box round a group
    can a box match more than one thing
    two people merged into a single detection, how is that counted
    what happens in a crowd
    May one prediction be credited for several objects?
  answer: >-
    Each drawn box can match at most one object, so at least one of them is missed. A box round both
    is often too large to match either.

- asked: |
    What about tilted boxes or other shapes?
    what if the box is at an angle
    does it work for circles
    how do I get IoU for polygons
    what about 3d boxes
    Must the rectangles be aligned with the axes?
    What about rotated boxes?
  answer: >-
    IoU is still the shared area over the union, for any shapes, or volumes in 3D. Only the shortcut
    with the edges needs upright boxes. For others, use a geometry library, or draw both as masks
    and count pixels.

- asked: |
    What if the box is in the right place but wrongly named?
    what if it calls the cyclist a car
    does the label have to match too
    is matching done per class
    good overlap but wrong category, is that a hit
    How is misclassification of a well-located object treated?
    What if the box is right but the class label is wrong?
  answer: >-
    Boxes are matched within each class. So it is a false alarm for the class that it named, and the
    object is a miss for its real class.

- asked: |
    How does non-maximum suppression use IoU?
    what is nms
    how does it get rid of duplicate boxes
    is the nms threshold the matching threshold
    why is there an iou setting at inference time
    Is overlap also used within the detector itself?
    what is non max suppression
    Is this the same IoU as in non-max suppression?
  answer: >-
    It uses the same formula, but between two drawn boxes. When they overlap by more than a set IoU,
    the less confident one is dropped. That happens before any scoring, and has its own cut-off.

- asked: |
    Why not score a box by its distance from the true one?
    cant we just measure how far off it is
    what is generalised iou
    iou is zero for every miss so there's no gradient
    what is ciou loss
    Would the displacement of the centre not be simpler?
    What are GIoU and DIoU for?
    Why not just use the distance between the centres?
  answer: >-
    Distance between centres ignores size and shape, and ten pixels matter more for a small object.
    IoU allows for those, but is 0 for any boxes that don't touch. GIoU and DIoU add a penalty for
    being apart, which helps in training.

- asked: |
    What does a stricter IoU cut-off do to the scores?
    what if a match needed 0.9
    would a lower cut off give more hits
    does recall drop at higher iou
    is there a trade off like with the other threshold
    How do the two rates respond to the matching criterion?
    what happens if i raise the iou bar
    What happens to precision and recall if I raise the IoU threshold?
  answer: >-
    The same boxes are drawn, but fewer of them match. So precision and recall both fall, or stay as
    they are. Unlike the score threshold, it does not trade one for the other.

- asked: |
    When are boxes used instead of masks?
    why not colour in the cyclist exactly
    a box has loads of background in it
    should I label boxes or masks
    arent rectangles a bit rough
    What is the advantage of rectangles over outlines?
    why boxes and not pixels
    Why use boxes at all if masks are more exact?
  answer: >-
    Boxes are much quicker to label, and are enough to count things or to say where they are. Masks
    are worth the work when the size or outline matters, as with a tumour.

- asked: |
    Could boxes be matched by Dice instead?
    does dice work on boxes
    why iou and not dice for the detector
    what dice cutoff equals the usual iou one
    can i use either for the rectangles
    Is there any reason to prefer IoU as the matching criterion?
    Could Dice be used for matching boxes instead?
  answer: >-
    Dice would pick the same matches, if you converted the cut-off: an IoU of 0.5 is a Dice of two
    thirds. Using IoU is just the custom for boxes.

- asked: |
    How could I set an exercise on overlap?
    how do i make up my own practice one
    whats a good test question on iou
    I want a simple example for my team
    what might they ask me about dice
    How should I design an examination problem on this?
    How do I make up a box question with tidy numbers?
    Could you suggest an exam question on this?
  answer: >-
    Choose the shared, missed and extra areas first, and give only the two totals and the shared
    part. For boxes, keep the edges to small whole numbers. To test understanding, ask why a blank
    mask can have a high accuracy.

- asked: |
    What should I report beside an overlap score?
    is dice enough on its own
    what else goes in my write up
    which metrics for a segmentation paper
    is one number ok for my masks
    Which further figures would a referee expect?
    What else should I report alongside Dice?
  answer: >-
    Give the pixel precision and recall, to show which way it errs, and the spread across pictures.
    Add a measure of distance if the outline matters. Say how you averaged, and how you treated
    empty masks.

- asked: |
    How can I raise a model's IoU or Dice?
    how do i make the overlap better
    my dice is stuck, what should I try
    should it mark more or less
    any quick wins for mIoU
    By what means might the overlap be improved?
    How do I improve a model's Dice?
  answer: >-
    First see whether it mostly misses pixels or marks extra ones, and move the threshold to suit,
    using held-out pictures. Then look at the worst cases. Stray specks, small objects and poor
    outlines in the labels are common causes.

- asked: |
    Do IoU and Dice allow for chance?
    what would random marking score
    could it overlap just by luck
    is there a baseline for iou
    can I use kappa or mcc on pixels
    Are these measures corrected for chance agreement?
    Is there a chance-corrected version, as kappa is for accuracy?
  answer: >-
    They make no allowance for luck, but a small region is hard to hit by chance. You can work out
    kappa on the pixels. With a very large background, it comes out almost the same as Dice.
