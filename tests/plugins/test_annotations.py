import contextlib
import gzip
import json

import numpy as np
import pytest
import shapely
from hypothesis import given
from hypothesis import strategies as st

import cartography
from cartography import Frame, SlideError, UsageError, annotations_on, read_annotations
from tests.synthetic import LEFT, RIGHT, write_outlines

FRAME = Frame((1000, 1000), (1, 1), 1)


def square(low, high):
    return [[low, low], [high, low], [high, high], [low, high], [low, low]]


GEOMETRY = {"type": "Polygon", "coordinates": [square(0, 100), square(10, 20)]}
FEATURE = {
    "type": "Feature",
    "geometry": GEOMETRY,
    "properties": {"classification": {"name": "Tumor", "color": [1, 2, 3]}},
}


def asap(*shapes):
    items = "".join(
        f'<Annotation Type="{kind}" PartOfGroup="{group}"><Coordinates>'
        + "".join(
            f'<Coordinate Order="{n}" X="{x}" Y="{y}"/>'
            for n, (x, y) in sorted(enumerate(points), key=lambda p: p[0] % 2)
        )
        + "</Coordinates></Annotation>"
        for kind, group, points in shapes
    )
    return f"<ASAP_Annotations><Annotations>{items}</Annotations></ASAP_Annotations>"


def imagescope(*regions, layer='Name="mucus"'):
    items = "".join(
        f'<Region Type="{kind}" NegativeROA="{negative}"><Vertices>'
        + "".join(f'<Vertex X="{x}" Y="{y}"/>' for x, y in points)
        + "</Vertices></Region>"
        for kind, negative, points in regions
    )
    return f'<Annotations MicronsPerPixel="1"><Annotation {layer}><Regions>{items}</Regions></Annotation></Annotations>'


@pytest.fixture
def saved(tmp_path):
    def save(content, name="a.txt"):
        text = content if isinstance(content, str | bytes) else json.dumps(content)
        (tmp_path / name).write_bytes(text if isinstance(text, bytes) else text.encode())
        return tmp_path / name

    return save


def areas(path):
    return [(item.label, item.geometry.area) for item in read_annotations(path).areas]


@pytest.mark.parametrize(
    "content",
    [
        FEATURE,
        [FEATURE],
        {"type": "FeatureCollection", "features": [FEATURE]},
        [
            {
                **FEATURE,
                "id": "PathAnnotationObject",
                "properties": {"classification": {"name": "Tumor", "colorRGB": -1}},
            }
        ],
        {**FEATURE, "properties": {"classification": "Tumor"}},
        {**FEATURE, "properties": {"classification": {"names": ["Tumor"]}}},
        {**FEATURE, "properties": {"objectType": "root", "childObjects": [FEATURE]}},
        gzip.compress(json.dumps(FEATURE).encode(), mtime=0),
        json.dumps(FEATURE).encode("utf-8-sig"),
        json.dumps(FEATURE).encode("utf-16"),
    ],
    ids=range(10),
)
def test_each_qupath_form_gives_the_same_shape(saved, content):
    assert areas(saved(content)) == [("Tumor", 9900)]


def test_an_ellipse_fills_its_box_and_a_bow_tie_keeps_both_halves(saved):
    ellipse = {"type": "Polygon", "isEllipse": True, "coordinates": [square(0, 100)]}
    bow_tie = {"type": "Polygon", "coordinates": [[[0, 0], [10, 10], [10, 0], [0, 10], [0, 0]]]}
    assert areas(saved([ellipse, bow_tie])) == [(None, pytest.approx(2500 * np.pi, rel=0.001)), (None, 50)]


def test_asap_sorts_its_points_takes_decimal_commas_and_keeps_dots(saved):
    path = saved(asap(("Polygon", "mucus", [(0, 0), ("10,5", 0), ("10,5", 10), (0, 10)]), ("Dot", "None", [(3, 4)])))
    assert (areas(path), len(read_annotations(path).items)) == ([("mucus", 105)], 2)


def test_imagescope_keeps_an_island_inside_a_hole(saved):
    path = saved(
        imagescope((0, 0, square(0, 100)), (0, 1, square(20, 80)), (0, 0, square(40, 60)), (4, 0, [(0, 0), (9, 9)]))
    )
    assert areas(path) == [("mucus", 6400), ("mucus", 400)]


def test_imagescope_joins_strokes_reads_ellipses_and_names_a_layer_by_its_colour(saved):
    strokes = (0, 0, [(0, 0), (100, 0), (100, 100)]), (0, 0, [(0, 0), (0, 100), (100, 100)])
    path = saved(imagescope(*strokes, (2, 0, [(0, 0), (20, 10)]), layer='LineColor="255"'))
    assert areas(path) == [("#ff0000", pytest.approx(50 * np.pi, rel=0.001)), ("#ff0000", 10_000)]


def test_only_xml_is_moved_by_a_slides_bounds(saved):
    xml, geojson = saved(asap(("Polygon", "a", square(300, 400))), "a.xml"), saved(FEATURE)
    assert annotations_on(xml, FRAME, (300, 250)).items[0].geometry.bounds == (0, 50, 100, 150)
    assert annotations_on(geojson, FRAME, (300, 250)).items[0].geometry.bounds == (0, 0, 100, 100)


def test_classes_merge_and_the_smaller_outline_wins(saved):
    path = saved(
        asap(
            ("Polygon", "Dead", square(10, 20)), ("Polygon", "TUMOR", square(0, 100)), ("Polygon", "x", square(50, 55))
        )
    )
    labels = read_annotations(path).renamed({"dead": "necrosis", "X": ""}).raster(FRAME, ["tumour", "necrosis"])
    assert [(labels == value).sum() for value in (1, 2, -1)] == [9875, 100, 25]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "empty"),
        (json.dumps(FEATURE)[:-9], "truncated"),
        ({"status": "ok"}, "not GeoJSON"),
        ('<!DOCTYPE a [<!ENTITY b "c">]><Annotations>&b;</Annotations>', "EntitiesForbidden"),
        (asap(("Polygon", "a", square(5000, 6000))), "another slide"),
        (imagescope((0, 0, square(0, 9))).replace('Pixel="1"', 'Pixel="0.25"'), "0.25 µm/px"),
    ],
    ids=range(6),
)
def test_a_bad_file_is_named_with_its_cause(saved, content, cause):
    with pytest.raises(UsageError, match=rf"a\.txt.*{cause}"):
        annotations_on(saved(content), FRAME, (0, 0))


@given(st.lists(st.tuples(st.integers(0, 9), st.integers(0, 9)), max_size=8), st.integers(0, 400))
def test_any_ring_in_any_format_is_valid_and_any_cut_is_a_usage_error(tmp_path_factory, ring, cut):
    path = tmp_path_factory.getbasetemp() / "ring"
    for text in (
        json.dumps({"type": "Polygon", "coordinates": [ring]}),
        asap(("Polygon", "a", ring)),
        imagescope((0, 0, ring)),
    ):
        path.write_text(text)
        assert all(item.geometry.is_valid for item in read_annotations(path).areas)
        path.write_text(text[:cut])
        with contextlib.suppress(UsageError):
            read_annotations(path)


def test_every_real_file_reads(data):
    files = list((data / "annotations").glob("*/*"))
    assert len(files) >= 10
    assert all(read_annotations(file).areas for file in files)


def test_the_slide_in_two_formats_gives_the_same_shapes(data):
    first, second = (
        sorted((item.geometry for item in read_annotations(file).areas), key=shapely.area)
        for file in data.glob("annotations/*/TCGA-EJ-5519*")
    )
    assert min((one & other).area / (one | other).area for one, other in zip(first, second, strict=True)) > 0.99


def test_a_task_runs_inside_an_outline(halves, tiny_model, tmp_path):
    write_outlines(tmp_path / "halves.geojson", Tumor=LEFT, Stroma=RIGHT, **{"Ignore*": (600, 500, 1100, 900)})
    settings = {
        "tissue.outline.annotations": tmp_path,
        "tissue.outline.classes": ["tumour"],
        "classifier.precision": "fp32",
    }
    record = cartography.run("map", halves, model=tiny_model, settings=settings).record()
    assert record["tissue_area_mm2"] == pytest.approx(1.4, rel=0.02)
    assert record["left_out_area_mm2"]["outside_outline"] == pytest.approx(1.8, rel=0.04)


def test_a_slide_with_no_outline_fails_and_is_not_run_whole(halves, tmp_path):
    with pytest.raises(SlideError, match="no annotation file"):
        cartography.run("map", halves, settings={"tissue.outline.annotations": tmp_path})


def test_outlines_with_no_class_get_one_only_by_renaming(saved):
    found = read_annotations(saved(GEOMETRY))
    assert (found.renamed({"a": "b"}).classes, found.renamed({"Unclassified": "tumour"}).classes) == ([], ["tumour"])
