"""The figures on a new model's card. Importing this module imports torch."""

from typing import Any

import numpy as np
import torch

from cartography.learning.examples import Examples, evenly
from cartography.learning.sampling import BalancedBatches
from cartography.learning.splits import Split
from cartography.learning.validation import covering_patches, judged_items, summarise
from cartography.models import cpu
from cartography.models.agreement import MIN_AGREEMENT, Outputs, compare, logits_of
from cartography.models.card import Card, Check
from cartography.models.gpu import TorchNetwork
from cartography.models.model import INT8, Model
from cartography.models.quantising import quantise
from cartography.models.runner import MIN_CHECKED, Runner
from cartography.progress import Progress

VALIDATION_TILES = 20_000
CALIBRATION_PX, CHECK_PX = 600 * 64**2, 3000 * 96**2


def judged(
    model: Model, examples: Examples, split: Split, batches: BalancedBatches, device: torch.device, progress: Progress
) -> Card:
    """The card, with the accuracy on the validation examples and the outcome of the int8 check."""
    graph, side, validation = cpu.graph_of(model), model.card.patch_px, None
    exact = cpu.CpuNetwork(graph, "fp32") if device.type == "cpu" else TorchNetwork(model.network(), device, "fp32")
    if len(held := evenly(split.validation, VALIDATION_TILES)):
        truth, found = judged_items(
            Runner(model, exact, "fp32", device.type).probabilities, examples, held, side, progress
        )
        validation = summarise(truth, found.argmax(axis=1), len(held), model.card.classes, split)
    else:
        held = split.training  # agreement with fp32 needs no labels, so these serve
    progress("checking int8", 0, 1)
    most = max(CHECK_PX // side**2, MIN_CHECKED)
    patches = np.concatenate(
        [evenly(covering_patches(examples.image(p)[..., :3], side), 4) for p in evenly(held, most)]
    )
    if MIN_CHECKED <= len(patches) < most:  # turned copies steady a figure that hangs on a few close calls
        patches = np.concatenate([np.rot90(patches, turns, (1, 2)) for turns in range(4)])
    int8 = _check_int8(model, graph, exact, batches, evenly(patches, 2 * most))
    return model.card.model_copy(update={"validation": validation, "int8": int8})


def _check_int8(
    model: Model, graph: Any, exact: Outputs, batches: BalancedBatches, patches: np.ndarray
) -> Check | None:
    """Calibrate on augmented training patches, which are varied, and compare with fp32 on validation patches."""
    if len(patches) < MIN_CHECKED or "int8" not in cpu.fast_precisions():
        return None
    calibration = batches(0)[0]
    while len(calibration) < max(CALIBRATION_PX // model.card.patch_px**2, 32):
        calibration = np.concatenate([calibration, batches(len(calibration))[0]])
    quantised = quantise(graph, calibration)
    fast = logits_of(model, cpu.CpuNetwork(quantised, "int8"), patches)
    check = compare(model, fast, logits_of(model, exact, patches), calibration)
    if check.agreement >= MIN_AGREEMENT:
        cpu.save(quantised, model.folder / INT8)
    return check
