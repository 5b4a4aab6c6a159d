"""One call of a measure, whether on a pair or on two tables."""

import os
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from simdocs.kinds.arrays import as_result, read_only, widened
from simdocs.kinds.kind import Named
from simdocs.numerics import Array, every

if TYPE_CHECKING:
    from simdocs.measure import Record

CORES = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
BUFFER = 256  # for `np.setbufsize`: with so little room, numpy stops copying broadcast operands


class Sizes(NamedTuple):
    """How the work is cut up. None of this changes a result by more than rounding."""

    tile: int = 2**17  # numbers in one temporary array: few enough to stay in the cache
    side: int = 512  # rows in one square block of a matrix
    small: int = 1024  # up to this many pairs, no preparation repays
    large: int = 250_000_000  # from this many terms on, a job is worth compiling
    threads: int = min(CORES, 4)  # more would only queue for the interpreter's lock

    def threads_for(self, terms: int) -> int:
        """Starting threads takes about as long as a few tiles do."""
        return self.threads if terms > 8 * self.tile else 1


SIZES = Sizes()


class Job:
    """One call of a measure: its items `X` and `Y` read, and its parameters prepared, once."""

    def __init__(
        self, record: "Record", given: Named, params: Named, many: bool, sizes: Sizes = SIZES
    ) -> None:
        self.record, self.sizes = record, sizes
        x, y = record.of.read(given, params, many)
        self.X = widened(x)
        self.Y = self.X if y is x else y  # a float32 table is widened a block at a time
        self.is_ragged = x.dtype.hasobject  # whether items may differ in length
        self.features = 0 if self.is_ragged else x.shape[-1]
        self.params = dict(params)
        for name, prepare in record.prepare.items():
            if name in params:
                self.params[name] = prepare(params[name], self.features)

    def on_arrays(self, x: Array, y: Array, shape: tuple[int, ...]) -> Any:
        """A vectorized definition's values, for arrays that are `read_only`."""
        values = self.record.definition(x, y, **self.params)
        if getattr(values, "shape", ()) != shape:
            raise ValueError("a vectorized measure gives a value for each pair; reduce on axis=-1")
        return values

    def on_pair(self, x: Any, y: Any) -> float:
        """The value for one pair, from a definition that need not be vectorized."""
        alone = self.record.of.alone
        value = self.record.definition(alone(x), alone(y), **self.params)
        if not isinstance(value, float | int) and not _is_real(value):
            raise TypeError(
                "measure must return one real number for one pair of rows, but gave "
                f"{type(value).__name__} of shape {getattr(value, 'shape', '?')}; reduce it, as "
                ".sum() does"
            )
        return float(value)

    def paired(self, x: Array, y: Array) -> Any:
        """The definition's value for each item of `x` with the item of `y` in the same place."""
        if self.is_ragged and self.record.vectorized:
            stacks = map(self.record.of.stack, x[:, None], y[:, None])
            return np.array([self.on_arrays(a[0], b[0], ()) for a, b in stacks], float)
        if self.is_ragged:
            return np.fromiter(map(self.on_pair, x, y), float)
        shape = () if x.ndim == y.ndim == 1 else np.broadcast(x, y).shape[:-1]
        if self.record.vectorized:
            return self.on_arrays(read_only(x), read_only(y), shape)
        if not shape:
            return self.on_pair(x, y)
        return np.vectorize(self.on_pair, [float], signature="(n),(n)->()")(x, y)

    def at_once(self) -> Array | None:
        """The whole matrix from one call of the definition, if nothing else would be quicker."""
        pairs, record = len(self.X) * len(self.Y), self.record
        is_small = pairs <= self.sizes.small and pairs * self.features <= self.sizes.tile
        if self.is_ragged or not (is_small and record.vectorized):
            return None
        x, y = read_only(self.X[:, None]), read_only(widened(self.Y))
        if record.shortcut and record.shortcut(self, y):
            return None
        return np.array(self.on_arrays(x, y, (len(x), len(y))), np.float64)

    def quietly(self) -> np.errstate:
        """Silence numpy, as `checked` reports what went wrong; but not for a plain function."""
        return np.errstate(all=None if self.record.largest is None else "ignore")

    def checked(self, values: Any) -> Any:
        """A plain float for one value, a float64 array for many, and never NaN."""
        if self.record.finite:
            return as_result(values, self.record.name)
        if not every(values == values):
            raise ValueError(f"{self.record.name} gave NaN for a pair; make it return a number")
        return np.asarray(values, np.float64) if np.ndim(values) else float(values)


def _is_real(value: Any) -> bool:
    return hasattr(value, "__float__") and not np.ndim(value) and not np.iscomplexobj(value)
