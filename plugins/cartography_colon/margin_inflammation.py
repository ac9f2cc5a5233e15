"""Inflammation at the invasive front."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from cartography import Endpoint, Findings, Slide, TissueMap


class MarginInflammation(Endpoint):
    """The share of the invasive margin's classified tissue that is inflammation: in all, and on each side of the front.

    It measures dense infiltrates by area, and counts no cells.
    """

    name = "margin_inflammation"
    needs = ("tumour_area", "invasive_margin")

    def measure(self, tissue_map: TissueMap, slide: Slide, needed: Mapping[str, Findings]) -> Findings:
        from cartography_colon.pieces import lacking, pieces

        if reason := lacking(tissue_map, "inflammation"):
            return Findings({**_figures(*np.zeros((2, 2))), "reason": reason, "by_piece": []})
        frame, found = tissue_map.frame, pieces(tissue_map, needed["tumour_area"])
        band = (
            frame.rasterise(needed["invasive_margin"].geometry) & (tissue_map.labels > 0) & ~tissue_map.mask("rejected")
        )
        inflamed = band & tissue_map.mask("inflammation")
        areas = np.zeros((len(found), 2, 2))  # by piece; inflamed and all; inside and outside
        for own, piece in zip(areas, found, strict=True):
            own[:] = [
                [frame.area_mm2(piece.of(m) & side) for side in (piece.tumour, ~piece.tumour)] for m in (inflamed, band)
            ]
        rows = [piece.row(_figures(*own)) for own, piece in zip(areas, found, strict=True)]
        return Findings({**_figures(*areas.sum(axis=0)), "by_piece": rows})


def _figures(inflamed: np.ndarray, band: np.ndarray) -> dict[str, Any]:
    parts = {"fraction": np.s_[:], "inner_fraction": np.s_[:1], "outer_fraction": np.s_[1:]}
    shares = {
        key: float(inflamed[part].sum() / band[part].sum()) if band[part].any() else None for key, part in parts.items()
    }
    reason = {"reason": "There is no invasive margin, or no classified tissue on one side of it."}
    return {
        "area_mm2": float(inflamed.sum()) if band.any() else None,
        **shares,
        **(reason if None in shares.values() else {}),
    }
