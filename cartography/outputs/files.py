"""The content of a slide's folder."""

from collections.abc import Mapping

from PIL import Image

from cartography.outputs.features import feature_collection
from cartography.outputs.layers import layers
from cartography.outputs.overlay import Canvas
from cartography.outputs.stored import ARRAYS, TABLE, as_arrays, as_table
from cartography.outputs.strict_json import to_json
from cartography.pages.rendering import jpeg, png
from cartography.pages.report import report_page
from cartography.pixels import resize
from cartography.threads import ahead
from cartography.values.result import Result

MAP_FILE = "map.geojson"
THUMBNAIL_PX = 200


def result_files(result: Result, kept: Mapping[str, bytes]) -> dict[str, bytes]:
    """Every file but result.json, by name. Those in `kept` are not made again."""
    canvas, found = Canvas(result), layers(result.map, result.findings)

    def shapes() -> dict[str, bytes]:
        named = {f"{name}.geojson": its.shapes for name, its in result.findings.items() if its.shapes}
        if MAP_FILE not in kept:
            named[MAP_FILE] = result.map.shapes()
        return {name: to_json(feature_collection(layer, result.map.frame)).encode() for name, layer in named.items()}

    def pictures() -> dict[str, bytes]:
        images = {
            f"{endpoint}-{name}.png": Image.fromarray(pixels)
            for endpoint, its in result.findings.items()
            for name, pixels in its.pictures.items()
        }
        images["overlay.png"] = canvas.overlay(found)
        images |= {"confidence.png": canvas.alone("confidence", found["confidence"])} if "confidence" in found else {}
        small = resize(canvas.overview, *(max(side * THUMBNAIL_PX // max(canvas.size), 1) for side in canvas.size))
        return {"thumbnail.jpg": jpeg(small), **{name: png(image) for name, image in images.items()}}

    def stored() -> dict[str, bytes]:
        own = {f"{name}{end}": data for name, its in result.findings.items() for end, data in its.files.items()}
        return {**own, ARRAYS: as_arrays(result), TABLE: kept.get(TABLE) or as_table(result.map)}

    def report() -> dict[str, bytes]:
        return {"report.html": report_page(result, canvas, found)}

    made = ahead(lambda make: make(), (shapes, pictures, report, stored))
    return {**kept, **{name: data for files in made for name, data in files.items()}}
