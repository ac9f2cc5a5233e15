"""What each kind of component must return. The engine and `cartography.testing` hold them to the same rules.

Each function raises a ValueError that completes the sentence "The component failed: ...".
"""

import re
from typing import Any

import numpy as np
import shapely
from PIL import ImageColor

from cartography.components import NAME
from cartography.outputs.strict_json import to_json
from cartography.values.findings import Findings, Shape
from cartography.values.regions import Predictions, Regions, Scores, Verdicts
from cartography.values.tissue import FIRST_LEFT_OUT, Tissue


def require(condition: Any, fault: str) -> None:
    if not condition:
        raise ValueError(fault)


def _is(value: Any, kind: type) -> None:
    require(isinstance(value, kind), f"it returned {type(value).__name__}, not {kind.__name__}")


def _array(name: str, value: Any, shape: tuple[int, ...], kinds: str) -> None:
    """`kinds` holds NumPy's letters for the types allowed."""
    require(isinstance(value, np.ndarray), f"its {name} are {type(value).__name__}, not a NumPy array")
    require(value.shape == shape, f"its {name} have the shape {value.shape}, not {shape}")
    require(value.dtype.kind in kinds or not value.size, f"its {name} have the type {value.dtype}")
    require(value.dtype.kind != "f" or np.isfinite(value).all(), f"its {name} hold NaN or infinity")


def _probabilities(values: Any, shape: tuple[int, int]) -> None:
    _array("probabilities", values, shape, "fiu")
    valid = (values >= 0).all() and (np.abs(values.sum(axis=1) - 1) < 0.01).all()
    require(valid, "it returned values that are not probabilities which sum to one")


def valid_tissue(tissue: Tissue, before: Tissue) -> Tissue:
    _is(tissue, Tissue)
    _array("labels", tissue.labels, before.frame.shape, "iu")
    require(tissue.labels.max() < FIRST_LEFT_OUT + len(tissue.left_out), "it used a label that has no kind")
    return tissue


def valid_regions(regions: Regions, tissue: Tissue) -> Regions:
    _is(regions, Regions)
    _array("labels", regions.labels, tissue.frame.shape, "i")
    _array("owners", regions.owners, (np.size(regions.owners),), "i")
    _array("centres", regions.centres, (len(regions.owners), 2), "fiu")
    require(regions.labels.min() >= -1, "its labels go below -1")
    require(np.array_equal(np.unique(regions.owners), np.arange(regions.count)), "its regions do not each own a patch")
    inside = (regions.centres >= 0) & (regions.centres <= tissue.frame.slide_size)
    require(inside.all(), "it placed a patch outside the slide")
    return regions


def valid_predictions(answer: Any, patches: int, classes: int) -> Predictions:
    answer = answer if isinstance(answer, Predictions) else Predictions(np.asarray(answer))
    _probabilities(answer.probabilities, (patches, classes))
    if answer.novelty is not None:
        _array("novelty scores", answer.novelty, (patches,), "fiu")
    return answer


def valid_verdicts(verdicts: Verdicts, scores: Scores) -> Verdicts:
    _is(verdicts, Verdicts)
    count, classes = scores.regions, scores.probabilities.shape[1]
    _array("labels", verdicts.labels, (count,), "iu")
    _probabilities(verdicts.probabilities, (count, classes))
    _array("confidences", verdicts.confidence, (count,), "fiu")
    _array("rejections", verdicts.rejected, (count,), "b")
    require(((verdicts.labels >= 0) & (verdicts.labels < classes)).all(), "it gave a label that is no class")
    require((np.abs(verdicts.confidence - 0.5) <= 0.51).all(), "it gave a confidence outside 0 to 1")
    return verdicts


def valid_findings(findings: Findings) -> Findings:
    _is(findings, Findings)
    try:
        to_json([dict(findings.measurements), "" + findings.headline, "" + findings.limits])
    except (TypeError, ValueError) as error:
        raise ValueError(f"its findings are not strict JSON ({error}). Give None for what is undefined") from error
    for shape in findings.shapes:
        _is(shape, Shape)
        _is(shape.geometry, shapely.Geometry)
        require(shape.label and isinstance(shape.label, str), "a shape has no label")
        ImageColor.getrgb(shape.colour)
        require(np.isfinite(shapely.get_coordinates(shape.geometry)).all(), f"the shape '{shape.label}' holds NaN")
        require(
            shape.geometry.is_empty or shapely.get_dimensions(shape.geometry) == 2,
            f"the shape '{shape.label}' has no area. Give a point or a line some with `buffer`",
        )
        require(
            all(isinstance(v, int | float | np.number) for v in shape.measurements.values()),
            "a shape's measurements are not all numbers",
        )
    for name, picture in findings.pictures.items():
        require(NAME.fullmatch(name), f"the picture '{name}' needs a name of letters, digits, - and _")
        is_image = isinstance(picture, np.ndarray) and picture.ndim > 1 and picture.shape[2:] in ((), (3,), (4,))
        require(is_image and picture.size and picture.dtype == np.uint8, f"the picture '{name}' is not a uint8 image")
    for ending, data in findings.files.items():
        require(
            re.fullmatch(r"(\.[a-z0-9]+)+", ending) and isinstance(data, bytes),
            f"the file '{ending}' is not bytes under an ending such as .csv",
        )
        require(
            ending not in (".geojson", ".json", ".html", ".png", ".jpg"),
            f"the ending '{ending}' is kept for the core's own files",
        )
    return findings
