"""Writes a layout as a slide, with each class filled by a repeating texture."""

from collections.abc import Mapping
from pathlib import Path

import cv2
import numpy as np

from cartography import pixels, write_pyramid
from cartography_colon.demo.layout import CLASSES, Layout

GLASS = (243, 242, 244)
DOWNSAMPLES = (1, 4, 16)


def paint_slide(path: Path, layout: Layout, textures: Mapping[str, np.ndarray], texture_mpp: float, mpp: float) -> None:
    sheets: dict[tuple[int, int], np.ndarray] = {}
    for name, texture in textures.items():
        side = round(len(texture) * texture_mpp / mpp / DOWNSAMPLES[-1]) * DOWNSAMPLES[-1]
        sheets |= {
            (CLASSES.index(name), step): pixels.resize(texture, side // step, side // step) for step in DOWNSAMPLES
        }

    def draw(x: int, y: int, side: int, step: int) -> np.ndarray:
        rows, columns = np.arange(y, y + side), np.arange(x, x + side)
        under = [((along + 0.5) * step * mpp / layout.mpp).astype(int) for along in (rows, columns)]
        labels = layout.labels.take(under[0][0] + np.arange(np.ptp(under[0]) + 1), 0, mode="clip").take(
            under[1], 1, mode="clip"
        )
        tile = np.empty((side, side, 3), np.uint8)
        tile[:] = np.tile(np.array(GLASS, np.uint8), (side, 1))
        for label in np.flatnonzero(np.bincount(labels.ravel())[1:]) + 1:
            shift = label * 3 * DOWNSAMPLES[-1] // step  # so that no two classes share a grid
            sheet = sheets[int(label), step]
            left, top = (x + shift) % len(sheet), (y + shift) % len(sheet)
            piece = sheet[top : top + side, left : left + side]
            if piece.shape != tile.shape:
                piece = sheet.take(rows + shift, 0, mode="wrap").take(columns + shift, 1, mode="wrap")
            cv2.copyTo(piece, (labels == label)[under[0] - under[0][0]].view(np.uint8), tile)
        return tile

    height, width = (round(side * layout.mpp / mpp) for side in layout.labels.shape)
    write_pyramid(path, (width, height), mpp, draw, DOWNSAMPLES)
