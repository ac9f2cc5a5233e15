"""Scanner formats, through OpenSlide."""

from pathlib import Path

import numpy as np
import openslide
from PIL import Image

from cartography import Level, Source, pixels

CACHE_BYTES = 256 * 2**20


class OpenSlideSource(Source):
    def __init__(self, path: Path) -> None:
        self._slide = slide = openslide.OpenSlide(path)
        slide.set_cache(openslide.OpenSlideCache(CACHE_BYTES))
        facts = {key.removeprefix("openslide."): value for key, value in slide.properties.items()}
        self._background = "#" + facts.get("background-color", "ffffff")
        self.levels = [
            Level(*size, step) for size, step in zip(slide.level_dimensions, slide.level_downsamples, strict=True)
        ]
        self._is_ycbcr, self.is_dicom = False, facts["vendor"] == "dicom"
        if self.is_dicom:
            from cartography_readers.dicom import hides_ycbcr

            self._is_ycbcr = hides_ycbcr(path)
        if "mpp-x" in facts:
            self.mpp = float(facts["mpp-x"]), float(facts.get("mpp-y", facts["mpp-x"]))
        # The OpenSlide inside QuPath gives a sparse generic TIFF no bounds, so QuPath does not crop it.
        if "bounds-x" in facts and facts["vendor"] != "generic-tiff":
            x, y, width, height = (int(facts[f"bounds-{key}"]) for key in ("x", "y", "width", "height"))
            self.bounds = x, y, width, height

    def read(self, level: int, x: int, y: int, width: int, height: int) -> np.ndarray:
        step = self.levels[level].downsample
        region = self._slide.read_region((round(x * step), round(y * step)), level, (width, height))
        if self._is_ycbcr:
            *planes, alpha = region.split()
            (region := Image.merge("YCbCr", planes).convert("RGB")).putalpha(alpha)
        return pixels.as_rgb(region, self._background)

    def close(self) -> None:
        self._slide.close()


def open_vendor(path: Path) -> Source | None:
    try:
        source = OpenSlideSource(path)
    except openslide.OpenSlideUnsupportedFormatError:
        return None
    if source.is_dicom:
        from cartography_readers.dicom import open_directly

        if direct := open_directly(path, [(level.width, level.height) for level in source.levels], source.mpp):
            source.close()
            return direct
    return source
