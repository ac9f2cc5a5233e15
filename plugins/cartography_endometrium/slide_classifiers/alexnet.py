"""AlexNet on both heatmaps and a thumbnail (Fell et al. 2023, section 2.4.6). Importing this module imports torch."""

from collections.abc import Callable, Sequence

import numpy as np
import torch
import torchvision
from torch import nn

from cartography import Course, Training
from cartography_endometrium.heatmaps import Heatmaps
from cartography_endometrium.labels import LABELS
from cartography_endometrium.slide_classifiers import Arrays

MIN_SIDE_PX = 63  # AlexNet takes nothing smaller
JITTER_PX = (20, 40)
BATCH = 8  # not stated
STOPPING_EVERY = 5
SCHEDULE = {
    **{"epochs": 10, "optimiser": "sgd", "learning_rate": 0.0005, "schedule": "halving", "halve_every": 5},
    **{"patience": 10, "stop_on": "accuracy", "weight_decay": 0, "label_smoothing": 0},
}


def describe(maps: Heatmaps) -> np.ndarray:
    return np.stack([maps.malignant, maps.benign, *maps.thumbnail.transpose(2, 0, 1) / 255]).astype(np.float32)


def padded(slides: Sequence[np.ndarray], size: Sequence[int], rng: np.random.Generator | None = None) -> np.ndarray:
    """Each slide at the centre of zeros, so that it keeps its scale. With `rng` it is jittered, and may be cut."""
    batch = np.zeros((len(slides), 5, *size), np.float32)
    for canvas, slide in zip(batch, slides, strict=True):
        shift = rng.integers(np.negative(JITTER_PX), JITTER_PX, endpoint=True) if rng else 0
        top, left = np.subtract(size, slide.shape[1:]) // 2 + shift
        part = slide[:, max(-top, 0) : max(size[0] - top, 0), max(-left, 0) : max(size[1] - left, 0)]
        canvas[:, max(top, 0) :, max(left, 0) :][:, : part.shape[1], : part.shape[2]] = part
    return batch


def fit(slides: Sequence[np.ndarray], labels: np.ndarray, weights: np.ndarray, training: Training) -> Arrays:
    """Every fifth slide of each label chooses the epoch. The others are drawn in proportion to their weights."""
    size, seed = _size(slides, (MIN_SIDE_PX,) * 2), training.recipe.seed
    stopping = np.argsort(labels, kind="stable")[::STOPPING_EVERY]
    chances = weights[labels] * ~np.isin(np.arange(len(labels)), stopping)

    def batch(step: int) -> tuple[np.ndarray, np.ndarray]:
        rng = np.random.default_rng([seed, step])
        chosen = rng.choice(len(labels), BATCH, p=chances / chances.sum())
        return padded([slides[position] for position in chosen], size, rng), labels[chosen]

    def assess(classify: Callable[[np.ndarray], np.ndarray]) -> dict[str, float]:
        answers = [classify(padded([slides[position]], size)).argmax() for position in stopping]
        return {"stopping_accuracy": float(np.average(answers == labels[stopping], weights=weights[labels[stopping]]))}

    torch.manual_seed(seed)
    network = _network()
    for layer in network.modules():
        if isinstance(layer, nn.Conv2d):  # with torch's default, the signal fades before it reaches the last layer
            nn.init.kaiming_normal_(layer.weight)
    training.train_network(
        network, Course(batch, -(-int(np.count_nonzero(chances)) // BATCH), assess), **SCHEDULE, seed=seed
    )
    return {"size": np.array(size), **{name: tensor.half().numpy() for name, tensor in network.state_dict().items()}}


def predict(arrays: Arrays, slides: Sequence[np.ndarray]) -> np.ndarray:
    with torch.device("meta"):
        network = _network().eval()
    weights = {name: torch.tensor(array).float() for name, array in arrays.items() if name != "size"}
    network.load_state_dict(weights, assign=True)
    with torch.no_grad():
        logits = [network(torch.from_numpy(padded([s], _size([s], arrays["size"].tolist())))) for s in slides]
    return torch.cat(logits).softmax(dim=1).numpy()


def _size(slides: Sequence[np.ndarray], least: Sequence[int]) -> list[int]:
    return np.max([least, *(slide.shape[1:] for slide in slides)], axis=0).tolist()


def _network() -> nn.Module:
    network = torchvision.models.alexnet(num_classes=len(LABELS))
    network.features[0] = nn.Conv2d(5, 64, kernel_size=11, stride=4, padding=2)
    return network
