"""Finds the reader for a file, and settles its pixel size."""

from pathlib import Path

from cartography.components import Reader
from cartography.errors import SlideError, describe
from cartography.registry import Registry
from cartography.slides.scale import believed_mpp, check_given_mpp
from cartography.slides.slide import Slide
from cartography.slides.source import Source


def open_slide(
    path: str | Path, mpp: float | None = None, registry: Registry | None = None, annotations: Path | None = None
) -> Slide:
    """Open a slide. `mpp`, in µm/px, replaces whatever the file states."""
    check_given_mpp(mpp)
    reader, source = open_source(Path(path), registry or Registry.installed())
    try:
        slide = Slide(Path(path), reader, source, believed_mpp(source.mpp) if mpp is None else (mpp, mpp), bool(mpp))
    except SlideError:
        source.close()
        raise
    slide.annotations = annotations
    return slide


def open_source(path: Path, registry: Registry) -> tuple[str, Source]:
    """The name of the first reader that takes the file, and what it opened."""
    if not path.is_file():
        raise SlideError("It is a folder, not a slide." if path.is_dir() else "There is no such file.")
    if not path.stat().st_size:
        raise SlideError("The file is empty. Copy it again.")
    for reader in sorted(registry.all(Reader), key=lambda reader: reader.order):
        try:
            if source := reader().open(path):
                return reader.name, source
        except SlideError:
            raise
        except PermissionError as error:
            raise SlideError(f"The file cannot be read: {error.strerror}.") from error
        except Exception as error:
            raise SlideError(f"The file is damaged or truncated ({describe(error)}). Copy it again.") from error
    raise SlideError(
        "The file is in an unsupported format, or is truncated. "
        f"Use a format that OpenSlide reads, TIFF, PNG or JPEG.{registry.load_errors()}"
    )
