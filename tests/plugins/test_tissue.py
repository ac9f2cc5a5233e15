import numpy as np
import pytest

import cartography
from cartography import SlideError, Tissue, pixels
from cartography.testing import write_slide
from cartography.testing.maps import frame_of
from cartography.testing.slides import two_halves
from cartography_colon.demo.textures import adipose
from cartography_tissue.he_check import HeCheck
from cartography_tissue.stain import Stain
from cartography_tissue.white_threshold import WhiteThreshold

TRUTH = two_halves(8)[..., 1] < 200


def found(overview, mask=None):
    return (mask or Stain()).apply(Tissue.everywhere(frame_of(overview.shape[:2]), overview), None)


def overlap(mask):
    return (mask & TRUTH).sum() / (mask | TRUTH).sum()


LOOKS = {
    "plain": lambda image: image,
    "faded": lambda image: 242 * (image / 242) ** 0.2,
    "grey glass": lambda image: image * 0.8,
    "yellow cast": lambda image: image * [1, 0.98, 0.86],
    "pink cast": lambda image: image * [1, 0.92, 0.97],
    "noisy": lambda image: image + np.random.default_rng(0).normal(0, 3, image.shape),
    "black unscanned": lambda image: image * (np.arange(375) > 40)[:, None],
    "white unscanned": lambda image: np.where((np.arange(375) > 40)[:, None], image * [0.85, 0.85, 0.9], 255),
}


@pytest.mark.parametrize("look", LOOKS)
def test_tissue_is_found_and_taken_for_he_whatever_the_glass(look):
    tissue = found(LOOKS[look](two_halves(8)).clip(0, 255).astype(np.uint8))
    assert overlap(HeCheck().apply(tissue, None).mask) > 0.96


def test_fat_is_kept_where_the_white_threshold_loses_it():
    overview = two_halves(8)
    fat = np.tile(pixels.resize(adipose(np.random.default_rng(0)), 64, 64), (5, 6, 1))[:300, :375]
    overview[:, 187:][TRUTH[:, 187:]] = (242 * (fat / 242) ** 0.5)[:, 187:][TRUTH[:, 187:]]
    assert overlap(found(overview).mask) > 0.95
    assert overlap(found(overview, WhiteThreshold()).mask) < 0.65


def test_the_glass_between_fragments_is_not_tissue():
    overview = two_halves(8)
    overview[:, 180:195] = overview[0, 0]
    assert not found(overview).mask[:, 183:192].any()


def test_greyscale_is_refused_and_not_taken_for_glass():
    with pytest.raises(SlideError, match="greyscale"):
        HeCheck().apply(found(two_halves(8)[..., [1, 1, 1]].copy()), None)


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("OS-2-ndpi.ome.tif", "not H&E"),
        ("test3-DAPI-2-(387).ndpi", "fluorescence"),
    ],
)
def test_other_stains_are_refused(data, name, cause):
    with pytest.raises(SlideError, match=cause):
        cartography.run("colon", data / "slides" / name)


def test_tissue_in_impossible_colours_is_refused(tmp_path):
    with pytest.raises(SlideError, match="wrong colours"):
        cartography.run("colon", write_slide(tmp_path / "a.tiff", np.roll(two_halves(2), 1, axis=2), 2))
