import json

import numpy as np
import pytest
import scipy.ndimage
import shapely
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import array_shapes, arrays
from shapely.geometry import shape

from cartography import Frame, Shape, label_counts, morphology
from cartography.geometry import rasterise, trace
from cartography.outputs.features import feature_collection
from cartography.outputs.strict_json import to_json
from cartography.testing import disc
from cartography.testing.maps import frame_of

shapes = array_shapes(min_dims=2, max_dims=2, max_side=14)
label_rasters = arrays(np.uint8, shapes, elements=st.integers(0, 3), fill=st.nothing())
rings = st.lists(st.tuples(st.floats(-5, 25), st.floats(-5, 25)), min_size=3, max_size=9)


def written(shapes, frame):
    return [shape(f["geometry"]) for f in json.loads(to_json(feature_collection(shapes, frame)))["features"]]


@given(label_rasters, st.floats(0.2, 3))
def test_written_outlines_are_valid_do_not_overlap_and_stay_on_the_slide(labels, slide_mpp):
    size = tuple(round(side * 8 / slide_mpp) for side in labels.shape[::-1])
    frame = Frame(size, (slide_mpp, slide_mpp), 8)
    polygons = written([Shape("a", polygon) for polygon in frame.outlines(labels)[0]], frame)
    assert all(polygon.is_valid and shapely.box(0, 0, *size).covers(polygon) for polygon in polygons)
    assert shapely.union_all(polygons).area == pytest.approx(sum(polygon.area for polygon in polygons), rel=1e-4)


@given(label_rasters)
def test_each_connected_area_is_one_polygon(labels):
    pieces = [scipy.ndimage.label(labels == value)[1] for value in (1, 2, 3)]
    assert np.bincount(trace(labels)[1], minlength=4)[1:].tolist() == pieces


def test_the_outline_of_a_ring_has_its_area_and_its_hole():
    ring = disc(4, 4, 2) & ~disc(4, 4, 1)
    frame = frame_of(ring.shape)
    (polygon,) = frame.outline(ring).geoms
    assert frame.area_mm2(polygon) == pytest.approx(3 * np.pi, rel=0.002)
    assert len(polygon.interiors) == 1


@given(rings)
def test_rasterising_keeps_the_pixels_whose_centres_are_inside(ring):
    geometry = shapely.make_valid(shapely.Polygon(np.round(ring, 3)))
    y, x = np.indices((20, 17)) + 0.5
    clear = ~shapely.dwithin(shapely.LinearRing(np.round(ring, 3)), shapely.points(x, y), 1e-6)
    assert (rasterise(geometry, (20, 17)) == shapely.contains_xy(geometry, x, y))[clear].all()


@given(rings, st.sampled_from([1, 0.01]))
def test_any_shape_is_written_as_valid_polygons(ring, scale):
    polygons = written(
        [Shape("a", shapely.Polygon(np.round(ring, 3) * scale), measurements={"x": np.nan})], frame_of((9, 9))
    )
    assert all(polygon.geom_type == "Polygon" and polygon.is_valid for polygon in polygons)


@given(
    arrays(bool, array_shapes(min_dims=2, max_dims=2, max_side=40)), st.floats(0, 20).map(lambda r: round(r, 1) + 0.03)
)
def test_dilation_is_by_a_euclidean_disc(mask, radius):
    expected = scipy.ndimage.distance_transform_edt(~mask) <= radius if mask.any() else mask
    assert (morphology.dilate(mask, radius) == expected).all()


@given(arrays(bool, shapes, fill=st.nothing()))
def test_filling_holes_matches_scipy(mask):
    assert (morphology.fill_holes(mask) == scipy.ndimage.binary_fill_holes(mask)).all()


@given(arrays(bool, shapes, fill=st.nothing()), st.floats(0, 4).map(lambda r: round(r, 1) + 0.03))
def test_erosion_is_by_a_euclidean_disc_and_spares_the_edge_of_the_raster(mask, radius):
    expected = mask if mask.all() else scipy.ndimage.distance_transform_edt(mask) > radius
    assert (morphology.erode(mask, radius) == expected).all()


@given(label_rasters, st.integers(0, 5))
def test_choosing_connected_parts_matches_scipy(labels, pixels):
    mask, seeds = labels > 1, labels % 2 == 1
    parts = scipy.ndimage.label(mask, np.ones((3, 3)))[0]
    shared = np.bincount(parts.ravel(), seeds.ravel())[parts]
    assert (morphology.touching(mask, seeds, pixels) == mask & (shared >= pixels)).all()
    holes = scipy.ndimage.label(scipy.ndimage.binary_fill_holes(labels) & (labels == 0))[0]
    small = (holes > 0) & (np.bincount(holes.ravel())[holes] <= pixels)
    assert (morphology.fill_holes(labels > 0, pixels) == (labels > 0) | small).all()


@given(label_rasters)
def test_counting_by_runs_matches_counting_pixels(labels):
    assert (label_counts(labels.astype(int).T - 1, 3) == np.bincount(labels.ravel(), minlength=4)[1:]).all()
