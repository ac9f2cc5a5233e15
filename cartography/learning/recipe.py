"""How a model is trained, and what its card says about it."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, Literal

from pydantic import Field, PositiveFloat, PositiveInt

from cartography.components import StainNormalisation
from cartography.models.card import About
from cartography.registry import Registry
from cartography.settings import Settings, override, read_toml, validate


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
    paste: float = Field(0.15, ge=0, le=1)
    """For a segmenter, the share of patches that are partly replaced by another tile."""
    trim_px: float = Field(0, ge=0, le=100)
    """In half of the patches, cut the tissue back from the glass by up to this much, so that its rim cannot matter."""
    zoom: float = Field(0.25, ge=0, le=1)
    """Largest change of scale, as a natural logarithm."""
    turn: bool = True
    """Rotate and mirror at random."""


class Labelling(Settings):
    rule: Literal["cover", "slide_label", "label_only"] | None = None
    """How a slide's patches get their classes. By default `cover` if the list has annotations."""
    min_cover: float = Field(0.85, gt=0.5, le=1)
    """Under `cover`, the share of a patch that one class must cover (Wilm et al. 2022, 3.1)."""
    priority: list[str] | None = None
    """Under `slide_label`, any tissue of these classes decides a patch (Fell et al. 2023). By default `malignant`."""
    tissue: Literal["any", "majority", "weighted"] = "any"
    """Except under `cover`: take patches with any tissue, or mostly tissue, or draw them in proportion to it."""
    margin_px: int = Field(0, ge=0, le=1024)
    """Cut this much more on each side of a patch, for augmentation to shift and turn it in."""
    annotations_mpp: float | None = Field(None, gt=0)
    """µm/px of the annotations' coordinates, if they were drawn on a finer copy of each slide."""
    skip_slides: list[str] = Field(default=[])
    """Slides with these labels give no patches."""
    rename: dict[str, str] = Field(default={})
    """New names for classes. Two with one new name merge, and one renamed to "" is ignored."""
    max_patches: int = Field(500, ge=1)
    """The most patches of one class from one slide."""


class Recipe(Settings):
    format: Literal[1] = 1
    backbone: dict[str, Any] = Field(default={"use": "timm", "architecture": "resnet18.a1_in1k", "stride": 16})
    """The backbone component and its settings."""
    segments: str | None = None
    """Learn to outline this class, from a table of tiles with a `mask` column. Labels then only balance the batches."""
    frozen: bool = False
    """Keep the backbone as it is, and fit a linear head on its cached features."""
    patch_px: int | None = Field(None, ge=16, le=2048)
    """Side of the network's input. By default the backbone's fixed size, 224 if it is frozen, or else 64."""
    mpp: float | None = Field(None, gt=0)
    """µm/px of the network's input. By default 1, or 0.5 from 224 px up, or the data's own if that is coarser."""
    centring: Literal["backbone", "data", "none"] = "backbone"
    """Normalise the input as the backbone expects, subtract the training patches' mean colour, or do neither."""
    stain_normalisation: StainNormalisation = "none"
    """It goes on the card, so that the model gets normalised patches whenever it runs."""
    epochs: int = Field(10, ge=1)
    steps_per_epoch: PositiveInt | Literal["all"] = 80
    """Batches between two checkpoints. With "all", as many patches as the training set holds."""
    batch_size: int = Field(48, ge=2)
    class_weights: dict[str, PositiveFloat] = Field(default={})
    """How often each class is drawn. Each has 1 by default."""
    optimiser: Literal["adamw", "adam", "sgd"] = "adamw"
    learning_rate: float = Field(2e-3, gt=0)
    schedule: Literal["cosine", "constant", "halving"] = "cosine"
    """`cosine` warms up and then decays to zero. `halving` halves the rate every `halve_every` epochs."""
    halve_every: int = Field(2, ge=1)
    patience: int | None = Field(None, ge=1)
    """Stop after this many epochs with no gain on a further share of the patients, and keep the best epoch."""
    stop_on: Literal["loss", "accuracy"] = "loss"
    weight_decay: float = Field(0.05, ge=0)
    label_smoothing: float = Field(0.1, ge=0, lt=1)
    mixed_precision: bool = True
    """Train in bf16 where the processor or the GPU has it."""
    seed: int = Field(0, ge=0)
    validation_share: float = Field(0.2, ge=0, lt=1)
    """Share of the patients left out to measure accuracy."""
    validation_patients: list[str] = Field(default=[])
    """Patients to leave out, by name or by a pattern with *, in place of a random share."""
    folds: int = Field(5, ge=3, le=20)
    """A component that learns from maps gets them from this many classifiers, each of which leaves one fold out."""
    labelling: Labelling = Labelling()
    augmentation: Augmentation = Augmentation()
    about: About = About()
    """Text, roles and colours for the card."""

    def classes(self, labels: list[str]) -> list[str]:
        """The model's, for data with those labels."""
        return ["other", self.segments] if self.segments else labels


def load_recipe(
    name: str | Path | None, start: Path, backbone: str | None, settings: Mapping[str, Any], registry: Registry
) -> Recipe:
    """A registered recipe, a file or the default. `backbone` is a component, torchvision:NAME, or a timm name."""
    document = {"backbone": Recipe().backbone, **(read_toml(registry.file("recipe", name, start)) if name else {})}
    if backbone:
        use, _, architecture = backbone.partition(":")
        if use not in registry.names("backbone"):
            use, architecture = "timm", backbone
        document["backbone"] = {"use": use, **({"architecture": architecture} if architecture else {})}
    return validate(Recipe, override(document, settings), f"Recipe {name}" if name else "The recipe")
