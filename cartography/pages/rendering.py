"""What the pages share: the templates, and how names, numbers and pictures appear in them."""

import base64
import io
from functools import cache
from typing import Any

import imagecodecs
import jinja2
import numpy as np
import simplejpeg
from PIL import Image

from cartography.reference import UNITS


def render(template: str, **values: Any) -> bytes:
    return _templates().get_template(template).render(values).encode("utf-8", "replace")


@cache
def _templates() -> jinja2.Environment:
    templates = jinja2.Environment(
        loader=jinja2.PackageLoader("cartography.pages"), autoescape=True, trim_blocks=True, lstrip_blocks=True
    )
    templates.filters |= {"title": title, "shown": shown}
    return templates


def title(key: str) -> str:
    """A dotted key as words, with its unit."""
    parts = [[word for word in part.split("_") if word] for part in str(key).split(".")]
    units = [UNITS[words.pop()] for words in parts if len(words) > 1 and words[-1] in UNITS]
    text = ": ".join(" ".join(words) for words in parts)
    return text[:1].upper() + text[1:] + "".join(f" ({unit})" for unit in units[-1:])


def shown(value: Any) -> str:
    if isinstance(value, list | tuple):
        return ", ".join(map(shown, value))
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, float):
        return f"{value:,.0f}" if abs(value) >= 100 else f"{round(value, 5):.3g}"
    return "–" if value is None else str(value)


def jpeg(pixels: np.ndarray, quality: int = 80) -> bytes:
    return simplejpeg.encode_jpeg(np.ascontiguousarray(pixels), quality, colorsubsampling="420")


def png(image: Image.Image) -> bytes:
    if image.mode in ("RGB", "L"):  # Pillow tries every filter on every row
        return bytes(imagecodecs.png_encode(np.asarray(image), level=1, filter=imagecodecs.PNG.FILTER.UP))
    image.save(buffer := io.BytesIO(), "PNG", compress_level=4)
    return buffer.getvalue()


def data_url(image: bytes) -> str:
    return f"data:image/{'png' if image[1:4] == b'PNG' else 'jpeg'};base64,{base64.b64encode(image).decode()}"
