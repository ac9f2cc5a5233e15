"""The roles of the nine classes of NCT-CRC-HE-100K, under the names that published models give them."""

from collections.abc import Sequence

NAMES = {
    "tumour": ("tum", "colorectal adenocarcinoma epithelium"),
    "stroma": ("str", "cancer associated stroma"),
    "necrosis": ("deb", "debris"),
    "mucus": ("muc",),
    "mucosa": ("norm", "normal colon mucosa"),
    "muscle": ("mus", "smooth muscle"),
    "adipose": ("adi",),
    "inflammation": ("lym", "lymphocytes"),
    "background": ("back",),
}


def kather_roles(classes: Sequence[str]) -> dict[str, list[str]]:
    """Empty unless the classes are those nine."""
    plain = {name: name.lower().replace("_", " ").replace("-", " ") for name in classes}
    roles = {role: [name for name in classes if plain[name] in (role, *names)] for role, names in NAMES.items()}
    return roles if all(roles.values()) else {}
