"""The content of a slide's folder."""

import io
from collections.abc import Mapping

from PIL import Image

from cartography.outputs.features import feature_collection
from cartography.outputs.overlay import draw_confidence, draw_overlay
from cartography.outputs.stored import ARRAYS, TABLE, as_arrays, as_table
from cartography.outputs.strict_json import to_json
from cartography.threads import ahead
from cartography.values.result import Result

MAP_FILE = "map.geojson"


def result_files(result: Result, kept: Mapping[str, bytes]) -> dict[str, bytes]:
    """Every file but result.json, by name. Those in `kept` are not made again."""

    def overlay() -> dict[str, bytes]:
        return {"overlay.png": _png(draw_overlay(result))}

    def pictures() -> dict[str, bytes]:
        images = {
            f"{endpoint}-{name}.png": Image.fromarray(pixels)
            for endpoint, findings in result.findings.items()
            for name, pixels in findings.pictures.items()
        }
        images |= {"confidence.png": draw_confidence(result)} if result.map.verdicts else {}
        return {name: _png(image) for name, image in images.items()}

    def shapes() -> dict[str, bytes]:
        layers = {f"{name}.geojson": found.shapes for name, found in result.findings.items() if found.shapes}
        if MAP_FILE not in kept:
            layers[MAP_FILE] = result.map.shapes()
        return {name: to_json(feature_collection(layer, result.map.frame)).encode() for name, layer in layers.items()}

    def stored() -> dict[str, bytes]:
        return {ARRAYS: as_arrays(result), TABLE: kept.get(TABLE) or as_table(result.map)}

    made = ahead(lambda make: make(), (shapes, overlay, stored, pictures))
    return {**kept, **{name: data for files in made for name, data in files.items()}}


def _png(image: Image.Image) -> bytes:
    image.save(buffer := io.BytesIO(), "PNG", compress_level=1)
    return buffer.getvalue()
