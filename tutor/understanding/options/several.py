"""Reads an answer to `pick all that apply`: `the first two, and the unseen data one as well`."""

from collections.abc import Sequence
from string import ascii_lowercase

from tutor.understanding.options.by_cells import Fractions
from tutor.understanding.options.choice import PLACES, Choice, only
from tutor.understanding.options.clauses import Clause

_SIZES = {"two": 2, "2": 2, "three": 3, "3": 3}


def options_listed(clauses: Sequence[Clause], choice: Choice) -> set[int]:
    """The options that the clauses count off, name or touch on, less those that they leave out."""
    none = {at for at, option in enumerate(choice.options) if option.text.startswith("None of")}
    count = len(choice.options) - len(none)
    chosen: set[int] = set()
    left_out: set[int] = set()
    is_after_all = False
    for clause in (each for each in clauses if each.role != "reason"):
        if clause.has("no_option") and not chosen and not choice.strays(clause):
            return none
        is_leaving_out = clause.role == "rejecting" or bool(clause.denials)
        is_leaving_out |= clause.has("leaving_out") or (is_after_all and not _adds(clause))
        places = _counted_off(clause, count) | _spoken_of(clause, choice) - none
        is_after_all = len(places) == count and clause.line.words[-1] in ("all", "everything")
        (left_out if is_leaving_out else chosen).update(places)
    return chosen - left_out


def _adds(clause: Clause) -> bool:
    return bool({"including", "even", "especially"} & set(clause.line.words))


def _counted_off(clause: Clause, count: int) -> set[int]:
    words = [word for word in clause.line.words if word not in ("the", "of", "them", "for")]
    if clause.has("every_option") or words[-1:] == ["all"] or ("both" in words and count == 2):
        return set(range(count))
    chosen: set[int] = set()
    for word, after in zip(words, [*words[1:], ""], strict=False):
        size = _SIZES.get(after, 1)
        if word in PLACES[:count] and after != "time":
            chosen.update(range(PLACES.index(word), min(PLACES.index(word) + size, count)))
        elif word == "last" and after != "time":
            chosen.update(range(max(count - size, 0), count))
        elif word in tuple(ascii_lowercase[1:count]) or (word == "a" and "a" in clause.ideas):
            chosen.add(ascii_lowercase.index(word))
    return chosen


def _spoken_of(clause: Clause, choice: Choice) -> set[int]:
    """A name counts only if no more is said of it than the question says: not `recall is 0`."""
    if described := Fractions(choice).described(clause):
        return described
    if choice.are_names:
        return {
            at
            for part in clause.split_at("and")
            if not part.line.having("BE") or _says_what_is_asked(part, choice)
            for at in choice.named(part)
        }
    if choice.is_strayed_from(clause):
        return set()
    holders = (
        only(at for at, option in enumerate(choice.options) if idea in option.ideas)
        for idea in clause.ideas.keys() - choice.prompt.ideas.keys()
    )
    return {at for at in holders if at is not None}


def _says_what_is_asked(part: Clause, choice: Choice) -> bool:
    names = {idea for option in choice.options for idea in option.ideas}
    others = part.ideas.keys() - names
    return bool(others & choice.question.ideas.keys()) or not (others or part.has("slight"))
