"""Ready-made tissue and tissue maps. Their pixels are 8 µm, over a slide of 0.5 µm/px."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from cartography.slides.slide import Slide
from cartography.slides.source import Level, Source
from cartography.testing.slides import COLOURS, GLASS
from cartography.values.frame import Frame
from cartography.values.legend import Legend
from cartography.values.regions import Regions, Scores, Verdicts
from cartography.values.tissue import Tissue
from cartography.values.tissue_map import TissueMap

MPP, DOWNSAMPLE, REGION_PX = 8, 16, 25
CLASSES = ("stroma", "tumour", "necrosis", "mucus", "inflammation", "mucosa", "muscle", "adipose")


def frame_of(shape: Sequence[int], mpp: float = MPP) -> Frame:
    return Frame((shape[1] * DOWNSAMPLE, shape[0] * DOWNSAMPLE), (mpp / DOWNSAMPLE,) * 2, mpp)


def disc(x_mm: float, y_mm: float, radius_mm: float) -> np.ndarray:
    """A mask on a raster 8 mm square."""
    y, x = (np.indices((1000, 1000)) + 0.5) * MPP / 1000
    return np.hypot(x - x_mm, y - y_mm) < radius_mm


def tissue_of(mask: np.ndarray, overview: np.ndarray | None = None) -> Tissue:
    if overview is None:
        overview = np.array([GLASS, COLOURS["stroma"]], np.uint8)[mask.astype(int)]
    return Tissue.everywhere(frame_of(mask.shape), overview).keep(mask)


def map_of(**masks: np.ndarray) -> TissueMap:
    """A map from a mask for each class. Later classes are painted over earlier ones. Its regions are 200 µm squares."""
    labels = np.zeros(next(iter(masks.values())).shape, int)
    for label, mask in enumerate(masks.values(), 1):
        labels[mask] = label
    tissue, legend = tissue_of(labels > 0), Legend(tuple(masks))
    if not labels.any():
        return TissueMap.unclassified(tissue, legend)
    y, x = np.nonzero(labels)
    keys = np.ravel_multi_index((y // REGION_PX, x // REGION_PX, labels[y, x]), (*labels.shape, len(masks) + 1))
    _, first, numbers = np.unique(keys, return_index=True, return_inverse=True)
    raster, classes = np.full(labels.shape, -1, np.int32), labels[y, x][first] - 1
    raster[y, x] = numbers
    centres = tissue.frame.to_level0(np.column_stack([x, y])[first] + 0.5)
    regions = Regions(raster, centres, np.arange(len(first)), REGION_PX * MPP)
    verdicts = Verdicts(classes, np.eye(len(masks))[classes], np.ones(len(first)), np.zeros(len(first), bool))
    return TissueMap.paint(
        tissue,
        legend,
        regions,
        verdicts,
        Scores(verdicts.probabilities, regions.owners, len(first), centres=centres, patch_um=regions.spacing_um),
    )


def tissue_maps(classes: Sequence[str] = ()) -> dict[str, TissueMap]:
    """Maps that an endpoint must cope with, by name. They have the colon model's classes, and any others given."""
    names = list(dict.fromkeys([*CLASSES, *classes]))
    absent, speck = dict.fromkeys(names, disc(0, 0, 0)), disc(1, 1, 0.006)
    round_it = np.linspace(0, 2 * np.pi, len(names), endpoint=False)
    ring = {name: disc(4 + 2.8 * np.cos(a), 4 + 2.8 * np.sin(a), 0.6) for name, a in zip(names, round_it, strict=True)}
    every = {**ring, "stroma": disc(4, 4, 3.6), "tumour": disc(4, 4, 1.5), "necrosis": disc(4, 4, 0.5)}
    return {
        "a section with every class": map_of(**every),
        "a section of stroma alone": map_of(**{**absent, "stroma": disc(4, 4, 2)}),
        "tumour that reaches the slide's edge": map_of(**{**absent, "tumour": disc(0, 0, 3)}),
        "one speck of tissue": map_of(**{**absent, "tumour": speck}),
        "a slide with no tissue": map_of(**absent),
    }


class _Enlarged(Source):
    def __init__(self, overview: np.ndarray) -> None:
        self._overview = overview
        height, width = overview.shape[:2]
        self.levels = [Level(width * DOWNSAMPLE // d, height * DOWNSAMPLE // d, d) for d in (1, 4, 16)]

    def read(self, level: int, x: int, y: int, width: int, height: int) -> np.ndarray:
        step = int(DOWNSAMPLE // self.levels[level].downsample)
        return self._overview[np.arange(y, y + height) // step][:, np.arange(x, x + width) // step]


def slide_under(tissue: Tissue) -> Slide:
    """A slide in memory that matches tissue from `tissue_of` or `map_of`."""
    return Slide(Path("synthetic.tiff"), "memory", _Enlarged(tissue.overview), tissue.frame.slide_mpp, False)
