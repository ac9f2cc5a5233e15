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
    """A timm name, or hf-hub:owner/repo. Its pretrained weights are downloaded when training starts."""
    stride: int | None = Field(None, ge=2)
    """Keep only the stages down to this stride. At 16, a ResNet-18 is a quarter of its size."""
    pretrained: bool = True
    """Start training from the published weights."""

    options: dict[str, Any] = Field(default={})
    """Further arguments of `timm.create_model`. `mlp_layer` takes the name of a class in `timm.layers`."""

    def fixed_size(self) -> int | None:
        config = self._config
        return self.options.get("img_size") or (config["input_size"][-1] if config.get("fixed_input_size") else None)

    def normalisation(self) -> tuple[tuple[float, ...], tuple[float, ...]]:
        config = self._config
        return (tuple(config["mean"]), tuple(config["std"])) if "mean" in config else super().normalisation()

    def build(self, pretrained: bool) -> "nn.Module":
        from cartography_backbones.timm_features import EarlyStages

        model = self._create(pretrained and self.pretrained)
        return EarlyStages(model, self.stride) if self.stride else model

    @property
    def _config(self) -> dict[str, Any]:
        import torch

        with torch.device("meta"):  # no weights are made
            return self._create(pretrained=False).pretrained_cfg

    def _create(self, pretrained: bool) -> Any:
        import timm

        try:
            options = {k: getattr(timm.layers, v) if k == "mlp_layer" else v for k, v in self.options.items()}
            return timm.create_model(self.architecture, pretrained=pretrained, **{**options, "num_classes": 0})
        except Exception as error:
            mend = " Check the name and the network, or set backbone.pretrained=false." if pretrained else ""
            raise UsageError(f"timm cannot load '{self.architecture}': {str(error).splitlines()[0]}{mend}") from error
