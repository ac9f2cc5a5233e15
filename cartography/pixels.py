"""The two conversions that slides and training tiles must share."""

import numpy as np
from PIL import Image

from cartography.errors import SlideError


def as_rgb(image: Image.Image, background: str = "#ffffff") -> np.ndarray:
    """uint8 RGB, with anything transparent laid over `background` so that it does not turn black."""
    if image.mode.startswith(("I", "F")):
        raise SlideError("it has more than 8 bits a channel. Export it as 8-bit RGB.")
    if image.has_transparency_data:
        front, image = image.convert("RGBA"), Image.new("RGB", image.size, background)
        image.paste(front, mask=front)
    return np.asarray(image if image.mode == "RGB" else image.convert("RGB"))


def resize(pixels: np.ndarray, width: int, height: int) -> np.ndarray:
    if pixels.shape[:2] == (height, width):
        return pixels
    import cv2  # here, since every plugin that names `Slide` imports this module

    return cv2.resize(
        pixels, (width, height), interpolation=cv2.INTER_AREA if width < pixels.shape[1] else cv2.INTER_CUBIC
    )
