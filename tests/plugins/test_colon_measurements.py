"""The measurements beyond the paper's, on known geometry."""

from dataclasses import replace
from types import SimpleNamespace

import numpy as np
import pytest

import cartography
from cartography import Runtime
from cartography.testing import disc, map_of, slide_under
from cartography_colon.glands import Glands

Y, X = (np.indices((1000, 1000)) + 0.5) * 0.008
SECTION = (X > 0.5) & (X < 7.5)
LAYERS = {"mucosa": 2, "stroma": 2.6, "muscle": 4, "adipose": 5.5}
WALL = {name: SECTION & (top < Y) & (Y < 7.5) for name, top in LAYERS.items()}


def measured(glands=None, **masks):
    """By default with no gland model, so that the map alone decides."""
    tissue_map, found = map_of(**masks), {}
    for endpoint in cartography.load_task("colon").endpoints:
        if endpoint := glands if endpoint.name == "glands" else endpoint:
            needed = {name: found[name] for name in endpoint.inputs(found)}
            found[endpoint.name] = endpoint.measure(tissue_map, slide_under(tissue_map.tissue), needed)
    return SimpleNamespace(**{name: findings.measurements for name, findings in found.items()}, shapes=found)


def box(left, top, right, bottom):
    return (left < X) & (right > X) & (top < Y) & (bottom > Y)


@pytest.mark.parametrize(("bottom", "tissue"), [(3.5, "stroma"), (5, "muscle"), (6.5, "adipose")])
def test_depth_runs_from_the_luminal_surface_to_the_deepest_tumour(bottom, tissue):
    found = measured(**WALL, tumour=box(2.5, 2, 5.5, bottom)).invasion_depth
    assert (found["depth_mm"], found["deepest_tissue"]) == (pytest.approx(bottom - 2, abs=0.03), tissue)


def test_depth_does_not_depend_on_how_the_section_lies():
    masks = {name: np.rot90(mask) for name, mask in {**WALL, "tumour": box(2.5, 2, 5.5, 5)}.items()}
    assert measured(**masks).invasion_depth["depth_mm"] == pytest.approx(3, abs=0.03)


@pytest.mark.parametrize("top", [2, 0.3], ids=["flat", "polyp"])
def test_growth_that_stays_in_the_mucosa_has_no_depth(top):
    found = measured(**WALL, tumour=box(2.5, top, 5.5, 2.65)).invasion_depth
    assert found["depth_mm"] is None and "stays in the mucosa" in found["reason"]


def test_with_no_mucosa_the_depth_is_undefined_and_says_why():
    found = measured(mucosa=disc(0, 0, 0), stroma=disc(4, 4, 3), tumour=disc(4, 4, 1)).invasion_depth
    assert found["depth_mm"] is None and "surface is unknown" in found["reason"]


def test_serial_sections_are_measured_apart():
    sections = {"muscle": disc(2, 4, 1.8) | disc(6, 4, 1.8), "tumour": disc(2, 4, 0.6) | disc(6, 4, 1)}
    found = measured(**sections, stroma=disc(6, 4, 0.5), inflammation=disc(2, 4, 1.2) & ~disc(2, 4, 0.6))

    def by_piece(measurements, key):
        return [row[key] for row in measurements["by_piece"]]

    assert by_piece(found.tumour_area, "x") == pytest.approx([12000, 4000], abs=20)
    assert by_piece(found.tumour_diameter, "longest_mm") == pytest.approx([2, 1.2], abs=0.02)
    assert found.tumour_diameter["longest_mm"] == pytest.approx(2, abs=0.02)
    assert by_piece(found.tumour_stroma_ratio, "stroma_share") == pytest.approx([0.25, 0], abs=0.005)
    assert found.tumour_stroma_ratio["stroma_share"] == pytest.approx(0.25 / 1.36, abs=0.005)
    assert by_piece(found.margin_inflammation, "outer_fraction") == pytest.approx([0, 1], abs=0.01)
    rings = np.array([1.1**2 - 0.6**2, 1.5**2 - 1])
    assert found.margin_inflammation["outer_fraction"] == pytest.approx(rings[0] / rings.sum(), abs=0.01)
    assert found.margin_inflammation["inner_fraction"] == pytest.approx(0, abs=0.01)


def test_the_sampling_region_is_where_tumour_is_richest():
    found = measured(stroma=disc(4, 4, 3.9), tumour=disc(2.5, 4, 1.2) | disc(6.3, 4, 0.7))
    assert found.sampling_region["tumour_fraction"] == pytest.approx((1.2 / 1.5) ** 2, abs=0.01)
    assert found.shapes["sampling_region"].geometry.centroid.coords[0] == pytest.approx((5000, 8000), abs=150)


def test_a_few_stray_patches_make_no_tumour_and_every_measurement_says_why():
    found = measured(**WALL, tumour=box(3, 3, 3.33, 3.33) | box(5, 5, 5.16, 5.16) | box(5.4, 5, 5.56, 5.16))
    assert found.tumour_area["area_mm2"] == found.invasive_margin["area_mm2"] == 0
    for measurements in list(vars(found).values())[2:-1]:
        assert measurements.pop("reason") and measurements.pop("by_piece") == []
        assert set(measurements.values()) == {None}


def segmenting(gland, **settings):
    """The endpoint, with a network that finds glands in just that mask of the slide."""
    endpoint = Glands(**settings)

    def outputs(patches):
        return np.stack([patches[..., 0] > 100, patches[..., 0] <= 100], axis=1).astype(np.float32)

    class Painted:
        name, inputs = endpoint.name, endpoint.inputs

        def measure(self, tissue_map, slide, needed):
            overview = np.repeat(np.where(gland, 0, 255).astype(np.uint8)[..., None], 3, axis=2)
            return endpoint.measure(tissue_map, slide_under(replace(tissue_map.tissue, overview=overview)), needed)

    endpoint.start(Runtime("cpu"))
    endpoint._runner = cartography.Runner(endpoint.model, outputs, "fp32", "cpu")
    return Painted()


def test_glands_part_active_tumour_from_stroma_and_disagreement_is_reported():
    masks = {"muscle": disc(4, 4, 3), "tumour": disc(4, 4, 2), "necrosis": disc(4, 4, 1)}
    found = measured(segmenting(X < 4, whole=True), **masks)
    fractions = found.composition["fractions"]
    assert [fractions[key] for key in ("active_tumour", "stroma", "necrosis")] == pytest.approx(
        [3 / 8, 3 / 8, 1 / 4], abs=0.005
    )
    assert found.composition["active_tumour_by"] == pytest.approx(
        {"superpixel": 0.75, "patch": 0.75, "gland": 3 / 8}, abs=0.005
    )
    assert found.composition["estimates_disagree"]
    assert np.array(found.shapes["glands"].geometry.bounds) / 2000 == pytest.approx([2, 2, 4, 6], abs=0.02)


def test_the_interval_of_a_sample_of_fields_holds_the_whole():
    gland, masks = np.sin(9 * X) * np.sin(7 * Y) + X / 8 > 0.5, {"muscle": disc(4, 4, 3), "tumour": disc(4, 4, 2)}
    truth = (gland & masks["tumour"]).sum() * 64e-6
    intervals = np.array(
        [measured(segmenting(gland, fields=60, seed=n), **masks).glands["interval_mm2"] for n in range(8)]
    )
    assert ((intervals[:, 0] < truth) & (truth < intervals[:, 1])).sum() >= 7
    assert np.ptp(intervals, axis=1).max() < 0.45 * truth
