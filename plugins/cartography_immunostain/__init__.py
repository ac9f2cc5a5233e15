"""Immunostains: the reference measurement of Wilm et al. 2022, section 3.5."""

from pathlib import Path

from cartography import Component, hookimpl
from cartography_immunostain.dab import DabArea


@hookimpl
def cartography_components() -> list[type[Component]]:
    return [DabArea]


@hookimpl
def cartography_tasks() -> dict[str, Path]:
    return {"dab": Path(__file__).parent / "tasks" / "dab.toml"}
