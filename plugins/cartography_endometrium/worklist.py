"""The order in which to read a cohort."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from cartography_endometrium.labels import LABELS


def worklist(slides: Sequence[Mapping[str, Any]]) -> list[dict[str, Any]]:
    """Slides for review come first, led by those with no answer. The probability of malignancy orders the rest."""
    rows = [_row(slide) for slide in slides]
    rows.sort(key=lambda row: (not row["review"], bool(row["label"]), -(row["p_malignant"] or 0)))
    return [{"rank": rank, **row} for rank, row in enumerate(rows, 1)]


def _row(slide: Mapping[str, Any]) -> dict[str, Any]:
    unanswered = {"review": True, "reason": slide.get("error", "It was run with a task that does not triage.")}
    triage = slide.get("endpoints", {}).get("triage", unanswered)
    return {
        "slide": Path(slide["slide"]["path"]).name,
        **{key: triage.get(key) for key in ("label", "review", "reason")},
        **{f"p_{label}": triage.get("probabilities", {}).get(label) for label in LABELS},
        "tissue_area_mm2": slide.get("tissue_area_mm2"),
        "folder": slide["folder"],
        "path": slide["slide"]["path"],
    }
