"""Square regions with one patch each."""

from typing import Literal

import numpy as np
from pydantic import Field

from cartography import Proposer, Regions, Tissue, UsageError


class Grid(Proposer):
    """Squares from the slide's top left corner, cut to the tissue, each with one patch at its centre."""

    name = "grid"

    size_um: float | None = Field(None, gt=0)
    """Side of the square that `rule` looks at. By default the patch's."""
    stride_um: float | None = Field(None, gt=0)
    """Distance between squares, by default their side. Where they overlap, a pixel goes to the nearest centre."""
    rule: Literal["any", "majority"] = "any"
    """Keep a square that holds any tissue, or only one that is more than half tissue."""

    def propose(self, tissue: Tissue, patch_um: float) -> Regions:
        frame = tissue.frame
        size, stride = frame.px(self.size_um or patch_um), frame.px(self.stride_um or self.size_um or patch_um)
        if min(size, stride) < 0.5:
            raise UsageError(
                f"The grid is finer than the map's {frame.mpp:g} µm pixels. Widen it, or lower overview_mpp."
            )
        (ys, rows), (xs, columns) = (_squares_along(length, size, stride) for length in frame.shape)
        inside = tissue.mask & (rows >= 0)[:, None] & (columns >= 0)
        squares = (rows[:, None] * len(xs) + columns)[inside]
        kept = np.bincount(squares, minlength=len(ys) * len(xs)) > 0
        if self.rule == "majority":
            kept &= _tissue_share(tissue.mask, ys, xs, size).ravel() > 0.5
        labels = np.full(frame.shape, -1, np.int32)
        labels[inside] = np.where(kept, np.cumsum(kept) - 1, -1)[squares]
        centres = np.stack(np.meshgrid(xs, ys), axis=2).reshape(-1, 2)[kept]
        return Regions(labels, frame.to_level0(centres), np.arange(len(centres)))


def _squares_along(length: int, size: float, stride: float) -> tuple[np.ndarray, np.ndarray]:
    """The squares' centres on one axis, and each pixel's square, or -1 between squares."""
    centres = size / 2 + stride * np.arange(max(np.ceil((length - size) / stride), 0) + 1)
    pixels = np.arange(length) + 0.5
    nearest = np.floor((pixels - size / 2) / stride + 0.5).clip(0, len(centres) - 1).astype(np.int32)
    return centres, np.where(np.abs(pixels - centres[nearest]) <= size / 2 + 1e-6, nearest, -1)


def _tissue_share(mask: np.ndarray, ys: np.ndarray, xs: np.ndarray, size: float) -> np.ndarray:
    import cv2

    sums = cv2.integral(mask.view(np.uint8))
    (top, bottom), (left, right) = (
        np.rint([centres - size / 2, centres + size / 2]).clip(0, length).astype(int)
        for centres, length in zip((ys, xs), mask.shape, strict=True)
    )
    rows = sums[bottom] - sums[top]
    return (rows[:, right] - rows[:, left]) / np.maximum(np.outer(bottom - top, right - left), 1)
