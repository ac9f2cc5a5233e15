"""Training patches from a list of slides with annotations, labels or both."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import numpy as np

from cartography.annotating import annotations_on
from cartography.cohorts.slide_list import SlideFile
from cartography.components import ClassifierSpec
from cartography.errors import SlideError, UsageError, suggest
from cartography.learning.examples import Example
from cartography.learning.labelling import label_patches
from cartography.learning.recipe import Labelling, Recipe
from cartography.manifest import Task
from cartography.progress import Progress, counted
from cartography.registry import Registry
from cartography.slides.opening import open_slide
from cartography.slides.slide import Slide
from cartography.surveying import find_tissue, preparation
from cartography.values.annotations import Annotations
from cartography.values.legend import Legend, class_key, one_spelling, renamer


class SlideData:
    """Opens every slide and annotation file at once, so that a fault shows before any patch is cut."""

    def __init__(
        self, table: Path, slides: Sequence[SlideFile], held_out: set[str], rules: Labelling, registry: Registry
    ) -> None:
        skipped, self._registry, self.held_out = {class_key(name) for name in rules.skip_slides}, registry, held_out
        self._slides = [slide for slide in slides if class_key(slide.label or "") not in skipped]
        rule = rules.rule or ("cover" if any(slide.annotations for slide in self._slides) else "slide_label")
        self._rules, self._rename = rules.model_copy(update={"rule": rule}), renamer(rules.rename)
        names: list[str] = []
        scales = []
        for file in self._slides:
            if not (file.annotations if rule == "cover" else self._label(file)):
                column = "annotations" if rule == "cover" else "label"
                raise UsageError(
                    f"{table}: {file.path.name} has no '{column}', which the labelling rule '{rule}' needs."
                )
            with opened(file, self._registry) as slide:
                scales.append(slide.mpp)
                names += [
                    *self._annotations(file, slide).classes,
                    *([self._label(file)] if rule != "cover" else []),
                ]
        self.classes = sorted(set(one_spelling(names)))
        self.finest_mpp = min(scales, default=1.0)
        for name in rules.priority or []:
            if class_key(name) not in map(class_key, self.classes):
                raise UsageError(f"labelling.priority names '{name}', which is no class. {suggest(name, self.classes)}")

    def examples(self, recipe: Recipe, task: Task, progress: Progress) -> Iterator[Example]:
        assert recipe.patch_px and recipe.mpp
        spec, found = ClassifierSpec(Legend(), recipe.patch_px, recipe.mpp, recipe.stain_normalisation), set()
        side = spec.patch_px + 2 * self._rules.margin_px
        for file in counted(self._slides, "cutting patches", len(self._slides), progress):
            with opened(file, self._registry) as slide:
                slide.check_fine_enough(spec.mpp)
                tissue = find_tissue(slide, task.masks, task.overview_mpp)
                annotations, label = self._annotations(file, slide), self._label(file)
                centres, labels, weights = label_patches(
                    tissue, annotations, label, self.classes, spec.patch_um, self._rules
                )
                # One seed for all slides, so that a copy of a slide gives the same patches and is caught.
                shuffled = np.random.default_rng(recipe.seed).permutation(len(labels))
                chosen = np.concatenate(
                    [shuffled[labels[shuffled] == c][: self._rules.max_patches] for c in range(len(self.classes))]
                )
                found.update(labels.tolist())
                prepare, name = preparation(slide, tissue, spec), str(file.path)
                for positions, patches in slide.patches(centres[chosen], side, spec.mpp):
                    for n, patch in zip(chosen[positions], prepare(patches), strict=True):
                        yield Example(patch, self.classes[labels[n]], file.group, name, weights[n])
        if empty := [name for position, name in enumerate(self.classes) if position not in found]:
            raise UsageError(
                f"No patch of {spec.patch_um:.3g} µm takes the class {', '.join(map(repr, empty))}. Draw it larger, "
                f"or ignore it with --set 'labelling.rename.{empty[0]}=\"\"'."
            )

    @property
    def unit(self) -> str:
        """What the split keeps together."""
        return "patient" if all(slide.patient for slide in self._slides) else "slide"

    def _label(self, file: SlideFile) -> str:
        return self._rename(file.label or "")

    def _annotations(self, file: SlideFile, slide: Slide) -> Annotations:
        if not file.annotations or self._rules.rule == "label_only":
            return Annotations([])
        found = annotations_on(file.annotations, slide.frame, slide.origin, self._registry, self._rules.annotations_mpp)
        found = found.renamed(self._rules.rename)
        if self._rules.rule == "cover" and found.areas and all(item.label is None for item in found.areas):
            raise SlideError(f"No outline in {file.annotations} has a class. Classify them, or rename 'unclassified'.")
        return found


@contextmanager
def opened(file: SlideFile, registry: Registry) -> Iterator[Slide]:
    with stopping_at(file), open_slide(file.path, file.mpp, registry, file.annotations) as slide:
        yield slide


@contextmanager
def stopping_at(file: SlideFile) -> Iterator[None]:
    """In training, one bad slide stops the call."""
    try:
        yield
    except SlideError as error:
        raise UsageError(f"{file.path}{f' with {file.annotations}' if file.annotations else ''}: {error}") from error
