"""The training loop. Importing this module imports torch."""

import math
from pathlib import Path

import numpy as np
import torch
from torch import nn

from cartography.errors import UsageError
from cartography.learning.checkpoint import Checkpoint
from cartography.learning.course import Course
from cartography.learning.curves import Curves
from cartography.learning.recipe import Recipe
from cartography.progress import Progress
from cartography.threads import ahead

WARM_UP = 0.05
AUXILIARY_WEIGHT = 0.3


def fit(
    network: nn.Module, course: Course, recipe: Recipe, device: torch.device, work: Path, progress: Progress
) -> Curves:
    """Train in place, from the checkpoint in `work` if there is one. Returns a row of figures for each epoch."""
    network.to(device, memory_format=torch.channels_last)  # type: ignore[call-overload]
    optimiser = _optimiser(network, recipe)
    half = mixed_precision(recipe, device)
    checkpoint = Checkpoint(work, network, optimiser)
    curves, steps = checkpoint.resume(), course.steps_per_epoch

    def probabilities(inputs: np.ndarray) -> np.ndarray:
        with torch.no_grad(), half:
            return network(torch.tensor(inputs, device=device)).float().softmax(dim=1).cpu().numpy()

    while len(curves) < recipe.epochs and not (
        recipe.patience and len(curves) - best_epoch(curves, recipe) >= recipe.patience
    ):
        torch.manual_seed(recipe.seed + len(curves))
        network.train()
        total, first = torch.zeros((), device=device), len(curves) * steps
        for step, (inputs, labels) in enumerate(ahead(course.batch, range(first, first + steps)), first):
            for group in optimiser.param_groups:
                group["lr"] = recipe.learning_rate * rate(recipe, (step + 0.5) / steps)
            with half:
                loss = _loss(network(torch.from_numpy(inputs).to(device)), torch.from_numpy(labels).to(device), recipe)
            optimiser.zero_grad()
            loss.backward()
            optimiser.step()
            total += loss.detach()
            progress("training", step + 1, recipe.epochs * steps)
        if not total.isfinite():
            raise UsageError(f"Training diverged in epoch {len(curves) + 1}. Lower learning_rate.")
        network.eval()
        curves.append({"epoch": len(curves) + 1, "training_loss": total.item() / steps, **course.assess(probabilities)})
        checkpoint.save(curves, is_best=bool(recipe.patience) and best_epoch(curves, recipe) == len(curves))
    if recipe.patience:
        checkpoint.restore_best()
    network.to("cpu", memory_format=torch.contiguous_format).eval()  # type: ignore[call-overload]
    return curves


def best_epoch(curves: Curves, recipe: Recipe) -> int:
    sign = 1 if recipe.stop_on == "loss" else -1
    return int(min(curves, key=lambda row: sign * row[f"stopping_{recipe.stop_on}"])["epoch"]) if curves else 0


def mixed_precision(recipe: Recipe, device: torch.device) -> torch.autocast:
    return torch.autocast(device.type, torch.bfloat16, enabled=recipe.mixed_precision and _has_bf16(device))


def rate(recipe: Recipe, epochs_done: float) -> float:
    """The share of the learning rate that applies."""
    if recipe.schedule == "cosine":
        done = epochs_done / recipe.epochs
        return min(done / WARM_UP, 1) * (1 + math.cos(math.pi * done)) / 2
    return 0.5 ** (epochs_done // recipe.halve_every) if recipe.schedule == "halving" else 1


def _loss(logits: torch.Tensor | list[torch.Tensor], labels: torch.Tensor, recipe: Recipe) -> torch.Tensor:
    if isinstance(logits, list):
        return _loss(logits[0], labels, recipe) + AUXILIARY_WEIGHT * sum(
            _loss(part, labels, recipe) for part in logits[1:]
        )
    return nn.functional.cross_entropy(logits.float(), labels, label_smoothing=recipe.label_smoothing)


def _optimiser(network: nn.Module, recipe: Recipe) -> torch.optim.Optimizer:
    groups = [
        {"params": [p for p in network.parameters() if p.ndim > 1], "weight_decay": recipe.weight_decay},
        {"params": [p for p in network.parameters() if p.ndim <= 1], "weight_decay": 0},
    ]
    if recipe.optimiser == "sgd":
        return torch.optim.SGD(groups, recipe.learning_rate, momentum=0.9)
    return (torch.optim.AdamW if recipe.optimiser == "adamw" else torch.optim.Adam)(
        groups, recipe.learning_rate, fused=True
    )


def _has_bf16(device: torch.device) -> bool:
    if device.type == "cuda":
        return torch.cuda.is_bf16_supported(including_emulation=False)
    return device.type == "cpu" and torch.cpu._is_avx512_bf16_supported()
