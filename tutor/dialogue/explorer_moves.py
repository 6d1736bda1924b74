"""The explorer's moves, such as `threshold 0.4` or `prevalence 5%`."""

from collections.abc import Callable

from msgspec import Struct

from tutor.dialogue.explorer_panels import MAX_COST, dials_of
from tutor.errors import InputError
from tutor.frozen import replace
from tutor.questions.explorer_view import DialName, ExplorerView
from tutor.questions.plots import threshold_text
from tutor.reading.figure import Figure
from tutor.understanding.meaning import DialMove
from tutor.wording.words import listed

_LEAST_PREVALENCE = 1e-6
_NUDGES = {"up": 1, "down": -1}
EXAMPLES: dict[DialName, str] = {
    "threshold": "threshold 0.4",
    "prevalence": "prevalence 5%",
    "fp-cost": "fp-cost 2",
    "fn-cost": "fn-cost 10",
}


class Move(Struct, frozen=True):
    dial: DialName
    view: ExplorerView
    note: str = ""
    """Said when the dial could not go just where it was asked to."""
    missed: float | None = None
    """A threshold that was asked for, and that lies between two with known counts."""


def moved(view: ExplorerView, move: DialMove) -> Move:
    """Raises InputError for a move that cannot be made."""
    dial, to = move.dial, move.to
    if dial not in view.dials:
        raise InputError(f"Here you can move only the {listed(view.dials)}.")
    if to is None:
        raise InputError(f"Give one number, as in {EXAMPLES[dial]}.")
    (now,) = (each for each in dials_of(view) if each.name == dial)
    if not isinstance(to, Figure):
        nudged = _tidied(now.value + _NUDGES[to] * now.step)
        return _SETTERS[dial](view, min(max(nudged, now.low), now.high))
    is_percentage = dial == "prevalence" and abs(to.value) >= 1 and not to.percent
    amount = float(to.value / 100 if is_percentage and move.how != "times" else to.value)
    other = view.fn_cost if dial == "fp-cost" else view.fp_cost
    wanted = {
        "to": amount,
        "plus": _tidied(now.value + amount),
        "times": _tidied(now.value * amount),
        "times the other": _tidied(other * amount),
    }
    return _SETTERS[dial](view, wanted[move.how])


def _tidied(value: float) -> float:
    """Without the error of floating point, which would make 0.1 + 0.2 miss the threshold 0.3."""
    return float(f"{value:.12g}")


def _threshold(view: ExplorerView, wanted: float) -> Move:
    known = view.scores.thresholds
    moved = replace(view, threshold=view.scores.nearest(wanted))
    if moved.threshold == wanted:
        return Move("threshold", moved)
    low, high, at = map(threshold_text, (known[0], known[-1], moved.threshold))
    if not known[0] < wanted < known[-1]:
        return Move("threshold", moved, f"The threshold runs from {low} to {high}.")
    note = f"The nearest threshold that I have counts for is {at}."
    return Move("threshold", moved, note, missed=wanted)


def _prevalence(view: ExplorerView, share: float) -> Move:
    if not _LEAST_PREVALENCE <= share <= 1 - _LEAST_PREVALENCE:
        raise InputError("Give a prevalence from 0.0001% to 99.9999%, so that both classes remain.")
    return Move("prevalence", replace(view, prevalence=share))


def _price(cost: float) -> float:
    if not 0 <= cost <= MAX_COST:
        raise InputError(f"Give a cost from 0 to {MAX_COST:,}.")
    return cost


_SETTERS: dict[DialName, Callable[[ExplorerView, float], Move]] = {
    "threshold": _threshold,
    "prevalence": _prevalence,
    "fp-cost": lambda view, cost: Move("fp-cost", replace(view, fp_cost=_price(cost))),
    "fn-cost": lambda view, cost: Move("fn-cost", replace(view, fn_cost=_price(cost))),
}
