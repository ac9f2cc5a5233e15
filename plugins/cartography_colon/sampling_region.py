"""Where to take tissue for molecular tests."""

from collections.abc import Mapping

import numpy as np
from pydantic import Field

from cartography import Endpoint, Findings, Shape, Slide, TissueMap

RADIUS_PX = 24


class SamplingRegion(Endpoint):
    """The tissue in the circle that holds the most tumour. Its tumour fraction is by area, and not by cells."""

    name = "sampling_region"
    needs = ("tumour_area",)

    diameter_mm: float = Field(3, ge=0.2, le=50)

    def measure(self, tissue_map: TissueMap, slide: Slide, needed: Mapping[str, Findings]) -> Findings:
        import cv2

        from cartography import pixels
        from cartography_colon.pieces import NO_TUMOUR, pieces

        frame, cells, rows, shapes = tissue_map.frame, tissue_map.mask("tumour"), [], []
        radius = frame.px(500 * self.diameter_mm)
        reach = np.hypot(*np.ogrid[-RADIUS_PX : RADIUS_PX + 1, -RADIUS_PX : RADIUS_PX + 1]) / RADIUS_PX
        kernel = (reach <= 1) * (1 - 0.01 * reach)  # of equal circles, the one with tumour at its centre wins
        for piece in pieces(tissue_map, needed["tumour_area"]):
            tumour = piece.of(cells) & piece.tumour
            size = np.ceil(np.multiply(tumour.shape[::-1], min(RADIUS_PX / radius, 1))).astype(int)
            coarse = pixels.resize(tumour.astype(np.float32), *size.tolist())
            disc = pixels.resize(kernel, *[2 * round(min(radius, RADIUS_PX)) + 1] * 2)
            best = cv2.minMaxLoc(cv2.filter2D(coarse, -1, disc, borderType=cv2.BORDER_CONSTANT))[3]
            centre = np.add(best, 0.5) * tumour.shape[::-1] / size
            y, x = np.ogrid[: len(tumour), : tumour.shape[1]]
            region = piece.tissue & ((x + 0.5 - centre[0]) ** 2 <= radius**2 - (y + 0.5 - centre[1]) ** 2)
            figures = {
                "area_mm2": frame.area_mm2(region),
                "tumour_fraction": float(tumour[region].mean()) if region.any() else 0.0,
            }
            rows.append(piece.row(figures))
            shapes.append(Shape("sampling region", piece.outline(region), "#00ff00", figures))
        if not rows:
            return Findings({"area_mm2": None, "tumour_fraction": None, "reason": NO_TUMOUR, "by_piece": []})
        best_row = max(rows, key=lambda row: row["area_mm2"] * row["tumour_fraction"])
        return Findings(
            {key: best_row[key] for key in ("piece", "area_mm2", "tumour_fraction")} | {"by_piece": rows}, shapes
        )
