import threading
from contextlib import closing, nullcontext
from unittest import mock

import numpy as np
import openslide
import pydicom
import pytest
import shapely
import simplejpeg
import tifffile
from PIL import Image, ImageCms
from pydicom import encaps

from cartography import SlideError, load_task, open_slide, pixels, run
from cartography.cohorts.inputs import find_slides
from cartography.registry import Registry
from cartography.surveying import find_tissue
from cartography.testing import check, write_slide
from cartography.testing.slides import two_halves
from cartography_readers import ISyntaxReader
from cartography_readers.tiled import TiledSource
from cartography_readers.vendors import OpenSlideSource
from tests.synthetic import write_outlines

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


def assert_equal_to_the_plain_source(path, tolerance):
    with open_slide(path, 0.5) as slide, closing(OpenSlideSource(path)) as plain:
        assert isinstance(slide.source, TiledSource) and slide.source.mpp == plain.mpp
        assert difference(slide.source.read(0, 701, 933, 900, 800), plain.read(0, 701, 933, 900, 800)) <= tolerance


def test_the_direct_path_equals_openslide_on_jpeg_2000(data):
    assert_equal_to_the_plain_source(data / "slides/tcga-cr-7395-01a-01-ts1.svs", 0)


@pytest.mark.parametrize("table", ["basic", "extended", "none"])
def test_the_direct_path_equals_openslide_on_dicom(data, tmp_path, table):
    file = pydicom.dcmread(data / "slides/cmu-1-dicom/level-0-frames-0-30.dcm")
    frames = list(encaps.generate_frames(file.PixelData, number_of_frames=file.NumberOfFrames))
    file.PixelData = encaps.encapsulate(frames, has_bot=table == "basic")
    if table == "extended":
        file.PixelData, file.ExtendedOffsetTable, file.ExtendedOffsetTableLengths = encaps.encapsulate_extended(frames)
    file.save_as(tmp_path / "a.dcm")
    assert_equal_to_the_plain_source(tmp_path / "a.dcm", 1)  # Pillow rounds its YCbCr conversion another way


def test_an_svs_redraws_the_tiles_that_are_lost_or_lie_over_a_lost_one(tmp_path):
    image = pixels.resize(np.random.default_rng(0).integers(60, 200, (10, 14, 3), np.uint8), 1400, 1000)
    faults = {(1, 1, 1): b"", (4, 0, 0): simplejpeg.encode_jpeg(np.zeros((128, 128, 3), np.uint8)), (4, 1, 2): b""}
    with tifffile.TiffWriter(tmp_path / "a.svs") as writer:
        for step in (1, 4):
            level = pixels.resize(image, 1400 // step, 1000 // step)
            padded, grid = np.pad(level, [(0, 128), (0, 128), (0, 0)]), [-(-side // 128) for side in level.shape[:2]]
            tiles = (
                faults.get((step, y, x), simplejpeg.encode_jpeg(padded[y * 128 :, x * 128 :][:128, :128].copy(), 95))
                for y, x in np.ndindex(*grid)
            )
            options = {"tile": (128, 128), "compression": "jpeg", "photometric": "ycbcr", "subsampling": (1, 1)}
            writer.write(tiles, shape=level.shape, dtype="u1", description="Aperio x|MPP = 1", metadata=None, **options)
    image[128:256, 128:256] = 255
    with open_slide(tmp_path / "a.svs") as slide, openslide.OpenSlide(tmp_path / "a.svs") as plain:
        assert slide.reader == "tiff"
        assert difference(slide.read(0, 0, 350, 250, 4), pixels.as_rgb(plain.read_region((0, 0), 1, (350, 250)))) < 3
        for step in (1, 4, 8):
            size = 1400 // step, 1000 // step
            assert difference(slide.read(0, 0, *size, step), pixels.resize(image, *size)) < 2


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


def test_the_ringing_of_a_coarse_jpeg_level_is_not_taken_for_fat(data):
    names = ("cmu-1-dicom/level-0-frames-0-30.dcm", "CMU-1-Small-Region.svs")  # one scan, with such levels and without
    dicom, svs = (run("map", data / "slides" / name).tissue_area_mm2 for name in names)
    assert dicom == pytest.approx(svs, rel=0.03)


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


def test_a_dicom_series_that_mislabels_its_colours_matches_the_svs(data):
    dicom, svs = (
        whole(data / "slides" / name) for name in ("cmu-1-dicom/level-1-frames-0-9.dcm", "CMU-1-Small-Region.svs")
    )
    assert np.abs(dicom.mean(axis=(0, 1)) - svs.mean(axis=(0, 1))).max() < 2 and difference(dicom, svs) < 8


@pytest.mark.parametrize(
    ("name", "mpp", "refusal"),
    [
        ("OS-1-detail.ome.tif", None, None),
        ("sm_image.dcm", None, None),
        ("tcga-cr-7395-01a-01-ts1.svs", 0.5, None),
        ("OS-2-ndpi.ome.tif", None, "not H&E"),
        ("test3-DAPI-2-(387).ndpi", None, "fluorescence|greyscale|not H&E"),
    ],
)
def test_each_real_file_passes_as_h_and_e_or_is_refused(data, name, mpp, refusal):
    with (
        open_slide(data / "slides" / name, mpp) as slide,
        pytest.raises(SlideError, match=refusal) if refusal else nullcontext(),
    ):
        assert find_tissue(slide, load_task("colon").masks, 8).mask.any() == (name != "sm_image.dcm")


@pytest.mark.parametrize(
    ("planar", "options"),
    [
        (True, {"photometric": "minisblack", "compression": "lzw"}),
        (True, {"photometric": "rgb", "planarconfig": "separate", "compression": "jpeg2000"}),
        (False, {"photometric": "rgb", "compression": "jpeg"}),
    ],
)
def test_glencoes_three_pyramids_give_the_same_colours_and_scale(tmp_path, planar, options):
    levels = [
        image.transpose(2, 0, 1) if planar else image
        for image in (IMAGE[:, :374], pixels.resize(IMAGE[:, :374], 187, 150))
    ]
    axes = "CYX" if options["photometric"] == "minisblack" else "SYX" if planar else "YXS"
    with tifffile.TiffWriter(tmp_path / "a.ome.tiff", bigtiff=True) as writer:
        writer.write(levels[0], subifds=1, tile=(128, 128), metadata={"axes": axes, "PhysicalSizeX": 8}, **options)
        writer.write(levels[1], subfiletype=1, tile=(128, 128), **options)
        writer.write(np.zeros((20, 20, 3), np.uint8), metadata={"Name": "label"})
    with open_slide(tmp_path / "a.ome.tiff") as slide:
        assert slide.mpp == 8 and 2 in [level.downsample for level in slide.source.levels]
        assert difference(slide.overview(16), pixels.resize(IMAGE[:, :374], 187, 150)) < 3


def test_xml_entities_in_a_slide_are_refused(tmp_path):
    xml = '<?xml version="1.0"?><!DOCTYPE OME [<!ENTITY a "aaaa">]><OME>&a;</OME>'
    tifffile.imwrite(tmp_path / "a.ome.tif", IMAGE, description=xml, metadata=None, ome=False)
    with pytest.raises(SlideError, match="entities"):
        open_slide(tmp_path / "a.ome.tif", 8)


def test_an_image_past_the_limits_is_refused_unread(tmp_path):
    tifffile.imwrite(tmp_path / "a.tif", shape=(17_000, 17_000, 3), dtype="u1", rowsperstrip=17_000)
    with pytest.raises(SlideError, match="limit of 250 megapixels"):
        open_slide(tmp_path / "a.tif", 1)
    tifffile.imwrite(tmp_path / "b.tif", IMAGE)
    with open_slide(tmp_path / "b.tif", 200) as slide, pytest.raises(SlideError, match="limit of 200 megapixels"):
        slide.overview(2)


def test_a_colour_profile_is_ignored_and_the_result_says_so(tmp_path):
    tifffile.imwrite(
        tmp_path / "a.tif", IMAGE, iccprofile=ImageCms.ImageCmsProfile(ImageCms.createProfile("LAB")).tobytes()
    )
    result = run("dab", tmp_path / "a.tif", mpp=8)
    assert (result.map.tissue.overview == IMAGE).all() and result.provenance["colour_profile"] == "ignored"


@pytest.mark.parametrize("stated", [0.25, 1.0])
def test_isyntax_is_read_on_one_thread_in_each_levels_own_pixels(tmp_path, monkeypatch, stated):
    """No iSyntax file is public, so this holds the reader to the library's interface."""
    import isyntax

    threads, levels = set(), [two_halves(2)[::step, ::step] for step in (1, 2, 4)]

    def read_region(x, y, width, height, level=0):
        threads.add(threading.get_ident())
        return np.pad(levels[level][y : y + height, x : x + width], [(0, 0), (0, 0), (0, 1)], constant_values=255)

    file = mock.create_autospec(isyntax.ISyntax, instance=True, mpp_x=stated, mpp_y=stated, level_downsamples=[1, 2, 4])
    file.level_dimensions, file.read_region.side_effect = [level.shape[1::-1] for level in levels], read_region
    monkeypatch.setattr(isyntax.ISyntax, "open", lambda path: threads.add(threading.get_ident()) or file)
    (tmp_path / "a.isyntax").write_text("x")
    with (
        pytest.raises(SlideError, match="--mpp") if stated == 1 else nullcontext(),
        open_slide(tmp_path / "a.isyntax") as slide,
    ):
        assert (slide.read(400, 200, 50, 60, 1) == levels[2][50:110, 100:150]).all()
        assert len(list(slide.patches(np.full((900, 2), 500), 64, 0.25))) > 1
    check(ISyntaxReader(), sample=tmp_path / "a.isyntax")
    assert len(threads) == 1 and file.close.called


def test_a_file_that_is_not_isyntax_is_refused_by_the_real_library(tmp_path, command):
    (tmp_path / "a.isyntax").write_bytes(b"not a slide" * 100)
    status, printed = command("run", "map", tmp_path / "a.isyntax", "-o", tmp_path / "out", "--workers", 1)
    assert status == 1 and "damaged" in printed


def test_bounds_move_the_origin_and_outlines_follow_it_both_ways(tmp_path, monkeypatch):
    """As MIRAX and Leica files state them."""
    path = write_slide(tmp_path / "a.tiff", two_halves(2), 2)
    monkeypatch.setattr("cartography_readers.tiled.TiledSource.bounds", (200, 100, 1200, 1000))
    drawn = write_outlines(tmp_path / "a.geojson", tumour=(100, 200, 1100, 1800))  # in µm from the bounds, as QuPath's
    result = run("map", path, settings={"tissue.outline.annotations": drawn})
    assert result.slide["origin"] == [200, 100] and result.tissue_area_mm2 == pytest.approx(1.6, rel=0.03)
    assert shapely.total_bounds([shape.geometry for shape in result.map.shapes()]) == pytest.approx(
        [50, 100, 550, 900], abs=6
    )
