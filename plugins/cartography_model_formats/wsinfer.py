"""The format of the WSInfer model zoo."""

import warnings
from pathlib import Path
from typing import TYPE_CHECKING, Any

from cartography import Model, ModelFormat
from cartography_model_formats.kather import kather_roles
from cartography_model_formats.timm_classifier import first_present, read_config, timm_network

if TYPE_CHECKING:
    from torch import nn

TORCHSCRIPT = "torchscript_model.pt"


class WsInfer(ModelFormat):
    """config.json with a TorchScript file, which is code, or with bare weights for a timm architecture."""

    name = "wsinfer"

    def card(self, path: Path) -> dict[str, Any] | None:
        if "spacing_um_px" not in (config := read_config(path)):
            return None
        steps = {step["name"]: step.get("arguments", {}) for step in config["transform"]}
        if unknown := set(steps) - {"Resize", "ToTensor", "Normalize"}:
            raise ValueError(f"WSInfer has no transform {', '.join(unknown)}")
        classes, size = config["class_names"], steps.get("Resize", {}).get("size")
        if len(classes) != config["num_classes"]:
            raise ValueError(f"it has {len(classes)} class names for {config['num_classes']} classes")
        return {
            "weights": first_present(path, TORCHSCRIPT, "model.safetensors", "pytorch_model.bin"),
            "backbone": {"architecture": config["architecture"]},
            "classes": classes if len(classes) > 1 else [f"not {classes[0]}", *classes],
            "outputs": "logits" if len(classes) > 1 else "sigmoid",
            "patch_px": config["patch_size_pixels"],
            "resize_px": size[0] if isinstance(size, list) else size,
            "mpp": config["spacing_um_px"],
            "mean": steps.get("Normalize", {}).get("mean", (0, 0, 0)),
            "std": steps.get("Normalize", {}).get("std", (1, 1, 1)),
            "about": {"roles": kather_roles(classes)},
        }

    def network(self, model: Model) -> "nn.Module":
        import torch

        if model.weights.name != TORCHSCRIPT:
            return timm_network(model)
        with warnings.catch_warnings(action="ignore"):  # deprecated, and the only way to read the file
            return torch.jit.load(model.weights, map_location="cpu")
