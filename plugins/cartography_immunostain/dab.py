"""The area that DAB stains, by colour deconvolution."""

from collections.abc import Mapping

import numpy as np
from pydantic import Field

from cartography import Endpoint, Findings, Shape, Slide, TissueMap

# Ruifrok and Johnston (2001), in red, green and blue density.
DAB = (0.268, 0.570, 0.776)
BLOCK_PX = 1024
MIN_OUTLINED_PX = 4  # single nuclei are measured, and are in the picture


class DabArea(Endpoint):
    """The tissue whose amount of DAB passes a threshold. Haematoxylin and eosin are separated from it."""

    name = "dab_area"

    threshold: float = Field(0.15, gt=0)
    """Base-10 optical density of DAB, against the glass. The paper states none: check it on a control."""
    mpp: float = Field(1, ge=0.1)
    """The scale of the measurement. A coarser slide keeps its own."""

    def measure(self, tissue_map: TissueMap, slide: Slide, needed: Mapping[str, Findings]) -> Findings:
        import cv2

        from cartography import ahead, morphology, pixels, stains

        frame, tissue = tissue_map.frame, tissue_map.tissue
        if not tissue.mask.any():
            return Findings({"area_mm2": None, "fraction": None, "reason": "No tissue was analysed."})
        zoom, shares = max(round(frame.mpp / max(self.mpp, slide.mpp)), 1), np.zeros(frame.shape, np.float32)
        side, glass = max(BLOCK_PX // zoom, 1), stains.glass_density(tissue.overview)
        weights = np.linalg.inv(np.vstack([stains.HAEMATOXYLIN_EOSIN, DAB]))[:, 2] / np.log(10)

        def read(corner: tuple[int, int]) -> None:
            block = shares[corner[1] : corner[1] + side, corner[0] : corner[0] + side]
            x, y = frame.to_level0(np.array(corner))
            image = slide.read(x, y, block.shape[1] * zoom, block.shape[0] * zoom, frame.mpp / zoom)
            amount = cv2.transform(stains.optical_density(image), np.append(weights, -weights @ glass)[None])
            # Dirt and black areas absorb every colour, and a strong eosin enough blue, to pass for DAB by amount alone.
            is_brown = (image[..., 0] > image[..., 2]) & (image[..., 2] < 1.15 * image[..., 1])
            block[:] = pixels.resize(((amount > self.threshold) & is_brown).astype(np.float32), *block.shape[::-1])

        corners = [(x, y) for y in range(0, frame.shape[0], side) for x in range(0, frame.shape[1], side)]
        list(ahead(read, ((x, y) for x, y in corners if tissue.mask[y : y + side, x : x + side].any())))
        shares *= tissue.mask
        area = float(shares.sum(dtype=float)) * frame.pixel_area_mm2
        return Findings(
            {"area_mm2": area, "fraction": (fraction := area / frame.area_mm2(tissue.mask))},
            [Shape("DAB positive", frame.outline(morphology.remove_specks(shares >= 0.5, MIN_OUTLINED_PX)), "#009e73")],
            {"positive": np.rint(255 * shares).astype(np.uint8)},
            f"{fraction:.1%} of the tissue is DAB positive.",
        )
