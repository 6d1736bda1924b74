"""Labelled examples, and two classifiers over them that need no training.

They go wrong in different ways, so together they are right more often than either.
"""

from collections.abc import Sequence
from itertools import accumulate
from typing import Any, NamedTuple

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

Vector = NDArray[Any]

PENALTY = 0.4
_NEIGHBOURS = 200
_MOST_STEPS = 30
_SETTLED = 1e-3
_SMOOTHING = 0.02


class Seen(Struct, frozen=True):
    """Each sighting of a feature: its line, counted from 0, its code and its weight."""

    lines: Vector
    codes: Vector
    weights: Vector

    @staticmethod
    def joined(parts: Sequence["Seen"]) -> "Seen":
        """Several sets of lines, one after another."""
        starts = accumulate((int(part.lines.max()) + 1 for part in parts), initial=0)
        return Seen(
            np.concatenate([part.lines + at for part, at in zip(parts, starts, strict=False)]),
            np.concatenate([part.codes for part in parts]),
            np.concatenate([part.weights for part in parts]),
        )


class _SparseRows(NamedTuple):
    """A table that is mostly 0. It keeps the other entries, row after row. No row is empty."""

    columns: Vector
    values: Vector
    lengths: Vector
    starts: Vector

    @staticmethod
    def of(columns: Vector, values: Vector, lengths: Vector) -> "_SparseRows":
        return _SparseRows(columns, values, lengths, lengths.cumsum() - lengths)

    def only(self, rows: Vector) -> "_SparseRows":
        """A table of just those rows."""
        lengths = self.lengths[rows]
        starts = lengths.cumsum() - lengths
        entries = np.arange(lengths.sum()) + (self.starts[rows] - starts).repeat(lengths)
        return _SparseRows(self.columns[entries], self.values[entries], lengths, starts)

    def blend(self, weights: Vector) -> Vector:
        """The weighted sum of the rows."""
        return np.bincount(self.columns, self.values * weights.repeat(self.lengths))

    def dot(self, vector: Vector) -> Vector:
        """Each row's dot product with a vector."""
        sums: Vector = np.add.reduceat(self.values * vector.take(self.columns), self.starts)
        return sums


class Index:
    """Examples as TF-IDF vectors, in which a feature counts once.

    Labels count from 0, and each has an example.
    """

    def __init__(self, examples: Seen, labels: Sequence[int]) -> None:
        self._labels = np.array(labels)
        self._label_sizes = np.bincount(self._labels)
        self._codes, features = np.unique(examples.codes, return_inverse=True)
        weights = np.empty(len(self._codes))
        weights[features] = examples.weights

        lines, features = _sorted_pairs(examples.lines, features)
        holders = np.bincount(features)
        self._rarity = 1 + np.log(len(labels) / holders)
        weights *= self._rarity
        sizes = np.sqrt(np.bincount(lines, weights[features] ** 2))
        self._by_example = _SparseRows.of(
            features, weights[features] / sizes[lines], np.bincount(lines)
        )
        features, lines = _sorted_pairs(features, lines)
        self._by_feature = _SparseRows.of(lines, weights[features] / sizes[lines], holders)

    def ridge(self, line: Seen, among: Sequence[int] | None = None) -> list[float]:
        """For each label: near 1 for a line just like its examples, near 0 for one unlike them.

        Ridge regression is a vote of the examples with weights (K + λI)⁻¹k, where K holds their
        similarities and k the line's. Only the nearest examples vote, so that a line takes little
        longer as examples are added. Fitting all labels ahead would slow the first answer.
        With `among`, only the examples of those labels vote.
        """
        features, weights, unknown = self._found(line)
        if not len(features):
            return [0.0] * len(self._label_sizes)
        weights = weights * self._rarity[features]
        size = np.linalg.norm([*weights, *unknown * (1 + np.log(len(self._labels)))])
        similarities = self._by_feature.only(features).blend(weights / size)
        voters = np.arange(len(similarities))
        if among is not None:
            voters = voters[np.isin(self._labels[voters], among)]
        if not len(voters):
            return [0.0] * len(self._label_sizes)
        count = min(_NEIGHBOURS, len(voters))
        nearest = voters[np.argpartition(-similarities[voters], count - 1)[:count]]
        votes = _solve(self._by_example.only(nearest), similarities[nearest])
        return [*map(float, np.bincount(self._labels[nearest], votes, len(self._label_sizes)))]

    def bayes(self, line: Seen) -> list[float]:
        """For each label: naive Bayes' log odds against the likeliest, which gets 0."""
        features, weights, unknown = self._found(line)
        holders, sizes = self._by_feature.only(features), self._label_sizes
        rows = np.arange(len(features)).repeat(holders.lengths)
        cells = rows * len(sizes) + self._labels[holders.columns]
        counts = np.bincount(cells, minlength=len(features) * len(sizes)).reshape(-1, len(sizes))
        odds = weights @ np.log(counts * sizes.mean() / sizes + _SMOOTHING)
        size = np.linalg.norm([*weights, *unknown])
        return [*map(float, (odds - odds.max()) / (size or 1))]

    def _found(self, line: Seen) -> tuple[Vector, Vector, Vector]:
        """The numbers and weights of features that some example has, and the rest's weights."""
        codes, first = np.unique(line.codes, return_index=True)
        features = self._codes.searchsorted(codes) % len(self._codes)
        is_known, weights = self._codes[features] == codes, line.weights[first]
        return features[is_known], weights[is_known], weights[~is_known]


def _sorted_pairs(firsts: Vector, seconds: Vector) -> tuple[Vector, Vector]:
    """The distinct pairs, in order. Sorting them as one number is far quicker than `lexsort`."""
    pairs = np.sort(firsts << 32 | seconds)
    pairs = pairs[np.diff(pairs, prepend=-1) > 0]
    return pairs >> 32, pairs & 0xFFFFFFFF


def _solve(examples: _SparseRows, similarities: Vector) -> Vector:
    """The weights (K + λI)⁻¹k, by conjugate gradients."""
    weights: Vector = np.zeros(len(similarities))
    residue = direction = similarities
    size = residue @ residue
    for _ in range(_MOST_STEPS):
        if size < _SETTLED:
            break
        image = examples.dot(examples.blend(direction)) + PENALTY * direction
        step = size / (direction @ image)
        weights, residue = weights + step * direction, residue - step * image
        size, before = residue @ residue, size
        direction = residue + size / before * direction
    return weights
