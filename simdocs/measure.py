"""A measure says what it is, in a record that its decorator attaches. Nothing is guessed."""

import functools
import inspect
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, fields, replace
from typing import Any

import numpy as np

from simdocs.job import Job
from simdocs.kinds.kind import Kind, Named
from simdocs.kinds.vectors import vectors
from simdocs.numerics import Array

Measure = Callable[..., Any]


@dataclass(frozen=True, eq=False)
class Record:
    """All that `pairwise` and `nearest` know about a measure."""

    definition: Measure
    largest: bool | None  # whether larger values are better; None if nobody has said
    of: Kind = vectors
    # Whether a and b may swap; or a function of the parameters that says so.
    symmetric: bool | Callable[..., bool] = False
    # Whether it takes stacks of items that broadcast, and gives each pair its own value.
    vectorized: bool = False
    finite: bool = False  # whether infinity can only mean overflow, and is an error
    metric: bool = False  # whether it keeps the triangle inequality; implies symmetric and finite
    # For a parameter's name, a function of its value and the number of features.
    prepare: Mapping[str, Callable[[Any, int], Any]] = field(default_factory=dict)
    example: str = ""  # how to pass the parameters that it needs
    # Given a job and some of its columns, a faster scorer; or None, where that would not repay.
    shortcut: Callable[[Job, Array], Any] | None = None
    # Given queries and the table unprepared, an estimate that ranks its rows, the best first.
    sieve: Callable[[Array, Array], Any] | None = None

    @functools.cached_property
    def name(self) -> str:
        return getattr(self.definition, "__name__", "the measure")

    @functools.cached_property
    def signature(self) -> inspect.Signature:
        return inspect.signature(self.definition)

    def bind(self, args: tuple[Any, ...], params: Named) -> tuple["Record", Named]:
        """The record and its parameters by name, or an error if it cannot be called in this way."""
        if not (args or params or self.prepare):
            return self, params
        try:
            self.signature.bind(None, None, *args, **params)
        except TypeError as error:
            if "metric" in params:
                raise TypeError("metric is called measure here: measure=simdocs.cosine") from None
            hint = f"; pass it as in {self.example}" if self.example else ""
            raise TypeError(f"{self.name}() {error}{hint}") from None
        filled = list(self.signature.parameters.values())[2 : 2 + len(args)]
        names = [each.name for each in filled if each.kind is each.POSITIONAL_OR_KEYWORD]
        if len(names) == len(args):
            return self, dict(zip(names, args), **params)
        return replace(self, definition=lambda a, b: self.definition(a, b, *args, **params)), {}


def distance(definition: Measure | None = None, **declared: Any) -> Measure:
    """Declare a function of `(a, b)` a distance: `nearest` puts its smallest values first.

    Write `@distance`, or say more: `@distance(of=strings, symmetric=True)`.
    The other options are `vectorized`, `finite`, `metric` and `prepare`.
    """
    return _declare(definition, largest=False, **declared)


def similarity(definition: Measure | None = None, **declared: Any) -> Measure:
    """Declare a function of `(a, b)` a similarity: `nearest` puts its largest values first.

    It takes the same options as `distance`.
    """
    return _declare(definition, largest=True, **declared)


def record_of(function: Any) -> Record | None:
    """The function's own record. `functools.wraps` copies another's, which says nothing of it."""
    record = getattr(function, "record", None)
    is_own = isinstance(record, Record) and record.definition is function.__wrapped__
    return record if is_own else None


def _declare(definition: Measure | None, **declared: Any) -> Measure:
    options = [option.name for option in fields(Record)][1:]
    if unknown := declared.keys() - options:
        raise TypeError(f"{min(unknown)} is no option of a measure; use {', '.join(options[1:])}")
    if definition is None:
        return functools.partial(_declare, **declared)
    if not callable(definition) or not isinstance(declared.get("of", vectors), Kind):
        raise TypeError("declare a function, with a kind of data such as of=simdocs.strings")
    implied = dict.fromkeys(["symmetric", "finite"], declared.get("metric", False))
    record = Record(definition, **implied | declared)

    @functools.wraps(definition)
    def measure(a: Any, b: Any, *args: Any, **params: Any) -> Any:
        return _on_one_pair(*record.bind(args, params), {"a": a, "b": b})

    vars(measure)["record"] = record
    return measure


@np.errstate(all="ignore")  # `checked` reports what went wrong
def _on_one_pair(record: Record, params: Named, given: Named) -> Any:
    job = Job(record, given, params, many=False)
    if not job.is_ragged:
        return job.checked(job.paired(job.X, job.Y))
    scorer = record.shortcut(job, job.Y) if record.shortcut else None
    if not (scorer and scorer.exact):
        return job.checked(job.paired(job.X, job.Y)[0])
    scorer.fill(job.X, out := np.empty((1, 1)))
    return job.checked(out[0, 0])
