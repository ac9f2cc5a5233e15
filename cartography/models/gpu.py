"""Networks on a GPU, through torch. Importing this module imports torch."""

import threading

import numpy as np
import torch
from torch import nn

HALF_TYPES = {"fp16": torch.float16, "bf16": torch.bfloat16}
_launching = threading.Lock()
"""cuDNN's flags belong to the whole process."""


class TorchNetwork:
    """Patches to logits, for any number of threads at once.

    They travel as uint8, a quarter of the bytes of fp32, and from pinned memory, so that one thread can queue its batch
    while another's is on the card.
    """

    def __init__(self, network: nn.Module, device: torch.device, precision: str) -> None:
        self._network = network.to(device, memory_format=torch.channels_last)  # type: ignore[call-overload]
        self._device, self._half = device, HALF_TYPES.get(precision)

    def __call__(self, patches: np.ndarray) -> np.ndarray:
        is_cuda = self._device.type == "cuda"
        batch = torch.empty(patches.shape, dtype=torch.uint8, pin_memory=is_cuda)
        batch.numpy()[:] = patches
        with (
            _launching,
            torch.inference_mode(),
            torch.autocast(self._device.type, self._half, enabled=self._half is not None),
            torch.backends.cudnn.flags(enabled=True, deterministic=True, allow_tf32=False),
        ):
            outputs = (
                self._network(batch.to(self._device, non_blocking=is_cuda)).float().to("cpu", non_blocking=is_cuda)
            )
            arrived = torch.cuda.current_stream(self._device).record_event() if is_cuda else None
        if arrived:
            arrived.synchronize()
        return outputs.numpy()
