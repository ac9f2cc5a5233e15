"""Annotation formats, and the mask that keeps what an outline encloses."""

from cartography import Component, hookimpl
from cartography_annotations.outline import Outline
from cartography_annotations.qupath import QuPath
from cartography_annotations.xml_formats import Asap, ImageScope


@hookimpl
def cartography_components() -> list[type[Component]]:
    return [QuPath, Asap, ImageScope, Outline]
