"""Side by side with WSInfer and TIAToolbox: the same slide, the same weights, in alternating runs on a quiet machine.

python -m tests.benchmarks.speed DATA WORK [--rounds N] [CASE]...
"""

import argparse
import csv
import json
import statistics
import sys
from pathlib import Path

from tests.benchmarks.peers import PACKAGES, best_settings, run_peer, square_of, version_of
from tests.benchmarks.timing import fresh, heading, made, measure, median, row, run_task

AVX2 = {"ONEDNN_MAX_CPU_ISA": "AVX2", "ATEN_CPU_CAPABILITY": "avx2", "MKL_ENABLE_INSTRUCTIONS": "AVX2"}
CASES = {  # the network, mm² of tissue, our precision, and what all the tools run under
    "resnet18": ("resnet18", "40", "auto", {}),
    "resnet18-large": ("resnet18", "200", "auto", {}),
    "resnet50": ("resnet50", "40", "auto", {}),
    "bf16": ("resnet18", "40", "bf16", {}),
    "avx2": ("resnet18", "40", "auto", AVX2),
}


def run_map(slide, work, model, precision, environment):
    options = ["--model", model, "--set", f"classifier.precision={precision}"]
    run, classes = (
        run_task("map", slide, work, *options, **environment),
        json.loads((model / "config.json").read_text()),
    )
    regions = csv.DictReader(next((work / "out").glob("*/regions.csv")).read_text("utf-8-sig").splitlines())
    run.labels = {square_of(one["x"], one["y"]): classes["class_names"].index(one["label"]) for one in regions}
    return run


def agreement(ours, theirs):
    shared = ours.labels.keys() & theirs.labels.keys()
    return f"{sum(ours.labels[key] == theirs.labels[key] for key in shared) / len(shared):.1%} of {len(shared):,}"


def compare(data, work, name, peers, rounds):
    network, size, precision, environment = CASES[name]
    model, slide = made("networks", data, work, network), made("slides", data, work, size)
    environment = {**environment, "CARTOGRAPHY_CACHE": str(fresh(work / "cache"))}
    tools = {
        "`map`": lambda: run_map(slide, work, model, precision, environment),
        **{peer: lambda p=peer: run_peer(p, work, slide, model, peers[p], **environment) for peer in peers},
        **(
            {"`colon`": lambda: run_task("colon", slide, work, **environment)}
            if network == "resnet18" and precision == "auto"
            else {}
        ),
    }
    runs = {"`map`, cold": [tools["`map`"]()], **{tool: [] for tool in tools}}
    limits = []
    for _ in range(rounds):
        measure(sys.executable, "-m", "tests.benchmarks.limits", slide, model, work / "limits.json", **environment)
        limits.append(json.loads((work / "limits.json").read_text()))
        for tool, run in tools.items():
            runs[tool].append(run())
    ours, fastest = runs["`map`"][0], min(median(runs[peer]) for peer in peers)
    heading(
        f"{name}, {size} mm²", "Time", "Range", "Peak memory", "Patches", "Against the faster peer", "Labels as ours"
    )
    for tool, its in runs.items():
        times, same = sorted(run.seconds for run in its), agreement(ours, its[0]) if tool in peers else ""
        figures = f"{median(its):.1f} s", f"{times[0]:.1f}–{times[-1]:.1f}", f"{max(run.gb for run in its):.2f} GB"
        row(tool, *figures, f"{its[0].patches:,}", f"{fastest / median(its):.1f}×", same)
    network, decoding, reading = (statistics.median(one[key] for one in limits) for key in limits[0])
    warm, made_by = runs["`map`"], ours.record["provenance"]
    stage = statistics.median(run.record["timings_s"]["patches"] for run in warm)
    whole, alone = (ours.patches / seconds / network for seconds in (median(warm), stage))
    print(f"\n{made_by['precision']}, {made_by['precision_check']}")
    print(f"Bare network: {network:.0f} patches/s. The process reaches {whole:.0%}, and its patch stage {alone:.0%}.")
    print(f"Bare decoding: {decoding:.0f} patches/s. The reader reaches {reading / decoding:.0%}.", flush=True)


def main(data, work, rounds, cases, only):
    work, peers = work.resolve(), {}
    for peer in only or PACKAGES:
        peers[peer] = best_settings(
            peer, work, made("slides", data, work, "8"), made("networks", data, work, "resnet18")
        )
        print(f"{version_of(peer, work)}: {peers[peer]}", flush=True)
    for name in cases or CASES:
        compare(data, work, name, peers, rounds)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("work", type=Path)
    parser.add_argument("cases", nargs="*", help=", ".join(CASES))
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--only", action="append", choices=PACKAGES, help="leave the other peer out")
    main(**vars(parser.parse_intermixed_args()))
