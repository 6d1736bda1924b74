"""What the words round a number say about it: a label, a hedge, or that it is no answer at all."""

import re

from tutor.engine.metrics import METRICS
from tutor.reading.rewrite import Rewrite, rewritten

UNDEFINED_WORD = "undefined"
_NUMBER = r"(?<![a-z_\d])(?<!\d\.)\d+(?!\d|(?:d|[ap]m|st|nd|rd|th)\b)"

# `f-1 score` is `f1`, `sensitivity` is `recall`, `false positives` is `fp`
_NAMES: tuple[Rewrite, ...] = (
    (r"\bf[ _-]?([12])(?![\d.,/%])(?:[ _-]?(?:score|measure))?\b|\bf[ -](?:score|measure)", r"f\1"),
    (r"\btrue[ -]positive rate\b|\b(?:tpr|sensitivity|hit rate)\b", "recall"),
    (r"\btrue[ -]negative rate\b|\btnr\b", "specificity"),
    (r"\bfalse[ -](p|n|d)(?:ositive|egative|iscovery) rate\b", r"f\1r"),
    (r"\b(t|f)(?:rue|alse)[ _-](p|n)(?:ositive|egative)s?\b|\b(t|f)(p|n)s\b", r"\1\2\3\4"),
    (r"\bpos(?:itive)? pred(?:ictive)? value\b|\bppv\b", "precision"),
    (r"\bneg(?:ative)? pred(?:ictive)? value\b", "npv"),
    (r"\b(balanced|error|predicted)[ -](accuracy|rate|positives|negatives)\b", r"\1_\2"),
    (r"\b(precision|recall|accuracy|f1)_score\b", r"\1"),
    (r"^(precision|recall|specificity) ?/ ?\1\b", r"\1"),
)
# `not defined`, `n/a`, `nan`, `cannot be computed`, `division by zero`
_UNDEFINED = (
    r"\b(?:un|not |ill[ -])defined\b|\bnot (?:applicable|a number|computable|calculable)\b"
    r"|\bn ?[/.] ?a\b|\b(?:nan|na|null|undef|dne|indeterminate)\b"
    r"|\b(?:does ?not|doesnt) exist\b|\b(?:no value|undefi\w+|ind[eé]fini\w*|nicht definiert)\b"
    r"|\bthere (?:isnt one|is none)\W*$|\b(?:has|is) no (?:precision|recall|specificity|npv)\W*$"
    r"|\b(?:cannot|cant|can not|(?:im|not )possible to)"
    r" (?:be )?(?:(?:comput|calculat|determin|defin)\w+|work(?:ed| it) out)"
    r"|\b(?:(?:you )?(?:cannot|cant|can not) )?div(?:ide|iding|ision)? by (?:zero|0)(?![\d.,]\d|\d)"
)
# `d.p.`, `sig figs`, `decimal places`
_PLACES = (
    r"d\.? ?p\b\.?|s\.? ?f\b\.?"
    r"|(?:decimal|sig\w*\.?|place|digit|figure)s?(?: (?:place|fig|digit)\w*)?"
)
# These say nothing about the answer, but hold a digit or a word that would:
# `to 3 d.p.`, `for class 1`, `step 2`, `100% sure`, `$`.
_ASIDES: tuple[Rewrite, ...] = (
    (r"(?<=[a-z])'(?=[a-z])", ""),
    (_UNDEFINED, f" {UNDEFINED_WORD} "),
    (rf"(?:(?<![\w.,/])(?:\d|one|two|three|four)|(?<=to )\d\d) ?(?:{_PLACES})", ""),
    (r"\b(?:for |of )?(?:the )?(?:positive )?(?:class|label) [01]\b(?![.,/]?\d|%)", " class "),
    (r"\b(?:step|question|part|type|row|column) \d\b(?![.,/]\d)", ""),
    (r"\b(?:1st|2nd|3rd) (?:try|attempt|go)\b", ""),
    (r"^(?:[1-9a-d][).]|#\d) (?=.*\d)|(?<=\d) [2-9][).] (?=[a-z])", "; "),
    (r"\b(?:but )?(?:i |that |this )(?:could|might|may) be (?:wrong|off)\b(?:,? but)?", ""),
    (r"^(?:isnt it|is it not|wouldnt it be)\b(?=.*\?$)|\bmy bad\b|\bsent from my \w+", ""),
    (r"\b\d\d\d?% (?:sure|certain|confident)\b", "sure"),
    (r"\((?:but |though )?(?:sklearn|scikit)[^()]*\)", ""),
    (r"\b(?:but )?(?:i ?a?m |i )?(?:not|dont) (?:\w+ |100% )?(?:sure|certain|know)(?:,? but)?", ""),
    (r"\b(?:if i ?a?m not (?:wrong|mistaken)|isnt it\W*$|or not\W*$|or so\b|more or less)", ""),
    (r"\b(?:(?:what|how) about|i mean|(?:which|that) means|should be|what i g[eo]t)\b", " is "),
    (r"\bmy (?:\w+ )?(?:answer|guess|result|estimate|working|calculat\w+)\b", "answer"),
    (r"(?<=[\d%]),? which is [a-z ]+\.?$|\bcomes (?:out )?to\b", " "),
    (r"\b(?:we|you) (?:get|have)\b", "is"),
    (r"\b(?:on|in|for) the test (?:set|data)\b|(?<=\d )(?:good|bad|low|high)[ -](?=[a-z]{3})", ""),
    (r"\b(?:i\.e\.|approx\.|ca\.)", " about "),
    (r"\b(?:rounded|rounds?) (?:up|down|off)\b", "rounded"),
    (r"[$£€¥₹]|\b(?:usd|gbp|eur|rs)\b\.?|(?<=\d) (?:dollars|pounds|euros|bucks|quid)\b", ""),
    (r" +", " "),
)

LABELS = {*METRICS, "chance", "positives", "negatives", "p", "r", "n", "po", "pe", "answer"}

# `> 0.9`, `at least 0.9`, `0.9 or more`, `0.8 to 0.9`
_BOUND = (
    r"[<>≤≥⩽⩾≦≧≮≯≠≉±∞]|!=|\+/?-(?= ?[\d.]+%?\W*$)|\b(?:between|inf|infinity|infinite|except)\b"
    r"|\b(?:at (?:least|most)|(?<!went |goes |gone |adds )(?<!add )up to)\b(?= ?[-.]?\d)"
    r"|\b(?:than|anything but|under|above|below|over)\b(?= ?[-.]?\d)"
    r"|\b(?:exceed\w*|beyond|(?:max|min)(?:imum)?(?: of)?) [-.]?\d"
    r"|[\d%] (?:max|maximum|minimum|and up|tops|at (?:the very )?(?:best|worst|least|most))\W*$"
    r"|\bthan or ="
    r"|\bor (?:more|less|higher|lower|above|below|over|under)\b|[\d%] ?(?:to|\.\.+) ?\.?\d"
)
# `it is not 0.9`, `i doubt 0.9`, `0.9 is wrong`
_DENIAL = (
    r"\b(?:not|never|neither|nor|isnt|aint|wasnt|cant|cannot|wont|wouldnt|no way|unlikely|rule out"
    r"|refuse|far from|nowhere near|different from|wrong:|nicht|pas|no es)"
    r"(?: (?:it|its|is|to|be|say|pick|choose|going|about|quite|exactly|really|the|answer|="
    r"|anywhere|close|near))*"
    r" ?(?:[-.(]?\d|undefined)"
    r"|(?<!\d )\b(?:dont|do not|doubt|didnt(?! (?:catch|flag|find|spot|detect)))\b"
    r"|\bdoesnt (?:seem|look)|¬|不是|^! ?\d"
    r"|[\d%] (?:is|seems|looks) (?:way |far |a bit )?too (?:high|low|big|small)"
    r"|[?,.] no(?: way)?[.!]*$"
    r"|\b(?:is|be|was|its|thats|seems|looks|\d*\.\d+) (?:wrong|incorrect|not (?:right|correct))"
    r"|\b(?:isnt|is not|cant be|cannot be) (?:it|right|correct|the answer)|\bnot\W*$"
)
# Skipping one of these as a mere word would change what the number is worth: `log of 2`,
# `0.5 cubed`, `80-something`.
_UNKNOWN_OPERATION = (
    r"\b(?:inverse|reciprocal|complement|opposite|log|ln|exp|sin|cos|tan)(?: of)? [-.]?\d"
    r"|[\d%] ?(?:cubed|halved|doubled|upside down|inverted|flipped|off by|pi|ppm|bps?)\b"
    r"|\bhalf (?:of the |the )?\.?\d|\d away from one\b|\d ?°"
    r"|^\D*\b(?:divid|multipl)\w+ (?:it )?by [\d.,]+\W*$|\d(?:_(?!\d)|0s\b| ?-?something)"
)


def plain_phrases(text: str) -> str:
    """The text with one id for each metric's names, and without asides such as `to 3 d.p.`"""
    return rewritten(text, (*_NAMES, *_ASIDES)).strip()


def is_bound(text: str) -> bool:
    """Whether it gives a range or an inequality."""
    return bool(re.search(_BOUND, text))


def offers_alternatives(text: str) -> bool:
    """Whether it hedges between answers, as with `or` and `maybe`."""
    return bool(re.search(r"\b(?:or|maybe|perhaps|possibly|but|vs|either|else|otherwise)\b", text))


def is_denial(text: str) -> bool:
    """Whether it says what the answer is not."""
    return bool(re.search(_DENIAL, text))


def has_unknown_operation(text: str) -> bool:
    """Whether it does something to a number in words that the reader cannot work out."""
    return bool(re.search(_UNKNOWN_OPERATION, text))


def has_number(text: str) -> bool:
    """Whether it holds a number in digits, other than in `f1`, `2nd` or `3pm`."""
    return bool(re.search(_NUMBER, text))
