"""Trains a patch classifier on examples, and writes its folder. Importing this module imports torch."""

import shutil
from collections.abc import Callable
from pathlib import Path

import numpy as np
import tomli_w
import torch
from safetensors.torch import save_file

from cartography.components import Backbone
from cartography.learning.course import Course
from cartography.learning.curves import write_curves
from cartography.learning.examples import Examples, evenly
from cartography.learning.judging import judged
from cartography.learning.novelty import fit_novelty
from cartography.learning.probe import fit_head
from cartography.learning.recipe import Recipe
from cartography.learning.sampling import BalancedBatches
from cartography.learning.splits import Split
from cartography.learning.trainer import fit
from cartography.learning.validation import judged_items
from cartography.models.card import Card
from cartography.models.locating import CARD
from cartography.models.model import Model
from cartography.models.network import Network, torch_device
from cartography.progress import Progress
from cartography.registry import Registry

CURVE_TILES, STOPPING_TILES = 400, 2000


def train_classifier(
    examples: Examples,
    split: Split,
    recipe: Recipe,
    registry: Registry,
    device: str,
    work: Path,
    folder: Path,
    progress: Progress,
) -> None:
    """Checkpoints go in `work`, and the model in `folder`. Its card is written last."""
    backbone, where = registry.build(Backbone, recipe.backbone, "The recipe's backbone"), torch_device(device)
    card = _card(examples, split, recipe, backbone)
    torch.manual_seed(recipe.seed)
    network, batches = Network(backbone.build(pretrained=True), card), BalancedBatches(examples, split.training, recipe)
    folder.mkdir(exist_ok=True)
    if recipe.frozen:
        fit_head(network, batches, recipe, where, work, progress)
    else:
        one_pass = -(-len(split.training) // recipe.batch_size)
        steps = one_pass if recipe.steps_per_epoch == "all" else recipe.steps_per_epoch
        course = Course(batches, steps, lambda classify: _assess(classify, examples, split, card.patch_px))
        write_curves(folder, fit(network, course, recipe, where, work, progress))
    if not recipe.segments:
        network.novelty = fit_novelty(network, batches, recipe, where, progress)
        card = card.model_copy(update={"novelty": True})
    # Half precision halves the file. The card's figures are measured on the weights as they are stored.
    save_file({name: _compact(tensor) for name, tensor in network.state_dict().items()}, folder / card.weights)
    if not split.is_fold:
        card = judged(Model(str(folder), folder, card, registry), examples, split, batches, where, progress)
    (folder / CARD).write_text(tomli_w.dumps(card.model_dump(exclude_none=True)), "utf-8")
    shutil.copymode(folder / CARD, folder / card.weights)  # safetensors makes a file that only its owner can read


def _card(examples: Examples, split: Split, recipe: Recipe, backbone: Backbone) -> Card:
    mean, std = backbone.normalisation() if recipe.centring == "backbone" else ((0, 0, 0), (1, 1, 1))
    if recipe.centring == "data":
        colours = [
            examples.image(position)[..., :3].mean(axis=(0, 1)) / 255 for position in evenly(split.training, 1000)
        ]
        mean = tuple(np.mean(colours, axis=0).round(4).tolist())
    counts = np.bincount(examples.labels[split.training]).tolist()
    shared = {"patch_px", "mpp", "backbone", "about", "stain_normalisation"}
    return Card(
        format=1,
        classes=recipe.classes(examples.classes),
        outputs="logit_maps" if recipe.segments else "logits",
        mean=mean,
        std=std,
        training={
            "tiles": dict(zip(examples.classes, counts, strict=True)),
            "recipe": recipe.model_dump(exclude=shared, exclude_none=True),
        },
        **recipe.model_dump(include=shared),
    )


def _compact(tensor: torch.Tensor) -> torch.Tensor:
    return (tensor.half() if tensor.is_floating_point() and tensor.ndim > 1 else tensor).contiguous()


def _assess(classify: Callable, examples: Examples, split: Split, side: int) -> dict[str, float]:
    figures = {}
    sets = {"stopping": evenly(split.stopping, STOPPING_TILES), "validation": evenly(split.validation, CURVE_TILES)}
    for name, members in sets.items():
        if len(members):
            truth, probabilities = judged_items(classify, examples, members, side)
            figures[f"{name}_loss"] = float(-np.log(probabilities[np.arange(len(truth)), truth] + 1e-9).mean())
            figures[f"{name}_accuracy"] = float(np.mean(probabilities.argmax(axis=1) == truth))
    return figures
