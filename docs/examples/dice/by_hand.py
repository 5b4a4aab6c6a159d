def as_set(items):
    if isinstance(items, set | frozenset):
        return items
    found = set(items)
    words = all(isinstance(x, str) for x in found)
    if isinstance(items, str) or not words:
        raise ValueError("pass a set, or a list of words")
    return found


def dice(a, b):
    a, b = as_set(a), as_set(b)
    total = len(a) + len(b)
    return 2 * len(a & b) / total if total else 1.0


def overlap(a, b):
    a, b = as_set(a), as_set(b)
    smaller = min(len(a), len(b))
    return len(a & b) / smaller if smaller else float(a == b)


a = {"tea", "jam", "oats"}
b = {"tea", "jam", "rice", "eggs", "milk"}
print(f"dice     {dice(a, b):.2f}")
print(f"overlap  {overlap(a, b):.2f}")
