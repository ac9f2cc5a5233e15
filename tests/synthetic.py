"""Slides and outlines whose answers are known from geometry."""

import json

import numpy as np
import shapely

from cartography.testing import QUICK_RECIPE

LEFT, RIGHT = (500, 400, 1500, 2000), (1500, 400, 2500, 2000)  # the blocks of the synthetic slide, in µm
TINY_RECIPE = {"backbone.pretrained": False, "backbone.stride": 4, **QUICK_RECIPE}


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
