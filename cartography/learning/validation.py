"""Accuracy on tiles that training did not see."""

from collections.abc import Callable, Iterable, Sequence
from itertools import islice

import numpy as np

from cartography.learning.examples import Examples
from cartography.learning.splits import Split
from cartography.models.card import Validation
from cartography.progress import Progress, counted, silent

TILES_AT_ONCE = 32
LATTICE_PX = 8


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


def judged_items(
    classify: Callable[[np.ndarray], np.ndarray],
    examples: Examples,
    members: np.ndarray,
    side: int,
    progress: Progress = silent,
) -> tuple[np.ndarray, np.ndarray]:
    """The true class and the probabilities of each tile or, if the tiles have masks, of a lattice of their pixels."""
    images = counted(map(examples.image, members), "validating", len(members), progress)
    if examples.rows["channels"][0] == 3:
        return examples.labels[members], tile_probabilities(classify, images, side)
    truths, answers, lattice = [], [], np.s_[:, ::LATTICE_PX, ::LATTICE_PX]
    for patches in (covering_patches(image, side) for image in images):
        truths.append(patches[lattice][..., 3].ravel() // 128)
        answers.append(np.moveaxis(classify(np.ascontiguousarray(patches[..., :3])), 1, 3)[lattice].reshape(-1, 2))
    return np.concatenate(truths), np.concatenate(answers)


def summarise(truth: np.ndarray, predicted: np.ndarray, tiles: int, classes: Sequence[str], split: Split) -> Validation:
    confusion = np.bincount(truth.astype(int) * len(classes) + predicted, minlength=len(classes) ** 2).reshape(
        len(classes), -1
    )
    return Validation(
        split=split.description,
        tiles=tiles,
        patients=split.patients,
        accuracy=round(np.mean(truth == predicted), 4),
        recall={
            name: round(confusion[i, i] / confusion[i].sum(), 4) for i, name in enumerate(classes) if confusion[i].any()
        },
        confusion=confusion.tolist(),
    )
