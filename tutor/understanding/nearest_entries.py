"""Finds the common questions that a line is most like, and how likely each is to serve.

The topics' index finds a few by their words. Their spelling then decides between them.
"""

import re
from functools import lru_cache
from heapq import nlargest
from itertools import chain
from math import exp, log, sqrt

from msgspec import Struct

from tutor.bank.bank import Bank
from tutor.questions.step import Pick
from tutor.understanding.common_questions import (
    ANYWHERE,
    QUIZ,
    Entry,
    entries_in,
    files_in_play,
)
from tutor.understanding.meaning import Attempt, CommonQuestion
from tutor.understanding.options import as_an_attempt
from tutor.understanding.requests import matcher_of
from tutor.understanding.situation import Situation
from tutor.understanding.topics.index import Index, Seen
from tutor.understanding.topics.phrases import stem
from tutor.wording.messages import HeardKind
from tutor.wording.rich_text import plain_text
from tutor.wording.spelling import mended, words_of

_SHORTLIST, _NEAREST_PHRASINGS, _LETTERS_IN_A_PIECE = 5, 3, 4
_FOR_THIS_PLACE = 1.15
# The log odds that an entry serves, by logistic regression on model-labelled lines.
# The last two weights are set by hand.
_SERVES = {
    "any line": -1.26,
    "log of the vote": 2.6,
    "like its nearest phrasings": 3.0,
    "share that it accounts for": 2.5,
    "log of the line's length": 1.0,
    "of no lesson": -0.6,
    "picks, but the line asks": -1.6,
    "asks about other numbers": -2.0,
    "picks, and the line states": 1.0,
}
_LEAST_VOTE = 0.03
# `is it…`, `surely…?`, but not the timid `genuine messages?`
_ASKS = re.compile(r"^(?:wh[aoyi]|how|is|are|do|does|can)|(?:\S+ ){4}.*\?", re.IGNORECASE)
_PARTICULAR_NUMBER = re.compile(r"\d+\.\d+|\d[\d,]{2,}\d|\d{3}")


class NearEntry(Struct, frozen=True):
    """What an entry means here, and the chance that the line meant that."""

    meaning: CommonQuestion | Attempt
    chance: float


class _File(Struct, frozen=True):
    """A file's entries, with the features of their examples."""

    entries: list[Entry]
    examples: Seen
    sizes: list[int]
    """How many examples each entry has."""
    words: frozenset[str]


class _Pool(Struct, frozen=True):
    """The entries of some files, each with its file's name, and one index of them all."""

    entries: list[tuple[Entry, str]]
    index: Index
    words: dict[str, None]


def nearest_entries(text: str, situation: Situation, topic: str | None) -> list[NearEntry]:
    """The likeliest of the entries that apply here, best first."""
    bank, worths = situation.bank, files_in_play(situation, topic)
    pool, matcher = _pool(bank, tuple(worths)), matcher_of(bank)
    pick = situation.asked.answer if situation.asked else None
    options = tuple(plain_text(o.text) for o in pick.options) if isinstance(pick, Pick) else ()
    applying = _applying(bank, tuple(worths), situation.places, options)
    words = [w if matcher.knows(w) else mended(w, pool.words) for w in words_of(text)]
    features = matcher.features.of([tuple(map(stem, words))], keeps_numbers=True)
    votes = pool.index.ridge(features, among=applying)
    weighed = [
        (votes[at] * worths[file] * (_FOR_THIS_PLACE if entry.at else 1), entry, file)
        for at in applying
        if votes[at] > 0
        for entry, file in [pool.entries[at]]
    ]
    found = []
    for vote, entry, file in nlargest(_SHORTLIST, weighed, key=lambda each: each[0]):
        chance, option = _chance(text, vote, entry, file), entry.option_among(options)
        if isinstance(pick, Pick) and option is not None:
            found.append(NearEntry(as_an_attempt(pick, option), chance))
        else:
            found.append(NearEntry(_question(entry, file, chance), chance))
    return sorted(found, key=lambda near: -near.chance)


def _question(entry: Entry, file: str, chance: float) -> CommonQuestion:
    question, is_general = entry.asked.partition("\n")[0], file in (ANYWHERE, QUIZ)
    kind: HeardKind = "screen" if entry.at else "concept"
    if is_general and not question.endswith("?"):
        kind = "social"
    return CommonQuestion(question, entry.answer, chance, is_general, kind)


def _chance(text: str, vote: float, entry: Entry, file: str) -> float:
    said, (phrasings, known) = _pieces(text), _pieces_of(entry)
    likenesses = (len(said & each) / sqrt(len(said) * len(each) + 1) for each in phrasings)
    is_asking = bool(_ASKS.search(text))
    signs = {
        "any line": 1,
        "log of the vote": log(vote + _LEAST_VOTE),
        "like its nearest phrasings": sum(nlargest(_NEAREST_PHRASINGS, likenesses))
        / _NEAREST_PHRASINGS,
        "share that it accounts for": len(said & known) / max(len(said), 1),
        "log of the line's length": log(len(set(words_of(text))) + 1),
        "of no lesson": file == ANYWHERE,
        "picks, but the line asks": bool(entry.picks) and is_asking,
        "picks, and the line states": bool(entry.picks) and not is_asking,
        "asks about other numbers": _is_about_other_numbers(text, entry),
    }
    return 1 / (1 + exp(-sum(_SERVES[sign] * size for sign, size in signs.items())))


def _is_about_other_numbers(text: str, entry: Entry) -> bool:
    """Whether the line and the entry's question each have a long number, and they share none."""
    typed, question = set(_PARTICULAR_NUMBER.findall(text)), entry.asked.partition("\n")[0]
    is_unshared = typed.isdisjoint(_PARTICULAR_NUMBER.findall(entry.asked + entry.answer))
    return bool(typed and _PARTICULAR_NUMBER.search(question)) and is_unshared


def _pieces(text: str) -> frozenset[str]:
    """Each run of a few letters within a word, with the spaces round the word."""
    size, words = _LETTERS_IN_A_PIECE, (f" {word} " for word in re.findall("[a-z]+", text.lower()))
    return frozenset(word[at : at + size] for word in words for at in range(len(word) - size + 1))


@lru_cache(maxsize=512)
def _pieces_of(entry: Entry) -> tuple[list[frozenset[str]], frozenset[str]]:
    """Those of each phrasing, and all that the entry has."""
    phrasings = list(map(_pieces, entry.asked.splitlines()))
    return phrasings, _pieces(entry.answer).union(*phrasings)


@lru_cache(maxsize=64)
def _applying(
    bank: Bank, files: tuple[str, ...], places: frozenset[str], options: tuple[str, ...]
) -> list[int]:
    return [
        at
        for at, (entry, _) in enumerate(_pool(bank, files).entries)
        if not entry.at or not entry.at.isdisjoint(places)
        if not entry.picks or entry.option_among(options) is not None
    ]


@lru_cache(maxsize=32)
def _pool(bank: Bank, names: tuple[str, ...]) -> _Pool:
    files = {name: _file(bank, name) for name in names}
    sizes = chain.from_iterable(file.sizes for file in files.values())
    labels = [at for at, size in enumerate(sizes) for _ in range(size)]
    return _Pool(
        [(entry, name) for name, file in files.items() for entry in file.entries],
        Index(Seen.joined([file.examples for file in files.values()]), labels),
        dict.fromkeys(sorted(frozenset().union(*(file.words for file in files.values())))),
    )


@lru_cache(maxsize=64)
def _file(bank: Bank, name: str) -> _File:
    entries = entries_in(name)
    # An answer that belongs to no lesson may name any topic in passing, so it is no example.
    is_general = name in (ANYWHERE, QUIZ)
    texts = [(entry.asked + ("" if is_general else entry.answer)).splitlines() for entry in entries]
    lines = list(map(words_of, chain(*texts)))
    stems = [tuple(map(stem, words)) for words in lines]
    examples = matcher_of(bank).features.of(stems, keeps_numbers=True)
    return _File(entries, examples, list(map(len, texts)), frozenset(chain(*lines)))
