"""Checks of the pages that are too slow for the build, or need what only the tests install."""

import re
import runpy
import sys
from types import SimpleNamespace

import mpmath
import numpy as np
import pytest
from numpy.random import default_rng

from docs.figures.chebyshev import convergence
from tests.project import PAGES, ROOT


def example(name):
    return SimpleNamespace(**runpy.run_path(str(ROOT / f"docs/examples/{name}.py")))


def test_every_file_of_claims_has_a_page():
    pages = {path.stem.replace("-", "_") for path in PAGES.rglob("*")}
    assert {path.stem for path in ROOT.glob("docs/claims/*.py")} - pages == {"__init__", "draw"}


def test_chebyshevs_table_agrees_with_exact_arithmetic_up_to_a_million():
    for text, _, distance, _ in convergence(example("chebyshev/limit"))[1:]:
        p = mpmath.mpf(text.replace(",", ""))
        assert distance == f"{float((4**p + 9**p + 10**p) ** (1 / p)):.6f}"
    assert p == 10**6


def test_the_seed_shown_for_the_remedies_in_high_dimensions_is_typical(monkeypatch):
    shown = example("high_dimensions/remedies")
    draws = []
    for seed in range(6):
        monkeypatch.setattr(np.random, "default_rng", lambda _, s=seed: default_rng(s))
        draws.append(list(example("high_dimensions/remedies").scores.values()))
    typical = np.mean(draws, axis=0)
    assert list(shown.scores.values()) == pytest.approx(typical, abs=0.04)
    assert typical[:4].max() < 0.76 and typical[4:].min() > 0.88


def test_the_home_page_installs_all_that_the_examples_import():
    code = "\n".join(path.read_text("utf-8") for path in ROOT.glob("docs/examples/*/*.py"))
    imported = set(re.findall(r"^(?:from|import) (\w+)", code, re.MULTILINE))
    needed = imported - sys.stdlib_module_names - {"numpy", "simdocs"}
    packages = {
        {"sklearn": "scikit-learn", "ot": "pot"}.get(name, name).replace("_", "-")
        for name in needed
    }
    for edition in ("en", "zh"):
        page = (PAGES / edition / "index.md").read_text("utf-8")
        assert packages <= set(re.findall(r"pip install (.*)", page)[-1].split())


@pytest.mark.parametrize("value", [np.nan, np.inf])
def test_a_measure_with_no_value_gives_no_p_value(value):
    with pytest.raises(ValueError, match="NaN or infinity"):
        example("thresholds/blocks").block_p_value(np.ones(9), np.ones(9), lambda a, b: value, 3)


def test_euclidean_distances_in_float32_are_euclidean():
    X = default_rng(0).normal(size=(50, 5))
    D = np.linalg.norm(X[:, None] - X, axis=-1).astype(np.float32)
    assert example("clustering/ward").is_euclidean(D)
