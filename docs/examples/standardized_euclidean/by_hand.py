import numpy as np


def standardized_euclidean(a, b, scale):
    a, b, scale = (np.asarray(x, float) for x in (a, b, scale))
    if a.ndim != 1 or not a.shape == b.shape == scale.shape:
        raise ValueError("pass flat lists of one length")
    gaps = b - a
    if gaps[scale == 0].any():
        raise ValueError("a and b differ where the scale is 0")
    steps = gaps[scale != 0] / scale[scale != 0]
    return np.sqrt((steps**2).sum())


homes = np.array([[200, 70], [300, 110], [200, 90], [400, 70], [400, 110]])
a, b = homes[0], homes[1]
scale = (homes - homes[0]).std(axis=0, ddof=1)
distance = standardized_euclidean(a, b, scale)

print("std:", scale)
print(f"distance: {distance:.4f}")
