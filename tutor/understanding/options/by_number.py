"""Reads a choice between numbers: `half?`, `which averages to 0.5`, `the lowest one`."""

from collections.abc import Sequence
from fractions import Fraction

from tutor.understanding.line import Token
from tutor.understanding.options.choice import Choice, only
from tutor.understanding.options.clauses import Clause


class Numbers:
    """The number that each option gives."""

    def __init__(self, choice: Choice) -> None:
        self._choice = choice
        self._values = [
            idea
            for option in choice.options
            for idea in option.ideas.keys() - choice.shared
            if isinstance(idea, Fraction)
        ]

    @property
    def fits(self) -> bool:
        """Whether each option is a number, with the same words around it."""
        choice = self._choice
        has_one_each = all(len(each.ideas.keys() - choice.shared) == 1 for each in choice.options)
        return has_one_each and len(set(self._values)) == len(choice.options)

    def chosen(self, clauses: Sequence[Clause]) -> int | None:
        """The option that the clauses give. Of several, it is the one said to be as asked."""
        found = [(each, at) for each in clauses if (at := self._given(each)) is not None]
        asked = self._choice.question.ideas.keys() - self._choice.shared
        as_asked = [at for clause, at in found if asked & clause.ideas.keys()]
        return only(as_asked or (at for _, at in found))

    def _given(self, clause: Clause) -> int | None:
        choice, values = self._choice, self._values
        if clause.has("a_half"):
            return self._place_of(Fraction(1, 2))
        if clause.denials or choice.is_strayed_from(clause):
            return None
        clause = clause.before_than
        figures = [at for at in range(len(clause.tokens)) if _is_a_figure(clause, at)]
        if len(figures) > 1:
            # Only the result of some working counts: not the `1` of `the mean of 0 and 1`.
            last = figures[-1]
            is_a_result = clause.tokens[last - 1].word == "=" or clause.has_at("result", last - 1)
            is_a_list = len(clause.metrics) >= len(figures)
            return self._meant_by(clause.tokens[last]) if is_a_result and not is_a_list else None
        if choice.is_about_another_metric(clause):
            return None
        if figures:
            return self._meant_by(clause.tokens[figures[0]])
        if clause.has("lowest") != clause.has("highest") and not clause.has("slight"):
            return values.index(min(values) if clause.has("lowest") else max(values))
        return only(choice.placed(clause))

    def _meant_by(self, token: Token) -> int | None:
        """A percentage may be typed without its sign."""
        assert token.number
        value = token.number.value
        at = self._place_of(value)
        return self._place_of(value / 100) if at is None and value > 2 else at

    def _place_of(self, value: Fraction) -> int | None:
        return self._values.index(value) if value in self._values else None


def _is_a_figure(clause: Clause, at: int) -> bool:
    """The `one` of `the lowest one` is none, nor is the count in `2 minutes` or `99 of them`."""
    token = clause.tokens[at]
    after = clause.tokens[at + 1].word if at + 1 < len(clause.tokens) else ""
    counted = clause.line.having("ITEMS", "STORY_ITEMS")
    if after == "of" or any(word.start == at + 1 for word in counted):
        return False
    if token.word == "one":
        return len(clause.tokens) == 1 or clause.tokens[at - 1].word in ("is", "be", "of", "beta")
    return token.number is not None
