"""Two distributions over the same bins. Each side is scaled to total 1 first."""

import math
from typing import Any

import numpy as np

from simdocs.engine.squares import StraightLine
from simdocs.engine.termwise import Termwise
from simdocs.kinds.distributions import distributions
from simdocs.measure import distance
from simdocs.measures.gaps import gap
from simdocs.numerics import Array, dot, ratio, recompute

LOST = 1e-14  # a sum of logarithms this small is mostly their rounding, and may be negative


def _log(share: Any) -> Any:
    """The logarithm, for a term in which 0 * log(0) counts as 0."""
    return np.log(share + (share == 0))


def _chi_square(a: Array, b: Array) -> Any:
    """What the KL divergence tends to as `b` nears `a`. It needs no logarithm."""
    return ratio((a - b) ** 2, a + b).sum(axis=-1)


@distance(of=distributions, symmetric=False, vectorized=True)
def kl_divergence(a: Array, b: Array) -> Any:
    """The extra surprise, in nats, of expecting `b` when the truth is `a`.

    It is infinite if `b` has an empty bin where `a` does not.
    """
    total = np.where(a > 0, a * (_log(a) - np.log(b)), 0).sum(axis=-1)
    return recompute(total, total > LOST, _chi_square, a, b)


def _plogp(share: Any) -> Any:
    return share * _log(share)


@distance(of=distributions, metric=True, vectorized=True)
def jensen_shannon(a: Array, b: Array) -> Any:
    """The root of the mean KL divergence from each side to their mixture.

    It runs from 0 to the root of ln 2.
    """
    total = (_plogp(a) / 2 + _plogp(b) / 2 - _plogp((a + b) / 2)).sum(axis=-1)
    total = recompute(total, total > LOST, lambda a, b: _chi_square(a, b) / 4, a, b)
    return np.sqrt(np.minimum(total, math.log(2)))


def _roots(rows: Array, origin: Array) -> tuple[Array, float]:
    return (np.sqrt(rows) - np.sqrt(origin)) * math.sqrt(0.5), 0


@distance(of=distributions, metric=True, vectorized=True, shortcut=StraightLine(_roots, most=1))
def hellinger(a: Array, b: Array) -> Any:
    """The straight line between the roots of the shares, over the root of 2."""
    gaps = np.sqrt(a) - np.sqrt(b)
    return np.sqrt(np.minimum(dot(gaps, gaps) / 2, 1))


def _half(total: Any, a: Array, b: Array) -> Any:
    return np.minimum(total / 2, 1)


@distance(of=distributions, metric=True, vectorized=True, shortcut=Termwise(gap, finish=_half))
def total_variation(a: Array, b: Array) -> Any:
    """The share of the mass that must change bins, from 0 to 1."""
    return _half(gap(a, b).sum(axis=-1), a, b)
