"""Picks the reading of a line that the learner most likely meant, or finds that it is an answer."""

from collections.abc import Hashable, Iterator, Mapping
from functools import cached_property, lru_cache
from types import MappingProxyType

from tutor.engine.formula import Formula, Operation
from tutor.engine.matrix import CELLS
from tutor.engine.shapes import Cells
from tutor.frozen import replace
from tutor.marking.method import mark_method
from tutor.marking.model import Target
from tutor.reading.quantities import counts_in
from tutor.understanding import answers
from tutor.understanding.grammar.chart_parser import Phrase
from tutor.understanding.grammar.checking import CheckedStatement, check
from tutor.understanding.grammar.empty_readings import is_empty_reading, states_nothing
from tutor.understanding.grammar.parsed_line import ParsedLine, Reading
from tutor.understanding.grammar.quantities import Quantity, groups_counting
from tutor.understanding.grammar.sentence_actions import SentenceActions
from tutor.understanding.lexicon import story_lexicon
from tutor.understanding.line import Line
from tutor.understanding.meaning import (
    Attempt,
    Claims,
    Equation,
    Equations,
    Meaning,
    ProposedMethod,
    Statement,
    Unclear,
)
from tutor.understanding.requests import matcher_of
from tutor.understanding.situation import Situation
from tutor.wording.formulas import source

# What a reading may lose and still be taken without a second opinion, be taken, or be weighed.
CLEAN, SURE, POSSIBLE = 0.9, 1.75, 3.2
# Less than any word weighs that could turn a statement round.
_BENEFIT_IF_TRUE = 0.47
_A_TIE, _LITTLE_DOUBT = 0.12, 0.25
_PRONOUN_GAIN = {"CELLS": 0.3, "SIDE": 0.0, "THRESHOLD": 0.1}
_PLURAL = ("those", "these", "they", "them")
# A reading that is made of small words alone, as of `typical use case?`, is an accident.
_LEAST_EVIDENCE = 1.0


def line_of(text: str, situation: Situation) -> Line:
    """A text, split into the words of the situation's story."""
    lexicon = story_lexicon(situation.bank, situation.narrator.words, situation.synonyms)
    counts = frozenset(counts_in(situation.narrator.scope))
    return _line(text, lexicon, counts, matcher_of(situation.bank))


# A choice's options, and a line's clauses, are each read several times.
_line = lru_cache(maxsize=256)(Line)


class StatementReader:
    """The grammar's readings of one line, weighed in one situation."""

    def __init__(
        self,
        line: Line,
        situation: Situation,
        other_values: Mapping[Hashable, Hashable] = MappingProxyType({}),
    ) -> None:
        """`other_values` are read in place of metrics or cells that the line names."""
        self._line = line
        self._situation = situation
        self._other_values = other_values

    @cached_property
    def parsed(self) -> ParsedLine:
        situation, bank = self._situation, self._situation.bank
        actions = SentenceActions(
            bank.metrics,
            bank.definitions,
            self._line.lexicon.good_class,
            situation.counts,
            situation.layout,
            situation.focus,
            self._metric_last_named() or situation.focus,
        )
        return ParsedLine(self._line, actions, self._other_values, self._pronouns())

    def _pronouns(self) -> list[Phrase]:
        """What `those`, `that` or `it` may stand for, of the things that were last spoken of."""
        line, last = self._line, self._situation.last
        named = line.having("TRUTH", "DECISION", "CELLS", "NUMBER", "STORY_ITEMS", "METRIC")
        places = [span.start for span in line.places_of("pronoun")]
        alone = [at for at in places if not any(word.start == at + 1 for word in named)]
        if last is None or not places:
            return []
        situation = replace(self._situation, last=None)
        earlier = line_of(last.line, situation)
        meant: list[tuple[int, str, Hashable]] = []
        for at in alone[:1]:
            opens_the_line = at == line.start and not earlier.having("METRIC")
            if opens_the_line or line.tokens[at].word in _PLURAL:
                meant += [(at, "CELLS", cells) for cells in _group_spoken_of(earlier, situation)]
        for symbol in ("SIDE", "THRESHOLD"):
            if not line.having(symbol) and not earlier.numbers:
                meant += [
                    (at, symbol, w.value) for at in places for w in earlier.having(symbol)[:1]
                ]
        return [
            Phrase(symbol, value, at, at + 1, line.weights[at] + _PRONOUN_GAIN[symbol], 1 << at)
            for at, symbol, value in meant
        ]

    def _metric_last_named(self) -> str:
        last = self._situation.last
        named = line_of(last.line, self._situation).having("METRIC") if last else []
        return str(named[0].value) if named else ""

    @cached_property
    def readings(self) -> list[Reading]:
        return [reading for reading in self.parsed.readings() if reading.loss <= POSSIBLE]

    def statement(self, most_lost: float) -> Meaning | None:
        """What the likeliest reading means, unless it loses more than this."""
        best = self.likeliest
        return best.meaning if best and best.loss <= most_lost else None

    @cached_property
    def likeliest(self) -> Reading | None:
        """The best reading that can be decided here.

        A misreading is hardly ever true. So a true reading is taken before a false one that fits
        only a little better.
        """
        readings = list(self._usable())
        while readings and isinstance(readings[0].meaning, Statement):
            best, *rivals = readings
            if verdict := check(readings[0].meaning, self._situation):
                is_settled = verdict.holds or self._situation.is_quiz
                return best if is_settled else self._true_rival(best, rivals) or best
            # A reading that fits much worse is no stand-in for one that cannot be decided.
            readings = [each for each in rivals if each.loss <= best.loss + _BENEFIT_IF_TRUE]
        return readings[0] if readings and readings[0].meaning != Unclear() else None

    def _true_rival(self, best: Reading, rivals: list[Reading]) -> Reading | None:
        for rival in rivals:
            if isinstance(rival.meaning, Statement) and _is_about_as_likely(rival, best):
                checked = check(rival.meaning, self._situation)
                if checked and checked.holds and _may_stand_in(rival, best, checked):
                    return rival
        return None

    def is_open_question(self) -> bool:
        """`which cell is the missed spam?` wants more than yes or no, unlike `what share of…`"""
        line = self._line
        if line.has("not_understanding"):
            return True
        has_a_fraction = bool(line.having("OVER", "OUT_OF", "SLASH"))
        offers_two_numbers = any(line.tokens[word.start - 1].number for word in line.having("OR"))
        if offers_two_numbers and len(line.numbers) == 2:
            return True
        best = self.readings[0].meaning if self.readings else None
        starts_a_share = any(w.start <= line.start + 1 for w in line.having("SHARE", "HOW_MANY"))
        if isinstance(best, ProposedMethod) and (starts_a_share or has_a_fraction):
            is_a_share = any(_is_a_division(part) for part in best.formula.walk())
            if is_a_share and not line.starts_with("asking_for_a_value"):
                return False
        known = [range(word.start, word.end) for word in line.senses if word.symbol != "ASKING"]
        asks_within = any(
            not any(span[0] in phrase and span[-1] in phrase for phrase in known)
            for span in line.places_of("asking_within")
            if line.start <= span.start < line.end
        )
        return asks_within or line.starts_with("open_question") or line.ends_with("left_open")

    def _usable(self) -> Iterator[Reading]:
        line, situation = self._line, self._situation
        may_state = True
        for reading in self.readings:
            is_an_accident = reading.evidence < _LEAST_EVIDENCE
            if is_an_accident or is_empty_reading(reading.meaning, line, situation):
                continue
            meaning = self._as_an_answer(reading.meaning) or self._as_a_piece(reading)
            if isinstance(meaning, Statement):
                # A statement that fits worse is no stand-in for one that was not meant.
                may_state = may_state and not states_nothing(reading, line, situation)
            if meaning and (may_state or not isinstance(meaning, Statement)):
                yield replace(reading, meaning=meaning)

    def _as_an_answer(self, meaning: Meaning) -> Attempt | None:
        """Its working, if it gives the very number that is asked for. That gets no yes or no."""
        asked, target = self._situation.asked, self._situation.target
        if not (asked and isinstance(asked.answer, Target) and target):
            return None
        if isinstance(meaning, ProposedMethod) and not meaning.formula.names():
            return _attempt_of(meaning.formula)
        equations = meaning.each if isinstance(meaning, Equations) else (meaning,)
        # In `is it all the spam, 747?`, a yes to the count would be heard as a yes to the answer.
        offers_a_count = not target.is_rate and answers.opens_with_an_offer(self._line)
        for each in reversed(equations):
            if isinstance(each, Equation):
                for subject, value in ((each.left, each.right), (each.right, each.left)):
                    is_offered = offers_a_count and not subject.side
                    if value.is_numeric and (is_offered or self._is_the_target(subject, target)):
                        return _attempt_of(value.formula)
        return None

    def _is_the_target(self, subject: Quantity, target: Target) -> bool:
        if subject.side:
            return False
        # `precision plus recall is 1.5` is a step on the way.
        named = {word.value for word in self._line.having("METRIC")}
        is_working = any(map(_is_a_division, subject.formula.walk()))
        is_a_step = len(named & {*subject.formula.names()}) > 1 and not is_working
        if not (subject.metric or subject.cells or is_a_step):
            return (subject.degree == 0) == target.is_rate
        same = mark_method(target, subject.formula, self._situation.narrator)
        return same is not None and same.verdict == "correct"

    def _as_a_piece(self, reading: Reading) -> Meaning | None:
        """A count in words, such as `all the spam`, is no method for a rate. It may be a side."""
        meaning = reading.meaning
        if not isinstance(meaning, ProposedMethod):
            return meaning
        line, situation = self._line, self._situation
        asked, target = situation.asked, situation.target
        if not meaning.formula.names() or (target is None and not meaning.metric):
            return None
        if (meaning.metric or situation.focus) in meaning.formula.names():
            return None
        if not self.parsed.is_a_count(meaning.formula):
            return meaning
        if asked and asked is not situation.step and isinstance(asked.answer, Target):
            side, count = asked.id.rpartition(".")[2], Quantity(meaning.formula, 1)
            whole = self.parsed.actions.side(side) if side in ("top", "bottom") else None
            return Equation(whole, count, is_denied=meaning.is_denied) if whole else None
        if meaning.metric or reading.uses(w.start for w in line.having("PLUS", "MINUS", "ADD")):
            return None if line.having("LINK") and not line.having("PLUS", "ADD") else meaning
        is_a_name = bool(matcher_of(situation.bank).terms_in(line.text))
        is_for_a_count = target is not None and not target.is_rate
        # `the one spam that slipped through` gives the count.
        groups = line.having("TRUTH", "DECISION", "CELLS", "STORY_ITEMS")
        is_counted = any(w.start and line.tokens[w.start - 1].word == "one" for w in groups)
        return meaning if is_for_a_count and not (line.unknown or is_a_name or is_counted) else None


def _attempt_of(working: Formula) -> Attempt:
    return Attempt(source(working).replace(",", ""))


def _group_spoken_of(line: Line, situation: Situation) -> list[Cells]:
    """The group that a line names or counts, if any."""
    found = StatementReader(line, situation).parsed.best_group()
    if found and len(found[0]) < len(CELLS):
        return [found[0]]
    counts = (token.number.value for token in line.numbers if token.number)
    return [cells for count in counts for cells in groups_counting(count, situation.counts)][:1]


def _is_easily_true(meaning: Meaning) -> bool:
    """Whether it says so little that a misreading may well be true, as in `FP can be 0`."""
    if isinstance(meaning, Claims) and not meaning.is_denied:
        return all(worded.claim.strength in ("sometimes", "not always") for worded in meaning.each)
    return isinstance(meaning, Statement) and meaning.is_denied


def _is_about_as_likely(rival: Reading, best: Reading) -> bool:
    """The better the best reading fits, the less benefit of the doubt a true rival gets."""
    benefit = min(_BENEFIT_IF_TRUE, _A_TIE + 3 * max(best.doubt, 0))
    if _is_easily_true(rival.meaning):
        benefit = min(benefit, _LITTLE_DOUBT)
    return rival.loss <= best.loss + benefit and rival.doubt <= best.doubt + _LITTLE_DOUBT


def _may_stand_in(true: Reading, best: Reading, checked: CheckedStatement) -> bool:
    """In `TP over FP`, that TP happens to be the larger is no reason to read it as a claim."""
    if isinstance(true.meaning, Statement) and true.meaning.is_denied:
        return False  # The denial of a misreading is nearly always true.
    if true.meaning.kind == best.meaning.kind:
        return True
    is_by_chance = checked.decision is not None and checked.decision.settled_by == "these counts"
    return not is_by_chance and true.loss <= best.loss + _BENEFIT_IF_TRUE / 2


def _is_a_division(formula: Formula) -> bool:
    return isinstance(formula, Operation) and formula.symbol == "/"
