"""Runs slides under progress bars, and says how each went."""

import traceback
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from cartography.cli.bars import progress_bars
from cartography.cohorts.batch import Outcome, run_cohort
from cartography.cohorts.slide_list import SlideFile
from cartography.manifest import Task, load_task
from cartography.outputs.folder import check_writable


def run_slides(task: Task, slides: Sequence[SlideFile], out: Path, device: str, debug: bool) -> int:
    """Returns the exit status."""
    statuses: Counter[str] = Counter()
    with progress_bars(len(slides)) as bars:
        for outcome in run_cohort(task, slides, out, device, bars):
            statuses[outcome.record["status"]] += 1
            if debug and outcome.error:
                traceback.print_exception(outcome.error)
            bars.slide_done(_line(outcome))
    counts = ", ".join(f"{count} {status.replace('_', ' ')}" for status, count in statuses.items())
    print(f"{counts}. Results are in {out}")
    return int(bool(statuses["failed"] or statuses["partial"]))


def run_demo(name: str, out: Path, debug: bool) -> int:
    task = load_task(name)
    draw = task.registry.find("demo", name).value
    check_writable(out)
    slide = draw(out)
    print(
        f"{slide} is synthetic: it is drawn by a program, and says nothing about accuracy on real tissue.", flush=True
    )
    return run_slides(task, [SlideFile(slide)], out, "auto", debug)


def _line(outcome: Outcome) -> str:
    record = outcome.record
    if "error" in record:
        return f"{outcome.slide}: {record['status']}. {record['error']}"
    found = "no tissue" if record["status"] == "no_tissue" else f"{record['tissue_area_mm2']:.3g} mm² of tissue"
    return f"{outcome.slide}: {found}, in {outcome.folder}"
