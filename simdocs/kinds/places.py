"""Places on a globe."""

import re

import numpy as np

from simdocs.kinds.frames import check_labels, feature_labels
from simdocs.kinds.kind import Kind, Named
from simdocs.kinds.vectors import Vectors, check_rows
from simdocs.numerics import Array

_WORD = re.compile("[A-Z]?[a-z]+|[A-Z]+(?![a-z])|[经纬]度")  # also within camelCase
_LONGITUDE = re.compile(r"\b(lon|lng|long|经度)\b|longitud")
_LATITUDE = re.compile(r"\b(lat|纬度)\b|latitud")


class Places(Vectors):
    """Rows of (latitude, longitude) in degrees. A definition gets longitudes from -180 to 180."""

    def convert(self, points: Array, name: str) -> Array:
        if points.shape[-1] != 2:
            raise ValueError(
                f"{name} must be (latitude, longitude), or rows of them, but its shape is "
                f"{points.shape}"
            )
        if (furthest := abs(points[..., 0]).max()) > 90:
            raise ValueError(
                f"{name} has a latitude {furthest:g} degrees from the equator, beyond the pole. "
                "Is the longitude first? Pass (latitude, longitude)"
            )
        points = np.fmod(points, 360).astype(float, order="C", copy=False)
        return np.asarray(points - 360 * (points >= 180) + 360 * (points < -180))

    def read(self, given: Named, params: Named, many: bool) -> tuple[Array, Array]:
        """The two sides' labels may differ, as a trip's start and end do, but not in order."""
        x, y = Kind.read(self, given, params, many)
        check_rows(x, y, given, many)
        labels = {name: feature_labels(v) for name, v in given.items()}
        for name, names in labels.items():
            first = "" if names is None else " ".join(_WORD.findall(str(names[0]))).lower()
            if _LONGITUDE.search(first) and not _LATITUDE.search(first):
                raise ValueError(f"{name} has the longitude first; pass (latitude, longitude)")
        if len({frozenset(names) for names in labels.values() if names is not None}) == 1:
            check_labels(labels)
        return x, y


places = Places()
