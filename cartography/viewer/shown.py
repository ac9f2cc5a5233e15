"""One stored result, as the viewer's tiles and answers."""

import math
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np

from cartography.errors import SlideError
from cartography.outputs.features import feature_collection
from cartography.outputs.layers import layers
from cartography.outputs.saving import earlier_result
from cartography.pages.rendering import jpeg, png, title
from cartography.pixels import resize
from cartography.slides.opening import open_slide
from cartography.slides.slide import Slide
from cartography.values.frame import Frame
from cartography.values.legend import Legend
from cartography.values.tissue import Tissue

TILE_PX = 256


class Shown:
    """Zoom 0 is the slide's own scale in square pixels, and each step below it halves that."""

    def __init__(self, folder: Path, path: Path | None) -> None:
        """`path` is where the slide now is, if it has moved."""
        if not (stored := earlier_result(folder)):
            raise SlideError(f"The arrays in {folder} are missing or damaged. Run the slide again.")
        self.record, facts = stored.record, stored.record["slide"]
        self.frame = Frame((facts["width"], facts["height"]), tuple(facts["mpp_xy"]), facts["mpp"])
        raster = self.frame.at(stored.mpp)
        blank = Tissue.everywhere(raster, np.broadcast_to(np.uint8(255), (*raster.shape, 3)))
        self.map = stored.tissue_map(blank, Legend(**self.record["legend"]))
        self.findings = {name: stored.findings(name) for name in self.record["endpoints"]}
        self.layers = layers(self.map, self.findings)
        self.slide: Slide | None = None
        self.problem = None
        try:
            self.slide = self.open(path or Path(facts["path"]))
        except SlideError as error:
            self.problem = f"{path or facts['path']}: {error}"

    def open(self, path: Path) -> Slide:
        """Only a file with the result's size and scale is taken for its slide."""
        facts = self.record["slide"]
        slide = open_slide(path, facts["mpp"] if facts["mpp_from"] == "user" else None)
        if any(slide.record()[key] != facts[key] for key in ("width", "height", "mpp_xy", "origin")):
            slide.source.close()
            raise SlideError("It has another size or scale than the slide that was analysed.")
        return slide

    def description(self) -> dict[str, Any]:
        areas = {"map": self.record["class_area_mm2"], "left_out": self.record["left_out_area_mm2"]}
        return {
            "size": self.frame.shape[::-1],
            "scale": self.frame.scale,
            "mpp": self.frame.mpp,
            "problem": self.problem,
            "headlines": list(self.record["headlines"].values()),
            "layers": [
                {
                    "title": title(name),
                    "on": name in areas,
                    "keys": [
                        {"label": label, "name": key.replace("_", " "), "colour": colour}
                        for label, (key, colour) in enumerate(layer.colours.items(), 1)
                        if name not in areas or areas[name].get(key)
                    ],
                }
                for name, layer in self.layers.items()
            ],
            "outlines": [
                {"title": title(name), "shapes": shapes}
                for name, found in self.findings.items()
                if (shapes := feature_collection([s for s in found.shapes if not s.detection], self.frame))["features"]
            ],
            "spots": self._spots(),
        }

    def _spots(self) -> list[tuple[float, ...]]:
        """The bounds of the shapes that have a rank, in order, or if there are none of the first endpoint's shapes."""
        by_endpoint = [
            [s for s in found.shapes if s.geometry.area and not s.detection] for found in self.findings.values()
        ]
        ranked = [shape for shapes in by_endpoint for shape in shapes if "rank" in shape.measurements]
        chosen = sorted(ranked, key=lambda shape: shape.measurements["rank"]) or next(filter(None, by_endpoint), [])
        return [shape.geometry.bounds for shape in chosen]

    def slide_tile(self, zoom: int, column: int, row: int) -> bytes:
        if not self.slide:
            raise SlideError(self.problem)
        frame = self.frame.at(self.frame.mpp * 2.0**-zoom)
        if frame.mpp < 2 * self.map.frame.mpp:
            x, y = frame.to_level0(np.array([column, row]) * TILE_PX)
            return jpeg(self.slide.read(x, y, TILE_PX, TILE_PX, frame.mpp), 85)
        # A slide with no pyramid would be read whole for each coarse tile.
        part = resize(self._overview, *frame.shape[::-1])[row * TILE_PX :, column * TILE_PX :][:TILE_PX, :TILE_PX]
        return jpeg(
            np.pad(part, [(0, TILE_PX - len(part)), (0, TILE_PX - part.shape[1]), (0, 0)], constant_values=255), 85
        )

    @cached_property
    def _overview(self) -> np.ndarray:
        assert self.slide
        return self.slide.overview(self.frame.mpp * 2 ** math.ceil(math.log2(2 * self.map.frame.mpp / self.frame.mpp)))

    def layer_tile(self, index: int, zoom: int, column: int, row: int, hidden: list[int]) -> bytes:
        layer = list(self.layers.values())[index]
        ys, xs = (
            self.map.frame.pixels_under(
                self.frame.at(self.frame.mpp * 2.0**-zoom), start * TILE_PX + np.arange(TILE_PX)
            )
            for start in (row, column)
        )
        inside = (ys < len(layer.labels))[:, None] & (xs < layer.labels.shape[1])
        return png(layer.image(layer.labels.take(ys, 0, mode="clip").take(xs, 1, mode="clip") * inside, hidden))

    def region_at(self, x: float, y: float) -> dict[str, Any]:
        """For a level-0 point."""
        column, row = np.floor(self.map.frame.from_level0(np.array([x, y]))).astype(int)
        if not (0 <= row < self.map.frame.shape[0] and 0 <= column < self.map.frame.shape[1]):
            return {"label": "off the slide"}
        if not (self.map.regions and self.map.labels[row, column]):
            kinds = ("glass", "tissue", *(f"left out: {kind}" for kind in self.map.tissue.left_out))
            return {"label": kinds[self.map.tissue.labels[row, column]]}
        return {name: values[self.map.regions.labels[row, column]] for name, values in self._table.items()}

    @cached_property
    def _table(self) -> dict[str, np.ndarray]:
        return self.map.table()
