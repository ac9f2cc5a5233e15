"""A result as a notebook shows it."""

from html import escape

import numpy as np

from cartography.outputs.layers import layers
from cartography.outputs.overlay import Canvas
from cartography.pages.rendering import data_url, jpeg, shown
from cartography.tables import flattened
from cartography.values.result import Result


def as_html(result: Result) -> str:
    picture = data_url(jpeg(np.asarray(Canvas(result).overlay(layers(result.map, result.findings))), 90))
    areas = {"tissue_area_mm2": result.tissue_area_mm2, "class_area_mm2": result.class_area_mm2}
    values = flattened({"status": result.status, **areas, **result.endpoints, "error": result.errors})
    rows = (f"<tr><th>{escape(key)}</th><td>{escape(shown(value))}</td></tr>" for key, value in values)
    return f'<img alt="The map over the slide" src="{picture}"><table>{"".join(rows)}</table>'
