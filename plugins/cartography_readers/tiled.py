"""A pyramid of tiles in any container. Each tile is decoded once, on whichever thread needs it."""

import threading
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
import simplejpeg
from cachetools import LRUCache, cached

from cartography import Level, Source
from cartography.pixels import resize

CACHE_BYTES = 256 * 2**20
LEAST_BYTES = 2**15
"""What a tile counts as, at least. The tiny ones of an overview are read once, and must not fill the memory."""
# An Adobe marker that says "no colour transform". Without it, a decoder takes RGB-coded tiles for YCbCr.
RGB_MARKER = b"\xff\xee\x00\x0eAdobe\x00\x64\x00\x00\x00\x00\x00"


class TiledImage(ABC):
    """One level as the file stores it."""

    width: int
    height: int
    tile_width: int
    tile_height: int
    is_jpeg: bool

    @abstractmethod
    def tile(self, column: int, row: int, shrink: int) -> np.ndarray:
        """RGB, `shrink` times smaller than stored. A tile that was never scanned is white."""

    def missing_tiles(self) -> np.ndarray:
        """(tiles, 2), as column and row."""
        return np.empty((0, 2))

    @property
    def columns(self) -> int:
        return -(-self.width // self.tile_width)

    @property
    def tiles(self) -> int:
        return self.columns * -(-self.height // self.tile_height)

    @property
    def shrinks(self) -> list[int]:
        return [1, 2, 4, 8] if self.is_jpeg and self.tile_width % 8 == self.tile_height % 8 == 0 else [1]

    def from_jpeg(self, data: bytes, shrink: int, is_rgb: bool, tables: bytes = b"") -> np.ndarray:
        whole = b"".join([data[:2], RGB_MARKER * is_rgb, tables[2:-2], data[2:]])
        return simplejpeg.decode_jpeg(whole, min_height=self.tile_height // shrink, min_width=self.tile_width // shrink)


class TiledSource(Source):
    def __init__(
        self,
        images: Sequence[TiledImage],
        mpp: tuple[float, float] | None,
        close: Callable[[], object],
        redraw: bool = False,
    ) -> None:
        self._close, self.mpp = close, mpp
        self._views: list[tuple[TiledImage, int]] = []
        self.levels: list[Level] = []
        steps = [_downsample(images[0], image) for image in images]
        for image, step, next_step in zip(images, steps, [*steps[1:], np.inf], strict=True):
            # JPEG decodes at a half, a quarter or an eighth of its size for less work, which fills gaps in the pyramid.
            for shrink in (shrink for shrink in image.shrinks if shrink == 1 or step * shrink * 1.2 < next_step):
                self._views.append((image, shrink))
                self.levels.append(Level(image.width // shrink, image.height // shrink, step * shrink))
        tile_bytes = max(3 * image.tile_width * image.tile_height for image in images)
        self._cache = LRUCache[Any, np.ndarray](
            max(CACHE_BYTES, 2 * tile_bytes), lambda tile: max(tile.nbytes, LEAST_BYTES)
        )
        # A thread that wants a tile which another is decoding waits for it.
        self._tile = cached(self._cache, condition=threading.Condition())(self._decoded)
        self._unsound = _unsound_tiles(images, steps) if redraw else {}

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
        self._close()


def _unsound_tiles(images: Sequence[TiledImage], steps: list[float]) -> dict[TiledImage, set[tuple[int, int]]]:
    """Aperio scanners may lose a tile and corrupt the coarser ones over it. Those are drawn from the level below."""
    lost, unsound = np.empty((0, 2)), {}  # in level-0 pixels
    for image, step in zip(images, steps, strict=True):
        size = np.array([image.tile_width, image.tile_height]) * step
        lost = np.concatenate([lost, (image.missing_tiles() + 0.5) * size])
        unsound[image] = set(map(tuple, (lost // size).astype(int).tolist())) if step > 1 else set()
    return unsound


def _downsample(base: TiledImage, image: TiledImage) -> float:
    """A level that is the base divided by a whole number, then rounded, has exactly that factor."""
    step = (base.width / image.width + base.height / image.height) / 2
    whole = round(step)
    exact = abs(base.width / whole - image.width) < 1 and abs(base.height / whole - image.height) < 1
    return whole if exact else step
