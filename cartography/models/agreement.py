"""Holds a fast precision to fp32's labels. Only a close call can change, so those are run again at fp32."""

import hashlib
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from cartography.models.card import Check
from cartography.models.model import Model

Outputs = Callable[[np.ndarray], np.ndarray]

MIN_AGREEMENT = 0.99
MAX_EXPECTED_CHANGES = 0.005
"""Half of the 1% allowed, since other slides will differ from the sample."""
MAX_REPEATED = 0.3
"""With more close calls than this, the next precision up is as quick."""
BATCH = 32


@dataclass(frozen=True)
class Repeating:
    """A fast network, but for the patches whose best class leads by less than `margin`."""

    model: Model
    fast: Outputs
    exact: Outputs
    margin: float

    def __call__(self, patches: np.ndarray) -> np.ndarray:
        outputs = self.fast(patches)
        if (close := _leads(self.model.logits(outputs)) < self.margin).any():
            outputs[close] = self.exact(patches[close])
        return outputs


def logits_of(model: Model, network: Outputs, patches: np.ndarray) -> np.ndarray:
    return np.concatenate([model.logits(network(patches[n : n + BATCH])) for n in range(0, len(patches), BATCH)])


def compare(model: Model, fast: np.ndarray, exact: np.ndarray, calibration: np.ndarray | None = None) -> Check:
    """From the logits of the same patches at both precisions."""
    equal = (fast.argmax(axis=1) == exact.argmax(axis=1)) & np.isfinite(fast).all(axis=1)
    digest = None if calibration is None else hashlib.sha256(calibration.tobytes()).hexdigest()
    check = Check(agreement=equal.mean(), patches=len(fast), calibration_sha256=digest, weights_sha256=model.sha256)
    if fast.ndim > 2 or not np.isfinite(fast).all():
        return check
    close = _leads(fast) < (margin := _margin(fast, exact, equal))
    if close.mean() > MAX_REPEATED:
        return check
    return check.model_copy(
        update={"agreement": float((equal | close).mean()), "margin": margin, "repeated": float(close.mean())}
    )


def _leads(logits: np.ndarray) -> np.ndarray:
    second, first = np.sort(logits, axis=1)[:, -2:].T
    return first - second


def _margin(fast: np.ndarray, exact: np.ndarray, equal: np.ndarray) -> float:
    """The least that leaves few changed labels, both as counted and as expected from the errors in the leads.

    A count alone would hang on the luck of a few patches.
    """
    leads, best_two = _leads(fast), np.argsort(fast, axis=1)[:, -2:]
    order = np.argsort(leads)
    errors = np.abs(np.diff(np.take_along_axis(fast - exact, best_two, axis=1))).ravel()
    errors = np.sort(errors[order[: -(-len(order) // 2)]])  # those of clear calls are often larger, and do not matter
    risks = (1 - np.searchsorted(errors, leads[order], side="right") / len(errors)) / 2
    expected, counted = (np.cumsum(values[::-1]) / len(order) for values in (risks, ~equal[order]))
    repeated = np.count_nonzero((expected > MAX_EXPECTED_CHANGES) | (counted > 1 - MIN_AGREEMENT))
    return float(np.append(leads[order], np.inf)[repeated - 1 : repeated + 1].mean()) if repeated else 0.0
