"""Sets the reading of a line against the common questions, and takes whichever is likelier."""

from rapidfuzz.fuzz import token_set_ratio

from tutor.frozen import replace
from tutor.understanding.classified import ClassifiedLine
from tutor.understanding.grammar.quantities import groups_counting
from tutor.understanding.line import Line
from tutor.understanding.meaning import (
    AboutDisplay,
    AboutGroup,
    AboutNumbers,
    AboutStep,
    AboutWords,
    Attempt,
    CommonQuestion,
    Concept,
    Meaning,
    Request,
    Statement,
    Unclear,
    WhatIf,
)
from tutor.understanding.nearest_entries import nearest_entries
from tutor.understanding.situation import Situation

# Chances that a reply serves: enough to offer it, to give it, and to give it with no second one.
_WORTH_OFFERING, _WORTH_GIVING, _ENOUGH_ALONE = 0.1, 0.18, 0.8
_SELDOM, _OFTEN, _MOSTLY, _NEARLY_ALWAYS = 0.1, 0.45, 0.65, 0.85
_ALL_BUT_ALWAYS = 0.97
_LONGEST_PLAIN_QUERY, _ALIKE_IN_PERCENT = 9, 70
_PER_LIKENESS_OF_A_TOPIC, _SURELY_THE_TOPIC = 0.6, 0.5


def likeliest_of(
    meaning: Meaning, line: Line, classified: ClassifiedLine, situation: Situation
) -> Meaning:
    """The reading, or a common question that is likelier to serve."""
    to_beat = _chance_of_serving(meaning, line, classified, situation)
    if to_beat >= 1:
        return meaning
    near = nearest_entries(line.text, situation, classified.match.topic)
    if isinstance(meaning, Statement) and not situation.is_quiz:
        # At a choice, `recall rises and precision falls` is more an answer than a claim.
        picks = near and isinstance(near[0].meaning, Attempt)
        to_beat = _OFTEN if picks else to_beat
    offered = [each for each in near[:2] if each.chance > _WORTH_OFFERING]
    if not offered or offered[0].chance < max(to_beat, _WORTH_GIVING):
        if offered and isinstance(meaning, Unclear) and offered[0].chance > to_beat:
            return replace(meaning, readings=tuple(each.meaning for each in offered))
        if (
            isinstance(meaning, Concept)
            and situation.is_a_chat
            and _is_only_near(meaning, classified)
        ):
            return replace(meaning, is_only_near=True)
        return meaning
    best, second = offered[0].meaning, offered[-1].meaning
    if isinstance(best, Attempt):
        return Unclear((best,))
    is_rivalled = best.chance < _ENOUGH_ALONE and offered[-1].chance > _WORTH_GIVING
    if is_rivalled and isinstance(second, CommonQuestion) and not _says_the_same(best, second):
        best = replace(best, runner_up=second)
    is_of_a_known_kind = to_beat >= _OFTEN and meaning.kind in ("screen", "social")
    is_of_a_known_kind |= isinstance(meaning, Concept) and not _is_only_near(meaning, classified)
    return replace(best, heard_as=meaning.kind) if is_of_a_known_kind else best


def _says_the_same(first: CommonQuestion, second: CommonQuestion) -> bool:
    is_alike = token_set_ratio(first.answer, second.answer) > _ALIKE_IN_PERCENT
    return is_alike or first.question == second.question


def _is_only_near(concept: Concept, classified: ClassifiedLine) -> bool:
    """A topic that was found by what came before, and not by the line's words, has no likeness."""
    return 0 < concept.match.likeness < _SURELY_THE_TOPIC and not classified.is_only_a_name


def _chance_of_serving(
    meaning: Meaning, line: Line, classified: ClassifiedLine, situation: Situation
) -> float:
    """About how often such a reading's reply is a good one, on model-labelled lines."""
    is_plain = len(line.words) <= _LONGEST_PLAIN_QUERY
    match meaning:
        case Concept(match) if classified.is_only_a_name or not match.likeness:
            return 1
        case Concept() | AboutStep() | AboutWords() | Statement() if situation.is_quiz:
            return _OFTEN  # It is rightly told to wait.
        case Concept(match) if situation.is_a_chat:
            return _PER_LIKENESS_OF_A_TOPIC * match.likeness
        case Concept() | Unclear() if not situation.is_a_chat:
            return _NEARLY_ALWAYS
        case WhatIf() if line.has_digits:
            return 1
        case Request(argument=""):
            return max((likeness for _, likeness in classified.match.intents), default=1)
        case Unclear([Attempt()]):
            return _NEARLY_ALWAYS
        case Unclear() if not line.has_a_telling_word:
            return _MOSTLY
        case Unclear([Statement(), *_]) | Unclear(topics=[]):
            return _WORTH_GIVING
        case Unclear() | AboutStep():
            return _SELDOM
        case AboutNumbers(figures):
            are_counts = all(groups_counting(each.value, situation.counts) for each in figures)
            if is_plain:
                return 1 if are_counts else _OFTEN
            return _OFTEN if are_counts else _WORTH_GIVING
        case AboutWords() if not (line.has("defining") or line.has("asking_for_a_value")):
            return _WORTH_GIVING
        case AboutDisplay() if is_plain and classified.is_surely_a_request():
            return 1
        case AboutWords() | AboutGroup() if line.names_the_subject:
            return 1 if is_plain else _NEARLY_ALWAYS
        case AboutWords() | AboutGroup() | AboutDisplay():
            return _OFTEN
        case Statement():
            return _ALL_BUT_ALWAYS
        case WhatIf():
            return _NEARLY_ALWAYS
    return 1
