"""Describes where a learner is, for `interpret` and for the replies to talk."""

from collections.abc import Sequence

from tutor.dialogue import explorer_dials
from tutor.dialogue.activities.current import running
from tutor.dialogue.commands import allowed_commands
from tutor.dialogue.explorer_panels import panels_of
from tutor.dialogue.modes import InLesson, InQuiz
from tutor.dialogue.turn import Turn
from tutor.engine.matrix import CELLS, Matrix
from tutor.engine.metrics import scope_of
from tutor.engine.scope import UNDEFINED
from tutor.frozen import replace
from tutor.questions.explorer_view import ExplorerView
from tutor.questions.matrix_display import TAUGHT
from tutor.questions.step import Step
from tutor.understanding.grammar.quantities import groups_counting
from tutor.understanding.screen import numbers_shown
from tutor.understanding.situation import Situation
from tutor.wording.messages import Cases, Grid, Message, Text
from tutor.wording.numbers import number
from tutor.wording.template import Narrator

# What learners call the cases, where those are drawn as ● and ○.
_DOTS = (
    *(("positive", look) for look in ("black", "filled", "solid", "dark")),
    *(("negative", look) for look in ("white", "empty", "hollow", "unfilled")),
    *(("items", shape) for shape in ("dots", "circles")),
)


def situation_of(turn: Turn, *, is_after_menu: bool = False) -> Situation:
    """What the learner can see and do as they type."""
    activity, bank = running(turn), turn.bank
    asked = activity.step() if activity else None
    situation = Situation(
        bank=bank,
        narrator=Narrator(bank.example_words),
        asked=asked,
        commands=allowed_commands(bank, *(activity.commands() if activity else ())),
        lesson=turn.state.mode.lesson if isinstance(turn.state.mode, InLesson) else "",
        places=_places(turn),
        is_after_menu=is_after_menu,
        last=turn.last_talk,
        topics_met=frozenset(
            id
            for id, topic in bank.topics.items()
            if not turn.knowledge.skills.keys().isdisjoint(topic.skills)
        ),
    )
    if isinstance(turn.state.mode, InQuiz):
        situation = replace(situation, is_quiz=True)
        return _at_step(situation, asked, "") if asked else situation
    if turn.state.open is not None and turn.state.view is None:
        scenario = bank.scenarios.get(turn.open.recipe.scenario)
        steps, at, is_finished = turn.posed.steps, turn.open.step, turn.open.finished
        situation = _at_step(situation, steps[at], turn.posed.text)
        finished = steps[: at + 1 if is_finished else at]
        worked = (f"{step.solution}\n{step.meaning}" for step in finished)
        synonyms = scenario.synonyms.pairs() if scenario else ()
        has_dots = any(isinstance(message, Cases) for message in situation.shown)
        situation = replace(
            situation,
            shown=(*situation.shown, *(Text(text, "right") for text in worked)),
            later_steps=() if is_finished else steps[at + 1 :],
            synonyms=(*synonyms, *_DOTS) if has_dots else synonyms,
        )
    if view := explorer_dials.view_of_turn(turn):
        situation = _with_explorer(situation, view)
    if turn.state.view:
        situation = replace(situation, model_columns=bank.model.columns if bank.model else ())
    return situation


def _places(turn: Turn) -> frozenset[str]:
    mode, question = turn.state.mode, turn.state.open
    part = [mode.lesson, f"{mode.lesson}/{mode.part}"] if isinstance(mode, InLesson) else []
    return frozenset([*part, *([question.recipe.kind] if question else [])])


def _at_step(situation: Situation, step: Step, story: str) -> Situation:
    shown = (Text(story), *step.shown, Text(step.prompt))
    counts = _counts_behind(step, shown)
    if counts and situation.is_quiz and not _shows_every_cell(counts, shown):
        counts = None
    return replace(
        situation,
        narrator=step.narrator,
        step=step,
        shown=shown,
        layout=step.layout,
        counts=counts,
    )


def _with_explorer(situation: Situation, view: ExplorerView) -> Situation:
    matrix = view.matrix()
    commands = allowed_commands(situation.bank, *explorer_dials.commands_for(situation.asked))
    return replace(
        situation,
        narrator=Narrator(view.words, scope_of(matrix, situation.bank.definitions)),
        counts=matrix,
        layout=TAUGHT,
        shown=(*situation.shown, *panels_of(view, view.panels).values()),
        dials=view.dials,
        commands={**situation.commands, **commands},
    )


def _counts_behind(step: Step, shown: Sequence[Message]) -> Matrix | None:
    """The step's one matrix. None if it has several, or if its counts are only the author's."""
    scope = step.narrator.scope
    values = {str(cell): scope.values.get(cell, UNDEFINED) for cell in CELLS}
    whole = {c: int(v) for c, v in values.items() if v is not UNDEFINED and v.denominator == 1}
    if len(whole) < len(CELLS) or scope.models:
        return None
    counts = Matrix(**whole)
    if grids := [message for message in shown if isinstance(message, Grid)]:
        printed = {cell.text for grid in grids for row in grid.cells for cell in row} - {"?"}
        return counts if len(grids) == 1 and printed <= set(map(number, whole.values())) else None
    if any(isinstance(message, Cases) for message in shown):
        return counts
    is_fixed = any(value > 2 and groups_counting(value, counts) for value in numbers_shown(shown))
    return counts if is_fixed else None


def _shows_every_cell(counts: Matrix, shown: Sequence[Message]) -> bool:
    grids = (message for message in shown if isinstance(message, Grid))
    printed = {cell.text for grid in grids for row in grid.cells for cell in row}
    return printed == set(map(number, counts.counts().values()))
