"""How probabilities become a label."""

from typing import Self

import numpy as np

from cartography import Settings
from cartography_endometrium.labels import BENIGN, INSUFFICIENT, MALIGNANT


class Thresholds(Settings):
    malignant: float
    """From this probability up, a slide is malignant."""
    insufficient: float
    """Any other is insufficient from this share of the remaining probability up."""

    @classmethod
    def reaching(cls, probabilities: np.ndarray, labels: np.ndarray, malignant: float, insufficient: float) -> Self:
        """The highest that find those shares of the malignant and of the insufficient slides."""
        first = _highest(probabilities[labels == MALIGNANT, MALIGNANT], malignant)
        theirs = probabilities[labels == INSUFFICIENT]
        remaining = theirs[theirs[:, MALIGNANT] < first]
        share = min(insufficient * len(theirs) / max(len(remaining), 1), 1)
        return cls(malignant=first, insufficient=_highest(_insufficiency(remaining), share))

    def labels(self, probabilities: np.ndarray) -> np.ndarray:
        others = np.where(_insufficiency(probabilities) >= self.insufficient, INSUFFICIENT, BENIGN)
        return np.where(probabilities[:, MALIGNANT] >= self.malignant, MALIGNANT, others)


def decide(probabilities: np.ndarray, thresholds: Thresholds | None) -> np.ndarray:
    """With no thresholds, the likeliest label, as in the paper."""
    return thresholds.labels(probabilities) if thresholds else probabilities.argmax(axis=1)


def _insufficiency(probabilities: np.ndarray) -> np.ndarray:
    return probabilities[:, INSUFFICIENT] / np.maximum(probabilities[:, [BENIGN, INSUFFICIENT]].sum(axis=1), 1e-12)


def _highest(scores: np.ndarray, share: float) -> float:
    """A new score falls below the kth lowest of n with a chance of k / (n + 1). It is never above a half.

    A threshold over a half would turn down a slide that more likely than not has the label.
    """
    rank = max(int((1 - share) * (len(scores) + 1) + 1e-9), 1)
    return min(float(np.sort(scores)[rank - 1]), 0.5) if rank <= len(scores) else 0.5
