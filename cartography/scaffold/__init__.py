"""Writes a new plugin's package. The files beside this one are its templates."""

import re
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path
from string import Template

from cartography.errors import UsageError, suggest
from cartography.hookspecs import API_VERSION
from cartography.outputs.folder import check_writable, is_unused
from cartography.registry import Registry

HERE = Path(__file__).parent


def write_package(name: str, kind: str, folder: Path | None = None) -> Path:
    """Returns its folder, which by default has its name."""
    kinds, registry = [path.name for path in (HERE / "kinds").iterdir()], Registry.installed()
    if kind not in kinds:
        raise UsageError(f"There is no template for the kind '{kind}'. {suggest(kind, kinds)}")
    if not re.fullmatch(r"[A-Za-z]([\w-]{0,48}[A-Za-z0-9])?", name, re.ASCII):
        raise UsageError(f"'{name}' cannot be a name. Start with a letter, and use letters, digits, - and _.")
    module, folder = f"cartography_{name.lower().replace('-', '_')}", folder or Path(name)
    if name in (*registry.names(kind), *registry.names("task")) or find_spec(module):
        raise UsageError(f"An installed {kind}, task or package has the name '{name}'. Choose another.")
    if not is_unused(folder):
        raise UsageError(f"{folder} is not empty, and nothing is overwritten. Choose a new folder with -o.")
    check_writable(folder)
    values = {
        "name": name,
        "kind": kind,
        "module": module,
        "package": module.replace("_", "-"),
        "class_name": "".join(word[:1].upper() + word[1:] for word in re.split("[-_]", name)) + kind.title(),
        "api": API_VERSION,
        "version": version("cartography"),
    }
    places = {"component.py": f"{module}/component.py", "test.py": f"tests/test_{module}.py"}
    places |= {file: f"{module}/{file}" for file in ("__init__.py", "task.toml", "recipe.toml")}
    for template in (*(HERE / "every_kind").iterdir(), *(HERE / "kinds" / kind).iterdir()):
        path = folder / places.get(template.stem, template.stem)
        path.parent.mkdir(exist_ok=True)
        path.write_text(Template(template.read_text("utf-8")).substitute(values), "utf-8")
    return folder
