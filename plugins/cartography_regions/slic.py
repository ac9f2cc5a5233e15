"""Superpixels in stain space, after Wilm et al. 2022, sections 3.2.1 and 3.2.2."""

from pydantic import Field

from cartography import Proposer, Regions, Tissue

PATCHES_ACROSS = 212 / 49.28  # the paper's ratio of a superpixel's side to a patch's


class Slic(Proposer):
    """Superpixels that follow changes in haematoxylin and eosin, each holding several patches."""

    name = "slic"

    size_um: float | None = Field(None, ge=8)
    """Side of a square with a superpixel's mean area. By default 4.3 patches, as in the paper."""
    sigma_um: float = Field(17.7, ge=0)
    """Gaussian smoothing before clustering: the paper's 5 px at 3.54 µm/px."""
    iterations: int = Field(10, ge=1, le=100)
    compactness: float = Field(0.2, gt=0)
    """The change in stain that weighs as much as one superpixel's width, as a share of the tissue's range of stain."""
    clustering_mpp: float = Field(16, gt=0)
    """µm/px of the clustering. Smoothing leaves little detail that is finer than `sigma_um`."""
    min_cover: float = Field(0.5, gt=0, le=1)
    """Share of a patch that a superpixel must cover to own it. One that owns none gets a patch at its deepest point."""
    white_share: float | None = Field(None, gt=0, le=1)
    """Drop superpixels with this share of background, and keep the rest whole. By default each is cut to the tissue."""

    def propose(self, tissue: Tissue, patch_um: float) -> Regions:
        from cartography_regions.patches import with_patches
        from cartography_regions.superpixels import superpixels

        labels = superpixels(tissue, self.size_um or PATCHES_ACROSS * patch_um, self)
        return with_patches(labels, tissue.frame, patch_um, self.min_cover)
