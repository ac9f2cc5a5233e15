"""The two heatmaps of Fell et al. 2023, section 2.4.3, as images."""

from collections.abc import Mapping

import numpy as np

from cartography import Endpoint, Findings, Slide, TissueMap


class HeatmapPictures(Endpoint):
    """Grey images of the whole slide: black where a class's probability is zero, and white where it is one."""

    name = "heatmaps"
    roles = ("malignant", "other_benign")

    def measure(self, tissue_map: TissueMap, slide: Slide, needed: Mapping[str, Findings]) -> Findings:
        greys = {role: np.rint(255 * tissue_map.probabilities(role)).astype(np.uint8) for role in self.roles}
        return Findings(
            {"pixel_um": tissue_map.frame.mpp}, pictures={role: tissue_map.raster(greys[role]) for role in greys}
        )
