import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
import torch

from cartography import Model, Runtime, UsageError, run, start_model
from cartography.models import cpu, quantising, runner
from cartography.models.agreement import Repeating, compare
from cartography.models.convolutions import equalise, nodes, sampled
from cartography.models.gpu import TorchNetwork
from cartography.models.network import Input
from cartography.models.rounding import compensated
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
    assert (first.precision, first.check.patches) == ("int8", len(PATCHES) - 100)
    assert again.record() == first.record()
    assert (again.probabilities(PATCHES[:9]) == first.probabilities(PATCHES)[:9]).all()


@needs_int8
def test_a_precision_that_disagrees_with_fp32_is_not_used_unless_forced(model, monkeypatch):
    def inverted(graph, patches):
        network = model.network()
        network.head.weight.data *= -1
        return cpu.convert(network, 32)

    monkeypatch.setattr(quantising, "quantise", inverted)
    assert start_model(model, RUNTIME).precision != "int8"
    assert start_model(model, RUNTIME, "int8").check.agreement < 0.5


def test_close_calls_are_run_again_so_that_labels_agree_on_new_patches(model):
    rng = np.random.default_rng(0)
    exact = rng.normal(0, 3, (20_000, 2))
    fast, positions = exact + rng.normal(0, 0.4, exact.shape), np.arange(400, len(exact))
    check = compare(model, fast[:400], exact[:400])
    networks = (np.pad(logits, [(0, 0), (0, 1)]).__getitem__ for logits in (fast, exact))  # with a novelty score
    repeating = model.logits(Repeating(model, *networks, check.margin)(positions))
    assert np.mean(fast.argmax(axis=1) == exact.argmax(axis=1)) < 0.97
    assert np.mean(repeating.argmax(axis=1) == exact[positions].argmax(axis=1)) > 0.99
    assert np.mean((repeating == exact[positions]).all(axis=1)) == pytest.approx(check.repeated, abs=0.04)


def test_a_precision_with_too_many_close_calls_or_an_overflow_fails_its_check(model):
    exact, noise = np.random.default_rng(0).normal(0, 1, (2, 400, 2))
    assert (check := compare(model, exact + noise, exact)).agreement < 0.9 and not check.margin
    assert compare(model, np.where(noise > 2, np.nan, exact), exact).agreement < 0.99


def test_weights_rounded_together_err_less_on_inputs_that_are_alike():
    rng = np.random.default_rng(0)
    weights, inputs = rng.uniform(-63, 63, (8, 700)), rng.normal(size=(3000, 700)).cumsum(axis=1)
    whole = compensated(weights, inputs[:2000], 63)
    assert (whole == np.rint(whole).clip(-63, 63)).all()
    assert (inputs[2000:] @ (whole - weights).T).std() < (inputs[2000:] @ (np.rint(weights) - weights).T).std() / 4


def test_equalising_channels_changes_the_weights_and_not_the_answers(model):
    torch.manual_seed(0)
    layers = [torch.nn.Conv2d(3, 8, 3), torch.nn.ReLU(), torch.nn.MaxPool2d(2), torch.nn.Conv2d(8, 8, 3)]
    graph = cpu.convert(torch.nn.Sequential(Input(model.card), *layers, torch.nn.Conv2d(8, 2, 1)).eval(), 32)
    before = cpu.CpuNetwork(graph, "fp32")(PATCHES[:4])
    convolutions = sampled(graph, [PATCHES[:8]])
    ranges = [np.abs(layer.inputs).max(axis=(0, 2)) for layer in convolutions.values()]
    equalise(convolutions)
    after = np.abs(list(sampled(graph, [PATCHES[:8]]).values())[-1].inputs).max(axis=(0, 2))
    assert np.ptp(after) < np.ptp(ranges[-1]) * 0.7
    assert cpu.CpuNetwork(graph, "fp32")(PATCHES[:4]) == pytest.approx(before, abs=1e-4)


@pytest.mark.parametrize(("side", "pool", "rounding"), [(32, (3, 2), "ceil"), (5, (2, 2, 1), "ceil_torch")])
def test_a_pool_that_rounds_up_keeps_its_answers(model, side, pool, rounding):
    network = torch.nn.Sequential(Input(model.card), torch.nn.MaxPool2d(*pool, ceil_mode=True)).eval()
    graph, patches = cpu.convert(network, side), PATCHES[:3, :side, :side]
    assert [node.get_attributes()["rounding_type"] for node in nodes(graph, "MaxPool")] == [rounding]
    assert cpu.CpuNetwork(graph, "fp32")(patches) == pytest.approx(network(torch.tensor(patches)).numpy(), abs=1e-5)


@pytest.mark.parametrize("precision", ["fp32", "bf16"])
def test_threads_that_share_a_network_get_their_own_answers(model, precision):
    batches = np.array_split(PATCHES, 23)
    for network in (start_model(model, RUNTIME).outputs, TorchNetwork(model.network(), torch.device("cpu"), precision)):
        with ThreadPoolExecutor(4) as pool:
            assert all(map(np.array_equal, list(pool.map(network, batches)), map(network, batches)))


@pytest.mark.parametrize("precision", ["auto", "fp16", "bf16", "fp32"])
def test_the_gpu_path_checks_its_precision_and_gives_the_cpus_map(model, halves, monkeypatch, precision):
    expected = run("map", halves, model=model.folder, settings={"classifier.precision": "fp32"})
    monkeypatch.setattr(runner, "gpus", lambda device: ["cpu"])
    found = run("map", halves, model=model.folder, settings={"classifier.precision": precision}, device="cpu")
    assert found.provenance["precision"] == precision.replace("auto", "fp16")
    assert precision == "fp32" or found.provenance["precision_check"]["agreement"] >= 0.99
    assert np.mean(found.map.labels == expected.map.labels) > 0.99


@needs_int8
def test_int8_is_right_on_a_processor_held_to_avx2(tmp_path):
    """Without VNNI, sums of 8-bit weights would saturate."""
    patches = np.stack([speckled(colour, (80, 80), seed) for seed in range(8) for colour in COLOURS.values()])
    np.save(tmp_path / "patches.npy", patches)
    code = """
import sys, numpy as np, cartography
runner = cartography.start_model(cartography.Model.open("colon"), cartography.Runtime("cpu"), "int8")
np.save(sys.argv[1], runner.probabilities(np.load(sys.argv[1])))
"""
    held = {**os.environ, "ONEDNN_MAX_CPU_ISA": "AVX2"}
    subprocess.run([sys.executable, "-c", code, tmp_path / "patches.npy"], env=held, check=True)
    expected = start_model(Model.open("colon"), Runtime("cpu"), "int8").probabilities(patches)
    assert np.load(tmp_path / "patches.npy") == pytest.approx(expected, abs=0.01)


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
