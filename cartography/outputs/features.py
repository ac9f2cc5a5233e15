"""Shapes as GeoJSON that QuPath imports. One bad feature would make it refuse the whole file."""

import math
from collections.abc import Sequence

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
    features = []
    for shape, polygons in zip(shapes, _rounded([shape.geometry for shape in shapes]), strict=True):
        classification = {"name": shape.label, "color": list(ImageColor.getrgb(shape.colour)[:3])}
        extra = {name: value for name, value in shape.measurements.items() if math.isfinite(value)}
        for polygon in polygons:
            properties = {
                "objectType": "detection" if shape.detection else "annotation",
                "classification": classification,
                "measurements": {"area_mm2": round(frame.area_mm2(polygon), 6), **extra},
            }
            rings = [shapely.get_coordinates(ring).tolist() for ring in shapely.get_rings(polygon)]
            features.append(
                {"type": "Feature", "geometry": {"type": "Polygon", "coordinates": rings}, "properties": properties}
            )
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
