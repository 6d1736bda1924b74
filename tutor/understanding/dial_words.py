"""Sorts the words of a line by the part that they could play in a move of a dial."""

from collections.abc import Hashable, Iterator
from fractions import Fraction
from functools import cache
from itertools import groupby

from msgspec import Struct

from tutor.frozen import replace
from tutor.reading.figure import Figure
from tutor.understanding.language import language_file, phrases_in
from tutor.understanding.lexicon import POSITIVES
from tutor.understanding.line import Line

_LONGEST_PHRASE = 7
_ERRORS: dict[Hashable, str] = {frozenset({"fp"}): "alarm", frozenset({"fn"}): "miss"}
_SIGNS = {"=": "to", ":": "to", "->": "to", "→": "to", "/": "sign", "*": "times", "+": "sign"}
_BREAKS = (",", ".", ";", "?", "!", "&")
_ORDERED = (["threshold", "to"], ["prevalence", "to"], ["it", "to"])
_PRICED = {"cheaper": "less", "dearer": "more"}
_TWO = Figure(Fraction(2), 0)


class DialWord(Struct, frozen=True):
    """A word, a phrase or a number."""

    kind: str
    """A key under `dials` in model_questions.yaml, or `number`, `share`, `metric` or `other`."""
    at: int
    figure: Figure = Figure(Fraction(0), 0)


def dial_clauses_of(line: Line) -> list[list[DialWord]]:
    """The words of each clause, without the idle ones and the `from 0.5` of a move."""
    words: list[DialWord] = []
    for word in _words(line):
        last = [each.kind for each in words[-2:]]
        if word.kind == "number" and last == ["number", "in"] and word.figure.value:
            share = Figure(words[-2].figure.value / word.figure.value, 0, percent=True)
            words[-2:] = [DialWord("share", word.at, share)]
        elif word.kind == "number" and last[-1:] in (["from"], ["not"], ["than"]):
            words.pop()
        elif last[-1:] == ["other"] and line.tokens[word.at].word == ":":
            words.append(DialWord("break", word.at))
        elif word.kind != "idle":
            words.append(word)
    words = [word for word in words if word.kind != "in"]
    runs = groupby(words, key=lambda word: word.kind == "break")
    return [_in_context(list(run), line) for is_a_break, run in runs if not is_a_break]


def _in_context(words: list[DialWord], line: Line) -> list[DialWord]:
    """A clause, with the kinds that depend on the words round them settled."""
    kinds = [word.kind for word in words]
    # `do 0.2`, `down to 0.2`, and an unknown verb as in `yank the threshold to 0.2`
    is_a_verb = not line.tokens[words[0].at].word.endswith(("ed", "s", "ing"))
    is_an_order = kinds[:2] in (["do", "number"], ["up", "to"], ["down", "to"]) or (
        is_a_verb and kinds[0] == "other" and kinds[1:3] in _ORDERED and words[0].at in line.unknown
    )
    if is_an_order:
        kinds[0] = "try"
    for at, (word, kind) in enumerate(zip(words, kinds, strict=True)):
        earlier, following = kinds[:at], kinds[at + 1 : at + 2]
        if kind == "when" and "what" in earlier:
            kinds[at] = "suppose"
        elif kind in ("when", "do") or (kind == "is" and not earlier):
            kinds[at] = "asking"
        # `my test set is`
        elif kind in ("move", "try") and following == ["is"]:
            kinds[at] = "other"
        # `two thresholds`, but not `to zero` or `ten times`
        elif kind == "number" and _is_spelt_out(word, line) and following != ["times"]:
            kinds[at] = kind if earlier[-1:] in (["to"], ["is"], ["cost"]) else "other"
    return [replace(word, kind=kind) for word, kind in zip(words, kinds, strict=True)]


def _is_spelt_out(number: DialWord, line: Line) -> bool:
    return line.tokens[number.at].word.isalpha() and not number.figure.percent


def _words(line: Line) -> Iterator[DialWord]:
    """The longest phrase at each place wins, and on a tie the one that is listed for dials."""
    typed, terms, at = tuple(token.word for token in line.tokens), _terms(line), 0
    while at < len(typed):
        token, ends = line.tokens[at], range(min(at + _LONGEST_PHRASE, len(typed)), at, -1)
        kinds = ((_kinds().get(typed[at:end]) or terms.get((at, end)), end) for end in ends)
        kind, end = next((found for found in kinds if found[0]), (None, at + 1))
        if kind == "twice":
            yield from (DialWord("number", at, _TWO), DialWord("times", at))
        elif kind in _PRICED:
            yield from (DialWord(_PRICED[kind], at), DialWord("cost", at))
        elif kind:
            yield DialWord(kind, at)
        elif number := token.number:
            yield DialWord("number", at, Figure(number.value, number.places, number.percent))
        elif token.is_sign:
            is_a_dash = token.word == "-" and line.text[token.end : token.end + 1] == " "
            is_a_break = token.word in _BREAKS or is_a_dash
            yield DialWord("break" if is_a_break else _SIGNS.get(token.word, "idle"), at)
        else:
            yield DialWord("other", at)
        at = end


def _terms(line: Line) -> dict[tuple[int, int], str]:
    """The metrics, the dials and the story's own names for them, by their places."""
    terms = {(word.start, word.end): "metric" for word in line.having("METRIC")}
    for word in line.having("POLAR", "TRUTH"):
        if word.value in ("positive", POSITIVES) and word.start not in line.unknown:
            terms[word.start, word.end] = "positives"
    for word in line.having("CELLS"):
        if word.value in _ERRORS:
            terms[word.start, word.end] = _ERRORS[word.value]
    for word in line.having("THRESHOLD", "PREVALENCE"):
        terms[word.start, word.end] = word.symbol.lower()
    return terms


@cache
def _kinds() -> dict[tuple[str, ...], str]:
    lists = language_file("model_questions", dict[str, dict[str, str]])["dials"]
    return {
        tuple(phrase.split()): kind
        for kind, written in lists.items()
        for phrase in phrases_in(written)
    }
