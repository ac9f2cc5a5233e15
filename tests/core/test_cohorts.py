"""Cohorts that are stopped, shared out, or sent to a cluster."""

import csv
import errno
import json
import multiprocessing
import os
import signal
import subprocess
import sys
import threading
import time
from pathlib import Path

import psutil
import pytest

from cartography.testing import write_slide
from cartography.testing.slides import two_halves

NAMES = ["a", "b", "c", "d", "<img src=x onerror=alert(1)> é"]
TASK = """
format = 1
name = "plain"
tissue = [{ use = "stain" }]
proposer = { use = "slic" }
classifier = { use = "shade" }
aggregator = { use = "vote_confidence" }
endpoints = [{ use = "tumour_area" }]
"""
PLUGIN = """
import os, time, pathlib, numpy as np
from cartography import Classifier, ClassifierSpec, Legend

class Shade(Classifier):
    name = "shade"
    spec = property(lambda self: ClassifierSpec(Legend(("tumour", "stroma")), 16, 4))

    def classify(self, patches):
        try:
            pathlib.Path("stall").rename("stalled")
            pathlib.Path("stalled").write_text(str(os.getppid()))
            time.sleep(600)
        except FileNotFoundError:
            return np.eye(2)[(patches[:, 8, 8, 0] > 170).astype(int)]
"""
RUN = ["run", "task.toml", "slides", "--plugin", "shade.py"]


@pytest.fixture(autouse=True)
def cohort(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("task.toml").write_text(TASK)
    Path("shade.py").write_text(PLUGIN)
    Path("slides").mkdir()
    for seed, name in enumerate(NAMES):
        write_slide(Path("slides", f"{name}.tiff"), two_halves(4, seed=seed)[:, : 600 - 20 * seed], 4)


def maps(out):
    return {path.parent.name: path.read_bytes() for path in Path(out).glob("[!.]*/map.geojson")}


@pytest.fixture
def expected(command):
    assert command(*RUN, "-o", "plain", "--workers", 1)[0] == 0
    assert len(set(maps("plain").values())) == len(NAMES)
    return maps("plain")


def statuses(out):
    return [row["status"] for row in csv.DictReader(Path(out, "summary.csv").read_text("utf-8-sig").splitlines())]


def started(*arguments):
    return subprocess.Popen(
        [Path(sys.executable).with_name("cartography"), *RUN, *map(str, arguments)],
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )


def until(condition):
    deadline = time.monotonic() + 180
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return found


def stalled_under():
    """The parent of the process that stalls."""
    return int(until(lambda: Path("stalled").exists() and Path("stalled").read_text()))


def test_shards_share_one_summary_and_give_the_same_maps(command, expected):
    command(*RUN, "-o", "out", "--shard", "1/2", "--workers", 2)
    assert sorted(statuses("out")) == ["ok"] * 3 + ["waiting"] * 2
    assert "2 done, 0 skipped" in command(*RUN, "-o", "out", "--shard", "0/2")[1]
    assert (statuses("out"), maps("out")) == (["ok"] * 5, expected)
    assert command(*RUN, "-o", "out", "--shard", "3/2")[0] == 2


def test_two_runs_at_once_leave_one_sound_folder(command, expected):
    assert [process.wait() for process in [started("-o", "out") for _ in range(2)]] == [0, 0]
    assert maps("out") == expected and not list(Path("out").rglob("*.edited*"))
    assert "5 skipped" in command(*RUN, "-o", "out")[1]


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGKILL])
def test_a_stopped_run_leaves_no_worker_and_resumes(command, expected, how):
    command(*RUN, "-o", "out", "--shard", "1/5")
    Path("stall").touch()
    process = started("-o", "out")
    workers = psutil.Process(stalled_under()).children()
    process.send_signal(how)
    assert process.wait(60) != 0
    until(lambda: not any(worker.is_running() and worker.status() != "zombie" for worker in workers))
    assert "4 done, 1 skipped" in command(*RUN, "-o", "out")[1] and maps("out") == expected


def test_a_full_disk_leaves_nothing_that_passes_for_done(command, monkeypatch):
    write, alone = Path.write_bytes, ["run", "task.toml", "slides/a.tiff", "--plugin", "shade.py", "-o", "out"]

    def filling(path, data):
        if path.name == "overlay.png":
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
        return write(path, data)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "write_bytes", filling)
        status, printed = command(*alone)
    assert status == 1 and "No space left" in printed and list(Path("out/a").iterdir()) == [Path("out/a/result.json")]
    assert "1 done" in command(*alone)[1]


def test_a_missing_file_in_a_list_fails_alone_and_a_link_is_the_same_slide(command):
    Path("link.tiff").symlink_to("slides/a.tiff")
    Path("list.csv").write_text("slide\nslides/a.tiff\nlink.tiff\ngone.svs")
    assert command("run", "task.toml", "list.csv", "--plugin", "shade.py", "-o", "out")[0] == 1
    assert statuses("out") == ["ok", "failed"]


@pytest.mark.skipif("fork" not in multiprocessing.get_all_start_methods(), reason="This system cannot fork.")
def test_the_users_own_forked_pool_gives_the_same_result(halves):
    code = f"""
import multiprocessing, cartography
def area_of(path):
    return cartography.run("colon", path).class_area_mm2
here = area_of({str(halves)!r})
with multiprocessing.get_context("fork").Pool(1) as pool:
    assert pool.apply_async(area_of, [{str(halves)!r}]).get(120) == here
"""
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


def test_a_dask_cluster_that_loses_a_worker_gives_the_same_maps(command, expected):
    from distributed import LocalCluster

    quiet = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "worker_dashboard_address": "127.0.0.1:0"}
    Path("stall").touch()
    with LocalCluster(n_workers=2, threads_per_worker=1, **quiet) as cluster:
        (killer := threading.Thread(target=lambda: os.kill(stalled_under(), signal.SIGKILL))).start()
        status, _ = command(*RUN, "-o", "out", "--scheduler", cluster.scheduler_address)
        killer.join()
    assert (status, maps("out")) == (0, expected)


def test_slurm_jobs_connect_under_tls_and_give_the_same_maps(command, expected, monkeypatch):
    """`sbatch` and `scancel` are stand-ins, which run the job's script on this machine."""
    scripts = {
        "sbatch": '[ "$1" = --test-only ] && exit\ncp "$1" job.sh\n'
        'setsid bash job.sh >job.log 2>&1 &\necho "Submitted batch job $!"',
        "scancel": 'kill -- "-$1" 2>/dev/null; true',
    }
    for name, script in scripts.items():
        Path(name).write_text(f"#!/bin/bash\n{script}\n")
        Path(name).chmod(0o755)
    monkeypatch.setenv("PATH", f"{Path.cwd()}:{os.environ['PATH']}")
    Path("slurm.toml").write_text('jobs = 1\ncores = 2\ninterface = "lo"\ndirectives = ["--qos=short"]')
    assert (command(*RUN, "-o", "out", "--slurm", "slurm.toml")[0], maps("out")) == (0, expected)
    assert all(text in Path("job.sh").read_text() for text in ("tls://127.0.0.1", "--cpus-per-task=2", "--qos=short"))
    assert Path("out/.slurm").stat().st_mode & 0o077 == 0

    Path("sbatch").write_text("#!/bin/bash\necho 'invalid account' >&2; exit 1")
    status, printed = command(*RUN, "-o", "refused", "--slurm", "slurm.toml")
    assert status == 2 and "invalid account" in printed


def test_names_stay_text_in_the_pages(expected):
    for page in (Path("plain/index.html"), Path("plain", NAMES[-1], "report.html")):
        assert "<img src=x" not in page.read_text() and "src=x onerror" in page.read_text()
    assert json.loads(Path("plain", NAMES[-1], "result.json").read_text())["status"] == "ok"
