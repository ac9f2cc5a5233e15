"""An evaluation as rows, for the terminal and for a spreadsheet."""

from collections.abc import Iterator, Mapping
from typing import Any

from cartography.evaluation.maps import numbers
from cartography.pages.rendering import render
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
    for heading, rows in _main_figures(report):
        width = max(len(key) for key, *_ in rows) if rows else 0
        lines += [
            heading,
            *(f"  {key:{width}}  {value:.3f}  {ends and f'({ends})'}".rstrip() for key, value, ends in rows),
        ]
    return "\n".join([*lines, *_remarks(report)])


def as_page(report: Mapping[str, Any], pictures: list[str]) -> bytes:
    sections, remarks = _main_figures(report), _remarks(report)
    return render("evaluation.html", run=report["run"], sections=sections, remarks=remarks, pictures=pictures)


def _main_figures(report: Mapping[str, Any]) -> Iterator[tuple[str, list[tuple[str, float, str]]]]:
    for kind, group, section in _sections(report):
        ends = {key: "{:.3f} to {:.3f}".format(*interval) for key, interval in section["intervals"].items()}
        main = [(key, value) for key, value in numbers(section["figures"], "") if _is_main(key, group)]
        heading = f"{kind.capitalize()}, {group}: {section['slides']} slide(s) of {section['patients']} patient(s)"
        yield heading, [(key.removeprefix("classes."), value, ends.get(key, "")) for key, value in main]


def _remarks(report: Mapping[str, Any]) -> list[str]:
    lines = []
    if reading := report.get("labels", {}).get("figures", {}).get("worklist"):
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
    return [*lines, *report["notes"]]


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
