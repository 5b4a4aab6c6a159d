import numpy as np


def ranks(values):
    values = np.asarray_chkfinite(values, float)
    ordered = np.sort(values)
    first = np.searchsorted(ordered, values, "left") + 1
    last = np.searchsorted(ordered, values, "right")
    return (first + last) / 2


def spearman(a, b):
    a, b = np.asarray_chkfinite([a, b], float)
    middle = (len(a) + 1) / 2
    u, v = ranks(a) - middle, ranks(b) - middle
    spread = np.sqrt((u @ u) * (v @ v))
    return u @ v / spread if spread else 0.0


def kendall(a, b):
    a, b = np.asarray_chkfinite([a, b], float)
    i, j = np.triu_indices(len(a), 1)
    rise_a, rise_b = np.sign(a[j] - a[i]), np.sign(b[j] - b[i])
    votes = rise_a * rise_b
    pairs = np.sqrt((rise_a @ rise_a) * (rise_b @ rise_b))
    return votes.sum() / pairs if pairs else 0.0


hours = [1, 2, 4, 8, 20]
marks = [40, 20, 80, 60, 90]
print(f"spearman  {spearman(hours, marks):.2f}")
print(f"kendall   {kendall(hours, marks):.2f}")
