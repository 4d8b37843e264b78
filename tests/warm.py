"""Runs the command in a fork of a Python that has imported it already.

Most of a command's time is its start. A fork skips that, and still has caches, streams and an exit
code of its own.
"""

import json
import os
import pkgutil
import signal
import subprocess
import sys
import traceback
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

import bullscows

TIMEOUT = 120
STREAMS = ("stdin", "stdout", "stderr")
_NOT_IMPORTED = ("bullscows.__main__", "bullscows.play", "bullscows.tools")


class WarmPython:
    """It starts with the first command, and so in the environment that a test has set up."""

    def __init__(self):
        self._server = None

    def run(self, arguments, input, cwd):
        self._server = self._server or subprocess.Popen(
            [sys.executable, "-P", __file__],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )
        with TemporaryDirectory() as folder:
            stdin, stdout, stderr = (Path(folder, name) for name in STREAMS)
            if input is None:
                stdin.symlink_to(os.devnull)
            else:
                stdin.write_bytes(input)
            request = [arguments, dict(os.environ), str(cwd), folder]
            print(json.dumps(request), file=self._server.stdin, flush=True)
            code = int(self._server.stdout.readline())
            output = stdout.read_bytes(), stderr.read_bytes()
        return subprocess.CompletedProcess(arguments, code, *output)

    def close(self):
        if self._server:
            self._server.communicate()


def _serve():
    for module in pkgutil.walk_packages(bullscows.__path__, "bullscows."):
        if not module.name.startswith(_NOT_IMPORTED):
            import_module(module.name)
    for request in sys.stdin:
        if (child := os.fork()) == 0:
            _become_the_command(*json.loads(request))
        _, status = os.waitpid(child, 0)
        print(os.waitstatus_to_exitcode(status), flush=True)


def _become_the_command(arguments, environment, cwd, folder):
    code = 1
    try:
        signal.alarm(TIMEOUT)
        for number, name in enumerate(STREAMS):
            flags = os.O_RDONLY if name == "stdin" else os.O_WRONLY | os.O_CREAT
            os.dup2(os.open(Path(folder, name), flags), number)
        os.environ.clear()
        os.environ.update(environment)
        os.chdir(cwd)
        sys.argv = ["bullscows", *arguments]
        bullscows.cli.main()
    except SystemExit as stop:
        code = stop.code
    except BaseException:
        traceback.print_exc()
    finally:
        os._exit(code)


if __name__ == "__main__":
    _serve()
