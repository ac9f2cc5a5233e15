import json
import os
import shutil
import subprocess
import sys

import numpy as np
import pytest
from PIL import Image
from shapely.geometry import shape

from cartography.testing.slides import GLASS, two_halves
from cartography_colon.demo.layout import CLASSES, section
from cartography_colon.demo.slide import SEED
from tests.synthetic import TINY_RECIPE

FILES = {"map.geojson", "tumour_area.geojson", "invasive_margin.geojson", "overlay.png", "result.json"}
FILES |= {
    "report.html",
    "thumbnail.jpg",
    "regions.csv",
    "arrays.npz",
    "confidence.png",
    "tumour_diameter.geojson",
    "sampling_region.geojson",
}


def record(folder):
    return json.loads((folder / "result.json").read_text())


def names(folder):
    return {path.name for path in folder.iterdir()}


@pytest.fixture
def run(command, tiny_model, tmp_path):
    options = ["-o", tmp_path / "out", "--model", tiny_model, "--set", "classifier.precision=fp32"]
    return lambda *arguments, task="colon": command("run", task, *options, *arguments)


def test_the_bundled_model_reads_the_demo_slide(command, tmp_path):
    status, printed = command("demo", "-o", tmp_path)
    assert status == 0
    assert "synthetic" in printed
    truth, found = section(9, 6, 36, SEED), record(tmp_path / "synthetic-colon")
    assert found["endpoints"]["tumour_area"]["area_mm2"] == pytest.approx(truth.tumour_area.sum() * 64e-6, rel=0.05)
    for name in ("tumour", "stroma", "muscle", "adipose", "mucosa"):
        assert found["class_area_mm2"][name] == pytest.approx(
            (truth.labels == CLASSES.index(name)).sum() * 64e-6, rel=0.15
        )


@pytest.mark.parametrize("task", ["colon", "map", "colon-wilm2022"])
def test_each_task_writes_a_map_that_qupath_imports(run, halves, tmp_path, task):
    tolerant = ["--set", "aggregator.max_novelty=1e6"] * (task == "colon")  # its model has never seen a border
    assert run(halves, *tolerant, task=task)[0] == 0
    features = json.loads((tmp_path / "out/halves/map.geojson").read_text())["features"]
    assert all(shape(f["geometry"]).is_valid and len(f["properties"]["classification"]["color"]) == 3 for f in features)
    tumour = [shape(f["geometry"]) for f in features if f["properties"]["classification"]["name"] == "tumour"]
    assert max(tumour, key=lambda polygon: polygon.area).centroid.coords[0] == pytest.approx((500, 600), abs=20)
    assert sum(polygon.area for polygon in tumour) == pytest.approx(500 * 800, rel=0.08)


def test_bad_slides_get_their_reasons_and_the_rest_finish(run, halves, tmp_path):
    (slides := tmp_path / "slides").mkdir()
    shutil.copy(halves, slides / "good.tiff")
    (slides / "cut.tiff").write_bytes(halves.read_bytes()[:-20_000])
    (slides / "text.svs").write_text("not a slide")
    (slides / "._good.tiff").write_text("a Mac's companion file")
    Image.fromarray(two_halves(4)).save(slides / "unscaled.png")
    status, printed = run(slides)
    out = tmp_path / "out"
    assert (status, "Traceback" in printed) == (1, False)
    assert (names(out), names(out / "good")) == (
        {"good", "cut", "text", "unscaled", "summary.csv", "index.html", ".written.json", ".lock"},
        FILES,
    )
    for name, cause in {"cut": "truncated", "text": "unsupported", "unscaled": "--mpp"}.items():
        assert names(out / name) == {"result.json"}
        assert cause in record(out / name)["error"]


def test_glass_gets_a_valid_empty_map(run, tmp_path):
    Image.fromarray(np.full((300, 400, 3), GLASS, np.uint8)).save(tmp_path / "glass.png")
    assert run(tmp_path / "glass.png", "--mpp", 2)[0] == 0
    assert record(tmp_path / "out/glass")["status"] == "no_tissue"
    assert json.loads((tmp_path / "out/glass/map.geojson").read_text()) == {"type": "FeatureCollection", "features": []}


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["absent.svs"], "absent.svs"),
        (["--mpp", "0"], "--mpp"),
        (["--set", "proposer.sise_um=3"], "size_um"),
        (["--set", "x"], "KEY=VALUE"),
    ],
)
def test_a_wrong_call_exits_with_2_and_writes_nothing(run, halves, tmp_path, arguments, cause):
    status, printed = run(halves, *arguments)
    assert (status, cause in printed, (tmp_path / "out").exists()) == (2, True, False)


def test_an_output_folder_that_cannot_be_written_is_named(run, halves, tmp_path):
    (tmp_path / "out").write_text("mine")
    status, printed = run(halves)
    assert (status, "Cannot write" in printed, (tmp_path / "out").read_text()) == (2, True, "mine")


def test_running_again_keeps_what_the_user_added_or_edited(run, halves, tmp_path):
    run(halves)
    folder = tmp_path / "out/halves"
    first = (folder / "map.geojson").read_text()
    (folder / "notes.txt").write_text("mine")
    (folder / "map.geojson").write_text("corrected")
    run(halves)
    assert names(folder) == FILES | {"notes.txt", "map.edited.geojson"}
    assert ((folder / "map.edited.geojson").read_text(), (folder / "map.geojson").read_text()) == ("corrected", first)


def test_a_failed_rerun_does_not_cost_the_earlier_result(run, halves, tmp_path):
    run(halves)
    assert run(halves, "--mpp", 50)[0] == 1
    assert (names(tmp_path / "out/halves"), names(tmp_path / "out/.previous/halves")) == ({"result.json"}, FILES)


def test_slides_of_one_name_get_distinct_stable_folders(run, halves, tmp_path):
    for name in "ab":
        (tmp_path / name).mkdir()
        shutil.copy(halves, tmp_path / name / "é 1.2.tiff")
    run(tmp_path / "a", tmp_path / "b")
    owners = {folder.name: record(folder)["slide"]["path"] for folder in (tmp_path / "out").glob("*/")}
    run(tmp_path / "b", tmp_path / "a")
    assert len(owners) == 2
    assert {folder.name: record(folder)["slide"]["path"] for folder in (tmp_path / "out").glob("*/")} == owners


def test_a_printed_task_runs_as_a_manifest(command, run, halves, tmp_path):
    (tmp_path / "mine.toml").write_text(command("tasks", "colon")[1])
    assert run(halves, task=tmp_path / "mine.toml")[0] == 0


def test_info_and_plugins_describe_what_is_there(command, halves):
    assert "1500 × 1200 px" in command("info", halves)[1]
    listing = json.loads(command("plugins", "--json")[1])
    assert ("proposer", "slic") in {(entry["kind"], entry["name"]) for entry in listing["components"]}
    assert listing["errors"] == []


def test_a_run_a_conversion_and_training_open_no_connection(halves, tile_folder, tmp_path):
    code = """
import os, sys, cartography
def refuse(event, arguments):
    if event in ("socket.getaddrinfo", "socket.connect", "urllib.Request"):
        os._exit(7)
sys.addaudithook(refuse)
cartography.save(cartography.run("colon", sys.argv[1]), "out")
model = cartography.train(sys.argv[2], "model", mpp=2, settings=eval(sys.argv[3])).folder
cartography.run("map", sys.argv[1], model=model, settings={"classifier.precision": "int8"})
"""
    # CI and the opt-outs that this process inherited would silence them, and hide a fault.
    environment = {"PATH": os.environ["PATH"], "HOME": str(tmp_path), "CARTOGRAPHY_CACHE": str(tmp_path / "cache")}
    assert (
        subprocess.run(
            [sys.executable, "-c", code, halves, tile_folder, repr(TINY_RECIPE)], env=environment, cwd=tmp_path
        ).returncode
        == 0
    )
    assert not (tmp_path / "intel").exists()  # where OpenVINO keeps the id that it reports under


def test_a_run_with_the_bundled_model_does_not_import_torch(halves):
    code = (
        "import sys, cartography as c; print(c.run('colon', sys.argv[1], device='cpu').status, 'torch' in sys.modules)"
    )
    runs = [subprocess.run([sys.executable, "-c", code, halves], capture_output=True, text=True) for _ in range(2)]
    assert runs[1].stdout.split() == ["ok", "False"]
