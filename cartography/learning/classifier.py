"""Trains a patch classifier on examples, and writes its folder. Importing this module imports torch."""

import csv
import shutil
from collections.abc import Callable
from pathlib import Path

import numpy as np
import tomli_w
import torch
from safetensors.torch import save_file

from cartography.components import Backbone
from cartography.learning.examples import Examples
from cartography.learning.recipe import Recipe
from cartography.learning.sampling import BalancedBatches
from cartography.learning.splits import Split
from cartography.learning.trainer import Course, Curves, fit
from cartography.learning.validation import covering_patches, summarise, tile_probabilities
from cartography.models import cpu
from cartography.models.card import Card, Check
from cartography.models.gpu import TorchNetwork
from cartography.models.model import CARD, INT8, WEIGHTS, Model
from cartography.models.network import Network, torch_device
from cartography.models.runner import MIN_AGREEMENT, MIN_CHECKED, Runner, compare
from cartography.progress import Progress, counted
from cartography.registry import Registry

CURVE_TILES, CALIBRATION_PX, CHECK_PX, VALIDATION_TILES = 400, 600 * 64**2, 3000 * 96**2, 20_000


def train_classifier(
    examples: Examples, split: Split, recipe: Recipe, registry: Registry, device: str, work: Path, progress: Progress
) -> Path:
    """Returns a finished model folder inside `work`."""
    backbone, where = registry.build(Backbone, recipe.backbone, "The recipe's backbone"), torch_device(device)
    mean, std = _normalisation(examples, split, recipe, backbone)
    torch.manual_seed(recipe.seed)
    network = Network(backbone.build(pretrained=True), len(examples.classes), recipe.patch_px, mean, std)
    batches = BalancedBatches(examples, split.training, recipe)
    steps = -(-len(split.training) // recipe.batch_size) if recipe.steps_per_epoch == "all" else recipe.steps_per_epoch
    course = Course(batches, steps, lambda classify: _assess(classify, examples, split, recipe.patch_px))
    curves = fit(network, course, recipe, where, work, progress)

    counts = np.bincount(examples.labels[split.training]).tolist()
    card = Card(
        format=1,
        classes=examples.classes,
        patch_px=recipe.patch_px,
        mpp=recipe.mpp,
        mean=mean,
        std=std,
        backbone=recipe.backbone,
        about=recipe.about,
        training={
            "tiles": dict(zip(examples.classes, counts, strict=True)),
            "recipe": recipe.model_dump(exclude={"about", "backbone"}, exclude_none=True),
        },
    )
    shutil.rmtree(folder := work / "model", ignore_errors=True)
    folder.mkdir()
    # Half precision halves the file. Every figure below is measured on the weights as they are stored.
    save_file({name: _compact(tensor) for name, tensor in network.state_dict().items()}, folder / WEIGHTS)
    model = Model(str(folder), folder, card, registry)
    figures = {}
    if len(held := _some(split.validation, VALIDATION_TILES)):
        graph = cpu.convert(model.network(), card.patch_px)
        exact = cpu.CpuNetwork(graph, "fp32") if where.type == "cpu" else TorchNetwork(model.network(), where, "fp32")
        images = counted(map(examples.image, held), "validating", len(held), progress)
        predicted = tile_probabilities(Runner(exact, "fp32", device).probabilities, images, card.patch_px).argmax(
            axis=1
        )
        figures["validation"] = summarise(examples.labels[held], predicted, card.classes, split)
        progress("checking int8", 0, 1)
        figures["int8"] = _check_int8(model, graph, exact, batches, examples, held)
    (folder / CARD).write_text(tomli_w.dumps(card.model_copy(update=figures).model_dump(exclude_none=True)), "utf-8")
    _write_curves(folder, curves)
    return folder


def _some(members: np.ndarray, most: int) -> np.ndarray:
    return members[:: max(-(-len(members) // most), 1)]


def _compact(tensor: torch.Tensor) -> torch.Tensor:
    return (tensor.half() if tensor.is_floating_point() and tensor.ndim > 1 else tensor).contiguous()


def _normalisation(examples: Examples, split: Split, recipe: Recipe, backbone: Backbone) -> tuple[tuple, tuple]:
    if recipe.centring == "backbone":
        return backbone.normalisation()
    colours = [examples.image(position).mean(axis=(0, 1)) / 255 for position in _some(split.training, 1000)]
    return tuple(np.mean(colours, axis=0).round(4).tolist()) if recipe.centring == "data" else (0, 0, 0), (1, 1, 1)


def _assess(classify: Callable, examples: Examples, split: Split, side: int) -> dict[str, float]:
    figures = {}
    for name, members in (
        ("stopping", _some(split.stopping, 5 * CURVE_TILES)),
        ("validation", _some(split.validation, CURVE_TILES)),
    ):
        if len(members):
            probabilities, truth = (
                tile_probabilities(classify, map(examples.image, members), side),
                examples.labels[members],
            )
            figures[f"{name}_loss"] = float(-np.log(probabilities[np.arange(len(truth)), truth] + 1e-9).mean())
            figures[f"{name}_accuracy"] = float(np.mean(probabilities.argmax(axis=1) == truth))
    return figures


def _check_int8(
    model: Model, graph: object, exact: Callable, batches: BalancedBatches, examples: Examples, held: np.ndarray
) -> Check | None:
    """Calibrate on augmented training patches, which are varied, and compare with fp32 on validation patches."""
    side = model.card.patch_px
    most = max(CHECK_PX // side**2, MIN_CHECKED)
    patches = _some(
        np.concatenate([_some(covering_patches(examples.image(p), side), 4) for p in _some(held, most)]), 2 * most
    )
    if len(patches) < MIN_CHECKED or "int8" not in cpu.fast_precisions():
        return None
    calibration = batches(0)[0]
    while len(calibration) < max(CALIBRATION_PX // side**2, 32):
        calibration = np.concatenate([calibration, batches(len(calibration))[0]])
    quantised = cpu.quantise(graph, calibration)
    check = compare(model, cpu.CpuNetwork(quantised, "int8"), exact, patches, calibration)
    if check.agreement >= MIN_AGREEMENT:
        cpu.save(quantised, model.folder / INT8)
    return check


def _write_curves(folder: Path, curves: Curves) -> None:
    with (folder / "curves.csv").open("w", newline="") as file:
        writer = csv.DictWriter(file, list(curves[0]), lineterminator="\n")
        writer.writeheader()
        writer.writerows({name: round(value, 4) for name, value in row.items()} for row in curves)
