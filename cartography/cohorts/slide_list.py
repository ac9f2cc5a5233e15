"""A CSV list of slides, as running, training and evaluation read it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from cartography.errors import UsageError
from cartography.slides.scale import check_given_mpp
from cartography.tables import Row, read_table
from cartography.values.legend import one_spelling


@dataclass(frozen=True)
class SlideFile:
    path: Path
    mpp: float | None = None
    """The user's pixel size, which replaces the file's."""
    annotations: Path | None = None
    label: str | None = None
    patient: str | None = None
    row: Row | None = field(default=None, compare=False)

    @property
    def cells(self) -> Mapping[str, str]:
        """Its whole row in the list, by lower-case column name."""
        return self.row.cells if self.row else {}

    @property
    def group(self) -> str:
        """What a split keeps together: its patient, or else the slide alone."""
        return self.patient or str(self.path)

    def file(self, column: str) -> Path | None:
        """The file that one of its cells names."""
        return self.row.file(column) if self.row and self.cells.get(column) else None


def read_slide_list(table: Path, mpp: float | None = None, slides_needed: bool = True) -> list[SlideFile]:
    """`mpp` overrides the column. If any row names a patient, all must."""
    rows = read_table(table, required=("slide",), optional=("mpp", "label", "patient", "annotations"))
    has_patients = any(row.cells.get("patient") for row in rows)
    patients = one_spelling(row.text("patient") if has_patients else "" for row in rows)
    labels = one_spelling(row.cells.get("label", "") for row in rows)
    slides: dict[Path, SlideFile] = {}
    for row, patient, label in zip(rows, patients, labels, strict=True):
        check_given_mpp(row.number("mpp"), f"{row.where}: mpp")
        path = row.file("slide") if slides_needed else row.path("slide")
        annotations = row.file("annotations") if row.cells.get("annotations") else None
        slide = SlideFile(path, mpp or row.number("mpp"), annotations, label or None, patient or None, row)
        if replace(slides.setdefault(path.resolve(), slide), path=path) != slide:
            raise UsageError(f"{row.where}: {path.name} is listed twice, with different values. Keep one row.")
    _check_names(list(slides.values()))
    return list(slides.values())


def _check_names(slides: list[SlideFile]) -> None:
    stems = {slide.path.stem for slide in slides}
    for slide in slides:
        if slide.annotations and slide.annotations.stem in stems - {slide.path.stem}:
            raise UsageError(
                f"{slide.annotations} is listed for {slide.path.name}, but has the name of another listed slide."
            )
