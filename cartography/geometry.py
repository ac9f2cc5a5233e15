"""Rasters to polygons and back. Pixel (row, column) is the unit square whose top left corner is (column, row)."""

import numpy as np
import shapely

SIMPLIFY_PX = 1.0


def trace(labels: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """A polygon for each 4-connected area of one non-zero label, and those labels.

    Neighbours share their borders, which are smoothed together, so no gap or overlap opens between them.
    """
    height, width = labels.shape
    # The edges that start at each corner of a pixel, and run to the right or down.
    across, down = np.zeros((2, height + 1, width + 1), bool)
    across[[0, -1], :-1] = down[:-1, [0, -1]] = True
    np.not_equal(labels[1:], labels[:-1], out=across[1:-1, :-1])
    np.not_equal(labels[:, 1:], labels[:, :-1], out=down[:-1, 1:-1])
    y, x = np.divmod(np.flatnonzero(across), width + 1)
    horizontal = _runs(x, y, down)
    y, x = np.divmod(np.flatnonzero(down), width + 1)
    order = np.argsort(x, kind="stable")
    lines = np.concatenate([horizontal, _runs(y[order], x[order], across.T)[..., ::-1]])
    faces = shapely.get_parts(shapely.polygonize([shapely.line_merge(shapely.multilinestrings(lines))]))
    x, y = shapely.get_coordinates(shapely.point_on_surface(faces)).astype(int).T
    values = labels[y, x]
    faces = shapely.coverage_simplify(faces, SIMPLIFY_PX, simplify_boundary=False)
    return faces[values != 0], values[values != 0]


def _runs(x: np.ndarray, y: np.ndarray, crossing: np.ndarray) -> np.ndarray:
    """Horizontal unit edges, in reading order, joined into segments that end where a vertical edge meets them."""
    first, last = (crossing[y, end] | crossing[y - 1, end] for end in (x, x + 1))
    return np.stack([x[first], y[first], x[last] + 1, y[last]], axis=1).reshape(-1, 2, 2)


def rasterise(geometry: shapely.Geometry, shape: tuple[int, int]) -> np.ndarray:
    """The pixels whose centres lie in a valid geometry's polygons."""
    height, width = shape
    points, ring = shapely.get_coordinates(shapely.get_rings(polygons_of(geometry)), return_index=True)
    start, end = points[:-1][ring[:-1] == ring[1:]], points[1:][ring[:-1] == ring[1:]]
    first, last = np.ceil(np.sort([start[:, 1], end[:, 1]], axis=0) - 0.5).clip(0, height).astype(int)
    counts = last - first
    edge = np.repeat(np.arange(len(counts)), counts)
    rows = np.arange(len(edge)) + (first - np.cumsum(counts) + counts)[edge]
    (x, y), (dx, dy) = start[edge].T, (end - start)[edge].T
    columns = np.ceil(x + (rows + 0.5 - y) * dx / dy - 0.5).clip(0, width).astype(int)
    crossings = np.zeros((height, width + 1), np.uint8)
    np.bitwise_xor.at(crossings, (rows, columns), 1)
    return np.bitwise_xor.accumulate(crossings[:, :-1], axis=1).view(bool)


def polygons_of(geometry: shapely.Geometry) -> np.ndarray:
    """The non-empty polygons in any geometry, without its lines and points."""
    parts = shapely.get_parts(shapely.get_parts(geometry))
    return parts[(shapely.get_type_id(parts) == shapely.GeometryType.POLYGON) & ~shapely.is_empty(parts)]
