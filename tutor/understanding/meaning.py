"""What a line can mean. `interpret` returns one of these, and an activity acts on it."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar, Literal

from msgspec import Struct

if TYPE_CHECKING:
    from tutor.engine.claims import Claim
    from tutor.engine.formula import Formula
    from tutor.engine.matrix import Matrix
    from tutor.engine.model_questions import ModelQuestion
    from tutor.engine.shapes import Cells
    from tutor.questions.explorer_view import DialName
    from tutor.reading.figure import Figure
    from tutor.understanding.grammar.clauses import Cause
    from tutor.understanding.grammar.quantities import Quantity
    from tutor.understanding.topics.matcher import Match
    from tutor.wording.messages import HeardKind


class Meaning(Struct, frozen=True):
    """What the learner meant by a line."""

    KIND: ClassVar[HeardKind] = "unclear"

    @property
    def kind(self) -> HeardKind:
        """What a reply reports as heard."""
        return self.KIND


class Attempt(Meaning, frozen=True):
    """An answer to the open step. Nothing else can cost an attempt."""

    KIND = "answer"
    text: str
    """What to mark: the line, or the answer that was wrapped in it."""


class Request(Meaning, frozen=True):
    """A command, typed as such or asked for in the learner's own words. Small talk is one too."""

    name: str
    argument: str = ""
    is_small_talk: bool = False

    @property
    def kind(self) -> HeardKind:
        return "social" if self.is_small_talk else "request"


class DialMove(Meaning, frozen=True):
    """Setting one of the explorer's dials to a number, or nudging it `up` or `down`."""

    KIND = "request"
    dial: DialName
    to: Figure | Literal["up", "down"] | None
    """None if no one number was given."""
    how: Literal["to", "plus", "times", "times the other"] = "to"
    """What to do with the number. The other is the price of the other kind of error."""
    also: tuple[DialMove, ...] = ()
    """The line's further moves."""
    asks_what_changes: bool = False


class AboutModel(Meaning, frozen=True):
    """A question about the model in the explorer: `what threshold gives 80% recall?`"""

    KIND = "screen"
    question: ModelQuestion


class Statement(Meaning, frozen=True, kw_only=True):
    """Something that is true or false, which the tutor answers with yes or no."""

    is_denied: bool = False
    """The learner said that it is not so."""


class ProposedMethod(Statement, frozen=True):
    """A way to work out a metric, or whatever is being asked: `caught spam over all spam`."""

    KIND = "method"
    formula: Formula
    metric: str = ""


class Equation(Statement, frozen=True):
    """That two things are equal in this problem: `the denominator is 747`."""

    KIND = "part"
    left: Quantity
    right: Quantity


class Equations(Statement, frozen=True):
    """Several at once: `153 + 64 is 217, and that is my denominator`."""

    KIND = "part"
    each: tuple[Equation, ...]


class Membership(Statement, frozen=True):
    """That some cells lie in a group, or in a side of a fraction: `the 58 are spam`."""

    KIND = "part"
    cells: Cells
    group: Quantity


class ClassRole(Statement, frozen=True):
    """That a class of the story is the positive one, or the negative one."""

    KIND = "part"
    truth: Cells
    polarity: str


class WordedClaim(Struct, frozen=True, kw_only=True):
    """A claim for the engine, with the words to say it back."""

    claim: Claim
    when: str
    """The premise or the change, as in `the threshold is raised`. It may be empty."""
    subject: str
    verb: str
    rest: str


class Claims(Statement, frozen=True):
    """Claims about all matrices, which must all hold."""

    each: tuple[WordedClaim, ...]
    is_about_the_step: bool = False
    """It names no metric, as in `do I need the 58?`"""

    @property
    def kind(self) -> HeardKind:
        return "part" if self.is_about_the_step else "claim"


class WhatIf(Meaning, frozen=True):
    """A wish to see what a change does, to these metrics or to the usual ones."""

    KIND = "concept"
    cause: Cause
    metrics: tuple[str, ...] = ()
    counts: Matrix | None = None
    """The matrix to start from, if the learner gave one."""


class WhyThat(Meaning, frozen=True):
    """`why?`, after the tutor has said yes or no to a statement."""

    KIND = "request"
    statement: Statement


class ScreenQuestion(Meaning, frozen=True):
    """A question about something that the learner can see."""

    KIND = "screen"


class AboutNumbers(ScreenQuestion, frozen=True):
    """`what is the 58?`, `690 or 747?`"""

    figures: tuple[Figure, ...]


class AboutGroup(ScreenQuestion, frozen=True):
    """`which box is the missed spam?`"""

    cells: Cells


class AboutWords(ScreenQuestion, frozen=True):
    """`what does genuine mean?`"""

    words: tuple[str, ...]


class AboutDisplay(ScreenQuestion, frozen=True):
    """`what do the brackets mean?` The feature is a key of `display` in phrasings.yaml."""

    feature: str


class AboutStep(ScreenQuestion, frozen=True):
    """Some other question about the step, which its hints or its solution may answer."""

    hint: int | None = None
    """The place of the hint that shares most with the line, if any does."""


class WhyNot(ScreenQuestion, frozen=True):
    """A question about why some answer would be wrong: `why not a?`"""

    answer: str


class Concept(Meaning, frozen=True):
    """A question that a written topic answers."""

    KIND = "concept"
    match: Match
    wants_code: bool = False
    compares: bool = False
    has_unused_numbers: bool = False
    is_only_near: bool = False
    """The line asks about something that the topic does not cover."""


class CommonQuestion(Meaning, frozen=True):
    """One of the questions that learners often ask in a lesson."""

    question: str
    answer: str
    """A template, in the words of any story."""
    chance: float
    """That the line meant this."""
    is_general: bool = False
    """It is about the tutor, the course or the learner, and so is no help with a question."""
    heard_as: HeardKind = "concept"
    runner_up: CommonQuestion | None = None
    """One that is about as likely, and is answered too."""

    @property
    def kind(self) -> HeardKind:
        return self.heard_as


class OwnProblem(Meaning, frozen=True):
    """A problem of the learner's own, with its data."""

    KIND = "problem"
    text: str
    is_the_open_question: bool = False
    """Its counts are those on the screen, so to work it out would give the answer away."""


class Unclear(Meaning, frozen=True):
    """A line that was not understood, with its likeliest readings if it has any."""

    readings: tuple[Meaning, ...] = ()
    topics: tuple[str, ...] = ()
    """The nearest topics, none of which is near enough."""
