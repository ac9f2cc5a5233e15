"""Runs a task over many slides. One that fails gets its reason, and the rest go on."""

import hashlib
import math
import os
from collections.abc import Iterator, Sequence
from pathlib import Path

from cartography.cohorts.one_slide import Outcome, finished, run_slide
from cartography.cohorts.slide_list import SlideFile
from cartography.cohorts.summaries import write_summaries
from cartography.cohorts.workers import Crew, on_workers, worker_devices
from cartography.engine import Engine
from cartography.manifest import Request, Task
from cartography.outputs.folder import check_writable, is_free_for, read_record
from cartography.progress import Progress, silent
from cartography.values.result import failure_record

RESERVED_NAMES = ("summary.csv", "worklist.csv", "index.html", "evaluation")


def run_cohort(
    request: Request,
    task: Task,
    slides: Sequence[SlideFile],
    out: Path,
    *,
    device: str = "auto",
    workers: int | None = None,
    patience_s: float = math.inf,
    progress: Progress = silent,
) -> Iterator[Outcome]:
    """`task` is the request, loaded. A lone slide runs in this process, unless `workers` is given."""
    check_writable(out)
    engine, records = Engine(task, slides, device), {}
    jobs = list(zip(slides, slide_folders([file.path for file in slides], out), strict=True))

    def outcomes() -> Iterator[Outcome]:
        yield from filter(None, (finished(engine, *job) for job in jobs))
        due = [job for job in jobs if job[1] not in records]
        if workers is None and len(slides) == 1:
            yield from (run_slide(engine, *job, progress) for job in due)
        elif due:
            crew = Crew(request, slides, worker_devices(device, workers, len(due)), patience_s)
            yield from on_workers(crew, due, engine.provenance)

    try:
        for outcome in outcomes():
            records[outcome.folder] = outcome.record
            yield outcome
    finally:  # a slide that a stopped run never reached must not vanish from a worklist
        for file, folder in jobs:
            if folder not in records and not read_record(folder):
                records[folder] = failure_record(file.path, "The run stopped before this slide.", {})
        write_summaries(task, out, records)


def slide_folders(slides: Sequence[Path], out: Path) -> list[Path]:
    """Each slide's folder has its name. If that is taken, a hash of its path is added, and it keeps that folder."""
    taken, folders = set(RESERVED_NAMES), []
    for slide in slides:
        path = str(slide.resolve())
        stem = slide.stem.removesuffix(".ome").strip(". ") or "slide"
        plain, hashed = out / stem, out / f"{stem[:60]}-{hashlib.sha256(os.fsencode(path)).hexdigest()[:8]}"
        usable = stem.casefold() not in taken and is_free_for(plain, path) and not read_record(hashed)
        folders.append(plain if usable else hashed)
        taken.add(folders[-1].name.casefold())
    return folders
