"""A model: a folder with a card and weights. Opening one reads the card alone."""

from __future__ import annotations

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from cartography.components import Backbone, ClassifierSpec, ModelFormat
from cartography.errors import UsageError, describe
from cartography.models.card import Card
from cartography.models.locating import CARD, locate, read_card
from cartography.models.stored import StoredModel
from cartography.registry import Registry

if TYPE_CHECKING:
    from torch import nn

INT8 = "int8.xml"
NETWORK_KEYS = {"patch_px", "resize_px", "mean", "std", "backbone", "saved_by", "novelty"}


@dataclass(frozen=True, eq=False)
class Model(StoredModel):
    """A patch network."""

    card: Card
    registry: Registry

    @classmethod
    def open(
        cls,
        name: str | Path,
        registry: Registry | None = None,
        start: Path = Path(),
        card: Mapping[str, Any] | None = None,
    ) -> Model:
        """A bundled name, a folder, a file or hf:owner/repo. `card` holds keys that replace the card's own."""
        registry = registry or Registry.installed()
        name, path = locate(name, registry, start)
        model = cls(name, path if path.is_dir() else path.parent, read_card(path, registry, card or {}), registry)
        if model.weights.suffix == ".pt" and name in registry.names("model"):
            raise UsageError(
                f"The bundled model '{name}' is TorchScript, which is code. To run it, name its folder: {path}"
            )
        return model

    @property
    def weights(self) -> Path:
        return self.folder / self.card.weights

    @property
    def is_onnx(self) -> bool:
        return self.weights.suffix == ".onnx"

    @property
    def spec(self) -> ClassifierSpec:
        return ClassifierSpec(self.card.legend, self.card.patch_px, self.card.mpp, self.card.stain_normalisation)

    @cached_property
    def sha256(self) -> str:
        """Covers the weights and the parts of the card that shape the network, but not its text."""
        with self.weights.open("rb") as file:
            digest = hashlib.file_digest(file, "sha256")
        for external in sorted(self.folder.glob(f"{self.weights.name}[._]data")):  # ONNX may keep its tensors apart
            with external.open("rb") as file:
                digest.update(hashlib.file_digest(file, "sha256").digest())
        digest.update(self.card.model_dump_json(include=NETWORK_KEYS, exclude_defaults=True).encode())
        digest.update(str(len(self.card.classes)).encode())
        return digest.hexdigest()

    @property
    def fingerprint(self) -> str:
        return self.sha256 + self.card.model_dump_json()

    def about(self) -> dict[str, str]:
        texts = self.card.about.model_dump(exclude={"roles", "colours"})
        reads = f"{self.card.patch_px} px at {self.card.mpp:g} µm/px"
        accuracy = str(self.card.validation or "Its card gives none for patches.")
        return {key: text for key, text in {**texts, "reads": reads, "accuracy": accuracy}.items() if text}

    def network(self) -> nn.Module:
        """The torch module, from uint8 patches to the outputs that `logits` reads."""
        from torch import nn

        from cartography.models.network import Input, Network, load_weights

        if self.card.saved_by is None:
            backbone = self.registry.build(Backbone, self.card.backbone, f"{self.folder / CARD}, backbone")
            return load_weights(Network(backbone.build(pretrained=False), self.card), self.weights).eval()
        format_ = self.registry.find(ModelFormat.kind, self.card.saved_by).value()
        try:
            return nn.Sequential(Input(self.card), format_.network(self)).eval()
        except (RuntimeError, ValueError, TypeError) as error:
            raise UsageError(f"Cannot load {self.weights}: {describe(error).splitlines()[0]}") from error

    def logits(self, outputs: np.ndarray) -> np.ndarray:
        """One for each class, whatever the network's last layer is."""
        if self.card.novelty:
            outputs = outputs[:, :-1]
        if self.card.outputs == "sigmoid":
            outputs = np.pad(outputs, [(0, 0), (1, 0)])
        if outputs.shape[1 : 2 if self.card.outputs == "logit_maps" else None] != (len(self.card.classes),):
            raise UsageError(
                f"The card of {self.name} does not match its weights: it has {len(self.card.classes)} classes, "
                f"and the network gives {' × '.join(map(str, outputs.shape[1:]))} values."
            )
        return np.log(np.maximum(outputs, 1e-30)) if self.card.outputs == "probabilities" else outputs
