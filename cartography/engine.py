"""The one way from a slide to a result. It knows the stages, and nothing about organs, stains or models."""

import time
import traceback
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from functools import cached_property, partial
from pathlib import Path
from typing import Any

import numpy as np

from cartography.cohorts.slide_list import SlideFile
from cartography.components import Component, Endpoint, Runtime, blaming
from cartography.contracts import valid_findings
from cartography.errors import CartographyError, SlideError, UsageError
from cartography.fingerprints import MAP, Fingerprints
from cartography.manifest import Classification, Task, load_task
from cartography.models.runner import gpus
from cartography.outputs.stored import Earlier
from cartography.progress import Progress, silent
from cartography.provenance import provenance
from cartography.registry import Registry
from cartography.scoring import label_regions, propose_regions
from cartography.slides.opening import open_slide
from cartography.slides.scale import check_given_mpp
from cartography.slides.slide import Slide
from cartography.surveying import find_tissue, preparation, sample_patches
from cartography.values.findings import Findings
from cartography.values.result import Result
from cartography.values.tissue_map import TissueMap

SAMPLED_SLIDES = 8
LOADED = "model loaded"
"""The stage that is reported once a slide needs no more of the classifier's start."""


def run(
    task: str | Path | Task,
    slide: str | Path,
    *components: Component,
    model: str | Path | None = None,
    mpp: float | None = None,
    settings: Mapping[str, Any] | None = None,
    device: str = "auto",
    progress: Progress = silent,
) -> Result:
    """Analyse one slide and write nothing. `settings` holds dotted manifest keys, as `--set` does.

    Each of `components` replaces its stage, or the mask or endpoint of its name, or else is added.
    """
    check_given_mpp(mpp)
    settings = {**(settings or {}), **({"classifier.model": str(model)} if model else {})}
    if not isinstance(task, Task):
        task = load_task(task, settings, components=components)
    elif settings or components:
        raise UsageError("A loaded task cannot be changed. Give the model, settings and components to load_task.")
    file = SlideFile(Path(slide).expanduser(), mpp)
    try:
        return Engine(task, [file], device).analyse(file, progress)
    except SlideError as error:
        raise SlideError(f"{slide}: {error}") from error.__cause__


class Engine:
    """Runs one task on the slides of a cohort, and keeps its models warm between them."""

    def __init__(self, task: Task, cohort: Sequence[SlideFile], device: str = "auto") -> None:
        self.task, self._cohort, self._device = task, cohort, device
        self.provenance = provenance(task)
        self._started, self._running = False, set[str]()

    @cached_property
    def fingerprints(self) -> Fingerprints:
        return Fingerprints(self.task, [self.provenance["versions"], bool(gpus(self._device))])

    def analyse(self, file: SlideFile, progress: Progress = silent, earlier: Earlier | None = None) -> Result:
        """The stages of an `earlier` result that nothing has changed are taken from it."""
        task, fingerprints, timings = self.task, self.fingerprints.of(file), dict[str, float]()
        reused = [stage for stage in fingerprints if earlier and earlier.has(stage, fingerprints)]
        with self._open(file) as slide:
            if earlier and MAP in reused:
                with _timed(timings, "map"):
                    tissue_map = earlier.tissue_map(find_tissue(slide, (), task.overview_mpp, progress), task.legend)
                patches, made_by = earlier.record["patches_classified"], earlier.record["provenance"]
                progress(LOADED, 1, 1)
            else:
                (tissue_map, patches), made_by = self._map(slide, timings, progress), self.provenance
            with _timed(timings, "endpoints"):
                kept = {name: earlier.findings(name) for name in reused if name != MAP} if earlier else {}
                findings, errors = self._measure(kept, tissue_map, slide, progress)
            made_by = {
                **made_by,
                **{key: self.provenance[key] for key in ("manifest", "versions", "models", "cards", "plugins")},
            }
            own_registry = None if task.registry is Registry.installed() else task.registry  # so that a result pickles
            return Result(
                slide=slide.record(),
                map=tissue_map,
                findings=findings,
                errors={name: str(error) for name, error in errors.items()},
                patches_classified=patches,
                provenance=made_by,
                timings_s=timings,
                fingerprints={stage: value for stage, value in fingerprints.items() if stage not in errors},
                reused=reused,
                roles=[role for endpoint in task.endpoints for role in endpoint.roles],
                open_slide=partial(open_slide, file.path.absolute(), file.mpp, own_registry),
                tracebacks=[line for error in errors.values() for line in traceback.format_exception(error)],
            )

    def _map(self, slide: Slide, timings: dict[str, float], progress: Progress) -> tuple[TissueMap, int]:
        task, stages = self.task, self.task.classification
        with _timed(timings, "tissue"):
            tissue = find_tissue(slide, task.masks, task.overview_mpp, progress)
        if not (stages and tissue.mask.any()):
            if not stages:
                progress(LOADED, 1, 1)
            return TissueMap.unclassified(tissue, task.legend), 0
        with _timed(timings, "model"):
            self._start(stages, progress)
        progress("regions", 0, 1)
        with _timed(timings, "regions"):
            regions = propose_regions(stages, tissue)
        with _timed(timings, "patches"):
            prepare = preparation(slide, tissue, stages.classifier.spec)
            return label_regions(slide, tissue, regions, stages, prepare, progress)

    def _start(self, stages: Classification, progress: Progress) -> None:
        if not self._started:
            progress("loading the model", 0, 1)
            with blaming(stages.classifier):
                self.provenance.update(stages.classifier.start(Runtime(self._device, self._sample)) or {})
            self._started = True
            for endpoint in self.task.endpoints:  # now, so that their networks compile while the regions are found
                with suppress(CartographyError):  # it is reported in its own turn
                    self._start_endpoint(endpoint)
            progress(LOADED, 1, 1)

    def _start_endpoint(self, endpoint: Endpoint) -> None:
        if endpoint.name not in self._running:
            with blaming(endpoint):
                endpoint.start(Runtime(self._device))
            self._running.add(endpoint.name)

    @contextmanager
    def _open(self, file: SlideFile) -> Iterator[Slide]:
        with open_slide(file.path, file.mpp, self.task.registry, file.annotations) as slide:
            if stages := self.task.classification:
                slide.check_fine_enough(stages.classifier.spec.mpp)
            yield slide

    def _sample(self, count: int) -> np.ndarray:
        """Random tissue patches, as the classifier would get them, from slides spread over the cohort."""
        assert self.task.classification
        spec, files = self.task.classification.classifier.spec, self._cohort[:: -(-len(self._cohort) // SAMPLED_SLIDES)]
        batches = [np.empty((0, spec.patch_px, spec.patch_px, 3), np.uint8)]
        for position, file in enumerate(files):
            with suppress(SlideError), self._open(file) as slide:  # a bad slide is reported in its own turn
                tissue = find_tissue(slide, self.task.masks, self.task.overview_mpp)
                share = (count - sum(map(len, batches))) // (len(files) - position)
                if len(patches := sample_patches(slide, tissue, spec, share)):
                    batches.append(preparation(slide, tissue, spec)(patches))
        return np.random.default_rng(0).permutation(np.concatenate(batches))

    def _measure(
        self, kept: Mapping[str, Findings], tissue_map: TissueMap, slide: Slide, progress: Progress
    ) -> tuple[dict[str, Findings], dict[str, CartographyError]]:
        """The findings of the endpoints that work, and the errors of the others."""
        findings: dict[str, Findings] = {}
        errors: dict[str, CartographyError] = {}
        for done, endpoint in enumerate(self.task.endpoints):
            progress("endpoints", done, len(self.task.endpoints))
            inputs = endpoint.inputs([*findings, *errors])
            try:
                if failed := [name for name in inputs if name in errors]:
                    raise SlideError(f"The endpoint '{endpoint.name}' did not run, since it needs '{failed[0]}'.")
                self._start_endpoint(endpoint)
                with blaming(endpoint):
                    needed = {name: findings[name] for name in inputs}
                    found = kept.get(endpoint.name) or endpoint.measure(tissue_map, slide, needed)
                    findings[endpoint.name] = valid_findings(found)
            except CartographyError as error:
                errors[endpoint.name] = error
        return findings, errors


@contextmanager
def _timed(timings: dict[str, float], stage: str) -> Iterator[None]:
    start = time.perf_counter()
    yield
    timings[stage] = round(time.perf_counter() - start, 3)
