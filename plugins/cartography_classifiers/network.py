"""A neural network from a model folder."""

from collections.abc import Mapping
from typing import Any, Self

import numpy as np
from pydantic import Field

from cartography import (
    Classifier,
    ClassifierSpec,
    Model,
    Precision,
    Predictions,
    Runner,
    Runtime,
    Task,
    Training,
    UsageError,
    start_model,
)


class Network(Classifier):
    """Runs a model folder: through OpenVINO on a CPU, and torch on a GPU."""

    name = "network"
    thread_safe = True

    card: dict[str, Any] = Field(default={})
    """Keys that replace those of the model's card, such as the `mpp` that a timm model does not state."""
    model: Model | None = None
    """A bundled model's name, a folder, a file, or hf:owner/repo."""
    precision: Precision = "auto"
    """`auto` takes the fastest that gives fp32's label on at least 99% of real patches."""

    _runner: Runner

    @property
    def spec(self) -> ClassifierSpec:
        return self._trained.spec

    @property
    def _trained(self) -> Model:
        if self.model is None:
            raise UsageError(
                "The task's classifier has no model. Give one with --model, or train the task on your slides with "
                "`cartography train --task` and run the task.toml that it writes."
            )
        return self.model

    def check(self, task: Task) -> None:
        if self._trained.card.outputs == "logit_maps":
            raise UsageError(f"{self._trained.name} is a segmenter, and cannot be a task's classifier.")

    def start(self, runtime: Runtime) -> Mapping[str, Any]:
        self._runner = start_model(self._trained, runtime, self.precision)
        return self._runner.record()

    def classify(self, patches: np.ndarray) -> Predictions:
        return self._runner.predictions(patches)

    def learns_from(self, training: Training) -> bool:
        return not training.recipe.segments and bool(training.patch_classes())

    def fit(self, training: Training) -> Self:
        model = training.patch_model()
        training.say(str(model.card.validation or "No tiles were left out, so the patch accuracy is unmeasured."))
        return type(self)(model=model, precision=self.precision)
