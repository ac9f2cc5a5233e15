"""Which class each patch of a slide's grid takes, by either paper's rule."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from cartography.errors import SlideError
from cartography.learning.recipe import Labelling
from cartography.values.annotations import IGNORED, Annotations
from cartography.values.legend import class_key
from cartography.values.tissue import Tissue

SAMPLE_UM = 4
MIN_SHARE_ON_TISSUE = 0.1


def label_patches(
    tissue: Tissue,
    annotations: Annotations,
    slide_label: str | None,
    classes: Sequence[str],
    patch_um: float,
    rules: Labelling,
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The level-0 centres of the patches that get a label, their positions in `classes`, and their weights."""
    across = int(np.clip(round(patch_um / SAMPLE_UM), 2, 64))
    frame, keys = tissue.frame.at(patch_um / across), [class_key(name) for name in classes]
    drawn = annotations.raster(frame, classes)
    # Pixel centres are looked up, since the two rasters need not end at the same place.
    ys, xs = (
        np.minimum(tissue.frame.pixels_under(frame, np.arange(length)), limit - 1)
        for length, limit in zip(frame.shape, tissue.frame.shape, strict=True)
    )
    sampled = replace(tissue, frame=frame, labels=tissue.labels[ys][:, xs])
    on_tissue = sampled.mask
    if (drawn > 0).any() and on_tissue[drawn > 0].mean() < MIN_SHARE_ON_TISSUE and (drawn > 0)[on_tissue].mean() < 0.5:
        raise SlideError("Its annotations lie on glass, so they belong to another slide.")

    def cover(mask: np.ndarray) -> np.ndarray:
        rows, columns = (side // across for side in mask.shape)
        return (
            mask[: rows * across, : columns * across].reshape(rows, across, columns, across).sum(axis=1).sum(axis=2)
            / across**2
        )

    if rules.rule == "cover":
        covers = np.stack([cover(drawn == value) for value in range(1, len(classes) + 1)])
        labels, kept = covers.argmax(axis=0), covers.max(axis=0) >= rules.min_cover
        # An outline may stray over glass. Only a class that is mostly drawn on glass is meant to be glass.
        has_tissue = cover(on_tissue) > 0
        is_glass = np.bincount(labels[kept], np.where(has_tissue[kept], -1, 1), len(classes)) > 0
        kept &= has_tissue | is_glass[labels]
    else:
        drawn[drawn == 0] = keys.index(class_key(slide_label or "")) + 1
        covers = np.stack([cover((drawn == value) & on_tissue) for value in range(1, len(classes) + 1)])
        labels, kept = covers.argmax(axis=0), covers.sum(axis=0) > cover((drawn == IGNORED) & on_tissue)
        if rules.tissue == "majority":
            kept &= sampled.is_commonest(cover)
        priority = map(class_key, reversed(["malignant"] if rules.priority is None else rules.priority))
        for position in (keys.index(key) for key in priority if key in keys):
            labels[covers[position] > 0] = position
    weights = cover(on_tissue) if rules.tissue == "weighted" and rules.rule != "cover" else np.ones(kept.shape)
    return frame.to_level0((np.argwhere(kept)[:, ::-1] + 0.5) * across), labels[kept], weights[kept]
