"""From labelled data to a model folder."""

import hashlib
import shutil
from collections.abc import Iterable, Mapping
from contextlib import closing
from pathlib import Path
from typing import Any

import tomli_w

from cartography.components import Backbone, Mask
from cartography.errors import UsageError
from cartography.learning.examples import Examples
from cartography.learning.recipe import Recipe, load_recipe
from cartography.learning.slides import SlideData, Survey
from cartography.learning.splits import split
from cartography.learning.tiles import TileData
from cartography.manifest import Manifest
from cartography.models.model import Model
from cartography.outputs.folder import check_writable, is_unused
from cartography.progress import Progress, silent
from cartography.registry import Registry
from cartography.settings import read_toml, validate
from cartography.tables import has_column
from cartography.values.legend import Legend

DEFAULT_PATCH_PX = 64
DEFAULT_MPP, LARGE_PATCH_PX, LARGE_PATCH_MPP = 1.0, 224, 0.5
TASK = "task.toml"


def train(
    data: str | Path,
    out: str | Path,
    *,
    task: str | Path = "map",
    recipe: str | Path | None = None,
    backbone: str | None = None,
    mpp: float | None = None,
    settings: Mapping[str, Any] | None = None,
    device: str = "auto",
    progress: Progress = silent,
) -> Model:
    """Train a patch classifier on tiles or slides, into the new folder `out`. `mpp` is the data's pixel size.

    The task gives the masks and the default recipe, and the folder gets a copy of it that runs the new model.
    The same call resumes a run that was stopped.
    """
    registry, out = Registry.installed(), Path(out).expanduser().resolve()
    if not is_unused(out):
        raise UsageError(f"{out} exists, and a model is never overwritten. Choose a new folder with -o.")
    path = registry.file("task", task)
    manifest = validate(Manifest, read_toml(path), f"Task {task}")
    if not manifest.classifier:
        raise UsageError(f"The task {task} has no classifier to train.")
    plan = load_recipe(recipe or manifest.recipe, Path() if recipe else path.parent, backbone, settings or {}, registry)
    masks = [registry.build(Mask, entry, f"Task {task}, mask", lambda _: path.parent) for entry in manifest.tissue]
    source = _open_data(Path(data).expanduser(), mpp, plan, Survey(masks, manifest.overview_mpp, registry))
    plan = _settled(plan, source, registry)
    check_writable(out.parent)
    work = _work_folder(
        out, [plan.model_dump(exclude={"about"}), manifest, mpp], [Path(data).expanduser(), *source.files]
    )

    from cartography.learning.classifier import train_classifier

    try:
        if not Examples.are_in(work):
            Examples.write(work, source.examples(plan, progress))
        with closing(Examples(work)) as examples:
            folder = train_classifier(
                examples, split(examples, plan, source.unit, source.held_out), plan, registry, device, work, progress
            )
    except UsageError:
        if not any(work.glob("*.safetensors")):  # with no finished epoch, there is nothing to resume
            shutil.rmtree(work)
        raise
    runs_it = {
        "tissue": [mask.entry() for mask in masks],
        "classifier": {"use": "network", "model": "."},
        "recipe": None,
    }
    (folder / TASK).write_text(
        tomli_w.dumps(manifest.model_copy(update=runs_it).model_dump(exclude_none=True)), "utf-8"
    )
    folder.replace(out)
    shutil.rmtree(work)
    return Model.open(out, registry)


def _open_data(data: Path, mpp: float | None, recipe: Recipe, survey: Survey) -> SlideData | TileData:
    if not data.exists():
        raise UsageError(f"{data} does not exist. Give a folder with one subfolder a class, or a CSV file.")
    is_slides = data.is_file() and has_column(data, "slide") and not has_column(data, "path")
    source = (
        SlideData(data, mpp, recipe.labelling, survey) if is_slides else TileData(data, mpp, recipe.labelling.rename)
    )
    if len(source.classes) < 2:
        raise UsageError(f"{data} has {len(source.classes)} class(es), and training needs at least two.")
    try:
        Legend(source.classes, recipe.about.roles, recipe.about.colours)
    except ValueError as error:
        raise UsageError(f"The classes of {data} cannot be used: {error}.") from error
    return source


def _settled(recipe: Recipe, source: SlideData | TileData, registry: Registry) -> Recipe:
    """The recipe with the defaults that depend on the backbone and the data."""
    backbone = registry.build(Backbone, recipe.backbone, "The recipe's backbone")
    patch_px = recipe.patch_px or backbone.fixed_size() or (LARGE_PATCH_PX if recipe.frozen else DEFAULT_PATCH_PX)
    mpp = recipe.mpp or max(LARGE_PATCH_MPP if patch_px >= LARGE_PATCH_PX else DEFAULT_MPP, source.finest_mpp)
    return recipe.model_copy(update={"patch_px": patch_px, "mpp": mpp, "backbone": backbone.entry()})


def _work_folder(out: Path, settings: object, files: Iterable[Path]) -> Path:
    """Holds the patches and the checkpoint. Its name changes with the data and the recipe, so nothing stale resumes."""
    digest = hashlib.sha256(repr(settings).encode())
    for file in files:
        digest.update(repr((file.name, file.is_file() and (file.stat().st_size, file.stat().st_mtime_ns))).encode())
    work = out.with_name(f".{out.name}.training-{digest.hexdigest()[:12]}")
    work.mkdir(exist_ok=True)
    return work
