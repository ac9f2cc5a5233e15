"""The code in the docs runs."""

import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

from docs.write_components import PAGE, page

ROOT = PAGE.parents[1]


def test_the_component_reference_is_current():
    assert PAGE.read_text("utf-8") == page(), "Run python docs/write_components.py"


def test_every_link_has_its_page_and_heading():
    for source in [ROOT / "README.md", *PAGE.parent.glob("*.md")]:
        for file, heading in re.findall(r"\]\(([\w/.]*)#?([\w-]*)\)", source.read_text("utf-8")):
            target = source.parent / file if file else source
            assert target.exists(), f"{source.name} links to {file}"
            if heading:
                headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.M)
                assert heading in [text.lower().replace(" ", "-") for text in headings], f"{source.name}: {heading}"


def test_the_tutorial_runs(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setenv("PATH", f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}")
    blocks, names = (
        re.findall(
            r"(?:Save it as `(.*?)`\.\s+)?```(\w+)\n(.*?)```", PAGE.with_name("plugins.md").read_text("utf-8"), re.S
        ),
        {},
    )
    for file, language, code in blocks:
        if file:
            Path(file).write_text(code)
        elif language == "sh":
            subprocess.run(["bash", "-ec", code], check=True)
        else:
            exec(code, names)
    assert "near_fat.area_mm2" in Path("out/summary.csv").read_text("utf-8")
    assert Path("out/synthetic-colon/near_fat.geojson").exists() and Path("out2/synthetic-colon/map.geojson").exists()


def test_the_readmes_commands_run(command, halves, tmp_path, monkeypatch):
    """The viewer's is in test_pages.py, and .ci/run installs."""
    monkeypatch.chdir(tmp_path)
    Path("biopsies").mkdir()
    for copy in ("slide.svs", "biopsies/a.tiff"):
        shutil.copy(halves, copy)
    lines = re.findall(r"^    cartography (?!view)([^#\n]*)", (ROOT / "README.md").read_text("utf-8"), re.M)
    assert len(lines) >= 3
    for line in lines:
        assert command(*shlex.split(line))[0] == 0, line
    assert Path("out/slide/report.html").exists()
