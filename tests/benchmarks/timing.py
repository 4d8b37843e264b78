"""Times whole processes. Compare only figures from one call of `interleaved`."""

import os
import subprocess
import sys
import sysconfig
import time
from pathlib import Path
from typing import NamedTuple

BULLSCOWS = str(Path(sysconfig.get_path("scripts"), "bullscows"))

# Users have neither: one recompiles every module on every run, the other changes the writes.
ENVIRONMENT = {
    name: value
    for name, value in os.environ.items()
    if name not in ("PYTHONDONTWRITEBYTECODE", "PYTHONUNBUFFERED")
}


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def python(statement):
    return [sys.executable, "-c", statement]


def measure(command, exits=(0,)):
    """The wall time and the peak memory of one run, with its output going to a pipe.

    The child starts as a copy of this process, whose size is thus a floor for the peak.
    """
    start = time.perf_counter()
    with subprocess.Popen(
        command,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        env=ENVIRONMENT,
    ) as process:
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode not in exits:
        sys.exit(f"{command} exited with {process.returncode}:\n{output.decode()}")
    unit = 1 if sys.platform == "darwin" else 1024
    return Cost(seconds, usage.ru_maxrss * unit / 1e6)


def interleaved(commands, runs, exits=(0,)):
    """Each named command's fastest time and peak memory.

    They take turns, so a change in the machine's load touches all alike. A first turn, not
    counted, fills the caches. Noise only ever adds time, so the fastest run varies least.
    """
    turns = [[measure(command, exits) for command in commands.values()] for _ in range(runs + 1)][
        1:
    ]
    return {
        name: Cost(min(cost.seconds for cost in costs), max(cost.megabytes for cost in costs))
        for name, costs in zip(commands, zip(*turns, strict=True), strict=True)
    }
