"""A view of the explorer as messages and dials."""

from collections.abc import Callable, Iterable
from fractions import Fraction

from tutor.engine.scope import UNDEFINED, to_float
from tutor.engine.scores import written
from tutor.marking.key import with_unit
from tutor.questions import plots
from tutor.questions.explorer_view import ExplorerView, Panel
from tutor.questions.matrix_display import grid_of
from tutor.wording.messages import Bar, Bars, Dial, Message, Text
from tutor.wording.numbers import number, percent
from tutor.wording.words import listed

MAX_COST = 10**9

BARS = {
    "precision": "Precision",
    "recall": "Recall",
    "fpr": "False positive rate",
    "accuracy": "Accuracy",
    "f1": "F1",
}
_LEAST_COST_RANGE = 100


def panels_of(view: ExplorerView, wanted: Iterable[Panel]) -> dict[Panel, Message]:
    return {panel: _PANELS[panel](view) for panel in wanted}


def dials_of(view: ExplorerView) -> tuple[Dial, ...]:
    scores = view.scores
    low, high = scores.thresholds[0], scores.thresholds[-1]
    every = (
        Dial(
            name="threshold",
            label="Threshold",
            value=view.threshold,
            low=low,
            high=high,
            step=scores.step,
        ),
        Dial(
            name="prevalence",
            label="Prevalence",
            value=float(view.share),
            low=0.01,
            high=0.99,
            step=0.01,
        ),
        _cost_dial("fp-cost", "FP cost", view.fp_cost),
        _cost_dial("fn-cost", "FN cost", view.fn_cost),
    )
    return tuple(dial for dial in every if dial.name in view.dials)


def position(view: ExplorerView) -> str:
    """`Threshold 0.4, prevalence 20%.`"""
    if "matrix" not in view.panels:
        return f"Prevalence {percent(view.share)}."
    return f"Threshold {plots.threshold_text(view.threshold)}, prevalence {percent(view.share)}."


def changes(before: ExplorerView, after: ExplorerView) -> str:
    """Which bars a move shifted, and which it left alone."""
    old, new = before.scope(), after.scope()
    shifts, steady = [], []
    for id, label in BARS.items():
        was, now = old[id], new[id]
        if was == now:
            steady.append(label if label == "F1" else label.lower())
        elif was is not UNDEFINED and now is not UNDEFINED:
            way = "rose" if now > was else "fell"
            start, end = (plots.aligned_percent(share).strip() for share in (was, now))
            shifts.append(f"{label} {way} from {start} to {end}.")
    if steady:
        names = listed(steady)
        shifts.append(f"{names[0].upper()}{names[1:]} did not move.")
    return " ".join(shifts)


def _cost_dial(name: str, label: str, cost: float) -> Dial:
    """It reaches the next power of ten, so a large price still moves in useful steps."""
    high = min(max(10 ** (written(cost).adjusted() + 1), _LEAST_COST_RANGE), MAX_COST)
    return Dial(name=name, label=label, value=cost, low=0, high=high, step=high / 100)


def _matrix(view: ExplorerView) -> Message:
    cells = view.scores.cells_at(view.threshold, view.share).values()
    caption = "" if all(count.denominator == 1 for count in cells) else "Expected counts, rounded"
    return grid_of(view.matrix(), view.words, caption=caption)


def _metrics(view: ExplorerView) -> Message:
    scope = view.scope()
    shares = ((label, scope[id]) for id, label in BARS.items())
    return Bars(tuple(Bar(label, to_float(s), plots.aligned_percent(s)) for label, s in shares))


def _cost(view: ExplorerView) -> Message:
    def money(amount: Fraction) -> str:
        return with_unit(number(amount), view.unit)

    matrix, (fp_cost, fn_cost) = view.matrix(), map(money, view.prices())
    working = f"{matrix.fp:,} FP × {fp_cost} + {matrix.fn:,} FN × {fn_cost}"
    return Text(f"Cost: {working} = {money(view.cost())}")


def _pr(view: ExplorerView) -> Message:
    scores = view.scores
    if view.share == scores.prevalence:
        area = plots.area_text(scores.average_precision)
    else:
        from tutor.engine.curves import average_precision_at

        value = average_precision_at(scores, view.share)
        area = plots.area_text(value) if scores.complete else f"about {value:.2f}"
    return plots.pr_curve(scores, view.share, f"PR curve, AP {area}", view.threshold)


_PANELS: dict[Panel, Callable[[ExplorerView], Message]] = {
    "scores": lambda view: plots.histograms(view.scores, view.words, view.threshold),
    "matrix": _matrix,
    "metrics": _metrics,
    "cost": _cost,
    "roc": lambda view: plots.roc_curve(view.scores, view.threshold),
    "pr": _pr,
    "calibration": lambda view: plots.calibration_curve(
        view.scores, view.share, view.words, view.threshold
    ),
}
