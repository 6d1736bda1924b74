"""Splits a line at a choice into clauses, and finds what each speaks of."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from functools import cache, cached_property
from typing import Literal

from msgspec import Struct

from tutor.engine.shapes import Cells, as_sum
from tutor.understanding.grammar.chart_parser import Phrase
from tutor.understanding.grammar.parsed_line import ParsedLine
from tutor.understanding.grammar.statements import StatementReader, line_of
from tutor.understanding.language import language_file, phrases_in
from tutor.understanding.lexicon import lexicon
from tutor.understanding.situation import Situation
from tutor.understanding.topics.phrases import Stems

Role = Literal["plain", "concluding", "reason", "rejecting"]

_ROLES: dict[str, Role] = {
    "rejecting": "rejecting",
    "reason": "reason",
    "concluding": "concluding",
    "contrast": "plain",
}
_STOPS = (".", ",", ";", ":", "?", "-", "(", ")")
_LONGEST_CUE = 6


class _OptionsFile(Struct):
    small: str
    cues: dict[str, str]
    alike: dict[str, str]


class _Vocabulary:
    """The words of content/language/options.yaml, by their stems."""

    def __init__(self) -> None:
        file, stems = language_file("options", _OptionsFile), lexicon().stems
        self.small = frozenset(stems(file.small))
        self.alike = {
            stems(phrase): name for name, each in file.alike.items() for phrase in phrases_in(each)
        }
        self.cues: dict[Stems, set[str]] = defaultdict(set)
        for name, written in file.cues.items():
            for phrase in phrases_in(written):
                self.cues[stems(phrase)].add(name)


@cache
def _vocabulary() -> _Vocabulary:
    return _Vocabulary()


class Clause:
    """A stretch of a line, an option or a prompt. `role` is given by the word before it."""

    def __init__(self, text: str, situation: Situation, role: Role = "plain") -> None:
        self.text, self.role, self.situation = text, role, situation
        self.line = line_of(text, situation)
        self.tokens = self.line.tokens

    def places_of(self, cue: str) -> list[range]:
        """The tokens of each phrase that is listed under a cue in options.yaml."""
        cues = _vocabulary().cues
        return [span for span, stems in self._runs if cue in cues.get(stems, ())]

    def has(self, cue: str) -> bool:
        return bool(self.places_of(cue))

    def has_at(self, cue: str, start: int) -> bool:
        return any(span.start == start for span in self.places_of(cue))

    def part(self, start: int, stop: int | None = None, role: Role | None = None) -> "Clause":
        """The clause that a run of its tokens makes."""
        tokens = self.tokens[start:stop]
        text = self.text[tokens[0].start : tokens[-1].end] if tokens else ""
        return Clause(text, self.situation, role or self.role)

    def split_at(self, *words: str) -> list["Clause"]:
        cuts = [at for at, token in enumerate(self.tokens) if token.word in words]
        spans = zip([-1, *cuts], [*cuts, len(self.tokens)], strict=True)
        return [self.part(cut + 1, stop) for cut, stop in spans if stop > cut + 1]

    @cached_property
    def before_than(self) -> "Clause":
        """What is compared, without what it is compared with."""
        words = [token.word for token in self.tokens]
        return self.part(0, words.index("than")) if "than" in words else self

    @cached_property
    def parsed(self) -> ParsedLine:
        return StatementReader(self.line, self.situation).parsed

    @cached_property
    def group(self) -> Cells | None:
        """The cases that it speaks of."""
        has_cases = self.line.having("TRUTH", "DECISION", "CELLS", "POLAR", "ALL", "TOTAL")
        if self.line.having("PLUS") and (value := self.parsed.best_value()):
            return as_sum(value[0].formula)
        found = self.parsed.best_group() if has_cases else None
        return found[0] if found else None

    @cached_property
    def metrics(self) -> list[Phrase]:
        """The metrics that it names. A lone `r` is more often `are`."""
        named = self.line.having("METRIC")
        return [w for w in named if w.end > w.start + 1 or len(self.tokens[w.start].word) > 1]

    @cached_property
    def ideas(self) -> dict[Hashable, int]:
        """What it speaks of, each with its place: metrics, cells, numbers and telling words."""
        vocabulary = _vocabulary()
        cells = [w for w in self.line.having("CELLS") if len(_cells_of(w)) == 1]
        phrases: list[tuple[range, Hashable]] = [
            (range(word.start, word.end), (word.symbol, word.value))
            for word in (*self.metrics, *cells)
        ]
        phrases += [(s, vocabulary.alike[run]) for s, run in self._runs if run in vocabulary.alike]
        ideas: dict[Hashable, int] = {}
        covered: set[int] = set()
        for span, idea in sorted(phrases, key=lambda phrase: -len(phrase[0])):
            if covered.isdisjoint(span):
                ideas[idea] = span.start
                covered.update(span)
        for at, token in enumerate(self.tokens):
            if at in covered or token.is_sign:
                continue
            if token.number and token.word not in ("one", "ones"):
                ideas[token.number.value] = at
            elif token.stem not in vocabulary.small or self._is_the_letter_a(at):
                ideas[token.stem] = at
        return ideas

    @cached_property
    def denials(self) -> list[int]:
        """The place of each `not` or `never`, other than one within a phrase such as `no use`."""
        alike = _vocabulary().alike
        within = {at for span, run in self._runs if run in alike and len(span) > 1 for at in span}
        return [span.start for span in self.places_of("denying") if span.start not in within]

    @cached_property
    def _runs(self) -> list[tuple[range, Stems]]:
        stems = tuple(token.stem for token in self.tokens)
        return [
            (range(start, stop), stems[start:stop])
            for start in range(len(stems))
            for stop in range(start + 1, min(start + _LONGEST_CUE, len(stems)) + 1)
        ]

    def _is_the_letter_a(self, at: int) -> bool:
        """Whether a word is the `A` of `model A` or `a is cheaper`, and no article."""
        words = ["", *(token.word for token in self.tokens), ""]
        if words[at + 1] != "a":
            return False
        is_a_capital = at > 0 and self.text[self.tokens[at].start] == "A"
        verbs = ("is", "has", "costs", "works", "wins", "comes", "looks", "seems", "was", "makes")
        return is_a_capital or words[at] == "model" or words[at + 2] in ("", "and", *verbs)


def clauses_of(whole: Clause) -> list[Clause]:
    """The clauses between a text's stops and its joining words, such as `so` and `because`."""
    clauses: list[Clause] = []
    start = 0
    role: Role = "plain"
    for joint, next_role in (*_joints(whole), (range(len(whole.tokens), 0), None)):
        if joint.start < start and next_role:
            continue
        if joint.start > start:
            clauses.append(whole.part(start, joint.start, role))
            role = "plain"
        is_an_opening = not clauses and next_role == "concluding"
        start, role = joint.stop, role if is_an_opening else next_role or role
    return clauses


def joined(clauses: Sequence[Clause]) -> Clause:
    """Several clauses as one."""
    if len(clauses) == 1:
        return clauses[0]
    return Clause(", ".join(clause.text for clause in clauses), clauses[0].situation)


def _joints(whole: Clause) -> Iterator[tuple[range, Role | None]]:
    """Each stop or joining word, with the role of what follows it."""
    starts = {span.start: (span, cue) for cue in _ROLES for span in whole.places_of(cue)}
    for at, token in enumerate(whole.tokens):
        before = whole.tokens[at - 1].word if at else ""
        if token.word in _STOPS and not _is_in_a_sum(whole, at):
            yield range(at, at + 1), None
        elif at in starts and before not in ("same", "such", "well"):
            span, cue = starts[at]
            # The `it` of `as it falls` belongs to the clause.
            keeps_its_subject = cue == "reason" and token.word in ("as", "cause")
            yield (span[:1] if keeps_its_subject else span), _ROLES[cue]
        elif token.word == "not" and before == "and":
            yield range(at - 1, at), "plain"


def _is_in_a_sum(whole: Clause, at: int) -> bool:
    word = whole.tokens[at].word
    if word == "-":
        return at > 0 and whole.tokens[at - 1].word == "1"
    return word in "()" and bool(whole.line.having("SLASH", "PLUS", "OVER"))


def _cells_of(word: Phrase) -> Cells:
    return word.value if isinstance(word.value, frozenset) else frozenset()
