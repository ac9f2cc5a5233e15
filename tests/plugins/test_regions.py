import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import array_shapes, arrays

from cartography import Frame, Scores, Tissue
from cartography.contracts import valid_regions
from cartography.testing import disc, tissue_of
from cartography.testing.maps import frame_of
from cartography.testing.slides import COLOURS
from cartography_aggregators.votes import SoftmaxMean, VoteConfidence
from cartography_regions.grid import Grid
from cartography_regions.patches import with_patches
from cartography_regions.slic import Slic

masks = arrays(bool, array_shapes(min_dims=2, max_dims=2, max_side=50)).filter(np.any)


@given(masks, st.sampled_from([Grid(), Grid(stride_um=20), Slic(), Slic(size_um=60)]), st.floats(20, 300))
def test_every_tissue_pixel_has_a_region_and_every_region_a_patch(mask, proposer, patch_um):
    regions = proposer.propose(tissue_of(mask), patch_um)
    assert ((regions.labels >= 0) == mask).all()
    assert set(regions.owners) == set(regions.labels[mask]) == set(range(regions.count))


def test_the_majority_rule_drops_the_squares_that_any_tissue_keeps():
    mask = np.zeros((16, 32), bool)
    mask[:8, :19] = True  # two whole squares, and three eighths of another
    assert Grid(rule="any").propose(tissue_of(mask), 64).centres.tolist() == [[64, 64], [192, 64], [320, 64]]
    assert Grid(rule="majority").propose(tissue_of(mask), 64).count == 2


def test_half_the_stride_gives_overlapping_patches():
    assert Grid(stride_um=32).propose(tissue_of(np.ones((16, 16), bool)), 64).count == 9


def test_superpixels_have_the_size_asked_for_and_follow_an_edge_in_stain():
    inside = disc(4, 4, 2)
    overview = np.where(inside[..., None], COLOURS["tumour"], COLOURS["stroma"]).astype(np.uint8)
    labels = Slic(size_um=400).propose(tissue_of(np.ones_like(inside), overview), 64).labels
    assert labels.max() == pytest.approx(400, rel=0.15)
    in_disc, sizes = np.bincount(labels.ravel(), inside.ravel()), np.bincount(labels.ravel())
    assert np.minimum(in_disc, sizes - in_disc).sum() / inside.sum() < 0.02


def test_the_rim_of_a_section_makes_no_regions_of_its_own():
    overview = tissue_of(disc(4, 4, 2)).overview
    labels = Slic(size_um=300).propose(tissue_of(disc(4, 4, 2.016), overview), 64).labels
    assert set(labels[labels >= 0]) == set(labels[disc(4, 4, 1.98)])


def test_a_superpixel_that_is_half_white_is_background_and_the_rest_are_whole():
    stripes = np.arange(200) % 4
    mask = np.tile(np.where(np.arange(200) < 100, stripes > 0, stripes == 0), (100, 1))
    labels = Slic(size_um=200, white_share=0.5).propose(tissue_of(mask), 64).labels
    assert (labels[:, :75] >= 0).all()
    assert (labels[:, 125:] < 0).all()


def test_a_patch_belongs_to_the_region_that_covers_half_and_a_thin_region_gets_its_own():
    labels = np.tile(np.repeat([0, 1, 2], [13, 2, 9]), (8, 1))
    regions = with_patches(labels, frame_of(labels.shape), 64, 0.5)
    assert regions.owners.tolist() == [0, 0, 2, 1]
    assert 13 < regions.centres[-1, 0] / 16 < 15


def scores(*rows):
    return Scores(np.array(rows, float), np.zeros(len(rows), int), 1)


def test_the_label_is_the_highest_mean_and_not_the_most_votes():
    verdicts = SoftmaxMean().aggregate(scores([0.6, 0.4], [0.6, 0.4], [0, 1]))
    assert (verdicts.labels[0], verdicts.probabilities[0, 1]) == (1, pytest.approx(0.6))


@pytest.mark.parametrize(("votes", "confidence"), [((6, 3, 1), 0.3), ((5, 5, 0), 0), ((5, 4, 1), 0.1), ((3, 0, 0), 1)])
def test_vote_confidence_is_the_papers_formula(votes, confidence):
    verdicts = VoteConfidence().aggregate(scores(*np.eye(3).repeat(votes, axis=0)))
    assert (verdicts.confidence[0], verdicts.rejected[0]) == (pytest.approx(confidence), confidence < 0.1)


def test_one_vote_is_not_certainty():
    verdicts = VoteConfidence().aggregate(scores([0.52, 0.48]))
    assert (verdicts.confidence[0], verdicts.rejected[0]) == (pytest.approx(0.04), True)


@pytest.mark.parametrize("proposer", [Grid(), Grid(stride_um=70), Slic(), Slic(min_cover=0.1)], ids=repr)
@given(st.integers(20, 900), st.integers(20, 900))
def test_tissue_that_reaches_the_slides_edge_gets_its_patches_on_the_slide(proposer, width, height):
    frame = Frame((width, height), (1, 1), 8)
    tissue = Tissue.everywhere(frame, np.full((*frame.shape, 3), 150, np.uint8))
    assert (valid_regions(proposer.propose(tissue, 112), tissue).labels >= 0).all()
