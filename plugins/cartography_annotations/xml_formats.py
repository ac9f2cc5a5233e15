"""The XML that ASAP and Aperio ImageScope save. Their coordinates ignore a slide's bounds."""

import math
import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

import shapely

from cartography import Annotation, AnnotationFormat, Annotations
from cartography_annotations import shapes

JOIN_PX = 30
Points = list[tuple[float, float]]


class Asap(AnnotationFormat):
    """The class is the group. A spline is the polygon of its control points, as in ASAP's own masks."""

    name = "asap"
    suffixes = (".xml",)

    def parse(self, content: bytes) -> Annotations | None:
        if (root := _root(content, "ASAP_Annotations")) is None:
            return None
        items = []
        for element in root.iter("Annotation"):
            points = _points(sorted(element.iter("Coordinate"), key=lambda point: int(point.get("Order", 0))))
            kind, group = element.get("Type"), element.get("PartOfGroup")
            if kind in ("Dot", "PointSet"):
                geometry = shapely.MultiPoint(shapes.checked(points))
            else:
                geometry = shapes.line(points) if kind == "Measurement" else shapes.polygon(points)
            items.append(Annotation(None if group == "None" else group, geometry))
        return Annotations(items, from_bounds=False)


class ImageScope(AnnotationFormat):
    """The class is the layer's name, or else the region's text, the layer's attribute, or its colour as #rrggbb."""

    name = "imagescope"
    suffixes = (".xml",)

    def parse(self, content: bytes) -> Annotations | None:
        if (root := _root(content, "Annotations")) is None:
            return None
        if root.find(".//V") is not None:
            raise ValueError("it is HALO's XML, which only looks like ImageScope's")
        items = [item for layer in root.iter("Annotation") for item in _layer(layer)]
        return Annotations(items, from_bounds=False, mpp=_number(root.get("MicronsPerPixel") or "0") or None)


def _root(content: bytes, tag: str) -> Element | None:
    from defusedxml.ElementTree import fromstring

    if not re.match(rb"[\xef\xbb\xbf\xff\xfe\s\0]*<", content):
        return None
    root = fromstring(content.lstrip())
    return root if root.tag == tag else None


def _number(text: str) -> float:
    return float(text.replace(",", "."))


def _points(elements: list[Element]) -> Points:
    return [(_number(element.attrib["X"]), _number(element.attrib["Y"])) for element in elements]


def _layer(layer: Element) -> Iterator[Annotation]:
    attributes = [
        a.get("Value") if a.get("Name") == "Description" else a.get("Name") for a in layer.findall("Attributes/*")
    ]
    colour = "#" + int(layer.get("LineColor", 0)).to_bytes(4, "little")[:3].hex()
    drawn: list[tuple[str, bool, shapely.Geometry]] = []
    strokes: dict[tuple[str, bool], list[Points]] = {}
    for region in layer.iter("Region"):
        label = next(filter(None, [layer.get("Name"), region.get("Text"), *attributes]), colour)
        kind, negative, points = (
            region.get("Type"),
            region.get("NegativeROA") == "1",
            _points(list(region.iter("Vertex"))),
        )
        if kind in ("3", "4", "5") or len(points) < 2:
            yield Annotation(label, shapes.line(points))
        elif kind == "2":
            drawn.append((label, negative, shapes.ellipse(points)))
        elif kind == "1":
            drawn.append((label, negative, shapes.polygon(points) if len(points) > 2 else shapes.line(points).envelope))
        else:
            strokes.setdefault((label, negative), []).append(points)
    drawn += [(*key, shapes.polygon(ring)) for key, parts in strokes.items() for ring in _joined(parts)]
    drawn = [(label, negative, shapely.make_valid(shape, method="structure")) for label, negative, shape in drawn]
    holes = shapely.STRtree([shape for _, negative, shape in drawn if negative])
    for label, negative, shape in drawn:
        if not negative:  # a hole that surrounds this outline is another's, and this is an island in it
            own = [hole for hole in holes.geometries[holes.query(shape)] if hole.area < shape.area]
            yield Annotation(label, shape.difference(shapely.union_all(own)) if own else shape)


def _joined(strokes: list[Points]) -> Iterator[Points]:
    """One outline may be drawn in several open strokes whose ends nearly meet."""
    open_ = [stroke for stroke in strokes if math.dist(stroke[0], stroke[-1]) > JOIN_PX]
    yield from (stroke for stroke in strokes if math.dist(stroke[0], stroke[-1]) <= JOIN_PX)
    while open_:
        ring = open_.pop()
        for _ in range(2):  # from each end
            while math.dist(ring[0], ring[-1]) > JOIN_PX:
                ends = [(math.dist(ring[-1], s[end]), n, end) for n, s in enumerate(open_) for end in (0, -1)]
                gap, number, end = min(ends, default=(math.inf, 0, 0))
                if gap > JOIN_PX:
                    break
                ring = ring + open_.pop(number)[:: -1 if end else 1]
            ring = ring[::-1]
        yield ring
