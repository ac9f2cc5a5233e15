"""The foreground rule of Wilm et al. 2022, section 3.2.1, and of Fell et al. 2023, section 2.4.1."""

import numpy as np
from pydantic import Field

from cartography import Mask, Slide, Tissue


class WhiteThreshold(Mask):
    """Tissue is whatever is darker than a threshold. It loses fat and faded tissue, and keeps shadows and bubbles."""

    name = "white_threshold"

    threshold: int = Field(220, ge=1, le=255)
    """The grey level from which a pixel is white. Wilm et al. state none; scanned glass is usually 230 to 250."""
    closing_um: float = Field(0, ge=0, le=1000)
    """Side of the square of a closing."""
    max_hole_mm2: float = Field(0, ge=0)
    """Holes up to this size count as tissue."""

    def apply(self, tissue: Tissue, slide: Slide) -> Tissue:
        import cv2

        from cartography import morphology

        grey = cv2.cvtColor(tissue.overview, cv2.COLOR_RGB2GRAY)
        mask = (grey < self.threshold) & (grey > 0)  # pure black is an unscanned area
        if (side := round(tissue.frame.px(self.closing_um))) > 1:
            square, half = np.ones((side, side), np.uint8), side // 2
            # An even square has no centre, so the erosion's is mirrored, or the tissue would shift by a pixel.
            grown = cv2.dilate(mask.view(np.uint8), square, anchor=(half, half))
            mask = cv2.erode(grown, square, anchor=(side - 1 - half,) * 2) > 0
        if self.max_hole_mm2:
            mask = morphology.fill_holes(mask, self.max_hole_mm2 / tissue.frame.pixel_area_mm2)
        return tissue.keep(mask)
