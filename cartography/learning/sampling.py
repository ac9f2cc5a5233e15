"""Class-balanced batches of augmented patches."""

import numpy as np

from cartography.learning.augment import augment, augment_masked
from cartography.learning.examples import Examples
from cartography.learning.recipe import Recipe
from cartography.values.legend import class_key


class BalancedBatches:
    """Each class has its share. Within one, a slide or a patient counts as the square root of its examples."""

    def __init__(self, examples: Examples, members: np.ndarray, recipe: Recipe) -> None:
        self._examples, self._recipe = examples, recipe
        self.count = len(members)
        weights = {class_key(name): weight for name, weight in recipe.class_weights.items()}
        shares = np.cumsum([weights.get(class_key(name), 1) for name in examples.classes])
        self._shares = shares / shares[-1]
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
        labels = np.searchsorted(self._shares, (np.arange(recipe.batch_size) + rng.random()) / recipe.batch_size)
        chosen = [
            self._members[c][np.searchsorted(self._cumulative[c], rng.random() * self._cumulative[c][-1])]
            for c in labels
        ]
        if recipe.segments:
            tiles = [self._examples.image(position) for position in chosen]
            pairs = zip(tiles, (tiles[other] for other in rng.permutation(len(tiles))), strict=True)
            images, masks = zip(
                *(augment_masked(p, recipe.patch_px, recipe.augmentation, rng) for p in pairs), strict=True
            )
            return np.stack(images), np.stack(masks)
        patches = [
            augment(self._examples.image(position), recipe.patch_px, recipe.augmentation, rng) for position in chosen
        ]
        return np.stack(patches), labels
