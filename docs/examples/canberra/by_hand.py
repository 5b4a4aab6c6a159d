import numpy as np


def canberra(a, b):
    a, b = np.asarray(a, float), np.asarray(b, float)
    if a.ndim != 1 or a.shape != b.shape or not a.size:
        raise ValueError("pass two flat lists of one length, not empty")
    gaps = np.abs(a - b)
    sizes = np.abs(a) + np.abs(b)
    terms = gaps[sizes != 0] / sizes[sizes != 0]
    return terms.sum()


def lance(a, b):
    return canberra(a, b) / len(a)


a = np.array([1, 40, 9000])
b = np.array([3, 60, 11000])

print(f"canberra: {canberra(a, b):.4f}")
print(f"lance: {lance(a, b):.4f}")
