"""Tells an answer from a question or a remark that merely holds a number."""

import re

from tutor.reading.phrases import LABELS, UNDEFINED_WORD


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


_ASKING = _words(
    "confused confusing explain help hint how hows lesson shouldnt threshold understand what"
    " whatever whats where whether why"
)
# Words of talk about models in general, which an answer to one question has no use for.
_CHAT = _words(
    "again always anything auc bad being best beta better both but can class classes code comes"
    " convert curve cutoff data dataset decent does enough epoch epochs even everything expected"
    " function getting good graph high higher if imbalanced instead keep keeps label labels low"
    " lower macro meaningful means micro mine minute missing moment more my need never normal our"
    " plot possible prints probabilities probability python question realistic returns roc same"
    " says sec second sense set should shows sklearn something split still suspicious terrible"
    " thing time tiny train training validation versus vs want warning we weight weights when"
    " while worse"
)
# Words that lead up to an answer, and words that say what it counts.
_LEADING = {UNDEFINED_WORD} | _words(
    "a about actually again ah ahh almost am an and ans answer approx approximately around be"
    " believe bet calculated could count d easy equal exactly final fraction get go going gonna"
    " got gotta guess hmm hopefully i id ill im is ish it its just lemme let lets like lol make"
    " makes maybe me must my near nearly no now of oh ok okay oops or out over perhaps please"
    " probably reckon result right roughly rounded s say score see so something somewhere sorry"
    " sqrt still sure surely thanks that thats the then therefore think this thus to try uh uhh um"
    " umm er erm hm value wait well with would yeah yes"
)
_DESCRIBING = _words(
    "actual all are as at because by case cases catch catches caught correct correctly detected"
    " detects divide divided each every find finds flagged flags for found from has have in items"
    " messages miss missed misses model negative none not nothing one ones only patients people"
    " positive predicted predictions rate real really since slipped spam test them there these"
    " they those through true was were which who wrongly"
)
_PLAIN = LABELS | _LEADING | _DESCRIBING
# `does recall use 58`, `is 0.9 good`, `is 747 the denominator`, `which one`
_QUESTION = (
    r"(?:^|[,.?] )(?:(?:so|but|and) )?(?:is|are|do|does|did|can|could|would|will|should)(?:nt)?"
    r" (?!(?:it|that|this|the|be|about|around)\b)[a-z]\w* (?:[a-z]|\d\S* [-a-z])"
    r"|(?:^|, )(?:is|does) (?:an? )?[\d./%]+ (?!(?:right|correct|it|the|ok|okay|close)\b)[a-z]"
    r"|^(?:is|are) (?!(?:it|that|this)\b|.*(?:\d[.,/]?\d|answer|right|correct))(?:\S+ ){3}"
    r"|, is (?:that|it|this) (?!(?:right|correct|it|the|ok|okay|close)\b)[a-z]"
    r"|\b(?:isnt|doesnt|arent) (?:it|that|this|the) [a-z]"
    r"|\bwhich(?: (?:one|of|do|metric|cell)\b|\W*$)"
    r"|^is [\d.,]+ the (?:[tf][pn]|top|bottom|numerator|denominator)\b"
)
# Terms with a number in their name, and turns of phrase that only a remark has: `5-fold`, `95% ci`.
_REMARK = (
    r"\b(?:\d+|one)[ -](?:fold|point [a-z]|hot\b|vs|versus|way|sigma)|\btop[ -]?\d+ [a-z]{3}"
    r"|% (?:confidence|ci\b)|\b(?:precision|recall) ?(?:at |@)\d+(?![\d.,/%])|\bleave (?:1|one)\b"
    r"|\b\d\*\d (?:table|matrix)|\b(?:is|are) (?:always|both)\b|\b(?:huh|meh|ok to)\b"
    r"|\d.*\b(?:but|while)\b.*\d"
)
# A few words and then a number too precise to be an example: `I keep getting 0.922`.
_SHORT_AND_PRECISE = r"(?:[a-z]+\W+){0,4}(?:0?[.,]\d{3,}|\d+[.,]\d+%|\d+/\d\d+)\W*"
# The same as a clause of its own: `I used the wrong row, so it is 0.922`.
_PRECISE_CLAUSE = (
    r"(?:^|[,.;:!] |\b(?:but|so) )(?:(?:i|it|its|is|think|get|got|about|answer) )*"
    r"(?:-?0?[.,]\d{3,}|\d+[.,]\d+%|\d+/\d{3,})(?:[.!]*$|[,.;!] | (?:but|when|vs) )"
)
# `689 / 747 gives 0.922`
_SUM_AND_RESULT = r"[\d)] ?[-+*/] ?[\d(.][^a-z]*(?:=|gives|is) ?[-.]?\d"
# `i think its 0.9, because`
_ANSWER_THEN_REASON = (
    rf"(?:i think )?(?:its |it is )?(?:(?:[\d./]+%?|{UNDEFINED_WORD}),? (?:because|since|cos|as)\b"
    rf"|{UNDEFINED_WORD} ?[-,(:])"
)
# `since it missed 58`, `0.922, which`
_GIVES_A_REASON = (
    rf"\b(?:because|since|as there|as no)|^(?:[\d.]+[./]\d+%?|\d+%|{UNDEFINED_WORD})"
    r"(?:,| ?\(| which| of)"
)


def is_talk(text: str, spelled_out: bool) -> bool:
    """Whether it is a question or a remark. `spelled_out` is set if it had no digits."""
    words = re.findall(r"[a-z]\w*", text)
    if _ASKING.intersection(words) or re.search(_QUESTION, text):
        return True
    if not spelled_out and re.search(_SUM_AND_RESULT, text):
        return "but" in words
    if "?" not in text and (re.search(_PRECISE_CLAUSE, text) or _opens_with_answer(text)):
        return False
    if re.search(_REMARK, text):
        return True
    if re.fullmatch(_SHORT_AND_PRECISE, text) and not {"my", "our", "auc", "roc"} & set(words):
        return False
    strangeness = sum(
        5 if word in _CHAT else 1 for word in words if word in _CHAT or word not in _PLAIN
    )
    if strangeness and ("?" in text or text.startswith("is ")):
        strangeness += 2
    if re.search(_GIVES_A_REASON, text):
        return strangeness > 10
    return strangeness + max(len(words) - 14, 0) > (1 if spelled_out else 5)


def _opens_with_answer(text: str) -> bool:
    return bool(re.match(_ANSWER_THEN_REASON, text))


def leads_up(word: str) -> bool:
    """Whether a word may stand before any answer, and says nothing of what the number counts."""
    return not word.isalpha() or word in _LEADING or word in LABELS
