"""Every row against every row: the full matrix."""

from typing import Any

import numpy as np

from simdocs.engine.plan import block_shape, declared, on_tables, scorer_for
from simdocs.engine.scorer import spans
from simdocs.job import BUFFER, Job
from simdocs.kinds.arrays import check_size
from simdocs.measure import Measure
from simdocs.measures.gaps import euclidean
from simdocs.numerics import Array, every


def pairwise(X: Any, Y: Any = None, *, measure: Measure = euclidean, **params: Any) -> Array:
    """The matrix of `measure(X[i], Y[j], **params)`. Without `Y`, `X` against itself.

    `measure` is any measure of simdocs, or your own function, which is called once for each pair
    unless it is declared `vectorized`. A symmetric measure of a table with itself gives an exactly
    symmetric matrix. The limit is 2**31 entries.
    """
    record, params = declared(measure, params)
    return matrix(on_tables(record, {"X": X, "Y": X if Y is None else Y}, params))


def matrix(job: Job) -> Array:
    is_mirrored = _is_symmetric(job) and _are_equal(job.X, job.Y)
    with job.quietly():
        np.setbufsize(BUFFER)
        if (out := job.at_once()) is None:
            return _by_blocks(job, is_mirrored)
        return np.asarray(job.checked(_mirrored(out) if is_mirrored else out))


def _by_blocks(job: Job, is_mirrored: bool) -> Array:
    shape = len(job.X), len(job.Y)
    check_size(shape, "the matrix", "use `nearest`, or pass X in parts")
    out = np.empty(shape)
    height, width = block_shape(job, entries=16 * job.sizes.side**2, spare=out.size // 10)
    if is_mirrored:  # long rows take long to prepare, and so go in larger blocks
        height = width = min(max(job.sizes.side, job.features // 2), width)
    for cols in spans(shape[1], width):
        scorer = scorer_for(job, job.Y[cols])
        for rows in spans(shape[0], height):
            if is_mirrored and rows.start > cols.start:
                break
            block = out[rows, cols]
            if is_mirrored and rows == cols:
                scorer.fill_upper(block)
                _mirrored(block)
            else:
                scorer.fill(job.X[rows], block)
                if is_mirrored:
                    out[cols, rows] = block.T
            if not scorer.bounded:
                job.checked(block)
        del scorer  # before the next one is built
    return out


def _mirrored(square: Array) -> Array:
    """Copy, in place, what lies above the diagonal to below it."""
    np.copyto(square, square.T, where=np.tri(len(square), k=-1, dtype=bool))
    return square


def _is_symmetric(job: Job) -> bool:
    symmetric = job.record.symmetric
    return symmetric(**job.params) if callable(symmetric) else symmetric


def _are_equal(x: Any, y: Any) -> bool:
    """Whether two tables, or two of their items, are the same."""
    if x is y or not isinstance(x, np.ndarray):
        return bool(x is y or x == y)
    if x.shape != y.shape:
        return False
    return all(map(_are_equal, x, y)) if x.dtype == object else every(x == y)
