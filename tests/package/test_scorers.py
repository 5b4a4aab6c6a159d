"""Each scorer keeps the promises that `engine/scorer.py` states, also where they are tight."""

import math
from fractions import Fraction

import numpy as np
import pytest
from scipy.spatial.distance import cdist

import simdocs
from simdocs import dot, nearest, pairwise, similarity
from simdocs.engine.nearest import search
from simdocs.engine.plan import scorer_for
from tests.package.oracle import parameters, peak_memory
from tests.package.test_matrices import DATA, SMALL, check_against_pairs, job

WITH_PRODUCTS = ["euclidean", "mahalanobis", "cosine", "cosine_distance", "pearson", "dot"]


def check_estimates(measure, X, params):
    sign, work = -1 if measure.record.largest else 1, job(measure, X, X, params, SMALL)
    with np.errstate(all="ignore"):
        ranks = sign * work.paired(X[:, None], X)
        for dtype in np.float32, np.float64:
            keys, absolute, relative, key = scorer_for(work, X).screen(X, sign, dtype)
            allowed = np.reshape(absolute, (-1, 1)) + relative * abs(key(ranks))
            assert not (abs(keys - key(ranks)) > allowed).any()


@pytest.mark.parametrize("kind", DATA)
@pytest.mark.parametrize("name", WITH_PRODUCTS)
def test_an_estimate_is_within_its_own_bound(name, kind):
    rng = np.random.default_rng(0)
    X = DATA[kind](rng, rng.normal(size=(40, 12))).clip(-1e150, 1e150)
    check_estimates(getattr(simdocs, name), X, parameters(name, 12))


def test_whitening_magnifies_the_rounding_of_rows_on_a_thin_ridge():
    rng = np.random.default_rng(1)
    direction = rng.normal(size=5)
    X, cov = np.outer(rng.normal(size=90), direction), np.outer(direction, direction)
    params = {"cov": cov + 1e-11 * np.diag(cov.diagonal())}
    thin = X + 1e-9 * rng.normal(size=X.shape)
    for rows in X, thin, X[:1] + 1e-3 * (thin > 0) * direction + thin.round():
        check_estimates(simdocs.mahalanobis, rows, params)
        check_against_pairs("mahalanobis", rows, params)


@pytest.mark.parametrize("name", WITH_PRODUCTS)
def test_a_later_row_wins_by_less_than_the_estimates_error(name):
    rng, measure = np.random.default_rng(2), getattr(simdocs, name)
    queries, X = np.split(rng.normal(size=(140, 6)), [40])
    X, params = np.vstack([X, X + 1e-13 * rng.normal(size=X.shape)]), parameters(name, 6)
    values = measure(queries[:, None], X, **params)
    best = values.argmax(axis=1) if measure.record.largest else values.argmin(axis=1)
    indices, _ = search(job(measure, queries, X, params, SMALL), 1, measure.record.largest)
    assert (indices[:, 0] == best).all() and best.max() >= 100


def test_a_shortcut_stays_in_the_measures_range():
    X = np.random.default_rng(3).random((200, 5))
    assert pairwise(X, -X, measure=simdocs.cosine_distance).max() == 2
    apart = np.hstack([X, 0 * X]), np.hstack([0 * X, X])
    assert pairwise(*apart, measure=simdocs.hellinger).max() == 1


def test_products_that_cancel():
    X, Y = np.random.default_rng(4).normal(size=(2, 70, 12))
    X[:, 0], X[:, -1], Y[:, 0], Y[:, -1] = 1e8, -1e8, 1e8, 1e8
    check_against_pairs("dot", np.vstack([X, Y])[::3], {}, SMALL)
    assert pairwise(X, Y, measure=dot) == pytest.approx(X[:, 1:-1] @ Y[:, 1:-1].T)

    own = similarity(vectorized=True)(lambda a, b: (a * b).sum(axis=-1))
    assert (nearest(X, Y, measure=own)[0][:, 0] == own(X[:, None], Y).argmax(axis=1)).all()


def test_a_similarity_that_overflows_downwards_is_refused():
    with pytest.raises(ValueError, match="too large"):
        pairwise([[1e200], [1]], [[-1e200], [1]], measure=dot)


def test_the_sieve_is_not_used_for_the_worst_rows():
    X = np.random.default_rng(5).normal(size=(2000, 16))
    assert nearest(X[0], X, largest=True)[0] == np.linalg.norm(X - X[0], axis=1).argmax()


@pytest.mark.parametrize("rows", [8, 40])
def test_orthogonal_rows_keep_their_digits_without_an_exact_sum(rows, monkeypatch):
    X = 1000 * np.linalg.qr(np.random.default_rng(6).normal(size=(60, rows)))[0].T
    exact = np.vectorize(Fraction)(X)
    monkeypatch.delattr(math, "fsum")
    assert pairwise(X, measure=dot) == pytest.approx((exact @ exact.T).astype(float), 1e-9, 1e-12)


def test_products_that_cancel_past_the_leading_digits():
    X, Y = np.random.default_rng(8).normal(size=(2, 40, 3))
    X[:, 0], X[:, 2], Y[:, 0], Y[:, 2] = 1e20 / 3, -1e20 / 3, 1e20 / 7, 1e20 / 7
    assert pairwise(X, Y, measure=dot) == pytest.approx(np.outer(X[:, 1], Y[:, 1]))


def test_cosines_of_long_rows():
    X, Y = np.random.default_rng(9).normal(size=(2, 40, 600))
    for other in X, Y:
        expected = 1 - cdist(X, other, "cosine")
        assert pairwise(X, other, measure=simdocs.cosine) == pytest.approx(expected)


def test_kendall_on_few_long_rows_needs_little_memory():
    X = np.random.default_rng(7).normal(size=(40, 900))
    assert peak_memory(lambda: pairwise(X, measure=simdocs.kendall)) < 30e6
