"""Endometrial biopsy triage (Fell et al. 2023): its masks, endpoints, tasks and models."""

from pathlib import Path

from cartography import Component, hookimpl
from cartography_endometrium.blood_mucus import BloodMucus
from cartography_endometrium.heatmap_pictures import HeatmapPictures
from cartography_endometrium.spots import SuspiciousSpots
from cartography_endometrium.triage import Triage

HERE = Path(__file__).parent


@hookimpl
def cartography_components() -> list[type[Component]]:
    return [BloodMucus, HeatmapPictures, SuspiciousSpots, Triage]


@hookimpl
def cartography_tasks() -> dict[str, Path]:
    return {path.stem: path for path in (HERE / "tasks").glob("*.toml")}


@hookimpl
def cartography_recipes() -> dict[str, Path]:
    return {path.stem: path for path in (HERE / "recipes").glob("*.toml")}


@hookimpl
def cartography_models() -> dict[str, Path]:
    models = HERE / "models"
    return {
        "endometrium": models / "endometrium",
        "endometrium-triage": models / "endometrium" / "triage",
        "blood-mucus": models / "blood_mucus",
    }
