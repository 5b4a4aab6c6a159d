def is_known(x):
    return x is not None and x == x


def column_ranges(table):
    ranges = []
    for column in zip(*table, strict=True):
        known = [x for x in column if is_known(x)]
        if all(isinstance(x, str | bool) for x in known):
            ranges.append(None)
        else:
            ranges.append(float(max(known)) - float(min(known)))
    return ranges


def gap(x, y, size):
    if not size:
        return float(x != y)
    return min(abs(float(x) - float(y)) / size, 1.0)


def gower(a, b, ranges, weights=None):
    if not (any(map(is_known, a)) and any(map(is_known, b))):
        raise ValueError("a row has no known value")
    weights = [1] * len(a) if weights is None else weights
    if len(weights) != len(a) or min(weights) < 0 or not any(weights):
        raise ValueError("one weight for each column: 0 or more, not all 0")
    columns = zip(a, b, ranges, strict=True)
    gaps = {
        i: gap(x, y, size)
        for i, (x, y, size) in enumerate(columns)
        if is_known(x) and is_known(y)
    }
    total = sum(weights[i] * gaps[i] for i in gaps)
    count = sum(weights[i] for i in gaps)
    return total / count if count else 1.0


flats = [
    [50, 900, "north", True, 2],
    [70, 1250, "south", True, None],
    [30, 600, "north", False, 0],
    [110, 1600, "east", True, 6],
]
a, b = flats[:2]
ranges = column_ranges(flats)
distance = gower(a, b, ranges)
print("ranges", *ranges)
print(f"distance {distance:g}")
