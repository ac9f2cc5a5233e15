"""What an endpoint returns."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np
import shapely


@dataclass(frozen=True)
class Shape:
    label: str
    geometry: shapely.Geometry
    """A polygon or several, in level-0 pixels."""
    colour: str = "#000000"
    measurements: Mapping[str, float] = field(default_factory=dict)
    """With a `rank`, the viewer visits it as a spot."""
    detection: bool = False
    """For thousands of small shapes: QuPath takes them as detections, and the pictures leave them out."""


@dataclass(frozen=True)
class Findings:
    measurements: Mapping[str, Any] = field(default_factory=dict)
    """Numbers, text, None, and lists or maps of those. Put the unit in the name."""
    shapes: Sequence[Shape] = ()
    pictures: Mapping[str, np.ndarray] = field(default_factory=dict)
    """uint8 images, grey or RGB. Each is saved as <endpoint>-<name>.png. A grey one on the map's raster is a layer."""
    headline: str = ""
    """The main finding in a few words, which is printed and put on the overlay."""
    limits: str = ""
    """What a reader must know to judge it, such as its model's measured accuracy."""
    files: Mapping[str, bytes] = field(default_factory=dict)
    """Any other files, by the ending that follows the endpoint's name, such as ".csv"."""

    @property
    def geometry(self) -> shapely.Geometry:
        """All the shapes as one."""
        geometries = [shape.geometry for shape in self.shapes]
        return geometries[0] if len(geometries) == 1 else shapely.union_all(geometries)
