"""The shortcut for the dot product: one matrix product of the rows as they are."""

from collections.abc import Callable
from typing import Any

import numpy as np

from simdocs.engine.products import Factor
from simdocs.engine.scorer import ABSOLUTE, RELATIVE, Estimate, Scorer, spans
from simdocs.job import Job
from simdocs.numerics import EPS, Array, exponent, norm


def has_digits(total: Any, size: Any) -> Any:
    """Whether a sum is accurate, given the `size` of its terms, of which it loses about an eps."""
    return (abs(total) * RELATIVE + ABSOLUTE > 2 * EPS * size) & (size < np.inf)


def in_two_parts(a: Array, b: Array, multiply: Callable[[Array, Array], Any]) -> tuple[Any, Any]:
    """Dot products with the leading digits exact, and the size of the terms that were rounded."""
    a_high, b_high = _leading_digits(a), _leading_digits(b)
    a_low, b_low = a - a_high, b - b_high
    rest = multiply(a_high, b_low) + multiply(a_low, b_high) + multiply(a_low, b_low)
    size = multiply(abs(a), abs(b_low)) + multiply(abs(a_low), abs(b))
    return multiply(a_high, b_high) + rest, size


def _leading_digits(v: Array) -> Any:
    """So few that a float holds the sum of the products of two such rows."""
    last = exponent(v) - (53 - v.shape[-1].bit_length()) // 2
    return np.ldexp(np.rint(np.ldexp(v, -last)), last)


class Dots(Scorer):
    def __init__(self, job: Job, Y: Array) -> None:
        super().__init__(job, Y)
        self.right, self.lengths = Factor(Y), norm(Y)

    def fill(self, X: Array, out: Array) -> None:
        self.right.multiply(X, out)
        if X.min() >= 0 and self.Y.min() >= 0:  # nothing cancels
            return
        for rows in spans(len(X), self.job.sizes.tile // len(self.Y)):
            good = has_digits(out[rows], norm(X[rows])[:, None] * self.lengths)
            if np.count_nonzero(~good) > good.size // 16:  # as between orthogonal rows
                out[rows], size = in_two_parts(X[rows], self.Y, np.inner)
                good = has_digits(out[rows], size)
            places = np.flatnonzero(~good)
            out[rows].flat[places] = self.exactly(X[rows], places)

    def screen(self, X: Array, sign: int, dtype: type) -> Estimate:
        keys: Array = np.empty((len(X), len(self.Y)), dtype)
        error, limits = self.right.multiply(sign * X, keys), np.finfo(dtype)
        x, y = norm(X), self.lengths.max()
        keys[~((x + 1) * (y + 1) < limits.max / 2)] = np.nan  # it may have overflowed
        underflowed = self.job.features * float(limits.tiny) * (1 + x + y)
        return Estimate(keys, error * x * y + underflowed)
