"""JSON that any parser accepts."""

import json
from collections.abc import Mapping
from typing import Any

import numpy as np


def to_json(value: Any, indent: int | None = None, allow_nan: bool = False) -> str:
    """Raises ValueError for NaN and infinity. NumPy's numbers and arrays become plain ones."""
    return json.dumps(
        value, allow_nan=allow_nan, default=_plain, indent=indent, separators=None if indent else (",", ":")
    )


def _plain(value: Any) -> Any:
    if isinstance(value, np.generic | np.ndarray):
        return value.tolist()
    if isinstance(value, Mapping):
        return dict(value)
    raise TypeError(f"a {type(value).__name__} cannot be written as JSON")
