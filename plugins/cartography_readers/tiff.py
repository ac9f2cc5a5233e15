"""TIFF files, read tile by tile."""

import logging
import re
from pathlib import Path

import tifffile
from defusedxml import ElementTree
from openslide import OpenSlide

from cartography import SlideError
from cartography_readers.tiff_tiles import TiffLevel, is_rgb
from cartography_readers.tiled import TiledSource

UM_PER_TIFF_UNIT = {tifffile.RESUNIT.INCH: 25_400, tifffile.RESUNIT.CENTIMETER: 10_000}
UM_PER_OME_UNIT = {"nm": 1e-3, "µm": 1, "μm": 1, "um": 1, "mm": 1e3, "cm": 1e4, "m": 1e6}

logging.getLogger("tifffile").addHandler(logging.NullHandler())  # what it logs about a damaged file, we raise


def open_tiff(path: Path, last_resort: bool) -> TiledSource | None:
    """Unless it is the last resort, this leaves to OpenSlide whatever has a vendor's own layout or codec."""
    with path.open("rb") as stream:
        if stream.read(4) not in (b"II*\0", b"MM\0*", b"II+\0", b"MM\0+"):
            return None
    vendor = OpenSlide.detect_format(path)
    if not last_resort and vendor not in ("aperio", "generic-tiff", None):
        return None
    file, source = tifffile.TiffFile(path), None
    try:
        if not file.pages:
            raise SlideError("The file is truncated: it has no image directory. Copy it again.")
        images = [TiffLevel(file, planes) for planes in _pyramid(file)]
        # OpenSlide would show one channel of an OME-TIFF as grey.
        if images and (last_resort or file.is_ome or (vendor and all(image.is_quick for image in images))):
            source = TiledSource(images, _stated_mpp(file), file.close, redraw=file.is_svs)
    finally:
        if source is None:
            file.close()
    return source


def _pyramid(file: tifffile.TiffFile) -> list[list[tifffile.TiffPage]]:
    """For each level, its one RGB page or its three planes. Empty if the image is not 8-bit RGB."""
    if file.is_ome:
        if "<!ENTITY" in file.ome_metadata:  # before tifffile parses it
            raise SlideError("Its XML defines entities, which no scanner writes and which are not expanded.")
        series = max(file.series, key=lambda series: series.size)  # the others are the label and the macro image
        levels = [list(level.pages) for level in series.levels]
        if not all(map(is_rgb, levels)):
            raise SlideError(f"The image is not one plane of 8-bit RGB: it has {series.shape} {series.dtype} values.")
        return levels
    first = file.pages.first
    smaller = [page for page in [*(first.pages or []), *file.pages[1:]] if _is_level(page, first, file.is_svs)]
    pages = {page.imagewidth: page for page in reversed([first, *smaller])}
    return [[pages[width]] for width in sorted(pages, reverse=True)] if is_rgb([first]) else []


def _is_level(page: tifffile.TiffPage, first: tifffile.TiffPage, is_svs: bool) -> bool:
    page = page.aspage()
    step = first.imagewidth / page.imagewidth
    in_proportion = abs(first.imagelength / step - page.imagelength) <= 2 + first.imagelength / first.imagewidth
    return page.is_tiled and is_rgb([page]) and (page.is_reduced or is_svs) and step > 1 and in_proportion


def _stated_mpp(file: tifffile.TiffFile) -> tuple[float, float] | None:
    page = file.pages.first
    if file.is_svs:
        stated = re.search(r"\|\s*MPP\s*=\s*(\d*[.,]?\d+)", page.description)
        return (float(stated[1].replace(",", ".")),) * 2 if stated else None
    if file.is_ome:
        images = ElementTree.fromstring(file.ome_metadata).iterfind(".//{*}Pixels")
        facts = max(images, key=lambda pixels: int(pixels.attrib["SizeX"])).attrib
        x, y = (
            float(facts.get(f"PhysicalSize{axis}", 0))
            * UM_PER_OME_UNIT.get(facts.get(f"PhysicalSize{axis}Unit", "µm"), 0)
            for axis in "XY"
        )
        return (x, y or x) if x else None
    unit, (x, y) = UM_PER_TIFF_UNIT.get(page.resolutionunit), page.resolution
    # A TIFF without tiles comes from an editor or a camera, whose dots an inch are not the specimen's scale.
    is_print_size = not page.is_tiled and page.resolutionunit == tifffile.RESUNIT.INCH
    return (unit / x, unit / y) if unit and x and y and "XResolution" in page.tags and not is_print_size else None
