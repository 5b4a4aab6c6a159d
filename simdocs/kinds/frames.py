"""All that is known here about pandas and polars. Neither is imported."""

import re
from typing import Any

import numpy as np

from simdocs.numerics import Array

EXACT_INTEGERS = 2.0**53  # a float64 holds every whole number up to here
_UNLABELLED = np.ndarray, float, int


def is_frame(x: Any) -> bool:
    return hasattr(type(x), "columns") and hasattr(type(x), "shape")


def is_series(x: Any) -> bool:
    return hasattr(type(x), "to_frame")


def is_missing(item: Any) -> bool:
    is_nan = isinstance(item, float | np.floating | np.datetime64) and item != item
    return bool(is_nan or item is None or type(item).__name__ in ("NAType", "NaTType"))


def is_coarse(x: Any) -> bool:
    """Whether `x`, or any column of it, was rounded to float32 or less."""
    dtypes: Any = x.dtypes if is_frame(x) else [getattr(x, "dtype", "")]
    return any(str(dtype).lower().endswith(("float16", "float32")) for dtype in set(dtypes))


def check_readable(x: Any, name: str) -> None:
    if type(x).__name__ == "LazyFrame":
        raise TypeError(f"{name} is a lazy frame; pass {name}.collect()")
    if is_series(x) and str(x.dtype).startswith("Struct"):
        raise TypeError(f"{name} is a column of structs; pass {name}.struct.unnest()")
    if is_frame(x) and 0 in x.shape:
        raise ValueError(f"{name} is empty (shape {x.shape}); pass at least one row and column")


def to_array(frame: Any) -> Array:
    """The cells of a data frame. Its own conversion would force unlike columns into one type."""
    if len(set(frame.dtypes)) < 2:
        return np.asarray(frame)
    arrays = [np.asarray(column) for column in _columns(frame)]
    if all(array.dtype.kind in "fiub" and array.ndim == 1 for array in arrays):
        table = np.array(arrays, np.float64).T
        if not (abs(table) >= EXACT_INTEGERS).any():
            return table
    return to_objects(frame)


def to_objects(frame: Any) -> Array:
    """The cells of a data frame as Python objects, each of its column's own type."""
    return np.column_stack([np.fromiter(column.to_list(), object) for column in _columns(frame)])


def has_only_numbers(frame: Any) -> bool:
    return all(re.fullmatch(r"(u?int|float)\d+", str(dtype).lower()) for dtype in frame.dtypes)


def categorical_columns(x: Any) -> set[int]:
    """Where a frame declares categories, which may be written as numbers."""
    return {
        j for j, dtype in enumerate(x.dtypes if is_frame(x) else []) if str(dtype) == "category"
    }


def _columns(frame: Any) -> Any:
    return [v for _, v in frame.items()] if hasattr(frame, "iloc") else frame.get_columns()


def row_labels(x: Any) -> Any:
    """The index of a pandas object; else None."""
    return x.index if hasattr(type(x), "iloc") else None


def feature_labels(x: Any) -> Any:
    """The columns of a frame, or the index of a Series of single values; else None."""
    if isinstance(x, list | tuple):
        return feature_labels(x[0]) if x and not isinstance(x[0], _UNLABELLED) else None
    if (index := row_labels(x)) is None or is_frame(x):
        return x.columns if is_frame(x) else None
    holds_rows = x.dtype.kind == "O" and len(x) and np.ndim(x.iloc[0])  # a column of embeddings
    return feature_labels(x.iloc[0]) if holds_rows else index


def check_features(inputs: dict[str, Any]) -> None:
    """Refuse labelled inputs whose features differ in name or order."""
    if labels := {
        k: feature_labels(x) for k, x in inputs.items() if not isinstance(x, _UNLABELLED)
    }:
        check_labels(labels)


def check_labels(labels: dict[str, Any]) -> None:
    """Refuse lists of labels that differ. None stands for an input without labels."""
    found = [(name, names) for name, names in labels.items() if names is not None]
    for name, names in found[1:]:
        first, expected = found[0]
        if not (hasattr(names, "equals") and names.equals(expected)) and [*names] != [*expected]:
            raise ValueError(
                f"{first} and {name} have different labels or a different order of labels "
                f"({_preview(expected)} and {_preview(names)}); align them with .reindex(), or "
                "pass .to_numpy() to match by position"
            )


def _preview(names: Any) -> str:
    return f"[{', '.join(map(repr, names[:8]))}{', ...' if len(names) > 8 else ''}]"
