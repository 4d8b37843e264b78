"""However `simulate` or one of its workers is ended, nothing hangs, lingers or complains."""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from tests.processes import PATIENCE

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="workers are found through /proc")

SLOW = ["simulate", "--strategy", "crazy", "--length", "6"]
# macOS starts its workers in this way.
SPAWNING = """
from bullscows import cli
from bullscows.simulation import workers

workers._FORKS = False
cli.main()
"""
# The worker sends the first byte of its result, and dies.
DYING_AS_IT_SENDS = """
import os
from multiprocessing.connection import Connection
from bullscows.simulation.workers import WorkerError, on_all_cores

def send_a_byte(pipe, message):
    os.write(pipe.fileno(), message[:1])
    os._exit(1)

def work(job):
    Connection._send = send_a_byte

try:
    list(on_all_cores(work, [1]))
except WorkerError as error:
    print(error)
"""


@pytest.fixture(params=[["bullscows"], [sys.executable, "-c", SPAWNING]], ids=["fork", "spawn"])
def started(request):
    """A slow simulation, and the id of its first worker, the moment that there is one."""
    with subprocess.Popen(
        [*request.param, *SLOW], stderr=subprocess.PIPE, start_new_session=True
    ) as process:
        try:
            # Spawning starts a resource tracker first.
            index = 0 if request.param == ["bullscows"] else 1
            while len(pids := children(process.pid)) <= index:
                assert process.poll() is None
                time.sleep(0.001)
            yield process, pids[index]
        finally:
            process.kill()


def children(parent):
    found = []
    for stat in Path("/proc").glob("[0-9]*/stat"):
        try:
            if int(stat.read_text().rpartition(")")[2].split()[1]) == parent:
                found.append(int(stat.parent.name))
        except OSError:
            continue
    return sorted(found)


def ending(process):
    """Standard error closes only when every worker has gone too."""
    return process.communicate(timeout=PATIENCE)[1].decode(), process.returncode


def test_a_killed_worker_is_reported(started):
    process, worker = started
    os.kill(worker, signal.SIGKILL)
    message, code = ending(process)
    assert code == 4 and "worker process" in message and message.count("\n") == 1


def test_a_worker_that_dies_as_it_sends_a_result_is_reported():
    command = [sys.executable, "-c", DYING_AS_IT_SENDS]
    assert b"worker process was killed" in subprocess.check_output(command, timeout=PATIENCE)


def test_sigterm(started):
    started[0].terminate()
    assert ending(started[0]) == ("", -signal.SIGTERM)


def test_ctrl_c_while_workers_start(started):
    os.killpg(started[0].pid, signal.SIGINT)
    assert ending(started[0]) == ("", 130)


@pytest.mark.slow_after_first
def test_workers_end_with_a_killed_parent(started):
    # Python itself complains in a worker whose parent dies in the midst of spawning it.
    before = []
    while before != (before := children(started[0].pid)):
        time.sleep(0.5)
    started[0].kill()
    assert ending(started[0]) == ("", -signal.SIGKILL)
