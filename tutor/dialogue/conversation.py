"""The dialogue's two doors: `begin` at launch, and `reply` for each line after it."""

from datetime import datetime

from msgspec import Struct

from tutor.bank.bank import OWN_MODEL, Bank
from tutor.dialogue import explorer_dials
from tutor.dialogue.activities.current import running, start_default, underneath
from tutor.dialogue.activities.one_question import OneQuestionActivity
from tutor.dialogue.asking import is_intact, whole_step
from tutor.dialogue.commands import COMMANDS, actions, run_command
from tutor.dialogue.greeting import greet
from tutor.dialogue.modes import InQuiz, InResults
from tutor.dialogue.set_work import announce_waiting, credit_milestones, named_as_set
from tutor.dialogue.state import State
from tutor.dialogue.turn import Turn
from tutor.errors import InputError
from tutor.frozen import replace
from tutor.learner.events import Event
from tutor.learner.knowledge import Knowledge
from tutor.questions.mark_step import secrets_of, view_of
from tutor.questions.recipe import Recipe
from tutor.quiz.closing import Archive, no_archive
from tutor.quiz.rules import NO_RULES, QuizRules
from tutor.wording.messages import MAX_TYPED, Heard, Reply, Status, StepKey
from tutor.wording.rich_text import without_marks

_MODEL_GONE = "To go on with your own model, run “practice --data FILE” again."
_EDITED = "The questions have been edited, so here is a fresh one. Your progress is kept."
_WARMING_LINES = (
    "tp=40 fp=10, precision?",
    "why does it alwasy say no",
    "can f1 be higher than both",
    "give me a sec",
    "what does the course cover",
)


class TurnResult(Struct, frozen=True):
    state: State
    reply: Reply
    events: tuple[Event, ...]


def begin(
    bank: Bank,
    state: State,
    knowledge: Knowledge,
    request: str | Recipe,
    seed: int,
    now: datetime,
    rules: QuizRules = NO_RULES,
    archive: Archive = no_archive,
) -> TurnResult:
    """`request` is a command such as `learn recall`, one question to ask, or empty to carry on.

    Raises InputError if it names something that the bank does not have.
    """
    launched = replace(state, turn=state.turn + 1, seed=seed, draws=0, menu=False)
    turn = Turn(bank, launched, knowledge, now, rules, archive)
    turn.is_launch = True
    turn.state = replace(turn.state, last=None if request else state.last)
    if (
        state.turn == 0
        and isinstance(request, str)
        and not request.startswith(("quiz", "explore", "solve"))
    ):
        turn.say(
            "Welcome. Type your answers, ask me anything, or paste a problem of your own. "
            "Type “help” for more.",
            "note",
        )
    for note in bank.model.notes if bank.model else ():
        turn.say(note, "note")
    if not request:
        announce_waiting(turn)
    turn.state = replace(turn.state, view=None if request else state.view)
    _check_bank(turn)
    if not request and not turn.is_sitting_exam:
        greet(turn, is_first=state.turn == 0)
    if _hold(turn):
        if request:
            turn.say("You have an exam open. Finish it, or type “submit”.", "note")
        _resume(turn)
    elif not request:
        _resume(turn)
    elif isinstance(request, Recipe):
        OneQuestionActivity(turn).pose(request)
    else:
        name, _, argument = request.strip().removeprefix("/").partition(" ")
        if name.lower() not in COMMANDS:
            remedy = "Try “learn”, “practice” or “quiz”."
            raise InputError(f'"{request[:40]}" is not a command. {remedy}')
        run_command(turn, name.lower(), argument.strip())
    return _outcome(turn)


def reply(
    bank: Bank,
    state: State,
    knowledge: Knowledge,
    text: str,
    now: datetime,
    rules: QuizRules = NO_RULES,
    archive: Archive = no_archive,
) -> TurnResult:
    turn = Turn(
        bank, replace(state, turn=state.turn + 1, menu=False), knowledge, now, rules, archive
    )
    was_moved = _hold(turn) and turn.state.mode != state.mode
    if was_moved or (state.fingerprint != bank.fingerprint and not _check_bank(turn)):
        _resume(turn)
    elif len(text) > MAX_TYPED:
        turn.heard = Heard("unclear")
        turn.verdict = "unreadable" if turn.is_asking else None
        turn.say(f"That is too long for me. Keep it under {MAX_TYPED:,} characters.", "note")
    else:
        _hear(turn, without_marks(text), is_after_menu=state.menu)
    return _outcome(turn)


def key(bank: Bank, state: State, knowledge: Knowledge, now: datetime) -> StepKey | None:
    """The answer to the open step, for testing a bank."""
    activity = underneath(Turn(bank, state, knowledge, now))
    step = activity.step() if activity else None
    return secrets_of(step) if step else None


def warm_up(bank: Bank) -> None:
    """Build the grammar and the index before a line needs them. Any thread may call it."""
    # The first screen does not wait for this. See `_hear`.
    from tutor.dialogue.talk.replies import ask

    for line in _WARMING_LINES:
        ask(bank, line)


def _hold(turn: Turn) -> bool:
    """Put the learner in their open exam, wherever the state had them."""
    sitting, mode = turn.knowledge.papers.exam, turn.state.mode
    if sitting is None:
        return False
    if not (isinstance(mode, InQuiz) and mode.seed == sitting.started.seed):
        mode = InQuiz(seed=sitting.started.seed)
    turn.state = replace(turn.state, mode=mode, open=None, view=None)
    return True


def _hear(turn: Turn, text: str, *, is_after_menu: bool) -> None:
    # The grammar and NumPy are slow to load, and the first screen needs neither.
    from tutor.dialogue.router import route

    began = turn.state, turn.knowledge
    try:
        route(turn, text, is_after_menu=is_after_menu)
    except InputError as error:
        turn.undo(*began)
        turn.say(str(error), "note")


def _check_bank(turn: Turn) -> bool:
    """Drop a saved question that the bank no longer gives. False if the bank has changed."""
    state = turn.state
    changed = state.fingerprint not in ("", turn.bank.fingerprint)
    turn.state = replace(turn.state, fingerprint=turn.bank.fingerprint)
    if isinstance(state.mode, InQuiz | InResults):
        return True  # A paper is a record, which no edit reaches.
    if state.open is not None and not is_intact(turn):
        turn.state = replace(turn.state, open=None)
        if OWN_MODEL not in turn.bank.scenarios:
            turn.say(_MODEL_GONE if state.open.recipe.scenario == OWN_MODEL else _EDITED, "note")
        return False
    if changed:
        turn.say("The questions have been edited since last time. Your progress is kept.", "note")
    return not changed


def _resume(turn: Turn) -> None:
    activity = running(turn)
    if activity is None:
        start_default(turn)
        return
    began, said = (turn.state, turn.knowledge), list(turn.messages)
    try:
        activity.resume()
    except InputError:
        # What it was asking about has left the bank.
        turn.undo(*began)
        turn.show(*said)
        start_default(turn)


def _outcome(turn: Turn) -> TurnResult:
    if working_on := underneath(turn):
        working_on.after_turn()
    credit_milestones(turn)
    if turn.offers and turn.state.last is None:
        turn.state = replace(turn.state, offer=turn.offers[0].text)
    activity = running(turn)
    step = activity.step() if activity and not turn.is_done else None
    said = Reply(
        turn=turn.state.turn,
        messages=tuple(turn.messages),
        verdict=turn.verdict,
        heard=turn.heard,
        step=view_of(step, brief=turn.state.is_brief) if step else None,
        status=named_as_set(turn, activity.status()) if activity else Status(turn.bank.title),
        pinned=whole_step(turn).shown if turn.state.open else (),
        done=turn.is_done,
        screen=turn.screen,
        menu=turn.menu,
        story=turn.posed.text if turn.state.open else "",
        actions=(*turn.offers, *actions(turn))
        if turn.screen == "progress"
        else (*actions(turn), *turn.offers),
    )
    if activity:
        said = activity.dress(said)
    if turn.pinned is not None:
        said = replace(said, pinned=turn.pinned)
    return TurnResult(turn.state, explorer_dials.dress(turn, said), tuple(turn.events))
