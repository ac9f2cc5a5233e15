"""List the fields and masks that the bundled gland model learns from.

    python -m training.colon.list_fields DATA WORK

DATA holds kather2016/, nct/ and ebhi_seg/. WORK gets fields.csv.
"""

import csv
import sys
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import cv2
import numpy as np

from training.colon.list_tiles import EBHI_MPP, Row, kather, nct, table

FIELD_MPP, FIELD_UM = 2, 300
NEGATIVES = ("stroma", "muscle", "inflammation", "adipose")
USES = 2


def stitched(rows: list[Row], work: Path) -> Iterator[tuple]:
    """Tiles of one patient and class, side by side. Tumour tiles count as all epithelium, and the rest as none."""
    groups, rng = defaultdict(list), np.random.default_rng(0)
    for path, label, patient, mpp, _ in rows:
        if label in (*NEGATIVES, "tumour"):
            groups[label, patient].append(
                cv2.resize(cv2.imread(str(path)), None, None, *[mpp / FIELD_MPP] * 2, cv2.INTER_AREA)
            )
    cv2.imwrite(str(whole := work / "whole.png"), np.full((8, 8), 255, np.uint8))
    for (label, patient), tiles in groups.items():
        across = round(FIELD_UM / FIELD_MPP / len(tiles[0]))
        for number in range(-(-USES * len(tiles) // across**2)):
            chosen = np.array(tiles)[rng.integers(len(tiles), size=(across, across))]
            cv2.imwrite(str(path := work / f"{label}-{patient}-{number}.png"), np.hstack(np.hstack(chosen)))
            yield path, *((whole, "solid") if label == "tumour" else ("", "negative")), patient, FIELD_MPP


def main(data: Path, work: Path) -> None:
    (folder := work / "fields").mkdir(parents=True, exist_ok=True)
    ebhi = data / "ebhi_seg"
    rows = [
        (ebhi / row["path"], ebhi / row["mask"], kind, f"ebhi-{row['patient']}", EBHI_MPP)
        for row in table(ebhi / "images.csv")
        for kind in ["carcinoma" if row["label"] == "adenocarcinoma" else "other_epithelium"]
    ]
    rows += stitched([*kather(data / "kather2016"), *nct(data / "nct", "nct100k")], folder)
    with (work / "fields.csv").open("w", newline="") as file:
        csv.writer(file).writerows([("path", "mask", "label", "patient", "mpp"), *rows])


if __name__ == "__main__":
    main(*(Path(argument).resolve() for argument in sys.argv[1:]))
