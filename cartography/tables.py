"""CSV files as people and spreadsheets save them."""

import csv
import io
import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from cartography.errors import UsageError

MAX_TABLE_BYTES = 500_000_000
HEADER_WITHIN_LINES = 20


@dataclass(frozen=True)
class Row:
    """One row's cells, by lower-case column name."""

    table: Path
    line: int
    cells: dict[str, str]

    @property
    def where(self) -> str:
        return f"{self.table}, line {self.line}"

    def text(self, column: str) -> str:
        if not (text := self.cells.get(column)):
            raise UsageError(f"{self.where}: '{column}' is empty. Fill it in, or remove the row.")
        return text

    def number(self, column: str) -> float | None:
        """A positive number with a decimal point or comma, or None for an empty cell."""
        if not (text := self.cells.get(column)):
            return None
        try:
            number = float(text.replace(",", "."))
        except ValueError:
            number = math.nan
        if not 0 < number < math.inf:
            raise UsageError(f"{self.where}: {column} is '{text}', which is not a positive number.")
        return number

    def path(self, column: str) -> Path:
        """A relative path starts from the table's folder."""
        return self.table.parent / Path(self.text(column).replace("\\", "/")).expanduser()

    def file(self, column: str) -> Path:
        if not (path := self.path(column)).is_file():
            raise UsageError(f"{self.where}: there is no file {path}.")
        return path


def has_column(path: Path, name: str) -> bool:
    return _find_header(_read_text(path).splitlines(), [name]) is not None


def read_table(path: Path, required: Sequence[str], optional: Sequence[str] = ()) -> list[Row]:
    """The rows under the first line that names the required columns, whichever delimiter it uses."""
    lines = io.StringIO(_read_text(path), newline="").readlines()
    if not (found := _find_header(lines, required)):
        raise UsageError(f"{path} needs a header row with the columns {', '.join(required)}.")
    start, delimiter, header = found
    _check_header(path, header, [*required, *optional])
    reader = csv.reader(lines[start + 1 :], delimiter=delimiter, skipinitialspace=True)
    rows = []
    try:
        for cells in ([cell.strip() for cell in cells] for cells in reader):
            row = Row(path, start + 1 + reader.line_num, dict(zip(header, cells, strict=False)))
            if any(cells[len(header) :]):
                raise UsageError(f"{row.where} has more cells than the header. Quote any that holds '{delimiter}'.")
            if any(cells) and [cell.lower() for cell in cells] != header:
                rows.append(row)
    except csv.Error as error:
        raise UsageError(f"{path}, line {start + 1 + reader.line_num}: {error}.") from error
    return rows


def _read_text(path: Path) -> str:
    try:
        if path.stat().st_size > MAX_TABLE_BYTES:
            raise UsageError(f"{path} is larger than {MAX_TABLE_BYTES // 10**6} MB, the limit for a table.")
        return path.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise UsageError(f"Cannot read {path}: {error.strerror}.") from error
    except UnicodeDecodeError as error:
        raise UsageError(f"{path} is not UTF-8 text. Save it as 'CSV UTF-8'.") from error


def _find_header(lines: list[str], required: Sequence[str]) -> tuple[int, str, list[str]] | None:
    for number, line in enumerate(lines[:HEADER_WITHIN_LINES]):
        for delimiter in ",;\t|":
            header = [cell.strip().strip('"').strip().lower() for cell in line.split(delimiter)]
            if set(required) <= set(header):
                return number, delimiter, header
    return None


def _check_header(path: Path, header: list[str], known: list[str]) -> None:
    for column in known:
        if header.count(column) > 1:
            raise UsageError(f"{path} has two columns called '{column}'. Remove one.")
        # Ignoring 'patient_id' would silently put one patient on both sides of a split.
        others = [name for name in header if name not in known and len(name) >= len(column) - 1]  # 'lab' is no 'label'
        near = column not in header and get_close_matches(column, others, n=1, cutoff=0.75)
        if near:
            raise UsageError(f"{path} has a column '{near[0]}' but none called '{column}'. Rename it.")


def flattened(values: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    """The single values in nested maps, under dotted keys. Lists are left out."""
    for name, value in values.items():
        if isinstance(value, Mapping):
            yield from flattened(value, f"{prefix}{name}.")
        elif value is not None and not isinstance(value, list | tuple) and not getattr(value, "ndim", 0):
            yield f"{prefix}{name}", value.item() if hasattr(value, "item") else value


def to_csv(rows: Sequence[Mapping[str, Any]], columns: Sequence[str] = ()) -> bytes:
    """A column for each key of any row, in UTF-8 that Excel recognises. Text stays text."""
    columns = list(columns)
    for keys in dict.fromkeys(tuple(row) for row in rows):
        for before, key in zip((None, *keys), keys, strict=False):
            if key not in columns:
                columns.insert(columns.index(before) + 1 if before else 0, key)
    writer = csv.writer(text := io.StringIO())
    writer.writerow(map(_cell, columns))
    writer.writerows([_cell(row.get(column)) for column in columns] for row in rows)
    return text.getvalue().encode("utf-8-sig", "replace")


def _cell(value: Any) -> Any:
    return str(value).lower() if isinstance(value, bool) else _as_text_cell(value) if isinstance(value, str) else value


def _as_text_cell(text: str) -> str:
    """A cell that a spreadsheet shows as text, and never runs as a formula."""
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text
