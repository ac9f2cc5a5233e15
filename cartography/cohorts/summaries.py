"""The files that describe a whole output folder: summary.csv, the tables that endpoints make, and index.html."""

import hashlib
import json
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from cartography.cohorts.one_slide import Job, Outcome
from cartography.components import blaming
from cartography.errors import SlideError
from cartography.manifest import Task
from cartography.outputs.folder import draft_in, is_as_written, locked, remove_drafts, set_aside, stored_records
from cartography.pages.index import index_page
from cartography.tables import flattened, to_csv
from cartography.values.result import failure_record

HASHES = ".written.json"


def write_summaries(task: Task, out: Path, jobs: Sequence[Job], outcomes: Sequence[Outcome]) -> None:
    """They cover every result in `out`, whichever run or shard made it, and the jobs that have none yet."""
    try:
        with locked(out):
            remove_drafts(out)
            records = dict(stored_records(out))
            for job in jobs:
                if job.folder not in records:
                    records[job.folder] = failure_record(job.file.path, "It has not been run yet.", {}) | {
                        "status": "waiting"
                    }
            records |= {outcome.job.folder: outcome.record for outcome in outcomes if "error" in outcome.record}
            _write(out, _files(task, [{**record, "folder": folder.name} for folder, record in sorted(records.items())]))
    except OSError as error:
        raise SlideError(f"Cannot write the summary in {out}: {error.strerror}. If it is open, close it.") from error


def _files(task: Task, slides: Sequence[Mapping[str, Any]]) -> dict[str, bytes]:
    tables: dict[str, Sequence[Mapping[str, Any]]] = {}
    for endpoint in task.endpoints:
        with blaming(endpoint):
            tables |= endpoint.summarise(slides)
    files = {name: to_csv(rows) for name, rows in {**tables, "summary.csv": list(map(_row, slides))}.items()}
    return {**files, "index.html": index_page(task.name, slides, tables)}


def _row(slide: Mapping[str, Any]) -> dict[str, Any]:
    areas = {key: slide[key] for key in ("tissue_area_mm2", "class_area_mm2", "left_out_area_mm2") if key in slide}
    return {
        "slide": Path(slide["slide"]["path"]).name,
        "status": slide["status"],
        **dict(flattened({**areas, **slide.get("endpoints", {})})),
        "error": slide.get("error"),
        "folder": slide["folder"],
        "path": slide["slide"]["path"],
    }


def _write(out: Path, files: Mapping[str, bytes]) -> None:
    """A file that the user edited is set aside. Both hashes are noted first, in case this is cut short."""
    ours: dict[str, list[str]] = {}
    with suppress(OSError, ValueError):
        ours = json.loads((out / HASHES).read_bytes())
    for name, data in files.items():
        current = [sha256 for sha256 in ours.get(name, []) if is_as_written(out / name, sha256)]
        if not current and (out / name).exists():
            set_aside(out / name, out)
        ours[name] = [*current[:1], hashlib.sha256(data).hexdigest()]
    for name, data in {HASHES: json.dumps(ours).encode(), **files}.items():
        (draft := draft_in(out)).write_bytes(data)
        draft.replace(out / name)
