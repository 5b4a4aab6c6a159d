"""Each query's nearest rows, found block by block without the full matrix."""

import copy
from typing import Any

import numpy as np

from simdocs.engine.plan import block_shape, declared, on_tables, scorer_for
from simdocs.engine.scorer import Estimate, spans
from simdocs.job import BUFFER, Job
from simdocs.kinds.arrays import check_size
from simdocs.kinds.parameters import as_count
from simdocs.measure import Measure
from simdocs.measures.gaps import euclidean
from simdocs.numerics import Array

# These were found by timing, and change no result.
BLOCKS = 32  # at least so many, which keeps memory far below that of the matrix
ROWS_PER_NEIGHBOUR = 16  # at least so many in a block, or merging outweighs screening
LEAST_FOR_FLOAT32 = 32  # queries that repay converting the table, to screen it twice as fast
RESCREEN = 256  # an exact value costs as much as screening so many again in float64
FEATURES_PER_QUERY, MOST_SIEVED = 8, 16  # more queries than that repay preparing the table
LEAST_THINNING = 8  # a sieve must leave fewer than one row in so many


def nearest(
    queries: Any,
    X: Any = None,
    k: int = 1,
    *,
    measure: Measure = euclidean,
    largest: bool | None = None,
    **params: Any,
) -> tuple[Array, Array]:
    """The `k` best rows of `X` for each query, as `(indices, values)`, best first.

    Without `X`, each row of `queries` is matched among the other rows. Best is smallest for a
    distance and largest for a similarity; a plain function needs `largest=True` or `False`. Ties
    go to the lowest index. Both results have one row for each query, or are flat if `queries` is a
    single item. The search is exact, and never holds the full matrix.
    """
    record, params = declared(measure, params)
    k, largest = as_count(k, "k"), record.largest if largest is None else largest
    if largest not in (True, False):
        raise TypeError(
            f"largest must be True or False, not {largest!r}: pass largest=True if larger values "
            "of measure are better, else largest=False; or declare it with @similarity or @distance"
        )
    if isinstance(X, int | np.integer):
        raise TypeError(f"X must be a table; for each row's nearest among the others, write k={X}")
    among_others = X is None
    is_single = not among_others and record.of.is_one(queries, X)
    given = {"queries": [queries] if is_single else queries, "X": queries if among_others else X}
    job = on_tables(record, given, params)
    own = 1 if among_others else 0  # the query itself is found too, and then dropped
    if k + own > len(job.Y):
        rows = f"{len(job.Y) - 1} other rows" if among_others else f"{len(job.Y)} rows"
        raise ValueError(f"k is {k}, but X has only {rows}; lower k")
    check_size((len(job.X), k), "the result", "lower k, or pass the queries in parts")
    indices, values = search(job, k + own, largest)
    if among_others:  # each row drops itself, or if it was not found, its last neighbour
        others = indices != np.arange(len(indices))[:, None]
        others[others.all(axis=1), -1] = False
        indices, values = indices[others].reshape(-1, k), values[others].reshape(-1, k)
    values = job.checked(values)
    return (indices[0], values[0]) if is_single else (indices, values)


def search(job: Job, k: int, largest: bool) -> tuple[Array, Array]:
    """Each query's `k` best values, with their indices, by the rules in `scorer.py`."""
    with job.quietly():
        np.setbufsize(BUFFER)
        if (values := job.at_once()) is not None:
            indices = _checked(job, -values if largest else values).argsort(kind="stable")[:, :k]
            return indices, np.take_along_axis(values, indices, 1)
        if (rows := _sieved(job, k, largest)) is None:
            return _by_blocks(job, k, largest)
        job = copy.copy(job)
        job.Y = job.Y[rows]
        indices, values = _by_blocks(job, k, largest)
        return rows[indices], values


def _checked(job: Job, ranks: Array) -> Array:
    """Refuse NaN. Where infinity means overflow, a row too far for a float is merely last."""
    job.checked(ranks[ranks != np.inf])
    return ranks


def _sieved(job: Job, k: int, largest: bool) -> Array | None:
    """The rows of the table that may be among the best, if the measure's sieve leaves few."""
    sieve, queries = job.record.sieve, len(job.X)
    most = min(job.features // FEATURES_PER_QUERY, MOST_SIEVED)
    is_few = queries <= most and len(job.Y) > job.sizes.small
    if not (sieve and is_few and largest == job.record.largest and job.Y.dtype.char in "fd"):
        return None
    places = _shortlist(sieve(job.X, job.Y), np.full((queries, k), np.nan))
    rows = np.unique(places % len(job.Y))
    return rows if len(rows) < len(job.Y) // LEAST_THINNING else None


def _by_blocks(job: Job, k: int, largest: bool) -> tuple[Array, Array]:
    queries, sign, square = len(job.X), -1 if largest else 1, job.sizes.side**2
    indices, ranks = np.zeros((queries, k), np.intp), np.full((queries, k), np.nan)
    entries = min(max(queries * len(job.Y) // BLOCKS, square), 16 * square)
    height, width = block_shape(job, entries, least_width=ROWS_PER_NEIGHBOUR * k)
    dtype: type = np.float32 if queries >= LEAST_FOR_FLOAT32 else np.float64
    for cols in spans(len(job.Y), width):
        scorer = scorer_for(job, job.Y[cols])
        for rows in spans(queries, height):
            X, kept = job.X[rows], ranks[rows]
            places = _shortlist(estimate := scorer.screen(X, sign, dtype), kept)
            keys = estimate.keys
            if keys.dtype == np.float32 and len(places) > 3 * kept.size + keys.size // RESCREEN:
                dtype = np.float64  # float32 lets too many through
                places = _shortlist(scorer.screen(X, sign, dtype), kept)
            found = keys.flat[places] if scorer.exact else sign * scorer.exactly(X, places)
            i, j = np.divmod(places, len(scorer.Y))
            _merge(indices[rows], kept, i, j + cols.start, _checked(job, found))
            del estimate, keys  # before the next ones are made
    return indices, sign * ranks


def _shortlist(estimate: Estimate, kept: Array) -> Array:
    """The flat positions in a block that may beat the ranks `kept` so far."""
    keys, widen, k = estimate.keys, estimate.widen, kept.shape[1]
    beaten = keys >= widen(estimate.key(kept[:, -1]))[:, None]  # NaN, for unknown, is never beaten
    if k < keys.shape[1] and beaten.size - np.count_nonzero(beaten) > 2 * kept.size:
        kth = np.fmin.reduce(keys, axis=1) if k == 1 else np.partition(keys, k - 1)[:, k - 1]
        beaten |= keys > widen(widen(kth))[:, None]  # both keys may be off
    return np.flatnonzero(np.logical_not(beaten, out=beaten))


def _merge(indices: Array, ranks: Array, i: Array, j: Array, found: Array) -> None:
    """Keep each row's best, in place. Newcomers have higher indices, so they lose ties."""
    if len(i) == 0:
        return
    rows, starts, counts = np.unique(i, return_index=True, return_counts=True)
    k = ranks.shape[1]
    all_ranks = np.full((len(rows), k + counts.max()), np.nan)
    all_indices = np.zeros(all_ranks.shape, np.intp)
    all_ranks[:, :k], all_indices[:, :k] = ranks[rows], indices[rows]
    slots = np.arange(len(rows)).repeat(counts), k + np.arange(len(i)) - starts.repeat(counts)
    all_ranks[slots], all_indices[slots] = found, j
    best = np.arange(len(rows))[:, None], np.argsort(all_ranks, kind="stable")[:, :k]
    ranks[rows], indices[rows] = all_ranks[best], all_indices[best]
