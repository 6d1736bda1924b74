"""Takes the remarks and the politeness from round a request or a sum."""

import re
from collections.abc import Iterator, Sequence
from functools import cache

from msgspec import Struct

from tutor.understanding.language import language_file, phrases_in
from tutor.understanding.lexicon import lexicon
from tutor.understanding.line import Line, Token
from tutor.understanding.topics.phrases import Stems

_BREAKS = (",", ".", "?", ";", "!")
_PLEASE = ("please", "pls", "plz")
_EMBEDDING = ("do", "does", "did", "will", "would", "not", "or")
_LONGEST_FRAME = 7
# `in 10 mins`, `lesson 3`
_NO_ANSWER = re.compile(r"\b(?:in|at|lesson) \d+\b|\d+ ?(?:min|sec|hour|hr)", re.IGNORECASE)
# `0.4`, or the letter of an option that is set off, as in `b. How many are left?`
_LIKE_AN_ANSWER = re.compile(r"(?<![a-z])\d|(?<!['’\w])[a-e](?:[,.;)]|$)|^[b-e] ", re.IGNORECASE)
# The answer reader takes `-5 squared` for -25, and `by` after a whole sum for a division.
_PRODUCT = re.compile(r"^multiply(?:ing)? (.+?) (?:by|and|with) (.+)", re.IGNORECASE)
_NEGATIVE_SQUARED = re.compile(r"^([-−][\d.]+) squared", re.IGNORECASE)
_END_OF_A_SUM = re.compile(r"(?:\s*(?:[)\]²³]|squared\b|cubed\b))*")


class _Frames(Struct):
    """The parts of `phrasings.yaml` that stand round a request."""

    politeness: dict[str, str]
    sums: dict[str, str]


def request_clauses_of(line: Line) -> list[list[Token]]:
    """The words of each clause. One ends at a mark, or where `can we` or the like begins."""
    found: list[list[Token]] = [[]]
    stems, frame_end = tuple(token.stem for token in line.tokens), 0
    questions = [*line.places_of("question_word"), *line.places_of("condition")]
    for at, token in enumerate(line.tokens):
        size = _size_at_start(stems[at:], _politeness("asking")) if at >= frame_end else 0
        frame_end = max(frame_end, at + size)
        # In `which can I skip` and `do I need to go back`, it is part of a question.
        so_far = range(at - len(found[-1]), at)
        is_embedded = any(span.start in so_far for span in questions) or bool(
            found[-1] and found[-1][-1].word in _EMBEDDING
        )
        is_a_dash = token.word == "-" and line.text[token.end : token.end + 1] == " "
        if token.word in _BREAKS or is_a_dash or (size and not is_embedded):
            found.append([])
        if not token.is_sign:
            found[-1].append(token)
        if token.word in _PLEASE and len(found[-1]) > 2 and stems[at + 1 : at + 2] == ("i",):
            found.append([])
    return [clause for clause in found if clause]


def is_asking(clause: Sequence[Token]) -> bool:
    """Whether it is put as a wish or a question: `can we…`, `… please`, `how many…`"""
    stems = tuple(token.stem for token in clause)
    opens_politely = _size_at_start(stems, _politeness("asking")) > 0
    return opens_politely or stems[0] == "how" or clause[-1].word in _PLEASE


def may_hold_an_answer(line: Line) -> bool:
    """Whether it has digits other than a time's or a lesson's, or the letter of an option."""
    return bool(_LIKE_AN_ANSWER.search(_NO_ANSWER.sub("", line.text)))


def refuses(line: Line, command: str) -> bool:
    """`don't skip`, `I don't want to quit`"""
    return bool(re.search(rf"\bdo not (?:want to |wanna )?{command}\b", " ".join(line.words)))


def plainer_forms(stems: Stems) -> Iterator[Stems]:
    """The words as they are, and then with more and more of their politeness taken off."""
    yield stems
    left = _unsoftened(stems)
    while left:
        shorter = left
        while shorter:
            yield shorter
            size = _size_at_end(shorter, _politeness("after"))
            shorter = shorter[:-size] if size else ()
        size = _size_at_start(left, _politeness("asking", "intending", "before"))
        left = left[size:] if size else ()


def length_without_politeness(stems: Stems) -> int:
    """How many words say something: two, in `and so do misses`."""
    return min(map(len, plainer_forms(stems)))


def without_frame(stems: Stems) -> Stems:
    """A phrasing without its way of asking, in whose place a line may have another."""
    left = _unsoftened(stems)
    return left[_size_at_start(left, _politeness("asking", "intending")) :]


def working_asked_for(line: Line) -> str | None:
    """The text of the sum that the line's last numbers stand in, if its result is asked for."""
    if not line.numbers:
        return None
    tokens = line.tokens
    last = tokens.index(line.numbers[-1])
    breaks = (at + 1 for at in range(last) if tokens[at].word in _BREAKS)
    start = max(breaks, default=0)
    first = next(at for at in range(start, last + 1) if tokens[at].number)
    starting = _frames().sums["starting"].split()
    while first > start and (tokens[first - 1].word in (*starting, "(", "[", "√", "-")):
        first -= 1
    closing = _END_OF_A_SUM.match(line.text, tokens[last].end)
    end = closing.end() if closing else tokens[last].end
    stop = next((at for at in range(last, len(tokens)) if tokens[at].word in _BREAKS), len(tokens))
    before = tuple(t.stem for t in tokens[start:first] if not t.is_sign)
    after = tuple(t.stem for t in tokens[last:stop] if t.start >= end and not t.is_sign)
    if tokens[first].word in starting and before[-1:] == ("the",):
        before = before[:-1]
    is_wanted = line.text[end:].replace(" ", "") == "=?"
    while size := _size_at_start(after, _sums("wanting", "trailing")):
        is_wanted |= after[:size] in _sums("wanting")
        after = after[size:]
    is_done = any(token.word.endswith("ed") for token in tokens[start:first][-2:])
    is_asked = _asks_for_a_sum(before) or (is_wanted and not _unsoftened(before))
    if is_done or not is_asked or _unsoftened(after):
        return None
    return bracketed(line.text[tokens[first].start : end])


def bracketed(working: str) -> str:
    """A sum with signs in place of the words that the calculator would misread."""
    return _NEGATIVE_SQUARED.sub(r"(\1)^2", _PRODUCT.sub(r"(\1) * (\2)", working))


def _asks_for_a_sum(before: Stems) -> bool:
    """`can you work out` does, but `I worked out` and `do I work out` offer an answer."""
    if _size_at_end(before, _sums("asking", "please")):
        return True
    size = _size_at_end(before, _sums("verbs"))
    lead = tuple(stem for stem in before[: len(before) - size] if stem not in ("just", "quickly"))
    is_an_order = not _unsoftened(lead) or _size_at_end(lead, _sums("asking", "please"))
    return bool(size and is_an_order)


def _unsoftened(stems: Stems) -> Stems:
    return tuple(stem for stem in stems if stem not in _softeners())


def _size_at_start(stems: Stems, phrases: frozenset[Stems]) -> int:
    sizes = range(min(len(stems), _LONGEST_FRAME), 0, -1)
    return next((size for size in sizes if stems[:size] in phrases), 0)


def _size_at_end(stems: Stems, phrases: frozenset[Stems]) -> int:
    sizes = range(min(len(stems), _LONGEST_FRAME), 0, -1)
    return next((size for size in sizes if stems[-size:] in phrases), 0)


@cache
def _frames() -> _Frames:
    return language_file("phrasings", _Frames)


@cache
def _softeners() -> frozenset[str]:
    return frozenset(lexicon().stems(_frames().politeness["anywhere"]))


@cache
def _politeness(*keys: str) -> frozenset[Stems]:
    """Each phrase as it is written, and as it stands in a line without softeners."""
    written = _stems_of_phrases(", ".join(_frames().politeness[key] for key in keys))
    return written | {plain for each in written if len(plain := _unsoftened(each)) > 1}


@cache
def _sums(*keys: str) -> frozenset[Stems]:
    return _stems_of_phrases(", ".join(_frames().sums[key] for key in keys))


def _stems_of_phrases(written: str) -> frozenset[Stems]:
    return frozenset(map(lexicon().stems, phrases_in(written)))
