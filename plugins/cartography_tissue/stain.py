"""Tissue by its colour relative to the slide's own glass."""

from pydantic import Field

from cartography import Mask, Slide, Tissue

# Tissue that passes `min_colour` counts only if it joins some with this many times that colour.
SEED_FACTOR = 2.5


class Stain(Mask):
    """Keeps whatever has more colour than the glass, with the gaps that fat leaves. Grey, black and white are not tissue."""

    name = "stain"

    min_colour: float = Field(0.02, gt=0)
    """Least difference in optical density between the channels, relative to glass. Lower it for very faded slides."""
    closing_um: float = Field(40, ge=0)
    """Radius of the closing that joins the thin walls of fat cells."""
    max_hole_mm2: float = Field(0.05, ge=0)
    """Holes up to this size count as tissue: fat cells and the lumina of glands."""
    min_piece_mm2: float = Field(0.005, ge=0)
    """Pieces below this size are dust."""

    def apply(self, tissue: Tissue, slide: Slide) -> Tissue:
        from cartography import morphology
        from cartography_tissue.colour import colourfulness, unscanned

        frame = tissue.frame
        colour = colourfulness(tissue.overview, frame)
        mask = morphology.touching(colour > self.min_colour, colour > SEED_FACTOR * self.min_colour)
        mask = morphology.closing(mask, frame.px(self.closing_um))
        mask = morphology.fill_holes(mask, self.max_hole_mm2 / frame.pixel_area_mm2) & ~unscanned(tissue.overview)
        smallest = min(self.min_piece_mm2 / frame.pixel_area_mm2, mask.size / 4)  # a tiny image is not dust
        return tissue.keep(morphology.remove_specks(mask, smallest))
