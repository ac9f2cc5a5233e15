"""report.html: one slide's result in one file, which needs no network."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import shapely
from PIL import Image

from cartography.geometry import polygons_of
from cartography.outputs.layers import Layer
from cartography.outputs.overlay import Canvas, scale_bar_um
from cartography.outputs.strict_json import to_json
from cartography.pages.gallery import gallery
from cartography.pages.rendering import data_url, jpeg, png, render
from cartography.tables import flattened
from cartography.values.findings import Findings, Shape
from cartography.values.result import Result

MAX_ROWS, MAX_COLUMNS, MAX_POINTS, FIGURE_PX = 30, 9, 20_000, 700


def report_page(result: Result, canvas: Canvas, layers: Mapping[str, Layer]) -> bytes:
    areas = {"map": result.class_area_mm2, "left_out": result.left_out_area_mm2}
    patches, side_um = gallery(result)
    bar_um = scale_bar_um(canvas.size[0] * canvas.frame.mpp / 4)
    rasters = {
        name: {
            "url": data_url(png(layer.image(layer.resized(*canvas.size)))),
            "keys": [
                (key, colour, areas.get(name, {}).get(key))
                for key, colour in layer.colours.items()
                if areas.get(name, {key: 1}).get(key)
            ],
        }
        for name, layer in layers.items()
    }
    return render(
        "report.html",
        name=Path(result.slide["path"]).name,
        result=result,
        size=canvas.size,
        overview=data_url(jpeg(canvas.overview)),
        bar={"share": canvas.frame.px(bar_um) / canvas.size[0], "mm": bar_um / 1000},
        rasters={name: raster for name, raster in rasters.items() if raster["keys"]},
        outlines={name: paths for name, its in result.findings.items() if (paths := _paths(its.shapes, canvas))},
        sections={name: _section(its, result) for name, its in result.findings.items()},
        gallery={
            name: {kind: [(data_url(jpeg(p.pixels, 75)), p) for p in row] for kind, row in rows.items()}
            for name, rows in patches.items()
        },
        side_um=side_um,
        colours=layers["map"].colours,
        provenance=to_json({key: value for key, value in result.provenance.items() if key != "cards"}, indent=1),
    )


def _paths(shapes: Sequence[Shape], canvas: Canvas) -> list[tuple[str, str]]:
    """An SVG path for each colour. Past a limit, the smallest outlines are dropped."""
    paths, points = dict[str, list[str]](), 0
    polygons = [
        (polygon, shape.colour) for shape in shapes if not shape.detection for polygon in polygons_of(shape.geometry)
    ]
    for polygon, colour in sorted(polygons, key=lambda pair: -pair[0].area):
        for ring in shapely.get_rings(polygon.simplify(canvas.frame.scale[0] / 2)):
            corners = canvas.frame.from_level0(shapely.get_coordinates(ring))
            paths.setdefault(colour, []).append("M" + " ".join(f"{x:.1f},{y:.1f}" for x, y in corners.tolist()) + "Z")
            points += len(corners)
        if points > MAX_POINTS:
            break
    return [(colour, "".join(rings)) for colour, rings in paths.items()]


def _section(findings: Findings, result: Result) -> dict[str, Any]:
    """Shares that sum to one become a chart, a list of maps a table, and the rest rows."""
    values, section = json.loads(to_json(findings.measurements)), dict[str, Any](charts={}, tables={}, rows=[])
    for key, value in values.items():
        if isinstance(value, dict) and _are_shares(list(value.values())):
            section["charts"][key] = value
        elif isinstance(value, list) and all(isinstance(row, dict) for row in value):
            if len(value) > (key == "by_piece"):  # one piece repeats the total
                rows = [dict(flattened(row)) for row in value[:MAX_ROWS]]
                columns = list(dict.fromkeys(column for row in rows for column in row))[:MAX_COLUMNS]
                section["tables"][key] = {"columns": columns, "rows": rows, "more": len(value) - len(rows)}
        elif value is not None or "reason" not in values:
            section["rows"] += (
                flattened({key: value})
                if isinstance(value, dict)
                else [(key, value[:MAX_ROWS] if isinstance(value, list) else value)]
            )
    figures = {name: p for name, p in findings.pictures.items() if p.shape != result.map.frame.shape}
    return {**section, "figures": {name: _figure(pixels) for name, pixels in figures.items()}}


def _are_shares(values: list[Any]) -> bool:
    return len(values) > 1 and all(type(v) in (int, float) and v >= 0 for v in values) and abs(sum(values) - 1) < 1e-4


def _figure(pixels: np.ndarray) -> str:
    (image := Image.fromarray(pixels).convert("RGB")).thumbnail((FIGURE_PX, FIGURE_PX))
    return data_url(jpeg(np.asarray(image), 88))
