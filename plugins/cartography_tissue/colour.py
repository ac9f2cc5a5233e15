"""Colour on the overview, measured against the slide's own glass."""

import cv2
import numpy as np

from cartography import Frame, morphology, stains

SMOOTHING_UM = 12
HALO_UM = 16
BLACK = 12
FLAT_GREY_LEVELS = 3
MAX_CAST = 0.25
MIN_GLASS_SHARE = 0.005


def unscanned(overview: np.ndarray) -> np.ndarray:
    """Black areas. Some scanners and converters fill what was not scanned with black."""
    return morphology.opening(cv2.inRange(overview, (0, 0, 0), (BLACK,) * 3) > 0, 1.5)


def glass_density(overview: np.ndarray) -> np.ndarray:
    """The optical density of the commonest bright, flat colour. Pure white is skipped, as it may be unscanned."""
    step = max(round((overview.size / 3e5) ** 0.5), 1)
    sample = cv2.blur(np.ascontiguousarray(overview[::step, ::step]), (3, 3))
    density = stains.optical_density(sample)
    flat = cv2.morphologyEx(sample[..., 1], cv2.MORPH_GRADIENT, np.ones((3, 3), np.uint8)) <= FLAT_GREY_LEVELS
    candidates = density[flat]
    darkest = candidates.max(axis=1, initial=0)
    candidates = candidates[
        (darkest > 0.01) & (darkest < 0.6) & (darkest - candidates.min(axis=1, initial=9) < MAX_CAST)
    ]
    if len(candidates) < MIN_GLASS_SHARE * flat.size:
        return np.zeros(3, np.float32)
    return np.median(candidates, axis=0)


def stain_density(image: np.ndarray, glass: np.ndarray) -> np.ndarray:
    """Optical density above the glass's own, and never below zero."""
    table = stains.optical_density(np.arange(256, dtype=np.uint8)).reshape(1, 256, 1) - glass
    return cv2.LUT(image, np.maximum(table, 0).astype(np.float32))


def colourfulness(overview: np.ndarray, frame: Frame, cap: float) -> np.ndarray:
    """The spread of optical density between the channels, up to `cap`. Shadows, dust and grey glass have none."""
    glass, sigma = glass_density(overview), frame.px(SMOOTHING_UM)
    sharp = np.minimum(_spread(overview, glass), cap)
    sharp[cv2.inRange(overview, (0, 0, 0), (BLACK,) * 3) > 0] = 0
    # Smoothing first cancels sensor noise. Smoothing last keeps strong colour from spilling on to the glass.
    return cv2.min(_spread(cv2.blur(overview, (3, 3)), glass), cv2.GaussianBlur(sharp, (0, 0), sigma))


def _spread(image: np.ndarray, glass: np.ndarray) -> np.ndarray:
    red, green, blue = cv2.split(stain_density(image, glass))
    return cv2.max(cv2.max(red, green), blue) - cv2.min(cv2.min(red, green), blue)


def without_halo(mask: np.ndarray, overview: np.ndarray, frame: Frame) -> np.ndarray:
    """Smoothing and JPEG spread colour on to the glass. Brightness stays sharp, so it settles the outermost pixels."""
    reach = int(frame.px(HALO_UM))
    grey, near = cv2.cvtColor(overview, cv2.COLOR_RGB2GRAY), np.ones((2 * reach + 1,) * 2, np.uint8)
    threshold = cv2.addWeighted(cv2.dilate(grey, near), 0.6, cv2.erode(grey, near), 0.4, 0)
    return mask & (morphology.erode(mask, reach) | (grey <= threshold))
