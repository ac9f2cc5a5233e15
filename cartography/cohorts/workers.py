"""Worker processes. Each keeps its models warm, and a crash, a hang or a lack of memory costs one slide."""

import multiprocessing
import os
import signal
import threading
import time
from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from multiprocessing.connection import Connection, wait
from pathlib import Path
from typing import Any

from cartography.cohorts.one_slide import Job, Outcome, failed, run_slide
from cartography.cohorts.slide_list import SlideFile
from cartography.engine import LOADED, Engine
from cartography.errors import UsageError
from cartography.manifest import Request
from cartography.models.runner import gpus
from cartography.progress import Progress, silent
from cartography.threads import cores, limit_cores

WORKER_BYTES, SLIDES_EACH = 2_500_000_000, 3


@dataclass(frozen=True)
class Orders:
    """What every worker is told."""

    request: Request
    cohort: Sequence[SlideFile]
    provenance: Mapping[str, Any]
    """For the record of a slide whose worker is lost."""
    patience_s: float
    """How long a worker may go without progress."""
    start: Path = field(default_factory=Path.cwd)
    """Where the user's relative paths start."""


def worker_devices(device: str, workers: int | None, slides: int) -> list[str]:
    """By default there is a worker for each GPU, or as many as the cores, the memory and the slides can keep busy."""
    import psutil

    devices = gpus(device) or ["cpu"]
    if workers is None:
        fitting = min(cores(), psutil.virtual_memory().available // WORKER_BYTES, slides // SLIDES_EACH)
        workers = max(fitting, 1) if devices == ["cpu"] else len(devices)
    return [devices[seat % len(devices)] for seat in range(min(workers, slides))]


class Worker:
    def __init__(self, orders: Orders, device: str, share: int) -> None:
        context = multiprocessing.get_context("spawn")
        self.pipe, theirs = context.Pipe()
        self.process = context.Process(target=_serve, args=(theirs, orders, device, share), daemon=True)
        self.process.start()
        theirs.close()
        self.job: Job | None = None
        self._heard, self._patience_s = time.monotonic(), orders.patience_s

    def give(self, job: Job) -> None:
        self.job, self._heard = job, time.monotonic()
        with suppress(OSError):  # a worker that has died is found when its answer is read
            self.pipe.send(job)

    def listen(self, is_ready: bool) -> object:
        """Its next message, an error if it is lost, or None."""
        if not is_ready:
            late = time.monotonic() > self._heard + self._patience_s
            reason = f"It made no progress for {self._patience_s:g} s. If it is sound, raise --timeout."
            return TimeoutError(reason) if late else None
        self._heard = time.monotonic()
        try:
            return self.pipe.recv()
        except (EOFError, OSError):
            self.process.join(5)
            code = self.process.exitcode or 0
            cause = (signal.strsignal(-code) or "").lower() if code < 0 else f"exit status {code}"
            return ChildProcessError(f"Its worker died ({cause}). The file may be damaged, or memory may have run out.")

    def stop(self) -> None:
        self.process.kill()
        self.process.join()
        self.pipe.close()


class Pool:
    """A worker for each device. The first runs alone until its model is loaded, so all use its calibration."""

    def __init__(self, orders: Orders, devices: Sequence[str], all_cores: int) -> None:
        self._orders, self._devices, self._share = orders, devices, max(all_cores // len(devices), 1)
        self._workers: dict[int, Worker] = {}
        self._allowed, self.busy = 1, threading.Lock()

    def run(self, jobs: Sequence[Job], progress: Progress = silent) -> Iterator[Outcome]:
        waiting, workers = deque(jobs), self._workers
        while waiting or any(worker.job for worker in workers.values()):
            for seat, device in enumerate(self._devices):
                if waiting and seat not in workers:
                    workers[seat] = Worker(self._orders, device, self._share)
                if waiting and seat < self._allowed and not workers[seat].job:
                    workers[seat].give(waiting.popleft())
            ready = wait([worker.pipe for worker in workers.values() if worker.job], timeout=1)
            for seat, worker in list(workers.items()):
                message = worker.listen(worker.pipe in ready) if worker.job else None
                if isinstance(message, UsageError):
                    raise message
                if isinstance(message, Exception) and worker.job:
                    workers.pop(seat).stop()
                    yield failed(worker.job, str(message), self._orders.provenance)
                elif isinstance(message, Outcome):
                    worker.job = None
                    yield message
                elif isinstance(message, tuple):
                    self._allowed = len(self._devices) if message[0] == LOADED else self._allowed
                    if seat == 0:  # one worker's stages are enough to show
                        progress(*message)

    def close(self) -> None:
        while self._workers:
            self._workers.popitem()[1].stop()


def _serve(pipe: Connection, orders: Orders, device: str, share: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent stops its workers
    threading.Thread(target=_die_with_parent, daemon=True).start()
    limit_cores(share)
    os.chdir(orders.start)
    try:
        engine = Engine(orders.request.load(), orders.cohort, device)
        while True:
            pipe.send(run_slide(engine, pipe.recv(), lambda *step: pipe.send(step)))
    except UsageError as error:
        pipe.send(UsageError(str(error)))
    except (EOFError, BrokenPipeError):
        pass


def _die_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
