"""Labelled tiles, from one folder a class or from a table."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
from PIL import Image

from cartography.errors import SlideError, UsageError
from cartography.learning.examples import Example
from cartography.learning.recipe import Recipe
from cartography.learning.sides import read_sides
from cartography.manifest import Task
from cartography.pixels import as_rgb, resize
from cartography.progress import Progress, counted
from cartography.slides.scale import check_fine_enough, check_given_mpp
from cartography.stains import normaliser
from cartography.tables import Row, read_table
from cartography.threads import ahead
from cartography.values.legend import one_spelling, renamer

SUFFIXES = {".png", ".jpg", ".jpeg", ".tif", ".tiff", ".bmp", ".webp"}
STAIN_SAMPLE_TILES = 100


@dataclass(frozen=True, slots=True)
class Tile:
    path: Path
    label: str
    patient: str | None
    mpp: float
    weight: float = 1
    side: str | None = None
    mask: Path | None = None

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

    def read_mask(self, height: int, width: int) -> np.ndarray:
        """255 where its file is not black. With no file, the tile holds none of the class."""
        if not self.mask:
            return np.zeros((height, width), np.uint8)
        try:
            with Image.open(self.mask) as image:
                drawn = (
                    np.asarray(image) != 0 if image.mode in ("I", "I;16", "P") else as_rgb(image, "#000000").any(axis=2)
                )
                if image.format == "JPEG":
                    raise OSError("JPEG blurs a mask. Save it as a PNG")
        except (OSError, SlideError, Image.DecompressionBombError) as error:
            raise UsageError(f"Cannot use the mask {self.mask}: {error}") from error
        if abs(drawn.shape[1] / drawn.shape[0] * height / width - 1) > 0.05:
            raise UsageError(f"The mask {self.mask} has another shape than {self.path.name}.")
        return resize(np.asarray(drawn, np.uint8) * 255, width, height)


class TileData:
    """The tiles of a folder or a CSV file. `mpp` overrides the table's column."""

    def __init__(self, data: Path, mpp: float | None, recipe: Recipe) -> None:
        check_given_mpp(mpp)
        tiles = _from_folders(data, mpp) if data.is_dir() else _from_table(data, mpp, recipe.segments)
        labels = one_spelling(map(renamer(recipe.labelling.rename), (tile.label for tile in tiles)))
        self.tiles = [replace(tile, label=label) for tile, label in zip(tiles, labels, strict=True) if label]
        self.classes = sorted({tile.label for tile in self.tiles})
        self.finest_mpp = min((tile.mpp for tile in self.tiles), default=1.0)
        # With no patients, the two sides of a split column stand in for them.
        self.held_out = {tile.patient or "validation" for tile in self.tiles if tile.side == "validation"}
        self.unit = "the split column" if self.held_out and not self.tiles[0].patient else "patient"

    def examples(self, recipe: Recipe, task: Task, progress: Progress) -> Iterator[Example]:
        mpp, normalise = recipe.mpp or self.finest_mpp, recipe.stain_normalisation != "none"
        normalisers = self._normalisers(mpp) if normalise else {}

        def read(tile: Tile) -> Example:
            image = tile.read(mpp)
            if normalise:
                image = (normalisers.get(tile.patient or "") or normaliser(image))(image)
            if recipe.segments:
                image = np.dstack([image, tile.read_mask(*image.shape[:2])])
            return Example(
                image, tile.label, tile.patient or (tile.side if self.held_out else None), weight=tile.weight
            )

        return counted(ahead(read, self.tiles), "reading", len(self.tiles), progress)

    def _normalisers(self, mpp: float) -> dict[str, Callable[[np.ndarray], np.ndarray]]:
        """One for each patient, who stands in for the slide. A tile with no patient is normalised alone."""
        groups = defaultdict(list)
        for tile in self.tiles:
            groups[tile.patient].append(tile)
        samples = {
            patient: tiles[:: len(tiles) // STAIN_SAMPLE_TILES + 1] for patient, tiles in groups.items() if patient
        }
        return {
            p: normaliser(np.concatenate([t.read(mpp).reshape(-1, 3) for t in tiles])) for p, tiles in samples.items()
        }


def _from_folders(folder: Path, mpp: float | None) -> list[Tile]:
    if mpp is None:
        raise UsageError(f"The tiles in {folder} have no known pixel size. Give it in µm/px with --mpp.")
    tiles = []
    for subfolder in sorted(
        path for path in folder.iterdir() if path.is_dir() and not path.name.startswith((".", "__"))
    ):
        paths = [p for p in subfolder.rglob("*") if p.suffix.lower() in SUFFIXES and not p.name.startswith(".")]
        if not paths:
            raise UsageError(f"The class folder {subfolder} holds no images. Add some, or remove it.")
        tiles += [Tile(path, subfolder.name, None, mpp) for path in sorted(paths)]
    return tiles


def _from_table(path: Path, mpp: float | None, segments: str | None) -> list[Tile]:
    rows = read_table(path, required=("path", "mask" if segments else "label"), optional=("patient", "mpp", "weight"))
    known = any(row.cells.get("patient") for row in rows)
    patients = one_spelling(row.text("patient") if known else "" for row in rows)
    sides = read_sides(path, [row.cells.get("split", "") for row in rows], patients)
    return [
        Tile(
            row.file("path"),
            row.cells.get("label") or segments or row.text("label"),
            patient or None,
            mpp or _mpp(row),
            row.number("weight") or 1,
            side,
            row.file("mask") if segments and row.cells.get("mask") else None,
        )
        for row, patient, side in zip(rows, patients, sides, strict=True)
        if side != "test"
    ]


def _mpp(row: Row) -> float:
    if (mpp := row.number("mpp")) is None:
        raise UsageError(f"{row.where}: the tile has no pixel size. Fill an 'mpp' column, or give it with --mpp.")
    check_given_mpp(mpp, f"{row.where}: mpp")
    return mpp
