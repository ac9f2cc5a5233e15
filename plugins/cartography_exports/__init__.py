"""Endpoints that write the map in other tools' formats."""

from cartography import Component, hookimpl
from cartography_exports.label_image import LabelImage
from cartography_exports.patches import Patches


@hookimpl
def cartography_components() -> list[type[Component]]:
    return [LabelImage, Patches]
