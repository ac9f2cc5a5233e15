"""Pictures of layers over the slide's overview, with a legend and a scale bar."""

import math
import textwrap
from collections.abc import Mapping, Sequence
from contextlib import suppress

import cv2
import numpy as np
import shapely
from PIL import Image, ImageColor, ImageDraw, ImageFont

from cartography.errors import SlideError
from cartography.geometry import polygons_of
from cartography.outputs.layers import Layer
from cartography.pixels import resize
from cartography.values.frame import Frame
from cartography.values.result import Result

LONGEST_SIDE_PX = (800, 1600)
OPACITY = 0.7
PANEL_PX, MARGIN_PX, LINE_PX, FONT_PX = 380, 20, 26, 17
LINE_LETTERS = 38
IN_THE_FONT = str.maketrans("²µ_", "2u ")

Entry = tuple[str, str, bool]  # text, colour, and whether it is filled or an outline


def scale_bar_um(longest_um: float) -> float:
    """The longest round length that fits."""
    power = 10 ** math.floor(math.log10(longest_um))
    return max(step * power for step in (1, 2, 5) if step * power <= longest_um)


class Canvas:
    """The overview at the size of a picture."""

    def __init__(self, result: Result) -> None:
        frame, self._result = result.map.frame, result
        self.frame: Frame = frame.at(frame.mpp * max(frame.shape) / np.clip(max(frame.shape), *LONGEST_SIDE_PX))
        self.size = self.frame.shape[::-1]
        self.overview = resize(result.map.tissue.overview, *self.size)
        if 1.5 * max(self.frame.mpp, result.slide["mpp"]) < frame.mpp:  # a small slide deserves a sharper picture
            with suppress(SlideError), result.open_slide() as slide:
                self.overview = slide.read(0, 0, *self.size, self.frame.mpp)

    def overlay(self, layers: Mapping[str, Layer]) -> Image.Image:
        result = self._result
        picture = self._tinted([layers[name] for name in ("map", "left_out") if name in layers])
        shapes = [
            shape
            for found in result.findings.values()
            for shape in found.shapes
            if shape.geometry.area and not shape.detection
        ]
        for shape in reversed(shapes):
            rings = shapely.get_rings(polygons_of(shape.geometry))
            lines = [self.frame.from_level0(shapely.get_coordinates(ring)).astype(np.int32) for ring in rings]
            cv2.polylines(picture, lines, True, ImageColor.getrgb(shape.colour)[:3], 2, cv2.LINE_AA)
        areas = [("", "map", result.class_area_mm2), ("left out: ", "left_out", result.left_out_area_mm2)]
        entries = [
            (f"{prefix}{name}  {area:.3g} mm²", layers[layer].colours[name], True)
            for prefix, layer, by_name in areas
            for name, area in by_name.items()
            if area
        ]
        entries += {(shape.label, shape.colour, False): None for shape in shapes}
        nothing = [("tissue, unclassified" if result.tissue_area_mm2 else "no tissue", "#ffffff", True)]
        return self._with_panel(picture, [*result.headlines.values(), *result.limits.values()], entries or nothing)

    def alone(self, name: str, layer: Layer) -> Image.Image:
        return self._with_panel(self._tinted([layer]), [], [(f"{name} {k}", c, True) for k, c in layer.colours.items()])

    def _tinted(self, layers: Sequence[Layer]) -> np.ndarray:
        # The tissue turns pale grey under the colours, so that they match the legend on any stain.
        grey = cv2.cvtColor(cv2.cvtColor(self.overview, cv2.COLOR_RGB2GRAY) // 4 * 3 + 64, cv2.COLOR_GRAY2RGB)
        picture = self.overview.copy()
        for layer in layers:
            labels = layer.resized(*self.size)
            tint = layer.palette.take(labels, axis=0)
            cv2.copyTo(cv2.addWeighted(tint, OPACITY, grey, 1 - OPACITY, 0), (labels > 0).view(np.uint8), picture)
        return picture

    def _with_panel(self, picture: np.ndarray, texts: Sequence[str], entries: Sequence[Entry]) -> Image.Image:
        (width, height), lines = (
            self.size,
            [line for text in texts for line in [*textwrap.wrap(text, LINE_LETTERS), ""]],
        )
        canvas = Image.new("RGB", (width + PANEL_PX, max(height, (len(lines) + len(entries) + 6) * LINE_PX)), "white")
        canvas.paste(Image.fromarray(picture))
        draw, font, left, top = ImageDraw.Draw(canvas), ImageFont.load_default(FONT_PX), width + MARGIN_PX, MARGIN_PX
        for line in lines:
            draw.text((left, top), line.translate(IN_THE_FONT), "black", font)
            top += LINE_PX
        for text, colour, filled in entries:
            draw.rectangle((left, top, left + 20, top + 20), colour if filled else "#b0b0b0", colour, 3)
            draw.text((left + 30, top), text.translate(IN_THE_FONT), "black", font)
            top += LINE_PX
        length_um = scale_bar_um((PANEL_PX - 2 * MARGIN_PX) * self.frame.mpp)
        draw.rectangle((left, top + LINE_PX, left + round(self.frame.px(length_um)) - 1, top + LINE_PX + 5), "black")
        draw.text((left, top + LINE_PX + 10), f"{length_um / 1000:g} mm", "black", font)
        draw.text((left, top + 3 * LINE_PX), "For research, not diagnosis", "#606060", font)
        return canvas
