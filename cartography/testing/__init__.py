"""For plugins' tests: synthetic slides and maps whose answers are known, and the checks that components must pass."""

from cartography.testing.conformance import check
from cartography.testing.maps import disc, map_of, slide_under, tissue_maps, tissue_of
from cartography.testing.slides import QUICK_RECIPE, synthetic_slide, synthetic_tiles, write_slide

__all__ = [
    "QUICK_RECIPE",
    "check",
    "disc",
    "map_of",
    "slide_under",
    "synthetic_slide",
    "synthetic_tiles",
    "tissue_maps",
    "tissue_of",
    "write_slide",
]
