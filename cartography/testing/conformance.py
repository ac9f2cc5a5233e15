"""Runs a component on ordinary, awkward and empty input, and holds it to its kind's contract."""

import copy
import dataclasses
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import shapely

from cartography import contracts
from cartography.components import (
    Aggregator,
    Classifier,
    Component,
    Endpoint,
    Mask,
    Proposer,
    Refiner,
    Runtime,
    check_class,
)
from cartography.contracts import require
from cartography.errors import describe
from cartography.outputs.strict_json import to_json
from cartography.registry import Registry
from cartography.testing import loaders
from cartography.testing.maps import slide_under, tissue_maps
from cartography.testing.slides import COLOURS, GLASS, speckled
from cartography.values.findings import Findings
from cartography.values.regions import Scores
from cartography.values.tissue_map import TissueMap

Trial = tuple[str, Callable[..., Any], tuple[Any, ...]]
"""What the input is, a function that runs and validates the component, and its arguments."""


def check(component: Component, *, needs: Sequence[Endpoint] = (), sample: Path | None = None) -> None:
    """Raise an AssertionError that names the fault, if the component breaks its kind's contract.

    `needs` are the endpoints that it needs, if they are not installed. A reader or a format needs a `sample` file.
    """
    with _reporting(component, "its settings"):
        check_class(type(component))
        to_json(component.entry())
    for about, trial, arguments in _trials(component, needs, sample):
        with _reporting(component, about):
            given = copy.deepcopy(arguments)
            first = copy.deepcopy(trial(*given))
            require(_same(given, arguments), "it changed its input. Work on a copy")
            require(_same(trial(*given), first), "it gave two different answers. Seed its random choices")


@contextmanager
def _reporting(component: Component, about: str) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        name = getattr(component, "name", type(component).__name__)
        raise AssertionError(f"The {component.kind} '{name}' fails on {about}: {describe(error)}") from error


def _same(first: Any, second: Any) -> bool:
    if dataclasses.is_dataclass(first):
        return all(_same(getattr(first, f.name), getattr(second, f.name)) for f in dataclasses.fields(first))
    if isinstance(first, Mapping):
        return list(first) == list(second) and _same(list(first.values()), list(second.values()))
    if isinstance(first, list | tuple):
        return len(first) == len(second) and all(map(_same, first, second))
    return np.array_equal(first, second) if isinstance(first, np.ndarray) else first == second or first != first


def _trials(component: Component, needs: Sequence[Endpoint], sample: Path | None) -> Iterator[Trial]:
    if isinstance(component, Classifier):
        yield from _classifier_trials(component)
    elif isinstance(component, Aggregator):
        yield from _aggregator_trials(component)
    elif isinstance(component, Mask | Proposer | Refiner | Endpoint):
        by_kind: dict[str, Callable[..., Any]] = {
            "mask": _masked,
            "proposer": _proposed,
            "refiner": _refined,
            "endpoint": partial(_measured, others=needs),
        }
        for about, tissue_map in tissue_maps(component.roles if isinstance(component, Endpoint) else ()).items():
            yield about, partial(by_kind[component.kind], component), (tissue_map,)
    else:
        yield str(sample or "a batch of images"), partial(loaders.TRIALS[component.kind], component, sample), ()


def _masked(mask: Mask, tissue_map: TissueMap) -> Any:
    return contracts.valid_tissue(mask.apply(tissue_map.tissue, slide_under(tissue_map.tissue)), tissue_map.tissue)


def _proposed(proposer: Proposer, tissue_map: TissueMap) -> Any:
    tissue = tissue_map.tissue
    answers = [contracts.valid_regions(proposer.propose(tissue, patch_um), tissue) for patch_um in (56, 250)]
    for regions in answers:
        on_tissue = np.unique(regions.labels[tissue.mask])
        require(np.count_nonzero(on_tissue >= 0) == regions.count, "one of its regions holds no tissue")
    return answers


def _refined(refiner: Refiner, tissue_map: TissueMap) -> Any:
    answers = [refiner.refine(tissue_map, 56, level) for level in range(refiner.depth if tissue_map.regions else 0)]
    return [parts and contracts.valid_regions(parts, tissue_map.tissue) for parts in answers]


def _measured(endpoint: Endpoint, tissue_map: TissueMap, others: Sequence[Endpoint]) -> Findings:
    given = {other.name: other for other in others}
    needed = {
        name: _measured(
            given.get(name) or Registry.installed().build(Endpoint, {"use": name}, "needs"), tissue_map, others
        )
        for name in endpoint.inputs(given)
    }
    endpoint.start(Runtime("cpu"))
    findings = contracts.valid_findings(endpoint.measure(tissue_map, slide_under(tissue_map.tissue), needed))
    whole = shapely.box(0, 0, *tissue_map.frame.slide_size)
    for shape in findings.shapes:
        require(
            shape.geometry.is_valid, f"the shape '{shape.label}' is invalid: {shapely.is_valid_reason(shape.geometry)}"
        )
        require(
            shape.geometry.is_empty or whole.intersects(shape.geometry), f"the shape '{shape.label}' is off the slide"
        )
    return findings


def _classifier_trials(classifier: Classifier) -> Iterator[Trial]:
    side, classes = classifier.spec.patch_px, len(classifier.spec.legend.classes)
    varied = [speckled(colour, (side, side)) for colour in (*COLOURS.values(), GLASS)]
    batch = np.stack([*varied, *(np.full((side, side, 3), grey, np.uint8) for grey in (0, 255))])

    def classified(patches: np.ndarray) -> Any:
        return contracts.valid_predictions(classifier.classify(patches), len(patches), classes)

    def one_by_one() -> None:
        alone = np.concatenate([classified(patch[None].copy()).probabilities for patch in batch])
        together = classified(batch.copy()).probabilities
        require(np.allclose(alone, together, atol=0.01), "a patch's answer depends on the others in its batch")

    with _reporting(classifier, "starting"):
        to_json(dict(classifier.start(Runtime("cpu", lambda count: batch[:count])) or {}))
    yield "stained, black and white patches", classified, (batch,)
    yield "single patches", one_by_one, ()
    yield "no patches", classified, (batch[:0],)


def _aggregator_trials(aggregator: Aggregator) -> Iterator[Trial]:
    def aggregated(scores: Scores) -> Any:
        np.broadcast_to(
            aggregator.wanted(Scores(scores.probabilities[:0], scores.owners[:0], scores.regions)), scores.regions
        )
        wanted = np.broadcast_to(aggregator.wanted(scores), scores.regions)
        return wanted, contracts.valid_verdicts(aggregator.aggregate(scores), scores)

    rng, owners = np.random.default_rng(0), np.repeat(np.arange(40), np.arange(40) % 10 + 1)
    mixed = Scores(rng.dirichlet(np.ones(5) / 2, len(owners)), rng.permutation(owners), 40, rng.random(len(owners)) * 2)
    yield "regions of 1 to 10 patches", aggregated, (mixed,)
    yield "a tie between two certain patches", aggregated, (Scores(np.eye(2), np.zeros(2, int), 1),)
    yield "no regions", aggregated, (Scores(np.empty((0, 5)), np.empty(0, int), 0),)
