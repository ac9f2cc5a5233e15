"""What lies on a slide and is not tissue."""

import numpy as np
from pydantic import Field

from cartography import Mask, Slide, Tissue

WORKING_MPP = 16


class Artefacts(Mask):
    """Leaves out `coloured_pen`, and `dark_marks`: black pen, coverslip edges, cracks, shadows and bubbles' rims.

    Put it after the mask that finds the tissue.
    """

    name = "artefacts"

    margin_um: float = Field(120, ge=0, le=1000)
    """How much more is left out round each, since their edges are soft."""
    folds: bool = True
    """Also leave out `folds`: long, narrow bands with the hue of the tissue beside them and twice its density."""

    def apply(self, tissue: Tissue, slide: Slide) -> Tissue:
        import cv2

        from cartography import morphology, pixels
        from cartography.stains import glass_density
        from cartography_tissue.colour import stain_density, unscanned
        from cartography_tissue.marks import coloured_pen, dark_marks, folds

        def enlarged(mask: np.ndarray) -> np.ndarray:
            return cv2.resize(mask.view(np.uint8), tissue.frame.shape[::-1]) > 0

        frame = tissue.frame.at(max(tissue.frame.mpp, WORKING_MPP))
        image = pixels.resize(tissue.overview, *frame.shape[::-1])
        density = stain_density(cv2.blur(image, (3, 3)), glass_density(image))
        if (black := unscanned(image)).any():
            black = morphology.dilate(black, 2)
            density, tissue = [channel * ~black for channel in density], tissue.keep(~enlarged(black))
        for kind, find in {"coloured_pen": coloured_pen, "dark_marks": dark_marks, "folds": folds}.items():
            if (kind != "folds" or self.folds) and (found := find(density, frame)).any():
                mark, margin = enlarged(found), enlarged(morphology.dilate(found, frame.px(self.margin_um)))
                tissue = (
                    tissue.leave_out(kind, mark)
                    if kind == "folds"
                    else tissue.mark(kind, mark | (margin & tissue.mask))
                )
        return tissue
