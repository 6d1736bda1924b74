"""The grammar's actions for whole lines: methods, steps and claims."""

from tutor.engine.changes import Change
from tutor.engine.formula import Name, Operation
from tutor.engine.metrics import cells_of
from tutor.engine.shapes import Cells
from tutor.frozen import replace
from tutor.understanding.grammar.clauses import (
    CELL_CAUSE,
    Cause,
    Clause,
    Clauses,
    Predicate,
)
from tutor.understanding.grammar.dependences import DependenceActions
from tutor.understanding.grammar.quantities import Quantity, size_of
from tutor.understanding.grammar.sentences import (
    Conjunction,
    Hedges,
    Implication,
    Opinion,
    Plain,
    Sentence,
    combined,
    equations_of,
)
from tutor.understanding.lexicon import EVERYTHING
from tutor.understanding.meaning import (
    Claims,
    ClassRole,
    Equation,
    Equations,
    Membership,
    ProposedMethod,
    Statement,
    WhatIf,
    WordedClaim,
)

_ERROR_BEHIND: dict[str, Cells] = {"precision": frozenset({"fp"}), "recall": frozenset({"fn"})}


class SentenceActions(DependenceActions):
    """Builds whole statements from clauses and quantities."""

    def method(self, value: Quantity) -> Sentence | None:
        is_bare_name = value.metric or value.figure or value.is_for_a_class
        return None if is_bare_name else Plain(ProposedMethod(value.formula))

    def claim(self, *parts: Clauses) -> Sentence:
        """The last part follows from the others."""
        return Implication(tuple(clause for part in parts[:-1] for clause in part), parts[-1])

    def claim_or_facts(self, first: Clauses, second: Clauses) -> Sentence | None:
        """With no `if`, `TP is 30, FN is 10` only lists facts."""
        pairs = [clause.equates for clause in first]
        if not all(pair and _is_a_count_here(*pair) for pair in pairs):
            return Implication(first, second)
        return Implication((), (*first, *second)) if all(c.equates for c in second) else None

    def claim_likewise(self, premises: Clauses, rate: Quantity) -> Sentence | None:
        """`if precision and recall are both 0.5, so is F1`"""
        conclusions = self.likewise(premises, rate)
        return Implication(premises, conclusions) if conclusions else None

    def equivalent(self, first: Clauses, second: Clauses) -> Sentence:
        """`an FPR of 0 is the same as a specificity of 1`"""
        return Conjunction(Implication(first, second), Implication(second, first))

    def conjoined(self, first: Sentence, second: Sentence) -> Sentence | None:
        """Two whole statements, unless the second is what follows from the first."""
        for half in (first, second):
            is_bare = isinstance(half, Implication) and not half.premises
            if is_bare and not equations_of(half.meaning(Hedges(()))):
                return None
        return None if first == second else Conjunction(first, second)

    def ranges(self, rate: Quantity, low: Quantity, high: Quantity) -> Sentence | None:
        """`F1 runs from 0 to 1` also says that it can reach both ends."""
        parts = [(Predicate("between", (low, high)), "ALWAYS")]
        parts += [(self.equal_to(end), "CAN") for end in (low, high)]
        claims: list[WordedClaim] = []
        for predicate, hedge in parts:
            state = self.state((rate,), predicate)
            meaning = Implication((), state).meaning(Hedges((hedge,))) if state else None
            if not isinstance(meaning, Claims):
                return None
            claims += meaning.each
        return Plain(Claims(tuple(claims)))

    def opinion(self, *_: object) -> Sentence:
        return Opinion()

    def appraisal(self, *parts: object) -> Sentence | None:
        """Whether a recall of 0.8 is good is an opinion, but not whether it is perfect."""
        if "undefined" in parts:
            return None
        quantities = [part for part in parts if isinstance(part, Quantity)]
        if "perfect" not in parts or len(quantities) != 2:
            return Opinion()
        rate, value = sorted(quantities, key=lambda each: each.is_numeric)
        supposed, reached = self.perfect_model(), self.equal(rate, value)
        return Implication(supposed, reached) if supposed and reached else None

    def weighs_more(
        self, rates: tuple[Quantity, ...], way: str, first: Quantity, second: Quantity
    ) -> Sentence | None:
        """`F1 counts a miss as worse than a false alarm`, or `recall more than precision`."""
        errors = [_ERROR_BEHIND.get(thing.metric) or thing.cells for thing in (first, second)]
        if set(errors) != set(_ERROR_BEHIND.values()) or first in rates or second in rates:
            return None
        heavier, lighter = errors if way in ("up", "worse") else errors[::-1]
        exchange, effect = self.turn_into(lighter, heavier), self.move(rates, "worse")
        return Implication(exchange, effect) if exchange and effect else None

    def is_symmetric(
        self, rates: tuple[Quantity, ...], things: tuple[Quantity, ...] = ()
    ) -> Sentence | None:
        swapped, level = self.swap(things or self.the_two()), self.held(rates)
        return Implication(swapped, level) if swapped and level else None

    def are_added(self, terms: tuple[Quantity, ...]) -> Sentence | None:
        """`46 and 413 are the ones I add` is true of whichever side is that sum."""
        sides = [self.side(side) for side in ("top", "bottom")]
        sums = [side for side in sides if side and side.formula.parts()]
        return self.side_is(terms, sums[0].side) if sums and len(terms) == 2 else None

    def claim_about(self, rate: Quantity, cause: Clauses, predicate: Predicate) -> Sentence | None:
        """`precision, when nothing is flagged, is undefined`"""
        state = self.state((rate,), predicate)
        return Implication(cause, state) if state else None

    def is_preferred(self, way: str, rate: Quantity, verdict: str) -> Sentence | None:
        """`a higher FPR is better` is true if fewer errors raise it."""
        if way not in ("up", "down") or verdict not in ("better", "worse"):
            return None
        mended = Change.of(tp="tp + fn", fn="0", tn="tn + fp", fp="0")
        cause = Clause(verb="move", cause=Cause(mended, "the model's mistakes are put right"))
        effect = self.move((rate,), "up" if (way == "up") == (verdict == "better") else "down")
        return Implication((cause,), effect) if effect else None

    def what_if(self, *parts: tuple[object, ...]) -> Sentence | None:
        things = [thing for part in parts for thing in part]
        metrics = tuple(thing.metric for thing in things if isinstance(thing, Quantity))
        causes = [_as_cause(thing) for thing in things if isinstance(thing, Clause)]
        return None if None in causes else Plain(WhatIf(combined([*filter(None, causes)]), metrics))

    # Steps

    def belongs_in(
        self, things: tuple[object, ...], side: str, rate: Quantity | None = None
    ) -> Sentence | None:
        """`the 64 belongs in the denominator`"""
        place = self._place_of(things, side, rate)
        return Plain(place) if place else None

    def _place_of(
        self, things: tuple[object, ...], side: str, rate: Quantity | None
    ) -> Membership | None:
        groups, whole = [getattr(thing, "cells", None) for thing in things], self.side(side, rate)
        if whole is None or None in groups:
            return None
        return Membership(frozenset().union(*filter(None, groups)), whole)

    def only_in(
        self, things: tuple[object, ...], side: str, rate: Quantity | None = None
    ) -> Sentence | None:
        """`the misses are only in the bottom` fails if they are in the top."""
        other = self._place_of(things, "top" if side == "bottom" else "bottom", rate)
        if other and self._is_so(other):
            return Plain(replace(other, is_denied=True))
        return self.belongs_in(things, side, rate)

    def in_both_sides(
        self, things: tuple[object, ...], first: str, second: str, rate: Quantity | None = None
    ) -> Sentence | None:
        """`TP is in the top and the bottom` stands or falls with the top."""
        return self.belongs_in(things, "top", rate) if first != second else None

    def _is_so(self, membership: Membership) -> bool:
        return membership.cells <= cells_of(membership.group.formula, self._definitions)

    def divides_by(self, rate: Quantity, value: Quantity) -> Sentence | None:
        """`recall divides by the predicted positives`"""
        return self.divisor_is(rate, value) if value.cells else None

    def side_has(self, side: str, *parts: object) -> Sentence | None:
        """`the denominator includes the misses`"""
        *rate, how, things = parts
        assert isinstance(things, tuple)
        sentence = self.belongs_in(things, side, *(r for r in rate if isinstance(r, Quantity)))
        if isinstance(sentence, Plain) and isinstance(sentence.said, Statement) and how == "no":
            return Plain(replace(sentence.said, is_denied=True))
        return sentence

    def has_in_side(
        self, rates: tuple[Quantity, ...], how: str, things: tuple[object, ...], side: str
    ) -> Sentence | None:
        """`precision has FN in its denominator`"""
        return self.side_has(side, rates[0], how, things) if len(rates) == 1 else None

    def fact_and_side(self, fact: Sentence, side: str) -> Sentence | None:
        """`it blocked 690 in all, so that is the denominator`"""
        equations, whole = equations_of(fact.meaning(Hedges(()))), self.side(side)
        sides = [part for equation in equations for part in (equation.left, equation.right)]
        counts = [part for part in sides if part.figure]
        if not (counts and whole) or any(part.side for part in sides):
            return None
        return Plain(Equations((*equations, Equation(whole, counts[-1]))))

    def divisor_is(self, rate: Quantity, value: Quantity) -> Sentence | None:
        """`for precision I divide by 690`"""
        bottom = self.side("bottom", rate)
        return Plain(Equation(bottom, value)) if bottom else None

    def side_is(self, value: Quantity | tuple[object, ...], side: str) -> Sentence | None:
        if isinstance(value, tuple):
            terms = tuple(term for term in value if isinstance(term, Quantity))
            added = self.add_up(terms) if terms else None
            return self.side_is(added, side) if added else None
        whole = self.side(side)
        return Plain(Equation(whole, value)) if whole else None

    def sum_and_side(self, working: Quantity, result: Quantity, side: str) -> Sentence | None:
        whole = self.side(side)
        return (
            Plain(Equations((Equation(working, result), Equation(whole, result))))
            if whole
            else None
        )

    def chain(self, first: Quantity, second: Quantity, third: Quantity) -> Sentence | None:
        """`FP + FN = 1 + 58 = 59`"""
        pairs = self.equal(first, second), self.equal(second, third)
        return Implication((), (*pairs[0], *pairs[1])) if pairs[0] and pairs[1] else None

    def count_is(self, *parts: Quantity | Cells) -> Sentence | None:
        """`the filter missed 58 of the spam messages`"""
        count = next(part for part in parts if isinstance(part, Quantity))
        cells = self.overlap(EVERYTHING, *(part for part in parts if isinstance(part, frozenset)))
        if cells is None or count.degree == 0 or not count.is_numeric:
            return None
        return Plain(Equation(size_of(cells), count))

    def count_worked_out(self, group: Cells, working: Quantity, count: Quantity) -> Sentence | None:
        """`it flagged 84 + 126 = 210`"""
        return self.chain(size_of(group), working, count) if working.is_numeric else None

    def ruled_out(self, premises: Clauses, group: Cells) -> Sentence | None:
        """`perfect recall rules out misses`"""
        conclusions = self.none_of(group)
        return Implication(premises, conclusions) if conclusions else None

    def count_within(self, count: Quantity, whole: Quantity, group: Cells) -> Sentence | None:
        """`58 of the 747 were delivered`"""
        wholes = self._cells_counted(whole)
        return self.count_is(count, wholes[0], group) if wholes and group != EVERYTHING else None

    def count_and_kind(self, count: Quantity, group: Cells, kind: Cells) -> Sentence | None:
        """`the 14 toxic ones it let through are the false negatives`"""
        if count.degree == 0 or len(group) > 1 or len(kind) > 1:
            return None
        return Plain(
            Equations((Equation(size_of(kind), size_of(group)), Equation(size_of(group), count)))
        )

    def among(self, count: Quantity, *groups: Cells) -> Sentence | None:
        """`the 58 are spam` does not say that they are all of it."""
        cells, group = next(iter(self._cells_counted(count)), None), self.overlap(*groups)
        if cells and group and len(cells) == 1 and cells < group != EVERYTHING:
            return Plain(Membership(cells, size_of(group)))
        return None

    def counts_as(self, cells: Cells | Quantity, kind: Cells) -> Sentence | None:
        """`blocked spam counts as right` does not say that nothing else does."""
        if isinstance(cells, Quantity):
            return next((self.counts_as(each, kind) for each in self._cells_counted(cells)), None)
        if cells == kind:
            return Plain(Equation(size_of(cells), size_of(kind)))
        is_clear_cut = cells < kind or cells.isdisjoint(kind)
        return Plain(Membership(cells, size_of(kind))) if is_clear_cut else None

    def class_is(self, truth: Cells, polarity: str) -> Sentence:
        return Plain(ClassRole(truth, polarity))


def _is_a_count_here(left: Quantity, right: Quantity) -> bool:
    has_a_number = left.is_numeric or right.is_numeric
    return bool(left.side) or (has_a_number and 1 in (left.degree, right.degree))


def _as_cause(clause: Clause) -> Cause | None:
    """In a what-if, `FP is 30` and `no misses` set a cell."""
    if clause.cause:
        return clause.cause
    match clause.condition:
        case Operation("==", Name(cell), count) if cell in EVERYTHING and not count.names():
            return Cause(Change.of(**{cell: count}), f"{cell.upper()} is {clause.rest}", CELL_CAUSE)
    return None
