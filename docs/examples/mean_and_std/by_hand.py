import numpy as np


def mean(X):
    return np.asarray(X, float).sum(axis=0) / len(X)


def std(X, ddof=1):
    X = np.asarray(X, float)
    if len(X) <= ddof:
        raise ValueError("pass more rows than ddof")
    deviations = X - mean(X)
    squares = deviations**2
    variance = squares.sum(axis=0) / (len(X) - ddof)
    varies = np.ptp(X, axis=0) != 0
    return np.sqrt(variance) * varies


def standardize(X, ddof=1, like=None):
    X = np.asarray(X, float)
    old = X if like is None else np.asarray(like, float)
    if old.shape[1:] not in (X.shape[1:], X.shape):
        raise ValueError("like must have the columns of X")
    spread = std(old, ddof)
    ruler = np.where(spread == 0, np.inf, spread)
    return (X - mean(old)) / ruler


waits = np.array([5, 7, 11, 12, 15])
centre = mean(waits)

print("mean:", centre)
print("std:", std(waits))
print("z-scores:", standardize(waits))
