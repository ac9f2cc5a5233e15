"""The one way from a slide to a result. It knows the stages, and nothing about organs, stains or models."""

import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from cartography.components import Component, Runtime
from cartography.errors import CartographyError, SlideError, UsageError, describe
from cartography.manifest import Classification, Task, load_task
from cartography.outputs.strict_json import to_json
from cartography.progress import Progress, silent
from cartography.provenance import provenance
from cartography.scoring import score_regions
from cartography.slides.opening import open_slide
from cartography.slides.scale import check_fine_enough, check_given_mpp
from cartography.slides.slide import Slide
from cartography.values.findings import Findings
from cartography.values.legend import Legend
from cartography.values.result import Result
from cartography.values.tissue import Tissue
from cartography.values.tissue_map import TissueMap

SAMPLED_SLIDES = 8


@dataclass(frozen=True)
class SlideFile:
    path: Path
    mpp: float | None = None
    """The user's pixel size, which replaces the file's."""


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
        timings: dict[str, float] = {}
        stages = self.task.classification
        with self._open(file) as slide:
            with _timed(timings, "tissue"):
                tissue = self._find_tissue(slide, progress)
            tissue_map, patches = (
                TissueMap.unclassified(tissue, stages.classifier.spec.legend if stages else Legend()),
                0,
            )
            if stages and tissue.mask.any():
                tissue_map, patches = self._classify(stages, slide, tissue, timings, progress)
            with _timed(timings, "endpoints"):
                findings, errors = self._measure(tissue_map, slide, progress)
            return Result(slide.record(), tissue_map, findings, errors, patches, dict(self.provenance), timings)

    @contextmanager
    def _open(self, file: SlideFile) -> Iterator[Slide]:
        with open_slide(file.path, file.mpp, self.task.registry) as slide:
            if stages := self.task.classification:
                check_fine_enough(max(slide.frame.slide_mpp), stages.classifier.spec.mpp)
            yield slide

    def _find_tissue(self, slide: Slide, progress: Progress = silent) -> Tissue:
        frame = slide.frame.at(max(self.task.overview_mpp, slide.mpp))
        tissue = Tissue.everywhere(frame, slide.overview(frame.mpp, progress))
        for mask in self.task.masks:
            with _blaming(mask):
                tissue = mask.apply(tissue, slide)
        return tissue

    def _classify(
        self, stages: Classification, slide: Slide, tissue: Tissue, timings: dict[str, float], progress: Progress
    ) -> tuple[TissueMap, int]:
        spec = stages.classifier.spec
        progress("regions", 0, 1)
        with _timed(timings, "regions"), _blaming(stages.proposer):
            regions = stages.proposer.propose(tissue, spec.patch_um)
        with _timed(timings, "model"), _blaming(stages.classifier):
            if not self._started:
                progress("loading the model", 0, 1)
                self.provenance.update(stages.classifier.start(Runtime(self._device, self._sample)))
                self._started = True
        with _timed(timings, "patches"), _blaming(stages.classifier):
            scores = score_regions(slide, regions, stages.classifier, stages.aggregator, progress)
        with _timed(timings, "map"), _blaming(stages.aggregator):
            return TissueMap.paint(tissue, spec.legend, regions, stages.aggregator.aggregate(scores)), len(
                scores.owners
            )

    def _measure(self, tissue_map: TissueMap, slide: Slide, progress: Progress) -> tuple[dict, dict]:
        findings: dict[str, Findings] = {}
        errors: dict[str, str] = {}
        for done, endpoint in enumerate(self.task.endpoints):
            progress("endpoints", done, len(self.task.endpoints))
            try:
                if failed := [name for name in endpoint.needs if name in errors]:
                    raise SlideError(f"The endpoint '{endpoint.name}' did not run, since it needs '{failed[0]}'.")
                with _blaming(endpoint):
                    found = endpoint.measure(tissue_map, slide, {name: findings[name] for name in endpoint.needs})
                    to_json(found.measurements)  # refuses NaN here, where it costs one endpoint and not the slide
                findings[endpoint.name] = found
            except CartographyError as error:
                errors[endpoint.name] = str(error)
        return findings, errors

    def _sample(self, count: int) -> np.ndarray:
        """Random tissue patches that do not overlap, from slides spread over the cohort."""
        assert self.task.classification
        spec, rng = self.task.classification.classifier.spec, np.random.default_rng(0)
        files = self._cohort[:: -(-len(self._cohort) // SAMPLED_SLIDES)]
        batches = [np.empty((0, spec.patch_px, spec.patch_px, 3), np.uint8)]
        for position, file in enumerate(files):
            with suppress(SlideError), self._open(file) as slide:  # a bad slide is reported in its own turn
                tissue = self._find_tissue(slide)
                step = max(round(tissue.frame.px(spec.patch_um)), 1)
                places = np.argwhere(tissue.mask[step // 2 :: step, step // 2 :: step])[:, ::-1]
                share = (count - sum(map(len, batches))) // (len(files) - position)
                centres = tissue.frame.to_level0((rng.permutation(places)[:share] + 0.5) * step)
                batches += [patches for _, patches in slide.patches(centres, spec.patch_px, spec.mpp)]
        return rng.permutation(np.concatenate(batches))


@contextmanager
def _timed(timings: dict[str, float], stage: str) -> Iterator[None]:
    start = time.perf_counter()
    yield
    timings[stage] = round(time.perf_counter() - start, 3)


@contextmanager
def _blaming(component: Component) -> Iterator[None]:
    try:
        yield
    except CartographyError:
        raise
    except Exception as error:
        plugin = type(component).__module__.partition(".")[0]
        raise SlideError(f"The {component.kind} '{component.name}' of {plugin} failed: {describe(error)}.") from error
