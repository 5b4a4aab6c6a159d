"""Amounts of 0 or more, and the distributions that they make."""

import numpy as np

from simdocs.kinds.frames import is_frame
from simdocs.kinds.kind import Named
from simdocs.kinds.vectors import Vectors
from simdocs.numerics import Array, below_one, every, recompute


class Amounts(Vectors):
    """Rows of counts or quantities: numbers of 0 or more."""

    def read(self, given: Named, params: Named, many: bool) -> tuple[Array, Array]:
        for name, x in given.items():
            if is_frame(x) and list(x.columns)[1:] in (["count"], ["proportion"], ["len"]):
                raise ValueError(
                    f"{name} is a table of values and their counts; join the two tables on the "
                    "values, fill the gaps with 0, and pass the two columns of counts"
                )
        return super().read(given, params, many)

    def convert(self, points: Array, name: str) -> Array:
        if points.min() < 0:
            raise ValueError(
                f"{name} has a negative value, {points.min():g}; pass counts or shares of 0 or more"
            )
        return super().convert(points, name)


class Distributions(Amounts):
    """Rows of counts or shares, one for each bin. A definition gets them scaled to total 1."""

    def convert(self, points: Array, name: str) -> Array:
        if points.shape[-1] == 1 < points.size:
            raise ValueError(f"each row of {name} has one bin; flatten a column with .ravel()")
        points = super().convert(points, name).astype(float, copy=False)
        points = recompute(points, points.sum(axis=-1) < np.inf, below_one, points)
        totals = points.sum(axis=-1, keepdims=True)
        if not every(totals > 0):
            raise ValueError(
                f"{name} is all zero, or has a row that is, so it cannot be scaled to total 1; "
                "drop it, or add a small count to every bin"
            )
        return np.asarray(points / totals)


amounts = Amounts()
distributions = Distributions()
