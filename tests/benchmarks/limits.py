"""The bare network and the bare decoder, in items a second on all the cores. No pipeline can pass them.

python -m tests.benchmarks.limits SLIDE MODEL RESULT.json
"""

import json
import sys
import time
from collections import deque
from pathlib import Path

import numpy as np
import simplejpeg
import tifffile

import cartography

SECONDS = 3
SQUARE_PX = 32 * 224


def rate(work, items):
    work()
    start, done = time.perf_counter(), 0
    while time.perf_counter() < start + SECONDS:
        work()
        done += items
    return done / (time.perf_counter() - start)


def network_rate(name):
    """At the precision that its check chose, with no close call run again."""
    model = cartography.Model.open(name)
    network = cartography.start_model(model, cartography.Runtime("cpu")).outputs
    patches = np.random.default_rng(0).integers(0, 256, (256, model.card.patch_px, model.card.patch_px, 3), np.uint8)
    return rate(lambda: getattr(network, "fast", network)(patches), len(patches))


def decoding_rates(slide):
    """In patches' worth of pixels, on a square at the slide's centre: its JPEG tiles alone, and read as patches."""
    with tifffile.TiffFile(slide) as file:
        page = file.pages.first
        (rows, columns, _), half = page.chunked, SQUARE_PX // page.tilewidth // 2
        top, left = rows // 2 - half, columns // 2 - half
        chosen = np.arange(rows * columns).reshape(rows, columns)[top:, left:][: 2 * half, : 2 * half].ravel()
        places = (np.take(values, chosen).tolist() for values in (page.dataoffsets, page.databytecounts))
        tiles = [data for data, _ in file.filehandle.read_segments(*places)]
    centres = (np.argwhere(np.ones([SQUARE_PX // 224] * 2)) + 0.5) * 224 + np.array([left, top]) * page.tilewidth

    def decode(start):
        for tile in tiles[start : start + 32]:
            simplejpeg.decode_jpeg(tile)

    def read():
        with cartography.open_slide(slide) as opened:
            deque(opened.patches(centres, 224, opened.mpp), 0)

    bare = rate(lambda: list(cartography.ahead(decode, range(0, len(tiles), 32))), len(centres))
    return {"decoding": bare, "reading": rate(read, len(centres))}


if __name__ == "__main__":
    slide, model, result = sys.argv[1:]
    Path(result).write_text(json.dumps({"network": network_rate(model), **decoding_rates(slide)}))
