"""How a model is trained, and what its card says about it."""

from typing import Any, Literal

from pydantic import Field, PositiveInt

from cartography.models.card import About
from cartography.settings import Settings


class Augmentation(Settings):
    stain: float = Field(1.0, ge=0, le=2)
    """Strength of the changes to the amount and hue of haematoxylin and eosin."""
    restain: float = Field(0.35, ge=0, le=1)
    """Share of patches whose stains are stretched to a standard look."""
    colour: float = Field(1.0, ge=0, le=2)
    """Strength of the changes to contrast, saturation, exposure and white balance."""
    blur: float = Field(0.5, ge=0, le=1)
    """Share of patches that are blurred or sharpened, and compressed."""
    glass: float = Field(0.1, ge=0, le=1)
    """Share of patches that are put partly on glass."""
    zoom: float = Field(0.25, ge=0, le=1)
    """Largest change of scale, as a natural logarithm."""
    turn: bool = True
    """Rotate and mirror at random."""


class Recipe(Settings):
    format: Literal[1] = 1
    backbone: dict[str, Any] = Field(default={"use": "timm", "architecture": "resnet18.a1_in1k", "stride": 16})
    """The backbone component and its settings."""
    patch_px: int = Field(64, ge=16, le=2048)
    """Side of the network's input."""
    mpp: float | None = Field(None, gt=0)
    """µm/px of the network's input. By default 1, or the data's own if that is coarser."""
    centring: Literal["backbone", "data", "none"] = "backbone"
    """Normalise the input as the backbone expects, subtract the training patches' mean colour, or do neither."""
    epochs: int = Field(10, ge=1)
    steps_per_epoch: PositiveInt | Literal["all"] = 80
    """Batches between two checkpoints. With "all", as many patches as the training set holds."""
    batch_size: int = Field(48, ge=2)
    optimiser: Literal["adamw", "adam", "sgd"] = "adamw"
    learning_rate: float = Field(2e-3, gt=0)
    schedule: Literal["cosine", "constant", "halving"] = "cosine"
    """`cosine` warms up and then decays to zero. `halving` halves the rate every `halve_every` epochs."""
    halve_every: int = Field(2, ge=1)
    patience: int | None = Field(None, ge=1)
    """Stop after this many epochs with no better loss, on a further share of the patients, and keep the best epoch."""
    weight_decay: float = Field(0.05, ge=0)
    label_smoothing: float = Field(0.1, ge=0, lt=1)
    mixed_precision: bool = True
    """Train in bf16 where the processor or the GPU has it."""
    seed: int = Field(0, ge=0)
    validation_share: float = Field(0.2, ge=0, lt=1)
    """Share of the patients left out to measure accuracy."""
    validation_patients: list[str] = Field(default=[])
    """Patients to leave out, by name or by a pattern with *, in place of a random share."""
    augmentation: Augmentation = Augmentation()
    about: About = About()
    """Text, roles and colours for the card."""
