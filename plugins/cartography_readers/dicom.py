"""DICOM's commonest layout, read tile by tile, and what OpenSlide does not tell about the others."""

import threading
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import BinaryIO

import numpy as np
import pydicom
import simplejpeg
from pydicom import encaps
from pydicom.uid import JPEGBaseline8Bit

from cartography_readers.tiled import TiledImage, TiledSource

ELEMENT_HEAD_BYTES = 12


def series_of(path: Path) -> str | None:
    try:
        return pydicom.dcmread(path, stop_before_pixels=True, specific_tags=["SeriesInstanceUID"]).SeriesInstanceUID
    except Exception:
        return None  # it stays in the cohort, and fails there with its reason


def hides_ycbcr(path: Path) -> bool:
    """Some converters call JPEG frames RGB though their colour is subsampled, which only YCbCr's can be."""
    with path.open("rb") as file:
        facts = pydicom.dcmread(file, stop_before_pixels=True)
        if facts.file_meta.TransferSyntaxUID != JPEGBaseline8Bit or facts.PhotometricInterpretation != "RGB":
            return False
        file.read(ELEMENT_HEAD_BYTES)
        encaps.parse_basic_offsets(file)
        return simplejpeg.decode_jpeg_header(next(encaps.generate_fragments(file)))[3] != "444"


class DicomLevel(TiledImage):
    def __init__(self, file: BinaryIO, facts: pydicom.Dataset) -> None:
        """`file` stands at its pixel data."""
        self.width, self.height = facts.TotalPixelMatrixColumns, facts.TotalPixelMatrixRows
        self.tile_width, self.tile_height = facts.Columns, facts.Rows
        self._file, self._lock, self._starts = file, threading.Lock(), list[int]()
        layout = facts.file_meta.TransferSyntaxUID, facts.get("DimensionOrganizationType"), facts.SamplesPerPixel
        if layout == (JPEGBaseline8Bit, "TILED_FULL", 3) and facts.get("NumberOfFrames") == self.tiles:
            file.read(ELEMENT_HEAD_BYTES)
            offsets = encaps.parse_basic_offsets(file) or np.frombuffer(facts.get("ExtendedOffsetTable") or b"", "<u8")
            self._starts = [file.tell() + int(offset) for offset in offsets] or encaps.parse_fragments(file)[1]
        self._sizes = np.diff([*self._starts, Path(file.name).stat().st_size])
        self.is_jpeg = len(self._starts) == self.tiles and bool((self._sizes > 0).all())
        self._is_rgb = self.is_jpeg and facts.PhotometricInterpretation == "RGB" and not hides_ycbcr(Path(file.name))

    def tile(self, column: int, row: int, shrink: int) -> np.ndarray:
        with self._lock:
            self._file.seek(self._starts[index := row * self.columns + column])
            items = self._file.read(self._sizes[index])
        return self.from_jpeg(b"".join(encaps.generate_fragments(items)), shrink, self._is_rgb)


def open_directly(path: Path, sizes: Sequence[tuple[int, int]], mpp: tuple[float, float] | None) -> TiledSource | None:
    """If the levels that OpenSlide finds, which have those `sizes`, are each one full grid of JPEG frames."""
    series, levels = series_of(path), []
    with ExitStack() as files:
        for other in filter(lambda other: series_of(other) == series, sorted(path.parent.glob(f"*{path.suffix}"))):
            facts = pydicom.dcmread(file := files.enter_context(other.open("rb")), stop_before_pixels=True)
            if "VOLUME" in facts.get("ImageType", ()):
                levels.append(DicomLevel(file, facts))
        levels.sort(key=lambda level: -level.width)
        if [level.is_jpeg and (level.width, level.height) for level in levels] == list(sizes):
            return TiledSource(levels, mpp, files.pop_all().close)
    return None
