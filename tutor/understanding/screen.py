"""Reads a question about something on show: a number, a cell, a word or an option."""

import re
from collections.abc import Iterable, Iterator
from fractions import Fraction
from string import ascii_lowercase

from tutor.questions.mark_choice import picked
from tutor.questions.step import Pick, Reflection
from tutor.reading.figure import Figure
from tutor.reading.numbers import numbers_in
from tutor.understanding.answers import has_question_word, is_question
from tutor.understanding.grammar.chart_parser import Phrase
from tutor.understanding.grammar.parsed_line import ParsedLine
from tutor.understanding.grammar.quantities import group_sizes, groups_counting
from tutor.understanding.lexicon import lexicon
from tutor.understanding.line import Line, Token
from tutor.understanding.meaning import (
    AboutGroup,
    AboutNumbers,
    AboutStep,
    AboutWords,
    Meaning,
    WhyNot,
)
from tutor.understanding.requests import after_lead_in, matcher_of, phrasings, stems_in
from tutor.understanding.situation import Situation
from tutor.understanding.topics.phrases import asking_stems, stems_of
from tutor.wording.messages import Bars, Code, Grid, Message, Table, Text
from tutor.wording.rich_text import plain_text

# `half my class would choose c.`, `option b is`
_LETTER_CHOSEN = re.compile(r"\b(?:[Oo]ption|choose|pick|for) \(?([a-h])(?=[.,?)]| is\b|$)")
_MOST_LOST_IN_POINTING = 4.5
_LONGEST_QUERY, _LONGEST_WORD_QUERY = 9, 5


def texts_of(message: Message) -> Iterator[str]:
    """The sentences, labels and cells that a message shows."""
    match message:
        case Text(text) | Code(text):
            yield plain_text(text)
        case Table(header, rows):
            yield from map(plain_text, (*header, *(cell for row in rows for cell in row)))
        case Bars(bars):
            yield from (f"{bar.label} {bar.text}" for bar in bars)
        case Grid():
            yield from (cell.text for row in message.cells for cell in row)
            yield from (*message.row_totals, *message.column_totals, message.total)


def numbers_shown(shown: Iterable[Message]) -> set[Fraction]:
    """Every number in some messages."""
    texts = (text for message in shown for text in texts_of(message))
    return {number.value for text in texts for number in numbers_in(text, spaces_group=False)}


def why_not(line: Line, situation: Situation) -> Meaning | None:
    """`why not a?`, `what's wrong with 689/690`, or a question in one option's own words."""
    step, at = situation.asked or situation.step, after_lead_in(line, phrasings().why_not)
    if step is None:
        return None
    rest = line.tokens[at:] if at is not None else []
    clause = rest[
        : next(
            (
                n
                for n, t in enumerate(rest)
                if t.word in "?,." or t.word in ("wrong", "not", "incorrect")
            ),
            len(rest),
        )
    ]
    said = line.text[clause[0].start : clause[-1].end] if clause else ""
    is_denial = "not" in line.words or "wrong" in line.words or "incorrect" in line.words
    if isinstance(step.answer, Pick):
        options = step.answer.options
        if said and (is_denial or len(said) == 1) and (chosen := picked(step.answer, said)):
            return WhyNot(ascii_lowercase[options.index(chosen[0])])
        return _option_asked_about(line, step.answer)
    is_numeric = any(t.number for t in clause) and all(
        t.number or not t.word.isalpha() for t in clause
    )
    if not (is_numeric and is_denial and situation.target):
        return None
    number = clause[0].number
    if (
        len(clause) == 1
        and situation.target.is_rate
        and number
        and number.value > 1
        and number.value in values_on_show(situation)
    ):
        return AboutNumbers((_figure(clause[0]),))
    return WhyNot(said)


def _option_asked_about(line: Line, pick: Pick) -> WhyNot | None:
    """`how can it stay the same?` holds all the telling words of just one option."""
    letters = set(_LETTER_CHOSEN.findall(line.text)) & set(ascii_lowercase[: len(pick.options)])
    if len(letters) == 1 and has_question_word(line) and line.has("finding_fault"):
        return WhyNot(letters.pop())
    if line.tokens[line.start].word not in ("why", "how"):
        return None
    general, stems = line.lexicon.general, {token.stem for token in line.tokens}
    small = stems_in("it the a an is are was will would of to and")
    telling = [
        set(general.stems(plain_text(option.text).partition(",")[0])) - small
        for option in pick.options
    ]
    named = [at for at, words in enumerate(telling) if words and words <= stems]
    return WhyNot(ascii_lowercase[named[0]]) if len(named) == 1 else None


def screen_question(line: Line, parsed: ParsedLine, situation: Situation) -> Meaning | None:
    """None if the line is about nothing in particular that is on show."""
    if not situation.shown:
        return None
    return (
        _about_numbers(line, situation)
        or _about_words(line, situation)
        or _about_group(line, parsed, situation)
    )


def about_the_story(line: Line, parsed: ParsedLine, situation: Situation) -> Meaning | None:
    """For a question that is about no topic, but has some of the story's own words."""
    words = line.having("TRUTH", "DECISION", "MODEL", "STORY_ITEMS")
    own = [word for word in words if line.is_the_storys(word)]
    if not (own and situation.shown and has_question_word(line)) or "why" in line.words:
        return None
    group = parsed.best_group()
    if group and len(group[0]) == 1 and situation.counts:
        return AboutGroup(group[0])
    return AboutWords(_as_typed(line, own)) if len(line.words) <= _LONGEST_QUERY else None


def about_the_step(line: Line, situation: Situation) -> AboutStep | None:
    """For a question in the step's own words or numbers, or about `them` and what to do."""
    step = situation.asked or situation.step
    is_asking = is_question(line) or has_question_word(line) or line.has("not_understanding")
    if step is None or not is_asking or (isinstance(step.answer, Reflection) and not step.hints):
        return None
    said = _telling_stems(line.text, situation)
    hints = [_telling_stems(plain_text(hint), situation) for hint in step.hints]
    options = [o.text for o in step.answer.options] if isinstance(step.answer, Pick) else []
    shown = [text for message in situation.shown for text in texts_of(message)]
    known = _telling_stems(" ".join([*shown, *options]), situation).union(*hints)
    is_about_the_work = line.has("pronoun") or line.has("oneself") or line.names_the_subject
    if len(said & known) < len(line.unknown) or not (said & known or is_about_the_work):
        return None
    shared = [len(said & hint) for hint in hints]
    return AboutStep(shared.index(max(shared)) if any(shared) else None)


def _telling_stems(text: str, situation: Situation) -> set[str]:
    stems = stems_of(text)
    synonyms = matcher_of(situation.bank).features.synonym_sets(stems)
    return {*stems, *synonyms} - lexicon().filler - asking_stems()


def _as_typed(line: Line, words: Iterable[Phrase]) -> tuple[str, ...]:
    spans = ((line.tokens[word.start].start, line.tokens[word.end - 1].end) for word in words)
    return tuple(dict.fromkeys(line.text[start:end] for start, end in spans))


def values_on_show(situation: Situation) -> set[Fraction]:
    """The numbers on the screen, and the sizes of the matrix's rows, columns and diagonals."""
    return numbers_shown(situation.shown) | set(map(Fraction, group_sizes(situation.counts)))


def _figure(token: Token) -> Figure:
    assert token.number is not None
    return Figure(token.number.value, token.number.places, token.number.percent)


def _about_numbers(line: Line, situation: Situation) -> AboutNumbers | None:
    numbers = [
        token for token in line.numbers if token.word[0].isdecimal() or token.word[0] in ".-"
    ]
    figures = tuple(dict.fromkeys(map(_figure, numbers)))
    # In `accuracy is 84`, the sign is left out.
    on_show = values_on_show(situation) if figures else set()
    figures = tuple(each if each.value in on_show else each.as_percentage() for each in figures)
    if not figures or not all(figure.value in on_show for figure in figures):
        return None
    is_everyday = all(figure.value in (0, 1, 2, 100) or figure.value < 1 for figure in figures)
    names_a_metric = line.having("METRIC") and not situation.dials
    is_in_a_phrase = not {"type", "x"}.isdisjoint(line.words) or len(line.words) > _LONGEST_QUERY
    if is_everyday and (names_a_metric or is_in_a_phrase):
        return None
    is_a_count = all(groups_counting(figure.value, situation.counts) for figure in figures)
    # `for row 3, do I use 0.2 or 0.8?` asks what to do, and not what the numbers are.
    asks_for_more = len(line.words) > _LONGEST_QUERY or line.having("OR")
    if asks_for_more and not is_a_count:
        return None
    is_after_screen = situation.last is not None and situation.last.kind == "screen"
    follows_up = is_after_screen and line.has("asking_again")
    wonders = has_question_word(line) or line.has("wondering")
    return AboutNumbers(figures) if wonders or follows_up else None


def _about_words(line: Line, situation: Situation) -> AboutWords | None:
    """`what does sound mean, like noise?`, `barren means what`, `what is "passed"?`"""
    general, tokens = line.lexicon.general, line.tokens
    averages = {word.end - 1 for word in line.having("AVERAGE") if word.end > word.start + 1}
    places = {at for span in line.places_of("defining") for at in span} - averages
    defining = {tokens[at].stem for at in places}
    asks_plainly = line.starts_with("asking_for_a_value") and len(line.words) <= 6
    is_puzzled = has_question_word(line) or line.having("NOT") or "meaning" in line.words
    if not (asks_plainly or (defining and is_puzzled)) or "my" in line.words:
        return None
    own = [word for word in line.having("TRUTH", "DECISION") if line.is_the_storys(word)]
    if asks_plainly and not own:
        own = [word for word in line.having("MODEL", "STORY_ITEMS") if line.is_the_storys(word)]
    if own and not line.having("METRIC"):
        return AboutWords(_as_typed(line, own))
    if matcher_of(situation.bank).terms_in(" ".join(line.words)):
        return None
    glossary = {general.stem(word) for word in phrasings().glossary}
    on_show = {
        stem
        for message in situation.shown
        for text in texts_of(message)
        for stem in general.stems(text)
    }
    candidates = [token for token in tokens if token.word.isalpha() and token.stem not in defining]
    words = [token.word for token in candidates if token.stem in glossary]
    if not words and len(line.words) <= _LONGEST_WORD_QUERY:
        words = [t.word for t in candidates if t.stem in on_show - general.filler - general.light]
    return AboutWords(tuple(words[:1])) if words else None


def _about_group(line: Line, parsed: ParsedLine, situation: Situation) -> AboutGroup | None:
    points, names_a_place = line.has("pointing"), line.has("place")
    points = points or (names_a_place and not {"show", "find"}.isdisjoint(line.words))
    points = points or (bool(line.having("PLACE", "LINE")) and line.has("wondering"))
    if situation.counts is None or line.having("METRIC") or line.has("in_general"):
        return None
    is_asked = (points and (names_a_place or "which" not in line.words)) or (
        names_a_place and "what" in line.words
    )
    found = parsed.best_group() if is_asked else None
    return AboutGroup(found[0]) if found and found[1] <= _MOST_LOST_IN_POINTING else None
