"""index.html: the cohort at a glance."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any
from urllib.parse import quote

from cartography.outputs.strict_json import to_json
from cartography.pages.rendering import render, shown, title
from cartography.tables import flattened

MAX_COLUMNS = 12
Rows = Sequence[Mapping[str, Any]]


def index_page(task: str, slides: Rows, tables: Mapping[str, Rows]) -> bytes:
    """An endpoint's table with a `folder` for each slide gives the order and the columns, as a worklist does."""
    by_folder = {slide["folder"]: slide for slide in slides}
    own = ((name, rows) for name, rows in tables.items() if {row.get("folder") for row in rows} == set(by_folder))
    name, rows = next(own, ("", None))
    rows = rows or [_main_measurements(slide) for slide in slides]
    columns = [
        key for key in dict.fromkeys(key for row in rows for key in row) if key not in ("slide", "folder", "path")
    ]
    columns, data = columns[:MAX_COLUMNS], []
    for row in rows:
        slide = by_folder[row["folder"]]
        values = [row.get(key) for key in columns]
        data.append(
            {
                "name": Path(slide["slide"]["path"]).name,
                "folder": quote(row["folder"], errors="surrogateescape")
                if "report.html" in slide.get("files", {})
                else None,
                "status": slide["status"],
                "note": "" if "reason" in columns else slide.get("error", ""),
                "values": values,
                "texts": list(map(shown, values)),
            }
        )
    return render(
        "index.html",
        heading=title(Path(name).stem) if name else "Slides",
        task=task,
        columns=list(map(title, columns)),
        rows=to_json(data).replace("<", "\\u003c"),
        files=["summary.csv", *tables],
        limits=list(dict.fromkeys(text for slide in slides for text in slide.get("limits", {}).values())),
    )


def _main_measurements(slide: Mapping[str, Any]) -> dict[str, Any]:
    """An endpoint's main one is its first. With no endpoints, they are the classes' areas."""
    firsts = {name: dict(list(found.items())[:1]) for name, found in slide.get("endpoints", {}).items()}
    main = [next(flattened({name: first}), None) for name, first in firsts.items()]
    shown_ones = dict(filter(None, main)) if firsts else dict(flattened({"area_mm2": slide.get("class_area_mm2")}))
    return {"folder": slide["folder"], "tissue_mm2": slide.get("tissue_area_mm2"), **shown_ones}
