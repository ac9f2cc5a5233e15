"""Backbones from torchvision."""

from typing import TYPE_CHECKING, Any

from cartography import Backbone, UsageError

if TYPE_CHECKING:
    from torch import nn


class Torchvision(Backbone):
    """Any torchvision classifier, without its last layer. GoogLeNet keeps its two auxiliary heads."""

    name = "torchvision"

    architecture: str = "resnet18"
    pretrained: bool = True
    """Start training from torchvision's ImageNet weights, which it downloads."""

    def build(self, pretrained: bool) -> "nn.Module":
        import torchvision
        from torch import nn

        options: dict[str, Any] = {"weights": "DEFAULT" if pretrained and self.pretrained else None}
        if self.architecture in ("googlenet", "inception_v3"):
            options |= {"aux_logits": True, "transform_input": self.pretrained, "init_weights": not options["weights"]}
        try:
            model = torchvision.models.get_model(self.architecture, **options)
        except (ValueError, OSError) as error:
            raise UsageError(f"torchvision cannot load '{self.architecture}': {error}") from error
        heads = [name for name, module in model.named_modules() if isinstance(module, nn.Linear)][-1:]
        auxiliary = {"googlenet": ["aux2.fc2", "aux1.fc2"], "inception_v3": ["AuxLogits.fc"]}.get(self.architecture, [])
        model.auxiliary_features = [model.get_submodule(name).in_features for name in auxiliary]
        for name in heads + auxiliary:
            model.set_submodule(name, nn.Identity())
        return model
