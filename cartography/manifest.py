"""A task manifest, checked and turned into components before any slide is opened."""

from collections.abc import Mapping
from dataclasses import dataclass
from graphlib import CycleError, TopologicalSorter
from pathlib import Path
from typing import Any, Literal, Self, TypeVar

from pydantic import Field, model_validator

from cartography.components import Aggregator, Classifier, Component, Endpoint, Mask, Proposer
from cartography.errors import UsageError
from cartography.registry import Registry
from cartography.settings import Settings, override, read_toml, validate

C = TypeVar("C", bound=Component)
Table = dict[str, Any]


class Manifest(Settings):
    format: Literal[1]
    name: str
    description: str = ""
    recipe: str | None = None
    """The name or path of the recipe that `cartography train --task` uses."""
    overview_mpp: float = Field(8, ge=0.25, le=200)
    """µm/px of the raster that masks, regions and the map are drawn on. A coarser slide keeps its own."""
    tissue: list[Table] = Field(min_length=1)
    proposer: Table | None = None
    classifier: Table | None = None
    aggregator: Table | None = None
    endpoints: list[Table] = Field(default=[])

    @model_validator(mode="after")
    def _stages_come_together(self) -> Self:
        missing = [stage for stage in ("proposer", "classifier", "aggregator") if getattr(self, stage) is None]
        if 0 < len(missing) < 3:
            raise ValueError(f"a proposer, a classifier and an aggregator go together; add [{'] and ['.join(missing)}]")
        return self


@dataclass(frozen=True)
class Classification:
    """The three stages that turn tissue into a map."""

    proposer: Proposer
    classifier: Classifier
    aggregator: Aggregator


@dataclass(frozen=True)
class Task:
    name: str
    overview_mpp: float
    masks: tuple[Mask, ...]
    classification: Classification | None
    endpoints: tuple[Endpoint, ...]
    """Each comes after those that it needs."""
    registry: Registry

    @property
    def components(self) -> tuple[Component, ...]:
        return (*self.masks, *self._stages.values(), *self.endpoints)

    @property
    def _stages(self) -> dict[str, Component]:
        return vars(self.classification) if self.classification else {}

    def manifest(self) -> Table:
        """The manifest with every default filled in."""
        return {
            "format": 1,
            "name": self.name,
            "overview_mpp": self.overview_mpp,
            "tissue": [mask.entry() for mask in self.masks],
            **{stage: component.entry() for stage, component in self._stages.items()},
            "endpoints": [endpoint.entry() for endpoint in self.endpoints],
        }


def load_task(task: str | Path, settings: Mapping[str, Any] | None = None, registry: Registry | None = None) -> Task:
    """A task from its name or its manifest's path. `settings` holds dotted keys, as `--set` does."""
    registry, settings = registry or Registry.installed(), settings or {}
    path = registry.file("task", task)
    manifest = validate(Manifest, override(read_toml(path), settings), f"Task {task}")
    typed = {Path(str(value)) for value in settings.values()}

    def build(kind: type[C], entry: Table) -> C:
        # A path in the file starts from the file's folder, and one that the user typed from the current folder.
        return registry.build(
            kind, entry, f"Task {task}, {kind.kind}", lambda v: Path() if Path(v) in typed else path.parent
        )

    masks = tuple(build(Mask, entry) for entry in manifest.tissue)
    classification = None
    if manifest.proposer is not None:
        classification = Classification(
            build(Proposer, manifest.proposer),
            build(Classifier, manifest.classifier or {}),
            build(Aggregator, manifest.aggregator or {}),
        )
    endpoints = _in_order([build(Endpoint, entry) for entry in manifest.endpoints])
    for endpoint in endpoints:
        _check_roles(endpoint, classification)
    return Task(manifest.name, manifest.overview_mpp, masks, classification, endpoints, registry)


def _in_order(endpoints: list[Endpoint]) -> tuple[Endpoint, ...]:
    by_name = {endpoint.name: endpoint for endpoint in endpoints}
    for endpoint in endpoints:
        if by_name[endpoint.name] is not endpoint:
            raise UsageError(f"The endpoint '{endpoint.name}' is in the task twice. Remove one.")
        if missing := [name for name in endpoint.needs if name not in by_name]:
            raise UsageError(f"The endpoint '{endpoint.name}' needs the endpoint '{missing[0]}'. Add it to the task.")
    try:
        return tuple(by_name[name] for name in TopologicalSorter({e.name: e.needs for e in endpoints}).static_order())
    except CycleError as error:
        raise UsageError(f"The endpoints {', '.join(error.args[1][1:])} need each other.") from error


def _check_roles(endpoint: Endpoint, classification: Classification | None) -> None:
    for role in endpoint.roles:
        if not classification:
            raise UsageError(f"The endpoint '{endpoint.name}' needs a classifier with a '{role}' class.")
        if not (legend := classification.classifier.spec.legend).indices(role):
            raise UsageError(
                f"The endpoint '{endpoint.name}' needs a '{role}' class; the model has {', '.join(legend.classes)}. "
                f"Name it in the model's card, as {role} = [\"CLASS\"] under [about.roles], or run the task 'map'."
            )
