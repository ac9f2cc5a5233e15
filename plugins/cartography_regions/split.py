"""Looks again, more finely, where the map is in doubt or matters most."""

from pydantic import Field

from cartography import Refiner, Regions, TissueMap

MIN_COVER = 0.8


class Split(Refiner):
    """Divides regions whose patches disagree, and the tumour with its edge, into smaller superpixels.

    Later rounds divide only the parts whose patches disagree, each time to half the size.
    """

    name = "split"

    below: float = Field(0.7, ge=0, le=1)
    """Divide a region whose confidence is lower."""
    roles: list[str] = Field(default=["tumour"])
    """Divide all of these in the first round. The model need not have them."""
    edge_um: float = Field(100, ge=0)
    """And what lies this near them."""
    size_patches: float = Field(2.2, ge=1)
    """Side of the first round's parts, in patches."""

    def refine(self, tissue_map: TissueMap, patch_um: float, level: int) -> Regions | None:
        from cartography import morphology
        from cartography_regions.patches import with_patches
        from cartography_regions.slic import Slic
        from cartography_regions.superpixels import superpixels

        assert tissue_map.verdicts and tissue_map.scores
        frame, size_um = tissue_map.frame, patch_um * self.size_patches / 2**level
        doubtful = (tissue_map.verdicts.confidence < self.below) & (tissue_map.scores.counts > 1)
        chosen = tissue_map.raster(doubtful & (tissue_map.region_areas_mm2 > 1.5 * (size_um / 1000) ** 2))
        if not level:
            chosen |= morphology.dilate(tissue_map.mask(*self.roles), frame.px(self.edge_um))
        if not (tissue := tissue_map.tissue.keep(chosen)).mask.any():
            return None
        labels = superpixels(tissue, size_um, Slic(sigma_um=min(Slic().sigma_um, size_um / 12)))
        # Candidates lie closer than a patch apart, so that a small part still has several to confirm a surprise with.
        return with_patches(labels, frame, patch_um * 0.6, MIN_COVER)
