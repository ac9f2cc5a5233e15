"""The tumour's composition, after Wilm et al. 2022, section 3.5."""

from collections.abc import Mapping
from typing import Any, Literal

import numpy as np
from pydantic import Field

from cartography import Endpoint, Findings, Slide, Task, TissueMap, UsageError

ROLES = {
    "active_tumour": "tumour",
    "stroma": "stroma",
    "necrosis": "necrosis",
    "mucus": "mucus",
    "rejected": "rejected",
}

Areas = dict[str, float]


class Composition(Endpoint):
    """Disjoint shares of the tumour area, which sum to one."""

    name = "composition"
    needs = ("tumour_area",)
    wants = ("glands",)

    estimate: Literal["best", "gland", "patch", "superpixel"] = "best"
    """What parts active tumour from stroma. `best` is `gland` if the task has `glands`, and otherwise `patch`."""
    disagree_above: float = Field(0.25, ge=0, le=1)
    """The estimates disagree if their shares of active tumour differ by more."""

    def check(self, task: Task) -> None:
        if self.estimate == "gland" and "glands" not in [endpoint.name for endpoint in task.endpoints]:
            raise UsageError("The composition's estimate 'gland' needs the endpoint 'glands'. Add it to the task.")

    def measure(self, tissue_map: TissueMap, slide: Slide, needed: Mapping[str, Findings]) -> Findings:
        from cartography_colon.pieces import NO_TUMOUR, pieces

        if not (found := pieces(tissue_map, needed["tumour_area"])):
            return Findings({"fractions": None, "areas_mm2": None, "reason": NO_TUMOUR, "by_piece": []})
        masks = {**{name: tissue_map.mask(role) for name, role in ROLES.items()}, "other": tissue_map.labels > 0}
        voted, frame, by_piece = _tumour_by_votes(tissue_map), tissue_map.frame, []
        for piece in found:
            remaining, areas = piece.tumour, {}
            for name, mask in masks.items():
                areas[name], remaining = frame.area_mm2(remaining & piece.of(mask)), remaining & ~piece.of(mask)
            areas["left_out"], active = frame.area_mm2(remaining), {"superpixel": areas["active_tumour"]}
            if voted is not None:
                divided = piece.tumour & (piece.of(masks["active_tumour"]) | piece.of(masks["stroma"]))
                active["patch"] = float(voted[piece.window][divided].sum(dtype=float)) * frame.pixel_area_mm2
            if "glands" in needed and (glands := needed["glands"].measurements["by_piece"]):
                active["gland"] = glands[piece.number - 1]["area_mm2"]
            by_piece.append((areas, active))
        totals = ({key: sum(part[key] for part in parts) for key in parts[0]} for parts in zip(*by_piece, strict=True))
        measurements = self._figures(*totals)
        rows = [piece.row(self._figures(*parts)) for piece, parts in zip(found, by_piece, strict=True)]
        headline = f"Active tumour is {measurements['fractions']['active_tumour']:.0%} of the tumour area."
        if measurements["estimates_disagree"]:
            others = ", ".join(f"{share:.0%} by {name}" for name, share in measurements["active_tumour_by"].items())
            headline += f" The estimates disagree: {others}."
        return Findings({**measurements, "by_piece": rows}, headline=headline)

    def _figures(self, mapped: Areas, active: Areas) -> dict[str, Any]:
        """`active` has each estimate, the best last. They share out the area that the map has as tumour or stroma."""
        total, used = sum(mapped.values()), self.estimate if self.estimate in active else list(active)[-1]
        stroma = max(mapped["active_tumour"] + mapped["stroma"] - active[used], 0)
        areas = {**mapped, "active_tumour": active[used], "stroma": stroma}
        shares = {name: area / total for name, area in active.items()}
        return {
            "fractions": {name: area / total for name, area in areas.items()},
            "areas_mm2": areas,
            "estimate": used,
            "active_tumour_by": shares,
            "estimates_disagree": max(shares.values()) - min(shares.values()) > self.disagree_above,
        }


def _tumour_by_votes(tissue_map: TissueMap) -> np.ndarray | None:
    """For each pixel, the share of tumour among its region's patches of tumour and stroma."""
    if not tissue_map.scores:
        return None
    tumour, stroma = (
        tissue_map.scores.votes[:, tissue_map.legend.indices(r)].sum(axis=1) for r in ("tumour", "stroma")
    )
    return tissue_map.raster((tumour / np.maximum(tumour + stroma, 1)).astype(np.float32))
