"""Cohorts: killed runs, resuming, workers, reruns, triage and the viewer.

python -m tests.benchmarks.cohorts DATA WORK [PART]...
"""

import http.client
import json
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path
from urllib.parse import urlsplit

import numpy as np
import simplejpeg
import tifffile
from PIL import Image

from cartography.cohorts.batch import slide_folders
from cartography.outputs.folder import is_as_written, stored_records
from tests.benchmarks.mosaic import textures
from tests.benchmarks.slides import slide_of
from tests.benchmarks.timing import COMMAND, fresh, measure

QUIET = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}


def seconds(*arguments, **environment):
    start = time.perf_counter()
    subprocess.run([COMMAND, *map(str, arguments)], env={**os.environ, **environment}, **QUIET)
    return time.perf_counter() - start


def copies(slide, folder, count):
    fresh(folder).mkdir()
    for number in range(count):
        os.link(slide, folder / f"{number}{slide.suffix}")
    return folder


def killed(data, work):
    slide, rng = slide_of(data, work, "1"), np.random.default_rng(0)
    slides, whole = copies(slide, work / "mixed", 180), slide.read_bytes()
    Image.new("RGB", (64, 64), "pink").save(work / "unscaled.png")
    corrupt = whole[:5000] + bytes(len(whole) // 2) + whole[5000 + len(whole) // 2 :]
    for number, content in enumerate(
        [b"", b"text", whole[: len(whole) // 2], corrupt, (work / "unscaled.png").read_bytes()] * 4
    ):
        (slides / f"{9 * number}-bad.tiff").write_bytes(content)
    plain, disturbed = (fresh(work / name) for name in ("undisturbed", "disturbed"))
    total = seconds("run", "map", slides, "-o", plain)
    for _ in range(20):
        with subprocess.Popen([COMMAND, "run", "map", slides, "-o", disturbed], **QUIET) as process:
            time.sleep(1.5 + rng.uniform(0, total / 15))
            process.kill()
    before = len(list(stored_records(disturbed)))
    seconds("run", "map", slides, "-o", disturbed)
    first, second = ({f.name: (r["status"], r["files"]) for f, r in stored_records(out)} for out in (plain, disturbed))
    damaged = sum(
        not is_as_written(disturbed / f / name, sha) for f, (_, files) in second.items() for name, sha in files.items()
    )
    same, failed = sum(first[name] == second.get(name) for name in first), sum(s == "failed" for s, _ in first.values())
    print(
        f"Killed 20 times, by {before} results: {same} of {len(first)} the same ({failed} failed); "
        f"{damaged} files damaged"
    )


def resuming(data, work):
    """One slide's result is copied for the others, which are links to it."""
    slide, out = slide_of(data, work, "1"), fresh(work / "resumed")
    slides = fresh(work / "many")
    for number in range(1000):
        (slides / str(number)).mkdir(parents=True)
        os.link(slide, slides / str(number) / slide.name)
    seconds("run", "colon", slides / "0", "-o", out)
    ((done, record),) = stored_records(out)

    paths = [slides / str(number) / slide.name for number in range(1, 1000)]
    for path, folder in zip(paths, slide_folders(paths, out), strict=True):
        shutil.copytree(done, folder, copy_function=os.link, ignore=shutil.ignore_patterns("result.json"))
        (folder / "result.json").write_text(
            json.dumps({**record, "slide": {**record["slide"], "path": str(path)}}, indent=2)
        )
    print(f"Resuming 1,000 finished slides: {seconds('run', 'colon', slides, '-o', out):.1f} s")


def workers(data, work):
    slides = copies(slide_of(data, work, "40"), work / "eight", 8)
    one, two = (
        seconds("run", "colon", slides, "-o", fresh(work / "out"), "--workers", n, CARTOGRAPHY_CORES=str(n))
        for n in (1, 2)
    )
    again = seconds("run", "colon", slides, "-o", work / "out", "--set", "endpoints.invasive_margin.width_um=900")
    print(
        f"8 slides of 40 mm²: one single-core worker {one:.1f} s, two {two:.1f} s; another margin width {again:.1f} s"
    )


def flat(data, work):
    """Ten gigapixels with no pyramid: one tile of tumour, repeated over 160 mm², on glass."""
    tumour = textures(data, "kather-06", 0)["tumour"][:256, :256].copy()
    tiles = [simplejpeg.encode_jpeg(tile, 80, colorsubsampling="420") for tile in (np.full_like(tumour, 243), tumour)]
    inside = np.hypot(*np.ogrid[-196:196, -196:196]) < 112
    options = {"tile": (256, 256), "compression": "jpeg", "photometric": "ycbcr", "subsampling": (2, 2), "dtype": "u1"}
    tifffile.imwrite(
        path := work / "flat.tiff",
        map(tiles.__getitem__, inside.ravel().tolist()),
        shape=(392 * 256, 392 * 256, 3),
        bigtiff=True,
        **options,
    )
    time_s, memory = measure(COMMAND, "run", "colon", path, "--mpp", 0.25, "-o", fresh(work / "out"))
    print(f"Ten gigapixels with no pyramid: {time_s:.0f} s, {memory:.2f} GB")


def triage(data, work):
    slides = sorted((data / "endometrium/icaird/overviews").iterdir())[::8]
    seconds("run", "endometrium", slides[0], "--mpp", 16, "-o", fresh(work / "out"))
    total = seconds("run", "endometrium", *slides, "--mpp", 16, "-o", fresh(work / "out"))
    print(f"Triage of {len(slides)} overviews: {total / len(slides):.2f} s a slide")


def viewer(data, work):
    seconds("run", "colon", slide_of(data, work, "paper-size"), "-o", out := fresh(work / "out"))
    with subprocess.Popen([COMMAND, "view", out], stdout=subprocess.PIPE, text=True) as server:
        address, rng = urlsplit(server.stdout.readline().split()[1]), np.random.default_rng(0)
        connection = http.client.HTTPConnection(address.hostname, address.port)

        def get(path):
            start = time.perf_counter()
            connection.request("GET", f"{address.path}slides{path}")
            assert (response := connection.getresponse()).read() and response.status == 200
            return time.perf_counter() - start

        get("")
        first = get("/0") + sum(
            get(f"/0/{kind}/7/{x}/{y}") for kind in ("image", "layers/0") for x in range(4) for y in range(3)
        )
        tiles = [
            get(f"/0/image/{z}/{rng.integers(100, 300) >> z}/{rng.integers(80, 230) >> z}")
            for z in rng.integers(0, 6, 200)
        ]
        server.terminate()
    report = next(out.glob("*/report.html")).stat().st_size / 1e6
    print(
        f"Viewer: the first view's tiles in {first:.2f} s, and a tile in {1000 * np.median(tiles):.1f} ms. "
        f"Report: {report:.1f} MB"
    )


if __name__ == "__main__":
    data, work = (Path(path).resolve() for path in sys.argv[1:3])
    work.mkdir(parents=True, exist_ok=True)
    for part in (flat, killed, resuming, workers, triage, viewer):
        if part.__name__ in (sys.argv[3:] or [part.__name__]):
            part(data, work)
