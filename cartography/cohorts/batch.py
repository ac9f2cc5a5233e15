"""Runs a task over many slides. One that fails gets its reason, and the rest go on."""

import hashlib
import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from cartography.cohorts.slide_list import SlideFile
from cartography.engine import Engine
from cartography.errors import SlideError, UsageError, describe
from cartography.manifest import Task
from cartography.outputs.folder import check_writable, is_free_for, read_record, save, write_folder
from cartography.progress import Progress, silent
from cartography.values.result import failure_record

RESERVED_NAMES = ("summary.csv", "worklist.csv", "index.html", "evaluation")


@dataclass(frozen=True)
class Outcome:
    slide: Path
    folder: Path
    record: dict[str, Any]
    """The content of result.json."""
    error: Exception | None = None


def run_cohort(
    task: Task, slides: Sequence[SlideFile], out: Path, device: str = "auto", progress: Progress = silent
) -> Iterator[Outcome]:
    check_writable(out)
    engine = Engine(task, slides, device)
    for file, folder in zip(slides, slide_folders([file.path for file in slides], out), strict=True):
        try:
            result = engine.analyse(file, progress)
            progress("writing", 0, 1)
            outcome = Outcome(file.path, folder, save(result, folder))
        except UsageError:
            raise
        except Exception as error:
            outcome = Outcome(file.path, folder, failure_record(file.path, describe(error), engine.provenance), error)
            with suppress(SlideError):  # the first cause, perhaps a full disk, is the one to report
                write_folder(folder, outcome.record, {})
        yield outcome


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
