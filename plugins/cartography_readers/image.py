"""A single image, held in memory."""

import warnings
from pathlib import Path

import numpy as np
from PIL import Image, UnidentifiedImageError

from cartography import Level, SlideError, Source, pixels


class ImageSource(Source):
    def __init__(self, image: np.ndarray) -> None:
        self._image, self.levels = image, [Level(image.shape[1], image.shape[0], 1)]

    def read(self, level: int, x: int, y: int, width: int, height: int) -> np.ndarray:
        return self._image[y : y + height, x : x + width]


def open_image(path: Path) -> ImageSource | None:
    try:
        with (
            warnings.catch_warnings(action="ignore"),
            Image.open(path, formats=["PNG", "JPEG", "TIFF", "BMP", "WEBP"]) as image,
        ):
            return ImageSource(pixels.as_rgb(image))
    except UnidentifiedImageError:
        return None
    except Image.DecompressionBombError as error:
        limit = 2 * (Image.MAX_IMAGE_PIXELS or 0) // 10**6
        raise SlideError(f"It passes the limit of {limit} megapixels for such an image. Save it as a TIFF.") from error
