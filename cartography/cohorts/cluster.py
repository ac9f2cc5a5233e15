"""Slides on a Dask cluster. Each of its workers drives one of ours, so that a bad slide costs only itself."""

import multiprocessing
import subprocess
import threading
import time
import uuid
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any

from pydantic import Field

from cartography.cohorts.one_slide import Job, Outcome, failed
from cartography.cohorts.workers import Orders, Pool
from cartography.errors import UsageError, describe
from cartography.progress import Progress
from cartography.settings import Settings, read_toml, validate

LOOPBACK = "127.0.0.1:0"
POLL_S = 0.05

_pools: dict[tuple[str, str], Pool] = {}
"""In a Dask worker's process: by run, and by worker."""
_starting = threading.Lock()


class Slurm(Settings):
    jobs: int = Field(ge=1)
    """The most at a time. Each takes one slide after another, and is replaced when its time runs out."""
    cores: int = Field(4, ge=1)
    """For each job."""
    memory: str = "8GB"
    walltime: str = "04:00:00"
    queue: str | None = None
    account: str | None = None
    interface: str | None = None
    """The network interface on which the nodes reach this machine, such as ib0."""
    directives: list[str] = Field(default=[])
    """Further options of sbatch, such as --gres=gpu:1."""
    prologue: list[str] = Field(default=[])
    """Shell lines that each job runs first."""


def on_cluster(
    orders: Orders, jobs: Sequence[Job], device: str, where: str | Path, progress: Progress
) -> Iterator[Outcome]:
    """`where` is a scheduler's address, or a file of SLURM settings."""
    with ExitStack() as stack:
        slurm = validate(Slurm, read_toml(where), str(where)) if isinstance(where, Path) else None
        try:
            from distributed import Client

            cluster = slurm and _start_slurm(slurm, len(jobs), jobs[0].folder.parent, stack)
            client = stack.enter_context(Client(cluster or where, set_as_default=False))
        except ImportError as error:
            raise UsageError(f"Clusters need {error.name}. Run: pip install 'cartography[cluster]'") from error
        except (OSError, ValueError, RuntimeError, TypeError) as error:
            raise UsageError(f"Cannot use the cluster {where}: {describe(error).strip()}") from error
        yield from _feed(client, orders, jobs, device, slurm.cores if slurm else None, progress)


def _start_slurm(settings: Slurm, slides: int, out: Path, stack: ExitStack) -> Any:
    """Its traffic is under TLS, with keys that only the user can read. Its web pages stay on loopback."""
    from dask_jobqueue import SLURMCluster

    (private := out / ".slurm").mkdir(mode=0o700, exist_ok=True)
    cluster = SLURMCluster(
        cores=1,
        processes=1,
        job_cpu=settings.cores,
        job_extra_directives=settings.directives,
        job_script_prologue=settings.prologue,
        worker_extra_args=["--no-dashboard", "--dashboard-address", LOOPBACK],
        scheduler_options={"dashboard": False, "dashboard_address": LOOPBACK},
        security=True,
        shared_temp_directory=str(private),
        log_directory=str(private),
        **settings.model_dump(include={"memory", "walltime", "queue", "account", "interface"}),
    )
    stack.enter_context(cluster)
    # Dask only logs a refusal, and then waits for ever.
    trial = subprocess.run(["sbatch", "--test-only"], input=cluster.job_script(), capture_output=True, text=True)
    if trial.returncode:
        raise UsageError(f"SLURM refuses these settings: {trial.stderr.strip()}")
    cluster.adapt(minimum_jobs=min(settings.jobs, slides), maximum_jobs=min(settings.jobs, slides))
    return cluster


def _feed(
    client: Any, orders: Orders, jobs: Sequence[Job], device: str, cores: int | None, progress: Progress
) -> Iterator[Outcome]:
    """One slide is in flight for each worker, since Dask blames every task that a dead worker held."""
    from distributed import KilledWorker

    run, waiting, flying = uuid.uuid4().hex, deque(jobs), dict[Any, tuple[Job, str]]()
    try:
        while waiting or flying:
            if not (present := set(client.nthreads())):
                progress("waiting for workers", 0, 1)
            for address in sorted(present - {address for _, address in flying.values()})[: len(waiting)]:
                job, placed = waiting.popleft(), {"workers": [address], "allow_other_workers": True, "pure": False}
                flying[client.submit(_analyse, run, orders, job, device, cores, **placed)] = job, address
            time.sleep(POLL_S)
            for future in [future for future in flying if future.done()]:
                job, _ = flying.pop(future)
                try:
                    yield future.result()
                except KilledWorker:
                    yield failed(job, "Each cluster worker that took it was lost.", orders.provenance)
    finally:
        with suppress(Exception):  # the scheduler may be gone
            client.cancel(list(flying))
            client.run(_close, run, on_error="ignore")


def _analyse(run: str, orders: Orders, job: Job, device: str, cores: int | None) -> Outcome:
    """By default it has as many cores as its Dask worker has threads."""
    from distributed import get_worker

    if not orders.start.is_dir():
        raise UsageError(f"A cluster worker cannot see {orders.start}. The machines must share their files.")
    multiprocessing.current_process().daemon = False  # Dask's workers are daemons, which may start no process
    worker = get_worker()
    with _starting:
        pool = _pools.setdefault((run, worker.address), Pool(orders, [device], cores or worker.state.nthreads))
    with pool.busy:
        return next(pool.run([job]))


def _close(run: str) -> None:
    for key in [key for key in _pools if key[0] == run]:
        _pools.pop(key).close()
