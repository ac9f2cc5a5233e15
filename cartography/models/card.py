"""A model's card: all that is needed to run its weights and to judge them."""

from typing import Annotated, Any, Literal, Self

from pydantic import Field, PositiveFloat, model_validator

from cartography.components import StainNormalisation
from cartography.settings import Settings
from cartography.values.legend import Legend

Colour = Annotated[str, Field(pattern=r"^#[0-9a-fA-F]{6}$")]


class About(Settings):
    description: str = ""
    training_data: str = ""
    licence: str = ""
    limits: str = ""
    roles: dict[str, list[str]] = Field(default={})
    """The model's classes for each role that endpoints ask for. A class that has a role's name needs no entry."""
    colours: dict[str, Colour] = Field(default={})


class Validation(Settings):
    """Accuracy on tiles that training did not see: for a segmenter, on a lattice of their pixels."""

    split: str
    tiles: int
    patients: list[str]
    accuracy: float
    recall: dict[str, float]
    confusion: list[list[int]]
    """Rows are true classes and columns predicted ones, in the card's order."""

    def __str__(self) -> str:
        recall = ", ".join(f"{name} {share:.1%}" for name, share in self.recall.items())
        return f"Accuracy {self.accuracy:.1%} on {self.tiles} tiles, {self.split}. Recall: {recall}."


class Check(Settings):
    """How a faster precision compared with fp32 on real patches."""

    agreement: float
    patches: int
    margin: float = Field(0, ge=0)
    """A patch whose best logit leads by less is run again at fp32. `agreement` counts it so."""
    repeated: float = 0
    """The share of those patches."""
    calibration_sha256: str | None = None
    weights_sha256: str


class Card(Settings):
    format: Literal[1] = 1
    classes: list[str] = Field(min_length=2)
    patch_px: int = Field(ge=8, le=4096)
    mpp: float = Field(gt=0)
    mean: tuple[float, float, float]
    """Subtracted from red, green and blue, on a scale of 0 to 1."""
    std: tuple[PositiveFloat, PositiveFloat, PositiveFloat]
    backbone: dict[str, Any] = Field(default={})
    resize_px: int | None = Field(None, ge=8, le=4096)
    """Side of the network's input, if patches are resized to it."""
    stain_normalisation: StainNormalisation = "none"
    weights: str = "weights.safetensors"
    saved_by: str | None = None
    """The model format, if it is another tool's."""
    outputs: Literal["logits", "probabilities", "sigmoid", "logit_maps"] = "logits"
    """What the network gives. `sigmoid` is one logit, for the second of two classes. Maps are by pixel."""
    novelty: bool = False
    """Whether the network ends its outputs with a score for how unlike the training data the patch is."""
    about: About = About()
    validation: Validation | None = None
    int8: Check | None = None
    """The int8 network is beside the card only if it passed."""
    training: dict[str, Any] = Field(default={})
    """The recipe and the tile counts."""

    @property
    def legend(self) -> Legend:
        return Legend(tuple(self.classes), self.about.roles, self.about.colours)

    @model_validator(mode="after")
    def _names_are_known(self) -> Self:
        self.legend  # noqa: B018
        return self
