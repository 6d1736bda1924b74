"""The grammar's actions for clauses that say that something changes: `recall falls`."""

from tutor.engine import changes
from tutor.engine.changes import Change
from tutor.engine.claims import after_the_change
from tutor.engine.formula import Name, Operation
from tutor.engine.matrix import Cell
from tutor.engine.shapes import Cells
from tutor.understanding.grammar.clauses import CELL_CAUSE, Cause, Clause, Clauses, moving, plural
from tutor.understanding.grammar.quantities import Quantity, size_of
from tutor.understanding.grammar.states import StateActions
from tutor.understanding.lexicon import CLEARED, EVERYTHING, FLAGGED, NEGATIVES, POSITIVES


class MoveActions(StateActions):
    """Builds the clauses that say what changes, and which way."""

    def move(self, movers: tuple[object, ...], *ways: str) -> Clauses | None:
        clauses = [self._move(mover, ways) for mover in movers]
        return None if None in clauses else tuple(filter(None, clauses))

    def _move(self, mover: object, ways: tuple[str, ...]) -> Clause | None:
        if isinstance(mover, frozenset):
            mover = size_of(mover)
        if mover == "prevalence":
            mover = self.metric("prevalence")
        directions = {self._direction(mover, way) for way in ways}
        way = directions.pop()
        if directions or way is None:
            return None
        if not isinstance(mover, Quantity):
            return Clause(verb="stay") if way == "level" else self.move_threshold(way)[0]
        if mover.is_numeric or (mover.cells == EVERYTHING and way != "level"):
            return None
        return moving(mover, way, None if way == "level" else _cause_of(mover, way))

    def _direction(self, mover: object, way: str) -> str | None:
        if way not in ("better", "worse"):
            return way
        if not isinstance(mover, Quantity) or mover.cells:
            return None
        return "up" if self._is_higher_better(mover) == (way == "better") else "down"

    def same_way(self, first: str, second: str) -> str | None:
        """`a load of extra`, `drops lower`"""
        return first if first == second else None

    def held(self, movers: tuple[object, ...]) -> Clauses | None:
        return self.move(movers, "level")

    def no_more(self, way: str, cells: Cells) -> Clauses | None:
        """`with no extra hits`"""
        return self.held((cells,))

    def differ(self, rate: Quantity) -> Clauses:
        """`two models with different accuracy`"""
        condition = Operation("!=", after_the_change(rate.formula), rate.formula)
        return (Clause(subject=rate.said, verb="change", condition=condition),)

    def scale_rate(self, factor: str, rate: Quantity) -> Clauses:
        """`recall doubles`"""
        scaled = self.scaled(factor, rate).formula
        condition = Operation("==", after_the_change(rate.formula), scaled)
        rest = f"by a factor of {factor}"
        return (Clause(subject=rate.said, verb="change", rest=rest, condition=condition),)

    def likewise(self, earlier: Clauses, rate: Quantity) -> Clauses | None:
        """`so does F1`, after a clause that says what it does."""
        predicate = earlier[-1].predicate
        if predicate is None or any(clause.subject == rate.said for clause in earlier):
            return None
        if earlier[-1].is_a_move:
            return self.move((rate,), predicate.relation)
        return self.state((rate,), predicate)

    def and_likewise(self, earlier: Clauses, rate: Quantity) -> Clauses | None:
        again = self.likewise(earlier, rate)
        return (*earlier, *again) if again else None

    def but_not(self, earlier: Clauses, rate: Quantity) -> Clauses | None:
        """`precision falls but recall does not`"""
        again = self.likewise(earlier, rate)
        opposite = again and (self.held((rate,)) if again[0].is_a_move else self.denied(again))
        return (*earlier, *opposite) if opposite and earlier[-1].verb != "stay" else None

    def at_prevalence(self, level: str) -> Clauses | None:
        """`in a low prevalence population`"""
        ways = {"high": "up", "low": "down"}
        return self.move(("prevalence",), ways[level]) if level in ways else None

    def at_threshold(self, level: str) -> Clauses | None:
        """`with a high threshold`"""
        ways = {"high": "up", "low": "down"}
        return self.move_threshold(ways[level]) if level in ways else None

    def mend(self, errors: Cells) -> Clauses | None:
        """`fixing a mistake` moves a case to the other cell of its class."""
        mended = {
            frozenset({"fn"}): changes.MEND_MISSES,
            frozenset({"fp"}): changes.MEND_FALSE_ALARMS,
            frozenset({"fp", "fn"}): changes.MEND_ERRORS,
        }.get(errors)
        said = f"some {plural(errors) if len(errors) == 1 else 'mistakes'} are put right"
        return (Clause(verb="move", cause=Cause(mended, said)),) if mended else None

    def more_of(self, things: Cells | tuple[Quantity, ...]) -> Clauses | None:
        """In `false alarms lower precision`, more of them are meant."""
        if isinstance(things, tuple):
            return self.move(things, "up") if all(thing.cells for thing in things) else None
        is_an_outcome = things not in (EVERYTHING, POSITIVES, NEGATIVES, FLAGGED, CLEARED)
        return self.move((things,), "up") if is_an_outcome else None

    def rising(self, mover: str) -> Clauses | None:
        """In `recall falls with the threshold`, a higher one is meant."""
        return self.move((mover,), "up")

    def move_within(self, first: Cells, way: str, second: Cells) -> Clauses | None:
        """`it blocks more genuine messages`"""
        cells = self.overlap(first, second)
        return self.move((cells,), way) if cells else None

    def move_threshold(self, *ways: object) -> Clauses:
        """`stricter` raises it, and `less strict` lowers it."""
        ups = [way == "up" for way in ways if way in ("up", "down")]
        if ups[0] == ups[-1] and (len(ups) > 1 or ups[0]):
            cause = Cause(changes.RAISE_THRESHOLD, "the threshold is raised")
        else:
            cause = Cause(changes.LOWER_THRESHOLD, "the threshold is lowered")
        return (Clause(verb="move", cause=cause),)

    def move_rarity(self, *parts: object) -> Clauses | None:
        is_up = ("up" in parts) != (NEGATIVES in parts)
        return self.move(("prevalence",), "up" if is_up else "down")

    def move_by(self, *parts: object) -> Clauses | None:
        """`20 more false positives`, `FN falls by 10%`"""
        ways, amount, cell = self._way_amount_and_cell(parts)
        if amount is None or cell is None or ways not in ({"up"}, {"down"}):
            return None
        sign, word = ("+", "more") if ways == {"up"} else ("-", "fewer")
        is_share = amount.figure is not None and amount.figure.percent
        step = Operation("*", Name(cell), amount.formula) if is_share else amount.formula
        change = Change.of(**{cell: Operation(sign, Name(cell), step)})
        said = f"there are {amount.said} {word} {plural(frozenset({cell}))}"
        return (Clause(verb="move", cause=Cause(change, said, CELL_CAUSE, is_a_nudge=False)),)

    def move_to(self, *parts: object) -> Clauses | None:
        """`FN drops to 8`"""
        _, amount, cell = self._way_amount_and_cell(parts)
        if amount is None or cell is None or amount.degree == 0:
            return None
        said = f"{cell.upper()} becomes {amount.said}"
        return (
            Clause(
                verb="move",
                cause=Cause(
                    Change.of(**{cell: amount.formula}), said, CELL_CAUSE, is_a_nudge=False
                ),
            ),
        )

    def _way_amount_and_cell(
        self, parts: tuple[object, ...]
    ) -> tuple[set[str], Quantity | None, Cell | None]:
        cells = self.overlap(*(part for part in parts if isinstance(part, frozenset)))
        return (
            {part for part in parts if isinstance(part, str)},
            next((part for part in parts if isinstance(part, Quantity)), None),
            next(iter(cells)) if cells and len(cells) == 1 else None,
        )

    def turn_into(self, *parts: object) -> Clauses | None:
        """`a miss becomes a hit`"""
        old, new = (part for part in parts if isinstance(part, frozenset))
        if len(old) != 1 or len(new) != 1 or old == new:
            return None
        amount = parts[0] if isinstance(parts[0], Quantity) else Quantity(Name("some"), 1)
        (source,), (target,) = old, new
        moved = {
            source: Operation("-", Name(source), amount.formula),
            target: Operation("+", Name(target), amount.formula),
        }
        said = f"{amount.said} {plural(old)} become {plural(new)}"
        return (Clause(verb="move", cause=Cause(Change.of(**moved), said)),)

    def turn_from(self, new: Cells, way: str, truth: Cells, old: Cells) -> Clauses | None:
        """`blocking more spam instead of delivering it`"""
        source, target = self.overlap(old, truth), self.overlap(new, truth)
        return self.turn_into(source, target) if source and target and way == "up" else None

    def turn_back(self, new: Cells, old: Cells) -> Clauses | None:
        """`blocking spam that used to be delivered`"""
        truth = POSITIVES if new <= POSITIVES else NEGATIVES
        return self.turn_from(new, "up", truth, old)

    def swap(self, things: tuple[Quantity, ...]) -> Clauses | None:
        """Swapping precision with recall is swapping FP with FN."""
        if {thing.cells for thing in things} == {POSITIVES, NEGATIVES}:
            return self.swap_classes()
        names = [name for thing in things for name in thing.formula.names()]
        if set(names) == {"precision", "recall"}:
            names = ["fp", "fn"]
        if len(things) != 2 or len(names) != 2 or len(set(names) & EVERYTHING) != 2:
            return None
        first, second = names
        said = f"{things[0].said} and {things[1].said} are swapped"
        return (
            Clause(verb="move", cause=Cause(Change.of(**{first: second, second: first}), said)),
        )

    def swap_two(self, first: Quantity, second: Quantity) -> Clauses | None:
        return self.swap((first, second))

    def swap_classes(self, *_: object) -> Clauses:
        cause = Cause(changes.SWAP_CLASSES, "the other class is called positive")
        return (Clause(verb="move", cause=cause),)

    def made_positive(self, truth: Cells, polarity: str) -> Clauses | None:
        """`if genuine becomes the positive class`"""
        return self.swap_classes() if (truth == NEGATIVES) == (polarity == "positive") else None

    def multiply_group(self, first: Cells, factor: str, second: Cells) -> Clauses | None:
        """`it blocks twice as much spam`"""
        cells = self.overlap(first, second)
        return self.multiply_cases(factor, size_of(cells)) if cells else None

    def multiply_cases(self, factor: str, cases: Quantity) -> Clauses | None:
        cells = cases.cells or EVERYTHING
        change = Change.of(**{cell: f"{cell} * {factor}" for cell in cells})
        which = "all four counts" if cells == EVERYTHING else f"the {plural(cells)}"
        return (Clause(verb="move", cause=Cause(change, f"{which} are multiplied by {factor}")),)

    def multiply_cases_by(self, factor: Quantity, *rest: object) -> Clauses | None:
        cases = rest[-1]
        if not isinstance(cases, Quantity) or "down" in rest or factor.figure is None:
            return None
        return self.multiply_cases(str(factor.figure.value), cases)

    def both(self, first: Clauses, second: Clauses) -> Clauses:
        return (*first, *second)

    def without(self, first: Clauses, second: Clauses) -> Clauses | None:
        """`high precision without high recall`"""
        denied = self.denied(second)
        return (*first, *denied) if denied else None


def _cause_of(mover: Quantity, way: str) -> Cause | None:
    """The change that `more X` or `fewer X` stands for. A metric has many, so it gives none."""
    is_up, cells = way == "up", mover.cells
    if mover.metric == "prevalence" or cells in (POSITIVES, NEGATIVES):
        is_commoner = is_up != (cells == NEGATIVES)
        change = changes.MORE_POSITIVES if is_commoner else changes.MORE_NEGATIVES
        how = "commoner" if is_commoner else "rarer"
        return Cause(change, f"positives get {how}, and the model treats each class as before")
    if cells in (FLAGGED, CLEARED):
        if is_up == (cells == FLAGGED):
            return Cause(changes.LOWER_THRESHOLD, "the model flags more cases", CELL_CAUSE)
        return Cause(changes.RAISE_THRESHOLD, "the model flags fewer cases", CELL_CAUSE)
    if cells is None or cells == EVERYTHING:
        return None
    change = Change.of(**{cell: f"{cell} {'+' if is_up else '-'} some" for cell in cells})
    return Cause(change, f"there are {'more' if is_up else 'fewer'} {plural(cells)}", CELL_CAUSE)
