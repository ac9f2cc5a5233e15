import shutil

import numpy as np
import pytest
import torch

from cartography import Model, Runtime, UsageError, start_model
from cartography.models import cpu
from cartography.models.gpu import TorchNetwork
from cartography.testing.slides import COLOURS, speckled

PATCHES = np.stack([speckled(colour, (32, 32), seed) for seed in range(250) for colour in COLOURS.values()])
RUNTIME = Runtime("cpu", lambda count: PATCHES[:count])
needs_int8 = pytest.mark.skipif("int8" not in cpu.fast_precisions(), reason="This processor has no fast int8.")


@pytest.fixture
def model(tiny_model, tmp_path, monkeypatch):
    monkeypatch.setenv("CARTOGRAPHY_CACHE", str(tmp_path / "cache"))
    return Model.open(shutil.copytree(tiny_model, tmp_path / "model"))


def test_openvino_and_the_gpu_code_match_plain_torch(model):
    expected = model.network()(torch.from_numpy(PATCHES[:37])).detach().numpy()
    assert start_model(model, RUNTIME, "fp32").outputs(PATCHES[:37]) == pytest.approx(expected, abs=1e-3)
    assert TorchNetwork(model.network(), torch.device("cpu"), "fp32")(PATCHES[:37]) == pytest.approx(expected, abs=1e-3)
    assert TorchNetwork(model.network(), torch.device("cpu"), "bf16")(PATCHES[:37]) == pytest.approx(expected, abs=0.2)


@needs_int8
def test_a_precision_is_checked_once_and_kept(model):
    first = start_model(model, RUNTIME)
    again = start_model(model, Runtime("cpu", lambda count: pytest.fail("The check was repeated.")))
    assert (first.precision, first.check.patches) == ("int8", 400)
    assert again.record() == first.record()
    assert (again.probabilities(PATCHES[:9]) == first.probabilities(PATCHES)[:9]).all()


@needs_int8
def test_a_precision_that_disagrees_with_fp32_is_not_used_unless_forced(model, monkeypatch):
    def inverted(graph, patches):
        network = model.network()
        network.head.weight.data *= -1
        return cpu.convert(network, 32)

    monkeypatch.setattr(cpu, "quantise", inverted)
    assert start_model(model, RUNTIME).precision != "int8"
    assert start_model(model, RUNTIME, "int8").check.agreement < 0.5


def test_too_few_patches_for_a_check_means_fp32(model):
    assert start_model(model, Runtime("cpu", lambda count: PATCHES[:50])).precision == "fp32"


def test_a_cache_that_cannot_be_written_does_not_stop_a_run(model, tmp_path):
    (tmp_path / "cache").write_text("")
    assert start_model(model, RUNTIME, "fp32").probabilities(PATCHES[:2]).argmax(axis=1).tolist() == [1, 0]


def test_a_card_that_does_not_match_its_weights_is_named(model):
    card = model.folder / "card.toml"
    card.write_text(card.read_text().replace('"tumour",', '"tumour", "fat",'))
    with pytest.raises(UsageError, match="does not match the weights"):
        start_model(Model.open(model.folder), RUNTIME)


def test_a_device_that_is_absent_is_named(model):
    with pytest.raises(UsageError, match="'cuda:99' is not available"):
        start_model(model, Runtime("cuda:99", RUNTIME.sample))
