"""The rows of a function that declares nothing about its data."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

import numpy as np

from simdocs.kinds.arrays import (
    are_numbers,
    as_array,
    as_numbers,
    as_rows,
    check_container,
)
from simdocs.kinds.frames import check_labels, feature_labels, is_frame, is_missing
from simdocs.kinds.kind import Kind, Named, as_list, boxed
from simdocs.numerics import Array


class Anything(Kind):
    """A row of numbers becomes an array of floats, which cannot wrap. The rest is left as is."""

    def item(self, x: Any, name: str) -> Any:
        check_container(x, name)
        if isinstance(x, np.integer):
            return int(x)
        row = as_array(x, name) if hasattr(x, "__array__") and not is_frame(x) else x
        if not _holds_numbers(row):
            return x
        if isinstance(row, np.ndarray) and row.dtype.kind == "f":
            return row.astype(np.result_type(row, float), copy=False)
        if not isinstance(row, np.ndarray) or row.dtype == object:
            row = [np.nan if is_missing(value) else value for value in row]
        floats = np.array(row, float)  # but `as_numbers` keeps the digits of huge integers
        return as_numbers(row, name) if np.isfinite(floats).all() else floats

    def many(self, table: Any, name: str) -> Array:
        rows = as_list(table, name)
        if _holds_numbers(rows[0]):
            with suppress(TypeError, ValueError):  # a plain table is quicker to read whole
                return boxed(as_rows(table, name))
        return super().many(rows, name)

    def read(self, given: Named, params: Named, many: bool) -> tuple[Array, Array]:
        labels: Named = {}
        for name, table in given.items():
            rows = [table] if is_frame(table) else as_list(table, name)
            labels |= {f"{name}[{i}]": feature_labels(row) for i, row in enumerate(rows)}
        if len({len(names) for names in labels.values() if names is not None}) == 1:
            check_labels(labels)  # else they are series of unequal length
        return super().read(given, params, many)


anything = Anything()


def _holds_numbers(x: Any) -> bool:
    if isinstance(x, np.ndarray) and x.dtype != object:
        return x.dtype.kind in "fiub" and x.ndim > 0 and x.size > 0
    if not isinstance(x, Sequence | np.ndarray) or isinstance(x, str | bytes) or len(x) == 0:
        return False
    return are_numbers(x) and not any(isinstance(value, complex) for value in x)
