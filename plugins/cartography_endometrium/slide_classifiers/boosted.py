"""Algorithm 2 and XGBoost, with 200 trees of depth 2 (Fell et al. 2023, section 2.4.5)."""

from collections.abc import Sequence

import numpy as np

from cartography import Training
from cartography_endometrium import trees
from cartography_endometrium.heatmap_features import algorithm_2
from cartography_endometrium.heatmaps import Heatmaps
from cartography_endometrium.labels import LABELS
from cartography_endometrium.slide_classifiers import Arrays, softmax

ROUNDS = 200
OPTIONS = {"objective": "multi:softprob", "num_class": len(LABELS), "max_depth": 2, "base_score": 0, "nthread": 1}


def describe(maps: Heatmaps) -> np.ndarray:
    return np.array(list(algorithm_2(maps).values()))


def fit(slides: Sequence[np.ndarray], labels: np.ndarray, weights: np.ndarray, training: Training) -> Arrays:
    import xgboost

    data = xgboost.DMatrix(np.array(slides), labels, weight=weights[labels])
    return trees.from_booster(xgboost.train(OPTIONS, data, ROUNDS), len(LABELS))


def predict(arrays: Arrays, slides: Sequence[np.ndarray]) -> np.ndarray:
    return softmax(trees.total(arrays, np.array(slides)))
