"""The map over the slide's overview, with a legend and a scale bar."""

import math

import cv2
import numpy as np
import shapely
from PIL import Image, ImageColor, ImageDraw, ImageFont

from cartography.geometry import polygons_of
from cartography.pixels import resize
from cartography.values.result import Result

LONGEST_SIDE_PX = (800, 1800)
OPACITY = 0.7
LEFT_OUT_COLOUR = "#303030"
PANEL_PX, MARGIN_PX, LINE_PX, FONT_PX = 380, 20, 28, 17

Entry = tuple[str, str, bool]  # text, colour, and whether it is filled or an outline


def draw_overlay(result: Result) -> Image.Image:
    frame = result.map.frame
    frame = frame.at(frame.mpp * max(frame.shape) / np.clip(max(frame.shape), *LONGEST_SIDE_PX))
    height, width = frame.shape
    picture = _tinted(result, width, height)
    for findings in reversed(list(result.findings.values())):
        for shape in findings.shapes:
            rings = shapely.get_rings(polygons_of(shape.geometry))
            lines = [frame.from_level0(shapely.get_coordinates(ring)).astype(np.int32) for ring in rings]
            cv2.polylines(picture, lines, True, ImageColor.getrgb(shape.colour), 2, cv2.LINE_AA)
    entries = _entries(result)
    canvas = Image.new("RGB", (width + PANEL_PX, max(height, (len(entries) + 5) * LINE_PX)), "white")
    canvas.paste(Image.fromarray(picture))
    _draw_panel(canvas, width + MARGIN_PX, entries, frame.mpp)
    return canvas


def _tinted(result: Result, width: int, height: int) -> np.ndarray:
    tissue_map, tissue = result.map, result.map.tissue
    colours = ["#ffffff", *map(tissue_map.legend.colour, tissue_map.names), LEFT_OUT_COLOUR]
    labels = np.where(tissue.mask | tissue.background, tissue_map.labels, np.uint16(len(colours) - 1))
    labels = cv2.resize(labels, (width, height), interpolation=cv2.INTER_NEAREST_EXACT)
    overview = resize(tissue.overview, width, height)
    # The tissue turns pale grey under the colours, so that they match the legend on any stain.
    grey = cv2.cvtColor(cv2.cvtColor(overview, cv2.COLOR_RGB2GRAY) // 4 * 3 + 64, cv2.COLOR_GRAY2RGB)
    tint = np.array([ImageColor.getrgb(colour) for colour in colours], np.uint8).take(labels, axis=0)
    return cv2.copyTo(
        cv2.addWeighted(tint, OPACITY, grey, 1 - OPACITY, 0), (labels > 0).view(np.uint8), overview.copy()
    )


def _entries(result: Result) -> list[Entry]:
    legend, frame = result.map.legend, result.map.frame
    classes = [
        (f"{name}  {area:.3g} mm²", legend.colour(name), True) for name, area in result.class_area_mm2.items() if area
    ]
    left_out = [
        (f"left out: {kind.replace('_', ' ')}  {frame.area_mm2(mask):.3g} mm²", LEFT_OUT_COLOUR, True)
        for kind, mask in result.map.tissue.left_out_masks().items()
    ]
    outlines = {
        (shape.label, shape.colour, False): None
        for found in result.findings.values()
        for shape in found.shapes
        if shape.geometry.area
    }
    return [*classes, *left_out, *outlines] or [
        ("tissue, unclassified" if result.tissue_area_mm2 else "no tissue", "#ffffff", True)
    ]


def _draw_panel(canvas: Image.Image, left: int, entries: list[Entry], mpp: float) -> None:
    draw, font = ImageDraw.Draw(canvas), ImageFont.load_default(FONT_PX)
    top = MARGIN_PX
    for text, colour, filled in entries:
        draw.rectangle((left, top, left + 20, top + 20), colour if filled else None, colour, 3)
        draw.text((left + 30, top), text.replace("²", "2"), "black", font)
        top += LINE_PX
    longest_um = (PANEL_PX - 2 * MARGIN_PX) * mpp
    power = 10 ** math.floor(math.log10(longest_um))
    length_um = max(step * power for step in (1, 2, 5) if step * power <= longest_um)
    draw.rectangle((left, top + LINE_PX, left + round(length_um / mpp) - 1, top + LINE_PX + 5), "black")
    draw.text((left, top + LINE_PX + 10), f"{length_um / 1000:g} mm", "black", font)
    draw.text((left, top + 3 * LINE_PX), "For research, not diagnosis", "#606060", font)
