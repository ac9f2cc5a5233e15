"""Writes components.md from the settings classes: python docs/write_components.py"""

from pathlib import Path

from cartography.components import KINDS
from cartography.learning.recipe import Recipe
from cartography.models.card import Card
from cartography.reference import description, settings_rows
from cartography.registry import Registry

PAGE = Path(__file__).with_name("components.md")


def table(settings):
    rows = [
        f"| `{key}` | {default if default in ('', 'required') else f'`{default}`'} | {meaning} |"
        for key, default, _, meaning in settings_rows(settings)
    ]
    return ["| Key | Default | Meaning |", "|---|---|---|", *rows, ""] if rows else []


def page():
    lines = ["# Components and settings", "", "`python docs/write_components.py` writes this page.", ""]
    for kind in KINDS:
        lines += [f"## {kind.kind.replace('_', ' ').capitalize()}s", ""]
        for component in Registry.installed().all(kind):
            if component.__module__.startswith("cartography_"):
                lines += [f"### `{component.name}`", "", description(component), "", *table(component)]
    return "\n".join([*lines, "## Recipe", "", *table(Recipe), "## Card", "", *table(Card)])


if __name__ == "__main__":
    PAGE.write_text(page(), "utf-8")
