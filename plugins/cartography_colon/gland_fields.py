"""Which square fields of a tumour are segmented, and what they say of the rest."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from cartography import Frame, Runner, Slide, TissueMap, pixels
from cartography_colon.pieces import Piece

MARGIN = 1 / 14
"""Of a patch, on each side. The network sees it and does not answer for it."""
MIN_PER_STRATUM = 4


@dataclass(frozen=True, eq=False)
class Fields:
    """The squares of a grid that reach into the area to be divided. One that two pieces share is there twice."""

    side: int
    """In the map's pixels."""
    corners: np.ndarray
    """(fields, 2), as x and y."""
    within: np.ndarray
    """(fields, side, side): the area to be divided."""
    pieces: np.ndarray
    strata: np.ndarray
    """A piece's fields are mostly tumour on the map, or mostly not."""

    @cached_property
    def areas(self) -> np.ndarray:
        """In the map's pixels."""
        return self.within.sum(axis=(1, 2))


def lay_fields(tissue_map: TissueMap, pieces: Sequence[Piece], patch_um: float) -> Fields:
    side = max(int(tissue_map.frame.px(patch_um * (1 - 2 * MARGIN))), 1)
    divided, cells, columns = tissue_map.mask("tumour", "stroma"), tissue_map.mask("tumour"), []

    def squares(mask: np.ndarray) -> np.ndarray:
        padded = np.pad(mask, [(0, -length % side) for length in mask.shape])
        return padded.reshape(len(padded) // side, side, -1, side).swapaxes(1, 2)

    for piece in pieces:
        within = squares(piece.of(divided) & piece.tumour)
        y, x = np.nonzero(within.any(axis=(2, 3)))
        is_tumour = 2 * (squares(piece.of(cells))[y, x] & within[y, x]).sum(axis=(1, 2)) > within[y, x].sum(axis=(1, 2))
        corners = np.column_stack([x, y]) * side + (piece.window[1].start, piece.window[0].start)
        columns.append((corners, within[y, x], np.full(len(y), piece.number), 2 * piece.number + is_tumour))
    return Fields(side, *map(np.concatenate, zip(*columns, strict=True)))


def sample(fields: Fields, count: int, seed: int) -> np.ndarray:
    """From each stratum in proportion, evenly spaced from a random start."""
    rng, chosen = np.random.default_rng(seed), [np.empty(0, int)]
    for members in (np.flatnonzero(fields.strata == stratum) for stratum in np.unique(fields.strata)):
        share = min(max(round(count * len(members) / len(fields.strata)), MIN_PER_STRATUM), len(members))
        chosen.append(members[((np.arange(share) + rng.random()) * len(members) / share).astype(int)])
    return np.concatenate(chosen)


def segment(slide: Slide, frame: Frame, fields: Fields, chosen: np.ndarray, runner: Runner) -> np.ndarray:
    """(chosen, side, side): the share of each of the map's pixels that is gland."""
    card, shares = runner.model.card, np.zeros((len(chosen), fields.side, fields.side), np.float32)
    centres = frame.to_level0(fields.corners[chosen] + fields.side / 2)
    inner = min(round(frame.at(card.mpp).px(fields.side * frame.mpp)), card.patch_px)
    for positions, patches in slide.patches(centres, card.patch_px, card.mpp, inside=False):
        for position, logits in zip(positions, runner.model.logits(runner.outputs(patches)), strict=True):
            gland = cv2.getRectSubPix(np.float32(logits[1] > logits[0]), (inner, inner), [(card.patch_px - 1) / 2] * 2)
            shares[position] = pixels.resize(gland, fields.side, fields.side).clip(0, 1)
    return shares * fields.within[chosen]


def estimate(fields: Fields, chosen: np.ndarray, found: np.ndarray, members: np.ndarray) -> tuple[float, float]:
    """The glands' pixels in some whole strata, and the variance of that, by a ratio estimate in each."""
    areas, total, variance = fields.areas, 0.0, 0.0
    for stratum in np.unique(fields.strata[members]):
        everyone, seen = areas[fields.strata == stratum], fields.strata[chosen] == stratum
        ratio = found[seen].sum() / areas[chosen[seen]].sum()
        total += ratio * everyone.sum()
        if (count := seen.sum()) < len(everyone):
            residuals = found[seen] - ratio * areas[chosen[seen]]
            variance += len(everyone) ** 2 * (1 - count / len(everyone)) * residuals.var(ddof=1) / count
    return float(total), float(variance)
