"""The text that the informative commands print."""

import json
from collections.abc import Sequence
from pathlib import Path

from cartography.errors import SlideError
from cartography.models.model import Model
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


def describe_plugins(as_json: bool) -> str:
    registry = Registry.installed()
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


def describe_model(model: Model) -> str:
    saved = f"The model is in {model.folder}."
    if not (figures := model.card.validation):
        return f"No tiles were left out, so its accuracy is unmeasured.\n{saved}"
    recall = _columns([(f"  {name}", f"{share:.1%}") for name, share in figures.recall.items()])
    return f"Accuracy {figures.accuracy:.1%} on {figures.tiles} tiles, {figures.split}. Recall:\n{recall}\n{saved}"


def _columns(rows: Sequence[Sequence[str]]) -> str:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)
