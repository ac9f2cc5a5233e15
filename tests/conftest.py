import os
import sys
from pathlib import Path

import pytest
from hypothesis import settings

import cartography
from cartography.cli import main
from tests.synthetic import TINY_RECIPE

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def private_cache(tmp_path_factory):
    os.environ["CARTOGRAPHY_CACHE"] = str(tmp_path_factory.mktemp("cache"))


@pytest.fixture(scope="session")
def data():
    """The folder of public slides and tiles."""
    folder = Path(os.environ.get("CARTOGRAPHY_DATA", Path(__file__).parents[2] / "shared" / "data"))
    if not folder.is_dir():
        pytest.skip("The public data is absent. Set CARTOGRAPHY_DATA to its folder.")
    return folder


@pytest.fixture
def command(monkeypatch, capsys):
    """Runs the command line, and returns its exit status and all that it printed."""

    def call(*arguments):
        monkeypatch.setattr(sys, "argv", ["cartography", *map(str, arguments)])
        with pytest.raises(SystemExit) as stop:
            main()
        return stop.value.code, "".join(capsys.readouterr())

    return call


@pytest.fixture(scope="session")
def halves(tmp_path_factory):
    """2 × 1.6 mm of tissue on glass: tumour on the left, and stroma on the right."""
    return cartography.testing.synthetic_slide(tmp_path_factory.mktemp("slides") / "halves.tiff")


@pytest.fixture(scope="session")
def tile_folder(tmp_path_factory):
    return cartography.testing.synthetic_tiles(tmp_path_factory.mktemp("tiles"))


@pytest.fixture(scope="session")
def tiny_model(tmp_path_factory, tile_folder):
    """Tells the two colours of `halves` apart."""
    return cartography.train(
        tile_folder, tmp_path_factory.mktemp("models") / "tiny", mpp=2, settings=TINY_RECIPE
    ).folder
