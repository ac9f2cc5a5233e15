"""Plugins that are single files, as `--plugin` takes them."""

import sys
from pathlib import Path
from types import ModuleType

from cartography.components import KINDS, Component
from cartography.hookspecs import hookimpl


def load_file(path: Path) -> ModuleType:
    """A file needs no hook: without one, it offers the named components that it defines."""
    module = ModuleType(f"plugin_{path.stem}".replace(".", "_"))
    while (other := sys.modules.get(module.__name__)) and other.__file__ != str(path):
        module.__name__ += "_"
    module.__file__, sys.modules[module.__name__] = str(path), module
    exec(compile(path.read_bytes(), path, "exec"), vars(module))  # no bytecode is cached, so no edit is ever missed
    if not hasattr(module, "cartography_components"):
        own = [value for value in vars(module).values() if getattr(value, "__module__", None) == module.__name__]
        found: list[type[Component]] = [
            c for c in own if isinstance(c, type) and issubclass(c, KINDS) and "name" in vars(c)
        ]
        vars(module)["cartography_components"] = hookimpl(lambda: found)
    return module
