"""Samples and series: any number of values, or of points."""

from typing import Any

import numpy as np

from simdocs.kinds.arrays import as_numbers, check_lengths
from simdocs.kinds.frames import check_features, check_labels, row_labels
from simdocs.kinds.kind import Kind, Named, as_list
from simdocs.numerics import Array


class Samples(Kind):
    """Lists of numbers, or tables of points, of any length. A single column counts as a list."""

    def item(self, x: Any, name: str) -> Array:
        points = as_numbers(x, name)
        if points.ndim > 2:
            raise ValueError(
                f"{name} must be a list of numbers or rows of points, but its shape is "
                f"{points.shape}; pass one at a time, or use `pairwise`"
            )
        return points.ravel() if points.size == len(points) else points

    def read(self, given: Named, params: Named, many: bool) -> tuple[Array, Array]:
        x, y = super().read(given, params, many)
        widths = {item.size // len(item) for item in (*x, *y)}
        check_lengths(min(widths), max(widths), f"the points of {' and '.join(given)}")
        if many:
            given = {f"{n}[{i}]": v for n in given for i, v in enumerate(as_list(given[n], n))}
        if widths != {1}:
            check_features(given)
        for name, v in given.items():  # weights belong to the rows of their own side
            weights = f"{name}_weights"
            check_labels({name: row_labels(v), weights: row_labels(params.get(weights))})
        return x, y

    def is_one(self, queries: Any, X: Any) -> bool:
        is_one = super().is_one(queries, X)
        if not is_one and getattr(queries, "shape", ())[1:] == (1,) and len(queries) > 1:
            raise ValueError(
                "queries is a single column, which could be one sample, np.ravel(queries), or "
                "many of one value each; pass those as a list of lists"
            )
        return is_one


class Series(Samples):
    """Samples whose order counts. A vectorized definition gets numbers as points of one feature."""

    def stack(self, xs: Array, ys: Array) -> tuple[Array, Array]:
        x, y = super().stack(xs, ys)
        return np.atleast_3d(x), np.atleast_3d(y)


samples = Samples()
series = Series()
