"""The default recipe on Kather 2016's own eight classes: its accuracy on patients left out.

python -m tests.benchmarks.training DATA WORK [KEY=VALUE]...
"""

import shutil
import sys
from pathlib import Path

import numpy as np

import cartography
from cartography.settings import parse_assignment

FOLDS = (["01", "05", "08"], ["02", "04", "06"], ["03", "07", "10"])


def trained(table, work, settings):
    shutil.rmtree(work / "model", ignore_errors=True)
    return cartography.train(table, work / "model", settings=settings).model.card


def cross_validate(table, work, settings):
    cards = [trained(table, work, {**settings, "validation_patients": fold}) for fold in FOLDS]
    confusion = np.sum([card.validation.confusion for card in cards], axis=0)
    recall = zip(cards[0].classes, confusion.diagonal() / confusion.sum(axis=1), strict=True)
    print(f"Each patient left out once: {np.trace(confusion) / confusion.sum():.1%} of {confusion.sum()} tiles")
    print(", ".join(f"{name} {share:.0%}" for name, share in recall), flush=True)


if __name__ == "__main__":
    table, work = Path(sys.argv[1]).resolve() / "colon/kather2016/tiles.csv", Path(sys.argv[2])
    work.mkdir(parents=True, exist_ok=True)
    cross_validate(table, work, dict(map(parse_assignment, sys.argv[3:])))
