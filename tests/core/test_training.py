from contextlib import closing

import numpy as np
import pytest

from cartography import Model, UsageError, train
from cartography.learning.augment import augment
from cartography.learning.examples import Example, Examples
from cartography.learning.recipe import Augmentation, Recipe
from cartography.learning.sampling import BalancedBatches
from cartography.learning.splits import split
from cartography.learning.trainer import rate
from cartography.testing.slides import COLOURS, speckled
from tests.synthetic import TINY_RECIPE


def stored(folder, rows):
    Examples.write(
        folder, [Example(speckled((150, 90, 160), (16, 16), seed), label, patient) for label, patient, seed in rows]
    )
    return closing(Examples(folder))


def test_a_card_says_when_its_figure_is_not_split_by_patient(tiny_model):
    figures = Model.open(tiny_model).card.validation
    assert (figures.accuracy, "not split by patient" in figures.split) == (1, True)


def test_a_table_is_split_by_patient(command, tile_folder, tmp_path):
    rows = [f"{tile_folder}/{label}/{n}.png;{label};P{n % 6};2,0" for label in COLOURS for n in range(24)]
    (tmp_path / "tiles.csv").write_text("\n".join(["Path;Label;Patient;MPP", *rows]))
    options = [
        "--set",
        "backbone.pretrained=false",
        "--set",
        "epochs=1",
        "--set",
        "steps_per_epoch=2",
        "--set",
        "patch_px=32",
    ]
    status, printed = command("train", tmp_path / "tiles.csv", "-o", tmp_path / "model", *options)
    assert (status, "on 8 tiles, split by patient (1 left out)" in printed) == (0, True)
    assert {path.name for path in tmp_path.iterdir()} == {"tiles.csv", "model"}


def test_no_patient_is_on_two_sides(tmp_path):
    with stored(tmp_path, [("ab"[n % 2], f"p{n // 10}", n) for n in range(200)]) as examples:
        sides = split(examples, Recipe(patience=1))
        patients = [set(examples.rows["patient"][side]) for side in (sides.training, sides.stopping, sides.validation)]
    assert [len(side) for side in patients] == [14, 2, 4]
    assert len(set.union(*patients)) == 20


def test_one_image_on_both_sides_is_refused(tmp_path):
    rows = [("a", "p", 1), ("b", "p", 2), ("a", "q", 1)]
    with stored(tmp_path, rows) as examples, pytest.raises(UsageError, match=r"same image.*'p' and 'q'"):
        split(examples, Recipe(validation_patients=["q"]))


def test_batches_are_balanced_however_rare_a_class_is(tmp_path):
    with stored(tmp_path, [("rare" if n == 0 else "common", "p", n) for n in range(100)]) as examples:
        _, labels = BalancedBatches(examples, np.arange(100), Recipe(patch_px=16, batch_size=20))(0)
    assert np.bincount(labels).tolist() == [10, 10]


def test_stain_augmentation_changes_tissue_and_leaves_white_alone():
    only_stain, rng = Augmentation(restain=0, colour=0, blur=0, glass=0), np.random.default_rng(0)
    assert augment(np.full((20, 20, 3), 255, np.uint8), 16, only_stain, rng).min() >= 254
    greens = [
        augment(np.full((20, 20, 3), COLOURS["tumour"], np.uint8), 16, only_stain, rng)[0, 0, 1] for _ in range(50)
    ]
    assert min(greens) < 50 < 120 < max(greens)


def test_a_stopped_run_resumes_to_the_same_weights(tile_folder, tiny_model, tmp_path):
    steps = []

    def interrupt(stage, done, total):
        steps.extend([done] * (stage == "training"))
        if len(steps) == 30 and stage == "training":
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        train(tile_folder, tmp_path / "model", mpp=2, settings=TINY_RECIPE, progress=interrupt)
    assert not (tmp_path / "model").exists()
    model = train(tile_folder, tmp_path / "model", mpp=2, settings=TINY_RECIPE, progress=interrupt).model
    assert steps[30:] == list(range(26, 51))
    assert model.sha256 == Model.open(tiny_model).sha256


def test_training_stops_once_the_loss_stops_falling(tile_folder, tmp_path):
    settings = {**TINY_RECIPE, "epochs": 40, "steps_per_epoch": 2, "patience": 2, "schedule": "constant"}
    curves = np.genfromtxt(
        train(tile_folder, tmp_path / "m", mpp=2, settings=settings).folder / "curves.csv", delimiter=",", names=True
    )
    assert len(curves) == curves["stopping_loss"].argmin() + 3 < 40


def test_the_halving_schedule_halves_every_two_epochs():
    assert [rate(Recipe(schedule="halving"), epoch + 0.5) for epoch in range(5)] == [1, 1, 0.5, 0.5, 0.25]


def test_a_model_is_never_overwritten(tile_folder, tiny_model):
    with pytest.raises(UsageError, match="never overwritten"):
        train(tile_folder, tiny_model, mpp=2)


def test_tiles_of_unknown_scale_are_refused(tile_folder, tmp_path):
    with pytest.raises(UsageError, match="--mpp"):
        train(tile_folder, tmp_path / "model")


def test_a_split_column_chooses_the_sides_but_may_not_divide_a_patient(tile_folder, tmp_path):
    def table(patients):
        sides = ["Train", "val", "test"]
        rows = [f"{tile_folder}/{c}/{n}.png,{c},p{n % patients},{sides[n % 3]}" for c in COLOURS for n in range(12)]
        (tmp_path / "tiles.csv").write_text("\n".join(["path,label,patient,split", *rows]))
        return tmp_path / "tiles.csv"

    with pytest.raises(UsageError, match="'p0' in both training and validation"):
        train(table(4), tmp_path / "model", mpp=2)
    card = train(table(6), tmp_path / "model", mpp=2, settings={**TINY_RECIPE, "steps_per_epoch": 1}).model.card
    assert (card.validation.patients, card.training["tiles"]) == (["p1", "p4"], {"stroma": 4, "tumour": 4})
