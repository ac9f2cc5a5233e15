"""The colour and texture of each pixel (Fell et al. 2023, section 2.4.1)."""

import cv2
import numpy as np

SIGMA_PX = 2


def pixel_features(image: np.ndarray, wanted: np.ndarray) -> np.ndarray:
    """18 for each pixel of a mask: each channel's intensity and two Hessian eigenvalues, raw and smoothed."""
    columns = []
    for raw in cv2.split(image.astype(np.float32) / 255):
        for channel in (raw, cv2.GaussianBlur(raw, (0, 0), SIGMA_PX)):
            dx, dy = _slope(channel, 1, 0), _slope(channel, 0, 1)
            xx, xy, yy = _slope(dx, 1, 0)[wanted], _slope(dx, 0, 1)[wanted], _slope(dy, 0, 1)[wanted]
            middle, gap = (xx + yy) / 2, np.hypot(xy, (xx - yy) / 2)
            columns += [channel[wanted], middle + gap, middle - gap]
    return np.column_stack(columns)


def _slope(channel: np.ndarray, x: int, y: int) -> np.ndarray:
    return cv2.Sobel(channel, -1, x, y, ksize=1, scale=0.5)
