"""Writes components.md from the settings classes: python docs/write_components.py"""

import inspect
import json
from pathlib import Path
from typing import Literal, get_args, get_origin

from cartography.components import KINDS
from cartography.learning.recipe import Recipe
from cartography.models.card import Card
from cartography.registry import Registry
from cartography.settings import Settings

PAGE = Path(__file__).with_name("components.md")


def rows(settings, prefix=""):
    settings.model_rebuild()
    for key, field in settings.model_fields.items():
        if isinstance(field.default, Settings):
            yield from rows(type(field.default), f"{prefix}{key}.")
            continue
        default = (
            "required" if field.is_required() else "" if field.default is None else f"`{json.dumps(field.default)}`"
        )
        choices = get_args(field.annotation) if get_origin(field.annotation) is Literal else ()
        listed = f"One of {', '.join(f'`{choice}`' for choice in choices)}." if len(choices) > 1 else ""
        yield f"| `{prefix}{key}` | {default} | {' '.join(f'{listed} {field.description or str()}'.split())} |"


def table(settings):
    return ["| Key | Default | Meaning |", "|---|---|---|", *rows(settings), ""] if settings.model_fields else []


def page():
    lines = ["# Components and settings", "", "`python docs/write_components.py` writes this page.", ""]
    for kind in KINDS:
        lines += [f"## {kind.kind.replace('_', ' ').capitalize()}s", ""]
        for component in Registry.installed().all(kind):
            if component.__module__.startswith("cartography_"):
                lines += [f"### `{component.name}`", "", inspect.getdoc(component), "", *table(component)]
    return "\n".join([*lines, "## Recipe", "", *table(Recipe), "## Card", "", *table(Card)])


if __name__ == "__main__":
    PAGE.write_text(page(), "utf-8")
