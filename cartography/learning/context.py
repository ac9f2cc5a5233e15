"""What a component's `fit` is given. Plugins import this on every start, so it imports little itself."""

from __future__ import annotations

import tempfile
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from cartography.errors import UsageError
from cartography.progress import Progress, counted

if TYPE_CHECKING:
    from torch import nn

    from cartography.cohorts.slide_list import SlideFile
    from cartography.learning.course import Course
    from cartography.learning.data import TrainingData
    from cartography.learning.recipe import Recipe
    from cartography.manifest import Task
    from cartography.models.model import Model
    from cartography.values.tissue import Tissue
    from cartography.values.tissue_map import TissueMap


@dataclass(frozen=True)
class Training:
    task: Task
    """As far as it is fitted. A mask is given only the masks before it."""
    data: TrainingData
    folder: Path
    """Becomes the model's folder. Save in a subfolder that has the component's name."""
    work: Path
    device: str
    progress: Progress
    say: Callable[[str], None]
    """Takes text for the user, such as the measured accuracy."""
    left_out: frozenset[str] = frozenset()
    """The patients whom a fold's classifier must not see."""

    @property
    def slides(self) -> list[SlideFile]:
        """The slide list's rows that may be learnt from. There are none if the data is tiles."""
        return [slide for slide in self.data.slides if slide.group not in self.left_out]

    @property
    def recipe(self) -> Recipe:
        return self.data.recipe

    def folds(self) -> np.ndarray:
        """Each slide's fold. A patient's slides share one, and each label is spread evenly."""
        return self.data.folds

    def tissues(self, files: Sequence[SlideFile]) -> Iterator[Tissue]:
        from cartography.learning.slides import opened
        from cartography.surveying import find_tissue

        for file in counted(files, "finding tissue", len(files), self.progress):
            with opened(file, self.task.registry) as slide:
                yield find_tissue(slide, self.task.masks, self.task.overview_mpp)

    def maps(self) -> Iterator[tuple[int, TissueMap]]:
        """Each slide's position in `slides` and its map, from a classifier that never saw its patient."""
        from cartography.engine import Engine
        from cartography.learning.slides import stopping_at

        slides, folds = self.slides, self.folds()
        for fold in range(self.recipe.folds):
            members = np.flatnonzero(folds == fold).tolist()
            training = replace(
                self,
                folder=self.work / f"fold-{fold}",
                progress=_prefixed(self.progress, f"fold {fold + 1} of {self.recipe.folds}"),
                say=lambda text: None,
                left_out=frozenset(slides[member].group for member in members),
            )
            engine = Engine(training._with_own_classifier(), [slides[member] for member in members], self.device)
            for member in counted(members, "mapping", len(members), training.progress):
                with stopping_at(slides[member]):
                    tissue_map = engine.analyse(slides[member]).map
                yield member, tissue_map

    def patch_classes(self) -> list[str]:
        """Those of `patch_model`. Data that cannot give one is refused."""
        return self.data.patches.classes

    def patch_model(self) -> Model:
        """A patch network, trained as the recipe says and saved as `folder`."""
        return self.data.patch_model(self.task, self.left_out, self.folder, self.work, self.device, self.progress)

    def train_network(self, network: nn.Module, course: Course, **recipe: Any) -> list[dict[str, float]]:
        """Train any network in place, with the recipe's keys given. Returns a row of figures for each epoch."""
        from cartography.learning.recipe import Recipe
        from cartography.learning.trainer import fit
        from cartography.models.network import torch_device

        with tempfile.TemporaryDirectory(dir=self.work) as work:
            return fit(network, course, Recipe(**recipe), torch_device(self.device), Path(work), self.progress)

    def _with_own_classifier(self) -> Task:
        if not self.task.classification:
            raise UsageError(f"The task {self.task.name} has no classifier, so it makes no maps to learn from.")
        classifier = self.task.classification.classifier
        fitted = classifier.fit(self) if classifier.learns_from(self) else classifier
        return replace(self.task.replacing(classifier, fitted), endpoints=())


def _prefixed(progress: Progress, prefix: str) -> Progress:
    return lambda stage, done, total: progress(f"{prefix}: {stage}", done, total)
