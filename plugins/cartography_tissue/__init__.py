"""Masks that find tissue."""

from cartography import Component, hookimpl
from cartography_tissue.artefacts import Artefacts
from cartography_tissue.focus import Focus
from cartography_tissue.he_check import HeCheck
from cartography_tissue.stain import Stain
from cartography_tissue.white_threshold import WhiteThreshold


@hookimpl
def cartography_components() -> list[type[Component]]:
    return [Stain, WhiteThreshold, Artefacts, HeCheck, Focus]
