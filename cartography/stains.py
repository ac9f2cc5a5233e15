"""Optical density and the separation of haematoxylin from eosin."""

from collections.abc import Callable
from dataclasses import dataclass

import cv2
import numpy as np

# Ruifrok and Johnston (2001), Anal Quant Cytol Histol 23:291. A row a stain, in red, green and blue density.
HAEMATOXYLIN_EOSIN = np.array([[0.650, 0.704, 0.286], [0.072, 0.990, 0.105]], np.float32)
MAX_ESTIMATED_PX = 250_000
FLAT_GREY_LEVELS, MAX_CAST, MIN_GLASS_SHARE = 3, 0.25, 0.005
_DENSITY = -np.log((np.arange(256, dtype=np.float32) + 1) / 256)


def optical_density(rgb: np.ndarray) -> np.ndarray:
    """Natural-log density of a uint8 image: 0 for white."""
    return cv2.LUT(rgb, _DENSITY)


def glass_density(overview: np.ndarray) -> np.ndarray:
    """The optical density of the commonest bright, flat colour. Pure white is skipped, as it may be unscanned."""
    step = max(round((overview.size / 3e5) ** 0.5), 1)
    sample = cv2.blur(np.ascontiguousarray(overview[::step, ::step]), (3, 3))
    density = optical_density(sample)
    flat = cv2.morphologyEx(sample[..., 1], cv2.MORPH_GRADIENT, np.ones((3, 3), np.uint8)) <= FLAT_GREY_LEVELS
    candidates = density[flat]
    darkest = candidates.T.copy().max(axis=0)
    candidates = candidates[(darkest > 0.01) & (darkest < 0.6) & (darkest - candidates.T.copy().min(axis=0) < MAX_CAST)]
    if len(candidates) < MIN_GLASS_SHARE * flat.size:
        return np.zeros(3, np.float32)
    return np.median(candidates, axis=0)


def separate_stains(density: np.ndarray, stains: np.ndarray = HAEMATOXYLIN_EOSIN) -> np.ndarray:
    """Colour deconvolution: the amount of each stain in each pixel."""
    return cv2.transform(density, np.linalg.pinv(stains).T)


@dataclass(frozen=True, eq=False)
class Staining:
    stains: np.ndarray
    """A row each for haematoxylin and eosin, in red, green and blue density."""
    amounts: np.ndarray
    """The 99th percentile of each stain's amount."""

    @property
    def separation(self) -> np.ndarray:
        """The matrix from densities to amounts."""
        return self.stains.T @ np.linalg.inv(self.stains @ self.stains.T)


# The look that Macenko normalisation commonly maps to.
REFERENCE = Staining(np.array([[0.563, 0.720, 0.406], [0.216, 0.801, 0.558]]), np.array([1.97, 1.03]))


def estimate_staining(density: np.ndarray) -> Staining | None:
    """An image's own two stains (Macenko et al., ISBI 2009), or None if too little of it is stained."""
    everything = density.reshape(-1, 3)
    pixels = everything[everything[:, 1] > 0.15]
    if len(pixels) < 50:
        return None
    plane = np.linalg.eigh(pixels.T @ pixels)[1][:, :0:-1]
    plane = plane * np.sign(plane[0])  # the second axis points to red density, so haematoxylin has the larger angle
    along, across = (pixels @ plane).T
    angles = np.sort(np.arctan2(across, along))[[-1 - len(pixels) // 100, len(pixels) // 100]]
    if angles[0] - angles[1] < 0.02:
        return None
    stains = np.stack([np.cos(angles), np.sin(angles)], axis=1) @ plane.T
    amounts = np.sort(everything @ Staining(stains, np.ones(2)).separation, axis=0)[-1 - len(everything) // 100]
    return Staining(stains, np.maximum(amounts, 0.25))


def normaliser(sample: np.ndarray) -> Callable[[np.ndarray], np.ndarray]:
    """Macenko normalisation: a function that gives uint8 RGB arrays, stained like the sample, the reference look.

    If the sample has too little stain to estimate from, the function changes nothing.
    """
    pixels = sample.reshape(-1, 1, 3)[:: max(sample.size // 3 // MAX_ESTIMATED_PX, 1)]
    if not len(pixels) or (own := estimate_staining(optical_density(np.ascontiguousarray(pixels)))) is None:
        return lambda images: images
    change = (own.separation * REFERENCE.amounts / own.amounts) @ REFERENCE.stains

    def normalise(images: np.ndarray) -> np.ndarray:
        density = optical_density(images.reshape(-1, *images.shape[-2:]))
        return cv2.convertScaleAbs(cv2.exp(cv2.transform(density, -change.T)), alpha=255).reshape(images.shape)

    return normalise
