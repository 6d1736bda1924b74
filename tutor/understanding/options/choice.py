"""A choice as the learner sees it. It holds nothing that tells which option is right."""

import re
from collections import Counter
from collections.abc import Hashable, Iterable
from fractions import Fraction
from functools import cached_property
from typing import TypeVar

from tutor.questions.mark_choice import picked
from tutor.questions.step import Pick
from tutor.understanding.options.clauses import Clause
from tutor.understanding.situation import Situation
from tutor.wording.rich_text import plain_text

T = TypeVar("T")
PLACES = ("first", "second", "third", "fourth", "fifth")

_BETWEEN_SENTENCES = re.compile(r"(?<=[.?])”? (?=[A-Z])")
_LONGEST_NAME = 3

_MOST_STRAYS = 1


class Choice:
    """The prompt and the options, split into words."""

    def __init__(self, prompt: str, pick: Pick, situation: Situation) -> None:
        self._pick = pick
        self._situation = situation
        self.prompt = Clause(plain_text(prompt), situation)
        self.options = [Clause(plain_text(option.text), situation) for option in pick.options]

    @cached_property
    def question(self) -> Clause:
        """The prompt's last sentence."""
        return Clause(_BETWEEN_SENTENCES.split(self.prompt.text)[-1], self._situation)

    def spelt(self, text: str) -> set[int]:
        """The options that the marker would take a text for."""
        return {self._pick.options.index(option) for option in picked(self._pick, text) or ()}

    def named(self, clause: Clause) -> set[int]:
        """The options whose names are in a clause. Of `FP` and `FP and FN`, the longer counts."""
        said = clause.ideas.keys()
        found = [(at, name) for at, name in self._names if name <= said]
        if any(isinstance(idea, Fraction) for _, name in found for idea in name):
            found = [(at, name) for at, name in found if self._has_its_noun(clause, at, name)]
        return {at for at, name in found if not any(name < other for _, other in found)}

    def _has_its_noun(self, clause: Clause, at: int, name: frozenset[Hashable]) -> bool:
        """`line 3` names an option, and `three lines` does not."""
        before = {clause.tokens[clause.ideas[i] - 1].stem for i in name if isinstance(i, Fraction)}
        return before <= {token.stem for token in self.options[at].tokens}

    @cached_property
    def are_names(self) -> bool:
        """Whether every option is a name, and none a sentence."""
        return len({at for at, _ in self._names}) == len(self.options)

    @cached_property
    def are_terms(self) -> bool:
        """Whether the options are a few words each, of which a part means nothing."""
        words = (word for option in self.options for word in option.line.words)
        return {"is", "are", "it", "be", "would"}.isdisjoint(words) or any(
            ":" in option.text for option in self.options
        )

    def placed(self, clause: Clause) -> set[int]:
        """The options that a clause points at: `the second model`, `the last of the three`."""
        count = len(self.options)
        places = dict(zip(PLACES[:count], range(count), strict=False), last=count - 1)
        places |= {"middle": 1} if count == 3 else {}
        ends = {"top": 0, "bottom": count - 1}
        nouns = {option.tokens[0].stem for option in self.options if option.ideas} & self._ideas
        tokens, found = clause.tokens, set()
        for at, token in enumerate(tokens):
            after = tokens[at + 1].stem if at + 1 < len(tokens) else ""
            is_a_noun = (
                not after or after in nouns | self.shared or clause.has_at("after_a_place", at + 1)
            )
            if token.word in places and is_a_noun and token.stem not in self._ideas:
                found.add(places[token.word])
            elif token.word in ends and after in ("one", "option") and len(clause.line.words) <= 3:
                found.add(ends[token.word])
        return found

    def is_about_another_metric(self, clause: Clause) -> bool:
        """Whether it names metrics, and none that the question or an option names."""
        here = {word.value for each in (self.question, *self.options) for word in each.metrics}
        here = here or {self._situation.focus}
        return bool(clause.metrics) and here.isdisjoint(word.value for word in clause.metrics)

    def is_strayed_from(self, clause: Clause) -> bool:
        """Whether a clause has too many words from elsewhere to be about this choice."""
        return self.strays(clause) > _MOST_STRAYS

    def strays(self, clause: Clause) -> int:
        """How many of a clause's words belong neither to this question nor to the subject."""
        line, general = clause.line, clause.line.lexicon.general
        known = {at for word in line.senses for at in range(word.start, word.end)}
        known -= set(line.unknown)
        for cue in ("grave", "slight"):
            known.update(at for span in clause.places_of(cue) for at in span)
        return sum(
            at not in known and idea not in general.filler and idea not in general.light
            for idea, at in clause.ideas.items()
            if idea not in self._ideas and idea not in self.prompt.ideas
        )

    @cached_property
    def shared(self) -> set[Hashable]:
        """The ideas that every option has."""
        return set.intersection(*(set(option.ideas) for option in self.options))

    @cached_property
    def _ideas(self) -> set[Hashable]:
        return {idea for option in self.options for idea in option.ideas}

    @cached_property
    def _names(self) -> list[tuple[int, frozenset[Hashable]]]:
        """What is special to each short option. `Line 1: the formula` has two names."""
        holders = Counter(idea for option in self.options for idea in option.ideas)
        common = {idea for idea, count in holders.items() if count > 1}
        return [
            (at, name)
            for at, option in enumerate(self.options)
            for part in option.split_at(":")
            for unsaid in (self.shared, common)
            if len(part.ideas) <= _LONGEST_NAME and (name := frozenset(part.ideas) - unsaid)
        ]


def only(things: Iterable[T]) -> T | None:
    """The one thing, if there is just one."""
    found = set(things)
    return found.pop() if len(found) == 1 else None
