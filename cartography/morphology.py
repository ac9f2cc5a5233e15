"""Morphology of boolean masks with true discs, at a cost that does not grow with the radius."""

import cv2
import numpy as np

SMALL_RADIUS_PX = 10


def dilate(mask: np.ndarray, radius_px: float) -> np.ndarray:
    """The pixels within `radius_px` of the mask."""
    grown = np.zeros(mask.shape, bool)
    if not mask.any():
        return grown
    reach = int(radius_px)
    x, y, width, height = cv2.boundingRect(mask.view(np.uint8))
    window = np.s_[max(y - reach, 0) : y + height + reach, max(x - reach, 0) : x + width + reach]
    if radius_px <= SMALL_RADIUS_PX:
        disc = np.hypot(*np.ogrid[-reach : reach + 1, -reach : reach + 1]) <= radius_px
        grown[window] = cv2.dilate(mask[window].view(np.uint8), disc.view(np.uint8))
    else:
        grown[window] = cv2.distanceTransform((~mask[window]).view(np.uint8), cv2.DIST_L2, 0) <= radius_px
    return grown


def erode(mask: np.ndarray, radius_px: float) -> np.ndarray:
    """The raster's own edge does not erode."""
    return ~dilate(~mask, radius_px)


def closing(mask: np.ndarray, radius_px: float) -> np.ndarray:
    """Bridge the gaps narrower than two radii, but not the gap to the raster's edge."""
    if not mask.any():
        return mask
    pad = int(radius_px) + 1
    x, y, width, height = cv2.boundingRect(mask.view(np.uint8))
    window = np.s_[y : y + height, x : x + width]
    closed = mask.copy()
    closed[window] = erode(dilate(np.pad(mask[window], pad), radius_px), radius_px)[pad:-pad, pad:-pad]
    return closed


def opening(mask: np.ndarray, radius_px: float) -> np.ndarray:
    """Remove the parts narrower than two radii."""
    return dilate(erode(mask, radius_px), radius_px)


def fill_holes(mask: np.ndarray, max_area_px: float = np.inf) -> np.ndarray:
    outside = np.pad(~mask, 1, constant_values=True)
    _, parts, stats, _ = cv2.connectedComponentsWithStats(outside.view(np.uint8), connectivity=4)
    filled = stats[:, cv2.CC_STAT_AREA] <= max_area_px
    filled[0], filled[parts[0, 0]] = True, False
    return filled[parts[1:-1, 1:-1]]


def remove_specks(mask: np.ndarray, min_area_px: float) -> np.ndarray:
    parts, kept = cv2.connectedComponents(mask.view(np.uint8))[1][mask], mask.copy()
    kept[mask] = (np.bincount(parts) >= min_area_px)[parts]
    return kept


def touching(mask: np.ndarray, seeds: np.ndarray) -> np.ndarray:
    """The connected parts of `mask` that overlap `seeds`."""
    count, parts = cv2.connectedComponents(mask.view(np.uint8))
    kept = np.zeros(count, bool)
    kept[parts[seeds & mask]] = True
    return kept[parts]
