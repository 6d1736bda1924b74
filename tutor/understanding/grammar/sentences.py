"""The kinds of whole line, and what `not`, `can` and `always` make of each."""

from functools import reduce

from msgspec import Struct

from tutor.engine.changes import Change
from tutor.engine.claims import Claim, Strength, after_the_change
from tutor.engine.formula import Formula, Number, Operation
from tutor.frozen import replace
from tutor.understanding.grammar.clauses import (
    CELL_CAUSE,
    Cause,
    Clause,
    Clauses,
    all_of,
)
from tutor.understanding.grammar.quantities import Quantity
from tutor.understanding.lexicon import EVERYTHING
from tutor.understanding.meaning import (
    Claims,
    Equation,
    Equations,
    Meaning,
    ProposedMethod,
    Statement,
    Unclear,
    WordedClaim,
)
from tutor.wording.words import listed

_FORMS = {
    "be": "is",
    "be bounded": "is",
    "rise": "rises",
    "fall": "falls",
    "stay": "stays the same",
    "change": "changes",
}


class Hedges(Struct, frozen=True):
    """The symbols of the words that qualify a whole line, in order."""

    symbols: tuple[str, ...]

    @property
    def denies(self) -> bool:
        return sum(symbol in ("NOT", "NEVER") for symbol in self.symbols) % 2 == 1

    @property
    def strength(self) -> Strength:
        """A bare `not` is left to `denies`."""
        symbols = self.symbols
        if "ALWAYS" in symbols:
            is_weakened = self.denies and symbols.index("ALWAYS") > 0
            return "not always" if is_weakened else "never" if self.denies else "always"
        if "CAN" in symbols and "ONLY" in symbols:
            return "always"
        if "CAN" in symbols or "NEVER" in symbols:
            return "never" if self.denies else "sometimes"
        if "USUALLY" in symbols:
            return "usually"
        return "here" if "HERE" in symbols else "unstated"


class Sentence(Struct, frozen=True):
    """A whole line but for its hedges."""

    def meaning(self, hedges: Hedges) -> Meaning | None:
        raise NotImplementedError


class Plain(Sentence, frozen=True):
    """One that can only be denied."""

    said: Meaning

    def meaning(self, hedges: Hedges) -> Meaning | None:
        if not hedges.denies:
            return self.said
        return replace(self.said, is_denied=True) if isinstance(self.said, Statement) else None


class Opinion(Sentence, frozen=True):
    """One that no matrix settles, such as `is 80% recall good?` It keeps other readings out."""

    def meaning(self, hedges: Hedges) -> Meaning | None:
        return Unclear()


class Conjunction(Sentence, frozen=True):
    """Two steps in one line, or two claims."""

    first: Sentence
    second: Sentence

    def meaning(self, hedges: Hedges) -> Meaning | None:
        """None if it is hedged, as a hedge may belong to either half."""
        if hedges.denies or hedges.strength not in ("unstated", "here"):
            return None
        first, second = self.first.meaning(hedges), self.second.meaning(hedges)
        if isinstance(first, Claims) and isinstance(second, Claims):
            is_denied = first.is_denied or second.is_denied
            return None if is_denied else Claims((*first.each, *second.each))
        if equations_of(first) and equations_of(second):
            return Equations((*equations_of(first), *equations_of(second)))
        return None


def equations_of(meaning: Meaning | None) -> tuple[Equation, ...]:
    if isinstance(meaning, Equations):
        return meaning.each
    return (meaning,) if isinstance(meaning, Equation) else ()


class Implication(Sentence, frozen=True):
    """That some clauses follow from others, or just that they hold."""

    premises: Clauses
    conclusions: Clauses

    def meaning(self, hedges: Hedges) -> Meaning | None:
        strength = hedges.strength
        pairs = [clause.equates for clause in self.conclusions if clause.equates]
        has_a_count = any(side.degree == 1 and side.is_numeric for pair in pairs for side in pair)
        is_plain = strength in ("unstated", "here") or has_a_count
        if not self.premises and is_plain and (plain := self._plain()):
            return Plain(plain).meaning(hedges)
        cause, premises, conclusions = _cause_and_effects(self.premises, self.conclusions)
        if (cause or premises) and _is_a_misreading(cause, premises, conclusions):
            return None
        if cause and cause.is_a_nudge and strength not in ("sometimes", "never"):
            conclusions = tuple(clause.as_a_move or clause for clause in conclusions)
        is_bare = not (cause or premises) and strength in ("unstated", "here", "usually")
        if is_bare and any(clause.lenient and not clause.equates for clause in conclusions):
            return Unclear()
        conditions = [clause.condition for clause in (*premises, *conclusions)]
        if not conclusions or None in conditions:
            return None
        moves = any(clause.is_a_move and clause.verb != "be bounded" for clause in conclusions)
        has_no_cause = moves and not cause and not any(clause.is_a_move for clause in premises)
        if has_no_cause and (strength not in ("sometimes", "never") or len(conclusions) < 2):
            return None
        if "ONLY" in hedges.symbols and strength != "always" and premises:
            return None
        is_denied = hedges.denies and strength in ("unstated", "here", "usually")
        if is_denied and moves and cause and strength == "unstated":
            strength, is_denied = "never", False
        if conclusions[0].verb == "be bounded":
            strength, is_denied = "always", hedges.denies
        if len(conclusions) > 1 and strength in ("sometimes", "never", "not always"):
            conclusions = (_joined(conclusions),)
        claims = (_claim(cause, premises, conclusion, strength) for conclusion in conclusions)
        return Claims(tuple(claims), is_denied=is_denied)

    def _plain(self) -> Statement | None:
        """An equation about this problem, or a metric's formula, is no claim about all matrices."""
        pairs = [clause.equates for clause in self.conclusions if clause.equates]
        if len(pairs) < len(self.conclusions):
            return None
        is_a_chain = len(pairs) == 2 and pairs[0][1] == pairs[1][0]
        if all(_is_about_this_problem(*pair) for pair in (pairs[1:] if is_a_chain else pairs)):
            equations = tuple(Equation(*pair) for pair in pairs)
            return equations[0] if len(equations) == 1 else Equations(equations)
        for named, other in (pairs[0], pairs[0][::-1]) if len(pairs) == 1 else ():
            if (
                named.metric
                and not other.metric
                and set(other.formula.names()) & {*EVERYTHING, "total"}
                and named.metric not in other.formula.names()
            ):
                return ProposedMethod(other.formula, named.metric)
        return None


class Dependence(Sentence, frozen=True):
    """That metrics feel some changes, and not others."""

    metrics: tuple[Quantity, ...]
    felt: tuple[Cause, ...]
    unfelt: tuple[Cause, ...]
    is_about_the_step: bool = False

    def meaning(self, hedges: Hedges) -> Meaning | None:
        felt, unfelt, is_denied = self.felt, self.unfelt, False
        if hedges.denies and felt and (unfelt or len(felt) == len(EVERYTHING)):
            is_denied = True
        elif hedges.denies:
            felt, unfelt = unfelt, felt
        if "ALWAYS" in hedges.symbols and hedges.denies and not self.is_about_the_step:
            return None
        strengths: list[tuple[Cause, Strength]] = [(cause, "never") for cause in unfelt]
        strengths += [(cause, "sometimes") for cause in felt]
        claims = tuple(
            WordedClaim(
                claim=Claim(
                    conclusion=Operation("!=", after_the_change(metric.formula), metric.formula),
                    strength=strength,
                    change=cause.change,
                ),
                when=cause.said,
                subject=metric.said,
                verb="change",
                rest="",
            )
            for metric in self.metrics
            for cause, strength in strengths
        )
        return Claims(claims, self.is_about_the_step, is_denied=is_denied) if claims else None


def _is_a_misreading(cause: Cause | None, premises: Clauses, conclusions: Clauses) -> bool:
    """Whether a claim with a condition is of a kind that nobody makes."""
    for clause in (*premises, *conclusions):
        left, right = clause.equates or (None, None)
        if left is None or right is None:
            continue
        if left.is_numeric and right.is_numeric:
            return True
        if left.cells and right.cells:
            if left.cells & right.cells or len(left.cells) != len(right.cells):
                return True
        elif (
            (left.side and right.is_numeric and right.degree == 1)
            or (left.side and right.side)
            or (left.is_numeric and clause in conclusions and right.cells)
        ):
            return True
    supposed = {clause.condition for clause in premises}
    return any(
        clause.condition in supposed or _is_too_exact(cause, clause) for clause in conclusions
    )


def _is_too_exact(cause: Cause | None, conclusion: Clause) -> bool:
    """`if there are more misses, the total is 76`"""
    is_a_number = conclusion.equates and any(side.is_numeric for side in conclusion.equates)
    return bool(cause and cause.is_a_nudge and is_a_number)


def _is_about_this_problem(left: Quantity, right: Quantity) -> bool:
    if left.side and right.side:
        return False
    if left.side or right.side or 1 in (left.degree, right.degree):
        return True
    numeric, other = (left, right) if left.is_numeric else (right, left)
    is_a_constant = isinstance(numeric.formula, Number) and numeric.formula.value in (0, 1, 100)
    return numeric.is_numeric and (len(other.formula.names()) < 2 or not is_a_constant)


def _cause_and_effects(
    premises: Clauses, conclusions: Clauses
) -> tuple[Cause | None, Clauses, Clauses]:
    """Take out the change that is made, wherever in the sentence it stands."""
    clauses = (*premises, *conclusions)
    rank = max((clause.cause.rank for clause in clauses if clause.cause), default=0)
    causing = [clause for clause in clauses if clause.cause and clause.cause.rank == rank]
    if len(causing) == len(clauses) or (not rank):
        causing = [clause for clause in premises if clause in causing]
    elif premises and not any(clause.is_a_move for clause in causing) and causing[0] in conclusions:
        causing = []
    causes = [clause.cause for clause in causing if clause.cause]
    if not causes:
        return None, premises, conclusions
    # What is said to stay the same beside a change already does.
    premises = tuple(
        c for c in premises if c not in causing and (c.verb != "stay" or causing[0] in conclusions)
    )
    conclusions = tuple(clause for clause in conclusions if clause not in causing)
    if not conclusions:
        premises, conclusions = (), premises
    if rank == CELL_CAUSE and any(clause.cause for clause in conclusions):
        # Whether more hits mean fewer misses depends on what else is held fixed.
        return None, (), ()
    return combined(causes), premises, conclusions


def combined(causes: list[Cause]) -> Cause:
    causes = list(dict.fromkeys(causes))
    change = reduce(Change.then, (cause.change for cause in causes))
    said = listed(cause.said for cause in causes)
    return Cause(change, said, causes[0].rank, all(cause.is_a_nudge for cause in causes))


def _claim(
    cause: Cause | None, premises: Clauses, conclusion: Clause, strength: Strength
) -> WordedClaim:
    def placed(clause: Clause, condition: Formula | None) -> Formula | None:
        """Beside a change, a state is about the matrix after it."""
        is_state = not clause.is_a_move
        return after_the_change(condition) if condition and cause and is_state else condition

    is_strict = strength in ("sometimes", "never")
    condition = placed(
        conclusion, (None if is_strict else conclusion.lenient) or conclusion.condition
    )
    assert condition is not None
    supposed = [formula for clause in premises if (formula := placed(clause, clause.condition))]
    claim = Claim(
        conclusion=condition,
        strength=strength,
        premise=all_of(supposed) if supposed else None,
        change=cause.change if cause else None,
        tie=placed(conclusion, conclusion.tie),
    )
    when = [*([cause.said] if cause else []), *map(_in_words, premises)]
    return WordedClaim(
        claim=claim,
        when=listed(when) if when else "",
        subject=conclusion.subject,
        verb=conclusion.verb.removesuffix(" bounded"),
        rest=conclusion.rest,
    )


def _in_words(clause: Clause) -> str:
    return f"{clause.subject} {_FORMS[clause.verb]} {clause.rest}".strip()


def _joined(clauses: Clauses) -> Clause:
    """Several that are said to hold at once."""
    return Clause(
        subject="it",
        verb="happen",
        rest=f"that {listed(map(_in_words, clauses))}",
        condition=all_of(clause.condition for clause in clauses if clause.condition),
    )
