"""Adds up the weights of a line's signs. `tools/fit_weights.py` fits them to labelled lines."""

from collections.abc import Iterable
from functools import cache
from math import exp
from typing import Literal

from tutor.understanding.language import language_file

Judgement = Literal["which number", "is an answer", "is a statement"]
ALWAYS = "<any line>"
"""The sign that every line has."""


def odds(judgement: Judgement, signs: Iterable[str]) -> float:
    """The odds that a judgement holds, by logistic regression. A sign counts once."""
    known = weights()[judgement]
    return exp(sum(known.get(sign, 0) for sign in sorted({ALWAYS, *signs})))


def chance(judgement: Judgement, signs: Iterable[str]) -> float:
    """The same, from 0 to 1."""
    return 1 - 1 / (1 + odds(judgement, signs))


@cache
def weights() -> dict[Judgement, dict[str, float]]:
    """For each judgement, the weight of each sign."""
    return language_file("weights", dict[Judgement, dict[str, float]])
