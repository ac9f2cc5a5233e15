"""Intervals and tests. The patient is the unit, since one patient's slides are not independent."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeVar

import numpy as np
from scipy import stats

from cartography.evaluation.maps import numbers

T = TypeVar("T")
RESAMPLES = 1000


def by_patient(patients: Sequence[str], items: Sequence[T]) -> list[list[T]]:
    groups: dict[str, list[T]] = {}
    for patient, item in zip(patients, items, strict=True):
        groups.setdefault(patient, []).append(item)
    return list(groups.values())


def intervals(
    figures: Callable[[Sequence[T]], Mapping[str, Any]], groups: Sequence[Sequence[T]]
) -> dict[str, list[float]]:
    """95% bootstrap percentile intervals, by each figure's dotted key. One patient gives none."""
    rng = np.random.default_rng(0)
    drawn: dict[str, list[float]] = {}
    for _ in range(RESAMPLES if len(groups) > 1 else 0):
        sample = [item for group in rng.integers(len(groups), size=len(groups)) for item in groups[group]]
        for key, value in numbers(figures(sample), ""):
            drawn.setdefault(key, []).append(value)
    return {key: np.percentile(values, [2.5, 97.5]).tolist() for key, values in drawn.items()}


def paired_test(first: Sequence[float], second: Sequence[float]) -> dict[str, Any]:
    """The two-sided t-test on matched accuracies (Wilm et al. 2022, section 4.2)."""
    differences = np.subtract(first, second)
    test = {"pairs": len(differences), "mean_difference": float(differences.mean()) if len(differences) else None}
    if len(differences) < 2 or np.ptp(differences) < 1e-12:
        return {**test, "p": None, "reason": "The test needs two or more patients whose differences vary."}
    outcome = stats.ttest_rel(first, second)
    return {
        **test,
        "t": float(outcome.statistic),
        "p": float(outcome.pvalue),
        "interval": list(outcome.confidence_interval()),
    }
