"""Shows and moves the explorer's dials, on their own screen or beside a step."""

from tutor.dialogue.explorer_moves import EXAMPLES, Move, moved
from tutor.dialogue.explorer_panels import BARS, changes, dials_of, panels_of, position
from tutor.dialogue.turn import Turn
from tutor.engine.metrics import scope_of
from tutor.frozen import replace
from tutor.questions.explorer_view import ExplorerView, Panel, sample_scores
from tutor.questions.plots import threshold_text
from tutor.questions.step import Goal, Step
from tutor.reading.numbers import lone_number
from tutor.understanding.meaning import Attempt, DialMove, Meaning, Request
from tutor.wording.formulas import symbolic, working
from tutor.wording.messages import Action, Code, Heard, Message, Reply
from tutor.wording.numbers import number
from tutor.wording.words import listed

_CHEAPEST = "It is the cheapest on the dial, for these cases."
# At 80 by 24, longer names would leave no room for the plots.
_LONGEST_CLASS = 12
_WORDS = ("cheapest", "reset", "back")
# The plots' tables are the same at every threshold and cost, so those moves do not repeat them.
_NUMBERS: tuple[Panel, ...] = ("matrix", "metrics", "cost")


def opening(turn: Turn) -> tuple[Message, ...]:
    """The whole explorer, and how to use it. Nothing if it is not open."""
    if (view := view_of_turn(turn)) is None:
        return ()
    panels = panels_of(view, view.panels).values()
    # Not Text, for which the explorer's own screen has little room and no need.
    if turn.state.view:
        return *panels, Code("\n".join(_moves(turn, view)), f"{position(view)} Type lines such as:")
    names = listed([f"“{dial}”" for dial in view.dials], "or")
    return *panels, Code(f"To move it, type {names} and a number.", position(view))


def commands_for(asked: Step | None) -> tuple[str, ...]:
    """The extra commands while a dial is in view. Some steps are answered with it."""
    return ("undo", "check_dial") if asked and isinstance(asked.answer, Goal) else ("undo",)


def act(turn: Turn, meaning: Meaning) -> Meaning | None:
    """Make a move, if that is meant. Otherwise give what is left for the activity to do."""
    if (view := view_of_turn(turn)) is None:
        return meaning
    if isinstance(meaning, DialMove):
        _make(turn, _all_of(turn, view, meaning))
        return None
    if meaning == Request("undo"):
        start = " Or type “reset” to start afresh." if turn.state.view else ""
        example = EXAMPLES[view.dials[0]]
        turn.say(f"To go back, give the earlier number, as in “{example}”.{start}", "note")
        return None
    if not _is_answered_by_dial(turn):
        return meaning
    match meaning:
        case Request("check" | "check_dial"):
            turn.heard = Heard("answer")
            return Attempt(threshold_text(view.threshold))
        case Attempt(text) if (threshold := lone_number(text)) is not None:
            if float(threshold.value) in view.scores.thresholds:
                at = replace(view, threshold=float(threshold.value))
                turn.effort = replace(turn.effort, view=at)
    return meaning


def go_to_cheapest(turn: Turn) -> None:
    view = turn.state.view
    assert view is not None
    positions = (replace(view, threshold=at) for at in view.scores.thresholds)
    _make(turn, Move("threshold", min(positions, key=ExplorerView.cost), _CHEAPEST))


def reset(turn: Turn) -> None:
    _make(turn, Move("prevalence", first_view(turn)))


def show_working(turn: Turn) -> None:
    """Say how each bar follows from the matrix."""
    assert turn.state.view is not None
    scope = scope_of(turn.state.view.matrix(), turn.bank.definitions)
    turn.say("Each bar comes from the four counts, and each divides by a different group.")
    for id, name in BARS.items():
        formula = turn.bank.metrics[id].formula
        turn.say(f"{name} = {symbolic(formula)} = {working(formula, scope)} = {number(scope[id])}")


def list_moves(turn: Turn) -> None:
    assert turn.state.view is not None
    moves = (f"“{move}”" for move in _moves(turn, turn.state.view))
    turn.say(
        f"You can type {listed(moves, 'or')}, or ask, say, “what threshold gives 80% recall?”",
        "note",
    )


def _is_answered_by_dial(turn: Turn) -> bool:
    if turn.state.view or not turn.is_asking:
        return False
    return isinstance(turn.posed.steps[turn.open.step].answer, Goal)


def dress(turn: Turn, reply: Reply) -> Reply:
    """Give a reply the explorer's panels and dials, and its screen unless it has its own."""
    view = view_of_turn(turn)
    if view is None or reply.done:
        return reply
    pinned = tuple(panels_of(view, view.panels).values())
    reply = replace(reply, pinned=pinned, dials=dials_of(view))
    if reply.screen == "chat" and not reply.menu:
        reply = replace(reply, screen="explorer")
    if _is_answered_by_dial(turn):
        return replace(reply, actions=(Action("check", "Check"), *reply.actions))
    return reply


def view_of_turn(turn: Turn) -> ExplorerView | None:
    """The explorer that is in view, on its own screen or beside a step."""
    if turn.state.view or turn.state.open is None:
        return turn.state.view
    return turn.effort.view or turn.posed.steps[turn.open.step].explorer


def first_view(turn: Turn) -> ExplorerView:
    model = turn.bank.model
    if model is None or model.scores is None:
        return ExplorerView(scores=sample_scores(), fn_cost=5)
    view = ExplorerView(scores=model.scores, threshold=model.threshold)
    positive, negative = model.words.positive, model.words.negative
    if max(len(positive), len(negative)) <= _LONGEST_CLASS:
        view = replace(view, words=replace(view.words, positive=positive, negative=negative))
    if model.scores.positives and model.scores.negatives:
        return view
    return replace(view, dials=("threshold", "fp-cost", "fn-cost"), panels=("scores", *_NUMBERS))


def _all_of(turn: Turn, view: ExplorerView, meaning: DialMove) -> Move:
    """A line's moves as one. If any raises InputError, none has been made."""
    made, start = [], view
    for each in (meaning, *meaning.also):
        made.append(_exactly(turn, moved(view, each)))
        view = made[-1].view
    dial = next((move.dial for move in made if move.dial == "prevalence"), meaning.dial)
    notes = [move.note for move in made if move.note]
    if meaning.asks_what_changes and turn.state.view:
        notes.append(changes(start, view))
    return Move(dial, view, " ".join(notes))


def _exactly(turn: Turn, move: Move) -> Move:
    """While the learner's own file is open, it can be counted at any threshold."""
    model, at = turn.bank.model, move.missed
    if at is None or not (turn.state.view and model and model.scores and model.ranking):
        return move
    scores = model.scores.including(at, model.ranking.matrix_at(at))
    return Move(move.dial, replace(move.view, scores=scores, threshold=at))


def _make(turn: Turn, move: Move) -> None:
    view = move.view
    if turn.state.view:
        turn.state = replace(turn.state, view=view)
    else:
        turn.effort = replace(turn.effort, view=view)
    redrawn = [
        p for p in view.panels if p in _NUMBERS or (move.dial == "prevalence" and p != "scores")
    ]
    turn.say(f"{position(view)} {move.note}", "note")
    turn.show(*panels_of(view, redrawn).values())


def _moves(turn: Turn, view: ExplorerView) -> list[str]:
    return [*(EXAMPLES[dial] for dial in view.dials), *(_WORDS if turn.state.view else ())]
