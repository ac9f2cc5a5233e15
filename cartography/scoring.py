"""Classifies patches in rounds, across all the regions at once, until the aggregator has seen enough."""

import numpy as np

from cartography.components import blaming
from cartography.manifest import Classification
from cartography.progress import Progress
from cartography.slides.slide import Slide
from cartography.surveying import Preparation
from cartography.values.regions import Regions, Scores


def score_regions(
    slide: Slide, regions: Regions, stages: Classification, prepare: Preparation, progress: Progress
) -> Scores:
    classifier, aggregator, spec = stages.classifier, stages.aggregator, stages.classifier.spec
    turns = _random_turns(regions.owners, aggregator.seed)
    probabilities = np.zeros((len(turns), len(spec.legend.classes)), np.float32)
    scored = np.zeros(len(turns), bool)
    while True:
        scores = Scores(probabilities[scored], regions.owners[scored], regions.count)
        with blaming(aggregator):
            wanted = np.broadcast_to(np.clip(aggregator.wanted(scores), 1, aggregator.max_patches), regions.count)
        due = np.flatnonzero(~scored & (turns < wanted[regions.owners]))
        if not len(due):
            return scores
        done = len(scores.owners)
        for positions, patches in slide.patches(regions.centres[due], spec.patch_px, spec.mpp):
            with blaming(classifier):
                answer = classifier.classify(prepare(patches))
                probabilities[due[positions]] = _checked(answer, len(patches), probabilities.shape[1])
            progress("patches", done := done + len(patches), len(scores.owners) + len(due))
        scored[due] = True


def _random_turns(owners: np.ndarray, seed: int) -> np.ndarray:
    """Each patch's place, from 0, in a shuffle of its region's patches."""
    order = np.lexsort((np.random.default_rng(seed).random(len(owners)), owners))
    turns = np.empty(len(owners), int)
    turns[order] = np.arange(len(owners)) - np.searchsorted(owners[order], owners[order])
    return turns


def _checked(probabilities: np.ndarray, patches: int, classes: int) -> np.ndarray:
    probabilities = np.asarray(probabilities)
    if probabilities.shape != (patches, classes):
        raise ValueError(f"it returned the shape {probabilities.shape} for {patches} patches and {classes} classes")
    if not (probabilities.min() >= 0 and np.abs(probabilities.sum(axis=1) - 1).max() < 0.01):
        raise ValueError("it returned values that are not probabilities which sum to one")
    return probabilities
