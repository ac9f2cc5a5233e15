"""Morphology of boolean masks with true discs, at a cost that does not grow with the radius."""

import cv2
import numpy as np

from cartography.runs import label_counts, runs

SMALL_RADIUS_PX = 10


def window(mask: np.ndarray, margin_px: int = 0) -> tuple[slice, slice]:
    """The box round a mask, with a margin. Work inside it costs nothing for the glass."""
    x, y, width, height = cv2.boundingRect(mask.view(np.uint8))
    return np.s_[max(y - margin_px, 0) : y + height + margin_px, max(x - margin_px, 0) : x + width + margin_px]


def dilate(mask: np.ndarray, radius_px: float) -> np.ndarray:
    """The pixels within `radius_px` of the mask."""
    grown = np.zeros(mask.shape, bool)
    if not mask.any():
        return grown
    box = window(mask, reach := int(radius_px))
    if radius_px <= SMALL_RADIUS_PX:
        disc = np.hypot(*np.ogrid[-reach : reach + 1, -reach : reach + 1]) <= radius_px
        grown[box] = cv2.dilate(mask[box].view(np.uint8), disc.view(np.uint8))
    else:
        grown[box] = cv2.distanceTransform((~mask[box]).view(np.uint8), cv2.DIST_L2, 0) <= radius_px
    return grown


def erode(mask: np.ndarray, radius_px: float) -> np.ndarray:
    """The raster's own edge does not erode."""
    box, eroded = window(mask, 1), mask.copy()
    eroded[box] = ~dilate(~mask[box], radius_px)
    return eroded


def closing(mask: np.ndarray, radius_px: float) -> np.ndarray:
    """Bridge the gaps narrower than two radii, but not the gap to the raster's edge."""
    if not mask.any():
        return mask
    pad, box, closed = int(radius_px) + 1, window(mask), mask.copy()
    closed[box] = erode(dilate(np.pad(mask[box], pad), radius_px), radius_px)[pad:-pad, pad:-pad]
    return closed


def opening(mask: np.ndarray, radius_px: float) -> np.ndarray:
    """Remove the parts narrower than two radii."""
    return dilate(erode(mask, radius_px), radius_px)


def fill_holes(mask: np.ndarray, max_area_px: float = np.inf) -> np.ndarray:
    outside = np.pad(~mask, 1, constant_values=True).view(np.uint8)
    cv2.floodFill(outside, None, (0, 0), 0)
    holes = outside[1:-1, 1:-1] > 0
    return mask | (holes if max_area_px == np.inf else holes & ~touching(holes, holes, int(max_area_px) + 1, 4))


def remove_specks(mask: np.ndarray, min_area_px: float) -> np.ndarray:
    return touching(mask, mask, min_area_px)


def touching(mask: np.ndarray, seeds: np.ndarray, min_shared_px: float = 1, connectivity: int = 8) -> np.ndarray:
    """The connected parts of `mask` that overlap `seeds`."""
    kept, box = np.zeros(mask.shape, bool), window(mask)
    if (inside := mask[box]).size:
        count, parts = cv2.connectedComponents(inside.view(np.uint8), connectivity=connectivity)
        wanted = np.append(False, label_counts(parts * seeds[box], count)[1:] >= min_shared_px)
        starts, lengths = runs(inside)
        kept[box] = wanted[parts.take(starts)].repeat(lengths).reshape(inside.shape)
    return kept
