"""Which words and numbers a reply may use, so that it gives away no open answer."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property

from msgspec import Struct

from tutor.engine.formula import Formula, Number
from tutor.engine.matrix import Matrix
from tutor.engine.metrics import expand, scope_of
from tutor.engine.scope import UNDEFINED, Value
from tutor.engine.shapes import Cells, added
from tutor.marking.model import Target
from tutor.questions.step import Pick, Reflection, Typed
from tutor.understanding.requests import matcher_of
from tutor.understanding.screen import texts_of
from tutor.understanding.situation import Situation
from tutor.wording.formulas import symbolic
from tutor.wording.messages import Cases, Grid, Message, Text
from tutor.wording.numbers import number, percent
from tutor.wording.template import Narrator, Placeholder, pieces
from tutor.wording.words import CELL_NAMES, Words

HELD_BACK = "That would give away the open question. Try it first, or type “hint”."

_EXAMPLE_COUNTS = Matrix(tp=689, fp=1, fn=58, tn=4824)
_STAND_INS = (
    Matrix(tp=60, fp=40, fn=20, tn=380),
    Matrix(tp=63, fp=27, fn=37, tn=273),
    Matrix(tp=144, fp=56, fn=16, tn=584),
)
# `4,824`, `0.922`, `92.2%`
_PRINTED_VALUE = re.compile(r"-?\d(?:[\d,.]*\d)?%?|undefined")


class ExampleNumbers(Struct, frozen=True):
    """Numbers to explain with, and what must not be shown of them."""

    narrator: Narrator
    counts: Matrix
    is_current: bool
    secrets: frozenset[str]

    def gives_away(self, text: str) -> bool:
        return not self.secrets.isdisjoint(_PRINTED_VALUE.findall(text))

    def leaves_undefined(self, template: str) -> bool:
        """Whether a template uses a value that these numbers do not give."""
        formulas = (piece.formula for piece in pieces(template) if isinstance(piece, Placeholder))
        scope = self.narrator.scope
        known = (f for f in formulas if all(name in scope for name in f.names()))
        return any(scope.value(formula) is UNDEFINED for formula in known)


class Discretion:
    """A situation, and what may be said in it."""

    def __init__(self, situation: Situation) -> None:
        self.situation = situation
        self.bank = situation.bank
        self.scenario_words = situation.narrator.words
        self.is_asking = situation.asked is not None
        steps = (situation.asked, situation.step, *situation.later_steps) if self.is_asking else ()
        self._answers = [step.answer for step in steps if step]
        self._targets = [answer for answer in self._answers if isinstance(answer, Target)]
        self.is_choosing = self.is_asking and isinstance(self._answers[0], Pick | Typed)

    @cached_property
    def words(self) -> Words:
        """A choice often asks for the very link between a term and the scenario's words."""
        return Words() if self.is_choosing else self.scenario_words

    @cached_property
    def shows_the_story(self) -> bool:
        """Whether the screen speaks of the story's decisions, as a question on boxes does not."""
        shown = (text for message in self.situation.shown for text in texts_of(message))
        decisions = self.scenario_words.flagged, self.scenario_words.cleared
        is_named = any(decision in text for text in shown for decision in decisions)
        return is_named or self.situation.counts is not None or not self.situation.shown

    @cached_property
    def keys(self) -> frozenset[str]:
        """Each open answer and its complement, as the tutor would print them."""
        values = [(t.scope.value(t.formula), t.scale) for t in self._targets]
        rests = [
            1 - value for value, scale in values if scale == "share" and value is not UNDEFINED
        ]
        return _printed([*(value for value, _ in values), *rests])

    @cached_property
    def may_point(self) -> bool:
        """Whether a reply may name the cell that holds a count, or the count in a cell."""
        situation = self.situation
        if situation.counts is None or not self.is_asking:
            return situation.counts is not None
        assert situation.step is not None
        answers = [step.answer for step in (situation.step, *situation.later_steps)]
        asks_for_a_count = any(isinstance(a, Target) and a.scale == "count" for a in answers)
        is_drawn = any(isinstance(message, Cases) for message in situation.shown)
        return not asks_for_a_count and (is_drawn or self._shows(situation.counts))

    def gives_away(self, text: str) -> bool:
        return not self.keys.isdisjoint(_PRINTED_VALUE.findall(text))

    def named(self, cells: Cells) -> str:
        """A group in words and symbols: `spam messages that were delivered (FN)`."""
        names = [f"{CELL_NAMES[cell]}s, " for cell in cells if len(cells) == 1]
        words = self.words if names else self.scenario_words
        return f"{words.describe(cells)} ({''.join(names)}{symbolic(added(cells))})"

    def all_of(self, cells: Cells) -> str:
        """`the spam messages that were delivered`, or `all the messages`"""
        return f"{'the' if len(cells) == 1 else 'all the'} {self.words.describe(cells)}"

    def helps(self, said: Sequence[Message]) -> bool:
        """Any idea may settle a choice. To work out a metric, only talk of that metric helps."""
        target = self.situation.target
        if not (self.is_asking and target and target.metric):
            return self.is_asking
        text = " ".join(m.text for m in said if isinstance(m, Text) and m.tone != "note")
        names = matcher_of(self.bank).terms_in
        asked = names(f"{target.metric.id}, {target.metric.name}")
        return not asked or not asked.isdisjoint(names(text))

    def stages(self) -> Iterator[ExampleNumbers]:
        """The current numbers if they may be used, and then stand-ins."""
        current = self.situation.counts if self.situation.shown else _EXAMPLE_COUNTS
        if current and self._is_open_book(current):
            yield self.stage(current, is_current=True, secrets=self.keys | self._working())
        for counts in _STAND_INS:
            yield self.stage(counts, is_current=False, secrets=self.keys)

    def stage(self, counts: Matrix, *, is_current: bool, secrets: frozenset[str]) -> ExampleNumbers:
        narrator = Narrator(self.words, scope_of(counts, self.bank.definitions))
        return ExampleNumbers(narrator, counts, is_current, secrets)

    def _is_open_book(self, counts: Matrix) -> bool:
        """Whether every cell is on show, and all that is asked is to work something out."""
        if all(isinstance(answer, Reflection) for answer in self._answers):
            return True
        is_all_sums = all(isinstance(answer, Target | Reflection) for answer in self._answers)
        return is_all_sums and self.may_point and self._shows(counts)

    def _shows(self, counts: Matrix) -> bool:
        grids = [shown for shown in self.situation.shown if isinstance(shown, Grid)]
        cells = sorted(cell.text for grid in grids for row in grid.cells for cell in row)
        return cells == sorted(map(number, counts.counts().values()))

    def _working(self) -> frozenset[str]:
        values = [
            target.scope.value(part)
            for target in self._targets
            for part in expand(target.formula, _open_definitions(target)).walk()
            if not isinstance(part, Number)
        ]
        rests = [1 - value for value in values if value is not UNDEFINED and 0 < value < 1]
        return _printed([*values, *rests])


def _open_definitions(target: Target) -> dict[str, Formula]:
    scope = target.scope
    return {name: f for name, f in scope.definitions.items() if name not in scope.values}


def _printed(values: list[Value]) -> frozenset[str]:
    return frozenset(show(value) for value in values for show in (number, percent))
