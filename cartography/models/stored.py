"""Models as the values of settings."""

import hashlib
from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, Self, TypeVar

import numpy as np
import tomli_w
from pydantic_core import core_schema

from cartography.components import Component
from cartography.errors import UsageError, describe
from cartography.models.locating import CARD, locate
from cartography.registry import Registry
from cartography.settings import Settings, read_toml, starting_folder, validate

S = TypeVar("S", bound=Settings)
ARRAYS = "weights.safetensors"


@dataclass(frozen=True, eq=False)
class StoredModel(ABC):
    """As the type of a component's setting, it takes what `--model` takes, and its hash joins the provenance."""

    name: str
    folder: Path

    @classmethod
    @abstractmethod
    def open(
        cls, name: str | Path, registry: Registry | None, start: Path, card: Mapping[str, Any] | None = None
    ) -> Self: ...

    @property
    @abstractmethod
    def sha256(self) -> str: ...

    @abstractmethod
    def about(self) -> dict[str, str]:
        """What a report says of it."""

    @property
    def fingerprint(self) -> str:
        """Covers all that may change its answers."""
        return self.sha256

    @classmethod
    def __get_pydantic_core_schema__(cls, *_: Any) -> core_schema.CoreSchema:
        def from_setting(value: Any, info: core_schema.ValidationInfo) -> "StoredModel":
            if isinstance(value, cls):
                return value
            if not isinstance(value, str | Path):
                raise ValueError("write a model's name or folder as text")
            return cls.open(
                value, (info.context or {}).get("registry"), starting_folder(value, info), info.data.get("card")
            )

        return core_schema.with_info_plain_validator_function(
            from_setting,
            json_schema_input_schema=core_schema.str_schema(),
            serialization=core_schema.plain_serializer_function_ser_schema(lambda model: model.name),
        )


def models_of(component: Component) -> list[StoredModel]:
    return [value for _, value in component if isinstance(value, StoredModel)]


@dataclass(frozen=True, eq=False)
class FittedModel(StoredModel):
    """Any model that is not a patch network: named arrays, and a card whose keys are its component's to define."""

    values: Mapping[str, Any]

    @classmethod
    def open(
        cls,
        name: str | Path,
        registry: Registry | None = None,
        start: Path = Path(),
        card: Mapping[str, Any] | None = None,
    ) -> Self:
        name, folder = locate(name, registry or Registry.installed(), start)
        if not (folder / ARRAYS).is_file():
            raise UsageError(f"{folder} is not a model's folder: it has no {ARRAYS}.")
        return cls(name, folder, {**read_toml(folder / CARD), **(card or {})})

    @classmethod
    def save(cls, folder: Path, card: Settings, arrays: Mapping[str, np.ndarray]) -> Self:
        from safetensors.numpy import save

        folder.mkdir(parents=True, exist_ok=True)
        (folder / ARRAYS).write_bytes(save({name: np.ascontiguousarray(array) for name, array in arrays.items()}))
        (folder / CARD).write_text(tomli_w.dumps(card.model_dump(mode="json", exclude_none=True)), "utf-8")
        return cls.open(folder)

    def about(self) -> dict[str, str]:
        return {key: self.values[key] for key in ("training_data", "licence") if self.values.get(key)}

    def card(self, kind: type[S]) -> S:
        return validate(kind, self.values, str(self.folder / CARD))

    @cached_property
    def arrays(self) -> dict[str, np.ndarray]:
        from safetensors import SafetensorError
        from safetensors.numpy import load_file

        try:
            return load_file(self.folder / ARRAYS)
        except (SafetensorError, OSError) as error:
            raise UsageError(f"{self.folder / ARRAYS} is damaged ({describe(error)}). Copy it again.") from error

    @cached_property
    def sha256(self) -> str:
        """Covers the arrays and the card, which may hold thresholds."""
        with (self.folder / ARRAYS).open("rb") as file:
            digest = hashlib.file_digest(file, "sha256")
        digest.update(repr(self.values).encode())
        return digest.hexdigest()
