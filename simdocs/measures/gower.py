"""Gower distance, for tables that mix numbers, categories and gaps."""

from datetime import date, timedelta
from typing import Any

import numpy as np

from simdocs.kinds.arrays import as_numbers, as_result, is_number, one_of_each_type
from simdocs.kinds.frames import categorical_columns, is_missing
from simdocs.kinds.mixed_rows import mixed_rows
from simdocs.kinds.parameters import as_weights, per_feature
from simdocs.measure import distance
from simdocs.numerics import Array, below_one, ratio, recompute


@np.errstate(all="ignore")
def column_ranges(table: Any) -> list[float | None]:
    """Each column's largest number minus its smallest, for `gower`.

    A column of text, booleans or declared categories gets None.
    """
    ranges: list[float | None] = []
    declared = categorical_columns(table)
    for j, column in enumerate(mixed_rows.many(table, "table").T):
        name, is_object = f"column {j} of table", column.dtype == object
        present = column[[not is_missing(v) for v in column] if is_object else column == column]
        examples = one_of_each_type(present if is_object else present[:1])
        labels = [value for value in examples if not _has_size(value)]
        flags = [value for value in examples if isinstance(value, bool | np.bool_)]
        if j in declared or len(labels + flags) == len(examples):
            ranges.append(None)
        elif labels:
            raise TypeError(
                f"{name} mixes numbers with text, such as {labels[0]!r}; write a missing value as "
                "None, and make the rest all numbers or all text"
            )
        else:
            ranges.append(as_result(np.ptp(as_numbers(present, name)), name))
    return ranges


def _has_size(value: Any) -> bool:
    """Dates do, and so are refused until they are made numbers."""
    return is_number(value) or isinstance(value, date | timedelta | np.datetime64)


def _as_ranges(ranges: Any, features: int) -> Array:
    """A category is a number with almost no range: any gap at all counts in full."""
    sizes = [0 if is_missing(size) else size for size in ranges]
    wanted = "range or None for each, such as column_ranges(table)"
    return np.maximum(per_feature(sizes, "ranges", features, wanted), np.finfo(float).tiny)


@distance(
    of=mixed_rows,
    symmetric=True,
    vectorized=True,
    prepare={"ranges": _as_ranges, "weights": as_weights},
    example="ranges=column_ranges(table)",
)
def gower(a: Array, b: Array, ranges: Array, weights: Any = None) -> Any:
    """The mean, over the columns that both rows have, of a gap from 0 to 1.

    A number's gap is over its range, capped at 1. Text and booleans match or
    not. Rows with no column in common give 1.
    """
    gaps = np.minimum(abs(a - b) / ranges, 1)
    counts = (gaps == gaps) * (1 if weights is None else below_one(weights))
    total, common = (np.fmax(gaps, 0) * counts).sum(axis=-1), counts.sum(axis=-1)
    return recompute(ratio(total, common), common > 0, _differ, a, b)


def _differ(a: Array, b: Array) -> Any:
    """Even if no column counts, a row is at 0 from itself."""
    return ((a != b) & ~(np.isnan(a) & np.isnan(b))).any(axis=-1)
