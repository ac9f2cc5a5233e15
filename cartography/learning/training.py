"""From labelled data to a model folder."""

import hashlib
import shutil
from collections.abc import Iterable, Mapping
from contextlib import closing
from pathlib import Path
from typing import Any

from cartography.components import Backbone
from cartography.errors import UsageError
from cartography.learning.examples import Example, Examples
from cartography.learning.recipe import Recipe
from cartography.learning.splits import split
from cartography.learning.tiles import list_tiles
from cartography.models.model import Model
from cartography.outputs.folder import check_writable
from cartography.progress import Progress, counted, silent
from cartography.registry import Registry
from cartography.settings import override, read_toml, validate
from cartography.threads import ahead
from cartography.values.legend import Legend

DEFAULT_MPP = 1.0


def train(
    data: str | Path,
    out: str | Path,
    *,
    recipe: str | Path | None = None,
    backbone: str | None = None,
    mpp: float | None = None,
    settings: Mapping[str, Any] | None = None,
    device: str = "auto",
    progress: Progress = silent,
) -> Model:
    """Train a patch classifier into the new folder `out`. `mpp` is the data's pixel size.

    The same call resumes a run that was stopped.
    """
    registry, out = Registry.installed(), Path(out).expanduser().resolve()
    plan = load_recipe(recipe, backbone, settings or {}, registry)
    component = registry.build(Backbone, plan.backbone, "The recipe's backbone")
    if out.exists() and not (out.is_dir() and not any(out.iterdir())):
        raise UsageError(f"{out} exists, and a model is never overwritten. Choose a new folder with -o.")
    tiles = list_tiles(Path(data).expanduser(), mpp)
    scale = plan.mpp or max(DEFAULT_MPP, min(tile.mpp for tile in tiles))
    plan = plan.model_copy(update={"mpp": scale, "backbone": component.entry()})
    _check_classes({tile.label for tile in tiles}, plan)
    check_writable(out.parent)
    work = _work_folder(out, plan, [(tile, tile.path.stat().st_mtime_ns) for tile in tiles])

    from cartography.learning.classifier import train_classifier

    try:
        if not Examples.are_in(work):
            read = ahead(lambda tile: Example(tile.read(scale), tile.label, tile.patient, weight=tile.weight), tiles)
            Examples.write(work, counted(read, "reading", len(tiles), progress))
        with closing(Examples(work)) as examples:
            train_classifier(examples, split(examples, plan), plan, registry, device, work, progress).replace(out)
    except UsageError:
        shutil.rmtree(work)  # the same call would fail again, so there is nothing to resume
        raise
    shutil.rmtree(work)
    return Model.open(out, registry)


def load_recipe(
    recipe: str | Path | None, backbone: str | None, settings: Mapping[str, Any], registry: Registry
) -> Recipe:
    document = {"backbone": Recipe().backbone, **(read_toml(Path(recipe)) if recipe else {})}
    if backbone:
        known = backbone in registry.names("backbone")
        document["backbone"] = {"use": backbone} if known else {"use": "timm", "architecture": backbone}
    return validate(Recipe, override(document, settings), f"Recipe {recipe}" if recipe else "The recipe")


def _check_classes(classes: Iterable[str], recipe: Recipe) -> None:
    try:
        Legend(sorted(classes), recipe.about.roles, recipe.about.colours)
    except ValueError as error:
        raise UsageError(f"The data's classes cannot be used: {error}.") from error


def _work_folder(out: Path, recipe: Recipe, data: Iterable[object]) -> Path:
    """Holds the patches and the checkpoint. Its name changes with the data and the recipe, so nothing stale resumes."""
    digest = hashlib.sha256(recipe.model_dump_json(exclude={"about"}).encode())
    for item in data:
        digest.update(repr(item).encode())
    work = out.with_name(f".{out.name}.training-{digest.hexdigest()[:12]}")
    work.mkdir(exist_ok=True)
    return work
