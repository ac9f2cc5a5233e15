"""The map over the slide's overview, with a legend and a scale bar."""

import math
import textwrap

import cv2
import numpy as np
import shapely
from PIL import Image, ImageColor, ImageDraw, ImageFont

from cartography.geometry import polygons_of
from cartography.pixels import resize
from cartography.values.frame import Frame
from cartography.values.result import Result
from cartography.values.tissue_map import TissueMap

LONGEST_SIDE_PX = (800, 1800)
OPACITY = 0.7
LEFT_OUT_COLOUR = "#303030"
CONFIDENCE_STEPS = (0.25, 0.5, 0.75)
CONFIDENCE = {"under 0.25": "#fde725", "0.25 to 0.5": "#35b779", "0.5 to 0.75": "#31688e", "0.75 or more": "#440154"}
PANEL_PX, MARGIN_PX, LINE_PX, FONT_PX = 380, 20, 28, 17
LINE_LETTERS = 38
IN_THE_FONT = str.maketrans("²µ", "2u")

Entry = tuple[str, str, bool]  # text, colour, and whether it is filled or an outline
Layer = tuple[np.ndarray, list[str]]  # labels on the map's raster, and their colours from 1 up


def picture_frame(frame: Frame) -> Frame:
    """The raster that pictures of the whole slide are drawn on."""
    return frame.at(frame.mpp * max(frame.shape) / np.clip(max(frame.shape), *LONGEST_SIDE_PX))


def draw_overlay(result: Result) -> Image.Image:
    frame = picture_frame(result.map.frame)
    picture = _tinted(result, *class_layer(result.map))
    for findings in reversed(list(result.findings.values())):
        for shape in findings.shapes:
            rings = shapely.get_rings(polygons_of(shape.geometry))
            lines = [frame.from_level0(shapely.get_coordinates(ring)).astype(np.int32) for ring in rings]
            cv2.polylines(picture, lines, True, ImageColor.getrgb(shape.colour), 2, cv2.LINE_AA)
    return _with_panel(picture, [*result.headlines.values(), *result.limits.values()], _entries(result), frame.mpp)


def draw_confidence(result: Result) -> Image.Image:
    entries = [(f"confidence {text}", colour, True) for text, colour in CONFIDENCE.items()]
    return _with_panel(_tinted(result, *confidence_layer(result.map)), [], entries, picture_frame(result.map.frame).mpp)


def class_layer(tissue_map: TissueMap) -> Layer:
    tissue, colours = tissue_map.tissue, [*map(tissue_map.legend.colour, tissue_map.names), LEFT_OUT_COLOUR]
    return np.where(tissue.mask | tissue.background, tissue_map.labels, np.uint16(len(colours))), colours


def confidence_layer(tissue_map: TissueMap) -> Layer:
    assert tissue_map.verdicts
    steps = np.digitize(tissue_map.verdicts.confidence, CONFIDENCE_STEPS).astype(np.uint8) + 1
    return tissue_map.raster(steps) * (tissue_map.labels > 0), list(CONFIDENCE.values())


def _tinted(result: Result, labels: np.ndarray, colours: list[str]) -> np.ndarray:
    size = picture_frame(result.map.frame).shape[::-1]
    labels = cv2.resize(labels, size, interpolation=cv2.INTER_NEAREST_EXACT)
    overview = resize(result.map.tissue.overview, *size)
    # The tissue turns pale grey under the colours, so that they match the legend on any stain.
    grey = cv2.cvtColor(cv2.cvtColor(overview, cv2.COLOR_RGB2GRAY) // 4 * 3 + 64, cv2.COLOR_GRAY2RGB)
    tint = np.array([ImageColor.getrgb(colour) for colour in ["white", *colours]], np.uint8).take(labels, axis=0)
    return cv2.copyTo(
        cv2.addWeighted(tint, OPACITY, grey, 1 - OPACITY, 0), (labels > 0).view(np.uint8), overview.copy()
    )


def _with_panel(picture: np.ndarray, texts: list[str], entries: list[Entry], mpp: float) -> Image.Image:
    (height, width), lines = picture.shape[:2], [line for t in texts for line in [*textwrap.wrap(t, LINE_LETTERS), ""]]
    canvas = Image.new("RGB", (width + PANEL_PX, max(height, (len(lines) + len(entries) + 6) * LINE_PX)), "white")
    canvas.paste(Image.fromarray(picture))
    _draw_panel(canvas, width + MARGIN_PX, lines, entries, mpp)
    return canvas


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


def _draw_panel(canvas: Image.Image, left: int, lines: list[str], entries: list[Entry], mpp: float) -> None:
    draw, font = ImageDraw.Draw(canvas), ImageFont.load_default(FONT_PX)
    top = MARGIN_PX
    for line in lines:
        draw.text((left, top), line.translate(IN_THE_FONT), "black", font)
        top += LINE_PX
    for text, colour, filled in entries:
        draw.rectangle((left, top, left + 20, top + 20), colour if filled else "#b0b0b0", colour, 3)
        draw.text((left + 30, top), text.translate(IN_THE_FONT), "black", font)
        top += LINE_PX
    longest_um = (PANEL_PX - 2 * MARGIN_PX) * mpp
    power = 10 ** math.floor(math.log10(longest_um))
    length_um = max(step * power for step in (1, 2, 5) if step * power <= longest_um)
    draw.rectangle((left, top + LINE_PX, left + round(length_um / mpp) - 1, top + LINE_PX + 5), "black")
    draw.text((left, top + LINE_PX + 10), f"{length_um / 1000:g} mm", "black", font)
    draw.text((left, top + 3 * LINE_PX), "For research, not diagnosis", "#606060", font)
