"""The depth of invasion."""

from collections.abc import Mapping

from pydantic import Field

from cartography import Endpoint, Findings, Shape, Slide, TissueMap


class InvasionDepth(Endpoint):
    """How far the tumour area reaches from the luminal surface, and the deepest tissue that it meets. It is no stage.

    The surface is the free edge of the mucosa, and that of any tumour which continues it. The slide's depth is that of
    its deepest piece.
    """

    name = "invasion_depth"
    needs = ("tumour_area",)

    tolerance_um: float = Field(300, ge=0)
    """Growth that passes the base of the mucosa by less stays in the mucosa. The map is no more exact."""
    min_contact_um: float = Field(500, gt=0)
    """The tumour meets a tissue if they share this length of front."""

    def measure(self, tissue_map: TissueMap, slide: Slide, needed: Mapping[str, Findings]) -> Findings:
        from cartography_colon.pieces import NO_TUMOUR, lacking, pieces
        from cartography_colon.wall import LAYERS, Depth, depth_in

        if reason := lacking(tissue_map, "mucosa"):
            return Findings({**Depth(reason=reason).figures(), "by_piece": []})
        masks = {role: tissue_map.mask(role) for role in ("mucosa", *LAYERS)}
        found = [
            (piece, depth_in(piece, masks, self.tolerance_um, self.min_contact_um))
            for piece in pieces(tissue_map, needed["tumour_area"])
        ]
        deepest = max((depth for _, depth in found), key=lambda depth: depth.mm or 0, default=Depth(reason=NO_TUMOUR))
        shapes = [
            Shape("depth of invasion", d.line, "#ff00ff", {"depth_mm": d.mm}) for _, d in found if d.mm and d.line
        ]
        return Findings({**deepest.figures(), "by_piece": [piece.row(d.figures()) for piece, d in found]}, shapes)
