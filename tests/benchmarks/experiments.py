"""The experiments of Wilm et al. 2022, section 4, on mosaics with small islands of necrosis.

python -m tests.benchmarks.experiments DATA WORK
"""

import sys
from dataclasses import replace
from pathlib import Path

import cv2
import numpy as np

import cartography
from cartography_colon.demo.layout import CLASSES
from tests.benchmarks.mosaic import on_layout, write_mosaic

SEEDS = (0, 2)
PLAIN = {"refiner.depth": 0, "aggregator.use": "softmax_mean"}
ROWS = {
    "Grid": {**PLAIN, "proposer.use": "grid"},
    **{f"Superpixels of {um} µm, 10 patches": {**PLAIN, "proposer.size_um": um} for um in (212, 344, 500)},
    **{
        f"Superpixels of 344 µm, {n} patch(es)": {**PLAIN, "proposer.size_um": 344, "aggregator.max_patches": n}
        for n in (1, 3, 5)
    },
    "The default task": {},
    **{f"The default, with superpixels of {um} µm": {"proposer.size_um": um} for um in (212, 500)},
    "The default, with 10 patches": {"aggregator.max_patches": 10},
    "The default, refining twice": {"refiner.depth": 2},
    "The default, not refining the tumour": {"refiner.roles": []},
    **{f"The default, with `min_lead` {lead}": {"aggregator.min_lead": lead} for lead in (0, 0.2, 0.3)},
    "The default, with `reject_below` 0.4": {"aggregator.reject_below": 0.4},
}


def counts(settings, path, layout, islands):
    """Pixels: in all, right, rejected, rejected and wrong, in islands, and found there. Then patches."""
    task = cartography.load_task("colon", settings)
    result = cartography.run(replace(task, masks=task.masks[:1], endpoints=()), path)
    found, tissue = result.map, layout.labels > 0
    forced = on_layout(found.raster(found.verdicts.labels + 1), found.names, layout)
    rejected, right = (
        tissue & (on_layout(found.mask("rejected").view(np.uint8), ["tumour"], layout) > 0),
        forced == layout.labels,
    )
    masks = (tissue, tissue & right, rejected, rejected & ~right, islands, islands & right & ~rejected)
    return [*map(np.count_nonzero, masks), result.patches_classified]


def with_islands(layout):
    """Necrosis 150 µm across, every 600 µm or so inside the tumour."""
    rng, islands = np.random.default_rng(0), np.zeros(layout.labels.shape, np.uint8)
    room = cartography.morphology.erode(layout.labels == CLASSES.index("tumour"), 200 / layout.mpp)
    step = round(600 / layout.mpp)
    for y, x in np.argwhere(room[::step, ::step]) * step:
        cv2.circle(islands, (np.array([x, y]) + rng.integers(-12, 13, 2)).tolist(), round(75 / layout.mpp), 1, -1)
    return replace(layout, labels=np.where(islands, np.uint8(CLASSES.index("necrosis")), layout.labels)), islands > 0


def mosaics(data, work, patient):
    for seed in SEEDS:
        plain = write_mosaic(None, data, patient, seed=seed)
        layout, islands = with_islands(plain)
        path = work / f"islands-{patient}-{seed}.tiff"
        yield path, write_mosaic(path, data, patient, seed=seed, layout=layout), islands


def table(data, work, patient, rows):
    print(f"\n{patient}\n| Setting | Accuracy | Patches | Islands found | Area rejected | Errors removed |")
    slides, grid = list(mosaics(data, work, patient)), None
    for name, settings in rows.items():
        tissue, right, rejected, removed, islands, found, patches = np.sum(
            [counts(settings, *s) for s in slides], axis=0
        )
        grid = grid or patches
        shares = (patches / grid, found / islands)
        print(
            f"| {name} | {right / tissue:.1%} | {shares[0]:.0%} | {shares[1]:.0%} | "
            f"{rejected / tissue:.1%} | {removed / (tissue - right):.0%} |",
            flush=True,
        )


if __name__ == "__main__":
    data, work = sys.argv[1:]
    Path(work).mkdir(parents=True, exist_ok=True)
    table(Path(data), Path(work), "kather-06", ROWS)
    table(Path(data), Path(work), "kather-10", {name: ROWS[name] for name in ("Grid", "The default task")})
