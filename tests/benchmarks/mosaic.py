"""Pyramidal JPEG slides of any size, filled with real tiles in curved regions whose truth is known.

python -m tests.benchmarks.mosaic DATA OUT.tiff --patient kather-06 --size 26 20 200 --mpp 0.25
"""

import argparse
from dataclasses import replace
from pathlib import Path

import cv2
import numpy as np

from cartography_colon.demo.layout import CLASSES, section
from cartography_colon.demo.painting import paint_slide
from training.colon.list_tiles import kather

TILE_MPP, BLOCK, BLOCKS_ACROSS = 0.495, 3, 5
MIN_TILES = 10
NECROSIS_PATIENT = "kather-03"


def textures(data, patient, seed):
    """A sheet for each class that the patient has. Neighbouring tiles stay together, as errors do on a real slide."""
    rng, sheets = np.random.default_rng(seed), {}
    rows = [row for row in kather(data / "colon" / "kather2016") if row[2] == patient]
    for name in CLASSES[1:]:
        tiles = [cv2.imread(str(row[0]))[..., ::-1] for row in sorted(rows) if row[1] == name]
        if len(tiles) >= MIN_TILES:
            order = (rng.permutation(BLOCKS_ACROSS**2)[:, None] * BLOCK**2 + np.arange(BLOCK**2)) % len(tiles)
            blocks = np.array(tiles)[order.reshape(BLOCKS_ACROSS, BLOCKS_ACROSS, BLOCK, BLOCK)]
            side = BLOCKS_ACROSS * BLOCK * len(tiles[0])
            sheets[name] = blocks.transpose(0, 2, 4, 1, 3, 5, 6).reshape(side, side, 3)
    return sheets


def write_mosaic(path, data, patient, size=(9, 7, 40), mpp=0.5, seed=0, look=lambda sheet: sheet, layout=None):
    """Write the slide unless it exists, and return its truth. `size` is width and height in mm, and tissue in mm²."""
    sheets = {name: look(sheet) for name, sheet in textures(data, patient, seed).items()}
    if layout:  # no patient that training left out has necrosis, so a given layout borrows it
        sheets.setdefault("necrosis", textures(data, NECROSIS_PATIENT, seed)["necrosis"])
    layout = layout or section(*size, seed)
    stand_in = [n if name in (*sheets, "glass") else CLASSES.index("stroma") for n, name in enumerate(CLASSES)]
    layout = replace(layout, labels=np.array(stand_in, np.uint8)[layout.labels])
    if path and not path.exists():
        paint_slide(draft := path.with_suffix(".draft"), layout, sheets, TILE_MPP, mpp)
        draft.replace(path)
    return layout


def on_layout(labels, names, layout):
    """A map's labels as the layout's."""
    named = np.array([0, *(CLASSES.index(name) if name in CLASSES else 255 for name in names)], np.uint8)
    return cv2.resize(named[labels], layout.labels.shape[::-1], interpolation=cv2.INTER_NEAREST_EXACT)


def score(result, layout):
    """Pixel accuracy over the true tissue, where missed and rejected pixels are wrong, and the tumour area's Dice."""
    predicted = on_layout(result.map.labels, result.map.names, layout)
    tumour = result.map.frame.at(layout.mpp).rasterise(result.findings["tumour_area"].geometry)
    return {
        "accuracy": np.mean((predicted == layout.labels)[layout.labels > 0]),
        "dice": 2 * (tumour & layout.tumour_area).sum() / (tumour.sum() + layout.tumour_area.sum()),
        "recall": {CLASSES[n]: np.mean(predicted[layout.labels == n] == n) for n in np.unique(layout.labels)},
    }


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("out", type=Path)
    parser.add_argument("--patient", default="kather-06")
    parser.add_argument(
        "--size", type=float, nargs=3, default=(9, 7, 40), metavar=("WIDTH_MM", "HEIGHT_MM", "TISSUE_MM2")
    )
    parser.add_argument("--mpp", type=float, default=0.5)
    options = parser.parse_args()
    write_mosaic(options.out, options.data, options.patient, options.size, options.mpp)
