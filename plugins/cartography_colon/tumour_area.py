"""The tumour area of Wilm et al. 2022, section 3.4."""

from collections.abc import Mapping

from pydantic import Field

from cartography import Endpoint, Findings, Shape, Slide, TissueMap


class TumourArea(Endpoint):
    """Tumour cells with the necrosis and mucus that touch them, and all the tissue that they enclose."""

    name = "tumour_area"
    roles = ("tumour",)

    closing_um: float = Field(250, ge=0)
    """Radius of both closings. It bridges 500 µm of stroma, about two superpixels, between tumour glands."""
    opening_um: float = Field(150, ge=0)
    """Radius of the opening. It removes what is under 300 µm across, such as one stray superpixel."""

    def measure(self, tissue_map: TissueMap, slide: Slide, needed: Mapping[str, Findings]) -> Findings:
        from cartography.morphology import closing, dilate, fill_holes, opening, touching

        frame, cells = tissue_map.frame, tissue_map.mask("tumour")
        on_tissue = ~tissue_map.tissue.background
        joined = closing(cells, frame.px(self.closing_um)) & on_tissue
        area = joined | touching(tissue_map.mask("necrosis", "mucus"), dilate(joined, 1.5))
        area = opening(closing(area, frame.px(self.closing_um)), frame.px(self.opening_um))
        # The closings may bridge glass between fragments, and a ring of tumour may enclose the bowel's lumen.
        outline = frame.outline(fill_holes(area) & on_tissue)
        measurements = {
            "area_mm2": frame.area_mm2(outline),
            "pieces": len(outline.geoms),
            "tumour_outside_mm2": frame.area_mm2(cells & ~area),
        }
        return Findings(measurements, [Shape("tumour area", outline, "#000000")])
