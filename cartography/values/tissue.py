"""What the masks pass along: the overview, with each pixel marked as tissue, background or left out."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from cartography.values.frame import Frame

BACKGROUND, TISSUE, FIRST_LEFT_OUT = 0, 1, 2


@dataclass(frozen=True, eq=False)
class Tissue:
    frame: Frame
    overview: np.ndarray
    """The slide as uint8 RGB, on the frame's raster."""
    labels: np.ndarray
    """0 for background, 1 for tissue, and from 2 up the kinds in `left_out`."""
    left_out: tuple[str, ...] = ()
    foreign: tuple[str, ...] = ()
    """The kinds in `left_out` that are not tissue at all."""

    @classmethod
    def everywhere(cls, frame: Frame, overview: np.ndarray) -> "Tissue":
        """What the first mask starts from."""
        return cls(frame, overview, np.full(frame.shape, TISSUE, np.uint8))

    @cached_property
    def mask(self) -> np.ndarray:
        return self.labels == TISSUE

    @property
    def background(self) -> np.ndarray:
        return self.labels == BACKGROUND

    def keep(self, mask: np.ndarray) -> "Tissue":
        """Tissue outside `mask` becomes background."""
        return self._mark(self.mask & ~mask, BACKGROUND)

    def include(self, mask: np.ndarray) -> "Tissue":
        """Background inside `mask` becomes tissue."""
        return self._mark(self.background & mask, TISSUE)

    def leave_out(self, kind: str, mask: np.ndarray) -> "Tissue":
        """Tissue inside `mask` is not analysed. It is shown and counted under the name `kind`."""
        if not (mask := self.mask & mask).any():
            return self
        kinds = tuple(dict.fromkeys((*self.left_out, kind)))
        return replace(self._mark(mask, FIRST_LEFT_OUT + kinds.index(kind)), left_out=kinds)

    def mark(self, kind: str, mask: np.ndarray) -> "Tissue":
        """Leave out something that is not tissue, such as pen, whether it lies on tissue or on glass."""
        marked = self.include(mask).leave_out(kind, mask)
        return replace(marked, foreign=tuple(dict.fromkeys((*self.foreign, kind))))

    @property
    def present(self) -> np.ndarray:
        """All the tissue, be it analysed or left out."""
        return np.any([self.mask, *(m for kind, m in self.left_out_masks().items() if kind not in self.foreign)], 0)

    def left_out_masks(self) -> dict[str, np.ndarray]:
        return {kind: self.labels == label for label, kind in enumerate(self.left_out, FIRST_LEFT_OUT)}

    def is_commonest(self, count: Callable[[np.ndarray], np.ndarray]) -> np.ndarray:
        """Where tissue outnumbers the background and each left-out kind. `count` adds up a mask by area."""
        others = [count(mask) for mask in (self.background, *self.left_out_masks().values())]
        return count(self.mask) > np.max(others, axis=0)

    def _mark(self, mask: np.ndarray, label: int) -> "Tissue":
        np.copyto(labels := self.labels.copy(), label, where=mask)
        return replace(self, labels=labels)
