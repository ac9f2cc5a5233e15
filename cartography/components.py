"""The kinds of component. Each is a small class with a name, typed settings and a method or two."""

from __future__ import annotations

import re
import sys
from abc import abstractmethod
from collections.abc import Callable, Container, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, Literal, Self

import numpy as np
from pydantic import Field

from cartography.errors import CartographyError, SlideError, UsageError, describe
from cartography.settings import Settings

if TYPE_CHECKING:
    from torch import nn

    from cartography.learning.context import Training
    from cartography.manifest import Task
    from cartography.models.model import Model
    from cartography.slides.slide import Slide
    from cartography.slides.source import Source
    from cartography.values.annotations import Annotations
    from cartography.values.findings import Findings
    from cartography.values.legend import Legend
    from cartography.values.regions import Predictions, Regions, Scores, Verdicts
    from cartography.values.tissue import Tissue
    from cartography.values.tissue_map import TissueMap

StainNormalisation = Literal["none", "macenko"]
NAME = re.compile(r"[A-Za-z0-9][\w-]{0,63}", re.ASCII)
"""Names become file names and keys of `--set`."""


class Component(Settings):
    """Its fields are its manifest keys, and `name` is what `use` calls it."""

    kind: ClassVar[str]
    name: ClassVar[str]

    def entry(self) -> dict[str, Any]:
        """The manifest's table for this component, with every default filled in."""
        return {"use": self.name, **self.model_dump(mode="json", exclude_none=True)}

    def check(self, task: Task) -> None:
        """Raise a UsageError if it cannot run in this task. It is called before any slide is opened."""

    def learns_from(self, training: Training) -> bool:
        """Whether `fit` is to be called. All are asked before any is fitted, so refuse unfit data here."""
        return False

    def fit(self, training: Training) -> Self:
        """A copy that runs a new model, which it saves under `training.folder`."""
        return self


class Reader(Component):
    kind = "reader"
    suffixes: ClassVar[tuple[str, ...]] = ()
    """The file endings that count as slides when a folder is searched."""
    order: ClassVar[int] = 0
    """Readers try a file from the lowest order up. The built-in ones start at 10."""

    @abstractmethod
    def open(self, path: Path) -> Source | None:
        """The file's pyramid, or None if the format is another reader's."""

    def series(self, path: Path) -> str | None:
        """A name that all the files of one slide share, in a format that has several. A folder's search keeps one."""
        return None

    def companions(self, path: Path) -> list[Path]:
        """The other files and folders that hold the slide's pixels. A change to one counts as a change to it."""
        return []


class Mask(Component):
    kind = "mask"

    @abstractmethod
    def apply(self, tissue: Tissue, slide: Slide) -> Tissue:
        """Narrow the tissue with `keep` or `leave_out`, or refuse the slide with a SlideError."""


class Proposer(Component):
    kind = "proposer"

    @abstractmethod
    def propose(self, tissue: Tissue, patch_um: float) -> Regions:
        """Divide the tissue into regions, and place candidate patches of the classifier's size in each."""


@dataclass(frozen=True)
class ClassifierSpec:
    legend: Legend
    patch_px: int
    mpp: float
    stain_normalisation: StainNormalisation = "none"
    """The engine applies it, with the stains estimated once a slide."""

    @property
    def patch_um(self) -> float:
        return self.patch_px * self.mpp


@dataclass(frozen=True)
class Runtime:
    """What a classifier or an endpoint may use to get ready."""

    device: str
    sample: Callable[[int], np.ndarray] = field(default=lambda count: np.empty(0))
    """Reads up to that many of the classifier's patches, drawn across the slides of the run."""


class Classifier(Component):
    kind = "classifier"
    thread_safe: ClassVar[bool] = False
    """Whether `classify` may start on one batch while it finishes another, which keeps the device busy."""

    @property
    @abstractmethod
    def spec(self) -> ClassifierSpec:
        """The classes and the patches. It is asked for before any slide is opened, so keep it cheap."""

    def start(self, runtime: Runtime) -> Mapping[str, Any]:
        """Load whatever is heavy, once before the first batch. What it returns joins each result's provenance."""
        return {}

    @abstractmethod
    def classify(self, patches: np.ndarray) -> np.ndarray | Predictions:
        """uint8 RGB patches (n, side, side, 3) to probabilities (n, classes), with their novelty if it can tell."""


class Aggregator(Component):
    kind = "aggregator"

    max_patches: int = Field(10, ge=1)
    """The most patches classified in one region."""
    seed: int = Field(0, ge=0)
    """Seeds the random choice of those patches."""

    def wanted(self, scores: Scores) -> np.ndarray | int:
        """How many patches each region should have in all. The engine asks again until no region wants more."""
        return self.max_patches

    @abstractmethod
    def aggregate(self, scores: Scores) -> Verdicts:
        """Label the regions from their patches."""


class Refiner(Component):
    kind = "refiner"

    depth: int = Field(2, ge=0, le=8)
    """The most rounds."""

    @abstractmethod
    def refine(self, tissue_map: TissueMap, patch_um: float, level: int) -> Regions | None:
        """Smaller regions to classify in the place of what they cover, or None to stop. `level` counts from 0."""


class Endpoint(Component):
    kind = "endpoint"
    needs: ClassVar[tuple[str, ...]] = ()
    """The endpoints whose findings it reads. They run first."""
    wants: ClassVar[tuple[str, ...]] = ()
    """Those that it also reads if the task has them."""
    roles: ClassVar[tuple[str, ...]] = ()
    """The roles that the classifier must have a class for."""

    def inputs(self, present: Container[str]) -> list[str]:
        """The endpoints whose findings it gets, in a task that has those."""
        return [*self.needs, *(name for name in self.wants if name in present)]

    def start(self, runtime: Runtime) -> None:
        """Called once before the first slide, with the device for any network of its own."""

    @abstractmethod
    def measure(self, tissue_map: TissueMap, slide: Slide, needed: Mapping[str, Findings]) -> Findings:
        """Measurements and shapes for one slide. It is also called for a slide with no tissue."""

    def summarise(self, slides: Sequence[Mapping[str, Any]]) -> Mapping[str, Sequence[Mapping[str, Any]]]:
        """The rows of CSV files for the cohort, by file name, from each slide's result.json with its `folder` added.

        Failed and unfinished slides are among them, and have no `endpoints`.
        """
        return {}


class Backbone(Component):
    kind = "backbone"
    dense: ClassVar[bool] = False
    """Whether it gives maps (n, d, height, width), for segmentation."""

    def normalisation(self) -> tuple[tuple[float, ...], tuple[float, ...]]:
        """The mean and deviation of red, green and blue that it expects, from 0 to 1. ImageNet's by default."""
        return (0.485, 0.456, 0.406), (0.229, 0.224, 0.225)

    def fixed_size(self) -> int | None:
        """The side of the only input that it takes, as a transformer's may be."""
        return None

    @abstractmethod
    def build(self, pretrained: bool) -> nn.Module:
        """A module from images (n, 3, side, side) to features (n, d). A saved model loads with `pretrained` false."""


class AnnotationFormat(Component):
    kind = "annotation_format"
    suffixes: ClassVar[tuple[str, ...]] = ()
    """The file endings that are tried when a folder is searched for a slide's annotations."""

    @abstractmethod
    def parse(self, content: bytes) -> Annotations | None:
        """A file's outlines, or None if the format is another's. The core repairs invalid polygons."""


class ModelFormat(Component):
    kind = "model_format"

    @abstractmethod
    def card(self, path: Path) -> dict[str, Any] | None:
        """The card's keys, as far as a folder or file states them, or None if the format is another's."""

    @abstractmethod
    def network(self, model: Model) -> nn.Module:
        """A module from normalised images (n, 3, side, side) to the outputs that the card describes."""


KINDS = (Reader, Mask, Proposer, Classifier, Aggregator, Refiner, Endpoint, Backbone, AnnotationFormat, ModelFormat)


def check_class(component: Any) -> None:
    if not (isinstance(component, type) and issubclass(component, KINDS) and hasattr(component, "name")):
        raise UsageError(f"{component!r} is not a component class with a name.")
    if not NAME.fullmatch(str(component.name)) or (component.kind, component.name) == ("endpoint", "map"):
        raise UsageError(f"'{component.name}' cannot name a component. Use letters, digits, - and _, and not 'map'.")
    if missing := sorted(component.__abstractmethods__):
        raise UsageError(f"The {component.kind} '{component.name}' needs a method '{missing[0]}'.")
    if texts := [
        key
        for key in ("needs", "wants", "roles")
        if issubclass(component, Endpoint) and isinstance(getattr(component, key), str)
    ]:
        raise UsageError(f"The '{texts[0]}' of the endpoint '{component.name}' is text. Write a tuple: (\"NAME\",).")


@contextmanager
def blaming(component: Component) -> Iterator[None]:
    """Turns a component's own exception into an error that names it and its plugin."""
    try:
        yield
    except CartographyError:
        raise
    except Exception as error:
        module = type(component).__module__
        file = Path(getattr(sys.modules.get(module), "__file__", None) or module).name
        plugin = file if module.startswith("plugin_") else module.partition(".")[0]
        raise SlideError(f"The {component.kind} '{component.name}' of {plugin} failed: {describe(error)}.") from error
