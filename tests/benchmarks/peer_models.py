"""Other tools' models give those tools' own probabilities on the same real patches.

python -m tests.benchmarks.peer_models DATA WORK

Each tool builds, saves and runs its own model. The weights are random, with a head scaled to give varied answers.
"""

import subprocess
import sys
from pathlib import Path

import numpy as np
from PIL import Image

import cartography
from tests.benchmarks.peers import python_of

BOTH = """
import sys, json, numpy as np, torch
from pathlib import Path
work = Path(sys.argv[1])
patches = np.load(work / "patches.npy")
torch.manual_seed(0)
torch.set_grad_enabled(False)

def spread(network, head, inputs):
    for module in network.modules():
        module.momentum = 1.0
    network.train()(inputs)
    seen = []
    hook = head.register_forward_hook(lambda module, features, logits: seen.append(logits))
    network.eval()(inputs)
    hook.remove()
    head.bias -= seen[0].mean(0)
    for parameter in head.parameters():
        parameter *= 2 / seen[0].std(0).mean()
"""
WSINFER = """
import torchvision, wsinfer_zoo.client as zoo
from PIL import Image
from wsinfer.modellib.models import LocalModelTorchScript, get_pretrained_torch_module
from wsinfer.modellib.transforms import make_compose_from_transform_config
for size in (224, 196, 160, 143):
    steps = [{"name": "Resize", "arguments": {"size": size}}, {"name": "ToTensor"},
             {"name": "Normalize", "arguments": {"mean": [0.72, 0.57, 0.68], "std": [0.11, 0.15, 0.11]}}]
    config = {"spec_version": "1.0", "architecture": "resnet34", "num_classes": 3, "class_names": ["a", "b", "c"],
              "patch_size_pixels": 224, "spacing_um_px": 0.5, "transform": steps}
    (folder := work / f"wsinfer-{size}").mkdir(exist_ok=True)
    (folder / "config.json").write_text(json.dumps(config))
    config = zoo.ModelConfiguration.from_dict(config)
    inputs = torch.stack([make_compose_from_transform_config(config.transform)(Image.fromarray(p)) for p in patches])
    network = torchvision.models.resnet34(num_classes=3, zero_init_residual=True)
    spread(network, network.fc, inputs)
    torch.jit.script(network).save(path := str(folder / "torchscript_model.pt"))
    network = get_pretrained_torch_module(LocalModelTorchScript(config=config, model_path=path)).eval()
    np.save(work / f"wsinfer-{size}.npy", network(inputs).softmax(1).numpy())
"""
TIATOOLBOX = """
import torchvision
from tiatoolbox.models.architecture import vanilla
from tiatoolbox.models.dataset import predefined_preproc_func
original = vanilla._get_architecture
vanilla._get_architecture = lambda name, **options: original(name, **{**options, "weights": None})  # no download
prepared = torch.stack([torch.as_tensor(predefined_preproc_func("kather100k")(p)) for p in patches])
for name in ("resnet18", "densenet121", "mobilenet_v2", "alexnet"):
    network = vanilla.CNNModel(name, num_classes=9)
    spread(network, network.classifier, prepared.permute(0, 3, 1, 2))
    torch.save(network.state_dict(), work / f"{name}-kather100k.pth")
    np.save(work / f"{name}-kather100k.npy", network.infer_batch(network, prepared, device="cpu"))
"""

if __name__ == "__main__":
    data, work = map(Path, sys.argv[1:])
    work.mkdir(parents=True, exist_ok=True)
    patches = np.stack([Image.open(path) for path in sorted((data / "colon/nct").rglob("*.jpg"))[::12]])
    np.save(work / "patches.npy", patches)
    for peer, script in {"wsinfer": WSINFER, "tiatoolbox": TIATOOLBOX}.items():
        subprocess.run([python_of(peer, work), "-W", "ignore", "-c", BOTH + script, work], check=True)
    for path in (*sorted(work.glob("wsinfer-*/")), *sorted(work.glob("*.pth"))):
        runner = cartography.start_model(cartography.Model.open(path), cartography.Runtime("cpu", None), "fp32")
        theirs = np.load(path.with_suffix(".npy"))
        gap, labels = np.abs(runner.probabilities(patches) - theirs).max(), len(set(theirs.argmax(axis=1)))
        print(f"{path.name}: within {gap:.5f} on {len(patches)} patches, which get {labels} different labels")
