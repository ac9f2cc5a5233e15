"""One slide, from its file to its folder. Every way of running a cohort calls this."""

import traceback
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from cartography.cohorts.slide_list import SlideFile
from cartography.engine import Engine
from cartography.errors import SlideError, UsageError, describe
from cartography.outputs.folder import is_free_for, is_whole, locked, read_record, write_folder
from cartography.outputs.saving import earlier_result, rendered
from cartography.progress import Progress
from cartography.values.result import failure_record


@dataclass(frozen=True)
class Job:
    file: SlideFile
    folder: Path
    """Absolute, and in the cohort's output folder."""


@dataclass(frozen=True)
class Outcome:
    job: Job
    record: dict[str, Any]
    """The content of result.json."""
    skipped: bool = False
    tracebacks: str = ""


def finished(engine: Engine, job: Job) -> Outcome | None:
    """The folder's result, if it is whole and running the slide again would change nothing."""
    record = read_record(job.folder)
    if record and record["status"] in ("ok", "no_tissue") and is_whole(job.folder, record):
        return Outcome(job, record, True) if record.get("fingerprints") == engine.fingerprints.of(job.file) else None
    return None


def run_slide(engine: Engine, job: Job, progress: Progress) -> Outcome:
    try:
        earlier = earlier_result(job.folder)
        result = engine.analyse(job.file, progress, earlier)
        progress("writing", 0, 1)
        return Outcome(job, _write(job, *rendered(result, earlier)), tracebacks="".join(result.tracebacks))
    except UsageError:
        raise
    except Exception as error:
        return failed(job, describe(error), engine.provenance, traceback.format_exc())


def failed(job: Job, reason: str, provenance: Mapping[str, Any], tracebacks: str = "") -> Outcome:
    record = failure_record(job.file.path, reason, provenance)
    with suppress(SlideError, OSError):  # the first cause, perhaps a full disk, is the one to report
        _write(job, record, {})
    return Outcome(job, record, tracebacks=tracebacks)


def _write(job: Job, record: dict[str, Any], files: Mapping[str, bytes]) -> dict[str, Any]:
    with locked(job.folder.parent):
        if not is_free_for(job.folder, record["slide"]["path"]):
            raise SlideError(f"Another run put another slide in {job.folder}. Run this one again.")
        return write_folder(job.folder, record, files)
