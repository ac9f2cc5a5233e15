"""Typed settings, and the TOML files and `--set` overrides that they are read from."""

import tomllib
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any, TypeVar, get_args

from pydantic import AfterValidator, BaseModel, ConfigDict, ValidationError, ValidationInfo

from cartography.errors import UsageError, suggest

MAX_TOML_BYTES = 1_000_000


class Settings(BaseModel):
    """Immutable, and strict about unknown keys. The docstring under a field is its documentation."""

    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False, defer_build=True)


def starting_folder(path: str | Path, info: Any) -> Path:
    """Where a relative path in a setting starts: the manifest's folder, or the current one if the user typed it."""
    folder = (info.context or {}).get("folder")
    return folder(str(path)) if folder else Path()


def _existing(path: Path, info: ValidationInfo) -> Path:
    if not (found := starting_folder(path, info) / path.expanduser()).exists():
        raise ValueError(f"there is no file or folder {found}")
    return found.resolve()


ExistingPath = Annotated[Path, AfterValidator(_existing)]
"""The type of a setting that names a file or a folder."""

S = TypeVar("S", bound=BaseModel)


def validate(model: type[S], values: Mapping[str, Any], where: str, context: Any = None) -> S:
    """Build `model`, or raise one message that names `where` and each key at fault."""
    try:
        return model.model_validate(values, context=context)
    except ValidationError as error:
        raise UsageError(f"{where}: {' '.join(_explain(model, fault) for fault in error.errors())}") from None


def _explain(model: type[BaseModel], fault: Any) -> str:
    key = ".".join(map(str, fault["loc"]))
    if fault["type"] == "extra_forbidden":
        for part in fault["loc"][:-1]:
            annotation = model.model_fields[part].annotation if part in model.model_fields else model
            options = (annotation, *get_args(annotation))
            model = next((o for o in options if isinstance(o, type) and issubclass(o, BaseModel)), model)
        return f"unknown key '{key}'. {suggest(fault['loc'][-1], model.model_fields)}"
    if fault["type"] == "missing":
        return f"'{key}' is required."
    reason = fault["msg"].removeprefix("Value error, ")
    return f"{key} = {fault['input']!r}: {reason}." if key else f"{reason}."


def read_toml(path: Path) -> dict[str, Any]:
    try:
        if path.stat().st_size > MAX_TOML_BYTES:
            raise UsageError(f"{path} is larger than {MAX_TOML_BYTES // 10**6} MB, the limit for a settings file.")
        return tomllib.loads(path.read_text(encoding="utf-8-sig"))
    except OSError as error:
        raise UsageError(f"Cannot read {path}: {error.strerror}.") from error
    except UnicodeDecodeError as error:
        raise UsageError(f"{path} is not UTF-8 text. Save it as UTF-8.") from error
    except tomllib.TOMLDecodeError as error:
        raise UsageError(f"{path} is not valid TOML: {error}.") from error


def parse_assignment(text: str) -> tuple[str, Any]:
    """Split KEY=VALUE. The value is TOML if it parses as TOML, and text otherwise."""
    key, equals, value = (part.strip() for part in text.partition("="))
    if not key or not equals:
        raise UsageError(f"--set {text}: write it as KEY=VALUE, such as aggregator.max_patches=5.")
    try:
        return key, tomllib.loads(f"value = {value}")["value"]
    except tomllib.TOMLDecodeError:
        return key, value


def merged(under: Mapping[str, Any], over: Mapping[str, Any]) -> dict[str, Any]:
    """Tables that both have are merged in turn."""
    both = [key for key in over if isinstance(over[key], dict) and isinstance(under.get(key), dict)]
    return {**under, **over, **{key: merged(under[key], over[key]) for key in both}}


def override(document: dict[str, Any], changes: Mapping[str, Any]) -> dict[str, Any]:
    """A copy of `document` with dotted keys set. An entry of a list is addressed, or added, by its component."""
    # Changing `use` clears its stage, so it goes first, whichever order the user typed.
    for key in sorted(changes, key=lambda key: not key.endswith(".use")):
        document = _assign(document, key.split("."), changes[key], key)
    return document


def _assign(node: Any, path: list[str], value: Any, key: str) -> Any:
    if not path:
        return value
    head, rest = path[0], path[1:]
    if path == ["use"]:
        return [{"use": value}] if isinstance(node, list) else {"use": value}
    if isinstance(node, list):
        names = [str(entry.get("use")) if isinstance(entry, dict) else "" for entry in node]
        if head not in names:  # a new entry; if no component has that name, the registry says so
            return [*node, _assign({"use": head}, rest, value, key)]
        return [_assign(e, rest, value, key) if name == head else e for name, e in zip(names, node, strict=True)]
    if not isinstance(node, dict):
        raise UsageError(f"--set {key}: the key before '{head}' holds one value, not a table.")
    return {**node, head: _assign(node.get(head, {}), rest, value, key)}
