"""The slides that the user's paths stand for."""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path

from cartography.cohorts.slide_list import SlideFile, read_slide_list
from cartography.components import Reader
from cartography.errors import UsageError
from cartography.outputs.folder import RECORD, read_record
from cartography.registry import Registry
from cartography.slides.scale import check_given_mpp


def find_slides(inputs: Iterable[Path], mpp: float | None, registry: Registry) -> list[SlideFile]:
    """Each slide once, from files, folders and CSV lists. `mpp` overrides a list's column."""
    check_given_mpp(mpp)
    suffixes = tuple(suffix for reader in registry.all(Reader) for suffix in reader.suffixes)
    slides: dict[Path, SlideFile] = {}
    for path in inputs:
        if not path.exists():
            raise UsageError(f"There is no file or folder {path}.")
        if path.is_dir():
            found = [SlideFile(file, mpp) for file in _one_of_each_series(_search(path, suffixes), registry)]
        else:
            found = _listed(path, mpp) if path.suffix.lower() == ".csv" else [SlideFile(path, mpp)]
        if not found:
            raise UsageError(f"{path} holds no slides. Their names end in {', '.join(sorted(set(suffixes)))}.")
        for slide in found:
            if slides.setdefault(slide.path.resolve(), slide).mpp != slide.mpp:
                raise UsageError(f"{slide.path} is given twice with different pixel sizes. Keep one.")
    return list(slides.values())


def _listed(table: Path, mpp: float | None) -> list[SlideFile]:
    """A missing file fails as one slide. If all are missing, the list is at fault."""
    slides = read_slide_list(table, mpp, slides_needed=False)
    if slides and not any(slide.path.is_file() for slide in slides):
        slides[0].file("slide")
    return slides


def _search(top: Path, suffixes: tuple[str, ...]) -> Iterator[Path]:
    seen: set[Path] = set()
    for name, folders, files in os.walk(top, followlinks=True):
        folder = Path(name)
        if folder.resolve() in seen or "Slidedat.ini" in files or (RECORD in files and read_record(folder)):
            folders.clear()  # a loop of links, a MIRAX slide's companions, or an earlier result
            continue
        seen.add(folder.resolve())
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        yield from (folder / f for f in sorted(files) if f.lower().endswith(suffixes) and not f.startswith("."))


def _one_of_each_series(files: Iterable[Path], registry: Registry) -> Iterable[Path]:
    readers = [reader() for reader in registry.all(Reader)]
    first: dict[tuple[Path, str], Path] = {}
    for file in files:
        series = next(filter(None, (reader.series(file) for reader in readers)), file.name)
        first.setdefault((file.parent, series), file)
    return first.values()
