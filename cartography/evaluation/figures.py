"""Figures for a set of slides. One that is undefined on them is None.

The bootstrap computes them a thousand times, so AUC and kappa skip scikit-learn, whose checks cost most of a call.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Any

import numpy as np
from scipy.stats import rankdata

from cartography.evaluation.maps import MapComparison

NO_ANSWER = "no answer"
URGENT = "malignant"


@dataclass(frozen=True)
class LabelComparison:
    true: str
    predicted: str
    probabilities: Mapping[str, float]
    observers: Mapping[str, str]
    arrival: int
    """Its row in the truth."""
    review: bool
    """Whether the run marked it for review, or gave no answer."""


def ratio(part: float, whole: float) -> float | None:
    return float(part / whole) if whole else None


def map_figures(slides: Sequence[MapComparison]) -> dict[str, Any]:
    """Accuracy and the classes' figures are over the area that has both a true and a predicted class."""
    whole = np.sum([slide.confusion_mm2 for slide in slides], axis=0)
    confusion = whole[:, :-2]
    right, true, predicted = confusion.diagonal(), confusion.sum(axis=1), confusion.sum(axis=0)
    shapes = {}
    for name in dict.fromkeys(name for slide in slides for name in slide.overlaps):
        shapes[name] = np.sum([slide.overlaps[name] for slide in slides if name in slide.overlaps], axis=0)
    return {
        "accuracy": ratio(right.sum(), confusion.sum()),
        "accuracy_counting_gaps": ratio(right.sum(), whole.sum()),
        "rejected_share": ratio(whole[:, -2].sum(), whole.sum()),
        "unmapped_share": ratio(whole[:, -1].sum(), whole.sum()),
        "annotated_share": ratio(whole.sum(), whole.sum() + sum(slide.unannotated_mm2 for slide in slides)),
        "classes": {
            name: {
                "precision": ratio(right[c], predicted[c]),
                "recall": ratio(right[c], true[c]),
                "f1": ratio(2 * right[c], true[c] + predicted[c]),
                **_overlap(right[c], true[c] + predicted[c]),
            }
            for c, name in enumerate(slides[0].classes)
            if true[c] or predicted[c]
        },
        "shapes": {name: _overlap(*areas) for name, areas in shapes.items()},
        "errors": _errors(slides),
    }


def _overlap(shared: float, both: float) -> dict[str, float | None]:
    return {"iou": ratio(shared, both - shared), "dice": ratio(2 * shared, both)}


def _errors(slides: Sequence[MapComparison]) -> dict[str, dict[str, float]]:
    """Mean absolute errors, as in Table 5 of Wilm et al. What no slide's annotations hold is not scored."""
    pairs: dict[str, list[tuple[float, float]]] = {}
    for slide in slides:
        for key, pair in slide.measurements.items():
            pairs.setdefault(key, []).append(pair)
    errors = {}
    for key, values in pairs.items():
        if present := [abs(predicted - true) for predicted, true in values if true]:
            mean = sum(abs(predicted - true) for predicted, true in values) / len(values)
            errors[key] = {"all_slides": mean, "where_present": sum(present) / len(present)}
    return errors


def label_figures(slides: Sequence[LabelComparison]) -> dict[str, Any]:
    """A slide with no answer counts as wrong, and is left out of the AUC."""
    true, predicted = np.array([(slide.true, slide.predicted) for slide in slides]).T
    figures: dict[str, Any] = {"accuracy": float(np.mean(true == predicted)), "classes": {}}
    for name in np.unique(true).tolist():
        scored = [slide for slide in slides if name in slide.probabilities]
        figures["classes"][name] = {
            "sensitivity": float(np.mean(predicted[true == name] == name)),
            "specificity": ratio(np.sum((true != name) & (predicted != name)), np.sum(true != name)),
            "auc": auc(
                np.array([s.true == name for s in scored], bool), np.array([s.probabilities[name] for s in scored])
            ),
        }
    if reading := _reading_order(slides, true == URGENT):
        figures["worklist"] = reading
    if observers := sorted({name for slide in slides for name in slide.observers}):
        ratings = [[slide.observers.get(name) for slide in slides] for name in observers]
        answers = [None if label == NO_ANSWER else label for label in predicted.tolist()]
        figures["kappa_between_observers"] = _mean([kappa(*pair) for pair in combinations(ratings, 2)])
        figures["kappa_with_observers"] = _mean([kappa(answers, rating) for rating in ratings])
    return figures


def _reading_order(slides: Sequence[LabelComparison], urgent: np.ndarray) -> dict[str, float]:
    """How much of the cohort is read before a malignant slide is reached: as listed, and as the worklist has it."""
    if not urgent.any() or not any(URGENT in slide.probabilities for slide in slides):
        return {}
    ranks = rankdata([-2 * slide.review - slide.probabilities.get(URGENT, 1) for slide in slides])
    arrival = rankdata([slide.arrival for slide in slides])
    ours, theirs = ranks[urgent] / len(slides), arrival[urgent] / len(slides)
    return {
        "mean_wait": float(ours.mean()),
        "mean_wait_in_arrival_order": float(theirs.mean()),
        "wait_saved": float(1 - ours.mean() / theirs.mean()),
        "read_to_reach_95_percent": float(np.quantile(ours, 0.95, method="inverted_cdf")),
        "review_share": float(np.mean([slide.review for slide in slides])),
    }


def auc(positive: np.ndarray, scores: np.ndarray) -> float | None:
    """The chance that a positive outscores a negative, with ties as a half."""
    count = positive.sum()
    return ratio(rankdata(scores)[positive].sum() - count * (count + 1) / 2, count * (len(positive) - count))


def kappa(first: Sequence[str | None], second: Sequence[str | None]) -> float | None:
    """Cohen's, unweighted, over the slides that both rated."""
    if not (both := [pair for pair in zip(first, second, strict=True) if all(pair)]):
        return None
    one, other = np.array(both).T
    chance = sum(np.mean(one == name) * np.mean(other == name) for name in set(one))
    return ratio(np.mean(one == other) - chance, 1 - chance)


def _mean(values: Sequence[float | None]) -> float | None:
    known = [value for value in values if value is not None]
    return ratio(sum(known), len(known))
