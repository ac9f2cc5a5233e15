"""From a result to its folder, and back to what a later run can reuse."""

import time
from pathlib import Path
from typing import Any

from cartography.errors import UsageError
from cartography.fingerprints import MAP
from cartography.outputs.files import MAP_FILE, result_files
from cartography.outputs.folder import as_written, is_free_for, read_record, write_folder
from cartography.outputs.stored import ARRAYS, TABLE, Earlier
from cartography.values.result import Result


def save(result: Result, folder: str | Path) -> dict[str, Any]:
    """Write a result's files as `folder`, and return the content of result.json."""
    folder = Path(folder).expanduser().resolve()
    if not is_free_for(folder, result.slide["path"]):
        raise UsageError(f"{folder} holds something other than this slide's result. Choose a new folder.")
    return write_folder(folder, *rendered(result, None))


def rendered(result: Result, earlier: Earlier | None) -> tuple[dict[str, Any], dict[str, bytes]]:
    """Its record, and its other files."""
    start = time.perf_counter()
    files, record = result_files(result, earlier.files if earlier and MAP in result.reused else {}), result.record()
    record["timings_s"] = {**record["timings_s"], "outputs": round(time.perf_counter() - start, 3)}
    return record, files


def earlier_result(folder: Path) -> Earlier | None:
    record = read_record(folder) or {"files": {}}
    found = {name: as_written(folder / name, record["files"].get(name)) for name in (ARRAYS, MAP_FILE, TABLE)}
    arrays = found.pop(ARRAYS)
    return Earlier(record, arrays, {name: data for name, data in found.items() if data}) if arrays else None
