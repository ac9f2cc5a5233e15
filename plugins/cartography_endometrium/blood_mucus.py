"""The blood and mucus detector of Fell et al. 2023, section 2.4.1."""

from typing import Literal, Self

from pydantic import Field

from cartography import FittedModel, Mask, Settings, Slide, Task, Tissue, Training, UsageError


class ForestCard(Settings):
    format: Literal[1] = 1
    mpp: float
    slides: int
    dice: float | None = None
    """With the masks, pooled over the patients, each left out in turn."""
    training_data: str = ""
    licence: str = ""


class BloodMucus(Mask):
    """Leaves out what a random forest takes for blood or mucus. It may take pale tissue too.

    It learns from a slide list's `mask` column: images of any resolution that cover the whole slide.
    """

    name = "blood_mucus"

    model: FittedModel | None = None
    colour: str = Field("#fadadd", pattern=r"^#[0-9a-fA-F]{6}$")
    """The colour of blood and mucus in the training masks. Black is background, and any other colour is tissue."""
    smoothing_um: float = Field(0, ge=0, le=500)
    """Gaussian smoothing of the forest's probabilities. The paper has none."""

    def check(self, task: Task) -> None:
        if not self.model:
            raise UsageError("The mask 'blood_mucus' has no model. Train one on a slide list with a 'mask' column.")
        self.model.card(ForestCard)

    def apply(self, tissue: Tissue, slide: Slide) -> Tissue:
        from cartography_endometrium.pixel_forest import detect

        assert self.model
        found = detect(self.model.arrays, tissue, self.model.card(ForestCard).mpp, self.smoothing_um)
        return tissue.leave_out("blood_or_mucus", found)

    def learns_from(self, training: Training) -> bool:
        if not (has_masks := any([slide.file("mask") for slide in training.slides])):  # noqa: C419  (checks them all)
            self.check(training.task)
        return has_masks

    def fit(self, training: Training) -> Self:
        from cartography_endometrium.pixel_forest import grow, labelled, left_out_dice

        files = [slide for slide in training.slides if slide.file("mask")]
        slides = [labelled(t, file, self.colour) for t, file in zip(training.tissues(files), files, strict=True)]
        mpp = max(slide.tissue.frame.mpp for slide in slides)
        dice = left_out_dice(slides, mpp, self.smoothing_um, training.progress)
        if dice is not None:
            training.say(f"Blood and mucus: Dice {dice:.3f} with {len(slides)} masks, on patients left out.")
        about = training.recipe.about.model_dump(include={"training_data", "licence"})
        card = ForestCard(mpp=mpp, slides=len(slides), dice=dice, **about)
        return self.model_copy(update={"model": FittedModel.save(training.folder / self.name, card, grow(slides, mpp))})
