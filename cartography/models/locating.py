"""Finds a model's files, and puts together its card."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from cartography.components import ModelFormat
from cartography.errors import UsageError, describe, suggest
from cartography.models.card import Card
from cartography.registry import Registry
from cartography.settings import merged, read_toml, validate

CARD = "card.toml"
HUB = "hf:"
HUB_FILES = [CARD, "config.json", "*.safetensors", "torchscript_model.pt", "*.onnx", "int8.*"]


def locate(name: str | Path, registry: Registry, start: Path) -> tuple[str, Path]:
    """The name to record, and the model's folder or file."""
    path = start / Path(name).expanduser()
    if str(name).startswith(HUB):
        return str(name), _download(str(name))
    if name in registry.names("model"):
        bundled = registry.find("model", str(name)).value
        if (path / CARD).exists() and not path.samefile(bundled):
            raise UsageError(f"'{name}' is a bundled model and also a folder. Write ./{name}, or rename the folder.")
        return str(name), bundled
    if not path.exists():
        hint = suggest(str(name), registry.names("model"))
        raise UsageError(f"There is no model folder or bundled model '{name}'. {hint}")
    path = path.resolve() if path.is_dir() else path.parent.resolve() / path.name
    return str(path), path


def read_card(path: Path, registry: Registry, changes: Mapping[str, Any]) -> Card:
    """What another tool's files say, under what card.toml says, under the user's changes."""
    folder = path if path.is_dir() else path.parent
    own = read_toml(folder / CARD) if (folder / CARD).is_file() else {}
    if not (values := merged(merged(_foreign_card(path, registry), own), changes)):
        names = ", ".join(registry.names(ModelFormat.kind))
        raise UsageError(f"{path} is not a model: it has no {CARD}, and is in none of the formats {names}.")
    if path.is_file() and path.name not in (CARD, "config.json"):
        values["weights"] = path.name
    elif "weights" not in values and len(exported := list(folder.glob("*.onnx"))) == 1 and "backbone" not in values:
        values["weights"] = exported[0].name
    if missing := [key for key in ("classes", "mpp") if key not in values]:
        raise UsageError(
            f"The model {path} does not state its {' or '.join(missing)}. Put that in a {CARD} beside it, "
            f"or give it as --set classifier.card.{missing[0]}=VALUE."
        )
    card = validate(Card, values, str(folder / CARD) if own else f"The model {path}")
    if not (folder / card.weights).is_file():
        raise UsageError(f"The model in {folder} has no weights: {card.weights} is missing.")
    return card


def _foreign_card(path: Path, registry: Registry) -> dict[str, Any]:
    for format_ in registry.all(ModelFormat):
        try:
            if (values := format_().card(path)) is not None:
                return {"format": 1, "saved_by": format_.name, **values}
        except (OSError, ValueError, KeyError, TypeError) as error:
            raise UsageError(f"Cannot read the model {path} in {format_.name}'s format: {describe(error)}.") from error
    return {}


def _download(name: str) -> Path:
    from huggingface_hub import hf_hub_download, snapshot_download

    parts = name.removeprefix(HUB).split("/", 2)
    try:
        if len(parts) == 3:
            return Path(hf_hub_download("/".join(parts[:2]), parts[2]))
        folder = Path(snapshot_download("/".join(parts), allow_patterns=HUB_FILES))
        if not any(file.suffix in (".safetensors", ".pt", ".onnx") for file in folder.iterdir()):
            snapshot_download("/".join(parts), allow_patterns=["pytorch_model.bin"])
        return folder
    except Exception as error:
        cause = describe(error).splitlines()[0]
        raise UsageError(f"Cannot download {name} ({cause}). Check the name, the network and your access.") from error
