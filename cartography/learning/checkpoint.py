"""The state of a training run, saved without pickle so that a killed run can resume. Importing this imports torch."""

import json
from collections import defaultdict
from pathlib import Path

import torch
from safetensors import safe_open
from safetensors.torch import load_file, save_file
from torch import nn


class Checkpoint:
    def __init__(self, work: Path, network: nn.Module, optimiser: torch.optim.Optimizer) -> None:
        self._last, self._best = work / "last.safetensors", work / "best.safetensors"
        self._network, self._optimiser = network, optimiser

    def save(self, curves: list[dict[str, float]], is_best: bool) -> None:
        weights = self._network.state_dict()
        if is_best:
            _write(self._best, weights, {})
        tensors = {f"network/{name}": tensor for name, tensor in weights.items()}
        for number, state in self._optimiser.state_dict()["state"].items():
            tensors |= {f"{number}/{name}": tensor for name, tensor in state.items()}
        _write(self._last, tensors, {"curves": json.dumps(curves)})

    def resume(self) -> list[dict[str, float]]:
        """Load the last epoch, if any, and return the curves up to it."""
        if not self._last.exists():
            return []
        parts: dict[str, dict[str, torch.Tensor]] = defaultdict(dict)
        for key, tensor in load_file(self._last).items():
            owner, _, name = key.partition("/")
            parts[owner][name] = tensor
        self._network.load_state_dict(parts.pop("network"))
        self._optimiser.load_state_dict(
            {**self._optimiser.state_dict(), "state": {int(n): s for n, s in parts.items()}}
        )
        for parameter, state in self._optimiser.state.items():  # a fused step needs the parameter's own memory layout
            state |= {name: torch.empty_like(parameter).copy_(tensor) for name, tensor in state.items() if tensor.ndim}
        with safe_open(self._last, "pt") as file:
            return json.loads(file.metadata()["curves"])

    def restore_best(self) -> None:
        self._network.load_state_dict(load_file(self._best))


def _write(path: Path, tensors: dict[str, torch.Tensor], metadata: dict[str, str]) -> None:
    save_file(
        {name: tensor.contiguous() for name, tensor in tensors.items()}, draft := path.with_suffix(".draft"), metadata
    )
    draft.replace(path)
