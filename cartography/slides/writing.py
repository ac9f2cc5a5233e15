"""Writes synthetic slides, for demos, tests and benchmarks."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

import numpy as np
import simplejpeg
import tifffile

from cartography.threads import ahead


def write_pyramid(
    path: Path,
    size: tuple[int, int],
    mpp: float,
    draw: Callable[[int, int, int, int], np.ndarray],
    downsamples: Sequence[int] = (1, 4, 16),
    tile_px: int = 256,
) -> None:
    """A JPEG-tiled TIFF of any size. `draw(x, y, side, downsample)` gives one RGB tile, in its level's pixels."""

    def tiles(width: int, height: int, downsample: int) -> Iterator[bytes]:
        def encode(corner: tuple[int, int]) -> bytes:
            tile = np.ascontiguousarray(draw(*corner, tile_px, downsample))
            return simplejpeg.encode_jpeg(tile, quality=85, colorsubsampling="420")

        return ahead(encode, ((x, y) for y in range(0, height, tile_px) for x in range(0, width, tile_px)))

    with tifffile.TiffWriter(path, bigtiff=True) as writer:
        for downsample in downsamples:
            width, height = (side // downsample for side in size)
            writer.write(
                tiles(width, height, downsample),
                shape=(height, width, 3),
                dtype=np.uint8,
                tile=(tile_px, tile_px),
                compression="jpeg",
                photometric="ycbcr",
                subsampling=(2, 2),
                resolution=(1e4 / (mpp * downsample),) * 2,
                resolutionunit="CENTIMETER",
                subfiletype=int(downsample > 1),
                description="Synthetic slide",
                metadata=None,
            )
