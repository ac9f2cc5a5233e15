"""SLIC (Achanta et al. 2012) in [H, E, x, y]."""

from dataclasses import replace
from typing import TYPE_CHECKING

import cv2
import numpy as np
from skimage.segmentation import slic

from cartography import Tissue, ahead, morphology, pixels, stains

if TYPE_CHECKING:
    from cartography_regions.slic import Slic

RIM_UM = 40

Window = tuple[slice, slice]


def superpixels(tissue: Tissue, size_um: float, settings: "Slic") -> np.ndarray:
    """Labels on the tissue's raster, -1 for none. Not every number is used."""
    frame = tissue.frame
    labels = np.full(frame.shape, -1, np.int32)
    if tissue.mask.any():
        shrink = max(round(frame.px(min(settings.clustering_mpp, size_um / 6))), 1)
        margin = morphology.SMALL_RADIUS_PX * shrink + int(frame.px(4 * settings.sigma_um))
        box = tuple(slice(side.start // shrink * shrink, side.stop) for side in morphology.window(tissue.mask, margin))
        part = replace(tissue, overview=tissue.overview[box], labels=tissue.labels[box])
        labels[box] = _without_background(_clustered(part, size_um, shrink, settings), part, settings.white_share) - 1
    return labels


def _clustered(tissue: Tissue, size_um: float, shrink: int, settings: "Slic") -> np.ndarray:
    """Labels from 1, found on a raster that is `shrink` times coarser."""
    frame, shape = tissue.frame, tissue.labels.shape
    size, sigma = frame.px(size_um) / shrink, frame.px(settings.sigma_um) / shrink
    height, width = (-(-side // shrink) for side in shape)
    padding = (0, height * shrink - shape[0]), (0, width * shrink - shape[1])
    image = pixels.resize(np.pad(tissue.overview, (*padding, (0, 0)), mode="edge"), width, height)
    present = pixels.resize(np.pad(tissue.mask, padding).view(np.uint8) * 255, width, height) > 0
    amounts = stains.separate_stains(stains.optical_density(image))
    amounts = cv2.GaussianBlur(amounts, (0, 0), sigma) if sigma else amounts
    # Each stain is scaled to the tissue's own range, so that a pale slide is divided like a dark one.
    ranges = np.percentile(amounts.reshape(-1, 2)[np.flatnonzero(present)[::7]], 99, axis=0)
    amounts = np.clip(cv2.transform(amounts, np.diag(1 / np.maximum(ranges, 0.02))), 0, 1.5)

    def cluster(window: Window) -> np.ndarray:
        part = amounts[window].astype(np.float32)
        spread = max(float(np.ptp(part)), 1e-6)  # scikit-image divides the image by this
        count = max(round(part.size / 2 / size**2), 1)
        if count == 1:
            return np.ones(part.shape[:2], int)
        return slic(
            part, count, settings.compactness / spread, settings.iterations, convert2lab=False, min_size_factor=0.25
        )

    coarse, total = np.zeros((height, width), np.int32), 0
    pieces = _pieces(present, size)
    for (window, own), labels in zip(pieces, ahead(cluster, (window for window, _ in pieces)), strict=True):
        coarse[window][own] = labels[own] + total
        total += labels.max()
    return coarse.repeat(shrink, axis=1).repeat(shrink, axis=0)[: shape[0], : shape[1]]


def _pieces(present: np.ndarray, size: float) -> list[tuple[Window, np.ndarray]]:
    """A box and a mask for each piece of tissue, so that the glass between pieces costs nothing."""
    near = morphology.dilate(present, min(size / 2, morphology.SMALL_RADIUS_PX))
    _, parts, stats, _ = cv2.connectedComponentsWithStats(near.view(np.uint8))
    windows = [np.s_[y : y + height, x : x + width] for x, y, width, height, _ in stats[1:]]
    return [(window, parts[window] == number) for number, window in enumerate(windows, 1)]


def _without_background(labels: np.ndarray, tissue: Tissue, white_share: float | None) -> np.ndarray:
    if white_share is None:
        return _without_rims(labels, tissue)
    total = np.bincount(labels.ravel())
    white = np.bincount(labels[tissue.background], minlength=len(total)) >= white_share * total
    return labels * (~white[labels] & (tissue.mask | tissue.background))


def _without_rims(labels: np.ndarray, tissue: Tissue) -> np.ndarray:
    """Cut to the tissue. A superpixel of glass catches a thin rim of it, which joins the superpixel beside it."""
    cut = labels * tissue.mask
    is_rim = np.ones(labels.max() + 1, bool)
    is_rim[labels[inner := morphology.erode(tissue.mask, tissue.frame.px(RIM_UM))]] = False
    y, x = np.divmod(np.flatnonzero(tissue.mask & ~inner), cut.shape[1])
    y, x = np.array([y, x])[:, is_rim[cut[y, x]]]
    for _ in range(2 * round(tissue.frame.px(RIM_UM))):
        for down, across in ((1, 0), (0, 1), (-1, 0), (0, -1)):
            beside = cut[(y + down).clip(0, len(cut) - 1), (x + across).clip(0, cut.shape[1] - 1)]
            joins = ~is_rim[beside]
            cut[y[joins], x[joins]] = beside[joins]
            y, x = y[~joins], x[~joins]
    return cut
