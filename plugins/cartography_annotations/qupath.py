"""GeoJSON as QuPath 0.2 and later save it, and as this product writes it."""

import gzip
import io
import json
import re
import zipfile
from collections.abc import Iterator
from typing import Any

import shapely

from cartography import Annotation, AnnotationFormat, Annotations
from cartography_annotations import shapes

MAX_UNPACKED_BYTES = 500_000_000
NOT_REGIONS = ("root", "cell", "tmacore", "tma_core", "pathrootobject", "pathcellobject", "tmacoreobject")


class QuPath(AnnotationFormat):
    """A FeatureCollection, a Feature, a list of Features or a bare geometry; plain, gzipped or zipped."""

    name = "qupath"
    suffixes = (".geojson", ".json", ".txt", ".geojson.gz", ".json.gz", ".geojson.zip", ".zip")

    def parse(self, content: bytes) -> Annotations | None:
        documents = _unpacked(content)
        if not documents or not all(re.match(rb"[\xef\xbb\xbf\xff\xfe\s\0]*[\[{]", document) for document in documents):
            return None
        return Annotations([item for document in documents for item in _annotations(json.loads(document))])


def _unpacked(content: bytes) -> list[bytes]:
    if content.startswith(b"\x1f\x8b"):
        streams: list[Any] = [gzip.GzipFile(fileobj=io.BytesIO(content))]
    elif content.startswith(b"PK"):
        archive = zipfile.ZipFile(io.BytesIO(content))
        streams = [
            archive.open(name) for name in archive.namelist() if name.endswith("json") and "__MACOSX" not in name
        ]
    else:
        return [content]
    documents, room = [], MAX_UNPACKED_BYTES
    for stream in streams:
        documents.append(stream.read(room + 1))
        if (room := room - len(documents[-1])) < 0:
            raise ValueError(f"it unpacks to more than the limit of {MAX_UNPACKED_BYTES // 10**6} MB")
    return documents


def _annotations(node: Any) -> Iterator[Annotation]:
    if isinstance(node, list) or "features" in node:
        for feature in node if isinstance(node, list) else node["features"]:
            yield from _annotations(feature)
    elif node.get("type") != "Feature" and "geometry" not in node:
        yield Annotation(None, _geometry(node))
    else:
        properties = node.get("properties") or {}
        kind = properties.get("objectType") or properties.get("object_type") or node.get("id")
        if node.get("geometry") and str(kind).lower() not in NOT_REGIONS:
            yield Annotation(_class(properties.get("classification")), _geometry(node["geometry"]))
        yield from _annotations(properties.get("childObjects") or properties.get("children") or [])


def _class(classification: Any) -> str | None:
    if isinstance(classification, dict):
        return ": ".join(classification.get("names", [])) or classification.get("name")
    return classification


def _geometry(node: dict[str, Any]) -> shapely.Geometry:
    kind, coordinates = node.get("type"), node.get("coordinates") or []
    if kind == "GeometryCollection":
        return shapely.GeometryCollection([_geometry(part) for part in node["geometries"]])
    if kind in ("MultiPolygon", "MultiLineString", "MultiPoint"):
        parts = [_geometry({"type": kind.removeprefix("Multi"), "coordinates": part}) for part in coordinates]
        return shapely.GeometryCollection(parts)
    if kind == "Polygon":
        outer, *holes = coordinates or [[]]
        return shapes.ellipse(outer) if node.get("isEllipse") else shapes.polygon(outer, holes)
    if kind in ("LineString", "Point"):
        return shapes.line(coordinates if kind == "LineString" else [coordinates])
    raise ValueError(f"it is JSON but not GeoJSON, since an object has the type {kind!r}")
