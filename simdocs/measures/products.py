"""The dot product."""

import math
from typing import Any

import numpy as np

from simdocs import numerics
from simdocs.engine.dots import Dots, has_digits, in_two_parts
from simdocs.engine.products import suits_products
from simdocs.engine.sieve import by_product
from simdocs.measure import similarity
from simdocs.numerics import Array, below_one, exponent, recompute, two_product


@similarity(
    symmetric=True,
    vectorized=True,
    finite=True,
    shortcut=lambda job, Y: Dots(job, Y) if suits_products(job) else None,
    sieve=by_product,
)
def dot(a: Array, b: Array) -> Any:
    """The sum of the products: a similarity with no upper bound."""
    total, size = numerics.dot(a, b), numerics.dot(abs(a), abs(b))
    return recompute(total, has_digits(total, size), _careful, a, b)


def _careful(a: Array, b: Array) -> Any:
    total, size = in_two_parts(a, b, numerics.dot)
    return recompute(total, has_digits(total, size), _exact, a, b)


def _exact(a: Array, b: Array) -> Any:
    """For products that cancel even then: nothing is rounded until the end."""
    terms = np.hstack(two_product(below_one(a), below_one(b)))
    terms = np.hstack([high := terms.astype(float), terms - high])  # they may be wider than a float
    return np.ldexp([math.fsum(row) for row in terms.tolist()], (exponent(a) + exponent(b))[:, 0])
