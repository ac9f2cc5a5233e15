"""Labelled tiles, from one folder a class or from a table."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from PIL import Image

from cartography.errors import SlideError, UsageError
from cartography.pixels import as_rgb, resize
from cartography.slides.scale import check_fine_enough, check_given_mpp
from cartography.tables import Row, read_table

SUFFIXES = {".png", ".jpg", ".jpeg", ".tif", ".tiff", ".bmp", ".webp"}


@dataclass(frozen=True)
class Tile:
    path: Path
    label: str
    patient: str | None
    mpp: float
    weight: float = 1

    def read(self, mpp: float) -> np.ndarray:
        """The tile's pixels, resampled to `mpp`."""
        try:
            check_fine_enough(self.mpp, mpp)
            with Image.open(self.path) as image:
                pixels = as_rgb(image)
        except (OSError, SlideError, Image.DecompressionBombError) as error:
            raise UsageError(f"Cannot use the tile {self.path}: {error}") from error
        height, width = (max(1, round(side * self.mpp / mpp)) for side in pixels.shape[:2])
        return resize(pixels, width, height)


def list_tiles(data: Path, mpp: float | None) -> list[Tile]:
    """The tiles of a folder or a CSV file. `mpp` overrides the table's column."""
    if not data.exists():
        raise UsageError(f"{data} does not exist. Give a folder with one subfolder a class, or a CSV file.")
    check_given_mpp(mpp)
    tiles = _from_folders(data, mpp) if data.is_dir() else _from_table(data, mpp)
    if len(classes := {tile.label for tile in tiles}) < 2:
        raise UsageError(f"{data} has tiles of {len(classes)} class(es), and training needs at least two.")
    return tiles


def _from_folders(folder: Path, mpp: float | None) -> list[Tile]:
    if mpp is None:
        raise UsageError(f"The tiles in {folder} have no known pixel size. Give it in µm/px with --mpp.")
    tiles = []
    for subfolder in sorted(path for path in folder.iterdir() if path.is_dir() and not path.name.startswith(".")):
        paths = [p for p in subfolder.rglob("*") if p.suffix.lower() in SUFFIXES and not p.name.startswith(".")]
        if not paths:
            raise UsageError(f"The class folder {subfolder} holds no images. Add some, or remove it.")
        tiles += [Tile(path, subfolder.name, None, mpp) for path in sorted(paths)]
    return tiles


def _from_table(path: Path, mpp: float | None) -> list[Tile]:
    rows = read_table(path, required=("path", "label"), optional=("patient", "mpp", "weight"))
    labels = _one_spelling(row.text("label") for row in rows)
    known = any(row.cells.get("patient") for row in rows)
    patients = _one_spelling(row.text("patient") for row in rows) if known else [None] * len(rows)
    return [
        Tile(row.file("path"), label, patient, mpp or _mpp(row), row.number("weight") or 1)
        for row, label, patient in zip(rows, labels, patients, strict=True)
    ]


def _mpp(row: Row) -> float:
    if (mpp := row.number("mpp")) is None:
        raise UsageError(f"{row.where}: the tile has no pixel size. Fill an 'mpp' column, or give it with --mpp.")
    check_given_mpp(mpp, f"{row.where}: mpp")
    return mpp


def _one_spelling(names: Iterable[str]) -> list[str]:
    """Names that differ only in letter case are one name, spelt as it first appears."""
    first: dict[str, str] = {}
    return [first.setdefault(name.casefold(), name) for name in names]
