"""The bundled colon model on data that neither training nor tuning saw.

python -m tests.benchmarks.accuracy DATA WORK
"""

import sys
from pathlib import Path

import cv2
import numpy as np

import cartography
from cartography.learning.tiles import Tile
from cartography.learning.validation import tile_probabilities
from tests.benchmarks.mosaic import score, write_mosaic
from training.colon.list_tiles import nct

LEFT_OUT_PATIENTS = ("kather-06", "kather-10")
SEEDS = (0, 2, 4)
LOOKS = {
    "as scanned": lambda sheet: sheet,
    "half the stain": lambda sheet: (243 * (sheet / 243) ** 0.5).astype(np.uint8),
    "blurred by 1 µm": lambda sheet: cv2.GaussianBlur(sheet, (0, 0), 2),
}


def outside_tiles(data):
    model = cartography.Model.open("colon")
    runner = cartography.start_model(model, cartography.Runtime("cpu", sample=lambda count: np.empty(0)))
    tiles = [Tile(*row) for row in nct(data / "colon" / "nct", "crc7k")]
    images = (tile.read(model.card.mpp) for tile in tiles)
    predicted = np.array(model.card.classes)[
        tile_probabilities(runner.probabilities, images, model.card.patch_px).argmax(axis=1)
    ]
    truth = np.array([tile.label for tile in tiles])
    by_class = ", ".join(
        f"{name} {np.sum(predicted[truth == name] == name)}/{np.sum(truth == name)}" for name in np.unique(truth)
    )
    print(f"crc7k at {runner.precision}: {np.mean(predicted == truth):.1%} of {len(tiles)} tiles ({by_class})")


def mosaics(data, work):
    for number, (name, look) in enumerate(LOOKS.items()):
        for patient in LEFT_OUT_PATIENTS:
            scores = []
            for seed in SEEDS:
                path = work / f"{patient}-{number}-{seed}.tiff"
                layout = write_mosaic(path, data, patient, seed=seed, look=look)
                scores.append(score(cartography.run("colon", path), layout))
            accuracy, dice = (np.mean([s[key] for s in scores]) for key in ("accuracy", "dice"))
            recall = ", ".join(f"{key} {value:.2f}" for key, value in scores[0]["recall"].items())
            print(f"{patient}, {name}: pixel accuracy {accuracy:.1%}, tumour Dice {dice:.3f} (first mosaic: {recall})")


if __name__ == "__main__":
    data, work = map(Path, sys.argv[1:])
    work.mkdir(parents=True, exist_ok=True)
    outside_tiles(data)
    mosaics(data, work)
