"""Classifies patches in rounds, across all the regions at once, until the aggregator has seen enough."""

from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import replace
from functools import partial

import numpy as np

from cartography.components import blaming
from cartography.contracts import valid_predictions, valid_regions, valid_verdicts
from cartography.manifest import Classification
from cartography.progress import Progress
from cartography.refining import Labelled, inherited, overlaid
from cartography.slides.slide import Slide
from cartography.surveying import Preparation
from cartography.threads import ahead
from cartography.values.regions import Predictions, Regions, Scores, Verdicts
from cartography.values.tissue import Tissue
from cartography.values.tissue_map import TissueMap


def propose_regions(stages: Classification, tissue: Tissue) -> Regions:
    patch_um = stages.classifier.spec.patch_um
    with blaming(stages.proposer):
        regions = valid_regions(stages.proposer.propose(tissue, patch_um), tissue)
    return replace(regions, spacing_um=regions.spacing_um or patch_um)


def label_regions(
    slide: Slide, tissue: Tissue, regions: Regions, stages: Classification, prepare: Preparation, progress: Progress
) -> tuple[TissueMap, int]:
    """The map, and the number of patches classified."""
    spec, refiner = stages.classifier.spec, stages.refiner

    def label(regions: Regions, before: np.ndarray | None) -> Labelled:
        scores = _score(slide, regions, before, stages, prepare, progress)
        with blaming(stages.aggregator):
            return regions, scores, valid_verdicts(stages.aggregator.aggregate(scores), scores)

    def painted(regions: Regions, scores: Scores, verdicts: Verdicts) -> TissueMap:
        return TissueMap.paint(tissue, spec.legend, regions, verdicts, scores)

    labelled = label(regions, None)
    tissue_map, patches = painted(*labelled), len(labelled[1].owners)
    for level in range(refiner.depth if refiner and regions.count else 0):
        assert refiner
        with blaming(refiner):
            parts = refiner.refine(tissue_map, spec.patch_um, level)
            if parts is None or not valid_regions(parts, tissue).count:
                break
        finer = label(parts, inherited(tissue_map, parts))
        labelled = overlaid(labelled, finer)
        tissue_map, patches = painted(*labelled), patches + len(finer[1].owners)
    return tissue_map, patches


def _score(
    slide: Slide,
    regions: Regions,
    before: np.ndarray | None,
    stages: Classification,
    prepare: Preparation,
    progress: Progress,
) -> Scores:
    classifier, aggregator, spec = stages.classifier, stages.aggregator, stages.classifier.spec
    turns = _random_turns(regions.owners, aggregator.seed)
    probabilities = np.zeros((len(turns), len(spec.legend.classes)), np.float32)
    scored, novelty = np.zeros(len(turns), bool), np.full(len(turns), np.nan, np.float32)
    in_turn: Callable[..., Iterator] = partial(ahead, threads=2) if classifier.thread_safe else map

    def classified(batch: tuple[np.ndarray, np.ndarray]) -> tuple[np.ndarray, Predictions]:
        positions, patches = batch
        with blaming(classifier):
            answer = classifier.classify(prepare(patches))
            return positions, valid_predictions(answer, len(patches), probabilities.shape[1])

    while True:
        known = None if np.isnan(novelty[scored]).all() else novelty[scored]
        scores = Scores(
            probabilities[scored],
            regions.owners[scored],
            regions.count,
            known,
            before,
            regions.centres[scored],
            spec.patch_um,
        )
        with blaming(aggregator):
            wanted = np.broadcast_to(np.clip(aggregator.wanted(scores), 1, aggregator.max_patches), regions.count)
        due = np.flatnonzero(~scored & (turns < wanted[regions.owners]))
        if not len(due):
            return scores
        done = len(scores.owners)
        # After an error, the reading threads must end before the slide is closed.
        with closing(slide.patches(regions.centres[due], spec.patch_px, spec.mpp)) as batches:
            for positions, answer in in_turn(classified, batches):
                probabilities[due[positions]] = answer.probabilities
                novelty[due[positions]] = np.nan if answer.novelty is None else answer.novelty
                progress("patches", done := done + len(positions), len(scores.owners) + len(due))
        scored[due] = True


def _random_turns(owners: np.ndarray, seed: int) -> np.ndarray:
    """Each patch's place, from 0, in a shuffle of its region's patches."""
    order = np.lexsort((np.random.default_rng(seed).random(len(owners)), owners))
    turns = np.empty(len(owners), int)
    turns[order] = np.arange(len(owners)) - np.searchsorted(owners[order], owners[order])
    return turns
