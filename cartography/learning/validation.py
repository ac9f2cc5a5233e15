"""Accuracy on tiles that training did not see."""

from collections.abc import Callable, Iterable, Sequence
from itertools import islice

import numpy as np

from cartography.learning.splits import Split
from cartography.models.card import Validation

TILES_AT_ONCE = 32


def covering_patches(image: np.ndarray, side: int) -> np.ndarray:
    """Evenly spaced patches that cover most of a tile. A tile smaller than a patch is mirrored outwards."""
    short = [max(side - length, 0) for length in image.shape[:2]]
    image = np.pad(image, [*((gap // 2, gap - gap // 2) for gap in short), (0, 0)], mode="symmetric")
    ys, xs = (
        np.linspace(0, length - side, count).astype(int)
        if (count := int(length / side + 0.75)) > 1
        else [(length - side) // 2]
        for length in image.shape[:2]
    )
    return np.stack([image[y : y + side, x : x + side] for y in ys for x in xs])


def tile_probabilities(
    classify: Callable[[np.ndarray], np.ndarray], images: Iterable[np.ndarray], side: int
) -> np.ndarray:
    """For each tile, the mean probabilities of the patches that cover it."""
    means, patches = [], (covering_patches(image, side) for image in images)
    while group := list(islice(patches, TILES_AT_ONCE)):
        ends = np.cumsum([len(tile) for tile in group])
        means += [rows.mean(axis=0) for rows in np.split(classify(np.concatenate(group)), ends[:-1])]
    return np.array(means)


def summarise(truth: np.ndarray, predicted: np.ndarray, classes: Sequence[str], split: Split) -> Validation:
    confusion = np.bincount(truth.astype(int) * len(classes) + predicted, minlength=len(classes) ** 2).reshape(
        len(classes), -1
    )
    return Validation(
        split=split.description,
        tiles=len(truth),
        patients=split.patients,
        accuracy=round(np.mean(truth == predicted), 4),
        recall={
            name: round(confusion[i, i] / confusion[i].sum(), 4) for i, name in enumerate(classes) if confusion[i].any()
        },
        confusion=confusion.tolist(),
    )
