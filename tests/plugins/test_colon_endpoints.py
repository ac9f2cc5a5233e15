import numpy as np
import pytest

from cartography.testing import disc, map_of
from cartography_colon.composition import Composition
from cartography_colon.invasive_margin import InvasiveMargin
from cartography_colon.tumour_area import TumourArea

WALL = disc(4, 4, 3.9)
BELOW_4_MM = np.indices(WALL.shape)[0] >= 500


def measure(endpoint, **masks):
    tissue_map = map_of(**masks)
    return endpoint.measure(tissue_map, None, {"tumour_area": TumourArea().measure(tissue_map, None, {})}).measurements


def area(endpoint, **masks):
    return measure(endpoint, **masks)["area_mm2"]


def test_the_tumour_area_holds_all_that_its_outer_contour_encloses():
    assert area(TumourArea(), stroma=WALL, tumour=disc(4, 4, 2) & ~disc(4, 4, 1.2)) == pytest.approx(
        4 * np.pi, rel=0.005
    )


def test_glass_that_a_tumour_encloses_is_not_tumour():
    assert area(TumourArea(), tumour=disc(4, 4, 2) & ~disc(4, 4, 1)) == pytest.approx(3 * np.pi, rel=0.005)


@pytest.mark.parametrize("name", ["necrosis", "mucus"])
def test_only_adjacent_necrosis_and_mucus_join(name):
    masks = {"stroma": WALL, name: disc(3, 4, 1.5) | disc(6.5, 4, 0.6), "tumour": disc(3, 4, 1.5) & BELOW_4_MM}
    assert area(TumourArea(), **masks) == pytest.approx(1.5**2 * np.pi, rel=0.005)


def test_closing_bridges_a_strand_of_stroma_and_opening_removes_a_speck():
    tumour = disc(4, 4, 2) | disc(7, 4, 0.1)
    tumour[:, 490:510] = False
    found = measure(TumourArea(), stroma=WALL, tumour=tumour)
    assert (found["area_mm2"], found["parts"]) == (pytest.approx(4 * np.pi, rel=0.005), 1)
    assert found["tumour_outside_mm2"] == pytest.approx(0.01 * np.pi, rel=0.1)


@pytest.mark.parametrize("width", [0.25, 0.5, 1])
def test_the_margin_of_a_disc_is_a_ring_on_both_sides(width):
    found = measure(InvasiveMargin(width_um=1000 * width), stroma=WALL, tumour=disc(4, 4, 2))
    assert found["inner_area_mm2"] == pytest.approx(np.pi * (4 - (2 - width) ** 2), rel=0.03)
    assert found["outer_area_mm2"] == pytest.approx(np.pi * ((2 + width) ** 2 - 4), rel=0.03)
    assert found["area_mm2"] == pytest.approx(8 * np.pi * width, rel=0.03)


def test_there_is_no_margin_where_tumour_meets_glass():
    assert area(InvasiveMargin(), stroma=WALL & BELOW_4_MM, tumour=disc(4, 4, 2) & BELOW_4_MM) == pytest.approx(
        2 * np.pi, rel=0.02
    )
    assert area(InvasiveMargin(), tumour=disc(4, 4, 2)) == 0


def test_a_thin_rim_or_a_separate_fragment_makes_no_front():
    assert area(InvasiveMargin(), stroma=disc(3, 4, 2.04) | disc(6.2, 4, 1), tumour=disc(3, 4, 2)) == 0


def test_composition_is_the_shares_of_the_tumour_area():
    masks = {"muscle": WALL, "tumour": disc(4, 4, 2), "stroma": disc(4, 4, 1), "necrosis": disc(4, 4, 0.5)}
    fractions = measure(Composition(), **masks)["fractions"]
    expected = dict.fromkeys(fractions, 0) | {"active_tumour": 3 / 4, "stroma": 3 / 16, "necrosis": 1 / 16}
    assert fractions == pytest.approx(expected, abs=0.003)
    assert sum(fractions.values()) == pytest.approx(1)


def test_with_no_tumour_the_composition_is_undefined_and_says_why():
    found = measure(Composition(), stroma=WALL)
    assert (found["fractions"], "no tumour" in found["reason"]) == (None, True)
