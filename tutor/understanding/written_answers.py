"""Finds the false statements in a learner's prose.

Prose also describes cases ("recall is low") and reports errors ("people think that…"). To correct
one of those would be far worse than to miss a claim, so only clear, general statements are decided.
"""

import re
from collections.abc import Iterator

from tutor.engine.claims import Decision
from tutor.engine.formula import Operation
from tutor.understanding.grammar.checking import check
from tutor.understanding.grammar.statements import StatementReader, line_of
from tutor.understanding.interpret import MAX_TALK
from tutor.understanding.learned.signs import LineSigns
from tutor.understanding.learned.stated import chance_of_statement
from tutor.understanding.line import Line
from tutor.understanding.meaning import Equation, Equations, ProposedMethod, Statement, WordedClaim
from tutor.understanding.situation import Situation

_SENTENCE_END = re.compile(r"(?<=[.!?;])\s+|\n+")
_CLAUSE_END = re.compile(
    r",\s+(?:and|but|so|which|as)\s+|,?\s+(?:because|since|while|whereas)\s+|(?<=\))\s+and\s+",
    re.IGNORECASE,
)
_MOST_SENTENCES = 20
# A line in the chat may lose more, since its reply shows a misreading and costs nothing.
_MOST_LOST, _LEAST_CHANCE = 0.4, 0.5


def false_statements_in(prose: str, situation: Situation) -> Iterator[tuple[str, Statement]]:
    """Each sentence or clause that is surely false, with what it states."""
    for sentence in _SENTENCE_END.split(prose)[:_MOST_SENTENCES]:
        if "?" in sentence or len(sentence) > MAX_TALK:
            continue
        line = line_of(sentence, situation)
        if line.has("not_asserting") or not line.names_the_subject:
            continue
        for clause in [sentence] if line.has("condition") else _CLAUSE_END.split(sentence):
            if statement := _false_statement(line_of(clause, situation), situation):
                yield clause, statement


def _false_statement(line: Line, situation: Situation) -> Statement | None:
    if not line.names_the_subject:
        return None
    reading = StatementReader(line, situation).likeliest
    if not (reading and reading.loss <= _MOST_LOST and isinstance(reading.meaning, Statement)):
        return None
    if chance_of_statement(LineSigns(line, situation), reading, situation) < _LEAST_CHANCE:
        return None
    statement = reading.meaning
    checked = check(statement, situation)
    if checked is None or checked.holds is not False:
        return None
    if checked.claim and checked.decision:
        return statement if _is_general(checked.claim, checked.decision, line) else None
    if isinstance(statement, ProposedMethod):
        is_a_definition = bool(statement.metric)
    else:
        is_a_definition = isinstance(statement, Equation | Equations)
    # Numbers belong to an example of the learner's own, whose counts are not known here.
    return statement if is_a_definition and not line.numbers else None


def _is_general(worded: WordedClaim, decision: Decision, line: Line) -> bool:
    """Whether a false claim is meant of every model, and not of one that the learner imagines."""
    claim = worded.claim
    is_stated = claim.strength not in ("unstated", "here")
    is_equality = isinstance(claim.conclusion, Operation) and claim.conclusion.symbol == "=="
    if claim.change is not None:
        return worded.verb != "be" and (is_stated or decision.example is None)
    if claim.premise is not None:
        is_a_rule = claim.strength in ("always", "never") or line.has("generalising")
        return is_a_rule and claim.strength != "sometimes" and not is_equality
    is_a_comparison = len(set(claim.conclusion.names())) > 1 and bool(line.having("METRIC"))
    return is_a_comparison and (is_stated or decision.example is None or is_equality)
