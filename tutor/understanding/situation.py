"""All that the meaning of a line can depend on."""

from collections.abc import Callable, Mapping

from msgspec import Struct

from tutor.bank.bank import Bank
from tutor.engine.matrix import Matrix
from tutor.marking.model import Target
from tutor.questions.explorer_view import DialName
from tutor.questions.matrix_display import Layout
from tutor.questions.step import Step
from tutor.wording.messages import HeardKind, Message
from tutor.wording.template import Narrator


class LastTalk(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """The learner's last line, if it was talk, for `and precision?` or `yes` to refer to."""

    line: str
    kind: HeardKind
    topic: str = ""
    term: str = ""
    """The title of the topic or term that was explained."""


class Situation(Struct, frozen=True, kw_only=True):
    """Where the learner is. With only a bank, it is a question from the shell."""

    bank: Bank
    narrator: Narrator = Narrator()
    """It has the story's words."""
    synonyms: tuple[tuple[str, str], ...] = ()
    counts: Matrix | None = None
    """The one matrix that the question is about, if there is one."""
    layout: Layout | None = None
    shown: tuple[Message, ...] = ()
    """The story, the data and the prompt, and the working of the steps that are finished."""
    lesson: str = ""
    """The id of the lesson that is being taken."""
    places: frozenset[str] = frozenset()
    """The kind of the question, and in a lesson its id and `LESSON/PART`."""
    step: Step | None = None
    """The latest step, even if it is finished."""
    asked: Step | None = None
    """What waits for an answer: that step, a smaller part of it, or nothing."""
    later_steps: tuple[Step, ...] = ()
    commands: Mapping[str, Callable[[str], bool] | None] = {}
    """Each command that is allowed. One that takes an argument has a test of whether it can."""
    dials: tuple[DialName, ...] = ()
    """Of the explorer, if it is in view."""
    model_columns: tuple[str, ...] | None = None
    """Set when a model can be asked about: the columns by which its results can be split."""
    is_quiz: bool = False
    """Nothing may depend on whether the learner is right."""
    is_after_menu: bool = False
    last: LastTalk | None = None
    topics_met: frozenset[str] = frozenset()

    @property
    def is_a_chat(self) -> bool:
        """Whether the learner can reply, which they cannot to `ask`."""
        return "next" in self.commands

    @property
    def target(self) -> Target | None:
        """The number that the latest step asks for."""
        return self.step.answer if self.step and isinstance(self.step.answer, Target) else None

    @property
    def focus(self) -> str:
        """The metric that the step is about, if any."""
        id = self.target.metric.id if self.target and self.target.metric else ""
        if not id and self.step and self.target is None:
            id = self.step.skill
        metric = self.bank.metrics.get(id)
        return id if metric and metric.scale != "count" else ""
