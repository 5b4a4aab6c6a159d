import numpy as np


def minkowski(a, b, p, weights=None):
    a, b = np.asarray(a, float), np.asarray(b, float)
    w = np.ones(len(a)) if weights is None else np.asarray(weights, float)
    if a.ndim != 1 or not a.shape == b.shape == w.shape:
        raise ValueError("pass flat lists of one length")
    if p <= 0 or not (w >= 0).all() or not w.any():
        raise ValueError("p must be above 0; weights 0 or more, not all 0")
    gaps = np.where(w > 0, np.abs(a - b), 0)
    top = gaps.max()
    if top == 0:
        return 0.0
    powers = w * (gaps / top) ** p
    return top * powers.sum() ** (1 / p)


a = np.array([1, 2, 7])
b = np.array([4, 6, 2])
distance = minkowski(a, b, p=3)
print(f"{distance:g}")
