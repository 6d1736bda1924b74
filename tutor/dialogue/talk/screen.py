"""Explains what the learner can see: a number, a group of cells, a word or a picture."""

import re
from collections.abc import Iterator

from tutor.dialogue.talk.discretion import Discretion
from tutor.dialogue.talk.talk_reply import TalkReply
from tutor.engine.scope import UNDEFINED
from tutor.engine.shapes import Cells, added, ordered
from tutor.marking.model import Target
from tutor.questions.matrix_display import TAUGHT
from tutor.questions.step import Pick, Reflection, Step
from tutor.reading.figure import Figure
from tutor.reading.numbers import lone_number, numbers_in
from tutor.reading.read import SAMPLE_WORKING
from tutor.understanding.grammar.quantities import groups_counting
from tutor.understanding.lexicon import EVERYTHING, FLAGGED, POSITIVES, lexicon, story_lexicon
from tutor.understanding.meaning import (
    AboutDisplay,
    AboutGroup,
    AboutNumbers,
    AboutWords,
    ScreenQuestion,
)
from tutor.understanding.requests import phrasings
from tutor.wording.formulas import symbolic, working
from tutor.wording.messages import Bars, Cases, Code, Grid, Message, Plot, Table, Text
from tutor.wording.numbers import number, percent
from tutor.wording.rich_text import plain_text
from tutor.wording.words import capitalised, listed

_MOST_NUMBERS = 3
_MARKS = (
    "Brackets or a highlight mark the cells that I was last talking about. "
    "A question mark stands for a count that you are to find."
)
_QUIZ_RULES = (
    "A wrong or skipped answer scores nothing, and takes nothing off. An answer with too few "
    "digits scores nothing too, so give those that are asked for, or type the working. Until you "
    "hand in, “back” lets you change an answer. A question's points are shared among its steps."
)
_LESSON_RULES = (
    "Here you can try again after a wrong answer, and I say what went wrong. A right answer counts "
    "most towards your progress when it comes first time, with no help."
)
_WORKING = (
    f"Your working is the sum itself, with the numbers put in. {SAMPLE_WORKING} is only a sample "
    "of that form, and is not from this question. A decimal such as 0.739 or a percentage such as "
    "73.9% will do just as well."
)


def screen_reply(question: ScreenQuestion, discretion: Discretion) -> TalkReply:
    cells: Cells = frozenset()
    counts = discretion.situation.counts
    match question:
        case AboutNumbers(figures):
            said = [_about_number(figure, discretion) for figure in figures[:_MOST_NUMBERS]]
            if len(figures) == 1:
                cells = next(iter(groups_counting(figures[0].value, counts)), cells)
        case AboutGroup(cells):
            said = [_about_group(cells, discretion)]
        case AboutWords(words):
            said = list(dict.fromkeys(_about_word(word, discretion) for word in words))
        case _:
            assert isinstance(question, AboutDisplay)
            said = [_about_display(question.feature, discretion)]
    return TalkReply(
        (Text(" ".join(said)),),
        cells=cells if discretion.may_point and cells != EVERYTHING else frozenset(),
        is_help=isinstance(question, AboutGroup),
    )


def _about_number(figure: Figure, discretion: Discretion) -> str:
    situation = discretion.situation
    typed = percent(figure.value, 6) if figure.percent else number(figure.value, 6)
    groups = groups_counting(figure.value, situation.counts)
    if groups and discretion.may_point:
        meanings = listed((_counted(cells, discretion) for cells in groups[:2]), "and also")
        return f"{typed} is the number of {meanings}."
    if metric := _metric_worked_out(figure, discretion):
        return f"{typed} is the {metric}."
    places = (place for message in situation.shown for place in _places_of(figure, message))
    return f"{typed} {next(places, 'is not one of the numbers that the question gives.')}"


def _metric_worked_out(figure: Figure, discretion: Discretion) -> str:
    """The working of a metric that the explorer shows with this value."""
    situation = discretion.situation
    bars = (bar for shown in situation.shown if isinstance(shown, Bars) for bar in shown.bars)
    scope = situation.narrator.scope
    for name in (bar.label.lower() for bar in bars if situation.dials):
        metric = next(m for m in discretion.bank.metrics.values() if name in (m.id, m.name.lower()))
        value = scope[metric.id]
        if value is not UNDEFINED and figure.fits(value):
            return f"{metric.name}: {symbolic(metric.formula)} = {working(metric.formula, scope)}"
    return ""


def _counted(cells: Cells, discretion: Discretion) -> str:
    """A group in the story's words, and the cells that add up to it."""
    counts = discretion.situation.counts
    if len(cells) == 1 or counts is None:
        return discretion.named(cells)
    parts = " + ".join(number(counts.counts()[cell]) for cell in ordered(cells))
    group = discretion.words.describe(cells)
    return f"{group}{' in all' if cells == EVERYTHING else ''}: {symbolic(added(cells))} = {parts}"


def _places_of(figure: Figure, message: Message) -> Iterator[str]:
    """Where a number stands in a message, in the message's own labels."""

    def holds(text: str) -> bool:
        found = numbers_in(plain_text(text), spaces_group=False)
        return any(each.value == figure.value for each in found)

    match message:
        case Grid(rows=rows, columns=columns):
            for row, cells in zip(rows, message.cells, strict=True):
                for column, cell in zip(columns, cells, strict=True):
                    if holds(cell.text):
                        yield f"counts those in the row “{row}” and the column “{column}”."
            for names, totals in ((rows, message.row_totals), (columns, message.column_totals)):
                for name, total in zip(names, totals, strict=False):
                    if holds(total):
                        yield f"is the total of “{name}”: its cells, added up."
            if holds(message.total):
                yield "is the total of all the cells."
        case Table(header, rows):
            for entries in rows:
                for column, text in zip(header, entries, strict=False):
                    if holds(text) and lone_number(plain_text(text)):
                        yield f"stands under “{column}”, in the row that starts “{entries[0]}”."
        case Plot():
            yield from _places_of(figure, message.facts)
        case Text(text, "right") if holds(text):
            yield f"comes from this working: {' '.join(plain_text(text).split())}"
        case Text(text) | Code(text):
            sentences = re.split(r"(?<=[.?!])\s+|\n", plain_text(text))
            yield from (f"comes from this: “{s.strip()}”" for s in sentences if holds(s))


def _about_group(cells: Cells, discretion: Discretion) -> str:
    situation = discretion.situation
    said = f"Those are the {discretion.named(cells)}."
    if not discretion.may_point or situation.counts is None:
        return f"{said} Finding them is part of this question. Type “hint” for more help."
    counts = situation.counts.counts()
    parts = [f"{number(counts[cell])}{_corner(cell, discretion)}" for cell in ordered(cells)]
    return f"{said} Here that is the {listed(parts)}."


def _corner(cell: str, discretion: Discretion) -> str:
    layout = discretion.situation.layout
    for row, cells in zip(("top", "bottom"), layout.cells() if layout else (), strict=False):
        if cell in cells:
            return f" at the {row} {'left' if cells[0] == cell else 'right'}"
    return ""


def _about_word(word: str, discretion: Discretion) -> str:
    situation, words = discretion.situation, discretion.scenario_words
    stems = lexicon().stems(word)
    for sense in story_lexicon(situation.bank, words, situation.synonyms).story_senses(stems):
        if sense.symbol == "TRUTH":
            is_positive = sense.value == POSITIVES
            return (
                f"Here, “{word}” is the {'positive' if is_positive else 'negative'} class: what "
                f"a case really is, if it is {'' if is_positive else 'not '}what the {words.model} "
                f"is looking for. The other class is "
                f"“{words.negative if is_positive else words.positive}”."
            )
        if sense.symbol == "DECISION":
            truth = words.positive if sense.value == FLAGGED else words.negative
            return (
                f"Here, “{word}” is a decision: the {words.model} said "
                f"{'positive' if sense.value == FLAGGED else 'negative'}, taking the {words.item} "
                f"to be {truth}. It may be right or wrong."
            )
        if sense.symbol == "MODEL":
            return f"The {words.model} is the model: the thing that decides, and that we judge."
        return f"The {words.items} are the cases. The {words.model} makes one decision on each."
    for entry, meaning in phrasings().glossary.items():
        if lexicon().stems(entry) == stems:
            return meaning
    return (
        f"I have no definition of “{word}”. What counts here is that each {words.item} really is "
        f"{words.positive} or {words.negative}, and is either {words.flagged} or {words.cleared}."
    )


def _about_display(feature: str, discretion: Discretion) -> str:
    if feature == "marks":
        return _MARKS
    if feature == "working":
        return _WORKING
    if feature == "rules":
        return _QUIZ_RULES if discretion.situation.is_quiz else _LESSON_RULES
    if feature == "answering":
        return _how_to_answer(discretion.situation.asked)
    shown = discretion.situation.shown
    wanted = {"dots": Cases, "picture": Plot, "bars": Bars}.get(feature, Grid)
    ranked = sorted(shown, key=lambda message: not isinstance(message, wanted))
    readings = (_how_to_read(message, feature, discretion) for message in ranked)
    return next(filter(None, readings), "This question has no table or picture, only its words.")


def _how_to_answer(step: Step | None) -> str:
    match step.answer if step else None:
        case Pick(several=True):
            return "You can pick more than one. Type every letter that applies, as in “a, b”."
        case Pick():
            return "Pick just one, and type its letter. You need not give a reason."
        case Reflection():
            return (
                "Write a sentence or two in your own words. I give it no mark. Afterwards you "
                "compare it with the points that a model answer makes."
            )
        case Target():
            return (
                "Use a calculator if you like, but you need none. Type the sum with its numbers "
                "put in, and I will work it out. A decimal, a fraction or a percentage will do too."
            )
        case None:
            return "Nothing is being asked just now. Type “next” to go on."
    return "Type a short answer, in the form that the question asks for."


def _how_to_read(message: Message, feature: str, discretion: Discretion) -> str:
    match message:
        case Grid() if feature == "totals":
            return (
                "A total at the end of a row adds up that row, and one under a column adds up that "
                "column. The one in the corner counts every case."
            )
        case Grid():
            truth, decision = "what the cases really were", "what the model decided"
            if not (discretion.situation.layout or TAUGHT).truth_in_rows:
                truth, decision = decision, truth
            said = f"The rows are {truth}, and the columns are {decision}. "
            return (
                f"{said if discretion.situation.layout else ''}"
                "Each cell counts the cases that fit both its row and its column. The top left "
                f"one is “{message.rows[0]}” and “{message.columns[0]}”."
            )
        case Cases():
            groups = listed(f"“{group.label}”" for group in message.groups)
            return (
                f"Each dot is one case. ● is {message.positive} and ○ is {message.negative}, which "
                f"is what it really is. The groups, {groups}, are what the model decided. "
                "A gap after every five dots only makes them easier to count."
            )
        case Bars():
            names = listed(f"“{bar.label}”" for bar in message.bars)
            return f"Each bar draws one share, from 0 on the left to 100% on the right: {names}."
        case Plot():
            series = listed(f"“{each.label}”" for each in message.series)
            has_bars = any(each.style == "bars" for each in message.series)
            bars = " A taller bar means more cases with that score." if has_bars else ""
            return (
                f"{capitalised(message.caption.rstrip('.'))}. “{message.x_label}” runs along the "
                f"bottom, and “{message.y_label}” up the side. It shows {series}.{bars}"
            )
        case Table(header) if any(header):
            columns = listed(f"“{name}”" for name in header if name)
            return f"Read each row across. Its columns give {columns}."
        case Code():
            return "That is a tool's own output. Ask me about any word or number in it."
    return ""
