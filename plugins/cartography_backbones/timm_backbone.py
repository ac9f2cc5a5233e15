"""Backbones from the timm library."""

from typing import TYPE_CHECKING, Any

from pydantic import Field

from cartography import Backbone, UsageError

if TYPE_CHECKING:
    from torch import nn


class Timm(Backbone):
    """Any timm architecture, whole or cut short."""

    name = "timm"

    architecture: str = "resnet18.a1_in1k"
    """A timm name. Its pretrained weights are downloaded when training starts."""
    stride: int | None = Field(None, ge=2)
    """Keep only the stages down to this stride. At 16, a ResNet-18 is a quarter of its size."""
    pretrained: bool = True
    """Start training from the published weights."""

    def normalisation(self) -> tuple[tuple[float, ...], tuple[float, ...]]:
        config = self._create(pretrained=False).pretrained_cfg
        return (tuple(config["mean"]), tuple(config["std"])) if "mean" in config else super().normalisation()

    def build(self, pretrained: bool) -> "nn.Module":
        from cartography_backbones.timm_features import EarlyStages

        model = self._create(pretrained and self.pretrained)
        return EarlyStages(model, self.stride) if self.stride else model

    def _create(self, pretrained: bool) -> Any:
        import timm

        try:
            return timm.create_model(self.architecture, pretrained=pretrained, num_classes=0)
        except Exception as error:
            mend = " Check the name and the network, or set backbone.pretrained=false." if pretrained else ""
            raise UsageError(f"timm cannot load '{self.architecture}': {str(error).splitlines()[0]}{mend}") from error
