"""What a result records about how it was made."""

import platform
from importlib.metadata import version
from typing import Any

from cartography.manifest import Task
from cartography.models.stored import models_of

LIBRARIES = ("cartography", "numpy", "openslide-bin", "openvino", "scikit-image", "shapely", "torch")


def provenance(task: Task) -> dict[str, Any]:
    used = {type(component) for component in task.components}
    plugins = {offer.plugin.package: offer.plugin.version for offer in task.registry.offers if offer.value in used}
    models = [model for component in task.components for model in models_of(component)]
    return {
        "manifest": task.manifest(),
        "versions": {"python": platform.python_version(), **{name: version(name) for name in LIBRARIES}},
        "plugins": plugins,
        "models": {model.name: model.sha256 for model in models},
        "cards": {model.name: model.about() for model in models},
        "colour_profile": "ignored",
        "precision": None,
        "device": None,
    }
