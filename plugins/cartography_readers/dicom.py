"""What OpenSlide does not tell about a DICOM file."""

from pathlib import Path

import pydicom
import simplejpeg
from pydicom import encaps
from pydicom.uid import JPEGBaseline8Bit

ELEMENT_HEAD_BYTES = 12


def series_of(path: Path) -> str | None:
    try:
        return pydicom.dcmread(path, stop_before_pixels=True, specific_tags=["SeriesInstanceUID"]).SeriesInstanceUID
    except Exception:
        return None  # it stays in the cohort, and fails there with its reason


def hides_ycbcr(path: Path) -> bool:
    """Some converters call JPEG frames RGB though their colour is subsampled, which only YCbCr's can be."""
    with path.open("rb") as file:
        facts = pydicom.dcmread(file, stop_before_pixels=True)
        if facts.file_meta.TransferSyntaxUID != JPEGBaseline8Bit or facts.PhotometricInterpretation != "RGB":
            return False
        file.read(ELEMENT_HEAD_BYTES)
        encaps.parse_basic_offsets(file)
        return simplejpeg.decode_jpeg_header(next(encaps.generate_fragments(file)))[3] != "444"
