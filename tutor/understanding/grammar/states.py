"""The grammar's actions for clauses that say that something is so: `recall is above 0.9`."""

from fractions import Fraction

from tutor.engine import changes
from tutor.engine.formula import Call, Formula, Name, Number, Operation, constant
from tutor.engine.matrix import Matrix
from tutor.engine.metrics import scope_of
from tutor.engine.parser import parse
from tutor.engine.scope import UNDEFINED
from tutor.engine.shapes import Cells
from tutor.frozen import replace
from tutor.understanding.grammar.clauses import Cause, Clause, Clauses, Predicate, all_of, moving
from tutor.understanding.grammar.quantities import Quantity, QuantityActions, size_of
from tutor.understanding.lexicon import CLEARED, EVERYTHING, FLAGGED, NEGATIVES, POSITIVES
from tutor.wording.words import listed

_COMPARISONS = {"==": "", "!=": "different from ", ">": "above ", "<": "below "}
_COMPARISONS |= {">=": "at least ", "<=": "at most "}
# A vague word is taken at its strictest where it is supposed, and leniently where it is concluded.
_LEVELS = {"high": (">=", "0.9", "0.6"), "low": ("<=", "0.1", "0.5")}
_A_MATTER_OF_OPINION = "better or worse"
_HALF = Quantity(Number(Fraction(1, 2), "0.5"), 0)
_GOOD_MODEL, _POOR_MODEL = Matrix(tp=9, fp=1, fn=1, tn=9), Matrix(tp=1, fp=9, fn=9, tn=1)


class StateActions(QuantityActions):
    """Builds the clauses that say how things stand."""

    # What is said of a subject

    def equal_to(self, other: Quantity) -> Predicate:
        if other.formula == parse("0 / 0"):
            return Predicate("undefined")
        return Predicate("==", (other,))

    def compared(self, symbol: str, others: Quantity | tuple[Quantity, ...] = ()) -> Predicate:
        """With nothing to compare to, `both` are precision and recall."""
        return Predicate(
            symbol, (others,) if isinstance(others, Quantity) else others or self.the_two()
        )

    def compared_by_way(self, way: str, others: Quantity | tuple[Quantity, ...] = ()) -> Predicate:
        if way in ("better", "worse") and isinstance(others, Quantity):
            if others.cells:
                return Predicate(_A_MATTER_OF_OPINION)
            way = "up" if self._is_higher_better(others) == (way == "better") else "down"
        return self.compared(">" if way in ("up", "better") else "<", others)

    def compared_or_equal(self, way: str, other: Quantity) -> Predicate:
        return self.compared(">=" if way in ("up", "better", ">") else "<=", other)

    def compared_first(self, way: str, limit: Quantity, rate: Quantity) -> Clauses | None:
        """`over 90% accuracy`"""
        compare = self.compared if way in _COMPARISONS else self.compared_by_way
        return self.state((rate,), compare(way, limit))

    def between(self, *ends: Quantity | tuple[Quantity, ...]) -> Predicate | None:
        both = tuple(q for end in ends for q in (end if isinstance(end, tuple) else (end,)))
        return Predicate("between", both) if len(both) == 2 else None

    def nearer(self, end: Quantity) -> Predicate | None:
        is_extreme = isinstance(end.formula, Call) and end.formula.function in ("min", "max")
        return Predicate("nearer", (end,)) if is_extreme else None

    def same_as_both(self) -> Predicate:
        return self.compared("==")

    def at_level(self, level: str) -> Predicate:
        return Predicate(level)

    # States

    def has_sign(self, subject: Quantity, *words: str) -> Clauses | None:
        relation = "<" if words[-1] == "negative" else ">"
        return self.state((subject,), Predicate(relation, (Quantity(constant(0), None),)))

    def state(self, subjects: tuple[Quantity, ...], predicate: Predicate) -> Clauses | None:
        clauses = [self._state(subject, predicate) for subject in subjects]
        if None in clauses:
            return None
        return tuple(replace(clause, predicate=predicate) for clause in clauses if clause)

    def either(self, *parts: Quantity | Predicate) -> Clauses | None:
        """`precision or recall is 0`, or `one of them is`."""
        *named, predicate = parts
        assert isinstance(predicate, Predicate)
        rates = tuple(rate for rate in named if isinstance(rate, Quantity)) or self.the_two()
        first, second = self.state(rates, predicate) or (Clause(), Clause())
        if not (first.condition and second.condition):
            return None
        loosely = first.lenient or first.condition, second.lenient or second.condition
        return (
            Clause(
                subject=f"{first.subject} or {second.subject}",
                rest=first.rest,
                condition=Operation("or", first.condition, second.condition),
                lenient=Operation("or", *loosely) if first.lenient else None,
                predicate=predicate,
            ),
        )

    def denied(self, clauses: Clauses) -> Clauses | None:
        """`unless FN is 0`, `if recall is not perfect`"""
        clause, *others = clauses
        if others or clause.is_a_move or clause.condition is None:
            return None
        condition = Call("not", (clause.lenient or clause.condition,))
        return (Clause(subject=clause.subject, rest=f"not {clause.rest}", condition=condition),)

    def state_denied(self, subjects: tuple[Quantity, ...], predicate: Predicate) -> Clauses | None:
        state = self.state(subjects, predicate)
        return self.denied(state) if state else None

    def unequal(self, subjects: tuple[Quantity, ...], other: Quantity) -> Clauses | None:
        return self.state_denied(subjects, self.equal_to(other))

    def balanced_classes(self) -> Clauses | None:
        return self.equal(size_of(POSITIVES), size_of(NEGATIVES))

    def coin_toss(self) -> Clauses | None:
        """A model that guesses gets half of each class right."""
        return self.equal((self.metric("recall"), self.metric("specificity")), _HALF)

    def threshold_at(self, place: Quantity) -> Clauses | None:
        """At either end of its range, the threshold settles every decision."""
        end = place.figure.value if place.figure else None
        if end == 0:
            return self.none_of(CLEARED)
        return self.none_of(FLAGGED) if end == 1 else None

    def as_many(self, first: Cells, second: Cells) -> Clauses | None:
        """`as many false alarms as misses`"""
        return self.equal(size_of(first), size_of(second)) if first.isdisjoint(second) else None

    def same_side_as(
        self, rates: tuple[Quantity, ...], side: str, other: Quantity
    ) -> Clauses | None:
        """`NPV has the same top as specificity`"""
        return None if other in rates else self.same_side((*rates, other), side)

    def different_sides(self, rates: tuple[Quantity, ...], side: str) -> Clauses | None:
        sides = [self.side(side, rate) for rate in rates]
        return None if None in sides else self.all_different(tuple(filter(None, sides)))

    def are_complements(self, rates: tuple[Quantity, ...]) -> Clauses | None:
        return self.add_up_to(rates, Quantity(constant(1), None))

    def share_is(self, share: Quantity | str, whole: Quantity, part: Cells) -> Clauses | None:
        """`10% of the spam is missed`, `most of the alarms are false`"""
        rate = self.share_of(whole, part)
        if rate is None or whole.cells is None or whole.cells <= part:
            return None
        if isinstance(share, str):
            relation = {"most": ">", "1/2": "=="}.get(share)
            return self.state((rate,), Predicate(relation, (_HALF,))) if relation else None
        return self.equal(rate, share) if share.degree == 0 and share.is_numeric else None

    def shared_side_only(
        self, rates: tuple[Quantity, ...], side: str, other: str = ""
    ) -> Clauses | None:
        """`the same top but different bottoms`"""
        differing = other or side
        same = self.same_side(rates, "top" if differing == "bottom" else "bottom")
        different = self.different_sides(rates, differing)
        return (*same, *different) if same and different and side != other else None

    def some_errors(self, cells: Cells) -> Clauses | None:
        """In `low recall means spam gets through`, some of it is meant."""
        return self.some_of(cells) if cells <= {"fp", "fn"} else None

    def rate_is(self, rate: Quantity, value: Quantity) -> Clauses | None:
        """`46/75 for precision`"""
        return self.equal(rate, value) if value.is_numeric else None

    def state_of_it(self, predicate: Predicate) -> Clauses | None:
        others = [other.metric for other in predicate.objects if not other.side]
        it = self._focus if self._it in others else self._it
        is_named = any(others) or any(other.is_for_a_class for other in predicate.objects)
        if not it or it in others or (predicate.relation == "==" and not is_named):
            return None
        return self.state((self.metric(it),), predicate)

    def is_the_same_as(self, rate: Quantity) -> Clauses | None:
        """`and the same as precision?`"""
        return self.state_of_it(self.equal_to(rate))

    def equal(self, left: Quantity | tuple[Quantity, ...], right: Quantity) -> Clauses | None:
        return self.state(left if isinstance(left, tuple) else (left,), self.equal_to(right))

    def has_level(self, rates: Quantity | tuple[Quantity, ...], level: str) -> Clauses | None:
        return self.state(rates if isinstance(rates, tuple) else (rates,), Predicate(level))

    def all_equal(self, things: tuple[Quantity, ...]) -> Clauses | None:
        return self.state(things[:1], Predicate("==", things[1:]))

    def all_different(self, things: tuple[Quantity, ...]) -> Clauses | None:
        return self.state(things[:1], Predicate("!=", things[1:]))

    def same_side(self, rates: tuple[Quantity, ...], side: str) -> Clauses | None:
        sides = [self.side(side, rate) for rate in rates]
        return None if None in sides else self.all_equal(tuple(filter(None, sides)))

    def outnumbers(self, way: str, first: Cells, second: Cells) -> Clauses | None:
        """`fewer false alarms than misses`"""
        return self.state((size_of(first),), self.compared_by_way(way, size_of(second)))

    def add_up_to(self, terms: tuple[Quantity, ...], total: Quantity) -> Clauses | None:
        added = self.add_up(terms)
        return self.equal(added, total) if added else None

    def limit_of(self, extreme: str, rate: Quantity, limit: Quantity) -> Clauses | None:
        """`the lowest possible accuracy is 0`"""
        if extreme in ("best", "worst"):
            extreme = "max" if self._is_higher_better(rate) == (extreme == "best") else "min"
        return self.bounded(rate, ">=" if extreme == "min" else "<=", limit)

    def bounded(self, rate: Quantity, relation: str, limit: Quantity) -> Clauses | None:
        bound = self._state(rate, Predicate(relation, (limit,)))
        return (replace(bound, verb="be bounded"),) if bound else None

    def _state(self, subject: Quantity, predicate: Predicate) -> Clause | None:
        relation = predicate.relation
        if relation == _A_MATTER_OF_OPINION:
            return None
        if not predicate.objects:
            return (
                self._at_level(subject, relation)
                if subject.degree == 0 and (subject.metric or subject.is_for_a_class)
                else None
            )
        objects = [_on_the_scale_of(subject, other) for other in predicate.objects]
        if len({subject.degree, *(other.degree for other in objects)} - {None}) > 1:
            return None
        # `the total is 0` and `FP is everything` come only from a word that was misread.
        if (
            subject.cells
            and any(other.cells and EVERYTHING in (subject.cells, other.cells) for other in objects)
            and subject.cells != objects[0].cells
            and not subject.formula.parts()
        ):
            return None
        if _cannot_be_meant(subject, relation, objects):
            return None
        names, formula = listed(other.said for other in objects), subject.formula
        formulas = tuple(other.formula for other in objects)
        if relation == "between":
            low, high = Call("min", formulas), Call("max", formulas)
            condition = all_of([Operation(">=", formula, low), Operation("<=", formula, high)])
            return Clause(subject=subject.said, rest=f"between {names}", condition=condition)
        if relation == "nearer":
            return _nearer(subject, objects[0])
        comparison = _COMPARISONS[relation] or ("" if objects[0].is_numeric else "the same as ")
        is_equation = relation == "==" and len(objects) == 1
        return Clause(
            subject=subject.said,
            rest=f"{comparison}{'both ' if len(objects) == 2 else ''}{names}",
            condition=all_of(Operation(relation, formula, other) for other in formulas),
            lenient=_as_rounded(subject, objects[0]) if is_equation else None,
            equates=(subject, objects[0]) if is_equation else None,
        )

    def _at_level(self, rate: Quantity, level: str) -> Clause:
        lenient = None
        if level == "undefined":
            condition: Formula = Call("not", (Call("defined", (rate.formula,)),))
        elif level == "perfect":
            condition = Operation("==", rate.formula, constant(int(self._is_higher_better(rate))))
        else:
            if level in ("good", "bad"):
                level = "high" if self._is_higher_better(rate) == (level == "good") else "low"
            symbol, strict, loose = _LEVELS[level]
            condition = Operation(symbol, rate.formula, parse(strict))
            lenient = Operation(symbol, rate.formula, parse(loose))
        move = moving(rate, "up" if level == "high" else "down") if lenient else None
        return Clause(
            subject=rate.said, rest=level, condition=condition, lenient=lenient, as_a_move=move
        )

    def _is_higher_better(self, quantity: Quantity) -> bool:
        good, poor = (
            scope_of(m, self._definitions).value(quantity.formula)
            for m in (_GOOD_MODEL, _POOR_MODEL)
        )
        return good is UNDEFINED or poor is UNDEFINED or good >= poor

    def none_of(self, *groups: Cells) -> Clauses | None:
        """That a group is empty. If it is a whole decision, that describes a model."""
        cells = self.overlap(*groups)
        if cells is None or cells == EVERYTHING:
            return None
        size = size_of(cells)
        cause = {
            FLAGGED: Cause(changes.FLAG_NOTHING, "the model flags nothing", is_a_nudge=False),
            CLEARED: Cause(changes.FLAG_EVERYTHING, "the model flags everything", is_a_nudge=False),
        }.get(cells)
        condition = Operation("==", size.formula, constant(0))
        return (Clause(subject=size.said, rest="0", condition=condition, cause=cause),)

    def none_if_zero(self, count: Quantity, group: Cells) -> Clauses | None:
        return self.none_of(group) if count.figure and count.figure.value == 0 else None

    def none_if_zero_of(self, first: Cells, count: Quantity, second: Cells) -> Clauses | None:
        """`it catches zero spam`"""
        cells = self.overlap(first, second)
        return self.none_if_zero(count, cells) if cells else None

    def some_of(self, *groups: Cells) -> Clauses | None:
        cells = self.overlap(*groups)
        return self.has_sign(size_of(cells), "positive") if cells else None

    def perfect_model(self) -> Clauses | None:
        return self.none_of(frozenset({"fp", "fn"}))

    def none_of_either(self, first: Cells, second: Cells) -> Clauses | None:
        return self.none_of(first | second) if first.isdisjoint(second) else None

    def all_are(self, *groups: Cells) -> Clauses | None:
        """`every flagged case is spam`, or just `all are flagged`."""
        subject = groups[0] if len(groups) > 1 else EVERYTHING
        if len(groups) == 1 and len(groups[0]) == 1:
            return None
        return self.none_of(subject - groups[-1]) if subject & groups[-1] else None

    def all_right_or_wrong(self, cells: Cells) -> Clauses | None:
        return self.all_are(cells) if len(cells) == 2 else None

    def all_were(self, outcome: Cells, subject: Cells = EVERYTHING) -> Clauses | None:
        """`it flags all the spam`. What is `caught` or `missed` can only be a positive."""
        if subject == EVERYTHING and outcome < POSITIVES:
            subject = POSITIVES
        return None if outcome in (POSITIVES, NEGATIVES) else self.all_are(subject, outcome)

    def all_said(self, *groups: Cells) -> Clauses | None:
        """`it calls everything spam`"""
        if any(group not in (EVERYTHING, FLAGGED, CLEARED) for group in groups[:-1]):
            return None
        return self.all_are(FLAGGED if groups[-1] in (POSITIVES, FLAGGED) else CLEARED)

    def has_many(self, level: str, *groups: Cells) -> Clauses | None:
        """`few misses`: few beside the cases that the model got right, or wrong."""
        cells = self.overlap(*groups)
        if cells is None or len(cells) > 1:
            return None
        (cell,) = cells
        beside = "fp, fn" if cell in ("tp", "tn") else "tp, tn"
        row = POSITIVES if cell in POSITIVES else NEGATIVES
        strict = Operation("/", Name(cell), size_of(row).formula)
        loose = parse(f"{cell} / ({cell} + {'min' if level == 'high' else 'max'}({beside}))")
        symbol, strict_limit, loose_limit = _LEVELS[level]
        return (
            Clause(
                subject=size_of(cells).said,
                rest=level,
                condition=Operation(symbol, strict, parse(strict_limit)),
                lenient=Operation(symbol, loose, parse(loose_limit)),
            ),
        )


def _on_the_scale_of(subject: Quantity, other: Quantity) -> Quantity:
    """Beside a rate, `100` or `92.2` is a percentage."""
    figure = other.figure
    if subject.degree != 0 or subject.is_numeric or figure is None or figure.percent:
        return other
    if not 10 <= figure.value <= 100:
        return other
    share = Number(figure.value / Fraction(100), f"{other.said}%")
    return Quantity(share, 0, figure=figure.as_percentage())


def _cannot_be_meant(subject: Quantity, relation: str, objects: list[Quantity]) -> bool:
    """Whether it is of a kind that comes from a misreading, as `60 / 40 is above accuracy` does."""
    if subject.figure and objects[0].figure and subject.degree == 1:
        return True
    # In `is it 2 TP over the total?`, the 2 is a factor.
    if subject.formula == constant(2) and objects[0].degree == 0 and not objects[0].is_numeric:
        return True
    if subject in objects and relation != "==":
        return True
    if subject.is_numeric and relation != "==":
        return not all(other.is_numeric for other in objects)
    return any(
        first.side and second.metric and not second.side
        for other in objects
        for first, second in ((subject, other), (other, subject))
    )


def _as_rounded(subject: Quantity, value: Quantity) -> Formula | None:
    """`F1 is 0.67` is true of two thirds."""
    figure = value.figure
    if figure is None or subject.degree != 0 or not 0 < figure.value < 1:
        return None
    gap = Call("abs", (Operation("-", subject.formula, value.formula),))
    halves = 2 * 10 ** max(figure.places, 2)
    return Operation("<=", gap, Operation("/", constant(1), constant(halves)))


def _nearer(subject: Quantity, end: Quantity) -> Clause:
    assert isinstance(end.formula, Call)
    other = Call("max" if end.formula.function == "min" else "min", end.formula.arguments)
    near, far = (Call("abs", (Operation("-", subject.formula, to),)) for to in (end.formula, other))
    return Clause(
        subject=subject.said,
        rest=f"nearer to {end.said}",
        condition=Operation("<", near, far),
        tie=Operation("==", near, far),
    )
