"""Algorithm 1 and a random forest of 100 trees (Fell et al. 2023, section 2.4.4)."""

from collections.abc import Sequence

import numpy as np

from cartography import Training
from cartography_endometrium import trees
from cartography_endometrium.heatmap_features import algorithm_1
from cartography_endometrium.heatmaps import Heatmaps
from cartography_endometrium.labels import LABELS
from cartography_endometrium.slide_classifiers import Arrays


def describe(maps: Heatmaps) -> np.ndarray:
    return np.array(list(algorithm_1(maps).values()))


def fit(slides: Sequence[np.ndarray], labels: np.ndarray, weights: np.ndarray, training: Training) -> Arrays:
    from sklearn.ensemble import RandomForestClassifier

    forest = RandomForestClassifier(100, random_state=training.recipe.seed)
    return trees.from_forest(forest.fit(slides, labels, weights[labels]), len(LABELS))


def predict(arrays: Arrays, slides: Sequence[np.ndarray]) -> np.ndarray:
    return trees.total(arrays, np.array(slides))
