"""A model: a folder with a card and weights. Opening one reads the card alone."""

from __future__ import annotations

import hashlib
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pydantic_core import core_schema

from cartography.components import Backbone, ClassifierSpec
from cartography.errors import UsageError, suggest
from cartography.models.card import Card
from cartography.registry import Registry
from cartography.settings import read_toml, validate

if TYPE_CHECKING:
    from torch import nn

CARD, WEIGHTS, INT8 = "card.toml", "weights.safetensors", "int8.xml"


@dataclass(frozen=True, eq=False)
class Model:
    """As the type of a component's setting, it takes a bundled name or a folder, and its hash joins the provenance."""

    name: str
    folder: Path
    card: Card
    registry: Registry

    @classmethod
    def open(cls, name: str | Path, registry: Registry | None = None, start: Path = Path()) -> Model:
        """A bundled model by name, or else a folder. A relative path starts from `start`."""
        registry = registry or Registry.installed()
        folder = start / Path(name).expanduser()
        if name in registry.names("model"):
            bundled = registry.find("model", str(name)).value
            if (folder / CARD).exists() and not folder.samefile(bundled):
                raise UsageError(
                    f"'{name}' is a bundled model and also a folder. Write ./{name}, or rename the folder."
                )
            folder = bundled
        elif folder.is_dir():
            name = folder = folder.resolve()
        else:
            raise UsageError(
                f"There is no model folder or bundled model '{name}'. {suggest(str(name), registry.names('model'))}"
            )
        if missing := [file for file in (CARD, WEIGHTS) if not (folder / file).is_file()]:
            raise UsageError(f"{folder} is not a model: it has no {' and no '.join(missing)}.")
        return cls(str(name), folder, validate(Card, read_toml(folder / CARD), str(folder / CARD)), registry)

    @property
    def spec(self) -> ClassifierSpec:
        return ClassifierSpec(self.card.legend, self.card.patch_px, self.card.mpp)

    @cached_property
    def sha256(self) -> str:
        """Covers the weights and the parts of the card that shape the network, but not its text."""
        with (self.folder / WEIGHTS).open("rb") as file:
            digest = hashlib.file_digest(file, "sha256")
        digest.update(self.card.model_dump_json(include={"patch_px", "mean", "std", "backbone"}).encode())
        digest.update(str(len(self.card.classes)).encode())
        return digest.hexdigest()

    def network(self) -> nn.Module:
        """The torch module, from uint8 patches to logits."""
        from safetensors import SafetensorError
        from safetensors.torch import load_file

        from cartography.models.network import Network

        card = self.card
        backbone = self.registry.build(Backbone, card.backbone, f"{self.folder / CARD}, backbone").build(
            pretrained=False
        )
        network = Network(backbone, len(card.classes), card.patch_px, card.mean, card.std)
        try:
            network.load_state_dict(load_file(self.folder / WEIGHTS))
        except SafetensorError as error:
            raise UsageError(f"{self.folder / WEIGHTS} is damaged ({error}). Copy it again.") from error
        except RuntimeError as error:
            cause = str(error).splitlines()[1].strip()[:200]
            raise UsageError(f"The card in {self.folder} does not match the weights beside it: {cause}") from error
        return network.eval()

    @classmethod
    def __get_pydantic_core_schema__(cls, *_: Any) -> core_schema.CoreSchema:
        def from_setting(value: Any, info: core_schema.ValidationInfo) -> Model:
            if isinstance(value, Model):
                return value
            if not isinstance(value, str | Path):
                raise ValueError("write a model's name or folder as text")
            context = info.context or {}
            start = context["folder"](str(value)) if context.get("folder") else Path()
            return cls.open(value, context.get("registry"), start)

        return core_schema.with_info_plain_validator_function(
            from_setting,
            json_schema_input_schema=core_schema.str_schema(),
            serialization=core_schema.plain_serializer_function_ser_schema(lambda model: model.name),
        )
