"""Numbers and operations that are written as English words."""

import re
from collections.abc import Iterable
from decimal import Decimal

from tutor.reading.rewrite import Rewrite, rewritten

_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen"
    " fifteen sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_UNITS = (
    {word: value for value, word in enumerate(_SMALL.split())}
    | {word: 10 * tens for tens, word in enumerate(_TENS.split(), 2)}
    | {"nought": 0, "naught": 0, "nil": 0}
)
_SCALES = {"hundred": 100, "thousand": 1000, "k": 1000, "million": 10**6, "billion": 10**9}
_ORDINALS = "third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth"
_PARTS = {word: bottom for bottom, word in enumerate(_ORDINALS.split(), 3)} | {
    "half": 2,
    "halve": 2,
    "quarter": 4,
    "twentieth": 20,
    "hundredth": 100,
    "thousandth": 1000,
}


def _any_of(words: Iterable[str]) -> str:
    return rf"(?:{'|'.join(sorted(words, key=len, reverse=True))})"


_UNIT, _SCALE, _PART = _any_of(_UNITS), _any_of(_SCALES.keys() - {"k"}), _any_of(_PARTS)
# `thirteen`, `ninety-two`, `a hundred and five`
_SPELLED = rf"\b(?:{_UNIT}|(?:a )?{_SCALE})\b(?:(?:[ -]|(?<=[dn]) and )(?:{_UNIT}|{_SCALE})\b)*"
_NUMBER_WORD = rf"\b(?:{_UNIT}|{_SCALE}|{_PART}s?|point)\b|\d ?k\b"
# Beside these, "one" is a number. Elsewhere in a sentence it is more often a pronoun.
_ARITHMETIC = r"out of|over|in|minus|plus|times|divided|point|per ?cent|[-+*/%=]"
DETERMINER = r"\b(?:this|that|which|the|another|next|last|each|any|every|no|new)"
PERCENT_WORD = r"per ?cent(?:age)?s?|pct|pc|prozent|procent|pour ?cent|por ?ci?ento|per cento"
SCALE_WORD = rf"(?:{_SCALE}|k)\b"
# `two hundred and five`, `point nine two`, `two thirds`, `a quarter of`, `half`
IN_WORDS = (
    rf"\b(?:(?:{_SPELLED})[ -]{_PART}s?\b|an? {_PART}(?= of\b| ?[.,?]|$)|(?:a )?half\b"
    rf"|(?:(?:{_SPELLED} )?point )?{_SPELLED})"
)


def _whole(found: re.Match[str]) -> str:
    """Write a run of number words in digits."""
    words = [word for word in re.findall(r"\w+", found[0]) if word not in ("a", "and")]
    if words == ["one"] and _is_pronoun(found):
        return found[0]
    if len(words) > 1 and found.string[: found.start()].endswith("point "):
        return "".join(_digit_groups(words))
    if any(word in _SCALES for word in words):
        return str(_added_up(words))
    return " ".join(_digit_groups(words))


def _digit_groups(words: list[str]) -> list[str]:
    """The numbers in words with no hundreds: `ninety two` is one, and `nine two` is two."""
    groups: list[int] = []
    for value in (_UNITS.get(word, 0) for word in words):
        if groups and groups[-1] >= 20 and groups[-1] % 10 == 0 and 0 < value < 10:
            groups[-1] += value
        else:
            groups.append(value)
    return list(map(str, groups))


def _added_up(words: list[str]) -> int:
    total = group = 0
    for word in words:
        if word == "hundred":
            group = (group or 1) * 100
        elif word in _SCALES:
            total, group = total + (group or 1) * _SCALES[word], 0
        else:
            group += _UNITS[word]
    return total + group


def _is_pronoun(found: re.Match[str]) -> bool:
    """Whether this `one` is a pronoun, as in `this one`."""
    before, after = found.string[: found.start()], found.string[found.end() :]
    if re.search(f"{DETERMINER} $", before):
        return True
    in_sum = re.match(rf" ?(?:{_ARITHMETIC}|{_PART})", after) or re.search(
        rf"(?:{_ARITHMETIC}) ?$", before
    )
    return not in_sum and bool(re.search(r"(?<![a-z])\d", found.string))


def _scaled(found: re.Match[str]) -> str:
    return f"{(Decimal(found[1]) * _SCALES[found[2]]).normalize():f}"


def _lone_part(found: re.Match[str]) -> str:
    """Write `half` as a fraction, unless the sentence has a number of its own."""
    return found[0] if re.search(r"(?<![a-z])\d", found.string) else f"1/{_PARTS[found[1]]}"


# `10k`, `oh point nine`, `two and a half`, `three quarters`
_NUMBERS: tuple[Rewrite, ...] = (
    (rf"(?<![\w.,])(\d{{1,9}}(?:\.\d{{1,9}})?) ?({_SCALE}|k)\b", _scaled),
    (r"\boh\b(?= point)|(?<=point )oh\b", "zero"),
    (_SPELLED, _whole),
    (r"(?:(\d) |\b)point (?=\d)", r"\1."),
    (rf"(\d) and (?:a|1) ({_PART})\b", lambda m: f"{m[1]} 1/{_PARTS[m[2]]}"),
    (rf"(?:(\d+)|\ban?)[ -]({_PART})s?\b", lambda m: f"{m[1] or 1}/{_PARTS[m[2]]}"),
    (r"\b(half|quarter)\b", _lone_part),
)


def _spoken_fraction(found: re.Match[str]) -> str:
    """Bracket a fraction said aloud: `30 over 30 plus 10` is 30 / (30 + 10)."""
    if len(re.findall(f"{_OVER}|/", found.string)) > 1:
        return found[0]
    top, over, bottom = (f"({part})" if "+" in part else part for part in found.groups())
    return f"{top} {over.removeprefix('all ')} {bottom}"


_TERM = r"\.?\d(?:[.,]?\d)*%?"
_TERMS = rf"(?<![\w.,]){_TERM}(?: [tf][pn])?(?: ?[+*] ?{_TERM}(?: [tf][pn])?)*"
_PAIR = rf"({_TERM}) and ({_TERM})"
_OVER = r"(?:all )?(?:over|out of|divided by)"
# `92 percent`, `square root of 2`, `twice 40`, `take 58 from 747`, `the mean of 0.8 and 0.9`
_OPERATIONS: tuple[Rewrite, ...] = (
    (rf"(?<=[\d)]) ?(?:%+|(?:{PERCENT_WORD})\b)", "%"),
    (r"(?<![\w)%])% ?(\d[\d.,]*\d|\d)", r"\1%"),
    (r"(?<=\d) ?per mille\b", "e-3"),
    (r"\b(?:the )?(?:square )?root(?: of)?\b ?", " sqrt "),
    (r" ?\bsquared\b", "^2"),
    (r"\b(?:twice|double) (?=[\d.(])", "2*"),
    (r"\b(?:triple|treble|thrice) (?=[\d.(])", "3*"),
    (r"\bhalf of (?=[\d.(])", "0.5*"),
    (r" ?\bto the power(?: of)? ", "^"),
    (rf"\b(?:multipl(?:y|ied|ying)|^times) ({_TERM}) (?:by|with|and) ({_TERM})", r"\1*\2"),
    (rf"(?<![\d./])(\d/\d) of ({_TERM})", r"(\1*\2)"),
    (r"\b(?:times|multiplied by)\b(?= ?[\d(.]| (?:tp|fp|fn|tn|precision|recall)\b)", "*"),
    (r"(?<=[\d)%]) ?x ?(?=[\d(.]|sqrt)|(?<=[a-z\d)%]) x (?=[\w(.])", "*"),
    (r"\bplus\b|\badded to\b|(?<=\d )add(?= \d)", "+"),
    (r"\bminus\b ?|\bneg(?:ative)? (?=[\d.])", "-"),
    (r"(?<=[\d%] )(?:less|take(?: away)?|subtract) (?=\.?\d)", "-"),
    (
        rf"\b(?:subtract|take|taking|subtracting|subtracted) ({_TERM}) (?:away )?from ({_TERM})",
        r"\2-\1",
    ),
    (rf"\b(?:the )?difference between {_PAIR}", r"abs(\1-\2)"),
    (rf"\b(?:(?:(?:the )?sum|the total) of|add(?:ed|ing)?) {_PAIR}", r"(\1+\2)"),
    (rf"(?<![\w.,]){_PAIR} makes?\b", r"\1+\2 ="),
    (rf"\b(?:the )?harmonic mean of {_PAIR}", r"(2*\1*\2/(\1+\2))"),
    (rf"\b(?:the )?(?:mean|average) of {_PAIR}", r"((\1+\2)/2)"),
    (rf"({_TERMS}) ({_OVER}) ({_TERMS})", _spoken_fraction),
    (r"\b(?:divided by|div by|(?:geteilt )?durch|divisé par|dividido (?:por|entre))\b", "/"),
    (r"\b(?:is )?equals?(?: to)?\b", "="),
    (r"(\d+) ?分之 ?(\d+)", r"\2/\1"),
    (r"百分之 ?([\d.]+)", r"\1%"),
    (r"(?<=/)(\d+)(?:st|nd|rd|th)s?\b", r"\1"),
)


def with_digits(text: str) -> str:
    """Write the numbers of a lower-case text in digits: `two thirds of 10k` is `2/3 of 10000`."""
    return rewritten(text, _NUMBERS) if re.search(_NUMBER_WORD, text) else text


def with_digits_and_signs(text: str) -> str:
    """Write numbers in digits and operations as signs: `one minus a half` is `1 -1/2`."""
    return rewritten(with_digits(text), _OPERATIONS)
