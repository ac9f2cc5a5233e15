"""From a slide's heatmaps to the probabilities of its three labels."""

from collections.abc import Mapping, Sequence
from importlib import import_module
from typing import Literal, Protocol, cast

import numpy as np

from cartography import Training
from cartography_endometrium.heatmaps import Heatmaps

Method = Literal["linear", "forest", "boosted", "alexnet"]
Arrays = Mapping[str, np.ndarray]


class SlideClassifier(Protocol):
    """What each module here has."""

    def describe(self, maps: Heatmaps) -> np.ndarray:
        """All that it needs of one slide."""

    def fit(self, slides: Sequence[np.ndarray], labels: np.ndarray, weights: np.ndarray, training: Training) -> Arrays:
        """`weights` has one for each label."""

    def predict(self, arrays: Arrays, slides: Sequence[np.ndarray]) -> np.ndarray:
        """(slides, 3)"""


def slide_classifier(method: Method) -> SlideClassifier:
    return cast(SlideClassifier, import_module(f"{__name__}.{method}"))


def softmax(logits: np.ndarray) -> np.ndarray:
    odds = np.exp(logits - logits.max(axis=1, keepdims=True))
    return odds / odds.sum(axis=1, keepdims=True)
