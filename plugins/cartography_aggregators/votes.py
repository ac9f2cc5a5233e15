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
    """A region whose first patches, this many, all agree gets no more. By default it always gets `max_patches`.

    With it, a refiner's part whose first patch confirms the class that it had gets no second.
    """
    min_lead: float = Field(0, ge=0, le=1)
    """Also reject a region whose mean probability leads the second class's by less."""
    max_novelty: float | None = Field(None, gt=0)
    """Also reject a region most of whose patches are more unlike the training data, if the model can tell."""

    def wanted(self, scores: Scores) -> np.ndarray:
        unanimous = scores.votes.max(axis=1) == scores.counts
        wanted = np.where(unanimous, self.agree_after or self.max_patches, self.max_patches)
        if self.agree_after and scores.inherited is not None:
            wanted[(scores.counts == 0) | ((scores.counts == 1) & (scores.mean.argmax(axis=1) == scores.inherited))] = 1
        return np.where(self._is_novel(scores), self.max_patches, wanted)

    def aggregate(self, scores: Scores) -> Verdicts:
        by_votes = _lead(scores.votes) / np.maximum(scores.counts, 1)
        confidence = np.where(scores.counts >= MIN_VOTES, by_votes, _lead(scores.mean))
        rejected = (confidence < self.reject_below) | (_lead(scores.mean) < self.min_lead)
        return Verdicts(scores.mean.argmax(axis=1), scores.mean, confidence, rejected | self._is_novel(scores))

    def _is_novel(self, scores: Scores) -> np.ndarray | bool:
        if not self.max_novelty or scores.novelty is None:
            return False
        return 2 * np.bincount(scores.owners, scores.novelty > self.max_novelty, scores.regions) > scores.counts


def _lead(values: np.ndarray) -> np.ndarray:
    ordered = np.sort(values, axis=1)
    return ordered[:, -1] - ordered[:, -2]
