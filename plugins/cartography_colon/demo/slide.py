"""The demo's slide."""

import os
from pathlib import Path

from cartography_colon.demo.canvas import MPP
from cartography_colon.demo.layout import section
from cartography_colon.demo.painting import paint_slide
from cartography_colon.demo.textures import draw_textures

SEED = 3


def draw_slide(folder: Path) -> Path:
    path = folder / "synthetic-colon.tiff"
    if not path.exists():
        draft = folder / f".{os.getpid()}-{path.name}"
        try:
            paint_slide(draft, section(9, 6, 36, SEED, mpp=4), draw_textures(SEED), MPP, mpp=1)
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    return path
