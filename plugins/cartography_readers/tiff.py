"""TIFF files, read tile by tile. Each tile is decoded once, on whichever thread needs it."""

import logging
import re
import threading
from pathlib import Path
from typing import Any

import numpy as np
import tifffile
from cachetools import LRUCache, cached
from defusedxml import ElementTree
from openslide import OpenSlide

from cartography import Level, SlideError, Source
from cartography.pixels import resize
from cartography_readers.tiff_tiles import TiledImage, is_rgb

CACHE_BYTES = 256 * 2**20
UM_PER_TIFF_UNIT = {tifffile.RESUNIT.INCH: 25_400, tifffile.RESUNIT.CENTIMETER: 10_000}
UM_PER_OME_UNIT = {"nm": 1e-3, "µm": 1, "μm": 1, "um": 1, "mm": 1e3, "cm": 1e4, "m": 1e6}

logging.getLogger("tifffile").addHandler(logging.NullHandler())  # what it logs about a damaged file, we raise


class TiffSource(Source):
    def __init__(self, file: tifffile.TiffFile, images: list[TiledImage]) -> None:
        self._file, self.mpp = file, _stated_mpp(file)
        self._views: list[tuple[TiledImage, int]] = []
        self.levels: list[Level] = []
        steps = [_downsample(images[0], image) for image in images]
        for image, step, next_step in zip(images, steps, [*steps[1:], np.inf], strict=True):
            # JPEG decodes at a half, a quarter or an eighth of its size for less work, which fills gaps in the pyramid.
            for shrink in (shrink for shrink in image.shrinks if shrink == 1 or step * shrink * 1.2 < next_step):
                self._views.append((image, shrink))
                self.levels.append(Level(image.width // shrink, image.height // shrink, step * shrink))
        tile_bytes = max(3 * image.tile_width * image.tile_height for image in images)
        self._cache = LRUCache[Any, np.ndarray](max(CACHE_BYTES, 2 * tile_bytes), lambda tile: tile.nbytes)
        # A thread that wants a tile which another is decoding waits for it.
        self._tile = cached(self._cache, condition=threading.Condition())(self._decoded)
        self._unsound = _unsound_tiles(images, steps) if file.is_svs else {}

    def read(self, level: int, x: int, y: int, width: int, height: int) -> np.ndarray:
        image, shrink = self._views[level]
        tile_width, tile_height = image.tile_width // shrink, image.tile_height // shrink
        pixels = np.empty((height, width, 3), np.uint8)
        for row in range(y // tile_height, (y + height - 1) // tile_height + 1):
            for column in range(x // tile_width, (x + width - 1) // tile_width + 1):
                left, top = column * tile_width - x, row * tile_height - y
                part = self._tile(level, column, row)[max(-top, 0) : height - top, max(-left, 0) : width - left]
                pixels[max(top, 0) : top + tile_height, max(left, 0) : left + tile_width] = part
        return pixels

    def _decoded(self, level: int, column: int, row: int) -> np.ndarray:
        image, shrink = self._views[level]
        if (column, row) not in self._unsound.get(image, ()):
            return image.tile(column, row, shrink)
        finer = max(n for n, (other, _) in enumerate(self._views) if other.width > image.width)
        scale, below = self.levels[level].downsample / self.levels[finer].downsample, self.levels[finer]
        width, height = image.tile_width // shrink, image.tile_height // shrink
        x, y = round(column * width * scale), round(row * height * scale)
        area = np.full((round(height * scale), round(width * scale), 3), 255, np.uint8)
        part = area[: max(below.height - y, 0), : max(below.width - x, 0)]
        part[:] = self.read(finer, x, y, part.shape[1], part.shape[0]) if part.size else 0
        return resize(area, width, height)

    def close(self) -> None:
        self._cache.clear()
        self._file.close()


def _unsound_tiles(images: list[TiledImage], steps: list[float]) -> dict[TiledImage, set[tuple[int, int]]]:
    """Aperio scanners may lose a tile and corrupt the coarser ones over it. Those are drawn from the level below."""
    lost, unsound = np.empty((0, 2)), {}  # in level-0 pixels
    for image, step in zip(images, steps, strict=True):
        size = np.array([image.tile_width, image.tile_height]) * step
        lost = np.concatenate([lost, (image.missing_tiles() + 0.5) * size])
        unsound[image] = set(map(tuple, (lost // size).astype(int).tolist())) if step > 1 else set()
    return unsound


def open_tiff(path: Path, last_resort: bool) -> TiffSource | None:
    """Unless it is the last resort, this leaves to OpenSlide whatever has a vendor's own layout or codec."""
    with path.open("rb") as stream:
        if stream.read(4) not in (b"II*\0", b"MM\0*", b"II+\0", b"MM\0+"):
            return None
    vendor = OpenSlide.detect_format(path)
    if not last_resort and vendor not in ("aperio", "generic-tiff", None):
        return None
    file, source = tifffile.TiffFile(path), None
    try:
        if not file.pages:
            raise SlideError("The file is truncated: it has no image directory. Copy it again.")
        images = [TiledImage(file, planes) for planes in _pyramid(file)]
        # OpenSlide would show one channel of an OME-TIFF as grey.
        if images and (last_resort or file.is_ome or (vendor and all(image.is_jpeg for image in images))):
            source = TiffSource(file, images)
    finally:
        if source is None:
            file.close()
    return source


def _pyramid(file: tifffile.TiffFile) -> list[list[tifffile.TiffPage]]:
    """For each level, its one RGB page or its three planes. Empty if the image is not 8-bit RGB."""
    if file.is_ome:
        if "<!ENTITY" in file.ome_metadata:  # before tifffile parses it
            raise SlideError("Its XML defines entities, which no scanner writes and which are not expanded.")
        series = max(file.series, key=lambda series: series.size)  # the others are the label and the macro image
        levels = [list(level.pages) for level in series.levels]
        if not all(map(is_rgb, levels)):
            raise SlideError(f"The image is not one plane of 8-bit RGB: it has {series.shape} {series.dtype} values.")
        return levels
    first = file.pages.first
    smaller = [page for page in [*(first.pages or []), *file.pages[1:]] if _is_level(page, first, file.is_svs)]
    pages = {page.imagewidth: page for page in reversed([first, *smaller])}
    return [[pages[width]] for width in sorted(pages, reverse=True)] if is_rgb([first]) else []


def _is_level(page: tifffile.TiffPage, first: tifffile.TiffPage, is_svs: bool) -> bool:
    page = page.aspage()
    step = first.imagewidth / page.imagewidth
    in_proportion = abs(first.imagelength / step - page.imagelength) <= 2 + first.imagelength / first.imagewidth
    return page.is_tiled and is_rgb([page]) and (page.is_reduced or is_svs) and step > 1 and in_proportion


def _downsample(base: TiledImage, image: TiledImage) -> float:
    """A level that is the base divided by a whole number, then rounded, has exactly that factor."""
    step = (base.width / image.width + base.height / image.height) / 2
    whole = round(step)
    exact = abs(base.width / whole - image.width) < 1 and abs(base.height / whole - image.height) < 1
    return whole if exact else step


def _stated_mpp(file: tifffile.TiffFile) -> tuple[float, float] | None:
    page = file.pages.first
    if file.is_svs:
        stated = re.search(r"\|\s*MPP\s*=\s*(\d*[.,]?\d+)", page.description)
        return (float(stated[1].replace(",", ".")),) * 2 if stated else None
    if file.is_ome:
        images = ElementTree.fromstring(file.ome_metadata).iterfind(".//{*}Pixels")
        facts = max(images, key=lambda pixels: int(pixels.attrib["SizeX"])).attrib
        x, y = (
            float(facts.get(f"PhysicalSize{axis}", 0))
            * UM_PER_OME_UNIT.get(facts.get(f"PhysicalSize{axis}Unit", "µm"), 0)
            for axis in "XY"
        )
        return (x, y or x) if x else None
    unit, (x, y) = UM_PER_TIFF_UNIT.get(page.resolutionunit), page.resolution
    # A TIFF without tiles comes from an editor or a camera, whose dots an inch are not the specimen's scale.
    is_print_size = not page.is_tiled and page.resolutionunit == tifffile.RESUNIT.INCH
    return (unit / x, unit / y) if unit and x and y and "XResolution" in page.tags and not is_print_size else None
