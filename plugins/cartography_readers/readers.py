"""Which library takes which file. Each is imported when a file needs it."""

from pathlib import Path

from cartography import Reader, Source


class TiffReader(Reader):
    """SVS and TIFF with JPEG or RGB JPEG 2000 tiles, decoded directly, and OME-TIFF."""

    name, order = "tiff", 10
    suffixes = (".svs", ".tif", ".tiff", ".btf", ".tf8")

    def open(self, path: Path) -> Source | None:
        from cartography_readers.tiff import open_tiff

        return open_tiff(path, last_resort=False)


class OpenSlideReader(Reader):
    """The scanner formats that OpenSlide reads. DICOM's JPEG frames are decoded directly."""

    name, order = "openslide", 20
    suffixes = (".ndpi", ".vms", ".vmu", ".scn", ".mrxs", ".svslide", ".bif", ".czi", ".avs", ".dcm")

    def open(self, path: Path) -> Source | None:
        from cartography_readers.vendors import open_vendor

        return open_vendor(path)

    def series(self, path: Path) -> str | None:
        if path.suffix.lower() != ".dcm":
            return None
        from cartography_readers.dicom import series_of

        return series_of(path)

    def companions(self, path: Path) -> list[Path]:
        if path.suffix.lower() == ".mrxs":
            return [path.with_suffix("")]
        return sorted(path.parent.glob(f"*{path.suffix}")) if path.suffix.lower() == ".dcm" else []


class ISyntaxReader(Reader):
    """Philips iSyntax. It needs the extra `isyntax`."""

    name, order = "isyntax", 15
    suffixes = (".isyntax",)

    def open(self, path: Path) -> Source | None:
        from cartography_readers.philips import ISyntaxSource

        return ISyntaxSource(path) if path.suffix.lower() in self.suffixes else None


class PlainTiffReader(Reader):
    """Any other RGB TIFF, in tiles or strips."""

    name, order = "plain_tiff", 30

    def open(self, path: Path) -> Source | None:
        from cartography_readers.tiff import open_tiff

        return open_tiff(path, last_resort=True)


class ImageReader(Reader):
    """PNG, JPEG and other single images. They state no usable pixel size."""

    name, order = "image", 40
    suffixes = (".png", ".jpg", ".jpeg")

    def open(self, path: Path) -> Source | None:
        from cartography_readers.image import open_image

        return open_image(path)
