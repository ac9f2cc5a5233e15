"""Compares a run with the truth: annotations for its maps, and labels for its slides."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from cartography.cohorts.slide_list import SlideFile
from cartography.errors import UsageError, suggest
from cartography.evaluation import plots
from cartography.evaluation.figures import NO_ANSWER, LabelComparison, label_figures, map_figures
from cartography.evaluation.maps import MIN_ANNOTATED_SHARE, MapComparison, compare_map
from cartography.evaluation.matching import Stored, match, read_truth, stored_results
from cartography.evaluation.statistics import by_patient, intervals, paired_test
from cartography.evaluation.table import as_csv, as_page
from cartography.outputs.folder import check_writable, is_unused, read_record, write_folder
from cartography.progress import Progress, counted, silent
from cartography.values.legend import REJECTED, class_key, renamer

RECORD = "evaluation.json"
FIGURES: dict[str, Callable] = {"maps": map_figures, "labels": label_figures}


@dataclass(frozen=True)
class Compared:
    """One run against the truth. Comparisons are by kind, and then by the slide's position in the truth."""

    comparisons: dict[str, dict[int, Any]]
    results: list[Stored | None]
    not_evaluated: dict[str, str]
    notes: list[str]


def evaluate(
    out: str | Path,
    truth: str | Path,
    *,
    by: str | None = None,
    against: str | Path | None = None,
    rename: Mapping[str, str] | None = None,
    into: str | Path | None = None,
    progress: Progress = silent,
) -> dict[str, Any]:
    """The figures of the run in `out`. With `into`, that folder gets them as JSON, a table and plots."""
    results = stored_results(Path(out))
    slides = read_truth(Path(truth), results)
    if by and (by := by.strip().lower()) not in slides[0].cells:
        raise UsageError(f"{truth} has no column '{by}'. {suggest(by, slides[0].cells)}")
    if into and not (is_unused(Path(into)) or read_record(Path(into), RECORD)):
        raise UsageError(f"{into} holds something other than an evaluation. Choose a new folder with -o.")
    run = _compare(slides, results, rename or {}, progress)
    if not any(run.comparisons.values()):
        cause = next(iter(run.not_evaluated.values()), "The truth has only slide labels, and the task gives none.")
        raise UsageError(f"No slide of {truth} can be compared with {out}. {cause}")
    report: dict[str, Any] = {
        "format": 1,
        "status": "partial" if run.not_evaluated else "ok",
        "run": str(Path(out).resolve()),
        "by": by,
    }
    for kind, compared in run.comparisons.items():
        if compared:
            progress("intervals", 0, 1)
            report[kind] = _section(kind, compared, slides, by)
    if against:
        other = _compare(slides, stored_results(Path(against)), rename or {}, progress)
        tests = {kind: _paired(kind, run, other, slides) for kind in FIGURES if kind in report}
        report["against"] = {"run": str(Path(against).resolve()), **tests}
    report["not_evaluated"] = run.not_evaluated
    report["notes"] = [*run.notes, *_notes(report, slides, len(results) - sum(map(bool, run.results)))]
    if into:
        check_writable(Path(into).parent)
        write_folder(Path(into).resolve(), report, _files(report, run), RECORD)
    return report


def _notes(report: Mapping[str, Any], slides: Sequence[SlideFile], without_truth: int) -> Iterator[str]:
    if not slides[0].patient:
        yield "The truth names no patients, so each slide counts as one."
    if without_truth:
        yield f"{without_truth} slide(s) of the run have no truth, and are in no figure."
    if "maps" in report and (share := report["maps"]["figures"]["annotated_share"]) and share < MIN_ANNOTATED_SHARE:
        yield (
            f"The annotations class {share:.0%} of the tissue, and the classes' figures miss any error outside them. "
            "If a class outlines the whole of what an endpoint finds, score it with --rename CLASS=ENDPOINT."
        )


def _compare(
    slides: Sequence[SlideFile], results: Sequence[Stored], rename: Mapping[str, str], progress: Progress
) -> Compared:
    run = Compared({"maps": {}, "labels": {}}, match(slides, results), {}, [])
    gives_labels, renamed = any(map(_answer, results)), renamer(rename)
    for position, (slide, result) in enumerate(
        counted(zip(slides, run.results, strict=True), "comparing", len(slides), progress)
    ):
        if result is None or result.record["status"] == "failed":
            run.not_evaluated[str(slide.path)] = (
                f"It failed: {result.record['error']}" if result else "The run has no result for it."
            )
        elif slide.annotations:
            try:
                compared = compare_map(slide, result, rename)
                if (
                    compared.confusion_mm2.any() or compared.overlaps or not gives_labels
                ):  # not a blank file beside a label
                    run.comparisons["maps"][position] = compared
            except UsageError as error:
                if not (gives_labels and slide.label):
                    raise
                run.notes.append(f"Only the label of {slide.path.name} is compared. {error}")
        if gives_labels and (label := renamed(slide.label or "")):
            run.comparisons["labels"][position] = _compare_label(label, slide, position, _answer(result), renamed)
    if len({tuple(compared.classes) for compared in run.comparisons["maps"].values()}) > 1:
        raise UsageError("The results come from models with different classes. Evaluate each run's own folder.")
    return run


def _answer(result: Stored | None) -> Mapping[str, Any]:
    """The findings of the endpoint that labels the slide, if the task has one."""
    endpoints = result.record.get("endpoints", {}) if result else {}
    return next((found for found in endpoints.values() if isinstance(found.get("label"), str)), {})


def _compare_label(
    label: str, slide: SlideFile, position: int, answer: Mapping[str, Any], renamed: Callable[[str], str]
) -> LabelComparison:
    def key(name: str) -> str:
        return class_key(name).replace(" ", "_")

    probabilities = {key(name): value for name, value in (answer.get("probabilities") or {}).items()}
    if probabilities and key(label) not in probabilities:
        raise UsageError(
            f"{slide.path.name} has the label '{label}', which the task never gives. "
            f"{suggest(label, probabilities)} Use --rename."
        )
    observers = {c: key(renamed(v)) for c, v in slide.cells.items() if c.startswith("observer") and v}
    given, review = (key(answer["label"]), bool(answer.get("review"))) if answer else (NO_ANSWER, True)
    return LabelComparison(key(label), given, probabilities, observers, position, review)


def _section(kind: str, compared: Mapping[int, Any], slides: Sequence[SlideFile], by: str | None) -> dict[str, Any]:
    items, figures = list(compared.values()), FIGURES[kind]
    groups = by_patient([slides[position].group for position in compared], items)
    values = sorted({slides[position].cells.get(by, "") for position in compared}) if by else []
    subsets = {
        value: {p: c for p, c in compared.items() if slides[p].cells.get(by or "", "") == value} for value in values
    }
    return {
        "slides": len(items),
        "patients": len(groups),
        "figures": figures(items),
        "intervals": intervals(figures, groups),
        "confusion": _map_confusion(items) if kind == "maps" else _label_confusion(items),
        "slide_accuracy": {
            str(slides[position].path): figures([item])["accuracy"] for position, item in compared.items()
        },
        "by": {value or "(empty)": _section(kind, subset, slides, None) for value, subset in subsets.items()},
    }


def _map_confusion(items: Sequence[MapComparison]) -> dict[str, Any]:
    classes, values = items[0].classes, np.sum([item.confusion_mm2 for item in items], axis=0)
    return {"unit": "mm2", "true": classes, "predicted": [*classes, REJECTED, "not mapped"], "values": values.tolist()}


def _label_confusion(items: Sequence[LabelComparison]) -> dict[str, Any]:
    counts = Counter((item.true, item.predicted) for item in items)
    true = sorted({name for name, _ in counts})
    predicted = true + sorted({name for _, name in counts} - set(true))
    return {
        "unit": "slides",
        "true": true,
        "predicted": predicted,
        "values": [[counts[t, p] for p in predicted] for t in true],
    }


def _paired(kind: str, run: Compared, other: Compared, slides: Sequence[SlideFile]) -> dict[str, Any]:
    shared = [position for position in run.comparisons[kind] if position in other.comparisons[kind]]
    groups = by_patient([slides[position].group for position in shared], shared)
    pairs = [
        [FIGURES[kind]([each.comparisons[kind][p] for p in group])["accuracy"] for each in (run, other)]
        for group in groups
    ]
    pairs = [pair for pair in pairs if None not in pair]
    return paired_test([pair[0] for pair in pairs], [pair[1] for pair in pairs])


def _files(report: Mapping[str, Any], run: Compared) -> dict[str, bytes]:
    files = {
        f"{kind}-confusion.png": plots.confusion_picture(report[kind]["confusion"])
        for kind in FIGURES
        if kind in report
    }
    for position, compared in run.comparisons["maps"].items():
        files[f"{run.results[position].folder.name}-difference.png"] = compared.picture  # type: ignore[union-attr]
    if labels := list(run.comparisons["labels"].values()):
        files["labels-roc.png"] = plots.roc_picture(
            [item.true for item in labels], [item.probabilities for item in labels]
        )
    return {**files, "figures.csv": as_csv(report), "index.html": as_page(report, list(files))}
