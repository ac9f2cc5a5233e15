"""The geometry of the bowel wall in one piece of tissue: its luminal surface, and how deep a tumour lies below it."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import cv2
import numpy as np
import shapely

from cartography import morphology
from cartography_colon.pieces import Piece, convex_hull

LAYERS = ("stroma", "muscle", "adipose")
"""From the lumen outwards."""
RIM_UM, CRACK_UM, FLANK_UM = 100, 100, 1500
MIN_MUCOSA_MM2 = 0.2
MAX_MUCOSA_UM = 1200


@dataclass(frozen=True)
class Depth:
    mm: float | None = None
    tissue: str | None = None
    line: shapely.Geometry | None = None
    reason: str | None = None

    def figures(self) -> dict[str, Any]:
        return {"depth_mm": self.mm, "deepest_tissue": self.tissue, **({"reason": self.reason} if self.reason else {})}


def depth_in(piece: Piece, masks: Mapping[str, np.ndarray], tolerance_um: float, min_contact_um: float) -> Depth:
    """`masks` are of the whole slide, by role."""
    frame, tumour = piece.frame, piece.tumour
    mucosa = morphology.remove_specks(piece.of(masks["mucosa"]) & ~tumour, MIN_MUCOSA_MM2 / frame.pixel_area_mm2)
    if not (mucosa.any() and (surface := _surface(piece, mucosa)).any()):
        return Depth(reason="No mucosa reaches the tissue's edge, so the luminal surface is unknown.")
    below, beside = _distance_from(surface), morphology.dilate(tumour, 1)
    contacts = {layer: piece.of(masks[layer]) & beside & ~tumour for layer in LAYERS}
    if not (met := [name for name, contact in contacts.items() if contact.sum() >= frame.px(min_contact_um)]):
        return Depth(reason="The tumour meets no tissue below the mucosa.")
    front = np.any([contacts[layer] for layer in met], axis=0)
    # The mucosa's base is where the mucosa beside the tumour ends, or, under a polyp, the line between its two sides.
    flanks, bridge = mucosa & morphology.dilate(tumour, frame.px(FLANK_UM)), np.zeros(tumour.shape, np.uint8)
    thickness = min(np.percentile(below[flanks if flanks.any() else mucosa], 98), frame.px(MAX_MUCOSA_UM))
    if flanks.any():
        cv2.fillConvexPoly(bridge, convex_hull(flanks), 1)
    within = (below <= thickness + frame.px(tolerance_um)) | morphology.dilate(bridge > 0, frame.px(tolerance_um))
    if (front & ~within).sum() < frame.px(min_contact_um):
        return Depth(tissue="mucosa", reason="The growth stays in the mucosa.")
    deepest, edge = np.unravel_index(np.argmax(below * tumour), below.shape), np.argwhere(surface)
    ends = np.array([deepest, edge[np.linalg.norm(edge - deepest, axis=1).argmin()]])[:, ::-1]
    line = shapely.LineString(piece.to_level0(ends + 0.5)).buffer(frame.scale[0] / 2, cap_style="square")
    return Depth(round(float(below[deepest] + 1) * frame.mpp / 1000, 3), met[-1], line)


def _surface(piece: Piece, mucosa: np.ndarray) -> np.ndarray:
    """The mucosa's edge on glass, with the tumour's edge where that continues it."""
    solid = morphology.fill_holes(
        morphology.closing(piece.tissue, piece.frame.px(CRACK_UM)), 1 / piece.frame.pixel_area_mm2
    )
    edge, rim = solid & morphology.dilate(~solid, 1.5), max(piece.frame.px(RIM_UM), 1.5)
    own = edge & morphology.dilate(mucosa, rim)
    # Up to 1 mm of other tissue may lie between the two, such as an ulcer's edge.
    near = edge & morphology.dilate(mucosa | piece.tumour, 5 * rim)
    return own | (morphology.touching(near, own) & morphology.dilate(piece.tumour, rim))


def _distance_from(mask: np.ndarray) -> np.ndarray:
    return cv2.distanceTransform((~mask).view(np.uint8), cv2.DIST_L2, 0)
