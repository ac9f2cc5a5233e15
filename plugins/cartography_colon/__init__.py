"""Colon cartography (Wilm et al. 2022): its endpoints, tasks and model."""

from collections.abc import Callable
from pathlib import Path

from cartography import Component, hookimpl
from cartography_colon.composition import Composition
from cartography_colon.diameter import TumourDiameter
from cartography_colon.glands import Glands
from cartography_colon.invasion import InvasionDepth
from cartography_colon.invasive_margin import InvasiveMargin
from cartography_colon.margin_inflammation import MarginInflammation
from cartography_colon.sampling_region import SamplingRegion
from cartography_colon.stroma_ratio import TumourStromaRatio
from cartography_colon.tumour_area import TumourArea

HERE = Path(__file__).parent


@hookimpl
def cartography_components() -> list[type[Component]]:
    return [
        TumourArea,
        InvasiveMargin,
        Glands,
        Composition,
        TumourStromaRatio,
        MarginInflammation,
        TumourDiameter,
        InvasionDepth,
        SamplingRegion,
    ]


@hookimpl
def cartography_tasks() -> dict[str, Path]:
    return {path.stem: path for path in (HERE / "tasks").glob("*.toml")}


@hookimpl
def cartography_recipes() -> dict[str, Path]:
    return {"wilm2022": HERE / "recipes" / "wilm2022.toml"}


@hookimpl
def cartography_models() -> dict[str, Path]:
    return {"colon": HERE / "models" / "colon", "colon-glands": HERE / "models" / "glands"}


@hookimpl
def cartography_demos() -> dict[str, Callable[[Path], Path]]:
    def draw(folder: Path) -> Path:
        from cartography_colon.demo.slide import draw_slide

        return draw_slide(folder)

    return {"colon": draw}
