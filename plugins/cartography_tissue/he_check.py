"""Refuses slides that are not H&E, which a model trained on H&E would map with false confidence."""

import numpy as np
from pydantic import Field

from cartography import Mask, Slide, SlideError, Tissue


class HeCheck(Mask):
    """Refuses greyscale, fluorescence and other stains. Put it after the mask that finds the tissue."""

    name = "he_check"

    min_share: float = Field(0.5, ge=0, le=1)
    """Least share of the stained tissue that must be pink or purple."""

    def apply(self, tissue: Tissue, slide: Slide) -> Tissue:
        from cartography.stains import glass_density
        from cartography_tissue.colour import least, most, stain_density

        step = max(round((tissue.overview.size / 1e6) ** 0.5), 1)
        sample, mask = np.ascontiguousarray(tissue.overview[::step, ::step]), tissue.mask[::step, ::step]
        mend = "This task reads brightfield H&E. For a model of another stain, use the task 'map'."
        darkest, brightest = (extreme(list(sample.transpose(2, 0, 1))) for extreme in (least, most))
        lit = brightest > 12
        if lit.any() and np.median(darkest) < 10 and np.percentile(darkest[lit], 99) < 40:
            raise SlideError(f"The image has a dark background, as fluorescence does. {mend}")
        if lit.any() and (brightest - darkest)[lit].max() <= 2 and _has_texture(sample):
            raise SlideError(f"The image is greyscale. {mend}")
        red, green, blue = (channel[mask] for channel in stain_density(sample, glass_density(tissue.overview)))
        stained = most([red, green, blue]) > 0.1
        # Both haematoxylin and eosin absorb green the most. DAB absorbs blue, and a blue counterstain red.
        pink = (green > 1.03 * blue) & (green > 0.97 * red)
        if stained.any() and (share := pink[stained].mean()) < self.min_share:
            raise SlideError(f"The tissue is {share:.0%} pink or purple, so it is not H&E or has wrong colours. {mend}")
        return tissue


def _has_texture(image: np.ndarray) -> bool:
    """Blank glass is grey too, but it is flat."""
    return bool((np.abs(np.diff(image[..., 1].astype(int), axis=1)) > 4).sum() > 0.02 * image[..., 1].size)
