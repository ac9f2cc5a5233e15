"""A task manifest, checked and turned into components before any slide is opened."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from graphlib import CycleError, TopologicalSorter
from pathlib import Path
from typing import Any, Literal, Self, TypeVar

from pydantic import Field, model_validator

from cartography.components import (
    Aggregator,
    Classifier,
    Component,
    Endpoint,
    Mask,
    Proposer,
    Refiner,
    blaming,
    check_class,
)
from cartography.errors import SlideError, UsageError
from cartography.models.stored import models_of
from cartography.registry import Registry
from cartography.settings import Settings, override, read_toml, validate
from cartography.values.legend import Legend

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
    refiner: Table | None = None
    endpoints: list[Table] = Field(default=[])

    @model_validator(mode="after")
    def _stages_come_together(self) -> Self:
        missing = [stage for stage in ("proposer", "classifier", "aggregator") if getattr(self, stage) is None]
        if 0 < len(missing) < 3 or (missing and self.refiner):
            raise ValueError(f"a proposer, a classifier and an aggregator go together; add [{'] and ['.join(missing)}]")
        return self


@dataclass(frozen=True)
class Classification:
    """The stages that turn tissue into a map."""

    proposer: Proposer
    classifier: Classifier
    aggregator: Aggregator
    refiner: Refiner | None = None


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
    def legend(self) -> Legend:
        return self.classification.classifier.spec.legend if self.classification else Legend()

    @property
    def _stages(self) -> dict[str, Component]:
        return {key: stage for key, stage in vars(self.classification).items() if stage} if self.classification else {}

    def replacing(self, old: Component, new: Any) -> Self:
        """The task with another component in the place of one."""
        stages = [new if stage is old else stage for stage in self._stages.values()]
        return replace(
            self,
            masks=tuple(new if mask is old else mask for mask in self.masks),
            classification=Classification(*stages) if stages else None,  # type: ignore[arg-type]
            endpoints=tuple(new if endpoint is old else endpoint for endpoint in self.endpoints),
        )

    def map_identity(self) -> Table:
        """The classifier's models and the grid. A model that is fitted on this task's maps records it."""
        assert self.classification
        proposer, classifier = self.classification.proposer, self.classification.classifier
        return {
            "classifier": [model.sha256 for model in models_of(classifier)] or classifier.entry(),
            "classes": list(classifier.spec.legend.classes),
            "patch_um": classifier.spec.patch_um,
            "proposer": {"use": proposer.name, **proposer.model_dump(mode="json", exclude_defaults=True)},
            **({"refiner": refiner.entry()} if (refiner := self.classification.refiner) else {}),
        }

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


@dataclass(frozen=True)
class Request:
    """What the user asked for, from which a worker process loads the same task."""

    task: str
    settings: Mapping[str, Any]
    plugins: Sequence[Path] = ()

    def load(self) -> Task:
        return load_task(self.task, self.settings, plugins=self.plugins)


def load_task(
    task: str | Path,
    settings: Mapping[str, Any] | None = None,
    *,
    components: Sequence[Component] = (),
    plugins: Sequence[str | Path] = (),
    registry: Registry | None = None,
) -> Task:
    """A task from its name or its manifest's path. `settings` holds dotted keys, as `--set` does.

    `plugins` are Python files, as `--plugin` takes. `components` are objects, as `run` takes.
    """
    built, _ = build_task(task, settings or {}, (registry or Registry.installed()).with_files(plugins), components)
    for endpoint in built.endpoints:
        _check_roles(endpoint, built.classification)
    for component in built.components:
        try:
            with blaming(component):
                component.check(built)
        except SlideError as error:
            raise UsageError(str(error)) from error
    return built


def build_task(
    task: str | Path, settings: Mapping[str, Any], registry: Registry, given: Sequence[Component] = ()
) -> tuple[Task, Manifest]:
    """Its components may still be untrained."""
    path = registry.file("task", task)
    manifest = validate(Manifest, override({"endpoints": [], **read_toml(path)}, settings), f"Task {task}")
    typed = {Path(str(value)) for value in settings.values()}
    for component in given:
        if not isinstance(component, Mask | Proposer | Classifier | Aggregator | Refiner | Endpoint):
            raise UsageError(f"{component!r} is not an object that a task can run. If it is a class, call it.")
        check_class(type(component))

    def build(kind: type[C], entry: Table) -> C:
        # A path in the file starts from the file's folder, and one that the user typed from the current folder.
        return registry.build(
            kind, entry, f"Task {task}, {kind.kind}", lambda v: Path() if Path(v) in typed else path.parent
        )

    def one(kind: type[C], entry: Table | None) -> C:
        return next((c for c in reversed(given) if isinstance(c, kind)), None) or build(kind, entry or {})

    def several(kind: type[C], entries: list[Table]) -> list[C]:
        own = {component.name: component for component in given if isinstance(component, kind)}
        return [*(own.pop(str(entry.get("use")), None) or build(kind, entry) for entry in entries), *own.values()]

    masks, classification = tuple(several(Mask, manifest.tissue)), None
    if manifest.proposer is not None or not all(isinstance(component, Mask | Endpoint) for component in given):
        classification = Classification(
            one(Proposer, manifest.proposer),
            one(Classifier, manifest.classifier),
            one(Aggregator, manifest.aggregator),
            one(Refiner, manifest.refiner) if manifest.refiner or any(isinstance(c, Refiner) for c in given) else None,
        )
    endpoints = _in_order(several(Endpoint, [*manifest.endpoints, *_loose_endpoints(manifest, registry)]))
    return Task(manifest.name, manifest.overview_mpp, masks, classification, endpoints, registry), manifest


def _loose_endpoints(manifest: Manifest, registry: Registry) -> list[Table]:
    """A plugin file's endpoints join the task, unless it names one of the file's components itself."""
    entries = [
        *manifest.tissue,
        manifest.proposer,
        manifest.classifier,
        manifest.aggregator,
        manifest.refiner,
        *manifest.endpoints,
    ]
    named = [entry.get("use") for entry in entries if entry]
    used = {offer.plugin for offer in registry.offers if offer.name in named}
    loose = [offer for offer in registry.offers if offer.plugin.file and offer.plugin not in used]
    return [{"use": offer.name} for offer in loose if offer.kind == Endpoint.kind]


def _in_order(endpoints: list[Endpoint]) -> tuple[Endpoint, ...]:
    by_name = {endpoint.name: endpoint for endpoint in endpoints}
    for endpoint in endpoints:
        if by_name[endpoint.name] is not endpoint:
            raise UsageError(f"The endpoint '{endpoint.name}' is in the task twice. Remove one.")
        if missing := [name for name in endpoint.needs if name not in by_name]:
            raise UsageError(f"The endpoint '{endpoint.name}' needs the endpoint '{missing[0]}'. Add it to the task.")
    try:
        TopologicalSorter({e.name: e.inputs(by_name) for e in endpoints}).prepare()
    except CycleError as error:
        raise UsageError(f"The endpoints {', '.join(error.args[1][1:])} need each other.") from error

    def after_its_inputs(name: str) -> list[str]:
        return [*(other for needed in by_name[name].inputs(by_name) for other in after_its_inputs(needed)), name]

    return tuple({other: by_name[other] for name in by_name for other in after_its_inputs(name)}.values())


def _check_roles(endpoint: Endpoint, classification: Classification | None) -> None:
    for role in endpoint.roles:
        if not classification:
            raise UsageError(f"The endpoint '{endpoint.name}' needs a classifier with a '{role}' class.")
        if not (legend := classification.classifier.spec.legend).indices(role):
            raise UsageError(
                f"The endpoint '{endpoint.name}' needs a '{role}' class; the model has {', '.join(legend.classes)}. "
                f"Name it in the model's card, as {role} = [\"CLASS\"] under [about.roles], or run the task 'map'."
            )
