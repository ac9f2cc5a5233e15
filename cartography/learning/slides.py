"""Training patches from a list of slides with annotations, labels or both."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from cartography.annotating import annotations_on
from cartography.cohorts.slide_list import SlideFile, read_slide_list
from cartography.components import ClassifierSpec, Mask
from cartography.errors import SlideError, UsageError, suggest
from cartography.learning.examples import Example
from cartography.learning.labelling import label_patches
from cartography.learning.recipe import Labelling, Recipe
from cartography.learning.sides import read_sides
from cartography.progress import Progress, counted
from cartography.registry import Registry
from cartography.slides.opening import open_slide
from cartography.slides.scale import check_fine_enough
from cartography.slides.slide import Slide
from cartography.surveying import find_tissue, preparation
from cartography.values.annotations import Annotations
from cartography.values.legend import Legend, class_key, one_spelling, renamer


@dataclass(frozen=True)
class Survey:
    """How tissue is found on the slides."""

    masks: Sequence[Mask]
    overview_mpp: float
    registry: Registry


class SlideData:
    """Opens every slide and annotation file at once, so that a fault shows before any patch is cut."""

    def __init__(self, table: Path, mpp: float | None, rules: Labelling, survey: Survey) -> None:
        skipped, self._survey = {class_key(name) for name in rules.skip_slides}, survey
        listed = [slide for slide in read_slide_list(table, mpp) if class_key(slide.label or "") not in skipped]
        sides = read_sides(table, [s.cells.get("split", "") for s in listed], [s.patient for s in listed])
        self._slides = [slide for slide, side in zip(listed, sides, strict=True) if side != "test"]
        self.held_out = {_group(slide) for slide, side in zip(listed, sides, strict=True) if side == "validation"}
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
            with self._open(file) as slide:
                scales.append(slide.mpp)
                names += [
                    *self._annotations(file, slide).classes,
                    *([self._label(file)] if rule == "slide_label" else []),
                ]
        self.classes = sorted(set(one_spelling(names)))
        self.finest_mpp = min(scales, default=1.0)
        for name in rules.priority or []:
            if class_key(name) not in map(class_key, self.classes):
                raise UsageError(f"labelling.priority names '{name}', which is no class. {suggest(name, self.classes)}")

    @property
    def files(self) -> list[Path]:
        return [path for slide in self._slides for path in (slide.path, slide.annotations) if path]

    def examples(self, recipe: Recipe, progress: Progress) -> Iterator[Example]:
        assert recipe.patch_px and recipe.mpp
        spec, found = ClassifierSpec(Legend(), recipe.patch_px, recipe.mpp, recipe.stain_normalisation), set()
        for file in counted(self._slides, "cutting patches", len(self._slides), progress):
            with self._open(file) as slide:
                check_fine_enough(slide.mpp, spec.mpp)
                tissue = find_tissue(slide, self._survey.masks, self._survey.overview_mpp)
                annotations, label = self._annotations(file, slide), self._label(file)
                centres, labels = label_patches(tissue, annotations, label, self.classes, spec.patch_um, self._rules)
                # One seed for all slides, so that a copy of a slide gives the same patches and is caught.
                shuffled = np.random.default_rng(recipe.seed).permutation(len(labels))
                chosen = np.concatenate(
                    [shuffled[labels[shuffled] == c][: self._rules.max_patches] for c in range(len(self.classes))]
                )
                found.update(labels.tolist())
                prepare, name = preparation(slide, tissue, spec), str(file.path)
                for positions, patches in slide.patches(centres[chosen], spec.patch_px, spec.mpp):
                    for label_index, patch in zip(labels[chosen[positions]], prepare(patches), strict=True):
                        yield Example(patch, self.classes[label_index], _group(file), name)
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
        if not file.annotations:
            return Annotations([])
        found = annotations_on(file.annotations, slide.frame, slide.origin, self._survey.registry)
        found = found.renamed(self._rules.rename)
        if self._rules.rule == "cover" and found.areas and all(item.label is None for item in found.areas):
            raise SlideError(f"No outline in {file.annotations} has a class. Classify them, or rename 'unclassified'.")
        return found

    @contextmanager
    def _open(self, file: SlideFile) -> Iterator[Slide]:
        try:
            with open_slide(file.path, file.mpp, self._survey.registry, file.annotations) as slide:
                yield slide
        except SlideError as error:
            raise UsageError(
                f"{file.path}{f' with {file.annotations}' if file.annotations else ''}: {error}"
            ) from error


def _group(slide: SlideFile) -> str:
    return slide.patient or str(slide.path)
