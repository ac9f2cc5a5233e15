"""The paper's three categories of slide."""

from typing import Literal

from cartography import SlideFile, UsageError, class_key

Label = Literal["malignant", "other_benign", "insufficient"]
LABELS: tuple[Label, ...] = ("malignant", "other_benign", "insufficient")
MALIGNANT, BENIGN, INSUFFICIENT = range(3)


def label_of(slide: SlideFile, rename: dict[str, str]) -> int:
    """Its position in LABELS. `rename` is the recipe's."""
    renamed = {class_key(old): new for old, new in rename.items()}.get(class_key(slide.label or ""), slide.label)
    keys = [class_key(label) for label in LABELS]
    if class_key(renamed or "") not in keys:
        raise UsageError(
            f"{slide.path.name} has the label '{slide.label or ''}', and triage takes {', '.join(LABELS)}. "
            "Mend the list, or use --set labelling.rename.OLD=NEW."
        )
    return keys.index(class_key(renamed or ""))
