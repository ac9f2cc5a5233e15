"""Work on all the cores that this process may use."""

import os
from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TypeVar

T = TypeVar("T")
R = TypeVar("R")
MAX_THREADS = 16
CORES = "CARTOGRAPHY_CORES"


def cores() -> int:
    available = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min(available, int(os.environ.get(CORES, available)))


def limit_cores(share: int) -> None:
    """Hold this process, and the libraries in it, to so many cores."""
    import cv2
    from threadpoolctl import threadpool_limits

    os.environ.update({CORES: str(share), "OMP_NUM_THREADS": str(share)})
    cv2.setNumThreads(share)
    threadpool_limits(share)


def ahead(function: Callable[[T], R], items: Iterable[T], threads: int | None = None) -> Generator[R]:
    """`map` on threads, in order. Only a few results wait at a time, so memory stays bounded."""
    threads = threads or min(cores(), MAX_THREADS)
    with ThreadPoolExecutor(threads) as pool:
        pending: deque[Future[R]] = deque()
        for item in items:
            pending.append(pool.submit(function, item))
            if len(pending) > threads:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
