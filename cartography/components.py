"""The kinds of component. Each is a small class with a name, typed settings and a method or two."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, Literal

from pydantic import Field

from cartography.errors import CartographyError, SlideError, describe
from cartography.settings import Settings

if TYPE_CHECKING:
    import numpy as np
    from torch import nn

    from cartography.models.model import Model
    from cartography.slides.slide import Slide
    from cartography.slides.source import Source
    from cartography.values.annotations import Annotations
    from cartography.values.findings import Findings
    from cartography.values.legend import Legend
    from cartography.values.regions import Regions, Scores, Verdicts
    from cartography.values.tissue import Tissue
    from cartography.values.tissue_map import TissueMap

StainNormalisation = Literal["none", "macenko"]


class Component(Settings):
    """Its fields are its manifest keys, and `name` is what `use` calls it."""

    kind: ClassVar[str]
    name: ClassVar[str]

    def entry(self) -> dict[str, Any]:
        """The manifest's table for this component, with every default filled in."""
        return {"use": self.name, **self.model_dump(mode="json", exclude_none=True)}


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
    """What a classifier may use to get ready."""

    device: str
    sample: Callable[[int], np.ndarray]
    """Reads up to that many tissue patches, drawn across the slides of the run."""


class Classifier(Component):
    kind = "classifier"

    @property
    @abstractmethod
    def spec(self) -> ClassifierSpec:
        """The classes and the patches. It is asked for before any slide is opened, so keep it cheap."""

    def start(self, runtime: Runtime) -> Mapping[str, Any]:
        """Load whatever is heavy, once before the first batch. What it returns joins each result's provenance."""
        return {}

    @abstractmethod
    def classify(self, patches: np.ndarray) -> np.ndarray:
        """uint8 RGB patches (n, side, side, 3) to probabilities (n, classes)."""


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


class Endpoint(Component):
    kind = "endpoint"
    needs: ClassVar[tuple[str, ...]] = ()
    """The endpoints whose findings it reads. They run first."""
    roles: ClassVar[tuple[str, ...]] = ()
    """The roles that the classifier must have a class for."""

    @abstractmethod
    def measure(self, tissue_map: TissueMap, slide: Slide, needed: Mapping[str, Findings]) -> Findings:
        """Measurements and shapes for one slide. It is also called for a slide with no tissue."""


class Backbone(Component):
    kind = "backbone"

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


KINDS = (Reader, Mask, Proposer, Classifier, Aggregator, Endpoint, Backbone, AnnotationFormat, ModelFormat)


@contextmanager
def blaming(component: Component) -> Iterator[None]:
    """Turns a component's own exception into an error that names it and its plugin."""
    try:
        yield
    except CartographyError:
        raise
    except Exception as error:
        plugin = type(component).__module__.partition(".")[0]
        raise SlideError(f"The {component.kind} '{component.name}' of {plugin} failed: {describe(error)}.") from error
