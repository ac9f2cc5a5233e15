"""WSInfer and TIAToolbox from PyPI, each in an environment of its own, since they need different versions of zarr."""

import csv
import itertools
import json
import subprocess
import sys

from tests.benchmarks.timing import Run, fresh, measure

PATCH_PX = 224
PACKAGES = {"wsinfer": ["wsinfer", "zarr<3", "numcodecs<0.16"], "tiatoolbox": ["tiatoolbox"]}
SETTINGS = {
    "wsinfer": {"batch-size": (4, 16, 32), "num-workers": (1, 2), "speedup": (False, True)},
    "tiatoolbox": {"batch_size": (4, 16, 32), "num_workers": (0, 1)},
}

# WSInfer's command downloads a registry of models when it is imported, and a local model needs none.
WSINFER = """
import wsinfer_zoo.client as zoo
zoo.load_registry = lambda *args, **kwargs: zoo.ModelRegistry({})
from wsinfer.cli.cli import cli
cli()
"""
TIATOOLBOX = """
import json, sys, torch, zarr
from pathlib import Path
from tiatoolbox.models import IOPatchPredictorConfig, PatchPredictor
from tiatoolbox.models.architecture import vanilla
original = vanilla._get_architecture
vanilla._get_architecture = lambda name, **options: original(name, **{**options, "weights": None})  # no download
slide, model, out = map(Path, sys.argv[1:4])
network = vanilla.CNNModel(json.loads((model / "config.json").read_text())["architecture"], num_classes=9)
network.load_state_dict(torch.load(model / "tiatoolbox.pth"))
network.preproc_func = lambda patch: patch.astype("float32") / 255
grid = IOPatchPredictorConfig(
    input_resolutions=[{"units": "mpp", "resolution": 0.5}], patch_input_shape=(224, 224), stride_shape=(224, 224)
)
predictor = PatchPredictor(network, verbose=False, **json.loads(sys.argv[4]))
found = predictor.run([slide], ioconfig=grid, patch_mode=False, save_dir=out, output_type="zarr")
stored = zarr.open(str(found[slide]), mode="r")
(out / "labels.json").write_text(json.dumps([stored[key][:].tolist() for key in ("coordinates", "predictions")]))
"""


def python_of(peer, work):
    python = (folder := work / "peers" / peer) / "bin" / "python"
    if not (folder / "installed").exists():
        subprocess.run([sys.executable, "-m", "venv", folder], check=True)
        subprocess.run([python, "-m", "pip", "install", "--quiet", "openslide-bin", *PACKAGES[peer]], check=True)
        (folder / "installed").touch()
    return python


def version_of(peer, work):
    code = f"from importlib.metadata import version as v; print('{peer}', v('{peer}'), 'with torch', v('torch'))"
    return subprocess.check_output([python_of(peer, work), "-c", code], text=True).strip()


def run_peer(peer, work, slide, model, settings, **environment):
    out = fresh(work / "out")
    if peer == "wsinfer":
        options = [
            f"--{key}" if value is True else f"--{key}={value}" for key, value in settings.items() if value is not False
        ]
        options += ["--model-path", model / "torchscript_model.pt", "--config", model / "config.json"]
        took = measure(
            python_of(peer, work), "-c", WSINFER, "run", "-i", slide.parent, "-o", out, *options, **environment
        )
        rows = csv.reader(next(out.glob("model-outputs-csv/*.csv")).read_text().splitlines()[1:])
        found = [(row[:2], row[4:].index(max(row[4:], key=float))) for row in rows]
    else:
        took = measure(python_of(peer, work), "-c", TIATOOLBOX, slide, model, out, json.dumps(settings), **environment)
        found = list(zip(*json.loads((out / "labels.json").read_text()), strict=True))
    return Run(*took, len(found), {square_of(*corner[:2]): label for corner, label in found})


def square_of(x, y):
    """Of the grid that all three tools lay from the slide's corner."""
    return int(float(x) // PATCH_PX), int(float(y) // PATCH_PX)


def best_settings(peer, work, slide, model):
    """The fastest of all their combinations on a slide. They are searched for once."""
    if not (path := work / "peers" / f"{peer}.json").exists():
        tried = [dict(zip(SETTINGS[peer], row, strict=True)) for row in itertools.product(*SETTINGS[peer].values())]
        path.write_text(json.dumps([(run_peer(peer, work, slide, model, one).seconds, one) for one in tried]))
    return min(json.loads(path.read_text()), key=lambda pair: pair[0])[1]
