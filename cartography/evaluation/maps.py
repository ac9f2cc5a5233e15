"""One slide's map and findings against its annotations (Wilm et al. 2022, sections 3.3 to 3.5)."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import shapely

from cartography.annotating import annotations_on, read_annotations
from cartography.cohorts.slide_list import SlideFile
from cartography.components import Endpoint, blaming
from cartography.errors import SlideError, UsageError, suggest
from cartography.evaluation.matching import Stored
from cartography.evaluation.plots import difference_picture
from cartography.outputs.folder import is_as_written
from cartography.registry import Registry
from cartography.runs import label_counts
from cartography.tables import flattened
from cartography.values.annotations import IGNORED, Annotations
from cartography.values.findings import Findings, Shape
from cartography.values.frame import Frame
from cartography.values.legend import Legend, class_key
from cartography.values.tissue import Tissue
from cartography.values.tissue_map import TissueMap

EVALUATION_MPP = 3.54
MIN_ANNOTATED_SHARE = 0.8


@dataclass(frozen=True, eq=False)
class MapComparison:
    classes: list[str]
    confusion_mm2: np.ndarray
    """A row for each true class. Columns are the predicted classes, then rejected, then not on the map."""
    overlaps: dict[str, tuple[float, float]]
    """For each endpoint with shapes, the area that the prediction and the truth share, and the sum of their areas."""
    measurements: dict[str, tuple[float, float]]
    """Each number that an endpoint gives, as predicted and as measured on the annotations."""
    unannotated_mm2: float
    picture: bytes


def compare_map(truth: SlideFile, result: Stored, rename: Mapping[str, str]) -> MapComparison:
    assert truth.annotations
    slide, legend = result.record["slide"], Legend(**result.record["legend"])
    frame = Frame((slide["width"], slide["height"]), tuple(slide["mpp_xy"]), max(EVALUATION_MPP, slide["mpp"]))
    names = [name for name in result.record["endpoints"] if f"{name}.geojson" in result.record["files"]]
    layers = {name: read_annotations(_unedited(result, f"{name}.geojson")) for name in names}
    drawn = annotations_on(truth.annotations, frame, slide["origin"]).renamed(rename)
    drawn = drawn.renamed(_as_model_classes(drawn, legend, names, truth))
    classes, count = list(legend.classes), len(legend.classes)
    true = drawn.raster(frame, classes)
    for glass in legend.indices("background"):
        true[true == glass + 1] = 0
    predicted = read_annotations(_unedited(result, "map.geojson")).raster(frame, classes)
    pairs = (true.astype(np.int32) - 1) * (count + 2) + (predicted - IGNORED)  # negative where there is no truth
    confusion = label_counts(pairs, count * (count + 2)).reshape(count, count + 2) * frame.pixel_area_mm2
    confusion = np.roll(confusion, -2, axis=1)

    tissue = Tissue.everywhere(frame, np.broadcast_to(np.uint8(255), (*frame.shape, 3))).keep(
        (true > 0) | (predicted != 0)
    )
    true_map = TissueMap(tissue, legend, true.clip(0).astype(np.uint16))
    overlaps = {}
    measurements: dict[str, tuple[float, float]] = {}
    annotated, whole = frame.area_mm2((true != 0) & tissue.mask), frame.area_mm2(tissue.mask)
    for name, found in _true_findings(result, true_map, drawn, annotated / whole if whole else 0).items():
        if name in layers:
            ours = shapely.union_all([item.geometry for item in layers[name].areas])
            overlaps[name] = (
                frame.area_mm2(ours & found.geometry),
                frame.area_mm2(ours) + frame.area_mm2(found.geometry),
            )
        ours_measured = dict(numbers(result.record["endpoints"][name], name))
        measurements |= {k: (ours_measured[k], v) for k, v in numbers(found.measurements, name) if k in ours_measured}
    return MapComparison(
        classes, confusion, overlaps, measurements, whole - annotated, difference_picture(true, predicted, legend)
    )


def numbers(values: Mapping[str, Any], key: str) -> Iterator[tuple[str, float]]:
    """Every number in nested maps, under its dotted key."""
    found = flattened(values, f"{key}." if key else "")
    return ((name, float(value)) for name, value in found if type(value) in (int, float))


def _unedited(result: Stored, name: str) -> Path:
    if not is_as_written(path := result.folder / name, result.record["files"][name]):
        raise UsageError(f"{path} was changed after the run, so it is no longer the prediction. Run the slide again.")
    return path


def _as_model_classes(drawn: Annotations, legend: Legend, endpoints: list[str], truth: SlideFile) -> dict[str, str]:
    """A true class is one of the model's, a role that one class plays, or the outline of an endpoint."""
    known, renames = {class_key(name) for name in (*legend.classes, *endpoints)}, {}
    for name in (name for name in drawn.classes if class_key(name) not in known):
        if len(playing := legend.indices(class_key(name))) != 1:
            raise UsageError(
                f"{truth.annotations} has the class '{name}', which the model lacks. {suggest(name, legend.classes)} "
                f"Use --rename '{name}=CLASS', or --rename '{name}=' to ignore it."
            )
        renames[name] = legend.classes[playing[0]]
    return renames


def _true_findings(
    result: Stored, true_map: TissueMap, drawn: Annotations, annotated_share: float
) -> dict[str, Findings]:
    """An endpoint's truth is the outline that has its name or, where the annotations allow, its answer on them."""
    findings: dict[str, Findings] = {}
    for entry in result.record["provenance"]["manifest"]["endpoints"]:
        if (name := entry["use"]) not in result.record["endpoints"]:
            continue
        if outlines := [item.geometry for item in drawn.areas if class_key(item.label or "") == class_key(name)]:
            outline = shapely.union_all(outlines)
            findings[name] = Findings({"area_mm2": true_map.frame.area_mm2(outline)}, [Shape(name, outline)])
            continue
        try:
            endpoint = Registry.installed().build(Endpoint, entry, "endpoint")
            if set(endpoint.needs) <= set(findings) and (endpoint.needs or annotated_share >= MIN_ANNOTATED_SHARE):
                with blaming(endpoint):
                    findings[name] = endpoint.measure(true_map, None, {n: findings[n] for n in endpoint.needs})  # type: ignore[arg-type]
        except (SlideError, UsageError):
            continue  # it reads the slide's pixels, or its plugin is gone: it has no truth here
    return findings
