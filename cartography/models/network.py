"""A backbone under a linear head, as a torch module. Importing this module imports torch."""

from collections.abc import Sequence

import torch
from torch import nn

from cartography.errors import UsageError


class Network(nn.Module):
    """uint8 patches (N, H, W, 3) to logits. Normalisation is inside, so every runtime gets the same."""

    mean: torch.Tensor
    std: torch.Tensor

    def __init__(
        self, backbone: nn.Module, classes: int, patch_px: int, mean: Sequence[float], std: Sequence[float]
    ) -> None:
        super().__init__()
        self.register_buffer("mean", 255 * torch.tensor(mean).view(1, 3, 1, 1), persistent=False)
        self.register_buffer("std", 255 * torch.tensor(std).view(1, 3, 1, 1), persistent=False)
        self.backbone = backbone
        with torch.no_grad():
            features = backbone.eval()(torch.zeros(1, 3, patch_px, patch_px)).shape[1]
        self.head = nn.Linear(features, classes)

    def forward(self, patches: torch.Tensor) -> torch.Tensor:
        return self.head(self.backbone((patches.permute(0, 3, 1, 2).float() - self.mean) / self.std))


def torch_device(name: str) -> torch.device:
    """The device that `--device` names, if this machine has it."""
    if name == "auto":
        name = "cuda" if torch.cuda.is_available() else "cpu"
    try:
        return torch.empty(0, device=name).device
    except (RuntimeError, AssertionError) as error:
        cause = str(error).splitlines()[0].split(". ")[0]
        raise UsageError(f"Device '{name}' is not available ({cause}). Use --device cpu.") from error
