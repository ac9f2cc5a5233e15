"""Turns a network into int8. NNCF places the quantisers and finds their ranges."""

import logging
from contextlib import redirect_stderr, redirect_stdout
from io import StringIO

import numpy as np
import openvino as ov

from cartography.models import cpu
from cartography.models.convolutions import equalise, nodes, round_together, sampled


def quantise(graph: ov.Model, patches: np.ndarray) -> ov.Model:
    """Weights get 7 bits, so that no sum saturates on a processor without VNNI and all give the same answer."""
    logging.getLogger("torch.utils.cpp_extension").setLevel(logging.ERROR)  # NNCF makes it warn of no CUDA
    import nncf
    from nncf.quantization.range_estimator import RangeEstimatorParametersSet

    nncf.set_log_level(logging.ERROR)
    size = cpu.request_size(graph)
    batches = list(np.resize(patches, (-(-len(patches) // size), size, *patches.shape[1:])))
    equalise(convolutions := sampled(graph := graph.clone(), batches))
    is_transformer = len(nodes(graph, "MatMul")) > len(nodes(graph, "Convolution")) + 4
    with redirect_stdout(StringIO()), redirect_stderr(StringIO()):  # NNCF draws progress bars of its own
        quantised = nncf.quantize(
            graph,
            nncf.Dataset(batches),
            subset_size=len(batches),
            model_type=nncf.ModelType.TRANSFORMER if is_transformer else None,
            # The normalisation, the pooling and the head cost next to nothing, so they keep their precision.
            ignored_scope=nncf.Scope(names=_head(graph), types=["Subtract", "Divide", "ReduceMean"], validate=False),
            advanced_parameters=nncf.AdvancedQuantizationParameters(
                overflow_fix=nncf.OverflowFix.ENABLE,
                activations_range_estimator_params=RangeEstimatorParametersSet.MINMAX,
                disable_bias_correction=True,  # the second rounding leaves no bias to correct
            ),
        )
    round_together(convolutions, quantised, limit=63)
    return quantised


def _head(graph: ov.Model) -> list[str]:
    """The names of all that reads the features which the last layer takes."""
    products = nodes(graph, "MatMul")
    pending = [node.input_value(0) for node in products if "novelty" not in node.get_friendly_name()][-1:]
    names: set[str] = set()
    while pending:
        readers = [reader.get_node() for reader in pending.pop().get_target_inputs()]
        pending += [output for node in readers if node.get_friendly_name() not in names for output in node.outputs()]
        names.update(node.get_friendly_name() for node in readers)
    return sorted(names)
