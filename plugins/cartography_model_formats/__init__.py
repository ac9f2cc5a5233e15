"""Models that were saved by other tools."""

from cartography import Component, hookimpl
from cartography_model_formats.tiatoolbox import TiaToolbox
from cartography_model_formats.timm_classifier import TimmClassifier
from cartography_model_formats.wsinfer import WsInfer


@hookimpl
def cartography_components() -> list[type[Component]]:
    return [WsInfer, TimmClassifier, TiaToolbox]
