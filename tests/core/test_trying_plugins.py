"""Plugin files, component objects, reruns, introspection and new packages."""

import csv
import json
import os
import shutil
import subprocess
import sys
import tomllib

import jsonschema
import numpy as np
import pytest

import cartography
from cartography import Endpoint, Findings, UsageError
from cartography.registry import Registry
from cartography_colon.invasive_margin import InvasiveMargin
from cartography_regions.grid import Grid

STROMA = """
import os
from cartography import Endpoint, Findings, Shape

class Stroma(Endpoint):
    name = "stroma"

    def measure(self, tissue_map, slide, needed):
        outline = tissue_map.frame.outline(tissue_map.mask("stroma"))
        return Findings({"area_mm2": 1 * tissue_map.frame.area_mm2(outline), "pid": os.getpid()}, [Shape("s", outline)])
"""


def record(folder):
    return json.loads((folder / "result.json").read_text())


def rows_of(path):
    return list(csv.DictReader(path.read_text("utf-8-sig").splitlines()))


@pytest.fixture
def run(command, tiny_model, tmp_path):
    options = ["-o", tmp_path / "out", "--model", tiny_model, "--set", "classifier.precision=fp32"]
    options += ["--set", "aggregator.max_novelty=1e6"]  # this model has never seen two classes in one patch
    return lambda *arguments: command("run", "colon", *options, *arguments)


@pytest.fixture
def plugin(tmp_path):
    (tmp_path / "idea.py").write_text(STROMA)
    return tmp_path / "idea.py"


@pytest.fixture
def slides(halves, tmp_path):
    (tmp_path / "slides").mkdir()
    for name in "abc":
        shutil.copy(halves, tmp_path / "slides" / f"{name}.tiff")
    return tmp_path / "slides"


def test_a_plugin_file_reaches_the_workers_and_every_output(run, slides, plugin, tmp_path):
    assert run(slides, "--plugin", plugin, "--workers", 2)[0] == 0
    rows = rows_of(tmp_path / "out/summary.csv")
    assert [float(row["stroma.area_mm2"]) for row in rows] == pytest.approx([1.6] * 3, rel=0.05)
    assert str(os.getpid()) not in {row["stroma.pid"] for row in rows}
    assert len({(tmp_path / "out" / name / "stroma.geojson").read_text() for name in "abc"}) == 1


@pytest.mark.parametrize(
    ("fault", "cause"),
    [("os.abort()", "worker died (aborted)"), ("__import__('time').sleep(99)", "no progress for 8 s")],
)
def test_a_crash_or_a_hang_costs_one_slide(run, slides, plugin, tmp_path, fault, cause):
    plugin.write_text(
        STROMA.replace("        outline =", f"        slide.path.stem == 'b' and {fault}\n        outline =")
    )
    assert run(slides, "--plugin", plugin, "--timeout", 8 if "sleep" in fault else 900)[0] == 1
    assert [record(tmp_path / "out" / name)["status"] for name in "abc"] == ["ok", "failed", "ok"]
    assert cause in record(tmp_path / "out/b")["error"]


def test_a_failing_plugin_is_named_with_its_slide_and_costs_nothing_else(run, halves, plugin, tmp_path):
    plugin.write_text(STROMA.replace("1 *", "1 / 0 *"))
    status, printed = run(halves, "--plugin", plugin, "--debug")
    assert status == 1 and "halves.tiff: partial. The endpoint 'stroma' of idea.py failed: ZeroDivision" in printed
    assert "line 10, in measure" in printed and "composition" in record(tmp_path / "out/halves")["endpoints"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("import absent", "No module named 'absent' (line 1)"),
        ("x = (", "SyntaxError"),
        ("x = 1", "defines no component"),
        (STROMA.replace("def measure", "def mesure"), "needs a method 'measure'"),
        (STROMA.replace('"stroma"\n', '"composition"\n'), "each offer the endpoint 'composition'"),
    ],
)
def test_a_plugin_file_that_cannot_work_is_refused(run, halves, plugin, text, cause):
    plugin.write_text(text)
    status, printed = run(halves, "--plugin", plugin)
    assert status == 2 and cause in printed


def test_a_rerun_redoes_only_what_a_change_touches(run, halves, plugin, tmp_path):
    slide, folder = shutil.copy(halves, tmp_path / "a.tiff"), tmp_path / "out/a"
    wider = ["--set", "endpoints.invasive_margin.width_um=300", "--plugin", plugin]
    run(slide)
    assert "1 skipped" in run(slide)[1]
    run(slide, *wider)
    again = record(folder)
    assert {"map", "tumour_area", "composition"} <= set(again["reused"]) and "invasive_margin" not in again["reused"]
    run(slide, *wider, "-o", tmp_path / "fresh")
    fresh = record(tmp_path / "fresh/a")
    assert all(again[key] == fresh[key] for key in ("files", "endpoints", "class_area_mm2", "provenance"))

    plugin.write_text(STROMA.replace("1 *", "2 *"))
    run(slide, *wider)
    assert record(folder)["endpoints"]["stroma"]["area_mm2"] == 2 * again["endpoints"]["stroma"]["area_mm2"]
    assert set(record(folder)["fingerprints"]) - set(record(folder)["reused"]) == {"stroma"}
    run(slide, "--set", "endpoints.tumour_area.closing_um=100")
    assert record(folder)["reused"] == ["map"]


@pytest.mark.parametrize("change", [("--mpp", 2.1), ("--set", "aggregator.seed=1"), "slide", "arrays"])
def test_a_stale_or_damaged_map_is_never_reused(run, halves, tmp_path, change):
    run(slide := shutil.copy(halves, tmp_path / "a.tiff"))
    if change == "slide":
        cartography.testing.synthetic_slide(slide, mpp=2.5)
    if change == "arrays":
        (tmp_path / "out/a/arrays.npz").write_bytes(b"cut")
    assert "1 done" in run(slide, *(change if isinstance(change, tuple) else ()))[1]
    assert record(tmp_path / "out/a")["reused"] == []


def test_region_probabilities_are_stored_as_a_table_and_as_arrays(run, halves, tmp_path):
    run(halves)
    rows, arrays = rows_of(tmp_path / "out/halves/regions.csv"), np.load(tmp_path / "out/halves/arrays.npz")
    assert sum(float(row["area_mm2"]) for row in rows) == pytest.approx(3.2, rel=0.02)
    assert all(
        (float(row["p_tumour"]) > 0.5) == (float(row["x"]) < 750) for row in rows if abs(float(row["x"]) - 750) > 40
    )
    assert arrays["verdicts.probabilities"][:, 1] == pytest.approx([float(row["p_tumour"]) for row in rows], abs=1e-5)


def test_objects_join_a_task_and_a_notebook_shows_the_result(halves):
    class Note(Endpoint):
        name = "note"

        def measure(self, tissue_map, slide, needed):
            return Findings({"text": "<b>"})

    result = cartography.run("colon", halves, Note(), Grid(), InvasiveMargin(width_um=80))
    assert result.provenance["manifest"]["proposer"]["use"] == "grid"
    assert result.endpoints["invasive_margin"]["width_um"] == 80
    assert "data:image/jpeg" in result._repr_html_() and "<th>note.text</th><td>&lt;b&gt;" in result._repr_html_()
    with pytest.raises(UsageError, match="call it"):
        cartography.run("colon", halves, Note)


def test_a_components_settings_are_shown_with_units(command):
    assert ["width_um", "500", "µm"] in [
        line.split()[:3] for line in command("plugins", "invasive_margin")[1].split("\n")
    ]
    assert "Did you mean 'invasive_margin'" in command("plugins", "invasive_margn")[1]


def test_the_schema_takes_every_task_and_refuses_mistakes(command):
    validator, registry = jsonschema.Draft202012Validator(json.loads(command("schema")[1])), Registry.installed()
    manifests = [tomllib.loads(registry.file("task", name).read_text("utf-8")) for name in registry.names("task")]
    assert all(map(validator.is_valid, manifests))
    for wrong in ({"use": "slick"}, {"use": "grid", "sigma_um": 1}, {"use": "grid", "size_um": -1}):
        assert not validator.is_valid({**manifests[0], "proposer": wrong})


def test_finding_the_plugins_imports_nothing_heavy():
    code = "import sys, cartography.registry as r; assert not r.Registry.installed().errors; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert not {"torch", "xgboost", "sklearn", "openvino", "scipy", "cv2"} & set(loaded)


@pytest.mark.parametrize(
    ("name", "kind", "cause"),
    [("slic", "proposer", "Choose another"), ("a b", "endpoint", "cannot be a name"), ("x", "endpont", "'endpoint'")],
)
def test_a_new_plugin_needs_a_free_name_and_a_known_kind(command, tmp_path, name, kind, cause):
    status, printed = command("new-plugin", name, "--kind", kind, "-o", tmp_path)
    assert (status, cause in printed, list(tmp_path.iterdir())) == (2, True, [])
