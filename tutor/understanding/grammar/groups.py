"""The grammar's actions for groups of cases, as sets of cells. Each returns None for nonsense."""

from functools import reduce

from tutor.engine.shapes import Cells
from tutor.questions.matrix_display import Layout
from tutor.understanding.lexicon import CLEARED, EVERYTHING, FLAGGED, NEGATIVES, POSITIVES


class GroupActions:
    """Builds groups, for one story and the layout of its matrix."""

    def __init__(self, good_class: Cells, layout: Layout | None) -> None:
        self._good_class = good_class
        self._layout = layout

    def truth(self, polarity: str) -> Cells:
        return POSITIVES if polarity == "positive" else NEGATIVES

    def decision(self, polarity: str) -> Cells:
        return FLAGGED if polarity == "positive" else CLEARED

    def as_decision(self, truth: Cells) -> Cells:
        """`predicted spam`"""
        return FLAGGED if truth == POSITIVES else CLEARED

    def agreeing(self, decision: Cells, truth: Cells) -> Cells:
        """In `flagged as spam`, the class is only what the model said."""
        return self.as_decision(truth)

    def said_to_be(self, group: Cells, truth: Cells) -> Cells | None:
        return self.overlap(group, self.as_decision(truth))

    def decided_as(self, decision: Cells, group: Cells, truth: Cells) -> Cells | None:
        return self.said_to_be(group, truth)

    def deserving(self, ought: str, decision: Cells) -> Cells:
        """What `should have been flagged` is positive, whatever the model did."""
        return POSITIVES if (decision == FLAGGED) == (ought == "yes") else NEGATIVES

    def others(self, group: Cells) -> Cells:
        return EVERYTHING - group

    def opposite_outcome(self, cells: Cells) -> Cells | None:
        """What was `not caught` was missed, and what is `not wrong` is right."""
        if len(cells) == 2:
            return EVERYTHING - cells
        return POSITIVES - cells if cells < POSITIVES else None

    def everything(self) -> Cells:
        return EVERYTHING

    def good_class(self) -> Cells:
        return self._good_class

    def overlap(self, *groups: Cells) -> Cells | None:
        return reduce(frozenset.intersection, groups) or None

    def place(self, place: str) -> Cells | None:
        """The cells at a place such as `r0c1` or `c0`, in the matrix as it is laid out."""
        if self._layout is None:
            return None
        return frozenset(
            cell
            for row, cells in enumerate(self._layout.cells())
            for column, cell in enumerate(cells)
            if place in (f"r{row}", f"c{column}", f"r{row}c{column}")
        )

    def line_of(self, truth: Cells, line: str) -> Cells | None:
        """`the spam row`, where the rows are the truth."""
        return truth if self._holds_truth(line) else None

    def crossing_line_of(self, truth: Cells, line: str) -> Cells | None:
        """`the positive column`, where the columns are the decisions."""
        return None if self._holds_truth(line) else self.as_decision(truth)

    def _holds_truth(self, line: str) -> bool:
        return (line == "row") == (self._layout or Layout()).truth_in_rows
