"""Gland segmentation, which parts active tumour from its stroma (Wilm et al. 2022, section 3.5)."""

from collections.abc import Mapping
from typing import Any, Self

import numpy as np
from pydantic import Field

import cartography
from cartography import Endpoint, Findings, Model, Shape, Slide, SlideError, TissueMap, UsageError


class Glands(Endpoint):
    """The area of glands and tumour epithelium, lumina included, in the tumour area's tumour and stroma."""

    name = "glands"
    needs = ("tumour_area",)
    roles = ("tumour",)

    model: Model = Field("colon-glands", validate_default=True)
    """A segmenter."""
    fields: int = Field(200, ge=10)
    """About how many fields are sampled. A smaller tumour is segmented whole."""
    whole: bool = False
    """Segment all of it, and write the outlines."""
    seed: int = Field(0, ge=0)

    _runner: "cartography.Runner"

    def learns_from(self, training: "cartography.Training") -> bool:
        return bool(training.recipe.segments and training.patch_classes())

    def fit(self, training: "cartography.Training") -> Self:
        model = training.patch_model()
        training.say(str(model.card.validation or "No fields were left out, so the accuracy is unmeasured."))
        return self.model_copy(update={"model": model})

    def check(self, task: "cartography.Task") -> None:
        if self.model.card.outputs != "logit_maps":
            raise UsageError(f"The endpoint 'glands' needs a segmenter, and {self.model.name} is not one.")

    def start(self, runtime: "cartography.Runtime") -> None:
        self._runner = cartography.start_model(self.model, runtime)

    def measure(self, tissue_map: TissueMap, slide: Slide, needed: Mapping[str, Findings]) -> Findings:
        from cartography_colon.gland_fields import estimate, lay_fields, sample, segment
        from cartography_colon.pieces import NO_TUMOUR, pieces

        if not (found := pieces(tissue_map, needed["tumour_area"])):
            return Findings({"area_mm2": None, "reason": NO_TUMOUR, "by_piece": []})
        try:
            slide.check_fine_enough(self.model.card.mpp)
        except SlideError as error:
            return Findings({"area_mm2": None, "reason": str(error), "by_piece": []})
        frame, fields = tissue_map.frame, lay_fields(tissue_map, found, self.model.spec.patch_um)
        chosen = sample(fields, len(fields.strata) if self.whole else self.fields, self.seed)
        shares = segment(slide, frame, fields, chosen, self._runner)
        in_glands = shares.sum(axis=(1, 2))

        def figures(members: np.ndarray) -> dict[str, Any]:
            pixels, variance = estimate(fields, chosen, in_glands, members)
            area, reach = pixels * frame.pixel_area_mm2, 1.96 * variance**0.5 * frame.pixel_area_mm2
            within = frame.area_mm2(fields.within[members])
            interval = [max(area - reach, 0), min(area + reach, within)]
            return {"area_mm2": area, "interval_mm2": interval, "within_mm2": within}

        measurements = {
            **figures(fields.pieces > 0),
            "fields_segmented": len(chosen),
            "fields": len(fields.strata),
            "precision": self._runner.precision,
            "by_piece": [piece.row(figures(fields.pieces == piece.number)) for piece in found],
        }
        shapes = []
        if self.whole:
            glands = np.zeros(np.add(frame.shape, fields.side), bool)
            for (x, y), share in zip(fields.corners[chosen], shares, strict=True):
                glands[y : y + fields.side, x : x + fields.side] |= share > 0.5
            shapes = [Shape("gland", frame.outline(glands[: -fields.side, : -fields.side]), "#ffff00")]
        return Findings(measurements, shapes)
