"""Pen and dark marks, told from H&E by the shares of red, green and blue in their optical density."""

import cv2
import numpy as np

from cartography import Frame, morphology
from cartography_tissue.colour import Channels, least, most

REACH_UM = 250
MIN_FOLD_UM, MAX_FOLD_UM, MIN_FOLD_LENGTH_UM = 48, 400, 600
MIN_PEN_MM2, MIN_DARK_MM2, MIN_RED_MM2 = 0.01, 0.005, 0.3


def coloured_pen(density: Channels, frame: Frame) -> np.ndarray:
    """Both stains absorb green the most. Blue and green ink absorb red, and red ink is denser than blood."""
    red, green, blue = density
    cool = _grown((red > 1.3 * green) & (red > green + 0.15), red > 1.05 * green + 0.02, MIN_PEN_MM2, frame)
    warm = (red < 0.3 * green) & (blue > 0.7 * green) & (green > 0.25)
    dense = warm & (green > 1.9)
    if dense.any() and morphology.remove_specks(dense, MIN_RED_MM2 / frame.pixel_area_mm2).any():
        faint = (red < 0.4 * green) & (blue > 0.66 * green) & (green > 0.15)
        return cool | _grown(warm, faint, MIN_PEN_MM2, frame)
    return cool


def dark_marks(density: Channels, frame: Frame) -> np.ndarray:
    """Black pen, coverslip edges, cracks, shadows and the rims of bubbles absorb all colours alike."""
    low, green = least(density), density[1]
    sure = (low > 1.5) | ((low > 0.78 * green) & (low > 0.8)) | ((low > 0.9 * green) & (low > 0.3))
    return _grown(sure, (low > 1.2) | ((low > 0.7 * green) & (low > 0.15)), MIN_DARK_MM2, frame)


def _grown(sure: np.ndarray, likely: np.ndarray, min_mm2: float, frame: Frame) -> np.ndarray:
    """What is sure, with what is likely and joins it nearby."""
    sure = morphology.remove_specks(sure, min_mm2 / frame.pixel_area_mm2) if sure.any() else sure
    if not sure.any():
        return sure
    return morphology.touching((likely | sure) & morphology.dilate(sure, frame.px(REACH_UM)), sure)


def folds(density: Channels, frame: Frame) -> np.ndarray:
    """Where a section lies double or triple: a long, narrow band with the hue of both its sides, and far denser."""
    side = np.ones((2 * round(frame.px(MAX_FOLD_UM) / 2) + 1,) * 2, np.uint8)
    around = [cv2.morphologyEx(cv2.blur(channel, (3, 3)), cv2.MORPH_OPEN, side) for channel in density]
    ratios = [channel / np.maximum(usual, 0.03) for channel, usual in zip(density, around, strict=True)]
    double = (least(ratios) > 1.8) & (most(ratios) < 1.4 * least(ratios)) & (around[1] > 0.15) & (density[1] > 0.7)
    double = morphology.opening(double, frame.px(MIN_FOLD_UM / 2))
    found = np.zeros(double.shape, np.uint8)
    for outline in cv2.findContours(double.view(np.uint8), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]:
        length = 2 * cv2.minEnclosingCircle(outline)[1]
        if length > frame.px(MIN_FOLD_LENGTH_UM) and length**2 > 6 * cv2.contourArea(outline):
            cv2.drawContours(found, [outline], 0, 1, cv2.FILLED)
    return double & (found > 0)
