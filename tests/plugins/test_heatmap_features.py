import numpy as np
import pytest
from sklearn.ensemble import RandomForestClassifier

from cartography import Legend, TissueMap, Verdicts
from cartography.testing import tissue_of
from cartography_endometrium import trees
from cartography_endometrium.heatmap_features import algorithm_1, algorithm_2, by_area
from cartography_endometrium.heatmaps import Heatmaps
from cartography_endometrium.operating_point import Thresholds
from cartography_endometrium.pixel_features import pixel_features
from cartography_endometrium.slide_classifiers import boosted, softmax
from cartography_endometrium.spots import SuspiciousSpots
from cartography_regions.grid import Grid

# 20 squares of tissue. Malignant: a 2 × 3 block, an L of four, and two squares that touch at a corner.
MALIGNANT = np.array(
    [
        [0.95, 0.95, 0.95, 0.05, 0.65, 0.00],
        [0.75, 0.75, 0.55, 0.05, 0.65, 0.00],
        [0.05, 0.05, 0.05, 0.05, 0.65, 0.85],
        [0.55, 0.35, 0.00, 0.00, 0.00, 0.00],
        [0.35, 0.55, 0.00, 0.00, 0.00, 0.00],
    ]
)
MAPS = Heatmaps(MALIGNANT, (1 - MALIGNANT) * (MALIGNANT > 0), 0.5 * (MALIGNANT > 0), np.zeros((5, 6, 3), np.uint8))
# An ellipse's axis is four times the deviation along it. The L's covariance has eigenvalues (7 ± √25) / 16.
BLOCK = {"area": 6, "extent": 1, "area_bbox": 6, "axis_major_length": 4 * (2 / 3) ** 0.5, "solidity": 1}
BLOCK |= {"eccentricity": (1 - 0.25 / (2 / 3)) ** 0.5, "intensity_max": 0.95, "intensity_mean": 4.9 / 6}
ELL = {"area": 4, "extent": 4 / 6, "area_bbox": 6, "axis_major_length": 4 * 0.75**0.5, "solidity": 4 / 5}
ELL |= {"eccentricity": (1 - 0.125 / 0.75) ** 0.5, "intensity_max": 0.85, "intensity_mean": 0.7}


def named(prefix, values):
    return {f"{prefix}_{key}": value for key, value in values.items()}


def test_algorithm_1_by_hand():
    assert algorithm_1(MAPS) == pytest.approx(
        {
            "tissue_area": 20,
            **named("malignant_percent", {0.5: 60, 0.6: 45, 0.7: 30, 0.8: 20, 0.9: 15}),
            **named("malignant_total", {0.5: 8.8, 0.6: 7.15, 0.7: 5.2, 0.8: 3.7, 0.9: 2.85}),
            **named("malignant_1", BLOCK | {"intensity_min": 0.55, "aspect_ratio": 3 / 2}),
            **named("malignant_2", ELL | {"intensity_min": 0.65, "aspect_ratio": 2 / 3}),
        }
    )


def test_algorithm_2_by_hand():
    pair = {"area": 2, "extent": 0.5, "area_bbox": 4, "axis_major_length": 4 * 0.5**0.5, "axis_minor_length": 0}
    pair |= {"eccentricity": 1, "solidity": 1, "intensity_max": 0.55, "intensity_mean": 0.55}
    # The eight benign squares are one segment.
    rows, columns = np.array([0, 1, 2, 2, 2, 2, 3, 4]), np.array([3, 3, 0, 1, 2, 3, 1, 0])
    minor, major = 4 * np.linalg.eigvalsh(np.cov(rows, columns, bias=True)) ** 0.5
    benign = {"area": 8, "area_bbox": 20, "axis_major_length": major, "axis_minor_length": minor}
    benign["intensity_mean"] = (6 * 0.95 + 2 * 0.65) / 8
    assert algorithm_2(MAPS) == pytest.approx(
        {
            "tissue_area": 20,
            **named("malignant_percent", {0.6: 45, 0.9: 15}),
            **named("benign_percent", {0.6: 40, 0.9: 30}),
            **named("malignant_1", BLOCK | {"axis_minor_length": 2}),
            **named("malignant_2", ELL | {"axis_minor_length": 4 * 0.125**0.5}),
            **named("malignant_3", pair),
            **named("benign_1", benign),
            **named("benign_2", dict.fromkeys(benign, 0)),
        },
        abs=1e-6,
    )


def test_the_summaries_weigh_each_square_by_its_tissue():
    maps = Heatmaps(np.array([[0.2, 0.9]]), np.array([[0.5, 0.1]]), np.array([[9.5, 0.5]]), MAPS.thumbnail)
    features = by_area(maps)
    assert features["malignant_focus"] == pytest.approx(np.log(0.27 / 0.73))
    assert features["malignant_top_tenth"] == pytest.approx(np.log(0.2 / 0.8))
    assert features["neither_mean"] == pytest.approx(np.log(0.285 / 0.715))
    assert features["log_area"] == pytest.approx(np.log(10.1))


def gridded(**grid):
    """MALIGNANT as a map of 80 µm squares, in which the top left one is half glass."""
    mask = np.kron(MALIGNANT > 0, np.ones((10, 10), bool))
    mask[:5, :10] = False
    regions, found = Grid(**grid).propose(tissue := tissue_of(mask), 80), MALIGNANT[MALIGNANT > 0]
    verdicts = Verdicts((found < 0.5).astype(int), np.column_stack([found, 1 - found]), found, found < 0)
    return TissueMap.paint(tissue, Legend(("malignant", "other_benign")), regions, verdicts)


@pytest.mark.parametrize("centred", [False, True])
def test_a_heatmap_has_one_pixel_for_each_square(centred):
    maps = Heatmaps.of(gridded(centre_on_tissue=centred))
    assert maps.malignant == pytest.approx(MALIGNANT) and maps.benign == pytest.approx(MAPS.benign)
    assert maps.area_mm2[0] == pytest.approx([0.0032, *[0.0064] * 4, 0])


def test_spots_are_ranked_apart_and_boxed():
    found = SuspiciousSpots(count=2, apart_um=200).measure(gridded(), None, {})
    assert found.measurements["spots"] == [
        {"rank": 1, "probability": 0.95, "x": 80, "y": 80},
        {"rank": 2, "probability": 0.85, "x": 880, "y": 400},
    ]
    assert found.shapes[1].geometry.bounds == (800, 320, 960, 480)


def test_stored_trees_answer_as_their_libraries_do():
    import xgboost

    rng = np.random.default_rng(0)
    features, new = rng.integers(0, 8, (2, 300, 6)) / 7  # few values, so that some lie on a threshold
    labels = (features[:, 0] + features[:, 1] + rng.random(300)).astype(int)
    forest = RandomForestClassifier(20, random_state=0).fit(features, labels)
    assert trees.total(trees.from_forest(forest, 3), new) == pytest.approx(forest.predict_proba(new), abs=1e-6)
    booster = xgboost.train(boosted.OPTIONS, xgboost.DMatrix(features, labels), 30)
    ours = softmax(trees.total(trees.from_booster(booster, 3), new))
    assert ours == pytest.approx(booster.predict(xgboost.DMatrix(new)), abs=1e-5)


def test_texture_is_the_curvature_of_each_channel():
    y, x = np.indices((31, 31)) - 15
    image = np.dstack([x**2, np.full_like(x, 51), 255 - y**2]).astype(np.uint8)
    red, green, blue = 255 * pixel_features(image, (x == 0) & (y == 0)).reshape(3, 6)
    assert red == pytest.approx([0, 2, 0, 4, 2, 0], abs=0.02)  # smoothing adds σ²
    assert green == pytest.approx([51, 0, 0, 51, 0, 0], abs=0.02)
    assert blue == pytest.approx([255, 0, -2, 251, 0, -2], abs=0.02)


def test_a_threshold_reaches_its_sensitivity_on_new_slides():
    rng, found = np.random.default_rng(0), []
    for _ in range(2000):
        scores = rng.beta(3, 2, 1099)
        probabilities = np.column_stack([scores, 1 - scores, 0 * scores])
        thresholds = Thresholds.reaching(probabilities[:99], np.zeros(99, int), 0.97, 0.7)
        found.append(np.mean(thresholds.labels(probabilities[99:]) == 0))
    assert np.mean(found) == pytest.approx(0.97, abs=0.003)


def test_alexnet_pads_to_the_centre_and_jitters_within_its_limits():
    from cartography_endometrium.slide_classifiers.alexnet import describe, padded

    assert padded([describe(MAPS)], (9, 10))[0, 0] == pytest.approx(np.pad(MALIGNANT, 2))
    dots = padded([np.ones((5, 1, 1))] * 1500, (43, 83), np.random.default_rng(0))[:, 0]
    shifts = np.argwhere(dots)[:, 1:] - (21, 41)
    assert (len(shifts), *shifts.min(axis=0), *shifts.max(axis=0)) == (1500, -20, -40, 20, 40)
