"""Fat is nearly all white. What tells it from glass is a mesh of thin, faintly coloured walls."""

import cv2
import numpy as np

from cartography import Frame, morphology

WALL_UM = 40
MIN_CONTRAST = 4  # grey levels
MIN_COLOUR = 0.004
MIN_WALL_SHARE = 0.04
SOLID_UM = 24
MAX_GAP_MM2 = 0.3
JPEG_BLOCK_PX, MIN_CLEAR_PX = 8, 20
STRONG_EDGE = 60  # grey levels


def fat(overview: np.ndarray, colour: np.ndarray, stained: np.ndarray, frame: Frame, cell_um: float) -> np.ndarray:
    green, side = overview[..., 1].copy(), 2 * max(round(frame.px(WALL_UM) / 2), 1) + 1
    contrast = cv2.morphologyEx(green, cv2.MORPH_BLACKHAT, np.ones((side, side), np.uint8))
    # The edges of solid tissue are no walls, or the glass between the fragments of a biopsy would be taken for fat.
    solid = morphology.dilate(morphology.erode(stained, max(frame.px(SOLID_UM), 1)), 2 * max(frame.px(SOLID_UM), 1))
    pale = contrast[::3, ::3][(~stained & (green < 255) & (green > 127))[::3, ::3]]
    noise = np.percentile(pale, 30) if len(pale) else 0
    walls = (contrast >= MIN_CONTRAST + 3 * noise) & (colour > MIN_COLOUR) & ~solid
    window = max(round(frame.px(2 * cell_um)), 3)
    walls &= cv2.blur(walls.view(np.uint8) * 255, (window, window)) > 255 * MIN_WALL_SHARE
    mesh = morphology.opening(morphology.closing(walls, frame.px(cell_um)), frame.px(cell_um / 2))
    # JPEG rings beside a strong edge, as far as its block reaches. A mesh must be wider, or have walls elsewhere.
    edges = cv2.morphologyEx(green, cv2.MORPH_GRADIENT, np.ones((2 * JPEG_BLOCK_PX + 1,) * 2, np.uint8))
    clear = (walls & (edges < STRONG_EDGE)) | morphology.erode(mesh, 3 * JPEG_BLOCK_PX)
    mesh = morphology.touching(mesh, clear, MIN_CLEAR_PX)
    return morphology.fill_holes(mesh, MAX_GAP_MM2 / frame.pixel_area_mm2)
