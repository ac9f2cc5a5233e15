"""A result as a notebook shows it."""

import base64
import io
from html import escape

from cartography.outputs.overlay import draw_overlay
from cartography.tables import flattened
from cartography.values.result import Result


def as_html(result: Result) -> str:
    draw_overlay(result).save(buffer := io.BytesIO(), "JPEG", quality=85)
    areas = {"tissue_area_mm2": result.tissue_area_mm2, "class_area_mm2": result.class_area_mm2}
    values = flattened({"status": result.status, **areas, **result.endpoints, "error": result.errors})
    rows = (
        f"<tr><th>{escape(key)}</th><td>{escape(f'{value:.4g}' if isinstance(value, float) else str(value))}</td></tr>"
        for key, value in values
    )
    picture = base64.b64encode(buffer.getvalue()).decode()
    return f'<img alt="The map over the slide" src="data:image/jpeg;base64,{picture}"><table>{"".join(rows)}</table>'
