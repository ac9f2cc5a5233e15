"""Ways to divide tissue into regions."""

from cartography import Component, hookimpl
from cartography_regions.grid import Grid
from cartography_regions.slic import Slic


@hookimpl
def cartography_components() -> list[type[Component]]:
    return [Grid, Slic]
