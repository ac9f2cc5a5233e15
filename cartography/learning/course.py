"""What the network trainer is given."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np


@dataclass(frozen=True)
class Course:
    """What a network learns from."""

    batch: Callable[[int], tuple[np.ndarray, np.ndarray]]
    """The inputs and labels of a step."""
    steps_per_epoch: int
    assess: Callable[[Callable[[np.ndarray], np.ndarray]], dict[str, float]]
    """Figures for the curves, from a function of inputs to probabilities. Early stopping reads `stopping_*`."""
