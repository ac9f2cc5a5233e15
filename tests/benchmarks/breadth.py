"""Every task, reader and command, through the command line and from Python, with the models' caches warm.

python -m tests.benchmarks.breadth DATA WORK [PART]...
"""

import csv
import json
import os
import random
import shutil
import sys
from pathlib import Path

from tests.benchmarks.timing import COMMAND, fresh, heading, made, measure, median, row, run_task

SCATTERED = Path(__file__).with_name("scattered.py")
TASKS = [
    *(("colon", size, {}) for size in ("1", "40", "400", "paper-size", "fragments")),
    *((task, size, {}) for task in ("map", "colon-wilm2022", "endometrium") for size in ("1", "paper-size")),
    ("endometrium", "fragments", {}),
    ("map", "400", {"classifier.use": "scattered"}),
]
FORMATS = ["svs-rgb-240", "svs-ycbcr-512", "svs-jpeg2000-240", "ome-lzw-512", "dicom", "40-fine"]
FORMATS += ["svs-missing-levels", "svs-missing-tiles"]
IN_PYTHON = """
import json, sys, time, cartography
from pathlib import Path
given, times = json.loads(sys.argv[1]), []
{setup}
for step in {steps}:
    start = time.perf_counter()
    exec(step)
    times.append(time.perf_counter() - start)
Path(sys.argv[2]).write_text(json.dumps(times))
"""


def in_python(work, setup, *steps, **given):
    """The seconds that each step takes, in a process that has done `setup`."""
    code, times = IN_PYTHON.format(setup=setup, steps=steps), work / "times.json"
    measure(sys.executable, "-c", code, json.dumps(given, default=str), times)
    return [f"{seconds:.1f} s" for seconds in json.loads(times.read_text())]


def timed(data, work, task, name, settings, rounds=1):
    """From Python, `run` is timed once the imports are done, and `save` writes the files and the report."""
    slide, small = (made("slides", data, work, one) for one in (name, "1"))
    plugins = [SCATTERED] * ("scattered" in settings.values())
    options = [*(f"--set={k}={json.dumps(v)}" for k, v in settings.items()), *(f"--plugin={p}" for p in plugins)]
    runs = [run_task(task, slide, work, *options) for _ in range(rounds)]
    load = "cartography.load_task(given['task'], given['settings'], plugins=given['plugins'])"
    python = in_python(
        work,
        f"cartography.save(cartography.run({load}, given['small']), given['out'] + '/first')",
        f"result = cartography.run({load}, given['slide'])",
        "cartography.save(result, given['out'] + '/second')",
        **{"task": task, "settings": settings, "plugins": plugins, "slide": slide, "small": small},
        out=fresh(work / "out"),
    )
    shown = " ".join([task, *(Path(str(value)).name for value in settings.values())])
    patches = f"{runs[0].patches:,} {runs[0].record['provenance']['precision'] or ''}"
    row(shown, name, f"{median(runs):.1f} s", f"{runs[0].gb:.2f} GB", *python, patches)


def table(data, work, cases):
    heading("Task", "Slide", "Command", "Peak memory", "`run`", "`save`", "Patches")
    for task, name, settings in cases:
        timed(data, work, task, name, settings, rounds=3 if name in ("1", "40") else 1)


def first_runs(data, work, cases):
    heading("Task", "Slide", "With an empty cache", "Peak memory", "Warm")
    for task, name, settings in cases:
        options = [f"--set={key}={json.dumps(value)}" for key, value in settings.items()]
        slide = made("slides", data, work, name)
        cold, warm = (run_task(task, slide, work, *options) for _ in range(2))
        shown = " ".join([task, *(Path(str(value)).name for value in settings.values())])
        row(shown, name, f"{cold.seconds:.1f} s", f"{cold.gb:.2f} GB", f"{warm.seconds:.1f} s")


def tasks(data, work):
    first_runs(data, work, [("colon", "40", {}), ("endometrium", "paper-size", {})])
    table(data, work, TASKS)


def formats(data, work):
    table(data, work, [("colon", name, {}) for name in FORMATS])


def networks(data, work):
    vit, googlenet = ({"classifier.model": str(made("networks", data, work, name))} for name in ("vit", "googlenet"))
    cases = [("map", "8", vit), ("endometrium-fell2023", "40-fine", {**googlenet, "endpoints": []})]
    first_runs(data, work, cases)
    table(data, work, cases)


def evaluating(data, work):
    """The truth is the map that the task `map` makes."""
    heading("Evaluating `colon` on", "Command", "Peak memory", "Python")
    for name in ("1", "paper-size", "fragments"):
        run_task("map", slide := made("slides", data, work, name), work)
        fresh(truth := work / "truth").mkdir()
        shutil.copy(work / "out/slide/map.geojson", truth / "slide.geojson")
        run_task("colon", slide, work)
        seconds, gb = measure(COMMAND, "evaluate", work / "out", "--truth", truth)
        python = in_python(work, "", "cartography.evaluate(**given)", out=work / "out", truth=truth)
        row(name, f"{seconds:.1f} s", f"{gb:.2f} GB", *python)


def training(data, work):
    tiles = data / "colon/kather2016/tiles.csv"
    header, *rows = csv.reader(tiles.read_text().splitlines())
    heading("Training the default recipe on", "Command", "Peak memory", "Python")
    for count in (200, 1000):
        with (listed := work / "tiles.csv").open("w", newline="") as file:
            chosen = ([tiles.parent / one[0], *one[1:]] for one in random.Random(0).sample(rows, count))
            csv.writer(file).writerows([header, *chosen])
        seconds, gb = measure(COMMAND, "train", listed, "-o", fresh(work / "model"))
        python = in_python(work, "", "cartography.train(**given)", data=listed, out=fresh(work / "model"))
        row(f"{count:,} tiles", f"{seconds:.0f} s", f"{gb:.2f} GB", *python)


def starting(data, work):
    heading("Command", "Time")
    for command in (["--help"], ["plugins"], ["info", made("slides", data, work, "paper-size")]):
        row(command[0], f"{sorted(measure(COMMAND, *command)[0] for _ in range(5))[2]:.2f} s")


if __name__ == "__main__":
    data, work = (Path(path).resolve() for path in sys.argv[1:3])
    os.environ["CARTOGRAPHY_CACHE"] = str(fresh(work / "cache"))
    for part in (starting, tasks, formats, networks, evaluating, training):
        if part.__name__ in (sys.argv[3:] or [part.__name__]):
            part(data, work)
