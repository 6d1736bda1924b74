"""Finds the answer that a sentence wraps, and how likely the sentence is to be an answer at all.

Which number is meant never depends on the key, so a line with several gains nothing from them.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cached_property

from msgspec import Struct

from tutor.engine.scope import UNDEFINED, Value
from tutor.errors import Unreadable
from tutor.learner.events import RIGHT
from tutor.marking.model import Target
from tutor.marking.read_answer import read
from tutor.questions.mark_step import judge
from tutor.reading.answer import value_of
from tutor.reading.figure import Figure
from tutor.reading.read import is_no_plain_number, looks_like_answer, other_words
from tutor.understanding.answers import has_question_word
from tutor.understanding.grammar.statements import SURE, StatementReader
from tutor.understanding.learned.signs import LineSigns, over
from tutor.understanding.learned.stated import is_word_for_word
from tutor.understanding.learned.weights import chance, odds
from tutor.understanding.line import Line, Token
from tutor.understanding.meaning import Attempt, Statement
from tutor.understanding.situation import Situation

HIDDEN = "hidden"
"""The verdict in a quiz."""

_OPERATORS = {
    *"+-*/()=^",
    "over",
    "out",
    "of",
    "divided",
    "by",
    "plus",
    "minus",
    "times",
    "x",
    "in",
}
_NO_RATE = "a possible rate: False"
_HEDGES = {"or", "maybe", "perhaps", "either", "possibly", "could", "might"}
_ENDING_A_CLAUSE = {*",.?;:", "sure", "but", "know", "so"}
# `can't I just do 0.6 × 0.3?` and a result for another metric are too unsure to cost an attempt.
_IF_IN_DOUBT = 0.55
_IF_RIGHT, _IF_IT_MAY_BE_BY_ACCIDENT = 0.3, 0.5
_MOST_CANDIDATES, _NEIGHBOURS = 12, 4
# The share of the odds that the likeliest number needs, or else the marker asks which is meant.
_CLEARLY_THE_ONE = 0.6


class Candidate(Struct, frozen=True):
    """A text that may be the answer: one of the line's numbers or sums, or all of its working."""

    text: str
    value: Figure | Value
    signs: tuple[str, ...]
    run: range = range(0)
    """The places of its tokens, if it is a number or a sum."""

    def agrees_with(self, other: "Candidate") -> bool:
        """Whether they are one value, or one of them is the other rounded."""
        first, second = sorted((self.value, other.value), key=lambda v: not isinstance(v, Figure))
        if not isinstance(first, Figure):
            return first == second
        if isinstance(second, Figure):
            return first.value == second.value
        is_rounded = second is not UNDEFINED and first.places > 0 and first.fits(second)
        return is_rounded or first.value == second


class OfferedAnswer:
    """What a line offers while a number is asked for."""

    def __init__(self, signs: LineSigns, reader: StatementReader, situation: Situation) -> None:
        assert situation.asked and isinstance(situation.asked.answer, Target)
        self._signs, self._line, self._reader = signs, signs.line, reader
        self._situation, self._step = situation, situation.asked
        self._target = situation.asked.answer

    @cached_property
    def chance(self) -> float:
        """That the line is meant as an answer."""
        if not self.text:
            return 0
        found = 1 if self._is_plainly_one() else chance("is an answer", self.signs())
        is_asking = self._line.has("proposing") or self._line.words[:1] == ["why"]
        is_in_doubt = self._is_for_another_metric or is_asking
        return min(found, _IF_IN_DOUBT) if is_in_doubt else found

    @property
    def _is_for_another_metric(self) -> bool:
        """`precision is 0.9` is, but not `0.9, which is below the precision`."""
        if not (self._situation.focus and self._signs.names_only_another_metric):
            return False
        line, run = self._line, self._meant.run if self._meant else range(0)
        words = [token.word for token in line.tokens]
        return not run or any(
            word.start <= run.stop and _ENDING_A_CLAUSE.isdisjoint(words[word.end : run.start])
            for word in line.having("METRIC")
        )

    def _is_plainly_one(self) -> bool:
        """Whether the marker, or the grammar, makes a possible answer of every word."""
        line = self._line
        is_asking = (
            has_question_word(line) or line.has("on_the_way") or line.words[:2] == ["do", "i"]
        )
        if is_asking or line.text.rstrip("? ").endswith("="):
            return False
        if not any(word.isalpha() for word in line.words):
            return True
        if self._meant and not (self._other_words or self._signs.names_only_another_metric):
            return _NO_RATE not in self._meant.signs or len(line.words) == 1
        return self._is_all_working and not self._reader.is_open_question()

    @cached_property
    def _is_all_working(self) -> bool:
        """Whether the grammar joins all of its words into a sum that could be the answer."""
        reading, working = self._reader.likeliest, self._working
        if not (reading and working and len(self._line.numbers) > 1) or _NO_RATE in working.signs:
            return False
        is_of_new_numbers = (
            "<new whole>" in self._signs.shapes and not self._signs.has_a_count_on_show
        )
        return is_word_for_word(self._signs, reading) and not is_of_new_numbers

    @cached_property
    def text(self) -> str:
        """What to mark. The marker gets the whole line if it reads it alike, or should ask back."""
        line, meant = self._line, self._meant
        if meant and " " not in line.text:
            return line.text
        if meant is None:
            return line.text if self._worked_in_words or looks_like_answer(line.text) else ""
        if self._whole and self._whole.agrees_with(meant) and not self._is_qualified(meant):
            return meant.text if self._is_working_cut_short() and meant.run else line.text
        rivals = [each for each in self.candidates if each.run and not each.agrees_with(meant)]
        share = self._odds[meant] / sum(self._odds[each] for each in (meant, *rivals))
        is_in_doubt = share < _CLEARLY_THE_ONE and not self._whole
        if is_in_doubt or self._is_qualified(meant) or self._is_hedged(meant, rivals):
            return line.text
        return (
            self._working.text if self._working and self._working.agrees_with(meant) else meant.text
        )

    @cached_property
    def verdict(self) -> str:
        """What the text would get. Nothing in a quiz may depend on that."""
        steps = () if self._situation.is_quiz else (self._step, self._situation.step)
        verdicts = [
            judge(step, self.text).verdict for step in {id(s): s for s in steps if s}.values()
        ]
        return next((each for each in verdicts if each in RIGHT), next(iter(verdicts), HIDDEN))

    @property
    def least_chance_if_right(self) -> float:
        """The less likely a right number is to be there by accident, the less it needs."""
        if has_question_word(self._line) or self._is_for_another_metric:
            return _IF_IN_DOUBT
        is_an_accident = not (self._is_new or (self._meant and "after so" in self._meant.signs))
        return _IF_IT_MAY_BE_BY_ACCIDENT if is_an_accident else _IF_RIGHT

    @property
    def _is_new(self) -> bool:
        """Whether its number is neither on the screen nor as common as 1 or 2."""
        shape = self._meant.signs[0] if self._meant else ""
        return shape.startswith("<new") and "few" not in shape

    def signs(self) -> Iterator[str]:
        """Of whether the line is an answer."""
        yield from self._signs.of_the_line
        yield from (f"its {sign}" for sign in (self._meant.signs if self._meant else ["absence"]))
        if self._meant:
            yield from over("odds", self._odds[self._meant], (0.2, 0.5, 1, 2, 5, 12))
        sort = self._meant.signs[0] if self._meant else ""
        yield from (f"verdict {self.verdict}", f"verdict {self.verdict} for a {sort}")
        if self._meant and self._meant.run:
            shapes = self._signs.shapes[self._meant.run.start : self._meant.run.stop]
            yield from (f"verdict {self.verdict} with a {s}" for s in shapes if s.startswith("<"))
        fits = self.verdict in (*RIGHT, "diagnosed", "imprecise")
        yield f"a new number that fits: {self._is_new and fits}"
        yield f"looks like one: {looks_like_answer(self._line.text)}"
        yield from over("other words", len(self._other_words), (0, 1, 2, 4, 7))
        yield f"readable: {self._whole is not None}"
        yield f"asks for a {self._target.scale}"
        found = self._reader.statement(SURE)
        if isinstance(found, Attempt | Statement):
            name = type(found).__name__
            yield from (name, *over(f"{name} loss", self._reader.readings[0].loss, (0.2, 0.5, 0.9)))

    @cached_property
    def candidates(self) -> list[Candidate]:
        runs = list(runs_of_numbers(self._line))[-_MOST_CANDIDATES:]
        found = [self._of_run(run, runs) for run in runs]
        plain = list(filter(None, [*found, *self._undefined(), self._working, self._whole]))
        return [
            Candidate(each.text, each.value, (*each.signs, *_agreements(each, plain)), each.run)
            for each in plain
        ]

    @cached_property
    def _odds(self) -> dict[Candidate, float]:
        return {each: odds("which number", each.signs) for each in self.candidates}

    @cached_property
    def _meant(self) -> Candidate | None:
        if self._is_all_working and self._other_words and not self._line.has("concluding"):
            return next(each for each in self.candidates if each.signs[0] == "working")
        return max(self._odds, key=self._odds.__getitem__, default=None)

    @cached_property
    def _whole(self) -> Candidate | None:
        return self._candidate(self._line.text, ["whole line"])

    @cached_property
    def _worked_in_words(self) -> str:
        found = self._reader.statement(SURE)
        return found.text if isinstance(found, Attempt) else ""

    @cached_property
    def _working(self) -> Candidate | None:
        if not self._worked_in_words:
            return None
        loss = over("working loss", self._reader.readings[0].loss, (0.1, 0.3, 0.6, 0.9))
        return self._candidate(self._worked_in_words, ["working", *loss])

    def _undefined(self) -> Iterator[Candidate | None]:
        for word in self._line.having("LEVEL")[:1]:
            if word.value == "undefined":
                run = range(word.start, word.end)
                yield self._candidate("undefined", ["undefined", *self._round_about(run)], run)

    def _of_run(self, run: range, runs: Sequence[range]) -> Candidate | None:
        tokens, at = self._line.tokens, runs.index(run)
        text = self._line.text[tokens[run.start].start : tokens[run[-1]].end]
        shape = "<sum>" if len(run) > 1 else self._signs.shapes[run.start]
        signs = [
            shape,
            f"{shape} for a {self._target.scale}",
            f"number {min(at, 2)} from the start",
            f"number {min(len(runs) - 1 - at, 2)} from the end",
            *(["the only number"] if len(runs) == 1 else []),
            *self._round_about(run),
        ]
        bare = self._candidate(text, signs, run)
        # In `0.9 squared` and `minus 3`, the words change the number.
        wider = self._candidate(self._with_neighbours(run), signs, run) if bare else None
        return wider if bare and wider and not wider.agrees_with(bare) else bare

    def _round_about(self, run: range) -> Iterator[str]:
        shapes = self._signs.shapes
        before, after = ["^", "^", *shapes[: run.start]], [*shapes[run.stop :], "$", "$"]
        yield from (f"after {before[-1]}", f"after {before[-2]} {before[-1]}")
        yield from (f"before {after[0]}", f"before {after[0]} {after[1]}")
        yield from (f"soon after {shape}" for shape in before[-4:])
        yield from (f"somewhere before {shape}" for shape in after)

    def _candidate(self, text: str, signs: list[str], run: range = range(0)) -> Candidate | None:
        with suppress(Unreadable):
            answer = read(text, self._target)
            if answer.undefined:
                return Candidate(text, UNDEFINED, tuple(signs), run)
            if answer.result or answer.working:
                value = answer.result or value_of(answer.working[-1])
                return Candidate(text, value, (*signs, self._range_of(value)), run)
        return None

    def _range_of(self, value: Figure | Value) -> str:
        size = value.value if isinstance(value, Figure) else value
        if size is UNDEFINED:
            return "undefined"
        if self._target.is_rate:
            return "a possible rate: True" if abs(size) <= 1 else _NO_RATE
        return f"a whole {self._target.scale}: {size.denominator == 1}"

    def _is_working_cut_short(self) -> bool:
        """Whether the marker, which skips words, would find a sum that misses the stated result."""
        answer = read(self._line.text, self._target)
        is_in_words = self._other_words or self._line.having("ROOT")
        if not (is_in_words and answer.result and answer.working):
            return False
        value = value_of(answer.working[-1])
        return value is UNDEFINED or not answer.result.fits(value)

    @cached_property
    def _other_words(self) -> list[str]:
        return other_words(self._line.text)

    @property
    def has_a_right_rival(self) -> bool:
        """Whether another of its numbers is the answer, so a wrong mark may be a misreading."""
        rivals = (each for each in self.candidates if each.run and _may_be_a_result(each))
        is_wordy = bool(self._other_words)
        return is_wordy and any(judge(self._step, each.text).verdict in RIGHT for each in rivals)

    def _is_qualified(self, meant: Candidate) -> bool:
        """Whether it is denied, only a bound, or changed in some way, for the marker to see."""
        is_a_span = "between" in self._line.words and not self._line.having("AVERAGE")
        needs_it_all = is_a_span or sum(each.word != "one" for each in self._line.numbers) == 1
        return bool(meant.run) and is_no_plain_number(
            self._line.text if needs_it_all else self._with_neighbours(meant.run)
        )

    def _with_neighbours(self, run: range) -> str:
        """A number or a sum, with the few words on each side of it in its clause."""
        tokens, start, stop = self._line.tokens, run.start, run.stop

        def is_a_neighbour(at: int) -> bool:
            token = tokens[at] if 0 <= at < len(tokens) else None
            return bool(token and not (token.number or token.word in _ENDING_A_CLAUSE))

        while run.start - start < _NEIGHBOURS and is_a_neighbour(start - 1):
            start -= 1
        while stop - run.stop < _NEIGHBOURS and is_a_neighbour(stop):
            stop += 1
        return self._line.text[tokens[start].start : tokens[stop - 1].end]

    def _is_hedged(self, meant: Candidate, rivals: Sequence[Candidate]) -> bool:
        """Whether an `or` stands between it and another number that could be the answer."""
        words = [token.word for token in self._line.tokens]
        runs = (sorted((meant.run, rival.run), key=lambda run: run.start) for rival in rivals)
        gaps = (words[first.stop : second.start] for first, second in runs if first and second)
        return any(len(gap) <= 4 and not _HEDGES.isdisjoint(gap) for gap in gaps)


def _may_be_a_result(candidate: Candidate) -> bool:
    return "<shown" not in candidate.signs[0] or "number 0 from the end" in candidate.signs


def _agreements(candidate: Candidate, candidates: Sequence[Candidate]) -> Iterator[str]:
    for other in candidates:
        if other is not candidate and other.agrees_with(candidate):
            yield f"agrees with {other.signs[0] if not other.run else 'another number'}"


def _is_in_a_run(tokens: Sequence[Token], at: int) -> bool:
    """Whether it is a number, an operator, or the `and` of `three and three quarters`."""
    if tokens[at].word != "and" or not 0 < at < len(tokens) - 1:
        return bool(tokens[at].number) or tokens[at].word in _OPERATORS
    whole, part = tokens[at - 1].number, tokens[at + 1].number
    is_in_words = tokens[at + 1].word[0].isalpha()
    return bool(whole and part and is_in_words and whole.value >= 1 > part.value > 0)


def runs_of_numbers(line: Line) -> Iterator[range]:
    """The places of each number, or sum of numbers, that stands together."""
    tokens, start = line.tokens, 0
    while start < len(tokens):
        stop = start
        if tokens[start].number or tokens[start].word == "(":
            while stop < len(tokens) and _is_in_a_run(tokens, stop):
                stop += 1
        words = [token.word for token in tokens[start:stop]]
        ends = [at for at in range(start, stop) if tokens[at].number]
        if ends:
            closes = [start + at for at, word in enumerate(words) if word == ")" and "(" in words]
            is_unclosed = words[0] == "(" and not closes
            yield range(start + is_unclosed, max(ends + closes) + 1)
        start = max(stop, start + 1)
