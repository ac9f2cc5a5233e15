"""What can be laid over the slide, as the overlay, the report and the viewer all draw it."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

import cv2
import numpy as np
from PIL import Image, ImageColor

from cartography.values.findings import Findings
from cartography.values.tissue import FIRST_LEFT_OUT
from cartography.values.tissue_map import TissueMap

LEFT_OUT_COLOURS = ("#303030", "#00e5e5", "#7f5f00", "#7f7fff", "#b5b5b5")
CONFIDENCE = {"under 0.25": "#fde725", "0.25 to 0.5": "#35b779", "0.5 to 0.75": "#31688e", "0.75 or more": "#440154"}
HEAT = {"to 20%": "#2a3f8f", "to 40%": "#1f9bb5", "to 60%": "#7fd34e", "to 80%": "#fde725", "to 100%": "#ff6a00"}


@dataclass(frozen=True, eq=False)
class Layer:
    labels: np.ndarray
    """On the map's raster: 0 for nothing, or a position in `colours` counted from 1."""
    colours: Mapping[str, str]

    @property
    def palette(self) -> np.ndarray:
        """RGB, by label."""
        return np.array([ImageColor.getrgb(colour)[:3] for colour in ["black", *self.colours.values()]], np.uint8)

    def image(self, labels: np.ndarray, hidden: Collection[int] = ()) -> Image.Image:
        """Of a resampled copy of its labels. It is transparent where they are 0 or hidden."""
        image, colours = Image.fromarray(labels.astype(np.uint8)), self.palette[:256]
        image.putpalette(colours.tobytes())
        image.info["transparency"] = bytes(255 * (label > 0 and label not in hidden) for label in range(len(colours)))
        return image

    def resized(self, width: int, height: int) -> np.ndarray:
        return cv2.resize(self.labels, (width, height), interpolation=cv2.INTER_NEAREST_EXACT)


def layers(tissue_map: TissueMap, findings: Mapping[str, Findings]) -> dict[str, Layer]:
    """An endpoint's grey picture on the map's raster is one, as a heatmap of the tissue."""
    tissue, verdicts = tissue_map.tissue, tissue_map.verdicts
    found = {"map": Layer(tissue_map.labels, {name: tissue_map.legend.colour(name) for name in tissue_map.names})}
    if verdicts:
        steps = np.digitize(verdicts.confidence, (0.25, 0.5, 0.75)).astype(np.uint8) + 1
        found["confidence"] = Layer(tissue_map.raster(steps) * (tissue_map.labels > 0), CONFIDENCE)
    for endpoint, its in findings.items():
        for name, picture in its.pictures.items():
            if picture.shape == tissue.frame.shape:
                found[f"{endpoint}.{name}"] = Layer((np.minimum(picture // 51, 4) + 1) * tissue.mask, HEAT)
    if tissue.left_out:
        colours = {kind: LEFT_OUT_COLOURS[n % len(LEFT_OUT_COLOURS)] for n, kind in enumerate(tissue.left_out)}
        found["left_out"] = Layer(np.maximum(tissue.labels, FIRST_LEFT_OUT - 1) - (FIRST_LEFT_OUT - 1), colours)
    return found
