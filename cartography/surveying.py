"""The first look at a slide, which running and training share: its tissue, a sample of it, and its stains."""

from collections.abc import Callable, Sequence

import numpy as np

from cartography import stains
from cartography.components import ClassifierSpec, Mask, blaming
from cartography.contracts import valid_tissue
from cartography.progress import Progress, silent
from cartography.slides.slide import Slide
from cartography.values.tissue import Tissue

STAIN_SAMPLE_PX = 1_000_000
MIN_STAIN_PATCHES = 32

Preparation = Callable[[np.ndarray], np.ndarray]


def find_tissue(slide: Slide, masks: Sequence[Mask], overview_mpp: float, progress: Progress = silent) -> Tissue:
    frame = slide.frame.at(max(overview_mpp, slide.mpp))
    tissue = Tissue.everywhere(frame, slide.overview(frame.mpp, progress))
    for mask in masks:
        with blaming(mask):
            tissue = valid_tissue(mask.apply(tissue, slide), tissue)
    return tissue


def sample_patches(slide: Slide, tissue: Tissue, spec: ClassifierSpec, count: int) -> np.ndarray:
    """Up to `count` seeded random tissue patches that do not overlap."""
    step = max(round(tissue.frame.px(spec.patch_um)), 1)
    places = np.argwhere(tissue.mask[step // 2 :: step, step // 2 :: step])[:, ::-1]
    centres = tissue.frame.to_level0((np.random.default_rng(0).permutation(places)[:count] + 0.5) * step)
    batches = [patches for _, patches in slide.patches(centres, spec.patch_px, spec.mpp)]
    return np.concatenate([np.empty((0, spec.patch_px, spec.patch_px, 3), np.uint8), *batches])


def preparation(slide: Slide, tissue: Tissue, spec: ClassifierSpec) -> Preparation:
    """What this slide's patches go through before the classifier sees them."""
    if spec.stain_normalisation == "none":
        return lambda patches: patches
    count = max(STAIN_SAMPLE_PX // spec.patch_px**2, MIN_STAIN_PATCHES)
    return stains.normaliser(sample_patches(slide, tissue, spec, count))
