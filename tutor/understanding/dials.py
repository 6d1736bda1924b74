"""Reads moves of the explorer's dials: `threshold 0.4`, `too strict, try 0.3 with 5% positive`.

Each clause is a move or a remark. A move is a run of known words, in which the names of dials are
paired with values in order.
"""

from collections.abc import Sequence
from fractions import Fraction
from typing import Literal

from msgspec import Struct

from tutor.frozen import replace
from tutor.learner.events import RIGHT
from tutor.marking.model import Target
from tutor.questions.explorer_view import DialName
from tutor.questions.mark_step import judge
from tutor.questions.step import Goal, Pick, Step
from tutor.reading.figure import Figure
from tutor.reading.numbers import lone_number
from tutor.understanding.dial_words import DialWord, dial_clauses_of
from tutor.understanding.line import Line
from tutor.understanding.meaning import DialMove
from tutor.understanding.screen import numbers_shown
from tutor.understanding.situation import Situation
from tutor.wording.messages import Text

_DIALS: dict[str, tuple[DialName, ...]] = {
    "threshold": ("threshold",),
    "prevalence": ("prevalence",),
    "positives": ("prevalence",),
    "alarm": ("fp-cost",),
    "miss": ("fn-cost",),
    "errors": ("fp-cost", "fn-cost"),
}
_ERRORS = ("alarm", "miss", "errors")
_ORDERS = ("move", "try", "raise", "lower", "double", "halve")
_OPENERS = (*_ORDERS, "suppose")
_UP, _DOWN = ("raise", "up", "more"), ("lower", "down", "less")
_FACTORS = {"double": Fraction(2), "halve": Fraction(1, 2)}
_VALUES = ("number", "share")
# `ten times as costly as it is now`
_AS_IT_IS = ("now", "before", "currently", "present")
_IN_A_MOVE = {*_DIALS, *_OPENERS, *_VALUES, *_UP, *_DOWN, "falls", "it", "to", "is", "by"}
_IN_A_MOVE |= {"cost", "than", "times", "same", "balanced", "free", "sign"}
# A verb that follows one of these tells or asks, and orders nothing.
_SUBJECTS = {"it", "speaker", "metric", "to", "threshold", "prevalence", *_ERRORS}


class _Clause(Struct, frozen=True):
    """The words of a clause before, in and after what may be a move."""

    before: list[DialWord]
    body: list[DialWord]
    after: list[DialWord]

    def has(self, *kinds: str) -> bool:
        return _has(self.body, *kinds)

    @property
    def words(self) -> list[DialWord]:
        return [*self.before, *self.body, *self.after]


def threshold_typed_alone(text: str, situation: Situation) -> DialMove | None:
    """A lone `0.6` moves the threshold, unless it could be the answer that is asked for."""
    typed, asked = lone_number(text) if situation.dials else None, situation.asked
    if typed is None or asked is None or not 0 < typed.value < 1 or isinstance(asked.answer, Goal):
        return None
    if isinstance(asked.answer, Target) and asked.answer.is_rate:
        is_named = _is_in_the_prompt(typed, asked)
        if not is_named or judge(asked, text).verdict in RIGHT:
            return None
    return DialMove("threshold", typed)


def dial_move(line: Line, situation: Situation) -> DialMove | None:
    """Every move that the line orders or supposes. None if it only speaks of the dials."""
    return _MoveReader(line, situation).move() if situation.dials else None


class _MoveReader:
    """One line, read clause by clause."""

    def __init__(self, line: Line, situation: Situation) -> None:
        self._line = line
        self._situation = situation
        self._asked = situation.asked
        self._clauses = [_divided(words) for words in dial_clauses_of(line)]
        self._words = [word for clause in self._clauses for word in clause.words]

    def move(self) -> DialMove | None:
        moves: dict[DialName, DialMove] = {}
        remarks: list[list[DialWord]] = []
        openers: list[str] = []
        for clause in self._clauses:
            found = self._moves_in(clause)
            is_only_a_verb = not (clause.before or clause.after or clause.has(*_VALUES))
            if found or is_only_a_verb or not moves:
                openers += [word.kind for word in clause.body if word.kind in _OPENERS]
            for move in found:
                # A number may settle a nudge, as in `lower it, say to 0.3`.
                if move.dial in moves and isinstance(moves[move.dial].to, Figure):
                    return None
                moves[move.dial] = move
            if found:
                remarks += [clause.before, clause.after]
            elif not is_only_a_verb:
                remarks.append(clause.words)
        remarks = [remark for remark in remarks if remark]
        if not moves or not self._allows([*moves.values()], remarks, "".join(openers[:1])):
            return None
        first, *others = moves.values()
        return replace(first, also=tuple(others), asks_what_changes=_has(self._words, "what"))

    def _allows(self, moves: list[DialMove], remarks: list[list[DialWord]], opener: str) -> bool:
        """Whether the rest of the line leaves its moves as what the learner wants."""
        rest = [word for remark in remarks for word in remark]
        if _has(rest, "why") or (self._asked and _has(rest, *_VALUES)):
            return False
        if any(move.to is None for move in moves):
            return not rest
        has_numbers = all(isinstance(move.to, Figure) for move in moves)
        # `misses cost more, so lower it` may be the answer.
        wants_words = self._asked and not isinstance(self._asked.answer, Target | Goal)
        if rest and wants_words and not has_numbers:
            return False
        if opener in _ORDERS:
            return True
        is_only_watching = all(_has(remark, "what") for remark in remarks)
        if opener == "suppose":
            is_possible = all(move.dial in self._situation.dials for move in moves)
            return is_only_watching and has_numbers and is_possible
        is_put_as_a_question = "?" in self._line.text and _has(self._words, "is", "same")
        return is_only_watching and not is_put_as_a_question and not _has(rest, *_VALUES)

    def _moves_in(self, clause: _Clause) -> list[DialMove]:
        is_a_remark = clause.after and not clause.has(*_OPENERS) and clause.after[0].kind != "what"
        # `give me 80% recall`
        is_of_a_metric = _has(clause.after[:1], "metric") and _has(clause.body[-1:], *_VALUES)
        if is_a_remark or is_of_a_metric or _has(clause.after, *_VALUES):
            return []
        names = [word.kind for word in clause.body if word.kind in _DIALS]
        if any(name in _ERRORS for name in names) and not _has(self._words, "cost", "free"):
            return []
        if moves := self._relative_costs(clause, names):
            return moves
        values = [word for word in clause.body if word.kind in _VALUES]
        if not values:
            return [] if clause.after else self._without_a_number(clause, names)
        names = list(dict.fromkeys(names))
        if "prevalence" in names and "positives" in names:
            names.remove("positives")
        first = next(word for word in clause.body if word.kind in (*_DIALS, *_VALUES))
        if len(values) == len(names) + 1 and first is values[0]:
            names.insert(0, self._dial_left_unsaid(clause, first))
        if len(names) != len(values) or clause.has("sign", "times"):
            is_named = len(names) == 1 and names[0] and clause.has(*_DIALS)
            return [DialMove(_DIALS[names[0]][0], None)] if is_named else []
        if not all(self._fits(clause, *pair) for pair in zip(names, values, strict=True)):
            return []
        return [
            _setting(dial, value, clause)
            for name, value in zip(names, values, strict=True)
            for dial in _DIALS[name]
        ]

    def _fits(self, clause: _Clause, name: str, value: DialWord) -> bool:
        """`2% are positive` is a prevalence, but not `20 are positive`, nor an answer."""
        if name != "positives":
            return bool(name)
        return value.figure.value < 1 and (self._asked is None or clause.has(*_OPENERS))

    def _relative_costs(self, clause: _Clause, names: list[str]) -> list[DialMove]:
        """`a miss is 20 times as costly`, `both cost the same`"""
        values = [word.figure for word in clause.body if word.kind == "number"]
        if not clause.has("cost") or not set(names) <= set(_ERRORS):
            return []
        if clause.has("same") and not values and clause.has(*_OPENERS):
            dial: DialName = "fp-cost" if names[:1] == ["alarm"] else "fn-cost"
            return [DialMove(dial, Figure(Fraction(1), 0), "times the other")]
        if clause.has("times") and len(values) == 1 and names[:1] in (["miss"], ["alarm"]):
            factor = values[0].value
            if clause.has("less") and factor:
                factor = 1 / factor
            is_of_itself = len(names) == 1 and self._line.words[-1] in _AS_IT_IS
            how: Literal["times", "times the other"] = (
                "times" if is_of_itself else "times the other"
            )
            return [DialMove(_DIALS[names[0]][0], Figure(factor, 0), how)]
        return []

    def _without_a_number(self, clause: _Clause, names: list[str]) -> list[DialMove]:
        """`halve the prevalence`, `make the classes balanced`, `lower it a bit`"""
        is_ordered = clause.has(*_OPENERS)
        if clause.has("balanced"):
            return [DialMove("prevalence", Figure(Fraction(1, 2), 1))] if is_ordered else []
        if len(names) > 1 or clause.has("is", "falls") or not self._is_a_nudge(clause, names):
            return []
        dials = _DIALS[names[0] if names else self._dial_last_named(clause)]
        if clause.has("free"):
            is_a_price = is_ordered and names and names[0] in _ERRORS
            return [DialMove(dial, Figure(Fraction(0), 0)) for dial in dials if is_a_price]
        if factors := [_FACTORS[word.kind] for word in clause.body if word.kind in _FACTORS]:
            return [DialMove(dial, Figure(factors[0], 0), "times") for dial in dials]
        if clause.has(*_UP) == clause.has(*_DOWN):
            return []
        return [DialMove(dial, "up" if clause.has(*_UP) else "down") for dial in dials]

    def _is_a_nudge(self, clause: _Clause, names: list[str]) -> bool:
        """`lower` and `more positives` could be answers, and `show me more` names no dial."""
        wanted, is_ordered = self._asked.answer if self._asked else None, clause.has(*_OPENERS)
        if clause.has("more", "less", "cost", "positives"):
            return bool(names) and names != ["threshold"] and is_ordered
        if names:
            return is_ordered or not isinstance(wanted, Pick)
        if clause.has("it"):
            return is_ordered
        is_alone = len(clause.body) == len(self._words)
        return (wanted is None or isinstance(wanted, Goal)) and (is_alone or clause.has("try"))

    def _dial_left_unsaid(self, clause: _Clause, value: DialWord) -> str:
        """The dial for a number that has none beside it. Empty if it may be no setting at all."""
        figure = value.figure
        name = "prevalence" if value.kind == "share" else self._dial_last_named(clause)
        if self._asked and not self._is_no_answer(clause, figure):
            return ""
        if (clause.after and figure.percent) or (clause.has("cost") and not clause.has(*_DIALS)):
            return ""
        # `recall is low, get it up to 90%`, `I want 95%`
        is_vague = _has(self._words, "metric") or (clause.has("try") and not clause.has("to", "it"))
        if figure.percent and name == "threshold" and is_vague:
            return ""
        if name == "threshold" and figure.value > 1 and len(clause.body) < len(self._words):
            earlier = self._words_before(clause)
            errors = [word.kind for word in earlier if word.kind in _ERRORS]
            return errors[-1] if errors and _has(earlier, "cost") else ""
        if _has([*self._words_before(clause), *clause.body], *_OPENERS):
            return name
        is_first = clause is self._clauses[0]
        return name if is_first and not clause.has("it", "is", "falls") else ""

    def _is_no_answer(self, clause: _Clause, figure: Figure) -> bool:
        """Whether `try 0.3` must be about the dial, although a question is open."""
        assert self._asked is not None
        wanted, words = self._asked.answer, [*self._words_before(clause), *clause.body]
        if not _has(words, *_OPENERS) or not 0 <= figure.value <= 1:
            return False
        is_a_count = isinstance(wanted, Target) and not wanted.is_rate
        if isinstance(wanted, Goal) or (is_a_count and figure.value.denominator > 1):
            return True
        return _has(words, "move", "raise", "lower") or _is_in_the_prompt(figure, self._asked)

    def _dial_last_named(self, clause: _Clause) -> str:
        named = [
            w.kind for w in self._words_before(clause) if w.kind in ("threshold", "prevalence")
        ]
        if named:
            return named[-1]
        return "threshold" if "threshold" in self._situation.dials else "prevalence"

    def _words_before(self, clause: _Clause) -> list[DialWord]:
        earlier = self._clauses[: self._clauses.index(clause)]
        return [*(word for each in earlier for word in each.words), *clause.before]


def _divided(words: list[DialWord]) -> _Clause:
    """A move starts with its clause, or else at a verb that follows a remark."""
    # In `how does it change if…`, the verb belongs to the question.
    kinds = ("suppose",) if words[0].kind == "what" and _has(words, "suppose") else _OPENERS
    start = next((at for at, word in enumerate(words) if word.kind in kinds), 0)
    if all(word.kind in _IN_A_MOVE for word in words[:start]) and not _has(words[:start], "it"):
        # `misses go up`, `0.5 lower`
        is_told = words[start].kind == "try" and words[start - 1].kind in _DIALS
        if start and words[start].kind in _ORDERS and (is_told or words[start - 1].kind in _VALUES):
            return _Clause(words, [], [])
        start = 0
    elif not _may_lead_up_to(words[:start], words[start]):
        return _Clause(words, [], [])
    # The `I` of `if I drop it` is part of the supposition.
    is_supposed = words[start].kind == "suppose"
    rest = [word for word in words[start:] if not (is_supposed and word.kind == "speaker")]
    size = next((at for at, word in enumerate(rest) if word.kind not in _IN_A_MOVE), len(rest))
    return _Clause(words[:start], rest[:size], rest[size:])


def _may_lead_up_to(before: list[DialWord], opener: DialWord) -> bool:
    if opener.kind == "suppose":
        return _has(before, "what") or not _has(before, "asking")
    is_told = before[-1].kind in _SUBJECTS or _has(before[-2:], "speaker")
    return not is_told and not _has(before, "asking", "what", "not")


def _setting(dial: DialName, value: DialWord, clause: _Clause) -> DialMove:
    """`to 0.3`, or a step such as `down by 0.1`."""
    link = clause.body[clause.body.index(value) - 1].kind if clause.body[0] != value else ""
    if link not in ("by", "up", "down"):
        return DialMove(dial, value.figure)
    if clause.has(*_UP) == clause.has(*_DOWN, "falls"):
        return DialMove(dial, None)
    step = value.figure.value if clause.has(*_UP) else -value.figure.value
    return DialMove(dial, replace(value.figure, value=step), "plus")


def _has(words: Sequence[DialWord], *kinds: str) -> bool:
    return any(word.kind in kinds for word in words)


def _is_in_the_prompt(figure: Figure, asked: Step) -> bool:
    return figure.value in numbers_shown([Text(asked.prompt)])
