"""The map as an image."""

import io
from collections.abc import Mapping

import numpy as np

from cartography import Endpoint, Findings, Slide, TissueMap

TILE_PX = 512


class LabelImage(Endpoint):
    """Writes label_image.ome.tif, a pyramid at the map's resolution. 0 is off the map, and `values` has the rest."""

    name = "label_image"

    def measure(self, tissue_map: TissueMap, slide: Slide, needed: Mapping[str, Findings]) -> Findings:
        import tifffile

        values = {name: value for value, name in enumerate(tissue_map.names, 1)}
        levels = [tissue_map.labels.astype(np.min_scalar_type(len(values)))]
        while max(levels[-1].shape) > TILE_PX:
            levels.append(levels[-1][::2, ::2])
        facts = {"axes": "YX", "PhysicalSizeX": tissue_map.frame.mpp, "PhysicalSizeY": tissue_map.frame.mpp}
        options = {"tile": (TILE_PX, TILE_PX), "compression": "zlib", "photometric": "minisblack"}
        with tifffile.TiffWriter(buffer := io.BytesIO(), ome=True) as writer:
            named = {**facts, "MapAnnotation": values, "UUID": "00000000-0000-0000-0000-000000000000"}
            writer.write(levels[0], subifds=len(levels) - 1, metadata=named, **options)
            for level in levels[1:]:
                writer.write(level, subfiletype=1, **options)
        return Findings({"mpp": tissue_map.frame.mpp, "values": values}, files={".ome.tif": buffer.getvalue()})
