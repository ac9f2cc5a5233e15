"""A result as arrays, from which a later run takes the map and the findings that have not changed."""

import io
import json
import zipfile
from collections.abc import Mapping
from dataclasses import dataclass, fields
from functools import cached_property
from typing import Any

import numpy as np
import shapely

from cartography.outputs.strict_json import to_json
from cartography.tables import to_csv
from cartography.values.findings import Findings, Shape
from cartography.values.legend import Legend
from cartography.values.regions import Regions, Scores, Verdicts
from cartography.values.result import Result
from cartography.values.tissue import Tissue
from cartography.values.tissue_map import TissueMap

ARRAYS, TABLE = "arrays.npz", "regions.csv"
PARTS: dict[str, Any] = {"regions": Regions, "verdicts": Verdicts, "scores": Scores}


def as_arrays(result: Result) -> bytes:
    tissue_map, tissue = result.map, result.map.tissue
    arrays: dict[str, Any] = {"tissue": tissue.labels}
    for name, value in ((name, getattr(tissue_map, name)) for name in PARTS):
        arrays |= {f"{name}.{field.name}": getattr(value, field.name) for field in fields(value)} if value else {}
    about: dict[str, Any] = {
        "mpp": tissue.frame.mpp,
        "left_out": tissue.left_out,
        "foreign": tissue.foreign,
        "findings": {},
    }
    for name, found in result.findings.items():
        arrays |= {f"pictures.{name}.{key}": picture for key, picture in found.pictures.items()}
        arrays |= {f"files.{name}.{key}": np.frombuffer(data, np.uint8) for key, data in found.files.items()}
        shapes = [{**vars(shape), "geometry": shape.geometry.wkb_hex} for shape in found.shapes]
        about["findings"][name] = {
            **vars(found),
            "shapes": shapes,
            "pictures": list(found.pictures),
            "files": list(found.files),
        }
    arrays["about"] = np.frombuffer(to_json(about, allow_nan=True).encode(), np.uint8)
    # As np.savez_compressed writes it, at a level that is several times as fast.
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        for name, array in arrays.items():
            if array is not None:
                np.save(member := io.BytesIO(), array, allow_pickle=False)
                archive.writestr(zipfile.ZipInfo(f"{name}.npy"), member.getbuffer(), zipfile.ZIP_DEFLATED, 1)
    return buffer.getvalue()


def as_table(tissue_map: TissueMap) -> bytes:
    columns = {name: values.tolist() for name, values in tissue_map.table().items()}
    return to_csv([dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True)], list(columns))


@dataclass(frozen=True, eq=False)
class Earlier:
    """A result that was saved."""

    record: Mapping[str, Any]
    archive: bytes
    files: Mapping[str, bytes]
    """Those that depend on the map alone."""

    @property
    def mpp(self) -> float:
        """Of the map's raster."""
        return self._arrays["about"]["mpp"]

    def has(self, stage: str, fingerprints: Mapping[str, str]) -> bool:
        return self.record["fingerprints"].get(stage) == fingerprints[stage]

    @cached_property
    def _arrays(self) -> dict[str, Any]:
        with np.load(io.BytesIO(self.archive)) as archive:
            return {**archive, "about": json.loads(archive["about"].tobytes())}

    def tissue_map(self, everywhere: Tissue, legend: Legend) -> TissueMap:
        arrays, about = self._arrays, self._arrays["about"]
        kinds = tuple(about["left_out"]), tuple(about["foreign"])
        tissue = Tissue(everywhere.frame, everywhere.overview, arrays["tissue"], *kinds)
        if "regions.labels" not in arrays:
            return TissueMap.unclassified(tissue, legend)
        parts = {
            name: kind(**{key.partition(".")[2]: arrays[key][()] for key in arrays if key.startswith(f"{name}.")})
            for name, kind in PARTS.items()
        }
        return TissueMap.paint(tissue, legend, **parts)

    def findings(self, name: str) -> Findings:
        found = self._arrays["about"]["findings"][name]
        shapes = [Shape(**{**shape, "geometry": shapely.from_wkb(shape["geometry"])}) for shape in found["shapes"]]
        pictures = {key: self._arrays[f"pictures.{name}.{key}"] for key in found["pictures"]}
        files = {key: self._arrays[f"files.{name}.{key}"].tobytes() for key in found["files"]}
        return Findings(**{**found, "shapes": shapes, "pictures": pictures, "files": files})
