import numpy as np


def tf_idf(documents, idf="smooth"):
    if isinstance(documents, str):
        raise TypeError("pass a list of texts")
    texts = [d.lower().split() for d in documents]
    words = sorted({w for t in texts for w in t})
    counts = np.array([[t.count(w) for w in words] for t in texts], float)
    tf = counts / counts.sum(axis=1, keepdims=True).clip(1)
    N, df = len(texts), (counts > 0).sum(axis=0)
    rarity = {
        "textbook": np.log(N / df),
        "smooth": np.log((1 + N) / (1 + df)) + 1,
    }[idf]
    weights = tf * rarity
    lengths = np.linalg.norm(weights, axis=1, keepdims=True)
    return words, weights / np.where(lengths > 0, lengths, 1)


documents = [
    "the cat chased the mouse",
    "the dog chased the cat",
    "the dog ate the bone",
    "the cat slept",
]
words, rows = tf_idf(documents, idf="textbook")

for word, weight in zip(words, rows[0]):
    if word in documents[0].split():
        print(f"{weight:.3f}", word)
