"""Hashes of all that a stage's result depends on. A stored result is reused only if its own are the same."""

import hashlib
import sys
import uuid
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from types import ModuleType
from typing import Any

from cartography.cohorts.slide_list import SlideFile
from cartography.components import Component, Reader
from cartography.manifest import Task
from cartography.models.stored import models_of
from cartography.outputs.strict_json import to_json

MAP = "map"


class Fingerprints:
    def __init__(self, task: Task, environment: Any) -> None:
        """`environment` is whatever else may change an answer, such as the libraries' versions."""
        self._readers = [reader() for reader in task.registry.all(Reader)]
        of_map = [component for component in task.components if component not in task.endpoints]
        self._map = _digest(environment, task.overview_mpp, *map(_of_component, [*self._readers, *of_map]))
        names = [endpoint.name for endpoint in task.endpoints]
        self._endpoints = {e.name: (_of_component(e), e.inputs(names)) for e in task.endpoints}

    def of(self, file: SlideFile) -> dict[str, str]:
        """For the map, and for each endpoint by its name."""
        companions = [path for reader in self._readers for path in reader.companions(file.path)]
        found = {
            MAP: _digest(self._map, file.mpp, *stamps([file.path, *companions, *filter(None, [file.annotations])]))
        }
        for name, (own, needs) in self._endpoints.items():
            found[name] = _digest(found[MAP], own, *(found[needed] for needed in needs))
        return found


def stamps(paths: Iterable[Path]) -> Iterator[tuple[str, int, int]]:
    """The name, size and time of change of each file, and of each one in a folder."""
    for path in paths:
        for file in sorted(path.rglob("*")) if path.is_dir() else [path]:
            if file.is_file():
                yield file.name, (status := file.stat()).st_size, status.st_mtime_ns


def _of_component(component: Component) -> str:
    packages = sorted(
        {kind.__module__.partition(".")[0] for kind in type(component).__mro__ if issubclass(kind, Component)}
    )
    files = stamps(value for _, value in component if isinstance(value, Path))
    return _digest(
        component.entry(),
        *(_of_code(sys.modules.get(name)) for name in packages),
        *files,
        *(m.fingerprint for m in models_of(component)),
    )


@cache
def _of_code(module: ModuleType | None) -> str:
    """All the Python files of a package or a module. Code with no file, as in a notebook, never counts as unchanged."""
    files = [file for folder in getattr(module, "__path__", []) for file in sorted(Path(folder).rglob("*.py"))]
    if not files and (own := getattr(module, "__file__", None)) and Path(own).is_file():
        files = [Path(own)]
    return hashlib.sha256(b"\0".join(file.read_bytes() for file in files)).hexdigest() if files else uuid.uuid4().hex


def _digest(*parts: Any) -> str:
    return hashlib.sha256(to_json(parts).encode()).hexdigest()[:32]
