"""A linear head on a frozen backbone, which is how foundation models are used. Importing this imports torch."""

from pathlib import Path

import numpy as np
import torch
from sklearn.linear_model import LogisticRegression

from cartography.learning.recipe import Recipe
from cartography.learning.sampling import BalancedBatches
from cartography.learning.trainer import mixed_precision
from cartography.models.network import Network
from cartography.progress import Progress, counted

VIEWS_EACH, MAX_VIEWS = 3, 20_000
INVERSE_PENALTY = 0.02


def fit_head(
    network: Network,
    batches: BalancedBatches,
    recipe: Recipe,
    device: torch.device,
    work: Path,
    progress: Progress,
) -> None:
    """Each augmented view goes through the backbone once. Its features are kept in `work`, so a stopped run resumes."""
    wanted = max(min(VIEWS_EACH * batches.count, MAX_VIEWS), 20 * len(network.head.weight))
    steps = -(-wanted // recipe.batch_size)
    network.to(device).eval()
    features, labels = [], []
    for step in counted(range(steps), "computing features", steps, progress):
        if not (path := work / f"features-{step}.npz").exists():
            patches, truth = batches(step)
            with torch.no_grad(), mixed_precision(recipe, device):
                vectors = network.features(torch.from_numpy(patches).to(device)).float().cpu().numpy()
            np.savez(draft := work / "draft.npz", features=vectors, labels=truth)
            draft.replace(path)
        with np.load(path) as stored:
            features.append(stored["features"])
            labels.append(stored["labels"])
    vectors = np.concatenate(features)
    mean, spread = vectors.mean(axis=0), vectors.std(axis=0)
    spread += 0.05 * spread.mean() + 1e-6  # a feature that hardly varies here must not get a huge weight
    head = LogisticRegression(C=INVERSE_PENALTY, max_iter=1000).fit((vectors - mean) / spread, np.concatenate(labels))
    weight = head.coef_ / spread
    bias = head.intercept_ - weight @ mean
    if len(weight) == 1:  # for two classes, scikit-learn gives the second's odds alone
        weight, bias = np.concatenate([-weight, weight]) / 2, np.concatenate([-bias, bias]) / 2
    network.cpu().head.load_state_dict({"weight": torch.from_numpy(weight), "bias": torch.from_numpy(bias)})
