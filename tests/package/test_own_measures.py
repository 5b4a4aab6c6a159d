"""A reader's function is taken at its word, and where it says nothing, nothing is assumed."""

import functools

import numpy as np
import pandas as pd
import pytest
from scipy.spatial.distance import cdist

import simdocs
from simdocs import cosine, distance, euclidean, nearest, pairwise, pearson, similarity


def overwrites(a, b):
    a -= b
    return np.abs(a).sum(axis=-1)


def one_way(a, b):
    return np.maximum(a - b, 0).sum(axis=-1)


PLAIN = [
    lambda a, b: sum(abs(x - y) for x, y in zip(a, b)),
    lambda a, b: abs(a - b).sum(axis=-1) / max(a.max(), b.max()),
    lambda a, b: 0.0 if ((a > 0) & (b > 0)).sum() < 3 else pearson(a, b),
    lambda a, b: np.inf if np.array_equal(a, b) else np.linalg.norm(a - b, axis=-1),
    lambda a, b: -np.inf if a[0] == b[0] else -a @ b,
    functools.wraps(euclidean)(lambda a, b: 2 * euclidean(a, b) + a[0]),
    one_way,
    overwrites,
]


@pytest.mark.parametrize("declare", [lambda function: function, distance])
@pytest.mark.parametrize("function", PLAIN)
def test_it_gives_what_a_double_loop_gives(function, declare):
    X = np.random.default_rng(7).integers(6, size=(30, 6)) + np.eye(6)[-1]
    before, measure = X.copy(), declare(function)
    expected = np.array([[function(a.copy(), b) for b in X] for a in X])
    assert (pairwise(X, measure=measure) == expected).all()
    indices, _ = nearest(X, X, 3, measure=measure, largest=False)
    assert (indices == expected.argsort(kind="stable")[:, :3]).all()
    assert (distance(function)(X[:4, None], X) == expected[:4]).all()
    assert (before == X).all()


@pytest.mark.parametrize(
    ("declare", "calls"),
    [
        (lambda function: function, 1600),
        (distance, 1600),
        (distance(symmetric=True), 820),
        (distance(symmetric=True, vectorized=True), 2),
    ],
)
def test_what_is_declared_decides_the_number_of_calls(declare, calls):
    made = []

    @declare
    def weighted(a, b, weights):
        made.append(1)
        return (weights * abs(a - b)).sum(axis=-1)

    X = np.random.default_rng(8).normal(size=(40, 2))
    matrix = pairwise(X, measure=weighted, weights=np.array([1, 2]))
    np.testing.assert_allclose(matrix, cdist(X, X, "cityblock", w=[1, 2]))
    assert len(made) == calls


@pytest.mark.parametrize("shape", [(3, 3), (600, 5), (5, 600), (600, 600)])
def test_a_vectorized_measure_keeps_its_sides(shape):
    X = np.random.default_rng(0).normal(size=(600, 4))
    X, Y = X[: shape[0]], X[: shape[1]]
    measure, expected = distance(vectorized=True)(one_way), one_way(X[:, None], Y)
    np.testing.assert_allclose(pairwise(X, Y, measure=measure), expected)
    assert (nearest(X, Y, measure=measure, largest=True)[0][:, 0] == expected.argmax(axis=1)).all()


def test_a_vectorized_measure_cannot_write_to_the_callers_arrays():
    a = np.ones(3)
    with pytest.raises(ValueError, match="read-only"):
        distance(vectorized=True)(overwrites)(a, a / 2)
    assert a.flags.writeable and (a == 1).all()


@pytest.mark.parametrize("side", [0, 1])
@pytest.mark.parametrize("rows", [3, 40])
def test_nor_can_it_write_to_a_table(rows, side):
    @distance(vectorized=True)
    def clears(*pair):
        pair[side][:] = 0
        return one_way(*pair)

    with pytest.raises(ValueError, match="read-only"):
        pairwise(np.ones((rows, 2)), measure=clears)


@pytest.mark.parametrize("rows", [3, 40])
def test_a_symmetric_measure_is_mirrored_whatever_its_rounding(rows):
    measure = distance(lambda a, b: (a * a + 0.1 + b * b)[..., 0], symmetric=True, vectorized=True)
    X = np.resize([0.3, 0.7, 1.1], (rows, 1)) * np.pi
    assert (measure(X[:, None], X) != measure(X, X[:, None])).any()
    matrix = pairwise(X, measure=measure)
    assert (matrix == matrix.T).all()


def test_a_float32_table_reaches_it_as_float64():
    squares = distance(lambda a, b: (a * a - b * b)[..., 0], vectorized=True)
    assert pairwise([[0]], np.float32([[4097]]), measure=squares) == -(4097**2)


def test_parameters_are_prepared_once_for_each_call():
    seen = []

    @distance(prepare={"unit": lambda unit, features: seen.append(features) or 2 * unit})
    def scaled(a, b, unit):
        return abs(a - b).sum() / unit

    assert pairwise(np.eye(3), measure=scaled, unit=0.5).max() == 2
    assert scaled([0], [3], 0.5) == 3
    assert seen == [3, 1]


@pytest.mark.parametrize(
    "measure", [np.dot, functools.wraps(cosine)(lambda a, b: 1 - cosine(a, b)), one_way]
)
def test_its_direction_must_be_stated(measure):
    with pytest.raises(TypeError, match="largest=True.*declare"):
        nearest([1, 1, 0], [[5, 1, 1], [1, 5, 1], [4, 4, 4]], measure=measure)


def test_the_ways_to_state_a_direction():
    X, query = [[1, 0], [0, 1], [1, 1]], [0.1, 1]
    for options in [
        {"measure": lambda a, b: cosine(a, b), "largest": True},
        {"measure": similarity(lambda a, b: cosine(a, b))},
        {"measure": distance(functools.wraps(cosine)(lambda a, b: 1 - cosine(a, b)))},
        {"measure": functools.partial(cosine)},
    ]:
        assert nearest(query, X, 3, **options)[0].tolist() == [1, 2, 0]


@pytest.mark.parametrize("table", [list, tuple, pd.Series])
@pytest.mark.parametrize(
    "rows",
    [
        ["tea", "toast", ""],
        [[1, 2], [3], [4, 5, 6]],
        [[1, np.nan], [np.inf, 2], [3, 4]],
        [{"tea"}, {"tea", "jam"}, set()],
        [{"x": 1}, {}, {"x": 1, "y": 2}],
        [["red", 1], ["blue", None, 2], []],
        [pd.Series([1, 2]), pd.Series([3], [7]), pd.Series([1, 2, 3])],
    ],
)
def test_it_is_called_on_any_rows(rows, table):
    def longer(a, b):
        return len(a) - 2 * len(b)

    expected = np.array([[longer(a, b) for b in rows] for a in rows])
    assert (pairwise(table(rows), measure=longer) == expected).all()
    _, values = nearest(rows[1], table(rows), 3, measure=longer, largest=False)
    assert values.tolist() == sorted(expected[1])


def test_its_whole_numbers_do_not_wrap():
    rows = [np.uint8([1, 2]), np.uint8([9])]
    assert pairwise(rows, measure=lambda a, b: a[0] - b[0]).tolist() == [[0, -8], [8, 0]]


@pytest.mark.parametrize("vectorized", [False, True])
@pytest.mark.parametrize("X", [[{"a"}, {"a", "b"}, set()], [[1, 0], [1, 1], [0, 0]]])
def test_a_measure_on_sets_gets_one_form_however_they_are_written(X, vectorized):
    @distance(of=simdocs.sets, vectorized=vectorized)
    def missing(a, b):
        return (a & ~b).sum(axis=-1) if vectorized else len(a - b)

    assert pairwise(X, measure=missing).tolist() == [[0, 0, 1], [1, 0, 2], [0, 0, 0]]
    assert missing(X[1], X[0]) == 1


@pytest.mark.parametrize(
    ("measure", "message"),
    [
        (lambda a, b: a - b, r"one real number.*shape \(3,\)"),
        (lambda a, b: None, "one real number"),
        (lambda a, b: "1", "one real number"),
        (lambda a, b: np.complex128(1j), "one real number"),
        (lambda a, b: np.nan if a[2] and b[1] else 0, "NaN"),
        (distance(vectorized=True)(lambda a, b: a[..., 0] / b[..., 0]), "NaN"),
        (similarity(vectorized=True)(lambda a, b: a[..., 0] / b[..., 0]), "NaN"),
        (distance(vectorized=True)(lambda a, b: abs(a - b).sum()), "vectorized.*axis=-1"),
        (distance(finite=True)(lambda a, b: np.inf), "not finite"),
    ],
)
def test_a_bad_value_is_refused(measure, message):
    for call in pairwise, functools.partial(nearest, X=np.eye(3), largest=False):
        with pytest.raises((ValueError, TypeError), match=message):
            call(np.eye(3), measure=measure)


def test_a_bad_declaration_is_refused():
    with pytest.raises(TypeError, match="kind of data"):
        distance(of="strings")(one_way)
    with pytest.raises(TypeError, match="symetric"):
        distance(symetric=True)


@pytest.mark.parametrize(
    "function",
    [
        lambda a, b, *rest: abs(a - b).sum() * rest[0] + rest[1],
        lambda a, b, unit, /, more: abs(a - b).sum() * unit + more,
        lambda *args: abs(args[0] - args[1]).sum() * args[2] + args[3],
    ],
)
def test_parameters_without_a_name_are_passed_on(function):
    assert distance(function)([0], [3], 10, 1) == 31


@pytest.mark.parametrize("rows", [3, 50])
@pytest.mark.parametrize("vectorized", [False, True])
def test_a_finite_measure_hides_no_bad_value(rows, vectorized):
    X, declare = np.arange(rows)[:, None], distance(finite=True, vectorized=vectorized)
    with pytest.raises(ValueError, match="not finite"):
        nearest(X + 1, X, measure=declare(lambda a, b: (a * b / b).sum(axis=-1)))
    with pytest.raises(ValueError, match="not finite"):
        pairwise(X, measure=declare(lambda a, b: np.log(abs(a - b).sum(axis=-1))))
