"""Endometrial biopsies (Fell et al. 2023): the recipe of its patch classifier."""

from pathlib import Path

from cartography import hookimpl


@hookimpl
def cartography_recipes() -> dict[str, Path]:
    return {"fell2023": Path(__file__).parent / "recipes" / "fell2023.toml"}
