"""Patches that let a pathologist check each class by eye."""

from dataclasses import dataclass

import numpy as np

from cartography.errors import SlideError
from cartography.values.result import Result

EACH, MOST_PATCHES = 3, 60
SIDE_PX, FINEST_MPP, COARSE_SIDE_PX = 224, 0.5, 96


@dataclass(frozen=True, eq=False)
class Patch:
    pixels: np.ndarray
    probability: float
    x: int
    y: int


def gallery(result: Result) -> tuple[dict[str, dict[str, list[Patch]]], float]:
    """By class, its most probable and its least certain regions' patches, and their side in µm."""
    tissue_map, scores, verdicts = result.map, result.map.scores, result.map.verdicts
    if not (scores and verdicts and scores.regions and scores.centres is not None):
        return {}, 0
    names, areas = tissue_map.table()["label"], tissue_map.region_areas_mm2
    probability = verdicts.probabilities[np.arange(scores.regions), verdicts.labels]
    centres = scores.centres[np.unique(scores.owners, return_index=True)[1]]
    first = [tissue_map.names[index] for index in tissue_map.legend.indices(*result.roles)]
    present = [name for name in dict.fromkeys([*first, *tissue_map.names]) if result.class_area_mm2.get(name)][
        : MOST_PATCHES // 2
    ]
    each, chosen = min(EACH, MOST_PATCHES // 2 // max(len(present), 1)), []
    for name in present:
        own = np.flatnonzero(names == name)
        own = own[areas[own] >= np.median(areas[own]) / 2]  # a sliver's patch shows mostly something else
        best, worst = own[np.argsort(-probability[own])], own[np.lexsort((probability[own], verdicts.confidence[own]))]
        chosen += [(name, "most probable", region) for region in best[:each]]
        chosen += [(name, "least certain", region) for region in worst[~np.isin(worst, best[:each])][:each]]
    mpp, places = max(result.slide["mpp"], FINEST_MPP), centres[[region for *_, region in chosen]]
    side = int(np.clip(SIDE_PX * 2 / mpp, COARSE_SIDE_PX, SIDE_PX))
    try:
        with result.open_slide() as slide:
            read = {
                int(p): patch for batch in slide.patches(places, side, mpp) for p, patch in zip(*batch, strict=True)
            }
    except SlideError:  # it has moved since the run
        return {}, 0
    found: dict[str, dict[str, list[Patch]]] = {}
    for position, (name, kind, region) in enumerate(chosen):
        patch = Patch(read[position], float(probability[region]), *places[position].round().astype(int).tolist())
        found.setdefault(name, {}).setdefault(kind, []).append(patch)
    return found, side * mpp
