"""A classifier whose labels are as good as random, so that few regions merge and the geometry is at its hardest."""

import numpy as np

from cartography import Classifier, ClassifierSpec, Model


class Scattered(Classifier):
    name = "scattered"

    @property
    def spec(self):
        return ClassifierSpec(Model.open("colon").card.legend, 8, 10)

    def classify(self, patches):
        return np.eye(8)[patches.sum(axis=(1, 2, 3)) % 8]
