"""The data that `train` is given, and the patch networks that are trained on it."""

import re
import shutil
import warnings
from collections.abc import Collection
from contextlib import closing
from functools import cached_property
from pathlib import Path

import numpy as np

from cartography.cohorts.slide_list import SlideFile, read_slide_list
from cartography.components import Backbone
from cartography.errors import UsageError
from cartography.learning.examples import Examples
from cartography.learning.recipe import Recipe
from cartography.learning.sides import read_sides
from cartography.learning.slides import SlideData
from cartography.learning.splits import split
from cartography.learning.tiles import TileData
from cartography.manifest import Task
from cartography.models.locating import CARD
from cartography.models.model import Model
from cartography.progress import Progress
from cartography.registry import Registry
from cartography.tables import Row, has_column, read_table
from cartography.values.legend import Legend, class_key

FILE_NAME = re.compile(r"(^|[/\\])[^/\\]{1,200}\.[A-Za-z]\w{1,7}$")
DEFAULT_PATCH_PX = 64
DEFAULT_MPP, LARGE_PATCH_PX, LARGE_PATCH_MPP = 1.0, 224, 0.5


class TrainingData:
    """A slide list, a table of tiles or a folder of them. `mpp` is its pixel size."""

    def __init__(self, path: Path, mpp: float | None, recipe: Recipe, registry: Registry) -> None:
        if not path.exists():
            raise UsageError(f"{path} does not exist. Give a folder with one subfolder a class, or a CSV file.")
        self.path, self.mpp, self.recipe, self._registry = path, mpp, recipe, registry
        self.is_slides = path.is_file() and has_column(path, "slide") and not has_column(path, "path")
        listed = read_slide_list(path, mpp) if self.is_slides else []
        sides = read_sides(path, [s.cells.get("split", "") for s in listed], [s.patient for s in listed])
        self.slides: list[SlideFile] = [slide for slide, side in zip(listed, sides, strict=True) if side != "test"]
        self._held_out = {slide.group for slide, side in zip(listed, sides, strict=True) if side == "validation"}

    @property
    def files(self) -> list[Path]:
        """All that a model depends on."""
        named = (row.path(column) for row in self.rows for column, text in row.cells.items() if FILE_NAME.search(text))
        return [self.path, *named]

    @cached_property
    def rows(self) -> list[Row]:
        """Of a slide list or a table of tiles."""
        if self.is_slides:
            return [slide.row for slide in self.slides if slide.row]
        return read_table(self.path, required=("path",)) if self.path.is_file() else []

    @cached_property
    def folds(self) -> np.ndarray:
        from sklearn.model_selection import StratifiedGroupKFold

        labels, groups = [slide.label or "" for slide in self.slides], [slide.group for slide in self.slides]
        folds = np.zeros(len(labels), int)
        splitter = StratifiedGroupKFold(self.recipe.folds, shuffle=True, random_state=self.recipe.seed)
        try:
            with warnings.catch_warnings(action="ignore"):
                for fold, (_, members) in enumerate(splitter.split(labels, labels, groups)):
                    folds[members] = fold
        except ValueError:
            folds[:] = 0
        if len(set(folds)) < self.recipe.folds:
            raise UsageError(f"{self.path} has too few patients for {self.recipe.folds} folds. Add some, or set folds.")
        return folds

    @cached_property
    def patches(self) -> SlideData | TileData:
        """Asking for it checks every file's labels."""
        rules, about = self.recipe.labelling, self.recipe.about
        if self.recipe.segments and (self.is_slides or self.path.is_dir() or self.recipe.frozen):
            raise UsageError("A recipe that segments needs a CSV with 'path' and 'mask' columns, and is never frozen.")
        source = (
            SlideData(self.path, self.slides, self._held_out, rules, self._registry)
            if self.is_slides
            else TileData(self.path, self.mpp, self.recipe)
        )
        if len(self.recipe.classes(source.classes)) < 2 or not source.classes:
            raise UsageError(f"{self.path} has {len(source.classes)} class(es), and training needs at least two.")
        try:
            Legend(self.recipe.classes(source.classes), about.roles)
        except ValueError as error:
            raise UsageError(f"The classes of {self.path} cannot be used: {error}.") from error
        return source

    def patch_model(
        self, task: Task, left_out: Collection[str], folder: Path, work: Path, device: str, progress: Progress
    ) -> Model:
        """One that is finished in `folder` is kept, and one that was stopped resumes."""
        if not (folder / CARD).exists():
            from cartography.learning.classifier import train_classifier

            recipe, source = self._settled_recipe(), self.patches
            if not Examples.are_in(work):
                Examples.write(work, source.examples(recipe, task, progress))
            (checkpoints := work / f"{folder.name}-checkpoints").mkdir(exist_ok=True)
            with closing(Examples(work)) as examples:
                sides = split(examples, recipe, source.unit, source.held_out, left_out)
                train_classifier(examples, sides, recipe, self._registry, device, checkpoints, folder, progress)
            shutil.rmtree(checkpoints)
        return Model.open(folder, self._registry)

    def _settled_recipe(self) -> Recipe:
        """The recipe with the defaults that depend on the backbone and the data."""
        recipe = self.recipe
        backbone = self._registry.build(Backbone, recipe.backbone, "The recipe's backbone")
        patch_px = recipe.patch_px or backbone.fixed_size() or (LARGE_PATCH_PX if recipe.frozen else DEFAULT_PATCH_PX)
        mpp = recipe.mpp or max(LARGE_PATCH_MPP if patch_px >= LARGE_PATCH_PX else DEFAULT_MPP, self.patches.finest_mpp)
        known = {class_key(name): colour for name, colour in recipe.about.colours.items()}
        colours = {
            name: known[key] for name in recipe.classes(self.patches.classes) if (key := class_key(name)) in known
        }
        about = recipe.about.model_copy(update={"colours": colours})
        return recipe.model_copy(
            update={"patch_px": patch_px, "mpp": mpp, "backbone": backbone.entry(), "about": about}
        )
