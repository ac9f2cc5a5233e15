"""The whole of triage, on small synthetic slides."""

import csv
import json
import shutil
from types import SimpleNamespace

import numpy as np
import pytest
from PIL import Image

import cartography
from cartography import UsageError
from cartography.learning import classifier
from cartography.learning.recipe import Recipe
from cartography.progress import silent
from cartography.testing import write_slide
from cartography.testing.slides import COLOURS, GLASS, speckled
from cartography_endometrium.heatmaps import Heatmaps
from cartography_endometrium.slide_classifiers import slide_classifier
from tests.synthetic import TINY_RECIPE

BLOOD = (235, 70, 100)
SMALL = {**TINY_RECIPE, "folds": 3, "mpp": 16, "patch_px": 16, "labelling.margin_px": 0}
PAPER = {"folds": 3, "mpp": 8, "patch_px": 32, "epochs": 2, "steps_per_epoch": 20, "batch_size": 12}
PAPER |= {"backbone": {"use": "timm", "pretrained": False, "stride": 4}, "stop_on": "loss"}


def biopsy(label, seed):
    """At 8 µm/px, with its mask. Each has a clot, and an insufficient one has little else."""
    image, mask = np.full((256, 320, 3), GLASS, np.uint8), np.zeros((256, 320, 3), np.uint8)
    side = 24 if label == "insufficient" else 128 + 4 * (seed % 8)
    colour = COLOURS["tumour"] if label == "malignant" else (200, 130, 190)
    image[32 : 32 + side, 32 : 32 + side], mask[32 : 32 + side, 32 : 32 + side] = (
        speckled(colour, (side,) * 2, seed),
        75,
    )
    image[64:192, 224:288], mask[64:192, 224:288] = speckled(BLOOD, (128, 64), seed), (250, 218, 221)
    return image, mask


def write_cohort(folder, each, first_seed=0):
    folder.mkdir()
    rows = ["slide,label,patient,mask"]
    for seed, label in enumerate(["other_benign", "insufficient", "malignant"] * each, first_seed):
        image, mask = biopsy(label, seed)
        write_slide(folder / f"{seed}.tiff", image, 8, (1,))
        if has_mask := seed < 3:
            Image.fromarray(mask).save(folder / f".{seed}.png")
        rows.append(f"{seed}.tiff,{label},p{seed},{f'.{seed}.png' if has_mask else ''}")
    (folder / "slides.csv").write_text("\n".join(rows))
    return folder / "slides.csv"


def rows_of(path):
    return list(csv.DictReader(path.read_text("utf-8-sig").splitlines()))


@pytest.fixture(scope="module")
def cohort(tmp_path_factory):
    return write_cohort(tmp_path_factory.mktemp("triage") / "train", 6)


@pytest.fixture(scope="module")
def unseen(cohort):
    return write_cohort(cohort.parent.with_name("test"), 1, 100)


@pytest.fixture(scope="module")
def trained(cohort):
    """With the patients whom each network learnt from."""
    seen, train_classifier = [], classifier.train_classifier

    def recording(examples, split, *rest):
        seen.append({examples.patient_names[patient] for patient in examples.rows["patient"][split.training]})
        train_classifier(examples, split, *rest)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(classifier, "train_classifier", recording)
        return cartography.train(cohort, cohort.parent.with_name("model"), task="endometrium", settings=SMALL), seen


def test_each_patient_is_left_out_of_one_folds_network(trained):
    everyone, *folds = trained[1]
    assert len(everyone) == 18 and len(folds) == 3
    assert sorted(patient for seen in folds for patient in everyone - seen) == sorted(everyone)


def test_the_worklist_puts_failures_and_empty_slides_first_and_then_the_malignant(trained, unseen, tmp_path, command):
    shutil.copytree(unseen.parent, slides := tmp_path / "slides")
    shutil.copytree(trained[0].folder, tmp_path / "moved")
    (slides / "=1+1.svs").write_bytes(b"not a slide")
    write_slide(slides / "glass.tiff", np.full((256, 256, 3), GLASS, np.uint8), 8, (1,))
    out = tmp_path / "out"
    assert command("run", tmp_path / "moved" / "task.toml", slides, "-o", out)[0] == 1
    rows = rows_of(out / "worklist.csv")
    # Eighteen slides set a rough limit of novelty, so the speck of tissue on this one may be marked or not.
    assert [row["label"] for row in rows if row["slide"] == "101.tiff"] == ["insufficient"]
    rows = [row for row in rows if row["slide"] != "101.tiff"]
    assert [(row["slide"], row["label"], row["review"]) for row in rows[:3]] == [
        ("'=1+1.svs", "", "true"),
        ("glass.tiff", "insufficient", "true"),
        ("102.tiff", "malignant", "false"),
    ]
    assert "unsupported format" in rows[0]["reason"] and "No tissue" in rows[1]["reason"]
    assert {row["slide"]: row["label"] for row in rows[3:]} == {"100.tiff": "other_benign"}
    heatmap = np.asarray(Image.open(out / "102" / "heatmaps-malignant.png"))
    assert heatmap.shape == (128, 160) and heatmap[50, 50] > 128 > heatmap[60, 128] and heatmap[120, 5] == 0
    spot = json.loads((out / "102" / "result.json").read_text())["endpoints"]["suspicious_spots"]["spots"][0]
    assert 32 < spot["x"] < 190 and 32 < spot["y"] < 190

    assert command("evaluate", out, "--truth", slides / "slides.csv")[0] == 0
    figures = json.loads((out / "evaluation" / "evaluation.json").read_text())["labels"]["figures"]
    assert figures["accuracy"] == 1 and figures["worklist"]["mean_wait_in_arrival_order"] == 1
    marked = figures["worklist"]["review_share"]
    assert figures["worklist"]["wait_saved"] == pytest.approx(2 / 3 - marked)


def test_an_unfamiliar_slide_is_marked_for_review(trained, tmp_path):
    image, _ = biopsy("other_benign", 0)
    image[32:160, 32:160] = np.where(np.indices((128, 128, 1))[0] // 4 % 2, (255, 200, 255), (90, 0, 120))
    triage = cartography.run(trained[0].task, write_slide(tmp_path / "a.tiff", image, 8, (1,))).endpoints["triage"]
    assert triage["review"] and "unlike the training data" in triage["reason"]


def test_a_second_run_keeps_the_first_runs_slides_and_the_users_edits(trained, unseen, tmp_path, command):
    command("run", trained[0].task, unseen.with_name("102.tiff"), "-o", tmp_path)
    (tmp_path / "worklist.csv").write_text("my notes")
    command("run", trained[0].task, unseen.with_name("100.tiff"), "-o", tmp_path)
    assert [row["slide"] for row in rows_of(tmp_path / "worklist.csv")] == ["102.tiff", "100.tiff"]
    assert [path.read_text() for path in tmp_path.glob("*.edited*")] == ["my notes"]


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"proposer.rule": "majority"}, "another proposer"),
        ({"classifier.model": "endometrium"}, "another classifier"),
        ({"endpoints.triage.sensitivity": 0.9}, "trained with sensitivity = 0.97"),
    ],
)
def test_a_slide_model_refuses_what_it_was_not_fitted_on(trained, settings, cause):
    with pytest.raises(UsageError, match=cause):
        cartography.load_task(trained[0].task, settings)


def test_the_papers_task_trains_and_runs(cohort, unseen, tmp_path, monkeypatch):
    with pytest.raises(UsageError, match="train the task"):
        cartography.load_task("endometrium-fell2023")
    monkeypatch.setattr("cartography_endometrium.cross_validation.SEARCHED_WEIGHTS", (1.0, 0.1))
    model = cartography.train(cohort, tmp_path / "model", task="endometrium-fell2023", settings=PAPER)
    assert model.model.card.classes == ["malignant", "other_benign"]
    results = [cartography.run(model.task, unseen.with_name(f"{seed}.tiff")) for seed in (100, 101, 102)]
    assert [result.endpoints["triage"]["label"] for result in results] == ["other_benign", "insufficient", "malignant"]
    assert results[0].record()["left_out_area_mm2"]["blood_or_mucus"] == pytest.approx(128 * 64 * 64e-6, rel=0.1)


def test_unusable_labels_are_refused_before_any_training(cohort, tmp_path):
    (table := cohort.with_name("odd.csv")).write_text(cohort.read_text().replace("other_benign", "normal"))
    with pytest.raises(UsageError, match="'normal', and triage takes"):
        cartography.train(table, tmp_path / "model", task="endometrium")
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("method", ["linear", "forest", "boosted", "alexnet"])
def test_each_slide_classifier_learns_and_is_stored_as_arrays(method, tmp_path, monkeypatch):
    classifier, rng, labels = slide_classifier(method), np.random.default_rng(0), np.arange(248) % 2
    if method == "alexnet":
        monkeypatch.setitem(classifier.SCHEDULE, "epochs", 1)
        monkeypatch.setitem(classifier.SCHEDULE, "learning_rate", 0.003)
        monkeypatch.setattr(classifier, "JITTER_PX", (2, 4))
    heats = [np.abs(1 - label - 0.2 * rng.random((50 + n % 9, 60))) for n, label in enumerate(labels)]
    slides = [classifier.describe(Heatmaps(h, 1 - h, np.ones(h.shape), np.zeros((*h.shape, 3)))) for h in heats]
    training = cartography.Training(None, SimpleNamespace(recipe=Recipe()), tmp_path, tmp_path, "cpu", silent, print)
    arrays = classifier.fit(slides[8:], labels[8:], np.ones(3), training)
    stored = cartography.FittedModel.save(tmp_path / "model", Recipe(), arrays).arrays
    assert classifier.predict(stored, slides[:8]).argmax(axis=1).tolist() == labels[:8].tolist()
