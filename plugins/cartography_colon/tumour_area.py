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
    min_cells_mm2: float = Field(0, ge=0)
    """A part of the area with less of the tumour class is dropped, since the closings may join a few stray patches."""

    def measure(self, tissue_map: TissueMap, slide: Slide, needed: Mapping[str, Findings]) -> Findings:
        from cartography.morphology import closing, dilate, fill_holes, opening, touching
        from cartography_colon.pieces import pieces

        frame, cells = tissue_map.frame, tissue_map.mask("tumour")
        on_tissue = ~tissue_map.tissue.background
        joined = closing(cells, frame.px(self.closing_um)) & on_tissue
        area = joined | touching(tissue_map.mask("necrosis", "mucus"), dilate(joined, 1.5))
        area = opening(closing(area, frame.px(self.closing_um)), frame.px(self.opening_um))
        area = touching(area, cells, self.min_cells_mm2 / frame.pixel_area_mm2)
        # The closings may bridge glass between fragments, and a ring of tumour may enclose the bowel's lumen.
        outline = frame.outline(fill_holes(area) & on_tissue)
        measurements = {
            "area_mm2": frame.area_mm2(outline),
            "parts": len(outline.geoms),
            "tumour_outside_mm2": frame.area_mm2(cells & ~area),
        }
        shapes = [Shape("tumour area", outline, "#000000")]
        rows = [p.row({"area_mm2": frame.area_mm2(p.tumour)}) for p in pieces(tissue_map, Findings(shapes=shapes))]
        headline = f"The tumour area is {measurements['area_mm2']:.3g} mm²." if rows else "No tumour area was found."
        return Findings({**measurements, "by_piece": rows}, shapes, headline=headline)
