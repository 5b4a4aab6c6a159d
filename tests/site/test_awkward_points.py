"""The functions to copy are right on awkward input, or refuse it. They never broadcast it."""

import runpy
from pathlib import Path

import numpy as np
import pytest

import simdocs

EXAMPLES = Path(__file__).parents[2] / "docs" / "examples"
OPTIONS = {
    "euclidean": {},
    "manhattan": {},
    "chebyshev": {},
    "minkowski": {"p": 3},
    "standardized_euclidean": {"scale": [1, 2, 3]},
    "mahalanobis": {"cov": np.diag([1, 4, 9])},
    "canberra": {},
    "cosine": {},
    "pearson": {},
}
ROW = [200, 0, 7]


def copied(page, name=None):
    return runpy.run_path(str(EXAMPLES / page / "by_hand.py"))[name or page]


@pytest.mark.parametrize("name", [*OPTIONS, "wasserstein"])
@pytest.mark.parametrize("other", [[3, 250, 9], [0, 0, 0], [5, 5, 5], ROW])
def test_bytes_zeros_and_constants_agree_with_simdocs(name, other):
    options = OPTIONS.get(name, {})
    actual = copied(name)(np.uint8(ROW), np.uint8(other), **options)
    assert actual == pytest.approx(getattr(simdocs, name)(ROW, other, **options))


@pytest.mark.parametrize("name", OPTIONS)
@pytest.mark.parametrize(
    ("a", "b"),
    [(ROW, [1]), ([1], ROW), (ROW, [4, 4]), (ROW, [[1], [2], [3]]), ([ROW] * 3, np.eye(3))],
)
def test_unequal_lengths_and_tables_are_refused(name, a, b):
    with pytest.raises(ValueError, match="one length"):
        copied(name)(a, b, **OPTIONS[name])


@pytest.mark.parametrize("name", OPTIONS)
def test_a_missing_value_is_not_skipped(name):
    assert np.isnan(copied(name)(ROW, [1, np.nan, 3], **OPTIONS[name]))


@pytest.mark.parametrize(
    ("name", "options", "cause"),
    [
        ("minkowski", {"p": -1}, "above 0"),
        ("minkowski", {"p": 2, "weights": [1, -1, 1]}, "0 or more"),
        ("minkowski", {"p": 2, "weights": [[1], [1], [1]]}, "one length"),
        ("minkowski", {"p": 2, "weights": [0, 0, 0]}, "not all 0"),
        ("wasserstein", {"p": np.inf}, "finite"),
        ("wasserstein", {"a_weights": [1, 1, 1, 1]}, "one weight for each"),
        ("wasserstein", {"a_weights": [2, -1, 1]}, "0 or more"),
        ("wasserstein", {"a_weights": [0, 0, 0]}, "not all 0"),
        ("mahalanobis", {"cov": np.diag([1, 0, 1])}, "singular"),
        ("mahalanobis", {"cov": [[1, 2, 0], [2, 1, 0], [0, 0, 1]]}, "indefinite"),
    ],
)
def test_bad_options_are_refused(name, options, cause):
    with pytest.raises(ValueError, match=cause):
        copied(name)(ROW, [1, 2, 3], **options)


def test_mahalanobis_finds_a_total_among_the_columns_whatever_the_units():
    mahalanobis, rng = copied("mahalanobis"), np.random.default_rng(0)
    for X in rng.normal(size=(50, 30, 2)):
        with pytest.raises(ValueError, match="singular"):
            mahalanobis(ROW, [1, 2, 3], np.cov([*X.T, X.sum(axis=1)]))
    assert mahalanobis([3e-9, 4e9], [0, 0], np.diag([1e-18, 1e18])) == pytest.approx(5)


def test_jaccard_does_not_read_flags_as_items():
    with pytest.raises(TypeError, match="sets"):
        copied("jaccard")([1, 0, 0], [0, 1, 1])


def test_standardize_needs_the_same_columns_but_takes_one_new_row():
    standardize, old = copied("mean_and_std", "standardize"), [[1, 10], [2, 20], [3, 30]]
    assert standardize([4, 10], like=old) == pytest.approx([2, -1])
    with pytest.raises(ValueError, match="columns"):
        standardize([[1], [2]], like=old)


def test_a_measure_that_gives_nan_is_not_taken_for_proof():
    p_value = runpy.run_path(str(EXAMPLES / "thresholds" / "permutation.py"))["p_value"]
    with pytest.raises(ValueError, match="NaN"):
        p_value([1, np.nan], [2, 3], lambda a, b: abs(np.mean(a) - np.mean(b)))


@pytest.mark.parametrize(
    ("page", "arguments"),
    [
        ("kolmogorov_smirnov", ([], [1, 2])),
        ("cosine", ([], [])),
        ("canberra", ([], [])),
        ("spearman", ([3, 3, 3], [1, 2, 3, 4])),
        *(("gower", ([1, 2], [2, 2], [1, 1], weights)) for weights in ([1] * 3, [1, -1], [0, 0])),
    ],
)
def test_what_has_no_value_is_refused(page, arguments):
    with pytest.raises(ValueError):
        copied(page)(*arguments)


@pytest.mark.parametrize("name", ["dice", "overlap"])
def test_an_iterator_is_not_used_up(name):
    assert copied("dice", name)(iter(["tea"]), iter(["rice"])) == 0


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        (([1, 2, 3], [1, 2, 3], [0.1, 0.2, 0.7], [1, 2, 7], 20), 0),
        (([0, 0.001], [0, 0.002], None, None, 120), 0.001 * 0.5 ** (1 / 120)),
        (([0, 1000], [0, 5000], None, None, 100), 4000 * 0.5 ** (1 / 100)),
    ],
)
def test_wasserstein_at_a_large_p(arguments, expected):
    assert copied("wasserstein")(*arguments) == pytest.approx(expected)


def test_std_is_0_for_a_constant_and_refuses_one_row():
    assert copied("mean_and_std", "std")([0.1] * 7) == 0
    with pytest.raises(ValueError, match="more rows"):
        copied("mean_and_std", "standardize")([7, 9], like=[5])


def test_tf_idf_does_not_take_letters_for_documents():
    with pytest.raises(TypeError, match="list of texts"):
        copied("tf_idf")("the cat sat")
