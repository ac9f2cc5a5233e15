"""A slide as the slide classifiers see it: one pixel for each square of the patch grid."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from cartography import TissueMap, pixels


@dataclass(frozen=True, eq=False)
class Heatmaps:
    malignant: np.ndarray
    """(rows, columns): probabilities, and zero where there is no patch."""
    benign: np.ndarray
    area_mm2: np.ndarray
    """The tissue in each square."""
    thumbnail: np.ndarray
    """(rows, columns, 3), uint8."""
    novelty: float | None = None
    """The median over the tissue of the classifier's novelty."""

    @classmethod
    def of(cls, tissue_map: TissueMap) -> Self:
        regions, areas = tissue_map.regions, tissue_map.region_areas_mm2
        if regions is None or not regions.count:
            return cls(np.zeros((1, 1)), np.zeros((1, 1)), np.zeros((1, 1)), np.full((1, 1, 3), 255, np.uint8))
        assert regions.spacing_um
        frame = tissue_map.frame.at(regions.spacing_um)
        squares = frame.from_level0(regions.centres).astype(int)
        columns, rows = np.maximum(np.ceil(frame.from_level0(np.array(frame.slide_size))), squares.max(axis=0) + 1)
        shape, shares = (int(rows), int(columns)), (areas / np.bincount(regions.owners))[regions.owners]

        def total(by_patch: np.ndarray) -> np.ndarray:
            return np.bincount(squares[:, 1] * shape[1] + squares[:, 0], by_patch, shape[0] * shape[1]).reshape(shape)

        area = total(shares)
        malignant, benign = (
            total(shares * tissue_map.probabilities(role)[regions.owners]) / np.where(area, area, 1)
            for role in ("malignant", "other_benign")
        )
        novelty = None if tissue_map.novelty is None else weighted_quantile(tissue_map.novelty, areas, 0.5)
        return cls(malignant, benign, area, pixels.resize(tissue_map.tissue.overview, *shape[::-1]), novelty)

    @property
    def squares(self) -> int:
        """The paper's area of tissue in pixels."""
        return int(np.count_nonzero(self.area_mm2))


def weighted_quantile(values: np.ndarray, weights: np.ndarray, share: float) -> float:
    return float(np.quantile(values, share, weights=weights, method="inverted_cdf"))
