"""Ordinary slips get the right value, or a message that names their cause."""

import array
import datetime
import enum
from collections import deque

import numpy as np
import pandas as pd
import polars as pl
import pytest
from joblib.externals.loky.backend.reduction import dumps, loads
from scipy.sparse import csr_matrix

import simdocs
from simdocs import (
    column_ranges,
    distance,
    dtw,
    gower,
    hamming,
    haversine,
    hellinger,
    jaccard,
    kl_divergence,
    levenshtein,
    nearest,
    pairwise,
)
from tests.package.oracle import peak_memory

NAMES = pd.DataFrame({"name": ["jon", "john"], "age": [1, 2]})
TRIPS = pd.DataFrame({"lat1": [0], "lon1": [0], "lat2": [90], "lon2": [0]})
BANDS = pd.DataFrame({"x": [1, None, 5], "band": pd.cut([1, 5, 9], 3)})
COUNTED = pl.Series([1, 1, 1, 2]).value_counts(sort=True)
COLUMN = pd.Series([1, 1, 2]).value_counts().to_frame()
GROUPED = pl.DataFrame({"x": [1, 1, 2]}).group_by("x").len()
MATRIX = csr_matrix([[1.0, 0, 2], [0, 3, 1]]).todense()
Colour = enum.Enum("Colour", "red blue")
DAY = datetime.date(2020, 1, 1)
DATES = [np.datetime64(DAY), np.datetime64("NaT")]


def first_gap(a, b):
    return np.nansum(abs(a[:1] - b[:1]))


def largest_sum(a, b):
    return max(a + b)


def city(first, second):
    return pairwise(pd.DataFrame({first: [0, 0], second: [0, 90]}), measure=haversine, radius=2)


class Tensor:
    def __init__(self, values):
        self.values = values

    def __array__(self, *_, **__):
        return np.array(self.values)


SLIPS = [
    (lambda: pairwise(COLUMN, measure=kl_divergence), "one bin"),
    (lambda: nearest(COUNTED, measure=hellinger), "values and their counts"),
    (lambda: simdocs.bray_curtis(GROUPED, GROUPED), "values and their counts"),
    *(
        (lambda name=name: city(name, "y"), "longitude first")
        for name in ("pickupLon", "endLng", "LONGITUD", "platform_longitude", "LON2", "GPSLong")
    ),
    (lambda: pairwise(NAMES[["name"]], measure=hamming), "X is a data frame.*one column"),
    (lambda: hamming(["a", {1}], ["a", {2}]), "single value"),
    (lambda: simdocs.euclidean([np.timedelta64(1, "D"), 1.0], [1, 1]), "time spans"),
    (lambda: pairwise(NAMES[["name"]], measure=levenshtein), "X is a data frame.*one column"),
    (lambda: kl_divergence([[1], [3]], [[4], [4]]), "one bin.*ravel"),
    (lambda: hellinger(COUNTED, COUNTED), "table of values and their counts"),
    (lambda: pairwise([NAMES.iloc[0], NAMES.iloc[0, ::-1]], measure=first_gap), "labels"),
    (lambda: pairwise(NAMES, NAMES[["age", "name"]], measure=first_gap), "labels"),
    (lambda: hamming("abc", ["abc", "abd", "abe"]), "nearest"),
    (lambda: hamming("101", (1, 0, 1)), "both be strings"),
    (lambda: pairwise(["101"], [(1, 0, 1)], measure=hamming), "both be strings"),
    (lambda: pairwise(["101", (1, 0, 1)], measure=hamming), "only strings"),
    (lambda: hamming(b"abc", b"abd"), "decode"),
    (lambda: jaccard(["low", "mid", "high", "low"], ["mid", "low", "high", "mid"]), "answer"),
    (lambda: jaccard(list("abcde" * 4), list("edcba" * 4)), "answer"),
    (lambda: jaccard(["a", ["b"]], ["a"]), "a holds an item that cannot be in a set"),
    (lambda: pairwise(pl.Series([{"a": 1, "b": 2}])), "unnest"),
    (lambda: pairwise(pl.LazyFrame({"a": [1]})), "collect"),
    (lambda: pairwise(pd.DataFrame({"e": [[1, 2], [3, 4]]})), "that column"),
    (lambda: pairwise(pd.DataFrame(), measure=hamming), "X is empty"),
    (lambda: pairwise(["ab", "cd"]), "levenshtein"),
    (lambda: haversine(pd.Series({"pickupLongitude": 1, "y": 2}), [0, 0]), "longitude first"),
    (lambda: column_ranges(np.array([[1e-7, "a"]])), "dtype=object"),
    (lambda: gower([1, 2], [1, 2], None), "ranges must be a list"),
    (lambda: nearest({"x": 1}, [[1]], measure=gower, ranges=[1]), "dict"),
    (lambda: nearest("a", "abc", measure=levenshtein), "^X must be a list"),
    (lambda: nearest(np.eye(2), np.int64(1)), "write k=1"),
    (lambda: distance(simdocs.strings), "of="),
    (lambda: distance(symetric=True), "symetric.*symmetric"),
    (lambda: pairwise(np.eye(2), measure=lambda a, b: (1, [2, 3])), "one real number"),
    (lambda: distance(vectorized=True)(first_gap)(np.eye(2), np.eye(2)), "axis=-1"),
]
VALUES = [
    (lambda: pairwise([DATES], measure=lambda a, b: isinstance(a[0], np.datetime64))[0, 0], 1),
    (lambda: pairwise([[day, 1] for day in DATES], measure=gower, ranges=[None, 1])[0, 1], 0),
    (lambda: nearest(MATRIX[1], MATRIX, measure=simdocs.cosine)[0][0, 0], 1),
    (lambda: pairwise(MATRIX, measure=hamming)[0, 1], 3),
    (lambda: pairwise(MATRIX, measure=simdocs.wasserstein)[0, 1], 1 / 3),
    (lambda: pairwise(MATRIX, measure=lambda a, b: len(a))[0, 1], 3),
    (lambda: pairwise(np.uint8([10, 200]), measure=lambda a, b: a - b)[0, 1], -190),
    *(
        (lambda row=row: pairwise([row([1, 2]), row([1, 3])], measure=largest_sum)[0, 1], 5)
        for row in (deque, Tensor, lambda values: array.array("d", values))
    ),
    (lambda: pairwise(Tensor([[1, 2], [1, 3]]), measure=largest_sum)[0, 1], 5),
    (lambda: pairwise([[1j], [4j]], measure=lambda a, b: abs(a[0] - b[0]))[0, 1], 3),
    *(
        (lambda rows=rows: pairwise(rows([[1, 0], [1, 1]]), measure=hamming)[0, 1], 1)
        for rows in (pd.Series, pl.Series)
    ),
    (lambda: city("longBayLat", "longBayLon")[0, 1], np.pi),
    (lambda: gower([DAY, 1], [np.datetime64("NaT"), 1], [None, 1]), 0),
    (lambda: column_ranges([[Colour.red, 1], [Colour.blue, 4]]), [None, 3]),
    (lambda: kl_divergence([1, 1], [1, 5e-324]), 1074 / 2 * np.log(2) - np.log(2)),
    (lambda: pairwise(["a\0"], ["a"], measure=levenshtein)[0, 0], 1),
    (lambda: pairwise(["b", "a\0"], ["b", "a"], measure=levenshtein)[1, 0], 2),
    (lambda: jaccard(["no"], ["no"]), 1),
    (lambda: gower(BANDS.iloc[0], BANDS.iloc[1], column_ranges(BANDS)), 1),
    (lambda: hamming([DAY, DAY], [DAY, DAY.replace(day=2)]), 1),
    (lambda: hamming(["a", 1], [2, 1]), 1),
    (lambda: dtw(TRIPS[["lat1"]], TRIPS[["lat2"]]), 90),
    (lambda: haversine(TRIPS[["lat1", "lon1"]], TRIPS[["lat2", "lon2"]], 2)[0], np.pi),
    (lambda: haversine(pd.Series({"long_bay_lat": 0, "long_bay_lon": 0}), [90, 0], 2), np.pi),
    (lambda: pairwise([[1, None], [3, 3]], measure=first_gap)[0, 1], 2),
    (lambda: loads(dumps(distance(lambda a, b: abs(a - b).sum())))([1], [3]), 2),
]


@pytest.mark.parametrize(("call", "message"), SLIPS)
def test_a_slip_is_named(call, message):
    with pytest.raises((ValueError, TypeError), match=message):
        call()


@pytest.mark.parametrize(("call", "expected"), VALUES)
def test_good_input_is_taken(call, expected):
    assert call() == pytest.approx(expected)


def test_one_query_needs_little_memory():
    rng = np.random.default_rng(0)
    X, S = rng.random((1100, 128)), [set(row) for row in rng.integers(10**5, size=(1100, 10))]
    differing = distance(of=simdocs.sets, vectorized=True)(lambda a, b: (a ^ b).sum(axis=-1))
    assert peak_memory(lambda: nearest(X[0], X, measure=simdocs.kendall)) < 20e6
    assert peak_memory(lambda: nearest(S[0], S, measure=differing)) < 20e6


@pytest.mark.parametrize(
    ("a", "b"),
    [
        ("the dog bit the man", "the man bit the dog"),
        ("the cat sat on the mat", "the mat sat on the cat"),
        ("to be or not to be", "to be or not to be"),
        ("a b c d e f g h " * 9, "h g f e d c b a " * 9),
    ],
)
def test_sentences_of_one_length_are_not_taken_for_answers(a, b):
    assert jaccard(a.split(), b.split()) == 1
    assert (pairwise([a.split(), b.split()], measure=jaccard) == 1).all()


@pytest.mark.parametrize("measure", [dtw, simdocs.wasserstein, simdocs.kolmogorov_smirnov])
@pytest.mark.parametrize("column", [np.array, pd.DataFrame, pl.DataFrame])
def test_a_column_is_not_taken_for_many_queries(measure, column):
    query = column(np.array([[1], [2], [3]]))
    with pytest.raises(ValueError, match="queries is a single column.*ravel"):
        nearest(query, [[1, 2], [1, 2, 3]], measure=measure)
    assert nearest(query, [[[1], [2]], [[1], [2], [3]]], measure=measure)[0].tolist() == [1]
