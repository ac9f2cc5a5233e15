"""The classified slide, as endpoints receive it."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import shapely

from cartography.runs import label_counts
from cartography.values.findings import Shape
from cartography.values.frame import Frame
from cartography.values.legend import REJECTED, Legend
from cartography.values.regions import Regions, Scores, Verdicts
from cartography.values.tissue import Tissue


@dataclass(frozen=True, eq=False)
class TissueMap:
    tissue: Tissue
    legend: Legend
    labels: np.ndarray
    """On the frame's raster: 0 off the map, and otherwise a position in `names`, counted from 1."""
    regions: Regions | None = None
    verdicts: Verdicts | None = None
    scores: Scores | None = None

    @classmethod
    def unclassified(cls, tissue: Tissue, legend: Legend) -> "TissueMap":
        return cls(tissue, legend, np.zeros(tissue.frame.shape, np.uint16))

    @classmethod
    def paint(
        cls, tissue: Tissue, legend: Legend, regions: Regions, verdicts: Verdicts, scores: Scores | None = None
    ) -> "TissueMap":
        """Each tissue pixel ends up with a class, rejected, or counted as left out."""
        by_region = np.where(verdicts.rejected, len(legend.classes), verdicts.labels) + 1
        by_region[np.isin(by_region - 1, legend.indices("background"))] = 0
        labels = np.append(by_region, 0).astype(np.uint16)[regions.labels]
        tissue = tissue.include(labels > 0).leave_out("no_region", regions.labels < 0)
        return cls(tissue.leave_out("classed_as_background", labels == 0), legend, labels, regions, verdicts, scores)

    @property
    def frame(self) -> Frame:
        return self.tissue.frame

    @property
    def novelty(self) -> np.ndarray | None:
        """(regions,): the mean of each region's patches, if the classifier gives it."""
        return self.scores.mean_novelty if self.scores else None

    @property
    def names(self) -> tuple[str, ...]:
        return (*self.legend.classes, REJECTED)

    def mask(self, *roles: str) -> np.ndarray:
        """The pixels of the classes that play any of the roles. `rejected` counts as a role."""
        mask = np.zeros(self.labels.shape, bool)
        for index in [*self.legend.indices(*roles), *[len(self.legend.classes)] * (REJECTED in roles)]:
            mask |= self.labels == index + 1
        return mask

    def probabilities(self, *roles: str) -> np.ndarray:
        """(regions,): each region's probability of the classes that play any of the roles."""
        return self.verdicts.probabilities[:, self.legend.indices(*roles)].sum(axis=1) if self.verdicts else np.empty(0)

    @cached_property
    def region_areas_mm2(self) -> np.ndarray:
        """(regions,)"""
        if not self.regions:
            return np.empty(0)
        return label_counts(self.regions.labels, self.regions.count) * self.frame.pixel_area_mm2

    def table(self) -> dict[str, np.ndarray]:
        """Columns with a row for each region, as in regions.csv. `x` and `y` are the mean of its patches' centres."""
        regions, verdicts = self.regions, self.verdicts
        if not (regions and verdicts):
            return {name: np.empty(0) for name in ("region", "x", "y", "area_mm2", "label", "confidence")}
        x, y = (np.bincount(regions.owners, axis) / np.bincount(regions.owners) for axis in regions.centres.T)
        scores = {"confidence": verdicts.confidence, **({} if self.novelty is None else {"novelty": self.novelty})}
        scores |= {
            f"p_{name}": column for name, column in zip(self.legend.classes, verdicts.probabilities.T, strict=True)
        }
        return {
            "region": np.arange(regions.count),
            "x": x.round(1),
            "y": y.round(1),
            "area_mm2": self.region_areas_mm2.round(7),
            "label": np.array(self.names)[np.where(verdicts.rejected, -1, verdicts.labels.astype(int))],
            **{name: column.astype(float).round(5) for name, column in scores.items()},
        }

    def raster(self, by_region: np.ndarray) -> np.ndarray:
        """Each pixel's value, from one for each region. It is zero outside the regions."""
        values = np.append(by_region, np.zeros(1, by_region.dtype))
        return values[self.regions.labels] if self.regions else np.zeros(self.frame.shape, values.dtype)

    def areas_mm2(self, within: np.ndarray | None = None) -> dict[str, float]:
        """The area of each class and of `rejected`, on the whole slide or within a mask."""
        labels = self.labels if within is None else self.labels * within
        areas = label_counts(labels, len(self.names) + 1)[1:] * self.frame.pixel_area_mm2
        glass = self.legend.indices("background")
        return {name: round(float(areas[index]), 12) for index, name in enumerate(self.names) if index not in glass}

    def shapes(self) -> list[Shape]:
        """One shape for each connected area of one class, with the mean confidence of its regions."""
        polygons, labels = self.frame.outlines(self.labels)
        names = [self.names[label - 1] for label in labels]
        figures = [{"confidence": round(value, 3)} for value in self._confidence(polygons, labels).tolist()]
        return list(map(Shape, names, polygons, map(self.legend.colour, names), figures))

    def _confidence(self, polygons: np.ndarray, labels: np.ndarray) -> np.ndarray:
        """A region counts for the polygon that its patches lie in. One with none takes the region under it."""
        if not (self.regions and self.verdicts and len(polygons)):
            return np.full(len(polygons), np.nan)
        owners, confidence = self.regions.owners, self.verdicts.confidence
        own_labels = np.where(self.verdicts.rejected, len(self.legend.classes), self.verdicts.labels)[owners] + 1
        polygon, patch = shapely.STRtree(shapely.points(self.regions.centres)).query(polygons, "contains")
        weights = (self.region_areas_mm2 / np.bincount(owners))[owners[patch]] * (own_labels[patch] == labels[polygon])
        total, weight = (np.bincount(polygon, w, len(polygons)) for w in (weights * confidence[owners[patch]], weights))
        points = self.frame.from_level0(shapely.get_coordinates(shapely.point_on_surface(polygons))).astype(int)
        x, y = np.minimum(points, np.subtract(self.frame.shape[::-1], 1)).T
        return np.where(weight > 0, total / np.maximum(weight, 1e-12), confidence[self.regions.labels[y, x]])
