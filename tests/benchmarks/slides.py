"""The slides that the speed benchmarks run on: mosaics of several sizes, and one mosaic in each format.

python -m tests.benchmarks.slides DATA WORK NAME...
"""

import sys
from dataclasses import replace
from functools import partial
from pathlib import Path

import cv2
import imagecodecs
import numpy as np
import pydicom
import tifffile
from pydicom import uid
from pydicom.encaps import encapsulate

from cartography import ahead, open_slide
from cartography_colon.demo.layout import section
from tests.benchmarks.mosaic import write_mosaic

PATIENT, SEED = "kather-06", 11
CODECS = {
    "jpeg-ycbcr": (partial(imagecodecs.jpeg8_encode, level=85, subsampling="420"), "jpeg", "ycbcr", (2, 2)),
    "jpeg-rgb": (partial(imagecodecs.jpeg8_encode, level=70, colorspace="rgb", outcolorspace="rgb"), "jpeg", "rgb"),
    "jpeg2000": (partial(imagecodecs.jpeg2k_encode, level=34, codecformat="j2k", resolutions=5), 33005, "rgb"),
    "lzw": (imagecodecs.lzw_encode, "lzw", "rgb"),
}


def mosaic(data, folder, size, mpp=0.5, layout=None):
    write_mosaic(folder / "slide.tiff", data, PATIENT, size, mpp, SEED, layout=layout)


def fragments(data, folder):
    """2,000 fragments of 0.02 to 0.06 mm²."""
    layout, rng = section(26, 21, 480, SEED), np.random.default_rng(SEED)
    kept = np.zeros(layout.labels.shape, np.uint8)
    for place in np.ndindex(50, 40):
        centre = (np.add(place, 1.2) * 62 + rng.uniform(-6, 6, 2)).astype(int).tolist()
        cv2.ellipse(kept, centre, rng.integers(10, 18, 2).tolist(), rng.uniform(0, 180), 0, 360, 1, cv2.FILLED)
    mosaic(data, folder, None, layout=replace(layout, labels=np.maximum(layout.labels, 1) * kept))


def levels(source, codec, tile_px, steps):
    """Each level's step, shape and encoded tiles."""
    with open_slide(source) as slide:
        for step in steps:
            height, width = slide.height // step, slide.width // step

            def encoded(place, step=step):
                y, x = np.multiply(place, tile_px * step).tolist()
                return bytes(CODECS[codec][0](slide.read(x, y, tile_px, tile_px, slide.mpp * step).copy()))

            yield step, (height, width), list(ahead(encoded, np.ndindex(-(-height // tile_px), -(-width // tile_px))))


def tiff(data, folder, ending, codec, tile_px, steps=(1, 4, 16), gaps=False):
    """With `gaps`, tiles of glass are left out of the file, as when a scanner skips them."""
    source, (_, compression, photometric, *subsampling) = slide_of(data, folder.parent, "40"), CODECS[codec]
    with tifffile.TiffWriter(folder / f"slide{ending}", bigtiff=True) as writer:
        for step, shape, tiles in levels(source, codec, tile_px, steps):
            about = {"description": "Aperio Image Library\n|MPP = 0.5", "metadata": None}
            if ending == ".ome.tiff":
                sizes = {"PhysicalSizeX": 0.5, "PhysicalSizeY": 0.5}
                about = {"subifds": len(steps) - 1, "metadata": sizes} if step == 1 else {"subfiletype": 1}
            writer.write(
                (b"" if gaps and step == 1 and tile == tiles[0] else tile for tile in tiles),
                shape=(*shape, 3),
                dtype=np.uint8,
                tile=(tile_px, tile_px),
                compression=compression,
                compressionargs={"outcolorspace": "rgb"} if codec == "jpeg-rgb" else None,
                photometric=photometric,
                subsampling=subsampling[0] if subsampling else None,
                **about,
            )


def dicom(data, folder):
    series = uid.generate_uid()
    for step, (height, width), tiles in levels(slide_of(data, folder.parent, "40"), "jpeg-ycbcr", 256, (1, 4, 16)):
        file, group, measures = (pydicom.Dataset() for _ in range(3))
        measures.PixelSpacing, group.PixelMeasuresSequence = [step * 0.0005] * 2, [measures]
        file.file_meta = pydicom.FileMetaDataset()
        file.file_meta.TransferSyntaxUID = uid.JPEGBaseline8Bit
        file.SOPClassUID, file.SOPInstanceUID = uid.VLWholeSlideMicroscopyImageStorage, uid.generate_uid()
        file.SeriesInstanceUID, file.SharedFunctionalGroupsSequence = series, [group]
        file.ImageType = ["DERIVED", "PRIMARY", "VOLUME", "RESAMPLED" if step > 1 else "NONE"]
        file.DimensionOrganizationType, file.PhotometricInterpretation = "TILED_FULL", "YBR_FULL_422"
        file.Rows, file.Columns, file.TotalPixelMatrixRows, file.TotalPixelMatrixColumns = 256, 256, height, width
        file.SamplesPerPixel, file.PlanarConfiguration, file.PixelRepresentation = 3, 0, 0
        file.BitsAllocated, file.BitsStored, file.HighBit = 8, 8, 7
        file.NumberOfFrames, file.PixelData = len(tiles), encapsulate(tiles)
        file.save_as(folder / ("slide.dcm" if step == 1 else f"level-{step}.dcm"), enforce_file_format=True)


SLIDES = {
    "1": partial(mosaic, size=(1.5, 1.2, 1)),
    "8": partial(mosaic, size=(4, 3.2, 8)),
    "40": partial(mosaic, size=(9, 7, 40)),
    "200": partial(mosaic, size=(20, 16, 200)),
    "400": partial(mosaic, size=(28, 22, 400)),
    "40-fine": partial(mosaic, size=(9, 7, 40), mpp=0.25),
    "paper-size": partial(mosaic, size=(26, 20, 200), mpp=0.25),
    "fragments": fragments,
    "svs-rgb-240": partial(tiff, ending=".svs", codec="jpeg-rgb", tile_px=240),
    "svs-ycbcr-512": partial(tiff, ending=".svs", codec="jpeg-ycbcr", tile_px=512),
    "svs-jpeg2000-240": partial(tiff, ending=".svs", codec="jpeg2000", tile_px=240),
    "svs-missing-levels": partial(tiff, ending=".svs", codec="jpeg-ycbcr", tile_px=256, steps=(1, 32)),
    "svs-missing-tiles": partial(tiff, ending=".svs", codec="jpeg-ycbcr", tile_px=256, gaps=True),
    "ome-lzw-512": partial(tiff, ending=".ome.tiff", codec="lzw", tile_px=512, steps=(1, 2, 4, 8, 16)),
    "dicom": dicom,
}


def slide_of(data, work, name):
    """It is alone in its folder, since WSInfer takes a whole one."""
    if not (folder := work / name).exists():
        (draft := work / f"{name}.draft").mkdir(parents=True, exist_ok=True)
        SLIDES[name](data, draft)
        draft.rename(folder)
    return next(folder.glob("slide.*"))


if __name__ == "__main__":
    for name in sys.argv[3:]:
        print(slide_of(Path(sys.argv[1]), Path(sys.argv[2]), name))
