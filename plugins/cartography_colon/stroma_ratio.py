"""The tumour-stroma ratio."""

from collections.abc import Mapping
from typing import Any

from cartography import Endpoint, Findings, Slide, TissueMap


class TumourStromaRatio(Endpoint):
    """Active tumour and stroma as shares of their sum, over the whole tumour area and not in one hot spot."""

    name = "tumour_stroma_ratio"
    needs = ("composition",)

    def measure(self, tissue_map: TissueMap, slide: Slide, needed: Mapping[str, Findings]) -> Findings:
        from cartography_colon.pieces import lacking

        composition = needed["composition"].measurements
        if reason := lacking(tissue_map, "stroma"):
            composition = {"areas_mm2": None, "reason": reason, "by_piece": []}
        rows = [{key: row[key] for key in ("piece", "x", "y")} | _shares(row) for row in composition["by_piece"]]
        return Findings({**_shares(composition), "by_piece": rows})


def _shares(composition: Mapping[str, Any]) -> dict[str, Any]:
    areas = composition["areas_mm2"]
    if not (areas and (total := areas["active_tumour"] + areas["stroma"])):
        reason = composition.get("reason", "The tumour area holds neither active tumour nor stroma.")
        return {"tumour_share": None, "stroma_share": None, "reason": reason}
    return {"tumour_share": areas["active_tumour"] / total, "stroma_share": areas["stroma"] / total}
