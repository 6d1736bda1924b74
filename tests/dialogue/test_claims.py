"""Claims that are put to `ask`, against a brute force that shares no code with the engine."""

from fractions import Fraction
from functools import cache
from itertools import product
from random import Random

import pytest
from banks import PARCELS, bank_of, course

from tutor.dialogue.talk.replies import ask
from tutor.wording.messages import Table

CELLS = ("tp", "fp", "fn", "tn")
FORMULAS = {
    "precision": lambda tp, fp, fn, tn: Fraction(tp, tp + fp),
    "recall": lambda tp, fp, fn, tn: Fraction(tp, tp + fn),
    "specificity": lambda tp, fp, fn, tn: Fraction(tn, tn + fp),
    "npv": lambda tp, fp, fn, tn: Fraction(tn, tn + fn),
    "accuracy": lambda tp, fp, fn, tn: Fraction(tp + tn, tp + fp + fn + tn),
    "f1": lambda tp, fp, fn, tn: Fraction(2 * tp, 2 * tp + fp + fn),
    "false positive rate": lambda tp, fp, fn, tn: Fraction(fp, fp + tn),
    "balanced accuracy": lambda tp, fp, fn, tn: (Fraction(tp, tp + fn) + Fraction(tn, tn + fp)) / 2,
    "alarm load": lambda tp, fp, fn, tn: Fraction(fp, tp + fn),
}
BUILT_IN = [name for name in FORMULAS if name != "alarm load"]
MATRICES = list(product((0, 1, 2, 3, 7, 40), repeat=4))


@cache
def value(metric, counts):
    try:
        return FORMULAS[metric](*counts)
    except ZeroDivisionError:
        return None


def defined(pairs):
    return [pair for pair in pairs if None not in pair]


def side_by_side(one, other):
    return defined((value(one, counts), value(other, counts)) for counts in MATRICES)


def before_and_after(metric, changed):
    pairs = ((counts, after) for counts in MATRICES for after in changed(*counts))
    return defined((value(metric, before), value(metric, after)) for before, after in pairs)


def one_more(cell):
    at = CELLS.index(cell)
    return lambda *counts: [(*counts[:at], counts[at] + 1, *counts[at + 1 :])]


def stricter(tp, fp, fn, tn):
    moves = product(range(min(tp, 2) + 1), range(min(fp, 2) + 1))
    return [(tp - a, fp - b, fn + a, tn + b) for a, b in moves]


def flag_everything(tp, fp, fn, tn):
    return [(tp + fn, fp + tn, 0, 0)]


def claims_about(a, b, cell):
    """Each claim's words, and whether it is true."""
    both, grown = side_by_side(a, b), before_and_after(a, one_more(cell))
    raised, all_flagged = before_and_after(a, stricter), before_and_after(a, flag_everything)
    return {
        f"can {a} be higher than {b}?": any(x > y for x, y in both),
        f"{a} is never lower than {b}": all(x >= y for x, y in both),
        f"is {a} always the same as {b}": all(x == y for x, y in both),
        f"can {a} be equal to {b}": any(x == y for x, y in both),
        f"can {a} be more than 1": any(x > 1 for x, _ in side_by_side(a, a)),
        f"if {a} is 1 then {b} must be 1": all(y == 1 for x, y in both if x == 1),
        f"if {a} is 0 then {b} is always 0": all(y == 0 for x, y in both if x == 0),
        f"does {a} depend on {cell}?": any(x != y for x, y in grown),
        f"{a} doesnt care about {cell}": all(x == y for x, y in grown),
        f"can {a} fall if {cell} goes up": any(y < x for x, y in grown),
        f"can more {cell} ever increase {a}": any(y > x for x, y in grown),
        f"can {a} go up when you raise the threshold": any(y > x for x, y in raised),
        f"raising the threshold never lowers {a}": all(y >= x for x, y in raised),
        f"if it flags everything {a} is always 1": {y for _, y in all_flagged} == {1},
    }


def check(bank, a, b, cell):
    for text, is_true in claims_about(a, b, cell).items():
        reply = ask(bank, text)
        assert (reply.heard.kind, reply.heard.holds) == ("claim", is_true), text
        (example,) = (message for message in reply.messages if isinstance(message, Table))
        for row in example.rows:
            shown = {name.lower(): cell for name, cell in zip(example.header, row, strict=True)}
            counts = tuple(int(shown[name].replace(",", "")) for name in CELLS)
            for metric in shown.keys() & FORMULAS.keys():
                if (exact := value(metric, counts)) is not None:
                    assert float(shown[metric]) == pytest.approx(exact, abs=0.005), text


@pytest.mark.parametrize("seed", range(30))
def test_each_verdict_and_its_example_agree_with_brute_force(seed):
    rng = Random(seed)
    check(course(), *rng.sample(BUILT_IN, 2), rng.choice(CELLS))


def test_a_banks_own_metric_is_decided_too(tmp_path):
    metric = "alarm_load: {name: alarm load, formula: fp / (tp + fn)}"
    bank = bank_of(tmp_path, metrics=metric, parcels=PARCELS)
    for other, cell in zip(BUILT_IN, CELLS, strict=False):
        check(bank, "alarm load", other, cell)


@pytest.mark.parametrize(
    "claim",
    [
        "95% accuracy implies at least 95% recall",
        "if accuracy is 85% then precision is at least 85%",
        "if f1 is 0.85 then recall is at least 0.85",
    ],
)
def test_an_overall_score_promises_nothing_of_one_class(claim):
    assert ask(course(), claim).heard.holds is False
