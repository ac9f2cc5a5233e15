"""Class-balanced batches of augmented patches."""

import numpy as np

from cartography.learning.augment import augment
from cartography.learning.examples import Examples
from cartography.learning.recipe import Recipe


class BalancedBatches:
    """Classes take turns. Within one, a slide or a patient counts as the square root of its examples."""

    def __init__(self, examples: Examples, members: np.ndarray, recipe: Recipe) -> None:
        self._examples, self._recipe = examples, recipe
        self._members, self._cumulative = [], []
        for label in range(len(examples.classes)):
            self._members.append(own := members[examples.labels[members] == label])
            group = (
                examples.rows["source"][own].astype(np.int64) * len(examples.patient_names)
                + examples.rows["patient"][own]
            )
            _, group, counts = np.unique(group, return_inverse=True, return_counts=True)
            self._cumulative.append(np.cumsum(examples.rows["weight"][own] / counts[group] ** 0.5))

    def __call__(self, step: int) -> tuple[np.ndarray, np.ndarray]:
        """The patches and labels of one step. They depend on the seed and the step alone, so training can resume."""
        recipe, rng = self._recipe, np.random.default_rng([self._recipe.seed, step])
        assert recipe.patch_px
        labels = np.resize(rng.permutation(len(self._members)), recipe.batch_size)
        chosen = [
            self._members[c][np.searchsorted(self._cumulative[c], rng.random() * self._cumulative[c][-1])]
            for c in labels
        ]
        patches = [
            augment(self._examples.image(position), recipe.patch_px, recipe.augmentation, rng) for position in chosen
        ]
        return np.stack(patches), labels
