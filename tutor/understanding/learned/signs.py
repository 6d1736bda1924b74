"""The signs of what a line is for, in a form that does not depend on the story or its numbers."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import pairwise

from tutor.understanding.line import Line, Token
from tutor.understanding.screen import values_on_show
from tutor.understanding.situation import Situation

_ASKED_METRIC, _OTHER_METRIC = "<asked metric>", "<metric>"
_OF_THE_STORY = ("TRUTH", "DECISION", "STORY_ITEMS", "MODEL")
_KINDS_OF_WORD = ("CELLS", "WAY", "LEVEL", "LINK", "SIDE", "THRESHOLD", "PLACE", "ASKING")


class LineSigns:
    """A line in a situation, seen as shapes: `is it <new decimal> ?`"""

    def __init__(self, line: Line, situation: Situation) -> None:
        self.line = line
        self._situation = situation

    @cached_property
    def shapes(self) -> list[str]:
        """For each token, its stem, or else what sort of number, metric or story word it is."""
        line, situation = self.line, self._situation
        shapes = [self._shape_of(token) for token in line.tokens]
        asked = {situation.focus, situation.step.skill if situation.step else ""}
        for word in line.having(*_OF_THE_STORY):
            if line.is_the_storys(word) and word.start not in line.unknown:
                shapes[word.start : word.end] = [f"<{word.symbol.lower()}>"] * (
                    word.end - word.start
                )
        for word in line.having("METRIC"):
            if len(line.tokens[word.start].word) > 1:
                shape = _ASKED_METRIC if word.value in asked else _OTHER_METRIC
                shapes[word.start : word.end] = [shape] * (word.end - word.start)
        return shapes

    @cached_property
    def of_the_line(self) -> list[str]:
        """Its shapes, alone and in pairs, how it starts and ends, and its sorts of word."""
        line, shapes = self.line, self.shapes
        body = shapes[line.start : line.end]
        return [
            *shapes,
            *(f"{first} {second}" for first, second in pairwise(["^", *shapes, "$"])),
            f"opens {' '.join(body[:1])}",
            f"opens {' '.join(body[:2])}",
            f"closes {' '.join(body[-1:])}",
            *(f"cue {cue}" for cue in line.cues),
            *(f"opens with cue {cue}" for cue in line.cues if line.starts_with(cue)),
            *(f"has {word.symbol}" for word in line.having(*_KINDS_OF_WORD)),
            f"only another metric: {self.names_only_another_metric}",
            f"a count on show: {self.has_a_count_on_show}",
            *over("words", len(line.words), (2, 4, 7, 11, 16)),
            *over("unknown words", len(line.unknown), (0, 1, 3)),
        ]

    @property
    def names_only_another_metric(self) -> bool:
        return _OTHER_METRIC in self.shapes and _ASKED_METRIC not in self.shapes

    @property
    def has_a_count_on_show(self) -> bool:
        return "<shown whole>" in self.shapes

    @cached_property
    def _on_show(self) -> set[object]:
        return set(values_on_show(self._situation))

    def _shape_of(self, token: Token) -> str:
        number = token.number
        if number is None or token.word == "one":
            return token.stem
        if number.percent:
            sort = "percentage"
        elif number.value.denominator != 1:
            sort = "long decimal" if number.places > 2 else "decimal"
        else:
            sort = "few" if abs(number.value) <= 2 else "whole"
        return f"<{'shown' if number.value in self._on_show else 'new'} {sort}>"


def over(name: str, amount: float, marks: Sequence[float]) -> Iterator[str]:
    """An amount as signs: one for each mark that it is over."""
    return (f"{name} over {mark}" for mark in marks if amount > mark)
