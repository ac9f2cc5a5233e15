import cv2
import numpy as np
import pytest
from PIL import Image

import cartography
from cartography.surveying import find_tissue
from cartography.testing import write_slide
from cartography.testing.slides import COLOURS, GLASS, speckled, two_halves
from cartography_tissue import Artefacts, Focus, Stain, WhiteThreshold
from tests.synthetic import write_outlines


def tissue_in(path, *masks, mpp=None):
    with cartography.open_slide(path, mpp) as slide:
        return find_tissue(slide, masks, 8)


def left_out_mm2(tissue):
    return {kind: tissue.frame.area_mm2(mask) for kind, mask in tissue.left_out_masks().items()}


@pytest.mark.parametrize("name", ["pen_green", "pen_red", "coverslip_edge"])
def test_real_pen_and_coverslip_edges_are_left_out(data, name):
    path = data / "artefacts/histoqc" / f"{name}.png"
    marked = np.asarray(Image.open(path.with_stem(f"{name}_mask")))
    before, after = (tissue_in(path, Stain(), *more, mpp=30).mask for more in ((), (Artefacts(),)))
    assert after[marked].mean() < 0.1 and after[~marked].sum() > 0.85 * before[~marked].sum()


@pytest.mark.parametrize("number", ["00929", "00356"])
def test_a_real_dark_corner_is_not_tissue(data, number):
    tissue = tissue_in(data / f"endometrium/icaird/overviews/IC-EN-{number}-01.jpg", Stain(), Artefacts(), mpp=16)
    assert tissue.mask.any() and not tissue.mask[:150, :150].any() and "dark_marks" in tissue.left_out


def test_a_bubble_and_pen_on_bare_glass_are_reported_and_are_no_tissue(tmp_path):
    image = np.full((500, 500, 3), GLASS, np.uint8)
    cv2.circle(image, (150, 150), 100, (90, 90, 92), 8)
    image[400:450] = (40, 160, 110)
    record = cartography.run("endometrium", write_slide(tmp_path / "a.tiff", image, 8)).record()
    assert (record["status"], record["endpoints"]["triage"]["label"]) == ("no_tissue", "insufficient")
    assert record["left_out_area_mm2"] == pytest.approx({"coloured_pen": 1.7, "dark_marks": 0.4}, rel=0.3)


def test_a_fold_is_left_out_and_a_cord_of_tumour_is_not(tmp_path):
    image = speckled((215, 150, 195), (400, 400))
    image[100:120] = 255 * (image[100:120] / 255) ** 2.5
    image[300:320] = speckled(COLOURS["tumour"], (20, 400))
    tissue = tissue_in(write_slide(tmp_path / "a.tiff", image, 8), WhiteThreshold(), Artefacts())
    assert left_out_mm2(tissue) == pytest.approx({"folds": 0.512}, rel=0.3) and tissue.mask[290:330].all()


@pytest.mark.parametrize(("sigma_um", "blurred_mm2"), [(0.01, 0), (1.2, 0), (6, 1.8)])
def test_real_tissue_is_left_out_if_blurred_but_not_if_soft(data, tmp_path, sigma_um, blurred_mm2):
    tiles = sorted((data / "colon/nct").rglob("*NORM*.jpg"))[:64]
    tiles = np.array([np.asarray(Image.open(tile).resize((112, 112), Image.Resampling.BOX)) for tile in tiles])
    image = np.hstack(np.hstack(tiles[np.random.default_rng(0).integers(len(tiles), size=(16, 16))]))
    image[:, :1008] = cv2.GaussianBlur(image, (0, 0), sigma_um)[:, :1008]
    tissue = tissue_in(write_slide(tmp_path / "a.tiff", image, 1), Focus())
    assert left_out_mm2(tissue).get("blur", 0) == pytest.approx(blurred_mm2, rel=0.25)


def test_the_papers_closing_bridges_a_gap_and_moves_nothing(tmp_path):
    image = np.full((100, 100, 3), 255, np.uint8)
    image[20:80, 20:48] = image[20:80, 52:80] = 200
    image[:10] = 0
    Image.fromarray(image).save(tmp_path / "a.png")
    found = tissue_in(tmp_path / "a.png", WhiteThreshold(threshold=217, closing_um=50), mpp=8).mask
    assert np.array_equal(found, np.pad(np.ones((60, 60), bool), 20))


def test_dab_is_measured_apart_from_the_counterstain_and_within_an_outline(tmp_path, command):
    image = two_halves(2)
    image[200:1000, 250:1250] = speckled((150, 160, 210), (800, 1000))
    image[200:600, 250:750] = speckled((150, 100, 60), (400, 500))
    slide = write_slide(tmp_path / "a.tiff", image, 2)
    assert cartography.run("dab", slide).endpoints["dab_area"] == pytest.approx(
        {"area_mm2": 0.8, "fraction": 0.25}, rel=0.03
    )
    outline = {"tissue.outline.annotations": write_outlines(tmp_path / "a.geojson", tumour=(1000, 400, 1500, 2000))}
    assert cartography.run("dab", slide, settings=outline).endpoints["dab_area"]["fraction"] == pytest.approx(
        0.5, rel=0.03
    )


def test_h_and_e_has_no_dab(halves):
    assert cartography.run("dab", halves).endpoints["dab_area"]["fraction"] < 0.002
