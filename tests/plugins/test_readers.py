import numpy as np
import openslide
import pytest
import tifffile
from PIL import Image

from cartography import SlideError, open_slide, pixels
from cartography.cohorts.inputs import find_slides
from cartography.registry import Registry
from cartography.testing import write_slide
from cartography.testing.slides import two_halves

IMAGE = two_halves(8)


def difference(first, second):
    return np.abs(first.astype(int) - second).mean()


def whole(path, mpp=None):
    with open_slide(path, mpp) as slide:
        return slide.read(0, 0, slide.width, slide.height, slide.mpp)


def assert_equal_to_openslide(path):
    with open_slide(path) as slide, openslide.OpenSlide(path) as plain:
        assert slide.reader == "tiff"
        assert slide.mpp == pytest.approx(float(plain.properties["openslide.mpp-x"]))
        expected = pixels.as_rgb(plain.read_region((0, 0), 0, plain.dimensions))
        assert (slide.read(201, 333, 1000, 800, slide.mpp) == expected[333:1133, 201:1201]).all()
        for shrink in (2, 4, 8):
            small = pixels.resize(expected[320:1120, 240:1200], 960 // shrink, 800 // shrink)
            assert difference(slide.read(240, 320, 960 // shrink, 800 // shrink, slide.mpp * shrink), small) < 3


def test_the_direct_path_equals_openslide_on_ycbcr_tiles(halves):
    assert_equal_to_openslide(halves)


def test_the_direct_path_equals_openslide_on_an_svs_with_rgb_tiles(data):
    assert_equal_to_openslide(data / "slides/CMU-1-Small-Region.svs")


@pytest.mark.parametrize(
    ("name", "planar", "options"),
    [
        ("strips.tif", False, {"rowsperstrip": 37, "compression": "lzw"}),
        ("one-strip.tif", False, {}),
        ("tiles.tif", False, {"tile": (128, 128), "compression": "zlib"}),
        ("planes.tif", True, {"photometric": "rgb", "planarconfig": "separate"}),
        ("rgb.ome.tif", False, {"tile": (128, 128)}),
        ("planes.ome.tif", True, {"tile": (128, 128), "photometric": "minisblack", "metadata": {"axes": "CYX"}}),
    ],
)
def test_every_tiff_layout_gives_the_same_colours(tmp_path, name, planar, options):
    tifffile.imwrite(tmp_path / name, IMAGE.transpose(2, 0, 1) if planar else IMAGE, **options)
    assert (whole(tmp_path / name, 8) == IMAGE).all()


@pytest.mark.parametrize("name", ["a.png", "a.tif"])
def test_transparent_areas_are_white(tmp_path, name):
    Image.new("RGBA", (40, 30)).save(tmp_path / name)
    assert whole(tmp_path / name, 1).min() == 255


@pytest.mark.parametrize(("name", "dpi"), [("a.png", 72), ("a.jpg", 300), ("a.tif", 72), ("a.tif", 2400)])
def test_a_print_resolution_is_no_pixel_size(tmp_path, name, dpi):
    Image.fromarray(IMAGE).save(tmp_path / name, dpi=(dpi, dpi))
    with pytest.raises(SlideError, match="--mpp"):
        open_slide(tmp_path / name)


@pytest.mark.parametrize("name", ["boxes.tiff", "patch.tif", "tcga-cr-7395-01a-01-ts1.svs"])
def test_a_real_file_with_no_believable_scale_is_refused(data, name):
    with pytest.raises(SlideError, match="--mpp"):
        open_slide(data / "slides" / name)


def test_a_dicom_series_is_one_slide(data):
    assert len(find_slides([data / "slides/cmu-1-dicom"], None, Registry.installed())) == 1


def test_sixteen_bit_images_are_refused(tmp_path):
    tifffile.imwrite(tmp_path / "a.tif", IMAGE[..., 0].astype(np.uint16))
    with pytest.raises(SlideError, match="8-bit RGB"):
        open_slide(tmp_path / "a.tif", 1)


def test_a_corrupt_tile_is_an_error_and_not_glass(halves, tmp_path):
    with tifffile.TiffFile(halves) as file:
        start = file.pages.first.dataoffsets[8]
    damaged = bytearray(halves.read_bytes())
    damaged[start : start + 900] = bytes(900)
    (tmp_path / "a.tiff").write_bytes(damaged)
    with pytest.raises(SlideError, match="cannot be decoded"):
        whole(tmp_path / "a.tiff")


def test_a_mark_stays_in_place_at_every_scale_and_tile_padding_never_shows(tmp_path):
    image = np.full((1203, 4099, 3), 250, np.uint8)
    image[1000:1064, 3900:3964] = 0
    with open_slide(write_slide(tmp_path / "a.tiff", image, 0.265, (1, 4, 16))) as slide:
        for mpp in (0.5, 1, 2, 3.54):
            dark = np.argwhere(slide.overview(mpp)[..., 1] < 125)
            assert (dark.mean(axis=0) + 0.5) * mpp / 0.265 == pytest.approx([1032, 3932], abs=mpp / 0.265)
