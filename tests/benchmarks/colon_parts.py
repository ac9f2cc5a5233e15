"""Glands, adenomas and artefacts, on real images.

python -m tests.benchmarks.colon_parts DATA
"""

import sys
from collections import defaultdict
from pathlib import Path

import numpy as np
from PIL import Image

import cartography
from cartography.learning.tiles import Tile
from cartography.learning.validation import covering_patches
from cartography.surveying import find_tissue
from training.colon.list_tiles import EBHI_MPP, table

SOLID_SHARE = 0.8


def left_out_fields(data):
    folder = data / "colon/ebhi_seg"
    for row in table(folder / "images.csv"):
        if row["patient"].endswith("7"):
            yield Tile(folder / row["path"], row["label"], row["patient"], EBHI_MPP, mask=folder / row["mask"])


def start(name):
    return cartography.start_model(cartography.Model.open(name), cartography.Runtime("cpu"))


def glands(data):
    """A field is covered by overlapping patches. Its share of glands stands for the share of active tumour."""
    runner, rows = start("colon-glands"), []
    for tile in (tile for tile in left_out_fields(data) if tile.label == "adenocarcinoma"):
        image = tile.read(runner.model.card.mpp)
        patches = covering_patches(np.dstack([image, tile.read_mask(*image.shape[:2])]), runner.model.card.patch_px)
        found, turned = (
            np.rot90(runner.probabilities(np.rot90(patches[..., :3], n, (1, 2)).copy())[:, 1] > 0.5, -n, (1, 2))
            for n in (0, 1)
        )
        truth = patches[..., 3] > 127
        rows.append((tile.patient, truth.mean(), found.mean(), (truth & found).mean(), (found == turned).mean()))
    patients, *columns = map(np.array, zip(*rows, strict=True))
    truth, found, shared, steady = columns
    for name, own in {"carcinoma": truth >= 0, "solid carcinoma": truth >= SOLID_SHARE}.items():
        by_patient = [abs((found - truth)[own & (patients == patient)].mean()) for patient in set(patients[own])]
        print(
            f"{name}, {own.sum()} fields of {len(by_patient)} patients: "
            f"Dice {2 * shared[own].sum() / (truth + found)[own].sum():.3f}; "
            f"error in the share {100 * np.abs(found - truth)[own].mean():.1f} points a field "
            f"and {100 * np.mean(by_patient):.1f} a patient"
        )
    print(f"Pixels unchanged by a quarter turn: {steady.mean():.1%}")


def adenomas(data, model="colon"):
    """The share of tumour among the patches that are at least half epithelium."""
    runner, called, patients = start(model), defaultdict(list), defaultdict(set)
    for tile in left_out_fields(data):
        image = tile.read(runner.model.card.mpp)
        patches = covering_patches(np.dstack([image, tile.read_mask(*image.shape[:2])]), runner.model.card.patch_px)
        labels = runner.probabilities(patches[patches[..., 3].mean(axis=(1, 2)) > 127, ..., :3].copy()).argmax(axis=1)
        called[tile.label] += list(labels == runner.model.card.classes.index("tumour"))
        patients[tile.label].add(tile.patient)
    for label, answers in called.items():
        print(
            f"{label}: {np.mean(answers):.0%} of {len(answers)} patches of {len(patients[label])} patients are tumour"
        )


def artefacts(data):
    task = cartography.load_task("colon")
    for name in ("pen_green", "pen_red", "coverslip_edge"):
        with cartography.open_slide(path := data / f"artefacts/histoqc/{name}.png", 30) as slide:
            tissue = find_tissue(slide, task.masks, task.overview_mpp)
        print(
            f"{name}: {tissue.mask[np.asarray(Image.open(path.with_stem(f'{name}_mask')))].mean():.1%} kept as tissue"
        )


if __name__ == "__main__":
    for part in (glands, adenomas, artefacts):
        part(Path(sys.argv[1]))
