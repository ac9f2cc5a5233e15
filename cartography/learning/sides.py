"""A `split` column, with which users choose the sides themselves."""

from collections.abc import Sequence
from pathlib import Path

from cartography.errors import UsageError

SIDES = {
    **dict.fromkeys(("train", "training"), "training"),
    **dict.fromkeys(("val", "valid", "validation"), "validation"),
    **dict.fromkeys(("test", "testing"), "test"),
}


def read_sides(table: Path, cells: Sequence[str], patients: Sequence[str | None]) -> list[str | None]:
    """Each row's side, or None throughout if the column is absent. Rows on the `test` side are never read."""
    if not any(cells):
        return [None] * len(cells)
    if unknown := [cell for cell in cells if cell.lower() not in SIDES]:
        raise UsageError(
            f"{table} has '{unknown[0]}' in its split column. Write train, validation or test in each row."
        )
    sides = [SIDES[cell.lower()] for cell in cells]
    first: dict[str, str] = {}
    for patient, side in zip(patients, sides, strict=True):
        if patient and first.setdefault(patient, side) != side:
            raise UsageError(
                f"{table} puts the patient '{patient}' in both {first[patient]} and {side}. Keep one side."
            )
    return list(sides)
