"""TIAToolbox's Kather100K state dicts."""

from collections import OrderedDict
from pathlib import Path
from typing import TYPE_CHECKING, Any

from cartography import Model, ModelFormat
from cartography_model_formats.kather import kather_roles

if TYPE_CHECKING:
    from torch import nn

SUFFIX = "-kather100k.pth"
CLASSES = ["BACK", "NORM", "DEB", "TUM", "ADI", "MUC", "MUS", "STR", "LYM"]  # the order of its outputs


class TiaToolbox(ModelFormat):
    """A file called BACKBONE-kather100k.pth, or a folder with one. Its input is scaled to 0..1 and not normalised."""

    name = "tiatoolbox"

    def card(self, path: Path) -> dict[str, Any] | None:
        files = [
            file.name for file in (sorted(path.iterdir()) if path.is_dir() else [path]) if file.name.endswith(SUFFIX)
        ]
        if len(files) > 1:
            raise ValueError(f"it holds {' and '.join(files)}; name one file")
        if not files:
            return None
        return {
            "weights": files[0],
            "backbone": {"architecture": files[0].removesuffix(SUFFIX)},
            "classes": CLASSES,
            "patch_px": 224,
            "mpp": 0.5,
            "mean": (0, 0, 0),
            "std": (1, 1, 1),
            "about": {"roles": kather_roles(CLASSES), "licence": "CC BY 4.0", "training_data": "NCT-CRC-HE-100K"},
        }

    def network(self, model: Model) -> "nn.Module":
        import torch
        import torchvision
        from torch import nn

        from cartography import load_weights

        name = model.card.backbone["architecture"]
        options = {"aux_logits": False, "init_weights": False} if name == "googlenet" else {}
        whole = torchvision.models.get_model(name, **options).eval()
        layers = list(whole.children())[: -3 if name == "googlenet" else -2]
        features = whole.features if hasattr(whole, "features") else nn.Sequential(*layers)
        head = nn.Linear(features(torch.zeros(1, 3, 96, 96)).shape[1], len(model.card.classes))
        parts = OrderedDict(feat_extract=features, pool=nn.AdaptiveAvgPool2d(1), flatten=nn.Flatten(), classifier=head)
        return load_weights(nn.Sequential(parts), model.weights)
