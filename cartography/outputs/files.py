"""The content of a slide's folder."""

import io

from cartography.outputs.features import feature_collection
from cartography.outputs.overlay import draw_overlay
from cartography.outputs.strict_json import to_json
from cartography.threads import ahead
from cartography.values.result import Result


def result_files(result: Result) -> dict[str, bytes]:
    """Every file but result.json, by name."""

    def overlay() -> dict[str, bytes]:
        draw_overlay(result).save(buffer := io.BytesIO(), "PNG", compress_level=1)
        return {"overlay.png": buffer.getvalue()}

    def shapes() -> dict[str, bytes]:
        layers = {name: findings.shapes for name, findings in result.findings.items() if findings.shapes}
        layers["map"] = result.map.shapes()
        frame = result.map.frame
        return {f"{name}.geojson": to_json(feature_collection(layer, frame)).encode() for name, layer in layers.items()}

    return {name: data for files in ahead(lambda make: make(), (shapes, overlay)) for name, data in files.items()}
