"""Regions, the scores of their patches, and the label that each region is given."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np


@dataclass(frozen=True, eq=False)
class Regions:
    """A proposer's answer. Every region has at least one patch."""

    labels: np.ndarray
    """On the tissue's raster: each pixel's region, counted from 0, or -1 for none."""
    centres: np.ndarray
    """(patches, 2): the centre of each candidate patch, as x and y in level-0 pixels."""
    owners: np.ndarray
    """(patches,): the region that each candidate patch belongs to."""
    spacing_um: float | None = None
    """The distance between neighbouring patches. By default their side."""

    @cached_property
    def count(self) -> int:
        return int(self.labels.max()) + 1


@dataclass(frozen=True, eq=False)
class Predictions:
    """A classifier's answer for a batch of patches."""

    probabilities: np.ndarray
    """(patches, classes)"""
    novelty: np.ndarray | None = None
    """(patches,): how unlike the training data each is, on a scale where 1 patch in 100 of that data passes 1."""


@dataclass(frozen=True, eq=False)
class Scores:
    """The patches classified so far, for all the regions at once."""

    probabilities: np.ndarray
    """(patches, classes)"""
    owners: np.ndarray
    """(patches,): each patch's region."""
    regions: int
    novelty: np.ndarray | None = None
    """(patches,), if the classifier gives it."""
    inherited: np.ndarray | None = None
    """(regions,): for a refiner's parts, the class that each had before. Otherwise -1."""
    centres: np.ndarray | None = None
    """(patches, 2), in level-0 pixels."""
    patch_um: float | None = None

    @cached_property
    def counts(self) -> np.ndarray:
        """(regions,): patches classified."""
        return np.bincount(self.owners, minlength=self.regions)

    @cached_property
    def mean(self) -> np.ndarray:
        """(regions, classes): the mean of the patches' probabilities."""
        return self._total(self.probabilities) / np.maximum(self.counts, 1)[:, None]

    @cached_property
    def votes(self) -> np.ndarray:
        """(regions, classes): the patches that put each class first."""
        return self._total(np.eye(self.probabilities.shape[1])[self.probabilities.argmax(axis=1)])

    @cached_property
    def mean_novelty(self) -> np.ndarray | None:
        """(regions,)"""
        return None if self.novelty is None else self._total(self.novelty[:, None])[:, 0] / np.maximum(self.counts, 1)

    def _total(self, values: np.ndarray) -> np.ndarray:
        return np.stack([np.bincount(self.owners, column, self.regions) for column in values.T], axis=1)


@dataclass(frozen=True, eq=False)
class Verdicts:
    """An aggregator's answer, with a row for each region."""

    labels: np.ndarray
    """(regions,): the index of the class."""
    probabilities: np.ndarray
    """(regions, classes)"""
    confidence: np.ndarray
    """(regions,): from 0 to 1."""
    rejected: np.ndarray
    """(regions,): true where the label is too uncertain to use."""
