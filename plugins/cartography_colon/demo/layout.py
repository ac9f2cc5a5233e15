"""Where each tissue lies in a synthetic section: the layers of the bowel wall, with a tumour growing through them."""

from dataclasses import dataclass

import cv2
import numpy as np

CLASSES = ("glass", "mucosa", "stroma", "muscle", "adipose", "inflammation", "tumour", "necrosis", "mucus")
LAYER_FROM_DEPTH = {"mucosa": -9, "stroma": -0.55, "muscle": -0.15, "adipose": 0.45}


@dataclass(frozen=True, eq=False)
class Layout:
    labels: np.ndarray
    """Positions in CLASSES."""
    tumour_area: np.ndarray
    """The tumour with all that lies inside it."""
    mpp: float


def section(width_mm: float, height_mm: float, tissue_mm2: float, seed: int, mpp: float = 8) -> Layout:
    rng = np.random.default_rng(seed)
    shape = round(height_mm * 1000 / mpp), round(width_mm * 1000 / mpp)
    radius = (tissue_mm2 / (width_mm * height_mm) / 3.5) ** 0.5
    y, x = (np.indices(shape, np.float32) / np.array(shape, np.float32).reshape(2, 1, 1) - 0.5) / radius

    def noise(wavelength_mm: float) -> np.ndarray:
        knots = rng.normal(size=(int(height_mm / wavelength_mm) + 2, int(width_mm / wavelength_mm) + 2))
        return cv2.resize(knots.astype(np.float32), shape[::-1], interpolation=cv2.INTER_CUBIC)

    size_mm = tissue_mm2**0.5
    x, y = (axis + 0.05 * noise(size_mm / 4) + 0.08 / size_mm * noise(0.6) for axis in (x, y))
    edge = np.abs(x) ** 3 + np.abs(y) ** 3
    tissue = edge < np.quantile(edge[::4, ::4], tissue_mm2 / (width_mm * height_mm))
    labels = np.zeros(shape, np.uint8)
    for name, depth in LAYER_FROM_DEPTH.items():
        labels[y > depth] = CLASSES.index(name)
    labels[(labels == CLASSES.index("stroma")) & (noise(0.7) > 0.9)] = CLASSES.index("inflammation")
    distance = np.hypot((x - 0.15) / 0.5, (y + 0.55) / 0.8) + 0.3 / size_mm * noise(0.9)
    labels[distance < 1.2] = CLASSES.index("stroma")
    labels[distance < 1] = CLASSES.index("tumour")
    for name in ("stroma", "necrosis", "mucus"):
        labels[(np.minimum(noise(0.8) - 0.9, 8 * (0.7 - distance)) > 0) & (edge < 0.55)] = CLASSES.index(name)
    return Layout(labels * tissue, (distance < 1) & tissue, mpp)
