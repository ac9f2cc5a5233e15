"""The random forest that tells blood and mucus from tissue, pixel by pixel."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

import cv2
import numpy as np
from PIL import Image, ImageColor

from cartography import SlideFile, Tissue, UsageError, pixels
from cartography_endometrium import trees
from cartography_endometrium.pixel_features import pixel_features

TRAINING_PX = 200_000
MAX_FOLDS = 10


@dataclass(frozen=True, eq=False)
class Labelled:
    tissue: Tissue
    known: np.ndarray
    """The tissue that the mask labels."""
    blood: np.ndarray
    patient: str


def labelled(tissue: Tissue, file: SlideFile, colour: str) -> Labelled:
    path, (height, width) = file.file("mask"), tissue.frame.shape
    try:
        with Image.open(path or "") as image:
            if abs(image.width / image.height * height / width - 1) > 0.02:
                raise UsageError(f"{path} has another shape than {file.path.name}. A mask must cover its whole slide.")
            mask = pixels.as_rgb(image.resize((width, height), Image.Resampling.NEAREST), "#000000")
    except (OSError, Image.DecompressionBombError) as error:
        raise UsageError(f"Cannot read the mask {path}: {error}.") from error
    return Labelled(tissue, tissue.mask & mask.any(axis=2), (mask == ImageColor.getrgb(colour)).all(axis=2), file.group)


def grow(slides: Sequence[Labelled], mpp: float) -> trees.Trees:
    """With the settings of the authors' released code, on an equal sample of each slide."""
    from sklearn.ensemble import RandomForestClassifier

    rng, features, labels = np.random.default_rng(0), [], []
    for slide in slides:
        image, wanted, blood = _at(mpp, slide.tissue, slide.known, slide.blood)
        wanted &= rng.random(wanted.shape) * wanted.sum() < TRAINING_PX / len(slides)
        features.append(pixel_features(image, wanted))
        labels.append(blood[wanted].astype(int))
    if len(np.unique(truth := np.concatenate(labels))) < 2:
        raise UsageError("The masks must show both tissue and blood or mucus. Check tissue.blood_mucus.colour.")
    forest = RandomForestClassifier(50, max_depth=10, max_samples=0.25, n_jobs=-1, random_state=0)
    grown = trees.from_forest(forest.fit(np.concatenate(features), truth), 2)
    return {**grown, "value": grown["value"][:, 1:]}


def detect(forest: Mapping[str, np.ndarray], tissue: Tissue, mpp: float, smoothing_um: float) -> np.ndarray:
    image, wanted = _at(mpp, tissue, tissue.mask)
    lead = np.zeros(wanted.shape, np.float32)
    lead[wanted] = trees.total(forest, pixel_features(image, wanted))[:, 0] - 0.5
    if smoothing_um:
        lead = cv2.GaussianBlur(lead, (0, 0), tissue.frame.at(mpp).px(smoothing_um))
    return tissue.mask & (cv2.resize(lead, tissue.frame.shape[::-1]) > 0)


def left_out_dice(
    slides: Sequence[Labelled], mpp: float, smoothing_um: float, progress: Callable[[str, int, int], None]
) -> float | None:
    patients = list(dict.fromkeys(slide.patient for slide in slides))
    folds, shared, both = min(len(patients), MAX_FOLDS), 0, 0
    for fold in range(folds):
        progress("blood and mucus", fold, folds)
        others = [slide for slide in slides if slide.patient not in patients[fold::folds]]
        if not any(slide.blood.any() for slide in others):
            return None
        forest = grow(others, mpp)
        for slide in (slide for slide in slides if slide.patient in patients[fold::folds]):
            found = detect(forest, slide.tissue, mpp, smoothing_um)
            shared, both = shared + (found & slide.blood).sum(), both + found.sum() + slide.blood.sum()
    return round(2 * shared / both, 4)


def _at(mpp: float, tissue: Tissue, *masks: np.ndarray) -> tuple[np.ndarray, ...]:
    """The overview and masks at the forest's scale, on which texture depends."""
    height, width = tissue.frame.at(mpp).shape
    resized = (pixels.resize(mask.view(np.uint8) * 255, width, height) > 127 for mask in masks)
    return pixels.resize(tissue.overview, width, height), *resized
