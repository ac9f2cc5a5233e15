"""Outlines that someone drew on a slide."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np
import shapely

from cartography.values.frame import Frame
from cartography.values.legend import REJECTED, class_key, renamer

IGNORED = -1
UNCLASSIFIED = "unclassified"
"""The name by which outlines with no class are renamed."""


@dataclass(frozen=True)
class Annotation:
    label: str | None
    """None if it has no class."""
    geometry: shapely.Geometry
    """In level-0 pixels. Points and lines are kept, and label no area."""

    @property
    def is_ignored(self) -> bool:
        """A class that is renamed to nothing, that QuPath marks with *, or that a map rejected."""
        return self.label is not None and (self.label.endswith("*") or class_key(self.label) in ("", REJECTED))


@dataclass(frozen=True)
class Annotations:
    items: Sequence[Annotation]
    from_bounds: bool = True
    """Whether (0, 0) is the corner of the scanned area, as in QuPath, and not that of the whole image."""
    mpp: float | None = None
    """The pixel size of the slide that they were drawn on, if the file states it."""

    @property
    def areas(self) -> list[Annotation]:
        return [item for item in self.items if item.geometry.area]

    @property
    def classes(self) -> list[str]:
        """The classes that label some area."""
        return list(dict.fromkeys(item.label for item in self.areas if item.label and not item.is_ignored))

    def renamed(self, names: Mapping[str, str]) -> "Annotations":
        """Old names match in any letter case. Two classes with one new name are merged."""
        rename = renamer(names)
        unclassified = None if rename(UNCLASSIFIED) == UNCLASSIFIED else rename(UNCLASSIFIED)
        return replace(self, items=[replace(i, label=rename(i.label) if i.label else unclassified) for i in self.items])

    def transformed(self, change: Callable[[np.ndarray], np.ndarray]) -> "Annotations":
        return replace(self, items=[replace(i, geometry=shapely.transform(i.geometry, change)) for i in self.items])

    def raster(self, frame: Frame, classes: Sequence[str]) -> np.ndarray:
        """Each pixel's position in `classes` counted from 1, 0 if unannotated, or IGNORED.

        Where outlines overlap the smaller wins, as necrosis drawn inside a tumour should. Other classes are not drawn.
        """
        values = {class_key(name): value for value, name in enumerate(classes, 1)}
        labels = np.zeros(frame.shape, np.int16)
        for item in sorted(self.areas, key=lambda item: -item.geometry.area):
            if value := IGNORED if item.is_ignored else values.get(class_key(item.label or "")):
                frame.paint(labels, item.geometry, value)
        return labels
