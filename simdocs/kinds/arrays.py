"""Turn what a caller passes into an array of floats, or say why that cannot be done."""

import datetime
import math
import numbers
from collections.abc import Iterable, Mapping, Set
from typing import Any

import numpy as np

from simdocs.kinds.frames import (
    EXACT_INTEGERS,
    check_features,
    check_readable,
    is_frame,
    is_missing,
    to_array,
)
from simdocs.numerics import Array, every

MAX_ENTRIES = 2**31  # 16 GiB of float64
MAX_CELLS = 10**10
_DTYPE_FAULTS = {
    "c": "complex numbers; pass the real and imaginary parts as separate features",
    "m": "time spans; divide them by a unit of time first",
    "M": "dates; subtract a start date and divide by a unit of time first",
    "V": "records; pass a plain array with one column for each field",
    **dict.fromkeys(
        "SUT", "text; make it numbers, or use `levenshtein`, `gower`, `TfIdf`, or `jaccard` on sets"
    ),
}
_DTYPE_KINDS = {str: "U", bytes: "S", complex: "c", datetime.date: "M", datetime.timedelta: "m"}
_DTYPE_KINDS |= {np.datetime64: "M", np.timedelta64: "m"}


def as_numbers(x: Any, name: str, *, allow_nan: bool = False) -> Array:
    """`x` as a non-empty array of finite floats. It may share memory with `x`: never write to it.

    The dtype is float64, or `np.longdouble` where float64 would drop digits, as it does for
    integers above 2**53. With `allow_nan`, every way to write a missing value becomes NaN.
    """
    array = x if type(x) is np.ndarray else as_array(x, name)
    floats = array if array.dtype.char in "dg" else _to_floats(array, name, allow_nan)
    if floats.ndim == 0:
        raise ValueError(f"{name} is a single number; put it in a list")
    if floats.size == 0:
        raise ValueError(f"{name} is empty (shape {array.shape}); pass at least one number")
    if _sum_of_squares(floats) < EXACT_INTEGERS**2:  # one pass clears ordinary data
        return floats
    _check_finite(floats, name, allow_nan)
    if (x is array and array.dtype.kind == "f") or not (abs(floats) >= EXACT_INTEGERS).any():
        return floats
    if array.dtype.kind in "iu" and np.finfo(np.longdouble).nmant >= 63:
        return array.astype(np.longdouble)
    items = array if is_frame(x) else np.asarray(x, dtype=object)
    return _keep_digits(items if items.shape == array.shape else array, floats, name)


def as_rows(X: Any, name: str, *, allow_nan: bool = False) -> Array:
    """`X` as a table of numbers with one row for each point."""
    rows = as_numbers(X, name, allow_nan=allow_nan)
    if rows.ndim != 2:
        raise ValueError(
            f"{name} must be 2-D, with one row for each point, but its shape is {rows.shape}; "
            "write one point as [[x, y]] and one feature as [[x1], [x2]]"
        )
    return rows


def is_number(value: Any) -> bool:
    return isinstance(value, numbers.Number | np.bool_)


def one_of_each_type(values: Any) -> list[Any]:
    return list(dict(zip(map(type, values), values)).values())


def are_numbers(values: Any) -> bool:
    """Whether each is a number or a gap. A missing date is neither: its type holds real dates."""
    return all(
        is_number(value) or (is_missing(value) and not isinstance(value, np.datetime64))
        for value in one_of_each_type(values)
    )


def is_float32_table(x: Any) -> bool:
    """Whether `x` is a good table of float32, which is worth keeping as it is: it may be huge."""
    is_table = type(x) is np.ndarray and x.dtype == np.float32 and x.ndim == 2 and x.size > 0
    return is_table and math.isfinite(_sum_of_squares(x))


def widened(rows: Array) -> Array:
    return rows.astype(np.float64) if rows.dtype.char == "f" else rows


def read_only(array: Array) -> Array:
    (view := array.view()).setflags(write=False)
    return view


def as_array(x: Any, name: str) -> Array:
    """`np.asarray`, except where that would drop or hide something."""
    check_container(x, name)
    if is_frame(x):
        return to_array(x)
    if isinstance(x, list | tuple) and not set(map(type, x)) <= {int, float, list, tuple}:
        for row in x:
            check_container(row, name)
        check_features({f"{name}[{i}]": row for i, row in enumerate(x) if hasattr(row, "shape")})
    try:
        return np.asarray(x)
    except ValueError:
        raise ValueError(
            f"{name} is ragged: its rows have different lengths; give every row the same features"
        ) from None
    except (TypeError, RuntimeError) as error:
        raise TypeError(
            f"numpy cannot read {name} ({error}); convert it to float32 first, as "
            ".detach().float().cpu() does for a tensor"
        ) from None


def as_result(values: Any, what: str) -> Any:
    """A plain float for one value, a float64 array for many, and never NaN or infinity."""
    if isinstance(values, float) or np.ndim(values) == 0:
        if math.isfinite(value := float(values)):
            return value
    elif every(np.isfinite(values := np.asarray(values, np.float64))):
        return values
    raise ValueError(
        f"the result of {what} is not finite: it is undefined or too large for a float "
        "(above 1.8e308); rescale the input"
    )


def check_container(x: Any, name: str) -> None:
    """Refuse a sparse matrix, a mask that hides anything, and a frame that cannot be read."""
    if type(x) in (list, tuple, set, np.ndarray):
        return
    check_readable(x, name)
    if hasattr(type(x), "nnz"):
        raise TypeError(f"{name} is sparse, and simdocs needs dense input; pass {name}.toarray()")
    if isinstance(x, np.ndarray) and hasattr(x, "mask") and np.any(x.mask):
        raise ValueError(
            f"{name} has masked entries; fill them with .filled(value), or drop those features"
        )


def check_size(shape: tuple[int, ...], what: str, remedy: str) -> None:
    """Refuse an array of more than `MAX_ENTRIES` numbers before it is allocated."""
    if math.prod(shape) > MAX_ENTRIES:
        raise ValueError(
            f"{what} is too large: {' x '.join(f'{n:,}' for n in shape)} numbers, where the "
            f"limit is {MAX_ENTRIES:,} (16 GiB); {remedy}"
        )


def check_cells(rows: int, columns: int, remedy: str) -> None:
    """Refuse a pair whose table would take more than minutes to fill."""
    if rows * columns > MAX_CELLS:
        raise ValueError(
            f"a and b are too long: their table has {rows:,} x {columns:,} cells, where the limit "
            f"is {MAX_CELLS:,}; {remedy}"
        )


def check_lengths(a: int, b: int, names: str, remedy: str = "give both the same features") -> None:
    """Refuse points with different numbers of features."""
    if a != b:
        raise ValueError(f"{names} have different lengths: {a} and {b}; {remedy}")


def _sum_of_squares(floats: Array) -> Any:
    flat = floats.ravel("K")
    if 2**13 <= flat.size < 2**21:  # vdot would wake the threads of BLAS, for too little work
        return np.einsum("i,i", flat, flat)
    return np.vdot(flat, flat)


def _to_floats(array: Array, name: str, allow_nan: bool) -> Array:
    kind = array.dtype.kind
    if kind == "O":
        return _from_objects(array, name, allow_nan)
    if kind not in "fiub" and not np.can_cast(array.dtype, np.float64):  # as bfloat16 can be
        raise TypeError(f"{name} holds {_DTYPE_FAULTS[kind]}")
    return array.astype(np.float64)


def _from_objects(array: Array, name: str, allow_nan: bool) -> Array:
    """Floats from Python objects, such as a frame gives for mixed columns or for embeddings."""
    if array.ndim == 1 and array.size and all(map(np.ndim, array)):
        return as_numbers(list(array), name, allow_nan=allow_nan)
    if allow_nan:
        array = np.where(np.vectorize(is_missing, [bool])(array), np.nan, array)
    for item in one_of_each_type(array.ravel()):
        for cls, kind in _DTYPE_KINDS.items():
            if isinstance(item, cls):
                raise TypeError(f"{name} holds {_DTYPE_FAULTS[kind]}")
        if isinstance(item, list | tuple | np.ndarray):
            raise ValueError(
                f"{name} is ragged or nested; give rows of one length, with none missing. If one "
                "column of a frame holds the rows, pass that column"
            )
        if not is_number(item):
            if is_missing(item):
                raise ValueError(f"{name} has a missing value ({item}); fill it in or drop it")
            raise TypeError(
                f"{name} must be a list or array of numbers, but it is or holds a "
                f"{type(item).__name__}; {_remedy(item)}"
            )
    try:
        return array.astype(np.float64)
    except OverflowError:
        raise ValueError(f"{name} holds a number too large for a float; rescale it") from None


def _remedy(item: Any) -> str:
    if isinstance(item, Set):
        return "use `jaccard` for sets"
    if isinstance(item, Mapping):
        return "list its values in a fixed order of keys, or give `jaccard` the set of its keys"
    if isinstance(item, Iterable):
        return "wrap it in list()"
    return "pass a measure by name, as measure=..." if callable(item) else "convert it to numbers"


def _check_finite(floats: Array, name: str, allow_nan: bool) -> None:
    bad = np.isinf(floats) if allow_nan else ~np.isfinite(floats)
    if bad.any():
        where = np.unravel_index(bad.argmax(), bad.shape)
        fault = "NaN" if np.isnan(floats[where]) else "infinity"
        raise ValueError(
            f"{name} contains {fault} at {[int(i) for i in where]}; every value must be finite, "
            "so fill it in or drop it"
        )


def _keep_digits(items: Array, floats: Array, name: str) -> Array:
    """`floats`, widened if it rounded any integer in `items`."""
    rounded = [
        (i, int(items.flat[i]))
        for i in np.flatnonzero(np.abs(floats) >= EXACT_INTEGERS)
        if isinstance(items.flat[i], numbers.Integral) and int(items.flat[i]) != int(floats.flat[i])
    ]
    if not rounded:
        return floats
    wide = floats.astype(np.longdouble)
    for i, integer in rounded:
        wide.flat[i] += float(integer - int(floats.flat[i]))
        if int(wide.flat[i]) != integer:
            raise ValueError(
                f"{name} holds the integer {integer}, which has more digits than a float can keep; "
                "subtract a common offset first, or convert to float to accept the rounding"
            )
    return wide
