"""The checks of backbones, readers and formats. Each returns something that must be the same the next time."""

import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np

from cartography.components import AnnotationFormat, Backbone, ModelFormat, Reader
from cartography.contracts import require
from cartography.models.card import Card

NO_SAMPLE = "give `check` a file of its own as `sample`"


def backbone(component: Backbone, sample: Path | None) -> np.ndarray:
    import torch

    from cartography.models import cpu
    from cartography.models.network import Network

    (mean, std), side = component.normalisation(), component.fixed_size() or 64
    outputs = "logit_maps" if component.dense else "logits"
    card = Card.model_validate(
        {"classes": ["a", "b"], "outputs": outputs, "patch_px": side, "mpp": 1, "mean": mean, "std": std}
    )
    patches = (
        np.random.default_rng(0).integers(0, 256, (3, side, side, 3), np.uint8)
        // np.array([1, 2, 4], np.uint8)[:, None, None, None]
    )
    torch.manual_seed(0)
    network, loaded = (Network(component.build(pretrained=False), card).eval() for _ in range(2))
    loaded.load_state_dict(network.state_dict())
    with torch.no_grad():
        features, again, copied, alone = (
            module.features(torch.from_numpy(batch)).numpy()
            for module, batch in ((network, patches), (network, patches), (loaded, patches), (network, patches[:1]))
        )
        logits = network(torch.from_numpy(patches)).numpy()
    require(np.isfinite(features).all(), "its features hold NaN or infinity")
    require(np.array_equal(features, again), "it is random when it is not training")
    require(np.array_equal(features, copied), "it has state that its saved weights do not hold")
    require(np.allclose(features[:1], alone, 1e-3, 1e-4), "a patch's features depend on the others in its batch")
    converted = cpu.CpuNetwork(cpu.convert(network, side), "fp32")(patches)
    require(np.allclose(converted, logits, 1e-2, 1e-3), "it gives other values once it is converted for the CPU")
    return features


def reader(component: Reader, sample: Path | None) -> list[np.ndarray]:
    with tempfile.TemporaryDirectory() as folder:
        (notes := Path(folder, "notes.txt")).write_text("This is no slide.")
        require(component.open(notes) is None, "it must return None for a file of another format")
    require(sample, NO_SAMPLE)
    require(source := sample and component.open(sample), "it did not open the sample")
    assert source
    downsamples, corners = [level.downsample for level in source.levels], []
    require(downsamples[0] == 1 and downsamples == sorted(downsamples), "its levels must go from the finest down")
    for index, level in enumerate(source.levels):
        width, height = min(level.width, 33), min(level.height, 17)
        corners.append(pixels := source.read(index, level.width - width, level.height - height, width, height).copy())
        require(
            (pixels.shape, pixels.dtype) == ((height, width, 3), np.uint8), "it must read uint8 RGB of the size asked"
        )
    source.close()
    return corners


def annotation_format(component: AnnotationFormat, sample: Path | None) -> Any:
    for foreign in (b"", b"This is no annotation."):
        require(component.parse(foreign) is None, "it must return None for an empty file or another format")
    require(sample, NO_SAMPLE)
    require(found := sample and component.parse(sample.read_bytes()), "it did not read the sample")
    return found


def model_format(component: ModelFormat, sample: Path | None) -> Any:
    with tempfile.TemporaryDirectory() as folder:
        require(component.card(Path(folder)) is None, "it must return None for an empty folder or another format")
    require(sample, NO_SAMPLE)
    require(values := sample and component.card(sample), "it did not read the sample")
    require(not (unknown := set(values or {}) - set(Card.model_fields)), f"a card has no key {', '.join(unknown)}")
    return values


TRIALS: dict[str, Callable[[Any, Path | None], Any]] = {
    trial.__name__: trial for trial in (backbone, reader, annotation_format, model_format)
}
