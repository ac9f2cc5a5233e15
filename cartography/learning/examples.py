"""Labelled images, kept on disk so that millions need little more memory than thousands."""

import hashlib
import json
import threading
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

import numpy as np

PIXELS, INDEX, NAMES = "pixels.bin", "index.bin", "names.json"
ROW = np.dtype(
    [
        *(("offset", "<i8"), ("height", "<i4"), ("width", "<i4"), ("channels", "<i1")),
        *(("label", "<i2"), ("patient", "<i4"), ("source", "<i4"), ("weight", "<f4"), ("digest", "<u8")),
    ]
)
FLAT_GREY_LEVELS = 8


def evenly(items: np.ndarray, most: int) -> np.ndarray:
    """At most that many, evenly spaced."""
    return items[:: max(-(-len(items) // most), 1)]


@dataclass(frozen=True, eq=False)
class Example:
    image: np.ndarray
    """RGB. For a segmenter, its mask is a fourth channel."""
    label: str
    patient: str | None
    source: str = ""
    """The slide that it was cut from. Training draws evenly over sources, or else over patients."""
    weight: float = 1


class Examples:
    """Images by position, with arrays of what is known about each. Classes are in alphabetical order."""

    def __init__(self, folder: Path) -> None:
        names = json.loads((folder / NAMES).read_bytes())
        self.classes: list[str] = sorted(names["label"])
        self.patient_names: list[str | None] = names["patient"]
        self.rows = np.memmap(folder / INDEX, ROW, "r")
        self.labels = np.array([self.classes.index(name) for name in names["label"]], np.int16)[self.rows["label"]]
        self._file, self._lock = (folder / PIXELS).open("rb", buffering=0), threading.Lock()

    @staticmethod
    def are_in(folder: Path) -> bool:
        return (folder / NAMES).exists()

    @staticmethod
    def write(folder: Path, examples: Iterable[Example]) -> None:
        names: dict[str, dict] = {"label": {}, "patient": {}, "source": {}}
        with (folder / PIXELS).open("wb") as pixels, (folder / INDEX).open("wb") as index:
            for example in examples:
                numbers = [known.setdefault(getattr(example, key), len(known)) for key, known in names.items()]
                data = example.image.tobytes()
                # Blank images are equal by chance, so they get no digest and are never taken for a leak.
                blank = np.ptp(example.image[..., 1]) < FLAT_GREY_LEVELS
                digest = 0 if blank else int.from_bytes(hashlib.sha256(data).digest()[:8])
                row = (pixels.tell(), *example.image.shape, *numbers, example.weight, digest)
                index.write(np.array(row, ROW).tobytes())
                pixels.write(data)
        (draft := folder / f"{NAMES}.draft").write_text(json.dumps({key: list(known) for key, known in names.items()}))
        draft.replace(folder / NAMES)

    def __len__(self) -> int:
        return len(self.rows)

    def image(self, position: int) -> np.ndarray:
        offset, height, width, channels = self.rows[position].item()[:4]
        with self._lock:
            self._file.seek(offset)
            return np.frombuffer(self._file.read(height * width * channels), np.uint8).reshape(height, width, -1)

    def close(self) -> None:
        self._file.close()
        del self.rows
