"""The text that the informative commands print."""

import json
from collections.abc import Sequence
from pathlib import Path

from cartography.errors import SlideError, UsageError, suggest
from cartography.reference import described, description, settings_rows
from cartography.registry import Registry
from cartography.settings import read_toml
from cartography.slides.scale import believed_mpp, check_given_mpp


def describe_slide(path: Path, mpp: float | None) -> str:
    from cartography.slides.opening import open_source

    check_given_mpp(mpp)
    try:
        reader, source = open_source(path, Registry.installed())
    except SlideError as error:
        raise SlideError(f"{path}: {error}") from error
    source.close()
    x, y, width, height = source.bounds or (0, 0, source.levels[0].width, source.levels[0].height)
    try:
        mpp_x, mpp_y = (mpp, mpp) if mpp else believed_mpp(source.mpp)
        scale = f"{mpp_x:.4g} × {mpp_y:.4g} µm/px, so {width * mpp_x / 1000:.2f} × {height * mpp_y / 1000:.2f} mm"
    except SlideError as error:
        scale = f"unknown. {error}"
    rows = [("slide", str(path)), ("reader", reader), ("size", f"{width} × {height} px"), ("scale", scale)]
    levels = [f"{level.width} × {level.height} px, downsample {level.downsample:.6g}" for level in source.levels]
    return _columns([*rows, ("origin", f"{x}, {y}"), *(("level", text) for text in levels)])


def describe_tasks(name: str | None) -> str:
    registry = Registry.installed()
    if name:
        return registry.find("task", name).value.read_text(encoding="utf-8").rstrip()
    manifests = {name: read_toml(registry.file("task", name)) for name in registry.names("task")}
    return _columns([(name, manifest.get("description", "")) for name, manifest in manifests.items()])


def describe_component(name: str, registry: Registry, as_json: bool) -> str:
    """Each component of that name, since two kinds may share one."""
    components = [offer for offer in registry.offers if isinstance(offer.value, type)]
    if not (offers := [offer for offer in components if offer.name == name]):
        if name in registry.names("task"):
            raise UsageError(f"'{name}' is a task. Print it with `cartography tasks {name}`.")
        hint = suggest(name, {offer.name for offer in components})
        raise UsageError(f"There is no component called '{name}'. {hint}{registry.load_errors()}")
    if as_json:
        schemas = [
            {"kind": o.kind, "name": o.name, "settings": described(o.value.model_json_schema(), o.value)}
            for o in offers
        ]
        return json.dumps(schemas, indent=2)
    parts = []
    for offer in offers:
        rows, uses = list(settings_rows(offer.value)), []
        if offer.kind == "endpoint":
            uses = [
                f"{key.capitalize()}: {', '.join(v)}"
                for key in ("needs", "wants", "roles")
                if (v := getattr(offer.value, key))
            ]
        table = _columns([("key", "default", "unit", "meaning"), *rows]) if rows else "It has no settings."
        title = f"{offer.kind} '{name}', from {offer.plugin.package} {offer.plugin.version}".strip()
        parts += [title, description(offer.value), *uses, table]
    return "\n\n".join(filter(None, parts))


def describe_plugins(registry: Registry, as_json: bool) -> str:
    offers = sorted(registry.offers, key=lambda offer: (offer.kind, offer.name))
    rows = [(offer.kind, offer.name, offer.plugin.name, offer.plugin.package, offer.plugin.version) for offer in offers]
    header = ("kind", "name", "plugin", "package", "version")
    errors = [f"The plugin {name} failed to load: {error}" for name, error in registry.errors.items()]
    errors += registry.conflicts().values()
    if as_json:
        return json.dumps(
            {"components": [dict(zip(header, row, strict=True)) for row in rows], "errors": errors}, indent=2
        )
    return "\n".join([_columns([header, *rows]), *errors])


def _columns(rows: Sequence[Sequence[str]]) -> str:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)
