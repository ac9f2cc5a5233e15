"""A square of haematoxylin and eosin to draw on, whose edges wrap so that it tiles. Lengths are in µm."""

import itertools

import cv2
import numpy as np

from cartography import stains

SIDE_UM, MPP = 512, 0.5
SIDE_PX = round(SIDE_UM / MPP)
EOSIN = (0.2, 0.9, 0.38)

Stain = tuple[float, float]  # amounts of haematoxylin and eosin


class Canvas:
    def __init__(self, ground: Stain, rng: np.random.Generator) -> None:
        self.rng = rng
        self.amounts = np.empty((SIDE_PX, SIDE_PX, 2), np.float32)
        self.amounts[:] = ground

    def points(self, count: int) -> np.ndarray:
        return self.rng.uniform(0, SIDE_UM, (count, 2))

    def lattice(self, across: int, jitter: float) -> np.ndarray:
        """Points in staggered rows, each moved by a share of their spacing."""
        y, x = np.indices((across, across)).reshape(2, -1)
        return (
            (np.column_stack([x + y % 2 / 2, y]) + self.rng.uniform(-jitter, jitter, (across**2, 2))) * SIDE_UM / across
        )

    def shape(self, outline: np.ndarray, stain: Stain, line_um: float = 0) -> None:
        """Fill an outline or, given a width, draw along it."""
        colour = (np.array(stain) * self.rng.uniform(0.75, 1.25)).tolist()
        low, high = outline.min(axis=0) // SIDE_UM, outline.max(axis=0) // SIDE_UM
        for turn in itertools.product({low[0], high[0]}, {low[1], high[1]}):
            points = [((outline - np.multiply(turn, SIDE_UM)) / MPP).astype(np.int32)]
            if line_um:
                cv2.polylines(self.amounts, points, False, colour, max(round(line_um / MPP), 1))
            else:
                cv2.fillPoly(self.amounts, points, colour)

    def oval(self, centre: np.ndarray, length: float, width: float, angle: float, stain: Stain) -> None:
        ring = np.exp(2j * np.pi * np.arange(12) / 12) * self.rng.uniform(0.9, 1.1, 12)
        outline = (ring.real * length + 1j * ring.imag * width) * np.exp(1j * angle) * self.rng.uniform(0.4, 0.6)
        self.shape(centre + np.column_stack([outline.real, outline.imag]), stain)

    def fibre(self, start: np.ndarray, length: float, angle: float, wave: float, stain: Stain, width: float) -> None:
        steps = np.cumsum(length / 10 * np.exp(1j * (angle + self.rng.normal(0, wave, 10))))
        self.shape(start + np.column_stack([steps.real, steps.imag]), stain, width)

    def noise(self, size_um: float) -> np.ndarray:
        """Smooth noise with a deviation of one."""
        frequency = np.hypot(np.fft.fftfreq(SIDE_PX, MPP)[:, None], np.fft.rfftfreq(SIDE_PX, MPP))
        white = np.fft.rfft2(self.rng.standard_normal((SIDE_PX, SIDE_PX), np.float32))
        field = np.fft.irfft2(white * np.exp(-((frequency * size_um) ** 2)).astype(np.float32))
        return field / field.std()

    def rgb(self, grain: float = 0.2) -> np.ndarray:
        amounts = cv2.GaussianBlur(self.amounts, (0, 0), 0.8) * np.exp(grain * self.noise(2.5))[..., None]
        density = amounts @ np.array([stains.HAEMATOXYLIN_EOSIN[0], EOSIN], np.float32)
        return (243 * np.exp(-density)).astype(np.uint8)
