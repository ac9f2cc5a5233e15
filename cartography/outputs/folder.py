"""One folder a slide, written whole or not at all. Files that the user added or edited there are never lost."""

import hashlib
import itertools
import json
import shutil
import tempfile
import uuid
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from filelock import FileLock

from cartography.errors import SlideError, UsageError
from cartography.outputs.strict_json import to_json

RECORD = "result.json"
PREVIOUS, DRAFT = ".previous", ".draft-"


def check_writable(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        cause = "a file has that name" if isinstance(error, FileExistsError) else error.strerror
        raise UsageError(f"Cannot write in the folder {folder}: {cause}. Choose another with -o.") from error


def read_record(folder: Path, name: str = RECORD) -> dict[str, Any] | None:
    """A folder's record, if it holds one of ours."""
    try:
        record = json.loads((folder / name).read_bytes())
        return record if {"format", "status", "files"} <= record.keys() else None
    except (OSError, ValueError, AttributeError):
        return None


def stored_records(out: Path) -> Iterator[tuple[Path, dict[str, Any]]]:
    """Each result in an output folder."""
    for folder in sorted(out.iterdir()) if out.is_dir() else []:
        if not folder.name.startswith(DRAFT) and (record := read_record(folder)):
            yield folder, record


def is_free_for(folder: Path, slide: str) -> bool:
    """Whether the folder is absent, empty, or holds an earlier result for the slide at that path."""
    if record := read_record(folder):
        return record["slide"]["path"] == slide
    return is_unused(folder)


def is_unused(folder: Path) -> bool:
    return not folder.exists() or (folder.is_dir() and not any(folder.iterdir()))


def write_folder(
    folder: Path, record: dict[str, Any], files: Mapping[str, bytes], name: str = RECORD
) -> dict[str, Any]:
    """Write the files, and the record as `name`. It lists their hashes, which tell them from the user's next time."""
    record = {**record, "files": {file: hashlib.sha256(data).hexdigest() for file, data in files.items()}}
    draft = draft_in(folder.parent)
    try:
        draft.mkdir(parents=True)
        for file, data in {**files, name: to_json(record, indent=2).encode()}.items():
            (draft / file).write_bytes(data)
        _replace(folder, draft, name, keep_earlier=record["status"] == "failed")
    except OSError as error:
        raise SlideError(f"Cannot write {folder}: {error.strerror}.") from error
    finally:
        shutil.rmtree(draft, ignore_errors=True)
    return record


def _replace(folder: Path, draft: Path, name: str, keep_earlier: bool) -> None:
    if not folder.exists():
        draft.rename(folder)
        return
    earlier = read_record(folder, name) or {}
    (shelf := folder.parent / PREVIOUS).mkdir(exist_ok=True)
    old = folder.rename(_unused(shelf / folder.name))
    draft.rename(folder)
    if keep_earlier and earlier.get("status", "failed") != "failed":
        return  # a mistyped option must not cost a finished result
    for path in list(old.iterdir()):
        if path.name == name or is_as_written(path, earlier.get("files", {}).get(path.name)):
            path.unlink()
        elif path.name in earlier.get("files", {}) or (folder / path.name).exists():
            set_aside(path, folder)
        else:
            path.rename(folder / path.name)
    old.rmdir()
    if not any(shelf.iterdir()):
        shelf.rmdir()


def set_aside(path: Path, folder: Path) -> None:
    """Keep a file that the user edited, under a name that we do not write."""
    path.rename(_unused(folder / f"{path.stem}.edited{path.suffix}"))


def as_written(path: Path, sha256: str | None) -> bytes | None:
    """The file's content, if it has that hash."""
    try:
        return data if sha256 and hashlib.sha256(data := path.read_bytes()).hexdigest() == sha256 else None
    except OSError:
        return None


def is_as_written(path: Path, sha256: str | None) -> bool:
    return as_written(path, sha256) is not None


def is_whole(folder: Path, record: Mapping[str, Any]) -> bool:
    """The record is written last, so only a file that is empty or newer needs its hash checked."""
    try:
        written = (folder / RECORD).stat().st_mtime_ns
        return all(
            ((status := (folder / name).stat()).st_size and status.st_mtime_ns <= written)
            or is_as_written(folder / name, sha256)
            for name, sha256 in record["files"].items()
        )
    except OSError:
        return False


def draft_in(out: Path) -> Path:
    return out / f"{DRAFT}{uuid.uuid4().hex}"


@contextmanager
def locked(out: Path) -> Iterator[None]:
    """Runs that share an output folder take turns to write in it."""
    with FileLock(out / ".lock", mode=0o666):
        yield


def remove_drafts(out: Path) -> None:
    """Those that a killed run left. Hold the lock, so that none is in use."""
    for draft in out.glob(DRAFT + "[0-9a-f]" * 32):
        shutil.rmtree(draft, ignore_errors=True) if draft.is_dir() else draft.unlink(missing_ok=True)


def _unused(path: Path) -> Path:
    numbered = (path.with_stem(f"{path.stem}-{number}") for number in itertools.count(2))
    return next(candidate for candidate in itertools.chain([path], numbered) if not candidate.exists())
