"""What is stored beside a slide classifier's weights."""

from typing import Any, Literal

import numpy as np

from cartography import Settings
from cartography_endometrium.labels import LABELS
from cartography_endometrium.operating_point import Thresholds


class Figures(Settings):
    """From cross-validation by patient."""

    auc: float
    """Malignant against the rest."""
    confusion: list[list[int]]
    """Rows are true labels and columns given ones: malignant, other_benign, insufficient."""

    def __str__(self) -> str:
        counts = np.array(self.confusion)
        found = [f"{counts[n, n]} of {counts[n].sum()} {label}" for n, label in enumerate(LABELS) if counts[n].any()]
        accuracy = counts.trace() / counts.sum()
        return f"AUC {self.auc:.3f} and accuracy {accuracy:.1%} on {counts.sum()} slides. Found {', '.join(found)}."


class TriageCard(Settings):
    format: Literal[1] = 1
    settings: dict[str, Any]
    """The endpoint's, when it was trained."""
    class_weights: dict[str, float]
    thresholds: Thresholds | None = None
    max_novelty: float | None = None
    """A slide whose median patch is more novel than this is unlike the training data."""
    training_data: str = ""
    licence: str = ""
    limits: str = ""
    cross_validation: Figures
    fitted_on: dict[str, Any]
    """The patch model's hash and the grid."""
