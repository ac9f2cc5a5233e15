"""Networks on the CPU, through OpenVINO. Only converting one needs torch."""

import gc
import os
import platform
import threading
import warnings
import weakref
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
import openvino as ov
import openvino.frontend

from cartography.errors import UsageError
from cartography.models.model import Model
from cartography.threads import cores

# Small patches go several to a request, and large ones alone, which keeps activations in the processor's cache.
REQUEST_PX = 8 * 80 * 80


_loaded: "weakref.WeakKeyDictionary[CpuNetwork, int]" = weakref.WeakKeyDictionary()
"""The networks that are alive, and the process that made each."""
_retired: list[ThreadPoolExecutor] = []
"""The threads of the others, which may still be compiling."""


@cache
def _core() -> ov.Core:
    _refuse_fork()
    _ = ov.Tensor(ov.Type.u8, [1]).data  # OpenVINO deadlocks if two threads ask for its first array at once
    return ov.Core()


def _refuse_fork() -> None:
    if set(_loaded.values()) - {os.getpid()}:
        raise UsageError("This process was forked while a model was loaded, and would hang. Start it with 'spawn'.")


def _release() -> None:
    """OpenVINO's threads do not survive a fork. They end with its last object, so a child can start its own."""
    gc.collect()
    while _retired:
        _retired.pop().shutdown()
    _core.cache_clear()


def _retire(pool: ThreadPoolExecutor) -> None:
    pool.shutdown(wait=False)
    _retired.append(pool)


if hasattr(os, "register_at_fork"):
    os.register_at_fork(before=_release)


def processor() -> str:
    """Names the processor, its instructions and the library's version: all that a precision check depends on."""
    abilities = ",".join(_core().get_property("CPU", "OPTIMIZATION_CAPABILITIES"))
    return f"{_core().get_property('CPU', 'FULL_DEVICE_NAME')} {abilities} {ov.__version__}"


def fast_precisions() -> list[str]:
    """Those that this processor runs faster than fp32, the fastest first."""
    has_bf16 = "BF16" in _core().get_property("CPU", "OPTIMIZATION_CAPABILITIES")
    return ["int8"] * (platform.machine().lower() in ("x86_64", "amd64")) + ["bf16"] * has_bf16


def graph_of(model: Model) -> ov.Model:
    """From uint8 patches to the model's outputs."""
    try:
        return _from_onnx(model) if model.is_onnx else convert(model.network(), model.card.patch_px)
    except (RuntimeError, ov.frontend.OpConversionFailure, ov.frontend.GeneralFailure) as error:
        cause = " ".join(str(error).split())[-300:]
        raise UsageError(
            f"{model.weights} is damaged, or does not take the patches that its card describes: {cause}"
        ) from error


def _from_onnx(model: Model) -> ov.Model:
    card, graph = model.card, load(model.weights)
    side, shape = card.resize_px or card.patch_px, graph.input().partial_shape
    channels_last = shape[3].is_static and shape[3].get_length() == 3
    if not shape.compatible(wanted := ov.PartialShape([-1, side, side, 3] if channels_last else [-1, 3, side, side])):
        raise UsageError(
            f"The card of {model.name} does not match its weights: the network takes {shape}, not {side} px."
        )
    wanted[0] = shape[0]
    graph.reshape(wanted)
    steps = ov.preprocess.PrePostProcessor(graph)
    steps.input().model().set_layout(ov.Layout("NHWC" if channels_last else "NCHW"))
    steps.input().tensor().set_element_type(ov.Type.u8).set_layout(ov.Layout("NHWC"))
    pixels = steps.input().preprocess().convert_element_type(ov.Type.f32)
    if side != card.patch_px:
        steps.input().tensor().set_spatial_static_shape(card.patch_px, card.patch_px)
        pixels.resize(ov.preprocess.ResizeAlgorithm.RESIZE_BILINEAR_PILLOW)
    pixels.mean([255 * value for value in card.mean]).scale([255 * value for value in card.std])
    return steps.build()


def request_size(graph: ov.Model) -> int:
    batch, side = graph.input().partial_shape[0], graph.input().partial_shape[1].get_length()
    return batch.get_length() if batch.is_static else max(REQUEST_PX // side**2, 1)


def convert(network: Any, patch_px: int) -> ov.Model:
    import torch

    with warnings.catch_warnings(action="ignore"):
        example = torch.zeros(2, patch_px, patch_px, 3, dtype=torch.uint8)
        graph = ov.convert_model(network, example_input=example, input=[([-1, patch_px, patch_px, 3], ov.Type.u8)])
    _simplify_pooling(graph)
    return graph


def _simplify_pooling(graph: ov.Model) -> None:
    """OpenVINO has no int8 for torch's way of rounding a pool's size up. Its own mostly gives the same windows."""
    for node in graph.get_ordered_ops():
        if node.get_type_name() == "MaxPool" and node.get_attributes()["rounding_type"] == "ceil_torch":
            shape = str(node.output(0).partial_shape)
            for rounding in ("ceil", "ceil_torch"):
                node.set_attribute("rounding_type", rounding)
                node.validate_and_infer_types()
                if str(node.output(0).partial_shape) == shape:
                    break


def save(graph: ov.Model, path: Path) -> None:
    ov.save_model(graph, path, compress_to_fp16=False)


def load(path: Path) -> ov.Model:
    return _core().read_model(path)


def compiled(graph: ov.Model, precision: str, streams: int = 1) -> ov.CompiledModel:
    options = {
        "INFERENCE_PRECISION_HINT": "bf16" if precision == "bf16" else "f32",
        "PERFORMANCE_HINT": "THROUGHPUT",
        "NUM_STREAMS": streams,
        "INFERENCE_NUM_THREADS": cores(),
        "ENABLE_CPU_PINNING": False,
    }
    return _core().compile_model(graph, "CPU", options)


class CpuNetwork:
    """Patches to logits, for any number of threads at once. It compiles while the caller does other work.

    Requests have one fixed size, so that a patch's answer does not depend on its batch.
    """

    def __init__(self, graph: ov.Model, precision: str) -> None:
        side = graph.input().partial_shape[1].get_length()
        self._size = request_size(graph)
        graph = graph.clone()
        graph.reshape([self._size, side, side, 3])
        self._shape, self._pool = tuple(graph.output(0).shape)[1:], ThreadPoolExecutor(cores())
        self._compiled, self._own = self._pool.submit(compiled, graph, precision, cores()), threading.local()
        _loaded[self] = os.getpid()
        weakref.finalize(self, _retire, self._pool)

    def __call__(self, patches: np.ndarray) -> np.ndarray:
        _refuse_fork()
        parts = self._pool.map(self._infer, (patches[n : n + self._size] for n in range(0, len(patches), self._size)))
        return np.concatenate([np.empty((0, *self._shape), np.float32), *parts])

    def _infer(self, patches: np.ndarray) -> np.ndarray:
        if not hasattr(self._own, "request"):
            self._own.request = self._compiled.result().create_infer_request()
        request = self._own.request
        request.get_input_tensor().data[: len(patches)] = patches
        request.start_async()
        request.wait()
        return request.get_output_tensor(0).data[: len(patches)].astype(np.float32)
