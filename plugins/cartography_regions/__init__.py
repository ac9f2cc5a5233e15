"""Ways to divide tissue into regions."""

from cartography import Component, hookimpl
from cartography_regions.grid import Grid
from cartography_regions.slic import Slic
from cartography_regions.split import Split


@hookimpl
def cartography_components() -> list[type[Component]]:
    return [Grid, Slic, Split]
