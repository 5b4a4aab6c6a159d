import numpy as np


def piles(positions, weights):
    x = np.asarray(positions, float)
    w = np.ones(len(x)) if weights is None else np.asarray(weights, float)
    if x.ndim != 1 or x.shape != w.shape:
        raise ValueError("pass flat positions, with one weight for each")
    if (w < 0).any() or not w.any():
        raise ValueError("weights must be 0 or more, and not all 0")
    order = x.argsort()
    so_far = w[order].cumsum()
    return x[order], so_far / so_far[-1]


def wasserstein(a, b, a_weights=None, b_weights=None, p=1):
    if not 1 <= p < np.inf:
        raise ValueError("p must be finite, and 1 or more")
    x, cdf_a = piles(a, a_weights)
    y, cdf_b = piles(b, b_weights)
    cuts = np.union1d(cdf_a, cdf_b)
    masses = np.diff(cuts, prepend=0)
    starts = x[np.searchsorted(cdf_a, cuts)]
    ends = y[np.searchsorted(cdf_b, cuts)]
    lengths = np.abs(ends - starts) * (masses > 1e-14)
    top = lengths.max() or 1
    return top * (masses @ (lengths / top) ** p) ** (1 / p)


a, a_weights = [0, 4], [0.75, 0.25]
b, b_weights = [1, 6], [0.50, 0.50]
distance = wasserstein(a, b, a_weights, b_weights)
print(f"{distance:g}")
