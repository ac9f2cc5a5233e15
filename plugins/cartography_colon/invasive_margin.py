"""The invasive margin of Wilm et al. 2022, section 3.4."""

from collections.abc import Mapping

from pydantic import Field

from cartography import Endpoint, Findings, Shape, Slide, TissueMap


class InvasiveMargin(Endpoint):
    """A band on both sides of the front, where the tumour area meets other tissue. Its edge on glass is no front."""

    name = "invasive_margin"
    needs = ("tumour_area",)

    width_um: float = Field(500, gt=0, le=20_000)
    """How far the band reaches on each side of the front."""
    min_tissue_um: float = Field(100, ge=0)
    """Tissue thinner than this beyond the tumour is a rim on its surface, and makes no front."""

    def measure(self, tissue_map: TissueMap, slide: Slide, needed: Mapping[str, Findings]) -> Findings:
        from cartography.morphology import dilate, opening

        frame, tissue = tissue_map.frame, tissue_map.tissue.mask
        tumour = frame.rasterise(needed["tumour_area"].geometry)
        other = opening(tissue & ~tumour, frame.px(self.min_tissue_um / 2))
        # The pixels on each side of the front. Two pixels' reach spans what smoothing the outline may have moved.
        outer_edge, inner_edge = other & dilate(tumour, 2), tumour & dilate(other, 2)
        inner = tumour & dilate(outer_edge, frame.px(self.width_um))
        outer = tissue & ~tumour & dilate(inner_edge, frame.px(self.width_um))
        band = frame.outline(inner | outer)
        measurements = {
            "area_mm2": frame.area_mm2(band),
            "inner_area_mm2": frame.area_mm2(inner),
            "outer_area_mm2": frame.area_mm2(outer),
            "width_um": self.width_um,
        }
        return Findings(measurements, [Shape("invasive margin", band, "#00ffff")])
