"""The slide's label and the cohort's worklist (Fell et al. 2023, sections 2.4.3 to 3.5)."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, Self

import numpy as np
from pydantic import Field, PositiveFloat

from cartography import Endpoint, Findings, FittedModel, Slide, Task, TissueMap, Training, UsageError
from cartography_endometrium.card import TriageCard
from cartography_endometrium.heatmaps import Heatmaps
from cartography_endometrium.labels import BENIGN, INSUFFICIENT, LABELS, MALIGNANT, Label, label_of
from cartography_endometrium.operating_point import decide
from cartography_endometrium.slide_classifiers import Method, slide_classifier
from cartography_endometrium.worklist import worklist

FAMILIAR_SHARE = 0.98
MIN_PATIENTS = 3
CYTOLOGY_MPP = 2
RETRAIN = "Train the whole task with `cartography train --task`, and run the task.toml that it writes."


class Triage(Endpoint):
    """Classes the slide as malignant, other_benign or insufficient, and writes worklist.csv.

    All its settings but `model` are for training. A run refuses values that the model was not trained with.
    """

    name = "triage"
    roles = ("malignant", "other_benign")

    model: FittedModel | None = None
    method: Method = "linear"
    """`forest` is the paper's Algorithm 1, `boosted` its Algorithm 2 with XGBoost, and `alexnet` its CNN."""
    operating_point: Literal["threshold", "class_weights", "likeliest"] = "threshold"
    """Reach `sensitivity` with a threshold, or with the paper's grid search over class weights, or do not tune."""
    sensitivity: float = Field(0.97, gt=0, le=1)
    """The share of malignant slides to find."""
    insufficient_sensitivity: float = Field(0.7, ge=0, le=1)
    """The share of insufficient slides that a threshold is to find."""
    class_weights: dict[Label, PositiveFloat] = Field(default={})
    """Each label's weight, 1 by default, unless they are searched for."""

    def check(self, task: Task) -> None:
        if not self.model:
            raise UsageError(f"The endpoint 'triage' has no model. {RETRAIN}")
        card = self.model.card(TriageCard)
        for key, value in task.map_identity().items():
            if card.fitted_on.get(key) != value:
                raise UsageError(
                    f"The slide model {self.model.name} was fitted on the maps of another {key}, so its answers would "
                    f"be wrong here. {RETRAIN}"
                )
        for key, value in self._training_settings().items():
            if card.settings.get(key, value) != value:
                raise UsageError(f"The slide model was trained with {key} = {card.settings[key]!r}. {RETRAIN}")

    def measure(self, tissue_map: TissueMap, slide: Slide, needed: Mapping[str, Findings]) -> Findings:
        assert self.model
        card, maps, reason = self.model.card(TriageCard), Heatmaps.of(tissue_map), None
        if maps.squares:
            classifier = slide_classifier(self.method)
            probabilities = classifier.predict(self.model.arrays, [classifier.describe(maps)])
        else:
            probabilities = np.eye(len(LABELS))[[INSUFFICIENT]]
            reason = "No tissue was analysed. The scan or the tissue detector may be at fault."
        if maps.novelty and card.max_novelty and maps.novelty > card.max_novelty:
            reason = "The tissue is unlike the training data, so the label may be wrong."
        label, shares = LABELS[decide(probabilities, card.thresholds)[0]], probabilities[0].tolist()
        measurements = {
            "label": label,
            "probabilities": {name: round(share, 7) for name, share in zip(LABELS, shares, strict=True)},
            "review": bool(reason),
            "reason": reason,
            "novelty": maps.novelty and card.max_novelty and round(maps.novelty / card.max_novelty, 3),
        }
        cut = f" (threshold {card.thresholds.malignant:.0%})" if card.thresholds else ""
        headline = f"For review. {reason}" if reason else f"Probability of malignancy {shares[MALIGNANT]:.0%}{cut}."
        limits = f"{card.limits} In cross-validation: {card.cross_validation}".strip()
        return Findings(measurements, headline=f"Triage: {label}. {headline}", limits=limits)

    def summarise(self, slides: Sequence[Mapping[str, Any]]) -> dict[str, list[dict[str, Any]]]:
        return {"worklist.csv": worklist(slides)}

    def learns_from(self, training: Training) -> bool:
        labels, folds = self._labels(training), training.folds() if training.slides else np.empty(0)
        for label in {MALIGNANT, BENIGN, *labels.tolist()}:
            if len(set(folds[labels == label])) < MIN_PATIENTS:
                raise UsageError(f"Triage needs a slide list with {MIN_PATIENTS} or more '{LABELS[label]}' patients.")
        return True

    def fit(self, training: Training) -> Self:
        from cartography_endometrium.cross_validation import CrossValidation, figures

        by_position = {position: Heatmaps.of(tissue_map) for position, tissue_map in training.maps()}
        maps, labels = [by_position[position] for position in sorted(by_position)], self._labels(training)
        validation = CrossValidation(self, maps, labels, training.folds(), training)
        choice, novelties = validation.choose(), [slide.novelty for slide in maps if slide.novelty is not None]
        card = TriageCard(
            settings=self._training_settings(),
            class_weights=dict(zip(LABELS, choice.weights, strict=True)),
            thresholds=choice.thresholds,
            max_novelty=np.quantile(novelties, FAMILIAR_SHARE, method="higher") if novelties else None,
            cross_validation=figures(labels, *validation.answers()),
            fitted_on=training.task.map_identity(),
            limits=_limits(training),
            **training.recipe.about.model_dump(include={"training_data", "licence"}),
        )
        unit = "patient" if training.slides[0].patient else "slide, since the list names no patients"
        training.say(f"Triage, cross-validated by {unit}: {card.cross_validation}")
        model = FittedModel.save(training.folder / self.name, card, validation.fit(choice.weights))
        return self.model_copy(update={"model": model})

    def _labels(self, training: Training) -> np.ndarray:
        return np.array([label_of(slide, training.recipe.labelling.rename) for slide in training.slides], int)

    def _training_settings(self) -> dict[str, Any]:
        return self.model_dump(exclude={"model"})


def _limits(training: Training) -> str:
    assert training.task.classification
    mpp = training.task.classification.classifier.spec.mpp
    scale = f"The model reads {mpp:.3g} µm/px, which shows architecture and no cytology." if mpp > CYTOLOGY_MPP else ""
    return f"{scale} {training.recipe.about.limits}".strip()
