"""Decodes the tiles or strips of one level of a TIFF file."""

import numpy as np
import tifffile
from PIL import Image

from cartography import SlideError, pixels
from cartography_readers.tiled import TiledImage

MAX_TILE_PX = 250_000_000


def is_rgb(planes: list[tifffile.TiffPage]) -> bool:
    """Whether the pages are one 8-bit colour image, or its three channels."""
    page = planes[0].keyframe
    if page.dtype != np.uint8 or page.bitspersample != 8:
        return False
    if len(planes) == 3:
        return page.samplesperpixel == 1
    is_jpeg = page.compression == tifffile.COMPRESSION.JPEG
    coded = page.photometric == tifffile.PHOTOMETRIC.RGB or (is_jpeg and page.photometric == tifffile.PHOTOMETRIC.YCBCR)
    return len(planes) == 1 and page.samplesperpixel in (3, 4) and coded


class TiffLevel(TiledImage):
    def __init__(self, file: tifffile.TiffFile, planes: list[tifffile.TiffPage]) -> None:
        self._page = page = planes[0].keyframe
        file.filehandle.set_lock(True)
        self._handle, self._lock = file.filehandle, file.filehandle.lock
        self.width, self.height = page.imagewidth, page.imagelength
        self.tile_width, self.tile_height = page.tilewidth or self.width, page.tilelength or page.rowsperstrip
        if self.tile_width * self.tile_height > MAX_TILE_PX:
            raise SlideError(f"One tile or strip passes the limit of {MAX_TILE_PX // 10**6} megapixels. Save it tiled.")
        # A row for each plane, whether the planes are pages or follow each other in one page.
        self._offsets = np.concatenate([plane.dataoffsets for plane in planes]).reshape(-1, self.tiles)
        self._sizes = np.concatenate([plane.databytecounts for plane in planes]).reshape(-1, self.tiles)
        if (self._offsets + self._sizes).max() > self._handle.size:
            raise SlideError("The file is truncated: its tiles run past its end. Copy it again.")
        self._present = self._sizes.min(axis=0) > 0
        self.is_jpeg = (
            page.compression == tifffile.COMPRESSION.JPEG
            and page.is_tiled
            and len(self._sizes) == 1
            and page.samplesperpixel == 3
        )
        # OpenSlide is slower on these. JPEG 2000 with YCbCr samples is left to it.
        self.is_quick = self.is_jpeg or page.compression == tifffile.COMPRESSION.APERIO_JP2000_RGB
        self._is_rgb, self._tables = page.photometric == tifffile.PHOTOMETRIC.RGB, page.jpegtables or b""

    def missing_tiles(self) -> np.ndarray:
        return np.argwhere(~self._present.reshape(-1, self.columns))[:, ::-1]

    def tile(self, column: int, row: int, shrink: int) -> np.ndarray:
        index = row * self.columns + column
        if not self._present[index]:
            return np.full((self.tile_height // shrink, self.tile_width // shrink, 3), 255, np.uint8)
        if self.is_jpeg:
            return self.from_jpeg(self._bytes(0, index), shrink, self._is_rgb, self._tables)
        planes = [
            self._page.decode(self._bytes(plane, index), index, jpegtables=self._page.jpegtables)[0][0]
            for plane in range(len(self._sizes))
        ]
        tile = planes[0] if len(planes) == 1 else np.concatenate(planes, axis=2)
        has_alpha = tile.shape[2] == 4 and tifffile.EXTRASAMPLE.UNSPECIFIED not in self._page.extrasamples
        return pixels.as_rgb(Image.fromarray(tile)) if has_alpha else tile[..., :3]

    def _bytes(self, plane: int, index: int) -> bytes:
        with self._lock:
            self._handle.seek(int(self._offsets[plane, index]))
            return self._handle.read(int(self._sizes[plane, index]))
