"""Finds the option that a line describes by its cells: a kind of case, or a metric's fraction."""

from collections.abc import Hashable

from tutor.engine.formula import Formula, Name
from tutor.engine.matrix import Matrix
from tutor.engine.metrics import scope_of
from tutor.engine.shapes import Cells, Share, as_share, divided
from tutor.understanding.lexicon import EVERYTHING, POSITIVES
from tutor.understanding.options.choice import Choice, only
from tutor.understanding.options.clauses import Clause, clauses_of

# Two shares that agree on these counts are the same share.
_TELLING_COUNTS = Matrix(tp=1009, fp=211, fn=67, tn=7919)
_ERRORS: Cells = frozenset({"fp", "fn"})


def case_described(clause: Clause, choice: Choice) -> int | None:
    """The kind of case in `letting the nasty comment through`.

    Where the prompt describes a case, to repeat it in the story's words is not to classify it.
    """
    cells = [_kind_of_case(option) for option in choice.options]
    if None in cells or clause.group not in cells:
        return None
    is_the_task = bool(choice.prompt.line.having("TRUTH") and choice.prompt.line.having("DECISION"))
    if is_the_task and not clause.line.having("CELLS", "POLAR", "OUGHT"):
        return None
    return cells.index(clause.group)


def is_case_denied(clause: Clause) -> bool:
    """Whether a `not` is about the case, and no part of it as in `not catching a fraud`."""
    kept = (token.word for at, token in enumerate(clause.tokens) if at not in clause.denials)
    return bool(clause.denials) and Clause(" ".join(kept), clause.situation).group == clause.group


class Fractions:
    """The fraction that each option names, or spells out as in `Of the spam, 92% was blocked`."""

    def __init__(self, choice: Choice) -> None:
        self._choice = choice
        self._shares = [_share_of(option) for option in choice.options]
        self.are_spelt_out = all(self._shares) and not any(o.metrics for o in choice.options)

    def described(self, said: Clause) -> set[int] | None:
        """The options that fit a formula or a denominator. None if the line gives neither."""
        if not any(self._shares) or self._repeats_the_prompt(said):
            return None
        if (formula := self._formula_in(said)) is not None:
            value = _value(formula, said)
            shares = enumerate(self._shares)
            same = {at for at, each in shares if each and _value(divided(*each), said) == value}
            if same or said.metrics:
                return same
        if found := _bottom_in(said):
            bottom, rest = found
            tops = {at: s[0] for at, s in enumerate(self._shares) if s and s[1] == bottom}
            return {at for at, top in tops.items() if len(tops) == 1 or (rest and top <= rest)}
        error = said.group if said.has("pointing") and not said.metrics else None
        if error and error < _ERRORS and not said.denials and not said.line.having("UNLINK"):
            return {at for at, share in enumerate(self._shares) if share and error <= share[1]}
        return None

    def _repeats_the_prompt(self, said: Clause) -> bool:
        is_own = said.has("pointing") or said.line.having("SIDE", "SLASH")
        return not is_own and said.ideas.keys() <= self._choice.prompt.ideas.keys()

    def _formula_in(self, said: Clause) -> Formula | None:
        """A metric's bare name is none, nor is the prompt's own question in other words."""
        is_working = said.metrics or said.line.having("OVER", "SLASH", "OUT_OF", "DIVIDE", "SIDE")
        found = said.parsed.best_value() if is_working or self.are_spelt_out else None
        if found is None or found[0].degree != 0 or isinstance(found[0].formula, Name):
            return None
        is_derived = found[0].is_for_a_class or said.line.having("MINUS", "COMPLEMENT")
        return found[0].formula if is_derived or not said.metrics else None


def _kind_of_case(option: Clause) -> Cells | None:
    named = [idea[1] for idea in option.ideas if isinstance(idea, tuple) and idea[0] == "CELLS"]
    return named[0] if len(named) == len(option.ideas) == 1 else None


def _share_of(option: Clause) -> Share | None:
    if option.metrics:
        metric = option.situation.bank.metrics.get(str(option.metrics[0].value))
        return as_share(metric.formula) if metric and len(option.ideas) == 1 else None
    found = _bottom_in(option) if option.line.words[:1] == ["of"] else None
    return (found[0] & found[1], found[0]) if found and found[1] and found[0] & found[1] else None


def _bottom_in(said: Clause) -> tuple[Cells, Cells | None] | None:
    """The group that is divided by, and the group that the rest of the text speaks of."""
    parts = [part for clause in clauses_of(said) for part in clause.split_at("and")]
    for part in parts:
        if opening := part.places_of("before_a_bottom"):
            named, rest = part.part(opening[0].stop), part.part(0, opening[0].start)
        elif closing := part.places_of("after_a_bottom"):
            named, rest = part.part(0, closing[0].start), part.part(closing[0].stop)
        elif part is parts[0] and part.line.words[:1] == ["of"]:
            named, rest = part, part.part(0, 0)
        else:
            continue
        bottom = POSITIVES if named.has("real_positives") else named.group
        if bottom and len(bottom) > 1 and not rest.denials:
            groups = (each.group for each in (*parts, rest) if each is not part)
            return bottom, only(group for group in groups if group and group != EVERYTHING)
    return None


def _value(formula: Formula, said: Clause) -> Hashable:
    return scope_of(_TELLING_COUNTS, said.situation.bank.definitions).value(formula)
