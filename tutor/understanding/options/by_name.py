"""Weighs the options that a line names, points at or describes: it may be for or against each."""

import re
from collections.abc import Sequence

from tutor.understanding.options.by_cells import case_described, is_case_denied
from tutor.understanding.options.choice import Choice, only
from tutor.understanding.options.clauses import Clause

_LETTERED = re.compile(r"\w+ [A-Z]")


def stances(clauses: Sequence[Clause], choice: Choice) -> tuple[set[int], set[int]]:
    """The options that the clauses favour, and those that they rule out.

    An option that is all a clause says counts before one that is only spoken of.
    """
    favoured: set[int] = set()
    stated_alone: set[int] = set()
    ruled_out: set[int] = set()
    for clause in clauses:
        subject = clause.before_than
        named = (choice.named(subject) if choice.are_names else set()) or choice.placed(subject)
        is_denied = bool(subject.denials)
        case = (
            None if len(named) > 1 or _denies_a_name(subject) else case_described(subject, choice)
        )
        if case is not None:
            named, is_denied = {case}, is_case_denied(subject)
        elif not is_denied and _is_only_a_remark(subject, choice):
            continue
        if clause.role == "rejecting":
            ruled_out |= named
        elif (at := only(named)) is not None:
            is_contrary = _is_contrary(clause, choice.options[at], choice.question)
            if is_denied != is_contrary:
                ruled_out.add(at)
            elif not is_denied or clause.has("slight"):
                favoured.add(at)
                if subject.ideas.keys() <= choice.options[at].ideas.keys():
                    stated_alone.add(at)
        elif is_denied:
            ruled_out |= named
    if len(clauses) > 1 and not (favoured or ruled_out):
        # `predicted positive but actually negative` is one description.
        whole = Clause(" and ".join(clause.text for clause in clauses), clauses[0].situation)
        case = None if whole.denials else case_described(whole, choice)
        is_in_halves = all(clause.group and len(clause.group) == 2 for clause in clauses)
        favoured = {case} if case is not None and is_in_halves else set()
    return stated_alone or favoured, ruled_out


def _is_only_a_remark(clause: Clause, choice: Choice) -> bool:
    """Whether it says of an option what is not asked: `A costs 2568`, `B is more accurate`."""
    if choice.is_strayed_from(clause):
        return True
    are_lettered = all(_LETTERED.fullmatch(option.text) for option in choice.options)
    has_facts = clause.line.has_digits or clause.line.having("METRIC", "CELLS")
    return are_lettered and bool(has_facts) and not _gravity(clause)


def _denies_a_name(clause: Clause) -> bool:
    """`it is not a true positive`"""
    starts = [word.start for word in clause.line.having("CELLS")]
    return any(at + 2 in starts and clause.tokens[at + 1].word == "a" for at in clause.denials)


def _is_contrary(clause: Clause, option: Clause, question: Clause) -> bool:
    """Whether it calls an option cheap where the worse is asked for, or the other way round."""
    said, asked = _gravity(clause), _gravity(question)
    is_the_options_own = "nowhere" in option.ideas
    return bool(said and asked and said != asked and not is_the_options_own)


def _gravity(clause: Clause) -> str | None:
    return next((cue for cue in ("slight", "grave") if clause.has(cue)), None)
