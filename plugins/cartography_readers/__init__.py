"""Slide formats."""

from cartography import Component, hookimpl
from cartography_readers.readers import ImageReader, ISyntaxReader, OpenSlideReader, PlainTiffReader, TiffReader


@hookimpl
def cartography_components() -> list[type[Component]]:
    return [TiffReader, ISyntaxReader, OpenSlideReader, PlainTiffReader, ImageReader]
