"""Decision trees as plain arrays. They are stored without pickle, and run without the library that grew them."""

import json
from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np

from cartography import ahead

ROWS_AT_ONCE = 20_000

Trees = dict[str, np.ndarray]
"""By node, for all the trees together: `feature`, `threshold`, `children` and `value`. A leaf is its own child."""


def from_forest(forest: Any, classes: int) -> Trees:
    """From scikit-learn's. The values add up to probabilities."""

    def nodes(tree: Any) -> tuple[np.ndarray, ...]:
        values = np.zeros((tree.node_count, classes))
        values[:, forest.classes_] = tree.value[:, 0] / len(forest.estimators_)
        single = tree.threshold.astype(np.float32)  # it compares single features with double thresholds
        threshold = np.where(single > tree.threshold, np.nextafter(single, np.float32(-np.inf)), single)
        return tree.feature, threshold, tree.children_left, tree.children_right, values

    return _joined(nodes(estimator.tree_) for estimator in forest.estimators_)


def from_booster(booster: Any, classes: int) -> Trees:
    """From XGBoost's, trained with a base score of zero. The values add up to logits."""
    model = json.loads(booster.save_raw("json"))["learner"]["gradient_booster"]["model"]

    def nodes(tree: Mapping[str, Any], label: int) -> tuple[np.ndarray, ...]:
        condition = np.array(tree["split_conditions"], np.float32)  # at a leaf it holds the value
        below = np.nextafter(condition, np.float32(-np.inf))  # XGBoost goes left on <, and `total` on <=
        children = np.array(tree["left_children"]), np.array(tree["right_children"])
        return np.array(tree["split_indices"]), below, *children, np.outer(condition, np.eye(classes)[label])

    return _joined(map(nodes, model["trees"], model["tree_info"]))


def _joined(trees: Iterable[tuple[np.ndarray, ...]]) -> Trees:
    feature, threshold, left, right, value = zip(*trees, strict=True)
    sizes = [len(nodes) for nodes in feature]
    roots = np.cumsum([0, *sizes[:-1]])
    local = np.column_stack([np.concatenate(left), np.concatenate(right)])
    children = np.where(local < 0, np.arange(len(local))[:, None], local + np.repeat(roots, sizes)[:, None])
    return {
        "roots": roots.astype(np.int32),
        "feature": np.concatenate(feature).clip(0).astype(np.uint8),
        "threshold": np.concatenate(threshold),
        "children": children.astype(np.int32),
        "value": np.concatenate(value).astype(np.float32),
    }


def total(trees: Mapping[str, np.ndarray], features: np.ndarray) -> np.ndarray:
    """For each row of features, the sum of the values of the leaves that it reaches."""
    feature, children = trees["feature"].astype(np.intp), trees["children"].astype(np.intp).ravel()
    roots, step = trees["roots"].astype(np.intp), max(ROWS_AT_ONCE // len(trees["roots"]), 1) * 4

    def walk(start: int) -> np.ndarray:
        rows = features[start : start + step].astype(np.float32)
        offsets, nodes = np.arange(len(rows)) * rows.shape[1], np.repeat(roots[:, None], len(rows), axis=1)
        while True:
            goes_right = rows.take(offsets + feature.take(nodes)) > trees["threshold"].take(nodes)
            if np.array_equal(reached := children.take(2 * nodes + goes_right), nodes):
                return trees["value"].take(nodes, axis=0).sum(axis=0)
            nodes = reached

    return np.concatenate([trees["value"][:0], *ahead(walk, range(0, len(features), step))])
