"""Pairs each slide of the truth with its result."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path, PureWindowsPath
from typing import Any

from cartography.annotating import find_annotations
from cartography.cohorts.slide_list import SlideFile, read_slide_list
from cartography.errors import UsageError
from cartography.outputs.folder import read_record, stored_records


@dataclass(frozen=True)
class Stored:
    folder: Path
    record: dict[str, Any]

    @property
    def slide(self) -> Path:
        return Path(self.record["slide"]["path"])


def stored_results(out: Path) -> list[Stored]:
    results = [Stored(out, own)] if (own := read_record(out)) else [Stored(*found) for found in stored_records(out)]
    if not results:
        raise UsageError(f"{out} holds no results. Give the folder that `cartography run` wrote.")
    return results


def read_truth(truth: Path, results: Sequence[Stored]) -> list[SlideFile]:
    """From a slide list, a folder of annotations named after the slides, or the annotations of a run's only slide."""
    if not truth.exists():
        raise UsageError(f"There is no file or folder {truth}.")
    if truth.is_dir():
        slides = [SlideFile(result.slide, annotations=find_annotations(truth, result.slide)) for result in results]
        if len({slide.annotations for slide in slides if slide.annotations}) < sum(bool(s.annotations) for s in slides):
            raise UsageError(f"Several slides have one name, so {truth} cannot tell them apart. Give a CSV list.")
    elif truth.suffix.lower() == ".csv":
        slides = read_slide_list(truth, slides_needed=False)
    elif len(results) == 1:
        slides = [SlideFile(results[0].slide, annotations=truth)]
    else:
        raise UsageError(f"The run has {len(results)} slides, and {truth} is one file. Give a folder or a CSV list.")
    if not (slides := [slide for slide in slides if slide.annotations or slide.label]):
        raise UsageError(f"{truth} has no annotations or label for any slide.")
    return slides


def match(slides: Sequence[SlideFile], results: Sequence[Stored]) -> list[Stored | None]:
    """By path or, for slides that have moved, by a name that only one slide has."""
    by_path = {result.slide: result for result in results}
    found = [by_path.pop(slide.path.resolve(), None) for slide in slides]
    by_name: dict[str, list[Stored]] = {}
    for result in by_path.values():
        for name in {(path := PureWindowsPath(result.slide)).name, path.stem}:
            by_name.setdefault(name, []).append(result)
    names = [slide.path.name for slide, result in zip(slides, found, strict=True) if not result]
    for position, slide in enumerate(slides):
        if not found[position] and (candidates := by_name.get(slide.path.name)):
            if len(candidates) > 1 or names.count(slide.path.name) > 1:
                raise UsageError(
                    f"Several slides are called {slide.path.name}. List them by the paths that the run used."
                )
            found[position] = candidates[0]
    return found
