"""All that is known about one slide after a run."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from cartography.values.findings import Findings
from cartography.values.tissue_map import TissueMap

if TYPE_CHECKING:
    from cartography.slides.slide import Slide

FORMAT = 1


@dataclass(frozen=True, eq=False, repr=False)
class Result:
    slide: Mapping[str, Any]
    map: TissueMap
    findings: Mapping[str, Findings]
    errors: Mapping[str, str]
    """Why each endpoint that has no findings failed."""
    patches_classified: int
    provenance: Mapping[str, Any]
    timings_s: Mapping[str, float]
    fingerprints: Mapping[str, str]
    """For the map and each endpoint, a hash of all that it depends on."""
    reused: Sequence[str]
    """Those of them that were taken from an earlier result."""
    tracebacks: Sequence[str]
    open_slide: Callable[[], "Slide"]
    roles: Sequence[str] = ()
    """Those that the endpoints ask for. The report shows their classes first."""

    def __repr__(self) -> str:
        return f"<Result of {self.slide['path']}: {self.status}, {self.tissue_area_mm2:.3g} mm² of tissue>"

    def _repr_html_(self) -> str:
        from cartography.outputs.notebook import as_html

        return as_html(self)

    @property
    def status(self) -> str:
        return (
            "partial"
            if self.errors
            else "ok"
            if self.map.tissue.mask.any() or self.map.tissue.present.any()
            else "no_tissue"
        )

    @property
    def tissue_area_mm2(self) -> float:
        return self.map.frame.area_mm2(self.map.tissue.mask)

    @cached_property
    def left_out_area_mm2(self) -> dict[str, float]:
        return {kind: self.map.frame.area_mm2(mask) for kind, mask in self.map.tissue.left_out_masks().items()}

    @cached_property
    def class_area_mm2(self) -> dict[str, float]:
        return self.map.areas_mm2()

    @property
    def endpoints(self) -> dict[str, Mapping[str, Any]]:
        """Each endpoint's measurements."""
        return {name: findings.measurements for name, findings in self.findings.items()}

    @property
    def headlines(self) -> dict[str, str]:
        return {name: findings.headline for name, findings in self.findings.items() if findings.headline}

    @property
    def limits(self) -> dict[str, str]:
        return {name: findings.limits for name, findings in self.findings.items() if findings.limits}

    def record(self) -> dict[str, Any]:
        """The content of result.json."""
        legend = self.map.legend
        return {
            "format": FORMAT,
            "status": self.status,
            **({"error": " ".join(self.errors.values())} if self.errors else {}),
            "slide": self.slide,
            "tissue_area_mm2": self.tissue_area_mm2,
            "class_area_mm2": self.class_area_mm2,
            "left_out_area_mm2": self.left_out_area_mm2,
            "legend": {"classes": list(legend.classes), "roles": legend.roles, "colours": legend.colours},
            "patches_classified": self.patches_classified,
            "endpoints": self.endpoints,
            "headlines": self.headlines,
            "limits": self.limits,
            "provenance": self.provenance,
            "timings_s": self.timings_s,
            "fingerprints": self.fingerprints,
            "reused": self.reused,
        }


def failure_record(slide: Path, error: str, provenance: Mapping[str, Any]) -> dict[str, Any]:
    """The content of result.json for a slide that has no result."""
    path = str(slide.resolve())
    return {"format": FORMAT, "status": "failed", "error": error, "slide": {"path": path}, "provenance": provenance}
