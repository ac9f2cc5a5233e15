"""The classified slide, as endpoints receive it."""

from dataclasses import dataclass

import numpy as np

from cartography.values.findings import Shape
from cartography.values.frame import Frame
from cartography.values.legend import REJECTED, Legend
from cartography.values.regions import Regions, Verdicts
from cartography.values.tissue import Tissue


@dataclass(frozen=True, eq=False)
class TissueMap:
    tissue: Tissue
    legend: Legend
    labels: np.ndarray
    """On the frame's raster: 0 off the map, and otherwise a position in `names`, counted from 1."""
    regions: Regions | None = None
    verdicts: Verdicts | None = None

    @classmethod
    def unclassified(cls, tissue: Tissue, legend: Legend) -> "TissueMap":
        return cls(tissue, legend, np.zeros(tissue.frame.shape, np.uint16))

    @classmethod
    def paint(cls, tissue: Tissue, legend: Legend, regions: Regions, verdicts: Verdicts) -> "TissueMap":
        """Each tissue pixel ends up with a class, rejected, or counted as left out."""
        by_region = np.where(verdicts.rejected, len(legend.classes), verdicts.labels) + 1
        by_region[np.isin(by_region - 1, legend.indices("background"))] = 0
        labels = np.append(by_region, 0).astype(np.uint16)[regions.labels]
        tissue = tissue.include(labels > 0).leave_out("no_region", regions.labels < 0)
        return cls(tissue.leave_out("classed_as_background", labels == 0), legend, labels, regions, verdicts)

    @property
    def frame(self) -> Frame:
        return self.tissue.frame

    @property
    def names(self) -> tuple[str, ...]:
        return (*self.legend.classes, REJECTED)

    def mask(self, *roles: str) -> np.ndarray:
        """The pixels of the classes that play any of the roles. `rejected` counts as a role."""
        wanted = np.zeros(len(self.names) + 1, bool)
        wanted[1:][self.legend.indices(*roles)] = True
        wanted[-1] = REJECTED in roles
        return wanted[self.labels]

    def areas_mm2(self, within: np.ndarray | None = None) -> dict[str, float]:
        """The area of each class and of `rejected`, on the whole slide or within a mask."""
        labels = self.labels[self.labels > 0 if within is None else within]
        areas = np.bincount(labels, minlength=len(self.names) + 1)[1:] * self.frame.pixel_area_mm2
        glass = self.legend.indices("background")
        return {name: round(float(areas[index]), 12) for index, name in enumerate(self.names) if index not in glass}

    def shapes(self) -> list[Shape]:
        """One shape for each connected area of one class."""
        polygons, labels = self.frame.outlines(self.labels)
        names = [self.names[label - 1] for label in labels]
        return [Shape(name, polygon, self.legend.colour(name)) for name, polygon in zip(names, polygons, strict=True)]
