import numpy as np
import pytest
import shapely

import cartography
from cartography import Annotation, Annotations, UsageError, stains, train
from cartography.learning.labelling import label_patches
from cartography.learning.recipe import Labelling
from cartography.testing import tissue_of, write_slide
from cartography.testing.slides import two_halves
from cartography_classifiers.network import Network
from tests.synthetic import LEFT, RIGHT, TINY_RECIPE, write_outlines

RECIPE = {**TINY_RECIPE, "labelling.max_patches": 20}


@pytest.fixture(scope="module")
def cohort(tmp_path_factory):
    folder = tmp_path_factory.mktemp("cohort")
    for n in range(4):
        write_slide(folder / f"s{n}.tiff", two_halves(2, seed=n), 2)
        write_outlines(folder / f"s{n}.geojson", **{"Tumor" if n else "tumour": LEFT, "stroma": RIGHT})
    return folder


def listed(cohort, tmp_path, **annotations):
    rows = [f"{cohort}/s{n}.tiff,p{n},{annotations.get(f's{n}', cohort / f's{n}.geojson')}" for n in range(4)]
    (tmp_path / "slides.csv").write_text("\n".join(["slide,patient,annotations", *rows]))
    return tmp_path / "slides.csv"


def labels_of(rule, slide_label=None, tissue_px=32, **boxes):
    """For a row of four patches of 128 level-0 pixels."""
    drawn = Annotations([Annotation(name, shapely.box(left, 0, right, 128)) for name, (left, right) in boxes.items()])
    classes, tissue = ["benign", "malignant"], tissue_of(np.tile(np.arange(32) < tissue_px, (8, 1)))
    centres, labels, _ = label_patches(tissue, drawn, slide_label, classes, 64, Labelling(rule=rule))
    return {int(x // 128): classes[label] for (x, _), label in zip(centres, labels, strict=True)}


def test_wilms_rule_needs_85_percent_of_one_class():
    assert labels_of("cover", benign=(0, 128 + 112), malignant=(256, 384 + 104)) == {
        0: "benign",
        1: "benign",
        2: "malignant",
    }


def test_fells_rule_lets_any_malignant_tissue_decide():
    assert labels_of("slide_label", "benign", malignant=(130, 140)) == {
        0: "benign",
        1: "malignant",
        2: "benign",
        3: "benign",
    }


def test_unannotated_tissue_takes_the_slides_label_and_glass_does_not():
    assert labels_of("slide_label", "malignant", tissue_px=20, benign=(128, 320)) == {
        0: "malignant",
        1: "benign",
        2: "benign",
    }


def test_annotated_slides_become_a_model_and_a_task_that_runs_it(cohort, halves, tmp_path):
    model = train(listed(cohort, tmp_path), tmp_path / "model", task="colon", settings=RECIPE).model
    assert (model.card.classes, model.card.training["tiles"]) == (["stroma", "tumour"], {"stroma": 60, "tumour": 60})
    assert (model.card.validation.split, model.card.validation.accuracy) == ("split by patient (1 left out)", 1)
    result = cartography.run(model.folder / "task.toml", halves, settings={"classifier.precision": "fp32"})
    assert result.endpoints["tumour_area"]["area_mm2"] == pytest.approx(1.6, rel=0.08)


def test_our_own_map_is_training_input(cohort, tiny_model, tmp_path):
    result = cartography.run("map", cohort / "s0.tiff", model=tiny_model, settings={"classifier.precision": "fp32"})
    cartography.save(result, tmp_path / "s0")
    table = listed(cohort, tmp_path, **{f"s{n}": tmp_path / "s0/map.geojson" for n in range(4)})
    assert train(table, tmp_path / "model", settings={**RECIPE, "epochs": 1}).model.card.classes == ["stroma", "tumour"]


@pytest.mark.parametrize(
    ("boxes", "cause"),
    [
        ({"tumour": (9000, 0, 9900, 900)}, r"wrong\.json.*another slide"),
        ({"tumour": (0, 0, 3000, 300)}, r"wrong\.json.*on glass"),
        ({"tumour": LEFT, "nerve": (1600, 600, 1630, 630)}, "takes the class 'nerve'"),
    ],
)
def test_bad_annotations_are_named_before_training(cohort, tmp_path, boxes, cause):
    table = listed(cohort, tmp_path, s2=write_outlines(tmp_path / "wrong.json", **boxes))
    with pytest.raises(UsageError, match=cause):
        train(
            table, tmp_path / "model", settings=RECIPE, progress=lambda stage, *_: stage == "training" and pytest.fail()
        )
    assert {path.name for path in tmp_path.iterdir()} == {"slides.csv", "wrong.json"}


def test_annotations_with_another_listed_slides_name_are_refused(cohort, tmp_path):
    with pytest.raises(UsageError, match=r"s1\.geojson is listed for s2\.tiff"):
        train(listed(cohort, tmp_path, s2=cohort / "s1.geojson"), tmp_path / "model")


@pytest.mark.parametrize(
    ("recipe", "changes"), [("wilm2022", {"backbone.stride": 4}), ("fell2023", {"labelling": {"max_patches": 2}})]
)
def test_each_papers_recipe_trains_a_model(cohort, tmp_path, recipe, changes):
    small = {
        "backbone.pretrained": False,
        "patch_px": 64,
        "mpp": 2,
        "epochs": 1,
        "batch_size": 4,
        "labelling.max_patches": 2,
    }
    model = train(listed(cohort, tmp_path), tmp_path / "model", recipe=recipe, settings=small | changes).model
    assert (model.card.std, model.card.mean == (0, 0, 0)) == ((1, 1, 1), recipe == "fell2023")
    assert len(model.network().auxiliary) == 2 * (recipe == "fell2023")


def test_a_frozen_backbone_keeps_its_weights_under_a_fitted_head(tile_folder, tmp_path):
    model = train(tile_folder, tmp_path / "model", mpp=2, settings={**TINY_RECIPE, "frozen": True}).model
    assert model.card.validation.accuracy == 1
    assert not model.network().backbone.model.bn1.running_mean.any()


def stained(vectors, gain):
    amounts = np.random.default_rng(0).gamma(0.6, 0.5, (200, 200, 2))
    return (255 * np.exp(-gain * amounts @ (vectors / np.linalg.norm(vectors, axis=1, keepdims=True)))).astype(np.uint8)


def test_macenko_gives_two_stainings_of_one_tissue_the_same_look():
    dark, pale = stained(stains.HAEMATOXYLIN_EOSIN, 1), stained(np.array([[0.5, 0.75, 0.45], [0.2, 0.85, 0.5]]), 0.6)
    assert np.abs(dark.astype(int) - pale).mean() > 15
    assert np.abs(stains.normaliser(dark)(dark).astype(int) - stains.normaliser(pale)(pale)).mean() < 3


def test_a_model_trained_on_normalised_patches_gets_them(cohort, tmp_path, monkeypatch):
    model = train(
        listed(cohort, tmp_path), tmp_path / "model", settings={**RECIPE, "stain_normalisation": "macenko"}
    ).model
    faded = write_slide(tmp_path / "faded.tiff", (255 * (two_halves(2) / 255) ** 0.5).astype(np.uint8), 2)
    seen, classify = [], Network.classify
    monkeypatch.setattr(Network, "classify", lambda self, patches: seen.append(patches) or classify(self, patches))

    def brightness(slide, **card):
        seen.clear()
        cartography.run(
            "map", slide, model=model.folder, settings={"classifier.precision": "fp32", "classifier.card": card}
        )
        return np.concatenate(seen).mean()

    assert brightness(faded) == pytest.approx(brightness(cohort / "s0.tiff"), abs=5)
    assert brightness(faded, stain_normalisation="none") > brightness(faded) + 30
