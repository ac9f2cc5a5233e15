"""Where converted networks and the outcomes of precision checks are kept between runs."""

import hashlib
import os
import tempfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import platformdirs

FORMAT = "2"
"""Raise it to have every network converted and checked again."""


def cache_folder() -> Path:
    return Path(os.environ.get("CARTOGRAPHY_CACHE") or platformdirs.user_cache_dir("cartography"))


def entry(*key: str) -> Path:
    """The folder for a key. It exists only once it is complete."""
    return cache_folder() / "models" / hashlib.sha256("\n".join([FORMAT, *key]).encode()).hexdigest()[:32]


def store(folder: Path, write: Callable[[Path], object]) -> None:
    """Fill an entry. If the cache is read-only or another process got there first, the run goes on without it."""
    with suppress(OSError, RuntimeError):
        folder.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder.parent) as temporary:
            (draft := Path(temporary, "entry")).mkdir()
            write(draft)
            draft.rename(folder)
