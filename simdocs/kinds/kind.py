"""What every kind of data can do."""

from collections.abc import Collection, Iterable, Mapping, Sequence, Set
from typing import Any

import numpy as np

from simdocs.kinds.arrays import as_array, check_container
from simdocs.kinds.frames import is_frame, is_series, to_array
from simdocs.numerics import Array

Named = dict[str, Any]  # arguments, under the names that errors should use


class Kind:
    """Reads one item or many. Items that may differ in length are kept in an array of objects."""

    def item(self, x: Any, name: str) -> Any:
        """`x` in the form that definitions take, or an error that says what is wrong."""
        raise NotImplementedError

    def one(self, x: Any, name: str) -> Array:
        return boxed([self.item(x, name)])

    def many(self, table: Any, name: str) -> Array:
        return boxed(self.item(x, f"{name}[{i}]") for i, x in enumerate(as_list(table, name)))

    def read(self, given: Named, params: Named, many: bool) -> tuple[Array, Array]:
        """Two items, or two tables of them. A kind extends this to check that they go together."""
        (a_name, a), (b_name, b) = given.items()
        read = self.many if many else self.one
        x = read(a, a_name)
        return x, x if b is a else read(b, b_name)

    def is_one(self, queries: Any, X: Any) -> bool:
        """Whether `queries` is a single item: it is if it is nested less deeply than the table."""
        return depth(queries) < max(depth(X), 1)

    def alone(self, item: Any) -> Any:
        """An item for a function of one pair, which is free to change it."""
        return item.copy() if hasattr(item, "copy") else item

    def stack(self, xs: Array, ys: Array) -> tuple[Array, Array]:
        """Two groups of items, each of one length, as arrays for a vectorized definition."""
        return np.array(list(xs)), np.array(list(ys))


def boxed(items: Iterable[Any]) -> Array:
    return np.fromiter(items, object)


def as_list(table: Any, name: str) -> Sequence[Any]:
    """The items of a list, an array or a column, or the rows of a frame."""
    check_container(table, name)
    rows = to_array(table) if is_frame(table) else table.to_list() if is_series(table) else table
    rows = as_array(rows, name) if hasattr(rows, "__array__") else rows
    if isinstance(rows, str | bytes) or not (isinstance(rows, Sequence) or np.ndim(rows)):
        raise TypeError(f"{name} must be a list of items, not a {type(table).__name__}")
    if len(rows) == 0:
        raise ValueError(f"{name} is empty; pass at least one row")
    return list(rows)


def depth(x: Any) -> int:
    """How deeply `x` is nested: 0 for a number or a string, 1 for a list or a set of them."""
    if is_frame(x) or hasattr(type(x), "nnz") or isinstance(x, np.matrix):
        return len(x.shape)
    if isinstance(x, str | bytes) or not isinstance(x, Collection) or getattr(x, "ndim", 1) == 0:
        return 0
    return 1 if isinstance(x, Set | Mapping) else 1 + depth(next(iter(x), None))
