"""Models as torch modules, from uint8 patches to logits. Importing this module imports torch."""

from pathlib import Path
from typing import Any

import torch
from safetensors.torch import load_file
from torch import nn

from cartography.errors import UsageError, describe
from cartography.models.card import Card

NOVELTY_AXES, NOVELTY_CLUSTERS = 256, 16


class Input(nn.Module):
    """uint8 (N, H, W, 3) to normalised (N, 3, H, W). It is inside the network, so every runtime gets the same."""

    mean: torch.Tensor
    std: torch.Tensor

    def __init__(self, card: Card) -> None:
        super().__init__()
        self.register_buffer("mean", 255 * torch.tensor(card.mean).view(1, 3, 1, 1), persistent=False)
        self.register_buffer("std", 255 * torch.tensor(card.std).view(1, 3, 1, 1), persistent=False)
        side = card.resize_px or card.patch_px
        # As Pillow resizes, and so WSInfer: across and then down, rounding to whole levels each time.
        self.sizes = [] if side == card.patch_px else [(card.patch_px, side), (side, side)]

    def forward(self, patches: torch.Tensor) -> torch.Tensor:
        images = patches.permute(0, 3, 1, 2).float()
        for size in self.sizes:
            images = nn.functional.interpolate(images, size, mode="bilinear", antialias=True).add(0.5).floor()
        return (images - self.mean) / self.std


class Novelty(nn.Module):
    """The squared Mahalanobis distance of a patch's features, at unit length, from the nearest familiar cluster."""

    whitening: torch.Tensor
    centres: torch.Tensor

    def __init__(self, features: int) -> None:
        super().__init__()
        self.register_buffer("whitening", torch.zeros(features, min(features, NOVELTY_AXES)))
        self.register_buffer("centres", torch.zeros(NOVELTY_CLUSTERS, min(features, NOVELTY_AXES)))

    def forward(self, features: torch.Tensor) -> torch.Tensor:
        whitened = nn.functional.normalize(features, dim=1) @ self.whitening
        return (whitened[:, None] - self.centres).square().sum(dim=2).amin(dim=1, keepdim=True)


class Network(nn.Module):
    """A backbone under a linear head.

    In training a backbone may return further features after its own, whose sizes it lists in `auxiliary_features`.
    Each gets a head, and the network then returns a list of logits.
    """

    def __init__(self, backbone: nn.Module, card: Card) -> None:
        super().__init__()
        self.input, self.backbone, self.dense = Input(card), backbone, card.outputs == "logit_maps"
        try:
            with torch.no_grad():
                _, features, *area = self.eval().features(torch.zeros(1, card.patch_px, card.patch_px, 3)).shape
                if len(area) != 2 * self.dense:
                    raise ValueError(f"it gives the shape {(features, *area)}")
        except (RuntimeError, AssertionError, ValueError) as error:
            cause = describe(error).splitlines()[0]
            raise UsageError(
                f"The backbone gives no {'map' if self.dense else 'vector'} for a patch of {card.patch_px} px "
                f"({cause}). Set patch_px."
            ) from error
        self.head = nn.Conv2d(features, len(card.classes), 1) if self.dense else nn.Linear(features, len(card.classes))
        self.novelty = Novelty(features) if card.novelty else None
        self.auxiliary = nn.ModuleList(
            nn.Linear(n, len(card.classes)) for n in getattr(backbone, "auxiliary_features", [])
        )

    def features(self, patches: torch.Tensor) -> Any:
        return self.backbone(self.input(patches))

    def forward(self, patches: torch.Tensor) -> Any:
        features = self.features(patches)
        if isinstance(features, tuple):
            return [head(part) for head, part in zip([self.head, *self.auxiliary], features, strict=True)]
        logits = self.head(features)
        if self.dense:
            return nn.functional.interpolate(logits, patches.shape[1:3], mode="bilinear")
        return torch.cat([logits, self.novelty(features)], dim=1) if self.novelty else logits


def load_weights(network: nn.Module, path: Path) -> nn.Module:
    """From safetensors, or from a state dict through torch's loader that runs no code."""
    try:
        weights = load_file(path) if path.suffix == ".safetensors" else torch.load(path, "cpu", weights_only=True)
    except Exception as error:
        cause = describe(error).splitlines()[0][:200]
        raise UsageError(f"{path} is damaged, or holds more than weights ({cause}). Copy it again.") from error
    try:
        network.load_state_dict(weights)
    except RuntimeError as error:
        cause = str(error).splitlines()[1].strip()[:200]
        raise UsageError(f"The card in {path.parent} does not match the weights beside it: {cause}") from error
    return network


def torch_device(name: str) -> torch.device:
    """The device that `--device` names, if this machine has it."""
    if name == "auto":
        name = "cuda" if torch.cuda.is_available() else "cpu"
    try:
        return torch.empty(0, device=name).device
    except (RuntimeError, AssertionError) as error:
        cause = str(error).splitlines()[0].split(". ")[0]
        raise UsageError(f"Device '{name}' is not available ({cause}). Use --device cpu.") from error
