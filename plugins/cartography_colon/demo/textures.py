"""Each tissue, drawn from nuclei, fibres and glands."""

import numpy as np
import shapely

from cartography_colon.demo.canvas import SIDE_UM, Canvas

NUCLEUS, EMPTY = (1.5, 0.4), (0.01, 0.02)


def draw_textures(seed: int) -> dict[str, np.ndarray]:
    drawings = (mucosa, stroma, muscle, adipose, inflammation, tumour, necrosis, mucus)
    return {draw.__name__: draw(np.random.default_rng([seed, number])) for number, draw in enumerate(drawings)}


def _flow(point: np.ndarray, swirl: float) -> float:
    """A direction that changes smoothly, and wraps with the canvas."""
    x, y = 2 * np.pi * point / SIDE_UM
    return 0.5 + swirl * (np.sin(x + 2 * y) + np.cos(2 * x - y))


def _cells(canvas: Canvas, count: int, length: float, width: float) -> None:
    for point in canvas.points(count):
        canvas.oval(point, length, width, canvas.rng.uniform(0, np.pi), NUCLEUS)


def _ring(centre: np.ndarray, radii: np.ndarray) -> np.ndarray:
    angles = np.linspace(0, 2 * np.pi, len(radii), endpoint=False)
    return centre + radii[:, None] * np.column_stack([np.cos(angles), np.sin(angles)])


def stroma(rng: np.random.Generator) -> np.ndarray:
    canvas = Canvas((0.08, 0.35), rng)
    for point in canvas.points(4000):
        stain = (0.08, 0.65) if rng.random() < 0.55 else (0.06, 0.1)
        canvas.fibre(point, 35, _flow(point, 0.5) + rng.normal(0, 0.4), 0.6, stain, rng.uniform(0.5, 2))
    for point in canvas.points(450):
        canvas.oval(point, 12, 4.5, _flow(point, 0.5) + rng.normal(0, 0.4), (0.9, 0.4))
    _cells(canvas, 200, 5, 5)
    return canvas.rgb()


def muscle(rng: np.random.Generator) -> np.ndarray:
    canvas = Canvas((0.08, 0.85), rng)
    for point in canvas.points(2000):
        canvas.fibre(point, 90, _flow(point, 0.15), 0.06, (0.08, 0.85), rng.uniform(1, 4))
    for point in canvas.points(160):
        canvas.fibre(point, 70, _flow(point, 0.15), 0.08, (0.05, 0.35), 0.8)
    for point in canvas.points(330):
        canvas.oval(point, 20, 3.5, _flow(point, 0.15), (0.8, 0.7))
    return canvas.rgb(0.08)


def adipose(rng: np.random.Generator) -> np.ndarray:
    canvas = Canvas((0.12, 0.6), rng)
    centres = canvas.lattice(8, 0.3)
    copies = np.concatenate([centres + np.array([x, y]) * SIDE_UM for x in (0, -1, 1) for y in (0, -1, 1)])
    for cell in shapely.voronoi_polygons(shapely.MultiPoint(copies), ordered=True).geoms[: len(centres)].geoms:
        corners = shapely.get_coordinates(cell)
        canvas.shape(shapely.get_coordinates(cell.buffer(-11).buffer(10)), EMPTY)
        canvas.oval(corners[0], 6, 3, rng.uniform(0, np.pi), NUCLEUS)
    return canvas.rgb()


def inflammation(rng: np.random.Generator) -> np.ndarray:
    canvas = Canvas((0.25, 0.35), rng)
    for point in canvas.points(1500):
        canvas.oval(point, 5, 3, rng.uniform(0, np.pi), (0.05, 0.1))
    for point in canvas.lattice(72, 0.4):
        canvas.oval(point, 5.5, 5, 0, NUCLEUS)
    return canvas.rgb()


def mucosa(rng: np.random.Generator) -> np.ndarray:
    canvas = Canvas((0.1, 0.35), rng)
    _cells(canvas, 2200, 5.5, 4.5)
    for centre in canvas.lattice(6, 0.08):
        radius = rng.uniform(32, 38)
        canvas.shape(_ring(centre, np.full(30, radius)), (0.35, 0.5))
        for number, point in enumerate(_ring(centre, np.full(36, radius - 4))):
            canvas.oval(point, 7.5, 4, 2 * np.pi * number / 36, NUCLEUS)
        for number, point in enumerate(_ring(centre, rng.uniform(13, 20, 11))):
            canvas.oval(point, 17, 8.5, 2 * np.pi * number / 11, (0.1, 0.08))
        canvas.oval(centre, 10, 8, 0, EMPTY)
    return canvas.rgb()


def tumour(rng: np.random.Generator) -> np.ndarray:
    canvas = Canvas((0.15, 0.45), rng)
    angles = np.linspace(0, 2 * np.pi, 48, endpoint=False)
    for centre in canvas.lattice(4, 0.2):
        radii = 78 + 14 * np.sin(2 * angles + rng.uniform(0, 6)) + 8 * np.sin(3 * angles + rng.uniform(0, 6))
        canvas.shape(_ring(centre, radii), (0.5, 0.55))
        for depth in (7, 17, 28, 39, 50):
            for point, angle in zip(_ring(centre, radii - depth + rng.normal(0, 3, 48)), angles, strict=True):
                if rng.random() < 1.1 - depth / 70:
                    canvas.oval(point, 14, 8, angle + rng.normal(0, 0.25), (1.3, 0.5))
                    canvas.oval(point, 10, 5.5, angle, (0.8, 0.4))
                    canvas.oval(point + rng.normal(0, 1, 2), 2.5, 2.5, 0, NUCLEUS)
        canvas.shape(_ring(centre, (radii - 45) / 2.2), EMPTY)
    return canvas.rgb()


def necrosis(rng: np.random.Generator) -> np.ndarray:
    canvas = Canvas((0.1, 0.75), rng)
    for point in canvas.points(4000):
        canvas.oval(point, 7, 5, rng.uniform(0, np.pi), (0.1, 0.9))
    _cells(canvas, 900, 2.2, 2)
    canvas.amounts[(np.abs(canvas.noise(40)) < 0.12) | (canvas.noise(8) > 1.7)] = (0.03, 0.12)
    return canvas.rgb(0.25)


def mucus(rng: np.random.Generator) -> np.ndarray:
    canvas = Canvas((0.14, 0.07), rng)
    for point in canvas.points(2500):
        canvas.fibre(point, 50, _flow(point, 0.6), 0.3, (0.25, 0.12) if rng.random() < 0.6 else (0.06, 0.04), 0.7)
    _cells(canvas, 40, 6, 5)
    return canvas.rgb(0.3)
