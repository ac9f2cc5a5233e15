"""A slide, read by physical scale."""

from collections.abc import Callable, Generator
from pathlib import Path
from typing import Any, Self

import numpy as np

from cartography.errors import SlideError, describe
from cartography.pixels import resize
from cartography.progress import Progress, silent
from cartography.slides.scale import check_fine_enough
from cartography.slides.source import Source
from cartography.threads import ahead
from cartography.values.frame import Frame

# A level this much coarser than asked for still serves: 0.265 µm/px scans should not cost four times as much.
LEVEL_SLACK = 1.1
BLOCK_PX = 2048
BAND_PX = 256
BATCH_BYTES = 6_000_000
MAX_OVERVIEW_PX = 200_000_000


class Slide:
    """Coordinates are level-0 pixels from `origin`, as in QuPath. Use `open_slide` to get one."""

    annotations: Path | None = None
    """The file that the slide list names for it."""

    def __init__(self, path: Path, reader: str, source: Source, mpp: tuple[float, float], mpp_given: bool) -> None:
        self.path, self.reader, self.source, self._mpp_given = path, reader, source, mpp_given
        x, y, self.width, self.height = source.bounds or (0, 0, source.levels[0].width, source.levels[0].height)
        self.origin = (x, y)
        self.mpp = mpp[0] if mpp[0] == mpp[1] else (mpp[0] * mpp[1]) ** 0.5
        self.frame = Frame((self.width, self.height), mpp, self.mpp)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.source.close()

    def record(self) -> dict[str, Any]:
        return {
            "path": str(self.path.resolve()),
            "width": self.width,
            "height": self.height,
            "mpp": self.mpp,
            "mpp_xy": list(self.frame.slide_mpp),
            "mpp_from": "user" if self._mpp_given else "file",
            "origin": list(self.origin),
            "reader": self.reader,
        }

    def check_fine_enough(self, mpp: float) -> None:
        """Refuse it if it is far coarser than a model that reads `mpp`."""
        check_fine_enough(max(self.frame.slide_mpp), mpp)

    def read(self, x: float, y: float, width_px: int, height_px: int, mpp: float) -> np.ndarray:
        """An RGB image at `mpp` µm/px whose top left corner is the level-0 point (x, y). Off the slide it is white."""
        return self._reader(width_px, height_px, mpp)(x, y)

    def patches(
        self, centres: np.ndarray, size_px: int, mpp: float, inside: bool = True
    ) -> Generator[tuple[np.ndarray, np.ndarray]]:
        """Square patches around level-0 points, as batches of (positions in `centres`, pixels).

        They come in the file's order, so that a tile is decoded once, and threads read ahead of the caller. With
        `inside`, a patch that would hang over the slide's edge moves inside, so that no padding is classified.
        """
        scale = self.frame.at(mpp).scale
        corners = centres - size_px * scale / 2
        if inside:
            corners = np.maximum(np.minimum(corners, self.frame.slide_size - size_px * scale), 0)
        order = np.lexsort((corners[:, 0], corners[:, 1] // (BAND_PX * scale[1])))
        size = min(max(BATCH_BYTES // (3 * size_px**2), 8), 128) // 8 * 8
        read = self._reader(size_px, size_px, mpp)

        def read_batch(chosen: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
            batch = np.empty((len(chosen), size_px, size_px, 3), np.uint8)
            for patch, corner in zip(batch, corners[chosen].tolist(), strict=True):
                patch[:] = read(*corner)
            return chosen, batch

        return ahead(read_batch, (order[start : start + size] for start in range(0, len(order), size)))

    def overview(self, mpp: float, progress: Progress = silent) -> np.ndarray:
        """The whole slide on the raster `frame.at(mpp)`, read in blocks so that a flat image needs little memory."""
        frame = self.frame.at(mpp)
        height, width = frame.shape
        if height * width > MAX_OVERVIEW_PX:
            raise SlideError(
                f"At {self.mpp:.4g} µm/px the slide is {width * mpp / 1000:.0f} × {height * mpp / 1000:.0f} mm, which "
                f"passes the overview's limit of {MAX_OVERVIEW_PX // 10**6} megapixels. Check --mpp and overview_mpp."
            )
        scale = frame.scale.min()
        side = max(int(BLOCK_PX * self.source.levels[self._level_for(scale)].downsample / scale), 1)
        corners = [(x, y) for y in range(0, height, side) for x in range(0, width, side)]
        image = np.empty((height, width, 3), np.uint8)

        def read_block(corner: tuple[int, int]) -> None:
            block = image[corner[1] : corner[1] + side, corner[0] : corner[0] + side]
            x, y = frame.to_level0(np.array(corner))
            block[:] = self.read(x, y, block.shape[1], block.shape[0], mpp)

        for done, _ in enumerate(ahead(read_block, corners), 1):
            progress("overview", done, len(corners))
        return image

    def _reader(self, width_px: int, height_px: int, mpp: float) -> Callable[[float, float], np.ndarray]:
        scale_x, scale_y = self.frame.at(mpp).scale.tolist()
        index = self._level_for(min(scale_x, scale_y))
        step = self.source.levels[index].downsample
        width, height = max(round(width_px * scale_x / step), 1), max(round(height_px * scale_y / step), 1)

        def read(x: float, y: float) -> np.ndarray:
            left, top = round((x + self.origin[0]) / step), round((y + self.origin[1]) / step)
            return resize(self._read_level(index, left, top, width, height), width_px, height_px)

        return read

    def _level_for(self, downsample: float) -> int:
        return max(sum(level.downsample <= downsample * LEVEL_SLACK for level in self.source.levels) - 1, 0)

    def _read_level(self, index: int, x: int, y: int, width: int, height: int) -> np.ndarray:
        level = self.source.levels[index]
        left, top, right, bottom = max(x, 0), max(y, 0), min(x + width, level.width), min(y + height, level.height)
        if left >= right or top >= bottom:
            return np.full((height, width, 3), 255, np.uint8)
        try:
            pixels = self.source.read(index, left, top, right - left, bottom - top)
        except Exception as error:
            raise SlideError(
                f"Part of the image cannot be decoded ({describe(error)}). Copy the file again."
            ) from error
        if pixels.shape[:2] == (height, width):
            return pixels
        margins = (top - y, y + height - bottom), (left - x, x + width - right), (0, 0)
        return np.pad(pixels, margins, constant_values=255)
