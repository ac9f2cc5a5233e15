"""Tissue by its colour relative to the slide's own glass."""

from pydantic import Field

from cartography import Mask, Slide, Tissue

# Tissue that passes `min_colour` counts only if it joins some with this many times that colour.
SEED_FACTOR = 2.25


class Stain(Mask):
    """Keeps whatever has more colour than the glass, and the mesh of fat. Grey, black and white are not tissue."""

    name = "stain"

    min_colour: float = Field(0.024, gt=0, le=0.5)
    """Least difference in optical density between the channels, relative to glass. Lower it for very faded slides."""
    closing_um: float = Field(24, ge=0, le=1000)
    """Radius of the closing that bridges cracks."""
    fat_cell_um: float = Field(100, ge=0, le=1000)
    """Radius of the closing that joins the thin walls of fat cells. At 0, fat is not looked for."""
    max_hole_mm2: float = Field(0.05, ge=0)
    """Holes up to this size count as tissue, such as the lumina of glands."""
    min_piece_mm2: float = Field(0.005, ge=0)
    """Pieces below this size are dust."""

    def apply(self, tissue: Tissue, slide: Slide) -> Tissue:
        from cartography import morphology
        from cartography_tissue.colour import colourfulness, unscanned, without_halo
        from cartography_tissue.fat import fat

        frame = tissue.frame
        colour = colourfulness(tissue.overview, frame, cap=2.5 * self.min_colour)
        seeds = colour > SEED_FACTOR * self.min_colour
        mask = without_halo(colour > self.min_colour, tissue.overview, frame)
        if self.fat_cell_um:
            mask |= fat(tissue.overview, colour, seeds, frame, self.fat_cell_um)
        mask = morphology.closing(morphology.touching(mask, seeds), frame.px(self.closing_um))
        mask = morphology.fill_holes(mask, self.max_hole_mm2 / frame.pixel_area_mm2) & ~unscanned(tissue.overview)
        smallest = min(self.min_piece_mm2 / frame.pixel_area_mm2, mask.size / 4)  # a tiny image is not dust
        return tissue.keep(morphology.remove_specks(mask, smallest))
