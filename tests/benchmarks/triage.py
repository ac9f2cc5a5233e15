"""Trains the task `endometrium`, and compares the slide classifiers on its out-of-fold heatmaps.

python -m tests.benchmarks.triage DATA WORK [--alexnet] [KEY=VALUE]...
"""

import hashlib
import sys
from dataclasses import astuple
from pathlib import Path
from unittest import mock

import numpy as np

import cartography
from cartography.cli.bars import progress_bars
from cartography.cohorts.slide_list import read_slide_list
from cartography.learning.data import TrainingData
from cartography.learning.recipe import Recipe
from cartography.progress import silent
from cartography.registry import Registry
from cartography.settings import parse_assignment
from cartography_endometrium import cross_validation
from cartography_endometrium.cross_validation import CrossValidation, figures
from cartography_endometrium.heatmaps import Heatmaps
from cartography_endometrium.triage import Triage

COMPARED = [
    *(
        Triage(method=method, operating_point=point)
        for method in ("linear", "forest", "boosted")
        for point in ("threshold", "likeliest")
    ),
    Triage(method="boosted", operating_point="class_weights"),
]


def heatmaps(table, folder, settings):
    """They are kept beside the model, so that a second call trains nothing."""
    if not (stored := folder.with_suffix(".npz")).exists():
        with (
            mock.patch.object(cross_validation, "CrossValidation", wraps=CrossValidation) as spy,
            progress_bars() as bars,
        ):
            cartography.train(table, folder, task="endometrium", settings=settings, progress=bars)
        _, maps, labels, folds, _ = spy.call_args.args
        parts = {
            f"{n}.{k}": part
            for n, slide in enumerate(maps)
            for k, part in enumerate(astuple(slide))
            if part is not None
        }
        np.savez_compressed(stored, labels=labels, folds=folds, **parts)
    with np.load(stored) as arrays:
        slides = range(len(arrays["labels"]))
        return (
            [Heatmaps(*(arrays.get(f"{n}.{k}") for k in range(5))) for n in slides],
            arrays["labels"],
            arrays["folds"],
        )


def main(data, work, *options):
    table, settings = Path(data, "endometrium/icaird/slides.csv"), [o for o in options if o != "--alexnet"]
    folder = Path(work, f"triage-{hashlib.sha256(repr(settings).encode()).hexdigest()[:8]}")
    maps, labels, folds = heatmaps(table, folder, dict(map(parse_assignment, settings)))
    print(f"The model is in {folder}. {settings}")
    # The recipe was chosen on the patients whose numbers leave 0 or 1 when divided by 5.
    untuned = np.array([int(slide.patient[-5:]) % 5 > 1 for slide in read_slide_list(table)])
    source = TrainingData(table, None, Recipe(), Registry.installed())
    training = cartography.Training(None, source, folder, Path(work), "auto", silent, print)
    for triage in [Triage(method="alexnet", operating_point="likeliest")] if "--alexnet" in options else COMPARED:
        probabilities, given = CrossValidation(triage, maps, labels, folds, training).answers()
        print(f"{triage.method}, {triage.operating_point}: {figures(labels, probabilities, given)}", flush=True)
        if triage is COMPARED[0]:
            print(f"  Never scored in tuning: {figures(labels[untuned], probabilities[untuned], given[untuned])}")


if __name__ == "__main__":
    main(*sys.argv[1:])
