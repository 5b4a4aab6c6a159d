"""A compiled shortcut for any measure that reduces one term for each feature."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np

from simdocs.engine.fast import compiled
from simdocs.engine.products import suits_products
from simdocs.engine.scorer import Scorer, spans
from simdocs.engine.tiles import in_threads
from simdocs.job import Job
from simdocs.numerics import HUGE, Array

Binary = Callable[[Any, Any], Any]
TERMS_PER_PAIR = 64  # what a pair counts for, so that a large matrix of short rows is compiled too
READ_ONLY = "Array(float64, 2, 'C', readonly=True)"
TYPES = f"({READ_ONLY}, {READ_ONLY}, float64[:, :])"


def add(total: Any, term: Any) -> Any:
    return total + term


def count(total: Any, term: Any) -> Any:
    return total + 1 if term else total


def larger(total: Any, term: Any) -> Any:
    return total if total > term else term


@dataclass(frozen=True)
class Termwise:
    """Declares that a measure is `finish(total, a, b)`, where the total reduces `term(a, b)`.

    The terms must be 0 or more, so that the order of adding them hardly matters.
    """

    term: Binary
    reduce: Binary = add
    finish: Callable[[Array, Array, Array], Any] | None = None

    def __call__(self, job: Job, Y: Array) -> Scorer | None:
        if not suits_products(job, least_rows=4):
            return None
        repays = len(job.X) * len(job.Y) * (job.features + TERMS_PER_PAIR) >= job.sizes.large
        loop = compiled(_make_loop, self.term, self.reduce, types=TYPES, repays=repays)
        is_usable = loop and _is_modest(job.X) and _is_modest(Y)
        return Compiled(job, Y, loop, self.finish) if is_usable else None


def _is_modest(rows: Array) -> bool:
    """Whether no term and no total can overflow."""
    return bool(rows.min() > -HUGE and rows.max() < HUGE)


class Compiled(Scorer):
    bounded = True

    def __init__(self, job: Job, Y: Array, loop: Any, finish: Any) -> None:
        super().__init__(job, Y)
        self.loop, self.finish = loop, finish
        strips = spans(len(Y), job.sizes.side // 2)
        self.strips = [(cols, np.ascontiguousarray(self.Y[cols].T)) for cols in strips]

    def fill(self, X: Array, out: Array) -> None:
        def fill_rows(rows: slice) -> None:
            for cols, strip in self.strips:
                self.loop(X[rows], strip, out[rows, cols])
            if self.finish:
                out[rows] = self.finish(out[rows], X[rows, None], self.Y)

        height = max(4 * self.job.sizes.tile // len(self.Y), 16)
        threads = self.job.sizes.threads_for(out.size * X.shape[1])
        in_threads(fill_rows, list(spans(len(X), min(height, -(-len(X) // threads)))), threads)


def _make_loop(term: Binary, reduce: Binary) -> Any:
    def loop(X: Array, strip: Array, out: Array) -> None:
        """`strip` holds rows of Y as columns, so the processor can take several in one step."""
        features, width = strip.shape
        totals = np.empty(width)
        for i in range(len(X)):
            totals[:] = 0
            for f in range(0, features - 3, 4):  # four features for each visit to the totals
                w, x, y, z = X[i, f], X[i, f + 1], X[i, f + 2], X[i, f + 3]
                for j in range(width):
                    total = reduce(totals[j], term(w, strip[f, j]))
                    total = reduce(total, term(x, strip[f + 1, j]))
                    total = reduce(total, term(y, strip[f + 2, j]))
                    totals[j] = reduce(total, term(z, strip[f + 3, j]))
            for f in range(features - features % 4, features):
                x = X[i, f]
                for j in range(width):
                    totals[j] = reduce(totals[j], term(x, strip[f, j]))
            for j in range(width):
                out[i, j] = totals[j]

    return loop
