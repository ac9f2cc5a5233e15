"""Networks to train classifiers on."""

from cartography import Component, hookimpl
from cartography_backbones.timm_backbone import Timm
from cartography_backbones.torchvision_backbone import Torchvision
from cartography_backbones.unet import UNet


@hookimpl
def cartography_components() -> list[type[Component]]:
    return [Timm, Torchvision, UNet]
