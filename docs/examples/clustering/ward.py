import numpy as np
from scipy.cluster.hierarchy import linkage
from scipy.spatial.distance import squareform
from sklearn.datasets import load_wine
from sklearn.preprocessing import normalize

from simdocs import cosine_distance, pairwise, standardize


def is_euclidean(D):
    centre = np.eye(len(D)) - 1 / len(D)
    spreads = np.linalg.eigvalsh(-centre @ D**2 @ centre / 2)
    return spreads.min() >= -1e-5 * spreads.max()


Z = standardize(load_wine().data)
D = pairwise(Z, measure=cosine_distance)
on_unit_rows = linkage(normalize(Z), method="ward")

for name, matrix in {"D": D, "sqrt(2 D)": np.sqrt(2 * D)}.items():
    merges = linkage(squareform(matrix), method="ward")
    print(name)
    print("  Euclidean:", is_euclidean(matrix))
    print("  as on unit rows:", np.allclose(merges, on_unit_rows))
