"""Tissue maps and measurements from whole-slide H&E images.

The names in the stub, with the modules `morphology`, `pixels`, `stains` and `testing`, are the public API. Each is
imported on first use, so that the command line and plugin discovery start quickly.
"""

import os

import lazy_loader

# OpenVINO and NNCF report usage unless these are set before they are imported. Worker processes inherit them.
os.environ.update(OPENVINO_TELEMETRY_OPTOUT="1", NNCF_CI="1", ORT_DISABLE_TELEMETRY="1")
os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
