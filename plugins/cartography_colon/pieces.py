"""The separate pieces of tissue on a slide. Serial sections repeat one tumour, so each piece is also measured alone."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any
from weakref import WeakKeyDictionary

import cv2
import numpy as np
import shapely

from cartography import Findings, Frame, TissueMap, morphology

GAP_UM = 100
NO_TUMOUR = "The slide has no tumour area."
_KNOWN: "WeakKeyDictionary[TissueMap, dict[shapely.Geometry, list[Piece]]]" = WeakKeyDictionary()


@dataclass(frozen=True, eq=False)
class Piece:
    """Its masks cover `window` of the map's raster."""

    number: int
    window: tuple[slice, slice]
    tissue: np.ndarray
    tumour: np.ndarray
    """Its part of the tumour area."""
    frame: Frame

    def of(self, mask: np.ndarray) -> np.ndarray:
        """Its part of a mask of the whole slide."""
        return mask[self.window] & self.tissue

    def to_level0(self, points: np.ndarray) -> np.ndarray:
        """From (x, y) in its window."""
        return self.frame.to_level0(points + np.array([self.window[1].start, self.window[0].start]))

    def outline(self, mask: np.ndarray) -> shapely.Geometry:
        """A mask of its window as a geometry in level-0 pixels."""
        return shapely.transform(self.frame.outline(mask), lambda xy: xy + self.to_level0(np.zeros(2)))

    def row(self, measurements: Mapping[str, Any]) -> dict[str, Any]:
        """With its number, and the centre of its tumour area in level-0 pixels."""
        return {"piece": self.number, **self._centre, **measurements}

    @cached_property
    def _centre(self) -> dict[str, int]:
        moments = cv2.moments(self.tumour.view(np.uint8), binaryImage=True)
        x, y = self.to_level0(np.array([moments["m10"], moments["m01"]]) / moments["m00"] + 0.5).round().tolist()
        return {"x": int(x), "y": int(y)}


def convex_hull(mask: np.ndarray) -> np.ndarray:
    """(corners, 2), as x and y, of a mask that is not empty."""
    outlines = cv2.findContours(mask.view(np.uint8), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]
    return cv2.convexHull(np.concatenate(outlines)).reshape(-1, 2)


def lacking(tissue_map: TissueMap, role: str) -> str | None:
    """The reason why there is no measurement, if the model has no class for the role."""
    return None if tissue_map.legend.indices(role) else f"The model has no '{role}' class."


def pieces(tissue_map: TissueMap, tumour_area: Findings) -> list[Piece]:
    """Those that hold tumour area, numbered from 1 by how much. A crack under 100 µm does not part two."""
    known, outline = _KNOWN.setdefault(tissue_map, {}), tumour_area.geometry
    if outline not in known:
        known[outline] = _pieces(tissue_map, outline)
    return known[outline]


def _pieces(tissue_map: TissueMap, outline: shapely.Geometry) -> list[Piece]:
    if outline.is_empty:
        return []
    frame, tissue = tissue_map.frame, tissue_map.tissue
    tumour = frame.rasterise(outline)
    present = tissue.present | tumour
    joined = morphology.dilate(present, frame.px(GAP_UM / 2))
    _, parts, boxes, _ = cv2.connectedComponentsWithStats(joined.view(np.uint8))
    amounts, found = np.bincount(parts[tumour]), []
    for number, part in enumerate(np.argsort(-amounts, kind="stable")[: np.count_nonzero(amounts)], 1):
        x, y, width, height = boxes[part, :4].tolist()
        window = np.s_[y : y + height, x : x + width]
        own = (parts[window] == part) & present[window]
        found.append(Piece(number, window, own, own & tumour[window], frame))
    return found
