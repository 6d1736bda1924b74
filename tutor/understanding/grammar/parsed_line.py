"""Reads a line as a method, a step or a claim, with the grammar in `content/language/`."""

from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from functools import cache
from heapq import nlargest

from msgspec import Struct

from tutor.engine.formula import Formula
from tutor.engine.shapes import Cells
from tutor.frozen import replace
from tutor.reading.figure import Figure
from tutor.understanding.grammar.asides import Aside, asides_of
from tutor.understanding.grammar.chart_parser import Grammar, Phrase, Rule
from tutor.understanding.grammar.quantities import Quantity
from tutor.understanding.grammar.sentence_actions import SentenceActions
from tutor.understanding.grammar.sentences import Hedges, Sentence
from tutor.understanding.language import expanded, language_file
from tutor.understanding.line import HARMLESS, Line
from tutor.understanding.meaning import Meaning

MAX_TOKENS = 60
HEDGES = ("NOT", "NEVER", "CAN", "ALWAYS", "USUALLY", "HERE", "ONLY")
_MOST_PHRASES, _MOST_READINGS = 12, 6
# A rule that can use a `not` or an `only` is preferred to leaving it for the whole line.
_HEDGE_COST = 0.15
# An unusual rule that uses every word is less of a worry than a word that is left out.
_DOUBT_PER_COST = 0.5
# The words that name one group or one rate seldom lie in two parts of a line.
_NAMES, _STOP_WITHIN_A_NAME = ("TRUTH", "DECISION", "GROUP", "CASES", "RATE"), 0.4


class Reading(Struct, frozen=True):
    """One way to read a line. `loss` is the weight of what it leaves out or finds unlikely."""

    meaning: Meaning
    loss: float
    doubt: float
    """The part of the loss that could turn its meaning round. Filler and hedges cannot."""
    evidence: float
    """The weight of the words that it uses."""
    used: int
    """A bit for each of those words."""

    def uses(self, places: Iterable[int]) -> bool:
        return any(self.used >> at & 1 for at in places)


class ParsedLine:
    """Every phrase that the grammar finds in a line."""

    def __init__(
        self,
        line: Line,
        actions: SentenceActions,
        other_values: Mapping[Hashable, Hashable],
        pronouns: Sequence[Phrase],
    ) -> None:
        """`other_values` are read in place of metrics or cells that the line names."""
        self._other_values = other_values
        self._line = line
        self.actions = actions
        self._weight = sum(line.weights)
        self._phrases: list[Phrase] = []
        self._asides: list[Aside] = []
        if len(line.tokens) <= MAX_TOKENS:
            words = [self._with_value(word) for word in (*line.senses, *pronouns)]
            stops = sum(word.used for word in line.having("COMMA"))
            self._phrases = _grammar().parse(words, line.weights, self._act, stops)
            self._asides = asides_of(line)

    def readings(self) -> list[Reading]:
        """The line as a whole statement, in its likeliest ways, best first."""
        likeliest = nlargest(_MOST_PHRASES, self._of("STATEMENT"), key=self._gain_with_asides)
        found = filter(None, map(self._reading, likeliest))
        best: dict[Meaning, Reading] = {}
        for reading in sorted(found, key=lambda each: each.loss):
            best.setdefault(reading.meaning, reading)
        return list(best.values())[:_MOST_READINGS]

    def best_group(self) -> tuple[Cells, float] | None:
        """The group of cases that takes in most of the line, and the weight that it leaves out."""
        best = max(self._of("CASES"), key=lambda phrase: phrase.gain, default=None)
        cells = getattr(best.value, "cells", None) if best else None
        return (cells, self._weight - best.gain) if best and cells else None

    def best_value(self) -> tuple[Quantity, float] | None:
        """The quantity that takes in most of the line, and the weight that it leaves out."""
        best = max(self._of("VALUE"), key=lambda phrase: phrase.gain, default=None)
        if best is None or not isinstance(best.value, Quantity):
            return None
        return best.value, self._weight - best.gain

    def is_a_count(self, formula: Formula) -> bool:
        values = (phrase.value for phrase in self._of("VALUE"))
        return any(
            isinstance(v, Quantity) and v.formula == formula and v.degree == 1 for v in values
        )

    def _of(self, symbol: str) -> Iterator[Phrase]:
        return (phrase for phrase in self._phrases if phrase.symbol == symbol)

    def _with_value(self, word: Phrase) -> Phrase:
        value = self._other_values.get(word.value, word.value)
        if word.symbol == "METRIC":
            return replace(word, value=self.actions.metric(str(value)))
        if word.symbol == "CELLS":
            return replace(word, value=value)
        if isinstance(typed := word.value, Figure):
            figure = Figure(typed.value, typed.places, typed.percent)
            return replace(word, value=self.actions.number(figure))
        return word

    def _act(self, action: str, arguments: Sequence[Hashable]) -> Hashable:
        value: Hashable = getattr(self.actions, action)(*arguments)
        return value

    def _asides_left_out(self, statement: Phrase) -> list[Aside]:
        return [aside for aside in self._asides if not aside.words & statement.used]

    def _gain_with_asides(self, statement: Phrase) -> float:
        return statement.gain + sum(aside.excused for aside in self._asides_left_out(statement))

    def _reading(self, statement: Phrase) -> Reading | None:
        """A statement with the `not`, `can` and `always` that no rule used.

        None if a denial lies in the premise or another clause, and so is not the whole claim's.
        """
        line, asides = self._line, self._asides_left_out(statement)
        accounted = statement.used | sum(aside.words for aside in asides)
        hedges = [word for word in line.having(*HEDGES) if not word.used & accounted]
        hedges = [word for word in hedges if word.symbol != "ONLY" or word.gain > 0]
        denials = [word for word in hedges if word.symbol in ("NOT", "NEVER")]
        if any(
            self._is_in_premise(w, statement) or self._is_cut_off(w, statement) for w in denials
        ):
            return None
        assert isinstance(statement.value, Sentence)
        meaning = statement.value.meaning(Hedges(tuple(word.symbol for word in hedges)))
        if meaning is None:
            return None
        # `only` narrows what it stands beside, so it is not understood unless a rule or `can` is.
        is_only_understood = any(word.symbol == "CAN" for word in hedges) or meaning.kind == "part"
        for word in hedges:
            if word.symbol != "ONLY" or is_only_understood:
                accounted |= word.used
        weights = list(enumerate(line.weights))
        skipped = [weight for at, weight in weights if not accounted >> at & 1]
        evidence = sum(weight for at, weight in weights if statement.used >> at & 1)
        rule_costs = evidence - statement.gain
        of_asides = sum(aside.cost for aside in asides)
        telling = sum(weight for weight in skipped if weight > HARMLESS)
        return Reading(
            meaning,
            loss=sum(skipped) + rule_costs + of_asides + _HEDGE_COST * len(hedges),
            doubt=telling + _DOUBT_PER_COST * (rule_costs + of_asides),
            evidence=evidence,
            used=statement.used,
        )

    def _is_cut_off(self, word: Phrase, statement: Phrase) -> bool:
        """Whether a `so` parts it from the statement's end: `TN isn't in it, so nothing changes`"""
        first, last = sorted((word.start, statement.end - 1))
        return any(first < span.start < last for span in self._line.places_of("concluding"))

    def _is_in_premise(self, word: Phrase, statement: Phrase) -> bool:
        tokens = self._line.tokens
        ifs = [at for at, token in enumerate(tokens[: word.start]) if token.word in ("if", "when")]
        if not ifs:
            return False
        if ifs[-1] > statement.start:
            return True
        later = [token.word for token in tokens[ifs[-1] :]]
        ends = [at + ifs[-1] for at, written in enumerate(later) if written in (",", "then")]
        return bool(ends) and word.start < ends[0] < statement.end


@cache
def _grammar() -> Grammar:
    written = language_file("grammar", dict[str, list[str]])
    return Grammar(
        rule for head, texts in written.items() for text in texts for rule in _rules(head, text)
    )


def _rules(head: str, written: str) -> Iterator[Rule]:
    """From `BODY => action arguments @cost`."""
    rule, _, cost = written.partition("@")
    template, _, call = rule.partition("=>")
    words = call.split()
    action = words.pop(0) if words and not words[0].startswith("$") else ""
    arguments = tuple(int(word[1:]) - 1 if word[0] == "$" else word for word in words)
    of_a_stop = _STOP_WITHIN_A_NAME if head in _NAMES else 0
    for body in dict.fromkeys(expanded(template)):
        yield Rule(head, tuple(body.split()), action, arguments, float(cost or 0), of_a_stop)
