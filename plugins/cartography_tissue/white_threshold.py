"""The foreground rule of Wilm et al. 2022, section 3.2.1."""

from pydantic import Field

from cartography import Mask, Slide, Tissue


class WhiteThreshold(Mask):
    """Tissue is whatever is darker than a threshold. It loses fat and faded tissue."""

    name = "white_threshold"

    threshold: int = Field(220, ge=1, le=255)
    """The grey level from which a pixel is white. The paper states none; scanned glass is usually 230 to 250."""

    def apply(self, tissue: Tissue, slide: Slide) -> Tissue:
        import cv2

        grey = cv2.cvtColor(tissue.overview, cv2.COLOR_RGB2GRAY)
        return tissue.keep((grey < self.threshold) & (grey > 0))  # pure black is an unscanned area
