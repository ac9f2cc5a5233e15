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
from cartography.outputs.folder import earlier_result, is_as_written, read_record, save, write_folder
from cartography.progress import Progress
from cartography.values.result import failure_record


@dataclass(frozen=True)
class Outcome:
    slide: Path
    folder: Path
    record: dict[str, Any]
    """The content of result.json."""
    skipped: bool = False
    tracebacks: str = ""


def finished(engine: Engine, file: SlideFile, folder: Path) -> Outcome | None:
    """The folder's result, if it is whole and running the slide again would change nothing."""
    record = read_record(folder)
    if (
        not record
        or record["status"] in ("failed", "partial")
        or record.get("fingerprints") != engine.fingerprints.of(file)
    ):
        return None
    is_whole = all(is_as_written(folder / name, sha256) for name, sha256 in record["files"].items())
    return Outcome(file.path, folder, record, skipped=True) if is_whole else None


def run_slide(engine: Engine, file: SlideFile, folder: Path, progress: Progress) -> Outcome:
    try:
        earlier = earlier_result(folder)
        result = engine.analyse(file, progress, earlier)
        progress("writing", 0, 1)
        return Outcome(file.path, folder, save(result, folder), tracebacks="".join(result.tracebacks))
    except UsageError:
        raise
    except Exception as error:
        return failed(file, folder, describe(error), engine.provenance, traceback.format_exc())


def failed(file: SlideFile, folder: Path, reason: str, provenance: Mapping[str, Any], tracebacks: str = "") -> Outcome:
    record = failure_record(file.path, reason, provenance)
    with suppress(SlideError):  # the first cause, perhaps a full disk, is the one to report
        write_folder(folder, record, {})
    return Outcome(file.path, folder, record, tracebacks=tracebacks)
