"""Two changes to a network's convolutions that bring int8 closer to fp32, at no cost when it runs."""

from dataclasses import dataclass

import numpy as np
import openvino as ov
import openvino.opset13 as ops

from cartography.models import cpu, rounding

WINDOWS = 4000
POWER = 0.75
"""At 1 all channels would get the same range, and the weights that read them the least even."""


@dataclass(eq=False)
class Convolution:
    node: ov.Node
    inputs: np.ndarray
    """(windows, channels, kernel area): a sample of what it reads."""


def nodes(graph: ov.Model, kind: str) -> list[ov.Node]:
    return [node for node in graph.get_ordered_ops() if node.get_type_name() == kind]


def sampled(graph: ov.Model, batches: list[np.ndarray]) -> dict[str, Convolution]:
    """The plain convolutions, by name."""
    found = [node for node in nodes(graph, "Convolution") if _is(node, 1, "Constant") and _weights(node).ndim == 4]
    if not found:
        return {}
    copy = graph.clone()
    copies = {node.get_friendly_name(): node for node in nodes(copy, "Convolution")}
    taps = ov.Model([ops.result(copies[n.get_friendly_name()].input_value(0)) for n in found], copy.get_parameters())
    request, rng = cpu.compiled(taps, "fp32").create_infer_request(), np.random.default_rng(0)
    each = -(-WINDOWS // len(batches))
    seen = [np.empty((len(batches), each, *_weights(node).shape[1:]), np.float32) for node in found]
    for number, batch in enumerate(batches):
        request.infer(batch, share_outputs=True)
        for position, windows in enumerate(seen):
            windows[number] = rounding.windows(request.get_output_tensor(position).data, windows.shape[3:], each, rng)
    return {
        node.get_friendly_name(): Convolution(node, windows.reshape(len(batches) * each, windows.shape[2], -1))
        for node, windows in zip(found, seen, strict=True)
    }


def equalise(convolutions: dict[str, Convolution]) -> None:
    """Channels share one int8 range, so a faint one loses its detail (Nagel et al. 2019).

    Where only a bias, a ReLU or a max-pool lie between convolutions, the first can amplify it and the next undo that.
    """
    for first in convolutions.values():
        chain = [first.node]
        for kind in ("Add", "Relu", "MaxPool"):
            if [reader.get_type_name() for reader in _readers(chain[-1])] == [kind]:
                chain += _readers(chain[-1])
        names = [reader.get_friendly_name() for reader in _readers(chain[-1])]
        sums = [node for node in chain if node.get_type_name() == "Add"]
        if not (names and set(names) <= set(convolutions) and all(_is(node, 1, "Constant") for node in sums)):
            continue
        ranges = np.abs(convolutions[names[0]].inputs).max(axis=0).max(axis=1)
        # A channel that the sample leaves all but silent may be loud on another slide.
        scale = np.maximum(ranges / max(ranges.max(), 1e-12), 1 / 32)[:, None, None] ** POWER
        _replace(first.node, 1, _weights(first.node) / scale[:, None])
        for node in sums:
            _replace(node, 1, _weights(node) / scale)
        for following in map(convolutions.__getitem__, names):
            _replace(following.node, 1, _weights(following.node) * scale)
            following.inputs /= scale[:, 0]


def round_together(convolutions: dict[str, Convolution], quantised: ov.Model, limit: int) -> None:
    """Replace the weights that NNCF rounded one by one. It stores them as Multiply(Convert(whole numbers), step)."""
    for node in nodes(quantised, "Convolution"):
        if (exact := convolutions.get(node.get_friendly_name())) and _is(node, 1, "Multiply"):
            product = node.input_value(1).get_node()
            steps, inputs = _weights(exact.node) / _weights(product), exact.inputs.reshape(len(exact.inputs), -1)
            whole = rounding.compensated(steps.reshape(len(steps), -1), inputs, limit)
            _replace(product.input_value(0).get_node(), 0, whole.reshape(steps.shape))


def _is(node: ov.Node, port: int, kind: str) -> bool:
    return node.input_value(port).get_node().get_type_name() == kind


def _weights(node: ov.Node) -> np.ndarray:
    return node.input_value(1).get_node().data


def _readers(node: ov.Node) -> list[ov.Node]:
    readers = [reader.get_node() for reader in node.output(0).get_target_inputs()]
    return sorted(readers, key=lambda reader: reader.get_friendly_name())


def _replace(node: ov.Node, port: int, values: np.ndarray) -> None:
    typed = np.ascontiguousarray(values, node.input_value(port).get_element_type().to_dtype())
    node.input(port).replace_source_output(ops.constant(typed).output(0))
