"""Progress on standard error: bars in a terminal, and occasional lines in a log."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

import rich.console
import rich.progress

LOG_EVERY_S = 30


class Bars:
    """A bar for the current stage, under one for the cohort if there are several slides."""

    def __init__(self, display: rich.progress.Progress, slides: int) -> None:
        self._display, self._logged = display, time.monotonic()
        self._slides = display.add_task("slides", total=slides, visible=slides > 1)
        self._stage, self._name = display.add_task("starting", total=None), ""

    def __call__(self, stage: str, done: int, total: int) -> None:
        if stage != self._name:
            self._display.reset(self._stage, description=stage, total=total)
            self._name = stage
        self._display.update(self._stage, completed=done, total=total)
        if self._display.disable and time.monotonic() > self._logged + LOG_EVERY_S:
            self.say(f"{stage}: {done} of {total}")

    def say(self, text: str) -> None:
        self._display.console.print(text, markup=False, highlight=False, emoji=False, soft_wrap=True)
        self._logged = time.monotonic()

    def slide_done(self, text: str | None) -> None:
        self._display.advance(self._slides)
        if text:
            self.say(text)


@contextmanager
def progress_bars(slides: int = 1) -> Iterator[Bars]:
    console = rich.console.Console(stderr=True)
    with rich.progress.Progress(console=console, transient=True, disable=not console.is_terminal) as display:
        yield Bars(display, slides)
