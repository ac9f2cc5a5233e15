"""The components' settings, as rows for people and as a JSON Schema for editors."""

import ast
import inspect
import json
import textwrap
from collections.abc import Iterator
from contextlib import suppress
from itertools import pairwise
from typing import Any, Literal, get_args, get_origin

from pydantic import BaseModel
from pydantic.json_schema import models_json_schema

from cartography.components import Aggregator, Classifier, Component, Endpoint, Mask, Proposer, Refiner
from cartography.manifest import Manifest
from cartography.registry import Registry
from cartography.settings import Settings

UNITS = {"um": "µm", "mm": "mm", "mm2": "mm²", "px": "px", "mpp": "µm/px", "s": "s"}
STAGES: dict[str, type[Component]] = {
    "tissue": Mask,
    "proposer": Proposer,
    "classifier": Classifier,
    "aggregator": Aggregator,
    "refiner": Refiner,
    "endpoints": Endpoint,
}


def meanings(settings: type[BaseModel]) -> dict[str, str]:
    """The docstring under each field. Pydantic could read them, but would do so on every start."""
    found = {key: field.description for key, field in settings.model_fields.items() if field.description}
    for kind in (kind for kind in reversed(settings.__mro__) if issubclass(kind, Settings)):
        with suppress(OSError, TypeError):  # a notebook's class may have no source
            for pair in pairwise(ast.iter_child_nodes(ast.parse(textwrap.dedent(inspect.getsource(kind))).body[0])):
                match pair:
                    case ast.AnnAssign(target=ast.Name(id=key)), ast.Expr(value=ast.Constant(value=str(text))):
                        found[key] = " ".join(text.split())
    return found


def described(schema: dict[str, Any], settings: type[BaseModel]) -> dict[str, Any]:
    """Its JSON Schema, with each key's meaning added."""
    texts = meanings(settings)
    keys = {key: {**facts, "description": texts.get(key, "")} for key, facts in schema["properties"].items()}
    return {**schema, "properties": keys}


def settings_rows(settings: type[BaseModel], prefix: str = "") -> Iterator[tuple[str, str, str, str]]:
    """Each key, with its default, its unit and its meaning."""
    settings.model_rebuild()
    texts = meanings(settings)
    for key, field in settings.model_fields.items():
        if isinstance(field.default, Settings):
            yield from settings_rows(type(field.default), f"{prefix}{key}.")
            continue
        value = field.get_default(call_default_factory=True)
        default = "required" if field.is_required() else "" if value is None else json.dumps(value, default=str)
        choices = get_args(field.annotation) if get_origin(field.annotation) is Literal else ()
        listed = f"One of {', '.join(f'`{choice}`' for choice in choices)}." if len(choices) > 1 else ""
        meaning = f"{listed} {texts.get(key, '')}".strip()
        yield prefix + key, default, UNITS.get(key.rpartition("_")[2], ""), meaning


def description(component: type[Component]) -> str:
    return inspect.cleandoc(component.__doc__ or "")


def manifest_schema(registry: Registry) -> dict[str, Any]:
    """It covers the components that are installed."""
    components = [component for kind in STAGES.values() for component in registry.all(kind)]
    references, shared = models_json_schema([(component, "validation") for component in components])
    schema = {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        **described(Manifest.model_json_schema(), Manifest),
        **shared,
    }
    for component in components:
        own = schema["$defs"][references[component, "validation"]["$ref"].rpartition("/")[2]]
        own["properties"] = {"use": {"const": component.name}, **described(own, component)["properties"]}
        own["required"] = ["use", *own.get("required", [])]
    for stage, kind in STAGES.items():
        choice = {"anyOf": [references[component, "validation"] for component in registry.all(kind)] or [{"not": {}}]}
        entry = schema["properties"][stage]
        schema["properties"][stage] = {**entry, "items": choice} if entry.get("type") == "array" else choice
    return schema
