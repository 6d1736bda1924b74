"""Settles what a word means from the words beside it, where the lexicon alone would mislead."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from tutor.engine.matrix import CELLS
from tutor.understanding.lexicon import Sense, StoryLexicon

if TYPE_CHECKING:
    from tutor.understanding.line import Token

_ENDING_A_GROUP = ("row", "column", "total", "cell", "box")
_AUXILIARIES = ("is", "are", "does", "do", "would", "will", "should", "can")
_BEFORE_AN_OUTCOME = ("is", "are", "was", "were", "be", "as")
_LESS_LIKELY = 0.1
_PREDICTING = ("predicted", "predicts", "classified", "classifies")
_STARTING_A_DIVISOR = ("(", "all", "total", "actual")


class Neighbours:
    """The words of a line, less its framing. Each method asks about the word at one place."""

    def __init__(self, tokens: Sequence["Token"], lexicon: StoryLexicon) -> None:
        self._tokens = tokens
        self._words = [token.word for token in tokens]
        self._stems = [token.stem for token in tokens]
        self._lexicon = lexicon

    def is_idle(self, at: int) -> bool:
        """Whether it has none of its usual senses here."""
        return (
            self._is_part_of_a_question(at)
            or self._counts_something_else(at)
            or self._means_again_and_again(at)
            or self._describes_the_model(at)
            or self._asks_for_agreement(at)
        )

    def other_senses(self, at: int) -> list[Sense]:
        """The senses that it has only here."""
        if self._brings_in_a_contrast(at):
            return [Sense("INSTEAD")]
        if self._compares(at):
            return [Sense("COMPARE", ">", _LESS_LIKELY)]
        return [Sense("OVER")] if self._divides(at) else []

    def is_telling(self, at: int) -> bool:
        """Whether it is a small word that a reading cannot do without here."""
        return (
            self._divides(at)
            or self._names_a_decision(at)
            or self._predicts(at)
            or self._ends_on_its_verb(at)
        )

    def only_sense(self, at: int) -> Sense | None:
        """The one sense that is left to it here, of a word that has several."""
        if self._predicts(at):
            return Sense("SAID")
        is_the_model = "MODEL" in self._symbols(at) and not self._word(at).endswith("ed")
        return Sense("MODEL") if is_the_model else None

    def _compares(self, at: int) -> bool:
        """Whether it is an `over` that may mean `more than`, as it cannot between two groups."""
        if self._word(at) != "over" or not self._word(at + 1):
            return False
        is_a_limit = self._tokens[at + 1].number or self._symbols(at + 1) & {"METRIC", "BOTH"}
        return bool(is_a_limit) or self._word(at - 1) in (*_BEFORE_AN_OUTCOME, "go", "goes")

    def _predicts(self, at: int) -> bool:
        """Whether it is the `predicted` of `predicted as spam`, which is not the real spam."""
        following = at + 2 if self._word(at + 1) == "as" else at + 1
        is_a_class = bool(self._symbols(following) & {"TRUTH", "POLAR"})
        return self._word(at) in _PREDICTING and is_a_class and not self._is_the_storys(at)

    def _divides(self, at: int) -> bool:
        """Whether it is the `on` or `by` of `TN on TN plus FP`."""
        if self._word(at) not in ("on", "by") or self._word(at - 1) not in CELLS:
            return False
        return self._word(at + 1) in (*CELLS, *_STARTING_A_DIVISOR)

    def _names_a_decision(self, at: int) -> bool:
        """Whether it is the `results` of `negative results`, which are not the negatives."""
        is_of_a_cell = self._word(at - 2) in ("true", "false")
        is_a_call = "CALLS" in self._symbols(at) and self._word(at + 1) not in ("value", "set")
        return is_a_call and "POLAR" in self._symbols(at - 1) and not is_of_a_cell

    def _ends_on_its_verb(self, at: int) -> bool:
        """Whether it is the `count` of `does the 1 miss count here?`"""
        is_last = all(stem in self._lexicon.general.filler for stem in self._stems[at + 1 :])
        is_asked = self._word(0) in ("do", "does", "would", "will")
        return self._word(at) == "count" and is_asked and is_last and self._word(at + 1) != "as"

    def _word(self, at: int) -> str:
        return self._words[at] if 0 <= at < len(self._words) else ""

    def _symbols(self, at: int) -> set[str]:
        senses = self._lexicon.senses_of((self._stems[at],)) if self._word(at) else []
        return {sense.symbol for sense in senses}

    def _is_the_storys(self, at: int) -> bool:
        return self._lexicon.is_the_storys((self._stems[at],))

    def _brings_in_a_contrast(self, at: int) -> bool:
        """Whether it is the `not` of `747, not 690`, which leaves the statement as it is."""
        if self._word(at) != "not" or at == 0:
            return False
        before = self._word(at - 1)
        ends_a_count = bool(self._tokens[at - 1].number) or self._stems[at - 1] in CELLS
        return ends_a_count or before in (",", "and", "-", *_ENDING_A_GROUP)

    def _is_part_of_a_question(self, at: int) -> bool:
        """Whether it is the `not` of `isn't recall…` or `is it not…`, which denies nothing."""
        verb = at - 2 if self._word(at - 1) in ("it", "that") else at - 1
        opens_a_clause = self._word(verb - 1) in ("", ".", "?", ":")
        is_before_its_subject = self._word(verb - 1) in (",", "but") and (
            "METRIC" in self._symbols(at + 1)
        )
        is_inverted = self._word(verb) in _AUXILIARIES and (opens_a_clause or is_before_its_subject)
        return self._word(at) == "not" and is_inverted

    def _counts_something_else(self, at: int) -> bool:
        """Whether it is the number of `two models`, `three cells` or `ten years`."""
        general, word = self._lexicon.general, self._word(at)
        if not self._word(at + 1) or not self._tokens[at].number:
            return False
        if word in ("two", "2") and "MODEL" in self._symbols(at + 1):
            return True
        cues = general.cues.get((self._stems[at + 1],), ())
        is_of_the_table = "parts_of_the_table" in cues and word in (
            "two",
            "three",
            "four",
            "3",
            "4",
        )
        return is_of_the_table or ("no_cases" in cues and not self._is_the_storys(at + 1))

    def _means_again_and_again(self, at: int) -> bool:
        """Whether it is the `keep` of `I keep getting`, which is no decision about a case."""
        following = self._word(at + 1)
        is_a_verb = following.endswith("ing") and not following.endswith("thing")
        return self._stems[at] == "keep" and is_a_verb

    def _describes_the_model(self, at: int) -> bool:
        """Whether it is the `bad` of `a bad model`, which names no class."""
        is_a_class = "TRUTH" in self._symbols(at) and not self._is_the_storys(at)
        is_a_noun = self.only_sense(at + 1) == Sense("MODEL")
        return is_a_class and is_a_noun and self._word(at) not in ("perfect", "flawless")

    def _asks_for_agreement(self, at: int) -> bool:
        """Whether it is the `right` of `it needs the table right`, and not of `it got right`."""
        if self._word(at) != "right" or at != len(self._words) - 1 or at < 3:
            return False
        has_a_verb = "get" in self._stems or "got" in self._stems
        before = self._symbols(at - 1) & {"SAID", "CALLS", "NUMBER", "SHARE", "ALWAYS"}
        follows_a_verb = {*self._words[at - 2 : at]} & {*_BEFORE_AN_OUTCOME}
        return not (has_a_verb or before or follows_a_verb)
