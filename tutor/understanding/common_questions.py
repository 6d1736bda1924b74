"""Finds the nearest of the lines that learners often type: a question, or an option in other words.

They are in `content/language/asked/`, in a file for each lesson. A question has a written answer.
"""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from heapq import nlargest
from itertools import chain

from msgspec import Struct

from tutor.bank.bank import Bank
from tutor.bank.built_in import FOLDER
from tutor.questions.step import Pick
from tutor.understanding.language import language_file
from tutor.understanding.meaning import Attempt, CommonQuestion
from tutor.understanding.options import as_an_attempt
from tutor.understanding.requests import matcher_of
from tutor.understanding.situation import Situation
from tutor.understanding.topics.index import Index, Seen
from tutor.understanding.topics.phrases import stem
from tutor.wording.messages import HeardKind
from tutor.wording.rich_text import plain_text
from tutor.wording.spelling import mended, words_of

ANYWHERE, ON_A_MATRIX, EXPLORER, QUIZ = "anywhere", "on-a-matrix", "explorer", "quiz"
"""The files that belong to no lesson."""

_KEPT = 2
# A vote is worth more for an entry that was written for this very place, and less for one of
# another lesson or of none.
_FOR_THIS_PLACE, _OF_ANOTHER_LESSON, _OF_NO_LESSON = 1.15, 0.75, 0.9


class Entry(Struct, frozen=True):
    """Ways to say one thing, one to a line, with its answer or the option that it picks."""

    asked: str
    answer: str = ""
    picks: str = ""
    """Words that only that option has."""
    at: frozenset[str] = frozenset()
    """If it has any, the only places where it applies: kinds, and `LESSON/PART`."""


class NearEntry(Struct, frozen=True):
    """What an entry means here, and how like it the line is: about 1 for one of its phrasings."""

    meaning: CommonQuestion | Attempt
    likeness: float


class _File(Struct, frozen=True):
    """A file's entries, with the features of their phrasings and answers."""

    entries: list[Entry]
    examples: Seen
    sizes: list[int]
    """How many examples each entry has."""
    words: frozenset[str]


@cache
def files_of_entries() -> frozenset[str]:
    """The name of each file: a lesson's id, or one of the four that belong to no lesson."""
    paths = (FOLDER / "language" / "asked").iterdir()
    return frozenset(path.name.removesuffix(".yaml") for path in paths)


def entries_in(name: str) -> list[Entry]:
    return language_file(f"asked/{name}", list[Entry])


def nearest_entries(text: str, situation: Situation, topic: str | None) -> list[NearEntry]:
    """The entries that a line is most like, of those that apply here or to the line's topic."""
    bank, worths = situation.bank, _files_in_play(situation, topic)
    files = {name: _file(bank, name) for name in sorted(worths)}
    entries = [
        (entry, name, worths[name] * (_FOR_THIS_PLACE if entry.at else 1))
        for name, file in files.items()
        for entry in file.entries
    ]
    applying = [at for at, (entry, _, _) in enumerate(entries) if _applies(entry, situation)]
    stems = tuple(stem(_spelt(word, bank, files.values())) for word in words_of(text))
    features = matcher_of(bank).features.of([stems], keeps_numbers=True)
    votes = _index(bank, tuple(files)).ridge(features, among=applying)
    likenesses = {at: votes[at] * entries[at][2] for at in applying if votes[at] > 0}
    return [
        NearEntry(_meaning(*entries[at][:2], likenesses[at], situation), likenesses[at])
        for at in nlargest(_KEPT, likenesses, likenesses.__getitem__)
    ]


def _files_in_play(situation: Situation, topic: str | None) -> dict[str, float]:
    """Each file with the worth of its votes."""
    if situation.is_quiz:
        return {QUIZ: 1}
    bank = situation.bank
    worths = dict.fromkeys(
        _lessons_on(bank.topics[topic].skills if topic else (), bank), _OF_ANOTHER_LESSON
    )
    here = [situation.lesson, *_lessons_on([situation.step.skill] if situation.step else (), bank)]
    worths |= dict.fromkeys([*here, ON_A_MATRIX, *([EXPLORER] if situation.dials else ())], 1)
    worths[ANYWHERE] = _OF_NO_LESSON
    return {name: worth for name, worth in worths.items() if name in files_of_entries()}


def _lessons_on(skills: Sequence[str], bank: Bank) -> list[str]:
    return [id for id, lesson in bank.lessons.items() if not set(skills).isdisjoint(lesson.skills)]


def _applies(entry: Entry, situation: Situation) -> bool:
    is_here = not entry.at or not entry.at.isdisjoint(situation.places)
    return is_here and (not entry.picks or _option_picked(entry, situation) is not None)


def _meaning(
    entry: Entry, file: str, likeness: float, situation: Situation
) -> CommonQuestion | Attempt:
    question, is_general = entry.asked.partition("\n")[0], file in (ANYWHERE, QUIZ)
    kind: HeardKind = "screen" if entry.at else "concept"
    if is_general and not question.endswith("?"):
        kind = "social"
    common = CommonQuestion(question, entry.answer, likeness, is_general, kind)
    return _option_picked(entry, situation) or common


def _option_picked(entry: Entry, situation: Situation) -> Attempt | None:
    pick = situation.asked.answer if situation.asked else None
    if not (entry.picks and isinstance(pick, Pick)):
        return None
    texts = [plain_text(option.text).casefold() for option in pick.options]
    holders = [at for at, text in enumerate(texts) if entry.picks.casefold() == text]
    holders = holders or [at for at, text in enumerate(texts) if entry.picks.casefold() in text]
    return as_an_attempt(pick, holders[0]) if len(holders) == 1 else None


def _spelt(word: str, bank: Bank, files: Iterable[_File]) -> str:
    """The word with its typo mended."""
    known = [file.words for file in files]
    if any(word in words for words in known) or matcher_of(bank).knows(word):
        return word
    return mended(word, sorted(chain(*known)))


@lru_cache(maxsize=64)
def _file(bank: Bank, name: str) -> _File:
    entries = entries_in(name)
    # An answer that belongs to no lesson may name any topic in passing.
    has_telling_answers = name not in (ANYWHERE, QUIZ)
    texts = [
        f"{entry.asked}{entry.answer if has_telling_answers else ''}".splitlines()
        for entry in entries
    ]
    lines = list(map(words_of, chain(*texts)))
    stems = [tuple(map(stem, words)) for words in lines]
    examples = matcher_of(bank).features.of(stems, keeps_numbers=True)
    return _File(entries, examples, list(map(len, texts)), frozenset(chain(*lines)))


@lru_cache(maxsize=16)
def _index(bank: Bank, names: tuple[str, ...]) -> Index:
    files = [_file(bank, name) for name in names]
    sizes = chain.from_iterable(file.sizes for file in files)
    labels = [at for at, size in enumerate(sizes) for _ in range(size)]
    return Index(Seen.joined([file.examples for file in files]), labels)
