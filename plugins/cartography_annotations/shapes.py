"""Geometry from the lists of points that drawing tools save."""

from collections.abc import Sequence

import numpy as np
import shapely

Points = Sequence[Sequence[float]]


def checked(points: Points) -> np.ndarray:
    array = np.array([point[:2] for point in points], float).reshape(-1, 2)
    if not np.isfinite(array).all():
        raise ValueError("a coordinate is not a finite number")
    return array


def line(points: Points) -> shapely.Geometry:
    return shapely.LineString(checked(points)) if len(points) > 1 else shapely.MultiPoint(checked(points))


def polygon(points: Points, holes: Sequence[Points] = ()) -> shapely.Geometry:
    """A stray click, with too few points for an area, stays a line or a point."""
    if len(points) < 3:
        return line(points)
    return shapely.Polygon(checked(points), [checked(hole) for hole in holes if len(hole) >= 3])


def ellipse(points: Points) -> shapely.Geometry:
    """The one that fills the points' bounding box."""
    low, high = checked(points).min(axis=0), checked(points).max(axis=0)
    return shapely.transform(shapely.Point(0, 0).buffer(0.5, quad_segs=32), lambda xy: low + (xy + 0.5) * (high - low))
