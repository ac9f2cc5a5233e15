"""Networks on a GPU, through torch. Importing this module imports torch."""

import numpy as np
import torch
from torch import nn

HALF_TYPES = {"fp16": torch.float16, "bf16": torch.bfloat16}


class TorchNetwork:
    """Patches to logits. They travel as uint8, a quarter of the bytes of fp32."""

    def __init__(self, network: nn.Module, device: torch.device, precision: str) -> None:
        self._network = network.to(device, memory_format=torch.channels_last)  # type: ignore[call-overload]
        self._device, self._half = device, HALF_TYPES.get(precision)

    def __call__(self, patches: np.ndarray) -> np.ndarray:
        with (
            torch.inference_mode(),
            torch.autocast(self._device.type, self._half, enabled=self._half is not None),
            torch.backends.cudnn.flags(enabled=True, deterministic=True, allow_tf32=False),
        ):
            return self._network(torch.tensor(patches, device=self._device)).float().cpu().numpy()
