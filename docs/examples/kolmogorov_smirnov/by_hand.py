import numpy as np


def kolmogorov_smirnov(a, b):
    a = np.sort(np.asarray_chkfinite(a, float))
    b = np.sort(np.asarray_chkfinite(b, float))
    if not (len(a) and len(b)):
        raise ValueError("a sample is empty")
    x = np.union1d(a, b)
    cdf_a = np.searchsorted(a, x, side="right") / len(a)
    cdf_b = np.searchsorted(b, x, side="right") / len(b)
    gaps = np.abs(cdf_a - cdf_b)
    return gaps.max()


a = [1, 2, 4, 5, 7]
b = [3, 6, 8, 9]
distance = kolmogorov_smirnov(a, b)
print(f"{distance:.2f}")
