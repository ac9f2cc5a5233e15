"""Finds the patches of a grid that each region covers."""

import cv2
import numpy as np

from cartography import Frame, Regions, label_counts, morphology

SAMPLES_ACROSS = 8


def with_patches(labels: np.ndarray, frame: Frame, patch_um: float, min_cover: float) -> Regions:
    """Regions from a label raster, renumbered from 0. One too small or thin to cover a patch gets one all the same."""
    used = np.append(label_counts(labels, 0) > 0, False)
    labels = np.where(used, np.cumsum(used) - 1, -1).astype(np.int32)[labels]
    centres, owners = _covered_patches(labels, frame.px(patch_um), min_cover)
    lacking = np.append(np.bincount(owners, minlength=used.sum()) == 0, False)
    deepest = _deepest_points(labels, lacking)
    return Regions(
        labels, frame.on_slide(np.concatenate([centres, deepest])), np.append(owners, np.flatnonzero(lacking))
    )


def _covered_patches(labels: np.ndarray, side: float, min_cover: float) -> tuple[np.ndarray, np.ndarray]:
    """Cover is counted on a lattice of points in each patch. A patch goes to the region that covers most of it."""
    padded = np.pad(labels, (0, 1), constant_values=-1)
    rows, columns = (
        np.minimum((np.arange(np.ceil(length / side) * SAMPLES_ACROSS) + 0.5) * side / SAMPLES_ACROSS, length).astype(
            int
        )
        for length in labels.shape
    )
    rows, columns = (points.reshape(-1, SAMPLES_ACROSS) for points in (rows, columns))
    y, x = np.nonzero((padded >= 0)[rows].any(axis=1)[:, columns].any(axis=2))
    samples = np.sort(padded[rows[y, :, None], columns[x, None]].reshape(len(y), SAMPLES_ACROSS**2), axis=1)
    position = np.arange(samples.shape[1], dtype=np.int8)
    run_start = np.maximum.accumulate((np.diff(samples, prepend=-2) != 0) * position, axis=1)
    run_length = (position - run_start + 1) * (samples >= 0)
    owners = samples[np.arange(len(y)), run_length.argmax(axis=1)]
    kept = run_length.max(axis=1) >= min_cover * samples.shape[1]
    return (np.column_stack([x, y])[kept] + 0.5) * side, owners[kept]


def _deepest_points(labels: np.ndarray, lacking: np.ndarray) -> np.ndarray:
    """For each lacking region in order, the pixel that is furthest from the region's edge."""
    if not lacking.any():
        return np.empty((0, 2))
    box = morphology.window(inside := lacking[labels], 1)
    labels, inside = labels[box], inside[box]
    interior = inside.copy()
    interior[1:] &= labels[1:] == labels[:-1]
    interior[:, 1:] &= labels[:, 1:] == labels[:, :-1]
    depth = cv2.distanceTransform(np.pad(interior, 1).view(np.uint8), cv2.DIST_L2, 3)[1:-1, 1:-1]
    y, x = np.divmod(np.flatnonzero(inside), inside.shape[1])
    order = np.lexsort((-depth[y, x], labels[y, x]))
    first = order[np.unique(labels[y, x][order], return_index=True)[1]]
    return np.column_stack([x[first] + box[1].start, y[first] + box[0].start]) + 0.5
