"""With the extra `fast`, results are the same, and small jobs never wait for the compiler."""

import itertools

import numpy as np
import pytest

import simdocs
from simdocs.engine.nearest import search
from simdocs.engine.pairwise import matrix
from simdocs.engine.plan import scorer_for
from simdocs.engine.termwise import Compiled
from simdocs.job import Job, Sizes
from tests.project import python

EAGER = Sizes(tile=2**6, side=16, small=4, large=0, threads=2)
rng = np.random.default_rng(0)
COUNTS = rng.integers(3, size=(40, 11)) * rng.random((40, 1)) + np.eye(11)[0]
SIGNED = (COUNTS * rng.choice([-1, 1], COUNTS.shape)).astype(np.float32)
NAMES = ["".join(rng.choice(list("abé😀"), n)) for n in rng.integers(0, 12, 60)]
NAMES += ["a", "a" + "x" * 9, "abc", "abcdefghijklmnopqrstuvwxyz0123", "ab" * 35, "ba" * 35]
SERIES = [rng.normal(size=n) for n in rng.integers(5, 8, 40)]
CASES = [
    *[(name, SIGNED, {}) for name in ("manhattan", "chebyshev", "canberra", "lance", "hamming")],
    ("manhattan", SIGNED[:, :3], {}),
    ("minkowski", SIGNED, {"p": 1}),
    ("minkowski", SIGNED, {"p": np.inf}),
    ("bray_curtis", COUNTS * (COUNTS[:, 1:2] > 0), {}),
    ("total_variation", COUNTS, {}),
    *[(name, NAMES, {}) for name in ("levenshtein", "damerau_levenshtein", "jaro_winkler")],
    ("levenshtein", [[letter * 2 for letter in name] for name in NAMES[:20]], {}),
    ("jaro_winkler", NAMES, {"prefix_weight": 0.25}),
    ("dtw", SERIES, {}),
    ("dtw", SERIES, {"band": 2}),
    ("dtw", [series * 1e200 for series in SERIES[:6]], {}),
    ("dtw", [rng.normal(size=(n, 3)) for n in (1, 4, 2, 4, 9)], {}),
]


@pytest.mark.parametrize(("name", "rows", "params"), CASES, ids=[case[0] for case in CASES])
def test_it_agrees_with_numpy_alone(request, name, rows, params):
    measure = getattr(simdocs, name)

    def job(X):
        return Job(measure.record, {"X": X, "Y": rows}, params, many=True, sizes=EAGER)

    def results():
        searches = [search(job(rows[::-1]), 3, largest) for largest in (False, True)]
        exact = [*itertools.chain(*searches), [measure(rows[-1], row, **params) for row in rows]]
        return (
            type(scorer_for(work := job(rows), work.Y)),
            [matrix(work), matrix(job(rows[1:]))],
            exact,
        )

    slow, close, exact = results()
    request.getfixturevalue("fast")
    quick, *found = results()
    assert quick is not slow
    for ours, expected in zip(found[0], close):
        np.testing.assert_allclose(ours, expected, rtol=1e-14)
    for ours, expected in zip(found[1], exact):
        np.testing.assert_array_equal(ours, expected)


def test_it_keeps_the_limits_and_survives_huge_values(fast):
    def run(measure, X, Y=None, **params):
        return matrix(Job(measure.record, {"X": X, "Y": Y or X}, params, many=True, sizes=EAGER))

    for X, Y in itertools.permutations([[[1e308, 1e308]] * 4, [[0, 0]] * 4]):
        with pytest.raises(ValueError, match="too large"):
            run(simdocs.manhattan, X, Y)
    assert run(simdocs.canberra, [[1.5e308], [0.5e308]] * 4)[0, 1] == 0.5
    for measure, X, params, message in [
        (simdocs.manhattan, [[1.5e308], [-1.5e308]] * 4, {}, "too large"),
        (simdocs.dtw, [[1, 2], [1, 2, 3, 4]], {"band": 1}, "no path fits"),
        (simdocs.dtw, [np.zeros(100_001)], {}, "too long"),
        (simdocs.levenshtein, ["a" * 100_001], {}, "too long"),
    ]:
        with pytest.raises(ValueError, match=message):
            run(measure, X, **params)


def test_small_jobs_do_not_load_the_compiler(fast):
    done = python(
        "-c",
        "import sys, numpy as np, simdocs\n"
        "print('rapidfuzz' in sys.modules)\n"
        "X = np.ones((300, 16))\n"
        "simdocs.pairwise(X, measure=simdocs.manhattan), simdocs.dtw(X, X)\n"
        "print('numba' in sys.modules)",
    )
    assert done.stdout.split() == ["False", "False"], done.stderr


def test_a_large_matrix_of_short_rows_is_compiled(fast, monkeypatch):
    monkeypatch.setattr("simdocs.engine.fast._COMPILED", {})
    X = np.ones((2000, 3))
    job = Job(simdocs.manhattan.record, {"X": X, "Y": X}, {}, many=True)
    assert isinstance(scorer_for(job, X), Compiled)
