"""The hooks that a plugin may implement. Each only registers things."""

from collections.abc import Callable, Iterable, Mapping
from pathlib import Path

import pluggy

from cartography.components import Component

API_VERSION = 1
"""A plugin may state the version that it was written for, as CARTOGRAPHY_API in its module."""

hookimpl = pluggy.HookimplMarker("cartography")
hookspec = pluggy.HookspecMarker("cartography")


@hookspec
def cartography_components() -> Iterable[type[Component]]:  # type: ignore[empty-body]
    """Component classes of any kind. The base class says which."""


@hookspec
def cartography_tasks() -> Mapping[str, Path]:  # type: ignore[empty-body]
    """Manifest files, by task name."""


@hookspec
def cartography_recipes() -> Mapping[str, Path]:  # type: ignore[empty-body]
    """Training recipe files, by name."""


@hookspec
def cartography_models() -> Mapping[str, Path]:  # type: ignore[empty-body]
    """Model folders, by name."""


@hookspec
def cartography_demos() -> Mapping[str, Callable[[Path], Path]]:  # type: ignore[empty-body]
    """By task name, a function that draws a synthetic slide in the folder given and returns its path."""
