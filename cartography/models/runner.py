"""Runs a model at the fastest precision that agrees with fp32 on real patches."""

import shutil
from abc import ABC, abstractmethod
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, Literal

import numpy as np

from cartography.components import Runtime
from cartography.errors import UsageError
from cartography.models import cache
from cartography.models.agreement import MIN_AGREEMENT, Outputs, Repeating, compare, logits_of
from cartography.models.card import Check
from cartography.models.model import INT8, Model
from cartography.values.regions import Predictions

Precision = Literal["auto", "int8", "fp16", "bf16", "fp32"]

MIN_CHECKED = 200
"""With fewer patches than this, 99% cannot be told from luck, and fp32 is as quick as checking."""
CHECKED_PX, MOST_CHECKED = 300 * 224**2, 1000
CALIBRATED_PX, LEAST_CALIBRATED, MOST_CALIBRATED = 48 * 224**2, 4, 100
STAIN_STRENGTHS = (1, 0.5, 1, 1.4)
"""Of the calibration patches in turn, since the outcome is kept for slides that are paler or darker."""
CHECK = "check.json"


@dataclass(frozen=True)
class Runner:
    model: Model
    outputs: Outputs
    precision: str
    device: str
    check: Check | None = None

    def predictions(self, patches: np.ndarray) -> Predictions:
        logits = self.model.logits(outputs := self.outputs(patches))
        odds = np.exp(logits - logits.max(axis=1, keepdims=True))
        return Predictions(odds / odds.sum(axis=1, keepdims=True), outputs[:, -1] if self.model.card.novelty else None)

    def probabilities(self, patches: np.ndarray) -> np.ndarray:
        return self.predictions(patches).probabilities

    def record(self) -> dict[str, Any]:
        check = self.check and self.check.model_dump(exclude={"weights_sha256"}, exclude_none=True)
        return {"precision": self.precision, "device": self.device, "precision_check": check}


def start_model(model: Model, runtime: Runtime, precision: Precision = "auto") -> Runner:
    """Load a model on the runtime's device. A precision other than `auto` is used whatever its check says."""
    if model.is_onnx and runtime.device not in ("auto", "cpu"):
        raise UsageError(f"{model.name} is an ONNX model, which runs on the CPU only. Use --device cpu.")
    backend = Gpu(model, runtime) if not model.is_onnx and gpus(runtime.device) else Cpu(model, runtime)
    fast = backend.fast_precisions()
    if precision not in ("auto", "fp32", *fast):
        raise UsageError(
            f"This device cannot run {precision}. Set the precision to auto, {', '.join([*fast, 'fp32'])}."
        )
    for candidate in fast:
        if precision in ("auto", candidate) and (runner := backend.fast(candidate, forced=precision != "auto")):
            return runner
    return backend.runner(backend.exact, "fp32")


def gpus(device: str) -> list[str]:
    """Those that `--device` stands for."""
    if device == "cpu" or (device == "auto" and not shutil.which("nvidia-smi")):  # without importing torch to ask
        return []
    import torch

    from cartography.models.network import torch_device

    if (found := torch_device(device)).type == "cuda" and device in ("auto", "cuda"):
        return [f"cuda:{index}" for index in range(torch.cuda.device_count())]
    return [] if found.type == "cpu" else [str(found)]


class Backend(ABC):
    device: str
    hardware: str
    """All that a check's outcome depends on, besides the model."""

    def __init__(self, model: Model, runtime: Runtime) -> None:
        self.model, self.runtime, area = model, runtime, model.card.patch_px**2
        self.calibrated = min(max(CALIBRATED_PX // area, LEAST_CALIBRATED), MOST_CALIBRATED)
        self._checked = min(max(CHECKED_PX // area, MIN_CHECKED), MOST_CHECKED)

    @abstractmethod
    def fast_precisions(self) -> list[str]: ...

    @abstractmethod
    def load(self, precision: str, checked: Path | None = None) -> Outputs:
        """The network at a precision. `checked` is the folder that holds that precision's check."""

    @cached_property
    def exact(self) -> Outputs:
        return self.load("fp32")

    @cached_property
    def sample(self) -> np.ndarray:
        """The first few are for calibration, and the rest for checks."""
        return self.runtime.sample(self.calibrated + self._checked)

    def logits(self, network: Outputs) -> np.ndarray:
        return logits_of(self.model, network, self.sample[self.calibrated :])

    def fast(self, precision: str, forced: bool) -> Runner | None:
        """The runner at a fast precision, if it passes its check or is forced. A check is made once and kept."""
        folder = cache.entry(self.model.sha256, self.hardware, precision)
        outputs = check = None
        if (folder / CHECK).exists():
            check = Check.model_validate_json((folder / CHECK).read_bytes())
        elif len(self.sample) >= self.calibrated + MIN_CHECKED:
            outputs, check = self.make_check(precision, folder)
        if forced or (check and check.agreement >= MIN_AGREEMENT):
            return self.runner(outputs or self.load(precision, folder if check else None), precision, check)
        return None

    def runner(self, outputs: Outputs, precision: str, check: Check | None = None) -> Runner:
        if check and check.margin:
            outputs = Repeating(self.model, outputs, self.exact, check.margin)
        return Runner(self.model, outputs, precision, self.device, check)

    def make_check(self, precision: str, folder: Path) -> tuple[Outputs, Check]:
        outputs = self.load(precision)
        check = compare(self.model, self.logits(outputs), self.logits(self.exact))
        cache.store(folder, lambda draft: (draft / CHECK).write_text(check.model_dump_json()))
        return outputs, check


class Cpu(Backend):
    device = "cpu"

    def __init__(self, model: Model, runtime: Runtime) -> None:
        from cartography.models import cpu

        super().__init__(model, runtime)
        self.cpu, self.hardware = cpu, cpu.processor()

    def fast_precisions(self) -> list[str]:
        return self.cpu.fast_precisions()

    @cached_property
    def graph(self) -> Any:
        folder = cache.entry(self.model.sha256, self.hardware, "graph")
        if folder.exists():
            return self.cpu.load(folder / "fp32.xml")
        graph = self.cpu.graph_of(self.model)
        cache.store(folder, lambda draft: self.cpu.save(graph, draft / "fp32.xml"))
        return graph

    def load(self, precision: str, checked: Path | None = None) -> Outputs:
        if precision != "int8":
            return self.cpu.CpuNetwork(self.graph, precision)
        if checked:
            return self.cpu.CpuNetwork(self.cpu.load(checked / INT8), precision)
        if not len(self.sample):
            raise UsageError("The slides have too little tissue to calibrate int8 on. Set the precision to auto.")
        return self.cpu.CpuNetwork(self._quantised(), precision)

    def _quantised(self) -> Any:
        from cartography.models.quantising import quantise

        patches = self.sample[: self.calibrated] / np.float32(255)
        stains = np.resize(np.array(STAIN_STRENGTHS, np.float32), len(patches))[:, None, None, None]
        return quantise(self.graph, np.rint(255 * patches**stains).astype(np.uint8))

    def fast(self, precision: str, forced: bool) -> Runner | None:
        check = self.model.card.int8
        if precision == "int8" and check and check.weights_sha256 == self.model.sha256:  # checked during training
            if check.agreement < MIN_AGREEMENT and not forced:
                return None
            if (self.model.folder / INT8).exists():
                return self.runner(self.load(precision, self.model.folder), precision, check)
        return super().fast(precision, forced)

    def make_check(self, precision: str, folder: Path) -> tuple[Outputs, Check]:
        if precision != "int8":
            return super().make_check(precision, folder)
        with ThreadPoolExecutor(1) as pool:  # quantising leaves most of the cores idle
            expected, graph = pool.submit(self.logits, self.exact), self._quantised()
        outputs = self.cpu.CpuNetwork(graph, precision)
        check = compare(self.model, self.logits(outputs), expected.result(), self.sample[: self.calibrated])

        def write(draft: Path) -> None:
            self.cpu.save(graph, draft / INT8)
            (draft / CHECK).write_text(check.model_dump_json())

        cache.store(folder, write)
        return outputs, check


class Gpu(Backend):
    def __init__(self, model: Model, runtime: Runtime) -> None:
        import torch

        from cartography.models.network import torch_device

        super().__init__(model, runtime)
        self._device = torch_device(runtime.device)
        self.device = str(self._device)
        name = torch.cuda.get_device_name(self._device) if self._device.type == "cuda" else self.device
        self.hardware = f"{name} {torch.__version__}"

    def fast_precisions(self) -> list[str]:
        return ["fp16", "bf16"]

    def load(self, precision: str, checked: Path | None = None) -> Outputs:
        from cartography.models.gpu import TorchNetwork

        return TorchNetwork(self.model.network(), self._device, precision)
