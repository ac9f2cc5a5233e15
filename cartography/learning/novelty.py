"""Fits a network's score for how unlike its training data a patch is. Importing this module imports torch."""

import warnings

import numpy as np
import torch
from sklearn.cluster import KMeans

from cartography.learning.recipe import Recipe
from cartography.learning.sampling import BalancedBatches
from cartography.learning.trainer import mixed_precision
from cartography.models.network import NOVELTY_AXES, NOVELTY_CLUSTERS, Network, Novelty
from cartography.progress import Progress, counted

SAMPLE_PX, MIN_PATCHES, MAX_PATCHES = 4000 * 80**2, 8 * NOVELTY_CLUSTERS, 4000
SHRINKAGE = 0.01


def fit_novelty(
    network: Network, batches: BalancedBatches, recipe: Recipe, device: torch.device, progress: Progress
) -> Novelty:
    """From augmented training patches, so that the variation that the network learnt to ignore is familiar."""
    assert recipe.patch_px
    wanted = np.clip(min(SAMPLE_PX // recipe.patch_px**2, 2 * batches.count), MIN_PATCHES, MAX_PATCHES)
    steps = -(-int(wanted) // recipe.batch_size)
    network.to(device).eval()
    with torch.no_grad(), mixed_precision(recipe, device):
        parts = [
            network.features(torch.from_numpy(batches(step)[0]).to(device)).float().cpu()
            for step in counted(range(steps), "learning what is familiar", steps, progress)
        ]
    network.cpu()
    features = torch.cat(parts)
    fitted, others = features.tensor_split([len(features) * 3 // 4])
    unit = torch.nn.functional.normalize(fitted, dim=1).double().numpy()
    with warnings.catch_warnings(action="ignore"):  # tiny data has fewer distinct patches than clusters
        clusters = KMeans(NOVELTY_CLUSTERS, n_init=1, random_state=recipe.seed).fit(unit)
    variances, axes = np.linalg.eigh(np.cov(unit - clusters.cluster_centers_[clusters.labels_], rowvar=False))
    whitening = (axes / np.sqrt(variances + SHRINKAGE * variances.mean() + 1e-8))[:, -NOVELTY_AXES:]
    novelty = Novelty(features.shape[1])
    novelty.whitening[:] = torch.from_numpy(whitening)
    novelty.centres[:] = torch.from_numpy(clusters.cluster_centers_ @ whitening)
    scale = novelty(others).quantile(0.99).sqrt().clamp(min=1)
    novelty.whitening /= scale
    novelty.centres /= scale
    return novelty
