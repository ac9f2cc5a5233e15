"""Fits a slide classifier and its operating point, and measures both on folds that chose nothing."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import product
from typing import TYPE_CHECKING

import numpy as np

from cartography import Training
from cartography_endometrium.card import Figures
from cartography_endometrium.heatmaps import Heatmaps
from cartography_endometrium.labels import INSUFFICIENT, LABELS, MALIGNANT
from cartography_endometrium.operating_point import Thresholds, decide
from cartography_endometrium.slide_classifiers import Arrays, slide_classifier

if TYPE_CHECKING:
    from cartography_endometrium.triage import Triage

SEARCHED_WEIGHTS = (1.0, 0.5, 0.2, 0.1, 0.05, 0.02)

Weights = tuple[float, ...]


@dataclass(frozen=True)
class Choice:
    weights: Weights
    thresholds: Thresholds | None


class CrossValidation:
    """A slide with no tissue teaches nothing, and is scored as insufficient, which is what a run calls it."""

    def __init__(
        self, settings: "Triage", maps: Sequence[Heatmaps], labels: np.ndarray, folds: np.ndarray, training: Training
    ) -> None:
        self._settings, self._labels, self._folds, self._training = settings, labels, folds, training
        self._classifier = slide_classifier(settings.method)
        self._described = {n: self._classifier.describe(slide) for n, slide in enumerate(maps) if slide.squares}
        self._predicted = cache(self._predict)

    def fit(self, weights: Weights, without: frozenset[int] = frozenset()) -> Arrays:
        members = [n for n in self._described if self._folds[n] not in without]
        slides = [self._described[n] for n in members]
        return self._classifier.fit(slides, self._labels[members], np.array(weights), self._training)

    def choose(self, without: frozenset[int] = frozenset()) -> Choice:
        """The operating point, from the other folds alone, each predicted by a model that left it out."""
        settings, members = self._settings, ~np.isin(self._folds, list(without))
        weights, labels = tuple(settings.class_weights.get(label, 1.0) for label in LABELS), self._labels[members]
        if settings.operating_point == "likeliest":
            return Choice(weights, None)
        if settings.operating_point == "threshold":
            shares = settings.sensitivity, settings.insufficient_sensitivity
            return Choice(weights, Thresholds.reaching(self._out_of_fold(weights, without)[members], labels, *shares))

        def merit(weights: Weights) -> tuple[float, float]:
            right = self._out_of_fold(weights, without)[members].argmax(axis=1) == labels
            return min(right[labels == MALIGNANT].mean(), settings.sensitivity), right.mean()

        return Choice(max(((1.0, *others) for others in product(SEARCHED_WEIGHTS, repeat=2)), key=merit), None)

    def answers(self) -> tuple[np.ndarray, np.ndarray]:
        """Each slide's probabilities and label, from a model and an operating point that never saw its fold."""
        probabilities, labels = np.zeros((len(self._labels), len(LABELS))), np.zeros(len(self._labels), int)
        for fold in np.unique(self._folds).tolist():
            self._training.progress("slide classifier", fold, self._folds.max() + 1)
            choice, own = self.choose(frozenset([fold])), self._folds == fold
            probabilities[own] = self._predicted(choice.weights, frozenset([fold]))[own]
            labels[own] = decide(probabilities[own], choice.thresholds)
        return probabilities, labels

    def _out_of_fold(self, weights: Weights, without: frozenset[int]) -> np.ndarray:
        probabilities = np.zeros((len(self._labels), len(LABELS)))
        for fold in set(self._folds.tolist()) - without:
            probabilities[self._folds == fold] = self._predicted(weights, without | {fold})[self._folds == fold]
        return probabilities

    def _predict(self, weights: Weights, without: frozenset[int]) -> np.ndarray:
        probabilities = np.eye(len(LABELS))[np.full(len(self._labels), INSUFFICIENT)]
        if members := [n for n in self._described if self._folds[n] in without]:
            slides = [self._described[n] for n in members]
            probabilities[members] = self._classifier.predict(self.fit(weights, without), slides)
        return probabilities


def figures(truth: np.ndarray, probabilities: np.ndarray, labels: np.ndarray) -> Figures:
    from sklearn.metrics import confusion_matrix, roc_auc_score

    return Figures(
        auc=round(roc_auc_score(truth == MALIGNANT, probabilities[:, MALIGNANT]), 4),
        confusion=confusion_matrix(truth, labels, labels=range(len(LABELS))).tolist(),
    )
