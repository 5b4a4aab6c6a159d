import numpy as np


def mahalanobis(a, b, cov):
    a, b, cov = (np.asarray(x, float) for x in (a, b, cov))
    if a.ndim != 1 or a.shape != b.shape:
        raise ValueError("pass two flat lists of one length")
    s = np.sqrt(cov.diagonal())
    if not s.all() or np.linalg.eigvalsh(cov / np.outer(s, s))[0] < 1e-13:
        raise ValueError("cov is singular or indefinite")
    gap = a - b
    square = gap @ np.linalg.solve(cov, gap)
    return np.sqrt(square)


centre = np.array([170, 70])
cov = np.array([[100, 80], [80, 100]])
people = {"A": [180, 80], "B": [160, 80]}

distances = {}

print("   euclidean  mahalanobis")
for name, person in people.items():
    distances[name] = mahalanobis(person, centre, cov)
    straight = np.linalg.norm(person - centre)
    print(f"{name}  {straight:9.2f}  {distances[name]:11.2f}")
