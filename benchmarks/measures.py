"""Every measure beside its peer: one pair, a small matrix, a large one, and nearest rows."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import numpy as np

import simdocs
from benchmarks.case import Case
from benchmarks.peers import PEERS, peer_of
from simdocs.engine.termwise import Termwise
from simdocs.measure import Measure, record_of

MEASURES = [f for name in simdocs.__all__ if record_of(f := getattr(simdocs, name))]
SYLLABLES = [start + end for start in "bdfghjklmnprstvwz" for end in ("a", "e", "i", "on", "ur")]
# Rows in the large matrix, where 2,000 would keep one of the two sides busy for minutes.
ROWS = {"kendall": 50, "wasserstein": 100, "kolmogorov_smirnov": 40, "dtw": 200}
ROWS |= dict.fromkeys(["jensen_shannon", "kl_divergence", "mahalanobis", "minkowski"], 600)
ROWS |= dict.fromkeys(["levenshtein", "damerau_levenshtein", "jaro_winkler"], 1000)
ROWS |= {"gower": 5000}  # its rows are short


def draw(kind: Any, rows: int, features: int = 128) -> tuple[Any, int]:
    """Random items of that kind, and their (mean) length."""
    rng = np.random.default_rng(rows)
    features = {simdocs.series: 100, simdocs.mixed_rows: 8, simdocs.places: 2}.get(kind, features)
    X = rng.normal(size=(rows, features))
    if kind is simdocs.strings:
        names = ["".join(rng.choice(SYLLABLES, n)).title() for n in rng.integers(3, 8, rows)]
        return names, round(sum(map(len, names)) / rows)
    if kind is simdocs.mixed_rows:
        return np.hstack([X[:, 3:], rng.choice(SYLLABLES[:4], (rows, 3))], dtype=object), features
    tables = {
        simdocs.sets: X > 0.5,
        simdocs.labels: X.round(),
        simdocs.amounts: abs(X),
        simdocs.distributions: abs(X),
        simdocs.places: np.tanh(X[:, :2]) * [90, 180],
        simdocs.series: X.cumsum(axis=1),
    }
    return tables.get(kind, X), features


def parameters(name: str, X: Any) -> dict[str, Any]:
    needs: dict[str, Callable[[], dict[str, Any]]] = {
        "minkowski": lambda: {"p": 3},
        "standardized_euclidean": lambda: {"scale": X.std(axis=0)},
        "mahalanobis": lambda: {"cov": np.cov(X.T)},
        "gower": lambda: {"ranges": simdocs.column_ranges(X)},
    }
    return needs.get(name, dict)()


def case(group: str, measure: Measure, rows: int, columns: int, features: int = 128) -> Case:
    """The group `pair` calls the measure, `nearest` finds ten rows, and the rest `pairwise`."""
    record, name = record_of(measure), measure.__name__
    assert record
    table, length = draw(record.of, max(rows + columns, 2 * features), features)
    X, Y, params = table[:rows], table[rows : rows + columns], parameters(name, table)
    peer, options = peer_of(name, params), {"measure": measure, **params}

    def best_ten() -> Any:
        values = peer.matrix(X, Y)
        return np.argpartition(values, -10 if record.largest else 10, axis=1)

    sides: dict[str, tuple[Callable[[], Any], Callable[[], Any]]] = {
        "pair": (partial(measure, X[0], Y[0], **params), partial(peer.pair, X[0], Y[0])),
        "nearest": (partial(simdocs.nearest, X, Y, 10, **options), best_ten),
    }
    whole = partial(simdocs.pairwise, X, Y, **options), partial(peer.matrix, X, Y)
    ours, theirs = sides.get(group, whole)
    uses_extra = isinstance(record.shortcut, Termwise) or record.of in (
        simdocs.strings,
        simdocs.series,
    )
    size = f"{rows:,} × {columns:,} × {length}"
    return Case(group, name, size, ours, peer.name, theirs, uses_extra)


def cases() -> Iterator[Case]:
    for measure in (measure for measure in MEASURES if measure.__name__ in PEERS):
        rows = ROWS.get(measure.__name__, 2000)
        yield case("pair", measure, 1, 1, features=16)
        yield case("small", measure, 30, 30, features=16)
        yield case("large", measure, rows, rows)
        yield case("nearest", measure, rows // 10, rows * 5)
