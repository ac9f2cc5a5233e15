"""Every built-in component passes the checks, and each check fails on a component that is broken in its way."""

import json
from dataclasses import replace

import numpy as np
import pytest
import shapely
from PIL import Image
from torch import nn

from cartography import Backbone, Classifier, ClassifierSpec, Endpoint, Findings, Legend, Reader, Shape, testing
from cartography.components import KINDS
from cartography.registry import Registry
from cartography_aggregators.votes import SoftmaxMean
from cartography_regions.grid import Grid
from cartography_tissue.white_threshold import WhiteThreshold
from tests.synthetic import write_outlines

# The iSyntax reader is checked in test_readers.py, which has a stand-in for its file.
BUILT_IN = [component for kind in KINDS for component in Registry.installed().all(kind) if component.name != "isyntax"]
VERTICES = [(0, 0), (90, 0), (90, 90)]
ASAP = "".join(f'<Coordinate Order="{n}" X="{x}" Y="{y}"/>' for n, (x, y) in enumerate(VERTICES))
APERIO = "".join(f'<Vertex X="{x}" Y="{y}"/>' for x, y in VERTICES)
TEXTS = {
    "asap": f'<ASAP_Annotations><Annotation Type="Polygon"><Coordinates>{ASAP}</Coordinates>'
    "</Annotation></ASAP_Annotations>",
    "imagescope": f"<Annotations><Annotation><Regions><Region><Vertices>{APERIO}</Vertices>"
    "</Region></Regions></Annotation></Annotations>",
}


def sample_for(component, folder, halves):
    if component.kind == "reader":
        Image.new("RGB", (64, 64)).save(folder / "a.png")
        return folder / "a.png" if component.name == "image" else halves
    if component.name in TEXTS:
        (folder / "a.xml").write_text(TEXTS[component.name])
        return folder / "a.xml"
    if component.kind == "model_format":
        wsinfer = {
            "architecture": "resnet18",
            "num_classes": 2,
            "patch_size_pixels": 32,
            "spacing_um_px": 1,
            "class_names": ["a", "b"],
            "transform": [],
        }
        timm = {"architecture": "resnet18", "num_classes": 2, "pretrained_cfg": {"input_size": [3, 32, 32]}}
        timm["pretrained_cfg"] |= {"mean": [0] * 3, "std": [1] * 3}
        (folder / "config.json").write_text(json.dumps(wsinfer if component.name == "wsinfer" else timm))
        (weights := folder / "resnet18-kather100k.pth").touch()
        return weights if component.name == "tiatoolbox" else folder
    return write_outlines(folder / "a.geojson", 0.5, tumour=(0, 0, 8000, 8000))


@pytest.mark.parametrize("component", BUILT_IN, ids=lambda component: f"{component.kind}-{component.name}")
def test_a_built_in_component_passes(component, tmp_path, halves):
    sample = sample_for(component, tmp_path, halves)
    settings = {
        "network": {"model": "colon"},
        "triage": {"model": "endometrium-triage"},
        "blood_mucus": {"model": "blood-mucus"},
        "outline": {"annotations": sample},
    }
    testing.check(component(**settings.get(component.name, {})), sample=sample)


def proposer(change):
    class Broken(Grid):
        def propose(self, tissue, patch_um):
            return change(super().propose(tissue, patch_um), tissue)

    return Broken()


def aggregator(change):
    class Broken(SoftmaxMean):
        def aggregate(self, scores):
            return change(super().aggregate(scores))

    return Broken()


def classifier(classify):
    spec = ClassifierSpec(Legend(("a", "b")), 16, 1)
    return type(
        "Broken", (Classifier,), {"name": "x", "spec": property(lambda _: spec), "classify": lambda _, p: classify(p)}
    )()


def endpoint(measure):
    return type("Broken", (Endpoint,), {"name": "x", "measure": lambda _, tissue_map, *__: measure(tissue_map)})()


def backbone(forward):
    module = type("Module", (nn.Module,), {"forward": lambda _, images: forward(images)})
    return type("Broken", (Backbone,), {"name": "x", "build": lambda _, pretrained: module()})()


def pair(first):
    return np.column_stack([first, 1 - first])


def shaped(geometry):
    return endpoint(lambda _: Findings({}, [Shape("a", geometry)]))


class Careless(WhiteThreshold):
    def apply(self, tissue, slide):
        tissue.overview[0, 0] = 7
        return tissue


class Greedy(Reader):
    name = "greedy"

    def open(self, path):
        return object()


RNG = np.random.default_rng(0)
BROKEN = {
    "shape": proposer(lambda regions, _: replace(regions, labels=regions.labels[1:])),
    "outside the slide": proposer(lambda regions, _: replace(regions, centres=regions.centres * 16)),
    "own a patch": proposer(lambda r, _: replace(r, centres=r.centres[1:], owners=r.owners[1:])),
    "holds no tissue": proposer(lambda r, t: Grid().propose(t.include(t.background), 250)),
    "two different answers": proposer(lambda r, _: replace(r, centres=r.centres - RNG.random())),
    "no tissue: ValueError": proposer(lambda regions, _: regions.centres.max() and regions),
    "sum to one": classifier(lambda patches: np.ones((len(patches), 2))),
    r"\(5,\), not \(5, 2\)": classifier(lambda patches: np.ones(len(patches))),
    "NaN": classifier(lambda patches: pair(np.where(patches.any(axis=(1, 2, 3)), 0.5, np.nan))),
    "others in its batch": classifier(lambda patches: pair(np.full(len(patches), len(patches) / 9))),
    "no patches": classifier(lambda patches: np.stack([[0.5, 0.5] for _ in patches])),
    "no class": aggregator(lambda verdicts: replace(verdicts, labels=verdicts.labels + 1)),
    "confidence outside": aggregator(lambda verdicts: replace(verdicts, confidence=100 * verdicts.confidence)),
    "rejections have the type": aggregator(lambda verdicts: replace(verdicts, rejected=verdicts.labels)),
    "dict, not Findings": endpoint(lambda _: {"area": 1}),
    "strict JSON": endpoint(lambda _: Findings({"share": np.nan})),
    "stroma alone: ZeroDivisionError": endpoint(lambda found: Findings({"x": 1 / found.areas_mm2()["tumour"]})),
    "uint8 image": endpoint(lambda _: Findings(pictures={"a": np.zeros((4, 4))})),
    "name of letters": endpoint(lambda _: Findings(pictures={"../a": np.zeros((4, 4), np.uint8)})),
    "invalid: Self-intersection": shaped(shapely.Polygon([(0, 0), (9, 9), (9, 0), (0, 9)])),
    "off the slide": shaped(shapely.box(-9, -9, -1, -1)),
    "has no area": shaped(shapely.Point(1, 1)),
    "changed its input": Careless(),
    "gives no vector": backbone(lambda images: images),
    "random when": backbone(lambda images: nn.functional.dropout(images.mean(dim=2).flatten(1))),
    "features depend on the others": backbone(lambda images: (images - images.mean()).mean(dim=(2, 3))),
    "None for a file of another format": Greedy(),
}


@pytest.mark.parametrize("fault", BROKEN)
def test_a_broken_component_fails_with_its_fault(fault):
    with pytest.raises(AssertionError, match=fault):
        testing.check(BROKEN[fault])
