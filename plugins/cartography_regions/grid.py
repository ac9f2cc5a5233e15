"""Square regions with one patch each."""

from typing import Literal

import numpy as np
from pydantic import Field

from cartography import Proposer, Regions, Tissue, UsageError


class Grid(Proposer):
    """Squares from the slide's top left corner, cut to the tissue, each with one patch at its centre."""

    name = "grid"

    size_um: float | None = Field(None, gt=0)
    """Side of the square that `rule` looks at. By default the patch's, divided by `context`."""
    context: float = Field(1, ge=1, le=16)
    """How many times as wide as its square a patch is, unless `size_um` is set."""
    stride_um: float | None = Field(None, gt=0)
    """Distance between squares, by default their side. Where they overlap, a pixel goes to the nearest centre."""
    rule: Literal["any", "majority"] = "any"
    """Keep a square that holds any tissue, or only one with more tissue than glass or any one left-out kind."""
    centre_on_tissue: bool = False
    """Move each patch to the centre of its square's tissue, so that a small fragment is seen whole."""

    def propose(self, tissue: Tissue, patch_um: float) -> Regions:
        frame = tissue.frame
        size_um = self.size_um or patch_um / self.context
        size, stride = frame.px(size_um), frame.px(self.stride_um or size_um)
        if min(size, stride) < 0.5:
            raise UsageError(
                f"The grid is finer than the map's {frame.mpp:g} µm pixels. Widen it, or lower overview_mpp."
            )
        (ys, rows), (xs, columns) = (_squares_along(length, size, stride) for length in frame.shape)
        inside = tissue.mask & (rows >= 0)[:, None] & (columns >= 0)
        squares = (rows[:, None] * len(xs) + columns)[inside]
        areas = np.bincount(squares, minlength=len(ys) * len(xs))
        kept = areas > 0
        if self.rule == "majority":
            kept &= tissue.is_commonest(lambda mask: _count(mask, ys, xs, size)).ravel()
        labels = np.full(frame.shape, -1, np.int32)
        labels[inside] = np.where(kept, np.cumsum(kept) - 1, -1)[squares]
        centres = np.stack(np.meshgrid(xs, ys), axis=2).reshape(-1, 2)[kept]
        if self.centre_on_tissue:
            sums = np.stack([np.bincount(squares, axis + 0.5, len(kept)) for axis in np.nonzero(inside)[::-1]], axis=1)
            centres = sums[kept] / areas[kept, None]
        return Regions(labels, frame.on_slide(centres), np.arange(len(centres)), stride * frame.mpp)


def _squares_along(length: int, size: float, stride: float) -> tuple[np.ndarray, np.ndarray]:
    """The squares' centres on one axis, and each pixel's square, or -1 between squares."""
    centres = size / 2 + stride * np.arange(max(np.ceil((length - size) / stride), 0) + 1)
    pixels = np.arange(length) + 0.5
    nearest = np.floor((pixels - size / 2) / stride + 0.5).clip(0, len(centres) - 1).astype(np.int32)
    return centres, np.where(np.abs(pixels - centres[nearest]) <= size / 2 + 1e-6, nearest, -1)


def _count(mask: np.ndarray, ys: np.ndarray, xs: np.ndarray, size: float) -> np.ndarray:
    import cv2

    sums = cv2.integral(mask.view(np.uint8))
    (top, bottom), (left, right) = (
        np.rint([centres - size / 2, centres + size / 2]).clip(0, length).astype(int)
        for centres, length in zip((ys, xs), mask.shape, strict=True)
    )
    rows = sums[bottom] - sums[top]
    return rows[:, right] - rows[:, left]
