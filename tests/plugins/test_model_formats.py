import json
import warnings

import numpy as np
import pytest
import timm
import torch
import torchvision
from PIL import Image
from safetensors.torch import save_file
from torchvision import transforms

import cartography
from cartography import Model, Runtime, UsageError, start_model
from cartography.testing.slides import COLOURS, speckled

PATCHES = np.stack([speckled(colour, (48, 48), seed) for seed in range(2) for colour in COLOURS.values()])
MEAN, STD = [0.7, 0.5, 0.6], [0.1, 0.2, 0.15]
NORMALISE = [transforms.ToTensor(), transforms.Normalize(MEAN, STD)]


def resnet(classes):
    torch.manual_seed(0)
    return timm.create_model("resnet10t", num_classes=classes, zero_init_last=False).eval()


def plainly(network, steps, patches=PATCHES):
    return network(torch.stack([transforms.Compose(steps)(Image.fromarray(patch)) for patch in patches])).detach()


def ours(path, patches=PATCHES, **card):
    return start_model(Model.open(path, card=card), Runtime("cpu", None), "fp32").probabilities(patches)


def save_wsinfer(folder, network, classes):
    steps = [
        {"name": "Resize", "arguments": {"size": 32}},
        {"name": "ToTensor"},
        {"name": "Normalize", "arguments": {"mean": MEAN, "std": STD}},
    ]
    sizes = {"num_classes": len(classes), "patch_size_pixels": 48, "spacing_um_px": 2}
    config = {"spec_version": "1.0", "architecture": "resnet10t", "class_names": classes, "transform": steps, **sizes}
    (folder / "config.json").write_text(json.dumps(config))
    with warnings.catch_warnings(action="ignore"):
        torch.jit.script(network).save(folder / "torchscript_model.pt")


def test_a_wsinfer_model_gets_its_transforms(tmp_path):
    save_wsinfer(tmp_path, network := resnet(3), ["a", "b", "c"])
    assert ours(tmp_path) == pytest.approx(
        plainly(network, [transforms.Resize(32), *NORMALISE]).softmax(1).numpy(), abs=0.002
    )


def test_a_wsinfer_model_with_one_output_is_a_sigmoid(tmp_path):
    save_wsinfer(tmp_path, network := resnet(1), ["Tumor"])
    assert Model.open(tmp_path).card.classes == ["not Tumor", "Tumor"]
    assert ours(tmp_path)[:, 1:] == pytest.approx(
        plainly(network, [transforms.Resize(32), *NORMALISE]).sigmoid().numpy(), abs=0.002
    )


def test_a_timm_classifier_runs_once_it_is_given_a_scale(tmp_path):
    inputs = {"input_size": [3, 48, 48], "mean": MEAN, "std": STD}
    (tmp_path / "config.json").write_text(
        json.dumps({"architecture": "resnet10t", "label_names": ["a", "b"], "pretrained_cfg": inputs})
    )
    save_file((network := resnet(2)).state_dict(), tmp_path / "model.safetensors")
    with pytest.raises(UsageError, match=r"--set classifier\.card\.mpp"):
        Model.open(tmp_path)
    assert ours(tmp_path, mpp=1) == pytest.approx(plainly(network, NORMALISE).softmax(1).numpy(), abs=1e-4)


@pytest.mark.parametrize("batch", [{}, {"x": {0: "batch"}}], ids=["fixed batch", "any batch"])
def test_an_onnx_model_runs_from_a_card(tmp_path, batch):
    network = torch.nn.Sequential(resnet(2), torch.nn.Softmax(1)).eval()
    with warnings.catch_warnings(action="ignore"):
        torch.onnx.export(
            network, torch.zeros(1, 3, 48, 48), tmp_path / "m.onnx", input_names=["x"], dynamic_axes=batch, dynamo=False
        )
    card = f'classes = ["a", "b"]\npatch_px = 48\nmpp = 1\nmean = {MEAN}\nstd = {STD}\noutputs = "probabilities"'
    (tmp_path / "card.toml").write_text(card)
    assert ours(tmp_path) == pytest.approx(plainly(network, NORMALISE).numpy(), abs=1e-4)
    with pytest.raises(UsageError, match="has 3 classes"):
        ours(tmp_path, classes=["a", "b", "c"])


def test_a_kather_model_from_tiatoolbox_runs_the_colon_task(tmp_path, halves):
    network = torchvision.models.resnet18(num_classes=9).eval()
    network.fc.bias.data[3] = 50  # TUM is its fourth output
    names = {"conv1": "feat_extract.0", "bn1": "feat_extract.1", "fc": "classifier"}
    names |= {f"layer{n}": f"feat_extract.{n + 3}" for n in (1, 2, 3, 4)}
    weights = {
        ".".join([names[key.split(".")[0]], *key.split(".")[1:]]): value for key, value in network.state_dict().items()
    }
    torch.save(weights, path := tmp_path / "resnet18-kather100k.pth")
    patches = speckled(COLOURS["tumour"], (1, 224, 224))
    runner = start_model(Model.open(path), Runtime("cpu", None), "fp32")
    assert runner.outputs(patches) == pytest.approx(
        plainly(network, [transforms.ToTensor()], patches).numpy(), abs=1e-3
    )
    result = cartography.run("colon", halves, model=path, mpp=0.5, settings={"endpoints.tumour_area.opening_um": 0})
    assert result.endpoints["tumour_area"]["area_mm2"] == pytest.approx(0.2, rel=0.1)
    assert (result.class_area_mm2["TUM"], "BACK" in result.class_area_mm2) == (result.tissue_area_mm2, False)


def test_a_state_dict_that_holds_code_is_refused(tmp_path):
    torch.save(torch.nn.Linear(1, 1), path := tmp_path / "resnet18-kather100k.pth")
    with pytest.raises(UsageError, match="more than weights"):
        ours(path)
