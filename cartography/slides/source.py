"""What a reader hands back: a file's pyramid, in the file's own pixels."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np


@dataclass(frozen=True)
class Level:
    width: int
    height: int
    downsample: float
    """Level-0 pixels along one of this level's."""


class Source(ABC):
    levels: Sequence[Level]
    """From the finest to the coarsest."""
    mpp: tuple[float, float] | None = None
    """The size of a level-0 pixel in µm, along x and y, if the file states it."""
    bounds: tuple[int, int, int, int] | None = None
    """The x, y, width and height that QuPath crops level 0 to, if it does."""

    @abstractmethod
    def read(self, level: int, x: int, y: int, width: int, height: int) -> np.ndarray:
        """uint8 RGB for a box inside the level, in that level's pixels. Several threads call this at once."""

    def close(self) -> None:  # noqa: B027
        """Release the file."""
