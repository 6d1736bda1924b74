"""Reads whatever a person types or pastes as an answer."""

import re
from collections.abc import Callable, Set

from msgspec import Struct

from tutor.engine.arithmetic import FormulaError
from tutor.engine.formula import Formula, Number, Operation
from tutor.engine.matrix import CELLS
from tutor.engine.metrics import DEFINITIONS, RATES, Scale
from tutor.engine.scope import UNDEFINED, Scope, Value
from tutor.errors import Unreadable
from tutor.reading import phrases, remarks
from tutor.reading.answer import ReadAnswer, answer_among, feeds, value_of
from tutor.reading.corrections import without_retractions
from tutor.reading.figure import Figure
from tutor.reading.notation import plain_notation
from tutor.reading.quantities import counts_in
from tutor.reading.rewrite import rewritten
from tutor.reading.separators import Expected, without_separators
from tutor.reading.spelling import with_digits_and_signs
from tutor.reading.statements import (
    FUNCTIONS,
    OUT_OF,
    OVER,
    PER_HUNDRED,
    PERCENT_OF,
    EqualityChain,
    statements_in,
)
from tutor.wording.formulas import symbolic
from tutor.wording.numbers import number

MAX_ANSWER_LENGTH = 1000
_CALCULATOR_DIGITS = 6
# `none`, `nobody`, `no fp`
_NONE = r"\b(?:none|nobody|no one|nothing(?=\W*$)|no(?= [tf][pn]\b))\b"
_TOO_LONG = f"That is too long to be an answer. Keep it to {MAX_ANSWER_LENGTH:,} characters."
# A rate has no unit, so the letters in `0.92m` or `0.92x` cannot be one.
_SUFFIX = r"\d\.\d+[a-z]\b(?![-+]\d)"
# For a count, "58 out of 747" means 58. For a rate, "92% of the 747" means 92%.
_MEANINGS_OF_OF = {
    "count": (PERCENT_OF,),
    "amount": (PERCENT_OF, OUT_OF),
    **dict.fromkeys(RATES, (PER_HUNDRED, OUT_OF)),
}
_DAY, _MONTH, _YEAR = r"(?:[0-2]?\d|3[01])", r"(?:0[1-9]|1[0-2])", r"((?:19|20)\d\d)"
# `2024-03-15`, `15/3/2024`
_DATE = rf"{_YEAR}[-/]{_MONTH}[-/]{_DAY}|{_DAY}[-/]{_DAY}[-/]{_YEAR}"
_NEVER_NEGATIVE = ("share", "count")
_BILLS = ("total", "cost")
# Never the answer on a few cases, as 3/4 often is.
SAMPLE_WORKING = "17/23"
_WORKING = f"working such as {SAMPLE_WORKING}"


class AnswerSpec(Struct, frozen=True, kw_only=True):
    """What a question asks for, as far as that bears on reading its answer."""

    scale: Scale
    name: str
    """What a learner may call it: `recall`, or `fp` in `FP = 78`."""
    is_metric: bool
    scope: Scope
    """Holds the names that working may use."""
    counts: Set[int]
    """The whole numbers that the question shows, and the sums of its cells."""


def read_answer(text: str, spec: AnswerSpec, key: Value | None = None) -> ReadAnswer:
    """Read one clear answer, or raise Unreadable with a question back.

    The `key` tells whether `none` means 0 or undefined, and when to ask about `1,234`. Without it,
    nothing in the result depends on the right answer.
    """
    _check_length(text)
    plain = _plain(text, none=phrases.UNDEFINED_WORD if key is UNDEFINED else "0")
    size = None if key is UNDEFINED else key
    expected = Expected(scale=spec.scale, counts=spec.counts, size=size)
    is_rate = spec.scale in RATES
    form = "a whole number" if spec.scale == "count" else f"a number, or {_WORKING}"
    unread = Unreadable(f"I can't find an answer in that. Type {form}.")
    if not _is_attempt(text, plain) or _is_date(plain, expected.counts):
        raise unread
    if phrases.is_denial(plain):
        raise Unreadable("That says what the answer is not. What do you think it is?")
    if phrases.has_unknown_operation(plain) or (is_rate and re.search(_SUFFIX, plain)):
        raise Unreadable("I can't tell what that comes to. Type just the number, or a sum.")
    found = _statements(plain, expected, _is_name(spec.scope))
    if not found:
        raise unread
    if phrases.is_bound(re.sub(*OVER, plain)) or _is_range(found, spec):
        raise Unreadable("That is a range, and I need one number. What is your best answer?")
    labels = {"answer", "result", "ans", _label_of(spec, found, expected.counts)} - {""}
    hedged = phrases.offers_alternatives(plain)
    if is_rate and len(found) > 1 and not hedged:
        found = _without_counts(found, expected.counts - {0, 1}, labels)
    elif not hedged and _ends_on_a_new_number(found, expected.counts):
        noun = next(filter(str.isalpha, found[-1].after), "")
        # "So 399 welds" may be the answer or a remark on it, so that gets a question back.
        hedged = noun not in ("", "in", "altogether", *labels)
        found = found if hedged else found[-1:]
    return answer_among(found, labels, hedged)


def looks_like_answer(text: str) -> bool:
    """Whether a line is an attempt at a number, even a hedged one, and no question or remark."""
    if len(text) > MAX_ANSWER_LENGTH:
        return not re.search(r"[a-z]{2} [a-z]{2}", text[:MAX_ANSWER_LENGTH])
    return _is_attempt(text, _plain(text))


def is_no_plain_number(text: str) -> bool:
    """Whether it denies its number, gives a range, or does what the reader cannot work out."""
    plain = _plain(text)
    is_a_range = phrases.is_bound(re.sub(*OVER, plain))
    return is_a_range or phrases.is_denial(plain) or phrases.has_unknown_operation(plain)


def other_words(text: str) -> list[str]:
    """The words of a line that are no part of a sum, and do more than lead up to an answer."""
    words = re.findall(r"[a-z]\w*", _plain(text))
    return [word for word in words if not (remarks.leads_up(word) or word in FUNCTIONS)]


def calculate(text: str, scope: Scope) -> str:
    """Work out a sum of numbers: `689 + 58 = 747`, or what is wrong with it."""
    try:
        working = _sum_in(text, scope)
        value = value_of(working)
    except (Unreadable, FormulaError) as problem:
        return str(problem)
    if value is UNDEFINED:
        return f"{symbolic(working)} is undefined."
    return f"{symbolic(working)} = {number(value, _CALCULATOR_DIGITS)}"


def is_a_sum(text: str) -> bool:
    """Whether a text is one sum of numbers, which `calculate` can take."""
    try:
        return bool(_sum_in(text, Scope()).parts())
    except (Unreadable, FormulaError):
        return False


def _sum_in(text: str, scope: Scope) -> Formula:
    _check_length(text)
    found = _statements(_plain(text), Expected(counts=counts_in(scope)), _is_name(scope))
    links = [link for statement in found for link in statement.links]
    if any(link.names() for link in links) or len(found) != 1:
        raise Unreadable("Give me one sum with numbers only, such as calc 30 / (30 + 10).")
    return links[0]


def _is_date(plain: str, counts: Set[int]) -> bool:
    """Whether it is a date. `2000-12-10` is a sum if the question has 2,000 cases."""
    date = re.fullmatch(_DATE, plain)
    return date is not None and int(date[1] or date[2]) not in counts


def _ends_on_a_new_number(found: list[EqualityChain], counts: Set[int]) -> bool:
    """Whether the last step was done in the head, as in `266 / 0.4 = 665, so 399`."""
    *earlier, last = found
    if not earlier or last.label or "so" not in last.before or last.whole_number is None:
        return False
    results = (Figure.of(statement.links[-1]) for statement in earlier)
    known = {*counts, *(figure.value for figure in results if figure)}
    return last.whole_number not in known and len(earlier[-1].links) > 1


def _label_of(spec: AnswerSpec, found: list[EqualityChain], counts: Set[int]) -> str:
    """What the answer is called: its usual name, or else the one that the working ends on."""
    if spec.is_metric or spec.name in phrases.LABELS:
        return spec.name
    *earlier, last = found
    is_a_bill = spec.scale == "amount" and last.label in _BILLS
    is_the_end = any(feeds(statement, [last]) for statement in earlier)
    return last.label if is_the_end or (is_a_bill and last.whole_number not in counts) else ""


def _without_counts(
    found: list[EqualityChain], counts: Set[int], labels: Set[str]
) -> list[EqualityChain]:
    """Drop the question's own counts, which beside a rate only say where it came from."""
    rest = [statement for statement in found if statement.whole_number not in counts]
    if any(statement.whole_number is None for statement in rest):
        return rest
    if not rest and not any(statement.label in labels for statement in found):
        raise Unreadable(f"Those look like counts. How do they combine? Type {_WORKING}.")
    return found


def _check_length(text: str) -> None:
    if len(text) > MAX_ANSWER_LENGTH:
        raise Unreadable(_TOO_LONG)


def _plain(text: str, none: str = "0") -> str:
    """The text in plain notation, with digits for words. `none` is what that word is worth."""
    plain = phrases.plain_phrases(without_retractions(plain_notation(text)))
    if not phrases.has_number(plain) and phrases.UNDEFINED_WORD not in plain:
        plain = re.sub(_NONE, none, plain, count=1)
    return with_digits_and_signs(plain)


def _is_attempt(text: str, plain: str) -> bool:
    """Whether the text holds a number or a formula, and is no question or remark."""
    has_formula = re.search(r"\b(?:[tf][pn]|precision|recall)\)? ?[+*/]", plain)
    if not (phrases.has_number(plain) or phrases.UNDEFINED_WORD in plain or has_formula):
        return False
    return not remarks.is_talk(plain, spelled_out=not re.search(r"(?<![A-Za-z])\d", text))


def _statements(
    plain: str, expected: Expected, is_name: Callable[[str], bool]
) -> list[EqualityChain]:
    if expected.scale in _NEVER_NEGATIVE:
        plain = re.sub("^- ", "", plain)  # A bullet.
    text = rewritten(without_separators(plain, expected), (OVER, *_MEANINGS_OF_OF[expected.scale]))
    return statements_in(text, is_name)


def _is_name(scope: Scope) -> Callable[[str], bool]:
    return lambda word: word in scope or word in DEFINITIONS or word in (*CELLS, "p", "r", "n")


def _is_range(found: list[EqualityChain], spec: AnswerSpec) -> bool:
    """Whether it is a range. `0.9-0.95` is no subtraction where the answer cannot be negative."""
    match found[-1].links:
        case [Operation("-", Number() as low, Number() as high)]:
            top = high.value * 100 if high.text.endswith("%") and low.value > 1 else high.value
            return spec.scale in _NEVER_NEGATIVE and low.value < top
    return False
