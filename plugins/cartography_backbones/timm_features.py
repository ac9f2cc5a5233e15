"""The first stages of a timm network, pooled to one vector. Importing this module imports torch."""

from typing import Any

import torch
from torch import nn

from cartography import UsageError


class EarlyStages(nn.Module):
    def __init__(self, model: Any, stride: int) -> None:
        super().__init__()
        strides = [info["reduction"] for info in model.feature_info]
        if stride not in strides:
            raise UsageError(f"The backbone's feature maps have the strides {strides}, not {stride}.")
        self.index = strides.index(stride)
        model.prune_intermediate_layers([self.index])
        self.model = model

    def maps(self, images: torch.Tensor) -> list[torch.Tensor]:
        stages = list(range(self.index + 1))
        return self.model.forward_intermediates(images, stages, stop_early=True, intermediates_only=True)

    def forward(self, images: torch.Tensor) -> torch.Tensor:
        return self.maps(images)[-1].mean(dim=(2, 3))
