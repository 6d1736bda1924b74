"""Finds the parts of a line that a statement can do without: `…, just checking before I go on`."""

from collections.abc import Iterator

from msgspec import Struct

from tutor.engine.matrix import CELLS
from tutor.understanding.grammar.chart_parser import Phrase
from tutor.understanding.line import Line

_STOPS = (",", ";", ".", "?", ":", "-")
# No remark has one of these in it, and one that is not about the learner has none of the second.
_OF_THE_SUBJECT = {"METRIC", "SIDE", "PLACE", "LINE", "THRESHOLD", "PREVALENCE", "POLAR", "SLASH"}
_OF_THE_SUBJECT |= {"OVER", "DIVIDE", "SCALE", "ROOT", "RECIPROCAL"}
_PERHAPS_OF_IT = {"TRUTH", "DECISION", "CELLS", "WAY", "STEADY", "STRICTNESS", "RARITY", "SWAP"}
_PERHAPS_OF_IT |= {"TOTAL", "LEVEL", "ADD", "ADDED", "MULTIPLY", "AVERAGE", "COMPLEMENT"}
_PERHAPS_OF_IT |= {"SHARE", "HOW_MANY", "PLUS", "MINUS", "TIMES"}
_HEDGES = {"NOT", "NEVER", "CAN", "ALWAYS", "USUALLY", "HERE", "ONLY"}
# What it costs to leave out a remark, and a reason that is given for the statement.
_REMARK, _REASON = 0.1, 0.7


class Aside(Struct, frozen=True):
    """Some words that may be left out together, for less than their weight."""

    words: int
    """A bit for each."""
    cost: float
    excused: float
    """Their weight, less the cost."""


def asides_of(line: Line) -> list[Aside]:
    parts = list(parts_of(line))
    found = []
    for part in parts if len(parts) > 1 else ():
        cost, weight = _cost(line, part), sum(line.weights[at] for at in part)
        if cost is not None:
            cost = min(cost, weight)
            found.append(Aside(sum(1 << at for at in part), cost, weight - cost))
    return found


def parts_of(line: Line) -> Iterator[range]:
    """The line, cut at each stop and before `but` or `because`. A stop goes with what follows."""
    turns = {span.start for cue in ("giving_a_reason", "turning") for span in line.places_of(cue)}
    start = line.start
    for at in range(line.start + 1, line.end):
        is_after_a_stop = at == start + 1 and line.tokens[start].word in _STOPS
        if (line.tokens[at].word in _STOPS or at in turns) and not is_after_a_stop:
            yield range(start, at)
            start = at
    yield range(start, line.end)


def _cost(line: Line, part: range) -> float | None:
    """None if the part is no aside."""
    words = tuple(token.word for token in line.tokens[part.start : part.stop] if not token.is_sign)
    if words in line.lexicon.general.closings or words in line.lexicon.general.openings:
        return 0
    if words and all(line.lexicon.general.stem(w) in line.lexicon.general.filler for w in words):
        return _REMARK
    # `TP / N, N being all the cases`
    if part.start > line.start and "being" in words[1:4]:
        return _REMARK
    senses = [word for word in line.senses if word.start in part and word.gain > 0]
    is_a_reason = any(span.start in part[:2] for span in line.places_of("giving_a_reason"))
    is_personal = any(span.start in part for span in line.places_of("oneself"))
    symbols = {word.symbol for word in senses if word.start not in line.unknown}
    if any(_is_a_term(line, word) for word in senses) or symbols & _OF_THE_SUBJECT:
        return _REASON if is_a_reason and part.start > line.start else None
    if is_personal or is_a_reason or (words[:1] == ("which",) and part.start > line.start):
        return _REMARK
    return None if symbols & (_PERHAPS_OF_IT | _HEDGES) else _REMARK


def _is_a_term(line: Line, word: Phrase) -> bool:
    """Whether it is a number, a cell's name or one of the story's classes or decisions."""
    typed = line.tokens[word.start].word
    if word.symbol == "NUMBER":
        return typed != "one"
    if word.symbol == "CELLS":
        return typed[:2] in CELLS or (typed in ("true", "false") and word.end > word.start + 1)
    return word.symbol in ("TRUTH", "DECISION") and line.is_the_storys(word)
