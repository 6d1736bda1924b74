"""Reads a line as a question about the model whose results are open.

Each known phrase and each number becomes a token, and the rest of the line is dropped. Each kind
of question is then a rule about the tokens. The phrases are in content/language/.
"""

import re
from collections.abc import Sequence
from fractions import Fraction
from functools import cache

from msgspec import Struct

from tutor.engine.model_questions import (
    AreaIntervals,
    AtThreshold,
    ByColumn,
    Cheapest,
    CompareModels,
    FlagTop,
    IsCalibrated,
    Maximise,
    ModelQuestion,
    ReachTarget,
)
from tutor.reading.numbers import numbers_in
from tutor.understanding.language import language_file

EXAMPLES = (
    "what threshold gives 80% recall?",
    "maximise f1",
    "a miss costs 200 and a false alarm costs 15",
    "we can only call 300",
    "is it calibrated?",
)
_LONGEST_LINE = 500
_MOST_COST = 10**9
# A cap on one of these is a target for the other.
_OPPOSITES = {"fpr": "specificity", "fnr": "recall"}
_TARGETS = ("recall", "precision", "specificity", "npv")


class _Token(Struct, frozen=True):
    kind: str
    """A key under `words`, or `metric`, or `number`."""
    start: int
    end: int
    metric: str = ""
    value: Fraction = Fraction(0)
    is_percent: bool = False


class _Line(Struct, frozen=True):
    text: str
    """In lower case, with a space for each mark, so that the tokens' places hold."""
    tokens: list[_Token]

    def all(self, *kinds: str) -> list[_Token]:
        return [token for token in self.tokens if token.kind in kinds]

    def has(self, *kinds: str) -> bool:
        return bool(self.all(*kinds))

    def other_words(self) -> list[str]:
        """Those that are in no token."""
        words = re.finditer(r"\S+", self.text)
        return [w[0] for w in words if not any(t.start <= w.start() < t.end for t in self.tokens)]

    def between(self, one: _Token, other: _Token) -> list[str]:
        return self.text[min(one.end, other.end) : max(one.start, other.start)].split()


def model_question_in(text: str, columns: Sequence[str] = ()) -> ModelQuestion | None:
    """None for any other line, such as an answer, a move or a question about an idea.

    `columns` are those by which the results can be broken down.
    """
    if len(text) > _LONGEST_LINE:
        return None
    line = _tokenised(text)
    if question := _by_column(line, columns):
        return question
    if line.has("number"):
        # `does 0.8 really mean 80%?`
        if line.has("really_means") and not line.has("metric", "area", "threshold"):
            return IsCalibrated()
        is_why = line.text.split()[:1] == ["why"]
        readers = _costs, _target, _intervals, _top, _at_threshold
        return None if is_why else next(filter(None, (read(line) for read in readers)), None)
    if line.has("idea") and not (line.has("own") and line.text.split()[0] == "how"):
        return None
    return _intervals(line) or _calibration(line) or _best(line) or _comparison(line)


@cache
def _phrases() -> tuple[re.Pattern[str], list[tuple[str, str]]]:
    """One pattern with a group for each phrase, and each group's kind and metric."""
    vocabulary = language_file("model_questions", dict[str, dict[str, str]])
    phrases = [
        (phrase.strip(), ("metric", key) if part == "metrics" else (key, ""))
        for part in ("metrics", "words")
        for key, listed in vocabulary[part].items()
        for phrase in listed.split(",")
    ]
    phrases.sort(key=lambda each: -len(each[0]))
    groups = (phrase.replace("*", "[a-z]*").replace(" ", " +") for phrase, _ in phrases)
    pattern = rf"(?<![a-z])(?:{'|'.join(f'({group})' for group in groups)})(?![a-z0-9])"
    return re.compile(pattern), [meaning for _, meaning in phrases]


def _tokenised(text: str) -> _Line:
    plain = "".join(c.lower()[0] if c.isalnum() or c == "@" else " " for c in text)
    pattern, meanings = _phrases()
    tokens = []
    for found in pattern.finditer(plain):
        kind, metric = meanings[(found.lastindex or 1) - 1]
        tokens.append(_Token(kind, *found.span(), metric))
    for number in numbers_in(text):
        if not any(token.start <= number.start < token.end for token in tokens):
            tokens.append(
                _Token("number", number.start, number.end, "", number.value, number.percent)
            )
    if twice := re.search(r"\btwice\b", plain):
        tokens.append(_Token("number", *twice.span(), "", Fraction(2)))
    return _Line(plain, sorted(tokens, key=lambda token: (token.start, token.kind)))


def _costs(line: _Line) -> Cheapest | None:
    """`a miss costs 200 and a false alarm 15`, or `a miss is 5 times as bad as a false alarm`"""
    errors = list(dict.fromkeys(token.kind for token in line.all("miss", "alarm")))
    numbers = line.all("number")
    if not errors or any(n.is_percent or not 0 <= n.value <= _MOST_COST for n in numbers):
        return None
    if line.has("setting") and not line.has("threshold", "cheapest", "best", "least"):
        return None
    values = [number.value for number in numbers]
    if len(values) == 1 and len(errors) == 2 and line.has("cost", "worse", "cheaper", "times"):
        if not line.has("times"):
            return None
        values = [Fraction(1), values[0]] if line.has("cheaper") else [values[0], Fraction(1)]
    elif len(values) != len(errors) or not line.has("cost", "cheapest"):
        return None
    costs = dict(zip(errors, values, strict=True))
    return Cheapest(fp_cost=costs.get("alarm"), fn_cost=costs.get("miss"))


def _target(line: _Line) -> ReachTarget | None:
    """`what threshold gives 80% recall`, `we must catch 90%`, `keep the fpr under 5%`"""
    numbers = line.all("number")
    if len(numbers) == 2 and line.between(*numbers) in (["out", "of"], ["in"]) and numbers[1].value:
        numbers = [
            _Token(
                "number",
                numbers[0].start,
                numbers[1].end,
                "",
                numbers[0].value / numbers[1].value,
                True,
            )
        ]
    if len(numbers) != 1 or _is_a_threshold(line, number := numbers[0]):
        return None
    if _is_reported(line, number) or _is_moved_to(line, number):
        return None
    subjects = line.all("metric") or line.all("catch", "miss", "alarm")
    # `recall 80%`, or `what is the precision when recall is 80%`
    is_bare = len(line.tokens) == 2 and line.has("metric") and not line.other_words()
    is_a_condition = len({token.metric for token in subjects}) == 2 and line.has("when")
    is_a_wish = line.has("threshold", "want", "at_most", "catch", "best")
    is_a_wish |= line.has("raising", "setting") and any(
        line.between(metric, number) in (["to"], ["up", "to"]) for metric in line.all("metric")
    )
    if not subjects or not (is_a_wish or is_bare or is_a_condition):
        return None
    # In `best recall with precision over 90%`, the number belongs to the nearer metric.
    subject = min(subjects, key=lambda token: (len(line.between(token, number)), -token.start))
    is_a_rate = subject.kind == "metric"
    if not is_a_rate and not (number.is_percent or number.value < 1):
        return None
    if line.has("limit") or line.between(subject, number) in (["at"], ["@"]):
        return None
    share = number.value / 100 if number.value > 1 and not number.is_percent else number.value
    metric = {"catch": "recall", "miss": "fnr", "alarm": "fpr"}.get(subject.kind, subject.metric)
    if metric in _OPPOSITES:
        metric, share = _OPPOSITES[metric], 1 - share
    elif line.has("at_most") and not line.has("threshold", "want"):
        return None
    return ReachTarget(metric, share) if metric in _TARGETS and 0 < share <= 1 else None


def _is_reported(line: _Line, number: _Token) -> bool:
    """As in `recall is 100, so that is the best`, but not `a threshold where recall is 90%`."""
    for metric in line.all("metric"):
        link = line.between(metric, number)
        if metric.end <= number.start and link[:1] in (["is"], ["was"], ["s"], ["went"]):
            earlier = {token.kind for token in line.tokens if token.end <= metric.start}
            return not earlier & {"when", "want", "threshold", "best", "setting"}
    return False


def _is_moved_to(line: _Line, number: _Token) -> bool:
    """As in `I want more recall, so drop it to 0.3`."""
    is_after_a_verb = any(not line.between(verb, number) for verb in line.all("moving"))
    is_of_a_metric = any(not line.between(metric, number) for metric in line.all("metric"))
    return is_after_a_verb and not is_of_a_metric and not number.is_percent


def _is_a_threshold(line: _Line, number: _Token) -> bool:
    """As in `what is the recall at a threshold of 0.3`, but not `threshold for 0.8 recall`."""
    is_of_a_metric = any(
        t.start >= number.end and not line.between(number, t) for t in line.all("metric")
    )
    links = [[], *([word] for word in ("of", "to", "at", "is", "was", "were"))]
    return not is_of_a_metric and any(
        line.between(t, number) in links for t in line.all("threshold")
    )


def _top(line: _Line) -> FlagTop | None:
    """`we can only call 300 customers`, `the top 10%`, `precision at 100`"""
    (number, *others), metrics = line.all("number"), line.all("metric")
    if others or number.value <= 0 or _is_a_threshold(line, number):
        return None
    is_a_count = number.value.denominator == 1 and not number.is_percent
    if not (is_a_count or (number.is_percent and number.value < 1)):
        return None
    is_at_k = is_a_count and any(
        line.between(m, number) in (["at"], ["@"], ["at", "k"]) for m in metrics
    )
    is_at_k = is_at_k and number.value > 1
    is_a_limit = line.has("act") and line.has("at_most", "can", "threshold", "best")
    # `is the top 689?` asks about a fraction.
    is_top = line.has("limit") and not re.match(r"(so |and )?(is |the top is|top is)", line.text)
    return FlagTop(number.value) if is_at_k or is_a_limit or is_top else None


def _at_threshold(line: _Line) -> AtThreshold | None:
    """`what is the recall at 0.3`, `how many misses with a cutoff of 0.7`"""
    (number, *others), asked = line.all("number"), line.all("metric", "miss", "alarm", "results")
    follows_at = any(line.between(t, number) in (["at"], ["@"]) for t in asked)
    is_placed = _is_a_threshold(line, number) or (follows_at and not number.is_percent)
    if others or not is_placed or line.has("idea", "want"):
        return None
    metrics = tuple(token.metric for token in line.all("metric"))
    return AtThreshold(float(number.value), metrics) if asked else None


def _best(line: _Line) -> Maximise | Cheapest | None:
    metrics = {token.metric for token in line.all("metric")}
    if line.has("cheapest") or (line.has("cost") and line.has("least", "best")):
        return Cheapest()
    if not line.has("best") or line.has("models") or len(metrics) > 1:
        return None
    if not metrics:
        return Maximise("f1") if line.has("threshold") else None
    return None if metrics & _OPPOSITES.keys() else Maximise(metrics.pop())


def _calibration(line: _Line) -> IsCalibrated | None:
    is_bare = len(line.text.split()) <= 2 and not line.text.startswith("what")
    if line.has("calibrated") or (line.has("trust") and re.search("probabilit|scores", line.text)):
        return IsCalibrated(takes_yes_or_no=line.text.split()[0] != "how")
    is_named = line.has("calibration") and (line.has("own") or is_bare)
    return IsCalibrated() if is_named or line.has("miscalibrated") else None


def _intervals(line: _Line) -> AreaIntervals | None:
    is_at_95 = all(number.value in (95, Fraction(95, 100)) for number in line.all("number"))
    is_asked = line.has("area") and (line.has("interval") or line.has("own"))
    return AreaIntervals() if is_asked and is_at_95 and not line.has("compare") else None


def _comparison(line: _Line) -> CompareModels | None:
    is_bare = line.text.split() in (["compare"], ["compare", "them"], ["side", "by", "side"])
    is_asked = line.has("models") and line.has("compare", "best") and len(line.all("metric")) < 2
    return CompareModels() if is_asked or is_bare else None


def _by_column(line: _Line, columns: Sequence[str]) -> ByColumn | None:
    """`results by region`, or `does it do worse in any region`"""
    if not line.has("by", "results"):
        return None
    for column in sorted(columns, key=len, reverse=True):
        words = re.findall(r"[^\W_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", column).lower())
        found = words and re.search(rf"\b{' *'.join(words)}(e?s)?\b", line.text)
        if not found or len("".join(words)) < 2 or found[0].isdigit():
            continue
        before = [t for t in line.tokens if t.end <= found.start() and t.kind != "when"]
        if before and before[-1].kind == "by" and found.start() - before[-1].end < len(" the  "):
            return ByColumn(column)
        is_own_word = not any(
            t.start <= found.start() and found.end() <= t.end for t in line.tokens
        )
        if is_own_word and line.has("results") and not line.has("idea", "number"):
            return ByColumn(column)
    named = re.fullmatch(
        r".*\b(?:results?|down|breakdown|performance) +by +(\w[\w ]*?) *", line.text
    )
    return ByColumn(named[1]) if named else None
