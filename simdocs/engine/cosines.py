"""A shortcut for any measure that is a cosine: one product of unit vectors."""

import functools
from collections.abc import Callable

import numpy as np

from simdocs.engine.products import Factor, suits_products
from simdocs.engine.scorer import ABSOLUTE, Estimate, Scorer, spans
from simdocs.job import Job
from simdocs.numerics import Array, dot, unit


def cosine_of(direction: Callable[[Array], Array]) -> Callable[[Job, Array], Scorer | None]:
    """The shortcut for the cosine between `direction(a)` and `direction(b)`."""
    return lambda job, Y: Cosines(job, Y, direction) if suits_products(job) else None


class Cosines(Scorer):
    bounded = True

    def __init__(self, job: Job, Y: Array, direction: Callable[[Array], Array]) -> None:
        super().__init__(job, Y)
        self.direction, self.right = direction, Factor(unit(direction(Y)))

    def fill(self, X: Array, out: Array) -> None:
        # Given one array twice, BLAS does half the work and then copies, which repays on long rows.
        is_twice = X is self.Y and self.job.features >= self.job.sizes.side
        left = self.right.rows if is_twice else unit(self.direction(X))
        error = self.right.multiply(left, out)
        # Parallel rows must give exactly 1 or -1. Unit vectors with a cosine of 1 - error are
        # sqrt(2 * error) apart, and so are their projections at most: few rows need searching.
        projections, reach = _projections(left), 2 * np.sqrt(error)
        low, high = np.searchsorted(self.projections, [projections - reach, projections + reach])
        suspects = np.flatnonzero(low < high)
        edge = 1 - min(error, ABSOLUTE / 10)
        for part in spans(len(suspects), self.job.sizes.tile // len(self.Y)):
            rows = suspects[part]
            strip = out[rows]
            i, j = np.divmod(np.flatnonzero((strip > edge) | (strip < -edge)), len(self.Y))
            out[rows[i], j] = np.sign(strip[i, j])

    @functools.cached_property
    def projections(self) -> Array:
        return np.sort(_projections(self.right.rows))

    def screen(self, X: Array, sign: int, dtype: type) -> Estimate:
        keys: Array = np.empty((len(X), len(self.Y)), dtype)
        return Estimate(keys, self.right.multiply(sign * unit(self.direction(X)), keys))


def _projections(rows: Array) -> Array:
    """How far each row reaches along one arbitrary line."""
    return np.asarray(abs(dot(rows, unit(np.sin(np.arange(1.0, rows.shape[1] + 1) ** 2)))))
