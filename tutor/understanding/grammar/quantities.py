"""The grammar's actions for counts, rates and arithmetic. Each returns None for nonsense."""

from collections.abc import Mapping
from fractions import Fraction

from msgspec import Struct

from tutor.engine.changes import SWAP_CLASSES
from tutor.engine.formula import Call, Formula, Name, Number, Operation, constant
from tutor.engine.matrix import CELLS, Matrix
from tutor.engine.metrics import Metric, expand
from tutor.engine.shapes import Cells, added
from tutor.questions.matrix_display import Layout
from tutor.reading.figure import Figure
from tutor.understanding.grammar.groups import GroupActions
from tutor.understanding.lexicon import CLEARED, EVERYTHING, FLAGGED, NEGATIVES, POSITIVES
from tutor.wording.formulas import label, symbolic
from tutor.wording.numbers import number, percent

_CORRECT: Cells = frozenset({"tp", "tn"})
_NAMED_GROUPS = (
    *(frozenset({cell}) for cell in CELLS),
    *(POSITIVES, NEGATIVES, FLAGGED, CLEARED, _CORRECT, EVERYTHING - _CORRECT, EVERYTHING),
)
_PRECISION_AND_RECALL = (("precision", "recall"), ("recall", "precision"))
_CONSTANTS = (-1, 0, 1, 2, 100)


class Quantity(Struct, frozen=True, cache_hash=True):
    """Something with a value: a group's size, a metric, a number or a formula of them."""

    formula: Formula
    degree: int | None
    """1 for a count and 0 for a rate, as only like things add up. None for 1, 2 and 100."""
    cells: Cells | None = None
    """Set when it is the size of a group."""
    metric: str = ""
    """Set when it is a metric or, with `side`, a side of that metric's fraction."""
    side: str = ""
    figure: Figure | None = None
    """Set when it is one number, as typed."""
    is_for_a_class: bool = False
    """It is a metric that is taken over one class, as in `recall of the negatives`."""

    @property
    def is_numeric(self) -> bool:
        return not self.formula.names()

    @property
    def said(self) -> str:
        """As it reads in a sentence."""
        if self.side:
            return f"the {self.side} of {label(self.metric)}"
        return "the total" if self.cells == EVERYTHING else symbolic(self.formula)


def size_of(cells: Cells) -> Quantity:
    return Quantity(Name("total") if cells == EVERYTHING else added(cells), 1, cells)


def groups_counting(count: Fraction, counts: Matrix | None) -> list[Cells]:
    """The cells, rows, columns and diagonals that hold this many cases. Smaller ones come first."""
    sizes = zip(_NAMED_GROUPS, group_sizes(counts), strict=False)
    return [group for group, size in sizes if size == count]


def group_sizes(counts: Matrix | None) -> list[int]:
    """How many cases each cell, row, column and diagonal holds."""
    sizes = counts.counts() if counts else {}
    return [sum(sizes[cell] for cell in group) for group in _NAMED_GROUPS if sizes]


class QuantityActions(GroupActions):
    """Builds quantities, for one story and the matrix that is on show."""

    def __init__(
        self,
        metrics: Mapping[str, Metric],
        definitions: Mapping[str, Formula],
        good_class: Cells,
        counts: Matrix | None,
        layout: Layout | None,
        focus: str,
        it: str,
    ) -> None:
        """`focus` is the metric that is asked for, and `it` the one last spoken of, if any."""
        super().__init__(good_class, layout)
        self._metrics = metrics
        self._definitions = definitions
        self._counts = counts
        self._focus = focus
        self._it = it

    def metric(self, id: str) -> Quantity:
        return Quantity(Name(id), 1 if self._metrics[id].scale == "count" else 0, metric=id)

    def it(self) -> tuple[Quantity, ...] | None:
        """The metric that `it` stands for, as a list."""
        return (self.metric(self._it),) if self._it else None

    def number(self, figure: Figure) -> Quantity:
        value = figure.value
        if value.denominator != 1 or figure.percent or figure.places > 0:
            shown = percent(value, 12) if figure.percent else number(value, 12)
            return Quantity(Number(value, shown), 0, figure=figure)
        return Quantity(
            Number(value, f"{int(value):,}"), None if value in _CONSTANTS else 1, figure=figure
        )

    # Sizes of groups

    def cases(self, group: Cells) -> Quantity:
        return size_of(group)

    def all_cases(self, group: Cells = EVERYTHING) -> Quantity:
        return size_of(group)

    def counted(self, count: Quantity, group: Cells) -> Quantity | None:
        """In `the 217 rejected`, the number is what is used."""
        return count if group in self._cells_counted(count) else None

    def counted_out_of(self, part: Quantity, whole: Quantity, group: Cells) -> Quantity | None:
        """`57 of the 68 sick patients`"""
        return self.operate("/", part, whole) if self.counted(whole, group) else None

    def miscounted(self, count: Quantity, group: Cells) -> Quantity | None:
        return count if count.degree == 1 else None

    # Arithmetic

    def for_class(self, rate: Quantity, truth: Cells) -> Quantity | None:
        """`recall for the negative class`, or `accuracy on just the spam`."""
        formula = expand(rate.formula, self._definitions)
        if set(formula.names()) == set(CELLS) and rate.metric in ("accuracy", "error_rate"):
            changed = dict.fromkeys(map(str, EVERYTHING - truth), constant(0))
            return Quantity(formula.substitute(changed), 0, is_for_a_class=True)
        if truth in (POSITIVES, FLAGGED):
            return rate
        swapped = dict(zip(map(str, CELLS), SWAP_CLASSES.cells, strict=True))
        return Quantity(formula.substitute(swapped), 0, is_for_a_class=True)

    def for_the_other_class(self, rate: Quantity) -> Quantity | None:
        """`recall with the classes swapped`"""
        return None if rate.metric == "accuracy" else self.for_class(rate, NEGATIVES)

    def operate(self, symbol: str, left: Quantity, right: Quantity) -> Quantity | None:
        formula = Operation(symbol, left.formula, right.formula)
        if symbol in "*/":
            # `recall over 90%` compares.
            is_a_comparison = (
                symbol == "/" and left.metric and right.figure and right.figure.value != 2
            )
            mixes_kinds = (
                symbol == "/" and left.cells and right.degree == 0 and right.formula.parts()
            )
            if (left == right and left.cells) or is_a_comparison or mixes_kinds:
                return None
            is_a_multiple = symbol == "*" and bool(self._cells_counted(right))
            if (
                left.degree is None
                and (right.degree is None or right.is_numeric)
                and not is_a_multiple
            ):
                return Quantity(formula, None if symbol == "*" or right.degree is None else 0)
            first, second = left.degree or 0, right.degree or 0
            return Quantity(formula, first + second if symbol == "*" else first - second)
        degrees = {left.degree, right.degree} - {None}
        mixes_cases_with_a_constant = None in (left.degree, right.degree) and (
            left.cells or right.cells
        )
        if len(degrees) > 1 or (mixes_cases_with_a_constant and not self._is_a_cell(left, right)):
            return None
        if left.cells and right.cells:
            if symbol == "+" and left.cells.isdisjoint(right.cells):
                return Quantity(formula, 1, left.cells | right.cells)
            if symbol == "-":
                return (
                    Quantity(formula, 1, left.cells - right.cells)
                    if right.cells < left.cells
                    else Quantity(formula, 1)
                )
            if EVERYTHING in (left.cells, right.cells):
                return None
        return Quantity(formula, degrees.pop() if degrees else None)

    def _is_a_cell(self, *quantities: Quantity) -> bool:
        """Whether the 1 or 2 that is added to a count is itself a count here."""
        return any(
            q.figure and groups_counting(q.figure.value, self._counts) for q in quantities[1:]
        )

    def coefficient(self, factor: Quantity, quantity: Quantity) -> Quantity | None:
        """`2TP`"""
        is_small = factor.figure is not None and factor.figure.value in (2, 4, 5, Fraction(1, 2))
        is_a_term = is_small and quantity.cells != EVERYTHING
        return self.operate("*", factor, quantity) if is_a_term else None

    def times_the_complement(
        self, factor: Quantity, one: Quantity, rate: Quantity
    ) -> Quantity | None:
        """`specificity times one minus the prevalence`"""
        rest = self.complement(rate) if one.formula == constant(1) else None
        return self.operate("*", factor, rest) if rest else None

    def over_a_share(self, rate: Quantity, group: Cells) -> Quantity | None:
        """`recall times prevalence, over the referral rate`"""
        share = self.share_of_all(size_of(group))
        return self.operate("/", rate, share) if share and rate.degree == 0 else None

    def multiply_three(self, *factors: Quantity) -> Quantity | None:
        return self._folded("*", factors)

    def side_by_side(self, left: Quantity, right: Quantity) -> Quantity | None:
        """`PR`"""
        is_pr = (*left.formula.names(), right.metric) in _PRECISION_AND_RECALL
        return self.operate("*", left, right) if is_pr else None

    def scaled(self, factor: str, quantity: Quantity) -> Quantity:
        if factor == "1/2":
            return Quantity(Operation("/", quantity.formula, constant(2)), quantity.degree)
        return Quantity(Operation("*", constant(int(factor)), quantity.formula), quantity.degree)

    def root(self, quantity: Quantity) -> Quantity:
        return Quantity(Call("sqrt", (quantity.formula,)), quantity.degree and quantity.degree // 2)

    def complement(self, rate: Quantity) -> Quantity | None:
        return Quantity(Operation("-", constant(1), rate.formula), 0) if rate.degree == 0 else None

    def negated(self, count: Quantity) -> Quantity | None:
        """`-1`"""
        return Quantity(Number(Fraction(-1), "-1"), None) if count.formula == constant(1) else None

    def reciprocal(self, rate: Quantity) -> Quantity | None:
        return Quantity(Operation("/", constant(1), rate.formula), 0) if rate.degree == 0 else None

    def reciprocals(self, rates: tuple[Quantity, ...]) -> tuple[Quantity, ...] | None:
        each = tuple(filter(None, map(self.reciprocal, rates)))
        return each if len(each) == len(rates) else None

    def list_of(self, *parts: object) -> tuple[object, ...] | None:
        """One flat list, of different things that are all counts or all rates."""
        things = tuple(t for part in parts for t in (part if isinstance(part, tuple) else (part,)))
        degrees = {thing.degree for thing in things if isinstance(thing, Quantity)} - {None}
        return things if len(set(things)) == len(things) and len(degrees) < 2 else None

    def the_two(self) -> tuple[Quantity, ...]:
        return self.metric("precision"), self.metric("recall")

    def add_up(self, terms: tuple[Quantity, ...]) -> Quantity | None:
        return self._folded("+", terms)

    def take_away_each(self, whole: Quantity, parts: tuple[Quantity, ...]) -> Quantity | None:
        """`everything except the misses and the false alarms`"""
        return self._folded("-", (whole, *parts))

    def add_up_the_two(self) -> Quantity | None:
        return self.add_up(self.the_two())

    def multiply_out(self, factors: tuple[Quantity, ...] = ()) -> Quantity | None:
        return self._folded("*", factors or self.the_two())

    def _folded(self, symbol: str, terms: tuple[Quantity, ...]) -> Quantity | None:
        result: Quantity | None = terms[0]
        for term in terms[1:]:
            result = result and self.operate(symbol, result, term)
        return result

    def average(self, kind: str, terms: tuple[Quantity, ...] = ()) -> Quantity | None:
        terms = terms or self.the_two()
        total, product = self.add_up(terms), self.multiply_out(terms)
        if total is None or product is None or (kind != "arithmetic" and len(terms) != 2):
            return None
        if kind == "geometric":
            return self.root(product)
        if kind == "harmonic":
            doubled = Operation(
                "*", Operation("*", constant(2), terms[0].formula), terms[1].formula
            )
            return Quantity(Operation("/", doubled, total.formula), total.degree)
        return Quantity(Operation("/", total.formula, constant(len(terms))), total.degree)

    def average_of_two(self, kind: str, first: Quantity, second: Quantity) -> Quantity | None:
        return self.average(kind, (first, second))

    def sum_over(self, first: Quantity, second: Quantity, divisor: Quantity) -> Quantity | None:
        """`3 out of 4 plus 1 out of 2, over 2`"""
        total = self.operate("+", first, second)
        return self.operate("/", total, divisor) if total else None

    def extreme(self, function: str, terms: tuple[Quantity, ...] = ()) -> Quantity:
        terms = terms or self.the_two()
        return Quantity(Call(function, tuple(term.formula for term in terms)), terms[0].degree)

    def out_of(self, part: Quantity, whole: Quantity) -> Quantity | None:
        """Unlike `over`, `out of` takes its part from within the whole."""
        if part.cells and whole.cells and (inside := part.cells & whole.cells):
            part = size_of(inside)
        return self.operate("/", part, whole)

    def part_beside_whole(self, part: Quantity, whole: Quantity) -> Quantity | None:
        """`caught spam vs all spam` divides, unlike `false alarms vs misses`."""
        is_inside = part.cells and whole.cells and part.cells < whole.cells
        return self.operate("/", part, whole) if is_inside else None

    def share_of(self, whole: Quantity, part: Quantity | Cells) -> Quantity | None:
        cells = part.cells if isinstance(part, Quantity) else part
        if not (cells and whole.cells and cells & whole.cells):
            return None
        return self.operate("/", size_of(cells & whole.cells), whole)

    def share_of_all(self, part: Quantity) -> Quantity | None:
        return self.operate("/", part, size_of(EVERYTHING))

    def over_its_line(self, top: Quantity, line: str) -> Quantity | None:
        """`the top left cell over its row total`"""
        cells = top.cells or next(iter(self._cells_counted(top)), None)
        lines = (POSITIVES, NEGATIVES) if self._holds_truth(line) else (FLAGGED, CLEARED)
        whole = next((whole for whole in lines if cells and cells < whole), None)
        return self.operate("/", top, size_of(whole)) if whole else None

    def _cells_counted(self, count: Quantity) -> list[Cells]:
        return groups_counting(count.figure.value, self._counts) if count.figure else []

    def stacked(self, side: str, first: Quantity, other: str, second: Quantity) -> Quantity | None:
        """`TP on top, and the flagged ones underneath`"""
        if side == other:
            return None
        return self.operate("/", *((first, second) if side == "top" else (second, first)))

    def stacked_under(self, top: Quantity, bottom: Quantity, side: str) -> Quantity | None:
        """`TP, with the flagged ones underneath`"""
        return self.stacked("top", top, side, bottom)

    def stacked_over(self, top: Quantity, side: str, bottom: Quantity) -> Quantity | None:
        """`TP on top, over the flagged ones`"""
        return self.stacked(side, top, "bottom", bottom)

    def side(self, side: str, rate: Quantity | None = None) -> Quantity | None:
        """The top or the bottom of a metric's fraction."""
        metric = self._metrics.get(rate.metric if rate else self._focus)
        if metric is None or not (
            isinstance(metric.formula, Operation) and metric.formula.symbol == "/"
        ):
            return None
        formula = metric.formula.left if side == "top" else metric.formula.right
        is_of_cells = set(formula.names()) <= {*CELLS, "total"} and metric.from_counts is None
        return Quantity(formula, 1 if is_of_cells else None, metric=metric.id, side=side)
