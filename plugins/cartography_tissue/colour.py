"""Colour on the overview, measured against the slide's own glass."""

from collections.abc import Sequence

import cv2
import numpy as np

from cartography import Frame, morphology, stains

SMOOTHING_UM = 12
HALO_UM = 16
BLACK = 12

Channels = Sequence[np.ndarray]
"""Red, green and blue apart, since NumPy is slow along a last axis of three."""


def unscanned(overview: np.ndarray) -> np.ndarray:
    """Black areas. Some scanners and converters fill what was not scanned with black."""
    return morphology.opening(cv2.inRange(overview, (0, 0, 0), (BLACK,) * 3) > 0, 1.5)


def stain_density(image: np.ndarray, glass: np.ndarray) -> Channels:
    """Each channel's optical density above the glass's own, and never below zero."""
    density = stains.optical_density(np.arange(256, dtype=np.uint8)).ravel()
    tables = np.maximum(density - glass[:, None], 0).astype(np.float32)
    return [cv2.LUT(cv2.extractChannel(image, index), table) for index, table in enumerate(tables)]


def least(channels: Channels) -> np.ndarray:
    return np.minimum(np.minimum(channels[0], channels[1]), channels[2])


def most(channels: Channels) -> np.ndarray:
    return np.maximum(np.maximum(channels[0], channels[1]), channels[2])


def colourfulness(overview: np.ndarray, frame: Frame, cap: float) -> np.ndarray:
    """The spread of optical density between the channels, up to `cap`. Shadows, dust and grey glass have none."""
    glass, sigma = stains.glass_density(overview), frame.px(SMOOTHING_UM)
    sharp = np.minimum(_spread(overview, glass), cap)
    sharp[cv2.inRange(overview, (0, 0, 0), (BLACK,) * 3) > 0] = 0
    # Smoothing first cancels sensor noise. Smoothing last keeps strong colour from spilling on to the glass.
    return cv2.min(_spread(cv2.blur(overview, (3, 3)), glass), cv2.GaussianBlur(sharp, (0, 0), sigma))


def _spread(image: np.ndarray, glass: np.ndarray) -> np.ndarray:
    density = stain_density(image, glass)
    return most(density) - least(density)


def without_halo(mask: np.ndarray, overview: np.ndarray, frame: Frame) -> np.ndarray:
    """Smoothing and JPEG spread colour on to the glass. Brightness stays sharp, so it settles the outermost pixels."""
    reach = int(frame.px(HALO_UM))
    grey, near = cv2.cvtColor(overview, cv2.COLOR_RGB2GRAY), np.ones((2 * reach + 1,) * 2, np.uint8)
    threshold = cv2.addWeighted(cv2.dilate(grey, near), 0.6, cv2.erode(grey, near), 0.4, 0)
    return mask & (morphology.erode(mask, reach) | (grey <= threshold))
