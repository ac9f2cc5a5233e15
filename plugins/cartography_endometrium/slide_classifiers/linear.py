"""Logistic regression on a few summaries of the heatmaps. It needs far fewer slides than the paper's classifiers."""

from collections.abc import Sequence

import numpy as np

from cartography import Training
from cartography_endometrium.heatmap_features import by_area
from cartography_endometrium.heatmaps import Heatmaps
from cartography_endometrium.labels import LABELS
from cartography_endometrium.slide_classifiers import Arrays, softmax

NEVER = -100.0


def describe(maps: Heatmaps) -> np.ndarray:
    return np.array(list(by_area(maps).values()))


def fit(slides: Sequence[np.ndarray], labels: np.ndarray, weights: np.ndarray, training: Training) -> Arrays:
    from sklearn.linear_model import LogisticRegression

    features = np.array(slides)
    mean, spread = features.mean(axis=0), features.std(axis=0) + 0.01
    model = LogisticRegression(max_iter=1000).fit((features - mean) / spread, labels, weights[labels])
    slopes, bias = np.zeros((len(LABELS), len(mean))), np.zeros(len(LABELS))
    bias[np.bincount(labels, minlength=len(LABELS)) == 0] = NEVER
    scored = model.classes_[-len(model.coef_) :]  # for two labels, it gives the second's odds alone
    slopes[scored], bias[scored] = model.coef_ / spread, model.intercept_ - model.coef_ / spread @ mean
    return {"slopes": slopes, "bias": bias}


def predict(arrays: Arrays, slides: Sequence[np.ndarray]) -> np.ndarray:
    return softmax(np.array(slides) @ arrays["slopes"].T + arrays["bias"])
