"""Puts a refiner's smaller regions in the place of those that they cover."""

from dataclasses import fields, replace

import numpy as np

from cartography.runs import label_counts
from cartography.values.regions import Regions, Scores, Verdicts
from cartography.values.tissue_map import TissueMap

Labelled = tuple[Regions, Scores, Verdicts]


def inherited(tissue_map: TissueMap, parts: Regions) -> np.ndarray:
    """The class that each part mostly lies on, or -1 if it is mostly rejected or off the map."""
    names = len(tissue_map.names) + 1
    pairs = parts.labels.astype(np.int32, copy=False) * names + tissue_map.labels
    commonest = label_counts(pairs, parts.count * names).reshape(parts.count, names).argmax(axis=1) - 1
    return np.where(commonest < len(tissue_map.legend.classes), commonest, -1)


def overlaid(under: Labelled, over: Labelled) -> Labelled:
    """Regions that are wholly covered are dropped with their patches, and the others are numbered anew."""
    (old, old_scores, old_verdicts), (new, new_scores, new_verdicts) = under, over
    labels = np.where(new.labels >= 0, new.labels + old.count, old.labels)
    kept = label_counts(labels, old.count + new.count) > 0
    numbers = np.append(np.where(kept, np.cumsum(kept) - 1, -1), -1).astype(np.int32)

    def joined(first: Regions | Scores, second: Regions | Scores, *names: str) -> dict[str, np.ndarray]:
        owners = numbers[np.concatenate([first.owners, second.owners + old.count])]
        known = [name for name in names if getattr(first, name) is not None]
        columns = {name: np.concatenate([getattr(first, name), getattr(second, name)]) for name in known}
        return {name: column[owners >= 0] for name, column in {**columns, "owners": owners}.items()}

    before = np.full(old.count, -1) if old_scores.inherited is None else old_scores.inherited
    return (
        replace(old, labels=numbers[labels], **joined(old, new, "centres")),  # type: ignore[arg-type]
        Scores(
            regions=int(kept.sum()),
            patch_um=old_scores.patch_um,
            inherited=np.append(before, new_scores.inherited)[kept],  # type: ignore[arg-type]
            **joined(old_scores, new_scores, "probabilities", "novelty", "centres"),
        ),
        Verdicts(
            *(np.concatenate([vars(v)[f.name] for v in (old_verdicts, new_verdicts)])[kept] for f in fields(Verdicts))
        ),
    )
