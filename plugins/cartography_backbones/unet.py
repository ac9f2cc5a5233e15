"""A backbone for segmentation."""

from typing import TYPE_CHECKING

from pydantic import Field

from cartography_backbones.timm_backbone import Timm

if TYPE_CHECKING:
    from torch import nn


class UNet(Timm):
    """A convolutional timm network under a light decoder. It gives a map of features, for a recipe that `segments`."""

    name = "unet"
    dense = True

    stride: int = Field(16, ge=2)
    """Keep the stages down to this stride."""

    def build(self, pretrained: bool) -> "nn.Module":
        from cartography_backbones.decoder import Decoded

        return Decoded(super().build(pretrained))  # type: ignore[arg-type]
