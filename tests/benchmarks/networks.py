"""The networks that the speed benchmarks run: ImageNet weights under a head fitted to Kather's tiles.

python -m tests.benchmarks.networks DATA WORK NAME...

Such a head makes many close calls, so it is a hard test of agreement.
"""

import json
import sys
from collections import OrderedDict
from functools import partial
from pathlib import Path

import numpy as np
import timm
import tomli_w
import torch
import torchvision
from PIL import Image
from safetensors.torch import save_file
from sklearn.linear_model import LogisticRegression
from torch import nn

from cartography_model_formats.tiatoolbox import CLASSES
from training.colon.list_tiles import NCT, kather, table

EACH = 60


def examples(data):
    """Tiles mirrored out to 224 px, on a scale of 0 to 1, and their classes. The mosaics' patients are left out."""
    folder, codes = data / "colon/kather2016", {name: code for code, name in NCT.items()}
    rows = [(row[0], codes[row[1]]) for row in kather(folder) if row[2] not in ("kather-06", "kather-10")]
    rows += [(folder / row["path"], "BACK") for row in table(folder / "tiles.csv") if row["label"] == "empty"]
    rng = np.random.default_rng(0)
    paths = [path for code in CLASSES for path in rng.choice([path for path, its in rows if its == code], EACH)]
    tiles = np.pad([Image.open(path) for path in paths], [(0, 0), (37, 37), (37, 37), (0, 0)], "reflect")
    return torch.tensor(tiles).permute(0, 3, 1, 2) / 255, np.repeat(range(len(CLASSES)), EACH)


def fitted_head(backbone, images, labels):
    features = torch.cat([backbone(batch) for batch in images.split(8)]).numpy()
    mean, spread = features.mean(axis=0), features.std(axis=0).mean()
    fit, head = LogisticRegression(C=0.1, max_iter=500).fit((features - mean) / spread, labels), nn.Linear(1, 1)
    head.weight.data = torch.tensor(fit.coef_ / spread).float()
    head.bias.data = torch.tensor(fit.intercept_ - fit.coef_ @ mean / spread).float()
    return head


def resnet(data, folder, name):
    """The same weights in WSInfer's format and in TIAToolbox's, which has no normalisation."""
    source, network = timm.create_model(f"{name}.a1_in1k", pretrained=True), torchvision.models.get_model(name)
    network.load_state_dict(source.state_dict())
    mean, std = (torch.tensor(source.pretrained_cfg[key]).view(1, 3, 1, 1) for key in ("mean", "std"))
    network.conv1.weight /= std
    network.bn1.running_mean += (network.conv1.weight * mean).sum(dim=(1, 2, 3))
    network.fc = nn.Identity()
    network.fc = fitted_head(network.eval(), *examples(data))
    torch.jit.script(network).save(folder / "torchscript_model.pt")
    config = {"spec_version": "1.0", "architecture": name, "num_classes": len(CLASSES), "class_names": CLASSES}
    config |= {"patch_size_pixels": 224, "spacing_um_px": 0.5}
    config["transform"] = [{"name": "Resize", "arguments": {"size": 224}}, {"name": "ToTensor"}]
    (folder / "config.json").write_text(json.dumps(config))
    parts = OrderedDict(feat_extract=nn.Sequential(*list(network.children())[:-2]), classifier=network.fc)
    torch.save(nn.Sequential(parts).state_dict(), folder / "tiatoolbox.pth")


def own(folder, backbone, entry, images, labels, patch_px, mpp):
    network = nn.Sequential(OrderedDict(backbone=backbone, head=fitted_head(backbone.eval(), 2 * images - 1, labels)))
    if entry["architecture"] == "googlenet":
        network.auxiliary = nn.ModuleList(nn.Linear(size, len(CLASSES)) for size in backbone.auxiliary_features)
    save_file({key: value.contiguous() for key, value in network.state_dict().items()}, folder / "weights.safetensors")
    card = {"format": 1, "classes": CLASSES, "patch_px": patch_px, "mpp": mpp, "mean": [0.5] * 3, "std": [0.5] * 3}
    (folder / "card.toml").write_text(tomli_w.dumps({**card, "backbone": entry}))


def vit(data, folder):
    name = "vit_small_patch16_224.augreg_in21k_ft_in1k"
    backbone = timm.create_model(name, pretrained=True, num_classes=0)
    own(folder, backbone, {"use": "timm", "architecture": name}, *examples(data), 224, 0.5)


def googlenet(data, folder):
    """Fell et al.'s shape. Its backbone is random, with batch statistics from the tiles."""
    from cartography_backbones.torchvision_backbone import Torchvision

    entry, (images, labels) = {"architecture": "googlenet", "pretrained": False}, examples(data)
    backbone = Torchvision(**entry).build(pretrained=False)
    for module in backbone.modules():
        module.momentum = 1.0
    backbone.train()(2 * images[::15] - 1)
    own(folder, backbone, {"use": "torchvision", **entry}, images, labels, 1024, 0.25)


NETWORKS = {
    "resnet18": partial(resnet, name="resnet18"),
    "resnet50": partial(resnet, name="resnet50"),
    "vit": vit,
    "googlenet": googlenet,
}

if __name__ == "__main__":
    torch.manual_seed(0)
    torch.set_grad_enabled(False)
    for name in sys.argv[3:]:
        if not (folder := Path(sys.argv[2]) / name).exists():
            (draft := folder.with_suffix(".draft")).mkdir(parents=True, exist_ok=True)
            NETWORKS[name](Path(sys.argv[1]), draft)
            draft.rename(folder)
        print(folder)
