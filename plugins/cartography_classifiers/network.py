"""A neural network from a model folder."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from pydantic import Field

from cartography import Classifier, ClassifierSpec, Model, Precision, Runner, Runtime, start_model


class Network(Classifier):
    """Runs a model folder: through OpenVINO on a CPU, and torch on a GPU."""

    name = "network"

    card: dict[str, Any] = Field(default={})
    """Keys that replace those of the model's card, such as the `mpp` that a timm model does not state."""
    model: Model
    """A bundled model's name, a folder, a file, or hf:owner/repo."""
    precision: Precision = "auto"
    """`auto` takes the fastest that gives fp32's label on at least 99% of real patches."""

    _runner: Runner

    @property
    def spec(self) -> ClassifierSpec:
        return self.model.spec

    def start(self, runtime: Runtime) -> Mapping[str, Any]:
        self._runner = start_model(self.model, runtime, self.precision)
        return self._runner.record()

    def classify(self, patches: np.ndarray) -> np.ndarray:
        return self._runner.probabilities(patches)
