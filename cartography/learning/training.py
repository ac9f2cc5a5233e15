"""From labelled data to a folder of models, and the manifest that runs them."""

import hashlib
import shutil
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import tomli_w

from cartography.components import Component, Mask
from cartography.errors import UsageError
from cartography.fingerprints import stamps
from cartography.learning.context import Training
from cartography.learning.data import TrainingData
from cartography.learning.recipe import load_recipe
from cartography.manifest import Manifest, Task, build_task
from cartography.models.model import Model
from cartography.outputs.folder import check_writable, is_unused
from cartography.progress import Progress, silent
from cartography.registry import Registry

TASK = "task.toml"
TASK_KEYS = {"overview_mpp", "tissue", "proposer", "classifier", "aggregator", "refiner", "endpoints"}


@dataclass(frozen=True)
class Trained:
    folder: Path
    notes: list[str]
    """What each component said, such as its accuracy."""

    @property
    def task(self) -> Path:
        """The manifest that runs the new models."""
        return self.folder / TASK

    @property
    def model(self) -> Model:
        """The patch network."""
        return Model.open(self.folder)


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
    plugins: Sequence[str | Path] = (),
    progress: Progress = silent,
) -> Trained:
    """Fit each of the task's components that learns, in order, into the new folder `out`.

    `mpp` is the data's pixel size. `settings` holds dotted keys of the recipe and of the task. The same call resumes a
    run that was stopped.
    """
    registry, out, settings = Registry.installed().with_files(plugins), Path(out).expanduser().resolve(), settings or {}
    if not is_unused(out):
        raise UsageError(f"{out} exists, and a model is never overwritten. Choose a new folder with -o.")
    of_task = {key: value for key, value in settings.items() if key.partition(".")[0] in TASK_KEYS}
    of_recipe = {key: value for key, value in settings.items() if key not in of_task}
    built, manifest = build_task(task, of_task, registry)
    start = Path() if recipe else registry.file("task", task).parent
    plan = load_recipe(recipe or manifest.recipe, start, backbone, of_recipe, registry)
    source, notes = TrainingData(Path(data).expanduser(), mpp, plan, registry), list[str]()
    # The endpoints are fitted last and anew each time, so changing one does not cost the finished networks.
    work = _work_folder(
        out, [plan.model_dump(), manifest.model_dump(exclude={"endpoints"}), mpp], [*source.files, *map(Path, plugins)]
    )
    training = Training(built, source, work / "model", work, device, progress, notes.append)
    # The last are asked first, since they know best what the labels are for.
    if not (learners := [component for component in built.components[::-1] if component.learns_from(training)][::-1]):
        raise UsageError(f"Nothing in the task {task} learns from {data}.")
    check_writable(training.folder)
    try:
        for learner in learners:
            built = built.replacing(learner, learner.fit(replace(training, task=_up_to(learner, built))))
    except UsageError:
        if not any(work.rglob("*.safetensors")):  # with no finished epoch, there is nothing to resume
            shutil.rmtree(work)
        raise
    (training.folder / TASK).write_text(tomli_w.dumps(_runs_it(built, manifest, training.folder)), "utf-8")
    training.folder.replace(out)
    shutil.rmtree(work)
    return Trained(out, notes)


def _up_to(component: Component, task: Task) -> Task:
    return replace(task, masks=task.masks[: task.masks.index(component)]) if isinstance(component, Mask) else task


def _runs_it(task: Task, manifest: Manifest, folder: Path) -> dict[str, Any]:
    """The manifest, with the new models' paths starting from their folder."""

    def moved(value: Any) -> Any:
        if isinstance(value, dict):
            return {key: moved(inner) for key, inner in value.items()}
        if isinstance(value, list):
            return list(map(moved, value))
        if isinstance(value, str) and Path(value).is_relative_to(folder):
            return f"./{Path(value).relative_to(folder).as_posix()}".removesuffix("/.")
        return value

    return {"format": 1, "name": task.name, "description": manifest.description, **moved(task.manifest())}


def _work_folder(out: Path, settings: object, files: Iterable[Path]) -> Path:
    """Holds patches and checkpoints. Its name changes with the data and the recipe, so nothing stale resumes."""
    digest = hashlib.sha256(repr([settings, *stamps(files)]).encode())
    return out.with_name(f".{out.name}.training-{digest.hexdigest()[:12]}")
