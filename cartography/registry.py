"""What the plugins offer, by kind and name."""

import traceback
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache, partial
from importlib.metadata import entry_points
from pathlib import Path
from typing import Any, TypeVar

import pluggy

from cartography import hookspecs
from cartography.components import Component, check_class
from cartography.errors import UsageError, describe, suggest
from cartography.plugin_files import load_file
from cartography.settings import validate

C = TypeVar("C", bound=Component)


@dataclass(frozen=True)
class Plugin:
    name: str
    package: str
    version: str
    load: Callable[[], object]
    file: Path | None = None
    """If it is a single file that is not installed."""


@dataclass(frozen=True)
class Offer:
    kind: str
    name: str
    value: Any
    plugin: Plugin


class Registry:
    """A plugin that fails to load is remembered in `errors`, and stops only the tasks that need it."""

    def __init__(self, plugins: Iterable[Plugin]) -> None:
        self.plugins = tuple(plugins)
        self.offers: list[Offer] = []
        self.errors: dict[str, str] = {}
        for plugin in self.plugins:
            try:
                self.offers += list(_offers(plugin))
            except (Exception, SystemExit) as error:
                self.errors[plugin.name] = describe(error) + _where(error, plugin)

    @staticmethod
    @cache
    def installed() -> "Registry":
        """The plugins in the entry-point group `cartography`."""
        points = sorted(entry_points(group="cartography"), key=lambda point: point.value)
        about = {point.dist: point.dist.metadata for point in points if point.dist}
        return Registry(
            Plugin(p.value, about[p.dist]["Name"], about[p.dist]["Version"], p.load) for p in points if p.dist
        )

    def with_files(self, files: Iterable[str | Path]) -> "Registry":
        """With plugins that are single files. The user asked for each, so one that fails to load is an error."""
        paths = dict.fromkeys(Path(file).expanduser().resolve() for file in files)
        added = [Plugin(str(path), path.name, "", partial(load_file, path), path) for path in paths]
        registry = Registry([*self.plugins, *added]) if added else self
        for plugin in added:
            if plugin.name in registry.errors:
                raise UsageError(f"The plugin {plugin.name} failed to load: {registry.errors[plugin.name]}")
            if not any(offer.plugin is plugin for offer in registry.offers):
                raise UsageError(f"{plugin.name} defines no component. Give a class such as an Endpoint a `name`.")
        return registry

    def names(self, kind: str) -> list[str]:
        return sorted({offer.name for offer in self.offers if offer.kind == kind})

    def all(self, kind: type[C]) -> list[type[C]]:
        return [offer.value for offer in self.offers if offer.kind == kind.kind]

    def find(self, kind: str, name: str) -> Offer:
        offers = [offer for offer in self.offers if (offer.kind, offer.name) == (kind, name)]
        if not offers:
            raise UsageError(
                f"There is no {kind} called '{name}'. {suggest(name, self.names(kind))}{self.load_errors()}"
            )
        if len(offers) > 1:
            raise UsageError(self.conflicts()[kind, name])
        return offers[0]

    def file(self, kind: str, name: str | Path, start: Path = Path()) -> Path:
        """A registered task or recipe, or else a path from `start`."""
        path = start / Path(name).expanduser()
        if isinstance(name, str) and (name in self.names(kind) or not (path.suffix or path.is_file())):
            return self.find(kind, name).value
        return path

    def build(
        self, kind: type[C], entry: Mapping[str, Any], where: str, folder: Callable[[str], Path] | None = None
    ) -> C:
        """The component that a manifest's table describes. `folder` says where a relative path in it starts."""
        if not isinstance(name := entry.get("use"), str):
            raise UsageError(
                f"{where} needs a key 'use' that names a {kind.kind}. {suggest('', self.names(kind.kind))}"
            )
        try:
            component = self.find(kind.kind, name).value
        except UsageError as error:
            raise UsageError(f"{where}: {error}") from None
        settings = {key: value for key, value in entry.items() if key != "use"}
        return validate(component, settings, f"{where} '{name}'", {"registry": self, "folder": folder})

    def conflicts(self) -> dict[tuple[str, str], str]:
        """A message for each name that several plugins claim. Load order never settles it."""
        claims = defaultdict(list)
        for offer in self.offers:
            claims[offer.kind, offer.name].append(offer.plugin.name)
        return {
            (kind, name): f"The plugins {' and '.join(by)} each offer the {kind} '{name}'. Rename or uninstall one."
            for (kind, name), by in claims.items()
            if len(by) > 1
        }

    def load_errors(self) -> str:
        """Sentences to add to a message about something missing."""
        return "".join(f" The plugin {name} failed to load: {error}" for name, error in self.errors.items())


def _where(error: BaseException, plugin: Plugin) -> str:
    lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == str(plugin.file)]
    return f" (line {lines[-1]})" if lines else ""


def _offers(plugin: Plugin) -> Iterator[Offer]:
    module = plugin.load()
    if (version := getattr(module, "CARTOGRAPHY_API", hookspecs.API_VERSION)) != hookspecs.API_VERSION:
        raise UsageError(f"it is written for plugin API {version}, and this release has {hookspecs.API_VERSION}.")
    # A manager for each plugin keeps one plugin's exception away from the others.
    manager = pluggy.PluginManager("cartography")
    manager.add_hookspecs(hookspecs)
    manager.register(module, plugin.name)
    manager.check_pending()
    for components in manager.hook.cartography_components():
        for component in components:
            check_class(component)
            yield Offer(component.kind, component.name, component, plugin)
    for kind in ("task", "recipe", "model", "demo"):
        for offered in getattr(manager.hook, f"cartography_{kind}s")():
            yield from (Offer(kind, name, value, plugin) for name, value in offered.items())
