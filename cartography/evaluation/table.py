"""An evaluation as rows, for the terminal and for a spreadsheet."""

from collections.abc import Iterator, Mapping
from typing import Any

from cartography.evaluation.maps import numbers
from cartography.tables import to_csv

KINDS = ("maps", "labels")


def as_csv(report: Mapping[str, Any]) -> bytes:
    rows = []
    for kind, group, section in _sections(report):
        counts = {"slides": section["slides"], "patients": section["patients"]}
        for key, value in numbers(section["figures"], ""):
            low, high = section["intervals"].get(key, (None, None))
            rows.append(
                {"kind": kind, "group": group, **counts, "figure": key, "value": value, "low": low, "high": high}
            )
    return to_csv(rows)


def as_text(report: Mapping[str, Any]) -> str:
    """The main figures. The files hold all of them."""
    lines = []
    for kind, group, section in _sections(report):
        lines.append(f"{kind.capitalize()}, {group}: {section['slides']} slide(s) of {section['patients']} patient(s)")
        rows = [row for row in numbers(section["figures"], "") if _is_main(row[0], group)]
        for key, value in rows:
            interval = "  ({:.3f} to {:.3f})".format(*section["intervals"][key]) if key in section["intervals"] else ""
            lines.append(f"  {key.removeprefix('classes.'):{max(len(row[0]) for row in rows)}}  {value:.3f}{interval}")
        if group == "all" and (reading := section["figures"].get("worklist")):
            lines.append(
                f"On average a malignant slide is reached after {reading['mean_wait']:.0%} of the worklist, and after "
                f"{reading['mean_wait_in_arrival_order']:.0%} of the truth's own order."
            )
    for kind, test in report.get("against", {}).items():
        if kind in KINDS:
            outcome = test.get("reason") or f"Paired t-test: p = {test['p']:.3g}."
            difference = test["mean_difference"] or 0
            lines.append(
                f"{kind.capitalize()} accuracy against the other run: {difference:+.3f}, "
                f"{test['pairs']} pair(s). {outcome}"
            )
    lines += [f"Not evaluated: {slide}. {reason}" for slide, reason in report["not_evaluated"].items()]
    return "\n".join([*lines, *report["notes"]])


def _is_main(key: str, group: str) -> bool:
    if key.startswith("errors."):
        return group == "all" and ".fractions." in key and key.endswith("all_slides")
    return (
        "." not in key
        or key.startswith(("shapes.", "worklist."))
        or (group == "all" and key.endswith(("precision", "recall", "f1", "sensitivity", "auc")))
    )


def _sections(report: Mapping[str, Any]) -> Iterator[tuple[str, str, Mapping[str, Any]]]:
    for kind in (kind for kind in KINDS if kind in report):
        yield kind, "all", report[kind]
        yield from ((kind, f"{report['by']} = {value}", section) for value, section in report[kind]["by"].items())
