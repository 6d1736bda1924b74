"""Finds the nearest of the questions that learners often ask in a lesson, with its written answer.

They are in `content/language/asked/`, in a file for each lesson. Only a few files are in play at
once, so a handful of shared words is enough to tell their questions apart.
"""

import re
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache, partial
from math import sqrt

from msgspec import Struct

from tutor.bank.bank import Bank
from tutor.bank.built_in import FOLDER
from tutor.understanding.language import language_file
from tutor.understanding.meaning import CommonQuestion
from tutor.understanding.requests import matcher_of
from tutor.understanding.topics.phrases import asking_stems

ANYWHERE, EXPLORER = "anywhere", "explorer"
"""The files that belong to no lesson."""
SURELY_THAT_QUESTION = 0.8
"""Below this likeness, the reply says which question it answers."""

# The rest of a likeness is the share of the line that any phrasing, or the answer, accounts for.
_SHARE_OF_NEAREST_PHRASING = 0.6
_WORTH_OF_A_WORD_IN_THE_ANSWER = 0.5
_ON_ONE_WORD, _WORD_FOR_WORD = 0.72, 0.95
# `What is the 1 in F1 for? I get asked every year.`
_BETWEEN_PARTS = re.compile(r"[?.,!] ")
_MOST_PARTS, _LEAST_SHARE_OF_A_PART, _WORTH_OF_A_PART = 3, 0.2, 0.87

Weights = Mapping[str, float]


class Written(Struct, frozen=True):
    """One entry of a file: ways to ask a question, with commas between them, and its answer."""

    asked: str
    answer: str = ""


class _Weighed(Struct, frozen=True):
    """An entry's words. Each phrasing has its length, as a vector of their weights."""

    question: str
    answer: str
    phrasings: tuple[tuple[frozenset[str], float], ...]
    asked_words: frozenset[str]
    answer_words: frozenset[str]

    def likeness(self, line: Weights) -> float:
        """From 0 to 1, for a line whose weights are already squared."""
        size = sum(line.values())
        shared = {word: line[word] for word in line if word in self.asked_words}
        if not shared:
            return 0
        nearest = max(
            sum(weight for word, weight in shared.items() if word in words) / length
            for words, length in self.phrasings
        )
        in_answer = sum(line[word] for word in line.keys() & self.answer_words - shared.keys())
        covered = sum(shared.values()) + _WORTH_OF_A_WORD_IN_THE_ANSWER * in_answer
        likeness = (
            _SHARE_OF_NEAREST_PHRASING * nearest / sqrt(size)
            + (1 - _SHARE_OF_NEAREST_PHRASING) * covered / size
        )
        # `where does … come from` fits many questions, and so does any one word of the story.
        telling = shared.keys() - asking_stems()
        needed = 0 if len(telling) > 1 else _ON_ONE_WORD if telling else _WORD_FOR_WORD
        return likeness if likeness >= needed else 0


@cache
def files_of_questions() -> frozenset[str]:
    """The name of each file: a lesson's id, `ANYWHERE` or `EXPLORER`."""
    paths = (FOLDER / "language" / "asked").iterdir()
    return frozenset(path.name.removesuffix(".yaml") for path in paths)


def questions_in(name: str) -> list[Written]:
    return language_file(f"asked/{name}", list[Written])


def nearest_question(text: str, bank: Bank, files: Iterable[str]) -> CommonQuestion | None:
    """Of the questions in some files, the one that a line, or a part of it, is most like."""
    entries = [e for name in files if name in files_of_questions() for e in _weighed(bank, name)]
    weights_of = partial(matcher_of(bank).squared_weights, is_typed=True)
    line = weights_of(text)
    found = [CommonQuestion(e.question, e.answer, e.likeness(line)) for e in entries if line]
    parts = _BETWEEN_PARTS.split(text)
    for part in map(weights_of, parts[:_MOST_PARTS] if len(parts) > 1 else ()):
        if sum(part.values()) > _LEAST_SHARE_OF_A_PART * sum(line.values()):
            found += [
                CommonQuestion(entry.question, entry.answer, _WORTH_OF_A_PART * likeness)
                for entry in entries
                if (likeness := entry.likeness(part)) > SURELY_THAT_QUESTION
            ]
    return max(found, key=lambda question: question.likeness, default=None)


@lru_cache(maxsize=128)
def _weighed(bank: Bank, name: str) -> list[_Weighed]:
    weights_of = matcher_of(bank).squared_weights
    entries = []
    for written in (each for each in questions_in(name) if each.answer):
        questions = written.asked.splitlines()
        phrasings = list(map(weights_of, questions))
        entries.append(
            _Weighed(
                questions[0],
                written.answer,
                tuple((frozenset(each), sqrt(sum(each.values()))) for each in phrasings),
                frozenset().union(*phrasings),
                frozenset(weights_of(written.answer)),
            )
        )
    return entries
