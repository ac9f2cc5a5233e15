"""The one way from a slide to a result. It knows the stages, and nothing about organs, stains or models."""

import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import numpy as np

from cartography.cohorts.slide_list import SlideFile
from cartography.components import Endpoint, Runtime, blaming
from cartography.errors import CartographyError, SlideError, UsageError
from cartography.manifest import Classification, Task, load_task
from cartography.outputs.strict_json import to_json
from cartography.progress import Progress, silent
from cartography.provenance import provenance
from cartography.scoring import score_regions
from cartography.slides.opening import open_slide
from cartography.slides.scale import check_fine_enough, check_given_mpp
from cartography.slides.slide import Slide
from cartography.surveying import find_tissue, preparation, sample_patches
from cartography.values.findings import Findings
from cartography.values.legend import Legend
from cartography.values.result import Result
from cartography.values.tissue import Tissue
from cartography.values.tissue_map import TissueMap

SAMPLED_SLIDES = 8


def run(
    task: str | Path | Task,
    slide: str | Path,
    *,
    model: str | Path | None = None,
    mpp: float | None = None,
    settings: Mapping[str, Any] | None = None,
    device: str = "auto",
    progress: Progress = silent,
) -> Result:
    """Analyse one slide and write nothing. `settings` holds dotted manifest keys, as `--set` does."""
    check_given_mpp(mpp)
    settings = {**(settings or {}), **({"classifier.model": str(model)} if model else {})}
    if not isinstance(task, Task):
        task = load_task(task, settings)
    elif settings:
        raise UsageError("A loaded task cannot be changed. Give the model and the settings to load_task.")
    file = SlideFile(Path(slide).expanduser(), mpp)
    try:
        return Engine(task, [file], device).analyse(file, progress)
    except SlideError as error:
        raise SlideError(f"{slide}: {error}") from error.__cause__


class Engine:
    """Runs one task on the slides of a cohort, and keeps its classifier warm between them."""

    def __init__(self, task: Task, cohort: Sequence[SlideFile], device: str = "auto") -> None:
        self.task, self._cohort, self._device = task, cohort, device
        self.provenance = provenance(task)
        self._started = False

    def analyse(self, file: SlideFile, progress: Progress = silent) -> Result:
        task, stages, patches = self.task, self.task.classification, 0
        timings: dict[str, float] = {}
        with self._open(file) as slide:
            with _timed(timings, "tissue"):
                tissue = find_tissue(slide, task.masks, task.overview_mpp, progress)
            if stages and tissue.mask.any():
                tissue_map, patches = self._classify(stages, slide, tissue, timings, progress)
            else:
                tissue_map = TissueMap.unclassified(tissue, stages.classifier.spec.legend if stages else Legend())
            with _timed(timings, "endpoints"):
                findings, errors = _measure(task.endpoints, tissue_map, slide, progress)
            return Result(slide.record(), tissue_map, findings, errors, patches, dict(self.provenance), timings)

    def _classify(
        self, stages: Classification, slide: Slide, tissue: Tissue, timings: dict[str, float], progress: Progress
    ) -> tuple[TissueMap, int]:
        spec = stages.classifier.spec
        progress("regions", 0, 1)
        with _timed(timings, "regions"), blaming(stages.proposer):
            regions = stages.proposer.propose(tissue, spec.patch_um)
        with _timed(timings, "model"), blaming(stages.classifier):
            if not self._started:
                progress("loading the model", 0, 1)
                self.provenance.update(stages.classifier.start(Runtime(self._device, self._sample)))
                self._started = True
        with _timed(timings, "patches"):
            scores = score_regions(slide, regions, stages, preparation(slide, tissue, spec), progress)
        with _timed(timings, "map"), blaming(stages.aggregator):
            tissue_map = TissueMap.paint(tissue, spec.legend, regions, stages.aggregator.aggregate(scores))
        return tissue_map, len(scores.owners)

    @contextmanager
    def _open(self, file: SlideFile) -> Iterator[Slide]:
        with open_slide(file.path, file.mpp, self.task.registry, file.annotations) as slide:
            if stages := self.task.classification:
                check_fine_enough(max(slide.frame.slide_mpp), stages.classifier.spec.mpp)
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
    endpoints: Sequence[Endpoint], tissue_map: TissueMap, slide: Slide, progress: Progress
) -> tuple[dict[str, Findings], dict[str, str]]:
    """The findings of the endpoints that work, and the errors of the others."""
    findings: dict[str, Findings] = {}
    errors: dict[str, str] = {}
    for done, endpoint in enumerate(endpoints):
        progress("endpoints", done, len(endpoints))
        try:
            if failed := [name for name in endpoint.needs if name in errors]:
                raise SlideError(f"The endpoint '{endpoint.name}' did not run, since it needs '{failed[0]}'.")
            with blaming(endpoint):
                found = endpoint.measure(tissue_map, slide, {name: findings[name] for name in endpoint.needs})
                to_json(found.measurements)  # refuses NaN here, where it costs one endpoint and not the slide
            findings[endpoint.name] = found
        except CartographyError as error:
            errors[endpoint.name] = str(error)
    return findings, errors


@contextmanager
def _timed(timings: dict[str, float], stage: str) -> Iterator[None]:
    start = time.perf_counter()
    yield
    timings[stage] = round(time.perf_counter() - start, 3)
