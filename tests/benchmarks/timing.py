"""Whole-process time and peak memory. Linux counts the parent's peak too, so this imports nothing heavy."""

import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass, field
from pathlib import Path

COMMAND = Path(sys.executable).with_name("cartography")


@dataclass
class Run:
    seconds: float
    gb: float
    patches: int
    labels: dict = field(default_factory=dict)
    record: dict = field(default_factory=dict)


def measure(*command, **environment):
    """Seconds, and the largest process's peak memory in GB."""
    # An installed package has its bytecode, and without it each start compiles the source again.
    environment = {**os.environ, "PYTHONDONTWRITEBYTECODE": "", **environment}
    with tempfile.TemporaryFile("w+") as log:
        start = time.perf_counter()
        process = subprocess.Popen(list(map(str, command)), stdout=log, stderr=log, env=environment)
        _, status, usage = os.wait4(process.pid, 0)
        if status:
            log.seek(0)
            raise SystemExit(f"Failed: {' '.join(map(str, command))}\n{log.read()[-2000:]}")
        return time.perf_counter() - start, usage.ru_maxrss / 1e6


def fresh(folder):
    shutil.rmtree(folder, ignore_errors=True)
    return folder


def made(kind, data, work, name):
    """The path of one of the benchmarks' `slides` or `networks`, which another process makes if it is missing."""
    if not (work / name).exists():
        measure(sys.executable, "-m", f"tests.benchmarks.{kind}", data, work, name)
    return next((work / name).glob("slide.*")) if kind == "slides" else work / name


def run_task(task, slide, work, *options, **environment):
    took = measure(COMMAND, "run", task, slide, "-o", out := fresh(work / "out"), *options, **environment)
    record = json.loads(next(out.glob("*/result.json")).read_text())
    return Run(*took, record["patches_classified"], record=record)


def median(runs):
    return statistics.median(run.seconds for run in runs)


def row(*cells):
    print(f"| {' | '.join(map(str, cells))} |", flush=True)


def heading(*cells):
    print(f"\n| {' | '.join(cells)} |\n{'|---' * len(cells)}|", flush=True)
