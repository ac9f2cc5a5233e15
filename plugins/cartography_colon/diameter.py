"""The tumour's longest diameter."""

from collections.abc import Mapping

import numpy as np
import shapely

from cartography import Endpoint, Findings, Shape, Slide, TissueMap


class TumourDiameter(Endpoint):
    """The longest straight line between two points of one piece's tumour area. The slide's is the longest of those."""

    name = "tumour_diameter"
    needs = ("tumour_area",)

    def measure(self, tissue_map: TissueMap, slide: Slide, needed: Mapping[str, Findings]) -> Findings:
        from cartography_colon.pieces import NO_TUMOUR, convex_hull, pieces

        frame, rows, shapes = tissue_map.frame, [], []
        for piece in pieces(tissue_map, needed["tumour_area"]):
            hull = convex_hull(piece.tumour)
            distances = np.linalg.norm(hull[:, None] - hull, axis=2)
            ends = hull[list(np.unravel_index(distances.argmax(), distances.shape))]
            length = {"longest_mm": round(float(distances.max() + 1) * frame.mpp / 1000, 3)}
            line = shapely.LineString(piece.to_level0(ends + 0.5)).buffer(frame.scale[0] / 2, cap_style="square")
            rows.append(piece.row(length))
            shapes.append(Shape("longest diameter", line, "#ffffff", length))
        if not rows:
            return Findings({"longest_mm": None, "reason": NO_TUMOUR, "by_piece": []})
        return Findings({"longest_mm": max(row["longest_mm"] for row in rows), "by_piece": rows}, shapes)
