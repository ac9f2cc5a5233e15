"""Learning curves, as a table and a picture."""

import csv
from pathlib import Path

from matplotlib.figure import Figure

Curves = list[dict[str, float]]


def write_curves(folder: Path, curves: Curves) -> None:
    with (folder / "curves.csv").open("w", newline="") as file:
        writer = csv.DictWriter(file, list(curves[0]), lineterminator="\n")
        writer.writeheader()
        writer.writerows({name: round(value, 4) for name, value in row.items()} for row in curves)
    figure = Figure(figsize=(9, 3.5), layout="constrained")
    for axes, measure in zip(figure.subplots(1, 2), ("loss", "accuracy"), strict=True):
        for colour, side in enumerate(("training", "validation", "stopping")):
            if (key := f"{side}_{measure}") in curves[0]:
                axes.plot([row["epoch"] for row in curves], [row[key] for row in curves], f"C{colour}.-", label=side)
                axes.legend()
        axes.set(xlabel="epoch", ylabel=measure)
        axes.locator_params("x", integer=True)
    figure.savefig(folder / "curves.png", dpi=90)
