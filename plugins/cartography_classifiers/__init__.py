"""Patch classifiers, and the task that runs one alone."""

from pathlib import Path

from cartography import Component, hookimpl
from cartography_classifiers.network import Network


@hookimpl
def cartography_components() -> list[type[Component]]:
    return [Network]


@hookimpl
def cartography_tasks() -> dict[str, Path]:
    return {"map": Path(__file__).parent / "tasks" / "map.toml"}
