import threading
from dataclasses import replace

import numpy as np
import pytest
import tifffile

import cartography
from cartography import Classifier, ClassifierSpec, Endpoint, Findings, Legend, SlideError
from cartography.testing import write_slide
from cartography.testing.slides import GLASS, two_halves


class Darkness(Classifier):
    name = "darkness"
    roles: dict = {}  # noqa: RUF012

    @property
    def spec(self):
        return ClassifierSpec(Legend(("tumour", "stroma"), self.roles), 32, 2)

    def classify(self, patches):
        return np.eye(2)[(patches[:, 16, 16, 0] > 170).astype(int)]


def colon(classifier=None, **settings):
    task = cartography.load_task("colon", settings)
    return replace(task, classification=replace(task.classification, classifier=classifier or Darkness()))


@pytest.mark.parametrize("proposer", ["slic", "grid"])
@pytest.mark.parametrize("mpp", [1, 1.06, 2, 4])
def test_the_same_tissue_has_the_same_areas_at_any_scale(tmp_path, mpp, proposer):
    slide = write_slide(tmp_path / "a.tiff", two_halves(mpp), mpp)
    result = cartography.run(colon(**{"proposer.use": proposer}), slide)
    assert result.tissue_area_mm2 == pytest.approx(3.2, rel=0.02)
    assert result.class_area_mm2["tumour"] == pytest.approx(1.6, rel=0.05)
    assert sum(result.class_area_mm2.values()) == pytest.approx(result.tissue_area_mm2)
    assert np.array(result.findings["tumour_area"].geometry.bounds) * mpp == pytest.approx(
        [500, 400, 1500, 2000], abs=40
    )


def test_pixels_that_are_not_square_give_the_same_area(tmp_path):
    tifffile.imwrite(
        tmp_path / "a.tif",
        two_halves(2, 3),
        tile=(256, 256),
        resolution=(1e4 / 2, 1e4 / 3),
        resolutionunit="CENTIMETER",
    )
    assert cartography.run(colon(), tmp_path / "a.tif").class_area_mm2["tumour"] == pytest.approx(1.6, rel=0.04)


def test_the_users_pixel_size_wins_and_is_recorded(halves):
    result = cartography.run(colon(), halves, mpp=4)
    assert result.tissue_area_mm2 == pytest.approx(4 * 3.2, rel=0.02)
    assert (result.slide["mpp"], result.slide["mpp_from"]) == (4, "user")


def test_a_slide_far_coarser_than_the_model_is_refused_with_both_scales(halves):
    with pytest.raises(SlideError, match=r"halves.tiff.* 9 µm/px.* 2 µm/px"):
        cartography.run(colon(), halves, mpp=9)


def test_no_region_gets_more_patches_than_the_limit_and_agreement_stops_early(halves):
    limited = cartography.run(
        colon(**{"refiner.depth": 0, "aggregator.use": "softmax_mean", "aggregator.max_patches": 5}), halves
    )
    assert limited.patches_classified == np.minimum(np.bincount(limited.map.regions.owners), 5).sum()
    assert cartography.run(colon(**{"refiner.depth": 0}), halves).patches_classified < limited.patches_classified


def test_a_class_that_plays_background_is_counted_but_not_mapped(halves):
    record = cartography.run(colon(Darkness(roles={"background": ["stroma"]})), halves).record()
    assert "stroma" not in record["class_area_mm2"]
    assert record["left_out_area_mm2"]["classed_as_background"] == pytest.approx(1.6, rel=0.04)


def test_a_failing_endpoint_costs_only_itself(halves):
    class NotANumber(Endpoint):
        name = "not_a_number"

        def measure(self, tissue_map, slide, needed):
            return Findings({"share": np.nan})

    result = cartography.run(replace(colon(), endpoints=(NotANumber(), *colon().endpoints)), halves)
    assert result.status == "partial"
    assert "'not_a_number'" in result.record()["error"]
    assert set(result.endpoints) == {endpoint.name for endpoint in colon().endpoints}


def test_a_classifier_that_returns_logits_is_named(halves):
    class Logits(Darkness):
        def classify(self, patches):
            return 5 * super().classify(patches)

    with pytest.raises(SlideError, match=r"classifier 'darkness'.*not probabilities"):
        cartography.run(colon(Logits()), halves)


def test_glass_has_no_tissue(tmp_path):
    result = cartography.run("colon", write_slide(tmp_path / "a.tiff", np.full((700, 900, 3), GLASS, np.uint8), 1))
    assert (result.status, result.patches_classified, result.endpoints["tumour_area"]["area_mm2"]) == (
        "no_tissue",
        0,
        0,
    )


@pytest.mark.parametrize(
    "settings",
    [
        {"proposer.use": "grid", "proposer.rule": "majority", "proposer.size_um": 200},
        {"proposer.white_share": 0.5, "proposer.compactness": 99},
    ],
)
def test_tissue_that_gets_no_region_is_counted_and_not_called_glass(tmp_path, settings):
    image = np.full((600, 600, 3), GLASS, np.uint8)
    image[116:140, 100:500] = two_halves(2)[600, 600]
    record = cartography.run(colon(**settings), write_slide(tmp_path / "a.tiff", image, 2)).record()
    assert (record["status"], record["patches_classified"]) == ("ok", 0)
    assert record["left_out_area_mm2"]["no_region"] == pytest.approx(0.0384, rel=0.2)


def test_the_refiner_finds_islands_that_superpixels_miss(tmp_path):
    image = two_halves(2)
    for top in (300, 550, 800):
        image[top : top + 70, 450:520] = image[300:370, 900:970]  # 140 µm of stroma in the tumour
    slide, coarse = write_slide(tmp_path / "a.tiff", image, 2), {"proposer.compactness": 5}
    plain, refined = (cartography.run(colon(**coarse, **{"refiner.depth": depth}), slide) for depth in (0, 2))
    islands = np.zeros(plain.map.frame.shape, bool)
    islands[[*range(75, 92), *range(138, 155), *range(200, 217)], 113:130] = True
    assert plain.map.mask("stroma")[islands].mean() < 0.4 < 0.7 < refined.map.mask("stroma")[islands].mean()
    assert np.array_equal(refined.map.regions.labels >= 0, plain.map.tissue.mask)
    assert np.array_equal(np.unique(refined.map.scores.owners), np.arange(refined.map.regions.count))


def test_unfamiliar_tissue_is_rejected_and_confidence_reaches_the_features(halves):
    class Wary(Darkness):
        def classify(self, patches):
            found = super().classify(patches)
            return cartography.Predictions(0.1 + 0.8 * found, novelty=9 * found[:, 0])

    result = cartography.run(colon(Wary(), **{"aggregator.max_novelty": 2, "proposer.use": "grid"}), halves)
    assert result.class_area_mm2 == pytest.approx({"tumour": 0, "stroma": 1.6, "rejected": 1.6}, rel=0.08)
    assert {shape.measurements["confidence"] for shape in result.map.shapes()} == {0.8}


@pytest.mark.parametrize("threaded", [False, True])
def test_no_thread_still_reads_the_slide_after_a_classifier_fails(halves, threaded):
    class Failing(cartography.Classifier):
        name, thread_safe = "failing", threaded
        spec = property(lambda self: ClassifierSpec(Legend(("a", "b")), 16, 2))

        def classify(self, patches):
            raise RuntimeError("out of order")

    before = set(threading.enumerate())
    with pytest.raises(SlideError, match="out of order") as kept_with_its_traceback:
        cartography.run("map", halves, Failing())
    assert kept_with_its_traceback and set(threading.enumerate()) <= before
