"""Region labels after Wilm et al. 2022, section 3.2.2."""

import numpy as np
from pydantic import Field

from cartography import Aggregator, Scores, Verdicts

MIN_VOTES = 3


class SoftmaxMean(Aggregator):
    """The class with the highest mean probability. Its confidence is the lead over the second. Nothing is rejected."""

    name = "softmax_mean"

    def aggregate(self, scores: Scores) -> Verdicts:
        return Verdicts(scores.mean.argmax(axis=1), scores.mean, _lead(scores.mean), np.zeros(scores.regions, bool))


class VoteConfidence(Aggregator):
    """The class with the highest mean probability, rejected if the patches' votes are too close."""

    name = "vote_confidence"

    reject_below: float = Field(0.1, ge=0, le=1)
    """Least confidence: the lead in votes over all votes or, with under three patches, the lead in probability."""
    agree_after: int | None = Field(None, ge=MIN_VOTES)
    """A region whose first patches, this many, all agree gets no more. By default it always gets `max_patches`."""

    def wanted(self, scores: Scores) -> np.ndarray:
        unanimous = scores.votes.max(axis=1) == scores.counts
        return np.where(unanimous, self.agree_after or self.max_patches, self.max_patches)

    def aggregate(self, scores: Scores) -> Verdicts:
        by_votes = _lead(scores.votes) / np.maximum(scores.counts, 1)
        confidence = np.where(scores.counts >= MIN_VOTES, by_votes, _lead(scores.mean))
        return Verdicts(scores.mean.argmax(axis=1), scores.mean, confidence, confidence < self.reject_below)


def _lead(values: np.ndarray) -> np.ndarray:
    ordered = np.sort(values, axis=1)
    return ordered[:, -1] - ordered[:, -2]
