"""A classifier as timm pushes it to the Hugging Face hub."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Any

from cartography import Model, ModelFormat
from cartography_model_formats.kather import kather_roles

if TYPE_CHECKING:
    from torch import nn


class TimmClassifier(ModelFormat):
    """config.json with model.safetensors. It states no scale, so the user gives `mpp`."""

    name = "timm"

    def card(self, path: Path) -> dict[str, Any] | None:
        if "pretrained_cfg" not in (config := read_config(path)):
            return None
        inputs, classes = config["pretrained_cfg"], config.get("label_names") or []
        return {
            "weights": first_present(path, "model.safetensors", "pytorch_model.bin"),
            "backbone": {"architecture": config["architecture"], **config.get("model_args", {})},
            "patch_px": inputs["input_size"][-1],
            "mean": inputs["mean"],
            "std": inputs["std"],
            **({"classes": classes, "about": {"roles": kather_roles(classes)}} if classes else {}),
        }

    def network(self, model: Model) -> "nn.Module":
        return timm_network(model)


def read_config(folder: Path) -> dict[str, Any]:
    return json.loads((folder / "config.json").read_bytes()) if (folder / "config.json").is_file() else {}


def first_present(folder: Path, *names: str) -> str:
    return next((name for name in names if (folder / name).is_file()), names[0])


def timm_network(model: Model) -> "nn.Module":
    import timm

    from cartography import load_weights

    options = dict(model.card.backbone)
    outputs = 1 if model.card.outputs == "sigmoid" else len(model.card.classes)
    return load_weights(timm.create_model(options.pop("architecture"), num_classes=outputs, **options), model.weights)
