"""Finds the options of a choice that a line puts in its own words, or counts off by their place."""

import re
from collections import Counter
from collections.abc import Hashable
from string import ascii_lowercase

from tutor.questions.mark_choice import picked
from tutor.questions.step import Pick
from tutor.understanding.answers import has_question_word
from tutor.understanding.grammar.statements import StatementReader, line_of
from tutor.understanding.line import Line
from tutor.understanding.meaning import Attempt, Meaning, Unclear
from tutor.understanding.situation import Situation
from tutor.wording.rich_text import plain_text

# Words with these senses match whatever their spelling: `goes up` and `rises`.
_MATCHED_BY_SENSE = ("WAY", "STEADY", "CELLS", "TRUTH", "DECISION", "METRIC", "STRICTNESS")
_PLACES = ("first", "second", "third", "fourth", "fifth")
_LEAVING_OUT = ("not", "except", "missed", "forgot", "without", "bar")
# How much of an option a line must say, and how far ahead of the next that must put it.
_LEAST_SAID, _LEAST_LEAD = 0.15, 0.08
_WORTH_OF_A_NUMBER, _WORTH_OF_A_MOVE = 2, 4
_BETWEEN_PARTS = re.compile(r"[.,;!] ")
_BETWEEN_CLAUSES = re.compile(r",| (?:and|but|so|while) ")


def choice_in_own_words(line: Line, situation: Situation) -> Meaning | None:
    """The option that a line concludes with, or else a guess at one for the learner to confirm."""
    pick = situation.asked.answer if situation.asked else None
    if not isinstance(pick, Pick) or line.has("not_understanding"):
        return None
    is_asking = line.starts_with("yes_no_question") or line.starts_with("question_word")
    if is_asking or line.has("on_the_way"):
        return None
    named = None if pick.several else option_in_a_part(line, pick)
    if not {"why", "what", "how"}.isdisjoint(line.words):
        return Unclear((named,)) if named and "?" not in line.text else None
    if conclusion := concluded_choice(line, situation):
        return Attempt(conclusion)
    if pick.several:
        guess = options_counted_off(line, pick)
    else:
        guess = named or option_paraphrased(line, pick, situation)
    return Unclear((guess,)) if guess else None


def concluded_choice(line: Line, situation: Situation) -> str | None:
    """The option in `it was flagged and that was wrong, so false positive`."""
    asked, tokens = situation.asked, line.tokens
    ends = [span.stop for span in line.places_of("concluding") if line.start < span.start]
    if not (asked and isinstance(asked.answer, Pick) and ends and ends[-1] < line.end):
        return None
    conclusion = line.text[tokens[ends[-1]].start : tokens[line.end - 1].end]
    return conclusion if picked(asked.answer, conclusion) and not has_question_word(line) else None


def option_in_a_part(line: Line, pick: Pick) -> Attempt | None:
    """The option that one part of a line names: `Real, but tiny. The first one.`"""
    named = {o for part in _BETWEEN_PARTS.split(line.text) for o in picked(pick, part) or ()}
    return as_an_attempt(pick, pick.options.index(named.pop())) if len(named) == 1 else None


def as_an_attempt(pick: Pick, at: int) -> Attempt:
    """The option at a place, with its letter and its text."""
    return Attempt(f"{ascii_lowercase[at]}) {plain_text(pick.options[at].text)}")


def option_paraphrased(line: Line, pick: Pick, situation: Situation) -> Attempt | None:
    """The option that shares most with a line. It is a guess, for the learner to confirm."""
    said = _ideas(line.text, situation)
    options = [_ideas(plain_text(option.text), situation) for option in pick.options]
    holders = Counter(idea for ideas in options for idea in ideas)
    shares = []
    for ideas in options:
        weights = {idea: worth / holders[idea] for idea, worth in ideas.items()}
        telling = (idea for idea in weights if idea in said and holders[idea] < len(options))
        shares.append(sum(weights[idea] for idea in telling) / (sum(weights.values()) or 1))
    best, *others = sorted(range(len(shares)), key=lambda at: -shares[at])
    lead = shares[best] - max((shares[at] for at in others), default=0)
    if shares[best] < _LEAST_SAID or lead < _LEAST_LEAD:
        return None
    return as_an_attempt(pick, best)


def options_counted_off(line: Line, pick: Pick) -> Attempt | None:
    """Where several may be picked: `the first two`, `first and third`, `all but the last`."""
    count = sum(not option.text.startswith("None of") for option in pick.options)
    words = [word for word in line.words if word not in ("the", "of", "them", "for")]
    chosen: set[int] = set()
    is_leaving_out = False
    for before, word, after in zip(["", *words], words, [*words[1:], ""], strict=False):
        if word in _LEAVING_OUT or (word == "but" and before in ("all", "everything")):
            is_leaving_out = True
        size = {"two": 2, "2": 2, "three": 3, "3": 3}.get(after, 1)
        if word in _PLACES[:count]:
            places = set(range(_PLACES.index(word), min(_PLACES.index(word) + size, count)))
        elif word == "last":
            places = set(range(max(count - size, 0), count))
        elif word in ("all", "everything") or (word == "both" and count == 2):
            places = set(range(count))
        elif word in ascii_lowercase[1:count] or (word == "a" and after in ("", "and", "but")):
            places = {ascii_lowercase.index(word)}
        else:
            continue
        chosen = chosen - places if is_leaving_out else chosen | places
    return Attempt(", ".join(ascii_lowercase[at] for at in sorted(chosen))) if chosen else None


def _ideas(text: str, situation: Situation) -> dict[Hashable, float]:
    """What a text speaks of, each with its worth: numbers, senses, other words and what moves."""
    line = line_of(text, situation)
    general = line.lexicon.general
    ideas: dict[Hashable, float] = {}
    for clause in _BETWEEN_CLAUSES.split(text) if line.having("WAY") else ():
        part = line_of(clause, situation)
        ways = part.having("WAY")
        group = StatementReader(part, situation).parsed.best_group() if ways else None
        if ways and group:
            ideas[ways[0].value, group[0]] = _WORTH_OF_A_MOVE
    for word in line.having(*_MATCHED_BY_SENSE):
        if word.start not in line.unknown:
            ideas[word.symbol, word.value] = 1
    for token in line.tokens:
        if token.number and not token.word.isalpha():
            ideas[token.number.value] = _WORTH_OF_A_NUMBER
        elif not token.is_sign and (token.stem not in general.filler or token.word == "other"):
            ideas[token.stem] = 1
    return ideas
