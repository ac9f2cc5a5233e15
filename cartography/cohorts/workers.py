"""Worker processes. Each keeps its models warm, and a crash, a hang or a lack of memory costs one slide."""

import multiprocessing
import os
import signal
import threading
import time
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from multiprocessing.connection import Connection, wait
from pathlib import Path

from cartography.cohorts.one_slide import Outcome, failed, run_slide
from cartography.cohorts.slide_list import SlideFile
from cartography.engine import LOADED, Engine
from cartography.errors import UsageError
from cartography.manifest import Request
from cartography.models.runner import gpus
from cartography.threads import cores, share_cores

WORKER_BYTES, SLIDES_EACH = 2_500_000_000, 3

Job = tuple[SlideFile, Path]


@dataclass(frozen=True)
class Crew:
    request: Request
    cohort: Sequence[SlideFile]
    devices: Sequence[str]
    """One for each worker."""
    patience_s: float
    """How long a worker may go without progress."""


def worker_devices(device: str, workers: int | None, slides: int) -> list[str]:
    """By default there is a worker for each GPU, or as many as the cores, the memory and the slides can keep busy."""
    import psutil

    devices = gpus(device) or ["cpu"]
    if workers is None:
        fitting = min(cores(), psutil.virtual_memory().available // WORKER_BYTES, slides // SLIDES_EACH)
        workers = max(fitting, 1) if devices == ["cpu"] else len(devices)
    return [devices[seat % len(devices)] for seat in range(min(workers, slides))]


class Worker:
    def __init__(self, crew: Crew, device: str) -> None:
        context = multiprocessing.get_context("spawn")
        self.pipe, theirs = context.Pipe()
        self.process = context.Process(target=_serve, args=(theirs, crew, device), daemon=True)
        self.process.start()
        theirs.close()
        self.job: Job | None = None
        self.heard = time.monotonic()

    def give(self, job: Job) -> None:
        self.job, self.heard = job, time.monotonic()
        with suppress(OSError):  # a worker that has died is found when its answer is read
            self.pipe.send(job)

    def stop(self) -> None:
        self.process.kill()
        self.process.join()
        self.pipe.close()


def on_workers(crew: Crew, jobs: Sequence[Job], provenance: dict) -> Iterator[Outcome]:
    """One worker starts alone. The others join once its model is loaded, so that all use its calibration."""
    waiting, workers, allowed = deque(jobs), dict[int, Worker](), 1
    try:
        while waiting or any(worker.job for worker in workers.values()):
            for seat in range(len(crew.devices)):
                if waiting and seat not in workers:
                    workers[seat] = Worker(crew, crew.devices[seat])
                if waiting and seat < allowed and not workers[seat].job:
                    workers[seat].give(waiting.popleft())
            ready = wait([worker.pipe for worker in workers.values() if worker.job], timeout=1)
            for seat, worker in list(workers.items()):
                message = _listen(worker, worker.pipe in ready, crew.patience_s) if worker.job else None
                if isinstance(message, Exception) and worker.job:
                    if isinstance(message, UsageError):
                        raise message
                    workers.pop(seat).stop()
                    yield failed(*worker.job, str(message), provenance)
                elif isinstance(message, Outcome):
                    worker.job = None
                    yield message
                elif message == LOADED:
                    allowed = len(crew.devices)
    finally:
        for worker in workers.values():
            worker.stop()


def _listen(worker: Worker, is_ready: bool, patience_s: float) -> object:
    """Its next message, an error if it is lost, or None."""
    if not is_ready:
        late = time.monotonic() > worker.heard + patience_s
        return (
            TimeoutError(f"It made no progress for {patience_s:g} s. If it is sound, raise --timeout.")
            if late
            else None
        )
    worker.heard = time.monotonic()
    try:
        return worker.pipe.recv()
    except (EOFError, OSError):
        worker.process.join(5)
        code = worker.process.exitcode or 0
        cause = (signal.strsignal(-code) or "").lower() if code < 0 else f"exit status {code}"
        return ChildProcessError(f"Its worker died ({cause}). The file may be damaged, or memory may have run out.")


def _serve(pipe: Connection, crew: Crew, device: str) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent stops its workers
    threading.Thread(target=_die_with_parent, daemon=True).start()
    share_cores(len(crew.devices))
    try:
        engine = Engine(crew.request.load(), crew.cohort, device)
        while True:
            pipe.send(run_slide(engine, *pipe.recv(), lambda stage, done, total: pipe.send(stage)))
    except UsageError as error:
        pipe.send(UsageError(str(error)))
    except (EOFError, BrokenPipeError):
        pass


def _die_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
