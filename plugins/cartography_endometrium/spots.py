"""Where to look first."""

from collections.abc import Mapping

import numpy as np
import shapely
from pydantic import Field

from cartography import Endpoint, Findings, Shape, Slide, TissueMap


class SuspiciousSpots(Endpoint):
    """The regions most likely to be malignant, as boxes in order of rank. A benign slide has them too."""

    name = "suspicious_spots"
    roles = ("malignant",)

    count: int = Field(5, ge=1, le=1000)
    apart_um: float = Field(1500, ge=0)
    """Least distance between two spots, so that they show different parts of the slide."""
    min_share: float = Field(0.25, ge=0, le=1)
    """A region with less tissue than this share of the largest region's comes after all the others."""

    def measure(self, tissue_map: TissueMap, slide: Slide, needed: Mapping[str, Findings]) -> Findings:
        spots, shapes, frame = list[dict[str, float]](), [], tissue_map.frame
        if (regions := tissue_map.regions) and regions.count:
            probability, areas = tissue_map.probabilities("malignant"), tissue_map.region_areas_mm2
            centres = regions.centres[np.unique(regions.owners, return_index=True)[1]]
            waiting = np.lexsort((-probability, areas < self.min_share * areas.max()))
            while len(waiting) and len(spots) < self.count:
                best, (x, y) = waiting[0], centres[waiting[0]].round().astype(int).tolist()
                figures = {"rank": len(spots) + 1, "probability": round(float(probability[best]), 4)}
                spots.append({**figures, "x": x, "y": y})
                rows, columns = (np.flatnonzero((regions.labels == best).any(axis=axis)) for axis in (1, 0))
                corners = frame.to_level0(np.array([[columns[0], rows[0]], [columns[-1] + 1, rows[-1] + 1]]))
                shapes.append(Shape("suspicious spot", shapely.box(*corners.ravel()), "#000000", figures))
                distances = np.hypot(*frame.from_level0(centres[waiting] - centres[best]).T)
                waiting = waiting[distances > frame.px(self.apart_um)]
        return Findings({"spots": spots}, shapes)
