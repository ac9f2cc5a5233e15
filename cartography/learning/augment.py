"""Turns a tile into a training patch, as another laboratory might have stained and scanned it.

Each change of stain is a matrix on optical density, and each change of camera a matrix on light, so that a patch
costs two passes over its pixels.
"""

import math
from collections.abc import Sequence
from functools import cache

import cv2
import numpy as np
import simplejpeg

from cartography import morphology
from cartography.learning.recipe import Augmentation
from cartography.stains import HAEMATOXYLIN_EOSIN, REFERENCE, estimate_staining, optical_density

SEPARATE = np.linalg.pinv(HAEMATOXYLIN_EOSIN)
RESIDUE = np.eye(3) - SEPARATE @ HAEMATOXYLIN_EOSIN
GREY = np.full((3, 3), 1 / 3)
ESTIMATED_ACROSS_PX = 24


def augment(tile: np.ndarray, size_px: int, settings: Augmentation, rng: np.random.Generator) -> np.ndarray:
    return recolour(crop(tile, size_px, settings, rng), settings, rng)


def augment_masked(
    tiles: Sequence[np.ndarray], size_px: int, settings: Augmentation, rng: np.random.Generator
) -> tuple[np.ndarray, np.ndarray]:
    """A patch and its labels, from two tiles whose fourth channel is a mask. The second may cover part of it."""
    patch = crop(tiles[0], size_px, settings, rng)
    if rng.random() < settings.paste:
        patch = np.where(glass_edge(size_px, rng)[..., None], crop(tiles[1], size_px, settings, rng), patch)
    whole = settings.model_copy(update={"glass": 0, "trim_px": 0})  # these would take away what the mask still shows
    return recolour(np.ascontiguousarray(patch[..., :3]), whole, rng), (patch[..., 3] > 127).astype(np.int64)


def recolour(patch: np.ndarray, settings: Augmentation, rng: np.random.Generator) -> np.ndarray:
    if settings.trim_px and rng.random() < 0.5:
        patch = trim(patch, rng.uniform(0.5, 1) * settings.trim_px)
    restained, on_glass, blurred = rng.random(3) < (settings.restain, settings.glass, settings.blur)
    if settings.stain or settings.colour or restained or on_glass:
        density = optical_density(patch)
        change = restain(density, settings.stain, rng) if restained else vary_stains(settings.stain, rng)
        exponent = cv2.transform(density, -change.T)
        if on_glass:
            exponent[glass_edge(len(patch), rng)] = 0
        patch = scan(cv2.exp(np.minimum(exponent, 0, out=exponent)), settings.colour, rng)
    return defocus(patch, rng) if blurred else patch


def crop(tile: np.ndarray, size_px: int, settings: Augmentation, rng: np.random.Generator) -> np.ndarray:
    """A square at any place, angle and handedness. Beyond its edge, the tile is mirrored."""
    zoom, square, angle, hand, *place = rng.uniform(-1, 1, 6).tolist()
    scale = math.exp(zoom * settings.zoom)
    angle = (math.floor(2 * angle) / 2 if square > 0 else angle) * math.pi * settings.turn
    cos, sin, hand = scale * math.cos(angle), scale * math.sin(angle), -1 if hand < 0 and settings.turn else 1
    x, y = (
        (side - 1 + p * max(side - size_px * scale, 0)) / 2 for side, p in zip(tile.shape[1::-1], place, strict=True)
    )
    half = (size_px - 1) / 2
    if not settings.zoom:  # on whole pixels, a patch that is turned by right angles stays as sharp as the scan
        x, y = round(x - half) + half, round(y - half) + half
    matrix = np.array([[hand * cos, -hand * sin, x - hand * (cos - sin) * half], [sin, cos, y - (sin + cos) * half]])
    flags = cv2.INTER_CUBIC | cv2.WARP_INVERSE_MAP
    return cv2.warpAffine(tile, matrix, (size_px, size_px), flags=flags, borderMode=cv2.BORDER_REFLECT)


def trim(patch: np.ndarray, depth_px: float) -> np.ndarray:
    """The tissue cut back from the glass, which leaves it a sharp edge. A patch that would lose most is left whole."""
    red, green, blue = cv2.split(cv2.blur(patch, (3, 3)))
    darkest = cv2.min(cv2.min(red, green), blue)
    glass = morphology.opening((cv2.max(cv2.max(red, green), blue) - darkest < 10) & (darkest > 200), 3)
    cut = morphology.dilate(glass, depth_px)
    if not glass.any() or 3 * np.count_nonzero(~cut) < np.count_nonzero(~glass):
        return patch
    return np.where(cut[..., None], np.uint8(cv2.mean(patch, glass.view(np.uint8))[:3]), patch)


def vary_stains(strength: float, rng: np.random.Generator) -> np.ndarray:
    """Scale haematoxylin and eosin apart (Tellez et al., IEEE TMI 2018), and shift their hues."""
    overall = math.exp(strength * rng.uniform(-0.9, 0.35))  # faded slides are commoner than overstained ones
    gains = np.exp(strength * rng.uniform(-0.45, 0.45, 2))
    varied = (SEPARATE * gains) @ _shift_hues(HAEMATOXYLIN_EOSIN, strength, rng)
    return overall * (varied + RESIDUE * (1 + strength * rng.uniform(-1, 0.3)))


def restain(density: np.ndarray, strength: float, rng: np.random.Generator) -> np.ndarray:
    """Stretch the patch's own two stains to a standard look, as stain normalisation does."""
    step = max(len(density) // ESTIMATED_ACROSS_PX, 1)
    if (own := estimate_staining(density[::step, ::step])) is None:
        return vary_stains(strength, rng)
    gains = REFERENCE.amounts / own.amounts * np.exp(strength * rng.uniform(-0.45, 0.25, 2))
    towards = rng.random()
    target = towards * REFERENCE.stains + (1 - towards) * HAEMATOXYLIN_EOSIN
    return (own.separation * gains) @ _shift_hues(target, strength / 2, rng)


def _shift_hues(stains: np.ndarray, strength: float, rng: np.random.Generator) -> np.ndarray:
    shifted = np.abs(stains + rng.normal(0, 0.08 * strength, stains.shape))
    return shifted / np.sqrt((shifted * shifted).sum(axis=1, keepdims=True))


def glass_edge(size_px: int, rng: np.random.Generator) -> np.ndarray:
    """Up to half of a patch, to put on glass, so that the edge of a section is not taken for fat."""
    y, x = _coordinates(size_px)
    angle = rng.uniform(0, 2 * np.pi)
    depth = x * math.cos(angle) + y * math.sin(angle) + 0.05 * np.sin(rng.uniform(3, 12) * (x + y) + angle)
    return depth > rng.uniform(0, 0.4)


@cache
def _coordinates(size_px: int) -> np.ndarray:
    return np.indices((size_px, size_px), np.float32) / size_px - 0.5


def scan(light: np.ndarray, strength: float, rng: np.random.Generator) -> np.ndarray:
    """uint8 pixels, with another camera's contrast, saturation, exposure and white balance."""
    saturation, haze = math.exp(strength * rng.uniform(-0.45, 0.25)), strength * rng.uniform(-0.1, 0.15)
    gains = 256 * np.exp(strength * (rng.uniform(-0.1, 0.06) + rng.normal(0, 0.025, (3, 1))))
    matrix = np.column_stack([(GREY + saturation * (np.eye(3) - GREY)) * (1 - haze) * gains, haze * gains - 1])
    return cv2.convertScaleAbs(np.maximum(cv2.transform(light, matrix), 0))


def defocus(patch: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """Blur or sharpen, then compress."""
    soft = cv2.GaussianBlur(patch, (0, 0), rng.uniform(0.4, 1.2))
    sharpness = (0, 0, 1, 1.7)[rng.integers(4)]
    patch = cv2.addWeighted(patch, sharpness, soft, 1 - sharpness, 0)
    return simplejpeg.decode_jpeg(simplejpeg.encode_jpeg(patch, int(rng.integers(55, 100)), colorsubsampling="420"))
