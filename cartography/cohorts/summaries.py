"""The files that describe a whole output folder: summary.csv, and the tables that endpoints make."""

import hashlib
import json
import uuid
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from cartography.components import blaming
from cartography.errors import SlideError
from cartography.manifest import Task
from cartography.outputs.folder import is_as_written, set_aside, stored_records
from cartography.tables import flattened, to_csv

HASHES = ".written.json"


def write_summaries(task: Task, out: Path, records: Mapping[Path, Mapping[str, Any]]) -> None:
    """They cover `records`, which are by folder, and the results that earlier runs left in `out`."""
    slides = [
        {**record, "folder": folder.name} for folder, record in sorted({**dict(stored_records(out)), **records}.items())
    ]
    tables: dict[str, Sequence[Mapping[str, Any]]] = {"summary.csv": [_row(slide) for slide in slides]}
    for endpoint in task.endpoints:
        with blaming(endpoint):
            tables |= endpoint.summarise(slides)
    try:
        _write(out, {name: to_csv(rows) for name, rows in tables.items()})
    except OSError as error:
        raise SlideError(f"Cannot write {error.filename}: {error.strerror}. If it is open, close it.") from error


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
    """A file that the user edited is kept under another name."""
    written: dict[str, str] = {}
    with suppress(OSError, ValueError):
        written = json.loads((out / HASHES).read_bytes())
    hashes = {**written, **{name: hashlib.sha256(data).hexdigest() for name, data in files.items()}}
    for name, data in {**files, HASHES: json.dumps(hashes).encode()}.items():
        (draft := out / f".draft-{uuid.uuid4().hex}").write_bytes(data)
        if name != HASHES and (out / name).exists() and not is_as_written(out / name, written.get(name)):
            set_aside(out / name, out)
        draft.replace(out / name)
