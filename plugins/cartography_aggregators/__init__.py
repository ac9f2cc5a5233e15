"""Ways to turn a region's patches into its label."""

from cartography import Component, hookimpl
from cartography_aggregators.votes import SoftmaxMean, VoteConfidence


@hookimpl
def cartography_components() -> list[type[Component]]:
    return [SoftmaxMean, VoteConfidence]
