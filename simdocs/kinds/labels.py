"""Rows of labels, which are equal or not: the letters of a string, words, flags or numbers."""

from typing import Any
from unicodedata import normalize

import numpy as np

from simdocs.kinds.arrays import (
    are_numbers,
    as_array,
    check_container,
    check_lengths,
)
from simdocs.kinds.frames import (
    check_features,
    has_only_numbers,
    is_frame,
    is_missing,
    is_series,
    to_array,
    to_objects,
)
from simdocs.kinds.kind import Kind, Named, as_list, depth
from simdocs.kinds.vectors import check_rows, vectors
from simdocs.numerics import Array


class Labels(Kind):
    """Strings or rows, all of one length. A definition gets numbers, with a code for each text."""

    def one(self, x: Any, name: str) -> Array:
        if isinstance(x, bytes):
            raise TypeError(f'{name} must be text, not bytes; use .decode("utf-8")')
        return np.array(list(normalize("NFC", x)), object) if isinstance(x, str) else cells(x, name)

    def many(self, table: Any, name: str) -> Array:
        if depth(table) > 1:
            rows = cells(table, name)
            if is_frame(table) and rows.shape[1] == 1 and has_labels(rows):
                raise TypeError(
                    f'{name} is a data frame of one column; to compare letters, pass table["name"]'
                )
            return rows
        texts = as_list(table, name)
        if not all(isinstance(text, str) for text in texts):
            raise TypeError(f"{name} must hold only strings, or only rows, with none missing")
        letters = [self.one(text, name) for text in texts]
        lengths = set(map(len, letters))
        check_lengths(min(lengths), max(lengths), f"the strings of {name}", _REMEDY)
        return np.array(letters)

    def read(self, given: Named, params: Named, many: bool) -> tuple[Array, Array]:
        x, y = super().read(given, params, many)
        names, strings = " and ".join(given), [depth(v) == many for v in given.values()]
        if not (x.ndim and y.ndim and (has_labels(x) or has_labels(y) or all(strings))):
            return vectors.read(given, params, many)
        if any(strings) and not all(isinstance(v, str) and len(v) == 1 for v in (*x.flat, *y.flat)):
            raise TypeError(
                f"{names} must both be strings, or both rows of labels; to compare one string with "
                "many, use `nearest` or `pairwise`"
            )
        if many and not x.ndim == y.ndim == 2:
            raise ValueError(
                f"{names} must be tables with a list of labels in each row, and no set"
            )
        check_lengths(x.shape[-1], y.shape[-1], names, _REMEDY)
        check_features(given)
        check_rows(x, y, given, many)
        x, y = coded(x, y)
        if np.isnan(x).any() or np.isnan(y).any():
            raise ValueError(f"{names} have a missing value (None or NaN); fill it in or drop it")
        return (x, y) if x.size else (np.zeros((*x.shape[:-1], 1)), np.zeros((*y.shape[:-1], 1)))


labels = Labels()
_REMEDY = "for texts that differ in length, use `levenshtein`"


def cells(x: Any, name: str) -> Array:
    """`x` as an array in which numbers beside text stay numbers."""
    check_container(x, name)
    if is_frame(x):
        return to_array(x) if has_only_numbers(x) else to_objects(x)
    x = x.to_list() if is_series(x) else x  # which may hold rows
    array = as_array(x, name)
    return array if x is array and array.dtype.kind not in "SUT" else np.array(x, object)


def has_labels(values: Array) -> bool:
    """Whether any value is text, or something else that is no number."""
    return values.dtype == object and not are_numbers(values.ravel())


def coded(x: Array, y: Array) -> tuple[Array, Array]:
    """A number for each distinct value, the same in both arrays, and NaN for a missing one."""
    codes: dict[Any, float] = {}
    try:
        spellings = dict.fromkeys([*x.flat, *y.flat], np.nan)
    except TypeError as error:
        raise TypeError(f"each cell must hold a single value ({error}); make it a text") from None
    for value in spellings:
        if not is_missing(value):
            plain = normalize("NFC", value) if isinstance(value, str) else value
            spellings[value] = codes.setdefault(plain, len(codes))
    a, b = (
        np.array([spellings[v] for v in side.flat], float).reshape(side.shape) for side in (x, y)
    )
    return a, b
