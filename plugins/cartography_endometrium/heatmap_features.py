"""Numbers that describe heatmaps. Algorithms 1 and 2 are those of Fell et al. 2023, in squares of the grid."""

from collections.abc import Sequence

import numpy as np

from cartography_endometrium.heatmaps import Heatmaps, weighted_quantile

SHAPE = ("area", "eccentricity", "extent", "area_bbox", "axis_major_length")
MIN_AREA_MM2 = 0.1
FOCUS_MM2 = 5
"""The most suspicious tissue of this area is one summary, so that a large biopsy does not dilute a small cancer."""

Features = dict[str, float]


def algorithm_1(maps: Heatmaps) -> Features:
    features = {"tissue_area": float(maps.squares)}
    for threshold in (0.5, 0.6, 0.7, 0.8, 0.9):
        features[f"malignant_percent_{threshold}"] = _percent(maps.malignant, threshold, maps)
        features[f"malignant_total_{threshold}"] = maps.malignant[maps.malignant > threshold].sum()
    properties = (*SHAPE, "intensity_max", "intensity_min", "intensity_mean", "solidity", "aspect_ratio")
    return features | _segments("malignant", maps.malignant, 2, properties)


def algorithm_2(maps: Heatmaps) -> Features:
    features = {"tissue_area": float(maps.squares)}
    for threshold in (0.6, 0.9):
        features[f"malignant_percent_{threshold}"] = _percent(maps.malignant, threshold, maps)
        features[f"benign_percent_{threshold}"] = _percent(maps.benign, threshold, maps)
    malignant = (*SHAPE, "intensity_max", "intensity_mean", "solidity", "axis_minor_length")
    benign = ("area", "area_bbox", "axis_major_length", "intensity_mean", "axis_minor_length")
    return features | _segments("malignant", maps.malignant, 3, malignant) | _segments("benign", maps.benign, 2, benign)


def _percent(heatmap: np.ndarray, threshold: float, maps: Heatmaps) -> float:
    return 100 * np.count_nonzero(heatmap > threshold) / max(maps.squares, 1)


def _segments(name: str, heatmap: np.ndarray, count: int, properties: Sequence[str]) -> Features:
    """The largest connected parts above 0.5. A missing one has zeros."""
    from skimage.measure import label, regionprops

    def aspect_ratio(box: np.ndarray) -> float:
        return box.shape[1] / box.shape[0]

    segments = regionprops(label(heatmap > 0.5, connectivity=2), heatmap, extra_properties=[aspect_ratio])
    largest = sorted(segments, key=lambda segment: -segment.area)
    return {
        f"{name}_{rank + 1}_{key}": float(getattr(largest[rank], key)) if rank < len(largest) else 0.0
        for rank in range(count)
        for key in properties
    }


def by_area(maps: Heatmaps) -> Features:
    """Each square counts as its tissue, so that specks weigh little and no fragment is lost."""
    area = maps.area_mm2
    malignant, benign = (float((heatmap * area).sum()) for heatmap in (maps.malignant, maps.benign))
    order = np.argsort(-maps.malignant.ravel())
    focus = np.diff(np.minimum(np.cumsum(area.ravel()[order]), FOCUS_MM2), prepend=0)
    return {
        "malignant_focus": _logit(float(np.average(maps.malignant.ravel()[order], weights=focus))),
        "malignant_top_tenth": _logit(weighted_quantile(maps.malignant.ravel(), area.ravel(), 0.9)),
        "neither_mean": _logit(1 - (malignant + benign) / area.sum()),
        "log_area": np.log(area.sum() + MIN_AREA_MM2),
    }


def _logit(probability: float) -> float:
    clipped = np.clip(probability, 0.005, 0.995)
    return float(np.log(clipped / (1 - clipped)))
