"""Correlations that look only at the order of the values."""

from typing import Any

import numpy as np

from simdocs.engine.cosines import cosine_of
from simdocs.engine.scorer import Scorer
from simdocs.job import Job
from simdocs.measure import similarity
from simdocs.measures.angles import check_correlatable, cos
from simdocs.numerics import Array, clip, divide_by_sqrt

MOST_SIGNS = 2**25  # in one block, each counted twice: 128 MiB


def _places(v: Array) -> tuple[Array, Array]:
    """For each value, the first and the last place, from 0, that it and its ties take in order."""
    check_correlatable(v)
    order, n = v.argsort(axis=-1), v.shape[-1]
    ordered, place = np.take_along_axis(v, order, -1), np.arange(n, dtype=np.int64)
    starts = np.ones(v.shape, bool)
    starts[..., 1:] = ordered[..., 1:] != ordered[..., :-1]
    ends = np.where(np.roll(starts, -1, axis=-1), place, n)
    first, last = np.empty((2, *v.shape), np.int64)
    np.put_along_axis(first, order, np.maximum.accumulate(place * starts, axis=-1), -1)
    np.put_along_axis(last, order[..., ::-1], np.minimum.accumulate(ends[..., ::-1], axis=-1), -1)
    return first, last


def _centered_ranks(v: Array) -> Array:
    first, last = _places(v)
    return np.asarray((first + last - (v.shape[-1] - 1)) / 2)


@similarity(symmetric=True, vectorized=True, shortcut=cosine_of(_centered_ranks))
def spearman(a: Array, b: Array) -> Any:
    """Pearson on the ranks, from -1 to 1. With a constant it is 0.

    Tied values share the mean of their ranks.
    """
    return cos(_centered_ranks(a), _centered_ranks(b))


def _signs(rows: Array) -> Array:
    """For every two features, which is the larger: 1, -1 or 0."""
    check_correlatable(rows)
    i, j = np.triu_indices(rows.shape[1], 1)
    return np.asarray(np.sign(rows[:, i] - rows[:, j]))


def _for_short_rows(job: Job, Y: Array) -> Scorer | None:
    """Tau-b is the cosine of the signs, but their number grows with the square of the length."""
    repays = min(len(job.X), len(job.Y)) >= max(16, job.features / 8)
    fits = len(Y) * job.features**2 <= MOST_SIGNS
    return cosine_of(_signs)(job, Y) if repays and fits else None


@similarity(symmetric=True, vectorized=True, shortcut=_for_short_rows)
def kendall(a: Array, b: Array) -> Any:
    """Tau-b: pairs in the same order less those opposed, scaled to -1 to 1.

    With a constant it is 0. The time grows as n log n.
    """
    n, a_places, b_places = a.shape[-1], _places(a), _places(b)
    both = np.sort(a_places[0] * n + b_places[0], axis=-1)  # by a, then by b
    in_a, in_b, in_either = map(_untied, [a_places, b_places, _places(both)])
    agreement = in_a + in_b - in_either - 2 * _inversions(both % n)
    return clip(divide_by_sqrt(agreement, in_a * in_b), -1, 1)


def _untied(places: tuple[Array, Array]) -> Any:
    """How many pairs of values differ. Each value differs from all before its first place."""
    return places[0].sum(axis=-1, dtype=float)


def _inversions(places: Array) -> Any:
    """How many pairs are in falling order, counted during a merge sort.

    When two sorted runs merge, a value moves left once for each larger one that stood before it.
    """
    n, count = places.shape[-1], 0
    position = np.arange(n, dtype=np.int64)
    for level in range(1, (n - 1).bit_length() + 1):
        order = ((position >> level) * n + places).argsort(axis=-1, kind="stable")
        count += np.maximum(order - position, 0).sum(axis=-1)
        places = np.take_along_axis(places, order, -1)
    return count
