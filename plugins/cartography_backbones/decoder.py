"""A light U-Net decoder over the first stages of a timm network. Importing this module imports torch."""

import torch
from torch import nn

from cartography_backbones.timm_features import EarlyStages

WIDTH = 16
MAX_WIDTH = 64


class Decoded(nn.Module):
    """From the coarsest map up, each is enlarged and added to the next."""

    def __init__(self, stages: EarlyStages) -> None:
        super().__init__()
        self.stages = stages
        channels = [info["num_chs"] for info in stages.model.feature_info[: stages.index + 1]]
        widths = [min(WIDTH << level, MAX_WIDTH) for level in range(len(channels))]
        self.sides = nn.ModuleList(_block(given, width, 1) for given, width in zip(channels, widths, strict=True))
        self.steps = nn.ModuleList(_block(widths[n], widths[max(n - 1, 0)], 3) for n in range(len(widths)))

    def forward(self, images: torch.Tensor) -> torch.Tensor:
        features = None
        for stage, side, step in reversed(list(zip(self.stages.maps(images), self.sides, self.steps, strict=True))):
            own = side(stage)
            features = step(own if features is None else own + nn.functional.interpolate(features, own.shape[2:]))
        assert features is not None
        return features


def _block(given: int, width: int, kernel: int) -> nn.Module:
    return nn.Sequential(
        nn.Conv2d(given, width, kernel, padding=kernel // 2, bias=False), nn.BatchNorm2d(width), nn.ReLU()
    )
