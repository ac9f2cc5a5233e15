"""How the bundled triage models' answers change with the scanner's downsampling and with the tissue's rims.

python -m tests.benchmarks.triage_robustness DATA WORK
"""

import sys
from pathlib import Path

import cv2
import numpy as np
from PIL import Image

import cartography
from cartography import morphology, pixels
from cartography.testing import write_slide

RIM_PX = 6


def without_rims(image, tissue):
    glass = np.median(image[~tissue & (image[..., 1] < 250)], axis=0).astype(np.uint8)
    return np.where((morphology.dilate(tissue, 2) & ~morphology.erode(tissue, RIM_PX))[..., None], glass, image)


def finer(image, _):
    return pixels.resize(image, 3 * image.shape[1], 3 * image.shape[0])


CHANGES = {
    "Blurred, σ = 0.6 px": (lambda image, _: cv2.GaussianBlur(image, (0, 0), 0.6), 16),
    "Enlarged to a JPEG pyramid at 5.3 µm/px": (finer, 16 / 3),
    "With 6 px cut off every rim": (without_rims, 16),
    "With 0.7 of the stain": (lambda image, _: (255 * (image / 255) ** 0.7).astype(np.uint8), 16),
}


def main(data, work):
    task, answers = cartography.load_task("endometrium"), {name: [] for name in ("", *CHANGES)}
    for path in sorted((data / "endometrium/icaird/overviews").iterdir())[::10]:
        plain = cartography.run(task, path, mpp=16)
        answers[""].append(plain.endpoints["triage"])
        for name, (change, mpp) in CHANGES.items():
            image = change(plain.map.tissue.overview, plain.map.tissue.mask)
            slide = work / ("changed.png" if mpp == 16 else "changed.tiff")
            Image.fromarray(image).save(slide, compress_level=0) if mpp == 16 else write_slide(
                slide, image, mpp, (1, 2)
            )
            answers[name].append(cartography.run(task, slide, mpp=mpp).endpoints["triage"])
    before = answers.pop("")
    for name, after in answers.items():
        same = sum(a["label"] == b["label"] for a, b in zip(before, after, strict=True))
        shift = np.diff([[a["probabilities"]["malignant"] for a in side] for side in (before, after)], axis=0)
        print(f"| {name} | {same} of {len(before)} | {np.abs(shift).mean():.3f} | {sum(a['review'] for a in after)} |")
    foreign = [path for path in sorted(data.glob("artefacts/*/*.[pj]*g")) if "mask" not in path.name]
    marked = [cartography.run(task, path, mpp=30).endpoints["triage"]["review"] for path in foreign]
    print(
        f"Marked for review: {sum(a['review'] for a in before)} unchanged, "
        f"and {sum(marked)} of {len(marked)} other organs"
    )


if __name__ == "__main__":
    Path(sys.argv[2]).mkdir(parents=True, exist_ok=True)
    main(*map(Path, sys.argv[1:]))
