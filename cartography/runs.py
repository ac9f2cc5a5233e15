"""Label rasters as runs of equal values along their rows, which are far fewer than their pixels."""

import numpy as np


def runs(raster: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The flat position of each run's first pixel, and its length."""
    changes = np.ones(raster.shape, bool)
    np.not_equal(raster[:, 1:], raster[:, :-1], out=changes[:, 1:])
    starts = np.flatnonzero(changes)
    return starts, np.diff(starts, append=raster.size)


def label_counts(raster: np.ndarray, labels: int) -> np.ndarray:
    """The pixels that have each label from 0 up. Negative labels are not counted."""
    starts, lengths = runs(raster)
    values = raster.take(starts)
    return np.bincount(values[values >= 0], lengths[values >= 0], labels)
