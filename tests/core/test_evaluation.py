import json
from dataclasses import replace

import numpy as np
import pytest
import scipy.stats
from hypothesis import given
from hypothesis import strategies as st
from sklearn.metrics import cohen_kappa_score, roc_auc_score

from cartography import Findings, Legend, Result, TissueMap, UsageError, evaluate, load_task, open_slide, save
from cartography.evaluation.figures import auc, kappa
from cartography.provenance import provenance
from cartography.testing import tissue_of
from tests.synthetic import write_outlines

WHOLE = (0, 0, 4000, 2000)


def store(out, name, tumour_px=250, rejected_px=0, answer=None):
    """4 × 2 mm of tissue at 8 µm/px: tumour from the left edge, then stroma, then a rejected strip."""
    labels = np.tile(np.repeat([1, 2, 3], [tumour_px, 500 - tumour_px - rejected_px, rejected_px]), (250, 1)).astype(
        np.uint16
    )
    legend = Legend(("TUM", "stroma"), {"tumour": ["TUM"]})
    tissue_map, task, findings = TissueMap(tissue_of(labels > 0), legend, labels), load_task("colon-wilm2022"), {}
    for endpoint in task.endpoints:
        findings[endpoint.name] = endpoint.measure(tissue_map, None, findings)
    slide = {
        "path": f"/slides/{name}.svs",
        "width": 8000,
        "height": 4000,
        "mpp": 0.5,
        "mpp_xy": [0.5, 0.5],
        "origin": [0, 0],
    }
    result = Result(
        slide, tissue_map, findings, {}, 1, provenance(task), {}, {}, [], [], lambda: open_slide("gone.svs")
    )
    save(replace(result, findings={"triage": Findings(answer)}) if answer else result, out / name)


@pytest.fixture
def truth(tmp_path):
    write_outlines(tmp_path / "truth.json", 0.5, Stroma=WHOLE, Tumor=(0, 0, 2000, 2000))
    (tmp_path / "truth.csv").write_text(
        "slide,annotations,patient,lab\na.svs,truth.json,p,=x\nb.svs,truth.json,q,y\nc.svs,truth.json,r,y"
    )
    return tmp_path / "truth.csv"


def test_a_maps_figures_follow_from_its_geometry(tmp_path, truth):
    store(tmp_path / "out", "a", tumour_px=200, rejected_px=50)
    figures = evaluate(tmp_path / "out", tmp_path / "truth.json")["maps"]["figures"]
    overall = [figures[key] for key in ("accuracy", "accuracy_counting_gaps", "rejected_share")]
    assert overall == pytest.approx([8 / 9, 0.8, 0.1], abs=0.003)
    expected = {"precision": 1, "recall": 0.8, "f1": 8 / 9, "iou": 0.8, "dice": 8 / 9}
    assert figures["classes"]["TUM"] == pytest.approx(expected, abs=0.003)
    assert figures["shapes"]["tumour_area"] == pytest.approx({"iou": 0.8, "dice": 8 / 9}, abs=0.005)


def test_composition_is_compared_inside_a_drawn_tumour_area(tmp_path):
    store(tmp_path / "out", "a")
    boxes = {"Tumor area": (0, 0, 2000, 2000), "tumour": (0, 0, 1500, 2000), "stroma": (1500, 0, 2000, 2000)}
    figures = evaluate(tmp_path / "out", write_outlines(tmp_path / "a.json", 0.5, **boxes))["maps"]["figures"]
    assert figures["errors"]["composition.fractions.active_tumour"]["all_slides"] == pytest.approx(0.25, abs=0.005)


def test_sparse_annotations_give_no_true_tumour_area(tmp_path):
    store(tmp_path / "out", "a")
    figures = evaluate(tmp_path / "out", write_outlines(tmp_path / "a.json", 0.5, tumour=(0, 0, 900, 900)))["maps"][
        "figures"
    ]
    assert (figures["accuracy"], figures["shapes"], figures["errors"]) == (1, {}, {})


def test_the_command_compares_two_runs_by_group(command, tmp_path, truth):
    for name, tumour_px in zip("abc", (240, 230, 200), strict=True):
        store(tmp_path / "new", name)
        store(tmp_path / "old", name, tumour_px)
    status, printed = command(
        "evaluate", tmp_path / "old", "--truth", truth, "--by", "Lab", "--against", tmp_path / "new"
    )
    report = json.loads((folder := tmp_path / "old/evaluation").joinpath("evaluation.json").read_text())
    assert (status, "3 slide(s) of 3 patient(s)" in printed) == (0, True)
    assert report["maps"]["by"]["y"]["figures"]["accuracy"] == pytest.approx(0.93, abs=0.002)
    assert report["maps"]["intervals"]["accuracy"] == pytest.approx([0.9, 0.98], abs=0.002)
    assert report["against"]["maps"]["p"] == pytest.approx(
        scipy.stats.ttest_1samp([0.02, 0.04, 0.1], 0).pvalue, abs=0.005
    )
    assert {"figures.csv", "maps-confusion.png", "a-difference.png"} < {path.name for path in folder.iterdir()}


def test_one_patients_slides_give_no_interval_and_a_missing_slide_is_named(tmp_path, truth):
    truth.write_text(truth.read_text().replace(",q,", ",P,"))
    store(tmp_path / "out", "a")
    store(tmp_path / "out", "b", 200)
    report = evaluate(tmp_path / "out", truth)
    assert (report["maps"]["intervals"], report["status"], list(report["not_evaluated"])) == (
        {},
        "partial",
        [str(tmp_path / "c.svs")],
    )


def test_a_class_that_the_model_lacks_is_named(tmp_path):
    store(tmp_path / "out", "a")
    outlines = write_outlines(tmp_path / "a.json", 0.5, Carcinoma=(0, 0, 900, 900))
    with pytest.raises(UsageError, match="--rename 'Carcinoma="):
        evaluate(tmp_path / "out", outlines)
    assert evaluate(tmp_path / "out", outlines, rename={"carcinoma": "tumour"})["maps"]["figures"]["accuracy"] == 1


def test_a_map_that_was_corrected_in_place_is_not_scored_as_the_prediction(tmp_path, truth):
    store(tmp_path / "out", "a", 200)
    (tmp_path / "out/a/map.geojson").write_text((tmp_path / "truth.json").read_text())
    with pytest.raises(UsageError, match="changed after the run"):
        evaluate(tmp_path / "out", truth)


def test_slide_labels_count_a_slide_with_no_answer_as_wrong(tmp_path):
    for name, chance in zip("abcd", (0.9, 0.4, 0.45, 0.1), strict=True):
        probabilities = {"malignant": chance, "other_benign": 1 - chance}
        store(
            tmp_path / "out",
            name,
            answer={"label": max(probabilities, key=probabilities.get), "probabilities": probabilities},
        )
    rows = ["a,Malignant,m,m", "b,malignant,m,b", "c,Other benign,b,b", "d,other_benign,b,b", "e,malignant,,"]
    (tmp_path / "truth.csv").write_text("\n".join(["slide,label,observer_1,observer_2", *rows]))
    figures = evaluate(tmp_path / "out", tmp_path / "truth.csv", into=tmp_path / "figures")["labels"]["figures"]
    assert (figures["accuracy"], figures["kappa_between_observers"]) == (0.6, 0.5)
    assert figures["classes"]["malignant"] == pytest.approx({"sensitivity": 1 / 3, "specificity": 1, "auc": 0.75})
    assert (tmp_path / "figures/labels-roc.png").exists()


@given(st.lists(st.tuples(st.sampled_from("abc"), st.sampled_from("abc"), st.integers(0, 5)), max_size=20))
def test_kappa_and_auc_match_scikit_learn(rows):
    first, second, scores = zip(("a", "b", 1), ("b", "a", 2), *rows, strict=True)
    assert kappa(first, second) == pytest.approx(cohen_kappa_score(first, second))
    assert auc(np.array(first) == "a", np.array(scores)) == pytest.approx(roc_auc_score(np.array(first) == "a", scores))


def test_an_outline_of_the_whole_tumour_scores_false_tumour_outside_it(tmp_path):
    store(tmp_path / "out", "a")
    outlines = write_outlines(tmp_path / "a.json", 0.5, Tumor=(0, 0, 1000, 2000))
    assert "class 25% of the tissue" in evaluate(tmp_path / "out", outlines)["notes"][-1]
    report = evaluate(tmp_path / "out", outlines, rename={"Tumor": "tumour_area"}, into=tmp_path / "figures")
    assert report["maps"]["figures"]["shapes"]["tumour_area"]["iou"] == pytest.approx(0.5, abs=0.005)
