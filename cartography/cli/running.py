"""Runs slides under progress bars, and says how each went."""

import sys
from collections import Counter
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

from cartography.cli.bars import progress_bars
from cartography.cohorts.batch import Execution, run_cohort
from cartography.cohorts.one_slide import Outcome
from cartography.cohorts.slide_list import SlideFile
from cartography.manifest import Request, Task
from cartography.outputs.folder import check_writable

COUNTED = {"ok": "done", "skipped": "skipped", "no_tissue": "empty", "partial": "partial", "failed": "failed"}
DEFAULT_DEMO = "colon"


def run_slides(
    request: Request, task: Task, slides: Sequence[SlideFile], out: Path, how: Execution, debug: bool
) -> int:
    """Returns the exit status."""
    statuses: Counter[str] = Counter()
    for advice in _unused(task):
        print(advice, file=sys.stderr)
    with (
        progress_bars(len(how.share(len(slides)))) as bars,
        closing(run_cohort(request, task, slides, out, how, bars)) as outcomes,
    ):
        for outcome in outcomes:
            statuses["skipped" if outcome.skipped else outcome.record["status"]] += 1
            if debug and outcome.tracebacks:
                bars.say(outcome.tracebacks)
            bars.slide_done(None if outcome.skipped and len(slides) > 1 else _line(outcome, out))
    counts = ", ".join(f"{statuses[key]} {word}" for key, word in COUNTED.items() if statuses[key] or key != "partial")
    print(f"{counts}. Open {out / 'index.html'}")
    return int(bool(statuses["failed"] or statuses["partial"]))


def run_demo(request: Request, out: Path, debug: bool) -> int:
    task = request.load()
    draw = task.registry.find("demo", task.name if task.name in task.registry.names("demo") else DEFAULT_DEMO).value
    check_writable(out)
    slide = draw(out)
    print(
        f"{slide} is synthetic: it is drawn by a program, and says nothing about accuracy on real tissue.", flush=True
    )
    return run_slides(request, task, [SlideFile(slide)], out, Execution(), debug)


def _unused(task: Task) -> list[str]:
    """Advice on each plugin file that the task takes nothing from."""
    used = {offer.plugin for offer in task.registry.offers if offer.value in map(type, task.components)}
    return [
        f"The task does not use the {offer.kind} '{offer.name}' of {offer.plugin.name}. To use it, add "
        f"--set {f'tissue.{offer.name}' if offer.kind == 'mask' else offer.kind}.use={offer.name}"
        for offer in task.registry.offers
        if offer.plugin.file
        and offer.plugin not in used
        and offer.kind in ("mask", "proposer", "classifier", "aggregator", "refiner")
    ]


def _line(outcome: Outcome, out: Path) -> str:
    record = outcome.record
    if "error" in record:
        return f"{outcome.job.file.path}: {record['status']}. {record['error']}"
    found = "no tissue" if record["status"] == "no_tissue" else f"{record['tissue_area_mm2']:.3g} mm² of tissue"
    if left_out := sum(record["left_out_area_mm2"].values()):
        found += f" and {left_out:.3g} mm² left out"
    return " ".join(
        [f"{outcome.job.file.path}: {found}, in {out / outcome.job.folder.name}.", *record["headlines"].values()]
    )
