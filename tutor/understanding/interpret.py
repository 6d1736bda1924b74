"""Decides what a line means. Nothing else does.

It tries three tiers in turn: what the line is word for word, what it is likely to answer or state,
and what the classifier finds it most like. A likelier common question may then take its place.
"""

import re
from functools import cached_property

from tutor.engine.formula import Formula
from tutor.engine.model_questions import Cheapest
from tutor.engine.shapes import Cells
from tutor.frozen import replace
from tutor.learner.events import NO_ATTEMPT, RIGHT
from tutor.marking.model import Target
from tutor.questions.mark_choice import picked
from tutor.questions.mark_step import is_surely_an_answer
from tutor.questions.step import Pick, Reflection
from tutor.understanding import answers, options, own_data, requests, screen
from tutor.understanding.classified import ClassifiedLine
from tutor.understanding.dials import dial_move, threshold_typed_alone
from tutor.understanding.follow_ups import FollowUps
from tutor.understanding.grammar.checking import check
from tutor.understanding.grammar.statements import CLEAN, POSSIBLE, SURE, StatementReader, line_of
from tutor.understanding.learned.offered_answer import HIDDEN, OfferedAnswer
from tutor.understanding.learned.signs import LineSigns
from tutor.understanding.learned.stated import chance_of_statement, is_word_for_word
from tutor.understanding.meaning import (
    AboutModel,
    Attempt,
    Claims,
    Concept,
    DialMove,
    Meaning,
    OwnProblem,
    Request,
    Statement,
    Unclear,
    WhatIf,
    WhyNot,
)
from tutor.understanding.model_questions import model_question_in
from tutor.understanding.rivals import likeliest_of
from tutor.understanding.situation import Situation

MAX_TALK = 1000
"""The longest line that is read for its meaning. Only prose and a pasted problem may be longer."""

_LONGEST_REMARK = 200
# `0.922`, `689 / (689 + 58)?`, `92%`
_ONLY_NUMBERS = re.compile(r"[-+*()\d.,%/ ]*\d[%)]*[.?!]*")
# Chances: to be put back to the learner, to be taken, and to cost an attempt.
_POSSIBLE, _LIKELY, _VERY_LIKELY = 0.3, 0.5, 0.62
# Chances of a statement: to be judged, and to come before any wrong answer.
_FOR_A_YES, _FOR_A_NO, _ALL_BUT_CERTAIN = 0.4, 0.6, 0.9


def interpret(text: str, situation: Situation) -> Meaning:
    """What a learner means by a line. Raises InputError for an unknown `/command`."""
    text = text.strip()
    return (
        _at_a_glance(text, situation) or _Interpreter(text.removeprefix("/"), situation).meaning()
    )


def group_named(text: str, situation: Situation) -> Cells | None:
    """The cells that a phrase such as `the spam that got through` names, if that is all it says."""
    found = _reader_of(text, situation).parsed.best_group()
    return found[0] if found and found[1] <= CLEAN else None


def formula_named(text: str, situation: Situation) -> Formula | None:
    """The formula over the cells that a phrase names: a group's size, a metric or a method."""
    found = _reader_of(text, situation).parsed.best_value()
    return found[0].formula if found and found[1] <= CLEAN else None


def _reader_of(text: str, situation: Situation) -> StatementReader:
    return StatementReader(line_of(text[:MAX_TALK], situation), situation)


def _at_a_glance(text: str, situation: Situation) -> Meaning | None:
    """The commonest lines, which need not be split into words."""
    asked = situation.asked
    wanted = asked.answer if asked else None
    if not text:
        if asked is None:
            return Request("next")
        return Request("repeat") if situation.is_quiz else Attempt("")
    if asked and is_surely_an_answer(asked, text):
        return Attempt(text)
    if isinstance(wanted, Reflection) and text.lower().startswith("answer:"):
        return Attempt(text.partition(":")[2].strip())
    if text.isdecimal() and situation.is_after_menu and not isinstance(wanted, Target):
        return Request("learn", text)
    if order := requests.typed_command(text, situation) or requests.question_named(text, situation):
        return order
    is_a_paste = "\n" in text or len(text) > _LONGEST_REMARK
    if (
        is_a_paste
        and not isinstance(wanted, Reflection)
        and own_data.brings_a_problem(text, situation)
    ):
        return OwnProblem(text)
    if len(text) > MAX_TALK:
        return Attempt(text) if isinstance(wanted, Reflection) else Unclear()
    if move := threshold_typed_alone(text, situation):
        return move
    return Attempt(text) if isinstance(wanted, Target) and _ONLY_NUMBERS.fullmatch(text) else None


class _Interpreter:
    """One line in one situation. Each way of reading it is worked out only if it is needed."""

    def __init__(self, text: str, situation: Situation) -> None:
        self._situation = situation
        self._asked = situation.asked
        self._line = line_of(text, situation)
        self._follow_ups = FollowUps(self._line, situation, interpret)
        self._classified = ClassifiedLine(self._line, situation)

    def meaning(self) -> Meaning:
        line, situation = self._line, self._situation
        if not line.tokens:
            return Attempt(line.text) if self._asked else Unclear()
        meaning = self._first_that_fits()
        if not (self._known_phrasing or self._is_stated_exactly(meaning)):
            meaning = likeliest_of(meaning, line, self._classified, situation)
        if isinstance(meaning, Concept) and own_data.has_unused_numbers(line.text, situation):
            meaning = replace(meaning, has_unused_numbers=True)
        return self._follow_ups.reply_to_the_tutor(meaning) or meaning

    def _is_stated_exactly(self, meaning: Meaning) -> bool:
        """Whether it is a statement of every word, which is no way to pick an option either."""
        may_pick = self._asked and isinstance(self._asked.answer, Pick)
        reading = self._reader.likeliest if isinstance(meaning, Statement) else None
        return bool(reading and not may_pick and is_word_for_word(self._signs, reading))

    def _first_that_fits(self) -> Meaning:
        return (
            self._word_for_word()
            or self._prose()
            or requests.mistyped_argument(self._line.text, self._situation)
            or self._choice_in_own_words()
            or self._own_numbers()
            or self._answer()
            or self._parsed()
            or self._doubtful(_LIKELY)
            or self._classified.request_or_choice()
            or self._doubtful(_POSSIBLE)
            or self._explanation()
            or self._classified.last_resort()
        )

    @cached_property
    def _known_phrasing(self) -> Meaning | None:
        return requests.known_phrasing(self._line, self._situation)

    @cached_property
    def _signs(self) -> LineSigns:
        return LineSigns(self._line, self._situation)

    @cached_property
    def _offered(self) -> OfferedAnswer | None:
        is_numeric = self._asked and isinstance(self._asked.answer, Target)
        return OfferedAnswer(self._signs, self._reader, self._situation) if is_numeric else None

    @cached_property
    def _chance_of_statement(self) -> float:
        reading = self._reader.likeliest
        if not (reading and isinstance(reading.meaning, Statement)):
            return 0
        return chance_of_statement(self._signs, reading, self._situation)

    @cached_property
    def _reader(self) -> StatementReader:
        return StatementReader(self._line, self._situation)

    def _word_for_word(self) -> Meaning | None:
        line, situation, asked = self._line, self._situation, self._asked
        known = self._known_phrasing
        if known and (reply := self._follow_ups.reply_to_the_tutor(known)):
            return reply
        if asked and isinstance(asked.answer, Pick) and picked(asked.answer, line.text):
            return Attempt(line.text)
        move = dial_move(line, situation)
        return (
            (None if known else self._about_the_model(move))
            or move
            or screen.why_not(line, situation)
            or known
            or requests.sum_asked_for(line, situation)
        )

    def _about_the_model(self, move: DialMove | None) -> AboutModel | None:
        """Pricing one error is only a move, and a claim about all models is not about this one."""
        if (columns := self._situation.model_columns) is None:
            return None
        question = model_question_in(self._line.text, columns)
        is_one_price = isinstance(question, Cheapest) and None in (
            question.fp_cost,
            question.fn_cost,
        )
        if question is None or (is_one_price and move and move.to is not None):
            return None
        may_be_a_claim = not self._line.numbers and not self._line.words[0].startswith("wh")
        is_general = may_be_a_claim and isinstance(self._reader.statement(CLEAN), Claims)
        return None if is_general else AboutModel(question)

    def _prose(self) -> Attempt | None:
        asked, line = self._asked, self._line
        if not (asked and isinstance(asked.answer, Reflection) and answers.is_prose(line, asked)):
            return None
        return None if self._classified.is_a_request_and_no_prose() else Attempt(line.text)

    def _choice_in_own_words(self) -> Meaning | None:
        meaning = options.choice_in_own_words(self._line, self._situation)
        opens_with_a_letter = self._line.words[:1] in (["b"], ["c"], ["d"], ["a"])
        is_sure = self._line.has_digits or self._line.names_the_subject or opens_with_a_letter
        is_a_guess = isinstance(meaning, Unclear) and not is_sure
        return None if is_a_guess and self._classified.is_surely_a_request() else meaning

    def _answer(self) -> Meaning | None:
        """A number in a sentence. It takes more to mark it wrong than right, as that costs more."""
        offered = self._offered
        if offered is None or offered.chance < _POSSIBLE:
            return None
        if offered.verdict in RIGHT and offered.chance > offered.least_chance_if_right:
            return Attempt(offered.text)
        is_a_statement = self._chance_of_statement > min(offered.chance, _ALL_BUT_CERTAIN)
        if is_a_statement or offered.chance < _LIKELY:
            return None
        is_free = offered.verdict in (*NO_ATTEMPT, HIDDEN)
        if not is_free and (offered.chance < _VERY_LIKELY or offered.has_a_right_rival):
            return None
        is_only_tried = self._line.has("on_the_way") and offered.verdict == "diagnosed"
        return WhyNot(offered.text) if is_only_tried else Attempt(offered.text)

    def _doubtful(self, least_chance: float) -> Unclear | None:
        """An answer or a statement that is likely enough to be put back to the learner."""
        offered, reading = self._offered, self._reader.likeliest
        if offered and offered.chance > max(least_chance, self._chance_of_statement):
            return Unclear((Attempt(offered.text),))
        if reading and self._chance_of_statement > least_chance and self._situation.is_a_chat:
            return Unclear((reading.meaning,))
        return None

    def _own_numbers(self) -> Meaning | None:
        """Counts or rates of the learner's own, with something to find from them."""
        line, situation = self._line, self._situation
        if len(line.numbers) < 2 and line.text.count(",") < 4:
            return None
        is_a_claim = line.having("CAN", "ALWAYS", "NEVER") or line.words[0] in ("if", "when")
        is_a_formula_or_claim = is_a_claim or line.having("OVER", "SLASH")
        if is_a_formula_or_claim and isinstance(self._reader.statement(CLEAN), Statement | Attempt):
            return None
        for supposing in line.having("WHAT_IF")[:1]:
            at = line.tokens[supposing.start].start
            counts = own_data.matrix_in(line.text[:at], situation)
            what_if = _reader_of(line.text[at:], situation).statement(SURE) if counts else None
            if isinstance(what_if, WhatIf):
                return replace(what_if, counts=counts)
        if not own_data.brings_a_problem(line.text, situation):
            is_handed_back = own_data.restates_the_question(line.text, situation)
            return OwnProblem(line.text, is_the_open_question=True) if is_handed_back else None
        is_background = line.has("wanting_reasons") and self._classified.match.topic
        if is_background and not own_data.asks_for_a_value(line.text, situation):
            return None
        return OwnProblem(line.text)

    def _stated(self) -> Statement | None:
        """A statement likely enough to judge. A no needs more, as most misreadings get one."""
        meaning = self._reader.statement(POSSIBLE)
        if not isinstance(meaning, Statement) or self._reader.is_open_question():
            return None
        checked = None if self._situation.is_quiz else check(meaning, self._situation)
        needed = _FOR_A_YES if checked and checked.holds else _FOR_A_NO
        return meaning if self._chance_of_statement > needed else None

    def _parsed(self) -> Meaning | None:
        reader, classified = self._reader, self._classified
        if again := self._follow_ups.asked_again():
            return again
        if stated := self._stated():
            return stated
        supposes = self._line.names_the_subject or self._line.has("condition")
        if isinstance(found := reader.statement(SURE), WhatIf) and supposes:
            return found
        found = screen.screen_question(self._line, reader.parsed, self._situation)
        is_sure = self._line.has_digits or self._line.names_the_subject
        return None if found and not is_sure and classified.is_surely_a_request() else found

    def _explanation(self) -> Meaning | None:
        """What is written for this lesson or step is better than a topic that is only likely."""
        line, situation, classified = self._line, self._situation, self._classified
        concept = classified.concept()
        if concept is None:
            story = screen.about_the_story(line, self._reader.parsed, situation)
            return story or screen.about_the_step(line, situation)
        is_sure = not isinstance(concept, Concept) or classified.is_surely_that_topic(concept)
        return (None if is_sure else screen.about_the_step(line, situation)) or concept
