"""Slides and maps whose answers are known from geometry."""

import json

import numpy as np
import shapely

from cartography import Frame, Legend, Tissue, TissueMap, pixels, write_pyramid

GLASS = (242, 241, 243)
COLOURS = {"tumour": (110, 60, 150), "stroma": (230, 140, 190)}
LEFT, RIGHT = (500, 400, 1500, 2000), (1500, 400, 2500, 2000)  # the blocks of `two_halves`, in µm
TINY_RECIPE = {
    "backbone.pretrained": False,
    "backbone.stride": 4,
    "patch_px": 32,
    "epochs": 2,
    "steps_per_epoch": 25,
    "batch_size": 16,
    "learning_rate": 0.01,
    "augmentation": {"stain": 0, "colour": 0, "restain": 0},
}


def speckled(colour, shape, seed=0):
    noise = np.random.default_rng(seed).integers(-20, 21, (*shape, 1))
    return np.clip(np.array(colour) + noise, 0, 255).astype(np.uint8)


def two_halves(mpp, mpp_y=None, seed=0):
    """3 × 2.4 mm of glass, with a 1 × 1.6 mm block of tumour at (0.5, 0.4) and one of stroma on its right."""
    x, y = (lambda um: round(um / mpp)), (lambda um: round(um / (mpp_y or mpp)))
    image = np.full((y(2400), x(3000), 3), GLASS, np.uint8)
    for left, colour in zip((500, 1500), COLOURS.values(), strict=True):
        block = image[y(400) : y(2000), x(left) : x(left + 1000)]
        block[:] = speckled(colour, block.shape[:2], seed)
    return image


def write_slide(path, image, mpp, downsamples=(1, 4)):
    height, width = image.shape[:2]
    levels = {
        d: pixels.resize(image[: height // d * d, : width // d * d], width // d, height // d) for d in downsamples
    }

    def draw(x, y, side, downsample):
        tile = levels[downsample][y : y + side, x : x + side]
        return np.pad(tile, [(0, side - tile.shape[0]), (0, side - tile.shape[1]), (0, 0)])  # black, as scanners pad

    write_pyramid(path, (width, height), mpp, draw, downsamples)
    return path


def frame_of(shape, mpp=8):
    return Frame((shape[1] * 16, shape[0] * 16), (mpp / 16, mpp / 16), mpp)


def tissue_of(mask, overview=None):
    if overview is None:
        overview = np.where(mask[..., None], COLOURS["stroma"], GLASS).astype(np.uint8)
    return Tissue.everywhere(frame_of(mask.shape), overview).keep(mask)


def disc(x_mm, y_mm, radius_mm):
    """On a raster 8 mm square."""
    y, x = (np.indices((1000, 1000)) + 0.5) * 0.008
    return np.hypot(x - x_mm, y - y_mm) < radius_mm


def map_of(**masks):
    """Later classes are painted over earlier ones."""
    labels = np.zeros(next(iter(masks.values())).shape, np.uint16)
    for label, mask in enumerate(masks.values(), 1):
        labels[mask] = label
    return TissueMap(tissue_of(labels > 0), Legend(tuple(masks)), labels)


def write_outlines(path, mpp=2, **boxes):
    """QuPath GeoJSON with a rectangle, given in µm as left, top, right and bottom, for each class."""
    features = [
        {
            "type": "Feature",
            "geometry": shapely.box(*np.divide(box, mpp)).__geo_interface__,
            "properties": {"classification": {"name": name, "color": [0, 0, 0]}},
        }
        for name, box in boxes.items()
    ]
    path.write_text(json.dumps({"type": "FeatureCollection", "features": features}))
    return path
