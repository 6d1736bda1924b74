"""Decides a claim about every confusion matrix, by an exact search for cases for and against it."""

from collections.abc import Iterable, Iterator, Mapping
from fractions import Fraction
from functools import cache, lru_cache
from itertools import chain, pairwise, permutations, product
from typing import Literal

from msgspec import Struct

from tutor.engine.changes import LOWER_THRESHOLD, RAISE_THRESHOLD, Change, Counts
from tutor.engine.formula import Formula, Name, Number, Operation
from tutor.engine.matrix import CELLS
from tutor.engine.scope import Scope

Strength = Literal["always", "never", "sometimes", "not always", "usually", "unstated", "here"]
Ground = Literal["every matrix", "some true positives", "usual model", "these counts"]
"""The matrices that a decision rests on."""
NEW = "new"
"""After a change, a formula calls the recall `new.recall`."""

_AMOUNTS = (
    {"some": 1, "positives_moved": 1, "negatives_moved": 0},
    {"some": 1, "positives_moved": 0, "negatives_moved": 1},
    {"some": 2, "positives_moved": 2, "negatives_moved": 1},
)
# One fair model's matrices as its threshold rises.
_USUAL_MODEL = (
    (98, 250, 2, 150),
    (92, 130, 8, 270),
    (80, 55, 20, 345),
    (60, 18, 40, 382),
    (35, 5, 65, 395),
    (12, 1, 88, 399),
)
_MOST_COUNTS_FROM_NUMBERS = 6


class Claim(Struct, frozen=True, kw_only=True):
    """That a conclusion follows, with some strength, wherever a premise holds."""

    conclusion: Formula
    strength: Strength = "unstated"
    premise: Formula | None = None
    change: Change | None = None
    """If the formulas use `new` and there is no change, the new matrix is any other."""
    tie: Formula | None = None
    """Cases that count neither way, as when a metric that is said to rise stays level."""


class Case(Struct, frozen=True):
    """A matrix, and the one that it changes to."""

    before: Counts
    after: Counts | None = None


class Decision(Struct, frozen=True, kw_only=True):
    """Whether a claim holds, and the first case that was found of each sort."""

    holds: bool
    example: Case | None = None
    counterexample: Case | None = None
    tie: Case | None = None
    undefined: Case | None = None
    settled_by: Ground = "every matrix"


class ClaimChecker:
    """Decides claims about one set of metrics. Each matrix's values are worked out only once."""

    def __init__(self, definitions: Mapping[str, Formula]) -> None:
        self._definitions = definitions
        self._scope = lru_cache(maxsize=4096)(self._new_scope)
        self.decide = lru_cache(maxsize=512)(self._decide)

    def scope_of(self, case: Case) -> Scope:
        """The values of a case, where `new.recall` is the recall after the change."""
        before = self._scope(case.before)
        if case.after is None:
            return before
        return Scope(before.values, self._definitions, {NEW: self._scope(case.after)})

    def _new_scope(self, counts: Counts) -> Scope:
        return Scope(dict(zip(CELLS, counts, strict=True)), self._definitions)

    def _decide(self, claim: Claim, here: Counts | None = None) -> Decision | None:
        """None if the search cannot tell. `here` is the matrix that the learner has in view."""
        matrices = chain(_matrices_for(claim), [here] if here else [])
        found = self._search(claim, _cases(claim, matrices))
        is_mixed = "example" in found and "counterexample" in found
        if not found or ("example" not in found and _needs_an_exact_hit(claim)):
            return None
        if is_mixed and claim.strength in ("usually", "unstated", "here"):
            return self._settle(claim, found, here)
        if claim.strength in ("sometimes", "never"):
            holds = "example" in found
        else:
            holds = "example" in found and "counterexample" not in found
        return _decision(holds != (claim.strength in ("never", "not always")), found)

    def _settle(
        self, claim: Claim, found: Mapping[str, Case], here: Counts | None
    ) -> Decision | None:
        """For a claim that is true of some matrices, and that does not say which it means."""
        moves_threshold = claim.change in (RAISE_THRESHOLD, LOWER_THRESHOLD)
        if moves_threshold or (claim.strength == "usually" and _is_about_two(claim)):
            usual = self._search(claim, _usual_cases(claim))
            holds = "example" in usual and "counterexample" not in usual
            return _decision(holds, found, "usual model" if holds else "every matrix")
        if claim.strength == "usually":
            return None
        is_general = claim.premise is not None or _is_identity(claim)
        if claim.premise and found["counterexample"].before[0] == 0:
            cases = _cases(claim, (counts for counts in _matrices_for(claim) if counts[0]))
            if self._search(claim, cases).keys() & {"example", "counterexample"} == {"example"}:
                return _decision(True, found, "some true positives")
        if here is None or (is_general and claim.strength != "here"):
            return _decision(False, found)
        on_these = self._search(claim, _cases(claim, [here]))
        holds = "example" in on_these and "counterexample" not in on_these
        return _decision(holds, found, "these counts")

    def _search(self, claim: Claim, cases: Iterable[Case]) -> dict[str, Case]:
        """The first case of each sort. It stops once there is one for the claim and one against."""
        found: dict[str, Case] = {}
        for case in cases:
            scope = self.scope_of(case)
            if claim.premise and not scope.holds(claim.premise):
                continue
            ratio = scope.ratio(claim.conclusion)
            if ratio is None:
                found.setdefault("undefined", case)
            elif claim.tie and scope.holds(claim.tie):
                found.setdefault("tie", case)
            else:
                found.setdefault("example" if ratio[0] else "counterexample", case)
                if "example" in found and "counterexample" in found:
                    break
        return found


def after_the_change(formula: Formula) -> Formula:
    """The same formula, on the new matrix."""
    return formula.substitute({name: Name(f"{NEW}.{name}") for name in formula.names()})


def _decision(
    holds: bool,
    found: Mapping[str, Case],
    settled_by: Ground = "every matrix",
) -> Decision:
    return Decision(holds=holds, settled_by=settled_by, **found)


def _nodes(claim: Claim) -> Iterator[Formula]:
    return chain(claim.conclusion.walk(), claim.premise.walk() if claim.premise else ())


def _is_about_two(claim: Claim) -> bool:
    return any(isinstance(node, Name) and "." in node.name for node in _nodes(claim))


def _is_identity(claim: Claim) -> bool:
    """Whether it says that two formulas are the same, which a chance tie here does not make so."""
    match claim.conclusion:
        case Operation("==", left, right):
            return claim.change is None and len((*left.names(), *right.names())) > 1
    return False


def _needs_an_exact_hit(claim: Claim) -> bool:
    """Whether it asks if a value such as 0.731 can occur, which a small search may well miss."""
    return claim.strength in ("sometimes", "never") and any(
        isinstance(side, Number)
        and side.value not in (-1, 0, 1)
        and (side.value < 1 or _counts(node))
        for node in _nodes(claim)
        if isinstance(node, Operation) and node.symbol == "=="
        for side in node.parts()
    )


def _counts(comparison: Formula) -> bool:
    return any(name.rpartition(".")[2] in (*CELLS, "total") for name in comparison.names())


@cache
def _matrices_to_change() -> tuple[Counts, ...]:
    """Fewer, as each is changed in several ways. They still have every pattern of empty cells."""
    sizes = (*product((1, 3, 0), repeat=4), *product((2, 200), repeat=4))
    fewer = [*_small_matrices()[:25], *sorted(sizes, key=lambda counts: counts.count(0))]
    return tuple(counts for counts in dict.fromkeys(fewer) if any(counts))


@cache
def _small_matrices() -> tuple[Counts, ...]:
    """Those that make the clearest examples come first: small, with no empty cell and no tie."""
    plain = [(6, 2, 4, 8), *permutations((1, 2, 3, 4)), *permutations((1, 3, 6, 10))]
    small = sorted(product((0, 1, 2, 4), repeat=4), key=lambda m: (m.count(0), sum(m)))
    lopsided = sorted(product((0, 1, 10, 200), repeat=4), key=lambda m: (m.count(0), sum(m)))
    return tuple(counts for counts in dict.fromkeys([*plain, *small, *lopsided]) if any(counts))


def _matrices_for(claim: Claim) -> Iterable[Counts]:
    """The small matrices, and then some on which the claim's own numbers come out exactly."""
    numbers = {node.value for node in _nodes(claim) if isinstance(node, Number)} - {0, 1, 2}
    shares = sorted(value for value in numbers if 0 < value < 1)[:2]
    if not any(isinstance(node, Operation) and node.symbol == "==" for node in _nodes(claim)):
        shares = [share for share in shares if share.denominator > 10]
    counts = {int(value) for value in numbers if value > 1 and value.denominator == 1}
    for share in shares:
        counts |= {share.numerator, share.denominator - share.numerator}
    small = _matrices_to_change() if claim.change and not claim.premise else _small_matrices()
    if claim.change:
        # To take away 20 misses, there must be that many.
        amounts = (node for cell in claim.change.cells for node in cell.walk())
        most = max((int(node.value) for node in amounts if isinstance(node, Number)), default=0)
        if most > 2:
            small += tuple(tuple(most * count for count in each) for each in small[:25])
    if not counts:
        return small
    sizes = [0, *sorted(counts | {1})[-_MOST_COUNTS_FROM_NUMBERS + 2 :]]
    exact = chain(
        _with_both_shares(shares), *map(_with_a_share_of_all, shares), product(sizes, repeat=4)
    )
    return chain(small, filter(any, exact))


def _with_both_shares(shares: list[Fraction]) -> Iterator[Counts]:
    """Matrices with two of these shares as precision and recall, or as recall and specificity."""
    for recall, specificity in product(shares, repeat=2):
        tp, fn = recall.numerator, recall.denominator - recall.numerator
        tn, fp = specificity.numerator, specificity.denominator - specificity.numerator
        for positives, negatives in ((1, 1), (1, 10), (10, 1), (1, 1000), (1000, 1)):
            yield tp * positives, fp * negatives, fn * positives, tn * negatives
    for precision, recall in product(shares, repeat=2):
        tp = precision.numerator * recall.numerator
        fp, fn = int(tp / precision) - tp, int(tp / recall) - tp
        yield from ((tp, fp, fn, tn) for tn in (tp, 10 * tp))


def _with_a_share_of_all(share: Fraction) -> Iterator[Counts]:
    """Lopsided matrices with this share as their accuracy, prevalence, share flagged or F1."""
    inside, outside = 20 * share.numerator, 20 * (share.denominator - share.numerator)
    for tp, other in product((1, inside // 2, inside - 1), (1, outside // 2, outside - 1)):
        partner, last = inside - tp, outside - other
        yield from (
            (tp, other, last, partner),
            (tp, other, partner, last),
            (tp, partner, other, last),
        )
        yield inside // 2, other, last, tp


def _cases(claim: Claim, matrices: Iterable[Counts]) -> Iterator[Case]:
    if claim.change:
        return (
            Case(before, after) for before in matrices for after in _changed(claim.change, before)
        )
    if _is_about_two(claim):
        few = [*_small_matrices()[:25], *filter(any, product((1, 0), repeat=4))]
        few += permutations((1, 2, 2, 9))
        return (Case(*pair) for pair in permutations(dict.fromkeys(few), 2))
    return map(Case, matrices)


@lru_cache(maxsize=16384)
def _changed(change: Change, before: Counts) -> tuple[Counts, ...]:
    results = dict.fromkeys(change.applied(before, amounts) for amounts in _amounts_for(change))
    return tuple(after for after in results if after and any(after))


@lru_cache(maxsize=64)
def _amounts_for(change: Change) -> list[Mapping[str, int]]:
    """The choices of open amounts that differ for this change."""
    names = {name for cell in change.cells for name in cell.names()}
    used = (tuple(pair for pair in amounts.items() if pair[0] in names) for amounts in _AMOUNTS)
    return [dict(pairs) for pairs in dict.fromkeys(used)]


def _usual_cases(claim: Claim) -> Iterator[Case]:
    for low, high in pairwise(_USUAL_MODEL):
        if claim.change != LOWER_THRESHOLD:
            yield Case(low, high)
        if claim.change != RAISE_THRESHOLD:
            yield Case(high, low)
