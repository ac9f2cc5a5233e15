"""Shapes as GeoJSON that QuPath imports. One bad feature would make it refuse the whole file."""

import math
from collections.abc import Sequence
from itertools import islice

import geojson
import numpy as np
import shapely
from PIL import ImageColor

from cartography.geometry import polygons_of
from cartography.values.findings import Shape
from cartography.values.frame import Frame

DECIMALS = 2  # QuPath snaps to 0.01 px


def feature_collection(shapes: Sequence[Shape], frame: Frame) -> geojson.FeatureCollection:
    """A feature for each polygon, valid as written."""
    by_shape, features = _rounded([shape.geometry for shape in shapes]), []
    polygons = np.array([polygon for own in by_shape for polygon in own], object)
    rings, owners = shapely.get_rings(polygons, return_index=True)
    points, sizes = iter(shapely.get_coordinates(rings).tolist()), iter(shapely.get_num_coordinates(rings).tolist())
    ring_counts, areas = (
        iter(np.bincount(owners).tolist()),
        iter((shapely.area(polygons) * frame.level0_pixel_mm2).tolist()),
    )
    for shape, own in zip(shapes, by_shape, strict=True):
        classification = {"name": shape.label, "color": list(ImageColor.getrgb(shape.colour)[:3])}
        extra = {name: value for name, value in shape.measurements.items() if math.isfinite(value)}
        for _ in own:
            properties = {
                "objectType": "detection" if shape.detection else "annotation",
                "classification": classification,
                "measurements": {"area_mm2": round(next(areas), 6), **extra},
            }
            coordinates = [list(islice(points, size)) for size in islice(sizes, next(ring_counts))]
            geometry = {"type": "Polygon", "coordinates": coordinates}
            features.append({"type": "Feature", "geometry": geometry, "properties": properties})
    collection = geojson.FeatureCollection([])
    collection["features"] = features  # past the constructor, which would copy and round each point again
    return collection


def _rounded(geometries: list[shapely.Geometry]) -> list[Sequence[shapely.Polygon]]:
    exact = np.array(geometries, object)
    rounded = shapely.transform(exact, lambda xy: xy.round(DECIMALS))
    broken = ~shapely.is_valid(rounded)
    repaired = shapely.set_precision(shapely.make_valid(exact[broken], method="structure"), 10**-DECIMALS)
    rounded[broken] = shapely.transform(repaired, lambda xy: xy.round(DECIMALS))
    simple = (shapely.get_type_id(rounded) == shapely.GeometryType.POLYGON) & ~shapely.is_empty(rounded)
    return [
        [g] if one else list(polygons_of(g)) for g, one in zip(shapely.orient_polygons(rounded), simple, strict=True)
    ]
