"""Which examples are left out of training. No patient and no image is ever on two sides."""

from collections.abc import Collection
from dataclasses import dataclass
from fnmatch import fnmatchcase

import numpy as np

from cartography.errors import UsageError
from cartography.learning.examples import Examples
from cartography.learning.recipe import Recipe

TRIES = 200
STOPPING_SHARE = 0.15


@dataclass(frozen=True, eq=False)
class Split:
    """Positions of examples."""

    training: np.ndarray
    stopping: np.ndarray
    """Chooses the epoch, if the recipe stops early."""
    validation: np.ndarray
    """Chooses nothing, so its accuracy can be quoted."""
    description: str
    patients: list[str]
    is_fold: bool
    """Whether the model serves only to map the patients left out, and so needs no figures of its own."""


def split(
    examples: Examples,
    recipe: Recipe,
    unit: str = "patient",
    held_out: Collection[str] = (),
    fold: Collection[str] = (),
) -> Split:
    """`unit` is what the examples' patients really are, since a list may name none.

    `held_out` is the user's choice of validation patients. The patients of a `fold` take their place.
    """
    rng, by_patient = np.random.default_rng(recipe.seed), examples.patient_names != [None]
    names = [str(name) for name in examples.patient_names]
    if recipe.validation_patients and not by_patient:
        raise UsageError("The recipe names validation_patients, but the data has no 'patient' column.")
    # With no patients, an image and its copies are the group that stays together.
    groups = examples.rows["patient"] if by_patient else np.unique(examples.rows["digest"], return_inverse=True)[1]
    counts = np.zeros((groups.max() + 1, len(examples.classes)), int)
    np.add.at(counts, (groups, examples.labels), 1)
    if held_out and recipe.validation_patients:
        raise UsageError("Both the split column and validation_patients choose who is left out. Remove one.")
    if fold or held_out:
        validation = np.isin(names, list(fold or held_out))
    elif recipe.validation_patients:
        validation = _named(names, recipe.validation_patients)
    else:
        validation = choose_groups(counts, recipe.validation_share, rng)
    if lost := np.array(examples.classes)[counts[~validation].sum(axis=0) == 0].tolist():
        mend = "Add slides of it." if fold else "Leave other patients out."
        raise UsageError(f"The patients left out hold every patch of {', '.join(lost)}. {mend}")
    stopping = np.zeros(len(counts), bool)
    if recipe.patience:
        stopping[~validation] = choose_groups(counts[~validation], STOPPING_SHARE, rng)
        if not stopping.any():
            raise UsageError("There are too few patients to set some aside for early stopping. Remove 'patience'.")
    sides = (stopping + 2 * validation)[groups]
    _refuse_copies(examples, sides)
    patients = sorted(names[group] for group in np.flatnonzero(validation)) if by_patient and unit == "patient" else []
    description = (
        f"split by patient ({len(patients)} left out)" if patients else "not split by patient, so likely too high"
    )
    if unit != "patient":
        description = f"split by {unit} and not by patient"
    return Split(
        np.flatnonzero(sides == 0),
        np.flatnonzero(sides == 1),
        np.flatnonzero(sides == 2),
        description,
        patients,
        bool(fold),
    )


def choose_groups(counts: np.ndarray, share: float, rng: np.random.Generator) -> np.ndarray:
    """Of some random choices of groups, the one nearest to holding that share of each class, and no class whole."""
    best, least = np.zeros(len(counts), bool), np.inf
    for _ in range(min(TRIES, 2_000_000 // len(counts) + 1) if share else 0):
        chosen = rng.permutation(len(counts)) < max(round(share * len(counts)), 1)
        held = counts[chosen].sum(axis=0) / counts.sum(axis=0)
        if (held < 1).all() and (error := np.abs(held - share).sum() + (held == 0).sum()) < least:
            best, least = chosen, error
    return best


def _named(names: list[str], patterns: list[str]) -> np.ndarray:
    matches = np.array([[fnmatchcase(name.casefold(), pattern.casefold()) for name in names] for pattern in patterns])
    if not matches.any(axis=1).all():
        raise UsageError(f"No patient is called '{patterns[matches.any(axis=1).argmin()]}'. Mend validation_patients.")
    return matches.sum(axis=0) > 0


def _refuse_copies(examples: Examples, sides: np.ndarray) -> None:
    order = np.lexsort((sides, examples.rows["digest"]))
    digests = examples.rows["digest"][order]
    leaks = np.flatnonzero((np.diff(digests) == 0) & (np.diff(sides[order]) != 0) & (digests[1:] != 0))
    if len(leaks):
        first, second = (examples.patient_names[p] for p in examples.rows["patient"][order[leaks[0] : leaks[0] + 2]])
        raise UsageError(
            f"The same image belongs to the patients '{first}' and '{second}', who are on different sides of the "
            "split. Remove the copy, or give both the same patient."
        )
