"""The lines that learners often type: a question with its answer, or an option in other words.

They are in `content/language/asked/`, in a file for each lesson.
"""

from collections.abc import Sequence
from functools import cache

from msgspec import Struct

from tutor.bank.bank import Bank
from tutor.bank.built_in import FOLDER
from tutor.understanding.language import language_file
from tutor.understanding.situation import Situation

ANYWHERE, ON_A_MATRIX, EXPLORER, QUIZ = "anywhere", "on-a-matrix", "explorer", "quiz"
"""The files that belong to no lesson."""

_OF_ANOTHER_LESSON, _OF_NO_LESSON = 0.75, 0.9


class Entry(Struct, frozen=True):
    """Ways to say one thing, with its answer or the option that it picks."""

    asked: str
    """One phrasing to a line. The learner may be shown the first."""
    answer: str = ""
    picks: str = ""
    """Words that only that option has."""
    at: frozenset[str] = frozenset()
    """If it has any, the only places where it applies: kinds, lessons and `LESSON/PART`."""

    def option_among(self, options: Sequence[str]) -> int | None:
        """The place of the one option that it picks."""
        texts, picks = [option.casefold() for option in options], self.picks.casefold()
        holders = [at for at, text in enumerate(texts) if picks == text]
        holders = holders or [at for at, text in enumerate(texts) if picks in text]
        return holders[0] if picks and len(holders) == 1 else None


@cache
def files_of_entries() -> frozenset[str]:
    """The name of each file: a lesson's id, or one of the four that belong to no lesson."""
    paths = (FOLDER / "language" / "asked").iterdir()
    return frozenset(path.name.removesuffix(".yaml") for path in paths)


def entries_in(name: str) -> list[Entry]:
    return language_file(f"asked/{name}", list[Entry])


def files_in_play(situation: Situation, topic: str | None) -> dict[str, float]:
    """The files for this place and for a line's topic, each with the worth of its entries."""
    if situation.is_quiz:
        return {QUIZ: 1}
    bank, step = situation.bank, situation.step
    of_the_topic = _lessons_on(bank.topics[topic].skills if topic else (), bank)
    here = [situation.lesson, *_lessons_on([step.skill] if step else (), bank)]
    here += [ON_A_MATRIX] * bool(step) + [EXPLORER] * bool(situation.dials)
    worths = dict.fromkeys(of_the_topic, _OF_ANOTHER_LESSON) | dict.fromkeys(here, 1)
    worths[ANYWHERE] = _OF_NO_LESSON
    return {name: worths[name] for name in sorted(worths) if name in files_of_entries()}


def _lessons_on(skills: Sequence[str], bank: Bank) -> list[str]:
    return [id for id, lesson in bank.lessons.items() if not set(skills).isdisjoint(lesson.skills)]
