"""The report, the index and the viewer, in headless Chromium."""

import http.client
import io
import json
import shutil
import subprocess
import sys
from pathlib import Path
from urllib.parse import urlsplit

import numpy as np
import pytest
import tifffile
from PIL import Image
from playwright.sync_api import expect, sync_playwright

from cartography.testing import write_slide
from cartography.testing.slides import two_halves

CARTOGRAPHY = Path(sys.executable).with_name("cartography")
OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
PLUGIN = """
import numpy as np
from cartography import Endpoint, Findings, Shape

class Odd(Endpoint):
    name = "odd"

    def measure(self, tissue_map, slide, needed):
        box = Shape("box", tissue_map.frame.outline(tissue_map.tissue.mask), "#00ff00", {"rank": 1})
        pictures = {"heat": tissue_map.mask("tumour") * np.uint8(255), "plot": np.zeros((9, 9, 3), np.uint8)}
        values = {"note": "<b>bold</b>", "shares": {"x": 0.25, "y": 0.75}, "rows": [{"k": 7.5}]}
        return Findings(values, [box], pictures)
"""


@pytest.fixture(scope="module")
def out(tmp_path_factory, tiny_model):
    (slides := tmp_path_factory.mktemp("pages") / "slides").mkdir()
    write_slide(slides / "a.tiff", two_halves(2), 2)
    write_slide(slides / "b #1.tiff", two_halves(2)[:800], 2)
    (slides / "c.svs").write_text("not a slide")
    (slides / "odd.py").write_text(PLUGIN)
    options = ["--model", tiny_model, "--plugin", slides / "odd.py", "--add", "label_image", "--add", "patches"]
    assert subprocess.run([CARTOGRAPHY, "run", "map", slides, "-o", slides.with_name("out"), *options]).returncode == 1
    return slides.with_name("out")


@pytest.fixture(scope="module")
def address(out):
    with subprocess.Popen([CARTOGRAPHY, "view", out], stdout=subprocess.PIPE, text=True) as server:
        yield server.stdout.readline().split()[1]
        server.terminate()


@pytest.fixture(scope="module")
def browser():
    if not (chromium := shutil.which("chromium") or shutil.which("chromium-browser")):
        pytest.skip("Chromium is not on the PATH.")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=OFFLINE)


@pytest.fixture
def page(browser):
    """It must end with no error in its console, and no request beyond this machine."""
    page, faults, local = (
        browser.new_page(viewport={"width": 1200, "height": 800}),
        [],
        ("file:", "data:", "http://127.0.0.1:"),
    )
    page.on("pageerror", faults.append)
    page.on(
        "console", lambda message: message.type == "error" and "409" not in message.text and faults.append(message.text)
    )
    page.on("request", lambda request: request.url.startswith(local) or faults.append(request.url))
    yield page
    page.close()
    assert not faults


def picture(locator):
    return np.asarray(Image.open(io.BytesIO(locator.screenshot())).convert("RGB")).astype(int)


def assert_outline_on_tissue(image):
    """Across the picture's middle, the green outline is where glass turns to tissue."""
    row = image[len(image) // 2 - 4 : len(image) // 2 + 4].mean(axis=0)
    green, stained = np.flatnonzero(row[:, 1] > row[:, 0] + 60), np.flatnonzero(row[:, 0] > row[:, 1] + 25)
    assert abs(green[0] - stained[0]) <= 10


def test_a_report_shows_any_findings_and_its_switches_work(page, out):
    page.goto((out / "a/report.html").as_uri())
    for text in ("<b>bold</b>", "75.0%", "7.5", "Least certain", "Accuracy"):
        expect(page.locator("main")).to_contain_text(text)
    mapped = picture(page.locator(".stack"))
    page.get_by_label("Map", exact=True).uncheck()
    assert_outline_on_tissue(bare := picture(page.locator(".stack")))
    page.get_by_label("Odd: heat").check()
    heated = picture(page.locator(".stack"))
    assert (
        min(np.abs(first - second).mean() for first, second in [(mapped, bare), (bare, heated), (heated, mapped)]) > 3
    )
    page.set_viewport_size({"width": 380, "height": 800})
    assert page.evaluate("document.documentElement.scrollWidth") <= 380


def test_the_index_sorts_filters_and_links(page, out):
    page.goto((out / "index.html").as_uri())
    names = page.locator("tbody td:nth-child(2)")
    page.get_by_role("button", name="Tissue").click()
    expect(names).to_contain_text(["b #1.tiff", "a.tiff", "unsupported format"])
    page.get_by_label("Filter").fill("#1")
    expect(names).to_have_count(1)
    expect(page.locator("tbody img")).to_have_js_property("naturalWidth", 200)
    page.get_by_role("link", name="b #1.tiff").click()
    expect(page.locator("h1")).to_have_text("b #1.tiff")


def settled(page):
    page.wait_for_timeout(600)
    page.wait_for_function("[...document.querySelectorAll('.leaflet-tile')].every((tile) => tile.complete)")
    page.wait_for_timeout(300)
    return picture(page.locator("#map"))


def test_the_viewer_keeps_an_outline_on_its_tissue_at_any_zoom(page, address):
    page.goto(address)
    page.get_by_label("tumour").wait_for()
    mapped = settled(page)
    page.get_by_label("tumour").uncheck()
    changed = np.abs(settled(page) - mapped).mean(axis=2)
    assert changed[400, 300] > 15 and changed[400, 600] < 1
    page.get_by_label("Map", exact=True).uncheck()
    assert_outline_on_tissue(settled(page))
    page.mouse.click(300, 400)
    expect(page.locator(".leaflet-popup h3")).to_have_text("tumour")
    page.evaluate("void map.closePopup().setView([-600, 260], 1)")
    assert_outline_on_tissue(settled(page))
    expect(page.locator(".leaflet-control-scale-line")).to_have_text("100 µm")
    page.keyboard.press("s")
    expect(page.locator("#rank")).to_have_text("1 of 1")
    page.keyboard.press("p")
    expect(page.locator("#headlines")).to_contain_text("It failed")


def test_the_viewer_takes_a_moved_slides_new_place_and_no_other_slide(page, address, out, tmp_path):
    shutil.move(out.with_name("slides") / "b #1.tiff", tmp_path)
    page.goto(address)
    page.get_by_label("Slide", exact=True).select_option(label="b #1.tiff")
    expect(page.locator("#problem")).to_contain_text("no such file")
    for place, visible in ((out.with_name("slides") / "a.tiff", True), (tmp_path, False)):
        page.locator("#location").fill(str(place))
        page.get_by_role("button", name="Open").click()
        expect(page.locator("#problem")).to_contain_text("another size") if visible else expect(
            page.locator("#moved")
        ).to_be_hidden()
    expect(page.locator(".leaflet-tile-pane .leaflet-tile-loaded").first).to_be_visible()


def test_the_server_wants_its_token_and_its_host_and_serves_no_other_file(address):
    parts = urlsplit(address)

    def status(path, host=parts.netloc):
        connection = http.client.HTTPConnection(parts.hostname, parts.port)
        connection.request("GET", path, headers={"Host": host})
        return connection.getresponse().status

    assert (parts.hostname, status(f"{parts.path}slides/0/image/0/0/0")) == ("127.0.0.1", 200)
    assert status(f"{parts.path}slides", "elsewhere.example") == 400
    for path in ("/", "/slides", "/wrong/slides", *(parts.path + end for end in ("slides/9", "static/../server.py"))):
        assert status(path) == 404


def test_the_exports_hold_the_map_and_its_patches(out):
    record = json.loads((out / "a/result.json").read_text())
    with tifffile.TiffFile(out / "a/label_image.ome.tif") as file:
        tumour = file.asarray() == record["endpoints"]["label_image"]["values"]["tumour"]
        assert 'PhysicalSizeX="8' in file.ome_metadata
    assert tumour.sum() * 64e-6 == pytest.approx(record["class_area_mm2"]["tumour"])
    features = json.loads((out / "a/patches.geojson").read_text())["features"]
    assert len(features) == record["patches_classified"]
    assert (
        features[0]["properties"]["objectType"] == "detection" and "tumour" in features[0]["properties"]["measurements"]
    )
