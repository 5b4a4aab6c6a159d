"""From the arguments of `pairwise` and `nearest` to a job, and a scorer for its blocks."""

import functools
from typing import Any

import numpy as np

from simdocs.engine.scorer import Scorer
from simdocs.engine.tiles import PairByPair, Tiles, TilesByLength
from simdocs.job import Job
from simdocs.kinds.anything import anything
from simdocs.kinds.arrays import widened
from simdocs.kinds.kind import Named
from simdocs.measure import Record, record_of
from simdocs.numerics import Array

ITEM_SIZE = 64  # the features that an item of any length is taken to have


def declared(measure: Any, params: Named) -> tuple[Record, Named]:
    """What `measure` says about itself, and its parameters. A plain function says nothing."""
    while isinstance(measure, functools.partial) and not measure.args:
        measure, params = measure.func, measure.keywords | params
    if not callable(measure):
        raise TypeError(f"measure must be a function, such as simdocs.cosine, not {measure!r}")
    if record := record_of(measure):
        return record.bind((), params)
    return Record(measure, largest=None, of=anything), params


@np.errstate(all="ignore")
def on_tables(record: Record, given: Named, params: Named) -> Job:
    return Job(record, given, params, many=True)


def scorer_for(job: Job, Y: Array) -> Scorer:
    """The fastest way that the record allows to score rows against `Y`."""
    record, Y = job.record, widened(Y)
    shortcut: Scorer | None = record.shortcut(job, Y) if record.shortcut else None
    if shortcut:
        return shortcut
    if not record.vectorized:
        return PairByPair(job, Y)
    return TilesByLength(job, Y) if job.is_ragged else Tiles(job, Y)


def block_shape(job: Job, entries: int, least_width: int = 1, spare: int = 0) -> tuple[int, int]:
    """About `entries` pairs, from few enough rows that a working copy of them is small.

    Small is three tiles, or `spare` numbers if that is more. Blocks are wide, as each row of `X`
    is prepared again for each block, but never so narrow that a matrix product would be slow.
    """
    features = job.features or ITEM_SIZE
    most_rows = max(max(3 * job.sizes.tile, spare) // features, job.sizes.side // 2)
    width = min(max(entries // len(job.X), 4 * job.sizes.side), most_rows)
    width = min(max(width, least_width), len(job.Y))
    return min(max(entries // width, 1), most_rows // 2), width
