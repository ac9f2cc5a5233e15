"""Runs a task over many slides. One that fails gets its reason, and the rest go on."""

import hashlib
import math
import os
import re
from collections.abc import Generator, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from cartography.cohorts.one_slide import Job, Outcome, finished, run_slide
from cartography.cohorts.slide_list import SlideFile
from cartography.cohorts.summaries import write_summaries
from cartography.cohorts.workers import Orders, Pool, worker_devices
from cartography.engine import Engine
from cartography.errors import UsageError
from cartography.manifest import Request, Task
from cartography.outputs.folder import check_writable, is_free_for, read_record
from cartography.progress import Progress, silent
from cartography.threads import cores

RESERVED_NAMES = ("summary.csv", "worklist.csv", "index.html", "evaluation")


@dataclass(frozen=True)
class Execution:
    """Where the slides run. A lone slide runs in this process, unless workers or a cluster are asked for."""

    device: str = "auto"
    workers: int | None = None
    patience_s: float = math.inf
    scheduler: str | None = None
    slurm: Path | None = None
    shard: str = "1/1"

    def __post_init__(self) -> None:
        if sum(map(bool, (self.workers, self.scheduler, self.slurm))) > 1:
            raise UsageError("--workers, --scheduler and --slurm each say where the slides run. Give one.")
        self.share(0)

    def share(self, slides: int) -> range:
        """The positions of this shard's slides. Shard 0 is shard N, so that an array may count from 0 or from 1."""
        match = re.fullmatch(r"\s*(\d+)\s*/\s*(\d+)\s*", self.shard)
        if not match or int(match[2]) < max(int(match[1]), 1):
            raise UsageError(f"--shard {self.shard}: write it as I/N, from 1/N to N/N.")
        return range((int(match[1]) - 1) % int(match[2]), slides, int(match[2]))


def run_cohort(
    request: Request, task: Task, slides: Sequence[SlideFile], out: Path, how: Execution, progress: Progress = silent
) -> Generator[Outcome]:
    """`task` is the request, loaded."""
    check_writable(out)
    engine, outcomes = Engine(task, slides, "cpu" if how.scheduler or how.slurm else how.device), []
    jobs = list(map(Job, slides, slide_folders([file.path for file in slides], out.resolve())))

    def running() -> Iterator[Outcome]:
        due = []
        for job in (jobs[position] for position in how.share(len(jobs))):
            if outcome := finished(engine, job):
                yield outcome
            else:
                due.append(job)
        orders = Orders(request, slides, engine.provenance, how.patience_s)
        if due and (how.scheduler or how.slurm):
            from cartography.cohorts.cluster import on_cluster

            yield from on_cluster(orders, due, how.device, how.scheduler or how.slurm, progress)  # type: ignore[arg-type]
        elif due and (how.workers or len(slides) > 1):
            with closing(Pool(orders, worker_devices(how.device, how.workers, len(due)), cores())) as pool:
                yield from pool.run(due, progress)
        else:
            yield from (run_slide(engine, job, progress) for job in due)

    try:
        for outcome in running():
            outcomes.append(outcome)
            yield outcome
    finally:
        write_summaries(task, out.resolve(), jobs, outcomes)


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
