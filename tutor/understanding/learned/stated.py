"""How likely it is that the grammar's reading of a line is what the learner meant to state.

The grammar may skip words, so it finds some statement in many a remark and open question.
"""

from collections.abc import Iterator

from tutor.engine.matrix import CELLS
from tutor.understanding.grammar.chart_parser import Phrase
from tutor.understanding.grammar.checking import check
from tutor.understanding.grammar.parsed_line import HEDGES, Reading
from tutor.understanding.learned.signs import LineSigns, over
from tutor.understanding.learned.weights import odds
from tutor.understanding.line import HARMLESS, Line
from tutor.understanding.meaning import Claims, Statement
from tutor.understanding.situation import Situation

_HARDLY_ANY_DOUBT, _IF_WORD_FOR_WORD = 0.16, 10
_MARKS_OF_LOSS = (0.1, 0.25, 0.45, 0.7, 1, 1.4, 1.9, 2.5)


def chance_of_statement(signs: LineSigns, reading: Reading, situation: Situation) -> float:
    """From 0 to 1. The labelled lines are few, so a reading of every word gets more trust."""
    found = odds("is a statement", signs_of_statement(signs, reading, situation))
    found *= _IF_WORD_FOR_WORD if is_word_for_word(signs, reading) else 1
    return found / (1 + found)


def is_word_for_word(signs: LineSigns, reading: Reading) -> bool:
    """Whether it is on the subject, leaves out only filler and hedges, and guesses at nothing."""
    line = signs.line
    hedges = {at for word in line.having(*HEDGES) for at in range(word.start, word.end)}
    left_out = (at for at in range(len(line.tokens)) if at not in hedges and not reading.uses([at]))
    return (
        (line.names_the_subject or signs.has_a_count_on_show)
        and reading.doubt <= _HARDLY_ANY_DOUBT
        and all(line.weights[at] <= HARMLESS for at in left_out)
        and not line.unknown
        and not any(word.symbol == "TRUTH" for word in _everyday_words(line, reading))
    )


def _everyday_words(line: Line, reading: Reading) -> list[Phrase]:
    """Those such as `flaw` or `keep` that it may use for a class or a decision."""
    used = (word for word in line.having("TRUTH", "DECISION") if reading.uses([word.start]))
    other_senses = {word.start for word in line.having("CELLS", "WAY", "POLAR")}
    return [w for w in used if not (line.is_the_storys(w) or w.start in other_senses)]


def signs_of_statement(signs: LineSigns, reading: Reading, situation: Situation) -> Iterator[str]:
    """The line's own signs, how well the reading fits it, and which words it uses or leaves out."""
    line, meaning = signs.line, reading.meaning
    yield from signs.of_the_line
    yield from over("loss", reading.loss, _MARKS_OF_LOSS)
    yield from over("doubt", reading.doubt, _MARKS_OF_LOSS)
    yield from over("evidence", reading.evidence, (1, 2, 3, 4.5, 6, 8, 11))
    yield from over("share used", reading.evidence / sum(line.weights), (0.4, 0.6, 0.8, 0.9))
    yield f"names the subject: {line.names_the_subject}"
    yield f"uses a guess: {reading.uses(line.unknown)}"
    yield from _of_the_statement(meaning, situation) if isinstance(meaning, Statement) else ()
    for at, shape in enumerate(signs.shapes):
        if line.weights[at] > 0.1:
            yield f"{'uses' if reading.uses([at]) else 'leaves'} {shape}"
    for word in line.senses:
        if not reading.uses([word.start]) and word.gain > 0.2:
            yield f"leaves a {word.symbol}"
    yield from (f"uses an everyday {word.symbol}" for word in _everyday_words(line, reading))


def _of_the_statement(statement: Statement, situation: Situation) -> Iterator[str]:
    """A misread sum is hardly ever true, but a misread claim is as often as not."""
    checked = None if situation.is_quiz else check(statement, situation)
    sort = f"{type(statement).__name__} {statement.kind}{' denied' * statement.is_denied}"
    yield from (sort, f"{sort} holds: {checked and checked.holds}")
    yield f"{sort} has counts: {situation.counts is not None}"
    if checked and checked.marked:
        yield f"method {checked.marked.verdict}"
    for worded in statement.each if isinstance(statement, Claims) else ():
        claim = worded.claim
        parts = f"premise: {bool(claim.premise)} change: {bool(claim.change)}"
        yield from (parts, f"{claim.strength} holds: {checked and checked.holds}")
        is_of_metrics = not set(claim.conclusion.names()) <= set(CELLS)
        yield f"{parts} of a metric: {is_of_metrics}"
