"""Tissue that is out of focus."""

import numpy as np
from pydantic import Field

from cartography import Mask, Slide, Tissue

MPP, PATCH_PX = 2, 48
MIN_CONTRAST = 1.2  # grey levels
MIN_SQUARES = 3


class Focus(Mask):
    """Leaves out `blur`, from one patch in each square of a grid. A slide coarser than 2.2 µm/px is not judged."""

    name = "focus"

    min_sharpness: float = Field(0.32, gt=0, lt=1)
    """Contrast at about 2 µm over that at about 6 µm. Sharp tissue has over 0.5, and a blur of σ = 4 µm about 0.27."""
    square_um: float = Field(300, ge=100)
    """Blur counts if it covers three squares that touch."""

    def apply(self, tissue: Tissue, slide: Slide) -> Tissue:
        import cv2

        from cartography import morphology

        if slide.mpp > 1.1 * MPP or not tissue.mask.any():
            return tissue
        step = max(round(tissue.frame.px(self.square_um)), 1)
        tried = np.pad(tissue.mask, (0, step // 2), mode="edge")[step // 2 :: step, step // 2 :: step]
        places, values = np.argwhere(tried), np.full(tried.shape, np.nan)
        for positions, patches in slide.patches(tissue.frame.to_level0((places[:, ::-1] + 0.5) * step), PATCH_PX, MPP):
            values[tuple(places[positions].T)] = [sharpness(patch) for patch in patches]
        blurred = morphology.remove_specks(values < self.min_sharpness, MIN_SQUARES)
        if not blurred.any():
            return tissue
        # Squares with nothing to judge by, such as fat and the tissue's edge, follow the blur beside them.
        blurred = morphology.closing(blurred, 1) | (np.isnan(values) & morphology.dilate(blurred, 1.5))
        whole = cv2.resize(blurred.view(np.uint8), None, fx=step, fy=step, interpolation=cv2.INTER_NEAREST)
        return tissue.leave_out("blur", whole[: len(tissue.mask), : tissue.mask.shape[1]] > 0)


def sharpness(patch: np.ndarray) -> float:
    """NaN if it has too little contrast to tell. It does not depend on how dark the stain is."""
    import cv2

    green = patch[..., 1].astype(np.float32)
    soft = cv2.GaussianBlur(green, (0, 0), 1)
    fine, coarse = np.abs(green - soft).mean(), np.abs(soft - cv2.GaussianBlur(soft, (0, 0), 3)).mean()
    return float(fine / coarse) if coarse >= MIN_CONTRAST else np.nan
