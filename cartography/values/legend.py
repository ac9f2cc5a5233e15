"""A classifier's classes, with the roles that endpoints know them by and the colours that they are drawn in."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field

REJECTED = "rejected"
REJECTED_COLOUR = "#808080"
# Okabe and Ito's colours, then some of Paul Tol's: distinct under the common kinds of colour blindness.
PALETTE = (
    *("#d55e00", "#0072b2", "#009e73", "#f0e442", "#56b4e9", "#e69f00", "#cc79a7", "#332288"),
    *("#882255", "#117733", "#999933", "#44aa99", "#000000"),
)


def class_key(name: str) -> str:
    """Names with one key are one class: letter case, underscores and QuPath's spelling of tumour make no difference."""
    return " ".join(name.casefold().replace("_", " ").split()).replace("tumor", "tumour")


def renamer(names: Mapping[str, str]) -> Callable[[str], str]:
    """A function that gives a class its new name, if it has one. Old names match by their keys."""
    new = {class_key(old): name for old, name in names.items()}
    return lambda name: new.get(class_key(name), name)


def one_spelling(names: Iterable[str]) -> list[str]:
    """Each name as its key was first spelt."""
    first: dict[str, str] = {}
    return [first.setdefault(class_key(name), name) for name in names]


@dataclass(frozen=True)
class Legend:
    classes: Sequence[str] = ()
    roles: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """The classes that play each role. A class whose name is the role's, in any letter case, needs no entry."""
    colours: Mapping[str, str] = field(default_factory=dict)
    """Colours as #rrggbb, by class. The others come from a palette."""

    def __post_init__(self) -> None:
        if REJECTED in self.classes or len(set(self.classes)) < len(self.classes):
            raise ValueError(f"class names must differ from each other and from '{REJECTED}'")
        if any(not name.strip() or not name.isprintable() for name in self.classes):
            raise ValueError("a class name must be one line of text")
        named = {*self.colours, *(name for names in self.roles.values() for name in names)}
        if unknown := sorted(named - set(self.classes)):
            raise ValueError(f"roles or colours name {', '.join(unknown)}; the classes are {', '.join(self.classes)}")

    def indices(self, *roles: str) -> list[int]:
        """The positions of the classes that play any of the roles."""
        names = {class_key(name) for role in roles for name in self.roles.get(role, [role])}
        return [index for index, name in enumerate(self.classes) if class_key(name) in names]

    def colour(self, name: str) -> str:
        if name == REJECTED:
            return REJECTED_COLOUR
        return self.colours.get(name, PALETTE[self.classes.index(name) % len(PALETTE)])
