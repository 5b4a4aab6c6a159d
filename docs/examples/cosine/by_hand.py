import numpy as np


def cosine(a, b):
    a, b = np.asarray(a, float), np.asarray(b, float)
    if a.ndim != 1 or a.shape != b.shape or not a.size:
        raise ValueError("pass two flat lists of one length, not empty")
    dot = a @ b
    length_a = np.sqrt(a @ a)
    length_b = np.sqrt(b @ b)
    if length_a == 0 or length_b == 0:
        return 0.0
    return np.clip(dot / (length_a * length_b), -1, 1)


def cosine_distance(a, b):
    if np.array_equal(a, b):
        return 0.0
    return 1 - cosine(a, b)


a = np.array([3, 4])
b = np.array([12, 5])
similarity = cosine(a, b)
angle = np.degrees(np.arccos(similarity))

print(f"cosine(a, b)  {similarity:.4f}")
print(f"cosine(2a, b) {cosine(2 * a, b):.4f}")
print(f"distance      {cosine_distance(a, b):.4f}")
print(f"angle         {angle:.1f}")
