"""Synthetic slides and tiles, in two speckled colours."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from PIL import Image

from cartography import pixels
from cartography.slides.writing import write_pyramid

GLASS = (242, 241, 243)
COLOURS = {"tumour": (110, 60, 150), "stroma": (230, 140, 190)}
QUICK_RECIPE = {
    "patch_px": 32,
    "epochs": 2,
    "steps_per_epoch": 25,
    "batch_size": 16,
    "learning_rate": 0.01,
    "augmentation": {"stain": 0, "colour": 0, "restain": 0},
}
"""Settings with which a small backbone learns `synthetic_tiles` in seconds."""


def synthetic_slide(path: str | Path, mpp: float = 2) -> Path:
    """3 × 2.4 mm of glass, with a 1 × 1.6 mm block of tumour at (0.5, 0.4) and one of stroma on its right."""
    return write_slide(Path(path), two_halves(mpp), mpp)


def synthetic_tiles(folder: str | Path) -> Path:
    """A subfolder of tiles for each of the slide's two classes. Train on it with `mpp=2`."""
    folder = Path(folder)
    for label, colour in COLOURS.items():
        (folder / label).mkdir(parents=True)
        for number in range(24):
            Image.fromarray(speckled(colour, (32, 32), seed=number)).save(folder / label / f"{number}.png")
    return folder


def speckled(colour: Sequence[int], shape: Sequence[int], seed: int = 0) -> np.ndarray:
    noise = np.random.default_rng(seed).integers(-20, 21, (*shape, 1))
    return np.clip(np.array(colour) + noise, 0, 255).astype(np.uint8)


def two_halves(mpp: float, mpp_y: float | None = None, seed: int = 0) -> np.ndarray:
    x, y = (lambda um: round(um / mpp)), (lambda um: round(um / (mpp_y or mpp)))
    image = np.full((y(2400), x(3000), 3), GLASS, np.uint8)
    for left, colour in zip((500, 1500), COLOURS.values(), strict=True):
        block = image[y(400) : y(2000), x(left) : x(left + 1000)]
        block[:] = speckled(colour, block.shape[:2], seed)
    return image


def write_slide(path: Path, image: np.ndarray, mpp: float, downsamples: Sequence[int] = (1, 4)) -> Path:
    """Any uint8 RGB image as a tiled, pyramidal TIFF."""
    height, width = image.shape[:2]
    levels = {
        d: pixels.resize(image[: height // d * d, : width // d * d], width // d, height // d) for d in downsamples
    }

    def draw(x: int, y: int, side: int, downsample: int) -> np.ndarray:
        tile = levels[downsample][y : y + side, x : x + side]
        return np.pad(tile, [(0, side - tile.shape[0]), (0, side - tile.shape[1]), (0, 0)])  # black, as scanners pad

    write_pyramid(path, (width, height), mpp, draw, downsamples)
    return path
