"""The grammar's actions for what a metric depends on: `recall ignores the false alarms`."""

from collections.abc import Iterator

from tutor.engine import changes
from tutor.engine.changes import Change
from tutor.engine.metrics import cells_of
from tutor.engine.shapes import Cells, ordered
from tutor.understanding.grammar.clauses import (
    CELL_CAUSE,
    Cause,
    Clause,
    plural,
)
from tutor.understanding.grammar.moves import MoveActions
from tutor.understanding.grammar.quantities import Quantity, size_of
from tutor.understanding.grammar.sentences import (
    Conjunction,
    Dependence,
    Implication,
    Opinion,
    Sentence,
)
from tutor.understanding.lexicon import CLEARED, EVERYTHING, FLAGGED, NEGATIVES, POSITIVES

_ONLY = "only"
_OTHER_DECISIONS = Clause(cause=Cause(changes.RAISE_THRESHOLD, "the model decides differently"))
_OF_THE_CASES_ALONE = ("prevalence", "baseline")


class DependenceActions(MoveActions):
    """Builds the statements that a metric feels some changes, and not others."""

    def linked(self, how: str) -> str:
        return how

    def only(self, things: tuple[object, ...]) -> tuple[object, ...]:
        return (_ONLY, *things)

    def cells_counted(self, count: Quantity, group: Cells = EVERYTHING) -> Quantity | None:
        groups = [cells for cells in self._cells_counted(count) if cells <= group]
        return size_of(groups[0]) if groups else None

    def dependence(
        self,
        metrics: tuple[Quantity, ...],
        how: str,
        things: tuple[object, ...],
        *,
        here: bool = False,
    ) -> Sentence | None:
        named = [thing for thing in things if thing != _ONLY]
        if _OTHER_DECISIONS in named and any(m.metric not in _OF_THE_CASES_ALONE for m in metrics):
            return None
        is_one_link = len(things) == 1 and how != _ONLY and not here
        if not is_one_link and any(self._is_no_part_of(m, t) for m in metrics for t in named):
            return Opinion()
        if _ONLY in (how, *things):
            groups = [self._cells_behind(thing) for thing in named]
            if None in groups or how == "no":
                return None
            inside = frozenset().union(*filter(None, groups))
            outside = [_more(frozenset({cell})) for cell in ordered(EVERYTHING - inside)]
            return Dependence(metrics, (_more(inside),), tuple(outside), here)
        if {getattr(thing, "cells", None) for thing in named} == {FLAGGED, CLEARED}:
            named = [_OTHER_DECISIONS]
        causes = tuple(
            cause for thing in named for cause in self._causes_for(thing, one_by_one=here)
        )
        is_backwards = self.metric("prevalence") in metrics and any(
            getattr(thing, "metric", "") for thing in named
        )
        if len(causes) < len(named) or set(metrics) & set(named) or is_backwards:
            return None
        return Dependence(
            metrics, causes if how == "yes" else (), causes if how == "no" else (), here
        )

    def dependence_told_last(
        self, metrics: tuple[Quantity, ...], things: tuple[object, ...], how: str
    ) -> Sentence | None:
        """`for recall, TN is irrelevant`. Two rates side by side are a list."""
        is_a_list = getattr(things[0], "metric", "") not in ("", "prevalence")
        return None if is_a_list else self.dependence(metrics, how, things)

    def dependence_of_one(
        self, rates: tuple[Quantity, ...], how: str, things: tuple[object, ...], other: Quantity
    ) -> Sentence | None:
        """`precision depends on the prevalence but recall does not`"""
        first, second = self.dependence(rates, how, things), self.dependence((other,), "no", things)
        return Conjunction(first, second) if first and second and how == "yes" else None

    def dependence_here(self, how: str, things: tuple[object, ...]) -> Sentence | None:
        """`do I need the 58?`"""
        if not self._focus or any(
            getattr(thing, "cells", None) == EVERYTHING for thing in things[1:]
        ):
            return None
        return self.dependence((self.metric(self._focus),), how, things, here=True)

    def left_out(self, things: tuple[object, ...], rates: tuple[Quantity, ...]) -> Sentence | None:
        """`can I get precision without TP?`"""
        return self.dependence(rates, "no", things)

    def left_out_here(self, things: tuple[object, ...]) -> Sentence | None:
        """`do I leave the 48 out?`"""
        return self.dependence_here("no", things)

    def keeps_with_either_class(self, rates: tuple[Quantity, ...]) -> Sentence | None:
        """`F1 stays the same whichever class is positive`"""
        return self.dependence(rates, "no", self.swap_classes())

    def becomes_on_a_swap(self, old: Quantity, new: Quantity) -> Sentence | None:
        """`swapping the classes turns specificity into recall`"""
        swapped = self.for_class(old, NEGATIVES)
        same = self.equal(new, swapped) if swapped else None
        return Implication((), same) if same else None

    def both_classes(self) -> tuple[Quantity, ...]:
        return size_of(POSITIVES), size_of(NEGATIVES)

    def choice_of_class(self) -> Clause:
        return self.swap_classes()[0]

    def the_decisions(self) -> Clause:
        return _OTHER_DECISIONS

    def each_cell(self, group: Cells) -> tuple[Quantity, ...] | None:
        """To use `the spam total` is to use both of its cells."""
        cells = tuple(size_of(frozenset({cell})) for cell in ordered(group))
        return cells if len(cells) == 2 else None

    def _is_no_part_of(self, metric: Quantity, thing: object) -> bool:
        """Whether it is a rate outside the metric's formula, which shared cells say little of."""
        rate = getattr(thing, "metric", "")
        if rate in ("", "prevalence") or not metric.metric:
            return False
        parts = self._metrics[metric.metric].formula.names()
        return rate not in parts and set(parts) <= {*EVERYTHING, "total"}

    def _cells_behind(self, thing: object) -> Cells | None:
        if not isinstance(thing, Quantity):
            return None
        return thing.cells or cells_of(thing.formula, self._definitions)

    def _causes_for(self, thing: object, *, one_by_one: bool) -> Iterator[Cause]:
        if isinstance(thing, Clause):
            yield from filter(None, [thing.cause])
        elif thing == "threshold":
            yield Cause(changes.RAISE_THRESHOLD, "the threshold moves")
        elif thing == "prevalence" or getattr(thing, "metric", "") == "prevalence":
            said = "the prevalence changes, and the model treats each class as before"
            yield Cause(changes.MORE_POSITIVES, said)
        elif cells := self._cells_behind(thing):
            if one_by_one or cells == EVERYTHING or (isinstance(thing, Quantity) and thing.metric):
                yield from (_more(frozenset({cell})) for cell in ordered(cells))
            else:
                yield _more(cells)


def _more(cells: Cells) -> Cause:
    """Each cell grows by its own amount, so that no ratio between them hides a dependence."""
    amounts = ("positives_moved", "negatives_moved", "some", "some")
    added = zip(ordered(cells), amounts if len(cells) > 1 else amounts[2:], strict=False)
    change = Change.of(**{cell: f"{cell} + {amount}" for cell, amount in added})
    return Cause(change, f"there are more {plural(cells)}", CELL_CAUSE)
