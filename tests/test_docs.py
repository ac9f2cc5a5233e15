import re
from pathlib import Path
from types import ModuleType

import pytest

import cartography
from cartography.registry import Plugin, Registry
from cartography_colon.demo.slide import draw_slide
from docs.write_components import PAGE, page


def test_the_component_reference_is_current():
    assert PAGE.read_text("utf-8") == page(), "Run python docs/write_components.py"


def test_the_plugin_in_the_docs_works(tmp_path):
    module = ModuleType("fat")
    exec(re.search(r"```python\n(.*?)```", Path(PAGE.parent, "plugins.md").read_text("utf-8"), re.S)[1], vars(module))
    registry = Registry([*Registry.installed().plugins, Plugin("fat", "fat", "1", lambda: module)])
    result = cartography.run(
        cartography.load_task("colon", {"endpoints.fat.use": "fat"}, registry=registry), draw_slide(tmp_path)
    )
    assert result.endpoints["fat"]["area_mm2"] == pytest.approx(result.class_area_mm2["adipose"], rel=0.03)
    assert "fat.geojson" in cartography.save(result, tmp_path / "out")["files"]
