"""The one place that converts between level-0 pixels, a raster's pixels and µm."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
import shapely

from cartography.geometry import rasterise, trace


@dataclass(frozen=True)
class Frame:
    """A raster of square pixels, `mpp` µm wide, over a whole slide. Points are (x, y), and `shape` is NumPy's."""

    slide_size: tuple[int, int]
    slide_mpp: tuple[float, float]
    mpp: float

    def at(self, mpp: float) -> "Frame":
        """The same slide under a raster of another resolution."""
        return replace(self, mpp=mpp)

    @cached_property
    def scale(self) -> np.ndarray:
        """Level-0 pixels in one raster pixel, along x and y."""
        (scale := self.mpp / np.array(self.slide_mpp)).setflags(write=False)
        return scale

    @cached_property
    def shape(self) -> tuple[int, int]:
        width, height = np.maximum(np.rint(self.slide_size / self.scale), 1).astype(int)
        return int(height), int(width)

    def px(self, length_um: float) -> float:
        return length_um / self.mpp

    def pixels_under(self, other: "Frame", positions: np.ndarray) -> np.ndarray:
        """Along either axis, its pixels under the centres of another raster's."""
        return ((positions + 0.5) * other.mpp / self.mpp).astype(int)

    def to_level0(self, points: np.ndarray) -> np.ndarray:
        return points * self.scale

    def on_slide(self, points: np.ndarray) -> np.ndarray:
        """As `to_level0`, but a point past the slide's far edges moves on to them."""
        return np.minimum(self.to_level0(points), self.slide_size)

    def from_level0(self, points: np.ndarray) -> np.ndarray:
        return points / self.scale

    @property
    def pixel_area_mm2(self) -> float:
        return (self.mpp / 1000) ** 2

    @property
    def level0_pixel_mm2(self) -> float:
        return self.slide_mpp[0] * self.slide_mpp[1] / 1e6

    def area_mm2(self, what: np.ndarray | shapely.Geometry) -> float:
        """The area of a mask on this raster, or of a geometry in level-0 pixels."""
        if isinstance(what, np.ndarray):
            return round(float(np.count_nonzero(what) * self.pixel_area_mm2), 12)
        return round(what.area * self.level0_pixel_mm2, 12)

    def outlines(self, labels: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """A level-0 polygon for each connected area of one non-zero label, and those labels. None overlap."""
        polygons, values = trace(labels)
        return shapely.transform(polygons, self.on_slide), values

    def outline(self, mask: np.ndarray) -> shapely.MultiPolygon:
        """A mask as a geometry in level-0 pixels."""
        return shapely.MultiPolygon(list(self.outlines(mask)[0]))

    def rasterise(self, geometry: shapely.Geometry) -> np.ndarray:
        """A level-0 geometry as a mask of the pixels whose centres it holds."""
        mask = np.zeros(self.shape, bool)
        self.paint(mask, geometry, True)
        return mask

    def paint(self, raster: np.ndarray, geometry: shapely.Geometry, value: int) -> None:
        """Set the pixels that `rasterise` would give, at a cost that depends on the geometry's size alone."""
        if not geometry.is_empty:
            (left, top), (right, bottom) = self.from_level0(np.reshape(geometry.bounds, (2, 2))).clip(0).astype(int)
            window = raster[top : bottom + 1, left : right + 1]
            local = shapely.transform(geometry, lambda xy: self.from_level0(xy) - (left, top))
            window[rasterise(local, window.shape)] = value
