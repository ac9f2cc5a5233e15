"""List the public tiles under the bundled colon model's classes.

    python training/colon/list_tiles.py DATA WORK

DATA holds kather2016/, nct/ and ebhi_seg/. WORK gets tiles.csv, the training input, and crc7k.csv, the outside test.
"""

import csv
import sys
from collections.abc import Iterator
from pathlib import Path

import cv2
import numpy as np

from cartography import stains

KATHER = {"tumor": "tumour", "complex": "stroma", "lympho": "inflammation", "mucosa": "mucosa", "adipose": "adipose"}
NCT = {
    "TUM": "tumour",
    "STR": "stroma",
    "ADI": "adipose",
    "MUS": "muscle",
    "NORM": "mucosa",
    "DEB": "necrosis",
    "LYM": "inflammation",
    "MUC": "mucus",
}
UNUSED = ("mixed", "blood")  # with only two patients to learn it from, a blood class takes necrosis and dark tumour
EBHI = {
    "adenocarcinoma": ("tumour", 0.75),
    "normal": ("mucosa", 0.4),
    "polyp": ("mucosa", 0.4),
    "low_grade_in": ("mucosa", 0.5),  # so that an adenoma is not taken for carcinoma
    "serrated_adenoma": ("mucosa", 0.5),
}  # least share of glands
EBHI_MPP = 1.5  # not stated by its authors; estimated from the size of the crypts
EBHI_CROP_PX = 56

# Training draws patients about evenly. Unweighted, EBHI's many small biopsies would swamp the scanned slides,
# and NCT's many patients would count as one.
EBHI_WEIGHT, NCT_WEIGHT = {"tumour": 0.1, "mucosa": 0.1}, 3

Row = tuple[Path, str, str, float, float]  # path, label, patient, mpp, weight


def table(path: Path) -> list[dict[str, str]]:
    return list(csv.DictReader(path.read_text().splitlines()))


def kather(folder: Path) -> Iterator[Row]:
    """Kather 2016, with its `stroma` and `debris` split by region. That split is model-labelled."""
    regions = table(Path(__file__).with_name("kather2016_regions.csv"))
    split = {(row["public_label"], row["region"]): row["label"] for row in regions if row["label"] not in UNUSED}
    for row in table(folder / "tiles.csv"):
        if label := KATHER.get(row["label"]) or split.get((row["label"], row["region"])):
            yield folder / row["path"], label, f"kather-{row['patient']}", float(row["mpp"]), 1


def nct(folder: Path, cohort: str) -> Iterator[Row]:
    """NCT names no patients, so a cohort counts as one and stays on one side of a split."""
    for row in table(folder / "tiles.csv"):
        if row["cohort"] == cohort:
            yield folder / row["path"], NCT[row["label"]], cohort, float(row["mpp"]), NCT_WEIGHT


def ebhi(folder: Path, crops: Path) -> Iterator[Row]:
    """Crops of EBHI-Seg's fields. Epithelium is labelled from the field's diagnosis and its gland mask.

    The other tissues are the model-labelled crops in ebhi_crops.csv.
    """
    chosen = table(Path(__file__).with_name("ebhi_crops.csv"))
    for row in table(folder / "images.csv"):
        image = cv2.imread(str(folder / row["path"]))
        places = {(int(crop["x"]), int(crop["y"])): crop["label"] for crop in chosen if crop["path"] == row["path"]}
        for (x, y), label in {**epithelium(folder, row, image), **places}.items():
            path = crops / f"{row['label']}-{Path(row['path']).stem}-{y}-{x}.png"
            cv2.imwrite(str(path), image[y : y + EBHI_CROP_PX, x : x + EBHI_CROP_PX])
            yield path, label, f"ebhi-{row['patient']}", EBHI_MPP, EBHI_WEIGHT.get(label, 0.4)


def epithelium(folder: Path, row: dict[str, str], image: np.ndarray) -> dict[tuple[int, int], str]:
    if row["label"] not in EBHI:
        return {}
    label, min_glands = EBHI[row["label"]]
    glands = cv2.imread(str(folder / row["mask"]), cv2.IMREAD_GRAYSCALE) > 0
    empty, starts = blank(image), range(0, len(image) - EBHI_CROP_PX + 1, EBHI_CROP_PX)
    windows = {(x, y): np.s_[y : y + EBHI_CROP_PX, x : x + EBHI_CROP_PX] for y in starts for x in starts}
    return {
        at: label for at, part in windows.items() if empty[part].mean() <= 0.3 and glands[part].mean() >= min_glands
    }


def blank(image: np.ndarray) -> np.ndarray:
    grey = cv2.cvtColor(image, cv2.COLOR_BGR2GRAY)
    return cv2.blur(cv2.absdiff(grey, cv2.blur(grey, (5, 5))), (5, 5)) < 3


def dirty_necrosis(rows: list[Row], crops: Path) -> Iterator[Row]:
    """Copies of the necrosis tiles, with synthetic nuclear dust.

    The real tiles are nearly all one patient's bland necrosis, and colorectal necrosis is usually full of such dust.
    """
    rng = np.random.default_rng(0)
    for path, label, patient, mpp, weight in rows:
        if label != "necrosis" or patient.startswith("ebhi"):
            continue
        density = stains.optical_density(cv2.imread(str(path))[..., ::-1].copy())
        dust = np.zeros(density.shape[:2], np.float32)
        for _ in range(int(rng.uniform(0.001, 0.009) * dust.size)):
            axes = np.minimum(rng.exponential(1.2) + rng.uniform(0.5, 1.5, 2), 5).round().astype(int).tolist()
            cv2.ellipse(
                dust,
                rng.integers(len(dust), size=2).tolist(),
                axes,
                rng.uniform(0, 180),
                0,
                360,
                rng.uniform(0.5, 2.2),
                -1,
            )
        solid = np.minimum(density[..., 1], 1)
        haematoxylin = (cv2.GaussianBlur(dust, (0, 0), 0.8) + rng.uniform(0, 0.5)) * solid
        density = density * rng.uniform(0.4, 0.9) + haematoxylin[..., None] * stains.HAEMATOXYLIN_EOSIN[0]
        cv2.imwrite(str(copy := crops / f"dirty-{path.stem}.png"), (255 * np.exp(-density[..., ::-1])).astype(np.uint8))
        yield copy, label, patient, mpp, weight


def write(path: Path, rows: list[Row]) -> None:
    with path.open("w", newline="") as file:
        csv.writer(file).writerows([("path", "label", "patient", "mpp", "weight"), *rows])


def main(data: Path, work: Path) -> None:
    (crops := work / "crops").mkdir(parents=True, exist_ok=True)
    # Some NCT tiles are bare glass under a tissue's label.
    normalised = [
        row
        for row in nct(data / "nct", "nct100k")
        if row[1] in ("adipose", "mucus") or blank(cv2.imread(str(row[0]))).mean() < 0.6
    ]
    rows = [*kather(data / "kather2016"), *normalised, *ebhi(data / "ebhi_seg", crops)]
    write(work / "tiles.csv", [*rows, *dirty_necrosis(rows, crops)])
    write(work / "crc7k.csv", list(nct(data / "nct", "crc7k")))


if __name__ == "__main__":
    main(*(Path(argument).resolve() for argument in sys.argv[1:]))
