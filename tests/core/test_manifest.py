import contextlib
import shutil
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

import cartography
from cartography import UsageError, load_task
from cartography.registry import Plugin, Registry
from cartography.settings import parse_assignment
from cartography.tables import read_table
from cartography_regions.grid import Grid


def with_plugin(load):
    return Registry([*Registry.installed().plugins, Plugin("extra", "extra", "1", load)])


def test_a_list_entry_is_addressed_by_its_component():
    task = load_task("colon", dict([parse_assignment("endpoints.invasive_margin.width_um=1000")]))
    assert [e["width_um"] for e in task.manifest()["endpoints"] if e["use"] == "invasive_margin"] == [1000]


def test_setting_use_starts_the_stage_from_its_defaults_in_either_order():
    task = load_task("colon-wilm2022", {"proposer.rule": "majority", "proposer.use": "grid"})
    assert task.manifest()["proposer"] == {"use": "grid", "rule": "majority", "context": 1, "centre_on_tissue": False}


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"aggregator.max_patchs": 3}, "Did you mean 'max_patches'"),
        ({"proposer.use": "slick"}, "Did you mean 'slic'"),
        ({"proposr.use": "grid"}, "Did you mean 'proposer'"),
        ({"aggregator.max_patches": 0}, "greater than or equal to 1"),
        ({"endpoints.margin.width_um": 1}, "no endpoint called 'margin'"),
        ({"endpoints": [{"use": "composition"}]}, "needs the endpoint 'tumour_area'"),
        ({"classifier.model": "nowhere"}, "no model folder"),
        ({"format": 2}, "format = 2"),
    ],
)
def test_a_wrong_manifest_is_refused_with_its_cause(settings, message):
    with pytest.raises(UsageError, match=message):
        load_task("colon", settings)


def test_an_endpoint_finds_its_class_through_the_cards_roles(tiny_model, tmp_path):
    card = shutil.copytree(tiny_model, tmp_path / "model") / "card.toml"
    card.write_text(card.read_text().replace('"tumour",', '"TUM",'))
    with pytest.raises(UsageError, match="needs a 'tumour' class"):
        load_task("colon", {"classifier.model": card.parent})
    card.write_text(card.read_text().replace("[about.roles]", '[about.roles]\ntumour = ["TUM"]'))
    assert load_task("colon", {"classifier.model": card.parent}).classification.classifier.spec.legend.indices(
        "tumour"
    ) == [1]


def test_a_path_in_a_manifest_starts_from_the_manifests_folder(tiny_model, tmp_path):
    shutil.copytree(tiny_model, tmp_path / "mine")
    text = Registry.installed().find("task", "map").value.read_text().replace('"colon"', '"mine"')
    (tmp_path / "task.toml").write_text(text, encoding="utf-8-sig", newline="\r\n")
    assert load_task(tmp_path / "task.toml").classification.classifier.model.folder == tmp_path / "mine"


def test_a_folder_with_a_bundled_models_name_is_not_silently_passed_over(tiny_model, tmp_path, monkeypatch):
    shutil.copytree(tiny_model, tmp_path / "colon")
    monkeypatch.chdir(tmp_path)
    with pytest.raises(UsageError, match=r"Write \./colon"):
        load_task("map", {"classifier.model": "colon"})


@pytest.mark.parametrize(
    ("load", "cause"), [(lambda: 1 / 0, "ZeroDivisionError"), (lambda: SimpleNamespace(CARTOGRAPHY_API=9), "API 9")]
)
def test_a_broken_plugin_stops_only_the_tasks_that_need_it(load, cause):
    registry = with_plugin(load)
    assert load_task("map", registry=registry).name == "map"
    with pytest.raises(UsageError, match=f"extra failed to load.*{cause}"):
        load_task("map", {"proposer.use": "hexagons"}, registry=registry)


def test_two_plugins_that_claim_one_name_are_reported():
    class Rival:
        @cartography.hookimpl
        def cartography_components(self):
            return [Grid]

    with pytest.raises(UsageError, match="cartography_regions and extra each offer the proposer 'grid'"):
        load_task("map", registry=with_plugin(Rival))


@given(
    st.lists(
        st.sampled_from(["proposer", "endpoints", "tissue", "classifier", "use", "stain", "model", "size_um", ""]),
        max_size=3,
    ),
    st.sampled_from(["1", "-1", "nan", "grid", "[]", "[1]", "{}", "[{}]", "true", "", '"', "{use=1}"]),
)
def test_any_assignment_gives_a_task_or_a_usage_error(keys, value):
    with contextlib.suppress(UsageError):
        assert load_task("colon", dict([parse_assignment(f"{'.'.join(keys)}={value}")])).name == "colon"


@given(st.sampled_from(",;\t"), st.sampled_from(["\n", "\r\n", "\r"]), st.booleans(), st.booleans())
def test_a_table_reads_the_same_however_a_spreadsheet_saved_it(tmp_path_factory, delimiter, newline, bom, title):
    rows = [["My slides"]] * title + [
        ["Slide", " MPP "],
        [],
        ["é.svs", "0.25" if delimiter == "," else "0,25"],
        ["", ""],
    ]
    path = tmp_path_factory.getbasetemp() / "list.csv"
    path.write_bytes(newline.join(map(delimiter.join, rows)).encode("utf-8-sig" if bom else "utf-8"))
    assert [(row.text("slide"), row.number("mpp")) for row in read_table(path, ["slide"], ["mpp"])] == [("é.svs", 0.25)]
