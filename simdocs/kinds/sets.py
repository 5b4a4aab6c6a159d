"""Sets, written either as collections of items or as rows of flags."""

import re
from collections.abc import Mapping, Sequence, Set
from typing import Any
from unicodedata import is_normalized, normalize

import numpy as np

from simdocs.kinds.arrays import check_container
from simdocs.kinds.frames import is_frame, is_missing, to_array
from simdocs.kinds.kind import Kind, Named, as_list, depth
from simdocs.kinds.vectors import Vectors
from simdocs.numerics import Array

_SPELLINGS = "write items as a set, like {3, 5, 8} or {'tea'}, and flags as 0/1, like [1, 0, 1]"
MOST_ANSWERS = 7  # that one question offers, as on a long Likert scale
_ANSWERS = re.compile(r"[01](\.0)?|y(es)?|no?|t(rue)?|f(alse)?|on|off|[是否]|maybe|n/?a|[-?]?")


class Flags(Vectors):
    """Rows of booleans, or of 0 and 1."""

    def one(self, x: Any, name: str) -> Array:
        if isinstance(x, str | bytes):
            raise TypeError(
                f"{name} is a bare string, which could mean its words, set(text.split()), or its "
                f"letters, set(text); {_SPELLINGS}"
            )
        return x if _is_boolean(x) else super().one(x, name)

    def many(self, table: Any, name: str) -> Array:
        return table if _is_boolean(table) and table.ndim == 2 else super().many(table, name)

    def convert(self, points: Array, name: str) -> Array:
        flags: Array = points != 0
        if np.count_nonzero(points != flags):
            raise ValueError(
                f"{name} holds numbers other than 0 and 1, which could be ids, set({name}), or "
                f"counts, np.array({name}) > 0; {_SPELLINGS}"
            )
        return flags


class Sets(Kind):
    """Sets, lists of words, or flags. A definition gets sets, or if vectorized, rows of flags."""

    def item(self, x: Any, name: str) -> Set[Any]:
        if not _holds_items(x):
            Flags().one(x, name)
            raise TypeError(f"{name} holds flags, but is compared with items; {_SPELLINGS}")
        check_container(x, name)
        try:
            items = x if isinstance(x, Set) else set(x)
        except TypeError as error:
            raise TypeError(f"{name} holds an item that cannot be in a set ({error})") from None
        types = set(map(type, items))
        if types <= {int} or (types == {str} and is_normalized("NFC", " ".join(items))):
            return items
        if any(map(is_missing, items)):
            raise ValueError(f"{name} has a missing value (None or NaN) among its items; drop it")
        return {normalize("NFC", item) if isinstance(item, str) else item for item in items}

    def read(self, given: Named, params: Named, many: bool) -> tuple[Array, Array]:
        rows = [row for name, x in given.items() for row in _rows(x, name, many)]
        if not any(isinstance(row, str) or _holds_items(row) for row in rows):
            return Flags().read(given, params, many)
        has_columns = any(is_frame(x) and _rows(x, "", many) for x in given.values())
        read = None if has_columns else super().read(given, params, many)
        if read is None or _are_answers(rows):
            raise ValueError(
                f"the text in {' and '.join(given)} could be items, or one answer for each column, "
                f'which a set would merge; {_SPELLINGS}, as np.array(answers) == "yes" does'
            )
        return read

    def is_one(self, queries: Any, X: Any) -> bool:
        return depth(queries) <= 1

    def alone(self, item: Any) -> set[Any]:
        return set(np.flatnonzero(item).tolist() if isinstance(item, np.ndarray) else item)

    def stack(self, xs: Array, ys: Array) -> tuple[Array, Array]:
        column = {item: j for j, item in enumerate(set().union(*xs, *ys))}
        flags = np.zeros((len(xs) + len(ys), len(column)), bool)
        for row, items in zip(flags, (*xs, *ys)):
            row[[column[item] for item in items]] = True
        return flags[: len(xs)], flags[len(xs) :]


sets = Sets()


def _is_boolean(x: Any) -> bool:
    return bool(type(x) is np.ndarray and x.dtype == bool and x.ndim and x.size)


def _rows(x: Any, name: str, many: bool) -> Sequence[Any]:
    """The rows of `x` that may hold text."""
    x = to_array(x) if is_frame(x) else x
    if isinstance(x, np.ndarray) and x.dtype.kind in "fiub" and x.size:
        return []
    check_container(x, name)
    return as_list(x, name) if many or (isinstance(x, np.ndarray) and x.ndim == 2) else [x]


def _holds_items(x: Any) -> bool:
    """Whether `x` is a set or a sequence of words. An empty sequence is an empty set."""
    if isinstance(x, Set):
        return True
    if isinstance(x, np.ndarray) and x.dtype.kind not in "OSUT":
        return bool(x.shape == (0,))
    is_flat = type(x) is list or (depth(x) == 1 and not isinstance(x, Mapping))
    return is_flat and (len(x) == 0 or any(isinstance(item, str | bytes) for item in x))


def _are_answers(rows: list[Any]) -> bool:
    """Whether these lists could as well hold one answer for each question, to another result.

    They could if they hold only words such as yes and no; or if all have one length, and together
    they repeat a few words, about half as many as that at most.
    """
    if any(isinstance(row, Set) for row in rows):
        return False
    shortest, longest, words = min(map(len, rows)), max(map(len, rows)), set()
    most = min(longest // 2 + 1, longest - 1, MOST_ANSWERS) if shortest == longest else 0
    for row in rows:
        words |= {str(item).strip().lower() for item in row}
        if len(words) > most and not all(map(_ANSWERS.fullmatch, words)):
            return False
    return longest > 1 and any(list(row) != list(rows[0]) for row in rows)
