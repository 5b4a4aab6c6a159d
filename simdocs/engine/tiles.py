"""Fill a block by calling the definition: on each pair, or if it is vectorized, on small tiles."""

import itertools
from collections import defaultdict
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import numpy as np

from simdocs.engine.scorer import Estimate, Scorer, spans
from simdocs.job import BUFFER, Job
from simdocs.kinds.arrays import read_only
from simdocs.numerics import Array


class PairByPair(Scorer):
    exact = True

    def fill(self, X: Array, out: Array) -> None:
        for i, x in enumerate(X):
            out[i] = [self.job.on_pair(x, y) for y in self.Y]

    def fill_upper(self, out: Array) -> None:
        for i, x in enumerate(self.Y):
            out[i, i:] = [self.job.on_pair(x, y) for y in self.Y[i:]]


class Tiles(Scorer):
    """Column-major tiles reduce faster, but add in another order than the pair function does."""

    def fill(self, X: Array, out: Array) -> None:
        longest = 256 if min(out.shape) >= 8 else 16  # beyond this, turning rows does not repay
        fill_tiles(self.job, X, self.Y, out, by_column=self.job.features <= longest)

    def fill_upper(self, out: Array) -> None:
        self.fill(self.Y, out)
        np.fill_diagonal(out, self.job.paired(self.Y, self.Y))  # whatever the order of adding

    def screen(self, X: Array, sign: int, dtype: type) -> Estimate:
        if not self.job.record.largest:
            return super().screen(X, sign, dtype)
        keys = np.empty((len(X), len(self.Y)))  # a similarity's terms may cancel: keep their order
        fill_tiles(self.job, X, self.Y, keys)
        return Estimate(np.multiply(keys, sign, out=keys))


class TilesByLength(Scorer):
    """Items of unequal lengths: those of one length are stacked, and go on tiles together."""

    exact = True

    def fill(self, X: Array, out: Array) -> None:
        for i, j in itertools.product(self._groups(X), self._groups(self.Y)):
            out[np.ix_(i, j)] = self._block(X[i], self.Y[j])

    def fill_upper(self, out: Array) -> None:
        for i, j in itertools.combinations_with_replacement(self._groups(self.Y), 2):
            out[np.ix_(i, j)] = out.T[np.ix_(i, j)] = self._block(self.Y[i], self.Y[j])

    def _groups(self, items: Array) -> list[list[int]]:
        groups, most = defaultdict(list), self.job.sizes.side // 2
        for i, item in enumerate(items):
            groups[len(item)].append(i)
        return [group[part] for group in groups.values() for part in spans(len(group), most)]

    def _block(self, xs: Array, ys: Array) -> Array:
        block = np.empty((len(xs), len(ys)))
        fill_tiles(self.job, *self.job.record.of.stack(xs, ys), block)
        return block


def fill_tiles(job: Job, X: Array, Y: Array, out: Array, by_column: bool = False) -> None:
    tile, width = job.sizes.tile, max(X[0].size, Y[0].size, 1)
    swap = len(Y) < min(len(X), 256)  # numpy needs the long side innermost
    short, long, out = (Y, X, out.T) if swap else (X, Y, out)
    np.empty(4 * tile)  # once it has freed this much, glibc reuses the memory of temporaries

    def fill_part(part: tuple[slice, slice]) -> None:
        np.setbufsize(BUFFER)  # each thread has its own, until its errstate ends
        outer, inner = read_only(short[part[0], None]), long[part[1]]
        inner, target = read_only(np.asfortranarray(inner) if by_column else inner), out[part]
        for rows in spans(len(outer), tile // (len(inner) * width)):
            x, y = (inner, outer[rows]) if swap else (outer[rows], inner)
            target[rows] = job.on_arrays(x, y, (rows.stop - rows.start, len(inner)))

    threads = job.sizes.threads_for(out.size * width)
    strips = list(spans(len(short), -(-len(short) // threads)))
    parts = [(rows, cols) for cols in spans(len(long), tile // width) for rows in strips]
    in_threads(fill_part, parts, threads)


def in_threads(work: Callable[[Any], None], parts: list[Any], threads: int) -> None:
    if threads > 1:
        try:
            with ThreadPoolExecutor(threads) as pool:
                list(pool.map(np.errstate(all="ignore")(work), parts))
            return
        except RuntimeError:  # threads cannot start here, as in a browser
            pass
    for part in parts:
        work(part)
