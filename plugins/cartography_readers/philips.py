"""Philips iSyntax, through pyisyntax."""

import os
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

import numpy as np

from cartography import Level, SlideError, Source

UNKNOWN_MPP = 1.0


@cache
def _thread(process: int) -> ThreadPoolExecutor:
    """The library crashes unless one and the same thread makes every call in a process."""
    return ThreadPoolExecutor(1)


class ISyntaxSource(Source):
    def __init__(self, path: Path) -> None:
        self._thread = _thread(os.getpid())
        self._thread.submit(self._open, path).result()

    def _open(self, path: Path) -> None:
        try:
            from isyntax import ISyntax
        except ImportError as error:
            raise SlideError("iSyntax needs pyisyntax. Run: pip install 'cartography[isyntax]'") from error
        self._slide = slide = ISyntax.open(path)
        sizes = zip(slide.level_dimensions, slide.level_downsamples, strict=True)
        self.levels = [Level(width, height, step) for (width, height), step in sizes if width and height]
        self.mpp = None if slide.mpp_x == UNKNOWN_MPP else (slide.mpp_x, slide.mpp_y)

    def read(self, level: int, x: int, y: int, width: int, height: int) -> np.ndarray:
        # Unlike OpenSlide's, its coordinates are the level's own.
        region = self._thread.submit(self._slide.read_region, x, y, width, height, level).result()
        return np.ascontiguousarray(region[..., :3])

    def close(self) -> None:
        self._thread.submit(self._slide.close).result()
