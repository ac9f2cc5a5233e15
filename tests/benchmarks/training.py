"""The default recipe on Kather 2016's own eight classes: its time, and its accuracy on patients left out.

python -m tests.benchmarks.training DATA WORK [KEY=VALUE]...
"""

import csv
import shutil
import sys
import time
from contextlib import closing
from pathlib import Path

import numpy as np

import cartography
from cartography.learning.examples import Examples
from cartography.learning.recipe import Recipe
from cartography.learning.sampling import BalancedBatches
from cartography.learning.tiles import TileData
from cartography.progress import silent
from cartography.settings import parse_assignment
from cartography.threads import cores

FOLDS = (["01", "05", "08"], ["02", "04", "06"], ["03", "07", "10"])


def trained(table, work, settings, progress=silent):
    shutil.rmtree(work / "model", ignore_errors=True)
    return cartography.train(table, work / "model", settings=settings, progress=progress).model.card


def cross_validate(table, work, settings):
    cards = [trained(table, work, {**settings, "validation_patients": fold}) for fold in FOLDS]
    confusion = np.sum([card.validation.confusion for card in cards], axis=0)
    recall = zip(cards[0].classes, confusion.diagonal() / confusion.sum(axis=1), strict=True)
    print(f"Each patient left out once: {np.trace(confusion) / confusion.sum():.1%} of {confusion.sum()} tiles")
    print(", ".join(f"{name} {share:.0%}" for name, share in recall), flush=True)


def time_a_thousand_tiles(table, work):
    rows = list(csv.reader(table.read_text().splitlines()))
    chosen = [rows[n + 1] for n in np.random.default_rng(0).permutation(len(rows) - 1)[:1000]]
    with (small := work / "thousand.csv").open("w", newline="") as file:
        csv.writer(file).writerows([rows[0], *([table.parent / row[0], *row[1:]] for row in chosen)])
    start, steps = time.perf_counter(), []
    card = trained(small, work, {}, lambda stage, *_: stage == "training" and steps.append(time.perf_counter()))
    print(f"1,000 tiles: {time.perf_counter() - start:.0f} s, {card.validation.accuracy:.1%} {card.validation.split}")
    recipe = Recipe(patch_px=card.patch_px, mpp=card.mpp)
    Examples.write(work, TileData(small, None, {}).examples(recipe, silent))
    with closing(Examples(work)) as examples:
        batches, start = BalancedBatches(examples, np.arange(len(examples)), recipe), time.process_time()
        for step in range(100):
            batches(step)
        loading, step_time = (time.process_time() - start) / 100, np.median(np.diff(steps))
    print(
        f"A step takes {1000 * step_time:.0f} ms on {cores()} cores; its batch takes {1000 * loading:.0f} ms of one",
        flush=True,
    )


if __name__ == "__main__":
    table, work = Path(sys.argv[1]).resolve() / "colon/kather2016/tiles.csv", Path(sys.argv[2])
    work.mkdir(parents=True, exist_ok=True)
    if not (settings := dict(map(parse_assignment, sys.argv[3:]))):
        time_a_thousand_tiles(table, work)
    cross_validate(table, work, settings)
