"""Rounds a layer's weights so that the errors cancel on real inputs (Frantar et al. 2022, "GPTQ").

Neighbouring pixels and channels are much alike, so one weight can make up for another's rounding.
"""

from collections.abc import Sequence

import numpy as np

GROUP = 576
"""Inputs rounded together: 64 channels under a 3 × 3 kernel. The time grows with its square."""
DAMPING = 0.001
"""Of the inputs' mean square. It keeps the result sound on inputs that the sample lacks."""


def windows(maps: np.ndarray, kernel: Sequence[int], count: int, rng: np.random.Generator) -> np.ndarray:
    """(count, C, *kernel): what a convolution reads at random places of (N, C, H, W) maps."""
    maps = np.pad(maps, [(0, 0), (0, 0), *((side // 2,) * 2 for side in kernel)])
    views = np.lib.stride_tricks.sliding_window_view(maps, tuple(kernel), axis=(2, 3))
    image, y, x = (rng.integers(views.shape[axis], size=count) for axis in (0, 2, 3))
    return views[image, :, y, x]


def compensated(weights: np.ndarray, inputs: np.ndarray, limit: int) -> np.ndarray:
    """Whole numbers within ±`limit` for (outputs, inputs) weights, which give nearly their answers on `inputs`."""
    groups = [np.s_[:, start : start + GROUP] for start in range(0, weights.shape[1], GROUP)]
    return np.concatenate([_in_turn(weights[group], inputs[group], limit) for group in groups], axis=1)


def _in_turn(weights: np.ndarray, inputs: np.ndarray, limit: int) -> np.ndarray:
    """Each input's weights take up the errors of those before it."""
    moments = (inputs.T @ inputs).astype(np.float64)
    moments += np.eye(len(moments)) * (DAMPING * moments.diagonal().mean() + 1e-12)
    order = np.argsort(-moments.diagonal(), kind="stable")  # the strongest inputs get the most help
    factor = np.linalg.cholesky(moments[np.ix_(order[::-1], order[::-1])])[::-1, ::-1]
    feedback, exact = (factor / factor.diagonal()).T.astype(np.float32), weights.T[order].astype(np.float32)
    rounded, errors = np.empty_like(exact), np.empty_like(exact)
    for index, row in enumerate(exact):
        rounded[index] = np.rint(row + feedback[index, :index] @ errors[:index]).clip(-limit, limit)
        errors[index] = row - rounded[index]
    return rounded[np.argsort(order)].T
