"""Reads an annotation file in any format that a plugin offers, and checks that it belongs to its slide."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import shapely

from cartography.components import AnnotationFormat
from cartography.errors import UsageError, describe
from cartography.geometry import polygons_of
from cartography.registry import Registry
from cartography.values.annotations import Annotation, Annotations
from cartography.values.frame import Frame

MAX_BYTES = 500_000_000
MIN_SHARE_ON_SLIDE = 0.5
MPP_TOLERANCE = 0.03


def read_annotations(path: str | Path, registry: Registry | None = None) -> Annotations:
    """The file's outlines with valid geometry, in its own coordinates."""
    path, formats = Path(path), (registry or Registry.installed()).all(AnnotationFormat)
    try:
        if path.stat().st_size > MAX_BYTES:
            raise UsageError(f"{path} is larger than {MAX_BYTES // 10**6} MB, the limit for annotations.")
        content = path.read_bytes()
    except OSError as error:
        raise UsageError(f"Cannot read {path}: {error.strerror}.") from error
    for format_ in formats:
        try:
            if (found := format_().parse(content)) is not None:
                return replace(found, items=[_repaired(item) for item in found.items])
        except Exception as error:
            raise UsageError(f"{path} is damaged or truncated ({describe(error)}). Export it again.") from error
    names = ", ".join(format_.name for format_ in formats)
    raise UsageError(f"{path} is empty, or is in none of the annotation formats: {names}.")


def annotations_on(
    path: Path, frame: Frame, origin: Sequence[int], registry: Registry | None = None, mpp: float | None = None
) -> Annotations:
    """The file's outlines in a slide's coordinates. A file that was plainly drawn on another slide is refused.

    `mpp` is the pixel size of its coordinates, if that is not the slide's.
    """
    found = read_annotations(path, registry)
    if mpp:
        found = replace(found.transformed(frame.at(mpp).to_level0), mpp=None)
    if not found.from_bounds:
        found = replace(found.transformed(lambda xy: xy - origin), from_bounds=True)
    if found.mpp and abs(found.mpp / frame.slide_mpp[0] - 1) > MPP_TOLERANCE:
        raise UsageError(
            f"{path} was drawn at {found.mpp:.4g} µm/px and its slide has {frame.slide_mpp[0]:.4g}, "
            "so it belongs to another slide or the pixel size is wrong."
        )
    areas = [item.geometry for item in found.areas]
    inside = shapely.area(shapely.intersection(areas, shapely.box(0, 0, *frame.slide_size)))
    if areas and (inside.sum() < MIN_SHARE_ON_SLIDE * shapely.area(areas).sum() or not inside.all()):
        width, height = frame.slide_size
        raise UsageError(
            f"{path} has outlines that lie off its {width} × {height} px slide. It belongs to another slide, "
            "or to a finer copy of this one."
        )
    return found


def find_annotations(folder: Path, slide: Path, registry: Registry | None = None) -> Path | None:
    """The file in a folder that has the slide's name, with or without the slide's ending."""
    formats = (registry or Registry.installed()).all(AnnotationFormat)
    stems = {slide.name, slide.stem, slide.stem.removesuffix(".ome")}
    files = [folder / (stem + suffix) for stem in stems for format_ in formats for suffix in format_.suffixes]
    found = sorted({file for file in files if file.is_file()})
    if len(found) > 1:
        raise UsageError(f"{' and '.join(map(str, found))} both annotate {slide.name}. Keep one.")
    return found[0] if found else None


def _repaired(item: Annotation) -> Annotation:
    geometry = item.geometry
    if shapely.get_dimensions(geometry) == 2 and (not geometry.is_valid or geometry.geom_type == "GeometryCollection"):
        geometry = shapely.union_all(polygons_of(shapely.make_valid(geometry, method="structure")))
    return Annotation((item.label or "").strip() or None, geometry)
