"""The pictures of an evaluation."""

import io
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from matplotlib import rc_context
from matplotlib.figure import Figure
from matplotlib.patches import Patch
from PIL import ImageColor
from sklearn.metrics import roc_curve

from cartography.values.annotations import IGNORED
from cartography.values.legend import REJECTED_COLOUR, Legend

PANEL_PX = 800
AGREEMENT = {
    "not annotated": "#ffffff",
    "agree": "#cfe6f5",
    "differ": "#d55e00",
    "rejected": REJECTED_COLOUR,
    "not mapped": "#000000",
}
PLAIN_TEXT = {"text.parse_math": False}  # a class called $x$ is not a formula


@rc_context(PLAIN_TEXT)
def difference_picture(true: np.ndarray, predicted: np.ndarray, legend: Legend) -> bytes:
    """The annotation, the map, and where they differ."""
    step = -(-max(true.shape) // PANEL_PX)
    true, predicted = true[::step, ::step].clip(0), predicted[::step, ::step]
    agreement = np.select([true == 0, true == predicted, predicted == IGNORED, predicted == 0], [0, 1, 3, 4], 2)
    colours = ["#ffffff", *map(legend.colour, legend.classes), REJECTED_COLOUR]
    panels = {
        "annotation": (true, colours),
        "map": (predicted, colours),
        "difference": (agreement, list(AGREEMENT.values())),
    }
    figure = Figure(figsize=(15, 5.5), layout="constrained")
    for axes, (title, (labels, palette)) in zip(figure.subplots(1, 3), panels.items(), strict=True):
        axes.imshow(np.array([ImageColor.getrgb(colour) for colour in palette], np.uint8)[labels])
        axes.set(title=title, xticks=[], yticks=[])
    _key(figure, dict(zip(legend.classes, colours[1:], strict=False)), "outside lower left")
    _key(figure, AGREEMENT, "outside lower right")
    return _png(figure)


@rc_context(PLAIN_TEXT)
def confusion_picture(confusion: Mapping[str, Any]) -> bytes:
    """Each row as shares of its true class."""
    values = np.array(confusion["values"], float)
    shares = values / np.maximum(values.sum(axis=1, keepdims=True), 1e-12)
    figure = Figure(figsize=(2.5 + 0.6 * values.shape[1], 2 + 0.55 * len(values)), layout="constrained")
    axes = figure.subplots()
    axes.imshow(shares, cmap="Blues", vmin=0, vmax=1)
    axes.set_xticks(range(values.shape[1]), confusion["predicted"], rotation=45, ha="right")
    axes.set_yticks(range(len(values)), confusion["true"])
    axes.set(xlabel="predicted", ylabel="true", title="Share of each true class, %")
    for row, column in np.argwhere(values):
        share = shares[row, column]
        axes.text(
            column, row, f"{100 * share:.1f}", ha="center", va="center", color="white" if share > 0.6 else "black"
        )
    return _png(figure)


@rc_context(PLAIN_TEXT)
def roc_picture(true: Sequence[str], probabilities: Sequence[Mapping[str, float]]) -> bytes:
    """Each class against the rest."""
    figure = Figure(figsize=(5, 5), layout="constrained")
    axes = figure.subplots(subplot_kw={"xlabel": "1 – specificity", "ylabel": "sensitivity"})
    axes.plot([0, 1], [0, 1], ":", color="grey", label="chance")
    for name in sorted(set(true)):
        pairs = [
            (label == name, scores[name]) for label, scores in zip(true, probabilities, strict=True) if name in scores
        ]
        if len({positive for positive, _ in pairs}) == 2:
            axes.plot(*roc_curve(*zip(*pairs, strict=True))[:2], label=name)
    axes.legend()
    return _png(figure)


def _key(figure: Figure, colours: Mapping[str, str], place: str) -> None:
    handles = [Patch(facecolor=colour, edgecolor="grey", label=name) for name, colour in colours.items()]
    figure.legend(handles=handles, loc=place, ncols=5, frameon=False)


def _png(figure: Figure) -> bytes:
    figure.savefig(buffer := io.BytesIO(), format="png", dpi=100)
    return buffer.getvalue()
