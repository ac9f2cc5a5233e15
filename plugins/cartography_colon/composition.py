"""The tumour's composition, after Wilm et al. 2022, section 3.5."""

from collections.abc import Mapping

from cartography import Endpoint, Findings, Slide, TissueMap

ROLES = {
    "active_tumour": "tumour",
    "stroma": "stroma",
    "necrosis": "necrosis",
    "mucus": "mucus",
    "rejected": "rejected",
}


class Composition(Endpoint):
    """Disjoint shares of the tumour area, which sum to one."""

    name = "composition"
    needs = ("tumour_area",)

    def measure(self, tissue_map: TissueMap, slide: Slide, needed: Mapping[str, Findings]) -> Findings:
        frame = tissue_map.frame
        remaining = frame.rasterise(needed["tumour_area"].geometry)
        if not (total := frame.area_mm2(remaining)):
            return Findings({"fractions": None, "areas_mm2": None, "reason": "The slide has no tumour area."})
        masks = {name: tissue_map.mask(role) for name, role in ROLES.items()}
        areas = {}
        for name, mask in {**masks, "other": tissue_map.labels > 0, "left_out": remaining}.items():
            areas[name] = frame.area_mm2(remaining & mask)
            remaining = remaining & ~mask
        return Findings({"fractions": {name: area / total for name, area in areas.items()}, "areas_mm2": areas})
