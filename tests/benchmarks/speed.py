"""Whole-process time and peak memory of the installed command, on mosaics. Run it on a quiet machine.

python -m tests.benchmarks.speed DATA WORK [--peer ENVIRONMENT]
"""

import argparse
import json
import os
import shutil
import statistics
import subprocess
import sys
import time
from pathlib import Path

COMMAND = Path(sys.executable).with_name("cartography")
SLIDES = {
    "1 mm²": ((1.5, 1.2, 1), 0.5),
    "40 mm²": ((9, 7, 40), 0.5),
    "400 mm²": ((28, 22, 400), 0.5),
    "paper-size": ((26, 20, 200), 0.25),
}

PEER_MODEL = """
import sys, torch, torchvision
torch.jit.script(torchvision.models.resnet18(num_classes=8).eval()).save(sys.argv[1])
"""
# WSInfer's command downloads a registry of models when it is imported, and a local model needs none.
PEER_COMMAND = """
import wsinfer_zoo.client as zoo
zoo.load_registry = lambda *args, **kwargs: zoo.ModelRegistry({})
from wsinfer.cli.cli import cli
cli()
"""
PEER_CONFIG = {
    "spec_version": "1.0",
    "architecture": "resnet18",
    "num_classes": 8,
    "class_names": list("abcdefgh"),
    "patch_size_pixels": 224,
    "spacing_um_px": 0.5,
    "transform": [{"name": "Resize", "arguments": {"size": 224}}, {"name": "ToTensor"}],
}


def measure(*command):
    """Seconds, and peak memory in GB. Linux counts the parent's peak too, so this script imports nothing heavy."""
    start = time.perf_counter()
    process = subprocess.Popen(list(map(str, command)), stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit(f"Failed: {' '.join(map(str, command))}")
    return time.perf_counter() - start, usage.ru_maxrss / 1e6


def ours(task, slide, out, repeats=3):
    runs = []
    for _ in range(repeats):
        shutil.rmtree(out, ignore_errors=True)
        runs.append(measure(COMMAND, "run", task, slide, "-o", out))
    record = json.loads((out / slide.stem / "result.json").read_text())
    seconds, memory = statistics.median(run[0] for run in runs), max(run[1] for run in runs)
    return seconds, f"{seconds:.1f} s, {memory:.2f} GB, {record['patches_classified']} patches, {record['timings_s']}"


def wsinfer(environment, slide, work):
    python, out, model, config = environment / "bin" / "python", work / "wsinfer", work / "peer.pt", work / "peer.json"
    measure(python, "-c", PEER_MODEL, model)
    config.write_text(json.dumps(PEER_CONFIG))
    shutil.rmtree(out, ignore_errors=True)
    options = ["--wsi-dir", slide.parent, "--results-dir", out, "--model-path", model, "--config", config]
    seconds, memory = measure(python, "-c", PEER_COMMAND, "run", *options)
    patches = len(next(out.glob("model-outputs-csv/*.csv")).read_text().splitlines()) - 1
    return seconds, f"{seconds:.1f} s, {memory:.2f} GB, {patches} patches"


def main(data, work, peer):
    print(f"--help: {statistics.median(measure(COMMAND, '--help')[0] for _ in range(9)):.2f} s")
    code = "import time; t = time.perf_counter(); from cartography.registry import Registry as R; R.installed()"
    code += "; print(time.perf_counter() - t)"
    found = [float(subprocess.check_output([sys.executable, "-c", code])) for _ in range(9)]
    print(f"Finding the plugins, with the core's imports: {statistics.median(found):.2f} s")
    for name, (size, mpp) in SLIDES.items():
        slide = work / f"speed-{size[2]}" / "mosaic.tiff"
        slide.parent.mkdir(parents=True, exist_ok=True)
        if not slide.exists():
            measure(sys.executable, "-m", "tests.benchmarks.mosaic", data, slide, "--size", *size, "--mpp", mpp)
        seconds, text = ours("colon", slide, work / "out")
        print(f"colon, {name}: {text}", flush=True)
        if name == "40 mm²":
            print(f"map, {name}: {ours('map', slide, work / 'out')[1]}", flush=True)
            if peer:
                theirs, text = wsinfer(peer, slide, work)
                print(
                    f"WSInfer with ResNet-18, {name}: {text}; colon is {theirs / seconds:.0f} times as fast", flush=True
                )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("work", type=Path)
    parser.add_argument("--peer", type=Path, help="a virtual environment that has WSInfer")
    main(**vars(parser.parse_args()))
