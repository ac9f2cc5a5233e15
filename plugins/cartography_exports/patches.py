"""Each classified patch as a shape."""

from collections.abc import Mapping

import numpy as np
import shapely

from cartography import Endpoint, Findings, Shape, Slide, TissueMap


class Patches(Endpoint):
    """Writes patches.geojson: a QuPath detection for each patch that decided the map, with its probabilities."""

    name = "patches"

    def measure(self, tissue_map: TissueMap, slide: Slide, needed: Mapping[str, Findings]) -> Findings:
        scores, legend, frame = tissue_map.scores, tissue_map.legend, tissue_map.frame
        if not (scores and scores.centres is not None and scores.patch_um):
            return Findings({"count": 0})
        side = frame.at(scores.patch_um).scale
        corners = np.maximum(np.minimum(scores.centres - side / 2, frame.slide_size - side), 0)  # as they were read
        shapes = [
            Shape(
                name := legend.classes[shares.index(max(shares))],
                box,
                legend.colour(name),
                dict(zip(legend.classes, shares, strict=True)),
                detection=True,
            )
            for box, shares in zip(
                shapely.box(*corners.T, *(corners + side).T),
                scores.probabilities.astype(float).round(4).tolist(),
                strict=True,
            )
        ]
        return Findings({"count": len(shapes)}, shapes)
